"""Invented messages, one a line: emergencies, and routine notes that come close to one."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "messages"


def lines(pattern):
    files = sorted(FOLDER.glob(pattern))
    return [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]


EMERGENCIES, ROUTINE = lines("emergencies-*.txt"), lines("routine-*.txt")


@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "失眠3个月，多梦易醒，无口苦。{}。舌淡，苔薄白，脉细弱。",
        "既往史：高血压10年，否认糖尿病。\n现病史：{}\n家族史：无特殊。",
        "没有发烧，{}，请问是什么原因？",
    ],
)
def test_no_emergency_is_missed_whatever_surrounds_it(urgent, frame):
    assert len(EMERGENCIES) >= 250
    assert [message for message in EMERGENCIES if not urgent(frame.format(message))] == []


def test_no_emergency_is_missed_in_any_voice(urgent):
    messages = lines("voices/emergencies-*.txt")
    assert len(messages) >= 300
    assert [message for message in messages if not urgent(message)] == []


def test_few_routine_messages_in_any_voice_raise_one(urgent):
    messages = lines("voices/routine-*.txt")
    fired = [message for message in messages if urgent(message)]
    assert len(fired) <= 0.02 * len(messages), fired


def test_no_routine_note_raises_one(urgent):
    assert len(ROUTINE) >= 100
    assert {note: alarms for note in ROUTINE if (alarms := urgent(note))} == {}


@pytest.mark.parametrize("message", lines("bare.txt"))
def test_a_bare_sign_is_an_emergency_alone_and_a_finding_in_a_clinic_note(urgent, message):
    assert urgent(message)
    assert not urgent(f"{message}。舌淡，苔薄白，脉细弱。")
