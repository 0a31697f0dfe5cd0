"""Answers a question with stored text, or says that nothing answers it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.library import reference
from knowledge.library.cards.card import Passage, lines
from knowledge.library.question import MAX_QUESTION_CHARACTERS, Question
from knowledge.library.reading import QuestionReader
from knowledge.library.records import Answer, Correction
from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.store import Index, Shelf
from knowledge.library.tables import Subject
from knowledge.loader import Pack
from knowledge.messages import Text, join

if TYPE_CHECKING:
    from knowledge.library.shelf.cascade import Cascade, Hit

_MOST_SUGGESTIONS = 5
_QUOTED = 60


class Library:
    def __init__(self, pack: Pack, home: Path) -> None:
        self.shelf = Shelf(home, pack.messages("import"))
        self._pack = pack
        self._say = pack.messages("library")
        self._reader = QuestionReader(pack)

    def ask(self, text: str) -> Answer:
        is_short = len(text) <= MAX_QUESTION_CHARACTERS
        question = self._reader.read(text) if is_short else Question(text, ())
        if self.shelf.exists and (hit := self._cascade.exact(text)):
            return self._from_shelf(question, hit)
        # A name is taken for a slip only when nothing knows it as it was typed.
        answer = is_short and (self._answer(question) or self._leniently(text, question))
        return answer or self._declined(question)

    def subjects(self, text: str) -> list[Subject]:
        """The pack's entries that a short text names, in its order."""
        tokens = self._reader.read(text[:MAX_QUESTION_CHARACTERS]).tokens
        return list(dict.fromkeys(subject for token in tokens for subject in token.subjects))

    def search(self, text: str, index: Index, limit: int) -> list[Stored]:
        """The imported items that hold these words, best first."""
        if not self.shelf.exists:
            return []
        return self._cascade.search(self._reader.read(text[:MAX_QUESTION_CHARACTERS]), index, limit)

    def cases(self, text: str, limit: int = 3) -> list[str]:
        found = self.search(text, "case_terms", limit)
        return [f"{stored.item.question}\n{stored.item.answer}" for stored in found]

    def texts(self) -> Iterator[str]:
        """Every imported text."""
        for stored in self.shelf.everything():
            yield from (stored.item.question, stored.item.answer)

    def credit(self, stored: Stored) -> Text:
        item = stored.item
        line = self._say("at_line", line=item.line)
        place = item.question if item.kind == "passage" else item.cited or line
        if item.kind == "pair":
            # A reader can then see that it is the question they meant.
            place = self._say("answer_to", question=item.question[:_QUOTED], place=place)
        return self._say("imported", place=place, source=stored.source)

    @cached_property
    def _cascade(self) -> "Cascade":
        # A clinic that has imported nothing never needs it.
        from knowledge.library.shelf.cascade import Cascade

        return Cascade(self._pack, self.shelf, self._reader)

    def _answer(self, question: Question) -> Answer | None:
        """An authoritative import, the pack where it has a reference, any import, the pack."""
        hit = self._cascade.by_subject(question) if self.shelf.exists else None
        found = [] if hit and hit.stored.authoritative else reference.passages(self._pack, question)
        if found and not (hit and reference.yields(question, found)):
            return self._from_pack(question, found)
        if not hit and self.shelf.exists:
            hit = self._cascade.by_terms(question)
        return self._from_shelf(question, hit) if hit else None

    def _leniently(self, text: str, strict: Question) -> Answer | None:
        corrected = self._reader.read(text, "slips")
        if corrected.is_understood and corrected != strict and (answer := self._answer(corrected)):
            return answer
        if strict.is_understood:
            return None
        loose = self._reader.loosely(text)
        found = reference.passages(self._pack, loose)
        return self._from_pack(loose, found) if found else None

    def _from_pack(self, question: Question, found: Sequence[Passage]) -> Answer:
        text = reference.written(self._pack, found)
        answer = self._found(question, text, reference.credit(self._pack, found), question.slips)
        entries = dict.fromkeys(subject.entry for part in found for subject in part.subjects)
        return answer.model_copy(update={"entries": tuple(entries)})

    def _from_shelf(self, question: Question, hit: "Hit") -> Answer:
        item = hit.stored.item
        text = f"{item.question}\n{item.answer}".strip() if item.kind == "case" else item.answer
        slips = dict([hit.slip]) if hit.slip else question.slips
        return self._found(question, Text(text, text), self.credit(hit.stored), slips)

    def _found(
        self, question: Question, text: Text, source: Text, slips: Mapping[str, str]
    ) -> Answer:
        notices = [self._say("corrected", typed=typed, name=name) for typed, name in slips.items()]
        text = lines((*notices, text))
        return Answer(
            found=True,
            text=text[question.language],
            text_en=text.en,
            source=source[question.language],
            source_en=source.en,
            corrected=tuple(Correction(typed=typed, name=name) for typed, name in slips.items()),
        )

    def _declined(self, question: Question) -> Answer:
        near = [] if question.is_understood else self._reader.suggestions(question)
        near = near[:_MOST_SUGGESTIONS]
        hint = [self._say("did_you_mean", names=join(near))] if near else []
        text = join((self._say("none"), *hint), "", " ")
        shown = text[question.language]
        return Answer(
            found=False, text=shown, text_en=text.en, source=None, suggestions=tuple(near)
        )
