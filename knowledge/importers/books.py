"""Divides prose into chapters and clauses, and finds the pairs and cases in it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from knowledge.importers.columns import Columns, importing
from knowledge.library.numerals import clause_number
from knowledge.library.shelf.records import PLACE_JOINT, Item
from knowledge.loader import Pack

#: Unnumbered prose is cut after the sentence that passes this many characters.
_PASSAGE = 400
#: A clause, an answer or a case is kept whole up to this many.
_WHOLE = 4000
#: A shorter line was ended by its writer, and not by the width of the page.
_WRAPPED = 18
_SENTENCE_END = re.compile(r"[。！？；!?.:：][”’」』）)\"]*$")
_SENTENCES = re.compile(r"(?<=[。！？])|(?<=[.!?] )")


@dataclass
class _Block:
    kind: Literal["prose", "clause", "question", "answer", "case"] = "prose"
    line: int = 0
    #: A clause's number, or an answer's question.
    label: str = ""
    parts: list[str] = field(default_factory=list)
    size: int = 0

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()


class BookReader:
    """Reads one file. `wrapped` says that a line may end in mid-sentence, as Word's never do."""

    def __init__(self, pack: Pack, columns: Columns, title: str, wrapped: bool) -> None:
        self._rules = importing(pack)
        self._say = pack.messages("import")
        self._pack = pack
        self._columns = columns
        self._title, self._part, self._chapter = title, "", ""
        self._wrapped = wrapped
        self._block = _Block()
        self._joint = ""
        self._has_patients = False

    def items(self, lines: Iterable[tuple[int, str]]) -> Iterator[Item]:
        for number, line in lines:
            yield from self._take(number, line.strip())
        yield from self._begin(_Block())

    def _take(self, number: int, line: str) -> Iterator[Item]:
        rules = self._rules
        if title := rules.title.match(line):
            self._title = title[1].strip()
        elif part := rules.part.match(line):
            yield from self._begin(_Block())
            self._part = part["name"] or ""
        elif heading := rules.chapter.match(line):
            yield from self._begin(_Block())
            self._chapter = (heading["name"] or heading["plain"] or "").strip()
        elif not line or rules.apparatus.match(line):
            self._joint = "\n"
        else:
            line = rules.marks.sub("", line).strip()
            if block := self._opened_by(line, number):
                yield from self._begin(block)
            line = rules.answered.sub("", rules.asked.sub("", line))
            yield from self._append(number, line)

    def _opened_by(self, line: str, number: int) -> _Block | None:
        rules, block = self._rules, self._block
        if rules.asked.match(line):
            return _Block("question", number)
        if block.kind == "question" and rules.answered.match(line):
            question, block.parts = block.text, []
            return _Block("answer", block.line, question)
        if rules.case_start.match(line) and not (block.kind == "case" and block.size < _WRAPPED):
            return _Block("case", number)
        if block.kind in ("prose", "clause") and (clause := rules.clause.match(line)):
            label = clause_number(self._pack, clause["n"])
            # A sentence that wraps may put 三、四次 at the start of a line.
            if self._joint == "\n" or not block.parts or block.label == str(label - 1):
                return _Block("clause", number, str(label))
        return None

    def _append(self, number: int, line: str) -> Iterator[Item]:
        for sentence in filter(None, _SENTENCES.split(line)):
            block = self._block
            most = _PASSAGE if block.kind == "prose" else _WHOLE
            is_at_break = self._joint == "\n" or (
                block.parts and _SENTENCE_END.search(block.parts[-1].rstrip())
            )
            if block.size > most and (is_at_break or block.size > 2 * _WHOLE):
                yield from self._begin(_Block(block.kind, number, block.label))
            self._block.line = self._block.line or number
            self._block.parts += (self._joint, sentence)
            self._block.size += len(sentence)
            self._joint = ""
        runs_on = self._wrapped and len(line) >= _WRAPPED and not _SENTENCE_END.search(line)
        self._joint = (" " if line[-1].isascii() else "") if runs_on else "\n"

    def _begin(self, following: _Block) -> Iterator[Item]:
        block, self._block = self._block, following
        if not (text := block.text):
            return
        is_personal = bool(self._rules.patient.search(f"{self._chapter}\n{block.label}\n{text}"))
        self._has_patients |= is_personal
        if is_personal and block.kind != "answer":
            yield self._columns.prose_case(text, block.line)
            return
        item = (
            Item("pair", block.label, text, block.line)
            if block.kind == "answer"
            else self._passage(block)
        )
        # What follows a case may go on about the same patient.
        yield self._columns.cleaned(item) if self._has_patients else item

    def _passage(self, block: _Block) -> Item:
        clause = self._say("clause", number=block.label).zh if block.kind == "clause" else ""
        place = dict.fromkeys(filter(None, (self._title, self._part, self._chapter, clause)))
        return Item("passage", PLACE_JOINT.join(place), block.text, block.line)
