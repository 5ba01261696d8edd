"""The simulated games as parts of a slot, and back. The list of rounds has pages, so each is written only once."""

import zlib
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

import numpy as np

from ...files.settings.slot import Parts
from ...model.game import Game
from ...simulation.ledger import Ledger, PrizeRecord
from ...simulation.round_list import PAGES, RoundList
from ...simulation.totals import Totals
from ..chance import Pile

_PAGES = tuple(f"rounds {page}" for page in range(PAGES))


def pile_parts(pile: Pile) -> dict[str, Any]:
    records = pile.ledger.records
    pages = {name: tuple(record.listed.page(page) for record in records) for page, name in enumerate(_PAGES)}
    return {"pile": (records, pile.seed, pile.next_batch), **pages}


def is_pile_part(name: str) -> bool:
    return name.endswith(("pile", *_PAGES))


def plain_pile_part(value: Any) -> Any:
    if isinstance(value, PrizeRecord):
        totals = {each.name: getattr(value.totals, each.name) for each in fields(Totals)}
        return {"totals": {name: np.asarray(total).tolist() for name, total in totals.items()}, "trail": value.trail}
    return zlib.compress(value, 1) if isinstance(value, bytes) else value


def recalled_pile(parts: Parts, prefix: str, game: Game) -> Pile | None:
    """The kept pile, with its list of rounds unless a page of that is damaged."""
    pile: Pile | None = parts.get(f"{prefix}pile", list[Any], lambda kept: _pile(game, *kept))
    pages = [parts.get(prefix + name, list[bytes], lambda page: [*map(zlib.decompress, page)]) for name in _PAGES]
    if pile:
        with suppress(ValueError):
            by_prize = zip(*(page or () for page in pages), strict=True)
            lists = [RoundList.of_pages(kept, len(game.player_names)) for kept in by_prize]
            if len(counts := {each.count for each in lists}) == 1 and counts.pop() <= pile.ledger.games:
                pairs = zip(pile.ledger.records, lists, strict=True)
                pile.ledger.records = tuple(replace(record, listed=listed) for record, listed in pairs)
    return pile


def _pile(game: Game, records: list[dict[str, Any]], seed: int, next_batch: int) -> Pile:
    def record(kept: dict[str, Any]) -> PrizeRecord:
        given = {name: value for name, value in kept["totals"].items() if value != []}
        totals: dict[str, Any] = {name: np.array(v) if isinstance(v, list) else v for name, v in given.items()}
        return PrizeRecord(Totals(**totals), tuple(map(tuple, kept["trail"])))

    ledger = Ledger(len(game.prize_names))
    ledger.records = tuple(record(kept) for kept, _ in zip(records, ledger.records, strict=True))
    return Pile(game.rules, ledger, seed, next_batch)
