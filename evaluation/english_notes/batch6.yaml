- text: "48 y/o F. CC: fatigue x 8 mo. Wakes tired, needs coffee to function. Gets bloated after lunch, stools soft. Craves sweets. Mind foggy. Limbs heavy. Gained 12 lb. Denies depression, cold intolerance, hair loss. TSH wnl. T: pale, wide, scalloped, white coat. P: slippery, weak."
  present: 乏力 醒后不解乏 食后腹胀 便溏 喜食甜 头昏 肢体困重/身重 体重增加 舌淡 舌胖 舌有齿痕 苔白 脉滑 脉弱
  denied: 抑郁 畏寒 脱发
  facts: {age: 48, sex: female}
  twin: 女，48岁。乏力8个月，醒后不解乏，食后腹胀，便溏，喜甜食，头昏，肢体困重，体重增加。无抑郁、畏寒、脱发。舌淡胖有齿痕，苔白，脉滑弱。
- text: |
    S: 62M returns for LBP. Dull ache, constant, worse with standing and at end of day, eased by lying down. Knees sore. Tinnitus, high pitched. Night sweats 2x/wk. Mouth dry. No radiation, no leg weakness.
    O: T red, scanty coat. P thin, rapid, weak in rear positions.
    A: KI yin def. P: Liu Wei Di Huang Wan
  present: 腰痛 隐痛 久立加重 午后加重 休息后减轻 膝痛/膝软 耳鸣如蝉 盗汗 口干 舌红 苔少 脉细 脉数 尺脉弱
  denied: 放射痛 下肢无力
  facts: {age: 62, sex: male}
  twin: 男，62岁。腰部隐痛，久立及傍晚加重，休息后减轻，膝酸，耳鸣如蝉，盗汗，口干。无放射痛，无下肢无力。舌红少苔，脉细数，尺脉弱。
- text: "Hypochondriac pain and distension, irritability, outbursts of anger, temporal headache, dizziness, red face and eyes, thirst, bitter taste, dream-disturbed sleep, constipation with dry stools, dark-yellow urine. Tongue: Red body, redder on the sides, dry yellow coating. Pulse: Full-Wiry-Rapid."
  present: 胁痛 胁胀 急躁易怒 偏头痛 头晕 面红 目赤 口渴 口苦 多梦 便秘 大便干 小便黄 舌红 舌边红 苔燥 苔黄 脉实 脉弦 脉数
  twin: 胁肋胀痛，急躁易怒，偏头痛，头晕，面红目赤，口渴，口苦，多梦，便秘，大便干，小便黄。舌红，舌边红，苔黄燥，脉弦数实。
- text: "Tom, a 40-year-old runner, caught a chill three days ago. He shivers under two blankets and has only a slight fever. His head and neck ache, his nose is streaming with clear mucus, and he has not sweated at all. His throat is not sore. The tongue has a thin white coat and the pulse is floating and tight."
  present: 受寒 寒战 低热/发热轻 头痛 颈痛 流清涕 无汗 苔薄 苔白 脉浮 脉紧
  denied: 咽痛
  facts: {age: 40}
  twin: 男，40岁。3天前受凉，寒战，轻微发热，头痛，颈痛，流清涕，无汗，无咽痛。苔薄白，脉浮紧。
- text: |
    24F dysmenorrhea
    Cycle 30d, bleeds 5d
    Pain: lower abd, sharp, day 1, 8/10, worse w/ pressure
    Blood: dark, large clots, pain lessens once clots pass
    PMS: breast distention, irritability
    No IUD, no OCP. Not pregnant.
    T: purple, spots on edges. P: wiry, choppy
  present: 痛经 小腹痛 刺痛 剧痛 拒按 经色紫暗 经有血块 块下痛减 经前烦躁 经前乳胀 急躁易怒 舌紫 舌有瘀斑 脉弦 脉涩
  facts: {age: 24, sex: female, pregnant: false, drugs: []}
  twin: 女，24岁。痛经，经行第1天小腹刺痛剧烈，拒按，经色暗有大血块，块下痛减，经前乳胀，经前烦躁易怒。舌紫，边有瘀点，脉弦涩。
- text: "Enduring diarrhea, clear-food diarrhea, cold pain in the abdomen that likes warmth, fear of cold and cold limbs, bright white facial complexion, inhibited urination, puffy swelling of the lower limbs. Pale enlarged tongue with glossy white fur; sunken slow forceless pulse."
  present: 久泻 完谷不化 腹部冷痛 喜温 怕冷 肢冷 面色㿠白 小便不利 下肢水肿 舌淡 舌胖 苔滑 苔白 脉沉 脉迟 脉无力
  twin: 久泻，完谷不化，腹部冷痛，喜温，怕冷肢冷，面色㿠白，小便不利，下肢浮肿。舌淡胖，苔白滑，脉沉迟无力。
- text: "57F c/o dry cough x 6 wks, worse at night, scant sticky sputum. Throat dry and scratchy, hoarse by evening. Skin dry. Thirsty. Denies fever, hemoptysis, wt loss, reflux. Was on lisinopril, stopped 2 months ago. T: red, dry, thin coat. P: thin."
  present: 干咳 夜间加重/夜咳 痰少 痰黏 咽干 咽痒 声音嘶哑 皮肤干燥 口渴 舌红 舌干 苔薄 脉细
  denied: 发热 咯血 体重下降 反酸
  facts: {age: 57, sex: female, drugs: []}
  twin: 女，57岁。干咳6周，夜间加重，痰少而黏，咽干咽痒，声音嘶哑，皮肤干燥，口渴。无发热、咯血、体重下降、反酸。舌红少津，苔薄，脉细。
- text: "Palpitations and SOB on exertion x 1 yr, 70 y/o F. Chest feels stuffy. Sweats easily. Always cold, esp hands. Face pale, lips slightly blue. Tired. No chest pain or syncope. Meds: warfarin, carvedilol. T: pale, wet. P: deep, weak, knotted."
  present: 心悸 动则气短 胸闷 自汗 怕冷 肢冷 面白 唇紫 乏力 舌淡 苔滑/舌润 脉沉 脉弱 脉结
  denied: 胸痛 昏仆
  facts: {age: 70, sex: female, drugs: [华法林, 卡维地洛]}
  twin: 女，70岁。心悸，动则气短1年，胸闷，自汗，怕冷，手冷，面白，唇紫，乏力。无胸痛、晕厥。舌淡，苔滑，脉沉弱结。
- text: "Vertigo attacks with nausea and vomiting. Head heavy and muzzy between attacks. Chest oppression, poor appetite, sleeps a lot. Brings up white phlegm. No tinnitus or hearing loss. Thick white sticky coating, slippery pulse."
  present: 视物旋转 恶心 呕吐 头重 头昏 胸闷 食少 嗜睡 痰白 苔厚 苔白 苔腻 脉滑
  denied: 耳鸣 耳聋
  twin: 眩晕发作，视物旋转，恶心呕吐，头重昏蒙，胸闷，纳差，嗜睡，咯白痰。无耳鸣耳聋。苔白厚腻，脉滑。
- text: "35M w/ itchy, oozing rash in groin and on lower legs, red with small blisters. Scrotum damp. Urine yellow, stools sticky and foul. Bitter taste. Drinks beer most nights. Denies fever. Allergic to latex. Tongue red, greasy yellow coat. Pulse wiry, slippery, rapid."
  present: 瘙痒 渗液 皮疹 疹色鲜红 水疱 阴囊潮湿 小便黄 大便黏滞 大便臭秽 口苦 嗜酒 舌红 苔腻 苔黄 脉弦 脉滑 脉数
  denied: 发热
  facts: {age: 35, sex: male, allergies: [latex]}
  twin: 男，35岁。腹股沟及小腿皮疹色红，瘙痒，渗液，有小水疱，阴囊潮湿，小便黄，大便黏臭，口苦，嗜酒，无发热。舌红苔黄腻，脉弦滑数。
- text: "She has felt low for months and worries about everything. She has trouble getting to sleep and dreams all night. Her heart skips when she is tired. She has gone off her food, and her periods have become light. She looks sallow. She denies thoughts of suicide. Her tongue is pale and her pulse is thin."
  present: 抑郁 多思善虑 入睡困难 多梦 心跳间歇/心悸 乏力/劳累加重 食少 月经量少 面色萎黄 舌淡 脉细
  denied: 轻生念头
  facts: {sex: female}
  twin: 女。情绪低落数月，多思善虑，入睡困难，多梦，劳累后心悸，纳差，月经量少，面色萎黄，无轻生念头。舌淡，脉细。
- text: "Toothache lower R, gums red, swollen, bleeding. Worse with hot food, cold water soothes it. Halitosis. Constantly hungry. Thirsty. Constipated. No facial swelling, no fever. T red, thick dry yellow coat. P rapid, forceful."
  present: 牙痛 牙龈肿痛 齿衄 遇热加重/辛辣加重 喜凉 口臭 消谷善饥 口渴 便秘 舌红 苔厚 苔燥 苔黄 脉数 脉有力
  denied: 面浮 发热
  twin: 牙痛，牙龈红肿出血，遇热加重，得冷则减，口臭，消谷善饥，口渴，便秘，无面肿，无发热。舌红苔黄厚燥，脉数有力。
- text: "Joint pain that moves from knees to elbows to wrists, x 3 wks. Difficulty bending the joints. Aversion to wind. No redness or swelling. No morning stiffness. Thin white tongue coat, floating pulse."
  present: 关节痛 窜痛 屈伸不利 恶风 苔薄 苔白 脉浮 膝痛
  denied: 晨僵
  twin: 关节游走性疼痛3周，膝、肘、腕交替，屈伸不利，恶风，无红肿，无晨僵。苔薄白，脉浮。
- text: "42F, stomach discomfort and fullness x 2 mo after a breakup. Distending pain goes to both flanks. Frequent belching, which relieves it. Acid reflux. Worse when upset. Denies vomiting, melena. Takes Tums. T: thin white coat. P: wiry."
  present: 胃脘不适 脘痞/胃胀 情志不遂 胁肋胀痛 嗳气 嗳气矢气则舒 反酸 情志不畅加重 苔薄 苔白 脉弦
  denied: 呕吐 黑便
  facts: {age: 42, sex: female}
  twin: 女，42岁。情志不遂后胃脘胀满不适2个月，两胁胀痛，嗳气频作，嗳气则舒，反酸，情志不畅时加重。无呕吐、黑便。苔薄白，脉弦。
- text: "65M BPH. Hesitancy, weak stream, dribbling, up 4x at night to void. Urine clear. Low back cold and achy, feet cold. Low energy. No burning, no blood. On tamsulosin. T pale, moist. P deep, thin, weak chi."
  present: 尿等待 排尿无力 余沥不尽 夜尿多 小便清长 腰冷 腰痛/腰酸 下肢冷 乏力 舌淡 舌润 脉沉 脉细 尺脉弱
  denied: 尿道灼热/灼热
  facts: {age: 65, sex: male}
  twin: 男，65岁。尿等待，排尿无力，余沥不尽，夜尿4次，小便清，腰部冷痛，足冷，乏力。无尿道灼热，无尿血。舌淡润，脉沉细，尺弱。
- text: "Frequent colds, about one a month. Spontaneous daytime sweating, dislikes wind. Weak cough with watery sputum. Short of breath, doesn't like to talk. Pale. No fever at present. Tongue pale; pulse empty."
  present: 易感冒 自汗 恶风 咳声低弱 痰稀 气短 懒言 面白 舌淡 脉虚
  denied: 发热
  twin: 易感冒，自汗，恶风，咳声低弱，痰稀，气短懒言，面白，无发热。舌淡，脉虚。
- text: "51F. Hot flashes hourly, sweats through her pajamas at night. Palms and soles hot. Restless, hard time staying asleep, palpitations. Lumbar soreness. Dizzy. LMP 14 months ago. Denies vaginal bleeding. T: red, peeled, red tip. P: thready, rapid."
  present: 烘热 盗汗 手足心热 烦躁 易醒 心悸 腰酸 头晕 舌红 苔剥 舌尖红 脉细 脉数
  denied: 阴道出血
  facts: {age: 51, sex: female}
  twin: 女，51岁。烘热，盗汗，手足心热，烦躁，易醒，心悸，腰酸，头晕，无阴道出血。舌红，舌尖红，苔剥，脉细数。
- text: "Acute diarrhea since last night after a BBQ, yellow, foul, urgent, with burning anus and abd pain. Feverish and thirsty. Scanty dark urine. No blood or pus in the stool. Tongue red with yellow slimy fur. Pulse soggy and rapid."
  present: 腹泻 大便色黄 大便臭秽 泻下急迫 肛门灼热 腹痛 发热 口渴 小便短赤 舌红 苔黄 苔腻 脉濡 脉数
  denied: 便血/脓血便
  twin: 昨夜起腹泻，大便色黄臭秽，泻下急迫，肛门灼热，腹痛，发热口渴，小便短赤，无脓血便。舌红苔黄腻，脉濡数。
- text: "Headaches since a concussion 2 yrs ago. Boring, fixed pain over R ear, like a nail, worse at night. Memory is worse. Sleep poor. Dark circles under eyes. No seizures, no vomiting. Tongue dark purple with stasis spots. Pulse thin and choppy."
  present: 头痛 头部外伤 痛有定处 刺痛 夜间加重 健忘 失眠 眼圈发黑 舌紫暗 舌有瘀斑 脉细 脉涩
  denied: 癫痫发作 呕吐
  twin: 头部外伤后头痛2年，痛有定处，如锥刺，夜间加重，健忘，眠差，眼圈发黑。无癫痫发作，无呕吐。舌紫暗有瘀斑，脉细涩。
- text: "29F, 5 wks postpartum, EBF. Not producing enough milk; it looks thin and breasts never feel full. Lost a lot of blood at delivery. Tired, dizzy, poor appetite, pale lips. No fever, no breast pain. T: pale, little coat. P: thin, weak."
  present: 产后 缺乳 乳汁清稀 乳房柔软 产后失血/失血史 乏力 头晕 食少 唇淡 舌淡 苔少 脉细 脉弱
  denied: 发热 乳痛
  facts: {age: 29, sex: female, lactating: true}
  twin: 女，29岁，产后5周，哺乳期。产时失血多，乳汁不足，清稀，乳房柔软无胀感，乏力，头晕，纳差，唇淡。无发热，无乳痛。舌淡苔少，脉细弱。
