# Syndromes of the lung. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肺气虚
  en: Lung qi deficiency
  synonyms: [肺气不足, 肺气亏虚, 肺气虚弱, 肺气虚耗, 肺虚, 肺脏亏虚]
  clause: "6.4.1.3.1"
  chief: [咳声低弱, 气短, 痰清稀, 声低]
  accompanying: [气喘, 自汗, 恶风, 易感冒, 神疲, 劳则加重, 乏力, 面白]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 补益肺气
  principle_en: Tonify lung qi
  formulas: [补肺汤, 玉屏风散]
  source: [gbt-syndromes, memory]

- name: 肺阴虚
  en: Lung yin deficiency
  synonyms: [肺阴不足, 肺阴亏虚, 肺阴亏耗, 肺阴亏损, 肺阴耗伤, 阴虚肺燥, 肺虚热, 肺阴伤]
  clause: "6.4.1.3.2"
  chief: [干咳, 痰少而黏, 咽干, 潮热]
  accompanying: [痰中带血, 声音嘶哑, 盗汗, 颧红, 五心烦热, 消瘦, 痰难咯, 低热, 口干]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养阴润肺
  principle_en: Nourish yin and moisten the lung
  formulas: [沙参麦冬汤, 百合固金汤]
  source: [gbt-syndromes, memory]

- name: 风寒袭肺
  en: Wind-cold attacking the lung
  synonyms: [风寒犯肺, 风寒束肺, 风寒壅肺]
  clause: "4.2.4.4.1"
  chief: [咳嗽, 痰白, 痰清稀, 恶寒, 咽痒]
  accompanying: [气喘, 鼻塞, 流清涕, 无汗, 头痛, 身痛, 发热, 咳声重浊]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒，宣肺止咳
  principle_en: Scatter wind and disperse cold; diffuse the lung and relieve cough
  formulas: [三拗汤, 止嗽散]
  source: [gbt-syndromes, memory]

- name: 风热犯肺
  en: Wind-heat invading the lung
  synonyms: [风热袭肺, 风温袭肺, 风热伤肺]
  clause: "4.2.5.5"
  chief: [咳嗽, 痰黄, 咽痛, 发热, 微恶风]
  accompanying: [流黄涕, 口渴, 头痛, 咳痰不爽, 汗出, 痰黏, 声音嘶哑, 气粗]
  tongue: [舌尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热，宣肺止咳
  principle_en: Scatter wind and clear heat; diffuse the lung and relieve cough
  formulas: [桑菊饮]
  source: [gbt-syndromes, memory]

- name: 燥邪犯肺
  en: Dryness invading the lung
  synonyms: [风燥伤肺, 燥邪伤肺, 风燥犯肺]
  clause: "4.6.3.3"
  chief: [干咳, 痰少而黏, 鼻干, 咽干]
  accompanying: [咽痒, 唇干, 痰中带血, 微恶风, 发热, 痰难咯, 口渴, 胸痛]
  tongue: [舌少津, 苔薄, 苔薄黄]
  pulse: [脉浮, 脉细数]
  principle: 疏风清肺，润燥止咳
  principle_en: Scatter wind and clear the lung; moisten dryness and relieve cough
  formulas: [桑杏汤]
  source: [gbt-syndromes, memory]

- name: 肺热炽盛
  en: Blazing lung heat
  synonyms: [热邪壅肺, 肺热壅盛, 邪热壅肺, 肺热, 肺热气壅, 肺经热盛, 肺实热, 肺热亢盛, 肺火]
  clause: "6.4.1.2.5"
  chief: [发热, 咳嗽, 气喘, 气粗, 口渴]
  accompanying: [鼻翼煽动, 胸痛, 咽喉肿痛, 便秘, 小便短赤, 高热, 痰黄]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清肺泻热，止咳平喘
  principle_en: Clear the lung and drain heat; relieve cough and calm panting
  formulas: [麻杏石甘汤, 泻白散]
  source: [gbt-syndromes, memory]

- name: 痰热壅肺
  en: Phlegm-heat congesting the lung
  synonyms: [痰热郁肺, 痰热蕴肺, 痰热阻肺, 痰火犯肺, 热哮, 痰火阻肺]
  clause: "4.9.5.1.3.1"
  chief: [咳嗽, 痰黄稠, 痰多, 气喘]
  accompanying: [发热, 胸闷, 胸痛, 喉中痰鸣, 口渴, 便秘, 气粗, 面红]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰，肃肺止咳
  principle_en: Clear heat and transform phlegm; direct lung qi down and relieve cough
  formulas: [清金化痰汤, 清气化痰丸, 桑白皮汤]
  source: [gbt-syndromes, memory]

- name: 痰湿蕴肺
  en: Phlegm-damp accumulating in the lung
  synonyms: [痰湿阻肺, 痰湿犯肺, 痰浊阻肺, 痰浊壅肺, 痰湿壅肺, 痰湿侵肺, 痰浊蕴肺]
  clause: "4.9.3.2.2.2.2"
  chief: [咳嗽, 痰多, 痰白, 胸闷]
  accompanying: [痰黏, 气喘, 脘痞, 恶心, 食少, 便溏, 咳声重浊, 久咳]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡滑]
  principle: 燥湿化痰，理气止咳
  principle_en: Dry damp and transform phlegm; regulate qi and relieve cough
  formulas: [二陈平胃散, 三子养亲汤]
  source: [gbt-syndromes, memory]

- name: 寒痰阻肺
  en: Cold phlegm obstructing the lung
  synonyms: [寒痰伏肺, 寒痰, 冷哮, 寒痰停肺]
  clause: "4.3.3.1"
  chief: [咳嗽, 痰白, 气喘, 喉中哮鸣, 畏寒]
  accompanying: [痰多, 胸闷, 肢冷, 遇寒加重, 不能平卧, 痰清稀, 面色晦暗]
  tongue: [舌淡, 苔白滑]
  pulse: [脉弦紧]
  principle: 温肺散寒，化痰平喘
  principle_en: Warm the lung and disperse cold; transform phlegm and calm panting
  formulas: [射干麻黄汤, 苓甘五味姜辛汤]
  source: [gbt-syndromes, memory]

- name: 饮停胸胁
  en: Fluid retained in the chest and flanks
  synonyms: [悬饮, 饮阻胸膈]
  clause: "4.9.2.2.6"
  chief: [胸胁胀痛, 咳唾引痛, 肋间饱满, 气促]
  accompanying: [咳嗽, 不能平卧, 胸闷, 转侧不利]
  tongue: [苔白滑]
  pulse: [脉沉弦]
  principle: 泻肺逐饮
  principle_en: Drain the lung and expel retained fluid
  formulas: [椒目瓜蒌汤, 葶苈大枣泻肺汤]
  source: [gbt-syndromes, memory]

- name: 风水相搏
  en: Wind-water oedema
  synonyms: [风水泛滥, 风水, 风水犯肺, 风袭水泛, 风袭水停]
  clause: "4.2.7.1"
  chief: [眼睑浮肿, 水肿, 起病急, 恶风, 尿少]
  accompanying: [发热, 咽痛, 咳嗽, 肢体酸痛, 肢体浮肿, 全身水肿]
  tongue: [苔薄白]
  pulse: [脉浮]
  principle: 疏风宣肺，利水消肿
  principle_en: Scatter wind and diffuse the lung; promote urination and reduce swelling
  formulas: [越婢加术汤]
  source: [gbt-syndromes, memory]

- name: 肺卫气虚
  en: Lung and defence qi deficiency
  synonyms: [肺卫不固, 卫表不固, 卫气虚, 表虚不固, 卫气不固, 肺虚不固, 肺虚表疏, 卫气亏虚]
  clause: "6.4.1.3.1.1"
  chief: [自汗, 恶风, 易感冒]
  accompanying: [乏力, 气短, 喷嚏, 面色淡白, 劳则加重, 咳嗽, 鼻塞]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弱]
  principle: 益气固表
  principle_en: Boost qi and secure the exterior
  formulas: [玉屏风散, 牡蛎散]
  source: [gbt-syndromes, memory]

- name: 肺阳虚
  en: Lung yang deficiency
  synonyms: [肺气虚寒, 肺中寒, 肺虚寒, 肺阳不足, 肺阳亏虚, 肺气虚冷, 肺中寒气]
  clause: "6.4.1.3.3"
  chief: [咳吐涎沫, 痰清稀, 畏寒, 气短]
  accompanying: [背冷, 咳嗽, 口不渴, 流清涕, 自汗, 遇寒加重, 肢冷, 面色㿠白]
  tongue: [舌淡, 苔白滑]
  pulse: [脉沉弱]
  principle: 温肺益气
  principle_en: Warm the lung and boost qi
  formulas: [甘草干姜汤, 温肺止流丹]
  source: [gbt-syndromes, memory]

- name: 肺气阴两虚
  en: Deficiency of lung qi and yin
  synonyms: [肺气阴亏虚]
  clause: "6.4.1.3.4"
  chief: [干咳, 咳声低弱, 气短, 咽干]
  accompanying: [自汗, 盗汗, 痰中带血, 神疲, 潮热, 声音嘶哑, 五心烦热]
  tongue: [少苔, 舌淡红, 舌少津]
  pulse: [脉细数无力]
  principle: 益气养阴润肺
  principle_en: Boost qi, nourish yin and moisten the lung
  formulas: [生脉散, 保真汤]
  source: [gbt-syndromes, memory]

- name: 肺热阴虚
  en: Yin deficiency due to lung heat
  synonyms: [阴虚肺热, 虚火灼肺, 肺经虚热, 肺经虚火]
  clause: "6.4.1.2.6.2"
  chief: [干咳, 痰中带血, 潮热, 盗汗]
  accompanying: [痰黄, 咯血, 颧红, 五心烦热, 口渴, 痰少, 消瘦, 低热]
  tongue: [舌红, 舌少津, 少苔, 苔剥]
  pulse: [脉细数]
  principle: 滋阴清肺
  principle_en: Enrich yin and clear the lung
  formulas: [百合固金汤, 沙参麦冬汤]
  source: [gbt-syndromes, memory]

- name: 肺燥津伤
  en: Lung dryness with fluid damage
  synonyms: [肺热津伤, 热伤肺津, 肺燥伤阴, 肺燥, 肺燥津亏]
  clause: "6.4.1.5.1.1"
  chief: [口渴, 多饮, 咽干, 干咳]
  accompanying: [皮肤干燥, 心烦, 尿频, 肢体痿软, 痰少, 鼻干, 大便干]
  tongue: [舌边尖红, 舌少津, 苔薄黄]
  pulse: [脉数]
  principle: 清热润肺生津
  principle_en: Clear heat, moisten the lung and generate fluids
  formulas: [消渴方, 清燥救肺汤]
  source: [gbt-syndromes, memory]

- name: 风邪犯肺
  en: Wind invading the lung
  synonyms: [风盛挛急, 风邪恋肺]
  clause: "4.2.3.4"
  chief: [咽痒, 阵发性咳嗽, 干咳]
  accompanying: [遇寒加重, 喷嚏, 气促, 鼻痒, 恶风, 鼻塞, 流涕]
  tongue: [苔薄白]
  pulse: [脉浮]
  principle: 疏风宣肺止咳
  principle_en: Scatter wind, diffuse the lung and relieve cough
  formulas: [止嗽散, 三拗汤]
  source: [gbt-syndromes, memory]

- name: 风痰恋肺
  en: Wind-phlegm lingering in the lung
  synonyms: [风痰哮, 风痰阻肺, 风痰袭肺]
  clause: "4.2.9.1"
  chief: [喉中哮鸣, 痰多, 泡沫痰, 起病急]
  accompanying: [气喘, 胸闷, 鼻痒, 喷嚏, 咽痒, 不能平卧, 久咳, 鼻塞]
  tongue: [苔厚腻]
  pulse: [脉滑]
  principle: 祛风涤痰，降气平喘
  principle_en: Dispel wind and scour out phlegm; direct qi down and calm panting
  formulas: [三子养亲汤]
  source: [gbt-syndromes, memory]

- name: 寒饮停肺
  en: Cold fluid retained in the lung
  synonyms: [寒饮伏肺, 寒饮射肺, 饮邪客肺, 痰饮阻肺, 支饮, 饮邪犯肺, 饮邪停肺, 饮停于肺]
  clause: "4.3.4.2.1"
  chief: [咳嗽, 气喘, 泡沫痰, 痰清稀, 不能平卧]
  accompanying: [背冷, 胸闷, 遇寒加重, 面部浮肿, 喉中哮鸣, 畏寒]
  tongue: [舌淡, 苔白滑]
  pulse: [脉弦紧]
  principle: 温肺化饮
  principle_en: Warm the lung and transform retained fluid
  formulas: [小青龙汤, 苓甘五味姜辛汤]
  source: [gbt-syndromes, memory]

- name: 痰瘀阻肺
  en: Phlegm and stasis obstructing the lung
  synonyms: [瘀痰阻肺]
  clause: "4.9.9.1.6"
  chief: [咳嗽, 气喘, 痰多, 唇紫]
  accompanying: [胸闷, 胸痛, 面色晦暗, 喉中痰鸣, 痰中带血]
  tongue: [舌紫暗, 舌下络脉迂曲, 苔腻]
  pulse: [脉弦滑]
  principle: 涤痰祛瘀，泻肺平喘
  principle_en: Scour out phlegm and dispel stasis; drain the lung and calm panting
  formulas: [葶苈大枣泻肺汤, 桂枝茯苓丸]
  source: [gbt-syndromes, memory]

- name: 瘀阻肺络
  en: Stasis obstructing the lung collaterals
  synonyms: [肺络瘀阻, 瘀血停肺, 瘀血乘肺, 肺络不畅]
  clause: "4.10.1.4.5"
  chief: [胸部刺痛, 咳嗽, 咯血]
  accompanying: [胸闷, 气促, 唇紫, 面色晦暗]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀通络
  principle_en: Invigorate blood, resolve stasis and free the collaterals
  formulas: [血府逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 肺气郁痹
  en: Stagnation and impediment of lung qi
  synonyms: [肝气犯肺, 气郁伤肺, 木叩金鸣]
  clause: "6.4.1.4.1.2"
  chief: [气促, 胸闷, 情志刺激诱发, 咽中异物感]
  accompanying: [胸痛, 心悸, 失眠, 情志抑郁]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 开郁降气平喘
  principle_en: Open constraint, direct qi down and calm panting
  formulas: [五磨饮子]
  source: [gbt-syndromes, memory]

- name: 热伤肺络
  en: Heat damaging lung collaterals
  synonyms: [肺热伤络]
  clause: "4.7.3.4.3.2.2"
  chief: [咯血, 出血鲜红, 咳嗽, 发热]
  accompanying: [胸痛, 口渴, 鼻衄, 痰黄, 痰中带血, 面红]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清肺凉血止血
  principle_en: Clear the lung, cool the blood and stop bleeding
  formulas: [泻白散, 十灰散]
  source: [gbt-syndromes, memory]

- name: 肺热血瘀
  en: Lung heat with blood stasis
  synonyms: [热壅血瘀, 痰热瘀肺, 肺热瘀滞]
  clause: "6.4.1.2.6.4"
  chief: [咳吐脓痰, 痰腥臭, 胸痛, 高热]
  accompanying: [寒战, 咳嗽, 气促, 烦躁, 咯血, 口渴]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清肺解毒，化瘀排脓
  principle_en: Clear the lung and resolve toxin; resolve stasis and expel pus
  formulas: [苇茎汤, 如金解毒散]
  source: [gbt-syndromes, memory]

- name: 肺经风热
  en: Wind-heat in the lung channel
  clause: "6.4.1.6.1"
  chief: [丘疹, 皮肤瘙痒, 鼻塞, 流黄涕]
  accompanying: [脓疱, 口渴, 咳嗽, 鼻衄, 发热, 面红]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清肺
  principle_en: Scatter wind and clear the lung
  formulas: [枇杷清肺饮, 银翘散]
  source: [gbt-syndromes, memory]

- name: 肺虚邪恋
  en: Lung deficiency with pathogen lingering
  synonyms: [肺虚邪滞]
  clause: "6.4.1.3.5"
  chief: [久咳, 气短, 鼻塞, 易感冒]
  accompanying: [低热, 自汗, 痰少, 乏力, 恶风, 遇寒加重]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细弱]
  principle: 补肺益气祛邪
  principle_en: Tonify the lung, boost qi and dispel the pathogen
  formulas: [玉屏风散, 温肺止流丹]
  source: [gbt-syndromes, memory]

- name: 络气不和
  en: Collateral qi disharmony
  synonyms: [胸络不和]
  clause: "7.2.2.1"
  chief: [胸胁疼痛, 胸闷, 呼吸不畅]
  accompanying: [咳嗽, 阴雨天加重, 病程长]
  tongue: [舌暗, 苔薄]
  pulse: [脉弦]
  principle: 理气和络
  principle_en: Regulate qi and harmonise the collaterals
  formulas: [香附旋覆花汤]
  source: [gbt-syndromes, memory]

- name: 肺气上逆
  en: Lung qi counterflow
  clause: "6.4.1.4.1.1"
  chief: [呛咳, 气喘, 胸闷]
  accompanying: [喘不得卧, 咳痰, 鼻翼煽动]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 肃肺降气
  principle_en: Purify the lung and direct qi downward
  formulas: [苏子降气汤, 三子养亲汤]
  source: [gbt-syndromes, memory]

- name: 燥痰阻肺
  en: Dry phlegm obstructing lung
  synonyms: [燥痰结肺]
  clause: "4.6.6.2"
  chief: [咳嗽, 痰黏难咯, 咽干]
  accompanying: [痰中带血, 胸闷, 胸痛, 咽痒, 气急]
  tongue: [舌红, 苔薄腻, 舌少津]
  pulse: [脉细涩, 脉数]
  principle: 润肺化痰
  principle_en: Moisten the lung and transform phlegm
  formulas: [贝母瓜蒌散]
  source: [gbt-syndromes, memory]
