# 理气剂: formulas that regulate qi.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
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
  source: [szjg, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, memory]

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
  source: [formula-textbook, memory]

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
  source: [formula-textbook, memory]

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
  source: [szjg, formula-textbook, memory]

- name: 金铃子散
  en: Toosendan Powder
  origin: 太平圣惠方
  herbs: {川楝子: 9, 延胡索: 9}
  actions: 疏肝泄热，活血止痛
  treats: [肝郁化火, 肝胆气滞]
  signs: [胁痛, 胃痛, 痛经, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
  source: [szjg, formula-textbook, memory]

- name: 瓜蒌薤白白酒汤
  en: "Trichosanthes, Chinese Chive and Wine Decoction"
  origin: 金匮要略
  herbs: {瓜蒌: 15, 薤白: 10, 黄酒: 30}
  remark: 原方以酒同煎，今用黄酒；忌酒者不用。
  remark_en: "The original is boiled with wine, here rice wine; leave it out for anyone who must avoid alcohol."
  actions: 通阳散结，行气祛痰
  treats: [痰阻心脉]
  signs: [胸痛, 胸闷, 胸痛彻背, 气短, 苔白腻, 脉沉弦]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
  source: [szjg, formula-textbook, memory]

- name: 枳实薤白桂枝汤
  en: "Bitter Orange, Chinese Chive and Cinnamon Twig Decoction"
  origin: 金匮要略
  herbs: {瓜蒌: 12, 薤白: 9, 枳实: 10, 厚朴: 10, 桂枝: 6}
  actions: 通阳散结，祛痰下气
  treats: [寒凝心脉]
  signs: [胸痛, 胸闷, 胸痛彻背, 气短, 苔白腻, 脉沉弦]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [畏寒, 肢冷], add: {干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
  source: [szjg, memory]

- name: 四七汤
  en: Four-Seven Decoction
  origin: 太平惠民和剂局方
  herbs: {法半夏: 9, 厚朴: 9, 茯苓: 12, 紫苏叶: 6, 生姜: 6, 大枣: 6}
  actions: 行气降逆，化痰散结
  treats: [痰气郁结]
  signs: [咽中异物感, 脘痞, 恶心, 苔白腻, 脉弦滑]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
  source: [memory]

- name: 枳实消痞丸
  en: Bitter Orange Focal-Distension-Dispersing Pill
  synonyms: [失笑丸]
  origin: 兰室秘藏
  herbs: {枳实: 10, 厚朴: 10, 黄连: 5, 半夏曲: 9, 干姜: 3, 麦芽: 10, 人参: 6, 白术: 6, 茯苓: 10, 炙甘草: 6}
  actions: 行气消痞，健脾和胃
  treats: [寒热错杂, 脾虚气滞]
  signs: [脘痞, 食少, 乏力, 大便不爽, 苔腻, 脉弦]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 厚朴温中汤
  en: Magnolia Bark Centre-Warming Decoction
  origin: 内外伤辨惑论
  herbs: {厚朴: 10, 草豆蔻: 6, 陈皮: 10, 木香: 6, 干姜: 3, 生姜: 6, 茯苓: 10, 炙甘草: 6}
  actions: 行气除满，温中燥湿
  treats: [寒湿困脾, 阳虚气滞]
  signs: [腹胀, 脘腹冷痛, 食少, 乏力, 苔白腻, 脉沉弦]
  modifications:
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 良附丸
  en: Galangal and Cyperus Pill
  origin: 良方集腋
  herbs: {高良姜: 6, 香附: 9}
  actions: 温胃理气止痛
  treats: [寒邪犯胃, 里寒]
  signs: [胃脘冷痛, 得温痛减, 畏寒, 喜热饮, 苔薄白, 脉弦紧]
  modifications:
    - {when: [恶寒], add: {紫苏叶: 9, 陈皮: 6}, why: 解表散寒, why_en: to release the exterior and disperse cold}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 正气天香散
  en: Qi-Righting Heavenly Fragrance Powder
  origin: 医学纲目
  herbs: {香附: 10, 乌药: 9, 陈皮: 6, 紫苏叶: 6, 干姜: 5}
  actions: 行气温中止痛
  treats: [寒凝气滞, 里寒]
  signs: [腹痛, 得温痛减, 胁痛, 月经不调, 苔白, 脉弦紧]
  modifications:
    - {when: [小腹冷痛], add: {小茴香: 6}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [szjg, memory]

- name: 天台乌药散
  en: Tiantai Lindera Powder
  origin: 圣济总录
  herbs: {乌药: 10, 青皮: 6, 木香: 6, 小茴香: 6, 高良姜: 6, 槟榔: 9, 川楝子: 10}
  remark: 原方川楝子与巴豆同炒，去巴豆不用。
  remark_en: "In the original the 川楝子 is fried with croton seed, which is then discarded."
  actions: 行气疏肝，散寒止痛
  treats: [寒滞肝脉, 小肠气滞, 寒凝气滞]
  signs: [少腹痛, 睾丸肿痛, 疝气, 舌淡, 苔白, 脉沉弦]
  modifications:
    - {when: [睾丸肿痛], add: {橘核: 9, 荔枝核: 10}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [畏寒], add: {肉桂: 3, 吴茱萸: 3}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [memory]

- name: 橘核丸
  en: Tangerine Seed Pill
  origin: 济生方
  herbs: {橘核: 9, 川楝子: 9, 桃仁: 9, 海藻: 9, 昆布: 9, 延胡索: 6, 木香: 6, 厚朴: 6, 枳实: 6, 木通: 5, 肉桂: 3}
  remark: 原方另有海带，今并入昆布。
  remark_en: "The original also has kelp, counted here as 昆布."
  actions: 行气止痛，软坚散结
  treats: [气滞痰凝, 小肠气滞, 痰阻精室]
  signs: [睾丸肿痛, 睾丸坠胀, 少腹痛, 苔白, 脉弦]
  modifications:
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [formula-textbook, memory]

- name: 枸橘汤
  en: Trifoliate Orange Decoction
  origin: 外科证治全生集
  herbs: {枳壳: 10, 川楝子: 9, 秦艽: 9, 陈皮: 6, 防风: 6, 泽泻: 9, 赤芍: 9, 甘草: 5}
  remark: 原方用枸橘，今以枳壳代之。
  remark_en: The original has trifoliate orange; 枳壳 stands in for it.
  actions: 疏肝理气，化湿消肿
  treats: [肝经湿热]
  signs: [睾丸肿痛, 少腹痛, 苔黄腻, 脉弦数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 四磨汤
  en: Four Milled Herbs Decoction
  origin: 济生方
  herbs: {乌药: 6, 沉香: 3, 槟榔: 9, 人参: 6}
  actions: 行气降逆，宽胸散结
  treats: [肝郁气逆, 胃肠气滞]
  signs: [胸闷, 气喘, 脘痞, 食少, 苔白, 脉弦]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, formula-textbook, memory]

- name: 五磨饮子
  en: Five Milled Herbs Drink
  origin: 医方考
  herbs: {沉香: 3, 乌药: 6, 木香: 6, 槟榔: 9, 枳实: 6}
  actions: 行气降逆，宽胸散结
  treats: [肝郁气逆, 肺气郁痹, 气逆, 气闭]
  signs: [气喘, 胸闷, 呃逆, 腹胀, 情志抑郁, 苔薄, 脉弦]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [szjg, memory]

- name: 六磨汤
  en: Six Milled Herbs Decoction
  origin: 世医得效方
  herbs: {沉香: 3, 木香: 6, 乌药: 9, 槟榔: 9, 枳壳: 9, 大黄: 6}
  actions: 顺气导滞通便
  treats: [肠道气滞, 痰食互结]
  signs: [便秘, 腹胀, 嗳气, 胁胀, 肠鸣, 苔薄腻, 脉弦]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
  source: [memory]

- name: 木香顺气散
  en: Aucklandia Qi-Smoothing Powder
  origin: 证治准绳
  herbs: {木香: 6, 香附: 6, 槟榔: 6, 青皮: 6, 陈皮: 6, 枳壳: 6, 厚朴: 6, 苍术: 6, 砂仁: 5, 生姜: 3, 炙甘草: 3}
  actions: 行气化湿，和胃止痛
  treats: [气滞湿阻, 胃肠气滞]
  signs: [腹胀, 腹痛, 胁胀, 嗳气, 苔薄腻, 脉弦]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [chp-formulas, memory]

- name: 定喘汤
  en: Panting-Settling Decoction
  origin: 摄生众妙方
  herbs: {麻黄: 9, 白果: 9, 桑白皮: 9, 黄芩: 6, 紫苏子: 6, 苦杏仁: 6, 款冬花: 9, 法半夏: 9, 甘草: 3}
  actions: 宣降肺气，清热化痰
  treats: [痰热壅肺, 表寒肺热]
  signs: [气喘, 喉中痰鸣, 咳嗽, 痰黄, 痰黏, 恶寒, 苔黄腻, 脉滑数]
  modifications:
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [痰黄], add: {瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [szjg, formula-textbook, memory]

- name: 小半夏汤
  en: Minor Pinellia Decoction
  origin: 金匮要略
  herbs: {法半夏: 9, 生姜: 10}
  actions: 化痰散饮，和胃降逆
  treats: [痰饮停胃, 胃气上逆]
  signs: [呕吐, 泛吐清水, 脘痞, 口不渴, 苔白滑, 脉滑]
  modifications:
    - {when: [头晕, 心悸], add: {茯苓: 15}, why: 健脾化痰, why_en: to strengthen the spleen and transform phlegm}
  source: [szjg, memory]

- name: 大半夏汤
  en: Major Pinellia Decoction
  origin: 金匮要略
  herbs: {法半夏: 9, 人参: 9, 蜂蜜: 20}
  notes: {蜂蜜: 冲服}
  actions: 和胃降逆，益气润燥
  treats: [胃气虚]
  signs: [朝食暮吐, 神疲, 大便干结, 舌淡, 脉细弱]
  modifications:
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
  source: [szjg, memory]

- name: 橘皮竹茹汤
  en: Tangerine Peel and Bamboo Shavings Decoction
  origin: 金匮要略
  herbs: {陈皮: 10, 竹茹: 10, 生姜: 9, 人参: 3, 大枣: 9, 甘草: 6}
  actions: 降逆止呃，益气清热
  treats: [胃气上逆, 冲脉气逆, 胃火上逆]
  signs: [呃逆, 干呕, 心烦, 气短, 口干, 舌嫩红, 脉虚数]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [呃逆], add: {柿蒂: 9}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
  source: [szjg, formula-textbook, memory]

- name: 丁香柿蒂汤
  en: Clove and Persimmon Calyx Decoction
  origin: 症因脉治
  herbs: {丁香: 3, 柿蒂: 9, 生姜: 6, 人参: 3}
  actions: 降逆止呃，温中益气
  treats: [胃寒气逆]
  signs: [呃逆, 脘痞, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 丁香散
  en: Clove Powder
  origin: 古今医统大全
  herbs: {丁香: 3, 柿蒂: 9, 高良姜: 6, 炙甘草: 3}
  actions: 温中散寒，降逆止呃
  treats: [胃寒气逆]
  signs: [呃逆, 遇寒加重, 喜热饮, 食少, 苔白润, 脉迟缓]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 丁香透膈散
  en: Clove Diaphragm-Penetrating Powder
  synonyms: [丁香透膈汤]
  origin: 太平惠民和剂局方
  herbs: {丁香: 3, 人参: 6, 白术: 9, 木香: 5, 砂仁: 5, 豆蔻: 5, 香附: 9, 六神曲: 9, 麦芽: 10, 炙甘草: 3}
  actions: 温中健脾，降气和胃
  treats: [脾胃阳虚]
  signs: [朝食暮吐, 脘痞, 腹胀, 乏力, 舌淡, 脉细缓]
  modifications:
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
  source: [memory]

- name: 启膈散
  en: Diaphragm-Opening Powder
  origin: 医学心悟
  herbs: {北沙参: 9, 丹参: 10, 郁金: 6, 川贝母: 5, 茯苓: 10, 砂仁: 3, 荷蒂: 5}
  remark: 原方另有杵头糠。
  remark_en: The original also has rice bran.
  actions: 润燥解郁，化痰降逆
  treats: [痰气阻膈]
  signs: [吞咽困难, 胸闷, 嗳气, 口干, 咽干, 舌红, 苔薄腻, 脉弦滑]
  modifications:
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [memory]

- name: 苏叶黄连汤
  en: Perilla Leaf and Coptis Decoction
  origin: 湿热病篇
  herbs: {黄连: 3, 紫苏叶: 5}
  actions: 清热和胃止呕
  treats: [肝胃不和, 冲脉气逆]
  signs: [恶心, 呕吐, 反酸, 口苦, 胁胀, 苔薄黄, 脉弦滑]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 香附旋覆花汤
  en: Cyperus and Inula Decoction
  origin: 温病条辨
  herbs: {香附: 9, 旋覆花: 9, 紫苏子: 9, 陈皮: 6, 法半夏: 9, 茯苓: 10, 薏苡仁: 15}
  actions: 理气和络，化饮
  treats: [络气不和]
  signs: [胸胁痛, 胸闷, 咳嗽, 苔薄, 脉弦]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [咳嗽], add: {紫菀: 10, 款冬花: 10}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [classics, memory]

- name: 乌药散
  en: Lindera Powder
  origin: 小儿药证直诀
  herbs: {乌药: 6, 高良姜: 3, 香附: 6, 白芍: 6}
  actions: 温脾散寒，行气止痛
  treats: [脾寒]
  signs: [夜啼, 腹痛, 喜温喜按, 肢冷, 便溏, 舌淡, 苔薄白]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [szjg, memory]

- name: 解肝煎
  en: Liver-Releasing Brew
  origin: 景岳全书
  herbs: {陈皮: 6, 法半夏: 6, 厚朴: 6, 茯苓: 10, 紫苏叶: 5, 白芍: 6, 砂仁: 3, 生姜: 3}
  actions: 疏肝理气，和胃降逆
  treats: [肝胃不和]
  signs: [呕吐, 嗳气, 胁胀, 脘痞, 脉弦]
  modifications:
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
  source: [memory]

- name: 大七气汤
  en: Major Seven Qi Decoction
  origin: 济生方
  herbs: {三棱: 6, 莪术: 6, 青皮: 6, 陈皮: 6, 香附: 9, 广藿香: 6, 桔梗: 6, 肉桂: 3, 益智: 6, 炙甘草: 3}
  actions: 行气散寒，活血消积
  treats: [气滞血瘀]
  signs: [癥块, 腹胀, 腹痛, 苔白, 脉弦]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 匀气散
  en: Qi-Evening Powder
  origin: 医宗金鉴
  herbs: {陈皮: 5, 桔梗: 3, 炮姜: 3, 砂仁: 3, 木香: 3, 大枣: 6, 炙甘草: 2}
  actions: 温中理气止痛
  treats: [脾寒]
  signs: [夜啼, 腹胀, 腹痛, 便溏, 舌淡, 苔白]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [szjg, memory]

- name: 加味乌药汤
  en: Augmented Lindera Decoction
  origin: 奇效良方
  herbs: {香附: 9, 乌药: 6, 延胡索: 6, 木香: 6, 砂仁: 6, 生姜: 3, 甘草: 9}
  actions: 行气活血，调经止痛
  treats: [肝郁气滞]
  signs: [痛经, 小腹胀痛, 乳房胀痛, 胁胀, 苔薄白, 脉弦紧]
  modifications:
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
    - {when: [小腹冷痛], add: {小茴香: 6}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [formula-textbook, memory]
