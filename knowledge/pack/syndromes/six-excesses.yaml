# Syndromes of the six excesses and toxin. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 风寒束表
  en: Wind-cold fettering the exterior
  synonyms: [风寒袭表, 风寒外袭, 风寒感冒, 风寒表实, 外感风寒, 风寒犯表, 风寒外束, 表寒, 风寒, 风寒乘袭, 风寒表]
  clause: "4.2.4.1.1.2"
  chief: [恶寒重, 发热轻, 无汗, 头痛, 身痛]
  accompanying: [鼻塞, 流清涕, 喷嚏, 咽痒, 咳嗽, 口不渴]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 辛温解表
  principle_en: Release the exterior with warm, acrid herbs
  formulas: [荆防败毒散, 麻黄汤]
  source: [memory]

- name: 风热犯表
  en: Wind and heat invading the surface
  synonyms: [风热袭表, 风热外袭, 风热感冒, 风热犯卫, 外感风热, 表热, 风热, 风热外侵, 风热外犯, 风热侵袭, 风热表, 风热在表, 热伤风]
  clause: "4.2.5.1.4.1"
  chief: [发热, 微恶风, 咽痛, 口渴]
  accompanying: [头胀痛, 汗出, 鼻塞, 流黄涕, 咳嗽]
  tongue: [舌边尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 辛凉解表
  principle_en: Release the exterior with cool, acrid herbs
  formulas: [银翘散, 桑菊饮]
  source: [memory]

- name: 暑湿袭表
  en: Summer and heat and dampness attacking the exterior
  synonyms: [暑湿感冒, 暑湿伤表, 暑邪感冒, 暑湿在卫]
  clause: "4.4.4.1"
  chief: [发热, 微恶风, 头重, 肢体困重, 胸闷, 夏季发病]
  accompanying: [少汗, 心烦, 口黏, 恶心, 脘痞, 小便短赤]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清暑祛湿解表
  principle_en: Clear summerheat, dispel damp and release the exterior
  formulas: [新加香薷饮, 藿香正气散]
  source: [memory]

- name: 风寒湿痹阻
  en: Wind and cold and dampness impediment
  synonyms: [风寒湿痹, 风寒湿阻, 风寒湿, 风寒湿邪]
  clause: "4.2.4.6.1"
  chief: [关节疼痛, 遇寒加重, 屈伸不利, 阴雨天加重]
  accompanying: [肢体困重, 游走性疼痛, 肢体麻木, 得温痛减, 恶风]
  tongue: [舌淡, 苔白腻]
  pulse: [脉弦紧]
  principle: 祛风散寒，除湿通络
  principle_en: Dispel wind and disperse cold; eliminate damp and free the collaterals
  formulas: [蠲痹汤, 薏苡仁汤]
  source: [memory]

- name: 风湿热痹
  en: Wind-dampness with heat impediment
  synonyms: [风湿热郁, 热痹, 风湿热痹阻, 风湿热盛]
  clause: "4.2.6.3.1.2"
  chief: [关节红肿, 关节灼痛, 得冷痛减, 屈伸不利]
  accompanying: [游走性疼痛, 发热, 恶风, 汗出, 口渴, 烦躁]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热通络，祛风除湿
  principle_en: Clear heat and free the collaterals; dispel wind and eliminate damp
  formulas: [白虎加桂枝汤, 宣痹汤]
  source: [memory]

- name: 湿热下注
  en: Dampness and heat pouring downwards
  synonyms: [下焦湿热, 湿热下焦, 湿热蕴结下焦]
  clause: "4.5.4.2.6"
  chief: [小便短赤, 阴部瘙痒, 带下黄, 下肢红肿]
  accompanying: [尿痛, 阴囊潮湿, 肛门灼热, 下肢沉重, 口苦, 大便黏滞]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿
  principle_en: Clear heat and drain damp
  formulas: [四妙丸, 龙胆泻肝汤, 萆薢渗湿汤]
  source: [memory]

- name: 湿热蕴结
  en: Dampness and heat accumulation and binding
  synonyms: [湿热内蕴, 湿热, 湿热壅滞, 湿热内阻, 湿热阻滞, 湿热内盛, 湿热壅结, 湿热壅阻]
  clause: "4.5.4.2.2"
  chief: [身热不扬, 肢体困重, 渴不多饮, 小便短赤, 大便黏滞]
  accompanying: [口苦, 口黏, 胸闷, 脘痞, 恶心, 纳呆]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化湿
  principle_en: Clear heat and transform damp
  formulas: [甘露消毒丹, 三仁汤]
  source: [memory]

- name: 热毒炽盛
  en: Intense exuberant heat toxin
  synonyms: [火毒炽盛, 毒热炽盛, 热毒壅盛, 热毒内盛, 火热邪毒壅盛, 温毒炽盛, 火毒壅盛]
  clause: "4.8.7.2.2"
  chief: [高热, 烦躁, 口渴, 局部红肿热痛]
  accompanying: [面红, 斑疹, 便秘, 小便短赤, 谵语]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉洪数]
  principle: 清热泻火解毒
  principle_en: Clear heat, drain fire and resolve toxin
  formulas: [黄连解毒汤, 清瘟败毒饮]
  source: [memory]
