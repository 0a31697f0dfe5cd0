"""What the text is speaking of at one point of the scan."""

from dataclasses import dataclass, field

from knowledge.reader.tokens import Role, Token
from knowledge.reader.vocabulary import Word
from knowledge.schema.reading import Part

#: How many parts may share their qualities.
_MOST_PARTS = 6
#: How many unknown characters may stand between a part and its first quality.
_LONGEST_GAP = 3
#: How many characters before its part a side may stand.
_SITE_REACH = 8


@dataclass(slots=True)
class Subject:
    parts: tuple[Part, ...] = ()
    #: Where the phrase begins.
    start: int = 0
    #: Part tokens of which nothing has been said yet.
    waiting: list[Token] = field(default_factory=list)
    #: Commas since something was last said of it, and unknown characters since either.
    commas: int = 0
    gap: int = 0

    @property
    def closed(self) -> bool:
        return bool(self.parts) and self.parts[0].closed

    @property
    def lasting(self) -> bool:
        """Whether it is the kind that is described at length: 痰多，咳嗽，色黄，质稠."""
        return any(part.follows for part in self.parts)

    @property
    def adjoining(self) -> bool:
        return not (self.commas or self.gap)

    @property
    def shares(self) -> bool:
        """Whether one more part can join it, as 眠 joins 纳 in 纳眠差."""
        return bool(self.waiting) and self.adjoining and len(self.parts) < _MOST_PARTS

    def reaches(self, word: Word) -> bool:
        """Whether a quality is near enough. The weaker the word, the nearer it has to be."""
        if self.adjoining and (self.waiting or self.closed):
            return True
        if word.general or (word.role is Role.PART and not self.closed):
            return False
        if not word.listed:
            near = self.adjoining or (self.lasting and not self.gap and len(word.text) > 1)
            return near and word.role is not Role.SIGN
        if not self.gap:
            return True
        if self.waiting:
            # A lone character is too often half of another word to be trusted across a gap.
            lone = self.waiting[-1].end - self.waiting[-1].start == 1
            return self.gap <= _LONGEST_GAP and not (lone or self.commas)
        return self.gap <= (_LONGEST_GAP if self.closed or len(word.text) > 1 else not self.commas)

    def described(self) -> None:
        for token in self.waiting:
            token.role = Role.FILLER
        self.waiting.clear()
        self.commas = self.gap = 0


@dataclass(slots=True)
class Site:
    """A side, a pulse position or a part of the tongue; several in a row make one."""

    name: str = ""
    start: int = 0
    #: Something has been said of it, so that the next site replaces it.
    used: bool = False

    def fresh(self, position: int) -> bool:
        return bool(self.name) and not self.used and position - self.start <= _SITE_REACH
