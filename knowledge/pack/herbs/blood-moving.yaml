# 活血化瘀药: blood-moving herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 川芎
  pinyin: Chuan Xiong
  en: Sichuan lovage rhizome
  synonyms: [芎藭, 抚芎, 大川芎]
  chapter: 活血化瘀
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 胆, 心包]
  actions: [活血行气, 祛风止痛]
  indications: [胸胁刺痛, 月经不调, 头痛]
  cautions: [阴虚阳亢及月经过多者慎用]
  source: [chp2020, memory]

- name: 延胡索
  pinyin: Yan Hu Suo
  en: Corydalis tuber
  synonyms: [元胡, 延胡, 玄胡, 玄胡索, 元胡索]
  chapter: 活血化瘀
  dose: [3, 10]
  powder_dose: [1.5, 6]
  powder_intake: [1.5, 3]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [活血行气, 止痛]
  indications: [胸胁脘腹痛, 痛经]
  source: [chp2020, memory]

- name: 郁金
  pinyin: Yu Jin
  en: Curcuma root tuber
  synonyms: [玉金, 广郁金, 川郁金, 温郁金, 黄郁金, 黑郁金, 桂郁金]
  chapter: 活血化瘀
  dose: [3, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 心, 肺]
  actions: [活血解郁, 清心凉血, 利胆]
  indications: [胸胁痛, 痛经, 癫痫, 黄疸]
  source: [chp2020, memory]

- name: 姜黄
  pinyin: Jiang Huang
  en: Turmeric
  chapter: 活血化瘀
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 肝]
  actions: [破血行气, 通经止痛]
  indications: [胸胁刺痛, 经闭, 肩臂痛]
  cautions: [血虚无瘀者慎用]
  source: [chp2020, memory]

- name: 片姜黄
  pinyin: Pian Jiang Huang
  en: Sliced Wenyujin rhizome
  synonyms: [片子姜黄]
  chapter: 活血化瘀
  dose: [3, 9]
  pregnancy: caution
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 肝]
  actions: [破血行气, 通经止痛]
  indications: [胸胁刺痛, 肩臂痛]
  source: [chp2020, memory]

- name: 乳香
  pinyin: Ru Xiang
  en: Frankincense
  synonyms: [滴乳香, 制乳香, 明乳香]
  chapter: 活血化瘀
  dose: [3, 5]
  pregnancy: caution
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: [活血定痛, 消肿生肌]
  indications: [瘀血诸痛, 跌打损伤, 疮痈]
  cautions: [胃弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 没药
  pinyin: Mo Yao
  en: Myrrh
  synonyms: [制没药, 明没药]
  chapter: 活血化瘀
  dose: [3, 5]
  pregnancy: caution
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: [散瘀定痛, 消肿生肌]
  indications: [瘀血诸痛, 跌打损伤, 疮痈]
  cautions: [胃弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 夏天无
  pinyin: Xia Tian Wu
  en: Decumbent corydalis tuber
  chapter: 活血化瘀
  dose: [6, 12]
  nature: 温
  flavours: [苦, 微辛]
  channels: [肝]
  actions: [活血通络, 祛风湿]
  indications: [中风偏瘫, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 枫香脂
  pinyin: Feng Xiang Zhi
  en: Sweetgum resin
  chapter: 活血化瘀
  route: pill
  dose: [1, 3]
  nature: 平
  flavours: [辛, 微苦]
  channels: [肺, 脾]
  actions: [活血止痛, 生肌]
  indications: [跌打损伤, 痈疽]
  source: [chp2020, memory]

- name: 丹参
  pinyin: Dan Shen
  en: Red sage root
  synonyms: [紫丹参]
  chapter: 活血化瘀
  dose: [10, 15]
  nature: 微寒
  flavours: [苦]
  channels: [心, 肝]
  actions: [活血通经, 清心除烦, 凉血]
  indications: [胸痹, 月经不调, 癥瘕, 心烦不眠]
  cautions: [有出血倾向者慎用]
  source: [chp2020, memory]

- name: 红花
  pinyin: Hong Hua
  en: Safflower
  synonyms: [草红花, 川红花, 杜红花, 南红花, 红蓝花, 刺红花, 红兰花, 怀红花]
  chapter: 活血化瘀
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [心, 肝]
  actions: [活血通经, 散瘀止痛]
  indications: [经闭痛经, 胸痹, 跌打损伤]
  cautions: [有出血倾向者慎用]
  source: [chp2020, herb-properties, memory]

- name: 西红花
  pinyin: Xi Hong Hua
  en: Saffron
  synonyms: [藏红花, 番红花]
  chapter: 活血化瘀
  dose: [1, 3]
  pregnancy: caution
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: [活血, 凉血解毒, 解郁]
  indications: [经闭, 发斑, 忧郁]
  cautions: [有出血倾向者慎用]
  source: [chp2020, herb-properties, memory]

- name: 桃仁
  pinyin: Tao Ren
  en: Peach kernel
  synonyms: [桃仁泥, 光桃仁, 燀桃仁, 山桃仁, 单桃仁]
  chapter: 活血化瘀
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [苦, 甘]
  channels: [心, 肝, 大肠]
  actions: [活血祛瘀, 润肠, 止咳]
  indications: [经闭, 癥瘕, 肠痈, 便秘]
  cautions: [含苦杏仁苷, 不可过量, 便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 益母草
  pinyin: Yi Mu Cao
  en: Motherwort
  synonyms: [坤草, 茺蔚草]
  chapter: 活血化瘀
  dose: [9, 30]
  other_doses: {鲜品: [12, 40]}
  pregnancy: caution
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肝, 心包, 膀胱]
  actions: [活血调经, 利水, 解毒]
  indications: [月经不调, 恶露不尽, 水肿]
  cautions: [大量久服损肾]
  source: [chp2020, memory]

- name: 茺蔚子
  pinyin: Chong Wei Zi
  en: Motherwort fruit
  synonyms: [益母子, 益母草子]
  chapter: 活血化瘀
  dose: [5, 10]
  nature: 微寒
  flavours: [辛, 苦]
  channels: [心包, 肝]
  actions: [活血调经, 清肝明目]
  indications: [月经不调, 目赤]
  cautions: [瞳孔散大者慎用]
  source: [chp2020, memory]

- name: 泽兰
  pinyin: Ze Lan
  en: Bugleweed
  synonyms: [泽兰叶]
  chapter: 活血化瘀
  dose: [6, 12]
  nature: 微温
  flavours: [苦, 辛]
  channels: [肝, 脾]
  actions: [活血调经, 利水]
  indications: [经闭痛经, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 牛膝
  pinyin: Niu Xi
  en: Achyranthes root
  synonyms: [怀牛膝, 淮牛膝, 怀膝, 牛夕, 怀牛夕]
  chapter: 活血化瘀
  dose: [5, 12]
  pregnancy: caution
  nature: 平
  flavours: [苦, 甘, 酸]
  channels: [肝, 肾]
  actions: [逐瘀通经, 补肝肾, 通淋, 引血下行]
  indications: [经闭, 腰膝酸痛, 淋证, 眩晕]
  cautions: [月经过多及滑精者慎用]
  source: [chp2020, herb-properties, memory]

- name: 川牛膝
  pinyin: Chuan Niu Xi
  en: Cyathula root
  synonyms: [川牛夕, 川膝]
  chapter: 活血化瘀
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [甘, 微苦]
  channels: [肝, 肾]
  actions: [逐瘀通经, 利关节, 通淋]
  indications: [经闭, 痹痛, 血淋]
  cautions: [月经过多者慎用]
  source: [chp2020, memory]

- name: 鸡血藤
  pinyin: Ji Xue Teng
  en: Spatholobus stem
  chapter: 活血化瘀
  dose: [9, 15]
  nature: 温
  flavours: [苦, 甘]
  channels: [肝, 肾]
  actions: [活血补血, 调经, 舒筋]
  indications: [月经不调, 痹痛麻木]
  source: [chp2020, herb-properties, memory]

- name: 滇鸡血藤
  pinyin: Dian Ji Xue Teng
  en: Yunnan kadsura stem
  chapter: 活血化瘀
  dose: [15, 30]
  nature: 温
  flavours: [苦, 甘]
  channels: [肝, 肾]
  actions: [活血补血, 调经, 舒筋]
  indications: [月经不调, 痹痛麻木]
  source: [chp2020, memory]

- name: 王不留行
  pinyin: Wang Bu Liu Xing
  en: Cowherb seed
  synonyms: [王不留, 留行子, 王不留行子]
  chapter: 活血化瘀
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [苦]
  channels: [肝, 胃]
  actions: [活血通经, 下乳, 通淋]
  indications: [经闭, 乳汁不下, 淋证]
  source: [chp2020, herb-properties, memory]

- name: 月季花
  pinyin: Yue Ji Hua
  en: China rose flower
  chapter: 活血化瘀
  dose: [3, 6]
  nature: 温
  flavours: [甘]
  channels: [肝]
  actions: [活血调经, 疏肝]
  indications: [月经不调, 痛经]
  source: [chp2020, memory]

- name: 凌霄花
  pinyin: Ling Xiao Hua
  en: Trumpet creeper flower
  synonyms: [紫葳]
  chapter: 活血化瘀
  dose: [5, 9]
  pregnancy: caution
  nature: 寒
  flavours: [甘, 酸]
  channels: [肝, 心包]
  actions: [活血通经, 凉血祛风]
  indications: [经闭, 风疹]
  source: [chp2020, memory]

- name: 土鳖虫
  pinyin: Tu Bie Chong
  en: Ground beetle
  synonyms: [土元, 地鳖虫, 䗪虫, 蟅虫, 土鳖, 地鳖, 簸箕虫, 苏土元, 金边土鳖]
  chapter: 活血化瘀
  dose: [3, 10]
  toxicity: slight
  pregnancy: banned
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [破血逐瘀, 续筋接骨]
  indications: [骨折, 经闭, 癥瘕]
  cautions: [有出血倾向者忌用]
  source: [chp2020, herb-properties, memory]

- name: 马钱子
  pinyin: Ma Qian Zi
  en: Nux vomica seed
  synonyms: [番木鳖, 制马钱子, 马前子, 油马钱子, 炙马钱]
  chapter: 活血化瘀
  route: pill
  dose: [0.3, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: [通络止痛, 散结]
  indications: [顽痹, 瘫痪, 跌打损伤]
  cautions: [须炮制, 不可多服久服, 过量致惊厥, 运动员慎用]
  source: [chp2020, herb-properties, memory]

- name: 马钱子粉
  pinyin: Ma Qian Zi Fen
  en: Prepared nux vomica powder
  chapter: 活血化瘀
  form_of: 马钱子
  route: pill
  dose: [0.3, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: [通络止痛, 散结]
  indications: [顽痹, 瘫痪, 跌打损伤]
  cautions: [不可多服久服, 过量致惊厥, 运动员慎用]
  source: [chp2020, herb-properties, memory]

- name: 自然铜
  pinyin: Zi Ran Tong
  en: Pyrite
  chapter: 活血化瘀
  dose: [3, 9]
  preparation: 先煎
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: [散瘀止痛, 接骨]
  indications: [骨折, 跌打损伤]
  cautions: [不宜久服]
  source: [chp2020, herb-properties, memory]

- name: 苏木
  pinyin: Su Mu
  en: Sappan wood
  synonyms: [苏方木]
  chapter: 活血化瘀
  dose: [3, 9]
  pregnancy: caution
  nature: 平
  flavours: [甘, 咸]
  channels: [心, 肝, 脾]
  actions: [活血祛瘀, 消肿]
  indications: [跌打损伤, 经闭]
  cautions: [月经过多者忌用]
  source: [chp2020, memory]

- name: 骨碎补
  pinyin: Gu Sui Bu
  en: Drynaria rhizome
  synonyms: [申姜, 毛姜, 猴姜]
  chapter: 活血化瘀
  dose: [3, 9]
  nature: 温
  flavours: [苦]
  channels: [肝, 肾]
  actions: [疗伤止痛, 补肾强骨]
  indications: [骨折, 腰痛, 耳鸣, 齿松]
  cautions: [阴虚火旺者慎用]
  source: [chp2020, herb-properties, memory]

- name: 血竭
  pinyin: Xue Jie
  en: Dragon's blood resin
  synonyms: [麒麟竭]
  chapter: 活血化瘀
  route: pill
  dose: [1, 2]
  preparation: 冲服
  nature: 平
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: [活血定痛, 止血生肌]
  indications: [跌打损伤, 疮疡不敛]
  cautions: [经期慎用]
  source: [chp2020, memory]

- name: 儿茶
  pinyin: Er Cha
  en: Cutch
  synonyms: [孩儿茶]
  chapter: 活血化瘀
  dose: [1, 3]
  preparation: 包煎
  nature: 微寒
  flavours: [苦, 涩]
  channels: [肺, 心]
  actions: [活血止血, 收湿敛疮, 清肺]
  indications: [跌打损伤, 湿疮, 咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 北刘寄奴
  pinyin: Bei Liu Ji Nu
  en: Siphonostegia herb
  chapter: 活血化瘀
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [脾, 胃, 肝, 胆]
  actions: [活血通经, 凉血, 利湿]
  indications: [跌打损伤, 经闭, 黄疸]
  source: [chp2020, memory]

- name: 莪术
  pinyin: E Zhu
  en: Zedoary rhizome
  synonyms: [蓬莪术, 文术, 蓬术, 温莪术, 文莪术, 蓬莪茂]
  chapter: 活血化瘀
  dose: [6, 9]
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [破血行气, 消积]
  indications: [癥瘕, 经闭, 食积胀痛]
  cautions: [月经过多者忌用]
  source: [chp2020, herb-properties, memory]

- name: 三棱
  pinyin: San Leng
  en: Bur-reed rhizome
  synonyms: [京三棱, 荆三棱, 山棱, 黑三棱, 光三棱]
  chapter: 活血化瘀
  dose: [5, 10]
  pregnancy: banned
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [破血行气, 消积]
  indications: [癥瘕, 经闭, 食积胀痛]
  cautions: [月经过多者忌用]
  source: [chp2020, herb-properties, memory]

- name: 水蛭
  pinyin: Shui Zhi
  en: Leech
  synonyms: [蚂蟥, 烫水蛭, 蚂蝗]
  chapter: 活血化瘀
  dose: [1, 3]
  toxicity: slight
  pregnancy: banned
  nature: 平
  flavours: [咸, 苦]
  channels: [肝]
  actions: [破血通经, 消癥]
  indications: [经闭, 癥瘕, 中风偏瘫]
  cautions: [有出血倾向者忌用]
  source: [chp2020, herb-properties, memory]

- name: 斑蝥
  pinyin: Ban Mao
  en: Blister beetle
  synonyms: [斑猫, 斑毛, 花斑蝥]
  chapter: 活血化瘀
  route: pill
  dose: [0.03, 0.06]
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肝, 胃, 肾]
  actions: [破血消癥, 攻毒蚀疮]
  indications: [癥瘕, 顽癣]
  cautions: [毒性药品, 损肾, 外用不可大面积]
  source: [chp2020, herb-properties, memory]

- name: 干漆
  pinyin: Gan Qi
  en: Dried lacquer
  chapter: 活血化瘀
  dose: [2, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 脾]
  actions: [破瘀通经, 杀虫]
  indications: [经闭, 癥瘕]
  cautions: [对漆过敏者禁用]
  source: [chp2020, herb-properties, memory]

- name: 急性子
  pinyin: Ji Xing Zi
  en: Garden balsam seed
  synonyms: [凤仙花子]
  chapter: 活血化瘀
  dose: [3, 5]
  toxicity: slight
  pregnancy: caution
  nature: 温
  flavours: [微苦, 辛]
  channels: [肺, 肝]
  actions: [破血, 软坚消积]
  indications: [癥瘕, 噎膈]
  source: [chp2020, memory]

- name: 水红花子
  pinyin: Shui Hong Hua Zi
  en: Prince's feather fruit
  chapter: 活血化瘀
  dose: [15, 30]
  nature: 微寒
  flavours: [咸]
  channels: [肝, 胃]
  actions: [散血消癥, 消积, 利水]
  indications: [癥瘕, 臌胀]
  source: [chp2020, memory]

- name: 马鞭草
  pinyin: Ma Bian Cao
  en: Vervain
  chapter: 活血化瘀
  dose: [5, 10]
  nature: 凉
  flavours: [苦]
  channels: [肝, 脾]
  actions: [活血, 解毒, 利水, 截疟]
  indications: [经闭, 喉痹, 水肿]
  source: [chp2020, memory]

- name: 卷柏
  pinyin: Juan Bai
  en: Spikemoss
  chapter: 活血化瘀
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [辛]
  channels: [肝, 心]
  actions: [活血通经]
  indications: [经闭, 癥瘕]
  source: [chp2020, herb-properties, memory]

- name: 皂角刺
  pinyin: Zao Jiao Ci
  en: Honey locust thorn
  synonyms: [皂刺, 天丁, 皂针, 皂角针]
  chapter: 活血化瘀
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 胃]
  actions: [消肿托毒, 排脓]
  indications: [痈疽脓成不溃]
  cautions: [痈疽已溃者忌用]
  source: [chp2020, herb-properties, memory]

- name: 银杏叶
  pinyin: Yin Xing Ye
  en: Ginkgo leaf
  chapter: 活血化瘀
  dose: [9, 12]
  nature: 平
  flavours: [甘, 苦, 涩]
  channels: [心, 肺]
  actions: [活血通络, 敛肺, 化浊]
  indications: [胸痹, 中风偏瘫]
  cautions: [有实邪者忌用]
  source: [chp2020, memory]

- name: 山楂叶
  pinyin: Shan Zha Ye
  en: Hawthorn leaf
  chapter: 活血化瘀
  dose: [3, 10]
  nature: 平
  flavours: [酸]
  channels: [肝]
  actions: [活血理气, 化浊]
  indications: [胸痹, 血脂偏高]
  source: [chp2020, herb-properties, memory]

- name: 灯盏细辛
  pinyin: Deng Zhan Xi Xin
  en: Erigeron herb
  synonyms: [灯盏花]
  chapter: 活血化瘀
  dose: [9, 15]
  nature: 温
  flavours: [辛, 微苦]
  channels: [心, 肝]
  actions: [活血通络, 祛风散寒]
  indications: [中风偏瘫, 胸痹]
  cautions: [出血急性期忌用]
  source: [chp2020, memory]

- name: 独一味
  pinyin: Du Yi Wei
  en: Lamiophlomis herb
  chapter: 活血化瘀
  dose: [2, 3]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝]
  actions: [活血止血, 止痛]
  indications: [跌打损伤, 痹痛]
  source: [chp2020, memory]

- name: 两面针
  pinyin: Liang Mian Zhen
  en: Shiny-leaf prickly ash root
  chapter: 活血化瘀
  dose: [5, 10]
  toxicity: slight
  nature: 平
  flavours: [苦, 辛]
  channels: [肝, 胃]
  actions: [活血行气, 止痛]
  indications: [跌打损伤, 胃痛, 牙痛]
  cautions: [不可过量, 忌与酸味食物同服]
  source: [chp2020, herb-properties, memory]

- name: 小驳骨
  pinyin: Xiao Bo Gu
  en: Gendarussa herb
  chapter: 活血化瘀
  dose: [9, 15]
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [肝, 肾]
  actions: [祛瘀止痛, 接骨]
  indications: [骨折, 跌打损伤]
  source: [chp2020, memory]

- name: 小叶莲
  pinyin: Xiao Ye Lian
  en: Himalayan mayapple fruit
  chapter: 活血化瘀
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: [甘]
  channels: []
  actions: [调经活血]
  indications: [血瘀经闭]
  source: [chp2020, memory]

- name: 亚乎奴
  pinyin: Ya Hu Nu
  en: Velvetleaf vine
  synonyms: [锡生藤]
  chapter: 活血化瘀
  route: external
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 脾]
  actions: [消肿止痛, 止血生肌]
  indications: [外伤肿痛]
  cautions: [重症肌无力者禁用]
  source: [chp2020, memory]

- name: 黑种草子
  pinyin: Hei Zhong Cao Zi
  en: Nigella seed
  chapter: 活血化瘀
  dose: [2, 6]
  pregnancy: banned
  nature: 温
  flavours: [甘, 辛]
  channels: []
  actions: [通经, 通乳, 利尿, 补肾]
  indications: [经闭, 乳少, 石淋]
  cautions: [热性病者禁用]
  source: [chp2020, herb-properties, memory]

- name: 五灵脂
  pinyin: Wu Ling Zhi
  en: Flying squirrel droppings
  synonyms: [灵脂, 糖灵脂]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  preparation: 包煎
  nature: 温
  flavours: [苦, 咸, 甘]
  channels: [肝]
  actions: [活血止痛, 化瘀止血]
  indications: [瘀血诸痛, 崩漏]
  cautions: [血虚无瘀者慎用]
  source: [herb-properties, memory]

- name: 穿山甲
  pinyin: Chuan Shan Jia
  en: Pangolin scale
  synonyms: [山甲, 炮山甲, 炮甲珠, 山甲珠, 甲珠, 炮甲片, 山甲片, 甲片, 炮穿山甲, 穿山甲珠]
  chapter: 活血化瘀
  monograph: false
  dose: [5, 10]
  pregnancy: caution
  nature: 微寒
  flavours: [咸]
  channels: [肝, 胃]
  actions: [活血消癥, 通经下乳, 消肿排脓]
  indications: [癥瘕, 经闭, 乳汁不通]
  cautions: [国家一级保护动物, 药典已不收载]
  source: [memory]

- name: 虻虫
  pinyin: Meng Chong
  en: Horsefly
  chapter: 活血化瘀
  monograph: false
  dose: [1, 1.5]
  powder_dose: [0.3, 0.3]
  toxicity: slight
  pregnancy: banned
  nature: 微寒
  flavours: [苦]
  channels: [肝]
  actions: [破血逐瘀, 消癥]
  indications: [血瘀经闭, 癥瘕]
  source: [herb-properties, memory]

- name: 刘寄奴
  pinyin: Liu Ji Nu
  en: Anomalous artemisia herb
  synonyms: [南刘寄奴]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [苦]
  channels: [心, 肝, 脾]
  actions: [散瘀止痛, 破血通经]
  indications: [跌打损伤, 经闭]
  source: [memory]

- name: 鬼箭羽
  pinyin: Gui Jian Yu
  en: Winged spindle twig
  synonyms: [卫矛, 衞矛]
  chapter: 活血化瘀
  monograph: false
  dose: [4, 9]
  pregnancy: banned
  nature: 寒
  flavours: [苦, 辛]
  channels: [肝, 脾]
  actions: [破血通经, 解毒消肿]
  indications: [经闭, 癥瘕, 痹痛]
  source: [herb-properties, memory]

- name: 石见穿
  pinyin: Shi Jian Chuan
  en: Chinese sage herb
  synonyms: [石打穿]
  chapter: 活血化瘀
  monograph: false
  dose: [6, 15]
  pregnancy: caution
  nature: 微寒
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [活血化瘀, 散结]
  indications: [痛经, 癥积]
  source: [herb-properties, memory]

- name: 毛冬青
  pinyin: Mao Dong Qing
  en: Hairy holly root
  chapter: 活血化瘀
  monograph: false
  dose: [10, 30]
  pregnancy: caution
  nature: 寒
  flavours: [苦, 涩]
  channels: [心, 肺]
  actions: [活血通脉, 清热解毒]
  indications: [胸痹, 脱疽]
  source: [memory]

- name: 蛴螬
  pinyin: Qi Cao
  en: Chafer grub
  chapter: 活血化瘀
  monograph: false
  dose: [2, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 微温
  flavours: [咸]
  channels: [肝]
  actions: [破瘀散结]
  indications: [经闭, 癥瘕]
  source: [herb-properties, memory]

- name: 蜣螂
  pinyin: Qiang Lang
  en: Dung beetle
  synonyms: [蜣螂虫]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [咸]
  channels: [肝, 胃, 大肠]
  actions: [破瘀, 定惊, 通便]
  indications: [癥瘕, 噎膈]
  source: [herb-properties, memory]

- name: 鼠妇
  pinyin: Shu Fu
  en: Pill bug
  chapter: 活血化瘀
  monograph: false
  dose: [3, 6]
  pregnancy: banned
  nature: 凉
  flavours: [酸, 咸]
  channels: [肝, 肾]
  actions: [破瘀消癥, 利水]
  indications: [疟母, 经闭]
  source: [herb-properties, memory]

- name: 生马钱子
  pinyin: Sheng Ma Qian Zi
  en: Raw nux vomica seed
  chapter: 活血化瘀
  monograph: false
  form_of: 马钱子
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: [散结消肿]
  indications: [痈疽肿痛]
  cautions: [毒性药品, 生品不可内服]
  source: [memory]

- name: 黄酒
  pinyin: Huang Jiu
  en: Rice wine
  synonyms: [清酒, 米酒, 绍酒, 陈酒, 白酒, 酒]
  chapter: 活血化瘀
  monograph: false
  dose: [10, 100]
  pregnancy: banned
  nature: 温
  flavours: [甘, 苦, 辛]
  channels: [心, 肝, 肺, 胃]
  actions: [通血脉, 行药势]
  indications: [胸痹, 寒凝血瘀]
  cautions: [肝病者忌用, 不与头孢类或甲硝唑同用]
  source: [memory]

- name: 米醋
  pinyin: Mi Cu
  en: Rice vinegar
  synonyms: [醋, 苦酒, 食醋]
  chapter: 活血化瘀
  monograph: false
  dose: [10, 30]
  nature: 温
  flavours: [酸, 苦]
  channels: [肝, 胃]
  actions: [散瘀, 消积]
  indications: [癥积, 咽疮]
  source: [memory]
