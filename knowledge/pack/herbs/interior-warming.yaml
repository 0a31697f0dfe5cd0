# 温里药: interior-warming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 附子
  pinyin: Fu Zi
  en: Prepared aconite lateral root
  synonyms: [乌附子, 乌附片, 附片, 制附子, 制附片, 熟附子, 熟附片, 炮附子, 炮附片, 黑顺片, 黑附片, 黑附子, 白附片, 淡附片, 淡附子, 川附子, 川附片, 附块, 熟附块, 黄附片, 明附片, 厚附片, 黑附块, 顺片, 炮附, 熟附, 制附, 黑附, 川附, 阳附片, 阴附片]
  chapter: 温里
  dose: [3, 15]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 大热
  flavours: [辛, 甘]
  channels: [心, 肾, 脾]
  actions: [回阳救逆, 补火助阳, 散寒止痛]
  indications: [亡阳, 肾阳虚衰, 脘腹冷痛, 寒痹]
  cautions: [须久煎, 热证与阴虚阳亢者忌用]
  source: [chp2020, herb-properties, memory]

- name: 干姜
  pinyin: Gan Jiang
  en: Dried ginger
  synonyms: [淡干姜, 川干姜]
  chapter: 温里
  dose: [3, 10]
  nature: 热
  flavours: [辛]
  channels: [脾, 胃, 肾, 心, 肺]
  actions: [温中, 回阳通脉, 温肺化饮]
  indications: [脘腹冷痛, 吐泻, 寒饮咳喘]
  cautions: [阴虚内热及血热者忌用]
  source: [chp2020, memory]

- name: 肉桂
  pinyin: Rou Gui
  en: Cassia bark
  synonyms: [官桂, 桂心, 肉桂心, 紫油桂, 上肉桂, 油桂, 上桂, 安桂, 玉桂, 企边桂, 板桂, 紫桂, 桂通, 桂皮]
  chapter: 温里
  dose: [1, 5]
  pregnancy: caution
  nature: 大热
  flavours: [辛, 甘]
  channels: [肾, 脾, 心, 肝]
  actions: [补火助阳, 引火归元, 散寒通脉]
  indications: [阳痿宫冷, 腰膝冷痛, 寒疝, 痛经]
  cautions: [有出血倾向者慎用, 阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 吴茱萸
  pinyin: Wu Zhu Yu
  en: Evodia fruit
  synonyms: [吴萸, 吴芋, 淡吴萸, 吴萸子, 吴茱, 吴于, 吴茱芋]
  chapter: 温里
  dose: [2, 5]
  toxicity: slight
  nature: 热
  flavours: [辛, 苦]
  channels: [肝, 脾, 胃, 肾]
  actions: [散寒止痛, 降逆, 助阳止泻]
  indications: [厥阴头痛, 呕吐吞酸, 五更泻]
  cautions: [不宜多服久服, 阴虚有热者忌用]
  source: [chp2020, herb-properties, memory]

- name: 小茴香
  pinyin: Xiao Hui Xiang
  en: Fennel fruit
  synonyms: [小茴, 茴香]
  chapter: 温里
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肝, 肾, 脾, 胃]
  actions: [散寒止痛, 理气和胃]
  indications: [寒疝, 痛经, 脘腹胀痛]
  cautions: [阴虚火旺者慎用]
  source: [chp2020, memory]

- name: 八角茴香
  pinyin: Ba Jiao Hui Xiang
  en: Star anise
  synonyms: [大茴香, 八角]
  chapter: 温里
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肝, 肾, 脾, 胃]
  actions: [温阳散寒, 理气]
  indications: [寒疝, 脘腹冷痛]
  source: [chp2020, memory]

- name: 丁香
  pinyin: Ding Xiang
  en: Clove
  synonyms: [公丁香, 雄丁香, 丁子香]
  chapter: 温里
  dose: [1, 3]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺, 肾]
  actions: [温中降逆, 助阳]
  indications: [胃寒呃逆, 呕吐]
  cautions: [热证者忌用]
  source: [chp2020, memory]

- name: 母丁香
  pinyin: Mu Ding Xiang
  en: Clove fruit
  synonyms: [鸡舌香]
  chapter: 温里
  dose: [1, 3]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺, 肾]
  actions: [温中降逆, 助阳]
  indications: [胃寒呃逆, 呕吐]
  cautions: [热证者忌用]
  source: [chp2020, memory]

- name: 高良姜
  pinyin: Gao Liang Jiang
  en: Lesser galangal rhizome
  synonyms: [良姜]
  chapter: 温里
  dose: [3, 6]
  nature: 热
  flavours: [辛]
  channels: [脾, 胃]
  actions: [温胃止呕, 散寒止痛]
  indications: [胃寒冷痛, 呕吐]
  source: [chp2020, herb-properties, memory]

- name: 红豆蔻
  pinyin: Hong Dou Kou
  en: Greater galangal fruit
  chapter: 温里
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [脾, 肺]
  actions: [散寒燥湿, 消食]
  indications: [脘腹冷痛, 食积]
  source: [chp2020, herb-properties, memory]

- name: 花椒
  pinyin: Hua Jiao
  en: Sichuan pepper
  synonyms: [川椒, 蜀椒]
  chapter: 温里
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肾]
  actions: [温中止痛, 杀虫止痒]
  indications: [脘腹冷痛, 虫积, 湿疹]
  source: [chp2020, herb-properties, memory]

- name: 胡椒
  pinyin: Hu Jiao
  en: Pepper
  synonyms: [白胡椒, 黑胡椒]
  chapter: 温里
  dose: [0.6, 1.5]
  preparation: 冲服
  nature: 热
  flavours: [辛]
  channels: [胃, 大肠]
  actions: [温中, 下气消痰]
  indications: [胃寒吐泻]
  source: [chp2020, herb-properties, memory]

- name: 荜茇
  pinyin: Bi Ba
  en: Long pepper
  synonyms: [荜拨, 毕拨]
  chapter: 温里
  dose: [1, 3]
  nature: 热
  flavours: [辛]
  channels: [胃, 大肠]
  actions: [温中, 下气止痛]
  indications: [脘腹冷痛, 呕吐, 牙痛]
  source: [chp2020, herb-properties, memory]

- name: 荜澄茄
  pinyin: Bi Cheng Qie
  en: Litsea fruit
  synonyms: [毕澄茄]
  chapter: 温里
  dose: [1, 3]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肾, 膀胱]
  actions: [温中, 行气止痛]
  indications: [胃寒呕逆, 寒疝]
  source: [chp2020, herb-properties, memory]

- name: 山柰
  pinyin: Shan Nai
  en: Sand ginger
  synonyms: [山奈]
  chapter: 温里
  dose: [6, 9]
  nature: 温
  flavours: [辛]
  channels: [胃]
  actions: [温中行气, 消食]
  indications: [脘腹冷痛, 食积]
  source: [chp2020, memory]

- name: 辣椒
  pinyin: La Jiao
  en: Chilli
  chapter: 温里
  dose: [0.9, 2.4]
  nature: 热
  flavours: [辛]
  channels: [心, 脾]
  actions: [温中, 开胃]
  indications: [寒滞腹痛, 冻疮]
  source: [chp2020, memory]

- name: 生附子
  pinyin: Sheng Fu Zi
  en: Raw aconite lateral root
  synonyms: [盐附子, 生附片, 泥附子]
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
