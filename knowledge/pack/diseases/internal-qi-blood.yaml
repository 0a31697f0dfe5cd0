# Internal medicine: qi, blood and fluids.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 郁证
  en: Depression disorder
  synonyms: [郁病, 梅核气, 脏躁]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A05.01
  chief: [情志抑郁, 咽中异物感, 悲伤欲哭, 焦虑]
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
    - syndrome: 心神失养
      key: [神志恍惚, 悲伤欲哭, 喜怒无常]
      signs: [心神不宁, 多疑, 易惊, 呵欠频作]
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
      formulas: [天王补心丹合六味地黄丸]

- name: 消渴
  en: Wasting-thirst
  synonyms: [消渴病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.09
  chief: [多饮, 消谷善饥, 多尿]
  accompanying: [消瘦, 口渴, 乏力]
  western: [糖尿病, 尿崩症]
  presentations:
    - syndrome: 热伤肺津
      label: 肺热津伤
      key: [口渴, 多饮, 口干]
      signs: [尿频, 多尿, 烦热, 多汗]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉洪数]
      principle: 清热润肺，生津止渴
      principle_en: Clear heat, moisten the lung, generate fluids and quench thirst
      formulas: [消渴方]
    - syndrome: 胃火炽盛
      label: 胃热炽盛
      key: [消谷善饥, 消瘦, 便干]
      signs: [口渴, 多尿]
      tongue: [舌红, 苔黄]
      pulse: [脉滑实]
      principle: 清胃泻火，养阴增液
      principle_en: Clear the stomach, drain fire, nourish yin and increase fluids
      formulas: [玉女煎]
    - syndrome: 气阴两虚
      label: 气阴亏虚
      key: [口渴, 乏力, 便溏, 神疲]
      signs: [多饮, 食少, 消瘦]
      tongue: [舌淡红, 苔白, 苔干]
      pulse: [脉弱]
      principle: 益气健脾，生津止渴
      principle_en: Boost qi, strengthen the spleen, generate fluids and quench thirst
      formulas: [七味白术散]
    - syndrome: 肾阴虚
      label: 肾阴亏虚
      key: [多尿, 小便浑浊, 腰膝酸软]
      signs: [尿频, 乏力, 头晕, 耳鸣, 口干, 皮肤干燥, 瘙痒]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴固肾
      principle_en: Nourish yin and secure the kidney
      formulas: [六味地黄丸]
    - syndrome: 阴阳两虚
      key: [尿频, 耳轮干枯, 畏寒, 腰膝酸软]
      signs: [小便浑浊, 面色黧黑, 四肢不温, 阳痿]
      tongue: [舌淡, 苔白, 苔干]
      pulse: [脉沉细无力]
      principle: 滋阴温阳，补肾固涩
      principle_en: Nourish yin, warm yang, tonify the kidney, and secure and astringe
      formulas: [肾气丸]

- name: 内伤发热
  en: Fever of internal injury
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.01.04
  chief: [低热, 潮热, 五心烦热]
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
    - syndrome: 血虚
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
    - syndrome: 阳虚
      label: 阳虚发热
      key: [发热, 畏寒, 四肢不温, 腰膝酸软]
      signs: [懒言, 头晕, 嗜睡, 食少, 便溏, 面色㿠白]
      tongue: [舌淡胖, 舌有齿痕, 苔白润]
      pulse: [脉沉细无力]
      principle: 温补阳气，引火归原
      principle_en: Warm yang and return fire to its source
      formulas: [肾气丸]
    - syndrome: 肝郁化火
      label: 气郁发热
      key: [随情绪加重, 情志抑郁, 急躁易怒]
      signs: [低热, 胁肋胀满, 口干, 口苦, 食少]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝理气，解郁泻热
      principle_en: Soothe the liver, regulate qi, relieve constraint and drain heat
      formulas: [丹栀逍遥散]
    - syndrome: 痰热内蕴
      label: 痰湿郁热
      key: [午后发热, 胸闷, 脘痞, 渴不欲饮]
      signs: [低热, 心烦, 食少, 恶心, 大便黏滞]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 燥湿化痰，清热和中
      principle_en: Dry damp, resolve phlegm, clear heat and harmonise the middle
      formulas: [黄连温胆汤, 三仁汤]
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
  source: [memory, gbt-diseases]
  specialty: internal
  code: EXT-汗证
  chief: [自汗, 盗汗, 多汗]
  accompanying: [乏力]
  western: [多汗症, 自主神经功能紊乱]
  presentations:
    - syndrome: 卫气虚
      label: 肺卫不固
      key: [自汗, 恶风, 易感冒, 活动后加重]
      signs: [乏力, 面色少华]
      tongue: [苔薄白]
      pulse: [脉细弱]
      principle: 益气固表
      principle_en: Boost qi and secure the exterior
      formulas: [玉屏风散, 桂枝加黄芪汤]
    - syndrome: 营卫不和
      key: [汗出, 恶风, 半身汗出]
      signs: [肢体酸痛, 时寒时热]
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
