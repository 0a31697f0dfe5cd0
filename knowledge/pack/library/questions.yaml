# The words that questions are made of. Every word of a question must be a name in the pack, stand here, or be
# an everyday word that is no part of what is asked. So an unknown name or an aspect that is not stored is declined.
# Words are separated by spaces. Write an English phrase with hyphens; a plural or participle needs no entry.
source: [project]

# What is asked about an entry.
aspects:
  dose: >-
    用量 剂量 药量 常用量 常规量 最大量 极量 限量 日量 日用量 服用量 使用量 安全量 起始量 治疗量 参考量 上限 下限 量 分量 份量 几克 多少克
    克数 克 几钱 多少g 用多少 吃多少 服多少 服用多少 开多少 放多少 下多少 给多少 喝多少 加多少 用到多少 开到多少 多少 不过钱 用法用量
    使用多少 最多 至多 超过 超量 用多大 多大量 比例 配比 用量比 封顶 几g 多少钱重 一日量 每日量 成人量 内服量 煎服量 有效量 最高量 最小量
    起步量 常量 用药量 服药量 服量 给药量 给药剂量 用多重 多重 抓多少 搁多少 上多少 大剂量 小剂量 重用 大量 超标 太多 太大 多不多 大不大量
    偏大 过大 顶格 封顶量 减量 加量 增量 调量 折算 公克 多少公克 几公克 几多克 g dose dosage dosing how-much gram how-many-grams amount
    quantity maximum max upper-limit limit ratio proportion ceiling minimum mg grammes gramme too-much too-high high-dose daily-dose
  actions: >-
    功效 功能 作用 功用 效用 效果 药效 疗效 效能 用途 用处 好处 益处 有什么用 有何用 有啥用 干什么 干嘛 干啥 做什么 管什么 管啥 功力 效力
    效应 药用价值 效验 能干啥 能干嘛 起什么作用 治疗作用 干吗 擅长 长于 善于 专长 用来干 补啥 补什么 补哪 补哪里 能干什么 做啥 做啥子
    action function effect efficacy benefit property-and-action purpose role does-it-do
  indications: >-
    主治 适应症 适应证 适应 适用 适用于 用于 应用 临床应用 适用范围 治什么 治啥 治疗什么 治哪些 治疗哪些 主证 方证 适合 适宜 针对 什么时候用
    什么情况 何时用 哪些情况 对应 治何 主什么 主何 能治 可治 可治疗 主要治 管用于 应用于 使用范围 适用人群 适应范围 适应病症 主病 适应于
    使用指征 应用指征 用药指征 什么人 哪些人 啥人 啥情况 什么场合 啥时候用 何时使用 什么时候吃 啥时候吃
    indication indicated used-for good-for use-for when-to-use application uses useful-for helpful-for best-for
  properties: >-
    性味 药性 性质 性能 四气 五味 寒热 寒温 温凉 属性 药味是 什么性 寒性还是 热性还是 温性还是 凉性还是 药性特点 性味特点 寒凉性 偏性 寒的
    热的 凉的 温的 性与味 气与味 性和味 四性 药气 nature property flavour flavor temperature thermal energetics energy quality
  channel: >-
    归经 入经 经络 经脉 哪经 何经 什么经 哪条经 哪个经 哪一经 哪些经 哪几经 哪几条经 哪一条经 哪一条经脉 哪条经脉 哪几个经 所属经 脏腑
    哪一条经络 哪条经络 哪个经络 什么经络 哪些经络 何条经 哪两经 哪二经 何脏 哪脏 哪个脏 哪些脏 归哪 归属经 所在经 循行经 几条经 归何 走哪
    channel meridian enter tropism organ entered entering
  taste: 味道 口感 气味 什么味 啥味 啥味道 苦不苦 taste smell
  toxicity: >-
    毒性 有毒 毒 无毒 没毒 小毒 大毒 剧毒 毒不毒 带毒 含毒 毒副 毒力 毒药 会中毒 会不会中毒 容易中毒 易中毒 毒性分级 剧毒药 吃多了 多吃
    toxic toxicity poisonous poison toxin nontoxic non-toxic
  pregnancy: >-
    孕妇 怀孕 妊娠 孕期 妊娠期 有孕 孕 孕妈 孕妈妈 孕早期 孕中期 孕晚期 怀孕期间 早孕 孕产妇 大肚子 怀着孕 怀着孩子 怀宝宝 怀孩子 怀胎
    有身孕 身孕 孕中 孕者 孕周 准妈妈 妊娠妇女 妊妇 孕妇禁忌 妊娠禁忌 胎儿 动胎 伤胎 堕胎 怀上 怀起 怀起娃儿 怀娃 怀娃娃 有咗 大肚 大肚婆
    有喜 pregnancy pregnant expecting trimester gestation fetus
  lactation: >-
    哺乳 哺乳期 喂奶 母乳 母乳喂养 哺乳妇女 产妇哺乳 喂母乳 乳母 奶娃
    lactation lactating breastfeeding breast-feeding nursing breastfeed breast-feed
  children: >-
    儿童 小儿 小孩 孩子 小孩子 婴儿 幼儿 婴幼儿 宝宝 小朋友 小娃 娃娃 娃 小童 孩童 学龄儿童 新生儿 儿科 幼童 小宝宝 娃儿 细路 囡囡 小囡
    小毛头 1岁 2岁 3岁 4岁 5岁 6岁 7岁 8岁 9岁 10岁 11岁 12岁 一岁 两岁 三岁 四岁 五岁 六岁 七岁 八岁 九岁 十岁
    child children kid infant paediatric pediatric toddler baby babies
  interactions: 西药 相互作用 interaction interact western-drug
  preparation: >-
    煎法 煎煮 煎服 煎服法 煎药 煎 煮 熬 入煎 入汤剂 入煎剂 脚注 煎多久 久煎 煎制 特殊煎法 煎制法 煎煮法 煎药法 熬法 煮法 熬药 下锅 入药方法
    煎熬 煮多久 熬多久 煎多长时间 先煎多久 入汤 入煎方法 什么时候放 什么时候下 啥时候放 何时放 何时下
    decoct decocted decocting boil boiled cook cooked decoction-method prepare prepared-for preparing preparation brew brewed simmer cooking
    boiling near-the-end at-the-end towards-the-end of-decoction of-the-decoction during-decoction to-the-decoction
  usage: >-
    用法 服法 怎么用 怎么吃 怎么服 如何使用 如何用 如何服用 怎么使用 怎么服用 内服 外用 口服 入丸散 咋吃 咋用 咋喝 咋服 怎样吃 怎样用 怎样服
    怎样喝 怎么喝 如何吃 如何服 如何喝 怎样使用 怎样服用 怎么个吃法 怎么个用法 吃法 喝法 服用方法 使用方法 服用方式 使用方式 服药方法
    用药方法 给药方式 给药途径 送服 饭前 饭后 餐前 餐后 空腹 吞服 外敷 入丸 研末 打粉 一次几 几粒 几片 几丸 几袋 几次 几包 几支 几毫升
    多少毫升 多少粒 多少片 多少丸 多少次 几颗 什么时候服用 什么时候服 什么时候喝 何时服 何时服用 服药时间 服用时间
    usage administration how-to-use how-to-take administer administered externally internally topically by-mouth
  clash: >-
    反 相反 畏 相畏 配伍禁忌 禁忌配伍 配伍 冲突 相克 相冲 犯冲 打架 反药 违反 触犯 禁配 不相容 相忌 忌配 禁忌药 反哪 畏哪 相恶 抵触 对冲
    犯忌 犯不犯冲 incompatible incompatibility clash conflict antagonise antagonize antagonistic oppose contraindicated-with incompatibles
    antagonism counteract fear
  together: >-
    同用 合用 一起 一块 一块儿 一同 同时 联用 并用 同服 共用 同吃 同煎 同方 同开 配 搭配 配合 联合 混用 混合 配用 合并 一张方 一个方 同一张
    同一个方 同一方 一起用 一齐 一道 一并 一锅 同锅 同煮 同入 同处 同行 相配 伍用 配合使用 联合使用 合在一起 放一块 搁一块儿 凑一块 混着
    混在 混吃 搭着 配着 配上 加上 合方 兼用 连用 共同 共煎 合煎 合服 同一 一个处方 同一处方 同一个
    together combine combined combination combining compatible mix mixed same-formula same-prescription alongside pair paired co-prescribe
    co-prescribed concurrently simultaneously same-time go-with goes-with along-with
  composition: >-
    组成 组方 配方 药物组成 方药组成 构成 成分 成份 药味 几味 几味药 哪几味 三味药 四味药 五味药 六味药 七味药 八味药 九味药 十味药 多少味
    原方 方子组成 组合 原料 配料 用料 药材组成 方组 组分 组成药物 药物构成 哪几样 几样 处方组成 药方组成 全方 方剂组成 配伍组成 由什么
    用什么做 啥做的 什么做的 composition ingredient composed consist made-of made-up component made-from what-is-in whats-in go-into recipe
    constituent makeup make-up consists-of
  origin: >-
    出处 出自 来源 来自 源自 源于 出于 方源 首见 首载 载于 记载 哪本书 哪部书 何书 什么书 哪本 哪部 典籍 古籍 医书 著作 原书 最早 医籍
    哪一部 哪一本 哪来的 典出 原载 始见 始载 初见 首出 见于何书 书 著述 古书 原著 文献来源 方书 收录于 最先
    origin source come-from comes-from book text originate classic recorded first-recorded first-appear appear-in derived
  modifications: >-
    加减 化裁 加味 随证加减 随症加减 加减法 变化 加什么 加哪些 怎么加 如何加 加药 减药 增减 随证 随症 变方 加减方 加减运用 调整
    modification modify modified variation adjust adjusted adjustment addition additions-and-subtractions
  signs: >-
    症状 表现 临床表现 主症 兼症 次症 见症 症见 证见 特点 特征 体征 征象 指征 辨证要点 诊断要点 要点 诊断 诊断标准 标准 依据 辨证依据 判断
    辨认 识别 什么样 啥样 症候表现 证候表现 症象 病象 见证 临床特点 临床特征 主证候 主要表现 辨证标准 辨证指标 诊断依据 判定 看出 看得出
    啥感觉 什么感觉 感觉 哪里不舒服 不适 样子 症情 脉证 脉症 徵状 征状 病徵 病征 徵候 征候
    symptom sign manifestation manifest present presentation feature diagnose diagnosis criteria look-like recognise recognize
    clinical-picture picture identify indicator hallmark
  tongue: 舌象 舌 舌苔 舌质 舌头 舌色 苔 舌诊 舌相 舌体 舌形 舌态 苔色 舌像 tongue coating
  pulse: 脉象 脉 脉诊 脉相 脉搏 脉像 把脉 摸脉 号脉 切脉 pulse
  principle: >-
    治法 治则 治疗原则 治疗大法 立法 治疗思路 原则 治疗法则 法则 大法 治疗方向 思路 治疗策略 治疗方针 治疗法 何法
    principle strategy approach
  patterns: >-
    证型 分型 辨证分型 几型 几种 几类 类型 分几 分哪 分为 分成 辨证 分证 哪几型 型别 几个型 哪些型 什么型 分哪些 分几种 分几类 分类型 种类
    证类 常见证 分型论治 subtype type differentiation differentiate-into category-of-pattern differentiated subdivided
  location: >-
    在哪 在哪里 在哪儿 位置 定位 部位 位于 何处 什么地方 怎么找 如何找 怎样找 怎么取 如何取 怎样取 取法 找到 找准 在什么 哪个位置 方位 所在
    何在 长在 在何 咋找 咋取 怎么定 如何定 怎样定 取穴法 取穴方法 简便取穴 体表定位 寻找 找法 找得到 摸到 在哪块 哪块 哪边 位置图 部位图
    穴位图 定位图 旁开 脐下 脐上 脐旁 肚脐 肚脐眼 距 距离 上方 下方 横纹 腕横纹 肘横纹 内踝 外踝 膝下 膝上 腕上 棘突 胸椎 腰椎 颈椎 掌骨
    跖骨 肋间 发际 横指 几横指 几指 第几 正中线 where location located locate find position situated landmark site lie lies
  needling: >-
    针刺 针灸 针法 刺法 刺灸法 操作 扎 扎针 针 刺 进针 多深 深度 几寸 多少寸 深刺 手法 角度 下针 放血 下针法 行针 施针 用针 针多深 扎多深
    刺多深 几分 入针 针刺法 针深 刺入 扎进去 针感 针尖 方向 直刺 斜刺 平刺 浅刺 点刺 横刺 透刺 刺血
    needle needling needled acupuncture depth deep insertion technique insert inserted puncture angle cun perpendicular perpendicularly
    oblique obliquely
  moxa: 灸 艾灸 灸法 施灸 灸疗 艾条 moxa moxibustion
  classes: >-
    特定穴 特定穴属性 五输穴 类别 分类 归类 哪类 哪一类 什么类 哪种穴 何种穴 什么穴性 穴性 哪一章 章节 门类 大类 何类
    category class classification
  code: 代码 编码 编号 代号 国际代码 国标 code number
  names: >-
    别名 又名 又叫 又称 异名 别称 俗称 俗名 也叫 还叫 其他名字 名字 名称 正名 处方名 英文 英文名 英语 拼音 怎么读 学名 别号 别的名字
    别的叫法 叫法 叫啥 叫什么 土名 商品名 全名 全称 简称 通用名 药名 穴名 同一味药 同一种药 同一个东西 一个东西 另称 亦称 也称 或称 亦名
    alias synonym name english pinyin called known-as aka translation chinese-name
  western: 西医 西医病名 现代医学 相当于 西医学 西医诊断 现代病名 western biomedical western-medicine
  compare: >-
    鉴别 区别 区分 不同 差别 差异 异同 比较 对比 相比 分辨 辨别 分清 不一样 一样 相同 异同点 分别在 鉴别点 一回事 差在 哪里不同 分开 混淆
    有别 之别 差距 分别是啥 区别点 不同点 相同点 共同点 相似 类似 共性 辨析 鉴别诊断 辨异 有啥两样 两样 哪个好 哪个更 侧重 偏重 搞混 弄混
    分不清 区隔 比 vs difference differ different compare compared comparison versus distinguish differentiate apart contrast similar
    similarity distinction same-as
  meaning: 说明什么 说明啥 提示什么 提示啥 代表什么 意味着 意味着什么 反映什么 临床意义 意义 预示 indicate suggest signify point-to significance
  # The words of these three often only link the others: 孕妇禁用, 治疗剂量.
  cautions: >-
    禁忌 禁忌症 禁忌证 注意 注意事项 使用注意 慎用 禁用 忌用 忌 禁 宜忌 不宜 不适合 不适宜 风险 危险 危险性 安全 安全性 小心 警示 禁针 慎针
    留意 当心 警惕 要紧 不能用 不能吃 慎 伤肝 伤肾 肝毒性 肾毒性 损肝 损肾 不能 不可 不可以 避免 忌服 禁止 禁忌人群 禁忌事项 慎服 禁服 不得
    不准 不许 碰不得 不能碰 不能扎 不能灸 禁灸 禁刺 忌针 不该 不应 不宜用 哪些人不能 什么人不能 啥人不能 顾忌 忌讳 避忌 注意点 提醒 告诫
    隐患 害处 坏处 有害 危害 伤身 肝损伤 肾损伤 肝损害 肾损害 伤胃 没事 没问题 有问题 有事 出事 妥当 稳妥 对肝 对肾 对肝脏 对肾脏 对肝肾
    对肝功能 对肾功能 对身体 损害 损伤 caution contraindication contraindicated precaution warning risk danger dangerous safe safety avoid
    avoided banned forbidden prohibited cannot not unsafe careful beware harm harmful hazard shouldnt cant mustnt watch-out off-limits
    not-to-use
  treatment: >-
    治 治疗 医治 调理 调治 论治 施治 辨治 证治 辨证论治 怎么办 处理 缓解 改善 治法方药 疗法 对付 应对 治好 治愈 诊治 施治法 用于治疗 调 管
    解决 treat treatment treated treating therapy manage cure help management relieve remedy-for address
  contains: >-
    含 含有 包含 包括 用到 用了 带 里有 中有 带有 配有 加了 放了 用上 用得到 入方 为主药 涉及
    contain containing include including features
  # Only imported material can answer these.
  cases: 医案 病案 病例 验案 案例 case case-record
  passage: >-
    条文 原文 经文 论述 哪一条 哪条 哪篇 哪一篇 下一句 上一句 怎么说 怎么描述 如何描述 怎样描述 原话 原句 经典条文 相关条文 这句话 这句 这段
    后一句 前一句 下文 上文 全文 第几条 哪一句 怎么讲 怎么写 clause passage quote
  appearance: >-
    性状 外观 形状 形态 长什么样 长啥样 颜色 色泽 外形 外貌 内容物 质地 啥样子 什么样子 长什么样子 长啥样子 长相 模样
    appearance colour color
  processing: >-
    炮制 制法 制备 制作 加工 工艺 怎么做 做成 制成 炮炙 生产工艺 怎么制 如何制 配制 制造 做法 制取 做出来 炮制方法 炮制工艺 炮制法 如何炮制
    怎么炮制 切制 泡制 炒制 炙法 净制 熬制 酿制 调制 生产 processing processed manufacture
  storage: 贮藏 储藏 保存 储存 存放 贮存 storage store stored
  identification: 鉴定 真伪 真假 假货 辨伪 检验 显微鉴别 理化鉴别 薄层鉴别 鉴别试验 鉴别实验 authenticate fake
  side_effects: 副作用 不良反应 毒副作用 副反应 side-effect adverse-effect adverse-reaction
  price: 价格 价钱 多少钱 售价 收费 费用 贵不贵 price cost
  provenance: 产地 出产 产自 产于 道地 哪里产 哪儿产 grown cultivated
  pharmacology: 药理 药理作用 机制 机理 原理 pharmacology mechanism
  cause: 病因 病机 成因 原因 起因 诱因 aetiology etiology pathogenesis
  course: 疗程 多久 几天 多少天 多长时间 多少年 几年 多少小时 几小时 几个小时 多少分钟 几分钟 几个月 期限 how-long
  shelf_life: 保质期 有效期 shelf-life expiry
  diet: 饮食 食物 忌口 食疗 diet food
  maker: 厂家 厂商 生产企业 牌子 品牌 manufacturer brand
  animals: 兽用 狗 猫 宠物 狗狗 猫咪 动物 小鼠 大鼠 兽医 dog cat pet animal mice rat veterinary
  why: 为什么 为啥 为甚么 何故 道理 依据何在 why rationale
  long_term: 长期 久服 常年 long-term
  # Each of these is an aspect of its own.
  unstored: >-
    化学成分 有效成分 活性成分 含量 中毒 致死 解救 半衰期 医保 种植 采收 预后 君药 臣药 佐药 使药 方解 方歌 方义 作者 发明 由来 历史 研究
    现代 拉丁名 规格 抢救 急救 解毒方法 过量 过敏 代替 替代 代用 注射 静脉 灌肠 泡水 泡酒 泡茶 炖汤 煲汤 采挖 栽培 生长 购买 买 卖 提取 检测
    测定 代谢 吸收 实验 解剖 发病率 传染 预防 检查 手术 减肥 美容 抗癌 抗肿瘤 处方药 非处方药 咋来的 怎么来的 来历 得名 命名 典故 传说 年代
    朝代 成书 创制 谁创 谁写 科属 基原 植物 入药部位 药用部位 歌诀 口诀 试验 文献 论文 指南 有效率 治愈率 销量 产量 出口 进口 包装 批号 电针
    埋线 拔罐 刮痧 留针 得气 配伍意义 配伍特点 配伍比例 分子式 热量 营养 摘 采摘 收获 名字啥意思 名字什么意思 名字的意思 名字的含义 名称含义
    方名含义 穴名含义 名字是什么意思 释名 西医治疗 西药治疗 西医疗法 西医怎么治 型号 材质 发现 发现的 哪一年 哪年 何年 哪个朝代 创立 提出
    overdose history latin how-many-people discover discovered invent invented

# The kind of entry that is meant or wanted.
kinds:
  herb: >-
    药 中药 药物 药材 饮片 草药 中草药 本草 用药 药品 药草 中药材 单味药 味药 味中药 品种
    herb medicinal drug substance materia-medica medicinals
  formula: >-
    方 方剂 方子 处方 药方 汤方 汤剂 汤药 方药 主方 代表方 经方 名方 选方 用方 成方 协定方 汤头 汤剂方 主治方 基础方 基本方 常用方 首选方
    古方 时方 验方 代表方剂 方名 方儿 formula formulae formulation prescription decoction remedy
  point: 穴 穴位 腧穴 取穴 选穴 配穴 主穴 穴道 穴儿 要穴 俞穴 针灸处方 point acupoint acupuncture-point
  syndrome: 证 证候 症候 型 证名 证候类型 中医证 syndrome pattern
  disease: 病 疾病 病症 病证 毛病 病名 症 病变 疾患 病种 病候 病情 disease illness condition disorder ailment complaint

# Words that change nothing. No character that could make a new name (大, 白, 子, 花, 汤) stands alone.
fillers: >-
  的 是 了 吗 呢 吧 啊 呀 嘛 么 哈 哦 啦 来 着 过 得 请 问 我 你 您 它 其 这 那 该 此 哪 啥 何 谁 几 些 个 种 条 味 张 首 类 都 也 还 又 就
  才 再 最 很 太 更 有 没 无 不 否 能 可 会 要 需 应 宜 想 让 给 帮 把 被 对 于 在 从 到 以 为 由 按 与 和 跟 同 及 或 并 而 且 等 各 每 之
  所 者 时 里 中 上 下 内 间 后 前 起 用 吃 服 喝 开 放 选 取 查 看 说 讲 列 写 找 属 归 入 走 算 叫 做 作 分 见 主 常 多 少 好 行 一 性 偏
  起到 俩 共 出 当 人 点 法 经 具 指 什么 哪些 哪个 哪种 哪里 哪儿 哪味 怎么 怎样 咋 如何 怎么样 能不能 可不可以 要不要 是不是 有没有 会不会
  行不行 对不对 需不需要 用不用 发 多大 是否 能否 可否 有无 可以 能够 应该 应当 需要 必须 须 一定 还是 或者 以及 还有 请问 请教 麻烦 劳驾
  谢谢 你好 您好 老师 医生 大夫 一下 一般 通常 常规 常用 常见 平时 正常 大概 大约 大致 具体 主要 基本 到底 究竟 分别 各自 全部 所有 完整
  详细 简单 简要 简述 概述 介绍 解释 说明 描述 阐述 叙述 讲解 列出 列举 罗列 写出 给出 告诉 告知 知道 了解 查询 查找 查看 搜索 检索 咨询
  确认 核对 推荐 建议 总结 提供 输出 只 关于 有关 相关 对于 属于 归属 归于 归入 所属 具有 具备 存在 出现 进行 使用 服用 选用 选择 选取 采用
  运用 首选 可用 可选 考虑 用来 拿来 放在 开在 作为 当作 临床 门诊 中医 中医学 中药学 方剂学 教材 课本 药典 中国药典 规定 要求 记录 收载
  传统 经典 典型 代表 核心 重点 关键 准确 正确 合适 合理 恰当 特殊 特别 其他 其它 别的 一天 每天 每日 一日 单日 一次 每次 一剂 每剂 一副
  一付 成人 成年人 大人 患者 病人 人群 妇女 女性 期间 时候 情况 范围 区间 方法 方式 方面 内容 信息 资料 知识 事项 问题 方案 意思 含义 定义
  概念 东西 里面 里边 里头 当中 其中 之间 两者 二者 两个 两味 两种 两方 身体 人体 身上 体表 脚 脚上 手上 腿 腿上 头上 背上 胳膊 手臂 地方
  讲究 以内 以上 左右 最高 最低 最大 最小 最少 总共 一共 国际 之处 正在 对证 对症 忘了 记不清 不记得 来着 现在 今天 顺便 另外 那么 如果 的话
  比较好 有效 管用 有用 分级 等级 级别 程度 大不大 大吗 强吗 行吗 上面 起来 出来 一点 一些 哪位 各味 试 试述 试论 试比较 试分析 试说明 论 述
  简答 简答题 问答题 填空 选择题 名词解释 名词 简析 分析 概括 归纳 阐明 指出 答 回答 解答 默写 背诵 复习 考试 考点 考题 题目 下列 以下 上述
  如下 选项 哪项 哪一项 哪一 哪一味 哪一个 哪一种 哪一首 哪首 哪张 哪几 哪两 哪三 何种 何者 何为 何谓 何药 何方 何穴 根据 依照 按照 依 据
  参照 参考 按理 照 照理 理论 中医理论 来看 来说 而言 层面 上讲 上说 回事 咋回事 怎么回事 咋样 啥意思 是什么药 是啥药 咋个 啥子 么子 呗 哇
  喔 噢 哟 嘞 咧 咯 捏 哒 撒 嗯 额 呃 唉 哎 诶 喂 嗨 们 咱 咱们 俺 我们 你们 他 她 他们 它们 这个 那个 这些 那些 这种 那种 这味 这张 这首
  这么 这样 那样 这边 这里 那里 此方 本方 该方 本品 该药 此药 本穴 该穴 此穴 本证 该证 本病 该病 给我 帮我 帮忙 帮帮忙 拜托 求助 求 求教
  请您 烦请 劳烦 打扰 多谢 感谢 辛苦 急 在线等 想问 想知道 问问 问下 问一下 说说 讲讲 看看 查查 查下 查一查 说一说 讲一讲 聊聊 谈谈 谈 聊
  瞧瞧 搜 列一下 列个 给个 来个 报 报一下 发我 告诉我 教 教我 指点 科普 普及 梳理 整理 汇总 盘点 清单 名单 列表 一览 大全 简介 详解 详情
  概况 概要 小结 全貌 基本信息 记得 忘记 忘 记不得 想不起来 不知道 不清楚 不确定 不太 拿不准 没把握 搞不清 清楚 明白 懂 好奇 打算 准备 想要
  想用 想开 要用 刚 刚才 已经 一直 经常 常常 往往 总是 老是 有时 有点 有些 稍微 比较合适 差不多 最好 最佳 最合适 最常用 最常见 最宜 宜用
  宜选 应选 当用 当选 优先 首先 第一 一线 通用 普通 一般性 常规性 大体 大体上 基本上 实际 实际上 确切 确实 真的 究 竟 就是 只是 还能 还要
  还得 也是 都是 都有 均 皆 即 乃 则 若 如 假如 要是 倘若 万一 因为 所以 但是 不过 然后 接着 并且 而且 此外 及其 与其 和其 或是 抑或 还可以
  可不 能不 是不 有没 对吧 对吗 是吧 是吗 好吗 好不好 成不成 中不中 可行 可以不 得了 罢了 而已 之类 什么的 等等 一类 之一 与否 搁 抓 加 添
  投 予 给予 投以 处以 拟 选方用药 下药 开药 抓药 吃药 服药 喝药 按压 按摩 揉 按揉 推拿 点按 掐 摸 碰 弄 搞 整 拿 用作 用以 以便 使 令 为了
  需不需 值得 允许 许可 准许 适当 适量 得当 相宜 合不合适 适不适合 该不该 应不应该 有必要 必要 务必 医院 诊所 科室 药房 药店 本院 临床上
  临证 实践 工作 日常 处方时 开方 开方时 医师 中医师 药师 学生 同学 同事 老中医 前辈 医家 古人 张仲景 仲景 李东垣 东垣 朱丹溪 叶天士 吴鞠通
  王清任 张景岳 钱乙 孙思邈 李时珍 张锡纯 教科书 书上 书本 讲义 规范 国家 现行 新版 年版 本库 资料库 数据库 系统 针灸学 内科学 诊断学
  中医内科 内科 妇科 腧穴学 每回 一回 一顿 单次 单剂 一贴 一帖 每帖 每付 每副 一服 当天 男性 男人 女人 老人 老年人 普通人 常人 正常人 健康人
  病患 病家 患 体质 体质者 状态 状况 情形 条件 时机 阶段 脚底 脚底板 脚心 脚背 脚踝 脚面 足部 足底 足背 手部 手背 手腕 手掌 手心 前臂 上臂
  胳膊上 小腿 大腿 膝盖 腿部 下肢 上肢 头部 头顶 脸上 面部 脖子 颈部 后颈 肩膀 肩上 肩部 后背 背部 腰上 腰部 肚子 肚子上 腹部 胸口 胸部 耳朵
  附近 旁边 周围 边上 一带 哪一侧 内侧 外侧 前面 后面 下面 发挥 产生 带来 达到 有着 拥有 兼有 兼具 既 既能 又能 均能 均可 都能 同属 均属
  分属 各有 各是 各为 分别是 分别为 包 所含 所用 所治 主要是 通常是 多为 多见 多用 常见于 可见 可见于 见于 表现为 体现 反映 提示 意味 代表着
  说的是 指的是 是指 称为 称作 叫做 叫作 视为 算是 算作 划分 划入 列入 列为 记为 标注 标明 注明 载 写着 写的 数量 数目 个数 总数 共有 共计
  合计 多少个 多少种 多少首 几个 几首 几张 俩药 二药 两药 二方 两证 二证 两穴 三者 彼此 互相 相互 对方 前者 后者 各个 每个 每味 每种 每一味
  逐一 依次 单独 单用 本身 自身 自己 整个 部分 若干 任何 某些 某个 例子 举例 例如 比如 几例 足上 这儿 那儿 点儿 事儿 哪部分 药方儿 说一下
  讲一下 查一下 产妇 病史 史 既往 屈肘 屈膝 仰卧 俯卧 坐着 躺着 握拳 审方 审核 复核 点评 调剂 岁 周岁 个月 辨为 诊为 诊断为 确诊 属于是 确立
  采取 制定 拟定 字 个字 记不住 记住 厉害 严重 明显 较重 加重 师兄 师姐 师弟 师妹 师傅 师父 主任 护士 家属 朋友 有人 听说 据说 书里 乜 乜嘢
  咩 嘅 系 係 喺 边度 点样 几多 唔该 有冇 冇 啲 呢个 先至 啱 玩意 玩意儿 这玩意儿 家伙 旮旯 疙瘩 哪旮旯 哪嘎达 阿拉 侬 晓得 啥物事 哪能 啷个
  咋整 咋弄 要得 得不 得行 不嘛 噻 撒子 甚么 甚 咋地 咋着 啥样儿 耶 欸 齁 啰 喽 哩 呐 咦 考研 考研题 真题 执业医 执业医师 期末 常考 必考
  知识点 上课 课上 笔记 作业 发作期 缓解期 急性期 恢复期 初期 早期 后期 晚期 以后 之后 之前 以前 前后 公认 官方 权威 法定 通行 现有 已知
  主流 正规 参考值 一览表 表 表格 对照 对照表 小常识 常识 为何 三味 四味 三个 四个 三种 三方 三药 三证 这几味 这几个 过程 步骤 流程 程序
  要领 技巧 诀窍 查房 夜班 值班 交班 会诊 出诊 坐诊 跟诊 抄方 带教 规培 实习 住院 出院 入院 带药 出院带药 病房 急诊 复诊 初诊 医嘱 病案首页
  首页 首程 病程记录 汇报 床 遇到 碰到 接诊 来了 看到 交代 嘱咐 叮嘱 答全 答不上来 答上来 考我 提问 问到 问起 提到 讲到 说到 引起的 导致的
  造成的 所致的 所致 引发的 证属 辨证属 辨证为 辨证是 没记住 记混了 记错 核实 求证 版 完 继续 制剂 院内制剂 开始 好些 不小心 三个月 四个月
  五个月 六个月 七个月 八个月 a an the of for to in on at by from with and or is are was be been it its this that these those there do does
  did can could should would may will must i me my we you your one what whats which who how when please tell give given show list explain
  describe about know want need like look up usual usually typical typically normal standard common commonly recommended recommend main
  major key chief classical clinical general daily day per adult use used using take taken taking prescribe prescribed add have has any all
  some many much between each both range tcm chinese medicine traditional belong during while if as so s ok okay patient woman women people
  someone information info overview summary best suitable appropriate correct proper exactly mean meaning definition define other get go
  make method way first time found fit thanks hi hello choose choice into than require required am were had being them they their he she his
  her him us our also just only still ever even really quite very more most less least too then but because whether here now today again out
  over under within around via upon whose whom either neither such same own every several few couple let say said see check confirm remind
  recall remember forget think wonder wondering ask asking asked provide share state outline summarise summarize kind sort thing stuff
  detail detailed brief briefly quick quickly full complete basic basics important useful possible allowed allow fine alright good right
  sure known considered consider called-for intended meant supposed going giving gave put set start started keep work works apply applied
  practice clinic clinician doctor practitioner physician textbook pharmacopoeia official reference average routine regular ordinary
  original primary person adults men lady body human case-of week month year old two three four five six seven eight ten associated related
  relevant linked seen expect expected herbal oral total entire whole specific particular exact actual addressed indicated-for select
  selected pick prefer preferred option kindly pls plz thank hey dear could-you would-you id ill im ive whos wheres hows thats theres dont
  doesnt isnt arent wanna gonna curious unsure trying try needed needs wanted looking lookup search fetch display print write enumerate note
  notes question answer example examples instance essential essentials fundamental core principal cardinal characteristic characteristics
  popular famous representative go-to favourite first-line top better ideal advisable acceptable permitted permissible reasonable sensible
  indicated-in usable able supposed-to ought shall might wont according according-to based basis regarding concerning respect terms term
  context view theory perspective literature traditionally classically conventionally frequently often mainly mostly primarily chiefly
  actually basically roughly approximately precisely specifically currently already yet always sometimes rather instead else plus through
  across among amongst against before after near inside outside off down onto towards person-with someone-with client case-with individual
  adult-patient man male female elderly mother mum herbalist acupuncturist student pharmacy pharmacist single raw-herb crude dried-herb
  serving packet bag times once twice dose-range level levels value figure size strength part area region spot place side leg arm hand foot
  head back-of neck wrist ankle knee belongs belonging fall falls classed classified categorised categorized regarded thought supposedly
  does-it act acts acting affect affects target targets help-with makes made making getting got goes gone come comes coming see-in show-up
  occur occurs appear appears involve involves involved carry carries hold holds consume consumed eat eaten drink drinking swallow receive
  receiving administering employ employed utilise utilize press pressing massage stimulate stimulated reason reasons end beginning
  therapeutic anatomical precise accurate pharmacopoeial clinically therapeutically customary conventional accepted established documented
  listed stated suggested advised tolerated effective secondary additional further following various distinguishing defining diagnostic
  underlying overall relative respective concurrent special notable significant necessary surface chinese-medicine chinese-herbal oriental
  eastern classic consideration considerations guidance guideline guidelines instruction instructions advice recommendation nar

# What a list of entries can be asked by, beyond the values that the entries themselves hold.
facets:
  nature: {寒: 寒 寒性 性寒 寒凉 cold, 热: 热 热性 性热 温热 hot, 温: 温 温性 性温 warm warming, 凉: 凉 凉性 性凉 cool cooling, 平: 平性 性平 neutral}
  flavour: {辛: 辛味 味辛 pungent acrid, 甘: 甘味 味甘 sweet, 酸: 酸味 味酸 sour, 苦: 苦味 味苦 bitter, 咸: 咸味 味咸 salty}
  verse: {十八反: eighteen-clashes eighteen-incompatibilities 18-incompatibilities 18反 十八反歌, 十九畏: nineteen-fears nineteen-antagonisms 19畏 十九畏歌}
  footnote:
    {先煎: 先煮 先下 先熬 先放 提前煎 decocted-first boiled-first cooked-first pre-decocted, 后下: 后放 后煎 后入 最后放 added-last added-later added-at-the-end,
    包煎: 布包 包起来 纱布包 包着煎 wrapped in-a-bag, 烊化: 溶化 化开 烊冲 melted dissolved, 另煎: 另炖 单煎 单独煎 decocted-separately, 冲服: 冲着喝 研末冲服}
  class: {背俞穴: 背俞 back-shu, 募穴: front-mu, 原穴: yuan-source source-point, 络穴: luo-connecting, 郄穴: xi-cleft, 井穴: jing-well,
    合穴: he-sea, 下合穴: lower-he-sea, 八脉交会: 八脉交会穴 confluent, 会: 八会穴 influential,
    荥穴: ying-spring, 输穴: shu-stream, 经穴: jing-river, 八脉交会通任脉: 通任脉 通于任脉, 八脉交会通督脉: 通督脉 通于督脉,
    八脉交会通冲脉: 通冲脉 通于冲脉, 八脉交会通带脉: 通带脉 通于带脉, 八脉交会通阴维脉: 通阴维脉 通于阴维脉 通阴维,
    八脉交会通阳维脉: 通阳维脉 通于阳维脉 通阳维, 八脉交会通阴跷脉: 通阴跷脉 通于阴跷脉 通阴跷, 八脉交会通阳跷脉: 通阳跷脉 通于阳跷脉 通阳跷}
  # Actions that go by several words.
  term: {助阳: 补阳 壮阳 温阳, 壮阳: 补阳 助阳, 补肾阳: 补阳 壮阳 助阳, 壮肾阳: 补阳 壮阳 助阳, 温肾: 补阳 温阳, 滋阴: 补阴 养阴, 养阴: 补阴 滋阴,
    益气: 补气, 补气: 益气, 养血: 补血, 补血: 养血, 祛痰: 化痰, 化痰: 祛痰, 利水: 利尿, 利尿: 利水, 定痛: 止痛 镇痛, 止痛: 镇痛, 止咳: 镇咳,
    化瘀: 祛瘀 散瘀, 祛瘀: 化瘀, 散瘀: 化瘀 祛瘀, 利湿: 祛湿 除湿, 燥湿: 祛湿 除湿, 化湿: 祛湿 除湿, 息风: 熄风, 泻火: 清火 降火 去火}
  danger: {lung: 气胸 伤肺 伤到肺 伤及肺 刺伤肺 pneumothorax, brainstem: 延髓 伤及延髓, spinal_cord: 脊髓 伤及脊髓, eye: 眼球 伤及眼球}
  chapter: {补虚: 补益 滋补 tonic, 活血化瘀: 活血祛瘀, 理气: 行气, 化痰止咳平喘: 止咳平喘, 平肝息风: 平肝熄风}

# For each kind of entry, the sections that answer an aspect or a wanted kind. An aspect that is
# not here is not stored for that kind.
sections:
  herb:
    dose: dose preparation
    side_effects: toxicity cautions
    actions: actions indications
    indications: actions indications
    treatment: actions indications
    disease: actions indications
    syndrome: actions indications
    properties: properties
    taste: properties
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
    moxa: points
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
    moxa: points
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
    moxa: needling dangers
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
    moxa: points

# A numbered clause of a book.
clause: '(?:第 ?|clause |line |no\. ?|(?=[\d一二三四五六七八九十百零]+ ?条))(?P<n>\d{1,4}|[一二三四五六七八九十百零〇]{1,6})(?: ?条文?|$|[ ?])'
# Short names for a book whose title holds the first.
books: {素问: 素问 内经 黄帝内经, 灵枢: 灵枢 内经 黄帝内经, 金匮要略: 金匮, 神农本草经: 本经 本草经, 本草纲目: 纲目, 濒湖脉学: 濒湖}
# Modern words that stand beside a quotation and are no part of it.
edges: 的 里 中 对 吗 呢 是 在 有 讲 说 了 啥 查 找 请 把 篇 句 这 那 话 主
# An everyday word after one of these is part of what is asked: 对心肌, 治疗新冠, with coffee.
governing: >-
  对 对于 在 给 治 治疗 治好 用于 针对 和 与 跟 同 及 以及 或 或者 还是 比 含 含有 中 里 配 加 什么 哪些 哪种 哪个 哪 啥 何 多少 多大 会不会 是不是 是否 能否 能不能 有没有
  of with and or for in on to than vs versus against which what whats treat cure contain after before during
possessives: 的 之
articles: a an the my your his her any some
# A clause that holds one of these asks something.
asking: '[吗么呢哪啥咋几否]|多少|如何|怎|(.)不\1|有没有|[不没]$|\b(?:what|which|how|is|are|can|does|do|and)\b'
# The one-character words that are read in pinyin too.
spelt: 的 吗 和 能 在 有 是 用 哪 吃 治 药 方 穴 反 含 与 跟 证 毒 呢
# How the name of a medicine ends. Such a name in a question must be matched whole.
medicine: '[\u4e00-\u9fff]{2,}?(?:汤|丸|散|片|颗粒|胶囊|口服液|合剂|糖浆|注射液|膏|丹|饮|酊|栓|露)'
# A list by what its entries lack is not answered.
negation: '不含|不包|(?<!用)不用|不归|不入|(?<!是)不是|(?<!需)不需|不治|无毒|没毒|没有毒|[^有]没有|除了|without|\bno[nt]\b'
# Nor is a list the answer to 能吃中药吗.
yes_or_no: '^(?!.*(?:哪|什么|啥|有|列|何)).*(?:吗|能不能|可不可以|能否|是否)'
# These stand first in a sign's name, and may be written last: 脉弦, 弦脉.
sign_heads: 脉 苔 舌
# A number before one of these says nothing of the question: 3床.
counters: 床 版 年版
# Before a formula's name, these make another formula.
variants: 加味 加减

# For matching imported questions, whose subjects the pack may not know.
# Any other one-character word counts as part of an unknown name that it stands before: 开胸顺气丸.
particles: 的 了 吗 呢 对 和 与 跟 及 或 是 有 请 问 把 在 用 吃 服 喝 能 给 想 查 说 讲 下 要 会 该 我 得 治
# These start many names, though they are question words too: 小儿热速清颗粒, 五味沙棘散.
name_starts: 妇科 小儿 儿童 婴儿 妇女 加味 加减 五味 治 调理
# Words that leave a name asking for nothing in particular.
bare: 什么 是 啥 介绍 一下 请 请问 讲 说 的 药 呢 查 查询 是什么药 是啥药 这个 这 个 what is about tell me
# Aspects that count only when nothing else is asked: 治什么的药 is about actions.
vague: contains names signs location classes treatment
# The stored aspects, or kinds, whose answers serve an aspect too, the best first.
served_by:
  overview: actions indications treatment
  actions: indications treatment
  indications: actions treatment
  treatment: indications actions
  disease: indications actions treatment
  syndrome: indications actions treatment
  dose: usage
  usage: dose
  preparation: usage
  properties: channel
  channel: properties
  taste: properties appearance
  signs: appearance
  compare: identification
  identification: compare
  composition: contains herb formula
  contains: composition herb formula
  herb: composition contains formula
  formula: composition contains herb
  clash: together
  together: clash
  shelf_life: storage course
  course: shelf_life
# A stored question about one of these answers no question about everyone else.
qualifiers: pregnancy lactation children animals modifications
