# Internal medicine: the lung.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 感冒
  en: Common cold
  synonyms: [伤风, 时行感冒]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A01.01.01
  chief: [恶寒发热, 鼻塞, 流涕, 喷嚏, 发热、恶风, 发热、恶风寒, 恶寒、发热、身痛, 恶寒、无汗, 发热、怕冷、无汗]
  accompanying: [恶风, 发热, 头痛, 咽痛, 咳嗽, 身痛, 脉浮]
  western: [上呼吸道感染, 普通感冒, 流行性感冒]
  presentations:
    - syndrome: 风寒束表
      label: 风寒感冒
      key: [恶寒重发热轻, 无汗, 流清涕, 肢体酸痛]
      signs: [头痛, 鼻塞, 喷嚏, 咽痒, 咳嗽, 痰稀, 痰白, 口不渴]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 辛温解表
      principle_en: Release the exterior with pungent warmth
      formulas: [荆防败毒散, 荆防达表汤, 麻黄汤]
    - syndrome: 风热犯表
      label: 风热感冒
      key: [发热重恶寒轻, 咽喉肿痛, 流黄涕, 口渴]
      signs: [微恶风, 汗出不畅, 头胀痛, 面红, 咳嗽, 痰黄, 痰黏, 咽干, 鼻塞]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉解表
      principle_en: Release the exterior with pungent coolness
      formulas: [银翘散, 葱豉桔梗汤]
    - syndrome: 暑湿袭表
      label: 暑湿感冒
      key: [身热不扬, 肢体困重, 头重, 胸闷, 恶心]
      signs: [发热, 微恶风, 少汗, 流浊涕, 心烦, 口黏, 渴不多饮, 脘痞, 便溏, 小便短赤]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 清暑祛湿解表
      principle_en: Clear summerheat, dispel damp and release the exterior
      formulas: [新加香薷饮]
    - syndrome: 气虚感冒
      key: [恶寒, 易感冒, 乏力, 气短, 咳声低弱]
      signs: [发热, 自汗, 头痛, 身痛, 咳嗽, 痰白, 神疲, 懒言, 恶寒重, 无汗, 鼻塞]
      tongue: [舌淡, 苔白]
      pulse: [脉浮无力]
      principle: 益气解表
      principle_en: Boost qi and release the exterior
      formulas: [参苏饮, 玉屏风散, 败毒散]
    - syndrome: 阴虚感冒
      key: [发热, 微恶风寒, 口干, 干咳, 心烦]
      signs: [少汗, 头晕, 痰少, 咽干, 手足心热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴解表
      principle_en: Nourish yin and release the exterior
      formulas: [加减葳蕤汤]
    - syndrome: 阳虚感冒
      key: [恶寒重发热轻, 四肢不温, 面色㿠白, 语声低微]
      signs: [头痛, 身痛, 无汗, 畏寒]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细无力]
      principle: 助阳解表
      principle_en: Assist yang and release the exterior
      formulas: [再造散, 麻黄细辛附子汤]
    - syndrome: 太阳中风
      label: 风寒表虚
      key: [恶风, 汗出, 发热]
      signs: [头痛, 鼻塞, 干呕, 项强]
      tongue: [苔薄白]
      pulse: [脉浮缓]
      principle: 解肌发表，调和营卫
      principle_en: Release the muscles, release the exterior, and harmonise the nutritive and defensive qi
      formulas: [桂枝汤]
    - syndrome: 血虚感冒
      key: [恶寒发热, 面色无华, 唇甲色淡]
      signs: [头痛, 无汗, 心悸, 头晕]
      tongue: [舌淡, 苔白]
      pulse: [脉细, 脉浮无力]
      principle: 养血解表
      principle_en: Nourish the blood and release the exterior
      formulas: [葱白七味饮]
    - syndrome: 表寒里热
      key: [恶寒发热, 无汗, 口渴, 咽痛]
      signs: [身痛, 鼻塞, 咳嗽, 痰黄稠, 心烦, 便秘, 小便黄]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 解表清里
      principle_en: Release the exterior and clear the interior
      formulas: [麻杏石甘汤, 防风通圣散, 大青龙汤]
    - syndrome: 风湿表
      label: 风寒夹湿
      key: [恶寒发热, 头重如裹, 肢体酸痛, 身重]
      signs: [无汗, 项强, 胸闷, 口黏]
      tongue: [苔白腻]
      pulse: [脉浮, 脉濡]
      principle: 祛风散寒除湿
      principle_en: Dispel wind, cold and damp
      formulas: [羌活胜湿汤, 九味羌活汤]

- name: 咳嗽
  en: Cough
  synonyms: [咳嗽病]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.22
  chief: [咳嗽]
  accompanying: [咳痰, 咽痒]
  western: [急性支气管炎, 慢性支气管炎, 咳嗽变异性哮喘]
  presentations:
    - syndrome: 风寒袭肺
      key: [咳声重浊, 痰稀, 痰白, 流清涕, 恶寒]
      signs: [咽痒, 气急, 鼻塞, 头痛, 肢体酸痛, 发热, 无汗]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒，宣肺止咳
      principle_en: Disperse wind, dispel cold, diffuse the lung and stop coughing
      formulas: [三拗汤合止嗽散, 止嗽散]
    - syndrome: 风热犯肺
      key: [咳嗽剧烈, 咽痛, 痰黄, 流黄涕]
      signs: [声音嘶哑, 咳痰不爽, 痰黏, 口渴, 头痛, 恶风, 发热, 汗出]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，宣肺止咳
      principle_en: Disperse wind, clear heat, diffuse the lung and stop coughing
      formulas: [桑菊饮]
    - syndrome: 燥邪犯肺
      label: 风燥伤肺
      key: [干咳, 咽干, 鼻干, 痰少, 痰黏]
      signs: [咽痒, 咽痛, 唇干, 痰中带血, 口干, 鼻塞, 头痛, 微恶寒, 发热]
      tongue: [舌红少津, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清肺，润燥止咳
      principle_en: Disperse wind, clear the lung, moisten dryness and stop coughing
      formulas: [桑杏汤]
    - syndrome: 凉燥袭肺
      label: 凉燥
      key: [干咳, 痰少, 咽干, 恶寒, 无汗]
      signs: [鼻干, 头痛, 发热, 咽痒]
      tongue: [苔薄白, 苔干]
      pulse: [脉浮紧]
      principle: 疏风散寒，润肺止咳
      principle_en: Disperse wind, dispel cold, moisten the lung and stop coughing
      formulas: [杏苏散]
    - syndrome: 痰湿蕴肺
      key: [咳声重浊, 痰多, 痰白, 胸闷, 脘痞]
      signs: [痰黏, 晨起咳甚, 恶心, 食少, 乏力, 便溏]
      tongue: [苔白腻]
      pulse: [脉濡滑]
      principle: 燥湿化痰，理气止咳
      principle_en: Dry damp, resolve phlegm, regulate qi and stop coughing
      formulas: [二陈平胃散合三子养亲汤, 二陈汤合三子养亲汤]
    - syndrome: 痰热壅肺
      label: 痰热郁肺
      key: [痰黄, 痰稠, 痰多, 气粗]
      signs: [喉中痰鸣, 咳痰不爽, 痰中带血, 胸胁胀满, 胸痛, 面红, 发热, 口干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热肃肺，豁痰止咳
      principle_en: Clear heat, depurate the lung, sweep away phlegm and stop coughing
      formulas: [清金化痰汤]
    - syndrome: 肝火犯肺
      key: [阵咳, 胸胁胀痛, 口苦, 情志不畅加重]
      signs: [面红, 咽干, 痰少, 痰黏, 急躁易怒, 咳引胸痛, 呛咳, 痰少而黏]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肺泻肝，顺气降火
      principle_en: Clear the lung, drain the liver, smooth qi and bring down fire
      formulas: [黛蛤散合泻白散, 黄芩泻白散合黛蛤散, 加减泻白散合黛蛤散]
    - syndrome: 肺阴虚
      label: 肺阴亏耗
      key: [干咳, 痰少, 潮热, 盗汗, 颧红]
      signs: [痰中带血, 声音嘶哑, 口干, 咽干, 消瘦, 神疲, 手足心热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴润肺，化痰止咳
      principle_en: Nourish yin, moisten the lung, resolve phlegm and stop coughing
      formulas: [沙参麦冬汤, 百合固金汤]
    - syndrome: 肺气虚
      key: [咳声低弱, 气短, 自汗]
      signs: [痰稀, 恶风, 易感冒, 神疲]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 补肺益气止咳
      principle_en: Tonify the lung, boost qi and stop coughing
      formulas: [补肺汤]
    - syndrome: 风邪犯肺
      label: 风盛挛急
      key: [咽痒即咳, 干咳, 异味诱发]
      signs: [呛咳, 痰少, 遇风加重, 夜咳, 反复发作]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏风宣肺，解痉止咳
      principle_en: Dispel wind, diffuse the lung and stop the cough
      formulas: [止嗽散]
    - syndrome: 寒饮停肺
      key: [痰白清稀, 泡沫痰]
      signs: [背冷, 畏寒]
      tongue: [舌淡, 苔白滑]
      pulse: [脉弦滑]
      principle: 温肺化饮
      principle_en: Warm the lung and transform rheum
      formulas: [小青龙汤, 苓甘五味姜辛汤]

- name: 哮病
  en: Wheezing disease
  synonyms: [哮证]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A04.04.04.01
  chief: [喉中哮鸣, 痰鸣、气喘]
  when_named: [气喘]
  accompanying: [气喘, 胸闷, 咳嗽, 不能平卧]
  western: [支气管哮喘, 喘息性支气管炎, 过敏性哮喘]
  presentations:
    - syndrome: 寒饮停肺
      label: 冷哮
      key: [喉中哮鸣, 痰白, 痰稀, 遇寒加重, 畏寒]
      signs: [气促, 胸闷, 泡沫痰, 口不渴, 喜热饮, 面色青, 恶寒]
      tongue: [苔白滑]
      pulse: [脉弦紧, 脉浮紧]
      principle: 宣肺散寒，化痰平喘
      principle_en: Diffuse the lung, dispel cold, resolve phlegm and calm panting
      formulas: [射干麻黄汤, 小青龙汤]
    - syndrome: 痰热壅肺
      label: 热哮
      key: [喉中哮鸣, 气粗, 痰黄, 痰稠]
      signs: [胸胁胀满, 呛咳, 咳痰不爽, 口苦, 口渴, 汗出, 面红, 发热]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热宣肺，化痰定喘
      principle_en: Clear heat, diffuse the lung, resolve phlegm and calm panting
      formulas: [定喘汤, 越婢加半夏汤, 麻杏石甘汤]
    - syndrome: 表寒肺热
      label: 寒包热哮
      key: [喉中哮鸣, 恶寒, 无汗, 烦躁, 痰黄]
      signs: [胸闷, 气喘, 痰黏, 发热, 身痛, 口干, 便干]
      tongue: [舌边尖红, 苔白腻, 苔黄]
      pulse: [脉弦紧]
      principle: 解表散寒，清化痰热
      principle_en: Release the exterior, dispel cold and clear phlegm-heat
      formulas: [小青龙加石膏汤, 厚朴麻黄汤]
    - syndrome: 风痰恋肺
      label: 风痰哮
      key: [喉中痰鸣, 鼻痒, 咽痒, 喷嚏, 泡沫痰]
      signs: [气喘, 胸闷, 不能平卧, 痰多, 鼻塞, 流涕]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 祛风涤痰，降气平喘
      principle_en: Dispel wind, flush out phlegm, direct qi downward and calm panting
      formulas: [三子养亲汤]
    - syndrome: 肺肾气虚
      label: 虚哮
      key: [喉中哮鸣, 气短, 动则喘甚, 咳声低弱]
      signs: [语声低微, 口唇紫暗, 痰稀, 颧红, 咽干, 畏寒]
      tongue: [舌淡]
      pulse: [脉沉细]
      principle: 补肺纳肾，降气化痰
      principle_en: Tonify the lung, help the kidney receive qi, direct qi downward and resolve phlegm
      formulas: [平喘固本汤]
    - syndrome: 肺气虚
      key: [自汗, 恶风, 易感冒, 气短]
      signs: [语声低微, 面色白, 痰稀, 喷嚏, 流清涕]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补肺固卫
      principle_en: Tonify the lung and secure the defensive qi
      formulas: [玉屏风散]
    - syndrome: 脾气虚
      key: [食少, 便溏, 痰多, 乏力]
      signs: [脘痞, 气短, 面色萎黄, 饮食诱发, 声低, 痰白, 痰稀, 自汗, 恶风, 易感冒]
      tongue: [舌淡, 苔白腻]
      pulse: [脉细弱]
      principle: 健脾化痰
      principle_en: Strengthen the spleen and resolve phlegm
      formulas: [六君子汤]
    - syndrome: 肾不纳气
      label: 肾虚
      key: [动则喘甚, 呼多吸少, 腰膝酸软]
      signs: [气短, 耳鸣, 头晕, 畏寒, 肢冷, 五心烦热]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细]
      principle: 补肾纳气
      principle_en: Tonify the kidney and help it receive qi
      formulas: [肾气丸合七味都气丸, 肾气丸, 七味都气丸]
    - syndrome: 肺肾阴虚
      label: 肺肾两虚
      key: [动则气短, 痰黏, 腰膝酸软, 五心烦热]
      signs: [耳鸣, 颧红, 口干, 劳累加重, 心悸]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 补肺益肾
      principle_en: Supplement the lung and kidney
      formulas: [生脉地黄汤合金水六君煎, 七味都气丸]
    - syndrome: 亡阳
      label: 喘脱危证
      key: [哮鸣, 张口抬肩, 汗出如油, 四肢厥冷]
      signs: [鼻翼煽动, 烦躁, 神昏, 面色青紫, 反复发作]
      tongue: [舌青紫, 苔腻]
      pulse: [脉浮大无根]
      principle: 补肺纳肾，扶正固脱
      principle_en: Supplement the lung, help the kidney grasp qi and stem desertion
      formulas: [回阳救急汤合生脉散, 参附汤]

- name: 喘证
  en: Dyspnoea
  synonyms: [喘病]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.04.04.02
  chief: [气喘, 呼吸困难, 气喘、咳嗽]
  accompanying: [张口抬肩, 鼻翼煽动, 不能平卧, 咳嗽, 胸闷]
  western: [喘息性支气管炎, 肺炎, 肺气肿, 心源性哮喘]
  presentations:
    - syndrome: 风寒袭肺
      label: 风寒壅肺
      key: [气喘, 痰稀, 痰白, 恶寒, 无汗]
      signs: [咳嗽, 胸闷, 头痛, 发热, 口不渴]
      tongue: [苔薄白, 苔滑]
      pulse: [脉浮紧]
      principle: 宣肺散寒
      principle_en: Diffuse the lung and dispel cold
      formulas: [麻黄汤合华盖散, 麻黄汤]
    - syndrome: 表寒肺热
      key: [气喘, 鼻翼煽动, 恶寒, 发热, 口渴]
      signs: [气粗, 胸胀, 胸痛, 痰黏, 咳痰不爽, 烦躁, 身痛]
      tongue: [舌边红, 苔薄黄]
      pulse: [脉浮数, 脉滑]
      principle: 解表清里，化痰平喘
      principle_en: Release the exterior, clear the interior, resolve phlegm and calm panting
      formulas: [麻杏石甘汤]
    - syndrome: 痰热壅肺
      label: 痰热郁肺
      key: [气喘, 痰黄, 痰稠, 发热, 喜冷饮]
      signs: [咳嗽, 胸胀痛, 痰多, 痰中带血, 烦躁, 汗出, 面红, 尿赤, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化痰，宣肺平喘
      principle_en: Clear heat, resolve phlegm, diffuse the lung and calm panting
      formulas: [桑白皮汤, 清金化痰汤]
    - syndrome: 痰湿蕴肺
      label: 痰浊阻肺
      key: [气喘, 胸闷, 痰多, 痰白, 痰黏]
      signs: [咳嗽, 咳痰不爽, 恶心, 食少, 口黏, 口不渴]
      tongue: [苔白腻]
      pulse: [脉滑, 脉濡]
      principle: 祛痰降逆，宣肺平喘
      principle_en: Dispel phlegm, bring down counterflow, diffuse the lung and calm panting
      formulas: [二陈汤合三子养亲汤, 苏子降气汤]
    - syndrome: 肺气郁痹
      key: [气喘, 情志不遂, 咽部异物感, 情志抑郁]
      signs: [胸闷, 胸痛, 失眠, 心悸]
      tongue: [苔薄]
      pulse: [脉弦]
      principle: 开郁降气平喘
      principle_en: Relieve constraint, direct qi downward and calm panting
      formulas: [五磨饮子]
    - syndrome: 肺气虚
      label: 肺气虚耗
      key: [气短, 语声低微, 自汗, 恶风]
      signs: [气喘, 咳声低弱, 痰稀, 咽干, 颧红]
      tongue: [舌淡红, 苔剥]
      pulse: [脉弱, 脉细数]
      principle: 补肺益气养阴
      principle_en: Tonify the lung, boost qi and nourish yin
      formulas: [生脉散合补肺汤]
    - syndrome: 肾不纳气
      label: 肾虚不纳
      key: [动则喘甚, 呼多吸少, 肢冷, 下肢浮肿]
      signs: [消瘦, 神疲, 汗出, 面色青, 口唇紫暗, 腰膝酸软]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 补肾纳气
      principle_en: Tonify the kidney and help it receive qi
      formulas: [肾气丸合参蛤散, 七味都气丸, 人参胡桃汤]
    - syndrome: 亡阳
      label: 正虚喘脱
      key: [张口抬肩, 不能平卧, 大汗淋漓, 四肢厥冷]
      signs: [鼻翼煽动, 心悸, 烦躁, 口唇青紫]
      tongue: []
      pulse: [脉浮大无根]
      principle: 扶阳固脱，镇摄肾气
      principle_en: Support yang, stem collapse and secure kidney qi
      formulas: [参附汤]
    - syndrome: 水气凌心
      key: [不能平卧, 心悸, 浮肿, 尿少]
      signs: [畏寒, 肢冷, 痰稀, 口唇青紫]
      tongue: [舌淡胖, 苔白滑]
      pulse: [脉沉细]
      principle: 温阳利水，泻肺平喘
      principle_en: Warm yang, promote urination, drain the lung and calm panting
      formulas: [真武汤合葶苈大枣泻肺汤]
    - syndrome: 表寒里饮
      key: [气喘, 痰白清稀, 痰多, 恶寒]
      signs: [泡沫痰, 咳嗽, 不能平卧, 无汗, 发热, 身痛]
      tongue: [苔白滑]
      pulse: [脉浮紧]
      principle: 解表散寒，温肺化饮
      principle_en: Release the exterior and disperse cold; warm the lung and transform retained fluid
      formulas: [小青龙汤]

- name: 肺胀
  en: Lung distension
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A04.04.09
  chief: [胸部膨满, 桶状胸, 久喘]
  when_named: [咳嗽, 气喘, 气短]
  accompanying: [气喘, 咳嗽, 痰多, 心悸, 口唇紫暗, 浮肿]
  western: [慢性阻塞性肺疾病, 慢性肺源性心脏病, 慢阻肺, 肺气肿, 肺心病]
  presentations:
    - syndrome: 表寒里饮
      label: 外寒里饮
      key: [气喘, 泡沫痰, 痰稀, 恶寒, 无汗]
      signs: [不能平卧, 咳嗽, 痰白, 头痛, 身痛, 口干不欲饮]
      tongue: [舌暗淡, 苔白滑]
      pulse: [脉浮紧]
      principle: 温肺散寒，化饮降逆
      principle_en: Warm the lung, dispel cold, resolve retained fluid and bring down counterflow
      formulas: [小青龙汤]
    - syndrome: 痰湿蕴肺
      label: 痰浊壅肺
      key: [痰多, 痰白, 痰黏, 动则喘甚]
      signs: [胸闷, 咳嗽, 气短, 恶风, 自汗, 脘痞, 食少, 乏力]
      tongue: [舌淡, 苔腻]
      pulse: [脉滑]
      principle: 化痰降气，健脾益肺
      principle_en: Resolve phlegm, direct qi downward, strengthen the spleen and boost the lung
      formulas: [苏子降气汤合三子养亲汤]
    - syndrome: 痰热壅肺
      label: 痰热郁肺
      key: [气粗, 痰黄, 痰黏, 烦躁]
      signs: [气喘, 胸闷, 目胀, 发热, 微恶寒, 口渴, 尿黄, 便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清肺化痰，降逆平喘
      principle_en: Clear the lung, resolve phlegm, bring down counterflow and calm panting
      formulas: [越婢加半夏汤, 桑白皮汤]
    - syndrome: 痰蒙心窍
      label: 痰蒙神窍
      key: [神志恍惚, 嗜睡, 谵语, 神昏]
      signs: [表情淡漠, 烦躁, 抽搐, 气喘, 咳痰不爽]
      tongue: [舌暗红, 苔腻]
      pulse: [脉细滑数]
      principle: 涤痰开窍息风
      principle_en: Flush out phlegm, open the orifices and extinguish wind
      formulas: [涤痰汤]
    - syndrome: 痰瘀阻肺
      key: [痰多, 面色晦暗, 口唇紫暗, 胸闷]
      signs: [喉中痰鸣, 气喘, 不能平卧, 泡沫痰]
      tongue: [舌紫暗, 舌下络脉曲张, 苔腻]
      pulse: [脉弦滑]
      principle: 涤痰祛瘀，泻肺平喘
      principle_en: Flush out phlegm, dispel stasis, drain the lung and calm panting
      formulas: [葶苈大枣泻肺汤合桂枝茯苓丸]
    - syndrome: 阳虚水泛
      key: [浮肿, 心悸, 尿少, 畏寒]
      signs: [气喘, 不能平卧, 痰稀, 腹胀, 脘痞, 食少, 口唇青紫]
      tongue: [舌胖, 舌暗, 苔白滑]
      pulse: [脉沉细]
      principle: 温肾健脾，化饮利水
      principle_en: Warm the kidney, strengthen the spleen, resolve retained fluid and promote urination
      formulas: [真武汤合五苓散]
    - syndrome: 肺肾气虚
      key: [气短, 语声低微, 张口抬肩, 腰膝酸软]
      signs: [咳嗽, 泡沫痰, 胸闷, 心悸, 畏寒, 汗出, 小便清长]
      tongue: [舌淡, 舌紫暗]
      pulse: [脉沉细无力]
      principle: 补肺纳肾，降气平喘
      principle_en: Tonify the lung, help the kidney receive qi, direct qi downward and calm panting
      formulas: [平喘固本汤合补肺汤, 补虚汤合参蛤散]

- name: 肺痨
  en: Pulmonary consumption
  synonyms: [痨瘵]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A01.03.20.01
  chief: [咳嗽、潮热、盗汗, 咯血、盗汗, 干咳、痰中带血、盗汗]
  when_named: [咳嗽, 咯血, 低热, 盗汗]
  accompanying: [咳嗽, 咯血, 潮热, 盗汗, 消瘦]
  western: [肺结核, 浸润型结核, 矽肺合并结核]
  presentations:
    - syndrome: 肺阴虚
      label: 肺阴亏损
      key: [干咳, 痰中带血, 手足心热]
      signs: [痰少, 胸部隐痛, 皮肤干燥, 口干, 咽干, 盗汗]
      tongue: [舌边尖红, 苔薄]
      pulse: [脉细数]
      principle: 滋阴润肺
      principle_en: Nourish yin and moisten the lung
      formulas: [月华丸]
    - syndrome: 阴虚火旺
      label: 虚火灼肺
      key: [呛咳, 咯血, 骨蒸, 五心烦热, 盗汗]
      signs: [潮热, 颧红, 痰少, 口渴, 失眠, 急躁易怒, 遗精, 消瘦]
      tongue: [舌红, 舌干, 苔薄黄, 苔剥]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [百合固金汤合秦艽鳖甲散]
    - syndrome: 气阴两虚
      label: 气阴耗伤
      key: [咳声低弱, 气短, 自汗, 盗汗, 潮热]
      signs: [痰稀, 痰中带血, 恶风, 食少, 神疲, 便溏, 面色㿠白, 颧红]
      tongue: [舌淡, 舌有齿痕, 苔薄]
      pulse: [脉细弱, 脉数]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [保真汤, 参苓白术散]
    - syndrome: 阴阳两虚
      key: [气喘, 潮热, 肢冷, 浮肿, 消瘦]
      signs: [自汗, 盗汗, 声音嘶哑, 心悸, 口唇紫暗, 五更泄泻, 口舌生疮, 遗精]
      tongue: [舌淡紫, 舌少津, 苔剥]
      pulse: [脉微细, 脉数]
      principle: 滋阴补阳
      principle_en: Nourish yin and tonify yang
      formulas: [补天大造丸]

- name: 肺痈
  en: Lung abscess
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A04.04.08
  chief: [咳吐脓痰, 痰腥臭, 痰绿、胸痛, 痰黄稠、胸痛、转侧不利]
  when_named: [咳嗽, 胸痛]
  accompanying: [发热, 胸痛, 咳嗽]
  western: [肺脓肿, 支气管扩张合并感染]
  presentations:
    - syndrome: 风热犯肺
      label: 初期
      key: [恶寒, 发热, 胸痛, 痰黏]
      signs: [咳嗽, 痰白, 口干, 鼻干]
      tongue: [苔薄黄]
      pulse: [脉浮滑数]
      principle: 疏风散热，清肺化痰
      principle_en: Disperse wind, disperse heat, clear the lung and resolve phlegm
      formulas: [银翘散]
    - syndrome: 肺热血瘀
      label: 成痈期
      key: [高热, 寒战, 胸痛, 痰黄, 痰腥臭]
      signs: [汗出, 烦躁, 咳嗽, 气促, 口干, 咽干, 转侧不利, 痰绿, 痰黄稠, 呼吸急促]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清肺解毒，化瘀消痈
      principle_en: Clear the lung, resolve toxin, resolve stasis and resolve the abscess
      formulas: [苇茎汤合如金解毒散, 苇茎汤]
    - syndrome: 热毒酿脓
      label: 溃脓期
      key: [咳吐脓痰, 痰腥臭, 咯血, 脓血痰]
      signs: [胸痛, 气喘, 发热, 面红, 口渴, 痰多, 胸闷, 不能平卧, 烦渴, 脓液臭秽]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 排脓解毒
      principle_en: Expel pus and resolve toxin
      formulas: [加味桔梗汤]
    - syndrome: 气阴两虚
      label: 恢复期
      key: [低热, 气短, 自汗, 盗汗]
      signs: [胸部隐痛, 乏力, 心烦, 口干, 消瘦, 面色无华]
      tongue: [舌红, 苔薄]
      pulse: [脉细数无力]
      principle: 清热养阴，益气补肺
      principle_en: Clear heat, nourish yin, boost qi and tonify the lung
      formulas: [沙参清肺汤, 竹叶石膏汤, 桔梗杏仁煎]
    - syndrome: 痰热壅肺
      label: 溃脓期（痰热）
      key: [脓血痰, 痰多, 胸痛]
      signs: [痰腥臭, 发热, 面红, 气喘, 烦渴]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 排脓解毒
      principle_en: Expel pus and resolve toxin
      formulas: [加味桔梗汤, 苇茎汤]

- name: 肺痿
  en: Lung atrophy
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.04.06
  chief: [咳吐涎沫]
  when_named: [咳嗽, 气短]
  accompanying: [气短]
  western: [肺纤维化, 肺不张, 间质性肺炎, 间质性肺病, 尘肺, 矽肺]
  presentations:
    - syndrome: 肺阴虚
      label: 虚热
      key: [痰黏, 咽干, 午后潮热]
      signs: [痰中带血, 声音嘶哑, 气促, 口渴, 消瘦]
      tongue: [舌红, 舌干]
      pulse: [脉虚数]
      principle: 滋阴清热，润肺生津
      principle_en: Nourish yin, clear heat, moisten the lung and generate fluids
      formulas: [麦门冬汤合清燥救肺汤]
    - syndrome: 肺阳虚
      label: 虚寒
      key: [痰稀, 口不渴, 畏寒, 尿频]
      signs: [气短, 头晕, 神疲, 乏力, 食少, 遗尿]
      tongue: [舌淡]
      pulse: [脉虚弱]
      principle: 温肺益气
      principle_en: Warm the lung and boost qi
      formulas: [甘草干姜汤, 生姜甘草汤]
