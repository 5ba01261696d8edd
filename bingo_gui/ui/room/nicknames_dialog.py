"""Where the numbers' nicknames are pasted."""

from PySide6.QtWidgets import QWidget

from ...files.lists.nicknames import nicknames_text, read_nicknames
from ...model.bingo import with_nicknames
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.sittings.plan import Kind
from ...model.words import as_sentence
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import button, label, set_style_flag
from ..widgets.dialog import Dialog
from ..widgets.list_box import ListBox, left_out_lines


class NicknamesDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        box = ListBox(tr("Nicknames"), tr("A number and its nickname to a line:\n11 Legs eleven\n22 Two little ducks"))
        reading, use = label(role="hint", wrap=True), button(tr("Use these"), self._use, role="primary")
        super().__init__(tr("Nicknames"), parent, box, reading, buttons=(use,))
        self.box, self.reading, self._button = box, reading, use
        self._workspace = workspace
        self._game = workspace.design.bingo
        self._nicknames: dict[str, str] = {}
        box.setPlainText(nicknames_text(self._game))
        box.textChanged.connect(self._read)
        self.resize(theme.of(self).px(420), min(theme.of(self).px(460), parent.height()))
        self._read()

    def _read(self) -> None:
        try:
            self._nicknames, bad = read_nicknames(self._game.draws_with, self.box.toPlainText())
        except GameError as error:
            self._say(as_sentence(str(error)), is_wrong=True)
            self._button.setEnabled(False)
            return
        said = trn("{count} number has a nickname.", "{count} numbers have nicknames.", len(self._nicknames))
        self._say(f"{said} {left_out_lines(bad)}" if bad else said, is_wrong=bool(bad))
        self.box.mark_lines(line.number for line in bad)
        self._button.setEnabled(True)

    def _say(self, text: str, *, is_wrong: bool) -> None:
        self.reading.setText(text)
        set_style_flag(self.reading, "role", "error" if is_wrong else "hint")

    def _use(self) -> None:
        self.accept()
        if self._workspace.state.kind == Kind.NIGHT:
            self._workspace.programme.set_nicknames(self._nicknames)
        else:
            self._workspace.design.edit(tr("Nicknames"), with_nicknames(self._workspace.design.bingo, self._nicknames))
