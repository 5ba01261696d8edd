"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from dataclasses import dataclass, replace

from ...model.bingo import Bingo
from ...model.fixed_cards import fixed_cards, why_printed_rest
from ...model.game import Game, card_name
from ...model.words import counted, listed, shortened
from ...simulation.snapshot import CardView, Snapshot
from ...studies.luck import Standing, how_lucky
from ..design.answers import Asker
from ..jobs.worker import NoAnswer, Priority


@dataclass(frozen=True)
class Claim:
    name: str
    view: CardView  # for the prize being played for
    verdict: str
    standing: Standing | None  # None if it is not in play
    views: tuple[CardView, ...]  # for each prize

    @property
    def won_on(self) -> tuple[int, ...]:
        """For each prize; 0 if it has not."""
        return tuple(view.won_on or 0 for view in self.views)


def judged(game: Game, player: int, moment: Snapshot, views: list[CardView], prize: int | None = None) -> Claim:
    """The verdict is on the prize being played for, whatever else the card has won. In a hall, that is `prize`."""
    assert isinstance(game, Bingo)
    in_hall, prize = prize is not None, moment.prize if prize is None else prize
    word, view, calls = game.draw_word, views[prize], len(moment.draws)
    name = card_name(game, player)
    prizes = [shortened(each, 24) for each in game.prize_names]
    won = [f"{title} on {word} {each.won_on}" for title, each in zip(prizes, views, strict=True) if each.won_on]
    standing: Standing | None = Standing.of(game, view, replace(moment, prize=prize))
    if (cards := fixed_cards(game)) and cards.sold and player + 1 not in cards.sold:
        standing = None
        verdict = f"No. {name} was not sold, so it is not in play. If it was, add its number to those sold."
    elif view.won_on:
        verdict = f"Yes! {name} won {listed(won)}."
        if in_hall and view.won_on < calls:
            verdict += f" The claim is {counted(calls - view.won_on, word)} late."
        if (first := moment.wins[prize]) and first.draw < view.won_on:
            verdict += f" Another {game.card_noun} was first, on {word} {first.draw}."
    elif won:
        verdict = f"Not yet for {prizes[prize]}. {name} has won only {listed(won)}."
    else:
        verdict = f"Not yet. {name} has not won after {counted(calls, word)}."
    return Claim(name, view, verdict, standing, tuple(views))


def luck(asker: Asker, game: Bingo, standing: Standing, *, hidden: bool) -> str:
    """Empty while it is being worked out."""
    answer = asker.ask(Priority.ASKED_FOR, how_lucky, game.rules, standing)
    if isinstance(answer, NoAnswer):
        return f"There is no telling how lucky that is: {answer.reason}."
    return "Predict first. How lucky is that?" if hidden else answer or ""


def claimable(game: Bingo) -> int:
    """How many cards can be asked for by number. A dealt card must not be mistaken for a printed one that rests."""
    if cards := fixed_cards(game):
        return cards.count
    return 0 if game.classroom.printed else game.players


def what_to_type(game: Bingo) -> str:
    """What to say while no card in play is named."""
    if cards := fixed_cards(game):
        resting = f" The others of the {game.printed_count:,} are not playing." * (game.printed_count > cards.count)
        return f"Type a {game.card_noun}'s number, from 1 to {cards.count:,}.{resting}"
    if game.classroom.printed:
        return f"The printed cards are out of play: {why_printed_rest(game)}."
    return f"Type the number of a card on the stage, from 1 to {game.players:,}."
