"""Every text that a user sees, hears or prints passes through here, as a whole message with named values.

Texts are also made as modules are imported, so the language is chosen before any of them is. The commands and the API
never choose one, and so stay in English.
"""

import gettext
from dataclasses import dataclass
from io import BytesIO
from numbers import Integral

APP_NAME = "Bingo Lab"


@dataclass(frozen=True)
class Language:
    """A catalogue of messages, and how the user's region writes numbers, money and dates."""

    code: str = "en"
    catalogue: bytes = b""  # as a .mo file holds it
    decimal_mark: str = "."
    group_mark: str = ","
    before_amount: str = ""  # the currency's sign goes in one of these
    after_amount: str = ""
    months: tuple[str, ...] = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


_language = Language()
_messages = gettext.NullTranslations()
_marks: dict[int, str] = {}


def use_language(chosen: Language) -> None:
    global _language, _messages, _marks
    _language = chosen
    _messages = gettext.GNUTranslations(BytesIO(chosen.catalogue)) if chosen.catalogue else gettext.NullTranslations()
    _marks = {ord("."): chosen.decimal_mark, ord(","): chosen.group_mark}


def language() -> Language:
    return _language


def tr(message: str, /, **values: object) -> str:
    """The message in the user's language, with the values in their places."""
    return _filled(_messages.gettext(message), values)


def trn(one: str, several: str, count: int, /, **values: object) -> str:
    """As `tr`, in the form that suits the count, which is the value `{count}`."""
    return _filled(_messages.ngettext(one, several, int(count)), values | {"count": count})


def trc(context: str, message: str, /, **values: object) -> str:
    """As `tr`, for an English word that has another meaning elsewhere."""
    return _filled(_messages.pgettext(context, message), values)


def shipped_text(text: str) -> str:
    """A text of an example or a lesson, in the user's language."""
    return _messages.gettext(text)


def numeral(value: float, form: str = ",") -> str:
    """As `format` writes it, with the region's marks."""
    written = format(value, form).translate(_marks)
    return with_percent_sign(written[:-1]) if written.endswith("%") else written


def with_percent_sign(number: str) -> str:
    # Translators: a percentage. Any space in it should be a no-break one.
    return tr("{number}%", number=number)


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    if isinstance(value, Integral):
        return numeral(int(value))
    return numeral(value, "g") if isinstance(value, float) else value
