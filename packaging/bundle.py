"""Build dist/bingo-lab, which runs without Python. `run.py bundle` runs this, in an environment of its own."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, distributions
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader
from smoke import COMMANDS, try_programs

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, FOLDER = ROOT / "build", ROOT / "dist" / "bingo-lab"
ICON = ROOT / "resources" / "icons" / "bingo-lab.svg"
MOST_MEGABYTES = 200 if sys.platform == "win32" else 250
_NOT_BUNDLED = {"altgraph", "bingo-lab", "macholib", "packaging", "pefile", "pip", "pywin32-ctypes", "setuptools"}


def main() -> None:
    draw_icons()
    freeze = [
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        "packaging/bundle.spec",
    ]
    subprocess.run(freeze, cwd=ROOT, check=True)
    if sys.platform == "darwin":  # the app holds a copy of everything
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        (FOLDER.parent / "Bingo Lab.app").rename(FOLDER / "Bingo Lab.app")
    if sys.platform == "linux":
        for name in "bingo-lab.desktop", "add-to-menu":
            shutil.copy(HERE / name, FOLDER)
    shutil.copy(ICON, FOLDER)
    gather_licences(FOLDER / "licences")
    try_programs(FOLDER, [*COMMANDS, ("bingo-odds --check-speech", "it loads")])
    megabytes = sum(path.lstat().st_size for path in FOLDER.rglob("*")) / 1e6
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"{FOLDER} is {megabytes:.0f} MB, which is over the limit of {MOST_MEGABYTES} MB.")
    archive = shutil.make_archive(
        f"{FOLDER}-{sysconfig.get_platform()}",
        "zip" if sys.platform == "win32" else "gztar",
        FOLDER.parent,
        FOLDER.name,
    )
    print(f"Built {FOLDER} ({megabytes:.0f} MB), and packed it as {archive}")


def draw_icons() -> None:
    """In the forms that Windows and macOS want."""
    for kind, side in ("ico", 256), ("icns", 512):
        reader = QImageReader(str(ICON))
        reader.setScaledSize(QSize(side, side))
        if not reader.read().save(str(BUILD / f"bingo-lab.{kind}")):
            sys.exit(f"Qt could not save the icon as .{kind}")


def gather_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)  # those that their packages leave out
    _copy(ROOT / "resources" / "fonts" / "LICENSE.txt", folder / "Inter.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy(next(path for home in homes for path in home.glob("LICENSE*")), folder / "Python.txt")
    for package in distributions():
        if package.name not in _NOT_BUNDLED:
            home = folder / f"{package.name}-{package.version}"
            home.mkdir()
            (home / "METADATA").write_text(package.read_text("METADATA") or "", encoding="utf-8")
            for file in package.files or ():
                if re.search("licen[cs]e|copying|notice", file.name, re.IGNORECASE) and ".py" not in file.suffix:
                    _copy(Path(file.locate()), home.joinpath(*file.parts[1:]))
    (folder / "calamine's crates.txt").write_text(_crate_notices(), encoding="utf-8")
    for library in json.loads((BUILD / "system-libraries.json").read_text(encoding="utf-8")):
        if not Path(library).name.startswith("libpython"):
            _copy(_system_licence(Path(library)), folder / "system" / f"{Path(library).name}.txt")


def _crate_notices() -> str:
    """python-calamine is compiled from Rust crates, which its wheel lists without their notices."""
    listing = next(file for file in distribution("python-calamine").files or () if "cyclonedx" in file.name)
    return "\n".join(
        f"{crate['name']} {crate['version']}\n"
        f"  Copyright {crate.get('author', 'its authors')}\n"
        f"  Licence: {', '.join(each['expression'] for each in crate['licenses'])}\n"
        f"  Source and notices: https://crates.io/crates/{crate['name']}/{crate['version']}\n"
        for crate in json.loads(listing.read_text(encoding="utf-8"))["components"]
    )


def _system_licence(library: Path) -> Path:
    if shutil.which("dpkg"):
        owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True, check=False).stdout
        if owner:
            return Path("/usr/share/doc", owner.partition(":")[0], "copyright")
    sys.exit(f"The licence of {library} cannot be found. Build the Linux bundle on Debian or Ubuntu.")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


if __name__ == "__main__":
    main()
