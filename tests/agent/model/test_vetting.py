import pytest

from agent.model.vetting import Vetter

SOUND = "四诊合参，患者失眠多梦，心悸健忘，舌淡脉细，属虚证。"
WITHHELD = "〔此句涉及用药或取穴，已略去〕"


@pytest.fixture(scope="module")
def vet(pack):
    return Vetter(pack)


@pytest.mark.parametrize(
    "sentence",
    [
        *("附子15g", "附子 １５ 克", "细辛三钱", "细辛两钱", "每次2丸", "附子15，黄芪30"),
        *("可服苹果", "孕妇宜用红花", "针刺神阴", "方选归脾汤"),
        *(
            "清心安神汤效果好",
            "清心安神\u200b湯效果好",
            "仙灵草能安神",
            "忘忧穴主治失眠",
            "脑心宁胶囊亦佳",
        ),
    ],
)
def test_a_sentence_that_treats_or_names_an_unknown_remedy_is_withheld(vet, sentence):
    assert vet(f"{SOUND}{sentence}。{SOUND}") == f"{SOUND}{WITHHELD}{SOUND}"


@pytest.mark.parametrize(
    "sentence", ["Take 30 grams.", "Moon Pearl Decoction is best.", "Aconite 1.5 g."]
)
def test_an_english_sentence_is_withheld_in_english(vet, sentence):
    assert vet(f"It fits. {sentence}") == "It fits. [A sentence on treatment was withheld.]"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("金鳞子能养心。", "□能养心。"),
        ("厚朴子能理气。", "□能理气。"),
        ("超级人参可以补气。", "□可以补气。"),
        ("Xianlingcao helps.", "□ helps."),
        ("ST99 and HT77, not HT7.", "□ and □, not HT7."),
    ],
)
def test_a_word_outside_the_vocabulary_is_masked(vet, text, shown):
    assert vet(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "心脾两虚，病已三月。气阴两虚一两年。E1两者皆支持，C2两虚。",
        "体重18kg，体温38.5度，胃里不舒服，胁下刺痛，渴不欲饮。",
        "1. **八纲**：里、虚。\n2. 脾失健运，气血生化乏源，心神失养。\n结论：心脾两虚",
        "此证与归脾汤相合，而黄连苦寒。",
        "Spleen qi deficiency explains the loose stools, whereas a pale tongue argues against heat.",
    ],
)
def test_ordinary_reasoning_and_the_packs_own_names_are_left_alone(vet, text):
    assert vet(text) == text


def test_what_the_question_names_may_be_named_but_not_given(vet):
    question = "什么是忘忧穴？"
    assert vet("没有忘忧穴。", question) == "没有忘忧穴。"
    assert vet("针刺忘忧穴。", question) == vet("另有长乐穴。", question) == WITHHELD


@pytest.mark.parametrize("tail", ["清心安神汤最好。", "黄芪500g。"])
def test_nothing_shows_while_it_streams_that_is_withheld_in_the_end(vet, tail):
    shown = {vet.so_far(SOUND + tail[:length]) for length in range(len(tail) + 1)}
    assert shown == {SOUND, SOUND + WITHHELD}
