"""Everything that the menus offer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow

from ...model.bingo import Bingo
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..designer.panel import Designer
from ..paper.card_order import can_print_cards
from ..room.claim import ClaimDialog
from ..room.pace import ask_for_pace
from ..room.programme_panel import ProgrammePanel
from ..widgets.actions import Actions
from ..widgets.settings import Settings
from .file_commands import FileCommands
from .help import show_about, show_keys, show_manual
from .projector import Projector

_Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Targets:
    """What the commands act on."""

    window: QMainWindow
    workspace: Workspace
    settings: Settings
    files: FileCommands
    designer: Designer
    charts: Charts
    programmes: ProgrammePanel
    projector: Projector
    turn_layout: Callable[[], object]
    choose_lesson: Callable[[], object]
    enter_results: Callable[[], object]
    show_answer: Callable[[], object]


def build_menus(targets: Targets, actions: Actions) -> None:
    window = targets.window
    for build in _file_menu, _edit_menu, _game_menu, _class_menu, _view_menu:
        build(targets, actions)
    actions.menu("help", "&Help")
    actions.add("manual", "Manual", lambda: show_manual(window))
    actions.add("keys", "Keys", lambda: show_keys(window, actions), "F1")
    actions.add("about", "About Bingo Lab", lambda: show_about(window))
    for name in "undo", "redo", "slower", "faster":
        actions[name].setAutoRepeat(True)

    workspace = targets.workspace
    live, settings = workspace.round, targets.settings
    update = partial(_update_actions, workspace, settings, actions)
    for part in workspace.design, workspace.answers, workspace.simulations, live, live.real_dice, live.for_hall:
        part.changed.connect(update)
    for event in workspace.history.stepped, settings.presenting.changed, settings.audience_window.changed:
        event.connect(update)
    update()


def _file_menu(targets: Targets, actions: Actions) -> None:
    files = targets.files
    workspace = targets.workspace
    menu = actions.menu("file", "&File")
    actions.add("open", "Open…", files.choose, _Key.Open)
    recent = menu.addMenu("Open recent")
    recent.aboutToShow.connect(lambda: files.list_recent(recent))
    actions.add("save", "Save", workspace.saving.save, _Key.Save)
    actions.add("save_as", "Save As…", files.save_as, "Ctrl+Shift+S")
    actions.gap()
    actions.add("open_class_list", "Open class list…", targets.designer.bingo.picked.choose_file)
    actions.add("print_cards", "Print cards…", files.print_cards, _Key.Print)
    actions.add("print_worksheet", "Print worksheet…", files.print_worksheet)
    actions.add("print_answer_key", "Print answer key…", partial(files.print_worksheet, "answer key"))
    actions.gap()
    actions.add("export_png", "Export chart as PNG…", partial(files.export_chart, "png"), "Ctrl+E")
    actions.add("export_svg", "Export chart as SVG…", partial(files.export_chart, "svg"))
    actions.add("export_xlsx", "Export table as workbook…", partial(files.export_table, "xlsx"))
    actions.add("export_csv", "Export table as CSV…", partial(files.export_table, "csv"))
    each_game = menu.addMenu("Export each game")
    for whose, export in ("Our games", files.export_our_games), ("Simulated games", files.export_simulated_games):
        each_game.addAction(f"{whose} as workbook…", partial(export, "xlsx"))
        each_game.addAction(f"{whose} as CSV…", partial(export, "csv"))
    actions.add("export_winners", "Export the winners…", files.export_winners)
    actions.gap()
    actions.add("quit", "Quit", targets.window.close, "Ctrl+Q")


def _edit_menu(targets: Targets, actions: Actions) -> None:
    actions.menu("edit", "&Edit")
    actions.add("undo", "Undo", targets.workspace.history.undo, _Key.Undo).setObjectName("Undo")
    actions.add("redo", "Redo", targets.workspace.history.redo, _Key.Redo).setObjectName("Redo")
    actions.gap()
    actions.add("copy_chart", "Copy chart", targets.files.copy_chart, _Key.Copy)
    actions.add("paste_class_list", "Paste class list", targets.designer.bingo.picked.paste, _Key.Paste)


def _game_menu(targets: Targets, actions: Actions) -> None:
    actions.menu("game", "&Game")
    live = targets.workspace.round
    simulations = targets.workspace.simulations
    answers = targets.workspace.answers
    speed = targets.settings.speed
    actions.add("draw", "Draw", live.draw, "Space", "One draw. After a finished game, deal the next")
    actions.add("play", "Play", lambda: live.play(not live.playing), "P", "Play game after game")
    actions["play"].setCheckable(True)
    actions.add("show_answer", "Show the call's answer", targets.show_answer, "A")
    actions.add(
        "next_game", "Next game", targets.workspace.teaching.next_game, "Ctrl+N", "Leave this game, and start another"
    )
    actions.add("slower", "Slower", lambda: speed.set(max(speed.value - 10, 0)), "[")
    actions.add("faster", "Faster", lambda: speed.set(min(speed.value + 10, 100)), "]")
    actions.gap()
    actions.add("add_100", "+100", partial(simulations.add, 100), "Ctrl+1", "Simulate 100 more games")
    actions.add("add_10000", "+10,000", partial(simulations.add, 10_000), "Ctrl+2", "Simulate 10,000 more games")
    actions.add("run", "Run", simulations.run_or_stop, "R", "Simulate at full speed, until pressed again")
    actions["run"].setCheckable(True)
    actions.add("reset", "Reset", simulations.reset, "Ctrl+Backspace", "Clear the simulated games")
    actions.gap()
    actions.add("pin", "Pin", answers.pin, "K", "Keep the exact curve, to compare with the next design")
    actions.add("clear_pins", "Clear pins", answers.set_pins, "Shift+K")
    best = partial(targets.workspace.best_search.start, alone=False)
    actions.add("best_card", "Find the best card", best)
    actions.add("add_card", "Add a card", targets.workspace.picking.add)
    actions.add("best_reply", "Best reply", targets.designer.race.ask_for_reply)
    actions.add("next_prize", "Next prize", targets.workspace.design.next_prize, "X")
    actions.switch("live_odds", "Live odds", targets.settings.live_odds)
    actions.gap()
    actions.add("plan_night", "Plan a bingo night", targets.programmes.plan_night)


def _class_menu(targets: Targets, actions: Actions) -> None:
    actions.menu("class", "&Class")
    workspace = targets.workspace
    actions.add("lessons", "Lessons", targets.choose_lesson, "L")
    actions.add("next_step", "Answer, then next step", targets.programmes.go_on, "PgDown")
    actions.add("previous_step", "Previous step", partial(workspace.teaching.turn, -1), "PgUp")
    actions.add("add_step", "Add this as a step", targets.programmes.add_step)
    actions.gap()
    actions.switch("predict_first", "Predict first", workspace.answers.hidden, "H")
    actions.add("class_data", "Class data…", targets.enter_results, "G")
    actions.add("seconds_per_draw", "Seconds per draw…", lambda: ask_for_pace(workspace.design, targets.window), "M")
    actions.gap()
    actions.switch("real_dice", "Real dice", workspace.round.real_dice, "D")
    actions.add(
        "take_back", "Take back", workspace.round.take_back, "Backspace", "Take back the last draw that was typed"
    )

    actions.switch("keep_drawing", "Keep drawing after a win", workspace.round.keep_drawing)
    actions.gap()
    actions.add(
        "play_printed", "Play the printed cards", lambda: workspace.design.play_on_paper(not _cards_on_paper(workspace))
    )
    actions["play_printed"].setCheckable(True)
    luck = workspace.answers.asker()
    actions.add("check_claim", "Check a claim…", lambda: ClaimDialog(workspace, luck, targets.window).open(), "B")


def _view_menu(targets: Targets, actions: Actions) -> None:
    actions.menu("view", "&View")
    settings = targets.settings
    charts = targets.charts
    actions.switch("present", "Present", settings.presenting, "F5", "Full screen and large. Esc leaves")
    actions.switch("audience_window", "Audience window", settings.audience_window, "Shift+F5", "On a second screen")
    actions.add("show_hall", "Show the hall's screen", targets.projector.show)
    actions.add("leave", "Leave the audience's view", targets.projector.leave)
    actions.add("turn_layout", "Stage, chart or both", targets.turn_layout, "V")
    actions.switch("for_hall", "Call for a hall", targets.workspace.round.for_hall)
    actions.switch("order_of_calls", "Order of calls", settings.order_of_calls, "O")
    actions.switch("speak", "Speak the calls", settings.speak)
    actions.gap()
    actions.add("next_chart", "Next chart", partial(charts.turn_tab, 1), "C; Ctrl+Tab")
    actions.add("previous_chart", "Previous chart", partial(charts.turn_tab, -1), "Shift+C")
    actions.add("next_view", "Next view of this chart", charts.turn_view, "W")
    actions.switch("table", "Chart as a table", settings.table, "T")
    actions.gap()
    actions.switch("dark", "Dark", settings.dark, "Ctrl+D")
    actions.switch("animate", "Animate", settings.animate)


def _cards_on_paper(workspace: Workspace) -> bool:
    return bool(workspace.round.cards and workspace.round.cards.on_paper)


def _update_actions(workspace: Workspace, settings: Settings, actions: Actions) -> None:
    game = workspace.design.game
    playing = workspace.round.playing
    running = workspace.simulations.running
    actions["play"].setChecked(playing)
    actions["play"].setIconText("Pause" if playing else "▶  Play")
    actions["run"].setChecked(running)
    actions["run"].setIconText("Stop" if running else "Run")
    actions["clear_pins"].setEnabled(bool(workspace.answers.pins))
    actions["show_answer"].setVisible(bool(game.draws_with.calls))
    has_audience = settings.presenting.value or settings.audience_window.value
    in_hall = workspace.round.for_hall.value
    for name, matters in {
        "add_card": isinstance(game, Bingo) and bool(game.cards),
        "best_reply": not isinstance(game, Bingo),
        "leave": has_audience,
        "for_hall": isinstance(game, Bingo) and (has_audience or in_hall) and not workspace.programme.step,
        "order_of_calls": in_hall,
        "show_hall": workspace.programme.has_evening,
        "export_winners": workspace.programme.has_evening or bool(game.classroom.awards),
    }.items():
        actions[name].setVisible(matters)
    actions["add_step"].setEnabled(not settings.presenting.value)
    actions["next_prize"].setEnabled(len(game.prize_names) > 1)
    actions["take_back"].setEnabled(workspace.round.real_dice.value)
    actions["play_printed"].setEnabled(bool(game.classroom.printed or workspace.round.cards))
    actions["play_printed"].setChecked(_cards_on_paper(workspace))
    for name in "draw", "play":
        actions[name].setEnabled(not workspace.round.real_dice.value)
    actions["print_cards"].setEnabled(can_print_cards(workspace.history.state))
    for name in "print_worksheet", "print_answer_key":
        actions[name].setEnabled(bool(workspace.programme.agenda and workspace.programme.agenda.is_lesson))
    actions["check_claim"].setEnabled(isinstance(game, Bingo))
    for name in "open_class_list", "best_card":
        actions[name].setEnabled(isinstance(game, Bingo) and not game.holds_strips)
    for action, step in (actions["undo"], workspace.history.undo_text), (actions["redo"], workspace.history.redo_text):
        action.setEnabled(step is not None)
        action.setText(f"{action.objectName()} {step or ''}".strip())
