# Gynaecology: menstruation.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 月经先期
  en: Early menstruation
  synonyms: [经早, 经行先期]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.01
  sex: female
  never_pregnant: true
  chief: [月经先期]
  accompanying: [月经量多]
  western: [月经频发, 黄体功能不足]
  presentations:
    - syndrome: 脾气虚
      key: [经色淡, 经质稀, 神疲, 乏力]
      signs: [月经量多, 气短, 懒言, 小腹空坠, 食少, 便溏]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补脾益气，摄血调经
      principle_en: Tonify the spleen, boost qi, contain blood and regulate menstruation
      formulas: [补中益气汤, 归脾汤]
    - syndrome: 肾气虚
      key: [经色淡暗, 腰膝酸软, 耳鸣]
      signs: [经质稀, 头晕, 面色晦暗, 夜尿多]
      tongue: [舌淡暗, 苔白润]
      pulse: [脉沉细]
      principle: 补益肾气，固冲调经
      principle_en: Tonify kidney qi, secure the Chong vessel and regulate menstruation
      formulas: [固阴煎, 归肾丸]
    - syndrome: 血热
      label: 阳盛血热
      key: [月经量多, 经色深红, 经质稠, 口渴]
      signs: [心烦, 面红, 小便短黄, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血调经
      principle_en: Clear heat, cool blood and regulate menstruation
      formulas: [清经散]
    - syndrome: 阴虚血热
      key: [月经量少, 经色红, 手足心热, 颧红]
      signs: [经质稠, 咽干, 口干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热调经
      principle_en: Nourish yin, clear heat and regulate menstruation
      formulas: [两地汤]
    - syndrome: 肝郁血热
      key: [经色紫红, 乳房胀痛, 急躁易怒, 口苦]
      signs: [经质稠, 经血有块, 少腹胀痛, 胸闷, 胁胀, 咽干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 疏肝清热，凉血调经
      principle_en: Soothe the liver, clear heat, cool blood and regulate menstruation
      formulas: [丹栀逍遥散]

- name: 月经后期
  en: Delayed menstruation
  synonyms: [经迟, 经行后期]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.02
  sex: female
  never_pregnant: true
  chief: [月经后期]
  accompanying: [月经量少]
  western: [月经稀发, 多囊卵巢综合征]
  presentations:
    - syndrome: 肾气虚
      label: 肾虚
      key: [经色淡暗, 腰膝酸软, 耳鸣]
      signs: [月经量少, 经质稀, 头晕, 面色晦暗, 带下清稀]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细]
      principle: 补肾养血调经
      principle_en: Tonify the kidney, nourish blood and regulate menstruation
      formulas: [当归地黄饮]
    - syndrome: 血虚
      key: [经色淡, 头晕, 心悸, 面色萎黄]
      signs: [月经量少, 经质稀, 小腹隐痛, 眼花, 失眠]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 补血益气调经
      principle_en: Tonify blood, boost qi and regulate menstruation
      formulas: [大补元煎, 人参养荣汤]
    - syndrome: 胞宫虚寒
      label: 虚寒
      key: [小腹隐痛, 喜温, 喜按, 经色淡]
      signs: [月经量少, 经质稀, 腰酸, 小便清长, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟, 脉细弱]
      principle: 扶阳祛寒调经
      principle_en: Support yang, dispel cold and regulate menstruation
      formulas: [温经汤, 艾附暖宫丸, 温经摄血汤]
    - syndrome: 胞宫寒凝
      label: 实寒
      key: [小腹冷痛, 拒按, 得温痛减, 经色暗]
      signs: [月经量少, 经血有块, 畏寒, 肢冷, 面色青白]
      tongue: [舌淡暗, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒调经
      principle_en: Warm the channels, dispel cold and regulate menstruation
      formulas: [良方温经汤]
    - syndrome: 肝郁气滞
      label: 气滞
      key: [小腹胀痛, 乳房胀痛, 情志抑郁]
      signs: [月经量少, 经色暗红, 经血有块, 胸胁胀痛]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 理气行滞调经
      principle_en: Regulate qi, move stagnation and regulate menstruation
      formulas: [乌药汤]
    - syndrome: 痰湿内蕴
      label: 痰湿
      key: [肥胖, 带下量多, 经血夹黏液]
      signs: [月经量少, 脘痞, 恶心, 腹胀, 便溏]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰，理气调经
      principle_en: Dry damp, resolve phlegm, regulate qi and regulate menstruation
      formulas: [苍附导痰丸, 芎归二陈汤]

- name: 月经先后无定期
  en: Irregular menstrual cycle
  synonyms: [经乱, 月经先后不定期]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.03
  sex: female
  never_pregnant: true
  chief: [月经先后不定期]
  western: [月经不规则]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝郁
      key: [乳房胀痛, 少腹胀痛, 善太息]
      signs: [经色暗红, 经血有块, 经行不畅, 胁痛, 嗳气, 食少]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气调经
      principle_en: Soothe the liver, regulate qi and regulate menstruation
      formulas: [逍遥散]
    - syndrome: 肾气虚
      label: 肾虚
      key: [经色淡暗, 腰骶酸痛, 耳鸣]
      signs: [月经量少, 经质稀, 头晕]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 补肾调经
      principle_en: Tonify the kidney and regulate menstruation
      formulas: [固阴煎]
    - syndrome: 肝郁肾虚
      key: [乳房胀痛, 腰膝酸软]
      signs: [经色暗, 情志抑郁, 神疲]
      tongue: [舌淡, 苔白]
      pulse: [脉弦细]
      principle: 补肾疏肝调经
      principle_en: Tonify the kidney, soothe the liver and regulate menstruation
      formulas: [定经汤]
    - syndrome: 脾气虚
      label: 脾虚
      key: [月经先后不定期, 经色淡, 经质稀, 乏力]
      signs: [月经量多, 神疲, 脘腹胀满, 食少]
      tongue: [舌淡, 苔薄]
      pulse: [脉缓]
      principle: 补脾益气，养血调经
      principle_en: Tonify the spleen, nourish the blood and regulate the menses
      formulas: [归脾汤]

- name: 月经过多
  en: Heavy menstruation
  synonyms: [经水过多]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.04
  sex: female
  never_pregnant: true
  chief: [月经量多]
  western: [异常子宫出血, 子宫肌瘤]
  presentations:
    - syndrome: 气不摄血
      label: 气虚
      key: [经色淡, 经质稀, 气短, 乏力]
      signs: [神疲, 懒言, 小腹空坠, 面色㿠白]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 补气摄血固冲
      principle_en: Tonify qi, contain blood and secure the Chong vessel
      formulas: [举元煎, 安冲汤]
    - syndrome: 血热
      key: [经色深红, 经质稠, 口渴, 心烦]
      signs: [经血有块, 尿黄, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血，固冲止血
      principle_en: Clear heat, cool blood, secure the Chong vessel and stop bleeding
      formulas: [保阴煎]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [经色紫暗, 经血有块, 经行腹痛]
      signs: [小腹胀痛, 拒按, 经期延长, 小腹痛]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉涩]
      principle: 活血化瘀止血
      principle_en: Invigorate blood, resolve stasis and stop bleeding
      formulas: [失笑散]
    - syndrome: 肝郁化火
      label: 肝郁血热
      key: [经色深红, 急躁易怒, 胁痛, 口苦]
      signs: [乳房胀痛, 目赤, 心烦]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝清热，凉血止血
      principle_en: Clear the liver, cool the blood and stop the bleeding
      formulas: [丹栀逍遥散, 保阴煎]
    - syndrome: 阴虚血热
      key: [经色鲜红, 手足心热, 咽干]
      signs: [心烦, 失眠, 腰酸]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热，安冲止血
      principle_en: Nourish yin, clear heat and stop the bleeding
      formulas: [保阴煎, 两地汤合二至丸]

- name: 月经过少
  en: Scanty menstruation
  synonyms: [经水涩少]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.05
  sex: female
  never_pregnant: true
  chief: [月经量少]
  western: [卵巢储备功能减退, 宫腔粘连]
  presentations:
    - syndrome: 肾气虚
      label: 肾虚
      key: [经色淡暗, 腰膝酸软, 耳鸣]
      signs: [经质稀, 头晕, 足跟痛, 小腹冷, 夜尿多]
      tongue: [舌淡]
      pulse: [脉沉弱]
      principle: 补肾益精，养血调经
      principle_en: Tonify the kidney, boost essence, nourish blood and regulate menstruation
      formulas: [归肾丸, 当归地黄饮]
    - syndrome: 血虚
      key: [经色淡, 头晕, 心悸, 面色萎黄]
      signs: [经质稀, 小腹隐痛, 眼花]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血益气调经
      principle_en: Nourish blood, boost qi and regulate menstruation
      formulas: [滋血汤]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [经色紫暗, 经血有块, 块下痛减]
      signs: [小腹胀痛, 经行不畅]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉沉涩]
      principle: 活血化瘀调经
      principle_en: Invigorate blood, resolve stasis and regulate menstruation
      formulas: [桃红四物汤]
    - syndrome: 痰湿内蕴
      label: 痰湿
      key: [肥胖, 经血夹黏液, 带下量多]
      signs: [经色淡, 胸闷, 恶心]
      tongue: [舌淡, 苔白腻]
      pulse: [脉滑]
      principle: 化痰燥湿调经
      principle_en: Resolve phlegm, dry damp and regulate menstruation
      formulas: [苍附导痰丸, 芎归二陈汤]
    - syndrome: 胞宫寒凝
      label: 血寒
      key: [经色紫暗, 小腹冷痛, 喜温]
      signs: [畏寒, 肢冷, 经有血块]
      tongue: [舌暗, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，活血调经
      principle_en: Warm the channels, dispel cold and move the blood
      formulas: [良方温经汤]

- name: 经期延长
  en: Prolonged menstruation
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.06
  sex: female
  never_pregnant: true
  chief: [经期延长]
  western: [黄体萎缩不全, 子宫内膜炎]
  presentations:
    - syndrome: 气不摄血
      label: 气虚
      key: [经色淡, 经质稀, 乏力, 气短]
      signs: [月经量多, 懒言, 小腹空坠, 面色㿠白]
      tongue: [舌淡, 苔薄]
      pulse: [脉缓弱]
      principle: 补气摄血，固冲调经
      principle_en: Tonify qi, contain blood, secure the Chong vessel and regulate menstruation
      formulas: [举元煎]
    - syndrome: 阴虚血热
      label: 虚热
      key: [经色鲜红, 手足心热, 咽干]
      signs: [月经量少, 经质稠, 潮热, 颧红]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热止血
      principle_en: Nourish yin, clear heat and stop bleeding
      formulas: [两地汤合二至丸, 清血养阴汤]
    - syndrome: 湿热蕴结
      key: [经质稠, 带下色黄, 小腹灼痛]
      signs: [经色暗, 带下量多]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热祛湿，止血调经
      principle_en: Clear heat, dispel damp, stop bleeding and regulate menstruation
      formulas: [固经丸]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [经色紫暗, 经血有块, 小腹痛]
      signs: [拒按, 经行不畅]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 活血祛瘀止血
      principle_en: Invigorate blood, dispel stasis and stop bleeding
      formulas: [桃红四物汤合失笑散, 棕蒲散]

- name: 经间期出血
  en: Intermenstrual bleeding
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.10
  sex: female
  never_pregnant: true
  chief: [经间期出血, 经间期出血、阴道出血]
  western: [排卵期出血]
  presentations:
    - syndrome: 肾阴虚
      key: [经色鲜红, 腰酸, 五心烦热]
      signs: [头晕, 失眠, 便干, 尿黄]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾养阴，固冲止血
      principle_en: Nourish the kidney, nourish yin, secure the Chong vessel and stop bleeding
      formulas: [两地汤合二至丸, 加减一阴煎]
    - syndrome: 湿热下注
      label: 湿热
      key: [经质稠, 带下色黄, 带下量多]
      signs: [小腹痛, 乏力, 胸闷, 口苦, 食少, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，固冲止血
      principle_en: Clear heat, drain damp, secure the Chong vessel and stop bleeding
      formulas: [清肝止淋汤]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [经色紫黑, 经血有块, 少腹刺痛]
      signs: [情志抑郁, 胸闷, 烦躁]
      tongue: [舌紫, 舌有瘀斑]
      pulse: [脉弦细]
      principle: 化瘀止血
      principle_en: Resolve stasis and stop bleeding
      formulas: [逐瘀止血汤]
    - syndrome: 脾气虚
      key: [经色淡, 神疲, 食少]
      signs: [经质稀, 气短, 懒言, 腹胀]
      tongue: [舌淡, 苔薄]
      pulse: [脉缓弱]
      principle: 健脾益气，固冲摄血
      principle_en: Strengthen the spleen, boost qi, secure the Chong vessel and contain blood
      formulas: [归脾汤]

- name: 崩漏
  en: Flooding and spotting
  synonyms: [崩中, 漏下]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.02.09
  sex: female
  never_pregnant: true
  chief: [崩漏, 阴道出血, 经血暴下, 漏下, 月经量多、经期延长、月经先后不定期, 出血量多、经有血块, 停经、月经量多, 停经、经期延长]
  accompanying: [月经量多, 经期延长]
  western: [异常子宫出血, 功能失调性子宫出血]
  unless: [绝经, 经间期出血]
  presentations:
    - syndrome: 脾不统血
      label: 脾虚
      key: [经色淡, 经质稀, 气短, 神疲]
      signs: [面色㿠白, 浮肿, 小腹空坠, 四肢不温, 食少, 便溏]
      tongue: [舌淡胖, 舌有齿痕, 苔白]
      pulse: [脉沉弱]
      principle: 补气摄血，固冲止崩
      principle_en: Tonify qi, contain blood, secure the Chong vessel and stop flooding
      formulas: [固本止崩汤, 举元煎合安冲汤, 固冲汤]
    - syndrome: 肾气虚
      key: [经色淡暗, 腰膝酸软, 小腹空坠]
      signs: [经质稀, 面色晦暗]
      tongue: [舌淡暗, 苔白润]
      pulse: [脉沉弱]
      principle: 补肾益气，固冲止血
      principle_en: Tonify the kidney, boost qi, secure the Chong vessel and stop bleeding
      formulas: [加减苁蓉菟丝子丸]
    - syndrome: 肾阳虚
      key: [经色淡, 畏寒, 肢冷, 腰膝酸软]
      signs: [经质稀, 面色晦暗, 小便清长, 夜尿多]
      tongue: [舌淡暗, 苔白润]
      pulse: [脉沉细无力]
      principle: 温肾益气，固冲止血
      principle_en: Warm the kidney, boost qi, secure the Chong vessel and stop bleeding
      formulas: [右归丸]
    - syndrome: 肾阴虚
      key: [经色鲜红, 腰膝酸软, 耳鸣, 五心烦热]
      signs: [经质稠, 头晕, 失眠]
      tongue: [舌红, 舌有裂纹, 少苔]
      pulse: [脉细数]
      principle: 滋肾益阴，固冲止血
      principle_en: Nourish the kidney, boost yin, secure the Chong vessel and stop bleeding
      formulas: [左归丸合二至丸]
    - syndrome: 阴虚血热
      label: 虚热
      key: [经色鲜红, 潮热, 咽干, 心烦]
      signs: [颧红, 失眠, 口干, 便干, 尿黄]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热，固冲止血
      principle_en: Nourish yin, clear heat, secure the Chong vessel and stop bleeding
      formulas: [上下相资汤, 保阴煎]
    - syndrome: 血热
      label: 实热
      key: [经色深红, 经质稠, 口渴, 烦热]
      signs: [便秘, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清热凉血，固冲止血
      principle_en: Clear heat, cool blood, secure the Chong vessel and stop bleeding
      formulas: [清热固经汤, 解毒四物汤]
    - syndrome: 胞宫瘀阻
      label: 血瘀
      key: [经色紫暗, 经血有块, 小腹痛]
      signs: [小腹胀痛, 拒按]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 活血化瘀，固冲止血
      principle_en: Invigorate blood, resolve stasis, secure the Chong vessel and stop bleeding
      formulas: [逐瘀止崩汤, 四草汤]
    - syndrome: 湿热下注
      label: 湿热
      key: [经色紫暗, 经质稠, 经血臭秽, 带下色黄]
      signs: [小腹痛, 口黏, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，止血调经
      principle_en: Clear heat, drain damp and stop the bleeding
      formulas: [清热固经汤, 固经丸]
    - syndrome: 肝郁化火
      label: 肝郁血热
      key: [经色深红, 急躁易怒, 胁胀, 口苦]
      signs: [乳房胀痛, 心烦, 头胀]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 疏肝清热，止血调经
      principle_en: Soothe the liver, clear heat and stop the bleeding
      formulas: [丹栀逍遥散, 清热固经汤]
    - syndrome: 气随血脱
      label: 血崩气脱
      key: [经血暴下, 冷汗, 面色苍白, 四肢厥冷]
      signs: [气短, 神昏]
      tongue: [舌淡]
      pulse: [脉微欲绝]
      principle: 益气回阳固脱
      principle_en: Boost qi, restore yang and stem collapse
      formulas: [参附汤, 独参汤]

- name: 闭经
  en: Amenorrhoea
  synonyms: [经闭]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.02.07
  sex: female
  never_pregnant: true
  chief: [闭经, 停经、子宫发育不良, 停经、初潮迟]
  when_named: [停经]
  accompanying: [月经后期, 月经量少]
  western: [多囊卵巢综合征, 卵巢早衰]
  presentations:
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [神疲, 头晕, 心悸, 面色萎黄]
      signs: [经色淡, 乏力, 眼花, 气短]
      tongue: [舌淡, 苔薄]
      pulse: [脉细弱]
      principle: 益气养血调经
      principle_en: Boost qi, nourish blood and regulate menstruation
      formulas: [人参养荣汤, 圣愈汤, 八珍汤]
    - syndrome: 肾气虚
      label: 肾气亏损
      key: [初潮迟, 腰膝酸软, 耳鸣]
      signs: [头晕, 乏力, 夜尿多, 性欲减退, 月经后期, 月经量少]
      tongue: [舌淡暗, 苔薄白]
      pulse: [脉沉细]
      principle: 补肾益气，调理冲任
      principle_en: Tonify the kidney, boost qi, and regulate the Chong and Ren vessels
      formulas: [加减苁蓉菟丝子丸, 大补元煎]
    - syndrome: 阴虚血燥
      key: [五心烦热, 颧红, 盗汗]
      signs: [唇干, 骨蒸, 干咳]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 养阴清热调经
      principle_en: Nourish yin, clear heat and regulate menstruation
      formulas: [加减一阴煎]
    - syndrome: 气滞血瘀
      key: [少腹胀痛, 乳房胀痛, 情志抑郁]
      signs: [拒按, 胸胁胀痛, 急躁易怒]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉沉弦, 脉涩]
      principle: 理气活血，祛瘀通经
      principle_en: Regulate qi, invigorate blood, dispel stasis and restore menstruation
      formulas: [血府逐瘀汤, 膈下逐瘀汤]
    - syndrome: 痰湿内蕴
      label: 痰湿阻滞
      key: [肥胖, 带下量多, 胸闷]
      signs: [恶心, 痰多, 神疲, 食少, 带下色白]
      tongue: [舌淡胖, 苔腻]
      pulse: [脉滑]
      principle: 健脾燥湿，化痰调经
      principle_en: Strengthen the spleen, dry damp, resolve phlegm and regulate menstruation
      formulas: [苍附导痰丸, 丹溪治湿痰方]
    - syndrome: 寒凝血瘀
      key: [小腹冷痛, 得温痛减, 肢冷]
      signs: [拒按, 畏寒, 面色青白]
      tongue: [舌紫暗, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，活血通经
      principle_en: Warm the channels, dispel cold, invigorate blood and restore menstruation
      formulas: [良方温经汤]
    - syndrome: 肝肾亏虚
      label: 肝肾不足
      key: [腰膝酸软, 头晕, 目涩]
      signs: [耳鸣, 月经量少, 阴道干涩]
      tongue: [舌淡红, 少苔]
      pulse: [脉沉弱, 脉细涩]
      principle: 补肾养肝调经
      principle_en: Tonify the kidney, nourish the liver and regulate menstruation
      formulas: [归肾丸, 左归丸, 大补元煎]
    - syndrome: 肾阴虚
      key: [闭经, 初潮迟, 手足心热]
      signs: [月经后期, 月经量少, 头晕, 耳鸣, 腰膝酸软, 足跟痛, 潮热, 盗汗, 失眠, 颧红]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾益阴，养血调经
      principle_en: Enrich kidney yin, nourish blood and regulate the menses
      formulas: [左归丸]
    - syndrome: 肾阳虚
      key: [闭经, 初潮迟, 畏寒, 肢冷]
      signs: [月经后期, 月经量少, 头晕, 耳鸣, 腰痛如折, 小便清长, 夜尿多, 便溏, 面色晦暗]
      tongue: [舌淡, 苔白]
      pulse: [脉沉弱]
      principle: 温肾助阳，养血调经
      principle_en: Warm kidney yang, nourish blood and regulate the menses
      formulas: [十补丸, 右归丸]
    - syndrome: 脾气虚
      label: 脾虚
      key: [闭经, 神疲, 食少, 便溏]
      signs: [肢倦, 脘腹胀满, 面色萎黄]
      tongue: [舌淡胖, 舌有齿痕, 苔白腻]
      pulse: [脉缓弱]
      principle: 健脾益气，养血调经
      principle_en: Fortify the spleen, nourish blood and regulate the menses
      formulas: [参苓白术散]
    - syndrome: 血虚
      key: [闭经, 头晕, 心悸, 面色萎黄]
      signs: [目眩, 失眠, 多梦, 皮肤干燥]
      tongue: [舌淡, 苔少]
      pulse: [脉细]
      principle: 补血养血，活血调经
      principle_en: Nourish and invigorate the blood and regulate the menses
      formulas: [小营煎]
    - syndrome: 肝郁气滞
      key: [抑郁, 胁胀, 善太息]
      signs: [乳房胀痛, 嗳气, 少腹胀]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝解郁，理气通经
      principle_en: Soothe the liver, move qi and restore the menses
      formulas: [逍遥散, 乌药汤]

- name: 痛经
  en: Dysmenorrhoea
  synonyms: [经行腹痛]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.02.08
  sex: female
  never_pregnant: true
  chief: [经行腹痛, 经后腹痛, 小腹痛、经色紫暗, 小腹痛、月经量少, 小腹痛、经有血块, 腹痛、经期发作]
  accompanying: [腰骶酸痛, 经血有块]
  western: [原发性痛经, 子宫内膜异位症, 子宫腺肌病]
  presentations:
    - syndrome: 气滞血瘀
      key: [小腹胀痛, 经血有块, 块下痛减, 乳房胀痛]
      signs: [拒按, 月经量少, 经行不畅, 经色紫暗, 胸闷]
      tongue: [舌紫暗, 舌有瘀点]
      pulse: [脉弦]
      principle: 理气行滞，化瘀止痛
      principle_en: Regulate qi, move stagnation, resolve stasis and relieve pain
      formulas: [膈下逐瘀汤]
    - syndrome: 寒凝血瘀
      key: [小腹冷痛, 得温痛减, 畏寒, 肢冷]
      signs: [拒按, 月经后期, 月经量少, 经色暗, 经血有块, 面色青白]
      tongue: [舌暗, 苔白]
      pulse: [脉沉紧]
      principle: 温经散寒，化瘀止痛
      principle_en: Warm the channels, dispel cold, resolve stasis and relieve pain
      formulas: [少腹逐瘀汤, 良方温经汤]
    - syndrome: 湿热瘀阻
      key: [小腹灼痛, 带下色黄, 经质稠]
      signs: [腰骶痛, 月经量多, 经色暗红, 带下臭秽, 低热, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热除湿，化瘀止痛
      principle_en: Clear heat, eliminate damp, resolve stasis and relieve pain
      formulas: [清热调血汤]
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [小腹隐痛, 喜按, 经色淡, 乏力]
      signs: [小腹空坠, 月经量少, 经质稀, 面色无华, 头晕, 心悸, 神疲]
      tongue: [舌淡]
      pulse: [脉细无力]
      principle: 益气养血，调经止痛
      principle_en: Boost qi, nourish blood, regulate menstruation and relieve pain
      formulas: [圣愈汤, 八珍汤, 黄芪建中汤]
    - syndrome: 肝肾亏虚
      label: 肝肾亏损
      key: [小腹隐痛, 腰骶酸痛, 耳鸣]
      signs: [经色淡暗, 月经量少, 经质稀, 头晕, 面色晦暗, 健忘, 失眠, 经后腹痛, 小腹隐痛, 腰酸, 潮热]
      tongue: [舌淡红, 苔薄]
      pulse: [脉沉细]
      principle: 补肾益精，养血止痛
      principle_en: Tonify the kidney, boost essence, nourish blood and relieve pain
      formulas: [益肾调经汤, 调肝汤]
    - syndrome: 胞宫虚寒
      label: 阳虚内寒
      key: [小腹冷痛, 喜按, 腰膝酸软]
      signs: [得温痛减, 月经量少, 经色淡暗, 小便清长]
      tongue: [舌淡胖, 苔白润]
      pulse: [脉沉]
      principle: 温经扶阳，暖宫止痛
      principle_en: Warm the channels, support yang, warm the uterus and relieve pain
      formulas: [温经汤]
    - syndrome: 肾阳虚
      key: [小腹冷痛, 腰膝酸冷, 夜尿多]
      signs: [经色淡暗, 月经量少, 畏寒]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温肾助阳，暖宫止痛
      principle_en: Warm the kidney, assist yang, warm the uterus and relieve pain
      formulas: [右归丸]
    - syndrome: 肝郁化火
      label: 肝郁湿热
      key: [经前腹痛, 经色紫红, 心烦, 口苦]
      signs: [经有血块, 乳房胀痛, 急躁易怒]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 疏肝清热，通经止痛
      principle_en: Soothe the liver, clear heat and relieve pain
      formulas: [宣郁通经汤, 丹栀逍遥散]

- name: 经行乳房胀痛
  en: Menstrual breast pain
  synonyms: [经行乳胀]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经前乳房胀痛, 乳房胀痛、经期发作]
  western: [经前期综合征]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [胸胁胀满, 情志抑郁, 善太息]
      signs: [经行不畅, 经色暗红, 小腹胀痛]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 疏肝理气，通络止痛
      principle_en: Soothe the liver, regulate qi, free the collaterals and relieve pain
      formulas: [柴胡疏肝散, 逍遥散]
    - syndrome: 肝肾阴虚
      label: 肝肾亏虚
      key: [目涩, 咽干, 五心烦热]
      signs: [乳房柔软, 月经量少, 腰膝酸软]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾养肝，通络止痛
      principle_en: Nourish the kidney, nourish the liver, free the collaterals and relieve pain
      formulas: [一贯煎]
    - syndrome: 脾虚痰湿
      label: 胃虚痰滞
      key: [痰多, 胸闷, 食少]
      signs: [带下量多, 经色淡]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉缓滑]
      principle: 健脾祛痰，活血止痛
      principle_en: Strengthen the spleen, dispel phlegm, invigorate blood and relieve pain
      formulas: [四物汤合二陈汤]

- name: 经行头痛
  en: Menstrual headache
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行头痛, 头痛、经前加重, 头痛、经期加重]
  unless: [抽搐]
  western: [经前期综合征, 月经性偏头痛]
  presentations:
    - syndrome: 肝火上炎
      label: 肝火
      key: [巅顶痛, 急躁易怒, 口苦]
      signs: [头晕, 目眩, 月经量多, 经色鲜红, 咽干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清热平肝息风
      principle_en: Clear heat, calm the liver and extinguish wind
      formulas: [羚角钩藤汤]
    - syndrome: 瘀阻脑络
      label: 血瘀
      key: [头刺痛, 经色紫暗, 经血有块]
      signs: [小腹痛, 拒按, 胸闷]
      tongue: [舌暗, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 化瘀通络
      principle_en: Resolve stasis and free the collaterals
      formulas: [通窍活血汤]
    - syndrome: 血虚
      key: [头部隐痛, 经色淡, 心悸]
      signs: [头晕, 月经量少, 失眠, 神疲, 乏力]
      tongue: [舌淡, 苔薄]
      pulse: [脉虚细]
      principle: 养血益气
      principle_en: Nourish blood and boost qi
      formulas: [八珍汤]
    - syndrome: 痰湿中阻
      key: [头重, 肥胖, 胸闷, 恶心]
      signs: [头晕, 带下量多]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑]
      principle: 燥湿化痰，通络止痛
      principle_en: Dry damp, resolve phlegm, free the collaterals and relieve pain
      formulas: [半夏白术天麻汤]
    - syndrome: 阴虚阳亢
      key: [经行头痛, 巅顶痛, 头晕, 手足心热]
      signs: [目眩, 急躁易怒, 腰酸, 耳鸣, 咽干, 月经量少]
      tongue: [舌红, 苔少]
      pulse: [脉细数]
      principle: 滋阴潜阳，疏风止痛
      principle_en: Nourish yin, subdue yang and relieve pain
      formulas: [杞菊地黄丸]

- name: 经行感冒
  en: Menstrual common cold
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行感冒, 鼻塞、经期发作, 流涕、经期发作]
  accompanying: [鼻塞, 流涕, 发热]
  presentations:
    - syndrome: 风寒束表
      label: 风寒
      key: [恶寒, 无汗, 流清涕]
      signs: [发热, 咽痒, 咳嗽, 痰稀, 头痛, 身痛]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮紧]
      principle: 解表散寒，和血调经
      principle_en: Release the exterior, dispel cold, harmonise blood and regulate menstruation
      formulas: [荆防四物汤]
    - syndrome: 风热犯表
      label: 风热
      key: [发热, 咽痛, 口渴]
      signs: [微恶风, 头痛, 汗出, 鼻塞, 咳嗽, 痰稠]
      tongue: [舌红, 苔黄]
      pulse: [脉浮数]
      principle: 疏风清热，和血调经
      principle_en: Disperse wind, clear heat, harmonise blood and regulate menstruation
      formulas: [桑菊饮]
    - syndrome: 邪入少阳
      key: [寒热往来, 胸胁苦满, 口苦]
      signs: [咽干, 心烦, 恶心, 目眩, 食少]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦]
      principle: 和解表里
      principle_en: Harmonise the exterior and interior
      formulas: [小柴胡汤]

- name: 经行发热
  en: Menstrual fever
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行发热, 发热、经期发作, 发热、经前加重]
  presentations:
    - syndrome: 肝肾阴虚
      key: [午后潮热, 五心烦热, 颧红]
      signs: [月经量少, 经色红, 失眠]
      tongue: [舌红, 舌干]
      pulse: [脉细数]
      principle: 滋养肝肾，育阴清热
      principle_en: Nourish the liver and kidney, foster yin, and clear heat
      formulas: [蒿芩地丹四物汤, 两地汤]
    - syndrome: 气血两虚
      label: 血气虚弱
      key: [低热, 自汗, 乏力]
      signs: [经色淡, 经质稀, 神疲, 懒言]
      tongue: [舌淡, 苔白润]
      pulse: [脉虚缓]
      principle: 补益气血，甘温除热
      principle_en: Tonify qi and blood, and relieve fever with sweet warmth
      formulas: [补中益气汤]
    - syndrome: 瘀热互结
      label: 瘀热壅阻
      key: [小腹痛, 经色紫暗, 经血有块]
      signs: [拒按]
      tongue: [舌暗, 舌有瘀点]
      pulse: [脉沉弦数]
      principle: 化瘀清热
      principle_en: Resolve stasis and clear heat
      formulas: [血府逐瘀汤]

- name: 经行身痛
  en: Menstrual body pain
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行身痛, 身痛、经期发作, 痛经、肢体疼痛, 痛经、身痛, 痛经、关节痛, 身痛、经前加重, 肢体疼痛、经期发作]
  presentations:
    - syndrome: 血虚
      key: [肢体麻木, 乏力, 经色淡]
      signs: [月经量少, 面色无华]
      tongue: [舌淡, 苔白]
      pulse: [脉细弱]
      principle: 养血益气，柔筋止痛
      principle_en: Nourish blood, boost qi, soften the sinews and relieve pain
      formulas: [当归补血汤]
    - syndrome: 寒凝血瘀
      label: 血瘀
      key: [关节疼痛, 得温痛减, 遇寒加重]
      signs: [月经后期, 经色暗, 经血有块]
      tongue: [舌紫暗, 苔薄白]
      pulse: [脉沉紧]
      principle: 活血通络，散寒止痛
      principle_en: Invigorate blood, free the collaterals, dispel cold and relieve pain
      formulas: [趁痛散]

- name: 经行泄泻
  en: Menstrual diarrhoea
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行泄泻, 便溏、经期加重, 便溏、经前加重, 腹泻、经色淡]
  western: [经前期综合征]
  presentations:
    - syndrome: 脾气虚
      label: 脾虚
      key: [便溏, 脘腹胀满, 神疲]
      signs: [月经量多, 经色淡, 乏力, 浮肿]
      tongue: [舌淡红, 苔白]
      pulse: [脉濡缓]
      principle: 健脾渗湿，理气调经
      principle_en: Strengthen the spleen, leach out damp, regulate qi and regulate menstruation
      formulas: [参苓白术散]
    - syndrome: 肾阳虚
      label: 肾虚
      key: [五更泄泻, 腰膝酸软, 畏寒]
      signs: [经色淡, 头晕, 耳鸣, 肢冷]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟]
      principle: 温阳补肾，健脾止泻
      principle_en: Warm yang, tonify the kidney, strengthen the spleen and stop diarrhoea
      formulas: [健固汤合四神丸, 健固汤]
    - syndrome: 肝郁脾虚
      key: [腹痛即泻, 胁肋胀痛]
      signs: [泻后痛减, 嗳气]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 抑肝扶脾
      principle_en: Restrain the liver and support the spleen
      formulas: [痛泻要方]

- name: 经行浮肿
  en: Menstrual oedema
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行浮肿, 水肿、经期加重, 水肿、经前加重, 肿胀、经期发作, 肿胀、经前加重]
  western: [经前期综合征]
  presentations:
    - syndrome: 脾肾阳虚
      key: [按之凹陷, 便溏, 腰膝酸软]
      signs: [月经量多, 经色淡, 腹胀, 食少]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉缓]
      principle: 温肾化气，健脾利水
      principle_en: Warm the kidney, promote qi transformation, strengthen the spleen and promote urination
      formulas: [肾气丸合苓桂术甘汤]
    - syndrome: 气滞血瘀
      key: [按之随手而起, 胁胀, 善太息]
      signs: [经色暗, 经血有块, 脘痞]
      tongue: [舌紫暗, 苔薄白]
      pulse: [脉弦涩]
      principle: 理气行滞，养血调经
      principle_en: Regulate qi, move stagnation, nourish blood and regulate menstruation
      formulas: [八物汤]

- name: 经行吐衄
  en: Menstrual nosebleed or haematemesis
  synonyms: [倒经, 逆经]
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行吐衄, 鼻衄、经期发作, 鼻衄、经前加重, 吐血、经期发作, 咯血、经期发作, 齿衄、经期发作]
  accompanying: [月经量少]
  western: [代偿性月经]
  presentations:
    - syndrome: 肝郁化火
      label: 肝经郁火
      key: [血色鲜红, 急躁易怒, 胁肋胀痛, 口苦]
      signs: [月经先期, 咽干, 头晕, 耳鸣, 尿黄, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝调经
      principle_en: Clear the liver and regulate menstruation
      formulas: [清肝引经汤]
    - syndrome: 肺肾阴虚
      key: [手足心热, 颧红, 潮热, 干咳]
      signs: [月经先期, 头晕, 耳鸣, 咽干, 口渴]
      tongue: [舌红绛, 苔剥]
      pulse: [脉细数]
      principle: 滋阴养肺
      principle_en: Nourish yin and nourish the lung
      formulas: [顺经汤]
    - syndrome: 胃火炽盛
      label: 胃热炽盛
      key: [口臭, 口渴, 便秘]
      signs: [血色鲜红, 牙龈肿痛]
      tongue: [舌红, 苔黄]
      pulse: [脉洪数]
      principle: 清胃泻火，凉血止血
      principle_en: Clear the stomach, drain fire, cool blood and stop bleeding
      formulas: [泻心汤]

- name: 经行口糜
  en: Menstrual mouth ulcers
  source: [memory, gbt-diseases, criteria]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行口糜, 口疮、经期加重, 口疮、经前加重, 口腔糜烂、经期发作, 口腔糜烂、经前加重]
  presentations:
    - syndrome: 阴虚火旺
      key: [五心烦热, 咽干]
      signs: [口干, 失眠, 月经量少, 尿黄]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 胃火炽盛
      label: 胃热熏蒸
      key: [口臭, 喜冷饮, 便秘]
      signs: [月经量多, 经色深红, 口干, 尿黄]
      tongue: [舌红, 苔黄厚]
      pulse: [脉滑数]
      principle: 清胃泄热
      principle_en: Clear the stomach and discharge heat
      formulas: [凉膈散]

- name: 经行情志异常
  en: Menstrual mood disorder
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行情志异常, 抑郁、经前加重, 狂躁、经期发作, 经前烦躁, 抑郁、狂躁、月经不调, 狂躁、经前加重, 烦躁、经前加重, 烦躁、经期发作, 抑郁、经期发作]
  unless: [抽搐]
  western: [经前期综合征, 经前期烦躁障碍]
  presentations:
    - syndrome: 肝郁气滞
      label: 肝气郁结
      key: [情志抑郁, 胸闷, 胁胀]
      signs: [急躁易怒, 食少]
      tongue: [苔薄腻]
      pulse: [脉弦细]
      principle: 疏肝解郁，养血调经
      principle_en: Soothe the liver, relieve constraint, nourish blood and regulate menstruation
      formulas: [逍遥散]
    - syndrome: 痰火扰神
      label: 痰火上扰
      key: [狂躁, 面红, 目赤]
      signs: [头痛, 失眠, 心烦, 胸闷]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清热化痰，宁心安神
      principle_en: Clear heat, resolve phlegm, quiet the heart and calm the spirit
      formulas: [生铁落饮]
    - syndrome: 心血虚
      label: 心血不足
      key: [神志恍惚, 悲伤欲哭, 心悸]
      signs: [失眠, 经色淡, 月经量少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细]
      principle: 补血养心，安神定志
      principle_en: Tonify blood, nourish the heart, calm the spirit and steady the mind
      formulas: [甘麦大枣汤合养心汤]

- name: 绝经前后诸证
  en: Menopausal syndrome
  synonyms: [经断前后诸证]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: gynaecology
  code: A09.02.02.12
  sex: female
  never_pregnant: true
  chief: [烘热汗出, 绝经, 烘热、月经不调, 绝经、烘热, 绝经、潮热, 潮热、汗出、月经不调, 烘热、停经]
  when_named: [烘热, 潮热, 多汗]
  accompanying: [月经紊乱, 烦躁, 失眠, 心悸, 耳鸣]
  western: [围绝经期综合征, 更年期综合征]
  presentations:
    - syndrome: 肾阴虚
      key: [烘热汗出, 五心烦热, 腰膝酸软]
      signs: [头晕, 耳鸣, 经色鲜红, 足跟痛, 皮肤干燥, 口干, 便干, 大便干, 瘙痒]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋肾养阴，潜阳
      principle_en: Nourish the kidney, nourish yin and subdue yang
      formulas: [左归丸, 左归丸合二至丸, 左归饮, 六味地黄丸, 知柏地黄丸]
    - syndrome: 肾阳虚
      key: [腰部冷痛, 畏寒, 小便清长]
      signs: [精神萎靡, 面色晦暗, 经色淡暗, 夜尿多, 浮肿, 带下量多]
      tongue: [舌淡胖, 舌有齿痕, 苔薄白]
      pulse: [脉沉细弱]
      principle: 温肾扶阳
      principle_en: Warm the kidney and support yang
      formulas: [右归丸]
    - syndrome: 肾阴阳两虚
      key: [乍寒乍热, 烘热汗出, 腰部冷痛]
      signs: [头晕, 耳鸣, 健忘, 月经紊乱]
      tongue: [舌淡, 苔薄]
      pulse: [脉沉弱]
      principle: 阴阳双补
      principle_en: Tonify both yin and yang
      formulas: [二仙汤, 二仙汤合二至丸]
    - syndrome: 心肾不交
      key: [心烦, 失眠, 心悸, 易惊]
      signs: [多梦, 健忘, 腰酸, 头晕, 烘热汗出, 月经紊乱]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴补血，养心安神
      principle_en: Nourish yin, tonify blood, nourish the heart and calm the spirit
      formulas: [天王补心丹]
    - syndrome: 肝郁肾虚
      label: 肾虚肝郁
      key: [烘热汗出, 急躁易怒, 胁胀, 腰酸]
      signs: [抑郁, 善太息, 乳房胀痛, 目涩, 月经不调]
      tongue: [舌红, 苔薄]
      pulse: [脉弦细]
      principle: 滋肾养阴，疏肝解郁
      principle_en: Nourish the kidney and soothe the liver
      formulas: [滋水清肝饮, 一贯煎]
    - syndrome: 阴虚阳亢
      label: 阴虚肝旺
      key: [烘热汗出, 头晕, 头胀痛, 面红]
      signs: [耳鸣, 急躁易怒, 腰膝酸软, 肢体麻木, 月经紊乱]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋肾柔肝，育阴潜阳
      principle_en: Nourish the kidney and liver and subdue yang
      formulas: [杞菊地黄丸]

- name: 经行眩晕
  en: Menstrual dizziness
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行眩晕, 头晕、经期加重, 头晕、经前加重]
  western: [经前期综合征]
  presentations:
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [经色淡, 神疲, 心悸]
      signs: [月经量少, 经质稀, 乏力, 失眠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 益气养血，调经
      principle_en: Boost qi, nourish blood and regulate menstruation
      formulas: [归脾汤, 补中益气汤]
    - syndrome: 阴虚阳亢
      key: [耳鸣, 急躁易怒, 颧红]
      signs: [月经量少, 经色鲜红, 腰酸, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋阴潜阳，息风
      principle_en: Nourish yin, subdue yang and extinguish wind
      formulas: [天麻钩藤饮]
    - syndrome: 痰浊上扰
      key: [头重, 胸闷, 恶心]
      signs: [带下量多, 食少, 便溏]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉濡滑]
      principle: 燥湿化痰，息风
      principle_en: Dry damp, resolve phlegm and extinguish wind
      formulas: [半夏白术天麻汤]

- name: 经行风疹块
  en: Menstrual urticaria
  synonyms: [经行瘾疹, 经行风疹]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.11
  sex: female
  never_pregnant: true
  chief: [经行风疹, 风团、经期加重, 风团、经前加重]
  accompanying: [瘙痒, 风团]
  presentations:
    - syndrome: 血虚风燥
      label: 血虚
      key: [夜间加重, 面色无华, 皮肤干燥]
      signs: [月经后期, 月经量少, 经色淡]
      tongue: [舌淡红, 苔薄]
      pulse: [脉虚数]
      principle: 养血祛风
      principle_en: Nourish blood and dispel wind
      formulas: [当归饮子]
    - syndrome: 风热蕴肤
      label: 风热
      key: [风团色红, 遇热加重, 口干]
      signs: [月经先期, 月经量多, 尿黄, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉浮数]
      principle: 疏风清热
      principle_en: Disperse wind and clear heat
      formulas: [消风散]

- name: 经断复来
  en: Postmenopausal bleeding
  synonyms: [经断复行]
  source: [memory, gbt-diseases]
  specialty: gynaecology
  code: A09.02.02.13
  sex: female
  never_pregnant: true
  chief: [绝经后出血, 绝经、阴道出血]
  western: [绝经后子宫出血]
  presentations:
    - syndrome: 肝郁脾虚
      label: 脾虚肝郁
      key: [经色淡, 气短, 胁胀]
      signs: [神疲, 懒言, 食少, 腹胀]
      tongue: [苔薄白]
      pulse: [脉弦无力]
      principle: 健脾疏肝，固冲止血
      principle_en: Strengthen the spleen, soothe the liver, secure the Chong vessel and stop bleeding
      formulas: [安老汤]
    - syndrome: 肾阴虚
      key: [经色鲜红, 腰膝酸软, 潮热]
      signs: [盗汗, 头晕, 耳鸣, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴清热，固冲止血
      principle_en: Nourish yin, clear heat, secure the Chong vessel and stop bleeding
      formulas: [知柏地黄丸]
    - syndrome: 湿热下注
      key: [带下色黄, 带下臭秽, 阴痒]
      signs: [口苦, 咽干, 小便短赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦细数]
      principle: 清热利湿，凉血止血
      principle_en: Clear heat, drain damp, cool blood and stop bleeding
      formulas: [易黄汤]
    - syndrome: 血热
      key: [绝经后出血, 经色深红, 经质稠]
      signs: [带下色黄, 口苦, 口干, 小便短赤, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉弦滑]
      principle: 清热凉血，固冲止血
      principle_en: Clear heat, cool the blood and secure the thoroughfare vessel
      formulas: [益阴煎]
    - syndrome: 湿毒蕴结
      label: 湿毒瘀结
      key: [绝经后出血, 赤白带下, 带下臭秽]
      signs: [小腹痛, 低热, 神疲, 消瘦]
      tongue: [舌暗, 舌有瘀斑, 苔白腻]
      pulse: [脉细弱]
      principle: 利湿解毒，化瘀散结
      principle_en: Drain damp, resolve toxin and disperse stasis
      formulas: [萆薢渗湿汤合桂枝茯苓丸]
    - syndrome: 脾气虚
      label: 气虚
      key: [经色淡, 经质稀, 神疲, 气短]
      signs: [食少, 便溏, 小腹空坠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉缓弱]
      principle: 补气养血，固冲止血
      principle_en: Boost qi, nourish the blood and stop the bleeding
      formulas: [安老汤]

- name: 经水早断
  en: Premature menopause
  synonyms: [卵巢早衰]
  source: [memory]
  specialty: gynaecology
  sex: female
  never_pregnant: true
  chief: [早绝经]
  accompanying: [闭经, 烘热, 阴道干涩]
  western: [早发性卵巢功能不全]
  presentations:
    - syndrome: 肝肾阴虚
      key: [早绝经, 烘热, 五心烦热, 腰膝酸软]
      signs: [闭经, 头晕, 耳鸣, 目涩, 阴道干涩, 失眠]
      tongue: [舌红, 苔少]
      pulse: [脉弦细, 脉数]
      principle: 滋补肝肾，养血调经
      principle_en: Nourish the liver and kidney and regulate the menses
      formulas: [左归丸]
    - syndrome: 肝郁肾虚
      label: 肾虚肝郁
      key: [早绝经, 腰膝酸软, 抑郁, 善太息]
      signs: [闭经, 烘热, 急躁易怒, 胸闷, 头晕, 耳鸣]
      tongue: [舌暗, 苔薄黄]
      pulse: [脉弦细]
      principle: 补肾疏肝，理气调经
      principle_en: Tonify the kidney, soothe the liver and regulate the menses
      formulas: [益经汤, 一贯煎]
    - syndrome: 脾肾阳虚
      key: [早绝经, 畏寒, 腰膝酸冷, 便溏]
      signs: [闭经, 面浮, 性欲减退, 带下清稀]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉迟]
      principle: 温肾健脾，养血调经
      principle_en: Warm the kidney, strengthen the spleen and regulate the menses
      formulas: [毓麟珠]
    - syndrome: 肾虚血瘀
      key: [早绝经, 腰膝酸软, 唇紫]
      signs: [闭经, 头晕, 耳鸣, 口干不欲饮]
      tongue: [舌紫暗, 舌有瘀斑]
      pulse: [脉沉涩]
      principle: 补肾益气，活血调经
      principle_en: Tonify the kidney, invigorate the blood and regulate the menses
      formulas: [肾气丸合失笑散]
    - syndrome: 气血两虚
      label: 气血虚弱
      key: [早绝经, 乏力, 面色萎黄]
      signs: [闭经, 头晕, 心悸, 气短]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补气养血，和营调经
      principle_en: Tonify qi, nourish the blood and regulate the menses
      formulas: [人参养荣汤]

- name: 热入血室
  en: Heat entering the blood chamber
  source: [memory]
  specialty: gynaecology
  sex: female
  never_pregnant: true
  chief: [经水适断、发热, 经水适断、寒热往来, 月经骤止、寒热往来, 月经骤止、发热, 寒热往来、经期发作]
  accompanying: [谵语, 胁胀]
  presentations:
    - syndrome: 邪入少阳
      key: [寒热往来, 胁胀, 口苦]
      signs: [咽干, 心烦, 恶心, 谵语]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 和解少阳
      principle_en: Harmonise the lesser yang
      formulas: [小柴胡汤]
    - syndrome: 热结血室
      label: 瘀热互结
      key: [小腹痛, 拒按, 谵语]
      signs: [夜间加重, 经色紫暗, 便秘]
      tongue: [舌暗红, 苔黄]
      pulse: [脉沉涩]
      principle: 清热逐瘀
      principle_en: Clear heat and expel stasis
      formulas: [小柴胡汤合桃红四物汤, 桃核承气汤]
