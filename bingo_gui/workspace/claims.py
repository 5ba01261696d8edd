"""Someone has shouted "Bingo!": has their card won?"""

from dataclasses import dataclass

from ..model.bingo import Bingo
from ..model.fixed_cards import fixed_cards, why_printed_rest
from ..model.game import Game
from ..model.words import counted, listed, shortened
from ..simulation.snapshot import CardView, Snapshot


@dataclass(frozen=True)
class Claim:
    name: str
    view: CardView  # for the prize being played for
    verdict: str


def judged(game: Game, player: int, moment: Snapshot, views: list[CardView]) -> Claim:
    """The verdict is on the prize being played for, whatever else the card has won."""
    cards, word, view = fixed_cards(game), game.draw_word, views[moment.prize]
    assert cards
    name = shortened(cards.name(player), 24)
    prizes = [shortened(prize, 24) for prize in game.prize_names]
    won = [f"{prize} on {word} {each.won_on}" for prize, each in zip(prizes, views, strict=True) if each.won_on]
    if view.won_on:
        verdict = f"Yes! {name} won {listed(won)}."
        if (first := moment.wins[moment.prize]) and first.draw < view.won_on:
            verdict += f" Another card was first, on {word} {first.draw}."
    elif won:
        verdict = f"Not yet for {prizes[moment.prize]}. {name} has won only {listed(won)}."
    else:
        verdict = f"Not yet. {name} has not won after {counted(len(moment.draws), word)}."
    return Claim(name, view, verdict)


def what_to_type(game: Bingo) -> str:
    """What to say while no card in play is named."""
    if cards := fixed_cards(game):
        resting = f" The others of the {len(cards.printed):,} are not playing." * (len(cards.printed) > cards.count)
        return f"Type a card's number, from 1 to {cards.count:,}.{resting}"
    if game.classroom.printed:
        return f"The printed cards are out of play: {why_printed_rest(game)}."
    return "Print cards first, or pick your own, so that each card has a number."
