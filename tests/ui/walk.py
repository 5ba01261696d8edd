"""Walks every place, tab, lesson and dialog in one language, and prints what is clipped or still in English.

    python -m tests.ui.walk made-up|es|de [FOLDER FOR PICTURES]

It has a process of its own, since a language is chosen before the app is imported.
"""

import os
import re
import sys
from pathlib import Path

SIZE = 1366, 768
# Qt's own words are German, pyqtgraph's one action is never shown, and a set's code has four capitals or figures.
SAME_EVERYWHERE = re.compile(
    r"Bingo Lab|Export\.\.\.|\b(Strg|Umschalt|Alt|Leertaste|Rücktaste|OK|Abbrechen|Letter|[HT]+|\w|[A-Z\d]{4})\b"
)
ENGLISH = re.compile(r"[A-Za-z]{2}|\d\.\d\d?(?!\d)")


def choose(code):
    from PySide6.QtCore import QLocale

    from bingo_gui.model.language import use_language
    from bingo_gui.ui.shell.choose_language import language_of
    from tests.languages import made_up_language

    QLocale.setDefault(QLocale("de" if code == "made-up" else code))
    use_language(made_up_language() if code == "made-up" else language_of(code, QLocale()))


def main(code, pictures=None):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    choose(code)
    from bingo_gui.workspace.jobs.worker import Worker
    from tests.ui.walker import Walker

    walker = Walker(worker := Worker(), SIZE, pictures and Path(pictures))
    try:
        walker.walk(os.environ.get("WALK", "explore teach night").split())
    finally:
        walker.close()
        worker.close()
    english = {text for text in walker.texts if ENGLISH.search(SAME_EVERYWHERE.sub("", text))}
    for fault in sorted({*walker.faults, *(f"English: {text}" for text in english if code == "made-up")}):
        print(fault)
    print(f"{walker.screens} screens")


if __name__ == "__main__":
    main(*sys.argv[1:])
