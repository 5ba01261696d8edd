"""A device in plain words."""

from ..words import counted, listed, shortened
from .device import Device

_MOST_NAMED = 3


def die_name(faces: tuple[int, ...]) -> str:
    is_usual = faces == tuple(range(1, len(faces) + 1))
    return f"d{len(faces)}" if is_usual else shortened(" ".join(map(str, faces)), 12)


def device_name(device: Device) -> str:
    """In a few words, to tell it from another."""
    if dice := device.dice:
        if dice.faces == (tuple(range(1, 7)),) * 2 and dice.combine == "sum":
            return "two dice"
        return f"{listed([die_name(die) for die in dice.faces])} {dice.combination.done}"
    weights = shortened(":".join(map(str, device.weights)), 16)
    if device.put_back:
        return "die" if device.even else f"spinner {weights}"
    return f"bag {weights}" if device.several_balls else "balls"


def chances_in_words(device: Device) -> str:
    noun = "word" if device.has_words else "number"
    if device.even and not device.dice and not device.several_balls:
        return f"A {noun} can come up again." if device.put_back else f"Each {noun} is called only once."
    if device.dice:
        size = f"{counted(len(device), 'result')}, from {device.numbers[0]} to {device.numbers[-1]}."
    else:
        size = f"{counted(device.total, 'part' if device.put_back else 'ball')} in all."
    if device.even:
        return f"{size} All are equally likely."
    most = max(device.weights)
    likeliest = [
        shortened(label, 16) for label, weight in zip(device.labels, device.weights, strict=True) if weight == most
    ]
    who = listed(likeliest) if len(likeliest) <= _MOST_NAMED else f"{len(likeliest)} of the {noun}s"
    return f"{size} {who} {'comes' if len(likeliest) == 1 else 'come'} up most often."
