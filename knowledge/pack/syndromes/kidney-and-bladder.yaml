# Syndromes of the kidney and bladder. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肾气虚
  en: Kidney qi deficiency
  synonyms: [肾气不足, 肾气亏虚, 肾气虚弱, 肾气不充, 肾虚, 肾元亏虚, 肾气亏损, 肾元不足]
  clause: "6.5.1.3.1"
  chief: [腰膝酸软, 神疲, 耳鸣, 夜尿多]
  accompanying: [头晕, 乏力, 性欲减退, 听力减退, 小便清长, 健忘, 尿后余沥, 尺脉弱]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱, 脉细]
  principle: 补益肾气
  principle_en: Tonify kidney qi
  formulas: [大补元煎, 肾气丸]
  source: [gbt-syndromes, memory]

- name: 肾阳虚
  en: Kidney yang deficiency
  synonyms: [肾阳不足, 肾阳亏虚, 肾阳虚衰, 命门火衰, 肾阳衰微, 肾阳衰惫, 元阳亏虚, 肾阳虚损, 肾虚寒]
  clause: "6.5.1.3.3"
  chief: [腰膝酸冷, 畏寒, 肢冷, 夜尿多, 性欲减退]
  accompanying: [阳痿, 小便清长, 五更泄泻, 神疲, 面色㿠白, 不孕, 早泄, 水肿, 带下清稀, 嗜睡]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉细无力, 尺脉弱]
  principle: 温补肾阳
  principle_en: Warm kidney yang
  formulas: [肾气丸, 右归丸]
  source: [gbt-syndromes, memory]

- name: 肾阴虚
  en: Kidney yin deficiency
  synonyms: [肾阴不足, 肾阴亏虚, 肾阴亏损, 肾阴耗损, 真阴亏虚, 肾水不足, 肾阴亏耗, 阴虚肾亏, 肾阴虚热, 肾阴虚损, 真阴不足]
  clause: "6.5.1.3.2"
  chief: [腰膝酸软, 头晕, 耳鸣, 五心烦热, 盗汗]
  accompanying: [潮热, 咽干, 遗精, 失眠, 月经量少, 消瘦, 牙齿松动, 脱发, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋补肾阴
  principle_en: Enrich kidney yin
  formulas: [六味地黄丸, 左归丸]
  source: [gbt-syndromes, memory]

- name: 肾精亏虚
  en: Kidney essence depletion
  synonyms: [肾精不足, 肾精亏损, 精亏, 肾虚精亏, 精气亏虚, 肾精亏耗, 精气不足, 精虚气弱, 精亏气虚]
  clause: "6.5.1.3.5"
  chief: [腰膝酸软, 健忘, 耳鸣, 脱发, 牙齿松动]
  accompanying: [头晕, 须发早白, 不育, 发育迟缓, 神疲, 听力减退, 痴呆, 尺脉弱]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 补肾填精
  principle_en: Tonify the kidney and replenish essence
  formulas: [左归丸, 河车大造丸]
  source: [gbt-syndromes, memory]

- name: 肾虚不固
  en: Insecure kidney qi
  synonyms: [肾气不固, 下元不固, 肾虚失约, 肾虚滑脱, 肾失封藏, 肾气不摄]
  clause: "6.5.1.3.1.5"
  chief: [尿频, 遗尿, 尿后余沥, 滑精, 腰膝酸软]
  accompanying: [夜尿多, 尿失禁, 早泄, 带下清稀, 神疲, 滑胎, 耳鸣, 头晕]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 补肾固摄
  principle_en: Tonify the kidney and stop leakage
  formulas: [金锁固精丸, 缩泉丸]
  source: [gbt-syndromes, memory]

- name: 肾不纳气
  en: Kidney failing to receive qi
  synonyms: [肾虚不纳, 肾失摄纳, 肾气失纳]
  clause: "6.5.1.3.1.5.1"
  chief: [气喘, 呼多吸少, 动则喘甚, 腰膝酸软]
  accompanying: [久咳, 自汗, 神疲, 肢冷, 声低, 咳则遗尿, 唇紫]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 补肾纳气
  principle_en: Tonify the kidney and help it grasp qi
  formulas: [肾气丸, 参蛤散]
  source: [gbt-syndromes, memory]

- name: 肾虚水泛
  en: Kidney deficiency and water flooding
  synonyms: [肾阳虚水泛, 肾气虚水泛, 肾虚水停, 肾阳虚水停, 肾气虚水停]
  clause: "6.5.1.3.6.3"
  chief: [下肢水肿, 按之凹陷, 尿少, 腰膝酸冷]
  accompanying: [畏寒, 肢冷, 心悸, 气喘, 腹胀, 全身水肿, 耳鸣]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温肾利水
  principle_en: Warm the kidney and promote urination
  formulas: [济生肾气丸, 真武汤]
  source: [gbt-syndromes, memory]

- name: 膀胱湿热
  en: Damp-heat in the bladder
  synonyms: [湿热蕴结膀胱, 热淋]
  clause: "6.5.2.2.3"
  chief: [尿频, 尿急, 尿痛, 尿道灼热, 小便短赤]
  accompanying: [小腹胀痛, 尿血, 腰痛, 发热, 小便浑浊, 小便不利]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿通淋
  principle_en: Clear heat, drain damp and relieve strangury
  formulas: [八正散]
  source: [gbt-syndromes, memory]

- name: 肾阴阳两虚
  en: Deficiency of kidney yin and yang
  synonyms: [肾阴阳俱虚]
  clause: "6.5.1.3.4"
  chief: [腰膝酸软, 畏寒, 五心烦热, 耳鸣]
  accompanying: [烘热汗出, 头晕, 夜尿多, 性欲减退, 肢冷, 遗精, 尺脉弱]
  tongue: [舌淡, 苔薄]
  pulse: [脉沉弱]
  principle: 滋阴温阳补肾
  principle_en: Enrich yin, warm yang and tonify the kidney
  formulas: [二仙汤, 肾气丸, 地黄饮子]
  source: [gbt-syndromes, memory]

- name: 肾阴虚火旺
  en: Kidney yin deficiency and fire effulgence
  synonyms: [肾虚火旺, 相火妄动, 相火炽盛, 相火偏旺, 肾阴虚内热, 肾虚内热]
  clause: "6.5.1.3.2.4"
  chief: [腰膝酸软, 遗精, 潮热, 盗汗, 性欲亢进]
  accompanying: [早泄, 耳鸣, 颧红, 小便短赤, 尿血, 五心烦热, 咽干]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋肾降火
  principle_en: Enrich kidney yin and direct fire down
  formulas: [知柏地黄丸, 大补阴丸]
  source: [gbt-syndromes, memory]

- name: 肾虚血瘀
  en: Blood stasis due to kidney deficiency
  synonyms: [肾虚瘀阻, 肾虚夹瘀]
  clause: "6.5.1.3.6.6"
  chief: [腰膝酸软, 腰部刺痛, 耳鸣]
  accompanying: [月经后期, 经血有块, 不孕, 夜尿多, 面色晦暗]
  tongue: [舌淡暗, 舌有瘀斑]
  pulse: [脉沉涩]
  principle: 补肾活血
  principle_en: Tonify the kidney and invigorate blood
  formulas: [归肾丸, 桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 肾虚寒凝
  en: Kidney deficiency with cold congealing
  synonyms: [肾虚积冷, 肾脏积冷]
  clause: "6.5.1.3.6.2"
  chief: [腰部冷痛, 腰膝酸软, 畏寒, 得温痛减]
  accompanying: [肢冷, 屈伸不利, 夜尿多, 小腹冷痛, 小便清长]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟]
  principle: 温肾散寒
  principle_en: Warm the kidney and disperse cold
  formulas: [右归丸, 阳和汤]
  source: [gbt-syndromes, memory]

- name: 肾虚寒湿
  en: Cold-damp due to kidney deficiency
  synonyms: [肾经寒湿]
  clause: "6.5.1.3.6.2.1"
  chief: [腰部冷痛, 腰膝酸软, 肢体困重]
  accompanying: [阴雨天加重, 畏寒, 屈伸不利, 肢冷, 关节痛]
  tongue: [舌淡, 苔白腻]
  pulse: [脉沉细, 脉迟]
  principle: 补肾散寒除湿
  principle_en: Tonify the kidney, disperse cold and eliminate damp
  formulas: [独活寄生汤]
  source: [gbt-syndromes, memory]

- name: 肾虚湿热
  en: Damp-heat due to kidney deficiency
  synonyms: [肾经湿热, 湿热蕴肾]
  clause: "6.5.1.3.6.4"
  chief: [腰膝酸软, 尿频, 尿道灼热]
  accompanying: [尿后余沥, 小便黄, 耳鸣, 反复发作, 带下黄]
  tongue: [苔黄腻, 舌淡红]
  pulse: [脉细数, 脉濡]
  principle: 补肾清热利湿
  principle_en: Tonify the kidney, clear heat and drain damp
  formulas: [知柏地黄丸]
  source: [gbt-syndromes, memory]

- name: 肾虚骨弱
  en: Bone weakness due to kidney deficiency
  synonyms: [髓虚骨弱]
  clause: "6.5.1.3.5.3"
  chief: [腰背酸痛, 下肢无力, 足跟痛]
  accompanying: [牙齿松动, 耳鸣, 驼背, 头晕, 发育迟缓]
  tongue: [舌淡]
  pulse: [脉沉细]
  principle: 补肾填精壮骨
  principle_en: Tonify the kidney, replenish essence and strengthen the bones
  formulas: [左归丸, 虎潜丸]
  source: [gbt-syndromes, memory]

- name: 惊恐伤肾
  en: Sudden fright and terror damaging the kidney
  synonyms: [恐惧伤肾, 恐伤肾气]
  clause: "4.11.6.3"
  chief: [阳痿, 胆怯易惊, 受惊诱发]
  accompanying: [心悸, 多疑, 多梦, 遗精, 滑精, 噩梦]
  tongue: [苔薄白, 舌淡红]
  pulse: [脉弦细]
  principle: 益肾宁心
  principle_en: Boost the kidney and quiet the heart
  formulas: [启阳娱心丹]
  source: [gbt-syndromes, memory]

- name: 膀胱虚寒
  en: Deficiency-cold in the bladder
  synonyms: [膀胱失约, 下元虚寒, 下焦虚冷, 下焦虚寒, 下元虚冷, 膀胱虚冷]
  clause: "6.5.2.1.1"
  chief: [遗尿, 尿频, 小便清长]
  accompanying: [尿失禁, 小腹冷, 畏寒, 夜尿多, 肢冷]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力]
  principle: 温肾缩尿
  principle_en: Warm the kidney and reduce urination
  formulas: [缩泉丸, 菟丝子散, 桑螵蛸散]
  source: [gbt-syndromes, memory]

- name: 膀胱气滞
  en: Bladder qi stagnation
  synonyms: [膀胱气闭, 气淋]
  clause: "6.5.2.2.1"
  chief: [排尿不畅, 小腹胀痛, 情志不畅加重]
  accompanying: [尿后余沥, 胁胀, 心烦]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 理气利水通淋
  principle_en: Regulate qi, promote urination and relieve strangury
  formulas: [沉香散]
  source: [gbt-syndromes, memory]

- name: 瘀阻膀胱
  en: Stasis obstructing the urinary bladder
  synonyms: [浊瘀阻塞, 瘀浊阻塞]
  clause: "4.10.1.7.1"
  chief: [排尿困难, 尿线细, 小腹胀痛]
  accompanying: [尿潴留, 尿痛, 尿血, 小腹刺痛]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 祛瘀散结利水
  principle_en: Dispel stasis, dissipate nodules and promote urination
  formulas: [代抵当丸]
  source: [gbt-syndromes, memory]

- name: 膀胱蕴热
  en: Heat accumulation in the bladder
  synonyms: [热结膀胱, 下焦热盛, 膀胱实热, 血淋, 热迫膀胱, 热积膀胱]
  clause: "6.5.2.2.4"
  chief: [尿血, 尿道灼热, 尿痛]
  accompanying: [尿频, 心烦, 口渴, 小腹胀痛, 发热]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热通淋，凉血止血
  principle_en: Clear heat and relieve strangury; cool the blood and stop bleeding
  formulas: [小蓟饮子]
  source: [gbt-syndromes, memory]

- name: 石阻气机
  en: Stone obstructing qi movement
  synonyms: [砂石结聚, 石淋, 砂石阻滞]
  clause: "4.13.1"
  chief: [尿有砂石, 腰腹绞痛, 排尿中断]
  accompanying: [尿血, 尿痛, 恶心, 时作时止]
  tongue: [苔薄黄]
  pulse: [脉弦]
  principle: 清热利湿，排石通淋
  principle_en: Clear heat and drain damp; expel stones and relieve strangury
  formulas: [石韦散]
  source: [gbt-syndromes, memory]

- name: 湿浊下注
  en: Damp-turbidity pouring downward
  synonyms: [膏淋]
  clause: "4.5.5.9"
  chief: [小便浑浊, 小便不利, 肢体困重]
  accompanying: [尿频, 带下量多, 口黏, 小腹胀痛]
  tongue: [苔腻]
  pulse: [脉濡]
  principle: 利湿化浊
  principle_en: Drain damp and transform turbidity
  formulas: [程氏萆薢分清饮, 萆薢分清饮]
  source: [gbt-syndromes, memory]

- name: 精室湿热
  en: Damp-heat in the essence chamber
  synonyms: [湿热扰精, 湿热蕴结精室]
  clause: "6.9.1"
  chief: [会阴胀痛, 尿道滴白, 阴囊潮湿]
  accompanying: [遗精, 血精, 尿频, 尿痛, 口苦]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿
  principle_en: Clear heat and drain damp
  formulas: [程氏萆薢分清饮, 龙胆泻肝汤]
  source: [memory]

- name: 精室瘀阻
  en: Stasis and obstruction in the essence chamber
  synonyms: [瘀阻精室, 精室瘀浊, 瘀血阻滞精室]
  clause: "6.9.4"
  chief: [会阴刺痛, 睾丸坠痛, 射精痛]
  accompanying: [血精, 少腹刺痛, 排尿不畅, 不育]
  tongue: [舌紫暗]
  pulse: [脉沉涩]
  principle: 活血化瘀通络
  principle_en: Invigorate blood, resolve stasis and free the collaterals
  formulas: [前列腺汤, 少腹逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 肾气衰微
  en: Failing kidney qi
  synonyms: [肾元衰竭, 肾衰邪陷]
  clause: "6.5.1.3.1.4"
  chief: [尿少, 水肿, 神疲, 面色晦暗]
  accompanying: [恶心, 腰膝酸软, 嗜睡, 畏寒, 气促, 肢冷, 心悸]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉沉微]
  principle: 温肾泄浊
  principle_en: Warm the kidney and discharge turbidity
  formulas: [济生肾气丸, 温脾汤]
  source: [gbt-syndromes, memory]

- name: 膀胱湿热血瘀
  en: Damp-heat and blood stasis in the bladder
  synonyms: [膀胱瘀热]
  clause: "6.5.2.2.3.2"
  chief: [尿痛, 尿血, 小腹刺痛]
  accompanying: [尿频, 尿急, 排尿不畅]
  tongue: [舌暗红, 苔黄腻]
  pulse: [脉弦数]
  principle: 清热利湿化瘀
  principle_en: Clear heat, drain damp and resolve stasis
  formulas: [小蓟饮子, 八正散]
  source: [gbt-syndromes, memory]

- name: 痰阻精室
  en: Phlegm obstructing the essence chamber
  synonyms: [精室痰凝, 痰浊凝聚精室, 痰湿阻滞精室]
  clause: "4.9.3.2.4.3"
  chief: [睾丸硬结, 阴囊坠胀, 不育, 性欲减退]
  accompanying: [形体肥胖, 肢体困重, 阳痿]
  tongue: [舌淡, 苔白腻]
  pulse: [脉滑]
  principle: 化痰散结
  principle_en: Transform phlegm and dissipate nodules
  formulas: [橘核丸, 苍附导痰丸]
  source: [gbt-syndromes, memory]
