"""The number of a book's clause."""

from knowledge.loader import Pack
from knowledge.schema.facts import FactRules


def clause_number(pack: Pack, written: str) -> int:
    """四六 is 46 here, where in a patient's note it is a range."""
    if written.isdecimal():
        return int(written)
    numerals = pack.document("reading/facts.yaml", FactRules).numerals
    total = digits = 0
    for character in written:
        if character in numerals.tens:
            total, digits = total + (digits or 1) * numerals.tens[character], 0
        else:
            # Old editions write zero as a circle.
            digits = 10 * digits + numerals.digits.get(character, 0)
    return total + digits
