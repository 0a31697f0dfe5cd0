# Paediatrics: infections and the newborn.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 麻疹
  en: Measles
  synonyms: [痧子]
  source: [memory, gbt-diseases, exam-table]
  specialty: paediatrics
  code: A01.03.23
  chief: [麻疹黏膜斑, 发热、皮疹、目赤, 发热、目赤、流泪、畏光, 发热、流泪、畏光, 发热、疹出不畅]
  when_named: [发热, 皮疹]
  accompanying: [发热, 皮疹, 咳嗽, 流泪, 目赤]
  presentations:
    - syndrome: 卫分
      label: 邪犯肺卫（初热期）
      key: [发热, 流泪, 目赤, 流涕]
      signs: [微恶风寒, 喷嚏, 咳嗽, 畏光, 咽喉肿痛, 流涕, 流泪]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉透表，宣肺
      principle_en: Vent the exterior with pungent coolness and diffuse the lung
      formulas: [宣毒发表汤]
    - syndrome: 肺胃热盛
      label: 邪入肺胃（出疹期）
      key: [高热, 斑丘疹, 烦躁]
      signs: [咳嗽, 口渴, 目赤, 便干, 尿少, 高热, 烦躁, 眵多, 疹色鲜红, 疹色紫暗, 压之褪色, 大便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉洪数]
      principle: 清热解毒，透疹
      principle_en: Clear heat, resolve toxin and vent the rash
      formulas: [清解透表汤]
    - syndrome: 肺胃阴虚
      label: 阴津耗伤（收没期）
      key: [皮疹消退, 脱屑, 色素沉着]
      signs: [低热, 干咳, 声音嘶哑, 神疲]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 养阴益气，清解余邪
      principle_en: Nourish yin, boost qi and clear the residual pathogen
      formulas: [沙参麦冬汤]
    - syndrome: 火毒闭肺
      label: 邪毒闭肺
      key: [高热, 气促, 鼻翼煽动]
      signs: [咳嗽, 喉中痰鸣, 口唇青紫, 烦躁, 疹色紫暗]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 宣肺开闭，清热解毒
      principle_en: Diffuse the lung, open the block, clear heat and resolve toxin
      formulas: [麻杏石甘汤]
    - syndrome: 火毒攻喉
      label: 邪毒攻喉
      key: [咽喉肿痛, 声音嘶哑, 犬吠样咳嗽]
      signs: [喉中痰鸣, 呼吸困难, 烦躁]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热解毒，利咽消肿
      principle_en: Clear heat, resolve toxin, soothe the throat and reduce swelling
      formulas: [清咽下痰汤]
    - syndrome: 邪陷心肝
      key: [高热, 神昏, 抽搐]
      signs: [烦躁, 谵语, 疹色紫暗]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉数]
      principle: 平肝息风，清营解毒
      principle_en: Calm the liver, extinguish wind, clear the nutritive level and resolve toxin
      formulas: [羚角钩藤汤]

- name: 奶麻
  en: Roseola infantum
  synonyms: [幼儿急疹]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.03.01
  chief: [热退皮疹, 玫瑰疹、热退]
  unless: [气喘, 关节肿痛]
  accompanying: [高热]
  presentations:
    - syndrome: 风热犯表
      label: 邪郁肌表
      key: [高热, 咽红]
      signs: [起病急骤, 食少, 烦躁]
      tongue: [舌红, 苔薄黄]
      pulse: [指纹浮紫]
      principle: 疏风清热
      principle_en: Disperse wind and clear heat
      formulas: [银翘散]
    - syndrome: 火毒蕴肤
      label: 毒透肌肤
      key: [热退皮疹, 丘疹]
      signs: [口干, 食少]
      tongue: [舌红, 苔薄, 苔燥]
      pulse: [指纹淡紫]
      principle: 清热生津
      principle_en: Clear heat and generate fluids
      formulas: [银翘散合养阴清肺汤]

- name: 风痧
  en: Rubella
  synonyms: [风疹]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A01.03.09
  chief: [皮疹、淋巴结肿大]
  accompanying: [发热, 皮疹, 瘙痒]
  presentations:
    - syndrome: 卫分
      label: 邪犯肺卫
      key: [低热, 疹色淡红, 流涕]
      signs: [恶风, 喷嚏, 咳嗽, 瘙痒]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，透疹
      principle_en: Disperse wind, clear heat and vent the rash
      formulas: [银翘散]
    - syndrome: 气营两燔
      label: 邪入气营
      key: [高热, 口渴, 疹色鲜红]
      signs: [烦躁, 小便短黄, 便秘]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪数]
      principle: 清气凉营解毒
      principle_en: Clear the qi level, cool the nutritive level and resolve toxin
      formulas: [透疹凉解汤]

- name: 丹痧
  en: Scarlet fever
  synonyms: [猩红热, 烂喉痧]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A01.03.24
  chief: [草莓舌, 猩红色皮疹, 发热、咽痛、疹色鲜红]
  when_named: [皮疹, 咽痛, 脱屑]
  unless: [水肿]
  accompanying: [发热, 咽喉肿痛]
  presentations:
    - syndrome: 卫分
      label: 邪侵肺卫
      key: [发热, 咽喉肿痛, 恶寒]
      signs: [头痛, 无汗, 皮肤潮红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉透表，清热利咽
      principle_en: Vent the exterior with pungent coolness, clear heat and soothe the throat
      formulas: [解肌透痧汤, 银翘散]
    - syndrome: 气营两燔
      label: 毒炽气营
      key: [高热, 咽喉溃烂, 口渴]
      signs: [烦躁, 皮疹密布]
      tongue: [舌红绛, 舌有芒刺, 苔黄燥]
      pulse: [脉数有力]
      principle: 清气凉营，泻火解毒
      principle_en: Clear the qi level, cool the nutritive level, drain fire and resolve toxin
      formulas: [凉营清气汤]
    - syndrome: 疹后阴伤
      key: [脱屑, 唇干, 低热]
      signs: [干咳, 食少, 便秘]
      tongue: [舌红少津, 苔剥]
      pulse: [脉细数]
      principle: 养阴生津，清热利咽
      principle_en: Nourish yin, generate fluids, clear heat and soothe the throat
      formulas: [沙参麦冬汤]

- name: 水痘
  en: Chickenpox
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A01.03.10
  chief: [发热、水疱, 疱液清亮, 疱液浑浊]
  when_named: [水疱, 皮疹]
  accompanying: [发热, 瘙痒, 丘疹, 结痂]
  presentations:
    - syndrome: 卫分
      label: 邪伤肺卫
      key: [低热, 疱液清亮, 流涕]
      signs: [鼻塞, 喷嚏, 咳嗽, 皮疹稀疏]
      tongue: [苔薄白]
      pulse: [脉浮数]
      principle: 疏风清热，利湿解毒
      principle_en: Disperse wind, clear heat, drain damp and resolve toxin
      formulas: [银翘散]
    - syndrome: 气营两燔
      label: 邪炽气营
      key: [高热, 疱液浑浊, 皮疹密布]
      signs: [烦躁, 口渴, 面红, 目赤, 疹色紫暗, 便干, 小便短黄]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉数有力]
      principle: 清气凉营，解毒化湿
      principle_en: Clear the qi level, cool the nutritive level, resolve toxin and resolve damp
      formulas: [清胃解毒汤]

- name: 手足口病
  en: Hand, foot and mouth disease
  source: [memory, gbt-diseases, exam-table]
  specialty: paediatrics
  code: A10.03.06
  chief: [手足疱疹, 口腔疱疹]
  accompanying: [发热, 流涎, 拒食]
  presentations:
    - syndrome: 邪犯肺脾
      key: [低热, 疱液清亮, 流涕]
      signs: [咳嗽, 食少, 恶心, 呕吐, 腹泻]
      tongue: [舌红, 苔薄黄腻]
      pulse: [脉浮数]
      principle: 宣肺解表，清热化湿
      principle_en: Diffuse the lung, release the exterior, clear heat and resolve damp
      formulas: [甘露消毒丹]
    - syndrome: 湿热蕴毒
      label: 湿热蒸盛
      key: [高热, 疱液浑浊, 烦躁]
      signs: [口渴, 尿赤, 便秘, 疹色紫暗, 皮疹密布]
      tongue: [舌红绛, 苔黄厚腻]
      pulse: [脉滑数]
      principle: 清热凉营，解毒祛湿
      principle_en: Clear heat, cool the nutritive level, resolve toxin and dispel damp
      formulas: [清瘟败毒饮]
    - syndrome: 心脾实热
      label: 心脾积热
      key: [手足疱疹, 口腔疱疹, 心烦]
      signs: [疱液混浊, 口干, 口渴, 拒食, 小便黄, 大便干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数有力]
      principle: 清热泻脾，泻火解毒
      principle_en: Clear the heart and spleen and resolve toxin
      formulas: [清热泻脾散合导赤散]

- name: 痄腮
  en: Mumps
  synonyms: [流行性腮腺炎]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: paediatrics
  code: A01.03.27
  chief: [腮肿]
  accompanying: [发热, 张口困难]
  presentations:
    - syndrome: 风热犯表
      label: 邪犯少阳
      key: [低热, 恶寒, 腮肿]
      signs: [头痛, 咽红, 食少]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，散结消肿
      principle_en: Disperse wind, clear heat, dissipate nodules and reduce swelling
      formulas: [柴胡葛根汤]
    - syndrome: 热毒壅结
      label: 热毒蕴结
      key: [高热, 腮肿, 肿块坚硬, 拒按]
      signs: [烦躁, 口渴, 头痛, 咽喉肿痛, 便秘, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热解毒，软坚散结
      principle_en: Clear heat, resolve toxin, soften hardness and dissipate nodules
      formulas: [普济消毒饮]
    - syndrome: 邪陷心肝
      key: [高热, 神昏, 项强, 抽搐]
      signs: [嗜睡, 头痛, 呕吐]
      tongue: [舌红绛, 苔黄]
      pulse: [脉弦数]
      principle: 清热解毒，息风开窍
      principle_en: Clear heat, resolve toxin, extinguish wind and open the orifices
      formulas: [清瘟败毒饮]
    - syndrome: 疫毒引睾窜腹
      label: 毒窜睾腹
      key: [睾丸肿痛, 少腹痛]
      signs: [拒按, 发热]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清肝泻火，活血止痛
      principle_en: Clear the liver, drain fire, invigorate blood and relieve pain
      formulas: [龙胆泻肝汤]

- name: 顿咳
  en: Whooping cough
  synonyms: [百日咳, 鹭鸶咳, 顿呛, 顿嗽]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A01.03.26
  chief: [痉挛性咳嗽, 咳则呕吐、夜间加重, 咳嗽、白睛溢血]
  when_named: [咳嗽]
  accompanying: [咳嗽, 呕吐]
  presentations:
    - syndrome: 卫分
      label: 邪犯肺卫
      key: [咳嗽, 流涕, 夜间加重]
      signs: [喷嚏, 发热]
      tongue: [苔薄白]
      pulse: [脉浮]
      principle: 疏风宣肺
      principle_en: Disperse wind and diffuse the lung
      formulas: [三拗汤]
    - syndrome: 痰热壅肺
      label: 痰火阻肺
      key: [痉挛性咳嗽, 鸡鸣样回声, 痰稠]
      signs: [呕吐, 目赤, 鼻衄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 泻肺清热，涤痰止咳
      principle_en: Drain the lung, clear heat, flush out phlegm and stop coughing
      formulas: [桑白皮汤合葶苈大枣泻肺汤]
    - syndrome: 气阴两虚
      label: 气阴耗伤
      key: [干咳, 咳声低弱, 盗汗]
      signs: [低热, 声音嘶哑, 神疲, 食少]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴润肺，益气健脾
      principle_en: Nourish yin, moisten the lung, boost qi and strengthen the spleen
      formulas: [沙参麦冬汤, 人参五味子汤]
    - syndrome: 肺脾气虚
      label: 脾胃气虚
      key: [咳声低弱, 食少, 神疲]
      signs: [痰稀, 自汗, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气健脾
      principle_en: Boost qi and strengthen the spleen
      formulas: [人参五味子汤]

- name: 胎黄
  en: Neonatal jaundice
  synonyms: [胎疸]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.01.11
  chief: [新生儿黄疸, 黄疸、吐乳, 黄疸、不思乳食, 黄疸、早产儿, 黄疸、哭声低弱, 身黄、不思乳食]
  accompanying: [目黄, 身黄]
  presentations:
    - syndrome: 肝胆湿热
      label: 湿热郁蒸
      key: [黄色鲜明, 尿黄, 哭声响亮]
      signs: [拒食, 口渴, 发热, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [指纹紫滞]
      principle: 清热利湿退黄
      principle_en: Clear heat, drain damp and relieve jaundice
      formulas: [茵陈蒿汤]
    - syndrome: 寒湿困脾
      label: 寒湿阻滞
      key: [黄色晦暗, 四肢不温, 便溏]
      signs: [精神萎靡, 大便灰白]
      tongue: [舌淡, 苔白腻]
      pulse: [指纹淡]
      principle: 温中化湿退黄
      principle_en: Warm the middle, resolve damp and relieve jaundice
      formulas: [茵陈理中汤]
    - syndrome: 气滞血瘀
      key: [胁下痞块, 腹壁青筋]
      signs: [黄色晦暗, 腹胀, 瘀斑]
      tongue: [舌紫暗, 舌有瘀点, 苔黄]
      pulse: [指纹紫滞]
      principle: 化瘀消积
      principle_en: Resolve stasis and disperse accumulation
      formulas: [血府逐瘀汤]

- name: 夏季热
  en: Summer fever in children
  synonyms: [暑热症]
  source: [memory, gbt-diseases, criteria]
  specialty: paediatrics
  code: A10.02.03
  chief: [夏季发热, 发热、多尿、少汗, 发热、多尿、无汗]
  unless: [脓血便, 抽搐, 疹色鲜红]
  accompanying: [多饮, 多尿, 少汗, 无汗, 口渴]
  presentations:
    - syndrome: 暑伤津气
      label: 暑伤肺胃
      key: [发热, 口渴, 少汗]
      signs: [多饮, 尿频, 烦躁, 唇干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 清暑益气，养阴生津
      principle_en: Clear summerheat, boost qi, nourish yin and generate fluids
      formulas: [清暑益气汤]
    - syndrome: 上实下虚
      label: 上盛下虚
      key: [下肢冷, 小便清长, 便溏]
      signs: [精神萎靡, 心烦, 面色苍白, 口渴]
      tongue: [舌淡, 苔薄黄]
      pulse: [脉细数无力]
      principle: 温补肾阳，清心护阴
      principle_en: Warm kidney yang, clear the heart and protect yin
      formulas: [温下清上汤去天花粉]

- name: 传染性单核细胞增多症
  en: Infectious mononucleosis
  source: [memory]
  specialty: paediatrics
  chief: [发热、淋巴结肿大]
  unless: [口周水疱]
  accompanying: [咽喉肿痛, 扁桃体肿大, 皮疹]
  presentations:
    - syndrome: 邪犯肺胃
      key: [发热, 微恶风寒, 咽红]
      signs: [鼻塞, 流涕, 咳嗽, 恶心, 食少]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，宣肺利咽
      principle_en: Disperse wind, clear heat, diffuse the lung and soothe the throat
      formulas: [银翘散]
    - syndrome: 气营两燔
      key: [高热, 咽喉肿痛, 口臭]
      signs: [口渴, 烦躁, 皮疹, 便秘, 尿赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪数]
      principle: 清气凉营，解毒利咽
      principle_en: Clear the qi level, cool the nutritive level, resolve toxin and soothe the throat
      formulas: [普济消毒饮]
    - syndrome: 痰火郁结
      label: 痰热流注
      key: [淋巴结肿大, 胁下痞块]
      signs: [发热]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化痰，通络散结
      principle_en: Clear heat, resolve phlegm, free the collaterals and dissipate nodules
      formulas: [黛蛤散合清肝化痰丸, 消瘰丸]
    - syndrome: 湿热蕴结
      label: 湿热蕴滞
      key: [身热不扬, 淋巴结肿大, 头身困重]
      signs: [汗出不解, 呕恶, 食少, 脘痞, 黄疸, 皮疹, 大便黏滞, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热解毒，行气化湿
      principle_en: Clear heat, resolve toxin and transform damp
      formulas: [甘露消毒丹]
    - syndrome: 正虚邪恋
      key: [低热, 淋巴结肿大, 乏力]
      signs: [病久, 口干, 肝脾肿大, 咽红]
      tongue: [舌红绛, 苔剥]
      pulse: [脉细弱]
      principle: 益气生津，清解余热
      principle_en: Boost qi, engender fluids and clear residual heat
      formulas: [青蒿鳖甲汤]

- name: 皮肤黏膜淋巴结综合征
  en: Kawasaki disease
  synonyms: [川崎病]
  source: [memory]
  specialty: paediatrics
  chief: [发热、目赤、手肿, 高热、草莓舌、目赤, 发热、目赤、淋巴结肿大]
  accompanying: [皮疹, 唇红]
  western: [川崎病]
  presentations:
    - syndrome: 卫气同病
      key: [高热持续, 目赤, 咽红]
      signs: [微恶风寒, 口渴, 手肿, 皮疹, 淋巴结肿大, 咳嗽]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉透表，清热解毒
      principle_en: Vent the exterior, clear heat and resolve toxin
      formulas: [银翘散]
    - syndrome: 气营两燔
      key: [高热, 身热夜甚, 目赤, 草莓舌]
      signs: [咽红, 唇干, 烦躁, 嗜睡, 斑疹, 手肿, 脱屑, 淋巴结肿大, 关节痛]
      tongue: [舌红绛, 苔薄黄]
      pulse: [脉数]
      principle: 清气凉营，解毒化瘀
      principle_en: Clear the qi level, cool the nutritive and resolve toxin
      formulas: [清瘟败毒饮]
    - syndrome: 气阴两虚
      key: [热退, 乏力, 脱屑]
      signs: [自汗, 咽干, 唇干, 口渴, 心悸, 食少]
      tongue: [舌红, 少苔]
      pulse: [脉细弱]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [沙参麦冬汤]

- name: 流行性乙型脑炎
  en: Japanese encephalitis
  synonyms: [小儿暑温, 乙脑]
  source: [memory]
  specialty: paediatrics
  chief: [高热、项强、抽搐, 高热、项强、神昏]
  when_named: [发热, 抽搐, 神昏]
  accompanying: [头痛, 呕吐, 夏季发病]
  presentations:
    - syndrome: 卫气同病
      label: 邪犯卫气
      key: [发热, 头痛, 项强, 嗜睡]
      signs: [微恶风寒, 口渴, 恶心, 呕吐]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉解表，清暑化湿
      principle_en: Release the exterior with coolness and clear summer heat
      formulas: [银翘散, 新加香薷饮, 白虎汤]
    - syndrome: 气营两燔
      label: 邪炽气营
      key: [高热持续, 项强, 神昏, 抽搐]
      signs: [谵语, 痰鸣, 口渴, 便秘, 小便短赤]
      tongue: [舌绛, 苔黄腻]
      pulse: [脉洪数]
      principle: 清气凉营，泻火涤痰（须急诊救治）
      principle_en: Clear the qi and cool the nutritive level, beside emergency care
      formulas: [清瘟败毒饮]
    - syndrome: 热入营血
      label: 邪入营血
      key: [身热夜甚, 昏迷, 抽搐]
      signs: [两目上视, 牙关紧闭, 四肢厥冷, 紫斑]
      tongue: [舌绛, 舌干]
      pulse: [脉细数]
      principle: 凉血清心，增液潜阳（须急诊救治）
      principle_en: Cool the blood and clear the heart, beside emergency care
      formulas: [犀角地黄汤合增液汤]
    - syndrome: 邪留阴分
      label: 余热未尽
      key: [低热, 颧红, 虚烦]
      signs: [盗汗, 口干, 消瘦]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 养阴清热
      principle_en: Nourish yin and clear heat
      formulas: [青蒿鳖甲汤]
