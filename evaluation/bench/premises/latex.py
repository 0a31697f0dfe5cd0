"""Parses the arithmetic in a premise into trees. What it does not understand, it leaves out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    #: The digits written after the point, which say how far it may have been rounded.
    places: int = 0


@dataclass(frozen=True, slots=True)
class Name:
    text: str


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str
    operands: tuple["Tree", ...]


Tree = Figure | Name | Operation


class Statement(NamedTuple):
    """A chain such as `a = b + 1 < 5`, with one relation between each two sides."""

    #: None for a side that was not understood.
    sides: tuple[Tree | None, ...]
    relations: tuple[str, ...]


_MOST_TOKENS = 300
_SPELLINGS = {
    r"\times": "*", r"\cdot": "*", "×": "*", "·": "*", r"\div": "/", "÷": "/", "−": "-", "–": "-",
    r"\le": "≤", r"\leq": "≤", r"\ge": "≥", r"\geq": "≥", r"\ne": "≠", r"\neq": "≠",
    r"\approx": "≈", r"\equiv": "≈", r"\dfrac": r"\frac", r"\tfrac": r"\frac", r"\%": "%",
    r"\dbinom": r"\binom", "[": "(", "]": ")", "π": r"\pi",
}  # fmt: skip
# Not NFKC, which would make 2² into 22.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_RELATIONS = frozenset("=<>≤≥≠≈")
_TWO_ARGUMENTS = {r"\frac": "/", r"\binom": "binom"}
_CLOSING = {"(": ")", "{": "}"}
#: Text after a value is its unit if a space sets it off, and otherwise a factor.
_UNIT = r"\text{ "

_NOISE = re.compile(
    r"\\(?:left|right|displaystyle|[Bb]igg?)\b|\\[$,! ]|&|:(?==)|(?<=\d)(?:,|\{,\})(?=\d{3}\b)"
)
_WRAPPED = re.compile(r"\\math(?:bin|rel)\{([^{}]*)\}")
_BREAK = re.compile(
    r"\$|\n|\\\\|\\[\[\]()]|\\(?:Rightarrow|rightarrow|implies|iff|q?quad)\b|=>"
    r"|\\text\{[^{}]*:\s*\}|\\text\{\s*(?:and|or|so|where)\s*\}|[:,]"
)
_TOKEN = re.compile(
    r"""\d{1,30}(?:\.\d{1,30})?|\.\d{1,30}
    |(?:\\(?:text|mathrm|textbf)\{[^{}]*\}|[^\W\d_]{3,}(?:\ [^\W\d_]{2,})*|[^\W\d_])
     (?:_(?:\{(?:[^{}]|\{[^{}]*\})*\}|\w))?'*
    |\\[A-Za-z]+|\\%|\S""",
    re.VERBOSE,
)


class _UnreadError(Exception):
    pass


def statements(premise: str) -> Iterator[Statement]:
    for piece in _BREAK.split(_plain(premise)):
        tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(piece.strip(" .。"))]
        if tokens and len(tokens) <= _MOST_TOKENS and _is_balanced(tokens):
            groups: list[list[str]] = [[]]
            for token in tokens:
                groups.append([]) if token in _RELATIONS else groups[-1].append(token)
            relations = tuple(token for token in tokens if token in _RELATIONS)
            yield Statement(tuple(map(_side, groups)), relations)


def figures(premise: str) -> list[Figure]:
    """Every number as written, less those inside names."""
    return [_figure(token) for token in _TOKEN.findall(_plain(premise)) if _is_figure(token)]


def _plain(premise: str) -> str:
    return _NOISE.sub("", _WRAPPED.sub(r" \1 ", premise.translate(_HALF_WIDTH)))


def _is_balanced(tokens: list[str]) -> bool:
    return all(tokens.count(left) == tokens.count(right) for left, right in _CLOSING.items())


def _side(tokens: list[str]) -> Tree | None:
    try:
        return _Parser(tokens).whole()
    except (_UnreadError, RecursionError):
        return None


def _is_figure(token: str) -> bool:
    return token.replace(".", "", 1).isdecimal()


def _figure(token: str) -> Figure:
    return Figure(float(token), len(token.partition(".")[2]))


def _is_name(token: str) -> bool:
    return token[:1].isalpha() or token.startswith((r"\text", r"\mathrm"))


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._rest = tokens[::-1]

    def whole(self) -> Tree:
        tree = self._sum()
        if self._rest:
            raise _UnreadError
        return tree

    @property
    def _next(self) -> str:
        return self._rest[-1] if self._rest else ""

    def _sum(self) -> Tree:
        tree = self._product()
        while self._next in ("+", "-"):
            tree = Operation(self._rest.pop(), (tree, self._product()))
        return tree

    def _product(self) -> Tree:
        tree = self._signed()
        while self._next in ("*", "/"):
            tree = Operation(self._rest.pop(), (tree, self._signed()))
        return tree

    def _signed(self) -> Tree:
        if self._next in ("+", "-"):
            return Operation(self._rest.pop(), (Figure(0), self._signed()))
        tree = self._power()
        while self._next in ("(", r"\frac", r"\sqrt", r"\pi") or _is_name(self._next):
            # 2\frac{1}{2} may be a mixed number, and f(2) a function.
            is_call = isinstance(tree, Name) and self._next == "("
            if is_call or (isinstance(tree, Figure) and self._next == r"\frac"):
                raise _UnreadError
            if self._next.startswith(_UNIT):
                self._power()
                tree = Operation("unit", (tree,))
            else:
                tree = Operation("*", (tree, self._power()))
        return tree

    def _power(self) -> Tree:
        tree = self._atom()
        while self._next in ("!", "%"):
            tree = Operation(self._rest.pop(), (tree,))
        if self._next == "^":
            return Operation(self._rest.pop(), (tree, self._atom()))
        return tree

    def _atom(self) -> Tree:
        token = self._rest.pop() if self._rest else ""
        if _is_figure(token):
            return _figure(token)
        if _is_name(token):
            return Name(" ".join(re.sub(r"\\[a-z]+|[{}]", "", token).split()))
        if token in _CLOSING:
            tree = self._sum()
            if self._next == _CLOSING[token] and self._rest.pop():
                return tree
        elif token == "|":
            tree = self._sum()
            if self._next == "|" and self._rest.pop():
                return Operation("abs", (tree,))
        elif token in _TWO_ARGUMENTS:
            return Operation(_TWO_ARGUMENTS[token], (self._braced(), self._braced()))
        elif token == r"\sqrt":
            return Operation("^", (self._braced(), Figure(0.5)))
        elif token == r"\pi":
            return Operation("pi", ())
        raise _UnreadError

    def _braced(self) -> Tree:
        if self._next != "{":
            raise _UnreadError
        return self._atom()
