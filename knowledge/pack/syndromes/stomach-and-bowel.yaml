# Syndromes of the stomach and large intestine. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 胃阴虚
  en: Stomach yin deficiency
  synonyms: [胃阴不足, 胃阴亏虚, 胃阴亏耗, 胃阴亏损]
  clause: "6.3.2.3.2"
  chief: [胃脘隐痛, 饥不欲食, 嘈杂, 口干]
  accompanying: [胃脘灼痛, 干呕, 呃逆, 咽干, 大便干, 消瘦, 手足心热, 呕吐]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 养阴益胃
  principle_en: Nourish yin and benefit the stomach
  formulas: [益胃汤, 麦门冬汤]
  source: [gbt-syndromes, memory]

- name: 胃火炽盛
  en: Blazing stomach fire
  synonyms: [胃热炽盛, 胃热, 胃火, 胃热壅盛, 胃火亢盛, 胃中积热]
  clause: "6.3.2.2.2"
  chief: [胃脘灼痛, 消谷善饥, 口臭, 渴喜冷饮]
  accompanying: [牙龈肿痛, 齿衄, 便秘, 小便短黄, 泛酸, 口疮]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清胃泻火
  principle_en: Clear the stomach and drain fire
  formulas: [清胃散, 玉女煎]
  source: [gbt-syndromes, memory]

- name: 寒邪犯胃
  en: Cold invading the stomach
  synonyms: [寒邪客胃, 寒滞胃脘, 胃寒, 胃实寒, 寒凝胃脘]
  clause: "4.3.1.2.1"
  chief: [胃脘冷痛, 起病急, 得温痛减, 遇寒加重]
  accompanying: [泛吐清水, 喜热饮, 口不渴, 恶心, 肢冷, 胃脘剧痛]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦紧]
  principle: 温胃散寒止痛
  principle_en: Warm the stomach, disperse cold and relieve pain
  formulas: [良附丸]
  source: [gbt-syndromes, memory]

- name: 饮食积滞
  en: Food stagnation
  synonyms: [食滞胃脘, 食滞胃肠, 食滞肠胃, 饮食停滞, 饮食伤胃, 食积, 伤食, 食滞内停, 饮食内停, 食积内停, 食滞, 伤食泻, 食积胃肠, 食停胃脘]
  clause: "4.12.1.1"
  chief: [脘腹胀满, 嗳腐吞酸, 厌食, 大便酸臭]
  accompanying: [胃脘胀痛, 呕吐酸腐, 泻后痛减, 拒按, 暴饮暴食, 肠鸣, 矢气多]
  tongue: [苔厚腻]
  pulse: [脉滑, 脉实]
  principle: 消食导滞
  principle_en: Promote digestion and guide out stagnation
  formulas: [保和丸, 枳实导滞丸]
  source: [gbt-syndromes, memory]

- name: 大肠湿热
  en: Damp-heat in the large intestine
  synonyms: [肠道湿热, 湿热蕴肠, 湿热伤中, 肠腑湿热, 湿热痢, 湿热泻]
  clause: "6.4.2.2.4.3"
  chief: [腹痛, 腹泻, 里急后重, 肛门灼热, 便脓血]
  accompanying: [大便臭秽, 大便黏滞, 发热, 口渴, 小便短赤, 泻下急迫, 腹胀]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清肠化湿
  principle_en: Clear the intestines and transform damp
  formulas: [葛根芩连汤, 芍药汤]
  source: [gbt-syndromes, memory]

- name: 大肠津亏
  en: Fluid depletion in the large intestine
  synonyms: [肠燥津亏, 肠燥津伤, 肠道津亏, 津亏肠燥, 大肠液亏, 肠道津伤, 津伤肠燥]
  clause: "6.4.2.1.2"
  chief: [大便干, 便秘, 口干]
  accompanying: [腹胀, 口臭, 咽干, 头晕]
  tongue: [舌红, 舌少津, 苔黄燥]
  pulse: [脉细涩]
  principle: 生津润肠通便
  principle_en: Generate fluids, moisten the intestines and free the bowels
  formulas: [增液汤, 五仁丸]
  source: [gbt-syndromes, memory]

- name: 胃气虚
  en: Stomach qi deficiency
  synonyms: [胃气虚弱, 胃虚, 胃气不足, 胃气亏, 胃气亏虚]
  clause: "6.3.2.3.1"
  chief: [胃脘隐痛, 喜按, 食少, 脘痞]
  accompanying: [嗳气, 恶心, 乏力, 面色萎黄, 得食痛减, 神疲]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弱]
  principle: 益气和胃
  principle_en: Boost qi and harmonise the stomach
  formulas: [香砂六君子汤, 四君子汤]
  source: [gbt-syndromes, memory]

- name: 胃阳虚
  en: Stomach yang deficiency
  synonyms: [胃虚寒, 胃阳不足, 胃阳亏虚]
  clause: "6.3.2.3.3"
  chief: [胃脘冷痛, 喜温, 喜按, 泛吐清水]
  accompanying: [食少, 朝食暮吐, 口淡, 肢冷, 遇寒加重, 畏寒, 得食痛减]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉迟无力]
  principle: 温胃散寒
  principle_en: Warm the stomach and disperse cold
  formulas: [黄芪建中汤, 吴茱萸汤]
  source: [gbt-syndromes, memory]

- name: 胃气上逆
  en: Ascending counterflow of stomach qi
  synonyms: [胃失和降, 胃气不和, 胃滞气逆, 胃腑不和, 胃气失和]
  clause: "6.3.2.4.3"
  chief: [呃逆, 嗳气, 恶心, 呕吐]
  accompanying: [脘痞, 食少, 泛酸]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 和胃降逆
  principle_en: Harmonise the stomach and direct rebellious qi down
  formulas: [旋覆代赭汤, 小半夏汤]
  source: [gbt-syndromes, memory]

- name: 胃寒气逆
  en: Qi counterflow due to stomach cold
  synonyms: [胃中寒冷]
  clause: "6.3.2.1.2"
  chief: [呃逆, 得温则减, 遇寒加重]
  accompanying: [呕吐, 胃脘冷痛, 喜热饮, 口淡, 嗳气]
  tongue: [苔白润]
  pulse: [脉迟缓]
  principle: 温中散寒降逆
  principle_en: Warm the middle, disperse cold and direct rebellious qi down
  formulas: [丁香散, 丁香柿蒂汤]
  source: [gbt-syndromes, memory]

- name: 胃火上逆
  en: Ascending counterflow of stomach fire
  synonyms: [胃热气逆, 胃火气逆]
  clause: "6.3.2.2.2.1"
  chief: [呃声洪亮, 口臭, 渴喜冷饮]
  accompanying: [食入即吐, 便秘, 脘痞, 小便短赤, 面红]
  tongue: [舌红, 苔黄燥]
  pulse: [脉滑数]
  principle: 清胃泄热降逆
  principle_en: Clear the stomach, discharge heat and direct rebellious qi down
  formulas: [竹叶石膏汤, 橘皮竹茹汤]
  source: [gbt-syndromes, memory]

- name: 胃热津伤
  en: Stomach heat with fluid damage
  synonyms: [胃热阴虚, 胃热灼阴, 胃燥津伤, 阴虚胃热, 胃热津亏, 胃热伤阴, 胃燥津亏]
  clause: "6.3.2.2.3.1"
  chief: [胃脘灼痛, 口渴, 牙痛, 消谷善饥]
  accompanying: [齿衄, 消瘦, 大便干, 烦热]
  tongue: [舌红, 舌少津, 苔黄燥]
  pulse: [脉细数]
  principle: 清胃滋阴
  principle_en: Clear the stomach and enrich yin
  formulas: [玉女煎]
  source: [memory]

- name: 外邪犯胃
  en: External pathogen invading the stomach
  synonyms: [风寒犯胃]
  clause: "4.1.2.11.3"
  chief: [呕吐, 起病急, 恶寒, 发热]
  accompanying: [胸闷, 脘痞, 头痛, 身痛]
  tongue: [苔白腻]
  pulse: [脉濡缓]
  principle: 解表化湿和中
  principle_en: Release the exterior, transform damp and harmonise the middle
  formulas: [藿香正气散]
  source: [memory]

- name: 瘀阻胃络
  en: Stasis obstructing the stomach collaterals
  synonyms: [瘀血停胃, 瘀滞胃脘, 胃络瘀阻, 胃络瘀血, 胃脘瘀血]
  clause: "4.10.1.4.8"
  chief: [胃脘刺痛, 痛处固定, 拒按]
  accompanying: [食后痛甚, 夜间痛甚, 黑便, 吐血]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 化瘀通络，理气和胃
  principle_en: Resolve stasis and free the collaterals; regulate qi and harmonise the stomach
  formulas: [失笑散, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 热灼胃络
  en: Heat scorching the stomach collaterals
  synonyms: [胃热伤络]
  chief: [吐血, 黑便, 胃脘灼痛]
  accompanying: [口臭, 口渴, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清胃泻火止血
  principle_en: Clear the stomach, drain fire and stop bleeding
  formulas: [泻心汤, 十灰散]
  source: [memory]

- name: 胃肠气滞
  en: Qi stagnation in the stomach and intestine
  synonyms: [肠胃气滞, 脾胃气滞, 气滞胃肠]
  clause: "6.6.3.3.1"
  chief: [脘腹胀满, 窜痛, 嗳气, 矢气则舒]
  accompanying: [肠鸣, 大便不爽, 恶心]
  tongue: [苔厚, 苔白]
  pulse: [脉弦]
  principle: 理气导滞
  principle_en: Regulate qi and guide out stagnation
  formulas: [木香顺气散, 四磨汤]
  source: [gbt-syndromes, memory]

- name: 肠道气滞
  en: Qi stagnation in the intestines
  synonyms: [大肠气滞, 气秘, 腑气不通]
  clause: "6.4.2.2.1"
  chief: [便秘, 大便不爽, 腹胀, 嗳气]
  accompanying: [肠鸣, 矢气频作, 胁胀, 腹痛, 情志不畅加重]
  tongue: [苔薄腻]
  pulse: [脉弦]
  principle: 行气导滞通便
  principle_en: Move qi, guide out stagnation and free the bowels
  formulas: [六磨汤]
  source: [gbt-syndromes, memory]

- name: 胃肠积热
  en: Heat accumulation in the stomach and intestine
  synonyms: [肠胃积热, 胃肠实热, 肠胃实热, 热结肠燥, 热秘, 胃肠燥热, 肠热津亏]
  clause: "6.6.3.3.8"
  chief: [大便干, 便秘, 口臭, 腹胀]
  accompanying: [口干, 面红, 心烦, 腹痛, 小便短赤, 口苦, 拒按]
  tongue: [舌红, 苔黄燥]
  pulse: [脉滑数]
  principle: 泻热导滞，润肠通便
  principle_en: Drain heat and guide out stagnation; moisten the intestines and free the bowels
  formulas: [麻子仁丸]
  source: [gbt-syndromes, memory]

- name: 肠胃湿热
  en: Damp-heat in the intestines and stomach
  synonyms: [胃肠湿热]
  clause: "6.6.3.3.9"
  chief: [脘痞, 腹痛, 恶心, 腹泻, 大便臭秽]
  accompanying: [呕吐, 口苦, 口黏, 发热, 面部油腻, 里急后重, 纳呆]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化湿导滞
  principle_en: Clear heat, transform damp and guide out stagnation
  formulas: [葛根芩连汤, 枳实导滞丸, 茵陈蒿汤]
  source: [gbt-syndromes, memory]

- name: 肠道寒湿
  en: Cold-damp in the intestinal tract
  synonyms: [肠胃寒湿, 寒湿蕴肠, 寒湿痢, 寒湿泻, 寒湿泄泻]
  clause: "6.4.2.2.3"
  chief: [腹泻, 大便清稀, 腹部冷痛, 肠鸣]
  accompanying: [里急后重, 黏液便, 脘痞, 食少, 肢体困重, 喜温, 肢冷, 腹胀]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡缓]
  principle: 温中散寒化湿
  principle_en: Warm the middle, disperse cold and transform damp
  formulas: [藿香正气散, 不换金正气散]
  source: [gbt-syndromes, memory]

- name: 大肠寒结
  en: Cold retention in the large intestine
  synonyms: [冷秘, 阴寒积滞, 胃肠积寒, 寒积里实, 寒积]
  clause: "6.4.2.2.2"
  chief: [便秘, 腹部冷痛, 拒按, 肢冷]
  accompanying: [腹胀, 呃逆, 呕吐, 口淡]
  tongue: [苔白腻]
  pulse: [脉弦紧]
  principle: 温里散寒通便
  principle_en: Warm the interior, disperse cold and free the bowels
  formulas: [大黄附子汤, 温脾汤]
  source: [gbt-syndromes, memory]

- name: 血虚肠燥
  en: Blood deficiency with intestinal dryness
  synonyms: [血虚秘, 血虚肠结]
  clause: "5.2.3.2.10"
  chief: [大便干, 便秘, 面色淡白, 头晕]
  accompanying: [心悸, 唇甲色淡, 健忘]
  tongue: [舌淡, 苔白]
  pulse: [脉细]
  principle: 养血润肠通便
  principle_en: Nourish blood, moisten the intestines and free the bowels
  formulas: [润肠丸]
  source: [gbt-syndromes, memory]

- name: 阴虚肠燥
  en: Yin deficiency with intestinal dryness
  synonyms: [阴虚秘, 肠热阴虚]
  clause: "5.3.3.2.1"
  chief: [大便干, 便秘, 五心烦热, 咽干]
  accompanying: [消瘦, 盗汗, 颧红, 头晕, 耳鸣, 大便如羊粪]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴润肠通便
  principle_en: Enrich yin, moisten the intestines and free the bowels
  formulas: [增液汤, 增液承气汤]
  source: [gbt-syndromes, memory]

- name: 热毒蕴结大肠
  en: Fire toxin accumulating in the large intestine
  synonyms: [疫毒痢, 热毒蕴肠, 热蕴大肠]
  clause: "4.8.7.5.1"
  chief: [便脓血, 高热, 腹痛剧烈, 里急后重]
  accompanying: [起病急, 口渴, 烦躁, 肛门灼热, 便血]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉滑数]
  principle: 清热解毒，凉血止痢
  principle_en: Clear heat and resolve toxin; cool the blood and stop dysentery
  formulas: [白头翁汤, 芍药汤]
  source: [gbt-syndromes, memory]

- name: 肠风伤络
  en: Intestine wind with collateral damage
  synonyms: [风伤肠络, 风热肠燥, 肠风下血]
  clause: "6.4.2.2.4.4"
  chief: [肛门瘙痒, 便血鲜红, 大便干]
  accompanying: [口干, 肛门肿物]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数, 脉弦]
  principle: 清热凉血祛风
  principle_en: Clear heat, cool the blood and dispel wind
  formulas: [凉血地黄汤, 槐花散]
  source: [gbt-syndromes, memory]

- name: 血热肠燥
  en: Blood-heat with intestinal dryness
  clause: "6.4.2.2.4.5"
  chief: [大便干, 便血, 肛门疼痛]
  accompanying: [出血鲜红, 肛门灼热, 腹胀, 小便黄, 口渴, 面红]
  tongue: [舌红, 苔黄燥]
  pulse: [脉弦数]
  principle: 清热凉血，润肠通便
  principle_en: Clear heat and cool the blood; moisten the intestines and free the bowels
  formulas: [凉血地黄汤, 麻子仁丸]
  source: [gbt-syndromes, memory]

- name: 肠道瘀滞
  en: Stasis and stagnation in the intestinal tract
  synonyms: [瘀阻肠络, 瘀滞肠络, 胃肠瘀滞, 瘀滞胃肠, 肠胃瘀滞]
  clause: "6.4.2.2.5"
  chief: [腹部刺痛, 痛处固定, 拒按]
  accompanying: [右下腹痛, 腹部肿块, 黑便, 大便不爽, 消瘦]
  tongue: [舌紫暗]
  pulse: [脉弦涩]
  principle: 行气活血通腑
  principle_en: Move qi, invigorate blood and purge the bowels
  formulas: [大黄牡丹汤, 少腹逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 虫积肠道
  en: Worms accumulating in the intestines
  synonyms: [虫积, 肠道虫积, 蛔虫内扰]
  clause: "4.14.1.6"
  chief: [脐周疼痛, 大便排虫, 嗜食异物]
  accompanying: [面色萎黄, 消瘦, 磨牙, 面部白斑]
  tongue: [苔薄腻]
  pulse: [脉弦]
  principle: 驱虫消积
  principle_en: Expel worms and disperse accumulation
  formulas: [使君子散, 乌梅丸, 肥儿丸]
  source: [memory]

- name: 虫扰胆膈
  en: Roundworms harassing the gallbladder
  synonyms: [蛔厥, 胆腑虫扰, 虫扰胆腑]
  clause: "4.14.1.5"
  chief: [胃脘绞痛, 呕吐, 吐蛔]
  accompanying: [肢冷, 汗出, 烦躁]
  tongue: [苔白]
  pulse: [脉弦紧]
  principle: 安蛔止痛
  principle_en: Quiet roundworms and relieve pain
  formulas: [乌梅丸]
  source: [memory]

- name: 胃气虚血瘀
  en: Stomach qi deficiency with blood stasis
  synonyms: [胃虚血瘀]
  clause: "6.3.2.3.4.1.1"
  chief: [胃脘刺痛, 食少, 乏力]
  accompanying: [脘痞, 面色萎黄, 黑便, 喜按, 痛处固定]
  tongue: [舌淡暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 益气活血和胃
  principle_en: Boost qi, invigorate blood and harmonise the stomach
  formulas: [香砂六君子汤, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 胃阴虚血瘀
  en: Stomach yin deficiency with blood stasis
  clause: "6.3.2.3.4.1.2"
  chief: [胃脘刺痛, 饥不欲食, 口干]
  accompanying: [胃脘灼痛, 消瘦, 大便干, 嘈杂, 夜间痛甚]
  tongue: [舌暗红, 舌有瘀斑, 少苔]
  pulse: [脉细涩]
  principle: 养阴益胃化瘀
  principle_en: Nourish yin, benefit the stomach and resolve stasis
  formulas: [益胃汤, 丹参饮]
  source: [gbt-syndromes, memory]

- name: 胃热肠寒
  en: Stomach heat and intestine cold
  clause: "6.6.3.3.5"
  chief: [胃脘灼痛, 口臭, 腹部冷痛, 便溏]
  accompanying: [呕吐, 肠鸣, 口渴, 消谷善饥, 腹胀]
  tongue: [苔黄白相兼]
  pulse: [脉弦]
  principle: 清上温下
  principle_en: Clear heat above and warm cold below
  formulas: [黄连汤, 半夏泻心汤]
  source: [gbt-syndromes, memory]

- name: 胃气衰败
  en: Stomach qi decline
  synonyms: [阴伤胃败, 胃气虚败]
  clause: "6.3.2.3.1.2"
  chief: [厌食, 消瘦, 呃逆, 神疲]
  accompanying: [干呕, 口腔糜烂, 声低, 呕吐, 咽干]
  tongue: [无苔]
  pulse: [脉细弱]
  principle: 益气养阴和胃
  principle_en: Boost qi, nourish yin and harmonise the stomach
  formulas: [益胃汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 湿阻肠道
  en: Dampness obstructing the bowel
  synonyms: [湿滞肠道, 湿蕴肠道]
  clause: "4.5.1.2.5"
  chief: [大便清稀, 大便黏腻, 腹胀]
  accompanying: [腹部隐痛]
  tongue: [苔白滑]
  pulse: [脉濡缓]
  principle: 化湿止泻
  principle_en: Transform dampness and stop diarrhoea
  formulas: [胃苓汤, 藿香正气散]
  source: [gbt-syndromes, memory]

- name: 胃热气滞
  en: Stomach heat with qi stagnation
  clause: "6.3.2.2.1.1"
  chief: [胃脘胀痛, 胃脘灼痛, 嗳气, 口臭]
  accompanying: [脘痞, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清胃理气
  principle_en: Clear the stomach and regulate qi
  formulas: [化肝煎, 泻心汤]
  source: [gbt-syndromes, memory]
