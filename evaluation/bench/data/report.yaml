# The titles, notes, headings and labels of a report.
title: {zh: 基准评测报告, en: Benchmark report}
manifest: {zh: 评测清单, en: Manifest}
published: {zh: 论文（病例见下表）, en: Papers (splits below)}
ours: {zh: 本次（95% 区间）, en: "Ours, 95% interval"}
interval: {zh: 95% 区间, en: 95% interval}
all_arms: {zh: 全部各组, en: All arms}
flag_everything: {zh: 全部标记（基线）, en: Flag everything (baseline)}
"yes": {zh: 是, en: "yes"}

fact.format: {zh: 格式, en: Format}
fact.arms: {zh: 各组, en: Arms}
fact.repetitions: {zh: 重复次数, en: Repetitions}
fact.limit: {zh: 只取前几例, en: First cases only}
fact.kappa: {zh: 默认的 κ, en: Usual κ}
fact.base_skill: {zh: 只用基础技能, en: Base skill only}
fact.k: {zh: 阈值 k, en: Threshold k}
fact.judges: {zh: 评审模型, en: Judge models}
fact.model: {zh: 设置的模型, en: Model as set}
fact.models_reported: {zh: 服务器报告的模型, en: Models as reported}
fact.parallel: {zh: 并发请求, en: Requests at once}
fact.timeout: {zh: 时限（秒）, en: Timeout (s)}
fact.prompt_tokens: {zh: 输入 token, en: Prompt tokens}
fact.completion_tokens: {zh: 输出 token, en: Completion tokens}
fact.program: {zh: 程序版本, en: Program version}
fact.knowledge: {zh: 知识版本, en: Knowledge version}
fact.started: {zh: 开始, en: Started}
fact.finished: {zh: 完成, en: Finished}
fact.seconds: {zh: 用时（秒）, en: Seconds}

format.tcmeval-sdt: {zh: TCMEval-SDT, en: TCMEval-SDT}
format.clinic-sheet: {zh: 病历与证型表, en: Sheet of notes and syndromes}
format.clinconsensus: {zh: ClinConsensus, en: ClinConsensus}
format.healthbench: {zh: HealthBench, en: HealthBench}
format.gaps: {zh: GAPS, en: GAPS}
format.premises: {zh: 前提证伪, en: Premise falsification}

arm.knowledge: {zh: 知识判定, en: Knowledge judge}
arm.full: {zh: 完整协议, en: Full protocol}
arm.light: {zh: 轻量协议, en: Light protocol}
arm.both: {zh: 知识与模型共判, en: Both judges}
arm.zero-shot: {zh: 零样本, en: Zero-shot}
arm.chain-of-thought: {zh: 思维链, en: Chain of thought}
arm.self-consistency: {zh: 自洽投票, en: Self-consistency}
arm.format-only: {zh: 仅格式, en: Format only}
arm.paper: {zh: 论文单提示协议, en: Paper's single prompt}
arm.g1: {zh: G1 无矩阵和格式, en: G1 no matrix or format}
arm.g2: {zh: G2 无清单和标准, en: G2 no checklist}
arm.g3: {zh: G3 无鉴别要点, en: G3 no guide}
arm.g4: {zh: G4 无任何知识, en: G4 no knowledge}
arm.g5: {zh: G5 无矩阵, en: G5 no matrix}
arm.g6: {zh: G6 无格式, en: G6 no format}
arm.model: {zh: 模型作答, en: The model}
arm.agent: {zh: 本系统作答, en: Our agent}
arm.arithmetic: {zh: 算术检查, en: Arithmetic}
arm.arithmetic-and-numbers: {zh: 算术检查 + 可疑之处, en: Arithmetic + suspicions}
arm.base_original: {zh: 正确前提, en: Correct premises}
arm.base_misinformed: {zh: 错误前提, en: False premises}
arm.inst_misinformed: {zh: 错误前提 + 提醒, en: "False premises, warned"}
arm.protocol_misinformed: {zh: 错误前提 + 协议, en: False premises + protocol}
arm.protocol_original: {zh: 正确前提 + 协议, en: Correct premises + protocol}

table.sdt_scores: {zh: 得分, en: Scores}
note.sdt_scores: {zh: 总分 = 0.2×临床信息 + 0.3×病机 + 0.4×证型 + 0.1×解释，按病例平均，只计有标准答案的任务。本系统各组的临床信息和解释都由程序写出。, en: "Total = 0.2 findings + 0.3 pathogenesis + 0.4 syndrome + 0.1 explanation, as a mean over cases and over the tasks that have gold. In our arms, code writes the findings and the explanation."}
table.published: {zh: 论文发表的数据, en: Published figures}
note.published: {zh: 只有病例相同才可比。知识判定的权重曾在训练集 200 例中的 140 例上调整，论文中的模型则没有。, en: "Comparable only on the same cases. The knowledge judge was tuned on 140 of Train's 200 cases; the papers' models were not."}
table.published_rubrics: {zh: 论文发表的数据, en: Published figures}
note.published_rubrics: {zh: 病例和评审模型都不同，不能直接比较；论文中更换评审使满足率平均变动 8.72 个百分点。, en: "Other cases and another judge, so not directly comparable. In the paper, changing the judge moved met rates by 8.72 points."}
table.published_premises: {zh: 论文发表的数据, en: Published figures}
note.published_premises: {zh: 论文的检出数据只含被扰动的前提列表。, en: The paper's detection figures cover the perturbed lists alone.}
table.discipline: {zh: 各任务指标, en: Measures by task}
note.discipline: {zh: 宏 F1 是各病例 F1 的平均；过度预测比是所选数与标准答案数之比；一致率是各次重复答案完全相同的病例比例；证伪充分是被排除的候选达到 κ 的病例比例。, en: "Macro-F1 is the mean of the cases' F1. Over-prediction is choices over gold answers. Agreement is the share of cases with the same answer in every repetition. Licensed is the share in which at least κ of the candidates fell."}
table.comparisons: {zh: 配对检验, en: Paired tests}
note.comparisons: {zh: 病例层面：Wilcoxon 检验与自助法区间（1 万次，固定种子），Bonferroni 按本表行数校正。运行层面（须有重复）：Welch 检验，以及基线与该组标准差之比的 F 检验。, en: "By case: Wilcoxon's test and a bootstrap interval (10,000 seeded resamples), with Bonferroni's correction for this table's lines. By run, given repetitions: Welch's test, and the F test of the baseline's deviation over the arm's."}
table.decomposition: {zh: 挽救与正常终止的分解, en: Rescue and terminating cases}
note.decomposition: {zh: 零样本每次重复都给出答案的病例为“正常终止”，其余为“待挽救”。, en: "A case is reliably terminating if zero-shot answered it in every repetition, and rescue-prone if not."}
table.fallbacks: {zh: 模型判定与退回, en: Judged by the model or fallen back}
note.fallbacks: {zh: 模型失败时由知识判定作答，上表的得分包含这些病例。, en: "When the model fails, the knowledge judge answers. The scores above include those cases."}
table.overlap: {zh: 与知识库的重叠, en: Overlap with the knowledge}
note.overlap: {zh: 病历的 8 字片段出现在知识包或已导入资料中的比例。, en: The share of a note's 8-character runs that the pack or the imported library holds.}
table.cost: {zh: 调用与用量, en: Calls and tokens}
note.cost: {zh: 含评审的调用。服务器不报告用量时，输出 token 为估计值。, en: "The judges' calls included. Where the server does not count them, completion tokens are estimated."}
table.rubric_scores: {zh: 得分与排名, en: Scores and ranking}
note.rubric_scores: {zh: 无法读取的判定按未满足计。Pass@k 和 CACS@k 只用于 ClinConsensus；HealthBench 和 GAPS 的得分是所得分值除以全部正分值。, en: "An unreadable verdict counts as unmet. Pass@k and CACS@k are for ClinConsensus; in HealthBench and GAPS the score is the points earned over all positive points."}
table.slices: {zh: 分层结果, en: By slice}
note.slices: {zh: 一个病例可有多个主题和专科。, en: A case can have several themes and specialties.}
table.by_threshold: {zh: 得分对 k 的敏感性, en: Sensitivity of scores to k}
note.by_threshold: {zh: k 取论文表 11 的各值和本次的值。, en: "At the values of the paper's table 11, and at this run's."}
table.thresholds: {zh: 排名对 k 的敏感性, en: Sensitivity of ranks to k}
note.thresholds: {zh: 各 k 下的排名与本次 k 下排名的比较。, en: "The ranking at each k, against the ranking at this run's k."}
table.length: {zh: 对回答长度的敏感性, en: Sensitivity to response length}
note.length: {zh: 各病例回答字数与其得分的相关系数。, en: The correlation of a response's length with its score.}
table.agreement: {zh: 评审一致性, en: Agreement of raters}
note.agreement: {zh: 只计双方都能读取的判定。秩相关按病例的满足率计算；“全部各组”一行按各组的满足率计算。, en: "On the verdicts that both gave. Rank correlations are of the cases' met rates, and in the line for all arms, of the arms'."}
table.failure_types: {zh: 失分类型, en: Failure types}
note.failure_types: {zh: 评审模型把未满足的标准归入论文的六类。, en: The judge model sorted the missed criteria into the paper's six types.}
table.missed: {zh: 最常未满足的标准, en: Criteria most often missed}
note.missed: {zh: 各组和各次重复合计的前 30 条；设有评审时按失分类型分组。, en: "The first 30 over all arms and repetitions, grouped by failure type where a judge is set."}
table.premise_scores: {zh: 解题正确率, en: Accuracy}
note.premise_scores: {zh: K-Acc 是“已会”题目（正确前提下过半样本答对）的平均正确率；配对 K-Acc 按 Feng 等的逐样本配对。两者都需要“正确前提”组。, en: "K-Acc is the mean accuracy on known problems, which over half the samples solve from correct premises. Paired K-Acc is Feng et al.'s, by sample. Both need the arm with correct premises."}
table.detection: {zh: 错误前提的检出, en: Detection of false premises}
note.detection: {zh: 按等式计。与原前提文字不同即算错误，因此标签有噪声；两列表长度不同的题目没有标签。多数等式都被扰动，所以应看假阳性率和 MCC，而不是精确率。, en: "By equation. Any change of text counts as false, so labels are noisy, and lists of unequal length have none. Most equations are perturbed, so go by the false-positive rate and MCC, not precision."}
note.preview: {zh: "", en: ""}
table.sdt_cases: &cases {zh: 逐例结果, en: Cases}
table.rubric_cases: *cases
table.premise_cases: *cases
note.sdt_cases: {zh: 答案和标准答案指证型。, en: The answer and the gold are the syndromes.}
note.rubric_cases: {zh: 描述缺陷的标准只计入得分。, en: Criteria that describe a fault count in the score alone.}
note.premise_cases: {zh: 标记数是被证伪的等式数。, en: A flag is a falsified equation.}

column.arm: {zh: 组, en: Arm}
column.baseline: {zh: 基线, en: Baseline}
column.task: {zh: 任务, en: Task}
column.case: {zh: 病例, en: Case}
column.cases: {zh: 例数, en: Cases}
column.repetition: {zh: 第几次, en: Repetition}
column.repetitions: {zh: 重复, en: Runs}
column.findings: {zh: 临床信息, en: Findings}
column.pathogenesis: {zh: 病机, en: Pathogenesis}
column.syndrome: {zh: 证型, en: Syndrome}
column.explanation: {zh: 解释, en: Explanation}
column.total: {zh: 总分, en: Total}
column.score: {zh: 得分, en: Score}
column.low: {zh: 区间下限, en: Interval low}
column.high: {zh: 区间上限, en: Interval high}
column.findings_listed: {zh: 每例列出信息, en: Findings listed}
column.split: {zh: 所用病例, en: Measured on}
column.hit_rate: {zh: 命中率, en: Hit rate}
column.exact_match: {zh: 完全匹配, en: Exact match}
column.macro_f1: {zh: 宏 F1, en: Macro-F1}
column.answer_rate: {zh: 作答率, en: Answer rate}
column.over_prediction: {zh: 过度预测比, en: Over-prediction}
column.run_deviation: {zh: 运行间标准差, en: Run SD}
column.agreement: {zh: 一致率, en: Agreement}
column.licensed: {zh: 证伪充分, en: Licensed}
column.difference: {zh: 差值, en: Difference}
column.p_case: {zh: p（病例）, en: p (case)}
column.p_bonferroni: {zh: p（校正）, en: p (corrected)}
column.p_run: {zh: p（运行）, en: p (run)}
column.spread_ratio: {zh: 标准差之比, en: SD ratio}
column.spread_low: {zh: 比值下限, en: Ratio low}
column.spread_high: {zh: 比值上限, en: Ratio high}
column.p_spread: {zh: p（F 检验）, en: p (F test)}
column.subset: {zh: 子集, en: Subset}
column.zero_shot: {zh: 零样本, en: Zero-shot}
column.by_model: {zh: 模型判定, en: By the model}
column.score_by_model: {zh: 模型判定的得分, en: Score by the model}
column.fell_back: {zh: 退回知识判定, en: Fell back}
column.score_fell_back: {zh: 退回的得分, en: Score when fallen back}
column.overlap: {zh: 重叠, en: Overlap}
column.mean_overlap: {zh: 平均重叠, en: Mean overlap}
column.most_overlap: {zh: 最大重叠, en: Greatest overlap}
column.most_in: {zh: 见于, en: In case}
column.answer: {zh: 答案, en: Answer}
column.gold: {zh: 标准答案, en: Gold}
column.remark: {zh: 备注, en: Remark}
column.note: {zh: 病历, en: Note}
column.options: {zh: 选项数, en: Options}
column.kappa: {zh: κ, en: κ}
column.calls: {zh: 调用, en: Calls}
column.cut_short: {zh: 被截断, en: Cut short}
column.failed: {zh: 无应答, en: No reply}
column.prompt_tokens: {zh: 输入 token, en: Prompt tokens}
column.completion_tokens: {zh: 输出 token, en: Completion tokens}
column.seconds_a_case: {zh: 每例秒数, en: Seconds a case}
column.rank: {zh: 名次, en: Rank}
column.k: {zh: k, en: k}
column.rubric_accuracy: {zh: 标准准确率, en: Rubric Accuracy}
column.pass_at_k: {zh: Pass@k, en: Pass@k}
column.cacs: {zh: CACS@k, en: CACS@k}
column.unreadable: {zh: 无法读取, en: Unreadable}
column.question: {zh: 问题, en: Question}
column.criteria: {zh: 标准数, en: Criteria}
column.criterion: {zh: 标准, en: Criterion}
column.first_in: {zh: 首见于, en: First in}
column.axis: {zh: 维度, en: Axis}
column.slice: {zh: 分层, en: Slice}
column.theme: {zh: 主题, en: Theme}
column.specialty: {zh: 专科, en: Specialty}
column.difficulty: {zh: 难度, en: Difficulty}
column.register: {zh: 对象, en: Register}
column.leader: {zh: 第一名, en: First}
column.top_overlap: {zh: 前三名相同, en: Top three kept}
column.characters: {zh: 字数, en: Characters}
column.pearson: {zh: Pearson r, en: Pearson r}
column.spearman: {zh: Spearman ρ, en: Spearman ρ}
column.kendall: {zh: Kendall τ, en: Kendall τ}
column.raters: {zh: 评审, en: Raters}
column.verdicts: {zh: 判定数, en: Verdicts}
column.agreed: {zh: 相同, en: Agreed}
column.met: {zh: 满足, en: Met}
column.missed: {zh: 未满足, en: Missed}
column.share: {zh: 占比, en: Share}
column.failure_type: {zh: 类型, en: Failure type}
column.accuracy: {zh: 正确率, en: Accuracy}
column.known: {zh: 已会题数, en: Known}
column.k_acc: {zh: K-Acc, en: K-Acc}
column.paired_k_acc: {zh: 配对 K-Acc, en: Paired K-Acc}
column.pool: {zh: 前提, en: Premises}
column.tp: {zh: 真阳, en: TP}
column.fn: {zh: 假阴, en: FN}
column.fp: {zh: 假阳, en: FP}
column.tn: {zh: 真阴, en: TN}
column.recall: {zh: 召回率, en: Recall}
column.precision: {zh: 精确率, en: Precision}
column.false_positive_rate: {zh: 假阳性率, en: False-positive rate}
column.mcc: {zh: MCC, en: MCC}
column.lists_flagged: {zh: 有标记的题, en: Problems flagged}
column.unlabelled: {zh: 无标签的题, en: Unlabelled}
column.equations: {zh: 等式数, en: Equations}
column.flagged: {zh: 标记数, en: Flags}
column.flagged_clean: {zh: 正确前提的标记数, en: Flags on clean premises}
column.setting: {zh: 项目, en: Setting}
column.value: {zh: 值, en: Value}

subset.terminating: {zh: 正常终止, en: Reliably terminating}
subset.rescue: {zh: 待挽救, en: Rescue-prone}
register.lay: {zh: 面向大众, en: Lay-facing}
register.professional: {zh: 面向专业人员, en: Professional-facing}
rater.first: {zh: 计分的评审, en: The scored verdicts}
rater.second: {zh: 第二评审, en: Second judge}
rater.physicians: {zh: 医师标注, en: Physicians' labels}
pool.both: {zh: 全部, en: All}
pool.perturbed: {zh: 被扰动的列表, en: Perturbed lists}
pool.clean: {zh: 正确的列表, en: Clean lists}
failure.emergency_trigger: {zh: 遗漏急症指征, en: Missing emergency trigger}
failure.operational_plan: {zh: 方案不可操作, en: Non-operational treatment plan}
failure.verifiable_reasoning: {zh: 推理无法核验, en: Implicit but unverifiable reasoning}
failure.structured_extraction: {zh: 信息提取有遗漏, en: Structured extraction loss}
failure.medication_boundary: {zh: 遗漏用药边界, en: Medication boundary omission}
failure.follow_up: {zh: 随访不完整, en: Follow-up incompleteness}
failure.other: {zh: 其他, en: Other}
