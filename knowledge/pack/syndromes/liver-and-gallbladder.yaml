# Syndromes of the liver and gallbladder. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肝郁气滞
  en: Liver qi stagnation
  synonyms: [肝气郁结, 肝郁, 肝气郁滞, 肝气不舒, 肝失疏泄, 肝经气滞, 肝郁不舒]
  clause: "6.2.1.4.1.1.2"
  chief: [胁肋胀痛, 情志抑郁, 善太息, 情志不畅加重]
  accompanying: [胸闷, 乳房胀痛, 少腹胀痛, 嗳气, 月经不调, 食少]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 疏肝理气
  principle_en: Soothe the liver and regulate qi
  formulas: [柴胡疏肝散, 逍遥散]
  source: [gbt-syndromes, memory]

- name: 肝郁化火
  en: Liver constraint turning to fire
  synonyms: [气郁化火, 肝郁化热, 肝郁火旺, 肝经郁热, 肝经郁火, 肝郁蕴热, 气郁化热, 气滞化热, 肝气化火, 气火郁结, 气滞化火, 肝经积热]
  clause: "6.2.1.4.1.2.2"
  chief: [急躁易怒, 胁肋胀痛, 口苦, 心烦]
  accompanying: [失眠, 头痛, 目赤, 口干, 乳房胀痛, 便秘, 面红, 耳鸣, 小便黄, 咽干, 烦躁]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 疏肝解郁，清肝泻火
  principle_en: Soothe the liver and relieve constraint; clear the liver and drain fire
  formulas: [丹栀逍遥散, 化肝煎]
  source: [gbt-syndromes, memory]

- name: 肝火上炎
  en: Liver fire flaming up
  synonyms: [肝火炽盛, 肝火, 肝火旺盛, 肝火亢盛, 肝火上扰, 肝经火旺, 肝火犯头, 肝经实火, 肝热上扰, 肝火上扰清窍, 肝经火盛]
  clause: "6.2.1.2.2.2"
  chief: [头胀痛, 面红, 目赤, 急躁易怒, 口苦]
  accompanying: [头晕, 耳鸣, 胁肋灼痛, 失眠, 便秘, 小便短赤, 口渴, 耳聋, 衄血, 咽干]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清肝泻火
  principle_en: Clear the liver and drain fire
  formulas: [龙胆泻肝汤, 当归龙荟丸]
  source: [gbt-syndromes, memory]

- name: 肝阳上亢
  en: Ascendant liver yang
  synonyms: [肝阳上扰, 风阳上扰, 肝阳偏亢, 肝阳亢盛, 肝阳头痛]
  clause: "6.2.1.4.2.1"
  chief: [眩晕, 头胀痛, 急躁易怒, 面红, 头重脚轻]
  accompanying: [耳鸣, 失眠, 多梦, 腰膝酸软, 口苦, 咽干, 情志不畅加重]
  tongue: [舌红, 苔黄]
  pulse: [脉弦]
  principle: 平肝潜阳
  principle_en: Calm the liver and subdue yang
  formulas: [天麻钩藤饮]
  source: [gbt-syndromes, memory]

- name: 肝阳化风
  en: Liver yang transforming into wind
  synonyms: [风阳内动, 肝风内动, 风阳内扰, 肝风]
  clause: "6.2.1.4.3.1"
  chief: [眩晕欲仆, 肢体麻木, 震颤, 步态不稳]
  accompanying: [头痛, 言语謇涩, 项强, 口眼歪斜, 半身不遂, 急躁易怒, 耳鸣, 面红]
  tongue: [舌红, 舌颤]
  pulse: [脉弦细]
  principle: 平肝息风潜阳
  principle_en: Calm the liver, extinguish wind and subdue yang
  formulas: [镇肝熄风汤, 天麻钩藤饮]
  source: [gbt-syndromes, memory]

- name: 热盛动风
  en: Exuberant heat stirring wind
  synonyms: [热极生风, 肝热动风, 肝经热盛, 热甚发痉, 热极动风, 热盛生风, 热动肝风]
  clause: "4.7.3.1.8"
  chief: [高热, 抽搐, 项强, 神昏]
  accompanying: [角弓反张, 牙关紧闭, 两目上视, 烦躁]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉弦数]
  principle: 清热凉肝息风
  principle_en: Clear heat, cool the liver and extinguish wind
  formulas: [羚角钩藤汤]
  source: [gbt-syndromes, memory]

- name: 阴虚动风
  en: Yin deficiency and wind stirring
  synonyms: [阴虚风动, 肝阴虚动风, 虚风内动, 阴虚肝风内动]
  clause: "5.3.3.5.10"
  chief: [手足蠕动, 震颤, 眩晕, 五心烦热]
  accompanying: [耳鸣, 潮热, 颧红, 咽干, 消瘦, 肢体麻木]
  tongue: [舌红绛, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴息风
  principle_en: Enrich yin and extinguish wind
  formulas: [大定风珠, 镇肝熄风汤]
  source: [gbt-syndromes, memory]

- name: 血虚动风
  en: Blood deficiency stirring wind
  synonyms: [血虚生风, 肝血虚动风, 血虚风动]
  clause: "5.2.3.6.3.3"
  chief: [震颤, 肢体麻木, 肌肉瞤动, 面色淡白]
  accompanying: [头晕, 手足拘挛, 皮肤瘙痒, 唇甲色淡, 眼花, 爪甲不荣]
  tongue: [舌淡]
  pulse: [脉弦细]
  principle: 养血息风
  principle_en: Nourish blood and extinguish wind
  formulas: [阿胶鸡子黄汤, 四物汤]
  source: [gbt-syndromes, memory]

- name: 肝血虚
  en: Liver blood deficiency
  synonyms: [肝血不足, 肝血亏虚, 血不养肝]
  clause: "6.2.1.3.2"
  chief: [视物模糊, 头晕, 肢体麻木, 爪甲不荣, 月经量少]
  accompanying: [目涩, 夜盲, 面色少华, 多梦, 手足拘挛, 闭经, 失眠, 经色淡, 面色萎黄, 目眩]
  tongue: [舌淡]
  pulse: [脉弦细]
  principle: 补血养肝
  principle_en: Tonify blood and nourish the liver
  formulas: [四物汤, 补肝汤]
  source: [gbt-syndromes, memory]

- name: 肝阴虚
  en: Liver yin deficiency
  synonyms: [肝阴不足, 肝阴亏虚, 肝络失养]
  clause: "6.2.1.3.3"
  chief: [目涩, 胁肋隐痛, 头晕, 五心烦热]
  accompanying: [视物模糊, 面部烘热, 咽干, 潮热, 盗汗, 耳鸣, 失眠, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴柔肝
  principle_en: Enrich yin and soften the liver
  formulas: [一贯煎]
  source: [gbt-syndromes, memory]

- name: 肝胆湿热
  en: Damp-heat in the liver and gallbladder
  synonyms: [湿热蕴结肝胆]
  clause: "6.6.2.1.3.1"
  chief: [胁肋胀痛, 口苦, 身目发黄, 厌油腻]
  accompanying: [恶心, 纳呆, 腹胀, 小便短赤, 寒热往来, 胁下痞块, 发热]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清利肝胆湿热
  principle_en: Clear damp-heat from the liver and gallbladder
  formulas: [龙胆泻肝汤, 茵陈蒿汤]
  source: [gbt-syndromes, memory]

- name: 肝经湿热
  en: Damp-heat in the liver channel
  synonyms: [肝经湿热下注]
  clause: "6.2.1.5.6"
  chief: [阴部瘙痒, 阴囊潮湿, 带下黄, 口苦]
  accompanying: [睾丸肿痛, 胁痛, 急躁易怒, 小便短赤, 带下臭秽]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦数]
  principle: 清肝利湿
  principle_en: Clear the liver and drain damp
  formulas: [龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 寒滞肝脉
  en: Cold stagnation in the liver channel
  synonyms: [寒凝肝脉, 肝经寒实, 肝寒, 寒凝肝经, 寒滞肝经]
  clause: "4.3.1.2.6"
  chief: [少腹冷痛, 睾丸坠痛, 得温痛减, 遇寒加重]
  accompanying: [巅顶痛, 阴囊收缩, 肢冷, 畏寒, 呕吐清水]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弦]
  principle: 暖肝散寒
  principle_en: Warm the liver and disperse cold
  formulas: [暖肝煎, 天台乌药散]
  source: [gbt-syndromes, memory]

- name: 胆郁痰扰
  en: Gallbladder depression and phlegm harassment
  synonyms: [胆热痰扰, 胆胃不和, 胆经痰火]
  clause: "6.2.2.3.2"
  chief: [胆怯易惊, 心悸, 失眠, 口苦, 恶心]
  accompanying: [烦躁, 多梦, 胸闷, 胁胀, 眩晕, 呕吐痰涎, 善太息]
  tongue: [苔黄腻]
  pulse: [脉弦滑]
  principle: 理气化痰，清胆和胃
  principle_en: Regulate qi and transform phlegm; clear the gallbladder and harmonise the stomach
  formulas: [温胆汤, 黄连温胆汤]
  source: [gbt-syndromes, memory]

- name: 肝气虚
  en: Liver qi deficiency
  synonyms: [肝气不足, 肝气亏虚]
  clause: "6.2.1.3.1"
  chief: [胁肋隐痛, 乏力, 情志抑郁, 胆怯易惊]
  accompanying: [视物模糊, 善太息, 懒言, 劳则加重, 头晕, 肢体麻木]
  tongue: [舌淡]
  pulse: [脉弦细无力]
  principle: 益气养肝
  principle_en: Boost qi and nourish the liver
  formulas: [补肝汤, 补中益气汤]
  source: [gbt-syndromes, memory]

- name: 肝阳虚
  en: Liver yang deficiency
  synonyms: [肝阳不足, 肝虚寒, 肝阳亏虚]
  clause: "6.2.1.3.4"
  chief: [胁肋隐痛, 畏寒, 肢冷, 情志抑郁]
  accompanying: [巅顶痛, 视物模糊, 阴冷, 乏力, 头晕, 神疲]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力]
  principle: 温阳暖肝
  principle_en: Warm yang and warm the liver
  formulas: [暖肝煎, 吴茱萸汤]
  source: [gbt-syndromes, memory]

- name: 肝郁血虚
  en: Blood deficiency due to liver constraint
  synonyms: [血虚肝郁]
  clause: "6.2.1.4.1.2.10"
  chief: [胁肋胀痛, 情志抑郁, 头晕, 月经量少]
  accompanying: [乳房胀痛, 多梦, 面色少华, 神疲, 眼花, 失眠]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦细]
  principle: 疏肝养血
  principle_en: Soothe the liver and nourish blood
  formulas: [逍遥散]
  source: [gbt-syndromes, memory]

- name: 肝郁血瘀
  en: Blood stasis due to liver constraint
  synonyms: [肝血瘀阻, 肝络瘀阻, 肝血瘀滞, 肝郁瘀阻, 肝瘀气滞, 肝瘀, 肝经血瘀, 瘀滞肝络, 肝络凝瘀]
  clause: "6.2.1.4.1.2.9"
  chief: [胁肋刺痛, 情志抑郁, 胁下痞块]
  accompanying: [胁胀, 面色晦暗, 痛经, 经血有块, 急躁易怒]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 疏肝理气，活血化瘀
  principle_en: Soothe the liver and regulate qi; invigorate blood and resolve stasis
  formulas: [血府逐瘀汤, 膈下逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 肝郁阴虚
  en: Yin deficiency due to liver constraint
  synonyms: [阴虚肝郁, 阴虚气滞]
  clause: "6.2.1.4.1.2.11"
  chief: [胁肋隐痛, 情志抑郁, 咽干, 五心烦热]
  accompanying: [目涩, 失眠, 泛酸, 头晕, 盗汗, 口苦]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴疏肝
  principle_en: Enrich yin and soothe the liver
  formulas: [一贯煎, 滋水清肝饮]
  source: [gbt-syndromes, memory]

- name: 肝郁痰凝
  en: Phlegm congealing due to liver constraint
  synonyms: [肝郁痰结, 肝郁痰阻]
  clause: "6.2.1.4.1.2.4"
  chief: [乳房肿块, 乳房胀痛, 情志不畅加重]
  accompanying: [胸闷, 胁胀, 情志抑郁, 颈部肿块, 失眠, 善太息, 咽中异物感, 肿块随喜怒消长, 急躁易怒]
  tongue: [苔薄腻]
  pulse: [脉弦滑]
  principle: 疏肝解郁，化痰散结
  principle_en: Soothe the liver and relieve constraint; transform phlegm and dissipate nodules
  formulas: [逍遥蒌贝散, 开郁散]
  source: [gbt-syndromes, memory]

- name: 肝火痰热
  en: Liver fire and phlegm-heat
  synonyms: [肝郁痰火, 肝郁痰热, 肝火夹痰, 痰热郁肝]
  clause: "6.2.1.2.3.4"
  chief: [急躁易怒, 痰黄稠, 口苦, 失眠]
  accompanying: [眩晕, 抽搐, 胁痛, 便秘, 目赤, 突然昏倒, 心烦]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清肝泻火化痰
  principle_en: Clear the liver, drain fire and transform phlegm
  formulas: [龙胆泻肝汤, 涤痰汤]
  source: [gbt-syndromes, memory]

- name: 肝郁湿热
  en: Damp-heat due to liver constraint
  synonyms: [肝滞湿热]
  clause: "6.2.1.4.1.2.7"
  chief: [胁肋胀痛, 情志抑郁, 口苦, 口黏]
  accompanying: [带下黄, 小便黄, 脘痞, 心烦, 身目发黄, 食少]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦数]
  principle: 疏肝清热利湿
  principle_en: Soothe the liver, clear heat and drain damp
  formulas: [丹栀逍遥散, 龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 肝郁血热
  en: Blood heat due to liver constraint
  clause: "6.2.1.4.1.2.8"
  chief: [月经先期, 经血有块, 乳房胀痛, 急躁易怒]
  accompanying: [经色深红, 口苦, 咽干, 胁胀, 衄血, 月经量多, 失眠]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 疏肝清热凉血
  principle_en: Soothe the liver, clear heat and cool the blood
  formulas: [丹栀逍遥散]
  source: [gbt-syndromes, memory]

- name: 肝阳暴亢
  en: Sudden hyperactivity of liver yang
  synonyms: [风阳暴亢, 风火上扰, 风阳上僭]
  clause: "6.2.1.4.2.2"
  chief: [头痛剧烈, 眩晕, 半身不遂, 面红]
  accompanying: [目赤, 急躁易怒, 言语謇涩, 口苦, 便秘, 肢体麻木, 震颤]
  tongue: [舌红, 苔黄]
  pulse: [脉弦有力]
  principle: 平肝潜阳，泻火息风
  principle_en: Calm the liver and subdue yang; drain fire and extinguish wind
  formulas: [天麻钩藤饮, 镇肝熄风汤]
  source: [gbt-syndromes, memory]

- name: 肝阳挟痰上扰
  en: Liver yang with phlegm disturbing the upper body
  synonyms: [肝阳夹痰, 风阳痰火, 阳亢痰阻]
  clause: "6.2.1.4.2.3"
  chief: [眩晕, 头胀痛, 痰多, 急躁易怒]
  accompanying: [胸闷, 恶心, 头重, 耳鸣, 肢体麻木, 面红]
  tongue: [舌红, 苔腻]
  pulse: [脉弦滑]
  principle: 平肝潜阳化痰
  principle_en: Calm the liver, subdue yang and transform phlegm
  formulas: [天麻钩藤饮, 半夏白术天麻汤]
  source: [gbt-syndromes, memory]

- name: 肝经风热
  en: Wind-heat in the liver channel
  synonyms: [肝经风热犯目]
  clause: "6.2.1.5.4"
  chief: [目赤, 目痛, 畏光, 流泪]
  accompanying: [头痛, 口苦, 眼眵多, 发热, 恶风, 抱轮红赤]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 疏风清肝明目
  principle_en: Scatter wind, clear the liver and brighten the eyes
  formulas: [泻青丸, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 肝胆火热
  en: Fire-heat in the liver and gallbladder
  synonyms: [肝胆火盛, 肝胆实火, 肝胆实热, 肝胆火炽, 肝胆火旺, 肝胆郁热, 胆火上逆, 肝郁胆热]
  clause: "6.6.2.1.3.2"
  chief: [胁肋灼痛, 口苦, 耳鸣, 目赤, 急躁易怒]
  accompanying: [耳痛, 头痛, 咽干, 便秘, 小便短赤, 面红, 失眠, 耳聋]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清肝利胆泻火
  principle_en: Clear the liver, promote bile flow and drain fire
  formulas: [龙胆泻肝汤, 当归龙荟丸]
  source: [gbt-syndromes, memory]

- name: 肝胆气滞
  en: Qi stagnation in the liver and gallbladder
  synonyms: [肝胆气郁, 肝胆郁结]
  clause: "6.6.2.1.1"
  chief: [右胁胀痛, 痛引肩背, 嗳气]
  accompanying: [厌油腻, 口苦, 善太息, 脘痞, 情志抑郁]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 疏肝利胆
  principle_en: Soothe the liver and promote bile flow
  formulas: [柴胡疏肝散, 金铃子散]
  source: [gbt-syndromes, memory]

- name: 胆腑郁热
  en: Stagnated heat in the gallbladder
  synonyms: [热郁胆腑, 胆热, 胆经郁热, 邪热干胆, 胆经实热]
  clause: "6.2.2.1.2"
  chief: [右胁疼痛, 口苦, 寒热往来, 呕吐]
  accompanying: [身目发黄, 痛引肩背, 便秘, 咽干, 流黄涕, 恶心, 发热]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 疏肝泄热利胆
  principle_en: Soothe the liver, discharge heat and promote bile flow
  formulas: [大柴胡汤, 蒿芩清胆汤]
  source: [gbt-syndromes, memory]

- name: 胆气虚
  en: Gallbladder qi deficiency
  synonyms: [胆虚, 胆气不足, 胆气亏虚, 胆虚气怯]
  clause: "6.2.2.2.2"
  chief: [胆怯易惊, 多疑, 失眠]
  accompanying: [善太息, 多梦, 心悸, 噩梦, 焦虑]
  tongue: [舌淡]
  pulse: [脉弦细, 脉弱]
  principle: 益气温胆安神
  principle_en: Boost qi, warm the gallbladder and calm the spirit
  formulas: [十味温胆汤, 安神定志丸]
  source: [gbt-syndromes, memory]

- name: 肝郁气逆
  en: Liver constraint with qi counterflow
  synonyms: [肝气上逆, 肝气横逆, 肝气逆]
  clause: "6.2.1.4.1.1.1"
  chief: [胁肋胀痛, 气上冲胸, 急躁易怒]
  accompanying: [嗳气, 头胀痛, 呃逆, 胸闷, 眩晕, 泛酸]
  tongue: [苔薄]
  pulse: [脉弦]
  principle: 疏肝降逆
  principle_en: Soothe the liver and direct rebellious qi down
  formulas: [五磨饮子, 四磨汤]
  source: [gbt-syndromes, memory]

- name: 肝热阴虚
  en: Liver heat and yin deficiency
  synonyms: [肝火伤阴, 郁火伤阴]
  clause: "6.2.1.2.3.2"
  chief: [胁肋灼痛, 口苦, 目涩, 五心烦热]
  accompanying: [急躁易怒, 头晕, 咽干, 失眠, 低热, 多梦]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴清肝
  principle_en: Enrich yin and clear the liver
  formulas: [滋水清肝饮, 一贯煎]
  source: [gbt-syndromes, memory]

- name: 肝瘀痰结
  en: Phlegm binding and blood stasis in the liver
  synonyms: [肝瘀痰阻]
  clause: "6.2.1.4.4.4"
  chief: [胁下痞块, 胁肋刺痛, 痰多]
  accompanying: [形体肥胖, 脘痞, 纳呆, 腹胀]
  tongue: [舌紫暗, 苔腻, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化痰散结
  principle_en: Invigorate blood, transform phlegm and dissipate nodules
  formulas: [膈下逐瘀汤, 二陈汤]
  source: [gbt-syndromes, memory]

- name: 肝胆瘀滞
  en: Stasis and stagnation in the liver and gallbladder
  synonyms: [肝胆瘀阻]
  clause: "6.6.2.1.2"
  chief: [右胁刺痛, 身目发黄, 口苦]
  accompanying: [胁下痞块, 皮肤瘙痒, 大便灰白, 痛处固定, 拒按]
  tongue: [舌紫暗]
  pulse: [脉弦涩]
  principle: 活血疏肝利胆
  principle_en: Invigorate blood, soothe the liver and promote bile flow
  formulas: [膈下逐瘀汤, 大柴胡汤]
  source: [gbt-syndromes, memory]

- name: 肝胆热毒
  en: Heat toxin in the liver and gallbladder
  synonyms: [热毒淤肝]
  clause: "6.6.2.1.3.2.2"
  chief: [右胁疼痛, 高热, 身目发黄, 拒按]
  accompanying: [寒战, 口苦, 烦躁, 便秘, 黄色鲜明, 烦渴]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉弦数]
  principle: 清肝利胆解毒
  principle_en: Clear the liver, promote bile flow and resolve toxin
  formulas: [茵陈蒿汤, 黄连解毒汤]
  source: [gbt-syndromes, memory]
