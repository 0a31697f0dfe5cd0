"""The shipped pack has no dangling name, unread sign, unknown source, shared wording or cycle."""

from knowledge.lint import Linter


def test_the_pack_has_no_fault(pack):
    linter = Linter(pack)
    assert [fault for table in linter.tables for fault in linter.faults(table)] == []
