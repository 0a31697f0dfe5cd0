"""Writes issues, in both languages and with their sources."""

from collections.abc import Iterable

from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.prescribing import Severity
from safety.prescription.records import Issue


class Reporter:
    def __init__(self, pack: Pack) -> None:
        self._say = pack.messages("prescription")
        self.label = Labels(pack)
        self._sources = pack.sources

    def __call__(
        self,
        rule: str,
        severity: Severity,
        herbs: Iterable[str],
        source: Iterable[str] = ("project",),
        *,
        wording: str | None = None,
        overridable: bool = True,
        **values: object,
    ) -> Issue:
        """`rule` is `kind.name`, and also the message's key unless `wording` gives another."""
        names = tuple(dict.fromkeys(herbs))
        message = self._say(wording or rule, herbs=self.label.listed("herbs", names), **values)
        cited = self._sources[next(iter(source))]
        return Issue(
            id=f"{rule}:{'+'.join(sorted(names))}",
            kind=rule.partition(".")[0],
            severity=severity,
            herbs=names,
            message=message.zh,
            message_en=message.en,
            source=cited.title,
            source_en=cited.en,
            overridable=overridable,
        )
