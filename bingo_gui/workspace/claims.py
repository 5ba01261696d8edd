"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from dataclasses import dataclass

from ..model.bingo import Bingo
from ..model.fixed_cards import fixed_cards, why_printed_rest
from ..model.game import Game, card_name
from ..model.words import counted, listed, shortened
from ..simulation.snapshot import CardView, Snapshot
from ..studies.luck import Standing, how_lucky
from .answers import Asker
from .worker import NoAnswer, Priority


@dataclass(frozen=True)
class Claim:
    name: str
    view: CardView  # for the prize being played for
    verdict: str
    standing: Standing


def judged(game: Game, player: int, moment: Snapshot, views: list[CardView]) -> Claim:
    """The verdict is on the prize being played for, whatever else the card has won."""
    assert isinstance(game, Bingo)
    word, view = game.draw_word, views[moment.prize]
    name = card_name(game, player)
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
    return Claim(name, view, verdict, Standing.of(game, view, moment))


def luck(asker: Asker, game: Bingo, standing: Standing, *, hidden: bool) -> str:
    """Empty while it is being worked out."""
    answer = asker.ask(Priority.ASKED_FOR, how_lucky, game.rules, standing)
    if isinstance(answer, NoAnswer):
        return f"There is no telling how lucky that is: {answer.reason}."
    return "Predict first. How lucky is that?" if hidden else answer or ""


def claimable(game: Bingo) -> int:
    """How many cards can be asked for by number. A dealt card must not be mistaken for a printed one that rests."""
    return game.players if fixed_cards(game) or not game.classroom.printed else 0


def what_to_type(game: Bingo) -> str:
    """What to say while no card in play is named."""
    if cards := fixed_cards(game):
        resting = f" The others of the {len(cards.printed):,} are not playing." * (len(cards.printed) > cards.count)
        return f"Type a card's number, from 1 to {cards.count:,}.{resting}"
    if game.classroom.printed:
        return f"The printed cards are out of play: {why_printed_rest(game)}."
    return f"Type the number of a card on the stage, from 1 to {game.players:,}."
