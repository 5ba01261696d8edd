"""The audience's view: a class's screen or a hall's, in type that the back row can read."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from ...model.language import tr
from ...workspace.state import Policy
from ...workspace.workspace import Workspace
from ..charts.panel import Charts
from ..stage.draw_box import DrawBox
from ..stage.pacer import Pacer
from ..stage.quiz import Quiz
from ..widgets import theme
from ..widgets.actions import Actions
from ..widgets.basics import boxed, column
from ..widgets.note import Note
from ..widgets.settings import Settings
from .class_screen import ClassScreen
from .hall_screen import HallScreen

_LEAST_TYPE = 1 / 36  # of the screen's height
_NARROWEST = 4 / 3  # a screen that is taller than this is scaled by its width


class _NoteInLine(Note):
    """A note on a line of its own, so that it covers nothing."""

    def place(self) -> None:
        pass


class AudienceView(theme.ThemedWindow):
    closed = Signal()
    key_unwanted = Signal(object)

    def __init__(
        self, workspace: Workspace, settings: Settings, actions: Actions, charts: Charts, pacer: Pacer, quiz: Quiz
    ) -> None:
        super().__init__()
        self.setWindowTitle(tr("Audience – Bingo Lab"))
        self.setAccessibleName(tr("The audience's view"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._workspace = workspace
        self._settings = settings
        self.for_class = ClassScreen(workspace, settings, actions, charts, pacer, quiz)
        self.for_hall = HallScreen(workspace, settings, actions, pacer, quiz)
        self._screens = QStackedWidget()
        self._screens.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for screen in self.for_class, self.for_hall:
            self._screens.addWidget(screen)
        self.note = _NoteInLine(workspace.notices, workspace.history, self)
        self.setCentralWidget(boxed(column(self._screens, self.note, spacing=0)))
        self.setMinimumSize(320, 240)  # or the size of its own type would stop it from shrinking
        workspace.changed.connect(self._choose_screen)
        settings.dark.changed.connect(self._restyle)
        workspace.notices.posted.connect(lambda *_: self._keep_notes_private())
        workspace.answers.hidden.changed.connect(self.note.hide)
        self._choose_screen()

    @property
    def settled(self) -> bool:
        return self.for_class.stage.settled

    @property
    def draw_box(self) -> DrawBox:
        return self.for_hall.entry if self.for_hall.isVisible() else self.for_class.bar.entry

    def showEvent(self, event: QShowEvent) -> None:
        self.note.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_unwanted.emit(event)

    def _restyle(self) -> None:
        least = ceil(min(self.height(), self.width() / _NARROWEST) * _LEAST_TYPE)
        fitting = theme.Theme(self._settings.dark.value, max(least, 9) / theme.SMALLEST_TYPE)
        if fitting != self.theme:
            self.set_theme(fitting)
            self.for_class.restyle()
            self.for_hall.lay_out()

    def _choose_screen(self) -> None:
        in_hall = self._workspace.round.policy is Policy.HALL and self._workspace.design.game.has_cards
        self._screens.setCurrentWidget(self.for_hall if in_hall else self.for_class)

    def _keep_notes_private(self) -> None:
        """Notes are for whoever is at the keys, and so go to the laptop if it has a screen of its own."""
        if self.isWindow():
            self.note.hide()
