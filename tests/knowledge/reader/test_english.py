"""Notes as English-speaking clinicians write them."""

import pytest

from knowledge.files import read_yaml


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("T: red sides, thin yellow coat. P: wiry, rapid.", "舌边红 苔薄 苔黄 脉弦 脉数"),
        ("T red, coat thick. P slippery", "舌红 苔厚 脉滑"),
        ("Tongue pale w/ scalloped edges. Pulse choppy.", "舌淡 舌有齿痕 脉涩"),
        ("Pale, tooth-marked tongue. Thin, wiry pulse.", "舌淡 舌有齿痕 脉细 脉弦"),
        ("Yellow mucus, slight sweating", "汗出"),
        ("Tongue pale, thin pulse", "舌淡 脉细"),
        ("LBP x 3 wks, worse with cold. Loose BMs. Energy: 3/10", "腰痛 遇寒加重 便溏 乏力"),
        ("Torpid intake, sloppy stool, limp aching lumbus and knees", "食少 便溏 腰膝酸软"),
        ("Hypochondrial distension, sighing, five-palm heat", "胁胀 善太息 五心烦热"),
        ("Headache has resolved. No more night sweats. Nausea improved.", "恶心"),
    ],
)
def test_clinic_english_is_read(terms, text, present):
    assert terms(text) == set(present.split())


def test_assessment_and_plan_give_no_findings(terms):
    note = "S: insomnia. O: P: wiry. A: Liver Fire with headache. P: Long Dan Xie Gan Tang."
    assert terms(note) == {"失眠", "脉弦"}


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Denies N/V", "恶心 呕吐"),
        ("ROS: (-) fever, (+) fatigue", "发热"),
        ("Neg for cough, palpitations.", "咳嗽 心悸"),
        ("Thirst: none. Notes: no cough or headache", "口渴 咳嗽 头痛"),
    ],
)
def test_shorthand_denies(terms, text, denied):
    assert terms(text, "denied") == set(denied.split())


def test_spelt_out_shorthand_keeps_the_span_as_typed(reader):
    (finding,) = reader.read("P: wiry").findings
    assert finding.text == "P: wiry"


def test_the_example_notes_read_whole(pack, reader):
    examples = read_yaml(pack.root / "dialogue/examples.yaml", list[dict[str, str]])
    notes = [row["text_en"] for row in examples if reader.read(row["text"]).findings]
    assert notes
    assert [passage.text for note in notes for passage in reader.read(note).unread] == []


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("Her heart races and the room spins", "心悸 视物旋转"),
        ("Eyes red and mouth dry", "目赤 口干"),
        ("Red eyes and dry cough", "目赤 干咳"),
        ("Throat and nose are dry", "咽干 鼻干"),
        ("Cough for a week, loud", "咳嗽 咳声高亢"),
        (
            "Worse with cold, damp and stress, better with heat",
            "遇寒加重 阴雨天加重 情志不畅加重 喜温",
        ),
        ("Heat helps and cold makes it worse", "喜温 遇寒加重"),
        ("Worse at night, fatigue", "夜间加重 乏力"),
        ("Eczema, weepy", "湿疹 渗液"),
        ("Weepy", "悲伤欲哭"),
        ("Stomach pain after meals", "胃痛 食后加重"),
        ("Thirst: normal", ""),
        ("Without warning she fainted", "昏仆"),
    ],
)
def test_free_word_order_is_read(terms, text, present):
    assert terms(text) == set(present.split())


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Denies recent visual changes, headache", "头痛"),
        ("No lip or tongue swelling, no wheeze", "哮鸣"),
        ("No burning with urination", "尿道灼热"),
        ("Doesn't wake at night", "易醒"),
        ("Stools are not loose", "便溏"),
        ("- (-) chills", "恶寒"),
        ("She has not been feverish", "发热"),
        ("No c/o dizziness, tinnitus", "头晕 耳鸣"),
        ("Nausea - denied", "恶心"),
        ("Negative: fever, chills", "发热 恶寒"),
    ],
)
def test_a_denial_reaches_over_english_words(terms, text, denied):
    assert set(denied.split()) <= terms(text, "denied")
    assert terms(text) == set()


@pytest.mark.parametrize("text", ["He says she is tired", "HE qi xu", "Walks slowly, 50m."])
def test_a_stray_word_does_not_make_the_patient_a_man(reader, text):
    assert reader.facts(text).sex is None
