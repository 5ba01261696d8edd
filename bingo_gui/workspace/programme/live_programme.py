"""The commands that go through a lesson or a night, and that write one."""

import secrets
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ...model.bingo import Bingo, Prize, jackpot_of, with_nicknames
from ...model.cards.card import Card
from ...model.cards.names import made_up_name
from ...model.editing.repair import repaired
from ...model.game import Game
from ...model.language import tr
from ...model.limits import MAX_PRIZES, MAX_STEPS
from ...model.programme import Programme, Step, with_pinned_games
from ...model.sittings.class_cards import same_people, with_cards
from ...model.sittings.log import Award, Entry, Pupils, Round, Sitting, amended
from ...model.sittings.plan import Kind, Plan, lesson_key
from ...model.sittings.record import Record
from ...model.tuples import spliced
from ...model.words import sentences
from ...simulation.tally import Tally
from ..chance import Chance
from ..design.answers import each_with_its_own_look
from ..events import Event, Notices
from ..history import History, new_round
from ..play.draws import with_more_draws
from ..state import Origin, Pin, State
from ..viewpoint import Viewpoint

_USUAL_DRAW, _USUAL_PRIZE = 8.0, 60.0  # seconds, for a new night


class LiveProgramme:
    def __init__(self, history: History, chance: Chance, notices: Notices) -> None:
        self.changed: Event[()] = Event()
        self.entered: Event[Step] = Event()  # a lesson's step has just been set up
        self._history = history
        self._chance = chance
        self._notices = notices
        self._night: tuple[object, Programme] | None = None

    @property
    def step(self) -> Step | None:
        return self._history.state.step

    @property
    def night(self) -> Programme | None:
        """The night in hand, with each game for as many players as hold its cards."""
        state = self._history.state
        if state.kind != Kind.NIGHT or not state.plan.programme:
            return None
        depends_on = state.plan, [entry for entry in state.sitting.entries if not isinstance(entry, Round | Award)]
        if not self._night or self._night[0] != depends_on:  # it is asked for at every call
            self._night = depends_on, state.plan.programme.with_games(tuple(record.game for record in state.records))
        return self._night[1]

    def start_night(self) -> None:
        """Starts a night from the single game, with whatever has been printed and called for it."""
        game = self._history.states[Kind.GAME]
        pace = game.game.seconds_per_draw or _USUAL_DRAW
        steps = (Step(game=game.record.design),)
        night = Programme(name=tr("Bingo night"), seconds_per_draw=pace, seconds_per_prize=_USUAL_PRIZE, steps=steps)
        self._start(tr("Plan a night"), Plan.of(night), game)

    def start_lesson(self, step: Step) -> None:
        """Starts a lesson of this one step, which is the window as it stands."""
        lesson = Programme(kind=Kind.LESSON, name=tr("My lesson"), steps=(step,))
        self._start(tr("Write a lesson"), Plan.of(lesson), self._history.state)

    def go_to(self, place: int, text: str = tr("Go to a step"), note: str = "") -> None:
        self._history.land()
        state = self._history.state
        if 0 <= place < len(state.plan.steps):
            self._enter(text, state.plan, place, note)

    def add_step(self, step: Step) -> None:
        """Adds a step after the lesson's present one. It is the window as it stands, whichever place that shows."""
        source = self._history.state
        self._history.go_to(Kind.LESSON)
        state = self._history.state
        if self._has_room():
            plan = _inserted(state.plan, state.place + 1, step, lesson_key(step))
            self._write(tr("Add a step"), plan, state.place + 1, source)

    def retake(self, step: Step) -> None:
        """This step becomes the window as it stands."""
        state = self._history.state
        self._write(tr("Update the step"), self._with_step(step), state.place, state, tr("The step is updated."))

    def add_game(self, game: Game) -> None:
        """Adds a game after the night's present one."""
        state = self._history.state
        if self._has_room():
            plan = _inserted(state.plan, state.place + 1, Step(game=game), secrets.token_hex(4))
            self._enter(tr("Add a game"), plan, state.place + 1, self._about_the_books())

    def swap_game(self, game: Game) -> None:
        """This step plays another game, for as many players. Once it has cards or calls, the other comes after it."""
        state = self._history.state
        if isinstance(game, Bingo) and game.deals:
            game = repaired(game, players=state.record.design.player_count)[0]
        game = replace(game, description="")
        if state.record.entries(Entry):
            self.add_game(game)
        else:
            self._enter(tr("Choose a game"), state.plan.with_games({state.place: game}), state.place)

    def change_step(self, text: str, **changes: Any) -> None:
        state = self._history.state
        if state.step and (step := replace(state.step, **changes)) != state.step:
            self._history.do(text, plan=self._with_step(step))

    def change(self, text: str, **changes: Any) -> None:
        plan = self._history.state.plan
        if plan.programme and (programme := replace(plan.programme, **changes)) != plan.programme:
            self._history.do(text, plan=replace(plan, document=programme))

    def give_cards_to_the_lesson(self, *, keep_names: bool) -> None:
        """The class's cards in this step become the lesson's own, in every step and pin where they play.

        Unless the user has said that their names are nobody's, they are numbered instead.
        """
        state = self._history.state
        plan, theirs = state.plan, state.record.pupils
        if not theirs:
            return
        given: list[Entry] = []

        def taken(record: Record) -> Game:
            if not (record.pupils and same_people(record.pupils.cards, theirs.cards)):
                return record.design
            given.extend(record.entries(Pupils))
            if keep_names:
                return record.game
            numbered = tuple(Card(made_up_name(n), card.numbers) for n, card in enumerate(record.game.picked, 1))
            return with_cards(record.game, numbered, 0) or record.design

        steps = [
            with_pinned_games(replace(step, game=taken(record)), map(taken, plan.pin_records(state.sitting, place)))
            for place, (step, record) in enumerate(zip(plan.steps, state.records, strict=True))
        ]
        keys = [*map(lesson_key, steps)]
        rest, moved = state.sitting.changed(strike=given), dict(zip(keys, plan.keys, strict=True))
        add = [entry for new, old in moved.items() if new not in plan.keys for entry in rest.copies(old, new)]
        note = (
            tr("These cards are now part of the lesson, with their names.")
            if keep_names
            else tr("These cards are now part of the lesson, without their names.")
        )
        self._history.do(
            tr("Give the cards to the lesson"),
            note,
            add=add,
            strike=given,
            plan=plan.with_steps(steps, keys),
            draft=None,
        )

    def move(self, by: int) -> None:
        state = self._history.state
        order = list(range(len(state.plan.steps)))
        if (place := state.place + by) in order:
            order.insert(place, order.pop(state.place))
            plan = state.plan.with_steps(
                (state.plan.steps[old] for old in order), (state.plan.keys[old] for old in order)
            )
            self._history.do(tr("Move a step"), self._about_the_books(), plan=plan, place=place)

    def remove(self) -> None:
        plan, place = self._history.state.plan, self._history.state.place
        if len(plan.steps) > 1:
            shorter = plan.with_steps(spliced(plan.steps, place), spliced(plan.keys, place))
            note = sentences(tr("Number {number} is removed.", number=place + 1), self._about_the_books())
            self._enter(tr("Remove a step"), shorter, min(place, len(shorter.steps) - 1), note)

    def set_players(self, players: int) -> bool:
        """Sets the players of every game of the night that deals its cards. Returns whether that could be done."""
        state = self._history.state
        if any(record.seating.sold for record in state.records):
            self._notices.say(tr("The sold numbers say who plays. Change them under Call."))
            return False
        # Other cards would be dealt, so a game that has calls but no printed cards is left alone.
        open_ = {at: r for at, r in enumerate(state.records) if r.game.deals and (r.printing or not _has_calls(r))}
        games = {at: with_cards(record.design, (), players) or record.design for at, record in open_.items()}
        seatings = [record.reseated(players=players) for record in open_.values() if record.printing]
        self._history.do(tr("Players"), add=seatings, plan=state.plan.with_games(games))
        return True

    def copy_values(self) -> None:
        """Gives the values of this game's prizes to those of the same names in the night's other games."""
        state = self._history.state
        games = {at: game for at, game in enumerate(state.plan.games) if isinstance(game, Bingo)}
        values = {prize.name: prize.value for prize in games[state.place].prizes if not prize.within}

        def valued(prize: Prize) -> Prize:
            return prize if prize.within else replace(prize, value=values.get(prize.name, prize.value))

        changed = {at: replace(game, prizes=tuple(map(valued, game.prizes))) for at, game in games.items()}
        note = tr("Prizes of the same name are now worth the same in every game.")
        self._history.do(tr("Prize values"), note, plan=state.plan.with_games(changed))

    def set_jackpot(self, within: int) -> None:
        """The game's last prize gets a jackpot with this limit, or its jackpot gets the limit."""
        state = self._history.state
        game = state.record.design
        assert isinstance(game, Bingo)
        if (place := jackpot_of(game)) is not None:
            prizes = spliced(game.prizes, place, replace(game.prizes[place], within=within))
        elif len(game.prizes) < MAX_PRIZES:
            prizes = (*game.prizes, replace(game.prizes[-1], name=tr("Jackpot"), value=None, within=within))
        else:
            prizes = (*game.prizes[:-1], replace(game.prizes[-1], within=within))
        note = tr("The jackpot is paid up to call {limit}. Give its value under Plan.", limit=within)
        if state.record.printing and not state.record.serials:
            note += " " + tr("Print the books again to show it.")
        plan = state.plan.with_games({state.place: replace(game, prizes=prizes)})
        self._history.do(tr("Jackpot"), note, plan=plan)

    def set_nicknames(self, nicknames: Mapping[str, str]) -> None:
        """By label, for every game of the night."""
        state = self._history.state
        games = {at: game for at, game in enumerate(state.plan.games) if isinstance(game, Bingo)}
        changed = {at: with_nicknames(game, nicknames) for at, game in games.items()}
        self._history.do(tr("Nicknames"), plan=state.plan.with_games(changed))

    def _has_room(self) -> bool:
        if is_full := len(self._history.state.plan.steps) == MAX_STEPS:
            self._notices.say(tr("A programme holds up to {most} steps.", most=MAX_STEPS))
        return not is_full

    def _about_the_books(self) -> str:
        state = self._history.state
        is_printed = state.kind == Kind.NIGHT and any(record.printing for record in state.records)
        return tr("What you have printed still has the old list of games.") if is_printed else ""

    def _with_step(self, step: Step) -> Plan:
        state = self._history.state
        plan, place = state.plan, state.place
        key = plan.keys[place] if lesson_key(step) == lesson_key(plan.steps[place]) else lesson_key(step)
        return plan.with_steps(spliced(plan.steps, place, step), spliced(plan.keys, place, key))

    def _start(self, text: str, plan: Plan, source: State) -> None:
        """The new plan's sitting begins with what the room has done with that game."""
        sitting = Sitting(name=source.sitting.name).changed(_carried(source, plan.keys[0]))
        state = replace(source, plan=plan, origin=Origin(None), sitting=sitting, place=0, draft=None, in_hall=False)
        view = Viewpoint("plan") if plan.kind == Kind.NIGHT else deepcopy(source.view)
        own = replace(state, view=view, pile=self._chance.new_pile(state.game), compared=None)
        self._history.open(text, own, _about_the_class(source) if plan.kind == Kind.LESSON else "")

    def _write(self, text: str, plan: Plan, place: int, source: State, note: str = "") -> None:
        """Goes to a step that was just made of `source`, which stays on show."""
        state, key = self._history.state, plan.keys[place]
        is_new = not state.record.entries(Entry, key)
        same_class = source.sitting.id == state.sitting.id or not state.sitting.pupils
        add = _carried(source, key, rolls=False) if is_new and same_class else []
        shown: dict[str, Any] = {name: getattr(source, name) for name in ("prize", "pins", "hidden", "real_dice")}
        if source is not state:
            shown["view"] = deepcopy(source.view)
        note = sentences(note, _about_the_class(source))
        self._history.do(text, note, add=add, plan=plan, place=place, draft=None, **shown)

    def _enter(self, text: str, plan: Plan, place: int, note: str = "") -> None:
        state = replace(self._history.state, plan=plan, place=place, draft=None)
        if state.kind == Kind.LESSON and state.sitting.pupils and state.game.picked and not state.record.pupils:
            note = sentences(note, tr("This step plays the lesson's own cards, not the class's."))
        self._history.do(text, note, plan=plan, place=place, draft=None, **set_up(state, self._chance))


def set_up(state: State, chance: Chance) -> dict[str, Any]:
    """The changes that ready a step. Simulated games and the computer's draws start afresh, or they could spoil it."""
    step, game = state.step, state.game
    assert step
    changes: dict[str, Any] = {"round_alone": new_round(state, chance), "pile": chance.new_pile(game)}
    tally = with_more_draws(Tally.empty(len(game.draws_with)), game, step.draws, chance)
    changes |= {"tally": tally, "showing_typed": not step.draws, "prize": step.prize - 1}
    if state.kind == Kind.NIGHT:  # whatever the organiser is looking at stays
        return changes
    pinned = zip(step.pins, state.plan.pin_records(state.sitting, state.place), strict=True)
    pins = (
        Pin(its.game, pin.prize - 1, pin.name, sitting_id=state.sitting.id if its.pupils else "") for pin, its in pinned
    )
    return changes | {
        "view": Viewpoint.of_step(step),
        "pins": each_with_its_own_look(tuple(pins)),
        "hidden": step.hide,
        "answered": False,
        "real_dice": step.real_dice or (state.round.typed and not step.keep_edits),
    }


def _inserted(plan: Plan, place: int, step: Step, key: str) -> Plan:
    return plan.with_steps(
        (*plan.steps[:place], step, *plan.steps[place:]), (*plan.keys[:place], key, *plan.keys[place:])
    )


def _has_calls(record: Record) -> bool:
    return bool(record.round and record.round.draws)


def _carried(source: State, key: str, *, rolls: bool = True) -> list[Entry]:
    """The room's entries for the game in hand, to log under another key. Cards that name nobody go with the step."""
    entries = source.sitting.copies(source.record.key, key)
    typed = (amended(entry, serial=0) for entry in (*source.record.rolls, *source.record.tallies) if rolls)
    return [*(entry for entry in entries if not isinstance(entry, Pupils) or entry.personal), *typed]


def _about_the_class(source: State) -> str:
    pupils = source.record.pupils
    has_names = (pupils and pupils.personal) or any(pin.sitting_id for pin in source.pins)
    return tr("The class's cards stay with the class, so the lesson's file names no pupil.") if has_names else ""
