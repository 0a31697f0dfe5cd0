# 利水渗湿药: damp-draining herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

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
