"""The catalogues in resources/languages. With no arguments it brings them up to date with the source.

python3 packaging/run.py languages [CODE]    with a code, such as fr, it also starts that language
"""

import re
import sys
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "languages"
_FUNCTIONS: Any = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}
WORDED_KEYS = {
    "name",
    "description",
    "question",
    "answer",
    "on_paper",
    "ages",
    "aim",
    "materials",
    "labels",
    "outcomes",
}
_HEADER = "# Bingo Lab's texts. docs/languages.md says who made these translations, and how to add to them."


def template() -> Catalog:
    """Every message of the source, and every text of the examples and lessons."""
    found = Catalog(project="Bingo Lab", header_comment=_HEADER, fuzzy=False)
    found.add("English", auto_comments=["The name of your language, in that language."])
    for path in sorted((ROOT / "bingo_gui").rglob("*.py")):
        extracted = extract_from_file("python", path, _FUNCTIONS, ["Translators:"], strip_comment_tags=True)
        for _, message, notes, context in extracted:
            place = path.relative_to(ROOT / "bingo_gui").as_posix()
            found.add(message, locations=[(place, 0)], auto_comments=notes, context=context)
    for path in sorted((ROOT / "resources").glob("*/*.toml")):
        for text in _texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            found.add(text, locations=[(f"{path.parent.name}/{path.name}", 0)])
    for each in found:
        each.flags.discard("python-format")  # Babel takes "5% of" for one
    return found


def _texts(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _texts(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, key)
    elif isinstance(value, str) and key in WORDED_KEYS and re.search(r"[^\W\d]{2}", value):
        yield value


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    for message in catalogue:
        message.flags.discard("python-format")
    text = BytesIO()
    write_po(text, catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    unfilled = rb'"(Project-Id|Report-Msgid|POT-Creation|PO-Revision|Last-Translator|Language-Team|Generated-By).*\n'
    path.write_bytes(re.sub(unfilled, b"", text.getvalue()))


def update(codes: list[str]) -> None:
    current = template()
    for code in sorted({*codes, *(path.stem for path in FOLDER.glob("*.po"))}):
        path = FOLDER / f"{code}.po"
        catalogue = (
            read(path) if path.exists() else Catalog(code, header_comment=_HEADER, project="Bingo Lab", fuzzy=False)
        )
        catalogue.update(current, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, path)
        print(f"{path.name}: {sum(not is_translated(each.string) for each in catalogue if each.id)} to translate")


def is_translated(text: object) -> bool:
    return all(text) if isinstance(text, tuple | list) else bool(text)


def value_names(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def mismatches(catalogue: Catalog) -> list[Message]:
    """The translations whose named values are not the English ones. A plural form may leave out its count."""

    def fits(message: Message) -> bool:
        english, texts = (
            [each] if isinstance(each, str) else list(each or ()) for each in (message.id, message.string)
        )
        wanted, spare = value_names(english[-1]), {"count"} if message.pluralizable else set()
        try:
            return all(wanted - spare <= value_names(text) <= wanted | spare for text in texts if text)
        except ValueError:  # a brace is left open
            return False

    return [message for message in catalogue if message.id and not fits(message)]


def compile_stale() -> None:
    """A translation that does not fit is left out, so that its English shows instead."""
    for path in FOLDER.glob("*.po"):
        compiled = path.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < path.stat().st_mtime:
            catalogue = read(path)
            for message in mismatches(catalogue):
                print(f"{path.name}: the names in braces differ from those of {message.id!r}", file=sys.stderr)
                catalogue.delete(message.id, message.context)
            with compiled.open("wb") as file:
                write_mo(file, catalogue)


if __name__ == "__main__":
    if sys.argv[1:] != ["--compile"]:
        update(sys.argv[1:])
    compile_stale()
