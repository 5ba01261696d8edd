"""Whether the computer has a voice. A speech server with no sound can hang whoever asks, so another process asks."""

import multiprocessing
import sys
from time import monotonic

from ...model.progress import checkpoint

_PATIENCE = 10.0  # seconds


def has_voice(engine: str) -> bool:
    process = multiprocessing.get_context("spawn").Process(target=_ask, args=(engine,), daemon=True)
    process.start()
    end = monotonic() + _PATIENCE
    try:
        while process.is_alive() and monotonic() < end:
            checkpoint()
            process.join(0.05)
        return process.exitcode == 0
    finally:
        process.kill()
        process.join()


def _ask(engine: str) -> None:
    from PySide6.QtCore import QCoreApplication
    from PySide6.QtTextToSpeech import QTextToSpeech

    speech = QTextToSpeech(engine, QCoreApplication([]))
    is_silent = speech.engine() == "mock" != engine  # Qt falls back on the one that it has for tests
    sys.exit(is_silent or speech.state() == QTextToSpeech.State.Error or not speech.availableVoices())
