# 驱虫药: anthelmintic herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 使君子
  pinyin: Shi Jun Zi
  en: Rangoon creeper fruit
  chapter: 驱虫
  dose: [9, 12]
  piece_grams: 1
  nature: 温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [杀虫消积]
  indications: [蛔虫病, 疳积]
  cautions: [服药时忌浓茶, 过量致呃逆眩晕]
  source: [chp2020, herb-properties, memory]

- name: 苦楝皮
  pinyin: Ku Lian Pi
  en: Chinaberry bark
  synonyms: [苦楝根皮]
  chapter: 驱虫
  dose: [3, 6]
  toxicity: toxic
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肝, 脾, 胃]
  actions: [杀虫, 疗癣]
  indications: [蛔虫病, 疥癣]
  cautions: [肝肾功能不全者慎用]
  source: [chp2020, herb-properties, memory]

- name: 槟榔
  pinyin: Bin Lang
  en: Areca seed
  synonyms: [大腹子, 花槟榔, 槟榔片, 海南子, 大白, 槟片]
  chapter: 驱虫
  dose: [3, 10]
  other_doses: {驱绦虫: [30, 60], 驱姜片虫: [30, 60]}
  nature: 温
  flavours: [苦, 辛]
  channels: [胃, 大肠]
  actions: [杀虫消积, 行气利水]
  indications: [绦虫病, 积滞, 水肿]
  cautions: [脾虚便溏者忌用]
  source: [chp2020, herb-properties, memory]

- name: 焦槟榔
  pinyin: Jiao Bin Lang
  en: Scorched areca seed
  chapter: 驱虫
  form_of: 槟榔
  dose: [3, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [胃, 大肠]
  actions: [消食导滞]
  indications: [食积, 泻痢后重]
  source: [chp2020, herb-properties, memory]

- name: 雷丸
  pinyin: Lei Wan
  en: Omphalia
  chapter: 驱虫
  route: pill
  dose: [15, 21]
  powder_intake: [5, 7]
  preparation: 冲服
  nature: 寒
  flavours: [微苦]
  channels: [胃, 大肠]
  actions: [杀虫消积]
  indications: [绦虫病, 疳积]
  cautions: [遇热失效]
  source: [chp2020, herb-properties, memory]

- name: 鹤虱
  pinyin: He Shi
  en: Carpesium fruit
  chapter: 驱虫
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: [苦, 辛]
  channels: [脾, 胃]
  actions: [杀虫消积]
  indications: [虫积腹痛]
  source: [chp2020, herb-properties, memory]

- name: 南鹤虱
  pinyin: Nan He Shi
  en: Wild carrot fruit
  chapter: 驱虫
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: [苦, 辛]
  channels: [脾, 胃]
  actions: [杀虫消积]
  indications: [虫积腹痛]
  source: [chp2020, memory]

- name: 榧子
  pinyin: Fei Zi
  en: Torreya seed
  synonyms: [香榧子]
  chapter: 驱虫
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [杀虫, 润肺, 润肠]
  indications: [虫积, 燥咳, 便秘]
  source: [chp2020, herb-properties, memory]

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
  pinyin: Wu Yi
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

- name: 使君子仁
  pinyin: Shi Jun Zi Ren
  en: Rangoon creeper kernel
  synonyms: [使君肉, 使君子肉]
  chapter: 驱虫
  form_of: 使君子
  dose: [6, 9]
  piece_grams: 0.5
  nature: 温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [杀虫消积]
  indications: [蛔虫病, 疳积]
  cautions: [服药时忌浓茶, 过量致呃逆眩晕]
  source: [chp2020, memory]
