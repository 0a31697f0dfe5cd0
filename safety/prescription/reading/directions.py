"""Directions: how many packets, how often, and by which route."""

from safety.prescription.reading.amounts import Amounts
from safety.prescription.reading.order import Part
from safety.prescription.reading.tokens import Token

ROUTES = ("oral", "wash", "external", "batch")
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_PACKETS_A_DAY = {"twice_a_day": 2, "every_other_day": 0.5}
SCHEDULES = ("packets", "days_packets", "packets_days", "times", *_TIMES, *_PACKETS_A_DAY)


def schedule(part: Part, token: Token, amounts: Amounts) -> None:
    """Notes a token of one of the `SCHEDULES`. Of two that disagree, the larger intake stands."""
    numbers = [number for number in amounts.numbers(token.text) if number] or [1]
    if token.kind == "packets":
        part.packets = numbers[0]
    elif token.kind == "times" or token.kind in _TIMES:
        part.times_a_day = max(_TIMES.get(token.kind, numbers[-1]), part.times_a_day or 0)
    else:
        if token.kind == "packets_days":
            numbers.reverse()
        days = numbers[0] if len(numbers) > 1 else 1
        rate = _PACKETS_A_DAY.get(token.kind, numbers[-1] / days)
        part.packets_a_day = max(rate, part.packets_a_day or 0)
