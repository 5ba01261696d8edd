"""The controls for a race."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from math import gcd
from string import ascii_uppercase
from typing import cast

from PySide6.QtWidgets import QLineEdit, QWidget

from ...model.language import numeral, tr, trc
from ...model.limits import MAX_FACES, MAX_RACERS
from ...model.race import Race, Racer
from ...model.words import sentences
from ...solver.races import best_reply
from ...workspace.design.answers import Answers
from ...workspace.design.edits import Design
from ...workspace.jobs.worker import NoAnswer, Priority
from ..widgets.basics import boxed, button, column, label, tip, wrapping_row
from ..widgets.segmented import Segmented
from .edit_slider import EditSlider
from .racer_row import RacerRow
from .weights_editor import WeightsEditor

_TITLES = {"coin": tr("Coin"), "die": trc("beside Coin", "Die"), "spinner": tr("Spinner"), "letters": tr("Letters")}
_FACES = {"coin": ("H", "T"), "die": tuple("123456"), "spinner": tuple("RGB"), "letters": tuple(ascii_uppercase)}


class RaceDesigner(QWidget):
    def __init__(self, design: Design, answers: Answers) -> None:
        super().__init__()
        self._design = design
        self._hidden = answers.hidden
        self._questions = answers.asker()
        self._replying_to: Race | None = None
        self.devices = Segmented(tr("Device"), _TITLES, self._use_faces)
        self.bias = EditSlider(tr("Chance of the first face, in percent"), 1, 99, design, answers, self._set_bias)
        self.faces = QLineEdit(maxLength=2 * MAX_FACES)
        self.faces.setAccessibleName(tr("Faces of the spinner"))
        self.faces.setToolTip(tr("One letter or figure for each sector"))
        self.faces.editingFinished.connect(self._take_faces)
        self.weights = WeightsEditor(design)
        self._odds = label(role="hint", wrap=True)
        self.rows: list[RacerRow] = []
        self._rows = column(spacing=12)
        self.add = button(tr("Add a player"), self._add)
        self.reply = button(tr("Best reply"), self.ask_for_reply)
        self.reply.setToolTip(tip(tr("Give the last player the pattern that does best against the others")))
        heading = partial(label, role="heading")
        self.setLayout(
            column(
                heading(tr("Draw with")),
                self.devices,
                self.bias,
                self.faces,
                self.weights,
                self._odds,
                7,
                heading(tr("Players")),
                boxed(self._rows),
                7,
                wrapping_row(self.add, self.reply),
            )
        )
        self._questions.answered.connect(self._check_on_reply)
        design.rules_changed.connect(self._check_on_reply)
        self._hidden.changed.connect(self._check_on_reply)

    @property
    def _race(self) -> Race:
        assert isinstance(self._design.game, Race)
        return self._design.game

    def show_game(self, race: Race) -> None:
        kind = _kind_of(race)
        self.devices.show_value(kind)
        self.faces.setVisible(kind == "spinner")
        self.faces.setText(" ".join(race.faces))
        self.weights.setVisible(kind == "spinner")
        self.weights.show_device(race.draws_with)
        self.bias.setVisible(len(race.faces) == 2)
        self.bias.show_value(round(100 * race.weights[0] / sum(race.weights)))
        self._odds.setText(_odds_in_words(race))
        while len(self.rows) < len(race.players):
            self.rows.append(RacerRow(self._design, len(self.rows)))
            self._rows.addWidget(self.rows[-1])
        for index, racer in enumerate(self.rows):
            racer.setVisible(index < len(race.players))
            if index < len(race.players):
                racer.show_game(race, is_spinner=kind == "spinner")
        self.add.setVisible(len(race.players) < MAX_RACERS)
        self.reply.setText(tr("Stop") if self._replying_to else tr("Best reply"))
        self.reply.setEnabled(not self._hidden.value)

    def _use_faces(self, kind: str) -> None:
        if kind != _kind_of(self._race):
            self._set_faces(_FACES[kind], (3, 2, 1) if kind == "spinner" else ())

    def _take_faces(self) -> None:
        if self.faces.isModified() and self.isVisible():
            self.faces.setModified(False)
            faces = tuple(mark for mark in self.faces.text() if mark not in " ,")
            self._set_faces(faces, (*self._race.weights, *[1] * MAX_FACES)[: len(faces)])

    def _set_faces(self, faces: tuple[str, ...], weights: tuple[int, ...]) -> None:
        race = cast(Race, self._design.start_of_run({"faces"}))
        renamed = {ord(old): old if old in faces else new for old, new in zip(race.faces, cycle(faces), strict=False)}
        players = tuple(Racer(player.name, player.pattern.translate(renamed)) for player in race.players)
        self._design.change(tr("Device"), faces=faces, weights=weights, players=players)

    def _set_bias(self, percent: int) -> None:
        common = gcd(percent, 100)
        # Translators: how much likelier one side of the coin is.
        self._design.change(tr("Bias"), weights=(percent // common, (100 - percent) // common))

    def _add(self) -> None:
        self._design.edit(tr("Add a player"), _with_newcomer(self._race))

    def ask_for_reply(self) -> None:
        self._replying_to = None if self._replying_to else self._race.rules
        self._check_on_reply()

    def _check_on_reply(self) -> None:
        race = self._design.game
        answer = None
        with self._questions.afresh():
            if isinstance(race, Race) and self._replying_to == race.rules and not self._hidden.value:
                race = race if len(race.players) > 1 else _with_newcomer(race)
                answer = self._questions.ask(Priority.ASKED_FOR, best_reply, race.rules)
        self._replying_to = self._replying_to if self._questions.waiting else None
        if isinstance(answer, NoAnswer):
            self._design.refuse(answer.reason)
        elif not isinstance(race, Race):
            return
        elif answer:
            (pattern, tried_all) = answer
            (*rivals, player) = race.players
            among = "" if tried_all else tr("There are too many patterns to try, so only the likeliest were.")
            game = replace(race, players=(*rivals, Racer(player.name, pattern)))
            note = sentences(tr("{name}'s best reply is {pattern}.", name=player.name, pattern=pattern), among)
            if game == self._race:
                self._design.refuse(note)
            else:
                self._design.edit(tr("Best reply"), game, note)
        else:
            self.show_game(self._race)


def _odds_in_words(race: Race) -> str:
    if len(race.faces) == 2:
        face, chance = race.faces[0], numeral(100 * race.weights[0] / sum(race.weights), ".3g")
        if race.draws_with.even:
            return tr("A fair coin: {face} comes up {percent}% of the time.", face=face, percent=chance)
        return tr("A biased coin: {face} comes up {percent}% of the time.", face=face, percent=chance)
    if race.draws_with.even:
        return tr("{count} faces, equally likely.", count=len(race.faces))
    return tr("{count} faces, weighted.", count=len(race.faces))


def _kind_of(race: Race) -> str:
    if len(race.faces) == 2:
        return "coin"
    fair = (kind for kind in ("die", "letters") if race.draws_with.even and len(_FACES[kind]) == len(race.faces))
    return next(fair, "spinner")


def _with_newcomer(race: Race) -> Race:
    """The race with one more player, whose name and, if possible, pattern nobody has."""
    name = next(
        letter for letter in ascii_uppercase[len(race.players) :] if letter not in map(str.strip, race.player_names)
    )
    taken = {player.pattern for player in race.players}
    first = race.players[0].pattern
    base = len(race.faces)
    patterns = (
        "".join(race.faces[n // base**place % base] for place in range(len(first))) for n in range(1, MAX_RACERS + 2)
    )
    return replace(race, players=(*race.players, Racer(name, next((p for p in patterns if p not in taken), first))))
