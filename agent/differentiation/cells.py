"""Turns the arguments about one candidate into its cells, one a finding."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from agent.differentiation.arguments import Argument
from agent.differentiation.records import Cell
from knowledge.messages import Text, join

#: However many signs oppose a row, they weigh at most this many times its force.
_MOST_OPPOSITION = 1.25
#: A finding with a smaller share of the support gets no cell, unless it is key.
_NEGLIGIBLE = 0.02


@dataclass(slots=True)
class _Account:
    """All the arguments about one finding."""

    finding: str
    weight: float
    key: bool
    #: The weightiest single argument, which the cell cites.
    most: float
    entry: str
    #: The English of each reason by its Chinese, so that none is said twice.
    reasons: dict[str, str]


def cells_of(
    supporting: Iterable[Argument], opposing: Iterable[Argument], force: float, doubt: Text | None
) -> tuple[Cell, ...]:
    """The supporting cells share `force`, and the opposing ones take a part of it away."""
    support = _accounts(supporting)
    floor = _NEGLIGIBLE * sum(each.weight for each in support.values())
    telling = [each for each in support.values() if each.key or each.weight > floor]
    explained = {each.finding for each in telling}
    # What one part of a combined syndrome explains is not held against the other part.
    against = [each for each in _accounts(opposing).values() if each.finding not in explained]
    loss = 1 - math.exp(-sum(each.weight for each in against) / _MOST_OPPOSITION)
    if doubt:
        # Cheaper than building each key cell twice.
        for each in telling:
            each.key = False
    cells = (
        *_shared(telling, "support", force),
        *_shared(against, "oppose", force * _MOST_OPPOSITION * loss),
    )
    return doubted(cells, doubt) if doubt else cells


def doubted(cells: Sequence[Cell], doubt: Text) -> tuple[Cell, ...]:
    """The cells with none key. The first says why."""
    why = {"key": False, "doubt": doubt.zh, "doubt_en": doubt.en}
    return (
        *(cell.model_copy(update=why) for cell in cells[:1]),
        *(cell.model_copy(update={"key": False}) if cell.key else cell for cell in cells[1:]),
    )


def remarked(cells: tuple[Cell, ...], remarks: Sequence[Text]) -> tuple[Cell, ...]:
    """The cells, with remarks on the whole row after the first one's reason."""
    if not cells:
        return cells
    first, *others = cells
    reason = join((Text(first.reason, first.reason_en), *remarks), "。", ". ")
    return (first.model_copy(update={"reason": reason.zh, "reason_en": reason.en}), *others)


def _accounts(arguments: Iterable[Argument]) -> dict[str, _Account]:
    accounts: dict[str, _Account] = {}
    for reason, entry, weights, key in arguments:
        zh, en = reason.zh, reason.en
        for finding, weight in weights.items():
            account = accounts.get(finding)
            if account is None:
                accounts[finding] = _Account(
                    finding, weight, finding in key, weight, entry, {zh: en}
                )
                continue
            account.weight += weight
            account.key |= finding in key
            account.reasons[zh] = en
            if weight > account.most:
                account.most, account.entry = weight, entry
    return accounts


def _shared(
    accounts: Collection[_Account], verdict: Literal["support", "oppose"], weight: float
) -> list[Cell]:
    """A cell for each account, heaviest first, with its share of `weight`."""
    total = sum(account.weight for account in accounts)
    return [
        Cell(
            finding=account.finding,
            verdict=verdict,
            weight=round(weight * account.weight / total, 3),
            key=account.key,
            reason="；".join(account.reasons),
            reason_en="; ".join(account.reasons.values()),
            entry=account.entry,
        )
        for account in sorted(accounts, key=attrgetter("weight"), reverse=True)
        if account.weight
    ]
