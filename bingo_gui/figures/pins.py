"""Other designs beside the one in hand, on Game length: their curves, and a row of figures for each."""

from dataclasses import replace

from ..model.bingo import Bingo
from ..model.editing.differences import differences
from ..model.editing.drawing import sample_cells
from ..model.game import Game
from ..model.language import numeral, tr, trc
from ..model.results import Exact
from ..model.words import MISSING, approximately, figure, labelled, percent
from ..workspace.state import Pin
from .bins import Bins
from .common import is_approximate, marked
from .figure import Compared, Comparison, Ink, Series, Thumbnail
from .scene import Scene

_LOOKS = (-1, 1), (2, 2), (3, 4), (5, 5), (6, 7)  # a colour and a shape, clear of those of the main curve


def answered(scene: Scene) -> list[tuple[Pin, Exact]]:
    shown = filter(None, (*scene.pins, scene.previewed))
    return [(pin, answer) for pin in shown if (answer := scene.exact(pin.prize, pin.game))]


def series(scene: Scene, pins: list[tuple[Pin, Exact]], bins: Bins) -> list[Series]:
    made = []
    for pin, answer in pins:
        rough = is_approximate(answer)
        kind = marked(tr("Preview") if pin is scene.previewed else tr("Pinned"), is_rough=rough)
        ink, shape = _look(pin)
        chances = bins.of(answer.distribution.chances)
        line = Series(
            labelled(kind, _name(scene, pin)), "line", ink, bins.x, chances, shape=shape, hollow=rough, exact=True
        )
        made.append(replace(line, ink=Ink("text"), shape=-1) if pin is scene.previewed else line)
    return made


def comparison(scene: Scene, draw: int | None, *, all_prizes: bool) -> Comparison | None:
    if not (scene.pins or all_prizes):
        return None
    timed = bool(scene.game.seconds_per_draw)

    def cells(game: Game, answer: Exact | None) -> tuple[str, ...]:
        if not answer:
            return (MISSING,) * (3 + timed)
        lengths = answer.distribution
        seconds = game.seconds_per_draw or scene.game.seconds_per_draw
        amounts = lengths.mean, lengths.sd, *[lengths.mean * seconds / 60] * timed
        mean, *others = (numeral(amount, ",.1f") if amount < 1_000 else figure(amount) for amount in amounts)
        return approximately(mean, is_approximate(answer)), *others, _briefly(lengths.by(draw)) if draw else MISSING

    game = scene.game
    rows = [Compared(tr("This design"), Ink("exact"), 0, cells(game, scene.exact()))]
    if all_prizes:
        rows = [Compared(name, Ink(n), n, cells(game, scene.exact(n))) for n, name in enumerate(game.prize_names)]
    for pin in scene.pins:
        rows.append(
            Compared(
                _short_name(scene, pin),
                *_look(pin),
                cells(pin.game, scene.exact(pin.prize, pin.game)),
                pin,
                _picture(scene, pin),
            )
        )
    minutes = [trc("minutes", "Min")] if timed else []
    return Comparison((tr("Mean"), tr("SD"), *minutes, tr("By {draw}", draw=draw) if draw else tr("By")), tuple(rows))


def _look(pin: Pin) -> tuple[Ink, int]:
    shade, shape = _LOOKS[pin.look]
    return Ink(shade), shape


def _name(scene: Scene, pin: Pin) -> str:
    return pin.name or ", ".join(_traits(scene, pin))


def _traits(scene: Scene, pin: Pin) -> list[str]:
    return differences(pin.game, pin.prize, scene.game, scene.prize)


def _picture(scene: Scene, pin: Pin) -> Thumbnail | None:
    """A thumbnail of the pin's free cells or drawn pattern, if that is how it differs from the design in hand."""
    game, in_hand = pin.game, scene.game
    if not (isinstance(game, Bingo) and isinstance(in_hand, Bingo)):
        return None
    if game.free and game.free != in_hand.free:
        return Thumbnail(game.rows, game.columns, game.free_cells)
    prize = game.prizes[pin.prize]
    is_drawn = game.drawn_patterns(pin.prize) and prize.patterns != in_hand.prizes[scene.prize].patterns
    return Thumbnail(*game.pattern_size, sample_cells(prize, *game.pattern_size)) if is_drawn else None


def _short_name(scene: Scene, pin: Pin) -> str:
    """A pin's name for a narrow row, with what sets it apart from the other pins first."""
    names = [_traits(scene, other) for other in scene.pins]
    own = _traits(scene, pin)
    rarest_first = sorted(own, key=lambda part: sum(part in name for name in names))
    return pin.name or ", ".join(rarest_first)


def _briefly(chance: float) -> str:
    return f"<{numeral(0.001, '.1%')}" if 0 < chance < 0.001 else percent(chance)
