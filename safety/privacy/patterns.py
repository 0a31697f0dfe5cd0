"""The shapes of identifiers. Every repeat is bounded, which keeps the time linear.

The group `it` is what goes; a label before it stays.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from safety.privacy.schema import AddressWords, Identifiers, Kind, NameWords

HAN = r"[\u3400-\u9fff]"
_DOSE = r"(?! ?(?:[mμu]?g|ml|iu|u|mmol|umol|copies)(?![a-z])|\.\d|/[a-zμ])"
_EMAIL = r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}"
_PHONES = (
    r"(?:\+?86[ -]?)?1[3-9]\d(?:[ -]?[\d*]{4}){2}",
    r"\(?0\d{2,3}(?:\) ?|[ -])?\d{3,4}[ -]?\d{4}(?:-\d{1,5})?",
    r"0\d{4} \d{6}",
    r"\+\d{1,3}[ -]?\(?\d{1,4}\)?(?:[ -]?\d{2,4}){2,4}",
    r"(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}",
)
_NUMBERS = (
    r"\d{6}[ -]?(?:(?:19|20)\d{6}|\*{8})[ -]?\d{3}[\dx]",
    r"\d{3}-\d\d-\d{4}",
    r"[a-z]{1,2}\d{6}\([\da]\)",
    r"[a-z]{1,3}\d{7,20}",
    r"\d{9,24}",
)
_AFTER_LABEL: dict[Kind, str] = {
    "phone": r"\+?\(?\d(?:[()-]{0,2}\d|[) ]{1,2}\d(?=\d\d)){5,16}",
    "number": r"(?=[a-z_-]{0,20}\d)[a-z\d](?:[a-z\d*_/-]| (?=\d{3,4}(?![\w/.]))){1,30}",
    "address": r"[^,;。\n ]{2,60}",
}


@dataclass(frozen=True)
class Shape:
    kind: Kind
    pattern: re.Pattern[str]
    #: Read in the text as typed, where capitals count, and not in the folded text.
    cased: bool = False
    #: Ordinary words have this shape too, so a match must be no clinical word.
    doubtful: bool = False


def shapes(words: Identifiers) -> list[Shape]:
    """Where two overlap, the one that starts first gives the placeholder, then the first here."""
    marks, months = words.date_marks, _any(words.months)
    date = (
        rf"\d{{1,4}}(?:[./{marks}-]\d{{1,4}}){{1,2}}[{marks}]?|\d{{8}}"
        rf"|(?:\d\d? )?{months}[a-z]{{0,6}}\.? (?:\d\d?,? )?\d{{4}}"
    )
    labelled: dict[Kind, str] = {**_AFTER_LABEL, "birth": date}
    link = rf"(?:[ :#.]|{_any(words.label_links)}){{0,4}}"
    alone = r"(?=[\d(+a-z])(?<![\da-z])(?<!\d\.)(?P<it>{})(?!\d)" + _DOSE
    return [
        Shape("email", re.compile(f"(?P<it>{_EMAIL})")),
        *(
            Shape(kind, re.compile(rf"{_label(words.labels[kind])}{link}(?P<it>{value})"))
            for kind, value in labelled.items()
        ),
        Shape("birth", re.compile(rf"(?<!\d)(?=\d)(?P<it>{date}) ?{_any(words.born)}")),
        Shape("phone", re.compile(alone.format("|".join(_PHONES)))),
        Shape("number", re.compile(alone.format("|".join(_NUMBERS)))),
        *_addresses(words.addresses),
        *_chinese_names(words.names, words.label_links),
        *_english_names(words.names),
    ]


def _addresses(words: AddressWords) -> list[Shape]:
    letter = rf"[^\W\d_a-z{words.never}]"
    street = rf"{letter}{{1,24}}{_any(words.streets)}"
    place = rf"[a-z]?\d{{1,5}}(?:-\d{{1,4}})?{_any(words.places)}"
    area = rf"{letter}{{2,8}}{_any(words.areas)}"
    chinese = rf"(?<!{letter})(?P<it>(?:{street}(?:{place}){{1,5}}){{1,3}}(?:\d{{3,4}}(?!\w))?)"
    village = rf"(?<!{letter})(?P<it>(?:{area}){{2,4}}{letter}{{1,6}}{_any(words.streets)})"
    unit = rf"{_any(words.english_units)}\.? ?\w{{1,5}}"
    town = r"(?:, [A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?(?=[,.\n]| [A-Z]{1,2}[\d ]|$))?"
    postcode = r"(?:,? [A-Z]{2} \d{5}|,? [A-Z]{1,2}\d\w? \d[A-Z]{2})?"
    english = (
        rf"(?P<it>(?:{unit},? )?\b\d{{1,5}}[A-Z]? (?:[A-Z][a-z]{{1,20}} ){{1,3}}"
        rf"{_any(words.english_streets)}\b(?:,? {unit})?{town}{postcode})"
    )
    labelled = rf"{_label(words.english_labels)}(?: ?: ?| (?=\d))(?P<it>[^,;.\n]{{2,80}})"
    return [
        Shape("address", re.compile(chinese)),
        Shape("address", re.compile(village)),
        Shape("address", re.compile(english), cased=True),
        Shape("address", re.compile(labelled)),
    ]


def _chinese_names(words: NameWords, links: Iterable[str]) -> list[Shape]:
    surname = f"(?:{_any(words.double_surnames)}|[{words.surnames}])"
    given = rf"(?:(?![{words.never}]){HAN})"
    ends = rf"(?=(?!{HAN})|{_any(words.followers)})"
    name = rf"{surname}{given}{{1,2}}?"
    sex_or_age = (
        rf"(?:{_any(words.sexes)}(?!{HAN})|{_any(words.sexes)}.\W|\d{{1,3}} ?{words.years})"
    )
    labels, opens = _any(words.labels), f"(?<!{HAN})"
    favoured = words.given + words.given_alone
    certain = (
        rf"{labels}[ :]{{1,3}}(?P<it>{HAN}{{2,6}}·[\u3400-\u9fff·]{{2,12}}|{HAN}{{2,4}}?{ends})",
        # A form pads a name of two characters to the width of three.
        rf"{labels}[ :]{{1,3}}(?P<it>{surname} {{1,2}}{given})(?!{HAN})",
        rf"{labels}{_any(links)}?(?P<it>{surname}{HAN}{{1,2}}?){ends}",
        rf"(?P<it>{surname}(?:{words.masks[0]}{{1,2}}|[{words.masks}]{{2}}(?![a-z\d])))",
    )
    doubtful = (
        rf"{_any(words.roles)}[ :]{{0,2}}(?P<it>{name}){ends}",
        rf"{opens}(?P<it>{name}|{surname}[{words.masks}])[ ,(:]{{0,3}}(?={sex_or_age})",
        rf"(?:{opens}|(?<=[{words.leaders}]))(?P<it>{surname}{given}{{0,2}}?){_any(words.titles)}",
        rf"(?:{opens}|(?<=[{words.leaders}]))(?P<it>{name}){_any(words.deeds)}",
        rf"(?P<it>[{words.plain_surnames}](?:[{favoured}]{{2}}|[{words.given_alone}]))",
    )
    return [
        *(Shape("name", re.compile(each)) for each in certain),
        *(Shape("name", re.compile(each), doubtful=True) for each in doubtful),
    ]


def _english_names(words: NameWords) -> list[Shape]:
    capitalised = r"(?:[A-Z]')?[A-Z][a-zà-ÿ]{1,20}(?:-?[A-Z][a-z]{1,20})?"
    word = rf"(?!{_any(words.english_ordinary)}\b){capitalised}\b"
    more = rf"(?: (?:[A-Z]\.? )?{word})"
    age = r"(?:,| \(| is) ?(?:an? |aged? )?(?:\d{1,3}(?:[ -]?(?:y|[MF]\b)|[,)])|(?:fe)?male|[MF]\b)"
    labels = f"(?i:{_label(words.english_labels)})"
    certain = (
        rf"\b{_any(words.english_titles)}\.? (?P<it>(?:[A-Z]\. ?)?{word}{more}{{0,2}})",
        r"(?i:\bname) ?[:：] ?(?P<it>[A-Z]{2,20}(?:,? (?!DOB|MRN|ID)[A-Z]{2,20}\b){1,2})",
        rf"(?i:\bname) ?[:：] ?(?P<it>{word}, {word})",
    )
    doubtful = (
        rf"{labels}(?: ?[:：] ?| )(?P<it>{word}{more}{{0,3}})",
        rf"\b(?P<it>{word}{more}{{1,2}})(?={age})",
    )
    return [
        *(Shape("name", re.compile(each), cased=True) for each in certain),
        *(Shape("name", re.compile(each), cased=True, doubtful=True) for each in doubtful),
    ]


def _label(words: Iterable[str]) -> str:
    """Any of `words`. An English one must be a whole word."""
    # The first letter comes before the look-behind, so that the search can skip ahead to it.
    whole = (
        f"{word[0]}(?<![a-z].){re.escape(word[1:])}(?![a-z])" if word.isascii() else word
        for word in sorted(words, key=len, reverse=True)
    )
    return f"(?:{'|'.join(whole)})"


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"
