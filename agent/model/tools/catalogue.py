"""The nine tools. None of them changes anything."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from agent.model.records import Level
from agent.model.tools import sql
from agent.planning.dosing import Dosing
from knowledge.errors import NotFoundError
from knowledge.library.shelf.store import DATABASE
from knowledge.loader import Entries
from safety.prescription.records import Context, Dose, Review

if TYPE_CHECKING:
    from agent.assistant import Assistant

Word = Annotated[str, Field(min_length=1, max_length=40)]
_WORDS, _CASES_A_WORD, _CASES = 8, 50, 3
_UNNEEDED = {"en", "synonyms", "source", "pinyin", "principle_en", "remark_en", "modifications"}


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Name(Arguments):
    name: Word


class Herbs(Arguments):
    herbs: list[Word] = Field(min_length=1, max_length=40)


class Search(Arguments):
    text: str = Field(min_length=1, max_length=200)


class Query(Arguments):
    sql: str = Field(min_length=1, max_length=1000)
    parameters: list[str | int | float] = Field([], max_length=20)


class Line(Arguments):
    name: Word
    grams: float = Field(gt=0, le=10_000)


class Lines(Arguments):
    herbs: list[Line] = Field(min_length=1, max_length=40)


class Workbench:
    """The patient is fixed here, so no argument can talk a check out of a pregnancy."""

    def __init__(self, assistant: "Assistant", context: Context) -> None:
        self._assistant = assistant
        self._pack = assistant.pack
        self._context = context

    def formula(self, asked: Name) -> object:
        return self._entry(self._pack.formulas, asked.name)

    def herb(self, asked: Name) -> object:
        return self._entry(self._pack.herbs, asked.name)

    def syndrome(self, asked: Name) -> object:
        return self._entry(self._pack.syndromes, asked.name)

    def point(self, asked: Name) -> object:
        return self._entry(self._pack.points, asked.name)

    def cases(self, asked: Search) -> object:
        """The cases that hold most of the words."""
        words, search = re.findall(r"\w+", asked.text)[:_WORDS], self._assistant.library.cases
        found = Counter(case for word in words for case in search(word, _CASES_A_WORD))
        return [case for case, _ in found.most_common(_CASES)]

    def query(self, asked: Query) -> object:
        path = self._assistant.settings.home / DATABASE
        return sql.select(path, asked.sql, asked.parameters)

    def incompatibility(self, asked: Herbs) -> object:
        review = self._review([Dose(name=name, grams=None) for name in asked.herbs])
        wanted = ("incompatibility", "unknown_herb")
        return [issue.message for issue in review.issues if issue.kind in wanted]

    def dose(self, asked: Name) -> object:
        herb = self._pack.herbs[self._entry(self._pack.herbs, asked.name)["name"]]
        dosing = Dosing(self._pack, self._assistant.checker)
        grams = dosing.usual(herb, "decoction", self._context.facts.dosing_age)
        return {"name": herb.name, "adult_range": herb.dose, "grams_for_this_patient": grams}

    def review(self, asked: Lines) -> object:
        review = self._review([Dose(name=line.name, grams=line.grams) for line in asked.herbs])
        return {"verdict": review.verdict, "issues": [issue.message for issue in review.issues]}

    def _review(self, doses: list[Dose]) -> Review:
        known = self._context
        checker = self._assistant.checker
        return checker.check_doses(doses, known.facts, known.findings, known.syndromes)

    def _entry(self, table: Entries[Any], name: str) -> dict[str, Any]:
        if (entry := table.find(name)) is None:
            raise NotFoundError(
                "not_in_pack", self._pack.messages("model")("plan.unknown", name=name)
            )
        return dict(entry.model_dump(exclude=_UNNEEDED, exclude_defaults=True))


@dataclass(frozen=True)
class Tool:
    """Its description is `tool.<name>` in the pack's `messages/model.yaml`."""

    level: Level
    arguments: type[Arguments]
    run: Callable[[Workbench, Any], object]


TOOLS = {
    "formula": Tool("pack", Name, Workbench.formula),
    "herb": Tool("pack", Name, Workbench.herb),
    "syndrome": Tool("pack", Name, Workbench.syndrome),
    "point": Tool("pack", Name, Workbench.point),
    "incompatibility": Tool("patient", Herbs, Workbench.incompatibility),
    "dose": Tool("patient", Name, Workbench.dose),
    "review": Tool("patient", Lines, Workbench.review),
    "cases": Tool("records", Search, Workbench.cases),
    "sql": Tool("records", Query, Workbench.query),
}
