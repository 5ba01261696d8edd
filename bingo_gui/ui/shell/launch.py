"""Start Qt, and open the window or take its picture."""

import gc
import signal
import socket
import sys
import traceback
from pathlib import Path
from time import sleep
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QLocale, QProcess, QSocketNotifier, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QApplication, QMessageBox

from ...files.disk import write_atomically
from ...files.games.examples import example_game
from ...files.games.splitting import Opened
from ...model.language import language, tr
from ...model.sittings.plan import Kind
from ...workspace.jobs.worker import Worker
from ...workspace.keeping.recall import set_workspaces_aside
from ..widgets import theme
from .help import show_error
from .settings_folder import usual_folder
from .window import Window


def application() -> QApplication:
    app = QApplication.instance()
    app = app if isinstance(app, QApplication) else QApplication(["bingo-lab"])
    if app.applicationName() != "Bingo Lab":  # setting a style again is slow
        theme.prepare(app)
        sys.setswitchinterval(0.0005)  # a frame gives up Python's lock many times, and may wait this long for each
        app.setApplicationName("Bingo Lab")
        app.setDesktopFileName("bingo-lab")
        translator = QTranslator(app)  # for Qt's own dialogs
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language().code != "en" and translator.load(QLocale(language().code), "qtbase", "_", folder):
            app.installTranslator(translator)
    return app


def alert(text: str) -> None:
    application()
    box = QMessageBox(QMessageBox.Icon.Warning, "Bingo Lab", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def first_window(named: Opened | None, seed: int | None, worker: Worker, folder: Path | None) -> Window:
    """Whatever is kept or named, there is a window. What cannot be shown is left out, and a warning says so."""
    game = example_game("icosahedron")
    try:
        window = Window(game, seed, worker, folder)
    except Exception:
        if not folder:
            raise
        traceback.print_exc()
        warning = set_workspaces_aside(folder)
        window = Window(game, seed, worker, folder)
        window.workspace.notices.warn(warning)
    try:
        if named:
            window.workspace.start_with(named)
    except Exception:
        traceback.print_exc()
        window.workspace.notices.warn(tr("The file that you named could not be shown. It is left as it was."))
    return window


def run(named: Opened | None, example: str, games: int, seed: int | None, worker: Worker) -> int:
    app = application()
    window = first_window(named, seed, worker, usual_folder())
    if seed is not None:
        window.workspace.rewind()
    if games:
        window.workspace.simulations.add(games)
    elif named and named.plan.kind == Kind.GAME:
        window.charts.introduce(example)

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
    status = _until_closed(app, window)
    if window.restarts and not status:
        is_bundled = getattr(sys, "frozen", False)
        QProcess.startDetached(
            sys.executable, [] if is_bundled else ["-c", f"from {__package__}.app import main; main()"]
        )
    return status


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


def screenshot(named: Opened | None, path: Path, games: int, seed: int | None, worker: Worker) -> int:
    from ..charts.export import png

    application()
    window = first_window(named, seed, worker, None)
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
