"""What a change of design does to the round, the printed cards and the simulated games."""

from dataclasses import replace

from ..model.bingo import Bingo
from ..model.classroom import Award, Round
from ..model.fixed_cards import fixed_cards, why_printed_rest
from ..model.game import Game
from ..model.programme import Document
from .record import with_later_games
from .state import Chance, Source, State, with_round


def redesigned(state: State, game: Game, chance: Chance) -> State:
    """The state with this design. A paper game that cannot go on under it is put aside, and returns when it can."""
    pile = state.pile if game.rules == state.pile.rules else chance.new_pile(game)
    prize = min(state.prize, len(game.prize_names) - 1)
    changed = replace(state, game=game, pile=pile, tallies=state.tallies.carried_to(game), prize=prize)
    if same_round(state.game, game) or (state.paper_round and _paper_goes_on(state.game, game)):
        return changed
    aside = state.aside
    if aside and aside.classroom.round and (same_round(aside, game) or _paper_goes_on(aside, game)):
        return replace(changed, round=aside.classroom.round, aside=state.whole_game if state.paper_round else None)
    return replace(changed, round=chance.new_round(), aside=state.whole_game if state.paper_round else aside)


def with_later_calls(left: State, entered: State, now: State, chance: Chance) -> State:
    """The state that a step left, with the calls made since in an evening's other games."""
    agendas = [agenda for state in (left, entered, now) if (agenda := state.filed_agenda) and not agenda.is_lesson]
    if len(agendas) < 3 or any(agenda.file is not agendas[0].file for agenda in agendas):
        return left
    agenda = agendas[0]
    after, latest = ({held.key: held.game for held in each.held} for each in agendas[1:])
    held = tuple(
        replace(old, game=_with_calls_since(old.game, after[old.key], latest[old.key]))
        if old.key in after and old.key in latest
        else old
        for old in agenda.held
    )
    left = replace(left, agenda=replace(agenda, held=held))
    game = held[agenda.place].game
    if agenda.on_step and left.source is not entered.source and game is not agenda.games[agenda.place]:
        return replace(left, game=with_round(game, None), round=game.classroom.round or chance.new_round())
    return left


def _with_calls_since(before: Game, after: Game, latest: Game) -> Game:
    """One game as it was before a step, with the calls made or taken back since the step."""
    then, now = before.classroom.round, latest.classroom.round
    called_since = then == after.classroom.round != now
    if not (called_since and (same_round(latest, before) or _paper_goes_on(latest, before))):
        return before
    game = with_round(with_later_games(before, after, latest), now)
    return without_stale_awards(game, then, now or replace(then, draws=())) if then else game


def without_stale_awards(game: Game, then: Round, now: Round) -> Game:
    """Without the prizes that were given on calls which the round has since lost."""

    def is_stale(award: Award) -> bool:
        return award.round == then.mark == now.mark and then.draws[: award.call] != now.draws[: award.call]

    room = game.classroom
    awards = tuple(award for award in room.awards if not is_stale(award))
    return game if awards == room.awards else replace(game, classroom=replace(room, awards=awards))


def same_round(game: Game, other: Game) -> bool:
    """Whether the same seed and draws make the very same round of both."""
    same_cards = _paper_of(game) == _paper_of(other) and game.classroom.sold == other.classroom.sold
    return game.rules == other.rules and same_cards


def _paper_goes_on(game: Game, other: Game) -> bool:
    """The calls hold while cards come and go, or prizes are added and taken off at the end."""
    if not (isinstance(game, Bingo) and isinstance(other, Bingo) and fixed_cards(game)):
        return False
    prizes = zip(game.rules.prizes, other.rules.prizes, strict=False)
    return (
        _share_cards(game, other)
        and game.form == other.form
        and game.draws_with == other.draws_with
        and other.callers == 1
        and all(ours == theirs for ours, theirs in prizes)
    )


def _share_cards(game: Game, other: Game) -> bool:
    """Whether one set is the other, or the other with more cards printed."""
    ours, theirs = fixed_cards(game), fixed_cards(other)
    if not (ours and theirs) or (ours.on_paper, bool(ours.printed)) != (theirs.on_paper, bool(theirs.printed)):
        return False
    return ours.printed[: len(theirs.printed)] == theirs.printed[: len(ours.printed)]


def _paper_of(game: Game) -> object:
    cards = fixed_cards(game)
    return cards and (cards.on_paper, cards.printed)


def warnings(before: State, after: State) -> str:
    """What the user may not expect of a change."""
    said = []
    game = after.game
    if before.cards and before.cards.printed and isinstance(game, Bingo) and game.classroom.printed:
        reason = why_printed_rest(game)
        said += [f"The printed cards are out of play: {reason}."] if reason else []
    if after.aside and after.aside is not before.aside:
        said.append("The game in progress is put aside. It returns if the design changes back.")
    return " ".join(said)


def at_risk(before: State, after: State, round_finished: bool) -> list[Document]:
    """What only Undo would still hold after this change, if it is worth keeping."""
    printed = before.game.classroom.printed
    loses_cards = after.game.classroom.printed[: len(printed)] != printed
    loses_calls = before.paper_round and before.round.mark != after.round.mark and not round_finished
    loses_game = before.modified and (after.source is not before.source or loses_cards or loses_calls)
    lost: list[Document] = []
    if (programme := before.whole_programme if before.agenda else None) and before.programme_modified:
        assert before.agenda
        if not after.agenda or after.agenda.file is not before.agenda.file or _loses_paper(before, after):
            lost.append(programme)
    kept = [*(after.agenda.games if after.agenda else ()), *(programme.games if programme and lost else ())]
    return [*lost, before.whole_game] if loses_game and before.whole_game not in kept else lost


def _loses_paper(before: State, after: State) -> bool:
    """Whether a programme no longer has one of its printed sets."""
    assert before.whole_programme and after.whole_programme
    left = [game.classroom.printed for game in after.whole_programme.games]
    sets = filter(None, (game.classroom.printed for game in before.whole_programme.games))
    return not all(any(other[: len(printed)] == printed for other in left) for printed in sets)


def opened(state: State, game: Game, source: Source, chance: Chance) -> State:
    """The state with another game, at the round that it was saved with."""
    design = with_round(game, None)
    carries_on = not state.on_paper and same_round(state.game, design)
    round_ = game.classroom.round or (state.round if carries_on else chance.new_round())
    pile = state.pile if design.rules == state.pile.rules else chance.new_pile(design)
    agenda = (filed := state.filed_agenda) and replace(filed, on_step=False)
    return State(design, source, round_, pile, state.tallies.carried_to(design), agenda=agenda)
