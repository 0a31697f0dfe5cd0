# Syndromes of the ear, nose, throat, mouth and eye. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 风寒袭鼻
  en: Wind-cold attacking the nose
  synonyms: [风寒犯鼻]
  clause: "4.2.4.2.3"
  specialty: ent
  chief: [鼻塞, 流清涕, 喷嚏]
  accompanying: [恶寒, 头痛, 嗅觉减退, 鼻痒]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒通窍
  principle_en: Scatter wind, disperse cold and open the orifices
  formulas: [苍耳子散, 荆防败毒散]
  source: [gbt-syndromes, memory]

- name: 风热犯鼻
  en: Wind-heat invading the nose
  clause: "4.2.5.2.4"
  specialty: ent
  chief: [鼻塞, 流黄涕, 鼻腔灼热]
  accompanying: [发热, 恶风, 头痛, 鼻衄, 口渴]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热通窍
  principle_en: Scatter wind, clear heat and open the orifices
  formulas: [银翘散, 苍耳子散]
  source: [gbt-syndromes, memory]

- name: 肺热熏鼻
  en: Lung heat fumigating the nose
  synonyms: [肺经郁热, 肺经蕴热, 肺经伏热, 肺经郁火, 肺热犯鼻]
  clause: "6.4.1.2.3"
  specialty: ent
  chief: [鼻塞, 流黄涕, 鼻干, 鼻腔灼热]
  accompanying: [鼻衄, 鼻痒, 咳嗽, 口干, 痰黄]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清肺通窍
  principle_en: Clear the lung and open the orifices
  formulas: [辛夷清肺饮]
  source: [gbt-syndromes, memory]

- name: 胆热移脑
  en: Gallbladder heat transmitted to the brain
  clause: "6.2.2.1.3"
  specialty: ent
  chief: [流脓涕, 鼻涕腥臭, 头痛, 口苦]
  accompanying: [鼻塞, 嗅觉减退, 耳鸣, 急躁易怒, 前额痛]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清胆利湿通窍
  principle_en: Clear the gallbladder, drain damp and open the orifices
  formulas: [龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 湿热蒸鼻
  en: Damp-heat steaming the nose
  clause: "6.7.3.1"
  specialty: ent
  chief: [流黄涕, 流涕, 鼻塞, 头重]
  accompanying: [嗅觉减退, 脘痞, 纳呆, 肢体困重]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿通窍
  principle_en: Clear heat, drain damp and open the orifices
  formulas: [甘露消毒丹]
  source: [gbt-syndromes, memory]

- name: 肺虚感寒
  en: Lung deficiency and cold invading the lung
  synonyms: [气虚鼻窍失充]
  clause: "6.4.1.1.2"
  chief: [鼻痒, 喷嚏, 流清涕, 恶风]
  accompanying: [鼻塞, 遇寒加重, 自汗, 气短, 咳嗽, 面白]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弱, 脉浮]
  principle: 温肺散寒，益气固表
  principle_en: Warm the lung and disperse cold; boost qi and secure the exterior
  formulas: [温肺止流丹, 玉屏风散]
  source: [gbt-syndromes, memory]

- name: 燥伤鼻窍
  en: Dryness damaging the nose
  synonyms: [阴虚鼻窍失濡]
  clause: "6.7.3.2"
  specialty: ent
  chief: [鼻干, 鼻痂, 鼻衄]
  accompanying: [嗅觉减退, 咽干, 干咳]
  tongue: [舌红, 舌少津]
  pulse: [脉细数]
  principle: 养阴润燥
  principle_en: Nourish yin and moisten dryness
  formulas: [清燥救肺汤]
  source: [gbt-syndromes, memory]

- name: 气血瘀滞鼻窍
  en: Qi and blood stasis and stagnation in the nose
  synonyms: [血瘀鼻窍]
  clause: "5.1.2.2.2.4"
  specialty: ent
  chief: [鼻塞, 嗅觉减退, 鼻甲肥大]
  accompanying: [头胀痛, 耳闷, 病程长]
  tongue: [舌暗红, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 行气活血通窍
  principle_en: Move qi, invigorate blood and open the orifices
  formulas: [通窍活血汤]
  source: [gbt-syndromes, memory]

- name: 风热侵咽
  en: Wind-heat invading the throat
  synonyms: [风热犯咽, 风热袭咽, 风热侵喉]
  clause: "4.2.5.2.5"
  specialty: ent
  chief: [咽痛, 咽红, 吞咽痛, 发热]
  accompanying: [恶风, 扁桃体肿大, 咳嗽, 声音嘶哑, 口渴]
  tongue: [舌边尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热利咽
  principle_en: Scatter wind, clear heat and ease the throat
  formulas: [疏风清热汤, 银翘散]
  source: [gbt-syndromes, memory]

- name: 风寒袭咽
  en: Wind-cold attacking the throat
  synonyms: [风寒犯咽, 风寒袭喉]
  clause: "4.2.4.2.4"
  specialty: ent
  chief: [咽痒, 声音嘶哑, 恶寒]
  accompanying: [咽痛, 咳嗽, 鼻塞, 流清涕, 发热, 无汗]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒利咽
  principle_en: Scatter wind, disperse cold and ease the throat
  formulas: [三拗汤, 荆防败毒散]
  source: [gbt-syndromes, memory]

- name: 火毒攻喉
  en: Fire toxin attacking the throat
  synonyms: [热毒攻喉, 邪毒攻喉, 疫毒攻喉, 麻毒攻喉]
  clause: "4.8.7.4.6"
  chief: [咽喉肿痛, 吞咽困难, 高热]
  accompanying: [扁桃体化脓, 声音嘶哑, 犬吠样咳嗽, 口臭, 便秘, 口渴]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清热解毒，利咽消肿
  principle_en: Clear heat and resolve toxin; ease the throat and reduce swelling
  formulas: [清咽利膈汤, 清咽下痰汤]
  source: [gbt-syndromes, memory]

- name: 阴虚咽喉失濡
  en: Yin deficiency failing to moisten the throat
  synonyms: [虚火灼咽]
  clause: "5.3.3.2.3.4"
  specialty: ent
  chief: [咽干, 咽部灼热, 咽痛, 干咳]
  accompanying: [声音嘶哑, 咽中异物感, 手足心热, 咽痒]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养阴利咽
  principle_en: Nourish yin and ease the throat
  formulas: [养阴清肺汤, 百合固金汤]
  source: [gbt-syndromes, memory]

- name: 瘀阻咽喉
  en: Stasis obstructing the throat
  synonyms: [瘀阻声带, 瘀血痹阻咽喉, 血痹阻声带]
  clause: "4.10.1.5.1.4"
  specialty: ent
  chief: [声音嘶哑, 咽中异物感, 咽痛]
  accompanying: [咽干, 声带结节, 病程长, 吞咽困难]
  tongue: [舌暗红, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化痰利咽
  principle_en: Invigorate blood, transform phlegm and ease the throat
  formulas: [会厌逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 风热犯耳
  en: Wind-heat invading the ears
  synonyms: [风邪犯耳]
  clause: "4.2.5.2.3"
  specialty: ent
  chief: [耳痛, 耳闷, 听力减退, 发热]
  accompanying: [耳鸣, 鼻塞, 恶风, 头痛]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热通窍
  principle_en: Scatter wind, clear heat and open the orifices
  formulas: [银翘散, 疏风清热汤]
  source: [gbt-syndromes, memory]

- name: 肝火燔耳
  en: Liver fire scorching the ears
  synonyms: [肝胆火盛犯耳]
  clause: "6.7.2.2"
  specialty: ent
  chief: [耳鸣如潮, 耳聋, 急躁易怒, 口苦]
  accompanying: [耳痛, 头痛, 面红, 情志不畅加重, 目赤, 耳闷]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数]
  principle: 清肝泻火通窍
  principle_en: Clear the liver, drain fire and open the orifices
  formulas: [龙胆泻肝汤]
  source: [gbt-syndromes, memory]

- name: 湿热犯耳
  en: Damp-heat invading the ears
  clause: "6.7.2.1"
  specialty: ent
  chief: [耳流脓, 耳痛, 耳痒]
  accompanying: [听力减退, 耳闷, 口苦, 头重, 耳鸣, 渗液]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热利湿
  principle_en: Clear heat and drain damp
  formulas: [龙胆泻肝汤, 萆薢渗湿汤]
  source: [gbt-syndromes, memory]

- name: 痰湿泛耳
  en: Phlegm-damp overflowing in the ear
  synonyms: [饮停中耳]
  clause: "4.9.3.2.2.1.3"
  specialty: ent
  chief: [耳闷, 听力减退, 眩晕]
  accompanying: [耳鸣, 头重, 恶心, 胸闷]
  tongue: [苔白腻]
  pulse: [脉濡滑]
  principle: 健脾化痰通窍
  principle_en: Strengthen the spleen, transform phlegm and open the orifices
  formulas: [半夏白术天麻汤, 泽泻汤]
  source: [gbt-syndromes, memory]

- name: 血瘀耳窍
  en: Blood stasis in the ears
  synonyms: [瘀阻耳窍]
  clause: "4.10.1.5.1.2"
  specialty: ent
  chief: [耳聋, 耳鸣, 耳闷]
  accompanying: [耳痛, 头晕, 病程长]
  tongue: [舌暗红, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 活血通窍
  principle_en: Invigorate blood and open the orifices
  formulas: [通窍活血汤]
  source: [gbt-syndromes, memory]

- name: 阴虚耳窍失濡
  en: Yin deficiency failing to nourish the ears
  synonyms: [肾虚耳聋]
  clause: "5.3.3.2.3.2"
  specialty: ent
  chief: [耳鸣如蝉, 听力减退, 腰膝酸软]
  accompanying: [头晕, 失眠, 五心烦热, 咽干, 盗汗]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴补肾
  principle_en: Enrich yin and tonify the kidney
  formulas: [耳聋左慈丸]
  source: [gbt-syndromes, memory]

- name: 胃火燔龈
  en: Stomach fire scorching the gum
  synonyms: [胃火上炎, 胃火牙痛, 胃火燔齿]
  clause: "6.7.6.2.2"
  chief: [牙痛, 牙龈肿痛, 口臭]
  accompanying: [齿衄, 渴喜冷饮, 便秘]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清胃凉血
  principle_en: Clear the stomach and cool the blood
  formulas: [清胃散]
  source: [gbt-syndromes, memory]

- name: 风火犯齿
  en: Wind-fire invading the teeth
  synonyms: [风热犯齿, 风火牙痛, 风热牙痛]
  clause: "6.7.6.1.1"
  chief: [牙痛, 遇热加重, 牙龈肿痛]
  accompanying: [发热, 恶风, 口渴]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热止痛
  principle_en: Scatter wind, clear heat and relieve pain
  formulas: [银翘散]
  source: [gbt-syndromes, memory]

- name: 虚火灼龈
  en: Deficiency fire scorching gingiva
  synonyms: [虚火牙痛]
  clause: "6.7.6.7.1"
  chief: [牙痛, 牙齿松动, 牙龈萎缩]
  accompanying: [齿衄, 咽干, 腰膝酸软, 五心烦热]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火
  principle_en: Enrich yin and direct fire down
  formulas: [知柏地黄丸, 玉女煎]
  source: [gbt-syndromes, memory]

- name: 虚火灼口
  en: Deficiency fire scorching mouth
  synonyms: [虚火上浮, 虚火灼唇]
  clause: "6.7.5.4"
  chief: [口疮, 反复发作, 咽干]
  accompanying: [颧红, 手足心热, 神疲, 盗汗]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火，引火归原
  principle_en: Enrich yin and direct fire down; lead fire back to its source
  formulas: [知柏地黄丸, 六味地黄丸]
  source: [gbt-syndromes, memory]

- name: 湿热蒸口
  en: Damp-heat steaming the mouth
  synonyms: [湿热蒸唇]
  clause: "6.7.5.1"
  chief: [口腔糜烂, 口黏, 口臭]
  accompanying: [口疮, 流涎, 纳呆, 小便黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清热化湿
  principle_en: Clear heat and transform damp
  formulas: [甘露消毒丹, 泻黄散]
  source: [gbt-syndromes, memory]

- name: 风热犯目
  en: Wind-heat invading the eyes
  synonyms: [风火犯目, 风火攻目, 风热攻目, 风热壅目]
  clause: "4.2.5.2.2"
  specialty: ent
  chief: [目赤, 目痒, 流泪, 眼眵多]
  accompanying: [目痛, 畏光, 头痛, 恶风, 发热, 眼睑红肿]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热明目
  principle_en: Scatter wind, clear heat and brighten the eyes
  formulas: [银翘散, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 热毒攻目
  en: Heat toxin attacking the eyes
  synonyms: [火毒攻目, 火热灼目, 热邪侵目, 热毒犯眼]
  clause: "4.8.7.4.2"
  specialty: ent
  chief: [眼睑红肿, 目痛, 目赤]
  accompanying: [眼眵多, 发热, 口渴, 便秘, 头痛]
  tongue: [舌红, 苔黄]
  pulse: [脉数]
  principle: 清热泻火解毒
  principle_en: Clear heat, drain fire and resolve toxin
  formulas: [五味消毒饮, 黄连解毒汤]
  source: [gbt-syndromes, memory]

- name: 气滞耳窍
  en: Qi stagnating in the ear
  clause: "5.1.1.2.1.2"
  chief: [突发耳聋, 耳闷, 耳鸣]
  accompanying: [眩晕, 胸胁胀闷, 情志抑郁]
  tongue: [苔薄]
  pulse: [脉弦]
  principle: 疏肝行气通窍
  principle_en: Soothe the liver, move qi and open the ear
  formulas: [柴胡疏肝散, 逍遥散]
  source: [gbt-syndromes, memory]

- name: 痰浊壅阻鼻窍
  en: Turbid phlegm obstructing the nose
  synonyms: [痰聚鼻窍]
  clause: "4.9.4.2.2.1.3"
  chief: [鼻塞, 流浊涕, 嗅觉减退]
  accompanying: [鼻息肉, 前额痛, 打鼾]
  tongue: [苔腻]
  pulse: [脉滑]
  principle: 化痰泄浊通窍
  principle_en: Transform turbid phlegm and open the nose
  formulas: [二陈汤, 苍耳子散]
  source: [gbt-syndromes, memory]

- name: 风寒犯目
  en: Wind-cold invading the eye
  clause: "4.2.4.2.2"
  chief: [目痛, 迎风流泪, 畏光, 恶寒]
  accompanying: [目干涩, 眼睑浮肿, 发热, 头痛, 鼻塞]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒
  principle_en: Scatter wind and disperse cold
  formulas: [荆防败毒散]
  source: [gbt-syndromes, memory]
