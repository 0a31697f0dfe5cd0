"""A clinic may make a herb's limits stricter, and never looser."""

from collections.abc import Iterator

from knowledge.messages import Catalogue
from knowledge.revision.records import Content, Fault
from knowledge.schema.herb import Herb

#: The other fields decide which rules reach a herb, so they cannot be changed at all.
FIELDS = ("dose", "powder_dose", "toxicity", "pregnancy", "cautions")

_GRADES = {
    "toxicity": (None, "slight", "toxic", "severe"),
    "pregnancy": (None, "caution", "banned"),
}


def loosened(shipped: Herb, local: Herb, content: Content, say: Catalogue) -> Iterator[Fault]:
    for field in content.keys() - {*FIELDS}:
        yield Fault((field,), say("fixed_field"))
    for field, grades in _GRADES.items():
        if grades.index(getattr(local, field)) < grades.index(getattr(shipped, field)):
            yield Fault((field,), say("looser_grade"))
    for field in ("dose", "powder_dose"):
        before, after = getattr(shipped, field), getattr(local, field)
        if after == before:
            continue
        # Powder with no range of its own is held to the herb's.
        limit = before or (shipped.dose if field == "powder_dose" else None)
        if limit is None:
            yield Fault((field,), say("no_oral_dose"))
        elif after is None or not after[1] <= limit[1]:
            yield Fault((field,), say("looser_dose", grams=f"{limit[1]:g}"))
        elif not 0 < after[0] <= after[1]:
            yield Fault((field,), say("bad_range"))
