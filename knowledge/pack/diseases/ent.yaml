# Ear, nose, throat and mouth.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 鼻鼽
  en: Allergic rhinitis
  synonyms: [过敏性鼻炎, 变应性鼻炎]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A13.02
  chief: [鼻痒, 喷嚏、流清涕, 喷嚏、鼻痒, 喷嚏、季节性发作, 喷嚏、反复发作, 喷嚏、鼻黏膜苍白]
  when_named: [喷嚏, 流清涕]
  accompanying: [流清涕, 鼻塞]
  western: [变应性鼻炎]
  presentations:
    - syndrome: 肺气虚
      label: 肺气虚寒
      key: [鼻痒, 喷嚏, 恶风, 自汗, 气短]
      signs: [畏寒, 懒言, 语声低微, 面色苍白]
      tongue: [舌淡, 苔薄白]
      pulse: [脉虚弱]
      principle: 温肺散寒，益气固表
      principle_en: Warm the lung, dispel cold, boost qi and secure the exterior
      formulas: [温肺止流丹, 玉屏风散合苍耳子散]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [鼻痒, 喷嚏, 食少, 便溏, 乏力]
      signs: [面色萎黄, 消瘦, 腹胀, 懒言]
      tongue: [舌淡胖, 舌有齿痕, 苔薄白]
      pulse: [脉弱]
      principle: 益气健脾，升阳通窍
      principle_en: Boost qi, strengthen the spleen, raise yang and free the orifices
      formulas: [补中益气汤]
    - syndrome: 肾阳虚
      label: 肾阳不足
      key: [鼻痒, 喷嚏, 畏寒, 腰膝酸软, 小便清长]
      signs: [面色苍白, 肢冷, 神疲]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温补肾阳，化气行水
      principle_en: Warm kidney yang, promote qi transformation and move water
      formulas: [真武汤, 肾气丸]
    - syndrome: 肺热熏鼻
      label: 肺经伏热
      key: [鼻痒, 喷嚏, 遇热加重, 口干, 烦热]
      signs: [咳嗽, 咽痒]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清肺通窍
      principle_en: Clear the lung and free the orifices
      formulas: [辛夷清肺饮]

- name: 鼻渊
  en: Sinusitis
  synonyms: [脑漏]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A13.03
  chief: [流浊涕, 流脓涕, 流黄涕、前额痛, 流黄涕、嗅觉减退, 涕臭, 鼻涕倒流、鼻塞]
  when_named: [鼻塞, 流涕]
  accompanying: [鼻塞, 头痛, 嗅觉减退]
  western: [鼻窦炎]
  presentations:
    - syndrome: 肺经风热
      key: [发热, 恶风, 流黄涕]
      signs: [头痛, 汗出, 咳嗽]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，宣肺通窍
      principle_en: Disperse wind, clear heat, diffuse the lung and free the orifices
      formulas: [银翘散, 苍耳子散]
    - syndrome: 胆腑郁热
      key: [流脓涕, 口苦, 急躁易怒]
      signs: [头痛, 咽干, 耳鸣, 目眩, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清胆泄热，利湿通窍
      principle_en: Clear the gallbladder, discharge heat, drain damp and free the orifices
      formulas: [龙胆泻肝汤]
    - syndrome: 脾胃湿热
      key: [头重, 脘痞, 食少]
      signs: [流黄涕, 乏力, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热利湿，化浊通窍
      principle_en: Clear heat, drain damp, resolve turbidity and free the orifices
      formulas: [甘露消毒丹]
    - syndrome: 肺气虚
      label: 肺气虚寒
      key: [涕白黏, 遇寒加重, 自汗]
      signs: [喷嚏, 气短, 恶风]
      tongue: [舌淡, 苔薄白]
      pulse: [脉缓弱]
      principle: 温肺散寒通窍
      principle_en: Warm the lung, dispel cold and free the orifices
      formulas: [温肺止流丹]
    - syndrome: 脾气虚
      label: 脾虚湿困
      key: [食少, 腹胀, 便溏]
      signs: [涕白黏, 乏力, 面色萎黄, 头重]
      tongue: [舌淡胖, 苔薄白]
      pulse: [脉细弱]
      principle: 健脾利湿，益气通窍
      principle_en: Strengthen the spleen, drain damp, boost qi and free the orifices
      formulas: [参苓白术散]

- name: 喉痹
  en: Pharyngitis
  synonyms: [急喉痹, 慢喉痹]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A14.03
  chief: [咽痛, 咽喉肿痛, 咽后壁滤泡, 咽部异物感、咽部暗红, 咽干、咽部暗红]
  accompanying: [咽干, 咽中异物感, 咽痒]
  western: [急性咽炎, 慢性咽炎]
  presentations:
    - syndrome: 风热侵咽
      label: 外邪侵袭
      key: [发热, 恶风, 咽红]
      signs: [头痛, 咳嗽, 痰黄]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，消肿利咽
      principle_en: Disperse wind, clear heat, reduce swelling and soothe the throat
      formulas: [疏风清热汤, 银翘散]
    - syndrome: 肺胃热盛
      key: [吞咽痛, 口渴, 口臭, 便秘]
      signs: [发热, 小便短赤]
      tongue: [舌红, 苔黄]
      pulse: [脉洪数]
      principle: 清热解毒，消肿利咽
      principle_en: Clear heat, resolve toxin, reduce swelling and soothe the throat
      formulas: [清咽利膈汤]
    - syndrome: 肺肾阴虚
      key: [咽干, 干咳, 手足心热]
      signs: [咽中异物感, 痰少]
      tongue: [舌红少津, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，利咽
      principle_en: Nourish yin, bring down fire and soothe the throat
      formulas: [百合固金汤, 养阴清肺汤, 知柏地黄丸]
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [咽中异物感, 乏力, 食少]
      signs: [恶心, 懒言, 便溏, 劳累后加重]
      tongue: [舌淡红, 舌有齿痕, 苔薄白]
      pulse: [脉细弱]
      principle: 益气健脾，升清利咽
      principle_en: Boost qi, strengthen the spleen, raise the clear and soothe the throat
      formulas: [补中益气汤]
    - syndrome: 痰瘀互结
      label: 痰凝血瘀
      key: [咽中异物感, 痰黏]
      signs: [恶心, 胸闷]
      tongue: [舌暗红, 舌有瘀点, 苔白]
      pulse: [脉弦滑]
      principle: 祛痰化瘀，散结利咽
      principle_en: Dispel phlegm, resolve stasis, dissipate nodules and soothe the throat
      formulas: [贝母瓜蒌散]
    - syndrome: 风寒袭咽
      label: 风寒外袭
      key: [咽微痛, 恶寒, 无汗]
      signs: [咽部淡红, 头痛, 流清涕, 身痛]
      tongue: [舌淡红, 苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒，宣肺利咽
      principle_en: Dispel wind-cold and ease the throat
      formulas: [荆防败毒散]
    - syndrome: 脾肾阳虚
      key: [咽部淡红, 畏寒, 肢冷, 便溏]
      signs: [咽部异物感, 腰膝酸冷, 痰稀]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细弱]
      principle: 补益脾肾，温阳利咽
      principle_en: Warm the spleen and kidney and ease the throat
      formulas: [附子理中丸]

- name: 乳蛾
  en: Tonsillitis
  synonyms: [喉蛾]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A14.01
  chief: [扁桃体肿大, 扁桃体肿大、咽痛, 扁桃体化脓]
  when_named: [咽痛, 咽干, 咽部异物感]
  accompanying: [咽痛, 发热]
  western: [急性扁桃体炎, 慢性扁桃体炎, 扁桃体炎]
  presentations:
    - syndrome: 风热侵咽
      label: 风热外袭
      key: [咽痛, 发热, 微恶风]
      signs: [头痛, 咳嗽]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，利咽消肿
      principle_en: Disperse wind, clear heat, soothe the throat and reduce swelling
      formulas: [疏风清热汤, 银翘马勃散]
    - syndrome: 肺胃热盛
      key: [扁桃体化脓, 高热, 口臭]
      signs: [吞咽痛, 口渴, 痰黄, 便秘, 尿黄, 咽喉溃烂, 吞咽困难, 口臭]
      tongue: [舌红, 苔黄厚]
      pulse: [脉洪数]
      principle: 泄热解毒，利咽消肿
      principle_en: Discharge heat, resolve toxin, soothe the throat and reduce swelling
      formulas: [清咽利膈汤, 牛蒡甘桔汤]
    - syndrome: 肺肾阴虚
      key: [咽干, 手足心热, 干咳]
      signs: [颧红, 耳鸣, 腰膝酸软, 便干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火，利咽
      principle_en: Nourish yin, bring down fire and soothe the throat
      formulas: [百合固金汤, 养阴清肺汤]
    - syndrome: 脾胃气虚
      label: 脾胃虚弱
      key: [咽中异物感, 神疲, 便溏]
      signs: [恶心, 食少, 口淡]
      tongue: [舌淡, 苔白腻]
      pulse: [脉缓弱]
      principle: 健脾和胃，祛湿利咽
      principle_en: Strengthen the spleen, harmonise the stomach, dispel damp and soothe the throat
      formulas: [六君子汤]
    - syndrome: 痰瘀互结
      key: [咽部暗红, 咽部异物感, 痰黏]
      signs: [咽部刺痛, 反复发作, 打鼾]
      tongue: [舌暗, 舌有瘀点, 苔白腻]
      pulse: [脉细涩]
      principle: 活血化瘀，祛痰利咽
      principle_en: Move the blood, expel phlegm and ease the throat
      formulas: [会厌逐瘀汤合二陈汤]

- name: 喉喑
  en: Hoarseness
  synonyms: [失音, 喉瘖]
  source: [memory]
  specialty: ent
  chief: [声音嘶哑]
  accompanying: [咽干]
  western: [急性喉炎, 慢性喉炎, 声带小结]
  presentations:
    - syndrome: 风寒袭肺
      key: [恶寒, 咽痒, 流清涕]
      signs: [咳嗽, 鼻塞, 头痛]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒，宣肺开音
      principle_en: Disperse wind, dispel cold, diffuse the lung and restore the voice
      formulas: [三拗汤]
    - syndrome: 风热犯肺
      key: [咽痛, 发热]
      signs: [微恶寒, 咳嗽, 头痛]
      tongue: [舌边红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，利喉开音
      principle_en: Disperse wind, clear heat, soothe the throat and restore the voice
      formulas: [疏风清热汤]
    - syndrome: 肺肾阴虚
      key: [咽干, 干咳, 手足心热]
      signs: [颧红, 头晕, 耳鸣, 腰膝酸软]
      tongue: [舌红少津]
      pulse: [脉细数]
      principle: 滋阴降火，润喉开音
      principle_en: Nourish yin, bring down fire, moisten the throat and restore the voice
      formulas: [百合固金汤]
    - syndrome: 肺脾气虚
      key: [语声低微, 劳累后加重]
      signs: [懒言, 乏力, 食少, 便溏]
      tongue: [舌胖, 舌有齿痕, 苔白]
      pulse: [脉细弱]
      principle: 补肺健脾，益气开音
      principle_en: Tonify the lung, strengthen the spleen, boost qi and restore the voice
      formulas: [补中益气汤]
    - syndrome: 痰瘀互结
      label: 血瘀痰凝
      key: [咽中异物感, 痰黏]
      signs: [胸闷]
      tongue: [舌暗红, 舌有瘀点, 苔薄白]
      pulse: [脉细涩]
      principle: 行气活血，化痰开音
      principle_en: Move qi, invigorate blood, resolve phlegm and restore the voice
      formulas: [会厌逐瘀汤]
    - syndrome: 痰热壅肺
      label: 肺热壅盛
      key: [咽痛, 痰黄, 口渴]
      signs: [咳嗽, 便秘, 声带水肿]
      tongue: [舌红, 苔黄厚]
      pulse: [脉滑数]
      principle: 清热泻肺，利喉开音
      principle_en: Clear the lung and restore the voice
      formulas: [泻白散, 清咽利膈汤]

- name: 耳鸣耳聋
  en: Tinnitus and deafness
  synonyms: [耳鸣, 耳聋, 暴聋, 久聋]
  source: [memory]
  specialty: ent
  chief: [耳鸣, 耳聋]
  unless: [耳流脓]
  accompanying: [头晕]
  western: [神经性耳鸣, 突发性聋]
  presentations:
    - syndrome: 风热犯耳
      label: 风热侵袭
      key: [耳胀, 鼻塞, 发热]
      signs: [流涕, 咳嗽, 头痛]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，宣肺通窍
      principle_en: Disperse wind, clear heat, diffuse the lung and free the orifices
      formulas: [银翘散]
    - syndrome: 肝火上炎
      label: 肝火上扰
      key: [情志不畅加重, 口苦, 面红, 目赤]
      signs: [急躁易怒, 咽干, 胁痛, 头痛, 便秘, 尿黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泄热，开郁通窍
      principle_en: Clear the liver, discharge heat, relieve constraint and free the orifices
      formulas: [龙胆泻肝汤]
    - syndrome: 痰火上扰
      label: 痰火郁结
      key: [头重, 胸闷, 痰多]
      signs: [耳胀, 脘痞, 口苦]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 化痰清热，散结通窍
      principle_en: Resolve phlegm, clear heat, dissipate nodules and free the orifices
      formulas: [清气化痰丸, 温胆汤]
    - syndrome: 气滞血瘀
      key: [外伤史]
      signs: [耳胀]
      tongue: [舌暗红, 舌有瘀点]
      pulse: [脉细涩]
      principle: 活血化瘀，行气通窍
      principle_en: Invigorate blood, resolve stasis, move qi and free the orifices
      formulas: [通窍活血汤]
    - syndrome: 肾精亏虚
      label: 肾精亏损
      key: [腰膝酸软, 头晕, 失眠]
      signs: [眼花, 夜尿多, 脱发]
      tongue: [舌红, 少苔]
      pulse: [脉细弱]
      principle: 补肾填精，滋阴潜阳
      principle_en: Tonify the kidney, replenish essence, nourish yin and subdue yang
      formulas: [耳聋左慈丸]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [劳累后加重, 乏力, 面色无华]
      signs: [食少, 便溏, 心悸, 失眠]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 健脾益气，养血通窍
      principle_en: Strengthen the spleen, boost qi, nourish blood and free the orifices
      formulas: [归脾汤, 益气聪明汤]
    - syndrome: 清阳不升
      key: [耳鸣, 劳累加重, 休息后减轻, 肢倦]
      signs: [耳聋, 时作时止, 神疲, 食少, 便溏]
      tongue: [苔薄白]
      pulse: [脉细弱]
      principle: 益气升清
      principle_en: Boost qi and raise the clear
      formulas: [益气聪明汤, 补中益气汤]
    - syndrome: 肾阳虚
      key: [畏寒, 腰膝酸冷, 夜尿多]
      signs: [肢冷, 面色㿠白, 阳痿]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉弱]
      principle: 温补肾阳
      principle_en: Warm kidney yang
      formulas: [肾气丸, 右归丸]
    - syndrome: 肝肾阴虚
      key: [耳鸣如蝉, 腰膝酸软, 五心烦热]
      signs: [头晕, 目涩, 咽干, 失眠]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋补肝肾，潜阳聪耳
      principle_en: Nourish the liver and kidney and sharpen the hearing
      formulas: [耳聋左慈丸, 杞菊地黄丸]

- name: 口疮
  en: Mouth ulcers
  synonyms: [口疳, 口糜]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A15.09
  chief: [口舌生疮, 口腔糜烂]
  western: [复发性阿弗他溃疡]
  presentations:
    - syndrome: 心脾实热
      label: 心脾积热
      key: [灼痛, 口渴, 心烦, 便秘]
      signs: [口臭, 失眠, 小便短黄]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清心泻脾，消肿止痛
      principle_en: Clear the heart, drain the spleen, reduce swelling and relieve pain
      formulas: [凉膈散, 导赤散, 泻黄散]
    - syndrome: 阴虚火旺
      key: [反复发作, 手足心热, 咽干]
      signs: [失眠, 腰膝酸软]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴降火
      principle_en: Nourish yin and bring down fire
      formulas: [知柏地黄丸]
    - syndrome: 脾肾阳虚
      key: [溃疡色淡, 肢冷, 便溏]
      signs: [乏力, 面色苍白, 腰膝酸冷]
      tongue: [舌淡, 苔白]
      pulse: [脉沉迟]
      principle: 温肾健脾
      principle_en: Warm the kidney and strengthen the spleen
      formulas: [附子理中丸]
    - syndrome: 脾胃湿热
      key: [口黏, 口臭, 脘痞]
      signs: [口腔糜烂, 大便黏滞, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 清热化湿
      principle_en: Clear heat and transform damp
      formulas: [甘露消毒丹, 泻黄散]
    - syndrome: 寒热错杂
      key: [反复发作, 脘痞, 便溏, 口苦]
      signs: [肠鸣, 口舌灼痛, 嗳气]
      tongue: [舌淡红, 苔黄腻]
      pulse: [脉濡]
      principle: 辛开苦降，平调寒热
      principle_en: Balance cold and heat with pungent and bitter herbs
      formulas: [甘草泻心汤]
    - syndrome: 脾胃气虚
      key: [口疮色淡, 劳累加重, 乏力]
      signs: [食少, 便溏, 气短]
      tongue: [舌淡, 舌有齿痕, 苔白]
      pulse: [脉细弱]
      principle: 补中益气
      principle_en: Tonify the middle and boost qi
      formulas: [补中益气汤]

- name: 牙痛
  en: Toothache
  synonyms: [牙宣]
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A17.18
  chief: [牙痛, 牙龈肿痛]
  western: [牙髓炎, 牙周炎]
  presentations:
    - syndrome: 风火犯齿
      label: 风热牙痛
      key: [遇热加重, 发热]
      signs: [恶风, 口渴]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热止痛
      principle_en: Disperse wind, clear heat and relieve pain
      formulas: [银翘散]
    - syndrome: 胃火炽盛
      label: 胃火牙痛
      key: [牙龈肿痛, 口臭, 便秘]
      signs: [口渴, 喜冷饮, 头痛]
      tongue: [舌红, 苔黄厚]
      pulse: [脉洪数]
      principle: 清胃泻火，凉血止痛
      principle_en: Clear the stomach, drain fire, cool blood and relieve pain
      formulas: [清胃散, 玉女煎]
    - syndrome: 肾阴虚火旺
      label: 虚火牙痛
      key: [牙齿松动, 腰酸]
      signs: [头晕, 咽干]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴益肾，降火止痛
      principle_en: Nourish yin, boost the kidney, bring down fire and relieve pain
      formulas: [知柏地黄丸]

- name: 脓耳
  en: Suppurative otitis media
  source: [memory, gbt-diseases, criteria]
  specialty: ent
  code: A12.07
  chief: [耳流脓, 耳痛、发热, 耳痛、鼓膜充血, 鼓膜穿孔, 耳痛、耳流脓]
  accompanying: [耳聋, 发热]
  western: [化脓性中耳炎]
  presentations:
    - syndrome: 风热犯耳
      label: 风热外侵
      key: [耳痛, 发热, 恶风]
      signs: [鼻塞, 流涕, 头痛]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，解毒消肿
      principle_en: Disperse wind, clear heat, resolve toxin and reduce swelling
      formulas: [蔓荆子散, 银翘散]
    - syndrome: 肝胆湿热
      label: 肝胆火盛
      key: [脓液黄稠, 口苦, 急躁易怒]
      signs: [发热, 咽干, 便秘, 尿黄, 耳脓黄稠]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清肝泻火，解毒排脓
      principle_en: Clear the liver, drain fire, resolve toxin and expel pus
      formulas: [龙胆泻肝汤]
    - syndrome: 脾虚湿困
      key: [脓液稀薄, 食少, 便溏]
      signs: [头重, 乏力]
      tongue: [舌淡, 苔白腻]
      pulse: [脉缓弱]
      principle: 健脾渗湿，托毒排脓
      principle_en: Strengthen the spleen, leach out damp, expel toxin outward and expel pus
      formulas: [托里消毒散]
    - syndrome: 肾精亏虚
      label: 肾元亏损
      key: [病久, 分泌物臭秽, 腰膝酸软]
      signs: [耳聋, 头晕, 神疲]
      tongue: [舌淡红, 少苔]
      pulse: [脉细弱]
      principle: 补肾培元，祛腐化湿
      principle_en: Tonify the kidney, remove decay and transform damp
      formulas: [知柏地黄丸]

- name: 鼻窒
  en: Chronic nasal obstruction
  source: [memory, gbt-diseases]
  specialty: ent
  code: A13.01.02
  chief: [交替性鼻塞, 鼻塞、鼻甲肿大, 鼻塞、时作时止, 鼻塞、病久]
  accompanying: [嗅觉减退, 鼻音重]
  western: [慢性鼻炎, 肥厚性鼻炎]
  presentations:
    - syndrome: 肺热熏鼻
      label: 肺经蕴热
      key: [鼻息灼热, 流黄涕, 口干]
      signs: [鼻黏膜充血, 咳嗽, 痰黄]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉数]
      principle: 清热散邪，宣肺通窍
      principle_en: Clear the lung and free the nose
      formulas: [辛夷清肺饮]
    - syndrome: 肺脾气虚
      key: [遇寒加重, 流清涕, 易感冒]
      signs: [气短, 乏力, 自汗, 食少, 便溏]
      tongue: [舌淡, 苔白]
      pulse: [脉缓弱]
      principle: 补益肺脾，散邪通窍
      principle_en: Tonify the lung and spleen and free the nose
      formulas: [温肺止流丹, 补中益气汤]
    - syndrome: 气血瘀滞鼻窍
      label: 邪毒久留
      key: [鼻甲肿大, 嗅觉减退, 鼻音重]
      signs: [头胀, 头痛, 耳闷]
      tongue: [舌暗红, 舌有瘀点]
      pulse: [脉弦涩]
      principle: 行气活血，化瘀通窍
      principle_en: Move qi and blood and free the nose
      formulas: [通窍活血汤]

- name: 鼻槁
  en: Atrophic rhinitis
  source: [memory, gbt-diseases]
  specialty: ent
  code: A13.05
  chief: [鼻黏膜萎缩, 鼻干、鼻痂, 鼻干、嗅觉减退]
  accompanying: [鼻干, 鼻痂]
  western: [萎缩性鼻炎, 干燥性鼻炎]
  presentations:
    - syndrome: 燥伤鼻窍
      label: 燥邪犯肺
      key: [鼻息灼热, 涕中带血, 咽干]
      signs: [咽痒, 干咳]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉细数]
      principle: 清燥润肺，宣肺散邪
      principle_en: Clear dryness and moisten the lung
      formulas: [清燥救肺汤]
    - syndrome: 肺肾阴虚
      key: [咽干, 手足心热, 腰膝酸软]
      signs: [鼻衄, 干咳, 痰少]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋养肺肾，生津润燥
      principle_en: Nourish the lung and kidney and moisten dryness
      formulas: [百合固金汤]
    - syndrome: 脾气虚
      label: 脾气虚弱
      key: [食少, 腹胀, 乏力]
      signs: [头昏, 便溏, 面色萎黄]
      tongue: [舌淡, 苔白]
      pulse: [脉缓弱]
      principle: 健脾益气，祛湿化浊
      principle_en: Strengthen the spleen and transform turbid damp
      formulas: [补中益气汤]

- name: 耳胀
  en: Distension of the ear
  synonyms: [耳闭]
  source: [memory, gbt-diseases]
  specialty: ent
  code: A12.05
  chief: [耳闷, 鼓室积液, 鼓膜内陷]
  needs_words: [耳, 鼓]
  accompanying: [耳聋, 耳鸣]
  western: [分泌性中耳炎]
  presentations:
    - syndrome: 风热犯耳
      label: 风邪外袭
      key: [鼻塞, 流涕, 外感后]
      signs: [发热, 咽痛, 头痛]
      tongue: [苔薄黄]
      pulse: [脉浮数]
      principle: 疏风散邪，宣肺通窍
      principle_en: Dispel wind and free the ear
      formulas: [银翘散]
    - syndrome: 风寒束表
      label: 风寒外袭
      key: [鼻塞, 流清涕, 恶寒]
      signs: [头痛, 咳嗽]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒，宣肺通窍
      principle_en: Dispel wind-cold and free the ear
      formulas: [荆防败毒散]
    - syndrome: 肝胆湿热
      key: [耳痛, 口苦, 急躁易怒]
      signs: [胁胀, 口干, 小便黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清泻肝胆，利湿通窍
      principle_en: Clear the liver and gallbladder and free the ear
      formulas: [龙胆泻肝汤]
    - syndrome: 脾虚湿困
      key: [鼓室积液, 食少, 便溏]
      signs: [腹胀, 乏力, 面色无华]
      tongue: [舌淡胖, 舌有齿痕]
      pulse: [脉细滑]
      principle: 健脾利湿，化浊通窍
      principle_en: Strengthen the spleen, drain damp and free the ear
      formulas: [参苓白术散]
    - syndrome: 血瘀耳窍
      label: 气血瘀阻
      key: [病久, 鼓膜内陷, 耳聋]
      signs: [耳鸣]
      tongue: [舌暗, 舌有瘀点]
      pulse: [脉细涩]
      principle: 行气活血，通窍开闭
      principle_en: Move qi and blood and open the ear
      formulas: [通窍活血汤]

- name: 喉痈
  en: Abscess of the throat
  source: [memory, gbt-diseases]
  specialty: ent
  code: A14.04
  chief: [咽喉剧痛、张口困难, 咽痛、张口困难, 吞咽痛、张口困难]
  accompanying: [高热, 流涎, 吞咽困难]
  western: [扁桃体周围脓肿, 咽旁脓肿]
  presentations:
    - syndrome: 热毒壅结
      label: 热毒搏结
      key: [吞咽痛, 发热, 恶寒]
      signs: [头痛, 口干]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，解毒消肿
      principle_en: Dispel wind, clear toxic heat and reduce the swelling
      formulas: [五味消毒饮]
    - syndrome: 热毒酿脓
      label: 化腐成脓
      key: [跳痛, 高热, 口臭]
      signs: [口渴, 便秘, 小便黄]
      tongue: [舌红, 苔黄厚]
      pulse: [脉洪数]
      principle: 泄热解毒，消肿排脓
      principle_en: Drain toxic heat and expel the pus
      formulas: [仙方活命饮, 清咽利膈汤]
