# 消食药: digestant herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 六神曲
  pinyin: Liu Shen Qu
  en: Medicated leaven
  synonyms: [神曲, 六曲, 焦神曲, 焦六曲, 炒神曲, 炒六曲, 焦六神曲, 焦曲]
  chapter: 消食
  monograph: false
  dose: [6, 15]
  nature: 温
  flavours: [甘, 辛]
  channels: [脾, 胃]
  actions: [消食和胃]
  indications: [饮食积滞]
  source: [memory]

- name: 建曲
  pinyin: Jian Qu
  en: Fujian medicated leaven
  synonyms: [建神曲, 范志曲, 焦建曲]
  chapter: 消食
  monograph: false
  dose: [6, 15]
  nature: 温
  flavours: [苦]
  channels: [脾, 胃]
  actions: [消食化滞, 理气化湿]
  indications: [食滞兼感冒]
  source: [memory]

- name: 红曲
  pinyin: Hong Qu
  en: Red yeast rice
  synonyms: [红曲米]
  chapter: 消食
  monograph: false
  dose: [6, 15]
  pregnancy: caution
  nature: 温
  flavours: [甘]
  channels: [肝, 脾, 大肠]
  actions: [消食, 活血化浊]
  indications: [食积, 血脂偏高]
  cautions: [含洛伐他汀, 不与他汀类同用]
  source: [herb-properties, memory]

- name: 鸡矢藤
  pinyin: Ji Shi Teng
  en: Fevervine herb
  synonyms: [鸡屎藤]
  chapter: 消食
  monograph: false
  dose: [15, 60]
  nature: 微寒
  flavours: [甘, 苦]
  channels: [脾, 胃, 肝, 肺]
  actions: [消食健胃, 止痛]
  indications: [食积, 疳积]
  source: [memory]
