"""Entering what the class guessed and played, and how long a draw takes them."""

from statistics import mean

from PySide6.QtWidgets import QInputDialog, QPlainTextEdit, QWidget

from ...files.class_data import read_values
from ...model.checked import GameError
from ...model.classroom import DataKind
from ...model.words import counted, plural, shortened
from ...workspace.design import Design
from ..widgets import theme
from ..widgets.basics import button, column, label, row, set_style_flag
from ..widgets.dialog import Dialog

_TITLES: dict[DataKind, str] = {"guesses": "Guesses", "lengths": "Games played in class"}


class ClassDataDialog(Dialog):
    def __init__(self, design: Design, parent: QWidget) -> None:
        game = design.game
        prize = design.prize
        boxes = {kind: QPlainTextEdit(" ".join(map(str, game.classroom.data(kind, prize)))) for kind in _TITLES}
        readings = {kind: label(role="hint", wrap=True) for kind in _TITLES}
        sides = row(
            *(column(label(title, "heading"), boxes[kind], readings[kind]) for kind, title in _TITLES.items()),
            spacing=12,
        )
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        lead = f"How many {plural(game.draw_word)} for {shortened(game.prize_names[prize], 40)}? "
        lead += "Type numbers, or paste a column."
        keep = button("Show on the chart", self.accept)
        super().__init__("Class data", parent, label(lead, wrap=True), sides, buttons=(keep,))
        self._design = design
        self._prize = prize
        self.boxes = boxes
        self.readings = readings
        self.keep = keep
        self._values: dict[DataKind, tuple[int, ...]] = {}
        for kind, box in boxes.items():
            box.setTabChangesFocus(True)
            box.setAccessibleName(_TITLES[kind])
            box.setPlaceholderText("12 9 15 …")
            box.moveCursor(box.textCursor().MoveOperation.End)
            box.textChanged.connect(self._read)
        self.accepted.connect(self._keep)
        px = theme.of(self).px
        self.resize(px(560), px(340))
        self._read()
        boxes["guesses"].setFocus()

    def _read(self) -> None:
        self._values = {}
        for kind, box in self.boxes.items():
            try:
                self._values[kind] = values = read_values(box.toPlainText())
                self.readings[kind].setText(
                    f"{counted(len(values), 'number')}, with mean {mean(values):,.1f}" if values else "None yet"
                )
            except GameError as error:
                self.readings[kind].setText(str(error))
            set_style_flag(self.readings[kind], "role", "hint" if kind in self._values else "error")
        self.keep.setEnabled(len(self._values) == len(self.boxes))

    def _keep(self) -> None:
        classroom = self._design.game.classroom
        for kind, values in self._values.items():
            classroom = classroom.with_data(kind, self._prize, values)
        self._design.change("Class data", classroom=classroom)


def ask_for_pace(design: Design, parent: QWidget) -> None:
    def keep(seconds: float) -> None:
        design.change_classroom("Seconds per draw", seconds_per_draw=seconds)

    dialog = QInputDialog(parent)
    dialog.setWindowTitle("Seconds per draw")
    dialog.setLabelText(f"How many seconds does one {design.game.draw_word} take? 0 leaves time out.")
    dialog.setDoubleRange(0, 600)
    dialog.setDoubleDecimals(1)
    dialog.setDoubleValue(design.game.classroom.seconds_per_draw or 10)
    dialog.doubleValueSelected.connect(keep)
    dialog.finished.connect(dialog.deleteLater)
    theme.inherit(dialog)
    dialog.open()
