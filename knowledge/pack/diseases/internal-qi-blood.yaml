# Internal medicine: qi, blood and fluids.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 郁证
  en: Depression disorder
  synonyms: [郁病, 梅核气, 脏躁]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A05.01
  chief: [情志抑郁, 咽中异物感, 悲伤欲哭, 焦虑, 心神不宁, 多思善虑, 兴趣减退, 哭笑无常]
  accompanying: [善太息, 胸胁胀满, 急躁易怒, 失眠]
  western: [抑郁症, 焦虑症, 癔症]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [情志抑郁, 胁肋胀痛, 善太息]
      signs: [胸闷, 痛无定处, 脘痞, 嗳气, 食少, 大便不调]
      tongue: [苔薄腻]
      pulse: [脉弦]
      principle: 疏肝解郁，理气畅中
      principle_en: Soothe the liver, relieve constraint, regulate qi and ease the middle
      formulas: [柴胡疏肝散, 逍遥散]
    - syndrome: 肝郁化火
      label: 气郁化火
      key: [急躁易怒, 口苦, 目赤]
      signs: [胸胁胀满, 口干, 头痛, 耳鸣, 嘈杂, 吞酸, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝解郁，清肝泻火
      principle_en: Soothe the liver, relieve constraint, clear the liver and drain fire
      formulas: [丹栀逍遥散]
    - syndrome: 痰气郁结
      key: [咽中异物感, 胸闷]
      signs: [情志抑郁, 胁肋胀满]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 行气开郁，化痰散结
      principle_en: Move qi, relieve constraint, resolve phlegm and dissipate nodules
      formulas: [半夏厚朴汤]
    - syndrome: 忧郁伤神
      label: 心神失养
      key: [神志恍惚, 悲伤欲哭, 喜怒无常]
      signs: [心神不宁, 多疑, 易惊, 呵欠频作, 哭笑无常, 呵欠, 心烦, 失眠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦细]
      principle: 甘润缓急，养心安神
      principle_en: Relax tension with sweet moisteners, nourish the heart and calm the spirit
      formulas: [甘麦大枣汤]
    - syndrome: 心脾两虚
      key: [多思善虑, 心悸, 健忘, 食少]
      signs: [头晕, 神疲, 胆怯, 失眠, 面色无华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 健脾养心，补益气血
      principle_en: Strengthen the spleen, nourish the heart, and tonify qi and blood
      formulas: [归脾汤]
    - syndrome: 心肾阴虚
      key: [五心烦热, 盗汗, 心悸, 失眠]
      signs: [健忘, 多梦, 口干, 咽干, 腰膝酸软]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋养心肾
      principle_en: Nourish the heart and kidney
      formulas: [天王补心丹合六味地黄丸, 滋水清肝饮]
    - syndrome: 肝郁血瘀
      label: 血行郁滞
      key: [胁肋刺痛, 头痛, 健忘]
      signs: [情志抑郁, 急躁易怒, 失眠]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 活血化瘀，理气解郁
      principle_en: Invigorate blood, resolve stasis, regulate qi and relieve constraint
      formulas: [血府逐瘀汤]

- name: 消渴
  en: Wasting-thirst
  synonyms: [消渴病]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A06.09
  chief: [多饮, 消谷善饥, 多尿, 尿甜, 血糖高, 饮一溲一]
  when_named: [口渴]
  accompanying: [消瘦, 口渴, 乏力]
  western: [糖尿病, 尿崩症]
  presentations:
    - syndrome: 肺燥津伤
      label: 肺热津伤
      key: [口渴, 多饮, 口干]
      signs: [尿频, 多尿, 烦热, 多汗]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉洪数]
      principle: 清热润肺，生津止渴
      principle_en: Clear heat, moisten the lung, generate fluids and quench thirst
      formulas: [消渴方, 二冬汤]
    - syndrome: 胃火炽盛
      label: 胃热炽盛
      key: [消谷善饥, 消瘦, 便干]
      signs: [口渴, 多尿]
      tongue: [舌红, 苔黄]
      pulse: [脉滑实]
      principle: 清胃泻火，养阴增液
      principle_en: Clear the stomach, drain fire, nourish yin and increase fluids
      formulas: [玉女煎, 白虎加人参汤]
    - syndrome: 气阴两虚
      label: 气阴亏虚
      key: [口渴, 乏力, 便溏, 神疲]
      signs: [多饮, 食少, 消瘦]
      tongue: [舌淡红, 苔白, 苔干]
      pulse: [脉弱]
      principle: 益气健脾，生津止渴
      principle_en: Boost qi, strengthen the spleen, generate fluids and quench thirst
      formulas: [七味白术散, 玉泉丸, 玉液汤]
    - syndrome: 肾阴虚
      label: 肾阴亏虚
      key: [多尿, 小便浑浊, 腰膝酸软]
      signs: [尿频, 乏力, 头晕, 耳鸣, 口干, 皮肤干燥, 瘙痒]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴固肾
      principle_en: Nourish yin and secure the kidney
      formulas: [六味地黄丸, 知柏地黄丸]
    - syndrome: 阴阳两虚
      key: [尿频, 耳轮干枯, 畏寒, 腰膝酸软]
      signs: [小便浑浊, 面色黧黑, 四肢不温, 阳痿]
      tongue: [舌淡, 苔白, 苔干]
      pulse: [脉沉细无力]
      principle: 滋阴温阳，补肾固涩
      principle_en: Nourish yin, warm yang, tonify the kidney, and secure and astringe
      formulas: [肾气丸]
    - syndrome: 津亏热结
      label: 肠燥津伤
      key: [便秘, 口渴, 多饮]
      signs: [消谷善饥]
      tongue: [舌红少津, 苔黄燥]
      pulse: [脉实有力]
      principle: 滋阴增液，润肠通腑
      principle_en: Nourish yin, increase fluids, moisten the intestines and free the bowels
      formulas: [增液承气汤, 白虎加人参汤]

- name: 内伤发热
  en: Fever of internal injury
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A06.01.04
  chief: [低热, 潮热, 五心烦热, 劳累后发热, 自觉发热, 发热、劳累加重, 发热、病久]
  accompanying: [发热, 头晕, 神疲, 自汗, 盗汗]
  western: [功能性低热, 不明原因发热]
  presentations:
    - syndrome: 阴虚
      label: 阴虚发热
      key: [午后潮热, 手足心热, 盗汗]
      signs: [夜间发热, 烦躁, 失眠, 多梦, 口干, 咽干]
      tongue: [舌红, 舌有裂纹, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热
      principle_en: Nourish yin and clear heat
      formulas: [清骨散, 知柏地黄丸]
    - syndrome: 血虚内热
      label: 血虚发热
      key: [低热, 头晕, 心悸, 面色少华]
      signs: [眼花, 乏力, 唇甲色淡]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 益气养血
      principle_en: Boost qi and nourish blood
      formulas: [归脾汤]
    - syndrome: 气虚发热
      key: [劳累后加重, 乏力, 气短, 自汗]
      signs: [低热, 懒言, 易感冒, 食少, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气健脾，甘温除热
      principle_en: Boost qi, strengthen the spleen and relieve fever with sweet warmth
      formulas: [补中益气汤]
    - syndrome: 阳虚发热
      key: [发热, 畏寒, 四肢不温, 腰膝酸软]
      signs: [懒言, 头晕, 嗜睡, 食少, 便溏, 面色㿠白]
      tongue: [舌淡胖, 舌有齿痕, 苔白润]
      pulse: [脉沉细无力]
      principle: 温补阳气，引火归原
      principle_en: Warm yang and return fire to its source
      formulas: [肾气丸]
    - syndrome: 肝郁化火
      label: 气郁发热
      key: [情志不畅加重, 情志抑郁, 急躁易怒]
      signs: [低热, 胁肋胀满, 口干, 口苦, 食少]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝理气，解郁泻热
      principle_en: Soothe the liver, regulate qi, relieve constraint and drain heat
      formulas: [丹栀逍遥散]
    - syndrome: 痰热蕴结
      label: 痰湿郁热
      key: [午后发热, 胸闷, 脘痞, 渴不欲饮]
      signs: [低热, 心烦, 食少, 恶心, 大便黏滞]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 燥湿化痰，清热和中
      principle_en: Dry damp, resolve phlegm, clear heat and harmonise the middle
      formulas: [黄连温胆汤, 三仁汤, 黄连温胆汤合中和汤]
    - syndrome: 血瘀
      label: 血瘀发热
      key: [夜间发热, 口干不欲饮, 痛处固定]
      signs: [肿块, 面色晦暗]
      tongue: [舌青紫, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 活血化瘀
      principle_en: Invigorate blood and resolve stasis
      formulas: [血府逐瘀汤]

- name: 汗证
  en: Sweating disorder
  synonyms: [自汗, 盗汗, 自汗盗汗]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A06.08
  chief: [自汗, 盗汗, 多汗]
  gives_way: true
  unless: [高热, 昏仆, 神昏]
  accompanying: [乏力]
  western: [多汗症, 自主神经功能紊乱]
  presentations:
    - syndrome: 肺卫气虚
      label: 肺卫不固
      key: [自汗, 恶风, 易感冒, 劳累后加重]
      signs: [乏力, 面色少华]
      tongue: [苔薄白]
      pulse: [脉细弱]
      principle: 益气固表
      principle_en: Boost qi and secure the exterior
      formulas: [玉屏风散, 桂枝加黄芪汤]
    - syndrome: 营卫不和
      key: [汗出, 恶风, 半身汗出]
      signs: [肢体酸痛, 寒热往来]
      tongue: [苔薄白]
      pulse: [脉缓]
      principle: 调和营卫
      principle_en: Harmonise the nutritive and defensive qi
      formulas: [桂枝汤]
    - syndrome: 心血虚
      label: 心血不足
      key: [心悸, 失眠, 面色无华]
      signs: [自汗, 盗汗, 神疲, 气短]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血补心
      principle_en: Nourish blood and tonify the heart
      formulas: [归脾汤]
    - syndrome: 阴虚火旺
      key: [盗汗, 五心烦热, 潮热]
      signs: [颧红, 口渴]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [当归六黄汤]
    - syndrome: 湿热蕴结
      label: 邪热郁蒸
      key: [汗黏, 黄汗, 口苦, 面红]
      signs: [烘热, 烦躁, 尿黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肝泄热，化湿和营
      principle_en: Clear the liver, discharge heat, resolve damp and harmonise the nutritive qi
      formulas: [龙胆泻肝汤]
    - syndrome: 气阴两虚
      key: [自汗, 盗汗, 乏力, 口干]
      signs: [气短, 心悸]
      tongue: [舌红, 少苔]
      pulse: [脉细弱]
      principle: 益气养阴，敛汗
      principle_en: Boost qi, nourish yin and restrain sweating
      formulas: [生脉散, 牡蛎散]

- name: 痰饮
  en: Retained fluid in the stomach and intestines
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.06.01
  chief: [胃中振水声, 肠鸣、腹胀、呕吐清水]
  accompanying: [肠鸣, 脘痞, 呕吐清水, 眩晕]
  presentations:
    - syndrome: 脾阳虚
      label: 脾阳虚弱
      key: [胃中振水声, 背冷, 呕吐清水]
      signs: [胸胁胀满, 喜温, 渴不欲饮, 头晕, 心悸, 气短, 食少, 便溏]
      tongue: [苔白滑]
      pulse: [脉弦细滑]
      principle: 温脾化饮
      principle_en: Warm the spleen and resolve retained fluid
      formulas: [苓桂术甘汤合小半夏加茯苓汤]
    - syndrome: 饮留胃肠
      key: [心下坚满, 肠鸣]
      signs: [腹胀, 便秘, 口干]
      tongue: [苔腻]
      pulse: [脉沉弦]
      principle: 攻下逐饮
      principle_en: Purge and expel retained fluid
      formulas: [甘遂半夏汤, 己椒苈黄丸]

- name: 悬饮
  en: Pleural fluid retention
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A06.06.04
  chief: [咳唾引痛, 胸腔积液]
  when_named: [胸痛, 胁痛, 咳嗽, 胸闷, 胁胀]
  accompanying: [胁痛, 咳嗽, 气促]
  western: [胸膜炎, 胸水, 胸膜摩擦]
  presentations:
    - syndrome: 邪入少阳
      label: 邪犯胸肺
      key: [寒热往来, 胸胁刺痛, 口苦]
      signs: [咳嗽, 痰少, 气促, 脘痞, 干呕, 咽干]
      tongue: [苔薄]
      pulse: [脉弦数]
      principle: 和解宣利
      principle_en: Harmonise the Shaoyang and diffuse the lung
      formulas: [柴枳半夏汤]
    - syndrome: 饮停胸胁
      key: [咳唾引痛, 不能平卧, 肋间胀满]
      signs: [气喘, 咳嗽]
      tongue: [苔白]
      pulse: [脉沉弦]
      principle: 泻肺逐饮
      principle_en: Drain the lung and expel retained fluid
      formulas: [椒目瓜蒌汤合十枣汤, 椒目瓜蒌汤]
    - syndrome: 络气不和
      key: [胸胁刺痛, 阴雨天加重]
      signs: [胸闷, 呼吸不畅]
      tongue: [舌暗, 苔薄]
      pulse: [脉弦]
      principle: 理气和络
      principle_en: Regulate qi and harmonise the collaterals
      formulas: [香附旋覆花汤]
    - syndrome: 阴虚
      label: 阴虚内热
      key: [呛咳, 午后潮热, 盗汗]
      signs: [痰少, 口干, 咽干, 颧红, 心烦, 手足心热, 消瘦]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热
      principle_en: Nourish yin and clear heat
      formulas: [沙参麦冬汤合泻白散]

- name: 支饮
  en: Retained fluid in the chest
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.06.02
  chief: [泡沫痰]
  accompanying: [咳嗽, 气喘, 不能平卧, 浮肿]
  western: [慢性支气管炎]
  presentations:
    - syndrome: 寒饮停肺
      label: 寒饮伏肺
      key: [泡沫痰, 遇寒加重, 不能平卧]
      signs: [咳嗽, 气喘, 痰多, 浮肿, 恶寒, 身痛]
      tongue: [苔白滑]
      pulse: [脉弦紧]
      principle: 宣肺化饮
      principle_en: Diffuse the lung and resolve retained fluid
      formulas: [小青龙汤]
    - syndrome: 脾肾阳虚
      key: [动则喘甚, 畏寒, 下肢浮肿]
      signs: [气短, 痰多, 食少, 胸闷, 肢冷, 小便不利, 头晕]
      tongue: [舌淡胖, 苔白润]
      pulse: [脉沉细滑]
      principle: 温补脾肾，化饮
      principle_en: Warm the spleen and kidney, and resolve retained fluid
      formulas: [肾气丸合苓桂术甘汤]
    - syndrome: 表寒里饮
      label: 表寒里饮（溢饮）
      key: [身重, 浮肿, 恶寒, 无汗]
      signs: [身痛, 咳嗽, 泡沫痰, 干呕, 口不渴]
      tongue: [苔白]
      pulse: [脉弦紧]
      principle: 发表化饮
      principle_en: Release the exterior and resolve retained fluid
      formulas: [小青龙汤]

- name: 虚劳
  en: Consumptive disease
  synonyms: [虚损]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.01
  chief: [乏力, 神疲]
  gives_way: true
  accompanying: [消瘦, 气短, 面色无华, 自汗, 盗汗]
  western: [慢性疲劳综合征, 贫血]
  presentations:
    - syndrome: 肺气虚
      key: [气短, 自汗, 易感冒, 语声低微]
      signs: [咳声低弱, 痰稀, 面色白]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 补肺益气
      principle_en: Tonify the lung and boost qi
      formulas: [补肺汤]
    - syndrome: 心气虚
      key: [心悸, 气短, 劳累后加重]
      signs: [神疲, 自汗]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 益气养心
      principle_en: Boost qi and nourish the heart
      formulas: [七福饮]
    - syndrome: 脾气虚
      key: [食少, 食后腹胀, 便溏]
      signs: [乏力, 面色萎黄]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 健脾益气
      principle_en: Strengthen the spleen and boost qi
      formulas: [四君子汤, 加味四君子汤]
    - syndrome: 肾气虚
      key: [腰膝酸软, 尿频, 小便清长]
      signs: [神疲, 带下清稀]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 益气补肾
      principle_en: Boost qi and tonify the kidney
      formulas: [大补元煎]
    - syndrome: 心血虚
      key: [心悸, 健忘, 失眠]
      signs: [多梦, 面色无华]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血宁心
      principle_en: Nourish blood and quiet the heart
      formulas: [养心汤]
    - syndrome: 肝血虚
      key: [头晕, 目眩, 肢体麻木]
      signs: [胁痛, 筋脉拘急, 月经量少, 面色无华]
      tongue: [舌淡]
      pulse: [脉弦细]
      principle: 补血养肝
      principle_en: Tonify blood and nourish the liver
      formulas: [四物汤]
    - syndrome: 肺阴虚
      key: [干咳, 咽干, 潮热]
      signs: [声音嘶哑, 咯血, 盗汗, 面色潮红]
      tongue: [舌红少津]
      pulse: [脉细数]
      principle: 养阴润肺
      principle_en: Nourish yin and moisten the lung
      formulas: [沙参麦冬汤]
    - syndrome: 心阴虚
      key: [心悸, 失眠, 烦躁]
      signs: [潮热, 盗汗, 口舌生疮, 面色潮红]
      tongue: [舌红少津]
      pulse: [脉细数]
      principle: 滋阴养心
      principle_en: Nourish yin and nourish the heart
      formulas: [天王补心丹]
    - syndrome: 胃阴虚
      label: 脾胃阴虚
      key: [唇干, 食少, 便干]
      signs: [口干, 干呕, 呃逆, 面色潮红]
      tongue: [舌干, 少苔]
      pulse: [脉细数]
      principle: 养阴和胃
      principle_en: Nourish yin and harmonise the stomach
      formulas: [益胃汤]
    - syndrome: 肝阴虚
      key: [目涩, 眩晕, 肢体麻木]
      signs: [头痛, 耳鸣, 畏光, 视物模糊, 急躁易怒]
      tongue: [舌红, 舌干]
      pulse: [脉弦细数]
      principle: 滋阴养肝
      principle_en: Nourish yin and nourish the liver
      formulas: [补肝汤]
    - syndrome: 肾阴虚
      key: [腰酸, 遗精, 耳鸣]
      signs: [下肢无力, 眩晕, 耳聋, 口干, 咽痛, 颧红]
      tongue: [舌红少津]
      pulse: [脉沉细]
      principle: 滋补肾阴
      principle_en: Nourish kidney yin
      formulas: [左归丸]
    - syndrome: 心阳虚
      key: [心悸, 胸闷, 畏寒, 肢冷]
      signs: [自汗, 神疲, 嗜睡, 面色苍白]
      tongue: [舌淡]
      pulse: [脉细弱, 脉沉迟]
      principle: 益气温阳
      principle_en: Boost qi and warm yang
      formulas: [保元汤, 拯阳理劳汤]
    - syndrome: 脾阳虚
      key: [食少, 畏寒, 便溏, 腹部冷痛]
      signs: [面色萎黄, 神疲, 懒言, 肠鸣]
      tongue: [舌淡, 苔白]
      pulse: [脉弱]
      principle: 温中健脾
      principle_en: Warm the middle and strengthen the spleen
      formulas: [附子理中丸]
    - syndrome: 肾阳虚
      key: [腰酸, 畏寒, 阳痿, 五更泄泻]
      signs: [遗精, 多尿, 面色苍白, 肢冷]
      tongue: [舌淡胖, 舌有齿痕, 苔白]
      pulse: [脉沉迟]
      principle: 温补肾阳
      principle_en: Warm kidney yang
      formulas: [右归丸]

- name: 肥胖
  en: Obesity
  synonyms: [肥胖病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A07.11
  chief: [肥胖, 体重增加]
  gives_way: true
  unless: [咳嗽, 发热, 胸痛, 关节痛, 半身不遂, 神昏, 鼻塞, 瘫痪]
  accompanying: [身重, 乏力]
  western: [单纯性肥胖, 代谢综合征]
  presentations:
    - syndrome: 胃火炽盛
      label: 胃热火郁
      key: [消谷善饥, 口干, 口苦]
      signs: [大便不爽, 便干, 尿黄, 面红]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑]
      principle: 清胃泻火，消食
      principle_en: Clear the stomach, drain fire and promote digestion
      formulas: [白虎汤合小承气汤, 小承气汤合保和丸]
    - syndrome: 痰湿内蕴
      label: 痰湿内盛
      key: [身重, 脘痞, 痰多]
      signs: [肢体困重, 胸闷, 头晕, 嗜睡]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰，理气消痞
      principle_en: Dry damp, resolve phlegm, regulate qi and relieve fullness
      formulas: [导痰汤合四苓散, 导痰汤]
    - syndrome: 气滞血瘀
      label: 气郁血瘀
      key: [善太息, 胸闷, 面色晦暗]
      signs: [胁胀, 口唇紫暗, 月经不调, 失眠]
      tongue: [舌暗, 舌有瘀斑, 苔薄]
      pulse: [脉弦涩]
      principle: 理气解郁，活血化瘀
      principle_en: Regulate qi, relieve constraint, invigorate blood and resolve stasis
      formulas: [血府逐瘀汤]
    - syndrome: 脾虚湿困
      label: 脾虚不运
      key: [神疲, 乏力, 浮肿, 便溏]
      signs: [身重, 脘痞, 小便不利]
      tongue: [舌淡胖, 舌有齿痕, 苔白腻]
      pulse: [脉濡细]
      principle: 健脾益气，渗湿利水
      principle_en: Strengthen the spleen, boost qi, leach out damp and promote urination
      formulas: [参苓白术散合防己黄芪汤]
    - syndrome: 脾肾阳虚
      key: [畏寒, 肢冷, 下肢浮肿]
      signs: [神疲, 嗜睡, 气短, 腹胀, 便溏, 夜尿多]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉沉细]
      principle: 温补脾肾，利水化饮
      principle_en: Warm the spleen and kidney, promote urination, and resolve retained fluid
      formulas: [真武汤合苓桂术甘汤]

- name: 癌病
  en: Cancer (supportive care)
  synonyms: [癌]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A16.03
  chief: [恶性肿瘤]
  accompanying: [肿块, 消瘦, 乏力]
  western: [肺癌, 肝癌, 胃癌, 结直肠癌]
  presentations:
    - syndrome: 痰气郁结
      label: 气郁痰瘀
      key: [胸膈痞满, 善太息, 脘腹胀满]
      signs: [食少, 咳嗽, 痰多, 吞咽困难]
      tongue: [舌暗, 苔薄腻]
      pulse: [脉弦]
      principle: 行气解郁，化痰祛瘀
      principle_en: Move qi, relieve constraint, resolve phlegm and dispel stasis
      formulas: [越鞠丸合化积丸]
    - syndrome: 热毒炽盛
      key: [发热, 灼痛, 口干]
      signs: [心烦, 失眠, 痰中带血, 小便短赤, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热凉血，解毒散结
      principle_en: Clear heat, cool blood, resolve toxin and dissipate nodules
      formulas: [犀角地黄汤合犀黄丸]
    - syndrome: 湿热蕴毒
      label: 湿热郁毒
      key: [口苦, 口黏, 黄疸, 脓血便]
      signs: [发热, 恶心, 胸闷, 食少, 里急后重]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒散结
      principle_en: Clear heat, drain damp, resolve toxin and dissipate nodules
      formulas: [龙胆泻肝汤合五味消毒饮]
    - syndrome: 瘀毒内阻
      key: [刺痛, 痛处固定, 面色晦暗]
      signs: [肌肤甲错, 口唇紫暗]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 化瘀软坚，理气止痛
      principle_en: Resolve stasis, soften hardness, regulate qi and relieve pain
      formulas: [血府逐瘀汤]
    - syndrome: 气阴两虚
      key: [神疲, 口干, 盗汗]
      signs: [乏力, 咽干, 头晕, 耳鸣, 五心烦热, 腰膝酸软]
      tongue: [舌淡红, 少苔]
      pulse: [脉细数]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [生脉地黄汤]
    - syndrome: 气血两虚
      key: [消瘦, 面色无华, 唇甲色淡]
      signs: [气短, 乏力, 心悸, 头晕, 食少]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 益气养血
      principle_en: Boost qi and nourish blood
      formulas: [十全大补汤]

- name: 溢饮
  en: Spilling rheum
  source: [memory]
  specialty: internal
  chief: [身重、肢肿、无汗, 身痛、肢肿、恶寒]
  accompanying: [咳喘, 泡沫痰]
  presentations:
    - syndrome: 饮溢四肢
      label: 表寒里饮
      key: [身重, 身痛, 肢肿, 无汗]
      signs: [恶寒, 咳喘, 痰多, 泡沫痰, 胸闷, 干呕, 口不渴]
      tongue: [苔白]
      pulse: [脉弦紧]
      principle: 发表化饮
      principle_en: Release the exterior and transform rheum
      formulas: [小青龙汤, 大青龙汤]

- name: 百合病
  en: Lily disease
  source: [memory]
  specialty: internal
  chief: [心神不宁、热病后、口苦, 精神恍惚、口苦、尿赤]
  presentations:
    - syndrome: 心肺阴虚
      key: [心神不宁, 口苦, 尿赤]
      signs: [失眠, 食少, 心烦, 精神恍惚]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热，润肺安神
      principle_en: Nourish yin, clear heat and calm the spirit
      formulas: [百合地黄汤]
