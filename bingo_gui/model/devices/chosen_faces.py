"""Some of a device's faces, taken together: what a count or a tree is about."""

from dataclasses import dataclass

from ..words import either, shortened, span
from .device import Device

_MOST_NAMED = 4


@dataclass(frozen=True)
class ChosenFaces:
    device: Device
    faces: tuple[int, ...]  # rising

    @property
    def weight(self) -> int:
        """How many of the device's equally likely ways give one of them."""
        return sum(self.device.weights[face] for face in self.faces)

    @property
    def chance(self) -> float:
        return self.weight / self.device.total

    @property
    def label(self) -> str:
        """Such as "6", "5 or 6" or "2 to 9"."""
        labels = [shortened(self.device.labels[face], 24) for face in self.faces]
        if len(labels) <= _MOST_NAMED:
            return either(labels)
        if not self.device.has_words and self.faces[-1] - self.faces[0] < len(self.faces):
            return span(labels[0], labels[-1])
        return either([labels[0], f"{labels[1]} …", labels[-1]])

    def toggled(self, face: int) -> tuple[int, ...]:
        """The faces with this one added or taken out. None or all would leave nothing to chance, so it stands alone."""
        faces = tuple(sorted({*self.faces} ^ {face}))
        return faces if 0 < len(faces) < len(self.device) else (face,)
