"""Lets the model put into standard words what the lexicon could not read."""

import re
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from agent.model import prompting
from agent.model.records import Ask
from agent.model.session import Session
from knowledge.normalise import Span
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding, Passage, Reading

#: With more findings than this to each unread clause, the note is clear enough without a call.
_WELL_READ = 3
_MOST_PASSAGES = 12
_PASSAGE_CHARACTERS = 80
_STANDARD_CHARACTERS = 12
_SHARE = 0.25
_EXAMPLE = '{"findings":[{"quote":"…","standard":"…"}]}'


class Rewording(BaseModel):
    quote: str = Field(json_schema_extra={"maxLength": _PASSAGE_CHARACTERS})
    standard: str = Field(json_schema_extra={"maxLength": _STANDARD_CHARACTERS})


class Rewordings(BaseModel):
    findings: list[Rewording] = Field(json_schema_extra={"maxItems": _MOST_PASSAGES})


def completed(
    session: Session, reader: NoteReader, text: str, reading: Reading, turn: int
) -> Reading:
    """The reading with the model's findings. Each quotes the note, and awaits confirmation."""
    read = sum(not finding.routine for finding in reading.findings)
    missed = reading.unread if reading.findings else _clauses(text, turn)
    if not missed or read > _WELL_READ * len(missed):
        return reading
    session.notes.add(text)
    passages = missed[:_MOST_PASSAGES]
    clauses = [passage.text[:_PASSAGE_CHARACTERS] for passage in passages]
    messages = [prompting.system("read"), prompting.user("clauses", clauses=clauses)]
    ask = Ask(messages, purpose="read", tokens=60 * len(passages) + 40, share=_SHARE)
    offered = session.fill(ask, Rewordings, _EXAMPLE).value.findings
    placed = _placed(offered, passages, text)
    known = {finding.term for finding in reading.findings}
    found = {f.term: f for f in _reread(reader, text, placed, turn) if f.term not in known}
    spans = {finding.span for finding in found.values() if finding.span}
    if len(spans) < len(offered):
        session.signal("unquoted", count=len(offered) - len(spans))
    # A clause stays among the unread unless the quote is the whole of it.
    unread = tuple(passage for passage in reading.unread if passage.span not in spans)
    return reading.model_copy(
        update={"findings": (*reading.findings, *found.values()), "unread": unread}
    )


def _clauses(text: str, turn: int) -> tuple[Passage, ...]:
    """Where the lexicon read nothing, it cannot say which clauses look clinical either."""
    clauses = re.finditer(r"\w[\w' ]+", text)
    return tuple(Passage(text=each[0], turn=turn, span=each.span()) for each in clauses)


def _placed(
    offered: Sequence[Rewording], passages: Sequence[Passage], text: str
) -> dict[Span, str]:
    """The standard words for each stretch of an unread clause that is quoted exactly."""
    placed: dict[Span, str] = {}
    for each in offered[:_MOST_PASSAGES]:
        starts = (text.find(each.quote, *passage.span) for passage in passages)
        start = next((start for start in starts if start >= 0), None)
        if start is None or len(each.quote) < 2 or len(each.standard) > _STANDARD_CHARACTERS:
            continue
        end = start + len(each.quote)
        if all(end <= first or last <= start for first, last in placed):
            placed[start, end] = each.standard
    return dict(sorted(placed.items()))


def _reread(reader: NoteReader, text: str, placed: dict[Span, str], turn: int) -> Iterator[Finding]:
    """Reads the note with the standard words in place, so that its denials and headings hold."""
    if not placed:
        return
    rewritten, done, origins = "", 0, {}
    for (start, end), standard in placed.items():
        rewritten += text[done:start]
        origins[len(rewritten), len(rewritten) + len(standard)] = (start, end)
        rewritten, done = rewritten + standard, end
    for count, finding in enumerate(reader.read(rewritten + text[done:], turn).findings, 1):
        first, last = finding.span or (0, 0)
        span = next((span for (a, b), span in origins.items() if first < b and a < last), None)
        if span:
            yield finding.model_copy(
                update={
                    "id": f"{turn}.m{count}",
                    "text": text[slice(*span)],
                    "span": span,
                    "status": "uncertain" if finding.status == "present" else finding.status,
                    "by_model": True,
                }
            )
