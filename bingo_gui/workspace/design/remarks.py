"""An edit that changes no figure says why."""

import numpy as np

from ...model.editing.same_odds import why_the_same
from ...model.game import Game
from ...model.results import Exact
from .answers import Answers
from .edits import Design


class Remarks:
    def __init__(self, design: Design, answers: Answers) -> None:
        self._design = design
        self._answers = answers
        self._shown: tuple[Game, int, Exact] | None = None  # the latest whole answer, with its rules and prize
        self._edit: tuple[Game, Exact, Game] | None = None  # the game before, its answer, and the game after
        design.edited.connect(self._note_edit)
        answers.changed.connect(self._follow)

    def _note_edit(self, before: Game, prize: int) -> None:
        after, shown = self._design.game, self._shown
        is_news = before.rules != after.rules and len(after.prize_names) >= len(before.prize_names)
        self._edit = (before, shown[2], after) if is_news and shown and shown[:2] == (before.rules, prize) else None

    def _follow(self) -> None:
        game, prize = self._design.game, self._design.prize
        answer = self._answers.exact(game, prize)
        if not answer or answer.method != "exact" or answer.tie is None:
            return
        if self._edit and self._edit[2] == game and _are_equal(self._edit[1], answer):
            self._design.notices.say(why_the_same(self._edit[0], game, prize), undoable=True)
        self._edit, self._shown = None, (game.rules, prize, answer)


def _are_equal(one: Exact, other: Exact) -> bool:
    ours, theirs = ([each.mean, each.sd, each.tie, *each.pmf[:200], *each.share.values()] for each in (one, other))
    if not (one.share and other.share):  # only picked cards have shares
        ours, theirs = ours[: len(ours) - len(one.share)], theirs[: len(theirs) - len(other.share)]
    return len(ours) == len(theirs) and bool(np.allclose(np.array(ours), np.array(theirs), rtol=1e-9, atol=1e-12))
