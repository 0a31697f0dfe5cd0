"""A symptom or sign."""

from typing import Literal

from knowledge.schema.entry import Entry, Sex

#: Which of the four examinations yields it: symptom (问), look (望), sound (闻), touch (切).
#: `history` is a cause, trigger or habit, and `test` a laboratory or imaging result.
Kind = Literal["symptom", "look", "tongue", "coating", "sound", "touch", "pulse", "history", "test"]


class FindingEntry(Entry):
    kind: Kind = "symptom"
    #: What it implies: 胃脘冷痛 is a 胃痛 and a 冷痛.
    broader: tuple[str, ...] = ()
    #: What cannot hold at the same time. Stating it on one side is enough.
    excludes: tuple[str, ...] = ()
    #: A healthy state, such as 纳可.
    normal: bool = False
    sex: Sex | None = None
    #: Recorded only of a small child, such as the finger vein (指纹).
    child: bool = False
    #: A yes-or-no question that a clinician can put to the patient.
    ask: str | None = None
    ask_en: str | None = None
    #: Other English wordings that a note may use.
    synonyms_en: tuple[str, ...] = ()
