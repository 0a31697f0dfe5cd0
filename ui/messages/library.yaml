# The library tab.
ask: {zh: 查询, en: Ask}
placeholder: {zh: 问一句，或输入药名、方名、证候、穴位（可用别名、拼音）, en: "Ask a question, or type a herb, formula, syndrome or point (pinyin works)"}
missing: {zh: "没有“{name}”这一条。", en: "There is no entry named {name}."}
source: {zh: 来源：, en: "Source: "}
open: {zh: "查看 {name}", en: "Open {name}"}
names_like: {zh: 名称相关的条目, en: Entries by name}
hits: {zh: 导入资料中的相关记录, en: In the imported material}
version: {zh: "知识版本 {version}", en: "Knowledge version {version}"}
line: {zh: "第 {line} 行", en: "line {line}"}
empty: {zh: 暂无。, en: None yet.}
previous: {zh: 上一页, en: Previous}
next: {zh: 下一页, en: Next}
this_computer: {zh: 本机, en: This computer}

menu.start: {zh: 查询, en: Ask}
menu.browse: {zh: 浏览, en: Browse}
menu.own: {zh: 本院, en: This clinic}
menu.imports: {zh: 导入资料, en: Imports}
menu.history: {zh: 修订记录, en: History}
table.herbs: {zh: 中药, en: Herbs}
table.formulas: {zh: 方剂, en: Formulas}
table.syndromes: {zh: 证候, en: Syndromes}
table.diseases: {zh: 疾病, en: Diseases}
table.points: {zh: 腧穴, en: Points}
table.point_prescriptions: {zh: 针灸处方, en: Point prescriptions}
table.elements: {zh: 证素, en: Elements}
table.skills: {zh: 专科技能, en: Skills}
table.manifestations: {zh: 病机表现, en: Manifestations}
table.anchors: {zh: 理论锚, en: Theory anchor}
table.anchor: {zh: 数据锚, en: Data anchor}
table.stock: {zh: 缺货, en: Out of stock}
table.aliases: {zh: 别名, en: Aliases}
table.pairs: {zh: 配伍禁忌, en: Incompatibilities}

start.title: {zh: 照录原文，注明来源, en: "Stored text, word for word, with its source"}
start.text: {zh: 答案只取自随附知识和本院导入的资料；没有记载就直说没有。, en: "Answers come from the shipped knowledge and from what this clinic has imported. When nothing answers, it says so."}
start.honesty: {zh: 随附知识由模型撰写，只有部分经过核对，未经医师审阅；每条答案都注明哪些内容未经核对。, en: "The shipped knowledge is model-written, only partly checked, and not reviewed by a physician. Each answer says which parts are unchecked."}
start.aspect: {zh: 问一个方面, en: One aspect}
start.compare: {zh: 鉴别, en: Compare}
start.reverse: {zh: 反查, en: Look up in reverse}
start.together: {zh: 能否同用, en: Together}
examples.aspect: {zh: 附子的用量|桂枝汤的组成|足三里在哪, en: "What is the dose of Fu Zi?|What is in Gui Zhi Tang?|Where is ST36?"}
examples.compare: {zh: 风寒感冒和风热感冒怎么鉴别|肾阴虚与肾阳虚的区别|白术和苍术有何不同, en: "Kidney yin deficiency vs kidney yang deficiency|Compare Bai Zhu and Cang Zhu"}
examples.reverse: {zh: 哪些药反甘草|含麻黄的方剂|孕妇禁针的穴位, en: "Which herbs clash with liquorice?|Which formulas contain Ma Huang?"}
examples.together: {zh: 人参能和五灵脂同用吗|吃华法林能用丹参吗|高血压能用麻黄吗, en: "Can ginseng be combined with Wu Ling Zhi?|Is Dan Shen safe with warfarin?"}

# Editing.
edit: {zh: 修订, en: Edit}
tighten: {zh: 收紧限制, en: Tighten its limits}
revised: {zh: 本院修订, en: Revised here}
save: {zh: 保存, en: Save}
saved: {zh: 已保存，即刻生效。可在修订记录中撤销。, en: Saved and in effect. It can be undone in the history.}
cancel: {zh: 取消, en: Cancel}
add: {zh: 添加, en: Add}
remove: {zh: 删除, en: Remove}
restock: {zh: 已到货, en: Back in stock}
revert: {zh: 去掉本院修订, en: Drop the clinic's edit}
undo: {zh: 撤销, en: Undo}
undone: {zh: 撤销, en: undone}
taken_away: {zh: 去除, en: removed}
set: {zh: 设定, en: set}
history.empty: {zh: 还没有修订。打开任一条目即可修订；修订保存在数据目录里，升级后仍在。, en: "No edits yet. Open an entry to edit it. Edits live in the data folder, and survive an upgrade."}
set_aside.count: {zh: "{count} 处修订已搁置", en: "{count} edit(s) set aside"}
set_aside.text: {zh: 它们与升级后的知识不符，目前不生效。, en: "They no longer fit the upgraded knowledge, and have no effect."}
new.formulas: {zh: 新建协定方, en: New house formula}
new.syndromes: {zh: 新建证候, en: New syndrome}
new.skills: {zh: 新建技能, en: New skill}
hint.formulas: {zh: 成人一日量，按君臣佐使排列。每次开方仍照常审核。, en: "Grams a day for an adult, chief herb first. Every prescription is still checked."}
hint.syndromes: {zh: 一项写一个症状，用顿号分开；方剂按首选在前。, en: "One sign an item, separated by commas; the best formula first."}
hint.diseases: {zh: 每个证型：syndrome 证候，key 鉴别要点，signs 兼症，formulas 方剂。, en: "Each presentation has a syndrome, its key signs, other signs and formulas."}
hint.elements: {zh: 影响名称中含此证素的所有证候。每行一个强度，10 为最有力的支持，-10 为最有力的反对。, en: "It bears on every syndrome whose name holds this element. One strength a line, from 10 (most for it) to -10 (most against)."}
hint.herbs: {zh: 只能比随附规则更严，不能放宽。, en: "Limits can be made stricter than the shipped ones, never looser."}
hint.skills: {zh: Markdown；表格中的症状、证候和方剂参与问诊、辨证和选方。, en: "Markdown. Its tables feed the questions, the matrix and the choice of formula."}
hint.stock: {zh: 建议方中含这些药时会标出。, en: A proposal that holds one of these says so.}
hint.aliases: {zh: 本院惯用的叫法，查询和审方都能识别；不能占用已有的药名。, en: "This clinic's own wordings, for questions and prescriptions. One cannot take a shipped herb's name."}
hint.pairs: {zh: 在十八反、十九畏之外加禁的药对，审方时拦截。, en: "Pairs that the check blocks here, beyond the eighteen clashes and nineteen fears."}
stock.one: {zh: 药名, en: Herb}
aliases.one: {zh: 别名, en: Alias}
aliases.other: {zh: 所指的中药、方剂、证候或疾病, en: "The herb, formula, syndrome or disease"}
pairs.one: {zh: 一味药, en: One herb}
pairs.other: {zh: 另一味药, en: The other}
style.list: {zh: 用顿号分开, en: Separated by commas}
style.graded: {zh: 8：胁痛、嗳气, en: "8: 胁痛, 嗳气"}
style.grams: {zh: 桂枝 9g、白芍 9g, en: "桂枝 9g, 白芍 9g"}
style.range: {zh: 3～9, en: 3-9}
style.text: {zh: "", en: ""}
style.yaml: {zh: "- {when: [鼻塞], add: {辛夷: 6}, why: 宣通鼻窍, why_en: to open the nose}", en: "- {when: [鼻塞], add: {辛夷: 6}, why: 宣通鼻窍, why_en: to open the nose}"}
choice.none: {zh: 无, en: None}
choice.decoction: {zh: 汤剂, en: Decoction}
choice.pill: {zh: 丸散, en: Pills or powder}
choice.external: {zh: 外用, en: External}
choice.slight: {zh: 有小毒, en: Slightly toxic}
choice.toxic: {zh: 有毒, en: Toxic}
choice.severe: {zh: 有大毒, en: Very toxic}
choice.caution: {zh: 慎用, en: With caution}
choice.banned: {zh: 禁用, en: Banned}
skill_outline:
  zh: &outline |
    ---
    name: 胃痛
    en: Stomach pain
    source: [local]
    diseases: [胃痛]
    ---
    ## 辨证 (DIAGNOSE)

    | 证候 | 鉴别要点 |
    | --- | --- |
    | 肝气犯胃 | 嗳气、胁痛 |

    ## 选方 (PLAN)

    | 证候 | 方剂 |
    | --- | --- |
    | 肝气犯胃 | 柴胡疏肝散 |
  en: *outline

# Imports.
files: {zh: CSV、Excel、JSON、Word、Markdown 或文本，每个 200 MB 以内, en: "CSV, Excel, JSON, Word, Markdown or text, up to 200 MB each"}
hint.imports: {zh: 医案（主诉或症状、证型、处方）、问答（问题、答案）或书籍。医案在存入前去除身份信息。, en: "Cases (symptoms, syndrome, prescription), pairs (question, answer) or books. Cases are de-identified before they are stored."}
kind.pair: {zh: 问答, en: Pair}
kind.case: {zh: 医案, en: Case}
kind.passage: {zh: 条文, en: Passage}
preview.whole: {zh: "共 {count} 条；将按下面的样子存入。", en: "{count} records, to be stored like this."}
preview.start: {zh: "已试读前 {count} 条；将按下面的样子存入。", en: "The first {count} records were read, to be stored like this."}
ignored: {zh: 不保存的列：, en: "Columns not stored: "}
import: {zh: 导入, en: Import}
skip: {zh: 跳过有误的行, en: Skip bad rows}
authoritative: {zh: 权威, en: Authoritative}
authoritative.ask: {zh: 权威资料，优先作答, en: "Authoritative: answer from it first"}
imported: {zh: "{source}：新增 {added} 条，已有 {repeated} 条，跳过 {skipped} 行。", en: "{source}: {added} added, {repeated} there already, {skipped} skipped."}
remove.sure: {zh: 确认删除, en: Remove it for good}
removed: {zh: "已删除 {count} 条记录。", en: "{count} records were removed."}
working: {zh: 正在处理，请勿关闭本页, en: Working. Keep this page open}
records_read: {zh: "已读 {count} 条", en: "{count} records read"}

# The data anchor, and similar cases.
hint.anchor: {zh: 从本院导入的医案中统计症状、证候和方药的同现次数。启用后，辨证矩阵改用本院的统计，其权重小于任何一条理论依据；对证的方剂中，本院常用的排在前面，并注明例数，审方照常。, en: "Counts of how signs, syndromes and prescriptions went together in this clinic's imported cases. When it is on, the matrix uses these counts in place of the shipped ones, and they weigh less than any sign from theory. Of the formulas that suit a syndrome, those that the clinic often gives come earlier, with their counts. Every prescription is still checked."}
anchor.on: {zh: 已启用本院数据, en: The clinic's own is on}
anchor.off: {zh: 未启用本院数据, en: The clinic's own is off}
anchor.shipped: {zh: "当前使用随附的 {size} 例统计。", en: "The shipped counts of {size} cases are in use. "}
anchor.when: {zh: "提炼于 {time}；导入或删除医案后请重新提炼。", en: "Distilled at {time}. Distil again after importing or removing cases."}
anchor.distil: {zh: 提炼, en: Distil}
anchor.again: {zh: 重新提炼, en: Distil again}
anchor.switch_on: {zh: 启用, en: Switch on}
anchor.switch_off: {zh: 停用, en: Switch off}
anchor.sign_to_syndrome: {zh: 症状 → 证候, en: Sign → syndrome}
anchor.sign_to_formula: {zh: 症状 → 方剂, en: Sign → formula}
anchor.syndrome_to_formula: {zh: 证候 → 方剂, en: Syndrome → formula}
anchor.syndrome_to_herbs: {zh: 证候 → 用药, en: Syndrome → herbs}
similar: {zh: 相似医案, en: Similar cases}
similar.hint: {zh: 取自本院导入的医案，仅供参考，不参与评分, en: "From this clinic's imports, for reference. They do not change the scores"}
similar.shared: {zh: 同有：, en: "Shared: "}
behind: {zh: 查看依据的条目, en: Open the entry behind it}
