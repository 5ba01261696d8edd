"""Prizes in a hall, which go only on a claim."""

from ...model.game import card_name
from ...model.sittings.log import Award, amended
from ...model.words import listed, shortened
from ...simulation.snapshot import Snapshot
from ..history import History
from ..play.claims import Claim, given_in, open_prize


class Awards:
    def __init__(self, history: History) -> None:
        self._history = history

    @property
    def given(self) -> list[Award]:
        return given_in(self._history.state)

    @property
    def open_prize(self) -> int | None:
        return open_prize(self._history.state)

    @property
    def just_given(self) -> list[Award]:
        """Those of the latest prize, until the next call."""
        fresh = [award for award in self.given if award.call == len(self._history.state.round.draws)]
        return [award for award in fresh if award.prize == fresh[-1].prize]

    def unclaimed(self, moment: Snapshot) -> str:
        """For the caller alone: who could claim the open prize. Dealt cards are in nobody's hands."""
        state, prize = self._history.state, self.open_prize
        if prize is None or not state.record.cards:
            return ""
        win, given = moment.wins[prize], [award.card - 1 for award in self.given if award.prize == prize]
        so_far = [card.player for card in moment.cards if card.won_on and moment.prize == prize]
        waiting = [player for player in (win.players if win else so_far) if player not in given]
        names = [card_name(state.game, player) for player in waiting[:3]]
        who = listed(names + [f"{len(waiting) - 3:,} more"] * (len(waiting) > 3))
        if (needed := state.game.winners_needed(prize)) > 1:
            return f"Given so far: {len(given):,} of {needed:,}." + f" {who} can claim." * bool(waiting)
        return f"{who} won it on {state.game.draw_word} {win.draw}, but must claim." if win else ""

    def offers(self, claim: Claim | None) -> list[tuple[str, Award]]:
        """What can be given on it, in words. With no claim, the caller has checked a card of the hall's own by eye."""
        state = self._history.state
        calls, given = len(state.round.draws), self.given
        card = claim.view.player + 1 if claim else 0
        offers = []
        for prize, name in enumerate(state.game.prize_names):
            won_on = claim.won_on[prize] if claim else calls
            earlier = [award for award in given if award.prize == prize]
            # Whoever had won by the time that a prize went can still share it.
            needed = state.game.winners_needed(prize)
            has_gone = len(earlier) >= needed
            in_time = not has_gone or won_on <= earlier[needed - 1].call
            in_turn = bool(claim or earlier) or prize == self.open_prize
            if won_on and in_time and in_turn and not (card and any(award.card == card for award in earlier)):
                award = Award(prize=prize, card=card, call=calls, won_on=won_on, round=state.round.mark)
                offers.append((f"{'Share' if has_gone else 'Give'} {shortened(name, 20)}", award))
        return offers

    def give(self, award: Award) -> None:
        state = self._history.state
        game, record = state.game, state.record
        winner = card_name(game, award.card - 1) if award.card else "The card that you checked"
        shares = sum(earlier.prize == award.prize for earlier in self.given) >= game.winners_needed(award.prize)
        note = f"{winner} {'shares' if shares else 'wins'} {shortened(game.prize_names[award.prize], 30)}."
        entry = amended(
            award, key=record.key, prize=record.prize_id(award.prize), heard=state.round.draws[: award.call]
        )
        self._history.do("Give a prize", note, add=[entry])

    def take_back(self, award: Award) -> None:
        """A prize of any of the night's games."""
        self._history.do("Take a prize back", "The prize is taken back.", strike=[award])
