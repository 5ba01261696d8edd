"""The state of a round, in words."""

from dataclasses import dataclass

from ...model.bingo import Bingo
from ...model.counts import players_count
from ...model.game import Game, card_name, is_horse_race
from ...model.language import tr, trn
from ...model.prize_words import rule_in_play, stake
from ...model.sittings.accounts import won_on
from ...model.sittings.log import Award
from ...model.words import labelled, listed, odds_text, sentences, shortened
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
    kind = game.draw_kind
    drawn = len(moment.draws)
    if not drawn:
        return kind.choose(
            roll=tr("Ready for the first roll"),
            call=tr("Ready for the first call"),
            spin=tr("Ready for the first spin"),
            toss=tr("Ready for the first toss"),
        )
    win = moment.wins[moment.prize]
    said = labelled(kind.numbered(drawn), _latest(game, moment, answered))
    said += "" if said.endswith((".", "?", "!")) else "."
    if room.has_own_cards:
        return said
    if not answered:  # a winner's name would point at the answer
        return sentences(said, tr("Someone has won!") if moment.won_just_now else "")
    if not win and moment.won_just_now and moment.winners:
        needed = game.winners_needed(moment.prize)
        return sentences(said, tr("{winners} of {needed} winners so far!", winners=moment.winners, needed=needed))
    if not win or win.draw != drawn:
        return sentences(said, tr("Stopped unfinished.") if moment.over and not win else "")
    names = [card_name(game, player, room.serials) for player in win.players[:3]]
    who = listed(names) if len(win.players) <= 2 else players_count(len(win.players))
    if room.given is not None:
        is_open = not any(award.prize == moment.prize for award in room.given)
        return sentences(said, tr("Can claim: {cards}.", cards=who) if is_open else "")
    if isinstance(game, Bingo) and drawn > (limit := game.prizes[moment.prize].within or drawn):
        return sentences(said, tr("Bingo for {who}, but past the limit of {limit}.", who=who, limit=limit))
    if not game.has_cards or is_horse_race(game):
        return sentences(said, trn("{who} wins!", "{who} tie!", len(names), who=who))
    if len(game.prize_names) == 1:
        return sentences(said, tr("Bingo for {who}!", who=who))
    prize = shortened(game.prize_names[moment.prize], 20)
    # Translators: such as "Line for Card 3!".
    return sentences(said, tr("{prize} for {who}!", prize=prize, who=who))


def _latest(game: Game, moment: Snapshot, answered: bool) -> str:
    device, face = game.draws_with, moment.draws[-1]
    text = device.calls[face] if device.calls else game.lettered(face)
    text += f" → {device.labels[face]}" if device.calls and answered else ""
    text += f" – {game.nickname(face)}" if answered and game.nickname(face) else ""
    text = tr("{number} for {card}", number=text, card=card_name(game, 0)) if game.callers > 1 else text
    wasted = moment.draws.index(face) < len(moment.draws) - 1 and not repeats_count(game)
    return tr("{number} again", number=text) if wasted else text


def next_wins(game: Game, moment: Snapshot) -> str:
    """The exact chance that the next draw makes a winner. Empty if it cannot."""
    if not (chance := moment.next_wins):
        return ""
    chance_text = odds_text(chance, moment.ways_left(game.draws_with))
    return game.draw_kind.choose(
        roll=tr("Next roll wins: {chance}", chance=chance_text),
        call=tr("Next call wins: {chance}", chance=chance_text),
        spin=tr("Next spin wins: {chance}", chance=chance_text),
        toss=tr("Next toss wins: {chance}", chance=chance_text),
    )


def winning_rule(game: Bingo, moment: Snapshot, room: Room) -> str:
    prize = game.prizes[moment.prize]
    if room.given is None:
        won = {each: win.draw for each, win in enumerate(moment.wins) if win}
    else:
        won = {award.prize: won_on(award) for award in reversed(room.given) if award.prize < len(game.prizes)}
    last = max(won, default=0)
    earlier = ""
    if won and moment.prize not in won:
        name = shortened(game.prize_names[last], 14)
        earlier = "  " + game.draw_kind.choose(
            roll=tr("({prize} won on roll {draw})", prize=name, draw=won[last]),
            call=tr("({prize} won on call {draw})", prize=name, draw=won[last]),
            spin=tr("({prize} won on spin {draw})", prize=name, draw=won[last]),
            toss=tr("({prize} won on toss {draw})", prize=name, draw=won[last]),
        )
    lead = stake(game, moment.prize) if len(game.prizes) == 1 else ""
    return labelled(lead or shortened(prize.name, 24), rule_in_play(game, moment.prize)) + earlier


def the_rest(moment: Snapshot, shown_to_go: list[int]) -> str:
    """A line on how near to winning the best of the cards not on show are."""
    for distance, cards in enumerate(moment.away):
        if (more := cards - shown_to_go.count(distance)) > 0:
            if not distance:
                return trn("{count} more has won", "{count} more have won", more)
            if moment.counts_patterns:
                return trn(
                    "{count} more, with patterns to go: {distance}",
                    "{count} more, with patterns to go: {distance}",
                    more,
                    distance=distance,
                )
            return trn("{count} more is {distance} away", "{count} more are {distance} away", more, distance=distance)
    return ""
