"""How lucky was one card, in the round on the stage?"""

from dataclasses import dataclass

from ..model.bingo import Bingo
from ..model.game import card_name
from ..model.language import tr, trn
from ..model.limits import MAX_TICK_DRAWS
from ..model.results import Distribution
from ..model.words import shortened
from ..simulation.snapshot import CardView, Snapshot
from ..solver.dealt import ticks_after
from ..solver.own_finish import own_finish, picked_finish

_RARE = 0.25  # up to here, a sentence says "only"
_CERTAIN = 1 - 1e-11


@dataclass(frozen=True)
class Standing:
    """How a card stands, for the prize being played for."""

    player: int
    prize: int
    draws: int
    ticks: int
    won_on: int | None
    rivals: tuple[int, ...] = ()  # the ticks of the other cards, where all are picked
    horse: bool = False  # whether the stage draws it as one

    @classmethod
    def of(cls, game: Bingo, view: CardView, moment: Snapshot, *, horse: bool = False) -> "Standing":
        others = moment.cards if game.cards else ()
        rivals = tuple(len(other.ticked) for other in others if other.player != view.player)
        return cls(view.player, moment.prize, len(moment.draws), len(view.ticked), view.won_on, rivals, horse)


def what_happened(game: Bingo, card: Standing) -> str:
    card_is, draws = card_name(game, card.player), card.draws
    if not card.won_on and game.holds_strips:
        return trn(
            "{card} has not won after {count} draw.", "{card} has not won after {count} draws.", draws, card=card_is
        )
    if not card.won_on and card.horse:
        return trn(
            "After draw {draw}, {card} has taken {count} step.",
            "After draw {draw}, {card} has taken {count} steps.",
            card.ticks,
            draw=draws,
            card=card_is,
        )
    if not card.won_on:
        return trn(
            "After draw {draw}, {card} has {count} tick.",
            "After draw {draw}, {card} has {count} ticks.",
            card.ticks,
            draw=draws,
            card=card_is,
        )
    return tr(
        "{card} won {prize} on draw {draw}.",
        card=card_is,
        prize=shortened(game.prize_names[card.prize], 24),
        draw=card.won_on,
    )


def how_lucky(game: Bingo, card: Standing) -> str:
    """The sentence that follows `what_happened`. It tells of the rarer side: this lucky, or this unlucky."""
    if card.won_on:
        curve = _curve(game, card)
        soon, late = curve.by(card.won_on), _waiting(curve, card.won_on - 1)
        if soon <= late:
            return tr("A win that soon comes {often}.", often=_how_often(soon))
        return tr("A wait that long comes {often}.", often=_how_often(late))
    if card.rivals:
        return _among_rivals(card)
    if game.cards or game.holds_strips or card.draws > MAX_TICK_DRAWS:
        waiting = _waiting(_curve(game, card), card.draws)
        return tr("A wait that long comes {often}.", often=_how_often(waiting))
    chances = ticks_after(game, card.draws)[card.draws]
    many, few = float(chances[card.ticks :].sum()), float(chances[: card.ticks + 1].sum())
    often = _how_often(min(many, few))
    if not card.ticks:
        return tr("No tick by then comes {often}.", often=often)
    if many < few:
        return tr("{ticks} or more by then comes {often}.", ticks=card.ticks, often=often)
    return tr("{ticks} or fewer by then comes {often}.", ticks=card.ticks, often=often)


def _curve(game: Bingo, card: Standing) -> Distribution:
    return picked_finish(game, card.prize, game.cards[card.player]) if game.cards else own_finish(game, card.prize)


def _waiting(curve: Distribution, draws: int) -> float:
    return float(curve.survival[min(draws, len(curve.chances))])


def _among_rivals(card: Standing) -> str:
    more = sum(ticks > card.ticks for ticks in card.rivals)
    fewer = sum(ticks < card.ticks for ticks in card.rivals)
    if len(card.rivals) == 1:
        return tr("The other one has {ticks}.", ticks=card.rivals[0])
    return tr("Of the {count} others, ahead: {more}; behind: {fewer}.", count=len(card.rivals), more=more, fewer=fewer)


def _how_often(chance: float) -> str:
    if round(100 * chance) == 100:
        # Translators: this and the next five say how often something comes.
        return tr("every time") if chance >= _CERTAIN else tr("nearly every time")
    if chance < 1e-9:
        return tr("less than 1 time in a billion")
    if chance < 0.01:
        return tr("only 1 time in {count}", count=round(1 / chance))
    if chance <= _RARE:
        return trn("only {count} time in 100", "only {count} times in 100", round(100 * chance))
    return trn("{count} time in 100", "{count} times in 100", round(100 * chance))
