"""Where both bundled programs start. Each knows which it is by its own name."""

import sys
from pathlib import Path


def check_speech() -> int:
    """`bingo-odds --check-speech` loads each of the bundle's speech engines, and says how that went."""
    from PySide6.QtCore import QCoreApplication, QPluginLoader
    from PySide6.QtMultimedia import QMediaDevices
    from PySide6.QtTextToSpeech import QTextToSpeech

    print("Speech engines:", *QTextToSpeech.availableEngines())
    print("Loudspeakers:", len(QMediaDevices.audioOutputs()))
    for folder in set(map(Path, QCoreApplication.libraryPaths())):
        for plugin in folder.glob("texttospeech/*"):
            loader = QPluginLoader(str(plugin))
            print(f"{plugin.name}: {'it loads' if loader.load() else loader.errorString()}")
    return 0


if __name__ == "__main__":
    if sys.argv[1:] == ["--check-speech"]:
        sys.exit(check_speech())
    if Path(sys.executable).stem.lower() == "bingo-odds":
        from bingo_gui import cli

        sys.exit(cli.main())
    from bingo_gui.ui.shell import app

    sys.exit(app.main())
