"""Whether a retrieved item really answers the question, since the best match may not."""

from functools import lru_cache

from knowledge.library.question import MAX_QUESTION_CHARACTERS, QuestionReader
from knowledge.library.shelf.gist import Gist, GistReader
from knowledge.library.shelf.records import Item
from knowledge.library.tables import questions
from knowledge.library.text import key, units
from knowledge.loader import Pack

#: The share of the question's content that a stored question must hold.
_ASKED_SHARE = 0.85
#: The share of a stored question's content that must be asked; a short one is mostly a name.
_STORED_SHARE, _SHORT_STORED_SHARE, _SHORT = 0.5, 0.75, 8
#: From this many units, text that stands in a passage is a quotation and no coincidence.
_QUOTATION, _CASE_QUOTATION = 4, 12
#: Aspects that only say which kind of item is wanted.
_ABOUT_THE_TEXT = {"passage", "origin", "cases"}


class Fit:
    def __init__(self, pack: Pack, reader: QuestionReader) -> None:
        self._reader = reader
        self._gists = GistReader(pack)
        self._wording = questions(pack)
        self.gist = lru_cache(maxsize=4096)(self._gist)

    def answers(self, asked: Gist, whole: str, item: Item) -> bool:
        """`whole` is the key of the question as typed."""
        if item.kind == "pair":
            # Reading a stored question is the slow part, and most lack a name that is asked.
            stored = key(item.question)
            holds_names = all(name in stored for name in asked.names)
            return holds_names and self._pair_answers(asked, self.gist(item.question))
        text = key(item.question + item.answer)
        if len(whole) >= (_CASE_QUOTATION if item.kind == "case" else _QUOTATION) and whole in text:
            return True
        if not all(key(run) in text for run in asked.runs):
            return False
        return "cases" in asked.aspects if item.kind == "case" else self._is_about(asked, item)

    def serves(self, asked: Gist, stored: Gist) -> bool:
        """Whether the stored question covers the aspects that are asked, for the same people."""
        differing = asked.aspects ^ stored.aspects
        return asked.families <= stored.families and differing.isdisjoint(self._wording.qualifiers)

    def slip(self, asked: Gist, item: Item) -> tuple[str, str] | None:
        """What was typed and the stored subject, if they differ by a typing slip alone."""
        if item.kind != "pair" or len({*key(asked.content)} - {*key(item.question)}) != 1:
            return None
        stored = self.gist(item.question)
        typed, meant = asked.content, stored.content
        if len(typed) != len(meant) or not self.serves(asked, stored):
            return None
        wrong = [at for at in range(len(typed)) if typed[at] != meant[at]]
        is_slip = len(wrong) == 1 and self._reader.speller.sounds_or_looks_alike(
            typed[wrong[0]], meant[wrong[0]]
        )
        return (typed, meant) if is_slip and len(typed) > 2 else None

    def _gist(self, text: str) -> Gist:
        return self._gists.read(self._reader.read(text[:MAX_QUESTION_CHARACTERS]))

    def _pair_answers(self, asked: Gist, stored: Gist) -> bool:
        if not self.serves(asked, stored):
            return False
        if asked.subject == stored.subject:
            return True
        ours, theirs = units(asked.content), units(stored.content)
        numbers = [{unit for unit in side if unit[0].isdecimal()} for side in (ours, theirs)]
        if asked.names != stored.names or numbers[0] != numbers[1]:
            return False
        least = _SHORT_STORED_SHARE if len(theirs) <= _SHORT else _STORED_SHARE
        return _share(ours, theirs) >= _ASKED_SHARE and _share(theirs, ours) >= least

    def _is_about(self, asked: Gist, item: Item) -> bool:
        """A passage that merely mentions the words does not answer."""
        heading = key(item.question)
        in_heading = [run for run in asked.runs if key(run) in heading]
        # 桂枝汤 is not the heading 柴胡桂枝汤.
        longer = self.gist(item.question).names - asked.names
        if any(
            name in other for name in asked.names for other in longer if other not in asked.content
        ):
            return False
        if asked.aspects & _ABOUT_THE_TEXT:
            return "cases" not in asked.aspects
        own_words = self.gist(item.question).families | self.gist(item.answer).families
        is_covered = asked.families <= {*own_words, "actions"}
        is_quoted = any(
            len(units(run)) >= _QUOTATION and run not in asked.names for run in asked.runs
        )
        return is_covered and bool(in_heading or is_quoted)


def _share(parts: list[str], others: list[str]) -> float:
    held = set(others)
    return sum(part in held for part in parts) / max(len(parts), 1)
