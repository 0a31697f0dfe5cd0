# Syndromes of the liver and gallbladder. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肝郁气滞
  en: Qi stagnation due to liver depression
  synonyms: [肝气郁结, 肝郁, 肝气郁滞, 肝气不舒, 肝失疏泄, 肝经气滞, 肝郁不舒]
  clause: "6.2.1.4.1.1.2"
  chief: [胁肋胀痛, 情志抑郁, 善太息, 随情志加重]
  accompanying: [胸闷, 乳房胀痛, 少腹胀痛, 嗳气, 月经不调]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 疏肝理气
  principle_en: Soothe the liver and regulate qi
  formulas: [柴胡疏肝散, 逍遥散]
  source: [memory]

- name: 肝郁化火
  en: Stagnated liver qi transforming into fire
  synonyms: [气郁化火, 肝郁化热, 肝郁火旺, 肝经郁热, 肝经郁火, 肝郁蕴热, 肝气化火, 气火郁结, 气滞化火, 肝经积热]
  clause: "6.2.1.4.1.2.2"
  chief: [急躁易怒, 胁肋胀痛, 口苦, 心烦]
  accompanying: [失眠, 头痛, 目赤, 口干, 乳房胀痛, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 疏肝解郁，清肝泻火
  principle_en: Soothe the liver and relieve constraint; clear the liver and drain fire
  formulas: [丹栀逍遥散, 化肝煎]
  source: [memory]

- name: 肝火上炎
  en: Liver fire flaming up
  synonyms: [肝火炽盛, 肝火, 肝火旺盛, 肝火亢盛, 肝火上扰, 肝经火旺, 肝火犯头, 肝经实火, 肝热上扰, 肝火上扰清窍, 肝经火盛]
  clause: "6.2.1.2.2.2"
  chief: [头胀痛, 面红, 目赤, 急躁易怒, 口苦]
  accompanying: [头晕, 耳鸣, 胁肋灼痛, 失眠, 便秘, 小便短赤]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清肝泻火
  principle_en: Clear the liver and drain fire
  formulas: [龙胆泻肝汤, 当归龙荟丸]
  source: [memory]

- name: 肝阳上亢
  en: Liver yang hyperactivity
  synonyms: [肝阳上扰, 风阳上扰, 肝阳偏亢, 肝阳亢盛]
  clause: "6.2.1.4.2.1"
  chief: [眩晕, 头胀痛, 急躁易怒, 面红, 头重脚轻]
  accompanying: [耳鸣, 失眠, 多梦, 腰膝酸软, 口苦]
  tongue: [舌红]
  pulse: [脉弦]
  principle: 平肝潜阳
  principle_en: Calm the liver and subdue yang
  formulas: [天麻钩藤饮]
  source: [memory]

- name: 肝阳化风
  en: Liver yang transforming into wind
  synonyms: [风阳内动, 肝风内动, 风阳内扰, 肝风]
  clause: "6.2.1.4.3.1"
  chief: [眩晕欲仆, 肢体麻木, 震颤, 步态不稳]
  accompanying: [头痛, 言语謇涩, 项强, 口眼歪斜, 半身不遂, 急躁易怒]
  tongue: [舌红, 舌颤]
  pulse: [脉弦细]
  principle: 平肝息风潜阳
  principle_en: Calm the liver, extinguish wind and subdue yang
  formulas: [镇肝熄风汤, 天麻钩藤饮]
  source: [memory]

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
  source: [memory]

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
  source: [memory]

- name: 血虚动风
  en: Blood deficiency stirring wind
  synonyms: [血虚生风, 肝血虚动风, 血虚风动]
  clause: "5.2.3.6.3.3"
  chief: [震颤, 肢体麻木, 肌肉瞤动, 面色淡白]
  accompanying: [头晕, 手足拘挛, 皮肤瘙痒, 唇甲色淡]
  tongue: [舌淡]
  pulse: [脉弦细]
  principle: 养血息风
  principle_en: Nourish blood and extinguish wind
  formulas: [阿胶鸡子黄汤, 四物汤]
  source: [memory]

- name: 肝血虚
  en: Liver blood deficiency
  synonyms: [肝血不足, 肝血亏虚, 血不养肝]
  clause: "6.2.1.3.2"
  chief: [视物模糊, 头晕, 肢体麻木, 爪甲不荣, 月经量少]
  accompanying: [目涩, 夜盲, 面色少华, 多梦, 手足拘挛]
  tongue: [舌淡]
  pulse: [脉弦细]
  principle: 补血养肝
  principle_en: Tonify blood and nourish the liver
  formulas: [四物汤, 补肝汤]
  source: [memory]

- name: 肝阴虚
  en: Liver yin deficiency
  synonyms: [肝阴不足, 肝阴亏虚, 肝络失养]
  clause: "6.2.1.3.3"
  chief: [目涩, 胁肋隐痛, 头晕, 五心烦热]
  accompanying: [视物模糊, 面部烘热, 咽干, 潮热, 盗汗]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴柔肝
  principle_en: Enrich yin and soften the liver
  formulas: [一贯煎]
  source: [memory]

- name: 肝胆湿热
  en: Dampness and heat in the liver and gallbladder
  synonyms: [湿热蕴结肝胆]
  clause: "6.6.2.1.3.1"
  chief: [胁肋胀痛, 口苦, 身目发黄, 厌油腻]
  accompanying: [恶心, 纳呆, 腹胀, 小便短赤, 寒热往来]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 清利肝胆湿热
  principle_en: Clear damp-heat from the liver and gallbladder
  formulas: [龙胆泻肝汤, 茵陈蒿汤]
  source: [memory]

- name: 肝经湿热
  en: Dampness and heat in the liver meridian
  synonyms: [肝经湿热下注, 肝经湿毒]
  clause: "6.2.1.5.6"
  chief: [阴部瘙痒, 阴囊潮湿, 带下黄, 口苦]
  accompanying: [睾丸肿痛, 胁痛, 急躁易怒, 小便短赤]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦数]
  principle: 清肝利湿
  principle_en: Clear the liver and drain damp
  formulas: [龙胆泻肝汤]
  source: [memory]

- name: 寒滞肝脉
  en: Cold stagnation in the liver meridian
  synonyms: [寒凝肝脉, 肝经寒实, 肝寒, 寒凝肝经, 寒滞肝经]
  clause: "4.3.1.2.6"
  chief: [少腹冷痛, 睾丸坠痛, 得温痛减, 遇寒加重]
  accompanying: [巅顶痛, 阴囊收缩, 肢冷, 畏寒]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弦]
  principle: 暖肝散寒
  principle_en: Warm the liver and disperse cold
  formulas: [暖肝煎, 天台乌药散]
  source: [memory]

- name: 胆郁痰扰
  en: Gallbladder depression and phlegm harassment
  synonyms: [胆热痰扰, 胆胃不和, 胆经痰火]
  clause: "6.2.2.3.2"
  chief: [胆怯易惊, 心悸, 失眠, 口苦, 恶心]
  accompanying: [烦躁, 多梦, 胸闷, 胁胀, 眩晕]
  tongue: [苔黄腻]
  pulse: [脉弦滑]
  principle: 理气化痰，清胆和胃
  principle_en: Regulate qi and transform phlegm; clear the gallbladder and harmonise the stomach
  formulas: [温胆汤, 黄连温胆汤]
  source: [memory]
