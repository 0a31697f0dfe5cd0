# 其他药: other herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 蜂蜡
  pinyin: Feng La
  en: Beeswax
  synonyms: [黄蜡]
  chapter: 其他
  route: external
  nature: 微温
  flavours: [甘]
  channels: [脾]
  actions: [敛疮生肌]
  indications: [溃疡不敛, 烫伤]
  source: [chp2020, memory]

- name: 虫白蜡
  pinyin: Chong Bai La
  en: Chinese insect wax
  chapter: 其他
  route: external
  nature: 温
  flavours: [甘]
  channels: [肝]
  actions: [止血生肌]
  indications: [外伤出血, 疮口不敛]
  source: [chp2020, herb-properties, memory]

- name: 颠茄草
  pinyin: Dian Qie Cao
  en: Belladonna herb
  chapter: 其他
  route: extract
  toxicity: toxic
  nature: 平
  flavours: [微苦, 辛]
  channels: []
  actions: [解痉止痛]
  indications: [胃肠痉挛]
  cautions: [抗胆碱药, 青光眼者忌用]
  source: [chp2020, memory]
