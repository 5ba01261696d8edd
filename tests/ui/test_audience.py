import sys

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollBar

from bingo_gui import Bingo, Race, load
from bingo_gui.files.games.examples import EXAMPLES
from bingo_gui.files.games.lessons import lessons
from bingo_gui.ui.audience.voice import Voice
from tests.thorough import thorough
from tests.ui.lettering import painted_text, written_text
from tests.ui.user import pump, wait

LESSONS = {lesson.name: lesson for lesson in lessons()}


def open_lesson(user, name, size=(1024, 768)):
    screen = user.present(size).for_class
    user.menu("More", "Lessons")
    menu = QApplication.activePopupWidget()
    user.click(menu, menu.actionGeometry(next(a for a in menu.actions() if a.text() == name)).center())
    user.settle()
    return screen


def go_to(user, step):
    for _ in range(step - 1):
        user.click("Next ›")
    user.settle()


def tap(user, screen, number):
    board = screen.stage.bingo.board
    user.click(board, board.cell_rect(number).center())
    user.settle()


def place_in(window, widget):
    return QRect(widget.mapTo(window, QPoint()), widget.size())


def check_set_up(user, screen, step):
    assert (screen.question.text(), screen.answer.isVisible()) == (step.question, False)
    assert user.game.rules == step.game.rules
    assert (user.charts.tab.title.lower(), user.workspace.answers.hidden.value) == (step.tab, step.hide)
    assert not step.view or user.charts.viewpoint.views[user.charts.tab.id] == step.view
    assert (user.totals.games, user.workspace.draws.tallies.computer.draws) == (step.games, step.draws)
    assert (screen.stage.isVisible(), screen.chart.isVisible()) == (step.show != "chart", step.show != "stage")
    assert user.workspace.round.real_dice.value == step.real_dice
    assert len(user.workspace.answers.pins) == len(step.pins)
    assert not (step.hide and any(series.exact for series in user.figure.chart.series))


@pytest.mark.parametrize("size", [(1024, 768), thorough((1920, 1080))], ids=str)
@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_can_be_walked_by_pointer_and_read_from_the_back(user, monkeypatch, name, size):
    screen, steps, height = open_lesson(user, name, size), LESSONS[name].steps, size[1]

    def check_type():
        user.settle().audience.grab()
        assert screen.question.font().pixelSize() >= height / 24
        assert {text: pixels for text, pixels in painted | written_text(screen) if pixels < height / 36} == {}
        assert not any(bar.isVisible() for bar in screen.findChildren(QScrollBar))
        for button in filter(QAbstractButton.isVisible, screen.bar.findChildren(QAbstractButton)):
            assert button.width() >= button.sizeHint().width()
            assert screen.rect().contains(place_in(screen, button))

    with painted_text(monkeypatch) as painted:
        for step in steps:
            check_set_up(user, screen, step)
            check_type()
            if step.show == "chart":
                user.click("+10")
            elif not step.real_dice:
                user.click(step.game.draw_kind.command)
            user.settle().click("Reveal")
            assert (screen.answer.text(), screen.answer.isVisible()) == (step.answer, True)
            check_type()
            user.click("Next ›")
            user.settle()
        assert painted
    for step in steps[-2::-1]:
        user.click("Previous step")
        check_set_up(user.settle(), screen, step)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)], ids=str)
@pytest.mark.thorough
def test_every_examples_figures_can_be_read_from_the_back(user, monkeypatch, size):
    screen, too_small = user.present(size).for_class, []
    for name in EXAMPLES:
        user.workspace.saving.open_example(load(name))
        user.settle()
        with painted_text(monkeypatch) as painted:
            user.draw()
            for _ in "both", "stage", "chart":
                screen.grab()
                user.press("V")
        figures = [(text, pixels) for text, pixels in painted if any(map(str.isdecimal, text))]
        too_small += [(name, text, pixels) for text, pixels in figures if pixels < size[1] / 36]
    assert too_small == []


def test_present_fills_the_screen_and_is_left_with_escape(user):
    user.window.showMaximized()
    user.press("F5")
    screen = user.audience.for_class
    assert (user.window.isFullScreen(), user.window.isMaximized(), user.designer.isVisible()) == (True, True, False)
    for showing in (True, False), (False, True), (True, True):
        user.press("V")
        user.draw()
        assert (screen.stage.isVisible(), screen.chart.isVisible()) == showing
    assert len(user.shown.draws) == 3
    user.press("Esc")
    assert (user.window.isFullScreen(), user.window.isMaximized(), user.designer.isVisible()) == (False, True, True)
    user.draw()
    assert len(user.shown.draws) == 4


def test_a_clicker_goes_from_question_to_answer_to_the_next_question(user):
    screen = open_lesson(user, "How long is Icosahedron Bingo?")
    steps = user.whole.steps
    seen = []
    for _ in range(6):
        seen.append((screen.question.text(), screen.answer.text(), user.workspace.answers.hidden.value))
        user.press("PgDown")
    # The exact figures wait for the step that compares.
    hidden_after = [step.part != "compare" for step in steps]
    assert seen == [
        entry
        for step, hidden in zip(steps[:3], hidden_after, strict=False)
        for entry in ((step.question, "", True), (step.question, step.answer, hidden))
    ]


def test_real_rolls_are_tapped_on_the_board_or_typed(user):
    screen = open_lesson(user, "The horse race")
    go_to(user, 2)
    for total in 7, 7, 11, 3:
        tap(user, screen, total)
    assert (user.shown.dice, screen.stage.device.reading) == (None, "3")  # nobody said what each die showed
    user.click("Take back")
    user.settle().type("12\n")
    assert user.settle().workspace.state.round.draws == (7, 7, 11, 12)
    user.click("Next ›")
    user.settle().click("Previous step")
    assert user.settle().workspace.state.round.draws == (7, 7, 11, 12)


def test_a_real_coin_is_tapped(start):
    user = start("penney")
    screen = user.present().for_class
    user.menu("More", "Real dice")
    for face in 1, 0, 0:
        tap(user.settle(), screen, user.game.draws_with.numbers[face])
    assert user.room.winners == ((("B",),),)


def test_a_show_of_hands_is_one_tap_for_each_hand(user):
    screen = open_lesson(user, "How long is Icosahedron Bingo?")
    for key in "Our results", "1", "2", "Add", "+1", "+1", "9", "9", "⌫", "Add", "+1", "Take back 9":
        user.click(key)
    assert (user.room.guesses, screen.pad.count.text()) == (((12, 12, 12, 9),), "4 guesses")
    assert screen.chart.isVisible()
    user.click("0")
    user.click("Add")
    note = user.audience.note
    assert "from 1 to" in note.text.text()
    assert place_in(user.audience, note).top() > place_in(user.audience, screen).bottom()
    user.click("Done")
    go_to(user, 3)
    assert user.room.guesses == ((12, 12, 12, 9),)


def test_results_can_be_typed_on_the_pad_and_an_impossible_one_is_refused(user):
    open_lesson(user, "How long is Icosahedron Bingo?")
    go_to(user, 2)
    user.press("G")
    user.type("14 15\n115\n")
    user.click("Take back 115")
    user.type("22\n2\n")
    assert user.room.lengths == ((14, 15, 22),)
    assert user.audience.note.text.text() == "No game can be won in under 3 draws."


def test_winners_ties_draws_and_own_finishes_are_tapped_in(user):
    screen = open_lesson(user, "Were our cards unlucky?")
    go_to(user, 2)
    for key in "Our results", "D", "A tie…", "A", "C", "Tap them, then here", "B":
        user.click(key)
    assert user.room.winners == ((("D",), ("A", "C"), ("B",)),)
    user.choose(screen.pad.kinds, "Real draws")
    for key in "6", "6", "2", "Take back":
        user.click(key)
    assert (list(user.workspace.draws.tallies.typed.counts), user.charts.tab.id) == ([0, 0, 0, 0, 0, 2], "draws")
    user.choose(screen.pad.kinds, "Own finishes")
    for key in "7", "Add", "4", "Add":
        user.click(key)
    assert user.room.finishes == (((7, 4),),)


def test_a_card_is_added_and_filled_by_finger_and_goes_on_to_the_next_step(user):
    screen = open_lesson(user, "Which card suits two dice?")
    go_to(user, 5)
    user.click("Add a card")
    cards = user.settle().audience.for_class.stage.bingo.cards
    user.click(cards, cards.cell_rect(3, 0).center())
    numbers = 4, 5, 6, 6, 7, 7, 8, 8, 9
    for number in numbers:
        tap(user, screen, number)
    user.click("Next ›")
    assert user.settle().game.cards[3].picks == numbers


def test_a_coin_of_a_pattern_is_turned_by_finger(user):
    screen = open_lesson(user, "Can you beat my coin pattern?")
    go_to(user, 5)
    lanes = screen.stage.race.lanes
    lanes.grab()
    user.click(lanes, lanes.coins[1, 1].center())
    assert isinstance(user.game, Race)
    assert user.game.players[1].pattern == "THT"
    user.click("Reveal")
    user.click("Best reply")
    wait(lambda: user.game.players[1].pattern == "THH")


def test_a_long_question_scrolls_and_leaves_room_for_the_game(user):
    user.menu("Class", "Add this as a step")
    user.workspace.programme.change_step("Words", question="Why <b>so</b>? " * 40, answer="Because. " * 60)
    screen = user.present().for_class
    user.click("Reveal")
    assert screen.question.textFormat() == Qt.TextFormat.PlainText
    assert screen.stage.height() > 200
    assert screen.rect().contains(place_in(screen, screen.bar))


def test_the_laptop_keeps_the_designer_the_answer_and_the_next_step(user):
    user.press("L", "PgDown")
    teach, steps = user.window.programmes["teach"], user.whole.steps
    assert not (teach.answer.isVisible() or teach.coming.isVisible())
    user.menu("View", "Audience window")
    screen = user.audience.for_class
    assert (user.audience.isWindow(), teach.isVisible(), screen.answer.isVisible()) == (True, True, False)
    assert steps[0].answer in teach.answer.text()
    assert steps[1].question in teach.coming.text()
    assert user.audience.theme != user.window.theme
    user.click(next(b for b in screen.bar.findChildren(QAbstractButton) if b.text() == "Next ›"))
    assert teach.question.text() == screen.question.text() == steps[1].question
    user.click("Game")
    assert user.designer.isVisible()
    user.audience.close()
    assert not user.window.commands["audience_window"].isChecked()
    assert not teach.answer.isVisible()


def test_unplugging_the_second_screen_loses_nothing(user, monkeypatch):
    projector, screens = user.window.projector, [user.window.screen()]
    monkeypatch.setattr(projector, "other_screen", lambda: screens[0])
    user.press("Shift+F5")
    user.draw(3)
    before = user.shown
    assert user.audience.isFullScreen()
    screens[0] = None
    QApplication.instance().screenRemoved.emit(user.window.screen())
    wait(user.audience.isHidden)
    user.draw()
    screens[0] = user.window.screen()
    QApplication.instance().screenAdded.emit(user.window.screen())
    wait(user.audience.isVisible)
    assert user.settle().audience.for_class.stage.device.caption == user.stage.device.caption
    assert (user.shown.draws[:3], len(user.shown.draws)) == (before.draws, 4)


@pytest.mark.parametrize("animate", [True, False])
def test_a_win_lights_cell_by_cell_unless_animation_is_off(start, animate):
    user = start("card-cycle", animate=animate)
    cards = user.stage.bingo.cards
    user.press("D")
    user.type("1\n2\n")
    wait(lambda: user.shown.over)
    face = next(face for face in cards.faces if face.view.won_on)
    assert cards.celebration.isVisible() == animate
    cards.celebration._clock.pause() if animate else None
    lit = []
    for time in 100, 1000:
        cards.celebration._clock.setCurrentTime(time)
        lit.append(len(cards.celebration.lighting(face).view.lit))
    assert lit == ([1, 2] if animate else [2, 2])
    user.menu("View", "Animate")
    pump()
    assert not cards.celebration.isVisible()


def test_calls_are_spoken_only_when_asked(start):
    pytest.importorskip("PySide6.QtTextToSpeech")
    user = start("us-75")
    user.draw()
    assert user.window.voice.speech is None
    user.menu("View", "Speak the calls")
    wait(lambda: user.window.voice.speech)
    said = []
    user.window.voice.speech.sayingWord.connect(lambda word, *_: said.append(word))
    user.draw()
    number = user.workspace.state.round.draws[-1]
    wait(lambda: len(said) == 2)
    assert isinstance(user.game, Bingo)
    assert said == ["BINGO"[(number - 1) // 15], str(number)]


def test_with_no_speech_module_the_app_says_what_to_install(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    user.menu("View", "Speak the calls")
    assert "PySide6-Addons" in user.note
    assert not user.window.commands["speak"].isChecked()


def test_with_no_voice_the_app_says_so(user, monkeypatch):
    pytest.importorskip("PySide6.QtTextToSpeech")
    monkeypatch.setattr(Voice, "engine", "no such engine")
    user.menu("View", "Speak the calls")
    wait(lambda: "no working voice" in user.note)
    assert not user.window.commands["speak"].isChecked()


def test_a_missing_library_is_named_and_a_new_loudspeaker_gets_a_new_voice(user, monkeypatch):
    pytest.importorskip("PySide6.QtTextToSpeech")
    user.menu("View", "Speak the calls")
    voice = user.window.voice
    wait(lambda: voice.speech)
    first = voice.speech
    voice.loudspeakers.audioOutputsChanged.emit()
    assert voice.speech not in (None, first)
    user.menu("View", "Speak the calls")
    monkeypatch.setattr(Voice, "engine", "no such engine")
    monkeypatch.setattr("bingo_gui.ui.shell.display.missing_for_speech", lambda: ["libspeechd.so.2"])
    user.menu("View", "Speak the calls")
    wait(lambda: "libspeechd.so.2" in user.note)
