"""The form on which a model gives its verdicts, and the cells that code makes of it.

Candidates and findings go by labels (C1, E1), so the schema holds no text of the patient's, and a
server that keeps to it can neither skip a row nor invent one.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from agent.differentiation.records import Cell
from knowledge.messages import Catalogue, Text
from knowledge.reader.records import Finding

Cells = dict[str, tuple[Cell, ...]]

MOST_FINDINGS = 40
_CELLS_A_ROW = 12
_TOKENS_A_CELL = 28
_WHY_CHARACTERS = 30
_MOST_CHOSEN = 4
#: Key evidence counts double, or most rows would tie and be ranked by their names.
_WEIGHTS = {"key": 2.0, "support": 1.0, "oppose": 1.0}
#: In the light protocol each further choice is worth this much less than the first.
_RANK_STEP = 0.08
_CLOSED = ConfigDict(extra="forbid")
_BEFORE_A_CHOICE = re.compile(r'"verdict"\s*:\s*"$|"candidate"\s*:\s*"C$')


def evidence(findings: Sequence[Finding]) -> dict[str, Finding]:
    """The findings that can bear on a syndrome, each once, by label."""
    distinct: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        if finding.status in ("present", "uncertain", "denied") and finding.section != "family":
            distinct.setdefault((finding.term, finding.status), finding)
    ranked = sorted(distinct.values(), key=lambda each: (each.status == "denied", each.routine))
    return {f"E{count}": each for count, each in enumerate(ranked[:MOST_FINDINGS], 1)}


def certainty(logprobs: Sequence[tuple[str, float]]) -> float | None:
    """The mean probability of the tokens that give a verdict. The rest is mostly punctuation."""
    chances, written = [], ""
    for token, logprob in logprobs:
        for character in token:
            if _BEFORE_A_CHOICE.search(written):
                chances.append(math.exp(logprob))
            written = written[-24:] + character
    return round(math.fsum(chances) / len(chances), 3) if chances else None


class Sheet:
    def __init__(
        self,
        candidates: Sequence[str],
        findings: dict[str, Finding],
        say: Catalogue,
        vet: Callable[[str], str],
    ) -> None:
        # By name, so that the order in which they were given cannot sway the model.
        self.candidates = {f"C{count}": name for count, name in enumerate(sorted(candidates), 1)}
        self.findings = findings
        self._say = say
        self._vet = vet

    @property
    def matrix_tokens(self) -> int:
        return 64 + len(self.candidates) * min(_CELLS_A_ROW, len(self.findings)) * _TOKENS_A_CELL

    def matrix_shape(self) -> type[BaseModel]:
        """Every candidate has its row, so half a matrix does not pass for a whole one."""
        cell = create_model(
            "Cell",
            id=(_one_of(self.findings), ...),
            verdict=(_one_of((*_WEIGHTS, "irrelevant")), ...),
            # Sizes only guide the server: a reply is not refused for its length.
            why=(str, Field("", json_schema_extra={"maxLength": _WHY_CHARACTERS})),
        )
        most = min(_CELLS_A_ROW, len(self.findings))
        rows: dict[str, Any] = {label: _some(cell, most) for label in self.candidates}
        return create_model("Matrix", __config__=_CLOSED, **rows)

    def choice_shape(self) -> type[BaseModel]:
        choice = create_model(
            "Choice",
            candidate=(_one_of(self.candidates), ...),
            evidence=_some(_one_of(self.findings), min(_CELLS_A_ROW, len(self.findings))),
        )
        chosen = _some(choice, min(_MOST_CHOSEN, len(self.candidates)))
        return create_model("Chosen", __config__=_CLOSED, chosen=chosen)

    def matrix_cells(self, filled: BaseModel) -> Cells:
        rows = {label: self._counted(row) for label, row in filled.model_dump().items()}
        # A model that only supports and opposes has still judged. It cites its main ground first.
        if not any(cell["verdict"] == "key" for row in rows.values() for cell in row):
            for row in rows.values():
                if first := next((cell for cell in row if cell["verdict"] == "support"), None):
                    first["verdict"] = "key"
        return {
            self.candidates[label]: tuple(
                self._cell(cell["id"], cell["verdict"], _WEIGHTS[cell["verdict"]], cell["why"])
                for cell in row
            )
            for label, row in rows.items()
        }

    def choice_cells(self, filled: BaseModel) -> Cells:
        """The chosen rows score by their rank, and the others have no support."""
        cells: Cells = {}
        for rank, choice in enumerate(filled.model_dump()["chosen"][:_MOST_CHOSEN]):
            ids = [id for id in dict.fromkeys(choice["evidence"]) if self._can_support(id)]
            share = (1 - _RANK_STEP * rank) / max(1, len(ids))
            row = (self._cell(id, "support" if n else "key", share, "") for n, id in enumerate(ids))
            cells.setdefault(self.candidates[choice["candidate"]], tuple(row))
        return cells

    def _counted(self, row: Sequence[dict[str, str]]) -> list[dict[str, str]]:
        """The last word on each finding, where that bears on the row."""
        return [
            cell
            for id, cell in {cell["id"]: cell for cell in row}.items()
            if cell["verdict"] == "oppose"
            or (cell["verdict"] != "irrelevant" and self._can_support(id))
        ]

    def _can_support(self, id: str) -> bool:
        return self.findings[id].status != "denied"

    def _cell(self, id: str, verdict: str, weight: float, why: str) -> Cell:
        finding = self.findings[id]
        reason = self._say(f"cell.{verdict}", finding=finding.text)
        # Joined into one line first, since that could make a name of two harmless halves.
        why = self._vet("".join(filter(str.isprintable, why)))[: 2 * _WHY_CHARACTERS].strip(" …")
        if why:
            reason = self._say("cell.why", verdict=reason, why=Text(why, why))
        return Cell(
            finding=finding.id,
            verdict="oppose" if verdict == "oppose" else "support",
            weight=round(weight / (2 if finding.status == "uncertain" else 1), 3),
            key=verdict == "key",
            reason=reason.zh,
            reason_en=reason.en,
        )


def _one_of(labels: Iterable[str]) -> Any:
    return Literal[tuple(labels)]


def _some(item: Any, most: int) -> Any:
    return list[item], Field(json_schema_extra={"minItems": 1, "maxItems": most})
