"""Start Qt, and open the window or take its picture."""

import gc
import signal
import socket
import sys
import traceback
from pathlib import Path
from time import sleep
from types import TracebackType

from PySide6.QtCore import QSocketNotifier, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from ...files.disk import write_atomically
from ...files.games.examples import example_game
from ...model.game import Game
from ...simulation.batches import fresh_seed
from ...workspace.jobs.worker import Worker
from ...workspace.keeping.saving import Named
from ..charts.export import png
from ..widgets import theme
from .help import show_error
from .preferences import usual_folder
from .window import Window


def application() -> QApplication:
    app = QApplication.instance()
    app = app if isinstance(app, QApplication) else QApplication(["bingo-lab"])
    if app.applicationName() != "Bingo Lab":  # setting a style again is slow
        theme.prepare(app)
        sys.setswitchinterval(0.0005)  # a frame gives up Python's lock many times, and may wait this long for each
        app.setApplicationName("Bingo Lab")
        app.setDesktopFileName("bingo-lab")
    return app


def alert(text: str) -> None:
    application()
    box = QMessageBox(QMessageBox.Icon.Warning, "Bingo Lab", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def run(named: Named | None, games: int, seed: int | None, worker: Worker) -> int:
    app = application()
    window = Window(_first_game(named), _or_fresh(seed), worker, usual_folder())
    if named:
        window.workspace.start_with(named.game, named.path, named.fingerprint)
    if seed is not None:
        window.workspace.rewind()
    if games:
        window.workspace.simulations.add(games)
    elif named and isinstance(named.game, Game):
        window.charts.introduce(named.example)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        QTimer.singleShot(0, window, lambda: show_error(window, details))

    sys.excepthook = report
    room = window.screen().availableGeometry()
    if room.width() <= window.width() or room.height() <= window.height():
        window.resize(window.size().boundedTo(room.size() * 0.9))  # for when it is no longer maximised
        window.showMaximized()
    else:
        window.show()
    gc.freeze()  # later collections skip all that was made so far, and so stay too short to see
    gc.enable()
    return _until_closed(app, window)


def _first_game(named: Named | None) -> Game:
    return named.game if named and isinstance(named.game, Game) else example_game("icosahedron")


def _or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


def _until_closed(app: QApplication, window: Window) -> int:
    """Python handles a signal only when it next runs, so the signal wakes it through a socket."""
    listener, bell = socket.socketpair()
    with listener, bell:
        bell.setblocking(False)
        signal.set_wakeup_fd(bell.fileno())
        notifier = QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: listener.recv(16))
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda number, _: app.exit(128 + number))
        status = app.exec()
        window.close()
        window.shut_down()  # after a signal, there is nobody to answer a question
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
    return status


def settle(window: Window) -> None:
    """Let everything that shows be worked out and drawn."""
    QApplication.processEvents()
    while window.isVisible() and not window.settled:
        sleep(0.002)
        QApplication.processEvents()
    QApplication.processEvents()


def screenshot(named: Named | None, path: Path, games: int, seed: int | None, worker: Worker) -> int:
    application()
    window = Window(_first_game(named), _or_fresh(seed), worker)
    if named and not isinstance(named.game, Game):
        window.workspace.programme.open(named.game)
    gc.enable()
    signal.signal(signal.SIGINT, lambda *_: window.hide())
    try:
        window.show()
        if games:
            window.workspace.simulations.add(games)
        settle(window)
        if window.isHidden():
            return 128 + signal.SIGINT
        write_atomically(path, png(window.grab().toImage()))
        return 0
    finally:
        window.shut_down()
