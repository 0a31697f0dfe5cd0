# Where an illness sits (病位证素). `key` signs point to the element nearly alone, `supporting` signs
# point to it, `slight` signs merely go with it. `synonyms` name it inside a phrase.
- name: 心
  en: heart
  kind: location
  synonyms: [心脉, 心经, 心胸]
  key: [心悸, 怔忡, 心痛, 胸痛彻背, 脉结, 脉代, 脉促, 口舌生疮]
  supporting: [失眠, 心烦, 胸闷, 胸痛, 多梦, 易惊, 舌尖红, 舌痛, 健忘]
  slight: [气短, 自汗, 唇紫, 烦躁, 神昏, 谵语]
  source: [memory]
- name: 心神
  en: heart spirit
  kind: location
  synonyms: [神, 神明, 神志, 心窍, 神窍, 神机, 魂]
  key: [失眠, 神昏, 谵语, 狂躁, 神志痴呆, 语无伦次, 哭笑无常, 幻觉, 精神恍惚]
  supporting: [多梦, 心烦, 烦躁, 易惊, 健忘, 嗜睡, 表情淡漠, 突然昏倒, 喃喃自语, 悲伤欲哭]
  slight: [心悸, 情志抑郁, 焦虑]
  source: [memory]
- name: 心包
  en: pericardium
  kind: location
  synonyms: [包络, 心包络, 手厥阴]
  key: [神昏, 谵语]
  supporting: [嗜睡, 舌绛, 狂躁, 高热]
  slight: [烦躁, 抽搐, 肢厥, 言语謇涩]
  source: [memory]
- name: 肺
  en: lung
  kind: location
  synonyms: [金, 肺金, 肺系, 华盖, 气道, 手太阴]
  key: [咳嗽, 气喘, 咯血, 哮鸣, 咳痰, 痰中带血]
  supporting: [鼻塞, 流涕, 喷嚏, 声音嘶哑, 鼻衄, 咽痒, 易感冒, 鼻翼煽动, 咽痛]
  slight: [胸闷, 胸痛, 气短, 自汗, 鼻干, 咽干]
  source: [memory]
- name: 脾
  en: spleen
  kind: location
  synonyms: [脾土, 太阴, 足太阴]
  key: [便溏, 腹泻, 食后腹胀, 完谷不化]
  supporting: [食少, 腹胀, 面色萎黄, 脱肛, 肢体困重, 齿痕舌, 口甜, 腹部隐痛, 肌肉萎缩, 腹水]
  slight: [乏力, 神疲, 水肿, 消瘦, 腹痛, 肠鸣, 口淡, 脘痞, 便血, 带下量多, 舌胖, 脉濡, 脉缓, 黄疸, 崩漏, 苔腻]
  source: [memory]
- name: 胃
  en: stomach
  kind: location
  synonyms: [胃腑, 胃脘, 脘, 中脘, 幽门, 胃府]
  key: [胃痛, 呕吐, 嗳气, 呃逆, 反酸, 嘈杂, 脘痞, 消谷善饥, 饥不欲食]
  supporting: [恶心, 口臭, 吐血, 牙龈肿痛, 吞咽困难, 食少, 黑便]
  slight: [腹胀, 齿衄, 牙痛, 便秘, 口渴]
  source: [memory]
- name: 肝
  en: liver
  kind: location
  synonyms: [木, 肝木, 肝经, 厥阴, 足厥阴]
  key: [胁痛, 胁胀, 急躁易怒, 善太息, 乳房胀痛, 巅顶痛, 肝大]
  supporting: [情志抑郁, 眩晕, 头晕, 目赤, 目干涩, 视物模糊, 抽搐, 震颤, 脉弦, 头胀, 黄疸, 少腹痛, 因情志诱发, 半身不遂, 口眼歪斜, 腹水]
  slight: [头痛, 口苦, 肢体麻木, 耳鸣, 月经不调, 筋脉拘急, 舌边红, 嗳气, 反酸, 烦躁, 血压升高, 痛经]
  source: [memory]
- name: 胆
  en: gallbladder
  kind: location
  synonyms: [胆腑, 胆经]
  key: [黄疸, 胆怯, 厌油腻]
  supporting: [口苦, 胁痛, 易惊, 寒热往来, 右上腹痛]
  slight: [恶心, 呕吐, 脉弦, 失眠, 耳鸣, 偏头痛]
  source: [memory]
- name: 肾
  en: kidney
  kind: location
  synonyms: [先天, 下元, 肾府, 少阴, 足少阴, 水脏]
  key: [腰膝酸软, 腰酸, 遗精, 阳痿, 早泄, 夜尿多, 遗尿, 五更泄泻, 牙齿松动]
  supporting: [腰痛, 耳鸣, 耳聋, 水肿, 不孕, 不育, 小便失禁, 尿少, 小便清长, 足跟痛, 脱发, 动则气喘, 蛋白尿, 下肢无力, 性欲减退]
  slight: [头晕, 健忘, 尿频, 闭经, 月经量少, 崩漏, 面色黧黑, 脉沉, 尿血, 畏寒, 盗汗]
  source: [memory]
- name: 膀胱
  en: bladder
  kind: location
  synonyms: [州都, 脬, 水道, 尿道]
  key: [尿频, 尿急, 尿痛, 排尿困难, 尿有砂石]
  supporting: [尿血, 小便不利, 遗尿, 小便失禁, 尿浊, 尿道灼热, 余沥不尽]
  slight: [小腹胀, 尿黄, 小腹痛, 腰痛]
  source: [memory]
- name: 大肠
  en: large intestine
  kind: location
  synonyms: [肠, 肠道, 肠腑, 腑, 肠间, 魄门]
  key: [里急后重, 便脓血, 便秘, 黏液便, 肛门灼热]
  supporting: [腹泻, 便血, 腹痛, 大便不爽, 大便干, 肠鸣]
  slight: [腹胀, 便溏, 脱肛, 矢气]
  source: [memory]
- name: 小肠
  en: small intestine
  kind: location
  supporting: [尿痛, 尿道灼热, 尿血, 口舌生疮, 脐周痛]
  slight: [尿黄, 肠鸣, 尿频, 腹泻]
  source: [memory]
- name: 胞宫
  en: uterus and its vessels
  kind: location
  sex: female
  synonyms: [冲任, 胞, 胞脉, 胞络, 血室, 血海, 宫, 子宫, 冲脉, 任脉, 带脉, 任带, 胎, 胎元, 奇经, 天癸]
  key: [崩漏, 痛经, 闭经, 月经不调, 不孕, 月经量多, 月经量少, 月经先期, 月经后期, 恶露不尽, 阴道出血, 滑胎]
  supporting: [带下量多, 带下色黄, 经血有块, 经色暗, 经色淡]
  slight: [小腹痛, 产后]
  source: [memory]
- name: 精室
  en: essence chamber
  kind: location
  sex: male
  synonyms: [精关, 精宫, 宗筋]
  key: [遗精, 早泄, 不育, 血精, 阳痿]
  supporting: [会阴胀痛, 睾丸疼痛, 阴囊潮湿]
  slight: [尿浊, 余沥不尽]
  source: [memory]
- name: 表
  en: exterior
  kind: location
  principles: [exterior]
  synonyms: [卫, 卫分, 卫表, 肌表, 太阳, 腠理, 外感, 外束, 外袭, 时邪, 外邪, 感冒, 玄府]
  key: [恶寒, 恶风, 脉浮]
  supporting: [发热, 鼻塞, 流涕, 喷嚏, 身痛, 无汗, 因受凉诱发]
  slight: [头痛, 咽痛, 咳嗽, 苔薄, 项强, 咽痒, 自汗, 易感冒]
  opposing: [脉沉]
  source: [memory]
- name: 半表半里
  en: half exterior, half interior
  kind: location
  synonyms: [少阳, 膜原, 募原, 枢机]
  key: [寒热往来, 胸胁苦满]
  supporting: [口苦, 胁痛]
  slight: [咽干, 目眩, 恶心, 呕吐, 脉弦, 发热, 心烦, 食少]
  source: [memory]
- name: 经络
  en: channels and collaterals
  kind: location
  synonyms: [络, 经脉, 脉络, 络脉, 经隧, 隧络, 络道, 血脉, 肢体, 四末, 四肢]
  key: [肢体麻木, 半身不遂, 口眼歪斜, 肢体疼痛]
  supporting: [关节疼痛, 筋脉拘急, 屈伸不利, 言语謇涩, 面痛, 游走痛, 肩痛]
  slight: [腰痛, 刺痛, 身痛, 项强, 下肢无力, 头痛]
  source: [memory]
- name: 筋骨
  en: sinews, bones and joints
  kind: location
  synonyms: [筋, 骨, 关节, 筋脉, 肌骨, 筋膜, 骨节, 肢节]
  key: [关节疼痛, 屈伸不利, 关节肿胀, 关节变形]
  supporting: [筋脉拘急, 肢体疼痛, 腰痛, 下肢无力, 晨僵]
  slight: [肢体麻木, 震颤, 项强, 抽搐, 肌肉萎缩]
  source: [memory]
- name: 肌肤
  en: skin and flesh
  kind: location
  synonyms: [肤, 皮肤, 皮毛, 肌肉, 肌腠, 肌]
  key: [皮肤瘙痒, 皮疹, 风团, 水疱, 脱屑, 疮疡]
  supporting: [紫斑, 红斑, 皮肤干燥, 肌肤甲错, 肌肉萎缩, 糜烂]
  slight: [水肿, 肢体麻木]
  source: [memory]
- name: 脑
  en: head and brain
  kind: location
  synonyms: [头, 清窍, 清空, 巅, 巅顶, 脑络, 脑窍, 头目, 髓海, 清阳, 窍]
  key: [头痛, 眩晕, 头晕]
  supporting: [头重, 头胀, 健忘, 神志痴呆, 神昏, 突然昏倒]
  slight: [耳鸣, 视物模糊, 半身不遂, 嗜睡]
  source: [memory]
- name: 胸膈
  en: chest and diaphragm
  kind: location
  synonyms: [胸, 膈, 胸中, 胸胁, 胁, 胁下, 胁肋]
  key: [胸闷, 胸痛]
  supporting: [胁痛, 吞咽困难, 呃逆, 胸腔积液]
  slight: [心烦, 脘痞, 气短]
  source: [memory]
- name: 咽喉
  en: throat
  kind: location
  synonyms: [咽, 喉]
  key: [咽痛, 声音嘶哑, 咽中异物感, 扁桃体肿大]
  supporting: [咽痒, 咽红]
  slight: [咽干]
  source: [memory]
- name: 目
  en: eyes
  kind: location
  synonyms: [眼, 目窍, 睛]
  key: [目赤, 目痛, 视物模糊]
  supporting: [目干涩, 畏光, 流泪]
  source: [memory]
- name: 耳
  en: ears
  kind: location
  synonyms: [耳窍]
  key: [耳鸣, 耳聋, 耳痛]
  source: [memory]
- name: 鼻
  en: nose
  kind: location
  synonyms: [鼻窍]
  key: [鼻塞, 流涕, 鼻衄, 嗅觉减退]
  supporting: [喷嚏, 鼻痒, 鼻干]
  source: [memory]
- name: 口齿
  en: mouth and teeth
  kind: location
  synonyms: [牙, 齿, 龈, 口, 牙痛]
  key: [牙痛, 牙龈肿痛, 口舌生疮, 齿衄]
  supporting: [牙齿松动, 口臭]
  source: [memory]
- name: 上焦
  en: upper burner
  kind: location
  any_of: [肺, 心, 胸膈]
  source: [memory]
- name: 中焦
  en: middle burner
  kind: location
  synonyms: [中州, 中土, 土, 中宫, 后天, 中]
  any_of: [脾, 胃]
  source: [memory]
- name: 下焦
  en: lower burner
  kind: location
  synonyms: [下注, 下迫, 下移]
  any_of: [膀胱, 大肠, 胞宫, 肾, 精室]
  source: [memory]
- name: 三焦
  en: triple burner
  kind: location
  any_of: [脾, 胃, 膀胱, 肺]
  source: [memory]
- name: 阳明
  en: yang brightness
  kind: location
  any_of: [胃, 大肠, 气分]
  source: [memory]
- name: 气分
  en: qi level
  kind: location
  key: [高热, 大汗]
  supporting: [口渴, 脉洪, 发热, 渴喜冷饮]
  slight: [苔黄, 烦躁, 面红]
  opposing: [恶寒]
  source: [memory]
- name: 营血分
  en: nutrient and blood levels
  kind: location
  synonyms: [营分]
  key: [舌绛, 身热夜甚, 紫斑]
  supporting: [高热, 谵语, 神昏, 皮疹]
  slight: [发热, 烦躁, 鼻衄, 吐血, 便血, 尿血]
  opposing: [舌淡]
  source: [memory]
