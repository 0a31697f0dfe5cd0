"""Shows a user's runs: their progress, their results and each of their cases."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from evaluation.bench import html
from evaluation.bench.benchmark import arm_label
from evaluation.bench.display import shown
from evaluation.bench.formats import FAMILIES
from evaluation.bench.manifest import Manifest
from evaluation.bench.report import Line, Table
from evaluation.bench.runs import Runs
from evaluation.bench.store import open_store
from evaluation.bench.wording import word
from ui.page.bench_cases import CaseView
from ui.page.context import Page

LINES_A_PAGE = 50
RUNS_LISTED = 50

#: The figure that stands for a run or a case: the first of these that it has.
_CHIEF = ("total", "cacs", "score", "k_acc", "accuracy", "mcc", "flagged")

Wanted = dict[str, Any]


def rendered(page: Page, template: str, **values: object) -> str:
    language = page.language
    return page.render(
        template,
        b=page.words("bench"),
        t=page.words("page"),
        word=lambda key: word(key)[language],
        arm_label=lambda name: arm_label(name)[language],
        shown=partial(shown, language=language),
        part=partial(html.render, language=language),
        **values,
    )


@dataclass(frozen=True)
class CaseList:
    table: Table
    lowest_first: bool
    wanted_page: int

    @property
    def ordered(self) -> list[Line]:
        if not self.lowest_first:
            return self.table.lines
        return sorted(self.table.lines, key=lambda line: (chief(line) or ("", math.inf))[1])

    @property
    def pages(self) -> int:
        return math.ceil(len(self.table.lines) / LINES_A_PAGE)

    @property
    def page(self) -> int:
        return min(max(self.wanted_page, 1), self.pages)

    @property
    def lines(self) -> list[Line]:
        return self.ordered[(self.page - 1) * LINES_A_PAGE :][:LINES_A_PAGE]

    def neighbours(self, case: str) -> tuple[str | None, str | None]:
        ids = [None, *dict.fromkeys(str(line["case"]) for line in self.ordered), None]
        at = ids.index(case) if case in ids else 0
        return (ids[at - 1], ids[at + 1]) if at else (None, None)


def chief(figures: dict[str, Any] | None) -> tuple[str, float] | None:
    found = ((name, (figures or {}).get(name)) for name in _CHIEF)
    return next(((name, value) for name, value in found if value is not None), None)


class RunViews:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._runs = Runs(page.clinic.assistant, page.account.name)

    def latest(self) -> str | None:
        runs = self._runs.all()
        going = (id for id, manifest in runs.items() if manifest.state == "running")
        return next(going, next(iter(runs), None))

    def listing(self) -> tuple[str, bool]:
        """With whether any run is going on."""
        runs = self._runs.all()
        latest = list(runs.items())[:RUNS_LISTED]
        listed = rendered(self._page, "bench_runs.html", runs=latest, chief=chief)
        return listed, any(manifest.state == "running" for manifest in runs.values())

    def act(self, wanted: Wanted) -> Wanted:
        """Does what a button asked, and says what to show next."""
        id = str(wanted.get("run"))
        match wanted.get("do"):
            case "cancel":
                self._runs.cancel(id)
            case "resume":
                self._runs.resume(id)
            case "delete":
                self._runs.delete(id)
                return {"run": self.latest()}
        return wanted

    def view(self, wanted: Wanted) -> tuple[str, str]:
        """With the run's id if it is still going on, and so needs watching."""
        if not wanted.get("run"):
            return rendered(self._page, "bench_about.html"), ""
        id = str(wanted["run"])
        manifest = self._runs.get(id)
        section = wanted.get("do") if manifest.state == "done" else None
        values = self._finished(id, manifest, wanted) if manifest.state == "done" else {}
        view = rendered(
            self._page, "bench_run.html", run=id, manifest=manifest, section=section, **values
        )
        return view, id if manifest.state == "running" else ""

    def _finished(self, id: str, manifest: Manifest, wanted: Wanted) -> dict[str, object]:
        report, page = self._runs.report(id), wanted.get("page")
        others = {
            other: theirs
            for other, theirs in self._runs.all().items()
            if other != id and theirs.state == "done" and manifest.is_comparable_to(theirs)
        }
        cases = CaseList(
            report.tables[-1], bool(wanted.get("lowest")), page if isinstance(page, int) else 1
        )
        values: dict[str, object] = {"report": report, "others": others, "cases": cases}
        if wanted.get("do") == "compare" and wanted.get("other") in others:
            values["comparison"] = self._runs.compare(wanted["other"], id)
            values["other"] = others[wanted["other"]]
        if wanted.get("do") == "case":
            values["view"] = self._case(id, manifest, str(wanted.get("case")), report.tables[-1])
        return values

    def _case(self, id: str, manifest: Manifest, case: str, table: Table) -> CaseView:
        family = FAMILIES[manifest.family]
        with open_store(self._runs.folder(id)) as store:
            posed, outcomes = store.case(case, family.case), store.outcomes_of(case, family.outcome)
        keys = product(manifest.arms, range(manifest.plan.repetitions))
        kept = [(key, outcomes[key]) for key in keys if key in outcomes]
        return CaseView(posed, kept, [line for line in table.lines if line["case"] == case])
