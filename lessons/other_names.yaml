# What other engines call the things that the lessons teach. Each entry has those names, our term in
# glossary.yaml, our name in the code with a region that shows it, and the page that teaches it.

- names: {dt: many engines, fixedDeltaTime: Unity}
  term: time step
  here: h
  code: step.forces
  lesson: 1
  page: First, change the velocity

- names: {GetWorldPoint: Box2D, b2Body_GetWorldPoint: Box2D 3, cpBodyLocalToWorld: Chipmunk}
  term: local point
  here: toWorld
  code: body.points
  lesson: 2
  page: Then translate

- names: {b2ComputeHull: Box2D 3, cpConvexHull: Chipmunk, Vertices.hull: Matter.js}
  term: convex hull
  here: quickhull
  code: hull.quickhull
  lesson: 3
  page: The whole run, in code

- names: {computeAABB: Box2D, b2ComputePolygonAABB: Box2D 3, cpShapeCacheBB: Chipmunk, getAabb: Bullet}
  term: bounding box
  here: boundsOf
  code: polygon.bounds
  lesson: 4
  page: A box around it

- names: {m_radius: Box2D, b2_polygonRadius: Box2D}
  term: skin
  here: boundsSkin
  code: polygon.bounds
  lesson: 4
  page: A thin skin
  caveat: There, polygons also collide with their skin. Here it only widens the box.

- names: {ComputeCentroid: Box2D, cpCentroidForPoly: Chipmunk, Vertices.centre: Matter.js}
  term: centroid
  here: centroidOf
  code: mass.centroid
  lesson: 5
  page: Keep two running sums

- names: {cpMomentForPoly: Chipmunk, Vertices.inertia: Matter.js}
  term: inertia
  here: fanIntegral
  code: mass.inertia
  lesson: 6
  page: Add up the fan
  caveat: Ours leaves out the density, which is multiplied in afterward.

- names: {computeMass: Box2D, b2ComputePolygonMass: Box2D 3}
  term: mass data
  here: massOf
  code: mass.shift
  lesson: 7
  page: One term moves the axis

- names: {b2DynamicTree: Box2D, cpBBTree: Chipmunk, btDbvt: Bullet}
  term: tree
  here: BoxTree
  code: broad.refit
  lesson: 8
  page: Boxes around boxes

- names: {b2FindMaxSeparation: Box2D, SAT: many engines}
  term: separating axis
  here: bestFace
  code: axes.search
  lesson: 9
  page: Try every face

- names: {ClipSegmentToLine: Box2D-Lite, b2ClipSegmentToLine: Box2D}
  term: clipping
  here: clip
  code: clip.side
  lesson: 10
  page: Cut off the overhang

- names: {FeaturePair: Box2D-Lite, b2ContactFeature: Box2D}
  term: feature id
  here: id
  code: contact.match
  lesson: 10
  page: Give each point a name

- names: {Arbiter: Box2D-Lite, cpArbiter: Chipmunk, b2Contact: Box2D, Pair: Matter.js, btPersistentManifold: Bullet}
  term: contact
  here: Contact
  code: contact.match
  lesson: 17
  page: Keep the answer

- names: {invMass: Box2D-Lite, m_invMass: Box2D, m_inv: Chipmunk}
  term: inverse mass
  here: inverseMass
  code: rope.prepare
  lesson: 7
  page: Too heavy to move
  caveat: In your own engine it is `invMass`.

- names: {invI: Box2D-Lite, m_invI: Box2D, i_inv: Chipmunk}
  term: inverse mass
  here: inverseInertia
  code: kernel.apply
  lesson: 7
  page: Too heavy to move
  caveat: In your own engine it is `invI`.

- names: {massNormal: Box2D-Lite, normalMass: Box2D, nMass: Chipmunk, m_jacDiagABInv: Bullet}
  term: effective mass
  here: mass
  code: row.build
  lesson: 11
  page: The mass that it meets

- names: {elasticity: Chipmunk, bounce: ODE}
  term: restitution
  here: e
  code: contact.restitution
  lesson: 12
  page: Aim past zero

- names: {Gauss–Seidel: textbooks, PGS: 'textbooks, for projected Gauss–Seidel', btSequentialImpulseConstraintSolver: Bullet, dWorldQuickStep: ODE}
  term: sequential impulses
  here: sweep
  code: step.sweep
  lesson: 13
  page: The whole solver is a loop

- names: {velocityIterations: Box2D and Matter.js, m_numIterations: Bullet}
  term: iteration
  here: iterations
  code: step.recipe
  lesson: 13
  page: Go around again

- names: {ApplyImpulse: Box2D-Lite and Chipmunk, SolveVelocityConstraints: Box2D}
  term: row
  here: solveRow
  code: kernel.solve
  lesson: 14
  page: Add, clamp, subtract
  caveat: Our `applyImpulse` is only its last line, the kick itself.

- names: {impulseSum: Muli, Pn: Box2D-Lite, normalImpulse: Box2D and Matter.js, jnAcc: Chipmunk, m_appliedImpulse: Bullet}
  term: accumulated impulse
  here: accumulated
  code: kernel.solve
  lesson: 14
  page: Add, clamp, subtract
  caveat: In your own engine it is `total`.

- names: {massTangent: Box2D-Lite, tangentMass: Box2D, tMass: Chipmunk}
  term: tangent
  here: buildFrictionRow
  code: contact.friction
  lesson: 15
  page: A row that lies on its side
  caveat: They are the `mass` of the row that it builds.

- names: {biasFactor: Box2D-Lite, b2_baumgarte: Box2D, ERP: 'ODE and Bullet, for error reduction parameter'}
  term: Baumgarte stabilization
  here: beta
  code: row.build
  lesson: 16
  page: Ask for a way out

- names: {allowedPenetration: Box2D-Lite, b2_linearSlop: Box2D, collisionSlop: Chipmunk}
  term: slop
  here: slop
  code: contact.normal
  lesson: 16
  page: Only what is past the slop

- names: {applyCachedImpulse: Chipmunk, preSolveVelocity: Matter.js}
  term: warm starting
  here: warmStart
  code: step.warm_start
  lesson: 17
  page: Apply it, then iterate

- names: {cpPinJoint: Chipmunk, b2DistanceJoint: Box2D}
  term: distance joint
  here: buildRod
  code: distance.prepare
  lesson: 18
  page: A rod that is not there

- names: {localAnchorA: Box2D, localAnchor1: Box2D-Lite, pointA: Matter.js}
  term: anchor
  here: anchorA
  code: distance.measure
  lesson: 18
  page: Say what is wrong

- names: {cpPivotJoint: Chipmunk, b2RevoluteJoint: Box2D, btHingeConstraint: Bullet}
  term: revolute joint
  here: buildHinge
  code: revolute.prepare
  lesson: 19
  page: Hinges

- names: {cpRotaryLimitJoint: Chipmunk, dParamLoStop: ODE}
  term: joint limit
  here: buildLimitRow
  code: drive.limit
  lesson: 19
  page: A stop is a contact

- names: {cpSimpleMotor: Chipmunk}
  term: motor
  here: buildMotorRow
  code: drive.motor
  lesson: 19
  page: A motor is friction

- names: {b2LinearStiffness: Box2D}
  term: reduced mass
  here: springOf
  code: softness.spring
  lesson: 20
  page: From hertz to newtons

- names: {CFM: 'ODE and Bullet, for constraint force mixing', softness: Box2D-Lite, m_gamma: Box2D}
  term: soft constraint
  here: gamma
  code: softness.beta_gamma
  lesson: 20
  page: A spring is a row
  caveat: ODE's is for a force, so it is $h$ times ours.

- names: {preStep: Box2D-Lite and Chipmunk, InitVelocityConstraints: Box2D}
  term: prepare
  here: prepare
  code: step.recipe
  lesson: 21
  page: Prepare once, solve often

- names: {b2RopeJoint: Box2D 2.3, cpSlideJoint: Chipmunk}
  term: rope
  here: buildPredictiveRope
  code: rope.prepare
  lesson: 21
  page: A rod that can go slack
  caveat: Chipmunk's has a least length too.

- names: {subStepCount: Box2D 3}
  term: substep
  here: substeps
  code: step.soft_recipe
  lesson: 22
  page: Take smaller steps

- names: {CCD: 'many engines, for continuous collision detection', isBullet: Box2D 3}
  term: speculative contact
  here: marginOf
  code: contact.margin
  lesson: 23
  page: A contact before the touch
  caveat: They have the same aim, but most sweep the body along its path, where ours looks ahead with a contact.

- names: {RayCast: Box2D, b2World_CastRay: Box2D 3, cpSpaceSegmentQueryFirst: Chipmunk}
  term: ray cast
  here: rayQuery
  code: query.ray
  lesson: 23
  page: A wall that is not there

- names: {b2World_Step: Box2D 3, cpSpaceStep: Chipmunk, Engine.update: Matter.js, stepSimulation: Bullet}
  term: time step
  here: advance
  code: step.recipe
  lesson: 25
  page: One frame, from pairs to sleep

- names: {enableSleep: Box2D 3, sleepTimeThreshold: Chipmunk, deactivation: Bullet}
  term: sleep
  here: sleepIslands
  code: islands.sleep
  lesson: 25
  page: All of it at once

- names: {triangulate_polygon: Godot, decompose_polygon_in_convex: Godot}
  term: ear clipping
  here: clipEars
  code: outline.clip
  lesson: 26
  page: Clip one ear after another

- names: {GetSupport: Box2D, localGetSupportingVertex: Bullet}
  term: support point
  here: farthestAlong
  code: distance.support
  lesson: 27
  page: The farthest point

- names: {b2Distance: Box2D, b2ShapeDistance: Box2D 3, btGjkPairDetector: Bullet}
  term: GJK
  here: gjk
  code: distance.gjk
  lesson: 27
  page: Walk toward the origin

- names: {btGjkEpaSolver2: Bullet}
  term: EPA
  here: epa
  code: distance.epa
  lesson: 27
  page: 'Inside: grow a polygon'
