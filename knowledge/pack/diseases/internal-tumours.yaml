# Internal medicine: cancers of one organ, each raised only in a note that names it.
# Model-written. Formulas are best first, and go beside oncological care.

- name: 肺癌
  en: Lung cancer
  source: [memory]
  specialty: internal
  chief: [咳嗽, 咯血, 胸痛, 气喘]
  needs_words: [肺癌, 肺腺癌, 肺鳞癌, 肺恶性肿瘤, 小细胞癌]
  accompanying: [痰中带血, 消瘦, 恶性肿瘤]
  presentations:
    - syndrome: 瘀阻肺络
      key: [胸刺痛, 痛有定处, 咯血暗红]
      signs: [咳嗽, 胸闷, 唇紫]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 行气活血，散瘀消结
      principle_en: Move qi, invigorate the blood and disperse stasis
      formulas: [血府逐瘀汤]
    - syndrome: 痰湿蕴肺
      key: [咳嗽, 痰多, 痰白黏]
      signs: [胸闷, 胸痛, 食少, 便溏, 乏力]
      tongue: [舌暗, 苔白腻]
      pulse: [脉弦滑]
      principle: 健脾燥湿，行气祛痰
      principle_en: Strengthen the spleen, dry damp and dispel phlegm
      formulas: [二陈汤合瓜蒌薤白半夏汤]
    - syndrome: 肺热阴虚
      label: 阴虚毒热
      key: [干咳, 痰中带血, 低热, 盗汗]
      signs: [痰少, 咯血, 胸痛, 心烦, 失眠, 口渴, 大便干]
      tongue: [舌红, 苔黄]
      pulse: [脉细数]
      principle: 养阴清热，解毒散结
      principle_en: Nourish yin, clear heat and resolve toxin
      formulas: [沙参麦冬汤合五味消毒饮]
    - syndrome: 肺气阴两虚
      label: 气阴两虚
      key: [咳声低弱, 气短, 乏力, 口干]
      signs: [痰少, 痰中带血, 自汗, 盗汗, 消瘦]
      tongue: [舌红, 苔少]
      pulse: [脉细弱]
      principle: 益气养阴
      principle_en: Boost qi and nourish yin
      formulas: [生脉散合百合固金汤]

- name: 肝癌
  en: Liver cancer
  source: [memory]
  specialty: internal
  chief: [胁痛, 胁下痞块, 腹胀, 黄疸]
  needs_words: [肝癌, 肝恶性肿瘤]
  accompanying: [消瘦, 食少, 恶性肿瘤]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [胁肋胀痛, 胁下痞块, 善太息]
      signs: [胸闷, 食少, 腹泻]
      tongue: [苔薄腻]
      pulse: [脉弦]
      principle: 疏肝健脾，活血化瘀
      principle_en: Soothe the liver, strengthen the spleen and resolve stasis
      formulas: [柴胡疏肝散]
    - syndrome: 气滞血瘀
      key: [胁肋刺痛, 夜间加重, 胁下痞块, 肿块坚硬]
      signs: [痛引肩背, 拒按, 面色晦暗, 乏力, 脘腹胀满, 食少]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉弦涩]
      principle: 行气活血，化瘀消积
      principle_en: Move qi, invigorate the blood and disperse the mass
      formulas: [复元活血汤]
    - syndrome: 肝胆湿热
      label: 湿热聚毒
      key: [胁痛, 黄疸, 口苦]
      signs: [心烦, 食少, 腹胀, 大便干, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑, 脉数]
      principle: 清热利胆，泻火解毒
      principle_en: Clear heat, drain the gallbladder and resolve toxin
      formulas: [茵陈蒿汤]
    - syndrome: 肝阴虚
      label: 肝阴亏虚
      key: [胁肋隐痛, 五心烦热, 消瘦]
      signs: [胁下痞块, 头晕, 潮热, 盗汗, 食少]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 养血柔肝，凉血解毒
      principle_en: Nourish the blood, soften the liver and resolve toxin
      formulas: [一贯煎]

- name: 胃癌
  en: Stomach cancer
  source: [memory]
  specialty: internal
  chief: [胃痛, 脘痞, 呕吐]
  needs_words: [胃癌, 胃恶性肿瘤]
  accompanying: [消瘦, 食少, 黑便, 恶性肿瘤]
  presentations:
    - syndrome: 肝胃不和
      key: [胃脘胀痛, 胁胀, 嗳气]
      signs: [呕吐, 呃逆, 食少]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝和胃，降逆止痛
      principle_en: Soothe the liver, harmonise the stomach and relieve pain
      formulas: [柴胡疏肝散]
    - syndrome: 瘀阻胃络
      label: 瘀毒内阻
      key: [胃脘刺痛, 拒按, 腹部包块]
      signs: [吐血, 黑便, 肌肤甲错]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 理气活血，软坚消积
      principle_en: Regulate qi, invigorate the blood and soften the mass
      formulas: [膈下逐瘀汤]
    - syndrome: 胃热津伤
      label: 胃热伤阴
      key: [胃脘灼痛, 口干, 五心烦热]
      signs: [嘈杂, 食后加重, 大便干]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 清热养阴，润燥和胃
      principle_en: Clear heat, nourish yin and harmonise the stomach
      formulas: [竹叶石膏汤, 玉女煎]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [胃脘隐痛, 喜温, 喜按, 朝食暮吐]
      signs: [呕吐清水, 肢冷, 便溏, 乏力]
      tongue: [舌淡胖, 苔白滑]
      pulse: [脉沉细]
      principle: 温中散寒，健脾和胃
      principle_en: Warm the middle and strengthen the spleen
      formulas: [理中丸]
    - syndrome: 气血两虚
      key: [消瘦, 乏力, 面色无华]
      signs: [心悸, 气短, 头晕, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气养血
      principle_en: Boost qi and nourish the blood
      formulas: [十全大补汤]

- name: 大肠癌
  en: Bowel cancer
  synonyms: [肠癌]
  source: [memory]
  specialty: internal
  chief: [便血, 腹痛, 脓血便, 腹泻, 便秘]
  needs_words: [肠癌, 肠恶性肿瘤]
  accompanying: [大便变细, 消瘦, 恶性肿瘤]
  presentations:
    - syndrome: 大肠湿热
      label: 湿热郁毒
      key: [阵发性腹痛, 脓血便, 里急后重, 肛门灼热]
      signs: [便血, 溏结不调, 发热, 恶心, 口干, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，化瘀解毒
      principle_en: Clear heat, drain damp and resolve toxin
      formulas: [槐角丸]
    - syndrome: 瘀毒内阻
      key: [腹部刺痛, 拒按, 腹部包块, 便血紫暗]
      signs: [里急后重, 烦热, 口渴, 面色晦暗]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 活血化瘀，清热解毒
      principle_en: Invigorate the blood, clear heat and resolve toxin
      formulas: [膈下逐瘀汤]
    - syndrome: 脾肾两虚
      label: 脾肾双亏
      key: [腹痛, 喜温, 喜按, 五更泄]
      signs: [完谷不化, 面色苍白, 乏力, 畏寒, 腰膝酸冷]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉沉细]
      principle: 温阳益精
      principle_en: Warm yang and replenish the essence
      formulas: [大补元煎]
    - syndrome: 肝肾阴虚
      key: [腹部隐痛, 五心烦热, 腰膝酸软]
      signs: [便秘, 便血, 头晕, 耳鸣, 盗汗, 消瘦]
      tongue: [舌红, 苔少]
      pulse: [脉弦细, 脉数]
      principle: 滋肾养肝
      principle_en: Nourish the kidney and liver
      formulas: [知柏地黄丸]

- name: 脑瘤
  en: Brain tumour
  source: [memory]
  specialty: internal
  chief: [头痛, 头晕, 呕吐]
  needs_words: [脑瘤, 脑肿瘤, 胶质瘤, 颅内肿瘤, 脑膜瘤, 胶质母细胞瘤, 垂体瘤, 垂体腺瘤, 听神经瘤]
  accompanying: [视物模糊, 肢体麻木]
  presentations:
    - syndrome: 瘀阻脑络
      label: 痰瘀阻窍
      key: [头痛, 头晕, 唇紫]
      signs: [项强, 视物模糊, 呕吐, 健忘, 肢体麻木]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 息风化痰，祛瘀通窍
      principle_en: Transform phlegm, dispel stasis and open the orifices
      formulas: [通窍活血汤]
    - syndrome: 肝阳化风
      label: 风毒上扰
      key: [头痛, 面红目赤, 抽搐]
      signs: [头晕, 耳鸣, 呕吐, 震颤, 大便干]
      tongue: [舌红, 苔黄]
      pulse: [脉弦]
      principle: 平肝潜阳，清热解毒
      principle_en: Calm the liver, subdue yang and resolve toxin
      formulas: [天麻钩藤饮合黄连解毒汤]
    - syndrome: 阴虚动风
      label: 阴虚风动
      key: [头痛, 手足蠕动, 虚烦]
      signs: [头晕, 乏力, 肢体麻木, 言语不利, 咽干]
      tongue: [舌红, 苔少]
      pulse: [脉弦细]
      principle: 滋阴潜阳息风
      principle_en: Nourish yin, subdue yang and extinguish wind
      formulas: [大定风珠]
