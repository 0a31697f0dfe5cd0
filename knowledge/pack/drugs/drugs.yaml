# Western drugs by generic name, with brands as synonyms. The prescription check goes by their classes.
- name: 华法林
  en: warfarin
  synonyms: [华法令, 可密达, coumadin, jantoven, marevan, 苄丙酮香豆素, 华发林, 华法灵,
    可迈丁, 欧服宁]
  classes: [anticoagulant]
  source: [memory]
- name: 利伐沙班
  en: rivaroxaban
  synonyms: [拜瑞妥, xarelto]
  classes: [anticoagulant]
  source: [memory]
- name: 达比加群
  en: dabigatran
  synonyms: [泰毕全, pradaxa, 普栓达]
  classes: [anticoagulant]
  source: [memory]
- name: 阿哌沙班
  en: apixaban
  synonyms: [艾乐妥, eliquis, 艾乐通, 艾必克凝]
  classes: [anticoagulant]
  source: [memory]
- name: 艾多沙班
  en: edoxaban
  synonyms: [依度沙班, 里先安, savaysa, lixiana]
  classes: [anticoagulant]
  source: [memory]
- name: 肝素
  en: heparin
  synonyms: [克赛, 速碧林, enoxaparin, lovenox, clexane, dalteparin, fragmin, tinzaparin, lmwh, 法安明,
    那屈肝素, 达肝素, 齐征, 海普宁]
  classes: [anticoagulant]
  source: [memory]
- name: 抗凝药
  en: anticoagulant
  synonyms: [抗凝剂, 抗凝治疗, 抗凝中, anticoagulants, blood thinner, blood thinners, 抗凝的药, 在抗凝, 长期抗凝, 口服抗凝, 服药抗凝, 需抗凝, 术后抗凝, 沙班, 磺达肝癸, 香豆素, 阿加曲班,
    稀释血液的药, doac, noac, anticoagulation, anticoagulated, fondaparinux, acenocoumarol, 一直抗凝,
    抗凝达标, 抗凝方案, 抗凝药物, 终身抗凝, 接受抗凝, 正抗凝, 比伐卢定, 化血栓的药, 防血栓的药, 抗血栓药,
    溶栓药]
  classes: [anticoagulant]
  source: [memory]
- name: 阿司匹林
  en: aspirin
  synonyms: [拜阿司匹灵, 拜阿司匹林, 阿斯匹林, 阿司匹灵, 拜阿, 乙酰水杨酸, asa, 阿斯匹灵, 阿司匹林肠溶片, 巴米尔, ecotrin,
    伯基, 介宁, 小阿司匹林, aspirin ec]
  classes: [antiplatelet, nsaid]
  source: [memory]
- name: 氯吡格雷
  en: clopidogrel
  synonyms: [波立维, 泰嘉, plavix, 帅泰, 帅信, 保栓通, 波利维, 波力维, 氯比格雷,
    iscover]
  classes: [antiplatelet]
  source: [memory]
- name: 替格瑞洛
  en: ticagrelor
  synonyms: [倍林达, brilinta, brilique, 替卡格雷, 泰仪, 百无凝]
  classes: [antiplatelet]
  source: [memory]
- name: 西洛他唑
  en: cilostazol
  synonyms: [培达, 斯特普]
  classes: [antiplatelet]
  source: [memory]
- name: 吲哚布芬
  en: indobufen
  synonyms: [辛贝]
  classes: [antiplatelet]
  source: [memory]
- name: 双嘧达莫
  en: dipyridamole
  synonyms: [潘生丁]
  classes: [antiplatelet]
  source: [memory]
- name: 抗血小板药
  en: antiplatelet
  synonyms: [抗血小板, 双抗, 格雷, 抗板, antiplatelets, dapt, prasugrel, effient,
    噻氯匹定, 抵克立得, 普拉格雷, 替罗非班, 贝前列素, 凯那]
  classes: [antiplatelet]
  source: [memory]
- name: 地高辛
  en: digoxin
  synonyms: [狄戈辛, 洋地黄, 强心苷, 西地兰, lanoxin, digitalis,
    毛花苷, 毒毛花苷, 地戈辛, 地高幸, 强心药,
    隆我心]
  classes: [cardiac_glycoside]
  source: [memory]
- name: 胺碘酮
  en: amiodarone
  synonyms: [可达龙, 乙胺碘呋酮, cordarone, 脏得乐]
  classes: [antiarrhythmic, hepatotoxic]
  source: [memory]
- name: 普罗帕酮
  en: propafenone
  synonyms: [心律平, 悦复隆]
  classes: [antiarrhythmic]
  source: [memory]
- name: 美西律
  en: mexiletine
  synonyms: [慢心律]
  classes: [antiarrhythmic]
  source: [memory]
- name: 索他洛尔
  en: sotalol
  synonyms: [施太可, 伟特]
  classes: [antiarrhythmic, beta_blocker]
  source: [memory]
- name: 维拉帕米
  en: verapamil
  synonyms: [异搏定]
  classes: [antiarrhythmic, antihypertensive]
  source: [memory]
- name: 地尔硫卓
  en: diltiazem
  synonyms: [合心爽, 合贝爽, 恬尔心, 硫氮卓酮, cardizem]
  classes: [antiarrhythmic, antihypertensive]
  source: [memory]
- name: 抗心律失常药
  en: antiarrhythmic
  synonyms: [决奈达隆, 迈达龙, 莫雷西嗪, 奎尼丁, 氟卡尼, 丙吡胺, 伊布利特, dronedarone, flecainide, multaq,
    治心律失常的药]
  classes: [antiarrhythmic]
  source: [memory]
- name: 美托洛尔
  en: metoprolol
  synonyms: [倍他乐克, betaloc, lopressor, toprol, 美多心安, 倍它乐克]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 比索洛尔
  en: bisoprolol
  synonyms: [康忻, 博苏, concor, 康肯]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 普萘洛尔
  en: propranolol
  synonyms: [心得安, inderal]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 阿替洛尔
  en: atenolol
  synonyms: [氨酰心安, tenormin]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 卡维地洛
  en: carvedilol
  synonyms: [达利全, coreg]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 拉贝洛尔
  en: labetalol
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 氨氯地平
  en: amlodipine
  synonyms: [络活喜, 施慧达, 安内真, 压氏达, norvasc, 玄宁, 兰迪, 麦利平, 欣海宁,
    脉优]
  classes: [antihypertensive]
  source: [memory]
- name: 硝苯地平
  en: nifedipine
  synonyms: [拜新同, 心痛定, 伲福达, adalat, 得高宁, 硝苯吡啶, 圣通平, procardia]
  classes: [antihypertensive]
  source: [memory]
- name: 非洛地平
  en: felodipine
  synonyms: [波依定, 康宝得维]
  classes: [antihypertensive]
  source: [memory]
- name: 尼群地平
  en: nitrendipine
  classes: [antihypertensive]
  source: [memory]
- name: 缬沙坦
  en: valsartan
  synonyms: [代文, 诺欣妥, diovan, entresto, 穗悦, 得安稳]
  classes: [antihypertensive]
  source: [memory]
- name: 厄贝沙坦
  en: irbesartan
  synonyms: [安博维, 科苏, avapro]
  classes: [antihypertensive]
  source: [memory]
- name: 氯沙坦
  en: losartan
  synonyms: [科素亚, cozaar, 可悦您]
  classes: [antihypertensive]
  source: [memory]
- name: 替米沙坦
  en: telmisartan
  synonyms: [美卡素, micardis]
  classes: [antihypertensive]
  source: [memory]
- name: 坎地沙坦
  en: candesartan
  synonyms: [必洛斯]
  classes: [antihypertensive]
  source: [memory]
- name: 奥美沙坦
  en: olmesartan
  synonyms: [傲坦, benicar]
  classes: [antihypertensive]
  source: [memory]
- name: 卡托普利
  en: captopril
  synonyms: [开博通, 巯甲丙脯酸]
  classes: [antihypertensive]
  source: [memory]
- name: 依那普利
  en: enalapril
  synonyms: [悦宁定, 怡那林, vasotec]
  classes: [antihypertensive]
  source: [memory]
- name: 贝那普利
  en: benazepril
  synonyms: [洛汀新]
  classes: [antihypertensive]
  source: [memory]
- name: 培哚普利
  en: perindopril
  synonyms: [雅施达]
  classes: [antihypertensive]
  source: [memory]
- name: 赖诺普利
  synonyms: [zestril]
  en: lisinopril
  classes: [antihypertensive]
  source: [memory]
- name: 雷米普利
  en: ramipril
  synonyms: [altace]
  classes: [antihypertensive]
  source: [memory]
- name: 利血平
  en: reserpine
  synonyms: [降压0号, 复方降压片,
    北京降压灵, 降压灵, 0号降压, 北京0号, 利舍平]
  classes: [antihypertensive]
  source: [memory]
- name: 降压药
  en: antihypertensive
  synonyms: [降血压药, 抗高血压药, 高血压药, 降压片, antihypertensives, blood pressure medication, 地平, 沙坦, 普利, 降压的药, 血压药,
    bp meds, bp medication, ace inhibitor, acei, arb,
    蒙诺, 信立坦, 司乐平, 乐息平, 再宁平, 尼莫同, 可乐定, 甲基多巴, 哌唑嗪, 特拉唑嗪,
    多沙唑嗪, 高特灵, 可多华, 乌拉地尔, 肼屈嗪, 地巴唑, 罗布麻片, 控制血压的药, clonidine, doxazosin,
    hydralazine,
    高血压的药, 血压的药, 治高血压的药]
  classes: [antihypertensive]
  source: [memory]
- name: 硝酸酯
  en: nitrate
  synonyms: [硝酸甘油, 异山梨酯, 消心痛, 欣康, 依姆多, nitroglycerin,
    isosorbide, imdur]
  source: [memory]
- name: 呋塞米
  en: furosemide
  synonyms: [速尿, 呋噻米, lasix, 来适泄]
  classes: [diuretic]
  source: [memory]
- name: 托拉塞米
  en: torasemide
  synonyms: [torsemide, 特苏尼, 特苏敏]
  classes: [diuretic]
  source: [memory]
- name: 氢氯噻嗪
  en: hydrochlorothiazide
  synonyms: [双克, 双氢克尿噻, 双氢克尿塞, hctz, 克尿噻, 克尿塞]
  classes: [diuretic, antihypertensive]
  source: [memory]
- name: 吲达帕胺
  en: indapamide
  synonyms: [寿比山, 纳催离]
  classes: [diuretic, antihypertensive]
  source: [memory]
- name: 螺内酯
  en: spironolactone
  synonyms: [安体舒通, aldactone]
  classes: [diuretic, potassium_sparing]
  source: [memory]
- name: 利尿剂
  en: diuretic
  synonyms: [利尿药, diuretics, water pill, water pills,
    布美他尼, 丁尿胺, 托伐普坦, 苏麦卡, 氯噻酮, 噻嗪, 排尿的药, 利尿的药, 利尿片, bumetanide,
    bumex, chlorthalidone]
  classes: [diuretic]
  source: [memory]
- name: 泼尼松
  en: prednisone
  synonyms: [强的松, 泼尼松龙, prednisolone, 醋酸泼尼松, 强地松, deltasone]
  classes: [corticosteroid]
  source: [memory]
- name: 甲泼尼龙
  en: methylprednisolone
  synonyms: [美卓乐, 甲强龙, medrol, 甲基强的松龙, 甲基泼尼松龙]
  classes: [corticosteroid]
  source: [memory]
- name: 地塞米松
  en: dexamethasone
  synonyms: [地米, 氟美松, decadron]
  classes: [corticosteroid]
  source: [memory]
- name: 氢化可的松
  en: hydrocortisone
  classes: [corticosteroid]
  source: [memory]
- name: 糖皮质激素
  en: corticosteroid
  synonyms: [口服激素, 服用激素, 服激素, 激素治疗, 类固醇, steroids, corticosteroids,
    吃激素, 用激素, 用着激素, 吃着激素, 激素维持, 激素减量, 小剂量激素, 大剂量激素, 皮质激素, 倍他米松,
    得宝松, 曲安奈德, 曲安西龙, 可的松, 激素冲击, steroid,
    使用激素, 应用激素]
  classes: [corticosteroid]
  source: [memory]
- name: 二甲双胍
  en: metformin
  synonyms: [格华止, glucophage, 美迪康, 迪化唐锭, 双胍, 库鲁化, glumetza]
  classes: [hypoglycaemic]
  source: [memory]
- name: 格列美脲
  en: glimepiride
  synonyms: [亚莫利, 万苏平, amaryl]
  classes: [hypoglycaemic]
  source: [memory]
- name: 格列齐特
  en: gliclazide
  synonyms: [达美康]
  classes: [hypoglycaemic]
  source: [memory]
- name: 格列吡嗪
  en: glipizide
  synonyms: [美吡达, 瑞易宁]
  classes: [hypoglycaemic]
  source: [memory]
- name: 格列本脲
  en: glibenclamide
  synonyms: [优降糖, 消渴丸, glyburide]
  classes: [hypoglycaemic]
  source: [memory]
- name: 格列喹酮
  en: gliquidone
  synonyms: [糖适平]
  classes: [hypoglycaemic]
  source: [memory]
- name: 瑞格列奈
  en: repaglinide
  synonyms: [诺和龙]
  classes: [hypoglycaemic]
  source: [memory]
- name: 阿卡波糖
  en: acarbose
  synonyms: [拜糖平, 拜唐苹, 拜糖苹, 卡博平]
  classes: [hypoglycaemic]
  source: [memory]
- name: 西格列汀
  en: sitagliptin
  synonyms: [捷诺维, januvia]
  classes: [hypoglycaemic]
  source: [memory]
- name: 达格列净
  en: dapagliflozin
  synonyms: [安达唐]
  classes: [hypoglycaemic]
  source: [memory]
- name: 恩格列净
  en: empagliflozin
  synonyms: [欧唐静, jardiance]
  classes: [hypoglycaemic]
  source: [memory]
- name: 司美格鲁肽
  en: semaglutide
  synonyms: [诺和泰, ozempic, wegovy, 诺和忻, 诺和盈, rybelsus]
  classes: [hypoglycaemic]
  source: [memory]
- name: 利拉鲁肽
  en: liraglutide
  synonyms: [诺和力]
  classes: [hypoglycaemic]
  source: [memory]
- name: 胰岛素
  en: insulin
  synonyms: [诺和灵, 诺和锐, 优泌林, 优泌乐, 来得时, 甘舒霖, lantus,
    诺和达, 诺和平, 诺和佳, 长秀霖, 速秀霖, 重和林, 优思灵, 来优时, 甘精, 门冬30,
    德谷, humalog, novolog, glargine, tresiba]
  classes: [hypoglycaemic]
  source: [memory]
- name: 降糖药
  en: glucose-lowering drug
  synonyms: [降血糖药, 糖尿病药, 列汀, 列净, 格列, 列酮, 降糖的药, pioglitazone, tirzepatide, mounjaro,
    欧唐宁, 安立泽, 佳维乐, 尼欣那, 捷诺达, 怡可安, 度易达, 度拉糖肽, 艾塞那肽, 百泌达,
    替尔泊肽, 穆峰达, 洛塞那肽, 利司那肽, 艾可拓, 文迪雅, 卡司平, 那格列奈, 米格列醇,
    伏格列波糖, 倍欣, 列奈, 苯乙双胍, 降糖灵, 控制血糖的药, dulaglutide, trulicity, farxiga, linagliptin,
    糖尿病的药, 血糖的药]
  classes: [hypoglycaemic]
  source: [memory]
- name: 苯乙肼
  en: phenelzine
  synonyms: [nardil]
  classes: [maoi, antidepressant]
  source: [memory]
- name: 吗氯贝胺
  en: moclobemide
  classes: [maoi, antidepressant]
  source: [memory]
- name: 司来吉兰
  en: selegiline
  synonyms: [咪多吡, 思吉宁, 金思平]
  classes: [maoi]
  source: [memory]
- name: 雷沙吉兰
  en: rasagiline
  synonyms: [安齐来]
  classes: [maoi]
  source: [memory]
- name: 呋喃唑酮
  en: furazolidone
  synonyms: [痢特灵]
  classes: [maoi, antibiotic]
  source: [memory]
- name: 利奈唑胺
  en: linezolid
  synonyms: [斯沃]
  classes: [maoi, antibiotic]
  source: [memory]
- name: 单胺氧化酶抑制剂
  en: MAO inhibitor
  synonyms: [maoi,
    反苯环丙胺, 异卡波肼, 沙芬酰胺, tranylcypromine, parnate]
  classes: [maoi]
  source: [memory]
- name: 舍曲林
  en: sertraline
  synonyms: [左洛复, zoloft, 唯他停]
  classes: [antidepressant]
  source: [memory]
- name: 氟西汀
  en: fluoxetine
  synonyms: [百忧解, 百优解, prozac]
  classes: [antidepressant]
  source: [memory]
- name: 帕罗西汀
  en: paroxetine
  synonyms: [赛乐特, paxil]
  classes: [antidepressant]
  source: [memory]
- name: 西酞普兰
  en: citalopram
  synonyms: [喜普妙, celexa]
  classes: [antidepressant]
  source: [memory]
- name: 艾司西酞普兰
  en: escitalopram
  synonyms: [来士普, lexapro, 百适可, 百洛特, 立普能]
  classes: [antidepressant]
  source: [memory]
- name: 文拉法辛
  en: venlafaxine
  synonyms: [怡诺思, effexor, 博乐欣]
  classes: [antidepressant]
  source: [memory]
- name: 度洛西汀
  en: duloxetine
  synonyms: [欣百达, cymbalta, 奥思平]
  classes: [antidepressant]
  source: [memory]
- name: 米氮平
  en: mirtazapine
  synonyms: [瑞美隆, 派迪生, remeron]
  classes: [antidepressant]
  source: [memory]
- name: 阿米替林
  en: amitriptyline
  synonyms: [elavil]
  classes: [antidepressant]
  source: [memory]
- name: 氟哌噻吨美利曲辛
  en: flupentixol and melitracen
  synonyms: [黛力新]
  classes: [antidepressant]
  source: [memory]
- name: 抗抑郁药
  en: antidepressant
  synonyms: [ssri, antidepressants, ssris, snri, bupropion, wellbutrin, trazodone, 曲唑酮, 抗抑郁的药,
    氟伏沙明, 兰释, 伏硫西汀, 心达悦, 安非他酮, 米那普仑, 多塞平, 多虑平, 氯米帕明,
    丙米嗪, 马普替林, 美抒玉, 西汀, 抗焦虑药, 治抑郁的药, fluvoxamine, nortriptyline, vortioxetine, desvenlafaxine]
  classes: [antidepressant]
  source: [memory]
- name: 地西泮
  en: diazepam
  synonyms: [安定片, 服安定, 服用安定, valium, 吃安定, 吃了安定, 用安定, 口服安定, 靠安定, 安定2, 安定5, 安定1, 安定半, 安定一, 安定两]
  classes: [sedative]
  source: [memory]
- name: 艾司唑仑
  en: estazolam
  synonyms: [舒乐安定]
  classes: [sedative]
  source: [memory]
- name: 阿普唑仑
  en: alprazolam
  synonyms: [佳静安定, 佳乐定, xanax, 赞安诺]
  classes: [sedative]
  source: [memory]
- name: 氯硝西泮
  en: clonazepam
  synonyms: [氯硝安定, klonopin]
  classes: [sedative]
  source: [memory]
- name: 劳拉西泮
  en: lorazepam
  synonyms: [ativan, 罗拉片]
  classes: [sedative]
  source: [memory]
- name: 唑吡坦
  en: zolpidem
  synonyms: [思诺思, ambien, 使蒂诺斯]
  classes: [sedative]
  source: [memory]
- name: 佐匹克隆
  en: zopiclone
  synonyms: [eszopiclone,
    文飞, 伊坦宁, 忆孟返, lunesta, imovane]
  classes: [sedative]
  source: [memory]
- name: 安眠药
  en: sleeping pill
  synonyms: [镇静药, 镇静剂, 助眠药, sleeping pills, 西泮, 唑仑, benzodiazepine, benzodiazepines, benzos,
    扎来普隆, 咪达唑仑, 力月西, 利眠宁, 氯氮卓, 眠尔通, 水合氯醛, 速可眠, 催眠药, 睡觉的药,
    助眠的药, 莱博雷生, temazepam]
  classes: [sedative]
  source: [memory]
- name: 奥氮平
  en: olanzapine
  synonyms: [再普乐, 欧兰宁, zyprexa]
  classes: [antipsychotic]
  source: [memory]
- name: 喹硫平
  en: quetiapine
  synonyms: [思瑞康, seroquel, 启维]
  classes: [antipsychotic]
  source: [memory]
- name: 利培酮
  en: risperidone
  synonyms: [维思通, risperdal]
  classes: [antipsychotic]
  source: [memory]
- name: 氯氮平
  en: clozapine
  classes: [antipsychotic]
  source: [memory]
- name: 碳酸锂
  en: lithium
  source: [memory]
- name: 卡马西平
  en: carbamazepine
  synonyms: [得理多, tegretol]
  classes: [antiepileptic]
  source: [memory]
- name: 丙戊酸
  en: valproate
  synonyms: [德巴金, depakine, depakote, 帝拔癫]
  classes: [antiepileptic, hepatotoxic]
  source: [memory]
- name: 苯妥英
  en: phenytoin
  synonyms: [大仑丁, dilantin, 癫能停]
  classes: [antiepileptic]
  source: [memory]
- name: 苯巴比妥
  en: phenobarbital
  synonyms: [鲁米那]
  classes: [antiepileptic, sedative]
  source: [memory]
- name: 左乙拉西坦
  en: levetiracetam
  synonyms: [开浦兰, keppra]
  classes: [antiepileptic]
  source: [memory]
- name: 哌甲酯
  en: methylphenidate
  synonyms: [利他林, 专注达, ritalin, concerta]
  classes: [stimulant]
  source: [memory]
- name: 伪麻黄碱
  en: pseudoephedrine
  synonyms: [新康泰克, 康泰克, 白加黑, sudafed, 泰诺感冒, 日夜百服宁]
  classes: [stimulant]
  source: [memory]
- name: 茶碱
  en: theophylline
  synonyms: [氨茶碱, 舒弗美, aminophylline, 多索茶碱, 喘定片, 阿斯美]
  classes: [stimulant]
  source: [memory]
- name: 沙丁胺醇
  en: salbutamol
  synonyms: [万托林, 舒喘灵, albuterol, ventolin, 喘乐宁]
  classes: [stimulant]
  source: [memory]
- name: 环孢素
  en: ciclosporin
  synonyms: [环孢菌素, 环孢霉素, 新山地明, 新赛斯平, cyclosporine, cyclosporin,
    山地明, neoral]
  classes: [immunosuppressant]
  source: [memory]
- name: 他克莫司
  en: tacrolimus
  synonyms: [普乐可复, fk506, prograf, 赛福开]
  classes: [immunosuppressant]
  source: [memory]
- name: 西罗莫司
  en: sirolimus
  synonyms: [雷帕鸣, 雷帕霉素]
  classes: [immunosuppressant]
  source: [memory]
- name: 吗替麦考酚酯
  en: mycophenolate
  synonyms: [骁悉, 霉酚酸酯, cellcept,
    赛可平, 米芙, 麦考酚, 吗替, mmf]
  classes: [immunosuppressant]
  source: [memory]
- name: 甲氨蝶呤
  en: methotrexate
  synonyms: [甲氨喋呤, mtx]
  classes: [immunosuppressant, hepatotoxic]
  source: [memory]
- name: 来氟米特
  en: leflunomide
  synonyms: [爱若华, 妥抒, arava]
  classes: [immunosuppressant, hepatotoxic]
  source: [memory]
- name: 硫唑嘌呤
  en: azathioprine
  synonyms: [依木兰, imuran]
  classes: [immunosuppressant, hepatotoxic]
  source: [memory]
- name: 环磷酰胺
  en: cyclophosphamide
  classes: [immunosuppressant]
  source: [memory]
- name: 免疫抑制剂
  en: immunosuppressant
  synonyms: [抗排异药, 抗排斥药,
    托法替布, 尚杰, 巴瑞替尼, 艾乐明, 乌帕替尼, 阿达木, 修美乐, 依那西普, 益赛普,
    恩利, 英夫利昔, 类克, 托珠单抗, 雅美罗, 司库奇尤, 可善挺, 利妥昔, 美罗华, 贝利尤,
    倍力腾, 依维莫司, 咪唑立宾, 艾拉莫德, 艾得辛, 生物制剂, 抗排异, 抗排斥, 排异药, humira,
    adalimumab, etanercept, enbrel, infliximab, tofacitinib,
    抗排异的药, 免疫抑制药]
  classes: [immunosuppressant]
  source: [memory]
- name: 避孕药
  en: oral contraceptive
  synonyms: [妈富隆, 优思明, 优思悦, 达英-35, 达英35, birth control pill, contraceptive pill, ocp, ocps,
    birth control pills, oral contraceptives, the pill,
    欣妈富隆, 美欣乐, 敏定偶, 毓婷, 达英, 炔雌醇, 屈螺酮, 去氧孕烯, 左炔诺孕酮, yasmin,
    yaz]
  classes: [contraceptive]
  source: [memory]
- name: 四环素
  en: tetracycline
  synonyms: [土霉素]
  classes: [tetracycline, antibiotic]
  source: [memory]
- name: 多西环素
  en: doxycycline
  synonyms: [强力霉素]
  classes: [tetracycline, antibiotic]
  source: [memory]
- name: 米诺环素
  en: minocycline
  synonyms: [美满霉素, 玫满]
  classes: [tetracycline, antibiotic]
  source: [memory]
- name: 左氧氟沙星
  en: levofloxacin
  synonyms: [可乐必妥, 左氧, 氧氟沙星, 来立信, 利复星, levaquin]
  classes: [quinolone, antibiotic]
  source: [memory]
- name: 莫西沙星
  en: moxifloxacin
  synonyms: [拜复乐]
  classes: [quinolone, antibiotic]
  source: [memory]
- name: 环丙沙星
  en: ciprofloxacin
  synonyms: [cipro]
  classes: [quinolone, antibiotic]
  source: [memory]
- name: 诺氟沙星
  en: norfloxacin
  synonyms: [氟哌酸]
  classes: [quinolone, antibiotic]
  source: [memory]
- name: 磺胺
  en: sulfonamide
  synonyms: [复方新诺明, co-trimoxazole, bactrim, 新诺明, 百炎净]
  classes: [sulfonamide, antibiotic]
  source: [memory]
- name: 青霉素
  en: penicillin
  classes: [antibiotic]
  source: [memory]
- name: 阿莫西林
  en: amoxicillin
  synonyms: [阿莫仙, augmentin, amoxil]
  classes: [antibiotic]
  source: [memory]
- name: 头孢菌素
  en: cephalosporin
  synonyms: [头孢,
    先锋霉素, 世福素, 希刻劳, 西力欣, 罗氏芬, cephalexin, keflex]
  classes: [antibiotic]
  source: [memory]
- name: 阿奇霉素
  en: azithromycin
  synonyms: [希舒美, zithromax]
  classes: [antibiotic]
  source: [memory]
- name: 异烟肼
  en: isoniazid
  synonyms: [雷米封]
  classes: [antibiotic, hepatotoxic]
  source: [memory]
- name: 利福平
  en: rifampicin
  synonyms: [rifampin]
  classes: [antibiotic, hepatotoxic]
  source: [memory]
- name: 左甲状腺素
  en: levothyroxine
  synonyms: [优甲乐, 雷替斯, 甲状腺素片, 甲状腺片, euthyrox, synthroid, thyroxine, levoxyl,
    左旋甲状腺素, 优甲,
    昂特欣]
  classes: [thyroid_hormone]
  source: [memory]
- name: 甲巯咪唑
  en: thiamazole
  synonyms: [赛治, 他巴唑, methimazole, 甲硫咪唑]
  classes: [hepatotoxic]
  source: [memory]
- name: 丙硫氧嘧啶
  en: propylthiouracil
  synonyms: [丙基硫氧嘧啶, 丙赛优, ptu]
  classes: [hepatotoxic]
  source: [memory]
- name: 铁剂
  en: iron supplement
  synonyms: [硫酸亚铁, 琥珀酸亚铁, 富马酸亚铁, 速力菲, 多糖铁, ferrous sulfate, takes iron, taking iron, on iron, iron tablets, iron pills,
    力蜚能, 补铁药, 铁片, 葡萄糖酸亚铁, 蛋白琥珀酸铁, 右旋糖酐铁,
    iron supplements]
  classes: [iron]
  source: [memory]
- name: 布洛芬
  en: ibuprofen
  synonyms: [芬必得, 美林, advil, motrin, nurofen]
  classes: [nsaid]
  source: [memory]
- name: 双氯芬酸
  en: diclofenac
  synonyms: [扶他林, voltaren, 英太青, 戴芬, 双氯灭痛]
  classes: [nsaid]
  source: [memory]
- name: 塞来昔布
  en: celecoxib
  synonyms: [西乐葆, celebrex]
  classes: [nsaid]
  source: [memory]
- name: 依托考昔
  en: etoricoxib
  synonyms: [安康信]
  classes: [nsaid]
  source: [memory]
- name: 洛索洛芬
  en: loxoprofen
  synonyms: [乐松]
  classes: [nsaid]
  source: [memory]
- name: 吲哚美辛
  en: indometacin
  synonyms: [消炎痛]
  classes: [nsaid]
  source: [memory]
- name: 萘普生
  synonyms: [aleve]
  en: naproxen
  classes: [nsaid]
  source: [memory]
- name: 对乙酰氨基酚
  en: paracetamol
  synonyms: [扑热息痛, 泰诺林, 必理通, acetaminophen, tylenol]
  source: [memory]
- name: 阿托伐他汀
  en: atorvastatin
  synonyms: [立普妥, 阿乐, lipitor, 美达信]
  classes: [statin]
  source: [memory]
- name: 瑞舒伐他汀
  en: rosuvastatin
  synonyms: [可定片, crestor,
    瑞旨, 托妥, 吃可定, 服可定, 服用可定,
    冠脂妥]
  classes: [statin]
  source: [memory]
- name: 辛伐他汀
  en: simvastatin
  synonyms: [舒降之, zocor]
  classes: [statin]
  source: [memory]
- name: 他汀类药
  en: statin
  synonyms: [他汀, statins,
    美百乐镇, 普拉固, 来适可, 力清之, 冠爽, 血脂康, pravastatin]
  classes: [statin]
  source: [memory]
- name: 奥美拉唑
  en: omeprazole
  synonyms: [洛赛克, prilosec, losec, esomeprazole, nexium]
  source: [memory]
- name: 别嘌醇
  en: allopurinol
  synonyms: [别嘌呤醇, zyloprim]
  source: [memory]
- name: 左旋多巴
  en: levodopa
  synonyms: [美多芭, 多巴丝肼, 息宁, sinemet, madopar]
  source: [memory]
- name: 沙格雷酯
  en: sarpogrelate
  synonyms: [安步乐克]
  classes: [antiplatelet]
  source: [memory]
- name: β受体阻滞剂
  en: beta blocker
  synonyms: [洛尔, beta-blocker, beta blockers, 阿尔马尔, β阻滞剂, nebivolol]
  classes: [beta_blocker, antihypertensive]
  source: [memory]
- name: 非甾体抗炎药
  en: NSAID
  synonyms: [非甾体, 昔布, 美洛昔康, nsaids, meloxicam,
    莫比可, 尼美舒利, 艾瑞昔布, 恒扬, 氯诺昔康, 吡罗昔康, 炎痛喜康, 萘丁美酮, 醋氯芬酸, 氟比洛芬,
    酮洛芬, 保泰松, 安乃近, 去痛片, 索米痛]
  classes: [nsaid]
  source: [memory]
- name: 苯丙胺
  en: amphetamine
  synonyms: [adderall, vyvanse, lisdexamfetamine]
  classes: [stimulant]
  source: [memory]
- name: 复方降压药
  en: combined antihypertensive
  synonyms: [倍博特, 百安新, 开素达, 思卫卡, 多达一, 氨氯地平贝那普利, exforge]
  classes: [antihypertensive]
  source: [memory]
- name: 含利尿剂的复方降压药
  en: antihypertensive with a diuretic
  synonyms: [复代文, 安博诺, 海捷亚, 美嘉素, 复傲坦, 百普乐, 依伦平, 珍菊降压片, hyzaar]
  classes: [antihypertensive, diuretic]
  source: [memory]
- name: 保钾利尿剂
  en: potassium-sparing diuretic
  synonyms: [氨苯蝶啶, 阿米洛利, 依普利酮, 非奈利酮, 可申达, amiloride, triamterene, eplerenone]
  classes: [diuretic, potassium_sparing]
  source: [memory]
- name: 阿戈美拉汀
  en: agomelatine
  synonyms: [维度新, 阿美宁]
  classes: [antidepressant, hepatotoxic]
  source: [memory]
- name: 抗精神病药
  en: antipsychotic
  synonyms: [阿立哌唑, 安律凡, 博思清, 氨磺必利, 索里昂, 舒必利, 氯丙嗪, 冬眠灵, 奋乃静, 氟哌啶醇,
    齐拉西酮, 帕利哌酮, 芮达, 鲁拉西酮, 五氟利多, aripiprazole, abilify, haloperidol,
    精神科的药, 精神类药]
  classes: [antipsychotic]
  source: [memory]
- name: 抗癫痫药
  en: antiepileptic
  synonyms: [奥卡西平, 曲莱, 拉莫三嗪, 利必通, 托吡酯, 妥泰, 拉考沙胺, 维派特, 吡仑帕奈, 唑尼沙胺,
    加巴喷丁, 普瑞巴林, 乐瑞卡, 癫痫药, 抗癫痫的药, lamotrigine, lamictal, topiramate, topamax, oxcarbazepine,
    gabapentin, pregabalin, lyrica,
    治癫痫的药, 癫痫的药,
    neurontin]
  classes: [antiepileptic]
  source: [memory]
- name: 雷公藤制剂
  en: Tripterygium tablets
  synonyms: [雷公藤多苷, 雷公藤多甙, 雷公藤片, 昆仙胶囊, 火把花根片]
  classes: [immunosuppressant, hepatotoxic]
  source: [memory]
- name: 羟氯喹
  en: hydroxychloroquine
  synonyms: [赛能, 纷乐, plaquenil]
  source: [memory]
- name: 柳氮磺吡啶
  en: sulfasalazine
  classes: [sulfonamide]
  source: [memory]
- name: 他莫昔芬
  en: tamoxifen
  synonyms: [三苯氧胺, nolvadex]
  source: [memory]
- name: 抗结核药
  en: antituberculous drug
  synonyms: [吡嗪酰胺, 利福喷丁, 抗痨药, 抗结核治疗, 抗痨治疗, 结核药, pyrazinamide,
    抗结核的药, 抗结核药物, 治结核的药]
  classes: [antibiotic, hepatotoxic]
  source: [memory]
- name: 唑类抗真菌药
  en: azole antifungal
  synonyms: [酮康唑, 伊曲康唑, 斯皮仁诺, 氟康唑, 大扶康, 伏立康唑, fluconazole, itraconazole, ketoconazole]
  classes: [hepatotoxic]
  source: [memory]
- name: 阿维A
  en: acitretin
  synonyms: [异维a酸, 泰尔丝, isotretinoin, accutane]
  classes: [hepatotoxic]
  source: [memory]
- name: 苯溴马隆
  en: benzbromarone
  synonyms: [立加利仙]
  classes: [hepatotoxic]
  source: [memory]
- name: 喹诺酮类药
  en: quinolone
  synonyms: [沙星, 喹诺酮]
  classes: [quinolone, antibiotic]
  source: [memory]
- name: β2受体激动剂
  en: beta-2 agonist
  synonyms: [特布他林, 博利康尼, 福莫特罗, 信必可, 沙美特罗, 舒利迭, 丙卡特罗, 美普清, 班布特罗, symbicort,
    seretide, advair, salmeterol]
  classes: [stimulant]
  source: [memory]
- name: 叶酸
  en: folic acid
  synonyms: [斯利安]
  source: [memory]
- name: 泮托拉唑
  en: pantoprazole
  synonyms: [protonix, 潘妥洛克]
  source: [memory]
- name: 兰索拉唑
  en: lansoprazole
  synonyms: [prevacid, 达克普隆]
  source: [memory]
- name: 雷贝拉唑
  en: rabeprazole
  synonyms: [aciphex, pariet, 波利特]
  source: [memory]
- name: 法莫替丁
  en: famotidine
  synonyms: [pepcid, 高舒达]
  source: [memory]
- name: 多潘立酮
  en: domperidone
  synonyms: [motilium, 吗丁啉]
  source: [memory]
- name: 甲氧氯普胺
  en: metoclopramide
  synonyms: [reglan, 胃复安]
  source: [memory]
- name: 昂丹司琼
  en: ondansetron
  synonyms: [zofran, 枢复宁]
  source: [memory]
- name: 美沙拉秦
  en: mesalazine
  synonyms: [mesalamine, pentasa, asacol, 美沙拉嗪, 颇得斯安, 莎尔福]
  source: [memory]
- name: 氯雷他定
  en: loratadine
  synonyms: [claritin, 开瑞坦]
  source: [memory]
- name: 西替利嗪
  en: cetirizine
  synonyms: [zyrtec, 仙特明]
  source: [memory]
- name: 非索非那定
  en: fexofenadine
  synonyms: [allegra]
  source: [memory]
- name: 苯海拉明
  en: diphenhydramine
  synonyms: [benadryl]
  classes: [sedative]
  source: [memory]
- name: 氯苯那敏
  en: chlorphenamine
  synonyms: [chlorpheniramine, 扑尔敏]
  classes: [sedative]
  source: [memory]
- name: 孟鲁司特
  en: montelukast
  synonyms: [singulair, 顺尔宁]
  source: [memory]
- name: 秋水仙碱
  en: colchicine
  synonyms: [colcrys]
  source: [memory]
- name: 非布司他
  en: febuxostat
  synonyms: [uloric, 菲布力]
  source: [memory]
- name: 阿仑膦酸
  en: alendronate
  synonyms: [fosamax]
  source: [memory]
- name: 依折麦布
  en: ezetimibe
  synonyms: [zetia, 益适纯]
  source: [memory]
- name: 非诺贝特
  en: fenofibrate
  synonyms: [tricor, 力平之]
  classes: [hepatotoxic]
  source: [memory]
- name: 坦索罗辛
  en: tamsulosin
  synonyms: [flomax]
  source: [memory]
- name: 非那雄胺
  en: finasteride
  synonyms: [proscar, propecia, 保列治]
  source: [memory]
- name: 西地那非
  en: sildenafil
  synonyms: [viagra, 万艾可]
  source: [memory]
- name: 他达拉非
  en: tadalafil
  synonyms: [cialis, 希爱力]
  source: [memory]
- name: 多奈哌齐
  en: donepezil
  synonyms: [aricept, 安理申]
  source: [memory]
- name: 美金刚
  en: memantine
  synonyms: [namenda, 易倍申]
  source: [memory]
- name: 来曲唑
  en: letrozole
  synonyms: [femara, 弗隆]
  source: [memory]
- name: 阿那曲唑
  en: anastrozole
  synonyms: [arimidex, 瑞宁得]
  source: [memory]
- name: 雌激素
  en: oestrogen
  synonyms: [estrogen, estradiol, premarin, hrt, 雌二醇, 补佳乐, 芬吗通]
  source: [memory]
- name: 克拉霉素
  en: clarithromycin
  synonyms: [biaxin, 克拉仙]
  classes: [antibiotic]
  source: [memory]
- name: 甲硝唑
  en: metronidazole
  synonyms: [flagyl, 灭滴灵]
  classes: [antibiotic]
  source: [memory]
- name: 呋喃妥因
  en: nitrofurantoin
  synonyms: [macrobid]
  classes: [antibiotic, hepatotoxic]
  source: [memory]
- name: 恩替卡韦
  en: entecavir
  synonyms: [baraclude, 博路定]
  source: [memory]
- name: 曲普坦类药
  en: triptan
  synonyms: [sumatriptan, rizatriptan, imitrex, 曲普坦]
  source: [memory]
- name: 曲马多
  en: tramadol
  synonyms: [ultram, 奇曼丁]
  classes: [sedative]
  source: [memory]
- name: 阿片类药
  en: opioid
  synonyms: [opioids, morphine, oxycodone, hydrocodone, codeine, oxycontin, percocet, vicodin, methadone, 吗啡, 羟考酮, 可待因, 奥施康定, 美施康定, 美沙酮]
  classes: [sedative]
  source: [memory]
- name: 肌松药
  en: muscle relaxant
  synonyms: [cyclobenzaprine, flexeril, baclofen, tizanidine, 巴氯芬, 替扎尼定]
  classes: [sedative]
  source: [memory]
- name: 丁螺环酮
  en: buspirone
  synonyms: [buspar, 坦度螺酮]
  classes: [sedative]
  source: [memory]
