"""The tabs, and whichever figure they call for."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QSizePolicy, QTabBar

from ...figures.common import NO_GAMES
from ...figures.figure import Chart, DesignMap, Figure, Grid, Ink
from ...figures.openings import CHARTS_FOR_DATA, OPENINGS, Opening
from ...figures.scene import Scene, Tab
from ...figures.tabs import TABS
from ...figures.what_if import tab as what_if
from ...model.language import tr
from ...model.sittings.audience import Audience
from ...model.sittings.plan import Kind
from ...model.words import sentences
from ...workspace.viewpoint import Viewpoint, WhatIf
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import boxed, button, column, row, scrolling, set_style_flag
from ..widgets.flow import Flow
from ..widgets.later import Later
from ..widgets.segmented import Segmented
from ..widgets.settings import Settings
from .class_comparison import ClassComparison
from .draw_controls import DrawControls
from .figure_view import FigureView
from .money_controls import MoneyControls
from .summary import Summary
from .what_if_controls import WhatIfControls

_FIRST_GAMES = 1_000
_GREY_AFTER_MS = 70
_PROGRESS_AFTER = 0.3


class Charts(QFrame):
    drawn = Signal()

    def __init__(self, workspace: Workspace, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("charts")
        self._workspace = workspace
        self._design = workspace.design
        self._settings = settings

        self.questions = workspace.answers.asker()
        self.figure = self.public_figure = Figure("")  # the laptop's, and the one for a class to see
        self.pending = True
        self._subject = self.viewpoint, workspace.state.place, self._design.prize  # that the marker was placed for
        self._drawn: object = None  # the tab and view that the figure is of
        self._standing: object = None  # what was last known of the game in progress
        self._visit: object = None  # the tab, view and game of the latest complete figure
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName(tr("Charts"))
        for tab in TABS:
            self.tabs.addTab(tab.title)
        self.views = Segmented(tr("View"), {}, self.choose_view)
        self.figure_view = body = FigureView()
        self.plot, self.space, self.pages = body.plot, body.space, body.pages
        self._what_if_above = Later(lambda: self.what_if.above)
        self._what_if_beside = Later(lambda: self.what_if.beside)
        self._draw_controls = Later(lambda: DrawControls(workspace, self.refresh))
        self.money = Later(lambda: MoneyControls(workspace))
        self._classes = Later(lambda: ClassComparison(workspace))
        self.summary = Summary(self._switch, self._slide, boxed(column(self._classes, self._draw_controls)), workspace)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Working out the exact answer"))
        self.progress = boxed(row(self._bar, button(tr("Stop"), self.stop), spacing=8))
        self.progress.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.progress.hide()
        side = scrolling(self.summary)
        side.setSizePolicy(self.pages.sizePolicy())
        self._side = boxed(column(8, self._what_if_beside, side, self.progress))
        tabs = boxed(Flow(self.tabs, boxed(row(self._what_if_above)), self.views, last_at_right=True))
        self._header = boxed(column(tabs, self.money, spacing=4))
        self._layout = QGridLayout(self)
        self._layout.setRowStretch(1, 1)
        self._layout.setColumnStretch(0, 1)
        self._fit()
        # Changes come in bursts, and most answers come too quickly for greying to be worth a flicker.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._grey = QTimer(self, singleShot=True, interval=_GREY_AFTER_MS)
        self._watch = QTimer(self, interval=100)
        self._connect()

    @cached_property
    def what_if(self) -> WhatIfControls:
        return WhatIfControls(self._workspace, self.refresh)

    @property
    def draw_controls(self) -> DrawControls:
        return self._draw_controls.made()

    @property
    def viewpoint(self) -> Viewpoint:
        return self._workspace.state.view

    @property
    def tab(self) -> Tab:
        """The chosen tab, or the first on offer if that has nothing to say about this game."""
        offered = self._offered_tabs
        return next((tab for tab in offered if tab.id == self.viewpoint.tab), offered[0])

    @property
    def settled(self) -> bool:
        return not (self.pending or self._soon.isActive())

    def choose(self, tab_id: str, view: str = "") -> None:
        self.viewpoint.tab, self.viewpoint.what_if = tab_id, WhatIf()
        self.choose_view(view)

    def introduce(self, example: str) -> None:
        """Show an example's description, and the chart that makes its point."""
        opening = OPENINGS.get(example, Opening())
        self.choose(opening.tab, opening.view)
        self.summary.description.introduce(opening.credit)

    def show_data(self, kind: str) -> None:
        if not (kind == "tallies" and self.viewpoint.counts_runs):  # which shows them too
            self.choose(*CHARTS_FOR_DATA[kind])

    def listen_to(self, view: FigureView) -> None:
        animate = self._settings.animate
        self._workspace.simulations.landed.connect(lambda: view.plot.drop.start() if animate.value else None)
        view.plot.pressed.connect(self._design.begin_drag)
        view.plot.released.connect(self._design.end_drag)
        view.plot.pointed.connect(lambda x: self._point(view.figure, x))
        view.plot.hovered.connect(lambda x: self._hover(None if x is None else self.figure.chart.face_at(x)))
        view.space.hovered.connect(self._hover)
        view.space.chosen.connect(self._choose_faces)
        view.cell_picked.connect(lambda row, column: self._pick(view.figure, row, column))
        view.design_picked.connect(self._adopt)
        view.turned_to.connect(self._turn_step)

    def show_in(self, view: FigureView, figure: Figure) -> None:
        view.plot.is_animated = self._settings.animate.value
        view.show_figure(figure, as_table=self._settings.table.value)

    def choose_view(self, view: str) -> None:
        self.viewpoint.views[self.tab.id] = view
        self.refresh()

    def turn_tab(self, steps: int) -> None:
        offered = self._offered_tabs
        self._choose_tab(offered[(offered.index(self.tab) + steps) % len(offered)])

    def turn_view(self) -> None:
        if views := list(self._views):
            self.choose_view(views[(views.index(self._view) + 1) % len(views)])

    def refresh(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _connect(self) -> None:
        workspace = self._workspace
        settings = self._settings
        for part in workspace.design, workspace.answers, workspace.simulations, workspace.programme, settings.table:
            part.changed.connect(self.refresh)
        for setting in settings.presenting, settings.audience_window, settings.names:
            setting.changed.connect(lambda: self.refresh() if workspace.state.record.has_named_pupils else None)
        for event in self.questions.answered, settings.restyled:
            event.connect(self.refresh)
        workspace.round.drawn.connect(lambda _: self.refresh() if self.figure.follows_round else None)
        workspace.outlooks.changed.connect(lambda: self.refresh() if self._is_behind_the_stage() else None)
        workspace.draws.changed.connect(lambda: self.refresh() if self.figure.takes_draws else None)
        workspace.classes.changed.connect(lambda: self.refresh() if workspace.state.kind != Kind.NIGHT else None)
        self.tabs.currentChanged.connect(lambda index: self._choose_tab(TABS[index]))
        settings.restyled.connect(self._fit)
        workspace.answers.hidden.changed.connect(self._draw_afresh)

        workspace.saving.opened.connect(lambda: self.summary.description.introduce(""))
        self._soon.timeout.connect(self._draw)
        self._grey.timeout.connect(lambda: self._draw(patient=False))
        self._watch.timeout.connect(self._show_progress)
        self.listen_to(self.figure_view)
        self.refresh()

    def _is_behind_the_stage(self) -> bool:
        """Whether the figure shows the game in progress, and that has more to show than when it was drawn."""
        outlooks, moment, prize = self._workspace.outlooks, self._workspace.round.shown, self._design.prize
        is_open = outlooks.is_open(moment, prize)
        now = is_open and moment and (moment.position, outlooks.of(moment, prize) or outlooks.waiting)
        before, self._standing = self._standing, now
        return self.figure.shows_outlook and now != before

    def _fit(self) -> None:
        """Lay the parts out. Where the tabs and views would not fit above the chart, they run over the summary too."""
        px = theme.of(self).px
        narrow = self.width() < theme.of(self).px_for_words(1000)
        places = {
            self._header: (0, 0, 1, 1 + narrow),
            self.figure_view: (1, 0, 1, 1),
            self._side: (int(narrow), 1, 2 - narrow, 1),
        }
        for part, place in places.items():
            self._layout.removeWidget(part)
            self._layout.addWidget(part, *place)
        self._layout.setHorizontalSpacing(px(18))
        self._layout.setVerticalSpacing(px(4))
        set_style_flag(self.tabs, "narrow", self.width() < theme.of(self).px_for_words(800))
        self._side.setFixedWidth(theme.of(self).px_for_words(232 if narrow else 256))
        self._layout.setContentsMargins(px(12 if narrow else 18), px(7), px(12), px(6))

    @property
    def _view(self) -> str:
        views = self._views
        chosen = self.viewpoint.views.get(self.tab.id, "")
        return chosen if chosen in views else next(iter(views), "")

    @property
    def _views(self) -> dict[str, str]:
        return self.tab.offered_views(self._workspace.state.record)

    @property
    def _offered_tabs(self) -> list[Tab]:
        in_night = self._workspace.state.kind == Kind.NIGHT
        return [tab for tab in TABS if tab.in_night in (None, in_night) and tab.suits(self._design.game)]

    def _choose_tab(self, tab: Tab) -> None:
        self.viewpoint.tab = tab.id
        self.refresh()

    def _offer_tabs(self) -> None:
        offered = self._offered_tabs
        with QSignalBlocker(self.tabs):
            for index, tab in enumerate(TABS):
                if self.tabs.isTabVisible(index) != (tab in offered):
                    self.tabs.setTabVisible(index, tab in offered)
                    self.tabs.updateGeometry()
            self.tabs.setCurrentIndex(TABS.index(self.tab))

    def _draw_afresh(self) -> None:
        """Redraw at once and with no old curve, so that a hidden answer cannot linger or be exported."""
        self._drawn = None
        self._draw(patient=False)

    def _draw(self, *, patient: bool = True) -> None:
        self._offer_tabs()
        self._soon.stop()
        views, subject = self._views, (self.viewpoint, self._workspace.state.place, self._design.prize)
        if subject != self._subject and self.viewpoint is self._subject[0]:
            self.viewpoint.forget_pointing()
        self._subject = subject
        self.views.offer(views)
        self.views.show_value(self._view)
        self.views.setVisible(len(views) > 1)
        for part in self._what_if_above, self._what_if_beside:
            part.shown_if(self.tab is what_if.TAB)
        if self.tab is what_if.TAB:
            self.what_if.show(self._view)
        scene, public = Scene(self._workspace, self.questions, self._view), None
        with self.questions.afresh():
            figure = self.tab.build(scene)
            audience = self._settings.audience_for(self._workspace.state.record)
            if audience is not Audience.LAPTOP:
                public = self.tab.build(room := Scene(self._workspace, self.questions, self._view, audience))
                scene.pending |= room.pending
        if scene.hidden:
            figure = replace(figure, prompt=sentences(tr("Press H to reveal the answers."), figure.prompt))
        newly_pending = scene.pending and not self.pending
        self.pending = scene.pending
        self._show_progress()
        if self.pending and patient and self.progress.isHidden() and (newly_pending or self._grey.isActive()):
            self._grey.start(self._grey.remainingTime() if self._grey.isActive() else _GREY_AFTER_MS)
            return
        self._grey.stop()
        if self.pending and self._drawn == (self.tab, self._view) and isinstance(figure.body, Chart):
            figure = replace(figure, body=_with_old_curve(figure.body, self.figure.chart))
        self._show(figure, public)

    def _show(self, figure: Figure, public: Figure | None) -> None:
        self.figure = figure = figure.at_step(self.viewpoint.page)
        self.public_figure = public.at_step(self.viewpoint.page) if public else figure
        self._drawn = (self.tab, self._view)
        self.summary.show_figure(figure, self.viewpoint.switches)
        has_results = figure.shows_class and not self._workspace.state.sitting.is_empty
        if classes := self._classes.shown_if(has_results and self._workspace.classes.comparable):
            classes.refresh()
        if self._draw_controls.shown_if(figure.takes_draws):
            self.draw_controls.refresh(figure.run)
        if money := self.money.shown_if(figure.takes_money):
            money.refresh()
        self.show_in(self.figure_view, figure)
        if not self.pending:
            subject = self._design.game.rules, self._design.prize, self._workspace.answers.hidden.value
            views = self._views
            title = f"{self.tab.title}, {views[self._view]}" if len(views) > 1 else self.tab.title
            self.summary.say_if_new(title, (self._drawn, self.viewpoint.page, subject))
            self._fill_if_empty()
        self.drawn.emit()

    def _fill_if_empty(self) -> None:
        """A chart that has only simulated games to show gets some on arrival, though not again after Reset."""
        body, visit = self.figure.body, (self._drawn, self._design.subject)
        is_empty = isinstance(body, Chart) and not body.series and body.empty == NO_GAMES
        if is_empty and visit != self._visit and not self._workspace.answers.hidden.value:
            self._workspace.simulations.top_up(_FIRST_GAMES)
        self._visit = visit

    def _show_progress(self) -> None:
        waits = [each for each in (self._workspace.answers.questions, self.questions) if each.waiting]
        if not waits:
            self._watch.stop()
        elif not self._watch.isActive():
            self._watch.start()
        self.progress.setVisible(any(each.seconds_waited > _PROGRESS_AFTER for each in waits))
        share = next((each.share_done for each in waits if each.share_done), None)
        self._bar.setRange(0, 0 if share is None and waits else 100)
        self._bar.setValue(round(100 * (share or 0)))

    def stop(self) -> None:
        self._workspace.answers.questions.stop()
        self.questions.stop()

    def _switch(self, name: str, on: bool) -> None:
        self.viewpoint.switches = self.viewpoint.switches | {name} if on else self.viewpoint.switches - {name}
        self.refresh()

    def _slide(self, value: int) -> None:
        if self.tab.slide:
            self.tab.slide(self.viewpoint, value)
        else:
            self.viewpoint.slider = value
        self.refresh()

    def _turn_step(self, step: int) -> None:
        self.viewpoint.page = step
        self.refresh()

    def _hover(self, face: int | None) -> None:
        face = None if self.figure.space and self.figure.space.takes_several else face
        if face != self.viewpoint.hovered:
            self.viewpoint.hovered = face
            self.refresh()

    def _choose_faces(self, faces: tuple[int, ...]) -> None:
        self.viewpoint.faces, self.viewpoint.count_marker = faces, None
        self.refresh()

    def _point(self, shown: Figure, x: float) -> None:
        if self.tab.point and self._drawn == (self.tab, self._view) and self.tab.suits(self._design.game):
            self.tab.point(self._design, self.viewpoint, shown, x)
            self.refresh()

    def _adopt(self, row: int, column: int) -> None:
        shown = self.figure.body
        if isinstance(shown, DesignMap) and (row, column) in shown.designs and self._drawn == (self.tab, self._view):
            what_if.adopt(self._design, shown.designs[row, column])

    def _pick(self, shown: Figure, row: int, column: int) -> None:
        if not isinstance(grid := shown.body, Grid):
            return
        if row < len(grid.places) and self._workspace.state.place != grid.places[row]:
            self._workspace.programme.go_to(grid.places[row])
        elif self.tab.pick and self.settled:
            self.tab.pick(self._design, grid.table, row, column)


def _with_old_curve(chart: Chart, old: Chart) -> Chart:
    """The chart with the old exact curve in grey, on that curve's axes, unless it has a new one."""
    grey = [replace(each, ink=Ink("border"), in_legend=False, in_table=False) for each in old.series if each.exact]
    if not grey or any(each.exact for each in chart.series) or (chart.series and chart.x.step != old.x.step):
        return chart
    return replace(chart, x=chart.x if chart.series else old.x, y=old.y, series=[*chart.series, *grey])
