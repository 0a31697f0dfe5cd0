"""A named formula."""

from typing import Literal

from pydantic import PositiveFloat

from knowledge.schema.entry import Entry, Signs, Table


class Modification(Table):
    """A usual 加减, made when any sign of `when` is present."""

    when: Signs
    add: dict[str, PositiveFloat] = {}
    remove: tuple[str, ...] = ()
    why: str
    why_en: str


class Formula(Entry):
    #: The book that it comes from.
    origin: str
    #: A pill or powder that clinics decoct today is a `decoction`.
    form: Literal["decoction", "pill", "external"] = "decoction"
    #: Grams a day for an adult, in 君臣佐使 order, under the pack's herb names.
    herbs: dict[str, PositiveFloat]
    #: Footnotes that are particular to this formula; a herb's usual one comes from its entry.
    notes: dict[str, str] = {}
    #: How the entry departs from the classic, such as a substitute for a banned material.
    remark: str | None = None
    remark_en: str | None = None
    actions: str
    #: The syndromes that it treats.
    treats: tuple[str, ...]
    signs: Signs
    modifications: tuple[Modification, ...] = ()
