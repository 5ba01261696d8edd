"""Where real draws are typed."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ...model.language import tr
from ...workspace.design.edits import Design
from ...workspace.play.live_round import LiveRound
from ...workspace.play.typed_draws import could_start_a_draw


class DrawBox(QLineEdit):
    """Keeps the focus after Enter, ready for the next draw. Keys that it has no use for stay shortcuts."""

    def __init__(self, design: Design, live: LiveRound) -> None:
        super().__init__(maxLength=40)
        self.setAccessibleName(tr("What the real device showed"))
        self.setProperty("keeps_focus", True)
        self._design = design
        self._live = live
        self.returnPressed.connect(self._enter)

    def wants(self, event: QKeyEvent) -> bool:
        is_command = event.modifiers() in (Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier)
        return self.isVisible() and not is_command and could_start_a_draw(self._design.game, event.text())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.text():
            event.setAccepted(self.wants(event))
            return True
        return super().event(event)

    def _enter(self) -> None:
        refused = self.text().strip() and not self._live.offer(self.text())
        self.selectAll() if refused else self.clear()
