# Gynaecology: discharge, masses and infertility.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 带下病
  en: Abnormal vaginal discharge
  synonyms: [带下过多, 带下]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.06
  sex: female
  chief: [带下量多, 带下色黄, 带下臭秽, 带下清稀, 赤白带下, 带下如脓]
  accompanying: [阴痒]
  western: [阴道炎, 宫颈炎]
  presentations:
    - syndrome: 脾虚湿困
      label: 脾虚
      key: [带下色白, 带下清稀, 食少, 便溏]
      signs: [面色萎黄, 乏力, 神疲, 脘痞, 浮肿]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉细缓]
      principle: 健脾益气，升阳除湿
      principle_en: Strengthen the spleen, boost qi, raise yang and eliminate damp
      formulas: [完带汤]
    - syndrome: 肾阳虚
      key: [带下清稀, 腰酸, 畏寒, 小腹冷]
      signs: [肢冷, 面色晦暗, 小便清长, 夜尿多, 便溏]
      tongue: [舌淡, 苔白润]
      pulse: [脉沉迟]
      principle: 温肾培元，固涩止带
      principle_en: Warm the kidney, bank up the source, secure and astringe, and stop discharge
      formulas: [内补丸]
    - syndrome: 阴虚湿热
      label: 阴虚夹湿
      key: [赤白带下, 阴部灼热, 五心烦热, 腰膝酸软]
      signs: [带下色黄, 阴痒, 头晕, 耳鸣, 咽干, 烘热汗出, 失眠]
      tongue: [舌红, 少苔, 苔黄腻]
      pulse: [脉细数]
      principle: 滋肾益阴，清热利湿
      principle_en: Nourish the kidney, boost yin, clear heat and drain damp
      formulas: [知柏地黄丸]
    - syndrome: 湿热下注
      key: [带下色黄, 带下黏稠, 带下臭秽, 阴痒]
      signs: [小腹痛, 口苦, 口黏, 胸闷, 食少, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿止带
      principle_en: Clear heat, drain damp and stop discharge
      formulas: [止带方, 龙胆泻肝汤, 易黄汤]
    - syndrome: 热毒壅结
      label: 热毒蕴结
      key: [带下如脓, 带下臭秽, 小腹痛]
      signs: [赤白带下, 腰骶酸痛, 烦热, 口苦, 咽干, 小便短赤, 便干, 带下色黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [五味消毒饮]
    - syndrome: 痰湿内蕴
      label: 痰湿下注
      key: [带下色白, 带下黏稠, 肥胖, 痰多]
      signs: [胸闷, 头重, 恶心]
      tongue: [舌胖, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰止带
      principle_en: Dry damp, transform phlegm and stop the discharge
      formulas: [苍附导痰丸]

- name: 带下过少
  en: Scanty vaginal discharge
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [带下量少, 阴道干涩]
  accompanying: [性交痛]
  western: [卵巢早衰, 萎缩性阴道炎]
  presentations:
    - syndrome: 肝肾阴虚
      label: 肝肾亏损
      key: [腰膝酸软, 耳鸣, 烘热汗出]
      signs: [阴痒, 头晕, 失眠, 尿黄, 便干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋补肝肾，益精养血
      principle_en: Nourish the liver and kidney, boost essence, and nourish blood
      formulas: [左归丸]
    - syndrome: 血虚挟瘀
      label: 血枯瘀阻
      key: [面色无华, 肌肤甲错, 经色紫暗]
      signs: [头晕, 心悸, 失眠, 乏力, 经行腹痛, 经血有块]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 补血益精，活血化瘀
      principle_en: Tonify blood, boost essence, invigorate blood and resolve stasis
      formulas: [小营煎]

- name: 不孕症
  en: Infertility
  synonyms: [不孕]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.07.01
  sex: female
  never_pregnant: true
  chief: [不孕, 不孕、月经不调, 不孕、输卵管不通, 不孕、无排卵]
  accompanying: [月经不调]
  western: [排卵障碍, 输卵管阻塞]
  presentations:
    - syndrome: 肾气虚
      key: [腰膝酸软, 耳鸣, 神疲]
      signs: [月经不调, 经色暗, 头晕, 小便清长]
      tongue: [舌淡, 苔薄]
      pulse: [脉沉细]
      principle: 补肾益气，温养冲任
      principle_en: Tonify the kidney, boost qi, and warm the Chong and Ren vessels
      formulas: [毓麟珠]
    - syndrome: 肾阳虚
      key: [小腹冷, 性欲减退, 腰膝酸冷]
      signs: [月经后期, 经色淡暗, 带下清稀, 夜尿多, 耳鸣, 面色晦暗]
      tongue: [舌淡暗, 苔白]
      pulse: [脉沉细]
      principle: 温肾暖宫，调理冲任
      principle_en: Warm the kidney, warm the uterus, and regulate the Chong and Ren vessels
      formulas: [温胞饮, 右归丸, 温经汤]
    - syndrome: 肾阴虚
      key: [五心烦热, 消瘦, 腰膝酸软]
      signs: [月经先期, 月经量少, 经色鲜红, 头晕, 耳鸣, 失眠, 心悸, 阴道干涩]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾养血，调理冲任
      principle_en: Nourish the kidney, nourish blood, and regulate the Chong and Ren vessels
      formulas: [养精种玉汤]
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [乳房胀痛, 情志抑郁, 急躁易怒]
      signs: [月经先后不定期, 经行腹痛, 善太息]
      tongue: [舌暗红]
      pulse: [脉弦细]
      principle: 疏肝解郁，理血调经
      principle_en: Soothe the liver, relieve constraint, regulate blood and regulate menstruation
      formulas: [开郁种玉汤, 逍遥散]
    - syndrome: 胞宫瘀阻
      label: 瘀滞胞宫
      key: [经行腹痛, 经色紫暗, 经血有块]
      signs: [月经后期, 块下痛减, 肛门坠胀, 性交痛]
      tongue: [舌紫暗, 舌有瘀点, 苔薄白]
      pulse: [脉弦涩]
      principle: 逐瘀调经
      principle_en: Expel stasis and regulate menstruation
      formulas: [少腹逐瘀汤, 膈下逐瘀汤]
    - syndrome: 痰湿内蕴
      label: 痰湿内阻
      key: [肥胖, 带下量多, 胸闷]
      signs: [月经后期, 闭经, 带下黏稠, 头晕, 心悸, 恶心]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰，理气调经
      principle_en: Dry damp, resolve phlegm, regulate qi and regulate menstruation
      formulas: [苍附导痰丸, 启宫丸]
    - syndrome: 肝郁化火
      label: 肝郁血热
      key: [急躁易怒, 口苦, 月经先期]
      signs: [乳房胀痛, 心烦, 经色深红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 疏肝清热，调经助孕
      principle_en: Soothe the liver, clear heat and regulate the menses
      formulas: [丹栀逍遥散, 开郁种玉汤]

- name: 癥瘕
  en: Pelvic mass
  synonyms: [妇人癥瘕]
  source: [memory, exam-table]
  specialty: gynaecology
  sex: female
  chief: [下腹包块, 子宫肌瘤, 卵巢囊肿]
  accompanying: [小腹胀痛, 月经量多]
  western: [子宫肌瘤, 卵巢囊肿, 盆腔炎性包块]
  presentations:
    - syndrome: 气滞血瘀
      key: [小腹胀痛, 情志抑郁, 经血有块]
      signs: [月经先后不定期, 经色暗, 胸闷, 乳房胀痛, 面色晦暗, 肌肤甲错]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉沉弦涩]
      principle: 行气活血，化瘀消癥
      principle_en: Move qi, invigorate blood, resolve stasis and disperse masses
      formulas: [香棱丸, 大黄䗪虫丸, 桂枝茯苓丸]
    - syndrome: 寒凝血瘀
      key: [小腹冷痛, 喜温, 肢冷]
      signs: [月经后期, 月经量少, 经色暗, 经血有块, 面色晦暗]
      tongue: [舌淡暗, 舌有瘀斑, 苔白]
      pulse: [脉弦紧]
      principle: 温经散寒，祛瘀消癥
      principle_en: Warm the channels, dispel cold, dispel stasis and disperse masses
      formulas: [少腹逐瘀汤]
    - syndrome: 痰瘀互结
      label: 痰湿瘀结
      key: [肿块柔软, 带下量多, 肥胖]
      signs: [脘痞, 胸闷, 月经后期, 腰痛]
      tongue: [舌胖, 舌紫暗, 苔白厚腻]
      pulse: [脉弦滑]
      principle: 化痰除湿，活血消癥
      principle_en: Resolve phlegm, eliminate damp, invigorate blood and disperse masses
      formulas: [苍附导痰丸合桂枝茯苓丸, 开郁二陈汤]
    - syndrome: 湿热瘀阻
      key: [小腹灼痛, 带下色黄, 发热]
      signs: [腰骶痛, 月经量多, 经期延长, 口渴, 心烦, 便秘, 尿黄]
      tongue: [舌暗红, 舌有瘀斑, 苔黄]
      pulse: [脉弦滑数]
      principle: 清热利湿，化瘀消癥
      principle_en: Clear heat, drain damp, resolve stasis and disperse masses
      formulas: [大黄牡丹汤]
    - syndrome: 气虚血瘀
      key: [小腹空坠, 气短, 乏力]
      signs: [月经量多, 经色淡, 经血有块, 面色无华, 食少, 便溏]
      tongue: [舌淡暗, 舌有瘀点, 苔薄白]
      pulse: [脉细涩]
      principle: 补气活血，化瘀消癥
      principle_en: Tonify qi, invigorate blood, resolve stasis and disperse masses
      formulas: [理冲汤]
    - syndrome: 肾虚血瘀
      key: [腰膝酸软, 耳鸣, 经色紫暗]
      signs: [经行腹痛, 经血有块, 不孕, 头晕, 夜尿多]
      tongue: [舌暗]
      pulse: [脉沉涩]
      principle: 补肾活血，消癥散结
      principle_en: Tonify the kidney, invigorate blood, disperse masses and dissipate nodules
      formulas: [补肾祛瘀方, 肾气丸合桂枝茯苓丸, 益肾调经汤]

- name: 盆腔炎
  en: Pelvic inflammatory disease
  synonyms: [妇人腹痛, 盆腔炎性疾病]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.07.03
  sex: female
  chief: [小腹痛、带下量多, 少腹痛、带下量多, 盆腔积液, 小腹痛、带下色黄, 少腹痛、带下色黄, 小腹痛、带下如脓, 小腹痛、盆腔压痛]
  when_named: [腹痛, 腰骶痛]
  accompanying: [带下量多, 腰骶酸痛]
  western: [盆腔炎性疾病后遗症, 慢性盆腔痛]
  presentations:
    - syndrome: 热毒炽盛
      key: [高热, 寒战, 带下如脓, 拒按]
      signs: [带下臭秽, 咽干, 口苦, 便秘, 小便短赤]
      tongue: [舌红, 苔黄厚]
      pulse: [脉滑数]
      principle: 清热解毒，利湿排脓
      principle_en: Clear heat, resolve toxin, drain damp and expel pus
      formulas: [五味消毒饮合大黄牡丹汤]
    - syndrome: 湿热瘀阻
      label: 湿热瘀结
      key: [带下色黄, 低热, 腰骶痛]
      signs: [带下黏稠, 胸闷, 食少, 口干不欲饮, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，化瘀止痛
      principle_en: Clear heat, drain damp, resolve stasis and relieve pain
      formulas: [银甲丸, 仙方活命饮, 当归芍药散]
    - syndrome: 气滞血瘀
      key: [少腹胀痛, 乳房胀痛, 经血有块]
      signs: [少腹刺痛, 块下痛减, 情志抑郁, 不孕]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄]
      pulse: [脉弦涩]
      principle: 活血化瘀，理气止痛
      principle_en: Invigorate blood, resolve stasis, regulate qi and relieve pain
      formulas: [膈下逐瘀汤, 血府逐瘀汤]
    - syndrome: 寒凝血瘀
      label: 寒湿瘀滞
      key: [小腹冷痛, 得温痛减, 腰骶冷痛]
      signs: [月经后期, 经色暗, 带下清稀, 不孕]
      tongue: [舌暗, 苔白腻]
      pulse: [脉沉迟]
      principle: 祛寒除湿，活血化瘀
      principle_en: Dispel cold, eliminate damp, invigorate blood and resolve stasis
      formulas: [少腹逐瘀汤]
    - syndrome: 气虚血瘀
      key: [小腹坠痛, 乏力, 神疲]
      signs: [月经量多, 经血有块, 食少]
      tongue: [舌暗, 舌有瘀点, 苔白]
      pulse: [脉弦涩无力]
      principle: 益气健脾，化瘀散结
      principle_en: Boost qi, strengthen the spleen, resolve stasis and dissipate nodules
      formulas: [理冲汤]
    - syndrome: 湿热蕴毒
      label: 湿毒壅盛
      key: [小腹痛, 拒按, 带下如脓, 发热]
      signs: [腰骶痛, 恶寒, 带下臭秽, 月经量多, 口苦, 便溏, 尿少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 解毒利湿，活血止痛
      principle_en: Resolve toxin, drain damp and quicken the blood
      formulas: [银翘红酱解毒汤]
    - syndrome: 肾虚血瘀
      key: [小腹隐痛, 腰骶酸痛, 劳累加重]
      signs: [带下量多, 带下清稀, 头晕, 耳鸣, 畏寒, 夜尿多, 经色紫暗, 经有血块]
      tongue: [舌淡暗, 舌有瘀斑]
      pulse: [脉沉涩]
      principle: 温肾益气，化瘀止痛
      principle_en: Warm the kidney, boost qi and transform stasis
      formulas: [温胞饮合失笑散]

- name: 阴痒
  en: Vulval itching
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.01.04
  sex: female
  chief: [阴痒, 阴痒、外阴白斑, 阴痒、阴部灼热, 阴痒、皮肤干燥]
  accompanying: [带下量多]
  western: [外阴瘙痒症, 外阴炎]
  presentations:
    - syndrome: 肝经湿热
      key: [带下色黄, 急躁易怒, 口苦]
      signs: [带下臭秽, 阴部灼热, 口黏, 胸胁胀满, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清热利湿，杀虫止痒
      principle_en: Clear heat, drain damp, kill parasites and relieve itching
      formulas: [龙胆泻肝汤, 萆薢渗湿汤]
    - syndrome: 肝肾阴虚
      key: [阴道干涩, 五心烦热, 腰膝酸软]
      signs: [夜间加重, 阴部灼热, 眩晕, 耳鸣, 烘热汗出]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴补肾，清肝止痒
      principle_en: Nourish yin, tonify the kidney, clear the liver and relieve itching
      formulas: [知柏地黄丸]
    - syndrome: 湿热下注
      label: 湿虫滋生
      key: [阴痒, 剧痒, 泡沫状带下, 豆渣样带下]
      signs: [蚁行感, 灼痛, 带下量多, 带下臭秽, 心烦, 口苦, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒杀虫
      principle_en: Clear heat, drain damp and kill parasites
      formulas: [萆薢渗湿汤]
    - syndrome: 血虚风燥
      label: 血虚生风
      key: [皮肤干燥, 夜间加重, 脱屑]
      signs: [头晕, 面色无华, 心悸, 失眠, 阴道干涩]
      tongue: [舌淡, 苔薄]
      pulse: [脉细]
      principle: 养血润燥，祛风止痒
      principle_en: Nourish the blood, dispel wind and relieve itching
      formulas: [当归饮子]

- name: 阴挺
  en: Uterine prolapse
  synonyms: [阴脱]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.01.01
  sex: female
  chief: [子宫脱垂]
  accompanying: [小腹坠胀]
  western: [盆腔器官脱垂]
  presentations:
    - syndrome: 中气下陷
      label: 气虚
      key: [劳累后加重, 乏力, 懒言]
      signs: [面色少华, 尿频, 带下量多]
      tongue: [舌淡, 苔薄]
      pulse: [脉虚细]
      principle: 补中益气，升阳举陷
      principle_en: Tonify the middle, boost qi, raise yang and lift the sunken
      formulas: [补中益气汤]
    - syndrome: 肾气虚
      label: 肾虚
      key: [腰膝酸软, 耳鸣, 夜尿多]
      signs: [头晕, 尿频]
      tongue: [舌淡红]
      pulse: [脉沉弱]
      principle: 补肾固脱，益气升提
      principle_en: Tonify the kidney, stem collapse, boost qi and lift
      formulas: [大补元煎]
    - syndrome: 湿热下注
      key: [阴肿, 带下色黄, 糜烂]
      signs: [口苦, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [龙胆泻肝汤]

- name: 阴疮
  en: Vulval sore
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.01.07
  sex: female
  chief: [阴疮, 阴肿]
  accompanying: [阴痛]
  western: [前庭大腺炎, 外阴溃疡]
  presentations:
    - syndrome: 肝经湿热
      label: 热毒
      key: [阴肿, 脓液黄稠, 发热]
      signs: [心烦, 口干, 便秘, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒消肿
      principle_en: Clear heat, drain damp, resolve toxin and reduce swelling
      formulas: [龙胆泻肝汤, 仙方活命饮]
    - syndrome: 阳虚寒凝
      label: 寒湿
      key: [皮色不变, 脓液稀薄, 疮口不敛]
      signs: [神疲, 食少, 畏寒, 阴肿, 阴疮]
      tongue: [舌淡, 苔白腻]
      pulse: [脉细弱]
      principle: 温经散寒，除湿消肿
      principle_en: Warm the channels, dispel cold, eliminate damp and reduce swelling
      formulas: [阳和汤]

- name: 多囊卵巢综合征
  en: Polycystic ovary syndrome
  source: [memory]
  specialty: gynaecology
  sex: female
  never_pregnant: true
  chief: [卵巢多囊, 月经后期、多毛, 闭经、多毛, 月经后期、痤疮]
  accompanying: [肥胖, 不孕, 月经量少]
  presentations:
    - syndrome: 肾阴虚
      key: [月经后期, 手足心热, 腰膝酸软]
      signs: [月经量少, 闭经, 不孕, 头晕, 耳鸣, 痤疮, 便秘]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋肾填精，调经助孕
      principle_en: Nourish the kidney and regulate the menses
      formulas: [左归丸]
    - syndrome: 肾阳虚
      key: [月经后期, 畏寒, 腰痛]
      signs: [月经量少, 经色淡, 闭经, 不孕, 肥胖, 小便清长, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 温肾助阳，调经助孕
      principle_en: Warm the kidney and regulate the menses
      formulas: [右归丸]
    - syndrome: 脾虚痰湿
      key: [月经后期, 肥胖, 多毛, 痰多]
      signs: [月经量少, 闭经, 不孕, 带下量多, 胸闷, 乏力]
      tongue: [舌胖, 苔白腻]
      pulse: [脉沉滑]
      principle: 化痰除湿，通络调经
      principle_en: Transform phlegm, remove damp and regulate the menses
      formulas: [苍附导痰丸]
    - syndrome: 气滞血瘀
      key: [月经后期, 经有血块, 小腹胀痛]
      signs: [闭经, 不孕, 抑郁, 乳房胀痛, 拒按]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉沉弦]
      principle: 理气活血，祛瘀通经
      principle_en: Regulate qi, invigorate the blood and free the menses
      formulas: [膈下逐瘀汤]
    - syndrome: 肝郁化火
      key: [月经后期, 痤疮, 多毛, 乳房胀痛]
      signs: [月经量少, 闭经, 胁肋胀痛, 便秘, 小便黄, 带下量多, 阴痒]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝理气，泻火调经
      principle_en: Soothe the liver, drain fire and regulate the menses
      formulas: [丹栀逍遥散, 龙胆泻肝汤]

- name: 绝经后骨质疏松症
  en: Postmenopausal osteoporosis
  synonyms: [绝经妇女骨质疏松症]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [绝经、腰痛, 绝经、背痛, 绝经、骨密度低]
  accompanying: [膝软, 驼背, 骨折]
  western: [骨质疏松]
  presentations:
    - syndrome: 肾精亏虚
      key: [腰痛, 膝软, 牙齿松动]
      signs: [绝经, 背痛, 头晕, 耳鸣, 毛发干枯, 余沥不尽]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉沉细]
      principle: 补肾填精益髓
      principle_en: Tonify the kidney and replenish essence and marrow
      formulas: [左归丸]
    - syndrome: 肾阴虚火旺
      label: 阴虚内热
      key: [腰痛, 五心烦热, 潮热]
      signs: [绝经, 足跟痛, 盗汗, 失眠, 头晕]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋阴清热，补肾强筋
      principle_en: Nourish yin, clear heat and strengthen the sinews
      formulas: [知柏地黄丸]
    - syndrome: 肾阴阳两虚
      label: 阴阳两虚
      key: [腰部冷痛, 腰膝酸软, 烘热]
      signs: [绝经, 畏寒, 肢冷, 头晕, 耳鸣]
      tongue: [舌淡, 苔薄]
      pulse: [脉沉细]
      principle: 补肾壮阳，益髓健骨
      principle_en: Tonify kidney yin and yang and strengthen the bones
      formulas: [二仙汤]
    - syndrome: 脾肾两虚
      key: [腰痛, 乏力, 食少]
      signs: [绝经, 膝软, 便溏, 面色无华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 益肾健脾
      principle_en: Tonify the kidney and strengthen the spleen
      formulas: [大补元煎]
