"""The catalogues' tools, and a made-up language that is 40% longer than English and has none of its letters."""

import re
import runpy
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo

from bingo_gui.model.language import Language

ROOT = Path(__file__).parent.parent
TOOLS = runpy.run_path(str(ROOT / "packaging" / "languages.py"))
template = cache(TOOLS["template"])
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "àƀçđéƒğĥîĵķłṁñöṗɋřšţûṽŵẋýžÀƁÇĐÉƑĞĤÎĴĶŁṀÑÖṖɊŘŠŢÛṼŴẊÝŽ"
)


@cache
def catalogue_of(code):
    return TOOLS["read"](TOOLS["FOLDER"] / f"{code}.po")


def lengthened(text):
    parts = re.split(r"(\{\{|\}\}|\{\w+\})", text)
    longer = (
        re.sub(r"[A-Za-z]+", lambda word: word[0] + word[0].lower()[: round(0.4 * len(word[0]))], part)
        for part in parts[::2]
    )
    swapped = {".": ",", ",": "."}
    parts[::2] = (
        re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: swapped[mark[0]], part).translate(ACCENTED) for part in longer
    )
    return "".join(parts)


def made_up_language():
    catalogue, compiled = TOOLS["Catalog"]("de", fuzzy=False), BytesIO()
    for each in filter(lambda each: each.id, template()):
        text = tuple(map(lengthened, each.id)) if each.pluralizable else lengthened(each.id)
        catalogue.add(each.id, text, context=each.context)
    write_mo(compiled, catalogue)
    return Language("de", compiled.getvalue(), ",", ".", months=tuple(map(lengthened, Language().months)))
