- text: "43F c/o night sweats and poor sleep x 4 mo. Wakes 2-3 times, hot, thirsty. Anxious, heart flutters. Mouth ulcers come and go. Urine a bit dark. Denies fever, wt loss, cough. No meds. T: red, tip redder, center crack, no coat. P: thin, rapid."
  present: 盗汗 失眠 易醒 口渴 焦虑 心悸 口疮 时作时止 小便黄 舌红 舌尖红 舌有裂纹 无苔 脉细 脉数
  denied: 发热 体重下降 咳嗽
  facts: {age: 43, sex: female}
  twin: 女，43岁。盗汗、眠差4个月，易醒，口渴，焦虑，心悸，口疮时作时止，小便黄。无发热、体重下降、咳嗽。舌红，舌尖红，有裂纹，无苔，脉细数。
- text: |
    S: 39 y/o M, epigastric pain x 6 mo, dull, worse when hungry, better after a warm meal and with pressure. Spits up clear fluid. Fatigue. Cold hands. BM loose 1-2x/d. Denies heartburn, melena.
    O: T pale, white coat. P weak, slightly slow.
    A: ST/SP deficiency cold. P: Huang Qi Jian Zhong Tang
  present: 胃痛 隐痛 空腹痛甚 得食痛减 喜按 呕吐清水 乏力 肢冷 便溏 舌淡 苔白 脉弱 脉迟 喜温
  denied: 胃脘灼热 黑便
  facts: {age: 39, sex: male}
  twin: 男，39岁。胃脘隐痛6个月，空腹痛甚，得食痛减，喜温喜按，泛吐清水，乏力，手冷，便溏。无烧心、黑便。舌淡苔白，脉弱略迟。
- text: "Barking cough with profuse sticky yellow sputum, shortness of breath, wheezing, a feeling of oppression of the chest, a feeling of heat, thirst, insomnia, agitation. Tongue: Red, Swollen with a sticky yellow coating. Pulse: Slippery-Rapid."
  present: 犬吠样咳 痰多 痰黏 痰黄 气短 哮鸣 胸闷 怕热 口渴 失眠 烦躁 舌红 舌胖 苔腻 苔黄 脉滑 脉数
  twin: 咳嗽如犬吠，痰多黄黏，气短，哮鸣，胸闷，怕热，口渴，失眠，烦躁。舌红胖，苔黄腻，脉滑数。
- text: "Maria is 33 and has been trying to conceive for eighteen months. Her periods come late and are light, with a dull ache afterwards. She feels the cold badly, especially in her lower abdomen, and her lower back is often sore. Her sex drive is low. She has no unusual discharge. Her tongue is pale and her pulse is deep and weak."
  present: 不孕 月经后期 月经量少 隐痛 怕冷 小腹冷 腰酸/腰痛 性欲减退 舌淡 脉沉 脉弱
  facts: {age: 33, sex: female}
  twin: 女，33岁。不孕1年半，月经后期，量少，经后隐痛，怕冷，小腹冷，腰酸，性欲减退。舌淡，脉沉弱。
- text: |
    - dizziness, worse w/ anger
    - HA, distending, temples
    - tinnitus
    - irritability
    - insomnia
    - sore low back, weak knees
    - BP 148/90
    - denies CP, SOB, vision changes
    T: red, thin yellow coat
    P: wiry, thin, rapid
  present: 头晕 情志不畅加重 头胀痛 偏头痛 耳鸣 急躁易怒 失眠 腰酸/腰痛 膝软 血压高 舌红 苔薄 苔黄 脉弦 脉细 脉数
  denied: 胸痛 气短
  twin: 头晕，恼怒加重，两颞胀痛，耳鸣，急躁易怒，失眠，腰酸膝软，血压148/90mmHg。无胸痛、气短。舌红苔薄黄，脉弦细数。
- text: "Rib-side distention and pain, chest oppression, frequent sighing, affect-mind depression, belching, no thought of food and drink, menstrual irregularities, painful distention of the breasts. Thin white fur; stringlike pulse."
  present: 胁胀 胁痛 胸闷 善太息 抑郁 嗳气 食少 月经不调 乳房胀痛 苔薄 苔白 脉弦
  twin: 胁肋胀痛，胸闷，善太息，情志抑郁，嗳气，不思饮食，月经不调，乳房胀痛。苔薄白，脉弦。
- text: "22M, sore throat x 2 d, hurts to swallow. Fever 101, slight chills, headache. Cough w/ a little yellow phlegm. Thirsty. Rapid strep neg. No rash, no neck stiffness. Allergic to azithromycin. T: red tip and sides, thin yellow coat. P: floating, rapid."
  present: 咽痛 吞咽痛 发热 微恶寒 头痛 咳嗽 痰黄 痰少 口渴 舌尖红 舌边红 苔薄 苔黄 脉浮 脉数
  denied: 皮疹 项强
  facts: {age: 22, sex: male, allergies: [azithromycin]}
  twin: 男，22岁。咽痛2天，吞咽痛，发热，微恶寒，头痛，咳嗽，痰少色黄，口渴。无皮疹，无项强。舌边尖红，苔薄黄，脉浮数。
- text: "56 y/o F with heavy, aching legs and swollen knees, worse in humid weather. Numbness in the feet. Body feels heavy in the morning. Poor appetite, sticky stools. No redness or heat in the joints. Takes celecoxib. Tongue swollen with greasy white coat; pulse soggy."
  present: 下肢沉重 下肢痛 膝肿 阴雨天加重 下肢麻木 身重 食少 大便黏滞 舌胖 苔腻 苔白 脉濡
  facts: {age: 56, sex: female, drugs: [塞来昔布]}
  twin: 女，56岁。下肢沉重疼痛，膝肿，阴雨天加重，足麻，身重，纳差，大便黏滞，关节无红热。舌胖苔白腻，脉濡。
- text: "Diarrhea whenever she is nervous, preceded by cramping and gurgling; the pain goes once she has been. Bloated, gassy. Tense, easily irritated. Tired, appetite poor. No blood, no fever, no night symptoms. T: pale, red edges. P: wiry."
  present: 腹泻 情志不畅加重 挛痛 肠鸣 泻后痛减 腹胀 矢气多 急躁易怒 乏力 食少 舌淡 舌边红 脉弦
  denied: 发热
  twin: 每因紧张即腹泻，泻前腹痛肠鸣，泻后痛减，腹胀，矢气多，急躁易怒，乏力，纳差。无便血，无发热。舌淡边红，脉弦。
- text: "69M, CAD s/p stent, on aspirin and Plavix. Stable stabbing chest pain for years, fixed location, mostly at night, unchanged. Palpitations. Lips and nails purple. Denies dyspnea, sweating, syncope. Tongue dark purple, sublingual veins engorged. Pulse choppy."
  present: 胸刺痛 病久 痛有定处 夜间加重 心悸 唇紫 肢端青紫 舌紫暗 舌下络脉迂曲 脉涩
  denied: 气喘 汗出 昏仆
  facts: {age: 69, sex: male, drugs: [阿司匹林, 氯吡格雷]}
  twin: 男，69岁。胸部刺痛多年，痛有定处，夜间加重，心悸，唇甲青紫。无气喘、汗出、晕厥。舌紫暗，舌下络脉迂曲，脉涩。
- text: "Chronic sinusitis. Nose blocked, thick yellow discharge, smells bad. Frontal headache, head feels heavy. Reduced sense of smell. Bitter taste. No nosebleeds, no fever. T: red, greasy yellow coat. P: slippery, rapid."
  present: 鼻塞 流黄涕 涕黏 涕臭 前额痛 头重 嗅觉减退 口苦 舌红 苔腻 苔黄 脉滑 脉数
  denied: 鼻衄 发热
  twin: 鼻塞，流黄稠涕，有臭味，前额痛，头重，嗅觉减退，口苦。无鼻衄，无发热。舌红苔黄腻，脉滑数。
- text: "27F, vegan. Dizzy, tired, pale face and lips. Heart pounds on exertion. Periods scanty, pale. Hands go numb at night. Poor memory, trouble falling asleep. Denies heavy bleeding, black stools. T: pale. P: thready."
  present: 头晕 乏力 面白 唇淡 心悸 月经量少 经色淡 上肢麻木 健忘 入睡困难 舌淡 脉细
  denied: 黑便
  facts: {age: 27, sex: female}
  twin: 女，27岁。头晕，乏力，面白唇淡，活动后心悸，月经量少色淡，夜间手麻，健忘，入睡困难。无黑便。舌淡，脉细。
- text: "He has been constipated since a bout of flu with high fever last month. The stools are dry and come out in small hard balls. His mouth and throat are dry, and he is thirsty at night. He has no abdominal pain. The tongue is red and dry with hardly any coating, and the pulse is thin."
  present: 便秘 外感后/热病后 大便干 大便如羊粪 口干 咽干 口渴 舌红 舌干 苔少 脉细
  denied: 腹痛
  twin: 热病后便秘，大便干如羊粪，口咽干燥，口渴，无腹痛。舌红少津，少苔，脉细。
- text: "75F, asthma x 30 yrs. SOB with the slightest effort, trouble inhaling. Weak voice. Loses urine when she coughs. Low back sore, cold limbs. Sweats easily. No fever, no purulent sputum. Uses Symbicort. T: pale. P: deep, weak."
  present: 动则气短 呼多吸少 声低 咳则遗尿 腰酸/腰痛 肢冷 自汗 舌淡 脉沉 脉弱
  denied: 发热 脓痰
  facts: {age: 75, sex: female}
  twin: 女，75岁。动则气短，呼多吸少，声低，咳则遗尿，腰酸，肢冷，自汗。无发热，无脓痰。舌淡，脉沉弱。
- text: "Urticaria x 3 wks, pale wheals brought on by cold wind, settle when warm. Very itchy. Aversion to cold. No thirst. No angioedema, no SOB. Cetirizine helps. Tongue pale, thin white coat. Pulse floating, tight."
  present: 风团色白 遇寒加重 遇风加重 喜温 剧痒 怕冷 口不渴 舌淡 苔薄 苔白 脉浮 脉紧
  denied: 气短
  twin: 风团色白3周，遇风冷加重，得温则减，剧痒，怕冷，口不渴，无气短。舌淡苔薄白，脉浮紧。
- text: "47M, prostatitis. Perineal ache, frequent and urgent urination with burning, cloudy urine, dribbles at the end. Scrotum sweaty and itchy. Sits all day. Denies fever, hematuria. On doxycycline. T: red, thick yellow coat at root. P: slippery, rapid."
  present: 会阴痛 尿频 尿急 尿道灼热 尿浊 余沥不尽 阴囊潮湿 阴囊瘙痒 久坐 舌红 苔厚 苔黄 脉滑 脉数
  denied: 发热 尿血
  facts: {age: 47, sex: male, drugs: [多西环素]}
  twin: 男，47岁。会阴胀痛，尿频尿急，尿道灼热，尿浊，余沥不尽，阴囊潮湿瘙痒，久坐。无发热、尿血。舌红，根部苔黄厚，脉滑数。
- text: "Cries often, feels sad for no reason, absent-minded, yawns a lot. Sleep is restless. Mild palpitations. Appetite okay. Denies SI, hallucinations. 50 y/o F, on venlafaxine. T: pale red, little coat. P: thin."
  present: 悲伤欲哭 精神恍惚/健忘 呵欠 失眠 心悸 苔少 脉细
  denied: 轻生念头 幻觉
  facts: {age: 50, sex: female, drugs: [文拉法辛]}
  twin: 女，50岁。悲伤欲哭，精神恍惚，呵欠频作，眠差，心悸，纳可。无轻生念头，无幻觉。舌淡红，少苔，脉细。
- text: "Pt c/o fullness and bloating after Thanksgiving dinner, foul belching, sour regurgitation, nausea, no appetite, smelly loose stools, abd pain relieved by BM. Slept badly. No fever. Thick greasy coating, slippery pulse."
  present: 腹胀 嗳腐 反酸 恶心 食少 大便臭秽 便溏 腹痛 泻后痛减 失眠 苔厚 苔腻 脉滑
  denied: 发热
  twin: 饱餐后腹胀，嗳腐吞酸，恶心，纳差，便溏臭秽，腹痛，泻后痛减，眠差，无发热。苔厚腻，脉滑。
- text: "31F, 7 weeks pregnant, two prior miscarriages. Sore lower back, dizziness, tinnitus, urinates frequently at night. Tired. No bleeding or abdominal pain today. On progesterone. Tongue pale, white coat. Pulse deep, slippery, weak at chi."
  present: 流产史 腰酸/腰痛 头晕 耳鸣 夜尿多 乏力 舌淡 苔白 脉沉 脉滑 尺脉弱
  denied: 出血 腹痛
  facts: {age: 31, sex: female, pregnant: true}
  twin: 女，31岁，孕7周，既往流产2次。腰酸，头晕耳鸣，夜尿多，乏力。无出血，无腹痛。舌淡苔白，脉沉滑，尺弱。
- text: "Woke with a stiff neck after sleeping under the AC. Can't turn head to the left. Pain spreads into upper back and shoulder. Dislikes wind and cold. Hot shower helped. No arm numbness or weakness, no fever. T: thin white coat. P: floating, tight."
  present: 项强 受寒/受风 转侧不利/屈伸不利 背痛 肩痛 恶风寒 喜温 苔薄 苔白 脉浮 脉紧
  denied: 上肢麻木 发热
  twin: 受凉后项强，转侧不利，肩背疼痛，恶风寒，得温则减。无上肢麻木，无发热。苔薄白，脉浮紧。
