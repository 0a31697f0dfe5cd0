# 理气剂: formulas that regulate qi.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 越鞠丸
  en: Constraint-Resolving Pill
  origin: 丹溪心法
  herbs: {香附: 10, 川芎: 9, 栀子: 9, 苍术: 9, 六神曲: 10}
  actions: 行气解郁
  treats: [肝郁气滞, 气滞痰瘀, 气滞, 脾气郁结]
  signs: [胸闷, 脘痞, 腹胀, 嗳腐, 反酸, 恶心, 食少, 脉弦]
  modifications:
    - {when: [情志抑郁, 善太息], add: {郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [memory]

- name: 柴胡疏肝散
  en: Bupleurum Liver-Soothing Powder
  origin: 证治准绳
  herbs: {柴胡: 6, 香附: 6, 川芎: 6, 陈皮: 6, 枳壳: 6, 白芍: 9, 炙甘草: 3}
  actions: 疏肝解郁，行气止痛
  treats: [肝郁气滞, 肝胃不和, 肝胃气滞血瘀, 心脉气滞, 肝胆气滞, 气滞, 气滞湿阻]
  signs: [胁肋胀痛, 胸闷, 善太息, 情志抑郁, 急躁易怒, 嗳气, 胃脘胀痛, 脉弦]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [memory]

- name: 瓜蒌薤白半夏汤
  en: "Trichosanthes, Chinese Chive and Pinellia Decoction"
  synonyms: [栝楼薤白半夏汤]
  origin: 金匮要略
  herbs: {瓜蒌: 15, 薤白: 9, 法半夏: 9, 黄酒: 30}
  remark: 原方以酒同煎，今用黄酒；忌酒者不用。
  remark_en: "The original is boiled with wine, here rice wine; leave it out for anyone who must avoid alcohol."
  actions: 通阳散结，祛痰宽胸
  treats: [痰阻心脉]
  signs: [胸闷, 胸痛, 胸痛彻背, 气短, 痰多, 苔白腻, 脉滑]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [苔黄腻, 痰黄], add: {黄连: 3, 竹茹: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [痰多], add: {陈皮: 6, 茯苓: 15}, why: 健脾化痰, why_en: to strengthen the spleen and transform phlegm}
  source: [memory]

- name: 半夏厚朴汤
  en: Pinellia and Magnolia Bark Decoction
  origin: 金匮要略
  herbs: {法半夏: 9, 厚朴: 9, 茯苓: 12, 生姜: 10, 紫苏叶: 6}
  actions: 行气散结，降逆化痰
  treats: [痰气郁结]
  signs: [咽中异物感, 胸闷, 咳嗽, 恶心, 苔白腻, 脉弦滑]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 苏子降气汤
  en: Perilla Fruit Qi-Descending Decoction
  origin: 太平惠民和剂局方
  herbs: {紫苏子: 9, 法半夏: 9, 厚朴: 6, 前胡: 6, 肉桂: 3, 当归: 6, 生姜: 3, 大枣: 6, 紫苏叶: 5, 炙甘草: 6}
  actions: 降气平喘，祛痰止咳
  treats: [上实下虚, 肺肾阳虚]
  signs: [气喘, 咳嗽, 痰多, 胸闷, 呼多吸少, 腰膝酸软, 苔白滑, 脉弦滑]
  modifications:
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 旋覆代赭汤
  en: Inula and Haematite Decoction
  origin: 伤寒论
  herbs: {旋覆花: 9, 赭石: 9, 法半夏: 9, 生姜: 10, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 降逆化痰，益气和胃
  treats: [胃气上逆, 痰阻气逆, 气逆]
  signs: [脘痞, 嗳气, 呃逆, 恶心, 呕吐, 苔白腻, 脉缓]
  modifications:
    - {when: [痰多], add: {陈皮: 6, 茯苓: 15}, why: 健脾化痰, why_en: to strengthen the spleen and transform phlegm}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [memory]
