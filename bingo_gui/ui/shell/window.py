"""The one window. Left: the designer. Top: the stage. Bottom: the charts."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from ...files.disk import readable
from ...files.resources import resource
from ...model.game import Game
from ...model.language import language, tr
from ...model.limits import MAX_PLAYERS
from ...model.programme import Document
from ...model.sittings.plan import Kind
from ...model.words import shortened
from ...workspace.jobs.worker import Worker
from ...workspace.workspace import Workspace
from ..audience.voice import Voice
from ..charts.panel import Charts
from ..designer.panel import Designer
from ..room.class_commands import ClassCommands
from ..room.programme_panel import PLACES, ProgrammePanel
from ..stage.draw_box import DrawBox
from ..stage.pacer import Pacer
from ..stage.quiz import Quiz
from ..stage.stage import Stage
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.basics import boxed, column, row
from ..widgets.later import Later
from ..widgets.note import Note
from ..widgets.painting import ARROWS
from ..widgets.segmented import Segmented
from ..widgets.settings import Settings
from .commands import Targets, build_menus
from .display import speech_remedy
from .file_commands import FileCommands
from .gui_thread import GuiThread
from .play_bar import PlayBar
from .preferences import Preferences
from .projector import Projector
from .stay_awake import StayAwake
from .warning_bar import WarningBar

if TYPE_CHECKING:
    from ..audience.view import AudienceView
    from ..room.results_panel import ResultsPanel

_NO_LIMIT = (1 << 24) - 1  # on a size, in Qt
_LAYOUTS = (True, True), (True, False), (False, True)  # whether the stage and the charts show


class Window(theme.ThemedWindow):
    def __init__(self, game: Game, seed: int | None, worker: Worker, folder: Path | None = None) -> None:
        """With a settings `folder`, it starts from what is kept there."""
        super().__init__()
        self._gui_thread = GuiThread(self)
        try:
            self.workspace = Workspace(game, seed, worker, self._gui_thread.post, folder)
            self._build(folder)
        except BaseException:
            if hasattr(self, "workspace"):
                self.workspace.close()
            self._gui_thread.close()
            shiboken6.delete(self)  # or its timers would fire on a half-built window
            raise

    def _build(self, folder: Path | None) -> None:
        from ...workspace.keeping.rewording import reworded

        workspace = self.workspace
        self.settings = settings = Settings()
        preferences = Preferences(folder, settings) if folder else None
        if workspace.recalled and settings.last_language.value != language().code:
            workspace.history.revise(reworded)
        settings.last_language.set(language().code)
        self.restarts = False  # whether to start again once it has closed, in another language
        self._dealt_with: list[Document] = []  # work that could not be kept, which the user has saved or given up
        self._layout_number = 0
        self.setWindowIcon(QIcon(str(resource("icons", "bingo-lab.svg"))))
        self.setMinimumSize(900, 460)  # what a screen of 960×540 leaves beside its task bar
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(1366, 768)
        self.set_theme(self._fitting_theme())
        self.designer = Designer(workspace)
        self._pacer = Pacer(workspace.round, settings, self)
        workspace.outlooks.is_wanted = lambda: settings.live_odds.value and not self._pacer.is_hurried
        for setting in settings.live_odds, settings.speed:
            setting.changed.connect(workspace.outlooks.follow)
        self._quiz = Quiz()
        self.stage = Stage(workspace, settings, self._pacer, self._quiz)
        self.charts = Charts(workspace, settings)
        self.commands = Actions(self)
        self._classes = classes = ClassCommands(workspace, self)
        # Translators: the choice of Explore, Teach or Bingo night.
        self.places = Segmented(tr("Place"), {str(kind): title for kind, title in PLACES.items()}, self._go_to)
        self.programmes = ProgrammePanel(workspace, settings, self.commands, classes)
        self._results = Later(self._build_results)
        self.warning = WarningBar(workspace)
        self.files = FileCommands(workspace, preferences, self.charts, self)
        self._pages = QStackedWidget()
        self.projector = Projector(workspace, settings, self._build_audience, self._pages, self)
        self.voice = Voice(workspace, settings.speak, speech_remedy, self)
        self._stay_awake = StayAwake()
        targets = Targets(
            window=self,
            workspace=workspace,
            settings=settings,
            files=self.files,
            designer=self.designer,
            charts=self.charts,
            programmes=self.programmes,
            classes=classes,
            projector=self.projector,
            turn_layout=self._turn_layout,
            choose_lesson=self._choose_lesson,
            enter_results=self._enter_results,
            show_answer=self._quiz.answer,
            change_language=self._change_language,
        )
        build_menus(targets, self.commands)
        self.play_bar = PlayBar(workspace, settings, self.commands)
        self._assemble()
        self.note = Note(workspace.notices, workspace.history, self)
        settings.dark.changed.connect(self._restyle)
        settings.restyled.connect(self._arrange)
        self.projector.moved.connect(self._present)
        workspace.answers.hidden.changed.connect(self.note.hide)  # it may be quoting an answer
        for event in workspace.changed, workspace.saving.changed:
            event.connect(self._show_title)
        workspace.notices.posted.connect(lambda *_: self.note.hide() if settings.presenting.value else None)
        self.designer.picker.opened.connect(self.charts.introduce)

        self.programmes.turned.connect(self._arrange)
        workspace.programme.changed.connect(self._arrange)
        self._show_title()
        self._arrange()
        self.stage.setFocus()
        if settings.audience_window.value:  # it was open when the last run died
            settings.audience_window.set(False)
            QTimer.singleShot(0, self, partial(settings.audience_window.set, bool(workspace.recalled)))

    @property
    def results(self) -> "ResultsPanel":
        return self._results.made()

    @property
    def settled(self) -> bool:
        """Whether nothing that shows is still being worked out."""
        workspace = self.workspace
        working = workspace.simulations.running or workspace.round.busy or workspace.jobs.busy("files", "printing")
        working = working or workspace.best_search.running or workspace.outlooks.waiting
        audience = self.projector.showing
        return self.charts.settled and self.stage.settled and (not audience or audience.settled) and not working

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Only Tab gives these the focus, and then Space is theirs, not Draw's.
            focus = self.focusWidget()
            tabbed_to = focus and focus.focusPolicy() == Qt.FocusPolicy.TabFocus and not focus.property("leaves_space")
            if (event.key() == Qt.Key.Key_Space and tabbed_to) or self._draw_box.wants(event):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that no control wanted, here or in the audience's window."""
        key = event.key()
        focus = QApplication.focusWidget()
        game = self.workspace.design.game
        desk_results = self.results if self._results.is_on else None
        results = view.for_class.pad if (view := self._in_front) else desk_results
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not (focus and focus.property("keeps_focus")):
                self._front.setFocus()
        elif key == Qt.Key.Key_Escape and results and results.isVisible():
            results.toggle()
        elif key == Qt.Key.Key_Escape:
            self.settings.presenting.set(False)
            self._front.setFocus()
        elif key in ARROWS and focus in (self._desk.focusProxy(), self.projector.view):
            down, right = ARROWS[key]
            if right:
                self.charts.plot.nudge(right)
            elif game.deals and self.workspace.state.kind != Kind.NIGHT:
                self.workspace.design.change(tr("Players"), players=min(max(game.player_count - down, 1), MAX_PLAYERS))
        elif self._draw_box.wants(event):
            self._draw_box.setFocus()
            self._draw_box.setText(event.text())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Controls come and go, so the order of Tab is read from the layouts each time."""
        if self._in_front or not self._desk.isVisible():
            return super().focusNextPrevChild(forward)
        controls = [*_focusable(self._desk), *_focusable(self.note)][:: 1 if forward else -1]
        here = next((place for place, control in enumerate(controls) if control.hasFocus()), -1)
        controls[(here + 1) % len(controls)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self._arrange()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        from ...files.lists.sheets import LIST_SUFFIXES

        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:  # the program that it came from has closed
            self.workspace.notices.say(tr("The file did not arrive. Drop it again, or use File, Open."))
        elif paths[0].suffix.lower() in LIST_SUFFIXES and self.results.tallies.isVisible():
            self.results.tallies.take_table(paths[0])
        elif paths[0].suffix.lower() in LIST_SUFFIXES and self.designer.bingo.device.words.isVisible():
            self.designer.bingo.device.words.take_list(paths[0])
        elif paths[0].suffix.lower() in LIST_SUFFIXES:
            self.designer.bingo.picked.open_list(paths[0])
        else:
            self.workspace.saving.open(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        from .last_chance import LastChance

        self.stage.setFocus()  # finishes whatever was being typed
        game = next((game for game in self.workspace.in_danger() if game not in self._dealt_with), None)
        if game is None:
            self.shut_down()
            return

        def close_again() -> None:
            self._dealt_with.append(game)
            self.restarts = restarts
            QTimer.singleShot(0, self, self.close)

        event.ignore()
        restarts, self.restarts = self.restarts, False  # or a later Quit would restart, after Cancel here
        LastChance(game, partial(self.files.rescue, game, close_again), close_again, self).open()

    def shut_down(self) -> None:
        self.setEnabled(False)  # or Qt would pass the focus from control to control as it deletes them
        self.projector.close()
        self._stay_awake.close()
        self.workspace.close()
        self._gui_thread.close()

    @property
    def _in_front(self) -> "AudienceView | None":
        """The audience's view, if it is what the keys are pressed in."""
        view = self.projector.showing
        return view if view and (self.settings.presenting.value or view.isActiveWindow()) else None

    @property
    def _front(self) -> QWidget:
        return self._in_front or self._desk

    @property
    def _draw_box(self) -> DrawBox:
        return view.draw_box if (view := self._in_front) else self.play_bar.entry

    def _build_audience(self) -> "AudienceView":
        from ..audience.view import AudienceView  # most runs never ask for it

        view = AudienceView(self.workspace, self.settings, self.commands, self.charts, self._pacer, self._quiz)
        view.addActions(self.actions())
        view.key_unwanted.connect(self.keyPressEvent)
        return view

    def _build_results(self) -> "ResultsPanel":
        from ..room.results_panel import ResultsPanel

        panel = ResultsPanel(self.workspace, self._classes)
        panel.toggled.connect(self._arrange)
        panel.typing_in.connect(self.charts.show_data)
        return panel

    def _change_language(self, code: str) -> None:
        self.settings.language.set(code)
        self.restarts = code != language().code
        if self.restarts:
            self.close()

    def _turn_layout(self) -> None:
        if view := self.projector.showing:
            view.for_class.turn_layout()
        else:
            self._layout_number = (self._layout_number + 1) % len(_LAYOUTS)
            self._arrange()

    def _choose_lesson(self) -> None:
        self.programmes["lessons"].offer_over(view) if (view := self._in_front) else self.programmes.show_lessons()

    def _go_to(self, place: str) -> None:
        if self._results.is_on:
            self.results.toggle()
        self.workspace.history.go_to(Kind(place))

    def _enter_results(self) -> None:
        view = self._in_front
        if not view:
            self.results.toggle()
        elif view.for_class.isVisible():
            view.for_class.pad.toggle()

    def _assemble(self) -> None:
        self._side = QFrame()
        self._side.setObjectName("side")
        self.places.setContentsMargins(14, 9, 13, 7)
        self._panels = panels = column(self.places, self.programmes, self._results, self.designer, spacing=0)
        for panel in self._results, self.designer:
            panels.setStretchFactor(panel, 1)
        self._side.setLayout(panels)
        self.designer.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._main = column(self.stage, self.play_bar, self.charts)
        self.charts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._main.setStretch(0, 43)
        self._main.setStretch(2, 57)
        self._desk = boxed(row(self._side, self._main, spacing=0))
        self._desk.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on any button returns the keys to the stage
        self._pages.addWidget(self._desk)
        whole = column(self.warning, self._pages, spacing=0)
        whole.setStretch(1, 1)
        self.setCentralWidget(boxed(whole))

    def _fitting_theme(self) -> theme.Theme:
        room = min(self.width() / 1366, self.height() / 768)
        size = 1.25 if room >= 1.25 else 1.0
        if self.width() < 1000 or self.height() < 640:
            size = 0.85  # such a screen is scaled up, so the type is still large enough
        return theme.Theme(self.settings.dark.value, size)

    def _restyle(self) -> None:
        if (fitting := self._fitting_theme()) != self.theme:
            self.set_theme(fitting)
            self.settings.restyled.emit()

    def _arrange(self) -> None:
        presenting = self.settings.presenting.value
        calling = self.programmes.is_calling  # a caller needs the calls and the cards, and nothing simulated
        step = self.workspace.state.step if self.programmes.page == "teach" else None
        has_no_card = step and step.show == "chart" and (step.tab == "draws" or step.view == "tree")
        stage, charts = _LAYOUTS[(self._layout_number + (2 if has_no_card else calling)) % len(_LAYOUTS)]
        self.play_bar.show_simulating(charts or not calling)
        self._stay_awake.set(self.isEnabled() and (calling or bool(self.projector.showing)))
        self.stage.show_for_calling(calling)
        self.menuBar().setVisible(not presenting)
        self.designer.setVisible(not self._results.is_on and not self.programmes.needs_the_column)
        whole_column = self.programmes.needs_the_column and not self._results.is_on
        self.programmes.setVisible(bool(self.programmes.page) and not self._results.is_on)
        self.programmes.setMaximumHeight(_NO_LIMIT if whole_column else round(self.height() * 0.58))
        self._panels.setStretchFactor(self.programmes, int(whole_column))
        self._side.setFixedWidth(self.theme.px_for_words(288))
        self.stage.setVisible(stage)
        self.charts.setVisible(charts)
        self._main.setContentsMargins(*[self.theme.px(12)] * 4)
        self._main.setSpacing(self.theme.px(10))
        self._desk.setFocusProxy(self.stage if stage else self.play_bar)
        self.play_bar.setFocusPolicy(Qt.FocusPolicy.NoFocus if stage else Qt.FocusPolicy.ClickFocus)
        if not (focus := self.focusWidget()) or not focus.isVisible() or focus is self.play_bar:
            self._front.setFocus()
        self.note.place()

    def _present(self) -> None:
        self._layout_number = 0
        self._arrange()
        self._front.setFocus()
        if self.settings.presenting.value:
            self.note.hide()

    def _show_title(self) -> None:
        state = self.workspace.state
        self.places.show_value(self.workspace.history.place)
        name = readable(state.path.name) if state.path else state.plan.name
        if (title := f"{shortened(name, 60).replace('[*]', '[*][*]')}[*] – Bingo Lab") != self.windowTitle():
            self.setWindowTitle(title)
        if state.modified != self.isWindowModified():
            self.setWindowModified(state.modified)


def _focusable(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The controls in a widget or layout that Tab can reach, in reading order."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _focusable(item.widget() or item.layout())
    elif part and part.isVisible() and part.isEnabled():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        if isinstance(part, Stage):
            for control in part.controls:
                yield from _focusable(control)
        else:
            yield from _focusable(part.widget() if isinstance(part, QScrollArea) else part.layout())
