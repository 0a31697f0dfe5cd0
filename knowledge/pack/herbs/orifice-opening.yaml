# 开窍药: orifice-opening herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 麝香
  pinyin: She Xiang
  en: Musk
  synonyms: [元寸, 当门子, 寸香, 元寸香, 原麝香]
  chapter: 开窍
  route: pill
  dose: [0.03, 0.1]
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [心, 脾]
  actions: [开窍醒神, 活血止痛]
  indications: [闭证神昏, 胸痹, 跌打损伤]
  cautions: [脱证忌用, 运动员慎用]
  source: [chp2020, herb-properties, memory]

- name: 冰片
  pinyin: Bing Pian
  en: Synthetic borneol
  synonyms: [梅片, 龙脑]
  chapter: 开窍
  route: pill
  dose: [0.15, 0.3]
  pregnancy: caution
  nature: 微寒
  flavours: [辛, 苦]
  channels: [心, 脾, 肺]
  actions: [开窍, 清热止痛]
  indications: [闭证神昏, 目赤, 口疮]
  source: [chp2020, memory]

- name: 天然冰片
  pinyin: Tian Ran Bing Pian
  en: Natural borneol
  chapter: 开窍
  route: pill
  dose: [0.3, 0.9]
  pregnancy: caution
  nature: 凉
  flavours: [辛, 苦]
  channels: [心, 脾, 肺]
  actions: [开窍, 清热止痛]
  indications: [闭证神昏, 目赤, 口疮]
  source: [chp2020, herb-properties, memory]

- name: 艾片
  pinyin: Ai Pian
  en: Blumea borneol
  chapter: 开窍
  route: pill
  dose: [0.15, 0.3]
  pregnancy: caution
  nature: 微寒
  flavours: [辛, 苦]
  channels: [心, 脾, 肺]
  actions: [开窍, 清热止痛]
  indications: [闭证神昏, 目赤, 口疮]
  source: [chp2020, memory]

- name: 苏合香
  pinyin: Su He Xiang
  en: Storax
  synonyms: [苏合香油]
  chapter: 开窍
  route: pill
  dose: [0.3, 1]
  nature: 温
  flavours: [辛]
  channels: [心, 脾]
  actions: [开窍辟秽, 止痛]
  indications: [寒闭神昏, 胸痹]
  cautions: [热闭与脱证忌用]
  source: [chp2020, herb-properties, memory]

- name: 安息香
  pinyin: An Xi Xiang
  en: Benzoin
  chapter: 开窍
  route: pill
  dose: [0.6, 1.5]
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 脾]
  actions: [开窍, 行气活血]
  indications: [闭证神昏, 心腹痛]
  source: [chp2020, memory]

- name: 石菖蒲
  pinyin: Shi Chang Pu
  en: Grassleaf sweet flag rhizome
  synonyms: [菖蒲, 石昌蒲, 鲜菖蒲]
  chapter: 开窍
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 胃]
  actions: [豁痰开窍, 益智, 化湿]
  indications: [痰蒙神昏, 健忘, 耳鸣, 脘痞]
  cautions: [阴虚阳亢者慎用]
  source: [chp2020, herb-properties, memory]

- name: 藏菖蒲
  pinyin: Zang Chang Pu
  en: Sweet flag rhizome
  chapter: 开窍
  dose: [3, 6]
  nature: 温
  flavours: [苦, 辛]
  channels: []
  actions: [温胃, 消肿止痛]
  indications: [食积, 咽喉肿痛]
  source: [chp2020, memory]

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
