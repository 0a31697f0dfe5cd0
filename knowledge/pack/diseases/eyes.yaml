# The eye.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code.

- name: 针眼
  en: Stye
  synonyms: [麦粒肿]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A11.01.01.01
  chief: [眼睑红肿, 眼睑硬结, 眼睑红肿、眼睑硬结]
  western: [睑腺炎]
  presentations:
    - syndrome: 风热犯目
      label: 风热客睑
      key: [目痒, 发热]
      signs: [头痛]
      tongue: [苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，消肿散结
      principle_en: Disperse wind, clear heat, reduce swelling and dissipate nodules
      formulas: [银翘散]
    - syndrome: 热毒攻目
      label: 热毒壅盛
      key: [灼痛, 口渴, 便秘]
      signs: [尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热解毒，消肿止痛
      principle_en: Clear heat, resolve toxin, reduce swelling and relieve pain
      formulas: [仙方活命饮, 泻黄散合清胃散]
    - syndrome: 脾虚湿热
      label: 脾虚夹邪
      key: [反复发作, 面色无华, 乏力]
      signs: [食少, 大便干]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细数]
      principle: 健脾益气，散结消滞
      principle_en: Strengthen the spleen and dissipate the swelling
      formulas: [托里消毒散]

- name: 暴风客热
  en: Acute conjunctivitis
  synonyms: [风热赤眼, 天行赤眼, 红眼病]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.01.03.01
  chief: [目赤肿痛、眵多, 目赤、眵多, 目赤、热泪, 目赤、眼沙涩、流泪, 目赤肿痛]
  unless: [黑睛生翳, 抱轮红赤, 麻疹黏膜斑, 皮疹]
  accompanying: [目痒, 畏光, 眼睑红肿]
  western: [急性结膜炎]
  presentations:
    - syndrome: 风热犯目
      label: 风重于热
      key: [目痒, 流泪, 恶风]
      signs: [头痛, 鼻塞, 眵多]
      tongue: [舌红, 苔薄白]
      pulse: [脉浮数]
      principle: 疏风清热
      principle_en: Dispel wind and clear heat
      formulas: [银翘散, 驱风散热饮子]
    - syndrome: 热毒攻目
      label: 热重于风
      key: [眵黄稠, 热泪, 口渴]
      signs: [目灼痛, 便秘, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热疏风
      principle_en: Clear heat and dispel wind
      formulas: [泻肺饮]
    - syndrome: 表里实热
      label: 风热并重
      key: [恶寒发热, 便秘, 口渴]
      signs: [头痛, 鼻塞, 目痒, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 疏风清热，表里双解
      principle_en: Release the exterior and clear the interior
      formulas: [防风通圣散]
    - syndrome: 肝火上炎
      key: [口苦, 头胀痛, 急躁易怒]
      signs: [胁痛, 畏光, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火
      principle_en: Clear the liver and drain fire
      formulas: [龙胆泻肝汤]

- name: 白涩症
  en: Dry eye
  synonyms: [神水将枯]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.01.03.08
  chief: [目涩、视疲劳, 目涩、眼沙涩, 目涩、频繁眨眼, 目涩、畏光, 目涩、目痛]
  when_named: [目涩]
  unless: [黑睛生翳, 夜盲]
  accompanying: [用眼过度]
  western: [干眼]
  presentations:
    - syndrome: 肺阴虚
      label: 肺阴不足
      key: [咽干, 干咳]
      signs: [鼻干, 大便干]
      tongue: [舌红少津, 苔薄]
      pulse: [脉细]
      principle: 滋阴润肺
      principle_en: Nourish yin and moisten the lung
      formulas: [养阴清肺汤]
    - syndrome: 肝肾阴虚
      key: [腰膝酸软, 头晕, 耳鸣]
      signs: [口干, 多梦, 视物模糊]
      tongue: [舌红, 少苔]
      pulse: [脉细]
      principle: 补益肝肾，滋阴养血
      principle_en: Nourish the liver and kidney
      formulas: [杞菊地黄丸]
    - syndrome: 肝郁化火
      label: 肝经郁热
      key: [口苦, 急躁易怒]
      signs: [目灼痛, 咽干, 胁胀]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肝解郁，养血明目
      principle_en: Clear and soothe the liver and brighten the eyes
      formulas: [丹栀逍遥散]
    - syndrome: 脾胃湿热
      key: [口黏, 便溏, 眵多]
      signs: [口臭, 小便短赤, 睑内颗粒]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 清利湿热，宣畅气机
      principle_en: Clear damp-heat and free the movement of qi
      formulas: [三仁汤]

- name: 聚星障
  en: Viral keratitis
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.01.04.01
  chief: [黑睛生翳、畏光, 黑睛生翳、抱轮红赤, 黑睛生翳、目痛, 抱轮红赤、热泪]
  when_named: [目痛, 畏光, 目赤]
  accompanying: [抱轮红赤, 热泪]
  western: [角膜炎]
  presentations:
    - syndrome: 风热犯目
      label: 风热客目
      key: [恶风, 发热, 咽痛]
      signs: [鼻塞, 头痛]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，退翳明目
      principle_en: Dispel wind-heat and clear the cornea
      formulas: [银翘散]
    - syndrome: 肝胆火热
      label: 肝胆火炽
      key: [热泪, 口苦, 胁痛]
      signs: [头痛, 咽干, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火，退翳明目
      principle_en: Drain liver fire and clear the cornea
      formulas: [龙胆泻肝汤]
    - syndrome: 湿热蕴结
      label: 湿热犯目
      key: [头重, 胸闷, 口黏]
      signs: [反复发作, 食少, 便溏]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热除湿，退翳明目
      principle_en: Clear damp-heat and clear the cornea
      formulas: [三仁汤]
    - syndrome: 阴虚
      label: 阴虚夹风
      key: [目涩, 咽干, 病久]
      signs: [口干, 反复发作]
      tongue: [舌红少津]
      pulse: [脉细数]
      principle: 滋阴祛风，退翳明目
      principle_en: Nourish yin, dispel wind and clear the cornea
      formulas: [明目地黄丸]

- name: 瞳神紧小
  en: Iridocyclitis
  synonyms: [瞳神干缺]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.02.01.01
  chief: [瞳神紧小、抱轮红赤, 瞳神紧小、目痛, 神水混浊, 瞳神紧小、目涩, 瞳神紧小、视物模糊]
  when_named: [目痛, 目赤, 视物模糊]
  accompanying: [抱轮红赤, 神水混浊]
  western: [虹膜睫状体炎, 葡萄膜炎]
  presentations:
    - syndrome: 肝经风热
      key: [畏光, 流泪, 头痛]
      signs: [发热, 口干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 祛风清热
      principle_en: Dispel wind and clear heat
      formulas: [新制柴连汤]
    - syndrome: 肝胆火热
      label: 肝胆火炽
      key: [黄液上冲, 口苦, 急躁易怒]
      signs: [咽干, 便秘, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清泻肝胆实火
      principle_en: Drain fire from the liver and gallbladder
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚火旺
      label: 虚火上炎
      key: [目涩, 五心烦热, 病久]
      signs: [失眠, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and reduce fire
      formulas: [知柏地黄丸]

- name: 圆翳内障
  en: Cataract
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.02.02
  chief: [晶珠混浊]
  when_named: [视物模糊]
  accompanying: [视物模糊, 年老]
  western: [白内障]
  presentations:
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [腰膝酸软, 头晕, 耳鸣]
      signs: [健忘, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细]
      principle: 补益肝肾，清热明目
      principle_en: Tonify the liver and kidney and brighten the eyes
      formulas: [杞菊地黄丸]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [乏力, 食少, 便溏]
      signs: [面色萎黄, 懒言]
      tongue: [舌淡, 苔白]
      pulse: [脉缓弱]
      principle: 益气健脾
      principle_en: Boost qi and strengthen the spleen
      formulas: [四君子汤, 补中益气汤]

- name: 暴盲
  en: Sudden loss of sight
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.02.11
  chief: [视力骤降, 失明、起病急, 失明、瞳神散大, 失明、动脉硬化, 眼底出血, 视野缩小、眼底水肿, 视物模糊、目痛、起病急]
  when_named: [视物模糊, 失明, 视野缩小]
  needs_words: [视力, 视物, 视野, 视网膜, 眼底, 失明, 盲, 玻璃体]
  accompanying: [视物模糊, 眼底水肿]
  western: [视网膜动脉阻塞, 视网膜静脉阻塞, 视神经炎, 玻璃体积血]
  presentations:
    - syndrome: 气滞血瘀
      label: 气血瘀阻
      key: [胁胀, 头痛, 目胀]
      signs: [急躁易怒, 抑郁, 胸闷]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 行气活血，通窍明目
      principle_en: Move qi and blood and brighten the eyes
      formulas: [血府逐瘀汤, 通窍活血汤]
    - syndrome: 痰热内扰
      label: 痰热上壅
      key: [头重, 胸闷, 肥胖]
      signs: [恶心, 口苦, 痰黏]
      tongue: [苔黄腻]
      pulse: [脉弦滑]
      principle: 涤痰通络，活血开窍
      principle_en: Expel phlegm and free the collaterals
      formulas: [涤痰汤]
    - syndrome: 阴虚阳亢
      label: 肝阳上亢
      key: [头晕, 面红, 耳鸣]
      signs: [头胀痛, 急躁易怒, 腰膝酸软, 失眠]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋阴潜阳，活血通络
      principle_en: Nourish yin, subdue yang and free the collaterals
      formulas: [天麻钩藤饮, 镇肝熄风汤]
    - syndrome: 肝火上炎
      label: 肝经实热
      key: [目痛, 口苦, 胁痛]
      signs: [头胀, 急躁易怒, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻热，兼通瘀滞
      principle_en: Drain liver fire and free the collaterals
      formulas: [龙胆泻肝汤]
    - syndrome: 气虚血瘀
      key: [乏力, 气短, 面色萎黄]
      signs: [懒言, 自汗]
      tongue: [舌淡暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 补气养血，化瘀通脉
      principle_en: Boost qi, dispel stasis and free the vessels
      formulas: [补阳还五汤]
    - syndrome: 阴虚火旺
      key: [五心烦热, 颧红, 口干]
      signs: [盗汗, 耳鸣, 反复出血]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and reduce fire
      formulas: [知柏地黄丸合二至丸]
    - syndrome: 气血两虚
      key: [面色无华, 心悸, 神疲]
      signs: [头晕, 失眠, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补益气血，通脉开窍
      principle_en: Tonify qi and blood and free the vessels
      formulas: [人参养荣汤, 归脾汤]

- name: 青盲
  en: Optic atrophy
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.02.10
  chief: [视神经萎缩, 视物模糊、视野缩小]
  accompanying: [视物模糊, 视野缩小]
  western: [视神经萎缩]
  presentations:
    - syndrome: 肝郁气滞
      key: [抑郁, 胁胀, 善太息]
      signs: [口苦, 口干]
      tongue: [舌红, 苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，开窍明目
      principle_en: Soothe the liver and brighten the eyes
      formulas: [丹栀逍遥散]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [腰膝酸软, 头晕, 耳鸣]
      signs: [目涩, 遗精]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 补益肝肾，开窍明目
      principle_en: Tonify the liver and kidney and brighten the eyes
      formulas: [左归饮, 明目地黄丸]
    - syndrome: 气血两虚
      key: [面色无华, 心悸, 神疲]
      signs: [失眠, 健忘, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 益气养血，宁神明目
      principle_en: Boost qi, nourish the blood and brighten the eyes
      formulas: [八珍汤, 人参养荣汤]
    - syndrome: 气滞血瘀
      label: 气血瘀滞
      key: [头部外伤, 头痛]
      signs: [健忘, 失眠]
      tongue: [舌暗红, 舌有瘀斑]
      pulse: [脉涩]
      principle: 行气活血，化瘀通络
      principle_en: Move qi and blood and free the collaterals
      formulas: [通窍活血汤]

- name: 视瞻昏渺
  en: Macular disease
  synonyms: [视瞻有色]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.02.05
  chief: [视物变形, 视物模糊、眼底水肿]
  when_named: [视物模糊]
  accompanying: [视物模糊]
  western: [黄斑变性, 黄斑水肿, 中心性浆液性脉络膜视网膜病变]
  presentations:
    - syndrome: 脾虚湿困
      key: [头重, 食少, 便溏]
      signs: [胸闷, 乏力]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡]
      principle: 健脾利湿
      principle_en: Strengthen the spleen and drain damp
      formulas: [参苓白术散]
    - syndrome: 阴虚火旺
      key: [五心烦热, 口干, 腰膝酸软]
      signs: [失眠, 盗汗]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and reduce fire
      formulas: [知柏地黄丸]
    - syndrome: 肝肾亏虚
      label: 肝肾两虚
      key: [头晕, 耳鸣, 腰膝酸软]
      signs: [目涩, 失眠]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉沉细]
      principle: 补益肝肾
      principle_en: Tonify the liver and kidney
      formulas: [杞菊地黄丸, 明目地黄丸]

- name: 上胞下垂
  en: Drooping eyelid
  synonyms: [睑废]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A11.01.01.10
  chief: [眼睑下垂, 眼睑无力]
  accompanying: [复视, 午后加重]
  western: [上睑下垂]
  presentations:
    - syndrome: 中气下陷
      label: 脾虚气弱
      key: [午后加重, 劳累加重, 乏力]
      signs: [食少, 神疲, 吞咽困难]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 补中健脾，升阳益气
      principle_en: Tonify the middle and raise yang
      formulas: [补中益气汤]
    - syndrome: 风痰阻络
      key: [起病急, 目偏斜, 复视]
      signs: [头晕, 恶心, 呕吐痰涎]
      tongue: [苔厚腻]
      pulse: [脉弦滑]
      principle: 祛风化痰，疏经通络
      principle_en: Dispel wind, transform phlegm and free the collaterals
      formulas: [牵正散合二陈汤]
