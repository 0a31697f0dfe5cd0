"""The term and the status are the ones that a physician would give."""

import pytest


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("胃镜示胃窦糜烂、结节，胃痛", {"胃痛"}),
        ("小腿皮肤糜烂", {"糜烂"}),
        ("渴望治愈，十分痛苦", set()),
        ("皮肤正常", set()),
        ("心慌不适", {"心悸"}),
        ("双腿疼痛，左侧为重", {"下肢痛"}),
        ("左手脉沉", {"脉沉"}),
        ("后背不适", {"局部不适"}),
        ("右肩及胸部疼痛", {"肩痛", "胸痛"}),
        ("T:36.5℃; P:80次/分，头痛", {"头痛"}),
        ("脉沈细", {"脉沉", "脉细"}),
    ],
)
def test_a_word_means_what_its_setting_says(terms, text, present):
    assert terms(text) == present


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("肝肋下3cm，脾肋下1cm", {"肝大", "脾大"}),
        ("血色素6.5克，白细胞15000", {"血红蛋白低", "白细胞高"}),
        ("血红蛋白135g/L，白细胞6200，心率76次/分", set()),
        ("每晚仅睡二三小时，每餐仅一两", {"失眠", "食少"}),
        ("血压22/14kPa，心率120次/分", {"血压高", "心动过速"}),
    ],
)
def test_a_reading_is_a_sign_only_when_it_is_abnormal(terms, text, present):
    assert terms(text) == present


@pytest.mark.parametrize(
    ("text", "present", "denied"),
    [
        ("无咳嗽，咳痰，头晕", {"头晕"}, {"咳嗽", "咳痰"}),
        ("无咳嗽，有痰", {"咳痰"}, {"咳嗽"}),
        ("无恶寒，发热", {"发热"}, {"恶寒"}),
        ("不是头痛，是头晕", {"头晕"}, {"头痛"}),
        ("病程中：无发热、咳嗽", set(), {"发热", "咳嗽"}),
        ("发热：无。盗汗：否。头痛：有。", {"头痛"}, {"发热", "盗汗"}),
    ],
)
def test_a_denial_reaches_what_it_means(terms, text, present, denied):
    assert (terms(text), terms(text, "denied")) == (present, denied)


@pytest.mark.parametrize("text", ["会不会是失眠？", "是不是发烧了", "如果出现胸痛请就医"])
def test_a_question_or_a_warning_asserts_nothing(terms, text):
    assert terms(text) == set()


def test_better_is_still_present_and_gone_is_not(terms):
    assert terms("头痛好转，咳嗽减轻，恶心消失，腹泻已愈，呕吐止") == {"头痛", "咳嗽"}


def test_a_complaint_that_goes_with_rest_is_not_over(terms):
    assert terms("休息后胸痛消失") == {"胸痛", "休息后减轻"}


def test_today_overrules_the_time_before_treatment(terms):
    assert terms("服药前便秘、口苦，现大便正常") == {"口苦", "大便正常"}


def test_a_later_visit_replaces_the_tongue_and_what_it_denies(terms):
    note = "初诊：发热，咳嗽，苔黄腻。二诊：无发热，苔白。"
    assert terms(note) == {"咳嗽", "苔白"}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_sign_wrapped_over_a_line_keeps_its_place(reader, newline):
    note = f"头痛，失{newline}眠，苔薄{newline}白"
    findings = {finding.term: finding for finding in reader.read(note).findings}
    assert set(findings) == {"头痛", "失眠", "苔薄", "苔白"}
    assert note[slice(*findings["失眠"].span)] == f"失{newline}眠"


def test_signs_on_lines_of_their_own_stay_apart(terms):
    assert terms("口干\n咳嗽") == {"口干", "咳嗽"}


def test_a_template_of_normal_findings_leaves_nothing_unread(reader):
    assert reader.read("耳轮正常，颈部对称，爪甲色泽红润，舌下络脉无异常。").unread == ()


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("无　恶寒，否认 盗汗；口苦", {"口苦"}),
        ("盗汗：无 口苦：有", {"口苦"}),
        ("口苦倒是没有，口干", {"口干"}),
        ("前天高热，现热已退，咽痛", {"咽痛"}),
        ("怕以后失眠，现在只是多梦", {"多梦"}),
        ("探望发热的同事后咽痛", {"咽痛"}),
        ("无日不咳嗽", {"咳嗽"}),
        ("母亲跟我都失眠", {"失眠"}),
    ],
)
def test_a_sign_is_present_only_when_it_is_this_patients_today(terms, text, present):
    assert terms(text) == present
