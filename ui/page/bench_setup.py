"""From uploaded files and a filled form to a running benchmark."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from evaluation.bench.examining import examine
from evaluation.bench.plan import Arm, Input, Plan, sweep
from evaluation.bench.runs import Runs
from evaluation.bench.samples import SAMPLES, sample_plan
from knowledge.errors import InputError
from ui.page.bench_runs import rendered
from ui.page.context import Page

_NUMBERS = ("repetitions", "limit", "parallel", "timeout", "k")
_LIST = re.compile(r"[^\s,;、]+")

Many = Sequence[str] | None
Form = Mapping[str, str]


class Setup:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._runs = Runs(page.clinic.assistant, page.account.name)

    def blank(self) -> str:
        return rendered(self._page, "bench_setup.html", samples=SAMPLES, found=None)

    def sample(self, name: str) -> tuple[str, str]:
        return self._offer(sample_plan(name), name)

    def examined(
        self, file: str | None, answers: Many, gold: str | None, labels: Many
    ) -> tuple[str, str]:
        """The form and the preview. A refusal stays on the page, since it names a line to mend."""
        if not file:
            return self.blank(), rendered(self._page, "bench_about.html")
        try:
            return self._offer(_uploaded(file, answers, gold, labels), None)
        except InputError as error:
            return self.blank(), rendered(self._page, "bench_about.html", refused=error.text)

    def start(
        self,
        data: Mapping[str, Any],
        file: str | None,
        answers: Many,
        gold: str | None,
        labels: Many,
    ) -> str:
        if data.get("sample"):
            plan = sample_plan(str(data["sample"]))
        elif file:
            plan = _uploaded(file, answers, gold, labels)
        else:
            raise InputError("invalid_request", self._page.words("bench")("no_file"))
        fields = data.get("fields", {})
        # What an input method types at full width means the same.
        form = {
            name: unicodedata.normalize("NFKC", str(v[0])).strip() for name, v in fields.items()
        }
        arms = tuple(arm for kind in fields.get("arm", ()) for arm in _arms(str(kind), form))
        if not (arms or data.get("given")):
            raise InputError("invalid_request", self._page.words("bench")("no_arm"))
        settings = {name: form[name] for name in _NUMBERS if form.get(name)} | {
            "arms": sweep(arms, form["kappa"]) if form.get("kappa") else arms,
            "judges": _LIST.findall(form.get("judges", "")),
            "base_skill": "base_skill" in form,
            "language": self._page.language,
        }
        return self._runs.start(Plan.of(**dict(plan) | settings))

    def _offer(self, plan: Plan, sample: str | None) -> tuple[str, str]:
        settings = self._page.clinic.assistant.settings
        values = {
            "found": self._runs.ask(examine, plan),
            "sample": sample,
            "plan": plan,
            "has_model": bool(settings.model_url),
            "model": settings.model,
        }
        return (
            rendered(self._page, "bench_setup.html", samples=SAMPLES, **values),
            rendered(self._page, "bench_preview.html", **values),
        )


def _uploaded(file: str, answers: Many, gold: str | None, labels: Many) -> Plan:
    return Plan(
        file=Input.of(Path(file)),
        gold=Input.of(Path(gold)) if gold else None,
        answers=tuple(Input.of(Path(each)) for each in answers or ()),
        labels=tuple(Input.of(Path(each)) for each in labels or ()),
    )


def _arms(kind: str, form: Form) -> Iterator[Arm]:
    """One for each model that is named."""
    settings = {name: form.get(f"{name}.{kind}") or None for name in ("temperature", "max_tokens")}
    for model in _LIST.findall(form.get(f"model.{kind}", "")) or [None]:
        yield Arm.of(kind=kind, model=model, **settings)
