# Syndromes of gynaecology. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 冲任失调
  en: Disharmony of the Chong and Ren vessels
  synonyms: [冲任不调]
  clause: "7.1.4.7.2"
  chief: [月经不调, 乳房胀痛, 经前加重, 腰膝酸软]
  accompanying: [乳房肿块, 月经量少, 神疲, 闭经, 经色淡]
  tongue: [舌淡, 苔白]
  pulse: [脉沉细]
  principle: 调摄冲任
  principle_en: Regulate the Chong and Ren vessels
  formulas: [二仙汤, 四物汤]
  source: [memory]

- name: 冲任不固
  en: Insecure Chong and Ren vessels
  synonyms: [冲任虚损, 冲任亏虚]
  clause: "7.1.4.7.2.3"
  specialty: gynaecology
  chief: [崩漏, 月经量多, 经色淡, 腰膝酸软]
  accompanying: [经期延长, 滑胎, 小腹空坠, 乏力, 带下清稀]
  tongue: [舌淡]
  pulse: [脉沉弱]
  principle: 益气固冲止血
  principle_en: Boost qi, secure the Chong vessel and stop bleeding
  formulas: [固冲汤, 安冲汤]
  source: [gbt-syndromes, memory]

- name: 冲任虚寒
  en: Deficiency cold of the Chong and Ren vessels
  clause: "7.1.4.7.2.2"
  specialty: gynaecology
  chief: [小腹冷痛, 月经后期, 经色淡暗, 喜温]
  accompanying: [不孕, 月经量少, 经期延长, 唇干, 手足心热, 崩漏, 畏寒, 喜按]
  tongue: [舌淡暗, 苔白]
  pulse: [脉沉细]
  principle: 温经散寒，养血祛瘀
  principle_en: Warm the channels and disperse cold; nourish blood and dispel stasis
  formulas: [温经汤]
  source: [gbt-syndromes, memory]

- name: 热伏冲任
  en: Heat lurking in the Chong and Ren vessels
  synonyms: [热扰冲任, 胞宫血热, 胞宫郁热, 胞宫积热]
  clause: "7.1.4.7.2.4"
  specialty: gynaecology
  chief: [月经先期, 月经量多, 经色深红, 经质稠]
  accompanying: [崩漏, 心烦, 口渴, 面红, 低热]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清热凉血调经
  principle_en: Clear heat, cool the blood and regulate menstruation
  formulas: [清经散, 保阴煎, 清热固经汤]
  source: [gbt-syndromes, memory]

- name: 冲任瘀阻
  en: Stasis in the Chong and Ren vessels
  synonyms: [瘀阻冲任, 瘀滞冲任, 冲任瘀滞]
  clause: "7.1.4.7.2.5"
  specialty: gynaecology
  chief: [经期延长, 经色紫暗, 经血有块, 小腹刺痛]
  accompanying: [崩漏, 闭经, 不孕, 月经量多, 拒按]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化瘀调经
  principle_en: Invigorate blood, resolve stasis and regulate menstruation
  formulas: [桃红四物汤, 逐瘀止崩汤]
  source: [gbt-syndromes, memory]

- name: 胞宫瘀阻
  en: Blood stasis in the uterus
  synonyms: [瘀阻胞宫, 瘀滞胞宫, 瘀阻胞脉, 胞脉瘀阻, 瘀滞子宫, 瘀滞胞脉]
  clause: "6.10.6"
  specialty: gynaecology
  chief: [小腹刺痛, 经血有块, 经色紫暗, 拒按]
  accompanying: [痛经, 块下痛减, 恶露不绝, 不孕, 下腹包块, 月经后期, 闭经, 崩漏, 月经量少]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉沉涩, 脉弦]
  principle: 活血化瘀调经
  principle_en: Invigorate blood, resolve stasis and regulate menstruation
  formulas: [少腹逐瘀汤, 桂枝茯苓丸, 生化汤]
  source: [gbt-syndromes, memory]

- name: 胞宫寒凝
  en: Cold congealing in the uterus
  synonyms: [寒凝胞宫, 寒滞胞宫, 寒凝冲任, 寒凝胞中, 寒滞胞中, 胞宫寒滞]
  clause: "6.10.1"
  specialty: gynaecology
  chief: [小腹冷痛, 痛经, 得温痛减, 经色紫暗]
  accompanying: [月经后期, 月经量少, 经血有块, 肢冷, 不孕, 畏寒]
  tongue: [舌暗, 苔白]
  pulse: [脉沉紧]
  principle: 温经散寒，化瘀止痛
  principle_en: Warm the channels and disperse cold; resolve stasis and relieve pain
  formulas: [少腹逐瘀汤, 良方温经汤]
  source: [gbt-syndromes, memory]

- name: 胞宫虚寒
  en: Uterine deficiency-cold
  synonyms: [宫寒, 阳虚宫寒, 胞宫阳虚]
  clause: "6.10.2"
  specialty: gynaecology
  chief: [小腹冷, 喜温, 喜按, 不孕, 经色淡]
  accompanying: [月经后期, 带下清稀, 畏寒, 腰膝酸冷, 肢冷, 经质稀]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力]
  principle: 温肾暖宫
  principle_en: Warm the kidney and warm the womb
  formulas: [温胞饮, 艾附暖宫丸]
  source: [gbt-syndromes, memory]

- name: 胞宫湿热
  en: Uterine damp-heat
  synonyms: [湿热蕴胞]
  clause: "6.10.4"
  specialty: gynaecology
  chief: [带下黄, 带下臭秽, 小腹灼痛]
  accompanying: [带下量多, 阴部瘙痒, 经期延长, 低热, 带下黏稠]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿止带
  principle_en: Clear heat, drain damp and stop vaginal discharge
  formulas: [止带方, 银甲丸]
  source: [gbt-syndromes, memory]

- name: 胞宫痰湿阻滞
  en: Phlegm-damp obstruction in the uterus
  synonyms: [痰湿阻胞, 痰阻胞宫, 痰浊阻胞, 痰凝胞宫]
  clause: "6.10.3"
  specialty: gynaecology
  chief: [月经后期, 形体肥胖, 带下量多, 不孕]
  accompanying: [闭经, 月经量少, 胸闷, 痰多, 乏力, 带下色白]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉滑]
  principle: 燥湿化痰调经
  principle_en: Dry damp, transform phlegm and regulate menstruation
  formulas: [苍附导痰丸]
  source: [gbt-syndromes, memory]

- name: 带脉不固
  en: Belt vessel insecurity
  synonyms: [带脉失约]
  clause: "7.1.4.5.1"
  specialty: gynaecology
  chief: [带下量多, 带下清稀, 腰酸]
  accompanying: [小腹空坠, 乏力, 便溏, 子宫脱垂, 滑胎]
  tongue: [舌淡, 苔白]
  pulse: [脉缓弱]
  principle: 健脾益肾止带
  principle_en: Strengthen the spleen, boost the kidney and stop vaginal discharge
  formulas: [完带汤, 内补丸]
  source: [gbt-syndromes, memory]

- name: 血枯经闭
  en: Amenorrhoea from blood depletion
  synonyms: [血枯, 血海空虚]
  clause: "5.2.3.4.1"
  specialty: gynaecology
  chief: [闭经, 月经量少, 面色萎黄, 消瘦]
  accompanying: [头晕, 皮肤干燥, 阴道干涩, 脱发, 不孕]
  tongue: [舌淡, 少苔]
  pulse: [脉细涩]
  principle: 填精养血调经
  principle_en: Replenish essence, nourish blood and regulate menstruation
  formulas: [小营煎, 人参养荣汤]
  source: [gbt-syndromes, memory]

- name: 热结血室
  en: Heat binding in the blood chamber
  synonyms: [热入血室, 热入胞宫]
  clause: "4.7.3.4.3.3.2"
  specialty: gynaecology
  chief: [经期发热, 寒热往来, 胸胁苦满]
  accompanying: [谵语, 闭经, 小腹胀痛, 烦躁, 拒按]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 和解少阳，凉血散瘀
  principle_en: Harmonise the shaoyang; cool the blood and disperse stasis
  formulas: [小柴胡汤]
  source: [gbt-syndromes, memory]

- name: 外伤动胎
  en: External injury affecting fetus
  synonyms: [跌仆伤胎]
  clause: "4.15.7"
  specialty: gynaecology
  chief: [妊娠期阴道出血, 外伤史, 腰酸]
  accompanying: [小腹坠痛, 乏力]
  tongue: [舌淡红]
  pulse: [脉滑无力]
  principle: 益气养血安胎
  principle_en: Boost qi, nourish blood and calm the fetus
  formulas: [圣愈汤, 寿胎丸]
  source: [gbt-syndromes, memory]

- name: 胎元不固
  en: Insecurity of the fetus
  synonyms: [肾虚胎动]
  specialty: gynaecology
  chief: [妊娠期阴道出血, 腰酸, 小腹坠痛]
  accompanying: [滑胎, 头晕, 耳鸣, 夜尿多]
  tongue: [舌淡, 苔白]
  pulse: [脉沉滑无力]
  principle: 补肾安胎
  principle_en: Tonify the kidney and calm the fetus
  formulas: [寿胎丸, 胎元饮]
  source: [memory]

- name: 感染邪毒
  en: Toxin invading the womb after childbirth
  synonyms: [产后邪毒]
  specialty: gynaecology
  chief: [产后发热, 高热, 恶露臭秽, 小腹疼痛]
  accompanying: [寒战, 拒按, 心烦, 口渴, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉数有力]
  principle: 清热解毒，凉血化瘀
  principle_en: Clear heat and resolve toxin; cool the blood and resolve stasis
  formulas: [解毒活血汤, 五味消毒饮]
  source: [memory]

- name: 乳汁郁积
  en: Milk stasis
  synonyms: [乳络不通]
  specialty: gynaecology
  chief: [乳房胀痛, 乳汁不畅, 乳房肿块]
  accompanying: [缺乳, 胸闷, 情志抑郁, 低热, 善太息, 急躁易怒]
  tongue: [苔薄]
  pulse: [脉弦]
  principle: 疏肝通络下乳
  principle_en: Soothe the liver, free the collaterals and promote lactation
  formulas: [下乳涌泉散]
  source: [memory]

- name: 冲脉气逆
  en: Qi counterflow in the Chong vessel
  synonyms: [冲气上逆]
  clause: "7.1.4.3.4"
  chief: [气上冲胸, 恶心, 呕吐]
  accompanying: [妊娠呕吐, 头晕, 脘痞, 心悸]
  tongue: [苔薄白]
  pulse: [脉弦滑]
  principle: 和胃降逆
  principle_en: Harmonise the stomach and direct rebellious qi down
  formulas: [苏叶黄连汤, 橘皮竹茹汤]
  source: [gbt-syndromes, memory]
