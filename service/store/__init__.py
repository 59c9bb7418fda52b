"""Games, clips, practice and settings on disk, in one SQLite file."""

from pathlib import Path

from cardref.service.store.clips import Clips
from cardref.service.store.database import Database
from cardref.service.store.games import Games
from cardref.service.store.recordings import Recordings
from cardref.service.store.runs import Runs
from cardref.service.store.settings import Settings


class Store:
    """With no folder, nothing outlasts the program."""

    def __init__(self, folder: Path | None) -> None:
        self.folder, self.database = folder, Database(folder)
        self.games, self.clips = Games(self.database), Clips(self.database)
        self.recordings = Recordings(self.database)
        self.runs, self.settings = Runs(self.database), Settings(self.database)

    def close(self) -> None:
        self.games.release_all()
        self.database.close()
