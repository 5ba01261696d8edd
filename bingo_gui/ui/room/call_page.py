"""Calling a night: what the caller alone should see."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QLocale, QTime, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from ...model.bingo import Bingo
from ...model.checked import GameError
from ...model.language import tr, trn
from ...model.prize_words import money_line
from ...model.programme import interval_notice
from ...model.sittings.plan import Kind
from ...model.sittings.record import Record
from ...model.words import sentences, shortened
from ...workspace.state import State
from ...workspace.workspace import Workspace
from ..widgets.actions import Actions
from ..widgets.basics import boxed, button, column, label, row, set_style_flag
from ..widgets.flow import Flow
from ..widgets.segmented import Segmented
from .page import Page
from .winners_log import WinnersLog

_CLOCK_MS = 20_000


class CallPage(Page):
    kind = Kind.NIGHT

    def __init__(self, workspace: Workspace, actions: Actions, go_and_print: Callable[[], object]) -> None:
        super().__init__(workspace)
        self._go_and_print = go_and_print
        callers = {"app": tr("The app calls"), "machine": tr("A real machine")}
        self.caller = Segmented(tr("Who calls"), callers, lambda key: workspace.round.real_dice.set(key == "machine"))
        cards = {"ours": tr("Our books"), "theirs": tr("Their own cards")}
        self.cards = Segmented(tr("Whose cards"), cards, self._choose_cards)
        self._game = label(role="strong", wrap=True)
        self.news = label(role="fact", wrap=True)
        self.end = label(role="hint", wrap=True)
        self.sold = QLineEdit(placeholderText=tr("All, or type 1-80, 85"))
        self.sold.setAccessibleName(tr("Serial numbers sold"))
        self.sold.editingFinished.connect(self._sell)
        self.in_play = label(role="hint", wrap=True)
        self.log = WinnersLog(workspace, partial(actions.run, "export_data"))
        for words in self._game, self.news, self.end, self.in_play:
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        claim = button(tr("Check a claim…"), partial(actions.run, "check_claim"), role="primary")
        links = Flow(
            button(tr("Start this game again"), workspace.round.next_game, role="link"),
            button(tr("Nicknames…"), partial(actions.run, "nicknames"), role="link"),
        )
        # Translators: before the serial numbers of the cards that were sold.
        self._selling = boxed(row(label(tr("Sold"), "heading"), self.sold, spacing=8))
        choices = self.caller, self.cards, self._selling, self.in_play
        self.setLayout(column(*choices, claim, 4, self._game, self.news, self.end, boxed(links), self.log))
        self._clock = QTimer(self, interval=_CLOCK_MS)  # the end comes later while nothing is called
        self._soon = QTimer(self, singleShot=True, interval=0)  # one call fires several events, and needs one refresh
        self._soon.timeout.connect(super().refresh)
        self._clock.timeout.connect(self._show_end)
        workspace.night_end.changed.connect(self._show_end)
        for part in workspace.round, workspace.round.real_dice:
            part.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._clock.start()
        self._show_end()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()

    def _choose_cards(self, whose: str) -> None:
        workspace = self._workspace
        if whose == "ours" and not workspace.state.record.printing:
            workspace.notices.say(tr("This game has no books yet. Print some, or read in cards that you bought."))
            self._go_and_print()
        elif (whose == "ours") != bool(workspace.round.cards):
            workspace.paper.use_books(whose == "ours")

    def _sell(self) -> None:
        state = self._workspace.state
        if not (state.kind == self.kind and self.sold.isModified()):
            return
        alike = (record for record in state.records if record.serials == state.record.serials)
        self.sold.setProperty("keeps_focus", True)  # until it is right, or a space in the correction would call a ball
        try:
            sold = max(alike, key=lambda record: record.printed_count).numbering.read(self.sold.text())
        except GameError as error:
            self.in_play.setText(tr("{reason}. Nothing is changed.", reason=error))
            set_style_flag(self.in_play, "role", "error")
            return
        self.sold.setProperty("keeps_focus", False)
        self.sold.setModified(False)
        self._workspace.paper.sell(sold)
        self.refresh()

    def _show(self, state: State) -> None:
        record, name = state.record, shortened(state.game.name, 40)
        self._game.setText(
            tr("Game {number} of {count}: {name}", number=state.place + 1, count=len(state.records), name=name)
        )
        self.caller.show_value("machine" if state.real_dice else "app")
        self.cards.show_value("ours" if record.cards else "theirs")
        self.cards.setVisible(state.game.deals)
        self._selling.setVisible(bool(record.cards and record.cards.printed))
        if not self.sold.isModified():
            self.sold.setText(record.numbering.text(record.seating.sold))
            self.in_play.setText(_cards_in_play(record))
            set_style_flag(self.in_play, "role", "hint")
        self.news.setText(self._news(state))
        self.log.show_games(state.records)

    def _news(self, state: State) -> str:
        awards, game, shown = self._workspace.awards, state.game, self._workspace.round.shown
        if not (shown and state.step):
            return ""
        if (prize := awards.open_prize) is None:
            is_break = state.step.interval and state.place + 1 < len(state.records)
            return sentences(tr("Every prize has gone."), interval_notice(state.step.interval) if is_break else "")
        said = [tr("Playing for {prize}.", prize=shortened(game.prize_names[prize], 30))]
        if isinstance(game, Bingo):
            said.append(money_line(game, prize, len(shown.draws)))
        return sentences(*said, awards.unclaimed(shown))

    def _show_end(self) -> None:
        if self.isVisible():
            self.end.setText(self._when_it_ends())

    def _when_it_ends(self) -> str:
        seconds = self._workspace.night_end.seconds_left()
        if not seconds:
            return ""
        end = QLocale().toString(QTime.currentTime().addSecs(round(seconds)), QLocale.FormatType.ShortFormat)
        return trn(
            "The night should end at about {time}, in {count} minute.",
            "The night should end at about {time}, in {count} minutes.",
            ceil(seconds / 60),
            time=end,
        )


def _cards_in_play(record: Record) -> str:
    if not (cards := record.cards):
        return tr("To check a claim, type its numbers as they are read out.")
    count = len(cards.sold) or cards.count
    if cards.printed and record.code:
        return tr("In play: {count}, of set {code}.", count=count, code=record.code)
    return tr("In play: {count}.", count=count)
