"""Try an installed or bundled copy, away from the checkout:  python3 packaging/smoke.py VENV_OR_BUNDLE"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
COMMANDS = [
    ("bingo-odds examples", "double-six"),
    ("bingo-odds exact icosahedron", "14.34"),
    ("bingo-odds simulate friday-night --games 1000 --seed 1", "53.52"),
    ("bingo-odds formula penney", "HHT"),
    ("bingo-gui icosahedron --games 1000 --screenshot window.png", ""),
    ("bingo-gui icosahedron --games 1000 --seed 1 --language de --screenshot german.png", ""),
    ("bingo-gui icosahedron --games 1000 --seed 1 --language es --screenshot spanish.png", ""),
]


def try_programs(home: Path, commands: list[tuple[str, str]]) -> None:
    folder = next(path for path in home.rglob("bingo-odds*") if path.is_file()).parent
    with TemporaryDirectory() as elsewhere:
        for command, expected in commands:
            name, *arguments = command.split()
            done = subprocess.run(
                [folder / name, *arguments], cwd=elsewhere, capture_output=True, encoding="utf-8", timeout=120
            )
            if done.returncode or expected not in done.stdout or "Traceback" in done.stderr:
                sys.exit(f"{command} went wrong, with status {done.returncode}:\n{done.stdout}{done.stderr}")
        if Path(elsewhere, "window.png").stat().st_size < 20_000:
            sys.exit("The picture of the window is blank.")
        if Path(elsewhere, "german.png").read_bytes() == Path(elsewhere, "spanish.png").read_bytes():
            sys.exit("The window looks the same in two languages.")
    shipped = next(home.rglob("bingo_gui/resources/window.qss")).parent
    for kind in "examples", "lessons", "fonts", "icons":
        wanted = sorted(path.name for path in RESOURCES.glob(f"{kind}/*"))
        if not wanted or wanted != sorted(path.name for path in shipped.glob(f"{kind}/*")):
            sys.exit(f"{shipped} lacks some of the {kind}.")
    for catalogue in RESOURCES.glob("languages/*.po"):
        if not (shipped / "languages" / catalogue.name).with_suffix(".mo").is_file():
            sys.exit(f"{shipped} lacks the compiled {catalogue.name}.")
    checkout = RESOURCES.parent
    for path in checkout / "README.md", *checkout.glob("docs/**/*.*"):
        if not (shipped.parent / path.relative_to(checkout)).is_file():
            sys.exit(f"{shipped.parent} lacks {path.name}, which is part of the manual.")
    print(f"Both programs run from {home}, which has the examples, lessons, languages, fonts, icons and manual.")


if __name__ == "__main__":
    try_programs(Path(sys.argv[1]).absolute(), COMMANDS)
