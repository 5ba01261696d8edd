"""The tabs, and whichever figure they call for."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QTabBar

from ...figures.figure import Figure, Ink
from ...figures.openings import OPENINGS, OPENINGS_FOR_DATA, Opening
from ...figures.scene import Plan, Scene, Tab, Viewpoint, WhatIf
from ...figures.tabs import TABS, tab_and_view
from ...figures.what_if import tab as what_if
from ...model.programme import Step
from ...workspace.workspace import Workspace
from ..widgets import theme
from ..widgets.basics import boxed, button, column, row, scrolling, set_style_flag
from ..widgets.flow import Flow
from ..widgets.segmented import Segmented
from ..widgets.settings import Settings
from .draw_controls import DrawControls
from .figure_view import FigureView
from .summary import Summary
from .what_if_controls import WhatIfControls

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
        self.viewpoint = Viewpoint()
        self.questions = workspace.answers.asker()
        self.figure = Figure(sentence="")
        self.pending = True
        self._subject: object = None  # the game and prize that the marker was placed for
        self._evening: object = None  # the file of the one whose plan has been shown
        self._drawn: object = None  # the tab and view that the figure is of
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName("Charts")
        for tab in TABS:
            self.tabs.addTab(tab.title)
        self.views = Segmented("View", {}, self.choose_view)
        self._body = body = FigureView()
        self.plot, self.table, self.formulas, self.map = body.plot, body.table, body.formulas, body.map
        self.why, self.space, self.pages = body.why, body.space, body.pages
        self.step = 0  # of a worked count
        self.what_if = WhatIfControls(self._design, self.viewpoint, self.refresh)
        self.draw_controls = DrawControls(workspace.draws)
        self.summary = Summary(self._switch, self._slide, self.draw_controls, workspace)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Working out the exact answer")
        self.progress = boxed(row(self._bar, button("Stop", self.stop), spacing=8))
        self.progress.hide()
        side = scrolling(self.summary)
        side.setSizePolicy(self.pages.sizePolicy())
        self._side = boxed(column(8, self.what_if.beside, side, self.progress))
        self._header = boxed(Flow(self.tabs, self.what_if.above, self.views, last_at_right=True))
        self._layout = QGridLayout(self)
        self._layout.setRowStretch(1, 1)
        self._layout.setColumnStretch(0, 1)
        self._fit()
        # Changes come in bursts, and most answers come too quickly for greying to be worth a flicker.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._grey = QTimer(self, singleShot=True, interval=_GREY_AFTER_MS)
        self._watch = QTimer(self, interval=100)
        self._connect()

    @property
    def tab(self) -> Tab:
        return TABS[self.tabs.currentIndex()]

    @property
    def settled(self) -> bool:
        return not (self.pending or self._soon.isActive())

    def choose(self, tab_id: str, view: str = "") -> None:
        self._offer_tabs()
        self.viewpoint.what_if = WhatIf()
        self.tabs.setCurrentIndex([tab.id for tab in TABS].index(tab_id))
        self.choose_view(view)

    def introduce(self, example: str) -> None:
        """Show the chart that makes its point, and its description."""
        opening = OPENINGS.get(example, Opening())
        self.choose(opening.tab, opening.view)
        self.summary.description.bring_back()
        if (wanted := opening.games - self._workspace.simulations.ledger.games) > 0:
            self._workspace.simulations.add(wanted)

    def show_data(self, kind: str) -> None:
        opening = OPENINGS_FOR_DATA[kind]
        self.choose(opening.tab, opening.view)

    def set_up(self, step: Step) -> None:
        """In an evening, whatever the organiser is looking at stays."""
        if self._workspace.programme.has_evening:
            return
        self.choose(*tab_and_view(step.tab, step.view))
        self._subject = self._design.source, self._design.prize
        self.step = 0
        self.viewpoint.switches = set(step.switches)
        self.viewpoint.what_if = WhatIf(first=(*step.vary, "")[0], second=(*step.vary, "", "")[1])
        self.viewpoint.marker = step.marker or None
        self.viewpoint.slider = self.viewpoint.face = None

    def recorded_in(self, step: Step) -> Step:
        """The step, with this chart as it stands."""
        viewpoint = self.viewpoint
        varied = (viewpoint.what_if.first, viewpoint.what_if.second) if self.tab is what_if.TAB else ()
        return replace(
            step,
            tab="" if self.tab.in_evening else self.tab.title,
            view=self._view,
            switches=tuple(switch.id for switch in self.figure.switches if switch.id in viewpoint.switches),
            vary=tuple(filter(None, varied)),
            marker=viewpoint.marker or 0,
        )

    def listen_to(self, view: FigureView) -> None:
        animate = self._settings.animate
        self._workspace.simulations.landed.connect(lambda: view.plot.drop.start() if animate.value else None)
        view.plot.pressed.connect(self._design.begin_drag)
        view.plot.released.connect(self._design.end_drag)
        view.plot.pointed.connect(self._point)
        view.plot.hovered.connect(lambda x: self._hover(None if x is None else self.figure.face_at(x)))
        view.space.hovered.connect(self._hover)
        view.space.chosen.connect(self._choose_face)
        view.table.picked.connect(self._pick)
        view.map.picked.connect(self._adopt)
        view.turned_to.connect(self._turn_step)

    def show_in(self, view: FigureView) -> None:
        view.show_figure(self.figure, min(self.step, len(self.figure.steps) - 1), as_table=self._settings.table.value)

    def choose_view(self, view: str) -> None:
        self.viewpoint.views[self.tab.id] = view
        self.refresh()

    def turn_tab(self, steps: int) -> None:
        shown = [index for index in range(len(TABS)) if self.tabs.isTabVisible(index)]
        self.tabs.setCurrentIndex(shown[(shown.index(self.tabs.currentIndex()) + steps) % len(shown)])

    def turn_view(self) -> None:
        if views := list(self.tab.views(self._design.game)):
            self.choose_view(views[(views.index(self._view) + 1) % len(views)])

    def refresh(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _connect(self) -> None:
        workspace = self._workspace
        settings = self._settings
        for part in workspace.design, workspace.answers, workspace.simulations, settings.table:
            part.changed.connect(self.refresh)
        for event in self.questions.answered, settings.restyled:
            event.connect(self.refresh)
        workspace.draws.changed.connect(lambda: self.refresh() if self.figure.takes_draws else None)
        workspace.history.stepped.connect(self.refresh)
        self.tabs.currentChanged.connect(self.refresh)
        settings.restyled.connect(self._fit)
        workspace.answers.hidden.changed.connect(self._draw_afresh)
        workspace.programme.changed.connect(self._follow_programme)
        workspace.programme.entered.connect(self.set_up)
        self._soon.timeout.connect(self._draw)
        self._grey.timeout.connect(lambda: self._draw(patient=False))
        self._watch.timeout.connect(self._show_progress)
        self.listen_to(self._body)
        if step := workspace.programme.step:
            self.set_up(step)
        self._follow_programme()

    def _follow_programme(self) -> None:
        """An evening opens on its plan."""
        agenda = self._workspace.programme.agenda
        evening = agenda.file if agenda and not agenda.is_lesson else None
        if evening and evening is not self._evening:
            self.viewpoint.plan = Plan()
            self.choose("plan")
        self._evening = evening
        self.refresh()

    def _fit(self) -> None:
        """Where the tabs and views would not fit above the chart, they run over the summary too."""
        px = theme.of(self).px
        narrow = self.width() < px(1000)
        places = {
            self._header: (0, 0, 1, 1 + narrow),
            self._body: (1, 0, 1, 1),
            self._side: (int(narrow), 1, 2 - narrow, 1),
        }
        for part, place in places.items():
            self._layout.removeWidget(part)
            self._layout.addWidget(part, *place)
        self._layout.setHorizontalSpacing(px(18))
        self._layout.setVerticalSpacing(px(4))
        set_style_flag(self.tabs, "narrow", self.width() < px(800))
        self._side.setFixedWidth(px(232 if narrow else 256))
        self._layout.setContentsMargins(px(12 if narrow else 18), px(7), px(12), px(6))

    @property
    def _view(self) -> str:
        views = self.tab.views(self._design.game)
        chosen = self.viewpoint.views.get(self.tab.id, "")
        return chosen if chosen in views else next(iter(views), "")

    def _offer_tabs(self) -> None:
        in_evening = self._workspace.programme.has_evening
        offered = [tab.suits(self._design.game) and tab.in_evening in (None, in_evening) for tab in TABS]
        for index, shown in sorted(enumerate(offered), key=lambda each: not each[1]):
            if not shown and index == self.tabs.currentIndex():
                self.tabs.setCurrentIndex(offered.index(True))
            if self.tabs.isTabVisible(index) != shown:
                self.tabs.setTabVisible(index, shown)
                self.tabs.updateGeometry()

    def _draw_afresh(self) -> None:
        """At once, and with no old curve, so that a hidden answer cannot linger or be exported."""
        self._drawn = None
        self._draw(patient=False)

    def _draw(self, *, patient: bool = True) -> None:
        self._offer_tabs()
        self._soon.stop()
        design = self._design
        views = self.tab.views(self._design.game)
        if self._subject != (subject := (design.source, design.prize)):
            self._subject = subject
            self.viewpoint.marker = None
            self.viewpoint.slider = None
            self.viewpoint.face = None
            self.viewpoint.plan = replace(self.viewpoint.plan, call_limit=None)
            self.step = 0
        self.views.offer(views)
        self.views.show_value(self._view)
        self.views.setVisible(len(views) > 1)
        if self.tab is what_if.TAB:
            self.what_if.show(self._view)
        else:
            self.what_if.hide()
        scene = Scene(self._workspace, self.questions, self.viewpoint, self._view)
        with self.questions.afresh():
            figure = self.tab.build(scene)
        if scene.hidden:
            figure = replace(figure, footnote=f"Press H to reveal the answers. {figure.footnote}".strip())
        newly_pending = scene.pending and not self.pending
        self.pending = scene.pending
        self._show_progress()
        if self.pending and patient and self.progress.isHidden() and (newly_pending or self._grey.isActive()):
            self._grey.start(self._grey.remainingTime() if self._grey.isActive() else _GREY_AFTER_MS)
            return
        self._grey.stop()
        outdated = self.pending and self._drawn == (self.tab, self._view) and not any(s.exact for s in figure.series)
        self._show(_with_old_curve(figure, self.figure) if outdated else figure)

    def _show(self, figure: Figure) -> None:
        step = min(self.step, len(figure.steps) - 1)
        self.figure = figure = figure.at_step(step)
        self._drawn = (self.tab, self._view)
        self.summary.show_figure(figure, self.viewpoint.switches)
        self.draw_controls.setVisible(figure.takes_draws)
        self.draw_controls.refresh(self._design.game.draw_word)
        self.show_in(self._body)
        if not self.pending:
            subject = self._design.game.rules, self._design.prize, self._workspace.answers.hidden.value
            views = self.tab.views(self._design.game)
            title = f"{self.tab.title}, {views[self._view]}" if len(views) > 1 else self.tab.title
            self.summary.say_if_new(title, (self._drawn, step, subject))
        self.drawn.emit()

    def _show_progress(self) -> None:
        waits = [each for each in (self._workspace.answers.questions, self.questions) if each.waiting]
        if bool(waits) != self._watch.isActive():
            self._watch.start() if waits else self._watch.stop()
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
        self.step = step
        self.refresh()

    def _hover(self, face: int | None) -> None:
        if face != self.viewpoint.hovered:
            self.viewpoint.hovered = face
            self.refresh()

    def _choose_face(self, face: int) -> None:
        self.viewpoint.face = face
        self.refresh()

    def _point(self, x: float) -> None:
        if self.tab.point and self._drawn == (self.tab, self._view) and self.tab.suits(self._design.game):
            self.tab.point(self._design, self.viewpoint, self.figure, x)
            self.refresh()

    def _adopt(self, row: int, column: int) -> None:
        shown = self.figure.design_map
        if shown and (row, column) in shown.designs and self._drawn == (self.tab, self._view):
            what_if.adopt(self._design, shown.designs[row, column])

    def _pick(self, row: int, column: int) -> None:
        programme, places = self._workspace.programme, self.figure.places
        if row < len(places) and programme.agenda and not (programme.step and programme.agenda.place == places[row]):
            programme.go_to(places[row])
        elif self.tab.pick and self.figure.grid and self.settled:
            self.tab.pick(self._design, self.figure.grid, row, column)


def _with_old_curve(figure: Figure, old: Figure) -> Figure:
    """Greyed, and on its own axes, until the new one comes."""
    curves = [series for series in old.series if series.exact]
    grey = tuple(replace(series, ink=Ink("border"), in_legend=False, in_table=False) for series in curves)
    if not grey or (figure.series and figure.x.step != old.x.step):
        return figure
    return replace(figure, x=figure.x if figure.series else old.x, y=old.y, series=figure.series + grey)
