"""Set Bingo Lab up in .venv, with nothing but Python, and then:

python3 packaging/run.py [ARGUMENTS]       open the window; the arguments are bingo-gui's
python3 packaging/run.py test [ARGUMENTS]  run the checks; the arguments are pytest's
python3 packaging/run.py bundle            build dist/bingo-lab, which runs without Python
python3 packaging/run.py pictures          remake the pictures in docs
python3 packaging/run.py languages [CODE]  bring the catalogues up to date, or start one
"""

import hashlib
import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# Old Pythons must be able to parse this file, to get this far: so no := and no match.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Bingo Lab needs Python 3.11 or later; this is {sys.version.split()[0]}. See python.org/downloads")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
LANGUAGES = ROOT / "packaging" / "languages.py"
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    "pytest": ["-m", "pytest", "-n", "2"],
}
_ASK_FOR_LIBRARIES = """
import sys
from bingo_gui.ui.shell.display import install_command, missing_for_speech, missing_libraries, wanted_platform
platform, *more = sys.argv[1].split("+")
missing = missing_libraries(platform or wanted_platform() or "offscreen")
missing = sorted({*missing, *(missing_for_speech() if more else ())})
print(" ".join(missing), install_command(missing), sep="\\n")
"""


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        python = set_up(VENV, "test")
        require_libraries(python, "offscreen+speech")
        return check(python, arguments[1:])
    if arguments[:1] == ["bundle"]:
        python = set_up(ROOT / "build" / "venv", "bundle")  # its own, so that no test tool gets bundled
        require_libraries(python, "xcb+speech")
        return subprocess.call([python, ROOT / "packaging" / "bundle.py"], cwd=ROOT)
    python = set_up(VENV, "test")
    if arguments[:1] == ["languages"]:
        return subprocess.call([python, LANGUAGES, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["pictures"]:
        require_libraries(python, "offscreen")
        return subprocess.call([python, ROOT / "packaging" / "pictures.py"], cwd=ROOT)
    screenshot = any(argument.startswith("--sc") for argument in arguments)  # it may be shortened
    install_libraries(python, "offscreen" if screenshot else "+speech")  # bingo-gui tells of any still missing
    command = [str(program(VENV, "bingo-gui")), *arguments]
    if sys.platform != "win32":
        os.execv(command[0], command)  # so that signals reach the window
    return subprocess.call(command)


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def set_up(venv: Path, extra: str) -> Path:
    """Returns the environment's Python. The stamp is written last, so an install that was cut short is done again."""
    python, stamp = program(venv, "python"), venv / "installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest().encode()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        compile_catalogues(python)
        return python
    say(f"Installing into {venv}. This takes a minute or two, once.")
    stamp.unlink(missing_ok=True)
    if not (python.exists() and program(venv, "pip").exists()):
        make_venv(venv)
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "--editable", f".[{extra},speech]"], cwd=ROOT):
        sys.exit(f"The install failed; pip says why above. Run this again to retry, or delete {venv} to start afresh.")
    subprocess.call([python, "-m", "compileall", "-q", "bingo_gui"], cwd=ROOT)  # for a quick first launch
    stamp.write_bytes(wanted)
    return python


def compile_catalogues(python: Path) -> None:
    """Those that were changed since the install."""
    pairs = [(path, path.with_suffix(".mo")) for path in (ROOT / "resources" / "languages").glob("*.po")]
    if any(not compiled.exists() or compiled.stat().st_mtime < path.stat().st_mtime for path, compiled in pairs):
        subprocess.call([python, LANGUAGES, "--compile"], cwd=ROOT)


def make_venv(venv: Path) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(f"This Python lacks venv or ensurepip. On Debian or Ubuntu, run:\n  sudo apt-get install {package}")
    if subprocess.call([sys.executable, "-m", "venv", venv]):
        sys.exit(f"Python could not make {venv}; it says why above.")


def lacking(python: Path, platform: str) -> tuple[str, str]:
    """The system libraries that Qt cannot find, and the command that installs them. Add "+speech" for its own."""
    if not sys.platform.startswith("linux"):
        return "", ""
    libraries, command = subprocess.check_output([python, "-c", _ASK_FOR_LIBRARIES, platform], text=True).splitlines()
    return libraries, command


def install_libraries(python: Path, platform: str) -> tuple[str, str]:
    """Only as root, and with apt. Returns what is still lacking."""
    libraries, command = lacking(python, platform)
    if not (libraries and command.startswith("apt-get ")):  # for anyone but root, it starts with sudo
        return libraries, command
    say(f"Installing Qt's system libraries: {command}")
    for step in "apt-get update -qq", f"{command} -qq --no-install-recommends":
        subprocess.call(
            shlex.split(step), stdout=subprocess.DEVNULL, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        )
    return lacking(python, platform)


def require_libraries(python: Path, platform: str) -> None:
    libraries, command = install_libraries(python, platform)
    if libraries:
        remedy = f"Install them with:\n  {command}" if command else "Install them with your package manager."
        sys.exit(f"Qt needs these system libraries: {libraries}\n{remedy}")


def check(python: Path, for_pytest: list[str]) -> int:
    """A check that fails does not stop the others."""
    failed = []
    for name, command in CHECKS.items():
        say(f"== {name}")
        if subprocess.call([python, *command, *(for_pytest if name == "pytest" else [])], cwd=ROOT):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
