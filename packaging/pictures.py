"""Remake the manual's pictures from the real window:  python3 packaging/run.py pictures"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage

from bingo_gui.files.games.examples import example_game
from bingo_gui.files.games.lessons import example_night, lessons
from bingo_gui.ui.shell.launch import application, settle
from bingo_gui.ui.shell.window import Window
from bingo_gui.workspace.jobs.worker import Worker

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_FRAME_MS, _FILM_SIZE = 70, (1024, 576)
_FILM_SEED = 8  # its first game is short


@contextmanager
def opened(example: str, seed: int = 4) -> Iterator[Window]:
    game = example_game(example)
    worker = Worker()
    window = Window(game, seed, worker)
    window.show()
    settle(window)
    try:
        yield window
    finally:
        window.close()
        worker.close()


def grab(window: Window) -> Image.Image:
    window.note.hide()
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGB", (picture.width(), picture.height()), bytes(picture.constBits()), "raw", "RGBX")


def photograph(window: Window, name: str, *, draws: int, games: int) -> None:
    window.settings.animate.set(False)
    if games:
        window.workspace.simulations.add(games)
    for _ in range(draws):
        window.workspace.round.draw()
    settle(window)
    grab(window).save(FOLDER / f"{name}.png", optimize=True)


def present(window: Window) -> None:
    window.settings.presenting.set(True)
    window.showNormal()
    window.resize(*_FILM_SIZE)
    settle(window)


def lesson(window: Window) -> None:
    """Thirty games that the computer plays stand in for a class's."""
    workspace = window.workspace
    workspace.saving.open_example(next(lesson for lesson in lessons() if "Icosahedron" in lesson.name))
    workspace.programme.go_to(2)
    workspace.simulations.add(30)
    settle(window)
    lengths = tuple(length for length, _, _ in workspace.simulations.ledger.records[0].listed.rounds(0))
    workspace.results.set("lengths", lengths)
    workspace.simulations.reset()
    workspace.teaching.reveal()
    present(window)
    photograph(window, "lesson", draws=0, games=10_000)


def film() -> None:
    """The chart follows one game until it drops in, many more follow, and more players move the curve."""
    frames: list[Image.Image] = []

    def roll(seconds: float) -> None:
        end = monotonic() + seconds
        while monotonic() < end:
            loop = QEventLoop()
            QTimer.singleShot(_FRAME_MS, loop.quit)
            frames.append(grab(window))
            loop.exec()

    with opened("icosahedron", _FILM_SEED) as window:
        workspace = window.workspace
        while not workspace.simulations.ledger.games:
            workspace.round.draw()
            roll(1.1)
        roll(1.2)
        for games in 9, 90, 900, 9000:
            workspace.simulations.add(games)
            roll(0.9)
        workspace.answers.pin()
        for players in 2, 4, 8:
            workspace.design.change("Players", players=players)
            roll(0.7)
        workspace.simulations.add(10_000)
        roll(2)
    frames = [frame.resize(_FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    # One palette for every frame, so that only what moves is stored.
    samples = Image.new("RGB", (_FILM_SIZE[0], 4 * _FILM_SIZE[1]))
    for place, share in enumerate([0.1, 0.45, 0.65, 0.99]):
        samples.paste(frames[int(share * len(frames))], (0, place * _FILM_SIZE[1]))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "bingo-lab.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    FOLDER.mkdir(exist_ok=True)
    with opened("us-75") as window:
        window.workspace.answers.pin()
        window.workspace.design.change("Players", players=100)
        photograph(window, "window", draws=14, games=5_000)
    with opened("icosahedron") as window:
        photograph(window, "from-here", draws=6, games=1_000)
    with opened("class-of-30") as window:
        window.charts.choose("winners")
        photograph(window, "class", draws=3, games=50_000)
    with opened("abel-and-kain") as window:
        photograph(window, "race", draws=2, games=5_000)
    with opened("icosahedron") as window:
        lesson(window)
    with opened("icosahedron") as window:
        window.workspace.saving.open_example(example_night("uk-night"))
        photograph(window, "night", draws=0, games=0)
        window.workspace.saving.open_example(example_night("us-night"))
        window.workspace.programme.go_to(1)
        present(window)
        photograph(window, "hall", draws=14, games=0)
    film()


if __name__ == "__main__":
    main()
