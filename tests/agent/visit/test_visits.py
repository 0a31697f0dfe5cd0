from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent.store.database import Store
from agent.visit.visits import Visits
from knowledge.errors import NotFoundError
from tests.notes import HEART_ATTACK, INCOMPATIBLE, INSOMNIA


def test_a_restart_brings_the_visit_back(say):
    turn = say(INSOMNIA)
    restarted = Visits(Store(say.visits.store.path), lambda: say.assistant)
    assert restarted.turns(say.id) == [turn]
    assert restarted.get(say.id) == say.visit


def test_a_repeated_request_returns_the_stored_turn(say):
    first = say.visits.send(say.id, "胃痛", request_id="a")
    assert say.visits.send(say.id, "胃痛", request_id="a") == first
    assert say.visit.turns == 1


def test_turns_sent_at_once_through_two_stores_are_all_kept(say):
    other = Visits(Store(say.visits.store.path), lambda: say.assistant, lambda: say.time)
    signs = ["头痛", "耳鸣", "口苦", "盗汗", "心悸", "咳嗽"]
    with ThreadPoolExecutor(6) as pool:
        list(
            pool.map(lambda visits, sign: visits.send(say.id, sign), [say.visits, other] * 3, signs)
        )
    assert set(say.statuses) == set(signs)
    assert [turn.number for turn in other.turns(say.id)] == [1, 2, 3, 4, 5, 6]


def test_another_users_visit_is_not_found(say):
    with pytest.raises(NotFoundError):
        say.visits.send(say.id, "头痛", user="someone")


LINES = [
    *(
        INSOMNIA,
        HEART_ATTACK,
        INCOMPATIBLE,
        "胃痛",
        "舌红苔黄",
        "有",
        "没有",
        "不知道",
        "直接辨证",
        "已处理：转急诊",
    ),
    *(
        "改为肝气郁结",
        "删除失眠",
        "去白术",
        "加藜芦1g",
        "签字",
        "用方案2",
        "针灸",
        "为什么",
        "谢谢",
        "取消就诊",
        "继续就诊",
        "",
    ),
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(LINES), min_size=3, max_size=8))
def test_any_conversation_keeps_the_rules(say, lines):
    visit = say.visits.open()
    for line in lines:
        turn = say.visits.send(visit.id, line)
        plans = turn.diagnosis.plans if turn.diagnosis else ()
        assert turn.reply
        assert turn.phase != "PRESCRIBE"
        assert not (turn.urgent and plans)
        assert all(plan.review.verdict != "block" for plan in plans)
