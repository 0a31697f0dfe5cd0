from typing import get_args

import pytest

from knowledge.reader.notes import NoteReader
from knowledge.schema.point import Danger

CHANNEL_LENGTHS = {
    "LU": 11, "LI": 20, "ST": 45, "SP": 21, "HT": 9, "SI": 19, "BL": 67,
    "KI": 27, "PC": 9, "TE": 23, "GB": 44, "LR": 14, "GV": 29, "CV": 24,
}  # fmt: skip


def test_all_362_channel_points_are_there_once(pack):
    codes = [p.code for p in pack.points.values() if p.code and not p.code.startswith("EX")]
    expected = [f"{c}{n + 1}" for c, length in CHANNEL_LENGTHS.items() for n in range(length)]
    assert sorted(codes) == sorted(expected)


@pytest.mark.parametrize("name", ["合谷", "三阴交", "肩井", "昆仑", "至阴", "关元", "石门", "次髎"])
def test_a_point_that_can_start_labour_is_banned_in_pregnancy(pack, name):
    assert pack.points[name].pregnancy == "banned"


@pytest.mark.parametrize(
    ("name", "danger"),
    [
        ("肩井", "lung"),
        ("肺俞", "lung"),
        ("风府", "brainstem"),
        ("睛明", "eye"),
        ("人迎", "artery"),
    ],
)
def test_a_dangerous_point_says_why(pack, name, danger):
    assert danger in pack.points[name].dangers


def test_a_point_between_the_ribs_is_needled_shallowly(pack):
    between_ribs = [p for p in pack.points.values() if "肋间隙" in p.location]
    assert between_ribs
    assert [p.name for p in between_ribs if p.depth[1] > 0.8] == []


def test_the_navel_and_the_nipple_are_not_needled(pack):
    assert pack.points["神阙"].methods == ("灸",)
    assert pack.points["乳中"].methods == ()


def test_every_warning_has_its_sentence(pack):
    assert set(pack.messages("points").templates) == {*get_args(Danger), "caution", "banned"}


def test_prescriptions_name_only_what_the_pack_has(pack):
    for prescription in pack.point_prescriptions.values():
        assert set(prescription.diseases) <= set(pack.diseases)
        assert set(prescription.points) <= set(pack.points)
        for addition in prescription.additions:
            assert addition.syndromes or addition.signs
            assert set(addition.syndromes) <= set(pack.syndromes)
            assert set(addition.points) <= set(pack.points) - set(prescription.points)


def test_morning_sickness_uses_no_point_with_a_pregnancy_rule(pack):
    prescription = pack.point_prescriptions["恶阻"]
    added = [name for addition in prescription.additions for name in addition.points]
    assert not any(pack.points[name].pregnancy for name in (*prescription.points, *added))


def test_every_sign_of_a_prescription_is_read(pack):
    reader = NoteReader(pack)
    for prescription in pack.point_prescriptions.values():
        for row in (prescription, *prescription.additions):
            assert [sign for sign in row.signs if reader.unread_part(sign)] == []
