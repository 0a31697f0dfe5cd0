# What the prescription checker says. An issue's key is its kind and its rule.
or: {zh: 或, en: " or "}
too_long: {zh: "处方文字过长（{length}字），上限为{limit}字。", en: "The prescription has {length} characters; the limit is {limit}."}

unknown_herb.none: {zh: 未读到任何药物，无法审核。, en: "No herb was found, so nothing was checked."}
unknown_herb.unknown: {zh: "未能识别“{herbs}”，此药未经审核。", en: "\"{herbs}\" is not a known herb and was not checked."}
unknown_herb.unread: {zh: "未能读懂“{herbs}”，如是药物或用法，则未经审核。", en: "\"{herbs}\" was not understood. If it is a herb or a direction, it was not checked."}
unknown_herb.ambiguous: {zh: "“{herbs}”可指{options}，请写明。", en: "\"{herbs}\" may mean {options}. Say which."}
unknown_herb.unlisted: {zh: "“{herbs}”未列出药味和剂量，请写出全方。", en: "The herbs and doses of \"{herbs}\" are not listed. Write the whole prescription."}
unknown_herb.compound: {zh: "“{herbs}”含{contents}，其用量未经审核。", en: "\"{herbs}\" holds {contents}, whose amounts were not checked."}
unknown_herb.no_monograph: {zh: "{herbs}有毒，且2020年版药典一部未收载，请按地方标准核对用量。", en: "{herbs} is toxic and has no monograph in the 2020 pharmacopoeia. Check the dose against a local standard."}

unread.directions: {zh: "未能读懂“{words}”。如涉及药味、剂量或用法，则未经审核。", en: "\"{words}\" was not understood. If it bears on a herb, a dose or the taking, that was not checked."}
unread.story: {zh: "未能读懂“{words}”。如涉及年龄、孕哺、过敏、合并疾病或用药，则未经审核。", en: "\"{words}\" was not understood. If it tells of age, pregnancy, an allergy, an illness or a drug, that was not checked."}
unread.herb: {zh: "病史中提到{herbs}，请确认既往无不良反应，也未在同时服用。", en: "The history speaks of {herbs}. Confirm that it did no harm, and is not being taken already."}

unclear_dose.missing: {zh: "{herbs}未写明剂量。", en: "{herbs} has no usable dose."}
unclear_dose.unread: {zh: "不清楚“{herbs}”所指的药物或用法。", en: "It is unclear what \"{herbs}\" applies to."}
unclear_dose.shared: {zh: "{herbs}为并开药，{amount}是总量还是每味用量不明，请写“各”或分开写。", en: "{herbs} is part of a merged name, and {amount} may be the total or each. Write 各, or list them apart."}
unclear_dose.count: {zh: "{herbs}以“{amount}”计，请写明克数。", en: "{herbs} is counted as \"{amount}\". Give the grams."}
unclear_dose.not_grams: {zh: "{herbs}有毒，请写明“{amount}”相当于饮片多少克。", en: "{herbs} is toxic. Say how many grams of the herb \"{amount}\" stands for."}
unclear_dose.daily: {zh: "无法算出{herbs}的每日用量，请写明每次克数和每日次数。", en: "The daily amount of {herbs} cannot be worked out. Give the grams at each intake and the intakes a day."}
unclear_dose.repeated: {zh: "{herbs}一日数次，{amount}是每次量还是一日量不明，请写明。", en: "{herbs} is taken several times a day, and {amount} may be for one time or for all. Say which."}
unclear_dose.intake: {zh: 写有每次克数，但不清楚指哪味药或是否制成丸散。, en: "Grams at each intake are given, but not for which herb, nor whether this is a batch of pills or powder."}
unclear_dose.times: {zh: 写有每次剂数，但未写每日几次。, en: "Packets at each intake are given, but not the intakes a day."}
unclear_dose.days: {zh: 剂数多于服药天数，请写明每日几剂。, en: "There are more packets than days. Say how many are taken a day."}
unclear_dose.no_range: {zh: "{herbs}没有可核对的内服剂量范围。", en: "{herbs} has no oral range to check against."}

overdose.strict: {zh: "{herbs}每日{grams}g，超过上限{ceiling}g，过量可致中毒。", en: "{herbs}: {grams} g a day is above the ceiling of {ceiling} g, and can poison."}
overdose.usual: {zh: "{herbs}每日{grams}g，超过常用量上限{ceiling}g，请确认。", en: "{herbs}: {grams} g a day is above the usual {ceiling} g. Confirm it."}
overdose.intake: {zh: "{herbs}每次吞服{grams}g，超过单次上限{ceiling}g。", en: "{herbs}: {grams} g swallowed at one time is above the ceiling of {ceiling} g."}
overdose.not_oral: {zh: "{herbs}为生品或仅供外用的毒性药，没有内服剂量，不可内服。", en: "{herbs} is a raw or external-only toxic herb. No amount may be taken by mouth."}
overdose.aconites: {zh: "{herbs}均含乌头类生物碱，同用时毒性相加。", en: "{herbs} all hold aconite alkaloids, which add up."}
route.not_oral: {zh: "{herbs}供外用，处方未注明外用。", en: "{herbs} is for external use, and is not marked so."}
route.absorbed: {zh: "{herbs}外用仍可经皮肤吸收中毒，请确认用量、面积和疗程，并注明不可内服。", en: "{herbs} can poison through the skin. Confirm the amount, area and duration, and mark it not to be swallowed."}
preparation.boil_first: {zh: "{herbs}须注明先煎、久煎。", en: "{herbs} must be marked 先煎 (boil first, and long)."}
preparation.unboiled: {zh: "{herbs}不经久煎而直接吞服，毒性增大，请确认。", en: "{herbs} is swallowed without long boiling, which leaves it more toxic. Confirm it."}
preparation.pill: {zh: "{herbs}宜入丸散或冲服，不入煎剂，请注明用法。", en: "{herbs} belongs in a pill or powder, not in the pot. Say how it is taken."}
preparation.assumed: {zh: "“{typed}”未注明生熟，已按{herbs}审核，请写明。", en: "\"{typed}\" is not marked raw or processed, and was checked as {herbs}. Say which."}

incompatibility.pair: {zh: "{one}与{other}属{verse}，不宜同用。", en: "{one} and {other} are not given together ({verse})."}
incompatibility.maybe: {zh: "{one}与{other}可能属{verse}，请先写明药名。", en: "{one} and {other} may be a pair of {verse}. Settle the names first."}

pregnancy.banned: {zh: "患者妊娠，禁用{herbs}。", en: "The patient is pregnant, and {herbs} is banned in pregnancy."}
pregnancy.caution: {zh: "患者妊娠，{herbs}须慎用。", en: "The patient is pregnant, and {herbs} needs caution in pregnancy."}
pregnancy.unknown: {zh: "{herbs}孕妇禁用，请先确认患者是否妊娠。", en: "{herbs} is banned in pregnancy. Confirm that the patient is not pregnant."}
pregnancy.possible: {zh: "{herbs}孕妇慎用，请先确认患者是否妊娠。", en: "{herbs} needs caution in pregnancy. Confirm that the patient is not pregnant."}
duration.running: {zh: "{herbs}已连续处方{days}天，不宜久服。请询问不良反应，酌情复查肝肾功能，并确认是否续用。", en: "{herbs} has been prescribed for {days} days running, and is not for long use. Ask about side effects, consider liver and kidney tests, and confirm that it is to go on."}
allergy.stated: {zh: "患者有过敏史（{said}），禁用{herbs}。", en: "The patient is allergic ({said}), so {herbs} must not be given."}
harm.stated: {zh: "病历记有不良反应（{said}），请确认是否再用{herbs}。", en: "The note records a reaction ({said}). Confirm that {herbs} is to be given again."}
interaction.unknown: {zh: "本库没有收录在用药{drugs}，未核对它与本方的相互作用。", en: "Not in the drug table, so not checked for interactions: {drugs}."}
age.unknown: {zh: 患者似为儿童或老人，但未写年龄，请写明以便核对剂量。, en: "The patient seems to be a child or old, but no age is given. State it, so that the doses can be checked."}
age.child: {zh: "患者未满{age}岁，成人上限不适用；此年龄约用成人量的{percent}%。", en: "The patient is under {age}, so adult ceilings do not apply. About {percent}% of an adult dose suits this age."}
age.child_dose: {zh: "{herbs}每日{grams}g，超过按年龄折算的上限{ceiling}g。", en: "{herbs}: {grams} g a day is above {ceiling} g, the ceiling scaled to this age."}
age.old: {zh: "患者年逾{age}岁，请酌情减量并留意肝肾功能。", en: "The patient is over {age}. Consider lower doses, and mind the liver and kidneys."}
caution.with: {zh: "{herbs}与{reasons}：{why}", en: "{herbs} with {reasons}: {why}"}
caution.always: {zh: "{herbs}：{why}", en: "{herbs}: {why}"}

state.child: {zh: 儿童, en: a child}
state.infant: {zh: 婴儿, en: an infant}
state.pregnant: {zh: 妊娠, en: pregnancy}
state.lactating: {zh: 哺乳期, en: breastfeeding}
state.systolic: {zh: "收缩压{value}mmHg", en: "a systolic pressure of {value} mmHg"}
state.diastolic: {zh: "舒张压{value}mmHg", en: "a diastolic pressure of {value} mmHg"}
state.pulse: {zh: "脉率{value}次/分", en: "a pulse of {value} a minute"}

conversion.metric: {zh: "{amount} = {grams}g", en: "{amount} = {grams} g"}
conversion.traditional: {zh: "{amount} = {grams}g（1两=30g，1钱=3g，1分=0.3g）", en: "{amount} = {grams} g (1 liang = 30 g, 1 qian = 3 g, 1 fen = 0.3 g)"}
conversion.bare: {zh: "未写单位，按{grams}g计", en: "no unit, read as {grams} g"}
conversion.count: {zh: "{amount}约{grams}g", en: "{amount} is about {grams} g"}
conversion.volume: {zh: "{amount}按{grams}g计", en: "{amount} is read as {grams} g"}
conversion.range: {zh: "{amount}按上限计", en: "{amount} is checked at its upper end"}
conversion.shared: {zh: "{amount}按总量平分，每味{grams}g", en: "{amount} is read as a total, {grams} g each"}
conversion.daily: {zh: "每日合{grams}g", en: "{grams} g a day"}
conversion.batch: {zh: "按每日服量折算，每日合{grams}g", en: "{grams} g in a day's share of the batch"}
