# 化痰止咳平喘药: phlegm-and-cough herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 半夏
  pinyin: Ban Xia
  en: Pinellia tuber
  synonyms: [苏半夏, 三叶半夏]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  toxicity: toxic
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [燥湿化痰, 降逆止呕, 消痞散结]
  indications: [湿痰咳喘, 眩晕, 呕吐, 痞满, 梅核气]
  cautions: [内服须炮制, 阴虚燥咳者慎用]
  source: [chp2020, memory]

- name: 法半夏
  pinyin: Fa Ban Xia
  en: Pinellia prepared with licorice and lime
  synonyms: [法夏]
  chapter: 化痰止咳平喘
  form_of: 半夏
  dose: [3, 9]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [燥湿化痰]
  indications: [痰多咳喘, 痰饮眩悸]
  cautions: [阴虚燥咳者慎用]
  source: [chp2020, memory]

- name: 姜半夏
  pinyin: Jiang Ban Xia
  en: Pinellia prepared with ginger
  synonyms: [姜夏, 姜制半夏]
  chapter: 化痰止咳平喘
  form_of: 半夏
  dose: [3, 9]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [温中化痰, 降逆止呕]
  indications: [痰饮呕吐, 痞满]
  cautions: [阴虚燥咳者慎用]
  source: [chp2020, memory]

- name: 清半夏
  pinyin: Qing Ban Xia
  en: Pinellia prepared with alum
  synonyms: [清夏, 矾半夏]
  chapter: 化痰止咳平喘
  form_of: 半夏
  dose: [3, 9]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [燥湿化痰]
  indications: [湿痰咳嗽, 痞满]
  cautions: [阴虚燥咳者慎用]
  source: [chp2020, memory]

- name: 天南星
  pinyin: Tian Nan Xing
  en: Raw arisaema tuber
  synonyms: [生南星, 生天南星, 虎掌南星]
  chapter: 化痰止咳平喘
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [苦, 辛]
  channels: [肺, 肝, 脾]
  actions: [散结消肿]
  indications: [痈肿, 蛇伤]
  cautions: [毒性药品, 生品仅供外用]
  source: [chp2020, herb-properties, memory]

- name: 制天南星
  pinyin: Zhi Tian Nan Xing
  en: Prepared arisaema tuber
  synonyms: [制南星]
  chapter: 化痰止咳平喘
  form_of: 天南星
  dose: [3, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [苦, 辛]
  channels: [肺, 肝, 脾]
  actions: [燥湿化痰, 祛风止痉]
  indications: [顽痰, 中风, 癫痫]
  cautions: [阴虚燥痰者忌用]
  source: [chp2020, memory]

- name: 胆南星
  pinyin: Dan Nan Xing
  en: Arisaema with bile
  synonyms: [胆星, 陈胆星]
  chapter: 化痰止咳平喘
  dose: [3, 6]
  nature: 凉
  flavours: [苦, 微辛]
  channels: [肺, 肝, 脾]
  actions: [清热化痰, 息风定惊]
  indications: [痰热咳嗽, 中风, 惊痫]
  source: [chp2020, herb-properties, memory]

- name: 白附子
  pinyin: Bai Fu Zi
  en: Giant typhonium tuber
  synonyms: [禹白附, 制白附子, 制白附]
  chapter: 化痰止咳平喘
  dose: [3, 6]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [胃, 肝]
  actions: [祛风痰, 止痉, 散结止痛]
  indications: [口眼歪斜, 头痛, 瘰疬]
  cautions: [内服须炮制, 阴虚动风者不宜]
  source: [chp2020, herb-properties, memory]

- name: 芥子
  pinyin: Jie Zi
  en: Mustard seed
  synonyms: [白芥子]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  nature: 温
  flavours: [辛]
  channels: [肺]
  actions: [温肺豁痰, 散结通络]
  indications: [寒痰咳喘, 痰核, 阴疽]
  cautions: [外敷可发疱, 阴虚久咳者忌用]
  source: [chp2020, memory]

- name: 大皂角
  pinyin: Da Zao Jiao
  en: Honey locust pod
  synonyms: [皂角, 皂荚]
  chapter: 化痰止咳平喘
  route: pill
  dose: [1, 1.5]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛, 咸]
  channels: [肺, 大肠]
  actions: [祛痰开窍, 散结]
  indications: [顽痰, 中风口噤]
  cautions: [咯血吐血者忌用]
  source: [chp2020, memory]

- name: 猪牙皂
  pinyin: Zhu Ya Zao
  en: Small honey locust pod
  synonyms: [牙皂, 猪牙皂角, 小牙皂]
  chapter: 化痰止咳平喘
  route: pill
  dose: [1, 1.5]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛, 咸]
  channels: [肺, 大肠]
  actions: [祛痰开窍, 散结]
  indications: [顽痰, 中风口噤]
  cautions: [咯血吐血者禁用]
  source: [chp2020, memory]

- name: 旋覆花
  pinyin: Xuan Fu Hua
  en: Inula flower
  synonyms: [旋复花, 全福花, 覆花]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  preparation: 包煎
  nature: 微温
  flavours: [苦, 辛, 咸]
  channels: [肺, 脾, 胃, 大肠]
  actions: [降气消痰, 止呕]
  indications: [痰喘, 噫气, 呕吐]
  cautions: [阴虚燥咳者慎用]
  source: [chp2020, memory]

- name: 金沸草
  pinyin: Jin Fei Cao
  en: Inula herb
  synonyms: [旋覆梗]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  nature: 温
  flavours: [苦, 辛, 咸]
  channels: [肺, 大肠]
  actions: [降气消痰, 行水]
  indications: [风寒咳喘, 痰多]
  source: [chp2020, memory]

- name: 白前
  pinyin: Bai Qian
  en: Willowleaf swallowwort rhizome
  synonyms: [嫩白前]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  nature: 微温
  flavours: [辛, 苦]
  channels: [肺]
  actions: [降气消痰, 止咳]
  indications: [咳嗽痰多]
  source: [chp2020, herb-properties, memory]

- name: 猫爪草
  pinyin: Mao Zhua Cao
  en: Catclaw buttercup root
  chapter: 化痰止咳平喘
  dose: [15, 30]
  other_doses: {单味: [15, 120]}
  nature: 温
  flavours: [甘, 辛]
  channels: [肝, 肺]
  actions: [化痰散结, 解毒]
  indications: [瘰疬, 痰核]
  source: [chp2020, herb-properties, memory]

- name: 川贝母
  pinyin: Chuan Bei Mu
  en: Sichuan fritillary bulb
  synonyms: [川贝, 川贝粉, 松贝, 尖贝, 炉贝, 青贝]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  powder_dose: [1, 4]
  powder_intake: [1, 2]
  nature: 微寒
  flavours: [苦, 甘]
  channels: [肺, 心]
  actions: [润肺化痰, 止咳, 散结]
  indications: [燥咳, 劳嗽, 瘰疬]
  cautions: [寒痰湿痰者不宜]
  source: [chp2020, herb-properties, memory]

- name: 浙贝母
  pinyin: Zhe Bei Mu
  en: Zhejiang fritillary bulb
  synonyms: [浙贝, 象贝, 象贝母, 大贝, 大贝母, 珠贝, 元宝贝]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺, 心]
  actions: [清热化痰, 散结消痈]
  indications: [痰热咳嗽, 瘰疬, 乳痈]
  cautions: [寒痰湿痰者不宜]
  source: [chp2020, herb-properties, memory]

- name: 平贝母
  pinyin: Ping Bei Mu
  en: Ussuri fritillary bulb
  synonyms: [平贝]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  powder_dose: [1, 4]
  powder_intake: [1, 2]
  nature: 微寒
  flavours: [苦, 甘]
  channels: [肺, 心]
  actions: [润肺化痰, 止咳]
  indications: [燥咳, 劳嗽]
  source: [chp2020, herb-properties, memory]

- name: 伊贝母
  pinyin: Yi Bei Mu
  en: Ili fritillary bulb
  synonyms: [伊贝, 伊犁贝母, 新疆贝母]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  nature: 微寒
  flavours: [苦, 甘]
  channels: [肺, 心]
  actions: [润肺化痰, 止咳]
  indications: [燥咳, 劳嗽]
  source: [chp2020, memory]

- name: 湖北贝母
  pinyin: Hu Bei Bei Mu
  en: Hubei fritillary bulb
  synonyms: [鄂贝]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  preparation: 冲服
  nature: 凉
  flavours: [微苦]
  channels: [肺, 心]
  actions: [清热化痰, 散结]
  indications: [热痰咳嗽, 瘰疬]
  source: [chp2020, memory]

- name: 瓜蒌
  pinyin: Gua Lou
  en: Trichosanthes fruit
  synonyms: [全瓜蒌, 栝楼, 栝蒌, 全栝楼, 瓜蒌实, 栝楼实, 栝蒌实, 糖瓜蒌, 瓜萎, 全栝蒌, 瓜楼, 蒌实, 全蒌, 括蒌]
  chapter: 化痰止咳平喘
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 微苦]
  channels: [肺, 胃, 大肠]
  actions: [清热涤痰, 宽胸, 滑肠]
  indications: [痰热咳嗽, 胸痹, 便秘]
  cautions: [脾虚便溏者忌用]
  source: [chp2020, herb-properties, memory]

- name: 瓜蒌子
  pinyin: Gua Lou Zi
  en: Trichosanthes seed
  synonyms: [瓜蒌仁, 蒌仁, 栝楼仁, 栝蒌仁, 栝楼子, 瓜蒌霜, 瓜楼仁]
  chapter: 化痰止咳平喘
  dose: [9, 15]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [润肺化痰, 滑肠]
  indications: [燥咳, 便秘]
  cautions: [脾虚便溏者忌用]
  source: [chp2020, herb-properties, memory]

- name: 炒瓜蒌子
  pinyin: Chao Gua Lou Zi
  en: Fried trichosanthes seed
  synonyms: [炒瓜蒌仁]
  chapter: 化痰止咳平喘
  form_of: 瓜蒌子
  dose: [9, 15]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [润肺化痰, 滑肠]
  indications: [燥咳, 便秘]
  cautions: [脾虚便溏者忌用]
  source: [chp2020, memory]

- name: 瓜蒌皮
  pinyin: Gua Lou Pi
  en: Trichosanthes peel
  synonyms: [蒌皮, 瓜蒌壳, 栝楼皮, 栝蒌皮, 瓜壳, 瓜楼皮, 栝楼壳]
  chapter: 化痰止咳平喘
  dose: [6, 10]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [清热化痰, 宽胸]
  indications: [痰热咳嗽, 胸闷]
  source: [chp2020, memory]

- name: 竹茹
  pinyin: Zhu Ru
  en: Bamboo shavings
  synonyms: [淡竹茹, 姜竹茹, 青竹茹, 竹二青]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  nature: 微寒
  flavours: [甘]
  channels: [肺, 胃, 心, 胆]
  actions: [清热化痰, 除烦止呕]
  indications: [痰热咳嗽, 心烦失眠, 呕吐]
  source: [chp2020, herb-properties, memory]

- name: 天竺黄
  pinyin: Tian Zhu Huang
  en: Tabasheer
  synonyms: [天竹黄, 竺黄]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝]
  actions: [清热豁痰, 定惊]
  indications: [痰热神昏, 惊风]
  source: [chp2020, herb-properties, memory]

- name: 前胡
  pinyin: Qian Hu
  en: Hogfennel root
  synonyms: [信前胡, 嫩前胡]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肺]
  actions: [降气化痰, 散风热]
  indications: [痰热咳喘, 风热咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 紫花前胡
  pinyin: Zi Hua Qian Hu
  en: Purple hogfennel root
  chapter: 化痰止咳平喘
  dose: [3, 9]
  nature: 微寒
  flavours: [苦, 辛]
  channels: [肺]
  actions: [降气化痰, 散风热]
  indications: [痰热咳喘, 风热咳嗽]
  source: [chp2020, memory]

- name: 桔梗
  pinyin: Jie Geng
  en: Balloon flower root
  synonyms: [苦桔梗, 白桔梗, 玉桔梗, 苦梗]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  nature: 平
  flavours: [苦, 辛]
  channels: [肺]
  actions: [宣肺祛痰, 利咽, 排脓]
  indications: [咳嗽痰多, 咽痛, 肺痈]
  cautions: [量大致恶心, 咯血者慎用]
  source: [chp2020, herb-properties, memory]

- name: 胖大海
  pinyin: Pang Da Hai
  en: Boat sterculia seed
  synonyms: [安南子]
  chapter: 化痰止咳平喘
  dose: [6, 9]
  piece_grams: 3
  nature: 寒
  flavours: [甘]
  channels: [肺, 大肠]
  actions: [润肺利咽, 通便]
  indications: [音哑, 咽痛, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 海藻
  pinyin: Hai Zao
  en: Sargassum
  synonyms: [淡海藻, 羊栖菜, 海蒿子]
  chapter: 化痰止咳平喘
  dose: [6, 12]
  nature: 寒
  flavours: [苦, 咸]
  channels: [肝, 胃, 肾]
  actions: [消痰软坚, 利水]
  indications: [瘿瘤, 瘰疬]
  cautions: [含碘, 甲亢者慎用]
  source: [chp2020, memory]

- name: 昆布
  pinyin: Kun Bu
  en: Kelp
  synonyms: [海带, 淡昆布]
  chapter: 化痰止咳平喘
  dose: [6, 12]
  nature: 寒
  flavours: [咸]
  channels: [肝, 胃, 肾]
  actions: [消痰软坚, 利水]
  indications: [瘿瘤, 瘰疬]
  cautions: [含碘, 甲亢者慎用]
  source: [chp2020, memory]

- name: 蛤壳
  pinyin: Ge Qiao
  en: Clam shell
  synonyms: [海蛤壳]
  chapter: 化痰止咳平喘
  dose: [6, 15]
  preparation: 先煎
  nature: 寒
  flavours: [苦, 咸]
  channels: [肺, 肾, 胃]
  actions: [清热化痰, 软坚, 制酸]
  indications: [痰火咳嗽, 瘿瘤, 吞酸]
  source: [chp2020, herb-properties, memory]

- name: 瓦楞子
  pinyin: Wa Leng Zi
  en: Ark shell
  synonyms: [瓦楞, 煅瓦楞]
  chapter: 化痰止咳平喘
  dose: [9, 15]
  preparation: 先煎
  nature: 平
  flavours: [咸]
  channels: [肺, 胃, 肝]
  actions: [消痰化瘀, 软坚, 制酸]
  indications: [痰核, 癥瘕, 胃痛泛酸]
  source: [chp2020, herb-properties, memory]

- name: 青礞石
  pinyin: Qing Meng Shi
  en: Chlorite schist
  synonyms: [礞石]
  chapter: 化痰止咳平喘
  dose: [10, 15]
  powder_dose: [3, 6]
  preparation: 先煎
  nature: 平
  flavours: [甘, 咸]
  channels: [肺, 心, 肝]
  actions: [坠痰, 平肝镇惊]
  indications: [顽痰, 癫狂]
  cautions: [脾虚者忌用]
  source: [chp2020, herb-properties, memory]

- name: 金礞石
  pinyin: Jin Meng Shi
  en: Mica schist
  chapter: 化痰止咳平喘
  dose: [10, 15]
  powder_dose: [3, 6]
  preparation: 先煎
  nature: 平
  flavours: [甘, 咸]
  channels: [肺, 心, 肝]
  actions: [坠痰, 平肝镇惊]
  indications: [顽痰, 癫狂]
  cautions: [脾虚者忌用]
  source: [chp2020, herb-properties, memory]

- name: 苦杏仁
  pinyin: Ku Xing Ren
  en: Bitter apricot kernel
  synonyms: [杏仁, 北杏, 北杏仁, 光杏仁, 杏仁泥, 杏泥, 燀苦杏仁, 苦杏, 杏核仁]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  toxicity: slight
  nature: 微温
  flavours: [苦]
  channels: [肺, 大肠]
  actions: [降气止咳, 平喘, 润肠]
  indications: [咳喘, 肠燥便秘]
  cautions: [生品宜后下, 不可过量, 婴儿慎用]
  source: [chp2020, memory]

- name: 紫苏子
  pinyin: Zi Su Zi
  en: Perilla fruit
  synonyms: [苏子, 炒苏子, 炙苏子, 黑苏子]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肺]
  actions: [降气化痰, 平喘, 润肠]
  indications: [痰壅咳喘, 便秘]
  cautions: [便溏者慎用]
  source: [chp2020, memory]

- name: 百部
  pinyin: Bai Bu
  en: Stemona root
  synonyms: [百部根]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  nature: 微温
  flavours: [甘, 苦]
  channels: [肺]
  actions: [润肺止咳, 杀虫]
  indications: [新久咳嗽, 顿咳, 蛲虫病]
  source: [chp2020, herb-properties, memory]

- name: 紫菀
  pinyin: Zi Wan
  en: Aster root
  synonyms: [紫苑, 紫菀茸]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺]
  actions: [润肺, 消痰止咳]
  indications: [新久咳嗽]
  source: [chp2020, memory]

- name: 款冬花
  pinyin: Kuan Dong Hua
  en: Coltsfoot flower
  synonyms: [冬花, 款冬]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  nature: 温
  flavours: [辛, 微苦]
  channels: [肺]
  actions: [润肺, 止咳化痰]
  indications: [新久咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 枇杷叶
  pinyin: Pi Pa Ye
  en: Loquat leaf
  synonyms: [杷叶, 炙杷叶]
  chapter: 化痰止咳平喘
  dose: [6, 10]
  nature: 微寒
  flavours: [苦]
  channels: [肺, 胃]
  actions: [清肺止咳, 降逆止呕]
  indications: [肺热咳嗽, 胃热呕逆]
  source: [chp2020, herb-properties, memory]

- name: 桑白皮
  pinyin: Sang Bai Pi
  en: Mulberry root bark
  synonyms: [桑皮, 桑根白皮]
  chapter: 化痰止咳平喘
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [肺]
  actions: [泻肺平喘, 利水]
  indications: [肺热咳喘, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 葶苈子
  pinyin: Ting Li Zi
  en: Pepperweed seed
  synonyms: [葶苈, 甜葶苈, 苦葶苈, 葶力子]
  chapter: 化痰止咳平喘
  dose: [3, 10]
  preparation: 包煎
  nature: 大寒
  flavours: [辛, 苦]
  channels: [肺, 膀胱]
  actions: [泻肺平喘, 行水]
  indications: [痰壅喘满, 胸腹积水]
  cautions: [肺虚喘促者忌用]
  source: [chp2020, herb-properties, memory]

- name: 白果
  pinyin: Bai Guo
  en: Ginkgo seed
  synonyms: [银杏, 白果仁, 白果肉]
  chapter: 化痰止咳平喘
  dose: [5, 10]
  piece_grams: 1
  toxicity: toxic
  nature: 平
  flavours: [甘, 苦, 涩]
  channels: [肺, 肾]
  actions: [敛肺定喘, 止带缩尿]
  indications: [痰喘, 带下, 尿频]
  cautions: [生食有毒, 小儿慎用]
  source: [chp2020, memory]

- name: 矮地茶
  pinyin: Ai Di Cha
  en: Japanese ardisia
  synonyms: [平地木, 紫金牛]
  chapter: 化痰止咳平喘
  dose: [15, 30]
  nature: 平
  flavours: [辛, 微苦]
  channels: [肺, 肝]
  actions: [化痰止咳, 利湿, 活血]
  indications: [咳喘, 黄疸]
  source: [chp2020, memory]

- name: 洋金花
  pinyin: Yang Jin Hua
  en: Datura flower
  synonyms: [曼陀罗花, 风茄花]
  chapter: 化痰止咳平喘
  route: pill
  dose: [0.3, 0.6]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肺, 肝]
  actions: [平喘, 解痉定痛]
  indications: [哮喘, 冷痛]
  cautions: [毒性药品, 青光眼、高血压、心动过速及痰热咳喘者禁用]
  source: [chp2020, memory]

- name: 天仙子
  pinyin: Tian Xian Zi
  en: Henbane seed
  synonyms: [莨菪子]
  chapter: 化痰止咳平喘
  dose: [0.06, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦, 辛]
  channels: [心, 胃, 肝]
  actions: [解痉止痛, 平喘, 安神]
  indications: [胃脘挛痛, 喘咳]
  cautions: [毒性药品, 心脏病、心动过速及青光眼者禁用]
  source: [chp2020, memory]

- name: 华山参
  pinyin: Hua Shan Shen
  en: Physochlaina root
  chapter: 化痰止咳平喘
  dose: [0.1, 0.2]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [甘, 微苦]
  channels: [肺, 心]
  actions: [温肺平喘, 安神]
  indications: [寒痰喘咳]
  cautions: [青光眼者禁用, 前列腺重度肥大者慎用]
  source: [chp2020, memory]

- name: 罗汉果
  pinyin: Luo Han Guo
  en: Monk fruit
  chapter: 化痰止咳平喘
  dose: [9, 15]
  nature: 凉
  flavours: [甘]
  channels: [肺, 大肠]
  actions: [润肺利咽, 通便]
  indications: [燥咳, 咽痛, 便秘]
  source: [chp2020, herb-properties, memory]

- name: 满山红
  pinyin: Man Shan Hong
  en: Dahurian rhododendron leaf
  chapter: 化痰止咳平喘
  dose: [25, 50]
  other_doses: {醇浸: [6, 12]}
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: [止咳祛痰]
  indications: [咳喘痰多]
  source: [chp2020, memory]

- name: 瓜子金
  pinyin: Gua Zi Jin
  en: Japanese milkwort
  chapter: 化痰止咳平喘
  dose: [15, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: [肺]
  actions: [祛痰止咳, 活血解毒]
  indications: [咳嗽, 咽痛]
  source: [chp2020, memory]

- name: 白屈菜
  pinyin: Bai Qu Cai
  en: Greater celandine
  chapter: 化痰止咳平喘
  dose: [9, 18]
  toxicity: toxic
  nature: 凉
  flavours: [苦]
  channels: [肺, 胃]
  actions: [解痉止痛, 止咳]
  indications: [胃脘挛痛, 顿咳]
  cautions: [可损肝]
  source: [chp2020, memory]

- name: 石吊兰
  pinyin: Shi Diao Lan
  en: Lysionotus herb
  chapter: 化痰止咳平喘
  dose: [9, 15]
  nature: 温
  flavours: [苦]
  channels: [肺]
  actions: [化痰止咳, 软坚]
  indications: [咳嗽, 瘰疬]
  source: [chp2020, memory]

- name: 龙脷叶
  pinyin: Long Li Ye
  en: Dragon's tongue leaf
  chapter: 化痰止咳平喘
  dose: [9, 15]
  nature: 平
  flavours: [甘, 淡]
  channels: [肺, 胃]
  actions: [润肺止咳, 通便]
  indications: [燥咳, 咽痛]
  source: [chp2020, memory]

- name: 牡荆叶
  pinyin: Mu Jing Ye
  en: Chaste tree leaf
  chapter: 化痰止咳平喘
  route: extract
  nature: 平
  flavours: [微苦, 辛]
  channels: [肺]
  actions: [祛痰, 止咳平喘]
  indications: [咳喘痰多]
  source: [chp2020, memory]

- name: 岩白菜
  pinyin: Yan Bai Cai
  en: Bergenia rhizome
  chapter: 化痰止咳平喘
  dose: [6, 12]
  nature: 平
  flavours: [苦, 涩]
  channels: [肺, 肝, 脾]
  actions: [止泻, 止血, 止咳]
  indications: [泻痢, 咳嗽, 出血]
  source: [chp2020, memory]

- name: 金龙胆草
  pinyin: Jin Long Dan Cao
  en: Conyza herb
  chapter: 化痰止咳平喘
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [肺, 肝]
  actions: [清热化痰, 止咳, 利湿]
  indications: [肺热咳喘, 黄疸]
  source: [chp2020, memory]

- name: 通关藤
  pinyin: Tong Guan Teng
  en: Marsdenia stem
  chapter: 化痰止咳平喘
  dose: [20, 30]
  nature: 微寒
  flavours: [苦]
  channels: [肺]
  actions: [止咳平喘, 通乳, 解毒]
  indications: [喘咳, 乳汁不通]
  source: [chp2020, herb-properties, memory]

- name: 野马追
  pinyin: Ye Ma Zhui
  en: Lindley eupatorium
  chapter: 化痰止咳平喘
  dose: [30, 60]
  nature: 平
  flavours: [苦]
  channels: [肺]
  actions: [化痰, 止咳平喘]
  indications: [痰多咳喘]
  source: [chp2020, memory]

- name: 暴马子皮
  pinyin: Bao Ma Zi Pi
  en: Manchurian lilac bark
  chapter: 化痰止咳平喘
  dose: [30, 45]
  nature: 微寒
  flavours: [苦]
  channels: [肺]
  actions: [清肺祛痰, 平喘]
  indications: [咳喘痰多]
  source: [chp2020, herb-properties, memory]

- name: 甜瓜子
  pinyin: Tian Gua Zi
  en: Melon seed
  chapter: 化痰止咳平喘
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [清肺, 润肠, 排脓]
  indications: [肺痈, 肠痈, 便秘]
  source: [chp2020, herb-properties, memory]

- name: 钟乳石
  pinyin: Zhong Ru Shi
  en: Stalactite
  synonyms: [石钟乳]
  chapter: 化痰止咳平喘
  dose: [3, 9]
  preparation: 先煎
  nature: 温
  flavours: [甘]
  channels: [肺, 肾, 胃]
  actions: [温肺助阳, 制酸, 通乳]
  indications: [寒喘, 胃痛泛酸]
  cautions: [不宜久服]
  source: [chp2020, herb-properties, memory]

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
  synonyms: [制夏, 宋夏, 仙夏, 青盐半夏]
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
  synonyms: [兜铃, 炙马兜铃, 马兜苓]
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
  pinyin: Bi Qi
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

- name: 蛤粉
  pinyin: Ge Fen
  en: Clam shell powder
  synonyms: [海蛤粉, 蛤壳粉]
  chapter: 化痰止咳平喘
  form_of: 蛤壳
  dose: [6, 15]
  preparation: 包煎
  nature: 寒
  flavours: [苦, 咸]
  channels: [肺, 肾, 胃]
  actions: [清热化痰, 软坚, 制酸]
  indications: [痰火咳嗽, 瘿瘤, 吞酸]
  source: [chp2020, memory]
