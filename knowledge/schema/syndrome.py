"""A syndrome's standard, and a disease with the syndromes it presents as."""

from knowledge.schema.entry import Entry, Sex, Signs, Specialty, Table


class Syndrome(Entry):
    """`name` is the standard's, less its closing 证."""

    #: Its clause in GB/T 16751.2; None where the standard has no such syndrome.
    clause: str | None = None
    #: Set only where the syndrome belongs to one specialty.
    specialty: Specialty | None = None
    chief: Signs
    accompanying: Signs = ()
    tongue: Signs
    pulse: Signs
    principle: str
    principle_en: str
    #: Used when no disease names a formula of its own. Best first.
    formulas: tuple[str, ...]


class Presentation(Table):
    """How one syndrome shows in one disease, and how it is treated there."""

    syndrome: str
    #: The textbook's wording for it under this disease, where that differs.
    label: str | None = None
    #: The signs that tell it from the disease's other presentations.
    key: Signs
    signs: Signs = ()
    tongue: Signs
    pulse: Signs
    principle: str
    principle_en: str
    #: Best first. `甲汤合乙散` joins two formulas of the pack.
    formulas: tuple[str, ...]


class Disease(Entry):
    specialty: Specialty
    #: Its GB/T 15657 code.
    code: str | None = None
    sex: Sex | None = None
    #: The complaints that define it; any one of them raises it. `腹痛、反跳痛` needs both.
    chief: Signs
    #: Everyday complaints that raise it only in a pregnant patient (呕吐 for 妊娠恶阻).
    in_pregnancy: Signs = ()
    #: Everyday complaints that raise it only where the note names it or one of its `western`
    #: diagnoses (咳嗽 for 肺痨).
    when_named: Signs = ()
    #: Its complaint comes with a great many other diseases, and so counts less (乏力 for 虚劳).
    gives_way: bool = False
    #: No pregnant patient has it (闭经, 产后发热), or hers has another name (淋证 is 子淋).
    never_pregnant: bool = False
    #: Where its complaints are too common to tell it, the note must also have one of these words:
    #: the site of 腋痈, or the diagnosis for 肺癌.
    needs_words: tuple[str, ...] = ()
    #: Signs that make its complaint another disease's: bleeding after 绝经 is no 崩漏.
    unless: Signs = ()
    accompanying: Signs = ()
    #: Western diagnoses that usually fall under it.
    western: tuple[str, ...] = ()
    presentations: tuple[Presentation, ...]
