"""The whole program, as a process."""

import os
import signal
import subprocess
import sys

import psutil
import pytest
from PySide6.QtGui import QImage

# Runs `act(window)` once simulated games are coming in.
DRIVER = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox
from bingo_gui.ui.shell import app, launch

class Driven(launch.Window):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        QTimer.singleShot(0, lambda: QTest.mouseClick(self.play_bar.buttons["run"], Qt.LeftButton))
        QTimer.singleShot(0, self.when_running)

    def when_running(self):
        if not (self.workspace.simulations.ledger.games and not self.workspace.answers.questions.waiting):
            return QTimer.singleShot(20, self.when_running)
        print(self.workspace.jobs.worker.process.pid, flush=True)
        {act}

launch.Window = Driven
sys.exit(app.main([]))
"""


def launch(tmp_path, act="pass"):
    home = {"BINGO_LAB_SETTINGS": str(tmp_path)}
    command = [sys.executable, "-c", DRIVER.format(act=act)]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=os.environ | home
    )
    return process, int(process.stdout.readline())


def test_closing_during_a_run_exits_0_and_leaves_no_process(tmp_path):
    process, worker = launch(tmp_path, "self.close()")
    assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == 0
    assert not psutil.pid_exists(worker)


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_signal_leaves_no_worker_behind(tmp_path, name, status):
    process, _ = launch(tmp_path)
    process.send_signal(getattr(signal, name))
    # The worker shares these pipes, so they end only when it has ended too.
    assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == status


def test_an_unexpected_error_is_shown_with_details_and_the_design_is_kept(tmp_path):
    report = "print(self.findChild(QMessageBox).detailedText().splitlines()[-1], self.workspace.design.game.name)"
    process, _ = launch(tmp_path, f"QTimer.singleShot(300, lambda: ({report}, self.close())); 1 / 0")
    assert process.communicate(timeout=60)[0].strip() == "ZeroDivisionError: division by zero Icosahedron Bingo"
    assert process.returncode == 0


@pytest.mark.thorough
def test_a_screenshot_needs_no_display(qapp, tmp_path):
    bare = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-c", "import sys; from bingo_gui.ui.shell.app import main; sys.exit(main())"]
    pictures = []
    for games in "0", "500":
        path = tmp_path / f"{games}.png"
        done = subprocess.run(
            [*command, "us-75", "--screenshot", path, "--games", games, "--seed", "1"], env=bare, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
        pictures.append(QImage(str(path)))
    assert pictures[0].width() == 1366
    assert pictures[0] != pictures[1]
    refused = subprocess.run([*command, "no-such-game"], env=bare, capture_output=True, text=True)
    assert (refused.returncode, "no-such-game" in refused.stderr) == (2, True)


# Prints 28 cards, then draws by key, and says what the stage shows after each draw.
CALLER = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from bingo_gui.model.cards.card import grid_text
from bingo_gui.simulation.dealing import deal_different
from bingo_gui.ui.shell import app, launch

class Driven(launch.Window):
    def showEvent(self, event):
        workspace = self.workspace
        self.settings.animate.set(False)
        cards = deal_different(workspace.design.game, workspace.paper.for_printing(), 28)
        workspace.paper.use_printed({0: tuple(map(grid_text, cards))})
        workspace.results.set("guesses", tuple([40]))
        workspace.answers.pin()
        workspace.simulations.add(500)
        workspace.round.keep_drawing.set(True)
        print(workspace.state.record.printed[27], flush=True)
        self.timer = QTimer(self, interval=5, timeout=self.call)
        self.timer.start()

    def call(self):
        if self.settled:
            print(*self.workspace.round.shown.draws, flush=True)
            QTest.keyClick(self.windowHandle(), Qt.Key_Space)

launch.Window = Driven
sys.exit(app.main(["uk-90"]))
"""


def test_killing_the_app_in_mid_game_loses_at_most_the_last_draw(start, tmp_path):
    environment = os.environ | {"BINGO_LAB_SETTINGS": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", CALLER], stdout=subprocess.PIPE, text=True, env=environment) as app:
        last_card = app.stdout.readline().strip()
        lines = [app.stdout.readline()]
        while len(lines[-1].split()) < 26:
            assert app.poll() is None
            lines.append(app.stdout.readline())
        app.kill()
        called = tuple(map(int, [*lines, *app.stdout][-1].split()))
    user = start(folder=tmp_path, seed=2)
    assert user.shown.draws[: len(called) - 1] == called[:-1]
    assert (user.room.printed[27], user.room.guesses) == (last_card, ((40,),))
    assert (user.totals.games, len(user.workspace.answers.pins), len(user.shown.cards)) == (500, 1, 28)
