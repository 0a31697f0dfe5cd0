# Dermatology.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 湿疮
  en: Eczema
  synonyms: [湿疹, 浸淫疮]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: dermatology
  code: A08.01.07
  chief: [湿疹, 渗液, 丘疱疹, 瘙痒、糜烂, 瘙痒、皮肤肥厚、色素沉着]
  when_named: [瘙痒, 皮疹, 皲裂]
  accompanying: [瘙痒, 糜烂, 红斑]
  western: [湿疹, 特应性皮炎]
  presentations:
    - syndrome: 湿热蕴肤
      key: [皮肤潮红, 渗液, 局部灼热]
      signs: [丘疱疹, 瘙痒, 心烦, 口渴, 便干, 小便短赤]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热利湿止痒
      principle_en: Clear heat, drain damp and relieve itching
      formulas: [龙胆泻肝汤合萆薢渗湿汤]
    - syndrome: 脾虚湿困
      label: 脾虚湿蕴
      key: [食少, 腹胀, 便溏, 糜烂]
      signs: [丘疹, 瘙痒, 鳞屑, 乏力]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉濡缓]
      principle: 健脾利湿止痒
      principle_en: Strengthen the spleen, drain damp and relieve itching
      formulas: [除湿胃苓汤, 参苓白术散]
    - syndrome: 血虚风燥
      key: [皮肤肥厚, 色素沉着]
      signs: [瘙痒, 反复发作, 口干不欲饮, 食少]
      tongue: [舌淡, 苔白]
      pulse: [脉弦细]
      principle: 养血润肤，祛风止痒
      principle_en: Nourish blood, moisten the skin, dispel wind and relieve itching
      formulas: [当归饮子, 四物消风饮]
    - syndrome: 风湿蕴肤
      key: [丘疹, 瘙痒, 渗液]
      signs: [水疱, 恶风]
      tongue: [舌淡红, 苔薄腻]
      pulse: [脉浮]
      principle: 疏风除湿止痒
      principle_en: Disperse wind, eliminate damp and relieve itching
      formulas: [消风散]
    - syndrome: 阴虚湿热
      label: 阴伤湿恋
      key: [渗液, 皮肤干燥, 口干]
      signs: [脱屑, 病久, 瘙痒, 手足心热]
      tongue: [舌红, 苔剥]
      pulse: [脉细滑]
      principle: 滋阴养血，除湿止痒
      principle_en: Nourish yin and blood, drain damp and relieve itching
      formulas: [滋阴除湿汤]

- name: 瘾疹
  en: Urticaria
  synonyms: [荨麻疹, 风疹块]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.09
  chief: [风团]
  when_named: [瘙痒, 皮疹]
  accompanying: [瘙痒]
  western: [荨麻疹]
  presentations:
    - syndrome: 风寒束表
      key: [风团色白, 遇寒加重]
      signs: [恶寒, 得温则减, 口不渴]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒止痒
      principle_en: Disperse wind, dispel cold and relieve itching
      formulas: [麻黄桂枝各半汤, 桂枝汤]
    - syndrome: 风热犯表
      key: [风团色红, 遇热加重, 局部灼热]
      signs: [发热, 恶寒, 咽喉肿痛]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热止痒
      principle_en: Disperse wind, clear heat and relieve itching
      formulas: [消风散]
    - syndrome: 肠胃湿热
      label: 胃肠湿热
      key: [腹痛, 恶心, 便秘]
      signs: [风团色红, 呕吐, 食少, 腹泻]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 疏风解表，通腑泄热
      principle_en: Disperse wind, release the exterior, free the bowels and discharge heat
      formulas: [防风通圣散]
    - syndrome: 血虚风燥
      key: [反复发作, 夜间加重]
      signs: [心烦, 口干, 手足心热]
      tongue: [舌红少津]
      pulse: [脉沉细]
      principle: 养血祛风，润燥止痒
      principle_en: Nourish blood, dispel wind, moisten dryness and relieve itching
      formulas: [当归饮子]
    - syndrome: 气血两虚
      key: [风团色白, 反复发作, 劳累加重]
      signs: [乏力, 面色无华, 瘙痒]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 益气养血
      principle_en: Boost qi and nourish blood
      formulas: [八珍汤]
    - syndrome: 瘀滞肌肤
      label: 血瘀
      key: [疹色紫暗, 病久, 面色晦暗]
      signs: [瘙痒, 唇暗, 夜间加重]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血祛风
      principle_en: Move the blood and dispel wind
      formulas: [桃红四物汤]
    - syndrome: 血热风盛
      label: 血热
      key: [皮肤划痕, 皮肤灼热, 心烦]
      signs: [夜间痒甚, 口干, 风团色红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦滑数]
      principle: 凉血清热，消风止痒
      principle_en: Cool the blood, dispel wind and relieve itching
      formulas: [凉血消风散]
    - syndrome: 风湿蕴肤
      key: [身重, 阴雨天加重, 水疱]
      signs: [瘙痒, 脘痞, 肿胀]
      tongue: [舌淡红, 苔白腻]
      pulse: [脉濡]
      principle: 祛风除湿止痒
      principle_en: Dispel wind and damp and relieve itching
      formulas: [消风散]
    - syndrome: 肺卫气虚
      label: 卫表不固
      key: [自汗, 恶风, 易感冒]
      signs: [遇风加重, 反复发作]
      tongue: [舌淡, 苔薄白]
      pulse: [脉浮虚]
      principle: 益气固表祛风
      principle_en: Secure the exterior and dispel wind
      formulas: [玉屏风散合桂枝汤]

- name: 蛇串疮
  en: Herpes zoster
  synonyms: [缠腰火丹, 带状疱疹, 蛇丹]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.02
  chief: [簇集水疱, 疹退后疼痛, 疱壁紧张、刺痛, 水疱、皮肤疼痛, 水疱、胁痛, 水疱、灼痛]
  when_named: [水疱, 疼痛, 皮肤灼热]
  accompanying: [灼痛, 刺痛, 红斑]
  western: [带状疱疹]
  presentations:
    - syndrome: 肝经湿热
      label: 肝经郁热
      key: [疹色鲜红, 灼痛, 口苦]
      signs: [咽干, 急躁易怒, 便干, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑数]
      principle: 清肝泻火，解毒止痛
      principle_en: Clear the liver, drain fire, resolve toxin and relieve pain
      formulas: [龙胆泻肝汤]
    - syndrome: 脾虚湿困
      label: 脾虚湿蕴
      key: [皮损色淡, 食少, 腹胀, 便溏]
      signs: [口不渴]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉缓]
      principle: 健脾利湿，解毒止痛
      principle_en: Strengthen the spleen, drain damp, resolve toxin and relieve pain
      formulas: [除湿胃苓汤]
    - syndrome: 气滞血瘀
      key: [皮肤疼痛, 皮疹消退, 刺痛]
      signs: [夜间加重, 坐卧不安]
      tongue: [舌暗, 苔白]
      pulse: [脉弦细]
      principle: 理气活血，通络止痛
      principle_en: Regulate qi, invigorate blood, free the collaterals and relieve pain
      formulas: [柴胡疏肝散合桃红四物汤]

- name: 热疮
  en: Herpes simplex
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.01
  chief: [唇肿、水疱, 口周水疱, 外阴水疱, 簇集水疱、痒痛]
  western: [单纯疱疹]
  presentations:
    - syndrome: 肺胃热盛
      key: [局部灼热, 心烦, 便干]
      signs: [瘙痒, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏风清热
      principle_en: Disperse wind and clear heat
      formulas: [辛夷清肺饮合竹叶石膏汤]
    - syndrome: 湿热下注
      key: [水疱, 阴痛, 糜烂]
      signs: [发热, 尿赤, 尿痛]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚
      label: 阴虚内热
      key: [反复发作, 唇干]
      signs: [口干, 低热]
      tongue: [舌红, 苔薄]
      pulse: [脉细数]
      principle: 养阴清热
      principle_en: Nourish yin and clear heat
      formulas: [增液汤]

- name: 白疕
  en: Psoriasis
  synonyms: [银屑病, 松皮癣]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.15
  chief: [银白色鳞屑, 脱屑、点状出血, 红斑、脱屑]
  when_named: [皮疹, 脱屑, 红斑, 瘙痒, 皮肤肥厚, 皮肤潮红]
  unless: [肿块]
  accompanying: [红斑, 瘙痒]
  western: [银屑病]
  presentations:
    - syndrome: 血热
      label: 血热内蕴
      key: [疹色鲜红, 点状出血]
      signs: [瘙痒, 口干, 咽痛, 心烦, 便干, 尿黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦滑, 脉数]
      principle: 清热凉血，解毒消斑
      principle_en: Clear heat, cool blood, resolve toxin and clear macules
      formulas: [犀角地黄汤]
    - syndrome: 血虚风燥
      key: [皮损色淡, 皮肤干燥, 皲裂]
      signs: [瘙痒, 口干, 咽干]
      tongue: [舌淡红, 少苔]
      pulse: [脉沉细]
      principle: 养血滋阴，润肤息风
      principle_en: Nourish blood, nourish yin, moisten the skin and extinguish wind
      formulas: [当归饮子]
    - syndrome: 气滞血瘀
      label: 气血瘀滞
      key: [皮损暗红, 皮肤肥厚]
      signs: [反复发作]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血化瘀，解毒通络
      principle_en: Invigorate blood, resolve stasis, resolve toxin and free the collaterals
      formulas: [桃红四物汤]
    - syndrome: 湿热蕴毒
      label: 湿毒蕴阻
      key: [糜烂, 脓疱]
      signs: [关节肿痛, 肢体困重]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑]
      principle: 清热利湿，解毒通络
      principle_en: Clear heat, drain damp, resolve toxin and free the collaterals
      formulas: [萆薢渗湿汤]
    - syndrome: 热毒炽盛
      label: 火毒炽盛
      key: [皮肤潮红, 高热, 脱屑]
      signs: [局部灼热, 口渴, 头痛, 便干, 尿赤]
      tongue: [舌红绛, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清热泻火，凉血解毒
      principle_en: Clear heat, drain fire, cool blood and resolve toxin
      formulas: [清瘟败毒饮]
    - syndrome: 风寒湿痹阻
      label: 风寒湿痹
      key: [银白鳞屑, 关节肿痛, 屈伸不利]
      signs: [红斑, 关节畸形, 冬季发病]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡滑]
      principle: 祛风除湿，散寒通络
      principle_en: Dispel wind and damp and free the collaterals
      formulas: [独活寄生汤, 桂枝汤]

- name: 摄领疮
  en: Lichen simplex
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.06
  chief: [苔藓样变]
  when_named: [瘙痒]
  accompanying: [瘙痒]
  western: [神经性皮炎]
  presentations:
    - syndrome: 肝郁化火
      key: [疹色鲜红, 急躁易怒, 失眠]
      signs: [心烦, 多梦, 眩晕, 口苦, 咽干]
      tongue: [舌边尖红]
      pulse: [脉弦数]
      principle: 疏肝理气，清肝泻火
      principle_en: Soothe the liver, regulate qi, clear the liver and drain fire
      formulas: [龙胆泻肝汤]
    - syndrome: 风湿蕴肤
      key: [色素沉着, 皮肤肥厚]
      signs: [瘙痒, 夜间加重]
      tongue: [舌淡红, 苔白腻]
      pulse: [脉濡缓]
      principle: 祛风利湿，清热止痒
      principle_en: Dispel wind, drain damp, clear heat and relieve itching
      formulas: [消风散]
    - syndrome: 血虚风燥
      key: [皮损色淡, 皮肤肥厚, 心悸]
      signs: [失眠, 健忘, 月经不调]
      tongue: [舌淡, 苔薄]
      pulse: [脉沉细]
      principle: 养血润燥，息风止痒
      principle_en: Nourish blood, moisten dryness, extinguish wind and relieve itching
      formulas: [当归饮子]

- name: 风瘙痒
  en: Pruritus
  synonyms: [痒风]
  source: [memory, gbt-diseases]
  specialty: dermatology
  code: A08.01.10
  chief: [皮肤瘙痒]
  unless: [阴痒, 风团, 银白鳞屑, 目痒]
  accompanying: [抓痕]
  western: [皮肤瘙痒症]
  presentations:
    - syndrome: 血热风盛
      label: 风热血热
      key: [遇热加重, 心烦, 口渴]
      signs: [抓痕, 尿黄, 便干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，凉血止痒
      principle_en: Disperse wind, clear heat, cool blood and relieve itching
      formulas: [消风散合四物汤]
    - syndrome: 湿热蕴肤
      label: 湿热内蕴
      key: [渗液, 口苦, 胸胁胀满]
      signs: [口干, 食少, 尿赤, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿止痒
      principle_en: Clear heat, drain damp and relieve itching
      formulas: [龙胆泻肝汤]
    - syndrome: 血虚风燥
      label: 血虚肝旺
      key: [皮肤干燥, 脱屑, 头晕]
      signs: [眼花, 失眠, 多梦]
      tongue: [舌红, 苔薄]
      pulse: [脉细数, 脉弦数]
      principle: 养血平肝，祛风止痒
      principle_en: Nourish blood, calm the liver, dispel wind and relieve itching
      formulas: [当归饮子]

- name: 粉刺
  en: Acne
  synonyms: [痤疮, 肺风粉刺]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.20
  chief: [痤疮, 丘疹、面油, 脓疱、面油, 囊肿、结节、瘢痕]
  accompanying: [丘疹, 脓疱]
  western: [寻常痤疮]
  presentations:
    - syndrome: 肺经风热
      key: [丘疹, 疹色鲜红, 口渴]
      signs: [瘙痒, 脓疱, 便秘, 小便短赤]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦滑]
      principle: 疏风清肺
      principle_en: Disperse wind and clear the lung
      formulas: [枇杷清肺饮]
    - syndrome: 肠胃湿热
      key: [皮肤油腻, 脓疱, 口臭]
      signs: [便秘, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热除湿解毒
      principle_en: Clear heat, eliminate damp and resolve toxin
      formulas: [茵陈蒿汤]
    - syndrome: 痰湿瘀滞
      key: [结节, 囊肿, 皮损暗红]
      signs: [瘢痕, 食少, 腹胀]
      tongue: [舌暗红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 除湿化痰，活血散结
      principle_en: Eliminate damp, resolve phlegm, invigorate blood and dissipate nodules
      formulas: [二陈汤合桃红四物汤]
    - syndrome: 肝郁化火
      label: 肝郁血热
      key: [经前加重, 急躁易怒, 乳房胀痛]
      signs: [丘疹, 口苦, 月经不调]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 疏肝清热
      principle_en: Soothe the liver and clear heat
      formulas: [丹栀逍遥散]
    - syndrome: 阴虚火旺
      label: 阴虚内热
      key: [手足心热, 颧红, 腰酸]
      signs: [丘疹, 口干, 失眠]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴泻火
      principle_en: Nourish yin and drain fire
      formulas: [知柏地黄丸合二至丸]
    - syndrome: 气滞血瘀
      label: 瘀血内阻
      key: [皮色紫暗, 结节, 经有血块]
      signs: [痛经, 瘢痕]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉涩]
      principle: 活血化瘀散结
      principle_en: Move the blood and dissipate the nodules
      formulas: [桃红四物汤]

- name: 酒齄鼻
  en: Rosacea
  synonyms: [酒渣鼻, 酒糟鼻]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.21
  chief: [鼻头红赤, 鼻部增生]
  western: [玫瑰痤疮]
  presentations:
    - syndrome: 肺胃热盛
      key: [红斑, 口干, 便秘]
      signs: [嗜酒]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦滑]
      principle: 清肺泻胃
      principle_en: Clear the lung and drain the stomach
      formulas: [枇杷清肺饮]
    - syndrome: 火毒蕴肤
      label: 热毒蕴肤
      key: [脓疱, 局部灼热]
      signs: [丘疹, 口干, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热解毒凉血
      principle_en: Clear heat, resolve toxin and cool blood
      formulas: [黄连解毒汤合凉血四物汤]
    - syndrome: 气滞血瘀
      key: [皮肤肥厚, 结节]
      tongue: [舌暗红]
      pulse: [脉沉缓]
      principle: 活血化瘀散结
      principle_en: Invigorate blood, resolve stasis and dissipate nodules
      formulas: [通窍活血汤]

- name: 面游风
  en: Seborrhoeic dermatitis
  synonyms: [白屑风]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.19
  chief: [油腻性鳞屑, 头皮屑多, 头皮痒、脱屑]
  accompanying: [瘙痒]
  western: [脂溢性皮炎]
  presentations:
    - syndrome: 血虚风燥
      label: 风热血燥
      key: [皮肤干燥, 脱屑]
      signs: [瘙痒, 毛发干枯, 脱发, 口干, 便干]
      tongue: [舌红, 苔薄白]
      pulse: [脉细数]
      principle: 祛风清热，养血润燥
      principle_en: Dispel wind, clear heat, nourish blood and moisten dryness
      formulas: [消风散合当归饮子, 祛风换肌丸]
    - syndrome: 肠胃湿热
      key: [皮肤油腻, 糜烂, 口苦]
      signs: [口黏, 脘痞, 小便短赤, 大便臭秽]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 健脾除湿，清热止痒
      principle_en: Strengthen the spleen, eliminate damp, clear heat and relieve itching
      formulas: [参苓白术散合茵陈蒿汤]

- name: 油风
  en: Alopecia areata
  synonyms: [斑秃]
  source: [memory, gbt-diseases]
  specialty: dermatology
  code: A08.01.16
  chief: [斑秃, 脱发]
  western: [斑秃]
  presentations:
    - syndrome: 血热风燥
      key: [起病急骤, 头皮瘙痒, 烘热]
      signs: [急躁易怒, 心烦]
      tongue: [舌红, 苔薄]
      pulse: [脉弦]
      principle: 凉血息风，养阴
      principle_en: Cool blood, extinguish wind and nourish yin
      formulas: [四物汤合六味地黄丸, 神应养真丹]
    - syndrome: 气滞血瘀
      key: [头痛, 胸胁痛]
      signs: [噩梦, 失眠]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉沉细]
      principle: 通窍活血
      principle_en: Free the orifices and invigorate blood
      formulas: [通窍活血汤]
    - syndrome: 气血两虚
      key: [毛发干枯, 心悸, 乏力]
      signs: [唇色淡, 气短, 懒言]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气补血
      principle_en: Boost qi and tonify blood
      formulas: [八珍汤]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [耳鸣, 腰膝酸软, 须发早白]
      signs: [头晕, 目眩]
      tongue: [舌淡, 苔薄]
      pulse: [脉细]
      principle: 滋补肝肾
      principle_en: Nourish the liver and kidney
      formulas: [七宝美髯丹]

- name: 黧黑斑
  en: Melasma
  synonyms: [黄褐斑, 肝斑]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.23
  chief: [面部色斑, 面部色斑、皮损对称]
  western: [黄褐斑]
  presentations:
    - syndrome: 肝郁气滞
      key: [急躁易怒, 胸胁胀满, 乳房胀痛]
      signs: [月经不调, 口苦, 咽干]
      tongue: [舌红, 苔薄]
      pulse: [脉弦细]
      principle: 疏肝理气，活血消斑
      principle_en: Soothe the liver, regulate qi, invigorate blood and clear macules
      formulas: [逍遥散]
    - syndrome: 肝肾阴虚
      label: 肝肾不足
      key: [耳鸣, 腰膝酸软, 五心烦热]
      signs: [面色晦暗, 头晕, 失眠, 健忘]
      tongue: [舌红, 少苔]
      pulse: [脉细]
      principle: 补益肝肾，滋阴降火
      principle_en: Tonify the liver and kidney, nourish yin, and bring down fire
      formulas: [六味地黄丸]
    - syndrome: 脾虚湿困
      label: 脾虚湿蕴
      key: [乏力, 食少, 带下量多]
      signs: [经色淡]
      tongue: [舌淡胖, 舌有齿痕]
      pulse: [脉濡]
      principle: 健脾益气，祛湿消斑
      principle_en: Strengthen the spleen, boost qi, dispel damp and clear macules
      formulas: [参苓白术散]
    - syndrome: 气滞血瘀
      key: [经血有块, 经行腹痛]
      signs: [经色暗]
      tongue: [舌暗红, 舌有瘀斑]
      pulse: [脉涩]
      principle: 理气活血，化瘀消斑
      principle_en: Regulate qi, invigorate blood, resolve stasis and clear macules
      formulas: [桃红四物汤, 血府逐瘀汤]

- name: 白驳风
  en: Vitiligo
  synonyms: [白癜风]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.40
  chief: [皮肤白斑]
  western: [白癜风]
  presentations:
    - syndrome: 肝郁气滞
      key: [急躁易怒, 胸胁胀痛]
      signs: [失眠, 月经不调]
      tongue: [舌淡红, 苔薄]
      pulse: [脉弦]
      principle: 疏肝理气，活血祛风
      principle_en: Soothe the liver, regulate qi, invigorate blood and dispel wind
      formulas: [逍遥散]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [耳鸣, 腰膝酸软]
      signs: [头晕, 失眠, 健忘]
      tongue: [舌红, 少苔]
      pulse: [脉细弱]
      principle: 滋补肝肾，养血祛风
      principle_en: Nourish the liver and kidney, nourish blood, and dispel wind
      formulas: [六味地黄丸]
    - syndrome: 气滞血瘀
      label: 气血瘀滞
      key: [外伤史, 刺痛]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄白]
      pulse: [脉涩]
      principle: 活血化瘀，通络
      principle_en: Invigorate blood, resolve stasis and free the collaterals
      formulas: [通窍活血汤]

- name: 药毒
  en: Drug eruption
  synonyms: [药疹]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.52
  chief: [药疹, 用药后发病、皮疹, 用药后发病、红斑]
  when_named: [皮疹, 红斑, 水疱, 脱屑]
  accompanying: [红斑, 瘙痒]
  western: [药物性皮炎, 剥脱性皮炎]
  presentations:
    - syndrome: 湿毒蕴肤
      key: [水疱, 糜烂, 渗液]
      signs: [瘙痒, 烦躁, 口干, 便干, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热利湿，解毒止痒
      principle_en: Clear heat, drain damp, resolve toxin and relieve itching
      formulas: [萆薢渗湿汤]
    - syndrome: 热入营血
      label: 热毒入营
      key: [高热, 疹色鲜红, 紫斑]
      signs: [神昏, 唇干, 口渴, 便干, 小便短赤]
      tongue: [舌红绛, 少苔]
      pulse: [脉洪数]
      principle: 清热凉血，解毒护阴
      principle_en: Clear heat, cool blood, resolve toxin and protect yin
      formulas: [清营汤]
    - syndrome: 气阴两虚
      key: [脱屑, 低热, 乏力]
      signs: [神疲, 气短, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 益气养阴清热
      principle_en: Boost qi, nourish yin and clear heat
      formulas: [增液汤合益胃汤]

- name: 接触性皮炎
  en: Contact dermatitis
  synonyms: [漆疮, 膏药风]
  source: [memory, gbt-diseases]
  specialty: dermatology
  code: A08.01.51
  chief: [接触部位皮疹, 接触过敏物、皮疹]
  accompanying: [红斑, 瘙痒]
  presentations:
    - syndrome: 风热蕴肤
      key: [红斑, 丘疹, 局部灼热]
      signs: [心烦, 口干, 尿黄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热止痒
      principle_en: Disperse wind, clear heat and relieve itching
      formulas: [消风散]
    - syndrome: 湿热蕴毒
      label: 湿热毒蕴
      key: [水疱, 糜烂, 渗液]
      signs: [发热, 口渴, 便干, 小便短黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑数]
      principle: 清热祛湿，凉血解毒
      principle_en: Clear heat, dispel damp, cool blood and resolve toxin
      formulas: [龙胆泻肝汤, 龙胆泻肝汤合化斑解毒汤]
    - syndrome: 血虚风燥
      key: [皮肤肥厚, 鳞屑]
      signs: [瘙痒, 抓痕]
      tongue: [舌淡红, 苔薄]
      pulse: [脉弦细]
      principle: 养血润燥，祛风止痒
      principle_en: Nourish blood, moisten dryness, dispel wind and relieve itching
      formulas: [当归饮子合消风散]

- name: 红蝴蝶疮
  en: Lupus erythematosus
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.37
  chief: [蝶形红斑]
  when_named: [红斑, 关节痛, 发热]
  accompanying: [发热, 关节疼痛, 乏力]
  western: [系统性红斑狼疮, 盘状红斑狼疮, 红斑狼疮]
  presentations:
    - syndrome: 热毒炽盛
      key: [高热, 疹色鲜红, 紫斑]
      signs: [烦躁, 口渴, 关节疼痛, 便干, 小便短赤]
      tongue: [舌红绛, 苔黄腻]
      pulse: [脉洪数]
      principle: 清热凉血，解毒消斑
      principle_en: Clear heat, cool blood, resolve toxin and clear macules
      formulas: [犀角地黄汤合黄连解毒汤]
    - syndrome: 阴虚火旺
      key: [低热, 手足心热, 盗汗]
      signs: [心烦, 乏力, 脱发, 足跟痛, 月经量少]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [六味地黄丸合大补阴丸]
    - syndrome: 脾肾阳虚
      key: [浮肿, 尿少, 肢冷]
      signs: [腰膝酸软, 面色无华]
      tongue: [舌淡胖, 少苔]
      pulse: [脉沉细]
      principle: 温肾助阳，健脾利水
      principle_en: Warm the kidney, assist yang, strengthen the spleen and promote urination
      formulas: [肾气丸合真武汤]
    - syndrome: 气滞血瘀
      key: [皮损暗红, 皮肤萎缩]
      signs: [乏力]
      tongue: [舌暗红, 苔白]
      pulse: [脉沉细涩]
      principle: 疏肝理气，活血化瘀
      principle_en: Soothe the liver, regulate qi, invigorate blood and resolve stasis
      formulas: [逍遥散合血府逐瘀汤]
    - syndrome: 肝旺脾虚
      label: 脾虚肝旺
      key: [蝶形红斑, 胁胀, 腹胀]
      signs: [紫斑, 食少, 头晕, 耳鸣, 失眠, 月经不调]
      tongue: [舌紫暗]
      pulse: [脉细弦]
      principle: 健脾清肝
      principle_en: Fortify the spleen and clear the liver
      formulas: [四君子汤合丹栀逍遥散]

- name: 疣
  en: Warts
  synonyms: [扁瘊, 疣目]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.04
  chief: [疣]
  western: [寻常疣, 扁平疣]
  presentations:
    - syndrome: 风热蕴肤
      label: 风热蕴结
      key: [疹色淡红, 瘙痒]
      signs: [口干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，解毒散结
      principle_en: Disperse wind, clear heat, resolve toxin and dissipate nodules
      formulas: [马齿苋合剂, 银翘散]
    - syndrome: 血热瘀滞
      label: 热瘀互结
      key: [皮损暗红, 病久]
      tongue: [舌暗红, 苔薄白]
      pulse: [脉沉弦]
      principle: 活血化瘀，清热散结
      principle_en: Invigorate blood, resolve stasis, clear heat and dissipate nodules
      formulas: [桃红四物汤]
    - syndrome: 血热风燥
      label: 风热血燥
      key: [疣, 结节]
      signs: [皮肤干燥, 肿块坚硬]
      tongue: [舌红, 苔薄]
      pulse: [脉弦数]
      principle: 养血活血，清热解毒
      principle_en: Nourish and invigorate the blood, clear heat and resolve toxin
      formulas: [治瘊方]
    - syndrome: 湿热瘀阻
      label: 湿热血瘀
      key: [疣, 结节, 皮损淡褐]
      signs: [肿块柔软]
      tongue: [舌暗红, 苔薄]
      pulse: [脉细]
      principle: 清化湿热，活血化瘀
      principle_en: Clear damp-heat and invigorate the blood
      formulas: [马齿苋合剂]

- name: 风热疮
  en: Pityriasis rosea
  synonyms: [玫瑰糠疹]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.14
  chief: [红斑、脱屑]
  accompanying: [瘙痒]
  presentations:
    - syndrome: 风热蕴肤
      key: [疹色淡红, 起病急骤]
      signs: [心烦, 口渴, 便干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热止痒
      principle_en: Disperse wind, clear heat and relieve itching
      formulas: [消风散]
    - syndrome: 血热风燥
      label: 风热血燥
      key: [疹色鲜红, 剧痒]
      signs: [抓痕]
      tongue: [舌红, 少苔]
      pulse: [脉弦数]
      principle: 清热凉血，养血润燥
      principle_en: Clear heat, cool blood, nourish blood and moisten dryness
      formulas: [凉血消风散]

- name: 黄水疮
  en: Impetigo
  synonyms: [脓疱疮]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.03
  chief: [脓疱、糜烂]
  accompanying: [结痂, 瘙痒]
  presentations:
    - syndrome: 暑热浸淫
      label: 暑湿热蕴
      key: [脓液黄稠, 发热]
      signs: [口干, 便干, 尿黄, 淋巴结肿大, 发热, 大便干, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清暑利湿，清热解毒
      principle_en: Clear summerheat, drain damp, clear heat and resolve toxin
      formulas: [清暑汤]
    - syndrome: 脾虚湿困
      label: 脾虚湿滞
      key: [面色萎黄, 食少, 便溏]
      signs: [渗液]
      tongue: [舌淡, 苔薄腻]
      pulse: [脉濡细]
      principle: 健脾渗湿
      principle_en: Strengthen the spleen and leach out damp
      formulas: [参苓白术散]

- name: 猫眼疮
  en: Erythema multiforme
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.35
  chief: [靶形红斑]
  accompanying: [红斑, 水疱, 瘙痒]
  western: [多形红斑]
  presentations:
    - syndrome: 寒凝肌肤
      label: 风寒阻络
      key: [遇寒加重, 皮损暗红, 肢冷]
      signs: [畏寒, 小便清长]
      tongue: [舌淡, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，活血通络
      principle_en: Warm the channels, dispel cold, invigorate blood and free the collaterals
      formulas: [当归四逆汤, 桂枝汤]
    - syndrome: 风热蕴肤
      key: [疹色鲜红, 发热, 咽痛]
      signs: [瘙痒, 关节疼痛, 便干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，凉血解毒
      principle_en: Disperse wind, clear heat, cool blood and resolve toxin
      formulas: [消风散]
    - syndrome: 湿热蕴结
      key: [水疱, 糜烂, 身重]
      signs: [发热, 口干, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热利湿，解毒止痒
      principle_en: Clear heat, drain damp, resolve toxin and relieve itching
      formulas: [龙胆泻肝汤]
    - syndrome: 热毒炽盛
      label: 火毒炽盛
      key: [靶形红斑, 高热, 水疱]
      signs: [起病急, 糜烂, 口腔糜烂, 紫斑, 恶寒, 头痛, 关节痛, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血，解毒利湿
      principle_en: Clear heat, cool the blood and resolve toxin
      formulas: [清瘟败毒饮合导赤散]

- name: 瓜藤缠
  en: Erythema nodosum
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.36
  chief: [结节、红斑, 结节、皮肤灼热, 结节性红斑, 结节、压痛]
  accompanying: [关节疼痛, 发热]
  western: [结节性红斑]
  presentations:
    - syndrome: 湿热瘀阻
      key: [疹色鲜红, 局部灼热]
      signs: [发热, 咽痛, 口渴, 便干, 尿黄, 皮肤灼热, 关节痛, 大便干, 小便黄]
      tongue: [舌红, 苔腻]
      pulse: [脉滑数]
      principle: 清热利湿，祛瘀通络
      principle_en: Clear heat, drain damp, dispel stasis and free the collaterals
      formulas: [萆薢渗湿汤合桃红四物汤, 凉血五根汤]
    - syndrome: 寒湿痹阻
      label: 寒湿入络
      key: [皮损暗红, 遇寒加重, 肢冷]
      signs: [反复发作, 关节疼痛, 口不渴]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉缓]
      principle: 散寒祛湿，化瘀通络
      principle_en: Dispel cold, dispel damp, resolve stasis and free the collaterals
      formulas: [阳和汤]

- name: 脚湿气
  en: Tinea pedis
  synonyms: [足癣]
  source: [memory, gbt-diseases, criteria]
  specialty: dermatology
  code: A08.01.05.04
  chief: [足癣]
  needs_words: [足, 脚, 趾]
  accompanying: [瘙痒, 糜烂, 脱屑]
  western: [足癣]
  presentations:
    - syndrome: 湿热下注
      key: [糜烂, 渗液, 水疱]
      signs: [瘙痒]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，解毒止痒
      principle_en: Clear heat, resolve damp, resolve toxin and relieve itching
      formulas: [萆薢渗湿汤, 五神汤]
    - syndrome: 血虚风燥
      key: [皲裂, 脱屑, 皮肤干燥]
      signs: [瘙痒]
      tongue: [舌淡红, 苔薄]
      pulse: [脉细]
      principle: 养血祛风润燥
      principle_en: Nourish blood, dispel wind and moisten dryness
      formulas: [当归饮子]

- name: 日晒疮
  en: Sunburn and photodermatitis
  source: [memory]
  specialty: dermatology
  chief: [红斑、日晒加重]
  accompanying: [皮肤灼热]
  western: [日光性皮炎]
  presentations:
    - syndrome: 火毒蕴肤
      label: 热毒炽盛
      key: [日晒加重, 红斑, 皮肤灼热]
      signs: [肿胀, 水疱, 刺痛, 口渴, 小便短赤]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热凉血解毒
      principle_en: Clear heat, cool the blood and resolve toxin
      formulas: [清营汤, 化斑解毒汤]
    - syndrome: 暑热浸淫
      label: 暑湿热毒
      key: [日晒加重, 水疱, 糜烂]
      signs: [红斑, 渗液, 瘙痒, 身热不扬, 胸闷, 食少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清暑利湿解毒
      principle_en: Clear summer heat, drain damp and resolve toxin
      formulas: [三仁汤, 清暑汤]

- name: 虫咬皮炎
  en: Insect-bite dermatitis
  synonyms: [恶虫叮咬]
  source: [memory]
  specialty: dermatology
  chief: [虫兽咬伤、瘙痒]
  accompanying: [风团, 丘疹]
  western: [丘疹性荨麻疹]
  presentations:
    - syndrome: 虫毒蕴肤
      label: 热毒蕴结
      key: [虫兽咬伤, 红肿, 水疱]
      signs: [瘙痒, 紫斑, 淋巴结肿大, 发热, 头痛, 恶心]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热解毒，消肿止痒
      principle_en: Clear heat, resolve toxin and stop itching
      formulas: [五味消毒饮合黄连解毒汤]

- name: 天疱疮
  en: Pemphigus
  synonyms: [火赤疮]
  source: [memory]
  specialty: dermatology
  chief: [疱壁松弛]
  when_named: [水疱, 糜烂]
  accompanying: [糜烂, 口腔糜烂]
  presentations:
    - syndrome: 热毒炽盛
      key: [疱壁松弛, 皮损蔓延, 起病急]
      signs: [糜烂, 皮肤灼热, 发热, 口渴, 便秘, 小便短赤]
      tongue: [舌红绛, 苔黄]
      pulse: [脉弦数]
      principle: 清热解毒，凉血清营
      principle_en: Clear heat, resolve toxin and cool the blood
      formulas: [犀角地黄汤合黄连解毒汤]
    - syndrome: 脾虚湿热
      label: 心火脾湿
      key: [疱壁松弛, 糜烂, 渗液]
      signs: [口疮, 心烦, 乏力, 腹胀, 便溏]
      tongue: [舌尖红, 苔黄腻]
      pulse: [脉濡数]
      principle: 泻心凉血，清脾除湿
      principle_en: Drain the heart, clear the spleen and eliminate damp
      formulas: [清脾除湿饮]
    - syndrome: 脾虚湿困
      label: 脾虚湿蕴
      key: [疱壁松弛, 结痂, 疹色淡]
      signs: [渗液, 乏力, 腹胀, 便溏]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉沉缓]
      principle: 健脾利湿
      principle_en: Strengthen the spleen and drain damp
      formulas: [除湿胃苓汤合参苓白术散]
    - syndrome: 气阴两虚
      label: 气阴两伤
      key: [结痂, 病久, 乏力, 口干]
      signs: [水疱, 气短, 五心烦热]
      tongue: [舌淡红, 苔少]
      pulse: [脉沉细]
      principle: 益气养阴，清解余毒
      principle_en: Boost qi, nourish yin and clear the remaining toxin
      formulas: [生脉散合益胃汤]

- name: 皮痹
  en: Scleroderma
  source: [memory]
  specialty: dermatology
  chief: [皮肤硬化、皮肤光亮, 皮肤硬化、皮肤萎缩, 皮肤硬化、色素沉着, 皮肤硬化、肢端青紫]
  when_named: [皮肤硬化, 肢端青紫, 肿胀]
  accompanying: [肢冷]
  western: [硬皮病]
  presentations:
    - syndrome: 寒湿阻滞
      key: [皮肤硬化, 皮肤光亮, 遇寒加重]
      signs: [肿胀, 肢冷, 肢端青紫, 关节痛]
      tongue: [舌淡, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，除湿通络
      principle_en: Warm the channels, scatter cold and free the collaterals
      formulas: [当归四逆汤, 阳和汤]
    - syndrome: 气滞血瘀
      key: [皮肤硬化, 色素沉着, 皮肤萎缩]
      signs: [肌肤甲错, 麻木]
      tongue: [舌紫暗]
      pulse: [脉细涩]
      principle: 活血化瘀通络
      principle_en: Quicken the blood and free the collaterals
      formulas: [桃红四物汤]
    - syndrome: 脾肾阳虚
      key: [皮肤硬化, 皮肤萎缩, 畏寒]
      signs: [肢冷, 腰膝酸软, 食少, 便溏]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细]
      principle: 温补脾肾
      principle_en: Warm the spleen and kidney
      formulas: [右归丸合阳和汤]

- name: 狐惑病
  en: Behçet's disease
  synonyms: [狐惑]
  source: [memory]
  specialty: dermatology
  chief: [口疮、阴疮, 口疮、目赤、溃疡]
  when_named: [口疮, 溃疡]
  accompanying: [目赤, 结节性红斑]
  western: [白塞病, 白塞综合征, 白塞]
  presentations:
    - syndrome: 湿热蕴毒
      label: 湿热毒结
      key: [口疮, 阴疮, 目赤]
      signs: [结节性红斑, 发热, 口苦, 关节痛, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热除湿解毒
      principle_en: Clear heat, eliminate damp and resolve toxin
      formulas: [甘草泻心汤, 龙胆泻肝汤]
    - syndrome: 肝肾阴虚
      key: [口疮, 阴疮, 反复发作, 五心烦热]
      signs: [目涩, 头晕, 耳鸣, 腰膝酸软]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋补肝肾
      principle_en: Enrich the liver and kidney
      formulas: [知柏地黄丸]

- name: 淋病
  en: Gonorrhoea
  synonyms: [花柳毒淋]
  source: [memory]
  specialty: dermatology
  chief: [尿道流脓]
  accompanying: [尿痛]
  presentations:
    - syndrome: 湿热蕴毒
      label: 湿热毒蕴
      key: [尿道流脓, 尿痛, 尿急]
      signs: [尿频, 尿道灼热, 尿浊, 发热]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，解毒化浊
      principle_en: Clear heat, drain damp and resolve toxin
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚毒恋
      key: [尿道流脓, 余沥不尽, 病久]
      signs: [小便不利, 腰酸, 五心烦热, 劳累加重]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，利湿祛浊
      principle_en: Enrich yin, downbear fire and drain damp
      formulas: [知柏地黄丸]
    - syndrome: 毒邪流窜
      key: [尿道流脓, 会阴胀痛, 小腹痛]
      signs: [前列腺肿大, 拒按, 小便淋沥, 低热, 带下量多]
      tongue: [舌红, 苔薄黄]
      pulse: [脉滑数]
      principle: 清热利湿，解毒化浊
      principle_en: Clear heat, drain damp and resolve toxin
      formulas: [龙胆泻肝汤]

- name: 紫癜风
  en: Lichen planus
  source: [memory]
  specialty: dermatology
  chief: [丘疹、疹色紫暗、瘙痒]
  when_named: [丘疹, 瘙痒]
  accompanying: [皮肤肥厚]
  western: [扁平苔藓]
  presentations:
    - syndrome: 风湿热
      key: [丘疹, 疹色紫暗, 剧痒]
      signs: [起病急, 水疱, 口腔糜烂, 发热]
      tongue: [舌红, 苔薄腻]
      pulse: [脉濡数]
      principle: 祛风清热，利湿止痒
      principle_en: Dispel wind, clear heat and drain damp
      formulas: [消风散]
    - syndrome: 阴虚火旺
      label: 虚火上炎
      key: [口腔糜烂, 咽干, 头晕]
      signs: [丘疹, 腰膝酸软]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]

- name: 疥疮
  en: Scabies
  source: [memory]
  specialty: dermatology
  chief: [瘙痒, 丘疱疹]
  needs_words: [疥, 隧道, 指缝]
  accompanying: [夜间痒甚, 水疱]
  presentations:
    - syndrome: 湿热蕴肤
      label: 湿热蕴结
      key: [丘疱疹, 水疱, 剧痒]
      signs: [夜间痒甚, 糜烂, 渗液, 脓疱]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，解毒杀虫（须外用杀疥药）
      principle_en: Clear damp-heat and resolve toxin, beside a topical scabicide
      formulas: [黄连解毒汤合三妙丸]

- name: 葡萄疫
  en: Allergic purpura
  source: [memory]
  specialty: dermatology
  chief: [下肢紫斑, 紫斑、皮损对称, 紫斑、血疱]
  unless: [血小板低]
  accompanying: [压之不褪色, 关节痛, 腹痛]
  western: [过敏性紫癜]
  presentations:
    - syndrome: 血热妄行
      label: 热毒发斑
      key: [紫斑, 疹色鲜红, 起病急]
      signs: [血疱, 皮疹稠密, 咽痛, 发热, 口干, 鼻衄]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 清热凉血，化瘀消斑
      principle_en: Clear heat, cool the blood and clear the macules
      formulas: [犀角地黄汤合银翘散, 凉血五根汤]
    - syndrome: 湿热阻痹
      label: 湿热伤络
      key: [下肢紫斑, 关节肿痛]
      signs: [腹痛, 恶心, 黑便, 下肢水肿]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，通络消斑
      principle_en: Clear damp-heat and free the collaterals
      formulas: [犀角地黄汤, 宣痹汤]
    - syndrome: 脾不统血
      label: 脾气亏虚
      key: [紫斑, 反复发作, 乏力]
      signs: [疹色淡, 面色萎黄, 食少, 自汗]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 健脾益气，养血止血
      principle_en: Strengthen the spleen to contain the blood
      formulas: [归脾汤]

- name: 尖锐湿疣
  en: Genital warts
  synonyms: [臊疣, 臊瘊]
  source: [memory]
  specialty: dermatology
  chief: [疣]
  needs_words: [生殖器, 外阴, 肛门, 肛周, 湿疣, 臊]
  accompanying: [分泌物臭秽]
  presentations:
    - syndrome: 湿热下注
      label: 湿毒下注
      key: [疣, 分泌物臭秽]
      signs: [出血, 小便黄, 小便不利]
      tongue: [苔黄腻]
      pulse: [脉滑, 脉弦数]
      principle: 利湿化浊，清热解毒
      principle_en: Drain damp, clear heat and resolve toxin
      formulas: [萆薢化毒汤]
    - syndrome: 湿热蕴毒
      label: 湿热毒蕴
      key: [疣, 分泌物臭秽, 疼痛]
      signs: [瘙痒, 小便短赤, 口渴, 大便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热解毒，化浊利湿
      principle_en: Clear heat, resolve toxin and drain damp
      formulas: [黄连解毒汤]

- name: 梅毒
  en: Syphilis
  synonyms: [霉疮]
  source: [memory]
  specialty: dermatology
  chief: [皮疹, 溃疡, 口苦, 结节]
  needs_words: [梅毒, 霉疮, 杨梅疮, 疳疮, 硬下疳]
  accompanying: [淋巴结肿大]
  presentations:
    - syndrome: 肝经湿热
      key: [口苦, 小便黄, 溃疡]
      signs: [口干, 便秘, 淋巴结肿大]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 清热利湿解毒（须用青霉素驱梅）
      principle_en: Clear heat and drain damp, beside penicillin
      formulas: [龙胆泻肝汤]
    - syndrome: 血热
      label: 血热蕴毒
      key: [玫瑰疹, 丘疹, 口疮]
      signs: [脓疱, 口干, 咽干, 便秘]
      tongue: [舌绛, 苔少]
      pulse: [脉细数]
      principle: 凉血解毒，泻热散瘀（须用青霉素驱梅）
      principle_en: Cool the blood and resolve toxin, beside penicillin
      formulas: [清营汤合桃红四物汤]
    - syndrome: 肝肾亏虚
      label: 肝肾亏损
      key: [肢体痿软, 麻木, 腰膝酸软]
      signs: [蚁行感, 排尿无力]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 滋补肝肾，填髓息风（须用青霉素驱梅）
      principle_en: Tonify the liver and kidney, beside penicillin
      formulas: [地黄饮子]
