"""Where the shipped files are."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A shipped file: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return (package if (package / "resources").is_dir() else package.parent).joinpath("resources", *parts)
