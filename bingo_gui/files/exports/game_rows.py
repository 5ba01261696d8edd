"""A row for each game, the class's or simulated, or for each prize given."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ...model.classroom import DataKind
from ...model.game import Game, prize_name
from ...model.language import tr
from ...model.programme import Programme
from ...model.sittings.accounts import NightBudget, amounts
from ...model.sittings.record import Record
from ...model.words import labelled
from ...simulation.round_list import RoundList
from .tables import ExportSheet, Value

Row = tuple[Value, ...]
_AND = " & "


def class_sheets(record: Record) -> list[ExportSheet]:
    """A sheet for each list, since the third length and the third winner need not be of the same game."""
    game = record.game
    draws = game.draw_kind.plural_title

    def sheet(
        title: str, kind: DataKind, header: tuple[str, ...], rows_of: Callable[[Any], Iterable[Row]]
    ) -> ExportSheet:
        rows = [
            (name, number, *row)
            for prize, name in enumerate(game.prize_names)
            for number, entry in enumerate(record.data(kind, prize), 1)
            for row in rows_of(entry)
        ]
        return ExportSheet(title, (tr("Prize"), tr("Place in list"), *header), rows)

    def pupils(finishes: tuple[int, ...]) -> list[Row]:
        return [(draw, None) if draw > 0 else (None, -draw) for draw in finishes]

    sheets = [
        sheet(tr("Game lengths"), "lengths", (draws,), lambda length: [(length,)]),
        sheet(tr("Who won"), "winners", (tr("Winners"), tr("Won by")), lambda names: [(len(names), _AND.join(names))]),
        sheet(tr("Own finishes"), "finishes", (tr("Finished on draw"), tr("Not finished after draw")), pupils),
        sheet(tr("Guesses"), "guesses", (tr("Guess"),), lambda guess: [(guess,)]),
    ]
    tallies: list[Row] = [(row.name or number, *row.counts) for number, row in enumerate(record.tallies, 1)]
    sheets.append(ExportSheet(tr("Tallies"), (tr("Pair"), *game.draws_with.labels), tallies))
    return [each for each in sheets if each.rows]


def winners_sheets(records: Sequence[Record], night: Programme | None = None) -> list[ExportSheet]:
    """The prizes given on claims, and a night's accounts. A game that was played again has a second round."""
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        game, awards = record.game, record.awards
        rounds = list(dict.fromkeys(award.round for award in awards))
        sharing = Counter((award.round, award.prize) for award in awards)
        for award, amount in zip(awards, amounts(record), strict=True):
            which = number, game.name, rounds.index(award.round) + 1, prize_name(game, award.prize)
            card = record.card_name(award.card - 1) if award.card else tr("Own card")
            calls = award.won_on or None, award.call, sharing[award.round, award.prize]
            rows.append((*which, card, *calls, award.winner or None, amount / 100 if any(game.stakes) else None))
    header = tr("Game"), tr("Name"), tr("Round"), tr("Prize"), tr("Winner"), tr("Won on call"), tr("Claimed on call")
    more = tr("Winners of the prize"), tr("Winner's name"), tr("Amount")
    sheets = [ExportSheet(tr("Winners"), (*header, *more), rows)]
    if night and (budget := NightBudget.of(night)).price:
        paid = sum(sum(amounts(record)) for record in records)
        totals = {tr("Takings"): budget.takings, tr("Prizes paid"): paid, tr("Profit"): budget.takings - paid}
        lines: list[Row] = [(name, amount / 100) for name, amount in totals.items()]
        lines += [(tr("Books sold"), budget.books), (tr("Date"), records[0].sitting.date.isoformat())]
        sheets.append(ExportSheet(tr("Accounts"), (tr("Item"), tr("Total")), lines))
    return sheets


def simulated_sheets(game: Game, lists: Sequence[RoundList]) -> list[ExportSheet]:
    """`lists` has one for each prize. A prize that was not won within the limit has no length, and 0 winners."""
    names = game.player_names
    titles = [game.draw_kind.plural_title, tr("Winners"), *([tr("Won by")] if names else [])]
    header = [tr("Game")]
    columns: list[Sequence[Value]] = [range(1, lists[0].count + 1)]
    for prize, listed in zip(game.prize_names, lists, strict=True):
        rounds = listed.rounds(len(names))
        header += [labelled(prize, title) if len(lists) > 1 else title for title in titles]
        columns.append([length or None for length, _, _ in rounds])
        columns.append([winners for _, winners, _ in rounds])
        if names:
            columns.append([_AND.join(names[player] for player in who) or None for _, _, who in rounds])
    return [ExportSheet(tr("Simulated games"), tuple(header), list(zip(*columns, strict=True)))]
