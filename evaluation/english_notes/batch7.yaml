- text: "37F, c/o bloating and constipation. BM q3-4 days, not dry, just hard to get out, feels incomplete. Worse when travelling or stressed. Burping. Sides of ribs feel tight. Denies rectal bleeding, nausea. T: thin white coat. P: wiry."
  present: 腹胀 便秘 大便不爽 情志不畅加重 嗳气 胁胀 苔薄 苔白 脉弦
  denied: 大便干 便血 恶心
  facts: {age: 37, sex: female}
- text: |
    Chief complaint: insomnia
    HPI: 46 yo M, difficulty falling asleep most nights since job loss in May. Irritable, tension headaches, eyes red. Dreams are vivid and angry. Thirsty, prefers iced drinks. Denies palpitations, nocturia.
    Meds: none. Allergies: NKDA.
    Tongue: red, yellow coating. Pulse: wiry and rapid.
  present: 失眠 入睡困难 情志不遂 急躁易怒 头痛 目赤 多梦 口渴 渴喜冷饮 舌红 苔黄 脉弦 脉数
  denied: 心悸 夜尿多
  facts: {age: 46, sex: male, allergies: []}
- text: "Poor appetite, slight abdominal distension after eating, tiredness, lassitude, pale complexion, weakness of the limbs, loose stools, tendency to obesity, a bearing-down sensation in the abdomen, prolapse of the uterus, frequency and urgency of urination. Tongue: Pale. Pulse: Weak."
  present: 食少 食后腹胀 乏力 面白 肢倦 便溏 肥胖 坠胀 子宫脱垂 尿频 尿急 舌淡 脉弱
- text: "Linda, 59, has burning in her feet at night and a mouth so dry that she keeps water by the bed. She has lost weight, although she eats well. She passes a lot of urine, which is cloudy. Her lower back is sore and her ears ring. She has had no fevers and no chest pain. Her tongue is red with no coat and her pulse is thin and fast."
  present: 下肢灼热/手足心热 口干 体重下降 多尿 尿浊 腰酸/腰痛 耳鸣 舌红 无苔 脉细 脉数
  denied: 发热 胸痛
  facts: {age: 59, sex: female}
- text: |
    Energy 3/10
    Sleep: light, wakes 3-4x, dream-filled
    Appetite: poor
    Stools: loose, undigested food
    Urination: frequent, pale
    Temp: runs cold
    Sweating: w/ little activity
    HA: none
    Pain: dull LBP
    T: pale, puffy, wet
    P: deep, slow
  present: 乏力 易醒 多梦 食少 便溏 完谷不化 尿频 小便清长 怕冷 自汗 腰痛 隐痛 舌淡 舌胖 苔滑/舌润 脉沉 脉迟
  denied: 头痛
- text: "Aversion to cold and heat effusion, absence of sweating, headache and generalized pain, nasal congestion with runny snivel, cough with thin clear phlegm, absence of thirst. Thin white tongue fur; floating tight pulse."
  present: 怕冷 发热 无汗 头痛 身痛 鼻塞 流涕 咳嗽 痰稀 口不渴 苔薄 苔白 脉浮 脉紧
- text: "R ankle sprain 2 days ago playing soccer. Lateral ankle swollen, bruised, tender to palpation. Limping. Pain 6/10, throbbing, better with ice and elevation. X-ray neg. No numbness. Takes naproxen. T: wnl. P: wiry."
  present: 外伤 下肢水肿/关节肿胀 紫斑 压痛 步履艰难 疼痛 跳痛 喜凉 脉弦
  denied: 麻木
  facts: {drugs: [萘普生]}
- text: "32F, no period for 5 months, hCG negative. Came off the pill last year. Underweight, runs marathons. Dry skin and hair, brittle nails, dizziness, floaters. Low libido, vaginal dryness. Denies galactorrhea, hot flashes. T: pale, dry. P: thin, choppy."
  present: 闭经 消瘦 皮肤干燥 毛发干枯 爪甲脆裂 头晕 飞蚊 性欲减退 阴道干涩 舌淡 舌干 脉细 脉涩
  denied: 烘热
  facts: {age: 32, sex: female, pregnant: false, drugs: []}
- text: "64 y/o M, chronic bronchitis, 30 pack-years. Coughs every morning, large amounts of sticky white phlegm. Wheezes with exertion. Abdomen distended, appetite poor, stools mushy. No fever, no blood in sputum, no leg swelling. T: pale, thick white greasy coat. P: soggy, slippery."
  present: 吸烟 晨咳 痰多 痰黏 痰白 哮鸣 腹胀 食少 便溏 舌淡 苔厚 苔白 苔腻 脉濡 脉滑
  denied: 发热 痰中带血 下肢水肿
  facts: {age: 64, sex: male}
- text: "Woke up 3 days ago with L side of face drooping after sleeping by an open window. Can't close L eye, eye waters, drools when drinking. Ache behind the ear. No limb weakness, speech normal. Seen in ED, on prednisone. Tongue thin white coat; pulse floating."
  present: 口眼歪斜 受风 眼睑闭合不全 流泪 流涎 耳痛 苔薄 苔白 脉浮
  denied: 肢倦
  facts: {drugs: [泼尼松]}
- text: "Pt complains of recurrent canker sores, burning pain, worse after spicy food. Dry lips, bad breath, always hungry. Stools dry. Urine yellow. Sleeps ok. Denies fever, joint pain, genital ulcers. Red tongue, yellow coat. Rapid pulse."
  present: 口疮 反复发作 灼痛 辛辣加重 唇干 口臭 消谷善饥 大便干 小便黄 舌红 苔黄 脉数
  denied: 发热 关节痛 阴疮
- text: "41 y/o woman, heavy periods with bright red blood, arriving a week early. Feels hot, thirsty, and irritable around her period. Face flushed. Constipated. No clots, no cramps. Known fibroids. Tongue red with a yellow coat. Pulse rapid and slippery."
  present: 月经量多 经色红 月经先期 怕热 口渴 急躁易怒 面红 便秘 子宫肌瘤 舌红 苔黄 脉数 脉滑
  denied: 经有血块 痛经
  facts: {age: 41, sex: female}
- text: "80M, daughter reports he is increasingly forgetful and slow to respond. Shuffles, hands tremble. Dizzy. Hard of hearing. Knees give way. Leaks urine. No falls, no hallucinations. On levodopa. Tongue thin, red, quivering. Pulse deep and thready."
  present: 健忘 反应迟钝 慌张步态 手颤 头晕 耳聋 膝软 小便失禁 舌瘦 舌红 舌颤 脉沉 脉细
  denied: 幻觉
  facts: {age: 80, sex: male, drugs: [左旋多巴]}
- text: "Seasonal allergies: itchy, watery, red eyes, sneezing, stuffy nose, postnasal drip, scratchy throat. Worse on windy days. Mild frontal HA. Denies wheeze, fever. Takes Claritin. Allergic to amoxicillin. T: red tip, thin coat. P: floating."
  present: 季节性发作 目痒 流泪 目赤 喷嚏 鼻塞 鼻涕倒流 咽痒 遇风加重 前额痛 舌尖红 苔薄 脉浮
  denied: 哮鸣 发热
  facts: {allergies: [amoxicillin]}
- text: "53M, dull ache under R ribs for months, worse when overtired. Hep B carrier. Eyes dry, mouth dry, feels warm in the evenings, dizzy. Some acid reflux. No jaundice, no abdominal swelling. T: red, little coat. P: thin, wiry, a bit rapid."
  present: 胁痛 隐痛 劳累加重 目涩 口干 午后潮热 头晕 反酸 舌红 苔少 脉细 脉弦 脉数
  denied: 黄疸 腹胀
  facts: {age: 53, sex: male}
- text: "Panic attacks x 4 mo: racing heart, chest tightness, can't get a full breath, lump in throat, shaky. In between feels on edge. Trouble concentrating. Sleep is broken. No depression, no SI. Lorazepam prn. T: red tip, thin white coat. P: wiry, rapid."
  present: 焦虑 心悸 胸闷 气短 咽部异物感 震颤 注意力不集中 易醒 舌尖红 苔薄 苔白 脉弦 脉数
  denied: 抑郁 轻生念头
  facts: {drugs: [劳拉西泮]}
- text: "44F, profuse thin white vaginal discharge, no odor, no itch. Low back aches and feels cold. Tired, legs heavy, loose BMs, ankles puffy. Tongue pale with a white greasy coat. Pulse slow and weak."
  present: 带下量多 带下清稀 带下色白 带下无臭 腰痛/腰酸 腰冷 乏力 下肢沉重 便溏 下肢水肿 舌淡 苔白 苔腻 脉迟 脉弱
  denied: 瘙痒/阴痒
  facts: {age: 44, sex: female}
- text: "Hiccups on and off for a week, loud and forceful. Stomach feels hot, breath is foul, craves cold drinks. Hasn't moved bowels for 2 days. No vomiting, no chest pain. Yellow dry coating, slippery rapid pulse."
  present: 呃逆 时作时止 呃声洪亮 胃脘灼热 口臭 渴喜冷饮 便秘 苔黄 苔燥 脉滑 脉数
  denied: 呕吐 胸痛
- text: "29 y/o F, 16 wks gestation. Constipated, hemorrhoids that bleed bright red. Heartburn. Leg cramps at night. Mild dizziness. Denies contractions, spotting, headache. Tongue slightly red, dry. Pulse slippery, thin."
  present: 便秘 痔疮 便血 胃脘灼热 转筋 头晕 舌红 舌干 脉滑 脉细
  denied: 头痛
  facts: {age: 29, pregnant: true}
- text: "Raynaud's. Fingers turn white then blue in the cold, numb and painful. Hands and feet are always freezing. Periods late and scanty. Pale face. No ulcers. Mother has lupus and joint pain. Tongue pale. Pulse deep, thin, barely palpable."
  present: 肢端苍白 肢端青紫 遇寒加重 麻木 疼痛 肢冷 月经后期 月经量少 面白 舌淡 脉沉 脉细 脉微欲绝
