"""Divides a question into its words."""

import math
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from operator import itemgetter
from typing import Literal

from knowledge.library import everyday
from knowledge.library.joining import Joiner
from knowledge.library.question import Question, Token
from knowledge.library.spelling import Speller
from knowledge.library.tables import questions
from knowledge.library.text import HAN, plain, units
from knowledge.library.vocabulary import Meanings, reach, vocabulary
from knowledge.loader import Pack

#: How far a reading may stray: not at all, to slips of typing, or past everyday words.
Leeway = Literal["none", "slips", "everyday"]
#: A cost, a token, and where it ends.
_Option = tuple[int, Token, int]

#: In units: characters, or English words.
_LONGEST_WORD = 12
# The cheapest reading wins: few words, then an everyday one, a slip, and an unknown unit last.
_WORD, _TERM, _EVERYDAY, _SLIP, _UNKNOWN = 4, 5, 10, 14, 18
_MINOR = {"term", "trait"}
# No word runs across Chinese punctuation. English names do hold commas.
_PAUSE = re.compile(rf"[，。？！；：、]|(?<=[{HAN}])[,?!;]")
#: Each English ending, with what it replaced.
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
#: By leeway, the fewest characters of a slip. Among everyday words, two are too often a chance.
_SHORTEST_SLIP = {"slips": 2, "everyday": 3}
#: A slip in a name this long is likelier than that its parts are words of their own.
_LONG_SLIP, _LONGEST_SLIP = 4, 9
#: A shorter clause may be a name that is not known.
_SHORTEST_ASIDE = 5
_NEVER_ASIDE = ("herb", "formula", "point", "drug", "condition")
_TOKENS_KEPT = 8192


class QuestionReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._words = pack.compiled(vocabulary)
        self._reach = pack.compiled(reach)
        self._wording = questions(pack)
        self._joiner = Joiner(pack)
        self._token = lru_cache(_TOKENS_KEPT)(self._find)
        self._slip = lru_cache(_TOKENS_KEPT)(self._find_slip)

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._pack)

    def read(self, text: str, leeway: Leeway = "none") -> Question:
        return Question(plain(text), tuple(chain(*self.clauses(text, leeway))))

    def clauses(self, text: str, leeway: Leeway = "none") -> list[list[Token]]:
        found = (self._cheapest(units(clause), leeway) for clause in _PAUSE.split(text))
        return [list(self._joiner.joined(clause)) for clause in found if clause]

    def loosely(self, text: str) -> Question:
        """Past everyday words, and past a clause that only sets the scene: 我在写门诊病历."""
        tokens: list[Token] = []
        for clause in self.clauses(text, "everyday"):
            written = "".join(token.text for token in clause)
            read = Question(written, tuple(self._joiner.guarded(clause)))
            tokens += [_passed_over(written, "aside")] if self._is_aside(read) else read.tokens
        return Question(plain(text), tuple(tokens))

    def suggestions(self, question: Question) -> list[str]:
        """The longest names that are one character away from a stretch with an unknown unit."""
        text = "".join(token.text for token in question.tokens)
        known = [bool(token.meanings) for token in question.tokens for _ in token.text]
        for size in range(_LONGEST_WORD, 2, -1):
            starts = (at for at in range(len(text) - size + 1) if not all(known[at : at + size]))
            words = (text[at : at + size] for at in starts)
            near = (self._token(name)[1] for w in words for _, name in self.speller.neighbours(w))
            if names := [token.standard for token in near if not token["presentation"]]:
                return list(dict.fromkeys(names))
        return []

    def _is_aside(self, clause: Question) -> bool:
        """It asks nothing, and names no remedy, nor anyone for whom the answer would differ."""
        is_plain = clause.is_understood and not clause.values("everyday")
        if is_plain or len(clause.text) < _SHORTEST_ASIDE or clause.text.isascii():
            return False
        wording = self._wording
        matters = any(token.subjects and not token["term"] for token in clause.tokens)
        matters |= any(map(clause.values, _NEVER_ASIDE))
        matters |= not {*clause.values("aspect")}.isdisjoint(wording.qualifiers)
        asks = wording.asking.search(clause.text) or wording.medicine.search(clause.text)
        return not matters and not asks

    def _cheapest(self, parts: list[str], leeway: Leeway) -> list[Token]:
        # For each position: the cost of the rest, and its first token with where that ends.
        costs = [0] * (len(parts) + 1)
        steps: dict[int, tuple[Token, int]] = {}
        for start in reversed(range(len(parts))):
            options = self._known(parts, start)
            if leeway != "none":
                options = sorted((*options, *self._strays(parts, start, leeway)), key=itemgetter(2))
            least: float = math.inf
            # The shortest come first, so a tie goes to the longer.
            for cost, token, end in options:
                if cost + costs[end] <= least:
                    least = costs[start] = cost + costs[end]
                    steps[start] = token, end
        tokens, at = [], 0
        while at < len(parts):
            token, at = steps[at]
            tokens.append(token)
        return tokens

    def _known(self, parts: list[str], start: int) -> list[_Option]:
        """The unit alone, known or not, and each longer word that it starts."""
        word = parts[start]
        found = [(*self._token(word), start + 1)]
        for end, part in enumerate(parts[start + 1 : start + _LONGEST_WORD], start + 2):
            word += part
            if len(word) > self._reach.get(word[:2], 0):
                break
            if word in self._words or self._inflected(word):
                found.append((*self._token(word), end))
        return found

    def _strays(self, parts: list[str], start: int, leeway: Leeway) -> Iterator[_Option]:
        for size, word in enumerate(accumulate(parts[start : start + _LONGEST_SLIP]), 1):
            is_known = word in self._words or (size == 1 and self._token(word)[1].meanings)
            if not is_known and (stray := self._stray(word, size, leeway)):
                yield *stray, start + size

    def _find(self, word: str) -> tuple[int, Token]:
        meanings = self._words.get(word) or self._inflected(word) or {}
        if not meanings and word.replace(".", "").isdecimal():
            meanings = {"number": (word,)}
        cost = _TERM if meanings.keys() <= _MINOR else _WORD
        return cost if meanings else _UNKNOWN, Token(word, meanings)

    def _inflected(self, word: str) -> Meanings | None:
        """An English plural or participle. No name has a participle, so that finds cues alone."""
        if len(word) < 4 or not word.isascii():
            return None
        for ending, restored in _ENDINGS:
            found = word.endswith(ending) and self._words.get(word[: -len(ending)] + restored)
            if found and (ending.endswith("s") or Token(word, found).is_cue):
                return found
        return None

    def _stray(self, word: str, size: int, leeway: Leeway) -> tuple[int, Token] | None:
        if leeway == "everyday" and size == 1 and word.isascii():
            # There is no English dictionary to ask, so any word may be a noun.
            return _UNKNOWN, _passed_over(word, "apart" if word.endswith("ly") else "noun")
        if leeway == "everyday" and (part := self._everyday.get(word)):
            return _EVERYDAY, Token(word) if part == "proper" else _passed_over(word, part)
        slip = len(word) == size >= _SHORTEST_SLIP[leeway] and self._slip(word)
        return (_SLIP if size < _LONG_SLIP else _EVERYDAY, slip) if slip else None

    def _find_slip(self, word: str) -> Token | None:
        """The one entry, or else the aspect, that the word can be a slip for."""
        tokens = [Token(word, self._words[name], name) for name in self.speller.corrections(word)]
        if tokens:
            return tokens[0] if len({token.subjects[0] for token in tokens}) == 1 else None
        aspect = self.speller.aspect(word)
        return self._token(aspect)[1] if aspect else None

    @cached_property
    def _everyday(self) -> dict[str, everyday.Part]:
        return self._pack.shipped.compiled(everyday.everyday_words)


def _passed_over(text: str, how: everyday.Part | Literal["aside"]) -> Token:
    return Token(text, {"filler": ("",), "everyday": (how,)})
