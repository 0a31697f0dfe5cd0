# Syndromes of the kidney and bladder. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肾气虚
  en: Kidney qi deficiency
  synonyms: [肾气不足, 肾气亏虚, 肾气虚弱, 肾气不充, 肾虚, 肾元亏虚, 肾元不足]
  clause: "6.5.1.3.1"
  chief: [腰膝酸软, 神疲, 耳鸣, 夜尿多]
  accompanying: [头晕, 乏力, 性欲减退, 听力减退, 小便清长]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 补益肾气
  principle_en: Tonify kidney qi
  formulas: [大补元煎, 肾气丸]
  source: [memory]

- name: 肾阳虚
  en: Kidney yang deficiency
  synonyms: [肾阳不足, 肾阳亏虚, 肾阳虚衰, 命门火衰, 肾阳衰微, 肾阳衰惫, 元阳亏虚, 肾阳虚损, 肾虚寒]
  clause: "6.5.1.3.3"
  chief: [腰膝酸冷, 畏寒, 肢冷, 夜尿多, 性欲减退]
  accompanying: [阳痿, 小便清长, 五更泄泻, 神疲, 面色㿠白, 不孕]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉细无力, 尺脉弱]
  principle: 温补肾阳
  principle_en: Warm kidney yang
  formulas: [肾气丸, 右归丸]
  source: [memory]

- name: 肾阴虚
  en: Kidney yin deficiency
  synonyms: [肾阴不足, 肾阴亏虚, 肾阴亏损, 肾阴耗损, 真阴亏虚, 肾水不足, 阴虚肾亏, 肾阴虚热, 肾阴虚损, 真阴不足]
  clause: "6.5.1.3.2"
  chief: [腰膝酸软, 头晕, 耳鸣, 五心烦热, 盗汗]
  accompanying: [潮热, 咽干, 遗精, 失眠, 月经量少, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋补肾阴
  principle_en: Enrich kidney yin
  formulas: [六味地黄丸, 左归丸]
  source: [memory]

- name: 肾精亏虚
  en: Kidney essence depletion
  synonyms: [肾精不足, 肾精亏损, 精亏, 肾虚精亏, 精气亏虚, 肾精亏耗, 精气不足, 精虚气弱, 精亏气虚]
  clause: "6.5.1.3.5"
  chief: [腰膝酸软, 健忘, 耳鸣, 脱发, 牙齿松动]
  accompanying: [头晕, 须发早白, 不育, 发育迟缓, 神疲, 听力减退]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 补肾填精
  principle_en: Tonify the kidney and replenish essence
  formulas: [左归丸, 河车大造丸]
  source: [memory]

- name: 肾虚不固
  en: Kidney deficiency and insecurity
  synonyms: [肾气不固, 下元不固, 肾虚失约, 肾虚滑脱, 肾失封藏, 肾失摄纳, 肾气不摄]
  clause: "6.5.1.3.1.5"
  chief: [尿频, 遗尿, 尿后余沥, 滑精, 腰膝酸软]
  accompanying: [夜尿多, 尿失禁, 早泄, 带下清稀, 神疲]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 补肾固摄
  principle_en: Tonify the kidney and stop leakage
  formulas: [金锁固精丸, 缩泉丸]
  source: [memory]

- name: 肾不纳气
  en: Kidney failing to receive qi
  synonyms: [肾虚不纳, 肾气失纳]
  clause: "6.5.1.3.1.5.1"
  chief: [气喘, 呼多吸少, 动则喘甚, 腰膝酸软]
  accompanying: [久咳, 自汗, 神疲, 肢冷, 声低]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 补肾纳气
  principle_en: Tonify the kidney and help it grasp qi
  formulas: [肾气丸, 参蛤散]
  source: [memory]

- name: 肾虚水泛
  en: Kidney deficiency and water flooding
  synonyms: [肾阳虚水泛, 肾气虚水泛, 肾虚水停, 肾阳虚水停, 肾气虚水停]
  clause: "6.5.1.3.6.3"
  chief: [下肢水肿, 按之凹陷, 尿少, 腰膝酸冷]
  accompanying: [畏寒, 肢冷, 心悸, 气喘, 腹胀]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温肾利水
  principle_en: Warm the kidney and promote urination
  formulas: [济生肾气丸, 真武汤]
  source: [memory]

- name: 膀胱湿热
  en: Dampness and heat in the bladder
  synonyms: [湿热蕴结膀胱]
  clause: "6.5.2.2.3"
  chief: [尿频, 尿急, 尿痛, 尿道灼热, 小便短赤]
  accompanying: [小腹胀痛, 尿血, 腰痛, 发热, 小便浑浊]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿通淋
  principle_en: Clear heat, drain damp and relieve strangury
  formulas: [八正散]
  source: [memory]
