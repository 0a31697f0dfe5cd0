# 理气药: qi-regulating herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 陈皮
  pinyin: Chen Pi
  en: Aged tangerine peel
  synonyms: [橘皮, 广陈皮, 广皮, 新会皮, 桔皮]
  chapter: 理气
  dose: [3, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [肺, 脾]
  actions: [理气健脾, 燥湿化痰]
  indications: [脘腹胀满, 吐泻, 痰多]
  cautions: [阴虚燥咳者慎用]
  source: [chp2020, herb-properties, memory]

- name: 橘红
  pinyin: Ju Hong
  en: Red tangerine peel
  synonyms: [桔红, 广橘红]
  chapter: 理气
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: [理气, 燥湿化痰]
  indications: [咳嗽痰多, 痞闷]
  source: [chp2020, herb-properties, memory]

- name: 化橘红
  pinyin: Hua Ju Hong
  en: Huazhou pomelo peel
  synonyms: [化红, 化州橘红]
  chapter: 理气
  dose: [3, 6]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: [理气, 燥湿化痰]
  indications: [咳嗽痰多, 痞闷]
  source: [chp2020, herb-properties, memory]

- name: 橘核
  pinyin: Ju He
  en: Tangerine seed
  synonyms: [桔核]
  chapter: 理气
  dose: [3, 9]
  nature: 平
  flavours: [苦]
  channels: [肝, 肾]
  actions: [理气散结, 止痛]
  indications: [疝痛, 乳癖]
  source: [chp2020, herb-properties, memory]

- name: 青皮
  pinyin: Qing Pi
  en: Green tangerine peel
  synonyms: [小青皮]
  chapter: 理气
  dose: [3, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [肝, 胆, 胃]
  actions: [疏肝破气, 消积]
  indications: [胁痛, 疝气, 乳癖, 食积]
  cautions: [气虚者慎用]
  source: [chp2020, herb-properties, memory]

- name: 枳实
  pinyin: Zhi Shi
  en: Immature bitter orange
  synonyms: [江枳实, 小枳实]
  chapter: 理气
  dose: [3, 10]
  pregnancy: caution
  nature: 微寒
  flavours: [苦, 辛, 酸]
  channels: [脾, 胃]
  actions: [破气消积, 化痰除痞]
  indications: [积滞便秘, 痞满, 胸痹]
  cautions: [脾胃虚弱者慎用]
  source: [chp2020, memory]

- name: 枳壳
  pinyin: Zhi Qiao
  en: Bitter orange
  synonyms: [江枳壳, 只壳]
  chapter: 理气
  dose: [3, 10]
  pregnancy: caution
  nature: 微寒
  flavours: [苦, 辛, 酸]
  channels: [脾, 胃]
  actions: [理气宽中, 消胀]
  indications: [胸胁脘腹胀满]
  source: [chp2020, herb-properties, memory]

- name: 木香
  pinyin: Mu Xiang
  en: Costus root
  synonyms: [广木香, 云木香, 煨木香]
  chapter: 理气
  dose: [3, 6]
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 胃, 大肠, 三焦, 胆]
  actions: [行气止痛, 健脾消食]
  indications: [脘腹胀痛, 里急后重]
  cautions: [阴虚津亏者慎用]
  source: [chp2020, memory]

- name: 川木香
  pinyin: Chuan Mu Xiang
  en: Vladimiria root
  chapter: 理气
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 胃, 大肠, 胆]
  actions: [行气止痛]
  indications: [脘腹胀痛, 里急后重]
  source: [chp2020, memory]

- name: 土木香
  pinyin: Tu Mu Xiang
  en: Elecampane root
  chapter: 理气
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [和胃, 行气止痛]
  indications: [胸胁脘腹胀痛]
  source: [chp2020, memory]

- name: 沉香
  pinyin: Chen Xiang
  en: Agarwood
  synonyms: [沉水香, 沉香粉, 沉香末]
  chapter: 理气
  dose: [1, 5]
  preparation: 后下
  nature: 微温
  flavours: [辛, 苦]
  channels: [脾, 胃, 肾]
  actions: [行气止痛, 温中止呕, 纳气]
  indications: [胸腹胀痛, 呃逆, 虚喘]
  cautions: [阴虚火旺者慎用]
  source: [chp2020, herb-properties, memory]

- name: 檀香
  pinyin: Tan Xiang
  en: Sandalwood
  synonyms: [白檀香]
  chapter: 理气
  dose: [2, 5]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 心, 肺]
  actions: [行气温中, 止痛]
  indications: [胸痹, 胃寒疼痛]
  source: [chp2020, herb-properties, memory]

- name: 川楝子
  pinyin: Chuan Lian Zi
  en: Toosendan fruit
  synonyms: [金铃子, 川楝, 川练子, 川楝实, 楝实]
  chapter: 理气
  dose: [5, 10]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [肝, 小肠, 膀胱]
  actions: [疏肝泄热, 止痛, 杀虫]
  indications: [胁痛, 脘痛, 疝痛]
  cautions: [过量久服损肝, 脾胃虚寒者慎用]
  source: [chp2020, memory]

- name: 乌药
  pinyin: Wu Yao
  en: Lindera root
  synonyms: [台乌药, 台乌, 天台乌药]
  chapter: 理气
  dose: [6, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 脾, 肾, 膀胱]
  actions: [行气止痛, 温肾散寒]
  indications: [寒凝腹痛, 疝痛, 尿频]
  source: [chp2020, herb-properties, memory]

- name: 荔枝核
  pinyin: Li Zhi He
  en: Lychee seed
  synonyms: [荔核]
  chapter: 理气
  dose: [5, 10]
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 肾]
  actions: [行气散结, 祛寒止痛]
  indications: [寒疝, 睾丸肿痛]
  source: [chp2020, memory]

- name: 香附
  pinyin: Xiang Fu
  en: Nutgrass rhizome
  synonyms: [香附子, 香附米, 制香附, 醋香附]
  chapter: 理气
  dose: [6, 10]
  nature: 平
  flavours: [辛, 微苦, 微甘]
  channels: [肝, 脾, 三焦]
  actions: [疏肝理气, 调经止痛]
  indications: [胁痛, 脘胀, 月经不调, 痛经]
  source: [chp2020, herb-properties, memory]

- name: 佛手
  pinyin: Fu Shou
  en: Finger citron
  synonyms: [川佛手, 广佛手, 佛手片, 佛手柑, 陈佛手]
  chapter: 理气
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦, 酸]
  channels: [肝, 脾, 胃, 肺]
  actions: [疏肝和胃, 化痰]
  indications: [胁胀, 胃痛, 痰多]
  source: [chp2020, herb-properties, memory]

- name: 香橼
  pinyin: Xiang Yuan
  en: Citron
  synonyms: [香橼皮, 陈香橼, 香圆皮]
  chapter: 理气
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦, 酸]
  channels: [肝, 脾, 肺]
  actions: [疏肝宽中, 化痰]
  indications: [胁胀, 脘痞, 痰多]
  source: [chp2020, memory]

- name: 玫瑰花
  pinyin: Mei Gui Hua
  en: Rugosa rose bud
  chapter: 理气
  dose: [3, 6]
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 脾]
  actions: [解郁, 和血止痛]
  indications: [肝胃气痛, 月经不调]
  source: [chp2020, herb-properties, memory]

- name: 梅花
  pinyin: Mei Hua
  en: Plum flower
  synonyms: [绿萼梅, 绿梅花, 白梅花]
  chapter: 理气
  dose: [3, 5]
  nature: 平
  flavours: [微酸]
  channels: [肝, 胃, 肺]
  actions: [疏肝和中, 化痰散结]
  indications: [肝胃气痛, 梅核气]
  source: [chp2020, memory]

- name: 娑罗子
  pinyin: Suo Luo Zi
  en: Horse chestnut seed
  synonyms: [梭罗子]
  chapter: 理气
  dose: [3, 9]
  nature: 温
  flavours: [甘]
  channels: [肝, 胃]
  actions: [疏肝和胃, 止痛]
  indications: [胸腹胀闷, 胃痛]
  source: [chp2020, herb-properties, memory]

- name: 薤白
  pinyin: Xie Bai
  en: Long-stamen onion bulb
  synonyms: [薤白头]
  chapter: 理气
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肺, 胃, 大肠]
  actions: [通阳散结, 行气导滞]
  indications: [胸痹, 泻痢后重]
  source: [chp2020, memory]

- name: 大腹皮
  pinyin: Da Fu Pi
  en: Areca husk
  synonyms: [腹皮, 大腹毛]
  chapter: 理气
  dose: [5, 10]
  nature: 微温
  flavours: [辛]
  channels: [脾, 胃, 大肠, 小肠]
  actions: [行气宽中, 利水]
  indications: [脘腹胀闷, 水肿]
  source: [chp2020, memory]

- name: 甘松
  pinyin: Gan Song
  en: Spikenard root
  synonyms: [甘松香]
  chapter: 理气
  dose: [3, 6]
  nature: 温
  flavours: [辛, 甘]
  channels: [脾, 胃]
  actions: [理气止痛, 醒脾]
  indications: [脘腹胀痛, 纳差]
  source: [chp2020, herb-properties, memory]

- name: 九香虫
  pinyin: Jiu Xiang Chong
  en: Stink bug
  chapter: 理气
  dose: [3, 9]
  nature: 温
  flavours: [咸]
  channels: [肝, 脾, 肾]
  actions: [理气止痛, 助阳]
  indications: [胃寒胀痛, 阳痿]
  source: [chp2020, herb-properties, memory]

- name: 刀豆
  pinyin: Dao Dou
  en: Sword bean
  synonyms: [刀豆子]
  chapter: 理气
  dose: [6, 9]
  nature: 温
  flavours: [甘]
  channels: [胃, 肾]
  actions: [温中, 下气止呃]
  indications: [虚寒呃逆]
  source: [chp2020, memory]

- name: 柿蒂
  pinyin: Shi Di
  en: Persimmon calyx
  chapter: 理气
  dose: [5, 10]
  nature: 平
  flavours: [苦, 涩]
  channels: [胃]
  actions: [降气止呃]
  indications: [呃逆]
  source: [chp2020, herb-properties, memory]

- name: 紫苏梗
  pinyin: Zi Su Geng
  en: Perilla stem
  synonyms: [苏梗, 老苏梗]
  chapter: 理气
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 脾]
  actions: [理气宽中, 安胎]
  indications: [胸脘痞闷, 胎动不安]
  source: [chp2020, memory]

- name: 预知子
  pinyin: Yu Zhi Zi
  en: Akebia fruit
  synonyms: [八月札, 八月扎]
  chapter: 理气
  dose: [3, 9]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆, 胃, 膀胱]
  actions: [疏肝理气, 活血散结]
  indications: [脘胁胀痛, 痰核]
  source: [chp2020, memory]

- name: 九里香
  pinyin: Jiu Li Xiang
  en: Orange jasmine leaf
  chapter: 理气
  dose: [6, 12]
  toxicity: slight
  nature: 温
  flavours: [辛, 微苦]
  channels: [肝, 胃]
  actions: [行气止痛, 散瘀]
  indications: [胃痛, 痹痛]
  source: [chp2020, memory]

- name: 黄山药
  pinyin: Huang Shan Yao
  en: Yunnan yam rhizome
  chapter: 理气
  dose: [15, 30]
  nature: 平
  flavours: [苦, 微辛]
  channels: [胃, 心]
  actions: [理气止痛, 解毒]
  indications: [胃痛, 跌打损伤]
  source: [chp2020, herb-properties, memory]

- name: 蜘蛛香
  pinyin: Zhi Zhu Xiang
  en: Indian valerian root
  chapter: 理气
  dose: [3, 6]
  nature: 温
  flavours: [微苦, 辛]
  channels: [心, 脾, 胃]
  actions: [理气消食, 祛风湿, 安神]
  indications: [脘腹胀痛, 泄泻, 失眠]
  source: [chp2020, herb-properties, memory]

- name: 广枣
  pinyin: Guang Zao
  en: Hog plum fruit
  chapter: 理气
  dose: [1.5, 2.5]
  nature: 平
  flavours: [甘, 酸]
  channels: []
  actions: [行气活血, 养心]
  indications: [胸痹, 心悸]
  source: [chp2020, memory]

- name: 青木香
  pinyin: Qing Mu Xiang
  en: Birthwort root
  synonyms: [土青木香, 独行根]
  chapter: 理气
  monograph: false
  dose: [3, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胃]
  actions: [行气止痛]
  indications: [胸胁脘腹痛]
  cautions: [含马兜铃酸, 药用标准已取消, 以土木香代]
  source: [memory]

- name: 天仙藤
  pinyin: Tian Xian Teng
  en: Birthwort vine
  synonyms: [马兜铃藤]
  chapter: 理气
  monograph: false
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾, 肾]
  actions: [行气活血, 通络止痛]
  indications: [脘腹刺痛, 痹痛]
  cautions: [含马兜铃酸, 损肾且致癌]
  source: [memory]

- name: 橘叶
  pinyin: Ju Ye
  en: Tangerine leaf
  synonyms: [青橘叶, 桔叶]
  chapter: 理气
  monograph: false
  dose: [6, 10]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝]
  actions: [疏肝行气, 散结]
  indications: [胁痛, 乳癖]
  source: [herb-properties, memory]

- name: 橘络
  pinyin: Ju Luo
  en: Tangerine pith
  synonyms: [桔络]
  chapter: 理气
  monograph: false
  dose: [3, 5]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝, 肺]
  actions: [行气通络, 化痰]
  indications: [痰滞胸痛]
  source: [memory]

- name: 代代花
  pinyin: Dai Dai Hua
  en: Bitter orange flower
  synonyms: [玳玳花]
  chapter: 理气
  monograph: false
  dose: [1.5, 3]
  nature: 平
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [理气宽胸, 和胃]
  indications: [胸闷, 脘胀]
  source: [memory]

- name: 佛手花
  pinyin: Fu Shou Hua
  en: Finger citron flower
  chapter: 理气
  monograph: false
  dose: [3, 6]
  nature: 微温
  flavours: [微苦]
  channels: [肝, 胃]
  actions: [疏肝理气]
  indications: [肝胃气痛]
  source: [herb-properties, memory]
