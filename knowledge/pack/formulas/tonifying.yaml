# 补益剂: formulas that tonify.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 四君子汤
  en: Four Gentlemen Decoction
  origin: 太平惠民和剂局方
  herbs: {人参: 9, 白术: 9, 茯苓: 10, 炙甘草: 6}
  actions: 益气健脾
  treats: [脾气虚, 脾胃气虚, 气虚, 脾肾气阴两虚, 胃气虚]
  signs: [面色萎黄, 声低, 气短, 乏力, 食少, 便溏, 舌淡, 苔白, 脉虚]
  modifications:
    - {when: [脘痞], add: {陈皮: 6, 砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [畏寒, 肢冷], add: {干姜: 6}, why: 温中散寒, why_en: to warm the centre and disperse cold}
  source: [szjg, formula-textbook, memory]

- name: 六君子汤
  en: Six Gentlemen Decoction
  origin: 医学正传
  herbs: {人参: 9, 白术: 9, 茯苓: 10, 法半夏: 9, 陈皮: 6, 炙甘草: 6}
  actions: 益气健脾，燥湿化痰
  treats: [脾虚痰湿, 肺脾气虚, 气虚痰结, 脾气虚]
  signs: [食少, 便溏, 脘痞, 恶心, 痰多, 乏力, 舌淡, 苔白腻, 脉虚]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [咳嗽], add: {紫菀: 10, 款冬花: 10}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 香砂六君子汤
  en: Aucklandia and Amomum Six Gentlemen Decoction
  synonyms: [香砂六君丸]
  origin: 古今名医方论
  herbs: {人参: 6, 白术: 12, 茯苓: 12, 法半夏: 6, 陈皮: 6, 木香: 5, 砂仁: 5, 生姜: 6, 甘草: 3}
  actions: 益气化痰，行气温中
  treats: [脾胃气虚, 脾虚气滞, 气虚气滞, 脾胃不和, 胃气虚, 胃气虚血瘀]
  signs: [脘痞, 腹胀, 胃痛, 食少, 呕吐, 嗳气, 乏力, 便溏, 舌淡, 苔白腻, 脉弱]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
  source: [szjg, memory]

- name: 参苓白术散
  en: "Ginseng, Poria and Atractylodes Powder"
  origin: 太平惠民和剂局方
  herbs: {人参: 9, 白术: 12, 茯苓: 15, 山药: 15, 莲子: 9, 白扁豆: 12, 薏苡仁: 15, 砂仁: 6, 桔梗: 6, 炙甘草: 6}
  actions: 益气健脾，渗湿止泻
  treats: [脾虚湿困, 肺脾气虚, 脾肺气阴两虚, 气虚湿困, 脾胃气虚, 脾阴虚]
  signs: [泄泻, 便溏, 食少, 脘痞, 肠鸣, 乏力, 消瘦, 面色萎黄, 舌淡, 苔白腻, 脉虚缓]
  modifications:
    - {when: [腹部冷痛, 肢冷], add: {干姜: 6}, why: 温中散寒, why_en: to warm the centre and disperse cold}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
    - {when: [带下量多], add: {芡实: 15, 海螵蛸: 10}, why: 收涩止带, why_en: to restrain vaginal discharge}
  source: [szjg, formula-textbook, memory]

- name: 补中益气汤
  en: Centre-Tonifying Qi-Boosting Decoction
  synonyms: [补中益气丸]
  origin: 内外伤辨惑论
  herbs: {黄芪: 18, 人参: 6, 白术: 9, 炙甘草: 9, 当归: 6, 陈皮: 6, 升麻: 6, 柴胡: 6}
  actions: 补中益气，升阳举陷
  treats: [中气下陷, 气虚发热, 正虚邪恋, 肝气虚, 气虚, 中气不足, 清阳不升, 阴火乘脾]
  signs: [乏力, 少气懒言, 食少, 便溏, 脱肛, 子宫脱垂, 小腹坠胀, 低热, 自汗, 舌淡, 脉虚]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
    - {when: [头痛], add: {蔓荆子: 9, 川芎: 6}, why: 升清止痛, why_en: to raise the clear yang and relieve pain}
    - {when: [腹胀], add: {枳壳: 10}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [自汗], add: {浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [szjg, formula-textbook, memory]

- name: 生脉散
  en: Pulse-Generating Powder
  synonyms: [生脉饮]
  origin: 医学启源
  herbs: {人参: 9, 麦冬: 9, 五味子: 6}
  actions: 益气生津，敛阴止汗
  treats: [气阴两虚, 心肺阴虚, 心肺气阴两虚, 脾肺气阴两虚, 心肾气阴两虚, 肺肾气阴两虚, 亡阴, 阴竭阳脱, 心气阴两虚, 心气虚衰, 肺气阴两虚, 气脱, 气阴两虚夹瘀, 津气亏虚, 暑伤津气, 胃气衰败]
  signs: [多汗, 神疲, 乏力, 气短, 咽干, 口渴, 干咳, 心悸, 舌红, 少苔, 脉虚数]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, formula-textbook, memory]

- name: 玉屏风散
  en: Jade Windscreen Powder
  origin: 究原方
  herbs: {黄芪: 20, 白术: 12, 防风: 9}
  actions: 益气固表止汗
  treats: [肺卫气虚, 肺气虚, 肺脾气虚, 肺虚感寒, 肺虚邪恋]
  signs: [自汗, 恶风, 易感冒, 面色㿠白, 舌淡, 苔薄白, 脉浮虚]
  modifications:
    - {when: [多汗, 自汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [乏力, 气短], add: {党参: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 四物汤
  en: Four Substances Decoction
  origin: 仙授理伤续断秘方
  herbs: {熟地黄: 15, 当归: 9, 白芍: 9, 川芎: 6}
  actions: 补血调血
  treats: [血虚, 血不荣筋, 心肝血虚, 冲任失调, 血虚动风, 肝血虚, 气血失调, 血虚肝旺, 阴血亏虚]
  signs: [头晕, 目眩, 心悸, 失眠, 面色无华, 月经量少, 唇甲色淡, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [经血有块, 舌有瘀斑], add: {桃仁: 9, 红花: 6}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, formula-textbook, memory]

- name: 桃红四物汤
  en: Peach Kernel and Safflower Four Substances Decoction
  origin: 医垒元戎
  herbs: {桃仁: 9, 红花: 6, 熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6}
  actions: 养血活血
  treats: [血虚挟瘀, 血瘀, 外伤瘀滞, 冲任瘀阻, 肾虚血瘀, 瘀血阻络, 风痰瘀痹脉络, 血瘀水停, 阴虚血瘀, 阳虚血瘀, 气血两虚夹瘀, 血瘀风燥, 瘀滞肌肤, 瘀闭血脉]
  signs: [经血有块, 经色紫暗, 痛经, 月经量少, 刺痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 当归补血汤
  en: Angelica Blood-Tonifying Decoction
  origin: 内外伤辨惑论
  herbs: {黄芪: 30, 当归: 6}
  actions: 补气生血
  treats: [血虚内热, 气血两虚, 血虚]
  signs: [发热, 面红, 口渴, 乏力, 头晕, 舌淡, 脉大无力]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 归脾汤
  en: Spleen-Restoring Decoction
  synonyms: [归脾丸]
  origin: 正体类要
  herbs: {黄芪: 15, 龙眼肉: 12, 人参: 6, 白术: 9, 当归: 9, 酸枣仁: 12, 茯神: 10, 远志: 6, 木香: 6, 生姜: 6, 大枣: 6, 炙甘草: 3}
  actions: 益气补血，健脾养心
  treats: [心脾两虚, 脾不统血, 心脾气虚, 心血虚, 心气血两虚, 气血两虚, 气不摄血, 血虚内热, 脾虚血亏, 脾气郁结]
  signs: [心悸, 健忘, 失眠, 多梦, 乏力, 食少, 面色萎黄, 便血, 紫斑, 崩漏, 舌淡, 苔薄白, 脉细弱]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [月经量多, 崩漏], add: {艾叶: 6, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
    - {when: [脘痞], add: {陈皮: 6, 砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [紫斑, 便血], add: {仙鹤草: 12, 阿胶: 9}, why: 养血止血, why_en: to nourish the blood and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 八珍汤
  en: Eight Treasures Decoction
  synonyms: [八珍丸]
  origin: 瑞竹堂经验方
  herbs: {人参: 9, 熟地黄: 12, 白术: 9, 当归: 9, 茯苓: 10, 白芍: 9, 川芎: 6, 生姜: 3, 大枣: 6, 炙甘草: 5}
  actions: 益气补血
  treats: [气血两虚, 肝脾两虚, 正虚瘀结, 正虚毒结]
  signs: [面色萎黄, 头晕, 目眩, 乏力, 气短, 心悸, 食少, 舌淡, 苔薄白, 脉细弱]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, memory]

- name: 十全大补汤
  en: All-Inclusive Great Tonifying Decoction
  synonyms: [十全大补丸]
  origin: 太平惠民和剂局方
  herbs: {人参: 6, 黄芪: 12, 熟地黄: 12, 白术: 9, 当归: 9, 茯苓: 10, 白芍: 9, 川芎: 6, 肉桂: 3, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 温补气血
  treats: [气血两虚]
  signs: [面色萎黄, 乏力, 食少, 头晕, 心悸, 自汗, 肢冷, 舌淡, 脉细弱]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [chp-formulas, memory]

- name: 炙甘草汤
  en: Honey-Fried Liquorice Decoction
  synonyms: [复脉汤]
  origin: 伤寒论
  herbs: {炙甘草: 10, 生地黄: 15, 人参: 6, 大枣: 15, 阿胶: 6, 麦冬: 10, 火麻仁: 10, 桂枝: 9, 生姜: 9}
  actions: 滋阴养血，益气温阳，复脉定悸
  treats: [心阴阳两虚, 气阴两虚, 心肺气阴两虚, 心气阴两虚]
  signs: [心悸, 气短, 消瘦, 失眠, 咽干, 少苔, 脉结代]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [便溏], add: {酸枣仁: 15}, remove: [火麻仁], why: 养心而免滑肠, why_en: to nourish the heart without loosening the bowel}
  source: [szjg, memory]

- name: 六味地黄丸
  en: Six-Ingredient Rehmannia Pill
  synonyms: [六味地黄汤, 地黄丸]
  origin: 小儿药证直诀
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 填精滋阴补肾
  treats: [肾阴虚, 心肾不交, 脾肾阴虚, 心肾气阴两虚, 脾肾气阴两虚, 虚火灼口, 阴虚, 阴虚血瘀, 阴虚水停]
  signs: [腰膝酸软, 头晕, 耳鸣, 盗汗, 遗精, 五心烦热, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {知母: 9, 黄柏: 9}, why: 滋阴降火, why_en: to nourish yin and bring down fire}
    - {when: [视物模糊, 目干涩], add: {枸杞子: 12, 菊花: 10}, why: 养肝明目, why_en: to nourish the liver and brighten the eyes}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 知柏地黄丸
  en: "Anemarrhena, Phellodendron and Rehmannia Pill"
  synonyms: [知柏地黄汤]
  origin: 医方考
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 知母: 9, 黄柏: 9, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋阴降火
  treats: [阴虚火旺, 君相火旺, 虚火灼龈, 虚火灼口, 肾阴虚火旺, 肾虚湿热, 阴虚湿热, 阴虚毒恋]
  signs: [潮热, 盗汗, 五心烦热, 腰膝酸软, 遗精, 耳鸣, 咽干, 小便短赤, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 杞菊地黄丸
  en: "Lycium, Chrysanthemum and Rehmannia Pill"
  synonyms: [杞菊地黄汤]
  origin: 麻疹全书
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 枸杞子: 12, 菊花: 9, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋肾养肝明目
  treats: [肝肾阴虚, 阴虚阳亢]
  signs: [视物模糊, 目干涩, 头晕, 耳鸣, 腰膝酸软, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [头胀痛], add: {石决明: 20, 牛膝: 12}, why: 平肝潜阳, why_en: to calm the liver and subdue yang}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 左归丸
  en: Left-Restoring Pill
  origin: 景岳全书
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 龟甲胶: 9, 鹿角胶: 6, 枸杞子: 12, 菟丝子: 12, 川牛膝: 9}
  actions: 滋阴补肾，填精益髓
  treats: [肾阴虚, 肾精亏虚, 肝肾亏虚, 肾虚骨弱, 髓海不足]
  signs: [头晕, 目眩, 腰膝酸软, 遗精, 盗汗, 耳鸣, 口干, 舌红, 少苔, 脉细]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [formula-textbook, memory]

- name: 大补阴丸
  en: Great Yin-Tonifying Pill
  origin: 丹溪心法
  herbs: {熟地黄: 15, 龟甲: 18, 黄柏: 12, 知母: 12}
  actions: 滋阴降火
  treats: [阴虚火旺, 肾阴虚火旺]
  signs: [骨蒸潮热, 盗汗, 遗精, 咯血, 心烦, 腰膝酸软, 舌红, 少苔, 脉数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 一贯煎
  en: All-the-Way-Through Brew
  origin: 续名医类案
  herbs: {生地黄: 15, 北沙参: 9, 麦冬: 9, 当归: 9, 枸杞子: 12, 川楝子: 5}
  actions: 滋阴疏肝
  treats: [肝阴虚, 肝肾阴虚, 心肝阴虚, 肝胃阴虚, 肝郁阴虚, 肝热阴虚]
  signs: [胁肋隐痛, 胃痛, 反酸, 咽干, 口干, 舌红, 舌少津, 脉弦细]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [胁痛, 胃痛], add: {白芍: 12, 甘草: 5}, why: 缓急止痛, why_en: to relax spasm and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 益胃汤
  en: Stomach-Benefiting Decoction
  origin: 温病条辨
  herbs: {生地黄: 15, 麦冬: 12, 北沙参: 9, 玉竹: 6, 冰糖: 10}
  notes: {冰糖: 烊化}
  actions: 养阴益胃
  treats: [胃阴虚, 脾阴虚, 脾胃阴虚, 胃阴虚血瘀, 胃气衰败]
  signs: [胃脘灼痛, 饥不欲食, 口干, 咽干, 大便干结, 干呕, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [胃痛], add: {白芍: 12, 甘草: 5}, why: 缓急止痛, why_en: to relax spasm and relieve pain}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [szjg, formula-textbook, memory]

- name: 肾气丸
  en: Kidney Qi Pill
  synonyms: [金匮肾气丸, 八味肾气丸, 桂附地黄丸, 八味地黄丸]
  origin: 金匮要略
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 附子: 3, 桂枝: 3, 泽泻: 9, 茯苓: 10, 牡丹皮: 9}
  remark: 原方用干地黄，今多用熟地黄。
  remark_en: The original has dried rehmannia; the prepared root is usual today.
  actions: 补肾助阳，化生肾气
  treats: [肾阳虚, 肾气虚, 肺肾阳虚, 肾不纳气, 肾阴阳两虚, 阳虚, 阴阳两虚, 阳虚发热, 阳虚饮停]
  signs: [腰痛, 腰膝酸软, 畏寒, 小便不利, 夜尿多, 阳痿, 舌淡胖, 脉沉弱]
  modifications:
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
    - {when: [水肿], add: {牛膝: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 济生肾气丸
  en: Life-Saving Kidney Qi Pill
  synonyms: [加味肾气丸]
  origin: 济生方
  herbs: {附子: 9, 肉桂: 3, 熟地黄: 12, 山茱萸: 9, 山药: 15, 茯苓: 15, 泽泻: 10, 牡丹皮: 9, 车前子: 12, 川牛膝: 9}
  actions: 温肾化气，利水消肿
  treats: [肾虚水泛, 脾肾阳虚水停, 肾气衰微]
  signs: [水肿, 腰痛, 小便不利, 畏寒, 肢冷, 舌淡胖, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 右归丸
  en: Right-Restoring Pill
  origin: 景岳全书
  herbs: {附子: 6, 肉桂: 3, 鹿角胶: 6, 熟地黄: 15, 山茱萸: 9, 枸杞子: 9, 山药: 15, 菟丝子: 12, 杜仲: 10, 当归: 9}
  actions: 温补肾阳，填精益髓
  treats: [肾阳虚, 督脉阳虚, 肾虚寒凝]
  signs: [畏寒, 肢冷, 神疲, 腰膝酸软, 阳痿, 遗精, 不育, 便溏, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [便溏, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, remove: [当归], why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 地黄饮子
  en: Rehmannia Drink
  origin: 黄帝素问宣明论方
  herbs: {熟地黄: 15, 山茱萸: 9, 肉苁蓉: 9, 巴戟天: 9, 附子: 6, 肉桂: 3, 石斛: 9, 麦冬: 9, 五味子: 6, 石菖蒲: 6, 远志: 6, 茯苓: 10, 生姜: 3, 大枣: 6, 薄荷: 3}
  actions: 滋肾阴，补肾阳，开窍化痰
  treats: [肾阴阳两虚, 阴阳两虚, 阴虚阳浮]
  signs: [言语謇涩, 下肢痿软, 口干, 足冷, 面红, 脉沉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 独参汤
  en: Ginseng-Only Decoction
  origin: 十药神书
  herbs: {人参: 9}
  actions: 大补元气，固脱
  treats: [气脱, 气随血脱]
  signs: [气息微弱, 面色苍白, 大汗, 脉微欲绝]
  modifications:
    - {when: [四肢厥冷], add: {附子: 9}, why: 温阳散寒, why_en: to warm yang and disperse cold}
  source: [szjg, memory]

- name: 异功散
  en: Extraordinary Merit Powder
  synonyms: [五味异功散]
  origin: 小儿药证直诀
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 陈皮: 6, 生姜: 3, 大枣: 6, 炙甘草: 6}
  actions: 益气健脾，行气化滞
  treats: [脾胃气虚]
  signs: [食少, 便溏, 脘痞, 面色萎黄, 乏力, 舌淡, 苔薄白, 脉缓无力]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [szjg, memory]

- name: 归芍六君子汤
  en: Angelica and Peony Six Gentlemen Decoction
  origin: 笔花医镜
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 当归: 9, 白芍: 9, 法半夏: 6, 陈皮: 6, 炙甘草: 3}
  actions: 健脾养血柔肝
  treats: [肝郁脾虚]
  signs: [食少, 腹胀, 胁肋隐痛, 乏力, 便溏, 舌淡, 脉弦细]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 七味白术散
  en: Seven-Ingredient Atractylodes Powder
  synonyms: [钱氏白术散]
  origin: 小儿药证直诀
  herbs: {人参: 6, 白术: 12, 茯苓: 12, 葛根: 15, 广藿香: 9, 木香: 6, 炙甘草: 3}
  actions: 健脾益气，和胃生津
  treats: [脾胃气虚, 脾胃气阴两虚]
  signs: [泄泻, 口渴, 食少, 呕吐, 乏力, 消瘦, 舌淡, 苔白, 脉弱]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 保元汤
  en: Origin-Preserving Decoction
  origin: 博爱心鉴
  herbs: {黄芪: 15, 人参: 6, 肉桂: 2, 生姜: 3, 炙甘草: 3}
  actions: 益气温阳
  treats: [心气虚, 心肺气虚, 心肺阳虚, 心气虚血瘀, 心气虚衰, 气虚寒凝]
  signs: [乏力, 气短, 心悸, 畏寒, 舌淡, 脉弱]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
  source: [szjg, memory]

- name: 举元煎
  en: Origin-Lifting Brew
  origin: 景岳全书
  herbs: {人参: 9, 炙黄芪: 15, 白术: 6, 升麻: 4, 炙甘草: 6}
  actions: 益气升提
  treats: [气不摄血]
  signs: [月经量多, 崩漏, 经色淡, 小腹坠胀, 气短, 乏力, 舌淡, 脉细弱]
  modifications:
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
    - {when: [月经量多, 崩漏], add: {艾叶: 6, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [szjg, memory]

- name: 升陷汤
  en: Sunken-Qi-Raising Decoction
  origin: 医学衷中参西录
  herbs: {黄芪: 18, 知母: 9, 柴胡: 5, 桔梗: 5, 升麻: 3}
  actions: 益气升陷
  treats: [中气下陷]
  signs: [气短, 胸闷, 乏力, 心悸, 脉沉迟弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 升阳益胃汤
  en: Yang-Raising Stomach-Boosting Decoction
  origin: 内外伤辨惑论
  herbs: {黄芪: 20, 人参: 9, 白术: 6, 法半夏: 9, 陈皮: 6, 茯苓: 10, 泽泻: 6, 羌活: 6, 独活: 6, 防风: 6, 柴胡: 5, 白芍: 9, 黄连: 2, 生姜: 3, 大枣: 6, 炙甘草: 6}
  actions: 益气升阳，清热除湿
  treats: [脾虚湿困, 气虚湿困, 脾虚湿热, 阴火乘脾]
  signs: [乏力, 嗜睡, 身重, 口苦, 食少, 便溏, 恶寒, 苔腻, 脉濡]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 益气聪明汤
  en: Qi-Boosting Sense-Sharpening Decoction
  origin: 东垣试效方
  herbs: {黄芪: 15, 人参: 9, 葛根: 10, 升麻: 6, 蔓荆子: 6, 白芍: 6, 黄柏: 3, 炙甘草: 5}
  actions: 益气升阳，聪耳明目
  treats: [清阳不升]
  signs: [耳鸣, 听力下降, 视物模糊, 头晕, 乏力, 食少, 舌淡, 脉弱]
  modifications:
    - {when: [健忘], add: {石菖蒲: 6, 远志: 6}, why: 开窍益智, why_en: to open the orifices and aid memory}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [chp-formulas, memory]

- name: 补气运脾汤
  en: Qi-Tonifying Spleen-Moving Decoction
  origin: 医学统旨
  herbs: {人参: 6, 黄芪: 12, 白术: 9, 茯苓: 10, 橘红: 6, 砂仁: 3, 半夏曲: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 补气运脾
  treats: [脾气虚, 气虚阳微]
  signs: [吞咽困难, 泛吐清涎, 面色㿠白, 气短, 腹胀, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 补肺汤
  en: Lung-Tonifying Decoction
  origin: 永类钤方
  herbs: {人参: 9, 黄芪: 20, 熟地黄: 15, 五味子: 6, 紫菀: 9, 桑白皮: 9}
  actions: 补肺益气，止咳平喘
  treats: [肺气虚, 心肺气虚, 肺肾气虚]
  signs: [咳嗽, 气喘, 气短, 声低, 自汗, 恶风, 舌淡, 脉弱]
  modifications:
    - {when: [痰稀], add: {干姜: 6, 细辛: 3}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [多汗, 自汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [szjg, memory]

- name: 人参五味子汤
  en: Ginseng and Schisandra Decoction
  origin: 幼幼集成
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 五味子: 3, 麦冬: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 补肺健脾
  treats: [肺脾气虚]
  signs: [咳嗽无力, 气短, 自汗, 食少, 便溏, 舌淡, 脉细无力]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, memory]

- name: 平喘固本汤
  en: Panting-Calming Root-Securing Decoction
  origin: 中医内科学
  herbs: {党参: 15, 五味子: 6, 冬虫夏草: 6, 核桃仁: 9, 磁石: 18, 沉香: 3, 紫苏子: 10, 款冬花: 10, 法半夏: 9, 橘红: 6}
  remark: 原方有坎炁（脐带），今不用。
  remark_en: "The original has umbilical cord, no longer used."
  actions: 补肺纳肾，降气化痰
  treats: [肺肾气虚]
  signs: [气喘, 动则气喘, 呼多吸少, 咳嗽, 痰白, 声低, 舌淡, 脉沉细]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 参蛤散
  en: Ginseng and Gecko Powder
  origin: 济生方
  herbs: {人参: 9, 蛤蚧: 3}
  notes: {蛤蚧: 冲服}
  actions: 补肺肾，定喘嗽
  treats: [肾不纳气]
  signs: [动则气喘, 呼多吸少, 汗出, 神疲, 舌淡, 脉沉弱]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
  source: [memory]

- name: 人参蛤蚧散
  en: Compound Ginseng and Gecko Powder
  origin: 博济方
  herbs: {蛤蚧: 6, 人参: 6, 茯苓: 10, 苦杏仁: 9, 桑白皮: 6, 川贝母: 6, 知母: 6, 炙甘草: 9}
  actions: 补肺益肾，止咳定喘
  treats: [肺肾气虚]
  signs: [久咳, 气喘, 痰黄, 胸中烦热, 消瘦, 脉浮虚]
  modifications:
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 圣愈汤
  en: Sage's Cure Decoction
  origin: 医宗金鉴
  herbs: {熟地黄: 15, 白芍: 12, 当归: 12, 川芎: 6, 人参: 9, 黄芪: 18}
  actions: 补气养血摄血
  treats: [气血两虚, 外伤动胎, 气血两虚夹瘀]
  signs: [月经先期, 月经量多, 经色淡, 小腹隐痛, 乏力, 神疲, 舌淡, 脉细弱]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 人参养荣汤
  en: Ginseng Nutritive-Nourishing Decoction
  synonyms: [人参养营汤, 人参养荣丸]
  origin: 三因极一病证方论
  herbs: {人参: 6, 黄芪: 12, 白术: 9, 熟地黄: 9, 当归: 9, 白芍: 15, 茯苓: 10, 肉桂: 3, 五味子: 4, 远志: 6, 陈皮: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 益气补血，养心安神
  treats: [气血两虚, 血枯经闭]
  signs: [乏力, 食少, 心悸, 健忘, 自汗, 消瘦, 咽干, 舌淡, 脉细弱]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [chp-formulas, memory]

- name: 补肝汤
  en: Liver-Tonifying Decoction
  origin: 医学六要
  herbs: {熟地黄: 15, 当归: 9, 白芍: 12, 川芎: 6, 酸枣仁: 12, 木瓜: 9, 炙甘草: 5}
  actions: 补血养肝柔筋
  treats: [肝血虚, 肝气虚]
  signs: [头晕, 目眩, 视物模糊, 肢体麻木, 转筋, 月经量少, 舌淡, 脉弦细]
  modifications:
    - {when: [视物模糊, 目干涩], add: {枸杞子: 12, 菊花: 10}, why: 养肝明目, why_en: to nourish the liver and brighten the eyes}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, memory]

- name: 加味四物汤
  en: Augmented Four Substances Decoction
  origin: 金匮翼
  herbs: {生地黄: 12, 当归: 9, 白芍: 12, 川芎: 9, 蔓荆子: 9, 菊花: 9, 黄芩: 6, 炙甘草: 3}
  actions: 养血滋阴，和络止痛
  treats: [血虚]
  signs: [头痛, 头晕, 心悸, 失眠, 面色无华, 舌淡, 脉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 麦味地黄丸
  en: "Ophiopogon, Schisandra and Rehmannia Pill"
  synonyms: [八仙长寿丸]
  origin: 医部全录
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 麦冬: 12, 五味子: 6, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋补肺肾
  treats: [肺肾阴虚]
  signs: [咳嗽, 气喘, 潮热, 盗汗, 咽干, 腰膝酸软, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [干咳], add: {川贝母: 6, 百部: 9}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 七味都气丸
  en: Seven-Ingredient Qi-Gathering Pill
  synonyms: [都气丸]
  origin: 症因脉治
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 五味子: 6, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋肾纳气
  treats: [肾不纳气, 肺肾气阴两虚, 阴虚阳浮]
  signs: [动则气喘, 咳嗽, 呃逆, 遗精, 腰痛, 咽干, 舌红, 脉细数]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 耳聋左慈丸
  en: Zuo Ci's Deafness Pill
  origin: 重订广温热论
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 磁石: 20, 石菖蒲: 6, 五味子: 5, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋肾潜阳，聪耳
  treats: [肾精亏虚, 阴虚耳窍失濡]
  signs: [耳鸣, 听力下降, 头晕, 腰膝酸软, 舌红, 少苔, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 加味六味地黄丸
  en: Augmented Six-Ingredient Rehmannia Pill
  origin: 医宗金鉴
  herbs: {熟地黄: 12, 山茱萸: 9, 山药: 15, 鹿茸: 1, 五加皮: 6, 茯苓: 10, 泽泻: 6, 牡丹皮: 6}
  remark: 原方有麝香少许，作汤剂时不用。
  remark_en: "The original has a little musk, which the decoction leaves out."
  actions: 补肾填髓，养肝强筋
  treats: [肝肾亏虚, 禀赋不足]
  signs: [发育迟缓, 下肢痿软, 囟门迟闭, 舌淡, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [健忘], add: {石菖蒲: 6, 远志: 6}, why: 开窍益智, why_en: to open the orifices and aid memory}
  source: [memory]

- name: 左归饮
  en: Left-Restoring Drink
  origin: 景岳全书
  herbs: {熟地黄: 15, 山药: 15, 枸杞子: 9, 山茱萸: 6, 茯苓: 10, 炙甘草: 3}
  actions: 补益肾阴
  treats: [肾阴虚, 心肾阴虚]
  signs: [腰酸, 遗精, 盗汗, 口干, 咽干, 舌红, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 右归饮
  en: Right-Restoring Drink
  origin: 景岳全书
  herbs: {熟地黄: 15, 附子: 6, 肉桂: 3, 山药: 15, 山茱萸: 6, 枸杞子: 9, 杜仲: 9, 炙甘草: 3}
  actions: 温补肾阳，填精补血
  treats: [肾阳虚]
  signs: [神疲, 腰酸, 腹痛, 肢冷, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [memory]

- name: 大补元煎
  en: Great Origin-Tonifying Brew
  origin: 景岳全书
  herbs: {人参: 9, 熟地黄: 15, 山药: 15, 山茱萸: 9, 枸杞子: 9, 当归: 9, 杜仲: 9, 炙甘草: 5}
  actions: 救本培元，大补气血
  treats: [肾精亏虚, 脾肾两虚, 心肾气虚, 肾气虚]
  signs: [头晕, 头痛, 腰膝酸软, 耳鸣, 神疲, 乏力, 月经后期, 舌淡, 脉沉细]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 二至丸
  en: Two Solstices Pill
  origin: 医便
  herbs: {女贞子: 12, 墨旱莲: 12}
  actions: 补肾养肝，滋阴止血
  treats: [肝肾阴虚]
  signs: [头晕, 耳鸣, 须发早白, 腰膝酸软, 月经量多, 咽干, 舌红, 脉细]
  modifications:
    - {when: [视物模糊, 目干涩], add: {枸杞子: 12, 菊花: 10}, why: 养肝明目, why_en: to nourish the liver and brighten the eyes}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 河车大造丸
  en: Placenta Great Creation Pill
  synonyms: [大造丸]
  origin: 扶寿精方
  herbs: {紫河车: 3, 熟地黄: 15, 龟甲: 15, 天冬: 9, 麦冬: 9, 杜仲: 9, 牛膝: 9, 黄柏: 9}
  actions: 滋阴清热，补肾益肺
  treats: [肾精亏虚]
  signs: [咳嗽, 潮热, 盗汗, 遗精, 腰膝酸软, 消瘦, 舌红, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [memory]

- name: 虎潜丸
  en: Hidden Tiger Pill
  origin: 丹溪心法
  herbs: {黄柏: 12, 龟甲: 15, 知母: 6, 熟地黄: 12, 白芍: 9, 锁阳: 6, 骨碎补: 6, 陈皮: 6, 干姜: 3}
  remark: 原方用虎骨，今已禁用，以骨碎补代之。
  remark_en: "The original has tiger bone, now banned; 骨碎补 stands in for it."
  actions: 滋阴降火，强壮筋骨
  treats: [肝肾阴虚, 髓枯筋痿, 肾虚骨弱]
  signs: [下肢痿软, 肌肉萎缩, 腰膝酸软, 舌红, 少苔, 脉细弱]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 七宝美髯丹
  en: Seven Treasures Fine Beard Elixir
  origin: 本草纲目
  herbs: {制何首乌: 12, 茯苓: 10, 牛膝: 9, 当归: 9, 枸杞子: 9, 菟丝子: 9, 补骨脂: 6}
  actions: 补益肝肾，乌发壮骨
  treats: [肝肾亏虚, 精血亏虚]
  signs: [须发早白, 脱发, 牙齿松动, 腰膝酸软, 遗精, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [chp-formulas, memory]

- name: 龟鹿二仙胶
  en: Tortoise Shell and Antler Glue
  origin: 医便
  herbs: {鹿角胶: 6, 龟甲胶: 9, 枸杞子: 9, 人参: 6}
  remark: 原方以鹿角、龟甲熬胶，今径用二胶。
  remark_en: "The original boils 鹿角 and 龟甲 down to a glue; the ready-made glues are used here."
  actions: 滋阴填精，益气壮阳
  treats: [肾阴阳两虚]
  signs: [腰膝酸软, 消瘦, 视物模糊, 阳痿, 遗精, 不育, 脉沉细]
  modifications:
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [memory]

- name: 二仙汤
  en: Two Immortals Decoction
  origin: 妇产科学
  herbs: {仙茅: 9, 淫羊藿: 9, 巴戟天: 9, 当归: 9, 黄柏: 6, 知母: 6}
  actions: 温肾阳，补肾精，泻肾火，调冲任
  treats: [肾阴阳两虚, 冲任失调]
  signs: [烘热汗出, 畏寒, 月经不调, 头晕, 耳鸣, 腰酸, 舌淡, 脉沉弱]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [szjg, memory]

- name: 五子衍宗丸
  en: Five-Seed Progeny Pill
  origin: 摄生众妙方
  herbs: {枸杞子: 12, 菟丝子: 12, 覆盆子: 9, 五味子: 3, 车前子: 9}
  actions: 补肾益精
  treats: [肾精亏虚]
  signs: [不育, 阳痿, 遗精, 早泄, 腰痛, 尿后余沥, 脉沉细]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [szjg, memory]

- name: 赞育丸
  en: Fertility-Aiding Pill
  synonyms: [赞育丹]
  origin: 景岳全书
  herbs: {熟地黄: 15, 当归: 9, 枸杞子: 9, 山茱萸: 9, 杜仲: 9, 巴戟天: 9, 肉苁蓉: 9, 淫羊藿: 9, 仙茅: 6, 蛇床子: 5, 韭菜子: 6, 附子: 5, 肉桂: 3, 白术: 9}
  actions: 温肾壮阳，填精补血
  treats: [肾阳虚]
  signs: [阳痿, 不育, 畏寒, 肢冷, 腰膝酸软, 舌淡胖, 脉沉细]
  modifications:
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [memory]

- name: 无比山药丸
  en: Incomparable Yam Pill
  origin: 备急千金要方
  herbs: {山药: 15, 熟地黄: 12, 山茱萸: 9, 肉苁蓉: 10, 菟丝子: 12, 杜仲: 9, 巴戟天: 9, 牛膝: 9, 五味子: 6, 赤石脂: 9, 茯神: 10, 泽泻: 9}
  actions: 健脾益肾固涩
  treats: [脾肾两虚, 脾肾不固]
  signs: [小便淋漓, 遇劳即发, 腰膝酸软, 乏力, 头晕, 舌淡, 脉细弱]
  modifications:
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
  source: [szjg, memory]

- name: 还少丹
  en: Youth-Restoring Elixir
  origin: 洪氏集验方
  herbs: {熟地黄: 12, 山药: 15, 山茱萸: 9, 枸杞子: 9, 肉苁蓉: 9, 巴戟天: 9, 杜仲: 9, 牛膝: 9, 楮实子: 9, 小茴香: 3, 茯苓: 10, 五味子: 5, 远志: 6, 石菖蒲: 6, 大枣: 6}
  actions: 温补脾肾，养心安神
  treats: [脾肾两虚]
  signs: [健忘, 反应迟钝, 腰膝酸软, 食少, 耳鸣, 舌淡, 脉沉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 七福饮
  en: Seven Blessings Drink
  origin: 景岳全书
  herbs: {熟地黄: 15, 人参: 6, 当归: 9, 白术: 6, 酸枣仁: 10, 远志: 5, 炙甘草: 3}
  actions: 补气养血，宁心益智
  treats: [髓海不足]
  signs: [健忘, 反应迟钝, 心悸, 失眠, 头晕, 神疲, 舌淡, 脉沉细弱]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [健忘], add: {石菖蒲: 6, 鹿角胶: 6}, why: 开窍益智, why_en: to open the orifices and aid memory}
  source: [szjg, memory]

- name: 加减复脉汤
  en: Modified Pulse-Restoring Decoction
  origin: 温病条辨
  herbs: {炙甘草: 10, 生地黄: 15, 白芍: 15, 麦冬: 12, 阿胶: 9, 火麻仁: 10}
  actions: 滋阴养血，生津润燥
  treats: [肝肾阴虚, 阴血亏虚, 热灼真阴]
  signs: [低热, 手足心热, 口干, 神疲, 心悸, 舌绛, 少苔, 脉虚]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [classics, memory]

- name: 月华丸
  en: Moonlight Pill
  origin: 医学心悟
  herbs: {北沙参: 10, 麦冬: 10, 天冬: 10, 生地黄: 10, 熟地黄: 10, 百部: 9, 川贝母: 6, 阿胶: 6, 三七: 3, 山药: 15, 茯苓: 10, 桑叶: 6, 菊花: 6}
  notes: {三七: 冲服}
  remark: 原方有獭肝，今不用。
  remark_en: "The original has otter liver, no longer used."
  actions: 滋阴润肺，镇咳止血
  treats: [肺阴虚]
  signs: [干咳, 痰中带血, 胸痛, 潮热, 盗汗, 咽干, 舌红, 脉细数]
  modifications:
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [memory]

- name: 保真汤
  en: True-Qi-Preserving Decoction
  origin: 十药神书
  herbs: {人参: 6, 黄芪: 12, 白术: 9, 茯苓: 10, 生地黄: 10, 熟地黄: 9, 天冬: 6, 麦冬: 9, 当归: 9, 白芍: 6, 赤芍: 6, 五味子: 3, 地骨皮: 9, 知母: 6, 黄柏: 6, 柴胡: 6, 陈皮: 6, 厚朴: 3, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 益气养阴，清退虚热
  treats: [气阴两虚, 肺气阴两虚]
  signs: [咳嗽无力, 气短, 潮热, 盗汗, 自汗, 颧红, 舌嫩红, 脉细数]
  modifications:
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 补天大造丸
  en: Heaven-Mending Great Creation Pill
  origin: 医学心悟
  herbs: {人参: 6, 黄芪: 12, 白术: 9, 山药: 15, 茯苓: 10, 紫河车: 3, 鹿角胶: 6, 龟甲胶: 6, 熟地黄: 12, 枸杞子: 9, 当归: 6, 白芍: 6, 酸枣仁: 10, 远志: 5}
  actions: 滋阴补阳，培元固本
  treats: [阴阳两虚]
  signs: [咳嗽, 气喘, 消瘦, 潮热, 盗汗, 肢冷, 水肿, 舌淡, 脉微细]
  modifications:
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [szjg, memory]

- name: 拯阳理劳汤
  en: Yang-Rescuing Taxation Decoction
  origin: 医宗必读
  herbs: {人参: 6, 黄芪: 12, 白术: 9, 肉桂: 2, 当归: 6, 五味子: 3, 陈皮: 5, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 温补心阳，益气
  treats: [心阳虚]
  signs: [心悸, 自汗, 神疲, 嗜睡, 肢冷, 舌淡, 脉细弱]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
  source: [memory]

- name: 调元散
  en: Origin-Regulating Powder
  origin: 活幼心书
  herbs: {人参: 6, 黄芪: 9, 白术: 6, 茯苓: 10, 茯神: 10, 山药: 15, 熟地黄: 9, 当归: 6, 白芍: 6, 川芎: 3, 石菖蒲: 3, 炙甘草: 3}
  actions: 健脾养心，补益气血
  treats: [心脾两虚, 禀赋不足]
  signs: [发育迟缓, 语迟, 肌肉松软, 食少, 舌淡, 脉细缓]
  modifications:
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [szjg, memory]

- name: 人参乌梅汤
  en: Ginseng and Mume Decoction
  origin: 温病条辨
  herbs: {人参: 6, 乌梅: 9, 木瓜: 6, 山药: 15, 莲子: 9, 炙甘草: 3}
  actions: 酸甘化阴，健脾止泻
  treats: [气阴两虚]
  signs: [泄泻, 口渴, 尿少, 神疲, 皮肤干燥, 舌红, 舌少津, 脉细数]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [classics, memory]

- name: 养胃增液汤
  en: Stomach-Nourishing Fluid-Increasing Decoction
  origin: 中医儿科学
  herbs: {石斛: 9, 北沙参: 9, 玉竹: 9, 乌梅: 6, 白芍: 6, 甘草: 3}
  actions: 养胃育阴
  treats: [胃阴虚, 脾胃阴虚]
  signs: [食少, 口干, 皮肤干燥, 大便干结, 舌红, 少苔, 脉细]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 黄芪鳖甲汤
  en: Astragalus and Turtle Shell Decoction
  synonyms: [黄芪鳖甲散]
  origin: 太平惠民和剂局方
  herbs: {黄芪: 15, 鳖甲: 15, 天冬: 9, 地骨皮: 9, 秦艽: 6, 柴胡: 6, 生地黄: 10, 白芍: 6, 知母: 6, 茯苓: 10, 桑白皮: 6, 紫菀: 6, 法半夏: 6, 人参: 3, 桔梗: 3, 肉桂: 2, 炙甘草: 3}
  actions: 益气养阴，清退虚热
  treats: [气阴两虚]
  signs: [潮热, 盗汗, 乏力, 消瘦, 咳嗽, 咽干, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [memory]

- name: 启阳娱心丹
  en: Yang-Rousing Heart-Cheering Elixir
  origin: 辨证录
  herbs: {人参: 6, 菟丝子: 12, 白术: 9, 山药: 15, 当归: 9, 白芍: 9, 酸枣仁: 12, 茯神: 12, 远志: 6, 石菖蒲: 3, 柴胡: 3, 橘红: 3, 砂仁: 3, 六神曲: 6, 甘草: 3}
  actions: 益肾宁神
  treats: [惊恐伤肾]
  signs: [阳痿, 易惊, 心悸, 失眠, 苔薄白, 脉弦细]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
  source: [memory]

- name: 生脉地黄汤
  en: Pulse-Generating Rehmannia Decoction
  origin: 医宗金鉴
  herbs: {人参: 6, 麦冬: 9, 五味子: 5, 熟地黄: 15, 山茱萸: 9, 山药: 15, 茯苓: 10, 牡丹皮: 6, 泽泻: 6}
  actions: 补肺益肾，益气养阴
  treats: [肺肾气阴两虚]
  signs: [气喘, 气短, 咳嗽, 腰膝酸软, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [咳嗽], add: {紫菀: 10, 款冬花: 10}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [memory]

- name: 补肾地黄丸
  en: Kidney-Tonifying Rehmannia Pill
  origin: 医宗金鉴
  herbs: {熟地黄: 12, 山茱萸: 9, 山药: 15, 鹿茸: 1, 牛膝: 6, 茯苓: 10, 牡丹皮: 6, 泽泻: 6}
  actions: 补肾填精
  treats: [肾精亏虚]
  signs: [发育迟缓, 囟门迟闭, 下肢痿软, 舌淡, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 鹿茸补涩丸
  en: Antler Tonifying and Binding Pill
  origin: 杂病源流犀烛
  herbs: {鹿茸: 1, 附子: 5, 肉桂: 3, 菟丝子: 12, 补骨脂: 9, 人参: 6, 黄芪: 12, 山药: 15, 莲子: 9, 茯苓: 10, 桑螵蛸: 9, 龙骨: 15, 五味子: 5, 桑白皮: 6}
  actions: 温肾固涩
  treats: [肾虚不固]
  signs: [小便浑浊, 腰膝酸软, 畏寒, 肢冷, 舌淡, 脉沉细]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 明目地黄丸
  en: Eye-Brightening Rehmannia Pill
  origin: 中华人民共和国药典
  herbs: {熟地黄: 15, 山茱萸: 9, 山药: 15, 枸杞子: 9, 菊花: 9, 当归: 9, 白芍: 9, 蒺藜: 9, 石决明: 12, 牡丹皮: 6, 茯苓: 10, 泽泻: 6}
  actions: 滋肾养肝明目
  treats: [肝肾阴虚]
  signs: [目干涩, 视物模糊, 畏光, 迎风流泪, 舌红, 脉细]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [chp-formulas, memory]

- name: 桂枝新加汤
  en: Newly Augmented Cinnamon Twig Decoction
  synonyms: [新加汤]
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 12, 人参: 9, 生姜: 10, 大枣: 9, 炙甘草: 6}
  actions: 调和营卫，益气和营
  treats: [营卫不和]
  signs: [身痛, 汗出, 乏力, 脉沉迟]
  modifications:
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10}, why: 养血和营, why_en: to nourish the blood}
  source: [classics, memory]

- name: 补虚汤
  en: Deficiency-Supplementing Decoction
  origin: 圣济总录
  herbs: {黄芪: 20, 茯苓: 12, 干姜: 6, 法半夏: 9, 厚朴: 6, 五味子: 6, 陈皮: 6, 炙甘草: 6}
  actions: 补肺益气，温化痰饮
  treats: [肺肾气虚]
  signs: [呼吸浅短, 声低, 咳嗽, 泡沫痰, 汗出, 舌淡, 脉沉细]
  source: [memory]

- name: 加味四君子汤
  en: Augmented Four Gentlemen Decoction
  origin: 三因极一病证方论
  herbs: {人参: 9, 黄芪: 15, 白术: 10, 茯苓: 10, 白扁豆: 12, 炙甘草: 6}
  actions: 健脾益气
  treats: [脾气虚]
  signs: [食少, 食后腹胀, 乏力, 便溏, 面色萎黄, 舌淡, 脉弱]
  source: [szjg, memory]

- name: 拯阴理劳汤
  en: Yin-Rescuing Taxation-Regulating Decoction
  origin: 医宗必读
  herbs: {人参: 6, 麦冬: 10, 五味子: 5, 当归: 9, 白芍: 9, 生地黄: 12, 龟甲: 12, 女贞子: 10, 薏苡仁: 15, 橘红: 6, 牡丹皮: 9, 莲子: 9, 百合: 10, 炙甘草: 3}
  actions: 滋阴润肺，益肾补虚
  treats: [肺肾阴虚]
  signs: [干咳, 潮热, 盗汗, 消瘦, 舌红, 少苔, 脉细数]
  source: [memory]

- name: 石斛夜光丸
  en: Dendrobium Night-Vision Pill
  origin: 原机启微
  herbs: {石斛: 12, 天冬: 9, 麦冬: 9, 生地黄: 12, 熟地黄: 12, 枸杞子: 9, 菟丝子: 9, 人参: 6, 茯苓: 10, 山药: 15, 菊花: 9, 决明子: 9, 青葙子: 9, 蒺藜: 6, 黄连: 2, 枳壳: 6, 川芎: 3}
  remark: 取原方主要药味作汤剂；犀角、羚羊角、五味子、牛膝、肉苁蓉、苦杏仁、防风、甘草不用。
  remark_en: "A decoction of the pill's main herbs, without 犀角, 羚羊角, 五味子, 牛膝, 肉苁蓉, 苦杏仁, 防风 and 甘草."
  actions: 养血柔肝，滋阴明目
  treats: [肝肾阴虚, 肝阴虚]
  signs: [目涩, 畏光, 视物模糊, 夜盲, 舌红, 脉细]
  modifications:
    - {when: [食少], add: {山楂: 9, 麦芽: 10}, why: 消食和胃, why_en: to promote digestion and harmonise the stomach}
  source: [memory]

- name: 补血荣筋丸
  en: Blood-Tonifying Sinew-Nourishing Pill
  origin: 杏苑生春
  herbs: {熟地黄: 15, 肉苁蓉: 10, 菟丝子: 12, 牛膝: 10, 天麻: 9, 木瓜: 9, 五味子: 5, 鹿角胶: 6}
  remark: 原方用鹿茸，今以鹿角胶代之。
  remark_en: "The original has 鹿茸; 鹿角胶 takes its place."
  actions: 培补肝肾，舒筋止痛
  treats: [肝肾亏虚]
  signs: [关节痛, 屈伸不利, 肌肉萎缩, 腰膝酸软, 脉沉细]
  modifications:
    - {when: [腰痛], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 青娥丸
  en: Young Maiden Pill
  origin: 太平惠民和剂局方
  herbs: {杜仲: 10, 补骨脂: 10, 核桃仁: 9}
  remark: 原方有大蒜，今多不用。
  remark_en: "The original has garlic, which is seldom used today."
  actions: 补肾强腰
  treats: [肾气虚]
  signs: [腰部酸痛, 膝软, 劳累加重, 脉沉细]
  modifications:
    - {when: [腰膝酸软], add: {续断: 12, 桑寄生: 15}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 顺气和中汤
  en: Qi-Smoothing Centre-Harmonising Decoction
  origin: 卫生宝鉴
  herbs: {黄芪: 15, 人参: 6, 白术: 9, 白芍: 9, 当归: 6, 陈皮: 6, 柴胡: 3, 升麻: 3, 蔓荆子: 6, 川芎: 6, 细辛: 1, 炙甘草: 3}
  actions: 益气升清止痛
  treats: [气虚, 清阳不升]
  signs: [头隐痛, 劳累加重, 乏力, 食少, 脉细弱]
  modifications:
    - {when: [便溏], add: {茯苓: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 人参胡桃汤
  en: Ginseng and Walnut Decoction
  origin: 济生方
  herbs: {人参: 9, 核桃仁: 9, 生姜: 6}
  actions: 补肺肾，定喘逆
  treats: [肺肾气虚, 肾不纳气]
  signs: [动则气喘, 久喘, 乏力, 脉弱]
  modifications:
    - {when: [自汗], add: {黄芪: 15, 五味子: 6}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]
