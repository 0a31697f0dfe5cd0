# Results as plain text.
welcome: {zh: 请输入主诉，或粘贴病历（一行一条消息）。Ctrl-D 退出。, en: "Type a complaint or paste a note, one message a line. Ctrl-D leaves."}
comma: {zh: 、, en: ", "}
urgent: {zh: "⚠ 急症警示：{title}（依据：{words}）。{action}", en: "⚠ Emergency: {title} (from: {words}). {action}"}
caution: {zh: "建议尽快检查：{title}（依据：{words}）。{action}", en: "Investigate soon: {title} (from: {words}). {action}"}
withheld: {zh: 急症处置之前不提供处方。处置后请加 --acknowledge。, en: "No plan is offered until the emergency is dealt with. Then add --acknowledge."}
patient: {zh: "患者：{value}", en: "Patient: {value}"}
findings: {zh: "四诊：{value}", en: "Findings: {value}"}
unread: {zh: "未能读懂：{value}", en: "Not understood: {value}"}
disease: {zh: "病名：{value}", en: "Disease: {value}"}
syndrome: {zh: "证型：{value}", en: "Syndrome: {value}"}
provisional: {zh: "证型（暂定）：{value}", en: "Syndrome (provisional): {value}"}
nothing_fits: {zh: 无相符证型。, en: No syndrome fits.}
principle: {zh: "治法：{value}", en: "Principle: {value}"}
judge.model: {zh: 由模型判定。, en: Judged by the model.}
judge.both: {zh: 由知识库与模型共同判定。, en: Judged by the knowledge base and the model.}
degraded: {zh: "未能使用模型：{value}", en: "The model was not used: {value}"}
rejected: {zh: "{formula}未通过审核，不予提供：{value}", en: "{formula} failed its check and is not offered: {value}"}
plan: {zh: "方案{number}：{formula}（{origin}）。治法：{value}", en: "Plan {number}: {formula} ({origin}). Principle: {value}"}
unknown_herb: {zh: 未识别, en: not recognised}

fact.female: {zh: 女, en: female}
fact.male: {zh: 男, en: male}
fact.years: {zh: "{value}岁", en: "{value} years"}
fact.months: {zh: "{value}个月", en: "{value} months"}
fact.days: {zh: "{value}天", en: "{value} days"}
fact.weight: {zh: "{value:g}kg", en: "{value:g} kg"}
fact.pregnant: {zh: 妊娠, en: pregnant}
fact.not_pregnant: {zh: 未孕, en: not pregnant}
fact.lactating: {zh: 哺乳期, en: breastfeeding}
fact.course: {zh: "病程{value}", en: "for {value}"}
fact.allergies: {zh: "过敏：{value}", en: "allergic to {value}"}
fact.harmed_by: {zh: "曾不耐受：{value}", en: "harmed by {value}"}
fact.conditions: {zh: "{value}", en: "{value}"}
fact.drugs: {zh: "在用：{value}", en: "takes {value}"}
vital.temperature: {zh: "体温{value:g}℃", en: "{value:g} °C"}
vital.pulse: {zh: "脉率{value:g}", en: "pulse {value:g}"}
vital.breaths: {zh: "呼吸{value:g}", en: "breaths {value:g}"}
vital.systolic: {zh: "收缩压{value:g}", en: "systolic {value:g}"}
vital.diastolic: {zh: "舒张压{value:g}", en: "diastolic {value:g}"}
vital.oxygen: {zh: "血氧{value:g}%", en: "SpO₂ {value:g}%"}
vital.glucose: {zh: "血糖{value:g}", en: "glucose {value:g}"}
