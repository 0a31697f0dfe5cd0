# Syndromes of phlegm, retained fluid and blood stasis. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 痰湿内蕴
  en: Phlegm-damp accumulating within
  synonyms: [痰湿, 痰湿内阻, 痰湿阻滞, 痰湿内盛, 痰浊内蕴, 痰浊内阻, 痰浊阻滞, 痰湿内停, 痰湿壅盛, 痰湿偏盛, 湿痰, 痰湿蕴结, 痰浊内盛]
  clause: "4.9.3.1"
  chief: [形体肥胖, 肢体困重, 痰多, 胸闷]
  accompanying: [脘痞, 头晕, 嗜睡, 口黏, 纳呆, 带下量多]
  tongue: [舌胖, 苔白腻]
  pulse: [脉滑]
  principle: 燥湿化痰
  principle_en: Dry damp and transform phlegm
  formulas: [二陈汤, 导痰汤]
  source: [gbt-syndromes, memory]

- name: 痰湿中阻
  en: Phlegm-damp obstructing the middle burner
  synonyms: [痰浊中阻, 痰浊阻胃, 痰湿阻中]
  clause: "4.9.3.2.3"
  chief: [脘痞, 恶心, 呕吐痰涎, 纳呆]
  accompanying: [头晕, 头重, 胸闷, 肢体困重, 口黏, 口淡, 小便不利]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡滑]
  principle: 燥湿化痰，理气和中
  principle_en: Dry damp and transform phlegm; regulate qi and harmonise the middle
  formulas: [二陈平胃散, 半夏白术天麻汤]
  source: [memory]

- name: 痰浊上扰
  en: Turbid phlegm harassing the head
  synonyms: [痰浊上蒙, 痰湿上蒙, 痰湿上扰, 痰蒙清窍, 痰湿蒙窍, 痰浊蒙窍, 痰浊蒙蔽清窍, 痰湿上阻, 痰浊头痛, 痰浊犯头]
  clause: "4.9.4.2.2"
  chief: [头重如裹, 头晕, 胸闷, 呕吐痰涎]
  accompanying: [头痛, 恶心, 嗜睡, 纳呆, 耳鸣, 健忘, 肢体困重]
  tongue: [舌胖, 苔白腻]
  pulse: [脉弦滑]
  principle: 化痰降浊，健脾和胃
  principle_en: Transform phlegm and direct turbidity down; strengthen the spleen and harmonise the stomach
  formulas: [半夏白术天麻汤, 泽泻汤]
  source: [gbt-syndromes, memory]

- name: 风痰上攻
  en: Wind-phlegm attacking the head
  synonyms: [风痰上扰, 肝风痰浊, 肝风夹痰, 肝阳风痰]
  clause: "4.2.9.2"
  chief: [眩晕, 视物旋转, 头重, 恶心, 痰多]
  accompanying: [头痛, 呕吐痰涎, 胸闷, 肢体麻木]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 化痰息风，健脾祛湿
  principle_en: Transform phlegm and extinguish wind; strengthen the spleen and dispel damp
  formulas: [半夏白术天麻汤]
  source: [gbt-syndromes, memory]

- name: 风痰阻络
  en: Wind-phlegm blocking collaterals
  synonyms: [风痰入络, 风痰中络, 风动痰阻]
  clause: "4.2.9.3.1"
  chief: [口眼歪斜, 肢体麻木, 言语謇涩, 半身不遂]
  accompanying: [头晕, 流涎, 痰多, 手足拘挛, 抽搐]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 祛风化痰通络
  principle_en: Dispel wind, transform phlegm and free the collaterals
  formulas: [真方白丸子去川乌, 牵正散]
  source: [gbt-syndromes, memory]

- name: 痰热内扰
  en: Phlegm-heat harassing within
  synonyms: [痰热扰心, 痰热扰神, 痰火内扰]
  clause: "4.9.5.1.1.1"
  chief: [心烦, 失眠, 胸闷, 痰黄, 口苦]
  accompanying: [多梦, 心悸, 头重, 头晕, 恶心, 脘痞, 目眩, 嗳气]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰，和中安神
  principle_en: Clear heat and transform phlegm; harmonise the middle and calm the spirit
  formulas: [黄连温胆汤]
  source: [gbt-syndromes, memory]

- name: 痰气郁结
  en: Phlegm and qi binding
  synonyms: [痰气互结, 气郁痰阻, 气滞痰阻, 痰气交阻, 气滞痰郁, 痰气搏结, 气滞痰结]
  clause: "4.9.1.2"
  chief: [咽中异物感, 情志抑郁, 胸闷, 善太息]
  accompanying: [胁胀, 痰多, 嗳气, 表情淡漠, 情志不畅加重, 多疑, 神情呆滞]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 行气开郁，化痰散结
  principle_en: Move qi and open constraint; transform phlegm and dissipate nodules
  formulas: [半夏厚朴汤, 顺气导痰汤]
  source: [gbt-syndromes, memory]

- name: 痰瘀互结
  en: Phlegm and stasis binding
  synonyms: [痰瘀搏结, 痰结血瘀, 血瘀痰凝, 痰瘀内阻, 痰瘀阻滞, 痰瘀交阻, 痰浊瘀阻, 血瘀痰滞, 痰瘀凝结, 痰凝血瘀, 瘀痰内阻, 瘀痰互阻]
  clause: "4.9.9.1.2"
  chief: [肿块坚硬, 刺痛, 痛处固定, 痰多, 胸闷]
  accompanying: [肢体麻木, 肢体困重, 面色晦暗, 形体肥胖]
  tongue: [舌紫暗, 舌有瘀斑, 苔腻]
  pulse: [脉弦涩]
  principle: 化痰散结，活血祛瘀
  principle_en: Transform phlegm and dissipate nodules; invigorate blood and dispel stasis
  formulas: [双合汤, 海藻玉壶汤去甘草]
  source: [gbt-syndromes, memory]

- name: 瘀血阻络
  en: Stasis obstructing collaterals
  synonyms: [瘀阻经络, 瘀阻脉络, 络脉瘀阻, 瘀血痹阻, 经脉瘀阻, 脉络瘀阻, 血瘀阻络, 瘀血入络, 络脉瘀滞, 瘀血痹闭, 经络瘀滞, 经络瘀阻]
  clause: "4.10.1.4.3"
  chief: [刺痛, 痛处固定, 夜间痛甚, 肢体麻木]
  accompanying: [青筋显露, 屈伸不利, 皮肤瘀斑, 肌肤甲错, 肿块]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀通络
  principle_en: Invigorate blood, resolve stasis and free the collaterals
  formulas: [身痛逐瘀汤, 桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 瘀阻脑络
  en: Stasis obstructing the brain collaterals
  synonyms: [瘀血阻窍, 瘀阻清窍, 瘀阻脑窍, 瘀血犯头, 瘀血头痛, 瘀停清窍, 瘀阻脑神]
  clause: "4.10.1.4.4"
  chief: [头刺痛, 痛处固定, 头晕, 健忘]
  accompanying: [外伤史, 夜间痛甚, 失眠, 耳鸣, 面色晦暗, 半身不遂, 痴呆, 唇紫]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉细涩, 脉弦]
  principle: 活血化瘀，通窍止痛
  principle_en: Invigorate blood and resolve stasis; open the orifices and relieve pain
  formulas: [通窍活血汤]
  source: [gbt-syndromes, memory]

- name: 痰饮停胃
  en: Phlegm and fluid retention in the stomach
  synonyms: [痰饮中阻, 饮停胃脘, 寒饮停胃, 痰饮内阻, 饮停于胃, 胃中停饮, 胃寒饮停]
  clause: "4.9.2.1.6"
  chief: [泛吐清水, 胃中振水声, 脘痞, 头晕]
  accompanying: [心悸, 渴不欲饮, 呕吐痰涎, 食少, 口淡]
  tongue: [苔白滑, 舌淡]
  pulse: [脉弦滑]
  principle: 温中化饮，和胃降逆
  principle_en: Warm the middle and transform retained fluid; harmonise the stomach and direct rebellious qi down
  formulas: [苓桂术甘汤, 小半夏汤]
  source: [gbt-syndromes, memory]

- name: 饮留胃肠
  en: Fluid retention in the intestines and stomach
  synonyms: [痰饮留腹, 饮留肠间, 水饮留肠]
  clause: "4.9.2.2.7"
  chief: [肠鸣, 腹胀, 胃中振水声]
  accompanying: [口干, 便秘, 腹泻, 消瘦, 头晕, 泛吐清水]
  tongue: [苔白腻]
  pulse: [脉沉弦]
  principle: 逐饮利水
  principle_en: Expel retained fluid and promote urination
  formulas: [己椒苈黄丸]
  source: [gbt-syndromes, memory]

- name: 水饮内停
  en: Internal retention of water-fluid
  synonyms: [痰饮内停, 痰饮, 饮邪内停, 寒饮内停, 痰饮内盛, 水饮内扰, 寒饮停留]
  clause: "4.9.2.2"
  chief: [眩晕, 心悸, 泛吐清水, 小便不利]
  accompanying: [胸闷, 渴不欲饮, 气短, 背冷]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉弦]
  principle: 温阳化饮
  principle_en: Warm yang and transform retained fluid
  formulas: [苓桂术甘汤, 五苓散]
  source: [memory]

- name: 饮溢四肢
  en: Fluid overflowing in the four limbs
  synonyms: [溢饮]
  clause: "4.9.2.2.3"
  chief: [肢体浮肿, 肢体困重, 身痛, 无汗]
  accompanying: [恶寒, 咳嗽, 气喘, 泡沫痰]
  tongue: [苔白, 苔滑]
  pulse: [脉弦紧]
  principle: 解表化饮
  principle_en: Release the exterior and transform retained fluid
  formulas: [小青龙汤, 大青龙汤]
  source: [gbt-syndromes, memory]

- name: 痰热蕴结
  en: Phlegm-heat accumulation
  synonyms: [痰热, 痰热搏结, 痰热内蕴, 痰热互结, 痰湿化热, 痰湿郁热, 痰浊化热, 痰火内蕴, 痰热内阻, 痰热内盛, 痰热壅盛, 痰湿化火, 痰浊化火, 痰火内盛]
  clause: "4.9.5.1.1"
  chief: [痰黄稠, 胸闷, 口苦, 口黏]
  accompanying: [心烦, 脘痞, 渴不多饮, 低热, 便秘, 咳嗽, 肿块]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰
  principle_en: Clear heat and transform phlegm
  formulas: [黄连温胆汤, 清气化痰丸]
  source: [gbt-syndromes, memory]

- name: 痰火郁结
  en: Phlegm-fire binding
  synonyms: [痰火壅结, 痰火凝结]
  clause: "4.9.6.2.1"
  chief: [肿块, 局部红肿, 心烦, 痰黄]
  accompanying: [口苦, 胸闷, 耳鸣, 耳闷, 便秘, 耳聋, 咽中异物感]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清热化痰散结
  principle_en: Clear heat, transform phlegm and dissipate nodules
  formulas: [清气化痰丸, 消瘰丸]
  source: [gbt-syndromes, memory]

- name: 痰火上扰
  en: Phlegm-fire harassing the upper body
  synonyms: [痰热上扰, 痰热上壅, 痰火升扰, 痰热上蒙, 痰热内闭清窍]
  clause: "4.9.6.2.2"
  chief: [眩晕, 头胀痛, 痰黄, 心烦]
  accompanying: [耳鸣, 口苦, 恶心, 胸闷, 面红, 失眠]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清热化痰降火
  principle_en: Clear heat, transform phlegm and direct fire down
  formulas: [黄连温胆汤, 礞石滚痰丸]
  source: [gbt-syndromes, memory]

- name: 痰热腑实
  en: Phlegm-heat with bowel excess
  clause: "4.9.5.1.1.5"
  chief: [半身不遂, 便秘, 腹胀, 痰多]
  accompanying: [言语謇涩, 口眼歪斜, 头晕, 神识昏蒙, 头痛]
  tongue: [舌暗红, 苔黄腻, 舌歪]
  pulse: [脉弦滑]
  principle: 通腑泄热化痰
  principle_en: Purge the bowels, discharge heat and transform phlegm
  formulas: [星蒌承气汤, 大承气汤]
  source: [gbt-syndromes, memory]

- name: 痰火闭窍
  en: Phlegm-fire blocking the orifices
  synonyms: [阳闭, 痰热内闭心窍, 痰热蔽窍, 痰火瘀闭, 痰热闭窍, 风火蔽窍, 痰热内闭, 痰火内闭, 痰热蒙窍]
  clause: "4.9.6.2.4.2"
  chief: [突然昏倒, 神昏, 牙关紧闭, 面红, 气粗]
  accompanying: [喉中痰鸣, 躁扰不宁, 发热, 便秘, 半身不遂, 目赤, 拘挛, 抽搐, 肢体强直]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清肝息风，豁痰开窍
  principle_en: Clear the liver and extinguish wind; dislodge phlegm and open the orifices
  formulas: [羚角钩藤汤, 安宫牛黄丸, 至宝丹]
  source: [gbt-syndromes, memory]

- name: 阴闭
  en: Yin block
  synonyms: [痰浊瘀闭, 痰湿蒙闭心窍, 痰湿蒙神, 阴闭痰湿]
  clause: "11.2.1"
  chief: [突然昏倒, 神昏, 牙关紧闭, 肢冷, 喉中痰鸣]
  accompanying: [面色苍白, 唇紫, 半身不遂, 两手握固]
  tongue: [苔白腻, 舌暗]
  pulse: [脉沉滑]
  principle: 豁痰息风开窍
  principle_en: Dislodge phlegm, extinguish wind and open the orifices
  formulas: [涤痰汤, 苏合香丸]
  source: [gbt-syndromes, memory]

- name: 风痰闭神
  en: Wind-phlegm blocking the mind
  synonyms: [风痰闭阻, 风痰闭窍]
  clause: "4.2.9.2.2"
  chief: [突然昏倒, 抽搐, 口吐涎沫, 两目上视]
  accompanying: [喉中痰鸣, 眩晕, 胸闷, 反复发作, 牙关紧闭, 神昏]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 涤痰息风，开窍定痫
  principle_en: Scour out phlegm and extinguish wind; open the orifices and arrest seizures
  formulas: [定痫丸]
  source: [gbt-syndromes, memory]

- name: 痰热动风
  en: Phlegm-heat stirring wind
  synonyms: [痰火动风, 痰热风动, 风痰火亢]
  clause: "4.9.5.2.1"
  chief: [震颤, 抽搐, 痰黄, 口苦]
  accompanying: [头晕, 胸闷, 肢体麻木, 口黏, 发热, 恶心, 喉中痰鸣]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清热化痰，平肝息风
  principle_en: Clear heat and transform phlegm; calm the liver and extinguish wind
  formulas: [羚角钩藤汤, 导痰汤]
  source: [gbt-syndromes, memory]

- name: 风痰瘀痹脉络
  en: Wind-phlegm and stasis obstructing the collaterals
  synonyms: [风痰瘀阻, 风痰瘀血痹阻脉络, 风痰瘀痹阻脉络, 风痰瘀血]
  clause: "4.2.9.3.2"
  chief: [半身不遂, 口眼歪斜, 言语謇涩, 肢体麻木, 病久]
  accompanying: [头晕, 痰多, 流涎, 手足拘挛]
  tongue: [舌紫暗, 苔白腻, 舌有瘀斑]
  pulse: [脉弦滑]
  principle: 搜风化痰，化瘀通络
  principle_en: Track down wind and transform phlegm; resolve stasis and free the collaterals
  formulas: [解语丹, 半夏白术天麻汤, 桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 气滞痰凝
  en: Qi stagnation with congealed phlegm
  synonyms: [痰气凝结, 气郁痰凝, 气郁痰结]
  clause: "5.1.1.2.2.4"
  chief: [肿块, 肿块质软, 皮色不变, 情志不畅加重]
  accompanying: [颈前肿大, 胸闷, 善太息, 胁胀, 痰白]
  tongue: [苔薄腻]
  pulse: [脉弦滑]
  principle: 理气化痰散结
  principle_en: Regulate qi, transform phlegm and dissipate nodules
  formulas: [四海舒郁丸, 海藻玉壶汤去甘草]
  source: [gbt-syndromes, memory]

- name: 气滞痰瘀
  en: Qi stagnation with phlegm and stasis
  synonyms: [气郁痰瘀]
  clause: "5.1.1.2.2.6"
  chief: [肿块, 胀痛, 刺痛, 胸闷]
  accompanying: [善太息, 痰多, 脘痞, 情志抑郁]
  tongue: [舌暗, 苔薄腻]
  pulse: [脉弦涩]
  principle: 行气化痰，活血散结
  principle_en: Move qi and transform phlegm; invigorate blood and dissipate nodules
  formulas: [越鞠丸, 化积丸]
  source: [gbt-syndromes, memory]

- name: 痰气阻膈
  en: Phlegm and qi obstructing the diaphragm
  clause: "4.9.1.4"
  chief: [吞咽梗阻, 胸闷, 嗳气, 情志不畅加重]
  accompanying: [呕吐痰涎, 咽干, 呃逆, 消瘦, 大便不爽]
  tongue: [苔薄腻]
  pulse: [脉弦滑]
  principle: 开郁化痰，润燥降气
  principle_en: Open constraint and transform phlegm; moisten dryness and direct qi down
  formulas: [启膈散]
  source: [gbt-syndromes, memory]

- name: 瘀血阻膈
  en: Blood stasis obstructing the diaphragm
  synonyms: [痰瘀阻膈, 瘀阻胸膈, 膈下瘀阻]
  clause: "4.10.1.5.4"
  chief: [吞咽梗阻, 胸痛, 食入即吐, 痛处固定]
  accompanying: [消瘦, 肌肤甲错, 面色晦暗, 大便干, 胸刺痛]
  tongue: [舌紫暗]
  pulse: [脉细涩]
  principle: 滋阴养血，祛瘀散结
  principle_en: Enrich yin and nourish blood; dispel stasis and dissipate nodules
  formulas: [通幽汤]
  source: [gbt-syndromes, memory]

- name: 痰湿凝结
  en: Congealed phlegm-damp
  synonyms: [痰湿阻结, 痰核留结, 痰浊结聚, 痰湿结聚, 湿痰凝结, 痰浊凝结, 痰浊积聚, 痰湿结滞]
  clause: "4.9.3.2.1.2"
  chief: [皮下结节, 皮色不变, 推之可移]
  accompanying: [肿块质软, 肢体困重, 胸闷, 痰多]
  tongue: [苔白腻, 苔薄]
  pulse: [脉滑]
  principle: 燥湿化痰，软坚散结
  principle_en: Dry damp and transform phlegm; soften hardness and dissipate nodules
  formulas: [二陈汤, 消瘰丸, 海藻玉壶汤去甘草]
  source: [gbt-syndromes, memory]

- name: 痰湿瘀滞
  en: Phlegm-damp with stasis
  synonyms: [痰湿瘀结, 痰湿瘀阻, 痰湿夹瘀]
  clause: "4.9.3.3.2"
  chief: [肿块, 形体肥胖, 肢体困重, 刺痛]
  accompanying: [带下量多, 月经后期, 胸闷, 脘痞]
  tongue: [舌胖, 舌紫暗, 苔白腻]
  pulse: [脉沉涩]
  principle: 化痰除湿，活血消癥
  principle_en: Transform phlegm and eliminate damp; invigorate blood and disperse masses
  formulas: [苍附导痰丸, 桂枝茯苓丸]
  source: [memory]

- name: 痰瘀化热
  en: Phlegm and stasis transforming into heat
  synonyms: [痰热瘀阻, 痰热瘀结, 痰热血瘀, 痰瘀化火]
  clause: "4.9.9.2.1"
  chief: [刺痛, 胸闷, 痰黄稠, 心烦]
  accompanying: [口苦, 肿块, 便秘, 低热, 胁痛]
  tongue: [舌暗红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰，活血化瘀
  principle_en: Clear heat and transform phlegm; invigorate blood and resolve stasis
  formulas: [黄连温胆汤, 小陷胸汤, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 痰食互结
  en: Mutual binding of phlegm and retained food
  synonyms: [食滞痰阻, 食积痰阻, 痰食壅结]
  clause: "4.9.10.2"
  chief: [腹胀, 腹痛, 纳呆, 痰多]
  accompanying: [腹部肿块, 便秘, 嗳腐吞酸, 恶心]
  tongue: [苔厚腻]
  pulse: [脉弦滑]
  principle: 理气化痰，消食导滞
  principle_en: Regulate qi and transform phlegm; promote digestion and guide out stagnation
  formulas: [六磨汤, 保和丸]
  source: [gbt-syndromes, memory]

- name: 痰热结胸
  en: Phlegm-heat binding in the chest
  synonyms: [小结胸]
  clause: "4.9.5.1.1.3"
  chief: [心下痞硬, 心下按之痛, 胸闷]
  accompanying: [痰黄稠, 口苦, 便秘, 烦热, 发热]
  tongue: [舌红, 苔黄腻]
  pulse: [脉浮滑]
  principle: 清热化痰，宽胸散结
  principle_en: Clear heat and transform phlegm; ease the chest and dissipate nodules
  formulas: [小陷胸汤]
  source: [gbt-syndromes, memory]

- name: 瘀热互结
  en: Stasis and heat binding
  synonyms: [瘀热, 瘀热阻滞, 血瘀化热, 瘀滞化热, 瘀热内结, 瘀血化热, 瘀热内郁, 热与血结, 热盛血瘀, 热瘀互结, 瘀热交阻, 瘀热搏结, 瘀热壅阻, 血瘀化火, 瘀滞化火, 热入血结, 热结血瘀]
  clause: "4.10.2.1.4"
  chief: [刺痛, 灼痛, 发热, 拒按]
  accompanying: [夜间发热, 渴不欲饮, 心烦, 便秘, 皮肤瘀斑, 小腹疼痛, 烦躁, 经有血块]
  tongue: [舌暗红, 舌有瘀斑, 苔黄]
  pulse: [脉弦数]
  principle: 清热凉血，活血化瘀
  principle_en: Clear heat and cool the blood; invigorate blood and resolve stasis
  formulas: [桃核承气汤, 血府逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 血瘀水停
  en: Blood stasis and water retention
  synonyms: [瘀水互结, 瘀水交阻, 瘀结水留, 水瘀互结]
  clause: "5.2.5.2.3"
  chief: [水肿, 尿少, 皮肤瘀斑, 刺痛]
  accompanying: [腹部胀大, 腹壁青筋, 面色黧黑, 唇紫, 闭经, 腹部肿块]
  tongue: [舌紫暗]
  pulse: [脉沉涩]
  principle: 活血化瘀利水
  principle_en: Invigorate blood, resolve stasis and promote urination
  formulas: [桃红四物汤, 五苓散, 调营饮]
  source: [gbt-syndromes, memory]

- name: 瘀阻胸胁
  en: Stasis obstructing the chest and hypochondrium
  synonyms: [胸胁瘀阻, 瘀滞胸胁, 瘀停胸胁]
  clause: "4.10.1.4.7"
  chief: [胁肋刺痛, 痛处固定, 夜间痛甚]
  accompanying: [胸痛, 拒按, 外伤史, 胁下痞块, 胸闷]
  tongue: [舌紫暗]
  pulse: [脉沉涩]
  principle: 祛瘀通络止痛
  principle_en: Dispel stasis, free the collaterals and relieve pain
  formulas: [复元活血汤, 血府逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 瘀血内结
  en: Internal binding of blood stasis
  synonyms: [血瘀成积, 干血内结, 瘀结, 血瘀积结, 瘀血内积, 瘀血留积]
  clause: "5.2.5.1"
  chief: [腹部肿块, 肿块坚硬, 刺痛, 痛处固定]
  accompanying: [消瘦, 面色黧黑, 肌肤甲错, 闭经]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 祛瘀软坚消癥
  principle_en: Dispel stasis, soften hardness and disperse masses
  formulas: [膈下逐瘀汤, 大黄䗪虫丸, 鳖甲煎丸]
  source: [memory]

- name: 少腹血瘀
  en: Lower abdominal blood stasis
  synonyms: [瘀阻下焦, 下焦瘀滞, 下焦瘀血, 少腹瘀滞, 瘀滞下焦]
  clause: "4.1.2.3.4"
  chief: [少腹刺痛, 痛处固定, 拒按]
  accompanying: [小腹胀痛, 腹部肿块, 痛经, 经血有块, 月经不调]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化瘀止痛
  principle_en: Invigorate blood, resolve stasis and relieve pain
  formulas: [少腹逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 痰阻气逆
  en: Phlegm block and counterflow of qi
  synonyms: [痰气上逆, 气逆痰阻, 痰饮上逆]
  clause: "4.9.1.3"
  chief: [嗳气, 呃逆, 呕吐痰涎, 脘痞]
  accompanying: [胸闷, 恶心, 头晕, 痰多, 咳喘]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 降逆化痰和胃
  principle_en: Direct rebellious qi down, transform phlegm and harmonise the stomach
  formulas: [旋覆代赭汤]
  source: [gbt-syndromes, memory]

- name: 痰毒瘀结
  en: Phlegm, toxin and stasis binding
  synonyms: [痰结毒聚, 痰结毒滞, 痰毒互结, 痰毒凝聚]
  clause: "4.9.7.3"
  chief: [肿块坚硬, 推之不移, 痰多]
  accompanying: [刺痛, 消瘦, 颈部肿块, 乏力]
  tongue: [舌暗, 苔厚腻]
  pulse: [脉弦滑]
  principle: 化痰解毒散结
  principle_en: Transform phlegm, resolve toxin and dissipate nodules
  formulas: [海藻玉壶汤去甘草, 消瘰丸]
  source: [gbt-syndromes, memory]

- name: 瘀积发黄
  en: Stasis accumulating into jaundice
  synonyms: [瘀血发黄, 血瘀发黄, 蓄血发黄]
  clause: "4.10.1.6.3"
  chief: [身目发黄, 黄色晦暗, 胁下痞块]
  accompanying: [胁肋刺痛, 蜘蛛痣, 腹胀, 消瘦]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化瘀退黄
  principle_en: Invigorate blood, resolve stasis and relieve jaundice
  formulas: [血府逐瘀汤, 鳖甲煎丸]
  source: [gbt-syndromes, memory]

- name: 痰瘀阻窍
  en: Phlegm and stasis obstructing the orifices
  clause: "4.9.9.1.1"
  chief: [头晕, 头痛, 肢体麻木, 唇紫]
  accompanying: [视物模糊, 呕吐, 项强, 失眠, 健忘]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 化痰祛瘀通窍
  principle_en: Transform phlegm, dispel stasis and open the orifices
  formulas: [半夏白术天麻汤, 通窍活血汤]
  source: [gbt-syndromes, memory]

- name: 瘀热入络
  en: Stasis and heat entering collaterals
  synonyms: [瘀热阻络, 热蕴络瘀]
  clause: "4.10.2.1.3"
  chief: [局部红肿, 灼痛, 紫斑]
  accompanying: [低热, 夜热早凉, 渴不欲饮]
  tongue: [舌绛, 舌紫]
  pulse: [脉细数, 脉涩]
  principle: 清热凉血，化瘀通络
  principle_en: Clear heat, cool the blood, dispel stasis and free the collaterals
  formulas: [四妙勇安汤, 犀角地黄汤]
  source: [gbt-syndromes, memory]
