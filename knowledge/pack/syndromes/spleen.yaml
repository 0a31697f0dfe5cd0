# Syndromes of the spleen. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 脾气虚
  en: Spleen qi deficiency
  synonyms: [脾气不足, 脾气亏虚, 脾气虚弱, 脾虚, 脾虚气弱, 脾虚失运, 脾失健运, 脾虚不运, 脾运不健]
  clause: "6.3.1.3.1"
  chief: [食少, 腹胀, 便溏, 乏力]
  accompanying: [食后胀甚, 神疲, 懒言, 面色萎黄, 消瘦]
  tongue: [舌淡, 苔白]
  pulse: [脉缓弱]
  principle: 健脾益气
  principle_en: Strengthen the spleen and boost qi
  formulas: [四君子汤, 六君子汤]
  source: [memory]

- name: 脾胃气虚
  en: Spleen and stomach qi deficiency
  synonyms: [脾胃虚弱, 脾胃虚, 脾胃两虚, 脾胃亏虚, 脾虚胃弱, 脾胃气弱]
  clause: "6.6.3.1.3.1"
  chief: [食少, 脘痞, 食后胀甚, 便溏, 乏力]
  accompanying: [胃脘隐痛, 神疲, 面色萎黄, 恶心, 嗳气]
  tongue: [舌淡, 舌有齿痕, 苔薄白]
  pulse: [脉弱]
  principle: 健脾益气和胃
  principle_en: Strengthen the spleen, boost qi and harmonise the stomach
  formulas: [香砂六君子汤, 参苓白术散]
  source: [memory]

- name: 脾阳虚
  en: Spleen yang deficiency
  synonyms: [脾阳不足, 脾阳不振, 脾阳虚衰, 脾阳亏虚, 脾虚寒, 中虚脏寒]
  clause: "6.3.1.3.3"
  chief: [腹部隐痛, 喜温, 喜按, 便溏, 畏寒]
  accompanying: [食少, 腹胀, 肢冷, 完谷不化, 水肿, 口淡]
  tongue: [舌淡胖, 舌有齿痕, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温中健脾
  principle_en: Warm the middle and strengthen the spleen
  formulas: [理中丸, 附子理中丸, 小建中汤]
  source: [memory]

- name: 脾胃阳虚
  en: Yang deficiency in spleen and stomach
  synonyms: [脾胃虚寒, 中焦虚寒, 中阳不足, 中阳不振]
  clause: "6.6.3.1.3.4"
  chief: [胃脘隐痛, 喜温, 喜按, 泛吐清水, 肢冷]
  accompanying: [空腹痛甚, 得食痛减, 食少, 便溏, 神疲, 畏寒]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力]
  principle: 温中健脾和胃
  principle_en: Warm the middle, strengthen the spleen and harmonise the stomach
  formulas: [黄芪建中汤, 理中丸]
  source: [memory]

- name: 脾不统血
  en: Spleen failing to govern the blood
  synonyms: [脾虚不摄, 脾不摄血, 脾虚失摄]
  clause: "6.3.1.3.1.5"
  chief: [便血, 皮肤瘀斑, 崩漏, 食少, 乏力]
  accompanying: [月经量多, 出血色淡, 便溏, 面色萎黄, 气短]
  tongue: [舌淡, 苔白]
  pulse: [脉细弱]
  principle: 健脾益气摄血
  principle_en: Strengthen the spleen, boost qi and contain the blood
  formulas: [归脾汤, 黄土汤]
  source: [memory]

- name: 脾虚湿困
  en: Spleen deficiency with dampness encumbrance
  synonyms: [脾虚湿盛, 脾虚湿阻, 脾虚湿蕴, 脾虚夹湿, 脾虚湿滞, 脾虚生湿, 脾虚湿泛, 脾虚湿蕴肌肤]
  clause: "6.3.1.3.4.5.2"
  chief: [食少, 腹胀, 便溏, 肢体困重, 乏力]
  accompanying: [口黏, 面色萎黄, 水肿, 带下量多, 嗜睡]
  tongue: [舌淡胖, 舌有齿痕, 苔白腻]
  pulse: [脉濡缓]
  principle: 健脾化湿
  principle_en: Strengthen the spleen and transform damp
  formulas: [参苓白术散, 胃苓汤]
  source: [memory]

- name: 寒湿困脾
  en: Cold and dampness encumbering the spleen
  synonyms: [寒湿中阻, 脾胃寒湿, 中焦寒湿, 湿困脾阳, 寒湿内盛, 寒湿蕴脾, 湿困中阳]
  clause: "4.3.2.2.3"
  chief: [脘痞, 腹胀, 便溏, 肢体困重, 口淡]
  accompanying: [纳呆, 恶心, 腹痛, 口黏, 身目发黄, 黄色晦暗]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉濡缓]
  principle: 温中化湿
  principle_en: Warm the middle and transform damp
  formulas: [胃苓汤, 厚朴温中汤]
  source: [memory]

- name: 脾胃湿热
  en: Dampness and heat in the spleen and stomach
  synonyms: [湿热中阻, 湿热蕴脾, 湿热困脾, 中焦湿热, 湿热蕴胃, 湿热阻胃, 湿热蕴阻, 湿热伤胃]
  clause: "6.6.3.1.2.5"
  chief: [脘痞, 纳呆, 恶心, 口苦, 大便黏滞]
  accompanying: [胃脘灼痛, 口黏, 肢体困重, 渴不多饮, 身热不扬, 小便黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清热化湿和中
  principle_en: Clear heat, transform damp and harmonise the middle
  formulas: [连朴饮, 清中汤]
  source: [memory]
