"""The pack's names in both languages."""

import re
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
            return self._joined(name) if table == "formulas" else Text(name, name)
        # English-speaking clinics prescribe in pinyin.
        return Text(name, f"{entry.pinyin if isinstance(entry, Herb) else entry.en} {name}")

    def listed(self, table: str, names: Iterable[str]) -> Text:
        return join(self(table, name) for name in names)

    def either(self, table: str, names: Iterable[str]) -> Text:
        word = self._pack.messages("prescription")("or")
        return join((self(table, name) for name in names), word.zh, word.en)

    def site(self, site: str) -> Text:
        """A side, a pulse position or a part of the tongue, such as 左关."""
        known = self._pack.messages("sites").templates
        words = re.findall("|".join(sorted(known, key=len, reverse=True)), site)
        return Text(site, " ".join(known[word].en for word in words) or site)

    def footnote(self, note: str) -> Text:
        """A herb's footnote, such as 先煎. One that the pack has no English for stays as it is."""
        known = self._pack.messages("footnotes").templates
        return join((known.get(word, word) for word in note.split()), " ", ", ")

    def _joined(self, name: str) -> Text:
        """Two formulas as one. The word that joins them can stand inside a name as well."""
        joint = self._pack.messages("planning")("joined")
        for found in re.finditer(joint.zh, name):
            if self._pack.formulas.find(first := name[: found.start()]):
                both = self("formulas", first), self("formulas", name[found.end() :])
                return join(both, joint.zh, joint.en)
        return Text(name, name)
