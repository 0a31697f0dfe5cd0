# Internal medicine: the spleen, stomach and intestines.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 胃痛
  en: Stomach pain
  synonyms: [胃脘痛]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.30
  chief: [胃痛]
  accompanying: [脘痞, 嗳气, 反酸, 食少, 恶心]
  western: [急性胃炎, 慢性胃炎, 消化性溃疡, 功能性消化不良]
  presentations:
    - syndrome: 寒邪犯胃
      label: 寒邪客胃
      key: [胃脘冷痛, 得温痛减, 遇寒加重]
      signs: [疼痛剧烈, 恶寒, 口不渴, 喜热饮]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦紧]
      principle: 温胃散寒，行气止痛
      principle_en: Warm the stomach, dispel cold, move qi and relieve pain
      formulas: [香苏散合良附丸, 良附丸]
    - syndrome: 饮食积滞
      label: 饮食伤胃
      key: [嗳腐吞酸, 呕吐不消化食物, 吐后痛减, 厌食]
      signs: [胃脘胀痛, 拒按, 大便不爽, 矢气频作]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食导滞，和胃止痛
      principle_en: Promote digestion, remove stagnation, harmonise the stomach and relieve pain
      formulas: [保和丸]
    - syndrome: 肝胃不和
      label: 肝气犯胃
      key: [胃脘胀痛, 痛连两胁, 情志不畅加重, 嗳气]
      signs: [胸闷, 善太息, 大便不爽]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，理气止痛
      principle_en: Soothe the liver, relieve constraint, regulate qi and relieve pain
      formulas: [柴胡疏肝散]
    - syndrome: 肝胃郁热
      key: [胃脘灼痛, 急躁易怒, 反酸, 嘈杂]
      signs: [口干, 口苦, 胁痛]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝泄热和胃
      principle_en: Soothe the liver, discharge heat and harmonise the stomach
      formulas: [化肝煎, 丹栀逍遥散]
    - syndrome: 脾胃湿热
      label: 湿热中阻
      key: [胃脘灼痛, 脘痞, 口苦, 渴不欲饮]
      signs: [口干, 食少, 恶心, 尿黄, 大便不爽, 身重]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清化湿热，理气和胃
      principle_en: Clear damp-heat, regulate qi and harmonise the stomach
      formulas: [清中汤]
    - syndrome: 瘀阻胃络
      label: 瘀血停胃
      key: [胃脘刺痛, 痛处固定, 拒按, 夜间加重]
      signs: [食后加重, 吐血, 黑便]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 化瘀通络，理气和胃
      principle_en: Resolve stasis, free the collaterals, regulate qi and harmonise the stomach
      formulas: [失笑散合丹参饮]
    - syndrome: 胃阴虚
      label: 胃阴不足
      key: [胃脘隐痛, 饥不欲食, 口干, 咽干]
      signs: [胃脘灼痛, 五心烦热, 消瘦, 乏力, 便干]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 养阴益胃，和中止痛
      principle_en: Nourish yin, benefit the stomach, harmonise the middle and relieve pain
      formulas: [一贯煎合芍药甘草汤, 益胃汤]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [胃脘隐痛, 喜温, 喜按, 空腹痛甚, 得食痛减]
      signs: [泛吐清水, 神疲, 食少, 乏力, 四肢不温, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉弱, 脉迟缓]
      principle: 温中健脾，和胃止痛
      principle_en: Warm the middle, strengthen the spleen, harmonise the stomach and relieve pain
      formulas: [黄芪建中汤, 理中丸]
    - syndrome: 寒热错杂
      key: [脘痞, 口苦, 肠鸣, 便溏]
      signs: [喜温, 嘈杂, 恶心]
      tongue: [舌淡, 苔黄腻]
      pulse: [脉弦]
      principle: 辛开苦降，和胃止痛
      principle_en: Open with pungency and descend with bitterness, harmonise the stomach, and relieve pain
      formulas: [半夏泻心汤]
    - syndrome: 脾胃气虚
      key: [胃脘隐痛, 食后腹胀, 乏力]
      signs: [食少, 便溏, 面色萎黄, 嗳气]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉弱]
      principle: 健脾益气，和胃止痛
      principle_en: Strengthen the spleen, boost qi and relieve pain
      formulas: [香砂六君子汤]

- name: 痞满
  en: Epigastric fullness
  synonyms: [胃痞, 胃痞病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.03.15
  chief: [脘痞, 脘腹胀满, 胃胀]
  unless: [吐血]
  accompanying: [食少, 嗳气, 腹胀]
  western: [慢性胃炎, 功能性消化不良, 胃下垂]
  presentations:
    - syndrome: 饮食积滞
      label: 饮食内停
      key: [嗳腐吞酸, 厌食, 食后加重]
      signs: [拒按, 呕吐, 矢气频作, 大便臭秽]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食和胃，行气消痞
      principle_en: Promote digestion, harmonise the stomach, move qi and relieve fullness
      formulas: [保和丸]
    - syndrome: 痰湿中阻
      key: [胸闷, 头晕, 身重, 恶心]
      signs: [目眩, 食少, 呕吐, 口淡, 口不渴, 小便不利]
      tongue: [苔白厚腻]
      pulse: [脉沉滑]
      principle: 除湿化痰，理气和中
      principle_en: Eliminate damp, resolve phlegm, regulate qi and harmonise the middle
      formulas: [二陈平胃散, 平胃散]
    - syndrome: 脾胃湿热
      label: 湿热阻胃
      key: [嘈杂, 口苦, 渴不欲饮]
      signs: [恶心, 呕吐, 口干, 食少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，和胃消痞
      principle_en: Clear heat, resolve damp, harmonise the stomach and relieve fullness
      formulas: [连朴饮, 泻心汤合连朴饮]
    - syndrome: 肝胃不和
      key: [胸胁胀满, 急躁易怒, 善太息]
      signs: [心烦, 恶心, 嗳气, 呕吐苦水, 大便不爽]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，和胃消痞
      principle_en: Soothe the liver, relieve constraint, harmonise the stomach and relieve fullness
      formulas: [越鞠丸合枳术丸, 柴胡疏肝散]
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [喜按, 便溏, 乏力, 懒言]
      signs: [喜温, 食少, 神疲, 语声低微]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气健脾，升清降浊
      principle_en: Tonify qi, strengthen the spleen, raise the clear and direct the turbid downward
      formulas: [补中益气汤, 香砂六君子汤]
    - syndrome: 胃阴虚
      label: 胃阴不足
      key: [嘈杂, 饥不欲食, 口干]
      signs: [恶心, 嗳气, 咽干, 便秘]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴益胃，调中消痞
      principle_en: Nourish yin, benefit the stomach, regulate the middle and relieve fullness
      formulas: [益胃汤]
    - syndrome: 寒热错杂
      key: [脘痞, 肠鸣, 腹泻, 呕吐]
      signs: [口苦, 恶心, 食少]
      tongue: [舌淡, 苔黄腻]
      pulse: [脉弦]
      principle: 辛开苦降，和胃消痞
      principle_en: Open with pungency and descend with bitterness, harmonise the stomach, and relieve fullness
      formulas: [半夏泻心汤, 生姜泻心汤, 甘草泻心汤]
    - syndrome: 脾虚食积
      key: [脘痞, 食少, 食不消化, 便溏]
      signs: [乏力, 消瘦, 面色萎黄]
      tongue: [舌淡, 苔腻微黄]
      pulse: [脉虚弱]
      principle: 健脾消食
      principle_en: Strengthen the spleen and promote digestion
      formulas: [健脾丸, 枳实消痞丸]

- name: 呕吐
  en: Vomiting
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.28
  chief: [呕吐]
  unless: [吐血]
  accompanying: [恶心, 脘痞, 食少]
  western: [急性胃炎, 神经性呕吐, 幽门梗阻]
  presentations:
    - syndrome: 外邪犯胃
      key: [起病急, 恶寒, 发热, 身痛]
      signs: [头痛, 胸闷, 脘痞]
      tongue: [苔白腻]
      pulse: [脉濡缓]
      principle: 疏邪解表，化浊和中
      principle_en: Disperse the pathogen, release the exterior, resolve turbidity and harmonise the middle
      formulas: [藿香正气散]
    - syndrome: 饮食积滞
      label: 食滞内停
      key: [呕吐酸腐, 厌食, 脘腹胀满]
      signs: [嗳气, 大便臭秽, 吐后痛减]
      tongue: [苔厚腻]
      pulse: [脉滑实]
      principle: 消食化滞，和胃降逆
      principle_en: Promote digestion, resolve stagnation, harmonise the stomach and bring down counterflow
      formulas: [保和丸]
    - syndrome: 痰饮停胃
      label: 痰饮中阻
      key: [呕吐痰涎, 呕吐清水, 眩晕, 心悸]
      signs: [脘痞, 食少, 胃中振水声]
      tongue: [苔白腻]
      pulse: [脉滑]
      principle: 温中化饮，和胃降逆
      principle_en: Warm the middle, resolve retained fluid, harmonise the stomach and bring down counterflow
      formulas: [小半夏汤合苓桂术甘汤]
    - syndrome: 肝胃不和
      label: 肝气犯胃
      key: [吞酸, 嗳气, 胸胁胀痛]
      signs: [情志不畅加重, 心烦]
      tongue: [舌边红, 苔薄腻]
      pulse: [脉弦]
      principle: 疏肝理气，和胃降逆
      principle_en: Soothe the liver, regulate qi, harmonise the stomach and bring down counterflow
      formulas: [四七汤, 半夏厚朴汤合左金丸]
    - syndrome: 脾胃气虚
      key: [食少, 脘痞, 食后腹胀]
      signs: [恶心, 乏力, 大便不爽]
      tongue: [舌淡, 苔白滑]
      pulse: [脉虚]
      principle: 健脾益气，和胃降逆
      principle_en: Strengthen the spleen, boost qi, harmonise the stomach and bring down counterflow
      formulas: [香砂六君子汤]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [面色㿠白, 四肢不温, 便溏, 喜温]
      signs: [乏力, 畏寒, 口干不欲饮]
      tongue: [舌淡, 苔薄白]
      pulse: [脉濡弱]
      principle: 温中健脾，和胃降逆
      principle_en: Warm the middle, strengthen the spleen, harmonise the stomach and bring down counterflow
      formulas: [理中丸]
    - syndrome: 胃阴虚
      label: 胃阴不足
      key: [干呕, 饥不欲食, 口干, 咽干]
      signs: [嘈杂]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋养胃阴，降逆止呕
      principle_en: Nourish stomach yin, bring down counterflow and stop vomiting
      formulas: [麦门冬汤]
    - syndrome: 肝胃郁热
      key: [呕吐苦水, 反酸, 口苦]
      signs: [胁胀, 心烦, 烦热, 嘈杂]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝和胃，降逆止呕
      principle_en: Clear the liver, harmonise the stomach and stop vomiting
      formulas: [左金丸, 小柴胡汤]

- name: 呃逆
  en: Hiccup
  synonyms: [哕]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.03.01
  chief: [呃逆]
  accompanying: [脘痞]
  western: [膈肌痉挛]
  presentations:
    - syndrome: 胃寒气逆
      label: 胃中寒冷
      key: [呃声沉缓, 遇寒加重, 得温则减]
      signs: [食少, 喜热饮, 口淡, 口不渴]
      tongue: [苔白润]
      pulse: [脉迟缓]
      principle: 温中散寒，降逆止呃
      principle_en: Warm the middle, dispel cold, bring down counterflow and stop hiccup
      formulas: [丁香散, 丁香柿蒂汤]
    - syndrome: 胃火上逆
      key: [呃声洪亮, 口臭, 喜冷饮]
      signs: [口渴, 心烦, 脘腹胀满, 便秘, 小便短赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉滑数]
      principle: 清胃泄热，降逆止呃
      principle_en: Clear the stomach, discharge heat, bring down counterflow and stop hiccup
      formulas: [竹叶石膏汤]
    - syndrome: 肝胃不和
      label: 气机郁滞
      key: [情志不畅加重, 胸胁胀满, 嗳气]
      signs: [脘腹胀满, 食少, 肠鸣, 矢气频作]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 顺气解郁，和胃降逆
      principle_en: Smooth qi, relieve constraint, harmonise the stomach and bring down counterflow
      formulas: [五磨饮子, 旋覆代赭汤]
    - syndrome: 脾胃阳虚
      key: [呃声低弱, 泛吐清水, 四肢不温]
      signs: [喜温, 喜按, 面色㿠白, 食少, 乏力, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 温补脾胃止呃
      principle_en: Warm the spleen and stomach, and stop hiccup
      formulas: [理中丸]
    - syndrome: 胃阴虚
      label: 胃阴不足
      key: [呃声短促, 口干, 咽干]
      signs: [烦躁, 食少, 食后腹胀, 便干]
      tongue: [舌红, 少苔, 苔干]
      pulse: [脉细数]
      principle: 养胃生津，降逆止呃
      principle_en: Nourish the stomach, generate fluids, bring down counterflow and stop hiccup
      formulas: [益胃汤合橘皮竹茹汤]

- name: 腹痛
  en: Abdominal pain
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.36
  chief: [腹痛]
  accompanying: [腹胀, 腹泻, 便秘]
  western: [肠易激综合征, 胃肠痉挛, 肠粘连, 慢性胰腺炎]
  presentations:
    - syndrome: 寒凝气滞
      label: 寒邪内阻
      key: [腹部冷痛, 遇寒加重, 得温痛减]
      signs: [口淡, 口不渴, 畏寒, 肢冷, 小便清长]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉紧]
      principle: 散寒温里，理气止痛
      principle_en: Dispel cold, warm the interior, regulate qi and relieve pain
      formulas: [良附丸合正气天香散]
    - syndrome: 大肠湿热
      label: 湿热壅滞
      key: [拒按, 便秘, 口渴, 潮热]
      signs: [腹胀, 大便不爽, 汗出, 小便短黄]
      tongue: [舌红, 苔黄燥, 苔黄腻]
      pulse: [脉滑数]
      principle: 泄热通腑，行气导滞
      principle_en: Discharge heat, free the bowels, move qi and remove stagnation
      formulas: [大承气汤, 大柴胡汤]
    - syndrome: 饮食积滞
      key: [嗳腐吞酸, 厌食, 泻后痛减]
      signs: [脘腹胀满, 拒按, 恶心, 便秘]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食导滞，理气止痛
      principle_en: Promote digestion, remove stagnation, regulate qi and relieve pain
      formulas: [枳实导滞丸]
    - syndrome: 肝郁气滞
      key: [腹胀痛, 痛无定处, 情志不畅加重]
      signs: [少腹痛, 胁痛, 嗳气, 矢气则舒]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，理气止痛
      principle_en: Soothe the liver, relieve constraint, regulate qi and relieve pain
      formulas: [柴胡疏肝散, 木香顺气散]
    - syndrome: 瘀血内结
      label: 瘀血内停
      key: [腹部刺痛, 痛处固定]
      signs: [疼痛剧烈, 夜间加重, 拒按]
      tongue: [舌紫暗]
      pulse: [脉细涩]
      principle: 活血化瘀，和络止痛
      principle_en: Invigorate blood, resolve stasis, harmonise the collaterals and relieve pain
      formulas: [少腹逐瘀汤]
    - syndrome: 脾胃阳虚
      label: 中虚脏寒
      key: [腹部隐痛, 喜温, 喜按]
      signs: [畏寒, 肢冷, 神疲, 乏力, 气短, 食少, 面色无华, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 温中补虚，缓急止痛
      principle_en: Warm the middle, tonify deficiency, relax tension and relieve pain
      formulas: [小建中汤, 大建中汤, 附子理中丸]
    - syndrome: 少阳阳明合病
      key: [腹痛, 寒热往来, 便秘]
      signs: [恶心, 呕吐, 口苦, 拒按]
      tongue: [苔黄]
      pulse: [脉弦数]
      principle: 和解少阳，通腑泻热
      principle_en: Harmonise the Shaoyang and purge heat
      formulas: [大柴胡汤]

- name: 泄泻
  en: Diarrhoea
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.03.07
  chief: [腹泻, 水样便, 便溏, 五更泄泻, 大便清稀, 完谷不化, 泻下急迫, 泻后痛减、大便臭秽, 腹痛即泻]
  accompanying: [便溏, 腹痛, 肠鸣]
  western: [急性肠炎, 慢性肠炎, 肠易激综合征, 功能性腹泻]
  presentations:
    - syndrome: 寒湿困脾
      label: 寒湿内盛
      key: [水样便, 肠鸣, 脘痞]
      signs: [腹痛, 食少, 恶寒, 发热, 头痛, 肢体酸痛]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡缓]
      principle: 芳香化湿，解表散寒
      principle_en: Resolve damp with aromatics, release the exterior and dispel cold
      formulas: [藿香正气散, 胃苓汤]
    - syndrome: 大肠湿热
      label: 湿热伤中
      key: [泻下急迫, 大便臭秽, 肛门灼热]
      signs: [腹痛, 大便不爽, 心烦, 口渴, 小便短黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热燥湿，分利止泻
      principle_en: Clear heat, dry damp, drain damp through the urine and stop diarrhoea
      formulas: [葛根芩连汤]
    - syndrome: 饮食积滞
      label: 食滞肠胃
      key: [大便臭如败卵, 泻后痛减, 嗳腐吞酸]
      signs: [腹痛, 肠鸣, 脘腹胀满, 厌食]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食导滞，和中止泻
      principle_en: Promote digestion, remove stagnation, harmonise the middle and stop diarrhoea
      formulas: [保和丸]
    - syndrome: 肝郁脾虚
      label: 肝气乘脾
      key: [腹痛即泻, 情志不遂, 胸胁胀满]
      signs: [肠鸣, 矢气频作, 嗳气, 食少, 泻后痛减]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦]
      principle: 抑肝扶脾
      principle_en: Restrain the liver and support the spleen
      formulas: [痛泻要方]
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [便溏, 食少, 进食油腻加重, 乏力]
      signs: [食后腹胀, 面色萎黄, 神疲, 完谷不化]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 健脾益气，化湿止泻
      principle_en: Strengthen the spleen, boost qi, resolve damp and stop diarrhoea
      formulas: [参苓白术散, 补中益气汤]
    - syndrome: 肾阳虚
      label: 肾阳虚衰
      key: [五更泄泻, 完谷不化, 腰膝酸软, 畏寒]
      signs: [肠鸣, 腹痛, 喜温, 肢冷]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温肾健脾，固涩止泻
      principle_en: Warm the kidney, strengthen the spleen, secure and astringe, and stop diarrhoea
      formulas: [四神丸, 附子理中丸合四神丸]
    - syndrome: 暑湿
      key: [泻下急迫, 夏季发病, 烦渴]
      signs: [腹痛, 面垢, 自汗, 小便短赤, 胸闷]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 清暑化湿
      principle_en: Clear summer heat and transform damp
      formulas: [新加香薷饮合六一散]
    - syndrome: 寒热错杂
      key: [肠鸣, 脘痞, 腹泻, 口苦]
      signs: [干呕, 心烦, 嗳气, 腹部冷痛]
      tongue: [苔黄白相兼]
      pulse: [脉弦]
      principle: 辛开苦降，调和肠胃
      principle_en: Open with acrid and descend with bitter herbs to harmonise the bowel
      formulas: [半夏泻心汤, 生姜泻心汤, 乌梅丸]
    - syndrome: 脾虚湿热
      key: [便溏, 黏液便, 乏力, 病久]
      signs: [腹部隐痛, 食少, 大便不爽, 口苦]
      tongue: [舌淡红, 舌有齿痕, 苔黄腻]
      pulse: [脉濡]
      principle: 健脾益气，清化湿热
      principle_en: Strengthen the spleen and clear damp-heat
      formulas: [参苓白术散合香连丸, 连理汤]

- name: 痢疾
  en: Dysentery
  synonyms: [滞下, 久痢, 休息痢]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A01.03.19
  chief: [脓血便, 里急后重, 痢下白多赤少, 痢下赤多白少, 黏液便、便血, 果酱样便]
  when_named: [腹泻, 便血, 黏液便]
  accompanying: [腹痛, 腹泻]
  western: [细菌性痢疾, 阿米巴痢疾, 溃疡性结肠炎, 菌痢, 溃疡性直肠炎]
  presentations:
    - syndrome: 大肠湿热
      label: 湿热痢
      key: [脓血便, 肛门灼热, 小便短赤]
      signs: [腹痛, 里急后重, 大便臭秽]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清肠化湿，调气和血
      principle_en: Clear the intestines, resolve damp, regulate qi and harmonise blood
      formulas: [芍药汤, 白头翁汤]
    - syndrome: 热毒蕴结大肠
      label: 疫毒痢
      key: [高热, 起病急骤, 脓血便, 疼痛剧烈]
      signs: [口渴, 头痛, 烦躁, 恶心, 呕吐, 神昏, 抽搐]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉滑数]
      principle: 清热解毒，凉血止痢
      principle_en: Clear heat, resolve toxin, cool blood and stop dysentery
      formulas: [白头翁汤合芍药汤, 白头翁汤]
    - syndrome: 肠道寒湿
      label: 寒湿痢
      key: [痢下白多赤少, 身重, 口淡]
      signs: [腹痛, 里急后重, 脘腹胀满, 头重, 头身困重, 脘痞, 黏液便, 呕吐]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡缓]
      principle: 温中燥湿，调气和血
      principle_en: Warm the middle, dry damp, regulate qi and harmonise blood
      formulas: [不换金正气散, 胃苓汤]
    - syndrome: 阴虚湿热
      label: 阴虚痢
      key: [脓血便, 虚坐努责, 心烦, 口干]
      signs: [腹部灼痛, 食少, 低热]
      tongue: [舌红绛少津, 苔剥]
      pulse: [脉细数]
      principle: 养阴和营，清肠化湿
      principle_en: Nourish yin, harmonise the nutritive qi, clear the intestines and resolve damp
      formulas: [黄连阿胶汤合驻车丸, 驻车丸]
    - syndrome: 脾肾阳虚
      label: 虚寒痢
      key: [大便清冷, 滑脱不禁, 畏寒, 喜温]
      signs: [肛门坠胀, 腹部隐痛, 喜按, 四肢不温, 食少, 神疲, 腰膝酸软]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细弱]
      principle: 温补脾肾，收涩固脱
      principle_en: Warm the spleen and kidney, astringe, and stem collapse
      formulas: [桃花汤合真人养脏汤, 真人养脏汤, 附子理中丸]
    - syndrome: 正虚邪恋
      label: 休息痢
      key: [反复发作, 黏液便, 乏力]
      signs: [腹胀, 食少, 嗜睡, 脓血便, 劳累后加重]
      tongue: [舌淡, 苔腻]
      pulse: [脉濡, 脉虚数]
      principle: 温中清肠，调气化滞
      principle_en: Warm the middle, clear the intestines, regulate qi and resolve stagnation
      formulas: [连理汤, 乌梅丸]

- name: 便秘
  en: Constipation
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.40
  chief: [便秘, 大便不干而难解, 排便无力]
  accompanying: [便干, 排便困难, 腹胀]
  western: [功能性便秘]
  presentations:
    - syndrome: 胃肠积热
      label: 热秘
      key: [便干, 口臭, 口干, 小便短赤]
      signs: [腹胀, 腹痛, 面红, 心烦, 发热]
      tongue: [舌红, 苔黄燥]
      pulse: [脉滑数]
      principle: 泻热导滞，润肠通便
      principle_en: Drain heat, remove stagnation, moisten the intestines and free the stool
      formulas: [麻子仁丸, 大承气汤]
    - syndrome: 肠道气滞
      label: 气秘
      key: [大便不爽, 嗳气, 胸胁胀满]
      signs: [腹胀痛, 肠鸣, 矢气频作, 食少]
      tongue: [苔薄腻]
      pulse: [脉弦]
      principle: 顺气导滞
      principle_en: Smooth qi and remove stagnation
      formulas: [六磨汤]
    - syndrome: 大肠寒结
      label: 冷秘
      key: [腹部冷痛, 拒按, 四肢不温]
      signs: [排便困难, 腹胀, 胁痛, 呃逆, 呕吐, 肢冷, 腹痛, 拒按]
      tongue: [苔白腻]
      pulse: [脉弦紧]
      principle: 温里散寒，通便止痛
      principle_en: Warm the interior, dispel cold, free the stool and relieve pain
      formulas: [温脾汤, 大黄附子汤]
    - syndrome: 气虚肠秘
      label: 气虚秘
      key: [排便无力, 气短, 汗出, 乏力]
      signs: [面色白, 神疲, 懒言]
      tongue: [舌淡, 苔白]
      pulse: [脉弱]
      principle: 益气润肠
      principle_en: Boost qi and moisten the intestines
      formulas: [黄芪汤, 补中益气汤]
    - syndrome: 血虚肠燥
      label: 血虚秘
      key: [便干, 面色无华, 头晕, 心悸]
      signs: [目眩, 气短, 健忘, 唇色淡]
      tongue: [舌淡, 苔白]
      pulse: [脉细]
      principle: 养血润燥
      principle_en: Nourish blood and moisten dryness
      formulas: [润肠丸]
    - syndrome: 阴虚肠燥
      label: 阴虚秘
      key: [便如羊屎, 消瘦, 颧红, 盗汗]
      signs: [头晕, 耳鸣, 心烦, 失眠, 潮热, 腰膝酸软]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴通便
      principle_en: Nourish yin and free the stool
      formulas: [增液汤, 增液承气汤]
    - syndrome: 阳虚肠秘
      label: 阳虚秘
      key: [排便困难, 小便清长, 四肢不温, 腰膝酸冷]
      signs: [面色㿠白, 腹部冷痛, 喜温]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟]
      principle: 温阳通便
      principle_en: Warm yang and free the stool
      formulas: [济川煎]

- name: 噎膈
  en: Dysphagia
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A04.03.03
  chief: [吞咽困难, 食入即吐、消瘦, 食入即吐、胸痛, 不能进食、消瘦, 胸痛、呕吐、消瘦]
  when_named: [吞咽痛]
  accompanying: [消瘦, 呕吐, 胸痛]
  western: [食管癌, 贲门癌, 贲门失弛缓症]
  presentations:
    - syndrome: 痰气郁结
      label: 痰气交阻
      key: [胸膈痞满, 情志不畅加重, 呕吐痰涎]
      signs: [嗳气, 呃逆, 口干, 咽干, 便秘]
      tongue: [舌红, 苔薄腻]
      pulse: [脉弦滑]
      principle: 开郁化痰，润燥降气
      principle_en: Relieve constraint, resolve phlegm, moisten dryness and direct qi downward
      formulas: [启膈散]
    - syndrome: 瘀血阻膈
      label: 瘀血内结
      key: [胸部刺痛, 痛处固定, 肌肤甲错]
      signs: [食入即吐, 面色晦暗, 消瘦, 便如羊屎, 胸痛, 呕吐咖啡样物, 便秘]
      tongue: [舌紫暗]
      pulse: [脉细涩]
      principle: 滋阴养血，破血行瘀
      principle_en: Nourish yin, nourish blood, break up blood stasis and move stasis
      formulas: [通幽汤]
    - syndrome: 津亏热结
      key: [口干, 五心烦热, 便干]
      signs: [食入即吐, 胃脘灼热, 消瘦, 皮肤干燥, 小便短赤, 咽干, 大便干]
      tongue: [舌红, 舌有裂纹, 少苔]
      pulse: [脉细数]
      principle: 滋阴养血，润燥生津
      principle_en: Nourish yin, nourish blood, moisten dryness and generate fluids
      formulas: [沙参麦冬汤, 五汁饮]
    - syndrome: 气虚阳微
      key: [泛吐清涎, 浮肿, 畏寒]
      signs: [面色㿠白, 气短, 神疲, 腹胀, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 温补脾肾
      principle_en: Warm the spleen and kidney
      formulas: [补气运脾汤]

- name: 反胃
  en: Regurgitation
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.03.02
  chief: [朝食暮吐, 呕吐宿食]
  when_named: [呕吐]
  accompanying: [脘腹胀满]
  western: [幽门梗阻, 胃轻瘫]
  presentations:
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [呕吐不消化食物, 吐后则舒, 四肢不温]
      signs: [神疲, 乏力, 面色少华, 便溏]
      tongue: [舌淡, 苔白滑]
      pulse: [脉细缓无力]
      principle: 温中健脾，降气和胃
      principle_en: Warm the middle, strengthen the spleen, direct qi downward and harmonise the stomach
      formulas: [丁香透膈散]

- name: 吐酸
  en: Acid regurgitation
  synonyms: [吞酸, 泛酸]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.35
  chief: [反酸, 烧心]
  accompanying: [嗳气, 胃痛]
  western: [胃食管反流病]
  presentations:
    - syndrome: 肝胃郁热
      label: 热证
      key: [口苦, 急躁易怒, 胁肋胀满]
      signs: [嗳腐, 脘痞, 口渴, 咽干, 大便臭秽]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火，和胃降逆
      principle_en: Clear the liver, drain fire, harmonise the stomach and bring down counterflow
      formulas: [左金丸, 化肝煎]
    - syndrome: 脾胃阳虚
      label: 寒证
      key: [泛吐清涎, 喜热饮, 四肢不温]
      signs: [嗳气, 脘痞, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟]
      principle: 温中散寒，和胃制酸
      principle_en: Warm the middle, dispel cold, harmonise the stomach and reduce acid
      formulas: [香砂六君子汤]

- name: 嘈杂
  en: Gastric upset
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.32
  chief: [嘈杂]
  accompanying: [反酸]
  western: [功能性消化不良]
  presentations:
    - syndrome: 胃火炽盛
      label: 胃热
      key: [口臭, 口渴, 喜冷饮]
      signs: [恶心, 吞酸, 心烦, 胸闷, 痰多]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热化痰和中
      principle_en: Clear heat, resolve phlegm and harmonise the middle
      formulas: [温胆汤, 黄连温胆汤]
    - syndrome: 脾胃气虚
      label: 胃虚
      key: [口淡, 食后腹胀, 乏力]
      signs: [食少]
      tongue: [舌淡]
      pulse: [脉虚]
      principle: 健脾益胃和中
      principle_en: Strengthen the spleen, benefit the stomach and harmonise the middle
      formulas: [四君子汤]
    - syndrome: 血虚
      key: [面色无华, 心悸, 头晕]
      signs: [唇色淡, 失眠, 多梦]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 益气养血和中
      principle_en: Boost qi, nourish blood and harmonise the middle
      formulas: [归脾汤]

- name: 腹胀
  en: Abdominal distension
  synonyms: [腹胀病]
  source: [memory]
  specialty: internal
  chief: [腹胀]
  gives_way: true
  unless: [腹水, 腹大如鼓]
  accompanying: [食少, 肠鸣]
  presentations:
    - syndrome: 肝郁气滞
      key: [腹胀, 嗳气, 矢气后减轻]
      signs: [胁胀, 善太息]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气消胀
      principle_en: Soothe the liver and move qi
      formulas: [木香顺气散, 柴胡疏肝散]
    - syndrome: 寒湿困脾
      key: [腹胀, 喜温, 身重]
      signs: [食少, 便溏, 口不渴]
      tongue: [苔白腻]
      pulse: [脉濡缓]
      principle: 温中燥湿，行气除满
      principle_en: Warm the middle, dry damp and move qi
      formulas: [厚朴温中汤, 胃苓汤]
    - syndrome: 脾胃湿热
      key: [腹胀, 口黏, 大便不爽]
      signs: [恶心, 口苦, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热化湿，理气和中
      principle_en: Clear heat, transform damp and move qi
      formulas: [连朴饮]
    - syndrome: 饮食积滞
      key: [腹胀, 嗳腐, 厌食]
      signs: [大便酸臭, 反酸]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食导滞
      principle_en: Disperse food and guide out stagnation
      formulas: [保和丸]
    - syndrome: 脾气虚
      key: [食后腹胀, 便溏, 乏力]
      signs: [食少, 神疲, 面色萎黄, 懒言, 肠鸣, 食后加重]
      tongue: [舌淡, 苔白]
      pulse: [脉弱]
      principle: 健脾益气，理气消胀
      principle_en: Strengthen the spleen and move qi
      formulas: [香砂六君子汤, 异功散]
    - syndrome: 脾胃阳虚
      key: [腹胀, 喜温, 喜按]
      signs: [畏寒, 肢冷, 便溏]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉迟]
      principle: 温中健脾
      principle_en: Warm the middle and strengthen the spleen
      formulas: [理中丸]

- name: 嗳气
  en: Belching
  synonyms: [噫气]
  source: [memory]
  specialty: internal
  chief: [嗳气]
  gives_way: true
  unless: [胃痛]
  presentations:
    - syndrome: 肝胃不和
      key: [嗳气, 胁胀, 情志不畅]
      signs: [胸闷, 脘痞]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝和胃降逆
      principle_en: Soothe the liver and direct stomach qi down
      formulas: [柴胡疏肝散, 旋覆代赭汤]
    - syndrome: 胃气上逆
      label: 胃虚痰阻
      key: [嗳气, 脘痞, 食少]
      signs: [恶心, 神疲, 呕吐痰涎]
      tongue: [舌淡, 苔白腻]
      pulse: [脉弦]
      principle: 降逆化痰，益气和胃
      principle_en: Direct qi down, transform phlegm and strengthen the stomach
      formulas: [旋覆代赭汤]
    - syndrome: 饮食积滞
      key: [嗳腐, 脘腹胀满, 厌食]
      signs: [反酸, 大便酸臭]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食和胃
      principle_en: Disperse food and harmonise the stomach
      formulas: [保和丸]
