"""Everything that works from one data folder."""

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING

from agent.assistant import Assistant
from agent.settings import Settings, load_settings, save_settings
from agent.store.folder import DATABASE, make_private
from knowledge.loader import Pack

if TYPE_CHECKING:
    from agent.curation.editor import Editor
    from agent.store.database import Store
    from agent.visit.visits import Visits
    from knowledge.revision.revisions import Revisions

EDITS = "edits.json"


class Clinic:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        make_private(settings.home)
        self._assistant = Assistant(settings, Pack(settings.home / "cache"))
        self._edits_seen: tuple[int, int] | None = None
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

    @property
    def assistant(self) -> Assistant:
        """Works from the pack as it is edited now, whichever process edited it."""
        try:
            status = (self.settings.home / EDITS).stat()
            edits = (status.st_mtime_ns, status.st_size)
        except FileNotFoundError:
            edits = None
        if edits != self._edits_seen:
            with self._opening:
                if edits != self._edits_seen:
                    pack = self.revisions.revised().pack
                    self._assistant = Assistant(self._assistant.settings, pack)
                    self._edits_seen = edits
        return self._assistant

    @assistant.setter
    def assistant(self, assistant: Assistant) -> None:
        self._assistant = assistant

    @property
    def revisions(self) -> "Revisions":
        # A clinic that has edited nothing never needs these.
        from agent.curation.probes import probe
        from knowledge.revision.revisions import Revisions

        return Revisions(self._assistant.pack.shipped, self.settings.home / EDITS, probe)

    def editor(self, author: str) -> "Editor":
        from agent.curation.editor import Editor

        return Editor(self.revisions, self.assistant.pack, self.store.record, author)

    def warm_up(self) -> None:
        """Load what a visit needs now, so that the first patient does not wait for it."""
        self.visits.warm_up()
        self.assistant.reader.read(self.assistant.examples[0].text_en)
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
