"""Directions: how many packets, how often, and by which route."""

from typing import Literal

from safety.prescription.reading.amounts import Amounts
from safety.prescription.reading.order import Part
from safety.prescription.reading.row import ASIDES, BRACKETS, BREAKS, Row
from safety.prescription.reading.tokens import Token
from safety.prescription.reading.wording import Prose, Wording

ROUTES = ("oral", "infused", "wash", "external", "batch")
RATES = ("days_packets", "packets_days", "twice_a_day", "packets_at_once")
_USUAL_COURSE = 5
_NEARBY = 40
_TIMES = {"at_one_go": 1, "once": 1, "twice": 2, "thrice": 3}
_PACKETS_A_DAY = {"twice_a_day": 2, "every_other_day": 0.5}
SCHEDULES = (
    "packets",
    "packets_at_once",
    "days_packets",
    "packets_days",
    "times",
    "divided",
    *_TIMES,
    *_PACKETS_A_DAY,
)

#: What a route speaks of. `herb_and_list` is the herb before it, and the list unless that is oral.
Reach = Literal["nothing", "herb", "herb_and_list", "list", "next_list"]


def schedule(part: Part, token: Token, amounts: Amounts) -> None:
    """Notes a token of one of the `SCHEDULES`. Of two that disagree, the larger intake stands."""
    numbers = [number for number in amounts.numbers(token.text) if number] or [1]
    if token.kind == "packets":
        part.packets = amounts.numbers(token.text)[0]
    elif token.kind == "packets_at_once":
        part.packets_at_once = numbers[-1]
    elif token.kind in ("times", "divided", *_TIMES):
        part.times_a_day = max(_TIMES.get(token.kind, numbers[-1]), part.times_a_day or 0)
        part.directions.add(token.kind if token.kind in ("divided", "at_one_go") else "repeated")
    else:
        if token.kind == "packets_days":
            numbers.reverse()
        days = numbers[0] if len(numbers) > 1 else 1
        rate = _PACKETS_A_DAY.get(token.kind, numbers[-1] / days)
        part.packets_a_day = max(rate, part.packets_a_day or 0)
    if part.packets_at_once and part.times_a_day:
        part.packets_a_day = max(part.packets_at_once * part.times_a_day, part.packets_a_day or 0)


def may_be_rate(row: Row, index: int, patterns: Prose) -> bool:
    """Whether a count of packets is typed in one breath with a time, as in 两剂于一日服."""
    words = ""
    for step in (-1, 1):
        place = row.after(
            index, ("prose", "figure", "filler", "taking", "heading", "oral", "add"), step
        )
        for near in range(index + step, place, step):
            if not row.touches_next(min(near, near - step)):
                break
            words += row.tokens[near].text[:_NEARBY]
    return bool(patterns.period.search(words[:_NEARBY]))


def course_days(row: Row, index: int, wording: Wording, amounts: Amounts) -> float | None:
    """The days over which the packets are taken, if the figure at `index` says that."""
    text = row.tokens[index].text
    following = "".join(token.text for token in row.tokens[index + 1 : index + 2])
    each = next((days for unit, days in wording.days.items() if text.endswith(unit)), None)
    if not each or wording.prose.not_course.search(following):
        return None
    return each * max(amounts.numbers(text), default=0)


def reach(row: Row, index: int, patterns: Prose, *, in_brackets: bool) -> Reach:
    """What the route at `index` speaks of. In doubt, herbs are taken by mouth."""
    kind = row.kind(index)
    if kind != "oral" and _is_aside(row, index, patterns):
        return "nothing"
    follows = row.after(index, ("heading", "title", "close", "filler", "prose"))
    heads_list = row.kind(follows) in ("colon", "herb") and row.next_kind(
        follows - 1, ("colon", "line")
    ) in ("herb", "title")
    on_herb = row.last_kind(index, ASIDES) in ("herb", "amount") and not row.leads_herb(index)
    if heads_list and (not on_herb or row.kind(follows) == "colon"):
        return "next_list"
    if on_herb and in_brackets and kind == "batch" and row.last_kind(index) != "open":
        return "nothing"
    skipped = ("footnote",) if kind == "batch" else ()
    list_goes_on = row.next_kind(index, ("pause", "comma", "line", "close", *skipped)) == "herb"
    if on_herb and kind == "batch" and list_goes_on:
        return "herb"
    if not on_herb or kind not in ("wash", "external"):
        return "list"
    return "herb" if list_goes_on or (in_brackets and kind == "external") else "herb_and_list"


def counts_packets(row: Row, index: int, number: float) -> bool:
    """Whether a ×7 counts packets. Within the list, or as 3g×2, it may multiply a dose."""
    is_last = row.next_kind(index, (*BREAKS, *BRACKETS)) != "herb"
    is_apart = not row.touches_next(index - 1) or number >= _USUAL_COURSE
    return is_last and is_apart and row.tokens[index].text[-1].isdigit()


def leads_to_list(row: Row, index: int) -> bool:
    """Whether it begins a clause, and only punctuation parts it from the first herb."""
    stands_alone = not any(token.kind == "prose" for token in row.clause_before(index))
    return stands_alone and row.next_kind(index, (*BREAKS, "heading", "title", *BRACKETS)) == "herb"


def _is_aside(row: Row, index: int, patterns: Prose) -> bool:
    """Whether it is said of something else: 药渣外敷, 曾外用膏药."""
    clause = list(row.clause_before(index))
    return {"add", "herb"} <= {token.kind for token in clause} or any(
        token.kind in ("past", "avoid", "remove", "change")
        or (token.kind in ("prose", "title") and patterns.aside.search(token.text))
        for token in clause
    )
