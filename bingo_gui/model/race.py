"""The rules of a race."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from .base_game import BaseGame
from .checked import Checked, GameError, Name, Text, require_different
from .classroom import Classroom, ClassroomField
from .devices.device import Device
from .draw_kind import DrawKind
from .language import tr
from .limits import MAX_FACES, MAX_RACERS, MAX_RUN, MAX_WEIGHT
from .tuples import spliced


@dataclass(frozen=True)
class Racer(Checked):
    """A player in a race, and the run of faces that they wait for."""

    name: Name
    pattern: Annotated[str, Meta(description=tr('1 to {most} faces in quotes, such as "HHT" or "110"', most=MAX_RUN))]


@dataclass(frozen=True, kw_only=True)
class Race(BaseGame):
    """A race between patterns. Its arguments are the keys of a game file."""

    name: Text = "Race"
    description: Text = ""
    faces: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=1)], ...],
        Meta(
            min_length=2,
            max_length=MAX_FACES,
            description=tr("2 to {most} single characters, each in quotes", most=MAX_FACES),
        ),
    ] = ("H", "T")
    weights: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=MAX_WEIGHT)], ...],
        Meta(description=tr("a whole number from 1 to {most} for each face", most=MAX_WEIGHT)),
    ] = ()
    players: Annotated[
        tuple[Racer, ...],
        Meta(min_length=1, max_length=MAX_RACERS, description=tr("1 to {most} [[players]] tables", most=MAX_RACERS)),
    ]
    classroom: ClassroomField = field(default_factory=Classroom)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle("weights", self.weights or (1,) * len(self.faces))
        require_different("faces", self.faces)
        require_different(tr("players: names"), self.player_names)
        if len(self.weights) != len(self.faces):
            raise GameError(
                tr(
                    "weights has {count} numbers, but needs one for each of {faces} faces",
                    count=len(self.weights),
                    faces=len(self.faces),
                )
            )
        if self.classroom.printed:
            raise GameError(tr("printed: a race has no cards"))
        self._settle("players", tuple(map(self._spelt_in_faces, self.players)))

    @property
    def prize_names(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def player_names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def player_labels(self) -> tuple[str, ...]:
        return tuple(f"{player.name} ({player.pattern})" for player in self.players)

    @property
    def player_count(self) -> int:
        return len(self.players)

    def fewest_draws(self, prize: int) -> int:
        return min(len(player.pattern) for player in self.players)

    @cached_property
    def draws_with(self) -> Device:
        """Its numbers are the faces' places, from 0."""
        return Device.spinner(range(len(self.faces)), self.weights, self.faces)

    @property
    def draw_kind(self) -> DrawKind:
        return DrawKind.TOSS if len(self.faces) == 2 else DrawKind.ROLL

    def turned(self, player: int, place: int) -> tuple[Racer, ...]:
        """The players, with one face of one pattern turned to the next."""
        name, pattern = self.players[player].name, self.players[player].pattern
        face = self.faces[(self.faces.index(pattern[place]) + 1) % len(self.faces)]
        return spliced(self.players, player, Racer(name, pattern[:place] + face + pattern[place + 1 :]))

    def face_for(self, text: str) -> str | None:
        """The face that was meant, whatever the letter case."""
        return next((face for face in (text, text.swapcase()) if face in self.faces), None)

    def _spelt_in_faces(self, player: Racer) -> Racer:
        marks = [mark for mark in player.pattern if mark in self.faces or not mark.isspace()]
        if not 1 <= len(marks) <= MAX_RUN:
            raise GameError(
                tr(
                    'player "{name}": pattern must have 1 to {most} faces; found {count}',
                    name=player.name,
                    most=MAX_RUN,
                    count=len(marks),
                )
            )
        faces = [self.face_for(mark) for mark in marks]
        if None in faces:
            raise GameError(
                tr(
                    'player "{name}": pattern "{pattern}" has "{mark}", but the faces are {faces}',
                    name=player.name,
                    pattern="".join(marks),
                    mark=marks[faces.index(None)],
                    faces=", ".join(self.faces),
                )
            )
        return Racer(player.name, "".join(filter(None, faces)))
