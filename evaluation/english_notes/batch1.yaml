- text: "42F c/o trouble falling asleep x 6 mo, wakes 2-3x/night, lots of dreams. Tired during the day, poor memory, occasional palps. Appetite low, stools on the loose side. Denies night sweats, denies chest pain. T: pale, scalloped, thin white coat; P: thready, weak."
  present: 入睡困难 易醒 多梦 乏力 健忘 心悸 食少 便溏 舌淡 舌有齿痕 苔薄 苔白 脉细 脉弱
  denied: 盗汗 胸痛
  facts: {age: 42, sex: female}
- text: |
    S: 58 y/o male, chronic LBP, dull and achy, worse after a long day at work, better w/ heating pad. Knees feel weak. Gets up 3x a night to pee. Feet always cold. Libido down. No numbness or tingling.
    Meds: lisinopril, atorvastatin. NKDA.
    O: T pale, wet. P deep, weak in both chi positions.
    A: KD Yang xu
    P: You Gui Wan, moxa DU4
  present: 腰痛 隐痛 劳累加重 喜温 膝软 夜尿多 下肢冷 性欲减退 舌淡 苔滑/舌润 脉沉 尺脉弱
  denied: 麻木
  facts: {age: 58, sex: male, allergies: []}
- text: "Sarah is a 35-year-old teacher who comes in with headaches at the temples that throb and get worse when she is stressed. She snaps at her kids, and her eyes are often red and dry. There is a bitter taste in her mouth on waking. She has never had an aura or vomited. Her tongue is red, especially on the sides, with a yellow coat, and the pulse is wiry and fast."
  present: 偏头痛 跳痛 情志不畅加重 急躁易怒 目赤 目涩 口苦 舌红 舌边红 苔黄 脉弦 脉数
  denied: 呕吐
  facts: {age: 35, sex: female}
- text: |
    CC: cold x 2 days
    - chills > fever
    - no sweating
    - stiff neck & upper back
    - runny nose, clear d/c
    - sneezing
    - body aches
    - no sore throat, no thirst
    Tongue: normal body, thin white coating
    Pulse: floating, tight
  present: 恶寒重发热轻 无汗 项强 流清涕 喷嚏 身痛 口不渴 苔薄 苔白 脉浮 脉紧
  denied: 咽痛
- text: "29 yo F, G1P0, 11 wks pregnant. N/V since week 6, throws up 3-4 times daily, can't keep food down. Exhausted. Bland taste in mouth. No bleeding or cramping. Allergic to penicillin. Tongue pale with white fur, pulse slippery but forceless."
  present: 恶心 呕吐 食入即吐/呕吐 乏力 口淡 舌淡 苔白 脉滑 脉无力
  denied: 出血 挛痛/腹痛
  facts: {age: 29, sex: female, pregnant: true, allergies: [penicillin]}
- text: "Signs: heart vexation, reduced sleep, dizzy head, tinnitus, aching lumbus, tidal heat, night sweating, dry pharynx, short voidings of reddish urine. Red tongue with scant fur; fine, rapid pulse."
  present: 心烦 失眠 头晕 耳鸣 腰酸/腰痛 潮热 盗汗 咽干 小便短赤 舌红 苔少 脉细 脉数
- text: "Feeling of distension of the hypochondrium and epigastrium, moodiness, feeling of a lump in the throat, irregular periods, distension of breasts before the period. Tongue: body colour normal, slightly Red on the sides. Pulse: Wiry, especially on the left side."
  present: 胁胀 胃胀 情绪不稳 咽部异物感 月经不调 经前乳胀 舌边红 脉弦
- text: "52F perimenopausal. Hot flashes 8-10/day, wakes drenched at night, vaginal dryness, irritable, ringing in both ears. Low back is sore. Mouth dry at night, sips water. BM dry, q2-3 days. No h/o breast CA. On levothyroxine 50 mcg. T: red, peeled, cracks in center. P: thin, rapid."
  present: 烘热 盗汗 阴道干涩 急躁易怒 耳鸣 腰酸/腰痛 夜间口干 渴不多饮 大便干 大便数日一行/便秘 舌红 苔剥 舌有裂纹 脉细 脉数
  facts: {age: 52, sex: female, drugs: [左甲状腺素]}
- text: "Pt reports IBS-D for 3 yrs. Abd cramping followed by urgent loose BM, pain relieved after BM, flares with stress. Gurgling, lots of gas. Denies blood or mucus in stool, fever, wt loss. Tongue sl. pale, red edges. Pulse wiry on L, weak on R."
  present: 腹部挛痛/腹部绞痛 泻下急迫 便溏 泻后痛减 情志不畅加重 肠鸣 矢气多 舌淡 舌边红 脉弦 脉弱
  denied: 便血 黏液便 发热 体重下降
- text: "67M, COPD. Productive cough w/ copious white sputum, easy to expectorate, worse in AM. Chest feels tight, SOB climbing stairs. Heavy limbs, no appetite. No fever, no hemoptysis. Takes warfarin for AF. T swollen, thick greasy white coat. P slippery."
  present: 咳嗽 痰多 痰白 痰易咯 晨起加重 胸闷 动则气短 肢体困重/身重 食少 舌胖 苔厚 苔腻 苔白 脉滑
  denied: 发热 咯血
  facts: {age: 67, sex: male, drugs: [华法林]}
- text: |
    Menses: 28-30 d cycle, 5 d flow. Severe cramps day 1-2, stabbing, better with hot water bottle. Blood dark purple w/ quarter-sized clots; pain eases after passing clots.
    Temp: runs cold, cold hands/feet
    Digestion: WNL
    Sleep: fine
    Not pregnant, not breastfeeding.
    T: dusky, purple spots on sides, SLV distended. P: deep, choppy.
  present: 痛经 刺痛 喜温 经色紫暗 经有血块 块下痛减 怕冷 肢冷 舌暗 舌有瘀斑 舌下络脉迂曲 脉沉 脉涩
  facts: {pregnant: false, lactating: false}
- text: "Burning with urination since yesterday, going every 30 min, urgency, urine dark and cloudy. Pressure in lower abdomen. Thirsty but doesn't want to drink. (-) fever, (-) flank pain. Sulfa allergy. Tongue red w/ greasy yellow coat at the root; pulse slippery and rapid."
  present: 尿道灼热 尿频 尿急 小便黄 尿浊 小腹胀 渴不欲饮 舌红 苔腻 苔黄 脉滑 脉数
  denied: 发热 胁痛
  facts: {allergies: [Sulfa]}
- text: "He has had a gnawing, burning pain in the pit of the stomach for two months. He is hungry all the time, drinks lots of ice water, and his wife complains about his breath. His gums bleed when he brushes. Bowels are sluggish and hard. The tongue is red in the centre with a dry yellow coating and the pulse is full and rapid."
  present: 胃脘灼痛 嘈杂 消谷善饥 渴喜冷饮 口臭 齿衄 便秘 大便干 舌红 苔燥 苔黄 脉实 脉数
- text: "Eczema flare, inner elbows and behind knees. Lesions red, weepy, very itchy, keeps her up at night. Some yellow crusts. Worse in hot humid weather and after alcohol. Stools sticky. T red, coat yellow and greasy. P rapid, slippery."
  present: 湿疹 疹色鲜红 渗液 剧痒 失眠/夜间痒甚 结痂 遇热加重 酒后加重 大便黏滞 舌红 苔黄 苔腻 脉数 脉滑
- text: "Dizzy spells x 1 month, room spins, head feels wrapped in a wet towel, queasy. Overweight. Sleepy after lunch. Chest stuffy. Denies hearing loss, headache, or visual changes. Tongue puffy w/ teeth marks and slimy white fur. Pulse soggy."
  present: 头晕 视物旋转 头重/头痛如裹 恶心 肥胖 食后困倦 胸闷 舌胖 舌有齿痕 苔腻 苔白 脉濡
  denied: 耳聋 头痛
- text: "6 wks postpartum, breastfeeding. Milk supply low, breasts soft. Hair falling out, lightheaded when she stands up, floaters, nails brittle. Face and lips pale. Cries for no reason. Denies SI. T: pale, thin. P: thin, choppy."
  present: 产后 缺乳 乳房柔软 脱发 起则头眩 飞蚊 爪甲脆裂 面白 唇淡 悲伤欲哭 舌淡 舌瘦 脉细 脉涩
  denied: 轻生念头
  facts: {lactating: true}
- text: "R knee pain and swelling, hot to the touch, red, can't bend it fully. Ice helps. Pain 8/10. Thirsty, restless, urine yellow. No trauma. Takes ibuprofen prn. T: red, yellow coat. P: slippery, rapid."
  present: 膝痛 膝肿 灼热/关节红肿 屈伸不利 喜凉 剧痛 口渴 烦躁 小便黄 舌红 苔黄 脉滑 脉数
  denied: 外伤
  facts: {drugs: [布洛芬]}
- text: "Catches every cold going around. Sweats with minimal exertion, dislikes drafts. Voice is soft, gets out of breath talking. Sneezes in the mornings. Energy 4/10. Mother has asthma and wheezes. Tongue pale, pulse empty in right cun."
  present: 易感冒 自汗 恶风 声低 气短 喷嚏 乏力 舌淡 脉虚
- text: "Lingering dry cough 3 weeks after the flu. Tickle in throat, voice hoarse, tiny amount of sticky phlegm that is hard to get up. Throat and nose are dry. Fever has resolved. Feels warm in the afternoons. T: red, dry, little coating. P: thready, slightly rapid."
  present: 干咳 外感后 咽痒 声音嘶哑 痰少 痰黏 痰难咯 咽干 鼻干 午后潮热 舌红 舌干 苔少 脉细 脉数
- text: "Anxiety w/ panic, heart races at night, startles easily, mind won't shut off. Sores on tip of tongue. Takes 1-2 hrs to fall asleep. Sertraline 50mg daily. No CP/SOB. Tongue: red tip w/ prickles. Pulse: rapid, overflowing L cun."
  present: 焦虑 心悸 易惊 多思善虑 舌疮 入睡困难 舌尖红 舌有芒刺 脉数 脉洪
  denied: 胸痛 气短
  facts: {drugs: [舍曲林]}
