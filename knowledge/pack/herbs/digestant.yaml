# 消食药: digestant herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 山楂
  pinyin: Shan Zha
  en: Hawthorn fruit
  synonyms: [山查, 焦山楂, 焦楂, 山楂肉, 山楂炭, 楂炭, 楂肉, 焦山查]
  chapter: 消食
  dose: [9, 12]
  nature: 微温
  flavours: [酸, 甘]
  channels: [脾, 胃, 肝]
  actions: [消食, 行气散瘀, 化浊]
  indications: [肉食积滞, 瘀阻腹痛, 血脂偏高]
  cautions: [胃酸过多者慎用]
  source: [chp2020, herb-properties, memory]

- name: 麦芽
  pinyin: Mai Ya
  en: Barley sprout
  synonyms: [大麦芽, 焦麦芽]
  chapter: 消食
  dose: [10, 15]
  other_doses: {回乳: [60, 60]}
  nature: 平
  flavours: [甘]
  channels: [脾, 胃]
  actions: [消食开胃, 回乳]
  indications: [食积, 断乳乳胀]
  cautions: [哺乳期不宜大量]
  source: [chp2020, memory]

- name: 稻芽
  pinyin: Dao Ya
  en: Rice sprout
  chapter: 消食
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [消食开胃]
  indications: [食积, 食少]
  source: [chp2020, herb-properties, memory]

- name: 谷芽
  pinyin: Gu Ya
  en: Millet sprout
  synonyms: [粟芽, 焦谷芽, 香谷芽]
  chapter: 消食
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [消食开胃]
  indications: [食积, 食少]
  source: [chp2020, memory]

- name: 莱菔子
  pinyin: Lai Fu Zi
  en: Radish seed
  synonyms: [萝卜子, 菔子, 莱服子]
  chapter: 消食
  dose: [5, 12]
  nature: 平
  flavours: [辛, 甘]
  channels: [肺, 脾, 胃]
  actions: [消食除胀, 降气化痰]
  indications: [食积腹胀, 痰喘]
  cautions: [气虚无积者慎用]
  source: [chp2020, herb-properties, memory]

- name: 鸡内金
  pinyin: Ji Nei Jin
  en: Chicken gizzard lining
  synonyms: [内金, 鸡金, 鸡肫皮]
  chapter: 消食
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃, 小肠, 膀胱]
  actions: [消食, 涩精止遗, 化石]
  indications: [食积, 疳积, 遗尿, 结石]
  source: [chp2020, herb-properties, memory]

- name: 阿魏
  pinyin: A Wei
  en: Asafoetida
  chapter: 消食
  route: pill
  dose: [1, 1.5]
  pregnancy: banned
  nature: 温
  flavours: [苦, 辛]
  channels: [脾, 胃]
  actions: [消积化癥, 杀虫]
  indications: [肉积, 癥瘕]
  cautions: [脾胃虚弱者忌用]
  source: [chp2020, memory]

- name: 布渣叶
  pinyin: Bu Zha Ye
  en: Microcos leaf
  chapter: 消食
  dose: [15, 30]
  nature: 凉
  flavours: [微酸]
  channels: [脾, 胃]
  actions: [消食, 清热利湿]
  indications: [食积, 黄疸]
  source: [chp2020, herb-properties, memory]

- name: 沙棘
  pinyin: Sha Ji
  en: Sea buckthorn fruit
  chapter: 消食
  dose: [3, 10]
  nature: 温
  flavours: [酸, 涩]
  channels: [脾, 胃, 肺, 心]
  actions: [健脾消食, 祛痰, 活血]
  indications: [食少, 咳嗽, 胸痹]
  source: [chp2020, memory]

- name: 六神曲
  pinyin: Liu Shen Qu
  en: Medicated leaven
  synonyms: [麸神曲, 神曲, 六曲, 焦神曲, 焦六曲, 炒神曲, 炒六曲, 焦六神曲, 焦曲]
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
