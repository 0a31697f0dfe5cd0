# What kind of illness it is (病性证素). `key` signs point to the element nearly alone, `supporting`
# signs point to it, `slight` signs merely go with it. `synonyms` name it inside a phrase.
- name: 外风
  en: external wind
  kind: nature
  principles: [excess]
  synonyms: [风邪, 贼风, 伏风]
  key: [恶风, 游走痛, 风团, 脉浮]
  supporting: [皮肤瘙痒, 喷嚏, 咽痒, 鼻塞, 流涕, 恶寒, 口眼歪斜, 关节疼痛, 鼻痒]
  slight: [发热, 头痛, 咳嗽, 咽痛, 身痛, 肢体麻木, 皮疹, 面浮肿, 因受凉诱发]
  source: [memory]
- name: 寒
  en: cold
  kind: nature
  principles: [cold]
  synonyms: [冷, 寒邪, 寒凝, 阴寒, 寒气]
  key: [冷痛, 得温痛减, 遇寒加重, 脉紧, 恶寒]
  supporting: [畏寒, 肢冷, 脉迟, 痰稀, 流清涕, 喜热饮, 因受凉诱发, 无汗, 苔白滑, 呕吐清水, 小便清长]
  slight: [苔白, 口不渴, 口淡, 痰白, 面色苍白, 舌淡, 身痛, 关节疼痛, 脉沉, 便溏, 痛经]
  opposing: [舌红, 苔黄, 脉数, 渴喜冷饮, 尿黄, 痰黄, 舌绛]
  source: [memory]
- name: 暑
  en: summerheat
  kind: nature
  principles: [heat, excess]
  synonyms: [暑邪, 署, 暍]
  key: [夏季发病]
  supporting: [高热]
  slight: [发热, 多汗, 口渴, 烦躁, 神昏]
  source: [memory]
- name: 湿
  en: dampness
  kind: nature
  principles: [excess]
  synonyms: [湿邪, 湿浊, 浊, 秽浊, 湿气, 浊阴]
  key: [苔腻, 肢体困重, 脉濡, 头重如裹, 身热不扬, 黄疸, 口黏]
  supporting: [带下量多, 大便不爽, 脘痞, 渴不欲饮, 渗液, 头重, 阴雨天加重, 尿浊, 苔厚, 黏液便, 阴囊潮湿, 关节肿胀, 里急后重, 带下色黄, 口甜]
  slight: [便溏, 腹泻, 食少, 恶心, 腹胀, 胸闷, 水肿, 脉滑, 舌胖, 关节疼痛, 尿痛, 尿频, 嗜酒, 苔滑, 厌油腻, 肥胖, 水疱]
  opposing: [少苔, 无苔, 苔剥]
  source: [memory]
- name: 燥
  en: dryness
  kind: nature
  synonyms: [燥邪, 燥气]
  key: [鼻干, 干咳, 唇干]
  supporting: [咽干, 皮肤干燥, 苔燥, 痰少, 大便干, 痰黏, 脱屑]
  slight: [口干, 口渴, 便秘, 目干涩]
  opposing: [苔滑, 便溏]
  source: [memory]
- name: 热
  en: heat or fire
  kind: nature
  principles: [heat]
  synonyms: [火, 温, 温邪, 热邪, 火邪, 火热, 实热, 温热, 炎, 阳盛, 火气, 热气]
  key: [苔黄, 高热, 渴喜冷饮, 痰黄, 脉洪]
  supporting: [舌红, 脉数, 发热, 口渴, 尿黄, 面红, 目赤, 口苦, 灼痛, 口臭, 舌绛, 口舌生疮, 牙龈肿痛, 肛门灼热, 尿道灼热, 带下色黄, 红肿, 咽痛, 消谷善饥, 舌尖红]
  slight: [便秘, 大便干, 心烦, 烦躁, 口干, 鼻衄, 急躁易怒, 谵语, 尿痛, 咽干, 脉滑, 苔燥]
  opposing: [舌淡, 畏寒, 脉迟, 小便清长, 口不渴, 喜热饮, 苔白滑]
  source: [memory]
- name: 毒
  en: toxin
  kind: nature
  principles: [excess]
  synonyms: [疫, 疠, 时疫, 疫毒, 邪毒, 毒邪, 瘟]
  key: [化脓, 疮疡, 便脓血]
  supporting: [高热, 红肿, 舌绛, 神昏, 紫斑, 扁桃体肿大, 溃烂]
  slight: [发热, 咽痛, 黄疸, 谵语, 皮疹, 肿块]
  source: [memory]
- name: 痰
  en: phlegm
  kind: nature
  principles: [excess]
  synonyms: [痰浊, 痰涎, 顽痰, 涎, 浊脂]
  key: [痰多, 喉中痰鸣, 咳痰, 呕吐痰涎, 哮鸣]
  supporting: [苔腻, 脉滑, 肥胖, 咽中异物感, 胸闷, 瘰疬, 瘿肿, 口吐白沫, 神志痴呆, 头重]
  slight: [眩晕, 恶心, 咳嗽, 气喘, 肿块, 神昏, 嗜睡, 言语謇涩, 肢体麻木, 脘痞, 苔厚, 舌胖, 狂躁, 语无伦次, 突然昏倒]
  opposing: [无苔, 少苔]
  source: [memory]
- name: 饮
  en: retained fluid
  kind: nature
  principles: [excess]
  synonyms: [饮邪, 水饮]
  key: [泡沫痰, 振水音, 呕吐清水, 胸腔积液]
  supporting: [痰稀, 不能平卧, 苔滑, 背冷]
  slight: [眩晕, 心悸, 气喘, 咳嗽, 肠鸣, 水肿, 胸闷, 痰多, 脉弦]
  opposing: [无苔, 少苔]
  source: [memory]
- name: 水停
  en: water retention
  kind: nature
  principles: [excess]
  synonyms: [水, 水气, 水邪, 水泛, 水肿]
  key: [水肿, 腹水]
  supporting: [尿少, 小便不利, 胸腔积液]
  slight: [苔滑, 舌胖, 不能平卧, 腹胀, 脉沉, 心悸]
  source: [memory]
- name: 食积
  en: food retention
  kind: nature
  principles: [excess]
  synonyms: [食滞, 食, 积滞, 宿食, 伤食, 饮食, 乳食]
  key: [嗳腐, 因饮食诱发, 大便酸臭, 呕吐酸腐]
  supporting: [厌食, 苔厚, 苔腐, 泻后痛减]
  slight: [腹胀, 脘痞, 腹痛, 口臭, 脉滑, 食少, 腹泻, 呕吐]
  source: [memory]
- name: 虫积
  en: parasites
  kind: nature
  principles: [excess]
  synonyms: [虫, 蛔, 蛔虫]
  key: [吐蛔, 便虫, 嗜食异物]
  supporting: [脐周痛, 磨牙, 肛门瘙痒]
  source: [memory]
- name: 结石
  en: stones
  kind: nature
  principles: [excess]
  synonyms: [砂石, 石]
  key: [尿有砂石, 结石]
  supporting: [绞痛, 排尿中断]
  slight: [尿血]
  source: [memory]
- name: 腑实
  en: bowel excess
  kind: nature
  principles: [excess]
  synonyms: [燥屎, 燥结, 便秘, 腑气不通, 腑气, 腑闭]
  key: [便秘]
  supporting: [大便干, 腹痛拒按, 苔燥, 腹胀, 苔焦]
  slight: [潮热, 腹痛, 谵语, 苔厚, 口臭, 呕吐]
  opposing: [便溏, 腹泻]
  source: [memory]
- name: 气滞
  en: qi stagnation
  kind: nature
  principles: [excess]
  synonyms: [气郁, 气机]
  key: [善太息, 情志抑郁, 胁胀, 因情志诱发, 乳房胀痛, 窜痛]
  supporting: [胀痛, 胁痛, 嗳气, 腹胀, 脉弦, 咽中异物感, 脘痞, 急躁易怒]
  slight: [胸闷, 胃痛, 腹痛, 痛经, 大便不爽, 矢气, 月经不调, 肿块]
  source: [memory]
- name: 气逆
  en: qi counterflow
  kind: nature
  synonyms: [冲气]
  key: [呃逆, 呕吐, 嗳气, 气上冲]
  supporting: [恶心, 气喘, 咳嗽, 反酸]
  source: [memory]
- name: 气闭
  en: blocked orifices
  kind: nature
  principles: [excess]
  synonyms: [内闭, 闭窍, 窍闭, 蒙蔽, 厥]
  key: [神昏, 突然昏倒, 牙关紧闭]
  supporting: [谵语, 神志痴呆, 肢厥, 嗜睡]
  source: [memory]
- name: 血瘀
  en: blood stasis
  kind: nature
  principles: [excess]
  synonyms: [瘀, 瘀血, 蓄血, 败血, 癥, 癥积, 淤, 恶血]
  key: [舌有瘀斑, 舌紫, 刺痛, 脉涩, 痛处固定, 舌下络脉曲张, 经血有块, 外伤, 肌肤甲错]
  supporting: [舌暗, 唇紫, 肿块, 面色晦暗, 夜间痛甚, 经色暗, 面色黧黑, 拒按, 腹壁青筋, 脾大, 肝大, 蜘蛛痣, 心痛]
  slight: [痛经, 闭经, 胸痛, 紫斑, 半身不遂, 肢体麻木, 脉结, 黑便, 胁痛, 手术后]
  source: [memory]
- name: 血热
  en: blood heat
  kind: nature
  principles: [heat]
  key: [舌绛, 血色鲜红, 身热夜甚]
  supporting: [鼻衄, 紫斑, 红斑, 吐血, 咯血, 尿血, 齿衄, 月经先期, 经色鲜红, 舌红]
  slight: [便血, 月经量多, 崩漏, 脉数, 心烦, 皮疹, 发热, 口渴]
  opposing: [舌淡, 畏寒, 脉迟, 经色淡]
  source: [memory]
- name: 动血
  en: bleeding
  kind: nature
  synonyms: [出血, 妄行, 血溢, 络伤, 伤络, 血络, 阳络, 阴络]
  key: [鼻衄, 吐血, 咯血, 便血, 尿血, 紫斑, 崩漏, 齿衄, 痰中带血, 黑便, 阴道出血]
  supporting: [月经量多, 便脓血, 经期延长]
  source: [memory]
- name: 阳亢
  en: ascendant yang
  kind: nature
  principles: [heat]
  key: [头胀, 头重脚轻, 血压升高]
  supporting: [眩晕, 头晕, 面红, 急躁易怒, 耳鸣, 烘热, 头痛, 脉弦]
  slight: [失眠, 目赤, 舌红, 多梦, 心烦, 目眩, 肢体麻木, 口苦]
  opposing: [舌淡, 畏寒, 脉弱]
  source: [memory]
- name: 动风
  en: internal wind
  kind: nature
  synonyms: [内风, 风动, 生风, 化风, 虚风, 痉, 惊风]
  key: [抽搐, 震颤, 角弓反张, 两目上视, 半身不遂, 口眼歪斜, 手足蠕动]
  supporting: [眩晕, 肢体麻木, 牙关紧闭, 言语謇涩, 突然昏倒, 项强, 舌颤, 筋惕肉瞤, 舌歪, 筋脉拘急]
  slight: [头晕, 头痛, 脉弦, 神昏, 血压升高, 步态不稳]
  source: [memory]
- name: 气虚
  en: qi deficiency
  kind: nature
  principles: [deficiency]
  key: [气短, 懒言, 自汗, 声低, 劳则加重, 脉虚]
  supporting: [乏力, 神疲, 脉弱, 脉无力, 舌淡, 易感冒, 齿痕舌, 面色萎黄, 面色苍白]
  slight: [食少, 便溏, 舌胖, 头晕, 心悸, 脉细, 脉缓, 面色无华, 久病, 脉濡, 水肿, 多汗]
  opposing: [脉有力, 脉洪]
  source: [memory]
- name: 气陷
  en: sunken qi
  kind: nature
  principles: [deficiency]
  synonyms: [下陷]
  key: [脱肛, 子宫脱垂, 内脏下垂, 小腹坠胀, 肛门坠胀, 眼睑下垂]
  supporting: [气短, 劳则加重, 久泻]
  slight: [乏力, 头晕, 神疲, 便溏, 脉弱, 舌淡]
  source: [memory]
- name: 不固
  en: failure to hold
  kind: nature
  principles: [deficiency]
  synonyms: [失固, 失摄, 不摄, 失约, 不约, 滑脱]
  key: [遗尿, 小便失禁, 滑精, 大便失禁, 滑胎]
  supporting: [自汗, 遗精, 崩漏, 夜尿多, 余沥不尽, 早泄, 多汗, 月经量多]
  slight: [尿频, 带下量多, 久泻, 易感冒]
  source: [memory]
- name: 血虚
  en: blood deficiency
  kind: nature
  principles: [deficiency]
  key: [唇甲色淡, 面色无华, 经色淡, 贫血]
  supporting: [面色萎黄, 面色苍白, 舌淡, 脉细, 月经量少, 失血, 心悸, 产后]
  slight: [头晕, 目眩, 失眠, 多梦, 肢体麻木, 健忘, 视物模糊, 乏力, 闭经, 脉弱, 脱发, 崩漏, 月经量多, 皮肤干燥, 月经后期]
  opposing: [脉有力, 面红]
  source: [memory]
- name: 阴虚
  en: yin deficiency
  kind: nature
  principles: [deficiency, heat]
  key: [少苔, 无苔, 五心烦热, 盗汗, 颧红, 苔剥, 骨蒸, 手足心热]
  supporting: [潮热, 咽干, 裂纹舌, 舌红, 低热, 舌瘦, 目干涩, 烘热, 舌少津, 口干, 脉细]
  slight: [脉数, 消瘦, 大便干, 失眠, 耳鸣, 心烦, 干咳, 头晕, 舌绛, 腰膝酸软, 饥不欲食, 口渴, 遗精]
  opposing: [苔白腻, 苔滑, 舌淡, 苔厚, 畏寒]
  source: [memory]
- name: 虚热
  en: deficiency heat
  kind: nature
  principles: [deficiency, heat]
  synonyms: [虚火, 阴火, 相火, 龙雷之火, 浮火]
  key: [五心烦热, 潮热, 颧红, 骨蒸, 手足心热]
  supporting: [盗汗, 低热, 烘热, 舌红, 少苔, 脉数, 无苔]
  slight: [咽干, 心烦, 口干, 失眠, 遗精, 口舌生疮, 脉细, 尿黄, 咽痛, 牙痛]
  opposing: [苔白腻, 舌淡, 畏寒]
  source: [memory]
- name: 阳虚
  en: yang deficiency
  kind: nature
  principles: [deficiency, cold]
  synonyms: [虚寒, 虚冷]
  key: [畏寒, 肢冷, 五更泄泻, 小便清长, 完谷不化, 腰膝冷]
  supporting: [舌淡, 舌胖, 脉迟, 脉微, 面色㿠白, 夜尿多, 喜温喜按, 水肿, 面色苍白, 阳痿, 苔滑, 冷痛]
  slight: [脉沉, 脉弱, 便溏, 神疲, 乏力, 齿痕舌, 喜热饮, 自汗, 嗜睡, 脉无力, 苔白, 口淡, 舌嫩, 得温痛减]
  opposing: [舌红, 苔黄, 五心烦热, 渴喜冷饮, 脉有力, 尿黄]
  source: [memory]
- name: 津亏
  en: fluid depletion
  kind: nature
  principles: [deficiency]
  key: [舌少津, 苔燥, 眼窝凹陷]
  supporting: [口渴, 口干, 唇干, 咽干, 皮肤干燥, 大便干, 裂纹舌]
  slight: [尿少, 便秘, 鼻干, 舌红, 少苔, 多汗, 高热, 无苔]
  opposing: [苔滑, 口不渴, 苔润]
  source: [memory]
- name: 精亏
  en: essence depletion
  kind: nature
  principles: [deficiency]
  key: [发育迟缓, 不育, 须发早白, 精少]
  supporting: [腰膝酸软, 耳鸣, 健忘, 不孕, 脱发, 牙齿松动, 阳痿, 耳聋, 遗精, 房劳]
  slight: [头晕, 闭经, 下肢无力, 腰酸, 神志痴呆, 脉细, 脉弱, 月经量少]
  source: [memory]
- name: 脱
  en: collapse
  kind: nature
  principles: [deficiency]
  synonyms: [欲脱, 外脱, 虚脱]
  key: [脉微, 冷汗, 呼吸微弱, 血压下降]
  supporting: [肢厥, 大汗, 神昏, 面色苍白]
  slight: [气喘, 唇紫, 肢冷, 嗜睡]
  opposing: [脉有力]
  source: [memory]
- name: 阳浮
  en: floating yang
  kind: nature
  principles: [deficiency, cold]
  synonyms: [戴阳, 格阳, 浮阳, 假热, 虚阳]
  key: [面红如妆]
  supporting: [肢冷, 脉微, 烘热, 下肢冷]
  slight: [面红, 烦躁, 口舌生疮, 发热, 咽痛, 脉大, 头晕]
  source: [memory]
- name: 痹阻
  en: painful obstruction
  kind: nature
  principles: [excess]
  synonyms: [痹]
  key: [关节疼痛, 肢体疼痛]
  supporting: [屈伸不利, 肢体麻木, 关节肿胀, 胸痛, 心痛]
  slight: [腰痛, 身痛, 胸闷]
  source: [memory]
- name: 营卫不和
  en: nutrient and defence disharmony
  kind: nature
  synonyms: [营卫, 营卫失调, 营卫失和]
  key: [恶风, 自汗]
  supporting: [多汗, 脉缓, 脉浮]
  slight: [发热, 肢体麻木, 身痛, 恶寒, 易感冒]
  source: [memory]
- name: 虚
  en: deficiency
  kind: nature
  principles: [deficiency]
  any_of: [气虚, 血虚, 阴虚, 阳虚, 精亏]
  source: [memory]
- name: 实
  en: excess
  kind: nature
  principles: [excess]
  any_of: [痰, 血瘀, 湿, 水停, 热, 气滞]
  source: [memory]
- name: 风
  en: wind
  kind: nature
  any_of: [外风, 动风]
  source: [memory]
