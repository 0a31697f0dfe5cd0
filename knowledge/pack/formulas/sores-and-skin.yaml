# 治痈疡剂: formulas that treat sores, abscesses and the skin.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 仙方活命饮
  en: Immortals' Life-Giving Drink
  origin: 校注妇人良方
  herbs: {金银花: 15, 当归: 6, 赤芍: 6, 乳香: 5, 没药: 5, 陈皮: 9, 白芷: 6, 防风: 6, 浙贝母: 6, 天花粉: 10, 皂角刺: 6, 甘草: 6}
  remark: 原方有穿山甲，今已不入药典，故不用。
  remark_en: "The original has pangolin scale, now out of the pharmacopoeia and left out here."
  actions: 清热解毒，消肿溃坚，活血止痛
  treats: [热毒壅结, 热毒酿脓, 肛门热毒]
  signs: [局部红肿, 局部灼热, 疮疡, 发热, 恶寒, 苔薄黄, 脉数有力]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 四妙勇安汤
  en: Four Marvels Brave and Calm Decoction
  origin: 验方新编
  herbs: {金银花: 15, 玄参: 15, 当归: 12, 甘草: 10}
  actions: 清热解毒，活血止痛
  treats: [火毒入络, 湿热蕴毒, 热毒伤阴, 余毒未清]
  signs: [溃疡, 肢体疼痛, 灼痛, 发热, 口渴, 舌红, 脉数]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [苔黄腻], add: {黄柏: 9, 薏苡仁: 20}, why: 清热利湿, why_en: to clear heat and drain damp}
  source: [szjg, formula-textbook, memory]

- name: 顾步汤
  en: Step-Minding Decoction
  origin: 辨证录
  herbs: {黄芪: 30, 人参: 9, 石斛: 12, 当归: 12, 金银花: 15, 牛膝: 12}
  actions: 益气养阴，活血解毒
  treats: [气阴两虚, 热毒伤阴]
  signs: [溃疡, 肢体疼痛, 乏力, 口干, 脉细无力]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [memory]

- name: 苇茎汤
  en: Reed Stem Decoction
  synonyms: [千金苇茎汤]
  origin: 外台秘要
  herbs: {芦根: 30, 薏苡仁: 30, 冬瓜子: 15, 桃仁: 9}
  actions: 清肺化痰，逐瘀排脓
  treats: [肺热血瘀]
  signs: [咳嗽, 痰腥臭, 咳吐脓血, 胸痛, 发热, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [高热, 痰腥臭], add: {鱼腥草: 25, 金银花: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [咳吐脓血], add: {桔梗: 10, 浙贝母: 10}, why: 清肺排脓, why_en: to clear the lung and expel pus}
  source: [szjg, memory]

- name: 如金解毒散
  en: Golden Toxin-Resolving Powder
  origin: 景岳全书
  herbs: {黄芩: 9, 黄连: 5, 黄柏: 6, 栀子: 9, 桔梗: 9, 甘草: 6}
  actions: 清肺解毒消痈
  treats: [肺热血瘀]
  signs: [高热, 咳嗽, 胸痛, 痰腥臭, 苔黄腻, 脉滑数]
  modifications:
    - {when: [咳吐脓痰, 痰腥臭], add: {鱼腥草: 20, 冬瓜子: 15, 薏苡仁: 20}, why: 清肺排脓, why_en: to clear the lung and expel pus}
  source: [szjg, memory]

- name: 桔梗汤
  en: Platycodon Decoction
  origin: 伤寒论
  herbs: {桔梗: 6, 甘草: 10}
  actions: 宣肺利咽，祛痰排脓
  treats: [风热侵咽]
  signs: [咽痛, 咳嗽, 咳吐脓痰]
  modifications:
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
  source: [classics, memory]

- name: 加味桔梗汤
  en: Augmented Platycodon Decoction
  origin: 医学心悟
  herbs: {桔梗: 10, 薏苡仁: 20, 浙贝母: 9, 橘红: 6, 金银花: 15, 葶苈子: 6, 白及: 6, 甘草: 6}
  actions: 排脓解毒
  treats: [肺热血瘀]
  signs: [咳吐脓血, 痰腥臭, 胸痛, 发热, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [咳吐脓痰, 痰腥臭], add: {鱼腥草: 20, 冬瓜子: 15}, why: 清肺排脓, why_en: to clear the lung and expel pus}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 大黄牡丹汤
  en: Rhubarb and Moutan Decoction
  synonyms: [大黄牡丹皮汤]
  origin: 金匮要略
  herbs: {大黄: 12, 牡丹皮: 6, 桃仁: 9, 冬瓜子: 15, 芒硝: 6}
  actions: 泻热破瘀，散结消肿
  treats: [肠道瘀滞, 湿热瘀阻]
  signs: [右下腹痛, 腹痛拒按, 发热, 便秘, 苔黄腻, 脉滑数]
  modifications:
    - {when: [发热, 高热], add: {大血藤: 15, 败酱草: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, memory]

- name: 薏苡附子败酱散
  en: "Coix, Aconite and Patrinia Powder"
  origin: 金匮要略
  herbs: {薏苡仁: 30, 败酱草: 15, 附子: 6}
  actions: 排脓消肿，温阳散结
  treats: [正虚毒恋]
  signs: [右下腹痛, 肌肤甲错, 脉数]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 红藤煎
  en: Sargentodoxa Brew
  origin: 中医外科学
  herbs: {大血藤: 15, 紫花地丁: 15, 金银花: 12, 连翘: 12, 大黄: 6, 牡丹皮: 6, 乳香: 5, 没药: 5, 延胡索: 6, 甘草: 3}
  actions: 清热解毒，活血止痛
  treats: [肠道瘀滞]
  signs: [右下腹痛, 发热, 苔黄, 脉弦数]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [memory]

- name: 复方大柴胡汤
  en: Compound Major Bupleurum Decoction
  origin: 中西医结合治疗急腹症
  herbs: {柴胡: 9, 黄芩: 9, 大黄: 9, 枳壳: 6, 川楝子: 9, 延胡索: 9, 白芍: 9, 蒲公英: 15, 木香: 6, 甘草: 6}
  notes: {大黄: 后下}
  actions: 和解通腑，清热解毒
  treats: [肠胃湿热]
  signs: [腹痛拒按, 发热, 恶心, 便秘, 舌红, 苔黄腻, 脉弦数]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [memory]

- name: 牛蒡解肌汤
  en: Arctium Muscle-Releasing Decoction
  origin: 疡科心得集
  herbs: {牛蒡子: 10, 薄荷: 6, 荆芥: 6, 连翘: 10, 栀子: 9, 牡丹皮: 9, 玄参: 10, 石斛: 10, 夏枯草: 12}
  actions: 疏风清热，凉血消肿
  treats: [风热痰毒]
  signs: [颈痛, 肿痛, 牙龈肿痛, 发热, 恶寒, 口渴, 苔黄, 脉浮数]
  modifications:
    - {when: [高热], add: {金银花: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, formula-textbook, memory]

- name: 连翘败毒散
  en: Forsythia Toxin-Vanquishing Powder
  origin: 古今医鉴
  herbs: {连翘: 12, 金银花: 12, 荆芥: 6, 防风: 6, 羌活: 6, 独活: 6, 柴胡: 6, 前胡: 6, 川芎: 6, 枳壳: 6, 桔梗: 6, 茯苓: 10, 薄荷: 3, 生姜: 3, 甘草: 3}
  actions: 疏风清热，解毒消肿
  treats: [风热邪毒]
  signs: [局部红肿, 恶寒, 发热, 头痛, 苔薄黄, 脉浮数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 银翘马勃散
  en: "Honeysuckle, Forsythia and Puffball Powder"
  origin: 温病条辨
  herbs: {连翘: 15, 牛蒡子: 12, 金银花: 15, 射干: 9, 马勃: 6}
  actions: 清热解毒利咽
  treats: [风热侵咽]
  signs: [咽喉肿痛, 发热, 舌红, 脉浮数]
  modifications:
    - {when: [咽喉肿痛], add: {桔梗: 6, 甘草: 5}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [classics, memory]

- name: 蔓荆子散
  en: Vitex Fruit Powder
  origin: 仁斋直指方
  herbs: {蔓荆子: 9, 菊花: 9, 升麻: 6, 前胡: 6, 桑白皮: 9, 木通: 5, 赤茯苓: 10, 赤芍: 9, 生地黄: 12, 麦冬: 9, 炙甘草: 3}
  actions: 疏风清热，解毒消肿
  treats: [风热犯耳]
  signs: [耳痛, 耳流脓, 听力下降, 发热, 苔薄黄, 脉浮数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 五神汤
  en: Five Spirits Decoction
  origin: 辨证录
  herbs: {金银花: 15, 紫花地丁: 20, 茯苓: 15, 车前子: 15, 牛膝: 12}
  actions: 清热解毒，分利湿热
  treats: [湿热下注, 湿热蕴毒, 湿热化火]
  signs: [下肢红肿, 局部灼热, 发热, 苔黄腻, 脉滑数]
  modifications:
    - {when: [苔黄腻], add: {黄柏: 9, 薏苡仁: 20}, why: 清热利湿, why_en: to clear heat and drain damp}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 透脓散
  en: Pus-Venting Powder
  origin: 外科正宗
  herbs: {黄芪: 12, 当归: 6, 川芎: 9, 皂角刺: 6}
  remark: 原方有穿山甲，今已不入药典，故不用。
  remark_en: "The original has pangolin scale, now out of the pharmacopoeia and left out here."
  actions: 补气养血，托毒溃脓
  treats: [热毒酿脓, 脓毒蕴积]
  signs: [化脓, 局部红肿, 跳痛]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
  source: [memory]

- name: 托里消毒散
  en: Interior-Supporting Toxin-Dispersing Powder
  origin: 外科正宗
  herbs: {黄芪: 15, 人参: 6, 白术: 9, 茯苓: 10, 当归: 9, 白芍: 9, 川芎: 6, 金银花: 12, 白芷: 5, 皂角刺: 5, 桔梗: 5, 甘草: 3}
  actions: 补益气血，托毒消肿
  treats: [正虚毒恋, 正虚毒炽, 脓毒蚀骨]
  signs: [脓液清稀, 疮口不敛, 乏力, 面色无华, 舌淡, 脉细弱]
  modifications:
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [szjg, memory]

- name: 竹叶黄芪汤
  en: Bamboo Leaf and Astragalus Decoction
  origin: 医宗金鉴
  herbs: {竹叶: 6, 黄芪: 12, 人参: 5, 石膏: 15, 黄芩: 6, 麦冬: 9, 生地黄: 12, 当归: 6, 白芍: 6, 川芎: 5, 法半夏: 5, 生姜: 3, 灯心草: 1, 甘草: 3}
  actions: 滋阴生津，清热托毒
  treats: [阴虚毒恋]
  signs: [疮疡, 口渴, 烦热, 便秘, 舌红, 脉细数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 柴胡清肝汤
  en: Bupleurum Liver-Clearing Decoction
  origin: 外科正宗
  herbs: {柴胡: 6, 黄芩: 6, 栀子: 6, 连翘: 9, 牛蒡子: 6, 防风: 5, 生地黄: 12, 当归: 6, 白芍: 6, 川芎: 5, 天花粉: 10, 甘草: 3}
  actions: 清肝解郁，养血消肿
  treats: [肝郁化火]
  signs: [局部红肿, 胁痛, 口苦, 急躁易怒, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15, 牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 瓜蒌牛蒡汤
  en: Trichosanthes and Arctium Decoction
  origin: 医宗金鉴
  herbs: {瓜蒌子: 12, 牛蒡子: 9, 金银花: 12, 连翘: 9, 黄芩: 9, 栀子: 9, 天花粉: 10, 皂角刺: 6, 柴胡: 5, 青皮: 5, 陈皮: 6, 甘草: 3}
  actions: 疏肝清胃，通乳消肿
  treats: [气滞热壅]
  signs: [乳房红肿, 乳房胀痛, 乳汁不畅, 发热, 恶寒, 苔薄黄, 脉弦数]
  modifications:
    - {when: [乳汁不畅], add: {漏芦: 9, 路路通: 9}, why: 通乳消肿, why_en: to free the milk and reduce swelling}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 神效瓜蒌散
  en: Miraculous Trichosanthes Powder
  origin: 妇人大全良方
  herbs: {瓜蒌: 15, 当归: 12, 乳香: 3, 没药: 5, 甘草: 6}
  actions: 化痰活血，消肿散结
  treats: [痰瘀互结]
  signs: [乳房肿块, 乳房胀痛, 脉弦]
  modifications:
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
  source: [memory]

- name: 逍遥蒌贝散
  en: Free Wanderer Powder with Trichosanthes and Fritillaria
  origin: 中医外科心得集
  herbs: {柴胡: 9, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 瓜蒌: 15, 浙贝母: 9, 法半夏: 9, 制天南星: 6, 牡蛎: 15, 山慈菇: 6}
  actions: 疏肝理气，化痰散结
  treats: [肝郁痰凝]
  signs: [乳房肿块, 乳房胀痛, 情志抑郁, 胁胀, 苔薄, 脉弦滑]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [memory]

- name: 开郁散
  en: Constraint-Opening Powder
  origin: 洞天奥旨
  herbs: {柴胡: 6, 香附: 9, 郁金: 6, 白芍: 15, 当归: 6, 白术: 9, 茯苓: 10, 芥子: 9, 天葵子: 9, 全蝎: 3, 炙甘草: 3}
  actions: 疏肝解郁，化痰散结
  treats: [肝郁痰凝]
  signs: [乳房肿块, 瘰疬, 情志抑郁, 脉弦滑]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15, 牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [memory]

- name: 香贝养荣汤
  en: Cyperus and Fritillaria Nutritive-Nourishing Decoction
  origin: 医宗金鉴
  herbs: {香附: 6, 浙贝母: 6, 人参: 6, 白术: 9, 茯苓: 10, 熟地黄: 9, 当归: 6, 白芍: 6, 川芎: 5, 陈皮: 5, 桔梗: 5, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 补气养血，理气化痰
  treats: [气血两虚]
  signs: [瘰疬, 肿块, 消瘦, 乏力, 舌淡, 脉细弱]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15, 牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
  source: [memory]

- name: 犀黄丸
  en: Bezoar Pill
  synonyms: [西黄丸]
  origin: 外科证治全生集
  form: pill
  herbs: {牛黄: 0.08, 麝香: 0.1, 乳香: 2.7, 没药: 2.7}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 清热解毒，化痰散结，活血消肿
  treats: [痰毒瘀结]
  signs: [肿块, 瘰疬, 乳房肿块, 舌红, 脉滑数]
  source: [szjg, formula-textbook, memory]

- name: 止痛如神汤
  en: Miraculous Pain-Relieving Decoction
  origin: 外科启玄
  herbs: {秦艽: 6, 桃仁: 6, 皂角刺: 5, 苍术: 6, 防风: 5, 黄柏: 6, 当归: 6, 泽泻: 6, 槟榔: 3, 大黄: 5}
  remark: 原方用皂角子，今以皂角刺代之。
  remark_en: The original has gleditsia seed; the thorn stands in for it.
  actions: 清热利湿，活血止痛
  treats: [气血瘀滞肛门, 湿热蕴结肛门]
  signs: [肛门肿痛, 便秘, 苔黄腻, 脉弦]
  modifications:
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [memory]

- name: 除湿胃苓汤
  en: Damp-Eliminating Stomach-Calming Poria Decoction
  origin: 医宗金鉴
  herbs: {苍术: 9, 厚朴: 6, 陈皮: 6, 白术: 9, 赤茯苓: 12, 猪苓: 9, 泽泻: 9, 滑石: 12, 防风: 6, 栀子: 6, 木通: 3, 肉桂: 1, 灯心草: 1, 甘草: 3}
  actions: 健脾除湿，清热
  treats: [脾虚湿困, 湿毒蕴肤]
  signs: [水疱, 渗液, 皮肤瘙痒, 食少, 腹胀, 便溏, 舌淡胖, 苔白腻, 脉濡缓]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [szjg, memory]

- name: 当归饮子
  en: Angelica Drink
  origin: 济生方
  herbs: {当归: 9, 生地黄: 12, 白芍: 9, 川芎: 6, 制何首乌: 9, 荆芥: 6, 防风: 6, 蒺藜: 9, 黄芪: 12, 生姜: 3, 炙甘草: 3}
  actions: 养血润燥，祛风止痒
  treats: [血虚风燥, 血虚肝旺, 血瘀风燥]
  signs: [皮肤瘙痒, 皮肤干燥, 脱屑, 舌淡, 脉弦细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [皮肤肥厚], add: {丹参: 15, 鸡血藤: 15}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, memory]

- name: 四物消风饮
  en: Four Substances Wind-Dispersing Drink
  origin: 医宗金鉴
  herbs: {生地黄: 12, 当归: 9, 赤芍: 6, 川芎: 5, 荆芥: 6, 防风: 6, 白鲜皮: 6, 蝉蜕: 5, 薄荷: 3, 独活: 3, 柴胡: 3, 大枣: 6}
  actions: 养血祛风
  treats: [血虚风燥]
  signs: [皮肤瘙痒, 皮肤干燥, 风团, 舌淡, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, memory]

- name: 凉血消风散
  en: Blood-Cooling Wind-Dispersing Powder
  origin: 朱仁康临床经验集
  herbs: {生地黄: 15, 石膏: 30, 知母: 9, 当归: 9, 荆芥: 9, 蝉蜕: 6, 苦参: 9, 蒺藜: 9, 甘草: 6}
  actions: 凉血清热，消风止痒
  treats: [血热风燥, 血热风盛]
  signs: [皮疹色红, 皮肤瘙痒, 脱屑, 心烦, 口干, 舌红, 脉弦数]
  modifications:
    - {when: [皮肤灼热, 舌绛], add: {牡丹皮: 10, 紫草: 9}, why: 清热凉血, why_en: to clear heat and cool the blood}
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
  source: [szjg, memory]

- name: 凉血四物汤
  en: Blood-Cooling Four Substances Decoction
  origin: 医宗金鉴
  herbs: {生地黄: 12, 赤芍: 9, 当归: 6, 川芎: 5, 黄芩: 9, 红花: 5, 五灵脂: 6, 赤茯苓: 10, 陈皮: 5, 生姜: 3, 甘草: 3}
  actions: 凉血清热，活血化瘀
  treats: [血热瘀滞]
  signs: [鼻红, 丘疹, 脓疱, 舌红, 脉弦数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [memory]

- name: 枇杷清肺饮
  en: Loquat Leaf Lung-Clearing Drink
  origin: 医宗金鉴
  herbs: {枇杷叶: 9, 桑白皮: 9, 黄连: 3, 黄柏: 6, 人参: 3, 甘草: 3}
  actions: 清肺泻热
  treats: [肺经风热, 肺胃热盛]
  signs: [粉刺, 丘疹, 皮疹色红, 口渴, 舌红, 苔薄黄, 脉弦滑]
  modifications:
    - {when: [脓疱], add: {蒲公英: 15, 紫花地丁: 15}, remove: [人参], why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 神应养真丹
  en: Wondrous True-Nourishing Elixir
  origin: 外科正宗
  herbs: {熟地黄: 15, 当归: 9, 白芍: 9, 川芎: 6, 菟丝子: 12, 天麻: 6, 羌活: 6, 木瓜: 6}
  actions: 养血祛风，补肾生发
  treats: [血虚风燥]
  signs: [脱发, 头皮瘙痒, 头晕, 舌淡, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 马齿苋合剂
  en: Purslane Mixture
  origin: 中医外科学
  herbs: {马齿苋: 15, 大青叶: 15, 紫草: 9, 败酱草: 12}
  actions: 清热解毒，凉血
  treats: [风热蕴肤]
  signs: [扁平丘疹, 皮肤瘙痒, 舌红, 脉浮数]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
  source: [memory]

- name: 小金丹
  en: Minor Golden Elixir
  synonyms: [小金丸]
  origin: 外科证治全生集
  form: pill
  herbs: {制草乌: 0.3, 木鳖子: 0.3, 枫香脂: 0.3, 五灵脂: 0.3, 地龙: 0.3, 乳香: 0.15, 没药: 0.15, 当归: 0.15, 麝香: 0.06}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。原方另有香墨。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe. The original also has ink."
  actions: 化痰除湿，祛瘀通络
  treats: [痰瘀互结]
  signs: [肿块, 瘰疬, 瘿肿, 乳房肿块, 皮色不变]
  source: [memory]

- name: 内补黄芪汤
  en: Internal Tonifying Astragalus Decoction
  origin: 外科发挥
  herbs: {黄芪: 15, 人参: 6, 熟地黄: 9, 麦冬: 9, 茯苓: 10, 当归: 6, 白芍: 6, 川芎: 5, 远志: 5, 肉桂: 3, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 温补气血，生肌敛疮
  treats: [正虚毒恋]
  signs: [疮口不敛, 脓液清稀, 乏力, 食少, 自汗, 舌淡, 脉细弱]
  modifications:
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [formula-textbook, memory]

- name: 活血散瘀汤
  en: Blood-Quickening Stasis-Dispersing Decoction
  origin: 外科正宗
  herbs: {当归: 10, 赤芍: 10, 桃仁: 9, 大黄: 6, 川芎: 6, 苏木: 6, 牡丹皮: 9, 枳壳: 6, 瓜蒌子: 10, 槟榔: 6}
  actions: 活血逐瘀，消肿散结
  treats: [气滞血瘀]
  signs: [肿块疼痛, 屈伸不利, 外伤, 舌紫暗, 脉涩]
  modifications:
    - {when: [红肿, 发热], add: {金银花: 15, 蒲公英: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [szjg, memory]

- name: 芩连二母丸
  en: Scutellaria, Coptis, Anemarrhena and Fritillaria Pill
  origin: 外科正宗
  herbs: {黄芩: 9, 黄连: 3, 知母: 9, 浙贝母: 9, 川芎: 6, 当归: 9, 白芍: 9, 生地黄: 12, 熟地黄: 9, 蒲黄: 6, 羚羊角: 1, 地骨皮: 9, 甘草: 3}
  actions: 清心泻火，凉血散瘀
  treats: [心火炽盛]
  signs: [肿块柔软, 面红, 口渴, 口疮, 舌红, 脉细数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]

- name: 消风导赤汤
  en: Wind-Dispersing Red-Guiding Decoction
  origin: 医宗金鉴
  herbs: {生地黄: 10, 茯苓: 10, 牛蒡子: 6, 白鲜皮: 9, 金银花: 9, 薄荷: 3, 木通: 3, 黄连: 2, 灯心草: 1, 甘草: 3}
  actions: 清热利湿，疏风止痒
  treats: [湿热蕴肤]
  signs: [湿疹, 红斑, 水疱, 渗液, 瘙痒, 小便短赤, 舌红, 苔黄腻]
  modifications:
    - {when: [剧痒], add: {地肤子: 9, 蝉蜕: 3}, why: 祛风止痒, why_en: to dispel wind and relieve itching}
  source: [memory]

- name: 滋阴除湿汤
  en: Yin-Enriching Damp-Eliminating Decoction
  origin: 外科正宗
  herbs: {熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6, 柴胡: 6, 黄芩: 9, 陈皮: 6, 知母: 9, 浙贝母: 9, 泽泻: 9, 地骨皮: 9, 甘草: 3, 生姜: 3}
  actions: 滋阴除湿，化痰解毒
  treats: [阴虚湿热]
  signs: [阴囊红肿, 潮热, 盗汗, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗, 潮热], add: {青蒿: 9, 鳖甲: 15}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [szjg, memory]

- name: 大分清饮
  en: Major Clear-Separating Drink
  origin: 景岳全书
  herbs: {茯苓: 12, 猪苓: 9, 泽泻: 9, 木通: 6, 栀子: 9, 车前子: 10, 枳壳: 6}
  actions: 清热利湿
  treats: [湿热下注]
  signs: [阴囊肿大, 阴囊潮湿, 小便短赤, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [红肿, 发热], add: {金银花: 15, 连翘: 12}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [memory]

- name: 化斑解毒汤
  en: Macule-Transforming Toxin-Resolving Decoction
  origin: 医宗金鉴
  herbs: {升麻: 6, 石膏: 20, 连翘: 12, 牛蒡子: 9, 黄连: 3, 知母: 9, 玄参: 12, 淡竹叶: 6, 甘草: 3}
  remark: 原方用人中黄，今以甘草代之；淡竹叶为煎时所加。
  remark_en: "The original has 人中黄; 甘草 stands in for it. 淡竹叶 is added at the boiling."
  actions: 清热解毒，凉血化斑
  treats: [火毒蕴肤]
  signs: [红斑, 皮肤灼热, 肿胀, 发热, 口渴, 舌红, 苔黄, 脉数]
  source: [memory]

- name: 清脾除湿饮
  en: Spleen-Clearing Damp-Eliminating Drink
  origin: 医宗金鉴
  herbs: {茯苓: 12, 白术: 9, 苍术: 9, 黄芩: 9, 生地黄: 12, 麦冬: 9, 栀子: 9, 泽泻: 9, 连翘: 9, 茵陈: 12, 枳壳: 6, 玄明粉: 3, 淡竹叶: 6, 灯心草: 1, 甘草: 3}
  actions: 清心泻火，健脾除湿
  treats: [脾虚湿热]
  signs: [水疱, 糜烂, 渗液, 口疮, 心烦, 苔黄腻, 脉濡数]
  modifications:
    - {when: [剧痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and relieve itching}
  source: [memory]

- name: 和营散坚丸
  en: Nutritive-Harmonising Hardness-Dispersing Pill
  origin: 医宗金鉴
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 熟地黄: 12, 当归: 9, 白芍: 9, 川芎: 6, 陈皮: 6, 香附: 9, 桔梗: 6, 浙贝母: 9, 昆布: 9, 红花: 3, 升麻: 3, 夏枯草: 15, 甘草: 3}
  actions: 补益气血，化痰散结
  treats: [气血两虚]
  signs: [颈部肿块, 肿块坚硬, 消瘦, 乏力, 舌淡, 脉细弱]
  source: [memory]

- name: 治瘊方
  en: Wart-Treating Formula
  origin: 中医外科学
  herbs: {熟地黄: 12, 制何首乌: 9, 杜仲: 9, 赤芍: 9, 白芍: 12, 牛膝: 9, 桃仁: 9, 红花: 6, 赤小豆: 15, 白术: 9}
  remark: 原方有穿山甲，今不用。
  remark_en: "The original has 穿山甲, which is no longer used."
  actions: 养血活血，清热解毒
  treats: [血热风燥]
  signs: [疣, 结节, 舌红, 苔薄, 脉弦数]
  modifications:
    - {when: [咽痛], add: {板蓝根: 15, 夏枯草: 12}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [memory]

- name: 萆薢化毒汤
  en: Tokoro Toxin-Transforming Decoction
  origin: 疡科心得集
  herbs: {粉萆薢: 15, 当归: 9, 牡丹皮: 9, 牛膝: 9, 防己: 9, 木瓜: 9, 薏苡仁: 20, 秦艽: 9}
  actions: 清热利湿化毒
  treats: [湿热下注]
  signs: [红肿, 分泌物臭秽, 小便黄, 苔黄腻, 脉滑数]
  modifications:
    - {when: [疣], add: {土茯苓: 20, 大青叶: 12}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [szjg, memory]

- name: 茵陈赤小豆汤
  en: Virgate Wormwood and Rice Bean Decoction
  origin: 中医外科学
  herbs: {茵陈: 15, 赤小豆: 15, 薏苡仁: 20, 泽泻: 9, 苍术: 9, 黄柏: 9, 苦参: 9, 防己: 9, 佩兰: 9, 木通: 5, 豆蔻: 5, 甘草: 3}
  actions: 清热利湿，芳香化浊
  treats: [湿热瘀阻, 湿热下注]
  signs: [条索状物, 下肢红肿, 苔黄腻, 脉滑数]
  modifications:
    - {when: [发热], add: {金银花: 15, 蒲公英: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [memory]

- name: 犀角消毒饮
  en: Toxin-Dispersing Drink with Horn
  origin: 医宗金鉴
  herbs: {水牛角: 15, 牛蒡子: 9, 金银花: 12, 荆芥: 6, 防风: 6, 甘草: 3}
  remark: 原方用犀角，今以水牛角代之。
  remark_en: "The original has 犀角; 水牛角 takes its place."
  actions: 清热解毒，疏风散邪
  treats: [热毒壅结]
  signs: [脐部渗液, 红肿热痛, 发热, 舌红, 苔黄]
  modifications:
    - {when: [便秘], add: {大黄: 3}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]

- name: 银花甘草汤
  en: Honeysuckle and Liquorice Decoction
  origin: 外科十法
  herbs: {金银花: 15, 甘草: 6}
  actions: 清火解毒
  treats: [热毒壅结]
  signs: [红肿热痛, 发热, 口渴, 舌红, 脉数]
  modifications:
    - {when: [口渴], add: {生地黄: 15, 麦冬: 12}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 通气散坚丸
  en: Qi-Freeing Hardness-Dispersing Pill
  origin: 外科正宗
  herbs: {陈皮: 9, 法半夏: 9, 茯苓: 10, 石菖蒲: 6, 枳实: 6, 人参: 6, 胆南星: 6, 天花粉: 10, 桔梗: 6, 川芎: 6, 当归: 9, 浙贝母: 9, 香附: 9, 海藻: 9, 黄芩: 6}
  remark: 原方有甘草，因与海藻相反而去之。
  remark_en: "The original has 甘草, left out here because it is incompatible with 海藻."
  actions: 宣肺调气，化痰散结
  treats: [气滞痰凝]
  signs: [肿块柔软, 皮色不变, 苔白, 脉滑]
  modifications:
    - {when: [肿块坚硬], add: {夏枯草: 12, 牡蛎: 20}, why: 软坚散结, why_en: to soften hardness and disperse knots}
  source: [memory]

- name: 四妙汤
  en: Four Marvels Decoction for Sores
  synonyms: [神效托里散]
  origin: 外科说约
  herbs: {黄芪: 15, 当归: 10, 金银花: 15, 炙甘草: 6}
  actions: 益气和营，托毒排脓
  treats: [正虚毒恋]
  signs: [脓成难溃, 疮形平塌, 乏力, 舌淡, 脉细]
  modifications:
    - {when: [脓成难溃], add: {皂角刺: 6, 白芷: 6}, why: 透脓排毒, why_en: to draw out pus}
  source: [memory]

- name: 祛风换肌丸
  en: Wind-Dispelling Skin-Renewing Pill
  origin: 外科正宗
  herbs: {威灵仙: 9, 石菖蒲: 6, 制何首乌: 9, 苦参: 6, 牛膝: 9, 苍术: 9, 黑芝麻: 12, 天花粉: 10, 川芎: 6, 当归: 9, 甘草: 3}
  actions: 养血润燥，祛风止痒
  treats: [血虚风燥]
  signs: [脱屑, 皮肤干燥, 瘙痒, 头屑多, 舌红, 脉弦]
  modifications:
    - {when: [剧痒], add: {白鲜皮: 10, 蒺藜: 9}, why: 祛风止痒, why_en: to dispel wind and relieve itching}
  source: [memory]

- name: 凉血五根汤
  en: Blood-Cooling Five Roots Decoction
  origin: 赵炳南临床经验集
  herbs: {白茅根: 30, 天花粉: 15, 茜草: 10, 紫草: 10, 板蓝根: 15}
  actions: 凉血活血，解毒化斑
  treats: [血热妄行]
  signs: [下肢紫斑, 结节性红斑, 舌红, 脉数]
  modifications:
    - {when: [关节痛], add: {秦艽: 9, 忍冬藤: 15}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [szjg, memory]
