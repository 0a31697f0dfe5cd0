"""Reads a note."""

from knowledge.loader import Pack
from knowledge.normalise import fold, normalise
from knowledge.reader.records import Finding, PatientFacts, Reading
from knowledge.reader.scanner import Token, scan
from knowledge.reader.scope import apply_cues
from knowledge.reader.sections import headings, outline
from knowledge.reader.vocabulary import Role, vocabulary


class NoteReader:
    def __init__(self, pack: Pack) -> None:
        self._vocabulary = vocabulary(pack)
        self._headings = pack.compiled(headings)

    def read(self, text: str, turn: int = 1) -> Reading:
        note = normalise(text)
        sections = outline(note.text, self._headings)
        findings: list[Finding] = []
        for token in self._tokens(sections.body):
            heading = sections.at(token.start)
            for term in token.terms if heading.section else ():
                findings.append(
                    Finding(
                        id=f"{turn}.{len(findings) + 1}",
                        text=note.quote(*token.phrase),
                        term=term,
                        turn=turn,
                        span=note.span(*token.phrase),
                        status=token.status or heading.status,
                        section=heading.section,
                        site=token.site,
                    )
                )
        return Reading(findings=tuple(findings))

    def facts(self, text: str) -> PatientFacts:
        return self.read(text).facts

    def terms(self, phrase: str) -> tuple[str, ...]:
        """The findings that one sign of the pack asserts."""
        tokens = self._tokens(fold(phrase))
        return tuple(dict.fromkeys(t for k in tokens if k.status != "denied" for t in k.terms))

    def unread_part(self, phrase: str) -> str:
        """What of a sign gave no finding."""
        text = fold(phrase)
        tokens = self._tokens(text)
        if not any(token.terms for token in tokens):
            return phrase
        return "".join(
            text[k.start : k.end]
            for k in tokens
            if k.role in (Role.UNKNOWN, Role.PART) or k.status == "denied"
        )

    def _tokens(self, text: str) -> list[Token]:
        tokens = scan(text, self._vocabulary)
        apply_cues(tokens)
        return tokens
