"""Each command of bingo-odds."""

import argparse
import io
import os
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..files.arguments import GAME_HELP, Parser, number_list, whole_number
from ..files.exports import reports
from ..files.games.examples import EXAMPLES, NIGHTS
from ..files.games.game_file import load, load_for_picking
from ..model.bingo import Bingo
from ..model.checked import GameError
from ..model.editing.variants import KNOBS
from ..model.game import Game
from ..model.limits import MAX_PLAYERS, MAX_TERMS
from ..model.programme import Document, Programme
from ..model.progress import watched_by
from ..model.race import Race
from ..model.results import Exact, Report, Simulated
from ..model.words import listed
from ..simulation.batches import DEFAULT_GAMES
from ..solver.answers import formulas
from ..studies import answers
from ..studies.best_card import best_card
from ..studies.from_here import exact_after, simulate_after
from ..studies.odds import exact, simulate
from ..studies.what_if import sweep

_PLAIN_BAR = "{percentage:3.0f}%|{bar}| {elapsed}"


def run(arguments: Sequence[str] | None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a redirected stream on Windows cannot hold every name otherwise
    try:
        return _write(options.command(options))
    except GameError as error:
        _tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _write(text: str) -> int:
    """Returns the exit status. A reader that has seen enough, as `head` does, is no failure."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        if not isinstance(error, BrokenPipeError):
            _tell(f"the output cannot be written: {error.strerror}")
            return 1
    return 0


def _tell(message: str) -> None:
    print(f"bingo-odds: {message}", file=sys.stderr)


def _parser() -> Parser:
    parser = Parser(prog="bingo-odds", description="Exact and simulated odds for bingo games and races.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("examples", help="list the shipped games").set_defaults(command=_examples)
    for name, do, purpose in [
        ("exact", _exact, "work out the exact distribution"),
        ("simulate", _simulate, "play many games"),
        ("formula", _formula, "derive the formulas"),
        ("best", _best, "find the best card, alone or against the picked cards"),
        ("sweep", _sweep, "vary one thing, and work out each game that results"),
    ]:
        command = commands.add_parser(name, help=purpose)
        command.set_defaults(command=do)
        command.add_argument("game", metavar="GAME", help=GAME_HELP)
        formats = command.add_mutually_exclusive_group()
        formats.add_argument("--json", action="store_true", help="print JSON")
        if do is _formula:
            command.add_argument("--terms", type=whole_number(1, MAX_TERMS), default=20, metavar="N", help="default 20")
            continue
        if do is _best:
            command.add_argument("--cards", type=Path, metavar="CLASS.csv", help="a class list, to play against")
            continue
        if do is _sweep:
            formats.add_argument("--csv", action="store_true", help="print a row for each value")
            command.add_argument("--vary", type=str.lower, choices=KNOBS, required=True, help="what to change")
            command.add_argument("--values", type=number_list, required=True, help="such as 9,12,20 or 10..90")
            continue
        formats.add_argument("--csv", action="store_true", help="print a row for each draw")
        command.add_argument("--players", type=whole_number(1, MAX_PLAYERS), metavar="K", help="in place of the file's")
        command.add_argument("--cards", type=Path, metavar="CLASS.csv", help="a class list, in place of the players")
        command.add_argument("--after", metavar="DRAWS", help="the first draws, such as 5,17,1 or H,T")
        if do is _exact:
            command.add_argument("--patterns", action="store_true", help="add which patterns and cells win")
        if do is _simulate:
            command.add_argument(
                "--games", type=whole_number(1), default=DEFAULT_GAMES, metavar="N", help=f"default {DEFAULT_GAMES:,}"
            )
            command.add_argument("--seed", type=whole_number(0), metavar="S", help="the same seed plays the same games")
    return parser


def _examples(_: argparse.Namespace) -> str:
    games = {name: load(name) for name in EXAMPLES + NIGHTS}
    width = max(map(len, games)) + 2
    indent = " " * (width + 2)
    return "".join(
        f"{name:<{width}}{game.name}\n{textwrap.indent(game.description, indent)}\n" for name, game in games.items()
    )


def _exact(options: argparse.Namespace) -> str:
    game = _game(options)
    report = _theory(game, options, patterns=options.patterns)
    if options.json or options.csv:
        return reports.as_json(report, patterns=options.patterns) if options.json else reports.exact_csv(report)
    return _summary(game, report)


def _theory(game: Document, options: argparse.Namespace, *, patterns: bool = False) -> Report[Exact]:
    if options.after is not None:
        return exact_after(*_so_far(game, options))
    return exact(game) if isinstance(game, Programme) else answers.exact(game, patterns=patterns)


def _so_far(game: Document, options: argparse.Namespace) -> tuple[Game, list[str]]:
    if isinstance(game, Programme):
        raise GameError(f"{options.game}: --after is for one game, and this is a programme of several")
    return game, options.after.split(",") if options.after.strip() else []


def _simulate(options: argparse.Namespace) -> str:
    game = _game(options)
    with _progress_bar(options.games, unit=" games", unit_scale=True):
        run = options.games, options.seed
        report = simulate(game, *run) if options.after is None else simulate_after(*_so_far(game, options), *run)
    if options.json or options.csv:
        return reports.as_json(report) if options.json else reports.simulated_csv(report)
    return _summary(game, _theory(game, options), report)


def _summary(game: Document, theory: Report[Exact], played: Report[Simulated] | None = None) -> str:
    if isinstance(game, Programme):
        return reports.programme_summary(game, theory[0], played[0] if played else None)
    return reports.summary(theory, played)


def _formula(options: argparse.Namespace) -> str:
    report = formulas(_one_game(load(options.game), options), options.terms)
    return reports.as_json(report) if options.json else reports.formula_text(report)


def _best(options: argparse.Namespace) -> str:
    found, only_a_stand_in = load_for_picking(options.game)
    game = _one_game(found, options)
    if isinstance(game, Race):
        raise GameError(f"{options.game}: best is for bingo; a race has no cards")
    if game.holds_strips:
        raise GameError(f"{options.game}: strips are always dealt, so there is no card to choose")
    if options.cards:
        game = _with_class(game, options.cards)
    alone = only_a_stand_in and not options.cards
    _warn_of_never_drawn(game)
    results = []
    for prize in range(len(game.prizes)):
        with _progress_bar(1000, bar_format=_PLAIN_BAR):
            results.append(best_card(game, prize, alone))
    report = Report(game.name, tuple(results))
    return reports.as_json(report) if options.json else reports.best_text(report, game.draws_with)


def _sweep(options: argparse.Namespace) -> str:
    game = _one_game(load(options.game), options)
    with _progress_bar(1000, bar_format=_PLAIN_BAR):
        report = sweep(game, options.vary, options.values)
    if options.json or options.csv:
        return reports.as_json(report) if options.json else reports.sweep_csv(report)
    return reports.sweep_text(report, KNOBS[options.vary].title)


def _one_game(found: Document, options: argparse.Namespace) -> Game:
    if isinstance(found, Programme):
        raise GameError(f"{options.game}: is a programme of several games; only exact and simulate take one")
    return found


def _game(options: argparse.Namespace) -> Document:
    game = load_for_picking(options.game)[0] if options.cards else load(options.game)
    if isinstance(game, Programme):
        return _programme(game, options)
    if options.cards or options.players:
        game = _with_players(game, options)
    if isinstance(game, Bingo):
        _warn_of_never_drawn(game)
    return game


def _programme(programme: Programme, options: argparse.Namespace) -> Programme:
    if options.cards:
        raise GameError(f"{options.game}: --cards is for one game, and this is a programme of several")
    if options.players and not any(game.deals for game in programme.games):
        raise GameError(f"{options.game}: --players is for games that deal their cards, and this programme has none")
    for number, game in enumerate(programme.games, 1):
        if isinstance(game, Bingo):
            _warn_of_never_drawn(game, f"step {number}: ")
    games = (_with_players(game, options) if options.players and game.deals else game for game in programme.games)
    return programme.with_games(tuple(games))


def _warn_of_never_drawn(game: Bingo, where: str = "") -> None:
    for card in game.cards:
        if numbers := game.never_drawn(card):
            _tell(f'warning: {where}"{card.name}" holds {listed([*map(str, numbers)])}, which cannot come up')


def _with_players(game: Game, options: argparse.Namespace) -> Bingo:
    if isinstance(game, Race):
        raise GameError(f"{options.game}: --players and --cards are for bingo; a race names its players in the file")
    if options.cards:
        game = _with_class(game, options.cards)
    try:
        return replace(game, players=options.players or game.players)
    except GameError as error:
        raise GameError(f"{options.game}: --players: {error}") from None


def _with_class(game: Bingo, path: Path) -> Bingo:
    from ..files.lists.class_list import with_class_file  # slow to import, and seldom needed

    return with_class_file(game, path, _tell)


@contextmanager
def _progress_bar(steps: int, **look: Any) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from tqdm import tqdm

    with tqdm(total=steps, delay=0.3, leave=False, **look) as bar:

        def show(share_done: float | None) -> None:
            if share_done is not None:
                bar.update(round(share_done * steps) - bar.n)

        with watched_by(show):
            yield
