"""Spoken calls. Qt's speech module is an optional extra, and is loaded only when it is asked for."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject

from ...model.bingo import Bingo
from ...model.game import Game
from ...model.language import language, tr
from ...model.words import sentences
from ...workspace.events import Setting
from ...workspace.workspace import Workspace
from .voice_check import has_voice

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_MODULE = tr("Spoken calls need Qt's speech module: pip install PySide6-Addons, then start Bingo Lab again.")
_NO_VOICE = {
    "win32": tr("Add one in Windows' Settings, under Time & language, Speech."),
    "darwin": tr("Add one in System Settings, under Accessibility, Spoken Content."),
}
_NO_VOICE_ON_LINUX = tr("Install the packages speech-dispatcher and espeak-ng, and check that sound works.")


def spoken(game: Game, face: int) -> str:
    device = game.draws_with
    if device.calls:
        return device.calls[face]
    bands = zip(game.band_letters, game.bands, strict=False) if isinstance(game, Bingo) else ()
    letters = [letter for letter, band in bands if device.numbers[face] in band]
    return ", ".join(filter(None, [game.nickname(face), *letters, device.labels[face]]))


class Voice(QObject):
    engine = ""  # the system's own

    def __init__(
        self, workspace: Workspace, wanted: Setting[bool], lacking: Callable[[], str], parent: QObject
    ) -> None:
        """`lacking` says which system libraries are missing, if any are."""
        super().__init__(parent)
        self._lacking = lacking
        self.speech: QTextToSpeech | None = None
        self._workspace = workspace
        self._wanted = wanted
        wanted.changed.connect(self._switch)
        workspace.round.drawn.connect(self._say)

    def _switch(self) -> None:
        """A voice keeps to the loudspeaker that it began with, so each start makes a new one."""
        self._drop()
        if self._wanted.value and not find_spec("PySide6.QtTextToSpeech"):
            self._give_up(_NO_MODULE)
        elif self._wanted.value and not self._workspace.jobs.busy("voice"):
            self._workspace.notices.say(tr("Looking for a voice…"))
            self._workspace.jobs.start("voice", self._obstacle, self._load)

    def _obstacle(self) -> str:
        if has_voice(self.engine):
            return ""
        return self._lacking() or sentences(
            tr("This computer has no working voice."), _NO_VOICE.get(sys.platform, _NO_VOICE_ON_LINUX)
        )

    def _load(self, obstacle: str) -> None:
        if obstacle:
            self._give_up(obstacle)
        elif self._wanted.value:
            self.renew()
            foreign = tr("This computer has no voice for this language, so it uses another.")
            self._workspace.notices.say(tr("Each call will be spoken."), "" if self._has_our_language else foreign)

    def renew(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._drop()
        self.speech = QTextToSpeech(self.engine, self)
        ours = QLocale(language().code).language()
        spoken_here = [each for each in self.speech.availableLocales() if each.language() == ours]
        if spoken_here and self.speech.locale() not in spoken_here:
            self.speech.setLocale(QLocale() if QLocale() in spoken_here else spoken_here[0])
        self._has_our_language = bool(spoken_here)
        self.loudspeakers = QMediaDevices(self.speech)
        self.loudspeakers.audioOutputsChanged.connect(self.renew)

    def _drop(self) -> None:
        if self.speech:
            self.speech.stop()
            self.loudspeakers.blockSignals(True)
            self.speech.deleteLater()
            self.speech = None

    def _give_up(self, remedy: str) -> None:
        self._wanted.set(False)
        self._workspace.notices.say(remedy)

    def _say(self, faces: list[int]) -> None:
        """Draws that come several at a time are too quick to say."""
        if self.speech and self.speech.state() == self.speech.State.Error:
            self.renew()
        if self.speech and self._wanted.value and len(faces) == 1:
            self.speech.say(spoken(self._workspace.design.game, faces[0]))
