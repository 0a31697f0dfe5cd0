# 利水渗湿药: damp-draining herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 茯苓
  pinyin: Fu Ling
  en: Poria
  synonyms: [云苓, 白茯苓, 云茯苓, 白苓, 茯苓块, 带皮苓, 带皮茯苓]
  chapter: 利水渗湿
  dose: [10, 15]
  nature: 平
  flavours: [甘, 淡]
  channels: [心, 肺, 脾, 肾]
  actions: [利水渗湿, 健脾, 宁心]
  indications: [水肿, 痰饮, 泄泻, 心悸失眠]
  source: [chp2020, herb-properties, memory]

- name: 茯苓皮
  pinyin: Fu Ling Pi
  en: Poria peel
  synonyms: [苓皮, 云苓皮]
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 平
  flavours: [甘, 淡]
  channels: [肺, 脾, 肾]
  actions: [利水消肿]
  indications: [水肿]
  source: [chp2020, herb-properties, memory]

- name: 薏苡仁
  pinyin: Yi Yi Ren
  en: Coix seed
  synonyms: [薏仁, 苡仁, 薏米, 苡米, 米仁, 薏仁米, 生苡仁, 生薏仁, 薏苡, 苡仁米]
  chapter: 利水渗湿
  dose: [9, 30]
  pregnancy: caution
  nature: 凉
  flavours: [甘, 淡]
  channels: [脾, 胃, 肺]
  actions: [渗湿健脾, 除痹, 排脓]
  indications: [水肿, 泄泻, 湿痹, 肺痈, 肠痈]
  source: [chp2020, herb-properties, memory]

- name: 猪苓
  pinyin: Zhu Ling
  en: Polyporus
  synonyms: [粉猪苓]
  chapter: 利水渗湿
  dose: [6, 12]
  nature: 平
  flavours: [甘, 淡]
  channels: [肾, 膀胱]
  actions: [利水渗湿]
  indications: [水肿, 泄泻, 淋浊]
  source: [chp2020, memory]

- name: 泽泻
  pinyin: Ze Xie
  en: Water plantain rhizome
  synonyms: [建泽泻, 福泽泻]
  chapter: 利水渗湿
  dose: [6, 10]
  nature: 寒
  flavours: [甘, 淡]
  channels: [肾, 膀胱]
  actions: [利水渗湿, 泄热, 化浊]
  indications: [水肿, 痰饮眩晕, 热淋]
  source: [chp2020, herb-properties, memory]

- name: 冬瓜皮
  pinyin: Dong Gua Pi
  en: Wax gourd peel
  chapter: 利水渗湿
  dose: [9, 30]
  nature: 凉
  flavours: [甘]
  channels: [脾, 小肠]
  actions: [利尿消肿]
  indications: [水肿, 暑热口渴]
  source: [chp2020, herb-properties, memory]

- name: 香加皮
  pinyin: Xiang Jia Pi
  en: Periploca root bark
  synonyms: [北五加皮, 杠柳皮]
  chapter: 利水渗湿
  dose: [3, 6]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾, 心]
  actions: [利水, 祛风湿, 强筋骨]
  indications: [水肿, 心悸, 痹痛]
  cautions: [含强心苷, 不可过量]
  source: [chp2020, herb-properties, memory]

- name: 赤小豆
  pinyin: Chi Xiao Dou
  en: Rice bean
  synonyms: [赤豆, 红小豆]
  chapter: 利水渗湿
  dose: [9, 30]
  nature: 平
  flavours: [甘, 酸]
  channels: [心, 小肠]
  actions: [利水, 解毒排脓]
  indications: [水肿, 黄疸, 疮痈]
  source: [chp2020, memory]

- name: 三白草
  pinyin: San Bai Cao
  en: Lizard's tail herb
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 寒
  flavours: [甘, 辛]
  channels: [肺, 膀胱]
  actions: [利尿, 清热解毒]
  indications: [水肿, 淋证, 带下]
  source: [chp2020, memory]

- name: 车前子
  pinyin: Che Qian Zi
  en: Plantain seed
  synonyms: [车前仁]
  chapter: 利水渗湿
  dose: [9, 15]
  preparation: 包煎
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾, 肺, 小肠]
  actions: [利尿通淋, 止泻, 明目, 祛痰]
  indications: [热淋, 水肿, 泄泻, 目赤]
  source: [chp2020, memory]

- name: 车前草
  pinyin: Che Qian Cao
  en: Plantain herb
  chapter: 利水渗湿
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾, 肺, 小肠]
  actions: [利尿通淋, 祛痰, 凉血解毒]
  indications: [热淋, 水肿, 泄泻]
  source: [chp2020, memory]

- name: 滑石
  pinyin: Hua Shi
  en: Talc
  synonyms: [飞滑石, 块滑石, 滑石块]
  chapter: 利水渗湿
  dose: [10, 20]
  preparation: 先煎
  nature: 寒
  flavours: [甘, 淡]
  channels: [膀胱, 肺, 胃]
  actions: [利尿通淋, 解暑]
  indications: [热淋, 石淋, 暑湿]
  cautions: [津伤者慎用]
  source: [chp2020, herb-properties, memory]

- name: 滑石粉
  pinyin: Hua Shi Fen
  en: Talc powder
  chapter: 利水渗湿
  form_of: 滑石
  dose: [10, 20]
  preparation: 包煎
  nature: 寒
  flavours: [甘, 淡]
  channels: [膀胱, 肺, 胃]
  actions: [利尿通淋, 解暑]
  indications: [热淋, 石淋, 暑湿]
  cautions: [津伤者慎用]
  source: [chp2020, memory]

- name: 木通
  pinyin: Mu Tong
  en: Akebia stem
  synonyms: [白木通]
  chapter: 利水渗湿
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [心, 小肠, 膀胱]
  actions: [通淋, 清心, 通经下乳]
  indications: [淋证, 口疮, 乳少]
  cautions: [不可与关木通相混]
  source: [chp2020, herb-properties, memory]

- name: 川木通
  pinyin: Chuan Mu Tong
  en: Armand clematis stem
  chapter: 利水渗湿
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [心, 小肠, 膀胱]
  actions: [通淋, 清心, 通经下乳]
  indications: [淋证, 口疮, 乳少]
  cautions: [不可与关木通相混]
  source: [chp2020, herb-properties, memory]

- name: 通草
  pinyin: Tong Cao
  en: Rice-paper plant pith
  synonyms: [白通草, 方通草]
  chapter: 利水渗湿
  dose: [3, 5]
  pregnancy: caution
  nature: 微寒
  flavours: [甘, 淡]
  channels: [肺, 胃]
  actions: [清热利尿, 下乳]
  indications: [淋证, 乳汁不下]
  source: [chp2020, herb-properties, memory]

- name: 小通草
  pinyin: Xiao Tong Cao
  en: Stachyurus pith
  chapter: 利水渗湿
  dose: [3, 6]
  nature: 寒
  flavours: [甘, 淡]
  channels: [肺, 胃]
  actions: [清热利尿, 下乳]
  indications: [淋证, 乳汁不下]
  source: [chp2020, memory]

- name: 瞿麦
  pinyin: Qu Mai
  en: Fringed pink herb
  chapter: 利水渗湿
  dose: [9, 15]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [心, 小肠]
  actions: [通淋, 活血通经]
  indications: [热淋, 血淋, 经闭]
  source: [chp2020, herb-properties, memory]

- name: 萹蓄
  pinyin: Bian Xu
  en: Knotgrass
  synonyms: [扁蓄, 萹蓄草]
  chapter: 利水渗湿
  dose: [9, 15]
  nature: 微寒
  flavours: [苦]
  channels: [膀胱]
  actions: [通淋, 杀虫止痒]
  indications: [热淋, 湿疹, 阴痒]
  source: [chp2020, herb-properties, memory]

- name: 地肤子
  pinyin: Di Fu Zi
  en: Broom cypress fruit
  chapter: 利水渗湿
  dose: [9, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肾, 膀胱]
  actions: [清利湿热, 祛风止痒]
  indications: [淋证, 湿疹, 瘙痒]
  source: [chp2020, herb-properties, memory]

- name: 海金沙
  pinyin: Hai Jin Sha
  en: Climbing fern spores
  synonyms: [海金砂]
  chapter: 利水渗湿
  dose: [6, 15]
  preparation: 包煎
  nature: 寒
  flavours: [甘, 咸]
  channels: [膀胱, 小肠]
  actions: [清利湿热, 通淋止痛]
  indications: [石淋, 热淋]
  source: [chp2020, memory]

- name: 石韦
  pinyin: Shi Wei
  en: Pyrrosia leaf
  synonyms: [石苇]
  chapter: 利水渗湿
  dose: [6, 12]
  nature: 微寒
  flavours: [甘, 苦]
  channels: [肺, 膀胱]
  actions: [通淋, 清肺, 凉血止血]
  indications: [血淋, 石淋, 肺热咳喘]
  source: [chp2020, herb-properties, memory]

- name: 冬葵果
  pinyin: Dong Kui Guo
  en: Mallow fruit
  chapter: 利水渗湿
  dose: [3, 9]
  nature: 凉
  flavours: [甘, 涩]
  channels: []
  actions: [清热利尿]
  indications: [尿闭, 水肿]
  source: [chp2020, memory]

- name: 灯心草
  pinyin: Deng Xin Cao
  en: Rush pith
  synonyms: [灯心, 灯芯草, 灯芯, 灯草]
  chapter: 利水渗湿
  dose: [1, 3]
  nature: 微寒
  flavours: [甘, 淡]
  channels: [心, 肺, 小肠]
  actions: [清心, 利尿]
  indications: [心烦失眠, 口疮, 尿赤]
  source: [chp2020, herb-properties, memory]

- name: 粉萆薢
  pinyin: Fen Bi Xie
  en: Hypoglaucous yam rhizome
  chapter: 利水渗湿
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肾, 胃]
  actions: [利湿去浊, 祛风除痹]
  indications: [膏淋, 带下, 痹痛]
  source: [chp2020, memory]

- name: 绵萆薢
  pinyin: Mian Bi Xie
  en: Seven-lobed yam rhizome
  chapter: 利水渗湿
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肾, 胃]
  actions: [利湿去浊, 祛风除痹]
  indications: [膏淋, 带下, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 茵陈
  pinyin: Yin Chen
  en: Virgate wormwood
  synonyms: [茵陈蒿, 绵茵陈, 西茵陈]
  chapter: 利水渗湿
  dose: [6, 15]
  nature: 微寒
  flavours: [苦, 辛]
  channels: [脾, 胃, 肝, 胆]
  actions: [清利湿热, 退黄]
  indications: [黄疸, 湿温, 湿疮]
  cautions: [血虚萎黄者慎用]
  source: [chp2020, memory]

- name: 金钱草
  pinyin: Jin Qian Cao
  en: Lysimachia herb
  synonyms: [过路黄, 大金钱草]
  chapter: 利水渗湿
  dose: [15, 60]
  nature: 微寒
  flavours: [甘, 咸]
  channels: [肝, 胆, 肾, 膀胱]
  actions: [利湿退黄, 通淋, 解毒]
  indications: [黄疸, 胆石, 石淋]
  source: [chp2020, herb-properties, memory]

- name: 广金钱草
  pinyin: Guang Jin Qian Cao
  en: Desmodium herb
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 凉
  flavours: [甘, 淡]
  channels: [肝, 肾, 膀胱]
  actions: [利湿退黄, 通淋]
  indications: [黄疸, 石淋]
  source: [chp2020, memory]

- name: 连钱草
  pinyin: Lian Qian Cao
  en: Ground ivy
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 微寒
  flavours: [辛, 微苦]
  channels: [肝, 肾, 膀胱]
  actions: [通淋, 解毒, 散瘀]
  indications: [石淋, 黄疸]
  source: [chp2020, herb-properties, memory]

- name: 虎杖
  pinyin: Hu Zhang
  en: Japanese knotweed rhizome
  synonyms: [虎杖根]
  chapter: 利水渗湿
  dose: [9, 15]
  pregnancy: caution
  nature: 微寒
  flavours: [微苦]
  channels: [肝, 胆, 肺]
  actions: [退黄, 解毒, 散瘀, 化痰]
  indications: [黄疸, 淋浊, 经闭, 咳嗽]
  cautions: [可致泻]
  source: [chp2020, herb-properties, memory]

- name: 垂盆草
  pinyin: Chui Pen Cao
  en: Stringy stonecrop
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 凉
  flavours: [甘, 淡]
  channels: [肝, 胆, 小肠]
  actions: [利湿退黄, 解毒]
  indications: [黄疸, 疮痈]
  source: [chp2020, memory]

- name: 鸡骨草
  pinyin: Ji Gu Cao
  en: Abrus herb
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 凉
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [退黄, 解毒, 疏肝]
  indications: [黄疸, 胁痛]
  cautions: [须摘净有毒的荚果]
  source: [chp2020, herb-properties, memory]

- name: 积雪草
  pinyin: Ji Xue Cao
  en: Gotu kola
  chapter: 利水渗湿
  dose: [15, 30]
  nature: 寒
  flavours: [苦, 辛]
  channels: [肝, 脾, 肾]
  actions: [清热利湿, 解毒]
  indications: [黄疸, 淋证, 疮痈]
  source: [chp2020, memory]

- name: 青叶胆
  pinyin: Qing Ye Dan
  en: Mile swertia herb
  chapter: 利水渗湿
  dose: [10, 15]
  nature: 寒
  flavours: [苦, 甘]
  channels: [肝, 胆, 膀胱]
  actions: [清肝利胆, 利湿]
  indications: [黄疸, 热淋]
  cautions: [虚寒者慎用]
  source: [chp2020, memory]

- name: 当药
  pinyin: Dang Yao
  en: False Chinese swertia
  chapter: 利水渗湿
  dose: [6, 12]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 大肠]
  actions: [清湿热, 健胃]
  indications: [黄疸, 痢疾, 纳差]
  source: [chp2020, herb-properties, memory]

- name: 红花龙胆
  pinyin: Hong Hua Long Dan
  en: Red-flowered gentian
  chapter: 利水渗湿
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆]
  actions: [清热除湿, 解毒, 止咳]
  indications: [黄疸, 肺热咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 菊苣
  pinyin: Ju Ju
  en: Chicory
  chapter: 利水渗湿
  dose: [9, 18]
  nature: 凉
  flavours: [微苦, 咸]
  channels: [肝, 胆, 胃]
  actions: [清肝利胆, 消食, 利尿]
  indications: [黄疸, 食少, 水肿]
  source: [chp2020, memory]

- name: 黄蜀葵花
  pinyin: Huang Shu Kui Hua
  en: Sunset hibiscus flower
  chapter: 利水渗湿
  dose: [10, 30]
  powder_dose: [3, 5]
  nature: 寒
  flavours: [甘]
  channels: [肾, 膀胱]
  actions: [清利湿热, 解毒]
  indications: [淋浊, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 水飞蓟
  pinyin: Shui Fei Ji
  en: Milk thistle fruit
  chapter: 利水渗湿
  route: extract
  nature: 凉
  flavours: [苦]
  channels: [肝, 胆]
  actions: [解毒, 疏肝利胆]
  indications: [胁痛, 黄疸]
  source: [chp2020, herb-properties, memory]

- name: 关木通
  pinyin: Guan Mu Tong
  en: Manchurian birthwort stem
  chapter: 利水渗湿
  monograph: false
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [心, 小肠, 膀胱]
  actions: [清心利尿]
  indications: [热淋]
  cautions: [含马兜铃酸, 药用标准已取消, 以木通代]
  source: [herb-properties, memory]

- name: 冬瓜子
  pinyin: Dong Gua Zi
  en: Wax gourd seed
  synonyms: [冬瓜仁, 瓜瓣]
  chapter: 利水渗湿
  monograph: false
  dose: [10, 15]
  nature: 凉
  flavours: [甘]
  channels: [肺, 大肠]
  actions: [清肺化痰, 利湿排脓]
  indications: [肺痈, 肠痈, 带下]
  source: [memory]

- name: 玉米须
  pinyin: Yu Mi Xu
  en: Corn silk
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  other_doses: {鲜品: [30, 60]}
  nature: 平
  flavours: [甘]
  channels: [膀胱, 肝, 胆]
  actions: [利水消肿, 利湿退黄]
  indications: [水肿, 黄疸]
  source: [herb-properties, memory]

- name: 赤茯苓
  pinyin: Chi Fu Ling
  en: Red poria
  synonyms: [赤苓]
  chapter: 利水渗湿
  monograph: false
  form_of: 茯苓
  dose: [10, 15]
  nature: 平
  flavours: [甘, 淡]
  channels: [心, 脾, 膀胱]
  actions: [清利湿热]
  indications: [小便短赤, 淋沥]
  source: [herb-properties, memory]

- name: 生姜皮
  pinyin: Sheng Jiang Pi
  en: Ginger peel
  synonyms: [姜皮]
  chapter: 利水渗湿
  monograph: false
  dose: [3, 10]
  nature: 凉
  flavours: [辛]
  channels: [脾, 肺]
  actions: [和脾行水]
  indications: [水肿]
  source: [memory]

- name: 冬葵子
  pinyin: Dong Kui Zi
  en: Mallow seed
  synonyms: [葵子]
  chapter: 利水渗湿
  monograph: false
  dose: [3, 9]
  pregnancy: caution
  nature: 寒
  flavours: [甘]
  channels: [大肠, 小肠, 膀胱]
  actions: [利尿通淋, 下乳, 润肠]
  indications: [淋证, 乳汁不通]
  source: [memory]

- name: 椒目
  pinyin: Jiao Mu
  en: Sichuan pepper seed
  synonyms: [川椒目]
  chapter: 利水渗湿
  monograph: false
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺, 肾, 膀胱]
  actions: [利水消肿, 降气平喘]
  indications: [水肿胀满, 痰饮喘逆]
  source: [memory]

- name: 葫芦
  pinyin: Hu Lu
  en: Bottle gourd shell
  synonyms: [陈葫芦, 葫芦壳, 陈葫芦瓢, 抽葫芦]
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [肺, 肾]
  actions: [利水消肿]
  indications: [水肿, 臌胀]
  source: [memory]

- name: 泽漆
  pinyin: Ze Qi
  en: Sun spurge herb
  chapter: 利水渗湿
  monograph: false
  dose: [5, 10]
  toxicity: toxic
  pregnancy: caution
  nature: 微寒
  flavours: [辛, 苦]
  channels: [大肠, 小肠, 肺]
  actions: [利水消肿, 化痰散结]
  indications: [水肿, 咳喘, 瘰疬]
  source: [herb-properties, memory]

- name: 蝼蛄
  pinyin: Lou Gu
  en: Mole cricket
  chapter: 利水渗湿
  monograph: false
  dose: [6, 9]
  pregnancy: banned
  nature: 寒
  flavours: [咸]
  channels: [膀胱, 大肠, 小肠]
  actions: [利水消肿, 通淋]
  indications: [水肿, 石淋]
  source: [herb-properties, memory]

- name: 荠菜
  pinyin: Ji Cai
  en: Shepherd's purse
  synonyms: [荠菜花]
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  nature: 凉
  flavours: [甘]
  channels: [肝, 胃]
  actions: [利水消肿, 止血]
  indications: [水肿, 尿血]
  source: [memory]

- name: 地耳草
  pinyin: Di Er Cao
  en: Japanese St John's wort
  synonyms: [田基黄]
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  nature: 凉
  flavours: [苦]
  channels: [肝, 胆]
  actions: [利湿退黄, 清热解毒]
  indications: [湿热黄疸]
  source: [memory]

- name: 枳椇子
  pinyin: Zhi Ju Zi
  en: Raisin tree seed
  synonyms: [枳具子]
  chapter: 利水渗湿
  monograph: false
  dose: [10, 15]
  nature: 平
  flavours: [甘]
  channels: [胃]
  actions: [利水消肿, 解酒]
  indications: [水肿, 酒醉]
  source: [memory]

- name: 六月雪
  pinyin: Liu Yue Xue
  en: Serissa herb
  synonyms: [白马骨]
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  nature: 凉
  flavours: [淡, 微辛]
  channels: [肝, 脾]
  actions: [清热利湿, 活血]
  indications: [水肿, 黄疸]
  source: [memory]

- name: 萆薢
  pinyin: Bi Xie
  en: Fish-poison yam rhizome
  synonyms: [川萆薢]
  chapter: 利水渗湿
  monograph: false
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肾, 胃]
  actions: [利湿去浊, 祛风除痹]
  indications: [膏淋, 白浊, 痹痛]
  source: [herb-properties, memory]

- name: 地骷髅
  pinyin: Di Ku Lou
  en: Old radish root
  synonyms: [枯萝卜]
  chapter: 利水渗湿
  monograph: false
  dose: [10, 30]
  nature: 平
  flavours: [甘, 微辛]
  channels: [脾, 胃, 肺]
  actions: [行气利水, 消积]
  indications: [腹胀, 水肿]
  source: [herb-properties, memory]

- name: 薏苡根
  pinyin: Yi Yi Gen
  en: Coix root
  synonyms: [苡仁根]
  chapter: 利水渗湿
  monograph: false
  dose: [15, 30]
  pregnancy: banned
  nature: 微寒
  flavours: [苦, 甘]
  channels: [脾, 膀胱]
  actions: [清热通淋, 利湿]
  indications: [热淋, 水肿]
  source: [memory]

- name: 蟋蟀
  pinyin: Xi Shuai
  en: Cricket
  synonyms: [将军干]
  chapter: 利水渗湿
  monograph: false
  dose: [4, 6]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛, 咸]
  channels: [膀胱, 小肠]
  actions: [利水消肿]
  indications: [癃闭, 水肿]
  source: [memory]

- name: 鲤鱼
  pinyin: Li Yu
  en: Carp
  chapter: 利水渗湿
  monograph: false
  dose: [100, 500]
  nature: 平
  flavours: [甘]
  channels: [脾, 肾]
  actions: [健脾利水, 安胎]
  indications: [水肿, 妊娠肿胀]
  source: [memory]
