# Syndromes of the lung. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 肺气虚
  en: Lung qi deficiency
  synonyms: [肺气不足, 肺气亏虚, 肺气虚弱, 肺气虚耗, 肺虚, 肺脏亏虚]
  clause: "6.4.1.3.1"
  chief: [咳声低弱, 气短, 痰清稀, 声低]
  accompanying: [气喘, 自汗, 恶风, 易感冒, 神疲, 劳则加重]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 补益肺气
  principle_en: Tonify lung qi
  formulas: [补肺汤, 玉屏风散]
  source: [memory]

- name: 肺阴虚
  en: Lung yin deficiency
  synonyms: [肺阴不足, 肺阴亏虚, 肺阴亏耗, 肺阴亏损, 肺阴耗伤, 阴虚肺燥, 肺虚热, 肺阴伤]
  clause: "6.4.1.3.2"
  chief: [干咳, 痰少而黏, 咽干, 潮热]
  accompanying: [痰中带血, 声音嘶哑, 盗汗, 颧红, 五心烦热, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养阴润肺
  principle_en: Nourish yin and moisten the lung
  formulas: [沙参麦冬汤, 百合固金汤]
  source: [memory]

- name: 风寒袭肺
  en: Wind and cold attacking the lung
  synonyms: [风寒犯肺, 风寒束肺, 风寒壅肺]
  clause: "4.2.4.4.1"
  chief: [咳嗽, 痰白, 痰清稀, 恶寒, 咽痒]
  accompanying: [气喘, 鼻塞, 流清涕, 无汗, 头痛, 身痛]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 疏风散寒，宣肺止咳
  principle_en: Scatter wind and disperse cold; diffuse the lung and relieve cough
  formulas: [三拗汤, 止嗽散]
  source: [memory]

- name: 风热犯肺
  en: Wind and heat invading the lung
  synonyms: [风热袭肺, 风温袭肺, 风热伤肺]
  clause: "4.2.5.5"
  chief: [咳嗽, 痰黄, 咽痛, 发热, 微恶风]
  accompanying: [流黄涕, 口渴, 头痛, 咳痰不爽, 汗出]
  tongue: [舌尖红, 苔薄黄]
  pulse: [脉浮数]
  principle: 疏风清热，宣肺止咳
  principle_en: Scatter wind and clear heat; diffuse the lung and relieve cough
  formulas: [桑菊饮]
  source: [memory]

- name: 燥邪犯肺
  en: Pathogenic dryness invading the lung
  synonyms: [风燥伤肺, 燥邪伤肺, 风燥犯肺]
  clause: "4.6.3.3"
  chief: [干咳, 痰少而黏, 鼻干, 咽干]
  accompanying: [咽痒, 唇干, 痰中带血, 微恶风, 发热]
  tongue: [舌少津, 苔薄]
  pulse: [脉浮]
  principle: 疏风清肺，润燥止咳
  principle_en: Scatter wind and clear the lung; moisten dryness and relieve cough
  formulas: [桑杏汤]
  source: [memory]

- name: 肺热炽盛
  en: Intense exuberance of lung heat
  synonyms: [热邪壅肺, 肺热壅盛, 邪热壅肺, 肺热, 肺热气壅, 肺经热盛, 肺实热, 肺热亢盛, 肺火, 肺经蕴热]
  clause: "6.4.1.2.5"
  chief: [发热, 咳嗽, 气喘, 气粗, 口渴]
  accompanying: [鼻翼煽动, 胸痛, 咽喉肿痛, 便秘, 小便短赤]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清肺泻热，止咳平喘
  principle_en: Clear the lung and drain heat; relieve cough and calm panting
  formulas: [麻黄杏仁甘草石膏汤, 泻白散]
  source: [memory]

- name: 痰热壅肺
  en: Phlegm and heat congesting in the lung
  synonyms: [痰热郁肺, 痰热蕴肺, 痰热阻肺, 痰火犯肺]
  clause: "4.9.5.1.3.1"
  chief: [咳嗽, 痰黄稠, 痰多, 气喘]
  accompanying: [发热, 胸闷, 胸痛, 喉中痰鸣, 口渴, 便秘]
  tongue: [舌红, 苔黄腻]
  pulse: [脉滑数]
  principle: 清热化痰，肃肺止咳
  principle_en: Clear heat and transform phlegm; direct lung qi down and relieve cough
  formulas: [清金化痰汤, 清气化痰丸, 桑白皮汤]
  source: [memory]

- name: 痰湿蕴肺
  en: Phlegm and dampness accumulating in the lung
  synonyms: [痰湿阻肺, 痰湿犯肺, 痰浊阻肺, 痰浊壅肺, 痰湿壅肺, 痰湿侵肺, 痰浊蕴肺]
  clause: "4.9.3.2.2.2.2"
  chief: [咳嗽, 痰多, 痰白, 胸闷]
  accompanying: [痰黏, 气喘, 脘痞, 恶心, 食少, 便溏]
  tongue: [舌淡, 苔白腻]
  pulse: [脉濡滑]
  principle: 燥湿化痰，理气止咳
  principle_en: Dry damp and transform phlegm; regulate qi and relieve cough
  formulas: [二陈平胃散, 三子养亲汤]
  source: [memory]

- name: 寒痰阻肺
  en: Cold phlegm obstructing the lung
  synonyms: [寒痰伏肺, 寒痰, 寒痰停肺]
  clause: "4.3.3.1"
  chief: [咳嗽, 痰白, 气喘, 喉中哮鸣, 畏寒]
  accompanying: [痰多, 胸闷, 肢冷, 遇寒加重]
  tongue: [舌淡, 苔白滑]
  pulse: [脉弦紧]
  principle: 温肺散寒，化痰平喘
  principle_en: Warm the lung and disperse cold; transform phlegm and calm panting
  formulas: [射干麻黄汤, 苓甘五味姜辛汤]
  source: [memory]

- name: 饮停胸胁
  en: Fluid retention invading chest and hypochondrium
  synonyms: [悬饮, 饮阻胸膈]
  clause: "4.9.2.2.6"
  chief: [胸胁胀痛, 咳唾引痛, 肋间饱满, 气促]
  accompanying: [咳嗽, 不能平卧, 胸闷]
  tongue: [苔白滑]
  pulse: [脉沉弦]
  principle: 泻肺逐饮
  principle_en: Drain the lung and expel retained fluid
  formulas: [椒目瓜蒌汤, 葶苈大枣泻肺汤]
  source: [memory]

- name: 风水相搏
  en: Wind and edema combat
  synonyms: [风水泛滥, 风水, 风水犯肺, 风袭水泛, 风袭水停]
  clause: "4.2.7.1"
  chief: [眼睑浮肿, 水肿, 起病急, 恶风, 尿少]
  accompanying: [发热, 咽痛, 咳嗽, 肢体酸痛]
  tongue: [苔薄白]
  pulse: [脉浮]
  principle: 疏风宣肺，利水消肿
  principle_en: Scatter wind and diffuse the lung; promote urination and reduce swelling
  formulas: [越婢加术汤]
  source: [memory]
