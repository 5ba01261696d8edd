"""Lessons: each step asks a question, and sets the window up for it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ...workspace.workspace import Workspace
from ..charts.panel import Charts


class LessonPanel(QFrame):
    toggled = Signal()

    def __init__(self, workspace: Workspace, charts: Charts) -> None:
        super().__init__()
        self.step_on = workspace.teaching.turn
        self.toggle = workspace.programme.close
        self.hide()
