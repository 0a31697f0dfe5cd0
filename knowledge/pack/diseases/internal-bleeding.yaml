# Internal medicine: bleeding.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 鼻衄
  en: Nosebleed
  synonyms: [鼻出血]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.17
  chief: [鼻衄]
  western: [鼻出血]
  presentations:
    - syndrome: 风热犯肺
      label: 热邪犯肺
      key: [鼻干, 咽干, 发热]
      signs: [口干, 恶风, 头痛, 咳嗽, 痰少]
      tongue: [舌红, 苔薄]
      pulse: [脉数]
      principle: 清肺泄热，凉血止血
      principle_en: Clear the lung, discharge heat, cool blood and stop bleeding
      formulas: [桑菊饮]
    - syndrome: 胃火炽盛
      label: 胃热炽盛
      key: [口臭, 口渴, 便秘]
      signs: [血色鲜红, 齿衄, 鼻干, 烦躁]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清胃泻火，凉血止血
      principle_en: Clear the stomach, drain fire, cool blood and stop bleeding
      formulas: [玉女煎]
    - syndrome: 肝火上炎
      key: [急躁易怒, 目赤, 口苦]
      signs: [头痛, 目眩, 耳鸣]
      tongue: [舌红]
      pulse: [脉弦数]
      principle: 清肝泻火，凉血止血
      principle_en: Clear the liver, drain fire, cool blood and stop bleeding
      formulas: [龙胆泻肝汤]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [神疲, 乏力, 面色㿠白]
      signs: [齿衄, 紫斑, 头晕, 耳鸣, 心悸, 失眠]
      tongue: [舌淡]
      pulse: [脉细无力]
      principle: 补气摄血
      principle_en: Tonify qi and contain blood
      formulas: [归脾汤]
    - syndrome: 阴虚火旺
      key: [口干, 五心烦热, 耳鸣]
      signs: [头晕, 腰膝酸软, 盗汗]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，凉血止血
      principle_en: Nourish yin, bring down fire, cool blood and stop bleeding
      formulas: [知柏地黄丸]

- name: 齿衄
  en: Bleeding gums
  synonyms: [牙衄]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.19
  chief: [齿衄]
  western: [牙周炎]
  presentations:
    - syndrome: 胃火炽盛
      key: [牙龈肿痛, 口臭]
      signs: [血色鲜红, 头痛, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉洪数]
      principle: 清胃泻火，凉血止血
      principle_en: Clear the stomach, drain fire, cool blood and stop bleeding
      formulas: [清胃散合泻心汤, 加味清胃散合泻心汤]
    - syndrome: 阴虚火旺
      key: [牙齿松动, 血色淡红]
      signs: [五心烦热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，凉血止血
      principle_en: Nourish yin, bring down fire, cool blood and stop bleeding
      formulas: [六味地黄丸合茜根散]

- name: 咳血
  en: Haemoptysis
  synonyms: [咯血]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.24
  chief: [咯血, 痰中带血]
  when_named: [痰中带血, 咯血]
  accompanying: [咳嗽]
  western: [支气管扩张]
  presentations:
    - syndrome: 燥邪犯肺
      label: 燥热伤肺
      key: [咽痒, 鼻干, 口干]
      signs: [咳嗽, 发热]
      tongue: [舌红少津, 苔薄黄]
      pulse: [脉数]
      principle: 清热润肺，宁络止血
      principle_en: Clear heat, moisten the lung, quiet the collaterals and stop bleeding
      formulas: [桑杏汤]
    - syndrome: 肝火犯肺
      key: [阵咳, 胸胁胀痛, 急躁易怒, 口苦]
      signs: [血色鲜红]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清肝泻火，凉血止血
      principle_en: Clear the liver, drain fire, cool blood and stop bleeding
      formulas: [泻白散合黛蛤散, 咳血方]
    - syndrome: 肺热阴虚
      label: 阴虚肺热
      key: [痰少, 潮热, 盗汗, 颧红]
      signs: [血色鲜红, 口干, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴润肺，宁络止血
      principle_en: Nourish yin, moisten the lung, quiet the collaterals and stop bleeding
      formulas: [百合固金汤]

- name: 吐血
  en: Haematemesis
  synonyms: [呕血]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.29
  chief: [吐血, 吐血、胃痛]
  accompanying: [黑便]
  western: [上消化道出血]
  presentations:
    - syndrome: 胃火炽盛
      label: 胃热壅盛
      key: [口臭, 便秘, 脘腹胀满, 吐血鲜红]
      signs: [胃痛, 嘈杂, 黑便, 恶心]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清胃泻火，化瘀止血
      principle_en: Clear the stomach, drain fire, resolve stasis and stop bleeding
      formulas: [泻心汤合十灰散]
    - syndrome: 肝胃郁热
      label: 肝火犯胃
      key: [口苦, 胁痛, 急躁易怒]
      signs: [心烦, 失眠, 多梦]
      tongue: [舌红绛]
      pulse: [脉弦数]
      principle: 泻肝清胃，凉血止血
      principle_en: Drain the liver, clear the stomach, cool blood and stop bleeding
      formulas: [龙胆泻肝汤]
    - syndrome: 气不摄血
      label: 气虚血溢
      key: [血色淡, 神疲, 面色苍白]
      signs: [乏力, 心悸, 气短]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 健脾益气摄血
      principle_en: Strengthen the spleen, boost qi and contain blood
      formulas: [归脾汤]

- name: 便血
  en: Blood in the stool
  synonyms: [肠风]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.41
  chief: [便血, 黑便]
  western: [消化道出血]
  presentations:
    - syndrome: 大肠湿热
      label: 肠道湿热
      key: [血色鲜红, 大便不爽, 口苦]
      signs: [便溏, 腹痛]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清化湿热，凉血止血
      principle_en: Clear damp-heat, cool blood and stop bleeding
      formulas: [地榆散合槐角丸, 槐花散]
    - syndrome: 热灼胃络
      key: [黑便, 胃痛, 口干]
      signs: [便干, 尿赤]
      tongue: [舌红, 苔薄黄]
      pulse: [脉弦数]
      principle: 清胃止血
      principle_en: Clear the stomach and stop bleeding
      formulas: [泻心汤合十灰散]
    - syndrome: 气不摄血
      label: 气虚不摄
      key: [食少, 乏力, 面色萎黄]
      signs: [心悸, 失眠]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 益气摄血
      principle_en: Boost qi and contain blood
      formulas: [归脾汤]
    - syndrome: 脾胃阳虚
      label: 脾胃虚寒
      key: [黑便, 腹部隐痛, 喜热饮]
      signs: [面色无华, 神疲, 懒言, 便溏, 畏寒]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 健脾温中，养血止血
      principle_en: Strengthen the spleen, warm the middle, nourish blood and stop bleeding
      formulas: [黄土汤]

- name: 尿血
  en: Haematuria
  synonyms: [溺血]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.43
  chief: [尿血]
  western: [肾小球肾炎, 血尿]
  presentations:
    - syndrome: 湿热下注
      label: 下焦湿热
      key: [尿道灼热, 心烦, 口舌生疮]
      signs: [血色鲜红, 尿黄, 口渴, 面红, 失眠]
      tongue: [舌红]
      pulse: [脉数]
      principle: 清热利湿，凉血止血
      principle_en: Clear heat, drain damp, cool blood and stop bleeding
      formulas: [小蓟饮子]
    - syndrome: 肾阴虚火旺
      label: 肾虚火旺
      key: [耳鸣, 潮热, 腰膝酸软]
      signs: [小便短赤, 头晕, 神疲, 颧红]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，凉血止血
      principle_en: Nourish yin, bring down fire, cool blood and stop bleeding
      formulas: [知柏地黄丸, 大补阴丸]
    - syndrome: 脾不统血
      key: [食少, 乏力, 气短]
      signs: [齿衄, 紫斑, 语声低微, 面色无华]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补中健脾，益气摄血
      principle_en: Tonify the middle, strengthen the spleen, boost qi and contain blood
      formulas: [归脾汤]
    - syndrome: 肾虚不固
      label: 肾气不固
      key: [血色淡红, 耳鸣, 腰酸]
      signs: [头晕, 神疲]
      tongue: [舌淡]
      pulse: [脉沉弱]
      principle: 补益肾气，固摄止血
      principle_en: Tonify kidney qi, secure and contain, and stop bleeding
      formulas: [无比山药丸]
    - syndrome: 瘀阻膀胱
      label: 瘀血内阻
      key: [尿中血块, 刺痛, 血色紫暗]
      signs: [小腹痛, 排尿困难, 腰部刺痛]
      tongue: [舌紫暗]
      pulse: [脉涩]
      principle: 化瘀止血
      principle_en: Transform stasis and stop bleeding
      formulas: [小蓟饮子合失笑散, 桃红四物汤]

- name: 紫斑
  en: Purpura
  synonyms: [紫癜, 肌衄]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A17.49
  chief: [紫斑]
  accompanying: [鼻衄, 齿衄]
  western: [过敏性紫癜, 免疫性血小板减少症]
  presentations:
    - syndrome: 血热妄行
      key: [发热, 口渴, 便秘]
      signs: [鼻衄, 齿衄, 便血, 尿血]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清热解毒，凉血止血
      principle_en: Clear heat, resolve toxin, cool blood and stop bleeding
      formulas: [犀角地黄汤合十灰散, 十灰散]
    - syndrome: 阴虚火旺
      key: [颧红, 手足心热, 盗汗]
      signs: [鼻衄, 齿衄, 月经量多, 心烦, 口渴, 潮热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，宁络止血
      principle_en: Nourish yin, bring down fire, quiet the collaterals and stop bleeding
      formulas: [茜根散]
    - syndrome: 气不摄血
      key: [反复发作, 神疲, 乏力, 食少]
      signs: [头晕, 目眩, 面色苍白]
      tongue: [舌淡]
      pulse: [脉细弱]
      principle: 补气摄血
      principle_en: Tonify qi and contain blood
      formulas: [归脾汤]
