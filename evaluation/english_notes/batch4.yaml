- text: "39F c/o anxiety + insomnia x 3 mo. Takes over an hour to get to sleep, vivid dreams. Palpitations when lying down. Jumps at loud noises. Dizzy on standing. Menses light. Denies panic attacks, denies hot flashes. Supplements: magnesium. T: pale, thin. P: thready, weak L cun."
  present: 焦虑 失眠 入睡困难 多梦 心悸 易惊 起则头眩 月经量少 舌淡 舌瘦 脉细 脉弱
  denied: 烘热
  facts: {age: 39, sex: female}
- text: |
    CC: neck and shoulder pain x 3 wks
    HPI: 44 y/o male software engineer, sits 10 hrs/day. Pain is achy, 5/10, radiates to R arm with tingling in the fingers. Aggravated by stress and computer work, alleviated by massage and heat. Tension HA at the base of the skull 2x/wk.
    Denies weakness, dizziness.
    Tongue: dusky, distended sublingual veins. Pulse: wiry.
  present: 颈痛 肩痛 久坐 酸痛 放射痛 上肢麻木 情志不畅加重 喜按 喜温 后头痛 舌暗 舌下络脉迂曲 脉弦
  denied: 乏力 头晕
  facts: {age: 44, sex: male}
- text: "Clinical manifestations: soreness of the lower back, cold and weak knees, sensation of cold in the back, lassitude, abundant clear urination, urination at night, oedema of the legs, loose stools, decreased libido. Tongue: Pale and wet. Pulse: Deep-Weak."
  present: 腰酸 膝冷 膝软 背冷 乏力 小便清长 夜尿多 下肢水肿 便溏 性欲减退 舌淡 苔滑/舌润 脉沉 脉弱
- text: "Mrs. K, 61, has had a nagging cough since winter. It is dry and worse in the evening, and twice she has seen a streak of blood in the little sputum she produces. She sweats at night, her cheeks are flushed, and her palms are hot. No chest pain or fever. CXR clear. Red tongue without coating; thin, rapid pulse."
  present: 干咳 午后加重 痰中带血 痰少 盗汗 颧红 手足心热 舌红 无苔 脉细 脉数
  denied: 胸痛 发热
  facts: {sex: female, age: 61}
- text: |
    - bloating, worse after meals
    - alternating constipation/diarrhea
    - crampy LLQ pain, better after BM
    - irritable, stressed at work
    - tired
    - no blood in stool, no wt loss
    T: pale w/ red sides, scalloped
    P: L wiry, R weak
  present: 腹胀 食后加重 溏结不调 左下腹痛 挛痛 泻后痛减 急躁易怒 情志不遂 乏力 舌淡 舌边红 舌有齿痕 脉弦 脉弱
  denied: 便血 体重下降
- text: "Heavy-headedness as if swathed, heavy cumbersome limbs, oppression in the chest, glomus in the stomach duct, nausea, slimy sensation in the mouth, no thirst, sloppy stool. Slimy white tongue fur, soggy moderate pulse."
  present: 头重 肢体困重/身重 胸闷 脘痞 恶心 口黏 口不渴 便溏 苔腻 苔白 脉濡 脉缓
- text: "Gout flare. L big toe red, hot, swollen and extremely painful since last night, can't bear a sheet on it. Drinks beer daily. Thirsty. Urine dark. Afebrile. On allopurinol and HCTZ. T red with yellow greasy coat. P slippery, rapid."
  present: 足趾红肿/关节红肿 灼热/下肢灼热 足痛 剧痛 拒按 嗜酒 口渴 小便黄 舌红 苔黄 苔腻 脉滑 脉数
  facts: {drugs: [别嘌醇, 氢氯噻嗪]}
- text: "33F TTC x 2 yrs w/o success. Cycles long, 38-45 days. PCOS. BMI 32, gains weight easily. Lots of white discharge. Phlegm in throat in the mornings. Feels sluggish and heavy. No pelvic pain. On metformin. T: swollen, greasy white coat. P: slippery."
  present: 不孕 月经后期 卵巢多囊 肥胖 体重增加 带下量多 带下色白 咽中有痰 乏力 身重 舌胖 苔腻 苔白 脉滑
  denied: 小腹痛
  facts: {age: 33, sex: female, drugs: [二甲双胍]}
- text: "He reports tinnitus that came on gradually, low-pitched, worse when he is tired and at night. Some hearing loss. His memory is poor and his teeth are loose. He gets up twice a night to urinate. He denies vertigo, ear pain or discharge. The tongue is red with little coating and the pulse is thin and deep."
  present: 耳鸣 起病缓 劳累加重 夜间加重 耳聋 健忘 牙齿松动 夜尿多 舌红 苔少 脉细 脉沉
  denied: 视物旋转 耳痛
  facts: {sex: male}
- text: "Day 2 of URI: fever 100.8, mild aversion to wind, sore throat, thirst, stuffy nose w/ yellow mucus, cough, slight sweat. Denies SOB, body aches. PCN allergy. T: red tip, thin yellow coat. P: floating, rapid."
  present: 发热 恶风 咽痛 口渴 鼻塞 流黄涕 咳嗽 汗出 舌尖红 苔薄 苔黄 脉浮 脉数
  denied: 气短 身痛
  facts: {allergies: [PCN]}
- text: "Stomach pain for 5 yrs, now stabbing and always in the same place, worse after food and at night, dislikes pressure. Had black stools last year, none now. No vomiting. Complexion dark. Takes aspirin 81 mg. Tongue purple with dark spots. Pulse choppy."
  present: 胃痛 刺痛 痛有定处 食后加重 夜间加重 拒按 面色晦暗 舌紫 舌有瘀斑 脉涩
  denied: 呕吐
  facts: {drugs: [阿司匹林]}
- text: "7 y/o girl, wets the bed 4-5 nights/wk, deep sleeper, hard to wake. Urine pale and plentiful. Small for her age. Cold feet. Appetite is fair. No daytime accidents, no pain with urination. T pale, P deep and slow."
  present: 遗尿 小便清长 身材矮小 下肢冷 舌淡 脉沉 脉迟
  denied: 尿痛
  facts: {age: 7, sex: female}
- text: "Long COVID. Exhausted after any activity, needs to lie down most of the afternoon. Brain fog. Heart races on stairs. Short of breath. Dry mouth. Sweats spontaneously. Sleep unrefreshing. Lost sense of smell, now recovered. T: red, thin, cracked, scant coat. P: thin, weak, slightly rapid."
  present: 外感后 乏力 劳累加重 嗜卧 头昏 心悸 气短 口干 自汗 醒后不解乏 舌红 舌瘦 舌有裂纹 苔少 脉细 脉弱 脉数
- text: "Psoriasis on elbows and scalp for 10 years. Plaques are pale red, dry, with silvery scale; moderately itchy, worse in winter. Skin cracks. Dry stools. Dizzy sometimes. No joint pain. Tongue pale, thin coat. Pulse thin."
  present: 疹色淡 皮肤干燥 银白鳞屑 瘙痒 遇寒加重 皲裂 大便干 头晕 舌淡 苔薄 脉细
  denied: 关节痛
- text: "49F. Night sweats, hot flushes, periods now irregular and skipping months. Moody, cries easily, short-tempered. Wakes at 3. Eyes dry. Achy knees. Denies heavy bleeding or palpitations. No HRT. T: red, dry. P: thin, wiry."
  present: 盗汗 烘热 月经不调 情绪不稳 悲伤欲哭 急躁易怒 早醒 目涩 膝痛 舌红 舌干 脉细 脉弦
  denied: 月经量多/出血量多 心悸
  facts: {age: 49, sex: female}
- text: "Asthma since childhood, attacks triggered by cold air. Wheezing, rattling in the chest, frothy white sputum, cannot lie down during an attack. Back feels cold. Prefers hot drinks. Uses albuterol inhaler. Tongue coat white and slippery; pulse wiry, tight."
  present: 病久 遇寒加重 哮鸣 痰鸣 泡沫痰 痰白 不能平卧 背冷 喜热饮 苔白 苔滑 脉弦 脉紧
  facts: {drugs: [沙丁胺醇]}
- text: "Constipation x 10 days: stools hard, dry, like pebbles, straining. Belly distended and tender. Face red, feels hot, foul breath, very thirsty. No rectal bleeding. Tongue red, dry yellow coat. Pulse slippery, forceful."
  present: 便秘 大便干 大便如羊粪 腹胀 压痛 面红 怕热 口臭 口渴 舌红 苔燥 苔黄 脉滑 脉有力
  denied: 便血
- text: "Pt 28 wks pregnant, G2P1. Feet and ankles swollen, puffy fingers. Tired, appetite down, stools soft. BP 112/70. No headache, no visual disturbance, no RUQ pain. Tongue pale and enlarged with teeth marks. Pulse slippery, moderate."
  present: 下肢水肿 手肿 乏力 食少 便溏 舌淡 舌胖 舌有齿痕 脉滑 脉缓
  denied: 头痛 右上腹痛
  facts: {pregnant: true}
- text: "66M s/p stroke 6 mo ago. R arm and leg remain weak and numb, speech a little slurred, drools from corner of mouth. Tires easily, sallow. Urinary frequency. On clopidogrel, atorvastatin. Tongue deviated, pale purple. Pulse thin, choppy."
  present: 半身不遂 麻木 言语不利 流涎 乏力 面色萎黄 尿频 舌歪 舌淡 舌紫 脉细 脉涩
  facts: {age: 66, sex: male, drugs: [氯吡格雷, 阿托伐他汀]}
- text: "Heartburn most nights, sour fluid comes up into the throat, burning epigastric pain that is worse when angry. Dry bitter mouth. Belching. Hungry soon after meals. Denies difficulty swallowing, black stools. Red tongue, yellow fur. Stringlike rapid pulse."
  present: 胃脘灼热 反酸 胃脘灼痛 情志不畅加重 口干 口苦 嗳气 消谷善饥 舌红 苔黄 脉弦 脉数
  denied: 吞咽困难 黑便
