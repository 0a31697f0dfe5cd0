# 开窍药: orifice-opening herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 九节菖蒲
  pinyin: Jiu Jie Chang Pu
  en: Altai anemone rhizome
  synonyms: [节菖蒲]
  chapter: 开窍
  monograph: false
  dose: [1.5, 6]
  nature: 温
  flavours: [辛]
  channels: [心, 肝, 脾]
  actions: [化痰开窍]
  indications: [痰蒙神昏]
  source: [herb-properties, memory]

- name: 樟脑
  pinyin: Zhang Nao
  en: Camphor
  chapter: 开窍
  monograph: false
  route: pill
  dose: [0.1, 0.2]
  toxicity: toxic
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [心, 脾]
  actions: [除湿杀虫, 开窍辟秽]
  indications: [疥癣, 痧胀]
  source: [herb-properties, memory]
