# 清热药: heat-clearing herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 石膏
  pinyin: Shi Gao
  en: Gypsum
  synonyms: [生石膏]
  chapter: 清热
  dose: [15, 60]
  preparation: 先煎
  nature: 大寒
  flavours: [甘, 辛]
  channels: [肺, 胃]
  actions: [清热泻火, 除烦止渴]
  indications: [气分高热, 肺热喘咳, 胃火牙痛]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 煅石膏
  pinyin: Duan Shi Gao
  en: Calcined gypsum
  synonyms: [熟石膏]
  chapter: 清热
  form_of: 石膏
  route: external
  nature: 寒
  flavours: [甘, 辛, 涩]
  channels: [肺, 胃]
  actions: [收湿敛疮, 生肌止血]
  indications: [溃疡不敛, 湿疹, 烫伤]
  source: [chp2020, memory]

- name: 知母
  pinyin: Zhi Mu
  en: Anemarrhena rhizome
  synonyms: [肥知母]
  chapter: 清热
  dose: [6, 12]
  nature: 寒
  flavours: [苦, 甘]
  channels: [肺, 胃, 肾]
  actions: [清热泻火, 滋阴润燥]
  indications: [高热烦渴, 燥咳, 骨蒸, 消渴]
  cautions: [便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 芦根
  pinyin: Lu Gen
  en: Reed rhizome
  synonyms: [苇根, 苇茎, 鲜芦根, 干芦根, 鲜苇根, 活芦根]
  chapter: 清热
  dose: [15, 30]
  other_doses: {鲜品: [30, 60]}
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [清热生津, 止呕, 利尿]
  indications: [热病烦渴, 肺痈, 胃热呕哕]
  source: [chp2020, herb-properties, memory]

- name: 天花粉
  pinyin: Tian Hua Fen
  en: Trichosanthes root
  synonyms: [花粉, 瓜蒌根, 栝楼根, 栝蒌根, 蒌根]
  chapter: 清热
  dose: [10, 15]
  pregnancy: caution
  nature: 微寒
  flavours: [甘, 微苦]
  channels: [肺, 胃]
  actions: [清热生津, 消肿排脓]
  indications: [烦渴, 燥咳, 消渴, 疮疡]
  source: [chp2020, herb-properties, memory]

- name: 淡竹叶
  pinyin: Dan Zhu Ye
  en: Lophatherum herb
  chapter: 清热
  dose: [6, 10]
  nature: 寒
  flavours: [甘, 淡]
  channels: [心, 胃, 小肠]
  actions: [清心除烦, 利尿]
  indications: [烦渴, 口疮, 尿赤]
  source: [chp2020, herb-properties, memory]

- name: 鸭跖草
  pinyin: Ya Zhi Cao
  en: Dayflower herb
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [甘, 淡]
  channels: [肺, 胃, 小肠]
  actions: [清热解毒, 利水]
  indications: [发热, 咽痛, 热淋]
  source: [chp2020, herb-properties, memory]

- name: 栀子
  pinyin: Zhi Zi
  en: Gardenia fruit
  synonyms: [山栀, 山栀子, 枝子, 山枝, 栀子仁, 山栀仁, 生山栀, 炒山栀, 栀子皮, 山栀皮]
  chapter: 清热
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [心, 肺, 三焦]
  actions: [泻火除烦, 清利湿热, 凉血解毒]
  indications: [心烦, 黄疸, 淋证, 血热出血]
  cautions: [脾虚便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 焦栀子
  pinyin: Jiao Zhi Zi
  en: Scorched gardenia fruit
  synonyms: [焦山栀, 黑山栀, 黑栀子, 栀子炭, 山栀炭, 焦栀]
  chapter: 清热
  form_of: 栀子
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [心, 肺, 三焦]
  actions: [凉血止血]
  indications: [吐衄, 尿血, 崩漏]
  source: [chp2020, herb-properties, memory]

- name: 夏枯草
  pinyin: Xia Ku Cao
  en: Self-heal spike
  synonyms: [夏枯球, 夏枯花]
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胆]
  actions: [清肝明目, 散结消肿]
  indications: [目赤, 眩晕, 瘰疬, 瘿瘤]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 决明子
  pinyin: Jue Ming Zi
  en: Cassia seed
  synonyms: [草决明]
  chapter: 清热
  dose: [9, 15]
  nature: 微寒
  flavours: [甘, 苦, 咸]
  channels: [肝, 大肠]
  actions: [清肝明目, 润肠]
  indications: [目赤, 眩晕, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 密蒙花
  pinyin: Mi Meng Hua
  en: Buddleia flower
  synonyms: [蒙花]
  chapter: 清热
  dose: [3, 9]
  nature: 微寒
  flavours: [甘]
  channels: [肝]
  actions: [清肝养肝, 退翳]
  indications: [目赤多泪, 目翳]
  source: [chp2020, memory]

- name: 青葙子
  pinyin: Qing Xiang Zi
  en: Celosia seed
  chapter: 清热
  dose: [9, 15]
  nature: 微寒
  flavours: [苦]
  channels: [肝]
  actions: [清肝, 退翳]
  indications: [目赤, 目翳]
  cautions: [散瞳, 青光眼者禁用]
  source: [chp2020, memory]

- name: 黄芩
  pinyin: Huang Qin
  en: Baical skullcap root
  synonyms: [条芩, 子芩, 枯芩, 酒芩, 淡黄芩, 淡芩, 条黄芩, 枯黄芩, 淡子芩, 片芩]
  chapter: 清热
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺, 胆, 脾, 大肠, 小肠]
  actions: [清热燥湿, 泻火解毒, 止血, 安胎]
  indications: [湿温, 泻痢, 肺热咳嗽, 胎热不安]
  cautions: [脾胃虚寒者不宜]
  source: [chp2020, memory]

- name: 黄连
  pinyin: Huang Lian
  en: Coptis rhizome
  synonyms: [川连, 川黄连, 雅连, 云连, 川雅连]
  chapter: 清热
  dose: [2, 5]
  nature: 寒
  flavours: [苦]
  channels: [心, 脾, 胃, 肝, 胆, 大肠]
  actions: [清热燥湿, 泻火解毒]
  indications: [湿热痞满, 泻痢, 心烦不寐, 疮疡]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, memory]

- name: 黄柏
  pinyin: Huang Bo
  en: Phellodendron bark
  synonyms: [川柏, 川黄柏, 黄檗, 黄蘗]
  chapter: 清热
  dose: [3, 12]
  nature: 寒
  flavours: [苦]
  channels: [肾, 膀胱]
  actions: [清热燥湿, 泻火除蒸, 解毒]
  indications: [带下, 热淋, 痿躄, 骨蒸, 湿疹]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, memory]

- name: 关黄柏
  pinyin: Guan Huang Bo
  en: Amur cork tree bark
  chapter: 清热
  dose: [3, 12]
  nature: 寒
  flavours: [苦]
  channels: [肾, 膀胱]
  actions: [清热燥湿, 泻火除蒸, 解毒]
  indications: [带下, 热淋, 骨蒸, 湿疹]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 龙胆
  pinyin: Long Dan
  en: Gentian root
  synonyms: [龙胆草, 胆草]
  chapter: 清热
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆]
  actions: [清热燥湿, 泻肝胆火]
  indications: [黄疸, 阴痒, 胁痛, 目赤]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, memory]

- name: 秦皮
  pinyin: Qin Pi
  en: Ash bark
  synonyms: [北秦皮]
  chapter: 清热
  dose: [6, 12]
  nature: 寒
  flavours: [苦, 涩]
  channels: [肝, 胆, 大肠]
  actions: [清热燥湿, 止痢止带, 明目]
  indications: [热痢, 带下, 目赤]
  source: [chp2020, memory]

- name: 苦参
  pinyin: Ku Shen
  en: Flavescent sophora root
  synonyms: [苦参片]
  chapter: 清热
  dose: [4.5, 9]
  nature: 寒
  flavours: [苦]
  channels: [心, 肝, 胃, 大肠, 膀胱]
  actions: [清热燥湿, 杀虫, 利尿]
  indications: [热痢, 带下, 湿疹瘙痒]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 白鲜皮
  pinyin: Bai Xian Pi
  en: Dittany root bark
  synonyms: [白藓皮]
  chapter: 清热
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [脾, 胃, 膀胱]
  actions: [清热燥湿, 祛风解毒]
  indications: [湿疹, 疥癣, 黄疸]
  cautions: [有肝损伤报道]
  source: [chp2020, herb-properties, memory]

- name: 三颗针
  pinyin: San Ke Zhen
  en: Barberry root
  chapter: 清热
  dose: [9, 15]
  toxicity: toxic
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 大肠]
  actions: [清热燥湿, 解毒]
  indications: [泻痢, 黄疸, 湿疹]
  source: [chp2020, herb-properties, memory]

- name: 功劳木
  pinyin: Gong Lao Mu
  en: Mahonia stem
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 大肠]
  actions: [清热燥湿, 解毒]
  indications: [泻痢, 黄疸, 目赤]
  source: [chp2020, memory]

- name: 金银花
  pinyin: Jin Yin Hua
  en: Honeysuckle flower
  synonyms: [银花, 双花, 二花, 忍冬花, 二宝花, 净银花, 银花炭]
  chapter: 清热
  dose: [6, 15]
  nature: 寒
  flavours: [甘]
  channels: [肺, 心, 胃]
  actions: [清热解毒, 疏散风热]
  indications: [疮痈, 温病发热, 热痢]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 山银花
  pinyin: Shan Yin Hua
  en: Wild honeysuckle flower
  chapter: 清热
  dose: [6, 15]
  nature: 寒
  flavours: [甘]
  channels: [肺, 心, 胃]
  actions: [清热解毒, 疏散风热]
  indications: [疮痈, 温病发热]
  source: [chp2020, memory]

- name: 忍冬藤
  pinyin: Ren Dong Teng
  en: Honeysuckle stem
  synonyms: [银花藤, 金银花藤, 金银藤, 双花藤]
  chapter: 清热
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [清热解毒, 疏风通络]
  indications: [疮痈, 热痹]
  source: [chp2020, herb-properties, memory]

- name: 连翘
  pinyin: Lian Qiao
  en: Forsythia fruit
  synonyms: [青连翘, 净连翘, 连翘壳, 连翘心, 连壳, 连轺, 青翘]
  chapter: 清热
  dose: [6, 15]
  nature: 微寒
  flavours: [苦]
  channels: [肺, 心, 小肠]
  actions: [清热解毒, 散结, 疏散风热]
  indications: [疮痈, 瘰疬, 温病初起]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 穿心莲
  pinyin: Chuan Xin Lian
  en: Andrographis herb
  synonyms: [一见喜]
  chapter: 清热
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [心, 肺, 大肠, 膀胱]
  actions: [清热解毒, 凉血消肿]
  indications: [发热咽痛, 泻痢]
  cautions: [久服伤胃]
  source: [chp2020, herb-properties, memory]

- name: 大青叶
  pinyin: Da Qing Ye
  en: Woad leaf
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: [清热解毒, 凉血消斑]
  indications: [温病发斑, 痄腮, 喉痹]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, memory]

- name: 蓼大青叶
  pinyin: Liao Da Qing Ye
  en: Dyer's knotweed leaf
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: [清热解毒, 凉血消斑]
  indications: [温病发斑, 喉痹]
  source: [chp2020, memory]

- name: 板蓝根
  pinyin: Ban Lan Gen
  en: Woad root
  synonyms: [板兰根]
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: [清热解毒, 凉血利咽]
  indications: [发热咽痛, 痄腮]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 南板蓝根
  pinyin: Nan Ban Lan Gen
  en: Baphicacanthus root
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: [清热解毒, 凉血消斑]
  indications: [发热咽痛, 丹毒]
  source: [chp2020, herb-properties, memory]

- name: 青黛
  pinyin: Qing Dai
  en: Natural indigo
  synonyms: [青黛粉, 靛花]
  chapter: 清热
  dose: [1, 3]
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [解毒, 凉血消斑, 泻火定惊]
  indications: [发斑, 咳血, 口疮, 惊痫]
  cautions: [胃寒者慎用]
  source: [chp2020, memory]

- name: 绵马贯众
  pinyin: Mian Ma Guan Zhong
  en: Male fern rhizome
  synonyms: [贯众, 贯仲]
  chapter: 清热
  dose: [4.5, 9]
  toxicity: slight
  nature: 微寒
  flavours: [苦]
  channels: [肝, 胃]
  actions: [清热解毒, 驱虫]
  indications: [时疫感冒, 虫积]
  cautions: [不可过量, 忌油腻]
  source: [chp2020, memory]

- name: 紫萁贯众
  pinyin: Zi Qi Guan Zhong
  en: Royal fern rhizome
  chapter: 清热
  dose: [5, 9]
  toxicity: slight
  nature: 微寒
  flavours: [苦]
  channels: [肺, 胃, 肝]
  actions: [清热解毒, 止血, 杀虫]
  indications: [时疫感冒, 崩漏, 虫积]
  source: [chp2020, memory]

- name: 蒲公英
  pinyin: Pu Gong Ying
  en: Dandelion
  synonyms: [公英, 黄花地丁]
  chapter: 清热
  dose: [10, 15]
  nature: 寒
  flavours: [苦, 甘]
  channels: [肝, 胃]
  actions: [清热解毒, 散结, 通淋]
  indications: [乳痈, 疔疮, 热淋]
  cautions: [量大可致缓泻]
  source: [chp2020, herb-properties, memory]

- name: 紫花地丁
  pinyin: Zi Hua Di Ding
  en: Tokyo violet herb
  synonyms: [地丁, 紫地丁, 地丁草]
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [苦, 辛]
  channels: [心, 肝]
  actions: [清热解毒, 凉血消肿]
  indications: [疔疮, 丹毒]
  source: [chp2020, herb-properties, memory]

- name: 苦地丁
  pinyin: Ku Di Ding
  en: Bunge corydalis herb
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 肝, 大肠]
  actions: [清热解毒, 散结]
  indications: [咽痛, 疔疮]
  source: [chp2020, herb-properties, memory]

- name: 野菊花
  pinyin: Ye Ju Hua
  en: Wild chrysanthemum flower
  synonyms: [野菊]
  chapter: 清热
  dose: [9, 15]
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肝, 心]
  actions: [清热解毒, 平肝]
  indications: [疔疮, 目赤, 眩晕]
  source: [chp2020, herb-properties, memory]

- name: 重楼
  pinyin: Chong Lou
  en: Paris rhizome
  synonyms: [蚤休, 七叶一枝花, 白蚤休]
  chapter: 清热
  dose: [3, 9]
  toxicity: slight
  nature: 微寒
  flavours: [苦]
  channels: [肝]
  actions: [解毒消肿, 凉肝定惊]
  indications: [疔疮, 咽痛, 蛇伤, 惊风]
  cautions: [阴疽者不宜]
  source: [chp2020, herb-properties, memory]

- name: 拳参
  pinyin: Quan Shen
  en: Bistort rhizome
  chapter: 清热
  dose: [5, 10]
  nature: 微寒
  flavours: [苦, 涩]
  channels: [肺, 肝, 大肠]
  actions: [清热解毒, 止血]
  indications: [热痢, 痈肿, 出血]
  source: [chp2020, herb-properties, memory]

- name: 漏芦
  pinyin: Lou Lu
  en: Rhaponticum root
  synonyms: [祁州漏芦]
  chapter: 清热
  dose: [5, 9]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [胃]
  actions: [解毒消痈, 下乳, 通脉]
  indications: [乳痈, 乳汁不通]
  source: [chp2020, herb-properties, memory]

- name: 禹州漏芦
  pinyin: Yu Zhou Lou Lu
  en: Globe thistle root
  chapter: 清热
  dose: [5, 10]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [胃]
  actions: [解毒消痈, 下乳, 通脉]
  indications: [乳痈, 乳汁不通]
  source: [chp2020, memory]

- name: 土茯苓
  pinyin: Tu Fu Ling
  en: Smooth greenbrier rhizome
  synonyms: [土苓, 仙遗粮]
  chapter: 清热
  dose: [15, 60]
  nature: 平
  flavours: [甘, 淡]
  channels: [肝, 胃]
  actions: [解毒除湿, 利关节]
  indications: [淋浊, 带下, 湿疮, 筋骨疼痛]
  source: [chp2020, herb-properties, memory]

- name: 鱼腥草
  pinyin: Yu Xing Cao
  en: Houttuynia herb
  synonyms: [蕺菜]
  chapter: 清热
  dose: [15, 25]
  other_doses: {鲜品: [30, 50]}
  nature: 微寒
  flavours: [辛]
  channels: [肺]
  actions: [清热解毒, 排脓, 通淋]
  indications: [肺痈, 痰热咳嗽, 热淋]
  cautions: [不宜久煎]
  source: [chp2020, herb-properties, memory]

- name: 金荞麦
  pinyin: Jin Qiao Mai
  en: Golden buckwheat rhizome
  synonyms: [开金锁, 野荞麦根]
  chapter: 清热
  dose: [15, 45]
  nature: 凉
  flavours: [微辛, 涩]
  channels: [肺]
  actions: [清热解毒, 排脓祛瘀]
  indications: [肺痈, 肺热咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 大血藤
  pinyin: Da Xue Teng
  en: Sargentodoxa stem
  synonyms: [红藤]
  chapter: 清热
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [大肠, 肝]
  actions: [解毒, 活血止痛]
  indications: [肠痈, 痛经, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 射干
  pinyin: She Gan
  en: Blackberry lily rhizome
  synonyms: [嫩射干, 乌扇]
  chapter: 清热
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: [清热解毒, 消痰利咽]
  indications: [咽痛, 痰盛咳喘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 川射干
  pinyin: Chuan She Gan
  en: Roof iris rhizome
  chapter: 清热
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: [清热解毒, 祛痰利咽]
  indications: [咽痛, 痰盛咳喘]
  source: [chp2020, memory]

- name: 山豆根
  pinyin: Shan Dou Gen
  en: Tonkin sophora root
  synonyms: [广豆根]
  chapter: 清热
  dose: [3, 6]
  toxicity: toxic
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃]
  actions: [解毒, 利咽消肿]
  indications: [咽喉肿痛, 牙龈肿痛]
  cautions: [过量致吐泻与神经损害]
  source: [chp2020, herb-properties, memory]

- name: 北豆根
  pinyin: Bei Dou Gen
  en: Asian moonseed rhizome
  chapter: 清热
  dose: [3, 9]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃, 大肠]
  actions: [解毒, 祛风止痛]
  indications: [咽喉肿痛, 泻痢]
  cautions: [脾胃虚寒者不宜]
  source: [chp2020, herb-properties, memory]

- name: 马勃
  pinyin: Ma Bo
  en: Puffball
  chapter: 清热
  dose: [2, 6]
  nature: 平
  flavours: [辛]
  channels: [肺]
  actions: [清肺利咽, 止血]
  indications: [咽痛音哑, 鼻衄]
  source: [chp2020, herb-properties, memory]

- name: 青果
  pinyin: Qing Guo
  en: Chinese olive
  synonyms: [橄榄]
  chapter: 清热
  dose: [5, 10]
  nature: 平
  flavours: [甘, 酸]
  channels: [肺, 胃]
  actions: [解毒利咽, 生津]
  indications: [咽痛, 烦渴]
  source: [chp2020, herb-properties, memory]

- name: 西青果
  pinyin: Xi Qing Guo
  en: Young chebula fruit
  synonyms: [藏青果]
  chapter: 清热
  dose: [1.5, 3]
  nature: 平
  flavours: [苦, 酸, 涩]
  channels: [肺, 大肠]
  actions: [清热生津, 解毒]
  indications: [阴虚咽痛]
  source: [chp2020, memory]

- name: 锦灯笼
  pinyin: Jin Deng Long
  en: Chinese lantern calyx
  synonyms: [挂金灯]
  chapter: 清热
  dose: [5, 9]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: [利咽化痰, 通淋]
  indications: [咽痛音哑, 热淋]
  source: [chp2020, memory]

- name: 金果榄
  pinyin: Jin Guo Lan
  en: Tinospora root
  chapter: 清热
  dose: [3, 9]
  nature: 寒
  flavours: [苦]
  channels: [肺, 大肠]
  actions: [解毒利咽, 止痛]
  indications: [咽痛, 疮痈]
  source: [chp2020, herb-properties, memory]

- name: 木蝴蝶
  pinyin: Mu Hu Die
  en: Oroxylum seed
  synonyms: [玉蝴蝶, 千层纸, 千张纸]
  chapter: 清热
  dose: [1, 3]
  nature: 凉
  flavours: [苦, 甘]
  channels: [肺, 肝, 胃]
  actions: [清肺利咽, 疏肝和胃]
  indications: [音哑, 咳嗽, 肝胃气痛]
  source: [chp2020, herb-properties, memory]

- name: 白头翁
  pinyin: Bai Tou Weng
  en: Pulsatilla root
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [胃, 大肠]
  actions: [解毒, 凉血止痢]
  indications: [热毒血痢]
  cautions: [虚寒泻痢者忌用]
  source: [chp2020, herb-properties, memory]

- name: 马齿苋
  pinyin: Ma Chi Xian
  en: Purslane
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [酸]
  channels: [肝, 大肠]
  actions: [解毒, 凉血止痢]
  indications: [血痢, 湿疹, 便血]
  cautions: [脾虚泄泻者慎用]
  source: [chp2020, herb-properties, memory]

- name: 鸦胆子
  pinyin: Ya Dan Zi
  en: Brucea fruit
  synonyms: [鸭胆子]
  chapter: 清热
  route: pill
  dose: [0.5, 2]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝]
  actions: [解毒, 止痢截疟, 蚀疣]
  indications: [痢疾, 疟疾, 赘疣]
  cautions: [须装胶囊吞服, 胃肠出血及肝肾病者忌用]
  source: [chp2020, herb-properties, memory]

- name: 地锦草
  pinyin: Di Jin Cao
  en: Creeping spurge herb
  synonyms: [地锦]
  chapter: 清热
  dose: [9, 20]
  nature: 平
  flavours: [辛]
  channels: [肝, 大肠]
  actions: [解毒, 凉血止血, 退黄]
  indications: [泻痢, 出血, 黄疸]
  source: [chp2020, herb-properties, memory]

- name: 委陵菜
  pinyin: Wei Ling Cai
  en: Chinese cinquefoil
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 大肠]
  actions: [解毒, 凉血止痢]
  indications: [血痢, 痔血]
  source: [chp2020, herb-properties, memory]

- name: 翻白草
  pinyin: Fan Bai Cao
  en: Discolour cinquefoil
  chapter: 清热
  dose: [9, 15]
  nature: 平
  flavours: [甘, 微苦]
  channels: [肝, 胃, 大肠]
  actions: [解毒, 止痢止血]
  indications: [泻痢, 出血]
  source: [chp2020, memory]

- name: 半边莲
  pinyin: Ban Bian Lian
  en: Chinese lobelia
  chapter: 清热
  dose: [9, 15]
  nature: 平
  flavours: [辛]
  channels: [心, 小肠, 肺]
  actions: [清热解毒, 利尿消肿]
  indications: [疮痈, 蛇伤, 臌胀]
  source: [chp2020, herb-properties, memory]

- name: 半枝莲
  pinyin: Ban Zhi Lian
  en: Barbed skullcap
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 肝, 肾]
  actions: [清热解毒, 化瘀利尿]
  indications: [疮痈, 癥积, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 山慈菇
  pinyin: Shan Ci Gu
  en: Cremastra pseudobulb
  synonyms: [山慈姑, 毛慈菇, 山茨菇]
  chapter: 清热
  dose: [3, 9]
  nature: 凉
  flavours: [甘, 微辛]
  channels: [肝, 脾]
  actions: [解毒, 化痰散结]
  indications: [瘰疬, 癥瘕, 疔毒]
  cautions: [体虚者慎用]
  source: [chp2020, herb-properties, memory]

- name: 千里光
  pinyin: Qian Li Guang
  en: Climbing groundsel
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺, 肝]
  actions: [清热解毒, 明目, 利湿]
  indications: [疮痈, 目赤, 湿疹]
  cautions: [含吡咯里西啶生物碱, 可损肝]
  source: [chp2020, memory]

- name: 白蔹
  pinyin: Bai Lian
  en: Ampelopsis root
  synonyms: [白敛]
  chapter: 清热
  dose: [5, 10]
  nature: 微寒
  flavours: [苦]
  channels: [心, 胃]
  actions: [解毒散结, 敛疮]
  indications: [痈疽, 瘰疬, 烫伤]
  source: [chp2020, memory]

- name: 四季青
  pinyin: Si Ji Qing
  en: Chinese holly leaf
  chapter: 清热
  dose: [15, 60]
  nature: 凉
  flavours: [苦, 涩]
  channels: [肺, 大肠, 膀胱]
  actions: [解毒, 消肿祛瘀]
  indications: [肺热咳嗽, 烫伤]
  source: [chp2020, memory]

- name: 天葵子
  pinyin: Tian Kui Zi
  en: Semiaquilegia root
  synonyms: [紫背天葵子]
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肝, 胃]
  actions: [解毒散结]
  indications: [疔疮, 乳痈, 瘰疬]
  source: [chp2020, memory]

- name: 冬凌草
  pinyin: Dong Ling Cao
  en: Rabdosia herb
  chapter: 清热
  dose: [30, 60]
  nature: 微寒
  flavours: [苦, 甘]
  channels: [肺, 胃, 肝]
  actions: [解毒, 活血止痛]
  indications: [咽痛, 癥瘕]
  source: [chp2020, herb-properties, memory]

- name: 肿节风
  pinyin: Zhong Jie Feng
  en: Sarcandra herb
  synonyms: [草珊瑚]
  chapter: 清热
  dose: [9, 30]
  nature: 平
  flavours: [苦, 辛]
  channels: [心, 肝]
  actions: [凉血消斑, 祛风通络]
  indications: [紫癜, 痹痛]
  source: [chp2020, memory]

- name: 土贝母
  pinyin: Tu Bei Mu
  en: Bolbostemma tuber
  synonyms: [土贝]
  chapter: 清热
  dose: [5, 10]
  nature: 微寒
  flavours: [苦]
  channels: [肺, 脾]
  actions: [解毒散结]
  indications: [乳痈, 瘰疬]
  source: [chp2020, herb-properties, memory]

- name: 飞扬草
  pinyin: Fei Yang Cao
  en: Garden spurge herb
  chapter: 清热
  dose: [6, 9]
  toxicity: slight
  pregnancy: caution
  nature: 凉
  flavours: [辛, 酸]
  channels: [肺, 膀胱, 大肠]
  actions: [解毒, 利湿止痒, 通乳]
  indications: [泻痢, 湿疹]
  source: [chp2020, herb-properties, memory]

- name: 山香圆叶
  pinyin: Shan Xiang Yuan Ye
  en: Turpinia leaf
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺, 肝]
  actions: [解毒利咽, 活血]
  indications: [乳蛾, 咽痛]
  source: [chp2020, herb-properties, memory]

- name: 木芙蓉叶
  pinyin: Mu Fu Rong Ye
  en: Cotton rose leaf
  synonyms: [芙蓉叶]
  chapter: 清热
  dose: [10, 30]
  nature: 平
  flavours: [辛]
  channels: [肺, 肝]
  actions: [凉血解毒, 消肿]
  indications: [痈肿, 蛇串疮]
  source: [chp2020, memory]

- name: 木棉花
  pinyin: Mu Mian Hua
  en: Kapok flower
  chapter: 清热
  dose: [6, 9]
  nature: 凉
  flavours: [甘, 淡]
  channels: [大肠]
  actions: [清热利湿, 解毒]
  indications: [泻痢, 痔血]
  source: [chp2020, memory]

- name: 西瓜霜
  pinyin: Xi Gua Shuang
  en: Watermelon frost
  chapter: 清热
  dose: [0.5, 1.5]
  nature: 寒
  flavours: [咸]
  channels: [肺, 胃, 大肠]
  actions: [泻火, 消肿止痛]
  indications: [咽痛, 口疮]
  source: [chp2020, herb-properties, memory]

- name: 朱砂根
  pinyin: Zhu Sha Gen
  en: Coral ardisia root
  chapter: 清热
  dose: [3, 9]
  nature: 平
  flavours: [微苦, 辛]
  channels: [肺, 肝]
  actions: [解毒消肿, 活血, 祛风湿]
  indications: [咽痛, 痹痛]
  source: [chp2020, memory]

- name: 杠板归
  pinyin: Gang Ban Gui
  en: Mile-a-minute weed
  chapter: 清热
  dose: [15, 30]
  nature: 微寒
  flavours: [酸]
  channels: [肺, 膀胱]
  actions: [解毒, 利水, 止咳]
  indications: [咽痛, 水肿, 湿疹]
  source: [chp2020, herb-properties, memory]

- name: 余甘子
  pinyin: Yu Gan Zi
  en: Emblic fruit
  chapter: 清热
  dose: [3, 9]
  nature: 凉
  flavours: [甘, 酸, 涩]
  channels: [肺, 胃]
  actions: [凉血, 消食, 生津止咳]
  indications: [咽干, 咳嗽, 腹胀]
  source: [chp2020, memory]

- name: 苦玄参
  pinyin: Ku Xuan Shen
  en: Picria herb
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃, 肝]
  actions: [解毒, 消肿止痛]
  indications: [风热感冒, 咽痛]
  source: [chp2020, herb-properties, memory]

- name: 苦木
  pinyin: Ku Mu
  en: Quassia wood
  chapter: 清热
  dose: [3, 4.5]
  other_doses: {叶: [1, 3]}
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [肺, 大肠]
  actions: [解毒, 祛湿]
  indications: [咽痛, 泻痢, 湿疹]
  source: [chp2020, memory]

- name: 苘麻子
  pinyin: Qing Ma Zi
  en: Abutilon seed
  chapter: 清热
  dose: [3, 9]
  nature: 平
  flavours: [苦]
  channels: [大肠, 小肠, 膀胱]
  actions: [解毒利湿, 退翳]
  indications: [痢疾, 淋证, 目翳]
  source: [chp2020, memory]

- name: 洪连
  pinyin: Hong Lian
  en: Lagotis herb
  chapter: 清热
  dose: [1, 6]
  nature: 寒
  flavours: [苦, 甘]
  channels: [肺, 心, 肝]
  actions: [解毒利湿, 平肝, 调经]
  indications: [发热, 黄疸, 眩晕]
  source: [chp2020, memory]

- name: 臭灵丹草
  pinyin: Chou Ling Dan Cao
  en: Laggera herb
  chapter: 清热
  dose: [9, 15]
  toxicity: toxic
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺]
  actions: [解毒, 止咳祛痰]
  indications: [咽痛, 肺热咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 高山辣根菜
  pinyin: Gao Shan La Gen Cai
  en: Pegaeophyton root
  chapter: 清热
  dose: [3, 6]
  nature: 寒
  flavours: [苦, 辛]
  channels: [肺, 肝]
  actions: [解毒, 清肺止咳, 止血]
  indications: [发热, 咳嗽咯血]
  source: [chp2020, herb-properties, memory]

- name: 黄藤
  pinyin: Huang Teng
  en: Fibraurea stem
  chapter: 清热
  dose: [30, 60]
  nature: 寒
  flavours: [苦]
  channels: [心, 肝]
  actions: [解毒, 泻火通便]
  indications: [便秘, 泻痢, 咽痛]
  source: [chp2020, herb-properties, memory]

- name: 菥蓂
  pinyin: Xi Ming
  en: Pennycress herb
  synonyms: [苏败酱]
  chapter: 清热
  dose: [9, 15]
  nature: 微寒
  flavours: [辛]
  channels: [肝, 胃, 大肠]
  actions: [清肝明目, 利湿, 解毒]
  indications: [目赤, 肠痈, 带下]
  source: [chp2020, herb-properties, memory]

- name: 救必应
  pinyin: Jiu Bi Ying
  en: Kurogane holly bark
  chapter: 清热
  dose: [9, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃, 大肠, 肝]
  actions: [解毒, 利湿止痛]
  indications: [咽痛, 泻痢, 脘腹痛]
  source: [chp2020, memory]

- name: 猪胆粉
  pinyin: Zhu Dan Fen
  en: Pig bile powder
  chapter: 清热
  route: pill
  dose: [0.3, 0.6]
  preparation: 冲服
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆, 肺, 大肠]
  actions: [清热润燥, 止咳, 解毒]
  indications: [顿咳, 目赤, 便秘]
  source: [chp2020, herb-properties, memory]

- name: 筋骨草
  pinyin: Jin Gu Cao
  en: Bugle herb
  synonyms: [白毛夏枯草]
  chapter: 清热
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: [解毒, 凉血消肿]
  indications: [咽痛, 咯血]
  source: [chp2020, herb-properties, memory]

- name: 蓍草
  pinyin: Shi Cao
  en: Alpine yarrow
  chapter: 清热
  dose: [15, 45]
  nature: 平
  flavours: [苦, 酸]
  channels: [肺, 脾, 膀胱]
  actions: [解毒利湿, 活血]
  indications: [咽痛, 泻痢, 热淋]
  source: [chp2020, memory]

- name: 翼首草
  pinyin: Yi Shou Cao
  en: Pterocephalus herb
  chapter: 清热
  dose: [1, 3]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: []
  actions: [解毒, 清热止痢, 通痹]
  indications: [时疫, 痢疾, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 毛诃子
  pinyin: Mao He Zi
  en: Belleric myrobalan
  chapter: 清热
  dose: [3, 9]
  nature: 平
  flavours: [甘, 涩]
  channels: []
  actions: [解毒, 收敛养血]
  indications: [热病, 泻痢]
  source: [chp2020, herb-properties, memory]

- name: 大青盐
  pinyin: Da Qing Yan
  en: Halite
  chapter: 清热
  dose: [1.2, 2.5]
  nature: 寒
  flavours: [咸]
  channels: [心, 肾, 膀胱]
  actions: [凉血, 明目]
  indications: [出血, 目赤, 牙痛]
  cautions: [水肿者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蕤仁
  pinyin: Rui Ren
  en: Prinsepia kernel
  chapter: 清热
  dose: [5, 9]
  nature: 微寒
  flavours: [甘]
  channels: [肝]
  actions: [散风热, 养肝明目]
  indications: [目赤, 目暗]
  source: [chp2020, memory]

- name: 人工牛黄
  pinyin: Ren Gong Niu Huang
  en: Artificial bezoar
  chapter: 清热
  route: pill
  dose: [0.15, 0.35]
  powder_intake: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: [解毒, 化痰定惊]
  indications: [痰热神昏, 咽痛, 口疮]
  source: [chp2020, herb-properties, memory]

- name: 生地黄
  pinyin: Sheng Di Huang
  en: Dried rehmannia root
  synonyms: [怀地黄, 生怀地黄, 大生地黄, 地黄, 生地, 干地黄, 干生地, 大生地, 细生地, 怀生地, 小生地]
  chapter: 清热
  dose: [10, 15]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝, 肾]
  actions: [清热凉血, 养阴生津]
  indications: [热入营血, 出血, 阴虚发热, 消渴]
  cautions: [脾虚湿滞便溏者不宜]
  source: [chp2020, memory]

- name: 玄参
  pinyin: Xuan Shen
  en: Figwort root
  synonyms: [元参, 黑玄参, 黑元参, 润玄参, 京玄参, 乌玄参, 黑参, 乌元参]
  chapter: 清热
  dose: [9, 15]
  nature: 微寒
  flavours: [甘, 苦, 咸]
  channels: [肺, 胃, 肾]
  actions: [凉血, 滋阴降火, 解毒散结]
  indications: [热入营血, 咽痛, 瘰疬, 便秘]
  cautions: [脾虚便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 牡丹皮
  pinyin: Mu Dan Pi
  en: Tree peony root bark
  synonyms: [丹皮, 粉丹皮]
  chapter: 清热
  dose: [6, 12]
  pregnancy: caution
  nature: 微寒
  flavours: [苦, 辛]
  channels: [心, 肝, 肾]
  actions: [清热凉血, 活血化瘀]
  indications: [发斑, 无汗骨蒸, 经闭, 肠痈]
  cautions: [月经过多者不宜]
  source: [chp2020, herb-properties, memory]

- name: 赤芍
  pinyin: Chi Shao
  en: Red peony root
  synonyms: [赤芍药, 京赤芍]
  chapter: 清热
  dose: [6, 12]
  nature: 微寒
  flavours: [苦]
  channels: [肝]
  actions: [清热凉血, 散瘀止痛]
  indications: [发斑, 目赤, 经闭痛经]
  cautions: [血寒经闭者不宜]
  source: [chp2020, memory]

- name: 紫草
  pinyin: Zi Cao
  en: Arnebia root
  synonyms: [紫草根]
  chapter: 清热
  dose: [5, 10]
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: [凉血活血, 解毒透疹]
  indications: [斑疹紫黑, 湿疹, 烫伤]
  cautions: [便溏者忌用]
  source: [chp2020, herb-properties, memory]

- name: 水牛角
  pinyin: Shui Niu Jiao
  en: Water buffalo horn
  synonyms: [水牛角片, 水牛角丝]
  chapter: 清热
  dose: [15, 30]
  preparation: 先煎
  nature: 寒
  flavours: [苦]
  channels: [心, 肝]
  actions: [凉血解毒, 定惊]
  indications: [高热神昏, 发斑, 吐衄]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 青蒿
  pinyin: Qing Hao
  en: Sweet wormwood
  synonyms: [香青蒿, 青蒿梗]
  chapter: 清热
  dose: [6, 12]
  preparation: 后下
  nature: 寒
  flavours: [苦, 辛]
  channels: [肝, 胆]
  actions: [清虚热, 解暑, 截疟, 退黄]
  indications: [夜热早凉, 暑热, 疟疾]
  cautions: [不宜久煎]
  source: [chp2020, herb-properties, memory]

- name: 白薇
  pinyin: Bai Wei
  en: Blackend swallowwort root
  synonyms: [嫩白薇, 香白薇, 东白薇]
  chapter: 清热
  dose: [5, 10]
  nature: 寒
  flavours: [苦, 咸]
  channels: [胃, 肝, 肾]
  actions: [凉血退虚热, 通淋, 解毒]
  indications: [阴虚发热, 产后发热, 血淋]
  source: [chp2020, herb-properties, memory]

- name: 地骨皮
  pinyin: Di Gu Pi
  en: Wolfberry root bark
  synonyms: [枸杞根皮]
  chapter: 清热
  dose: [9, 15]
  nature: 寒
  flavours: [甘]
  channels: [肺, 肝, 肾]
  actions: [凉血除蒸, 清肺]
  indications: [骨蒸盗汗, 肺热咳嗽]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 银柴胡
  pinyin: Yin Chai Hu
  en: Stellaria root
  synonyms: [银胡]
  chapter: 清热
  dose: [3, 10]
  nature: 微寒
  flavours: [甘]
  channels: [肝, 胃]
  actions: [清虚热, 除疳热]
  indications: [骨蒸, 疳热]
  source: [chp2020, herb-properties, memory]

- name: 胡黄连
  pinyin: Hu Huang Lian
  en: Picrorhiza rhizome
  synonyms: [胡连]
  chapter: 清热
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 大肠]
  actions: [退虚热, 除疳热, 清湿热]
  indications: [骨蒸, 疳热, 泻痢]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 枸骨叶
  pinyin: Gou Gu Ye
  en: Horned holly leaf
  synonyms: [功劳叶]
  chapter: 清热
  dose: [9, 15]
  nature: 凉
  flavours: [苦]
  channels: [肝, 肾]
  actions: [清热养阴, 益肾平肝]
  indications: [劳嗽咯血, 眩晕]
  source: [chp2020, herb-properties, memory]

- name: 荷叶
  pinyin: He Ye
  en: Lotus leaf
  synonyms: [鲜荷叶, 干荷叶, 荷叶边]
  chapter: 清热
  dose: [3, 10]
  nature: 平
  flavours: [苦]
  channels: [肝, 脾, 胃]
  actions: [清暑化湿, 升清, 止血]
  indications: [暑热烦渴, 泄泻, 出血]
  source: [chp2020, herb-properties, memory]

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
  synonyms: [败酱, 黄花败酱, 白花败酱]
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
  synonyms: [蜀羊泉]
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

- name: 北败酱草
  pinyin: Bei Bai Jiang Cao
  en: Perennial sow thistle
  synonyms: [北败酱, 苣荬菜]
  chapter: 清热
  monograph: false
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [胃, 大肠, 肝]
  actions: [清热解毒, 排脓]
  indications: [肠痈, 痢疾]
  source: [memory]

- name: 香茶菜
  pinyin: Xiang Cha Cai
  en: Isodon herb
  chapter: 清热
  monograph: false
  dose: [10, 15]
  nature: 凉
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: [清热利湿, 散瘀消肿]
  indications: [黄疸, 咽痛]
  source: [herb-properties, memory]

- name: 莲藕汁
  pinyin: Lian Ou Zhi
  en: Lotus root juice
  synonyms: [藕汁, 鲜藕汁, 鲜藕]
  chapter: 清热
  monograph: false
  dose: [30, 100]
  nature: 寒
  flavours: [甘]
  channels: [心, 脾, 胃]
  actions: [清热生津, 凉血散瘀]
  indications: [热病口渴, 吐衄]
  source: [memory]

- name: 丝瓜叶
  pinyin: Si Gua Ye
  en: Luffa leaf or peel
  synonyms: [丝瓜皮]
  chapter: 清热
  monograph: false
  dose: [6, 15]
  nature: 微寒
  flavours: [甘, 苦]
  channels: [肺]
  actions: [清热解暑]
  indications: [暑热烦渴]
  source: [memory]
