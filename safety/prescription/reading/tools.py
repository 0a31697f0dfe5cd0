"""What the steps of reading share."""

from collections.abc import Callable

from knowledge.loader import Pack
from knowledge.prescribing import naming
from safety.prescription.reading.names import Forms
from safety.prescription.reading.prose import ProseReader
from safety.prescription.reading.tokens import Scanner
from safety.prescription.reading.wording import wording


class Tools:
    def __init__(self, pack: Pack, is_clinical: Callable[[str], bool]) -> None:
        self.wording = wording(pack)
        self.prose = ProseReader(pack, is_clinical)
        self.scanner = Scanner(pack, self.prose.can_precede_herb)
        self.forms = Forms(pack)
        self.twofold = naming(pack).twofold
