"""The window's speed: `python -m tests.benchmarks.window [PART ...]`, on a display of at least 1920×1080."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer

from bingo_gui import Bingo, Card, Prize, load
from bingo_gui.files.games.examples import EXAMPLES, NIGHTS
from bingo_gui.files.games.game_file import save
from bingo_gui.model.cards.filling import filled
from bingo_gui.simulation.dealing import grid_of
from bingo_gui.workspace.jobs.worker import Worker
from bingo_gui.workspace.viewpoint import WhatIf
from tests.benchmarks.exact_times import forget
from tests.ui import user as driver
from tests.ui.user import wait

LINES = ["rows", "columns", "diagonals"]
TEN = Bingo(rows=10, columns=10, numbers=(0, 999), device="balls")
TANGLED = replace(TEN, prizes=[Prize("Knot", ["X....X/.X..../..X.../X....X"], 3)])


class User(driver.User):
    def __init__(self, *arguments, **options):
        self.worker = Worker()  # with empty caches
        self.folder = tempfile.TemporaryDirectory()  # so that the cost of keeping the workspace is counted
        super().__init__(*arguments, worker=self.worker, folder=Path(self.folder.name), **options)
        gc.freeze()  # as the launch does

    def close(self):
        super().close()
        self.worker.close()
        self.folder.cleanup()


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.times = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(time.perf_counter())
        return False


def spend(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def megabytes():
    """Of the window's process, and of it and its children together."""
    me = psutil.Process()
    return me.memory_info().rss / 1e6, sum(p.memory_info().rss for p in (me, *me.children())) / 1e6


class FirstCurve(QObject):
    """Notes when the chart has first been painted with a new exact curve."""

    def __init__(self, charts):
        super().__init__(charts)
        self.charts, self.old, self.at = charts, charts.figure, None
        charts.plot.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.charts.figure is not self.old and not self.charts.pending:
            watched.removeEventFilter(self)
            self.charts.plot.viewportEvent(event)
            self.at = time.perf_counter()
            return True
        return False


def to_curve(user, act):
    curve, start = FirstCurve(user.charts), time.perf_counter()
    act()
    user.settle()
    return 1000 * ((curve.at or time.perf_counter()) - start)


def click_to_curve(user, text):
    """A click takes effect as the button comes up."""
    control, released = user.find(text), []
    control.released.connect(lambda: released.append(time.perf_counter()))
    curve = FirstCurve(user.charts)
    user.click(control)
    user.settle()
    return 1000 * (curve.at - released[-1])


def launch():
    times = []
    for _ in range(6):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            command = [sys.executable, "-m", "tests.benchmarks.first_curve"]
            environment = os.environ | {"BINGO_LAB_SETTINGS": folder}
            with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as app:
                assert app.stdout.readline(), "it stopped before it drew a curve"
                times.append(time.perf_counter() - start)
                app.communicate()
    print(f"launch to first curve, warm: {median(times[1:]):.2f} s")


def plain_examples():
    dealt = {name: game for name in EXAMPLES if isinstance(game := load(name), Bingo) and not game.cards}
    return {name: game for name, game in dealt.items() if game.layout == "any"}


def clicks():
    """Each click makes a design that has not been solved before."""
    for name, game in plain_examples().items():
        user = User(game)
        third = "Players: more" if game.labels or game.dice else "Highest number: more"
        spend(0.3)
        times = [click_to_curve(user, text) for text in ("Players: more", "Corners", third, "One each")]
        print(f"click to curve, {name}: {min(times):.0f} to {max(times):.0f} ms")
        user.close()
    user = User("us-75")
    print(
        f"75-ball, 1,000 cards: {to_curve(user, lambda: user.fill(user.designer.bingo.players.count.box, 1000)):.0f} ms"
    )
    print(f"and then with corners too: {to_curve(user, lambda: user.click('Corners')):.0f} ms")
    slider, curves = user.designer.bingo.players.slider, set()
    start = time.perf_counter()
    user.drag(
        slider,
        *(QPoint(x, 10) for x in range(slider.width())),
        each=lambda: (spend(0.004), curves.add(user.charts.figure.facts[1:2])),
    )
    print(f"dragging its player slider: {len(curves) / (time.perf_counter() - start):.0f} new curves a second")
    print(f"10×10, all lines: {to_curve(user, lambda: user.workspace.saving.open_example(TEN)):.0f} ms")
    user.close()


def outlooks():
    """From a key to the painted curve of the game from here, with no animation to hide behind."""
    for name, players in ("icosahedron", 1), ("us-75", 1), ("class-of-30", 30), ("us-75", 100):
        user, times = User(name, players=players), []
        spend(0.5)
        while len(times) < 10:
            taken = to_curve(user, lambda u=user: u.press("Space"))
            if user.shown.draws and not user.shown.over:
                assert any(series.ink.role == "now" for series in user.figure.chart.series)
                times.append(taken)
        print(f"a draw to its curve, {name} for {players}: median {median(times):.0f} ms, worst {max(times):.0f} ms")
        user.close()


def new_charts():
    """From the click on a tab or view, once the main curve is there."""
    for players in 1, 1000:
        for tab, view in ("card", "free"), ("card", "last"), ("winners", "patterns"):
            user, start = User("us-75", players=players), time.perf_counter()
            user.charts.choose(tab, view)
            user.settle().window.repaint()
            print(
                f"75-ball for {players:,}, {view}: {time.perf_counter() - start:.2f} s, {megabytes()[1]:.0f} MB in all"
            )
            user.close()
    user, house = User(), replace(load("uk-90"), players=100, prizes=[Prize("House", ["full"])])
    took = to_curve(user, lambda: user.workspace.saving.open_example(house))
    print(f"a full house for 100 tickets: {took / 1000:.2f} s, {megabytes()[1]:.0f} MB in all")
    user.close()


def syllabus():
    """From the click on a view to its painted figure, with empty caches."""
    for name in "fair-stall", "two-dice", "us-75":
        user = User(name)
        spend(1)
        for tab, view in ("Draws", "In n draws"), ("Why", "Tree"), ("Winners", "Money"):
            user.tab(tab)
            start = time.perf_counter()
            user.click(view)
            user.settle().charts.repaint()
            print(f"{name}, {view}: {1000 * (time.perf_counter() - start):.0f} ms")
        user.close()


def what_if():
    """From choosing what to vary, with empty caches, to the first figures on screen and to the last."""
    for name, game in plain_examples().items():
        times = []
        for knobs in ("highest", ""), ("highest", "size"):
            user = User(game)
            user.charts.choose("what if")
            user.state.view.what_if = WhatIf(*knobs)
            start = time.perf_counter()
            driver.wait(lambda u=user: getattr(u.charts.figure.body, "designs", None))
            user.window.repaint()
            first = time.perf_counter()
            user.settle().window.repaint()
            times += [first - start, time.perf_counter() - start]
            user.close()
        print(f"{name}: a sweep in {times[1]:.2f} s; a map's first cells in {times[2]:.2f} s, all in {times[3]:.2f} s")


def estimates():
    """From opening a game that is beyond the solver's reach, to its simulated answer and margin on the chart."""
    wide = Bingo(rows=7, columns=7, numbers=(1, 300), device="balls")
    cards = [Card(str(n), filled(wide.form, {}, Random(n))) for n in range(30)]
    cases = {
        "30 picked 7×7 cards on 300 balls": replace(wide, cards=cards, players=30),
        "a line for 1,000 tickets": replace(load("uk-90"), players=1000),
        "tangled patterns on 10×10": TANGLED,
        "six d100s": Bingo(rows=3, columns=3, device="dice", dice=[100] * 6, players=28),
    }
    for title, game in cases.items():
        user, start = User(), time.perf_counter()
        user.workspace.saving.open_example(game)
        driver.wait(lambda u=user: "±" in u.charts.figure.sentence or u.window.settled)
        print(f"{title}: {time.perf_counter() - start:.2f} s to “{user.charts.figure.sentence}”")
        user.close()


def frames():
    for name in "icosahedron", "us-75":
        user = User(name, players=1000, size=(1920, 1080), animate=True)
        print(f"Play, {name}, 1,000 cards: {_frame_rate(user, user.stage.device):.1f} frames a second in motion")
        user.close()
    for name in "icosahedron", "us-75", "horse-race", "uk-night":
        user = User(animate=True)
        if name in NIGHTS:
            user.workspace.saving.open_example(replace(load(name), seconds_per_draw=2))
        else:
            user.workspace.saving.open_example(load(name))
        user.settle().press("Shift+F5")
        user.audience.resize(1920, 1080)
        moving = user.audience.for_hall.calls if name in NIGHTS else user.audience.for_class.stage.device
        print(f"Play in both windows, {name}: {_frame_rate(user.settle(), moving):.1f} frames a second in motion")
        user.close()


def _frame_rate(user, widget):
    paints, moving, live = Paints(widget), [], user.workspace.round
    live.changed.connect(lambda: moving.append((time.perf_counter(), bool(live.incoming))))
    user.press("P")
    spend(15)
    spans = [(start, end) for (start, on), (end, _) in pairwise(moving) if on]
    count = sum(start < moment <= end for moment in paints.times for start, end in spans)
    return count / sum(end - start for start, end in spans)


def gaps():
    cases = {
        "Run": ("icosahedron", lambda user: user.press("R")),
        "Run, with Play": ("bingo-paradox", lambda user: user.press("R", "P")),
        "Run, a race": ("penney", lambda user: user.press("R")),
        "the opening and solve of 10×10 with 1,000 balls": (
            "icosahedron",
            lambda user: user.workspace.saving.open_example(TEN),
        ),
        "a heavy solve": (TEN, lambda user: user.unfold().fill(user.designer.bingo.prizes.editor.need.box, 5)),
    }
    for title, (name, act) in cases.items():
        user, ticks = User(name, size=(1920, 1080), animate=True), []
        timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda t=ticks: t.append(time.perf_counter()))
        timer.start()
        spend(0.1)
        act(user)
        spend(10) if "Run" in title else spend(4 if "heavy" in title else 1)
        timer.stop()
        waits = 1000 * np.diff(ticks)
        print(f"gaps during {title}: p99 {np.percentile(waits, 99):.0f} ms, worst {waits.max():.0f} ms")
        user.close()


def plans():
    """From opening each example night, with empty caches."""
    for name in NIGHTS:
        user = User()
        spend(1)
        total = to_curve(user, lambda u=user, n=name: u.workspace.saving.open_example(load(n)))
        start = time.perf_counter()
        user.click("Each game")
        user.settle()
        print(f"{name}: its plan in {total / 1000:.2f} s; then prizes in {time.perf_counter() - start:.2f} s")
        user.close()


def calls():
    """The processor time of the window's thread, from the key to the last paint, with every game's set printed."""
    for name, players in ("us-night", 10_000), ("uk-night", 1_666):
        user, rng = User(), np.random.default_rng(1)
        user.workspace.saving.open_example(load(name))
        cards = user.game.card_layout.deal(rng, players).T.tolist()
        parts = user.game.card_layout.parts
        rows = (
            [f"{70_000 + at // parts:07}", *chain(*grid_of(card, user.game.columns))] for at, card in enumerate(cards)
        )
        text, start = "\n".join(",".join(map(str, row)) for row in rows), time.perf_counter()
        user.workspace.paper.take_bought(text, lambda incoming: incoming.use())
        wait(lambda user=user: user.state.record.serials)
        print(f"reading {len(cards):,} bought cards of {name}: {time.perf_counter() - start:.2f} s")
        user.settle().click("Call")
        user.settle().window.setFocus()
        times = []
        for _ in range(40):
            start = time.thread_time()
            user.press("Space")
            spend(0.3)
            times.append(1000 * (time.thread_time() - start))
        assert len(user.settle().shown.draws) == len(times)
        what = f"{players:,} bought {'strips' if user.game.holds_strips else 'cards'}"
        print(f"a call with {what}: median {median(times):.1f} ms, worst {max(times):.1f} ms")
        user.close()


def freezes():
    """The longest gap of a 16 ms timer, on opening the largest class and on exporting the longest formula."""

    def report(title, act):
        ticks, timer = [], QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        spend(0.1)
        act()
        spend(3)
        timer.stop()
        print(f"{title}: worst gap {1000 * np.diff(ticks).max():.0f} ms")

    user = User(animate=True)
    folder = Path(user.folder.name)
    cards = [Card(f"Pupil {n}", filled(TEN.form, {}, Random(n))) for n in range(200)]
    save(replace(TEN, cards=cards, players=200), folder / "class.toml")
    forget()
    report("opening 200 picked 10×10 cards", lambda: user.workspace.saving.open(folder / "class.toml"))
    user.workspace.saving.open_example(replace(TEN, device="die"))
    user.tab("Why")
    user.click("Formulas")
    user.settle()
    report("showing 200 terms for 10×10 with a die", lambda: user.click("200 terms"))
    for kind in "SVG", "PNG":
        user.settle().menu("File", "Export the chart…")
        report(f"exporting them as {kind}", lambda k=kind: user.name_file(folder / f"terms.{k.lower()}"))
    user.close()


def idle():
    user = User(animate=True)
    user.draw()
    spend(1)
    everyone = [psutil.Process(), *psutil.Process().children()]
    before = sum(sum(p.cpu_times()[:2]) for p in everyone)
    spend(20)
    print(f"idle: {(sum(sum(p.cpu_times()[:2]) for p in everyone) - before) / 20:.2%} of a core")
    user.close()


def memory():
    user, peaks = User(), {}
    for name in EXAMPLES:
        user.workspace.saving.open_example(load(name))
        user.press("Ctrl+2")
        for _ in range(6):
            user.settle().press("C")
            peaks[name] = max(peaks.get(name, (0, 0)), megabytes(), key=lambda sizes: sizes[1])
    print(
        "every example and tab in turn, at most: {:.0f} MB for the window, {:.0f} MB with its worker".format(
            *np.max(list(peaks.values()), axis=0)
        )
    )
    user.close()


def corners():
    eight = [Prize(f"{need} lines", LINES, need) for need in range(1, 9)]
    cases = {
        "1×1": Bingo(rows=1, columns=1, numbers=(1, 6), device="die"),
        "a one-faced die": Bingo(rows=1, columns=1, numbers=(1, 1), device="die"),
        "10×10 of 1,000, a die": replace(TEN, device="die"),
        "100,000 such cards": replace(TEN, players=100_000),
        "75-ball, 100,000 players, eight prizes": replace(load("us-75"), players=100_000, prizes=eight),
        "past the state budget": TANGLED,
    }
    for title, game in cases.items():
        user, ticks = User(), []
        timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda t=ticks: t.append(time.perf_counter()))
        timer.start()
        spend(0.05)
        took = to_curve(user, lambda u=user, g=game: u.workspace.saving.open_example(g))
        user.draw()
        spend(0.05)
        timer.stop()
        print(f"{title}: {took / 1000:.1f} s, {megabytes()[1]:.0f} MB, worst gap {1000 * np.diff(ticks).max():.0f} ms")
        print(f"    {user.figure.sentence}")
        user.close()


def soak():
    """Ten minutes of Play at speed and Run together. It runs only when named."""
    user = User("us-75", players=100, animate=True)
    user.press(*"]]]]", "P", "R")
    sizes = []
    for _ in range(10):
        spend(60)
        sizes.append(round(megabytes()[0]))
    print(f"MB after each minute: {sizes}; {user.totals.games:,} games")
    user.close()


if __name__ == "__main__":
    parts = sys.argv[1:] or [
        "launch",
        "clicks",
        "outlooks",
        "new_charts",
        "syllabus",
        "what_if",
        "estimates",
        "frames",
        "gaps",
        "plans",
        "calls",
        "freezes",
        "idle",
        "memory",
        "corners",
    ]
    if len(parts) == 1:
        globals()[parts[0]]()
    else:
        for part in parts:  # a process each, so that none inherits another's memory
            subprocess.run([sys.executable, "-m", __spec__.name, part], check=True)
