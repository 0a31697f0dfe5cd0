# Pregnancy and the weeks after birth.
- {name: 妊娠呕吐, en: vomiting in pregnancy, sex: female, broader: [呕吐], source: [memory],
   synonyms: [妊娠恶阻, 恶阻, 孕吐, 妊娠剧吐, 妊娠反应, 早孕反应, 妊娠呕恶, 孕后恶心呕吐, 孕后呕吐]}
- {name: 胎漏, en: bleeding in pregnancy, sex: female, broader: [阴道出血], source: [memory],
   synonyms: [孕后阴道不时少量下血,
     妊娠阴道出血, 妊娠下血, 妊娠出血, 妊娠阴道流血, 孕期阴道出血, 孕期下血, 孕期出血, 孕期阴道流血, 妊娠期阴道出血, 妊娠期下血, 妊娠期出血, 妊娠期阴道流血, 孕后阴道出血, 孕后下血, 孕后出血, 孕后阴道流血, 漏红, 妊娠期阴道少量下血, 妊娠期阴道少量流血, 妊娠期阴道下血, 妊娠期阴道少量出血, 孕后阴道少量下血, 孕后阴道少量流血, 孕后阴道下血, 孕后阴道少量出血,
     胎漏下血, 妊娠漏血]}
- {name: 胎动不安, en: threatened miscarriage, sex: female, source: [memory],
   synonyms: [胎动下坠, 先兆流产, 腰酸腹坠]}
- {name: 妊娠腹痛, en: abdominal pain in pregnancy, sex: female, broader: [腹痛], source: [memory],
   synonyms: [孕期腹痛, 孕期小腹疼痛, 妊娠期腹痛, 妊娠期小腹疼痛]}
- {name: 妊娠水肿, en: oedema in pregnancy, sex: female, broader: [水肿], source: [memory],
   synonyms: [妊娠肿胀, 妊娠浮肿, 子肿]}
- {name: 妊娠眩晕, en: dizziness in pregnancy, sex: female, broader: [头晕], source: [memory]}
- {name: 妊娠抽搐, en: eclamptic fit, sex: female, broader: [抽搐], source: [memory],
   synonyms: [子痫]}
- {name: 胎儿生长迟缓, en: slow fetal growth, kind: test, sex: female, source: [memory],
   synonyms: [胎萎不长, 腹形小于孕月, 腹形小于妊娠月份]}
- {name: 胎动消失, en: absent fetal movement, sex: female, source: [memory],
   synonyms: [胎动停止, 胎死不下, 胎死腹中]}
- {name: 胎位不正, en: malpresentation, kind: test, sex: female, source: [memory],
   synonyms: [臀位]}
- {name: 羊水过多, en: excess amniotic fluid, kind: test, sex: female, source: [memory],
   synonyms: [胎水肿满, 胎水过多]}
- {name: 流产史, en: previous miscarriage or abortion, kind: history, sex: female, source: [memory],
   synonyms: [小产, 堕胎, 人工流产, 自然流产, 药物流产, 人流, 流产,
     引产, 半产, 胎停, 胚胎停育]}
- {name: 滑胎, en: recurrent miscarriage, kind: history, sex: female, broader: [流产史], source: [memory],
   synonyms: [屡孕屡堕, 习惯性流产, 反复流产, 复发性流产, 屡次堕胎,
     连续流产, 多次流产, 数次流产, 数堕胎],
   ask: 连续流产过几次吗？, ask_en: "Have you had several miscarriages in a row?"}
- {name: 多产, en: many births, kind: history, sex: female, source: [memory],
   synonyms: [孕产过多, 孕产频多, 生育过多, 生育频多, 产育过多, 多育, 产育频多]}
- {name: 难产, en: difficult labour, kind: history, sex: female, source: [memory],
   synonyms: [产程过长, 产程滞产, 滞产, 产钳助产]}
- {name: 产后, en: after childbirth, kind: history, sex: female, source: [memory],
   synonyms: [新产后, 分娩后, 产褥期,
     产后失调, 产后失养, 坐月子, 月子里, 月子中, 新产]}
- {name: 产后失血, en: heavy blood loss at birth, kind: history, sex: female, broader: [失血史], source: [memory],
   synonyms: [产时失血过多, 产时大出血, 产时出血过多, 产后失血过多, 产后大出血, 产后出血过多, 产后血崩]}
- {name: 恶露不绝, en: prolonged lochia, sex: female, broader: [恶露异常], source: [memory],
   synonyms: [恶露不尽, 恶露不净, 恶露不止, 恶露过期不止, 恶露淋漓, 恶露淋漓不尽, 恶露未净, 恶露未尽],
   ask: 产后恶露拖了很久吗？, ask_en: "Has the bleeding after birth gone on and on?"}
- {name: 恶露量多, en: heavy lochia, sex: female, broader: [恶露异常], source: [memory],
   synonyms: [恶露多],
   ask: 恶露多吗？, ask_en: "Is the bleeding after birth heavy?"}
- {name: 恶露量少, en: scant lochia, sex: female, broader: [恶露异常], excludes: [恶露量多], source: [memory],
   synonyms: [恶露少, 恶露不下, 恶露不畅, 恶露不行, 恶露涩少]}
- {name: 恶露色淡, en: pale lochia, sex: female, broader: [血色淡, 恶露异常], source: [memory],
   synonyms: [恶露淡, 恶露淡红],
   ask: 恶露颜色淡吗？, ask_en: "Is the lochia pale?"}
- {name: 恶露紫暗, en: dark lochia, sex: female, broader: [血色紫暗, 恶露异常], source: [memory],
   synonyms: [恶露色暗, 恶露色紫暗, 恶露色紫黯, 恶露紫黯],
   ask: 恶露颜色发暗吗？, ask_en: "Is the lochia dark?"}
- {name: 恶露色红, en: red lochia, sex: female, broader: [血色鲜红, 恶露异常], source: [memory],
   synonyms: [恶露鲜红, 恶露色深红, 恶露色鲜红, 恶露色紫红]}
- {name: 恶露有块, en: clots in the lochia, sex: female, broader: [恶露异常], source: [memory],
   synonyms: [恶露夹块, 恶露夹血块, 恶露有血块],
   ask: 恶露里有血块吗？, ask_en: "Are there clots in the lochia?"}
- {name: 恶露臭秽, en: foul lochia, sex: female, broader: [恶露异常], source: [memory],
   synonyms: [恶露臭, 恶露有臭味, 恶露秽臭, 恶露如败酱],
   ask: 恶露有臭味吗？, ask_en: "Does the lochia smell foul?"}
- {name: 恶露质稀, en: thin lochia, sex: female, source: [memory],
   synonyms: [恶露清稀]}
- {name: 恶露质稠, en: thick lochia, sex: female, source: [memory],
   synonyms: [恶露黏稠, 恶露质黏稠]}
- {name: 产后腹痛, en: afterpains, sex: female, broader: [小腹痛, 产后], source: [memory],
   synonyms: [儿枕痛]}
- {name: 缺乳, en: scant breast milk, sex: female, source: [memory],
   synonyms: [乳汁少, 乳汁不足, 乳汁量少, 乳汁甚少, 乳汁全无, 乳汁不下, 乳汁稀少, 奶水少, 奶水不足, 奶水量少, 奶水甚少, 奶水全无, 奶水不下, 奶水稀少, 乳少, 奶少, 产后无乳, 乳汁几无, 乳汁衰少,
     无乳, 少乳, 没有奶, 乳汁已无, 乳汁渐无],
   ask: 奶水少吗？, ask_en: "Is your milk scant?"}
- {name: 乳汁清稀, en: thin breast milk, sex: female, source: [memory],
   synonyms: [乳汁稀薄, 乳汁质稀],
   ask: 奶水清稀吗？, ask_en: "Is your milk thin?"}
- {name: 乳汁浓稠, en: thick breast milk, sex: female, excludes: [乳汁清稀], source: [memory],
   synonyms: [乳汁稠, 乳汁质稠]}
- {name: 乳汁不畅, en: blocked milk flow, sex: female, source: [memory],
   synonyms: [乳汁郁积, 乳汁淤积, 乳汁不通, 乳汁排出不畅, 乳汁不行, 排乳不畅, 乳出不畅,
     积奶]}
- {name: 乳汁自出, en: leaking breast milk, sex: female, source: [memory],
   synonyms: [漏乳, 乳汁自溢]}
- {name: 乳房柔软, en: soft breasts without fullness, kind: touch, sex: female, source: [memory],
   synonyms: [乳房无胀感, 乳房不胀, 乳房松软]}
- {name: 乳房胀硬, en: engorged breasts, kind: touch, sex: female, broader: [乳房胀痛], excludes: [乳房柔软], source: [memory],
   synonyms: [乳房胀满]}
- {name: 妊娠咳嗽, en: cough in pregnancy, sex: female, broader: [咳嗽], source: [memory]}
- {name: 妊娠心烦, en: vexation in pregnancy, sex: female, broader: [心烦], source: [memory]}
- {name: 妊娠小便淋痛, en: painful urination in pregnancy, sex: female, broader: [尿痛], source: [memory]}
- {name: 胎动频繁, en: excessive fetal movement, sex: female, source: [memory],
   synonyms: [胎动过频, 胎动增多]}
- {name: 胞衣不下, en: retained placenta, sex: female, source: [memory],
   synonyms: [胎盘滞留, 胎盘残留, 胎盘不下]}
- {name: 剖宫产后, en: after a caesarean, kind: history, sex: female, broader: [术后], source: [memory],
   synonyms: [剖宫产, 剖宫产术后, 剖腹产, 剖腹产术后, 剖腹生产]}
- {name: 恶露异常, en: abnormal lochia, sex: female, source: [memory]}
- {name: 转胞, en: urinary retention in pregnancy, sex: female, broader: [尿闭], source: [memory],
   synonyms: [妊娠小便不通]}
