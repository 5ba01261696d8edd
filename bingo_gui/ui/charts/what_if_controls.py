"""What if's controls: what to vary, above the chart; the unit and a length to aim for, beside it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QSizePolicy

from ...figures.what_if.survey import chosen_knobs, in_minutes, varies_pattern
from ...model.editing.variants import PATTERN, knobs_for
from ...model.language import tr
from ...workspace.workspace import Workspace
from ..widgets.basics import CheckBox, Chooser, boxed, column, label, row, wrapping_row
from ..widgets.segmented import Segmented
from ..widgets.stepper import Stepper

_USUAL_SECONDS = 10
_LONGEST_AIM = 999


class _KnobChooser(Chooser):
    def __init__(self, name: str, chosen: Callable[[str], object]) -> None:
        super().__init__(name)
        self.setMinimumContentsLength(10)
        self._titles: dict[str, str] = {}
        self.activated.connect(lambda index: chosen(list(self._titles)[index]))

    def offer(self, titles: dict[str, str], chosen: str) -> None:
        if titles != self._titles:
            self._titles = titles
            self.clear()
            self.addItems(list(titles.values()))
        self.setCurrentIndex(list(titles).index(chosen))


class WhatIfControls:
    def __init__(self, workspace: Workspace, changed: Callable[[], object]) -> None:
        self._design = workspace.design
        self._workspace = workspace
        self._changed = changed
        # Translators: which part of the design to try other values of.
        self.first = _KnobChooser(tr("Vary"), lambda key: self._choose(first=key))
        self.second = _KnobChooser(tr("And vary"), lambda key: self._choose(second=key))
        # Translators: stands between two things to vary.
        self._and = boxed(row(label(tr("and"), "hint"), self.second, spacing=6))
        self._unit = Segmented(tr("Unit"), {}, self._choose_unit)
        self._aiming = CheckBox(tr("Aim for"), lambda on: self._choose(aiming=on))
        self.aim = Stepper(tr("Length to aim for"), 1, _LONGEST_AIM, lambda aim: self._choose(aim=aim, aiming=True))
        self._aim_unit = label()
        self._aim = boxed(wrapping_row(self._aiming, self.aim, self._aim_unit, None, spacing=6))
        self._limiting = CheckBox(tr("Ties at most"), lambda on: self._choose(limiting_ties=on))
        self.ties = Stepper(
            tr("Most ties, in percent"), 0, 99, lambda most: self._choose(most_ties=most, limiting_ties=True)
        )
        self._ties = boxed(wrapping_row(self._limiting, self.ties, label("%"), None, spacing=6))
        self.seconds = Stepper(tr("Seconds a draw"), 1, 600, self._set_seconds)
        self._pace = boxed(row(self.seconds, label(tr("seconds a draw")), None, spacing=6))
        self.above = boxed(row(label(tr("Vary"), "hint"), self.first, self._and, spacing=6))
        self.beside = boxed(column(self._unit, self._pace, self._aim, self._ties, spacing=3))
        self.beside.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        keeps_its_room = self._and.sizePolicy()  # or the views would move as they are clicked
        keeps_its_room.setRetainSizeWhenHidden(True)
        self._and.setSizePolicy(keeps_its_room)

    def show(self, view: str) -> None:
        game, choices = self._design.game, self._workspace.state.view.what_if
        first, second = chosen_knobs(game, choices)
        others = {knob.key: knob.title for knob in knobs_for(game, first)}
        minutes, has_length = in_minutes(game, choices), view in ("mean", "sd", "stack")
        by_pattern = varies_pattern(game, choices, view)
        pattern = {PATTERN: tr("Pattern")} if game.deals and view != "stack" else {}
        self.first.offer(
            {knob.key: knob.title for knob in knobs_for(game)} | pattern, PATTERN if by_pattern else first.key
        )
        self.second.offer({"": tr("nothing else")} | others, second.key if second else "")
        self._and.setVisible(bool(others) and view != "stack" and not by_pattern)
        self._limiting.show_value(choices.limiting_ties)
        self.ties.show_value(choices.most_ties)
        self._ties.setVisible(view == "mean" and choices.aiming and game.has_cards)
        self._unit.offer({"draws": game.draw_kind.plural_title, "minutes": tr("Minutes")})
        self._unit.show_value("minutes" if minutes else "draws")
        self._aiming.show_value(choices.aiming)
        self.aim.show_value(choices.aim)
        self._aim_unit.setText(tr("min") if minutes else game.draw_kind.unit)
        self._aim.setVisible(view == "mean")
        self.seconds.show_value(round(game.seconds_per_draw))
        self._pace.setVisible(minutes)
        self.beside.setVisible(has_length)

    def _choose(self, **changes: Any) -> None:
        self._workspace.state.view.what_if = replace(self._workspace.state.view.what_if, **changes)
        self._changed()

    def _choose_unit(self, unit: str) -> None:
        if unit == "minutes" and not self._design.game.seconds_per_draw:
            self._set_seconds(_USUAL_SECONDS)
        self._choose(minutes=unit == "minutes")

    def _set_seconds(self, seconds: int) -> None:
        self._design.set_pace(float(seconds))
