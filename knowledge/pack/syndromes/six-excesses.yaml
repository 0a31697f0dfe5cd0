# Syndromes of the six excesses and toxin. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 风寒束表
  en: Wind-cold fettering the exterior
  synonyms: [风寒袭表, 风寒外袭, 风寒感冒, 风寒表实, 外感风寒, 风寒犯表, 风寒外束, 表寒, 风寒, 风寒乘袭, 风寒表]
  clause: "4.2.4.1.1.2"
  chief: [恶寒重, 发热轻, 无汗, 头痛, 身痛]
  accompanying: [鼻塞, 流清涕, 喷嚏, 咽痒, 咳嗽, 口不渴, 项强]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 辛温解表
  principle_en: Release the exterior with warm, acrid herbs
  formulas: [荆防败毒散, 麻黄汤]
  source: [gbt-syndromes, memory]

- name: 风热犯表
  en: Wind-heat invading the exterior
  synonyms: [风热袭表, 风热外袭, 风热感冒, 风热犯卫, 外感风热, 表热, 风热, 风热外侵, 风热外犯, 风热侵袭, 风热表, 风热在表, 热伤风]
  clause: "4.2.5.1.4.1"
  chief: [发热, 微恶风, 咽痛, 口渴]
  accompanying: [头胀痛, 汗出, 鼻塞, 流黄涕, 咳嗽, 咽喉肿痛, 肢体酸痛]
  tongue: [舌边尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 辛凉解表
  principle_en: Release the exterior with cool, acrid herbs
  formulas: [银翘散, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 暑湿袭表
  en: Summerheat-damp attacking the exterior
  synonyms: [暑湿感冒, 暑湿伤表, 暑邪感冒, 暑湿在卫]
  clause: "4.4.4.1"
  chief: [发热, 微恶风, 头重, 肢体困重, 胸闷, 夏季发病]
  accompanying: [少汗, 心烦, 口黏, 恶心, 脘痞, 小便短赤, 鼻塞, 流涕, 身痛, 咳嗽, 身热不扬]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清暑祛湿解表
  principle_en: Clear summerheat, dispel damp and release the exterior
  formulas: [新加香薷饮, 藿香正气散]
  source: [gbt-syndromes, memory]

- name: 风寒湿痹阻
  en: Wind-cold-damp impediment
  synonyms: [风寒湿痹, 风寒湿阻, 风寒湿, 风寒湿阻络, 风寒湿邪]
  clause: "4.2.4.6.1"
  chief: [关节疼痛, 遇寒加重, 屈伸不利, 阴雨天加重]
  accompanying: [肢体困重, 游走性疼痛, 肢体麻木, 得温痛减, 恶风, 晨僵, 关节肿胀]
  tongue: [苔白腻, 舌淡红]
  pulse: [脉弦紧]
  principle: 祛风散寒，除湿通络
  principle_en: Dispel wind and disperse cold; eliminate damp and free the collaterals
  formulas: [蠲痹汤, 薏苡仁汤]
  source: [gbt-syndromes, memory]

- name: 风湿热痹
  en: Wind-damp-heat impediment
  synonyms: [风湿热郁, 热痹, 风湿热痹阻, 风湿热盛]
  clause: "4.2.6.3.1.2"
  chief: [关节红肿, 关节灼痛, 得冷痛减, 屈伸不利]
  accompanying: [游走性疼痛, 发热, 恶风, 汗出, 口渴, 烦躁, 拒按, 红斑, 皮下结节]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热通络，祛风除湿
  principle_en: Clear heat and free the collaterals; dispel wind and eliminate damp
  formulas: [白虎加桂枝汤, 宣痹汤]
  source: [gbt-syndromes, memory]

- name: 湿热下注
  en: Damp-heat pouring downwards
  synonyms: [下焦湿热, 湿热下焦, 湿热蕴结下焦]
  clause: "4.5.4.2.6"
  chief: [小便短赤, 阴部瘙痒, 带下黄, 下肢红肿]
  accompanying: [尿痛, 阴囊潮湿, 肛门灼热, 下肢沉重, 口苦, 大便黏滞]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿
  principle_en: Clear heat and drain damp
  formulas: [四妙丸, 龙胆泻肝汤, 萆薢渗湿汤]
  source: [gbt-syndromes, memory]

- name: 湿热蕴结
  en: Damp-heat accumulation
  synonyms: [湿热内蕴, 湿热, 湿热壅滞, 湿热内阻, 湿热阻滞, 湿热内盛, 湿热壅结, 湿热壅阻]
  clause: "4.5.4.2.2"
  chief: [身热不扬, 肢体困重, 渴不多饮, 小便短赤, 大便黏滞]
  accompanying: [口苦, 口黏, 胸闷, 脘痞, 恶心, 纳呆, 腹胀, 身目发黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化湿
  principle_en: Clear heat and transform damp
  formulas: [甘露消毒丹, 三仁汤]
  source: [gbt-syndromes, memory]

- name: 热毒炽盛
  en: Blazing heat toxin
  synonyms: [火毒炽盛, 毒热炽盛, 热毒壅盛, 热毒内盛, 火热邪毒壅盛, 温毒炽盛, 火毒壅盛]
  clause: "4.8.7.2.2"
  chief: [高热, 烦躁, 口渴, 局部红肿热痛]
  accompanying: [面红, 斑疹, 便秘, 小便短赤, 谵语, 口臭, 咽喉肿痛]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉洪数]
  principle: 清热泻火解毒
  principle_en: Clear heat, drain fire and resolve toxin
  formulas: [黄连解毒汤, 清瘟败毒饮]
  source: [gbt-syndromes, memory]

- name: 风邪袭表
  en: Wind attacking the exterior
  synonyms: [风邪外袭, 风邪犯表, 外风, 风邪外犯, 风邪外侵, 风邪乘袭, 风邪侵袭, 外感风邪]
  clause: "4.2.3.1.1"
  chief: [恶风, 汗出, 头痛, 咽痒]
  accompanying: [发热, 鼻塞, 喷嚏, 皮肤瘙痒, 风团, 咳嗽, 身痛]
  tongue: [苔薄白]
  pulse: [脉浮缓]
  principle: 疏风解表
  principle_en: Scatter wind and release the exterior
  formulas: [桂枝汤, 川芎茶调散]
  source: [gbt-syndromes, memory]

- name: 风湿表
  en: Wind-damp in the exterior
  synonyms: [风湿袭表, 风湿外袭, 风湿在表, 风湿犯表, 湿郁卫表, 湿邪外感, 风湿滞表, 卫分风湿, 卫表风湿, 湿郁卫分, 外感湿邪, 外湿, 表湿]
  clause: "4.2.6.1.1"
  chief: [恶寒, 发热, 头重如裹, 肢体困重]
  accompanying: [肢体酸痛, 胸闷, 少汗, 口不渴]
  tongue: [苔白腻]
  pulse: [脉浮缓]
  principle: 祛风胜湿解表
  principle_en: Dispel wind, overcome damp and release the exterior
  formulas: [羌活胜湿汤, 九味羌活汤]
  source: [gbt-syndromes, memory]

- name: 寒湿犯表
  en: Cold-damp invading the exterior
  synonyms: [寒湿外侵, 外寒内湿, 风寒夹湿]
  clause: "4.3.2.1.1"
  chief: [恶寒, 无汗, 肢体困重, 身痛]
  accompanying: [头重, 发热, 脘痞, 恶心, 腹泻]
  tongue: [苔白腻]
  pulse: [脉浮紧]
  principle: 散寒解表化湿
  principle_en: Disperse cold, release the exterior and transform damp
  formulas: [藿香正气散, 九味羌活汤]
  source: [gbt-syndromes, memory]

- name: 风寒化热
  en: Wind-cold transforming into heat
  synonyms: [寒郁化热, 风寒郁热]
  clause: "4.2.4.6.3"
  chief: [发热, 微恶寒, 咽痛, 头痛]
  accompanying: [无汗, 目痛, 鼻干, 心烦, 口渴, 咳嗽, 身痛]
  tongue: [苔薄黄]
  pulse: [脉浮数]
  principle: 解肌清热
  principle_en: Release the muscles and clear heat
  formulas: [柴葛解肌汤]
  source: [gbt-syndromes, memory]

- name: 气虚感冒
  en: Common cold due to qi deficiency
  synonyms: [气虚外感]
  clause: "5.1.3.6.1.1"
  chief: [恶寒, 发热, 乏力, 气短, 易感冒]
  accompanying: [鼻塞, 咳嗽, 头痛, 自汗, 神疲, 流涕, 肢体酸痛, 懒言]
  tongue: [舌淡, 苔白]
  pulse: [脉浮无力]
  principle: 益气解表
  principle_en: Boost qi and release the exterior
  formulas: [参苏饮, 败毒散]
  source: [gbt-syndromes, memory]

- name: 阴虚感冒
  en: Common cold due to yin deficiency
  synonyms: [阴虚外感]
  clause: "5.3.3.5.1"
  chief: [发热, 微恶风, 咽干, 干咳, 心烦]
  accompanying: [少汗, 头晕, 口干, 手足心热, 鼻塞, 盗汗]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴解表
  principle_en: Enrich yin and release the exterior
  formulas: [加减葳蕤汤]
  source: [gbt-syndromes, memory]

- name: 阳虚感冒
  en: Common cold due to yang deficiency
  synonyms: [阳虚外感, 阳虚感寒]
  clause: "5.4.2.4.1"
  chief: [恶寒重, 发热轻, 肢冷, 神疲]
  accompanying: [无汗, 头痛, 身痛, 面色㿠白, 声低, 鼻塞, 嗜睡]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉无力]
  principle: 助阳解表
  principle_en: Assist yang and release the exterior
  formulas: [再造散, 麻黄细辛附子汤]
  source: [gbt-syndromes, memory]

- name: 血虚感冒
  en: Common cold due to blood deficiency
  synonyms: [血虚外感]
  clause: "5.2.3.6.2"
  chief: [发热, 微恶寒, 头痛, 面色淡白]
  accompanying: [无汗, 头晕, 心悸, 唇甲色淡, 鼻塞, 咳嗽]
  tongue: [舌淡, 苔白]
  pulse: [脉浮细]
  principle: 养血解表
  principle_en: Nourish blood and release the exterior
  formulas: [葱白七味饮, 荆防四物汤]
  source: [gbt-syndromes, memory]

- name: 阳暑
  en: Yang summerheat
  synonyms: [暑热, 暑热炽盛, 暑入气分, 暑入阳明, 暑热内郁, 暑温, 暑犯气分]
  clause: "4.4.1"
  chief: [高热, 大汗, 口渴, 夏季发病]
  accompanying: [面红, 心烦, 头晕, 头痛, 小便短赤, 胸闷, 恶心, 口渴多饮]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清暑泄热生津
  principle_en: Clear summerheat, discharge heat and generate fluids
  formulas: [白虎加人参汤]
  source: [gbt-syndromes, memory]

- name: 阴暑
  en: Yin summerheat
  synonyms: [暑湿兼寒, 暑月感寒]
  clause: "4.4.2"
  chief: [恶寒, 发热, 无汗, 头重, 夏季发病]
  accompanying: [身痛, 胸闷, 恶心, 腹痛, 腹泻, 神疲]
  tongue: [苔白腻]
  pulse: [脉浮, 脉濡]
  principle: 祛暑解表，化湿和中
  principle_en: Dispel summerheat and release the exterior; transform damp and harmonise the middle
  formulas: [香薷散, 藿香正气散]
  source: [gbt-syndromes, memory]

- name: 暑伤津气
  en: Summerheat damaging fluid and qi
  synonyms: [暑耗气阴, 暑伤气阴, 暑热伤气, 暑伤肺胃, 暑耗肺胃津气, 暑耗肺胃气阴]
  clause: "4.4.3.3.3"
  chief: [发热, 多汗, 口渴, 乏力, 夏季发病]
  accompanying: [心烦, 气短, 神疲, 小便短黄]
  tongue: [舌红, 舌少津, 苔黄]
  pulse: [脉虚数]
  principle: 清暑益气，养阴生津
  principle_en: Clear summerheat and boost qi; nourish yin and generate fluids
  formulas: [清暑益气汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 暑湿
  en: Summerheat and damp
  synonyms: [暑湿蕴结, 暑湿内蕴, 暑湿交阻, 暑湿热郁, 暑湿困脾, 暑湿中阻, 暑湿伤脾, 暑湿困阻中焦]
  clause: "4.4.4"
  chief: [发热, 肢体困重, 脘痞, 小便短赤, 夏季发病]
  accompanying: [心烦, 口渴, 恶心, 腹泻, 汗出不畅, 纳呆]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清暑利湿
  principle_en: Clear summerheat and drain damp
  formulas: [六一散, 三仁汤, 桂苓甘露散]
  source: [memory]

- name: 暑热闭神
  en: Summerheat blocking the mind
  synonyms: [暑入心包, 暑入心营, 暑厥, 暑闭气机, 暑闭心包]
  clause: "4.4.3.4.2.2"
  chief: [突然昏倒, 高热, 神昏, 夏季发病]
  accompanying: [肢冷, 气粗, 牙关紧闭, 无汗, 烦渴]
  tongue: [舌红绛]
  pulse: [脉洪数]
  principle: 清暑开窍
  principle_en: Clear summerheat and open the orifices
  formulas: [安宫牛黄丸, 清营汤]
  source: [gbt-syndromes, memory]

- name: 暑热动风
  en: Summerheat stirring wind
  synonyms: [暑风, 暑动肝风]
  clause: "4.4.3.4.4"
  chief: [高热, 抽搐, 夏季发病]
  accompanying: [神昏, 项强, 角弓反张, 牙关紧闭, 烦躁]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清暑凉肝息风
  principle_en: Clear summerheat, cool the liver and extinguish wind
  formulas: [羚角钩藤汤]
  source: [gbt-syndromes, memory]

- name: 湿困脾胃
  en: Damp encumbering the spleen and stomach
  synonyms: [湿困中焦, 湿阻中焦, 湿滞脾胃, 湿阻脾胃, 湿浊中阻, 湿邪困脾, 湿浊困脾, 湿阻, 湿邪阻滞, 湿盛困脾]
  clause: "4.5.1.2.3"
  chief: [脘痞, 纳呆, 肢体困重, 口黏]
  accompanying: [腹胀, 恶心, 便溏, 口淡, 嗜睡, 面色萎黄]
  tongue: [苔白腻]
  pulse: [脉濡缓]
  principle: 燥湿运脾，行气和胃
  principle_en: Dry damp and activate the spleen; move qi and harmonise the stomach
  formulas: [平胃散, 不换金正气散]
  source: [gbt-syndromes, memory]

- name: 湿浊内蕴
  en: Internal accumulation of damp-turbidity
  synonyms: [湿浊阻滞, 湿浊内阻, 湿邪内蕴, 湿浊, 湿浊内盛, 湿浊壅滞, 里湿, 内湿]
  clause: "4.5.5.2"
  chief: [肢体困重, 头重, 口黏, 小便浑浊]
  accompanying: [胸闷, 脘痞, 纳呆, 大便黏滞, 头晕, 恶心, 乏力]
  tongue: [苔厚腻]
  pulse: [脉濡]
  principle: 芳香化湿泄浊
  principle_en: Transform damp with aromatics and discharge turbidity
  formulas: [藿朴夏苓汤, 胃苓汤]
  source: [gbt-syndromes, memory]

- name: 湿浊上泛
  en: Damp-turbidity flooding in the upper body
  synonyms: [浊毒上逆, 浊阴上逆, 水毒内闭, 浊毒内蕴]
  clause: "4.5.5.6"
  chief: [恶心, 呕吐, 尿少, 口有尿味]
  accompanying: [水肿, 纳呆, 面色晦暗, 嗜睡, 皮肤瘙痒, 头晕, 神识昏蒙, 胸闷]
  tongue: [舌淡胖, 苔厚腻]
  pulse: [脉沉滑]
  principle: 和胃降逆，通腑泄浊
  principle_en: Harmonise the stomach and direct rebellious qi down; purge the bowels and discharge turbidity
  formulas: [黄连温胆汤, 温脾汤]
  source: [gbt-syndromes, memory]

- name: 水湿浸渍
  en: Water-damp steeping
  synonyms: [水湿内停, 水湿内蕴, 水湿停聚, 水湿困脾]
  clause: "4.5.3.1"
  chief: [水肿, 按之凹陷, 尿少, 肢体困重]
  accompanying: [胸闷, 纳呆, 恶心, 腹胀]
  tongue: [苔白腻]
  pulse: [脉沉缓]
  principle: 运脾化湿，通阳利水
  principle_en: Activate the spleen and transform damp; unblock yang and promote urination
  formulas: [五皮散, 胃苓汤]
  source: [gbt-syndromes, memory]

- name: 湿热壅盛
  en: Exuberant damp-heat
  clause: "4.5.4.1.2.4"
  chief: [水肿, 皮肤绷急光亮, 烦热, 小便短赤]
  accompanying: [胸闷, 脘痞, 口渴, 便秘, 全身水肿]
  tongue: [舌红, 苔黄腻]
  pulse: [脉沉数]
  principle: 清热利湿消肿
  principle_en: Clear heat, drain damp and reduce swelling
  formulas: [疏凿饮子]
  source: [gbt-syndromes, memory]

- name: 水热互结
  en: Water binding with heat
  synonyms: [水热蕴结, 阴虚水热互结, 热结水停]
  clause: "4.5.2.1"
  chief: [小便不利, 发热, 口渴, 心烦]
  accompanying: [腹部胀大, 失眠, 尿血, 水肿]
  tongue: [舌红, 苔黄]
  pulse: [脉细数]
  principle: 利水清热养阴
  principle_en: Promote urination, clear heat and nourish yin
  formulas: [猪苓汤, 中满分消丸]
  source: [gbt-syndromes, memory]

- name: 湿重于热
  en: Damp predominating over heat
  clause: "4.5.4.1.2.1"
  chief: [身热不扬, 头重如裹, 肢体困重, 脘痞]
  accompanying: [身目发黄, 纳呆, 恶心, 便溏, 渴不多饮, 口淡, 小便不利]
  tongue: [苔厚腻, 苔微黄]
  pulse: [脉濡]
  principle: 利湿化浊清热
  principle_en: Drain damp, transform turbidity and clear heat
  formulas: [三仁汤, 茵陈五苓散]
  source: [gbt-syndromes, memory]

- name: 热重于湿
  en: Heat predominating over damp
  clause: "4.5.4.1.2.2"
  chief: [发热, 口渴, 小便短赤, 心烦]
  accompanying: [身目发黄, 黄色鲜明, 口苦, 脘痞, 便秘, 恶心, 汗出热不解, 肢体困重]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦数]
  principle: 清热通腑利湿
  principle_en: Clear heat, purge the bowels and drain damp
  formulas: [茵陈蒿汤, 连朴饮]
  source: [gbt-syndromes, memory]

- name: 湿热并重
  en: Damp and heat in equal measure
  synonyms: [湿热俱盛, 湿热蕴蒸]
  clause: "4.5.4.1.2"
  chief: [发热, 汗出热不解, 脘痞, 恶心, 小便短赤]
  accompanying: [渴不多饮, 心烦, 肢体困重, 咽痛, 大便黏滞, 腹胀]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化湿解毒
  principle_en: Clear heat, transform damp and resolve toxin
  formulas: [甘露消毒丹, 连朴饮]
  source: [gbt-syndromes, memory]

- name: 湿热发黄
  en: Damp-heat causing jaundice
  synonyms: [阳黄, 阳明发黄, 湿热熏蒸]
  clause: "4.5.4.2.5"
  chief: [身目发黄, 黄色鲜明, 小便黄, 口苦]
  accompanying: [发热, 腹胀, 恶心, 便秘, 口渴]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦数]
  principle: 清热利湿退黄
  principle_en: Clear heat, drain damp and relieve jaundice
  formulas: [茵陈蒿汤, 栀子柏皮汤]
  source: [gbt-syndromes, memory]

- name: 太阴发黄
  en: Taiyin jaundice
  synonyms: [阴黄, 寒湿发黄, 寒湿阻遏]
  clause: "8.4.4"
  chief: [身目发黄, 黄色晦暗, 畏寒, 便溏]
  accompanying: [脘痞, 腹胀, 食少, 神疲, 口淡, 恶心, 乏力]
  tongue: [舌淡, 苔白腻]
  pulse: [脉沉迟]
  principle: 温中化湿退黄
  principle_en: Warm the middle, transform damp and relieve jaundice
  formulas: [茵陈术附汤]
  source: [gbt-syndromes, memory]

- name: 疫毒发黄
  en: Jaundice due to epidemic toxin
  synonyms: [急黄, 疫毒炽盛]
  clause: "4.8.9.1.5"
  chief: [身目发黄, 黄疸迅速加深, 高热, 烦躁]
  accompanying: [神昏, 谵语, 衄血, 皮肤瘀斑, 胁痛, 腹胀, 黄色鲜明, 口渴]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉弦数]
  principle: 清热解毒，凉血开窍
  principle_en: Clear heat and resolve toxin; cool the blood and open the orifices
  formulas: [犀角散, 清瘟败毒饮, 茵陈蒿汤]
  source: [gbt-syndromes, memory]

- name: 湿热瘀阻
  en: Damp-heat with stasis
  synonyms: [湿热瘀滞, 湿热瘀结, 湿热夹瘀, 湿热血瘀, 湿热瘀互结]
  clause: "4.5.4.3.6.1"
  chief: [灼痛, 刺痛, 拒按, 小便黄, 口苦]
  accompanying: [肿块, 低热, 带下黄, 大便黏滞, 肢体困重, 月经量多, 经色紫暗]
  tongue: [舌暗红, 舌有瘀斑, 苔黄腻]
  pulse: [脉弦数]
  principle: 清热利湿，活血化瘀
  principle_en: Clear heat and drain damp; invigorate blood and resolve stasis
  formulas: [清热调血汤, 四妙丸, 大黄牡丹汤]
  source: [gbt-syndromes, memory]

- name: 湿热蕴毒
  en: Damp-heat brewing toxin
  synonyms: [湿热毒蕴, 湿热毒结, 湿热毒聚, 湿热毒盛, 湿热郁毒, 湿热毒, 湿热火毒壅盛, 湿邪热毒, 湿热火毒蕴结, 湿热疫毒, 湿热火毒蕴盛]
  clause: "4.5.4.3.8.1"
  chief: [局部红肿热痛, 糜烂, 渗液, 发热]
  accompanying: [流脓, 口苦, 肢体困重, 小便短赤, 便秘, 咽喉肿痛, 身目发黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿解毒
  principle_en: Clear heat, drain damp and resolve toxin
  formulas: [甘露消毒丹, 五神汤, 四妙勇安汤]
  source: [gbt-syndromes, memory]

- name: 湿毒蕴结
  en: Damp toxin accumulation
  synonyms: [湿毒, 湿毒内蕴, 湿毒下注]
  clause: "4.8.4.3"
  chief: [糜烂, 渗液, 分泌物臭秽, 局部肿胀]
  accompanying: [皮肤瘙痒, 带下黄, 肢体困重, 小便黄, 病程长, 小腹胀痛, 口苦]
  tongue: [苔腻, 舌淡红]
  pulse: [脉濡数]
  principle: 除湿解毒
  principle_en: Eliminate damp and resolve toxin
  formulas: [萆薢渗湿汤, 五味消毒饮]
  source: [gbt-syndromes, memory]

- name: 湿毒侵淫
  en: Spreading damp toxin
  synonyms: [湿毒浸淫]
  clause: "4.8.4.1"
  chief: [眼睑浮肿, 水肿, 疮疡, 尿少]
  accompanying: [发热, 恶风, 皮肤光亮, 小便短赤]
  tongue: [舌红, 苔薄黄, 苔腻]
  pulse: [脉浮数, 脉滑]
  principle: 宣肺解毒，利湿消肿
  principle_en: Diffuse the lung and resolve toxin; drain damp and reduce swelling
  formulas: [麻黄连翘赤小豆汤, 五味消毒饮]
  source: [gbt-syndromes, memory]

- name: 寒湿阻滞
  en: Cold-damp obstruction
  synonyms: [寒湿凝滞, 寒湿, 寒湿内阻, 寒湿内侵, 寒湿凝聚, 寒湿瘀滞, 寒湿偏盛, 寒湿内聚, 寒湿瘀郁]
  clause: "4.3.2.1.3"
  chief: [冷痛, 肢体困重, 得温痛减, 畏寒]
  accompanying: [小腹冷痛, 便溏, 带下量多, 水肿, 口不渴]
  tongue: [舌淡, 苔白腻]
  pulse: [脉沉紧]
  principle: 温经散寒除湿
  principle_en: Warm the channels, disperse cold and eliminate damp
  formulas: [五积散, 少腹逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 凉燥袭肺
  en: Cool dryness attacking the lung
  synonyms: [凉燥, 凉燥袭表, 凉燥犯肺, 寒燥袭肺, 寒燥, 寒燥犯表]
  clause: "4.6.4.2"
  chief: [干咳, 恶寒, 无汗, 鼻干, 咽干]
  accompanying: [痰少, 头痛, 鼻塞, 唇干, 发热, 痰难咯]
  tongue: [舌少津, 苔薄白]
  pulse: [脉浮紧]
  principle: 轻宣凉燥，宣肺化痰
  principle_en: Lightly disperse cool dryness; diffuse the lung and transform phlegm
  formulas: [杏苏散]
  source: [gbt-syndromes, memory]

- name: 温燥袭肺
  en: Warm dryness attacking the lung
  synonyms: [温燥, 温燥袭表, 温燥犯肺, 燥热外犯, 温燥伤肺]
  clause: "4.6.5.2"
  chief: [干咳, 发热, 鼻干, 咽干, 口渴]
  accompanying: [痰少而黏, 微恶风, 头痛, 咽痛, 痰中带血, 大便干]
  tongue: [舌边尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 清宣温燥，润肺止咳
  principle_en: Clear and disperse warm dryness; moisten the lung and relieve cough
  formulas: [桑杏汤]
  source: [gbt-syndromes, memory]

- name: 燥热伤肺
  en: Dryness-heat damaging the lung
  synonyms: [燥热犯肺, 肺燥郁热, 肺经燥热, 肺燥化热]
  clause: "4.6.5.3"
  chief: [干咳, 痰中带血, 气喘, 咽干, 心烦]
  accompanying: [发热, 鼻干, 口渴, 胸痛, 久咳, 便秘]
  tongue: [舌红, 舌少津, 苔薄黄]
  pulse: [脉数]
  principle: 清肺润燥
  principle_en: Clear the lung and moisten dryness
  formulas: [清燥救肺汤, 桑杏汤]
  source: [gbt-syndromes, memory]

- name: 热毒壅结
  en: Heat toxin accumulation
  synonyms: [热毒蕴结, 火毒蕴结, 热毒, 热毒内蕴, 热毒壅滞, 火毒凝结, 火毒内蕴, 热毒凝结, 火毒, 火毒郁结, 火毒壅结]
  clause: "4.8.7.2.1"
  chief: [局部红肿热痛, 肿块, 发热, 口渴]
  accompanying: [拒按, 便秘, 小便短赤, 心烦]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热解毒，消肿散结
  principle_en: Clear heat and resolve toxin; reduce swelling and dissipate nodules
  formulas: [五味消毒饮, 仙方活命饮]
  source: [gbt-syndromes, memory]

- name: 火毒内陷
  en: Fire toxin sinking into the interior
  synonyms: [热毒内陷, 邪毒内陷, 火陷, 毒邪内陷]
  clause: "4.8.7.3.5"
  chief: [高热, 神昏, 烦躁, 疮顶陷黑]
  accompanying: [谵语, 肿势扩散, 斑疹, 便秘, 呕吐, 抽搐, 肢冷]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉洪数]
  principle: 凉血解毒，清心开窍
  principle_en: Cool the blood and resolve toxin; clear the heart and open the orifices
  formulas: [犀角地黄汤, 黄连解毒汤, 清营汤]
  source: [gbt-syndromes, memory]

- name: 热毒伤阴
  en: Heat toxin damaging yin
  synonyms: [火毒伤阴, 余毒伤阴, 热毒伤津, 火毒伤津]
  clause: "4.8.7.6.1"
  chief: [低热, 口干, 疮色紫暗, 五心烦热]
  accompanying: [皮肤干燥, 肢端坏死, 大便干, 消瘦, 灼痛, 潮热, 口渴]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 清热解毒养阴
  principle_en: Clear heat, resolve toxin and nourish yin
  formulas: [顾步汤, 四妙勇安汤]
  source: [gbt-syndromes, memory]

- name: 热盛伤津
  en: Exuberant heat damaging fluid
  synonyms: [热盛伤阴, 热盛津伤, 热伤津液, 火盛伤阴, 火热伤津, 热盛津枯, 热盛耗液, 火热伤阴]
  clause: "4.7.3.5.1"
  chief: [发热, 口渴, 唇干, 小便短黄]
  accompanying: [皮肤干燥, 心烦, 大便干, 咽干, 眼窝凹陷]
  tongue: [舌红, 舌少津, 苔黄燥]
  pulse: [脉细数]
  principle: 清热养阴生津
  principle_en: Clear heat, nourish yin and generate fluids
  formulas: [白虎加人参汤, 竹叶石膏汤]
  source: [gbt-syndromes, memory]

- name: 热毒壅聚头面
  en: Heat toxin congesting and aggregating in the head and face
  synonyms: [风热疫毒, 风热时毒, 火毒上攻, 热毒上攻, 热毒上犯]
  clause: "4.8.7.4.1"
  chief: [头面红肿, 发热, 咽喉肿痛]
  accompanying: [恶寒, 头痛, 口渴, 腮肿, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉数有力]
  principle: 清热解毒，疏风消肿
  principle_en: Clear heat and resolve toxin; scatter wind and reduce swelling
  formulas: [普济消毒饮]
  source: [gbt-syndromes, memory]

- name: 疫毒侵袭
  en: Epidemic toxin attack
  synonyms: [疫毒, 疫毒内侵]
  clause: "4.8.9.1"
  chief: [高热, 起病急, 头痛, 烦躁]
  accompanying: [恶寒, 身痛, 呕吐, 斑疹, 口渴]
  tongue: [舌红绛, 苔黄]
  pulse: [脉洪数]
  principle: 清热泻火解毒
  principle_en: Clear heat, drain fire and resolve toxin
  formulas: [清瘟败毒饮]
  source: [memory]

- name: 疫毒内闭
  en: Epidemic toxin blocking the interior
  synonyms: [毒邪内闭, 温毒内闭]
  clause: "4.8.9.2"
  chief: [高热, 神昏, 抽搐, 起病急]
  accompanying: [谵语, 呕吐, 便脓血, 肢冷]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉滑数]
  principle: 清热解毒，开窍息风
  principle_en: Clear heat and resolve toxin; open the orifices and extinguish wind
  formulas: [黄连解毒汤, 安宫牛黄丸]
  source: [memory]

- name: 正虚毒结
  en: Upright qi deficiency and toxin binding
  synonyms: [正虚毒瘀, 正虚毒蕴, 正虚毒聚]
  clause: "4.8.1.3.2"
  chief: [肿块坚硬, 消瘦, 神疲, 乏力]
  accompanying: [刺痛, 食少, 面色晦暗, 低热, 疮形平塌, 脓液清稀]
  tongue: [舌淡暗, 苔薄]
  pulse: [脉细无力]
  principle: 扶正解毒散结
  principle_en: Support the upright qi, resolve toxin and dissipate nodules
  formulas: [八珍汤, 化积丸]
  source: [gbt-syndromes, memory]

- name: 瘀毒内阻
  en: Stasis and toxin obstructing the interior
  synonyms: [瘀毒互结, 瘀毒内结, 毒瘀互结]
  chief: [肿块坚硬, 刺痛, 痛处固定, 面色晦暗]
  accompanying: [发热, 消瘦, 肌肤甲错, 夜间痛甚, 口干]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 化瘀解毒散结
  principle_en: Resolve stasis, resolve toxin and dissipate nodules
  formulas: [膈下逐瘀汤, 血府逐瘀汤]
  source: [memory]

- name: 暑犯肺卫
  en: Summerheat invading the lung and defence
  synonyms: [暑热袭表, 暑热犯表]
  clause: "4.4.3.1"
  chief: [发热, 微恶风, 咳嗽, 口渴, 夏季发病]
  accompanying: [头晕, 汗出, 心烦, 小便黄, 咽喉肿痛, 胸闷]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 清暑宣肺
  principle_en: Clear summerheat and diffuse the lung
  formulas: [清络饮, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 寒凝气滞
  en: Cold congealing and qi stagnation
  synonyms: [寒邪凝滞, 气滞寒凝, 寒凝气聚, 寒邪阻遏]
  clause: "4.3.1.3.2"
  chief: [冷痛, 胀痛, 得温痛减]
  accompanying: [畏寒, 肢冷, 腹胀, 遇寒加重, 肠鸣, 泛吐清水]
  tongue: [苔白]
  pulse: [脉弦紧]
  principle: 散寒行气止痛
  principle_en: Disperse cold, move qi and relieve pain
  formulas: [正气天香散, 天台乌药散]
  source: [gbt-syndromes, memory]

- name: 寒湿化热
  en: Cold-damp transforming into heat
  synonyms: [寒湿郁热]
  clause: "4.3.2.1.9"
  chief: [关节肿痛, 关节灼痛, 畏寒]
  accompanying: [屈伸不利, 口干, 肢体困重, 低热, 渴不欲饮]
  tongue: [舌红, 苔黄白相兼]
  pulse: [脉弦数]
  principle: 温经除湿清热
  principle_en: Warm the channels, eliminate damp and clear heat
  formulas: [桂枝芍药知母汤]
  source: [gbt-syndromes, memory]

- name: 湿热留恋
  en: Lingering damp-heat
  synonyms: [湿热未尽, 余湿未尽]
  chief: [脘痞, 胁肋隐痛, 口苦, 小便黄]
  accompanying: [食少, 口干, 乏力]
  tongue: [苔腻]
  pulse: [脉濡数]
  principle: 清热利湿
  principle_en: Clear heat and drain damp
  formulas: [茵陈四苓散]
  source: [memory]

- name: 湿热化火
  en: Damp-heat transforming into fire
  synonyms: [湿火炽盛]
  clause: "4.5.4.3.2"
  chief: [局部红肿热痛, 发热, 口苦, 小便短赤]
  accompanying: [渗液, 便秘, 心烦, 渴不多饮]
  tongue: [舌红, 苔黄腻]
  pulse: [脉弦滑数]
  principle: 泻火解毒利湿
  principle_en: Drain fire, resolve toxin and drain damp
  formulas: [龙胆泻肝汤, 五神汤]
  source: [memory]

- name: 药毒
  en: Medicinal toxin
  synonyms: [药毒内侵, 药毒蕴肤]
  clause: "4.8.10"
  chief: [用药后发病, 皮疹, 皮肤瘙痒]
  accompanying: [发热, 恶心, 水疱, 烦躁]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热凉血解毒
  principle_en: Clear heat, cool the blood and resolve toxin
  formulas: [清营汤, 黄连解毒汤]
  source: [memory]
