"""What a cell or a heading holds, whatever the game."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile

from ...model.cards.card import read_cell

_MONTH = r"(jan|ene|feb|mar|mär|apr|abr|may|mai|jun|jul|aug|ago|sep|oct|okt|nov|dec|dic|dez)[a-z]*\.?"
_TIME = re.compile(
    r"(?<!\d)\d{1,2}:\d\d(?!\d)"
    r"|^(\w+,? )?(\d{4}([-/.])\d\d?\3\d\d?|\d\d?([-/.])\d\d?\4(\d\d|\d{4}))(?![-/.]?\d)"
    rf"|^(\w+,? )?(\d\d?(st|nd|rd|th)?[-. ]+{_MONTH}([-, ]+\d{{2,4}})?|{_MONTH} \d\d?,? \d{{4}})$",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?e[+-]?\d\d?", re.IGNORECASE)
_PERSON = (
    r"(first|fore|given|full|last|sur|family|nick)?names?|pupils?|students?|players?|child|children|learners?"
    r"|nom|prénom|élève|nombre|apellidos?|alumn[oa]s?|estudiantes?|jugador(a|es)?"
    r"|nome|cognome|naam|namn|navn|(vor|nach|familien)?namen?|(schüler|spieler)(in|innen)?"
    r"|imię|nazwisko|uczeń"
)
_PERSON_WORD = re.compile(rf"(?<![^\W_])({_PERSON})(?![^\W_])", re.IGNORECASE)
_ONE_OF_MANY = re.compile(r"\w+ ?#?(\d+|\b\w)")  # Pupil 1, Player A
_HEADING = re.compile(
    r"(((first|full|pupil|student|player)(['’]?s)?[ _]?)?name|pupil|student|player)s?:?"
    r"|(nombres?|alumn[oa]s?|alumno/a|estudiantes?|jugador(es)?|namen|(schüler|spieler)([/*:]?in(nen)?)?):?",
    re.IGNORECASE,
)
_SURNAME = re.compile(r"sur ?name|last|family|nachname|familienname|apellido|cognome|nazwisko|^nom$", re.IGNORECASE)
_NOT_THE_PUPIL = re.compile(
    r"mail|user|login|teacher|tutor|parent|school|class|group|team|comment|note|modified|\bid\b"
    r"|correo|usuario|profesor|clase|grupo|curso|comentario|observaci|lehr|eltern|schule|klasse|gruppe|kommentar|bemerkung",
    re.IGNORECASE,
)
_BOOKKEEPING = re.compile(
    r"((pupil|student|player|register|reg|roll|seat|admission|response|row)\.? ?(no|nr|number|id|#)|no|nr|n°|#|id|upn"
    r"|index|register|seat|table|age|year( group)?|class|form|group|grade|date|time(stamp)?"
    r"|(total )?points|(total )?score|game|round|trial"
    r"|n\.?º|núm|n\.?º de lista|número de lista|edad|clase|curso|grupo|fecha|hora|marca temporal|puntos|partida|ronda"
    r"|lfd\.? ?nr|platz|alter|klasse|gruppe|datum|zeit(stempel)?|punkte|spiel|runde)[.:]?",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"((class|grand|our|the|sub) ?)?(totals?|sum|average|avg|mean|median|mode|range|count|minimum|maximum|std ?dev"
    r"|summe|gesamt|insgesamt|mittelwert|durchschnitt|suma|media|promedio|mediana|moyenne"
    r"|razem)( (of )?(guess|length|roll|draw|game|score|pupil)\w*)?[ :=.]*",
    re.IGNORECASE,
)
_FREQUENCY = re.compile(
    r"(freq(uency)?\.?|f|(absolute )?häufigkeit|frecuencia( absoluta)?)( \(f\))?|how (many|often)\??|times|count"
    r"|wins|votes|anzahl|veces|recuento|wie oft\??"
    r"|((number|no\.?) of )?(pupils|students|people|pairs|games|races|guesses|times|wins)",
    re.IGNORECASE,
)
_EXTREMES = {"min": min, "lowest": min, "smallest": min, "max": max, "highest": max, "largest": max}
_NO_ANSWER = re.compile(
    r"[-–—]*|abs(ent)?\.?|away|ill|sick|none|n/?a|#n/a|ausente|falta|enferm[oa]|fehlt|krank|abwesend", re.IGNORECASE
)


def plain_number(text: str) -> str:
    """7 for 7.00E+00, '7, +7 or ="7", as spreadsheets may write it. Any other text stays as it is."""
    bare = text.lstrip("'+=").strip('"')
    if _SCIENTIFIC.fullmatch(bare) and (value := float(bare.replace(",", "."))).is_integer():
        return str(int(value))
    return bare if isinstance(read_cell(bare), int) else text


@lru_cache(maxsize=1024)
def is_figure(text: str) -> bool:
    """Any number, whole or not."""
    return bool(re.fullmatch(r"[-+]?\d[\d.,]*%?", plain_number(text))) and not is_time(text)


def is_time(text: str) -> bool:
    return len(text) < 60 and bool(_TIME.search(text))


def is_address(text: str) -> bool:
    return "@" in text[1:] or "://" in text


def is_words(text: str) -> bool:
    return any(map(str.isalpha, plain_number(text))) and not is_time(text)


def is_heading(text: str) -> bool:
    """Nothing but "Name" or the like."""
    return bool(_HEADING.fullmatch(text))


def heads_names(text: str) -> bool:
    """Such as "Your name" or "Year 7 pupils", but not "Pupil 1"."""
    found = _PERSON_WORD.search(text)
    return bool(found and (found[0] == text or not _ONE_OF_MANY.fullmatch(text)))


def heads_surnames(text: str) -> bool:
    return bool(_SURNAME.search(text))


def heads_others(text: str) -> bool:
    return bool(_NOT_THE_PUPIL.search(text))


def heads_bookkeeping(text: str) -> bool:
    return bool(_BOOKKEEPING.fullmatch(text)) or is_total(text)


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def heads_frequencies(text: str) -> bool:
    return bool(_FREQUENCY.fullmatch(text))


def extremes_among(rows: Sequence[tuple[str, Sequence[int]]]) -> int:
    """How many of the last of these named rows are the others' Min or Max. A pupil called Max has another figure."""
    words = [name.lower().strip(" .:") for name, _ in rows]
    first = len(words) - len(list(takewhile(_EXTREMES.__contains__, reversed(words))))
    for start in range(max(first, 2), len(rows)):
        columns = list(zip(*(values for _, values in rows[:start]), strict=False))
        if all([*rows[at][1]] == [*map(_EXTREMES[words[at]], columns)] for at in range(start, len(rows))):
            return len(rows) - start
    return 0


def is_no_answer(text: str) -> bool:
    return bool(_NO_ANSWER.fullmatch(text))


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Whether half or more of the cells that hold an answer pass the test."""
    filled = [cell for cell in cells if not is_no_answer(cell)]
    return bool(filled) and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)


def counts_up(cells: Sequence[str], least: int = 3) -> bool:
    """Whether there are at least `least` cells, and they count up in ones, as register numbers do."""
    numbers = [number for cell in cells if isinstance(number := read_cell(plain_number(cell)), int)]
    return len(cells) == len(numbers) >= least and all(after == before + 1 for before, after in pairwise(numbers))
