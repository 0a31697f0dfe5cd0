# Gynaecology: pregnancy and the puerperium.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 妊娠恶阻
  en: Vomiting of pregnancy
  synonyms: [恶阻]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.03.03
  sex: female
  chief: [妊娠呕吐, 停经、呕吐, 停经、恶心]
  in_pregnancy: [呕吐, 恶心]
  unless: [绝经, 闭经, 乳头溢液]
  accompanying: [恶心, 呕吐, 厌食]
  western: [妊娠剧吐]
  presentations:
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [呕吐清涎, 口淡, 神疲]
      signs: [食入即吐, 头晕, 乏力, 脘痞, 腹胀]
      tongue: [舌淡, 苔白]
      pulse: [脉缓滑无力]
      principle: 健脾和胃，降逆止呕
      principle_en: Strengthen the spleen, harmonise the stomach, bring down counterflow and stop vomiting
      formulas: [香砂六君子汤]
    - syndrome: 肝胃不和
      key: [反酸, 呕吐苦水, 胁痛, 口苦]
      signs: [胸闷, 嗳气, 善太息, 头胀, 口渴]
      tongue: [舌红, 苔微黄]
      pulse: [脉弦滑]
      principle: 清肝和胃，降逆止呕
      principle_en: Clear the liver, harmonise the stomach, bring down counterflow and stop vomiting
      formulas: [橘皮竹茹汤, 苏叶黄连汤, 加味温胆汤]
    - syndrome: 痰湿中阻
      label: 痰滞
      key: [呕吐痰涎, 胸闷, 口黏]
      signs: [食少, 头晕, 心悸]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑]
      principle: 化痰除湿，降逆止呕
      principle_en: Resolve phlegm, eliminate damp, bring down counterflow and stop vomiting
      formulas: [小半夏加茯苓汤, 青竹茹汤]
    - syndrome: 气阴两虚
      key: [消瘦, 眼窝凹陷, 尿少, 口渴]
      signs: [精神萎靡, 乏力, 唇干, 发热]
      tongue: [舌红少津, 苔薄黄, 苔剥]
      pulse: [脉细滑数无力]
      principle: 益气养阴，和胃止呕
      principle_en: Boost qi, nourish yin, harmonise the stomach and stop vomiting
      formulas: [生脉散合增液汤]
    - syndrome: 脾胃阳虚
      label: 胃寒
      key: [呕吐清水, 胃脘冷痛, 喜温]
      signs: [畏寒, 肢冷, 便溏, 口淡]
      tongue: [舌淡, 苔白滑]
      pulse: [脉沉迟]
      principle: 温中和胃，降逆止呕
      principle_en: Warm the middle and stop the vomiting
      formulas: [理中丸, 香砂六君子汤]
    - syndrome: 胃火上逆
      label: 胃热
      key: [食入即吐, 渴喜冷饮, 口臭]
      signs: [面红, 心烦, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清胃降逆止呕
      principle_en: Clear the stomach and stop the vomiting
      formulas: [苏叶黄连汤, 加味温胆汤]

- name: 胎动不安
  en: Threatened miscarriage
  synonyms: [胎漏]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.03.06
  sex: female
  chief: [妊娠阴道出血, 胎动不安]
  in_pregnancy: [阴道出血, 腰酸, 小腹坠胀]
  unless: [恶露不绝]
  accompanying: [腰酸, 小腹坠痛]
  western: [先兆流产]
  presentations:
    - syndrome: 肾气虚
      label: 肾虚
      key: [血色淡, 腰酸, 耳鸣, 屡孕屡堕]
      signs: [头晕, 夜尿多, 小腹坠痛]
      tongue: [舌淡, 苔白]
      pulse: [脉沉滑, 脉尺弱]
      principle: 补肾健脾，益气安胎
      principle_en: Tonify the kidney, strengthen the spleen, boost qi and calm the fetus
      formulas: [寿胎丸]
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [血色淡, 小腹空坠, 面色㿠白, 心悸]
      signs: [气短, 神疲, 乏力, 腰酸]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱, 脉滑]
      principle: 补气养血，固肾安胎
      principle_en: Tonify qi, nourish blood, secure the kidney and calm the fetus
      formulas: [胎元饮]
    - syndrome: 血热
      key: [血色鲜红, 心烦, 口干]
      signs: [口苦, 咽干, 手足心热, 便秘, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血，养血安胎
      principle_en: Clear heat, cool blood, nourish blood and calm the fetus
      formulas: [保阴煎, 清热安胎饮]
    - syndrome: 胞宫瘀阻
      label: 癥瘕伤胎
      key: [下腹包块, 血色暗红]
      signs: [腰酸, 小腹坠痛, 口干不欲饮]
      tongue: [舌暗红, 舌有瘀斑]
      pulse: [脉弦滑]
      principle: 祛瘀消癥，固冲安胎
      principle_en: Dispel stasis, disperse masses, secure the Chong vessel and calm the fetus
      formulas: [桂枝茯苓丸合寿胎丸]
    - syndrome: 外伤动胎
      label: 跌仆伤胎
      key: [外伤史, 腰酸]
      signs: [小腹坠痛]
      tongue: []
      pulse: [脉滑无力]
      principle: 补气和血安胎
      principle_en: Tonify qi, harmonise blood and calm the fetus
      formulas: [圣愈汤合寿胎丸, 圣愈汤]
    - syndrome: 湿热蕴结
      label: 湿热
      key: [胎漏, 腰酸, 小腹痛, 低热]
      signs: [小便黄, 大便黏滞, 带下色黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，补肾安胎
      principle_en: Clear heat, drain damp and quiet the fetus
      formulas: [当归散合寿胎丸]
    - syndrome: 阴虚血热
      label: 虚热
      key: [血色鲜红, 五心烦热, 咽干, 腰酸]
      signs: [潮热, 颧红, 失眠, 耳鸣, 手足心热, 心烦]
      tongue: [舌红, 少苔]
      pulse: [脉细滑数]
      principle: 滋阴清热，养血安胎
      principle_en: Nourish yin, clear heat and calm the fetus
      formulas: [保阴煎]
    - syndrome: 肝郁化火
      label: 肝郁血热
      key: [血色鲜红, 急躁易怒, 胁胀, 口苦]
      signs: [心烦, 小腹胀痛, 嗳气]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦滑数]
      principle: 清肝凉血安胎
      principle_en: Clear the liver, cool the blood and calm the fetus
      formulas: [保阴煎, 当归散]
    - syndrome: 脾肾两虚
      key: [腰膝酸软, 食少, 便溏, 小腹坠胀]
      signs: [血色淡, 乏力, 头晕, 夜尿多]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉沉滑无力]
      principle: 补肾健脾，益气安胎
      principle_en: Tonify the kidney and spleen and calm the fetus
      formulas: [寿胎丸合四君子汤]
    - syndrome: 阴虚火旺
      label: 肝肾阴虚
      key: [腰膝酸软, 耳鸣, 五心烦热, 血色鲜红]
      signs: [头晕, 失眠, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋补肝肾，清热安胎
      principle_en: Nourish the liver and kidney, clear heat and calm the fetus
      formulas: [寿胎丸合二至丸, 保阴煎]

- name: 滑胎
  en: Recurrent miscarriage
  synonyms: [数堕胎]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.03.14
  sex: female
  chief: [屡孕屡堕]
  western: [复发性流产, 习惯性流产]
  presentations:
    - syndrome: 肾气虚
      key: [腰膝酸软, 耳鸣, 夜尿多]
      signs: [头晕, 面色晦暗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉弱]
      principle: 补肾健脾，固冲安胎
      principle_en: Tonify the kidney, strengthen the spleen, secure the Chong vessel and calm the fetus
      formulas: [补肾固冲丸]
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [神疲, 乏力, 心悸, 面色㿠白]
      signs: [头晕, 目眩, 气短]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气养血，固冲安胎
      principle_en: Boost qi, nourish blood, secure the Chong vessel and calm the fetus
      formulas: [泰山磐石散]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [下腹包块, 肌肤甲错]
      signs: [小腹刺痛]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 祛瘀消癥，固冲安胎
      principle_en: Dispel stasis, disperse masses, secure the Chong vessel and calm the fetus
      formulas: [桂枝茯苓丸合寿胎丸]
    - syndrome: 脾肾两虚
      label: 脾肾虚弱
      key: [腰膝酸软, 食少, 便溏]
      signs: [小腹坠胀, 头晕, 耳鸣, 夜尿多]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉弱]
      principle: 补肾健脾，养血安胎
      principle_en: Tonify the kidney, strengthen the spleen, nourish blood and calm the fetus
      formulas: [安奠二天汤, 寿胎丸]
    - syndrome: 阴虚血热
      label: 血热
      key: [血色鲜红, 口干, 手足心热]
      signs: [面红, 便秘, 尿黄]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 清热养血，滋肾安胎
      principle_en: Clear heat, nourish blood, nourish the kidney and calm the fetus
      formulas: [保阴煎合二至丸]
    - syndrome: 肾精亏虚
      key: [滑胎, 腰膝酸软, 足跟痛]
      signs: [头晕, 耳鸣, 手足心热, 颧红, 便秘]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 补肾填精，固冲安胎
      principle_en: Supplement the kidney essence and quiet the fetus
      formulas: [育阴汤]

- name: 妊娠腹痛
  en: Abdominal pain in pregnancy
  synonyms: [胞阻]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.03.04
  sex: female
  chief: [妊娠腹痛]
  in_pregnancy: [腹痛]
  presentations:
    - syndrome: 血虚
      key: [小腹隐痛, 面色萎黄, 心悸]
      signs: [头晕, 失眠, 喜按]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细滑弱]
      principle: 养血安胎止痛
      principle_en: Nourish blood, calm the fetus and relieve pain
      formulas: [当归芍药散]
    - syndrome: 肝郁气滞
      label: 气滞
      key: [小腹胀痛, 胁肋胀痛, 急躁易怒]
      signs: [情志抑郁]
      tongue: [苔薄黄]
      pulse: [脉弦滑]
      principle: 疏肝解郁，养血安胎
      principle_en: Soothe the liver, relieve constraint, nourish blood and calm the fetus
      formulas: [逍遥散]
    - syndrome: 胞宫虚寒
      label: 虚寒
      key: [小腹冷痛, 喜温, 畏寒]
      signs: [肢冷, 面色㿠白, 食少, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细弱]
      principle: 暖宫止痛，养血安胎
      principle_en: Warm the uterus, relieve pain, nourish blood and calm the fetus
      formulas: [胶艾汤]

- name: 子肿
  en: Oedema of pregnancy
  synonyms: [妊娠肿胀]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.03.20
  sex: female
  chief: [妊娠水肿]
  in_pregnancy: [浮肿]
  western: [妊娠期高血压疾病]
  presentations:
    - syndrome: 脾虚水泛
      label: 脾虚
      key: [按之凹陷, 食少, 便溏]
      signs: [神疲, 气短, 懒言, 口淡, 脘腹胀满, 尿少]
      tongue: [舌淡胖, 舌有齿痕, 苔白润]
      pulse: [脉缓滑]
      principle: 健脾利水
      principle_en: Strengthen the spleen and promote urination
      formulas: [白术散, 健脾利水汤]
    - syndrome: 肾阳虚
      label: 肾虚
      key: [下肢浮肿, 腰酸, 下肢冷]
      signs: [按之凹陷, 乏力, 小便不利]
      tongue: [舌淡, 苔白润]
      pulse: [脉沉迟]
      principle: 补肾温阳，化气行水
      principle_en: Tonify the kidney, warm yang, promote qi transformation and move water
      formulas: [真武汤, 济生肾气丸]
    - syndrome: 气滞湿阻
      label: 气滞
      key: [按之随手而起, 胸闷, 胁胀]
      signs: [头晕, 头胀痛, 食少]
      tongue: [苔薄腻]
      pulse: [脉弦滑]
      principle: 理气行滞，除湿消肿
      principle_en: Regulate qi, move stagnation, eliminate damp and reduce swelling
      formulas: [天仙藤散, 正气天香散]

- name: 子晕
  en: Dizziness of pregnancy
  synonyms: [妊娠眩晕]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.03.21
  sex: female
  chief: [妊娠眩晕]
  in_pregnancy: [头晕]
  western: [妊娠期高血压疾病, 子痫前期]
  presentations:
    - syndrome: 阴虚阳亢
      label: 阴虚肝旺
      key: [耳鸣, 面色潮红, 手足心热]
      signs: [视物模糊, 失眠, 心烦, 口干, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉弦数]
      principle: 育阴潜阳
      principle_en: Foster yin and subdue yang
      formulas: [杞菊地黄丸]
    - syndrome: 肝旺脾虚
      label: 脾虚肝旺
      key: [头重, 浮肿, 胸闷, 恶心]
      signs: [心烦, 食少, 便溏, 视物模糊]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 健脾化湿，平肝潜阳
      principle_en: Strengthen the spleen, resolve damp, calm the liver and subdue yang
      formulas: [半夏白术天麻汤]
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [心悸, 神疲, 面色苍白]
      signs: [健忘, 失眠, 乏力, 气短]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补益气血
      principle_en: Tonify qi and blood
      formulas: [八珍汤]

- name: 子嗽
  en: Cough of pregnancy
  synonyms: [妊娠咳嗽]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.03.26
  sex: female
  chief: [妊娠咳嗽]
  in_pregnancy: [咳嗽]
  presentations:
    - syndrome: 肺阴虚
      label: 阴虚肺燥
      key: [干咳, 咽干, 手足心热]
      signs: [痰中带血, 口干, 失眠, 盗汗]
      tongue: [舌红, 少苔]
      pulse: [脉细滑数]
      principle: 养阴润肺，止咳安胎
      principle_en: Nourish yin, moisten the lung, stop coughing and calm the fetus
      formulas: [百合固金汤]
    - syndrome: 脾虚痰湿
      label: 脾虚痰饮
      key: [痰多, 胸闷, 食少]
      signs: [气促, 神疲]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉濡滑]
      principle: 健脾除湿，化痰止咳
      principle_en: Strengthen the spleen, eliminate damp, resolve phlegm and stop coughing
      formulas: [六君子汤]
    - syndrome: 痰热壅肺
      label: 痰火犯肺
      key: [妊娠咳嗽, 痰黄稠, 痰难咯]
      signs: [面红, 口干, 胸闷, 心烦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热降火，化痰止咳
      principle_en: Clear fire, transform phlegm and stop cough
      formulas: [清金化痰汤]
    - syndrome: 风寒袭肺
      label: 外感风寒
      key: [痰白清稀, 恶寒, 流清涕]
      signs: [鼻塞, 咽痒, 头痛]
      tongue: [苔薄白]
      pulse: [脉浮滑]
      principle: 疏风散寒，宣肺止咳
      principle_en: Dispel wind-cold and stop the cough
      formulas: [止嗽散]
    - syndrome: 风热犯肺
      label: 外感风热
      key: [痰黄, 咽痛, 发热]
      signs: [口渴, 流黄涕, 恶风]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮滑数]
      principle: 疏风清热，宣肺止咳
      principle_en: Dispel wind-heat and stop the cough
      formulas: [桑菊饮]

- name: 子淋
  en: Strangury of pregnancy
  synonyms: [妊娠小便淋痛]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.03.27
  sex: female
  chief: [妊娠小便淋痛]
  in_pregnancy: [尿痛, 尿急]
  western: [妊娠合并尿路感染]
  presentations:
    - syndrome: 阴虚火旺
      label: 阴虚津亏
      key: [午后潮热, 手足心热, 颧红]
      signs: [尿少, 尿黄, 便干]
      tongue: [舌红, 少苔]
      pulse: [脉细滑数]
      principle: 滋阴清热，润燥通淋
      principle_en: Nourish yin, clear heat, moisten dryness and relieve strangury
      formulas: [知柏地黄丸]
    - syndrome: 心火炽盛
      label: 心火偏亢
      key: [心烦, 口舌生疮, 小便短赤]
      signs: [面红, 口渴]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉细数]
      principle: 清心泻火，润燥通淋
      principle_en: Clear the heart, drain fire, moisten dryness and relieve strangury
      formulas: [导赤散]
    - syndrome: 膀胱湿热
      label: 湿热下注
      key: [尿急, 尿道灼热, 小腹坠胀]
      signs: [胸闷, 食少, 带下色黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，润燥通淋
      principle_en: Clear heat, drain damp, moisten dryness and relieve strangury
      formulas: [加味五淋散]

- name: 产后发热
  en: Postpartum fever
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.05.03
  sex: female
  chief: [产后发热, 发热、恶露量少, 发热、恶露臭秽, 产后、恶寒发热, 剖宫产后、发热]
  accompanying: [恶露臭秽, 小腹痛]
  western: [产褥感染]
  never_pregnant: true
  presentations:
    - syndrome: 感染邪毒
      key: [高热, 寒战, 恶露臭秽, 拒按]
      signs: [小腹痛, 恶露紫暗, 心烦, 口渴, 尿黄, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉数有力]
      principle: 清热解毒，凉血化瘀
      principle_en: Clear heat, resolve toxin, cool blood and resolve stasis
      formulas: [五味消毒饮合失笑散, 解毒活血汤]
    - syndrome: 血虚感冒
      label: 外感
      key: [恶寒, 流涕, 头痛, 无汗]
      signs: [鼻塞, 肢体酸痛, 咳嗽, 身痛, 流清涕]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 养血祛风解表
      principle_en: Nourish blood, dispel wind and release the exterior
      formulas: [荆防四物汤]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [乍寒乍热, 恶露量少, 恶露紫暗]
      signs: [恶露有块, 小腹痛, 拒按]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 活血化瘀，和营退热
      principle_en: Invigorate blood, resolve stasis, harmonise the nutritive qi and reduce fever
      formulas: [生化汤]
    - syndrome: 血虚
      key: [低热, 恶露色淡, 头晕, 心悸]
      signs: [小腹隐痛, 喜按, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补血益气，和营退热
      principle_en: Tonify blood, boost qi, harmonise the nutritive qi and reduce fever
      formulas: [八珍汤, 补中益气汤]
    - syndrome: 邪入少阳
      key: [寒热往来, 口苦, 咽干]
      signs: [目眩, 食少]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 和解表里
      principle_en: Harmonise the exterior and interior
      formulas: [小柴胡汤]
    - syndrome: 风热犯表
      label: 外感风热
      key: [产后发热, 微恶风寒, 咽痛]
      signs: [头痛, 咳嗽, 痰黄, 口干, 汗出]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉解表
      principle_en: Release the exterior with cool, acrid herbs
      formulas: [银翘散]
    - syndrome: 风寒束表
      label: 外感风寒
      key: [产后发热, 恶寒, 无汗]
      signs: [头痛, 身痛, 鼻塞, 流清涕, 咳嗽]
      tongue: [舌淡, 苔薄白]
      pulse: [脉浮紧]
      principle: 养血祛风，散寒解表
      principle_en: Nourish blood, dispel wind and release the exterior
      formulas: [荆防四物汤]
    - syndrome: 暑伤津气
      label: 产后中暑
      key: [高热, 大汗, 口渴多饮, 夏季发病]
      signs: [心烦, 乏力, 气短]
      tongue: [舌红少津]
      pulse: [脉虚数]
      principle: 清暑益气，养阴生津
      principle_en: Clear summer heat, boost qi and engender fluids
      formulas: [清暑益气汤]
    - syndrome: 阴虚血热
      label: 阴虚
      key: [午后低热, 颧红, 手足心热]
      signs: [盗汗, 口干, 咽干, 大便干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴养血清热
      principle_en: Nourish yin and blood and clear heat
      formulas: [加减一阴煎]

- name: 产后腹痛
  en: Postpartum abdominal pain
  synonyms: [儿枕痛]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.05.12
  sex: female
  chief: [产后腹痛, 产后小腹痛, 小腹痛、恶露量少, 产后、腹痛, 腹痛、恶露量少]
  western: [产后宫缩痛]
  never_pregnant: true
  presentations:
    - syndrome: 气血两虚
      key: [小腹隐痛, 喜按, 恶露色淡]
      signs: [恶露量少, 面色苍白, 头晕, 心悸, 便干]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补血益气，缓急止痛
      principle_en: Tonify blood, boost qi, relax tension and relieve pain
      formulas: [肠宁汤, 当归生姜羊肉汤]
    - syndrome: 胞宫瘀阻
      label: 瘀滞子宫
      key: [拒按, 恶露紫暗, 恶露有块]
      signs: [得温痛减, 恶露量少, 块下痛减, 面色青白, 四肢不温]
      tongue: [舌紫暗]
      pulse: [脉沉紧, 脉弦涩]
      principle: 活血化瘀，温经止痛
      principle_en: Invigorate blood, resolve stasis, warm the channels and relieve pain
      formulas: [生化汤]
    - syndrome: 寒凝血瘀
      key: [产后腹痛, 小腹冷痛, 喜温]
      signs: [恶露量少, 恶露紫暗, 恶露有块, 面色青, 肢冷]
      tongue: [舌暗, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，活血化瘀
      principle_en: Warm the channels and disperse cold; invigorate blood and resolve stasis
      formulas: [少腹逐瘀汤, 生化汤]

- name: 产后恶露不绝
  en: Persistent lochia
  synonyms: [恶露不绝, 恶露不尽]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.05.07
  sex: female
  chief: [恶露不绝, 恶露量多, 恶露不绝、产后]
  western: [子宫复旧不全]
  never_pregnant: true
  presentations:
    - syndrome: 气不摄血
      label: 气虚
      key: [恶露色淡, 小腹空坠, 神疲]
      signs: [恶露量多, 面色㿠白, 懒言, 乏力]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气摄血固冲
      principle_en: Tonify qi, contain blood and secure the Chong vessel
      formulas: [补中益气汤]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [恶露紫暗, 恶露有块, 小腹痛]
      signs: [拒按]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉沉涩]
      principle: 活血化瘀止血
      principle_en: Invigorate blood, resolve stasis and stop bleeding
      formulas: [生化汤]
    - syndrome: 血热
      key: [恶露色红, 恶露臭秽, 面色潮红]
      signs: [恶露量多, 口干, 咽干]
      tongue: [舌红]
      pulse: [脉细数]
      principle: 养阴清热止血
      principle_en: Nourish yin, clear heat and stop bleeding
      formulas: [保阴煎]
    - syndrome: 阴虚血热
      key: [恶露不绝, 恶露色红, 颧红]
      signs: [恶露量少, 手足心热, 口干, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热凉血
      principle_en: Enrich yin, clear heat and cool the blood
      formulas: [保阴煎, 两地汤合二至丸]
    - syndrome: 湿热瘀阻
      label: 湿热瘀结
      key: [恶露臭秽, 恶露紫暗, 小腹痛, 低热]
      signs: [恶露质稠, 拒按, 口黏, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，化瘀止血
      principle_en: Clear damp-heat, dispel stasis and stop the bleeding
      formulas: [银翘红酱解毒汤]

- name: 产后身痛
  en: Postpartum body pain
  synonyms: [产后关节痛, 产后痹]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.05.25
  sex: female
  chief: [产后身痛, 产后关节痛, 产后、肢体麻木, 产后、腰痛, 产后、肢体疼痛, 产后、肩痛, 剖宫产后、关节痛, 剖宫产后、身痛]
  accompanying: [关节疼痛, 肢体麻木]
  never_pregnant: true
  presentations:
    - syndrome: 血虚
      key: [肢体麻木, 面色萎黄, 心悸]
      signs: [关节酸痛, 头晕]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 养血益气，温经通络
      principle_en: Nourish blood, boost qi, warm the channels and free the collaterals
      formulas: [黄芪桂枝五物汤]
    - syndrome: 风寒湿痹阻
      label: 风寒
      key: [关节冷痛, 恶风寒, 得温痛减]
      signs: [屈伸不利, 游走性疼痛, 关节肿胀]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细紧]
      principle: 养血祛风，散寒除湿
      principle_en: Nourish blood, dispel wind, dispel cold and eliminate damp
      formulas: [独活寄生汤]
    - syndrome: 瘀血阻络
      label: 血瘀
      key: [关节刺痛, 恶露紫暗]
      signs: [恶露量少, 小腹痛, 拒按, 屈伸不利]
      tongue: [舌暗, 苔白]
      pulse: [脉弦涩]
      principle: 养血活血，化瘀祛湿
      principle_en: Nourish blood, invigorate blood, resolve stasis and dispel damp
      formulas: [身痛逐瘀汤]
    - syndrome: 肾气虚
      label: 肾虚
      key: [腰膝酸痛, 足跟痛, 耳鸣]
      signs: [头晕, 夜尿多]
      tongue: [舌淡暗]
      pulse: [脉沉细]
      principle: 补肾养血，强腰壮骨
      principle_en: Tonify the kidney, nourish blood, strengthen the back and strengthen the bones
      formulas: [养荣壮肾汤]
    - syndrome: 阳虚寒凝
      key: [畏寒, 肢冷, 关节冷痛]
      signs: [背冷, 恶风, 小便清长]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细]
      principle: 温经散寒，养血通络
      principle_en: Warm the channels and nourish the blood
      formulas: [黄芪桂枝五物汤, 当归四逆汤]

- name: 产后汗证
  en: Postpartum sweating
  synonyms: [产后自汗, 产后盗汗]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.05.20
  sex: female
  chief: [产后多汗, 产后自汗, 产后盗汗, 产后、头汗, 多汗, 自汗, 盗汗]
  never_pregnant: true
  needs_words: [产后, 新产, 分娩, 月子, 产褥]
  unless: [脱发, 水肿, 呕吐]
  presentations:
    - syndrome: 气虚
      label: 气虚自汗
      key: [自汗, 恶风, 气短]
      signs: [劳累后加重, 懒言, 面色㿠白, 乏力]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气固表，和营止汗
      principle_en: Boost qi, secure the exterior, harmonise the nutritive qi and stop sweating
      formulas: [济阴黄芪汤, 玉屏风散]
    - syndrome: 阴虚
      label: 阴虚盗汗
      key: [盗汗, 面色潮红, 五心烦热]
      signs: [头晕, 耳鸣, 咽干, 腰膝酸软]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴益气，生津敛汗
      principle_en: Nourish yin, boost qi, generate fluids and restrain sweating
      formulas: [生脉散]
    - syndrome: 营卫不和
      key: [自汗, 恶风, 乍寒乍热]
      signs: [身痛, 头痛]
      tongue: [苔薄白]
      pulse: [脉浮缓]
      principle: 调和营卫
      principle_en: Harmonise the nutritive and the defensive
      formulas: [桂枝汤, 桂枝加龙骨牡蛎汤]

- name: 产后小便不通
  en: Postpartum urinary retention
  synonyms: [产后癃闭]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.05.14
  sex: female
  chief: [产后小便不通, 产后、小便不利, 尿闭]
  needs_words: [产后, 新产, 分娩, 产褥, 剖宫产, 顺产]
  western: [产后尿潴留]
  never_pregnant: true
  presentations:
    - syndrome: 肺脾气虚
      label: 气虚
      key: [乏力, 懒言, 语声低微]
      signs: [小腹胀痛, 面色少华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉缓弱]
      principle: 补气升清，化气行水
      principle_en: Tonify qi, raise the clear, promote qi transformation and move water
      formulas: [补中益气汤, 补气通脬饮]
    - syndrome: 肾阳虚
      label: 肾虚
      key: [腰膝酸软, 面色晦暗]
      signs: [小腹胀痛]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细无力]
      principle: 补肾温阳，化气行水
      principle_en: Tonify the kidney, warm yang, promote qi transformation and move water
      formulas: [济生肾气丸]
    - syndrome: 血瘀
      key: [小腹刺痛, 尿血]
      signs: [小腹胀痛]
      tongue: [舌暗]
      pulse: [脉沉涩]
      principle: 活血化瘀，行气利水
      principle_en: Invigorate blood, resolve stasis, move qi and promote urination
      formulas: [桃红四物汤]
    - syndrome: 膀胱气滞
      label: 气滞
      key: [产后小便不通, 小腹胀痛, 抑郁]
      signs: [胁肋胀痛, 心烦]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦]
      principle: 理气行滞，行水利尿
      principle_en: Move qi and free the urine
      formulas: [木通散]

- name: 缺乳
  en: Insufficient lactation
  synonyms: [乳汁不足, 乳汁不行]
  source: [memory, criteria]
  specialty: gynaecology
  sex: female
  chief: [乳汁少]
  western: [产后泌乳不足]
  never_pregnant: true
  presentations:
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [乳汁清稀, 乳房柔软, 面色少华]
      signs: [乏力, 神疲, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气养血，通乳
      principle_en: Tonify qi, nourish blood and free the flow of milk
      formulas: [通乳丹]
    - syndrome: 肝郁气滞
      key: [乳房胀痛, 乳汁稠, 情志抑郁]
      signs: [胸胁胀满, 食少]
      tongue: [苔薄黄]
      pulse: [脉弦]
      principle: 疏肝解郁，通络下乳
      principle_en: Soothe the liver, relieve constraint, free the collaterals and promote lactation
      formulas: [下乳涌泉散]
    - syndrome: 痰湿内蕴
      label: 痰浊阻滞
      key: [肥胖, 胸闷, 痰多]
      signs: [食少, 便溏, 乳房柔软]
      tongue: [舌淡胖, 苔腻]
      pulse: [脉沉细]
      principle: 健脾化痰，通乳
      principle_en: Strengthen the spleen, resolve phlegm and free the flow of milk
      formulas: [苍附导痰丸合漏芦散]

- name: 胎萎不长
  en: Fetal growth restriction
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.03.16
  sex: female
  chief: [胎儿生长迟缓]
  western: [胎儿生长受限]
  presentations:
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [面色萎黄, 头晕, 心悸]
      signs: [消瘦, 气短, 懒言]
      tongue: [舌淡嫩, 少苔]
      pulse: [脉细弱]
      principle: 补益气血安胎
      principle_en: Tonify qi and blood, and calm the fetus
      formulas: [胎元饮]
    - syndrome: 脾肾两虚
      label: 脾肾不足
      key: [腰膝酸软, 食少, 便溏]
      signs: [畏寒, 四肢不温]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟]
      principle: 补肾健脾安胎
      principle_en: Tonify the kidney, strengthen the spleen and calm the fetus
      formulas: [寿胎丸合四君子汤]
    - syndrome: 血热
      key: [胎儿生长迟缓, 心烦, 口渴]
      signs: [面红, 潮热, 便秘, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血，养血育胎
      principle_en: Clear heat, cool and nourish the blood to foster the fetus
      formulas: [保阴煎]

- name: 子满
  en: Polyhydramnios
  synonyms: [胎水肿满]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.03.19
  sex: female
  chief: [羊水过多]
  in_pregnancy: [腹部膨隆, 腹大坚满]
  presentations:
    - syndrome: 脾虚湿困
      label: 脾气虚弱
      key: [下肢浮肿, 食少, 腹胀]
      signs: [神疲, 乏力, 面色萎黄, 腹部膨隆, 胸闷, 气短, 肢冷, 尿少, 不能平卧]
      tongue: [舌淡, 苔白]
      pulse: [脉沉滑无力]
      principle: 健脾利水，养血安胎
      principle_en: Strengthen the spleen, promote urination, nourish blood and calm the fetus
      formulas: [鲤鱼汤, 当归芍药散]
    - syndrome: 气滞湿阻
      key: [羊水过多, 肢肿, 按之即起]
      signs: [胸闷, 腹胀, 气喘, 不能平卧]
      tongue: [舌淡红, 苔白滑]
      pulse: [脉弦滑]
      principle: 理气行滞，利水除湿
      principle_en: Move qi and drain water
      formulas: [茯苓导水汤]

- name: 产后大便难
  en: Postpartum constipation
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.05.13
  sex: female
  chief: [产后便秘]
  never_pregnant: true
  presentations:
    - syndrome: 血虚肠燥
      label: 血虚津亏
      key: [便干, 面色萎黄, 皮肤干燥]
      signs: [心悸, 失眠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 养血润燥
      principle_en: Nourish blood and moisten dryness
      formulas: [四物汤]
    - syndrome: 肺脾气虚
      label: 脾肺气虚
      key: [排便无力, 气短, 汗出]
      signs: [乏力, 神疲]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚缓]
      principle: 补脾益肺，润肠通便
      principle_en: Tonify the spleen, boost the lung, moisten the intestines and free the stool
      formulas: [黄芪汤]
    - syndrome: 阳明腑实
      key: [产后便秘, 脘腹胀满, 发热]
      signs: [腹痛, 矢气臭, 口臭, 口疮]
      tongue: [舌红, 苔黄燥]
      pulse: [脉弦数]
      principle: 通腑泻热，养血通便
      principle_en: Drain heat from the bowel and nourish blood
      formulas: [玉烛散]

- name: 产后郁证
  en: Postpartum depression
  synonyms: [产后抑郁, 产后情志异常]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.05.18
  sex: female
  chief: [产后抑郁, 产后、焦虑]
  accompanying: [失眠, 悲伤欲哭]
  western: [产后抑郁症]
  never_pregnant: true
  presentations:
    - syndrome: 心脾两虚
      key: [心悸, 健忘, 神疲]
      signs: [失眠, 多梦, 面色萎黄, 食少, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 健脾益气，养心安神
      principle_en: Strengthen the spleen, boost qi, nourish the heart and calm the spirit
      formulas: [归脾汤, 茯神散]
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [急躁易怒, 胸闷, 善太息]
      signs: [失眠, 噩梦, 食少]
      tongue: [苔薄]
      pulse: [脉弦]
      principle: 疏肝解郁，安神
      principle_en: Soothe the liver, relieve constraint and calm the spirit
      formulas: [逍遥散]
    - syndrome: 心血虚
      label: 心血不足
      key: [产后抑郁, 沉默寡言, 悲伤欲哭]
      signs: [心神不宁, 失眠, 多梦, 健忘, 心悸, 恶露量多]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 养血滋阴，补心安神
      principle_en: Nourish blood and yin and calm the spirit
      formulas: [天王补心丹]
    - syndrome: 血瘀
      key: [产后抑郁, 哭笑无常, 恶露紫暗]
      signs: [精神恍惚, 恶露有块, 小腹痛, 拒按, 面色晦暗, 恶露不绝, 恶露紫暗, 沉默寡言, 失眠]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 活血化瘀，镇静安神
      principle_en: Quicken the blood and calm the spirit
      formulas: [调经散, 癫狂梦醒汤]

- name: 产后乳汁自出
  en: Postpartum galactorrhoea
  synonyms: [乳汁自出, 漏乳]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.05.23
  sex: female
  chief: [乳汁自出]
  never_pregnant: true
  presentations:
    - syndrome: 气虚
      label: 气虚失摄
      key: [乳汁清稀, 乳房柔软, 乏力]
      signs: [神疲, 面色无华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气固摄
      principle_en: Tonify qi, and secure and contain
      formulas: [补中益气汤]
    - syndrome: 肝郁化火
      label: 肝经郁热
      key: [乳汁稠, 乳房胀痛, 急躁易怒]
      signs: [口苦, 咽干, 便秘, 尿黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 疏肝解郁清热
      principle_en: Soothe the liver, relieve constraint and clear heat
      formulas: [丹栀逍遥散]

- name: 妊娠小便不通
  en: Urinary retention in pregnancy
  synonyms: [转胞]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.03.28
  sex: female
  chief: [转胞]
  in_pregnancy: [小便不通, 排尿困难]
  accompanying: [小腹胀痛]
  western: [妊娠期尿潴留]
  presentations:
    - syndrome: 肾阳虚
      label: 肾虚
      key: [腰膝酸软, 畏寒, 肢冷]
      signs: [小腹胀痛]
      tongue: [舌淡, 苔薄润]
      pulse: [脉沉滑无力]
      principle: 温肾助阳，化气行水
      principle_en: Warm the kidney, assist yang, promote qi transformation and move water
      formulas: [肾气丸]
    - syndrome: 中气下陷
      label: 气虚
      key: [神疲, 气短, 面色㿠白]
      signs: [头重, 头晕, 懒言]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚缓滑]
      principle: 补中益气，升阳举陷
      principle_en: Tonify the middle, boost qi, raise yang and lift the sunken
      formulas: [益气导溺汤, 补中益气汤]

- name: 产后小便淋痛
  en: Postpartum strangury
  synonyms: [产后淋]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.05.17
  sex: female
  chief: [产后尿痛, 产后、尿频、尿急]
  accompanying: [尿频, 尿急]
  western: [产后尿路感染]
  never_pregnant: true
  presentations:
    - syndrome: 膀胱湿热
      label: 湿热蕴结
      key: [尿道灼热, 尿黄]
      signs: [渴不欲饮, 心烦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿通淋
      principle_en: Clear heat, drain damp and relieve strangury
      formulas: [加味五淋散, 八正散]
    - syndrome: 肾阴虚
      label: 肾阴亏虚
      key: [腰膝酸软, 手足心热]
      signs: [头晕, 耳鸣]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾养阴通淋
      principle_en: Nourish the kidney, nourish yin and relieve strangury
      formulas: [知柏地黄丸]
    - syndrome: 肝郁化火
      label: 肝经郁热
      key: [小腹胀痛, 急躁易怒, 口苦]
      signs: [胁肋胀痛, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝清热通淋
      principle_en: Soothe the liver, clear heat and relieve strangury
      formulas: [沉香散]

- name: 妊娠贫血
  en: Anaemia in pregnancy
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [胎儿生长迟缓、血红蛋白低]
  in_pregnancy: [血红蛋白低, 唇甲色淡, 面色萎黄, 面色无华]
  accompanying: [头晕, 乏力, 心悸]
  presentations:
    - syndrome: 气血两虚
      key: [面色萎黄, 乏力, 唇甲色淡]
      signs: [口淡, 食少, 腹胀, 便溏, 水肿, 腰酸]
      tongue: [舌淡胖, 苔白]
      pulse: [脉缓无力]
      principle: 补气养血
      principle_en: Supplement qi and nourish blood
      formulas: [八珍汤]
    - syndrome: 心脾两虚
      key: [面色无华, 心悸, 失眠]
      signs: [多梦, 头晕, 目眩, 唇甲色淡]
      tongue: [舌淡, 少苔]
      pulse: [脉细弱]
      principle: 补益心脾，养血安神
      principle_en: Tonify the heart and spleen; nourish blood and calm the spirit
      formulas: [归脾汤]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [头晕, 目眩, 腰膝酸软]
      signs: [肢体麻木, 拘挛, 胎儿生长迟缓]
      tongue: [舌暗红, 少苔]
      pulse: [脉细弦滑]
      principle: 滋补肝肾
      principle_en: Enrich the liver and kidney
      formulas: [大补元煎]

- name: 产后痉证
  en: Postpartum tetany
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [产后、抽搐, 产后、角弓反张, 产后、牙关紧闭]
  accompanying: [牙关紧闭, 项强]
  never_pregnant: true
  presentations:
    - syndrome: 阴虚动风
      label: 阴血亏虚
      key: [产后失血, 抽搐, 项强]
      signs: [牙关紧闭, 面色苍白]
      tongue: [舌淡红, 少苔]
      pulse: [脉虚细]
      principle: 滋阴养血，柔肝息风
      principle_en: Enrich yin and blood and extinguish wind
      formulas: [三甲复脉汤]
    - syndrome: 感染邪毒
      key: [产后, 牙关紧闭, 角弓反张, 苦笑面容]
      signs: [项强, 恶寒发热, 面肌抽动]
      tongue: [苔薄白]
      pulse: [脉浮, 脉弦]
      principle: 解毒镇痉，理血祛风
      principle_en: Resolve toxin, settle spasms and dispel wind
      formulas: [玉真散]

- name: 异位妊娠
  en: Ectopic pregnancy
  synonyms: [宫外孕]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [少腹痛, 小腹痛, 阴道出血]
  needs_words: [异位妊娠, 宫外孕, 输卵管妊娠]
  accompanying: [停经, 小腹包块]
  presentations:
    - syndrome: 胞宫瘀阻
      label: 未破损期
      key: [停经, 少腹痛, 腹部包块]
      signs: [阴道出血, 压痛, 小腹隐痛]
      tongue: [苔薄白]
      pulse: [脉弦滑]
      principle: 活血化瘀，消癥杀胚（须住院监护）
      principle_en: Invigorate the blood and disperse the mass, in hospital only
      formulas: [宫外孕Ⅱ号方]
    - syndrome: 气虚血瘀
      label: 已破损期（不稳定型）
      key: [腹痛, 拒按, 阴道出血, 乏力]
      signs: [压痛, 反跳痛, 头晕, 神疲]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细缓]
      principle: 益气化瘀（须住院监护，随时手术）
      principle_en: Boost qi and resolve stasis, in hospital with surgery at hand
      formulas: [宫外孕Ⅰ号方]

- name: 堕胎小产
  en: Inevitable or incomplete miscarriage
  synonyms: [堕胎, 小产]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [阴道出血、小腹痛]
  needs_words: [难免流产, 不全流产, 胎堕难留, 胎堕不全]
  accompanying: [出血量多, 小腹坠痛]
  presentations:
    - syndrome: 胞宫瘀阻
      label: 胎堕难留
      key: [阴道出血, 出血量多, 小腹坠痛]
      signs: [经有血块, 坠胀]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉滑, 脉涩]
      principle: 祛瘀下胎（须住院监护）
      principle_en: Dispel stasis and empty the womb, in hospital only
      formulas: [脱花煎, 生化汤]

- name: 胎死不下
  en: Retained dead fetus
  synonyms: [死胎不下]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [胎动消失]
  needs_words: [胎死, 死胎, 稽留流产]
  accompanying: [小腹痛, 阴道出血]
  presentations:
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [胎动消失, 小腹隐痛, 神疲, 面色苍白]
      signs: [小腹冷, 头晕, 心悸, 气短]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 补益气血，活血下胎（须住院监护）
      principle_en: Tonify qi and blood and empty the womb, in hospital only
      formulas: [救母丹]
    - syndrome: 胞宫瘀阻
      label: 瘀血阻滞
      key: [胎动消失, 小腹刺痛, 血色紫暗]
      signs: [阴道出血, 口臭, 面色青]
      tongue: [舌紫暗]
      pulse: [脉沉涩]
      principle: 行气活血，祛瘀下胎（须住院监护）
      principle_en: Move qi and blood and empty the womb, in hospital only
      formulas: [脱花煎]

- name: 子痫
  en: Eclampsia
  synonyms: [妊娠痫证]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [妊娠抽搐]
  in_pregnancy: [抽搐, 两目上视, 牙关紧闭]
  accompanying: [头痛, 头晕, 神昏, 血压高]
  presentations:
    - syndrome: 肝阳化风
      label: 肝风内动
      key: [抽搐, 头痛, 头晕, 面红]
      signs: [神昏, 牙关紧闭, 角弓反张, 口干, 咽干]
      tongue: [舌红, 苔少]
      pulse: [脉弦细, 脉数]
      principle: 滋阴潜阳，平肝息风（须产科急救）
      principle_en: Nourish yin and extinguish wind, beside obstetric emergency care
      formulas: [羚角钩藤汤]
    - syndrome: 痰火上扰
      key: [抽搐, 痰鸣, 气粗]
      signs: [神昏, 头晕, 胸闷, 水肿]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热开窍，豁痰息风（须产科急救）
      principle_en: Clear heat and phlegm and extinguish wind, beside obstetric emergency care
      formulas: [牛黄清心丸, 黄连温胆汤]

- name: 子烦
  en: Vexation in pregnancy
  synonyms: [妊娠心烦]
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [妊娠心烦]
  in_pregnancy: [心烦]
  accompanying: [烦躁, 失眠]
  presentations:
    - syndrome: 阴虚火旺
      label: 阴虚
      key: [心烦, 午后潮热, 手足心热]
      signs: [烦躁, 口干, 咽干, 干咳, 渴不多饮, 小便短赤]
      tongue: [舌红, 苔少]
      pulse: [脉细数, 脉滑]
      principle: 清热养阴，安神除烦
      principle_en: Clear heat, nourish yin and relieve vexation
      formulas: [人参麦冬散]
    - syndrome: 痰热内扰
      label: 痰火
      key: [心烦, 脘痞, 呕吐痰涎]
      signs: [头晕, 心悸, 胸闷, 恶心]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热涤痰除烦
      principle_en: Clear heat and phlegm and relieve vexation
      formulas: [竹沥汤]
    - syndrome: 肝郁化火
      label: 肝郁
      key: [心烦, 急躁易怒, 胁肋胀痛]
      signs: [口苦, 咽干, 头晕, 善太息]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数, 脉滑]
      principle: 疏肝清热除烦
      principle_en: Soothe the liver, clear heat and relieve vexation
      formulas: [丹栀逍遥散]

- name: 妊娠身痒
  en: Itching in pregnancy
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [瘙痒、胎动不安]
  in_pregnancy: [皮肤瘙痒]
  accompanying: [皮肤干燥, 风团]
  western: [妊娠期肝内胆汁淤积症]
  presentations:
    - syndrome: 血虚风燥
      label: 血虚
      key: [瘙痒, 皮肤干燥, 夜间加重]
      signs: [疹色淡, 面色㿠白, 心悸, 失眠]
      tongue: [舌淡, 苔白]
      pulse: [脉细滑]
      principle: 养血祛风，滋养肝肾
      principle_en: Nourish the blood and dispel wind
      formulas: [当归饮子合二至丸]
    - syndrome: 风热蕴肤
      label: 风热
      key: [瘙痒, 风团色红, 遇热加重]
      signs: [皮肤灼热, 咽痛, 头痛]
      tongue: [舌红, 苔黄]
      pulse: [脉浮滑, 脉数]
      principle: 疏风清热，养血安胎
      principle_en: Dispel wind, clear heat and calm the fetus
      formulas: [消风散]
    - syndrome: 营卫不和
      key: [瘙痒, 皮肤干燥, 抓痕]
      signs: [恶风, 腰酸, 眼圈发黑]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细滑]
      principle: 调和营卫，补肾安胎
      principle_en: Harmonise the nutritive and defensive qi
      formulas: [桂枝汤]

- name: 产后血晕
  en: Postpartum fainting
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [产后、昏仆, 产后、神昏, 产后失血、头晕、冷汗, 产后失血、目眩]
  accompanying: [面色苍白, 心悸, 冷汗]
  western: [产后出血]
  never_pregnant: true
  presentations:
    - syndrome: 气随血脱
      label: 血虚气脱
      key: [产后失血, 头晕, 面色苍白, 冷汗]
      signs: [心悸, 昏迷, 目合口开, 手撒, 肢冷]
      tongue: [舌淡, 无苔]
      pulse: [脉微欲绝]
      principle: 益气固脱（须产科急救）
      principle_en: Boost qi and stem collapse, beside obstetric emergency care
      formulas: [参附汤, 独参汤]
    - syndrome: 血瘀
      label: 瘀阻气闭
      key: [恶露量少, 小腹痛, 拒按, 神昏]
      signs: [胸闷, 气粗, 恶心, 两手握固, 牙关紧闭, 面色青紫]
      tongue: [舌紫暗]
      pulse: [脉涩]
      principle: 行血逐瘀（须产科急救）
      principle_en: Move the blood and expel stasis, beside obstetric emergency care
      formulas: [夺命散]

- name: 产后血劳
  en: Postpartum blood taxation
  source: [memory]
  specialty: gynaecology
  sex: female
  chief: [产后、闭经、脱发, 产后、闭经、性欲减退]
  accompanying: [阴道干涩, 乏力, 畏寒]
  western: [席汉综合征]
  never_pregnant: true
  presentations:
    - syndrome: 精血亏虚
      label: 精血亏损
      key: [闭经, 脱发, 腰膝酸软, 阴道干涩]
      signs: [毛发干枯, 头晕, 目眩, 性欲减退]
      tongue: [舌淡, 苔少]
      pulse: [脉沉细]
      principle: 滋阴养血，填精益髓
      principle_en: Nourish yin and blood and replenish the essence
      formulas: [左归丸, 人参养荣汤]
    - syndrome: 脾肾阳虚
      label: 脾肾虚损
      key: [闭经, 畏寒, 肢冷, 便溏]
      signs: [脱发, 食少, 乏力, 性欲减退, 腰膝酸冷]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 峻补脾肾，益气养血
      principle_en: Tonify the spleen and kidney, qi and blood
      formulas: [右归丸, 十全大补汤]

- name: 产后小便频数与失禁
  en: Postpartum urinary frequency and incontinence
  synonyms: [产后遗尿, 产后小便失禁]
  source: [memory]
  specialty: gynaecology
  sex: female
  never_pregnant: true
  chief: [产后、小便失禁, 产后、遗尿]
  accompanying: [尿频]
  presentations:
    - syndrome: 肺脾气虚
      label: 气虚
      key: [气短, 乏力, 小腹坠胀]
      signs: [懒言, 面色无华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉缓弱]
      principle: 益气固摄
      principle_en: Boost qi and secure the bladder
      formulas: [补中益气汤]
    - syndrome: 肾阳虚
      label: 肾虚
      key: [腰膝酸软, 畏寒, 夜尿多]
      signs: [面色晦暗, 头晕, 耳鸣]
      tongue: [舌淡, 苔白润]
      pulse: [脉沉迟]
      principle: 温阳化气，补肾固脬
      principle_en: Warm the kidney and secure the bladder
      formulas: [肾气丸合缩泉丸]
