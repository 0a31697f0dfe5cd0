"""Reads a text into an order."""

from safety.prescription.reading.clauses import clauses
from safety.prescription.reading.doubts import mark_doubts
from safety.prescription.reading.order import Order
from safety.prescription.reading.parser import Parse
from safety.prescription.reading.roles import assign_roles
from safety.prescription.reading.row import Row
from safety.prescription.reading.titles import mark_titles
from safety.prescription.reading.tools import Tools


class PrescriptionReader(Tools):
    def read(self, text: str) -> Order:
        row = Row(self.scanner.scan(text))
        mark_titles(row, self.prose)
        assign_roles(row, self.prose.patterns)
        mark_doubts(row, self.prose)
        order = Parse(self, text, row).run()
        order.clauses += clauses(row, self.prose.harmless.words.labels)
        return order
