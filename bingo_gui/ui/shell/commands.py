"""Everything that the menus offer."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ...files.languages import catalogues, own_name
from ...model.game import Game
from ...model.language import language, numeral, tr
from ...model.sittings.plan import Kind
from ...workspace.state import Policy
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..designer.panel import Designer
from ..paper.card_order import can_print_cards
from ..room.class_commands import ClassCommands
from ..room.pace import ask_for_pace
from ..room.programme_panel import PLACES, ProgrammePanel
from ..widgets.actions import Actions
from ..widgets.settings import Settings
from .file_commands import FileCommands
from .help import MODEL_MADE, show_about, show_keys, show_manual
from .projector import Projector

_Key = QKeySequence.StandardKey
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"  # there Qt's Ctrl is ⌘, and ⌘Tab is the system's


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
    classes: ClassCommands
    projector: Projector
    turn_layout: Callable[[], object]
    choose_lesson: Callable[[], object]
    enter_results: Callable[[], object]
    show_answer: Callable[[], object]
    change_language: Callable[[str], object]


def build_menus(targets: Targets, actions: Actions) -> None:
    window = targets.window
    for build in _file_menu, _edit_menu, _game_menu, _class_menu, _view_menu:
        build(targets, actions)
    actions.menu("help", tr("&Help"))
    actions.add("manual", tr("Manual"), lambda: show_manual(window))
    # Translators: keyboard shortcuts.
    actions.add("keys", tr("Keys"), lambda: show_keys(window, actions), "F1")
    actions.add("about", tr("About Bingo Lab"), lambda: show_about(window))

    actions.no_menu()
    actions.add("leave", tr("Leave"), targets.projector.leave)

    workspace = targets.workspace
    for event in workspace.changed, workspace.round.changed, workspace.simulations.changed, workspace.history.stepped:
        event.connect(actions.update)
    actions.update()


def _file_menu(targets: Targets, actions: Actions) -> None:
    files, workspace, add = targets.files, targets.workspace, actions.add
    # Translators: & marks the letter that opens a menu with Alt. Give each menu its own.
    menu = actions.menu("file", tr("&File"))

    def in_lesson() -> bool:
        return workspace.state.kind == Kind.LESSON

    def has_sitting() -> bool:
        return not workspace.state.sitting.is_empty

    add("open", tr("Open…"), files.choose, _Key.Open)
    recent, sittings = menu.addMenu(tr("Open recent")), menu.addMenu(tr("Classes and nights"))
    recent.aboutToShow.connect(lambda: files.list_recent(recent))
    sittings.aboutToShow.connect(lambda: targets.classes.list_all(sittings))
    add("save", tr("Save"), workspace.saving.save, _Key.Save)
    add("save_as", tr("Save As…"), files.save_as, "Ctrl+Shift+S")
    add("save_class", tr("Save this class…"), files.save_class, shown=lambda: in_lesson() and has_sitting())
    add("save_copy", tr("Save a copy to share…"), files.save_copy, shown=lambda: in_lesson() or has_sitting())
    actions.gap()
    add(
        "print_cards",
        tr("Print cards…"),
        files.print_cards,
        _Key.Print,
        enabled=lambda: can_print_cards(workspace.state),
    )
    add(
        "bought_cards", tr("Read in bought cards…"), files.read_bought_cards, enabled=lambda: workspace.state.game.deals
    )
    add("print_worksheet", tr("Print worksheet…"), files.print_worksheet, shown=in_lesson)
    add("export_chart", tr("Export the chart…"), files.export_chart, "Ctrl+E")
    add("export_data", tr("Export the data…"), files.export_data)
    actions.gap()
    add("quit", tr("Quit"), targets.window.close, "Ctrl+Q")


def _edit_menu(targets: Targets, actions: Actions) -> None:
    history = targets.workspace.history
    actions.menu("edit", tr("&Edit"))
    undo = actions.add("undo", tr("Undo"), history.undo, _Key.Undo, enabled=lambda: history.undo_text, repeats=True)
    redo = actions.add("redo", tr("Redo"), history.redo, _Key.Redo, enabled=lambda: history.redo_text, repeats=True)
    for action in undo, redo:
        action.setObjectName(action.text())

    def name_them() -> None:
        undo.setText(tr("Undo {action}", action=history.undo_text) if history.undo_text else tr("Undo"))
        redo.setText(tr("Redo {action}", action=history.redo_text) if history.redo_text else tr("Redo"))

    actions.follow(name_them)
    actions.gap()
    actions.add("copy_chart", tr("Copy chart"), targets.files.copy_chart, _Key.Copy)
    actions.add("paste_class_list", tr("Paste class list"), lambda: targets.designer.bingo.picked.paste(), _Key.Paste)


def _game_menu(targets: Targets, actions: Actions) -> None:
    workspace, speed, add = targets.workspace, targets.settings.speed, actions.add
    live, simulations, answers, design = workspace.round, workspace.simulations, workspace.answers, workspace.design
    actions.menu("game", tr("&Game"))

    luck = answers.asker()

    def check_claim() -> None:
        from ..room.claim import ClaimDialog

        ClaimDialog(workspace, luck, targets.window).open()

    def edit_nicknames() -> None:
        from ..room.nicknames_dialog import NicknamesDialog

        NicknamesDialog(workspace, targets.window).open()

    def app_draws() -> bool:
        return not live.real_dice.value

    def can_take_back() -> bool:
        round_ = workspace.state.record.round
        return live.real_dice.value or bool(round_ and not round_.draws)

    # Translators: the button that makes one draw: a roll, a call, a spin or a toss.
    add("draw", tr("Draw"), live.draw, "Space", tr("One draw. After a finished game, deal the next"), enabled=app_draws)
    play = add(
        "play",
        # Translators: the button that plays game after game on the stage. Keep it short.
        tr("Play"),
        lambda: live.play(not live.playing),
        "P",
        tr("Play game after game"),
        enabled=app_draws,
        checked=lambda: live.playing,
    )
    actions.follow(lambda: play.setIconText(tr("Pause") if live.playing else "▶  " + tr("Play")))
    add(
        "show_answer",
        tr("Show the call's answer"),
        targets.show_answer,
        "A",
        shown=lambda: design.game.draws_with.calls,
    )
    add("next_game", tr("Next game"), workspace.teaching.next_game, "Ctrl+N", tr("Leave this game, and start another"))
    add("slower", tr("Slower"), lambda: speed.set(max(speed.value - 10, 0)), "[", repeats=True)
    add("faster", tr("Faster"), lambda: speed.set(min(speed.value + 10, 100)), "]", repeats=True)
    add("seconds_per_draw", tr("Seconds per draw…"), lambda: ask_for_pace(design, targets.window), "M")
    actions.gap()
    add("add_100", "+100", partial(simulations.add, 100), "Ctrl+1", tr("Simulate 100 more games"))
    add(
        "add_10000", f"+{numeral(10_000)}", partial(simulations.add, 10_000), "Ctrl+2", tr("Simulate 10,000 more games")
    )
    run = add(
        "run",
        # Translators: the button that simulates games at full speed. Keep it short.
        tr("Run"),
        simulations.run_or_stop,
        "R",
        tr("Simulate at full speed, until pressed again"),
        checked=lambda: simulations.running,
    )
    actions.follow(lambda: run.setIconText(tr("Stop") if simulations.running else tr("Run")))
    # Translators: clears the simulated games.
    add("reset", tr("Reset"), simulations.reset, "Ctrl+Backspace", tr("Clear the simulated games"))
    add("pin", tr("Pin this curve"), answers.pin, "K", tr("Keep the exact curve, to compare with the next design"))
    add("clear_pins", tr("Clear pins"), answers.set_pins, "Shift+K", shown=lambda: answers.pins)
    actions.gap()
    actions.switch("real_dice", tr("Real dice"), live.real_dice, "D")
    add(
        "take_back",
        tr("Take back"),
        live.take_back,
        "Backspace",
        tr("Take back the last draw that was typed"),
        enabled=can_take_back,
    )
    actions.switch("keep_drawing", tr("Keep drawing after a win"), live.keep_drawing)
    add(
        "play_printed",
        tr("Play the printed cards"),
        lambda: workspace.paper.play_on_paper(not workspace.state.holds_cards),
        shown=lambda: workspace.state.record.printing or live.cards,
        checked=lambda: workspace.state.holds_cards,
    )
    add("check_claim", tr("Check a claim…"), check_claim, "B", enabled=lambda: design.game.has_cards)
    add("nicknames", tr("Nicknames…"), edit_nicknames, enabled=lambda: design.game.has_cards)
    actions.gap()
    add(
        "best_card",
        tr("Find the best card"),
        partial(workspace.best_search.start, alone=False),
        shown=lambda: _can_pick(design.game),
    )
    add("add_card", tr("Add a card"), workspace.picking.add, shown=lambda: design.game.picked)
    add(
        "best_reply",
        tr("Best reply"),
        lambda: targets.designer.race.ask_for_reply(),
        shown=lambda: not design.game.has_cards,
    )
    add("next_prize", tr("Next prize"), design.next_prize, "X", shown=lambda: len(design.game.prize_names) > 1)


def _class_menu(targets: Targets, actions: Actions) -> None:
    workspace, classes, add = targets.workspace, targets.classes, actions.add
    hidden = workspace.answers.hidden
    actions.menu("class", tr("&Class"))

    def is_class() -> bool:
        return workspace.state.kind != Kind.NIGHT

    def has_class() -> bool:
        return is_class() and not workspace.state.sitting.is_empty

    add("lessons", tr("Lessons"), targets.choose_lesson, "L")
    add("next_step", tr("Answer, then next step"), targets.programmes.go_on, "PgDown")
    add("previous_step", tr("Previous step"), partial(workspace.teaching.turn, -1), "PgUp")
    add(
        "add_step",
        tr("Add this as a step"),
        targets.programmes.add_step,
        enabled=lambda: not targets.settings.presenting.value,
    )
    actions.gap()
    add(
        "predict_first",
        tr("Predict first"),
        lambda: workspace.teaching.hide(not hidden.value),
        "H",
        checked=lambda: hidden.value,
    )
    add("our_results", tr("Our results…"), targets.enter_results, "G")
    add(
        "open_class_list",
        tr("Open class list…"),
        lambda: targets.designer.bingo.picked.choose_file(),
        enabled=lambda: _can_pick(workspace.design.game),
    )
    actions.gap()
    add("new_class", tr("New class…"), classes.ask_for_new, enabled=is_class)
    add("rename_class", tr("Name this class…"), classes.ask_for_name, enabled=is_class)
    add("forget_class", tr("Forget this class…"), classes.ask_to_forget, enabled=has_class)


def _view_menu(targets: Targets, actions: Actions) -> None:
    workspace, settings, charts, add = targets.workspace, targets.settings, targets.charts, actions.add
    projector, live = targets.projector, workspace.round
    actions.menu("view", tr("&View"))

    def can_be_a_hall() -> bool:
        state = workspace.state
        return state.kind == Kind.GAME and state.game.has_cards and (state.in_hall or bool(projector.showing))

    for number, (kind, title) in enumerate(PLACES.items(), 1):
        add(f"place_{kind}", title, partial(workspace.history.go_to, kind), f"Alt+{number}")
    actions.gap()
    settings.presenting.changed.connect(actions.update)
    add(
        "present",
        # Translators: the button that shows the game to a room, on a projector.
        tr("Present"),
        projector.toggle,
        "F5",
        tr("Show it to the room, large. Esc leaves"),
        checked=lambda: projector.showing,
    )
    settings.audience_window.changed.connect(actions.update)
    add(
        "audience_window",
        tr("Audience window"),
        projector.toggle_window,
        "Shift+F5",
        tr("On a second screen"),
        checked=lambda: settings.audience_window.value,
    )
    add("turn_layout", tr("Stage, chart or both"), targets.turn_layout, "V")
    actions.switch("for_hall", tr("Call for a hall"), live.in_hall, shown=can_be_a_hall)
    actions.switch(
        "order_of_calls",
        # Translators: shows the calls so far, in order.
        tr("Order of calls"),
        settings.order_of_calls,
        "O",
        shown=lambda: live.policy is Policy.HALL,
    )
    actions.switch(
        "names", tr("Names on the projector"), settings.names, shown=lambda: workspace.state.record.has_named_pupils
    )
    actions.switch("speak", tr("Speak the calls"), settings.speak)
    actions.gap()
    add("next_chart", tr("Next chart"), partial(charts.turn_tab, 1), f"C; {_CONTROL}+Tab")
    add("previous_chart", tr("Previous chart"), partial(charts.turn_tab, -1), "Shift+C")
    add("next_view", tr("Next view of this chart"), charts.turn_view, "W")
    actions.switch("table", tr("Chart as a table"), settings.table, "T")
    actions.gap()
    actions.switch("live_odds", tr("Live odds"), settings.live_odds)
    # Translators: the dark theme.
    actions.switch("dark", tr("Dark"), settings.dark, "Ctrl+D")
    actions.switch("animate", tr("Animate"), settings.animate)
    languages = actions.menus["view"].addMenu(tr("Language"))
    languages.aboutToShow.connect(lambda: _list_languages(languages, targets.change_language))


def _list_languages(menu: QMenu, change: Callable[[str], object]) -> None:
    menu.clear()
    for code in sorted(["en", *catalogues()]):
        action = menu.addAction(own_name(code), partial(change, code))
        action.setCheckable(True)
        action.setChecked(code == language().code)
    menu.addSeparator()
    for note in tr("Bingo Lab starts again, and keeps your work."), MODEL_MADE:
        menu.addAction(note).setEnabled(False)


def _can_pick(game: Game) -> bool:
    return game.has_cards and not game.holds_strips
