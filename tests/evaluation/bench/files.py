"""Small benchmarks for the tests."""

from evaluation.bench.samples import FOLDER

SDT = FOLDER / "sample-sdt.json"
SHEET = FOLDER / "sample-clinic.csv"
PREMISES = FOLDER / "sample-premises.jsonl"

NOTE = "心悸失眠，多梦健忘，食少便溏，面色萎黄。舌淡，脉细弱。"
OPTIONS = "A:痰热扰心;B:心脾两虚;C:肝火上炎;D:肝郁;E:肝郁脾虚;F:风寒束表;G:膀胱湿热;H:心神失养;I:气血两虚;J:脾失健运"


def sdt_case(id="病例1", **fields):
    return {
        "Medical Record ID": id,
        "Clinical Data": NOTE,
        "Clinical Information": "心悸失眠;食少便溏;脉细弱",
        "Options of TCM Pathogenesis": OPTIONS,
        "Answers of TCM Pathogenesis": "H;J",
        "Options of TCM Syndrome": OPTIONS,
        "Answers of TCM Syndrome": "B;I",
        "Explanatory Summary": "肝气",
        "Syndrome Differentiation": "郁结",
    } | {name.replace("_", " "): value for name, value in fields.items()}


def rubric_case(number, criteria=30, **fields):
    return {
        "case_id": f"CC-{number:04d}",
        "difficulty": "low",
        "task_labels": ["随访"],
        "subject_labels": ["儿科"],
        "user_role": "家长",
        "clinical_context": f"背景{number}",
        "user_request": "怎么办？",
        "rubrics": [{"criterion_id": n, "criterion": f"要点{n}。"} for n in range(1, criteria + 1)],
    } | fields


def judgement(number, met, entries=30, **fields):
    results = [{"criteria_met": n < met} for n in range(entries)]
    return {"case_id": f"CC-{number:04d}", "criteria_results": results} | fields
