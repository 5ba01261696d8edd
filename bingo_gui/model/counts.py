"""So many of something, as a label of its own."""

from .language import trn


def games_count(count: int) -> str:
    return trn("{count} game", "{count} games", count)


def players_count(count: int) -> str:
    return trn("{count} player", "{count} players", count)


def winners_count(count: int) -> str:
    return trn("{count} winner", "{count} winners", count)


def pairs_count(count: int) -> str:
    return trn("{count} pair", "{count} pairs", count)


def minutes_count(count: int) -> str:
    return trn("{count} minute", "{count} minutes", count)


def rows_count(count: int) -> str:
    return trn("{count} row", "{count} rows", count)


def columns_count(count: int) -> str:
    return trn("{count} column", "{count} columns", count)


def free_cells_count(count: int) -> str:
    return trn("{count} free cell", "{count} free cells", count)
