"""Turns the text of a prescription into herbs, amounts and directions."""
