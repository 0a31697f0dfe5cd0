import shutil

import pytest

from knowledge.errors import BianzhengError, InputError
from knowledge.loader import SHIPPED, Pack
from knowledge.revision import forms
from knowledge.revision.overlay import SHAPES
from tests.notes import INSOMNIA

HOUSE = {
    "herbs": "枣仁15克，茯神 10g、远志：6",
    "actions": "养心安神",
    "treats": "心脾两虚证",
    "signs": "失眠 多梦",
    "form": "decoction",
}


def save(clinic, entry, **typed):
    return clinic.editor("甲").save_form(tuple(entry.split("/")), typed)


def test_a_house_formula_and_a_skill_change_the_next_plan_in_any_process(clinic, open_clinic):
    other = open_clinic()
    before = other.assistant.diagnose(INSOMNIA)
    save(clinic, "formulas/宁夜一号方", **HOUSE)
    skill = forms.form(clinic.assistant.pack, ("skills", "失眠"), None)[0].text
    save(clinic, "skills/失眠", text=skill + "| 心脾两虚 | 宁夜一号方 |\n")
    after = other.assistant.diagnose(INSOMNIA)
    assert "宁夜一号方" in [plan.formula for plan in after.plans]
    assert after.knowledge.startswith(before.knowledge + "+")
    answer = other.assistant.ask("宁夜一号方的组成")
    assert "酸枣仁 15g、茯神 10g、远志 6g" in answer.text
    assert answer.source == "本院修订"
    with pytest.raises(InputError, match="would break another edit"):
        clinic.editor("甲").save(("formulas", "宁夜一号方"), None)


def test_an_elements_signs_are_edited_by_strength(clinic):
    def score():
        return clinic.assistant.diagnose("胁胀，善太息，耳鸣", ["肝郁气滞"]).matrix[0].score

    before, (field,) = score(), forms.form(clinic.assistant.pack, ("elements", "气滞"), None)
    save(clinic, "elements/气滞", signs=field.text + "\n10: 耳鸣")
    assert score() > before


def test_tighter_rules_and_an_alias_reach_the_check(clinic):
    assert clinic.assistant.check("附子12g先煎").verdict != "block"
    save(clinic, "herbs/附子", dose="3-9")
    clinic.editor("甲").add_alias("回阳片", "附片")
    clinic.editor("甲").add_pair("黄芪", "莱菔子")
    assert clinic.assistant.check("回阳片12g先煎").verdict == "block"
    assert clinic.assistant.check("炙黄芪10g 莱菔子6g").verdict == "block"
    assert "3～9g" in clinic.assistant.ask("回阳片的用量").text


@pytest.mark.parametrize(
    ("entry", "typed", "cause"),
    [
        ("herbs/附子", {"dose": "3-30"}, "附子 › Grams a day: the ceiling can only be lowered"),
        ("herbs/附子", {"dose": ""}, "only be lowered"),
        ("herbs/附子", {"powder_dose": "3-30"}, "only be lowered"),
        ("herbs/附子", {"toxicity": ""}, "never looser"),
        ("herbs/麝香", {"pregnancy": "caution"}, "never looser"),
        ("herbs/新药", {"dose": "3-9"}, "no herb named 新药"),
        (
            "formulas/新方",
            HOUSE | {"herbs": "龙须木 9g"},
            "新方 › Herbs: there is no herb named 龙须木",
        ),
        ("formulas/新方", HOUSE | {"herbs": "桂枝"}, "not written as a herb and its grams"),
        ("formulas/新方", HOUSE | {"herbs": "桂枝 0g"}, "above 0"),
        ("formulas/附子", HOUSE, "already means 附子"),
        ("formulas/桂枝汤", {"modifications": "- {when: [鼻塞"}, "Modifications: line 1"),
        ("formulas/桂枝汤", {"modifications": "- {wen: [鼻塞]}"}, "Modifications › 1 › when"),
        (
            "syndromes/肺气虚",
            {"chief": "气短、咕噜咕噜"},
            "Chief signs: 咕噜咕噜 is not understood",
        ),
        ("syndromes/肺气虚", {"chief": ""}, "cannot be empty"),
        ("syndromes/肺气虚", {"synonyms": "脾气虚"}, "already means 脾气虚"),
        ("elements/气滞", {"signs": "胁痛"}, "write line 1 as"),
        ("elements/气滞", {"signs": "8：咕噜咕噜"}, "咕噜咕噜 is not understood"),
        ("skills/失眠", {"text": "没有开头"}, "must start with the line name"),
    ],
)
def test_a_bad_or_loosening_edit_is_refused_with_its_place(clinic, entry, typed, cause):
    with pytest.raises(InputError, match=cause):
        save(clinic, entry, **typed)
    assert not clinic.revisions.history()


@pytest.mark.parametrize(
    ("alias", "herb"),
    [
        ("附子", "甘草"),
        ("黑順片", "甘草"),
        ("Fu Zi", "甘草"),
        ("炒附子", "甘草"),
        ("乌头", "甘草"),
        ("生黑片", "附子"),
        ("先煎", "甘草"),
    ],
)
def test_an_alias_cannot_shadow_what_a_prescription_already_means(clinic, alias, herb):
    with pytest.raises(InputError, match="already"):
        clinic.editor("甲").add_alias(alias, herb)


def test_a_field_that_rules_depend_on_cannot_be_changed(clinic):
    with pytest.raises(InputError, match="cannot be changed"):
        clinic.editor("甲").save(("herbs", "制川乌"), {"form_of": None})


@pytest.mark.parametrize("table", ["syndromes", "formulas", "diseases", "elements"])
def test_a_form_gives_back_the_entry_that_it_showed(pack, table):
    for name in list(pack.entries(table, SHAPES[table]))[::7]:
        typed = {field.name: field.text for field in forms.form(pack, (table, name), None)}
        content = forms.content(pack, pack, (table, name), typed)
        assert not list(
            forms.differences(table, forms.shipped_values(pack, (table, name)), content)
        )


def test_an_out_of_stock_herb_is_flagged_until_the_edit_is_undone(clinic, pack):
    edit = clinic.editor("甲").mark_out_of_stock("枣仁")
    assert clinic.assistant.diagnose(INSOMNIA).plans[0].out_of_stock == ("酸枣仁",)
    clinic.editor("乙").undo(edit.number)
    after = clinic.assistant.diagnose(INSOMNIA)
    assert (after.plans[0].out_of_stock, after.knowledge) == ((), pack.version)
    assert [(e.author, e.undoes) for e in clinic.revisions.history()] == [("甲", None), ("乙", 1)]
    with pytest.raises(InputError, match="edited since"):
        clinic.editor("甲").undo(edit.number)


def test_a_stale_form_does_not_overwrite_a_colleagues_edit(clinic):
    save(clinic, "herbs/附子", dose="3-9")
    with pytest.raises(InputError, match="after you opened it"):
        clinic.editor("乙").save_form(("herbs", "附子"), {"dose": "3-12"}, seen=0)


def test_an_upgrade_keeps_edits_and_sets_aside_one_that_it_makes_looser(
    clinic, open_clinic, tmp_path
):
    save(clinic, "herbs/附子", dose="3-12")
    save(clinic, "herbs/干姜", dose="3-6")
    herbs = shutil.copytree(SHIPPED, tmp_path / "newer") / "herbs/interior-warming.yaml"
    herbs.write_bytes(herbs.read_bytes().replace(b"dose: [3, 15]", b"dose: [3, 9]", 1))
    upgraded = open_clinic(Pack(tmp_path / "cache", tmp_path / "newer"))
    assert [upgraded.assistant.pack.herbs[name].dose for name in ("附子", "干姜")] == [
        (3, 9),
        (3, 6),
    ]
    assert list(upgraded.revisions.revised().set_aside) == [("herbs", "附子")]


def test_damaged_edits_are_reported_and_not_passed_over(clinic, home):
    (home / "edits.json").write_text("[{")
    with pytest.raises(BianzhengError, match="damaged"):
        clinic.assistant.check("附子 9g")
