"""PyInstaller's recipe: what goes into the bundle, and what is left out. bundle.py runs it."""

import json
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path.cwd()
ICON = {"win32": "build/bingo-lab.ico", "darwin": "build/bingo-lab.icns"}.get(sys.platform)
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "tkinter", "setuptools", "pkg_resources"),
    *("PySide6.QtDBus", "PySide6.QtTest", "pyqtgraph.examples", "pyqtgraph.opengl"),
]
LANGUAGES = "|".join(path.stem for path in ROOT.glob("resources/languages/*.po"))
UNUSED_FILES = re.compile(
    rf"""
    PySide6/(Qt/)?translations/(?!qtbase_({LANGUAGES})\.) | \.po$
    | plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics[^/]*)/
    | plugins/imageformats/(?!(lib)?qsvg)
    | plugins/platforms/(?!(lib)?q(offscreen|xcb|wayland|windows|cocoa))
    | plugins/multimedia/ | qtexttospeech_mock | FFmpeg | (^|/)(lib)?(av(codec|format|util)|sw(resample|scale))[-.]
    | qgtk3 | virtualkeyboard | opengl32sw | direct_url\.json
    | Qt6?(Egl|MultimediaWidgets|Pdf|Qml|Quick|VirtualKeyboard)
    """,
    re.VERBOSE,
)
# A Linux desktop may lack these. It has the rest, and its own copies suit its fonts and drivers.
SYSTEM_LIBRARIES = re.compile(r"lib(python|xcb-(?!glx)|xkbcommon|bz2|expat|ffi|lzma|mpdec|sqlite3)")


def from_linux(name, source, kind):
    outside = kind == "BINARY" and not Path(source).is_relative_to(sys.prefix)
    return sys.platform == "linux" and outside and name.startswith("lib")


def wanted(name, source, kind):
    if from_linux(name, source, kind):
        return SYSTEM_LIBRARIES.match(name)
    return not UNUSED_FILES.search(Path(name).as_posix())


found = Analysis(
    [str(ROOT / "packaging" / "frozen.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "bingo_gui/resources"),
        *[(str(ROOT / "docs"), "bingo_gui/docs"), (str(ROOT / "README.md"), "bingo_gui")],  # the manual
        *copy_metadata("bingo-lab"),
        *copy_metadata("latex2mathml"),
        *(data for package in ("ziamath", "ziafont", "latex2mathml") for data in collect_data_files(package)),
    ],
    # Compiled modules and data folders are imported in ways that PyInstaller cannot see.
    hiddenimports=["ziamath.fonts", "ziafont.fonts", *collect_submodules("flint", lambda name: ".test" not in name)],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if wanted(*entry)]
system_libraries = [entry[1] for entry in files if from_linux(*entry)]
(ROOT / "build" / "system-libraries.json").write_text(json.dumps(system_libraries), encoding="utf-8")

code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, name=name, console=console, icon=ICON and str(ROOT / ICON), exclude_binaries=True)
    for name, console in [("bingo-odds", True), ("bingo-gui", False)]
]
folder = COLLECT(*programs, files, name="bingo-lab")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Bingo Lab.app",
        icon=str(ROOT / ICON),
        version=version("bingo-lab"),
        bundle_identifier="org.bingolab.BingoLab",
        info_plist={"CFBundleExecutable": "bingo-gui", "CFBundleLocalizations": ["en", *LANGUAGES.split("|")]},
    )
