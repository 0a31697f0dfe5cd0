# What reading, running and scoring a benchmark can say.

# A file that cannot be used.
unreadable_file: {zh: "无法读取 {path}（{cause}）。", en: "{path} cannot be read ({cause})."}
no_rows: {zh: 没有任何记录。, en: it holds no rows.}
unknown_benchmark: {zh: "无法识别这种基准（列：{columns}）。需要 TCMEval-SDT、ClinConsensus、HealthBench、GAPS、带前提的数学题，或含“病历”和“证型”两列的表格。", en: "its format is not recognised (columns: {columns}). Give TCMEval-SDT, ClinConsensus, HealthBench, GAPS, problems with premises, or a sheet with the columns note and syndrome."}
text_before_json: {zh: JSON 之前有别的文字，请删去。, en: other text stands before the JSON. Remove it.}
checklist_format: {zh: 这像是 LLMEval-Med，它按 1～5 分整体评分，没有逐条标准，不能在此评测。, en: "it looks like LLMEval-Med, which has one grade an answer and no criteria. That is not supported."}
too_many_cases: {zh: "病例超过 {limit} 个，请拆成几个文件。", en: "it holds over {limit} cases. Split it into several files."}
repeated_case: {zh: "病例 {id} 出现了两次。", en: "case {id} is there twice."}
unknown_case: {zh: "基准里没有病例 {id}。", en: "the benchmark has no case {id}."}
missing_field: {zh: "缺少“{column}”。", en: "{column} is missing or empty."}
broken_list: {zh: "“{column}”不是有效的 JSON 列表。", en: "{column} is not a valid JSON list."}
note_too_long: {zh: "病历超过 {limit} 个字符。", en: "the note is over {limit} characters."}
bad_options: {zh: "选项须写成“A:名称;B:名称”，字母不重复，至多 26 项，每项 1～{length} 个字符。", en: "options must read A:name;B:name, with no letter twice, 26 at most, and 1 to {length} characters each."}
not_an_option: {zh: "标准答案“{answer}”不在该病例的选项中。", en: "the gold answer {answer} is not among the case's options."}
not_a_submission: {zh: 每行须为“编号@临床信息@病机@证型@解释”，或是含编号和证型两列的表格。, en: "each line must read id@findings@pathogenesis@syndrome@explanation, or the file be a table with id and syndrome."}
too_few_fields: {zh: "只有 {count} 个字段，须为“编号@临床信息@病机@证型@解释”五个。", en: "it has {count} of the five fields id@findings@pathogenesis@syndrome@explanation."}
no_case_matches: {zh: "没有一行对得上基准里的病例（如 {id}）。", en: "no line is for a case of the benchmark, such as {id}."}
no_gold: {zh: 没有标准答案，请另外提供结果文件（--gold）。, en: it holds no gold answers. Give its result file too (--gold).}
no_notes: {zh: 这是答案文件，没有病历，只能用来给别处的答案评分。, en: "it holds answers and no notes, so it can only score answers made elsewhere."}
gold_unwanted: {zh: 只有 TCMEval-SDT 使用单独的结果文件。, en: only TCMEval-SDT takes a separate result file.}
labels_unwanted: {zh: 只有按标准评分的基准使用医师标注。, en: only a rubric benchmark takes physicians' labels.}
whose_labels: {zh: "看不出这是对哪组回答的标注，请在文件名或 model 列写明其中之一：{arms}。", en: "it does not say whose responses it labels. Put one of these in its name or in a model column: {arms}."}
blank_criterion: {zh: "第 {number} 条标准是空的。", en: "criterion {number} is empty."}
too_many_criteria: {zh: "标准超过 {limit} 条。", en: "it has over {limit} criteria."}
bad_points: {zh: "不认识分值或等级“{value}”。", en: "'{value}' is no known points or level."}
unknown_criterion: {zh: "病例 {id} 没有标准“{criterion}”，或它已有判定。", en: "case {id} has no criterion '{criterion}', or that has a verdict already."}
no_verdicts: {zh: 找不到判定（criteria_results）或回答（response）。, en: it holds no verdicts (criteria_results) and no responses (response).}
missing_cases: {zh: "缺少 {count} 个病例，第一个是 {id}。", en: "case {id} is missing ({count} in all)."}
verdicts_unmatched: {zh: "病例 {id} 的判定数与标准数不同，分值无法对应。", en: "case {id} lacks one verdict for each criterion, so its points cannot be matched."}
problem_too_long: {zh: "题目或前提超过 {length} 个字符，或前提超过 {count} 条。", en: "a text is over {length} characters, or there are over {count} premises."}
answer_is_no_number: {zh: "答案“{answer}”里没有数。", en: "the answer '{answer}' holds no number."}

# A run that cannot start, or go on.
invalid_setting: {zh: "设置 {name} 无效：{cause}", en: "Setting {name}: {cause}"}
unknown_arm: {zh: "这种基准没有“{kind}”组，可选：{kinds}。", en: "This benchmark has no arm {kind}. It has: {kinds}."}
unused_setting: {zh: "“{kind}”组不使用 {name}。", en: "The arm {kind} has no use for {name}."}
no_kappa: {zh: 所选各组都不使用 κ。, en: None of these arms has a kappa to sweep.}
needs_model: {zh: "{reason}需要模型，但尚未设置（BIANZHENG_MODEL_URL）。", en: "{reason} needs a model, and none is set (BIANZHENG_MODEL_URL)."}
arm_needs_model: {zh: "“{arm}”组", en: "The arm '{arm}'"}
grading_needs_model: {zh: 给回答逐条评分, en: Grading responses}
ungraded: {zh: 这些回答还没有判定。请用 bench run --answers 交给评审模型评分。, en: These responses have no verdicts. Have a judge model grade them with bench run --answers.}
another_run: {zh: "此文件夹里的评测与这次不同（{what}），结果不能合并，请另选文件夹。", en: "The folder holds a run that differs in: {what}. Results cannot be pooled, so choose another folder."}
foreign_manifest: {zh: "{path} 不是本程序的评测清单，请另选文件夹。", en: "{path} is not the manifest of a run. Choose another folder."}
already_running: {zh: "{path} 里的评测正在进行。", en: "The run in {path} is going on already."}
unusable_folder: {zh: "不能写入 {path}（{cause}）。", en: "{path} cannot be written to ({cause})."}
database_failed: {zh: "数据库 {path} 不可用：{cause}", en: "The database {path} cannot be used: {cause}"}
cancelled: {zh: 评测已取消，可以继续。, en: The run was cancelled. It can be resumed.}
model_down: {zh: "模型连续没有应答，评测已暂停，已完成的病例都已保存。{cause}", en: "The model failed several times in a row, so the run stopped. The finished cases are kept. {cause}"}
no_such_run: {zh: 没有这次评测。, en: There is no such run.}
no_such_sample: {zh: 没有这个示例。, en: There is no such sample.}
too_many_runs: {zh: "已有 {count} 次评测在进行，请等其中一次结束。", en: "{count} runs are going on. Wait for one to end."}
cannot_compare: {zh: 须有同一文件的至少两次已完成评测才能比较。, en: A comparison needs two or more finished runs of the same file.}
file_changed: {zh: "{path} 在评测之后改动过。", en: "{path} has changed since the run."}

# Warnings beside a score.
cases_without_gold: {zh: "{count} 个病例没有标准答案，不计分。", en: "Cases with no gold answer are not scored: {count}."}
missing_answers: {zh: "{count} 个病例没有答案，记 0 分。", en: "Cases with no answer score 0: {count}."}
lines_passed_over: {zh: "{count} 行的编号未知或重复，已略过（首见于第 {line} 行）。", en: "Lines with an unknown or repeated id were passed over: {count}, from line {line}."}
uneven_verdicts: {zh: "{count} 个病例的判定数与标准数不同（如 {id}）；与官方脚本一样，标准准确率只按现有判定计算。", en: "Cases that lack one verdict for each criterion: {count}, such as {id}. As in the official scorer, Rubric Accuracy counts the verdicts that are there."}
unreadable_verdicts: {zh: "{count} 个判定无法读取。", en: "Verdicts that could not be read: {count}."}
fell_back: {zh: "{count} 例退回了知识判定，其分数不是模型的。", en: "Cases that fell back to the knowledge judge: {count}. Their scores are not the model's."}
failed_cases: {zh: "{count} 例没有得到模型应答，继续此评测会重试。{cause}", en: "Cases that the model server left unanswered: {count}. Resuming the run tries them again. {cause}"}

# The reasons in a premise's matrix.
does_not_hold: {zh: "{claim} 不成立", en: "{claim} does not hold"}
divides_by_zero: {zh: 除数为零, en: it divides by zero}
given_the_others: {zh: "代入其他前提后，{fault}", en: "given the other premises, {fault}"}
not_in_problem: {zh: "{number} 不见于题目，也不是由题目算得", en: "{number} is not in the problem, nor worked out from it"}
below_zero: {zh: "{name} 算得负数", en: "{name} comes out below zero"}
circular: {zh: "{name} 由它自己定义", en: "{name} is defined by itself"}
no_objection: {zh: 未发现矛盾, en: Nothing was found against it}
no_reason: {zh: 模型未说明理由, en: The model gave no reason}
