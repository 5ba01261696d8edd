"""Spoken calls. Qt's speech module is an optional extra, and is loaded only when it is asked for."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...model.bingo import Bingo
from ...model.game import Game
from ...workspace.events import Setting
from ...workspace.workspace import Workspace

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_MODULE = "Spoken calls need Qt's speech module: pip install PySide6-Addons, then start Bingo Lab again."
_NO_VOICE = {
    "win32": "Add one in Windows' Settings, under Time & language, Speech.",
    "darwin": "Add one in System Settings, under Accessibility, Spoken Content.",
}
_NO_VOICE_ON_LINUX = "Install the packages speech-dispatcher and espeak-ng."


def spoken(game: Game, face: int) -> str:
    device = game.draws_with
    if device.calls:
        return device.calls[face]
    bands = zip(game.band_letters, game.bands, strict=False) if isinstance(game, Bingo) else ()
    letters = [letter for letter, band in bands if device.numbers[face] in band]
    return ", ".join([*letters, device.labels[face]])


class Voice(QObject):
    engine = ""  # the system's own

    def __init__(self, workspace: Workspace, wanted: Setting[bool], parent: QObject) -> None:
        super().__init__(parent)
        self.speech: QTextToSpeech | None = None
        self._workspace = workspace
        self._wanted = wanted
        wanted.changed.connect(self._switch)
        workspace.round.drawn.connect(self._say)

    def _switch(self) -> None:
        if self.speech:
            self.speech.stop()
        elif self._wanted.value and (fault := self._load()):
            self._wanted.set(False)
            self._workspace.notices.say(fault)

    def _load(self) -> str:
        """Returns what to install, if that fails."""
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return _NO_MODULE
        real = [engine for engine in QTextToSpeech.availableEngines() if engine != "mock"]  # that one is silent
        speech = QTextToSpeech(self.engine, self) if self.engine or real else None
        if not speech or speech.state() == QTextToSpeech.State.Error or not speech.availableVoices():
            return f"This computer has no voice. {_NO_VOICE.get(sys.platform, _NO_VOICE_ON_LINUX)}"
        self.speech = speech
        return ""

    def _say(self, faces: list[int], typed: bool) -> None:
        """Draws that come several at a time are too quick to say."""
        if self.speech and self._wanted.value and len(faces) == 1:
            self.speech.say(spoken(self._workspace.design.game, faces[0]))
