# 驱虫药: anthelmintic herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 南瓜子
  pinyin: Nan Gua Zi
  en: Pumpkin seed
  chapter: 驱虫
  monograph: false
  dose: [60, 120]
  nature: 平
  flavours: [甘]
  channels: [胃, 大肠]
  actions: [杀虫]
  indications: [绦虫病]
  source: [herb-properties, memory]

- name: 芜荑
  pinyin: Wu Ti
  en: Elm fruit paste
  chapter: 驱虫
  monograph: false
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 胃]
  actions: [杀虫消积]
  indications: [虫积, 疳积]
  source: [herb-properties, memory]

- name: 鹤草芽
  pinyin: He Cao Ya
  en: Agrimony bud
  chapter: 驱虫
  monograph: false
  route: pill
  dose: [30, 45]
  nature: 凉
  flavours: [苦, 涩]
  channels: [肝, 小肠, 大肠]
  actions: [杀虫]
  indications: [绦虫病]
  source: [memory]
