"""Divides a note at its headings."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from knowledge.schema.reading import Heading

_UNHEADED = Heading(words=(), section="current")
_COLON = re.compile(r" {0,3}[:】\]\n]")
_SENTENCE_END = r"[。\n]|\.(?!\d)"
_ENGLISH = re.compile(r" ?:\s{0,3}(?:[a-z]|\d{1,2} ?(?:y|[mf]\b))")
_BLANK = re.compile(r"\s*")


@dataclass(frozen=True)
class Outline:
    starts: Sequence[int]
    headings: Sequence[Heading]
    #: The text with each heading turned into line breaks, so that positions hold.
    body: str

    def at(self, position: int) -> Heading:
        return self.headings[bisect_right(self.starts, position) - 1]


def headings(pack: Pack) -> Matcher[Heading]:
    rows = pack.document("reading/sections.yaml", list[Heading])
    return Matcher({fold(word): heading for heading in rows for word in heading.words})


def outline(text: str, known: Matcher[Heading]) -> Outline:
    found = [
        (start, colon.end() if colon else end, heading)
        for start, end, heading in known.longest(text)
        if (colon := _COLON.match(text, end)) or heading.bare
        if heading.bare or _stands_apart(text, start, end)
    ]
    starts, under, body, standing = [0], [_UNHEADED], list(text), _UNHEADED
    for index, (start, end, heading) in enumerate(found):
        body[start:end] = "\n" * (end - start)
        starts.append(start)
        under.append(heading)
        if not heading.brief:
            standing = heading
            continue
        limit = found[index + 1][0] if index + 1 < len(found) else len(text)
        starts.append(_brief_end(text, heading, end, limit))
        under.append(standing if standing.section and standing.status == "present" else _UNHEADED)
    return Outline(starts, _with_course(_with_visits(under)), "".join(body))


def _stands_apart(text: str, start: int, end: int) -> bool:
    """A short heading is no tail of a word. One letter opens an English sentence: not P: 80."""
    if end - start == 1 and text[start].isascii():
        opens = text[max(0, start - 2) : start].rstrip(" ")[-1:] in ("", ".", "\n")
        return opens and bool(_ENGLISH.match(text, end))
    return end - start > 2 or not text[start - 1 : start].isalpha()


def _brief_end(text: str, heading: Heading, start: int, limit: int) -> int:
    ends = [_SENTENCE_END, *(f"[,; ]{re.escape(word)}" for word in heading.until)]
    first = _BLANK.match(text, start, limit)
    stop = re.compile("|".join(ends)).search(text, first.end() if first else start, limit)
    return stop.start() if stop else limit


def _with_visits(under: list[Heading]) -> list[Heading]:
    """What an earlier visit found is a story, which the last visit may overrule."""
    last = max((index for index, heading in enumerate(under) if heading.later), default=0)
    return [
        *(heading.model_copy(update={"story": True}) for heading in under[:last]),
        *under[last:],
    ]


def _with_course(under: list[Heading]) -> list[Heading]:
    """The story of the illness is the present state, unless the note gives that apart."""
    last = max((i for i, h in enumerate(under) if h.section == "current" and h.words), default=-1)
    return [
        heading.model_copy(update={"section": "current"})
        if heading.section == "course" and index > last
        else heading
        for index, heading in enumerate(under)
    ]
