# 止血药: haemostatic herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 土三七
  pinyin: Tu San Qi
  en: Gynura root
  synonyms: [菊三七, 菊叶三七]
  chapter: 止血
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [散瘀止血]
  indications: [跌打损伤]
  cautions: [含吡咯里西啶生物碱, 可致肝窦阻塞, 不可代三七]
  source: [memory]

- name: 灶心土
  pinyin: Zao Xin Tu
  en: Stove earth
  synonyms: [伏龙肝, 灶心黄土]
  chapter: 止血
  monograph: false
  dose: [15, 30]
  other_doses: {煎汤代水: [60, 120]}
  preparation: 包煎
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [温中止血, 止呕止泻]
  indications: [虚寒出血, 呕吐]
  source: [memory]

- name: 苎麻根
  pinyin: Zhu Ma Gen
  en: Ramie root
  synonyms: [苎根]
  chapter: 止血
  monograph: false
  dose: [10, 30]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝]
  actions: [凉血止血, 安胎]
  indications: [血热出血, 胎漏]
  source: [herb-properties, memory]

- name: 羊蹄
  pinyin: Yang Ti
  en: Dock root
  synonyms: [土大黄, 羊蹄根]
  chapter: 止血
  monograph: false
  dose: [10, 15]
  nature: 寒
  flavours: [苦, 涩]
  channels: [心, 肝, 大肠]
  actions: [凉血止血, 杀虫, 泻下]
  indications: [血热出血, 疥癣]
  source: [herb-properties, memory]

- name: 百草霜
  pinyin: Bai Cao Shuang
  en: Plant soot
  chapter: 止血
  monograph: false
  dose: [3, 9]
  preparation: 包煎
  nature: 温
  flavours: [辛]
  channels: [肝, 肺, 胃]
  actions: [止血, 消积]
  indications: [吐衄, 崩漏]
  source: [memory]

- name: 花生衣
  pinyin: Hua Sheng Yi
  en: Peanut skin
  chapter: 止血
  monograph: false
  dose: [10, 30]
  nature: 平
  flavours: [甘, 微苦, 涩]
  channels: [脾]
  actions: [止血]
  indications: [紫癜]
  source: [memory]

- name: 荷叶炭
  pinyin: He Ye Tan
  en: Charred lotus leaf
  chapter: 止血
  form_of: 荷叶
  dose: [3, 6]
  nature: 平
  flavours: [苦, 涩]
  channels: [肝, 脾, 胃]
  actions: [收涩化瘀止血]
  indications: [出血, 产后血晕]
  source: [chp2020, memory]
