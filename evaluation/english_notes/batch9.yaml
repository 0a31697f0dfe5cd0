- text: "46F c/o migraines around menses x 5 yrs, R temple, throbbing. Dry eyes, blurry vision, dizziness. Periods scanty. Irritable. Sleep light. Denies aura, vomiting, numbness. Sumatriptan prn. T: pale, red sides, thin coat. P: wiry, thin."
  present: 偏头痛 跳痛 目涩 视物模糊 头晕 月经量少 急躁易怒 易醒 舌淡 舌边红 苔薄 脉弦 脉细
  denied: 呕吐 麻木
  facts: {age: 46, sex: female}
  twin: 女，46岁。偏头痛5年，右颞跳痛，目涩，视物模糊，头晕，月经量少，急躁易怒，眠浅易醒。无呕吐、麻木。舌淡边红，苔薄，脉弦细。
- text: |
    S: 66 y/o M. Chronic loose stools, 3x/day, worse after cold food. Abdomen bloated and feels cold. Low appetite. Fatigued. Cold hands and feet. No blood in stool, no fever, no wt loss.
    Meds: metformin
    O: T pale, swollen, tooth-marked, moist white coat. P deep, slow, weak.
  present: 便溏 大便次数增多 生冷加重 腹胀 小腹冷 食少 乏力 肢冷 舌淡 舌胖 舌有齿痕 苔润 苔白 脉沉 脉迟 脉弱
  denied: 便血 发热 体重下降
  facts: {age: 66, sex: male, drugs: [二甲双胍]}
  twin: 男，66岁。便溏，日3次，食生冷加重，腹胀腹冷，纳差，乏力，手足冷。无便血、发热、体重下降。舌淡胖有齿痕，苔白润，脉沉迟弱。
- text: "Palpitations, insomnia, dream-disturbed sleep, propensity to be startled, poor memory, anxiety, mental restlessness, dry mouth and throat, malar flush, feeling of heat in the evening, night-sweating, five-palm heat. Tongue: Red, no coating, tip redder, deep midline crack. Pulse: Floating-Empty and Rapid."
  present: 心悸 失眠 多梦 易惊 健忘 焦虑 心烦 口干 咽干 颧红 午后潮热 盗汗 五心烦热 舌红 无苔 舌尖红 舌有裂纹 脉浮 脉虚 脉数
  twin: 心悸，失眠多梦，易惊，健忘，焦虑，心烦，口咽干燥，颧红，午后潮热，盗汗，五心烦热。舌红无苔，舌尖红，有裂纹，脉浮虚数。
- text: "James is 54 and has had a sore lower back for about a year. It is worse when he has been on his feet all day and better when he rests. His knees feel weak on the stairs. He gets dizzy now and then and there is a faint buzzing in his ears. He has no pain down the legs. His tongue is red with very little coating and his pulse is thin."
  present: 腰酸/腰痛 久立加重 休息后减轻 膝软 头晕 耳鸣 舌红 苔少 脉细
  denied: 下肢痛
  facts: {age: 54}
  twin: 男，54岁。腰酸1年，久立加重，休息后减轻，膝软，时有头晕，耳鸣，无下肢疼痛。舌红少苔，脉细。
- text: |
    CC: cough x 1 wk
    - phlegm thick, yellow
    - sore throat
    - thirsty
    - mild headache
    - sweats a little
    - (-) chills, (-) wheeze
    All: codeine
    T: red tip, thin yellow coat
    P: floating, rapid
  present: 咳嗽 痰黏 痰黄 咽痛 口渴 头痛 汗出 舌尖红 苔薄 苔黄 脉浮 脉数
  denied: 恶寒 哮鸣
  facts: {allergies: [codeine]}
  twin: 咳嗽1周，痰黄稠，咽痛，口渴，头痛，微汗出，无恶寒，无哮鸣。舌尖红，苔薄黄，脉浮数。
- text: "Distention and fullness in the stomach duct and abdomen, torpid intake, upflow nausea, bitter taste and sliminess in the mouth, thirst without desire to drink, heavy body, ungratifying defecation of sloppy stool, yellow urine. Red tongue with slimy yellow fur; soggy rapid pulse."
  present: 胃胀/脘痞 腹胀 食少 恶心 口苦 口黏 渴不欲饮 身重 大便不爽 便溏 小便黄 舌红 苔腻 苔黄 脉濡 脉数
  twin: 脘腹胀满，纳呆，恶心，口苦口黏，渴不欲饮，身重，便溏不爽，小便黄。舌红苔黄腻，脉濡数。
- text: "30F, irregular cycles, 26-40 d. Before her period her breasts get tender and she is tearful and snappy. Cramps on day 1, small dark clots. Sighing. Bloated. Denies intermenstrual bleeding. Not pregnant. T: dusky, thin white coat. P: wiry."
  present: 月经不调 经前乳胀 悲伤欲哭 急躁易怒 痛经 经有血块 经色紫暗 善太息 腹胀 舌暗 苔薄 苔白 脉弦
  denied: 经间期出血
  facts: {age: 30, sex: female, pregnant: false}
  twin: 女，30岁。月经不调，经前乳胀，易哭易怒，痛经，经色暗有小血块，善太息，腹胀，无经间期出血。舌暗苔薄白，脉弦。
- text: "72F. Both knees painful and stiff, worse in cold and rainy weather, relieved by heat. Hard to bend them. Legs feel heavy. No redness, no fever. On warfarin and Tylenol. T pale, white greasy coat. P tight, slow."
  present: 膝痛 关节僵硬 遇寒加重 阴雨天加重 喜温 屈伸不利 下肢沉重 舌淡 苔白 苔腻 脉紧 脉迟
  denied: 发热
  facts: {age: 72, sex: female, drugs: [华法林, 对乙酰氨基酚]}
  twin: 女，72岁。双膝疼痛僵硬，遇寒及阴雨天加重，得热则减，屈伸不利，下肢沉重，无红肿，无发热。舌淡苔白腻，脉紧迟。
- text: "Pt reports acid reflux and burning in the upper abdomen after meals. Ravenous. Drinks a lot of cold water. Gums bleed, breath is bad. BM hard, every 3 days. Denies vomiting, dysphagia. T: red, thick yellow coat in center. P: slippery, rapid."
  present: 反酸 胃脘灼热 消谷善饥 渴喜冷饮 口渴多饮 齿衄 口臭 大便干 便秘 舌红 苔厚 苔黄 脉滑 脉数
  denied: 呕吐 吞咽困难
  twin: 反酸，胃脘灼热，消谷善饥，渴喜冷饮，齿衄，口臭，大便干，3日一行。无呕吐，无吞咽困难。舌红苔黄厚，脉滑数。
- text: "38M, exhausted for months. Voice is weak, SOB on stairs, sweats with light activity, gets every bug his kids bring home. Appetite poor, stools loose. Pale. No cough, no night sweats. T: pale, scalloped. P: weak."
  present: 乏力 声低 动则气短 自汗 易感冒 食少 便溏 面白 舌淡 舌有齿痕 脉弱
  denied: 咳嗽 盗汗
  facts: {age: 38, sex: male}
  twin: 男，38岁。乏力数月，声低，动则气短，自汗，易感冒，纳差，便溏，面白。无咳嗽，无盗汗。舌淡有齿痕，脉弱。
- text: "25 y/o F, 13 wks pregnant. Nausea, vomiting clear fluid, no appetite, very tired, sleepy. Mouth tastes bland. Denies abd pain, vaginal bleeding. Allergic to sulfa drugs. Tongue pale, white moist coat. Pulse slippery, weak."
  present: 恶心 呕吐清水 食少 乏力 嗜睡 口淡 舌淡 苔白 苔润 脉滑 脉弱
  denied: 腹痛 阴道出血
  facts: {age: 25, sex: female, pregnant: true}
  twin: 女，25岁，孕13周。恶心，呕吐清水，纳差，乏力，嗜睡，口淡。无腹痛，无阴道出血。舌淡苔白润，脉滑弱。
- text: "Itchy skin for a year, worst at night. Skin is dry, flaky and thickened from scratching. Pale face, dizzy, trouble sleeping. No oozing. Tongue pale and dry, pulse thin."
  present: 瘙痒 夜间加重/夜间痒甚 皮肤干燥 脱屑 皮肤肥厚 面白 头晕 失眠 舌淡 舌干 脉细
  denied: 渗液
  twin: 皮肤瘙痒1年，夜间加重，皮肤干燥脱屑，肥厚，面白，头晕，失眠，无渗液。舌淡少津，脉细。
- text: "59M w/ HTN, on lisinopril. Dizziness, head feels distended, red face, short fuse. Tinnitus. Poor sleep with many dreams. Bitter taste. Denies chest pain, palpitations. T red, yellow coat. P wiry, rapid."
  present: 头晕 头胀 面红 急躁易怒 耳鸣 失眠 多梦 口苦 舌红 苔黄 脉弦 脉数
  denied: 胸痛 心悸
  facts: {age: 59, sex: male, drugs: [赖诺普利]}
  twin: 男，59岁，高血压。头晕头胀，面红，急躁易怒，耳鸣，失眠多梦，口苦。无胸痛、心悸。舌红苔黄，脉弦数。
- text: "She has needed to pass water every hour since the weekend, and it stings. The urine is dark and there is not much of it. Her lower belly feels tight and her mouth is bitter. She has not been feverish. The tongue has a greasy yellow coat and the pulse is slippery and fast."
  present: 尿频 尿道灼热/尿痛 小便黄 尿少 小腹拘急/小腹胀 口苦 苔腻 苔黄 脉滑 脉数
  denied: 发热
  facts: {sex: female}
  twin: 女。尿频，尿道灼热，小便黄少，小腹拘急，口苦，无发热。苔黄腻，脉滑数。
- text: "4 y/o F, poor appetite x 3 mo, thin, sallow. Loose stools with undigested food. Tires easily. Sweats at night. No vomiting, no abd pain. T: pale, thin white coat. P: weak."
  present: 食少 消瘦 面色萎黄 便溏 完谷不化 乏力 盗汗 舌淡 苔薄 苔白 脉弱
  denied: 呕吐 腹痛
  facts: {age: 4, sex: female}
  twin: 女，4岁。纳差3个月，消瘦，面色萎黄，便溏，完谷不化，乏力，盗汗。无呕吐，无腹痛。舌淡苔薄白，脉弱。
