"""Imports, removals and the data anchor, each put on the audit trail."""

from collections.abc import Sequence
from pathlib import Path

from agent.clinic import Clinic
from agent.curation.anchor import Distiller, load_anchor
from knowledge.errors import InputError
from knowledge.importers.importer import Imported, Importer, Options, Preview, Progress
from knowledge.revision.overlay import ANCHOR
from knowledge.schema.anchor import Anchor
from safety.privacy.deidentify import Deidentifier


class Curator:
    def __init__(self, clinic: Clinic, author: str) -> None:
        self._clinic = clinic
        self._author = author
        self._assistant = assistant = clinic.assistant
        self._home = assistant.settings.home

    @property
    def anchor(self) -> Anchor | None:
        return load_anchor(self._home)

    @property
    def is_anchor_on(self) -> bool:
        return ANCHOR in self._clinic.revisions.standing()

    def preview(self, path: Path) -> Preview:
        return self._importer().preview(path)

    def import_files(
        self, paths: Sequence[Path], authoritative: bool, skip_bad_rows: bool, progress: Progress
    ) -> list[Imported]:
        options = Options(self._author, authoritative, skip_bad_rows)
        results = self._importer().run(paths, options, progress)
        # A file's name may be a patient's, so the trail has counts alone.
        if added := sum(result.added for result in results):
            self._clinic.store.record("library_import", self._author, added=added)
        return results

    def remove(self, source: str) -> int:
        removed = self._importer().remove(source)
        self._clinic.store.record("library_removal", self._author, removed=removed)
        return removed

    def distil(self, progress: Progress) -> Anchor:
        assistant = self._assistant
        distiller = Distiller(assistant.pack, assistant.casebook)
        anchor = distiller.distil(assistant.library.shelf, self._home, progress)
        if self.is_anchor_on:
            self.switch_anchor(on=True)
        return anchor

    def switch_anchor(self, on: bool) -> None:
        """The switch is an edit, so it has a history and is part of the knowledge's version."""
        anchor = self.anchor if on else None
        if on and anchor is None:
            cause = self._assistant.pack.messages("revision")("not_distilled")
            raise InputError("not_distilled", cause)
        content = anchor.model_dump(mode="json") if anchor else None
        if content != self._clinic.revisions.standing().get(ANCHOR):
            self._clinic.editor(self._author).save(ANCHOR, content)

    def _importer(self) -> Importer:
        pack = self._assistant.pack
        return Importer(pack, self._home, Deidentifier(pack))
