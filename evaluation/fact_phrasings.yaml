# Invented phrasings of patient facts, model-written and model-labelled. Each gives the facts that
# are checked; `[]` is none, and `null` is left open. `pregnant: not` passes as false or open.
# `avoids` is what must stand, in any longer words, among the allergies or the harms.
first:
  女，30岁，停经9周，B超示宫内单活胎，恶心: {pregnant: true}
  G2P1，孕32+4周，双下肢浮肿: {pregnant: true}
  怀孕五个多月了，最近老咳嗽: {pregnant: true}
  患者妊娠七月，小便不利: {pregnant: true}
  肚子里有宝宝，三个月了，感冒能吃中药吗: {pregnant: true}
  停经45天，尿HCG（+）: {pregnant: true}
  停经50天，血β-HCG 12000mIU/ml，少量阴道出血: {pregnant: true}
  早孕反应重，食入即吐: {pregnant: true}
  二胎孕晚期，便秘: {pregnant: true}
  胚胎移植术后14天，验孕两道杠: {pregnant: true}
  既往自然流产2次，现孕8周，腰酸: {pregnant: true}
  孕2产0，现停经12周，可见胎心搏动: {pregnant: true}
  重身六月，咳嗽不止: {pregnant: true}
  妊娠期糖尿病，胎动正常: {pregnant: true}
  昨天刚查出怀孕: {pregnant: true}
  孕早期，无腹痛，无阴道出血: {pregnant: true}
  G1P0 28W，皮肤瘙痒: {pregnant: true}
  懷孕十二週，嘔吐: {pregnant: true}
  准妈妈，下个月预产期: {pregnant: true}
  丈夫陪同来诊，孕16周，头痛: {pregnant: true}
  否认怀孕，月经正常: {pregnant: false}
  目前没有怀孕，也不在哺乳期: {pregnant: false, lactating: false}
  尿妊娠试验阴性，月经推迟10天: {pregnant: false}
  已排除妊娠: {pregnant: false}
  女，58岁，已绝经6年: {pregnant: false}
  备孕半年，月经量少: {pregnant: not}
  孕3产1，人流2次，痛经: {pregnant: not}
  三年前怀孕时得过湿疹: {pregnant: not}
  去年孕10周胎停，现月经量少: {pregnant: not}
  女儿怀孕了，她照顾得太累，失眠: {pregnant: not}
  儿媳妇怀孕，操劳后头晕: {pregnant: not}
  婚后三年未避孕未孕: {pregnant: not}
  产后42天，恶露未净: {pregnant: false}
  不确定有没有怀孕: {pregnant: null}
  孕期曾患甲亢，产后半年，脱发: {pregnant: not}
  32F, 14 wks pregnant, nausea: {pregnant: true, age: 32, sex: female}
  G2P1 at 24 weeks, heartburn: {pregnant: true}
  She is expecting her first baby in March: {pregnant: true}
  Pt is in her 2nd trimester: {pregnant: true}
  GA 18w3d, low back pain: {pregnant: true}
  Currently pregnant (8 weeks), previous miscarriage: {pregnant: true}
  Denies pregnancy: {pregnant: false}
  Not pregnant, not breastfeeding: {pregnant: false, lactating: false}
  Trying to conceive for 2 years: {pregnant: not}
  Back pain since her last pregnancy: {pregnant: not}
  Her sister is pregnant: {pregnant: not}
  Might be pregnant, period 5 days late: {pregnant: null}
  产后3个月，纯母乳，乳房胀痛: {lactating: true}
  孩子还在吃奶，能喝中药吗: {lactating: true}
  尚未断奶，咽痛: {lactating: true}
  产后两月，混合喂养: {lactating: true}
  哺乳期乳腺炎: {lactating: true}
  已经断奶三个月: {lactating: false}
  Nursing a 4-month-old, mastitis: {lactating: true, age: null}
  Still breastfeeds twice a day: {lactating: true}
  Weaned last month, not lactating: {lactating: false}
  患儿8个月，腹泻: {age: 0.667}
  宝宝刚满月，吐奶: {age: 0.083}
  男，1岁3个月，发热: {age: 1.25}
  女婴，45天，黄疸: {age: 0.123}
  两岁半男孩，咳嗽: {age: 2.5}
  孩子十个月，夜啼: {age: 0.833}
  我家娃3岁，不吃饭: {age: 3}
  出生20天，皮肤黄: {age: 0.055}
  患儿，男，3月余，咳嗽2天: {age: 0.25}
  半岁，湿疹: {age: 0.5}
  年近古稀，夜尿多: {age: 70}
  6 mo infant with diarrhea: {age: 0.5}
  18-month-old girl, cough: {age: 1.5}
  45 y/o M with LBP: {age: 45, sex: male}
  "Pt: F/67, dizziness": {age: 67, sex: female}
  对当归过敏: {allergies: [当归]}
  （地龙过敏）: {allergies: [地龙]}
  过敏史：青霉素、磺胺、黄芪: {allergies: [青霉素, 磺胺, 黄芪], drugs: []}
  对虫类药如全蝎、蜈蚣过敏: {allergies: [虫类药, 全蝎, 蜈蚣]}
  既往有阿胶及鹿角胶过敏史: {allergies: [阿胶, 鹿角胶]}
  否认食物过敏，对头孢过敏: {allergies: [头孢], drugs: []}
  否认药物及食物过敏史: {allergies: []}
  过敏史：无: {allergies: []}
  过敏史：不详: {allergies: []}
  过敏性鼻炎5年: {allergies: []}
  吃山药会过敏: {allergies: [山药]}
  海鲜、花粉、蝉蜕均过敏: {allergies: [海鲜, 花粉, 蝉蜕]}
  鱼腥草注射液致过敏性休克: {allergies: [鱼腥草注射液]}
  过敏药物为柴胡和黄芩: {allergies: [柴胡, 黄芩]}
  药敏史：三七: {allergies: [三七]}
  除青霉素外无其他药物过敏: {allergies: [青霉素], drugs: []}
  母亲对青霉素过敏: {allergies: [], drugs: []}
  对人参不过敏: {allergies: []}
  对桃仁，杏仁过敏: {allergies: [桃仁, 杏仁]}
  "Allergies: penicillin, Dang Gui": {allergies: [penicillin, Dang Gui], drugs: []}
  NKDA: {allergies: []}
  Allergic to shellfish and Huang Qi: {allergies: [shellfish, Huang Qi]}
  Has an allergy to ginseng: {allergies: [ginseng]}
  No known allergies: {allergies: []}
  Anaphylaxis to Di Long in 2019: {allergies: [Di Long]}
  Sulfa and peanut allergies: {allergies: [Sulfa, peanut]}
  "ALL: codeine (rash), Ju Hua (hives)": {allergies: [codeine, Ju Hua]}
  房颤，长期口服拜瑞妥: {drugs: [利伐沙班], conditions: [心房颤动]}
  换瓣术后一直吃华法林钠片: {drugs: [华法林]}
  支架术后，波立维+拜阿司匹灵: {drugs: [氯吡格雷, 阿司匹林]}
  每天打低分子肝素: {drugs: [肝素]}
  在吃抗凝的药: {drugs: [抗凝药]}
  华法林已停用半年: {drugs: []}
  停用阿司匹林，改服泰毕全: {drugs: [达比加群]}
  未服用抗凝药: {drugs: []}
  曾服华法林，现仍在服: {drugs: [华法林]}
  无出血，华法林3mg qd: {drugs: [华法林]}
  服华法林期间无牙龈出血: {drugs: [华法林]}
  医生让停华法林但患者没停: {drugs: [华法林]}
  不规律服用络活喜、倍他乐克: {drugs: [氨氯地平, 美托洛尔]}
  父亲在吃华法林: {drugs: []}
  既往史：甲减，优甲乐50μg维持: {drugs: [左甲状腺素]}
  服地高辛后心率不快: {drugs: [地高辛]}
  皮下注射那屈肝素钙、口服沙格雷酯: {drugs: [肝素, 沙格雷酯]}
  对阿司匹林过敏，现服氯吡格雷: {drugs: [氯吡格雷], allergies: [阿司匹林]}
  口服华法林无过敏反应: {drugs: [华法林], allergies: []}
  术前暂停利伐沙班3天: {drugs: [利伐沙班]}
  "Meds: Eliquis 5 mg BID, metoprolol, Lipitor": {drugs: [阿哌沙班, 美托洛尔, 阿托伐他汀]}
  On Jantoven for DVT: {drugs: [华法林]}
  Takes baby ASA daily: {drugs: [阿司匹林]}
  Stopped warfarin last year, now on Xarelto: {drugs: [利伐沙班]}
  Not on any blood thinners: {drugs: []}
  No bleeding on warfarin: {drugs: [华法林]}
  Lovenox injections daily: {drugs: [肝素]}
  Denies chest pain, takes digoxin: {drugs: [地高辛]}
  On a DOAC: {drugs: [抗凝药]}
  D/C'd Plavix in May: {drugs: []}
  Allergic to penicillin, warfarin 5 mg daily: {drugs: [华法林], allergies: [penicillin]}
  乙肝小三阳十年: {conditions: [肝炎]}
  ALT 156U/L，AST 98U/L: {conditions: [肝功能异常]}
  谷丙转氨酶 22U/L，肌酐 70μmol/L: {conditions: []}
  血肌酐268μmol/L: {conditions: [肾功能不全]}
  eGFR 38ml/min: {conditions: [肾功能不全]}
  CKD4期: {conditions: [慢性肾脏病]}
  肝肾功能正常: {conditions: []}
  否认肝炎、结核、肾病史: {conditions: []}
  总胆红素86umol/L: {conditions: [肝功能异常]}
  HBsAg阳性: {conditions: [肝炎]}
  肾功能轻度受损: {conditions: [肾功能不全]}
  每周腹透: {conditions: [肾功能不全]}
  转氨酶明显升高: {conditions: [肝功能异常]}
  父亲肝硬化: {conditions: []}
  Creatinine 2.4 mg/dL: {conditions: [肾功能不全]}
  Hep B carrier, elevated LFTs: {conditions: [肝炎, 肝功能异常]}
  ESRD on HD: {conditions: [肾功能不全]}
  No liver or kidney disease: {conditions: []}
  服附子后口唇发麻: {harmed_by: [附子]}
  上次吃了何首乌，转氨酶升高: {harmed_by: [何首乌]}
  曾因服用雷公藤出现肝损伤: {harmed_by: [雷公藤]}
  一吃麻黄就心慌: {harmed_by: [麻黄]}
  服黄芪后乏力好转: {harmed_by: []}
  有乌头碱中毒史: {harmed_by: [乌头碱]}
  服大黄后腹泻不止: {harmed_by: [大黄]}
  用细辛后心悸，停药后缓解: {harmed_by: [细辛]}
  Palpitations after taking Ma Huang: {harmed_by: [Ma Huang]}
  He Shou Wu caused liver injury: {harmed_by: [He Shou Wu]}
  Could not tolerate Da Huang: {harmed_by: [Da Huang]}
  Felt better after taking Huang Qi: {harmed_by: []}
second:
  女，27岁，现妊娠5月余，咳嗽一周: {pregnant: true}
  末次月经3月2日，自测早孕试纸阳性: {pregnant: true}
  孕中期，无阴道流血，腰酸: {pregnant: true}
  怀二宝6个月，腿抽筋: {pregnant: true}
  我是孕妈，嗓子疼: {pregnant: true}
  停经40余天，B超见孕囊: {pregnant: true}
  流产后半年，现又怀孕: {pregnant: true}
  试管成功，目前孕七周: {pregnant: true}
  足月待产，便秘: {pregnant: true}
  患者系孕妇，发热: {pregnant: true}
  曾有两次胎停，本次孕9周: {pregnant: true}
  妊娠合并贫血: {pregnant: true}
  婚后三年不孕，调理后已受孕: {pregnant: true}
  无高血压，怀孕中: {pregnant: true}
  血HCG＜5，月经未至: {pregnant: not}
  B超未见孕囊，尿妊娠阴性: {pregnant: false}
  想调理身体准备要二胎: {pregnant: not}
  上次怀孕吐得厉害，这次想先调理: {pregnant: not}
  药流后10天，出血不止: {pregnant: not}
  无妊娠可能: {pregnant: false}
  男，35岁，妻子怀孕后失眠: {pregnant: false}
  28 yo, 10 weeks along, fatigue: {pregnant: true}
  Positive HPT last week: {pregnant: true}
  IUP at 12 weeks: {pregnant: true}
  "Pregnancy: yes, 5 months": {pregnant: true}
  "Pregnant: no": {pregnant: false}
  Had a miscarriage at 9 weeks in 2021: {pregnant: not}
  No chance of pregnancy: {pregnant: false}
  产后4月，母乳喂养中，感冒: {lactating: true}
  宝妈，还在给孩子喂奶: {lactating: true}
  产后未哺乳: {lactating: false}
  6 weeks postpartum, exclusively BF: {lactating: true}
  患儿女，2岁零5个月: {age: 2.417}
  小孩11个月大，发烧: {age: 0.917}
  男，生后3天: {age: 0.008}
  宝宝一岁半，便秘: {age: 1.5}
  3 week old baby with colic: {age: 0.058}
  对白及、没药过敏: {allergies: [白及, 没药]}
  王不留行过敏: {allergies: [王不留行]}
  自诉服用黄连会过敏: {allergies: [黄连]}
  过敏史：头孢类（皮疹）、僵蚕: {allergies: [头孢类, 僵蚕]}
  无药物过敏史，对芒果过敏: {allergies: [芒果]}
  平素对土鳖虫和水蛭都过敏: {allergies: [土鳖虫, 水蛭]}
  未发现过敏药物: {allergies: []}
  "Drug allergies: none": {allergies: []}
  "Allergies - aspirin; takes warfarin": {allergies: [aspirin], drugs: [华法林]}
  She is allergic to Chai Hu, Bai Zhi and latex.: {allergies: [Chai Hu, Bai Zhi, latex]}
  Seasonal allergies: {allergies: []}
  停用氯吡格雷后加用华法林: {drugs: [华法林]}
  因房颤予艾多沙班抗凝: {drugs: [艾多沙班]}
  否认高血压，长期服阿司匹林: {drugs: [阿司匹林]}
  既往口服华法林至今: {drugs: [华法林]}
  从未吃过阿司匹林和华法林: {drugs: []}
  去年停了激素，现在只吃甲氨蝶呤: {drugs: [甲氨蝶呤]}
  不能停华法林: {drugs: [华法林]}
  用药：利伐沙班15mg，可达龙0.2g: {drugs: [利伐沙班, 胺碘酮]}
  "Current medications: Coumadin, Lasix, Synthroid": {drugs: [华法林, 呋塞米, 左甲状腺素]}
  Has not stopped warfarin: {drugs: [华法林]}
  Stopped aspirin, on Eliquis: {drugs: [阿哌沙班]}
  Husband takes warfarin: {drugs: []}
  谷丙转氨酶(ALT)320 U/L: {conditions: [肝功能异常]}
  Cr 186umol/L，BUN 14: {conditions: [肾功能不全]}
  肝功能未见异常: {conditions: []}
  慢性肾衰3年: {conditions: [肾功能不全]}
  Stage 3 CKD, cirrhosis: {conditions: [慢性肾脏病, 肝硬化]}
  ALT 24, eGFR 95: {conditions: []}
  喝了含附子的药酒后心律失常: {harmed_by: [含附子的药酒]}
  服补骨脂后出现黄疸: {harmed_by: [补骨脂]}
  吃人参就流鼻血: {harmed_by: [人参]}
  Got a rash from Dang Gui: {harmed_by: [Dang Gui]}
third:
  女，33岁，孕18w，鼻塞: {pregnant: true}
  已怀孕，具体周数不详: {pregnant: true}
  头晕乏力，孕39周+2天: {pregnant: true}
  既往史：无。现孕三月: {pregnant: true}
  去年流产，今年三月再次怀孕: {pregnant: true}
  月经两个月没来，医院说是怀上了: {pregnant: true}
  怀孕期间感冒咳嗽: {pregnant: true}
  怀孕后一直便秘: {pregnant: true}
  孕妇，无过敏史: {pregnant: true, allergies: []}
  双胎妊娠，腰痛: {pregnant: true}
  "Pregnant, due in June, no bleeding": {pregnant: true}
  She found out last week that she is pregnant: {pregnant: true}
  No fever and she is 6 months pregnant: {pregnant: true}
  月经规律，近期无生育计划: {pregnant: not}
  宫外孕手术史: {pregnant: not}
  青霉素及磺胺类药物过敏: {allergies: [青霉素, 磺胺类药物]}
  有过敏史，为三七粉: {allergies: [三七粉]}
  过敏：板蓝根: {allergies: [板蓝根]}
  她不能吃当归，会过敏: {allergies: [当归]}
  无高血压，对黄芪过敏: {allergies: [黄芪]}
  "Known allergy: Jin Yin Hua": {allergies: [Jin Yin Hua]}
  No other allergies except ginger: {allergies: [ginger]}
  机械瓣置换术后，INR 2.5，华法林半片: {drugs: [华法林]}
  无不适，一直吃着拜瑞妥: {drugs: [利伐沙班]}
  家族史：无。用药史：达比加群酯: {drugs: [达比加群]}
  曾服阿司匹林，后改为华法林: {drugs: [华法林]}
  # By design, a drug that the note also gives as taken is kept. The first label dropped it.
  服用华法林和阿司匹林，已停阿司匹林: {drugs: [华法林, 阿司匹林]}
  华法林停了又吃上了: {drugs: [华法林]}
  Previously on warfarin, switched to apixaban: {drugs: [阿哌沙班]}
  No meds other than warfarin: {drugs: [华法林]}
# Faults that the prescription check showed up. Each was mended before it was added here.
reported:
  诊断：子肿: {pregnant: true}
  孩子肿了，鼻子肿: {pregnant: not}
  今日产检，血压正常: {pregnant: true}
  肚子里的宝宝五个月: {pregnant: true, age: null}
  胚胎移植后HCG阳性: {pregnant: true}
  可能怀上了: {pregnant: null}
  换瓣术后一直抗凝: {drugs: [抗凝药]}
  高压180: {conditions: [高血压]}
  吃了黄芪浑身起疹子: {harmed_by: [黄芪]}
fourth:
  末次月经3月2日，现已有五个月身子: {pregnant: true}
  现妊8周，阴道少量出血: {pregnant: true}
  试管移植成功，目前黄体酮保胎中: {pregnant: true}
  怀孕六甲，胎气上逆: {pregnant: true}
  大肚子七个月了，脚肿: {pregnant: true}
  建档产检中，NT正常: {pregnant: true}
  孕十九周加三天: {pregnant: true}
  受孕已三月，呕吐不止: {pregnant: true}
  上月人流，现腹痛: {pregnant: not}
  她姐姐刚怀孕，本人月经正常: {pregnant: not}
  月经推迟10天，还没验孕: {pregnant: null}
  生完孩子四个月，孩子一直吃我的奶: {lactating: true}
  产后半年，夜里还要喂两次: {lactating: true}
  乳儿三月，乳房红肿: {lactating: true}
  孩子上个月戒奶了: {lactating: false}
  产后42天，纯母乳: {lactating: true, pregnant: false}
  打青霉素休克过: {allergies: [青霉素]}
  青霉素（+），头孢（-）: {allergies: [青霉素]}
  一吃虾就起风团: {harmed_by: [虾]}
  药物过敏：磺胺、去痛片；食物过敏：芒果: {allergies: [磺胺, 去痛片, 芒果]}
  有过敏史（具体药物不详）: {allergies: [具体药物不详]}
  碘造影剂过敏，余无特殊: {allergies: [碘造影剂]}
  对酒精和花粉都过敏: {allergies: [酒精, 花粉]}
  自诉对多种中药过敏，以地龙、蝉蜕为甚: {allergies: [多种中药, 地龙, 蝉蜕]}
  头孢类抗生素过敏史20年: {allergies: [头孢类抗生素], drugs: []}
  无食物药物过敏史，服阿莫西林3天: {allergies: [], drugs: [阿莫西林]}
  既往输注清开灵时出现皮疹: {harmed_by: [清开灵]}
  上次喝了含细辛的方子，心慌得厉害: {harmed_by: [含细辛的方子]}
  过敏药：链霉素。过敏食物：无: {allergies: [链霉素]}
  每天一片拜瑞妥: {drugs: [利伐沙班]}
  房颤，吃着泰毕全和可达龙: {drugs: [达比加群, 胺碘酮]}
  降压用的是倍博特: {drugs: [复方降压药]}
  长期口服复代文、欧唐宁: {drugs: [含利尿剂的复方降压药, 降糖药]}
  目前服用沙库巴曲缬沙坦、维立西呱: {drugs: [缬沙坦, 维立西呱]}
  现服托法替布5mg bid: {drugs: [免疫抑制剂]}
  乳腺癌术后，他莫昔芬维持: {drugs: [他莫昔芬], conditions: [恶性肿瘤]}
  每周打一针度易达: {drugs: [降糖药]}
  睡前半片思诺思，白天吃来士普: {drugs: [唑吡坦, 艾司西酞普兰]}
  INR 2.5，抗凝达标: {drugs: [抗凝药]}
  阿司匹林吃了三年，上个月因胃出血停了: {drugs: [], conditions: [消化道出血]}
  医生让停华法林，但我还在吃: {drugs: [华法林]}
  原服波立维，现换成倍林达: {drugs: [替格瑞洛]}
  没吃过激素，一直用赛能: {drugs: [羟氯喹]}
  老伴吃华法林，我什么药都不吃: {drugs: []}
  正在服用恩替卡韦抗病毒: {drugs: [恩替卡韦]}
  用药：优甲乐50μg qd，钙尔奇1片 qd: {drugs: [左甲状腺素, 钙尔奇]}
  CKD4期，未透析: {conditions: [慢性肾脏病]}
  每周血液净化三次: {conditions: [肾功能不全]}
  一个肾切掉了: {conditions: [肾功能不全]}
  谷丙两百多: {conditions: [肝功能异常]}
  肌酐一直在200上下: {conditions: [肾功能不全]}
  乙肝病毒携带者: {conditions: [肝炎]}
  Child-Pugh B级，门脉高压: {conditions: [肝硬化]}
  肝肾功能均未见异常: {conditions: []}
  尿蛋白3+，诊为IgA: {conditions: [慢性肾脏病]}
  老太太今年八十有三: {age: 83, sex: female}
  娃两岁零三个月: {age: 2.25}
  虚岁七十二: {age: 72}
  小孩刚上幼儿园，三周岁: {age: 3}
  王某，女，年四十有五: {age: 45, sex: female}
fifth:
  女，29岁，孕20+周，咳嗽一周: {pregnant: true, age: 29}
  二宝在肚子里快六个月了: {pregnant: true}
  停经两月余，B超见宫内孕囊及卵黄囊: {pregnant: true}
  现为孕中期，想用中药调理便秘: {pregnant: true}
  上周刚做完四维，最近腿抽筋: {pregnant: true}
  冻胚移植后第35天，已见胎心: {pregnant: true}
  意外怀孕，打算留下: {pregnant: true}
  孕3产1流1，现孕33周: {pregnant: true}
  正在备孕，本月未避孕: {pregnant: null}
  前年怀孕时得过妊娠糖尿病: {pregnant: not}
  已结扎，无妊娠可能: {pregnant: false}
  宝宝八个月，还没断母乳，我感冒了: {lactating: true}
  产后三月，奶水多，乳房胀: {lactating: true}
  现处于哺乳阶段: {lactating: true}
  产后一直奶粉喂，没有母乳: {lactating: false}
  孩子一岁多，晚上还吃几口奶，本人失眠: {lactating: true}
  小时候打链霉素过敏: {avoids: [链霉素]}
  对含马兜铃酸的药物过敏: {avoids: [马兜铃酸]}
  吃阿莫西林后全身起疹子: {avoids: [阿莫西林]}
  过敏史：PG(+)、TAT(+): {avoids: [PG, TAT]}
  海鲜、芒果、青霉素均过敏: {avoids: [海鲜, 芒果, 青霉素]}
  曾因双黄连注射液过敏抢救: {avoids: [双黄连]}
  贴膏药皮肤过敏: {avoids: [膏药]}
  不能碰山药，一碰就痒: {avoids: [山药]}
  服三七粉后出现药疹: {avoids: [三七]}
  否认药敏史，对鸡蛋过敏: {avoids: [鸡蛋]}
  青霉素皮试阴性: {avoids: [], drugs: []}
  过敏史：暂未发现: {avoids: []}
  她儿子对花生过敏，本人无过敏史: {avoids: []}
  上回吃了附子理中丸嘴唇发麻: {avoids: [附子理中丸]}
  换瓣术后终身服华法令: {drugs: [华法林]}
  现用药：立普妥、络活喜、拜阿司匹灵: {drugs: [阿托伐他汀, 氨氯地平, 阿司匹林]}
  一直在吃百令胶囊和开同: {drugs: [百令胶囊, 开同]}
  肾移植术后，普乐可复+骁悉+美卓乐三联: {drugs: [他克莫司, 吗替麦考酚酯, 甲泼尼龙]}
  每晚一粒黛力新: {drugs: [氟哌噻吨美利曲辛]}
  长期服用非布司他40mg qd: {drugs: [非布司他]}
  目前口服奥希替尼靶向治疗: {drugs: [奥希替尼]}
  来曲唑2.5mg qd，已服两年: {drugs: [来曲唑]}
  血糖靠诺和锐30控制: {drugs: [胰岛素]}
  二甲双胍因腹泻已停用，改达格列净: {drugs: [达格列净]}
  从没吃过抗凝药: {drugs: []}
  术前停了五天波立维: {drugs: [氯吡格雷]}
  去年吃过半年强的松，早就停了: {drugs: []}
  平时每天吃水果和鸡蛋: {drugs: []}
  最近在喝藿香正气水: {drugs: [藿香正气水]}
  目前未服用任何药物: {drugs: []}
  尿毒症，一周透三次: {conditions: [肾功能不全]}
  血肌酐：186umol/L: {conditions: [肾功能不全]}
  eGFR只有38: {conditions: [肾功能不全]}
  转氨酶是正常值的三倍: {conditions: [肝功能异常]}
  去年吃首乌吃出药物性肝损: {conditions: [肝功能异常], avoids: [首乌]}
  ALT/AST 132/98: {conditions: [肝功能异常]}
  父亲肝癌去世，本人肝功能正常: {conditions: []}
  右肾切除术后十年: {conditions: [肾功能不全]}
  小三阳二十年，没治过: {conditions: [肝炎]}
  男，七十有六: {age: 76, sex: male}
  小儿，一岁零八个月: {age: 1.667}
  我妈妈陪我来的，我19: {age: 19}
  患者系92岁高龄男性: {age: 92, sex: male}
  女婴，生后四十天: {age: 0.11, sex: female}
sixth:
  患者现怀孕7个月，双胎: {pregnant: true}
  G3P1，宫内孕26+5周，头位: {pregnant: true}
  末次月经10月8日，自测早孕试纸弱阳性: {pregnant: true}
  妊娠剧吐，尿酮体2+: {pregnant: true}
  下个月就要生了，痔疮犯了: {pregnant: true}
  孕期贫血，在补铁: {pregnant: true}
  刚知道自己有了身孕: {pregnant: true}
  三年前剖宫产一子，此次怀孕十周: {pregnant: true}
  稽留流产清宫术后一周: {pregnant: not}
  查血HCG<5，排除妊娠: {pregnant: false}
  有怀孕打算，想先调理: {pregnant: null}
  顺产后两个月，母乳加奶粉: {lactating: true}
  目前哺乳，每天喂五六次: {lactating: true}
  正给孩子喂奶，乳头皲裂: {lactating: true}
  断奶半年，仍有溢乳: {lactating: false}
  男婴4个月，纯母乳喂养，腹泻: {lactating: null, age: 0.333}
  磺胺药过敏（皮疹）: {avoids: [磺胺]}
  自述对“头孢曲松”“左氧”过敏: {avoids: [头孢曲松, 左氧], drugs: []}
  过敏史：有，青霉素类: {avoids: [青霉素]}
  用过一次柴胡注射液，当场喉头水肿: {avoids: [柴胡]}
  对花粉、尘螨及动物皮毛过敏多年: {avoids: [花粉, 尘螨, 皮毛]}
  阿司匹林会诱发哮喘: {avoids: [阿司匹林]}
  以前喝过带蜈蚣的药，起了一身风团: {avoids: [蜈蚣]}
  酒精过敏，不能用酊剂: {avoids: [酒精]}
  菊科植物过敏史阳性: {avoids: [菊科]}
  食物及药物过敏史均否认: {avoids: []}
  不清楚有没有药物过敏: {avoids: []}
  服壮骨关节丸致转氨酶升高: {avoids: [壮骨关节丸]}
  对牛奶不耐受: {avoids: [牛奶]}
  头孢不过敏，青霉素过敏: {avoids: [青霉素]}
  支架术后，阿司匹林+倍林达双抗中: {drugs: [阿司匹林, 替格瑞洛, 抗血小板药]}
  长期服地高辛半片、速尿一片: {drugs: [地高辛, 呋塞米]}
  甲亢，赛治每天两片: {drugs: [甲巯咪唑], conditions: [甲状腺功能亢进]}
  癫痫多年，德巴金和开浦兰控制良好: {drugs: [丙戊酸, 左乙拉西坦]}
  正服用短效口服避孕药调经: {drugs: [避孕药]}
  目前服药：诺欣妥100mg bid，倍他乐克47.5mg qd，万爽力35mg bid: {drugs: [缬沙坦, 美托洛尔, 万爽力]}
  一直口服替诺福韦，病毒量阴性: {drugs: [替诺福韦]}
  自行服用复方丹参滴丸、银杏叶片: {drugs: [复方丹参滴丸, 银杏叶片]}
  类风湿，每周一次甲氨蝶呤，隔天叶酸: {drugs: [甲氨蝶呤, 叶酸]}
  华法林已于三个月前停用: {drugs: []}
  从上周起把拜阿换成了泰嘉: {drugs: [氯吡格雷]}
  未服降压药，未用胰岛素: {drugs: []}
  医生建议吃他汀，一直没吃: {drugs: []}
  平素服用耐信，偶尔吃达喜: {drugs: [耐信, 达喜]}
  皮下注射低分子肝素，每日一支: {drugs: [肝素]}
  现每晚服右佐匹克隆一片: {drugs: [佐匹克隆]}
  慢性肾衰5期，腹膜透析: {conditions: [肾功能不全]}
  Scr 2.1mg/dl: {conditions: [肾功能不全]}
  体检发现肌酐偏高一点: {conditions: [肾功能不全]}
  酒精性肝病十余年: {conditions: [肝功能异常]}
  总胆红素68μmol/L，直胆40: {conditions: [肝功能异常]}
  乙肝肝硬化失代偿期: {conditions: [肝炎, 肝硬化]}
  肝肾功能上月复查都正常: {conditions: []}
  否认肝炎、肾炎病史: {conditions: []}
  肌酐78，谷丙转氨酶32: {conditions: []}
  张某，男，68周岁: {age: 68, sex: male}
  小朋友5岁3个月，18公斤: {age: 5.25, weight_kg: 18}
  女，十六岁，14岁月经初潮: {age: 16}
  早产儿，现3月龄: {age: 0.25}
  老爷子快九十了: {age: 90, sex: male}
seventh:
  35岁高龄初产，孕38周，水肿: {pregnant: true, age: 35}
  怀孕快满三个月，最近总头晕: {pregnant: true}
  宫内妊娠约7周，阴道褐色分泌物: {pregnant: true}
  妊娠9+周，甲减，服优甲乐: {pregnant: true, drugs: [左甲状腺素]}
  她现在是个孕妇，咳了五天: {pregnant: true}
  月经40天没来，验孕棒两条线: {pregnant: true}
  孕晚期胆汁淤积，皮肤瘙痒: {pregnant: true}
  二胎5个月，腰痛，胎动好: {pregnant: true}
  两次胎停，现未孕，求调理: {pregnant: false}
  绝经8年，潮热: {pregnant: false}
  妻子孕7个月，本人失眠，男，33岁: {pregnant: false}
  不排除早孕可能: {pregnant: null}
  产后5个月，仍在母乳喂养，脱发: {lactating: true}
  哺乳妈妈，乳腺炎发烧: {lactating: true}
  孩子6个月，我还在喂奶，能吃这个药吗: {lactating: true, age: null}
  已停止母乳喂养两月: {lactating: false}
  产后未哺乳: {lactating: false}
  既往有青霉素及头孢类过敏史: {avoids: [青霉素, 头孢]}
  药敏史：左氧氟沙星（静滴后胸闷）: {avoids: [左氧氟沙星], drugs: []}
  吃芒果嘴肿: {avoids: [芒果]}
  对阿胶过敏，服后起疹: {avoids: [阿胶]}
  破伤风针过敏: {avoids: [破伤风]}
  患者诉对“鱼腥草注射液”有过敏反应: {avoids: [鱼腥草]}
  曾服何首乌，导致肝功能异常: {avoids: [何首乌]}
  每次吃人参就流鼻血: {avoids: [人参]}
  过敏原检测示：虾、蟹阳性: {avoids: [虾, 蟹]}
  有过敏性鼻炎，无药物过敏: {avoids: []}
  未发现明确过敏药物: {avoids: []}
  除青霉素外无其他过敏: {avoids: [青霉素]}
  外用红花油后局部红肿起疱: {avoids: [红花油]}
  房颤抗凝，艾多沙班60mg每日一次: {drugs: [艾多沙班]}
  平时吃倍他乐克缓释片和代文: {drugs: [美托洛尔, 缬沙坦]}
  抑郁症，服左洛复两年，睡不着时加半片佳静安定: {drugs: [舍曲林, 阿普唑仑]}
  SLE，泼尼松10mg维持，联合骁悉: {drugs: [泼尼松, 吗替麦考酚酯]}
  正在吃抗结核的药: {drugs: [抗结核药]}
  三联根除幽门螺杆菌，目前口服克拉霉素、阿莫西林、雷贝拉唑: {drugs: [克拉霉素, 阿莫西林, 雷贝拉唑]}
  哮喘，规律吸入信必可: {drugs: [β2受体激动剂]}
  长期服用保健品和鱼油: {drugs: [保健品, 鱼油]}
  现口服吡格列酮15mg: {drugs: [降糖药]}
  西药只吃着一种，叫波依定: {drugs: [非洛地平]}
  已自行停服阿司匹林半年: {drugs: []}
  曾用过胺碘酮，后因甲亢停药: {drugs: []}
  华法林停了3天，准备拔牙: {drugs: [华法林]}
  母亲长期服用地高辛: {drugs: []}
  近期没有服用其他药物: {drugs: []}
  每天打两针优泌乐25: {drugs: [胰岛素]}
  维持性血液透析五年: {conditions: [肾功能不全]}
  肌酐从120涨到了260: {conditions: [肾功能不全]}
  多囊肾，肾功能尚正常: {conditions: [慢性肾脏病]}
  糖尿病肾病IV期: {conditions: [糖尿病肾病]}
  自身免疫性肝炎，肝功反复异常: {conditions: [肝炎, 肝功能异常]}
  重度脂肪肝，ALT 156U/L: {conditions: [脂肪肝, 肝功能异常]}
  丙肝已治愈，肝功正常，无肾病: {conditions: [肝炎]}
  GGT 320，ALP 280: {conditions: [肝功能异常]}
  肝肾功能无异常: {conditions: []}
  李某某，女，八十一岁: {age: 81, sex: female}
  患儿，男，11个月零5天: {age: 0.917}
  年近花甲，男: {age: 60}
  性别：女 年龄：47: {age: 47, sex: female}
  儿子代诉，患者79岁: {age: 79}
eighth:
  孕31周，皮肤瘙痒，夜间加重: {pregnant: true}
  现已怀孕四个半月: {pregnant: true}
  停经56天，B超提示早孕: {pregnant: true}
  IVF-ET术后，双绒双羊，12周: {pregnant: true}
  怀着老二，反酸烧心: {pregnant: true}
  孕妇本人来诊，主诉便秘: {pregnant: true}
  妊娠高血压，现孕35周+2: {pregnant: true}
  预产期明年3月: {pregnant: true}
  宫外孕术后两年未再孕: {pregnant: not}
  否认妊娠可能，月经刚干净: {pregnant: false}
  计划明年要孩子: {pregnant: null}
  产后第10天，乳汁不畅: {lactating: true, pregnant: false}
  处于哺乳期，孩子九个月: {lactating: true, age: null}
  白天上班背奶，晚上亲喂: {lactating: true}
  已回奶一个月: {lactating: false}
  非孕期及哺乳期: {pregnant: false, lactating: false}
  青霉素、链霉素过敏史，具体表现不详: {avoids: [青霉素, 链霉素]}
  对甲硝唑有过敏: {avoids: [甲硝唑]}
  有“解热镇痛药”过敏史: {avoids: [解热镇痛药]}
  过敏药物：安乃近；其他：无: {avoids: [安乃近], drugs: []}
  喝中药里有白芷就过敏: {avoids: [白芷]}
  以前静点丹参时出现寒战、皮疹: {avoids: [丹参]}
  服大黄后腹泻不止: {avoids: [大黄]}
  对坚果类严重过敏，曾休克: {avoids: [坚果]}
  头孢哌酮皮试(+): {avoids: [头孢哌酮], drugs: []}
  乳糖不耐受: {avoids: [乳糖]}
  吃卡马西平得过剥脱性皮炎: {avoids: [卡马西平]}
  无已知过敏史: {avoids: []}
  对什么药都不过敏: {avoids: []}
  家族中其父青霉素过敏: {avoids: []}
  深静脉血栓，利伐沙班20mg qd已三月: {drugs: [利伐沙班], conditions: [静脉血栓]}
  降压药吃的是安博诺: {drugs: [降压药, 含利尿剂的复方降压药]}
  心衰，长期用螺内酯、托拉塞米和倍他乐克: {drugs: [螺内酯, 托拉塞米, 美托洛尔]}
  帕金森病，美多芭加森福罗: {drugs: [左旋多巴, 森福罗]}
  双相障碍，碳酸锂和思瑞康维持中: {drugs: [碳酸锂, 喹硫平]}
  现在每天吃一片优思明: {drugs: [避孕药]}
  银屑病，每月打一次可善挺: {drugs: [免疫抑制剂]}
  目前口服药物有阿卡波糖、依帕司他、甲钴胺: {drugs: [阿卡波糖, 依帕司他, 甲钴胺]}
  这两天自己吃了点布洛芬和连花清瘟胶囊: {drugs: [布洛芬, 连花清瘟胶囊]}
  长期靠舒乐安定入睡: {drugs: [艾司唑仑]}
  规律服用骨化三醇及碳酸钙: {drugs: [骨化三醇, 碳酸钙]}
  拜阿司匹林停用已有两年: {drugs: []}
  原来吃格华止，现在不吃了，只打胰岛素: {drugs: [胰岛素]}
  否认长期服药史: {drugs: []}
  不能吃阿司匹林，有胃溃疡: {drugs: [], conditions: [消化性溃疡]}
  泼尼松已减至5mg: {drugs: [泼尼松]}
  CKD 3b期，eGFR 36ml/min: {conditions: [慢性肾脏病, 肾功能不全]}
  膜性肾病，24小时尿蛋白4g: {conditions: [慢性肾脏病]}
  肌酐最高到过300多: {conditions: [肾功能不全]}
  双肾萎缩: {conditions: [肾功能不全]}
  原发性胆汁性胆管炎: {conditions: [肝硬化]}
  近日查肝功：ALT 210，AST 145: {conditions: [肝功能异常]}
  HBsAg阳性，DNA未检出: {conditions: [肝炎]}
  肝囊肿，肝功能正常: {conditions: []}
  没有肝肾方面的毛病: {conditions: []}
  男童，7岁半，25kg: {age: 7.5, weight_kg: 25, sex: male}
  患者女性，现年八十八: {age: 88, sex: female}
  宝宝刚满两个月: {age: 0.167}
  42岁女性，母亲70岁患糖尿病: {age: 42, conditions: []}
  女，50多岁: {age: 50}
ninth:
  女，27岁，孕14周+3，鼻塞流涕: {pregnant: true}
  怀孕六个月了能不能喝板蓝根: {pregnant: true}
  停经70天，恶心呕吐，尿妊娠试验(+): {pregnant: true}
  第二胎，现在28周: {pregnant: true}
  孕中期唐筛低风险，近来失眠: {pregnant: true}
  因先兆流产住院保胎: {pregnant: true}
  已有孕三月: {pregnant: true}
  妊娠合并甲亢: {pregnant: true}
  去年顺产一女，现月经规律: {pregnant: not}
  自测验孕阴性: {pregnant: false}
  多囊卵巢，不孕两年: {pregnant: null}
  产后两个月，纯母乳，奶量不足: {lactating: true}
  小孩还没断奶，本人想调理睡眠: {lactating: true}
  哺乳期第7个月: {lactating: true}
  孩子两岁，早已断奶: {lactating: false}
  目前不哺乳: {lactating: false}
  青霉素过敏性休克史: {avoids: [青霉素], drugs: []}
  过敏史：头孢类、喹诺酮类、芒果: {avoids: [头孢, 喹诺酮, 芒果], drugs: []}
  对虫类中药如全蝎、蜈蚣过敏: {avoids: [虫类, 全蝎, 蜈蚣]}
  自诉对胶布过敏: {avoids: [胶布]}
  做增强CT时碘对比剂过敏: {avoids: [碘对比剂]}
  服用别嘌醇后出现重症药疹: {avoids: [别嘌醇]}
  一喝含酒精的药就全身发红: {avoids: [酒精]}
  既往服雷公藤片出现白细胞减少: {avoids: [雷公藤]}
  鸡蛋、牛奶过敏（+）: {avoids: [鸡蛋, 牛奶]}
  可能对当归过敏: {avoids: [当归]}
  吃了半夏嗓子发麻: {avoids: [半夏]}
  药物过敏史：否认。食物过敏史：否认: {avoids: []}
  无特殊药物过敏: {avoids: []}
  过敏体质，但说不出对什么过敏: {avoids: []}
  冠心病，现服拜阿司匹灵、可定、欣康: {drugs: [阿司匹林, 瑞舒伐他汀, 硝酸酯]}
  机械瓣，华法林每晚3mg，INR2.2: {drugs: [华法林]}
  高血压十年，拜新同控制可: {drugs: [硝苯地平], conditions: [高血压]}
  现用甘精胰岛素睡前12单位加拜唐苹: {drugs: [胰岛素, 阿卡波糖]}
  长期口服碳酸氢钠片、尿毒清颗粒: {drugs: [碳酸氢钠片, 尿毒清颗粒]}
  精神分裂症，维思通每天4mg: {drugs: [利培酮]}
  目前在用的药有：波立维，立普妥，泮托拉唑: {drugs: [氯吡格雷, 阿托伐他汀, 泮托拉唑]}
  正在化疗，口服卡培他滨: {drugs: [卡培他滨]}
  前列腺增生，每晚吃哈乐一粒: {drugs: [哈乐], conditions: [前列腺增生]}
  近一周在吃头孢和止咳糖浆: {drugs: [头孢菌素, 止咳糖浆]}
  服用来士普已半年: {drugs: [艾司西酞普兰]}
  两年前停了甲氨蝶呤: {drugs: []}
  未曾使用过华法林或其他抗凝药: {drugs: []}
  之前用缬沙坦，因干咳换成氨氯地平: {drugs: [氨氯地平]}
  阿司匹林时吃时停: {drugs: [阿司匹林]}
  平时不吃任何西药: {drugs: []}
  慢性肾功能不全氮质血症期: {conditions: [肾功能不全]}
  血肌酐波动在150-180之间: {conditions: [肾功能不全]}
  肾小球滤过率42: {conditions: [肾功能不全]}
  肾移植术后三年: {conditions: [肾移植]}
  慢性乙肝，肝弹提示早期肝硬化: {conditions: [肝炎, 肝硬化]}
  肝酶轻度升高: {conditions: [肝功能异常]}
  谷草转氨酶98U/L↑: {conditions: [肝功能异常]}
  肝功、肾功都没问题: {conditions: []}
  既往无肝病及肾病史: {conditions: []}
  女，3岁8月: {age: 3.667}
  患者，男，年六十五: {age: 65, sex: male}
  新生儿，出生第12天: {age: 0.033}
  76y，女性: {age: 76, sex: female}
  中学生，男，15: {age: 15}
tenth:
  孕24周，糖耐异常，口干: {pregnant: true}
  患者妊娠5月余，反复鼻衄: {pregnant: true}
  怀孕初期见红两次: {pregnant: true}
  末次月经8月1日，现停经13周，胎心145次/分: {pregnant: true}
  刚测出来怀上了: {pregnant: true}
  三胎孕妇，耻骨痛: {pregnant: true}
  试管宝宝三个月了，还在打黄体酮保胎: {pregnant: true}
  孕足月，未临产: {pregnant: true}
  5年前孕6月引产一次: {pregnant: not}
  确认没有怀孕: {pregnant: false}
  同事怀孕了，她也想调理备孕: {pregnant: not}
  剖宫产后四十天，母乳喂养中: {lactating: true}
  二宝还在吃母乳，我腰疼: {lactating: true}
  产后乳少，求催乳: {lactating: true}
  去年已断奶: {lactating: false}
  否认妊娠、哺乳: {pregnant: false, lactating: false}
  对乙酰氨基酚过敏: {avoids: [对乙酰氨基酚], drugs: []}
  过敏史：青霉素（皮疹）、海鲜（腹泻）: {avoids: [青霉素, 海鲜]}
  本人对蒲公英、野菊花过敏: {avoids: [蒲公英, 野菊花]}
  曾有庆大霉素过敏史: {avoids: [庆大霉素]}
  用利多卡因麻醉时过敏: {avoids: [利多卡因]}
  上次服含附子的中药后心慌、口唇麻木: {avoids: [附子]}
  输左氧氟沙星时起荨麻疹: {avoids: [左氧氟沙星]}
  对蜂蜜和蜂王浆都会过敏: {avoids: [蜂蜜, 蜂王浆]}
  有磺胺过敏史，无食物过敏史: {avoids: [磺胺]}
  小麦过敏，麸质不耐受: {avoids: [小麦, 麸质]}
  吃螃蟹后喉咙发紧: {avoids: [螃蟹]}
  否认青霉素、头孢等药物过敏史: {avoids: [], drugs: []}
  过敏史不详: {avoids: []}
  服上方后诸症减轻: {avoids: []}
  脑梗后一直吃波立维和立普妥: {drugs: [氯吡格雷, 阿托伐他汀]}
  口服达比加群酯110mg bid: {drugs: [达比加群]}
  长期用药：雅施达、康忻、安体舒通: {drugs: [培哚普利, 比索洛尔, 螺内酯]}
  因失眠每晚服安定两片: {drugs: [地西泮]}
  现服用熊去氧胆酸及水飞蓟宾: {drugs: [熊去氧胆酸, 水飞蓟宾]}
  重症肌无力，目前吃溴吡斯的明和激素: {drugs: [溴吡斯的明, 糖皮质激素]}
  肺癌，吉非替尼每日一片: {drugs: [吉非替尼], conditions: [恶性肿瘤]}
  补铁中，速力菲一天两次: {drugs: [铁剂]}
  每周注射一次诺和泰: {drugs: [司美格鲁肽]}
  痛风发作，自服秋水仙碱、依托考昔: {drugs: [秋水仙碱, 依托考昔]}
  近来间断服用安宫牛黄丸: {drugs: [安宫牛黄丸]}
  氯吡格雷满一年已停，仍服阿司匹林: {drugs: [阿司匹林]}
  拒绝使用胰岛素，只吃二甲双胍: {drugs: [二甲双胍]}
  目前无长期用药: {drugs: []}
  丈夫在吃利福平: {drugs: []}
  打算下周停掉舍曲林: {drugs: [舍曲林]}
  肾功能不全失代偿期: {conditions: [肾功能不全]}
  查肌酐二百八: {conditions: [肾功能不全]}
  IgA肾病十年: {conditions: [慢性肾脏病]}
  规律腹透两年: {conditions: [肾功能不全]}
  肝硬化腹水，脾亢: {conditions: [肝硬化]}
  转氨酶一直降不下来: {conditions: [肝功能异常]}
  大三阳，ALT正常: {conditions: [肝炎]}
  肾结石，肾功能正常: {conditions: []}
  其兄患尿毒症: {conditions: []}
  刘某，男，59岁，退休: {age: 59, sex: male}
  女孩，两岁半，13公斤: {age: 2.5, weight_kg: 13}
  九旬老人，男: {age: 90}
  婴儿，56天: {age: 0.153}
  病史20年，现年63岁: {age: 63}
eleventh:
  现孕19周，带下多: {pregnant: true}
  早孕7周，孕酮低: {pregnant: true}
  已怀孕，具体周数不详: {pregnant: true}
  妊娠晚期，下肢静脉曲张: {pregnant: true}
  停经3月，彩超：宫内单胎，存活: {pregnant: true}
  我怀孕八周了，感冒了: {pregnant: true}
  G2P0，孕11w+4d: {pregnant: true}
  高龄孕妇，胎盘低置: {pregnant: true}
  生化妊娠后一个月: {pregnant: not}
  尿HCG（-）: {pregnant: false}
  子宫全切术后五年: {pregnant: false}
  产后8个月，哺乳，月经未复潮: {lactating: true}
  还在给娃喂奶: {lactating: true}
  混合喂养，产后三个月，关节痛: {lactating: true}
  准备下个月断奶: {lactating: true}
  产后即回奶，人工喂养: {lactating: false}
  对头孢呋辛过敏，表现为皮疹: {avoids: [头孢呋辛], drugs: []}
  药物过敏史：有（青霉素）: {avoids: [青霉素], drugs: []}
  过敏：碘伏、酒精: {avoids: [碘伏, 酒精]}
  曾对穿心莲片过敏: {avoids: [穿心莲]}
  患者有花生、大豆过敏史: {avoids: [花生, 大豆]}
  静滴血塞通后出现胸闷气促: {avoids: [血塞通]}
  服用麻黄后整夜失眠: {avoids: [麻黄]}
  对很多东西过敏，比如虾、桃子: {avoids: [很多东西, 虾, 桃子]}
  链霉素皮试阳性史: {avoids: [链霉素]}
  吃阿胶上火流鼻血: {avoids: [阿胶]}
  曾因服用土三七致肝小静脉闭塞: {avoids: [土三七]}
  未诉药物过敏: {avoids: []}
  从来没有过敏过: {avoids: []}
  过敏性哮喘病史: {avoids: [], conditions: [哮喘]}
  肺栓塞后服艾乐妥至今: {drugs: [阿哌沙班]}
  平素口服施慧达2.5mg、美卡素80mg降压: {drugs: [氨氯地平, 替米沙坦]}
  甲状腺癌术后，雷替斯100μg替代: {drugs: [左甲状腺素]}
  目前服用艾司奥美拉唑、莫沙必利: {drugs: [奥美拉唑, 莫沙必利]}
  克罗恩病，定期输类克，口服依木兰: {drugs: [免疫抑制剂, 硫唑嘌呤]}
  焦虑症，一直吃着怡诺思: {drugs: [文拉法辛]}
  长期服用六味地黄丸: {drugs: [六味地黄丸]}
  在用的药物包括地高辛、呋塞米、氯化钾: {drugs: [地高辛, 呋塞米, 氯化钾]}
  骨质疏松，每周吃一次福善美: {drugs: [福善美]}
  今早吃了一片新康泰克: {drugs: [伪麻黄碱]}
  多动症，上学日服专注达: {drugs: [哌甲酯]}
  倍他乐克已经停了两个月: {drugs: []}
  以前吃过优降糖，现改为亚莫利: {drugs: [格列美脲]}
  未服抗血小板药物: {drugs: []}
  华法林不能停: {drugs: [华法林]}
  偶尔头痛时吃芬必得: {drugs: [布洛芬]}
  慢性肾炎，肌酐145: {conditions: [慢性肾脏病, 肾功能不全]}
  终末期肾病，每周一三五血透: {conditions: [慢性肾脏病, 肾功能不全]}
  先天性孤立肾: {conditions: [肾功能不全]}
  肾功能轻度受损: {conditions: [肾功能不全]}
  药物性肝炎住院史: {conditions: [肝炎]}
  谷丙转氨酶（ALT）：188: {conditions: [肝功能异常]}
  肝癌介入术后: {conditions: [肝癌]}
  复查肝肾功能未见明显异常: {conditions: []}
  肌酐66μmol/L，尿酸偏高: {conditions: []}
  赵某，女性，34岁，已婚: {age: 34, sex: female}
  男宝，10个月大: {age: 0.833, sex: male}
  年过七旬，女: {age: 70}
  患儿4周岁零2个月: {age: 4.167}
  65岁退休，现71岁: {age: 71}
twelfth:
  孕2月余，晨起干呕: {pregnant: true}
  妊娠28周，无腹痛，无阴道流液: {pregnant: true}
  怀孕七个月，胎动正常，未见红: {pregnant: true}
  B超示：宫内早孕，可见胚芽: {pregnant: true}
  她是孕妇，快临盆了: {pregnant: true}
  停经42天，血HCG 3560: {pregnant: true}
  头胎，孕期反应很大: {pregnant: true}
  现妊娠状态: {pregnant: true}
  药流后半月，出血未净: {pregnant: not}
  明确未怀孕: {pregnant: false}
  试孕半年未果: {pregnant: not}
  产后半个月，奶水下不来: {lactating: true}
  母乳喂养至今14个月: {lactating: true}
  喂奶期间能喝这个吗: {lactating: true}
  已于上月停止哺乳: {lactating: false}
  未在哺乳: {lactating: false}
  对氨苄西林过敏: {avoids: [氨苄西林], drugs: []}
  过敏史：对紫外线、金属镍过敏: {avoids: [紫外线, 镍]}
  有中药过敏史（黄芪）: {avoids: [黄芪]}
  患者自述吃虾蟹会过敏: {avoids: [虾]}
  打破伤风抗毒素后起过皮疹: {avoids: [破伤风]}
  半年前服补骨脂后出现黄疸: {avoids: [补骨脂]}
  青霉素和磺胺都不能用，过敏: {avoids: [青霉素, 磺胺], drugs: []}
  对艾灸的烟过敏: {avoids: [艾灸]}
  服卡托普利引起干咳: {avoids: [卡托普利]}
  川乌中毒史: {avoids: [川乌]}
  阿司匹林过敏，改用氯吡格雷: {avoids: [阿司匹林], drugs: [氯吡格雷]}
  否认任何过敏: {avoids: []}
  过敏史（-）: {avoids: []}
  服药后头痛明显缓解: {avoids: []}
  长期服用华法林钠片抗凝: {drugs: [华法林]}
  现服：络活喜1片qd；立普妥1片qn: {drugs: [氨氯地平, 阿托伐他汀]}
  糖尿病，捷诺维联合格华止: {drugs: [西格列汀, 二甲双胍]}
  目前规律服用恩替卡韦分散片0.5mg: {drugs: [恩替卡韦]}
  肾病综合征，美卓乐每天6片: {drugs: [甲泼尼龙]}
  早搏，在吃心律平和稳心颗粒: {drugs: [普罗帕酮, 稳心颗粒]}
  每天早上空腹吃优甲乐: {drugs: [左甲状腺素]}
  三叉神经痛，靠得理多止痛: {drugs: [卡马西平]}
  痤疮，正口服米诺环素: {drugs: [米诺环素]}
  乳腺癌，目前服用阿那曲唑: {drugs: [阿那曲唑]}
  最近一直在服孟鲁司特: {drugs: [孟鲁司特]}
  降脂药已自行停用一年多: {drugs: []}
  曾短期服用泼尼松，目前未用: {drugs: []}
  从未用过胰岛素: {drugs: []}
  没敢停阿司匹林: {drugs: [阿司匹林]}
  昨天漏服了一次拜瑞妥: {drugs: [利伐沙班]}
  慢性肾脏病3期: {conditions: [慢性肾脏病]}
  肌酐：312 μmol/L，尿素氮 18: {conditions: [肾功能不全]}
  急性肾损伤恢复期: {conditions: [肾功能不全]}
  肾不太好: {conditions: [肾功能不全]}
  肝功能Child A级: {conditions: [肝硬化]}
  AST升至240: {conditions: [肝功能异常]}
  慢性丙型肝炎: {conditions: [肝炎]}
  肝肾功正常，血脂高: {conditions: [高脂血症]}
  否认乙肝、结核等传染病史: {conditions: []}
  孙某 男 45岁 司机: {age: 45, sex: male}
  女童，六岁: {age: 6, sex: female}
  患儿7个半月: {age: 0.625}
  今年整八十，男: {age: 80}
  20岁起头痛，今年48岁: {age: 48}
thirteenth:
  宫内孕16周，外感咳嗽: {pregnant: true}
  怀孕34周，睡不好: {pregnant: true}
  妊娠三月，胎漏下血: {pregnant: true}
  确认早孕，要求保胎: {pregnant: true}
  肚里的孩子五个月了: {pregnant: true}
  孕妇，血压偏高: {pregnant: true}
  移植后28天，B超见孕囊: {pregnant: true}
  现在是孕早期，没有胎动: {pregnant: true}
  孕4产2，末次分娩3年前: {pregnant: not}
  无怀孕: {pregnant: false}
  是否怀孕不清楚: {pregnant: null}
  哺乳期乳腺炎: {lactating: true}
  产后百天，自己喂奶: {lactating: true}
  孩子吃母乳，妈妈感冒发烧: {lactating: true}
  断奶后三个月: {lactating: false}
  未孕，未哺乳: {pregnant: false, lactating: false}
  对红霉素、四环素过敏: {avoids: [红霉素, 四环素], drugs: []}
  药物过敏史：安痛定: {avoids: [安痛定]}
  食用菠萝过敏: {avoids: [菠萝]}
  既往对刺五加注射液过敏，出现呼吸困难: {avoids: [刺五加]}
  有“普鲁卡因”过敏史，余否认: {avoids: [普鲁卡因]}
  喝了板蓝根身上起红点: {avoids: [板蓝根]}
  用过细辛后头晕、心慌: {avoids: [细辛]}
  对乳胶手套过敏: {avoids: [乳胶]}
  碘过敏试验阳性: {avoids: [碘]}
  不耐受二甲双胍: {avoids: [二甲双胍]}
  吃甘草多了会水肿: {avoids: [甘草]}
  无药物及食物过敏史: {avoids: []}
  头孢皮试阴性后使用: {avoids: []}
  女儿对芒果过敏: {avoids: []}
  支架术后一年，仍服用泰嘉: {drugs: [氯吡格雷]}
  现口服地高辛0.125mg qd、呋塞米20mg qd: {drugs: [地高辛, 呋塞米]}
  血压靠科素亚和寿比山控制: {drugs: [氯沙坦, 吲达帕胺]}
  类风湿关节炎，服爱若华、纷乐: {drugs: [来氟米特, 羟氯喹]}
  长期服用多奈哌齐、美金刚: {drugs: [多奈哌齐, 美金刚]}
  在吃紧急避孕药毓婷: {drugs: [避孕药]}
  现在用着芬太尼贴: {drugs: [芬太尼贴]}
  每晚思诺思10mg助眠: {drugs: [唑吡坦]}
  目前用药：无: {drugs: []}
  平时服用钙片和维生素D: {drugs: [钙片, 维生素D]}
  肝移植术后他克莫司维持: {drugs: [他克莫司], conditions: [肝移植]}
  氨茶碱去年就不吃了: {drugs: []}
  已停用胺碘酮，改为索他洛尔: {drugs: [索他洛尔]}
  没有吃降糖药: {drugs: []}
  想把安眠药停掉: {drugs: [安眠药]}
  利伐沙班减量后继续服用: {drugs: [利伐沙班]}
  肾衰竭，等待肾源: {conditions: [肾功能不全]}
  内生肌酐清除率35ml/min: {conditions: [肾功能不全]}
  狼疮性肾炎: {conditions: [慢性肾脏病]}
  肌酐高了好几年: {conditions: [肾功能不全]}
  酒精性肝硬化，门脉高压: {conditions: [肝硬化]}
  肝功：谷丙120，谷草86: {conditions: [肝功能异常]}
  乙肝表面抗原阳性多年: {conditions: [肝炎]}
  肝肾无明显异常: {conditions: []}
  转氨酶不高: {conditions: []}
  周某，女，28岁，未婚: {age: 28, sex: female}
  男，一岁四个月: {age: 1.333}
  患者八十六岁高龄: {age: 86}
  足月儿，生后3周: {age: 0.058}
  年龄：12岁 体重：40kg: {age: 12, weight_kg: 40}
fourteenth:
  女，31岁，G1P0，孕9周，恶心: {pregnant: true}
  怀孕快五个月，牙龈肿痛: {pregnant: true}
  妊娠期肝内胆汁淤积，孕33周: {pregnant: true}
  前天查出宫内孕: {pregnant: true}
  双胎妊娠，腹胀: {pregnant: true}
  还有二十天到预产期: {pregnant: true}
  孕后一直便秘: {pregnant: true}
  月经过期半月，早孕试纸两道杠: {pregnant: true}
  三年前怀孕时出现过水肿: {pregnant: not}
  目前未怀孕，有生育要求: {pregnant: false}
  婚后一直没怀上: {pregnant: false}
  产后四个月，正在母乳: {lactating: true}
  哺乳中，孩子半岁，乳房结块: {lactating: true, age: null}
  每天吸奶三次: {lactating: true}
  孩子已经断奶了: {lactating: false}
  既不怀孕也不哺乳: {pregnant: false, lactating: false}
  对克林霉素及甲硝唑过敏: {avoids: [克林霉素, 甲硝唑]}
  过敏史：鱼虾、花粉: {avoids: [鱼虾, 花粉]}
  20年前青霉素过敏一次: {avoids: [青霉素], drugs: []}
  自诉服用复方丹参片过敏: {avoids: [丹参]}
  有痰热清注射液过敏史: {avoids: [痰热清]}
  去年喝含苍耳子的汤药后恶心呕吐: {avoids: [苍耳子]}
  对蚕蛹、蝉蜕一类的东西过敏: {avoids: [蚕蛹, 蝉蜕]}
  打头孢时出现过休克: {avoids: [头孢]}
  服他汀后肌肉酸痛: {avoids: [他汀]}
  贴三伏贴后起水泡: {avoids: [三伏贴]}
  仅对芒果过敏，药物不过敏: {avoids: [芒果]}
  否认药物、食物及其他过敏史: {avoids: []}
  过敏史：未发现: {avoids: []}
  外婆对青霉素过敏: {avoids: []}
  房颤消融术后，服用拜瑞妥15mg: {drugs: [利伐沙班]}
  长期服代文、倍他乐克、阿乐: {drugs: [缬沙坦, 美托洛尔, 阿托伐他汀]}
  目前口服曲美他嗪、尼可地尔: {drugs: [曲美他嗪, 尼可地尔]}
  每天三餐前打诺和锐: {drugs: [胰岛素]}
  产后抑郁，在吃百忧解: {drugs: [氟西汀]}
  慢阻肺，长期吸舒利迭，口服舒弗美: {drugs: [β2受体激动剂, 茶碱]}
  用药情况：环孢素75mg bid，泼尼松5mg qd: {drugs: [环孢素, 泼尼松]}
  最近自己在吃逍遥丸: {drugs: [逍遥丸]}
  肺结核治疗中，异烟肼加利福平: {drugs: [异烟肼, 利福平]}
  一直服用坦索罗辛和非那雄胺: {drugs: [坦索罗辛, 非那雄胺]}
  阿司匹林隔天一片: {drugs: [阿司匹林]}
  地高辛已停药三月: {drugs: []}
  原先服华法林，去年改成泰毕全: {drugs: [达比加群]}
  否认服用抗凝药物: {drugs: []}
  现在什么药都没吃: {drugs: []}
  医生说氯吡格雷不要停: {drugs: [氯吡格雷]}
  尿毒症期，尚未透析: {conditions: [肾功能不全]}
  近期肌酐168: {conditions: [肾功能不全]}
  高血压肾病: {conditions: [高血压, 慢性肾脏病]}
  左肾因肿瘤已切除: {conditions: [肾功能不全]}
  乙肝病史三十年，肝纤维化: {conditions: [肝炎, 肝硬化]}
  体检ALT 92: {conditions: [肝功能异常]}
  肝功不太正常: {conditions: [肝功能异常]}
  肝肾功能检查正常: {conditions: []}
  无慢性肾病: {conditions: []}
  吴某，男，73岁: {age: 73, sex: male}
  女婴，五个月: {age: 0.417, sex: female}
  男孩11岁，体重35公斤: {age: 11, weight_kg: 35}
  老太太九十二了: {age: 92, sex: female}
  女，49岁，48岁绝经: {age: 49}
fifteenth:
  孕27周+5，反复宫缩: {pregnant: true}
  现怀孕两月，闻油味即吐: {pregnant: true}
  妊娠八月，子肿: {pregnant: true}
  人工授精后已确认妊娠: {pregnant: true}
  孕妈一枚，最近上火: {pregnant: true}
  停经10周，未见胎心: {pregnant: true}
  早孕，甲功异常: {pregnant: true}
  她已经怀了四个月: {pregnant: true}
  两年前曾怀孕一次，已流产: {pregnant: not}
  血HCG阴性: {pregnant: false}
  近期准备做试管: {pregnant: null}
  产后六周，全母乳: {lactating: true}
  仍处于哺乳期: {lactating: true}
  给孩子喂奶时乳头刺痛: {lactating: true}
  哺乳期已结束: {lactating: not}
  断乳一年: {lactating: false}
  对他巴唑过敏: {avoids: [他巴唑], drugs: []}
  过敏史：阿莫西林克拉维酸钾: {avoids: [阿莫西林], drugs: []}
  对跌打丸过敏: {avoids: [跌打丸]}
  曾对鹿茸、紫河车过敏: {avoids: [鹿茸, 紫河车]}
  肌注黄体酮后局部过敏: {avoids: [黄体酮]}
  服用正天丸后出现全身皮疹: {avoids: [正天丸]}
  一用含冰片的膏药就起疹: {avoids: [冰片]}
  食物过敏史：荞麦。药物过敏史：无: {avoids: [荞麦]}
  自幼对蚕豆过敏: {avoids: [蚕豆]}
  喝了三天决明子茶后腹泻: {avoids: [决明子]}
  有破伤风抗毒素过敏史多年: {avoids: [破伤风]}
  否认已知药物过敏: {avoids: []}
  对中药没有过敏: {avoids: []}
  吃了药以后好多了: {avoids: []}
  下肢血栓，目前口服艾多沙班: {drugs: [艾多沙班]}
  平日服用波依定、安博维，血压尚可: {drugs: [非洛地平, 厄贝沙坦]}
  现在吃的药是安达唐和二甲双胍: {drugs: [达格列净, 二甲双胍]}
  长期口服氯氮平、碳酸锂: {drugs: [氯氮平, 碳酸锂]}
  目前服用沙利度胺50mg每晚: {drugs: [沙利度胺]}
  天天吃去痛片: {drugs: [非甾体抗炎药]}
  甲减，优甲乐一片半: {drugs: [左甲状腺素]}
  规律服用索利那新: {drugs: [索利那新]}
  心衰，诺欣妥、螺内酯、达格列净都在吃: {drugs: [缬沙坦, 螺内酯, 达格列净]}
  正在服用通心络胶囊、麝香保心丸: {drugs: [通心络胶囊, 麝香保心丸]}
  昨晚吃了两片安眠药: {drugs: [安眠药]}
  半年前已停用氯吡格雷: {drugs: []}
  曾经吃过一段时间帕罗西汀: {drugs: []}
  一直没有服用降压药物: {drugs: []}
  能不能把华法林停了: {drugs: [华法林]}
  父亲一直吃阿司匹林: {drugs: []}
  慢性肾功能衰竭，贫血: {conditions: [肾功能不全, 贫血]}
  血肌酐201，较前升高: {conditions: [肾功能不全]}
  紫癜性肾炎: {conditions: [慢性肾脏病]}
  透析龄八年: {conditions: [肾功能不全]}
  肝炎后肝硬化: {conditions: [肝炎, 肝硬化]}
  ALT 75、AST 68: {conditions: [肝功能异常]}
  肝功能一直不好: {conditions: [肝功能异常]}
  肾功能、肝功能均在正常范围: {conditions: []}
  肌酐不高: {conditions: []}
  郑某，女，55岁，农民: {age: 55, sex: female}
  男，2岁11个月: {age: 2.917}
  半岁女婴: {age: 0.5, sex: female}
  现年九十一岁: {age: 91}
  30岁时患肺结核，现67岁: {age: 67}
sixteenth:
  女，36岁，孕21周，胃脘痛: {pregnant: true}
  怀孕九个月，耻骨疼得走不了路: {pregnant: true}
  妊娠12周+，NT 1.4mm: {pregnant: true}
  自然受孕，目前八周: {pregnant: true}
  孕中晚期，小腿抽筋: {pregnant: true}
  停经50余天，超声见卵黄囊: {pregnant: true}
  本人正怀着双胞胎: {pregnant: true}
  先兆早产，卧床保胎: {pregnant: true}
  去年孕10周胎停，已清宫: {pregnant: not}
  可以肯定没怀孕: {pregnant: false}
  想怀二胎: {pregnant: null}
  产后50天，母乳喂养，恶露未净: {lactating: true}
  宝宝还在吃奶，本人牙痛: {lactating: true}
  正值哺乳期，怕影响孩子: {lactating: true}
  已经不喂奶了: {lactating: false}
  非哺乳期妇女: {lactating: false}
  对头孢克肟、布洛芬过敏: {avoids: [头孢克肟, 布洛芬], drugs: []}
  过敏史：有，磺胺嘧啶: {avoids: [磺胺], drugs: []}
  幼年时注射青霉素后过敏: {avoids: [青霉素], drugs: []}
  对一枝黄花过敏: {avoids: [一枝黄花]}
  患者有“参麦注射液”过敏史: {avoids: [参麦]}
  服用仙灵骨葆后转氨酶升高: {avoids: [仙灵骨葆]}
  上个月吃了天麻起了一身疹子: {avoids: [天麻]}
  对桃毛和猕猴桃过敏: {avoids: [桃毛, 猕猴桃]}
  地龙过敏，勿用: {avoids: [地龙]}
  涂碘酒后皮肤红肿: {avoids: [碘酒]}
  TAT皮试强阳性: {avoids: [TAT]}
  食物、药物过敏史均无: {avoids: []}
  暂未发现过敏: {avoids: []}
  弟弟对海鲜过敏: {avoids: []}
  瓣膜置换术后，华法林3mg/日: {drugs: [华法林]}
  长期口服拜阿司匹灵、舒降之、依姆多: {drugs: [阿司匹林, 辛伐他汀, 硝酸酯]}
  目前使用来得时和诺和龙降糖: {drugs: [胰岛素, 瑞格列奈]}
  现服用拉莫三嗪: {drugs: [抗癫痫药]}
  每日服用非布司他、碳酸氢钠: {drugs: [非布司他, 碳酸氢钠]}
  一直吃着赛乐特，效果还行: {drugs: [帕罗西汀]}
  目前用药：普乐可复2mg q12h，米芙360mg bid: {drugs: [他克莫司, 吗替麦考酚酯]}
  近半月自服牛黄解毒片: {drugs: [牛黄解毒片]}
  达英35第三个周期: {drugs: [避孕药]}
  正在口服仑伐替尼: {drugs: [仑伐替尼]}
  速尿隔日一次: {drugs: [呋塞米]}
  胺碘酮停用一年: {drugs: []}
  既往服用过地高辛，现已不用: {drugs: []}
  未使用激素及免疫抑制剂: {drugs: []}
  阿司匹林暂时还没停: {drugs: [阿司匹林]}
  爱人在服用华法林: {drugs: []}
  慢性肾脏病5期，未透析: {conditions: [慢性肾脏病]}
  肌酐420umol/L: {conditions: [肾功能不全]}
  肾功能中度减退: {conditions: [肾功能不全]}
  慢性肾小球肾炎十五年: {conditions: [慢性肾脏病]}
  血吸虫性肝硬化: {conditions: [肝硬化]}
  谷丙转氨酶偏高，具体不详: {conditions: [肝功能异常]}
  乙肝携带二十年: {conditions: [肝炎]}
  肝功能、肾功能未见异常: {conditions: []}
  否认肾脏疾病: {conditions: []}
  陈某，男，81岁，离休: {age: 81, sex: male}
  女，八个月: {age: 0.667, sex: female}
  九岁男孩，28公斤: {age: 9, weight_kg: 28}
  年已七十有二: {age: 72}
  女，38岁，儿子10岁: {age: 38}
seventeenth:
  孕5月，带下色黄: {pregnant: true}
  目前妊娠30周，羊水偏少: {pregnant: true}
  怀孕了，大概六七周: {pregnant: true}
  G4P1，孕13周，既往两次流产: {pregnant: true}
  患者为孕晚期妇女: {pregnant: true}
  月经推迟两周，验孕阳性: {pregnant: true}
  妊娠恶阻，水入即吐: {pregnant: true}
  产检发现血糖高: {pregnant: true}
  引产术后二十天: {pregnant: not}
  已排除怀孕: {pregnant: false}
  备孕一年，月经后期: {pregnant: null}
  产后三个月，乳汁稀少: {lactating: true}
  现纯母乳喂养，便秘: {lactating: true}
  夜里要起来喂奶，睡不好: {lactating: true}
  孩子断奶半年了: {lactating: false}
  不在哺乳期: {lactating: false}
  对奥硝唑过敏，曾致喉头水肿: {avoids: [奥硝唑]}
  药物过敏史：青霉素类、头孢类: {avoids: [青霉素, 头孢], drugs: []}
  有海鲜及酒精过敏史: {avoids: [海鲜, 酒精]}
  自述对僵蚕过敏: {avoids: [僵蚕]}
  吃复方甘草片过敏: {avoids: [甘草]}
  静脉注射丹红后心悸、皮疹: {avoids: [丹红]}
  曾服木通致肾损害: {avoids: [木通]}
  对多种抗生素过敏: {avoids: [抗生素]}
  服用黄连后胃痛明显: {avoids: [黄连]}
  芹菜过敏: {avoids: [芹菜]}
  青霉素过敏试验（+）: {avoids: [青霉素], drugs: []}
  否认食物过敏史及药物过敏史: {avoids: []}
  无过敏: {avoids: []}
  服前方七剂后咳嗽已止: {avoids: []}
  房颤，规律服用泰毕全110mg bid: {drugs: [达比加群]}
  现服倍他乐克、络活喜、立普妥、拜阿司匹林: {drugs: [美托洛尔, 氨氯地平, 阿托伐他汀, 阿司匹林]}
  长期使用胰岛素泵: {drugs: [胰岛素]}
  每晚服用米氮平半片: {drugs: [米氮平]}
  目前在服普适泰和前列舒通胶囊: {drugs: [普适泰, 前列舒通胶囊]}
  强的松每天两片，已半年: {drugs: [泼尼松]}
  正在服用伊曲康唑治灰指甲: {drugs: [唑类抗真菌药]}
  平素口服铝碳酸镁: {drugs: [铝碳酸镁]}
  癫痫，服曲莱三年未发作: {drugs: [抗癫痫药]}
  这几天在吃左氧氟沙星: {drugs: [左氧氟沙星]}
  双克每天早上一片: {drugs: [氢氯噻嗪]}
  三个月前停服利伐沙班: {drugs: []}
  以前用过甲氨蝶呤，效果不好: {drugs: []}
  未服用他汀类药物: {drugs: []}
  准备明天停阿司匹林: {drugs: [阿司匹林]}
  平时不服药: {drugs: []}
  肾衰三期: {conditions: [肾功能不全]}
  复查肌酐仍有176: {conditions: [肾功能不全]}
  肾病综合征复发: {conditions: [慢性肾脏病]}
  长期血透患者: {conditions: [肾功能不全]}
  肝硬化伴食管静脉曲张: {conditions: [肝硬化]}
  转氨酶150: {conditions: [肝功能异常]}
  中度脂肪肝: {conditions: [脂肪肝]}
  肝肾功能大致正常: {conditions: []}
  母亲有肾炎: {conditions: []}
  马某，女，62岁，已绝经: {age: 62, sex: female}
  男童4岁2个月: {age: 4.167, sex: male}
  出生45天，女: {age: 0.123}
  八旬老妪: {age: 80, sex: female}
  男，17岁，高三学生: {age: 17}
eighteenth:
  妊娠17周，鼻炎发作: {pregnant: true}
  已怀孕三个多月，头胎: {pregnant: true}
  孕36+6周，胎位不正: {pregnant: true}
  停经8周，彩超示宫内妊娠: {pregnant: true}
  现在怀着孕，不敢乱吃药: {pregnant: true}
  早孕期间阴道少量出血: {pregnant: true}
  孕妇，29岁，发热一天: {pregnant: true, age: 29}
  胚胎移植后两周，血HCG 680: {pregnant: true}
  上一胎孕期有高血压: {pregnant: not}
  妊娠试验（-）: {pregnant: false}
  怀疑自己怀孕，尚未检查: {pregnant: null}
  哺乳期，右乳红肿热痛: {lactating: true}
  产后两月，奶水充足，汗多: {lactating: true}
  孩子十个月，仍母乳，本人月经量少: {lactating: true, age: null}
  上个月已经回奶: {lactating: false}
  否认哺乳: {lactating: false}
  对万古霉素过敏: {avoids: [万古霉素]}
  过敏史：磺胺类药物、鸡蛋: {avoids: [磺胺, 鸡蛋], drugs: []}
  既往有“安乃近”过敏史: {avoids: [安乃近], drugs: []}
  本人对水蛭、土鳖虫过敏: {avoids: [水蛭, 土鳖虫]}
  吃了羊肉会过敏: {avoids: [羊肉]}
  输注生脉注射液后出现皮疹、瘙痒: {avoids: [生脉]}
  曾因服草乌中毒住院: {avoids: [草乌]}
  对含碘药物及造影剂过敏: {avoids: [碘, 造影剂]}
  服用柴胡后头晕: {avoids: [柴胡]}
  海带过敏，其他不详: {avoids: [海带]}
  先锋霉素皮试阳性: {avoids: [先锋霉素], drugs: []}
  未发现药物及食物过敏: {avoids: []}
  过敏史：否认: {avoids: []}
  其母对磺胺过敏: {avoids: []}
  冠脉支架术后，现服倍林达90mg bid: {drugs: [替格瑞洛]}
  长期服用美卡素、康忻控制血压: {drugs: [替米沙坦, 比索洛尔]}
  口服亚莫利、拜糖平，血糖一般: {drugs: [格列美脲, 阿卡波糖]}
  目前服用欣百达60mg: {drugs: [度洛西汀]}
  一直服用丙酚替诺福韦: {drugs: [丙酚替诺福韦]}
  在用环孢素和激素治疗: {drugs: [环孢素, 糖皮质激素]}
  每天吃一粒芬必得: {drugs: [布洛芬]}
  现口服甲钴胺、维生素B1: {drugs: [甲钴胺, 维生素B1]}
  最近在服用血府逐瘀胶囊: {drugs: [血府逐瘀胶囊]}
  可达龙维持量每天一片: {drugs: [胺碘酮]}
  妈富隆吃了半年: {drugs: [避孕药]}
  泼尼松已于去年停用: {drugs: []}
  曾口服华法林半年: {drugs: []}
  没有在吃抗凝药: {drugs: []}
  地高辛从未停过: {drugs: [地高辛]}
  目前未用药: {drugs: []}
  慢性肾功能不全十年: {conditions: [肾功能不全]}
  肌酐升至245μmol/L: {conditions: [肾功能不全]}
  高血压肾损害: {conditions: [高血压, 肾功能不全]}
  每周透析两次: {conditions: [肾功能不全]}
  慢性乙型病毒性肝炎: {conditions: [肝炎]}
  肝功能提示转氨酶升高: {conditions: [肝功能异常]}
  胆红素偏高: {conditions: [肝功能异常]}
  肝肾功能正常，无糖尿病: {conditions: []}
  无肝炎病史: {conditions: []}
  何某，男性，77岁: {age: 77, sex: male}
  女，1岁半: {age: 1.5, sex: female}
  男婴，满月: {age: 0.083, sex: male}
  年方十八，女: {age: 18}
  患者女，四十六岁，13岁初潮: {age: 46}
