"""Climbs the first rung:  impulselab verify -- python3 logger.py"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WRITTEN = {"fall"}  # Add each rung's name as you write it.
H = 1 / 60
GRAVITY = -10.0


@dataclass
class Body:
    id: str
    x: float
    y: float
    vx: float
    vy: float
    angle: float


def load(given: dict[str, Any]) -> Body:
    x, y = given.get("position", (0, 0))
    vx, vy = given.get("velocity", (0, 0))
    return Body(given["id"], x, y, vx, vy, given.get("angle", 0))


def step(bodies: list[Body]) -> None:
    for body in bodies:
        body.vy += H * GRAVITY
        body.x += H * body.vx
        body.y += H * body.vy


def main(path: str, steps: int) -> int:
    scene = json.loads(Path(path).read_text(encoding="utf-8"))
    if scene["name"] not in WRITTEN:
        return 3
    bodies = [load(given) for given in scene["bodies"]]

    names = (f"{b.id}.x,{b.id}.y,{b.id}.angle" for b in bodies)
    print("step", *names, sep=",")
    for n in range(steps + 1):
        if n > 0:
            step(bodies)
        print(n, *(f"{b.x},{b.y},{b.angle}" for b in bodies), sep=",")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
