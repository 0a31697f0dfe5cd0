"""Says in words how one list of herbs differs from another."""

from collections.abc import Callable, Sequence

from agent.planning.records import Adjustment
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.messages import Text, join
from safety.prescription.lines import figure
from safety.prescription.records import Dose


class Changes:
    def __init__(self, pack: Pack) -> None:
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def adjustment(
        self,
        before: Sequence[Dose],
        after: Sequence[Dose],
        signs: Sequence[str],
        sentence: Callable[..., Text],
    ) -> Adjustment:
        """`sentence` is given the steps as `changes`."""
        earlier, later = ([dose.name for dose in doses] for doses in (before, after))
        kept = set(before)
        added = tuple(dose for dose in after if dose not in kept)
        removed = tuple(name for name in earlier if name not in later)
        steps = [
            *(self._say("change.remove", herb=self._label("herbs", name)) for name in removed),
            *(
                self._say(
                    "change.dose" if dose.name in earlier else "change.add",
                    herb=self._label("herbs", dose.name),
                    grams=figure(dose.grams or 0),
                )
                for dose in added
            ),
        ]
        text = sentence(changes=join(steps))
        return Adjustment(
            signs=tuple(signs), added=added, removed=removed, text=text.zh, text_en=text.en
        )
