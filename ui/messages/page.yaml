# The page's frame and the consultation tab.
title: {zh: 辨证, en: bianzheng}
brand: {zh: 辨证, en: 辨证}
notice: {zh: 仅供执业医师参考，非医疗器械, en: "For licensed clinicians; not a medical device"}
other_language: {zh: English, en: 中文}
error: {zh: 未能完成, en: Not done}
incomplete_form: {zh: 表格没有填完整。, en: The form is incomplete.}

tab.consultation: {zh: 问诊, en: Consultation}
tab.patients: {zh: 患者, en: Patients}
tab.pharmacy: {zh: 药房, en: Pharmacy}
tab.audit: {zh: 审计, en: Audit}
tab.management: {zh: 管理, en: Manage}
tab.bench: {zh: 基准评测, en: Benchmarks}
tab.model: {zh: 模型, en: Model}
tab.library: {zh: 资料库, en: Library}
tab.desk: {zh: 处方审核, en: Prescription check}

visits: {zh: 就诊记录, en: Visits}
new_visit: {zh: 新的就诊, en: New visit}
next_patient: {zh: 下一位患者, en: Next patient}
message: {zh: 消息, en: Message}
message_placeholder: {zh: 输入主诉，或粘贴病历、处方, en: "Type a complaint, or paste a note or prescription"}
chat_placeholder: {zh: 从主诉说起，或直接粘贴病历, en: "Start from the complaint, or paste the whole note"}
send: {zh: 发送, en: Send}
answer.yes: {zh: 有, en: "Yes"}
answer.no: {zh: 没有, en: "No"}
answer.unsure: {zh: 不知道, en: Not sure}
conclude: {zh: 不再追问，直接辨证开方, en: Conclude now}
why_not: {zh: "为什么不是{syndrome}？", en: "Why not {syndrome}?"}
close: {zh: 结束就诊, en: Finish visit}
reopen: {zh: 继续就诊, en: Reopen visit}

welcome.title: {zh: 粘贴一份病历，或点一个示例, en: "Paste a note, or try an example"}
welcome.text:
  zh: 先筛查急症，再把每个候选证型与每项所见逐一比对，最后给出经过审核的处方。
  en: Emergencies are screened first. Then every candidate syndrome is judged against every finding, and the prescription is checked.
welcome.limits:
  zh: 知识库由模型编写，部分条目对照所列文献核对过，尚未经临床医师审阅。诊断与处方由医师负责。
  en: The knowledge is model-written, and checked in part against the named references; no clinician has reviewed it yet. The physician answers for the diagnosis and the prescription.

phase: {zh: 阶段, en: Phase}
phase.INIT: {zh: 未开始, en: Not begun}
phase.COLLECT: {zh: 四诊, en: Examine}
phase.DIAGNOSE: {zh: 辨证, en: Differentiate}
phase.PLAN: {zh: 立法, en: Plan}
phase.PRESCRIBE: {zh: 处方, en: Prescribe}
phase.REVIEW: {zh: 审核, en: Review}
phase.FOLLOWUP: {zh: 答疑随访, en: Follow up}
phase.COMPLETED: {zh: 完成, en: Finished}
phase.ABORTED: {zh: 已中止, en: Stopped}

alarm.urgent: {zh: 急症警示：, en: "Emergency: "}
alarm.words: {zh: 触发的原文：, en: "The words that fired: "}
alarm.placeholder: {zh: 做了什么处置？记录之后才提供处方, en: What was done? No prescription until this is recorded}
alarm.record: {zh: 记录处置, en: Record}
alarm.caution: {zh: 建议尽快检查：, en: "Investigate soon: "}
alarm.handled: {zh: "{title}已处置：", en: "{title}, dealt with: "}

findings: {zh: 四诊所见, en: Findings}
status.present: {zh: 有, en: present}
status.denied: {zh: 无, en: "no"}
status.uncertain: {zh: 不确定, en: uncertain}
status.past: {zh: 既往, en: past}
status.other_person: {zh: 他人, en: relative}
finding.flip: {zh: "原文：{text}。点击改为“{status}”", en: 'As typed: {text}. Click to mark it "{status}"'}
finding.remove: {zh: "删除{term}", en: "Remove {term}"}
finding.add: {zh: ＋ 补充, en: + Add}
finding.contradiction: {zh: 前后矛盾：, en: "Contradiction: "}
finding.routine: {zh: "正常所见与常规否认 {count} 项", en: "Normal findings and routine denials: {count}"}
finding.unread: {zh: "未能读懂 {count} 处", en: "Not understood: {count}"}

conclusion: {zh: 结论, en: Conclusion}
provisional: {zh: 暂定, en: Provisional}
chosen: {zh: 医师改判, en: Your choice}
judge.knowledge: {zh: 由知识库判定, en: Judged by the knowledge base}
judge.model: {zh: 由模型判定, en: Judged by the model}
judge.both: {zh: 由知识库与模型共同判定, en: Judged by the knowledge base and the model}
degraded: {zh: 未能使用模型：, en: "The model was not used: "}
waiting: {zh: 资料足够后即开始辨证。, en: Differentiation starts once enough is known.}
part.complaint: {zh: 主诉, en: Complaint}
part.symptoms: {zh: 伴随症状, en: Other symptoms}
part.tongue: {zh: 舌象, en: Tongue}
part.pulse: {zh: 脉象, en: Pulse}
line.disease: {zh: 病名, en: Disease}
line.main: {zh: 主证, en: Syndrome}
line.secondary: {zh: 兼证, en: Also}
line.principle: {zh: 治法, en: Principle}
line.rival: {zh: 鉴别, en: Runner-up}
apart.present: {zh: "区别在于有{finding}", en: "set apart by {finding}"}
apart.weaker: {zh: 所见相近，依据较弱, en: "fits the same findings, less well"}
apart.absent: {zh: "区别在于无{finding}", en: "set apart by the absence of {finding}"}
nothing_fits: {zh: 无相符证型, en: Nothing fits}
own_opinion: {zh: 系统意见：, en: "System: "}
unchoose: {zh: 恢复, en: Revert}
choose: {zh: 改判, en: Choose}
choose_syndrome: {zh: "改判为{syndrome}", en: "Choose {syndrome}"}
choose_disease: {zh: "病名改为{disease}", en: "Change the disease to {disease}"}

adopt: {zh: 作为本次就诊的处方, en: "Make it this visit's prescription"}

matrix: {zh: 证伪矩阵, en: Falsification matrix}
matrix.fallen: {zh: "{rows} 个候选，排除 {fallen} 个", en: "{fallen} of {rows} candidates ruled out"}
matrix.candidate: {zh: 候选证型, en: Candidate}
matrix.score: {zh: 得分, en: Score}
matrix.hint: {zh: 点击格子查看理由。得分是支持减去反对，不是概率。, en: "Click a cell for its reason. A score is support less opposition, not a probability."}
cell.key: {zh: 关键, en: key}
cell.support: {zh: 支持, en: supports}
cell.oppose: {zh: 反对, en: opposes}
cell.reason: {zh: "{finding} {verdict} {syndrome}（{weight:.2f}）：{reason}", en: "{finding} {verdict} {syndrome} ({weight:.2f}): {reason}"}
row.concluded: {zh: ✓ 结论, en: ✓ concluded}
row.compatible: {zh: ○ 相容, en: ○ compatible}
row.fallen: {zh: ✕ 排除, en: ✕ ruled out}
stage.examinations: {zh: 四诊, en: Examinations}
stage.principles: {zh: 八纲, en: Eight principles}
stage.nature: {zh: 病性, en: Nature}
stage.location: {zh: 病位, en: Location}
stage.syndrome: {zh: 证候, en: Syndrome}

# What the chat shows for a click.
did.set_finding: {zh: "{term}：{status}", en: "{term}: {status}"}
did.remove_finding: {zh: "删除{term}", en: "Remove {term}"}
did.remove_fact: {zh: "删除“{fact}”", en: 'Remove "{fact}"'}
did.identify: {zh: "患者 {name} {number}", en: "Patient {name} {number}"}
did.return: {zh: 复诊, en: Return visit}
did.mark: {zh: "{term}{progress}", en: "{term}: {progress}"}
did.repeat: {zh: "守方 {shorthand}", en: "Repeat {shorthand}"}
did.choose: {zh: "改判为{syndromes}", en: "Choose {syndromes}"}
did.unchoose: {zh: 恢复系统结论, en: "Use the system's conclusion"}
did.choose_disease: {zh: "病名改为{disease}", en: "Change the disease to {disease}"}
did.acknowledge: {zh: "已处理：{note}", en: "Acknowledged: {note}"}
did.pick: {zh: "用方案{number}", en: "Use plan {number}"}
did.adopt: {zh: 采用此方, en: Use this prescription}
did.edit: {zh: "{shorthand}", en: "{shorthand}"}
did.replace: {zh: 在表格中修改处方, en: Edit the prescription in the table}
did.sign: {zh: 签署处方, en: Sign the prescription}
did.conclude: {zh: 直接辨证, en: Conclude now}
did.points: {zh: 针灸取穴, en: Acupoints}
did.close: {zh: 结束就诊, en: Finish visit}
did.abort: {zh: 中止就诊, en: Cancel visit}
did.reopen: {zh: 继续就诊, en: Reopen visit}
