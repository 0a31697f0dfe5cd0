# The words that questions are made of. A question is answered only when every word of it is a name
# in the pack or stands here, so an unknown name or an aspect that is not stored is declined.
# Words are separated by spaces. Write an English phrase with hyphens; a plural needs no entry.
source: [project]

# What is asked about an entry.
aspects:
  dose: >-
    用量 剂量 药量 常用量 常规量 最大量 极量 限量 日量 日用量 服用量 使用量 安全量 起始量 治疗量 参考量 上限 下限 量 分量 份量
    几克 多少克 克数 克 几钱 多少g g 用多少 吃多少 服多少 服用多少 开多少 放多少 下多少 给多少 喝多少 加多少 用到多少 开到多少
    多少 不过钱 用法用量 使用多少 最多 至多 超过 超量 用多大 多大量 比例 配比 用量比 封顶
    dose dosage dosing how-much gram how-many-grams amount quantity maximum max upper-limit limit ratio proportion
  actions: >-
    功效 功能 作用 功用 效用 效果 药效 疗效 效能 用途 用处 好处 益处 有什么用 有何用 有啥用 干什么 干嘛 干啥 做什么 管什么 管啥
    action function effect efficacy benefit property-and-action
  indications: >-
    主治 适应症 适应证 适应 适用 适用于 用于 应用 临床应用 适用范围 治什么 治啥 治疗什么 治哪些 治疗哪些 主证 方证 适合 适宜 针对 什么时候用
    什么情况 何时用 哪些情况 对应
    indication indicated used-for good-for use-for when-to-use application
  properties: >-
    性味 药性 性质 性能 四气 五味 气味 味道 寒热 寒温 温凉 属性 药味是 什么性 什么味 寒性还是 热性还是 温性还是 凉性还是
    nature property flavour flavor taste temperature thermal
  channel: >-
    归经 入经 经络 经脉 哪经 何经 什么经 哪条经 哪个经 哪一经 哪些经 哪几经 哪几条经 哪一条经 哪一条经脉 哪条经脉 哪几个经 所属经 脏腑
    channel meridian enter tropism
  toxicity: 毒性 有毒 毒 无毒 没毒 小毒 大毒 剧毒 toxic toxicity poisonous poison
  pregnancy: >-
    孕妇 怀孕 妊娠 孕期 妊娠期 有孕 孕 孕妈 孕妈妈 孕早期 孕中期 孕晚期 怀孕期间 早孕 孕产妇 pregnancy pregnant
  lactation: 哺乳 哺乳期 喂奶 母乳 母乳喂养 lactation lactating breastfeeding breast-feeding nursing
  children: 儿童 小儿 小孩 孩子 小孩子 婴儿 幼儿 婴幼儿 宝宝 小朋友 child children kid infant paediatric pediatric
  interactions: 西药 相互作用 interaction interact western-drug
  preparation: >-
    煎法 煎煮 煎服 煎服法 煎药 煎 煮 熬 入煎 入汤剂 入煎剂 脚注 煎多久 久煎 煎制 特殊煎法
    decoct decocted decocting boil boiled cook cooked
  usage: 用法 服法 怎么用 怎么吃 怎么服 如何使用 如何用 如何服用 怎么使用 怎么服用 内服 外用 口服 入丸散 usage administration how-to-use how-to-take
  clash: >-
    反 相反 畏 相畏 配伍禁忌 禁忌配伍 配伍 冲突 相克 相冲 犯冲 打架 反药 违反 触犯 禁配 不相容
    incompatible incompatibility clash conflict antagonise antagonize antagonistic oppose
  together: >-
    同用 合用 一起 一块 一块儿 一同 同时 联用 并用 同服 共用 同吃 同煎 同方 同开 配 搭配 配合 联合 混用 混合 配用 合并 一张方 一个方 同一张 同一个方 同一方
    together combine combined combination combining compatible mix mixed same-formula same-prescription alongside pair paired
  composition: >-
    组成 组方 配方 药物组成 方药组成 构成 成分 成份 药味 几味 几味药 哪几味 三味药 四味药 五味药 六味药 七味药 八味药 九味药 十味药 多少味 原方 方子组成 组合
    composition ingredient composed consist made-of made-up component made-from what-is-in whats-in go-into recipe
  origin: >-
    出处 出自 来源 来自 源自 源于 出于 方源 首见 首载 载于 记载 哪本书 哪部书 何书 什么书 哪本 哪部 典籍 古籍 医书 著作 原书 最早
    origin source come-from comes-from book text originate classic
  modifications: 加减 化裁 加味 随证加减 随症加减 加减法 变化 加什么 加哪些 modification modify modified variation
  signs: >-
    症状 表现 临床表现 主症 兼症 次症 见症 症见 证见 特点 特征 体征 征象 指征 辨证要点 诊断要点 要点 诊断 诊断标准 标准 依据 辨证依据 判断 辨认 识别
    什么样 啥样 symptom sign manifestation manifest present presentation feature diagnose diagnosis criteria look-like recognise recognize
  tongue: 舌象 舌 舌苔 舌质 舌头 舌色 苔 舌诊 舌相 tongue coating
  pulse: 脉象 脉 脉诊 脉相 脉搏 pulse
  principle: 治法 治则 治疗原则 治疗大法 立法 治疗思路 原则 principle strategy
  patterns: >-
    证型 分型 辨证分型 几型 几种 几类 类型 分几 分哪 分为 分成 辨证 分证 哪几型 型别 subtype type differentiation differentiate-into
  location: >-
    在哪 在哪里 在哪儿 位置 定位 部位 位于 何处 什么地方 怎么找 如何找 怎样找 怎么取 如何取 怎样取 取法 找到 找准 在什么
    where location located locate find position
  needling: >-
    针刺 针灸 针法 刺法 灸法 刺灸法 操作 扎 扎针 针 刺 灸 艾灸 进针 多深 深度 几寸 多少寸 深刺 手法 角度 施灸 下针 放血
    needle needling needled acupuncture moxa moxibustion depth deep insertion technique
  classes: 特定穴 特定穴属性 五输穴 类别 分类 归类 哪类 哪一类 什么类 category class classification
  code: 代码 编码 编号 代号 国际代码 国标 code number
  names: 别名 又名 又叫 又称 异名 别称 俗称 俗名 也叫 还叫 其他名字 名字 名称 正名 处方名 英文 英文名 英语 拼音 怎么读 alias synonym name english pinyin called
  western: 西医 西医病名 现代医学 相当于 western biomedical
  compare: >-
    鉴别 区别 区分 不同 差别 差异 异同 比较 对比 相比 分辨 辨别 分清 不一样 一样 相同 异同点 分别在 鉴别点 一回事 差在 哪里不同 分开 混淆 vs
    difference differ different compare compared comparison versus distinguish differentiate apart contrast
  # These three yield to any other aspect.
  cautions: >-
    禁忌 禁忌症 禁忌证 注意 注意事项 使用注意 慎用 禁用 忌用 忌 禁 宜忌 不宜 不适合 不适宜 风险 危险 危险性 安全 安全性 小心 警示 禁针 慎针 留意 当心 警惕 要紧 不能用 不能吃 慎 伤肝 伤肾 肝毒性 肾毒性 损肝 损肾 不能 不可 不可以 避免 忌服 禁止
    caution contraindication contraindicated precaution warning risk danger dangerous safe safety avoid avoided banned forbidden prohibited cannot not
  treatment: >-
    治 治疗 医治 调理 调治 论治 施治 辨治 证治 辨证论治 怎么办 处理 缓解 改善 treat treatment treated treating therapy manage cure help
  contains: 含 含有 包含 包括 用到 用了 带 contain containing include including
  # Only imported material can answer these.
  cases: 医案 病案 病例 验案 案例 case case-record
  passage: 条文 原文 经文 论述 哪一条 哪条 哪篇 哪一篇 下一句 上一句 怎么说 clause passage quote
  appearance: 性状 外观 形状 形态 长什么样 长啥样 appearance
  processing: 炮制 制法 制备 制作 加工 工艺 怎么做 做成 制成 processing processed manufacture
  storage: 贮藏 储藏 保存 储存 存放 贮存 storage store stored
  unstored: >-
    价格 价钱 多少钱 产地 药理 化学成分 有效成分 活性成分 含量 副作用 不良反应 中毒 致死 解救 半衰期 医保 厂家 种植 采收 真伪 病因 病机 预后
    君药 臣药 佐药 使药 方解 方歌 方义 疗程 多久 几天 作者 发明 由来 历史 研究 现代 拉丁名 保质期 规格 饮食 食物 忌口 抢救 急救 解毒方法 过量 过敏 代替 替代 代用 注射 静脉 灌肠 泡水 泡酒 泡茶 炖汤 煲汤 兽用
    采挖 栽培 生长 出产 购买 买 卖 提取 检测 测定 代谢 吸收 机制 机理 原理 实验 解剖 发病率 传染 预防 检查 手术 减肥 美容 抗癌 抗肿瘤 长期
    price cost pharmacology side-effect overdose history latin

# The kind of entry that is meant or wanted.
kinds:
  herb: 药 中药 药物 药材 饮片 草药 中草药 本草 用药 herb medicinal drug substance
  formula: >-
    方 方剂 方子 处方 药方 汤方 汤剂 汤药 方药 主方 代表方 经方 名方 选方 用方 成方 协定方 汤头 formula formulae formulation prescription decoction remedy
  point: 穴 穴位 腧穴 取穴 选穴 配穴 主穴 穴道 point acupoint acupuncture-point
  syndrome: 证 证候 症候 型 syndrome pattern
  disease: 病 疾病 病症 病证 毛病 病名 症 disease illness condition disorder

# Words that change nothing. No character that could make a new name (大, 白, 子, 花, 汤) stands alone.
fillers: >-
  的 是 了 吗 呢 吧 啊 呀 嘛 么 哈 哦 啦 来 着 过 得 请 问 我 你 您 它 其 这 那 该 此 哪 啥 何 谁 几 些 个 种 条 味 张 首 类 都 也 还 又 就 才 再 最 很 太 更
  有 没 无 不 否 能 可 会 要 需 应 宜 想 让 给 帮 把 被 对 于 在 从 到 以 为 由 按 与 和 跟 同 及 或 并 而 且 等 各 每 之 所 者 时 里 中 上 下 内 间 后 前 起
  用 吃 服 喝 开 放 选 取 查 看 说 讲 列 写 找 属 归 入 走 算 叫 做 作 分 见 主 常 多 少 好 行 一 性 偏 起到 俩 共 出 当 人 点 法 经 具 指
  什么 哪些 哪个 哪种 哪里 哪儿 哪味 怎么 怎样 咋 如何 怎么样 能不能 可不可以 要不要 是不是 有没有 会不会 行不行 对不对 需不需要 用不用 发 多大 为何 是否 能否 可否 有无 可以 能够 应该 应当 需要 必须 须 一定 还是 或者 以及 还有
  请问 请教 麻烦 劳驾 谢谢 你好 您好 老师 医生 大夫 一下 一般 通常 常规 常用 常见 平时 正常 大概 大约 大致 具体 主要 基本 到底 究竟 分别 各自 全部 所有 完整 详细 简单
  简要 简述 概述 介绍 解释 说明 描述 阐述 叙述 讲解 列出 列举 罗列 写出 给出 告诉 告知 知道 了解 查询 查找 查看 搜索 检索 咨询 确认 核对 推荐 建议 总结 提供 输出 只
  关于 有关 相关 对于 属于 归属 归于 归入 所属 具有 具备 存在 出现 进行 使用 服用 选用 选择 选取 采用 运用 首选 可用 可选 考虑 用来 拿来 放在 开在 作为 当作
  临床 门诊 中医 中医学 中药学 方剂学 教材 课本 药典 中国药典 规定 要求 记录 收载 传统 经典 典型 代表 核心 重点 关键 准确 正确 合适 合理 恰当 特殊 特别 其他 其它 别的
  一天 每天 每日 一日 单日 一次 每次 一剂 每剂 一副 一付 成人 成年人 大人 患者 病人 人群 妇女 女性 期间 时候 情况 范围 区间 方法 方式 方面 内容 信息 资料 知识 事项 问题 方案
  意思 含义 定义 概念 东西 里面 里边 里头 当中 其中 之间 两者 二者 两个 两味 两种 两方 身体 人体 身上 体表 脚 脚上 手上 腿 腿上 头上 背上 胳膊 手臂 地方 讲究 以内 以上 左右 最高 最低 最大 最小 最少 总共 一共
  国际 之处 正在 对证 对症 忘了 记不清 不记得 来着 现在 今天 顺便 另外 那么 如果 的话 比较好 有效 管用 有用 分级 等级 级别 程度 大不大 大吗 强吗 行吗 上面 起来 出来 一点 一些 哪位 各味
  a an the of for to in on at by from with and or is are was be been it its this that these those there do does did can could should would may will must
  i me my we you your one what whats which who how when please tell give given show list explain describe about know want need like look up
  usual usually typical typically normal standard common commonly recommended recommend main major key chief classical clinical general daily day per adult
  use used using take taken taking prescribe prescribed add have has any all some many much between each both range tcm chinese medicine traditional
  belong during while if as so s ok okay patient woman women people someone information info overview summary best suitable appropriate correct proper
  exactly mean meaning definition define other get go make method way first time found fit thanks hi hello choose choice lie into than require required
  am were had being them they their he she his her him us our also just only still ever even really quite very more most less least too then but because
  whether here now today again out over under within around via upon why whose whom either neither such same own every several few couple
  let say said see check confirm remind recall remember forget think wonder wondering ask asking asked provide share state outline summarise summarize
  kind sort thing stuff detail detailed brief briefly quick quickly full complete basic basics important useful possible allowed allow fine alright
  good right sure known considered consider called-for intended meant supposed going giving gave put set start started keep work works apply applied
  practice clinic clinician doctor practitioner physician textbook pharmacopoeia official reference average routine regular ordinary original primary
  person adults men lady body human case-of week month year old two three four five six seven eight ten associated related relevant linked seen expect expected
  herbal oral total entire whole specific particular exact actual addressed address indicated-for select selected pick prefer preferred option

# What a list of entries can be asked by, beyond the values that the entries themselves hold.
facets:
  nature: {寒: 寒 寒性 性寒 寒凉 cold, 热: 热 热性 性热 温热 hot, 温: 温 温性 性温 warm warming, 凉: 凉 凉性 性凉 cool cooling, 平: 平性 性平 neutral}
  flavour: {辛: 辛味 味辛 pungent acrid, 甘: 甘味 味甘 sweet, 酸: 酸味 味酸 sour, 苦: 苦味 味苦 bitter, 咸: 咸味 味咸 salty}
  verse: {十八反: eighteen-clashes eighteen-incompatibilities 18-incompatibilities 18反 十八反歌, 十九畏: nineteen-fears nineteen-antagonisms 19畏 十九畏歌}
  footnote: {先煎: decocted-first boiled-first, 后下: added-last added-later, 包煎: wrapped 布包 包起来, 烊化: melted, 另煎: 另炖 单煎}
  class: {背俞穴: 背俞 back-shu, 募穴: front-mu, 原穴: yuan-source source-point, 络穴: luo-connecting, 郄穴: xi-cleft, 井穴: jing-well,
    合穴: he-sea, 下合穴: lower-he-sea, 八脉交会: 八脉交会穴 confluent, 会: 八会穴 influential}
  chapter: {补虚: 补益 滋补 tonic, 活血化瘀: 活血祛瘀, 理气: 行气, 化痰止咳平喘: 止咳平喘, 平肝息风: 平肝熄风}

# For each kind of entry, the sections that answer an aspect or a wanted kind. An aspect that is
# not here is not stored for that kind.
sections:
  herb:
    dose: dose preparation
    actions: actions indications
    indications: actions indications
    treatment: actions indications
    disease: actions indications
    syndrome: actions indications
    properties: properties
    channel: properties
    toxicity: toxicity
    pregnancy: pregnancy
    lactation: lactation
    children: children dose
    interactions: interactions
    preparation: preparation
    usage: dose preparation
    clash: clash
    together: clash
    cautions: cautions toxicity pregnancy clash
    classes: chapter
    names: names
    formula: formulas
    contains: formulas
  formula:
    composition: composition
    dose: composition
    herb: composition
    contains: composition
    actions: actions indications
    principle: actions
    indications: actions indications
    treatment: actions indications
    disease: indications diseases
    syndrome: indications
    patterns: indications
    signs: indications
    origin: origin
    modifications: modifications
    pregnancy: pregnancy
    toxicity: toxicity
    names: names
  syndrome:
    signs: signs tongue pulse
    patterns: signs tongue pulse
    tongue: tongue
    pulse: pulse
    principle: principle
    treatment: principle formulas
    indications: principle formulas
    formula: principle formulas
    herb: principle formulas
    disease: diseases
    code: code
    names: names
  presentation:
    signs: signs tongue pulse
    patterns: signs tongue pulse
    tongue: tongue
    pulse: pulse
    principle: principle
    treatment: principle formulas
    indications: principle formulas
    formula: principle formulas
    herb: principle formulas
    point: points
    needling: points
  disease:
    signs: signs
    patterns: patterns
    syndrome: patterns
    classes: patterns
    principle: treatment
    treatment: treatment
    indications: treatment
    formula: treatment
    herb: treatment
    point: points
    needling: points
    western: western
    code: code
    names: names
  point:
    location: location
    indications: indications
    actions: indications
    treatment: indications
    disease: indications
    signs: indications
    needling: needling dangers
    channel: channel
    classes: channel
    properties: channel
    code: channel
    pregnancy: pregnancy
    cautions: dangers pregnancy needling
    names: names
  therapy:
    point: points
    needling: points

# A numbered clause of a book.
clause: '(?:第 ?|clause |line |(?=\d+ ?条)){n}(?: ?条文?|$|[ ?])'
# How the name of a medicine ends. Such a name in a question must be matched whole.
medicine: '[\u4e00-\u9fff]{2,}?(?:汤|丸|散|片|颗粒|胶囊|口服液|合剂|糖浆|注射液|膏|丹|饮|酊|栓|露)'
# A list by what its entries lack is not answered.
negation: '不含|不包|(?<!用)不用|不归|不入|(?<!是)不是|(?<!需)不需|不治|无毒|没毒|没有毒|[^有]没有|除了|without|\bno[nt]\b'
# Before a formula's name, these make another formula.
variants: 加味 加减

# For matching imported questions, whose subjects the pack may not know.
# Any other one-character word counts as part of an unknown name that it stands before: 开胸顺气丸.
particles: 的 了 吗 呢 对 和 与 跟 及 或 是 有 请 问 把 在 用 吃 服 喝 能 给 想 查 说 讲 下 要 会 该 我 得 治
# Aspects and kinds that one stored answer serves alike.
families:
  actions: actions indications treatment disease
  dose: dose usage
  composition: composition contains herb formula
  clash: clash together
# A stored question about one of these answers no question about everyone else.
qualifiers: pregnancy lactation children modifications
