"""A lesson's name, and what a teacher wants to know before using it."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...workspace.programme.live_programme import LiveProgramme
from ..widgets.basics import button
from ..widgets.dialog import Dialog
from ..widgets.stepper import Stepper

_TEXTS = "name", "ages", "aim", "materials"


class DetailsDialog(Dialog):
    def __init__(self, programme: LiveProgramme, parent: QWidget) -> None:
        assert programme.agenda
        lesson = programme.agenda.programme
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
            if programme.agenda:
                programme.change(
                    "Details", **texts | {"name": texts["name"] or lesson.name}, minutes=minutes.box.value()
                )
            self.accept()

        super().__init__("About this lesson", parent, form, buttons=(button("Done", keep),))
        self.setMinimumWidth(460)
        boxes["name"].selectAll()
