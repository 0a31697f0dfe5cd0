"""What a note says of its disease in so many words."""

import re
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.schema.element import Hints
from knowledge.schema.judging import Naming

#: A full stop stays with its clause.
_CLAUSE_END = re.compile(r"[,.;!?\n]|(?<=。)")
#: Sex, age and the like may come before the disease that heads a note.
_OPENING_CLAUSES = 4


@dataclass(frozen=True, slots=True)
class Wording:
    #: The folded clauses that speak of the patient's present state.
    affirmed: str
    #: The diseases that the note gives as its diagnosis.
    diagnosed: frozenset[str]


@dataclass(frozen=True)
class NameReader:
    #: By folded name or synonym, the diseases that it may mean.
    diseases: dict[str, tuple[str, ...]]
    #: The names that are also symptoms (咳嗽), which need a cue or a sentence of their own.
    symptoms: frozenset[str]
    cue: re.Pattern[str]
    closer: re.Pattern[str]
    past: re.Pattern[str]
    aside: re.Pattern[str]
    longest: int

    def read(self, note: str) -> Wording:
        clauses = _CLAUSE_END.split(self.past.sub("", fold(note)))
        clauses = ["" if self.aside.search(clause) else clause.strip() for clause in clauses]
        affirmed = ",".join(clauses)
        opening = {
            name
            for clause in clauses[:_OPENING_CLAUSES]
            if (name := self._name_opening(clause))
            and (name not in self.symptoms or clause == f"{name}。")
        }
        cued = {
            self._name_opening(clause[cue.end() :])
            for clause in clauses
            for cue in self.cue.finditer(clause)
        }
        names = opening | cued
        return Wording(
            affirmed, frozenset(d for name in names if name for d in self.diseases[name])
        )

    def _name_opening(self, clause: str) -> str | None:
        for end in range(min(len(clause), self.longest), 0, -1):
            if clause[:end] in self.diseases and self.closer.match(clause, end):
                return clause[:end]
        return None


def build_name_reader(pack: Pack) -> NameReader:
    words = pack.document("wording/naming.yaml", Naming)
    disowning = pack.document("wording/mentions.yaml", Hints).disowning
    named = {fold(word): d for d in pack.diseases.values() for word in (d.name, *d.synonyms)}
    childrens = [d.name for d in pack.diseases.values() if d.specialty == "paediatrics"]
    # In a child's note 泄泻 means 小儿泄泻.
    diseases = {
        word: tuple(dict.fromkeys((disease.name, *(c for c in childrens if c.endswith(word)))))
        for word, disease in named.items()
    }
    return NameReader(
        diseases,
        symptoms=frozenset(filter(pack.findings.find, diseases)),
        cue=re.compile(rf"(?:{'|'.join(words.cues)})[:「“\" ]*"),
        closer=re.compile("|".join(words.closers)),
        past=re.compile(rf"(?:{'|'.join(words.past)})[^。\n]*"),
        aside=re.compile("|".join((*disowning, *words.aside))),
        longest=max(map(len, diseases)),
    )
