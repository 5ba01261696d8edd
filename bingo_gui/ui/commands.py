"""Everything that the menus offer."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ..model.bingo import Bingo
from .actions import Actions
from .classroom.claim import ClaimDialog
from .classroom.class_data import ClassDataDialog, ask_for_pace
from .classroom.print_dialog import PrintDialog
from .help import show_about, show_keys
from .lab import Lab

if TYPE_CHECKING:
    from .window import Window

_Key = QKeySequence.StandardKey


def build_menus(window: "Window") -> Actions:
    actions = Actions(window)
    for build in _file_menu, _edit_menu, _game_menu, _class_menu, _view_menu:
        build(window, actions)
    actions.menu("&Help")
    actions.add("Keys", lambda: show_keys(window, actions), "F1")
    actions.add("About Bingo Lab", lambda: show_about(window))
    lab = window.lab
    for source in lab.document.changed, lab.experiment.changed, lab.playback.changed, lab.settings.real_dice.changed:
        source.connect(lambda *_: _update_actions(lab, actions))
    _update_actions(lab, actions)
    return actions


def _file_menu(window: "Window", actions: Actions) -> None:
    menu, files = actions.menu("&File"), window.files
    actions.add("Open…", files.choose, _Key.Open)
    recent = menu.addMenu("Open recent")
    recent.aboutToShow.connect(lambda: files.list_recent(recent))
    actions.add("Save", files.save, _Key.Save)
    actions.add("Save As…", files.save_as, "Ctrl+Shift+S")
    actions.gap()
    actions.add("Open class list…", window.designer.picked.choose_file)
    actions.add("Print cards…", lambda: PrintDialog(window.lab, window.files, window).open(), _Key.Print)
    actions.gap()
    actions.add("Export chart as PNG…", partial(files.export, "png"), "Ctrl+E")
    actions.add("Export chart as SVG…", partial(files.export, "svg"))
    actions.add("Export table as CSV…", partial(files.export, "csv"))
    actions.gap()
    actions.add("Quit", window.close, "Ctrl+Q")


def _edit_menu(window: "Window", actions: Actions) -> None:
    actions.menu("&Edit")
    history = window.lab.document.history
    actions.adopt(history.createUndoAction(window), _Key.Undo).setObjectName("Undo")
    actions.adopt(history.createRedoAction(window), _Key.Redo).setObjectName("Redo")
    actions.gap()
    actions.add("Copy chart", window.files.copy_chart, _Key.Copy)
    actions.add("Paste class list", window.designer.picked.paste, _Key.Paste)


def _game_menu(window: "Window", actions: Actions) -> None:
    actions.menu("&Game")
    playback, experiment, speed = window.lab.playback, window.lab.experiment, window.lab.settings.speed
    actions.add("Draw", playback.draw, "Space", "One draw. After a finished game, deal the next")
    actions.add("Play", lambda: playback.play(not playback.playing), "P", "Play game after game").setCheckable(True)
    actions.add("Next game", playback.deal, "Ctrl+N", "Leave this game, and start another")
    actions.add("Slower", lambda: speed.set(max(speed.value - 10, 0)), "[")
    actions.add("Faster", lambda: speed.set(min(speed.value + 10, 100)), "]")
    actions.gap()
    actions.add("+100", partial(experiment.add, 100), "Ctrl+1", "Simulate 100 more games")
    actions.add("+10,000", partial(experiment.add, 10_000), "Ctrl+2", "Simulate 10,000 more games")
    actions.add("Run", experiment.run_or_stop, "R", "Simulate at full speed, until pressed again").setCheckable(True)
    actions.add("Reset", experiment.reset, "Ctrl+Backspace", "Clear the simulated games")
    actions.gap()
    actions.add("Pin", experiment.pin, "K", "Keep the exact curve, to compare with the next design")
    actions.add("Clear pins", experiment.set_pins, "Shift+K")
    actions.add("Next prize", window.lab.document.next_prize, "X")
    actions.switch("Live odds", window.lab.settings.live_odds)


def _class_menu(window: "Window", actions: Actions) -> None:
    actions.menu("&Class")
    lab, settings = window.lab, window.lab.settings
    actions.add("Lessons", window.lessons.toggle, "L")
    actions.add("Next step", partial(window.lessons.step_on, 1), "PgDown")
    actions.add("Previous step", partial(window.lessons.step_on, -1), "PgUp")
    actions.gap()
    actions.switch("Predict first", settings.hide_exact, "H")
    actions.add("Class data…", lambda: ClassDataDialog(lab.document, window).open(), "G")
    actions.add("Seconds per draw…", lambda: ask_for_pace(lab.document, window), "M")
    actions.gap()
    actions.switch("Real dice", settings.real_dice, "D")
    actions.add("Take back", lab.playback.take_back, "Backspace", "Take back the last draw that was typed")
    actions["Take back"].setAutoRepeat(False)
    actions.switch("Keep drawing after a win", settings.keep_drawing)
    actions.gap()
    actions.add("Play the printed cards", lambda: lab.playback.play_printed(not lab.playback.printed)).setCheckable(
        True
    )
    actions.add("Check a claim…", lambda: ClaimDialog(lab, window).open(), "B")


def _view_menu(window: "Window", actions: Actions) -> None:
    actions.menu("&View")
    settings, charts = window.lab.settings, window.charts
    actions.switch("Present", settings.presenting, "F5", "Full screen and large. Esc leaves")
    actions.add("Stage, chart or both", window.turn_layout, "V")
    actions.gap()
    actions.add("Next chart", partial(charts.turn_tab, 1), "C; Ctrl+Tab")
    actions.add("Previous chart", partial(charts.turn_tab, -1), "Shift+C")
    actions.add("Next view of this chart", charts.turn_view, "W")
    actions.switch("Chart as a table", settings.table, "T")
    actions.gap()
    actions.switch("Dark", settings.dark, "Ctrl+D")
    actions.switch("Animate", settings.animate)


def _update_actions(lab: Lab, actions: Actions) -> None:
    game, playing, running = lab.document.game, lab.playback.playing, lab.experiment.simulating
    actions["Play"].setChecked(playing)
    actions["Play"].setIconText("Pause" if playing else "▶  Play")
    actions["Run"].setChecked(running)
    actions["Run"].setIconText("Stop" if running else "Run")
    actions["Clear pins"].setEnabled(bool(lab.experiment.pins))
    actions["Next prize"].setEnabled(len(game.prize_names) > 1)
    actions["Take back"].setEnabled(lab.settings.real_dice.value)
    actions["Play the printed cards"].setEnabled(bool(game.classroom.printed) and not game.player_names)
    actions["Play the printed cards"].setChecked(bool(lab.playback.printed))
    for text in "Draw", "Play":
        actions[text].setEnabled(not lab.settings.real_dice.value)
    for text in "Print cards…", "Open class list…", "Check a claim…":
        actions[text].setEnabled(isinstance(game, Bingo))
