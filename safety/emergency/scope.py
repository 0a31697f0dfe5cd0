"""Decides whether words are asserted of the present, denied, over, or only supposed.

The cue words are the note reader's, with some more. Their reach is not: here a doubt counts as
a yes, a relative may be the patient, and a denial stops at the first sign that it has ended.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from knowledge.normalise import Span, fold
from knowledge.reader.matching import Matcher
from knowledge.schema.reading import Cue, Scopes
from safety.emergency.phrases import Match, expand, width
from safety.emergency.quantities import any_of
from safety.emergency.schema import CueKind, Wording

Standing = Literal["present", "denied", "past", "supposed"]

# Between Chinese words a space does the work of a comma.
_BREAK = re.compile(r"[,;。!?\n]|\.(?!\d)|(?<=[\u4e00-\u9fff]) +(?=[\u4e00-\u9fff])")
#: How many cues back are looked at, and how many characters, which keeps the time linear.
_MOST_CUES, _HORIZON = 12, 160
#: The widest item of a denied list, and the widest gap before a closing cue such as 已止.
_WIDEST_ITEM, _WIDEST_TAIL = 8, 3
_WIDEST_QUOTE = 40
_CLOSING = ("denied", "all_denied", "rules_out", "was_past")
_DENIALS: dict[str | None, CueKind] = {"next": "denies_next", "list": "denies_all"}


class Placed(NamedTuple):
    start: int
    end: int
    #: "dated" is a time long ago, which reaches at most to the end of its sentence.
    kind: CueKind | Literal["dated", "sudden"]


class Cues:
    def __init__(self, scopes: Scopes, wording: Wording) -> None:
        kinds: dict[str, CueKind] = {word: _kind(cue) for cue in scopes.cues for word in cue.words}
        kinds |= dict.fromkeys(scopes.terminators, "ends")
        kinds |= dict.fromkeys(scopes.false_cues, "nothing")
        for kind, phrases in wording.cues.items():
            kinds |= {word: kind for phrase in phrases for word in expand(phrase)}
        self.words = Matcher({fold(word): kind for word, kind in kinds.items()})
        self.settings, self.finished = wording.settings, wording.finished
        self.joiner = re.compile(f"[,/]|{any_of(wording.joiners)}")
        self.closer = re.compile(f"(?<![a-z])(?:{any_of(wording.closers)})")


def _kind(cue: Cue) -> CueKind:
    forward = cue.direction == "forward"
    if cue.status == "denied":
        return _DENIALS.get(cue.reach, "denies") if forward else "denied"
    if cue.status == "past":
        return "past" if forward else "was_past"
    return "ends" if forward else "nothing"


class Clauses:
    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [0]
        #: For each clause, the number of its sentence.
        self.sentences = [0]
        for found in _BREAK.finditer(text):
            self.starts.append(found.end())
            self.sentences.append(self.sentences[-1] + (found[0][0] not in ", "))

    def at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def end(self, clause: int) -> int:
        return self.starts[clause + 1] if clause + 1 < len(self.starts) else len(self.text)

    def sentence_end(self, position: int) -> int:
        return self.end(bisect_right(self.sentences, self.sentences[self.at(position)]) - 1)

    def around(self, match: Match) -> Span:
        """The whole clause unless it is very long, since that reads better than the bare words."""
        start, end = self.starts[self.at(match.start)], self.end(self.at(match.end - 1))
        if end - start > _HORIZON or width(clause := self.text[start:end]) > _WIDEST_QUOTE:
            return match.start, match.end
        first, last = end - len(clause.lstrip()), start + len(clause.rstrip(",;。.!?\n "))
        return min(first, match.start), max(last, match.end)


class Scope:
    """The cues of one message."""

    def __init__(
        self, clauses: Clauses, cues: Cues, words: Iterable[Span], times: Iterable[Placed]
    ) -> None:
        """A cue inside one of `words`, as 不 is in 不省人事, is none."""
        self._clauses, self._cues, self._text = clauses, cues, clauses.text
        taken = {position for span in words for position in range(*span)}
        every = [self._place(*c) for c in cues.words.longest(self._text) if c[2] != "nothing"]
        found = [cue for cue in every if cue.kind == "now" or cue.end - 1 not in taken]
        #: Where a sign opens with a denial of its own (不放屁), which no earlier one reaches.
        self._negative = {cue.end - 1 for cue in every if cue.kind.startswith("denies")} & taken
        self._placed = sorted([*found, *times])

    def _place(self, start: int, end: int, kind: CueKind) -> Placed:
        """`:无` closes 胸痛:无, but opens the list in 刻下:无胸痛. So does a clause's first (-)."""
        first = self._clauses.starts[self._clauses.at(start)]
        leads = self._text[start] == "(" and start - first <= _WIDEST_TAIL
        if kind == "denied" and leads and not self._text[first:start].strip(" -*"):
            return Placed(start, end, "denies_next")
        opens = self._text[start] == ":" and self._text[end : end + 2].strip()[:1].isalpha()
        return Placed(start, end, "denies" if opens and kind == "denied" else kind)

    def standing(self, words: Sequence[Span]) -> Standing:
        start, end = words[0][0], words[-1][1]
        first, last = (bisect_left(self._placed, (edge,)) for edge in (start, end))
        behind = self._placed[max(0, first - _MOST_CUES) : first][::-1]
        ahead = self._placed[last : last + _MOST_CUES]
        if self._denied_within(self._placed[first:last], words) or self._denied(start, end, behind):
            return "denied"
        return self._closed(end, ahead) or self._opened(start, behind, ahead)

    def renewed(self, position: int) -> bool:
        """Whether the sentence has turned to the present by this clause."""
        clause = self._clauses.at(position)
        last = bisect_left(self._placed, (self._clauses.end(clause),))
        return any(
            cue.kind == "now" and self._same_sentence(cue.start, position)
            for cue in self._placed[max(0, last - _MOST_CUES) : last]
        )

    def _denied_within(self, within: Sequence[Placed], words: Sequence[Span]) -> bool:
        """胸不痛, 腹部无明显压痛."""
        return any(
            cue.kind in ("denies", "denies_next") and 0 <= start - cue.end <= 1
            for cue in within
            for start, _ in words[1:]
        )

    def _denied(self, start: int, end: int, behind: Sequence[Placed]) -> bool:
        for cue in behind:
            gap = self._text[cue.end : start] if start - cue.end < _HORIZON else None
            if gap is None or not self._same_sentence(cue.start, start):
                return False
            if cue.kind == "denies_next" and not gap.strip():
                return True
            if cue.kind == "denies" and start in self._negative and gap.strip():
                return bool(self._cues.joiner.search(gap[-1])) and self._listed(
                    cue, gap, start, end
                )
            if cue.kind in ("denies", "denies_all", "rules_out"):
                return self._listed(cue, gap, start, end)
            if cue.kind in ("ends", "now") and not self._follows_denial(cue, behind):
                return False
        return False

    def _follows_denial(self, cue: Placed, behind: Sequence[Placed]) -> bool:
        """The 出现 of 没有出现 opens nothing new."""
        return any(each.kind == "denies" and 0 <= cue.start - each.end <= 1 for each in behind)

    def _listed(self, cue: Placed, gap: str, start: int, end: int) -> bool:
        """Whether the words are an item of the list that `cue` denies."""
        if any(width(item) > _WIDEST_ITEM for item in self._cues.joiner.split(gap)):
            return False
        clause = self._clauses.at(start)
        if cue.kind == "denies_all" or self._clauses.at(cue.start) == clause:
            return True
        # Past a comma, only a list that is closed as one: no fever, chest pain or cough.
        items = self._text[self._clauses.starts[clause] : end + _HORIZON].split(",")
        for item in items:
            if any(kind.startswith("denies") for *_, kind in self._cues.words.longest(item)):
                break
            if closer := self._cues.closer.search(_BREAK.split(item)[0]):
                return width(item[: closer.start()]) <= _WIDEST_ITEM
            if width(item) > _WIDEST_ITEM or _BREAK.search(item):
                break
        return False

    def _closed(self, end: int, ahead: Sequence[Placed]) -> Standing | None:
        """What a cue just after the words makes of them: 胸痛(-), 便血已止, 心梗病史."""
        for cue in ahead[:1]:
            if cue.kind not in _CLOSING or cue.start - end > _HORIZON:
                continue
            gap = self._text[end : cue.start]
            # 心梗、脑梗均否认 and 肠扭转、肠坏死治愈 close a whole list.
            items = (
                self._cues.joiner.split(gap) if cue.kind in ("all_denied", "was_past") else [gap]
            )
            near = width(items[0]) <= _WIDEST_TAIL and max(map(width, items)) <= _WIDEST_ITEM
            if near and not _BREAK.search(gap) and (len(items) <= 2 or cue.kind == "all_denied"):
                return "past" if cue.kind == "was_past" else "denied"
        return None

    def _opened(self, start: int, behind: Sequence[Placed], ahead: Sequence[Placed]) -> Standing:
        clause = self._clauses.at(start)
        after = {cue.kind for cue in ahead if self._clauses.at(cue.start) == clause}
        onset = -1
        for cue in behind:
            if cue.kind == "sudden":
                onset = max(onset, self._clauses.at(cue.start))
            near = self._clauses.at(cue.start) == clause
            if cue.kind == "dated" and not near and not self._reaches(cue, onset):
                break
            if cue.kind == "now" or not self._same_sentence(cue.start, start):
                break
            if cue.kind == "supposes" and near:
                return "supposed"
            if "now" not in after and (cue.kind == "dated" or (cue.kind == "past" and near)):
                return "past"
        # English puts the date last: a stroke 3 years ago.
        dated_last = "dated" in after and "now" not in after and self._text[start].isascii()
        return "past" if dated_last and not self.renewed(start) else "present"

    def _reaches(self, date: Placed, onset: int) -> bool:
        """Whether a date holds beyond its clause. `onset` is the last clause with a 突然.

        5年前劳累后 only sets the scene, 5年前做过手术 is a whole story, and 5年前胃痛 may go on.
        """
        clause = self._clauses.at(date.start)
        before = self._text[max(self._clauses.starts[clause], date.start - _HORIZON) : date.start]
        after = self._text[date.end : min(self._clauses.end(clause) - 1, date.end + _HORIZON)]
        if not after:
            return width(before) <= _WIDEST_TAIL
        if after.endswith(self._cues.settings):
            return True
        return onset <= clause and not any(word in after for word in self._cues.finished)

    def _same_sentence(self, one: int, other: int) -> bool:
        clauses = self._clauses
        return clauses.sentences[clauses.at(one)] == clauses.sentences[clauses.at(other)]
