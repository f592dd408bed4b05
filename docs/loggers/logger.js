// Climbs the first rung:  impulselab verify -- node logger.js

const { readFileSync } = require("node:fs");

/** @typedef {{id: string, position?: number[], velocity?: number[], angle?: number}} SceneBody */

/** Add each rung's name as you write it. */
const written = ["fall"];

/** @type {{name: string, bodies: SceneBody[]}} */
const scene = JSON.parse(readFileSync(process.argv[2], "utf8"));
const steps = Number(process.argv[3]);
if (!written.includes(scene.name)) process.exit(3);

const h = 1 / 60;
const gravity = -10;
const bodies = scene.bodies.map((given) => {
  const [x, y] = given.position ?? [0, 0];
  const [vx, vy] = given.velocity ?? [0, 0];
  return { id: given.id, x, y, vx, vy, angle: given.angle ?? 0 };
});

function step() {
  for (const body of bodies) {
    body.vy += h * gravity;
    body.x += h * body.vx;
    body.y += h * body.vy;
  }
}

console.log(["step", ...bodies.flatMap(({ id }) => [`${id}.x`, `${id}.y`, `${id}.angle`])].join());
for (let n = 0; n <= steps; n++) {
  if (n > 0) step();
  console.log([n, ...bodies.flatMap(({ x, y, angle }) => [x, y, angle])].join());
}
