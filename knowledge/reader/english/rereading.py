"""Puts the English rules' findings among the scanner's tokens."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.normalise import Span
from knowledge.reader.english.grammar import EXAMINED, Grammar, Phrase, in_english
from knowledge.reader.english.matches import Match, matches
from knowledge.reader.english.words import Stemmer
from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.reader.vocabulary import Vocabulary, Word

#: Two English words in a row, which the units and abbreviations of a Chinese note seldom are.
_ENGLISH = re.compile(r"[a-z]{2}[ ,:.]{1,2}[a-z]{2}|^[ -~\n]+$")
#: So many unknown words in a clause after a denial are still what is denied.
_DENIED_WORDS = 3


def has_english(text: str) -> bool:
    return _ENGLISH.search(text) is not None


def reread(text: str, tokens: list[Token], grammar: Grammar, vocabulary: Vocabulary) -> list[Token]:
    scanned = [_as_english(token, text, grammar, vocabulary) for token in tokens]
    merge = _Merge(text, scanned, grammar.stemmer, vocabulary)
    for match in matches(text, grammar):
        merge.add(match)
    return list(_denied_items(merge.tokens(), text))


def _as_english(token: Token, text: str, grammar: Grammar, vocabulary: Vocabulary) -> Token:
    """Corrects a sign that the scanner made of an English word and the part in hand."""
    said = text[token.start : token.end]
    if not (token.terms and said.isascii()):
        return token
    word = vocabulary.words[said] if said in vocabulary.words else Word()
    if word.cue and word.cue.direction == "forward":
        # "No coat" does not make every "no" after a tongue its coating.
        return Token(Role.CUE, token.start, token.end, cue=word.cue)
    if word.terms == token.terms:
        return token
    if _leads_over_a_joiner(grammar.stemmer.phrase(said), grammar):
        return Token(Role.FILLER, token.start, token.end)
    return replace(token, terms=in_english(token.terms, grammar.instead))


def _leads_over_a_joiner(stems: Phrase, grammar: Grammar) -> bool:
    """As "sore and her ears" does, where the soreness is not the ears'."""
    return any(
        grammar.joiners in grammar.phrases.get(stems[index : index + 1], ())
        and grammar.parts in grammar.phrases.get(stems[index + 1 :], ())
        and grammar.parts not in grammar.phrases.get(stems[index - 1 : index], ())
        for index in range(1, len(stems))
    )


class _Merge:
    def __init__(
        self, text: str, scanned: Sequence[Token], stemmer: Stemmer, vocabulary: Vocabulary
    ) -> None:
        self._stemmer = stemmer
        self._text = text
        self._scanned = scanned
        self._starts = [token.start for token in scanned]
        self._ends = [token.end for token in scanned]
        self._vocabulary = vocabulary
        self._lexicon = vocabulary.lexicon
        #: The scanner's tokens that a match has taken, by their index.
        self._taken: set[int] = set()
        #: A match stands at its last word, so that a denial among its words reaches it.
        self._added: dict[Span, list[Match]] = defaultdict(list)

    def add(self, match: Match) -> None:
        start, end = match.span
        reach = range(bisect_right(self._ends, start), bisect_left(self._starts, end))
        inside = {index: self._scanned[index] for index in reach}
        used = {
            index: token for index, token in inside.items() if match.uses((token.start, token.end))
        }
        signs = [token for token in used.values() if token.role is Role.SIGN]
        known = {term for sign in signs for term in sign.terms}
        if not match.in_context:
            known = {wide for term in known for wide in self._lexicon.implied(term)}
        if match.terms and known.issuperset(match.terms):
            return
        if any(self._is_spoken_for(token, match) for token in used.values()):
            return
        for index, token in inside.items():
            if token.role is Role.SIGN:
                taken = index in used and not self._says_more(token, match)
            else:
                taken = index in used or token.role in (Role.UNKNOWN, Role.TERMINATOR)
            if taken:
                self._taken.add(index)
        if match.terms:
            self._added[max((stem.start, stem.end) for stem in match.stems)].append(match)

    def tokens(self) -> list[Token]:
        kept = (
            Token(Role.FILLER, token.start, token.end) if index in self._taken else token
            for index, token in enumerate(self._scanned)
        )
        added = (self._sign(place, found) for place, found in self._added.items())
        return sorted((*added, *kept), key=lambda token: token.start)

    def _sign(self, place: Span, found: Sequence[Match]) -> Token:
        terms = self._lexicon.narrowest(term for match in found for term in match.terms)
        phrase = min(match.span[0] for match in found), place[1]
        return Token(Role.SIGN, *place, terms, phrase=phrase, firm=self._is_examined(terms))

    def _is_examined(self, terms: Sequence[str]) -> bool:
        return any(self._lexicon.kinds[term] in EXAMINED for term in terms)

    def _is_spoken_for(self, token: Token, match: Match) -> bool:
        """Whether the word belongs to something else, as dry does in "red eyes and dry cough"."""
        if token.role is not Role.SIGN:
            inside = match.span[0] <= token.start and token.end < match.span[1]
            return token.role is Role.IGNORED and not inside
        if self._is_examined(token.terms):
            return not self._is_examined(match.terms)
        if match.tentative:
            return True
        start, end = token.phrase or (token.start, token.end)
        return end > match.span[1] or any(self._parts((start, match.span[0])))

    def _says_more(self, sign: Token, match: Match) -> bool:
        """Whether the sign holds words of its own, as the nose in "throat and nose are dry"."""
        own = self._stemmer.spans(self._text, (sign.start, sign.end))
        named = self._parts(sign.phrase or (sign.start, sign.end))
        return self._is_examined(sign.terms) or not all(map(match.uses, (*own, *named)))

    def _parts(self, span: Span) -> Iterator[Span]:
        named = self._vocabulary.composer.part_words
        for start, found in self._vocabulary.words.by_start(self._text[slice(*span)]).items():
            yield from ((span[0] + start, span[0] + end) for end, w in found if w.text in named)


def _denied_items(tokens: Sequence[Token], text: str) -> Iterator[Token]:
    """Makes unknown words items of a denied list: "denies recent visual changes, headache"."""
    denying, unknown = False, 0
    for token in tokens:
        if token.cue:
            denying, unknown = token.cue.status == "denied" and token.cue.reach != "next", 0
        elif token.role in BREAKS:
            denying, unknown = denying and token.role is Role.COMMA, 0
        elif denying and token.role is Role.UNKNOWN and text[token.start : token.end].isascii():
            unknown += 1
            if unknown <= _DENIED_WORDS:
                yield Token(Role.SIGN, token.start, token.end)
                continue
        yield token
