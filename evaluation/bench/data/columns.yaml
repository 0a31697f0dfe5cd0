# The names under which each field is found, the preferred first. Case, spaces, punctuation
# and traditional characters make no difference.
id: [case_id, Medical Record ID, id, prompt_id, index, 病例编号, 病案号, 病历号, 编号, 序号]

# TCMEval-SDT, and a clinic's own sheet.
note: [Clinical Data, note, notes, text, case, record, 病历, 病案, 医案, 病例, 病情, 病历内容, 病情描述, 临床资料, 四诊资料, 四诊信息]
# Without one column for the note, these are joined, each under its own heading.
note_parts: [性别, 年龄, 主诉, 现病史, 刻下症, 症状, 既往史, 查体, 舌象, 舌诊, 脉象, 脉诊, 舌脉]
findings: [Clinical Information, findings, 临床信息]
pathogenesis: [Answers of TCM Pathogenesis, pathogenesis, 病机答案, 病机]
syndrome: [Answers of TCM Syndrome, syndrome, syndromes, 证型答案, 证候答案, 证型, 证候, 中医证型, 中医证候, 辨证, 辨证结果, answer, 答案]
pathogenesis_options: [Options of TCM Pathogenesis, pathogenesis_options, 病机选项]
syndrome_options: [Options of TCM Syndrome, syndrome_options, options, candidates, 证型选项, 证候选项, 候选证型, 选项]
summary: [Explanatory Summary, explanation, 临证体会, 按语]
conclusion: [Syndrome Differentiation]

# Rubric benchmarks.
rubrics: [rubrics, rubric, criteria, 评分标准]
criterion: [criterion, claim, rubric_item, text]
criterion_id: [criterion_id]
points: [points]
level: [level]
context: [clinical_context]
request: [user_request, question, user_message, 问题]
conversation: [prompt]
tags: [example_tags]
theme: [task_labels, task, theme, 分类]
specialty: [subject_labels, subject, specialty]
difficulty: [difficulty]
role: [user_role]
model: [model, 模型]
response: [response, completion, model_response, output, answer, 回答]
verdicts: [criteria_results, rubric_results, rubric_judgments, verdicts]
met: [criteria_met, met]

# Premise falsification.
question: [question, problem, 题目]
correct_answer: [correct_answer, answer, 答案]
premise: [premise, 前提]
perturbed_premise: [perturbed_premise, 错误前提]
condition: [condition]

# LLMEval-Med, which is only recognised.
checklist: [sanswer, checklist]
