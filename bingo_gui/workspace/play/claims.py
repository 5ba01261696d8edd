"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from collections import Counter
from dataclasses import dataclass, replace

from ...model.bingo import Bingo
from ...model.game import card_name
from ...model.sittings.log import Award
from ...model.sittings.record import Record
from ...model.words import counted, listed, shortened
from ...simulation.snapshot import CardView, Snapshot
from ...studies.luck import Standing, how_lucky
from ..design.answers import Asker
from ..jobs.worker import NoAnswer, Priority
from ..state import State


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


def judged(record: Record, player: int, moment: Snapshot, views: list[CardView], prize: int | None = None) -> Claim:
    """The verdict is on the prize being played for, whatever else the card has won. In a hall, that is `prize`."""
    game = record.game
    assert isinstance(game, Bingo)
    in_hall, prize = prize is not None, moment.prize if prize is None else prize
    word, view, calls = game.draw_word, views[prize], len(moment.draws)
    name, needed = card_name(game, player), game.winners_needed(prize)
    prizes = [shortened(each, 24) for each in game.prize_names]
    won = [f"{title} on {word} {each.won_on}" for title, each in zip(prizes, views, strict=True) if each.won_on]
    standing: Standing | None = Standing.of(game, view, replace(moment, prize=prize))
    if (cards := record.cards) and cards.sold and player + 1 not in cards.sold:
        standing = None
        verdict = f"No. {name} was not sold, so it is not in play. If it was, add its number to those sold."
    elif view.won_on:
        verdict = f"Yes! {name} won {listed(won)}."
        if in_hall and view.won_on < calls:
            verdict += f" The claim is {counted(calls - view.won_on, word)} late."
        if (first := moment.wins[prize]) and first.draw < view.won_on:
            earlier = f"Another {game.card_noun} was first" if needed == 1 else f"{needed:,} others had won already"
            verdict += f" {earlier}, on {word} {first.draw}."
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


def claimable(record: Record) -> int:
    """How many cards can be asked for by number. A dealt card must not be mistaken for a printed one that rests."""
    if record.cards:
        return record.cards.count
    return 0 if record.printing else record.game.player_count


def what_to_type(record: Record) -> str:
    """What to say while no card in play is named."""
    game, printed = record.game, record.printed_count
    if cards := record.cards:
        which_set = f" It must be of set {record.code}." if cards.printed and record.code else ""
        resting = f" The others of the {printed:,} are not playing." if printed > cards.count else ""
        return f"Type a {game.card_noun}'s number, from 1 to {cards.count:,}.{resting}{which_set}"
    if record.printing:
        return f"The printed cards are out of play: {record.why_printed_rest}."
    return f"Type the number of a card on the stage, from 1 to {game.player_count:,}."


def given_in(state: State) -> list[Award]:
    """The awards of the round in hand."""
    return [award for award in state.record.awards if award.round == state.round.mark]


def open_prize(state: State) -> int | None:
    """The first prize that has not been given to as many winners as it is for."""
    game, given = state.game, Counter(award.prize for award in given_in(state))
    return next((prize for prize in range(len(game.prize_names)) if given[prize] < game.winners_needed(prize)), None)
