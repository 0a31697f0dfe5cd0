import pytest

HOT_PHLEGM = "咳嗽，痰黄稠，舌红苔黄腻，脉滑数"


@pytest.mark.parametrize(
    ("note", "disease"),
    [
        ("胃脘胀痛，嗳气，苔薄白，脉弦", "胃痛"),
        ("胃脘胀满，嗳气，苔薄白，脉弦", "痞满"),
        ("头晕3月，面色萎黄，神疲乏力，唇甲色淡，舌淡，脉细弱", "眩晕"),
        ("主诉：连续流产3次。现症见：便秘，舌淡红，苔白，脉细", "滑胎"),
        (f"肺痈。{HOT_PHLEGM}", "肺痈"),
        (f"男，55岁。{HOT_PHLEGM}。中医诊断：肺胀", "肺胀"),
        ("患儿，3岁。泄泻。大便稀溏，食少，舌淡，脉弱", "小儿泄泻"),
    ],
)
def test_what_the_note_states_comes_before_what_it_implies(judge, note, disease):
    assert judge(note).diseases[0] == disease


@pytest.mark.parametrize(
    "remark", ["既往诊断为肺痈", "否认肺痈", "肺痈病史3年", "其父诊断为肺痈", "肺痈待排"]
)
def test_a_past_or_doubted_name_is_no_diagnosis(judge, remark):
    assert judge(f"{remark}。{HOT_PHLEGM}").diseases[0] == "咳嗽"


@pytest.mark.parametrize(
    ("word", "signs", "disease"),
    [
        ("腋下", "红肿热痛，发热，舌红苔黄，脉弦数", "腋痈"),
        ("确诊肺癌，", "干咳，痰中带血，低热，盗汗，舌红苔黄，脉细数", "肺癌"),
    ],
)
def test_some_diseases_need_their_word(judge, word, signs, disease):
    assert judge(word + signs).diseases[0] == disease
    assert disease not in judge(signs).diseases


def test_bleeding_in_pregnancy_is_not_treated_as_a_period(judge, treat, pack):
    note = "孕8周。阴道出血，量多有块，小腹坠痛，舌紫暗有瘀点，脉涩"
    assert not any(pack.diseases[name].never_pregnant for name in judge(note).diseases)
    assert not {each.formulas[0] for each in treat(note)} & {"少腹逐瘀汤", "逐瘀止崩汤"}


def test_a_very_close_presentation_names_a_disease_whose_own_signs_go_unsaid(judge):
    note = "核块渐大，与皮肤粘连，皮色暗红，午后潮热，盗汗，舌红少苔，脉细数"
    assert "瘰疬" in judge(note).diseases
