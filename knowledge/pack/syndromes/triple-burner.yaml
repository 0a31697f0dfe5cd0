# Syndromes of the triple burner. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 上焦湿热
  en: Damp-heat in the upper burner
  synonyms: [湿遏卫气, 湿郁卫气, 邪遏卫气, 湿遏卫阳]
  clause: "9.5.2"
  chief: [身热不扬, 恶寒, 头重如裹, 胸闷]
  accompanying: [肢体困重, 午后发热, 纳呆, 口不渴]
  tongue: [苔白腻]
  pulse: [脉濡缓]
  principle: 芳香化湿，宣肺
  principle_en: Transform damp with aromatics; diffuse the lung
  formulas: [三仁汤, 藿朴夏苓汤]
  source: [gbt-syndromes, memory]

- name: 上焦燥热
  en: Dryness and heat in the upper burner
  synonyms: [燥干清窍]
  clause: "9.5.3"
  chief: [咽干, 鼻干, 目赤, 耳鸣]
  accompanying: [咽痛, 牙龈肿痛, 干咳, 口渴]
  tongue: [舌红, 苔薄黄]
  pulse: [脉数]
  principle: 清热润燥
  principle_en: Clear heat and moisten dryness
  formulas: [桑杏汤, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 三焦湿热
  en: Damp-heat in the triple burner
  synonyms: [湿热弥漫三焦, 暑湿弥漫三焦, 湿郁三焦]
  clause: "9.2"
  chief: [发热, 胸闷, 脘痞, 小便短赤, 大便臭秽]
  accompanying: [耳聋, 面红, 恶心, 渴不多饮, 腹泻, 身热不扬, 头重]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿，宣通三焦
  principle_en: Clear heat and drain damp; free the triple burner
  formulas: [三仁汤, 甘露消毒丹]
  source: [gbt-syndromes, memory]

- name: 三焦实热
  en: Excess-heat in the triple burner
  synonyms: [三焦火毒, 三焦热盛, 三焦积热]
  clause: "9.1"
  chief: [高热, 烦躁, 口渴, 便秘, 小便短赤]
  accompanying: [口舌生疮, 目赤, 衄血, 失眠, 面红, 咽喉肿痛]
  tongue: [舌红, 苔黄]
  pulse: [脉数有力]
  principle: 泻火解毒
  principle_en: Drain fire and resolve toxin
  formulas: [黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 湿热蒙心
  en: Damp-heat clouding the heart
  synonyms: [湿热酿痰, 湿热蒙蔽心包, 湿热冲心]
  clause: "4.5.4.2.3"
  chief: [身热不扬, 神识昏蒙, 谵语]
  accompanying: [胸闷, 痰多, 表情淡漠, 心悸, 头重]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡滑数]
  principle: 清热化湿，豁痰开窍
  principle_en: Clear heat and transform damp; dislodge phlegm and open the orifices
  formulas: [菖蒲郁金汤, 至宝丹]
  source: [gbt-syndromes, memory]

- name: 热灼真阴
  en: Heat scorching true yin
  synonyms: [下焦温热, 热伤肾阴, 真阴耗伤, 真阴欲竭]
  clause: "4.7.3.5.2.5"
  chief: [低热, 手足心热, 咽干, 耳聋]
  accompanying: [神疲, 颧红, 心悸, 手足蠕动, 消瘦, 唇干, 少苔]
  tongue: [舌绛, 舌少津]
  pulse: [脉虚细]
  principle: 滋补肝肾，养阴清热
  principle_en: Enrich the liver and kidney; nourish yin and clear heat
  formulas: [加减复脉汤, 三甲复脉汤]
  source: [gbt-syndromes, memory]
