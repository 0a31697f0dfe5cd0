# What is said of a proposed prescription, its edits and its signature.
joined: {zh: 合, en: " with "}
method.decoction: {zh: "{boil}，取汁约{volume}ml。{notes}{take}。", en: "{boil}, to give about {volume} ml. {notes}{take}."}
method.notes: {zh: "其中{notes}。", en: "Note: {notes}. "}
method.aconite: {zh: "{herbs}先煎1小时以上，至口尝无麻感", en: "boil {herbs} first, for an hour or more, until it no longer numbs the tongue"}
method.rate: {zh: "每日{packets}剂，分次温服", en: "{packets} packets a day, warm, in portions"}
method.child: {zh: "{take}；小儿可少量多次喂服", en: "{take}. A small child may take it a little at a time"}
diet.infant: {zh: 照常喂奶，暂不添加新的辅食；乳母忌生冷辛辣。, en: "Feed as usual, and start no new foods. A nursing mother avoids cold, raw and spicy food."}
method.pill: {zh: 制成丸散，不入煎剂。所列为一日量，分2次温水送服。, en: "Made as pills or powder, not boiled. The amounts are for one day, taken in two portions with warm water."}
method.external: {zh: 仅供外用，不可内服。, en: For external use only. Not to be swallowed.}
diet: {zh: "忌{foods}。", en: "Avoid {foods}."}
follow_up: {zh: "{days}天后复诊；症状加重或出现皮疹、呕吐等不适时停药就诊。", en: "Return in {days} days. Stop and seek care if symptoms worsen, or a rash or vomiting appears."}
follow_up.aconite: {zh: "{usual}如有口舌发麻、心慌，立即停药并急诊。", en: "{usual} For a numb mouth or palpitations, stop at once and go to the emergency department."}
follow_up.more: {zh: "{usual}{more}", en: "{usual} {more}"}
follow_up.pregnant: {zh: "{usual}如有腹痛、阴道出血，立即停药并急诊。", en: "{usual} For abdominal pain or vaginal bleeding, stop at once and go to the emergency department."}
scaled.child: {zh: "已按年龄折算为成人量的约{percent}%。", en: "Scaled for age to about {percent}% of the adult doses."}
scaled.unknown: {zh: "患儿年龄不详，暂按婴儿折算为成人量的约{percent}%；请写明年龄。", en: "The child's age is not given, so these are an infant's doses, about {percent}% of an adult's. State the age."}
scaled.old: {zh: "高龄，{herbs}已减量。", en: "{herbs} reduced for age."}
modification: {zh: "{signs}：{changes}，{why}", en: "For {signs}: {changes}, {why}"}
eased: {zh: "{why}：{changes}", en: "{why}: {changes}"}
eased.pregnancy: {zh: "{herb}孕期须慎用", en: "{herb} needs caution in pregnancy"}
eased.lactation: {zh: "{herb}哺乳期须慎用", en: "{herb} needs caution in breastfeeding"}
eased.liver: {zh: "{herb}可伤肝", en: "{herb} can harm the liver"}
eased.kidney: {zh: "{herb}于肾病不宜", en: "{herb} does not suit kidney disease"}
eased.contraindication: {zh: "{herb}与病情不合", en: "{herb} is at odds with the illness"}
eased.interaction: {zh: "{herb}与现用西药有相互作用", en: "{herb} interacts with a current drug"}
eased.age: {zh: "{herb}于小儿不宜", en: "{herb} does not suit a child"}

change.add: {zh: "加{herb}{grams}g", en: "add {herb} {grams} g"}
change.remove: {zh: "去{herb}", en: "remove {herb}"}
change.dose: {zh: "{herb}改{grams}g", en: "{herb} to {grams} g"}
change.unweighed: {zh: "{herb}未写剂量", en: "{herb} has no dose"}
change.note: {zh: "{herb}{note}", en: "{herb} marked {note}"}
change.no_note: {zh: "{herb}去脚注", en: "{herb} unmarked"}
change.packets: {zh: "{packets}剂", en: "{packets} packets"}
change.rate: {zh: "每日{packets}剂", en: "{packets} packets a day"}
change.order: {zh: 调整药味顺序, en: herbs reordered}

edit.unread: {zh: "未能读懂“{words}”，处方未改动。可写：去黄芩，加丹参15g，柴胡改6g，合二陈汤，14剂。", en: "\"{words}\" was not understood, and nothing was changed. Try: remove Huang Qin, add Dan Shen 15g, Chai Hu to 6g, 14 packets."}
edit.ambiguous: {zh: "“{words}”可指{options}，请写明。处方未改动。", en: "\"{words}\" may mean {options}. Say which. Nothing was changed."}
edit.absent: {zh: "处方中没有{words}，处方未改动。", en: "{words} is not in the prescription, and nothing was changed."}
edit.needs_grams: {zh: "请写明{words}的克数。处方未改动。", en: "Give the grams of {words}. Nothing was changed."}
edit.by_or_to: {zh: "“{words}”是增减量还是改后的量不明，请写“改为…g”。处方未改动。", en: "\"{words}\" may be the change or the new dose. Write \"to … g\". Nothing was changed."}
edit.empty: {zh: 处方至少要有一味药，处方未改动。, en: "A prescription needs at least one herb, so nothing was changed."}
edit.too_many: {zh: "一张处方最多{limit}味药，处方未改动。", en: "A prescription holds at most {limit} herbs, so nothing was changed."}
edit.packets: {zh: "剂数须为1至{limit}的整数，处方未改动。", en: "The packets must be a whole number from 1 to {limit}. Nothing was changed."}
edit.row: {zh: "第{row}行的剂量“{words}”不是克数，处方未改动。", en: "The dose \"{words}\" in row {row} is not a weight, and nothing was changed."}
edit.nameless: {zh: "第{row}行没有药名，处方未改动。", en: "Row {row} has no herb, and nothing was changed."}
edit.not_a_table: {zh: 丸散膏方、多次就诊、用法不一或未列全药味的处方只能审核，不能转为可编辑的处方。请写出每剂的药味和克数。, en: "A batch, several visits, mixed schedules or a partly listed formula can be checked but not edited. Write each herb with its grams in one packet."}

sign.author: {zh: 签名须写明医师姓名。, en: A signature needs the prescriber's name.}
sign.forbidden: {zh: "以下问题不能以双签字放行，请修改处方：{issues}", en: "No second signature can let these through. Change the prescription: {issues}"}
sign.reasons: {zh: "以下问题须逐条写明理由并再次签名（双签字）：{issues}", en: "Each of these needs a reason and a second signature: {issues}"}
sign.unweighed: {zh: "{herbs}没有剂量，不能签名。", en: "{herbs} has no dose, so it cannot be signed."}

text.packets: {zh: "共{packets}剂。{method}", en: "{packets} packets. {method}"}
text.draft: {zh: 【草稿，未签名】, en: "[Draft, not signed]"}
text.signed: {zh: "医师：{author}", en: "Prescriber: {author}"}
text.override: {zh: "双签字：{issue}理由：{reason}", en: "Signed twice: {issue} Reason: {reason}"}
points.child: {zh: 小儿宜浅刺、不留针，或改用推拿。, en: "Needle a child shallowly and briefly, or use massage instead."}
points.maybe_pregnant: {zh: "{points}孕妇禁用，请先确认是否妊娠。", en: "{points}: banned in pregnancy. Confirm that the patient is not pregnant."}
points.left_out: {zh: "患者妊娠，已去{points}。", en: "The patient is pregnant, so {points} left out."}
points.bleeding: {zh: 患者有出血倾向或在用抗栓药，勿点刺放血，出针后延长按压。, en: "The patient bleeds easily or takes an antithrombotic. Do not let blood, and press longer after needling."}
