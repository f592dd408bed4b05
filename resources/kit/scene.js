// The bookkeeping around your engine. It reads a scene into a world, lists
// the world's contacts and joints for `step`, and writes down the run.
//
// Your engine is sequential impulses with the default settings. A scene
// that asks for more is refused. Two refinements of Impulse Lab's are left
// out, so runs can part where they act: it smooths the seams between static
// shapes that touch, and it trims a bounce that would add energy.

/**
 * A body with what the scene says about it. `origin` and `shape` are in its
 * own frame.
 * @typedef {Body & {id: string, type: string, origin: Vector,
 *   shape: Circle | Polygon | null}} SceneBody
 */

/**
 * @typedef {{id: string, collideConnected: boolean} &
 *   ((Rod & {type: 'distance' | 'max_distance'}) |
 *    (Hinge & {type: 'revolute'}))} SceneJoint
 */

/**
 * One point where two bodies touch.
 * @typedef {object} Contact
 * @property {string} key What it is known by from step to step.
 * @property {number} separation
 * @property {Row} normal Its row along the normal.
 * @property {Row} friction Its row along the tangent.
 */

/**
 * @typedef {object} World
 * @property {Vector} gravity
 * @property {number} h The time step.
 * @property {number} iterations
 * @property {SceneBody[]} bodies
 * @property {SceneJoint[]} joints
 * @property {Contact[]} contacts Those that were last found.
 */

/** @typedef {Record<string, any>} Json A part of a scene's file. */

// What `step` calls.

/**
 * Finds every contact point with your functions, in the order to solve
 * them. Each row has its a, b, n, rA and rB, and the total that the same
 * point ended the last step with. It has no mass, bias or bounds yet.
 * @param {World} world
 * @returns {Contact[]}
 */
function findContacts(world) {
  const old = new Map(world.contacts.map((each) => [each.key, each]));
  world.contacts = [];
  for (const { a, b, shapeA, shapeB, pair } of nearPairs(world)) {
    const manifold = collideShapes(shapeA, shapeB);
    if (!manifold) continue;
    for (const { position, separation, id } of manifold.points) {
      const key = `${pair}:${id}`;
      const known = old.get(key);
      /** @type {(n: Vector, total: number) => Row} */
      const rowAlong = (n, total) => ({
        a, b, n, total,
        rA: sub(position, a.position),
        rB: sub(position, b.position),
        mass: 0, bias: 0, gamma: 0, lower: -Infinity, upper: Infinity
      });
      const n = manifold.normal;
      world.contacts.push({
        key,
        separation,
        normal: rowAlong(n, known ? known.normal.total : 0),
        friction: rowAlong(turnRight(n), known ? known.friction.total : 0)
      });
    }
  }
  return world.contacts;
}

/**
 * Builds a joint's rows and warm-starts them, with your functions for its
 * type.
 * @param {SceneJoint} joint
 * @param {number} h
 */
function jointPreStep(joint, h) {
  if (joint.type === 'max_distance') {
    ropePreStep(joint, h);
    return;
  }
  const { beta, gamma } = softness(joint, h);
  if (joint.type === 'revolute') {
    hingePreStep(joint, h, beta, gamma);
    return;
  }
  joint.row = rodRow(joint, h, beta, gamma);
  if (joint.row) warmStart(joint.row);
  else joint.total = 0;
}

/**
 * Solves a joint once, with your functions for its type.
 * @param {SceneJoint} joint
 */
function jointSolve(joint) {
  if (joint.type === 'revolute') {
    hingeSolve(joint);
  } else if (joint.type === 'max_distance') {
    ropeSolve(joint);
  } else if (joint.row) {
    solveRow(joint.row);
    joint.total = joint.row.total;
  }
}

/**
 * @param {SceneBody} body
 * @returns {Circle | Polygon | null} Its shape, where it is in the world.
 */
function placedShape(body) {
  const shape = body.shape;
  if (!shape) return null;
  if ('radius' in shape) {
    return { center: toWorld(body, shape.center), radius: shape.radius };
  }
  return {
    vertices: shape.vertices.map((vertex) => toWorld(body, vertex)),
    normals: shape.normals.map((normal) => rotate(normal, body.angle))
  };
}

/**
 * The broad phase, which tries all pairs.
 * @param {World} world
 * @returns {{a: Body, b: Body, shapeA: Circle | Polygon,
 *   shapeB: Circle | Polygon, pair: string}[]} The bodies that may collide
 *   and whose boxes overlap, by their places in the scene.
 */
function nearPairs(world) {
  const skin = 0.01;
  const items = [];
  for (const body of world.bodies) {
    const shape = placedShape(body);
    if (shape) items.push({ body, shape, box: boxAround(shape) });
  }
  /** @type {(p: Box, q: Box) => boolean} */
  const reaches = (p, q) =>
    p.upper.x + skin >= q.lower.x - skin &&
    p.upper.y + skin >= q.lower.y - skin;
  /** @type {(a: Body, b: Body) => boolean} */
  const areJoined = (a, b) => world.joints.some((joint) =>
    !joint.collideConnected &&
    (joint.a === a ? joint.b === b : joint.a === b && joint.b === a));

  const pairs = [];
  for (let i = 0; i < items.length; i++) {
    for (let j = i + 1; j < items.length; j++) {
      const p = items[i];
      const q = items[j];
      if (p.body.type !== 'dynamic' && q.body.type !== 'dynamic') continue;
      if (!reaches(p.box, q.box) || !reaches(q.box, p.box)) continue;
      if (areJoined(p.body, q.body)) continue;
      pairs.push({
        a: p.body, b: q.body, shapeA: p.shape, shapeB: q.shape,
        pair: `${i},${j}`
      });
    }
  }
  return pairs;
}

/**
 * @param {Circle | Polygon} shape
 * @returns {Box}
 */
function boxAround(shape) {
  if ('vertices' in shape) return boundingBox(shape.vertices);
  const half = vec(shape.radius, shape.radius);
  return { lower: sub(shape.center, half), upper: add(shape.center, half) };
}

/**
 * @param {Circle | Polygon} a
 * @param {Circle | Polygon} b
 * @returns {Manifold | null} From your function for those two shapes.
 */
function collideShapes(a, b) {
  if ('radius' in a) {
    if ('radius' in b) return collideCircles(a, b);
    const turned = collidePolygonAndCircle(b, a);
    if (!turned) return null;
    return { normal: scale(turned.normal, -1), points: turned.points };
  }
  if ('radius' in b) return collidePolygonAndCircle(a, b);
  const manifold = collidePolygons(a, b);
  if (!manifold || manifold.points.length < 2) return manifold;

  // Either order of two points is right, but they give different runs. So
  // take Impulse Lab's: counter-clockwise along the reference face.
  const normal = manifold.normal;
  const [p, q] = manifold.points;
  const onA = a.vertices.every((vertex) =>
    dot(normal, sub(vertex, p.position)) < 1e-7);
  const along = cross(normal, sub(q.position, p.position));
  const inOrder = onA ? along >= 0 : along <= 0;
  return { normal, points: inOrder ? [p, q] : [q, p] };
}

// Reading a scene.

/**
 * @param {Json} scene A scene's file, parsed.
 * @returns {World}
 */
function loadScene(scene) {
  refuseOtherKeys('the scene', scene,
    ['name', 'description', 'view', 'settings', 'bodies', 'joints'],
    { format: 1 });
  const settings = scene.settings || {};
  refuseOtherKeys('settings', settings,
    ['gravity', 'hertz', 'iterations', 'broad_phase', 'substeps'], {
      solver: 'sequential_impulses', warm_starting: true,
      position_correction: true, correction: 'auto',
      accumulate_impulses: true, speculative: false, smooth_seams: true,
      sleeping: false, contact_slop: 0.01, contact_beta: 0.2,
      restitution_threshold: 1, order: 'creation',
      point_order: 'reference_edge', integrator: 'semi_implicit',
      inertia_about: 'centroid'
    });

  /** @type {SceneBody[]} */
  const bodies = [];
  for (const body of scene.bodies || []) {
    bodies.push(...loadCopies(body, `body${bodies.length}`));
  }
  /** @type {Json[]} */
  const joints = scene.joints || [];
  return {
    gravity: pointIn('settings: gravity', settings.gravity ?? [0, -10]),
    h: 1 / numberIn('settings: hertz', settings.hertz ?? 60, 0.001),
    iterations:
      numberIn('settings: iterations', settings.iterations ?? 10, 0),
    bodies,
    joints: joints.map((joint, i) => loadJoint(joint, `joint${i}`, bodies)),
    contacts: []
  };
}

/**
 * @param {string} place
 * @param {Json} part
 * @param {string[]} known The keys that are read, or that change nothing.
 * @param {Json} fixed Keys that may only have these values.
 */
function refuseOtherKeys(place, part, known, fixed) {
  if (typeof part !== 'object' || part === null || Array.isArray(part)) {
    throw new Error(`${place}: expected keys between { and }`);
  }
  for (const key of Object.keys(part)) {
    const value = JSON.stringify(part[key]);
    if (known.includes(key) || value === JSON.stringify(fixed[key])) {
      continue;
    }
    throw new Error(
      `${place}: your engine does not have "${key}": ${value}`);
  }
}

/**
 * @param {string} place
 * @param {unknown} value
 * @param {number} least
 * @returns {number}
 */
function numberIn(place, value, least = -Infinity) {
  if (typeof value === 'number' && value >= least) return value;
  const bound = least > -Infinity ? ` of at least ${least}` : '';
  throw new Error(
    `${place}: expected a number${bound}, not ${JSON.stringify(value)}`);
}

/**
 * @param {string} place
 * @param {unknown} value
 * @returns {any[]}
 */
function pairIn(place, value) {
  if (Array.isArray(value) && value.length === 2) return value;
  throw new Error(
    `${place}: expected a list of two, not ${JSON.stringify(value)}`);
}

/**
 * @param {string} place
 * @param {unknown} value
 * @returns {Vector}
 */
function pointIn(place, value) {
  const [x, y] = pairIn(place, value);
  return vec(numberIn(place, x), numberIn(place, y));
}

/**
 * @param {Json} json
 * @param {string} defaultId
 * @returns {SceneBody[]} The body, and its copies if it has any.
 */
function loadCopies(json, defaultId) {
  const id = String(json.id ?? defaultId);
  refuseOtherKeys(id, json, [
    'id', 'type', 'position', 'angle', 'velocity', 'angular_velocity',
    'shapes', 'mark', 'copies', 'columns', 'spacing'
  ], {
    force: [0, 0], torque: 0, linear_damping: 0, angular_damping: 0,
    inertia_about: 'centroid'
  });
  const first = pointIn(`${id}: position`, json.position ?? [0, 0]);
  const copies = numberIn(`${id}: copies`, json.copies ?? 1, 1);
  const columns = numberIn(`${id}: columns`, json.columns ?? 1, 1);
  const bodies = [loadBody(json, id, first)];
  for (let i = 1; i < copies; i++) {
    const { x, y } = pointIn(`${id}: spacing`, json.spacing);
    const offset = vec((i % columns) * x, Math.floor(i / columns) * y);
    bodies.push(loadBody(json, `${id}${i + 1}`, add(first, offset)));
  }
  return bodies;
}

/**
 * @param {Json} json
 * @param {string} id
 * @param {Vector} origin Where its shape's origin is in the world.
 * @returns {SceneBody}
 */
function loadBody(json, id, origin) {
  const type = json.type ?? 'dynamic';
  if (!['dynamic', 'static', 'kinematic'].includes(type)) {
    throw new Error(`${id}: there is no type of body "${type}"`);
  }
  const shapes = json.shapes ?? [];
  if (!Array.isArray(shapes) || shapes.length > 1) {
    throw new Error(`${id}: your engine takes a list of one shape a body`);
  }
  const material = shapes[0] ?? {};
  const shape = shapes.length > 0 ? loadShape(material, id) : null;
  const density = numberIn(`${id}: density`, material.density ?? 1, 0);
  if (type === 'dynamic' && !(shape && density > 0)) {
    throw new Error(`${id}: a dynamic body needs a shape with a density`);
  }

  // A body that nothing can move keeps its origin as its center.
  const mass = massOfShape(shape, density, type !== 'dynamic');
  const center = type === 'dynamic' ? mass.center : vec(0, 0);
  const angle = numberIn(`${id}: angle`, json.angle ?? 0);
  const motion = type === 'static' ? {} : json;
  return {
    id, type, angle,
    position: add(origin, rotate(center, angle)),
    velocity: pointIn(`${id}: velocity`, motion.velocity ?? [0, 0]),
    omega:
      numberIn(`${id}: angular_velocity`, motion.angular_velocity ?? 0),
    invMass: mass.invMass,
    invI: mass.invI,
    friction: numberIn(`${id}: friction`, material.friction ?? 0.2, 0),
    restitution:
      numberIn(`${id}: restitution`, material.restitution ?? 0, 0),
    origin: scale(center, -1),
    shape: shape && shapeAround(shape, center)
  };
}

/**
 * @param {Json} json
 * @param {string} id Of its body.
 * @returns {Circle | Vector[]} As it is drawn around the body's origin.
 */
function loadShape(json, id) {
  if (json?.outline !== undefined) {
    throw new Error(`${id}: your engine does not have "outline", ` +
      'since each of its bodies is one convex shape');
  }
  const outlines = ['box', 'circle', 'polygon'];
  refuseOtherKeys(id, json, outlines.concat(
    ['density', 'friction', 'restitution', 'offset', 'angle', 'slop']),
  { group: 0 });
  if (outlines.filter((key) => key in json).length !== 1) {
    throw new Error(`${id}: a shape is one box, circle or polygon`);
  }
  const offset = pointIn(`${id}: offset`, json.offset ?? [0, 0]);
  const angle = numberIn(`${id}: angle`, json.angle ?? 0);
  if ('circle' in json) {
    const radius = numberIn(`${id}: circle`, json.circle, 1e-9);
    return { center: offset, radius };
  }
  /** @type {(vertex: Vector) => Vector} */
  const place = (vertex) => add(offset, rotate(vertex, angle));
  if ('polygon' in json) return loadHull(json, id).map(place);
  const [x, y] = pairIn(`${id}: box`, json.box).map((side) =>
    numberIn(`${id}: box`, side, 1e-9) / 2);
  return [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)].map(place);
}

/**
 * @param {Json} json A shape with a polygon.
 * @param {string} id Of its body.
 * @returns {Vector[]} Your hull, from the vertex where Impulse Lab's
 *   starts, since ties between faces go to the first.
 */
function loadHull(json, id) {
  const place = `${id}: polygon`;
  const points = Array.isArray(json.polygon)
    ? json.polygon.map((point) => pointIn(place, point))
    : [];
  const hull = points.length < 3 ? [] : convexHull(points);
  if (hull.length < 3) {
    throw new Error(`${place}: expected three points that are not in line`);
  }

  // Your hull has no slop, so refuse one that the slop would change.
  const slop = numberIn(`${id}: slop`, json.slop ?? 0.005, 0);
  hull.forEach((vertex, i) => {
    const before = hull[(i + hull.length - 1) % hull.length];
    const chord = sub(hull[(i + 1) % hull.length], before);
    const bulge = Math.abs(cross(sub(vertex, before), normalize(chord)));
    const hasTwin = points.map((point) => length(sub(point, vertex)))
      .some((distance) => distance > 0 && distance < 4 * slop);
    if (hasTwin || bulge < 2 * slop) {
      throw new Error(`${place}: the corner (${vertex.x}, ${vertex.y}) ` +
        'is within the slop, which your hull does not have; set "slop": 0');
    }
  });
  const start = hull.indexOf(hull.reduce((least, p) =>
    p.x < least.x || (p.x === least.x && p.y < least.y) ? p : least));
  return hull.slice(start).concat(hull.slice(0, start));
}

/**
 * @param {Circle | Vector[] | null} shape
 * @param {number} density
 * @param {boolean} isStatic
 * @returns {{center: Vector, invMass: number, invI: number}}
 */
function massOfShape(shape, density, isStatic) {
  if (Array.isArray(shape)) return massData(shape, density, isStatic);
  if (!shape || isStatic) return { center: vec(0, 0), invMass: 0, invI: 0 };
  // A disk has m = ρ·π·R² and I = m·R²/2.
  const squared = shape.radius * shape.radius;
  const invMass = 1 / (density * Math.PI * squared);
  return { center: shape.center, invMass, invI: (2 * invMass) / squared };
}

/**
 * @param {Circle | Vector[]} shape
 * @param {Vector} center
 * @returns {Circle | Polygon} The shape, measured from that center.
 */
function shapeAround(shape, center) {
  if (!Array.isArray(shape)) {
    return { center: sub(shape.center, center), radius: shape.radius };
  }
  const vertices = shape.map((vertex) => sub(vertex, center));
  return { vertices, normals: edgeNormals(shape) };
}

/**
 * @param {Json} json
 * @param {string} defaultId
 * @param {SceneBody[]} bodies
 * @returns {SceneJoint}
 */
function loadJoint(json, defaultId, bodies) {
  const id = String(json.id ?? defaultId);
  const type = json.type;
  if (!['distance', 'max_distance', 'revolute'].includes(type)) {
    throw new Error(`${id}: your engine has no joint of type "${type}"`);
  }
  const isHinge = type === 'revolute';
  refuseOtherKeys(id, json, [
    'id', 'type', 'bodies', 'anchor', 'anchors', 'frequency',
    'damping_ratio', 'collide_connected'
  ].concat(isHinge ? [] : ['length']),
  { method: 'predictive', max_motor_torque: 0, motor_speed: 0 });

  const [a, b] = pairIn(`${id}: bodies`, json.bodies).map((name) => {
    const body = bodies.find((each) => each.id === name);
    if (!body) throw new Error(`${id}: there is no body "${name}"`);
    return body;
  });
  if (a === b || (a.type !== 'dynamic' && b.type !== 'dynamic')) {
    throw new Error(`${id}: a joint needs two bodies, one of them dynamic`);
  }
  const given = json.anchors ?? (json.anchor && [json.anchor, json.anchor]);
  const [pA, pB] = given
    ? pairIn(id, given).map((point) => pointIn(`${id}: anchor`, point))
    : [isHinge ? b.position : a.position, b.position];
  const joint = {
    id, a, b,
    anchorA: toLocal(a, pA),
    anchorB: toLocal(b, pB),
    frequency:
      numberIn(`${id}: frequency`, json.frequency ?? (isHinge ? 0 : 15), 0),
    dampingRatio:
      numberIn(`${id}: damping_ratio`, json.damping_ratio ?? 1, 0),
    collideConnected: json.collide_connected === true
  };
  if (isHinge) return Object.assign(joint, { type, total: vec(0, 0) });
  const size = numberIn(`${id}: length`, json.length ?? spanOf(joint), 0);
  return Object.assign(joint, { type, total: 0, length: size });
}

// Writing down a run.

/**
 * @param {Joint} joint
 * @returns {number} The distance between its anchors.
 */
function spanOf(joint) {
  return length(
    sub(toWorld(joint.b, joint.anchorB), toWorld(joint.a, joint.anchorA)));
}

/**
 * @template T
 * @param {World} world
 * @param {number} steps
 * @param {(count: number) => T} read
 * @returns {T[]} What `read` gives at the start, and after each step.
 */
function recordRun(world, steps, read) {
  const records = [read(0)];
  for (let count = 1; count <= steps; count++) {
    step(world);
    records.push(read(count));
  }
  return records;
}

/**
 * @param {SceneBody} body
 * @returns {{x: number, y: number, angle: number}} Of its shape's origin,
 *   which is the point that a scene's file places.
 */
function poseOf(body) {
  const { x, y } = toWorld(body, body.origin);
  return { x, y, angle: body.angle };
}

/**
 * @param {Json} scene
 * @param {number} steps
 * @returns {Record<string, {x: number, y: number, angle: number}>[]} For
 *   each step from 0, the pose of each body that is not static, by id.
 */
function posesOf(scene, steps) {
  const world = loadScene(scene);
  const moving = world.bodies.filter((body) => body.type !== 'static');
  return recordRun(world, steps, () => {
    /** @type {Record<string, {x: number, y: number, angle: number}>} */
    const poses = {};
    for (const body of moving) poses[body.id] = poseOf(body);
    return poses;
  });
}

/**
 * @param {Json} scene
 * @param {number} steps
 * @returns {string} A CSV log for `impulselab compare`, with a line for
 *   each step from 0.
 */
function logOf(scene, steps) {
  const world = loadScene(scene);
  const moving = world.bodies.filter((body) => body.type !== 'static');
  const header = ['step'];
  for (const { id } of moving) {
    const names = ['x', 'y', 'angle', 'vx', 'vy', 'omega'];
    header.push(...names.map((name) => `${id}.${name}`));
  }
  for (const { id } of world.joints) {
    header.push(`${id}.error`, `${id}.impulse`);
  }

  const lines = recordRun(world, steps, (count) => {
    const cells = [count];
    for (const body of moving) {
      const { x, y, angle } = poseOf(body);
      cells.push(x, y, angle, body.velocity.x, body.velocity.y, body.omega);
    }
    for (const joint of world.joints) {
      const span = spanOf(joint);
      if (joint.type === 'revolute') cells.push(span, length(joint.total));
      else cells.push(span - joint.length, joint.total);
    }
    return cells.join(',');
  });
  const quoted = header.map((name) =>
    /[",\r\n]/.test(name) ? `"${name.replace(/"/g, '""')}"` : name);
  return [quoted.join(',')].concat(lines).join('\n') + '\n';
}
