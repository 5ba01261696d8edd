"""Whether a window can open. Qt would abort, and blame the wrong thing, so this is checked first."""

import ctypes
import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

_INSTEAD = (
    "Without a display you can still save a picture:  bingo-gui icosahedron --screenshot picture.png\n"
    "or print the figures:                            bingo-odds exact icosahedron"
)


def missing_libraries(platform: str) -> list[str]:
    """The system libraries that Qt needs for this platform plugin, and cannot find."""
    spec = find_spec("PySide6")
    if not sys.platform.startswith("linux") or not spec or not spec.origin:
        return []
    plugin = Path(spec.origin).parent / "Qt" / "plugins" / "platforms" / f"libq{platform}.so"
    try:
        listing = subprocess.run(["ldd", plugin], capture_output=True, text=True, check=False).stdout
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def obstacle() -> str | None:
    """What would stop Qt from starting, in plain words."""
    if not sys.platform.startswith("linux"):
        return None
    platform = re.split("[:;]", os.environ.get("QT_QPA_PLATFORM", ""))[0] or ("wayland" if _has_wayland() else "xcb")
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return f"there is no display to open a window on.\n{_INSTEAD}"
    if missing := missing_libraries(platform):
        remedy = "In a checkout, python3 packaging/run.py installs them, or says how."
        return f"Qt needs these system libraries: {', '.join(missing)}.\n{remedy}"
    if platform == "xcb" and not _display_answers():
        return f"the display {os.environ['DISPLAY']} does not answer.\n{_INSTEAD}"
    return None


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name) and Path(os.environ.get("XDG_RUNTIME_DIR", ""), name or "").is_socket()


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It is left open: an X server with no other client would reset, just as Qt connects.
    return not xcb.xcb_connection_has_error(connection)
