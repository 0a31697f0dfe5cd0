"""A question as words with their meanings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

from knowledge.library.everyday import everyday_words
from knowledge.library.spelling import Speller
from knowledge.library.tables import TABLES, Subject, questions
from knowledge.library.text import HAN, plain, units
from knowledge.library.vocabulary import Meanings, vocabulary
from knowledge.loader import Pack
from knowledge.messages import Language
from knowledge.prescribing import naming

#: Longer text is no question about the pack, and is looked for only word for word.
MAX_QUESTION_CHARACTERS = 200
#: In units: characters, or English words.
_LONGEST_WORD = 12
# The cheapest reading wins: few words, then an everyday one, a slip, and an unknown unit last.
_WORD, _TERM, _EVERYDAY, _SLIP, _UNKNOWN = 4, 5, 10, 14, 18
#: How far a reading may stray: not at all, to slips in names, or also past everyday words.
Leeway = Literal["none", "slips", "everyday"]
_MINOR = {"term", "trait"}
# No word runs across Chinese punctuation. English names do hold commas.
_PAUSE = re.compile(rf"[，。？！；：、]|(?<=[{HAN}])[,?!;]")
_PLURALS = ("s", "es")


@dataclass(frozen=True)
class Token:
    text: str
    #: Empty for a unit that is not understood.
    meanings: Meanings = field(default_factory=dict)
    #: The name that a slip was taken for.
    corrected: str | None = None

    def __getitem__(self, role: str) -> tuple[str, ...]:
        return self.meanings.get(role, ())

    @cached_property
    def subjects(self) -> list[Subject]:
        return [Subject(kind, name) for kind in TABLES for name in self.meanings.get(kind, ())]

    @property
    def is_cue(self) -> bool:
        """Whether it shapes the question, and names nothing."""
        return bool(self["aspect"] or self["kind"] or self["filler"])


@dataclass(frozen=True)
class Question:
    text: str
    tokens: tuple[Token, ...]

    def values(self, role: str) -> list[str]:
        return list(dict.fromkeys(value for token in self.tokens for value in token[role]))

    @property
    def named(self) -> list[Token]:
        """The words that are neither cues nor numbers."""
        return [token for token in self.tokens if not token.is_cue and not token["number"]]

    @property
    def is_understood(self) -> bool:
        return all(token.meanings for token in self.tokens)

    @property
    def slips(self) -> dict[str, str]:
        return {token.text: token.corrected for token in self.tokens if token.corrected}

    @property
    def language(self) -> Language:
        chinese = any(not token.text.isascii() for token in self.tokens if token.is_cue)
        words = [token for token in self.tokens if token.text.isascii() and not token["number"]]
        return "en" if not chinese and 2 * len(words) >= len(self.tokens) > 1 else "zh"


class QuestionReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._words = pack.compiled(vocabulary)
        self._slip = lru_cache(maxsize=4096)(self._find_slip)

    def read(self, text: str, leeway: Leeway = "none") -> Question:
        clauses = (self._cheapest(units(clause), leeway) for clause in _PAUSE.split(text))
        tokens = (token for clause in clauses for token in self._joined(clause))
        return Question(plain(text), tuple(tokens))

    def suggestions(self, question: Question) -> list[str]:
        """The longest names that are one character away from a stretch with an unknown unit."""
        text = "".join(token.text for token in question.tokens)
        known = [bool(token.meanings) for token in question.tokens for _ in token.text]
        for size in range(_LONGEST_WORD, 2, -1):
            starts = (at for at in range(len(text) - size + 1) if not all(known[at : at + size]))
            near = [name for at in starts for _, name in self._near(text[at : at + size])]
            if near:
                return list(dict.fromkeys(Token("", self._words[n]).subjects[0].name for n in near))
        return []

    def _near(self, word: str) -> Iterator[tuple[int, str]]:
        for at, name in self.speller.neighbours(word):
            if "presentation" not in self._words[name]:
                yield at, name

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._pack)

    def _cheapest(self, parts: list[str], leeway: Leeway) -> list[Token]:
        # For each position: the cost of the rest, its first token and where that ends.
        best: dict[int, tuple[int, Token, int]] = {len(parts): (0, Token(""), 0)}
        for start in reversed(range(len(parts))):
            options = self._options(parts, start, leeway)
            cost, token, end = min(options, key=lambda way: (way[0] + best[way[2]][0], -way[2]))
            best[start] = (cost + best[end][0], token, end)
        tokens, at = [], 0
        while at < len(parts):
            _, token, at = best[at]
            tokens.append(token)
        return tokens

    def _options(
        self, parts: list[str], start: int, leeway: Leeway
    ) -> Iterator[tuple[int, Token, int]]:
        word = parts[start]
        if word[0].isdecimal():
            yield _WORD, Token(word, {"number": (word,)}), start + 1
        yield _UNKNOWN, Token(word), start + 1
        word = ""
        for end in range(start + 1, min(start + _LONGEST_WORD, len(parts)) + 1):
            word += parts[end - 1]
            if meanings := self._words.get(word) or self._singular(word):
                yield _TERM if meanings.keys() <= _MINOR else _WORD, Token(word, meanings), end
            elif leeway == "everyday" and (passed := self._everyday(word, end - start)):
                yield _EVERYDAY, passed, end
            elif leeway != "none" and len(word) == end - start > 1 and (slip := self._slip(word)):
                yield _SLIP, slip, end

    def _everyday(self, word: str, size: int) -> Token | None:
        sticks = self._pack.compiled(everyday_words).get(word)
        if sticks is None and not (size == 1 and word.endswith("ly")):
            return None
        return Token(word, {"filler": ("",), "everyday": ("sticks" if sticks else "apart",)})

    def _singular(self, word: str) -> Meanings | None:
        if word[-1] != "s" or len(word) < 4:
            return None
        stems = (*(word.removesuffix(ending) for ending in _PLURALS), word[:-3] + "y")
        return next(filter(None, map(self._words.get, stems)), None)

    def _find_slip(self, word: str) -> Token | None:
        """The one entry that the word can be a slip for."""
        tokens = [Token(word, self._words[name], name) for name in self.speller.corrections(word)]
        return tokens[0] if len({token.subjects[0] for token in tokens}) == 1 else None

    def _joined(self, tokens: list[Token]) -> Iterator[Token]:
        """Read 炒白术 as one herb, and 黄芪桂枝汤 or 加味四物汤 as a name that is not known."""
        wording = questions(self._pack)
        held = None
        for token in tokens:
            if held and held["prepared"] and token["herb"]:
                token = self._prepared(held, token)
            elif held and _make_another_name(held, token, wording.variants):
                token = Token(held.text + token.text)
            elif held and "sticks" in held["everyday"] and _is_link(token, wording.particles):
                token = replace(held, text=held.text + token.text)
            elif held:
                yield held
            held = token
        if held:
            yield held

    def _prepared(self, mark: Token, herb: Token) -> Token:
        rules = naming(self._pack)
        forms = rules.raw_forms if mark["prepared"] == ("raw",) else rules.processed_forms
        herbs = tuple(forms.get(name, name) for name in herb["herb"])
        return replace(herb, text=mark.text + herb.text, meanings={"herb": herbs})


def _make_another_name(one: Token, other: Token, variants: tuple[str, ...]) -> bool:
    if other["formula"] and (one["herb"] or one.text in variants):
        return True
    # 太阳病 is no point.
    if one["point"] and len(other.text) == 1 and {*other["kind"]} & {"disease", "syndrome"}:
        return not one["disease"] and not one["syndrome"]
    # 出口量 is no dose.
    if one["everyday"] and len(other.text) == 1 and "dose" in other["aspect"]:
        return True
    if one["nature"] and len(one.text) == 1 and other.subjects:
        return True
    pairs = ((one, other), (other, one))
    return any(name.subjects and "sticks" in word["everyday"] for name, word in pairs)


def _is_link(token: Token, particles: tuple[str, ...]) -> bool:
    """Whether it may join an everyday word to a name, as 味 does in 九味地黄丸."""
    return len(token.text) == 1 and bool(token["filler"]) and token.text not in particles
