# 泻下药: purgative herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 松子仁
  pinyin: Song Zi Ren
  en: Pine nut
  synonyms: [松子, 海松子]
  chapter: 泻下
  monograph: false
  dose: [5, 10]
  nature: 温
  flavours: [甘]
  channels: [肺, 肝, 大肠]
  actions: [润肠通便, 润肺止咳]
  indications: [肠燥便秘, 肺燥干咳]
  source: [herb-properties, memory]

- name: 生甘遂
  pinyin: Sheng Gan Sui
  en: Raw kansui root
  chapter: 泻下
  monograph: false
  form_of: 甘遂
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 肾, 大肠]
  actions: [消肿散结]
  indications: [痈肿疮毒]
  cautions: [毒性药品, 生品仅供外用]
  source: [memory]
