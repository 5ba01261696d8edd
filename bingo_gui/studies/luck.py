"""How lucky was one card, in the round on the stage?"""

from dataclasses import dataclass

from ..model.bingo import Bingo
from ..model.game import card_name
from ..model.limits import MAX_TICK_DRAWS
from ..model.results import Distribution
from ..model.words import counted, sentence_case, shortened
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
    name = card_name(game, card.player)
    prize = f" {shortened(game.prize_names[card.prize], 24)}" * (len(game.prizes) > 1)
    if not card.won_on and game.holds_strips:
        return f"{name} has not won{prize} after {counted(card.draws, game.draw_word)}."
    if not card.won_on:
        progress = f"taken {counted(card.ticks, 'step')}" if card.horse else counted(card.ticks, "tick")
        return f"{name} has {progress} after {counted(card.draws, game.draw_word)}."
    return f"{name} won{prize} on {game.draw_word} {card.won_on:,}."


def how_lucky(game: Bingo, card: Standing) -> str:
    """The sentence that follows `what_happened`. It tells of the rarer side: this lucky, or this unlucky."""
    if card.won_on:
        curve = _curve(game, card)
        soon, late = curve.by(card.won_on), _waiting(curve, card.won_on - 1)
        if soon <= late:
            return _how_often(game, card, soon, "wins that soon", "win that soon")
        return _how_often(game, card, late, "takes that long", "take that long")
    if card.rivals:
        return _among_rivals(card)
    if game.cards or game.holds_strips or card.draws > MAX_TICK_DRAWS:
        waiting = _waiting(_curve(game, card), card.draws)
        return _how_often(game, card, waiting, "is still waiting by then", "are still waiting by then")
    chances = ticks_after(game, card.draws)[card.draws]
    many, few = float(chances[card.ticks :].sum()), float(chances[: card.ticks + 1].sum())
    amount = "none" if not card.ticks else f"{card.ticks} or {'more' if many < few else 'fewer'}"
    return _how_often(game, card, min(many, few), f"has {amount} by then", f"have {amount} by then")


def _curve(game: Bingo, card: Standing) -> Distribution:
    return picked_finish(game, card.prize, game.cards[card.player]) if game.cards else own_finish(game, card.prize)


def _waiting(curve: Distribution, draws: int) -> float:
    return float(curve.survival[min(draws, len(curve.chances))])


def _among_rivals(card: Standing) -> str:
    more = sum(ticks > card.ticks for ticks in card.rivals)
    fewer = sum(ticks < card.ticks for ticks in card.rivals)
    if len(card.rivals) == 1:
        return f"The other one has {card.rivals[0]}."
    return f"Of the {len(card.rivals)} others, {_have(more)} more and {_have(fewer)} fewer."


def _have(cards: int) -> str:
    return f"{cards or 'none'} {'have' if cards > 1 else 'has'}"


def _how_often(game: Bingo, card: Standing, chance: float, one_does: str, many_do: str) -> str:
    """Dealt cards are all alike. A picked one has chances of its own, so it is compared with itself."""
    if game.cards:
        return f"That {'horse' if card.horse else 'card'} {one_does} in {_share(chance, 'game')}."
    several = 1 < round(100 * chance) < 100
    return f"{sentence_case(_share(chance, game.card_noun))} {many_do if several else one_does}."


def _share(chance: float, noun: str) -> str:
    if round(100 * chance) == 100:
        return f"every {noun}" if chance >= _CERTAIN else f"nearly every {noun}"
    if chance < 1e-9:
        return f"fewer than 1 in a billion {noun}s"
    if chance < 0.01:
        return f"only 1 in {1 / chance:,.0f} {noun}s"
    return f"{'only ' * (chance <= _RARE)}{100 * chance:.0f} in 100 {noun}s"
