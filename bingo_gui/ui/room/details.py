"""What is seldom set: a lesson's name and aim, and a step's part in it."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...model.language import tr
from ...model.limits import MAX_QUESTION
from ...model.programme import PART_TITLES
from ...model.sittings.plan import Kind
from ...workspace.sitting.results import ENTRY_KINDS
from ...workspace.workspace import Workspace
from ..widgets.basics import CheckBox, Chooser, button
from ..widgets.dialog import Dialog
from ..widgets.stepper import Stepper

# Translators: a step of a lesson for those who have time.
_PARTS = {**PART_TITLES, "": tr("Extension")}
_TEXTS = {"name": tr("Name"), "ages": tr("Ages"), "aim": tr("Aim"), "materials": tr("Materials")}


class DetailsDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        programme, lesson = workspace.programme, workspace.state.plan.programme
        assert lesson
        boxes = {key: QLineEdit(getattr(lesson, key), maxLength=300) for key in _TEXTS}
        minutes = Stepper(tr("Minutes"), 0, 1440, lambda _: None)
        minutes.show_value(lesson.minutes)
        form = QFormLayout()
        for key, box in boxes.items():
            box.setAccessibleName(_TEXTS[key])
            form.addRow(_TEXTS[key], box)
        form.addRow(tr("Minutes"), minutes)

        def keep() -> None:
            minutes.box.interpretText()
            texts = {key: box.text().strip() for key, box in boxes.items()}
            if workspace.state.kind == Kind.LESSON:
                programme.change(
                    tr("Details"), **texts | {"name": texts["name"] or lesson.name}, minutes=minutes.box.value()
                )
            self.accept()

        super().__init__(tr("About this lesson"), parent, form, buttons=(button(tr("Done"), keep),))
        self.setMinimumWidth(460)
        boxes["name"].selectAll()


class StepDialog(Dialog):
    """The settings of a step that cannot be taken from the window as it stands."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        step, change = workspace.programme.step, workspace.programme.change_step
        assert step

        def chooser(title: str, key: str, texts: dict[str, str]) -> Chooser:
            made = Chooser(title)
            made.addItems([*texts.values()])
            made.setCurrentIndex(made.findText(texts.get(getattr(step, key), "")))
            made.activated.connect(lambda index: change(title, **{key: [*texts][index]}))
            form.addRow(title, made)
            return made

        form = QFormLayout()
        self.part = chooser(tr("Part of the lesson"), "part", _PARTS)
        entries = {kind: ENTRY_KINDS[kind].title for kind in workspace.results.offered}
        self.enter = chooser(tr("The class enters"), "enter", {"": tr("Nothing")} | entries)
        self.on_paper = QLineEdit(step.on_paper, maxLength=MAX_QUESTION, placeholderText=step.question)
        self.on_paper.setAccessibleName(tr("The question on paper"))
        self.on_paper.editingFinished.connect(lambda: change(tr("Worksheet"), on_paper=self.on_paper.text().strip()))
        form.addRow(tr("The question on paper"), self.on_paper)
        invited = CheckBox(
            tr("The class is invited to change the cards"), lambda on: change(tr("Cards"), keep_edits=on)
        )
        invited.show_value(step.keep_edits)
        super().__init__(tr("Step {number}", number=workspace.state.place + 1), parent, form, invited)
        self.setMinimumWidth(560)
