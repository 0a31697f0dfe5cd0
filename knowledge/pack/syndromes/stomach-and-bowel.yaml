# Syndromes of the stomach and large intestine. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 胃阴虚
  en: Stomach yin deficiency
  synonyms: [胃阴不足, 胃阴亏虚, 胃阴亏耗, 胃阴亏损]
  clause: "6.3.2.3.2"
  chief: [胃脘隐痛, 饥不欲食, 嘈杂, 口干]
  accompanying: [胃脘灼痛, 干呕, 呃逆, 咽干, 大便干, 消瘦]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 养阴益胃
  principle_en: Nourish yin and benefit the stomach
  formulas: [益胃汤, 麦门冬汤]
  source: [memory]

- name: 胃火炽盛
  en: Intense exuberant stomach fire
  synonyms: [胃热炽盛, 胃热, 胃火, 胃热壅盛, 胃火亢盛, 胃中积热]
  clause: "6.3.2.2.2"
  chief: [胃脘灼痛, 消谷善饥, 口臭, 渴喜冷饮]
  accompanying: [牙龈肿痛, 齿衄, 便秘, 小便短黄, 泛酸]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清胃泻火
  principle_en: Clear the stomach and drain fire
  formulas: [清胃散, 玉女煎]
  source: [memory]

- name: 寒邪犯胃
  en: Pathogenic cold invading the stomach
  synonyms: [寒邪客胃, 寒滞胃脘, 胃寒, 胃实寒, 寒凝胃脘, 胃中寒冷]
  clause: "4.3.1.2.1"
  chief: [胃脘冷痛, 起病急, 得温痛减, 遇寒加重]
  accompanying: [泛吐清水, 喜热饮, 口不渴, 恶心, 肢冷]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦紧]
  principle: 温胃散寒止痛
  principle_en: Warm the stomach, disperse cold and relieve pain
  formulas: [良附丸]
  source: [memory]

- name: 饮食积滞
  en: Food retention due to dyspepsia
  synonyms: [食滞胃脘, 食滞胃肠, 食滞肠胃, 饮食停滞, 饮食伤胃, 食积, 伤食, 食滞内停, 饮食内停, 食积内停, 食滞, 食积胃肠, 食停胃脘]
  clause: "4.12.1.1"
  chief: [脘腹胀满, 嗳腐吞酸, 厌食, 大便酸臭]
  accompanying: [胃脘胀痛, 呕吐酸腐, 泻后痛减, 拒按, 暴饮暴食]
  tongue: [苔厚腻]
  pulse: [脉滑]
  principle: 消食导滞
  principle_en: Promote digestion and guide out stagnation
  formulas: [保和丸, 枳实导滞丸]
  source: [memory]

- name: 大肠湿热
  en: Dampness and heat in the large intestine
  synonyms: [肠道湿热, 湿热蕴肠, 湿热伤中, 肠腑湿热]
  clause: "6.4.2.2.4.3"
  chief: [腹痛, 腹泻, 里急后重, 肛门灼热, 便脓血]
  accompanying: [大便臭秽, 大便黏滞, 发热, 口渴, 小便短赤]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清肠化湿
  principle_en: Clear the intestines and transform damp
  formulas: [葛根黄芩黄连汤, 芍药汤]
  source: [memory]

- name: 大肠津亏
  en: Fluid depletion in the large intestine
  synonyms: [肠燥津亏, 肠燥津伤, 肠道津亏, 津亏肠燥, 大肠液亏, 肠道津伤, 津伤肠燥]
  clause: "6.4.2.1.2"
  chief: [大便干, 便秘, 口干]
  accompanying: [腹胀, 口臭, 咽干, 头晕]
  tongue: [舌红, 舌少津, 苔黄燥]
  pulse: [脉细涩]
  principle: 生津润肠通便
  principle_en: Generate fluids, moisten the intestines and free the bowels
  formulas: [增液汤, 五仁丸]
  source: [memory]
