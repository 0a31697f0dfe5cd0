"""Everything that works from one data folder."""

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING

from agent.aide import Aide
from agent.assistant import Assistant
from agent.settings import Settings, load_settings, save_settings
from agent.store.folder import DATABASE, make_private
from knowledge.loader import Pack

if TYPE_CHECKING:
    from agent.store.database import Store
    from agent.visit.visits import Visits


class Clinic:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        make_private(settings.home)
        self.assistant = Assistant(settings, Pack(settings.home / "cache"))
        self._visits: Visits | None = None
        self._store: Store | None = None
        self._opening = threading.RLock()

    def change_settings(self, changes: Mapping[str, object]) -> None:
        """Store these settings, and work by them from now on."""
        with self._opening:
            save_settings(self.settings.home, changes)
            loaded = load_settings()
            self.settings = self.settings.model_copy(
                update={n: getattr(loaded, n) for n in changes}
            )
            self.assistant.reconfigure(self.settings)

    def warm_up(self) -> None:
        """Load every part now, so that the first patient does not wait for it."""
        self.visits.warm_up()
        for example in self.assistant.examples:
            self.assistant.diagnose(example.text, aide=Aide())
        if self.assistant.model:
            self.assistant.model.load()

    @property
    def store(self) -> "Store":
        # One-off commands never open the database, or load LangGraph.
        from agent.store.database import Store

        with self._opening:
            if self._store is None:
                self._store = Store(self.settings.home / DATABASE)
            return self._store

    @property
    def visits(self) -> "Visits":
        from agent.visit.visits import Visits

        with self._opening:
            if self._visits is None:
                self._visits = Visits(self.store, lambda: self.assistant)
            return self._visits
