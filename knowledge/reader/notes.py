"""Reads a note into findings and patient facts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from knowledge.loader import Pack
from knowledge.normalise import Span, fold
from knowledge.reader.facts import FactReader, FactsRead
from knowledge.reader.lexicon import lexicon
from knowledge.reader.parsing import Parsed, Parser
from knowledge.reader.reconcile import Mention, contradictions, reconcile
from knowledge.reader.records import Finding, Passage, PatientFacts, Reading
from knowledge.reader.tokens import Role, Token
from knowledge.schema.reading import Heading, Status

#: So many denials in one sentence are a template's review of systems.
_TEMPLATE_DENIALS = 5
#: A normal tongue or pulse is evidence, not a template's filling.
_NEVER_ROUTINE = ("tongue", "coating", "pulse")
#: Up to so many letters are a unit or an abbreviation, not an English complaint.
_LONGEST_UNIT = 4


class NoteReader:
    def __init__(self, pack: Pack) -> None:
        self._parser = Parser(pack)
        self._facts = FactReader(pack, self._parser.numbers)
        self._lexicon = lexicon(pack)
        self._general = self._parser.vocabulary.composer.general_terms

    def read(self, text: str, turn: int = 1) -> Reading:
        return self._reading(self._parser.parse(text), turn)

    def read_with_mentions(self, text: str) -> tuple[Reading, tuple[Finding, ...]]:
        """`read` and `mentions` from one parse."""
        parsed = self._parser.parse(text)
        return self._reading(parsed, 1), _findings(list(self._mentions(parsed)), parsed, turn=1)

    def _reading(self, parsed: Parsed, turn: int) -> Reading:
        stated = self._facts.read(parsed)
        findings = _findings(reconcile(list(self._mentions(parsed)), self._lexicon), parsed, turn)
        note = parsed.note
        return Reading(
            findings=findings,
            facts=stated.facts,
            unread=tuple(
                Passage(text=note.quote(*span), turn=turn, span=note.span(*span))
                for span in self._unread(parsed, stated)
            ),
            contradictions=tuple(contradictions(findings, self._lexicon, self._general)),
        )

    def mentions(self, text: str) -> tuple[Finding, ...]:
        """Every mention as it stands, before repeats are merged and later words overrule it."""
        parsed = self._parser.parse(text)
        return _findings(list(self._mentions(parsed)), parsed, turn=1)

    def facts(self, text: str) -> PatientFacts:
        return self._facts.read(self._parser.parse(text)).facts

    def terms(self, phrase: str) -> tuple[str, ...]:
        """The findings that one sign of the pack asserts."""
        tokens = self._parser.tokens(fold(phrase))
        return tuple(dict.fromkeys(t for k in tokens if k.status != "denied" for t in k.terms))

    def unread_part(self, phrase: str) -> str:
        """What of a sign of the pack gave no finding."""
        text = fold(phrase)
        tokens = self._parser.tokens(text)
        if not any(token.terms and token.status != "denied" for token in tokens):
            return phrase
        lost = (Role.UNKNOWN, Role.PART, Role.IGNORED)
        return "".join(
            text[token.start : token.end]
            for token in tokens
            if token.role in lost or token.status == "denied"
        )

    def _mentions(self, parsed: Parsed) -> Iterator[Mention]:
        for _, group in groupby(parsed.tokens, lambda token: token.role is Role.STOP):
            signs = list(self._signs(group, parsed))
            template = sum(sign.status == "denied" for sign in signs) >= _TEMPLATE_DENIALS
            for sign in signs:
                yield from self._of_sign(sign, parsed.outline.at(sign.start), template)

    def _signs(self, sentence: Iterable[Token], parsed: Parsed) -> Iterator[Token]:
        """Less the words of a report that only sound like a sign: 胃镜示糜烂 is no skin lesion."""
        outward, reported = self._parser.vocabulary.outward, False
        for token in sentence:
            reported |= token.report
            if token.role is Role.SIGN and not (
                outward.issuperset(token.terms)
                and (reported or parsed.outline.at(token.start).section == "tests")
            ):
                yield token

    def _of_sign(self, sign: Token, heading: Heading, template: bool) -> Iterator[Mention]:
        if heading.section is None:
            return
        terms = sign.terms
        if sign.status == "denied":
            # 无肩部刺痛 says nothing of stabbing pain elsewhere.
            terms = tuple(term for term in terms if term not in self._general) or terms
        for term in terms:
            status, kind = self._status(sign, term, heading), self._lexicon.kinds[term]
            if status == "denied":
                routine = template or heading.section in ("examination", "history", "family")
            else:
                routine = term in self._lexicon.normal and kind not in _NEVER_ROUTINE
            span = sign.phrase or (sign.start, sign.end)
            yield Mention(
                term, span, status, heading.section, sign.site, routine, heading.story, sign.ended
            )

    def _status(self, sign: Token, term: str, heading: Heading) -> Status:
        if heading.status == "other_person":
            return heading.status
        status = sign.status or heading.status
        # A cause or a habit lies in the past by its nature, and still bears on today.
        if status == "past" and self._lexicon.kinds[term] == "history" and not sign.ended:
            return "present"
        return status

    def _unread(self, parsed: Parsed, stated: FactsRead) -> Iterator[Span]:
        text, with_facts = parsed.note.text, {parsed.clause(start) for start, _ in stated.used}
        for clause in parsed.clauses():
            section, tokens = parsed.outline.at(clause[0]).section, parsed.within(clause)
            if clause in stated.missed:
                unread = bool(tokens) and section != "family"
            else:
                skipped = section in (None, "tests", "family") or clause in with_facts
                unread = not skipped and self._is_unread(tokens, text)
            if unread:
                yield tokens[0].start, tokens[-1].end

    def _is_unread(self, clause: Sequence[Token], text: str) -> bool:
        """Whether a clause looks clinical and gave nothing."""
        if not clause or any(token.role is Role.SIGN or token.report for token in clause):
            return False
        if self._parser.vocabulary.unremarkable.search(text[clause[0].start : clause[-1].end]):
            return False
        # A part of one character is mostly half of another word, unless it opens the clause.
        if any(t.role is Role.PART and (t.end > t.start + 1 or t is clause[0]) for t in clause):
            return True
        unknown = "".join(text[t.start : t.end] for t in clause if t.role is Role.UNKNOWN)
        english = len(unknown) > _LONGEST_UNIT and unknown.isascii() and unknown.isalpha()
        return english or not self._parser.vocabulary.clinical.isdisjoint(unknown)


def _findings(mentions: Sequence[Mention], parsed: Parsed, turn: int) -> tuple[Finding, ...]:
    return tuple(
        Finding(
            id=f"{turn}.{count}",
            text=parsed.note.quote(*mention.span),
            term=mention.term,
            turn=turn,
            span=parsed.note.span(*mention.span),
            status=mention.status,
            section=mention.section,
            routine=mention.routine,
            site=mention.site,
        )
        for count, mention in enumerate(mentions, 1)
    )
