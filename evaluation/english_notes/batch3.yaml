- text: "55F. Trouble staying asleep, wakes hot and sweaty around 1am, heart pounding. Throat dry. Forgetful lately. Low back aches, knees weak. Ears ring. Denies snoring, denies low mood. Takes zolpidem prn. T: red, redder at tip, almost no coat. P: thin, rapid."
  present: 易醒 盗汗 心悸 咽干 健忘 腰痛/腰酸 膝软 耳鸣 舌红 舌尖红 苔少 脉细 脉数
  denied: 打鼾 抑郁
  facts: {age: 55, sex: female, drugs: [唑吡坦]}
  twin: 女，55岁。易醒，凌晨盗汗，心悸，咽干，健忘，腰痛，膝软，耳鸣。无打鼾，无情绪低落。舌红，舌尖红，少苔，脉细数。
- text: |
    S: 34 y/o M c/o fatigue and poor digestion x 1 yr. Feels worse after eating, bloated, wants to nap. Stools are unformed most days. Arms and legs feel weak. No abd pain, no N/V.
    O: Sallow. Tongue pale w/ teeth marks, thin white coat. Pulse weak in R guan.
    A: Sp Qi xu. P: Si Jun Zi Tang
  present: 乏力 食不消化 食后加重 腹胀 嗜睡/食后困倦 便溏 肢倦 面色萎黄 舌淡 舌有齿痕 苔薄 苔白 脉弱
  denied: 腹痛 恶心 呕吐
  facts: {age: 34, sex: male}
  twin: 男，34岁。乏力、消化不良1年，食后加重，腹胀，嗜睡，大便不成形，四肢无力。无腹痛，无恶心呕吐。面色萎黄，舌淡有齿痕，苔薄白，右关脉弱。
- text: "Cough x 5 days, loud, with thick yellow-green sputum that is difficult to bring up. Chest hurts when he coughs. Feverish, flushed, wants cold water. Has not had a BM in 3 days. No chills. Tongue red, coat yellow and greasy; pulse slippery, rapid."
  present: 咳声高亢 痰黄 痰黏 痰难咯 咳引胸痛 发热 面红 渴喜冷饮 便秘 舌红 苔黄 苔腻 脉滑 脉数
  denied: 恶寒
  twin: 咳嗽5天，咳声高亢，痰黄稠难咯，咳引胸痛，发热，面红，渴喜冷饮，大便3日未行，无恶寒。舌红苔黄腻，脉滑数。
- text: "26 yo woman with painful periods since menarche. Cold, cramping pain in the lower abdomen on the first day; she curls up with a heating pad, which helps. Flow is scanty and dark with clots. Her hands and feet are icy. She is not sexually active. Tongue bluish with a white coat, pulse deep and tight."
  present: 痛经 小腹冷痛 挛痛 喜温 月经量少 经色紫暗 经有血块 肢冷 舌青紫 苔白 脉沉 脉紧
  facts: {age: 26, sex: female}
  twin: 女，26岁。痛经，经行第一天小腹冷痛，得热则减，经量少，色暗有块，手足冰冷。舌青紫苔白，脉沉紧。
- text: "Right-sided rib pain, distending, after fatty meals. Nausea, can't stand greasy food, bitter taste. Whites of the eyes a little yellow. Urine the color of tea. No fever or chills. Hx gallstones. T red; thick, yellow, sticky coat. P wiry + slippery + rapid."
  present: 胁肋胀痛 右胁痛 油腻加重 恶心 厌油腻 口苦 目黄 小便黄 胆结石 舌红 苔厚 苔黄 苔腻 脉弦 脉滑 脉数
  denied: 发热 恶寒
  twin: 右胁胀痛，食油腻后加重，恶心，厌油腻，口苦，目黄，尿如浓茶。无发热恶寒。舌红，苔黄厚腻，脉弦滑数。
- text: "Sudden onset last night of aversion to cold, mild fever, occipital headache, aching all over, itchy throat and cough with thin white phlegm. Nose is blocked. Not sweating. Not thirsty. Tongue coating thin and white. Pulse floating and tight."
  present: 起病急 怕冷 低热 后头痛 身痛 咽痒 咳嗽 痰白清稀 鼻塞 无汗 口不渴 苔薄 苔白 脉浮 脉紧
  twin: 昨夜突然怕冷，低热，后头痛，全身酸痛，咽痒，咳嗽，痰白清稀，鼻塞，无汗，口不渴。苔薄白，脉浮紧。
- text: "Depressed since her divorce. Chest feels tight, keeps sighing, sensation of something stuck in the throat that she can't swallow or cough out. Rib-side discomfort. Poor appetite. Denies SI/HI. On escitalopram 10 mg. Tongue: white greasy coat. Pulse: wiry, slippery."
  present: 抑郁 情志不遂 胸闷 善太息 咽部异物感 胁胀 食少 苔白 苔腻 脉弦 脉滑
  denied: 轻生念头
  facts: {drugs: [艾司西酞普兰]}
  twin: 离婚后情绪抑郁，胸闷，善太息，咽中如有物梗阻，吞之不下，咯之不出，胁肋不适，纳差。苔白腻，脉弦滑。
- text: "68 y.o. man, swelling of both legs that pits, worse below the knees. Urine output is low. Feels cold, lumbar region cold and sore. Palpitations, SOB when lying flat. Complexion bright white. On furosemide and digoxin. T: pale, swollen, wet white coat. P: deep, thready."
  present: 下肢水肿 按之凹陷 尿少 怕冷 腰冷 腰酸/腰痛 心悸 不能平卧 气短 面色㿠白 舌淡 舌胖 苔滑 苔白 脉沉 脉细
  facts: {age: 68, sex: male, drugs: [呋塞米, 地高辛]}
  twin: 男，68岁。双下肢凹陷性水肿，尿少，怕冷，腰部冷痛，心悸，气短不能平卧，面色㿠白。舌淡胖，苔白滑，脉沉细。
- text: "Migraines 2x/mo, L temple and behind the eye, pulsating, w/ light sensitivity and nausea. Triggers: stress, red wine, lack of sleep. Neck tension. Easily annoyed. Dizzy at times. No aura, no numbness. T red sides. P wiry."
  present: 偏头痛 跳痛 畏光 恶心 情志不畅加重 酒后加重 项强 急躁易怒 头晕 舌边红 脉弦
  denied: 麻木
  twin: 偏头痛每月2次，左侧颞部跳痛，畏光，恶心，情绪紧张或饮酒后诱发，项强，易怒，时有头晕，无麻木。舌边红，脉弦。
- text: "41F, periods have become very heavy and come every 21 days, blood pale and watery, no clots. Bruises easily. Dragging feeling in pelvis. Too tired to talk by evening, breathless on stairs. Loose stool. Takes iron. T pale. P thin, forceless."
  present: 月经量多 月经先期 经色淡 经质稀 紫斑 小腹坠胀 乏力 懒言 动则气短 便溏 舌淡 脉细 脉无力
  denied: 经有血块
  facts: {age: 41, sex: female, drugs: [铁剂]}
  twin: 女，41岁。月经量多，21天一行，色淡质稀，无血块，易出现瘀斑，小腹坠胀，乏力懒言，动则气短，便溏。舌淡，脉细无力。
- text: "Stomach burns, dull, mostly when empty. Feels hungry yet has little desire to eat. Mouth and throat are dry but only takes small sips. Occasional dry heaves. Stools dry. Has lost some weight. Tongue red and dry, peeled in the middle. Pulse fine, rapid."
  present: 胃脘灼热/胃脘灼痛 隐痛 空腹痛甚 饥不欲食 口干 咽干 渴不多饮 干呕 大便干 体重下降 舌红 舌干 苔剥 脉细 脉数
  twin: 胃脘隐隐灼痛，空腹明显，饥不欲食，口咽干燥，渴不多饮，时有干呕，大便干，体重下降。舌红少津，中剥，脉细数。
- text: "19M acne on face and back, inflamed papules and pustules, oily skin. Lives on pizza and fried chicken. Bad breath. BM every 2-3 days, sticky. Denies itching. NKDA. No meds. T: red, thick yellow coat. P: slippery."
  present: 痤疮 丘疹 脓疱 皮肤油腻 嗜食肥甘 口臭 便秘 大便黏滞 舌红 苔厚 苔黄 脉滑
  denied: 瘙痒
  facts: {age: 19, sex: male, allergies: [], drugs: []}
  twin: 男，19岁。面背痤疮，丘疹脓疱，皮肤油腻，嗜食油炸，口臭，大便2-3日一行，黏滞，无瘙痒。舌红苔黄厚，脉滑。
- text: "Heart palpitations, forgetfulness, profuse dreaming and susceptibility to waking, reduced food intake, abdominal distention, fatigue, withered-yellow facial complexion, scant pale menstrual flow. Pale tender-soft tongue; fine weak pulse."
  present: 心悸 健忘 多梦 易醒 食少 腹胀 乏力 面色萎黄 月经量少 经色淡 舌淡 舌嫩 脉细 脉弱
  twin: 心悸，健忘，多梦易醒，食少，腹胀，乏力，面色萎黄，月经量少色淡。舌淡嫩，脉细弱。
- text: "Allergic rhinitis. Every morning has sneezing fits and nose runs like a tap, clear. Itchy nose. Set off by cold air and drafts. Gets colds a lot, sweats without doing anything. Quiet voice. No sore throat or fever. T: pale, thin white. P: weak."
  present: 喷嚏 流清涕 鼻痒 遇寒加重 遇风加重 易感冒 自汗 声低 舌淡 苔薄 苔白 脉弱
  denied: 咽痛 发热
  twin: 晨起喷嚏连作，流清涕，鼻痒，遇冷遇风即发，易感冒，自汗，声低，无咽痛发热。舌淡苔薄白，脉弱。
- text: "LBP x 2 wks after camping in the rain. Back feels cold and heavy, like sitting in water; hard to turn over in bed. Not helped by rest, worse on rainy days, better with moxa. No leg pain or weakness. T: white greasy coat. P: deep, slowed-down."
  present: 腰痛 受湿 腰冷/背冷 腰重/重着 转侧不利 阴雨天加重 喜温 苔白 苔腻 脉沉 脉缓
  denied: 下肢痛 休息后减轻
  twin: 淋雨后腰痛2周，腰部冷重，转侧不利，静卧不减，阴雨天加重，得温则减，无下肢疼痛。苔白腻，脉沉缓。
- text: "60F dry eyes, gritty, vision blurs by evening. Floaters. Dull headaches, dizziness. Calves cramp at night, fingers go numb, nails split. Sleeps lightly. No eye pain or discharge. T: pale, sides paler. P: thin and wiry."
  present: 目涩 眼沙涩 视物模糊 飞蚊 头隐痛 头晕 转筋 上肢麻木 爪甲脆裂 易醒 舌淡 脉细 脉弦
  denied: 目痛
  facts: {age: 60, sex: female}
  twin: 女，60岁。两目干涩，视物模糊，飞蚊，头隐痛，头晕，夜间小腿抽筋，手指麻木，爪甲脆裂，眠浅易醒，无目痛。舌淡，脉弦细。
- text: "Overate at a wedding on Saturday. Upper abdomen is full and painful, doesn't like it pressed. Rotten-egg burps, acid regurg, vomited undigested food once and felt better. Can't look at food. Gas smells awful. Thick greasy coat, slippery pulse."
  present: 暴饮暴食 胃痛 脘痞/胃胀 拒按 嗳腐 反酸 呕吐酸腐 吐后痛减 厌食 矢气臭 苔厚 苔腻 脉滑
  twin: 暴食后胃脘胀满疼痛，拒按，嗳腐吞酸，呕吐不消化食物，吐后痛减，厌食，矢气臭。苔厚腻，脉滑。
- text: "Shingles L flank, day 4. Clusters of tense blisters on a red base, burning pain 7/10. Irritable, bitter taste, dry throat, dark urine, constipated. No eye involvement. Allergy: sulfa (rash). T red, yellow coat; P wiry, rapid."
  present: 簇集水疱 疱壁紧张 红斑/疹色鲜红 灼痛 急躁易怒 口苦 咽干 小便黄 便秘 舌红 苔黄 脉弦 脉数
  twin: 左胁带状疱疹4天，红斑上簇集水疱，疱壁紧张，灼痛，烦躁易怒，口苦咽干，小便黄，便秘。舌红苔黄，脉弦数。
- text: "Has been alternately hot and cold for a week following a virus. Fullness under the ribs, no interest in eating, feels nauseous, bitter taste, throat dry, slightly dizzy. No cough, no diarrhoea. Thin white coating, wiry pulse."
  present: 寒热往来 外感后 胁胀 食少 恶心 口苦 咽干 头晕 苔薄 苔白 脉弦
  denied: 咳嗽 腹泻
  twin: 外感后寒热往来1周，胁下胀满，不欲饮食，恶心，口苦咽干，头晕，无咳嗽，无腹泻。苔薄白，脉弦。
- text: "30F, 3 mo postpartum and nursing. Tongue ulcers, painful, keep coming back. Restless, can't sleep, face feels hot, thirsty. Urine is scanty, dark and stings. No fever. Tongue tip very red; pulse fast."
  present: 产后 舌疮 反复发作 烦躁 失眠 面热 口渴 小便短赤 尿道灼热/尿痛 舌尖红 脉数 疼痛
  denied: 发热
  facts: {age: 30, sex: female, lactating: true}
  twin: 女，30岁，产后3个月，哺乳期。舌疮疼痛，反复发作，烦躁失眠，面热，口渴，小便短赤灼痛，无发热。舌尖红，脉数。
