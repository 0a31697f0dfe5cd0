# What editing the knowledge can say.
fault: {zh: "{place}：{cause}", en: "{place}: {cause}"}
breaks: {zh: "这会使另一处修订失效。{cause}", en: "This would break another edit. {cause}"}
unchanged: {zh: 内容没有变化。, en: Nothing was changed.}
edited_meanwhile: {zh: 在您打开之后，此条已被修改。请重新打开再改。, en: Someone changed this entry after you opened it. Open it again.}
edited_since: {zh: 此条后来又改过，请先撤销较新的修订。, en: This entry has been edited since. Undo the later edit first.}
no_edit: {zh: 没有这次修订。, en: There is no such edit.}
damaged: {zh: "修订文件 {path} 已损坏。请从备份恢复，或把它移走以使用随附知识。", en: "The file of edits, {path}, is damaged. Restore it from a backup, or move it away to use the shipped knowledge."}
local_rule: {zh: 本院规定, en: this clinic's own rules}
house_formula: {zh: 本院协定方, en: House formula}
joins_formulas: {zh: 合, en: with}
syndrome_suffix: {zh: 证, en: syndrome}
gram: {zh: 克, en: g}
out_of_stock: {zh: "缺货：{herbs}", en: "Out of stock: {herbs}"}

# Causes.
shape: {zh: "写法不对（{cause}）。", en: "it is not written correctly ({cause})."}
shape.missing: {zh: 不能为空。, en: it cannot be empty.}
shape.string_too_short: {zh: 不能为空。, en: it cannot be empty.}
shape.extra_forbidden: {zh: 没有这个字段，请检查拼写。, en: there is no such field. Check its spelling.}
shape.greater_than: {zh: 须大于 0。, en: it must be above 0.}
not_yaml: {zh: "第 {line} 行格式不对（{cause}）。", en: "line {line} is not well formed ({cause})."}
not_graded: {zh: "第 {line} 行请写成“8：胁痛、嗳气”。", en: "write line {line} as 8: 胁痛, 嗳气."}
too_long: {zh: "超过 {limit} 个字符。", en: "it is over {limit} characters."}
unread_sign: {zh: "读不懂“{sign}”。请一项写一个症状，用通行的说法。", en: "{sign} is not understood. Write one sign an item, in its usual words."}
unweighed: {zh: "“{text}”没有写成“药名 克数”。", en: "{text} is not written as a herb and its grams."}
twice: {zh: "{name}写了两次。", en: "{name} is there twice."}
grams: {zh: "不能超过 {most}g。", en: "it cannot be over {most} g."}
write_as: {zh: "“{name}”请写作“{standard}”。", en: "write {name} as {standard}."}
unknown.herbs: {zh: "没有“{name}”这味药。", en: "there is no herb named {name}."}
unknown.formulas: {zh: "没有“{name}”这首方，请先新建。", en: "there is no formula named {name}. Add it first."}
unknown.syndromes: {zh: "没有“{name}”这个证候，请先新建。", en: "there is no syndrome named {name}. Add it first."}
unknown.elements: {zh: "没有“{name}”这个证素。", en: "there is no element named {name}."}
unknown.entry: {zh: "没有名为“{name}”的中药、方剂、证候或疾病。", en: "no herb, formula, syndrome or disease is named {name}."}
two_herbs: {zh: 须是两味不同的药。, en: it takes two different herbs.}
skill_name: {zh: "开头须有一行“name: {name}”。", en: "it must start with the line name: {name}."}
bad_alias: {zh: 别名至少两个字，不含数字和标点。, en: "an alias has two characters or more, and no digits or punctuation."}
shadows: {zh: "“{word}”已经指{owner}，不能另作他用。", en: "{word} already means {owner}, and cannot mean anything else."}
reads_as_directions: {zh: "“{word}”在处方中另有含义，不能作药名。", en: "{word} already has a meaning on a prescription, and cannot name a herb."}
bad_range: {zh: 请写成“3～9”，下限大于 0 且不高于上限。, en: "write it as 3-9, the first figure above 0 and not above the second."}
fixed_field: {zh: 此项关系到安全规则，不能修改。, en: "safety rules depend on this field, so it cannot be changed."}
looser_grade: {zh: 只能比随附规则更严，不能放宽。, en: "it can be made stricter than the shipped rule, never looser."}
looser_dose: {zh: "上限只能调低，不能高于随附的 {grams}g。", en: "the ceiling can only be lowered, and the shipped one is {grams} g."}
no_oral_dose: {zh: 此药没有内服剂量，不能添加。, en: "this herb has no dose by mouth, and none can be added."}
external_only: {zh: 外用方不能改为内服。, en: a formula for external use cannot be made one to swallow.}

# The fields of the forms.
field.name: {zh: 名称, en: Name}
field.target: {zh: 所指条目, en: Entry}
field.en: {zh: 英文名, en: English name}
field.synonyms: {zh: 别名, en: Other names}
field.chief: {zh: 主症, en: Chief signs}
field.accompanying: {zh: 兼症, en: Other signs}
field.tongue: {zh: 舌象, en: Tongue}
field.pulse: {zh: 脉象, en: Pulse}
field.principle: {zh: 治法, en: Principle}
field.principle_en: {zh: 治法（英文）, en: Principle in English}
field.formulas: {zh: 方剂, en: Formulas}
field.herbs: {zh: 组成, en: Herbs}
field.actions: {zh: 功效, en: Actions}
field.treats: {zh: 主治证候, en: Syndromes treated}
field.signs: {zh: 症状, en: Signs}
field.origin: {zh: 出处, en: Origin}
field.form: {zh: 剂型, en: Form}
field.modifications: {zh: 加减, en: Modifications}
field.western: {zh: 西医病名, en: Western diagnoses}
field.presentations: {zh: 证型, en: Presentations}
field.key: {zh: 关键症状, en: Key signs}
field.dose: {zh: 一日用量（g）, en: Grams a day}
field.powder_dose: {zh: 研末一日用量（g）, en: Grams a day as powder}
field.toxicity: {zh: 毒性, en: Toxicity}
field.pregnancy: {zh: 妊娠, en: Pregnancy}
field.cautions: {zh: 本院加注, en: The clinic's own cautions}
field.text: {zh: 正文, en: Text}
field.elements: {zh: 证素, en: Elements}

# The clinic's own data anchor.
bias:
  zh: "样本是本院导入的 {size} 例医案，反映的是本院的病种和医师的习惯，不是疗效，也不代表一般人群；最常见的{commonest}占 {share:.0%}。与理论冲突时以理论为准。"
  en: "The sample is {size} cases that this clinic imported. It shows the clinic's case mix and its physicians' habits, not outcomes or any wider population; the commonest syndrome, {commonest}, is {share:.0%} of it. Where it conflicts with theory, theory stands."
too_few_cases: {zh: "带证型且能读出症状的医案只有 {count} 例，至少需要 {least} 例。", en: "Only {count} cases have a syndrome and readable signs, and at least {least} are needed."}
not_distilled: {zh: 还没有提炼数据锚。, en: No anchor has been distilled yet.}
habit:
  zh: "本院数据锚：{ground}。这 {size} 例医案反映的是本院的用方习惯，不是疗效。"
  en: "The clinic's own anchor: {ground}. These {size} cases show the clinic's habits, not outcomes."
habit.syndrome: {zh: "{syndrome}的医案中，用{counts}", en: "cases of {syndrome} were given {counts}"}
habit.signs: {zh: "同症的医案中用此方的，{counts}", en: "it was given to cases with {counts}"}
habit.herbs: {zh: "{syndrome}的医案常用其中的{counts}", en: "cases of {syndrome} were given its {counts}"}
habit.count: {zh: "{name} {both}/{all} 例", en: "{name} ({both} of {all})"}
