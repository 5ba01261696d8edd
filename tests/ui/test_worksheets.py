from io import BytesIO

import pytest
from pypdf import PdfReader

from bingo_gui import Programme, Step, load
from bingo_gui.files.games.lessons import lessons
from bingo_gui.ui.paper.tally_chart import tallies
from bingo_gui.ui.paper.worksheet import answer_key, worksheet
from tests.ui.paper import save_pdf, words

LESSONS = lessons()


def squeezed(text):
    return "".join(text.split())


def read(printout):
    """The text of each page, with no spaces."""
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(printout.pdf())).pages]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_worksheet_has_the_questions_and_only_the_key_has_the_answers(user, lesson):
    front, *rest = read(worksheet(lesson, "Letter"))
    back = "".join(rest)
    key = "".join(read(answer_key(lesson, "A4")))
    for step in lesson.steps:
        question, answer = squeezed(step.on_paper or step.question), squeezed(step.answer)
        assert question in {"predict": front, "explain": back}.get(step.part, front + back)
        assert (f"{question}Answer:{answer}" in key, answer in front + back) == (True, False)
    assert (squeezed(lesson.aim) in key, squeezed(lesson.aim) in front) == (True, False)
    assert all(part in front for part in ("Name", "Ipredict"))
    assert ("TallyTotal" in front and "Howmany" in front) or "TimesRed" in front
    has_no_card = LESSONS[0], LESSONS[1], LESSONS[6], LESSONS[8]  # a die, horses, counters and a coin
    assert ("Mycard" in front) == (lesson not in has_no_card)


def test_a_tally_has_a_row_for_whatever_the_class_records():
    die, _, _, sums, _, how_long, _, _, coin, crowd, _ = (tallies(lesson.steps) for lesson in LESSONS)
    assert die[1].rows == tuple("123456")
    assert [counted.rows for counted in sums.values()] == [("Ann", "Bo")] * 2
    assert (how_long[1].what, how_long[1].rows[0], how_long[1].rows[-1][-1]) == ("Rolls", "1–5", "+")
    assert coin[1].rows == ("A", "B")
    assert (list(crowd), crowd[1].rows[-1]) == ([1], "81–90")


@pytest.mark.parametrize("example", ["uk-90", "loteria-names", "class-of-30", "double-six", "us-75", "product-dice"])
@pytest.mark.parametrize("enter", ["", "draws", "winners"])
@pytest.mark.thorough
def test_a_lesson_on_any_game_prints(user, example, enter):
    lesson = Programme(steps=(Step(game=load(example), question="<b>Who 🎲 wins?", enter=enter),))
    text = "".join(read(worksheet(lesson, "A4")))
    assert all(part in text for part in ("<b>Who", "wins?", "Ipredict", "TallyTotal"))


def test_long_questions_run_over_pages_and_lose_no_word(user):
    questions = [" ".join(f"q{step}w{word}" for word in range(80)) for step in range(20)]
    lesson = Programme(steps=tuple(Step(game=load("penney"), question=question) for question in questions))
    pages = read(worksheet(lesson, "A4"))
    assert len(pages) > 3
    assert all(any(squeezed(question) in page for page in pages) for question in questions)


def test_the_file_menu_prints_the_lesson_in_hand(user, tmp_path):
    command = user.window.commands["print_worksheet"]
    assert not command.isEnabled()
    user.workspace.programme.start_lesson(Step(game=user.game, question="How long?", answer="About 14 rolls."))
    user.menu("File", "Print worksheet…")
    sheet = words(save_pdf(user, tmp_path / "sheet.pdf").pages[0])
    assert ("How long?" in sheet, "My card" in sheet, "14 rolls" in sheet) == (True, True, False)
    user.menu("File", "Print worksheet…")
    user.click("Answer key")
    assert "Answer: About 14 rolls." in words(save_pdf(user, tmp_path / "key.pdf").pages[0])
    assert user.note == "Saved key.pdf."
    user.workspace.history.close()
    assert not command.isEnabled()
