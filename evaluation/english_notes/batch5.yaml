- text: "28 y/o F grad student. c/o HA 3-4x/wk, band-like, both temples, worse in the afternoon and before exams. Neck is tight. Sighs frequently. Breasts tender before menses. Appetite fluctuates. Denies nausea, photophobia. Ibuprofen prn. T: normal color, slightly red edges, thin white coat. P: wiry."
  present: 头痛 头痛如裹 偏头痛 午后加重 项强 善太息 经前乳胀 舌边红 苔薄 苔白 脉弦
  denied: 恶心 畏光
  facts: {age: 28, sex: female, drugs: [布洛芬]}
- text: |
    Subjective: 73 yo M with bilateral knee OA. Knees ache, worse going down stairs and in cold weather, better with warmth. Morning stiffness ~15 min. Low back weak. Nocturia x2. No swelling or redness.
    PMH: HTN, AFib (apixaban).
    Objective: Tongue pale, thin white coat. Pulse deep, weak at both chi.
  present: 膝痛 劳累加重 遇寒加重 喜温 晨僵 腰酸 夜尿多 舌淡 苔薄 苔白 脉沉 尺脉弱
  denied: 肿胀
  facts: {age: 73, sex: male, drugs: [阿哌沙班]}
- text: "Dizziness, tinnitus, insomnia, dry throat, dry eyes, blurred vision, numbness of limbs, malar flush, night-sweating, dry stools, soreness of the lower back, scanty menstruation. Tongue: normal-coloured without coating. Pulse: Floating-Empty."
  present: 头晕 耳鸣 失眠 咽干 目涩 视物模糊 肢体麻木 颧红 盗汗 大便干 腰酸 月经量少 无苔 脉浮 脉虚
- text: "The patient is a 50-year-old chef who has had loose, smelly stools three or four times a day since a trip to India. There is mucus in them and a feeling that he has not finished. His belly cramps beforehand. He feels heavy and his mouth is sticky. He has seen no blood. Tongue red with a greasy yellow coating; pulse slippery and quick."
  present: 便溏 大便臭秽 大便次数增多 黏液便 大便不爽 腹部挛痛/腹部绞痛 身重 口黏 舌红 苔腻 苔黄 脉滑 脉数
  facts: {age: 50}
- text: |
    Temp: cold hands, warm body
    Sweat: none
    Head: occ. dizziness
    Chest: tightness when anxious
    Appetite: reduced
    Thirst: normal, prefers warm
    Stool: loose, 2x/day
    Sleep: difficulty falling asleep
    Menses: late, painful, dark w/ clots
    T: dusky, thin white coat; P: wiry, thin
  present: 肢冷 头晕 胸闷 焦虑/情志不畅加重 食少 喜热饮 便溏 入睡困难 月经后期 痛经 经色紫暗 经有血块 舌暗 苔薄 苔白 脉弦 脉细
- text: "Cough and panting with copious white phlegm, fullness and oppression in the chest and diaphragm, nausea and vomiting, fatigued cumbersome limbs, dizzy head and heart palpitations. Glossy white tongue fur; slippery pulse."
  present: 咳嗽 气喘 痰多 痰白 胸闷 恶心 呕吐 肢倦/肢体困重 头晕 心悸 苔滑 苔白 脉滑
- text: "36F, 2nd UTI this year. Dysuria, frequency, urgency x 2 d. Urine dark yellow, strong odor. Suprapubic fullness. Low back sore. No fever/chills, no hematuria, no N/V. LMP 2 wks ago. Allergic to Bactrim. T red, yellow greasy root. P rapid, slippery."
  present: 尿痛 尿频 尿急 小便黄 尿臭 小腹胀 腰酸/腰痛 舌红 苔黄 苔腻 脉数 脉滑
  denied: 发热 恶寒 尿血 恶心 呕吐
  facts: {age: 36, sex: female, allergies: [Bactrim]}
- text: "Since chemo finished in March she has had no energy and little appetite. Food tastes of nothing. Her fingers and toes are numb. She gets dizzy if she stands quickly, her hair is thin, and she looks very pale. She sleeps badly. No fevers, no mouth sores. The tongue is pale and the pulse is thin and weak."
  present: 放化疗后 乏力 食少 口淡 麻木 起则头眩 脱发 面白 失眠 舌淡 脉细 脉弱
  denied: 发热 口疮
- text: "52M, drinks heavily, smoker. Red face, bloodshot eyes, splitting headache, explosive temper. Sudden loud ringing in R ear. Nosebleed yesterday. Bitter taste, thirsty, constipated. Denies chest pain, weakness. T: red, redder sides, dry yellow coat. P: full, wiry, rapid."
  present: 嗜酒 吸烟 面红 目赤 头剧痛 急躁易怒 耳鸣如潮 鼻衄 口苦 口渴 便秘 舌红 舌边红 苔燥 苔黄 脉实 脉弦 脉数
  denied: 胸痛 乏力
  facts: {age: 52, sex: male}
- text: "Sciatica L side x 2 mo. Pain starts in buttock and shoots down back of the leg to the calf. Leg feels cold and numb. Worse sitting, worse in damp weather. Heat relieves it. No saddle anesthesia, no incontinence. Tongue pale purple, white coat. Pulse tight."
  present: 腰腿痛 臀痛 放射痛 下肢痛 下肢冷 下肢麻木 阴雨天加重 喜温 舌淡 舌紫 苔白 脉紧
  denied: 小便失禁
- text: "Pt c/o epigastric pain after drinking iced smoothies, sudden and severe, better with hot tea and a warm compress. Vomited clear fluid x1. Feels chilled. Not thirsty. No diarrhea, no fever. T: white moist coat. P: tight, slow."
  present: 胃痛 生冷加重/过食生冷 起病急 剧痛 喜温 呕吐清水 怕冷 口不渴 苔白 苔润 脉紧 脉迟
  denied: 腹泻 发热
- text: "45F. Spotting between periods and bleeding that drags on for 10+ days, light pink. Exhausted, SOB, poor appetite, feeling of bearing down. Hemorrhoids. Easy bruising. Hgb 10.1. Denies pelvic pain. Pregnancy test negative. T: pale, swollen. P: weak."
  present: 经间期出血 经期延长 经色淡 乏力 气短 食少 坠胀 痔疮 紫斑 舌淡 舌胖 脉弱
  denied: 小腹痛
  facts: {age: 45, sex: female, pregnant: false}
- text: "Can't sleep. Mind races, lies awake until 2. When she does sleep has nightmares. Palpitations, easily startled, timid. Sticky phlegm in the morning, bitter taste, slight nausea. No night sweats. Takes trazodone and melatonin. Tongue: yellow greasy coat, center crack. Pulse: wiry and slippery."
  present: 失眠 多思善虑 入睡困难 噩梦 心悸 易惊 胆怯 痰黏 口苦 恶心 苔黄 苔腻 舌有裂纹 脉弦 脉滑
  denied: 盗汗
- text: "3 yo M, cough x 4 days, wet sounding, runny nose w/ clear mucus, sneezing. Low-grade fever first day, resolved. Eating less than usual. Loose stools. Fussy at night. No wheezing, no ear pulling. Wt 15 kg. Tongue: thin white coat."
  present: 咳嗽 咳痰 流清涕 喷嚏 食少 便溏 哭闹/夜啼/烦躁 苔薄 苔白
  denied: 哮鸣
  facts: {age: 3, sex: male, weight_kg: 15}
- text: "Rosacea flare: cheeks and nose red, burning, with small pustules. Triggered by spicy food, wine and sun. Gums swollen and bleed. Big appetite, likes cold drinks. BM daily but dry. T: red center, yellow coat. P: rapid, surging R guan."
  present: 颧红/面红 鼻头红赤 灼热/面热 脓疱 辛辣加重 酒后加重 日晒加重 牙龈肿痛 齿衄 消谷善饥 渴喜冷饮 大便干 舌红 苔黄 脉数 脉洪
- text: "58 y/o man with chest stuffiness and a heavy sensation for months, worse on overcast days. He is obese, coughs up a lot of phlegm and snores. Sleepy during the day. Cardiac workup neg. Denies radiating pain, diaphoresis. On a statin and metoprolol. Swollen tongue with thick greasy coat. Slippery pulse."
  present: 胸闷 重着/身重 阴雨天加重 肥胖 咳嗽 痰多 打鼾 嗜睡 舌胖 苔厚 苔腻 脉滑
  denied: 放射痛 大汗
  facts: {age: 58, sex: male, drugs: [他汀类药, 美托洛尔]}
- text: "Frozen shoulder R, 5 months. Can't lift arm above 90°, pain wakes her at night, stabbing with certain movements. Shoulder feels cold. Likes heat. No neck pain, no numbness in hand. T: slightly purple. P: choppy, thin."
  present: 肩不能举 夜间加重/易醒 刺痛 关节冷 喜温 舌紫 脉涩 脉细 疼痛
  denied: 颈痛 上肢麻木
- text: "31M premature ejaculation, occasional nocturnal emissions, tired after sex. Poor concentration. Sore low back, weak legs. Urinates often, clear. Hair thinning. Denies ED, testicular pain. T pale; P deep, weak."
  present: 早泄 遗精 乏力/房事后加重 注意力不集中 腰酸/腰痛 下肢无力 尿频 小便清长 脱发 舌淡 脉沉 脉弱
  denied: 阳痿 睾丸痛
  facts: {age: 31, sex: male}
- text: "High fever (103 F) x 2 days, sweating profusely, extremely thirsty for ice water, face flushed, restless. No chills, no stiff neck, no rash. Tongue red, coating yellow and dry. Pulse flooding and big."
  present: 高热 大汗 口渴多饮/口渴 渴喜冷饮 面红 烦躁 舌红 苔黄 苔燥 脉洪 脉大
  denied: 恶寒 项强 皮疹
- text: "9 wks pregnant. Nauseous all day, vomits sour, bitter fluid. Smell of cooking sets it off. Ribs feel full, burping, irritable, head feels distended. Keeping fluids down. No vaginal bleeding. Prenatal vitamins only. T: red sides, thin yellow coat. P: wiry, slippery."
  present: 恶心 呕吐酸水/呕吐酸腐 呕吐苦水 恶闻食气/异味诱发 胁胀 嗳气 急躁易怒 头胀 舌边红 苔薄 苔黄 脉弦 脉滑
  denied: 阴道出血
  facts: {pregnant: true}
