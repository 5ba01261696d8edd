from PySide6.QtWidgets import QApplication

from bingo_gui import load


def write(user, box, text):
    user.click(box.viewport())
    user.press("Ctrl+A")
    user.type(text)


def test_a_lesson_is_written_by_clicking_and_opens_with_fresh_settings(start, tmp_path):
    author = start()
    page = author.window.programmes["steps"]
    author.menu("Class", "Add this as a step")
    author.type("How long? <b>")
    write(author, page.answer, "About 14")
    author.click("Hide exact answers at first")
    author.click("Stage")
    author.click("Pin this curve")
    author.click("Balls")
    author.click("+100")
    author.settle().click("Add this as a step")
    author.type("And with balls?")
    author.example(load("penney").name)
    author.menu("Class", "Add this as a step")
    author.type("Who wins?")
    author.click("Move it up")
    author.click("Name…")
    author.type("Friday 3\n")
    author.click("Save…")
    author.name_file(tmp_path / "lesson.toml")
    assert not author.window.isWindowModified()

    user = start(folder=tmp_path / "fresh")
    user.press("Ctrl+O")
    user.name_file(tmp_path / "lesson.toml")
    panel, seen = user.window.programmes, []
    for _ in range(3):
        hidden, pins = user.workspace.answers.hidden.value, len(user.workspace.answers.pins)
        seen.append((panel["teach"].question.text(), user.charts.tab.id, hidden, user.totals.games))
        user.click("Next ›")
        user.settle()
    assert seen == [
        ("How long? <b>", "game length", True, 0),
        ("Who wins?", "winners", False, 0),
        ("And with balls?", "game length", False, 100),
    ]
    assert (panel.title.text(), user.game.device, pins) == ("Friday 3", "balls", 1)
    assert (load(tmp_path / "lesson.toml").steps[0].answer, user.whole.steps[0].show) == (
        "About 14",
        "stage",
    )


def test_a_step_is_updated_removed_and_brought_back(user):
    user.menu("Class", "Add this as a step")
    user.type("One")
    user.click("Add this as a step")
    user.type("Two")
    user.click("Balls")
    user.click("Update step 2")
    lesson = user.whole
    assert [(step.question, step.game.device) for step in lesson.steps] == [("One", "die"), ("Two", "balls")]
    user.click("Remove it from the list")
    assert (len(user.whole.steps), user.game.device) == (1, "die")
    user.click("Undo")
    assert user.whole == lesson


def test_a_lesson_starts_in_two_clicks_and_the_designer_keeps_its_secret(user):
    user.click("Teach")
    user.click("The horse race")
    user.click("Game")
    device = user.settle().designer.bingo.device
    assert (device.bars.isVisible(), device.hint.text()) == (False, "")
    assert not any(face.cannot_win for face in user.stage.bingo.cards.faces)
    user.press("H")
    assert user.settle().stage.bingo.cards.faces[0].cannot_win
    assert device.bars.isVisible()
    assert "7 comes up most often" in device.hint.text()


def test_going_back_neither_loses_the_class_nor_gives_the_answer_away(user):
    user.press("L")
    user.click("Were our cards unlucky?")
    for _ in range(5):
        user.click("Next ›")
    QApplication.clipboard().setText("Ann,1,2,3,4,5,6,7,8,9\nBo,11,12,13,14,15,16,17,18,19")
    user.settle().menu("Edit", "Paste class list")
    user.settle()
    if user.dialog:
        user.press("Return")
    user.settle().click("Game")
    user.click("One each")
    user.click("Steps")
    user.click("+100")
    user.settle().click("Next ›")
    user.settle().click("Previous step")
    assert (user.settle().game.player_names, user.game.caller, user.totals.games) == (("Ann", "Bo"), "shared", 0)


def test_closing_a_lesson_reveals_only_what_the_lesson_hid(user):
    user.press("H", "L", "L")
    assert user.workspace.answers.hidden.value
    user.press("H", "L", "PgDown")
    assert user.workspace.answers.hidden.value
    user.click("Close the lesson or night")
    assert (user.workspace.answers.hidden.value, user.window.programmes.page) == (False, "lessons")


def test_a_lesson_resumes_at_its_step_after_a_restart(start, tmp_path):
    teacher = start(folder=tmp_path)
    teacher.press("L", "PgDown", "PgDown", "PgDown")
    question = teacher.window.programmes["teach"].question.text()
    teacher.window.close()
    user = start(folder=tmp_path)
    assert user.window.programmes["teach"].question.text() == question == user.whole.steps[1].question
    assert (user.charts.tab.id, user.workspace.answers.hidden.value) == ("draws", True)


def test_writing_your_own_leaves_the_open_lesson_alone(user):
    user.press("L", "PgDown", "L")
    user.click("Write your own, from this game")
    assert len(user.whole.steps) == 1


def test_real_dice_end_with_the_step_that_asked_for_them(user):
    user.press("L")
    user.click("The horse race")
    user.click("Next ›")
    assert user.workspace.round.real_dice.value
    user.click("Explore")
    assert not user.workspace.round.real_dice.value
