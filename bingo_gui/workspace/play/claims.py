"""Someone has shouted "Bingo!": has their card won, and how lucky was it?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...files.lists.card_cells import read_entry, unpacked
from ...model.bingo import Bingo
from ...model.cards.card import BLANK
from ...model.game import Game
from ...model.language import tr, trn
from ...model.serials import Numbering
from ...model.sittings.log import Award
from ...model.sittings.record import Record
from ...model.words import shortened
from ...simulation.snapshot import CardView, Snapshot, Win
from ...studies.luck import Standing, how_lucky
from ..design.answers import Asker
from ..jobs.worker import NoAnswer, Priority
from ..state import Policy, State


@dataclass(frozen=True)
class Verdict:
    text: str
    prize: int = 0
    award: Award | None = None  # what can be given on it, in a hall


@dataclass(frozen=True)
class Claim:
    name: str
    verdict: Verdict
    standing: Standing | None  # None if it is not in play
    views: tuple[CardView, ...]  # for each prize

    @property
    def view(self) -> CardView:
        return self.views[self.verdict.prize]


def judged(state: State, player: int, moment: Snapshot, views: list[CardView], prize: int | None = None) -> Claim:
    """The verdict on one prize: the one named, or else the one that the card is most likely claiming."""
    record, game = state.record, state.game
    assert isinstance(game, Bingo)
    name, won_on = record.card_name(player), [view.won_on or 0 for view in views]
    if (cards := record.cards) and cards.sold and player + 1 not in cards.sold:
        text = tr("{card} was not sold, so it is not in play. If it was, add its number to those sold.", card=name)
        return Claim(name, Verdict(text), None, tuple(views))
    if state.policy is Policy.HALL:
        prize = _likely_prize(state, player + 1, won_on) if prize is None else prize
        verdict = _in_a_hall(state, name, player + 1, prize, won_on[prize], moment.wins[prize])
    else:
        if prize is None:
            won = [each for each, draw in enumerate(won_on) if draw and moment.over]
            prize = won[-1] if won and not won_on[moment.prize] else moment.prize
        verdict = _in_a_class(game, name, prize, won_on[prize], moment.wins[prize])
    return Claim(name, verdict, Standing.of(game, views[prize], replace(moment, prize=prize)), tuple(views))


def judged_by_numbers(state: State, text: str, prize: int | None = None) -> Verdict:
    """The verdict on a card that the app does not know, from the numbers that its holder reads out."""
    game, draws = state.game, state.round.draws
    assert isinstance(game, Bingo)
    cells = [cell for piece in unpacked(game, text.strip()) if piece and (cell := read_entry(game, piece)) != BLANK]
    claimed = list(dict.fromkeys(cells))
    missing = [game.draws_with.label_of(n) if isinstance(n, int) else n[:20] for n in claimed if n not in draws]
    won_on = 0 if missing else max((draws.index(n) + 1 for n in claimed if isinstance(n, int)), default=len(draws))
    if prize is None:
        fewest = [game.fewest_draws(each) for each in range(len(game.prizes))]
        prize = _likely_prize(state, 0, [won_on if len(claimed) >= least else 0 for least in fewest])
    if missing:
        numbers = ", ".join(missing[:8])
        said = trn(
            "Not yet. {numbers} has not been called.",
            "Not yet. {numbers} have not been called.",
            len(missing),
            numbers=numbers,
        )
        return Verdict(said, prize)
    if not claimed:
        said = tr("Type the numbers as they are read out, or check them against the board.")
        return replace(_in_a_hall(state, "", 0, prize, won_on, None), text=said)
    if len(claimed) < (least := game.fewest_draws(prize)):
        said = tr(
            "Not yet. Called so far: {count} of the {least} that {prize} needs.",
            count=len(claimed),
            least=least,
            prize=_title(game, prize),
        )
        return Verdict(said, prize)
    return _in_a_hall(state, tr("The card"), 0, prize, won_on, None)


def _likely_prize(state: State, card: int, won_on: Sequence[int]) -> int:
    """The prize being played for, unless the card has only the prize that was given last, and had it by then."""
    given, prize = given_in(state), called_prize(state)
    last = next((award for award in reversed(given) if award.prize in state.game.called_prizes), None)
    if not last or won_on[prize] or not 0 < won_on[last.prize] <= last.call:
        return prize
    has_had_it = card and any((award.prize, award.card) == (last.prize, card) for award in given)
    return prize if has_had_it and last.call < len(state.round.draws) else last.prize


def _in_a_hall(state: State, name: str, card: int, prize: int, won_on: int, first: Win | None) -> Verdict:
    game, calls = state.game, len(state.round.draws)
    assert isinstance(game, Bingo)
    about = {"card": name, "prize": _title(game, prize), "call": won_on}
    earlier, needed = [award for award in given_in(state) if award.prize == prize], game.winners_needed(prize)
    went_on = earlier[needed - 1].call if len(earlier) >= needed else 0
    if not won_on:
        # Translators: each verdict leads with its ruling: Yes, Ties, Late or Not yet.
        return Verdict(tr("Not yet. {card} has not completed {prize}.", **about), prize)
    if card and any(award.card == card for award in earlier):
        return Verdict(tr("Yes. {card} has been given {prize} already.", **about), prize)
    if went_on and won_on > went_on:
        said = tr("Late. {card} completed {prize} on call {call}, but it went on call {went}.", went=went_on, **about)
        return Verdict(said, prize)
    if won_on < calls:
        said = trn(
            "Late. {card} completed {prize} on call {call}, {count} call ago.",
            "Late. {card} completed {prize} on call {call}, {count} calls ago.",
            calls - won_on,
            **about,
        )
    elif went_on:
        said = tr("Ties. {card} completed {prize} on call {call} too.", **about)
    else:
        said = tr("Yes! {card} completed {prize} on call {call}.", **about)
    parts = [said, *_about_limits(game, prize, won_on)]
    if first and first.draw < won_on and not went_on:
        parts.append(tr("Another card completed it first, on call {call}.", call=first.draw))
    award = Award(prize=prize, card=card, call=calls, won_on=won_on, round=state.round.mark)
    return Verdict(" ".join(parts), prize, award)


def _in_a_class(game: Bingo, name: str, prize: int, won_on: int, first: Win | None) -> Verdict:
    about = {"card": name, "prize": _title(game, prize), "draw": won_on}
    if not won_on:
        return Verdict(tr("Not yet. {card} has not completed {prize}.", **about), prize)
    if first and first.draw < won_on:
        said = tr(
            "Late. {card} completed {prize} on draw {draw}, but it was won on draw {won}.", won=first.draw, **about
        )
        return Verdict(said, prize)
    if first and first.draw == won_on and len(first.players) > game.winners_needed(prize):
        return Verdict(tr("Ties. {card} shares {prize}, on draw {draw}.", **about), prize)
    return Verdict(tr("Yes! {card} won {prize} on draw {draw}.", **about), prize)


def _about_limits(game: Bingo, prize: int, won_on: int) -> Iterator[str]:
    for each in prize, *game.jackpots(prize):
        about = {"limit": (limit := game.prizes[each].within), "prize": _title(game, each)}
        if limit and won_on <= limit:
            yield tr("That is within the limit of {limit}, so {prize} is paid.", **about)
        elif limit:
            yield tr("That is past the limit of {limit}, so {prize} is not paid.", **about)


def _title(game: Game, prize: int) -> str:
    return shortened(game.prize_names[prize], 24)


def luck(asker: Asker, game: Bingo, standing: Standing, *, hidden: bool) -> str:
    """A line on how lucky a card has been. It is empty while that is being worked out."""
    answer = asker.ask(Priority.ASKED_FOR, how_lucky, game.rules, standing)
    if isinstance(answer, NoAnswer):
        return tr("There is no telling how lucky that is: {reason}.", reason=answer.reason)
    return tr("Predict first. How lucky is that?") if hidden else answer or ""


def claimable(record: Record) -> int:
    """How many cards can be asked for by number. None can while printed cards are out of play."""
    if record.cards:
        return record.cards.count
    return 0 if record.printing else record.game.player_count


def player_typed(record: Record, text: str) -> int | None:
    """The player in play whose serial number this is."""
    is_printed = record.cards and record.cards.printed
    place = (record.numbering if is_printed else Numbering(claimable(record))).place_of(text)
    return place - 1 if place and place <= claimable(record) else None


def what_to_type(record: Record) -> str:
    """What to say while no card in play is named."""
    cards = record.cards
    if record.printing and not cards:
        return tr("The printed cards are out of play: {reason}.", reason=record.why_printed_rest)
    in_play = Numbering(claimable(record), record.serials[: cards.count] if cards and cards.printed else ())
    said = [tr("Type its number, from {first} to {last}.", **in_play.ends)]
    if cards and cards.printed and record.printed_count > cards.count:
        said.append(tr("The others of the {count} are not playing.", count=record.printed_count))
    if cards and cards.printed and record.code:
        said.append(tr("It must be of set {code}.", code=record.code))
    return " ".join(said)


def given_in(state: State) -> list[Award]:
    """The awards of the round in hand."""
    return [award for award in state.record.awards if award.round == state.round.mark]


def open_prize(state: State) -> int | None:
    """The first prize that has not been given to as many winners as it is for."""
    game, given = state.game, Counter(award.prize for award in given_in(state))
    return next((prize for prize in game.called_prizes if given[prize] < game.winners_needed(prize)), None)


def called_prize(state: State) -> int:
    """The prize that a hall is playing for or, once all are given, the last."""
    still_open = open_prize(state)
    return state.game.called_prizes[-1] if still_open is None else still_open
