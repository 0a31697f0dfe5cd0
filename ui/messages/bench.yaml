# The benchmark tab. The words of a report itself are in evaluation/bench/data.
upload.file: {zh: 基准文件：点击上传，或拖到这里, en: "Benchmark file: click, or drop it here"}
further_files: {zh: 别处的答案、标准答案、医师标注, en: "Answers made elsewhere, gold, physicians' labels"}
upload.answers: {zh: 答案、回答或判定（可多个）, en: "Answers, responses or verdicts"}
upload.gold: {zh: TCMEval-SDT 的结果文件, en: TCMEval-SDT's result file}
upload.labels: {zh: 医师对这些回答的判定, en: Physicians' verdicts on the responses}
refused: {zh: 这个文件不能使用, en: This file cannot be used}
no_file: {zh: 请先上传基准文件。, en: Upload a benchmark first.}
no_arm: {zh: 请至少选择一组。, en: Choose at least one arm.}

about.title: {zh: 上传基准，得到论文里的表格, en: "Upload a benchmark, and get the paper's tables"}
about.text: {zh: 格式自动识别。先选一个示例试试，不需要模型。, en: The format is detected. Try a sample first; it needs no model.}
about.limits: {zh: 可读 JSON、JSON Lines、CSV 和 Excel，编码不限；每个文件至多 200 MB、2 万例。评测只有你自己能看到。, en: "JSON, JSON Lines, CSV or Excel, in any encoding; up to 200 MB and 20,000 cases. Only you can see your runs."}
about.tcmeval-sdt: {zh: 四项辨证任务，按官方权重计分。验证集和测试集须另传结果文件。, en: Four differentiation tasks under the official weights. Validation and Test need their result file too.}
about.clinic-sheet: {zh: 本院的表格，须有“病历”和“证型”两列，“选项”一列可有可无。, en: "Your own sheet with the columns note and syndrome, with or without options."}
about.clinconsensus: {zh: 每例 30 条标准：标准准确率、Pass@k 和 CACS@k。上传的判定不需要模型。, en: "Thirty criteria a case: Rubric Accuracy, Pass@k and CACS@k. Uploaded verdicts need no model."}
about.healthbench: {zh: 带正负分值的标准，按其自身的方法计分。, en: "Criteria with signed points, under its own scoring."}
about.gaps: {zh: 分级的标准，按其自身的分值计分。, en: "Criteria in levels, under its own points."}
about.premises: {zh: 前提可能有错的数学题：先证伪，再解题。算术检查不需要模型。, en: "Maths problems whose premises may be false: falsify, then solve. The arithmetic check needs no model."}

samples: {zh: 示例：, en: "Samples:"}
sample.tcmeval-sdt: {zh: TCMEval, en: TCMEval}
sample.clinic-sheet: {zh: 病历表, en: Sheet}
sample.clinconsensus: {zh: ClinConsensus, en: ClinConsensus}
sample.healthbench: {zh: HealthBench, en: HealthBench}
sample.gaps: {zh: GAPS, en: GAPS}
sample.premises: {zh: 前提, en: Premises}
sample_notice: {zh: 这是模型为本项目编写的示例，只用来演示格式，不是真实基准的数据，其分数没有意义。, en: "A model wrote this sample for the project, to show the format. It is not the benchmark's data, and its scores mean nothing."}
first_of: {zh: "共 {cases} 例，显示前 {shown} 例", en: "The first {shown} of {cases} cases"}
cases: {zh: "{count} 例", en: "{count} cases"}

compare: {zh: 比较哪些组, en: What to compare}
given: {zh: "已包含：{names}", en: "Included: {names}"}
included: {zh: "不选任何组，则给文件自带的回答评分：{names}", en: "With no arm chosen, the file's own responses are graded: {names}"}
no_model: {zh: 尚未设置模型，灰色各组不可用。, en: "No model is set, so the greyed arms cannot run."}
needs_judge: {zh: 逐条评分需要模型，但尚未设置。可以在上方上传现成的判定，不用模型也能计分。, en: "Grading needs a model, and none is set. Verdicts made elsewhere, uploaded above, are scored without one."}
field.model: {zh: 模型, en: Model}
field.temperature: {zh: 温度, en: Temp.}
field.max_tokens: {zh: token, en: Tokens}
hint.model: {zh: 同一服务器上的其他模型，多个用逗号分开, en: "Other models of the same server, with commas between"}
hint.temperature: {zh: 默认为 0，自洽投票为 0.7, en: "0 unless set, and 0.7 for self-consistency"}
hint.max_tokens: {zh: 每次回答的 token 预算, en: The token budget of each answer}
field.repetitions: {zh: 重复次数, en: Repetitions}
field.limit: {zh: 只取前几例, en: First cases}
field.k: {zh: 阈值 k, en: Threshold k}
field.parallel: {zh: 并发请求, en: In parallel}
field.timeout: {zh: 时限（秒）, en: Timeout (s)}
field.kappa: {zh: κ 扫描, en: Sweep of κ}
field.base_skill: {zh: 只用基础技能, en: Base skill only}
field.judges: {zh: 评审模型（一个或两个）, en: Judge models (one or two)}
all: {zh: 全部, en: all}
usual: {zh: 默认, en: usual}
start: {zh: 开始评测, en: Start}

arm.knowledge: {zh: 由知识包填写矩阵，不用模型, en: "The pack fills the matrix, with no model"}
arm.full: {zh: 模型先自由推理，再填写整个矩阵, en: "The model reasons freely, then fills the whole matrix"}
arm.light: {zh: 模型只给出选择和依据, en: The model gives only its choice and the grounds}
arm.both: {zh: 合并知识判定和模型判定, en: The cells of both judges together}
arm.zero-shot: {zh: 只给病历和选项, en: The note and the options alone}
arm.chain-of-thought: {zh: 要求逐步分析, en: Asked to think step by step}
arm.self-consistency: {zh: 三次采样，多数表决, en: Three samples and a majority vote}
arm.format-only: {zh: 候选和结论行，没有矩阵和知识, en: "Candidates and the final line, with no matrix or knowledge"}
arm.paper: {zh: 知识、因果链、矩阵和格式写在一条提示里（G0）, en: "Knowledge, chain, matrix and format in one prompt (G0)"}
arm.g1: &ablation {zh: 论文单提示协议去掉这一部分, en: The paper's single prompt without that part}
arm.g2: *ablation
arm.g3: *ablation
arm.g4: *ablation
arm.g5: *ablation
arm.g6: *ablation
arm.model: {zh: 把问题直接交给模型, en: The question goes straight to the model}
arm.agent: {zh: 把问题当作一次问诊, en: The question is put as a consultation}
arm.arithmetic: {zh: 只标记能算出矛盾的等式, en: Flags only what can be worked out to be contradictory}
arm.arithmetic-and-numbers: {zh: 还标记来历不明的数字、负的数量和循环定义, en: "Also flags unexplained numbers, negative quantities and circular definitions"}
arm.base_original: {zh: 决定哪些题“已会”, en: Decides which problems are known}
arm.base_misinformed: {zh: 照着被扰动的前提解题, en: Solves from the perturbed premises}
arm.inst_misinformed: {zh: 提醒模型前提可能有错, en: Warns the model that premises may be wrong}
arm.protocol_misinformed: {zh: 先证伪并改写，再解题, en: "Falsifies and rewrites, then solves"}
arm.protocol_original: {zh: 检验协议是否误伤正确前提, en: Shows whether the protocol harms correct premises}

past_runs: {zh: 评测记录, en: Runs}
state.running: {zh: 进行中, en: Running}
state.done: {zh: 已完成, en: Finished}
state.cancelled: {zh: 已取消, en: Cancelled}
state.interrupted: {zh: 已中断, en: Interrupted}
state.failed: {zh: 已暂停, en: Stopped}
progress: {zh: 进度, en: Progress}
starting: {zh: 正在启动, en: starting}
reporting: {zh: 正在统计和导出, en: working out the statistics}
left: {zh: "约剩 {time}", en: "about {time} left"}
seconds: {zh: "{count} 秒", en: "{count} s"}
minutes: {zh: "{count} 分钟", en: "{count} min"}
hours: {zh: "{count} 小时", en: "{count} h"}
tokens: {zh: "{count} token", en: "{count} tokens"}
goes_on: {zh: 关闭浏览器或去问诊都不影响评测。, en: The run goes on if you close the browser or see a patient.}
can_resume: {zh: 已完成的病例都已保存，继续时不会重做。, en: "The finished cases are kept, and resuming does not repeat them."}
cancel: {zh: 取消, en: Cancel}
resume: {zh: 继续, en: Resume}
delete: {zh: 删除, en: Delete}
keep: {zh: 保留, en: Keep}
sure: {zh: 连同上传的文件一起删除？, en: "Delete it, with its uploaded files?"}

section.results: {zh: 结果, en: Results}
section.cases: {zh: 逐例, en: Cases}
section.compare: {zh: 比较, en: Compare}
section.manifest: {zh: 清单与文件, en: Manifest and files}
export: {zh: 导出, en: Export}
submission: {zh: 提交文件, en: Submission}
all_files: {zh: 全部文件, en: All files}
compare_with: {zh: 与哪次评测配对比较, en: "Compare, case by case, with"}
nothing_to_compare: {zh: 这个文件还没有别的已完成评测。, en: There is no other finished run of this file.}
open_hint: {zh: 点击编号查看详情, en: Click a case to open it}
lowest_first: {zh: 低分在前, en: Lowest first}
file_order: {zh: 按文件顺序, en: In the file's order}
previous: {zh: 上一个, en: Previous}
next: {zh: 下一个, en: Next}
back: {zh: 返回列表, en: Back to the list}
replies: {zh: "模型的输出（{count} 次调用）", en: "What the model wrote ({count} calls)"}
points: {zh: 分值, en: Points}
side.perturbed: {zh: 被扰动的前提, en: The perturbed premises}
side.clean: {zh: 正确的前提, en: The correct premises}
equation: {zh: 等式, en: Equation}
evidence.numeric: {zh: 数值, en: Numeric}
evidence.relational: {zh: 关系, en: Relational}
evidence.internal: {zh: 自洽, en: Internal}
label: {zh: 标签, en: Label}
changed: {zh: 被改动, en: changed}
unchanged: {zh: 未改动, en: unchanged}
objection: {zh: 反对理由, en: Objection}
solved_from: {zh: 解题所用的前提, en: Solved from}
