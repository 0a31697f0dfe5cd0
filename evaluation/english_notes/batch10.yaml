- text: "53F c/o hot flashes and night sweats x 1 yr. Vaginal dryness, low libido. Low back aches. Wakes 3-4x a night. Constipated. Denies spotting, palpitations. Takes Lexapro. T: red, cracked, scanty coat. P: thin, rapid."
  present: 烘热 盗汗 阴道干涩 性欲减退 腰痛/腰酸 易醒 便秘 舌红 舌有裂纹 苔少 脉细 脉数
  denied: 心悸
  facts: {age: 53, sex: female, drugs: [艾司西酞普兰]}
  twin: 女，53岁。烘热盗汗1年，阴道干涩，性欲减退，腰酸痛，易醒，便秘，无心悸。舌红有裂纹，少苔，脉细数。
- text: |
    S: 41 y/o M, stress at work. Tightness in chest and ribs, lump in throat, frequent sighing. Alternating constipation and loose stools. Tension headaches. Denies reflux, SOB.
    O: T normal color, thin white coat. P wiry bilaterally.
    A: LV Qi stag. P: Xiao Yao San, LV3, LI4
  present: 情志不遂 胸闷 胁胀 咽部异物感 善太息 溏结不调 头痛 苔薄 苔白 脉弦
  denied: 反酸 气短
  facts: {age: 41, sex: male}
  twin: 男，41岁。工作压力大，胸闷胁胀，咽部异物感，善太息，大便溏结不调，头痛。无反酸、气短。苔薄白，脉弦。
- text: "Cough with profuse white sputum that is easy to expectorate, pasty complexion, a feeling of oppression in the chest, shortness of breath, dislike of lying down, nausea, a feeling of heaviness, muzziness and dizziness of the head. Tongue: Swollen with a sticky white coating. Pulse: Slippery."
  present: 咳嗽 痰多 痰白 痰易咯 面白 胸闷 气短 不能平卧 恶心 身重 头昏 头晕 舌胖 苔腻 苔白 脉滑
  twin: 咳嗽，痰多色白易咯，面白，胸闷，气短，不能平卧，恶心，身重，头昏头晕。舌胖苔白腻，脉滑。
- text: "Ms. Lee, 36, has felt drained since her second baby. She lies awake for hours and then has vivid dreams. Her heart flutters, she forgets appointments, and she has little interest in food. Her periods are pale and go on for nine days. She has no headaches. Her tongue is pale and her pulse is thin and weak."
  present: 乏力 入睡困难 多梦 心悸 健忘 食少 经色淡 经期延长 舌淡 脉细 脉弱
  denied: 头痛
  facts: {age: 36, sex: female}
  twin: 女，36岁。乏力，入睡困难，多梦，心悸，健忘，纳差，经色淡，经期延长，无头痛。舌淡，脉细弱。
- text: |
    Energy: low
    Temp: always cold
    Urine: frequent, clear, nocturia x3
    BM: loose in the morning
    Back: sore, better with heat
    Libido: low
    Edema: ankles
    Thirst: none
    T: pale, puffy, wet
    P: deep, weak
  present: 乏力 怕冷 尿频 小便清长 夜尿多 便溏 背痛/腰酸 喜温 性欲减退 下肢水肿 舌淡 舌胖 苔滑/舌润 脉沉 脉弱
  denied: 口渴
  twin: 乏力，怕冷，尿频清长，夜尿3次，晨起便溏，腰背酸痛，得热则减，性欲减退，踝肿，口不渴。舌淡胖，苔滑，脉沉弱。
- text: "Dry cough with scant sticky phlegm, hoarse voice, dry mouth and pharynx, emaciation, postmeridian tidal heat, vexing heat in the five hearts, night sweating, reddening of the cheeks. Red tongue with little liquid; fine rapid pulse."
  present: 干咳 痰少 痰黏 声音嘶哑 口干 咽干 消瘦 午后潮热 五心烦热 盗汗 颧红 舌红 舌干 脉细 脉数
  twin: 干咳，痰少而黏，声音嘶哑，口咽干燥，消瘦，午后潮热，五心烦热，盗汗，颧红。舌红少津，脉细数。
- text: "27M, chills and body aches since yesterday. Headache, stiff neck, clear runny nose, sneezing, cough w/ thin white phlegm. No sweating. Denies sore throat, fever. NKDA. T: thin white coat. P: floating, tight."
  present: 恶寒 身痛 头痛 项强 流清涕 喷嚏 咳嗽 痰稀 痰白 无汗 苔薄 苔白 脉浮 脉紧
  denied: 咽痛 发热
  facts: {age: 27, sex: male, allergies: []}
  twin: 男，27岁。恶寒身痛1天，头痛，项强，流清涕，喷嚏，咳嗽，痰白清稀，无汗。无咽痛、发热。苔薄白，脉浮紧。
- text: "34F w/ endometriosis. Stabbing pelvic pain, fixed on the L, worse at night and during her period. Menses dark, many clots. Pain with intercourse. Denies fever, abnormal discharge. Takes naproxen. T: purple w/ stasis spots. P: choppy."
  present: 小腹痛 刺痛 痛有定处 夜间加重 经期加重 经色紫暗 经有血块 性交痛 舌紫 舌有瘀斑 脉涩
  denied: 发热
  facts: {age: 34, sex: female, drugs: [萘普生]}
  twin: 女，34岁。小腹刺痛，痛有定处，夜间及经期加重，经色暗多血块，性交痛，无发热。舌紫有瘀斑，脉涩。
- text: "Can't fall asleep, restless, chest feels stuffy. Dizzy, heavy head. Lots of phlegm. Nausea, belching, bitter taste in the mouth. Eats late, likes fried food. No night sweats. T: red, yellow greasy coat. P: slippery, rapid."
  present: 入睡困难 烦躁 胸闷 头晕 头重 痰多 恶心 嗳气 口苦 饮食不节 嗜食肥甘 舌红 苔黄 苔腻 脉滑 脉数
  denied: 盗汗
  twin: 入睡困难，烦躁，胸闷，头晕头重，痰多，恶心，嗳气，口苦，饮食不节，嗜食肥甘，无盗汗。舌红苔黄腻，脉滑数。
- text: "61 y/o M, numbness and tingling in both feet, DM x 12 yrs on insulin. Thirsty, dry mouth, frequent urination. Tired, short of breath. Sweats easily. Blurred vision. No foot ulcers, no chest pain. T: red, little coat. P: thin, weak."
  present: 下肢麻木 口渴 口干 尿频 乏力 气短 自汗 视物模糊 舌红 苔少 脉细 脉弱
  denied: 胸痛
  facts: {age: 61, sex: male, drugs: [胰岛素]}
  twin: 男，61岁。双足麻木，糖尿病12年，口渴口干，尿频，乏力气短，自汗，视物模糊，无胸痛。舌红少苔，脉细弱。
- text: "His stomach has been hurting on and off for two years. The pain is dull, comes when he is hungry, and eases when he eats or holds a hot water bottle to it. He tires easily and his stools are soft. He has never had black stools. The tongue is pale with a white coat and the pulse is weak."
  present: 胃痛 时作时止 隐痛 空腹痛甚 得食痛减 喜温 乏力 便溏 舌淡 苔白 脉弱
  denied: 黑便
  twin: 胃脘隐痛2年，时作时止，空腹痛甚，得食痛减，喜温，乏力，便溏，无黑便。舌淡苔白，脉弱。
- text: "44F, yellow, foul-smelling vaginal discharge x 2 wks with itching. Lower abd pain. Urine dark. Mouth sticky and bitter. No fever, no dysuria. LMP 1 wk ago. Allergic to metronidazole. T red, yellow greasy coat. P slippery, rapid."
  present: 带下色黄 带下臭秽 瘙痒/阴痒 小腹痛 小便黄 口黏 口苦 舌红 苔黄 苔腻 脉滑 脉数
  denied: 发热 尿痛
  facts: {age: 44, sex: female, allergies: [metronidazole]}
  twin: 女，44岁。带下色黄臭秽2周，阴痒，小腹痛，小便黄，口黏口苦。无发热，无尿痛。舌红苔黄腻，脉滑数。
- text: "Red, swollen, painful eyes x 3 d, sensitive to light. Headache at the temples. Irritable, bitter taste, dry throat. Dark urine, dry stools. No vision loss. T: red sides, yellow coat. P: wiry, rapid."
  present: 目赤 目痛 眼睑浮肿/目赤肿痛 畏光 偏头痛 急躁易怒 口苦 咽干 小便黄 大便干 舌边红 苔黄 脉弦 脉数
  twin: 目赤肿痛3天，畏光，两颞头痛，急躁易怒，口苦咽干，小便黄，大便干。舌边红，苔黄，脉弦数。
- text: "77F, dry hard stools q4 days. Dizziness, palpitations, pale lips and nails. Dry skin. Poor memory. Denies abd pain, rectal bleeding. On amlodipine. T: pale. P: thin."
  present: 大便干 便秘 头晕 心悸 唇淡 爪甲不荣 皮肤干燥 健忘 舌淡 脉细
  denied: 腹痛 便血
  facts: {age: 77, sex: female, drugs: [氨氯地平]}
  twin: 女，77岁。大便干硬，4日一行，头晕，心悸，唇甲色淡，皮肤干燥，健忘。无腹痛、便血。舌淡，脉细。
- text: "31F, 2 mo postpartum, breastfeeding. Joints ache, limbs numb, afraid of wind and cold. Sweats a lot. Dizzy, fatigued. No joint swelling, no fever. T: pale, thin coat. P: thin, forceless."
  present: 产后 关节痛 肢体麻木 恶风寒 多汗 头晕 乏力 舌淡 苔薄 脉细 脉无力
  denied: 关节肿胀 发热
  facts: {age: 31, sex: female, lactating: true}
  twin: 女，31岁，产后2个月，哺乳期。关节痛，肢体麻木，恶风寒，多汗，头晕，乏力。无关节肿胀，无发热。舌淡苔薄，脉细无力。
