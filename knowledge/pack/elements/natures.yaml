# What kind of illness it is (病性证素). `key` signs point to the element nearly alone, `supporting`
# signs point to it, `slight` signs merely go with it. `synonyms` name it inside a phrase.

- name: 外风
  en: external wind
  kind: nature
  principles: [excess]
  synonyms: [风邪, 贼风, 伏风]
  key: [恶风, 风团, 脉浮, 受风, 遇风加重, 关节窜痛, 发无定处]
  supporting: [瘙痒, 喷嚏, 咽痒, 鼻塞, 流涕, 恶寒, 口眼歪斜, 关节痛, 鼻痒, 外感后, 水肿始于头面,
    眼睑浮肿, 目痒, 异味诱发, 头身疼痛, 过敏体质, 接触过敏物, 食鱼虾后发作, 气候变化诱发]
  slight: [发热, 头痛, 咳嗽, 咽痛, 身痛, 肢体麻木, 皮疹, 面浮, 肢体疼痛, 窜痛, 阴雨天加重, 哮鸣,
    面麻, 季节性发作, 咽红, 起病急, 麻木, 春季发病]
  source: [memory]

- name: 寒
  en: cold
  kind: nature
  principles: [cold, excess]
  synonyms: [冷, 寒邪, 寒凝, 阴寒, 寒气]
  key: [冷痛, 遇寒加重, 脉紧, 恶寒, 过食生冷, 但寒不热, 恶寒重发热轻]
  supporting: [畏寒, 肢冷, 脉迟, 痰稀, 流清涕, 喜热饮, 无汗, 呕吐清水, 小便清长, 喜温, 怕冷, 胃冷,
    小腹冷, 关节冷, 生冷加重, 过服寒凉, 背冷, 阴冷, 阴缩, 大便清冷, 风团色白, 带下清稀, 冻疮,
    不能食冷, 受寒, 指纹浮红, 冬季发病]
  slight: [口不渴, 口淡, 痰白, 面色苍白, 舌淡, 身痛, 关节痛, 脉沉, 便溏, 痛经, 面色青, 拘挛,
    肢端苍白, 挛痛, 阴雨天加重, 肢体疼痛, 不欲饮, 大便色青, 泡沫便, 鼻黏膜苍白, 苔白, 苔滑, 受湿]
  opposing: [舌红, 苔黄, 脉数, 渴喜冷饮, 小便黄, 痰黄, 舌绛, 喜凉, 怕热, 遇热加重, 苔少, 咽红,
    流黄涕]
  source: [memory]

- name: 暑
  en: summerheat
  kind: nature
  principles: [heat, excess]
  synonyms: [暑邪, 署, 暍]
  key: [夏季发病, 受暑]
  supporting: [高热, 痱子, 面垢]
  slight: [发热, 多汗, 口渴, 烦躁, 神昏, 抽搐, 身重, 吐泻, 脉濡, 脉洪]
  source: [memory]

- name: 湿
  en: dampness
  kind: nature
  principles: [excess]
  synonyms: [湿邪, 湿浊, 浊, 秽浊, 湿气, 浊阴]
  key: [苔腻, 身重, 脉濡, 头重, 身热不扬, 黄疸, 口黏, 受湿, 下肢沉重, 重着, 重痛]
  supporting: [带下量多, 大便不爽, 脘痞, 渴不欲饮, 渗液, 阴雨天加重, 尿浊, 苔厚, 黏液便, 阴囊潮湿,
    关节肿胀, 里急后重, 带下色黄, 口甜, 湿疹, 糜烂, 阴痒, 带下臭秽, 带下黏稠, 豆渣样带下, 腰重,
    面垢, 汗黏, 黄汗, 嗜食肥甘, 肛门潮湿, 脓血便, 关节积液, 尿酸高, 痛风石, 水样便, 胸脘痞闷, 嗜酒,
    胆红素高, 苔如积粉, 脓尿, 泡沫状带下, 阴汗]
  slight: [便溏, 腹泻, 食少, 恶心, 腹胀, 胸闷, 水肿, 脉滑, 舌胖, 关节痛, 尿痛, 尿频, 苔滑, 厌油腻,
    肥胖, 水疱, 转氨酶高, 胆结石, 泌尿系结石, 酸痛, 肢体酸胀, 肢体疼痛, 腹水, 尿急, 尿道灼热,
    肛门灼热, 小便黄, 口苦, 面油, 脉缓, 饮食不洁, 肿胀, 嗜睡, 油腻加重, 大便臭秽, 肢体痿软, 呕吐,
    口淡, 盆腔积液, 小便不利, 不欲饮, 苔灰, 分泌物臭秽, 尿臭, 皮肤油腻, 头发油腻, 酒后加重,
    汗出不彻, 头汗, 水土不服, 经夹黏液, 受暑, 溃疡, 步履艰难, 肢倦]
  opposing: [苔少, 无苔, 苔剥]
  source: [memory]

- name: 燥
  en: dryness
  kind: nature
  synonyms: [燥邪, 燥气]
  key: [鼻干, 干咳, 唇干, 秋燥季节]
  supporting: [咽干, 皮肤干燥, 苔燥, 痰少, 大便干, 痰黏, 脱屑, 皲裂, 大便如羊粪, 齿燥]
  slight: [口干, 口渴, 便秘, 目涩, 毛发干枯, 舌干, 声音嘶哑]
  opposing: [苔滑, 便溏]
  source: [memory]

- name: 热
  en: heat or fire
  kind: nature
  principles: [heat, excess]
  synonyms: [火, 温, 温邪, 热邪, 火邪, 火热, 实热, 温热, 炎, 阳盛, 火气, 热气]
  key: [苔黄, 高热, 渴喜冷饮, 痰黄, 脉洪, 但热不寒, 红肿热痛, 苔焦黄, 舌有芒刺]
  supporting: [舌红, 脉数, 发热, 口渴, 小便黄, 面红, 目赤, 口苦, 灼痛, 口臭, 舌绛, 口疮, 牙龈肿痛,
    肛门灼热, 尿道灼热, 带下色黄, 红肿, 咽痛, 消谷善饥, 舌尖红, 怕热, 烦热, 喜凉, 喜冷食, 遇热加重,
    唇红, 胃脘灼热, 灼热, 皮肤灼热, 胸中灼热, 流黄涕, 咽红, 带下臭秽, 经色深红, 大便臭秽, 脓痰,
    脓液黄稠, 疹色鲜红, 黄色鲜明, 脓血便, 嗜食辛辣, 辛辣加重, 过服温燥, 狂躁, 眵多, 鼻息灼热, 苔黑,
    扁桃体肿大, 化脓, 脓尿, 日晡潮热, 胸腹灼热, 指纹紫, 指纹浮紫, 指纹紫滞, 分泌物臭秽, 经血臭秽,
    恶露臭秽, 肛周红, 鼻黏膜充血, 尿道流脓]
  slight: [便秘, 大便干, 心烦, 烦躁, 口干, 鼻衄, 急躁易怒, 谵语, 尿痛, 咽干, 脉滑, 苔燥, 气粗,
    白细胞高, 经质稠, 红斑, 舌干, 尿急, 黄疸, 嗜酒, 脉有力, 咯血, 尿血, 齿衄, 血色鲜红, 反酸, 失眠,
    里急后重, 痤疮, 脉大, 低热, 跳痛, 肿痛, 背热, 吐舌弄舌, 舌老, 大便色黄, 尿臭]
  opposing: [舌淡, 畏寒, 脉迟, 小便清长, 口不渴, 喜热饮, 喜温, 经质稀, 带下清稀, 苔滑]
  source: [memory]

- name: 毒
  en: toxin
  kind: nature
  principles: [excess]
  synonyms: [疫, 疠, 时疫, 疫毒, 邪毒, 毒邪, 瘟]
  key: [化脓, 疮疡, 脓血便, 疫病接触, 虫兽咬伤, 黄疸迅速加深, 红丝走窜]
  supporting: [高热, 红肿, 舌绛, 神昏, 紫斑, 扁桃体肿大, 溃疡, 脓疱, 脓痰, 腮肿, 带下如脓,
    扁桃体化脓, 咽喉溃烂, 咽喉白膜, 丹痧, 烧烫伤, 状如翻花, 放化疗后, 头面红肿, 腐肉, 簇集水疱,
    饮食不洁, 恶性肿瘤, 用药后发病, 麻疹黏膜斑]
  slight: [发热, 咽痛, 黄疸, 谵语, 皮疹, 肿块, 淋巴结肿大, 白细胞高, 肌酐高, 糜烂, 红斑, 转氨酶高,
    抽搐, 斑疹]
  source: [memory]

- name: 痰
  en: phlegm
  kind: nature
  principles: [excess]
  synonyms: [痰浊, 痰涎, 顽痰, 涎, 浊脂]
  key: [痰多, 痰鸣, 咳痰, 呕吐痰涎, 哮鸣, 癫痫发作, 咽中有痰]
  supporting: [苔腻, 脉滑, 肥胖, 咽部异物感, 胸闷, 瘰疬, 颈前肿大, 口吐白沫, 神情呆滞, 头重, 血脂高,
    嗜食肥甘, 结节, 囊肿, 打鼾, 淋巴结肿大, 精神错乱, 狂躁, 肺部啰音, 独语, 视物旋转, 乳房肿块,
    卵巢多囊, 打人毁物, 哭笑无常, 发作时怪叫, 舌强]
  slight: [头晕, 恶心, 咳嗽, 气喘, 肿块, 神昏, 嗜睡, 言语不利, 肢体麻木, 脘痞, 苔厚, 舌胖, 语无伦次,
    昏仆, 流涎, 半身不遂, 口眼歪斜, 抽搐, 呕吐, 表情淡漠, 心悸, 失眠, 幻觉, 口黏, 吞咽困难, 身重,
    妄想, 关节畸形, 牙关紧闭, 胸痛, 头痛, 息肉, 恶性肿瘤, 体重增加, 闷痛, 多毛, 短暂失神, 经夹黏液,
    苔灰]
  opposing: [无苔, 苔少]
  source: [memory]

- name: 饮
  en: retained fluid
  kind: nature
  principles: [excess]
  synonyms: [饮邪, 水饮]
  key: [泡沫痰, 振水声, 呕吐清水, 胸腔积液]
  supporting: [痰稀, 不能平卧, 苔滑, 背冷, 心包积液, 肋间饱满, 咳引胸痛, 水入即吐, 咳吐涎沫, 脐下悸,
    视物旋转]
  slight: [头晕, 心悸, 气喘, 咳嗽, 肠鸣, 水肿, 胸闷, 痰多, 脉弦, 哮鸣, 肺部啰音, 呕吐痰涎]
  opposing: [无苔, 苔少]
  source: [memory]

- name: 水停
  en: water retention
  kind: nature
  principles: [excess]
  synonyms: [水, 水气, 水邪, 水泛, 水肿]
  key: [水肿, 腹水, 按之如囊裹水]
  supporting: [尿少, 小便不利, 胸腔积液, 心包积液, 肾积水, 尿闭, 脐突]
  slight: [苔滑, 舌胖, 不能平卧, 腹胀, 脉沉, 心悸, 蛋白尿, 低蛋白, 肌酐高, 颈脉怒张]
  source: [memory]

- name: 食积
  en: food retention
  kind: nature
  principles: [excess]
  synonyms: [食滞, 食, 积滞, 宿食, 伤食, 饮食, 乳食]
  key: [嗳腐, 呕吐酸腐, 暴饮暴食, 大便夹奶瓣]
  supporting: [厌食, 苔厚, 苔腐, 泻后痛减, 饮食不节, 矢气臭, 喂养不当, 不思乳食, 吐后痛减, 大便臭秽,
    指纹紫滞, 指纹滞, 饮食诱发]
  slight: [腹胀, 脘痞, 腹痛, 口臭, 脉滑, 食少, 腹泻, 呕吐, 食后加重, 饮食不洁, 完谷不化, 吐乳, 苔腻,
    食不消化]
  source: [memory]

- name: 虫积
  en: parasites
  kind: nature
  principles: [excess]
  synonyms: [虫, 蛔, 蛔虫]
  key: [吐蛔, 虫体排出, 嗜食异物, 粪检虫卵, 钻顶样痛]
  supporting: [脐腹痛, 磨牙, 肛门瘙痒]
  slight: [面部白斑]
  source: [memory]

- name: 结石
  en: stones
  kind: nature
  principles: [excess]
  synonyms: [砂石, 石]
  key: [尿有砂石, 胆结石, 泌尿系结石, 结石]
  supporting: [绞痛, 排尿中断, 腰腹绞痛]
  slight: [尿血]
  source: [memory]

- name: 腑实
  en: bowel excess
  kind: nature
  principles: [excess]
  synonyms: [燥屎, 燥结, 便秘, 腑气不通, 腑气, 腑闭]
  key: [便秘, 热结旁流, 腹部硬满, 无矢气]
  supporting: [大便干, 腹胀, 日晡潮热, 腹部条索, 苔焦黄]
  slight: [潮热, 腹痛, 谵语, 苔厚, 口臭, 呕吐, 舌有芒刺, 拒按, 腹肌紧张, 脉实, 苔燥]
  opposing: [便溏, 腹泻]
  source: [memory]

- name: 气滞
  en: qi stagnation
  kind: nature
  principles: [excess]
  synonyms: [气郁, 气机]
  key: [善太息, 抑郁, 胁胀, 乳房胀痛, 窜痛, 情志不遂, 情志不畅加重, 嗳气矢气则舒, 走窜胀满,
    时聚时散, 肿块随喜怒消长, 胸胁苦满]
  supporting: [胀痛, 胁痛, 嗳气, 腹胀, 咽部异物感, 脘痞, 急躁易怒, 经行不畅, 经前加重, 叩之如鼓,
    溏结不调, 月经先后不定期, 乳房肿块, 乳汁不畅, 颈前肿大, 焦虑, 胸闷, 外伤]
  slight: [腹痛, 痛经, 大便不爽, 矢气多, 月经不调, 肿块, 腹痛即泻, 胁下痞块, 经有血块, 胆结石,
    输卵管不通, 多思善虑, 里急后重, 食后加重, 少腹痛, 悲伤欲哭, 疝气, 阵痛, 时作时止, 按之即起,
    颈部胀, 闷痛, 活动后减轻, 负重, 脉弦, 胸痛, 转侧不利, 胃痛, 心神不宁]
  source: [memory]

- name: 气逆
  en: qi counterflow
  kind: nature
  synonyms: [冲气]
  key: [呃逆, 呕吐, 嗳气, 气上冲]
  supporting: [恶心, 气喘, 咳嗽, 反酸, 吐乳, 呛咳]
  slight: [吞咽困难, 脘痞, 胃痛, 食少, 腹胀]
  source: [memory]

- name: 气闭
  en: blocked orifices
  kind: nature
  principles: [excess]
  synonyms: [内闭, 闭窍, 窍闭, 蒙蔽, 厥]
  key: [神昏, 昏仆, 牙关紧闭]
  supporting: [谵语, 神情呆滞, 四肢厥冷, 嗜睡, 两手握固, 昏睡, 癫痫发作]
  source: [memory]

- name: 血瘀
  en: blood stasis
  kind: nature
  principles: [excess]
  synonyms: [瘀, 瘀血, 蓄血, 败血, 癥, 癥积, 淤, 恶血]
  key: [舌有瘀斑, 舌紫, 刺痛, 脉涩, 痛有定处, 舌下络脉迂曲, 经有血块, 外伤, 肌肤甲错, 块下痛减,
    恶露有块, 推之不移, 但欲漱水不欲咽, 血肿]
  supporting: [舌暗, 唇紫, 肿块, 面色晦暗, 夜间加重, 经色紫暗, 面色黧黑, 拒按, 腹壁青筋, 胁下痞块,
    面部赤缕, 心痛, 血色紫暗, 恶露紫暗, 青筋暴露, 肢端青紫, 皮色紫暗, 肝掌, 面色青紫, 子宫肌瘤,
    输卵管不通, 胸部压榨感, 心肌缺血, 疹色紫暗, 颈脉怒张, 间歇性跛行, 关节畸形, 小腹硬满, 术后,
    骨折, 眼圈发黑, 胞衣不下, 胸痛]
  slight: [痛经, 闭经, 紫斑, 半身不遂, 肢体麻木, 脉结, 黑便, 胁痛, 持续疼痛, 剧痛, 压痛, 病久,
    色素沉着, 面部色斑, 瘢痕, 脉结代, 经行不畅, 腹水, 产后, 恶露不绝, 崩漏, 皮肤硬化, 流产史,
    小腹痛, 头痛, 眼底出血, 精索曲张, 不孕, 恶性肿瘤, 负重, 难产, 杵状指, 趺阳脉弱, 条索状物,
    指纹青紫, 活动后减轻, 阵痛, 胃痛, 胃黏膜萎缩, 血压高]
  source: [memory]

- name: 血热
  en: blood heat
  kind: nature
  principles: [heat, excess]
  key: [舌绛, 血色鲜红, 身热夜甚, 疹色鲜红]
  supporting: [鼻衄, 紫斑, 红斑, 吐血, 咯血, 尿血, 齿衄, 月经先期, 经色红, 舌红, 斑疹, 经色深红,
    便血鲜红, 经行吐衄, 吐衄, 皮肤灼热, 恶露色红, 血精]
  slight: [便血, 月经量多, 崩漏, 脉数, 心烦, 皮疹, 发热, 口渴, 出血, 瘙痒, 经质稠, 唇红, 面红,
    血小板低, 苔黄, 银白鳞屑, 皮疹稠密]
  opposing: [舌淡, 畏寒, 脉迟, 经色淡, 血色淡]
  source: [memory]

- name: 动血
  en: bleeding
  kind: nature
  synonyms: [出血, 妄行, 血溢, 络伤, 伤络, 血络, 阳络, 阴络]
  key: [鼻衄, 吐血, 咯血, 便血, 尿血, 紫斑, 崩漏, 齿衄, 痰中带血, 黑便, 阴道出血, 出血, 吐衄,
    经行吐衄, 出血量多, 反复出血]
  supporting: [月经量多, 脓血便, 经期延长, 血小板低, 眼底出血, 血色鲜红, 血精]
  source: [memory]

- name: 阳亢
  en: ascendant yang
  kind: nature
  principles: [heat, excess]
  key: [头胀, 头重脚轻, 血压高]
  supporting: [头晕, 面红, 急躁易怒, 耳鸣, 烘热, 头痛, 脉弦, 目胀, 头热, 头跳痛, 头掣痛, 恼怒,
    耳鸣如潮]
  slight: [失眠, 目赤, 舌红, 多梦, 心烦, 目眩, 肢体麻木, 口苦, 半身不遂, 昏仆, 震颤, 烦躁, 视物模糊,
    脉有力, 脑鸣]
  opposing: [舌淡, 畏寒, 脉弱]
  source: [memory]

- name: 动风
  en: internal wind
  kind: nature
  synonyms: [内风, 风动, 生风, 化风, 虚风, 痉, 惊风]
  key: [抽搐, 震颤, 角弓反张, 两目上视, 半身不遂, 口眼歪斜, 手足蠕动, 抽动, 面肌抽动, 头摇,
    癫痫发作, 高热惊厥]
  supporting: [头晕, 肢体麻木, 牙关紧闭, 言语不利, 昏仆, 项强, 舌颤, 肌肉瞤动, 舌歪, 拘挛, 两目直视,
    目偏斜, 肢体强直, 眼球震颤, 视物旋转, 偏身麻木, 慌张步态, 两手握固, 频繁眨眼, 口吐白沫,
    头重脚轻, 瘫痪, 面麻, 失语, 不自主运动, 舌强]
  slight: [头痛, 脉弦, 神昏, 血压高, 步履不稳, 眼睑跳动, 头掣痛, 瘙痒, 转筋, 循衣摸床, 多动, 掣痛,
    站立欲倒, 苦笑面容, 短暂失神]
  source: [memory]

- name: 气虚
  en: qi deficiency
  kind: nature
  principles: [deficiency]
  key: [气短, 懒言, 自汗, 声低, 劳累加重, 脉虚, 排便无力, 排尿无力, 咳声低弱, 气息微弱]
  supporting: [乏力, 神疲, 脉弱, 脉无力, 舌淡, 易感冒, 舌有齿痕, 面色萎黄, 面色苍白, 体虚,
    休息后减轻, 动则气喘, 心悸动则加重, 肌肉松软, 脏器下垂, 劳累, 劳累后发热, 血色淡, 经质稀,
    白细胞低, 哭声低弱, 大病后, 指纹淡]
  slight: [食少, 便溏, 舌胖, 头晕, 心悸, 脉细, 脉缓, 面色无华, 病久, 脉濡, 水肿, 多汗, 术后,
    放化疗后, 年老, 产后, 消瘦, 经色淡, 肢体痿软, 喜按, 隐痛, 舌嫩, 血红蛋白低, 低蛋白, 脉结代,
    脉微, 口淡, 崩漏, 余沥不尽, 下肢无力, 血压低, 恶风, 思虑过度, 失血史, 食不消化, 睡时露睛,
    反复发作, 过敏体质, 恶露质稀, 乳汁清稀, 恶性肿瘤, 节食, 站立欲倒, 误下, 气喘, 月经不调,
    小便失禁, 哮鸣, 久咳, 汗出]
  opposing: [脉有力, 脉洪, 声高, 形体壮实]
  source: [memory]

- name: 气陷
  en: sunken qi
  kind: nature
  principles: [deficiency]
  synonyms: [下陷]
  key: [脱肛, 子宫脱垂, 脏器下垂, 小腹坠胀, 肛门坠胀, 眼睑下垂]
  supporting: [气短, 劳累加重, 久泻, 久立加重, 坠胀, 痔核脱出, 肛门松弛]
  slight: [乏力, 头晕, 神疲, 便溏, 脉弱, 舌淡, 起则头眩, 血压低, 腹泻]
  source: [memory]

- name: 不固
  en: failure to hold
  kind: nature
  principles: [deficiency]
  synonyms: [失固, 失摄, 不摄, 失约, 不约, 滑脱]
  key: [遗尿, 小便失禁, 滑精, 大便失禁, 滑胎]
  supporting: [自汗, 遗精, 崩漏, 夜尿多, 余沥不尽, 早泄, 多汗, 月经量多, 咳则遗尿, 乳汁自出, 胎漏,
    带下清稀, 经期延长, 多尿]
  slight: [尿频, 带下量多, 久泻, 易感冒, 恶风, 流产史, 蛋白尿, 阴道出血]
  source: [memory]

- name: 血虚
  en: blood deficiency
  kind: nature
  principles: [deficiency]
  key: [唇淡, 面色无华, 经色淡, 血红蛋白低, 眼睑色淡, 爪甲不荣, 出血量多]
  supporting: [面色萎黄, 面色苍白, 舌淡, 脉细, 月经量少, 失血史, 心悸, 产后, 脉芤, 血色淡, 缺乳,
    经后腹痛, 起则头眩, 毛发干枯, 血小板低, 反复出血, 恶露色淡, 经后加重, 乳汁清稀, 乳房柔软,
    肢体麻木]
  slight: [头晕, 目眩, 失眠, 多梦, 健忘, 视物模糊, 乏力, 闭经, 脉弱, 脱发, 崩漏, 月经量多, 皮肤干燥,
    月经后期, 麻木, 拘挛, 转筋, 目涩, 夜盲, 经质稀, 术后, 流产史, 多产, 白细胞低, 体虚, 神疲,
    脉无力, 瘙痒, 脱屑, 隐痛, 经期延长, 便血, 消瘦, 震颤, 肌肉瞤动, 思虑过度, 病久, 大病后, 指纹淡,
    牙龈淡白, 空痛, 节食, 难产, 用眼过度, 脉涩, 抽搐, 经行不畅]
  opposing: [脉有力, 面红]
  source: [memory]

- name: 阴虚
  en: yin deficiency
  kind: nature
  principles: [deficiency, heat]
  key: [苔少, 无苔, 五心烦热, 盗汗, 颧红, 苔剥, 骨蒸, 手足心热, 夜热早凉]
  supporting: [潮热, 咽干, 舌有裂纹, 舌红, 低热, 舌瘦, 目涩, 烘热, 舌干, 口干, 脉细, 夜间口干,
    热病后, 耳鸣如蝉, 阴道干涩, 痰少而黏, 梦遗, 阳强, 性欲亢进, 咽部暗红, 血糖高]
  slight: [脉数, 消瘦, 大便干, 失眠, 耳鸣, 心烦, 干咳, 头晕, 舌绛, 腰膝酸软, 饥不欲食, 口渴, 遗精,
    午后加重, 熬夜, 房劳, 放化疗后, 唇干, 痰中带血, 痰少, 声音嘶哑, 烦热, 多梦, 舌嫩, 余热未尽,
    腰酸, 月经先期, 血压高, 唇红, 手足蠕动, 视物模糊, 灼痛, 大便如羊粪, 齿衄, 带下量少, 无痰,
    久服激素, 舌痿软, 鼻黏膜萎缩, 尿甜, 多汗, 体重下降]
  opposing: [苔滑, 舌淡, 苔厚, 畏寒, 苔腻]
  source: [memory]

- name: 虚热
  en: deficiency heat
  kind: nature
  principles: [deficiency, heat]
  synonyms: [虚火, 阴火, 相火, 龙雷之火, 浮火]
  key: [五心烦热, 潮热, 颧红, 骨蒸, 手足心热, 夜热早凉]
  supporting: [盗汗, 低热, 烘热, 舌红, 苔少, 脉数, 无苔, 阳强, 性欲亢进, 梦遗, 烦热, 余热未尽]
  slight: [咽干, 心烦, 口干, 失眠, 遗精, 口疮, 脉细, 小便黄, 咽痛, 牙痛, 面红, 舌绛, 舌尖红,
    午后加重, 耳鸣, 齿衄, 血精]
  opposing: [舌淡, 畏寒]
  source: [memory]

- name: 阳虚
  en: yang deficiency
  kind: nature
  principles: [deficiency, cold]
  synonyms: [虚寒, 虚冷]
  key: [畏寒, 肢冷, 五更泄, 小便清长, 完谷不化, 腰膝酸冷, 怕冷, 腰冷, 精冷, 蜷卧]
  supporting: [舌淡, 舌胖, 脉迟, 脉微, 面色㿠白, 夜尿多, 水肿, 面色苍白, 阳痿, 苔滑, 冷痛, 小腹冷,
    胃冷, 背冷, 大便清冷, 带下清稀, 阴冷, 心动过缓, 性欲减退, 过服寒凉, 遇寒加重, 生冷加重, 久泻,
    喜温, 身凉, 冷汗]
  slight: [脉沉, 脉弱, 便溏, 神疲, 乏力, 舌有齿痕, 喜热饮, 自汗, 嗜睡, 脉无力, 苔白, 口淡, 舌嫩,
    精神萎靡, 多尿, 遗尿, 小便失禁, 病久, 面色晦暗, 唇紫, 舌润, 苔润, 尿少, 不能平卧, 痰稀, 口不渴,
    腰酸, 尺脉弱, 喜按]
  opposing: [舌红, 苔黄, 五心烦热, 渴喜冷饮, 脉有力, 小便黄, 怕热, 苔少]
  source: [memory]

- name: 津亏
  en: fluid depletion
  kind: nature
  principles: [deficiency]
  key: [舌干, 苔燥, 目窠凹陷, 皮肤干瘪, 啼哭无泪, 囟门凹陷, 齿燥]
  supporting: [口渴, 口干, 唇干, 咽干, 皮肤干燥, 大便干, 舌有裂纹, 热病后, 大便如羊粪, 大汗]
  slight: [尿少, 便秘, 鼻干, 舌红, 苔少, 多汗, 高热, 无苔, 吐泻, 水样便, 舌绛, 小便短赤, 皲裂]
  opposing: [苔滑, 口不渴, 苔润]
  source: [memory]

- name: 精亏
  en: essence depletion
  kind: nature
  principles: [deficiency]
  key: [发育迟缓, 不育, 须发早白, 精少, 子宫发育不良, 初潮迟, 早衰, 五软, 精子活力低, 囟门迟闭]
  supporting: [腰膝酸软, 耳鸣, 健忘, 不孕, 脱发, 牙齿松动, 阳痿, 耳聋, 遗精, 房劳, 脑鸣, 头空,
    智力减退, 身材矮小, 骨密度低, 性欲减退, 早绝经, 尺脉弱, 耳轮干枯, 毫毛脱落, 乳房萎缩,
    房事后加重]
  slight: [头晕, 闭经, 下肢无力, 腰酸, 神情呆滞, 脉细, 脉弱, 月经量少, 年老, 肢体痿软, 骨质增生,
    流产史, 多产, 视物模糊, 反应迟钝, 早泄]
  source: [memory]

- name: 脱
  en: collapse
  kind: nature
  principles: [deficiency]
  synonyms: [欲脱, 外脱, 虚脱]
  key: [冷汗, 气息微弱, 血压低, 虚脱, 手撒, 目合口开, 汗出如油, 脉微欲绝, 脉散, 体温骤降]
  supporting: [四肢厥冷, 大汗, 神昏, 面色苍白, 皮肤湿冷, 呼吸不规则, 郑声, 二便失禁, 脉微]
  slight: [气喘, 唇紫, 肢冷, 嗜睡]
  opposing: [脉有力]
  source: [memory]

- name: 阳浮
  en: floating yang
  kind: nature
  principles: [deficiency, cold]
  synonyms: [戴阳, 格阳, 浮阳, 假热, 虚阳]
  key: [面红如妆, 身热欲衣被, 上热下寒]
  supporting: [肢冷, 脉微, 烘热, 下肢冷]
  slight: [面红, 烦躁, 口疮, 发热, 咽痛, 脉大, 头晕]
  source: [memory]

- name: 痹阻
  en: painful obstruction
  kind: nature
  principles: [excess]
  synonyms: [痹]
  key: [关节痛, 肢体疼痛]
  supporting: [屈伸不利, 肢体麻木, 关节肿胀, 胸痛, 心痛, 脊柱强直, 关节僵硬, 关节畸形, 阴雨天加重,
    血沉快, 麻木, 麻痛]
  slight: [腰痛, 身痛, 胸闷, 步履艰难, 痛有定处, 刺痛, 酸痛, 外伤, 颈痛, 背痛, 转侧不利]
  source: [memory]

- name: 营卫不和
  en: nutrient and defence disharmony
  kind: nature
  synonyms: [营卫, 营卫失调, 营卫失和]
  key: [恶风, 自汗]
  supporting: [多汗, 脉缓, 脉浮, 半身汗出, 汗后恶风]
  slight: [发热, 肢体麻木, 身痛, 恶寒, 易感冒]
  opposing: [苔黄, 舌红]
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

- name: 本元虚
  en: kidney deficiency
  kind: nature
  principles: [deficiency]
  any_of: [精亏, 阴虚, 阳虚]
  source: [memory]

- name: 精血虚
  en: deficiency of yin, blood or essence
  kind: nature
  principles: [deficiency]
  any_of: [阴虚, 血虚, 精亏]
  source: [memory]

- name: 阳气虚
  en: deficiency of qi or yang
  kind: nature
  principles: [deficiency]
  any_of: [气虚, 阳虚]
  source: [memory]
