# 温里药: interior-warming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 生附子
  pinyin: Sheng Fu Zi
  en: Raw aconite lateral root
  synonyms: [生附片, 泥附子]
  chapter: 温里
  monograph: false
  form_of: 附子
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 大热
  flavours: [辛, 甘]
  channels: [心, 肾, 脾]
  actions: [散寒止痛]
  indications: [寒湿痹痛]
  cautions: [毒性药品, 生品不可内服]
  source: [memory]

- name: 天雄
  pinyin: Tian Xiong
  en: Prepared aconite single root
  synonyms: [炮天雄]
  chapter: 温里
  monograph: false
  dose: [2, 6]
  toxicity: toxic
  pregnancy: banned
  preparation: 先煎
  nature: 大热
  flavours: [辛]
  channels: [肾]
  actions: [祛风散寒, 益火助阳]
  indications: [寒湿痹痛, 阳虚精冷]
  cautions: [含乌头碱, 须久煎]
  source: [memory]
