# Syndromes of the heart and small intestine. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 心气虚
  en: Heart qi deficiency
  synonyms: [心气不足, 心气亏虚, 心气虚弱]
  clause: "6.1.1.3.1"
  chief: [心悸, 气短, 神疲, 劳则加重]
  accompanying: [胸闷, 自汗, 乏力, 面色淡白]
  tongue: [舌淡, 苔白]
  pulse: [脉虚]
  principle: 补益心气
  principle_en: Tonify heart qi
  formulas: [养心汤, 保元汤]
  source: [memory]

- name: 心血虚
  en: Heart blood deficiency
  synonyms: [心血不足, 心血亏虚, 血不养心, 心虚血少]
  clause: "6.1.1.3.2"
  chief: [心悸, 失眠, 多梦, 健忘, 面色淡白]
  accompanying: [头晕, 唇甲色淡, 面色萎黄]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 养血安神
  principle_en: Nourish blood and calm the spirit
  formulas: [养心汤, 归脾汤]
  source: [memory]

- name: 心阴虚
  en: Heart yin deficiency
  synonyms: [心阴不足, 心阴亏虚, 心阴亏损]
  clause: "6.1.1.3.3"
  chief: [心悸, 心烦, 失眠, 五心烦热]
  accompanying: [多梦, 盗汗, 潮热, 咽干, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴养心安神
  principle_en: Enrich yin, nourish the heart and calm the spirit
  formulas: [天王补心丹]
  source: [memory]

- name: 心阳虚
  en: Heart yang deficiency
  synonyms: [心阳不足, 心阳不振, 心阳亏虚, 心阳虚衰, 心阳气虚]
  clause: "6.1.1.3.4"
  chief: [心悸, 胸闷, 畏寒, 肢冷, 气短]
  accompanying: [胸痛, 自汗, 面色㿠白, 唇紫, 神疲]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉弱, 脉结代]
  principle: 温补心阳
  principle_en: Warm heart yang
  formulas: [桂枝甘草龙骨牡蛎汤, 参附汤]
  source: [memory]

- name: 心火炽盛
  en: Intense exuberant heart fire
  synonyms: [心火亢盛, 心火内炽, 心火偏亢, 心火旺盛, 心经火盛]
  clause: "6.1.1.2.2"
  chief: [心烦, 失眠, 口渴, 面红]
  accompanying: [口舌生疮, 小便短赤, 便秘, 心悸]
  tongue: [舌尖红, 苔黄]
  pulse: [脉数]
  principle: 清心泻火
  principle_en: Clear the heart and drain fire
  formulas: [泻心汤, 朱砂安神丸]
  source: [memory]

- name: 心血瘀阻
  en: Heart blood stasis obstruction
  synonyms: [心脉痹阻, 瘀阻心脉, 心脉瘀阻, 心血瘀滞, 心血瘀痹]
  clause: "6.1.1.5.1"
  chief: [心胸刺痛, 心悸, 胸闷, 痛引肩背]
  accompanying: [夜间痛甚, 痛处固定, 唇紫]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩, 脉结代]
  principle: 活血化瘀，通脉止痛
  principle_en: Invigorate blood and resolve stasis; free the vessels and relieve pain
  formulas: [血府逐瘀汤, 桃仁红花煎]
  source: [memory]

- name: 痰阻心脉
  en: Phlegm obstructing the heart vessels
  synonyms: [痰浊闭阻, 痰浊痹阻, 痰浊壅塞, 痰浊阻滞骨节, 痰浊凝聚]
  clause: "4.9.4.2.1.2.1"
  chief: [胸闷, 胸痛, 痰多, 形体肥胖]
  accompanying: [气短, 肢体困重, 心悸, 阴雨天加重, 纳呆]
  tongue: [舌胖, 苔白腻]
  pulse: [脉滑]
  principle: 通阳泄浊，豁痰宣痹
  principle_en: Unblock yang and discharge turbidity; dislodge phlegm and relieve obstruction
  formulas: [瓜蒌薤白半夏汤, 涤痰汤]
  source: [memory]

- name: 痰蒙心窍
  en: Phlegm clouding the heart
  synonyms: [痰蒙心神, 痰迷心窍, 痰蒙神窍, 痰闭心窍, 痰阻心窍, 痰湿蒙蔽心神, 痰壅神窍, 痰闭心神, 痰阻心神, 痰湿蒙神]
  clause: "4.9.8.1"
  chief: [神识昏蒙, 表情淡漠, 喉中痰鸣, 喃喃自语]
  accompanying: [痴呆, 突然昏倒, 胸闷, 呕吐痰涎, 嗜睡]
  tongue: [苔白腻]
  pulse: [脉滑]
  principle: 涤痰开窍
  principle_en: Scour out phlegm and open the orifices
  formulas: [涤痰汤, 苏合香丸]
  source: [memory]

- name: 痰火扰神
  en: Phlegm and fire harassing the spirit
  synonyms: [痰火扰心, 痰火上扰心神]
  clause: "4.9.6.2.4.1"
  chief: [狂躁, 心烦, 失眠, 痰黄, 面红]
  accompanying: [谵语, 心悸, 胸闷, 口苦, 目赤, 便秘]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清心泻火，涤痰安神
  principle_en: Clear the heart and drain fire; scour out phlegm and calm the spirit
  formulas: [黄连温胆汤, 生铁落饮, 礞石滚痰丸]
  source: [memory]
