# How the library words what the pack stores.
none: {zh: 资料库中没有能回答这个问题的内容。, en: Nothing in the library answers this question.}
did_you_mean: {zh: "名称相近的条目：{names}。", en: "Entries with a similar name: {names}."}
corrected: {zh: "未收录“{typed}”，已更正为“{name}”。", en: "There is no {typed}; corrected to {name}."}
pair: {zh: "{name}：{value}", en: "{name}: {value}"}
block: {zh: "{name}：\n{value}", en: "{name}:\n{value}"}
credit: {zh: "{source}〔{sections}〕", en: "{source} [{sections}]"}
contrast: {zh: 对照（据以上条目）, en: "Side by side, from these entries"}
shared: {zh: 共有, en: Shared}
only: {zh: "仅见于{name}", en: "Only in {name}"}
list: {zh: "本库收录：{criteria}", en: "In this library: {criteria}"}
counted: {zh: "{names}（共 {count} 条）", en: "{names} ({count} in all)"}
channel_suffix: {zh: 经, en: channel}

kind.herb: {zh: 中药, en: Herbs}
kind.formula: {zh: 方剂, en: Formulas}
kind.syndrome: {zh: 证候, en: Syndromes}
kind.disease: {zh: 疾病, en: Diseases}
kind.point: {zh: 腧穴, en: Points}
kind.therapy: {zh: 针灸处方, en: Point prescriptions}

section.properties: {zh: 性味归经, en: Nature and channels}
section.actions: {zh: 功效, en: Actions}
section.indications: {zh: 主治, en: Indications}
section.dose: {zh: 用量, en: Dose}
section.preparation: {zh: 用法, en: Preparation}
section.toxicity: {zh: 毒性, en: Toxicity}
section.pregnancy: {zh: 妊娠, en: Pregnancy}
section.cautions: {zh: 注意, en: Cautions}
section.clash: {zh: 配伍禁忌, en: Incompatibility}
section.interactions: {zh: 与西药同用, en: With other drugs}
section.lactation: {zh: 哺乳, en: Breastfeeding}
section.children: {zh: 儿童, en: Children}
section.chapter: {zh: 类别, en: Category}
section.names: {zh: 别名, en: Other names}
section.formulas: {zh: 方剂, en: Formulas}
section.origin: {zh: 出处, en: Origin}
section.composition: {zh: 组成, en: Composition}
section.modifications: {zh: 加减, en: Modifications}
section.diseases: {zh: 相关疾病, en: Diseases}
section.signs: {zh: 表现, en: Signs}
section.tongue: {zh: 舌象, en: Tongue}
section.pulse: {zh: 脉象, en: Pulse}
section.principle: {zh: 治法, en: Principle}
section.code: {zh: 编码, en: Code}
section.western: {zh: 西医病名, en: Western diagnoses}
section.patterns: {zh: 证型, en: Syndromes}
section.treatment: {zh: 证治, en: Treatment}
section.points: {zh: 针灸, en: Acupuncture}
section.channel: {zh: 经络, en: Channel}
section.location: {zh: 定位, en: Location}
section.needling: {zh: 刺灸法, en: Needling}
section.elements: {zh: 提示, en: Points to}
section.seen_in: {zh: 见于, en: Seen in}
section.dangers: {zh: 注意, en: Cautions}

# Herbs.
properties: {zh: "{flavours}，{nature}；归{channels}经", en: "{flavours}; {nature}; channels: {channels}"}
chapter: {zh: "{chapter}药", en: "{chapter}"}
dose.daily: {zh: "{grams}g（成人一日，内服）", en: "{grams} g a day by mouth for an adult"}
dose.powder: {zh: "研末一日 {grams}g", en: "as powder, {grams} g a day"}
dose.intake: {zh: "研末一次 {grams}g", en: "as powder, {grams} g at a time"}
dose.other: {zh: "{purpose} {grams}g", en: "{purpose}, {grams} g"}
route.decoction: {zh: 入煎剂，本库未记特殊煎法, en: "decocted; no special method is recorded"}
route.pill: {zh: 入丸散，不入煎剂, en: "in pills or powders, never decocted"}
route.external: {zh: 仅供外用，不可内服, en: "for external use only, never by mouth"}
route.extract: {zh: 供制剂用，无饮片用量, en: "raw material for manufacture, with no dose of its own"}
toxicity.none: {zh: 未标注毒性, en: not graded as toxic}
toxicity.slight: {zh: 有小毒, en: slightly toxic}
toxicity.toxic: {zh: 有毒, en: toxic}
toxicity.severe: {zh: 有大毒, en: very toxic}
pregnancy.none: {zh: 未列入妊娠禁忌，这不等于已证实安全, en: "no pregnancy rule is recorded, which does not prove it safe"}
pregnancy.caution: {zh: 孕妇慎用, en: use with caution in pregnancy}
pregnancy.banned: {zh: 孕妇禁用, en: banned in pregnancy}
pregnancy.policy: {zh: 本系统审方时按禁用处理, en: "this system's prescription check treats it as banned"}
shares: {zh: "按成人量折算：{shares}", en: "Share of the adult dose: {shares}"}
share: {zh: "{age} 岁以下不超过 {share}", en: "under {age}, at most {share}"}
share.months: {zh: "{age} 个月以下不超过 {share}", en: "under {age} month(s), at most {share}"}
rule: {zh: "{whom}：{why}", en: "With {whom}: {why}"}
clash.none: {zh: 不在十八反、十九畏之列, en: in neither the eighteen clashes nor the nineteen fears}
clash.block: {zh: "不宜与{herbs}同用（{verse}）", en: "not to be given with {herbs} ({verse})"}
clash.review: {zh: "与{herbs}同用须复核（部分医院列入{verse}）", en: "needs review with {herbs} (some hospitals count it among {verse})"}
against.block: {zh: "不宜与{herbs}同用", en: "not to be given with {herbs}"}
against.review: {zh: "与{herbs}同用须复核（部分医院列入）", en: "needs review with {herbs} (listed by some hospitals)"}
together.block: {zh: "{herbs}不宜同用，属{verse}。", en: "{herbs} are not to be given together: they are among {verse}."}
together.review: {zh: "{herbs}同用须复核：药典未列，部分医院列入{verse}。", en: "{herbs} need review together: some hospitals count them among {verse}, though the pharmacopoeia does not."}
together.none: {zh: 未见配伍禁忌记录。各药的用量和禁忌仍须分别核对。, en: "No incompatibility is recorded. Each herb's own dose and cautions still apply."}

# Formulas.
book: {zh: "《{title}》", en: "{title}"}
weighed: {zh: "{herb} {grams}g", en: "{herb} {grams} g"}
weighed.noted: {zh: "{herb} {grams}g（{note}）", en: "{herb} {grams} g ({note})"}
doses_are_ours: {zh: 克数为本库所定的成人一日量，不是原书剂量。, en: "The grams are this library's daily amounts for an adult, not the original book's."}
form.pill: {zh: 作丸散服。, en: Taken as pills or powder.}
form.external: {zh: 外用，不可内服。, en: "For external use, never by mouth."}
its_herb: {zh: "方中{herb}：{what}", en: "Its {herb}: {what}"}
add: {zh: "加{herbs}", en: "add {herbs}"}
remove: {zh: "去{herbs}", en: "remove {herbs}"}
change: {zh: "{when}：{steps}，{why}", en: "{when}: {steps}, {why}"}

# Syndromes, diseases and points.
chief: {zh: "主症 {signs}", en: "chief: {signs}"}
accompanying: {zh: "兼见 {signs}", en: "also: {signs}"}
labelled: {zh: "{label}（{syndrome}）", en: "{syndrome} ({label})"}
clause: {zh: "GB/T 16751.2 第 {clause} 条", en: "GB/T 16751.2, clause {clause}"}
disease_code: {zh: "GB/T 15657 {code}", en: "GB/T 15657 {code}"}
landmark: {zh: 不针不灸，只作定位标志, en: "a landmark only, neither needled nor warmed"}
depth: {zh: "深 {depth} 寸", en: "{depth} cun deep"}
main_points: {zh: "主穴 {points}", en: "Main points: {points}"}
added_points: {zh: "{when}：配{points}", en: "{when}: add {points}"}

# The classes of illness and of drug that a caution is for.
class.hypertension: {zh: 高血压, en: hypertension}
class.arrhythmia: {zh: 心律失常, en: arrhythmia}
class.heart_disease: {zh: 心脏病, en: heart disease}
class.heart_failure: {zh: 心力衰竭, en: heart failure}
class.stroke: {zh: 脑卒中, en: stroke}
class.liver_disease: {zh: 肝病, en: liver disease}
class.kidney_disease: {zh: 肾病, en: kidney disease}
class.bleeding: {zh: 出血, en: bleeding}
class.peptic_ulcer: {zh: 消化性溃疡, en: peptic ulcer}
class.diabetes: {zh: 糖尿病, en: diabetes}
class.hyperthyroidism: {zh: 甲亢, en: hyperthyroidism}
class.glaucoma: {zh: 青光眼, en: glaucoma}
class.urinary_retention: {zh: 尿潴留, en: urinary retention}
class.epilepsy: {zh: 癫痫, en: epilepsy}
class.hypokalaemia: {zh: 低钾血症, en: hypokalaemia}
class.g6pd_deficiency: {zh: G6PD缺乏症, en: G6PD deficiency}
class.transplant: {zh: 器官移植, en: a transplant}
class.cancer: {zh: 肿瘤, en: cancer}
class.asthma: {zh: 哮喘, en: asthma}
class.anticoagulant: {zh: 抗凝药, en: anticoagulants}
class.antiplatelet: {zh: 抗血小板药, en: antiplatelets}
class.cardiac_glycoside: {zh: 强心苷, en: cardiac glycosides}
class.antiarrhythmic: {zh: 抗心律失常药, en: antiarrhythmics}
class.antihypertensive: {zh: 降压药, en: antihypertensives}
class.beta_blocker: {zh: β受体阻滞剂, en: beta blockers}
class.diuretic: {zh: 利尿药, en: diuretics}
class.potassium_sparing: {zh: 保钾药, en: potassium-sparing drugs}
class.corticosteroid: {zh: 糖皮质激素, en: corticosteroids}
class.hypoglycaemic: {zh: 降糖药, en: hypoglycaemics}
class.maoi: {zh: 单胺氧化酶抑制剂, en: MAO inhibitors}
class.antidepressant: {zh: 抗抑郁药, en: antidepressants}
class.sedative: {zh: 镇静催眠药, en: sedatives}
class.antipsychotic: {zh: 抗精神病药, en: antipsychotics}
class.antiepileptic: {zh: 抗癫痫药, en: antiepileptics}
class.stimulant: {zh: 中枢兴奋药, en: stimulants}
class.immunosuppressant: {zh: 免疫抑制剂, en: immunosuppressants}
class.contraceptive: {zh: 避孕药, en: contraceptives}
class.tetracycline: {zh: 四环素类, en: tetracyclines}
class.quinolone: {zh: 喹诺酮类, en: quinolones}
class.sulfonamide: {zh: 磺胺类, en: sulfonamides}
class.antibiotic: {zh: 抗生素, en: antibiotics}
class.thyroid_hormone: {zh: 甲状腺素, en: thyroid hormone}
class.iron: {zh: 铁剂, en: iron}
class.nsaid: {zh: 非甾体抗炎药, en: NSAIDs}
class.statin: {zh: 他汀类, en: statins}
class.hepatotoxic: {zh: 肝毒性药物, en: hepatotoxic drugs}

# Imported material.
imported: {zh: "{place}（本院导入：{source}）", en: "{place} (imported by this clinic: {source})"}
answer_to: {zh: "原问“{question}”，{place}", en: "The answer to “{question}”, {place}"}
at_line: {zh: "第 {line} 行", en: "line {line}"}

# Groups for browsing.
group.all: {zh: 全部, en: All}
group.other: {zh: 其他, en: Others}
group.local: {zh: 本院修订, en: Revised here}
group.internal: {zh: 内科, en: Internal medicine}
group.gynaecology: {zh: 妇科, en: Gynaecology}
group.paediatrics: {zh: 儿科, en: Paediatrics}
group.surgery: {zh: 外科, en: Surgery}
group.dermatology: {zh: 皮肤科, en: Dermatology}
group.ent: {zh: 耳鼻喉科, en: "Ear, nose and throat"}
group.location: {zh: 病位, en: Locations}
group.nature: {zh: 病性, en: Natures}
