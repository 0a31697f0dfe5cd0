# Internal medicine: the kidney and bladder.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 水肿
  en: Oedema
  synonyms: [水气]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.45
  chief: [浮肿]
  accompanying: [尿少, 小便不利]
  western: [急性肾小球肾炎, 慢性肾小球肾炎, 肾病综合征, 急性肾炎, 慢性肾炎]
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
      formulas: [五皮散合胃苓汤]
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
      formulas: [济生肾气丸合真武汤, 真武汤]
    - syndrome: 血瘀水停
      label: 瘀水互结
      key: [瘀斑, 腰部刺痛]
      signs: [下肢浮肿, 尿血]
      tongue: [舌紫暗, 苔白]
      pulse: [脉沉细涩]
      principle: 活血祛瘀，化气行水
      principle_en: Invigorate blood, dispel stasis, promote qi transformation and move water
      formulas: [桃红四物汤合五苓散]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [面浮, 乏力, 劳累后加重]
      signs: [面色萎黄, 食少, 便溏]
      tongue: [舌淡, 苔薄腻]
      pulse: [脉弱]
      principle: 益气健脾，化湿
      principle_en: Boost qi, strengthen the spleen and resolve damp
      formulas: [参苓白术散]
    - syndrome: 肾阴虚
      label: 肾阴亏虚
      key: [水肿, 反复发作, 五心烦热, 腰膝酸软]
      signs: [口干, 咽干, 头晕, 小便短赤, 神疲, 便秘]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋补肾阴，兼利水湿
      principle_en: Nourish kidney yin and drain water
      formulas: [左归丸, 六味地黄丸, 猪苓汤]
    - syndrome: 气虚水停
      label: 风水表虚
      key: [汗出, 恶风, 身重]
      signs: [小便不利, 乏力]
      tongue: [舌淡, 苔白]
      pulse: [脉浮]
      principle: 益气固表，祛风行水
      principle_en: Boost qi, secure the exterior and move water
      formulas: [防己黄芪汤]

- name: 淋证
  en: Strangury
  synonyms: [热淋, 石淋, 血淋, 气淋, 膏淋, 劳淋]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.05.01
  chief: [尿痛, 尿急, 尿有砂石, 尿道灼热、尿频, 小便淋沥]
  accompanying: [尿频, 小便淋沥, 小腹拘急, 腰痛]
  western: [尿路感染, 尿路结石, 乳糜尿, 肾盂肾炎, 膀胱炎]
  never_pregnant: true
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
    - syndrome: 石阻气机
      label: 石淋
      key: [尿有砂石, 排尿中断, 腰腹绞痛]
      signs: [尿痛, 尿血, 少腹拘急]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清热利湿，排石通淋
      principle_en: Clear heat, drain damp, expel stones and relieve strangury
      formulas: [石韦散]
    - syndrome: 血热妄行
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
      key: [少腹胀痛, 情志不遂, 小便淋沥]
      signs: [小便涩滞]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 理气疏导，通淋利尿
      principle_en: Regulate qi, ease its flow, relieve strangury and promote urination
      formulas: [沉香散]
    - syndrome: 湿浊下注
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
    - syndrome: 中气下陷
      label: 气淋（虚证）
      key: [小腹坠胀, 余沥不尽, 面色㿠白]
      signs: [乏力, 气短]
      tongue: [舌淡]
      pulse: [脉虚细无力]
      principle: 补中益气
      principle_en: Tonify the middle and boost qi
      formulas: [补中益气汤]
    - syndrome: 阴虚火旺
      label: 血淋（虚证）
      key: [尿血, 腰膝酸软, 五心烦热]
      signs: [神疲, 血色淡]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热，补虚止血
      principle_en: Nourish yin, clear heat, tonify deficiency and stop bleeding
      formulas: [知柏地黄丸, 六味地黄丸]
    - syndrome: 肾虚不固
      label: 膏淋（虚证）
      key: [尿如脂膏, 病久, 消瘦]
      signs: [反复发作, 头晕, 乏力, 腰膝酸软]
      tongue: [舌淡, 苔腻]
      pulse: [脉细弱]
      principle: 补脾益肾，固涩止浊
      principle_en: Tonify the spleen and kidney and secure the essence
      formulas: [膏淋汤]

- name: 癃闭
  en: Urinary retention
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A04.05.06
  chief: [排尿困难, 小便不通, 小便不利, 排尿无力、小腹坠胀]
  accompanying: [小腹胀满, 尿少]
  western: [尿潴留, 神经源性膀胱]
  presentations:
    - syndrome: 膀胱湿热
      key: [小便短赤, 尿道灼热, 口苦]
      signs: [小腹胀满, 口黏, 渴不欲饮, 大便不爽]
      tongue: [舌红, 苔黄腻]
      pulse: [脉数]
      principle: 清热利湿，通利小便
      principle_en: Clear heat, drain damp and promote urination
      formulas: [八正散]
    - syndrome: 肺热炽盛
      label: 肺热壅盛
      key: [咽干, 口渴, 气促, 咳嗽]
      signs: [心烦]
      tongue: [舌红, 苔薄黄]
      pulse: [脉数]
      principle: 清肺泄热，通利小便
      principle_en: Clear the lung, discharge heat and promote urination
      formulas: [清肺饮]
    - syndrome: 肝郁气滞
      key: [情志抑郁, 胁肋胀满]
      signs: [急躁易怒, 腹胀]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦]
      principle: 疏肝理气，通利小便
      principle_en: Soothe the liver, regulate qi and promote urination
      formulas: [沉香散]
    - syndrome: 瘀血阻络
      label: 浊瘀阻塞
      key: [排尿无力, 小腹胀痛]
      signs: [尿闭]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉涩]
      principle: 行瘀散结，通利小便
      principle_en: Move stasis, dissipate nodules and promote urination
      formulas: [代抵当丸]
    - syndrome: 中气下陷
      label: 脾气不升
      key: [小腹坠胀, 气短, 语声低微]
      signs: [神疲, 乏力, 食少]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 升清降浊，化气行水
      principle_en: Raise the clear, direct the turbid downward, promote qi transformation and move water
      formulas: [补中益气汤合春泽汤]
    - syndrome: 肾阳虚
      label: 肾阳衰惫
      key: [排尿无力, 畏寒, 腰膝酸冷]
      signs: [面色㿠白, 神疲, 肢冷]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉沉细]
      principle: 温补肾阳，化气利水
      principle_en: Warm kidney yang, promote qi transformation and promote urination
      formulas: [济生肾气丸]
    - syndrome: 肾阴虚
      label: 肾阴亏耗
      key: [咽干, 手足心热, 盗汗]
      signs: [心烦, 头晕, 耳鸣]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋补肾阴，通利小便
      principle_en: Nourish kidney yin and promote urination
      formulas: [六味地黄丸合猪苓汤, 滋肾通关丸]

- name: 关格
  en: Block and repulsion
  source: [memory, gbt-diseases]
  specialty: internal
  code: A04.05.08
  chief: [无尿]
  when_named: [呕吐, 恶心]
  accompanying: [呕吐, 恶心, 尿少, 浮肿]
  western: [慢性肾衰竭, 尿毒症]
  presentations:
    - syndrome: 脾肾阳虚
      label: 脾肾阳虚，湿浊内蕴
      key: [尿少, 畏寒, 浮肿, 呕吐]
      signs: [面色晦暗, 神疲, 肢冷, 食少, 腹胀, 便溏]
      tongue: [舌淡胖, 舌有齿痕, 苔白腻]
      pulse: [脉沉细]
      principle: 温补脾肾，化湿降浊
      principle_en: Warm the spleen and kidney, resolve damp, and direct the turbid downward
      formulas: [温脾汤合吴茱萸汤]
    - syndrome: 肝肾阴虚
      label: 肝肾阴虚，肝风内动
      key: [抽搐, 头晕, 烘热]
      signs: [尿少, 呕吐, 头痛, 腰膝酸软]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦细]
      principle: 滋补肝肾，平肝息风
      principle_en: Nourish the liver and kidney, calm the liver, and extinguish wind
      formulas: [杞菊地黄丸合羚角钩藤汤]

- name: 尿浊
  en: Turbid urine
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.44
  chief: [小便浑浊, 泡沫尿, 蛋白尿]
  western: [乳糜尿]
  presentations:
    - syndrome: 湿热下注
      key: [尿道灼热, 口苦]
      signs: [尿有血块, 口干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，分清泄浊
      principle_en: Clear heat, drain damp, separate the clear and discharge turbidity
      formulas: [程氏萆薢分清饮]
    - syndrome: 中气下陷
      label: 脾虚气陷
      key: [小腹坠胀, 劳累后加重, 乏力]
      signs: [神疲, 面色无华]
      tongue: [舌淡, 苔白]
      pulse: [脉虚]
      principle: 健脾益气，升清固摄
      principle_en: Strengthen the spleen, boost qi, raise the clear, and secure and contain
      formulas: [补中益气汤]
    - syndrome: 肾虚不固
      key: [腰膝酸软, 耳鸣, 畏寒]
      signs: [精神萎靡, 消瘦, 头晕]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温肾固摄
      principle_en: Warm the kidney, and secure and contain
      formulas: [鹿茸补涩丸, 萆薢分清饮]
    - syndrome: 肾阴虚火旺
      label: 肾阴亏虚
      key: [尿浊, 病久, 五心烦热]
      signs: [腰膝酸软, 头晕, 耳鸣, 口干, 颧红, 消瘦]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴益肾
      principle_en: Enrich yin and boost the kidney
      formulas: [知柏地黄丸]
    - syndrome: 脾肾两虚
      label: 脾肾气虚
      key: [泡沫尿, 腰酸, 乏力]
      signs: [蛋白尿, 神疲, 食少, 夜尿多, 面浮]
      tongue: [舌淡, 舌有齿痕, 苔薄白]
      pulse: [脉沉细]
      principle: 健脾益肾，固摄精微
      principle_en: Strengthen the spleen and kidney and secure the essence
      formulas: [无比山药丸, 参苓白术散合水陆二仙丹]

- name: 阳痿
  en: Impotence
  synonyms: [阴痿]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A09.03.02
  sex: male
  chief: [阳痿, 性欲减退、阴囊潮湿]
  accompanying: [性欲减退]
  western: [勃起功能障碍]
  presentations:
    - syndrome: 肾阳虚
      label: 命门火衰
      key: [畏寒, 腰膝酸软, 精液清冷]
      signs: [肢冷, 神疲, 面色㿠白, 头晕, 耳鸣, 夜尿多]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉沉细]
      principle: 温肾壮阳
      principle_en: Warm the kidney and invigorate yang
      formulas: [赞育丸, 右归丸, 五子衍宗丸]
    - syndrome: 心脾两虚
      label: 心脾亏虚
      key: [心悸, 失眠, 食少]
      signs: [多梦, 神疲, 乏力, 面色萎黄, 腹胀, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补益心脾
      principle_en: Tonify the heart and spleen
      formulas: [归脾汤]
    - syndrome: 肝郁气滞
      label: 肝郁不舒
      key: [情志抑郁, 胸胁胀痛]
      signs: [脘痞, 食少, 善太息]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁
      principle_en: Soothe the liver and relieve constraint
      formulas: [逍遥散, 柴胡疏肝散]
    - syndrome: 惊恐伤肾
      key: [易惊, 胆怯, 心悸]
      signs: [多疑, 噩梦]
      tongue: [苔薄白]
      pulse: [脉弦细]
      principle: 益肾宁神
      principle_en: Boost the kidney and quiet the spirit
      formulas: [启阳娱心丹, 大补元煎]
    - syndrome: 湿热下注
      key: [阴囊潮湿, 尿赤, 口苦]
      signs: [睾丸坠胀, 胁胀, 肢体困重, 恶心]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚火旺
      key: [阳痿, 早泄, 五心烦热]
      signs: [腰膝酸软, 遗精, 耳鸣, 口干, 多梦]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Enrich yin and direct fire down
      formulas: [知柏地黄丸]
    - syndrome: 气滞血瘀
      label: 血脉瘀滞
      key: [阳痿, 会阴刺痛]
      signs: [外伤, 睾丸痛, 少腹痛]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉涩]
      principle: 行气活血
      principle_en: Move qi and invigorate blood
      formulas: [少腹逐瘀汤]

- name: 遗精
  en: Seminal emission
  synonyms: [梦遗, 滑精]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A09.01.03.06
  sex: male
  chief: [遗精]
  accompanying: [头晕, 腰酸]
  presentations:
    - syndrome: 君相火旺
      key: [梦遗, 心烦, 失眠, 多梦]
      signs: [头晕, 口苦, 胁痛, 小便短赤]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清心泻肝
      principle_en: Clear the heart and drain the liver
      formulas: [黄连清心饮合三才封髓丹, 知柏地黄丸, 天王补心丹]
    - syndrome: 湿热下注
      key: [尿黄, 口苦, 口黏]
      signs: [尿道灼热, 阴囊潮湿, 小便浑浊, 尿道滴白, 小便不利]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [程氏萆薢分清饮, 龙胆泻肝汤]
    - syndrome: 心脾两虚
      label: 劳伤心脾
      key: [劳累后加重, 心悸, 健忘]
      signs: [失眠, 面色萎黄, 神疲, 乏力, 食少, 便溏]
      tongue: [舌淡, 苔薄]
      pulse: [脉弱]
      principle: 调养心脾，益气摄精
      principle_en: Nourish the heart and spleen, boost qi, and contain essence
      formulas: [妙香散]
    - syndrome: 肾虚不固
      label: 肾气不固
      key: [滑精, 腰膝酸软, 畏寒]
      signs: [精液清冷, 肢冷, 面色㿠白, 头晕, 阳痿, 早泄, 夜尿多]
      tongue: [舌淡胖, 苔白滑]
      pulse: [脉沉细]
      principle: 补肾固精
      principle_en: Tonify the kidney and secure essence
      formulas: [金锁固精丸, 右归丸]

- name: 早泄
  en: Premature ejaculation
  source: [memory, gbt-diseases]
  specialty: internal
  code: A09.03.01
  sex: male
  chief: [早泄]
  presentations:
    - syndrome: 肝经湿热
      key: [阴囊潮湿, 口苦, 尿赤]
      signs: [胸闷, 胁痛, 咽干]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清肝利湿
      principle_en: Clear the liver and drain damp
      formulas: [龙胆泻肝汤]
    - syndrome: 阴虚火旺
      key: [五心烦热, 性欲亢进, 腰膝酸软]
      signs: [头晕, 遗精]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 心脾两虚
      label: 心脾亏损
      key: [心悸, 食少, 乏力]
      signs: [神疲, 消瘦, 面色少华, 便溏]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 补益心脾
      principle_en: Tonify the heart and spleen
      formulas: [归脾汤]
    - syndrome: 肾虚不固
      label: 肾气虚弱
      key: [性欲减退, 腰膝酸软, 小便清长]
      signs: [遗精, 面色㿠白, 夜尿多]
      tongue: [舌淡]
      pulse: [脉沉弱]
      principle: 益肾固精
      principle_en: Boost the kidney and secure essence
      formulas: [肾气丸]

- name: 小便不禁
  en: Urinary incontinence
  source: [memory]
  specialty: internal
  chief: [小便失禁, 遗尿]
  unless: [神昏, 昏仆, 半身不遂, 抽搐, 脉微]
  western: [尿失禁]
  presentations:
    - syndrome: 肾虚不固
      label: 肾气不固
      key: [小便失禁, 小便清长, 腰膝酸软]
      signs: [畏寒, 夜尿多, 遗尿]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温肾固涩
      principle_en: Warm the kidney and secure the urine
      formulas: [桑螵蛸散, 缩泉丸]
    - syndrome: 肺脾气虚
      key: [小便失禁, 气短, 小腹坠胀]
      signs: [乏力, 食少, 咳嗽, 劳累加重]
      tongue: [舌淡]
      pulse: [脉弱]
      principle: 补肺健脾，益气升提
      principle_en: Strengthen lung and spleen, and raise qi
      formulas: [补中益气汤]
    - syndrome: 膀胱湿热
      key: [小便失禁, 尿道灼热, 尿黄]
      signs: [尿频, 尿急, 口苦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿
      principle_en: Clear heat and drain damp
      formulas: [八正散]

- name: 肾衰
  en: Kidney failure
  synonyms: [慢性肾衰, 肾衰病]
  source: [memory]
  specialty: internal
  chief: [乏力, 恶心, 食少, 水肿, 夜尿多]
  needs_words: [肾衰, 尿毒症, 肾功能不全, 氮质血症]
  western: [慢性肾衰竭]
  presentations:
    - syndrome: 脾肾两虚
      label: 脾肾气虚
      key: [乏力, 腰膝酸软, 食少]
      signs: [气短, 腹胀, 便溏, 夜尿多]
      tongue: [舌淡, 齿痕舌]
      pulse: [脉沉细]
      principle: 补气健脾益肾
      principle_en: Strengthen the spleen and kidney qi
      formulas: [六君子汤]
    - syndrome: 脾肾阳虚
      key: [畏寒, 肢冷, 腰膝酸软, 水肿]
      signs: [乏力, 食少, 便溏, 夜尿多]
      tongue: [舌淡胖]
      pulse: [脉沉弱]
      principle: 温补脾肾
      principle_en: Warm the spleen and kidney
      formulas: [济生肾气丸]
    - syndrome: 肝肾阴虚
      key: [头晕, 腰膝酸软, 五心烦热]
      signs: [头痛, 口干, 便秘]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋肾平肝
      principle_en: Nourish the kidney and calm the liver
      formulas: [杞菊地黄丸]
    - syndrome: 湿浊上泛
      label: 湿浊
      key: [恶心, 呕吐, 口黏]
      signs: [食少, 身重, 腹胀]
      tongue: [苔厚腻]
      pulse: [脉滑]
      principle: 和中降逆，化湿泄浊
      principle_en: Harmonise the middle and drain turbid damp
      formulas: [小半夏加茯苓汤, 温胆汤]
    - syndrome: 脾胃湿热
      label: 湿热
      key: [恶心, 口苦, 口臭]
      signs: [呕吐, 脘痞, 食少, 口黏]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，和胃降浊
      principle_en: Clear heat, transform damp and direct turbidity down
      formulas: [黄连温胆汤]
