# Syndromes of two organs together. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 心脾两虚
  en: Deficiency of the heart and spleen
  synonyms: [心脾气血两虚, 劳伤心脾, 心脾血虚, 心脾不足, 心脾亏虚, 心脾虚损, 心脾亏损, 心脾气血虚, 心脾受损, 心脾劳伤]
  clause: "6.6.1.3.2"
  chief: [心悸, 失眠, 多梦, 食少, 便溏]
  accompanying: [健忘, 头晕, 神疲, 乏力, 腹胀, 面色萎黄, 月经量少, 劳则加重]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细弱]
  principle: 补益心脾，养血安神
  principle_en: Tonify the heart and spleen; nourish blood and calm the spirit
  formulas: [归脾汤]
  source: [gbt-syndromes, memory]

- name: 心肾不交
  en: Heart and kidney not communicating
  synonyms: [水火不济, 水火失济, 心肾失交, 心肾阴虚阳亢, 心肾阴虚火旺]
  clause: "6.6.1.5.2"
  chief: [心烦, 失眠, 心悸, 腰膝酸软, 耳鸣]
  accompanying: [多梦, 遗精, 健忘, 头晕, 五心烦热, 盗汗, 咽干, 潮热]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火，交通心肾
  principle_en: Enrich yin and direct fire down; reconnect the heart and kidney
  formulas: [黄连阿胶汤, 交泰丸, 六味地黄丸]
  source: [gbt-syndromes, memory]

- name: 心肾阳虚
  en: Yang deficiency in the heart and kidney
  synonyms: [心肾阳衰, 心肾虚寒]
  clause: "6.6.1.5.3.3"
  chief: [心悸, 下肢水肿, 畏寒, 肢冷, 尿少]
  accompanying: [胸闷, 气喘, 腰膝酸冷, 唇紫, 神疲, 面色㿠白, 气短]
  tongue: [舌淡紫, 苔白滑, 舌胖]
  pulse: [脉沉细]
  principle: 温补心肾
  principle_en: Warm the heart and kidney
  formulas: [真武汤, 参附汤]
  source: [gbt-syndromes, memory]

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
  source: [gbt-syndromes, memory]

- name: 心虚胆怯
  en: Heart and gallbladder deficiency with timidity
  synonyms: [心胆气虚, 心胆虚怯, 心虚神怯]
  clause: "6.6.1.4.3.4.1"
  chief: [心悸, 胆怯易惊, 失眠, 多梦]
  accompanying: [易醒, 坐卧不安, 气短, 自汗, 乏力]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦细]
  principle: 益气镇惊，安神定志
  principle_en: Boost qi and settle fright; calm the spirit and steady the mind
  formulas: [安神定志丸, 酸枣仁汤]
  source: [gbt-syndromes, memory]

- name: 肺脾气虚
  en: Lung and spleen qi deficiency
  synonyms: [脾肺气虚, 肺脾两虚, 脾肺两虚, 肺脾亏虚, 土不生金]
  clause: "6.6.4.3.3.1"
  chief: [咳嗽, 气短, 食少, 便溏]
  accompanying: [痰清稀, 腹胀, 自汗, 易感冒, 乏力, 声低, 久咳, 懒言, 面浮, 神疲]
  tongue: [舌淡, 苔白]
  pulse: [脉弱, 脉细]
  principle: 健脾补肺
  principle_en: Strengthen the spleen and tonify the lung
  formulas: [六君子汤, 参苓白术散, 玉屏风散]
  source: [gbt-syndromes, memory]

- name: 肺肾气虚
  en: Qi deficiency in the lung and kidney
  synonyms: [肺肾两虚, 肺肾亏虚]
  clause: "6.6.4.5.1.1"
  chief: [气喘, 动则喘甚, 咳声低弱, 腰膝酸软]
  accompanying: [呼多吸少, 气短, 自汗, 痰清稀, 咳则遗尿, 胸闷, 心悸, 声低]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 补肺益肾纳气
  principle_en: Tonify the lung, boost the kidney and help it grasp qi
  formulas: [平喘固本汤, 补肺汤]
  source: [gbt-syndromes, memory]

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
  source: [gbt-syndromes, memory]

- name: 肝火犯肺
  en: Liver fire invading the lung
  synonyms: [木火刑金, 肝火灼肺]
  clause: "6.6.2.2.2"
  chief: [阵发性咳嗽, 胁肋灼痛, 急躁易怒, 口苦]
  accompanying: [咯血, 痰黄, 面红, 目赤, 咽干, 情志不畅加重, 呛咳, 咳引胸痛]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 清肝泻肺
  principle_en: Clear the liver and drain the lung
  formulas: [黛蛤散, 泻白散, 咳血方]
  source: [gbt-syndromes, memory]

- name: 肝胃不和
  en: Disharmony of liver and stomach
  synonyms: [肝气犯胃, 肝胃气滞, 肝郁犯胃, 肝胃不调, 肝木犯胃]
  clause: "6.6.2.4.1"
  chief: [胃脘胀痛, 胁胀, 嗳气, 情志不畅加重]
  accompanying: [泛酸, 呃逆, 善太息, 食少, 情志抑郁, 恶心, 胸闷, 呕吐, 心烦]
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
  accompanying: [胁痛, 口干, 烧心, 吐血, 便秘, 心烦]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 疏肝泄热和胃
  principle_en: Soothe the liver, discharge heat and harmonise the stomach
  formulas: [化肝煎, 左金丸]
  source: [gbt-syndromes, memory]

- name: 肝郁脾虚
  en: Liver constraint and spleen deficiency
  synonyms: [肝脾不调, 肝脾不和, 肝脾失调, 脾虚肝郁]
  clause: "6.6.2.3.1.2"
  chief: [胁肋胀痛, 情志抑郁, 腹胀, 便溏, 食少]
  accompanying: [善太息, 乏力, 肠鸣, 急躁易怒, 月经不调, 泻后痛减, 神疲, 胸闷]
  tongue: [舌淡, 苔白]
  pulse: [脉弦细]
  principle: 疏肝健脾
  principle_en: Soothe the liver and strengthen the spleen
  formulas: [逍遥散, 痛泻要方]
  source: [gbt-syndromes, memory]

- name: 肝肾阴虚
  en: Yin deficiency in the liver and kidney
  synonyms: [肝肾阴亏, 肝肾虚火]
  clause: "6.6.2.5.3.3"
  chief: [头晕, 耳鸣, 目涩, 腰膝酸软, 五心烦热]
  accompanying: [胁肋隐痛, 盗汗, 咽干, 失眠, 遗精, 月经量少, 颧红, 视物模糊, 口干]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋补肝肾
  principle_en: Enrich the liver and kidney
  formulas: [杞菊地黄丸, 一贯煎]
  source: [gbt-syndromes, memory]

- name: 肝肾亏虚
  en: Liver and kidney depletion
  synonyms: [肝肾不足, 肝肾两虚, 肝肾亏损, 肝肾虚损, 肝肾两亏]
  clause: "6.6.2.5.3.2"
  chief: [腰膝酸软, 头晕, 耳鸣, 视物模糊]
  accompanying: [肢体麻木, 关节隐痛, 下肢无力, 须发早白, 月经量少, 劳则加重, 健忘, 脱发]
  tongue: [舌淡红, 苔薄]
  pulse: [脉沉细]
  principle: 补益肝肾
  principle_en: Tonify the liver and kidney
  formulas: [独活寄生汤, 左归丸]
  source: [gbt-syndromes, memory]

- name: 脾肾阳虚
  en: Yang deficiency in the spleen and kidney
  synonyms: [脾肾虚寒, 脾肾阳衰]
  clause: "6.6.3.5.1.5"
  chief: [五更泄泻, 腰膝酸冷, 畏寒, 肢冷, 腹部冷痛]
  accompanying: [完谷不化, 久泻, 水肿, 尿少, 面色㿠白, 食少]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温补脾肾
  principle_en: Warm the spleen and kidney
  formulas: [附子理中丸, 四神丸, 实脾散]
  source: [gbt-syndromes, memory]

- name: 脾肾两虚
  en: Deficiency of spleen and kidney
  synonyms: [脾肾亏虚, 脾肾气虚, 脾肾不足, 脾肾两亏, 脾肾虚弱]
  clause: "6.6.3.5.1"
  chief: [腰膝酸软, 食少, 便溏, 神疲, 乏力]
  accompanying: [腹胀, 夜尿多, 耳鸣, 水肿, 气短]
  tongue: [舌淡, 舌有齿痕, 苔白]
  pulse: [脉沉弱, 脉细]
  principle: 健脾益肾
  principle_en: Strengthen the spleen and boost the kidney
  formulas: [无比山药丸, 大补元煎]
  source: [gbt-syndromes, memory]

- name: 心肝火旺
  en: Effulgent fire in the heart and liver
  synonyms: [肝火扰心, 心肝热炽, 心肝火盛, 心肝积热, 心肝热盛]
  clause: "6.6.1.4.1"
  chief: [心烦, 失眠, 急躁易怒, 口苦]
  accompanying: [多梦, 面红, 目赤, 心悸, 头胀痛, 多动, 咽干, 胁痛, 头晕, 小便黄]
  tongue: [舌边尖红, 苔黄]
  pulse: [脉弦数]
  principle: 清心泻肝安神
  principle_en: Clear the heart, drain the liver and calm the spirit
  formulas: [龙胆泻肝汤, 朱砂安神丸]
  source: [gbt-syndromes, memory]

- name: 心肝血虚
  en: Heart and liver blood deficiency
  synonyms: [心肝两虚]
  clause: "6.6.1.4.3.2"
  chief: [心悸, 失眠, 多梦, 视物模糊]
  accompanying: [头晕, 肢体麻木, 爪甲不荣, 月经量少, 健忘, 眼花, 面白]
  tongue: [舌淡]
  pulse: [脉细]
  principle: 补血养肝安神
  principle_en: Tonify blood, nourish the liver and calm the spirit
  formulas: [酸枣仁汤, 四物汤]
  source: [gbt-syndromes, memory]

- name: 心肝阴虚
  en: Yin deficiency in the heart and liver
  clause: "6.6.1.4.3.3"
  chief: [心悸, 失眠, 目涩, 五心烦热]
  accompanying: [手抖, 多汗, 头晕, 胁肋隐痛, 颈前肿大, 多梦, 咽干, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴柔肝宁心
  principle_en: Enrich yin, soften the liver and quiet the heart
  formulas: [天王补心丹, 一贯煎]
  source: [gbt-syndromes, memory]

- name: 心肾阴虚
  en: Yin deficiency in the heart and kidney
  synonyms: [心肾阴亏, 心肾虚热]
  clause: "6.6.1.5.3.2"
  chief: [心悸, 失眠, 腰膝酸软, 盗汗]
  accompanying: [胸痛, 头晕, 耳鸣, 五心烦热, 口干, 潮热, 多梦, 心烦]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴益肾养心
  principle_en: Enrich yin, boost the kidney and nourish the heart
  formulas: [天王补心丹, 左归饮]
  source: [gbt-syndromes, memory]

- name: 心肾气虚
  en: Heart and kidney qi deficiency
  synonyms: [心肾两虚, 心肾亏虚]
  clause: "6.6.1.5.3.1"
  chief: [心悸, 气短, 腰膝酸软, 夜尿多]
  accompanying: [健忘, 神疲, 头晕, 遗尿, 劳则加重, 尿后余沥]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱]
  principle: 补益心肾
  principle_en: Tonify the heart and kidney
  formulas: [桑螵蛸散, 大补元煎]
  source: [gbt-syndromes, memory]

- name: 君相火旺
  en: Blazing sovereign and ministerial fire
  synonyms: [心肾火热, 君相火动]
  clause: "6.6.5.2"
  chief: [遗精, 心烦, 失眠, 性欲亢进]
  accompanying: [多梦, 口苦, 小便短赤, 口舌生疮, 头晕, 心悸]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 清心泻肝
  principle_en: Clear the heart and drain the liver
  formulas: [三才封髓丹, 知柏地黄丸]
  source: [gbt-syndromes, memory]

- name: 心脾气虚
  en: Heart and spleen qi deficiency
  clause: "6.6.1.3.2.1"
  chief: [心悸, 气短, 食少, 便溏]
  accompanying: [神疲, 自汗, 健忘, 腹胀, 乏力, 头晕]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 健脾益气养心
  principle_en: Strengthen the spleen, boost qi and nourish the heart
  formulas: [妙香散, 归脾汤]
  source: [gbt-syndromes, memory]

- name: 心脾阳虚
  en: Yang deficiency in the heart and spleen
  synonyms: [心脾虚寒]
  clause: "6.6.1.3.2.4"
  chief: [心悸, 畏寒, 便溏, 水肿]
  accompanying: [肢冷, 腹胀, 胸闷, 食少, 神疲, 面色㿠白]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟]
  principle: 温阳健脾养心
  principle_en: Warm yang, strengthen the spleen and nourish the heart
  formulas: [苓桂术甘汤, 附子理中丸]
  source: [gbt-syndromes, memory]

- name: 心脾实热
  en: Excess-heat in the heart and spleen
  synonyms: [心脾积热]
  clause: "6.6.1.3.1"
  chief: [口舌生疮, 口臭, 心烦, 流涎]
  accompanying: [面红, 口渴, 便秘, 小便短赤, 拒食, 发热, 口腔白屑, 唇红]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清心泻脾
  principle_en: Clear the heart and drain the spleen
  formulas: [清热泻脾散, 凉膈散, 导赤散]
  source: [gbt-syndromes, memory]

- name: 心肺阴虚
  en: Heart and lung yin deficiency
  clause: "6.6.1.2.2.3"
  chief: [心悸, 干咳, 心烦, 咽干]
  accompanying: [精神恍惚, 失眠, 口苦, 盗汗, 小便黄, 潮热, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养心润肺
  principle_en: Nourish the heart and moisten the lung
  formulas: [百合地黄汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 心肺气阴两虚
  en: Qi and yin deficiency of the heart and lung
  clause: "6.6.1.2.2.2"
  chief: [心悸, 咳嗽, 气短, 咽干]
  accompanying: [自汗, 盗汗, 乏力, 胸闷, 声低, 五心烦热]
  tongue: [舌红, 少苔]
  pulse: [脉细数无力]
  principle: 益气养阴
  principle_en: Boost qi and nourish yin
  formulas: [生脉散, 炙甘草汤]
  source: [gbt-syndromes, memory]

- name: 心肺阳虚
  en: Heart and lung yang deficiency
  clause: "6.6.1.2.2.4"
  chief: [心悸, 气喘, 痰清稀, 畏寒]
  accompanying: [胸闷, 唇紫, 肢冷, 水肿, 咳嗽, 面色㿠白]
  tongue: [舌淡紫, 苔白滑]
  pulse: [脉弱]
  principle: 温阳益气化饮
  principle_en: Warm yang, boost qi and transform retained fluid
  formulas: [保元汤, 苓桂术甘汤]
  source: [gbt-syndromes, memory]

- name: 肝旺脾虚
  en: Liver overacting on a deficient spleen
  synonyms: [肝气乘脾, 脾虚肝旺, 肝木乘脾, 土虚木乘, 肝气犯脾, 脾虚肝亢, 肝木侮土, 肝旺脾困]
  clause: "6.6.2.3.1.3"
  chief: [腹痛, 腹泻, 泻后痛减, 情志刺激诱发]
  accompanying: [肠鸣, 急躁易怒, 食少, 胁胀, 乏力]
  tongue: [舌淡红, 苔薄白]
  pulse: [脉弦缓]
  principle: 抑肝扶脾
  principle_en: Restrain the liver and support the spleen
  formulas: [痛泻要方]
  source: [gbt-syndromes, memory]

- name: 肝热脾虚
  en: Liver heat and spleen deficiency
  synonyms: [脾虚肝热, 肝热刑脾]
  clause: "6.6.2.3.1.4"
  chief: [急躁易怒, 口苦, 食少, 便溏]
  accompanying: [胁肋灼痛, 腹胀, 乏力, 目赤, 头晕, 咽干]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦细数]
  principle: 清肝健脾
  principle_en: Clear the liver and strengthen the spleen
  formulas: [丹栀逍遥散]
  source: [gbt-syndromes, memory]

- name: 肝脾血瘀
  en: Blood stasis in the liver and spleen
  synonyms: [肝脾瘀滞]
  clause: "6.6.2.3.1.7"
  chief: [腹部胀大, 腹壁青筋, 胁下痞块, 胁肋刺痛]
  accompanying: [面色黧黑, 蜘蛛痣, 肝掌, 黑便]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 活血化瘀，行气利水
  principle_en: Invigorate blood and resolve stasis; move qi and promote urination
  formulas: [调营饮, 鳖甲煎丸]
  source: [gbt-syndromes, memory]

- name: 肝脾两虚
  en: Deficiency of liver and spleen
  synonyms: [肝脾气血两虚, 肝脾不足, 肝脾亏虚, 肝脾两亏]
  clause: "6.6.2.3.2"
  chief: [胁肋隐痛, 食少, 便溏, 视物模糊]
  accompanying: [头晕, 乏力, 肢体麻木, 月经量少, 腹胀, 目涩, 消瘦]
  tongue: [舌淡]
  pulse: [脉弦细弱]
  principle: 养肝健脾
  principle_en: Nourish the liver and strengthen the spleen
  formulas: [八珍汤, 当归芍药散]
  source: [gbt-syndromes, memory]

- name: 肝脾湿热
  en: Damp-heat in the liver and spleen
  clause: "6.6.2.3.1.5"
  chief: [胁胀, 腹胀, 口苦, 大便黏滞]
  accompanying: [身目发黄, 恶心, 纳呆, 带下黄, 脘痞, 厌油腻]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑]
  principle: 清热利湿，疏肝运脾
  principle_en: Clear heat and drain damp; soothe the liver and activate the spleen
  formulas: [茵陈五苓散, 龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 肝胃阴虚
  en: Yin deficiency in the liver and stomach
  synonyms: [肝胃气滞阴虚, 肝胃阴虚气滞]
  clause: "6.6.2.4.2.3"
  chief: [胃脘灼痛, 胁肋隐痛, 咽干]
  accompanying: [泛酸, 饥不欲食, 目涩, 大便干, 口苦]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴柔肝和胃
  principle_en: Enrich yin, soften the liver and harmonise the stomach
  formulas: [一贯煎, 芍药甘草汤]
  source: [gbt-syndromes, memory]

- name: 肝胃虚寒
  en: Deficiency-cold in the liver and stomach
  synonyms: [肝胃寒饮, 肝寒犯胃]
  clause: "6.6.2.4.2.2"
  chief: [巅顶痛, 干呕, 吐涎沫]
  accompanying: [胃脘冷痛, 肢冷, 泛酸, 胁胀, 喜温, 食少]
  tongue: [舌淡, 苔白滑]
  pulse: [脉沉弦]
  principle: 暖肝温胃降逆
  principle_en: Warm the liver, warm the stomach and direct rebellious qi down
  formulas: [吴茱萸汤]
  source: [gbt-syndromes, memory]

- name: 肝胃气滞血瘀
  en: Qi stagnation and blood stasis in the liver and stomach
  synonyms: [肝胃血瘀, 胃气滞血瘀, 肝胃瘀滞]
  clause: "6.6.2.4.1.4.1"
  chief: [胃脘刺痛, 胁肋胀痛, 嗳气]
  accompanying: [拒按, 脘痞, 黑便]
  tongue: [舌紫暗]
  pulse: [脉弦涩]
  principle: 疏肝和胃化瘀
  principle_en: Soothe the liver, harmonise the stomach and resolve stasis
  formulas: [柴胡疏肝散, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 肝郁肾虚
  en: Liver constraint and kidney deficiency
  synonyms: [肾虚肝郁]
  clause: "6.6.2.5.2"
  chief: [腰膝酸软, 情志抑郁, 乳房胀痛, 月经先后无定期]
  accompanying: [头晕, 耳鸣, 胁胀, 性欲减退, 不孕, 神疲, 阳痿]
  tongue: [舌淡, 苔薄白]
  pulse: [脉沉弦]
  principle: 补肾疏肝
  principle_en: Tonify the kidney and soothe the liver
  formulas: [定经汤, 滋水清肝饮]
  source: [gbt-syndromes, memory]

- name: 脾肾不固
  en: Insecurity of spleen and kidney
  synonyms: [脾肾气虚不固, 脾肾气虚下陷]
  clause: "6.6.3.5.1.3.1"
  chief: [久泻, 尿频, 腰膝酸软, 肛门坠胀]
  accompanying: [遗精, 带下清稀, 小便浑浊, 神疲, 大便失禁, 滑胎, 乏力]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 健脾补肾固摄
  principle_en: Strengthen the spleen, tonify the kidney and stop leakage
  formulas: [无比山药丸, 四神丸]
  source: [gbt-syndromes, memory]

- name: 脾肾阳虚水停
  en: Yang deficiency with water retention in the spleen and kidney
  synonyms: [脾肾气虚水停, 阳虚水盛]
  clause: "6.6.3.5.1.5.1"
  chief: [腹部胀大, 水肿, 尿少, 畏寒]
  accompanying: [腰膝酸冷, 便溏, 食少, 肢冷, 按之凹陷, 面色㿠白]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉细]
  principle: 温补脾肾，行气利水
  principle_en: Warm the spleen and kidney; move qi and promote urination
  formulas: [附子理苓汤, 济生肾气丸]
  source: [gbt-syndromes, memory]

- name: 脾肾阴虚
  en: Yin deficiency in the spleen and kidney
  clause: "6.6.3.5.1.4"
  chief: [腰膝酸软, 食少, 口干, 五心烦热]
  accompanying: [消瘦, 大便干, 耳鸣, 乏力, 盗汗, 头晕]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋脾益肾
  principle_en: Enrich spleen yin and boost the kidney
  formulas: [六味地黄丸]
  source: [gbt-syndromes, memory]

- name: 脾肺气阴两虚
  en: Qi and yin deficiency of the lung and spleen
  synonyms: [肺脾气阴两虚]
  clause: "6.6.3.2.3"
  chief: [干咳, 气短, 食少, 咽干]
  accompanying: [乏力, 腹胀, 自汗, 盗汗]
  tongue: [舌淡红, 少苔]
  pulse: [脉细弱]
  principle: 健脾益气，养阴润肺
  principle_en: Strengthen the spleen and boost qi; nourish yin and moisten the lung
  formulas: [生脉散, 参苓白术散]
  source: [memory]

- name: 肺胃热盛
  en: Exuberant heat in the lung and stomach
  synonyms: [肺胃蕴热, 肺胃实热, 肺胃火热, 热犯肺胃, 肺胃积热, 肺胃郁热, 肺胃热炽]
  clause: "6.6.4.4.1.3"
  chief: [咽喉肿痛, 口渴, 口臭, 发热]
  accompanying: [咳嗽, 痰黄, 丘疹, 便秘, 小便短赤, 心烦]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清肺泻胃
  principle_en: Clear the lung and drain the stomach
  formulas: [清咽利膈汤, 凉膈散, 枇杷清肺饮]
  source: [gbt-syndromes, memory]

- name: 肺胃阴虚
  en: Yin deficiency in the lung and stomach
  synonyms: [肺胃阴伤, 肺胃津伤, 燥伤肺胃, 肺胃津亏]
  clause: "6.6.4.4.2.2"
  chief: [干咳, 咽干, 口渴, 饥不欲食]
  accompanying: [低热, 干呕, 唇干, 大便干, 消瘦, 嘈杂]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 润肺益胃生津
  principle_en: Moisten the lung, benefit the stomach and generate fluids
  formulas: [沙参麦冬汤, 麦门冬汤]
  source: [gbt-syndromes, memory]

- name: 肺肾阳虚
  en: Yang deficiency in the lung and kidney
  synonyms: [水寒射肺]
  clause: "6.6.4.5.1.2"
  chief: [气喘, 痰清稀, 畏寒, 腰膝酸冷]
  accompanying: [动则喘甚, 水肿, 肢冷, 夜尿多, 咳嗽, 尿少]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉细, 脉弱]
  principle: 温肺补肾纳气
  principle_en: Warm the lung, tonify the kidney and help it grasp qi
  formulas: [肾气丸, 苏子降气汤]
  source: [gbt-syndromes, memory]

- name: 肺热移肠
  en: Lung heat transmitted to the intestine
  synonyms: [肺热肠结, 肺热腑实, 肺热下移]
  clause: "6.6.4.1.1"
  chief: [咳嗽, 气喘, 发热, 便秘]
  accompanying: [腹胀, 痰黄, 潮热, 口渴]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 宣肺通腑泄热
  principle_en: Diffuse the lung, purge the bowels and discharge heat
  formulas: [宣白承气汤]
  source: [gbt-syndromes, memory]

- name: 心肾气阴两虚
  en: Qi and yin deficiency of the heart and kidney
  clause: "6.6.1.5.3.4"
  chief: [心悸, 气短, 腰膝酸软, 咽干]
  accompanying: [耳鸣, 失眠, 盗汗, 乏力, 头晕, 健忘]
  tongue: [少苔, 舌淡红]
  pulse: [脉细弱]
  principle: 益气养阴，补益心肾
  principle_en: Boost qi and nourish yin; tonify the heart and kidney
  formulas: [生脉散, 六味地黄丸]
  source: [gbt-syndromes, memory]

- name: 肺肾气阴两虚
  en: Qi and yin deficiency of the lung and kidney
  chief: [气喘, 干咳, 腰膝酸软, 咽干]
  accompanying: [气短, 自汗, 盗汗, 耳鸣]
  tongue: [舌红, 少苔]
  pulse: [脉细弱]
  principle: 益气养阴纳气
  principle_en: Boost qi, nourish yin and help it grasp qi
  formulas: [生脉散, 七味都气丸]
  source: [memory]

- name: 脾肾气阴两虚
  en: Qi and yin deficiency of the spleen and kidney
  chief: [乏力, 腰膝酸软, 食少, 口干]
  accompanying: [五心烦热, 夜尿多, 水肿, 气短]
  tongue: [舌淡红, 舌有齿痕, 少苔]
  pulse: [脉沉细]
  principle: 益气养阴，健脾补肾
  principle_en: Boost qi and nourish yin; strengthen the spleen and tonify the kidney
  formulas: [六味地黄丸, 四君子汤]
  source: [memory]

- name: 心肝血瘀
  en: Blood stasis in the heart and liver
  clause: "6.6.1.4.2"
  chief: [心胸刺痛, 胁肋刺痛, 心悸]
  accompanying: [胁下痞块, 唇紫, 失眠]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化瘀
  principle_en: Invigorate blood and resolve stasis
  formulas: [血府逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 肝脾气滞
  en: Liver and spleen qi stagnation
  clause: "6.6.2.3.1.1"
  chief: [胁胀, 腹胀, 大便不爽, 善太息]
  accompanying: [肠鸣, 泄泻, 食少]
  tongue: [苔白]
  pulse: [脉弦]
  principle: 疏肝理脾
  principle_en: Soothe the liver and regulate the spleen
  formulas: [四逆散, 柴胡疏肝散]
  source: [gbt-syndromes, memory]
