"""Puts audit events into words."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from agent.audit.records import Entry
from ui.page.context import Page

#: Characters of an event's raw details that a line shows.
_RAW = 300


class EventWords:
    """An event may be damaged, or of a kind that has no words here. It is then shown raw."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._words = page.words("audit")

    def time(self, entry: Entry) -> str:
        try:
            return f"{datetime.fromisoformat(entry.at).astimezone():%Y-%m-%d %H:%M:%S}"
        except (ValueError, TypeError):
            return str(entry.at)

    def author(self, entry: Entry) -> str:
        return self._known("author", entry.author)

    def kind(self, entry: Entry) -> str:
        return self._known("kind", entry.kind)

    def summary(self, entry: Entry) -> str:
        try:
            return self._summary(entry.kind, entry.details)
        except (LookupError, TypeError, ValueError, AttributeError):
            raw = json.dumps(entry.details, ensure_ascii=False) if entry.details else ""
            return raw if len(raw) <= _RAW else f"{raw[:_RAW]}…"

    def _summary(self, kind: str, details: dict[str, Any]) -> str:
        page = self._page.words("page")
        match kind:
            case "transition":
                move = " → ".join(page(f"phase.{details[end]}") for end in ("source", "target"))
                forced = details["forced"] and self._known("forced", details["forced"])
                return self._words("forced", move=move, why=forced) if forced else move
            case "prescription" | "signature":
                return self._words(f"is.{kind}", **details | {"herbs": self._herbs(details)})
            case "correction":
                return self._correction(details)
            case "choice":
                return self._choice(details)
            case "progress":
                how = self._page.words("patients")(f"progress.{details['progress']}")
                return page(
                    "did.mark", term=self._listed("findings", [details["term"]]), progress=how
                )
            case "judged_aside":
                return self._listed("syndromes", (row["candidate"] for row in details["rows"]))
            case "override":
                issue = details["issue"]["message" if self._page.language == "zh" else "message_en"]
                return self._words("is.override", issue=issue, reason=details["reason"])
            case "account":
                return f"{details['name']} · {self._known('account', details['change'])}"
            case "snapshot":
                return f"SHA-256 {details['hash'][:16]}…"
        return self._words(f"is.{kind}", **details)

    def _correction(self, details: dict[str, Any]) -> str:
        if "fact" in details:
            fact = self._page.words("plain")(f"fact.{details['fact']}", value=details["removed"])
            return self._page.words("page")("did.remove_fact", fact=fact)
        changes = {side: self._findings(details[side]) for side in ("dropped", "added")}
        return self._words("is.correction", **changes)

    def _choice(self, details: dict[str, Any]) -> str:
        if "disease" in details:
            disease = self._listed("diseases", [details["disease"]])
            return self._page.words("page")("did.choose_disease", disease=disease)
        sides = {key: self._listed("syndromes", details[key]) for key in ("syndromes", "system")}
        return self._words("is.choice", **sides)

    def _herbs(self, details: dict[str, Any]) -> str:
        return "　".join(
            f"{self._listed('herbs', [herb['name']])} {_grams(herb['grams'])}g"
            for herb in details["herbs"]
        )

    def _findings(self, findings: list[dict[str, Any]]) -> str:
        page = self._page.words("page")
        named = (
            f"{self._listed('findings', [each['term']])} ({page('status.' + each['status'])})"
            for each in findings
        )
        return "　".join(named) or "—"

    def _listed(self, subject: str, names: Iterable[str] | None) -> str:
        labels = self._page.clinic.assistant.labels
        return labels.listed(subject, tuple(names or ()))[self._page.language] or "—"

    def _known(self, group: str, key: str) -> str:
        try:
            return self._words(f"{group}.{key}")
        except KeyError:
            return str(key)


def _grams(grams: float | None) -> str:
    return "?" if grams is None else f"{grams:g}"
