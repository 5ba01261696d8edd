"""What the views of What if share: the knobs, the measure and the answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ...model.counts import minutes_count
from ...model.draw_kind import DrawKind
from ...model.editing.variants import PATTERN, Knob, Settings, Variant, knobs_for
from ...model.game import Game
from ...model.language import numeral, tr, trn
from ...model.results import Exact, Simulated
from ...model.words import figure, labelled, percent, sentences
from ...studies.what_if import solved, solved_with_repairs
from ...workspace.jobs.worker import Priority
from ...workspace.viewpoint import WhatIf
from ..scene import Scene

NEAR = 0.1  # a mean this close to the aim, as it is shown, meets it


def chosen_knobs(game: Game, choices: WhatIf) -> tuple[Knob, Knob | None]:
    offered = knobs_for(game)
    first = next((knob for knob in offered if knob.key == choices.first), offered[0])
    return first, next((knob for knob in knobs_for(game, first) if knob.key == choices.second), None)


def varies_pattern(game: Game, choices: WhatIf, view: str) -> bool:
    return choices.first == PATTERN and game.deals and view != "stack"


def in_minutes(game: Game, choices: WhatIf) -> bool:
    return choices.minutes and bool(game.seconds_per_draw)


@dataclass(frozen=True)
class Measure:
    """The figure that is plotted."""

    view: str
    kind: DrawKind
    scale: float  # units to a draw
    aim: int | None
    in_minutes: bool = False
    most_ties: int | None = None  # in percent

    @classmethod
    def of(cls, scene: Scene) -> "Measure":
        choices = scene.what_if
        aim = choices.aim if choices.aiming and scene.view == "mean" else None
        ties = choices.most_ties if aim and choices.limiting_ties else None
        if in_minutes(scene.game, choices):
            return cls(scene.view, scene.kind, scene.game.seconds_per_draw / 60, aim, True, ties)
        return cls(scene.view, scene.kind, 1, aim, False, ties)

    @property
    def is_chance(self) -> bool:
        return self.view in ("ties", "wins")

    @property
    def title(self) -> str:
        spread = labelled(tr("Spread (SD)"), tr("Minutes") if self.in_minutes else self.kind.plural_title)
        titles = {"ties": tr("Chance of a tie"), "wins": tr("Chance of winning"), "sd": spread}
        return titles.get(self.view, tr("Mean minutes") if self.in_minutes else self.kind.mean_title)

    def value(self, result: Exact | Simulated, player: int = 0) -> float | None:
        if self.view == "ties":
            return result.tie if isinstance(result, Exact) else (result.ties or 0) / result.games
        if self.view == "wins":
            wins = list(result.win.values() if isinstance(result, Exact) else result.wins.values())
            return wins[player] if isinstance(result, Exact) else wins[player] / result.games
        if isinstance(result, Simulated) and result.unfinished:
            return None  # the games that ended are not a fair sample
        draws = result.sd if self.view == "sd" else result.mean
        return None if draws is None else draws * self.scale

    @property
    def aim_text(self) -> str:
        return (minutes_count if self.in_minutes else self.kind.counted)(self.aim or 0)

    def runs(self, least: str, most: str) -> str:
        said = {
            "ties": tr("The chance of a tie runs from {least} to {most}.", least=least, most=most),
            "sd": tr("The spread runs from {least} to {most}.", least=least, most=most),
        }
        return said.get(self.view, tr("The mean runs from {least} to {most}.", least=least, most=most))

    def text(self, value: float) -> str:
        if self.is_chance:
            return percent(value)
        mean = numeral(value, ",.1f") if 0.1 <= value < 1e6 else figure(value)
        # Translators: {mean} has decimals. Such amounts stand in sentences as objects.
        return tr("{mean} minutes", mean=mean) if self.in_minutes else self.kind.amount(mean)

    def lasts_as_wanted(self, answer: Exact) -> bool:
        value = self.value(answer)
        return bool(self.aim and value is not None and abs(round(value, 1) - self.aim) <= NEAR * self.aim + 1e-9)

    def meets_aim(self, answer: Exact) -> bool:
        few_ties = self.most_ties is None or (answer.tie is not None and 100 * answer.tie <= self.most_ties)
        return self.lasts_as_wanted(answer) and few_ties


def answers(scene: Scene, designs: Iterable[Settings], prize: int) -> dict[Settings, Exact]:
    """The answers so far for these designs. They are worked out in order, after all else that the window wants."""
    rules = scene.game.rules
    asked = {each: scene.ask(solved, Variant.of(rules, each), prize, priority=Priority.VARIANTS) for each in designs}
    for settings, answer in asked.items():
        if answer and answer.mean is None:  # its reason knows only the rules, and the designer may have a repair
            asked[settings] = scene.ask(solved_with_repairs, scene.game, settings, prize, priority=Priority.VARIANTS)
        elif answer and answer.name:  # the views take a name to be the note of a repair
            asked[settings] = replace(answer, name="")
    return {settings: answer for settings, answer in asked.items() if answer}


def outwards(values: Sequence[int], present: int) -> list[int]:
    here = values.index(present)
    return sorted(values, key=lambda value: abs(values.index(value) - here))


def along(scene: Scene, knob: Knob, values: Sequence[int], prize: int) -> dict[int, Exact]:
    """The answers for the values that make a game, lowest first."""
    found = answers(scene, [((knob.key, value),) for value in outwards(values, knob.value(scene.game))], prize)
    return {settings[0][1]: found[settings] for settings in sorted(found) if found[settings].mean is not None}


def aim_sentence(scene: Scene, measure: Measure, designs: dict[str, Exact]) -> str:
    """A sentence on which designs meet the aim. `designs` has each one's answer, by its phrase."""
    length = measure.aim_text
    if met := sum(map(measure.meets_aim, designs.values())):
        outlined = trn(
            "The outlined design takes about {length} on average.",
            "The outlined designs take about {length} on average.",
            met,
            length=length,
        )
        return sentences(
            labelled(scene.prize_name, outlined) if scene.prize_name else outlined,
            ""
            if measure.most_ties is None
            else tr("Ties come in {percent}% of games at most.", percent=measure.most_ties),
        )
    if scene.pending:
        return tr("Looking for designs that last about {length}…", length=length)
    if tied := {phrase: each.tie for phrase, each in designs.items() if measure.lasts_as_wanted(each) and each.tie}:
        fewest = min(tied, key=tied.__getitem__)
        return tr(
            "Those that last about {length} all tie too often. The least is {chance} ({design}).",
            length=length,
            chance=percent(tied[fewest]),
            design=fewest,
        )
    means = {phrase: measure.value(answer) or 0 for phrase, answer in designs.items()}
    nearest = min(means, key=lambda phrase: abs(means[phrase] - (measure.aim or 0)))
    return tr(
        "None of these lasts about {length}. The nearest lasts {mean} ({design}). Try varying something else.",
        length=length,
        mean=measure.text(means[nearest]),
        design=nearest,
    )


def small_print(scene: Scene, measure: Measure, found: Iterable[Exact]) -> list[str]:
    found, notes = list(found), []
    if measure.aim and any(map(measure.meets_aim, found)):
        notes.append(tr("An outline is within {margin} of the aim.", margin=numeral(NEAR, ".0%")))
    if played := [answer for answer in found if answer.games and answer.mean and answer.margins]:
        worst = max(((each.margins or {})["mean"] or 0) / (each.mean or 1) for each in played)
        notes.append(
            tr(
                "Approximate: {reason}. Each mean is good to {margin} of itself.",
                reason=played[0].reason,
                margin=percent(worst),
            )
        )
    return notes + ([tr("Some are missing: {reason}.", reason=scene.failure)] if scene.failure else [])
