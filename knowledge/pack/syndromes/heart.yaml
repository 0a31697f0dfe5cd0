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
  source: [gbt-syndromes, memory]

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
  source: [gbt-syndromes, memory]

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
  source: [gbt-syndromes, memory]

- name: 心阳虚
  en: Heart yang deficiency
  synonyms: [心阳不足, 心阳不振, 心阳亏虚, 心阳虚衰, 心阳虚弱, 心阳气虚]
  clause: "6.1.1.3.4"
  chief: [心悸, 胸闷, 畏寒, 肢冷, 气短]
  accompanying: [胸痛, 自汗, 面色㿠白, 唇紫, 神疲]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉弱, 脉结代, 脉细]
  principle: 温补心阳
  principle_en: Warm heart yang
  formulas: [桂枝甘草龙骨牡蛎汤, 参附汤]
  source: [gbt-syndromes, memory]

- name: 心火炽盛
  en: Blazing heart fire
  synonyms: [心火亢盛, 心火内炽, 心火偏亢, 心火旺盛, 心经火盛]
  clause: "6.1.1.2.2"
  chief: [心烦, 失眠, 口渴, 面红]
  accompanying: [口舌生疮, 小便短赤, 便秘, 心悸, 狂躁, 衄血]
  tongue: [舌尖红, 苔黄]
  pulse: [脉数]
  principle: 清心泻火
  principle_en: Clear the heart and drain fire
  formulas: [泻心汤, 朱砂安神丸]
  source: [gbt-syndromes, memory]

- name: 心血瘀阻
  en: Heart blood stasis
  synonyms: [心脉痹阻, 瘀阻心脉, 心脉瘀阻, 心血瘀滞, 心血瘀痹]
  clause: "6.1.1.5.1"
  chief: [心胸刺痛, 心悸, 胸闷, 痛引肩背]
  accompanying: [夜间痛甚, 痛处固定, 唇紫]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩, 脉结代]
  principle: 活血化瘀，通脉止痛
  principle_en: Invigorate blood and resolve stasis; free the vessels and relieve pain
  formulas: [血府逐瘀汤, 桃仁红花煎]
  source: [gbt-syndromes, memory]

- name: 痰阻心脉
  en: Phlegm obstructing the heart vessels
  synonyms: [痰浊闭阻, 痰浊痹阻, 痰浊壅塞]
  clause: "4.9.4.2.1.2.1"
  chief: [胸闷, 胸痛, 痰多, 形体肥胖]
  accompanying: [气短, 肢体困重, 心悸, 阴雨天加重, 纳呆, 面色晦暗]
  tongue: [舌胖, 苔白腻]
  pulse: [脉滑]
  principle: 通阳泄浊，豁痰宣痹
  principle_en: Unblock yang and discharge turbidity; dislodge phlegm and relieve obstruction
  formulas: [瓜蒌薤白半夏汤, 涤痰汤]
  source: [gbt-syndromes, memory]

- name: 痰蒙心窍
  en: Phlegm clouding the heart
  synonyms: [痰蒙心神, 痰迷心窍, 痰蒙神窍, 痰闭心窍, 痰阻心窍, 痰湿蒙蔽心神, 痰壅神窍, 痰闭心神, 痰阻心神]
  clause: "4.9.8.1"
  chief: [神识昏蒙, 表情淡漠, 喉中痰鸣, 喃喃自语]
  accompanying: [痴呆, 突然昏倒, 胸闷, 呕吐痰涎, 嗜睡]
  tongue: [苔白腻]
  pulse: [脉滑]
  principle: 涤痰开窍
  principle_en: Scour out phlegm and open the orifices
  formulas: [涤痰汤, 苏合香丸]
  source: [gbt-syndromes, memory]

- name: 痰火扰神
  en: Phlegm-fire harassing the spirit
  synonyms: [痰火扰心, 痰火上扰心神]
  clause: "4.9.6.2.4.1"
  chief: [狂躁, 心烦, 失眠, 痰黄, 面红]
  accompanying: [谵语, 心悸, 胸闷, 口苦, 目赤, 便秘, 头痛, 多动, 急躁易怒, 烦躁]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数, 脉弦]
  principle: 清心泻火，涤痰安神
  principle_en: Clear the heart and drain fire; scour out phlegm and calm the spirit
  formulas: [黄连温胆汤, 生铁落饮, 礞石滚痰丸]
  source: [gbt-syndromes, memory]

- name: 心气血两虚
  en: Deficiency of heart qi and blood
  clause: "6.1.1.3.1.3"
  chief: [心悸, 气短, 失眠, 面色淡白]
  accompanying: [头晕, 健忘, 多梦, 神疲]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 益气养血，养心安神
  principle_en: Boost qi and nourish blood; nourish the heart and calm the spirit
  formulas: [养心汤, 归脾汤]
  source: [gbt-syndromes, memory]

- name: 心气阴两虚
  en: Deficiency of heart qi and yin
  synonyms: [心气阴亏虚]
  clause: "6.1.1.3.1.4"
  chief: [心悸, 气短, 心烦, 口干]
  accompanying: [胸闷, 乏力, 失眠, 自汗, 盗汗, 头晕, 多梦]
  tongue: [舌红, 少苔]
  pulse: [脉细数, 脉结代]
  principle: 益气养阴复脉
  principle_en: Boost qi, nourish yin and restore the pulse
  formulas: [生脉散, 炙甘草汤]
  source: [gbt-syndromes, memory]

- name: 心阴阳两虚
  en: Deficiency of heart yin and yang
  clause: "6.1.1.3.3.5"
  chief: [心悸, 胸闷, 畏寒, 五心烦热]
  accompanying: [气短, 肢冷, 失眠, 咽干, 自汗, 盗汗]
  tongue: [少苔, 舌暗红]
  pulse: [脉结代, 脉细弱]
  principle: 滋阴通阳复脉
  principle_en: Enrich yin, unblock yang and restore the pulse
  formulas: [炙甘草汤]
  source: [gbt-syndromes, memory]

- name: 心阴血虚
  en: Heart yin and blood deficiency
  synonyms: [心营亏虚, 心营过耗]
  clause: "6.1.1.3.2.2"
  chief: [心悸, 失眠, 健忘, 咽干]
  accompanying: [多梦, 心烦, 头晕, 面色少华, 盗汗, 易惊]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴养血安神
  principle_en: Enrich yin, nourish blood and calm the spirit
  formulas: [天王补心丹, 柏子养心丸]
  source: [gbt-syndromes, memory]

- name: 心阴虚火旺
  en: Heart yin deficiency with effulgent fire
  synonyms: [虚火扰心, 心阴虚阳亢]
  clause: "6.1.1.3.3.4"
  chief: [心悸, 心烦, 失眠, 口舌生疮, 盗汗]
  accompanying: [五心烦热, 潮热, 颧红, 口干, 多梦, 头晕]
  tongue: [舌尖红, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火，养心安神
  principle_en: Enrich yin and direct fire down; nourish the heart and calm the spirit
  formulas: [黄连阿胶汤, 天王补心丹]
  source: [gbt-syndromes, memory]

- name: 心阳暴脱
  en: Sudden collapse of heart yang
  synonyms: [心阳虚脱, 心阳欲脱]
  clause: "6.1.1.3.4.4"
  chief: [冷汗淋漓, 四肢厥冷, 心悸, 胸痛剧烈]
  accompanying: [面色苍白, 唇紫, 气息微弱, 神昏]
  tongue: [舌淡紫]
  pulse: [脉微欲绝]
  principle: 回阳救逆固脱
  principle_en: Restore yang, stem collapse and stem desertion
  formulas: [参附汤, 参附龙牡救逆汤]
  source: [gbt-syndromes, memory]

- name: 心火上炎
  en: Heart fire flaming up
  clause: "6.1.1.2.2.1"
  chief: [口舌生疮, 舌痛, 心烦]
  accompanying: [口渴, 失眠, 面红, 小便黄, 便秘]
  tongue: [舌尖红, 苔黄]
  pulse: [脉数]
  principle: 清心泻火
  principle_en: Clear the heart and drain fire
  formulas: [导赤散, 泻心导赤散]
  source: [gbt-syndromes, memory]

- name: 心移热小肠
  en: Heart heat transmitting to the small intestine
  synonyms: [心火下移, 小肠实热, 心热移于小肠, 心移热于小肠, 心火下移小肠]
  clause: "6.6.1.1.1"
  chief: [小便短赤, 尿痛, 心烦, 口舌生疮]
  accompanying: [尿道灼热, 尿血, 口渴, 面红]
  tongue: [舌尖红, 苔黄]
  pulse: [脉数]
  principle: 清心利水
  principle_en: Clear the heart and promote urination
  formulas: [导赤散, 小蓟饮子]
  source: [gbt-syndromes, memory]

- name: 热扰心神
  en: Heat disturbing the heart spirit
  synonyms: [火扰心神, 邪热扰心, 火热扰心]
  clause: "6.1.1.4.8"
  chief: [心烦, 失眠, 发热, 面红]
  accompanying: [心悸, 口渴, 多梦, 谵语, 烦躁]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清心安神
  principle_en: Clear the heart and calm the spirit
  formulas: [朱砂安神丸, 栀子豉汤]
  source: [gbt-syndromes, memory]

- name: 寒凝心脉
  en: Cold congealing in the heart vessels
  synonyms: [心脉寒凝, 寒凝心胸, 寒滞心脉]
  clause: "6.1.1.1.2"
  chief: [胸痛剧烈, 遇寒加重, 痛引肩背, 肢冷]
  accompanying: [胸闷, 心悸, 气短, 冷汗, 面色苍白, 唇紫, 畏寒]
  tongue: [苔薄白, 舌暗]
  pulse: [脉沉紧]
  principle: 散寒通阳宣痹
  principle_en: Disperse cold, unblock yang and relieve obstruction
  formulas: [枳实薤白桂枝汤, 当归四逆汤]
  source: [gbt-syndromes, memory]

- name: 心脉气滞
  en: Qi stagnation in the heart vessels
  synonyms: [气滞心胸, 气滞心脉, 气滞胸膈]
  clause: "6.1.1.6.1"
  chief: [胸闷, 胸胀痛, 善太息, 情志不畅加重]
  accompanying: [心悸, 嗳气, 胁胀]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 疏肝理气，活血通脉
  principle_en: Soothe the liver and regulate qi; invigorate blood and free the vessels
  formulas: [柴胡疏肝散]
  source: [gbt-syndromes, memory]

- name: 心气虚血瘀
  en: Heart qi deficiency with blood stasis
  clause: "6.1.1.5.2.1"
  chief: [心悸, 气短, 心胸刺痛, 劳则加重]
  accompanying: [胸闷, 乏力, 自汗, 唇紫, 神疲, 面色晦暗]
  tongue: [舌淡紫]
  pulse: [脉细涩, 脉结代]
  principle: 益气活血通脉
  principle_en: Boost qi, invigorate blood and free the vessels
  formulas: [保元汤, 血府逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 心阳虚血瘀
  en: Heart yang deficiency with blood stasis
  clause: "6.1.1.5.2.3"
  chief: [心悸, 心胸刺痛, 畏寒, 肢冷]
  accompanying: [胸闷, 气喘, 唇紫, 水肿]
  tongue: [舌淡紫]
  pulse: [脉沉涩, 脉结代]
  principle: 温补心阳，活血通脉
  principle_en: Warm heart yang; invigorate blood and free the vessels
  formulas: [参附汤, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 心阴虚血瘀
  en: Heart yin deficiency with blood stasis
  clause: "6.1.1.5.2.2"
  chief: [心悸, 心胸刺痛, 五心烦热]
  accompanying: [失眠, 盗汗, 口干, 咽干, 颧红]
  tongue: [舌暗红, 少苔]
  pulse: [脉细涩]
  principle: 滋阴养心活血
  principle_en: Enrich yin, nourish the heart and invigorate blood
  formulas: [天王补心丹, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 水气凌心
  en: Water qi intimidating the heart
  synonyms: [水饮凌心, 肾水凌心, 水气上凌, 水气凌心犯肺, 水凌心肺, 心肾阳虚水泛]
  clause: "4.5.2.2.1"
  chief: [心悸, 胸闷, 下肢水肿, 尿少]
  accompanying: [眩晕, 不能平卧, 气喘, 肢冷, 渴不欲饮, 唇紫, 畏寒, 泡沫痰]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉弦]
  principle: 温阳化饮，利水宁心
  principle_en: Warm yang and transform retained fluid; promote urination and quiet the heart
  formulas: [苓桂术甘汤, 真武汤]
  source: [gbt-syndromes, memory]

- name: 忧郁伤神
  en: Excessive anxiety and depression damaging spirit
  synonyms: [心神失养, 心神惑乱, 忧伤神气, 脏躁, 心神散乱]
  clause: "4.11.4.3"
  chief: [精神恍惚, 悲伤欲哭, 情绪不稳]
  accompanying: [心烦, 失眠, 多疑, 呵欠频作, 心悸, 多梦]
  tongue: [苔薄白, 舌淡红]
  pulse: [脉弦细]
  principle: 养心安神
  principle_en: Nourish the heart and calm the spirit
  formulas: [甘麦大枣汤]
  source: [gbt-syndromes, memory]

- name: 心神不宁
  en: Unquiet heart spirit
  synonyms: [心神不安]
  clause: "6.1.1.4"
  chief: [心悸, 失眠, 多梦, 坐卧不安]
  accompanying: [心烦, 胆怯易惊, 健忘]
  tongue: [舌淡红, 苔薄白]
  pulse: [脉细]
  principle: 宁心安神
  principle_en: Quiet the heart and calm the spirit
  formulas: [安神定志丸, 酸枣仁汤]
  source: [memory]

- name: 惊恐伤神
  en: Sudden fright and terror damaging spirit
  synonyms: [暴受惊恐, 惊恐惊风, 惊恐痉厥, 惊恐惊厥]
  clause: "4.11.6.2"
  chief: [胆怯易惊, 受惊诱发, 睡眠不安]
  accompanying: [夜啼, 心悸, 面色青, 抽搐, 噩梦]
  tongue: [苔薄白]
  pulse: [脉数]
  principle: 镇惊安神
  principle_en: Settle fright and calm the spirit
  formulas: [安神定志丸, 琥珀抱龙丸]
  source: [gbt-syndromes, memory]

- name: 小肠气滞
  en: Qi stagnation in the small intestine
  synonyms: [小肠气痛]
  clause: "6.1.2.1"
  chief: [少腹胀痛, 肠鸣, 矢气则舒]
  accompanying: [睾丸坠痛, 阴囊肿胀, 腹胀]
  tongue: [苔白]
  pulse: [脉弦]
  principle: 行气散结止痛
  principle_en: Move qi, dissipate nodules and relieve pain
  formulas: [天台乌药散, 橘核丸]
  source: [gbt-syndromes, memory]

- name: 心气虚衰
  en: Failing heart qi
  synonyms: [心气衰竭, 心气欲脱]
  clause: "6.1.1.3.1.2"
  chief: [心悸, 气短, 动则喘甚, 大汗]
  accompanying: [胸闷, 面色苍白, 神疲, 下肢水肿, 不能平卧]
  tongue: [舌淡]
  pulse: [脉微, 脉结代]
  principle: 益气固脱
  principle_en: Boost qi and stem desertion
  formulas: [保元汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 心热阴虚
  en: Heart heat and yin deficiency
  clause: "6.1.1.2.3.1"
  chief: [心烦, 失眠, 口渴, 口舌生疮]
  accompanying: [心悸, 盗汗, 面红, 小便短黄, 多梦, 潮热]
  tongue: [舌尖红, 少苔]
  pulse: [脉细数]
  principle: 清心养阴
  principle_en: Clear the heart and nourish yin
  formulas: [黄连阿胶汤, 二阴煎]
  source: [gbt-syndromes, memory]

- name: 风热犯心
  en: Wind-heat invading the heart
  synonyms: [心脏风热]
  clause: "4.2.5.6"
  chief: [心悸, 胸闷, 发热, 咽痛]
  accompanying: [气短, 恶风, 汗出, 咳嗽]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数, 脉结代]
  principle: 清热解毒，宁心复脉
  principle_en: Clear heat and resolve toxin; quiet the heart and restore the pulse
  formulas: [银翘散]
  source: [memory]

- name: 湿热侵心
  en: Damp-heat invading the heart
  chief: [心悸, 胸闷, 身热起伏, 腹泻]
  accompanying: [恶心, 腹痛, 肌肉酸痛, 乏力]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数, 脉结代]
  principle: 清热化湿，宁心复脉
  principle_en: Clear heat and transform damp; quiet the heart and restore the pulse
  formulas: [葛根芩连汤]
  source: [memory]
