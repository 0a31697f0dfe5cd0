"""An acupuncture point, and the points chosen for a complaint."""

from typing import Literal

from knowledge.schema.entry import Entry, Signs, Table

#: What a needle can injure at a point. Each is a key of `messages/points.yaml`.
Danger = Literal[
    "lung",
    "viscera",
    "kidney",
    "bladder",
    "rectum",
    "brainstem",
    "spinal_cord",
    "eye",
    "artery",
    "nerve",
    "trachea",
    "fontanelle",
    "joint",
    "bleeding",
]


class Point(Entry):
    #: Such as ST36 or EX-HN5; None for a point that the standards do not number.
    code: str | None = None
    pinyin: str
    channel: str
    #: Such as 原穴 or 胃募穴.
    classes: tuple[str, ...] = ()
    #: Distances are in proportional 寸.
    location: str
    indications: tuple[str, ...]
    #: The ways to treat it. A point with none is a landmark only.
    methods: tuple[Literal["直刺", "斜刺", "平刺", "浅刺", "点刺出血", "灸"], ...]
    #: 寸, for an adult of ordinary build. None where no needle is left in.
    depth: tuple[float, float] | None = None
    pregnancy: Literal["caution", "banned"] | None = None
    dangers: tuple[Danger, ...] = ()


class PointAddition(Table):
    """Points added for any one of these syndromes or signs."""

    syndromes: tuple[str, ...] = ()
    signs: Signs = ()
    points: tuple[str, ...]


class PointPrescription(Entry):
    """`name` is the complaint. It suits any of `diseases`, or failing that any of `signs`."""

    diseases: tuple[str, ...] = ()
    signs: Signs
    principle: str
    principle_en: str
    points: tuple[str, ...]
    additions: tuple[PointAddition, ...] = ()
    technique: str
    technique_en: str
