# The rungs of `impulselab verify`, in order. The scene of each is NAME.json in this folder.
# docs/verify.md describes the keys, and what makes a scene a good rung.
rungs:
  - name: fall
    adds: gravity, and moving by the new velocity
    lessons: [01-time-steps]
    steps: 60
    logs: [x, y]
    check: Add h·g to the velocity, whatever the mass, and then h·v to the position, with h = 1/60 and g = (0, −10).
  - name: spin
    adds: an angle and an angular velocity
    lessons: [02-rotation]
    steps: 60
    check: Start from the body's angle, and add h·ω in each step. Both are in radians, counter-clockwise.
  - name: rest
    adds: a contact with the ground, which only pushes and leaves a slop
    lessons: [11-one-impulse, 10-clipping, 14-clamp-the-total, 16-position-drift]
    steps: 30
    working: [reference, slop, effective_mass, bias, store]
    check: >-
      A point exists where the separation is at most 0. Its bias is −(0.2/h)·max(0, depth − 0.01).
      It moves at v + ω × r. Sweep both points 10 times, and clamp the total Σλ ≥ 0, not each λ.
  - name: hit
    adds: an impulse off center, which moves and turns two bodies by their mass and inertia
    lessons: [11-one-impulse, 06-inertia]
    steps: 40
    working: [depth, jacobian, effective_mass, impulse]
    check: >-
      A box has m = density·w·h and I = m·(w² + h²)/12. Its corners turn with it.
      Each body adds 1/m + (r × n)²/I to K, and the impulse turns it by λ·(r × n)/I.
  - name: slide
    adds: friction
    lessons: [15-friction]
    steps: 50
    working: [bounds, store]
    check: >-
      μ = √(μA·μB), and a shape that gives none has 0.2. Clamp friction's total, not each λ, to ±μ times the
      point's normal Σλ. If you carry that Σλ from the last step, apply it too.
  - name: stack
    adds: warm starting, in a stack that 10 iterations cannot solve
    lessons: [17-warm-starting, 13-why-iterate]
    steps: 50
    working: [match, warm_start, store]
    check: >-
      A point whose feature id persists keeps both its totals, and applies them before the first of 10 sweeps.
      Contacts go by their bodies' places in the scene, and each point has its normal row and then its friction row.
      A point lies on the reference face.
  - name: rope
    adds: a rope, which only pulls
    lessons: [21-max-distance, 20-soft-constraints]
    steps: 70
    working: [error, slack_test, spring, softness, bias, effective_mass, bounds, store]
    check: >-
      While slack the row stays on, with bias C/h and γ = 0. While taut it is a spring of 15 Hz and ζ = 1
      on the bob's mass. Always clamp Σλ ≤ 0. If you carry Σλ from the last step, apply it too.
  - name: swing
    adds: anchors off center, which turn with their bodies
    lessons: [18-distance-joint, 02-rotation]
    steps: 60
    working: [error, direction, jacobian, effective_mass, store]
    check: >-
      The scene gives anchors in the world. Keep each in its body's frame, and rotate it in every step.
      Each end adds (r × n)²/I to K.
  - name: corner
    adds: a reference face on the second body
    lessons: [09-separating-axes, 10-clipping]
    steps: 30
    working: [reference, depth, jacobian, store]
    check: Try the faces of both bodies. If B's is the best, the point lies on it and the normal still runs from A to B.
  - name: ledge
    adds: clipping, where a box hangs over an edge
    lessons: [10-clipping]
    steps: 24
    working: [reference, incident, clip, depth, jacobian, store]
    check: Cut the incident edge at both ends of the reference face, and keep the points that are behind that face.
  - name: roll
    adds: a circle on a face
    lessons: [09-separating-axes, 06-inertia]
    steps: 50
    working: [nearest, jacobian, effective_mass, store]
    check: A circle has I = m·r²/2. The point lies on the polygon's face, and the normal runs from A to B, whichever is the circle.
  - name: marbles
    adds: a contact of two circles
    lessons: [09-separating-axes]
    steps: 30
    working: [circles, jacobian, effective_mass, store]
    check: A circle has m = density·π·r². The normal runs from A's center to B's, and the point is on the rim of A.
  - name: curb
    adds: a circle on a corner
    lessons: [09-separating-axes]
    steps: 30
    working: [nearest, jacobian, store]
    check: If the center is past an end of the best face, the point is that corner and the normal runs through the center.
  - name: centroid
    adds: a polygon, which turns about its centroid
    lessons: [05-centroid, 03-convex-hull]
    steps: 40
    check: >-
      Take the hull of the points, and weigh each triangle by its area. The velocity is the centroid's,
      but the position, and the x and y of the log, are those of the shape's origin.
  - name: polygon
    adds: the mass, inertia and normals of a polygon
    lessons: [07-parallel-axis, 06-inertia, 04-normals-and-bounds]
    steps: 40
    working: [reference, depth, effective_mass, store]
    check: Move the inertia to the centroid before you invert it. Normals point outward and have length 1.
  - name: bounce
    adds: restitution
    lessons: [12-restitution]
    steps: 70
    working: [bias, restitution, store]
    check: >-
      A pair has the larger e. A point that arrives faster than 1 m/s, before this step's gravity,
      takes e·Jv as its bias if that pushes harder.
  - name: rod
    adds: a rigid rod, which pushes and pulls
    lessons: [18-distance-joint]
    steps: 60
    working: [error, bias, bounds, store]
    check: A frequency of 0 means β = 0.2 and γ = 0. The bias is (β/h)·C, and Σλ has no bounds.
  - name: spring
    adds: a spring's frequency and damping ratio, between two moving bodies
    lessons: [20-soft-constraints]
    steps: 50
    working: [spring, softness, bias, effective_mass, store]
    check: With the reduced mass m and ω = 2πf, k = mω² and d = 2mζω. Then β = hk/(d + hk) and γ = 1/(h·(d + hk)).
  - name: hinge
    adds: a hinge, whose two axes are solved together
    lessons: [19-revolute-joint]
    steps: 50
    working: [block, bias, store]
    check: Invert the whole 2×2 K, in which each body puts −rx·ry/I off the diagonal. The bias is (0.2/h) times the gap.
  - name: bushing
    adds: a soft hinge
    lessons: [20-soft-constraints, 19-revolute-joint]
    steps: 50
    working: [spring, softness, block, effective_mass, store]
    check: Add γ to the diagonal of K, and γ·Σλ to the velocity error. If you carry Σλ from the last step, apply it too.
  - name: chain
    adds: warm starting for joints, in a chain that 10 iterations cannot solve
    lessons: [17-warm-starting, 22-mass-ratios]
    steps: 40
    working: [warm_start, store]
    check: Each joint keeps its total and applies it before the first sweep. Joints go as listed, and two bodies that share one do not collide.
  - name: tow
    adds: contacts and joints in the same sweep
    lessons: [13-why-iterate]
    steps: 40
    working: [impulse, store]
    check: Each of the 10 sweeps solves every contact and then every joint.
