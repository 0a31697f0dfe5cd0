# Internal medicine: the limbs and channels.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 痹证
  en: Impediment disease
  synonyms: [痹病, 风湿痹, 尪痹]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A07.06
  chief: [关节疼痛, 关节肿胀, 关节僵硬, 肢体疼痛, 屈伸不利]
  accompanying: [关节肿胀, 屈伸不利, 晨僵, 肢体麻木]
  western: [类风湿关节炎, 骨关节炎, 风湿性关节炎, 强直性脊柱炎]
  presentations:
    - syndrome: 风寒痹阻
      label: 行痹
      key: [游走性疼痛, 恶风]
      signs: [关节疼痛, 屈伸不利, 发热]
      tongue: [苔薄白]
      pulse: [脉浮缓]
      principle: 祛风通络，散寒除湿
      principle_en: Dispel wind, free the collaterals, dispel cold and eliminate damp
      formulas: [防风汤, 蠲痹汤]
    - syndrome: 寒盛痹痛
      label: 痛痹
      key: [关节冷痛, 疼痛剧烈, 遇寒加重, 得温痛减]
      signs: [痛处固定, 屈伸不利]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦紧]
      principle: 散寒通络，祛风除湿
      principle_en: Dispel cold, free the collaterals, dispel wind and eliminate damp
      formulas: [乌头汤]
    - syndrome: 湿盛着痹
      label: 着痹
      key: [关节重着, 肢体麻木, 关节肿胀]
      signs: [肌肉酸痛, 屈伸不利, 阴雨天加重]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡缓]
      principle: 除湿通络，祛风散寒
      principle_en: Eliminate damp, free the collaterals, dispel wind and dispel cold
      formulas: [薏苡仁汤]
    - syndrome: 湿热阻痹
      label: 风湿热痹
      key: [关节红肿, 关节灼痛, 得冷则舒]
      signs: [发热, 恶风, 汗出, 口渴, 烦躁, 皮下结节, 红斑]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热通络，祛风除湿
      principle_en: Clear heat, free the collaterals, dispel wind and eliminate damp
      formulas: [白虎加桂枝汤, 白虎加桂枝汤合宣痹汤, 宣痹汤]
    - syndrome: 寒热错杂
      key: [关节灼痛, 遇寒加重, 畏寒]
      signs: [关节肿胀, 口干, 口苦, 关节冷痛]
      tongue: [舌红, 苔白, 苔黄]
      pulse: [脉弦紧, 脉数]
      principle: 温经散寒，清热除湿
      principle_en: Warm the channels, dispel cold, clear heat and eliminate damp
      formulas: [桂枝芍药知母汤]
    - syndrome: 痰瘀痹阻
      key: [关节刺痛, 关节畸形, 皮下结节]
      signs: [痛处固定, 关节僵硬, 肢体麻木, 面色晦暗, 胸闷]
      tongue: [舌紫暗, 舌有瘀斑, 苔白腻]
      pulse: [脉弦涩]
      principle: 化痰行瘀，蠲痹通络
      principle_en: Resolve phlegm, move stasis, relieve impediment and free the collaterals
      formulas: [双合汤, 身痛逐瘀汤]
    - syndrome: 气虚血痹
      label: 气血虚痹
      key: [肢体麻木, 乏力, 面色少华]
      signs: [关节酸痛, 劳累后加重, 心悸, 气短, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气养血，和营通络
      principle_en: Boost qi, nourish blood, harmonise the nutritive qi and free the collaterals
      formulas: [黄芪桂枝五物汤]
    - syndrome: 肝肾亏虚
      key: [腰膝酸软, 屈伸不利, 肌肉萎缩]
      signs: [畏寒, 肢冷, 阳痿, 遗精, 口干, 关节痛, 病久, 乏力, 腰脊冷痛, 关节畸形, 肌肉萎缩, 消瘦]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉沉细弱]
      principle: 培补肝肾，舒筋止痛
      principle_en: Tonify the liver and kidney, relax the sinews, and relieve pain
      formulas: [独活寄生汤, 补血荣筋丸]
    - syndrome: 阳虚寒凝
      key: [关节冷痛, 关节僵硬, 畏寒, 病久]
      signs: [关节畸形, 肢冷, 腰膝酸软, 夜尿多]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 温阳散寒
      principle_en: Warm yang and disperse cold
      formulas: [阳和汤, 独活寄生汤]

- name: 腰痛
  en: Low back pain
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.42
  chief: [腰痛]
  accompanying: [腰酸, 活动受限]
  western: [腰肌劳损, 腰椎间盘突出症, 腰椎退行性变]
  presentations:
    - syndrome: 寒湿犯腰
      label: 寒湿腰痛
      key: [腰部冷痛, 腰部沉重, 阴雨天加重]
      signs: [转侧不利, 遇寒加重]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉迟缓]
      principle: 散寒行湿，温经通络
      principle_en: Dispel cold, move damp, warm the channels and free the collaterals
      formulas: [甘姜苓术汤, 独活寄生汤]
    - syndrome: 湿热犯腰
      label: 湿热腰痛
      key: [腰部灼痛, 腰部沉重, 小便短赤]
      signs: [身重, 遇热加重, 口苦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，舒筋止痛
      principle_en: Clear heat, drain damp, relax the sinews and relieve pain
      formulas: [四妙丸]
    - syndrome: 瘀血犯腰
      label: 瘀血腰痛
      key: [腰部刺痛, 痛处固定, 夜间加重]
      signs: [拒按, 转侧不利, 外伤史]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血化瘀，通络止痛
      principle_en: Invigorate blood, resolve stasis, free the collaterals and relieve pain
      formulas: [身痛逐瘀汤]
    - syndrome: 肾阴虚
      key: [腰膝酸软, 手足心热, 咽干]
      signs: [腰部隐痛, 心烦, 失眠, 面色潮红]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋补肾阴，濡养筋脉
      principle_en: Nourish kidney yin and nourish the sinews
      formulas: [左归丸]
    - syndrome: 肾阳虚
      key: [腰膝酸冷, 喜按, 劳累后加重, 畏寒]
      signs: [腰部隐痛, 喜温, 少腹拘急, 面色㿠白, 肢冷]
      tongue: [舌淡]
      pulse: [脉沉细无力]
      principle: 补肾壮阳，温煦经脉
      principle_en: Tonify the kidney, invigorate yang and warm the channels
      formulas: [右归丸, 青娥丸]
    - syndrome: 肝郁气滞
      label: 气滞腰痛
      key: [腰部胀痛, 胁痛, 情志不畅]
      signs: [急躁易怒, 嗳气]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气止痛
      principle_en: Soothe the liver and move qi
      formulas: [柴胡疏肝散]

- name: 痿证
  en: Wilting disease
  synonyms: [痿病, 痿躄]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A07.07
  chief: [肢体痿软, 肌肉萎缩, 瘫痪, 眼睑下垂]
  when_named: [乏力, 肌力减退, 眼睑下垂]
  accompanying: [肢体无力]
  western: [重症肌无力, 运动神经元病, 多发性神经炎, 肌营养不良, 格林巴利, 吉兰巴雷, 周期性麻痹]
  presentations:
    - syndrome: 肺燥津伤
      label: 肺热津伤
      key: [发热, 皮肤干燥, 呛咳, 口渴]
      signs: [心烦, 咽干, 尿黄, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉细数]
      principle: 清热润燥，养阴生津
      principle_en: Clear heat, moisten dryness, nourish yin and generate fluids
      formulas: [清燥救肺汤]
    - syndrome: 湿热阻痹
      label: 湿热浸淫
      key: [肢体困重, 下肢痿软, 足胫发热]
      signs: [肢体麻木, 浮肿, 胸闷, 脘痞, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，通络
      principle_en: Clear heat, drain damp and free the collaterals
      formulas: [加味二妙散]
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [神疲, 食少, 便溏]
      signs: [气短, 懒言, 面色无华, 眼睑下垂]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补中益气，健脾升清
      principle_en: Tonify the middle, boost qi, strengthen the spleen and raise the clear
      formulas: [参苓白术散合补中益气汤]
    - syndrome: 肝肾亏虚
      label: 肝肾亏损
      key: [腰膝酸软, 眩晕, 耳鸣]
      signs: [咽干, 遗精, 遗尿, 脱发]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 补益肝肾，滋阴清热
      principle_en: Tonify the liver and kidney, nourish yin, and clear heat
      formulas: [虎潜丸]
    - syndrome: 气虚血瘀
      label: 脉络瘀阻
      key: [肢体麻木, 青筋显露]
      signs: [消瘦, 肌肤甲错]
      tongue: [舌暗淡, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 益气养血，活血行瘀
      principle_en: Boost qi, nourish blood, invigorate blood and move stasis
      formulas: [圣愈汤合补阳还五汤]

- name: 颤证
  en: Tremor
  synonyms: [颤病, 震颤]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A07.01.06
  chief: [震颤, 手抖, 头摇, 舌颤]
  when_named: [步履艰难, 肢体强直]
  accompanying: [动作迟缓]
  western: [帕金森病, 特发性震颤]
  presentations:
    - syndrome: 肝阳化风
      label: 风阳内动
      key: [眩晕, 面红, 急躁易怒]
      signs: [耳鸣, 情志不畅加重, 肢体麻木, 口苦, 尿赤, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉弦]
      principle: 镇肝息风，舒筋止颤
      principle_en: Settle the liver, extinguish wind, relax the sinews and stop tremor
      formulas: [天麻钩藤饮合镇肝熄风汤]
    - syndrome: 痰热动风
      label: 痰热风动
      key: [胸闷, 口苦, 口黏, 痰多]
      signs: [头晕, 脘痞, 肢体麻木]
      tongue: [舌红, 舌胖, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清热化痰，平肝息风
      principle_en: Clear heat, resolve phlegm, calm the liver and extinguish wind
      formulas: [导痰汤合羚角钩藤汤]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [面色㿠白, 乏力, 心悸]
      signs: [表情淡漠, 神疲, 气短, 健忘, 眩晕, 食少]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉沉细弱]
      principle: 益气养血，濡养筋脉
      principle_en: Boost qi, nourish blood and nourish the sinews
      formulas: [人参养荣汤]
    - syndrome: 髓海不足
      key: [腰膝酸软, 耳鸣, 健忘]
      signs: [失眠, 心烦, 头晕, 表情呆滞]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 填精补髓，育阴息风
      principle_en: Replenish essence, replenish marrow, foster yin and extinguish wind
      formulas: [龟鹿二仙胶合大定风珠]
    - syndrome: 肾阳虚
      label: 阳气虚衰
      key: [畏寒, 肢冷, 小便清长]
      signs: [筋脉拘急, 心悸, 懒言, 气短, 自汗, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉迟无力]
      principle: 补肾助阳，温煦经脉
      principle_en: Tonify the kidney, assist yang and warm the channels
      formulas: [地黄饮子]

- name: 痉证
  en: Convulsive disease
  synonyms: [痉病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.02.02
  chief: [角弓反张, 项背强直]
  accompanying: [抽搐, 牙关紧闭]
  unless: [颈痛, 咽痛, 鼻塞]
  presentations:
    - syndrome: 风寒湿痹阻
      label: 邪壅经络
      key: [恶寒, 发热, 肢体酸重]
      signs: [头痛, 无汗]
      tongue: [苔白腻]
      pulse: [脉浮紧]
      principle: 祛风散寒，燥湿和营
      principle_en: Dispel wind, dispel cold, dry damp and harmonise the nutritive qi
      formulas: [羌活胜湿汤, 葛根汤, 瓜蒌桂枝汤]
    - syndrome: 热盛动风
      label: 肝经热盛
      key: [高热, 抽搐, 牙关紧闭]
      signs: [头痛, 烦躁]
      tongue: [舌红绛, 苔薄黄]
      pulse: [脉弦细数]
      principle: 清肝潜阳，息风止痉
      principle_en: Clear the liver, subdue yang, extinguish wind and stop spasm
      formulas: [羚角钩藤汤]
    - syndrome: 阳明经
      label: 阳明热盛
      key: [高热, 腹胀, 便秘, 喜冷饮]
      signs: [汗出, 口渴, 角弓反张]
      tongue: [舌红, 苔黄燥]
      pulse: [脉弦数]
      principle: 清胃泄热，增液止痉
      principle_en: Clear the stomach, discharge heat, increase fluids and stop spasm
      formulas: [白虎汤合增液承气汤, 增液承气汤]
    - syndrome: 热入营分
      label: 心营热盛
      key: [高热, 神昏, 谵语]
      signs: [烦躁]
      tongue: [舌红绛, 少苔]
      pulse: [脉细数]
      principle: 清心凉营，开窍止痉
      principle_en: Clear the heart, cool the nutritive level, open the orifices and stop spasm
      formulas: [清营汤]
    - syndrome: 痰湿阻络
      label: 痰浊阻滞
      key: [头昏, 胸闷, 呕吐痰涎]
      signs: [头痛, 脘痞]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 豁痰开窍，息风止痉
      principle_en: Sweep away phlegm, open the orifices, extinguish wind and stop spasm
      formulas: [导痰汤]
    - syndrome: 血虚动风
      label: 阴血亏虚
      key: [肢体麻木, 头晕, 自汗]
      signs: [神疲, 气短, 低热]
      tongue: [舌淡, 少苔]
      pulse: [脉细数]
      principle: 滋阴养血，息风止痉
      principle_en: Nourish yin, nourish blood, extinguish wind and stop spasm
      formulas: [四物汤合大定风珠]
    - syndrome: 瘀血阻络
      label: 瘀血内阻
      key: [项背强直, 头刺痛, 抽搐]
      signs: [消瘦, 神疲]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 活血化瘀，通窍止痉
      principle_en: Quicken the blood, open the orifices and stop spasm
      formulas: [通窍活血汤]
    - syndrome: 阴虚动风
      key: [手足蠕动, 抽搐, 热病后]
      signs: [项强, 神疲, 心悸, 低热]
      tongue: [舌绛, 少苔]
      pulse: [脉虚数]
      principle: 滋阴息风
      principle_en: Enrich yin and extinguish wind
      formulas: [大定风珠, 三甲复脉汤]

- name: 痛风
  en: Gout
  synonyms: [痛风病]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A07.06.23
  chief: [尿酸高, 痛风石, 足趾红肿]
  when_named: [关节痛, 足痛, 关节肿胀, 肿痛]
  accompanying: [关节红肿, 关节疼痛]
  western: [痛风性关节炎, 高尿酸血症, 高尿酸, 跖趾关节]
  presentations:
    - syndrome: 湿热阻痹
      label: 湿热蕴结
      key: [关节红肿, 关节灼痛, 拒按]
      signs: [发热, 口渴, 心烦, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，通络止痛
      principle_en: Clear heat, drain damp, free the collaterals and relieve pain
      formulas: [四妙丸, 当归拈痛汤]
    - syndrome: 痰瘀痹阻
      key: [关节畸形, 皮下结节, 关节刺痛]
      signs: [屈伸不利]
      tongue: [舌紫暗, 苔白腻]
      pulse: [脉弦涩]
      principle: 化痰散结，活血通络
      principle_en: Resolve phlegm, dissipate nodules, invigorate blood and free the collaterals
      formulas: [双合汤]
    - syndrome: 肝肾亏虚
      key: [腰膝酸软, 屈伸不利]
      signs: [头晕, 耳鸣, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 补益肝肾，通络止痛
      principle_en: Tonify the liver and kidney, free the collaterals, and relieve pain
      formulas: [独活寄生汤]

- name: 项痹
  en: Neck impediment
  synonyms: [项痹病]
  source: [memory]
  specialty: internal
  chief: [颈项痛, 项强]
  unless: [神昏, 抽搐]
  accompanying: [上肢麻木, 头晕]
  western: [颈椎病]
  presentations:
    - syndrome: 风寒湿痹阻
      label: 风寒痹阻
      key: [恶寒, 遇寒加重, 上肢麻木]
      signs: [头重, 肩痛, 活动受限]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉弦紧]
      principle: 祛风散寒，除湿通络
      principle_en: Dispel wind, dispel cold, eliminate damp and free the collaterals
      formulas: [桂枝加葛根汤, 羌活胜湿汤]
    - syndrome: 气滞血瘀
      key: [刺痛, 痛处固定]
      signs: [肢体麻木, 夜间加重]
      tongue: [舌暗]
      pulse: [脉弦]
      principle: 行气活血，通络止痛
      principle_en: Move qi, invigorate blood, free the collaterals and relieve pain
      formulas: [桃红四物汤]
    - syndrome: 痰湿阻络
      key: [头重如裹, 眩晕]
      signs: [肢体麻木, 食少]
      tongue: [舌暗红, 苔厚腻]
      pulse: [脉弦滑]
      principle: 祛湿化痰，通络止痛
      principle_en: Dispel damp, resolve phlegm, free the collaterals and relieve pain
      formulas: [半夏白术天麻汤]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [耳鸣, 腰膝酸软]
      signs: [眩晕, 头痛, 失眠, 多梦]
      tongue: [舌红少津]
      pulse: [脉弦细]
      principle: 补益肝肾，通络止痛
      principle_en: Tonify the liver and kidney, free the collaterals, and relieve pain
      formulas: [独活寄生汤]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [面色苍白, 心悸, 乏力]
      signs: [头晕, 气短, 肢体麻木]
      tongue: [舌淡, 少苔]
      pulse: [脉细弱]
      principle: 益气温经，和血通络
      principle_en: Boost qi, warm the channels, harmonise blood and free the collaterals
      formulas: [黄芪桂枝五物汤]

- name: 面瘫
  en: Facial palsy
  synonyms: [口僻]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A07.01.01.04
  chief: [口眼歪斜, 眼睑闭合不全]
  when_named: [面麻]
  unless: [半身不遂, 偏身麻木, 言语謇涩]
  accompanying: [流涎]
  western: [特发性面神经麻痹, 面神经炎, 面神经麻痹]
  presentations:
    - syndrome: 风寒阻络
      label: 风寒袭络
      key: [恶风寒, 受风]
      signs: [面部麻木]
      tongue: [舌淡, 苔薄白]
      pulse: [脉浮紧]
      principle: 祛风散寒，温经通络
      principle_en: Dispel wind, dispel cold, warm the channels and free the collaterals
      formulas: [牵正散]
    - syndrome: 风热阻络
      label: 风热袭络
      key: [耳后疼痛, 发热, 咽痛]
      signs: [口干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，活血通络
      principle_en: Disperse wind, clear heat, invigorate blood and free the collaterals
      formulas: [大秦艽汤]
    - syndrome: 气虚血瘀
      key: [乏力, 面肌抽动]
      signs: [面色淡白, 头晕]
      tongue: [舌淡紫, 苔薄白]
      pulse: [脉细涩]
      principle: 益气活血，通络
      principle_en: Boost qi, invigorate blood and free the collaterals
      formulas: [补阳还五汤合牵正散]

- name: 肩痹
  en: Frozen shoulder
  synonyms: [漏肩风, 肩凝症, 五十肩]
  source: [memory]
  specialty: internal
  chief: [肩不能举, 肩痛、活动受限]
  when_named: [肩痛]
  accompanying: [肩痛, 夜间加重]
  western: [肩周炎, 肩关节周围炎]
  presentations:
    - syndrome: 风寒湿痹阻
      key: [肩痛, 遇寒加重, 怕冷]
      signs: [喜温, 重着]
      tongue: [舌淡, 苔白]
      pulse: [脉弦, 脉紧]
      principle: 祛风散寒，除湿通络
      principle_en: Dispel wind and cold, eliminate damp and free the collaterals
      formulas: [蠲痹汤, 桂枝加葛根汤]
    - syndrome: 瘀血阻络
      key: [刺痛, 拒按, 夜间加重]
      signs: [痛有定处, 外伤]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉弦, 脉涩]
      principle: 活血化瘀，通络止痛
      principle_en: Move the blood, free the collaterals and relieve pain
      formulas: [身痛逐瘀汤, 桃红四物汤]
    - syndrome: 气血两虚
      key: [酸痛, 劳累加重, 乏力]
      signs: [头晕, 气短, 肢体麻木]
      tongue: [舌淡, 苔白]
      pulse: [脉细, 脉弱]
      principle: 益气养血，舒筋通络
      principle_en: Boost qi, nourish the blood and relax the sinews
      formulas: [黄芪桂枝五物汤, 八珍汤]

- name: 膝痹
  en: Knee impediment
  synonyms: [膝痹病]
  source: [memory]
  specialty: internal
  chief: [膝痛]
  needs_words: [上下楼, 下楼, 上楼, 爬楼, 下蹲, 蹲起, 骨关节炎, 骨性关节炎, 退行, 退变, 骨质增生, 膝痹]
  accompanying: [屈伸不利, 关节僵硬]
  western: [膝骨关节炎]
  presentations:
    - syndrome: 肝肾亏虚
      key: [腰膝酸软, 隐痛, 劳累加重]
      signs: [膝软, 头晕, 耳鸣]
      tongue: [舌淡, 苔白]
      pulse: [脉沉, 脉细]
      principle: 补益肝肾，强筋壮骨
      principle_en: Supplement the liver and kidney, and strengthen sinew and bone
      formulas: [独活寄生汤, 左归丸]
    - syndrome: 风寒湿痹阻
      key: [冷痛, 遇寒加重, 阴雨天加重]
      signs: [喜温, 重着]
      tongue: [舌淡, 苔白腻]
      pulse: [脉紧, 脉缓]
      principle: 散寒除湿，温经通络
      principle_en: Dispel cold and damp, and warm the channels
      formulas: [蠲痹汤, 独活寄生汤]
    - syndrome: 湿热阻痹
      key: [关节红肿, 灼痛]
      signs: [口渴, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑, 脉数]
      principle: 清热除湿，通络止痛
      principle_en: Clear heat, eliminate damp and relieve pain
      formulas: [四妙丸, 宣痹汤]
    - syndrome: 瘀血阻络
      key: [刺痛, 痛有定处]
      signs: [夜间加重, 关节僵硬]
      tongue: [舌紫, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血化瘀，通络止痛
      principle_en: Move the blood, free the collaterals and relieve pain
      formulas: [身痛逐瘀汤, 桃红四物汤]

- name: 麻木
  en: Numbness
  synonyms: [血痹]
  source: [memory]
  specialty: internal
  chief: [肢体麻木]
  gives_way: true
  unless: [半身不遂, 偏身麻木, 口眼歪斜, 肢体痿软, 肌肉萎缩, 言语謇涩]
  western: [周围神经病]
  presentations:
    - syndrome: 气虚血痹
      label: 气虚失运
      key: [肢体麻木, 乏力, 恶风]
      signs: [气短, 自汗, 劳累加重]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弱]
      principle: 益气温经，和血通痹
      principle_en: Boost qi, warm the channels and harmonise the blood
      formulas: [黄芪桂枝五物汤, 补中益气汤]
    - syndrome: 血虚
      label: 血虚不荣
      key: [肢体麻木, 面色无华, 爪甲色淡]
      signs: [头晕, 心悸, 失眠]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血和营
      principle_en: Nourish blood and harmonise the nutrient level
      formulas: [四物汤]
    - syndrome: 风寒湿痹阻
      label: 风湿痹阻
      key: [肢体麻木, 遇寒加重, 肢体困重]
      signs: [肢冷, 肢体酸痛]
      tongue: [苔白腻]
      pulse: [脉浮缓]
      principle: 祛风散寒，除湿通络
      principle_en: Dispel wind, cold and damp, and free the collaterals
      formulas: [蠲痹汤]
    - syndrome: 痰瘀痹阻
      label: 痰瘀阻滞
      key: [肢体麻木, 刺痛, 病久]
      signs: [肢体困重, 痰多]
      tongue: [舌紫暗, 苔腻]
      pulse: [脉弦涩]
      principle: 化痰活血通络
      principle_en: Transform phlegm, move blood and free the collaterals
      formulas: [双合汤]
    - syndrome: 湿热阻痹
      label: 湿热痹阻
      key: [下肢麻木, 灼热, 肢体困重]
      signs: [口苦, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿通络
      principle_en: Clear heat, drain damp and free the collaterals
      formulas: [加味二妙散]

- name: 转筋
  en: Cramp
  source: [memory]
  specialty: internal
  chief: [转筋]
  gives_way: true
  unless: [角弓反张, 腹泻]
  presentations:
    - syndrome: 肝血虚
      key: [转筋, 夜间加重, 肢体麻木]
      signs: [目涩, 头晕, 爪甲色淡]
      tongue: [舌淡]
      pulse: [脉弦细]
      principle: 养血柔肝，缓急舒筋
      principle_en: Nourish blood, soften the liver and relax the sinews
      formulas: [芍药甘草汤合四物汤, 补肝汤]
    - syndrome: 血虚寒凝
      key: [转筋, 遇寒加重, 肢冷]
      signs: [畏寒, 得温痛减]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温经散寒，养血舒筋
      principle_en: Warm the channels, nourish blood and relax the sinews
      formulas: [当归四逆汤]
