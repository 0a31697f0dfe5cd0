# 清热药: heat-clearing herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 鲜地黄
  pinyin: Xian Di Huang
  en: Fresh rehmannia root
  synonyms: [鲜生地, 鲜生地黄, 生地黄汁, 生地汁]
  chapter: 清热
  form_of: 生地黄
  dose: [12, 30]
  nature: 寒
  flavours: [甘, 苦]
  channels: [心, 肝, 肾]
  actions: [清热生津, 凉血止血]
  indications: [热病伤阴, 温毒发斑, 吐血衄血]
  cautions: [脾虚便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 生地黄炭
  pinyin: Sheng Di Huang Tan
  en: Charred rehmannia root
  synonyms: [生地炭, 地黄炭]
  chapter: 清热
  monograph: false
  form_of: 生地黄
  dose: [10, 15]
  nature: 寒
  flavours: [甘, 苦]
  channels: [心, 肝, 肾]
  actions: [凉血止血]
  indications: [吐血, 尿血, 崩漏]
  source: [memory]

- name: 败酱草
  pinyin: Bai Jiang Cao
  en: Patrinia herb
  synonyms: [败酱, 黄花败酱, 白花败酱, 苏败酱]
  chapter: 清热
  monograph: false
  dose: [6, 15]
  nature: 微寒
  flavours: [辛, 苦]
  channels: [胃, 大肠, 肝]
  actions: [清热解毒, 消痈排脓, 祛瘀止痛]
  indications: [肠痈, 肺痈, 产后瘀阻腹痛]
  cautions: [脾胃虚弱者慎用]
  source: [herb-properties, memory]

- name: 白花蛇舌草
  pinyin: Bai Hua She She Cao
  en: Hedyotis herb
  synonyms: [蛇舌草, 舌草]
  chapter: 清热
  monograph: false
  dose: [15, 60]
  nature: 寒
  flavours: [微苦, 甘]
  channels: [胃, 大肠, 小肠]
  actions: [清热解毒, 利湿通淋]
  indications: [痈肿疮毒, 咽喉肿痛, 热淋]
  cautions: [脾胃虚寒者慎用]
  source: [herb-properties, memory]

- name: 寒水石
  pinyin: Han Shui Shi
  en: Calcite or red gypsum
  synonyms: [凝水石]
  chapter: 清热
  monograph: false
  dose: [9, 15]
  preparation: 先煎
  nature: 寒
  flavours: [辛, 咸]
  channels: [心, 胃, 肾]
  actions: [清热泻火]
  indications: [热病烦渴, 丹毒]
  cautions: [脾胃虚寒者慎用]
  source: [memory]

- name: 竹叶
  pinyin: Zhu Ye
  en: Bamboo leaf
  synonyms: [鲜竹叶, 苦竹叶, 竹叶卷心, 竹叶心, 竹卷心]
  chapter: 清热
  monograph: false
  dose: [6, 15]
  other_doses: {鲜品: [15, 30]}
  nature: 寒
  flavours: [甘, 辛, 淡]
  channels: [心, 胃, 小肠]
  actions: [清热除烦, 生津利尿]
  indications: [热病烦渴, 口疮尿赤]
  source: [herb-properties, memory]

- name: 犀角
  pinyin: Xi Jiao
  en: Rhinoceros horn
  synonyms: [犀牛角, 乌犀角, 犀角粉, 犀角片, 犀角尖, 广角, 广角粉, 广犀角]
  chapter: 清热
  monograph: false
  dose: [1.5, 6]
  pregnancy: caution
  nature: 寒
  flavours: [苦, 酸, 咸]
  channels: [心, 肝]
  actions: [清热凉血, 解毒定惊]
  indications: [热入营血, 神昏发斑]
  cautions: [国家禁止药用, 以水牛角代]
  source: [memory]

- name: 熊胆粉
  pinyin: Xiong Dan Fen
  en: Bear bile powder
  synonyms: [熊胆]
  chapter: 清热
  monograph: false
  route: pill
  dose: [0.25, 0.5]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆, 心]
  actions: [清热解毒, 息风止痉, 清肝明目]
  indications: [热极生风, 目赤翳障]
  source: [memory]

- name: 绿豆
  pinyin: Lü Dou
  en: Mung bean
  chapter: 清热
  monograph: false
  dose: [15, 30]
  nature: 寒
  flavours: [甘]
  channels: [心, 胃]
  actions: [清热解毒, 消暑利水]
  indications: [痈肿疮毒, 暑热烦渴]
  source: [herb-properties, memory]

- name: 绿豆衣
  pinyin: Lü Dou Yi
  en: Mung bean skin
  synonyms: [绿豆皮]
  chapter: 清热
  monograph: false
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [心, 胃]
  actions: [清暑解毒, 退翳]
  indications: [暑热烦渴, 目翳]
  source: [herb-properties, memory]

- name: 西瓜皮
  pinyin: Xi Gua Pi
  en: Watermelon rind
  synonyms: [西瓜翠衣, 西瓜翠, 西瓜衣]
  chapter: 清热
  monograph: false
  dose: [9, 30]
  nature: 凉
  flavours: [甘]
  channels: [心, 胃, 膀胱]
  actions: [清暑止渴, 利尿]
  indications: [暑热烦渴, 小便短赤]
  source: [herb-properties, memory]

- name: 荷梗
  pinyin: He Geng
  en: Lotus leaf stalk
  synonyms: [荷叶梗, 鲜荷梗]
  chapter: 清热
  monograph: false
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [脾, 胃]
  actions: [清暑, 理气宽胸]
  indications: [暑湿胸闷]
  source: [memory]

- name: 荷蒂
  pinyin: He Di
  en: Lotus leaf base
  synonyms: [荷叶蒂]
  chapter: 清热
  monograph: false
  dose: [5, 10]
  nature: 平
  flavours: [苦, 涩]
  channels: [脾, 胃, 肝]
  actions: [清暑, 和血安胎]
  indications: [久泻, 胎动不安]
  source: [memory]

- name: 白英
  pinyin: Bai Ying
  en: Climbing nightshade herb
  synonyms: [白毛藤, 蜀羊泉]
  chapter: 清热
  monograph: false
  dose: [15, 30]
  toxicity: slight
  nature: 微寒
  flavours: [甘, 苦]
  channels: [肝, 胆, 肾]
  actions: [清热解毒, 利湿消肿]
  indications: [湿热黄疸, 痈肿, 癥积]
  source: [memory]

- name: 龙葵
  pinyin: Long Kui
  en: Black nightshade herb
  chapter: 清热
  monograph: false
  dose: [15, 30]
  toxicity: slight
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 膀胱]
  actions: [清热解毒, 活血消肿]
  indications: [疔疮痈肿, 癥积]
  source: [memory]

- name: 蛇莓
  pinyin: She Mei
  en: Mock strawberry herb
  chapter: 清热
  monograph: false
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 肝, 大肠]
  actions: [清热解毒, 凉血消肿]
  indications: [咽喉肿痛, 痈肿]
  source: [memory]

- name: 藤梨根
  pinyin: Teng Li Gen
  en: Kiwi root
  synonyms: [猕猴桃根]
  chapter: 清热
  monograph: false
  dose: [15, 30]
  nature: 凉
  flavours: [酸, 涩]
  channels: [胃, 肝]
  actions: [清热解毒, 祛风除湿]
  indications: [胃肠癥积, 黄疸]
  source: [memory]

- name: 石上柏
  pinyin: Shi Shang Bai
  en: Greater selaginella herb
  chapter: 清热
  monograph: false
  dose: [10, 30]
  nature: 凉
  flavours: [甘, 微苦]
  channels: [肺, 肝]
  actions: [清热解毒]
  indications: [咽喉肿痛, 癥积]
  source: [memory]

- name: 凤尾草
  pinyin: Feng Wei Cao
  en: Spider brake herb
  chapter: 清热
  monograph: false
  dose: [9, 15]
  nature: 寒
  flavours: [淡, 微苦]
  channels: [大肠, 心, 肝]
  actions: [清热利湿, 凉血解毒]
  indications: [泻痢, 淋浊]
  source: [herb-properties, memory]

- name: 白花丹
  pinyin: Bai Hua Dan
  en: White leadwort
  chapter: 清热
  monograph: false
  dose: [9, 15]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦, 涩]
  channels: []
  actions: [祛风散瘀, 解毒]
  indications: [风湿痹痛, 跌打损伤]
  source: [herb-properties, memory]

- name: 墓头回
  pinyin: Mu Tou Hui
  en: Patrinia root
  chapter: 清热
  monograph: false
  dose: [9, 15]
  nature: 微寒
  flavours: [苦, 微酸, 涩]
  channels: [心, 肝]
  actions: [燥湿止带, 收敛止血]
  indications: [赤白带下, 崩漏]
  source: [memory]

- name: 马尾连
  pinyin: Ma Wei Lian
  en: Meadow-rue root
  synonyms: [马尾黄连]
  chapter: 清热
  monograph: false
  dose: [6, 12]
  nature: 寒
  flavours: [苦]
  channels: [心, 肝, 大肠]
  actions: [清热燥湿, 泻火解毒]
  indications: [湿热泻痢, 目赤]
  source: [memory]

- name: 白药子
  pinyin: Bai Yao Zi
  en: Stephania tuber
  synonyms: [白药脂]
  chapter: 清热
  monograph: false
  dose: [9, 15]
  toxicity: slight
  pregnancy: caution
  nature: 凉
  flavours: [苦, 辛]
  channels: [肺, 脾, 肾]
  actions: [清热解毒, 凉血散瘀]
  indications: [咽喉肿痛, 瘰疬]
  source: [memory]

- name: 朱砂莲
  pinyin: Zhu Sha Lian
  en: Tuberous birthwort root
  chapter: 清热
  monograph: false
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦, 辛]
  channels: [心, 肺, 肝]
  actions: [清热解毒, 止痛]
  indications: [胃痛, 咽喉肿痛]
  cautions: [含马兜铃酸, 损肾且致癌]
  source: [herb-properties, memory]

- name: 夜明砂
  pinyin: Ye Ming Sha
  en: Bat droppings
  chapter: 清热
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  preparation: 包煎
  nature: 寒
  flavours: [辛]
  channels: [肝]
  actions: [清肝明目, 散瘀消积]
  indications: [雀目, 目翳]
  source: [herb-properties, memory]

- name: 人中黄
  pinyin: Ren Zhong Huang
  en: Licorice processed in bamboo
  chapter: 清热
  monograph: false
  dose: [6, 10]
  preparation: 包煎
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 胃]
  actions: [清热凉血, 解毒]
  indications: [温毒发斑]
  source: [herb-properties, memory]

- name: 人中白
  pinyin: Ren Zhong Bai
  en: Urine sediment
  chapter: 清热
  monograph: false
  dose: [3, 6]
  nature: 凉
  flavours: [咸]
  channels: [肺, 心, 膀胱]
  actions: [清热降火, 止血]
  indications: [口疮, 牙疳]
  source: [herb-properties, memory]

- name: 茶叶
  pinyin: Cha Ye
  en: Tea leaf
  synonyms: [细茶, 清茶, 绿茶, 腊茶]
  chapter: 清热
  monograph: false
  dose: [3, 10]
  nature: 凉
  flavours: [苦, 甘]
  channels: [心, 肺, 胃]
  actions: [清头目, 除烦渴]
  indications: [头痛, 多寐]
  cautions: [失眠者慎用]
  source: [memory]

- name: 苦丁茶
  pinyin: Ku Ding Cha
  en: Broadleaf holly leaf
  chapter: 清热
  monograph: false
  dose: [3, 9]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肝, 肺, 胃]
  actions: [疏风清热, 明目]
  indications: [头痛, 目赤]
  source: [herb-properties, memory]

- name: 猪胆汁
  pinyin: Zhu Dan Zhi
  en: Pig bile
  synonyms: [猪胆]
  chapter: 清热
  monograph: false
  dose: [3, 9]
  preparation: 冲服
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆, 肺, 大肠]
  actions: [清热润燥, 解毒]
  indications: [热病燥渴, 便秘]
  source: [herb-properties, memory]
