"""Calling a night: what the caller alone should see."""

from functools import partial
from math import ceil

from PySide6.QtCore import QLocale, QTime, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from ...model.checked import GameError
from ...model.serials import read_serials, serials_text
from ...model.sittings.plan import Kind
from ...model.words import counted, plural, shortened
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import button, column, label, row, set_style_flag
from .page import Page
from .winners_log import WinnersLog

_CLOCK_MS = 20_000


class CallPage(Page):
    kind = Kind.NIGHT

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__(workspace)
        self._game = label(role="strong", wrap=True)
        self.news = label(role="fact", wrap=True)
        self.end = label(role="hint", wrap=True)
        self.sold = QLineEdit(placeholderText="All, or type 1-80, 85")
        self.sold.setAccessibleName("Serial numbers sold")
        self.sold.editingFinished.connect(self._sell)
        self.in_play = label(role="hint", wrap=True)
        self.log = WinnersLog(workspace, partial(actions.run, "export_data"))
        for words in self._game, self.news, self.end, self.in_play:
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        claim = button("Check a claim…", partial(actions.run, "check_claim"), role="primary")

        again = button("Start this game again", workspace.round.next_game, role="link")
        selling = row(label("Sold", "heading"), self.sold, spacing=8)
        self.setLayout(
            column(selling, self.in_play, claim, 4, self._game, self.news, self.end, row(again, None), self.log)
        )
        self._clock = QTimer(self, interval=_CLOCK_MS)  # the end comes later while nothing is called
        self._clock.timeout.connect(self.refresh)
        workspace.night_end.changed.connect(self.refresh)

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()

    def _sell(self) -> None:
        state = self._workspace.state
        if not (state.kind == self.kind and self.sold.isModified()):
            return
        printed = max(record.printed_count for record in state.records)
        self.sold.setProperty("keeps_focus", True)  # until it is right, or a space in the correction would call a ball
        try:
            sold = read_serials(self.sold.text(), printed)
        except GameError as error:
            self.in_play.setText(f"{error}. Nothing is changed.")
            set_style_flag(self.in_play, "role", "error")
            return
        self.sold.setProperty("keeps_focus", False)
        self.sold.setModified(False)
        self._workspace.paper.sell(sold)
        self.refresh()

    def _show(self, state: State) -> None:
        self._clock.start()
        self._game.setText(f"Game {state.place + 1} of {len(state.records)}: {shortened(state.game.name, 40)}")
        self.sold.setEnabled(bool(state.record.printing))
        if not self.sold.isModified():
            self.sold.setText(serials_text(state.record.seating.sold))
            self.in_play.setText(self._cards_in_play())
            set_style_flag(self.in_play, "role", "hint")
        self.news.setText(self._news())
        self.end.setText(self._when_it_ends())
        self.log.show_games(state.records)

    def _cards_in_play(self) -> str:
        cards, noun = self._workspace.round.cards, self._workspace.design.game.card_noun
        code = self._workspace.state.record.code if cards and cards.printed else ""
        if not cards:
            return f"No printed {plural(noun)} are in play, so claims are checked by eye."
        return f"{counted(len(cards.sold) or cards.count, noun)} in play" + (f", of set {code}." if code else ".")

    def _news(self) -> str:
        workspace = self._workspace
        game, shown, prize = workspace.design.game, workspace.round.shown, workspace.awards.open_prize
        if not (shown and self._programme.step):
            return ""
        if prize is None:
            return "Every prize has gone."
        playing_for = f"Playing for {shortened(game.prize_names[prize], 30)}."
        return f"{playing_for} {workspace.awards.unclaimed(shown)}".strip()

    def _when_it_ends(self) -> str:
        seconds = self._workspace.night_end.seconds_left()
        if not seconds:
            return ""
        end = QLocale.system().toString(QTime.currentTime().addSecs(round(seconds)), QLocale.FormatType.ShortFormat)
        return f"The night should end at about {end}, in {counted(ceil(seconds / 60), 'minute')}."
