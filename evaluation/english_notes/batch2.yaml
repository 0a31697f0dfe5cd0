- text: "Pt is a 47 y/o F presenting w/ reflux and epigastric distention that spreads to the ribs, x 4 mos. Burps constantly. Sx flare around work deadlines. Sighs a lot, feels wound up and short with people. Bowels irregular. Denies melena, dysphagia, unintentional weight loss. Meds: omeprazole. T: dusky sides, thin white coat. P: wiry bilat."
  present: 反酸 胃胀 胁胀 嗳气 情志不畅加重 善太息 急躁易怒 溏结不调 舌暗 苔薄 苔白 脉弦
  denied: 黑便 吞咽困难 体重下降
  facts: {age: 47, sex: female, drugs: [奥美拉唑]}
- text: |
    HPI: 71M w/ 2 yr h/o loose stool at 5am that gets him out of bed, preceded by rumbling and belly ache. Food visible in stool. Abdomen feels cold. Low back and knees cold and weak. Ankles swell by evening.
    ROS: neg for fever, blood in stool, night sweats
    Tongue: pale, flabby, white moist coat
    Pulse: deep, slow, weak
  present: 五更泄 肠鸣 腹痛 完谷不化 小腹冷 腰膝酸冷 腰膝酸软 下肢水肿 舌淡 舌胖 苔白 苔润 脉沉 脉迟 脉弱
  denied: 发热 便血 盗汗
  facts: {age: 71, sex: male}
- text: "Sore, swollen throat since Monday with a temp of 101.3. Slight chills, some sweating, thirsty. Coughing up a bit of yellow stuff. Tonsils enlarged and red. Headache. No rash, no trouble breathing. Tip of tongue red, coat thin and slightly yellow. Pulse floating and rapid."
  present: 咽喉肿痛 发热 微恶寒 汗出 口渴 咳嗽 痰黄 扁桃体肿大 咽红 头痛 舌尖红 苔薄 苔微黄 脉浮 脉数
  denied: 皮疹 气喘
- text: |
    Sleep: 5-6 hrs, up at 2-3 am and can't go back to sleep
    Energy: poor, crashes mid-afternoon
    Appetite: ok
    Digestion: bloats after most meals, gassy
    BM: 2-3/day, soft, sometimes incomplete
    Urine: nl
    Thirst: low
    Temp: neutral
    Emotions: worries a lot
    T: pale, puffy, toothmarks. P: soft, slightly slippery
  present: 醒后难眠 易醒/早醒 乏力 食后腹胀 矢气多 便溏 大便次数增多 大便不爽 口不渴 多思善虑 舌淡 舌胖 舌有齿痕 脉濡 脉滑
- text: "Dull pain in the stomach duct that likes warmth and likes pressure, is pronounced on an empty stomach and is relieved by eating; vomiting of clear water; fatigued spirit and lack of strength; lack of warmth in the extremities; thin sloppy stool. The tongue is pale with white fur and the pulse is vacuous and weak."
  present: 胃脘隐痛 喜温 喜按 空腹痛甚 得食痛减 呕吐清水 神疲 乏力 肢冷 便溏 舌淡 苔白 脉虚 脉弱
- text: "A 38-year-old woman had been suffering from scanty periods for three years. Her cycle was 40 days and the blood was pale. She also complained of blurred vision, tingling of the limbs, dry hair and poor memory. Her complexion was dull-pale. Her tongue was Pale and Thin, and her pulse was Choppy."
  present: 月经量少 月经后期 经色淡 视物模糊 肢体麻木 毛发干枯 健忘 面色无华 面白 舌淡 舌瘦 脉涩
  facts: {age: 38, sex: female}
- text: "63 yo male, HTN on amlodipine + losartan. Pounding HA at top of head, dizzy, face gets red, blows up over small things. Loud ringing L ear. Sleep restless. Feels unsteady on his feet. No slurred speech, facial droop or limb weakness. BP 152/94. Tongue red, scant coat. Pulse wiry, forceful."
  present: 头跳痛 巅顶痛 头晕 面红 急躁易怒 耳鸣如潮 失眠 步履不稳 血压高 舌红 苔少 脉弦 脉有力
  denied: 言语不利 口眼歪斜 肢倦
  facts: {age: 63, sex: male, drugs: [氨氯地平, 氯沙坦]}
- text: "Threw his back out 3 days ago lifting a suitcase. Sharp pain R lumbar, one spot, can't twist or bend over, won't let me press on it. Worse at night. No radiation, no bowel/bladder changes. Tongue purplish. Pulse wiry and choppy."
  present: 外伤/负重 腰部刺痛 痛有定处 转侧不利 拒按 夜间加重 舌紫 脉弦 脉涩
  denied: 放射痛
- text: "5 y/o boy, per mom picky eater, eats very little, tummy aches after eating, belly is big and tight, breath smells sour, poop stinks. Grinds his teeth and is restless in his sleep. No vomiting or fever. Allergic to peanuts. T: thick greasy coat in the center. P: slippery."
  present: 偏食 食少 腹痛 食后加重 腹胀 口臭 大便臭秽 磨牙 失眠/烦躁 苔厚 苔腻 脉滑
  denied: 呕吐 发热
  facts: {age: 5, sex: male, allergies: [peanuts]}
- text: "Recurrent yeast infections. Thick yellow vaginal d/c with odor, vulvar itching and burning. Urine dark. Bitter taste in AM. Irritable. LMP 10 days ago, not pregnant, on OCP. T red, yellow sticky coat at back. P wiry-slippery, a little fast."
  present: 带下黄稠 带下臭秽 阴痒 阴部灼热 小便黄 口苦 急躁易怒 舌红 苔黄 苔腻 脉弦 脉滑 脉数
  facts: {pregnant: false, drugs: [避孕药]}
- text: "Aching in both hands, wrists and knees for years. Joints feel heavy and a bit swollen, stiff for an hour on waking. Much worse with cold, damp weather; loves a hot bath. Skin over the joints is not red or warm. Takes methotrexate weekly. Tongue pale with a white greasy coating, pulse deep and slow."
  present: 手指关节痛 膝痛 病久 关节重痛/重着 关节肿胀 晨僵 遇寒加重 阴雨天加重 喜温 舌淡 苔白 苔腻 脉沉 脉迟
  facts: {drugs: [甲氨蝶呤]}
- text: "DM2 x 8 yrs, metformin. Always thirsty, drinks 4L/day, urinates large amounts, has lost 10 lbs despite big appetite. Skin dry and itchy. Soles burn at night. Denies blurry vision, numbness. T: red, cracked, no coat. P: thin and rapid."
  present: 口渴多饮 多尿 体重下降 消谷善饥 皮肤干燥 瘙痒 手足心热 舌红 舌有裂纹 无苔 脉细 脉数
  denied: 视物模糊 麻木
  facts: {drugs: [二甲双胍]}
- text: "She describes a squeezing discomfort in the chest on and off for a year, with occasional needle-like pains, and says her heart flutters. Cardiology work-up was negative. She tires quickly and gets winded on hills. Her lips look purple. The tongue is dark with stasis spots and the veins underneath are engorged; the pulse is thin and rough."
  present: 胸闷/胸部压榨感 时作时止 刺痛 心悸 乏力 动则气短 唇紫 舌暗 舌有瘀斑 舌下络脉迂曲 脉细 脉涩
  facts: {sex: female}
- text: "Hives x 6 wks, come and go, move around the body, raised red welts, itch like crazy, worse after hot shower. Mild thirst. No lip or tongue swelling, no wheeze. Allergies: shellfish, codeine. Tongue red, thin yellow coat; pulse superficial, fast."
  present: 风团色红 时作时止 发无定处 剧痒 遇热加重 口微渴 舌红 苔薄 苔黄 脉浮 脉数
  denied: 哮鸣 唇肿
  facts: {allergies: [shellfish, codeine]}
- text: "78F, constipated for years. Has the urge but no strength to push, stool not hard, sweats and feels wiped out afterward. Short of breath, speaks in a whisper. Pale face. CKD stage 3. T pale, tender. P weak."
  present: 便秘 病久 排便无力 汗出 便后乏力 气短 声低 面白 舌淡 舌嫩 脉弱
  denied: 大便干
  facts: {age: 78, sex: female}
- text: "CC: PMS. Week before period: sore swollen breasts, bloating, mood swings, tearful, craves chocolate. Cycles vary 24-38 d. Flow starts and stops, small clots. Tight neck and shoulders. Clenches jaw. No spotting. TTC x 3 months. T: sl. purple, sides curled. P: wiry."
  present: 经前烦躁 经前乳胀 腹胀 情绪不稳 悲伤欲哭 喜食甜 月经先后不定期/月经不调 经行不畅 经有血块 项强 关节僵硬/局部僵紧 磨牙 舌紫 脉弦
- text: "Ate street food two days ago, now watery diarrhea 6x/day, explosive and foul, anus burns afterwards. Cramping around the navel. Nauseated but hasn't vomited. Low-grade temp. Not peeing much and it's dark. Tongue red with thick yellow greasy fur, pulse rapid and slippery."
  present: 饮食不洁 水样便 大便次数增多 泻下急迫 大便臭秽 肛门灼热 脐腹痛 挛痛 恶心 低热 尿少 小便黄 舌红 苔厚 苔黄 苔腻 脉数 脉滑
  denied: 呕吐
- text: "45M. ED and low sex drive x 1 yr. Lower back aches after sex. Pees frequently, stream is weak, some dribbling. Hearing isn't as good as it was. Hair went grey early. Hates the cold. No dysuria. Tongue pale and swollen; pulse deep, thin, esp. weak in the rear positions."
  present: 阳痿 性欲减退 腰痛/腰酸 房事后加重 尿频 排尿无力 余沥不尽 耳聋 须发早白 怕冷 舌淡 舌胖 脉沉 脉细 尺脉弱
  denied: 尿痛
  facts: {age: 45, sex: male}
- text: "Insomnia with disturbing dreams, agitated, chest feels full, a lot of phlegm in throat, mild nausea, bitter/sticky taste. Head feels heavy. Drinks 3 glasses of wine every night. Used to get migraines. T: red tip, greasy yellow coat. P: rolling, rapid."
  present: 失眠 多梦 烦躁 胸闷 咽中有痰 痰多 恶心 口苦 口黏 头重 嗜酒 舌尖红 苔腻 苔黄 脉滑 脉数
- text: "32 y/o, 20 weeks along with her second. Sinus pressure and stuffiness for 10 days, thick green mucus from nose, pain across forehead and cheeks, can't smell anything. Denies fever, cough, and ear pain. Tongue red, coat yellow. Pulse slippery."
  present: 鼻塞 流黄涕 涕黏 前额痛 面痛 嗅觉减退 舌红 苔黄 脉滑
  denied: 发热 咳嗽 耳痛
  facts: {age: 32, pregnant: true}
