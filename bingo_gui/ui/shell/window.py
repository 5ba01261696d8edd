"""The one window. Left: the designer. Top: the stage. Bottom: the charts."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QFrame,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from ...files.disk import resource
from ...files.sheets import LIST_SUFFIXES
from ...model.bingo import Bingo
from ...model.game import Game
from ...model.limits import MAX_PLAYERS
from ...model.programme import Document
from ...model.words import shortened
from ...workspace.worker import Worker
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..designer.panel import Designer
from ..room.lesson_panel import LessonPanel
from ..room.results_panel import ResultsPanel
from ..stage.pacer import Pacer
from ..stage.stage import Stage
from ..widgets import theme
from ..widgets.basics import boxed, column, row
from ..widgets.note import Note
from ..widgets.painting import ARROWS
from ..widgets.settings import Settings
from .commands import Targets, build_menus
from .file_commands import FileCommands
from .gui_thread import GuiThread
from .last_chance import LastChance
from .preferences import Preferences
from .strip import DrawBox, Strip

_CHART_OF = {  # the tab and view for each kind of class data
    "guesses": ("length", "on"),
    "lengths": ("length", "on"),
    "winners": ("winners", "chances"),
    "finishes": ("length", "own"),
}
_LAYOUTS = (True, True), (True, False), (False, True)  # whether the stage and the charts show


class Window(theme.ThemedWindow):
    def __init__(self, game: Game, seed: int, worker: Worker, folder: Path | None = None) -> None:
        """With a settings `folder`, it starts from what is kept there."""
        super().__init__()
        self._gui_thread = GuiThread(self)
        self.workspace = workspace = Workspace(game, seed, worker, self._gui_thread.post, folder)
        self.settings = settings = Settings()
        preferences = Preferences(folder, settings) if folder else None
        self._dealt_with: list[Document] = []  # work that could not be kept, which the user has saved or given up
        self._layout_number = 0
        self._state_before = self.windowState()
        self.setWindowIcon(QIcon(str(resource("icons", "bingo-lab.svg"))))
        self.setMinimumSize(900, 460)  # what a screen of 960×540 leaves beside its task bar
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(1366, 768)
        self.set_theme(self._fitting_theme())
        self.designer = Designer(workspace)
        self.stage = Stage(workspace, settings, Pacer(workspace.round, settings, self))
        self.charts = Charts(workspace, settings)
        self.lessons = LessonPanel(workspace, self.charts)
        self.results = ResultsPanel(workspace.design, workspace.jobs)
        self.files = FileCommands(workspace, preferences, self.charts, self)
        picked = self.designer.bingo.picked
        self.commands = build_menus(
            Targets(
                self,
                workspace,
                settings,
                self.files,
                picked,
                self.charts,
                self.lessons,
                self.results,
                self.turn_layout,
                self.stage.show_answer,
            )
        )
        self.strip = Strip(workspace, settings, self.commands)
        self._assemble()
        self.note = Note(workspace.notices, workspace.history, self)
        settings.dark.changed.connect(self._restyle)
        settings.restyled.connect(self._arrange)
        settings.presenting.changed.connect(self._present)
        workspace.answers.hidden.changed.connect(self.note.hide)  # it may be quoting an answer
        workspace.design.changed.connect(self._show_title)
        workspace.round.changed.connect(self._show_title)
        self.designer.picker.opened.connect(self.charts.introduce)
        self.lessons.toggled.connect(self._arrange)
        self.results.toggled.connect(self._arrange)
        self.results.typing_in.connect(lambda kind: self.charts.choose(*_CHART_OF[kind]))
        self._show_title()
        self._arrange()
        self.stage.setFocus()

    @property
    def settled(self) -> bool:
        """Whether nothing that shows is still being worked out."""
        workspace = self.workspace
        working = workspace.simulations.running or workspace.round.busy or workspace.jobs.busy("files", "printing")
        working = working or workspace.best_search.running
        return self.charts.settled and self.stage.settled and not working

    def turn_layout(self) -> None:
        self._layout_number = (self._layout_number + 1) % len(_LAYOUTS)
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Only Tab gives these the focus, and then Space is theirs, not Draw's.
            focus = self.focusWidget()
            tabbed_to = focus and focus.focusPolicy() == Qt.FocusPolicy.TabFocus
            if (event.key() == Qt.Key.Key_Space and tabbed_to) or self.strip.entry.wants(event):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that no control wanted."""
        key = event.key()
        focus = self.focusWidget()
        game = self.workspace.design.game
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not isinstance(focus, DrawBox):
                self._desk.setFocus()
        elif key == Qt.Key.Key_Escape and not self.results.isHidden():
            self.results.toggle()
        elif key == Qt.Key.Key_Escape:
            if isinstance(focus, DrawBox) or not isinstance(focus, QLineEdit | QAbstractSpinBox):
                self.settings.presenting.set(False)
            self._desk.setFocus()
        elif key in ARROWS and focus is self._desk.focusProxy():
            down, right = ARROWS[key]
            if right:
                self.charts.plot.nudge(right)
            elif isinstance(game, Bingo) and not game.cards:
                self.workspace.design.change("Players", players=min(max(game.players - down, 1), MAX_PLAYERS))
        elif self.strip.entry.wants(event):
            self.strip.entry.setFocus()
            self.strip.entry.setText(event.text())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Controls come and go, so the order of Tab is read from the layouts each time."""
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
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:  # the program that it came from has closed
            self.workspace.notices.say("The file did not arrive. Drop it again, or use File, Open.")
        elif paths[0].suffix.lower() in LIST_SUFFIXES:
            self.designer.bingo.picked.open_list(paths[0])
        else:
            self.workspace.saving.open(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.setFocus()  # finishes whatever was being typed
        game = next((game for game in self.workspace.in_danger() if game not in self._dealt_with), None)
        if game is None:
            self.shut_down()
            return

        def close_again() -> None:
            self._dealt_with.append(game)
            QTimer.singleShot(0, self, self.close)

        event.ignore()
        LastChance(game, partial(self.files.rescue, game, close_again), close_again, self).open()

    def shut_down(self) -> None:
        self.workspace.close()
        self._gui_thread.close()

    def _assemble(self) -> None:
        self._side = QFrame()
        self._side.setObjectName("side")
        self._side.setLayout(column(self.lessons, self.results, self.designer, spacing=0))
        self._main = column(self.stage, self.strip, self.charts)
        self.charts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._main.setStretch(0, 43)
        self._main.setStretch(2, 57)
        self._desk = boxed(row(self._side, self._main, spacing=0))
        self._desk.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on any button returns the keys to the stage
        self.setCentralWidget(self._desk)

    def _fitting_theme(self) -> theme.Theme:
        room = min(self.width() / 1366, self.height() / 768)
        size = 1.25 if room >= 1.25 else 1.0
        if self.width() < 1000 or self.height() < 640:
            size = 0.85  # such a screen is scaled up, so the type is still large enough
        if self.settings.presenting.value:
            size = min(max(round(room * 1.25, 1), 1.1), 2.4)
        return theme.Theme(self.settings.dark.value, size)

    def _restyle(self) -> None:
        if (fitting := self._fitting_theme()) != self.theme:
            self.set_theme(fitting)
            self.settings.restyled.emit()

    def _arrange(self) -> None:
        presenting = self.settings.presenting.value
        stage, charts = _LAYOUTS[self._layout_number]
        self.menuBar().setVisible(not presenting)
        self.designer.setVisible(not presenting and self.results.isHidden())
        self._side.setVisible(not (presenting and self.lessons.isHidden() and self.results.isHidden()))
        self._side.setFixedWidth(self.theme.px(250 if presenting else 288))
        self.stage.setVisible(stage)
        self.charts.setVisible(charts)
        self._main.setContentsMargins(*[self.theme.px(12)] * 4)
        self._main.setSpacing(self.theme.px(10))
        self._desk.setFocusProxy(self.stage if stage else self.strip)
        self.strip.setFocusPolicy(Qt.FocusPolicy.NoFocus if stage else Qt.FocusPolicy.ClickFocus)
        if not (focus := self.focusWidget()) or not focus.isVisible() or focus is self.strip:
            self._desk.setFocus()
        self.note.place()

    def _present(self) -> None:
        presenting = self.settings.presenting.value
        if presenting:
            self._state_before = self.windowState()
        self._layout_number = 0
        self.setWindowState(Qt.WindowState.WindowFullScreen if presenting else self._state_before)
        self._restyle()
        self._arrange()
        self._desk.setFocus()
        if presenting:
            self.workspace.notices.say("Space draws, P plays, V shows stage or chart, F1 lists the keys, Esc leaves.")

    def _show_title(self) -> None:
        design = self.workspace.design
        name = design.source.path.name if design.source.path else design.game.name
        self.setWindowTitle(f"{shortened(name, 60).replace('[*]', '[*][*]')}[*] – Bingo Lab")
        self.setWindowModified(self.workspace.history.state.modified)


def _focusable(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In reading order."""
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
