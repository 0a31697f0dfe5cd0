import subprocess
import sys
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evaluation.library_answers import ROUNDS, items
from knowledge.library.cards.kinds import card
from knowledge.library.tables import TABLES, Subject, names, table
from knowledge.prescribing import pairs


@pytest.mark.parametrize("path", sorted(ROUNDS.glob("*.txt")), ids=lambda path: path.stem)
def test_the_written_rounds_stay_answered(library, path):
    missed = [
        item.question for item in items(path) if not item.is_met_by(library.ask(item.question))
    ]
    assert len(missed) <= 3, missed


@pytest.mark.parametrize(
    "question",
    [
        "九味地黄丸的组成",
        "加味桂枝汤的组成",
        "黄芪桂枝汤的组成",
        "金当归的用量",
        "大黄的出口量是多少",
        "什么是太阳病",
        "不含麻黄的方剂",
        "人参能和紫龙草同用吗",
        "我手头有些紫背金牛草，和人参能一起用吗",
        "家里的狗生病了，甘草用多少",
        "黄芪的抗炎作用",
        "丹参对心肌的作用",
        "黄芪在日本的用量",
        "导致便秘的药",
        "足三里是哪一年发现的",
        "三阴交扎一次收费多少",
        "为什么附子要先煎",
        "Does Gan Cao interact with coffee?",
    ],
)
def test_a_question_about_something_else_is_declined(library, question):
    answer = library.ask(question)
    assert (answer.found, answer.source) == (False, None)


def test_a_slip_is_shown_as_corrected_and_another_name_only_suggested(library):
    answer = library.ask("桂支汤的组成")
    assert [(each.typed, each.name) for each in answer.corrected] == [("桂支汤", "桂枝汤")]
    assert answer.text.startswith("未收录“桂支汤”")
    other = library.ask("桂花汤的组成")
    assert not other.found
    assert "桂枝汤" in other.suggestions


def test_a_sign_is_answered_with_what_it_points_to(library):
    assert "肝郁气滞" in library.ask("弦脉主什么病").text
    assert "湿热" in library.ask("舌苔黄腻说明什么").text
    assert not library.ask("弦脉是怎么形成的").found


def test_a_raw_herb_is_not_answered_as_the_processed_one(library):
    assert library.ask("生附片的用量").entries == ("herbs/生附子",)


def test_the_source_is_that_of_the_aspect_asked(library):
    assert library.ask("附子的毒性").source == "《中国药典》2020年版一部（第三方转录）"
    assert library.ask("附子的功效").source == "模型据记忆撰写，未经核对"
    assert library.ask("狼毒孕妇能用吗").source == "模型据记忆撰写，未经核对"


def test_an_english_question_is_answered_in_english(library):
    answer = library.ask("What is the dose of Fù Zǐ?")
    assert "3～15 g a day" in answer.text
    assert answer.source.startswith("Chinese Pharmacopoeia")


def test_every_pair_that_the_check_blocks_is_warned_of(library, pack):
    for pair in (pair for pair in pairs(pack) if pair.severity == "block"):
        for one, other in product(pair.one.herbs, pair.other.herbs):
            assert "不宜同用" in library.ask(f"{one}能和{other}同用吗").text, (one, other)


@pytest.mark.parametrize("kind", ["herb", "formula", "syndrome", "disease", "point"])
def test_every_entry_is_found_by_name_and_every_section_can_be_written(library, pack, kind):
    lost = []
    for name in table(pack, kind):
        shown = card(pack, Subject(kind, name))
        assert all(section.sources for section in shown.passage(shown.SECTIONS).sections), name
        suffix = {"point": "穴", "syndrome": "证"}.get(kind, "")
        if len(name) > 1 and f"{TABLES[kind]}/{name}" not in library.ask(name + suffix).entries:
            lost.append(name)
    assert not lost


def test_the_library_aliases_name_real_entries(pack):
    for kind, aliases in names(pack).aliases.items():
        assert not aliases.keys() - table(pack, kind).keys()
    assert not names(pack).latin.keys() - pack.herbs.keys()


WORDS = "附子 桂枝汤 感冒 风寒 足三里 气虚 肺经 十八反 原穴 孕妇 用量 鉴别 同用 哪些 药 方 穴 证 和 生 华法林 3 \0 ， 厉害 of"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=6))
def test_any_words_give_an_answer_with_a_source_or_none(library, words):
    answer = library.ask("".join(words))
    assert answer.text
    assert answer.found == bool(answer.source)


def test_a_question_about_the_pack_loads_nothing_slow(library, pack, home):
    library.ask("附子的用量")
    script = (
        "import sys; from pathlib import Path; from knowledge.loader import Pack;"
        "from knowledge.library.library import Library;"
        "assert Library(Pack(Path(sys.argv[1])), Path(sys.argv[2])).ask('附子的用量').found;"
        "assert not {'jieba', 'sqlite_utils', 'pypinyin'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, pack.cache, home], check=True)


def test_a_childs_share_of_a_dose_starts_with_the_newborn(library):
    assert "1 个月以下不超过 1/6" in library.ask("小儿麻黄的用量").text


def test_a_pregnancy_rule_of_the_checker_is_the_librarys_answer_too(assistant):
    assert "孕妇慎用" in assistant.ask("孕妇能用滑石吗").text


def test_a_herbs_side_effects_are_its_toxicity_and_cautions(assistant):
    assert "肝损伤" in assistant.ask("何首乌有什么副作用").text
