# 安神药: spirit-calming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 朱砂
  pinyin: Zhu Sha
  en: Cinnabar
  synonyms: [镜面朱砂, 辰砂, 丹砂, 飞朱砂, 朱沙]
  chapter: 安神
  route: pill
  dose: [0.1, 0.5]
  toxicity: toxic
  pregnancy: banned
  preparation: 冲服
  nature: 微寒
  flavours: [甘]
  channels: [心]
  actions: [清心镇惊, 安神, 解毒]
  indications: [心悸失眠, 癫狂]
  cautions: [含汞, 不可久服, 忌火煅, 肝肾功能不全者禁用]
  source: [chp2020, herb-properties, memory]

- name: 磁石
  pinyin: Ci Shi
  en: Magnetite
  synonyms: [灵磁石, 活磁石]
  chapter: 安神
  dose: [9, 30]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝, 心, 肾]
  actions: [镇惊, 潜阳, 聪耳, 纳气]
  indications: [惊悸, 眩晕, 耳鸣, 虚喘]
  cautions: [脾胃虚弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 酸枣仁
  pinyin: Suan Zao Ren
  en: Sour jujube seed
  synonyms: [枣仁, 炒枣仁, 熟枣仁]
  chapter: 安神
  dose: [10, 15]
  nature: 平
  flavours: [甘, 酸]
  channels: [肝, 胆, 心]
  actions: [养心补肝, 安神, 敛汗]
  indications: [虚烦不眠, 惊悸, 多汗]
  source: [chp2020, memory]

- name: 柏子仁
  pinyin: Bai Zi Ren
  en: Arborvitae seed
  synonyms: [柏仁]
  chapter: 安神
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [心, 肾, 大肠]
  actions: [养心安神, 润肠, 止汗]
  indications: [失眠心悸, 便秘]
  cautions: [便溏痰多者慎用]
  source: [chp2020, herb-properties, memory]

- name: 灵芝
  pinyin: Ling Zhi
  en: Reishi
  chapter: 安神
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [心, 肺, 肝, 肾]
  actions: [补气安神, 止咳平喘]
  indications: [失眠, 虚劳, 咳喘]
  source: [chp2020, herb-properties, memory]

- name: 首乌藤
  pinyin: Shou Wu Teng
  en: Fleeceflower stem
  synonyms: [何首乌藤, 夜交藤]
  chapter: 安神
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: [养血安神, 祛风通络]
  indications: [失眠, 身痛, 瘙痒]
  cautions: [有肝损伤报道]
  source: [chp2020, herb-properties, memory]

- name: 合欢皮
  pinyin: He Huan Pi
  en: Silk tree bark
  chapter: 安神
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 肺]
  actions: [解郁安神, 活血消肿]
  indications: [忧郁失眠, 肺痈]
  source: [chp2020, herb-properties, memory]

- name: 合欢花
  pinyin: He Huan Hua
  en: Silk tree flower
  synonyms: [夜合花]
  chapter: 安神
  dose: [5, 10]
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: [解郁安神]
  indications: [忧郁失眠]
  source: [chp2020, memory]

- name: 远志
  pinyin: Yuan Zhi
  en: Polygala root
  synonyms: [远志肉, 炙远志]
  chapter: 安神
  dose: [3, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [心, 肾, 肺]
  actions: [安神益智, 祛痰, 消肿]
  indications: [失眠健忘, 咳痰不爽]
  cautions: [胃炎与溃疡者慎用]
  source: [chp2020, herb-properties, memory]

- name: 莲子心
  pinyin: Lian Zi Xin
  en: Lotus plumule
  synonyms: [莲心, 莲子芯]
  chapter: 安神
  dose: [2, 5]
  nature: 寒
  flavours: [苦]
  channels: [心, 肾]
  actions: [清心安神, 涩精]
  indications: [心烦失眠, 遗精]
  source: [chp2020, herb-properties, memory]

- name: 贯叶金丝桃
  pinyin: Guan Ye Jin Si Tao
  en: St John's wort
  synonyms: [贯叶连翘, 圣约翰草]
  chapter: 安神
  dose: [2, 3]
  nature: 寒
  flavours: [辛]
  channels: [肝]
  actions: [疏肝解郁, 清热利湿]
  indications: [情志抑郁, 乳痈]
  cautions: [降低多种西药的血药浓度, 不与抗抑郁药同用]
  source: [chp2020, memory]

- name: 龙骨
  pinyin: Long Gu
  en: Fossil bone
  synonyms: [花龙骨, 五花龙骨, 生龙骨, 煅龙骨, 白龙骨]
  chapter: 安神
  monograph: false
  dose: [15, 30]
  preparation: 先煎
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肝, 肾]
  actions: [镇惊安神, 平肝潜阳, 收敛固涩]
  indications: [心悸失眠, 眩晕, 遗精, 自汗]
  cautions: [湿热积滞者慎用]
  source: [memory]

- name: 龙齿
  pinyin: Long Chi
  en: Fossil teeth
  synonyms: [青龙齿, 生龙齿]
  chapter: 安神
  monograph: false
  dose: [15, 30]
  preparation: 先煎
  nature: 凉
  flavours: [甘, 涩]
  channels: [心, 肝]
  actions: [镇惊安神]
  indications: [惊悸, 失眠]
  source: [herb-properties, memory]

- name: 茯神
  pinyin: Fu Shen
  en: Poria with pine root
  synonyms: [云茯神, 云神, 抱茯神, 抱木茯神, 白茯神, 茯神木]
  chapter: 安神
  monograph: false
  dose: [10, 15]
  nature: 平
  flavours: [甘, 淡]
  channels: [心, 脾]
  actions: [宁心安神]
  indications: [心悸, 失眠, 健忘]
  source: [herb-properties, memory]

- name: 琥珀
  pinyin: Hu Po
  en: Amber
  synonyms: [琥珀粉, 琥珀末, 血珀, 西珀, 血琥珀]
  chapter: 安神
  monograph: false
  route: pill
  dose: [1.5, 3]
  preparation: 冲服
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 膀胱]
  actions: [镇惊安神, 活血散瘀, 利尿通淋]
  indications: [惊悸失眠, 经闭, 淋证]
  source: [herb-properties, memory]

- name: 小麦
  pinyin: Xiao Mai
  en: Wheat grain
  synonyms: [淮小麦]
  chapter: 安神
  monograph: false
  dose: [30, 60]
  nature: 微寒
  flavours: [甘]
  channels: [心]
  actions: [养心除烦]
  indications: [脏躁]
  source: [memory]

- name: 秫米
  pinyin: Shu Mi
  en: Glutinous millet
  synonyms: [北秫米]
  chapter: 安神
  monograph: false
  dose: [9, 15]
  preparation: 包煎
  nature: 微寒
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [和胃安神]
  indications: [胃不和之失眠]
  source: [memory]

- name: 缬草
  pinyin: Xie Cao
  en: Valerian root
  chapter: 安神
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [辛, 甘]
  channels: [心, 肝]
  actions: [安神, 理气止痛]
  indications: [失眠]
  source: [memory]

- name: 金箔
  pinyin: Jin Bo
  en: Gold leaf
  chapter: 安神
  monograph: false
  route: pill
  dose: [0.01, 0.1]
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 肝]
  actions: [镇心安神]
  indications: [惊痫]
  source: [herb-properties, memory]
