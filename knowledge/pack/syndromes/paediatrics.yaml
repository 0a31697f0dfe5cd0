# Syndromes of paediatrics. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 乳食积滞
  en: Milk and food retention and stagnation
  synonyms: [乳食内积, 伤乳, 乳食伤胃, 乳食停滞, 乳食壅积]
  clause: "4.12.2.1"
  specialty: paediatrics
  chief: [不思乳食, 腹胀, 呕吐酸腐, 大便酸臭]
  accompanying: [吐乳, 夜啼, 睡眠不安, 手足心热, 烦躁, 低热, 指纹紫滞]
  tongue: [苔厚腻]
  pulse: [脉滑]
  principle: 消食导滞和中
  principle_en: Promote digestion, guide out stagnation and harmonise the middle
  formulas: [消乳丸, 保和丸]
  source: [gbt-syndromes, memory]

- name: 食积发热
  en: Food retention with fever
  synonyms: [食积化热, 食滞胃热, 积滞化热]
  clause: "4.12.1.2"
  chief: [腹胀, 手足心热, 口臭, 厌食]
  accompanying: [低热, 便秘, 睡眠不安, 磨牙, 口干, 心烦, 指纹紫滞]
  tongue: [舌红, 苔黄厚]
  pulse: [脉滑数]
  principle: 消食导滞清热
  principle_en: Promote digestion, guide out stagnation and clear heat
  formulas: [枳实导滞丸, 保和丸]
  source: [gbt-syndromes, memory]

- name: 风寒闭肺
  en: Wind-cold blocking the lung
  synonyms: [风寒郁肺]
  clause: "4.2.4.4.2"
  specialty: paediatrics
  chief: [咳嗽, 气促, 恶寒, 发热, 无汗]
  accompanying: [痰清稀, 鼻塞, 口不渴, 喉中痰鸣, 泡沫痰]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 辛温解表，宣肺化痰
  principle_en: Release the exterior with warm, acrid herbs; diffuse the lung and transform phlegm
  formulas: [华盖散]
  source: [gbt-syndromes, memory]

- name: 风热闭肺
  en: Wind-heat blocking the lung
  synonyms: [风热郁肺]
  clause: "4.2.5.5.1"
  specialty: paediatrics
  chief: [咳嗽, 气促, 发热, 痰黄]
  accompanying: [恶风, 咽红, 口渴, 鼻翼煽动, 喉中痰鸣, 咽喉肿痛, 指纹浮紫]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 辛凉解表，清肺化痰
  principle_en: Release the exterior with cool, acrid herbs; clear the lung and transform phlegm
  formulas: [银翘散, 麻杏石甘汤]
  source: [gbt-syndromes, memory]

- name: 痰热闭肺
  en: Phlegm-heat blocking the lung
  clause: "4.9.5.1.3.2"
  specialty: paediatrics
  chief: [高热, 气喘, 鼻翼煽动, 喉中痰鸣]
  accompanying: [咳嗽, 痰黄稠, 烦躁, 唇紫, 口渴, 胸闷, 指纹紫滞]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热涤痰，宣肺平喘
  principle_en: Clear heat and scour out phlegm; diffuse the lung and calm panting
  formulas: [五虎汤, 葶苈大枣泻肺汤]
  source: [gbt-syndromes, memory]

- name: 火毒闭肺
  en: Fire toxin blocking the lung
  synonyms: [毒热闭肺, 热毒闭肺, 邪毒闭肺, 麻毒陷肺, 麻毒闭肺, 疫毒闭肺]
  clause: "4.8.7.3.3.1"
  specialty: paediatrics
  chief: [高热, 咳嗽剧烈, 气喘, 鼻翼煽动, 烦躁]
  accompanying: [鼻干, 唇紫, 口渴, 便秘, 痰黄, 指纹紫滞, 痰鸣]
  tongue: [舌红, 舌少津, 苔黄燥]
  pulse: [脉洪数]
  principle: 清热解毒，泻肺平喘
  principle_en: Clear heat and resolve toxin; drain the lung and calm panting
  formulas: [黄连解毒汤, 麻杏石甘汤]
  source: [gbt-syndromes, memory]

- name: 邪陷心肝
  en: Pathogen sinking into the heart and liver
  synonyms: [邪陷厥阴, 毒陷心肝, 热陷厥阴, 内陷厥阴, 邪犯心肝, 邪毒内陷心肝]
  clause: "4.1.2.11.9"
  chief: [高热, 神昏, 抽搐]
  accompanying: [项强, 两目上视, 烦躁, 谵语, 呕吐, 头痛]
  tongue: [舌红绛, 苔黄]
  pulse: [脉弦数]
  principle: 清心开窍，平肝息风
  principle_en: Clear the heart and open the orifices; calm the liver and extinguish wind
  formulas: [羚角钩藤汤, 牛黄清心丸]
  source: [gbt-syndromes, memory]

- name: 风热动风
  en: Wind-heat stirring wind
  synonyms: [风热发搐]
  clause: "4.2.5.8.3"
  specialty: paediatrics
  chief: [发热, 抽搐, 起病急]
  accompanying: [咳嗽, 流涕, 咽红, 烦躁, 高热, 两目上视, 咽痛]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热，息风镇惊
  principle_en: Scatter wind and clear heat; extinguish wind and settle fright
  formulas: [银翘散]
  source: [gbt-syndromes, memory]

- name: 脾虚动风
  en: Spleen deficiency and wind stirring
  synonyms: [脾虚生风, 脾阳虚动风]
  clause: "6.3.1.3.4.8"
  specialty: paediatrics
  chief: [抽搐无力, 嗜睡, 睡时露睛, 便溏]
  accompanying: [面色萎黄, 肢冷, 神疲, 手足蠕动, 呕吐]
  tongue: [舌淡, 苔白]
  pulse: [脉沉弱, 脉迟]
  principle: 温中健脾息风
  principle_en: Warm the middle, strengthen the spleen and extinguish wind
  formulas: [缓肝理脾汤, 固真汤]
  source: [gbt-syndromes, memory]

- name: 邪犯肺脾
  en: Pathogen invading the lung and spleen
  synonyms: [肺脾湿热]
  clause: "4.1.2.11.5"
  specialty: paediatrics
  chief: [发热, 口腔疱疹, 手足疱疹]
  accompanying: [流涕, 咳嗽, 流涎, 纳呆, 咽痛, 恶心, 腹泻]
  tongue: [舌红, 苔薄黄腻]
  pulse: [脉浮数]
  principle: 宣肺解表，清热化湿
  principle_en: Diffuse the lung and release the exterior; clear heat and transform damp
  formulas: [甘露消毒丹]
  source: [gbt-syndromes, memory]

- name: 邪犯肺胃
  en: Pathogen entering the lung and stomach
  synonyms: [邪入肺胃, 毒蕴肺胃, 邪郁肺胃]
  clause: "4.1.2.11.4"
  specialty: paediatrics
  chief: [高热, 皮疹密集, 咳嗽, 烦躁]
  accompanying: [目赤, 口渴, 眼眵多, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清热解毒透疹
  principle_en: Clear heat, resolve toxin and vent the rash
  formulas: [清解透表汤]
  source: [memory]

- name: 疹后阴伤
  en: Yin damage after eruption
  clause: "5.3.3.1.3.2"
  specialty: paediatrics
  chief: [皮疹消退, 脱屑, 低热, 口干]
  accompanying: [干咳, 唇干, 食少, 大便干]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 养阴生津清热
  principle_en: Nourish yin, generate fluids and clear heat
  formulas: [沙参麦冬汤]
  source: [gbt-syndromes, memory]

- name: 火毒袭表
  en: Fire toxin attacking the exterior
  synonyms: [温毒袭表, 温毒在表, 邪毒在表, 温毒外袭, 热毒袭表]
  clause: "4.8.7.1.1"
  chief: [腮肿, 发热, 微恶寒]
  accompanying: [咀嚼疼痛, 头痛, 咽红]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热，散结消肿
  principle_en: Scatter wind and clear heat; dissipate nodules and reduce swelling
  formulas: [柴胡葛根汤, 银翘散]
  source: [gbt-syndromes, memory]

- name: 疫毒引睾窜腹
  en: Epidemic toxin spreading to the testes and abdomen
  synonyms: [毒窜睾腹, 邪窜肝经, 邪毒引睾窜腹, 邪毒引窜睾腹]
  clause: "4.8.9.1.1"
  specialty: paediatrics
  chief: [腮肿, 睾丸肿痛, 发热]
  accompanying: [少腹疼痛, 呕吐, 拒按]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清肝泻火，活血止痛
  principle_en: Clear the liver and drain fire; invigorate blood and relieve pain
  formulas: [龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 胎毒蕴热
  en: Fetal toxin accumulating into heat
  synonyms: [胎火蕴毒, 胎毒, 胎热, 胎毒蕴结]
  clause: "4.8.12.3"
  specialty: paediatrics
  chief: [红斑, 发热, 啼哭不安]
  accompanying: [口舌生疮, 目赤, 便秘, 小便短赤, 黄疸]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热凉血解毒
  principle_en: Clear heat, cool the blood and resolve toxin
  formulas: [犀角地黄汤, 黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 心经积热
  en: Heat accumulation in the heart channel
  synonyms: [心经有热, 心经实火]
  clause: "6.1.1.6.2"
  chief: [夜啼, 烦躁, 面红]
  accompanying: [唇红, 小便短赤, 便秘, 口舌生疮, 指纹紫滞]
  tongue: [舌尖红, 苔薄黄]
  pulse: [脉数]
  principle: 清心安神
  principle_en: Clear the heart and calm the spirit
  formulas: [导赤散]
  source: [gbt-syndromes, memory]

- name: 脾寒
  en: Spleen cold
  synonyms: [脾寒气滞, 脾脏虚寒]
  clause: "6.3.1.1"
  specialty: paediatrics
  chief: [夜啼, 哭声低弱, 喜温, 肢冷]
  accompanying: [便溏, 食少, 面色青白]
  tongue: [舌淡, 苔薄白]
  pulse: [脉沉细]
  principle: 温中散寒行气
  principle_en: Warm the middle, disperse cold and move qi
  formulas: [乌药散, 理中丸]
  source: [memory]

- name: 禀赋不足
  en: Constitutional weakness
  synonyms: [先天不足, 胎禀不足]
  clause: "11.1"
  specialty: paediatrics
  chief: [发育迟缓, 囟门迟闭, 肢体痿软]
  accompanying: [智力低下, 头发稀疏, 消瘦, 神疲, 反应迟钝]
  tongue: [舌淡, 少苔]
  pulse: [脉沉细]
  principle: 补肾填精健脾
  principle_en: Tonify the kidney, replenish essence and strengthen the spleen
  formulas: [加味六味地黄丸, 调元散]
  source: [gbt-syndromes, memory]

- name: 疳积
  en: Malnutrition with accumulation
  synonyms: [脾虚疳积, 虫积化疳]
  specialty: paediatrics
  chief: [消瘦, 腹部胀大, 面色萎黄, 头发稀疏]
  accompanying: [烦躁, 嗜食异物, 腹壁青筋, 睡眠不安, 磨牙]
  tongue: [舌淡, 苔腻]
  pulse: [脉沉细滑]
  principle: 消积健脾
  principle_en: Disperse accumulation and strengthen the spleen
  formulas: [肥儿丸]
  source: [memory]

- name: 虫扰魄门
  en: Worms harassing the anus
  clause: "4.14.1.9"
  chief: [肛门瘙痒, 夜间加重, 大便排虫]
  accompanying: [睡眠不安, 烦躁, 食少, 磨牙, 消瘦]
  tongue: [苔薄白]
  pulse: [脉细]
  principle: 驱虫止痒
  principle_en: Expel worms and relieve itching
  formulas: [驱虫粉, 肥儿丸]
  source: [gbt-syndromes, memory]
