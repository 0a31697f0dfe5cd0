# Syndromes of the eight principles. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 里寒
  en: Internal cold
  synonyms: [实寒, 寒邪内阻, 寒邪直中, 阴寒内盛, 阴寒凝滞, 脐腹中寒, 寒滞胃肠, 寒实, 寒凝, 内寒, 中寒, 腹部中寒, 寒滞肠胃]
  clause: "3.5.2"
  chief: [腹部冷痛, 得温痛减, 遇寒加重, 肢冷]
  accompanying: [畏寒, 口不渴, 小便清长, 便溏, 起病急, 呕吐清水, 面色苍白]
  tongue: [舌淡, 苔白润]
  pulse: [脉沉紧]
  principle: 温里散寒
  principle_en: Warm the interior and disperse cold
  formulas: [良附丸, 正气天香散]
  source: [gbt-syndromes, memory]

- name: 里热
  en: Internal heat
  synonyms: [实热, 邪热炽盛, 里热炽盛, 实火, 火热炽盛, 邪热内盛, 热邪偏盛, 火邪炽盛]
  clause: "3.6.2"
  chief: [发热, 恶热, 渴喜冷饮, 面红]
  accompanying: [烦躁, 汗出, 便秘, 小便短赤]
  tongue: [舌红, 苔黄燥]
  pulse: [脉洪数, 脉有力]
  principle: 清热泻火
  principle_en: Clear heat and drain fire
  formulas: [白虎汤, 黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 表寒里热
  en: Exterior cold and interior heat
  synonyms: [外寒里热, 外寒内热, 寒包火, 表寒内热, 客寒包火]
  clause: "3.10.1"
  chief: [恶寒, 发热, 无汗, 烦躁, 口渴]
  accompanying: [身痛, 头痛, 咽痛, 便秘, 小便黄, 咳嗽, 痰黄]
  tongue: [舌红, 苔黄白相兼]
  pulse: [脉浮紧, 脉数]
  principle: 解表清里
  principle_en: Release the exterior and clear the interior
  formulas: [大青龙汤, 防风通圣散]
  source: [gbt-syndromes, memory]

- name: 表寒肺热
  en: Exterior cold with lung heat
  synonyms: [外寒肺热, 寒包热哮, 肺热表寒]
  clause: "3.10.1.1"
  chief: [气喘, 痰黄, 恶寒, 发热]
  accompanying: [咳嗽, 胸闷, 气粗, 身痛, 无汗, 烦躁, 口渴, 痰黏, 哮鸣]
  tongue: [舌边红, 苔黄白相兼]
  pulse: [脉浮数]
  principle: 解表清里，化痰平喘
  principle_en: Release the exterior and clear the interior; transform phlegm and calm panting
  formulas: [麻杏石甘汤, 小青龙加石膏汤, 定喘汤]
  source: [gbt-syndromes, memory]

- name: 表寒里饮
  en: External cold and internal retention of fluid
  synonyms: [外寒内饮, 外寒里饮]
  clause: "3.5.3.1"
  chief: [恶寒, 咳嗽, 气喘, 痰清稀, 泡沫痰]
  accompanying: [无汗, 身痛, 不能平卧, 胸闷, 发热, 水肿]
  tongue: [舌淡, 苔白滑]
  pulse: [脉浮紧]
  principle: 解表散寒，温肺化饮
  principle_en: Release the exterior and disperse cold; warm the lung and transform retained fluid
  formulas: [小青龙汤]
  source: [gbt-syndromes, memory]

- name: 表里实热
  en: Excess heat of both exterior and interior
  synonyms: [表里俱热, 表里俱实]
  clause: "3.6.3"
  chief: [发热, 恶风, 咽痛, 便秘, 口渴]
  accompanying: [头痛, 目赤, 口苦, 小便短赤, 风团]
  tongue: [舌红, 苔黄]
  pulse: [脉浮数]
  principle: 疏风解表，泻热通便
  principle_en: Scatter wind and release the exterior; drain heat and free the bowels
  formulas: [防风通圣散]
  source: [gbt-syndromes, memory]

- name: 寒热错杂
  en: Cold and heat complex
  synonyms: [寒热互结, 寒热夹杂, 寒热错杂中焦]
  clause: "3.10"
  chief: [脘痞, 恶心, 肠鸣, 便溏, 口苦]
  accompanying: [胃脘灼痛, 喜温, 嗳气, 泛酸, 嘈杂, 食少]
  tongue: [舌淡红, 苔黄白相兼]
  pulse: [脉弦]
  principle: 辛开苦降，和胃消痞
  principle_en: Open with acrid and descend with bitter herbs; harmonise the stomach and relieve fullness
  formulas: [半夏泻心汤, 乌梅丸]
  source: [memory]

- name: 上热下寒
  en: Heat in the upper and cold in the lower
  synonyms: [下寒上热]
  clause: "3.10.5"
  chief: [心烦, 口舌生疮, 下肢冷, 便溏]
  accompanying: [咽痛, 口干, 呕吐, 腹部冷痛, 小便清长, 目赤, 胸膈灼热]
  tongue: [舌尖红, 苔白]
  pulse: [脉沉弦]
  principle: 清上温下
  principle_en: Clear heat above and warm cold below
  formulas: [乌梅丸, 黄连汤]
  source: [gbt-syndromes, memory]

- name: 上实下虚
  en: Excess in the upper and deficiency in the lower
  synonyms: [上盛下虚, 肺实肾虚]
  clause: "3.9.4"
  chief: [气喘, 痰多, 胸闷, 腰膝酸软]
  accompanying: [咳嗽, 呼多吸少, 下肢冷, 水肿, 神疲]
  tongue: [苔白腻]
  pulse: [脉弦滑]
  principle: 降气化痰，温肾纳气
  principle_en: Direct qi down and transform phlegm; warm the kidney and help it grasp qi
  formulas: [苏子降气汤]
  source: [memory]

- name: 真寒假热
  en: Genuine cold and false heat
  synonyms: [阴盛格阳]
  clause: "3.5.4"
  chief: [四肢厥冷, 发热, 怕冷, 下利清谷, 神疲]
  accompanying: [面红如妆, 烦躁, 喜热饮, 小便清长]
  tongue: [舌淡, 苔白]
  pulse: [脉微欲绝]
  principle: 回阳救逆
  principle_en: Restore yang and stem collapse
  formulas: [通脉四逆汤, 四逆汤]
  source: [gbt-syndromes, memory]

- name: 真热假寒
  en: Genuine heat and false cold
  synonyms: [阳盛格阴, 热厥, 热深厥深, 假寒真热]
  clause: "3.6.4"
  chief: [四肢厥冷, 胸腹灼热, 渴喜冷饮, 烦躁]
  accompanying: [高热, 口臭, 便秘, 小便短赤, 神昏]
  tongue: [舌红, 苔黄燥]
  pulse: [脉沉数]
  principle: 清热泻火
  principle_en: Clear heat and drain fire
  formulas: [白虎汤, 大承气汤]
  source: [gbt-syndromes, memory]

- name: 虚阳外越
  en: Deficient yang floating outward
  synonyms: [戴阳, 虚阳上浮, 虚阳浮越]
  clause: "5.4.2.3"
  chief: [面红如妆, 下肢冷, 烦躁, 下利清谷]
  accompanying: [咽痛, 汗出, 气促, 小便清长]
  tongue: [舌淡, 苔白润]
  pulse: [脉浮大无力]
  principle: 温肾回阳，引火归原
  principle_en: Warm the kidney and restore yang; lead fire back to its source
  formulas: [白通汤, 四逆汤]
  source: [memory]

- name: 亡阳
  en: Yang collapse
  synonyms: [阳脱, 阳气暴脱, 元阳欲脱, 阳气欲脱, 元阳虚脱, 元阳外脱, 阳虚欲脱]
  clause: "5.4.2.3.3"
  chief: [冷汗淋漓, 四肢厥冷, 面色苍白, 气息微弱]
  accompanying: [表情淡漠, 神昏, 口不渴, 二便失禁]
  tongue: [舌淡, 苔白润]
  pulse: [脉微欲绝]
  principle: 回阳固脱
  principle_en: Restore yang and stem desertion
  formulas: [参附汤, 四逆汤]
  source: [gbt-syndromes, memory]

- name: 亡阴
  en: Yin collapse
  synonyms: [阴脱, 阴液亏脱, 阴虚液脱, 液脱, 真阴衰竭]
  clause: "5.3.3.4.2"
  chief: [汗出如油, 烦躁, 口渴, 皮肤干燥]
  accompanying: [身热, 眼窝凹陷, 尿少, 唇干, 气促, 面红, 渴喜冷饮]
  tongue: [舌红, 舌少津]
  pulse: [脉细数]
  principle: 益气救阴固脱
  principle_en: Boost qi, rescue yin and stem desertion
  formulas: [生脉散]
  source: [gbt-syndromes, memory]

- name: 阴竭阳脱
  en: Yin exhaustion and yang collapse
  synonyms: [阴竭阳亡, 阴阳两脱]
  clause: "5.3.4.4"
  chief: [神昏, 大汗, 四肢厥冷, 气息微弱]
  accompanying: [目合口开, 肢体瘫软, 二便失禁, 面色苍白, 少苔]
  tongue: [舌痿软]
  pulse: [脉微欲绝]
  principle: 回阳救阴，益气固脱
  principle_en: Restore yang and rescue yin; boost qi and stem desertion
  formulas: [参附汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 内闭外脱
  en: Internal block and external collapse
  synonyms: [邪陷正脱, 内陷外脱]
  clause: "11.3.2"
  chief: [神昏, 四肢厥冷, 冷汗淋漓, 发热]
  accompanying: [面色苍白, 气息微弱, 抽搐, 喉中痰鸣, 唇紫, 烦躁]
  tongue: [舌绛]
  pulse: [脉微欲绝]
  principle: 开窍固脱
  principle_en: Open the orifices and stem desertion
  formulas: [参附汤, 安宫牛黄丸]
  source: [gbt-syndromes, memory]

- name: 正虚邪恋
  en: Upright qi deficiency and pathogen lingering
  synonyms: [正虚邪留, 气虚邪恋, 气虚邪留]
  clause: "4.1.1.3.2"
  chief: [病程长, 低热, 神疲, 乏力]
  accompanying: [反复发作, 自汗, 食少, 劳则加重]
  tongue: [舌淡, 苔薄]
  pulse: [脉细弱]
  principle: 扶正祛邪
  principle_en: Support the upright qi and dispel the pathogen
  formulas: [补中益气汤, 竹叶石膏汤]
  source: [memory]

- name: 余热未清
  en: Residual heat
  synonyms: [余邪未尽, 邪热未清, 热邪留恋, 余热未尽, 气虚余热, 余邪留恋, 邪热留恋]
  clause: "4.1.1.3.1.1"
  chief: [低热, 口干, 心烦, 乏力]
  accompanying: [多汗, 干呕, 食少, 失眠, 气短, 神疲, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉虚数]
  principle: 清热生津，益气和胃
  principle_en: Clear heat and generate fluids; boost qi and harmonise the stomach
  formulas: [竹叶石膏汤]
  source: [gbt-syndromes, memory]

- name: 正虚瘀结
  en: Deficiency with bound stasis
  synonyms: [正虚血瘀]
  clause: "4.1.1.2.1"
  chief: [腹部肿块, 肿块坚硬, 消瘦, 神疲]
  accompanying: [刺痛, 面色黧黑, 食少, 乏力, 隐痛, 水肿]
  tongue: [舌淡紫, 无苔]
  pulse: [脉弦细]
  principle: 益气养血，活血化瘀
  principle_en: Boost qi and nourish blood; invigorate blood and resolve stasis
  formulas: [八珍汤, 化积丸]
  source: [gbt-syndromes, memory]

- name: 营卫不和
  en: Nutritive qi and defence qi disharmony
  synonyms: [营卫失调, 营卫不调]
  clause: "5.1.1.1"
  chief: [自汗, 恶风, 发热, 怕冷]
  accompanying: [半身汗出, 肢体酸痛, 易感冒]
  tongue: [苔薄白]
  pulse: [脉缓]
  principle: 调和营卫
  principle_en: Harmonise the nutritive and defensive qi
  formulas: [桂枝汤]
  source: [gbt-syndromes, memory]

- name: 表热里寒
  en: Exterior heat and interior cold
  synonyms: [外热里寒, 外热内寒]
  clause: "3.10.2"
  chief: [发热, 微恶风, 咽痛, 便溏, 肢冷]
  accompanying: [头痛, 腹部冷痛, 小便清长]
  tongue: [舌淡胖, 苔薄黄]
  pulse: [脉浮]
  principle: 解表温里
  principle_en: Release the exterior and warm the interior
  formulas: [桂枝人参汤]
  source: [gbt-syndromes, memory]

- name: 寒实结胸
  en: Cold excess binding in the chest
  synonyms: [寒结胸膈]
  clause: "4.3.1.3.1"
  chief: [心下痞硬, 拒按, 便秘, 畏寒]
  accompanying: [胸痛, 气喘, 口不渴]
  tongue: [苔白滑]
  pulse: [脉沉紧]
  principle: 温里散寒，涤痰散结
  principle_en: Warm the interior and disperse cold; scour out phlegm and dissipate nodules
  formulas: [大黄附子汤]
  source: [gbt-syndromes, memory]

- name: 表里实寒
  en: Excess cold in exterior and interior
  synonyms: [表里俱寒]
  clause: "3.5.3"
  chief: [恶寒, 无汗, 身痛, 腹部冷痛]
  accompanying: [头痛, 肢冷, 咳嗽, 痰白, 呕吐, 大便清稀]
  tongue: [苔白]
  pulse: [脉浮紧]
  principle: 解表温里散寒
  principle_en: Release the exterior, warm the interior and disperse cold
  formulas: [五积散]
  source: [gbt-syndromes, memory]
