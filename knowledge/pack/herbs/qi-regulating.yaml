# 理气药: qi-regulating herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 青木香
  pinyin: Qing Mu Xiang
  en: Birthwort root
  chapter: 理气
  monograph: false
  dose: [3, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胃]
  actions: [行气止痛]
  indications: [胸胁脘腹痛]
  cautions: [含马兜铃酸, 药用标准已取消, 以土木香代]
  source: [memory]

- name: 天仙藤
  pinyin: Tian Xian Teng
  en: Birthwort vine
  synonyms: [马兜铃藤]
  chapter: 理气
  monograph: false
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾, 肾]
  actions: [行气活血, 通络止痛]
  indications: [脘腹刺痛, 痹痛]
  cautions: [含马兜铃酸, 损肾且致癌]
  source: [memory]

- name: 橘叶
  pinyin: Ju Ye
  en: Tangerine leaf
  synonyms: [青橘叶, 桔叶]
  chapter: 理气
  monograph: false
  dose: [6, 10]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝]
  actions: [疏肝行气, 散结]
  indications: [胁痛, 乳癖]
  source: [herb-properties, memory]

- name: 橘络
  pinyin: Ju Luo
  en: Tangerine pith
  synonyms: [桔络]
  chapter: 理气
  monograph: false
  dose: [3, 5]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝, 肺]
  actions: [行气通络, 化痰]
  indications: [痰滞胸痛]
  source: [memory]

- name: 代代花
  pinyin: Dai Dai Hua
  en: Bitter orange flower
  synonyms: [玳玳花]
  chapter: 理气
  monograph: false
  dose: [1.5, 3]
  nature: 平
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [理气宽胸, 和胃]
  indications: [胸闷, 脘胀]
  source: [memory]

- name: 佛手花
  pinyin: Fu Shou Hua
  en: Finger citron flower
  chapter: 理气
  monograph: false
  dose: [3, 6]
  nature: 微温
  flavours: [微苦]
  channels: [肝, 胃]
  actions: [疏肝理气]
  indications: [肝胃气痛]
  source: [herb-properties, memory]
