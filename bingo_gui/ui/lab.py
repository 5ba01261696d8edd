"""The parts of the app that have no picture. Every widget is handed this."""

from PySide6.QtCore import QObject

from ..model.game import Game
from ..workspace.worker import Worker
from .document import Document, Source
from .experiment import Experiment
from .jobs import Jobs
from .settings import Settings
from .stage.playback import Playback


class Lab(QObject):
    def __init__(self, game: Game, source: Source, seed: int, worker: Worker) -> None:
        super().__init__()
        self.settings = Settings(self)
        self.jobs = Jobs(worker, self)
        self.document = Document(game, source, self)
        self.experiment = Experiment(self.document, self.jobs, seed)
        self.playback = Playback(self.document, self.experiment, self.jobs, self.settings)
        self.jobs.refused.connect(lambda reason: self.document.noted.emit(reason, False))

    def close(self) -> None:
        self.playback.play(False)
        self.playback.frames.stop()
        self.experiment.stop()
        self.jobs.close()
