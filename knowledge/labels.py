"""The pack's names in both languages."""

from collections.abc import Iterable

from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.schema.herb import Herb


class Labels:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def __call__(self, table: str, name: str) -> Text:
        """The name as given, and in English with the Chinese beside it where the pack has it."""
        entry = getattr(self._pack, table).find(name)
        if entry is None:
            return Text(name, name)
        # English-speaking clinics prescribe in pinyin.
        return Text(name, f"{entry.pinyin if isinstance(entry, Herb) else entry.en} {name}")

    def listed(self, table: str, names: Iterable[str]) -> Text:
        return join(self(table, name) for name in names)

    def either(self, table: str, names: Iterable[str]) -> Text:
        word = self._pack.messages("prescription")("or")
        return join((self(table, name) for name in names), word.zh, word.en)

    def footnote(self, note: str) -> Text:
        """A herb's footnote, such as 先煎. One that the pack has no English for stays as it is."""
        known = self._pack.messages("footnotes").templates
        return join((known.get(word, word) for word in note.split()), " ", ", ")
