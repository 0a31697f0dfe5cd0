# 补益剂: formulas that tonify.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 四君子汤
  en: Four Gentlemen Decoction
  origin: 太平惠民和剂局方
  herbs: {人参: 9, 白术: 9, 茯苓: 10, 炙甘草: 6}
  actions: 益气健脾
  treats: [脾气虚, 脾胃气虚, 气虚]
  signs: [面色萎黄, 声低, 气短, 乏力, 食少, 便溏, 舌淡, 苔白, 脉虚]
  modifications:
    - {when: [脘痞], add: {陈皮: 6, 砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [畏寒, 肢冷], add: {干姜: 6}, why: 温中散寒, why_en: to warm the centre and disperse cold}
  source: [memory]

- name: 六君子汤
  en: Six Gentlemen Decoction
  origin: 医学正传
  herbs: {人参: 9, 白术: 9, 茯苓: 10, 法半夏: 9, 陈皮: 6, 炙甘草: 6}
  actions: 益气健脾，燥湿化痰
  treats: [肺脾气虚, 脾气虚]
  signs: [食少, 便溏, 脘痞, 恶心, 痰多, 乏力, 舌淡, 苔白腻, 脉虚]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [咳嗽], add: {紫菀: 10, 款冬花: 10}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 香砂六君子汤
  en: Aucklandia and Amomum Six Gentlemen Decoction
  synonyms: [香砂六君丸]
  origin: 古今名医方论
  herbs: {人参: 6, 白术: 12, 茯苓: 12, 法半夏: 6, 陈皮: 6, 木香: 5, 砂仁: 5, 生姜: 6, 甘草: 3}
  actions: 益气化痰，行气温中
  treats: [脾胃气虚]
  signs: [脘痞, 腹胀, 胃痛, 食少, 呕吐, 嗳气, 乏力, 便溏, 舌淡, 苔白腻, 脉弱]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
  source: [memory]

- name: 参苓白术散
  en: "Ginseng, Poria and Atractylodes Powder"
  origin: 太平惠民和剂局方
  herbs: {人参: 9, 白术: 12, 茯苓: 15, 山药: 15, 莲子: 9, 白扁豆: 12, 薏苡仁: 15, 砂仁: 6, 桔梗: 6, 炙甘草: 6}
  actions: 益气健脾，渗湿止泻
  treats: [脾虚湿困, 肺脾气虚, 脾胃气虚]
  signs: [泄泻, 便溏, 食少, 脘痞, 肠鸣, 乏力, 消瘦, 面色萎黄, 舌淡, 苔白腻, 脉虚缓]
  modifications:
    - {when: [腹部冷痛, 肢冷], add: {干姜: 6}, why: 温中散寒, why_en: to warm the centre and disperse cold}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
    - {when: [带下量多], add: {芡实: 15, 海螵蛸: 10}, why: 收涩止带, why_en: to restrain vaginal discharge}
  source: [memory]

- name: 补中益气汤
  en: Centre-Tonifying Qi-Boosting Decoction
  synonyms: [补中益气丸]
  origin: 内外伤辨惑论
  herbs: {黄芪: 18, 人参: 6, 白术: 9, 炙甘草: 9, 当归: 6, 陈皮: 6, 升麻: 6, 柴胡: 6}
  actions: 补中益气，升阳举陷
  treats: [中气下陷, 气虚]
  signs: [乏力, 少气懒言, 食少, 便溏, 脱肛, 子宫脱垂, 小腹坠胀, 低热, 自汗, 舌淡, 脉虚]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
    - {when: [头痛], add: {蔓荆子: 9, 川芎: 6}, why: 升清止痛, why_en: to raise the clear yang and relieve pain}
    - {when: [腹胀], add: {枳壳: 10}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [自汗], add: {浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [memory]

- name: 生脉散
  en: Pulse-Generating Powder
  synonyms: [生脉饮]
  origin: 医学启源
  herbs: {人参: 9, 麦冬: 9, 五味子: 6}
  actions: 益气生津，敛阴止汗
  treats: [气阴两虚]
  signs: [多汗, 神疲, 乏力, 气短, 咽干, 口渴, 干咳, 心悸, 舌红, 少苔, 脉虚数]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 玉屏风散
  en: Jade Windscreen Powder
  origin: 究原方
  herbs: {黄芪: 20, 白术: 12, 防风: 9}
  actions: 益气固表止汗
  treats: [肺气虚, 肺脾气虚]
  signs: [自汗, 恶风, 易感冒, 面色㿠白, 舌淡, 苔薄白, 脉浮虚]
  modifications:
    - {when: [多汗, 自汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [乏力, 气短], add: {党参: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 四物汤
  en: Four Substances Decoction
  origin: 仙授理伤续断秘方
  herbs: {熟地黄: 15, 当归: 9, 白芍: 9, 川芎: 6}
  actions: 补血调血
  treats: [血虚, 血虚动风, 肝血虚]
  signs: [头晕, 目眩, 心悸, 失眠, 面色无华, 月经量少, 唇甲色淡, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [经血有块, 舌有瘀斑], add: {桃仁: 9, 红花: 6}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 桃红四物汤
  en: Peach Kernel and Safflower Four Substances Decoction
  origin: 医垒元戎
  herbs: {桃仁: 9, 红花: 6, 熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6}
  actions: 养血活血
  treats: [血瘀, 瘀血阻络]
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
  treats: [气血两虚, 血虚]
  signs: [发热, 面红, 口渴, 乏力, 头晕, 舌淡, 脉大无力]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
  source: [memory]

- name: 归脾汤
  en: Spleen-Restoring Decoction
  synonyms: [归脾丸]
  origin: 正体类要
  herbs: {黄芪: 15, 龙眼肉: 12, 人参: 6, 白术: 9, 当归: 9, 酸枣仁: 12, 茯神: 10, 远志: 6, 木香: 6, 生姜: 6, 大枣: 6, 炙甘草: 3}
  actions: 益气补血，健脾养心
  treats: [心脾两虚, 脾不统血, 心血虚, 气血两虚, 气不摄血]
  signs: [心悸, 健忘, 失眠, 多梦, 乏力, 食少, 面色萎黄, 便血, 紫斑, 崩漏, 舌淡, 苔薄白, 脉细弱]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [月经量多, 崩漏], add: {艾叶: 6, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
    - {when: [脘痞], add: {陈皮: 6, 砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [紫斑, 便血], add: {仙鹤草: 12, 阿胶: 9}, why: 养血止血, why_en: to nourish the blood and stop bleeding}
  source: [memory]

- name: 八珍汤
  en: Eight Treasures Decoction
  synonyms: [八珍丸]
  origin: 瑞竹堂经验方
  herbs: {人参: 9, 熟地黄: 12, 白术: 9, 当归: 9, 茯苓: 10, 白芍: 9, 川芎: 6, 生姜: 3, 大枣: 6, 炙甘草: 5}
  actions: 益气补血
  treats: [气血两虚]
  signs: [面色萎黄, 头晕, 目眩, 乏力, 气短, 心悸, 食少, 舌淡, 苔薄白, 脉细弱]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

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
  source: [memory]

- name: 炙甘草汤
  en: Honey-Fried Liquorice Decoction
  synonyms: [复脉汤]
  origin: 伤寒论
  herbs: {炙甘草: 10, 生地黄: 15, 人参: 6, 大枣: 15, 阿胶: 6, 麦冬: 10, 火麻仁: 10, 桂枝: 9, 生姜: 9}
  actions: 滋阴养血，益气温阳，复脉定悸
  treats: [气阴两虚]
  signs: [心悸, 气短, 消瘦, 失眠, 咽干, 少苔, 脉结代]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [便溏], add: {酸枣仁: 15}, remove: [火麻仁], why: 养心而免滑肠, why_en: to nourish the heart without loosening the bowel}
  source: [memory]

- name: 六味地黄丸
  en: Six-Ingredient Rehmannia Pill
  synonyms: [六味地黄汤, 地黄丸]
  origin: 小儿药证直诀
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 填精滋阴补肾
  treats: [肾阴虚, 心肾不交, 阴虚]
  signs: [腰膝酸软, 头晕, 耳鸣, 盗汗, 遗精, 五心烦热, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {知母: 9, 黄柏: 9}, why: 滋阴降火, why_en: to nourish yin and bring down fire}
    - {when: [视物模糊, 目干涩], add: {枸杞子: 12, 菊花: 10}, why: 养肝明目, why_en: to nourish the liver and brighten the eyes}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 知柏地黄丸
  en: "Anemarrhena, Phellodendron and Rehmannia Pill"
  synonyms: [知柏地黄汤]
  origin: 医方考
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 知母: 9, 黄柏: 9, 泽泻: 9, 牡丹皮: 9, 茯苓: 10}
  actions: 滋阴降火
  treats: [阴虚火旺]
  signs: [潮热, 盗汗, 五心烦热, 腰膝酸软, 遗精, 耳鸣, 咽干, 小便短赤, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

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
  source: [memory]

- name: 左归丸
  en: Left-Restoring Pill
  origin: 景岳全书
  herbs: {熟地黄: 15, 山茱萸: 12, 山药: 15, 龟甲胶: 9, 鹿角胶: 6, 枸杞子: 12, 菟丝子: 12, 川牛膝: 9}
  actions: 滋阴补肾，填精益髓
  treats: [肾阴虚, 肾精亏虚, 肝肾亏虚]
  signs: [头晕, 目眩, 腰膝酸软, 遗精, 盗汗, 耳鸣, 口干, 舌红, 少苔, 脉细]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [memory]

- name: 大补阴丸
  en: Great Yin-Tonifying Pill
  origin: 丹溪心法
  herbs: {熟地黄: 15, 龟甲: 18, 黄柏: 12, 知母: 12}
  actions: 滋阴降火
  treats: [阴虚火旺]
  signs: [骨蒸潮热, 盗汗, 遗精, 咯血, 心烦, 腰膝酸软, 舌红, 少苔, 脉数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 一贯煎
  en: All-the-Way-Through Brew
  origin: 续名医类案
  herbs: {生地黄: 15, 北沙参: 9, 麦冬: 9, 当归: 9, 枸杞子: 12, 川楝子: 5}
  actions: 滋阴疏肝
  treats: [肝阴虚, 肝肾阴虚]
  signs: [胁肋隐痛, 胃痛, 反酸, 咽干, 口干, 舌红, 少津, 脉弦细]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [胁痛, 胃痛], add: {白芍: 12, 甘草: 5}, why: 缓急止痛, why_en: to relax spasm and relieve pain}
  source: [memory]

- name: 益胃汤
  en: Stomach-Benefiting Decoction
  origin: 温病条辨
  herbs: {生地黄: 15, 麦冬: 12, 北沙参: 9, 玉竹: 6, 冰糖: 10}
  actions: 养阴益胃
  treats: [胃阴虚]
  signs: [胃脘灼痛, 饥不欲食, 口干, 咽干, 大便干结, 干呕, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [胃痛], add: {白芍: 12, 甘草: 5}, why: 缓急止痛, why_en: to relax spasm and relieve pain}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [memory]

- name: 肾气丸
  en: Kidney Qi Pill
  synonyms: [金匮肾气丸, 八味肾气丸, 桂附地黄丸, 八味地黄丸]
  origin: 金匮要略
  herbs: {生地黄: 15, 山茱萸: 12, 山药: 15, 附子: 3, 桂枝: 3, 泽泻: 9, 茯苓: 10, 牡丹皮: 9}
  actions: 补肾助阳，化生肾气
  treats: [肾阳虚, 肾气虚, 肾不纳气, 阳虚, 阴阳两虚]
  signs: [腰痛, 腰膝酸软, 畏寒, 小便不利, 夜尿多, 阳痿, 舌淡胖, 脉沉弱]
  modifications:
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
    - {when: [水肿], add: {牛膝: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 济生肾气丸
  en: Life-Saving Kidney Qi Pill
  synonyms: [加味肾气丸]
  origin: 济生方
  herbs: {附子: 9, 肉桂: 3, 熟地黄: 12, 山茱萸: 9, 山药: 15, 茯苓: 15, 泽泻: 10, 牡丹皮: 9, 车前子: 12, 川牛膝: 9}
  actions: 温肾化气，利水消肿
  treats: [肾虚水泛]
  signs: [水肿, 腰痛, 小便不利, 畏寒, 肢冷, 舌淡胖, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 右归丸
  en: Right-Restoring Pill
  origin: 景岳全书
  herbs: {附子: 6, 肉桂: 3, 鹿角胶: 6, 熟地黄: 15, 山茱萸: 9, 枸杞子: 9, 山药: 15, 菟丝子: 12, 杜仲: 10, 当归: 9}
  actions: 温补肾阳，填精益髓
  treats: [肾阳虚]
  signs: [畏寒, 肢冷, 神疲, 腰膝酸软, 阳痿, 遗精, 不育, 便溏, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [便溏, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, remove: [当归], why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 地黄饮子
  en: Rehmannia Drink
  origin: 黄帝素问宣明论方
  herbs: {熟地黄: 15, 山茱萸: 9, 肉苁蓉: 9, 巴戟天: 9, 附子: 6, 肉桂: 3, 石斛: 9, 麦冬: 9, 五味子: 6, 石菖蒲: 6, 远志: 6, 茯苓: 10, 生姜: 3, 大枣: 6, 薄荷: 3}
  actions: 滋肾阴，补肾阳，开窍化痰
  treats: [阴阳两虚]
  signs: [言语謇涩, 下肢痿软, 口干, 足冷, 面红, 脉沉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]
