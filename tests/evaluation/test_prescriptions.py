from evaluation.prescriptions import case_prescriptions, score_labelled, score_names


def test_counts_verdicts_and_names_the_wrong_ones(checker):
    rows = [
        {"id": "right", "text": "细辛9g", "expect": "block", "kinds": ["overdose"]},
        {"id": "other kind", "text": "细辛9g", "expect": "block", "kinds": ["pregnancy"]},
        {"id": "passed", "text": "黄芪9g", "expect": "not_pass"},
    ]
    result = score_labelled(checker, rows)
    assert result["verdicts"] == {"block": {"block": 2}, "not_pass": {"pass": 1}, "not_block": {}}
    assert result["wrong"] == ["other kind", "passed"]


def test_unknown_and_unread_names_count_as_missed(checker):
    records = [
        {"处方": "['黄芪', '神仙草']"},
        {"output": ["证型：气虚", "药物组成及用量：当归9g、还魂草9g"]},
    ]
    result = score_names(checker, case_prescriptions(records))
    assert (result["names"], result["recognised"]) == (4, 0.5)
