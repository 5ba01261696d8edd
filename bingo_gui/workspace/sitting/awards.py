"""Prizes in a hall, which go only on a claim."""

from itertools import takewhile

from ...model.bingo import Bingo
from ...model.language import tr, trn
from ...model.sittings.log import Award, amended
from ...model.sittings.record import Record
from ...model.words import shortened
from ...simulation.snapshot import Snapshot
from ..events import Event
from ..history import History
from ..play.claims import given_in, open_prize

_MOST_NAMED = 3


class Awards:
    def __init__(self, history: History) -> None:
        self.changed: Event[()] = Event()
        self._history = history

    @property
    def given(self) -> list[Award]:
        return given_in(self._history.state)

    @property
    def open_prize(self) -> int | None:
        return open_prize(self._history.state)

    @property
    def just_given(self) -> list[Award]:
        """The awards of the latest prize and of its jackpots, until the next call."""
        state = self._history.state
        fresh = [award for award in self.given if award.call == len(state.round.draws)]
        latest = [award.prize for award in fresh if award.prize in state.game.called_prizes][-1:]
        return [award for prize in latest for award in fresh if award.prize in (prize, *state.game.jackpots(prize))]

    def unclaimed(self, moment: Snapshot) -> str:
        """For the caller alone: who could claim the open prize. Dealt cards are in nobody's hands."""
        state, prize = self._history.state, self.open_prize
        if prize is None or not state.record.cards:
            return ""
        win, given = moment.wins[prize], [award.card - 1 for award in self.given if award.prize == prize]
        so_far = [card.player for card in moment.cards if card.won_on and moment.prize == prize]
        waiting = [player for player in (win.players if win else so_far) if player not in given]
        names = ", ".join(map(state.record.card_name, waiting[:_MOST_NAMED]))
        if (more := len(waiting) - _MOST_NAMED) > 0:
            names = trn("{names} and {count} more", "{names} and {count} more", more, names=names)
        if (needed := state.game.winners_needed(prize)) == 1:
            return tr("Can claim since call {call}: {cards}.", call=win.draw, cards=names) if win else ""
        said = tr("Given so far: {given} of {needed}.", given=len(given), needed=needed)
        return " ".join([said, tr("Can claim: {cards}.", cards=names)]) if waiting else said

    def shares(self, award: Award) -> bool:
        """Whether its prize has all the winners that it is for already."""
        needed = self._history.state.game.winners_needed(award.prize)
        return sum(earlier.prize == award.prize for earlier in self.given) >= needed

    def give(self, award: Award) -> None:
        """Gives the prize, and with it any jackpot that the card was in time for."""
        state = self._history.state
        game, record = state.game, state.record
        assert isinstance(game, Bingo)
        about = {
            "card": record.card_name(award.card - 1) if award.card else tr("The card"),
            "prize": shortened(game.prize_names[award.prize], 30),
        }
        note = tr("{card} shares {prize}.", **about) if self.shares(award) else tr("{card} wins {prize}.", **about)
        jackpots = [each for each in game.jackpots(award.prize) if award.won_on <= (game.prizes[each].within or 0)]
        heard = state.round.draws[: award.call]
        entries = [
            amended(award, key=record.key, prize=record.prize_id(each), heard=heard)
            for each in (award.prize, *jackpots)
        ]
        self._history.do(tr("Give a prize"), note, add=entries)

    def name_winner(self, award: Award, name: str) -> None:
        record = self._record_of(award)
        named = [amended(each, winner=name, prize=record.prize_id(each.prize)) for each in _together(record, award)]
        if name != award.winner:
            self._history.do(tr("Name a winner"), add=named)

    def take_back(self, award: Award) -> None:
        struck = _together(self._record_of(award), award)
        self._history.do(tr("Withdraw a prize"), tr("The prize is withdrawn."), strike=struck)

    def _record_of(self, award: Award) -> Record:
        """The record that holds an award, which may be of any of the night's games."""
        return next(record for record in self._history.state.records if record.key == award.key)


def _together(record: Record, award: Award) -> list[Award]:
    """The award, and the jackpots that were given with it, which follow it in the log."""
    jackpots = record.game.jackpots(award.prize) if award.prize < len(record.game.prize_names) else []
    later = record.awards[record.awards.index(award) + 1 :]
    return [award, *takewhile(lambda each: each.prize in jackpots, later)]
