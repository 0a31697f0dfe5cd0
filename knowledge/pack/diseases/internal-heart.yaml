# Internal medicine: the heart.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 心悸
  en: Palpitations
  synonyms: [惊悸, 怔忡]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.26
  chief: [心悸, 心动过速]
  accompanying: [胸闷, 气短, 失眠, 头晕]
  western: [心律失常, 心脏神经症, 心肌炎, 早搏, 房颤]
  presentations:
    - syndrome: 心虚胆怯
      key: [易惊, 胆怯, 坐卧不安, 多梦]
      signs: [失眠, 易醒, 食少]
      tongue: [苔薄白]
      pulse: [脉细弦]
      principle: 镇惊定志，养心安神
      principle_en: Settle fright, steady the mind, nourish the heart and calm the spirit
      formulas: [安神定志丸, 平补镇心丹]
    - syndrome: 心血虚
      label: 心血不足
      key: [头晕, 面色无华, 健忘, 乏力]
      signs: [气短, 失眠, 食少, 目眩]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补血养心，益气安神
      principle_en: Tonify blood, nourish the heart, boost qi and calm the spirit
      formulas: [归脾汤]
    - syndrome: 阴虚火旺
      key: [心烦, 失眠, 五心烦热, 盗汗]
      signs: [易惊, 口干, 耳鸣, 腰酸, 头晕, 急躁易怒, 目眩, 思虑过度]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋阴清火，养心安神
      principle_en: Nourish yin, clear fire, nourish the heart and calm the spirit
      formulas: [天王补心丹合朱砂安神丸, 黄连阿胶汤]
    - syndrome: 心阳虚
      label: 心阳不振
      key: [胸闷, 气短, 畏寒, 肢冷, 面色苍白]
      signs: [劳累后加重, 自汗]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细无力]
      principle: 温补心阳，安神定悸
      principle_en: Warm heart yang, calm the spirit and settle palpitations
      formulas: [桂枝甘草龙骨牡蛎汤合参附汤]
    - syndrome: 水气凌心
      label: 水饮凌心
      key: [眩晕, 尿少, 下肢浮肿, 渴不欲饮]
      signs: [胸闷, 脘痞, 畏寒, 肢冷, 恶心, 流涎]
      tongue: [舌淡胖, 苔白滑]
      pulse: [脉弦滑, 脉沉细]
      principle: 振奋心阳，化气行水，宁心安神
      principle_en: Rouse heart yang, promote qi transformation, move water, quiet the heart and calm the spirit
      formulas: [苓桂术甘汤, 真武汤]
    - syndrome: 心血瘀阻
      label: 瘀阻心脉
      key: [胸部刺痛, 口唇青紫]
      signs: [胸闷, 心痛, 爪甲青紫]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩, 脉结代]
      principle: 活血化瘀，理气通络
      principle_en: Invigorate blood, resolve stasis, regulate qi and free the collaterals
      formulas: [桃仁红花煎, 血府逐瘀汤]
    - syndrome: 痰火扰神
      label: 痰火扰心
      key: [胸闷, 烦躁, 口苦, 失眠]
      signs: [易惊, 多梦, 口干, 便秘, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热化痰，宁心安神
      principle_en: Clear heat, resolve phlegm, quiet the heart and calm the spirit
      formulas: [黄连温胆汤]
    - syndrome: 气阴两虚
      key: [气短, 乏力, 口干, 自汗]
      signs: [盗汗, 心烦, 失眠, 消瘦]
      tongue: [舌淡红, 少苔]
      pulse: [脉结代]
      principle: 益气滋阴，通阳复脉
      principle_en: Boost qi, nourish yin, free yang and restore the pulse
      formulas: [炙甘草汤, 生脉散]
    - syndrome: 风热犯心
      label: 邪毒犯心
      key: [发热, 咽痛, 胸闷]
      signs: [恶寒, 咳嗽, 气短, 乏力, 口干]
      tongue: [舌红少津, 苔薄黄]
      pulse: [脉细数, 脉结代]
      principle: 清热解毒，益气养阴
      principle_en: Clear heat, resolve toxin, boost qi and nourish yin
      formulas: [银翘散合生脉散]
    - syndrome: 痰阻心脉
      label: 痰浊阻滞
      key: [心悸, 胸闷, 痰多]
      signs: [气短, 食少, 腹胀, 恶心]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 理气化痰，宁心安神
      principle_en: Regulate qi, transform phlegm and calm the heart
      formulas: [导痰汤, 温胆汤]
    - syndrome: 心气虚血瘀
      label: 气虚血瘀
      key: [心悸动则加重, 乏力, 胸刺痛]
      signs: [气短, 胸闷, 自汗, 唇暗]
      tongue: [舌淡暗, 舌有瘀斑]
      pulse: [脉细涩, 脉结代]
      principle: 益气活血，养心安神
      principle_en: Boost qi, invigorate the blood and calm the heart
      formulas: [保元汤合桃红四物汤, 补阳还五汤]

- name: 胸痹
  en: Chest impediment
  synonyms: [胸痹心痛, 心痛]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.01.01
  chief: [胸痛, 心痛, 胸闷]
  accompanying: [心悸, 气短, 痛引肩背]
  western: [冠心病, 心绞痛]
  presentations:
    - syndrome: 心血瘀阻
      key: [胸部刺痛, 痛处固定, 夜间加重]
      signs: [胸痛彻背, 痛引肩背, 胸闷, 心悸]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄]
      pulse: [脉弦涩]
      principle: 活血化瘀，通脉止痛
      principle_en: Invigorate blood, resolve stasis, free the vessels and relieve pain
      formulas: [血府逐瘀汤]
    - syndrome: 心脉气滞
      label: 气滞心胸
      key: [胸闷, 善太息, 情志不畅加重]
      signs: [胸部隐痛, 脘腹胀满, 嗳气]
      tongue: [苔薄]
      pulse: [脉弦细]
      principle: 疏肝理气，活血通络
      principle_en: Soothe the liver, regulate qi, invigorate blood and free the collaterals
      formulas: [柴胡疏肝散]
    - syndrome: 痰阻心脉
      label: 痰浊闭阻
      key: [胸闷, 痰多, 肥胖, 肢体困重]
      signs: [胸痛, 气短, 阴雨天加重, 乏力, 食少, 便溏]
      tongue: [舌胖, 舌有齿痕, 苔白腻]
      pulse: [脉滑]
      principle: 通阳泄浊，豁痰宣痹
      principle_en: Free yang, discharge turbidity, sweep away phlegm and relieve impediment
      formulas: [瓜蒌薤白半夏汤合涤痰汤]
    - syndrome: 寒凝心脉
      key: [胸痛彻背, 遇寒加重, 四肢不温]
      signs: [心痛, 冷汗, 胸闷, 气短, 心悸, 面色苍白]
      tongue: [苔薄白]
      pulse: [脉沉紧]
      principle: 辛温散寒，宣通心阳
      principle_en: Dispel cold with pungent warmth and free heart yang
      formulas: [枳实薤白桂枝汤合当归四逆汤]
    - syndrome: 气阴两虚
      key: [胸部隐痛, 气短, 乏力, 劳累后加重]
      signs: [心悸, 语声低微, 面色㿠白, 自汗, 口干]
      tongue: [舌淡红, 舌有齿痕, 苔薄白]
      pulse: [脉细弱, 脉结代]
      principle: 益气养阴，活血通脉
      principle_en: Boost qi, nourish yin, invigorate blood and free the vessels
      formulas: [生脉散合人参养荣汤]
    - syndrome: 心肾阴虚
      key: [心悸, 盗汗, 心烦, 腰膝酸软]
      signs: [胸闷, 失眠, 头晕, 耳鸣, 口干, 便秘]
      tongue: [舌红少津, 苔剥]
      pulse: [脉细数]
      principle: 滋阴清火，养心和络
      principle_en: Nourish yin, clear fire, nourish the heart and harmonise the collaterals
      formulas: [天王补心丹合炙甘草汤, 左归饮]
    - syndrome: 心肾阳虚
      key: [心悸, 畏寒, 肢冷, 面色㿠白]
      signs: [胸闷, 气短, 劳累后加重, 自汗, 神疲, 浮肿]
      tongue: [舌淡胖, 舌有齿痕, 苔白]
      pulse: [脉沉细迟]
      principle: 温补阳气，振奋心阳
      principle_en: Warm yang and rouse heart yang
      formulas: [参附汤合右归饮]
    - syndrome: 气虚血瘀
      key: [胸部刺痛, 乏力, 气短, 劳累后加重]
      signs: [心悸, 自汗, 胸闷]
      tongue: [舌淡暗, 舌有瘀斑, 苔薄白]
      pulse: [脉细涩]
      principle: 益气活血，通脉止痛
      principle_en: Boost qi, invigorate blood, free the vessels and relieve pain
      formulas: [保元汤合血府逐瘀汤, 补阳还五汤]
    - syndrome: 痰热蕴结
      label: 痰热痹阻
      key: [胸闷痛, 痰黄, 口苦]
      signs: [心烦, 口干, 大便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化痰，宽胸通痹
      principle_en: Clear heat, transform phlegm and free the chest
      formulas: [黄连温胆汤合小陷胸汤, 小陷胸汤]
    - syndrome: 痰瘀互结
      key: [胸闷痛, 痛有定处, 痰多]
      signs: [肢体困重, 肥胖, 唇紫]
      tongue: [舌紫暗, 苔腻]
      pulse: [脉弦滑, 脉涩]
      principle: 豁痰化瘀，通脉止痛
      principle_en: Dispel phlegm and stasis and free the vessels
      formulas: [瓜蒌薤白半夏汤合桃红四物汤]

- name: 不寐
  en: Insomnia
  synonyms: [不得卧]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.01.13
  chief: [失眠, 入睡困难, 易醒, 早醒]
  accompanying: [多梦, 易醒, 早醒, 心悸, 健忘, 头晕]
  western: [失眠症, 睡眠障碍]
  presentations:
    - syndrome: 肝火上炎
      label: 肝火扰心
      key: [急躁易怒, 目赤, 口苦, 头胀]
      signs: [多梦, 头晕, 耳鸣, 口干, 食少, 便秘, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝泻火，镇心安神
      principle_en: Soothe the liver, drain fire, settle the heart and calm the spirit
      formulas: [龙胆泻肝汤]
    - syndrome: 痰热内扰
      label: 痰热扰心
      key: [心烦, 胸闷, 脘痞, 恶心]
      signs: [嗳气, 口苦, 头重, 目眩, 痰多]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清化痰热，和中安神
      principle_en: Clear phlegm-heat, harmonise the middle and calm the spirit
      formulas: [黄连温胆汤, 温胆汤]
    - syndrome: 心脾两虚
      key: [多梦, 易醒, 心悸, 健忘, 食少]
      signs: [神疲, 头晕, 乏力, 腹胀, 便溏, 面色少华]
      tongue: [舌淡, 苔薄]
      pulse: [脉细无力]
      principle: 补益心脾，养血安神
      principle_en: Tonify the heart and spleen, nourish blood, and calm the spirit
      formulas: [归脾汤]
    - syndrome: 心肾不交
      key: [心烦, 腰膝酸软, 五心烦热, 盗汗]
      signs: [入睡困难, 心悸, 多梦, 头晕, 耳鸣, 潮热, 咽干, 遗精, 健忘, 口疮]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，交通心肾
      principle_en: Nourish yin, bring down fire, and reconnect the heart and kidney
      formulas: [六味地黄丸合交泰丸, 黄连阿胶汤, 天王补心丹]
    - syndrome: 心虚胆怯
      label: 心胆气虚
      key: [易惊, 胆怯, 心悸]
      signs: [心烦, 气短, 自汗, 乏力, 多梦]
      tongue: [舌淡]
      pulse: [脉弦细]
      principle: 益气镇惊，安神定志
      principle_en: Boost qi, settle fright, calm the spirit and steady the mind
      formulas: [安神定志丸合酸枣仁汤]
    - syndrome: 心火炽盛
      key: [心烦, 口舌生疮, 小便短赤]
      signs: [烦躁, 口干]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉数]
      principle: 清心泻火，宁心安神
      principle_en: Clear the heart, drain fire, quiet the heart and calm the spirit
      formulas: [朱砂安神丸]
    - syndrome: 肝血虚
      key: [心烦, 头晕, 目眩, 咽干]
      signs: [心悸, 多梦, 目涩]
      tongue: [舌淡红]
      pulse: [脉弦细]
      principle: 养血安神，清热除烦
      principle_en: Nourish blood, calm the spirit, clear heat and relieve vexation
      formulas: [酸枣仁汤]
    - syndrome: 饮食积滞
      label: 胃气不和
      key: [脘腹胀满, 嗳腐吞酸]
      signs: [恶心, 大便不爽]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 消食导滞，和胃安神
      principle_en: Promote digestion, remove stagnation, harmonise the stomach and calm the spirit
      formulas: [保和丸]
    - syndrome: 血瘀
      label: 瘀血内阻
      key: [彻夜不眠, 病久, 头刺痛]
      signs: [烦躁, 多梦, 胸痛, 面色晦暗]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血化瘀，通络安神
      principle_en: Invigorate the blood, resolve stasis and calm the spirit
      formulas: [血府逐瘀汤]
    - syndrome: 肝郁气滞
      key: [入睡困难, 情志不畅加重, 善太息]
      signs: [抑郁, 胁胀, 胸闷, 多梦]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁安神
      principle_en: Soothe the liver, relieve constraint and calm the spirit
      formulas: [逍遥散, 柴胡疏肝散, 柴胡加龙骨牡蛎汤]

- name: 心衰
  en: Heart failure
  synonyms: [心衰病, 心水]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.01.08
  chief: [不能平卧, 夜间阵发性呼吸困难, 气喘、心悸、水肿, 气喘、下肢水肿, 胸闷、气喘、水肿]
  when_named: [气喘, 水肿, 气短, 心悸]
  accompanying: [心悸, 气喘, 下肢浮肿, 乏力, 尿少]
  western: [慢性心力衰竭, 心力衰竭, 心功能不全]
  presentations:
    - syndrome: 气虚血瘀
      key: [气短, 乏力, 劳累后加重, 口唇紫暗]
      signs: [胸闷, 心悸, 神疲, 自汗, 面色㿠白]
      tongue: [舌淡暗, 舌有瘀斑]
      pulse: [脉沉细, 脉涩]
      principle: 补益心肺，活血化瘀
      principle_en: Tonify the heart and lung, invigorate blood, and resolve stasis
      formulas: [保元汤合血府逐瘀汤]
    - syndrome: 气阴两虚
      key: [气短, 口干, 五心烦热, 盗汗]
      signs: [胸闷, 心悸, 乏力, 颧红, 失眠, 气短, 五心烦热, 尿少, 肢肿]
      tongue: [舌暗红, 少苔]
      pulse: [脉细数无力]
      principle: 益气养阴，活血化瘀
      principle_en: Boost qi, nourish yin, invigorate blood and resolve stasis
      formulas: [生脉散合血府逐瘀汤]
    - syndrome: 阳虚水泛
      key: [下肢浮肿, 尿少, 畏寒, 肢冷]
      signs: [心悸, 不能平卧, 神疲, 腹胀, 便溏, 口唇青紫]
      tongue: [舌淡胖, 舌有齿痕, 苔白滑]
      pulse: [脉沉细]
      principle: 益气温阳，化瘀利水
      principle_en: Boost qi, warm yang, resolve stasis and promote urination
      formulas: [真武汤合葶苈大枣泻肺汤]
    - syndrome: 亡阳
      label: 喘脱危证
      key: [大汗淋漓, 四肢厥冷, 张口抬肩]
      signs: [面色晦暗, 烦躁, 尿少]
      tongue: [舌淡, 苔白]
      pulse: [脉微欲绝]
      principle: 回阳固脱
      principle_en: Restore yang and stem collapse
      formulas: [参附龙牡救逆汤]
    - syndrome: 心肺气虚
      key: [气喘, 心悸, 乏力, 劳累加重]
      signs: [胸闷, 气短, 懒言, 自汗, 咳嗽]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 补益心肺
      principle_en: Tonify the qi of the heart and lung
      formulas: [保元汤合补肺汤, 养心汤]

- name: 多寐
  en: Somnolence
  synonyms: [嗜卧]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.01.14
  chief: [嗜睡, 嗜卧]
  accompanying: [神疲, 头昏]
  western: [发作性睡病, 特发性嗜睡]
  presentations:
    - syndrome: 湿困脾胃
      label: 湿盛困脾
      key: [头重如裹, 肢体困重, 脘痞]
      signs: [胸闷, 食少, 恶心, 浮肿]
      tongue: [苔腻]
      pulse: [脉濡]
      principle: 燥湿健脾，醒神开窍
      principle_en: Dry damp, strengthen the spleen, rouse the spirit and open the orifices
      formulas: [平胃散]
    - syndrome: 瘀阻脑络
      label: 瘀血阻滞
      key: [头痛, 外伤史]
      signs: [神疲, 头晕]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血通络
      principle_en: Invigorate blood and free the collaterals
      formulas: [通窍活血汤]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [食后困倦, 乏力, 便溏]
      signs: [食少, 面色萎黄]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚弱]
      principle: 健脾益气
      principle_en: Strengthen the spleen and boost qi
      formulas: [香砂六君子汤]
    - syndrome: 阳虚
      label: 阳气虚衰
      key: [畏寒, 肢冷, 精神萎靡]
      signs: [懒言, 健忘, 面色㿠白]
      tongue: [舌淡, 苔薄]
      pulse: [脉沉细无力]
      principle: 益气温阳
      principle_en: Boost qi and warm yang
      formulas: [附子理中丸]

- name: 健忘
  en: Forgetfulness
  synonyms: [善忘]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.12
  chief: [健忘]
  unless: [定向障碍, 神情呆滞, 智力减退]
  accompanying: [失眠]
  western: [轻度认知障碍]
  presentations:
    - syndrome: 心脾两虚
      label: 心脾不足
      key: [失眠, 心悸, 食少]
      signs: [神疲, 气短, 腹胀]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补益心脾
      principle_en: Tonify the heart and spleen
      formulas: [归脾汤]
    - syndrome: 肾精亏虚
      label: 肾精亏耗
      key: [腰膝酸软, 耳鸣, 遗精]
      signs: [头晕, 五心烦热]
      tongue: [舌红]
      pulse: [脉细数]
      principle: 填精补髓
      principle_en: Replenish essence and replenish marrow
      formulas: [河车大造丸]
    - syndrome: 痰浊上扰
      label: 痰浊扰心
      key: [嗜睡, 胸闷, 痰多]
      signs: [头晕, 恶心]
      tongue: [苔腻]
      pulse: [脉弦滑]
      principle: 化痰宁心
      principle_en: Resolve phlegm and quiet the heart
      formulas: [温胆汤]
    - syndrome: 瘀阻脑络
      label: 血瘀痹阻
      key: [反应迟钝, 口唇紫暗]
      signs: [心悸, 胸闷, 表情呆滞]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉细涩]
      principle: 活血化瘀
      principle_en: Invigorate blood and resolve stasis
      formulas: [血府逐瘀汤]

- name: 真心痛
  en: True heart pain
  source: [memory]
  specialty: internal
  chief: [胸痛, 胸闷]
  needs_words: [真心痛, 急性心肌梗死, 急性心梗, 壁心肌梗死, 壁心梗]
  accompanying: [冷汗, 濒死感]
  presentations:
    - syndrome: 气虚血瘀
      key: [胸刺痛, 劳累加重, 乏力]
      signs: [胸闷, 气短, 汗出, 心悸]
      tongue: [舌淡暗, 舌有瘀斑, 舌有齿痕]
      pulse: [脉弦细, 脉无力]
      principle: 益气活血，通脉止痛（须急诊救治）
      principle_en: Boost qi and invigorate the blood, beside emergency care
      formulas: [保元汤合血府逐瘀汤]
    - syndrome: 寒凝心脉
      key: [胸痛彻背, 畏寒, 肢冷]
      signs: [胸闷, 气短, 心悸, 乏力]
      tongue: [舌淡暗, 苔白腻]
      pulse: [脉沉迟, 脉结代]
      principle: 温补心阳，散寒通脉（须急诊救治）
      principle_en: Warm heart yang and dispel cold, beside emergency care
      formulas: [当归四逆汤]
    - syndrome: 心阳暴脱
      label: 正虚阳脱
      key: [胸绞痛, 大汗, 四肢厥冷]
      signs: [气喘, 心悸, 面色苍白, 烦躁, 神昏]
      tongue: [舌淡紫]
      pulse: [脉微欲绝]
      principle: 回阳救逆，益气固脱（须急诊救治）
      principle_en: Restore yang and stem collapse, beside emergency care
      formulas: [四逆加人参汤, 参附汤]

- name: 脱证
  en: Collapse
  synonyms: [厥脱]
  source: [memory]
  specialty: internal
  chief: [冷汗、脉微, 冷汗、血压低、四肢厥冷]
  unless: [半身不遂, 胸痛]
  western: [休克]
  presentations:
    - syndrome: 亡阳
      label: 阳脱
      key: [冷汗, 四肢厥冷, 面色苍白]
      signs: [气息微弱, 表情淡漠, 血压低]
      tongue: [舌淡]
      pulse: [脉微]
      principle: 回阳救逆
      principle_en: Restore yang and stem collapse
      formulas: [参附汤, 四逆汤]
    - syndrome: 亡阴
      label: 阴脱
      key: [汗出如油, 烦躁, 口渴]
      signs: [发热, 尿少, 血压低]
      tongue: [舌红, 舌干]
      pulse: [脉细数]
      principle: 救阴固脱
      principle_en: Rescue yin and stem collapse
      formulas: [生脉散]
    - syndrome: 气随血脱
      label: 血脱
      key: [面色苍白, 冷汗]
      signs: [头晕, 心悸, 血压低]
      tongue: [舌淡]
      pulse: [脉芤]
      principle: 益气摄血固脱
      principle_en: Boost qi, hold the blood and stem collapse
      formulas: [独参汤]
