from agent.visit.actions import Sign
from tests.notes import INCOMPATIBLE, INSOMNIA, PREGNANT_WITH_STASIS


def grams(turn):
    return {herb.name: herb.grams for herb in turn.prescription.herbs}


def test_a_blocked_proposal_is_replaced_visibly(say):
    turn = say(PREGNANT_WITH_STASIS, "直接开方")
    assert turn.diagnosis.rejected[0].formula + "未通过审核" in turn.reply
    assert not {"桃仁", "红花", "麝香"} & {
        herb.name for plan in turn.diagnosis.plans for herb in plan.herbs
    }


def test_each_edit_is_a_new_version_that_is_checked_again(say):
    turn = say(INSOMNIA, "去木香，加丹参15g，白术改6g")
    assert (turn.prescription.version, turn.review.verdict) == (2, "pass")
    assert (grams(turn)["丹参"], grams(turn)["白术"], grams(turn).get("木香")) == (15, 6, None)
    assert say("加藜芦0.5g").review.verdict == "block"
    assert [each["version"] for each in say.events("prescription")] == [1, 2, 3]


def test_an_edit_that_cannot_be_made_changes_nothing(say):
    before = say(INSOMNIA).prescription
    turn = say("去麻黄")
    assert "麻黄" in turn.reply
    assert turn.prescription == before


def test_an_edited_prescription_outlives_new_evidence_and_is_checked_against_it(say):
    turn = say(INSOMNIA.replace("52岁", "30岁"), "加红花6g", "患者已怀孕8周")
    assert grams(turn)["红花"] == 6
    assert turn.prescription.review.verdict == "block"


def test_facts_from_any_earlier_turn_reach_a_pasted_check(say):
    turn = say("女，30岁，孕10周，腰酸", "当归9g，红花6g，白芍10g")
    assert (turn.intent, turn.review.verdict) == ("prescription_check", "block")


def test_facts_pasted_with_a_prescription_reach_the_visits_own(say):
    say(INSOMNIA, "黄芪过敏。党参10g，白术10g，茯苓10g")
    assert "黄芪" not in [
        herb.name for herb in (say.visit.prescription.herbs if say.visit.prescription else ())
    ]


def test_a_block_stops_signing_until_a_reason_is_given(say):
    assert say(INSOMNIA, "加五灵脂6g", "签字", "签字，谢谢").prescription.signature is None
    turn = say("双签字：气虚血瘀，有意同用")
    assert turn.phase == "FOLLOWUP"
    assert [each.reason for each in turn.prescription.signature.overrides] == ["气虚血瘀，有意同用"]
    assert say.events("override")[0]["issue"]["kind"] == "incompatibility"


def test_an_edit_voids_the_signature(say):
    assert say(INSOMNIA, "签字").prescription.signature
    turn = say("加陈皮6g")
    assert turn.prescription.signature is None
    assert "签名已失效" in turn.reply


def test_a_new_allergy_voids_the_signature_and_harmless_news_does_not(say):
    assert say(INSOMNIA, "签字", "无盗汗").prescription.signature
    assert say("对黄芪过敏").prescription.signature is None


def test_a_version_that_the_signer_has_not_seen_is_not_signed(say):
    seen = say(INSOMNIA).number
    say("加陈皮6g")
    assert say("签署", click=Sign(seen=seen)).prescription.signature is None


def test_another_plan_can_be_picked(say):
    second = say(INSOMNIA).diagnosis.plans[1]
    assert say("用方案2").prescription.herbs == second.herbs
    assert say("无盗汗").prescription.formula == second.formula


def test_a_pasted_prescription_can_become_the_visits_own(say):
    turn = say(INSOMNIA, INCOMPATIBLE, "采用此方")
    assert grams(turn) == {"附子": 9, "法半夏": 9, "干姜": 6}
    assert turn.review.verdict == "block"


def test_points_are_given_when_asked_for_and_follow_a_pregnancy(say):
    assert "神门" in say(INSOMNIA.replace("52岁", "30岁"), "针灸取穴").reply
    assert "三阴交" in [point.name for point in say.visit.points.points]
    say("患者已怀孕8周")
    assert "三阴交" not in [point.name for point in say.visit.points.points]


def test_a_question_on_how_to_take_it_gets_the_advice(say):
    advice = say(INSOMNIA).prescription.advice
    assert advice.method in say("这个药怎么煎？").reply
    assert advice.diet in say("有什么忌口？").reply
