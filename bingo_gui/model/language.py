"""Every text that a user sees, hears or prints passes through here, as a whole message with named values."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(message: str, /, **values: object) -> str:
    """The message in the user's language, with the values in their places."""
    return _catalogue.gettext(message).format_map({name: _written(value) for name, value in values.items()})


def trn(one: str, several: str, count: int, /, **values: object) -> str:
    """As `tr`, in the form that suits the count, which is the value `{count}`."""
    values = {name: _written(value) for name, value in (values | {"count": count}).items()}
    return _catalogue.ngettext(one, several, count).format_map(values)


def _written(value: object) -> object:
    return f"{value:,}" if isinstance(value, int) else value
