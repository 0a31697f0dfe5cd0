# Internal medicine: the limbs and channels.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 痹证
  en: Impediment disease
  synonyms: [痹病, 风湿痹, 尪痹]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A07.06
  chief: [关节疼痛]
  accompanying: [关节肿胀, 屈伸不利, 晨僵, 肢体麻木]
  western: [类风湿关节炎, 骨关节炎, 风湿性关节炎, 强直性脊柱炎]
  presentations:
    - syndrome: 风盛历节
      label: 行痹
      key: [游走性疼痛, 恶风]
      signs: [关节疼痛, 屈伸不利, 发热]
      tongue: [苔薄白]
      pulse: [脉浮缓]
      principle: 祛风通络，散寒除湿
      principle_en: Dispel wind, free the collaterals, dispel cold and eliminate damp
      formulas: [防风汤]
    - syndrome: 寒盛痹痛
      label: 痛痹
      key: [关节冷痛, 疼痛剧烈, 遇寒加重, 得温痛减]
      signs: [痛处固定, 屈伸不利]
      tongue: [舌淡, 苔薄白]
      pulse: [脉弦紧]
      principle: 散寒通络，祛风除湿
      principle_en: Dispel cold, free the collaterals, dispel wind and eliminate damp
      formulas: [乌头汤]
    - syndrome: 湿胜着痹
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
      formulas: [白虎加桂枝汤, 白虎加桂枝汤合宣痹汤]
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
      formulas: [双合汤]
    - syndrome: 气血两虚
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
      signs: [畏寒, 肢冷, 阳痿, 遗精, 骨蒸, 口干]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉沉细弱]
      principle: 培补肝肾，舒筋止痛
      principle_en: Tonify the liver and kidney, relax the sinews, and relieve pain
      formulas: [独活寄生汤]

- name: 腰痛
  en: Low back pain
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.42
  chief: [腰痛]
  accompanying: [腰酸, 活动受限]
  western: [腰肌劳损, 腰椎间盘突出症, 腰椎退行性变]
  presentations:
    - syndrome: 寒湿阻络
      label: 寒湿腰痛
      key: [腰部冷痛, 腰部沉重, 阴雨天加重]
      signs: [转侧不利, 遇寒加重]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉迟缓]
      principle: 散寒行湿，温经通络
      principle_en: Dispel cold, move damp, warm the channels and free the collaterals
      formulas: [甘姜苓术汤]
    - syndrome: 湿热阻络
      label: 湿热腰痛
      key: [腰部灼痛, 腰部沉重, 小便短赤]
      signs: [身重, 遇热加重, 口苦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，舒筋止痛
      principle_en: Clear heat, drain damp, relax the sinews and relieve pain
      formulas: [四妙丸]
    - syndrome: 瘀血阻络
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
      formulas: [右归丸]
