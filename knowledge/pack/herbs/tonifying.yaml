# 补虚药: tonifying herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 人参
  pinyin: Ren Shen
  en: Ginseng
  synonyms: [生晒参, 白参, 吉林参, 园参, 野山参, 白人参, 吉林人参, 人参须, 参须, 移山参, 糖参, 石柱参, 生晒人参, 山参]
  chapter: 补虚
  dose: [3, 9]
  powder_dose: [2, 4]
  powder_intake: [2, 2]
  preparation: 另煎
  nature: 微温
  flavours: [甘, 微苦]
  channels: [脾, 肺, 心, 肾]
  actions: [大补元气, 补脾肺, 生津, 安神]
  indications: [气脱, 脾肺气虚, 口渴, 惊悸]
  cautions: [实证热证者忌用]
  source: [chp2020, memory]

- name: 红参
  pinyin: Hong Shen
  en: Red ginseng
  synonyms: [高丽参, 别直参, 红人参, 红参须, 朝鲜参]
  chapter: 补虚
  form_of: 人参
  dose: [3, 9]
  preparation: 另煎
  nature: 温
  flavours: [甘, 微苦]
  channels: [脾, 肺, 心, 肾]
  actions: [大补元气, 复脉, 摄血]
  indications: [气脱, 肢冷脉微, 崩漏]
  cautions: [实证热证者忌用]
  source: [chp2020, memory]

- name: 人参叶
  pinyin: Ren Shen Ye
  en: Ginseng leaf
  synonyms: [参叶]
  chapter: 补虚
  dose: [3, 9]
  nature: 寒
  flavours: [苦, 甘]
  channels: [肺, 胃]
  actions: [补气, 祛暑生津]
  indications: [暑热口渴, 气虚咳嗽]
  source: [chp2020, herb-properties, memory]

- name: 西洋参
  pinyin: Xi Yang Shen
  en: American ginseng
  synonyms: [洋参, 花旗参]
  chapter: 补虚
  dose: [3, 6]
  preparation: 另煎
  nature: 凉
  flavours: [甘, 微苦]
  channels: [心, 肺, 肾]
  actions: [补气养阴, 清热生津]
  indications: [气阴两虚, 烦倦口渴]
  cautions: [寒湿中阻者不宜]
  source: [chp2020, memory]

- name: 党参
  pinyin: Dang Shen
  en: Codonopsis root
  synonyms: [大潞参, 野台党参, 潞党参, 台党参, 台参, 潞参, 西党参, 野台参, 野党参, 防党参]
  chapter: 补虚
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺]
  actions: [补脾肺, 养血生津]
  indications: [食少倦怠, 虚喘, 气血不足]
  source: [chp2020, herb-properties, memory]

- name: 太子参
  pinyin: Tai Zi Shen
  en: Pseudostellaria root
  synonyms: [孩儿参, 童参]
  chapter: 补虚
  dose: [9, 30]
  nature: 平
  flavours: [甘, 微苦]
  channels: [脾, 肺]
  actions: [益气健脾, 生津润肺]
  indications: [病后体倦, 自汗口渴, 干咳]
  source: [chp2020, herb-properties, memory]

- name: 竹节参
  pinyin: Zhu Jie Shen
  en: Japanese ginseng rhizome
  chapter: 补虚
  dose: [6, 9]
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 脾, 肺]
  actions: [补虚, 散瘀止血, 止咳]
  indications: [病后虚弱, 咯血, 跌打损伤]
  source: [chp2020, herb-properties, memory]

- name: 珠子参
  pinyin: Zhu Zi Shen
  en: Pearl ginseng rhizome
  chapter: 补虚
  dose: [3, 9]
  nature: 微寒
  flavours: [苦, 甘]
  channels: [肝, 肺, 胃]
  actions: [补肺养阴, 祛瘀止血]
  indications: [气阴两虚, 咳血, 痹痛]
  source: [chp2020, memory]

- name: 黄芪
  pinyin: Huang Qi
  en: Astragalus root
  synonyms: [生黄芪, 北芪, 北黄芪, 绵黄芪, 黄耆, 生芪, 绵芪, 箭芪, 黄蓍]
  chapter: 补虚
  dose: [9, 30]
  nature: 微温
  flavours: [甘]
  channels: [肺, 脾]
  actions: [补气升阳, 固表, 利水, 托毒生肌]
  indications: [气虚乏力, 下陷, 自汗, 水肿, 疮疡不敛]
  cautions: [表实邪盛与阴虚阳亢者不宜]
  source: [chp2020, herb-properties, memory]

- name: 炙黄芪
  pinyin: Zhi Huang Qi
  en: Honey-fried astragalus root
  synonyms: [蜜黄芪, 炙芪, 蜜炙黄芪, 炙黄耆]
  chapter: 补虚
  form_of: 黄芪
  dose: [9, 30]
  nature: 温
  flavours: [甘]
  channels: [肺, 脾]
  actions: [益气补中]
  indications: [气虚乏力, 食少便溏]
  cautions: [表实邪盛与阴虚阳亢者不宜]
  source: [chp2020, memory]

- name: 红芪
  pinyin: Hong Qi
  en: Hedysarum root
  chapter: 补虚
  dose: [9, 30]
  nature: 微温
  flavours: [甘]
  channels: [肺, 脾]
  actions: [补气升阳, 固表, 利水]
  indications: [气虚乏力, 自汗, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 炙红芪
  pinyin: Zhi Hong Qi
  en: Honey-fried hedysarum root
  chapter: 补虚
  form_of: 红芪
  dose: [9, 30]
  nature: 温
  flavours: [甘]
  channels: [肺, 脾]
  actions: [益气补中]
  indications: [气虚乏力, 食少便溏]
  source: [chp2020, memory]

- name: 白术
  pinyin: Bai Zhu
  en: White atractylodes rhizome
  synonyms: [于白术, 野于术, 于术, 冬术, 焦白术, 焦术, 贡白术]
  chapter: 补虚
  dose: [6, 12]
  nature: 温
  flavours: [苦, 甘]
  channels: [脾, 胃]
  actions: [健脾益气, 燥湿利水, 止汗, 安胎]
  indications: [食少泄泻, 痰饮, 自汗, 胎动不安]
  cautions: [阴虚燥渴者不宜]
  source: [chp2020, herb-properties, memory]

- name: 山药
  pinyin: Shan Yao
  en: Chinese yam
  synonyms: [怀山药, 淮山药, 淮山, 怀山, 薯蓣]
  chapter: 补虚
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺, 肾]
  actions: [补脾肺, 补肾涩精]
  indications: [久泻, 虚喘, 遗精, 带下, 消渴]
  source: [chp2020, herb-properties, memory]

- name: 白扁豆
  pinyin: Bai Bian Dou
  en: White hyacinth bean
  synonyms: [扁豆]
  chapter: 补虚
  dose: [9, 15]
  nature: 微温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [健脾化湿, 消暑]
  indications: [便溏, 带下, 暑湿吐泻]
  cautions: [须煮熟]
  source: [chp2020, memory]

- name: 甘草
  pinyin: Gan Cao
  en: Licorice root
  synonyms: [生甘草, 粉甘草, 粉草, 国老, 生草, 甘草梢, 草梢, 甘草节, 甜草, 甜草根]
  chapter: 补虚
  dose: [2, 10]
  nature: 平
  flavours: [甘]
  channels: [心, 肺, 脾, 胃]
  actions: [补脾, 解毒, 止咳, 缓急, 调和诸药]
  indications: [脾虚, 咳嗽, 挛痛, 疮痈]
  cautions: [大量久服致水肿、血压升高与低血钾]
  source: [chp2020, herb-properties, memory]

- name: 炙甘草
  pinyin: Zhi Gan Cao
  en: Honey-fried licorice root
  synonyms: [炙草, 蜜甘草, 蜜炙甘草, 清炙草, 蜜草]
  chapter: 补虚
  form_of: 甘草
  dose: [2, 10]
  nature: 平
  flavours: [甘]
  channels: [心, 肺, 脾, 胃]
  actions: [补脾和胃, 益气复脉]
  indications: [脾虚倦怠, 心悸脉结代]
  cautions: [大量久服致水肿、血压升高与低血钾]
  source: [chp2020, memory]

- name: 大枣
  pinyin: Da Zao
  en: Jujube
  synonyms: [红枣, 大红枣, 枣]
  chapter: 补虚
  dose: [6, 15]
  piece_grams: 3
  nature: 温
  flavours: [甘]
  channels: [脾, 胃, 心]
  actions: [补中, 养血安神]
  indications: [食少便溏, 脏躁]
  cautions: [湿盛中满者不宜]
  source: [chp2020, herb-properties, memory]

- name: 刺五加
  pinyin: Ci Wu Jia
  en: Eleuthero root
  chapter: 补虚
  dose: [9, 27]
  nature: 温
  flavours: [辛, 微苦]
  channels: [脾, 肾, 心]
  actions: [益气健脾, 补肾安神]
  indications: [体虚乏力, 腰痛, 失眠]
  source: [chp2020, memory]

- name: 红景天
  pinyin: Hong Jing Tian
  en: Rhodiola root
  chapter: 补虚
  dose: [3, 6]
  nature: 平
  flavours: [甘, 苦]
  channels: [肺, 心]
  actions: [益气活血, 平喘]
  indications: [胸痹, 倦怠气喘]
  source: [chp2020, memory]

- name: 蜂蜜
  pinyin: Feng Mi
  en: Honey
  synonyms: [白蜜, 蜜, 炼蜜]
  chapter: 补虚
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [肺, 脾, 大肠]
  actions: [补中, 润燥, 解毒]
  indications: [脘腹虚痛, 燥咳, 便秘]
  cautions: [一岁以下婴儿禁用, 糖尿病者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蜂胶
  pinyin: Feng Jiao
  en: Propolis
  chapter: 补虚
  route: pill
  dose: [0.2, 0.6]
  nature: 寒
  flavours: [苦, 辛]
  channels: [脾, 胃]
  actions: [补虚, 化浊, 解毒]
  indications: [体虚, 血脂偏高, 皲裂]
  cautions: [过敏体质者慎用]
  source: [chp2020, herb-properties, memory]

- name: 云芝
  pinyin: Yun Zhi
  en: Turkey tail fungus
  chapter: 补虚
  dose: [9, 27]
  nature: 平
  flavours: [甘]
  channels: [心, 脾, 肝, 肾]
  actions: [健脾利湿, 解毒]
  indications: [黄疸, 倦怠纳差]
  source: [chp2020, herb-properties, memory]

- name: 蓝布正
  pinyin: Lan Bu Zheng
  en: Avens herb
  chapter: 补虚
  dose: [9, 30]
  nature: 凉
  flavours: [甘, 微苦]
  channels: [肝, 脾, 肺]
  actions: [益气, 补血养阴, 润肺]
  indications: [气血不足, 虚咳]
  source: [chp2020, memory]

- name: 榼藤子
  pinyin: Ke Teng Zi
  en: Entada seed
  chapter: 补虚
  dose: [10, 15]
  toxicity: slight
  nature: 凉
  flavours: [微苦]
  channels: [肝, 脾, 胃, 肾]
  actions: [补气血, 消食, 祛风止痛]
  indications: [体虚, 脘腹痛, 痹痛]
  cautions: [不宜生用]
  source: [chp2020, memory]

- name: 鹿茸
  pinyin: Lu Rong
  en: Velvet antler
  synonyms: [鹿茸片, 鹿茸粉]
  chapter: 补虚
  dose: [1, 2]
  preparation: 冲服
  nature: 温
  flavours: [甘, 咸]
  channels: [肾, 肝]
  actions: [壮肾阳, 益精血, 强筋骨]
  indications: [阳痿, 宫冷, 筋骨痿软, 崩漏]
  cautions: [从小量渐增, 热证与阳亢者忌用]
  source: [chp2020, herb-properties, memory]

- name: 鹿角
  pinyin: Lu Jiao
  en: Antler
  synonyms: [鹿角片, 鹿角粉]
  chapter: 补虚
  dose: [6, 15]
  nature: 温
  flavours: [咸]
  channels: [肾, 肝]
  actions: [温肾, 强筋骨, 行血消肿]
  indications: [腰脊冷痛, 阴疽]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 鹿角胶
  pinyin: Lu Jiao Jiao
  en: Antler glue
  synonyms: [鹿胶]
  chapter: 补虚
  dose: [3, 6]
  preparation: 烊化
  nature: 温
  flavours: [甘, 咸]
  channels: [肾, 肝]
  actions: [温补肝肾, 益精血]
  indications: [虚劳, 阳痿, 崩漏, 阴疽]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, memory]

- name: 鹿角霜
  pinyin: Lu Jiao Shuang
  en: Degelatinised antler
  chapter: 补虚
  dose: [9, 15]
  preparation: 先煎
  nature: 温
  flavours: [咸, 涩]
  channels: [肝, 肾]
  actions: [温肾, 收敛止血]
  indications: [带下, 尿频, 崩漏]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, memory]

- name: 淫羊藿
  pinyin: Yin Yang Huo
  en: Epimedium leaf
  synonyms: [仙灵脾, 羊藿]
  chapter: 补虚
  dose: [6, 10]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: [补肾阳, 强筋骨, 祛风湿]
  indications: [阳痿, 筋骨痿软, 痹痛]
  cautions: [阴虚火旺者不宜]
  source: [chp2020, herb-properties, memory]

- name: 巫山淫羊藿
  pinyin: Wu Shan Yin Yang Huo
  en: Wushan epimedium leaf
  chapter: 补虚
  dose: [3, 9]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: [补肾阳, 强筋骨, 祛风湿]
  indications: [阳痿, 痹痛, 绝经期眩晕]
  cautions: [阴虚火旺者不宜]
  source: [chp2020, herb-properties, memory]

- name: 巴戟天
  pinyin: Ba Ji Tian
  en: Morinda root
  synonyms: [巴戟, 巴戟肉]
  chapter: 补虚
  dose: [3, 10]
  nature: 微温
  flavours: [甘, 辛]
  channels: [肾, 肝]
  actions: [补肾阳, 强筋骨, 祛风湿]
  indications: [阳痿, 宫冷, 痹痛]
  cautions: [阴虚火旺者不宜]
  source: [chp2020, herb-properties, memory]

- name: 仙茅
  pinyin: Xian Mao
  en: Curculigo rhizome
  synonyms: [仙毛]
  chapter: 补虚
  dose: [3, 10]
  toxicity: toxic
  nature: 热
  flavours: [辛]
  channels: [肾, 肝, 脾]
  actions: [补肾阳, 祛寒湿]
  indications: [阳痿, 腰膝冷痛]
  cautions: [不宜久服, 阴虚火旺者忌用]
  source: [chp2020, memory]

- name: 杜仲
  pinyin: Du Zhong
  en: Eucommia bark
  synonyms: [川杜仲, 厚杜仲, 绵杜仲, 杜仲炭]
  chapter: 补虚
  dose: [6, 10]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾]
  actions: [补肝肾, 强筋骨, 安胎]
  indications: [腰痛, 眩晕, 胎动不安]
  source: [chp2020, herb-properties, memory]

- name: 杜仲叶
  pinyin: Du Zhong Ye
  en: Eucommia leaf
  chapter: 补虚
  dose: [10, 15]
  nature: 温
  flavours: [微辛]
  channels: [肝, 肾]
  actions: [补肝肾, 强筋骨]
  indications: [眩晕, 腰痛]
  source: [chp2020, herb-properties, memory]

- name: 续断
  pinyin: Xu Duan
  en: Teasel root
  synonyms: [川断, 川续断, 川断肉]
  chapter: 补虚
  dose: [9, 15]
  nature: 微温
  flavours: [苦, 辛]
  channels: [肝, 肾]
  actions: [补肝肾, 续筋骨, 止崩漏]
  indications: [腰痛, 骨折, 胎漏]
  source: [chp2020, memory]

- name: 肉苁蓉
  pinyin: Rou Cong Rong
  en: Cistanche stem
  synonyms: [苁蓉, 大芸, 淡苁蓉, 甜苁蓉, 大云, 淡大云, 寸云]
  chapter: 补虚
  dose: [6, 10]
  nature: 温
  flavours: [甘, 咸]
  channels: [肾, 大肠]
  actions: [补肾阳, 益精血, 润肠]
  indications: [阳痿, 腰膝酸软, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 锁阳
  pinyin: Suo Yang
  en: Cynomorium stem
  chapter: 补虚
  dose: [5, 10]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾, 大肠]
  actions: [补肾阳, 益精血, 润肠]
  indications: [阳痿, 痿软, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 补骨脂
  pinyin: Bu Gu Zhi
  en: Psoralea fruit
  synonyms: [破故纸, 故纸, 破故子]
  chapter: 补虚
  dose: [6, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 脾]
  actions: [温肾, 纳气, 温脾止泻]
  indications: [阳痿, 尿频, 虚喘, 五更泻]
  cautions: [可致肝损伤, 阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 益智
  pinyin: Yi Zhi
  en: Sharp-leaf galangal fruit
  synonyms: [益智仁, 益智子]
  chapter: 补虚
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [脾, 肾]
  actions: [固精缩尿, 温脾摄唾]
  indications: [遗尿, 遗精, 泄泻, 多涎]
  source: [chp2020, herb-properties, memory]

- name: 菟丝子
  pinyin: Tu Si Zi
  en: Dodder seed
  synonyms: [菟丝, 菟丝饼, 兔丝子]
  chapter: 补虚
  dose: [6, 12]
  nature: 平
  flavours: [辛, 甘]
  channels: [肝, 肾, 脾]
  actions: [补肝肾, 固精, 安胎, 明目, 止泻]
  indications: [腰酸, 遗精, 胎动不安, 目昏]
  source: [chp2020, memory]

- name: 沙苑子
  pinyin: Sha Yuan Zi
  en: Flatstem milkvetch seed
  synonyms: [沙苑蒺藜, 潼蒺藜, 潼沙苑, 沙蒺藜]
  chapter: 补虚
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾]
  actions: [补肾固精, 养肝明目]
  indications: [腰痛, 遗精, 目昏]
  source: [chp2020, memory]

- name: 蛤蚧
  pinyin: Ge Jie
  en: Tokay gecko
  chapter: 补虚
  dose: [3, 6]
  piece_grams: 15
  nature: 平
  flavours: [咸]
  channels: [肺, 肾]
  actions: [补肺肾, 纳气, 助阳]
  indications: [虚喘, 阳痿]
  cautions: [实喘者忌用]
  source: [chp2020, herb-properties, memory]

- name: 核桃仁
  pinyin: He Tao Ren
  en: Walnut
  synonyms: [胡桃肉, 胡桃仁, 核桃肉, 胡桃]
  chapter: 补虚
  dose: [6, 9]
  nature: 温
  flavours: [甘]
  channels: [肾, 肺, 大肠]
  actions: [补肾温肺, 润肠]
  indications: [腰酸, 虚喘, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 冬虫夏草
  pinyin: Dong Chong Xia Cao
  en: Cordyceps
  synonyms: [虫草, 冬虫草]
  chapter: 补虚
  dose: [3, 9]
  nature: 平
  flavours: [甘]
  channels: [肺, 肾]
  actions: [补肾益肺, 止血化痰]
  indications: [久咳虚喘, 阳痿]
  cautions: [不宜久服]
  source: [chp2020, memory]

- name: 胡芦巴
  pinyin: Hu Lu Ba
  en: Fenugreek seed
  synonyms: [葫芦巴, 芦巴子]
  chapter: 补虚
  dose: [5, 10]
  nature: 温
  flavours: [苦]
  channels: [肾]
  actions: [温肾, 祛寒止痛]
  indications: [寒疝, 小腹冷痛]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 韭菜子
  pinyin: Jiu Cai Zi
  en: Chinese chive seed
  synonyms: [韭子]
  chapter: 补虚
  dose: [3, 9]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: [补肝肾, 壮阳固精]
  indications: [阳痿, 遗精, 遗尿]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 紫石英
  pinyin: Zi Shi Ying
  en: Fluorite
  chapter: 补虚
  dose: [9, 15]
  preparation: 先煎
  nature: 温
  flavours: [甘]
  channels: [肾, 心, 肺]
  actions: [温肾暖宫, 镇心, 平喘]
  indications: [宫冷不孕, 惊悸, 虚喘]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 海马
  pinyin: Hai Ma
  en: Seahorse
  chapter: 补虚
  dose: [3, 9]
  nature: 温
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: [温肾壮阳, 散结]
  indications: [阳痿, 虚喘, 癥瘕]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, memory]

- name: 海龙
  pinyin: Hai Long
  en: Pipefish
  chapter: 补虚
  dose: [3, 9]
  nature: 温
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: [温肾壮阳, 散结]
  indications: [阳痿, 瘰疬]
  cautions: [阴虚火旺者忌用]
  source: [chp2020, herb-properties, memory]

- name: 哈蟆油
  pinyin: Ha Ma You
  en: Forest frog oviduct
  synonyms: [蛤蟆油, 哈士蟆油]
  chapter: 补虚
  dose: [5, 15]
  nature: 平
  flavours: [甘, 咸]
  channels: [肺, 肾]
  actions: [补肾益精, 润肺]
  indications: [病后体虚, 劳嗽]
  source: [chp2020, memory]

- name: 当归
  pinyin: Dang Gui
  en: Chinese angelica root
  synonyms: [全当归, 当归身, 当归尾, 归身, 归尾, 秦当归, 西当归, 油当归, 秦归, 当归须]
  chapter: 补虚
  dose: [6, 12]
  nature: 温
  flavours: [甘, 辛]
  channels: [肝, 心, 脾]
  actions: [补血活血, 调经止痛, 润肠]
  indications: [血虚, 月经不调, 痹痛, 便秘]
  cautions: [湿盛泄泻者慎用]
  source: [chp2020, herb-properties, memory]

- name: 熟地黄
  pinyin: Shu Di Huang
  en: Prepared rehmannia root
  synonyms: [熟怀地黄, 熟地, 大熟地, 怀熟地, 九地, 熟地炭]
  chapter: 补虚
  dose: [9, 15]
  nature: 微温
  flavours: [甘]
  channels: [肝, 肾]
  actions: [补血滋阴, 填精]
  indications: [血虚, 肝肾阴虚, 腰膝酸软]
  cautions: [痰多脘胀便溏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 白芍
  pinyin: Bai Shao
  en: White peony root
  synonyms: [白芍药, 杭芍, 杭白芍, 大白芍]
  chapter: 补虚
  dose: [6, 15]
  nature: 微寒
  flavours: [苦, 酸]
  channels: [肝, 脾]
  actions: [养血敛阴, 柔肝止痛, 平肝]
  indications: [血虚, 月经不调, 胁腹挛痛, 眩晕]
  cautions: [阳衰虚寒者不宜]
  source: [chp2020, memory]

- name: 阿胶
  pinyin: E Jiao
  en: Donkey-hide glue
  synonyms: [阿胶珠, 驴皮胶, 东阿胶, 陈阿胶, 真阿胶]
  chapter: 补虚
  dose: [3, 9]
  preparation: 烊化
  nature: 平
  flavours: [甘]
  channels: [肺, 肝, 肾]
  actions: [补血滋阴, 润燥, 止血]
  indications: [血虚, 出血, 燥咳, 心烦不眠]
  cautions: [脾胃虚弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 何首乌
  pinyin: He Shou Wu
  en: Raw fleeceflower root
  synonyms: [生首乌, 生何首乌, 首乌]
  chapter: 补虚
  dose: [3, 6]
  nature: 微温
  flavours: [苦, 甘, 涩]
  channels: [肝, 心, 肾]
  actions: [解毒消痈, 截疟, 润肠]
  indications: [疮痈, 瘰疬, 便秘]
  cautions: [可致肝损伤, 肝病者忌用]
  source: [chp2020, herb-properties, memory]

- name: 制何首乌
  pinyin: Zhi He Shou Wu
  en: Prepared fleeceflower root
  synonyms: [制首乌, 熟首乌, 炙首乌, 蒸首乌]
  chapter: 补虚
  form_of: 何首乌
  dose: [6, 12]
  nature: 微温
  flavours: [苦, 甘, 涩]
  channels: [肝, 心, 肾]
  actions: [补肝肾, 益精血, 乌发]
  indications: [血虚眩晕, 须发早白]
  cautions: [可致肝损伤, 肝病者忌用]
  source: [chp2020, memory]

- name: 龙眼肉
  pinyin: Long Yan Rou
  en: Longan flesh
  synonyms: [桂圆肉, 桂圆, 元肉, 龙眼, 圆肉]
  chapter: 补虚
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [心, 脾]
  actions: [补心脾, 养血安神]
  indications: [心悸, 失眠, 健忘]
  cautions: [痰火湿滞者不宜]
  source: [chp2020, herb-properties, memory]

- name: 北沙参
  pinyin: Bei Sha Shen
  en: Glehnia root
  synonyms: [辽沙参, 条参, 北条参]
  chapter: 补虚
  dose: [5, 12]
  nature: 微寒
  flavours: [甘, 微苦]
  channels: [肺, 胃]
  actions: [养阴清肺, 益胃生津]
  indications: [燥咳, 胃阴不足]
  cautions: [风寒咳嗽者不宜]
  source: [chp2020, herb-properties, memory]

- name: 南沙参
  pinyin: Nan Sha Shen
  en: Ladybell root
  synonyms: [泡参]
  chapter: 补虚
  dose: [9, 15]
  nature: 微寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [养阴清肺, 益胃, 化痰]
  indications: [燥咳痰黏, 胃阴不足]
  cautions: [风寒咳嗽者不宜]
  source: [chp2020, memory]

- name: 百合
  pinyin: Bai He
  en: Lily bulb
  synonyms: [川百合]
  chapter: 补虚
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [心, 肺]
  actions: [养阴润肺, 清心安神]
  indications: [燥咳, 虚烦失眠]
  cautions: [中寒便溏者不宜]
  source: [chp2020, memory]

- name: 麦冬
  pinyin: Mai Dong
  en: Ophiopogon root
  synonyms: [麦门冬, 寸冬, 杭麦冬, 大麦冬, 寸麦冬]
  chapter: 补虚
  dose: [6, 12]
  nature: 微寒
  flavours: [甘, 微苦]
  channels: [心, 肺, 胃]
  actions: [养阴生津, 润肺清心]
  indications: [燥咳, 口渴, 心烦, 便秘]
  cautions: [虚寒泄泻者不宜]
  source: [chp2020, herb-properties, memory]

- name: 山麦冬
  pinyin: Shan Mai Dong
  en: Liriope root
  chapter: 补虚
  dose: [9, 15]
  nature: 微寒
  flavours: [甘, 微苦]
  channels: [心, 肺, 胃]
  actions: [养阴生津, 润肺清心]
  indications: [燥咳, 口渴, 心烦]
  source: [chp2020, memory]

- name: 天冬
  pinyin: Tian Dong
  en: Asparagus root
  synonyms: [天门冬, 明天冬]
  chapter: 补虚
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 肾]
  actions: [养阴润燥, 清肺]
  indications: [燥咳, 骨蒸, 消渴]
  cautions: [虚寒泄泻者不宜]
  source: [chp2020, memory]

- name: 石斛
  pinyin: Shi Hu
  en: Dendrobium stem
  synonyms: [金石斛, 川石斛, 金钗石斛, 霍石斛, 鲜石斛, 霍山石斛]
  chapter: 补虚
  dose: [6, 12]
  other_doses: {鲜品: [15, 30]}
  nature: 微寒
  flavours: [甘]
  channels: [胃, 肾]
  actions: [益胃生津, 滋阴清热]
  indications: [口干, 胃阴不足, 目暗]
  cautions: [湿温未化燥者不宜]
  source: [chp2020, herb-properties, memory]

- name: 铁皮石斛
  pinyin: Tie Pi Shi Hu
  en: Officinal dendrobium stem
  synonyms: [耳环石斛, 枫斗]
  chapter: 补虚
  dose: [6, 12]
  nature: 微寒
  flavours: [甘]
  channels: [胃, 肾]
  actions: [益胃生津, 滋阴清热]
  indications: [口干, 胃阴不足, 目暗]
  source: [chp2020, herb-properties, memory]

- name: 玉竹
  pinyin: Yu Zhu
  en: Solomon's seal rhizome
  synonyms: [葳蕤, 萎蕤, 肥玉竹]
  chapter: 补虚
  dose: [6, 12]
  nature: 微寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: [养阴润燥, 生津]
  indications: [燥咳, 口渴]
  source: [chp2020, memory]

- name: 黄精
  pinyin: Huang Jing
  en: Polygonatum rhizome
  chapter: 补虚
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺, 肾]
  actions: [补气养阴, 健脾润肺, 益肾]
  indications: [体倦, 燥咳, 精血不足]
  cautions: [痰湿便溏者不宜]
  source: [chp2020, herb-properties, memory]

- name: 明党参
  pinyin: Ming Dang Shen
  en: Changium root
  chapter: 补虚
  dose: [6, 12]
  nature: 微寒
  flavours: [甘, 微苦]
  channels: [肺, 脾, 肝]
  actions: [润肺化痰, 养阴和胃]
  indications: [肺热咳嗽, 食少口干]
  source: [chp2020, memory]

- name: 枸杞子
  pinyin: Gou Qi Zi
  en: Wolfberry
  synonyms: [大甘枸杞, 大枸杞子, 枸杞, 杞子, 甘枸杞, 甘杞子, 枸杞果, 杞果, 甘杞]
  chapter: 补虚
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肝, 肾]
  actions: [补肝肾, 益精明目]
  indications: [腰酸, 眩晕, 目昏]
  source: [chp2020, memory]

- name: 墨旱莲
  pinyin: Mo Han Lian
  en: Eclipta herb
  synonyms: [旱莲草, 旱莲, 鳢肠]
  chapter: 补虚
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 酸]
  channels: [肾, 肝]
  actions: [补肝肾, 凉血止血]
  indications: [须发早白, 眩晕, 阴虚出血]
  source: [chp2020, herb-properties, memory]

- name: 女贞子
  pinyin: Nü Zhen Zi
  en: Glossy privet fruit
  synonyms: [女贞, 冬青子, 女贞实]
  chapter: 补虚
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: [补肝肾, 明目乌发]
  indications: [眩晕耳鸣, 须发早白]
  source: [chp2020, herb-properties, memory]

- name: 桑椹
  pinyin: Sang Shen
  en: Mulberry
  synonyms: [桑椹子, 桑葚, 桑葚子, 黑桑椹]
  chapter: 补虚
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 酸]
  channels: [心, 肝, 肾]
  actions: [滋阴补血, 生津]
  indications: [眩晕, 须发早白, 便秘]
  source: [chp2020, herb-properties, memory]

- name: 黑芝麻
  pinyin: Hei Zhi Ma
  en: Black sesame
  synonyms: [黑脂麻]
  chapter: 补虚
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [肝, 肾, 大肠]
  actions: [补肝肾, 益精血, 润肠]
  indications: [须发早白, 便秘]
  cautions: [便溏者不宜]
  source: [chp2020, memory]

- name: 黑豆
  pinyin: Hei Dou
  en: Black soybean
  synonyms: [黑大豆, 乌豆]
  chapter: 补虚
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 肾]
  actions: [益精养血, 利水, 解毒]
  indications: [肾虚腰痛, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 楮实子
  pinyin: Chu Shi Zi
  en: Paper mulberry fruit
  synonyms: [楮实]
  chapter: 补虚
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾]
  actions: [补肾清肝, 明目, 利尿]
  indications: [腰酸, 目昏, 水肿]
  source: [chp2020, herb-properties, memory]

- name: 龟甲
  pinyin: Gui Jia
  en: Tortoise shell
  synonyms: [龟板, 龟版, 败龟板, 败龟版, 龟板片]
  chapter: 补虚
  dose: [9, 24]
  preparation: 先煎
  nature: 微寒
  flavours: [咸, 甘]
  channels: [肝, 肾, 心]
  actions: [滋阴潜阳, 强骨, 补心, 固经]
  indications: [骨蒸, 虚风, 痿软, 崩漏]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, memory]

- name: 龟甲胶
  pinyin: Gui Jia Jiao
  en: Tortoise shell glue
  synonyms: [龟板胶, 龟胶, 龟版胶]
  chapter: 补虚
  dose: [3, 9]
  preparation: 烊化
  nature: 凉
  flavours: [咸, 甘]
  channels: [肝, 肾, 心]
  actions: [滋阴养血, 止血]
  indications: [骨蒸, 血虚, 崩漏]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 鳖甲
  pinyin: Bie Jia
  en: Soft-shell turtle shell
  synonyms: [别甲]
  chapter: 补虚
  dose: [9, 24]
  preparation: 先煎
  nature: 微寒
  flavours: [咸]
  channels: [肝, 肾]
  actions: [滋阴潜阳, 除蒸, 软坚]
  indications: [骨蒸, 虚风, 癥瘕]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 粳米
  pinyin: Jing Mi
  en: Round-grain rice
  synonyms: [大米, 陈仓米, 陈米, 白米]
  chapter: 补虚
  monograph: false
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃]
  actions: [益气和胃]
  indications: [脾胃气虚, 烦渴]
  source: [memory]

- name: 糯米
  pinyin: Nuo Mi
  en: Glutinous rice
  chapter: 补虚
  monograph: false
  dose: [30, 60]
  nature: 温
  flavours: [甘]
  channels: [脾, 胃, 肺]
  actions: [补中益气]
  indications: [脾虚泄泻, 自汗]
  source: [herb-properties, memory]

- name: 饴糖
  pinyin: Yi Tang
  en: Malt sugar
  synonyms: [胶饴, 麦芽糖]
  chapter: 补虚
  monograph: false
  dose: [15, 60]
  preparation: 烊化
  nature: 温
  flavours: [甘]
  channels: [脾, 胃, 肺]
  actions: [补中缓急, 润肺止咳]
  indications: [中虚腹痛, 肺燥咳嗽]
  cautions: [湿热中满及糖尿病者慎用]
  source: [memory]

- name: 冰糖
  pinyin: Bing Tang
  en: Rock sugar
  chapter: 补虚
  monograph: false
  dose: [10, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺]
  actions: [和胃润肺]
  indications: [肺燥咳嗽]
  cautions: [糖尿病者慎用]
  source: [memory]

- name: 红糖
  pinyin: Hong Tang
  en: Brown sugar
  synonyms: [赤砂糖]
  chapter: 补虚
  monograph: false
  dose: [10, 15]
  nature: 温
  flavours: [甘]
  channels: [肝, 脾, 胃]
  actions: [补中, 和血]
  indications: [虚寒腹痛]
  cautions: [糖尿病者慎用]
  source: [memory]

- name: 紫河车
  pinyin: Zi He Che
  en: Human placenta
  synonyms: [河车粉, 胎盘粉]
  chapter: 补虚
  monograph: false
  dose: [2, 3]
  preparation: 冲服
  nature: 温
  flavours: [甘, 咸]
  channels: [肺, 肝, 肾]
  actions: [温肾补精, 益气养血]
  indications: [虚劳, 不孕, 久咳虚喘]
  cautions: [阴虚火旺者慎用]
  source: [herb-properties, memory]

- name: 鸡子黄
  pinyin: Ji Zi Huang
  en: Egg yolk
  synonyms: [蛋黄, 鸡蛋黄]
  chapter: 补虚
  monograph: false
  dose: [15, 30]
  piece_grams: 15
  preparation: 冲服
  nature: 平
  flavours: [甘]
  channels: [心, 肾, 脾]
  actions: [滋阴养血]
  indications: [心烦失眠, 虚风内动]
  source: [herb-properties, memory]

- name: 鸡子白
  pinyin: Ji Zi Bai
  en: Egg white
  synonyms: [鸡子清, 蛋清]
  chapter: 补虚
  monograph: false
  dose: [30, 60]
  piece_grams: 30
  nature: 凉
  flavours: [甘]
  channels: [肺, 脾]
  actions: [润肺利咽]
  indications: [咽痛失音]
  source: [memory]

- name: 羊肉
  pinyin: Yang Rou
  en: Mutton
  chapter: 补虚
  monograph: false
  dose: [125, 500]
  nature: 热
  flavours: [甘]
  channels: [脾, 胃, 肾]
  actions: [温中补虚]
  indications: [虚寒腹痛]
  source: [memory]

- name: 猪脊髓
  pinyin: Zhu Ji Sui
  en: Pig spinal marrow
  synonyms: [猪骨髓]
  chapter: 补虚
  monograph: false
  dose: [15, 60]
  nature: 寒
  flavours: [甘]
  channels: [肾]
  actions: [益髓滋阴]
  indications: [骨蒸劳热]
  source: [memory]

- name: 绞股蓝
  pinyin: Jiao Gu Lan
  en: Gynostemma herb
  chapter: 补虚
  monograph: false
  dose: [10, 20]
  nature: 寒
  flavours: [甘, 苦]
  channels: [脾, 肺]
  actions: [益气健脾, 化痰, 清热解毒]
  indications: [脾虚, 痰浊]
  source: [memory]

- name: 五指毛桃
  pinyin: Wu Zhi Mao Tao
  en: Hairy fig root
  chapter: 补虚
  monograph: false
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺]
  actions: [健脾补肺, 行气利湿]
  indications: [脾虚浮肿, 食少]
  source: [memory]

- name: 阳起石
  pinyin: Yang Qi Shi
  en: Actinolite
  chapter: 补虚
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [咸]
  channels: [肾]
  actions: [温肾壮阳]
  indications: [阳痿, 宫冷]
  cautions: [不宜久服]
  source: [memory]

- name: 海狗肾
  pinyin: Hai Gou Shen
  en: Seal penis and testes
  synonyms: [腽肭脐]
  chapter: 补虚
  monograph: false
  route: pill
  dose: [1, 3]
  nature: 热
  flavours: [咸]
  channels: [肾]
  actions: [暖肾壮阳]
  indications: [阳痿]
  source: [herb-properties, memory]

- name: 鳖甲胶
  pinyin: Bie Jia Jiao
  en: Soft-shell turtle glue
  chapter: 补虚
  monograph: false
  dose: [3, 9]
  pregnancy: caution
  preparation: 烊化
  nature: 微寒
  flavours: [咸]
  channels: [肝, 肾]
  actions: [滋阴退热]
  indications: [阴虚潮热]
  source: [memory]

- name: 鱼鳔
  pinyin: Yu Biao
  en: Fish bladder glue
  synonyms: [鱼鳔胶]
  chapter: 补虚
  monograph: false
  dose: [10, 30]
  nature: 平
  flavours: [甘]
  channels: [肾, 肝]
  actions: [补肾益精, 止血]
  indications: [滑精, 崩漏]
  source: [herb-properties, memory]
