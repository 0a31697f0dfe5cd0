# Syndromes of the spleen. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 脾气虚
  en: Spleen qi deficiency
  synonyms: [脾气不足, 脾气亏虚, 脾气虚弱, 脾虚, 脾虚气弱, 脾虚失运, 脾失健运, 脾虚不运, 脾运不健]
  clause: "6.3.1.3.1"
  chief: [食少, 腹胀, 便溏, 乏力]
  accompanying: [食后胀甚, 神疲, 懒言, 面色萎黄, 消瘦, 肢倦]
  tongue: [舌淡, 苔薄白]
  pulse: [脉缓弱]
  principle: 健脾益气
  principle_en: Strengthen the spleen and boost qi
  formulas: [四君子汤, 六君子汤]
  source: [gbt-syndromes, memory]

- name: 脾胃气虚
  en: Spleen and stomach qi deficiency
  synonyms: [脾胃虚弱, 脾胃虚, 脾胃两虚, 脾胃亏虚, 脾虚胃弱, 脾胃气弱]
  clause: "6.6.3.1.3.1"
  chief: [食少, 脘痞, 食后胀甚, 便溏, 乏力]
  accompanying: [胃脘隐痛, 神疲, 面色萎黄, 恶心, 嗳气, 消瘦, 头晕]
  tongue: [舌淡, 舌有齿痕, 苔薄白]
  pulse: [脉弱]
  principle: 健脾益气和胃
  principle_en: Strengthen the spleen, boost qi and harmonise the stomach
  formulas: [香砂六君子汤, 参苓白术散]
  source: [gbt-syndromes, memory]

- name: 脾阳虚
  en: Spleen yang deficiency
  synonyms: [脾阳不足, 脾阳不振, 脾阳虚衰, 脾阳亏虚, 脾虚寒, 中虚脏寒, 脾阳虚弱]
  clause: "6.3.1.3.3"
  chief: [腹部隐痛, 喜温, 喜按, 便溏, 畏寒]
  accompanying: [食少, 腹胀, 肢冷, 完谷不化, 水肿, 口淡, 带下清稀, 小便不利, 神疲, 乏力, 面色少华]
  tongue: [舌淡胖, 舌有齿痕, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温中健脾
  principle_en: Warm the middle and strengthen the spleen
  formulas: [理中丸, 附子理中丸, 小建中汤]
  source: [gbt-syndromes, memory]

- name: 脾胃阳虚
  en: Yang deficiency in the spleen and stomach
  synonyms: [脾胃虚寒, 中焦虚寒, 中阳不足, 中阳不振]
  clause: "6.6.3.1.3.4"
  chief: [胃脘隐痛, 喜温, 喜按, 泛吐清水, 肢冷]
  accompanying: [空腹痛甚, 得食痛减, 食少, 便溏, 神疲, 畏寒, 腹胀, 完谷不化, 面色萎黄]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力, 脉弱]
  principle: 温中健脾和胃
  principle_en: Warm the middle, strengthen the spleen and harmonise the stomach
  formulas: [黄芪建中汤, 理中丸]
  source: [gbt-syndromes, memory]

- name: 脾不统血
  en: Spleen failing to govern the blood
  synonyms: [脾虚不摄, 脾不摄血, 脾虚失摄]
  clause: "6.3.1.3.1.5"
  chief: [便血, 皮肤瘀斑, 崩漏, 食少, 乏力]
  accompanying: [月经量多, 出血色淡, 便溏, 面色萎黄, 气短, 神疲, 腹胀]
  tongue: [舌淡, 苔白]
  pulse: [脉细弱]
  principle: 健脾益气摄血
  principle_en: Strengthen the spleen, boost qi and contain the blood
  formulas: [归脾汤, 黄土汤]
  source: [gbt-syndromes, memory]

- name: 脾虚湿困
  en: Spleen deficiency with damp encumbrance
  synonyms: [脾虚湿盛, 脾虚湿阻, 脾虚湿蕴, 脾虚夹湿, 脾虚湿滞, 脾虚生湿, 脾虚湿泛]
  clause: "6.3.1.3.4.5.2"
  chief: [食少, 腹胀, 便溏, 肢体困重, 乏力]
  accompanying: [口黏, 面色萎黄, 水肿, 带下量多, 嗜睡, 恶心, 脘痞]
  tongue: [舌淡胖, 舌有齿痕, 苔白腻]
  pulse: [脉濡缓]
  principle: 健脾化湿
  principle_en: Strengthen the spleen and transform damp
  formulas: [参苓白术散, 胃苓汤]
  source: [gbt-syndromes, memory]

- name: 寒湿困脾
  en: Cold-damp encumbering the spleen
  synonyms: [寒湿中阻, 脾胃寒湿, 中焦寒湿, 湿困脾阳, 寒湿内盛, 寒湿蕴脾, 湿困中阳]
  clause: "4.3.2.2.3"
  chief: [脘痞, 腹胀, 便溏, 肢体困重, 口淡]
  accompanying: [纳呆, 恶心, 腹痛, 口黏, 身目发黄, 黄色晦暗, 肠鸣, 口不渴, 带下量多, 水样便, 畏寒]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉濡缓]
  principle: 温中化湿
  principle_en: Warm the middle and transform damp
  formulas: [胃苓汤, 厚朴温中汤]
  source: [gbt-syndromes, memory]

- name: 脾胃湿热
  en: Damp-heat in the spleen and stomach
  synonyms: [湿热中阻, 湿热蕴脾, 湿热困脾, 中焦湿热, 湿热蕴胃, 湿热阻胃, 湿热蕴阻, 湿热伤胃]
  clause: "6.6.3.1.2.5"
  chief: [脘痞, 纳呆, 恶心, 口苦, 大便黏滞]
  accompanying: [胃脘灼痛, 口黏, 肢体困重, 渴不多饮, 身热不扬, 小便黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数, 脉滑]
  principle: 清热化湿和中
  principle_en: Clear heat, transform damp and harmonise the middle
  formulas: [连朴饮, 清中汤]
  source: [gbt-syndromes, memory]

- name: 脾阴虚
  en: Spleen yin deficiency
  synonyms: [脾阴不足, 脾虚营亏, 脾阴亏虚, 脾燥]
  clause: "6.3.1.3.2"
  chief: [食少, 食后胀甚, 唇干, 大便干]
  accompanying: [消瘦, 手足心热, 乏力, 口干, 低热]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细]
  principle: 健脾养阴
  principle_en: Strengthen the spleen and nourish yin
  formulas: [参苓白术散, 益胃汤]
  source: [gbt-syndromes, memory]

- name: 脾虚气滞
  en: Qi stagnation due to spleen deficiency
  synonyms: [脾胃气虚气滞]
  clause: "6.3.1.3.4.1"
  chief: [腹胀, 食少, 嗳气, 乏力]
  accompanying: [脘痞, 便溏, 肠鸣, 矢气则舒, 神疲]
  tongue: [舌淡, 苔白]
  pulse: [脉弦细]
  principle: 健脾行气
  principle_en: Strengthen the spleen and move qi
  formulas: [香砂六君子汤, 枳实消痞丸]
  source: [gbt-syndromes, memory]

- name: 脾虚食积
  en: Spleen deficiency with food retention
  synonyms: [脾虚夹积, 脾虚食滞, 脾虚积滞, 脾虚夹食]
  clause: "6.3.1.3.4.2"
  chief: [食少, 食后胀甚, 大便夹不消化食物, 面色萎黄]
  accompanying: [消瘦, 乏力, 大便酸臭, 喜按, 睡眠不安, 嗳腐, 神疲, 不思乳食]
  tongue: [舌淡, 苔白腻]
  pulse: [脉细滑]
  principle: 健脾消食
  principle_en: Strengthen the spleen and promote digestion
  formulas: [健脾丸]
  source: [gbt-syndromes, memory]

- name: 脾虚湿热
  en: Spleen deficiency with damp-heat
  synonyms: [脾虚夹湿热]
  clause: "6.3.1.3.4.4"
  chief: [食少, 乏力, 大便黏滞, 口苦]
  accompanying: [腹胀, 肢体困重, 渴不多饮, 小便黄, 身热不扬]
  tongue: [苔黄腻, 舌红, 舌胖]
  pulse: [脉濡数]
  principle: 健脾清热化湿
  principle_en: Strengthen the spleen, clear heat and transform damp
  formulas: [升阳益胃汤, 连理汤]
  source: [gbt-syndromes, memory]

- name: 脾虚痰湿
  en: Phlegm-damp due to spleen deficiency
  synonyms: [脾虚痰盛, 脾虚痰阻, 脾虚痰凝, 脾虚夹痰, 脾虚挟痰, 脾虚生痰, 痰湿蕴脾, 脾虚痰聚, 脾虚痰浊]
  clause: "6.3.1.3.4.6"
  chief: [痰多, 食少, 乏力, 便溏]
  accompanying: [形体肥胖, 脘痞, 头晕, 恶心, 嗜睡, 肢体困重, 腹胀, 神疲]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉濡滑]
  principle: 健脾化痰
  principle_en: Strengthen the spleen and transform phlegm
  formulas: [六君子汤]
  source: [gbt-syndromes, memory]

- name: 脾虚水泛
  en: Water flooding due to spleen deficiency
  synonyms: [脾阳虚水泛, 脾虚水停, 脾虚水肿, 脾虚水困, 脾阳虚水停]
  clause: "6.3.1.3.4.7"
  chief: [水肿, 按之凹陷, 腹胀, 便溏]
  accompanying: [食少, 尿少, 神疲, 肢冷, 面色萎黄, 面浮, 乏力]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉缓, 脉弱]
  principle: 温阳健脾利水
  principle_en: Warm yang, strengthen the spleen and promote urination
  formulas: [实脾散]
  source: [gbt-syndromes, memory]

- name: 脾虚血亏
  en: Blood depletion due to spleen deficiency
  synonyms: [脾虚血少]
  clause: "6.3.1.3.1.6"
  chief: [面色萎黄, 食少, 头晕, 唇甲色淡]
  accompanying: [乏力, 便溏, 心悸, 月经量少, 腹胀, 消瘦]
  tongue: [舌淡, 苔薄]
  pulse: [脉细弱]
  principle: 健脾养血
  principle_en: Strengthen the spleen and nourish blood
  formulas: [归脾汤, 黄芪建中汤]
  source: [gbt-syndromes, memory]

- name: 脾虚不固
  en: Spleen deficiency with incontinent diarrhoea
  synonyms: [脾虚肠脱, 大肠虚寒, 肠虚滑脱, 虚寒滑脱, 脾气不固, 大肠虚冷]
  clause: "6.3.1.3.1.7"
  chief: [久泻, 大便失禁, 腹部隐痛, 喜温]
  accompanying: [脱肛, 食少, 神疲, 肢冷, 黏液便, 肛门坠胀, 气短]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 温中涩肠固脱
  principle_en: Warm the middle, bind the intestines and stem desertion
  formulas: [真人养脏汤, 桃花汤]
  source: [gbt-syndromes, memory]

- name: 脾胃不和
  en: Spleen and stomach disharmony
  synonyms: [脾胃失调, 脾胃失和, 脾运失健, 中焦不和]
  clause: "6.6.3.1.1.1"
  chief: [脘痞, 食少, 嗳气, 大便不调]
  accompanying: [腹胀, 恶心, 肠鸣, 食后胀甚, 嘈杂]
  tongue: [舌淡红, 苔薄白]
  pulse: [脉弦]
  principle: 运脾和胃
  principle_en: Activate the spleen and harmonise the stomach
  formulas: [不换金正气散, 香砂六君子汤]
  source: [gbt-syndromes, memory]

- name: 脾胃积热
  en: Heat accumulation in the spleen and stomach
  synonyms: [脾胃实热, 脾胃伏热, 脾胃伏火, 脾胃蕴热, 脾热, 脾胃热盛]
  clause: "6.6.3.1.2.4"
  chief: [口疮, 口臭, 唇红, 口渴]
  accompanying: [便秘, 消谷善饥, 牙龈肿痛, 心烦, 流涎, 面红]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清脾泻火
  principle_en: Clear the spleen and drain fire
  formulas: [泻黄散, 凉膈散]
  source: [gbt-syndromes, memory]

- name: 脾胃阴虚
  en: Yin deficiency in the spleen and stomach
  synonyms: [脾胃虚热]
  clause: "6.6.3.1.3.3"
  chief: [饥不欲食, 口干, 唇干, 大便干]
  accompanying: [食少, 消瘦, 皮肤干燥, 手足心热, 嘈杂, 干呕, 脘痞]
  tongue: [舌红, 舌少津, 苔剥]
  pulse: [脉细数]
  principle: 滋脾养胃
  principle_en: Enrich spleen yin and nourish the stomach
  formulas: [益胃汤, 养胃增液汤]
  source: [gbt-syndromes, memory]

- name: 脾胃气阴两虚
  en: Dual qi and yin deficiency of the spleen and stomach
  synonyms: [胃气阴两虚, 脾胃气阴两亏, 胃气阴两亏]
  clause: "6.6.3.1.3.2"
  chief: [食少, 乏力, 口干, 胃脘隐痛]
  accompanying: [脘痞, 消瘦, 大便不调, 干呕, 饥不欲食, 神疲]
  tongue: [舌淡红, 少苔]
  pulse: [脉细弱]
  principle: 益气养阴和胃
  principle_en: Boost qi, nourish yin and harmonise the stomach
  formulas: [麦门冬汤, 七味白术散]
  source: [gbt-syndromes, memory]

- name: 脾气郁结
  en: Spleen qi stagnation
  synonyms: [思虑伤脾, 忧思伤脾, 脾气郁滞, 思伤心脾]
  clause: "6.3.1.4.2"
  chief: [多思善虑, 食少, 脘痞]
  accompanying: [腹胀, 善太息, 失眠, 乏力, 嗳气, 大便不调]
  tongue: [苔薄白, 苔腻]
  pulse: [脉弦缓]
  principle: 解郁健脾
  principle_en: Relieve constraint and strengthen the spleen
  formulas: [越鞠丸, 归脾汤]
  source: [gbt-syndromes, memory]

- name: 阴火乘脾
  en: Yin fire restraining the spleen
  synonyms: [脾虚火旺, 脾虚阴火]
  clause: "4.7.2.3"
  chief: [口疮, 乏力, 食少, 低热]
  accompanying: [反复发作, 便溏, 口干, 气短]
  tongue: [舌淡胖, 苔薄黄]
  pulse: [脉虚数]
  principle: 补中益气，泻火
  principle_en: Tonify the middle and boost qi; drain fire
  formulas: [补中益气汤, 升阳益胃汤]
  source: [gbt-syndromes, memory]

- name: 胃热脾虚
  en: Stomach heat and spleen deficiency
  synonyms: [胃强脾弱]
  clause: "6.6.3.1.2.2.1"
  chief: [消谷善饥, 便溏, 腹胀]
  accompanying: [乏力, 口臭, 胃脘灼痛, 消瘦, 嘈杂, 泛酸]
  tongue: [舌红, 苔薄黄]
  pulse: [脉细数]
  principle: 清胃健脾
  principle_en: Clear the stomach and strengthen the spleen
  formulas: [半夏泻心汤, 连理汤]
  source: [gbt-syndromes, memory]

- name: 脾经风热
  en: Wind-heat in the spleen channel
  clause: "6.3.1.5.1"
  chief: [唇肿, 口腔溃疡, 发热]
  accompanying: [微恶风寒, 口渴]
  tongue: [苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清脾
  principle_en: Scatter wind and clear the spleen
  formulas: [泻黄散]
  source: [gbt-syndromes, memory]

- name: 脾虚血燥
  en: Spleen deficiency with blood dryness
  clause: "6.3.1.3.4.9"
  chief: [食少, 皮肤干燥, 大便干结, 乏力]
  accompanying: [腹胀, 头晕, 面白, 口干, 消瘦]
  tongue: [舌淡]
  pulse: [脉细无力]
  principle: 健脾养血润燥
  principle_en: Strengthen the spleen, nourish the blood and moisten dryness
  formulas: [八珍汤, 当归饮子]
  source: [gbt-syndromes, memory]
