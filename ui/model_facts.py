"""What is known of a model, as named facts for the terminal and the page alike."""

from collections.abc import Iterator

from agent.model.client import Client
from agent.model.probe import Support
from knowledge.messages import Language
from ui.catalogue import translator, worded

Facts = list[tuple[str, str]]


class ModelFacts:
    def __init__(self, language: Language) -> None:
        self._language: Language = language
        self._t = translator("model", language)

    def support(self, support: Support) -> Facts:
        known = ((name, value) for name, value in support if value not in (None, ()))
        facts = [
            (self._t(f"support.{name}"), self._value(value))
            for name, value in known
            if name != "signals"
        ]
        notes = dict.fromkeys(worded(each, "text", self._language) for each in support.signals)
        return facts + [(self._t("note"), note) for note in notes]

    def routing(self, client: Client) -> Facts:
        calibration = client.memory.calibration
        source = "set" if client.settings.model_mode else "calibrated" if calibration else "unknown"
        mode = self._t(f"source.{source}", mode=self._t(f"mode.{client.mode}"))
        return [(self._t("model_mode"), mode), *self._measures(client), *self._changes(client)]

    def _measures(self, client: Client) -> Iterator[tuple[str, str]]:
        if calibration := client.memory.calibration:
            when = f"{calibration.at.astimezone():%Y-%m-%d}"
            yield self._t("calibration"), self._t("calibrated", cases=calibration.cases, when=when)
            for arm, measure in calibration.measures.items():
                yield self._t(f"mode.{arm}"), self._t("measure", **dict(measure))

    def _changes(self, client: Client) -> Iterator[tuple[str, str]]:
        for endpoint in client.pool.endpoints:
            known = client.memory.known(endpoint.url)
            if known.formerly:
                text = client.say(
                    "signal.model_changed", before=known.formerly, after=known.reported
                )
                yield self._t("note"), text[self._language]

    def _value(self, value: object) -> str:
        if isinstance(value, bool):
            return self._t("affirmed" if value else "negated")
        return ", ".join(value) if isinstance(value, tuple) else str(value)
