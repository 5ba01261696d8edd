"""Choosing the language and the region, before anything that makes a text is imported."""

from PySide6.QtCore import QLocale, QSettings

from ...files.languages import catalogues, first_known
from ...model.language import Language, use_language
from .settings_folder import usual_folder


def start_in(asked: str | None, *, remembers: bool) -> None:
    """Use the language asked for, or else the one that was chosen in the menu, or else the system's."""
    system = QLocale.system()
    kept: object = ""
    if remembers:
        kept = QSettings(str(usual_folder() / "settings.ini"), QSettings.Format.IniFormat).value("language")
    code = first_known([*filter(None, [asked, str(kept or "")]), *system.uiLanguages()])
    region = region_for(code, system)
    QLocale.setDefault(region)
    use_language(language_of(code, region))


def region_for(code: str, system: QLocale) -> QLocale:
    """The system's, unless another language was chosen: then that language's, in the same country if it has one."""
    language = QLocale(code).language()
    if code == "en" or language in (system.language(), QLocale.Language.C):
        return QLocale("en") if system.language() == QLocale.Language.C else system
    return QLocale(language, system.territory())


def language_of(code: str, region: QLocale) -> Language:
    system, names = QLocale.system(), QLocale(code)
    before, _, after = region.toCurrencyString(1, system.currencySymbol() or "\0").replace("\0", "").partition("1")
    return Language(
        code,
        catalogues()[code].read_bytes() if code != "en" else b"",
        region.decimalPoint(),
        region.groupSeparator(),
        before if before.strip() else "",
        after if after.strip() else "",
        tuple(names.monthName(month, QLocale.FormatType.ShortFormat) for month in range(1, 13)),
    )
