# Internal medicine: the kidney and bladder.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 水肿
  en: Oedema
  synonyms: [水气]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.45
  chief: [浮肿]
  accompanying: [尿少, 小便不利]
  western: [急性肾小球肾炎, 慢性肾小球肾炎, 肾病综合征]
  presentations:
    - syndrome: 风水相搏
      key: [眼睑浮肿, 起病急骤, 恶寒, 发热]
      signs: [肢体酸痛, 小便不利, 咽喉肿痛, 咳嗽]
      tongue: [苔薄白]
      pulse: [脉浮滑, 脉浮数]
      principle: 疏风清热，宣肺行水
      principle_en: Disperse wind, clear heat, diffuse the lung and move water
      formulas: [越婢加术汤]
    - syndrome: 湿毒侵淫
      label: 湿毒浸淫
      key: [眼睑浮肿, 疮疡, 皮肤光亮]
      signs: [尿少, 尿赤, 恶风, 发热]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数, 脉滑数]
      principle: 宣肺解毒，利湿消肿
      principle_en: Diffuse the lung, resolve toxin, drain damp and reduce swelling
      formulas: [麻黄连翘赤小豆汤合五味消毒饮]
    - syndrome: 水湿浸渍
      key: [全身浮肿, 按之凹陷, 身重]
      signs: [尿少, 胸闷, 食少, 恶心]
      tongue: [苔白腻]
      pulse: [脉沉缓]
      principle: 运脾化湿，通阳利水
      principle_en: Activate the spleen, resolve damp, free yang and promote urination
      formulas: [五皮饮合胃苓汤]
    - syndrome: 湿热壅盛
      key: [全身浮肿, 皮肤光亮, 烦热, 口渴]
      signs: [胸闷, 脘痞, 小便短赤, 便干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉沉数, 脉濡数]
      principle: 分利湿热
      principle_en: Drain damp-heat
      formulas: [疏凿饮子]
    - syndrome: 脾阳虚
      label: 脾阳虚衰
      key: [下肢浮肿, 按之凹陷, 腹胀, 便溏]
      signs: [食少, 面色无华, 神疲, 乏力, 尿少, 肢冷]
      tongue: [舌淡, 苔白腻, 苔白滑]
      pulse: [脉沉缓, 脉沉弱]
      principle: 健脾温阳利水
      principle_en: Strengthen the spleen, warm yang and promote urination
      formulas: [实脾散]
    - syndrome: 肾虚水泛
      label: 肾阳衰微
      key: [下肢浮肿, 腰部冷痛, 畏寒, 肢冷]
      signs: [按之凹陷, 尿少, 神疲, 面色㿠白, 心悸, 气喘]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细, 脉沉迟无力]
      principle: 温肾助阳，化气行水
      principle_en: Warm the kidney, assist yang, promote qi transformation and move water
      formulas: [济生肾气丸合真武汤]
    - syndrome: 血瘀水停
      label: 瘀水互结
      key: [瘀斑, 腰部刺痛]
      signs: [下肢浮肿, 尿血]
      tongue: [舌紫暗, 苔白]
      pulse: [脉沉细涩]
      principle: 活血祛瘀，化气行水
      principle_en: Invigorate blood, dispel stasis, promote qi transformation and move water
      formulas: [桃红四物汤合五苓散]

- name: 淋证
  en: Strangury
  synonyms: [淋病, 热淋, 石淋, 血淋, 气淋, 膏淋, 劳淋]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.05.01
  chief: [尿痛, 尿急]
  accompanying: [尿频, 小便淋沥, 小腹拘急, 腰痛]
  western: [尿路感染, 尿路结石, 乳糜尿]
  presentations:
    - syndrome: 膀胱湿热
      label: 热淋
      key: [尿频, 尿道灼热, 尿黄]
      signs: [尿急, 尿痛, 小腹胀痛, 发热, 口苦, 恶心, 腰痛, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿通淋
      principle_en: Clear heat, drain damp and relieve strangury
      formulas: [八正散]
    - syndrome: 湿热下注
      label: 石淋
      key: [尿有砂石, 排尿中断, 腰腹绞痛]
      signs: [尿痛, 尿血, 少腹拘急]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清热利湿，排石通淋
      principle_en: Clear heat, drain damp, expel stones and relieve strangury
      formulas: [石韦散]
    - syndrome: 热伤血络
      label: 血淋
      key: [尿血, 尿痛, 尿道灼热]
      signs: [尿有血块, 心烦]
      tongue: [舌尖红, 苔黄]
      pulse: [脉滑数]
      principle: 清热通淋，凉血止血
      principle_en: Clear heat, relieve strangury, cool blood and stop bleeding
      formulas: [小蓟饮子]
    - syndrome: 肝郁气滞
      label: 气淋
      key: [少腹胀痛, 情志诱发, 小便淋沥]
      signs: [小便涩滞]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 理气疏导，通淋利尿
      principle_en: Regulate qi, ease its flow, relieve strangury and promote urination
      formulas: [沉香散]
    - syndrome: 湿热下注
      label: 膏淋
      key: [小便浑浊, 尿如米泔]
      signs: [尿痛, 尿道灼热, 口干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，分清泄浊
      principle_en: Clear heat, drain damp, separate the clear and discharge turbidity
      formulas: [程氏萆薢分清饮]
    - syndrome: 脾肾两虚
      label: 劳淋
      key: [小便淋沥, 劳累后加重, 腰膝酸软]
      signs: [反复发作, 神疲, 乏力]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补脾益肾
      principle_en: Tonify the spleen and boost the kidney
      formulas: [无比山药丸]
