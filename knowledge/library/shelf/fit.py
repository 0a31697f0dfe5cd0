"""Whether an item that BM25 retrieved really answers the question, since the best match may not."""

from functools import lru_cache

from knowledge.library.question import MAX_QUESTION_CHARACTERS
from knowledge.library.reading import QuestionReader
from knowledge.library.shelf.gist import Gist, GistReader
from knowledge.library.shelf.passages import QUOTATION
from knowledge.library.shelf.records import PLACE_JOINT, Item
from knowledge.library.tables import questions
from knowledge.library.text import key, units
from knowledge.loader import Pack

#: The share of the question's content that a stored question must hold.
_ASKED_SHARE = 0.85
#: The share of a stored question's content that must be asked; a short one is mostly a name.
_STORED_SHARE, _SHORT_SHARE, _SHORT = 0.5, 0.75, 8
#: Content of fewer units says too little, so this share of all the stored words must be asked.
SLIGHT_CONTENT, _WORDS_SHARE = 4, 0.62
_CASE_QUOTATION = 12


class Fit:
    def __init__(self, pack: Pack, reader: QuestionReader) -> None:
        self._reader = reader
        self._gists = GistReader(pack)
        self._qualifiers = questions(pack).qualifiers
        self._gist = lru_cache(maxsize=4096)(self._read)

    def answers(self, asked: Gist, whole: str, item: Item) -> bool:
        """`whole` is the key of the question as typed."""
        if item.kind == "pair":
            # Reading a stored question is the slow part, and most lack a name that is asked.
            stored = key(item.question)
            holds_names = all(name in stored for name in asked.names)
            return holds_names and self._pair_answers(asked, self._gist(item.question))
        text = key(item.question + item.answer)
        if len(whole) >= (_CASE_QUOTATION if item.kind == "case" else QUOTATION) and whole in text:
            return True
        if not all(key(run) in text for run in asked.runs):
            return False
        return "cases" in asked.aspects if item.kind == "case" else self._is_about(asked, item)

    def slip(self, asked: Gist, item: Item) -> tuple[str, str] | None:
        """What was typed and the stored subject, if they differ by a typing slip alone."""
        if item.kind != "pair" or len({*key(asked.content)} - {*key(item.question)}) != 1:
            return None
        stored = self._gist(item.question)
        typed, meant = asked.content, stored.content
        if len(typed) != len(meant) or not self._serves(asked, stored):
            return None
        wrong = [at for at in range(len(typed)) if typed[at] != meant[at]]
        is_slip = len(wrong) == 1 and self._reader.speller.sounds_or_looks_alike(
            typed[wrong[0]], meant[wrong[0]]
        )
        return (typed, meant) if is_slip and len(typed) > 2 else None

    def _read(self, text: str) -> Gist:
        return self._gists.read(self._reader.read(text[:MAX_QUESTION_CHARACTERS]))

    def _serves(self, asked: Gist, stored: Gist) -> bool:
        """Whether the stored question covers the aspects that are asked, for the same people."""
        if not (asked.aspects ^ stored.aspects).isdisjoint(self._qualifiers):
            return False
        # A name alone asks nothing, so it does not choose among that name's aspects.
        is_name_alone = not asked.aspects and asked.content in asked.names
        return self._gists.covers(stored.aspects, asked.aspects) and not (
            is_name_alone and stored.aspects
        )

    def _pair_answers(self, asked: Gist, stored: Gist) -> bool:
        if not self._serves(asked, stored):
            return False
        ours, theirs = units(asked.content), units(stored.content)
        # 艾灸的禁忌 is made of question words alone, and is not 针刺的禁忌.
        is_slight = len(theirs) < SLIGHT_CONTENT and not stored.names
        if is_slight and _share(units(stored.words), units(asked.words)) < _WORDS_SHARE:
            return False
        if asked.subject == stored.subject:
            return True
        numbers = [{unit for unit in side if unit[0].isnumeric()} for side in (ours, theirs)]
        if asked.names != stored.names or numbers[0] != numbers[1]:
            return False
        # One character more is a turn of phrase, where one in another's place is another thing.
        more = {*units(asked.words)} - {*units(stored.words)}
        if not asked.names and _share(units(stored.words), units(asked.words)) == 1:
            return len(more) <= 1 or _share(ours, theirs) >= _ASKED_SHARE
        # 丹参滴丸 is not 复方丹参滴丸.
        least = _STORED_SHARE if len(theirs) > _SHORT else 1 if stored.names else _SHORT_SHARE
        return _share(ours, theirs) >= _ASKED_SHARE and _share(theirs, ours) >= least

    def _is_about(self, asked: Gist, item: Item) -> bool:
        """A passage that merely mentions the words does not answer."""
        heading = self._gist(item.question)
        # That a passage speaks of pregnancy somewhere does not make it advice.
        if not (asked.aspects - heading.aspects).isdisjoint(self._qualifiers):
            return False
        # 桂枝汤 is not the heading 柴胡桂枝汤.
        longer = [name for name in heading.names if name not in asked.content]
        if any(name in other for name in asked.names for other in longer):
            return False
        text = self._gist(item.answer)
        spoken_of = heading.aspects | text.aspects | {"actions", *["formula"] * bool(text.names)}
        chapter = key(item.question.partition(PLACE_JOINT)[2] or item.question)
        is_headed = any(key(run) in chapter for run in asked.runs)
        runs = (run for run in {*asked.runs} - asked.names if len(units(run)) > QUOTATION)
        is_quoted = any(key(run) in key(item.answer) for run in runs)
        return (is_headed or is_quoted) and self._gists.covers(spoken_of, asked.aspects)


def _share(parts: list[str], others: list[str]) -> float:
    held = set(others)
    return sum(part in held for part in parts) / max(len(parts), 1)
