# 收涩药: astringent herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 麻黄根
  pinyin: Ma Huang Gen
  en: Ephedra root
  chapter: 收涩
  dose: [3, 9]
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肺]
  actions: [固表止汗]
  indications: [自汗, 盗汗]
  cautions: [有表邪者忌用]
  source: [chp2020, memory]

- name: 五味子
  pinyin: Wu Wei Zi
  en: Schisandra fruit
  synonyms: [北五味子, 北五味, 辽五味]
  chapter: 收涩
  dose: [2, 6]
  nature: 温
  flavours: [酸, 甘]
  channels: [肺, 心, 肾]
  actions: [收敛固涩, 益气生津, 宁心]
  indications: [久咳虚喘, 多汗, 遗精, 失眠]
  cautions: [表邪未解及内有实热者不宜]
  source: [chp2020, herb-properties, memory]

- name: 南五味子
  pinyin: Nan Wu Wei Zi
  en: Southern schisandra fruit
  chapter: 收涩
  dose: [2, 6]
  nature: 温
  flavours: [酸, 甘]
  channels: [肺, 心, 肾]
  actions: [收敛固涩, 益气生津, 宁心]
  indications: [久咳虚喘, 多汗, 遗精, 失眠]
  cautions: [表邪未解者不宜]
  source: [chp2020, memory]

- name: 乌梅
  pinyin: Wu Mei
  en: Smoked plum
  synonyms: [乌梅肉, 乌梅炭]
  chapter: 收涩
  dose: [6, 12]
  piece_grams: 2
  nature: 平
  flavours: [酸, 涩]
  channels: [肝, 脾, 肺, 大肠]
  actions: [敛肺涩肠, 生津, 安蛔]
  indications: [久咳, 久泻, 消渴, 蛔厥]
  cautions: [表邪与实热积滞者不宜]
  source: [chp2020, memory]

- name: 五倍子
  pinyin: Wu Bei Zi
  en: Chinese gall
  chapter: 收涩
  dose: [3, 6]
  nature: 寒
  flavours: [酸, 涩]
  channels: [肺, 大肠, 肾]
  actions: [敛肺涩肠, 敛汗止血]
  indications: [久咳, 久泻, 多汗, 痔血]
  cautions: [湿热泻痢者忌用]
  source: [chp2020, herb-properties, memory]

- name: 罂粟壳
  pinyin: Ying Su Qiao
  en: Poppy capsule
  synonyms: [米壳, 御米壳, 粟壳, 大烟壳]
  chapter: 收涩
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [酸, 涩]
  channels: [肺, 大肠, 肾]
  actions: [敛肺涩肠, 止痛]
  indications: [久咳, 久泻, 疼痛]
  cautions: [麻醉药品, 易成瘾, 儿童禁用, 运动员慎用]
  source: [chp2020, herb-properties, memory]

- name: 诃子
  pinyin: He Zi
  en: Chebula fruit
  synonyms: [诃子肉, 诃黎勒, 煨诃子]
  chapter: 收涩
  dose: [3, 10]
  nature: 平
  flavours: [苦, 酸, 涩]
  channels: [肺, 大肠]
  actions: [涩肠, 敛肺利咽]
  indications: [久泻, 久咳失音]
  cautions: [表邪与湿热积滞者忌用]
  source: [chp2020, herb-properties, memory]

- name: 石榴皮
  pinyin: Shi Liu Pi
  en: Pomegranate rind
  chapter: 收涩
  dose: [3, 9]
  nature: 温
  flavours: [酸, 涩]
  channels: [大肠]
  actions: [涩肠止血, 驱虫]
  indications: [久泻, 便血, 虫积]
  cautions: [泻痢初起者忌用]
  source: [chp2020, herb-properties, memory]

- name: 肉豆蔻
  pinyin: Rou Dou Kou
  en: Nutmeg
  synonyms: [麸煨肉豆蔻, 肉蔻, 肉果, 煨肉果, 玉果]
  chapter: 收涩
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 大肠]
  actions: [温中行气, 涩肠]
  indications: [虚寒久泻, 脘腹胀痛]
  cautions: [须煨用, 湿热泻痢者忌用]
  source: [chp2020, herb-properties, memory]

- name: 赤石脂
  pinyin: Chi Shi Zhi
  en: Red halloysite
  synonyms: [石脂]
  chapter: 收涩
  dose: [9, 12]
  preparation: 先煎
  nature: 温
  flavours: [甘, 酸, 涩]
  channels: [大肠, 胃]
  actions: [涩肠止血, 敛疮]
  indications: [久泻, 便血, 崩漏]
  cautions: [湿热积滞者忌用]
  source: [chp2020, memory]

- name: 禹余粮
  pinyin: Yu Yu Liang
  en: Limonite
  synonyms: [禹粮石, 余粮石]
  chapter: 收涩
  dose: [9, 15]
  pregnancy: caution
  preparation: 先煎
  nature: 微寒
  flavours: [甘, 涩]
  channels: [胃, 大肠]
  actions: [涩肠止血]
  indications: [久泻, 崩漏]
  source: [chp2020, memory]

- name: 山茱萸
  pinyin: Shan Zhu Yu
  en: Cornel fruit
  synonyms: [杭萸肉, 山萸肉, 山萸, 萸肉, 枣皮, 净萸肉, 山茱萸肉, 山芋肉]
  chapter: 收涩
  dose: [6, 12]
  nature: 微温
  flavours: [酸, 涩]
  channels: [肝, 肾]
  actions: [补肝肾, 收涩固脱]
  indications: [眩晕, 腰酸, 遗精, 大汗虚脱]
  cautions: [湿热淋涩者不宜]
  source: [chp2020, herb-properties, memory]

- name: 覆盆子
  pinyin: Fu Pen Zi
  en: Chinese raspberry
  synonyms: [复盆子]
  chapter: 收涩
  dose: [6, 12]
  nature: 温
  flavours: [甘, 酸]
  channels: [肝, 肾, 膀胱]
  actions: [固精缩尿, 明目]
  indications: [遗精, 尿频, 目暗]
  source: [chp2020, memory]

- name: 桑螵蛸
  pinyin: Sang Piao Shao
  en: Mantis egg case
  chapter: 收涩
  dose: [5, 10]
  nature: 平
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: [固精缩尿, 助阳]
  indications: [遗精, 遗尿]
  cautions: [膀胱湿热者忌用]
  source: [chp2020, herb-properties, memory]

- name: 金樱子
  pinyin: Jin Ying Zi
  en: Cherokee rose hip
  synonyms: [金樱子肉]
  chapter: 收涩
  dose: [6, 12]
  nature: 平
  flavours: [酸, 甘, 涩]
  channels: [肾, 膀胱, 大肠]
  actions: [固精缩尿, 止带, 涩肠]
  indications: [遗精, 尿频, 带下, 久泻]
  cautions: [实火邪实者不宜]
  source: [chp2020, memory]

- name: 海螵蛸
  pinyin: Hai Piao Shao
  en: Cuttlebone
  synonyms: [乌贼骨, 乌鲗骨, 墨鱼骨]
  chapter: 收涩
  dose: [5, 10]
  nature: 温
  flavours: [咸, 涩]
  channels: [脾, 肾]
  actions: [止血, 涩精止带, 制酸]
  indications: [崩漏, 带下, 胃痛吞酸]
  cautions: [久服易便秘]
  source: [chp2020, memory]

- name: 莲子
  pinyin: Lian Zi
  en: Lotus seed
  synonyms: [莲子肉, 莲肉, 建莲, 湘莲, 建莲肉, 莲米]
  chapter: 收涩
  dose: [6, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [脾, 肾, 心]
  actions: [补脾止泻, 涩精, 养心]
  indications: [久泻, 带下, 遗精, 失眠]
  source: [chp2020, herb-properties, memory]

- name: 莲须
  pinyin: Lian Xu
  en: Lotus stamen
  synonyms: [莲蕊, 莲蕊须]
  chapter: 收涩
  dose: [3, 5]
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肾]
  actions: [固肾涩精]
  indications: [遗精, 带下]
  source: [chp2020, herb-properties, memory]

- name: 芡实
  pinyin: Qian Shi
  en: Foxnut
  synonyms: [芡实米, 鸡头米, 南芡实]
  chapter: 收涩
  dose: [9, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [脾, 肾]
  actions: [固精, 补脾止泻, 止带]
  indications: [遗精, 久泻, 带下]
  source: [chp2020, herb-properties, memory]

- name: 椿皮
  pinyin: Chun Pi
  en: Tree of heaven bark
  synonyms: [椿根皮, 椿根白皮, 椿白皮, 樗白皮, 樗根皮]
  chapter: 收涩
  dose: [6, 9]
  nature: 寒
  flavours: [苦, 涩]
  channels: [大肠, 胃, 肝]
  actions: [清热燥湿, 止带止泻, 止血]
  indications: [带下, 泻痢, 崩漏]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, memory]

- name: 鸡冠花
  pinyin: Ji Guan Hua
  en: Cockscomb flower
  chapter: 收涩
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 涩]
  channels: [肝, 大肠]
  actions: [止血, 止带止痢]
  indications: [崩漏, 带下, 久痢]
  source: [chp2020, herb-properties, memory]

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
