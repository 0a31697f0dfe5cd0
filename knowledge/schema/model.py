"""The words by which a language model's text is checked."""

from knowledge.schema.entry import Sources, Table


class ModelWords(Table):
    source: Sources
    #: Text from the first of these on is dropped.
    leaks: tuple[str, ...]
    #: The six dimensions of reasoning, each with the words that show it.
    dimensions: dict[str, tuple[str, ...]]
    #: What a conclusion follows, besides the protocol's own marker.
    conclusions: tuple[str, ...]
    #: A model's own words never give an amount: a number before one of these units,
    #: or a numeral in words before one of the weights.
    units: tuple[str, ...]
    numerals: str
    weights: tuple[str, ...]
    #: Characters after which it is no amount after all (一两年).
    unless_before: str


class ModelVocabulary(Table):
    """What a model's text may hold, besides the pack's own words and everyday Chinese."""

    source: Sources
    #: A sentence with one of these gives a treatment.
    giving: tuple[str, ...]
    #: One of these ends the name of a remedy, unless it is part of a known word.
    heads: tuple[str, ...]
    #: Further words that pass, above all those that hold one of the two kinds above.
    words: tuple[str, ...]
    #: Further characters that pass alone.
    characters: str
    #: Everyday English, with spaces between. Regular endings need no entry.
    english: str
