"""Decides which findings a denial, a doubt, a past tense or a relative reaches."""

from collections.abc import Iterator, Mapping, Sequence

from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.schema.reading import Cue, Status, Words

#: The most tokens that one cue reaches, which keeps the time linear.
_HORIZON = 80
#: Unknown characters that end a denial, since the clause has moved on to something else.
_LONGEST_GAP = 6

#: When two cues reach one finding, the later in this list wins.
_PRECEDENCE: tuple[Status | None, ...] = (
    None,
    "past",
    "uncertain",
    "denied",
    "present",
    "other_person",
)
_ITEM = (Role.SIGN, Role.PART, Role.FILLER, Role.JOINER, Role.CLOSER)


def apply_cues(tokens: Sequence[Token]) -> None:
    """Sets the status of each sign that a cue reaches."""
    for index, token in enumerate(tokens):
        cue = token.cue
        if cue is None or (cue.opening and not _opens_clause(tokens, index)):
            continue
        if cue.closing and not _closes_clause(tokens, index):
            continue
        # With nothing after it, a denial looks back: 头痛、头晕均无.
        closing = cue.status == "denied" and cue.reach != "next" and _closes_clause(tokens, index)
        if cue.direction == "forward" and not closing:
            reached = _forward(cue, tokens[index + 1 : index + _HORIZON])
        else:
            reached = _backward(cue, tokens[max(0, index - _HORIZON) : index][::-1])
        for sign in reached:
            sign.status = max(sign.status, cue.status, key=_PRECEDENCE.index)
            sign.ended |= cue.ends


def deny_pairs(tokens: Sequence[Token], text: str, pairs: Mapping[str, Words]) -> None:
    """Carries a denial over a comma to its bare partner: 无咳嗽，咳痰 denies both."""
    for index, (first, comma, second) in enumerate(
        zip(tokens, tokens[1:], tokens[2:], strict=False)
    ):
        if first.status == "denied" and comma.role is Role.COMMA and second.status is None:
            partners = {partner for term in first.terms for partner in pairs.get(term, ())}
            if text[second.start : second.end] in partners and _closes_clause(tokens, index + 2):
                second.status = "denied"


def _opens_clause(tokens: Sequence[Token], index: int) -> bool:
    for token in reversed(tokens[max(0, index - _HORIZON) : index]):
        if token.role not in (Role.FILLER, Role.RETURN):
            return token.role in BREAKS
    return True


def _closes_clause(tokens: Sequence[Token], index: int) -> bool:
    return index + 1 == len(tokens) or tokens[index + 1].role in BREAKS


def _forward(cue: Cue, ahead: Sequence[Token]) -> Iterator[Token]:
    first = True
    for index, token in enumerate(ahead):
        if (first or token.role is not Role.CLOSER) and _ends(cue, token, adjoining=index == 0):
            return
        if token.role is Role.COMMA and not _runs_on(cue, ahead[index + 1 :], first):
            return
        if token.role is not Role.SIGN:
            continue
        if cue.status == "denied" and _stands_firm(ahead, index, first):
            return
        yield token
        # "Not thirsty or hot" denies both.
        if cue.reach == "next" and not _is_alternative(ahead[index + 1 : index + 3]):
            return
        first = False


def _is_alternative(following: Sequence[Token]) -> bool:
    return [token.role for token in following] == [Role.CLOSER, Role.SIGN]


def _ends(cue: Cue, token: Token, adjoining: bool) -> bool:
    if token.role in (Role.STOP, Role.RETURN):
        return True
    if token.cue and token.cue.status == cue.status and token.cue.reach == cue.reach:
        # The same kind of cue takes over from here.
        return token.cue.direction == "forward" and not token.cue.opening
    if cue.reach == "next":
        return token.role not in (Role.SIGN, Role.FILLER, Role.PART)
    if cue.status not in ("denied", "uncertain"):
        return False
    if token.role is Role.UNKNOWN:
        return token.end - token.start > _LONGEST_GAP
    return token.role is Role.TERMINATOR and not adjoining


def _stands_firm(ahead: Sequence[Token], index: int, first: bool) -> bool:
    """Whether the sign at `index` is asserted, though a denial's clause runs on over it."""
    if first:
        return ahead[index].firm and any(token.role is Role.UNKNOWN for token in ahead[:index])
    following = ahead[index + 1 : index + 2]
    return ahead[index].firm or any(token.role is Role.AFFIRMER for token in following)


def _runs_on(cue: Cue, ahead: Sequence[Token], first: bool) -> bool:
    """Whether the cue reaches past a comma."""
    if cue.reach == "sentence":
        return True
    if first:
        return False
    for token in ahead:
        if token.role is Role.CLOSER:
            return True
        if token.role is Role.STOP or (token.role is Role.COMMA and cue.reach == "list"):
            break
        if token.firm or (token.role not in _ITEM and token.role is not Role.COMMA):
            return False
    return cue.reach == "list"


def _backward(cue: Cue, behind: Sequence[Token]) -> Iterator[Token]:
    found = False
    for token in behind:
        if token.role is Role.SIGN:
            found = True
            yield token
            if cue.reach == "next":
                return
        elif (token.role is Role.COMMA and not found and cue.reach == "list") or (
            token.role is Role.RETURN and not found
        ):
            continue
        elif token.role not in _ITEM:
            return
