"""Answers a question with stored text, or says that nothing answers it."""

from pathlib import Path

from knowledge.library.records import Answer
from knowledge.loader import Pack


class Library:
    def __init__(self, pack: Pack, home: Path) -> None:
        self._pack = pack
        self._home = home

    def ask(self, text: str) -> Answer:
        herb = self._pack.herbs.find(text.strip())
        if herb is None:
            return Answer(found=False, text=self._pack.messages("library")("none").zh, source=None)
        source = "；".join(self._pack.sources[key].title for key in herb.source)
        return Answer(found=True, text="，".join(herb.actions), source=source)
