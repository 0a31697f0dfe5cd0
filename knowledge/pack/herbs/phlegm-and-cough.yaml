# 化痰止咳平喘药: phlegm-and-cough herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 生半夏
  pinyin: Sheng Ban Xia
  en: Raw pinellia tuber
  chapter: 化痰止咳平喘
  monograph: false
  form_of: 半夏
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [消肿散结]
  indications: [痈肿痰核]
  cautions: [毒性药品, 生品仅供外用]
  source: [memory]

- name: 制半夏
  pinyin: Zhi Ban Xia
  en: Processed pinellia tuber
  synonyms: [制夏]
  chapter: 化痰止咳平喘
  monograph: false
  form_of: 半夏
  dose: [3, 9]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [燥湿化痰, 降逆止呕]
  indications: [湿痰咳喘, 呕吐]
  cautions: [阴虚燥咳者慎用]
  source: [memory]

- name: 竹沥半夏
  pinyin: Zhu Li Ban Xia
  en: Pinellia prepared with bamboo sap
  synonyms: [竹沥夏]
  chapter: 化痰止咳平喘
  monograph: false
  form_of: 半夏
  dose: [3, 9]
  nature: 平
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [清化痰热, 止呕]
  indications: [痰热咳嗽, 呕吐]
  source: [memory]

- name: 半夏曲
  pinyin: Ban Xia Qu
  en: Pinellia leaven
  synonyms: [夏曲]
  chapter: 化痰止咳平喘
  monograph: false
  form_of: 半夏
  dose: [3, 9]
  nature: 平
  flavours: [苦, 辛]
  channels: [肺, 胃]
  actions: [化痰止咳, 消食]
  indications: [咳嗽痰多, 食积]
  source: [herb-properties, memory]

- name: 水半夏
  pinyin: Shui Ban Xia
  en: Whip typhonium tuber
  chapter: 化痰止咳平喘
  monograph: false
  dose: [3, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [肺, 脾]
  actions: [燥湿化痰]
  indications: [咳嗽痰多]
  cautions: [不可代半夏]
  source: [memory]

- name: 生白附子
  pinyin: Sheng Bai Fu Zi
  en: Raw typhonium tuber
  synonyms: [生禹白附]
  chapter: 化痰止咳平喘
  monograph: false
  form_of: 白附子
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [胃, 肝]
  actions: [解毒散结]
  indications: [瘰疬痰核]
  cautions: [毒性药品, 生品仅供外用]
  source: [memory]

- name: 关白附
  pinyin: Guan Bai Fu
  en: Korean monkshood root
  synonyms: [关白附子, 制关白附]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [1.5, 4.5]
  toxicity: toxic
  pregnancy: banned
  preparation: 先煎
  nature: 热
  flavours: [辛, 甘]
  channels: [胃, 肝]
  actions: [祛风痰, 逐寒湿]
  indications: [口眼歪斜, 头痛]
  cautions: [属乌头类, 须炮制]
  source: [memory]

- name: 黄药子
  pinyin: Huang Yao Zi
  en: Air potato tuber
  synonyms: [黄独, 黄药脂]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [5, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肺, 肝]
  actions: [化痰散结消瘿, 清热解毒]
  indications: [瘿瘤, 疮疡]
  cautions: [可致肝损伤, 肝病者禁用]
  source: [herb-properties, memory]

- name: 马兜铃
  pinyin: Ma Dou Ling
  en: Birthwort fruit
  synonyms: [兜铃, 炙马兜铃]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [3, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 微寒
  flavours: [苦]
  channels: [肺, 大肠]
  actions: [清肺降气, 止咳平喘]
  indications: [肺热咳喘]
  cautions: [含马兜铃酸, 损肾且致癌]
  source: [memory]

- name: 竹沥
  pinyin: Zhu Li
  en: Bamboo sap
  synonyms: [鲜竹沥, 竹沥水, 淡竹沥, 竹沥汁]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [30, 50]
  preparation: 冲服
  nature: 寒
  flavours: [甘]
  channels: [心, 肺, 肝]
  actions: [清热豁痰, 定惊利窍]
  indications: [痰热咳喘, 中风痰迷]
  cautions: [寒痰便溏者忌用]
  source: [memory]

- name: 海浮石
  pinyin: Hai Fu Shi
  en: Pumice
  synonyms: [浮海石, 浮石, 海石]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [10, 15]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肺, 肾]
  actions: [清肺化痰, 软坚散结]
  indications: [痰热咳喘, 瘰疬]
  source: [memory]

- name: 甜杏仁
  pinyin: Tian Xing Ren
  en: Sweet apricot kernel
  synonyms: [南杏仁, 南杏, 巴旦杏仁]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [5, 10]
  nature: 平
  flavours: [甘]
  channels: [肺, 大肠]
  actions: [润肺止咳]
  indications: [虚劳咳嗽]
  source: [memory]

- name: 梨皮
  pinyin: Li Pi
  en: Pear peel
  synonyms: [雪梨皮]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [9, 15]
  nature: 凉
  flavours: [甘, 涩]
  channels: [肺, 心]
  actions: [润肺生津]
  indications: [肺燥咳嗽]
  source: [memory]

- name: 梨汁
  pinyin: Li Zhi
  en: Pear juice
  synonyms: [梨, 雪梨]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [15, 100]
  nature: 凉
  flavours: [甘, 微酸]
  channels: [肺, 胃]
  actions: [生津润燥]
  indications: [热病口渴, 燥咳]
  source: [memory]

- name: 荸荠
  pinyin: Bi Ji
  en: Water chestnut
  synonyms: [荸荠汁, 地栗]
  chapter: 化痰止咳平喘
  monograph: false
  dose: [30, 120]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [清热生津, 化痰]
  indications: [热病口渴, 痰热咳嗽]
  source: [herb-properties, memory]

- name: 胡颓子叶
  pinyin: Hu Tui Zi Ye
  en: Elaeagnus leaf
  chapter: 化痰止咳平喘
  monograph: false
  dose: [9, 15]
  nature: 微温
  flavours: [酸]
  channels: [肺]
  actions: [敛肺平喘]
  indications: [咳喘]
  source: [memory]
