# 解表药: exterior-releasing herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 麻黄
  pinyin: Ma Huang
  en: Ephedra stem
  synonyms: [生麻黄, 炙麻黄, 蜜麻黄, 净麻黄, 麻黄绒, 麻绒, 麻黄草, 西麻黄, 水炙麻黄]
  chapter: 解表
  dose: [2, 10]
  nature: 温
  flavours: [辛, 微苦]
  channels: [肺, 膀胱]
  actions: [发汗解表, 宣肺平喘, 利水]
  indications: [风寒表实, 咳喘, 风水]
  cautions: [自汗盗汗与虚喘者慎用, 高血压、心律失常及失眠者慎用]
  source: [chp2020, herb-properties, memory]

- name: 桂枝
  pinyin: Gui Zhi
  en: Cassia twig
  synonyms: [川桂枝, 嫩桂枝, 桂枝尖, 桂枝木]
  chapter: 解表
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [辛, 甘]
  channels: [心, 肺, 膀胱]
  actions: [解肌发汗, 温经通脉, 助阳化气]
  indications: [风寒感冒, 寒凝诸痛, 痰饮, 心悸]
  cautions: [温热病与血热出血者忌用]
  source: [chp2020, herb-properties, memory]

- name: 紫苏叶
  pinyin: Zi Su Ye
  en: Perilla leaf
  synonyms: [苏叶, 紫苏]
  chapter: 解表
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 脾]
  actions: [散寒解表, 行气和胃]
  indications: [风寒感冒, 呕恶, 鱼蟹中毒]
  source: [chp2020, memory]

- name: 生姜
  pinyin: Sheng Jiang
  en: Fresh ginger
  synonyms: [鲜姜, 鲜生姜, 生姜片, 姜片, 老生姜]
  chapter: 解表
  dose: [3, 10]
  piece_grams: 3
  nature: 微温
  flavours: [辛]
  channels: [肺, 脾, 胃]
  actions: [散寒解表, 温中止呕, 温肺止咳]
  indications: [风寒感冒, 胃寒呕吐, 寒咳]
  cautions: [阴虚内热者慎用]
  source: [chp2020, herb-properties, memory]

- name: 香薷
  pinyin: Xiang Ru
  en: Mosla herb
  synonyms: [陈香薷]
  chapter: 解表
  dose: [3, 10]
  nature: 微温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [发汗解暑, 化湿和中]
  indications: [暑月外感, 吐泻, 水肿]
  cautions: [表虚有汗者忌用]
  source: [chp2020, memory]

- name: 荆芥
  pinyin: Jing Jie
  en: Schizonepeta herb
  synonyms: [假苏]
  chapter: 解表
  dose: [5, 10]
  nature: 微温
  flavours: [辛]
  channels: [肺, 肝]
  actions: [祛风解表, 透疹, 消疮]
  indications: [感冒, 风疹, 疮疡初起]
  source: [chp2020, herb-properties, memory]

- name: 荆芥穗
  pinyin: Jing Jie Sui
  en: Schizonepeta spike
  synonyms: [芥穗]
  chapter: 解表
  dose: [5, 10]
  nature: 微温
  flavours: [辛]
  channels: [肺, 肝]
  actions: [祛风解表, 透疹, 消疮]
  indications: [感冒, 头痛, 风疹]
  source: [chp2020, herb-properties, memory]

- name: 防风
  pinyin: Fang Feng
  en: Saposhnikovia root
  synonyms: [关防风, 青防风, 北防风]
  chapter: 解表
  dose: [5, 10]
  nature: 微温
  flavours: [辛, 甘]
  channels: [膀胱, 肝, 脾]
  actions: [祛风解表, 胜湿止痛, 止痉]
  indications: [感冒, 痹痛, 风疹]
  cautions: [阴血亏虚者慎用]
  source: [chp2020, herb-properties, memory]

- name: 羌活
  pinyin: Qiang Huo
  en: Notopterygium root
  synonyms: [川羌活, 川羌, 西羌活]
  chapter: 解表
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [膀胱, 肾]
  actions: [散寒解表, 祛风胜湿, 止痛]
  indications: [风寒头身痛, 上肢痹痛]
  cautions: [阴血亏虚者慎用, 量大易致呕吐]
  source: [chp2020, herb-properties, memory]

- name: 白芷
  pinyin: Bai Zhi
  en: Dahurian angelica root
  synonyms: [香白芷, 杭白芷]
  chapter: 解表
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [胃, 大肠, 肺]
  actions: [散寒止痛, 通鼻窍, 燥湿止带, 排脓]
  indications: [前额头痛, 鼻渊, 带下, 疮疡]
  cautions: [阴虚血热者忌用]
  source: [chp2020, herb-properties, memory]

- name: 细辛
  pinyin: Xi Xin
  en: Asarum root
  synonyms: [北细辛, 辽细辛, 华细辛, 小辛, 少辛]
  chapter: 解表
  dose: [1, 3]
  powder_dose: [0.5, 2]
  powder_intake: [0.5, 1]
  nature: 温
  flavours: [辛]
  channels: [心, 肺, 肾]
  actions: [散寒止痛, 通窍, 温肺化饮]
  indications: [风寒头痛, 鼻渊, 痹痛, 寒饮咳喘]
  cautions: [阴虚阳亢者忌用, 肾功能不全者慎用]
  source: [chp2020, herb-properties, memory]

- name: 藁本
  pinyin: Gao Ben
  en: Chinese lovage root
  synonyms: [川藁本, 槁本]
  chapter: 解表
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [膀胱]
  actions: [祛风散寒, 除湿止痛]
  indications: [巅顶头痛, 痹痛]
  cautions: [血虚头痛者忌用]
  source: [chp2020, herb-properties, memory]

- name: 苍耳子
  pinyin: Cang Er Zi
  en: Cocklebur fruit
  synonyms: [苍耳, 苍耳仁]
  chapter: 解表
  dose: [3, 10]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: [肺]
  actions: [散风寒, 通鼻窍, 祛风湿]
  indications: [鼻渊, 头痛, 风疹]
  cautions: [过量可损伤肝肾]
  source: [chp2020, herb-properties, memory]

- name: 辛夷
  pinyin: Xin Yi
  en: Magnolia flower bud
  synonyms: [辛夷花, 木笔花, 辛荑]
  chapter: 解表
  dose: [3, 10]
  preparation: 包煎
  nature: 温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [散风寒, 通鼻窍]
  indications: [鼻塞, 鼻渊, 鼻鼽]
  source: [chp2020, memory]

- name: 鹅不食草
  pinyin: E Bu Shi Cao
  en: Centipeda herb
  chapter: 解表
  dose: [6, 9]
  nature: 温
  flavours: [辛]
  channels: [肺]
  actions: [散风寒, 通鼻窍, 止咳]
  indications: [鼻塞, 鼻渊, 咳嗽]
  cautions: [对胃有刺激]
  source: [chp2020, memory]

- name: 西河柳
  pinyin: Xi He Liu
  en: Tamarisk twig
  synonyms: [柽柳]
  chapter: 解表
  dose: [3, 6]
  nature: 平
  flavours: [甘, 辛]
  channels: [心, 肺, 胃]
  actions: [发表透疹, 祛风湿]
  indications: [麻疹不透, 痹痛]
  cautions: [疹已透者不用]
  source: [chp2020, memory]

- name: 薄荷
  pinyin: Bo He
  en: Mint
  synonyms: [薄荷叶, 苏薄荷, 南薄荷]
  chapter: 解表
  dose: [3, 6]
  preparation: 后下
  nature: 凉
  flavours: [辛]
  channels: [肺, 肝]
  actions: [疏散风热, 清头目, 利咽, 透疹, 疏肝]
  indications: [风热感冒, 头痛, 咽痛, 胁胀]
  cautions: [体虚多汗者慎用]
  source: [chp2020, herb-properties, memory]

- name: 牛蒡子
  pinyin: Niu Bang Zi
  en: Burdock fruit
  synonyms: [牛蒡, 大力子, 鼠粘子, 鼠黏子, 牛子, 恶实]
  chapter: 解表
  dose: [6, 12]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 胃]
  actions: [疏散风热, 透疹, 解毒利咽]
  indications: [风热感冒, 咽痛, 痄腮]
  cautions: [便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蝉蜕
  pinyin: Chan Tui
  en: Cicada slough
  synonyms: [蝉衣, 蝉退, 净蝉衣, 虫衣, 蝉壳]
  chapter: 解表
  dose: [3, 6]
  nature: 寒
  flavours: [甘]
  channels: [肺, 肝]
  actions: [疏散风热, 利咽透疹, 退翳, 止痉]
  indications: [咽痛音哑, 风疹, 目翳, 惊风]
  source: [chp2020, memory]

- name: 桑叶
  pinyin: Sang Ye
  en: Mulberry leaf
  synonyms: [冬桑叶, 霜桑叶]
  chapter: 解表
  dose: [5, 10]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 肝]
  actions: [疏散风热, 润肺, 清肝明目]
  indications: [风热感冒, 燥咳, 目赤]
  source: [chp2020, herb-properties, memory]

- name: 菊花
  pinyin: Ju Hua
  en: Chrysanthemum flower
  synonyms: [杭菊, 杭菊花, 白菊花, 黄菊花, 甘菊花, 甘菊, 滁菊花, 滁菊, 杭白菊, 白菊, 贡菊]
  chapter: 解表
  dose: [5, 10]
  nature: 微寒
  flavours: [甘, 苦]
  channels: [肺, 肝]
  actions: [疏散风热, 平肝明目, 解毒]
  indications: [风热感冒, 眩晕, 目赤]
  source: [chp2020, memory]

- name: 蔓荆子
  pinyin: Man Jing Zi
  en: Vitex fruit
  synonyms: [蔓荆, 蔓京子]
  chapter: 解表
  dose: [5, 10]
  nature: 微寒
  flavours: [辛, 苦]
  channels: [膀胱, 肝, 胃]
  actions: [疏散风热, 清头目]
  indications: [风热头痛, 目赤多泪]
  source: [chp2020, memory]

- name: 柴胡
  pinyin: Chai Hu
  en: Bupleurum root
  synonyms: [北柴胡, 南柴胡, 软柴胡, 春柴胡, 醋柴胡, 硬柴胡]
  chapter: 解表
  dose: [3, 10]
  nature: 微寒
  flavours: [辛, 苦]
  channels: [肝, 胆, 肺]
  actions: [和解退热, 疏肝解郁, 升阳]
  indications: [寒热往来, 胁痛, 月经不调, 脏器下垂]
  cautions: [肝阳上亢与阴虚火旺者慎用]
  source: [chp2020, memory]

- name: 升麻
  pinyin: Sheng Ma
  en: Cimicifuga rhizome
  synonyms: [绿升麻, 炙升麻]
  chapter: 解表
  dose: [3, 10]
  nature: 微寒
  flavours: [辛, 微甘]
  channels: [肺, 脾, 胃, 大肠]
  actions: [透疹, 清热解毒, 升阳]
  indications: [麻疹不透, 齿痛口疮, 脱肛]
  cautions: [阴虚阳浮者忌用]
  source: [chp2020, herb-properties, memory]

- name: 葛根
  pinyin: Ge Gen
  en: Kudzu root
  synonyms: [干葛, 野葛根, 煨葛根, 粉葛根]
  chapter: 解表
  dose: [10, 15]
  nature: 凉
  flavours: [甘, 辛]
  channels: [脾, 胃, 肺]
  actions: [解肌退热, 生津, 透疹, 升阳止泻]
  indications: [发热项强, 口渴, 泄泻]
  source: [chp2020, memory]

- name: 粉葛
  pinyin: Fen Ge
  en: Thomson kudzu root
  chapter: 解表
  dose: [10, 15]
  nature: 凉
  flavours: [甘, 辛]
  channels: [脾, 胃]
  actions: [解肌退热, 生津, 升阳止泻]
  indications: [发热项强, 口渴, 泄泻]
  source: [chp2020, herb-properties, memory]

- name: 淡豆豉
  pinyin: Dan Dou Shi
  en: Fermented soybean
  synonyms: [豆豉, 香豉, 香豆豉, 淡豉]
  chapter: 解表
  dose: [6, 12]
  nature: 凉
  flavours: [苦, 辛]
  channels: [肺, 胃]
  actions: [解表, 除烦, 宣郁热]
  indications: [感冒, 虚烦不眠]
  source: [chp2020, herb-properties, memory]

- name: 大豆黄卷
  pinyin: Da Dou Huang Juan
  en: Dried soybean sprout
  synonyms: [豆卷, 大豆卷, 清水豆卷]
  chapter: 解表
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃, 肺]
  actions: [解表祛暑, 利湿热]
  indications: [暑湿感冒, 湿温初起]
  source: [chp2020, herb-properties, memory]

- name: 浮萍
  pinyin: Fu Ping
  en: Duckweed
  synonyms: [浮萍草, 紫背浮萍]
  chapter: 解表
  dose: [3, 9]
  nature: 寒
  flavours: [辛]
  channels: [肺]
  actions: [散风热, 透疹, 利尿]
  indications: [风疹, 水肿]
  cautions: [表虚自汗者不宜]
  source: [chp2020, memory]

- name: 木贼
  pinyin: Mu Zei
  en: Scouring rush
  synonyms: [木贼草]
  chapter: 解表
  dose: [3, 9]
  nature: 平
  flavours: [甘, 苦]
  channels: [肺, 肝]
  actions: [散风热, 退目翳]
  indications: [目赤多泪, 目翳]
  source: [chp2020, herb-properties, memory]

- name: 谷精草
  pinyin: Gu Jing Cao
  en: Pipewort flower
  synonyms: [谷精珠]
  chapter: 解表
  dose: [5, 10]
  nature: 平
  flavours: [辛, 甘]
  channels: [肝, 肺]
  actions: [散风热, 退目翳]
  indications: [目赤羞明, 目翳]
  source: [chp2020, herb-properties, memory]

- name: 一枝黄花
  pinyin: Yi Zhi Huang Hua
  en: Goldenrod herb
  chapter: 解表
  dose: [9, 15]
  nature: 凉
  flavours: [辛, 苦]
  channels: [肺, 肝]
  actions: [疏散风热, 解毒]
  indications: [风热感冒, 咽痛]
  source: [chp2020, memory]

- name: 葱白
  pinyin: Cong Bai
  en: Scallion bulb
  synonyms: [葱, 大葱白, 连须葱白, 葱白头, 葱茎, 老葱, 青葱管, 葱管]
  chapter: 解表
  monograph: false
  dose: [3, 10]
  other_doses: {鲜品: [15, 30]}
  piece_grams: 3
  nature: 温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [发汗解表, 散寒通阳]
  indications: [风寒感冒, 阴盛格阳]
  cautions: [表虚多汗者慎用]
  source: [herb-properties, memory]

- name: 胡荽
  pinyin: Hu Sui
  en: Coriander herb
  synonyms: [芫荽, 香菜]
  chapter: 解表
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肺, 胃]
  actions: [发表透疹, 开胃消食]
  indications: [麻疹不透, 食欲不振]
  source: [memory]

- name: 煨姜
  pinyin: Wei Jiang
  en: Roasted fresh ginger
  synonyms: [煨生姜]
  chapter: 解表
  monograph: false
  form_of: 生姜
  dose: [3, 10]
  piece_grams: 3
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [温中止呕]
  indications: [胃寒呕吐, 腹痛泄泻]
  source: [memory]

- name: 生姜汁
  pinyin: Sheng Jiang Zhi
  en: Ginger juice
  synonyms: [姜汁]
  chapter: 解表
  monograph: false
  form_of: 生姜
  dose: [3, 10]
  preparation: 冲服
  nature: 微温
  flavours: [辛]
  channels: [肺, 脾, 胃]
  actions: [止呕, 化痰]
  indications: [呕吐, 痰迷]
  source: [memory]

- name: 葛花
  pinyin: Ge Hua
  en: Kudzu flower
  chapter: 解表
  monograph: false
  dose: [3, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃]
  actions: [解酒醒脾]
  indications: [饮酒过度]
  source: [memory]

- name: 苍耳草
  pinyin: Cang Er Cao
  en: Cocklebur herb
  chapter: 解表
  monograph: false
  dose: [6, 15]
  toxicity: slight
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肺, 脾, 肝]
  actions: [祛风, 清热解毒]
  indications: [风湿痹痛, 皮肤瘙痒]
  cautions: [不宜久服]
  source: [memory]
