"""Whether a window can open. Qt would abort, and blame the wrong thing, so this is checked first."""

import ctypes
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

_INSTEAD = (
    "Without a display you can still save a picture:  bingo-gui icosahedron --screenshot picture.png\n"
    "or print the figures:                            bingo-odds exact icosahedron"
)
_ODD_DEBIAN_NAMES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0", "libz.so.1": "zlib1g"}
_ARCH_PACKAGES = (
    "dbus fontconfig glib2 libglvnd libxkbcommon-x11 ttf-dejavu wayland xcb-util-cursor xcb-util-keysyms xcb-util-wm"
)


def obstacle() -> str | None:
    """What would stop Qt from starting, in plain words."""
    if not sys.platform.startswith("linux"):
        return None
    platform = wanted_platform()
    if not platform:
        return f"there is no display to open a window on.\n{_INSTEAD}"
    if platform == "xcb" and _display_is_dead():
        return f"the display {os.environ['DISPLAY']} does not answer.\n{_INSTEAD}"
    return _needs(missing_libraries(platform)) or None


def speech_remedy() -> str:
    """Empty unless spoken calls lack a system library."""
    return _needs(missing_for_speech())


def _needs(missing: list[str]) -> str:
    command = install_command(missing)
    remedy = f"Install them with:\n  {command}" if command else "Install them with your package manager."
    return f"Qt needs these system libraries: {', '.join(missing)}.\n{remedy}" if missing else ""


def wanted_platform() -> str | None:
    """The platform plugin that Qt will use on Linux, or None if it would have no display."""
    asked = [choice.partition(":")[0] for choice in os.environ.get("QT_QPA_PLATFORM", "").split(";") if choice]
    usable = {"wayland": _has_wayland(), "xcb": bool(os.environ.get("DISPLAY"))}
    return next((platform for platform in asked or usable if usable.get(platform, True)), None)


def missing_libraries(platform: str) -> list[str]:
    """The system libraries that Qt needs for this platform plugin, and cannot find."""
    return _missing_for(f"platforms/libq{platform}.so")


def missing_for_speech() -> list[str]:
    return _missing_for("texttospeech/libqtexttospeech_speechd.so")


def _missing_for(plugin_name: str) -> list[str]:
    spec = find_spec("PySide6")
    if not sys.platform.startswith("linux") or not spec or not spec.origin:
        return []
    plugin = Path(spec.origin).parent / "Qt" / "plugins" / plugin_name
    try:
        listing = subprocess.run(["ldd", plugin], capture_output=True, errors="replace", check=False).stdout
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def install_command(libraries: list[str]) -> str:
    """Empty if this system's package manager is not one that we know."""
    provides = [f"{library}()(64bit)" for library in libraries]
    commands = [
        ["apt-get", "install", "-y", *sorted(set(map(_debian_package, libraries)))],
        ["dnf", "install", *provides],
        ["zypper", "install", *provides],
        ["pacman", "-S", "--needed", *_ARCH_PACKAGES.split()],
    ]
    sudo = [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo"]
    return next((shlex.join(sudo + command) for command in commands if shutil.which(command[0])), "")


def _debian_package(library: str) -> str:
    """By Debian's rule, libEGL.so.1 is in libegl1, and libdbus-1.so.3 in libdbus-1-3."""
    name, _, version = library.lower().partition(".so.")
    return _ODD_DEBIAN_NAMES.get(library, f"{name}-{version}" if name[-1].isdigit() else name + version)


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name) and Path(os.environ.get("XDG_RUNTIME_DIR", ""), name or "").is_socket()


def _display_is_dead() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return False  # it will be named among the missing libraries
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It is left open: an X server with no other client would reset, just as Qt connects.
    return bool(xcb.xcb_connection_has_error(connection))
