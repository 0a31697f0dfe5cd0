"""Spells out shorthand and joins wrapped lines, keeping the way back to the text as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence

from knowledge.normalise import Normalised
from knowledge.reader.tokens import Role
from knowledge.reader.vocabulary import Vocabulary, Word
from knowledge.schema.reading import Shorthand

#: Start, end, and what stands there instead.
_Edit = tuple[int, int, str]

#: A line break between two Chinese characters; a Windows one has been folded into two.
_BREAK = re.compile(r"(?<=[^\W\x00-\x7f])\n\n?(?=[^\W\x00-\x7f])")
#: How many characters each side of a place are looked at.
_WINDOW = 20
#: A line of so many characters may have been ended by the margin.
_FULL_LINE = 20
_NAMING = (Role.SIGN, Role.PART)


def tidy(note: Normalised, vocabulary: Vocabulary, shorthand: Sequence[Shorthand]) -> Normalised:
    edits = sorted((*_wraps(note.text, vocabulary), *_spelt(note.text, vocabulary, shorthand)))
    return _edited(note, edits) if edits else note


def _edited(note: Normalised, edits: Iterable[_Edit]) -> Normalised:
    pieces: list[str] = []
    offsets: list[int] = []
    reached = 0
    for start, end, words in edits:
        if start >= reached:
            pieces += (note.text[reached:start], words)
            offsets += note.offsets[reached:start]
            offsets += [note.offsets[start if i == 0 else end - 1] for i in range(len(words))]
            reached = end
    text = "".join((*pieces, note.text[reached:]))
    return Normalised(note.original, text, [*offsets, *note.offsets[reached:]])


def _spelt(text: str, vocabulary: Vocabulary, shorthand: Sequence[Shorthand]) -> Iterator[_Edit]:
    for rule in shorthand:
        for match in re.finditer(rule.pattern, text):
            ahead = text[match.end() : match.end() + 2 * _WINDOW]
            if rule.describes is None or _describes(ahead, rule.describes, vocabulary):
                yield *match.span(), rule.means


def _describes(text: str, part: str, vocabulary: Vocabulary) -> bool:
    """Whether the text opens with something that can be said of the part."""
    composer, reached = vocabulary.composer, 0
    for start, end, word in vocabulary.words.longest(text):
        if len(text[reached:start].strip()) > 1:
            break
        if composer.compose(part, word.text) or composer.site(part, word.text):
            return True
        if word.role is not Role.FILLER:
            break
        reached = end
    return False


def _wraps(text: str, vocabulary: Vocabulary) -> Iterator[_Edit]:
    for match in _BREAK.finditer(text):
        before = text[max(0, match.start() - _WINDOW) : match.start()].rpartition("\n")[2]
        after = text[match.end() : match.end() + _WINDOW]
        if _is_wrapped(before, after, vocabulary):
            yield *match.span(), ""


def _is_wrapped(before: str, after: str, vocabulary: Vocabulary) -> bool:
    """Whether one phrase runs over the break. 口干 and then 咳嗽 are two, though they hold 干咳."""
    words, cut = vocabulary.words, len(before)
    last = next((word for _, end, word in words.longest(before) if end == cut), Word())
    first = next((word for start, _, word in words.longest(after) if start == 0), Word())
    if last.cue and first.role in _NAMING:
        # A denial that opens a clause at the margin, and is not the answer to a heading.
        return cut >= _FULL_LINE and before.removesuffix(last.text).endswith(",")
    if last.role is Role.SIGN and first.role in _NAMING:
        return False
    if last.role is Role.PART and first.listed:
        return True
    if last.parts and first.listed and not first.cue:
        return bool(vocabulary.composer.compose(last.parts[0], first.text))
    across = (word for start, end, word in words.longest(before + after) if start < cut < end)
    return any(word.listed or word.role is not Role.UNKNOWN for word in across)
