# 解表药: exterior-releasing herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 葱白
  pinyin: Cong Bai
  en: Scallion bulb
  synonyms: [葱, 大葱白, 连须葱白, 葱白头, 葱茎, 老葱, 青葱管, 葱管]
  chapter: 解表
  monograph: false
  dose: [3, 10]
  other_doses: {鲜品: [15, 30]}
  piece_grams: 3
  nature: 温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [发汗解表, 散寒通阳]
  indications: [风寒感冒, 阴盛格阳]
  cautions: [表虚多汗者慎用]
  source: [herb-properties, memory]

- name: 胡荽
  pinyin: Hu Sui
  en: Coriander herb
  synonyms: [芫荽, 香菜]
  chapter: 解表
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [发表透疹, 开胃消食]
  indications: [麻疹不透, 食欲不振]
  source: [memory]

- name: 煨姜
  pinyin: Wei Jiang
  en: Roasted fresh ginger
  synonyms: [煨生姜]
  chapter: 解表
  monograph: false
  form_of: 生姜
  dose: [3, 10]
  piece_grams: 3
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [温中止呕]
  indications: [胃寒呕吐, 腹痛泄泻]
  source: [memory]

- name: 生姜汁
  pinyin: Sheng Jiang Zhi
  en: Ginger juice
  synonyms: [姜汁]
  chapter: 解表
  monograph: false
  form_of: 生姜
  dose: [3, 10]
  preparation: 冲服
  nature: 微温
  flavours: [辛]
  channels: [肺, 脾, 胃]
  actions: [止呕, 化痰]
  indications: [呕吐, 痰迷]
  source: [memory]

- name: 葛花
  pinyin: Ge Hua
  en: Kudzu flower
  chapter: 解表
  monograph: false
  dose: [3, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃]
  actions: [解酒醒脾]
  indications: [饮酒过度]
  source: [memory]

- name: 苍耳草
  pinyin: Cang Er Cao
  en: Cocklebur herb
  chapter: 解表
  monograph: false
  dose: [6, 15]
  toxicity: slight
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肺, 脾, 肝]
  actions: [祛风, 清热解毒]
  indications: [风湿痹痛, 皮肤瘙痒]
  cautions: [不宜久服]
  source: [memory]
