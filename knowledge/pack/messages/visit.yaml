# What the assistant says in a visit.

empty: {zh: 消息是空的。请输入主诉，或粘贴病历。, en: "The message is empty. Type the complaint, or paste a note."}
too_long:
  zh: "这段文字有 {length:,} 字，超过 {limit:,} 字的上限，未读取，也未做急症筛查。请只粘贴本次就诊的内容。"
  en: "This text has {length:,} characters, over the limit of {limit:,}. It was not read or screened for emergencies. Paste this visit's note alone."
too_many_candidates:
  zh: "候选证型最多 {count} 个，每个不超过 {length} 字。"
  en: "At most {count} candidates are judged, each of at most {length} characters."
nothing_read:
  zh: 没有读到症状或体征。请描述主要不适、持续多久，以及舌象和脉象。
  en: No symptom or sign was read. Describe the main complaint, how long it has lasted, the tongue and the pulse.
closing: {zh: 本次就诊结束。祝患者早日康复。, en: This visit is finished. We wish the patient a quick recovery.}
closing_open: {zh: 不客气。需要时可以继续补充病情。, en: You are welcome. Add to the case whenever you wish.}
off_topic:
  zh: 我只协助中医辨证、处方审核和中医知识查询。请描述病情、粘贴处方，或询问方药、证候、腧穴。
  en: I help only with TCM differentiation, prescription checks and TCM knowledge. Describe a case, paste a prescription, or ask about a herb, formula, syndrome or point.
greeting:
  zh: 您好。请粘贴病历或输入主诉；也可以粘贴处方审核，或询问方药、证候、腧穴。
  en: Hello. Paste a note or type the complaint. You can also paste a prescription to check, or ask about a herb, formula, syndrome or point.
assent: {zh: 好的。有新的情况请随时补充。, en: Very well. Add anything new whenever you wish.}
next_patient: {zh: 另一位患者请新建就诊；本次就诊的记录已保存。, en: Start a new visit for another patient. This one is saved.}
western:
  zh: 我不提供西药处方或手术方案，请由相应专科医师决定。需要转诊时请随时转诊。
  en: I give no Western drug prescriptions or surgical plans; those are for the relevant specialist. Refer the patient whenever you see a need.
referral:
  zh: 可以随时转诊，不必等辨证完成。病历可在右侧复制，随转诊带去。
  en: Refer the patient at any time; differentiation can wait. You can copy the note to send along.
ended:
  zh: 本次就诊已经结束，这条消息没有记入病情。输入“继续就诊”可重新打开；另一位患者请新建就诊。
  en: This visit has ended, and the message was not added to the case. Type "reopen" to go on with it, or start a new visit for another patient.
aborted: {zh: 本次就诊已中止，记录已保留。, en: This visit was stopped. Its record is kept.}
expired: {zh: "本次就诊超过 {hours:g} 小时没有操作，已自动结束。", en: "This visit was idle for over {hours:g} hours, and has ended."}
reopened: {zh: 已重新打开本次就诊。, en: The visit is open again.}
not_now: {zh: 现在不能这样做。, en: That cannot be done at this stage.}
no_visit: {zh: 没有这次就诊。, en: There is no such visit.}

alarm: {zh: "⚠ 急症警示：{title}（依据：{words}）\n{action}", en: "⚠ Emergency: {title} (from: {words})\n{action}"}
alarm_holds:
  zh: 记录处置之前不提供处方。请输入“已处理：”和所做的处置。
  en: No prescription is offered until you record what was done. Type "acknowledged:" and what you did.
acknowledged: {zh: "已记录对{titles}的处置。", en: "Recorded what was done about: {titles}."}
acknowledgement_empty: {zh: 请写明做了什么处置。, en: Say what was done.}
caution: {zh: "建议尽快检查：{title}（依据：{words}）。{action}", en: "Investigate soon: {title} (from: {words}). {action}"}

status.present: {zh: "{term}", en: "{term}"}
status.denied: {zh: "{term}（无）", en: "{term} (denied)"}
status.uncertain: {zh: "{term}（不确定）", en: "{term} (uncertain)"}
status.past: {zh: "{term}（既往或已缓解）", en: "{term} (past or resolved)"}
status.other_person: {zh: "{term}（他人）", en: "{term} (someone else's)"}
noted: {zh: "已记录：{findings}。", en: "Noted: {findings}."}
noted_many: {zh: "已读取 {count} 项所见。", en: "Read {count} findings."}
noted_facts: {zh: 已记录患者情况，处方审核会用到。, en: The patient's details are noted for every prescription check.}
withdrawn: {zh: "已撤去：{findings}。", en: "Withdrawn: {findings}."}
unread: {zh: "未能读懂：{passages}。", en: "Not understood: {passages}."}
contradiction: {zh: "前后矛盾，请核对：{first} 与 {second}。", en: "These contradict each other; please check: {first} and {second}."}
unknown_finding: {zh: "“{name}”不在本次所见之中。", en: '"{name}" is not among this visit''s findings.'}
no_question: {zh: 现在没有待回答的问题。请直接写出症状。, en: No question is waiting for an answer. Write out the symptom.}

identified: {zh: "患者：{patient}。", en: "Patient: {patient}."}
known_patient:
  zh: "这位患者 {date} 来过，过敏史、在用药和其他疾病已带入。输入“复诊”可接着上次看。"
  en: 'This patient came on {date}. Their allergies, drugs and other illnesses are carried over. Type "return visit" to go on from there.'
number_taken: {zh: "病历号 {number} 上次登记的是{name}，未带入任何资料，请核对。", en: "Record {number} was last used for {name}, so nothing was carried over. Please check."}
other_patient:
  zh: "本次就诊的病历号是 {number}，与这段文字不同，因此没有记入。另一位患者请新建就诊。"
  en: "This visit is for record {number}, and the text names another, so it was not added. Start a new visit for another patient."
other_person:
  zh: 这份病历的性别或年龄与本次就诊不符，因此没有记入。另一位患者请新建就诊；若先前记错，请先单独输入正确的性别和年龄。
  en: The sex or age in this note is not this visit's, so it was not added. Start a new visit for another patient. If the earlier one was wrong, first send the right sex and age alone.
no_earlier_visit: {zh: 没有找到这位患者以前的就诊。请先填写病历号，或直接描述本次病情。, en: "No earlier visit of this patient was found. Give the record number first, or describe today's case."}
already_begun: {zh: 本次就诊已在进行。另一次复诊请新建就诊。, en: This visit is already under way. Start a new one for another return visit.}
returning:
  zh: "复诊，上次 {date}。请标出各症状是好转、如前、加重还是消失：{complaints}。"
  en: "A return visit, after {date}. Mark each complaint better, same, worse or gone: {complaints}."
marked: {zh: "{term}：{progress}。", en: "{term}: {progress}."}
progress.better: {zh: 好转, en: better}
progress.same: {zh: 如前, en: the same}
progress.worse: {zh: 加重, en: worse}
progress.gone: {zh: 消失, en: gone}
as_last_time: {zh: "证型与上次相同。可输入“守方”或“原方加…”。", en: 'The syndrome is as it was. You may type "repeat", with any changes.'}
last_time: {zh: "上次为{syndromes}，本次有变。", en: "Last time it was {syndromes}; that has changed."}

part.complaint: {zh: 主诉, en: the complaint}
part.symptoms: {zh: 伴随症状, en: other symptoms}
part.tongue: {zh: 舌象, en: the tongue}
part.pulse: {zh: 脉象, en: the pulse}
missing: {zh: "还缺：{parts}。", en: "Still missing: {parts}."}
ask_examination: {zh: "{parts}如何？", en: "What do you find for {parts}?"}
ask_hint: {zh: （可答“有”“没有”“不知道”，或输入“直接辨证”。）, en: '(Answer "yes", "no" or "not sure", or type "conclude now".)'}
forced.clinician: {zh: 按您的要求，依现有资料作出判断。, en: "As you asked, this rests on what is known so far."}
forced.turn_limit: {zh: 追问已到上限，依现有资料作出判断。, en: "No more questions: this rests on what is known so far."}
forced.timeout: {zh: 问诊时间已到，依现有资料作出判断。, en: "Time for questions is up: this rests on what is known so far."}
forced.nothing_to_ask: {zh: 没有更能区分的问题，依现有资料作出判断。, en: "No further question would help: this rests on what is known so far."}

conclusion: {zh: "辨证：{syndromes}。", en: "Syndrome: {syndromes}."}
provisional: {zh: "暂定辨证：{syndromes}（证据尚不充分）。", en: "Provisional syndrome: {syndromes} (the evidence is not yet sufficient)."}
disease: {zh: "病名：{disease}。", en: "Disease: {disease}."}
changed: {zh: "结论由{before}改为{after}，原因：{cause}。", en: "The conclusion changed from {before} to {after}, because of: {cause}."}
cause.withdrawn: {zh: "撤去{finding}", en: "withdrawing {finding}"}
cause.other: {zh: 病名、候选证型或患者情况有变, en: "a change of disease, candidates or patient details"}
no_conclusion: {zh: 无相符证型, en: no syndrome}
nothing_fits:
  zh: 现有证型都与所见不符，不作结论。请补充四诊，或输入“证型改为…”由您指定。
  en: No known syndrome fits these findings, so none is concluded. Add findings, or type "set syndrome to …".
chosen: {zh: "按您的判断：{chosen}。系统的意见（{own}）一并保留。", en: "Following your choice: {chosen}. The system's opinion ({own}) is kept too."}
grounds: {zh: "{syndrome}的依据：{findings}。", en: "{syndrome} rests on: {findings}."}
overrule_hint: {zh: 如不同意，可输入“改为”和证型，或更正某项所见。, en: 'If you disagree, type "set syndrome to …" or correct a finding.'}
also_called: {zh: "{wording}（即{name}）", en: "{wording} (that is, {name})"}
against: {zh: "不支持{syndrome}的所见：", en: "Findings against {syndrome}:"}
against_line: {zh: "· {finding}：{reason}", en: "· {finding}: {reason}"}
unopposed: {zh: "没有直接反对{syndrome}的所见，但它的依据弱于现有结论。", en: "Nothing opposes {syndrome} outright, but it has less support than the conclusion."}
unsupported: {zh: "现有所见中没有支持{syndrome}的。", en: "No finding supports {syndrome}."}
rivals.standing: {zh: "仍成立但依据较弱：{syndromes}。", en: "Standing, with less support: {syndromes}."}
rivals.fallen: {zh: "已排除：{syndromes}。", en: "Ruled out: {syndromes}."}
rivals.hint: {zh: 可问“为什么不是…”，或输入“候选：…”加入其他证型。, en: 'Ask "why not …", or add others with "candidates: …".'}
rivals.none: {zh: 没有其他候选。可输入“候选：…”加入。, en: 'There is no other candidate. Add some with "candidates: …".'}
nothing_new: {zh: 这条消息里没有读到症状或体征。, en: No symptom or sign was read in this message.}
stands: {zh: "没有新的所见，结论不变：{syndromes}。", en: "With no new finding, the conclusion stands: {syndromes}."}

principle: {zh: "治法：{principle}。", en: "Principle: {principle}."}
replaced: {zh: "{formula}未通过审核，不予提供：{issues}", en: "{formula} failed its check and is not offered: {issues}"}
no_plan:
  zh: 没有适合这位患者且能通过审核的成方。请自拟处方，粘贴到这里审核。
  en: No stored formula both suits this patient and passes its check. Write your own and paste it here to be checked.
plan_line: {zh: "方案{number}：{formula}（{syndrome}）", en: "Plan {number}: {formula}, for {syndrome}"}
pick_hint: {zh: 输入“用方案2”即可更换。, en: 'Type "plan 2" to change.'}
no_other_plan: {zh: 没有别的成方。可以加减，或粘贴自拟方审核。, en: "No other stored formula fits. Edit this one, or paste your own to be checked."}
own_formula: {zh: 这是自拟方，资料库中没有它的条目。可以询问其中任何一味药。, en: "This is your own formula, so the library has no entry. Ask about any of its herbs."}
no_prescription: {zh: 还没有处方。, en: There is no prescription yet.}
no_such_plan: {zh: "没有第 {number} 个方案。", en: "There is no plan {number}."}
prescription: {zh: "处方（草稿）：{formula} {packets} 剂\n{herbs}", en: "Prescription (draft): {formula}, {packets} packets\n{herbs}"}
prescription_stands: {zh: "处方不变：{formula}。", en: "The prescription stands: {formula}."}
prescription_kept: {zh: 您改过的处方已保留，并按新的情况重新审核。, en: "Your own prescription is kept, and was checked again."}
verdict.pass: {zh: 审核：通过。, en: "Check: passed."}
verdict.review: {zh: 审核：需医师复核。, en: "Check: needs your review."}
verdict.block: {zh: 审核：拦截。, en: "Check: blocked."}
issue.review: {zh: "△ {message}", en: "△ {message}"}
issue.block: {zh: "✕ {message}", en: "✕ {message}"}
pasted: {zh: "所贴处方读到 {count} 味药。", en: "Herbs read in the pasted prescription: {count}."}
conclude_first: {zh: 还没有辨证结论。请先补充病情，或输入“直接辨证”。, en: 'There is no conclusion yet. Add to the case, or type "conclude now".'}
evidence_first: {zh: 病情有变，对处方的操作没有执行。请看过新的审核后再操作。, en: "The evidence changed, so your action on the prescription was not carried out. See the new check first."}
outdated_view: {zh: 这次就诊已在别处更新，操作没有执行。请核对现在的处方。, en: "This visit has changed elsewhere, so nothing was done. Look over the prescription as it now stands."}
this_physician: {zh: 接诊医师, en: the attending physician}
points: {zh: "取穴：{points}。{technique}", en: "Points: {points}. {technique}"}
no_points: {zh: 没有与这一病证对应的针灸处方。, en: No point prescription is stored for this complaint.}
signed: {zh: "处方已由{author}签署。", en: "The prescription is signed by {author}."}
signature_void: {zh: 原签名已失效，请重新签署。, en: The signature is void; sign again.}
source: {zh: "出处：{source}", en: "Source: {source}"}

degraded: {zh: "本次由知识库判定：{cause}", en: "Judged by the knowledge base this time: {cause}"}
model_read: {zh: "模型读出，请核对：{findings}。", en: "Read by the model, please confirm: {findings}."}
quoted_as: {zh: "「{words}」即{term}", en: "“{words}” as {term}"}
