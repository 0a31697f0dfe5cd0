# 化湿药: damp-transforming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 扁豆花
  pinyin: Bian Dou Hua
  en: Hyacinth bean flower
  synonyms: [白扁豆花, 鲜扁豆花]
  chapter: 化湿
  monograph: false
  dose: [5, 10]
  nature: 平
  flavours: [甘, 淡]
  channels: [脾, 胃]
  actions: [消暑化湿]
  indications: [暑湿泄泻, 带下]
  source: [memory]

- name: 扁豆衣
  pinyin: Bian Dou Yi
  en: Hyacinth bean skin
  synonyms: [扁豆皮]
  chapter: 化湿
  monograph: false
  dose: [5, 10]
  nature: 微温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [健脾化湿]
  indications: [暑湿吐泻]
  source: [memory]
