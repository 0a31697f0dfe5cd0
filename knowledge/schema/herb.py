"""A herb, or a processed form of one with limits of its own."""

from typing import Literal

from knowledge.schema.entry import Entry

GramRange = tuple[float, float]


class Herb(Entry):
    pinyin: str
    #: Its chapter in the materia medica, such as 活血化瘀.
    chapter: str | None = None
    #: Whether the 2020 pharmacopoeia has a monograph that covers it.
    monograph: bool = True
    #: The herb that this is a processed form of: 制川乌 has 川乌.
    form_of: str | None = None
    #: `pill` is by mouth in pills or powders only; `external` is never by mouth as it is;
    #: `extract` is raw material for manufactured medicines, with no dose of its own.
    route: Literal["decoction", "pill", "external", "extract"] = "decoction"
    #: Grams a day by mouth for an adult. None never means unlimited.
    dose: GramRange | None = None
    #: Grams a day when swallowed as powder, where that is less. Where the pharmacopoeia gives
    #: only the amount at one time, this allows two intakes.
    powder_dose: GramRange | None = None
    #: Grams of powder at one time, where the pharmacopoeia limits that.
    powder_intake: GramRange | None = None
    #: Other ranges by purpose or state, such as 驱绦虫 or 鲜品.
    other_doses: dict[str, GramRange] = {}
    #: The usual weight of one piece, for a herb that is prescribed by count.
    piece_grams: float | None = None
    toxicity: Literal["slight", "toxic", "severe"] | None = None
    pregnancy: Literal["caution", "banned"] | None = None
    #: The footnote that it usually takes, such as 先煎.
    preparation: str | None = None
    nature: str
    flavours: tuple[str, ...]
    channels: tuple[str, ...]
    actions: tuple[str, ...]
    indications: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()
