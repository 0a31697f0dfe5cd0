# 收涩药: astringent herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 浮小麦
  pinyin: Fu Xiao Mai
  en: Light wheat grain
  synonyms: [浮麦]
  chapter: 收涩
  monograph: false
  dose: [15, 30]
  nature: 凉
  flavours: [甘]
  channels: [心]
  actions: [固表止汗, 益气除热]
  indications: [自汗, 盗汗]
  source: [herb-properties, memory]

- name: 糯稻根
  pinyin: Nuo Dao Gen
  en: Glutinous rice root
  synonyms: [糯稻根须, 糯稻须]
  chapter: 收涩
  monograph: false
  dose: [15, 60]
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: [固表止汗, 退虚热]
  indications: [自汗, 盗汗]
  source: [herb-properties, memory]

- name: 刺猬皮
  pinyin: Ci Wei Pi
  en: Hedgehog skin
  synonyms: [猬皮]
  chapter: 收涩
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  nature: 平
  flavours: [苦, 涩]
  channels: [肾, 胃, 大肠]
  actions: [固精缩尿, 止血, 止痛]
  indications: [遗精, 痔血, 胃痛]
  source: [herb-properties, memory]

- name: 石莲子
  pinyin: Shi Lian Zi
  en: Hard lotus fruit
  chapter: 收涩
  monograph: false
  dose: [9, 12]
  nature: 寒
  flavours: [甘, 涩, 微苦]
  channels: [脾, 胃, 心]
  actions: [清心, 开胃, 止痢]
  indications: [噤口痢, 淋浊]
  source: [memory]

- name: 碧桃干
  pinyin: Bi Tao Gan
  en: Dried unripe peach
  synonyms: [瘪桃干]
  chapter: 收涩
  monograph: false
  dose: [6, 9]
  nature: 平
  flavours: [酸, 苦]
  channels: [肺, 肝]
  actions: [敛汗涩精]
  indications: [盗汗]
  source: [memory]
