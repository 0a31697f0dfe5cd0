# Syndromes of two organs together. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 心脾两虚
  en: Dual deficiency of the heart and spleen
  synonyms: [心脾气血两虚, 劳伤心脾, 心脾血虚, 心脾不足, 心脾亏虚, 心脾虚损, 心脾气血虚, 心脾受损, 心脾劳伤]
  clause: "6.6.1.3.2"
  chief: [心悸, 失眠, 多梦, 食少, 便溏]
  accompanying: [健忘, 头晕, 神疲, 乏力, 腹胀, 面色萎黄]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细弱]
  principle: 补益心脾，养血安神
  principle_en: Tonify the heart and spleen; nourish blood and calm the spirit
  formulas: [归脾汤]
  source: [memory]

- name: 心肾不交
  en: Heart and kidney failure in interaction
  synonyms: [水火不济, 水火失济, 心肾阴虚阳亢, 心肾阴虚火旺]
  clause: "6.6.1.5.2"
  chief: [心烦, 失眠, 心悸, 腰膝酸软, 耳鸣]
  accompanying: [多梦, 遗精, 健忘, 头晕, 五心烦热, 盗汗, 咽干]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火，交通心肾
  principle_en: Enrich yin and direct fire down; reconnect the heart and kidney
  formulas: [黄连阿胶汤, 交泰丸, 六味地黄丸]
  source: [memory]

- name: 心肾阳虚
  en: Yang deficiency in heart and kidney
  synonyms: [心肾阳衰, 心肾虚寒]
  clause: "6.6.1.5.3.3"
  chief: [心悸, 下肢水肿, 畏寒, 肢冷, 尿少]
  accompanying: [胸闷, 气喘, 腰膝酸冷, 唇紫, 神疲]
  tongue: [舌淡紫, 苔白滑]
  pulse: [脉沉细]
  principle: 温补心肾
  principle_en: Warm the heart and kidney
  formulas: [真武汤, 参附汤]
  source: [memory]

- name: 心肺气虚
  en: Heart and lung qi deficiency
  synonyms: [心肺两虚]
  clause: "6.6.1.2.2.1"
  chief: [心悸, 咳嗽, 气短, 劳则加重]
  accompanying: [胸闷, 气喘, 痰清稀, 自汗, 神疲, 声低]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 补益心肺
  principle_en: Tonify the heart and lung
  formulas: [保元汤, 补肺汤]
  source: [memory]

- name: 心虚胆怯
  en: Heart deficiency and gallbladder timidity
  synonyms: [心胆气虚, 心胆虚怯, 心虚神怯]
  clause: "6.6.1.4.3.4.1"
  chief: [心悸, 胆怯易惊, 失眠, 多梦]
  accompanying: [易醒, 坐卧不安, 气短, 自汗, 乏力]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦细]
  principle: 益气镇惊，安神定志
  principle_en: Boost qi and settle fright; calm the spirit and steady the mind
  formulas: [安神定志丸, 酸枣仁汤]
  source: [memory]

- name: 肺脾气虚
  en: Lung and spleen qi deficiency
  synonyms: [脾肺气虚, 肺脾两虚, 脾肺两虚, 肺脾亏虚, 土不生金]
  clause: "6.6.4.3.3.1"
  chief: [咳嗽, 气短, 食少, 便溏]
  accompanying: [痰清稀, 腹胀, 自汗, 易感冒, 乏力, 声低]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 健脾补肺
  principle_en: Strengthen the spleen and tonify the lung
  formulas: [六君子汤, 参苓白术散, 玉屏风散]
  source: [memory]

- name: 肺肾气虚
  en: Qi deficiency in the lung and kidney
  synonyms: [肺肾两虚, 肺肾亏虚]
  clause: "6.6.4.5.1.1"
  chief: [气喘, 动则喘甚, 咳声低弱, 腰膝酸软]
  accompanying: [呼多吸少, 气短, 自汗, 痰清稀, 咳则遗尿]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 补肺益肾纳气
  principle_en: Tonify the lung, boost the kidney and help it grasp qi
  formulas: [平喘固本汤, 补肺汤]
  source: [memory]

- name: 肺肾阴虚
  en: Yin deficiency in the lung and kidney
  synonyms: [肺肾阴亏]
  clause: "6.6.4.5.1.3"
  chief: [干咳, 痰少, 腰膝酸软, 潮热, 盗汗]
  accompanying: [痰中带血, 声音嘶哑, 咽干, 颧红, 遗精, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋养肺肾
  principle_en: Nourish the lung and kidney
  formulas: [百合固金汤, 麦味地黄丸]
  source: [memory]

- name: 肝火犯肺
  en: Liver fire invading the lung
  synonyms: [木火刑金, 肝火灼肺]
  clause: "6.6.2.2.2"
  chief: [阵发性咳嗽, 胁肋灼痛, 急躁易怒, 口苦]
  accompanying: [咯血, 痰黄, 面红, 目赤, 咽干, 随情志加重]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 清肝泻肺
  principle_en: Clear the liver and drain the lung
  formulas: [黛蛤散, 泻白散, 咳血方]
  source: [memory]

- name: 肝胃不和
  en: Disharmony of liver and stomach
  synonyms: [肝气犯胃, 肝胃气滞, 肝郁犯胃, 肝胃不调, 肝木犯胃]
  clause: "6.6.2.4.1"
  chief: [胃脘胀痛, 胁胀, 嗳气, 随情志加重]
  accompanying: [泛酸, 呃逆, 善太息, 食少, 情志抑郁, 恶心]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 疏肝和胃
  principle_en: Soothe the liver and harmonise the stomach
  formulas: [柴胡疏肝散, 四逆散]
  source: [memory]

- name: 肝胃郁热
  en: Stagnant heat in the liver and stomach
  synonyms: [肝火犯胃, 肝胃热盛, 肝胃积热]
  clause: "6.6.2.4.1.3"
  chief: [胃脘灼痛, 泛酸, 嘈杂, 急躁易怒, 口苦]
  accompanying: [胁痛, 口干, 烧心, 吐血, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 疏肝泄热和胃
  principle_en: Soothe the liver, discharge heat and harmonise the stomach
  formulas: [化肝煎, 左金丸]
  source: [memory]

- name: 肝郁脾虚
  en: Liver depression and spleen deficiency
  synonyms: [肝脾不调, 肝脾不和, 肝脾失调]
  clause: "6.6.2.3.1.2"
  chief: [胁肋胀痛, 情志抑郁, 腹胀, 便溏, 食少]
  accompanying: [善太息, 乏力, 肠鸣, 急躁易怒, 月经不调]
  tongue: [舌淡, 苔白]
  pulse: [脉弦细]
  principle: 疏肝健脾
  principle_en: Soothe the liver and strengthen the spleen
  formulas: [逍遥散, 痛泻要方]
  source: [memory]

- name: 肝肾阴虚
  en: Yin deficiency in liver and kidney
  synonyms: [肝肾阴亏, 肝肾虚火]
  clause: "6.6.2.5.3.3"
  chief: [头晕, 耳鸣, 目涩, 腰膝酸软, 五心烦热]
  accompanying: [胁肋隐痛, 盗汗, 咽干, 失眠, 遗精, 月经量少]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋补肝肾
  principle_en: Enrich the liver and kidney
  formulas: [杞菊地黄丸, 一贯煎]
  source: [memory]

- name: 肝肾亏虚
  en: Liver and kidney depletion
  synonyms: [肝肾不足, 肝肾两虚, 肝肾亏损, 肝肾虚损, 肝肾两亏]
  clause: "6.6.2.5.3.2"
  chief: [腰膝酸软, 头晕, 耳鸣, 视物模糊]
  accompanying: [肢体麻木, 关节隐痛, 下肢无力, 须发早白, 月经量少, 劳则加重]
  tongue: [舌淡红, 苔薄]
  pulse: [脉沉细]
  principle: 补益肝肾
  principle_en: Tonify the liver and kidney
  formulas: [独活寄生汤, 左归丸]
  source: [memory]

- name: 脾肾阳虚
  en: Yang deficiency in spleen and kidney
  synonyms: [脾肾虚寒, 脾肾阳衰]
  clause: "6.6.3.5.1.5"
  chief: [五更泄泻, 腰膝酸冷, 畏寒, 肢冷, 腹部冷痛]
  accompanying: [完谷不化, 久泻, 水肿, 尿少, 面色㿠白, 食少]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温补脾肾
  principle_en: Warm the spleen and kidney
  formulas: [附子理中丸, 四神丸, 实脾散]
  source: [memory]

- name: 脾肾两虚
  en: Dual deficiency of spleen and kidney
  synonyms: [脾肾亏虚, 脾肾气虚, 脾肾不足, 脾肾两亏, 脾肾虚弱]
  clause: "6.6.3.5.1"
  chief: [腰膝酸软, 食少, 便溏, 神疲, 乏力]
  accompanying: [腹胀, 夜尿多, 耳鸣, 水肿, 气短]
  tongue: [舌淡, 舌有齿痕, 苔白]
  pulse: [脉沉弱]
  principle: 健脾益肾
  principle_en: Strengthen the spleen and boost the kidney
  formulas: [无比山药丸, 大补元煎]
  source: [memory]
