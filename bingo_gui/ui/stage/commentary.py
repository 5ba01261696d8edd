"""The state of a round, in words."""

from dataclasses import dataclass

from ...model.bingo import Bingo
from ...model.game import Game, card_name, is_horse_race
from ...model.language import tr
from ...model.prize_words import rule, stake
from ...model.sittings.accounts import won_on
from ...model.sittings.log import Award
from ...model.words import counted, listed, odds_text, plural, shortened
from ...simulation.snapshot import Snapshot
from ...workspace.play.claims import given_in
from ...workspace.state import Policy, State


def repeats_count(game: Game) -> bool:
    """Whether it matters how often a number has come, and not only that it has."""
    return not game.has_cards or game.draws_with.several_balls or any(card.most_copies > 1 for card in game.picked)


@dataclass(frozen=True)
class Room:
    """What the stage must know of the people whose round it shows."""

    serials: tuple[str, ...] = ()  # on their cards, if those were bought
    given: tuple[Award, ...] | None = None  # in a hall, where a prize goes only on a claim
    has_own_cards: bool = False  # so the dealt ones are nobody's

    @classmethod
    def of(cls, state: State) -> "Room":
        record, is_hall = state.record, state.policy is Policy.HALL
        given = tuple(given_in(state)) if is_hall else None
        return cls(record.serials if record.cards else (), given, is_hall and not record.cards)


def caption(game: Game, moment: Snapshot, room: Room, *, answered: bool = True) -> str:
    word = game.draw_word
    drawn = len(moment.draws)
    if not drawn:
        return f"Ready for the first {word}"
    win = moment.wins[moment.prize]
    said = f"{word.capitalize()} {drawn:,}: {_latest(game, moment, answered)}"
    said += "" if said.endswith((".", "?", "!")) else "."
    if room.has_own_cards:
        return said
    if not answered:  # a winner's name would point at the answer
        return said + (" Someone has won!" if moment.won_just_now else "")
    if not win and moment.won_just_now and moment.winners:
        return f"{said} {moment.winners:,} of {game.winners_needed(moment.prize):,} winners so far!"
    if not win or win.draw != drawn:
        return said + (" Stopped unfinished." if moment.over and not win else "")
    names = [card_name(game, player, room.serials) for player in win.players[:3]]
    noun = game.card_noun if game.has_cards else "player"
    who = listed(names) if len(win.players) <= 2 else counted(len(win.players), noun)
    if room.given is not None:
        is_open = not any(award.prize == moment.prize for award in room.given)
        return f"{said} " + tr("Can claim: {cards}.", cards=who) if is_open else said
    if isinstance(game, Bingo) and drawn > (limit := game.prizes[moment.prize].within or drawn):
        return f"{said} Bingo for {who}, but past the limit of {limit:,}."
    if not game.has_cards or is_horse_race(game):
        return f"{said} {who} {'wins' if len(names) == 1 else 'tie'}!"
    return (
        f"{said} {shortened(game.prize_names[moment.prize], 20) if len(game.prize_names) > 1 else 'Bingo'} for {who}!"
    )


def _latest(game: Game, moment: Snapshot, answered: bool) -> str:
    device, face = game.draws_with, moment.draws[-1]
    text = device.calls[face] + f" → {device.labels[face]}" * answered if device.calls else game.lettered(face)
    text += f" – {game.nickname(face)}" if answered and game.nickname(face) else ""
    text += f" for {card_name(game, 0)}" if game.callers > 1 else ""
    wasted = moment.draws.index(face) < len(moment.draws) - 1 and not repeats_count(game)
    return text + " again" * wasted


def next_wins(game: Game, moment: Snapshot) -> str:
    """The exact chance that the next draw makes a winner. Empty if it cannot."""
    if not (chance := moment.next_wins):
        return ""
    return f"Next {game.draw_word} wins: {odds_text(chance, moment.ways_left(game.draws_with))}"


def winning_rule(game: Bingo, moment: Snapshot, room: Room) -> str:
    prize = game.prizes[moment.prize]
    if room.given is None:
        won = {each: win.draw for each, win in enumerate(moment.wins) if win}
    else:
        won = {award.prize: won_on(award) for award in reversed(room.given) if award.prize < len(game.prizes)}
    last = max(won, default=0)
    earlier = ""
    if won and moment.prize not in won:
        earlier = f"  ({shortened(game.prize_names[last], 14)} won on {game.draw_word} {won[last]})"
    where = " on one ticket" * game.holds_strips
    lead = stake(game, moment.prize) if len(game.prizes) == 1 else ""
    return f"{lead or shortened(prize.name, 24)}: {rule(prize)}{where}{earlier}"


def the_rest(game: Bingo, moment: Snapshot, shown_to_go: list[int]) -> str:
    """A line on how near to winning the best of the cards not on show are."""
    noun = game.card_noun
    for distance, cards in enumerate(moment.away):
        if (more := cards - shown_to_go.count(distance)) > 0:
            subject = f"{more:,} more {noun if more == 1 else plural(noun)}"
            if not distance:
                return f"{subject} {'has' if more == 1 else 'have'} won"
            gap = counted(distance, "pattern") if moment.counts_patterns else distance
            return f"{subject} {'is' if more == 1 else 'are'} {gap} away"
    return ""
