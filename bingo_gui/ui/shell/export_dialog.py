"""Export the data: which of it, and in what kind of file."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ...files.exports.game_rows import class_sheets, simulated_sheets, winners_sheets
from ...files.exports.tables import ExportSheet
from ...model.language import tr
from ...workspace.workspace import Workspace
from ..charts.export import sheet_of
from ..charts.panel import Charts
from ..widgets.basics import button
from ..widgets.dialog import Dialog


@dataclass(frozen=True)
class DataExport:
    title: str
    ending: str  # of the file's name
    sheets: Callable[[], list[ExportSheet]]  # it runs in a thread
    remark: str = ""


def data_exports(workspace: Workspace, charts: Charts) -> list[DataExport]:
    """What there is to export, the likeliest first."""
    state, figure, prizes = workspace.state, charts.figure, workspace.estimates.ledger.records
    lists = [prize.listed for prize in prizes]
    count, played = lists[0].count, prizes[0].totals.games
    some = tr("It has {count} of the {played} games.", count=count, played=played) if count < played else ""
    offered = (
        (
            any(record.awards for record in state.records),
            DataExport(tr("Winners"), tr("Winners"), partial(winners_sheets, state.records, workspace.programme.night)),
        ),
        (True, DataExport(tr("This chart"), charts.tab.title, lambda: [sheet_of(figure)])),
        (
            state.record.has_data or bool(state.record.tallies),
            DataExport(tr("Our results"), tr("our results"), partial(class_sheets, state.record)),
        ),
        (
            count,
            DataExport(
                tr("Simulated games"), tr("simulated games"), partial(simulated_sheets, state.game, lists), some
            ),
        ),
    )
    return [export for is_there, export in offered if is_there]


class ExportDialog(Dialog):
    def __init__(self, exports: list[DataExport], then: Callable[[DataExport, str], object], parent: QWidget) -> None:
        what = QButtonGroup()
        choices = [QRadioButton(export.title) for export in exports]
        for index, choice in enumerate(choices):
            what.addButton(choice, index)
        choices[0].setChecked(True)

        def save(kind: str) -> None:
            chosen = exports[what.checkedId()]
            self.accept()
            then(chosen, kind)

        buttons = (
            button(tr("Save as workbook…"), partial(save, "xlsx")),
            button(tr("Save as CSV…"), partial(save, "csv")),
        )
        super().__init__(tr("Export the data"), parent, *choices, buttons=buttons)
