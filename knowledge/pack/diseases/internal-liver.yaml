# Internal medicine: the liver and gallbladder.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 胁痛
  en: Hypochondriac pain
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.33
  chief: [胁痛]
  accompanying: [口苦, 胸闷]
  western: [慢性肝炎, 胆囊炎, 胆石症, 肋间神经痛]
  presentations:
    - syndrome: 肝郁气滞
      key: [胁肋胀痛, 走窜痛, 情志不畅加重]
      signs: [胸闷, 腹胀, 嗳气, 善太息, 食少, 口苦]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气
      principle_en: Soothe the liver and regulate qi
      formulas: [柴胡疏肝散]
    - syndrome: 肝胆湿热
      key: [胁肋灼痛, 口苦, 口黏, 恶心]
      signs: [胸闷, 食少, 呕吐, 尿黄, 大便不爽, 发热, 黄疸]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [龙胆泻肝汤]
    - syndrome: 瘀血阻络
      key: [胁肋刺痛, 痛处固定, 夜间加重]
      signs: [拒按, 胁下痞块]
      tongue: [舌紫暗]
      pulse: [脉沉涩]
      principle: 祛瘀通络
      principle_en: Dispel stasis and free the collaterals
      formulas: [血府逐瘀汤, 膈下逐瘀汤, 复元活血汤]
    - syndrome: 肝阴虚
      label: 肝络失养
      key: [胁肋隐痛, 劳累后加重, 口干, 咽干]
      signs: [心烦, 头晕, 目眩, 目涩]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 养阴柔肝
      principle_en: Nourish yin and soften the liver
      formulas: [一贯煎]
    - syndrome: 邪入少阳
      label: 邪郁少阳
      key: [寒热往来, 胸胁苦满, 口苦]
      signs: [咽干, 目眩, 恶心, 心烦, 食少]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 和解表里
      principle_en: Harmonise the exterior and interior
      formulas: [小柴胡汤]

- name: 黄疸
  en: Jaundice
  synonyms: [阳黄, 阴黄, 急黄]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.34
  chief: [黄疸, 目黄, 身黄]
  accompanying: [尿黄, 食少, 恶心]
  western: [病毒性肝炎, 肝硬化, 胆石症]
  presentations:
    - syndrome: 热重于湿
      key: [黄色鲜明, 发热, 口渴, 便秘]
      signs: [心烦, 腹胀, 口干, 口苦, 恶心, 呕吐, 小便短黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热通腑，利湿退黄
      principle_en: Clear heat, free the bowels, drain damp and relieve jaundice
      formulas: [茵陈蒿汤]
    - syndrome: 湿重于热
      key: [身重, 头重, 脘痞, 便溏]
      signs: [黄疸, 食少, 恶心, 呕吐, 腹胀, 身热不扬]
      tongue: [苔厚腻, 苔微黄]
      pulse: [脉濡数]
      principle: 利湿化浊，运脾清热
      principle_en: Drain damp, resolve turbidity, activate the spleen and clear heat
      formulas: [茵陈五苓散合甘露消毒丹]
    - syndrome: 胆腑郁热
      key: [右胁痛, 痛引肩背, 寒热往来, 口苦]
      signs: [黄色鲜明, 咽干, 呕吐, 尿黄, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑数]
      principle: 疏肝泄热，利胆退黄
      principle_en: Soothe the liver, discharge heat, benefit the gallbladder and relieve jaundice
      formulas: [大柴胡汤]
    - syndrome: 疫毒发黄
      label: 疫毒炽盛
      key: [起病急骤, 身黄如金, 高热, 神昏]
      signs: [谵语, 烦躁, 抽搐, 口渴, 胁痛, 腹胀, 衄血, 便血, 瘀斑]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉弦滑数]
      principle: 清热解毒，凉血开窍
      principle_en: Clear heat, resolve toxin, cool blood and open the orifices
      formulas: [犀角散, 犀角地黄汤, 清瘟败毒饮]
    - syndrome: 寒湿困脾
      label: 寒湿阻遏
      key: [黄色晦暗, 畏寒, 便溏]
      signs: [脘痞, 腹胀, 食少, 神疲, 口淡, 口不渴]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡缓, 脉沉迟]
      principle: 温中化湿，健脾和胃
      principle_en: Warm the middle, resolve damp, strengthen the spleen and harmonise the stomach
      formulas: [茵陈术附汤]
    - syndrome: 脾虚湿困
      label: 脾虚湿滞
      key: [面色萎黄, 乏力, 心悸, 气短]
      signs: [黄疸, 便溏]
      tongue: [舌淡, 苔薄]
      pulse: [脉濡细]
      principle: 健脾养血，利湿退黄
      principle_en: Strengthen the spleen, nourish blood, drain damp and relieve jaundice
      formulas: [黄芪建中汤]
    - syndrome: 湿热留恋
      key: [脘痞, 胁肋隐痛, 口苦, 尿黄]
      signs: [腹胀, 食少, 口干]
      tongue: [苔腻]
      pulse: [脉濡数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [茵陈四苓散]
    - syndrome: 肝郁脾虚
      label: 肝脾不调
      key: [胁肋隐痛, 乏力, 食少, 大便不调]
      signs: [脘痞]
      tongue: [苔薄白]
      pulse: [脉弦细]
      principle: 调和肝脾，理气助运
      principle_en: Harmonise the liver and spleen, regulate qi, and aid transportation
      formulas: [柴胡疏肝散, 归芍六君子汤]
    - syndrome: 气滞血瘀
      key: [胁下痞块, 胁肋刺痛, 蜘蛛痣]
      signs: [胸胁胀满]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 疏肝理气，活血化瘀
      principle_en: Soothe the liver, regulate qi, invigorate blood and resolve stasis
      formulas: [逍遥散合鳖甲煎丸, 鳖甲煎丸]

- name: 鼓胀
  en: Drum distension
  synonyms: [臌胀]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.02.15
  chief: [腹大如鼓, 腹水, 肚大青筋, 腹大坚满, 腹部膨隆, 腹胀按之不坚, 按之如囊裹水]
  accompanying: [腹壁青筋, 尿少, 乏力, 食少]
  western: [肝硬化腹水]
  presentations:
    - syndrome: 气滞湿阻
      key: [腹胀按之不坚, 胁肋胀痛, 嗳气]
      signs: [食少, 食后腹胀, 尿少]
      tongue: [苔薄白, 苔腻]
      pulse: [脉弦]
      principle: 疏肝理气，运脾利湿
      principle_en: Soothe the liver, regulate qi, activate the spleen and drain damp
      formulas: [柴胡疏肝散合胃苓汤]
    - syndrome: 寒湿困脾
      label: 水湿困脾
      key: [腹大如囊裹水, 下肢浮肿, 畏寒]
      signs: [脘痞, 得温则减, 神疲, 尿少, 便溏]
      tongue: [苔白腻]
      pulse: [脉缓]
      principle: 温中健脾，行气利水
      principle_en: Warm the middle, strengthen the spleen, move qi and promote urination
      formulas: [实脾散]
    - syndrome: 湿热蕴结
      key: [腹大坚满, 烦热, 口苦, 渴不欲饮]
      signs: [黄疸, 尿赤, 便秘]
      tongue: [舌边尖红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿，攻下逐水
      principle_en: Clear heat, drain damp, purge and expel water
      formulas: [中满分消丸, 中满分消丸合茵陈蒿汤]
    - syndrome: 血瘀水停
      label: 肝脾血瘀
      key: [腹壁青筋, 胁肋刺痛, 面色黧黑, 蜘蛛痣]
      signs: [胁下痞块, 口干不欲饮, 黑便]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 活血化瘀，行气利水
      principle_en: Invigorate blood, resolve stasis, move qi and promote urination
      formulas: [调营饮]
    - syndrome: 脾肾阳虚
      key: [畏寒, 肢冷, 面色㿠白, 浮肿]
      signs: [腹胀, 脘痞, 食少, 神疲, 小便不利]
      tongue: [舌胖, 舌紫, 苔白]
      pulse: [脉沉细无力]
      principle: 温补脾肾，化气利水
      principle_en: Warm the spleen and kidney, promote qi transformation, and promote urination
      formulas: [附子理苓汤, 济生肾气丸]
    - syndrome: 肝肾阴虚
      key: [口干, 心烦, 齿衄, 面色晦暗]
      signs: [腹壁青筋, 失眠, 鼻衄, 尿少]
      tongue: [舌红绛少津, 少苔]
      pulse: [脉弦细数]
      principle: 滋肾柔肝，养阴利水
      principle_en: Nourish the kidney, soften the liver, nourish yin and promote urination
      formulas: [六味地黄丸合一贯煎]

- name: 积聚
  en: Abdominal masses
  synonyms: [积证, 聚证]
  source: [memory]
  specialty: internal
  chief: [腹部包块, 胁下痞块, 肿块、固定不移、腹胀, 时聚时散, 腹部条索]
  accompanying: [腹胀, 腹痛]
  western: [肝脾肿大, 腹腔肿瘤, 不完全性肠梗阻]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [包块时聚时散, 走窜痛, 情志不畅加重]
      signs: [胁肋胀满, 时聚时散, 腹部窜痛]
      tongue: [苔薄]
      pulse: [脉弦]
      principle: 疏肝解郁，行气散结
      principle_en: Soothe the liver, relieve constraint, move qi and dissipate nodules
      formulas: [逍遥散, 木香顺气散]
    - syndrome: 痰食互结
      label: 食滞痰阻
      key: [腹部条索状物, 便秘, 食少]
      signs: [腹胀痛, 拒按]
      tongue: [苔腻]
      pulse: [脉弦滑]
      principle: 理气化痰，导滞散结
      principle_en: Regulate qi, resolve phlegm, remove stagnation and dissipate nodules
      formulas: [六磨汤]
    - syndrome: 气滞血瘀
      label: 气滞血阻
      key: [包块质软, 腹胀痛, 痛处固定]
      signs: [胁痛, 脘痞]
      tongue: [舌紫暗, 苔薄]
      pulse: [脉弦]
      principle: 理气活血，通络消积
      principle_en: Regulate qi, invigorate blood, free the collaterals and disperse accumulation
      formulas: [柴胡疏肝散合失笑散, 大七气汤, 金铃子散合失笑散]
    - syndrome: 瘀血内结
      key: [包块坚硬, 腹部刺痛, 面色晦暗]
      signs: [消瘦, 食少, 乏力, 蜘蛛痣, 闭经]
      tongue: [舌紫, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 祛瘀软坚，健脾
      principle_en: Dispel stasis, soften hardness and strengthen the spleen
      formulas: [膈下逐瘀汤合六君子汤, 膈下逐瘀汤]
    - syndrome: 正虚瘀结
      key: [包块坚硬, 消瘦, 神疲]
      signs: [疼痛剧烈, 食少, 乏力, 面色黧黑, 浮肿]
      tongue: [舌淡紫, 无苔]
      pulse: [脉细数, 脉弦细]
      principle: 补益气血，活血化瘀
      principle_en: Tonify qi and blood, invigorate blood, and resolve stasis
      formulas: [八珍汤合化积丸]

- name: 瘿病
  en: Goitre
  synonyms: [瘿气, 气瘿, 肉瘿]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A07.02
  chief: [颈前肿大, 颈部肿块、肿块不痛, 眼球突出]
  accompanying: [心悸, 多汗, 眼球突出]
  western: [单纯性甲状腺肿, 甲状腺功能亢进症, 甲状腺结节, 甲状腺腺瘤, 甲亢]
  presentations:
    - syndrome: 痰气郁结
      label: 气郁痰阻
      key: [肿块质软, 善太息, 情志不畅加重]
      signs: [胸闷, 胁痛, 肿块柔软, 肿块不痛]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 理气解郁，化痰消瘿
      principle_en: Regulate qi, relieve constraint, resolve phlegm and reduce goitre
      formulas: [四海舒郁丸, 逍遥散合海藻玉壶汤去甘草]
    - syndrome: 痰瘀互结
      label: 痰结血瘀
      key: [肿块坚硬, 结节]
      signs: [胸闷, 食少]
      tongue: [舌紫暗, 苔白腻]
      pulse: [脉弦涩]
      principle: 理气活血，化痰消瘿
      principle_en: Regulate qi, invigorate blood, resolve phlegm and reduce goitre
      formulas: [海藻玉壶汤去甘草]
    - syndrome: 肝火上炎
      label: 肝火旺盛
      key: [急躁易怒, 眼球突出, 手抖, 多汗]
      signs: [烦热, 烘热, 口苦, 手颤, 怕热, 面红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肝泻火，消瘿散结
      principle_en: Clear the liver, drain fire, reduce goitre and dissipate nodules
      formulas: [栀子清肝汤合消瘰丸, 龙胆泻肝汤]
    - syndrome: 心肝阴虚
      key: [心悸, 心烦, 失眠, 目涩]
      signs: [多汗, 手抖, 目眩, 乏力]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋阴降火，宁心柔肝
      principle_en: Nourish yin, bring down fire, quiet the heart and soften the liver
      formulas: [天王补心丹, 一贯煎]
    - syndrome: 气阴两虚
      key: [颈前肿大, 肿块柔软, 乏力, 多汗]
      signs: [心悸, 怕热, 口干, 手颤, 消瘦, 失眠, 颈部肿块, 急躁易怒, 消谷善饥]
      tongue: [舌红, 苔薄]
      pulse: [脉细]
      principle: 益气养阴，软坚散结
      principle_en: Boost qi, nourish yin and soften hardness
      formulas: [生脉散合消瘰丸]

- name: 萎黄
  en: Sallow complexion
  source: [memory]
  specialty: internal
  chief: [身黄、面色萎黄, 身黄、皮肤干燥、乏力]
  accompanying: [乏力, 头晕, 心悸]
  presentations:
    - syndrome: 气血两虚
      label: 脾虚血亏
      key: [身黄, 皮肤干燥, 乏力]
      signs: [头晕, 耳鸣, 心悸, 失眠, 便溏, 小便清长]
      tongue: [舌淡, 苔薄]
      pulse: [脉濡细]
      principle: 调理脾胃，益气补血
      principle_en: Regulate the spleen and stomach, boost qi and nourish the blood
      formulas: [黄芪建中汤, 人参养荣汤]

- name: 胆胀
  en: Gallbladder distension
  source: [memory]
  specialty: internal
  chief: [右上腹痛]
  unless: [胆结石]
  accompanying: [口苦, 恶心]
  western: [胆囊炎]
  presentations:
    - syndrome: 肝胆气滞
      label: 肝胆气郁
      key: [右上腹痛, 胁胀, 情志不畅]
      signs: [嗳气, 胸闷, 善太息]
      tongue: [苔白腻]
      pulse: [脉弦]
      principle: 疏肝利胆，理气通降
      principle_en: Soothe the liver and gallbladder, and move qi
      formulas: [柴胡疏肝散]
    - syndrome: 气滞血瘀
      key: [右上腹痛, 刺痛, 痛有定处]
      signs: [拒按, 面色晦暗]
      tongue: [舌紫暗]
      pulse: [脉弦涩]
      principle: 理气活血，利胆止痛
      principle_en: Move qi and blood, and drain the gallbladder
      formulas: [四逆散合失笑散]
    - syndrome: 胆腑郁热
      key: [右上腹痛, 口苦, 便秘]
      signs: [发热, 寒热往来, 呕吐, 心烦]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清泻胆热，通腑止痛
      principle_en: Clear the gallbladder and free the bowels
      formulas: [大柴胡汤]
    - syndrome: 肝胆湿热
      key: [右上腹痛, 恶心, 黄疸]
      signs: [口苦, 食少, 大便不爽, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热利湿，疏肝利胆
      principle_en: Clear damp-heat from the liver and gallbladder
      formulas: [茵陈蒿汤]
    - syndrome: 肝阴虚
      label: 阴虚郁滞
      key: [右上腹痛, 隐痛, 咽干]
      signs: [心烦, 头晕, 低热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热，疏肝利胆
      principle_en: Nourish yin and soothe the liver and gallbladder
      formulas: [一贯煎]
    - syndrome: 脾胃阳虚
      label: 阳虚郁滞
      key: [右上腹痛, 畏寒, 肢冷]
      signs: [呕吐清水, 乏力, 便溏]
      tongue: [舌淡, 苔白腻]
      pulse: [脉弦弱]
      principle: 温阳益气，调肝利胆
      principle_en: Warm yang, boost qi and regulate the gallbladder
      formulas: [理中丸]
