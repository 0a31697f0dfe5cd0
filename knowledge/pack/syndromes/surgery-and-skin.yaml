# Syndromes of surgery and the skin. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 风热蕴肤
  en: Wind-heat lodged in the skin
  synonyms: [风热蕴肌, 风热郁肤, 风热客肤, 风热郁滞肌肤, 肌肤风热]
  clause: "4.2.5.1.5"
  chief: [皮疹色红, 皮肤瘙痒, 遇热加重]
  accompanying: [风团, 丘疹, 脱屑, 发热, 咽痛, 心烦, 口干]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热止痒
  principle_en: Scatter wind, clear heat and relieve itching
  formulas: [消风散, 银翘散]
  source: [gbt-syndromes, memory]

- name: 风寒郁肤
  en: Wind-cold lodged in the skin
  synonyms: [风寒客肤]
  specialty: dermatology
  chief: [风团色白, 皮肤瘙痒, 遇寒加重]
  accompanying: [得温则减, 恶寒, 口不渴]
  tongue: [舌淡, 苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒止痒
  principle_en: Scatter wind, disperse cold and relieve itching
  formulas: [麻黄桂枝各半汤, 桂枝汤]
  source: [memory]

- name: 风湿蕴肤
  en: Wind-damp lodged in the skin
  synonyms: [风湿蕴结, 风湿郁肤, 肌肤风湿]
  clause: "4.2.6.1.2"
  specialty: dermatology
  chief: [皮肤瘙痒, 丘疹, 皮肤肥厚]
  accompanying: [抓痕, 脱屑, 水疱, 渗液]
  tongue: [舌淡红, 苔白腻]
  pulse: [脉濡缓]
  principle: 祛风除湿止痒
  principle_en: Dispel wind, eliminate damp and relieve itching
  formulas: [消风散]
  source: [gbt-syndromes, memory]

- name: 风湿热
  en: Wind-damp-heat
  synonyms: [风湿热蕴, 风热夹湿, 风热挟湿, 风湿化热, 风湿热蕴肤, 风湿挟热, 风热湿邪浸渍, 风湿郁热]
  clause: "4.2.6.3.1"
  chief: [皮肤瘙痒, 红斑, 丘疹, 渗液]
  accompanying: [水疱, 心烦, 口渴, 小便黄, 肢体困重, 发热, 关节红肿]
  tongue: [舌红, 苔黄腻]
  pulse: [脉浮数]
  principle: 祛风清热除湿
  principle_en: Dispel wind, clear heat and eliminate damp
  formulas: [消风散]
  source: [gbt-syndromes, memory]

- name: 湿热蕴肤
  en: Damp-heat lodged in the skin
  synonyms: [湿热蕴结肌肤, 肌肤湿热]
  clause: "4.5.4.1.3"
  specialty: dermatology
  chief: [红斑, 水疱, 糜烂, 渗液, 皮肤瘙痒]
  accompanying: [皮肤灼热, 心烦, 口渴, 小便短赤, 结痂]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿止痒
  principle_en: Clear heat, drain damp and relieve itching
  formulas: [龙胆泻肝汤, 萆薢渗湿汤]
  source: [gbt-syndromes, memory]

- name: 湿热浸淫
  en: Spreading damp-heat
  clause: "4.5.4.1.3.1"
  chief: [肢体困重, 局部肿胀, 下肢痿软, 小便短赤, 渗液]
  accompanying: [肢体麻木, 低热, 脘痞, 糜烂, 皮肤瘙痒]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清热利湿通络
  principle_en: Clear heat, drain damp and free the collaterals
  formulas: [加味二妙散, 萆薢渗湿汤]
  source: [gbt-syndromes, memory]

- name: 湿毒蕴肤
  en: Damp toxin lodged in the skin
  synonyms: [肌肤湿毒, 湿毒蕴结肌肤]
  clause: "4.8.4.2"
  specialty: dermatology
  chief: [糜烂, 渗液, 水疱, 皮肤瘙痒]
  accompanying: [红斑, 局部肿胀, 结痂, 发热]
  tongue: [舌红, 苔腻]
  pulse: [脉滑数]
  principle: 利湿清热解毒
  principle_en: Drain damp, clear heat and resolve toxin
  formulas: [萆薢渗湿汤, 除湿胃苓汤]
  source: [gbt-syndromes, memory]

- name: 火毒蕴肤
  en: Fire toxin lodged in the skin
  synonyms: [热毒蕴肤, 毒蕴肌肤, 肌肤热毒, 热毒蕴结肌肤, 火毒蕴结肌肤, 毒滞肌肤]
  clause: "4.8.7.1.2"
  chief: [红斑, 皮肤灼热, 局部肿胀, 疼痛]
  accompanying: [脓疱, 水疱, 发热, 口渴, 便秘, 糜烂]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热凉血解毒
  principle_en: Clear heat, cool the blood and resolve toxin
  formulas: [五味消毒饮, 黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 血虚风燥
  en: Wind dryness due to blood deficiency
  synonyms: [血虚风盛, 血燥生风, 血燥, 血燥失养, 血不润肤, 血虚肤燥生风, 血虚肤燥]
  clause: "5.2.3.6.3.2"
  chief: [皮肤干燥, 皮肤瘙痒, 脱屑, 皮肤肥厚]
  accompanying: [夜间加重, 抓痕, 面色少华, 头晕, 皲裂, 脱发, 肢体麻木]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弦细]
  principle: 养血润燥，祛风止痒
  principle_en: Nourish blood and moisten dryness; dispel wind and relieve itching
  formulas: [当归饮子]
  source: [gbt-syndromes, memory]

- name: 血热风燥
  en: Blood heat with wind dryness
  synonyms: [风热血燥, 血热化燥, 风盛血燥]
  clause: "5.2.2.2.1.2"
  specialty: dermatology
  chief: [红斑, 脱屑, 皮肤瘙痒, 皮肤干燥]
  accompanying: [脱发, 心烦, 口干, 大便干, 咽干]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 凉血祛风润燥
  principle_en: Cool the blood, dispel wind and moisten dryness
  formulas: [凉血消风散]
  source: [gbt-syndromes, memory]

- name: 血热风盛
  en: Blood heat with exuberant wind
  synonyms: [风热血热, 血热生风]
  clause: "5.2.2.2.1.1"
  specialty: dermatology
  chief: [皮疹色红, 皮肤瘙痒, 皮肤灼热, 心烦]
  accompanying: [遇热加重, 抓痕, 口渴, 风团, 脱屑, 大便干]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 清热凉血祛风
  principle_en: Clear heat, cool the blood and dispel wind
  formulas: [凉血消风散, 消风散]
  source: [gbt-syndromes, memory]

- name: 血瘀风燥
  en: Blood stasis and wind dryness
  clause: "5.2.5.2.1"
  specialty: dermatology
  chief: [肌肤甲错, 皮肤瘙痒, 皮损暗红]
  accompanying: [皮肤肥厚, 脱屑, 色素沉着]
  tongue: [舌紫暗]
  pulse: [脉细涩]
  principle: 活血祛风润燥
  principle_en: Invigorate blood, dispel wind and moisten dryness
  formulas: [桃红四物汤, 当归饮子]
  source: [gbt-syndromes, memory]

- name: 瘀滞肌肤
  en: Stasis and stagnation in the muscles and skin
  synonyms: [肌肤瘀滞]
  clause: "4.10.1.3.1"
  specialty: dermatology
  chief: [皮损暗红, 色素沉着, 肌肤甲错]
  accompanying: [皮下结节, 刺痛, 皮肤瘀斑]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀
  principle_en: Invigorate blood and resolve stasis
  formulas: [桃红四物汤, 通窍活血汤]
  source: [gbt-syndromes, memory]

- name: 风热伤络
  en: Wind-heat damaging collaterals
  clause: "4.2.5.3.3"
  chief: [皮肤紫斑, 起病急, 皮肤瘙痒, 发热]
  accompanying: [咽痛, 关节疼痛, 腹痛, 尿血, 恶风, 便血]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热凉血
  principle_en: Scatter wind, clear heat and cool the blood
  formulas: [银翘散]
  source: [gbt-syndromes, memory]

- name: 风热邪毒
  en: Wind-heat toxin
  synonyms: [风热毒蕴, 风热火毒, 风火热毒, 风热壅盛, 风热邪毒外侵, 风邪热毒, 风火热毒炽盛]
  clause: "4.2.5.8.6"
  chief: [头面红肿, 皮肤灼热, 恶寒, 发热]
  accompanying: [头痛, 水疱, 眼睑浮肿, 口渴, 咽喉肿痛, 红斑]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热解毒
  principle_en: Scatter wind, clear heat and resolve toxin
  formulas: [普济消毒饮]
  source: [gbt-syndromes, memory]

- name: 风热痰毒
  en: Wind-heat with phlegm toxin
  synonyms: [风热痰凝, 风热夹痰, 风热挟痰]
  clause: "4.2.5.8.6.3"
  specialty: surgery
  chief: [颈部肿块, 局部红肿热痛, 发热]
  accompanying: [恶寒, 头痛, 咽痛, 口干]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 疏风清热，化痰消肿
  principle_en: Scatter wind and clear heat; transform phlegm and reduce swelling
  formulas: [牛蒡解肌汤]
  source: [gbt-syndromes, memory]

- name: 风湿毒聚
  en: Wind-damp toxin aggregation
  synonyms: [风湿挟毒, 风湿毒蕴]
  clause: "4.2.6.3.2.1"
  specialty: dermatology
  chief: [皮肤瘙痒, 结痂, 脓疱]
  accompanying: [脱发, 脱屑, 糜烂, 渗液]
  tongue: [舌红, 苔薄腻]
  pulse: [脉濡, 脉滑]
  principle: 祛风除湿解毒
  principle_en: Dispel wind, eliminate damp and resolve toxin
  formulas: [消风散]
  source: [gbt-syndromes, memory]

- name: 暑热浸淫
  en: Summerheat steeping the skin
  synonyms: [暑湿热蕴, 暑热蕴肤, 暑湿毒蕴, 暑湿蕴毒, 暑湿蕴热]
  clause: "4.4.3.2"
  chief: [疖肿, 脓疱, 夏季发病]
  accompanying: [痱子, 发热, 口渴, 小便短赤, 局部红肿, 便秘]
  tongue: [舌红, 苔薄腻]
  pulse: [脉滑数]
  principle: 清暑化湿解毒
  principle_en: Clear summerheat, transform damp and resolve toxin
  formulas: [清暑汤]
  source: [gbt-syndromes, memory]

- name: 虫毒蕴肤
  en: Worm toxin lodged in the skin
  synonyms: [虫毒袭肤, 虫毒结聚, 虫毒侵袭肌肤, 虫毒结肤, 肌肤虫毒]
  clause: "4.8.13.1.2"
  specialty: dermatology
  chief: [皮肤瘙痒, 丘疹, 夜间加重]
  accompanying: [水疱, 抓痕, 局部红肿, 灼痛]
  tongue: [舌红, 苔薄黄]
  pulse: [脉数]
  principle: 清热解毒止痒
  principle_en: Clear heat, resolve toxin and relieve itching
  formulas: [五味消毒饮, 消风散]
  source: [gbt-syndromes, memory]

- name: 热毒酿脓
  en: Heat toxin brewing pus
  synonyms: [热盛酿脓, 毒盛酿脓, 热胜酿脓, 热郁成痈, 热盛肉腐, 毒盛肉腐, 热胜肉腐, 毒蕴溃烂, 蕴毒腐溃]
  clause: "4.8.7.2.8"
  chief: [局部红肿热痛, 跳痛, 按之应指, 高热]
  accompanying: [口渴, 便秘, 小便短赤, 流脓, 寒战]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清热解毒透脓
  principle_en: Clear heat, resolve toxin and bring pus to a head
  formulas: [透脓散, 仙方活命饮]
  source: [gbt-syndromes, memory]

- name: 正虚毒恋
  en: Upright qi deficiency and toxin lingering
  synonyms: [气虚毒滞, 气虚毒恋, 气血两虚毒滞, 正虚毒留, 体虚毒恋, 正虚毒滞]
  clause: "4.8.1.3.4"
  chief: [疮口不敛, 脓液清稀, 神疲, 乏力]
  accompanying: [疮形平塌, 面色少华, 低热, 反复发作]
  tongue: [舌淡, 苔薄]
  pulse: [脉细弱]
  principle: 益气养血托毒
  principle_en: Boost qi, nourish blood and push toxin outward
  formulas: [托里消毒散]
  source: [memory]

- name: 阴虚毒恋
  en: Yin deficiency with toxin lingering
  synonyms: [阴虚毒盛, 阴虚热毒, 阴虚火炽毒盛, 阴虚毒滞, 阴虚邪留, 阴虚火毒]
  clause: "5.3.3.5.6.1"
  chief: [疮口不敛, 潮热, 盗汗, 口干]
  accompanying: [疮色紫暗, 脓液清稀, 大便干, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养阴清热解毒
  principle_en: Nourish yin, clear heat and resolve toxin
  formulas: [青蒿鳖甲汤, 知柏地黄丸]
  source: [gbt-syndromes, memory]

- name: 正虚毒炽
  en: Upright qi deficiency and intense toxin
  synonyms: [正虚毒陷, 正虚毒盛, 干陷]
  clause: "4.8.1.3.1"
  specialty: surgery
  chief: [疮形平塌, 疮色紫暗, 发热, 神疲]
  accompanying: [自汗, 气促, 肢冷, 消瘦]
  tongue: [舌淡, 苔黄腻]
  pulse: [脉虚数]
  principle: 补气托毒
  principle_en: Tonify qi and push toxin outward
  formulas: [托里消毒散]
  source: [gbt-syndromes, memory]

- name: 余毒未清
  en: Residual toxin
  synonyms: [余毒凝滞, 余毒留恋]
  clause: "4.1.1.3.1.3"
  chief: [肿块, 低热, 隐痛]
  accompanying: [口干, 乏力, 化脓, 神疲, 气短, 少苔]
  tongue: [舌红]
  pulse: [脉细数]
  principle: 清热解毒散结
  principle_en: Clear heat, resolve toxin and dissipate nodules
  formulas: [五味消毒饮, 四妙勇安汤]
  source: [gbt-syndromes, memory]

- name: 毒邪流窜
  en: Migrating toxin
  synonyms: [余毒攻窜, 火毒流窜, 毒窜经络]
  clause: "4.8.1.1.2"
  chief: [肿块, 发热, 肿痛]
  accompanying: [寒战, 口渴, 小腹疼痛]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数, 脉滑]
  principle: 清热解毒，凉血通络
  principle_en: Clear heat and resolve toxin; cool the blood and free the collaterals
  formulas: [黄连解毒汤, 犀角地黄汤]
  source: [gbt-syndromes, memory]

- name: 火毒入络
  en: Fire toxin entering collaterals
  synonyms: [热毒入络, 火毒窜络, 热毒窜络]
  clause: "4.8.7.1.4"
  specialty: surgery
  chief: [红丝走窜, 局部红肿热痛, 发热]
  accompanying: [淋巴结肿痛, 恶寒, 头痛]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热解毒凉血
  principle_en: Clear heat, resolve toxin and cool the blood
  formulas: [五味消毒饮]
  source: [gbt-syndromes, memory]

- name: 气滞热壅
  en: Qi stagnation and heat congestion
  clause: "5.1.1.2.2.2"
  specialty: surgery
  chief: [乳房胀痛, 乳房肿块, 乳汁不畅, 发热]
  accompanying: [恶寒, 局部红肿, 口渴, 便秘, 头痛]
  tongue: [舌红, 苔薄黄]
  pulse: [脉弦数]
  principle: 疏肝清胃，通络消肿
  principle_en: Soothe the liver and clear the stomach; free the collaterals and reduce swelling
  formulas: [瓜蒌牛蒡汤]
  source: [gbt-syndromes, memory]

- name: 瘀闭血脉
  en: Stasis blocking the blood vessels
  synonyms: [血脉瘀阻, 血脉瘀闭]
  clause: "4.10.1.4.2"
  chief: [肢体疼痛, 肤色紫暗, 间歇性跛行, 夜间痛甚]
  accompanying: [肢冷, 皮肤干燥, 肌肉萎缩]
  tongue: [舌暗红, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 活血化瘀，通脉止痛
  principle_en: Invigorate blood and resolve stasis; free the vessels and relieve pain
  formulas: [桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 脓毒蚀骨
  en: Pus toxin putrefying bones
  synonyms: [毒腐肌骨]
  clause: "4.8.8.2"
  specialty: surgery
  chief: [疮口不敛, 流脓, 死骨排出]
  accompanying: [窦道, 肿痛, 低热, 消瘦, 肌肉萎缩, 乏力]
  tongue: [舌红, 苔黄]
  pulse: [脉细数]
  principle: 解毒排脓托毒
  principle_en: Resolve toxin, expel pus and push toxin outward
  formulas: [托里消毒散]
  source: [gbt-syndromes, memory]

- name: 肛门热毒
  en: Heat toxin in the anus
  clause: "4.8.7.5.2"
  specialty: surgery
  chief: [肛门肿痛, 肛门灼热, 发热]
  accompanying: [跳痛, 便秘, 恶寒, 小便短赤, 便血]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热解毒消肿
  principle_en: Clear heat, resolve toxin and reduce swelling
  formulas: [仙方活命饮, 黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 湿热蕴结肛门
  en: Damp-heat retained in the anus
  synonyms: [肛门湿热]
  clause: "4.5.4.2.6.2"
  specialty: surgery
  chief: [肛门肿痛, 肛门潮湿, 肛门坠胀]
  accompanying: [便血, 肛门瘙痒, 肛门肿物, 流脓]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿止痛
  principle_en: Clear heat, drain damp and relieve pain
  formulas: [止痛如神汤, 脏连丸]
  source: [gbt-syndromes, memory]

- name: 气血瘀滞肛门
  en: Stasis and stagnation of qi and blood in the anus
  clause: "5.1.2.2.2.5"
  specialty: surgery
  chief: [肛门肿物, 肛门疼痛, 肤色紫暗]
  accompanying: [肛门坠胀, 便秘, 拒按]
  tongue: [舌暗红]
  pulse: [脉弦涩]
  principle: 行气活血消肿
  principle_en: Move qi, invigorate blood and reduce swelling
  formulas: [止痛如神汤]
  source: [gbt-syndromes, memory]

- name: 风毒在表
  en: Wind toxin staying in the exterior
  clause: "4.8.2.1.2"
  specialty: surgery
  chief: [牙关紧闭, 项强, 外伤史]
  accompanying: [吞咽困难, 抽搐, 苦笑面容, 拘挛, 头痛]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 祛风止痉
  principle_en: Dispel wind and stop spasm
  formulas: [玉真散]
  source: [gbt-syndromes, memory]

- name: 风毒入里
  en: Wind toxin invading the interior
  synonyms: [风毒炽盛]
  clause: "4.8.2.3"
  specialty: surgery
  chief: [角弓反张, 抽搐, 牙关紧闭, 外伤史]
  accompanying: [高热, 大汗, 气促, 面色青紫, 苦笑面容, 便秘]
  tongue: [舌红绛, 苔黄]
  pulse: [脉弦数]
  principle: 祛风止痉，清热解毒
  principle_en: Dispel wind and stop spasm; clear heat and resolve toxin
  formulas: [五虎追风散, 玉真散, 羚角钩藤汤]
  source: [gbt-syndromes, memory]

- name: 脓毒蕴积
  en: Accumulated pus toxin
  synonyms: [脓毒, 脓毒侵袭]
  clause: "4.8.8.1"
  chief: [流脓, 脓液稠厚, 肿痛, 发热]
  accompanying: [分泌物臭秽, 口渴, 便秘, 按之应指]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 解毒排脓
  principle_en: Resolve toxin and expel pus
  formulas: [五味消毒饮, 透脓散]
  source: [gbt-syndromes, memory]

- name: 寒凝肌肤
  en: Cold congealing and inhibited blood flow in the skin
  synonyms: [肌肤寒凝血涩, 寒凝血涩肌肤]
  clause: "4.3.1.1.3"
  chief: [肢冷, 肤色紫暗, 遇寒加重, 麻木]
  accompanying: [局部肿胀, 皮肤瘙痒, 刺痛, 皲裂]
  tongue: [舌淡暗]
  pulse: [脉沉细]
  principle: 温经散寒，养血通脉
  principle_en: Warm the channels and disperse cold; nourish blood and free the vessels
  formulas: [当归四逆汤]
  source: [gbt-syndromes, memory]

- name: 肌肤失养
  en: Skin deprived of nourishment
  clause: "5.3.3.2.3.1"
  chief: [皮肤干燥, 皮肤粗糙, 脱屑, 皲裂]
  accompanying: [皮肤瘙痒, 肌肤甲错, 肌肤麻木, 脱发, 头晕, 面色无华]
  tongue: [舌淡]
  pulse: [脉细]
  principle: 养血润肤
  principle_en: Nourish the blood and moisten the skin
  formulas: [当归饮子, 四物汤]
  source: [gbt-syndromes, memory]

- name: 血热挟湿
  en: Blood heat with dampness
  synonyms: [血热夹湿]
  clause: "5.2.2.2.1.3"
  chief: [斑疹, 皮肤瘙痒, 渗液]
  accompanying: [身热夜甚, 渴不多饮, 身重, 脘痞]
  tongue: [舌红绛, 苔黄腻]
  pulse: [脉濡数]
  principle: 凉血清热利湿
  principle_en: Cool the blood, clear heat and drain dampness
  formulas: [萆薢渗湿汤, 犀角地黄汤]
  source: [gbt-syndromes, memory]
