# 经带胎产剂: formulas that treat menstruation, discharge, pregnancy and the puerperium.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 定经汤
  en: Menses-Settling Decoction
  origin: 傅青主女科
  herbs: {菟丝子: 12, 白芍: 15, 当归: 12, 熟地黄: 15, 山药: 15, 茯苓: 10, 荆芥穗: 6, 柴胡: 3}
  actions: 疏肝补肾，养血调经
  treats: [肝郁肾虚]
  signs: [月经先后无定期, 乳房胀痛, 腰膝酸软, 脉弦细]
  modifications:
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 安冲汤
  en: Penetrating-Vessel-Calming Decoction
  origin: 医学衷中参西录
  herbs: {黄芪: 18, 白术: 12, 龙骨: 18, 牡蛎: 18, 生地黄: 15, 白芍: 9, 海螵蛸: 10, 茜草: 9, 续断: 12}
  actions: 益气固冲止血
  treats: [冲任不固]
  signs: [月经量多, 经期延长, 崩漏, 乏力, 舌淡, 脉细弱]
  modifications:
    - {when: [月经量多, 崩漏], add: {艾叶: 6, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [memory]

- name: 清经散
  en: Menses-Clearing Powder
  origin: 傅青主女科
  herbs: {牡丹皮: 9, 地骨皮: 15, 青蒿: 6, 黄柏: 3, 熟地黄: 9, 白芍: 9, 茯苓: 10}
  actions: 清热凉血调经
  treats: [热伏冲任, 血热]
  signs: [月经先期, 月经量多, 经色深红, 心烦, 口干, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [月经量多], add: {地榆: 15, 槐花: 10}, remove: [茯苓], why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [szjg, memory]

- name: 两地汤
  en: Rehmannia and Lycium Bark Decoction
  origin: 傅青主女科
  herbs: {生地黄: 15, 地骨皮: 9, 玄参: 15, 麦冬: 12, 白芍: 15, 阿胶: 9}
  actions: 养阴清热调经
  treats: [阴虚血热]
  signs: [月经先期, 月经量少, 经色红, 五心烦热, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [低热], add: {青蒿: 10, 白薇: 10}, why: 清退虚热, why_en: to clear deficiency heat}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 保阴煎
  en: Yin-Protecting Brew
  origin: 景岳全书
  herbs: {生地黄: 10, 熟地黄: 9, 黄芩: 6, 黄柏: 6, 白芍: 9, 山药: 15, 续断: 9, 甘草: 3}
  actions: 清热凉血，固冲止血
  treats: [热伏冲任]
  signs: [月经量多, 经色深红, 阴道出血, 心烦, 口渴, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [腰酸], add: {杜仲: 10, 桑寄生: 15}, why: 固肾安胎, why_en: to secure the kidney and calm the foetus}
  source: [szjg, memory]

- name: 固阴煎
  en: Yin-Securing Brew
  origin: 景岳全书
  herbs: {熟地黄: 15, 山茱萸: 6, 菟丝子: 9, 人参: 6, 山药: 15, 五味子: 5, 远志: 3, 炙甘草: 5}
  actions: 补肾益气，固冲调经
  treats: [肾气虚]
  signs: [月经先期, 月经先后无定期, 经色淡, 腰膝酸软, 头晕, 耳鸣, 舌淡, 脉沉细]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [szjg, memory]

- name: 当归地黄饮
  en: Angelica and Rehmannia Drink
  origin: 景岳全书
  herbs: {熟地黄: 15, 当归: 9, 山茱萸: 6, 山药: 15, 杜仲: 9, 牛膝: 5, 炙甘草: 3}
  actions: 补肾养血调经
  treats: [肾精亏虚]
  signs: [月经后期, 月经量少, 腰膝酸软, 头晕, 舌淡, 脉沉细]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
    - {when: [月经量少], add: {鸡血藤: 15}, why: 养血调经, why_en: to nourish the blood and regulate the menses}
  source: [memory]

- name: 归肾丸
  en: Kidney-Restoring Pill
  origin: 景岳全书
  herbs: {熟地黄: 15, 菟丝子: 12, 山茱萸: 9, 枸杞子: 9, 杜仲: 9, 山药: 15, 当归: 9, 茯苓: 10}
  actions: 补肾益精，养血调经
  treats: [肾精亏虚, 肾虚血瘀, 精血亏虚]
  signs: [月经量少, 闭经, 腰膝酸软, 头晕, 耳鸣, 舌淡, 脉沉弱]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 良方温经汤
  en: Channel-Warming Decoction from Fine Formulas
  origin: 妇人大全良方
  herbs: {肉桂: 3, 当归: 9, 川芎: 6, 莪术: 6, 牡丹皮: 6, 牛膝: 9, 白芍: 6, 人参: 6, 甘草: 6}
  actions: 温经散寒，活血调经
  treats: [胞宫寒凝]
  signs: [月经后期, 月经量少, 经色紫暗, 小腹冷痛, 畏寒, 苔白, 脉沉紧]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [月经量多], add: {炮姜: 6, 艾叶: 6}, remove: [莪术, 牛膝], why: 温经止血, why_en: to warm the channels and stop bleeding}
  source: [memory]

- name: 艾附暖宫丸
  en: Mugwort and Cyperus Womb-Warming Pill
  origin: 仁斋直指方
  herbs: {艾叶: 9, 香附: 10, 吴茱萸: 3, 肉桂: 2, 当归: 9, 川芎: 6, 白芍: 6, 生地黄: 10, 黄芪: 9, 续断: 9}
  actions: 温经暖宫，养血调经
  treats: [胞宫虚寒]
  signs: [月经后期, 痛经, 小腹冷痛, 不孕, 腰酸, 舌淡, 脉沉迟]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [chp-formulas, memory]

- name: 乌药汤
  en: Lindera Decoction
  origin: 兰室秘藏
  herbs: {乌药: 9, 香附: 10, 木香: 5, 当归: 9, 甘草: 3}
  actions: 理气行滞调经
  treats: [肝郁气滞]
  signs: [月经后期, 小腹胀痛, 乳房胀痛, 情志抑郁, 脉弦]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [月经量少], add: {鸡血藤: 15}, why: 养血调经, why_en: to nourish the blood and regulate the menses}
  source: [szjg, memory]

- name: 苍附导痰丸
  en: Atractylodes and Cyperus Phlegm-Guiding Pill
  origin: 叶氏女科证治
  herbs: {苍术: 9, 香附: 10, 法半夏: 9, 制天南星: 6, 陈皮: 6, 茯苓: 12, 枳壳: 6, 六神曲: 9, 生姜: 3, 甘草: 3}
  actions: 燥湿化痰，理气调经
  treats: [胞宫痰湿阻滞, 痰阻精室, 痰湿瘀滞]
  signs: [月经后期, 闭经, 不孕, 肥胖, 带下量多, 胸闷, 苔白腻, 脉滑]
  modifications:
    - {when: [月经量少], add: {当归: 10, 鸡血藤: 15}, why: 养血调经, why_en: to nourish the blood and regulate the menses}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 滋血汤
  en: Blood-Enriching Decoction
  origin: 证治准绳
  herbs: {熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6, 人参: 6, 黄芪: 15, 山药: 15, 茯苓: 10}
  actions: 养血益气调经
  treats: [血虚]
  signs: [月经量少, 经色淡, 头晕, 心悸, 面色萎黄, 舌淡, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [szjg, memory]

- name: 小营煎
  en: Minor Nutritive Brew
  origin: 景岳全书
  herbs: {熟地黄: 12, 当归: 9, 白芍: 9, 枸杞子: 9, 山药: 15, 炙甘草: 3}
  actions: 补血养阴
  treats: [血枯经闭]
  signs: [月经量少, 闭经, 头晕, 心悸, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 清肝止淋汤
  en: Liver-Clearing Dribbling-Stopping Decoction
  origin: 傅青主女科
  herbs: {白芍: 15, 当归: 12, 生地黄: 15, 阿胶: 9, 牡丹皮: 9, 黄柏: 6, 牛膝: 6, 香附: 6, 黑豆: 30, 大枣: 9}
  actions: 清肝养血，利湿止血
  treats: [胞宫湿热]
  signs: [经间期出血, 赤白带下, 胸闷, 小便短赤, 苔黄腻, 脉滑数]
  modifications:
    - {when: [苔黄腻], add: {小蓟: 12, 茯苓: 15}, remove: [阿胶, 大枣], why: 清热利湿, why_en: to clear heat and drain damp}
  source: [memory]

- name: 逐瘀止血汤
  en: Stasis-Expelling Bleeding-Stopping Decoction
  origin: 傅青主女科
  herbs: {生地黄: 15, 大黄: 6, 赤芍: 9, 牡丹皮: 6, 当归: 9, 桃仁: 6, 枳壳: 9, 龟甲: 9}
  actions: 化瘀止血
  treats: [胞宫瘀阻]
  signs: [经间期出血, 经色紫暗, 经血有块, 少腹刺痛, 舌有瘀斑, 脉涩]
  modifications:
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
  source: [szjg, memory]

- name: 逐瘀止崩汤
  en: Stasis-Expelling Flooding-Stopping Decoction
  origin: 安徽中医验方选集
  herbs: {三七: 3, 当归: 9, 川芎: 6, 没药: 5, 五灵脂: 9, 牡丹皮: 9, 丹参: 10, 艾叶: 6, 阿胶: 9, 海螵蛸: 10, 龙骨: 15, 牡蛎: 15}
  notes: {三七: 冲服}
  remark: 牡丹皮用炭，龙骨、牡蛎用煅品；原方阿胶以蒲黄炒。
  remark_en: "Use charred 牡丹皮 and calcined 龙骨 and 牡蛎. In the original, 阿胶 is fried with 蒲黄."
  actions: 活血化瘀，固冲止血
  treats: [胞宫瘀阻, 冲任瘀阻]
  signs: [崩漏, 经色紫暗, 经血有块, 小腹刺痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [memory]

- name: 四草汤
  en: Four Herbs Decoction
  origin: 实用中医妇科方剂
  herbs: {马鞭草: 10, 鹿衔草: 15, 茜草: 10, 益母草: 15}
  actions: 化瘀清热止血
  treats: [胞宫瘀阻]
  signs: [崩漏, 经期延长, 经血有块, 舌紫暗, 脉涩]
  modifications:
    - {when: [经血有块], add: {蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [memory]

- name: 固本止崩汤
  en: Root-Securing Flooding-Stopping Decoction
  origin: 傅青主女科
  herbs: {人参: 9, 黄芪: 15, 白术: 12, 熟地黄: 15, 当归: 9, 炮姜: 6}
  actions: 补气摄血，固冲止崩
  treats: [脾不统血]
  signs: [崩漏, 经色淡, 神疲, 气短, 面色㿠白, 舌淡胖, 脉沉弱]
  modifications:
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
    - {when: [脱肛, 小腹坠胀], add: {升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
  source: [szjg, memory]

- name: 清热固经汤
  en: Heat-Clearing Menses-Securing Decoction
  origin: 简明中医妇科学
  herbs: {黄芩: 9, 焦栀子: 9, 生地黄: 15, 地骨皮: 12, 地榆: 15, 藕节: 15, 棕榈: 9, 阿胶: 9, 龟甲: 15, 牡蛎: 15, 甘草: 3}
  remark: 棕榈用炭。
  remark_en: "Use charred 棕榈."
  actions: 清热凉血，固冲止血
  treats: [热伏冲任]
  signs: [崩漏, 经色深红, 口渴, 心烦, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [胁痛, 急躁易怒], add: {柴胡: 6, 夏枯草: 12}, why: 清肝泻火, why_en: to clear liver fire}
  source: [memory]

- name: 上下相资汤
  en: Above and Below Mutual Support Decoction
  origin: 石室秘录
  herbs: {熟地黄: 15, 山茱萸: 12, 人参: 6, 北沙参: 12, 玄参: 12, 麦冬: 12, 玉竹: 12, 五味子: 6, 车前子: 9, 牛膝: 9}
  remark: 原方有当归，治崩漏时不用。
  remark_en: "The original has 当归, left out for uterine bleeding."
  actions: 养阴清热，固冲止血
  treats: [阴虚血热]
  signs: [崩漏, 经色鲜红, 五心烦热, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 加减苁蓉菟丝子丸
  en: Modified Cistanche and Dodder Pill
  origin: 中医妇科治疗学
  herbs: {肉苁蓉: 10, 菟丝子: 12, 覆盆子: 9, 熟地黄: 12, 枸杞子: 9, 当归: 9, 桑寄生: 12, 艾叶: 6}
  actions: 补肾益气，调冲任
  treats: [肾气虚]
  signs: [崩漏, 闭经, 经色淡, 腰膝酸软, 舌淡, 脉沉弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 加减一阴煎
  en: Modified One Yin Brew
  origin: 景岳全书
  herbs: {生地黄: 12, 熟地黄: 12, 白芍: 9, 麦冬: 9, 知母: 6, 地骨皮: 9, 炙甘草: 3}
  actions: 养阴清热调经
  treats: [阴虚血燥]
  signs: [闭经, 月经量少, 五心烦热, 盗汗, 颧红, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 清热调血汤
  en: Heat-Clearing Blood-Regulating Decoction
  origin: 古今医鉴
  herbs: {黄连: 5, 牡丹皮: 9, 生地黄: 12, 当归: 9, 白芍: 9, 川芎: 6, 桃仁: 9, 红花: 6, 莪术: 6, 香附: 9, 延胡索: 9}
  actions: 清热除湿，化瘀止痛
  treats: [湿热瘀阻]
  signs: [痛经, 小腹灼痛, 经血有块, 带下色黄, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [带下色黄, 苔黄腻], add: {大血藤: 15, 败酱草: 15, 薏苡仁: 20}, why: 清热利湿, why_en: to clear heat and drain damp}
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [szjg, memory]

- name: 益肾调经汤
  en: Kidney-Boosting Menses-Regulating Decoction
  origin: 中医妇科治疗学
  herbs: {巴戟天: 9, 杜仲: 9, 续断: 9, 熟地黄: 12, 当归: 6, 白芍: 9, 乌药: 9, 艾叶: 6, 益母草: 12}
  actions: 补肾益精，养血止痛
  treats: [肝肾亏虚]
  signs: [痛经, 小腹隐痛, 腰酸, 月经量少, 舌淡, 脉沉细]
  modifications:
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [szjg, memory]

- name: 调肝汤
  en: Liver-Regulating Decoction
  origin: 傅青主女科
  herbs: {山茱萸: 9, 巴戟天: 3, 当归: 9, 白芍: 9, 阿胶: 9, 山药: 15, 甘草: 3}
  actions: 补肾养肝止痛
  treats: [肝肾亏虚]
  signs: [痛经, 小腹隐痛, 月经量少, 腰酸, 头晕, 耳鸣, 脉沉细]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, memory]

- name: 清肝引经汤
  en: Liver-Clearing Menses-Guiding Decoction
  origin: 中医妇科学
  herbs: {栀子: 9, 黄芩: 9, 牡丹皮: 9, 生地黄: 15, 当归: 6, 白芍: 9, 川楝子: 6, 茜草: 9, 白茅根: 20, 牛膝: 10, 甘草: 3}
  actions: 清肝调经，引血下行
  treats: [肝郁化火]
  signs: [经行吐衄, 急躁易怒, 胁痛, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [经血有块], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [szjg, memory]

- name: 顺经汤
  en: Menses-Smoothing Decoction
  origin: 傅青主女科
  herbs: {当归: 12, 熟地黄: 15, 白芍: 6, 牡丹皮: 12, 北沙参: 9, 茯苓: 10, 荆芥穗炭: 9}
  actions: 滋阴养肺，顺经止血
  treats: [肺肾阴虚]
  signs: [经行吐衄, 月经量少, 五心烦热, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 健固汤
  en: Fortifying and Securing Decoction
  origin: 傅青主女科
  herbs: {人参: 9, 白术: 12, 茯苓: 10, 薏苡仁: 9, 巴戟天: 10}
  actions: 健脾温肾，除湿止泻
  treats: [脾肾阳虚]
  signs: [经行泄泻, 腰酸, 畏寒, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [szjg, memory]

- name: 八物汤
  en: Eight Substances Decoction
  origin: 济阴纲目
  herbs: {当归: 9, 川芎: 6, 白芍: 9, 熟地黄: 12, 延胡索: 9, 川楝子: 6, 木香: 5, 槟榔: 6}
  actions: 养血活血，理气行滞
  treats: [气滞血瘀]
  signs: [经行浮肿, 痛经, 腹胀, 胁胀, 脉弦细]
  modifications:
    - {when: [水肿], add: {泽兰: 10, 茯苓皮: 15}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [memory]

- name: 趁痛散
  en: Pain-Chasing Powder
  origin: 经效产宝
  herbs: {当归: 9, 黄芪: 15, 白术: 9, 肉桂: 3, 独活: 6, 牛膝: 9, 薤白: 6, 生姜: 6, 炙甘草: 3}
  actions: 益气养血，散寒止痛
  treats: [血虚寒凝]
  signs: [身痛, 关节痛, 得温痛减, 腰痛, 苔薄白, 脉沉紧]
  modifications:
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [memory]

- name: 安老汤
  en: Calming-the-Aged Decoction
  origin: 傅青主女科
  herbs: {人参: 9, 黄芪: 30, 熟地黄: 15, 白术: 12, 当归: 12, 山茱萸: 12, 阿胶: 3, 荆芥穗炭: 5, 香附: 6, 甘草: 3}
  remark: 原方另有木耳炭。
  remark_en: The original also has charred wood ear.
  actions: 健脾调肝，安冲止血
  treats: [肝郁脾虚]
  signs: [绝经后出血, 乏力, 气短, 胁胀, 脉弦无力]
  modifications:
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
  source: [memory]

- name: 蒿芩地丹四物汤
  en: "Sweet Wormwood, Scutellaria, Lycium Bark and Moutan Four Substances Decoction"
  origin: 中医临床家徐志华
  herbs: {青蒿: 9, 黄芩: 9, 地骨皮: 9, 牡丹皮: 9, 生地黄: 12, 当归: 9, 白芍: 9, 川芎: 5}
  actions: 滋阴养血，清热调经
  treats: [肝肾阴虚]
  signs: [经行发热, 潮热, 五心烦热, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [memory]

- name: 内补丸
  en: Internal Tonifying Pill
  origin: 女科切要
  herbs: {鹿茸: 1, 肉苁蓉: 9, 菟丝子: 12, 沙苑子: 9, 附子: 5, 肉桂: 3, 黄芪: 15, 桑螵蛸: 9, 蒺藜: 9, 紫菀: 6}
  actions: 温肾培元，固涩止带
  treats: [肾阳虚, 带脉不固]
  signs: [带下量多, 带下清稀, 腰痛, 小腹冷, 夜尿多, 舌淡, 脉沉迟]
  modifications:
    - {when: [便溏], add: {补骨脂: 10, 肉豆蔻: 6}, remove: [肉苁蓉], why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [带下量多], add: {芡实: 15, 海螵蛸: 10}, why: 收涩止带, why_en: to restrain vaginal discharge}
  source: [szjg, memory]

- name: 止带方
  en: Discharge-Stopping Formula
  origin: 世补斋不谢方
  herbs: {茵陈: 12, 黄柏: 9, 栀子: 9, 猪苓: 9, 茯苓: 12, 车前子: 12, 泽泻: 9, 赤芍: 9, 牡丹皮: 9, 牛膝: 9}
  actions: 清热利湿止带
  treats: [湿热下注, 胞宫湿热]
  signs: [带下量多, 带下色黄, 带下臭秽, 阴痒, 小便短赤, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [阴痒], add: {苦参: 9, 白鲜皮: 10}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, memory]

- name: 银甲丸
  en: Honeysuckle and Turtle Shell Pill
  origin: 王渭川妇科经验选
  herbs: {金银花: 15, 连翘: 15, 大血藤: 15, 蒲公英: 15, 紫花地丁: 15, 大青叶: 9, 茵陈: 12, 椿皮: 9, 鳖甲: 15, 蒲黄: 9, 琥珀: 1.5, 升麻: 6, 桔梗: 6}
  actions: 清热除湿，化瘀散结
  treats: [胞宫湿热]
  signs: [少腹痛, 带下色黄, 低热, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 寿胎丸
  en: Foetus Longevity Pill
  origin: 医学衷中参西录
  herbs: {菟丝子: 12, 桑寄生: 12, 续断: 12, 阿胶: 6}
  actions: 补肾安胎
  treats: [胎元不固, 外伤动胎]
  signs: [胎动不安, 阴道出血, 腰酸, 小腹坠胀, 舌淡, 脉沉滑]
  modifications:
    - {when: [乏力, 小腹坠胀], add: {党参: 15, 白术: 10}, why: 补气扶正, why_en: to tonify qi}
    - {when: [阴道出血], add: {苎麻根: 15}, why: 止血安胎, why_en: to stop bleeding and calm the foetus}
    - {when: [心烦, 口苦], add: {黄芩: 9}, why: 清热安胎, why_en: to clear heat and calm the foetus}
  source: [szjg, memory]

- name: 胎元饮
  en: Foetal Origin Drink
  origin: 景岳全书
  herbs: {人参: 6, 白术: 9, 当归: 6, 白芍: 6, 熟地黄: 9, 杜仲: 6, 陈皮: 3, 炙甘草: 3}
  actions: 补气养血，固肾安胎
  treats: [气血两虚, 胎元不固]
  signs: [胎动不安, 阴道出血, 小腹坠胀, 乏力, 心悸, 舌淡, 脉细滑]
  modifications:
    - {when: [阴道出血], add: {阿胶: 9, 苎麻根: 15}, remove: [当归], why: 止血安胎, why_en: to stop bleeding and calm the foetus}
    - {when: [腰酸], add: {桑寄生: 15}, why: 固肾安胎, why_en: to secure the kidney and calm the foetus}
  source: [szjg, memory]

- name: 泰山磐石散
  en: Mount Tai Bedrock Powder
  origin: 古今医统大全
  herbs: {人参: 3, 黄芪: 9, 白术: 6, 当归: 6, 熟地黄: 9, 白芍: 6, 川芎: 3, 续断: 9, 黄芩: 3, 砂仁: 3, 糯米: 30, 炙甘草: 2}
  actions: 益气健脾，养血安胎
  treats: [气血两虚]
  signs: [滑胎, 胎动不安, 乏力, 食少, 舌淡, 脉滑无力]
  modifications:
    - {when: [阴道出血], add: {阿胶: 9, 苎麻根: 15}, remove: [川芎], why: 止血安胎, why_en: to stop bleeding and calm the foetus}
  source: [formula-textbook, memory]

- name: 补肾固冲丸
  en: Kidney-Tonifying Penetrating-Vessel-Securing Pill
  origin: 中医学新编
  herbs: {菟丝子: 12, 续断: 9, 巴戟天: 9, 杜仲: 9, 鹿角霜: 9, 熟地黄: 12, 枸杞子: 9, 当归: 6, 阿胶: 9, 党参: 12, 白术: 9, 砂仁: 3, 大枣: 9}
  actions: 补肾健脾，固冲安胎
  treats: [胎元不固]
  signs: [滑胎, 腰膝酸软, 头晕, 耳鸣, 夜尿多, 舌淡, 脉沉弱]
  modifications:
    - {when: [阴道出血], add: {苎麻根: 15}, why: 止血安胎, why_en: to stop bleeding and calm the foetus}
  source: [szjg, memory]

- name: 安奠二天汤
  en: Two Heavens Settling Decoction
  origin: 傅青主女科
  herbs: {人参: 9, 熟地黄: 15, 白术: 12, 山药: 15, 山茱萸: 12, 杜仲: 9, 枸杞子: 6, 白扁豆: 9, 炙甘草: 3}
  actions: 补脾益肾安胎
  treats: [脾肾两虚]
  signs: [滑胎, 胎动不安, 小腹坠胀, 腰酸, 便溏, 舌淡, 脉沉弱]
  modifications:
    - {when: [阴道出血], add: {苎麻根: 15, 阿胶: 9}, why: 止血安胎, why_en: to stop bleeding and calm the foetus}
  source: [memory]

- name: 白术散
  en: Atractylodes Powder
  synonyms: [全生白术散]
  origin: 全生指迷方
  herbs: {白术: 12, 茯苓: 15, 大腹皮: 9, 生姜皮: 6, 陈皮: 6}
  actions: 健脾利水
  treats: [脾虚水泛]
  signs: [妊娠水肿, 食少, 便溏, 气短, 舌淡胖, 脉缓滑]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 鲤鱼汤
  en: Carp Decoction
  origin: 备急千金要方
  herbs: {白术: 12, 茯苓: 12, 当归: 9, 白芍: 9, 生姜: 9}
  remark: 先煮鲤鱼一条，取汤煎药。
  remark_en: The herbs are boiled in the broth of one carp.
  actions: 健脾渗湿，养血安胎
  treats: [脾虚水泛]
  signs: [腹部膨隆, 下肢水肿, 胸闷, 舌淡胖, 脉沉滑]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 天仙藤散
  en: Aristolochia Vine Powder
  origin: 校注妇人良方
  herbs: {香附: 9, 乌药: 6, 陈皮: 6, 紫苏叶: 6, 木瓜: 9, 生姜: 3, 甘草: 3}
  remark: 原方君药天仙藤含马兜铃酸，已不入药典，故不用。
  remark_en: "The original's chief herb 天仙藤 holds aristolochic acid, is out of the pharmacopoeia, and is left out."
  actions: 理气行滞，除湿消肿
  treats: [气滞湿阻, 气滞水停]
  signs: [妊娠水肿, 胸闷, 胁胀, 苔薄腻, 脉弦滑]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 大腹皮: 9}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [memory]

- name: 加味五淋散
  en: Augmented Five Stranguries Powder
  origin: 医宗金鉴
  herbs: {焦栀子: 9, 黄芩: 9, 赤茯苓: 10, 泽泻: 6, 车前子: 9, 滑石: 10, 木通: 3, 生地黄: 10, 当归: 6, 白芍: 6, 甘草: 3}
  actions: 清热利湿通淋
  treats: [膀胱湿热]
  signs: [尿频, 尿急, 尿痛, 小便短赤, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 解毒活血汤
  en: Toxin-Resolving Blood-Quickening Decoction
  origin: 医林改错
  herbs: {连翘: 9, 葛根: 10, 柴胡: 9, 生地黄: 15, 赤芍: 9, 当归: 6, 桃仁: 10, 红花: 10, 枳壳: 3, 甘草: 6}
  actions: 清热解毒，凉血化瘀
  treats: [感染邪毒]
  signs: [高热, 寒战, 腹痛拒按, 恶露臭秽, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热, 恶露臭秽], add: {金银花: 15, 败酱草: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 荆防四物汤
  en: Schizonepeta and Saposhnikovia Four Substances Decoction
  origin: 医宗金鉴
  herbs: {荆芥: 9, 防风: 9, 熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6}
  actions: 养血祛风
  treats: [血虚感冒, 血虚风袭]
  signs: [恶寒, 发热, 头痛, 身痛, 无汗, 苔薄白, 脉浮]
  modifications:
    - {when: [咳嗽], add: {苦杏仁: 10, 桔梗: 6}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
    - {when: [头痛], add: {白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
  source: [memory]

- name: 肠宁汤
  en: Intestine-Calming Decoction
  origin: 傅青主女科
  herbs: {当归: 12, 熟地黄: 15, 阿胶: 9, 人参: 9, 山药: 15, 麦冬: 9, 续断: 9, 肉桂: 1, 甘草: 3}
  actions: 补血益气，缓急止痛
  treats: [血虚]
  signs: [产后腹痛, 小腹隐痛, 喜按, 头晕, 大便干结, 舌淡, 脉细弱]
  modifications:
    - {when: [便秘], add: {肉苁蓉: 10, 火麻仁: 15}, why: 温润通便, why_en: to warm and moisten the bowel}
  source: [szjg, memory]

- name: 当归生姜羊肉汤
  en: "Angelica, Ginger and Mutton Soup"
  origin: 金匮要略
  herbs: {当归: 9, 生姜: 10, 羊肉: 250}
  actions: 温中养血，散寒止痛
  treats: [血虚寒凝]
  signs: [腹痛, 喜温喜按, 胁痛, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 养荣壮肾汤
  en: Nutritive-Nourishing Kidney-Strengthening Decoction
  origin: 叶氏女科证治
  herbs: {杜仲: 9, 续断: 9, 桑寄生: 12, 当归: 9, 川芎: 6, 独活: 6, 防风: 5, 肉桂: 3, 生姜: 6}
  actions: 补肾养血，强腰壮骨
  treats: [肾虚寒湿]
  signs: [腰痛, 足跟痛, 腰膝酸软, 耳鸣, 舌淡, 脉沉细]
  modifications:
    - {when: [面色萎黄, 唇甲色淡], add: {白芍: 10}, why: 养血和营, why_en: to nourish the blood}
  source: [memory]

- name: 通乳丹
  en: Milk-Freeing Elixir
  origin: 傅青主女科
  herbs: {人参: 9, 黄芪: 30, 当归: 12, 麦冬: 12, 通草: 3, 桔梗: 3}
  remark: 与猪蹄同煮；原方木通，今多用通草。
  remark_en: It is boiled with pig's trotters; 通草 is the usual stand-in for the original's 木通.
  actions: 补气养血，通乳
  treats: [气血两虚]
  signs: [乳汁少, 乳汁清稀, 乏力, 面色无华, 舌淡, 脉细弱]
  modifications:
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [memory]

- name: 下乳涌泉散
  en: Milk-Releasing Gushing Spring Powder
  origin: 清太医院配方
  herbs: {柴胡: 6, 青皮: 6, 当归: 9, 白芍: 9, 川芎: 6, 生地黄: 10, 天花粉: 10, 王不留行: 10, 漏芦: 6, 通草: 5, 桔梗: 5, 白芷: 5, 甘草: 3}
  remark: 原方有穿山甲，今已不入药典，故不用。
  remark_en: "The original has pangolin scale, now out of the pharmacopoeia and left out here."
  actions: 疏肝解郁，通络下乳
  treats: [肝郁气滞, 乳汁郁积]
  signs: [乳汁少, 乳房胀痛, 情志抑郁, 胁胀, 脉弦]
  modifications:
    - {when: [乳房红肿, 发热], add: {蒲公英: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [乳房胀痛], add: {橘络: 5, 丝瓜络: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
  source: [memory]

- name: 漏芦散
  en: Rhaponticum Powder
  origin: 太平惠民和剂局方
  herbs: {漏芦: 9, 瓜蒌: 12, 蛇蜕: 2}
  actions: 化痰通络下乳
  treats: [痰湿阻络]
  signs: [乳汁少, 肥胖, 胸闷, 苔腻, 脉滑]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
  source: [memory]

- name: 毓麟珠
  en: Unicorn-Nurturing Pearl
  origin: 景岳全书
  herbs: {人参: 6, 白术: 6, 茯苓: 10, 熟地黄: 12, 当归: 12, 白芍: 6, 川芎: 3, 菟丝子: 12, 杜仲: 6, 鹿角霜: 9, 花椒: 3, 炙甘草: 3}
  actions: 补肾益气，温养冲任
  treats: [肾气虚]
  signs: [不孕, 月经不调, 腰膝酸软, 头晕, 神疲, 舌淡, 脉沉细]
  modifications:
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
  source: [szjg, memory]

- name: 温胞饮
  en: Womb-Warming Drink
  origin: 傅青主女科
  herbs: {巴戟天: 10, 补骨脂: 6, 菟丝子: 9, 杜仲: 9, 附子: 3, 肉桂: 3, 人参: 9, 白术: 12, 山药: 15, 芡实: 9}
  actions: 温肾暖宫
  treats: [胞宫虚寒]
  signs: [不孕, 小腹冷, 月经后期, 性欲减退, 夜尿多, 舌淡, 脉沉迟]
  modifications:
    - {when: [月经量少], add: {当归: 10, 鸡血藤: 15}, why: 养血调经, why_en: to nourish the blood and regulate the menses}
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [memory]

- name: 养精种玉汤
  en: Essence-Nourishing Jade-Planting Decoction
  origin: 傅青主女科
  herbs: {熟地黄: 15, 山茱萸: 12, 当归: 12, 白芍: 15}
  actions: 滋肾养血，调补冲任
  treats: [肾阴虚]
  signs: [不孕, 月经量少, 消瘦, 五心烦热, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 开郁种玉汤
  en: Constraint-Opening Jade-Planting Decoction
  origin: 傅青主女科
  herbs: {白芍: 15, 当归: 12, 香附: 9, 白术: 12, 茯苓: 10, 牡丹皮: 9, 天花粉: 10}
  actions: 疏肝解郁，理血调经
  treats: [肝郁气滞]
  signs: [不孕, 月经先后无定期, 乳房胀痛, 情志抑郁, 脉弦]
  modifications:
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [szjg, memory]

- name: 香棱丸
  en: Aucklandia and Sparganium Pill
  origin: 济生方
  herbs: {木香: 6, 丁香: 3, 三棱: 9, 莪术: 9, 枳壳: 9, 青皮: 6, 川楝子: 6, 小茴香: 6}
  remark: 原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 行气活血，化瘀消癥
  treats: [气滞血瘀]
  signs: [癥块, 小腹胀痛, 月经不调, 舌紫暗, 脉沉弦]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 理冲汤
  en: Penetrating-Vessel-Regulating Decoction
  origin: 医学衷中参西录
  herbs: {黄芪: 9, 党参: 9, 白术: 6, 山药: 15, 三棱: 9, 莪术: 9, 鸡内金: 9, 天花粉: 12, 知母: 12}
  actions: 益气健脾，化瘀散结
  treats: [气虚血瘀]
  signs: [小腹痛, 癥块, 闭经, 乏力, 食少, 舌暗, 脉弦涩]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [szjg, memory]

- name: 十补丸
  en: Ten Supplements Pill
  origin: 济生方
  herbs: {熟地黄: 15, 山茱萸: 10, 山药: 15, 鹿茸: 1, 附子: 6, 肉桂: 3, 五味子: 6, 茯苓: 10, 泽泻: 9, 牡丹皮: 9}
  actions: 温肾助阳，养血调经
  treats: [肾阳虚]
  signs: [闭经, 腰痛, 畏寒, 肢冷, 夜尿多, 面色晦暗, 舌淡, 脉沉弱]
  modifications:
    - {when: [夜尿多], add: {益智: 6, 桑螵蛸: 9}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [szjg, memory]

- name: 丹溪治湿痰方
  en: Danxi's Damp-Phlegm Formula
  origin: 丹溪心法
  herbs: {苍术: 9, 白术: 10, 法半夏: 9, 茯苓: 12, 滑石: 12, 香附: 10, 川芎: 6, 当归: 10}
  actions: 燥湿化痰，活血调经
  treats: [痰湿内蕴]
  signs: [闭经, 肥胖, 带下量多, 胸闷, 苔白腻, 脉滑]
  source: [szjg, memory]

- name: 加味温胆汤
  en: Augmented Gallbladder-Warming Decoction
  origin: 医宗金鉴
  herbs: {黄芩: 9, 黄连: 3, 竹茹: 9, 陈皮: 6, 姜半夏: 6, 茯苓: 10, 枳实: 6, 麦冬: 10, 芦根: 15, 生姜: 6, 甘草: 3}
  actions: 清肝和胃，降逆止呕
  treats: [肝胃郁热]
  signs: [妊娠呕吐, 呕吐酸水, 口苦, 胁胀, 舌红, 苔黄, 脉弦滑数]
  source: [memory]

- name: 青竹茹汤
  en: Green Bamboo Shavings Decoction
  origin: 济阴纲目
  herbs: {竹茹: 9, 陈皮: 6, 茯苓: 12, 姜半夏: 6, 生姜: 6}
  actions: 化痰除湿，降逆止呕
  treats: [痰湿中阻]
  signs: [妊娠呕吐, 呕吐痰涎, 胸闷, 苔白腻, 脉滑]
  source: [szjg, memory]

- name: 当归散
  en: Angelica Powder
  origin: 金匮要略
  herbs: {当归: 9, 白芍: 9, 川芎: 3, 黄芩: 9, 白术: 6}
  actions: 养血清热，祛湿安胎
  treats: [湿热蕴结]
  signs: [胎动不安, 腰酸, 低热, 小便黄, 苔黄腻, 脉滑数]
  modifications:
    - {when: [腰酸], add: {菟丝子: 12, 桑寄生: 15}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [classics, memory]

- name: 育阴汤
  en: Yin-Fostering Decoction
  origin: 百灵妇科
  herbs: {熟地黄: 15, 白芍: 12, 续断: 12, 桑寄生: 12, 杜仲: 10, 山茱萸: 10, 山药: 15, 海螵蛸: 10, 龟甲: 12, 牡蛎: 15, 阿胶: 9}
  actions: 补肾填精，固冲安胎
  treats: [肾精亏虚]
  signs: [滑胎, 腰膝酸软, 足跟痛, 头晕, 耳鸣, 手足心热, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [失眠, 心烦], add: {酸枣仁: 12, 莲子心: 3}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 茯苓导水汤
  en: Poria Water-Conducting Decoction
  origin: 医宗金鉴
  herbs: {茯苓: 15, 猪苓: 9, 泽泻: 9, 白术: 10, 槟榔: 6, 砂仁: 3, 木香: 6, 陈皮: 6, 木瓜: 9, 大腹皮: 9, 桑白皮: 9, 紫苏叶: 6}
  actions: 理气行滞，利水除湿
  treats: [气滞湿阻]
  signs: [羊水过多, 胸闷, 肢肿, 不能平卧, 苔薄腻, 脉弦滑]
  modifications:
    - {when: [乏力, 气短], add: {党参: 12, 黄芪: 15}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 济阴黄芪汤
  en: Astragalus Decoction of the Jiyin Gangmu
  origin: 济阴纲目
  herbs: {黄芪: 20, 白术: 10, 防风: 6, 熟地黄: 12, 牡蛎: 20, 茯苓: 10, 麦冬: 10, 甘草: 3, 大枣: 6}
  actions: 益气固表，和营止汗
  treats: [气虚]
  signs: [产后, 自汗, 恶风, 气短, 乏力, 舌淡, 脉细弱]
  modifications:
    - {when: [多汗], add: {浮小麦: 20, 麻黄根: 9}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 玉烛散
  en: Jade Candle Powder
  origin: 儒门事亲
  herbs: {熟地黄: 12, 当归: 10, 白芍: 10, 川芎: 6, 大黄: 6, 芒硝: 6, 甘草: 3}
  actions: 通腑泻热，养血通便
  treats: [阳明腑实]
  signs: [产后, 便秘, 脘腹胀满, 发热, 舌红, 苔黄燥, 脉弦数]
  modifications:
    - {when: [腹胀], add: {厚朴: 9, 枳实: 9}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 木通散
  en: Akebia Powder
  origin: 妇科玉尺
  herbs: {枳壳: 9, 槟榔: 9, 木通: 6, 滑石: 15, 冬葵果: 9, 甘草: 3}
  actions: 理气行滞，行水利尿
  treats: [膀胱气滞]
  signs: [产后, 小便不通, 小腹胀痛, 抑郁, 胁胀, 脉弦]
  modifications:
    - {when: [小腹胀痛], add: {乌药: 9, 香附: 9}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 益阴煎
  en: Yin-Boosting Brew
  origin: 医宗金鉴
  herbs: {生地黄: 15, 知母: 9, 黄柏: 9, 龟甲: 15, 砂仁: 3, 炙甘草: 3}
  actions: 清热凉血，固冲止血
  treats: [血热]
  signs: [绝经后出血, 经色深红, 心烦, 口渴, 舌红, 苔黄, 脉弦滑]
  modifications:
    - {when: [出血量多], add: {地榆: 12, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 银翘红酱解毒汤
  en: Honeysuckle, Forsythia, Sargentodoxa and Patrinia Decoction
  origin: 中医妇科临床手册
  herbs: {忍冬藤: 30, 连翘: 15, 大血藤: 15, 败酱草: 15, 牡丹皮: 9, 栀子: 9, 赤芍: 12, 桃仁: 9, 薏苡仁: 15, 延胡索: 9, 乳香: 3, 没药: 3, 川楝子: 9}
  actions: 解毒利湿，活血止痛
  treats: [湿热蕴毒]
  signs: [小腹痛, 拒按, 发热, 带下如脓, 带下臭秽, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]

- name: 启宫丸
  en: Womb-Opening Pill
  origin: 医方集解
  herbs: {法半夏: 9, 白术: 10, 香附: 10, 川芎: 6, 茯苓: 12, 六神曲: 10, 橘红: 6, 甘草: 3}
  actions: 燥湿化痰，理气调经
  treats: [痰湿内蕴]
  signs: [不孕, 肥胖, 月经后期, 带下量多, 苔白腻, 脉滑]
  source: [memory]

- name: 开郁二陈汤
  en: Constraint-Opening Two Aged Herbs Decoction
  origin: 万氏妇人科
  herbs: {法半夏: 9, 陈皮: 9, 茯苓: 12, 青皮: 6, 香附: 10, 川芎: 6, 莪术: 6, 木香: 6, 槟榔: 6, 苍术: 9, 甘草: 3, 生姜: 6}
  actions: 理气化痰，破瘀消癥
  treats: [痰瘀互结]
  signs: [小腹包块, 带下量多, 胸脘痞闷, 苔白腻, 脉沉滑]
  source: [memory]

- name: 益经汤
  en: Menses-Boosting Decoction
  origin: 傅青主女科
  herbs: {熟地黄: 15, 白术: 12, 山药: 15, 当归: 12, 白芍: 9, 酸枣仁: 10, 牡丹皮: 6, 北沙参: 9, 柴胡: 3, 杜仲: 6, 人参: 6}
  actions: 补肾疏肝，健脾调经
  treats: [肝郁肾虚]
  signs: [闭经, 早绝经, 腰膝酸软, 抑郁, 烘热, 脉弦细]
  modifications:
    - {when: [乳房胀痛], add: {香附: 9, 郁金: 9}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
  source: [memory]

- name: 宫外孕Ⅰ号方
  en: Ectopic Pregnancy Formula One
  synonyms: [宫外孕一号方]
  origin: 山西医学院第一附属医院经验方
  herbs: {丹参: 15, 赤芍: 12, 桃仁: 9}
  remark: 仅限住院监护、具备急诊手术条件时使用。
  remark_en: "Only for an inpatient under watch, with emergency surgery at hand."
  actions: 活血祛瘀
  treats: [胞宫瘀阻]
  signs: [少腹痛, 拒按, 阴道出血, 脉细缓]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 宫外孕Ⅱ号方
  en: Ectopic Pregnancy Formula Two
  synonyms: [宫外孕二号方]
  origin: 山西医学院第一附属医院经验方
  herbs: {丹参: 15, 赤芍: 12, 桃仁: 9, 三棱: 6, 莪术: 6}
  remark: 仅限住院监护、具备急诊手术条件时使用。
  remark_en: "Only for an inpatient under watch, with emergency surgery at hand."
  actions: 活血化瘀，消癥杀胚
  treats: [胞宫瘀阻]
  signs: [停经, 少腹痛, 小腹包块, 阴道出血, 脉弦滑]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 脱花煎
  en: Flower-Shedding Brew
  origin: 景岳全书
  herbs: {当归: 12, 川芎: 6, 肉桂: 3, 牛膝: 6, 车前子: 9, 红花: 3}
  remark: 仅用于确诊妊娠已不能继续者，须住院监护。
  remark_en: "Only once the pregnancy is proved lost, and for an inpatient under watch."
  actions: 活血祛瘀下胎
  treats: [胞宫瘀阻]
  signs: [阴道出血, 小腹坠痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [出血量多], add: {益母草: 15, 蒲黄: 9}, why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [szjg, memory]

- name: 救母丹
  en: Mother-Saving Elixir
  origin: 傅青主女科
  herbs: {人参: 9, 当归: 12, 川芎: 9, 益母草: 30, 赤石脂: 9, 荆芥穗: 9}
  remark: 仅用于确诊胎死宫内者，须住院监护。
  remark_en: "Only once fetal death is proved, and for an inpatient under watch."
  actions: 补益气血，活血下胎
  treats: [气血两虚夹瘀]
  signs: [胎动消失, 小腹隐痛, 神疲, 面色苍白, 舌淡, 脉细弱]
  modifications:
    - {when: [乏力, 气短], add: {黄芪: 20}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 人参麦冬散
  en: Ginseng and Ophiopogon Powder
  origin: 妇人秘科
  herbs: {人参: 6, 麦冬: 12, 生地黄: 12, 茯苓: 10, 黄芩: 9, 知母: 9, 竹茹: 9, 炙甘草: 3}
  actions: 养阴清热除烦
  treats: [阴虚火旺]
  signs: [妊娠心烦, 午后潮热, 手足心热, 咽干, 舌红, 脉细数]
  modifications:
    - {when: [失眠], add: {酸枣仁: 12, 莲子心: 3}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 竹沥汤
  en: Bamboo Sap Decoction
  origin: 备急千金要方
  herbs: {竹沥: 30, 麦冬: 10, 黄芩: 9, 茯苓: 12, 防风: 6}
  actions: 清热涤痰除烦
  treats: [痰热内扰]
  signs: [妊娠心烦, 头晕, 脘痞, 恶心, 苔黄腻, 脉滑数]
  modifications:
    - {when: [呕恶], add: {竹茹: 9, 陈皮: 6}, why: 和胃止呕, why_en: to harmonise the stomach and stop vomiting}
  source: [memory]

- name: 益气导溺汤
  en: Qi-Boosting Urine-Conducting Decoction
  origin: 中医妇科治疗学
  herbs: {党参: 15, 白术: 9, 白扁豆: 9, 茯苓: 10, 桂枝: 3, 升麻: 3, 桔梗: 5, 通草: 5, 乌药: 6}
  remark: 原方用泡参（沙参），今用党参。
  remark_en: "The original has 泡参, a kind of 沙参; 党参 stands in for it."
  actions: 补中益气，导溺举胎
  treats: [中气下陷]
  signs: [转胞, 小腹胀, 神疲, 面色㿠白, 舌淡, 脉虚缓]
  modifications:
    - {when: [气短], add: {黄芪: 15}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 调经散
  en: Menses-Regulating Powder
  origin: 太平惠民和剂局方
  herbs: {当归: 10, 赤芍: 9, 白芍: 9, 没药: 3, 肉桂: 3, 细辛: 2, 琥珀: 1.5}
  remark: 原方有麝香，今不用。
  remark_en: "The original has 麝香, which is left out."
  actions: 活血逐瘀，镇静安神
  treats: [血瘀]
  signs: [产后, 抑郁, 精神恍惚, 恶露紫暗, 舌有瘀斑, 脉涩]
  modifications:
    - {when: [失眠], add: {酸枣仁: 12, 合欢皮: 12}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 夺命散
  en: Life-Snatching Powder
  origin: 妇人大全良方
  herbs: {没药: 5, 血竭: 2}
  actions: 行血逐瘀
  treats: [血瘀]
  signs: [产后, 恶露量少, 小腹痛, 拒按, 神昏, 舌紫暗, 脉涩]
  modifications:
    - {when: [小腹痛], add: {当归: 10, 川芎: 6}, why: 活血止痛, why_en: to invigorate the blood and relieve pain}
  source: [memory]

- name: 补气通脬饮
  en: Qi-Tonifying Bladder-Freeing Drink
  origin: 沈氏女科辑要
  herbs: {黄芪: 30, 麦冬: 10, 通草: 5}
  actions: 补气通溺
  treats: [气虚]
  signs: [产后, 小便不通, 小腹胀, 乏力, 懒言, 舌淡, 脉缓弱]
  modifications:
    - {when: [多汗], add: {党参: 12, 五味子: 6}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 补肾祛瘀方
  en: Kidney-Tonifying Stasis-Dispelling Formula
  origin: 李祥云经验方
  herbs: {淫羊藿: 10, 仙茅: 9, 熟地黄: 15, 山药: 15, 香附: 9, 三棱: 9, 莪术: 9, 鸡血藤: 15, 丹参: 15}
  actions: 补肾活血，消癥散结
  treats: [肾虚血瘀]
  signs: [小腹包块, 痛经, 经色紫暗, 腰膝酸软, 舌暗, 脉弦细]
  modifications:
    - {when: [月经量多], add: {蒲黄: 9, 茜草: 9}, remove: [三棱, 莪术], why: 化瘀调经, why_en: to dispel stasis and regulate the menses}
  source: [memory]

- name: 清热安胎饮
  en: Heat-Clearing Fetus-Calming Drink
  origin: 刘奉五妇科经验
  herbs: {山药: 15, 石莲子: 9, 黄芩: 9, 黄连: 3, 椿皮: 9, 侧柏叶: 9, 阿胶: 9}
  actions: 健脾补肾，清热安胎
  treats: [血热]
  signs: [胎漏, 血色鲜红, 心烦, 口干, 舌红, 脉滑数]
  modifications:
    - {when: [腰酸], add: {菟丝子: 12, 桑寄生: 15}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 健脾利水汤
  en: Spleen-Strengthening Water-Draining Decoction
  origin: 胎产心法
  herbs: {人参: 6, 白术: 10, 茯苓皮: 15, 当归: 6, 川芎: 3, 大腹皮: 6, 紫苏梗: 6, 陈皮: 6, 炙甘草: 3}
  actions: 健脾利水
  treats: [脾虚水泛]
  signs: [妊娠水肿, 食少, 便溏, 舌胖, 脉缓滑]
  modifications:
    - {when: [尿少], add: {猪苓: 9, 泽泻: 9}, why: 利水消肿, why_en: to promote urination and reduce swelling}
  source: [memory]

- name: 茯神散
  en: Poria Spirit Powder
  origin: 医宗金鉴
  herbs: {茯神: 15, 人参: 6, 黄芪: 15, 赤芍: 6, 牛膝: 6, 琥珀: 1.5, 龙齿: 15, 生地黄: 12, 肉桂: 2, 当归: 9}
  actions: 补血益气，宁心安神
  treats: [心气血两虚]
  signs: [产后, 心悸, 精神恍惚, 健忘, 舌淡, 脉细弱]
  modifications:
    - {when: [失眠], add: {酸枣仁: 12}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 清血养阴汤
  en: Blood-Clearing Yin-Nourishing Decoction
  origin: 妇科临床手册
  herbs: {生地黄: 15, 牡丹皮: 9, 白芍: 12, 玄参: 12, 黄柏: 6, 女贞子: 12, 墨旱莲: 12}
  actions: 养阴清热，凉血调经
  treats: [阴虚血热]
  signs: [经期延长, 月经量少, 经色红, 咽干, 手足心热, 舌红, 脉细数]
  modifications:
    - {when: [漏下], add: {地榆: 12, 茜草: 9}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 棕蒲散
  en: Palm and Cattail Pollen Powder
  origin: 陈素庵妇科补解
  herbs: {棕榈: 9, 蒲黄: 9, 当归: 9, 白芍: 9, 川芎: 6, 生地黄: 12, 牡丹皮: 9, 秦艽: 6, 泽兰: 9, 杜仲: 9}
  remark: 棕榈、蒲黄用炭。
  remark_en: "Use charred 棕榈 and 蒲黄."
  actions: 活血祛瘀，固冲调经
  treats: [胞宫瘀阻]
  signs: [经期延长, 经色紫暗, 经有血块, 小腹痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [小腹痛], add: {延胡索: 9, 香附: 9}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 温经摄血汤
  en: Channel-Warming Blood-Containing Decoction
  origin: 傅青主女科
  herbs: {熟地黄: 15, 白芍: 15, 川芎: 9, 白术: 12, 柴胡: 3, 五味子: 2, 肉桂: 2, 续断: 9}
  actions: 温经养血调经
  treats: [冲任虚寒]
  signs: [月经后期, 月经量多, 经色淡, 小腹冷, 舌淡, 脉沉迟]
  modifications:
    - {when: [乏力], add: {人参: 6}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 宣郁通经汤
  en: Constraint-Diffusing Menses-Freeing Decoction
  origin: 傅青主女科
  herbs: {白芍: 15, 当归: 12, 牡丹皮: 12, 栀子: 9, 芥子: 6, 柴胡: 3, 香附: 6, 郁金: 3, 黄芩: 3, 甘草: 3}
  actions: 疏肝泻火，通经止痛
  treats: [肝郁化火]
  signs: [经前腹痛, 经色紫暗, 经有血块, 心烦, 口苦, 舌红, 脉弦数]
  modifications:
    - {when: [小腹胀痛], add: {延胡索: 9, 川楝子: 6}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 解毒四物汤
  en: Toxin-Resolving Four Substances Decoction
  origin: 妇科玉尺
  herbs: {生地黄: 15, 当归: 9, 白芍: 9, 川芎: 5, 黄连: 3, 黄芩: 9, 黄柏: 6, 栀子: 9}
  actions: 清热凉血止血
  treats: [热伏冲任]
  signs: [崩漏, 经色深红, 心烦, 口渴, 舌红, 苔黄, 脉洪数]
  modifications:
    - {when: [月经量多], add: {地榆: 12, 茜草: 9}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]
