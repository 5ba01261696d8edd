"""The catalogues that are shipped. Nothing here may make a text, since the language is not chosen yet."""

import re
from gettext import GNUTranslations
from pathlib import Path

from .resources import resource

_OWN_NAME = "English"  # packaging/languages.py adds this message to each catalogue


def catalogues() -> dict[str, Path]:
    """By language code."""
    return {path.stem: path for path in sorted(resource("languages").glob("*.mo"))}


def own_name(code: str) -> str:
    """What a language calls itself."""
    if code == "en":
        return "English"
    with catalogues()[code].open("rb") as file:
        return GNUTranslations(file).gettext(_OWN_NAME)


def first_known(wanted: list[str]) -> str:
    """The first of these, such as "de-AT", whose language there is. Failing all, English."""
    known = {*catalogues(), "en"}
    codes = (code for name in wanted for code in (name.replace("-", "_"), re.split("[-_.]", name)[0].lower()))
    return next((code for code in codes if code in known), "en")
