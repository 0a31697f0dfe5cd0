# Paediatrics.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 小儿感冒
  en: Common cold in children
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.02.01
  chief: [恶寒发热, 鼻塞, 流涕, 喷嚏, 发热、恶风, 发热、咽红]
  unless: [麻疹黏膜斑, 热退疹出]
  accompanying: [发热, 咳嗽, 咽红]
  western: [急性上呼吸道感染]
  presentations:
    - syndrome: 风寒束表
      label: 风寒感冒
      key: [恶寒, 无汗, 流清涕]
      signs: [发热, 头痛, 鼻塞, 喷嚏, 咳嗽, 口不渴]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮紧, 指纹浮红]
      principle: 辛温解表
      principle_en: Release the exterior with pungent warmth
      formulas: [荆防败毒散]
    - syndrome: 风热犯表
      label: 风热感冒
      key: [发热, 咽喉肿痛, 流浊涕, 口渴]
      signs: [恶风, 汗出, 头痛, 鼻塞, 咳嗽, 痰黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数, 指纹浮紫]
      principle: 辛凉解表
      principle_en: Release the exterior with pungent coolness
      formulas: [银翘散]
    - syndrome: 暑湿袭表
      label: 暑邪感冒
      key: [发热, 身重, 胸闷, 恶心]
      signs: [无汗, 头晕, 头痛, 鼻塞, 口渴, 心烦, 食少, 呕吐, 腹泻, 小便短黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数, 指纹紫滞]
      principle: 清暑解表
      principle_en: Clear summerheat and release the exterior
      formulas: [新加香薷饮]
    - syndrome: 疫毒侵袭
      label: 时邪感冒
      key: [起病急骤, 高热, 肌肉酸痛, 目赤]
      signs: [恶寒, 头痛, 心烦, 咽红, 腹痛, 恶心, 呕吐]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清瘟解毒
      principle_en: Clear the epidemic pathogen and resolve toxin
      formulas: [银翘散合普济消毒饮]
    - syndrome: 饮食积滞
      label: 感冒夹滞
      key: [发热, 腹胀, 嗳腐, 厌食]
      signs: [鼻塞, 流涕, 口臭, 呕吐酸腐, 大便酸臭]
      tongue: [苔厚腻]
      pulse: [脉滑, 指纹紫滞]
      principle: 解表兼以消食导滞
      principle_en: Release the exterior and disperse food stagnation
      formulas: [银翘散合保和丸]

- name: 小儿咳嗽
  en: Cough in children
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.01
  chief: [咳嗽]
  accompanying: [咳痰]
  western: [气管炎, 支气管炎]
  presentations:
    - syndrome: 风寒袭肺
      label: 风寒咳嗽
      key: [咳声重浊, 痰白, 痰稀, 流清涕]
      signs: [咽痒, 鼻塞, 恶寒, 无汗, 发热, 头痛]
      tongue: [苔薄白]
      pulse: [脉浮紧, 指纹浮红]
      principle: 疏风散寒，宣肺止咳
      principle_en: Disperse wind, dispel cold, diffuse the lung and stop coughing
      formulas: [杏苏散, 金沸草散]
    - syndrome: 风热犯肺
      label: 风热咳嗽
      key: [痰黄, 咽痛, 流浊涕]
      signs: [咳痰不爽, 口渴, 发热, 恶风, 头痛, 汗出, 流黄涕, 咽红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数, 指纹浮紫]
      principle: 疏风清热，宣肺止咳
      principle_en: Disperse wind, clear heat, diffuse the lung and stop coughing
      formulas: [桑菊饮]
    - syndrome: 痰热壅肺
      label: 痰热咳嗽
      key: [痰多, 痰黄, 痰稠, 喉中痰鸣]
      signs: [发热, 口渴, 烦躁, 尿黄, 便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数, 指纹紫]
      principle: 清肺化痰止咳
      principle_en: Clear the lung, resolve phlegm and stop coughing
      formulas: [清金化痰汤, 清宁散]
    - syndrome: 痰湿蕴肺
      label: 痰湿咳嗽
      key: [痰多, 痰白, 痰稀, 胸闷]
      signs: [咳声重浊, 喉中痰鸣, 食少, 神疲]
      tongue: [舌淡红, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰止咳
      principle_en: Dry damp, resolve phlegm and stop coughing
      formulas: [二陈汤, 三拗汤合二陈汤]
    - syndrome: 肺脾气虚
      label: 气虚咳嗽
      key: [咳声低弱, 气短, 自汗]
      signs: [痰白, 痰稀, 面色苍白, 懒言, 食少, 畏寒]
      tongue: [舌淡嫩, 舌有齿痕]
      pulse: [脉细无力]
      principle: 健脾补肺，益气化痰
      principle_en: Strengthen the spleen, tonify the lung, boost qi and resolve phlegm
      formulas: [六君子汤]
    - syndrome: 肺阴虚
      label: 阴虚咳嗽
      key: [干咳, 痰少, 手足心热]
      signs: [痰黏, 痰中带血, 口渴, 咽干, 声音嘶哑, 潮热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴润肺
      principle_en: Nourish yin and moisten the lung
      formulas: [沙参麦冬汤]
    - syndrome: 燥邪犯肺
      label: 风燥咳嗽
      key: [干咳, 痰少而黏, 鼻干, 咽干]
      signs: [咽痒, 唇干, 发热]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清肺，润燥止咳
      principle_en: Dispel wind, clear the lung and moisten dryness
      formulas: [桑杏汤]
    - syndrome: 风邪犯肺
      label: 风咳
      key: [咽痒, 干咳, 遇风加重]
      signs: [异味诱发, 阵咳, 喷嚏]
      tongue: [苔薄白]
      pulse: [脉浮]
      principle: 疏风宣肺止咳
      principle_en: Dispel wind, diffuse the lung and stop the cough
      formulas: [止嗽散]

- name: 肺炎喘嗽
  en: Pneumonia with dyspnoea and cough
  synonyms: [小儿肺炎]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A10.04.02
  chief: [气促, 鼻翼煽动, 发热、咳嗽、气喘, 咳嗽、气促]
  when_named: [咳嗽]
  accompanying: [发热, 咳嗽, 喉中痰鸣, 气喘]
  western: [支气管肺炎]
  presentations:
    - syndrome: 风寒闭肺
      key: [恶寒, 无汗, 呛咳, 痰白]
      signs: [发热, 气促, 痰稀, 口不渴, 恶寒发热, 鼻塞, 流清涕, 指纹浮红]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮紧, 指纹浮红]
      principle: 辛温宣肺，化痰止咳
      principle_en: Diffuse the lung with pungent warmth, resolve phlegm and stop coughing
      formulas: [华盖散]
    - syndrome: 风热闭肺
      key: [发热, 恶风, 痰黄, 咽红]
      signs: [咳嗽, 气促, 口渴, 汗出, 恶风, 鼻塞, 流浊涕, 咽红, 指纹浮紫]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数, 指纹浮紫]
      principle: 辛凉宣肺，清热化痰
      principle_en: Diffuse the lung with pungent coolness, clear heat and resolve phlegm
      formulas: [麻杏石甘汤, 银翘散合麻杏石甘汤]
    - syndrome: 痰热闭肺
      key: [喉中痰鸣, 鼻翼煽动, 痰黄, 口唇青紫]
      signs: [发热, 烦躁, 咳嗽, 气喘, 面红, 口渴, 胸闷]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数, 指纹紫滞]
      principle: 清热涤痰，开肺定喘
      principle_en: Clear heat, flush out phlegm, open the lung and calm panting
      formulas: [麻杏石甘汤合葶苈大枣泻肺汤, 五虎汤合葶苈大枣泻肺汤]
    - syndrome: 火毒闭肺
      label: 毒热闭肺
      key: [高热, 咳嗽剧烈, 鼻干, 烦躁]
      signs: [鼻翼煽动, 气喘, 面红, 唇红, 口渴, 尿赤, 便秘]
      tongue: [舌红, 舌干, 苔黄燥]
      pulse: [脉洪数]
      principle: 清热解毒，泻肺开闭
      principle_en: Clear heat, resolve toxin, drain the lung and open the block
      formulas: [黄连解毒汤合麻杏石甘汤]
    - syndrome: 肺热阴虚
      label: 阴虚肺热
      key: [低热, 盗汗, 干咳]
      signs: [面色潮红, 手足心热, 病久, 口干, 便秘, 指纹淡紫]
      tongue: [舌红少津, 苔剥]
      pulse: [脉细数]
      principle: 养阴清肺，润肺止咳
      principle_en: Nourish yin, clear the lung, moisten the lung and stop coughing
      formulas: [沙参麦冬汤]
    - syndrome: 肺脾气虚
      key: [咳声低弱, 自汗, 食少, 便溏]
      signs: [低热, 面色少华, 神疲, 久咳, 痰白清稀, 易感冒, 多汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细无力]
      principle: 补肺健脾，益气化痰
      principle_en: Tonify the lung, strengthen the spleen, boost qi and resolve phlegm
      formulas: [人参五味子汤]
    - syndrome: 心阳虚
      label: 心阳虚衰
      key: [面色苍白, 口唇青紫, 四肢厥冷]
      signs: [呼吸困难, 冷汗, 烦躁, 胁下痞块]
      tongue: [舌紫, 苔薄白]
      pulse: [脉细弱, 脉疾]
      principle: 温补心阳，救逆固脱
      principle_en: Warm heart yang, rescue from collapse and stem collapse
      formulas: [参附龙牡救逆汤]
    - syndrome: 邪陷心肝
      label: 邪陷厥阴
      key: [高热, 神昏, 抽搐]
      signs: [烦躁, 谵语, 项强, 两目上视]
      tongue: [舌红绛]
      pulse: [脉弦数, 指纹青紫]
      principle: 平肝息风，清心开窍
      principle_en: Calm the liver, extinguish wind, clear the heart and open the orifices
      formulas: [羚角钩藤汤合牛黄清心丸]

- name: 小儿哮喘
  en: Asthma in children
  synonyms: [儿童哮喘]
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.03
  chief: [喉中哮鸣, 痰鸣、气喘]
  when_named: [咳嗽, 气喘]
  accompanying: [气喘, 咳嗽, 胸闷]
  western: [支气管哮喘, 喘息性支气管炎, 哮喘]
  presentations:
    - syndrome: 寒饮停肺
      label: 寒性哮喘
      key: [痰白, 泡沫痰, 流清涕, 肢冷]
      signs: [气喘, 畏寒, 鼻塞, 面色淡白, 无汗]
      tongue: [舌淡红, 苔白滑]
      pulse: [脉浮滑]
      principle: 温肺散寒，化痰定喘
      principle_en: Warm the lung, dispel cold, resolve phlegm and calm panting
      formulas: [小青龙汤合三子养亲汤]
    - syndrome: 痰热壅肺
      label: 热性哮喘
      key: [痰黄, 痰稠, 发热, 面红]
      signs: [气喘, 胸闷, 口干, 咽红, 尿黄, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清肺涤痰，止咳平喘
      principle_en: Clear the lung, flush out phlegm, stop coughing and calm panting
      formulas: [麻杏石甘汤合苏葶丸, 定喘汤]
    - syndrome: 表寒肺热
      label: 外寒内热
      key: [恶寒, 流清涕, 痰黄, 口渴]
      signs: [发热, 鼻塞, 喷嚏, 便干]
      tongue: [舌红, 苔白, 苔黄]
      pulse: [脉滑数, 脉浮紧]
      principle: 解表清里，定喘止咳
      principle_en: Release the exterior, clear the interior, calm panting and stop coughing
      formulas: [大青龙汤]
    - syndrome: 上实下虚
      label: 肺实肾虚
      key: [动则喘甚, 痰多, 畏寒, 小便清长]
      signs: [胸闷, 面色少华, 肢冷, 神疲, 食少]
      tongue: [舌淡, 苔薄腻]
      pulse: [脉细弱]
      principle: 泻肺补肾
      principle_en: Drain the lung and tonify the kidney
      formulas: [苏子降气汤]
    - syndrome: 肺脾气虚
      key: [易感冒, 自汗, 食少, 便溏]
      signs: [气短, 咳声低弱, 神疲, 懒言, 消瘦, 面色少华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细软]
      principle: 健脾益气，补肺固表
      principle_en: Strengthen the spleen, boost qi, tonify the lung and secure the exterior
      formulas: [人参五味子汤合玉屏风散]
    - syndrome: 脾肾阳虚
      key: [动则喘甚, 肢冷, 便溏]
      signs: [气短, 心悸, 面色苍白, 下肢无力, 腹胀, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 健脾温肾，纳气
      principle_en: Strengthen the spleen, warm the kidney and help it receive qi
      formulas: [肾气丸]
    - syndrome: 肺肾阴虚
      key: [干咳, 盗汗, 面色潮红]
      signs: [气喘, 消瘦, 手足心热, 夜尿多]
      tongue: [舌红, 苔剥]
      pulse: [脉细数]
      principle: 养阴清热，补益肺肾
      principle_en: Nourish yin, clear heat, and tonify the lung and kidney
      formulas: [麦味地黄丸]

- name: 反复呼吸道感染
  en: Recurrent respiratory infection in children
  synonyms: [复感儿]
  source: [memory]
  specialty: paediatrics
  chief: [易感冒]
  accompanying: [多汗, 食少]
  presentations:
    - syndrome: 肺脾气虚
      key: [自汗, 食少, 便溏]
      signs: [面色萎黄, 消瘦, 气短, 懒言]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 补肺固表，健脾益气
      principle_en: Tonify the lung, secure the exterior, strengthen the spleen and boost qi
      formulas: [玉屏风散合六君子汤]
    - syndrome: 营卫不和
      label: 营卫失调
      key: [恶风, 多汗, 四肢不温]
      signs: [畏寒, 面色少华]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉无力]
      principle: 调和营卫，益气固表
      principle_en: Harmonise the nutritive and defensive qi, boost qi, and secure the exterior
      formulas: [黄芪桂枝五物汤]
    - syndrome: 脾肾两虚
      key: [发育迟缓, 鸡胸, 夜尿多]
      signs: [面色萎黄, 消瘦, 食少, 便溏, 多汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细无力]
      principle: 温补脾肾
      principle_en: Warm the spleen and kidney
      formulas: [肾气丸合理中丸]
    - syndrome: 气阴两虚
      label: 肺脾阴虚
      key: [盗汗, 手足心热, 口渴]
      signs: [颧红, 食少, 便干, 神疲]
      tongue: [舌红, 苔剥]
      pulse: [脉细数]
      principle: 养阴润肺，益气健脾
      principle_en: Nourish yin, moisten the lung, boost qi and strengthen the spleen
      formulas: [生脉散合沙参麦冬汤]
    - syndrome: 肺胃热盛
      label: 肺胃实热
      key: [咽红, 口臭, 便干]
      signs: [口舌生疮, 多汗]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清肺泻胃
      principle_en: Clear the lung and drain the stomach
      formulas: [凉膈散]

- name: 鹅口疮
  en: Oral thrush
  synonyms: [雪口]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A10.01.08
  chief: [口腔白屑]
  western: [口腔念珠菌病]
  presentations:
    - syndrome: 心脾实热
      label: 心脾积热
      key: [面红, 唇红, 烦躁, 便干]
      signs: [发热, 啼哭, 口干, 尿赤]
      tongue: [舌红, 苔黄厚]
      pulse: [脉滑数, 指纹紫滞]
      principle: 清心泻脾
      principle_en: Clear the heart and drain the spleen
      formulas: [清热泻脾散]
    - syndrome: 阴虚火旺
      label: 虚火上浮
      key: [颧红, 手足心热, 消瘦]
      signs: [口干, 心烦, 低热]
      tongue: [舌红, 少苔]
      pulse: [脉细, 指纹紫]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 脾虚湿困
      key: [不思乳食, 便溏, 面色萎黄]
      signs: [吐乳, 流涎, 肢冷]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡, 指纹淡]
      principle: 健脾化湿
      principle_en: Strengthen the spleen and transform damp
      formulas: [参苓白术散]

- name: 小儿口疮
  en: Mouth ulcers in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.28
  chief: [口舌生疮, 口腔疱疹、流涎]
  accompanying: [流涎, 拒食]
  western: [疱疹性口炎, 溃疡性口炎]
  presentations:
    - syndrome: 风热犯表
      label: 风热乘脾
      key: [发热, 口臭, 流涎]
      signs: [拒食, 烦躁, 小便短赤, 便秘]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数, 指纹紫]
      principle: 疏风散火，清热解毒
      principle_en: Disperse wind, disperse fire, clear heat and resolve toxin
      formulas: [银翘散, 凉膈散]
    - syndrome: 心火上炎
      key: [口疮色红, 心烦, 小便短黄]
      signs: [口干, 拒食]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉数]
      principle: 清心凉血，泻火解毒
      principle_en: Clear the heart, cool blood, drain fire and resolve toxin
      formulas: [泻心导赤散]
    - syndrome: 阴虚火旺
      label: 虚火上浮
      key: [反复发作, 颧红, 口干不欲饮]
      signs: [神疲, 手足心热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，引火归原
      principle_en: Nourish yin, bring down fire and return fire to its source
      formulas: [六味地黄丸, 知柏地黄丸]
    - syndrome: 脾胃积热
      key: [口疮色红, 口臭, 流涎]
      signs: [口腔糜烂, 拒食, 烦躁, 面红, 便秘, 小便短赤]
      tongue: [舌红, 苔黄厚]
      pulse: [脉滑数]
      principle: 清热解毒，通腑泻火
      principle_en: Clear heat, resolve toxin and free the bowel
      formulas: [凉膈散]

- name: 小儿泄泻
  en: Diarrhoea in children
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A10.04.18
  chief: [腹泻, 水样便, 便溏, 大便清稀, 蛋花样便]
  accompanying: [便溏, 腹痛, 呕吐]
  western: [小儿腹泻病, 轮状病毒肠炎]
  presentations:
    - syndrome: 大肠湿热
      label: 湿热泻
      key: [水样便, 泻下急迫, 大便臭秽]
      signs: [蛋花样便, 黏液便, 腹痛, 食少, 恶心, 发热, 口渴, 小便短黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数, 指纹紫]
      principle: 清肠泄热，化湿止泻
      principle_en: Clear the intestines, discharge heat, resolve damp and stop diarrhoea
      formulas: [葛根芩连汤]
    - syndrome: 寒湿困脾
      label: 风寒泻
      key: [泡沫便, 肠鸣, 恶寒, 流清涕]
      signs: [大便清稀, 腹痛, 发热, 咳嗽]
      tongue: [舌淡, 苔薄白]
      pulse: [脉浮紧, 指纹淡红]
      principle: 疏风散寒，化湿和中
      principle_en: Disperse wind, dispel cold, resolve damp and harmonise the middle
      formulas: [藿香正气散]
    - syndrome: 饮食积滞
      label: 伤食泻
      key: [大便酸臭, 泻后痛减, 嗳腐]
      signs: [完谷不化, 脘腹胀满, 拒按, 呕吐, 厌食, 夜卧不安]
      tongue: [苔厚腻]
      pulse: [脉滑实, 指纹滞]
      principle: 运脾和胃，消食化滞
      principle_en: Activate the spleen, harmonise the stomach, promote digestion and resolve stagnation
      formulas: [保和丸]
    - syndrome: 脾气虚
      label: 脾虚泻
      key: [便溏, 食后即泻, 面色萎黄]
      signs: [消瘦, 神疲, 乏力]
      tongue: [舌淡, 苔白]
      pulse: [脉缓弱, 指纹淡]
      principle: 健脾益气，助运止泻
      principle_en: Strengthen the spleen, boost qi, aid transportation and stop diarrhoea
      formulas: [参苓白术散, 七味白术散]
    - syndrome: 脾肾阳虚
      label: 脾肾阳虚泻
      key: [久泻, 完谷不化, 畏寒, 肢冷]
      signs: [脱肛, 面色㿠白, 精神萎靡, 睡时露睛]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱, 指纹淡]
      principle: 温补脾肾，固涩止泻
      principle_en: Warm the spleen and kidney, secure and astringe, and stop diarrhoea
      formulas: [附子理中丸合四神丸]
    - syndrome: 气阴两虚
      label: 气阴两伤
      key: [眼窝凹陷, 皮肤干燥, 啼哭无泪, 尿少]
      signs: [水样便, 精神萎靡, 心烦, 囟门凹陷, 口渴, 唇干]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 健脾益气，敛阴
      principle_en: Strengthen the spleen, boost qi and preserve yin
      formulas: [人参乌梅汤]
    - syndrome: 阴竭阳脱
      key: [四肢厥冷, 冷汗, 表情淡漠]
      signs: [精神萎靡, 面色苍白, 啼哭无泪, 尿少]
      tongue: [舌淡]
      pulse: [脉微欲绝]
      principle: 救阴回阳，固脱
      principle_en: Rescue yin, restore yang and stem collapse
      formulas: [生脉散合参附龙牡救逆汤]
    - syndrome: 肝旺脾虚
      label: 惊泻
      key: [大便色青, 易惊, 泻后痛减]
      signs: [腹痛, 夜啼, 肠鸣, 情志不畅加重]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦细, 指纹青]
      principle: 平肝扶脾，镇惊止泻
      principle_en: Calm the liver, support the spleen and stop the diarrhoea
      formulas: [益脾镇惊散, 痛泻要方]

- name: 厌食
  en: Anorexia in children
  synonyms: [小儿厌食, 恶食]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.15
  chief: [厌食, 食少]
  accompanying: [消瘦, 面色少华]
  presentations:
    - syndrome: 脾胃不和
      label: 脾失健运
      key: [口淡, 脘痞, 嗳气]
      signs: [恶心, 大便不调]
      tongue: [舌淡红, 苔薄腻]
      pulse: [脉平]
      principle: 调和脾胃，运脾开胃
      principle_en: Harmonise the spleen and stomach, activate the spleen, and whet the appetite
      formulas: [不换金正气散]
    - syndrome: 脾胃气虚
      key: [便溏, 完谷不化, 乏力]
      signs: [面色少华, 消瘦]
      tongue: [舌淡, 苔薄白]
      pulse: [脉缓无力]
      principle: 健脾益气，助运
      principle_en: Strengthen the spleen, boost qi and aid transportation
      formulas: [异功散, 参苓白术散]
    - syndrome: 胃阴虚
      label: 脾胃阴虚
      key: [多饮, 皮肤干燥, 便干]
      signs: [小便短黄, 烦躁, 失眠, 手足心热]
      tongue: [舌红少津, 苔剥]
      pulse: [脉细数]
      principle: 滋脾养胃，助运
      principle_en: Nourish the spleen, nourish the stomach and aid transportation
      formulas: [养胃增液汤]
    - syndrome: 肝旺脾虚
      label: 肝脾不和
      key: [急躁易怒, 嗳气, 胁胀]
      signs: [神疲, 大便不调]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦细]
      principle: 疏肝健脾，理气助运
      principle_en: Soothe the liver, strengthen the spleen, regulate qi and aid transportation
      formulas: [逍遥散]

- name: 积滞
  en: Food accumulation in children
  synonyms: [食积, 小儿积滞]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A10.04.14
  chief: [腹胀、厌食, 腹胀、食少, 嗳腐, 不思乳食]
  accompanying: [厌食, 腹痛]
  western: [消化不良]
  presentations:
    - syndrome: 乳食积滞
      label: 乳食内积
      key: [嗳腐吞酸, 呕吐不消化食物, 大便酸臭]
      signs: [腹痛, 烦躁, 啼哭, 夜卧不安, 手足心热, 夜啼, 腹胀]
      tongue: [舌红, 苔厚腻]
      pulse: [脉弦滑, 指纹紫滞]
      principle: 消食化积，和中导滞
      principle_en: Promote digestion, resolve accumulation, harmonise the middle and remove stagnation
      formulas: [保和丸, 消乳丸]
    - syndrome: 脾虚食积
      label: 脾虚夹积
      key: [面色萎黄, 食后腹胀, 喜按, 便溏]
      signs: [消瘦, 神疲, 乏力, 完谷不化]
      tongue: [舌淡, 苔白腻]
      pulse: [脉细滑, 指纹淡滞]
      principle: 健脾助运，消食化滞
      principle_en: Strengthen the spleen, aid transportation, promote digestion and resolve stagnation
      formulas: [健脾丸]
    - syndrome: 食积发热
      label: 食积化热
      key: [不思乳食, 腹胀, 手足心热]
      signs: [口干, 胸腹灼热, 烦躁, 夜啼, 大便臭秽, 便秘, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热导滞，消积和中
      principle_en: Clear heat and guide out stagnation
      formulas: [枳实导滞丸]

- name: 疳证
  en: Childhood malnutrition
  synonyms: [疳病, 疳积]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.13
  chief: [消瘦, 发结如穗, 面黄肌瘦, 羸瘦, 肚大青筋, 消瘦、毛发干枯, 消瘦、腹部膨隆]
  accompanying: [毛发稀疏, 面色萎黄, 厌食, 烦躁]
  western: [蛋白质-能量营养不良]
  presentations:
    - syndrome: 脾胃不和
      label: 疳气
      key: [消瘦, 面色少华, 食少]
      signs: [毛发稀疏, 急躁易怒, 大便不调]
      tongue: [舌淡, 苔薄腻]
      pulse: [脉细]
      principle: 调脾助运
      principle_en: Regulate the spleen and aid transportation
      formulas: [资生健脾丸]
    - syndrome: 疳积
      key: [肚大青筋, 腹壁青筋, 毛发稀疏]
      signs: [面色萎黄, 烦躁, 夜卧不安, 磨牙, 嗜食异物]
      tongue: [舌淡, 苔腻]
      pulse: [脉沉细滑]
      principle: 消积理脾
      principle_en: Disperse accumulation and regulate the spleen
      formulas: [肥儿丸]
    - syndrome: 气血两虚
      label: 干疳
      key: [极度消瘦, 皮肤干瘪, 精神萎靡]
      signs: [毛发干枯, 面色㿠白, 啼哭无力, 厌食]
      tongue: [舌淡嫩, 少苔]
      pulse: [脉细弱]
      principle: 补益气血
      principle_en: Tonify qi and blood
      formulas: [八珍汤]
    - syndrome: 脾虚水泛
      label: 疳肿胀
      key: [消瘦, 下肢水肿, 按之凹陷]
      signs: [面色无华, 神疲, 肢冷, 小便不利]
      tongue: [舌淡嫩, 苔薄白]
      pulse: [脉沉迟无力]
      principle: 健脾温阳，利水消肿
      principle_en: Fortify the spleen, warm yang and drain water
      formulas: [防己黄芪汤合五苓散]
    - syndrome: 肝阴虚
      label: 眼疳
      key: [消瘦, 目涩, 畏光, 夜盲]
      signs: [目赤, 黑睛生翳]
      tongue: [舌红, 苔少]
      pulse: [脉细]
      principle: 养血柔肝，滋阴明目
      principle_en: Nourish the liver and brighten the eyes
      formulas: [石斛夜光丸]
    - syndrome: 心火上炎
      label: 口疳
      key: [消瘦, 口疮, 口腔糜烂]
      signs: [口臭, 面红, 心烦, 失眠, 小便短赤, 吐舌弄舌]
      tongue: [舌红, 苔薄黄]
      pulse: [脉细数]
      principle: 清心泻火，滋阴生津
      principle_en: Clear the heart, drain fire and generate fluids
      formulas: [泻心导赤散]

- name: 小儿呕吐
  en: Vomiting in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.17
  chief: [呕吐]
  accompanying: [恶心]
  presentations:
    - syndrome: 乳食积滞
      key: [呕吐酸腐, 厌食, 脘腹胀满]
      signs: [口臭, 吐后痛减, 大便酸臭]
      tongue: [舌红, 苔厚腻]
      pulse: [脉滑数]
      principle: 消食导滞，和胃降逆
      principle_en: Promote digestion, remove stagnation, harmonise the stomach and bring down counterflow
      formulas: [保和丸, 消乳丸]
    - syndrome: 胃火炽盛
      label: 胃热气逆
      key: [食入即吐, 口渴, 唇红]
      signs: [呕吐酸腐, 发热, 烦躁, 便秘, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热泻火，和胃降逆
      principle_en: Clear heat, drain fire, harmonise the stomach and bring down counterflow
      formulas: [黄连温胆汤, 加味温胆汤]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [朝食暮吐, 呕吐清水, 四肢不温]
      signs: [面色苍白, 神疲, 腹痛, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉迟缓无力]
      principle: 温中散寒，和胃降逆
      principle_en: Warm the middle, dispel cold, harmonise the stomach and bring down counterflow
      formulas: [丁萸理中汤]
    - syndrome: 肝胃不和
      label: 肝气犯胃
      key: [反酸, 嗳气, 情志不畅加重]
      signs: [胸胁胀痛, 急躁易怒]
      tongue: [舌边红, 苔薄腻]
      pulse: [脉弦]
      principle: 疏肝理气，和胃降逆
      principle_en: Soothe the liver, regulate qi, harmonise the stomach and bring down counterflow
      formulas: [解肝煎]
    - syndrome: 外邪犯胃
      label: 寒邪犯胃
      key: [呕吐, 起病急, 受寒]
      signs: [恶寒, 发热, 流清涕, 胃脘冷痛]
      tongue: [舌淡红, 苔白]
      pulse: [脉浮紧]
      principle: 解表化湿和中
      principle_en: Release the exterior, transform damp and harmonise the middle
      formulas: [藿香正气散]
    - syndrome: 胃阴虚
      label: 胃阴不足
      key: [干呕, 咽干, 饥不欲食]
      signs: [反复发作, 唇红, 手足心热, 大便干]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋阴养胃，降逆止呕
      principle_en: Nourish stomach yin and stop vomiting
      formulas: [麦门冬汤]
    - syndrome: 脾胃气虚
      key: [食少, 乏力, 面色萎黄]
      signs: [便溏, 脘痞]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 健脾益气，和胃止呕
      principle_en: Strengthen the spleen and stop the vomiting
      formulas: [香砂六君子汤]

- name: 小儿腹痛
  en: Abdominal pain in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.19
  chief: [腹痛]
  western: [功能性腹痛, 肠系膜淋巴结炎]
  presentations:
    - syndrome: 寒凝气滞
      label: 腹部中寒
      key: [得温痛减, 遇寒加重, 面色苍白]
      signs: [冷汗, 肢冷, 呕吐, 腹泻, 小便清长]
      tongue: [舌淡红, 苔白滑]
      pulse: [脉沉弦紧]
      principle: 温中散寒，理气止痛
      principle_en: Warm the middle, dispel cold, regulate qi and relieve pain
      formulas: [养脏汤]
    - syndrome: 乳食积滞
      key: [脘腹胀满, 嗳腐吞酸, 泻后痛减]
      signs: [拒按, 厌食, 大便酸臭, 夜卧不安]
      tongue: [舌淡红, 苔厚腻]
      pulse: [脉沉滑]
      principle: 消食导滞，行气止痛
      principle_en: Promote digestion, remove stagnation, move qi and relieve pain
      formulas: [香砂平胃散, 枳实导滞丸]
    - syndrome: 阳明腑实
      label: 胃肠结热
      key: [拒按, 便秘, 口渴]
      signs: [腹胀, 烦躁, 潮热, 手足心热, 唇红]
      tongue: [舌红, 苔黄燥]
      pulse: [脉滑数]
      principle: 通腑泄热，行气止痛
      principle_en: Free the bowels, discharge heat, move qi and relieve pain
      formulas: [大承气汤]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [腹部隐痛, 喜温, 喜按]
      signs: [面色少华, 神疲, 肢冷, 食少, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉沉缓]
      principle: 温中理脾，缓急止痛
      principle_en: Warm the middle, regulate the spleen, relax tension and relieve pain
      formulas: [小建中汤合理中丸]
    - syndrome: 气滞血瘀
      key: [腹部刺痛, 痛处固定]
      signs: [腹部包块, 拒按, 腹胀]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉涩]
      principle: 活血化瘀，行气止痛
      principle_en: Invigorate blood, resolve stasis, move qi and relieve pain
      formulas: [少腹逐瘀汤]

- name: 小儿便秘
  en: Constipation in children
  source: [memory]
  specialty: paediatrics
  chief: [便秘]
  accompanying: [便干]
  western: [功能性便秘]
  presentations:
    - syndrome: 饮食积滞
      label: 食积便秘
      key: [脘腹胀满, 厌食, 手足心热]
      signs: [恶心, 口臭, 尿黄]
      tongue: [舌红, 苔黄厚]
      pulse: [脉沉有力]
      principle: 消积导滞通便
      principle_en: Disperse accumulation, remove stagnation and free the stool
      formulas: [枳实导滞丸]
    - syndrome: 胃肠积热
      label: 燥热便秘
      key: [便干, 口臭, 面红]
      signs: [口干, 口舌生疮, 腹胀, 小便短赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉滑实]
      principle: 清热润肠通便
      principle_en: Clear heat, moisten the intestines and free the stool
      formulas: [麻子仁丸]
    - syndrome: 肠道气滞
      label: 气滞便秘
      key: [嗳气, 胸胁胀满]
      signs: [腹胀痛, 情志抑郁]
      tongue: [舌红, 苔薄白]
      pulse: [脉弦]
      principle: 理气导滞通便
      principle_en: Regulate qi, remove stagnation and free the stool
      formulas: [六磨汤]
    - syndrome: 肺脾气虚
      label: 气虚便秘
      key: [排便无力, 气短, 乏力]
      signs: [汗出, 神疲, 面色少华]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 益气润肠通便
      principle_en: Boost qi, moisten the intestines and free the stool
      formulas: [黄芪汤]
    - syndrome: 血虚肠燥
      label: 血虚便秘
      key: [便干, 面色无华, 唇甲色淡]
      signs: [头晕, 心悸]
      tongue: [舌淡嫩, 苔薄白]
      pulse: [脉细弱]
      principle: 养血润肠通便
      principle_en: Nourish blood, moisten the intestines and free the stool
      formulas: [润肠丸]
    - syndrome: 阴虚肠燥
      key: [大便干, 口干, 手足心热]
      signs: [盗汗, 消瘦, 唇红]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋阴润肠通便
      principle_en: Nourish yin and moisten the bowel
      formulas: [增液汤]

- name: 小儿贫血
  en: Anaemia in children
  synonyms: [营养性缺铁性贫血]
  source: [memory, criteria]
  specialty: paediatrics
  chief: [血红蛋白低, 唇甲色淡、食少, 唇甲色淡、乏力, 唇甲色淡、头晕, 唇甲色淡、发育迟缓]
  accompanying: [面色苍白, 乏力, 食少]
  western: [缺铁性贫血]
  presentations:
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [食少, 乏力, 大便不调]
      signs: [神疲, 消瘦, 面色萎黄]
      tongue: [舌淡, 苔白]
      pulse: [脉细无力]
      principle: 健脾和胃，益气养血
      principle_en: Strengthen the spleen, harmonise the stomach, boost qi and nourish blood
      formulas: [六君子汤]
    - syndrome: 心脾两虚
      key: [心悸, 头晕, 失眠]
      signs: [面色萎黄, 毛发稀疏, 气短, 懒言, 食少]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补脾养心，益气养血
      principle_en: Tonify the spleen, nourish the heart, boost qi and nourish blood
      formulas: [归脾汤]
    - syndrome: 肝肾阴虚
      key: [目涩, 盗汗, 爪甲脆薄]
      signs: [头晕, 耳鸣, 颧红, 发育迟缓]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋养肝肾，益精养血
      principle_en: Nourish the liver and kidney, boost essence, and nourish blood
      formulas: [左归丸]
    - syndrome: 脾肾阳虚
      key: [畏寒, 肢冷, 便溏]
      signs: [面色㿠白, 精神萎靡, 发育迟缓]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细无力]
      principle: 温补脾肾，益阴养血
      principle_en: Warm the spleen and kidney, boost yin, and nourish blood
      formulas: [右归丸]

- name: 夜啼
  en: Night crying
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.09
  chief: [夜啼, 哭闹、易惊, 哭闹、夜间加重, 哭闹、惊醒, 哭闹、易醒]
  presentations:
    - syndrome: 脾寒
      label: 脾寒气滞
      key: [哭声低弱, 四肢不温, 便溏]
      signs: [喜按, 面色青白, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [指纹淡红]
      principle: 温脾散寒，行气止痛
      principle_en: Warm the spleen, dispel cold, move qi and relieve pain
      formulas: [乌药散合匀气散]
    - syndrome: 心经积热
      key: [哭声响亮, 面红, 小便短赤]
      signs: [唇红, 烦躁, 便秘]
      tongue: [舌尖红, 苔薄黄]
      pulse: [指纹紫]
      principle: 清心导赤，泻火安神
      principle_en: Clear the heart, guide heat out through the urine, drain fire and calm the spirit
      formulas: [导赤散]
    - syndrome: 惊恐伤神
      key: [易惊, 面色青]
      signs: [惊醒]
      tongue: []
      pulse: [脉数, 指纹紫]
      principle: 定惊安神，补气养心
      principle_en: Settle fright, calm the spirit, tonify qi and nourish the heart
      formulas: [远志丸]
    - syndrome: 乳食积滞
      label: 伤食
      key: [吐乳, 腹胀, 大便酸臭]
      signs: [不思乳食, 口臭]
      tongue: [苔厚腻]
      pulse: [脉滑, 指纹紫滞]
      principle: 消食导滞
      principle_en: Disperse milk and food stagnation
      formulas: [消乳丸, 保和丸]

- name: 小儿汗证
  en: Sweating in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.26
  chief: [自汗, 盗汗, 多汗]
  presentations:
    - syndrome: 肺卫气虚
      label: 肺卫不固
      key: [自汗, 易感冒, 劳累后加重]
      signs: [神疲, 乏力, 面色少华]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气固表
      principle_en: Boost qi and secure the exterior
      formulas: [玉屏风散合牡蛎散]
    - syndrome: 营卫不和
      label: 营卫失调
      key: [自汗, 恶风, 畏寒]
      signs: [低热, 神疲, 食少]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉缓]
      principle: 调和营卫
      principle_en: Harmonise the nutritive and defensive qi
      formulas: [黄芪桂枝五物汤]
    - syndrome: 气阴两虚
      label: 气阴亏虚
      key: [盗汗, 消瘦, 手足心热]
      signs: [自汗, 神疲, 心烦, 失眠, 低热, 口干]
      tongue: [舌淡, 苔剥]
      pulse: [脉细弱, 脉细数]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [生脉散]
    - syndrome: 脾胃湿热
      label: 湿热迫蒸
      key: [头汗, 黄汗, 口臭]
      signs: [渴不欲饮, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热泻脾
      principle_en: Clear heat and drain the spleen
      formulas: [泻黄散]
    - syndrome: 阴虚火旺
      key: [盗汗, 手足心热, 颧红]
      signs: [心烦, 口干, 大便干, 消瘦]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，敛汗
      principle_en: Nourish yin, reduce fire and check the sweating
      formulas: [当归六黄汤, 知柏地黄丸]

- name: 病毒性心肌炎
  en: Viral myocarditis in children
  synonyms: [心肌炎]
  source: [memory]
  specialty: paediatrics
  chief: [心悸、外感后, 心悸、胸闷, 心悸、乏力]
  when_named: [心悸, 胸闷, 气短, 善太息]
  accompanying: [胸闷, 乏力, 气短]
  presentations:
    - syndrome: 风热犯心
      key: [发热, 咽喉肿痛, 流涕]
      signs: [鼻塞, 咳嗽, 肌肉酸痛, 胸闷]
      tongue: [舌红, 苔薄]
      pulse: [脉数, 脉结代]
      principle: 清热解毒，宁心复脉
      principle_en: Clear heat, resolve toxin, quiet the heart and restore the pulse
      formulas: [银翘散]
    - syndrome: 湿热侵心
      key: [身热起伏, 恶心, 腹泻]
      signs: [肌肉酸痛, 腹痛, 胸闷, 乏力]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数, 脉结代]
      principle: 清热化湿，宁心复脉
      principle_en: Clear heat, resolve damp, quiet the heart and restore the pulse
      formulas: [葛根芩连汤]
    - syndrome: 气阴两虚
      label: 气阴亏虚
      key: [劳累后加重, 懒言, 烦热, 口渴]
      signs: [神疲, 头晕, 失眠]
      tongue: [舌红, 少苔]
      pulse: [脉细数, 脉结代]
      principle: 益气养阴，宁心复脉
      principle_en: Boost qi, nourish yin, quiet the heart and restore the pulse
      formulas: [炙甘草汤合生脉散]
    - syndrome: 心阳虚
      label: 心阳虚弱
      key: [畏寒, 肢冷, 面色苍白]
      signs: [神疲, 头晕, 多汗, 浮肿]
      tongue: [舌淡胖]
      pulse: [脉缓无力, 脉结代]
      principle: 温补心阳，宁心复脉
      principle_en: Warm heart yang, quiet the heart and restore the pulse
      formulas: [桂枝甘草龙骨牡蛎汤]
    - syndrome: 痰瘀痹阻
      label: 痰瘀阻络
      key: [胸部刺痛, 脘痞, 恶心]
      signs: [胸闷, 面色晦暗, 口唇青紫]
      tongue: [舌紫暗, 苔腻]
      pulse: [脉滑, 脉结代]
      principle: 豁痰化瘀，宁心通络
      principle_en: Sweep away phlegm, resolve stasis, quiet the heart and free the collaterals
      formulas: [瓜蒌薤白半夏汤合失笑散]

- name: 注意力缺陷多动障碍
  en: Attention deficit hyperactivity disorder
  synonyms: [儿童多动症, 多动症]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.07
  chief: [多动, 注意力不集中]
  presentations:
    - syndrome: 肝肾阴虚
      key: [急躁易怒, 五心烦热, 盗汗]
      signs: [健忘, 遗尿, 腰酸, 便秘]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋养肝肾，平肝潜阳
      principle_en: Nourish the liver and kidney, calm the liver, and subdue yang
      formulas: [杞菊地黄丸]
    - syndrome: 心脾两虚
      key: [神疲, 健忘, 食少, 面色无华]
      signs: [失眠, 自汗, 乏力]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚弱]
      principle: 养心安神，健脾益气
      principle_en: Nourish the heart, calm the spirit, strengthen the spleen and boost qi
      formulas: [归脾汤合甘麦大枣汤]
    - syndrome: 痰火扰神
      label: 痰火内扰
      key: [烦躁, 口苦, 心烦]
      signs: [多言, 失眠, 食少, 便秘, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热泻火，化痰宁心
      principle_en: Clear heat, drain fire, resolve phlegm and quiet the heart
      formulas: [黄连温胆汤]
    - syndrome: 肝旺脾虚
      label: 脾虚肝旺
      key: [急躁易怒, 食少, 便溏]
      signs: [失眠, 面色无华]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦细]
      principle: 健脾平肝，解郁安神
      principle_en: Strengthen the spleen, calm the liver, relieve constraint and calm the spirit
      formulas: [逍遥散]
    - syndrome: 心肝火旺
      key: [多动, 急躁易怒, 注意力不集中]
      signs: [面红, 烦躁, 便秘, 小便黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清心平肝，安神定志
      principle_en: Clear the heart, calm the liver and settle the mind
      formulas: [安神定志灵]

- name: 抽动障碍
  en: Tic disorder
  synonyms: [多发性抽动症, 抽动症]
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.06
  chief: [抽动, 挤眉眨眼, 面肌抽动, 喉中发声, 频繁眨眼]
  western: [抽动秽语综合征]
  presentations:
    - syndrome: 肝郁化火
      label: 气郁化火
      key: [急躁易怒, 面红, 便秘]
      signs: [喉中发声, 小便短赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火，息风镇惊
      principle_en: Clear the liver, drain fire, extinguish wind and settle fright
      formulas: [天麻钩藤饮, 清肝达郁汤]
    - syndrome: 痰火扰神
      label: 痰热扰动
      key: [喉中痰鸣, 心烦, 口渴]
      signs: [秽语, 失眠]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化痰，息风止痉
      principle_en: Clear heat, resolve phlegm, extinguish wind and stop spasm
      formulas: [黄连温胆汤]
    - syndrome: 脾虚痰湿
      label: 脾虚痰聚
      key: [面色萎黄, 食少, 胸闷]
      signs: [消瘦, 神疲, 喉中发声, 夜卧不安]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉滑]
      principle: 健脾化痰，平肝息风
      principle_en: Strengthen the spleen, resolve phlegm, calm the liver and extinguish wind
      formulas: [十味温胆汤]
    - syndrome: 阴虚动风
      label: 阴虚风动
      key: [消瘦, 颧红, 五心烦热]
      signs: [震颤, 失眠, 便干]
      tongue: [舌红绛, 苔剥]
      pulse: [脉细数]
      principle: 滋阴潜阳，柔肝息风
      principle_en: Nourish yin, subdue yang, soften the liver and extinguish wind
      formulas: [大定风珠]
    - syndrome: 风热犯表
      label: 外风引动
      key: [抽动, 挤眉眨眼, 外感后]
      signs: [喉中发声, 鼻塞, 流涕, 咽红, 咽痛, 发热]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮数]
      principle: 疏风解表，息风止动
      principle_en: Disperse wind, release the exterior and still the tics
      formulas: [银翘散]
    - syndrome: 肝旺脾虚
      label: 脾虚肝旺
      key: [抽动, 抽搐无力, 时作时止]
      signs: [面色萎黄, 神疲, 食少, 消瘦, 急躁易怒, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弦]
      principle: 扶土抑木，调和肝脾
      principle_en: Support the spleen and restrain the liver
      formulas: [缓肝理脾汤]

- name: 急惊风
  en: Acute infantile convulsion
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.04.01
  chief: [抽搐, 高热惊厥, 抽搐、牙关紧闭, 抽搐、两目上视]
  unless: [癫痫发作]
  accompanying: [高热, 神昏]
  western: [热性惊厥]
  presentations:
    - syndrome: 风热动风
      key: [发热, 咽痛, 流涕, 抽搐]
      signs: [头痛, 鼻塞, 咳嗽, 烦躁]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，息风定惊
      principle_en: Disperse wind, clear heat, extinguish wind and settle fright
      formulas: [银翘散]
    - syndrome: 气营两燔
      key: [高热, 口渴, 谵语]
      signs: [头痛, 项强, 呕吐, 烦躁, 嗜睡, 便秘]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉弦数]
      principle: 清气凉营，息风开窍
      principle_en: Clear the qi level, cool the nutritive level, extinguish wind and open the orifices
      formulas: [清瘟败毒饮]
    - syndrome: 邪陷心肝
      key: [高热, 神昏, 两目上视]
      signs: [烦躁, 口渴, 谵语]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 清心开窍，平肝息风
      principle_en: Clear the heart, open the orifices, calm the liver and extinguish wind
      formulas: [羚角钩藤汤]
    - syndrome: 湿热蕴毒
      label: 湿热疫毒
      key: [高热, 脓血便, 腹痛]
      signs: [神昏, 谵语, 呕吐]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，解毒息风
      principle_en: Clear heat, resolve damp, resolve toxin and extinguish wind
      formulas: [黄连解毒汤合白头翁汤]
    - syndrome: 惊恐伤神
      label: 惊恐惊风
      key: [易惊, 面色青]
      signs: [夜啼]
      tongue: [苔薄白]
      pulse: [指纹紫滞]
      principle: 镇惊安神，平肝息风
      principle_en: Settle fright, calm the spirit, calm the liver and extinguish wind
      formulas: [琥珀抱龙丸]

- name: 慢惊风
  en: Chronic infantile convulsion
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.04.02
  chief: [抽搐无力, 手足蠕动]
  accompanying: [嗜睡, 精神萎靡]
  presentations:
    - syndrome: 脾虚动风
      label: 脾虚肝亢
      key: [睡时露睛, 面色萎黄, 便溏]
      signs: [食少, 肠鸣, 四肢不温]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 温中健脾，缓肝理脾
      principle_en: Warm the middle, strengthen the spleen, relax the liver and regulate the spleen
      formulas: [缓肝理脾汤]
    - syndrome: 脾肾阳虚
      label: 脾肾阳衰
      key: [四肢厥冷, 冷汗, 大便清稀]
      signs: [面色无华, 睡时露睛]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉微]
      principle: 温补脾肾，回阳救逆
      principle_en: Warm the spleen and kidney, restore yang, and rescue from collapse
      formulas: [固真汤]
    - syndrome: 阴虚动风
      label: 阴虚风动
      key: [低热, 手足心热, 肢体拘挛]
      signs: [消瘦, 面色潮红, 心烦, 便干]
      tongue: [舌绛少津, 少苔]
      pulse: [脉细数]
      principle: 育阴潜阳，滋肾养肝
      principle_en: Foster yin, subdue yang, nourish the kidney and nourish the liver
      formulas: [大定风珠]

- name: 小儿水肿
  en: Oedema in children
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.24
  chief: [浮肿]
  accompanying: [尿少, 尿血]
  western: [急性肾小球肾炎, 肾病综合征]
  presentations:
    - syndrome: 风水相搏
      key: [眼睑浮肿, 发热, 恶风]
      signs: [皮肤光亮, 尿少, 咽痛, 咳嗽]
      tongue: [舌淡, 苔薄白]
      pulse: [脉浮]
      principle: 疏风宣肺，利水消肿
      principle_en: Disperse wind, diffuse the lung, promote urination and reduce swelling
      formulas: [麻黄连翘赤小豆汤合五苓散, 麻黄连翘赤小豆汤]
    - syndrome: 湿热蕴结
      label: 湿热内侵
      key: [尿血, 疮疡, 尿赤]
      signs: [口渴, 心烦, 头重, 身重]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，凉血止血
      principle_en: Clear heat, drain damp, cool blood and stop bleeding
      formulas: [五味消毒饮合小蓟饮子]
    - syndrome: 肺脾气虚
      key: [自汗, 易感冒, 乏力]
      signs: [面色少华, 气短, 食少, 便溏]
      tongue: [舌淡胖]
      pulse: [脉虚弱]
      principle: 益气健脾，宣肺利水
      principle_en: Boost qi, strengthen the spleen, diffuse the lung and promote urination
      formulas: [防己黄芪汤合五苓散, 参苓白术散合玉屏风散]
    - syndrome: 脾肾阳虚
      key: [下肢浮肿, 按之凹陷, 畏寒, 肢冷]
      signs: [面色㿠白, 神疲, 尿少, 食少, 便溏, 按之凹陷, 腰酸, 夜尿多]
      tongue: [舌淡胖, 舌有齿痕, 苔白滑]
      pulse: [脉沉细无力]
      principle: 温肾健脾，化气行水
      principle_en: Warm the kidney, strengthen the spleen, promote qi transformation and move water
      formulas: [真武汤, 实脾散]
    - syndrome: 肝肾阴虚
      key: [五心烦热, 盗汗, 面色潮红]
      signs: [头晕, 头痛, 目涩, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋阴补肾，平肝潜阳
      principle_en: Nourish yin, tonify the kidney, calm the liver and subdue yang
      formulas: [知柏地黄丸]
    - syndrome: 水气凌心
      label: 水凌心肺
      key: [气促, 不能平卧, 心悸]
      signs: [咳嗽, 胸闷, 烦躁, 口唇青紫, 尿少]
      tongue: [舌暗红, 苔白腻]
      pulse: [脉沉细无力]
      principle: 泻肺逐水，温阳扶正
      principle_en: Drain the lung, expel water, warm yang and support healthy qi
      formulas: [己椒苈黄丸合参附汤]
    - syndrome: 邪陷心肝
      key: [水肿, 头痛, 眩晕, 抽搐]
      signs: [烦躁, 视物模糊, 口苦, 恶心, 呕吐, 神昏, 小便短赤]
      tongue: [舌红, 苔黄糙]
      pulse: [脉弦数]
      principle: 平肝泻火，清心利水
      principle_en: Calm the liver, drain fire and disinhibit water
      formulas: [龙胆泻肝汤合羚角钩藤汤]
    - syndrome: 湿浊上泛
      label: 水毒内闭
      key: [全身水肿, 尿少, 恶心, 呕吐]
      signs: [尿闭, 头晕, 头痛, 嗜睡, 尿如浓茶]
      tongue: [舌淡胖, 苔垢腻]
      pulse: [脉滑数]
      principle: 通腑泄浊，解毒利尿
      principle_en: Free the bowel, drain turbidity and disinhibit urine
      formulas: [温胆汤合附子泻心汤]
    - syndrome: 气阴两虚
      key: [水肿, 易感冒, 手足心热]
      signs: [面色无华, 乏力, 汗出, 头晕, 耳鸣, 咽干, 咽部暗红]
      tongue: [舌红, 少苔]
      pulse: [脉细弱]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [六味地黄丸]

- name: 小儿尿频
  en: Frequent urination in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.22
  chief: [尿频]
  western: [尿路感染, 白天尿频综合征]
  presentations:
    - syndrome: 膀胱湿热
      label: 湿热下注
      key: [尿急, 尿痛, 小便短赤]
      signs: [尿道灼热, 小腹坠胀, 发热, 烦躁, 口渴]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数有力]
      principle: 清热利湿，通淋
      principle_en: Clear heat, drain damp and relieve strangury
      formulas: [八正散]
    - syndrome: 脾肾两虚
      label: 脾肾气虚
      key: [小便淋沥, 神疲, 面色萎黄]
      signs: [食少, 畏寒, 肢冷, 便溏]
      tongue: [舌淡, 舌有齿痕, 苔薄腻]
      pulse: [脉细弱]
      principle: 温补脾肾，升提固摄
      principle_en: Warm the spleen and kidney, lift, and secure and contain
      formulas: [缩泉丸]
    - syndrome: 阴虚
      label: 阴虚内热
      key: [低热, 盗汗, 五心烦热]
      signs: [颧红, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热
      principle_en: Nourish yin and clear heat
      formulas: [知柏地黄丸]

- name: 遗尿
  en: Bed-wetting
  synonyms: [小儿遗尿, 尿床]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.04.23
  chief: [遗尿]
  western: [遗尿症]
  presentations:
    - syndrome: 肾虚不固
      label: 肾气不足
      key: [小便清长, 畏寒, 肢冷]
      signs: [面色少华, 神疲, 乏力]
      tongue: [舌淡, 苔白滑]
      pulse: [脉沉无力]
      principle: 温补肾阳，固涩止遗
      principle_en: Warm kidney yang, secure and astringe, and stop enuresis
      formulas: [菟丝子散, 桑螵蛸散]
    - syndrome: 肺脾气虚
      key: [易感冒, 自汗, 食少, 便溏]
      signs: [尿频, 面色少华, 神疲, 乏力, 面色无华]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉沉无力]
      principle: 补肺益脾，固涩止遗
      principle_en: Tonify the lung, boost the spleen, secure and astringe, and stop enuresis
      formulas: [补中益气汤合缩泉丸]
    - syndrome: 心肾不交
      label: 心肾失交
      key: [多梦, 烦躁, 五心烦热]
      signs: [多动, 消瘦]
      tongue: [舌红, 少苔]
      pulse: [脉沉细数]
      principle: 清心滋肾，安神止遗
      principle_en: Clear the heart, nourish the kidney, calm the spirit and stop enuresis
      formulas: [交泰丸合导赤散]
    - syndrome: 肝经湿热
      key: [尿黄, 急躁易怒, 目赤]
      signs: [多梦, 磨牙]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，泻肝止遗
      principle_en: Clear heat, drain damp, drain the liver and stop enuresis
      formulas: [龙胆泻肝汤]

- name: 五迟五软
  en: Developmental delay
  synonyms: [五迟, 五软]
  source: [memory]
  specialty: paediatrics
  chief: [发育迟缓, 立迟行迟, 语迟, 五软]
  accompanying: [肢体无力]
  western: [脑性瘫痪, 智力障碍]
  presentations:
    - syndrome: 肝肾亏虚
      label: 肝肾亏损
      key: [筋骨痿软, 囟门迟闭]
      signs: [易惊, 夜卧不安]
      tongue: [舌淡, 少苔]
      pulse: [脉沉细无力]
      principle: 补肾填髓，养肝强筋
      principle_en: Tonify the kidney, replenish marrow, nourish the liver and strengthen the sinews
      formulas: [加味六味地黄丸]
    - syndrome: 心脾两虚
      key: [语迟, 毛发稀疏, 流涎]
      signs: [表情呆滞, 肌肉松弛, 食少]
      tongue: [舌淡胖, 少苔]
      pulse: [脉细缓]
      principle: 健脾养心，补益气血
      principle_en: Strengthen the spleen, nourish the heart, and tonify qi and blood
      formulas: [调元散]
    - syndrome: 痰瘀痹阻
      label: 痰瘀阻滞
      key: [反应迟钝, 喉中痰鸣, 肢体强直]
      signs: [失语, 流涎, 抽搐]
      tongue: [舌胖, 舌有瘀斑, 苔腻]
      pulse: [脉沉涩]
      principle: 涤痰开窍，活血通络
      principle_en: Flush out phlegm, open the orifices, invigorate blood and free the collaterals
      formulas: [通窍活血汤合二陈汤]
    - syndrome: 肾精亏虚
      label: 肝肾不足
      key: [立迟行迟, 齿迟, 囟门迟闭]
      signs: [神情呆滞, 消瘦]
      tongue: [舌淡, 少苔]
      pulse: [脉沉细]
      principle: 补肾填髓
      principle_en: Tonify the kidney and fill the marrow
      formulas: [加味六味地黄丸, 补肾地黄丸]

- name: 小儿紫癜
  en: Purpura in children
  source: [memory, gbt-diseases, exam-table]
  specialty: paediatrics
  code: A10.04.27
  chief: [紫斑]
  accompanying: [鼻衄, 齿衄, 腹痛, 关节疼痛]
  western: [过敏性紫癜, 免疫性血小板减少症]
  presentations:
    - syndrome: 风热伤络
      key: [起病急骤, 斑色鲜红, 瘙痒, 发热]
      signs: [咽痛, 腹痛, 关节肿痛, 尿血, 皮损对称, 下肢紫斑]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，凉血止血
      principle_en: Disperse wind, clear heat, cool blood and stop bleeding
      formulas: [银翘散, 连翘败毒散]
    - syndrome: 血热妄行
      key: [斑色鲜红, 鼻衄, 心烦, 口渴]
      signs: [齿衄, 便血, 尿血, 便秘, 腹痛, 发热]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉数有力]
      principle: 清热解毒，凉血止血
      principle_en: Clear heat, resolve toxin, cool blood and stop bleeding
      formulas: [犀角地黄汤]
    - syndrome: 湿热阻痹
      label: 湿热痹阻
      key: [关节肿痛, 关节灼痛]
      signs: [肢体困重, 腹痛, 尿血]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，通络止痛
      principle_en: Clear heat, drain damp, free the collaterals and relieve pain
      formulas: [四妙丸]
    - syndrome: 气不摄血
      key: [反复发作, 斑色淡, 乏力, 食少]
      signs: [鼻衄, 齿衄, 面色萎黄, 神疲, 头晕, 心悸]
      tongue: [舌淡, 苔薄]
      pulse: [脉细无力]
      principle: 健脾养心，益气摄血
      principle_en: Strengthen the spleen, nourish the heart, boost qi and contain blood
      formulas: [归脾汤]
    - syndrome: 阴虚火旺
      key: [低热, 盗汗, 心烦]
      signs: [鼻衄, 齿衄, 失眠, 尿黄, 便干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，凉血止血
      principle_en: Nourish yin, bring down fire, cool blood and stop bleeding
      formulas: [知柏地黄丸, 大补阴丸]

- name: 佝偻病
  en: Rickets
  synonyms: [维生素D缺乏性佝偻病]
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.33
  chief: [方颅, 枕秃, 鸡胸, 囟门迟闭]
  unless: [囟门高突, 黄疸]
  accompanying: [多汗, 易惊]
  presentations:
    - syndrome: 肺脾气虚
      key: [多汗, 易感冒, 肌肉松弛]
      signs: [面色少华, 食少, 大便不调]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细无力]
      principle: 健脾补肺
      principle_en: Strengthen the spleen and tonify the lung
      formulas: [人参五味子汤]
    - syndrome: 肝旺脾虚
      label: 脾虚肝旺
      key: [易惊, 夜啼, 烦躁]
      signs: [多汗, 食少, 抽搐]
      tongue: [舌淡, 苔薄]
      pulse: [脉弦细]
      principle: 健脾助运，平肝息风
      principle_en: Strengthen the spleen, aid transportation, calm the liver and extinguish wind
      formulas: [益脾镇惊散]
    - syndrome: 肾精亏虚
      label: 肾精亏损
      key: [鸡胸, 下肢弯曲, 发育迟缓]
      signs: [表情淡漠, 多汗]
      tongue: [舌淡, 少苔]
      pulse: [脉细无力]
      principle: 补肾填精
      principle_en: Tonify the kidney and replenish essence
      formulas: [补肾地黄丸, 六味地黄丸]

- name: 性早熟
  en: Precocious puberty
  source: [memory]
  specialty: paediatrics
  chief: [性早熟]
  presentations:
    - syndrome: 阴虚火旺
      key: [盗汗, 五心烦热, 颧红]
      signs: [头晕]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 肝郁化火
      key: [急躁易怒, 乳房胀痛, 善太息]
      signs: [胸闷, 痤疮]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝解郁，清肝泻火
      principle_en: Soothe the liver, relieve constraint, clear the liver and drain fire
      formulas: [丹栀逍遥散]
    - syndrome: 痰湿内蕴
      label: 痰湿壅滞
      key: [性早熟, 肥胖]
      signs: [胸闷, 善太息, 带下量多, 口黏]
      tongue: [舌红, 苔腻]
      pulse: [脉滑]
      principle: 健脾燥湿，化痰散结
      principle_en: Fortify the spleen, dry damp and transform phlegm
      formulas: [二陈汤]

- name: 蛔虫病
  en: Ascariasis
  synonyms: [蛔虫症]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A02.01
  chief: [虫体排出, 吐蛔, 粪检虫卵]
  accompanying: [脐腹痛, 嗜食异物, 磨牙]
  presentations:
    - syndrome: 虫积肠道
      label: 肠虫
      key: [脐腹痛, 嗜食异物, 面部白斑]
      signs: [食少, 磨牙, 消瘦]
      tongue: [苔剥]
      pulse: [脉弦滑]
      principle: 杀虫，调和脾胃
      principle_en: Kill parasites, and harmonise the spleen and stomach
      formulas: [使君子散]
    - syndrome: 虫扰胆膈
      label: 蛔厥
      key: [钻顶样痛, 吐蛔, 肢冷]
      signs: [腹部绞痛, 冷汗, 呕吐]
      tongue: [苔黄腻]
      pulse: [脉弦数]
      principle: 安蛔止痛
      principle_en: Quiet roundworms and relieve pain
      formulas: [乌梅丸]

- name: 小儿癫痫
  en: Epilepsy in children
  synonyms: [小儿痫病]
  source: [memory]
  specialty: paediatrics
  chief: [癫痫发作, 口吐白沫, 抽搐、醒后如常, 抽搐、反复发作, 昏仆、抽搐]
  when_named: [抽搐, 昏仆, 抽动]
  accompanying: [抽搐, 两目上视]
  western: [癫痫]
  presentations:
    - syndrome: 风痰闭神
      label: 风痫
      key: [抽搐, 两目上视, 牙关紧闭]
      signs: [神昏, 项强, 口吐白沫]
      tongue: [苔白]
      pulse: [脉弦滑]
      principle: 息风止痉
      principle_en: Extinguish wind and stop spasm
      formulas: [定痫丸]
    - syndrome: 痰蒙心窍
      label: 痰痫
      key: [喉中痰鸣, 表情呆滞]
      signs: [两目直视, 流涎]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 豁痰开窍
      principle_en: Sweep away phlegm and open the orifices
      formulas: [涤痰汤]
    - syndrome: 瘀阻脑络
      label: 瘀血痫
      key: [外伤史, 头痛]
      signs: [抽搐, 便如羊屎]
      tongue: [舌紫暗, 舌有瘀点, 少苔]
      pulse: [脉涩]
      principle: 化瘀通窍
      principle_en: Resolve stasis and free the orifices
      formulas: [通窍活血汤]
    - syndrome: 脾虚痰湿
      label: 脾虚痰盛
      key: [神疲, 食少, 便溏]
      signs: [面色无华, 头晕]
      tongue: [舌淡, 苔薄腻]
      pulse: [脉濡缓]
      principle: 健脾化痰
      principle_en: Strengthen the spleen and resolve phlegm
      formulas: [六君子汤]
    - syndrome: 脾肾两虚
      key: [智力减退, 腰膝酸软, 四肢不温]
      signs: [神疲, 头晕, 便溏]
      tongue: [舌淡红, 苔白]
      pulse: [脉沉细无力]
      principle: 补脾益肾
      principle_en: Tonify the spleen and boost the kidney
      formulas: [河车大造丸]
    - syndrome: 惊恐伤神
      label: 惊痫
      key: [癫痫发作, 受惊, 发作时怪叫]
      signs: [精神恍惚, 易惊, 吐舌弄舌, 抽搐]
      tongue: [舌淡红, 苔白]
      pulse: [脉弦滑]
      principle: 镇惊安神
      principle_en: Settle fright and calm the spirit
      formulas: [镇惊丸, 琥珀抱龙丸]

- name: 硬肿症
  en: Neonatal scleroedema
  synonyms: [新生儿硬肿症]
  source: [memory]
  specialty: paediatrics
  chief: [皮肤硬化]
  accompanying: [肢冷, 哭声低弱]
  western: [新生儿寒冷损伤综合征]
  presentations:
    - syndrome: 寒凝血瘀
      label: 寒凝血涩
      key: [肢冷, 皮色紫暗]
      signs: [哭声低弱]
      tongue: []
      pulse: [指纹紫滞]
      principle: 温经散寒，活血通络
      principle_en: Warm the channels, dispel cold, invigorate blood and free the collaterals
      formulas: [当归四逆汤]
    - syndrome: 阳虚
      label: 阳气虚衰
      key: [四肢厥冷, 气息微弱, 面色苍白]
      signs: [不思乳食, 尿少]
      tongue: [舌淡]
      pulse: [指纹淡红]
      principle: 益气温阳，通经活血
      principle_en: Boost qi, warm yang, restore menstruation and invigorate blood
      formulas: [参附汤]

- name: 胎怯
  en: Low birth weight
  source: [memory]
  specialty: paediatrics
  chief: [早产儿、哭声低弱, 早产儿、不思乳食, 早产儿、肢冷, 哭声低弱、消瘦, 哭声低弱、肢冷、乏力]
  accompanying: [不思乳食]
  western: [低出生体重儿]
  presentations:
    - syndrome: 肾精亏虚
      label: 肾精薄弱
      key: [早产儿, 哭声低弱, 囟门迟闭]
      signs: [消瘦, 毛发干枯, 肢冷, 身材矮小]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 益精充髓，补肾温阳
      principle_en: Boost essence and marrow and warm the kidney
      formulas: [补肾地黄丸]
    - syndrome: 脾肾两虚
      key: [哭声低弱, 不思乳食, 肌肉松软]
      signs: [早产儿, 嗜睡, 肢冷, 吐乳, 腹胀, 腹泻, 水肿]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 健脾益肾，温运脾阳
      principle_en: Fortify the spleen and boost the kidney
      formulas: [保元汤]

- name: 奶癣
  en: Infantile eczema
  synonyms: [婴儿湿疮]
  source: [memory]
  specialty: paediatrics
  chief: [湿疹、哭闹, 渗液、哭闹, 瘙痒、哭闹]
  unless: [肛门瘙痒]
  accompanying: [结痂, 红斑]
  western: [婴儿湿疹]
  presentations:
    - syndrome: 湿热蕴肤
      label: 胎火湿热
      key: [红斑, 水疱, 渗液, 哭闹]
      signs: [糜烂, 瘙痒, 结痂, 大便干, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 凉血清火，利湿止痒
      principle_en: Cool the blood, drain damp and stop itching
      formulas: [消风导赤汤]
    - syndrome: 脾虚湿困
      label: 脾虚湿蕴
      key: [疹色淡, 渗液, 哭闹]
      signs: [水疱, 结痂, 瘙痒, 便溏, 吐乳, 食少]
      tongue: [舌淡, 苔白腻]
      pulse: [脉缓]
      principle: 健脾利湿
      principle_en: Strengthen the spleen and drain damp
      formulas: [除湿胃苓汤]
    - syndrome: 血虚风燥
      key: [皮肤干燥, 脱屑, 瘙痒]
      signs: [皮肤肥厚, 色素沉着, 抓痕]
      tongue: [舌淡, 苔少]
      pulse: [脉细]
      principle: 养血润燥，祛风止痒
      principle_en: Nourish the blood, moisten dryness and relieve itching
      formulas: [当归饮子]

- name: 小儿尿血
  en: Blood in the urine in children
  source: [memory]
  specialty: paediatrics
  chief: [尿血]
  accompanying: [镜下血尿]
  presentations:
    - syndrome: 风热伤络
      key: [尿血鲜红, 起病急, 咽红]
      signs: [恶风, 紫斑, 腹痛, 关节痛]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风散邪，清热凉血
      principle_en: Dispel wind, clear heat and cool the blood
      formulas: [连翘败毒散]
    - syndrome: 膀胱湿热
      label: 下焦湿热
      key: [尿血鲜红, 尿频, 尿痛]
      signs: [尿急, 发热, 小腹胀]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，凉血止血
      principle_en: Clear damp-heat, cool the blood and stop bleeding
      formulas: [小蓟饮子]
    - syndrome: 脾不统血
      key: [尿血色淡, 病久, 乏力]
      signs: [面色萎黄, 食少, 便溏, 气短]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补中健脾，益气摄血
      principle_en: Strengthen the spleen to contain the blood
      formulas: [归脾汤]
    - syndrome: 阴虚火旺
      key: [尿血, 反复发作, 手足心热]
      signs: [盗汗, 咽干, 颧红, 消瘦]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋阴清热，凉血止血
      principle_en: Nourish yin, clear heat and stop bleeding
      formulas: [知柏地黄丸]

- name: 蛲虫病
  en: Pinworm infection
  source: [memory]
  specialty: paediatrics
  chief: [肛门瘙痒、夜间加重, 肛门瘙痒、虫体排出, 肛门瘙痒、哭闹, 肛门瘙痒、磨牙]
  accompanying: [失眠, 烦躁, 遗尿]
  presentations:
    - syndrome: 虫扰魄门
      key: [肛门瘙痒, 夜间加重]
      signs: [失眠, 烦躁, 尿频, 遗尿, 阴痒, 食少, 消瘦]
      tongue: [舌淡, 苔白]
      pulse: [脉无力]
      principle: 杀虫止痒
      principle_en: Kill the worms and relieve itching
      formulas: [驱虫粉]

- name: 绦虫病
  en: Tapeworm infection
  source: [memory]
  specialty: paediatrics
  chief: [虫体排出, 腹痛]
  needs_words: [绦虫, 节片]
  accompanying: [腹胀, 消瘦]
  presentations:
    - syndrome: 虫积肠道
      label: 绦虫踞肠
      key: [虫体排出, 腹痛]
      signs: [肛门瘙痒, 腹胀, 腹泻, 食少]
      tongue: [苔薄白]
      pulse: [脉细]
      principle: 驱绦下虫
      principle_en: Expel the tapeworm
      formulas: [驱绦汤]

- name: 脐疮
  en: Umbilical sore of the newborn
  synonyms: [脐湿]
  source: [memory]
  specialty: paediatrics
  chief: [脐部渗液]
  accompanying: [哭闹, 发热]
  western: [新生儿脐炎]
  presentations:
    - syndrome: 热毒壅结
      label: 热毒内侵
      key: [脐部渗液, 糜烂, 发热]
      signs: [红肿热痛, 哭闹, 烦躁, 口干, 唇红, 指纹紫]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [犀角消毒饮]

- name: 小儿发热
  en: Fever in children
  source: [memory]
  specialty: paediatrics
  chief: [发热、嗳腐, 发热、腹胀, 低热、食少]
  accompanying: [手足心热, 夜间加重]
  presentations:
    - syndrome: 食积发热
      label: 乳食积滞
      key: [身热夜甚, 手足心热, 嗳腐, 腹胀]
      signs: [颧红, 失眠, 食少, 拒按, 便秘, 大便酸臭, 指纹紫滞]
      tongue: [苔黄腻]
      pulse: [脉沉滑]
      principle: 消食导滞清热
      principle_en: Promote digestion, remove stagnation and clear heat
      formulas: [保和丸]
    - syndrome: 胃肠积热
      key: [日晡潮热, 腹胀, 便秘, 拒按]
      signs: [烦躁, 面红, 口渴, 小便短赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉沉实]
      principle: 通腑泻热
      principle_en: Free the bowels and drain heat
      formulas: [大承气汤, 调胃承气汤]

- name: 滞颐
  en: Drooling in children
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.12
  chief: [流涎, 多唾]
  needs_words: [涎, 口水, 唾]
  unless: [口疮, 口腔疱疹, 发热, 抽搐, 口眼歪斜, 咽痛, 发育迟缓, 呕吐]
  presentations:
    - syndrome: 脾胃积热
      key: [口臭, 唇红]
      signs: [口渴, 大便干, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数, 指纹紫]
      principle: 清热泻脾
      principle_en: Clear heat from the spleen
      formulas: [泻黄散, 清热泻脾散]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [面白, 便溏, 肢冷]
      signs: [食少, 小便清长]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟, 指纹淡]
      principle: 温中健脾，摄涎
      principle_en: Warm the middle and check the drooling
      formulas: [理中丸]

- name: 解颅
  en: Hydrocephalus in infants
  source: [memory, gbt-diseases]
  specialty: paediatrics
  code: A10.04.36
  chief: [囟门高突、囟门迟闭, 囟门高突、青筋暴露, 方颅、青筋暴露]
  needs_words: [囟, 颅, 头围]
  accompanying: [神情呆滞, 目无神采]
  western: [脑积水]
  presentations:
    - syndrome: 肾精亏虚
      label: 肾气亏损
      key: [神情呆滞, 消瘦, 面白]
      signs: [颈软, 发育迟缓, 食少]
      tongue: [舌淡, 苔少]
      pulse: [脉弱, 指纹淡]
      principle: 补肾益髓
      principle_en: Tonify the kidney and fill the marrow
      formulas: [补肾地黄丸]
    - syndrome: 肾阴虚火旺
      label: 肾虚肝旺
      key: [烦躁, 手足心热, 易惊]
      signs: [口干, 夜啼]
      tongue: [舌红, 少苔]
      pulse: [脉细数, 指纹紫]
      principle: 滋肾养阴，平肝息风
      principle_en: Nourish the kidney and calm the liver
      formulas: [知柏地黄丸]
    - syndrome: 脾虚水泛
      key: [皮肤光亮, 食少, 便溏]
      signs: [尿少, 面色㿠白, 呕吐]
      tongue: [舌淡, 苔白腻]
      pulse: [脉弱, 指纹淡]
      principle: 温脾利水
      principle_en: Warm the spleen and drain the water
      formulas: [五苓散]
