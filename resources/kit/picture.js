// Draws a world on the page's canvas. It only reads the world.

/** @typedef {{position: Vector, angle: number}} Placement */

class Picture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen =
      /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    /** The part of the world to keep in view. */
    this.view = Picture.boxOf([vec(-2, -1), vec(2, 2)]);
    /** The view widens to follow the bodies, but not beyond this. */
    this.limit = this.view;
    /** One pixel, in meters. */
    this.pixel = 1;
  }

  /**
   * @param {Vector[]} points
   * @returns {Box}
   */
  static boxOf(points) {
    const lower = vec(Infinity, Infinity);
    const upper = vec(-Infinity, -Infinity);
    for (const { x, y } of points) {
      lower.x = Math.min(lower.x, x);
      lower.y = Math.min(lower.y, y);
      upper.x = Math.max(upper.x, x);
      upper.y = Math.max(upper.y, y);
    }
    return { lower, upper };
  }

  /**
   * @param {SceneBody} body
   * @returns {Vector[]} Points whose box holds it.
   */
  static cornersOf({ shape, position, angle }) {
    if (!shape) return [position];
    if ('vertices' in shape) {
      return shape.vertices.map((p) => add(position, rotate(p, angle)));
    }
    const center = add(position, rotate(shape.center, angle));
    const half = vec(shape.radius, shape.radius);
    return [sub(center, half), add(center, half)];
  }

  /**
   * @param {World} world
   * @returns {Vector[]} The corners of all that moves.
   */
  static movingPointsOf(world) {
    return world.bodies.filter((body) => body.type !== 'static')
      .flatMap(Picture.cornersOf);
  }

  /**
   * Chooses the view for a world at its start.
   * @param {World} world
   * @param {unknown} given The scene's own "view", if it has one.
   */
  frame(world, given) {
    const numbers = Array.isArray(given) ? given.flat() : [];
    if (numbers.length === 4 && numbers.every(Number.isFinite)) {
      const [left, bottom, right, top] = numbers;
      this.view = Picture.boxOf([vec(left, bottom), vec(right, top)]);
      this.limit = this.view;
      return;
    }
    const points = Picture.movingPointsOf(world);
    const middle = points[0] ?? vec(0, 0);
    points.push(sub(middle, vec(1, 1)), add(middle, vec(1, 1)));
    // Of a wide floor, its nearest point is enough.
    for (const body of world.bodies) {
      const { lower, upper } = Picture.boxOf(Picture.cornersOf(body));
      points.push(vec(clamp(middle.x, lower.x, upper.x),
        clamp(middle.y, lower.y, upper.y)));
    }
    this.view = Picture.boxOf(points);
    const { lower, upper } = this.view;
    const room = scale(vec(1, 1), 1.5 * length(sub(upper, lower)));
    this.limit = { lower: sub(lower, room), upper: add(upper, room) };
  }

  /**
   * Widens the view to hold what has moved out of it.
   * @param {World} world
   */
  follow(world) {
    const { lower, upper } = this.limit;
    const points = Picture.movingPointsOf(world).map(({ x, y }) =>
      vec(clamp(x, lower.x, upper.x), clamp(y, lower.y, upper.y)));
    this.view = Picture.boxOf([this.view.lower, this.view.upper, ...points]);
  }

  /**
   * @param {World | null} world
   * @param {(body: Body) => Placement} placementOf Where to draw a body.
   */
  draw(world, placementOf) {
    this.drawGrid(this.aim());
    if (!world) return;
    for (const body of world.bodies) this.drawBody(body, placementOf(body));
    for (const joint of world.joints) this.drawJoint(joint, placementOf);
    for (const { normal: { a, rA } } of world.contacts) {
      this.drawDot(add(placementOf(a).position, rA), 2.5, 'contact');
    }
  }

  /**
   * Clears the canvas, and makes its unit the meter, with y up.
   * @returns {Box} All that it shows.
   */
  aim() {
    const { canvas, pen, view } = this;
    const width = Math.max(canvas.clientWidth, 1);
    const height = Math.max(canvas.clientHeight, 1);
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);

    const size = sub(view.upper, view.lower);
    const center = add(view.lower, scale(size, 0.5));
    this.pixel = 1.25 * Math.max(size.x / width, size.y / height, 1e-6);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(devicePixelRatio / this.pixel, -devicePixelRatio / this.pixel);
    pen.translate(-center.x, -center.y);
    pen.lineJoin = 'round';
    const half = scale(vec(width, height), this.pixel / 2);
    return { lower: sub(center, half), upper: add(center, half) };
  }

  /**
   * @param {string} role One of the colors in index.html.
   * @returns {string}
   */
  color(role) {
    return getComputedStyle(this.canvas).getPropertyValue(`--${role}`);
  }

  /**
   * @param {string} role
   * @param {number} pixels
   */
  stroke(role, pixels) {
    this.pen.strokeStyle = this.color(role);
    this.pen.lineWidth = pixels * this.pixel;
    this.pen.stroke();
  }

  /** @param {Box} shown */
  drawGrid({ lower, upper }) {
    const pen = this.pen;
    const gap = 10 ** Math.ceil(Math.log10(20 * this.pixel));
    const count = Math.max(upper.x - lower.x, upper.y - lower.y) / gap;
    if (!Number.isFinite(count)) return;
    pen.beginPath();
    for (let i = 0; i <= count; i++) {
      const x = (Math.ceil(lower.x / gap) + i) * gap;
      const y = (Math.ceil(lower.y / gap) + i) * gap;
      pen.moveTo(x, lower.y);
      pen.lineTo(x, upper.y);
      pen.moveTo(lower.x, y);
      pen.lineTo(upper.x, y);
    }
    this.stroke('grid', 1);
  }

  /**
   * @param {SceneBody} body
   * @param {Placement} placement
   */
  drawBody({ shape, type }, { position, angle }) {
    if (!shape) return;
    const pen = this.pen;
    pen.save();
    pen.translate(position.x, position.y);
    pen.rotate(angle);
    pen.beginPath();
    if ('vertices' in shape) {
      for (const { x, y } of shape.vertices) pen.lineTo(x, y);
      pen.closePath();
    } else {
      const { center: { x, y }, radius } = shape;
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      if (type !== 'static') pen.lineTo(x, y); // A spoke shows it turn.
    }
    pen.fillStyle = this.color(type === 'dynamic' ? 'body' : 'line');
    pen.fill();
    this.stroke(type === 'dynamic' ? 'accent' : 'faint', 1.5);
    pen.restore();
  }

  /**
   * @param {SceneJoint} joint
   * @param {(body: Body) => Placement} placementOf
   */
  drawJoint(joint, placementOf) {
    const pen = this.pen;
    const [a, b] = [joint.a, joint.b].map(placementOf);
    const pA = add(a.position, rotate(joint.anchorA, a.angle));
    const pB = add(b.position, rotate(joint.anchorB, b.angle));
    pen.save();
    pen.beginPath();
    if (joint.type === 'revolute') {
      // A pin may lie outside the body that it holds.
      pen.moveTo(pB.x, pB.y);
      pen.lineTo(b.position.x, b.position.y);
      this.stroke('faint', 1);
    } else {
      const isSlack = joint.type === 'max_distance' && joint.total === 0;
      if (isSlack) pen.setLineDash([5 * this.pixel, 5 * this.pixel]);
      pen.moveTo(pA.x, pA.y);
      pen.lineTo(pB.x, pB.y);
      this.stroke(isSlack ? 'faint' : 'muted', 2);
    }
    pen.restore();
    this.drawDot(pA, 3, 'ink');
    this.drawDot(pB, 3, 'ink');
  }

  /**
   * @param {Vector} point
   * @param {number} pixels Its radius.
   * @param {string} role
   */
  drawDot({ x, y }, pixels, role) {
    this.pen.beginPath();
    this.pen.arc(x, y, pixels * this.pixel, 0, 2 * Math.PI);
    this.pen.fillStyle = this.color(role);
    this.pen.fill();
  }
}
