"""The shapes of dice: the five regular solids, and the d10's ten kites."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import numpy as np

from ...model.arrays import Floats

FACE_COUNTS = (4, 6, 8, 10, 12, 20)
_PHI = (1 + 5**0.5) / 2


@dataclass(frozen=True, eq=False)
class Face:
    corners: Floats
    frame: Floats  # its rows point right, up and out, for someone reading the face
    inradius: float

    @cached_property
    def centre(self) -> Floats:
        return np.asarray(self.corners.mean(axis=0))


def _spread(*points: tuple[float, float, float]) -> Floats:
    """Unit vectors to these points with every sign and rotation, sorted so that opposites are at opposite ends."""
    signed = {corner for x, y, z in points for corner in product((x, -x), (y, -y), (z, -z))}
    found = np.array(sorted({corner[shift:] + corner[:shift] for corner in signed for shift in range(3)}), float)
    return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True))


@cache
def faces_of(count: int) -> tuple[Face, ...]:
    """A solid's faces point at the corners of its dual."""
    if count == 10:
        return _kites()
    eight, six = _spread((1, 1, 1)), _spread((1, 0, 0))
    twelve, twenty = _spread((0, 1, _PHI)), _spread((1, 1, 1), (0, _PHI, 1 / _PHI))
    four = eight[eight.prod(axis=1) > 0]
    solids = {4: (four, -four), 6: (eight, six), 8: (six, eight), 12: (twenty, twelve), 20: (twelve, twenty)}
    corners, normals = solids[count]
    return tuple(_face(corners[np.isclose(corners @ out, (corners @ out).max())], out) for out in normals)


def _kites() -> tuple[Face, ...]:
    """A pentagonal trapezohedron: two poles, and between them a zigzag just deep enough to make each kite flat."""
    turns = np.arange(10) * np.pi / 5
    depth = np.tan(np.pi / 10) ** 2
    zigzag = np.column_stack([np.cos(turns), np.sin(turns), -depth * (-1) ** np.arange(10)])
    faces = []
    for tip in range(10):
        pole = np.array([0, 0, (-1) ** tip])
        corners = np.array([pole, zigzag[tip - 1], zigzag[tip], zigzag[(tip + 1) % 10]])
        up = (pole - zigzag[tip]) / np.linalg.norm(pole - zigzag[tip])
        right = (corners[3] - corners[1]) / np.linalg.norm(corners[3] - corners[1]) * (-1) ** tip
        inradius = np.linalg.norm(np.cross(corners.mean(axis=0) - pole, corners[1] - pole))
        inradius /= np.linalg.norm(corners[1] - pole)
        faces.append(Face(corners, np.array([right, up, np.cross(right, up)]), float(inradius)))
    return tuple(faces)


def _face(corners: Floats, out: Floats) -> Face:
    spokes = corners - corners.mean(axis=0)
    order = np.argsort(np.arctan2(spokes @ np.cross(out, spokes[0]), spokes @ spokes[0]))
    corners, spokes = corners[order], spokes[order]
    to_edge = (spokes[0] + spokes[1]) / 2
    up = to_edge if len(corners) == 4 else spokes[0]
    up = up / np.linalg.norm(up)
    return Face(corners, np.array([np.cross(up, out), up, out]), float(np.linalg.norm(to_edge)))
