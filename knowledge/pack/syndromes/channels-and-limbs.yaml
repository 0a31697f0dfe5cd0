# Syndromes of the channels, head and limbs. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 风邪中络
  en: Wind striking collaterals
  synonyms: [风邪袭络, 风邪阻络, 风中经络, 风邪入中, 风邪中经, 外中风]
  clause: "4.2.3.3.1"
  chief: [口眼歪斜, 肌肤麻木, 起病急]
  accompanying: [恶风, 流涎, 言语謇涩, 手足拘挛]
  tongue: [苔薄白]
  pulse: [脉浮弦]
  principle: 祛风通络
  principle_en: Dispel wind and free the collaterals
  formulas: [牵正散, 大秦艽汤]
  source: [gbt-syndromes, memory]

- name: 风寒阻络
  en: Wind-cold obstructing collaterals
  synonyms: [风寒袭络, 风寒中络, 风寒入络, 风寒凝络]
  clause: "4.2.4.3.2"
  chief: [肢体冷痛, 肢体麻木, 遇寒加重, 恶风]
  accompanying: [口眼歪斜, 项强, 手足拘挛, 得温痛减, 头掣痛]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 祛风散寒通络
  principle_en: Dispel wind, disperse cold and free the collaterals
  formulas: [葛根汤, 小续命汤, 牵正散]
  source: [gbt-syndromes, memory]

- name: 风热阻络
  en: Wind-heat obstructing collaterals
  synonyms: [风热袭络, 风热中络, 风热入络]
  clause: "4.2.5.3.2"
  chief: [口眼歪斜, 耳后疼痛, 发热]
  accompanying: [面部灼痛, 咽痛, 口干, 微恶风, 肢体麻木]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热通络
  principle_en: Scatter wind, clear heat and free the collaterals
  formulas: [银翘散, 牵正散]
  source: [gbt-syndromes, memory]

- name: 风寒痹阻
  en: Wind-cold impediment
  synonyms: [行痹, 风盛历节, 风痹, 风胜行痹]
  clause: "4.2.4.1.2"
  chief: [关节疼痛, 游走性疼痛, 恶风]
  accompanying: [屈伸不利, 遇寒加重, 发热, 肢体酸痛, 得温痛减]
  tongue: [苔薄白]
  pulse: [脉浮, 脉弦紧]
  principle: 祛风通络，散寒除湿
  principle_en: Dispel wind and free the collaterals; disperse cold and eliminate damp
  formulas: [防风汤]
  source: [gbt-syndromes, memory]

- name: 寒盛痹痛
  en: Cold impediment
  synonyms: [痛痹, 寒痹, 寒凝经络, 寒滞经脉, 寒凝经脉, 寒痛, 寒胜痛痹, 寒滞经络]
  clause: "4.3.1.1.4"
  chief: [关节冷痛, 痛处固定, 遇寒加重, 得温痛减]
  accompanying: [疼痛剧烈, 屈伸不利, 肢冷, 晨僵]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦紧]
  principle: 温经散寒止痛
  principle_en: Warm the channels, disperse cold and relieve pain
  formulas: [乌头汤]
  source: [gbt-syndromes, memory]

- name: 湿盛着痹
  en: Damp impediment
  synonyms: [着痹, 湿痹, 湿阻筋络, 湿胜着痹, 湿邪阻络]
  clause: "4.5.1.1.3"
  chief: [关节重痛, 肢体酸痛, 肌肤麻木]
  accompanying: [关节肿胀, 阴雨天加重, 屈伸不利]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡缓]
  principle: 除湿通络，祛风散寒
  principle_en: Eliminate damp and free the collaterals; dispel wind and disperse cold
  formulas: [薏苡仁汤]
  source: [gbt-syndromes, memory]

- name: 风湿痹阻
  en: Wind-damp impediment
  synonyms: [风湿入络, 风湿阻络]
  clause: "4.2.6.1.4"
  chief: [关节疼痛, 肢体困重, 游走性疼痛]
  accompanying: [关节肿胀, 恶风, 阴雨天加重, 屈伸不利, 肢体麻木]
  tongue: [苔白腻]
  pulse: [脉浮缓, 脉濡]
  principle: 祛风除湿通络
  principle_en: Dispel wind, eliminate damp and free the collaterals
  formulas: [羌活胜湿汤, 蠲痹汤]
  source: [gbt-syndromes, memory]

- name: 寒湿痹阻
  en: Cold-damp impediment
  synonyms: [寒湿阻络, 寒湿入络]
  clause: "4.3.2.1.5"
  chief: [关节冷痛, 肢体困重, 遇寒加重, 阴雨天加重]
  accompanying: [肢体麻木, 肢冷, 屈伸不利, 间歇性跛行, 痛处固定, 喜温]
  tongue: [舌淡, 苔白腻]
  pulse: [脉沉迟, 脉弦紧]
  principle: 散寒除湿，温经通络
  principle_en: Disperse cold and eliminate damp; warm the channels and free the collaterals
  formulas: [乌头汤, 薏苡仁汤, 阳和汤]
  source: [gbt-syndromes, memory]

- name: 湿热阻痹
  en: Damp-heat impediment
  synonyms: [湿热痹阻, 湿热阻络, 湿热入络, 湿热阻滞经络]
  clause: "4.5.4.1.5"
  chief: [关节红肿, 关节灼痛, 肢体困重]
  accompanying: [发热, 渴不多饮, 小便黄, 屈伸不利, 下肢痿软]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿通络
  principle_en: Clear heat, drain damp and free the collaterals
  formulas: [宣痹汤, 四妙丸]
  source: [memory]

- name: 痰瘀痹阻
  en: Phlegm and stasis impediment
  synonyms: [痰瘀阻络, 痰瘀滞络, 瘀痰入络, 痰瘀闭阻, 瘀痰阻络]
  clause: "4.9.9.1.4"
  chief: [关节刺痛, 关节肿大, 关节畸形, 肢体麻木]
  accompanying: [皮下结节, 屈伸不利, 痛处固定, 胸闷, 晨僵, 面色晦暗]
  tongue: [舌紫暗, 苔白腻]
  pulse: [脉弦涩]
  principle: 化痰祛瘀通络
  principle_en: Transform phlegm, dispel stasis and free the collaterals
  formulas: [双合汤]
  source: [gbt-syndromes, memory]

- name: 痰湿阻络
  en: Phlegm-damp obstructing collaterals
  synonyms: [痰阻经络, 痰湿痹阻, 痰浊阻络, 痰浊阻经, 痰湿阻痹]
  clause: "4.9.3.2.1.1.1"
  chief: [肢体麻木, 肢体困重, 肢体酸痛]
  accompanying: [头重, 胸闷, 关节肿胀, 形体肥胖, 屈伸不利]
  tongue: [舌胖, 苔白腻]
  pulse: [脉滑]
  principle: 燥湿化痰通络
  principle_en: Dry damp, transform phlegm and free the collaterals
  formulas: [导痰汤, 茯苓丸]
  source: [gbt-syndromes, memory]

- name: 气虚血痹
  en: Impediment from qi and blood deficiency
  synonyms: [血痹, 气血虚痹, 虚痹]
  chief: [肌肤麻木, 肢体酸痛, 乏力]
  accompanying: [恶风, 自汗, 劳则加重, 面色少华]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细涩]
  principle: 益气温经，养血通络
  principle_en: Boost qi and warm the channels; nourish blood and free the collaterals
  formulas: [黄芪桂枝五物汤]
  source: [memory]

- name: 血不荣筋
  en: Blood failing to nourish sinews
  synonyms: [筋脉失养, 血虚筋挛, 血不濡筋, 血不养筋, 筋失濡润]
  clause: "5.2.3.2.7"
  chief: [手足拘挛, 肢体麻木, 小腿抽筋]
  accompanying: [屈伸不利, 爪甲不荣, 头晕, 面色少华]
  tongue: [舌淡]
  pulse: [脉弦细]
  principle: 养血柔筋
  principle_en: Nourish blood and relax the sinews
  formulas: [芍药甘草汤, 四物汤]
  source: [gbt-syndromes, memory]

- name: 寒湿犯腰
  en: Cold-damp invading the lower back
  synonyms: [寒湿腰痛, 肾着, 寒湿着腰]
  clause: "4.3.2.1.8"
  chief: [腰部冷痛, 腰部沉重, 阴雨天加重]
  accompanying: [转侧不利, 得温痛减, 下肢冷]
  tongue: [舌淡, 苔白腻]
  pulse: [脉沉迟]
  principle: 散寒除湿，温经通络
  principle_en: Disperse cold and eliminate damp; warm the channels and free the collaterals
  formulas: [甘姜苓术汤]
  source: [gbt-syndromes, memory]

- name: 湿热犯腰
  en: Damp-heat invading the lower back
  synonyms: [湿热腰痛]
  clause: "4.5.4.1.5.1"
  chief: [腰痛, 腰部灼痛, 腰部沉重]
  accompanying: [小便短赤, 肢体困重, 口苦, 转侧不利, 口渴]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清热利湿止痛
  principle_en: Clear heat, drain damp and relieve pain
  formulas: [四妙丸]
  source: [gbt-syndromes, memory]

- name: 瘀血犯腰
  en: Blood stasis invading the lower back
  synonyms: [瘀血腰痛]
  clause: "4.10.1.4.10"
  chief: [腰部刺痛, 痛处固定, 拒按]
  accompanying: [夜间痛甚, 转侧不利, 外伤史]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀，通络止痛
  principle_en: Invigorate blood and resolve stasis; free the collaterals and relieve pain
  formulas: [身痛逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 督脉阳虚
  en: Yang deficiency in the governor vessel
  synonyms: [肾虚督寒, 督脉虚损, 督脉亏虚, 督脉空虚]
  clause: "7.1.4.1.3"
  chief: [背痛, 背冷, 脊柱僵硬, 畏寒]
  accompanying: [腰膝酸软, 阳痿, 肢冷, 头晕]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 温肾壮骨散寒
  principle_en: Warm the kidney, strengthen the bones and disperse cold
  formulas: [右归丸, 阳和汤]
  source: [gbt-syndromes, memory]

- name: 外伤瘀滞
  en: Stasis and stagnation due to traumatic injury
  synonyms: [外伤血瘀, 外伤损络, 瘀滞筋骨, 跌仆损伤, 外伤络损]
  clause: "4.15.1.1"
  chief: [外伤史, 局部肿胀, 刺痛, 皮肤瘀斑]
  accompanying: [活动受限, 拒按, 痛处固定]
  tongue: [舌暗]
  pulse: [脉弦涩]
  principle: 活血化瘀，消肿止痛
  principle_en: Invigorate blood and resolve stasis; reduce swelling and relieve pain
  formulas: [桃红四物汤, 复元活血汤]
  source: [gbt-syndromes, memory]

- name: 风寒犯头
  en: Wind-cold invading the head
  synonyms: [风寒头痛, 风寒上扰, 太阳头痛, 风寒上犯]
  clause: "4.2.4.2.1"
  chief: [头痛, 项强, 恶风, 遇寒加重]
  accompanying: [恶寒, 鼻塞, 口不渴]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒止痛
  principle_en: Scatter wind, disperse cold and relieve pain
  formulas: [川芎茶调散]
  source: [gbt-syndromes, memory]

- name: 风热犯头
  en: Wind-heat invading the head
  synonyms: [风热头痛, 风热上扰, 风热上犯, 风热上攻]
  clause: "4.2.5.2.1"
  chief: [头胀痛, 发热, 恶风, 面红]
  accompanying: [目赤, 口渴, 便秘, 小便黄, 汗出]
  tongue: [舌尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热止痛
  principle_en: Scatter wind, clear heat and relieve pain
  formulas: [芎芷石膏汤]
  source: [gbt-syndromes, memory]

- name: 风湿犯头
  en: Wind-damp invading the head
  synonyms: [风湿头痛, 风湿上犯]
  clause: "4.2.6.2.1"
  chief: [头痛, 头重如裹, 肢体困重]
  accompanying: [阴雨天加重, 胸闷, 纳呆, 便溏, 恶风]
  tongue: [苔白腻]
  pulse: [脉濡]
  principle: 祛风胜湿通窍
  principle_en: Dispel wind, overcome damp and open the orifices
  formulas: [羌活胜湿汤]
  source: [gbt-syndromes, memory]

- name: 经气不利
  en: Inhibited flow of channel qi
  synonyms: [经脉不和, 经络气滞, 经气阻滞]
  clause: "7.1.1"
  chief: [项强, 肢体酸痛, 活动受限]
  accompanying: [肢体麻木, 恶风, 背痛]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 解肌通络
  principle_en: Release the muscles and free the collaterals
  formulas: [葛根汤, 桂枝加葛根汤]
  source: [memory]

- name: 髓枯筋痿
  en: Marrow exhaustion and sinew flaccidity
  clause: "5.5.3.2"
  chief: [肢体痿软, 肌肉萎缩, 腰膝酸软]
  accompanying: [头晕, 耳鸣, 咽干, 遗精, 遗尿]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 补益肝肾，滋阴清热
  principle_en: Tonify the liver and kidney; enrich yin and clear heat
  formulas: [虎潜丸]
  source: [gbt-syndromes, memory]
