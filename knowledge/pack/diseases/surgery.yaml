# Surgery.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 疖
  en: Boil
  synonyms: [疖病]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.01
  chief: [疖肿, 红肿、肿块]
  accompanying: [局部红肿]
  western: [疖, 疖病]
  presentations:
    - syndrome: 热毒壅结
      label: 热毒蕴结
      key: [局部红肿, 发热, 口渴]
      signs: [尿赤, 便秘]
      tongue: [苔黄]
      pulse: [脉数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [五味消毒饮, 黄连解毒汤]
    - syndrome: 暑热浸淫
      key: [夏季发病, 痱子]
      signs: [发热, 口渴, 便秘, 尿赤, 红肿, 灼痛, 口干, 小便黄]
      tongue: [苔薄腻]
      pulse: [脉滑数]
      principle: 清暑化湿解毒
      principle_en: Clear summerheat, resolve damp and resolve toxin
      formulas: [清暑汤]
    - syndrome: 阴虚
      label: 体虚毒恋，阴虚内热
      key: [反复发作, 口干, 唇干]
      signs: [消谷善饥]
      tongue: [舌红, 苔薄]
      pulse: [脉细数]
      principle: 养阴清热解毒
      principle_en: Nourish yin, clear heat and resolve toxin
      formulas: [仙方活命饮合增液汤]
    - syndrome: 脾胃气虚
      label: 体虚毒恋，脾胃虚弱
      key: [脓液稀薄, 面色萎黄, 食少]
      signs: [神疲, 乏力, 便溏]
      tongue: [舌淡, 舌有齿痕, 苔薄]
      pulse: [脉濡]
      principle: 健脾和胃，清化湿热
      principle_en: Strengthen the spleen, harmonise the stomach and clear damp-heat
      formulas: [五神汤合参苓白术散]

- name: 疔疮
  en: Deep-rooted boil
  synonyms: [疔, 颜面疔疮, 颜面部疔疮, 手足部疔疮]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.02
  chief: [疔疮]
  accompanying: [局部红肿, 发热]
  western: [颜面部疖, 化脓性指头炎]
  presentations:
    - syndrome: 热毒壅结
      label: 热毒蕴结
      key: [局部红肿, 肿块坚硬]
      signs: [发热, 头痛]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [五味消毒饮, 黄连解毒汤]
    - syndrome: 热毒炽盛
      label: 火毒炽盛
      key: [高热, 漫肿, 烦躁]
      signs: [头痛, 口渴, 呕吐, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉洪数]
      principle: 凉血清热解毒
      principle_en: Cool blood, clear heat and resolve toxin
      formulas: [犀角地黄汤合黄连解毒汤]
    - syndrome: 热毒酿脓
      label: 热胜肉腐
      key: [疔疮, 跳痛, 波动感]
      signs: [红肿, 剧痛, 化脓, 发热]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热透脓托毒
      principle_en: Clear heat, outthrust pus and draw out toxin
      formulas: [五味消毒饮合透脓散]
    - syndrome: 湿热下注
      key: [疔疮, 足痛, 红肿热痛]
      signs: [恶寒, 发热, 头痛, 食少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热解毒利湿
      principle_en: Clear heat, resolve toxin and drain damp
      formulas: [五神汤合萆薢渗湿汤]

- name: 痈
  en: Abscess
  synonyms: [外痈]
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A08.02.03
  chief: [红肿热痛, 疮形高肿, 红肿、肿块, 肿块、皮肤潮红、肿胀, 化脓、红肿, 化脓、肿块, 化脓、溃疡]
  unless: [脓痰, 扁桃体化脓, 乳房红肿]
  accompanying: [发热, 局部灼热]
  western: [皮肤浅表脓肿, 急性化脓性淋巴结炎]
  presentations:
    - syndrome: 热毒壅结
      label: 火毒凝结
      key: [局部红肿, 局部灼热]
      signs: [恶寒, 发热, 头痛, 口渴]
      tongue: [苔黄腻]
      pulse: [脉弦滑, 脉洪数]
      principle: 清热解毒，行瘀活血
      principle_en: Clear heat, resolve toxin, move stasis and invigorate blood
      formulas: [仙方活命饮]
    - syndrome: 热毒酿脓
      label: 热胜肉腐
      key: [跳痛, 波动感]
      signs: [局部红肿, 发热]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 和营清热，透脓托毒
      principle_en: Harmonise the nutritive qi, clear heat, draw out pus and expel toxin outward
      formulas: [仙方活命饮合五味消毒饮, 透脓散]
    - syndrome: 气血两虚
      key: [脓液稀薄, 疮口不敛]
      signs: [面色无华, 神疲, 乏力, 食少]
      tongue: [舌淡胖, 少苔]
      pulse: [脉沉细无力]
      principle: 益气养血，托毒生肌
      principle_en: Boost qi, nourish blood, expel toxin outward and promote healing
      formulas: [托里消毒散]

- name: 有头疽
  en: Carbuncle
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.05.01
  chief: [多个脓头, 疮形平塌、腐肉]
  accompanying: [局部红肿, 发热]
  western: [痈]
  presentations:
    - syndrome: 热毒壅结
      label: 火毒凝结
      key: [局部红肿, 脓液黄稠]
      signs: [发热, 口渴, 尿赤]
      tongue: [苔黄]
      pulse: [脉数有力]
      principle: 清热泻火，和营托毒
      principle_en: Clear heat, drain fire, harmonise the nutritive qi and expel toxin outward
      formulas: [黄连解毒汤合仙方活命饮]
    - syndrome: 湿热壅盛
      label: 湿热壅滞
      key: [胸闷, 恶心]
      signs: [发热, 局部红肿]
      tongue: [苔腻]
      pulse: [脉濡数]
      principle: 清热化湿，和营托毒
      principle_en: Clear heat, resolve damp, harmonise the nutritive qi and expel toxin outward
      formulas: [仙方活命饮]
    - syndrome: 阴虚火旺
      label: 阴虚火炽
      key: [疮色紫暗, 唇干, 便秘]
      signs: [发热, 烦躁, 口渴, 小便短赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉弦细数]
      principle: 滋阴生津，清热托毒
      principle_en: Nourish yin, generate fluids, clear heat and expel toxin outward
      formulas: [竹叶黄芪汤]
    - syndrome: 气血两虚
      label: 气虚毒滞
      key: [脓液稀薄, 神疲, 面色少华]
      signs: [低热, 疮形平塌, 漫肿, 疮色灰暗, 腐肉, 脓液清稀, 面色无华]
      tongue: [舌淡红, 苔白]
      pulse: [脉数无力]
      principle: 扶正托毒
      principle_en: Support healthy qi and expel toxin outward
      formulas: [八珍汤合仙方活命饮, 托里消毒散, 四妙汤]

- name: 丹毒
  en: Erysipelas
  synonyms: [流火]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.01.56
  chief: [红如涂丹, 皮肤潮红、灼热、肿胀, 头面红肿, 下肢红肿]
  accompanying: [恶寒, 发热, 局部灼热]
  western: [丹毒]
  presentations:
    - syndrome: 风热邪毒
      label: 风热毒蕴
      key: [头面红肿, 恶寒, 发热]
      signs: [头痛, 水疱, 皮肤灼热, 肿痛, 眼睑浮肿]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热解毒
      principle_en: Disperse wind, clear heat and resolve toxin
      formulas: [普济消毒饮]
    - syndrome: 肝经湿热
      label: 肝脾湿火
      key: [红肿, 胁痛, 口苦]
      signs: [口干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清肝泻火利湿
      principle_en: Clear the liver, drain fire and drain damp
      formulas: [柴胡清肝汤, 龙胆泻肝汤]
    - syndrome: 湿热蕴毒
      label: 湿热毒蕴
      key: [红肿, 下肢灼热, 水疱]
      signs: [发热, 食少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 利湿清热解毒
      principle_en: Drain damp, clear heat and resolve toxin
      formulas: [五神汤合萆薢渗湿汤]
    - syndrome: 胎毒蕴热
      label: 胎火蕴毒
      key: [红如涂丹, 皮损蔓延, 哭闹]
      signs: [皮肤灼热, 高热, 烦躁, 呕吐]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 凉血清热解毒
      principle_en: Cool the blood, clear heat and resolve toxin
      formulas: [犀角地黄汤合黄连解毒汤]
    - syndrome: 湿热瘀阻
      label: 湿瘀互结
      key: [反复发作, 下肢水肿, 皮色紫暗]
      signs: [皮肤硬化, 下肢沉重]
      tongue: [舌暗红, 苔腻]
      pulse: [脉滑]
      principle: 清热利湿，活血消肿
      principle_en: Clear damp-heat, move the blood and reduce the swelling
      formulas: [萆薢渗湿汤合桃红四物汤]

- name: 瘰疬
  en: Scrofula
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.11
  chief: [瘰疬, 颈部肿块、脓夹败絮, 淋巴结肿大、瘘管]
  when_named: [肿块, 瘘管, 溃疡, 淋巴结肿大]
  accompanying: [低热]
  western: [颈淋巴结结核]
  presentations:
    - syndrome: 痰气郁结
      label: 气滞痰凝
      key: [肿块坚实, 情志抑郁]
      signs: [胁胀]
      tongue: [舌淡, 苔腻]
      pulse: [脉弦滑]
      principle: 疏肝理气，化痰散结
      principle_en: Soothe the liver, regulate qi, resolve phlegm and dissipate nodules
      formulas: [开郁散, 逍遥散合二陈汤]
    - syndrome: 阴虚火旺
      key: [午后潮热, 盗汗]
      signs: [皮色暗红]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [六味地黄丸合清骨散]
    - syndrome: 气血两虚
      key: [脓液稀薄, 消瘦, 面色无华]
      signs: [神疲]
      tongue: [舌淡嫩, 苔薄]
      pulse: [脉细]
      principle: 益气养血
      principle_en: Boost qi and nourish blood
      formulas: [香贝养荣汤]

- name: 瘿痈
  en: Thyroiditis
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A07.02.07
  chief: [颈前肿大、疼痛, 颈前疼痛, 颈前肿大、红肿]
  accompanying: [颈前肿大, 发热]
  western: [亚急性甲状腺炎]
  presentations:
    - syndrome: 风热痰毒
      label: 风热痰凝
      key: [恶寒, 发热, 咽痛]
      signs: [头痛, 口渴, 咽干]
      tongue: [苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热化痰
      principle_en: Disperse wind, clear heat and resolve phlegm
      formulas: [牛蒡解肌汤]
    - syndrome: 痰气郁结
      label: 气滞痰凝
      key: [肿块坚实, 咽中异物感]
      signs: [痰多]
      tongue: [苔黄腻]
      pulse: [脉弦滑]
      principle: 疏肝理气，化痰散结
      principle_en: Soothe the liver, regulate qi, resolve phlegm and dissipate nodules
      formulas: [柴胡疏肝散, 柴胡清肝汤]

- name: 乳痈
  en: Acute mastitis
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A07.03.01
  sex: female
  chief: [乳房红肿, 乳汁不畅、肿块, 乳汁不畅、乳痛、发热, 产后、肿块、乳痛, 乳痛、红肿, 乳房肿块、红肿, 乳房肿块、发热, 乳房肿块、肿痛]
  when_named: [肿块, 乳痛, 红肿]
  accompanying: [乳房胀痛, 发热, 乳汁不畅]
  western: [急性乳腺炎, 乳腺炎]
  presentations:
    - syndrome: 气滞热壅
      key: [乳汁不畅, 乳房肿块, 恶寒, 发热]
      signs: [乳房胀痛, 乳房红肿, 身痛, 口渴, 便秘]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 疏肝清胃，通乳消肿
      principle_en: Soothe the liver, clear the stomach, free the flow of milk and reduce swelling
      formulas: [瓜蒌牛蒡汤]
    - syndrome: 热毒炽盛
      key: [高热, 跳痛, 波动感]
      signs: [乳房红肿, 口渴]
      tongue: [舌红, 苔黄腻]
      pulse: [脉洪数]
      principle: 清热解毒，透脓托毒
      principle_en: Clear heat, resolve toxin, draw out pus and expel toxin outward
      formulas: [透脓散, 五味消毒饮合透脓散]
    - syndrome: 正虚毒恋
      key: [脓液稀薄, 疮口不敛, 乏力]
      signs: [面色少华, 低热, 食少]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 益气和营托毒
      principle_en: Boost qi, harmonise the nutritive qi and expel toxin outward
      formulas: [托里消毒散]

- name: 乳癖
  en: Breast hyperplasia
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: surgery
  code: A07.03.04
  sex: female
  chief: [乳房肿块, 乳房胀痛]
  western: [乳腺增生病, 乳腺纤维腺瘤]
  presentations:
    - syndrome: 肝郁痰凝
      key: [情志不畅加重, 胁胀, 急躁易怒]
      signs: [胸闷, 情志抑郁, 失眠, 多梦, 心烦, 口苦]
      tongue: [苔薄黄]
      pulse: [脉弦滑]
      principle: 疏肝解郁，化痰散结
      principle_en: Soothe the liver, relieve constraint, resolve phlegm and dissipate nodules
      formulas: [逍遥蒌贝散]
    - syndrome: 冲任失调
      key: [经前加重, 腰酸, 月经不调]
      signs: [乏力, 神疲, 月经量少, 经色淡, 闭经]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 调理冲任
      principle_en: Regulate the Chong and Ren vessels
      formulas: [二仙汤合四物汤]
    - syndrome: 肝郁气滞
      key: [经前加重, 胁胀, 善太息]
      signs: [抑郁, 急躁易怒, 胸闷, 肿块随喜怒消长]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气，散结止痛
      principle_en: Soothe the liver, move qi and dissipate the lumps
      formulas: [逍遥蒌贝散, 柴胡疏肝散]
    - syndrome: 气滞血瘀
      label: 痰瘀互结
      key: [乳房刺痛, 痛有定处, 经有血块]
      signs: [经色紫暗, 痛经, 胁胀]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 活血化瘀，化痰散结
      principle_en: Move the blood, transform phlegm and dissipate the lumps
      formulas: [血府逐瘀汤合逍遥蒌贝散]

- name: 乳岩
  en: Breast cancer (supportive care)
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A16.03.19
  sex: female
  chief: [乳房肿块坚硬, 乳头溢血, 乳房肿块、推之不移]
  accompanying: [乳头内陷]
  western: [乳腺癌]
  presentations:
    - syndrome: 肝郁痰凝
      key: [情志抑郁, 胸闷, 胁胀]
      signs: [急躁易怒, 乳房胀痛, 抑郁, 胸闷, 胁胀, 经前乳胀, 皮色不变]
      tongue: [苔薄]
      pulse: [脉弦]
      principle: 疏肝解郁，化痰散结
      principle_en: Soothe the liver, relieve constraint, resolve phlegm and dissipate nodules
      formulas: [神效瓜蒌散合开郁散, 开郁散]
    - syndrome: 冲任失调
      key: [月经紊乱, 经前加重]
      signs: [腰酸]
      tongue: [舌淡, 苔薄]
      pulse: [脉弦细]
      principle: 调理冲任，理气散结
      principle_en: Regulate the Chong and Ren vessels, regulate qi, and dissipate nodules
      formulas: [二仙汤合开郁散]
    - syndrome: 气血两虚
      label: 正虚毒盛
      key: [溃烂, 消瘦, 面色苍白]
      signs: [精神萎靡, 食少, 心悸, 失眠]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 补益气血，清热解毒
      principle_en: Tonify qi and blood, clear heat, and resolve toxin
      formulas: [八珍汤, 人参养荣汤]
    - syndrome: 正虚毒炽
      label: 正虚毒盛
      key: [乳房肿块, 状如翻花, 溃疡]
      signs: [剧痛, 渗液, 精神萎靡, 面色晦暗, 食少, 心悸, 失眠]
      tongue: [舌紫, 苔黄]
      pulse: [脉弱]
      principle: 调补气血，清热解毒
      principle_en: Supplement qi and blood and resolve toxin
      formulas: [八珍汤]
    - syndrome: 脾胃气虚
      label: 脾虚胃弱
      key: [放化疗后, 食少, 恶心]
      signs: [术后, 神疲, 肢肿]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 健脾和胃
      principle_en: Fortify the spleen and harmonise the stomach
      formulas: [参苓白术散, 理中丸]

- name: 肠痈
  en: Intestinal abscess
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: surgery
  code: A04.03.37
  chief: [右下腹痛, 腹痛、反跳痛]
  accompanying: [发热, 恶心, 反跳痛]
  western: [急性阑尾炎]
  presentations:
    - syndrome: 肠道瘀滞
      label: 瘀滞
      key: [转移性右下腹痛, 低热]
      signs: [恶心, 食少]
      tongue: [苔白腻]
      pulse: [脉弦滑, 脉弦紧]
      principle: 行气活血，通腑泄热
      principle_en: Move qi, invigorate blood, free the bowels and discharge heat
      formulas: [大黄牡丹汤合红藤煎, 大黄牡丹汤]
    - syndrome: 大肠湿热
      label: 湿热
      key: [反跳痛, 高热, 腹部包块]
      signs: [恶心, 呕吐, 食少, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数, 脉滑数]
      principle: 通腑泄热，利湿解毒
      principle_en: Free the bowels, discharge heat, drain damp and resolve toxin
      formulas: [复方大柴胡汤]
    - syndrome: 热毒炽盛
      label: 热毒
      key: [腹部剧痛, 高热, 腹肌紧张]
      signs: [口渴, 烦躁, 呕吐, 腹胀, 便秘]
      tongue: [舌红绛, 苔黄厚燥]
      pulse: [脉洪数]
      principle: 通腑排脓，养阴清热
      principle_en: Free the bowels, expel pus, nourish yin and clear heat
      formulas: [大黄牡丹汤合透脓散]

- name: 痔
  en: Haemorrhoids
  synonyms: [痔疮, 内痔, 混合痔, 痔病]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: surgery
  code: A08.03.01
  chief: [痔疮, 痔核脱出, 便血鲜红, 肛门肿物]
  accompanying: [肛门坠胀, 肛门疼痛]
  western: [痔]
  presentations:
    - syndrome: 肠风伤络
      label: 风热肠燥
      key: [血色鲜红, 肛门瘙痒]
      signs: [便秘]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 清热凉血祛风
      principle_en: Clear heat, cool blood and dispel wind
      formulas: [凉血地黄汤, 槐花散]
    - syndrome: 湿热下注
      key: [肛门灼热, 痔核脱出]
      signs: [血色鲜红, 肛门坠胀]
      tongue: [苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿止血
      principle_en: Clear heat, drain damp and stop bleeding
      formulas: [脏连丸]
    - syndrome: 气滞血瘀
      key: [肛门肿痛, 肛门疼痛]
      signs: [肛门坠胀, 肛缘水肿]
      tongue: [舌暗红]
      pulse: [脉弦细涩]
      principle: 清热利湿，行气活血
      principle_en: Clear heat, drain damp, move qi and invigorate blood
      formulas: [止痛如神汤]
    - syndrome: 中气下陷
      label: 脾虚气陷
      key: [痔核脱出, 神疲, 懒言]
      signs: [肛门坠胀, 血色淡, 面色少华, 食少, 便溏]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉弱]
      principle: 补中益气，升阳举陷
      principle_en: Tonify the middle, boost qi, raise yang and lift the sunken
      formulas: [补中益气汤, 归脾汤]

- name: 肛裂
  en: Anal fissure
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.03.03
  chief: [肛裂, 肛门疼痛、便血]
  accompanying: [便血, 便秘]
  western: [肛裂]
  presentations:
    - syndrome: 血热肠燥
      key: [便干, 血色鲜红, 尿黄]
      signs: [腹胀]
      tongue: [舌红]
      pulse: [脉弦数]
      principle: 清热润肠通便
      principle_en: Clear heat, moisten the intestines and free the stool
      formulas: [凉血地黄汤合麻子仁丸]
    - syndrome: 阴虚肠燥
      label: 阴虚津亏
      key: [口干, 五心烦热]
      signs: [便干, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热润肠
      principle_en: Nourish yin, clear heat and moisten the intestines
      formulas: [润肠丸, 增液汤]
    - syndrome: 气滞血瘀
      key: [肛门刺痛]
      tongue: [舌紫暗]
      pulse: [脉弦涩]
      principle: 理气活血，润肠通便
      principle_en: Regulate qi, invigorate blood, moisten the intestines and free the stool
      formulas: [六磨汤]

- name: 肛痈
  en: Perianal abscess
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.03.04
  chief: [肛周肿痛]
  accompanying: [发热]
  western: [肛周脓肿]
  presentations:
    - syndrome: 热毒壅结
      label: 热毒蕴结
      key: [局部红肿, 恶寒, 发热]
      signs: [便秘, 尿赤]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [仙方活命饮合黄连解毒汤]
    - syndrome: 热毒炽盛
      label: 火毒炽盛
      key: [跳痛, 波动感]
      signs: [发热, 口干, 便秘, 排尿困难]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑]
      principle: 清热解毒透脓
      principle_en: Clear heat, resolve toxin and draw out pus
      formulas: [透脓散]
    - syndrome: 阴虚毒恋
      key: [脓液稀薄, 午后潮热, 盗汗]
      signs: [心烦, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热，祛湿解毒
      principle_en: Nourish yin, clear heat, dispel damp and resolve toxin
      formulas: [青蒿鳖甲汤合三妙丸]

- name: 脱肛
  en: Rectal prolapse
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.03.07
  chief: [脱肛, 肛门肿物、肛门坠胀, 痔核脱出、肛门坠胀]
  accompanying: [肛门坠胀]
  western: [直肠脱垂]
  presentations:
    - syndrome: 中气下陷
      label: 脾虚气陷
      key: [神疲, 乏力, 食少]
      signs: [头晕, 耳鸣, 腰膝酸软]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气升提，收涩
      principle_en: Tonify qi, lift and astringe
      formulas: [补中益气汤]
    - syndrome: 湿热下注
      key: [肛门灼热, 糜烂]
      signs: [肛门疼痛]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [萆薢渗湿汤]
    - syndrome: 气血两虚
      key: [面色无华, 头晕, 心悸]
      signs: [乏力, 气短]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气养血，升提固脱
      principle_en: Boost qi, nourish the blood and lift the prolapse
      formulas: [补中益气汤, 八珍汤]

- name: 子痈
  en: Epididymo-orchitis
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A09.01.01.02
  sex: male
  chief: [睾丸肿痛, 睾丸肿大、睾丸痛]
  western: [附睾炎, 睾丸炎]
  presentations:
    - syndrome: 湿热下注
      key: [阴囊红肿, 发热]
      signs: [少腹痛, 恶寒]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒消肿
      principle_en: Clear heat, drain damp, resolve toxin and reduce swelling
      formulas: [枸橘汤, 龙胆泻肝汤]
    - syndrome: 痰气郁结
      label: 气滞痰凝
      key: [附睾结节, 少腹胀痛]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦滑]
      principle: 疏肝理气，化痰散结
      principle_en: Soothe the liver, regulate qi, resolve phlegm and dissipate nodules
      formulas: [橘核丸]

- name: 精浊
  en: Chronic prostatitis
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A09.01.03.04
  sex: male
  chief: [尿道滴白, 会阴胀痛, 前列腺肿大、尿痛]
  accompanying: [尿频, 尿不尽]
  western: [慢性前列腺炎]
  presentations:
    - syndrome: 湿热蕴结
      key: [尿急, 尿痛, 尿道灼热]
      signs: [尿频, 睾丸坠胀]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [八正散, 龙胆泻肝汤]
    - syndrome: 气滞血瘀
      key: [会阴胀痛, 少腹胀痛]
      signs: [腰骶痛, 尿不尽]
      tongue: [舌暗, 舌有瘀斑, 苔白]
      pulse: [脉沉涩]
      principle: 活血祛瘀，行气止痛
      principle_en: Invigorate blood, dispel stasis, move qi and relieve pain
      formulas: [前列腺汤]
    - syndrome: 阴虚火旺
      key: [腰膝酸软, 遗精, 失眠]
      signs: [头晕, 多梦, 血精]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 肾阳虚
      label: 肾阳虚损
      key: [阳痿, 早泄, 畏寒]
      signs: [小便淋沥, 腰膝酸痛, 肢冷]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细]
      principle: 补肾助阳
      principle_en: Tonify the kidney and assist yang
      formulas: [济生肾气丸]

- name: 精癃
  en: Prostatic hyperplasia
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: surgery
  code: A04.05.02
  sex: male
  chief: [排尿困难, 尿线细, 前列腺肿大、尿频, 前列腺肿大、夜尿多, 前列腺肿大、小便不利]
  accompanying: [夜尿多, 尿频, 尿不尽]
  western: [良性前列腺增生]
  presentations:
    - syndrome: 湿热下注
      key: [尿黄, 尿道灼热, 尿痛]
      signs: [小腹胀满, 便干, 口苦, 口黏]
      tongue: [舌暗红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，通利小便
      principle_en: Clear heat, drain damp and promote urination
      formulas: [八正散]
    - syndrome: 脾肾两虚
      label: 脾肾气虚
      key: [神疲, 乏力, 尿失禁]
      signs: [尿频, 食少, 面色无华, 便溏, 脱肛]
      tongue: [舌淡, 苔白]
      pulse: [脉细无力]
      principle: 补脾益气，温肾利尿
      principle_en: Tonify the spleen, boost qi, warm the kidney and promote urination
      formulas: [补中益气汤]
    - syndrome: 气滞血瘀
      key: [小腹胀痛, 尿闭]
      signs: [尿血]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 行气活血，通窍利尿
      principle_en: Move qi, invigorate blood, free the orifices and promote urination
      formulas: [沉香散]
    - syndrome: 肾阴虚
      label: 肾阴亏虚
      key: [耳鸣, 腰膝酸软, 五心烦热]
      signs: [尿少, 尿赤, 头晕, 便秘]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋补肾阴，通窍利尿
      principle_en: Nourish kidney yin, free the orifices and promote urination
      formulas: [知柏地黄丸]
    - syndrome: 肾阳虚
      label: 肾阳不足
      key: [夜尿多, 畏寒, 肢冷]
      signs: [尿不尽, 精神萎靡, 面色无华]
      tongue: [舌淡润, 苔薄白]
      pulse: [脉沉细]
      principle: 温补肾阳，通窍利尿
      principle_en: Warm kidney yang, free the orifices and promote urination
      formulas: [济生肾气丸]

- name: 不育
  en: Male infertility
  synonyms: [男性不育]
  source: [memory]
  specialty: surgery
  sex: male
  chief: [不育, 精少, 精子活力低]
  western: [少弱精子症]
  presentations:
    - syndrome: 肾阳虚
      label: 肾阳虚衰
      key: [性欲减退, 阳痿, 腰膝酸软]
      signs: [乏力, 小便清长]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 温补肾阳，益肾填精
      principle_en: Warm kidney yang, boost the kidney and replenish essence
      formulas: [肾气丸合五子衍宗丸]
    - syndrome: 肾阴虚
      label: 肾阴不足
      key: [遗精, 耳鸣, 手足心热]
      signs: [头晕]
      tongue: [舌红, 少苔]
      pulse: [脉沉细]
      principle: 滋补肾阴，益精养血
      principle_en: Nourish kidney yin, boost essence and nourish blood
      formulas: [左归丸合五子衍宗丸]
    - syndrome: 肝郁气滞
      key: [情志抑郁, 胁肋胀痛]
      signs: [阳痿, 嗳气]
      tongue: [舌暗, 苔薄]
      pulse: [脉弦细]
      principle: 疏肝解郁
      principle_en: Soothe the liver and relieve constraint
      formulas: [柴胡疏肝散合五子衍宗丸]
    - syndrome: 湿热下注
      key: [小便短赤, 阴囊潮湿]
      signs: [小腹胀满]
      tongue: [苔薄黄]
      pulse: [脉弦滑]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [程氏萆薢分清饮]
    - syndrome: 气血两虚
      key: [神疲, 乏力, 面色无华]
      signs: [性欲减退]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细无力]
      principle: 补益气血
      principle_en: Tonify qi and blood
      formulas: [十全大补汤]

- name: 脱疽
  en: Digital gangrene
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: surgery
  code: A08.02.14
  chief: [间歇性跛行, 趾端坏死, 趺阳脉弱, 足痛、皮色紫暗, 下肢冷、足痛, 下肢冷、肢端青紫, 足趾红肿、溃疡]
  when_named: [下肢冷, 足痛, 下肢痛, 溃疡]
  accompanying: [足趾疼痛, 下肢冷]
  western: [血栓闭塞性脉管炎, 动脉硬化性闭塞症, 糖尿病足, 脉管炎]
  presentations:
    - syndrome: 寒湿痹阻
      label: 寒湿阻络
      key: [下肢冷, 肤色苍白, 喜温]
      signs: [肢体麻木, 间歇性跛行]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉细]
      principle: 温阳散寒，活血通络
      principle_en: Warm yang, dispel cold, invigorate blood and free the collaterals
      formulas: [阳和汤]
    - syndrome: 瘀血阻络
      label: 血脉瘀阻
      key: [夜间加重, 肤色紫暗]
      signs: [足趾疼痛, 肌肉萎缩]
      tongue: [舌暗红, 舌有瘀斑, 苔薄白]
      pulse: [脉弦涩]
      principle: 活血化瘀，通络止痛
      principle_en: Invigorate blood, resolve stasis, free the collaterals and relieve pain
      formulas: [桃红四物汤]
    - syndrome: 湿热蕴毒
      label: 湿热毒盛
      key: [溃烂, 局部肿胀, 疼痛剧烈]
      signs: [发热, 口干, 便秘, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿，活血化瘀
      principle_en: Clear heat, drain damp, invigorate blood and resolve stasis
      formulas: [四妙勇安汤]
    - syndrome: 热毒伤阴
      key: [皮肤干燥, 肢端坏死, 口干]
      signs: [肌肉萎缩, 便秘, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦细数]
      principle: 清热解毒，养阴活血
      principle_en: Clear heat, resolve toxin, nourish yin and invigorate blood
      formulas: [顾步汤]
    - syndrome: 气阴两虚
      key: [疮口不敛, 乏力, 消瘦]
      signs: [渴不欲饮, 面色无华, 五心烦热]
      tongue: [舌淡, 少苔]
      pulse: [脉细无力]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [黄芪鳖甲汤]
    - syndrome: 气血两虚
      key: [趾端坏死, 肉芽淡白, 久不收口]
      signs: [面色无华, 乏力, 消瘦, 心悸]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细无力]
      principle: 补气养血
      principle_en: Supplement qi and nourish blood
      formulas: [八珍汤]

- name: 臁疮
  en: Leg ulcer
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.12
  chief: [小腿溃疡, 溃疡、下肢青筋, 腐肉、下肢青筋, 溃疡、青筋暴露]
  unless: [肢端坏死]
  accompanying: [下肢静脉曲张]
  western: [下肢慢性溃疡]
  needs_words: [溃, 疮, 烂, 腐, 渗, 滋水, 脓]
  presentations:
    - syndrome: 湿热下注
      key: [局部红肿, 渗液]
      signs: [瘙痒, 口渴, 便秘, 尿黄]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，和营解毒
      principle_en: Clear heat, drain damp, harmonise the nutritive qi and resolve toxin
      formulas: [二妙散合五神汤]
    - syndrome: 气虚血瘀
      key: [疮口不敛, 肤色紫暗]
      signs: [乏力, 下肢浮肿]
      tongue: [舌淡, 舌有瘀斑, 苔白]
      pulse: [脉细涩]
      principle: 益气活血，祛瘀生新
      principle_en: Boost qi, invigorate blood, dispel stasis and generate new blood
      formulas: [补阳还五汤合四妙丸]
    - syndrome: 脾虚湿困
      label: 脾虚湿盛
      key: [下肢浮肿, 食少, 便溏]
      signs: [渗液, 面色萎黄]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉无力]
      principle: 健脾利湿
      principle_en: Strengthen the spleen and drain damp
      formulas: [参苓白术散合三妙丸]

- name: 股肿
  en: Deep vein thrombosis
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.15
  chief: [单侧下肢肿痛]
  when_named: [下肢水肿, 下肢痛, 肿胀]
  western: [下肢深静脉血栓形成]
  presentations:
    - syndrome: 湿热下注
      key: [局部灼热, 红肿, 下肢灼热]
      signs: [发热]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热利湿，活血化瘀
      principle_en: Clear heat, drain damp, invigorate blood and resolve stasis
      formulas: [四妙勇安汤]
    - syndrome: 瘀血阻络
      label: 血脉瘀阻
      key: [肤色紫暗, 痛处固定]
      signs: [青筋显露]
      tongue: [舌暗, 舌有瘀斑, 苔白]
      pulse: [脉弦]
      principle: 活血化瘀，通络止痛
      principle_en: Invigorate blood, resolve stasis, free the collaterals and relieve pain
      formulas: [活血通脉汤, 桃红四物汤]
    - syndrome: 脾虚湿困
      label: 气虚湿阻
      key: [朝轻暮重, 乏力]
      signs: [肢体困重]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉沉]
      principle: 益气健脾，祛湿通络
      principle_en: Boost qi, strengthen the spleen, dispel damp and free the collaterals
      formulas: [参苓白术散]

- name: 冻疮
  en: Chilblain
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A03.07.01
  chief: [冻疮]
  accompanying: [肢冷]
  presentations:
    - syndrome: 寒凝血瘀
      key: [冷痛, 肤色紫暗]
      signs: [麻木, 瘙痒, 肢冷]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温经散寒，养血通脉
      principle_en: Warm the channels, dispel cold, nourish blood and free the vessels
      formulas: [当归四逆汤]
    - syndrome: 气虚血瘀
      key: [疮口不敛, 神疲, 气短]
      signs: [懒言, 面色少华]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 益气养血，祛瘀通脉
      principle_en: Boost qi, nourish blood, dispel stasis and free the vessels
      formulas: [人参养荣汤]
    - syndrome: 阳虚寒凝
      label: 寒盛阳衰
      key: [冻疮, 四肢厥冷, 寒战]
      signs: [麻木, 嗜睡, 气息微弱]
      tongue: [舌淡紫, 苔白]
      pulse: [脉微]
      principle: 回阳救脱，散寒通脉
      principle_en: Restore yang, scatter cold and free the vessels
      formulas: [四逆加人参汤, 参附汤]
    - syndrome: 寒湿化热
      label: 寒凝化热
      key: [冻疮, 溃疡, 红肿]
      signs: [化脓, 疼痛, 发热, 口干]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热解毒，活血止痛
      principle_en: Clear heat, resolve toxin and quicken the blood
      formulas: [四妙勇安汤]

- name: 胆石症
  en: Gallstones
  synonyms: [胆石]
  source: [memory]
  specialty: surgery
  chief: [胆结石, 右上腹痛]
  accompanying: [厌油腻, 口苦, 胁痛引背]
  western: [胆囊炎]
  presentations:
    - syndrome: 肝郁气滞
      key: [胁肋胀痛, 嗳气, 情志不畅加重]
      signs: [食少, 恶心]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦]
      principle: 疏肝利胆，理气开郁
      principle_en: Soothe the liver, benefit the gallbladder, regulate qi and relieve constraint
      formulas: [金铃子散合大柴胡汤, 柴胡疏肝散, 大柴胡汤]
    - syndrome: 肝胆湿热
      key: [发热, 黄疸, 口苦]
      signs: [恶心, 呕吐, 拒按, 便秘, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 疏肝利胆，清热利湿
      principle_en: Soothe the liver, benefit the gallbladder, clear heat and drain damp
      formulas: [茵陈蒿汤合大柴胡汤]
    - syndrome: 肝阴虚
      label: 肝阴不足
      key: [胁肋隐痛, 口干, 咽干]
      signs: [头晕, 目眩, 便干]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋阴柔肝，养血通络
      principle_en: Nourish yin, soften the liver, nourish blood and free the collaterals
      formulas: [一贯煎]
    - syndrome: 肝胆热毒
      label: 肝胆脓毒
      key: [右上腹痛, 高热, 黄疸, 拒按]
      signs: [寒战, 神昏, 谵语, 腹肌紧张, 便秘, 小便短赤]
      tongue: [舌绛, 苔黄燥]
      pulse: [脉弦数]
      principle: 泻火解毒，养阴利胆（须外科急诊）
      principle_en: Drain fire and resolve toxin, beside emergency surgical care
      formulas: [茵陈蒿汤合黄连解毒汤]

- name: 颈痈
  en: Cervical abscess
  synonyms: [痰毒]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.03.24
  chief: [淋巴结肿大、红肿, 颈部肿块、红肿, 颈部肿块、灼痛]
  accompanying: [发热]
  western: [颈部急性化脓性淋巴结炎]
  presentations:
    - syndrome: 风热痰毒
      key: [恶寒, 发热, 咽痛]
      signs: [头痛, 口干, 局部灼热, 便秘, 颈部肿块, 红肿, 灼痛, 项强]
      tongue: [苔薄腻]
      pulse: [脉滑数]
      principle: 疏风清热，化痰消肿
      principle_en: Disperse wind, clear heat, resolve phlegm and reduce swelling
      formulas: [牛蒡解肌汤, 银翘散]
    - syndrome: 热毒酿脓
      label: 热胜酿脓
      key: [颈部肿块, 跳痛, 波动感]
      signs: [红肿, 高热, 口干, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热解毒，托毒透脓
      principle_en: Clear heat, resolve toxin and draw out pus
      formulas: [仙方活命饮, 透脓散]

- name: 筋瘤
  en: Varicose veins
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A16.02.05
  chief: [青筋暴露, 下肢青筋]
  accompanying: [下肢沉重]
  western: [下肢静脉曲张]
  presentations:
    - syndrome: 中气下陷
      label: 劳倦伤气
      key: [久立加重, 气短, 乏力]
      signs: [腰酸, 小腹坠胀]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细缓无力]
      principle: 补中益气，活血舒筋
      principle_en: Tonify the middle, boost qi, invigorate blood and relax the sinews
      formulas: [补中益气汤]
    - syndrome: 寒凝血瘀
      label: 寒湿凝筋
      key: [喜温, 下肢浮肿, 肢冷]
      signs: [畏寒, 口淡, 小便清长]
      tongue: [舌淡暗, 苔白腻]
      pulse: [脉弦细]
      principle: 暖肝散寒，益气通脉
      principle_en: Warm the liver, dispel cold, boost qi and free the vessels
      formulas: [暖肝煎合当归四逆汤]
    - syndrome: 外伤瘀滞
      key: [青筋暴露, 外伤, 皮色紫暗]
      signs: [肿痛]
      tongue: [舌有瘀点]
      pulse: [脉细涩]
      principle: 活血化瘀，和营消肿
      principle_en: Quicken the blood and disperse swelling
      formulas: [活血散瘀汤]

- name: 红丝疔
  en: Acute lymphangitis
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.02.03
  chief: [红丝走窜]
  accompanying: [局部红肿, 发热]
  western: [急性淋巴管炎]
  presentations:
    - syndrome: 火毒入络
      key: [红丝走窜, 局部红肿]
      signs: [低热]
      tongue: [苔薄黄]
      pulse: [脉濡数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [五味消毒饮]
    - syndrome: 热入营血
      label: 火毒入营
      key: [高热, 寒战, 烦躁]
      signs: [头痛, 口渴]
      tongue: [舌红, 苔黄腻]
      pulse: [脉洪数]
      principle: 凉血清营，解毒散结
      principle_en: Cool blood, clear the nutritive level, resolve toxin and dissipate nodules
      formulas: [犀角地黄汤合黄连解毒汤]

- name: 发
  en: Cellulitis
  synonyms: [锁喉痈, 臀痈]
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A08.02.04
  chief: [漫肿、红肿, 咽喉肿痛、漫肿, 臀痛、化脓, 臀痛、红肿]
  accompanying: [发热, 局部灼热]
  western: [急性蜂窝织炎]
  presentations:
    - syndrome: 痰热蕴结
      key: [漫肿, 吞咽困难, 高热]
      signs: [口渴, 头痛, 项强, 便秘, 尿赤]
      tongue: [舌红绛, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 散风清热，化痰解毒
      principle_en: Disperse wind, clear heat, resolve phlegm and resolve toxin
      formulas: [普济消毒饮]
    - syndrome: 湿热蕴毒
      label: 湿火蕴结
      key: [红肿热痛, 溃烂]
      signs: [恶寒, 发热, 头痛, 食少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 清热解毒，和营化湿
      principle_en: Clear heat, resolve toxin, harmonise the nutritive qi and resolve damp
      formulas: [黄连解毒汤合仙方活命饮]
    - syndrome: 痰湿凝结
      label: 湿痰凝滞
      key: [漫肿, 肿块坚硬, 皮色不变]
      signs: [臀痛, 起病缓]
      tongue: [苔白腻]
      pulse: [脉缓]
      principle: 和营活血，利湿化痰
      principle_en: Quicken the blood, drain damp and transform phlegm
      formulas: [桃红四物汤合仙方活命饮]
    - syndrome: 热盛伤津
      label: 热伤胃阴
      key: [脓液清稀, 久不收口, 口干]
      signs: [漫肿, 低热, 食少]
      tongue: [舌红, 少苔]
      pulse: [脉细]
      principle: 清养胃阴
      principle_en: Clear and nourish stomach yin
      formulas: [益胃汤]

- name: 褥疮
  en: Pressure sore
  synonyms: [席疮, 压疮]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.19
  chief: [疮疡, 溃疡, 腐肉, 皮肤破损]
  needs_words: [褥疮, 席疮, 压疮, 压力性损伤, 卧床, 久卧, 受压, 骶尾]
  accompanying: [溃疡]
  western: [压力性损伤]
  presentations:
    - syndrome: 气滞血瘀
      key: [皮色紫暗, 红斑]
      tongue: [舌有瘀斑, 苔薄]
      pulse: [脉弦]
      principle: 理气活血
      principle_en: Regulate qi and invigorate blood
      formulas: [血府逐瘀汤]
    - syndrome: 气血两虚
      key: [疮口不敛, 肉芽淡白, 神疲]
      signs: [面色无华, 乏力, 食少]
      tongue: [舌淡, 少苔]
      pulse: [脉沉细无力]
      principle: 补益气血，托毒生肌
      principle_en: Tonify qi and blood, expel toxin outward, and promote healing
      formulas: [托里消毒散]
    - syndrome: 湿热蕴毒
      label: 蕴毒腐溃
      key: [腐肉, 脓液臭秽]
      signs: [溃疡, 发热, 口苦, 口干, 神疲, 食少]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 益气养阴，理气托毒
      principle_en: Boost qi, nourish yin and draw out toxin
      formulas: [生脉散合透脓散]

- name: 粉刺性乳痈
  en: Plasma cell mastitis
  source: [memory, gbt-diseases]
  specialty: surgery
  code: A07.03.01.03
  sex: female
  chief: [乳头内陷、乳房肿块, 乳头内陷、红肿, 乳头内陷、乳头溢液]
  accompanying: [乳头溢液, 乳房红肿]
  western: [浆细胞性乳腺炎]
  presentations:
    - syndrome: 肝郁化火
      label: 肝经郁热
      key: [乳房红肿, 发热]
      signs: [头痛, 便干, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 疏肝清热，活血消肿
      principle_en: Soothe the liver, clear heat, invigorate blood and reduce swelling
      formulas: [柴胡清肝汤]
    - syndrome: 正虚毒恋
      label: 正虚邪滞
      key: [疮口不敛, 瘘管]
      signs: [脓液稀薄]
      tongue: [舌淡红, 苔薄黄]
      pulse: [脉弦]
      principle: 扶正托毒
      principle_en: Support healthy qi and expel toxin outward
      formulas: [托里消毒散]

- name: 乳衄
  en: Bloody nipple discharge
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A07.03.09
  sex: female
  chief: [乳头溢血]
  western: [乳腺导管内乳头状瘤]
  presentations:
    - syndrome: 肝郁化火
      label: 肝火偏旺
      key: [血色鲜红, 急躁易怒, 口苦]
      signs: [胸胁胀痛, 失眠]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦]
      principle: 疏肝解郁，清热凉血
      principle_en: Soothe the liver, relieve constraint, clear heat and cool blood
      formulas: [丹栀逍遥散]
    - syndrome: 脾不统血
      label: 脾虚失统
      key: [血色淡, 面色少华, 食少]
      signs: [神疲, 心悸, 失眠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 健脾养血
      principle_en: Strengthen the spleen and nourish blood
      formulas: [归脾汤]

- name: 肛漏
  en: Anal fistula
  synonyms: [肛瘘]
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.03.06
  chief: [肛瘘]
  accompanying: [肛门疼痛, 肛门潮湿]
  western: [肛瘘]
  presentations:
    - syndrome: 湿热下注
      key: [脓液黄稠, 肛门灼热]
      signs: [肛门疼痛]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [二妙散合萆薢渗湿汤]
    - syndrome: 正虚邪恋
      key: [脓液稀薄, 神疲]
      signs: [乏力, 反复发作]
      tongue: [舌淡, 苔薄]
      pulse: [脉濡]
      principle: 托毒排脓
      principle_en: Expel toxin outward and expel pus
      formulas: [托里消毒散]
    - syndrome: 阴虚
      label: 阴液亏损
      key: [潮热, 盗汗]
      signs: [心烦, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热
      principle_en: Nourish yin and clear heat
      formulas: [青蒿鳖甲汤]

- name: 尿石症
  en: Urinary stones
  source: [memory]
  specialty: surgery
  chief: [泌尿系结石, 腰腹绞痛]
  accompanying: [尿血, 尿痛]
  western: [肾结石, 输尿管结石]
  presentations:
    - syndrome: 湿热蕴结
      key: [尿频, 尿急, 尿赤]
      signs: [腰痛, 排尿中断, 口干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿，通淋排石
      principle_en: Clear heat, drain damp, relieve strangury and expel stones
      formulas: [三金排石汤, 石韦散, 八正散]
    - syndrome: 气滞血瘀
      key: [腰腹绞痛, 痛引阴部]
      signs: [尿血, 起病急骤]
      tongue: [舌暗红, 舌有瘀斑]
      pulse: [脉弦]
      principle: 理气活血，通淋排石
      principle_en: Regulate qi, invigorate blood, relieve strangury and expel stones
      formulas: [金铃子散合石韦散]
    - syndrome: 肾气虚
      label: 肾气不足
      key: [腰部胀痛, 劳累后加重, 乏力]
      signs: [尿少, 面浮]
      tongue: [舌淡, 苔薄]
      pulse: [脉细无力]
      principle: 补肾益气，通淋排石
      principle_en: Tonify the kidney, boost qi, relieve strangury and expel stones
      formulas: [济生肾气丸]

- name: 青蛇毒
  en: Superficial thrombophlebitis
  source: [memory, gbt-diseases, criteria]
  specialty: surgery
  code: A08.02.16
  chief: [条索状物、红肿, 条索状物、疼痛, 条索状物、红肿热痛, 下肢青筋、红肿, 青筋暴露、条索状物、红肿]
  accompanying: [青筋显露, 条索状物, 结节]
  western: [血栓性浅静脉炎]
  presentations:
    - syndrome: 湿热瘀阻
      key: [局部红肿, 局部灼热]
      signs: [发热]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒通络
      principle_en: Clear heat, drain damp, resolve toxin and free the collaterals
      formulas: [二妙散合茵陈赤小豆汤, 四妙勇安汤, 五味消毒饮合三妙丸]
    - syndrome: 瘀血阻络
      label: 血瘀湿阻
      key: [皮色紫暗, 刺痛]
      signs: [下肢浮肿]
      tongue: [舌有瘀斑]
      pulse: [脉沉涩]
      principle: 活血化瘀，行气散结
      principle_en: Invigorate blood, resolve stasis, move qi and dissipate nodules
      formulas: [活血通脉汤, 桃红四物汤]

- name: 流注
  en: Metastatic abscess
  source: [memory]
  specialty: surgery
  chief: [漫肿、皮色不变、发热, 漫肿、肌肉酸痛、发热]
  accompanying: [寒战, 高热]
  western: [多发性肌肉深部脓肿]
  presentations:
    - syndrome: 毒邪流窜
      label: 余毒攻窜
      key: [漫肿, 疔疮, 高热]
      signs: [寒战, 口渴, 肿痛, 神昏, 谵语]
      tongue: [舌红, 苔黄]
      pulse: [脉洪数]
      principle: 清热解毒，凉血通络
      principle_en: Clear heat, resolve toxin and cool the blood
      formulas: [黄连解毒汤合犀角地黄汤]
    - syndrome: 暑湿
      label: 暑湿交阻
      key: [漫肿, 夏季发病, 恶寒发热]
      signs: [头胀, 胸闷, 呕恶, 关节酸痛, 白㾦]
      tongue: [苔白腻]
      pulse: [脉滑数]
      principle: 解毒清暑化湿
      principle_en: Resolve toxin, clear summer heat and transform damp
      formulas: [清暑汤]
    - syndrome: 瘀热互结
      label: 瘀血凝滞
      key: [漫肿, 外伤, 皮色紫暗]
      signs: [肿痛, 产后, 发热]
      tongue: [苔薄黄]
      pulse: [脉涩, 脉数]
      principle: 和营活血，祛瘀通络
      principle_en: Quicken the blood and free the collaterals
      formulas: [活血散瘀汤]

- name: 流痰
  en: Tuberculosis of bone and joint
  source: [memory]
  specialty: surgery
  chief: [脓夹败絮、关节痛, 关节隐痛、皮色不变, 脓夹败絮、瘘管, 死骨]
  accompanying: [消瘦, 盗汗]
  western: [骨结核, 关节结核]
  presentations:
    - syndrome: 阳虚痰凝
      key: [关节隐痛, 皮色不变, 屈伸不利]
      signs: [漫肿, 休息后减轻, 畏寒, 酸痛, 屈伸不利]
      tongue: [舌淡, 苔薄]
      pulse: [脉濡细]
      principle: 补肾温经，散寒化痰
      principle_en: Warm the channels, scatter cold and transform phlegm
      formulas: [阳和汤]
    - syndrome: 阴虚火旺
      label: 阴虚内热
      key: [漫肿, 波动感, 午后潮热]
      signs: [颧红, 盗汗, 口干, 咽干, 食少]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热托毒
      principle_en: Nourish yin, clear heat and draw out toxin
      formulas: [六味地黄丸合清骨散]
    - syndrome: 气血两虚
      key: [脓液清稀, 脓夹败絮, 瘘管]
      signs: [久不收口, 消瘦, 面色无华, 心悸, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 补气养血
      principle_en: Supplement qi and nourish blood
      formulas: [人参养荣汤, 十全大补汤]

- name: 乳核
  en: Fibroadenoma of the breast
  source: [memory]
  specialty: surgery
  sex: female
  chief: [乳房肿块、表面光滑, 乳房肿块、肿块不痛]
  accompanying: [推之可移]
  western: [乳腺纤维腺瘤]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [乳房肿块, 肿块不痛, 推之可移]
      signs: [表面光滑, 皮色不变, 胸闷, 善太息]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，化痰散结
      principle_en: Soothe the liver and relieve constraint; transform phlegm and dissipate nodules
      formulas: [逍遥散]
    - syndrome: 痰瘀互结
      label: 血瘀痰凝
      key: [乳房肿块, 肿块坚硬, 肿块增大]
      signs: [推之可移, 胁痛, 烦躁, 月经不调, 痛经]
      tongue: [舌暗红, 苔薄腻]
      pulse: [脉弦滑]
      principle: 疏肝活血，化痰散结
      principle_en: Soothe the liver, quicken the blood and dissipate nodules
      formulas: [逍遥散合桃红四物汤]

- name: 石瘿
  en: Stony goitre
  source: [memory]
  specialty: surgery
  chief: [颈前肿大、肿块坚硬、推之不移, 颈前肿大、表面不平]
  accompanying: [声音嘶哑]
  western: [甲状腺癌]
  presentations:
    - syndrome: 痰瘀互结
      label: 痰瘀内结
      key: [颈前肿大, 肿块坚硬, 表面不平]
      signs: [肿块增大, 推之不移]
      tongue: [舌暗红, 苔薄黄]
      pulse: [脉弦]
      principle: 解郁化痰，活血消坚
      principle_en: Transform phlegm, quicken the blood and disperse hardness
      formulas: [海藻玉壶汤去甘草合桃红四物汤]
    - syndrome: 阴虚血瘀
      label: 瘀热伤阴
      key: [颈前肿大, 肿块坚硬, 声音嘶哑]
      signs: [溃疡, 消瘦, 乏力]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉沉涩]
      principle: 和营养阴
      principle_en: Harmonise the nutritive and nourish yin
      formulas: [通窍活血汤合养阴清肺汤]

- name: 失荣
  en: Malignant neck mass
  source: [memory]
  specialty: surgery
  chief: [颈部肿块、肿块坚硬]
  accompanying: [推之不移, 消瘦]
  western: [颈部淋巴结转移癌]
  presentations:
    - syndrome: 痰气郁结
      label: 气郁痰结
      key: [颈部肿块, 肿块坚硬, 皮色不变]
      signs: [推之不移, 胸闷, 胁痛, 急躁易怒]
      tongue: [舌淡红, 苔腻]
      pulse: [脉弦滑]
      principle: 理气解郁，化痰散结
      principle_en: Regulate qi, transform phlegm and dissipate nodules
      formulas: [化痰开郁方, 开郁散]
    - syndrome: 阳虚痰凝
      label: 阴毒结聚
      key: [颈部肿块, 肿块坚硬, 畏寒]
      signs: [推之不移, 肢冷, 食少, 便溏]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉细]
      principle: 温阳散寒，化痰散结
      principle_en: Warm yang, transform phlegm and dissipate nodules
      formulas: [阳和汤]
    - syndrome: 气血两虚
      key: [颈部肿块, 溃疡, 久不收口]
      signs: [肉芽淡白, 消瘦, 低热, 乏力]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 补益气血，解毒化瘀
      principle_en: Supplement qi and blood and resolve toxin
      formulas: [八珍汤合四妙勇安汤, 和营散坚丸]

- name: 血瘤
  en: Haemangioma
  source: [memory]
  specialty: surgery
  chief: [肿块柔软、压之褪色]
  accompanying: [皮色紫暗]
  western: [血管瘤]
  presentations:
    - syndrome: 心火炽盛
      label: 心肾火毒
      key: [肿块柔软, 压之褪色, 疹色鲜红]
      signs: [面红, 口渴, 口疮, 小便黄, 便秘]
      tongue: [舌红, 苔薄黄]
      pulse: [脉细数]
      principle: 清心泻火，凉血解毒
      principle_en: Drain heart fire, cool the blood and resolve toxin
      formulas: [芩连二母丸合凉血地黄汤]
    - syndrome: 肝郁化火
      label: 肝经火旺
      key: [肿块柔软, 压之褪色, 急躁易怒]
      signs: [胀痛, 出血, 口苦, 咽干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肝泻火，祛瘀解毒
      principle_en: Drain liver fire, dispel stasis and resolve toxin
      formulas: [丹栀逍遥散]

- name: 囊痈
  en: Scrotal abscess
  source: [memory]
  specialty: surgery
  sex: male
  chief: [阴囊红肿]
  accompanying: [发热]
  western: [阴囊蜂窝织炎]
  presentations:
    - syndrome: 湿热下注
      key: [阴囊红肿, 灼热, 坠胀]
      signs: [拒按, 化脓, 发热, 口干, 渴喜冷饮, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利湿，解毒消肿
      principle_en: Clear heat, drain damp and resolve toxin
      formulas: [龙胆泻肝汤]

- name: 子痰
  en: Tuberculous epididymitis
  source: [memory]
  specialty: surgery
  sex: male
  chief: [附睾结节、隐痛, 附睾结节、脓夹败絮, 睾丸硬结]
  accompanying: [睾丸坠胀]
  western: [附睾结核]
  presentations:
    - syndrome: 痰湿凝结
      label: 浊痰凝结
      key: [附睾结节, 睾丸坠胀]
      signs: [隐痛, 条索状物]
      tongue: [苔薄]
      pulse: [脉滑]
      principle: 温经通络，化痰散结
      principle_en: Warm the channels, transform phlegm and dissipate nodules
      formulas: [阳和汤]
    - syndrome: 阴虚火旺
      label: 阴虚内热
      key: [附睾结节, 阴囊红肿, 低热]
      signs: [化脓, 盗汗, 乏力]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热，除湿化痰
      principle_en: Nourish yin, clear heat and transform phlegm
      formulas: [滋阴除湿汤合透脓散]
    - syndrome: 气血两虚
      key: [附睾结节, 脓液清稀, 瘘管]
      signs: [脓夹败絮, 久不收口, 面色无华, 腰膝酸软]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 益气养血，化痰消肿
      principle_en: Boost qi, nourish blood and transform phlegm
      formulas: [十全大补汤]

- name: 水疝
  en: Hydrocele
  source: [memory]
  specialty: surgery
  sex: male
  chief: [阴囊肿大]
  accompanying: [阴囊坠胀]
  western: [鞘膜积液]
  presentations:
    - syndrome: 肾虚水泛
      label: 肾气亏虚
      key: [阴囊肿大, 皮肤光亮]
      signs: [久立加重, 哭闹]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细滑]
      principle: 温肾通阳，化气行水
      principle_en: Warm the kidney and move water
      formulas: [济生肾气丸]
    - syndrome: 湿热下注
      key: [阴囊肿大, 阴囊潮湿, 灼热]
      signs: [睾丸肿痛, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [大分清饮]
    - syndrome: 寒湿阻滞
      label: 肾虚寒湿
      key: [阴囊肿大, 阴囊寒冷, 病久]
      signs: [阴囊坠胀, 腰酸, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温肾散寒，化气行水
      principle_en: Warm the kidney, scatter cold and move water
      formulas: [五苓散]
    - syndrome: 瘀血阻络
      key: [阴囊肿大, 外伤, 刺痛]
      signs: [肿块坚硬]
      tongue: [舌紫暗]
      pulse: [脉沉涩]
      principle: 化瘀行气利水
      principle_en: Resolve stasis, move qi and drain water
      formulas: [活血散瘀汤, 桃红四物汤]

- name: 血精
  en: Haemospermia
  source: [memory]
  specialty: surgery
  sex: male
  chief: [血精]
  accompanying: [射精痛]
  western: [精囊炎]
  presentations:
    - syndrome: 湿热下注
      key: [血精, 射精痛, 会阴胀痛]
      signs: [尿频, 尿痛, 小便黄, 口苦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，凉血止血
      principle_en: Clear heat, drain damp and stanch bleeding
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚火旺
      key: [血精, 五心烦热, 腰膝酸软]
      signs: [头晕, 耳鸣, 盗汗, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，凉血止血
      principle_en: Nourish yin, bring down fire, cool blood and stop bleeding
      formulas: [知柏地黄丸合二至丸]
    - syndrome: 瘀血阻络
      key: [血精, 血色紫暗, 会阴刺痛]
      signs: [病久, 外伤]
      tongue: [舌紫暗]
      pulse: [脉涩]
      principle: 活血止血，祛瘀止痛
      principle_en: Quicken the blood and stanch bleeding
      formulas: [桃红四物汤合失笑散]
    - syndrome: 脾肾两虚
      key: [血精, 血色淡, 乏力]
      signs: [食少, 便溏, 腰酸, 头晕, 性欲减退]
      tongue: [舌淡胖]
      pulse: [脉沉细]
      principle: 补肾健脾，益气摄血
      principle_en: Supplement the kidney and spleen to contain the blood
      formulas: [大补元煎合归脾汤]

- name: 烧伤
  en: Burns
  synonyms: [水火烫伤]
  source: [memory]
  specialty: surgery
  chief: [烧烫伤]
  accompanying: [水疱]
  presentations:
    - syndrome: 热盛伤津
      label: 火毒伤津
      key: [烧烫伤, 高热, 口渴]
      signs: [烦躁, 唇干, 便秘, 小便短赤]
      tongue: [舌红绛, 苔黄燥]
      pulse: [脉洪数]
      principle: 清热解毒，益气养阴
      principle_en: Clear heat, resolve toxin and nourish qi and yin
      formulas: [黄连解毒汤, 白虎加人参汤, 银花甘草汤]
    - syndrome: 气血两虚
      key: [烧烫伤, 肉芽淡白, 久不收口]
      signs: [低热, 消瘦, 面色无华, 乏力, 食少, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 补气养血，兼清余毒
      principle_en: Supplement qi and blood and clear residual toxin
      formulas: [托里消毒散, 八珍汤]
    - syndrome: 火毒内陷
      key: [烧烫伤, 高热, 烦躁, 神昏]
      signs: [口干, 谵语, 便秘, 小便短赤]
      tongue: [舌绛, 苔黄燥]
      pulse: [脉弦数]
      principle: 清营凉血解毒
      principle_en: Clear the nutritive level, cool the blood and resolve toxin
      formulas: [清营汤, 黄连解毒汤合犀角地黄汤]
    - syndrome: 阴竭阳脱
      label: 阴伤阳脱
      key: [烧烫伤, 精神萎靡, 四肢厥冷, 冷汗]
      signs: [气息微弱, 面色苍白, 表情淡漠]
      tongue: [舌淡暗]
      pulse: [脉微欲绝]
      principle: 回阳救逆，益气护阴
      principle_en: Restore yang, boost qi and protect yin
      formulas: [参附汤合生脉散, 四逆汤]
    - syndrome: 脾胃阴虚
      label: 脾虚阴伤
      key: [烧烫伤, 食少, 口干, 口疮]
      signs: [嗳气, 呃逆, 腹胀, 便溏]
      tongue: [舌暗红, 无苔]
      pulse: [脉细数]
      principle: 补气健脾，益胃养阴
      principle_en: Strengthen the spleen and nourish stomach yin
      formulas: [益胃汤合参苓白术散]

- name: 腋痈
  en: Axillary abscess
  source: [memory]
  specialty: surgery
  chief: [红肿, 肿痛, 肿胀, 肿块疼痛]
  needs_words: [腋]
  accompanying: [发热, 灼痛]
  western: [腋窝淋巴结炎]
  presentations:
    - syndrome: 肝郁化火
      label: 肝郁痰火
      key: [肿胀, 灼痛, 发热]
      signs: [红肿, 头痛, 胸胁疼痛]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝解郁，消肿化毒
      principle_en: Clear the liver, relieve constraint and reduce swelling
      formulas: [柴胡清肝汤]

- name: 脐痈
  en: Umbilical abscess
  source: [memory]
  specialty: surgery
  chief: [脐部渗液]
  accompanying: [恶寒发热, 灼痛]
  western: [脐炎]
  presentations:
    - syndrome: 湿热蕴毒
      label: 湿热火毒
      key: [脐部渗液, 灼痛, 恶寒发热]
      signs: [红肿, 脐腹痛, 食少, 口苦]
      tongue: [苔薄黄]
      pulse: [脉滑数]
      principle: 清火利湿解毒
      principle_en: Clear fire, drain damp and resolve toxin
      formulas: [黄连解毒汤合四苓散]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [脐部渗液, 久不收口, 乏力]
      signs: [脓液臭秽, 面色萎黄, 食少, 便溏]
      tongue: [舌淡, 苔薄]
      pulse: [脉濡]
      principle: 健脾益气托毒
      principle_en: Strengthen the spleen, boost qi and expel toxin
      formulas: [四君子汤]

- name: 胯腹痈
  en: Inguinal abscess
  source: [memory]
  specialty: surgery
  chief: [红肿, 肿痛, 肿块疼痛]
  needs_words: [胯腹, 腹股沟]
  accompanying: [发热]
  western: [腹股沟淋巴结炎]
  presentations:
    - syndrome: 湿热蕴结
      key: [肿块, 肿痛, 发热]
      signs: [红肿, 步履艰难, 小便黄]
      tongue: [苔黄腻]
      pulse: [脉数]
      principle: 清热利湿解毒
      principle_en: Clear heat, drain damp and resolve toxin
      formulas: [五神汤合萆薢渗湿汤]

- name: 委中毒
  en: Popliteal abscess
  source: [memory]
  specialty: surgery
  chief: [疼痛, 红肿, 肿块]
  needs_words: [腘, 委中, 胭窝]
  accompanying: [屈伸不利, 恶寒发热]
  western: [腘窝淋巴结炎]
  presentations:
    - syndrome: 气滞血瘀
      key: [疼痛, 皮色不变, 屈伸不利]
      signs: [肿块坚硬, 恶寒发热]
      tongue: [苔白腻]
      pulse: [脉滑数]
      principle: 和营活血，消肿散结
      principle_en: Invigorate the blood, reduce swelling and disperse the knot
      formulas: [活血散瘀汤]
    - syndrome: 湿热蕴结
      label: 湿热蕴阻
      key: [红肿热痛, 屈伸不利, 恶寒发热]
      signs: [口苦, 口干, 食少]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清利湿热，和营活血
      principle_en: Clear damp-heat and invigorate the blood
      formulas: [活血散瘀汤合五神汤]
    - syndrome: 气血两虚
      label: 气血两亏
      key: [脓液清稀, 久不收口]
      signs: [屈伸不利, 乏力]
      tongue: [舌淡, 苔薄]
      pulse: [脉细]
      principle: 调补气血
      principle_en: Tonify qi and blood
      formulas: [八珍汤]

- name: 手足发背
  en: Cellulitis of the back of the hand or foot
  synonyms: [手发背, 足发背]
  source: [memory]
  specialty: surgery
  chief: [漫肿, 红肿热痛]
  needs_words: [手背, 足背, 发背]
  accompanying: [恶寒发热, 化脓]
  presentations:
    - syndrome: 湿热壅盛
      label: 湿热壅阻
      key: [漫肿, 红肿热痛, 化脓]
      signs: [恶寒发热, 食少, 恶心]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热解毒，和营利湿
      principle_en: Clear heat, resolve toxin and drain damp
      formulas: [五味消毒饮合仙方活命饮, 五神汤]
    - syndrome: 气血两虚
      label: 气血不足
      key: [脓液清稀, 久不收口]
      signs: [乏力, 头晕]
      tongue: [舌淡, 苔薄]
      pulse: [脉细]
      principle: 调补气血
      principle_en: Tonify qi and blood
      formulas: [托里消毒散]

- name: 发颐
  en: Suppurative parotitis
  source: [memory]
  specialty: surgery
  chief: [腮肿, 张口困难, 肿痛]
  needs_words: [颐, 腮腺导管, 化脓性腮腺炎]
  accompanying: [发热, 热病后]
  western: [化脓性腮腺炎]
  presentations:
    - syndrome: 热毒壅聚头面
      label: 热毒蕴结
      key: [腮肿, 张口困难, 恶寒发热]
      signs: [肿痛, 口渴, 小便短赤, 便秘]
      tongue: [苔薄腻]
      pulse: [脉弦数]
      principle: 清热解毒
      principle_en: Clear heat and resolve toxin
      formulas: [普济消毒饮]
    - syndrome: 热毒酿脓
      label: 毒盛酿脓
      key: [腮肿, 跳痛, 波动感]
      signs: [红肿, 高热, 口渴]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热解毒透脓
      principle_en: Clear heat, resolve toxin and draw out pus
      formulas: [普济消毒饮合透脓散]

- name: 附骨疽
  en: Suppurative osteomyelitis
  synonyms: [无头疽, 环跳疽]
  source: [memory]
  specialty: surgery
  chief: [骨痛、高热, 肢体疼痛、高热、压痛, 死骨、瘘管]
  when_named: [骨痛, 瘘管, 化脓]
  accompanying: [寒战, 漫肿, 皮色不变]
  western: [化脓性骨髓炎, 化脓性关节炎, 骨髓炎]
  presentations:
    - syndrome: 湿热瘀阻
      key: [骨痛, 皮色不变, 皮肤灼热, 高热]
      signs: [起病急, 肢体疼痛, 压痛, 寒战, 漫肿]
      tongue: [苔黄]
      pulse: [脉数]
      principle: 清热化湿，行瘀通络
      principle_en: Clear heat, transform damp and move stasis
      formulas: [仙方活命饮合五神汤]
    - syndrome: 热毒炽盛
      key: [骨痛, 红肿热痛, 高热持续]
      signs: [剧痛, 波动感]
      tongue: [苔黄腻]
      pulse: [脉洪数]
      principle: 清热化湿，和营托毒
      principle_en: Clear heat, transform damp and expel toxin
      formulas: [黄连解毒汤合仙方活命饮]
    - syndrome: 脓毒蚀骨
      key: [死骨, 瘘管, 久不收口]
      signs: [脓液清稀, 乏力, 低热]
      tongue: [舌淡, 苔薄]
      pulse: [脉细]
      principle: 调补气血，清化余毒
      principle_en: Tonify qi and blood and clear the remaining toxin
      formulas: [八珍汤, 托里消毒散]

- name: 走黄内陷
  en: Sepsis from a sore
  synonyms: [走黄, 疔疮走黄]
  source: [memory]
  specialty: surgery
  chief: [疮顶陷黑, 疮形平塌、神昏]
  accompanying: [高热, 寒战, 烦躁]
  western: [脓毒症]
  presentations:
    - syndrome: 火毒内陷
      label: 毒盛入血
      key: [疮顶陷黑, 漫肿, 高热, 寒战]
      signs: [头痛, 烦躁, 胸闷, 神昏, 谵语]
      tongue: [舌绛, 苔黄燥]
      pulse: [脉洪数]
      principle: 凉血清热解毒（须急诊救治）
      principle_en: Cool the blood and resolve toxin, beside emergency care
      formulas: [五味消毒饮合黄连解毒汤合犀角地黄汤, 清营汤合黄连解毒汤]
    - syndrome: 正虚毒炽
      label: 正虚邪盛
      key: [疮形平塌, 脓少, 疮色灰暗]
      signs: [发热, 神疲, 食少, 自汗, 谵语]
      tongue: [舌淡, 苔黄腻]
      pulse: [脉虚数]
      principle: 补养气血，托毒透邪（须急诊救治）
      principle_en: Tonify qi and blood and expel toxin, beside emergency care
      formulas: [托里消毒散]
    - syndrome: 脾肾阳虚
      label: 脾肾阳衰
      key: [脓液清稀, 疮色灰暗, 肢冷]
      signs: [久不收口, 神疲, 食少, 腹泻, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 温补脾肾（须急诊救治）
      principle_en: Warm the spleen and kidney, beside emergency care
      formulas: [附子理中丸]

- name: 乳发
  en: Cellulitis of the breast
  source: [memory]
  specialty: surgery
  sex: female
  chief: [漫肿、皮肤潮红, 乳房红肿、漫肿]
  needs_words: [乳房, 乳发]
  accompanying: [剧痛, 恶寒发热]
  presentations:
    - syndrome: 肝胆湿热
      label: 热毒蕴结
      key: [漫肿, 皮肤潮红, 剧痛]
      signs: [乳房红肿, 起病急, 恶寒发热, 便秘, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清肝泻火，解毒利湿
      principle_en: Clear the liver, drain fire and resolve toxin
      formulas: [龙胆泻肝汤]
    - syndrome: 热毒炽盛
      label: 火毒炽盛
      key: [腐肉, 高热, 剧痛]
      signs: [乳房红肿, 口渴, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 泻火解毒
      principle_en: Drain fire and resolve toxin
      formulas: [龙胆泻肝汤合黄连解毒汤]

- name: 乳痨
  en: Tuberculosis of the breast
  synonyms: [乳痰]
  source: [memory]
  specialty: surgery
  chief: [乳房肿块、脓夹败絮, 乳房肿块、潮热、盗汗]
  accompanying: [皮色不变, 隐痛]
  western: [乳房结核]
  presentations:
    - syndrome: 气滞痰凝
      key: [乳房肿块, 皮色不变, 推之可移]
      signs: [肿块坚硬, 隐痛, 胸闷, 胁胀]
      tongue: [苔薄腻]
      pulse: [脉弦滑]
      principle: 疏肝解郁，化痰散结
      principle_en: Soothe the liver, transform phlegm and disperse the knot
      formulas: [开郁散合消瘰丸]
    - syndrome: 正虚邪恋
      key: [脓夹败絮, 久不收口, 乏力]
      signs: [瘘管, 面色㿠白, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚]
      principle: 托里透脓
      principle_en: Support the interior and draw out pus
      formulas: [托里消毒散]
    - syndrome: 阴虚痰热
      key: [脓夹败絮, 潮热, 盗汗]
      signs: [颧红, 干咳, 消瘦]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 养阴清热
      principle_en: Nourish yin and clear heat
      formulas: [六味地黄丸合清骨散]

- name: 乳疬
  en: Gynaecomastia
  source: [memory]
  specialty: surgery
  chief: [乳房肿块, 肿块]
  needs_words: [乳晕, 乳疬, 男性乳房]
  accompanying: [胀痛]
  western: [男性乳房发育]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [乳房肿块, 胀痛, 急躁易怒]
      signs: [胸闷, 胁痛]
      tongue: [舌红, 苔白]
      pulse: [脉弦]
      principle: 疏肝散结
      principle_en: Soothe the liver and disperse the knot
      formulas: [逍遥蒌贝散]
    - syndrome: 肾阳虚
      label: 肾气亏虚（偏阳虚）
      key: [乳房肿块, 腰膝酸软, 面白]
      signs: [乏力, 胀痛]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 温补肾阳，化痰散结
      principle_en: Warm kidney yang and disperse the knot
      formulas: [右归丸]
    - syndrome: 肾阴虚
      label: 肾气亏虚（偏阴虚）
      key: [乳房肿块, 五心烦热, 头晕]
      signs: [失眠, 多梦]
      tongue: [舌红, 苔少]
      pulse: [脉弦细]
      principle: 滋补肾阴，化痰散结
      principle_en: Nourish kidney yin and disperse the knot
      formulas: [左归丸]

- name: 脂瘤
  en: Sebaceous cyst
  synonyms: [粉瘤]
  source: [memory]
  specialty: surgery
  chief: [肿块、分泌物臭秽, 囊肿、边界清楚]
  accompanying: [边界清楚]
  western: [皮脂腺囊肿]
  presentations:
    - syndrome: 气滞痰凝
      label: 痰气凝结
      key: [肿块, 边界清楚, 分泌物臭秽]
      signs: [咽部异物感, 胸闷, 抑郁, 急躁易怒]
      tongue: [舌淡, 苔腻]
      pulse: [脉滑]
      principle: 理气化痰散结
      principle_en: Regulate qi, transform phlegm and disperse the knot
      formulas: [二陈汤合四七汤]
    - syndrome: 湿热蕴结
      label: 痰湿化热
      key: [肿块, 红肿热痛, 化脓]
      signs: [发热, 头痛, 小便黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 清热化湿，和营解毒
      principle_en: Clear heat, transform damp and resolve toxin
      formulas: [龙胆泻肝汤合仙方活命饮]

- name: 肉瘤
  en: Lipoma
  source: [memory]
  specialty: surgery
  chief: [肿块柔软、皮色不变]
  accompanying: [推之可移, 肿块不痛]
  western: [脂肪瘤]
  presentations:
    - syndrome: 气滞痰凝
      label: 气郁痰凝
      key: [肿块柔软, 皮色不变, 推之可移]
      signs: [肿块不痛, 胸闷, 胁胀]
      tongue: [舌淡, 苔白]
      pulse: [脉滑]
      principle: 理气健脾，化痰散结
      principle_en: Regulate qi, strengthen the spleen and transform phlegm
      formulas: [化坚二陈丸, 通气散坚丸]

- name: 息肉痔
  en: Rectal polyp
  source: [memory]
  specialty: surgery
  chief: [息肉、便血]
  accompanying: [肛门肿物]
  western: [直肠息肉]
  presentations:
    - syndrome: 肠风伤络
      label: 风伤肠络
      key: [息肉, 便血鲜红]
      signs: [便时滴血]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 清热凉血，祛风止血
      principle_en: Clear heat, cool the blood and stop bleeding
      formulas: [槐角丸]
    - syndrome: 气滞血瘀
      key: [息肉, 肿物紫暗, 肛门疼痛]
      signs: [肛门肿物]
      tongue: [舌紫]
      pulse: [脉涩]
      principle: 活血化瘀，软坚散结
      principle_en: Invigorate the blood and soften the mass
      formulas: [少腹逐瘀汤]
    - syndrome: 脾气虚
      label: 脾气亏虚
      key: [息肉, 肛门松弛, 乏力]
      signs: [肛门肿物, 便血色淡]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 补益脾胃
      principle_en: Tonify the spleen and stomach
      formulas: [参苓白术散]

- name: 肛隐窝炎
  en: Anal cryptitis
  synonyms: [肛窦炎]
  source: [memory]
  specialty: surgery
  chief: [肛门坠胀、肛门疼痛, 肛门坠胀、黏液便]
  accompanying: [肛门灼热, 肛门潮湿]
  presentations:
    - syndrome: 湿热下注
      key: [肛门坠胀, 肛门灼热, 肛门疼痛]
      signs: [黏液便, 肛门瘙痒, 排便时加重, 口干, 便秘]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [止痛如神汤, 凉血地黄汤]

- name: 锁肛痔
  en: Anorectal cancer
  source: [memory]
  specialty: surgery
  chief: [肛门肿物、肿块坚硬, 大便变细、便血]
  accompanying: [里急后重, 消瘦]
  western: [肛管癌]
  presentations:
    - syndrome: 湿热蕴结
      key: [肛门坠胀, 便血, 黏液便]
      signs: [大便次数增多, 里急后重]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [槐角丸]
    - syndrome: 气滞血瘀
      key: [肛门肿物, 肿块坚硬, 便血紫暗]
      signs: [疼痛, 拒按, 里急后重, 便秘]
      tongue: [舌紫暗]
      pulse: [脉涩]
      principle: 行气活血
      principle_en: Move qi and invigorate the blood
      formulas: [桃红四物汤合失笑散]
    - syndrome: 气阴两虚
      key: [消瘦, 乏力, 便血紫暗]
      signs: [面色无华, 肛门坠胀, 心烦, 口干, 盗汗]
      tongue: [舌红, 苔少]
      pulse: [脉细弱]
      principle: 益气养阴，清热解毒
      principle_en: Boost qi, nourish yin and resolve toxin
      formulas: [四君子汤合增液汤]

- name: 阴茎痰核
  en: "Peyronie's disease"
  source: [memory]
  specialty: surgery
  sex: male
  chief: [阴茎硬结]
  accompanying: [阴茎痛]
  western: [阴茎硬结症]
  presentations:
    - syndrome: 痰湿凝结
      label: 痰浊凝结
      key: [阴茎硬结, 皮色不变]
      signs: [肿块, 疼痛]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉滑]
      principle: 温阳通脉，化痰散结
      principle_en: Warm yang, transform phlegm and disperse the knot
      formulas: [阳和汤合化坚二陈丸, 化坚二陈丸]

- name: 破伤风
  en: Tetanus
  source: [memory]
  specialty: surgery
  chief: [外伤、牙关紧闭, 皮肤破损、牙关紧闭, 苦笑面容]
  accompanying: [抽搐, 角弓反张]
  presentations:
    - syndrome: 风毒在表
      key: [牙关紧闭, 吞咽困难, 拘挛]
      signs: [外伤, 抽搐]
      tongue: [苔薄白]
      pulse: [脉数]
      principle: 祛风镇痉（须急诊救治）
      principle_en: Dispel wind and settle spasms, beside emergency care
      formulas: [玉真散合五虎追风散]
    - syndrome: 风毒入里
      key: [角弓反张, 抽搐, 高热]
      signs: [牙关紧闭, 大汗, 呼吸急促, 痰涎壅盛, 便秘]
      tongue: [舌绛, 苔黄燥]
      pulse: [脉弦数]
      principle: 祛风止痉，清热解毒（须急诊救治）
      principle_en: Stop spasms, clear heat and resolve toxin, beside emergency care
      formulas: [五虎追风散合止痉散]

- name: 毒蛇咬伤
  en: Snake bite
  source: [memory]
  specialty: surgery
  chief: [虫兽咬伤]
  needs_words: [蛇]
  accompanying: [肿痛, 麻木]
  presentations:
    - syndrome: 热毒炽盛
      label: 火毒
      key: [肿痛, 血疱, 紫斑]
      signs: [水疱, 恶寒发热, 烦躁, 口渴, 大便干, 小便短赤, 尿血]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 泻火解毒，凉血活血（须先用抗蛇毒血清）
      principle_en: Drain fire and cool the blood, after antivenom
      formulas: [龙胆泻肝汤合五味消毒饮]

- name: 肠结
  en: Intestinal obstruction
  source: [memory]
  specialty: surgery
  chief: [腹痛、无矢气, 腹胀、无矢气]
  accompanying: [呕吐, 便秘]
  western: [肠梗阻]
  presentations:
    - syndrome: 肠道瘀滞
      label: 气滞血瘀
      key: [阵发性腹痛, 腹胀, 拒按, 无矢气]
      signs: [恶心, 呕吐, 便秘]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦, 脉涩]
      principle: 行气活血，通腑攻下（须外科监护）
      principle_en: Move qi and blood and free the bowels, under surgical watch
      formulas: [桃仁承气汤, 厚朴三物汤]
    - syndrome: 阳明腑实
      label: 肠腑热结
      key: [腹痛, 腹胀, 无矢气, 发热]
      signs: [拒按, 呕吐, 口渴, 小便短赤]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪数]
      principle: 活血清热，通里攻下（须外科监护）
      principle_en: Clear heat and free the bowels, under surgical watch
      formulas: [大承气汤]
    - syndrome: 大肠寒结
      label: 肠腑寒凝
      key: [腹部绞痛, 腹胀, 无矢气, 畏寒]
      signs: [起病急, 面色青, 便秘]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉迟]
      principle: 温中散寒，通里攻下（须外科监护）
      principle_en: Warm the middle and free the bowels, under surgical watch
      formulas: [温脾汤, 大黄附子汤]

- name: 筋伤
  en: Sprain or bruise
  synonyms: [伤筋]
  source: [memory]
  specialty: surgery
  chief: [肿痛, 足痛, 关节痛, 关节肿胀, 肢体疼痛]
  needs_words: [扭伤, 扭了, 崴, 挫伤, 拉伤, 摔伤, 撞伤, 筋伤, 伤筋]
  accompanying: [外伤, 皮色紫暗, 活动受限]
  western: [软组织损伤]
  presentations:
    - syndrome: 外伤瘀滞
      key: [外伤, 肿痛, 皮色紫暗]
      signs: [拒按, 活动受限]
      tongue: [舌暗]
      pulse: [脉弦]
      principle: 活血化瘀，消肿止痛
      principle_en: Move the blood, reduce swelling and relieve pain
      formulas: [桃红四物汤, 身痛逐瘀汤]
    - syndrome: 血虚
      key: [隐痛, 病久, 劳累加重]
      signs: [屈伸不利, 麻木]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血荣筋
      principle_en: Nourish the blood and the sinews
      formulas: [补肝汤, 四物汤]
