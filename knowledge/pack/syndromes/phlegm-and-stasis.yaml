# Syndromes of phlegm, retained fluid and blood stasis. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 痰湿内蕴
  en: Phlegm and dampness retain in the internal
  synonyms: [痰湿, 痰湿内阻, 痰湿阻滞, 痰湿内盛, 痰浊内蕴, 痰浊内阻, 痰浊阻滞, 痰湿内停, 痰湿壅盛, 痰湿偏盛, 湿痰, 痰湿蕴结, 痰浊内盛]
  clause: "4.9.3.1"
  chief: [形体肥胖, 肢体困重, 痰多, 胸闷]
  accompanying: [脘痞, 头晕, 嗜睡, 口黏, 纳呆]
  tongue: [舌胖, 苔白腻]
  pulse: [脉滑]
  principle: 燥湿化痰
  principle_en: Dry damp and transform phlegm
  formulas: [二陈汤, 导痰汤]
  source: [memory]

- name: 痰湿中阻
  en: Phlegm and dampness obstructing the middle
  synonyms: [痰浊中阻, 痰浊阻胃, 痰湿阻中]
  clause: "4.9.3.2.3"
  chief: [脘痞, 恶心, 呕吐痰涎, 纳呆]
  accompanying: [头晕, 头重, 胸闷, 肢体困重, 口黏]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡滑]
  principle: 燥湿化痰，理气和中
  principle_en: Dry damp and transform phlegm; regulate qi and harmonise the middle
  formulas: [二陈平胃散, 半夏白术天麻汤]
  source: [memory]

- name: 痰浊上扰
  en: Turbid phlegm harassing the upper
  synonyms: [痰浊上蒙, 痰湿上蒙, 痰湿上扰, 痰蒙清窍, 痰湿蒙窍, 痰浊蒙窍, 痰浊蒙蔽清窍, 痰湿上阻, 痰浊犯头]
  clause: "4.9.4.2.2"
  chief: [头重如裹, 头晕, 胸闷, 呕吐痰涎]
  accompanying: [头痛, 恶心, 嗜睡, 纳呆, 耳鸣]
  tongue: [舌胖, 苔白腻]
  pulse: [脉弦滑]
  principle: 化痰降浊，健脾和胃
  principle_en: Transform phlegm and direct turbidity down; strengthen the spleen and harmonise the stomach
  formulas: [半夏白术天麻汤, 泽泻汤]
  source: [memory]

- name: 风痰上攻
  en: Wind and phlegm attacking the upper
  synonyms: [风痰上扰, 肝风痰浊, 肝风夹痰, 肝阳风痰]
  clause: "4.2.9.2"
  chief: [眩晕, 视物旋转, 头重, 恶心, 痰多]
  accompanying: [头痛, 呕吐痰涎, 胸闷, 肢体麻木]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 化痰息风，健脾祛湿
  principle_en: Transform phlegm and extinguish wind; strengthen the spleen and dispel damp
  formulas: [半夏白术天麻汤]
  source: [memory]

- name: 风痰阻络
  en: Wind and phlegm blocking collaterals
  synonyms: [风痰入络, 风痰中络, 风动痰阻]
  clause: "4.2.9.3.1"
  chief: [口眼歪斜, 肢体麻木, 言语謇涩, 半身不遂]
  accompanying: [头晕, 流涎, 痰多, 手足拘挛]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 祛风化痰通络
  principle_en: Dispel wind, transform phlegm and free the collaterals
  formulas: [真方白丸子, 牵正散]
  source: [memory]

- name: 痰热内扰
  en: Phlegm and heat harassing the internal
  synonyms: [痰热扰心, 痰热扰神, 痰火内扰]
  clause: "4.9.5.1.1.1"
  chief: [心烦, 失眠, 胸闷, 痰黄, 口苦]
  accompanying: [多梦, 心悸, 头重, 头晕, 恶心, 脘痞]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰，和中安神
  principle_en: Clear heat and transform phlegm; harmonise the middle and calm the spirit
  formulas: [黄连温胆汤]
  source: [memory]

- name: 痰气郁结
  en: Stagnation and binding of phlegm and qi
  synonyms: [痰气互结, 气郁痰阻, 气滞痰阻, 痰气交阻, 气滞痰郁, 痰气搏结, 气滞痰结, 气郁痰结]
  clause: "4.9.1.2"
  chief: [咽中异物感, 情志抑郁, 胸闷, 善太息]
  accompanying: [胁胀, 痰多, 嗳气, 表情淡漠, 随情志加重]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 行气开郁，化痰散结
  principle_en: Move qi and open constraint; transform phlegm and dissipate nodules
  formulas: [半夏厚朴汤, 顺气导痰汤]
  source: [memory]

- name: 痰瘀互结
  en: Phlegm and stasis obstructing the internal
  synonyms: [痰瘀搏结, 痰结血瘀, 血瘀痰凝, 痰瘀内阻, 痰瘀阻滞, 痰瘀交阻, 痰浊瘀阻, 血瘀痰滞, 痰瘀凝结, 痰凝血瘀, 瘀痰内阻, 瘀痰互阻]
  clause: "4.9.9.1.2"
  chief: [肿块坚硬, 刺痛, 痛处固定, 痰多, 胸闷]
  accompanying: [肢体麻木, 肢体困重, 面色晦暗, 形体肥胖]
  tongue: [舌紫暗, 舌有瘀斑, 苔腻]
  pulse: [脉弦涩]
  principle: 化痰散结，活血祛瘀
  principle_en: Transform phlegm and dissipate nodules; invigorate blood and dispel stasis
  formulas: [双合汤, 海藻玉壶汤]
  source: [memory]

- name: 瘀血阻络
  en: Stasis obstructing collaterals
  synonyms: [瘀阻经络, 瘀阻脉络, 络脉瘀阻, 瘀血痹阻, 经脉瘀阻, 脉络瘀阻, 血瘀阻络, 瘀血入络, 瘀血伤络, 络脉瘀滞, 瘀血痹闭, 经络瘀滞, 经络瘀阻]
  clause: "4.10.1.4.3"
  chief: [刺痛, 痛处固定, 夜间痛甚, 肢体麻木]
  accompanying: [青筋显露, 屈伸不利, 皮肤瘀斑, 肌肤甲错]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀通络
  principle_en: Invigorate blood, resolve stasis and free the collaterals
  formulas: [身痛逐瘀汤, 桃红四物汤]
  source: [memory]

- name: 瘀阻脑络
  en: Stasis obstructing the brain collaterals
  synonyms: [瘀血阻窍, 瘀阻清窍, 瘀阻脑窍, 瘀血犯头, 瘀血头痛, 瘀停清窍, 瘀阻脑神, 脑窍被蒙]
  clause: "4.10.1.4.4"
  chief: [头刺痛, 痛处固定, 头晕, 健忘]
  accompanying: [头部外伤史, 夜间痛甚, 失眠, 耳鸣, 面色晦暗]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 活血化瘀，通窍止痛
  principle_en: Invigorate blood and resolve stasis; open the orifices and relieve pain
  formulas: [通窍活血汤]
  source: [memory]
