# Invented phrasings of patient facts, model-written and model-labelled. Each gives the facts that
# are checked; `[]` is none, and `null` is left open. `pregnant: not` passes as false or open.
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
