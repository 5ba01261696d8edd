"""A device in plain words."""

from ..language import tr, trn
from ..words import listed, sentences, shortened
from .device import Device

_MOST_NAMED = 3


def die_name(faces: tuple[int, ...]) -> str:
    is_usual = faces == tuple(range(1, len(faces) + 1))
    return tr("d{sides}", sides=len(faces)) if is_usual else shortened(" ".join(map(str, faces)), 12)


def device_name(device: Device) -> str:
    """In a few words, to tell it from another."""
    if dice := device.dice:
        if dice.faces == (tuple(range(1, 7)),) * 2 and dice.combine == "sum":
            return tr("two dice")
        return dice.combination.done(listed([die_name(die) for die in dice.faces]))
    weights = shortened(":".join(map(str, device.weights)), 16)
    if device.put_back:
        return tr("die") if device.even else tr("spinner {weights}", weights=weights)
    return tr("bag {weights}", weights=weights) if device.several_balls else tr("balls")


def chances_in_words(device: Device) -> str:
    if device.even and not device.dice and not device.several_balls:
        if device.has_words:
            return tr("A word can come up again.") if device.put_back else tr("Each word is called only once.")
        return tr("A number can come up again.") if device.put_back else tr("Each number is called only once.")
    if device.dice:
        size = trn(
            "{count} result, from {first} to {last}.",
            "{count} results, from {first} to {last}.",
            len(device),
            first=device.numbers[0],
            last=device.numbers[-1],
        )
    elif device.put_back:
        size = trn("{count} part in all.", "{count} parts in all.", device.total)
    else:
        size = trn("{count} ball in all.", "{count} balls in all.", device.total)
    if device.even:
        return sentences(size, tr("All are equally likely."))
    most = max(device.weights)
    likeliest = [
        shortened(label, 16) for label, weight in zip(device.labels, device.weights, strict=True) if weight == most
    ]
    if len(likeliest) > _MOST_NAMED:
        return sentences(size, tr("{count} of them come up most often.", count=len(likeliest)))
    return sentences(
        size,
        trn("{names} comes up most often.", "{names} come up most often.", len(likeliest), names=listed(likeliest)),
    )
