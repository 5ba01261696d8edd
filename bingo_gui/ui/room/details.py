"""A lesson's name, and what a teacher wants to know before using it."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...model.sittings.plan import Kind
from ...workspace.workspace import Workspace
from ..widgets.basics import button
from ..widgets.dialog import Dialog
from ..widgets.stepper import Stepper

_TEXTS = "name", "ages", "aim", "materials"


class DetailsDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        programme, lesson = workspace.programme, workspace.state.plan.programme
        assert lesson
        boxes = {key: QLineEdit(getattr(lesson, key), maxLength=300) for key in _TEXTS}
        minutes = Stepper("Minutes", 0, 1440, lambda _: None)
        minutes.show_value(lesson.minutes)
        form = QFormLayout()
        for key, box in boxes.items():
            box.setAccessibleName(key.capitalize())
            form.addRow(key.capitalize(), box)
        form.addRow("Minutes", minutes)

        def keep() -> None:
            minutes.box.interpretText()
            texts = {key: box.text().strip() for key, box in boxes.items()}
            if workspace.state.kind == Kind.LESSON:
                programme.change(
                    "Details", **texts | {"name": texts["name"] or lesson.name}, minutes=minutes.box.value()
                )
            self.accept()

        super().__init__("About this lesson", parent, form, buttons=(button("Done", keep),))
        self.setMinimumWidth(460)
        boxes["name"].selectAll()
