"""Finds the rules and the triggers that a text's clauses fill."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

from knowledge.normalise import Span
from knowledge.reader.english.grammar import Grammar, Rule, Slot
from knowledge.reader.english.words import Clause, Stem
from knowledge.schema.english import Change
from knowledge.schema.reading import Words

#: The most words between two slots of a rule, or between a change and its trigger.
_LONGEST_GAP = 4
#: How many characters back on its line a rule's context may stand.
_CONTEXT_REACH = 170
#: The most places in a clause that are tried for one slot.
_MOST_PLACES = 4
#: A list of more words is not carried on over a comma.
_LONGEST_LIST = 12
#: A clause of more words stands by itself.
_LONGEST_TAIL = 6


@dataclass(frozen=True, slots=True)
class Match:
    terms: Words
    #: The words that fill the slots.
    stems: frozenset[Stem]
    span: Span
    #: Of two matches on the same words, the higher stands.
    rank: int = 0
    #: Stands only if its words are no sign already: fatigue is one in "worse with cold, fatigue".
    tentative: bool = False

    @property
    def in_context(self) -> bool:
        return self.rank > 0

    def uses(self, span: Span) -> bool:
        return any(stem.start < span[1] and span[0] < stem.end for stem in self.stems)


class _Places:
    """Where each slot is filled in one clause, as ranges of its words."""

    def __init__(self, clause: Clause, grammar: Grammar) -> None:
        self.clause = clause
        self.stems = clause.stems
        self.of: dict[Slot, list[range]] = defaultdict(list)
        texts = tuple(stem.text for stem in clause.stems)
        for start in range(len(texts)):
            for end in range(start + 1, len(texts) + 1):
                if (slots := grammar.phrases.get(texts[start:end])) is None:
                    break
                for slot in slots:
                    self.of[slot].append(range(start, end))

    def within(self, slot: Slot, gap: range) -> bool:
        return any(place[0] in gap and place[-1] in gap for place in self.of.get(slot, ()))

    def covered(self, *slots: Slot) -> set[int]:
        return {index for slot in slots for place in self.of.get(slot, ()) for index in place}

    def only(self, *slots: Slot) -> bool:
        return len(self.covered(*slots)) == len(self.stems)

    def among(self, slots: Mapping[Slot, object]) -> list[tuple[range, Slot]]:
        found = [(place, slot) for slot in self.of if slot in slots for place in self.of[slot]]
        return sorted(found, key=lambda hit: (hit[0].start, hit[0].stop))

    def match(self, terms: Words, places: Sequence[range], rank: int = 0) -> Match:
        stems = [self.stems[index] for place in places for index in place]
        span = min(stem.start for stem in stems), max(stem.end for stem in stems)
        return Match(terms, frozenset(stems), span, rank)


def matches(text: str, grammar: Grammar) -> Iterator[Match]:
    """Clause by clause, less any whose words another match takes with more."""
    said: dict[Slot, int] = {}
    change: Change | None = None
    head: _Places | None = None
    for places in _with_lists(grammar.stemmer.clauses(text), grammar):
        clause = places.clause
        if "\n" in clause.after:
            said.clear()
        said.update(dict.fromkeys(places.of, clause.stems[-1].end))
        triggered, change = _triggered(places, grammar, change if clause.after == "," else None)
        found = [*triggered, *_ruled(places, grammar, said)]
        if clause.after != "," or head is None or grammar.parts in places.of:
            head = places
        else:
            described = list(_described(head, places, grammar, found))
            head = places if found and not triggered else head
            found += described
        yield from (match for match in found if not any(_yields(match, rival) for rival in found))


def _with_lists(clauses: Iterable[Clause], grammar: Grammar) -> Iterator[_Places]:
    """Joins what a comma only lists: "pain in hands, wrists and knees", "sore, swollen throat"."""
    held: _Places | None = None
    for places in (_Places(clause, grammar) for clause in clauses):
        if held and places.clause.after == "," and _is_list(held, places, grammar):
            held = _Places(Clause([*held.stems, *places.stems], held.clause.after), grammar)
            continue
        if held:
            yield held
        held = places
    if held:
        yield held


def _is_list(first: _Places, second: _Places, grammar: Grammar) -> bool:
    if len(first.stems) > _LONGEST_LIST:
        return False
    if len(first.stems) - 1 in first.covered(grammar.parts):
        return second.only(grammar.parts, grammar.links)
    opens = first.clause.after != "," and first.only(grammar.qualities)
    return opens and 0 in second.covered(grammar.qualities)


def _yields(match: Match, rival: Match) -> bool:
    return match.stems < rival.stems or (match.stems == rival.stems and match.rank < rival.rank)


def _ruled(places: _Places, grammar: Grammar, said: Mapping[Slot, int]) -> Iterator[Match]:
    earliest = places.stems[0].start - _CONTEXT_REACH
    for rule in [rule for slot in places.of for rule in grammar.rules.get(slot, ())]:
        if not all(slot in places.of for slot in rule.slots):
            continue
        if rule.beside is not None and rule.beside not in places.of:
            continue
        if rule.context is not None and said.get(rule.context, earliest) <= earliest:
            continue
        for filled in product(*(places.of[slot][:_MOST_PLACES] for slot in rule.slots)):
            ordered = sorted(filled, key=lambda place: place.start)
            if _belong_together(ordered, places, grammar) and not (
                rule.composed and _is_another_part(filled[0], filled[1], places, grammar)
            ):
                yield places.match(rule.terms, filled, _rank(rule, said))


def _described(
    head: _Places, tail: _Places, grammar: Grammar, direct: Sequence[Match]
) -> Iterator[Match]:
    """What a few words after a comma say of the clause before: "cough for a week, loud"."""
    if len(tail.stems) > _LONGEST_TAIL:
        return
    taken = {stem for match in direct for stem in match.stems}
    for rule in [rule for slot in head.of for rule in grammar.rules.get(slot, ())]:
        *leading, last = rule.slots
        if leading and rule.context is None and all(slot in head.of for slot in leading):
            for place in tail.of.get(last, ()):
                match = tail.match(rule.terms, [place], -rule.composed)
                if rule.terms and taken.isdisjoint(match.stems):
                    yield replace(match, tentative=True)


def _rank(rule: Rule, said: Mapping[Slot, int]) -> int:
    """A context beats none, and the later beats the earlier."""
    return -rule.composed if rule.context is None else said[rule.context]


def _belong_together(filled: Sequence[range], places: _Places, grammar: Grammar) -> bool:
    """Not so the eyes and the dryness in "eyes red and mouth dry"."""
    for first, second in pairwise(filled):
        gap = range(first.stop, second.start)
        if first.stop > second.start or len(gap) > _LONGEST_GAP:
            return False
        if places.within(grammar.barriers, gap):
            return False
        if places.within(grammar.parts, gap) and places.within(grammar.qualities, gap):
            return False
    return True


def _is_another_part(part: range, quality: range, places: _Places, grammar: Grammar) -> bool:
    """Whether the text has moved on between them, as in "back is sore and ears ring"."""
    gap = range(min(part.stop, quality.stop), max(part.start, quality.start))
    if places.within(grammar.parts, gap):
        return not places.covered(grammar.parts, grammar.links).issuperset(gap)
    return quality.stop < part.start and part.start - 1 in places.covered(grammar.joiners)


def _triggered(
    places: _Places, grammar: Grammar, carried: Change | None
) -> tuple[list[Match], Change | None]:
    """What makes the complaint worse or better, and the change that the next clause may go on."""
    leading, trailing = places.among(grammar.leading), places.among(grammar.trailing)
    triggers = places.among(grammar.triggers)
    listed = places.covered(grammar.links, *(slot for _, slot in triggers))
    if len(listed) < len(places.stems):
        carried = None
    found, going_on = [], None

    def near(gap: range) -> bool:
        unlisted = sum(index not in listed for index in gap)
        return unlisted < _LONGEST_GAP and not places.within(grammar.barriers, gap)

    for place, slot in triggers:
        ahead = [(p, grammar.trailing[s]) for p, s in trailing if p.start >= place.stop]
        behind = [(p, grammar.leading[s]) for p, s in leading if p.stop <= place.start]
        if ahead and listed.issuperset(range(place.stop, ahead[0][0].start)):
            filled, change = [place, ahead[0][0]], ahead[0][1]
        elif behind and near(range(behind[-1][0].stop, place.start)):
            filled, change = [place, behind[-1][0]], behind[-1][1]
            going_on = change
        elif carried:
            filled, change = [place], carried
            going_on = change
        else:
            continue
        if term := grammar.triggers[slot].get(change):
            alone = len(filled) == 1 and grammar.joiners not in places.of
            found.append(replace(places.match((term,), filled), tentative=alone))
    return found, going_on
