# Illnesses that a note may mention. The prescription check goes by their classes.
- name: 高血压
  en: hypertension
  synonyms: [高血压病, 原发性高血压, 血压高, 血压偏高, 血压升高, 血压增高, high blood pressure, htn, high bp,
    血压有点高, 血压一直高]
  classes: [hypertension]
  source: [memory]
- name: 妊娠期高血压
  en: gestational hypertension
  synonyms: [妊娠高血压, 妊高征, 子痫前期, 先兆子痫, pre-eclampsia, preeclampsia]
  classes: [hypertension]
  source: [memory]
- name: 冠心病
  en: coronary heart disease
  synonyms: [冠状动脉粥样硬化性心脏病, 心绞痛, 冠脉支架, 心脏支架, 冠脉搭桥, 心肌缺血, coronary artery disease, angina, cad,
    cardiac stent, 支架术后, 支架植入, pci术后,
    搭桥, 放过支架, 放了支架, 装了支架, 个支架, 枚支架, 冠脉狭窄, 冠状动脉狭窄]
  classes: [heart_disease]
  source: [memory]
- name: 心肌梗死
  en: myocardial infarction
  synonyms: [心梗, 心肌梗塞, heart attack]
  classes: [heart_disease]
  source: [memory]
- name: 心脏病
  en: heart disease
  synonyms: [风心病, 风湿性心脏病, 肺心病, 先心病, 先天性心脏病, 心肌病, 心肌炎, 瓣膜病, 瓣膜置换, 换瓣, cardiomyopathy,
    心脏不好, 瓣膜置换术, 机械瓣, 二尖瓣狭窄, 扩心病, 肥心病]
  classes: [heart_disease]
  source: [memory]
- name: 心力衰竭
  en: heart failure
  synonyms: [心衰, 心功能不全, 心功能衰竭, chf, hfref,
    心功能3级, 心功能4级, 心功能iii级, 心功能iv级, 心功能三级, 心功能四级, 射血分数降低]
  classes: [heart_disease, heart_failure]
  source: [memory]
- name: 心房颤动
  en: atrial fibrillation
  synonyms: [房颤, 心房纤颤, 房扑, 心房扑动, afib, a-fib, a fib]
  classes: [heart_disease, arrhythmia]
  source: [memory]
- name: 心律失常
  en: arrhythmia
  synonyms: [心律不齐, 早搏, 室早, 房早, 期前收缩, 心动过速, 室上速, 室速, 心动过缓, 传导阻滞, 病窦, 预激综合征, 起搏器, tachycardia, bradycardia,
    qt间期延长, 长qt, 心律紊乱]
  classes: [heart_disease, arrhythmia]
  source: [memory]
- name: 脑梗死
  en: ischaemic stroke
  synonyms: [脑梗, 脑梗塞, 脑血栓, 脑栓塞, 腔梗, 脑卒中, 中风后遗症, 短暂性脑缺血, stroke,
    中过风, 中风史, 小中风, 脑中风]
  classes: [stroke]
  source: [memory]
- name: 脑出血
  en: cerebral haemorrhage
  synonyms: [脑溢血, 颅内出血, 蛛网膜下腔出血, cerebral hemorrhage]
  classes: [stroke, bleeding]
  source: [memory]
- name: 静脉血栓
  en: venous thrombosis
  synonyms: [深静脉血栓, 肺栓塞, dvt, pulmonary embolism]
  source: [memory]
- name: 高脂血症
  en: hyperlipidaemia
  synonyms: [高血脂, 血脂高, 血脂异常, 血脂偏高, hyperlipidemia]
  source: [memory]
- name: 糖尿病
  en: diabetes
  synonyms: [血糖高, 血糖偏高, 血糖升高, 高血糖, diabetic, t2dm, dm2, t1dm, dm]
  classes: [diabetes]
  source: [memory]
- name: 妊娠期糖尿病
  en: gestational diabetes
  synonyms: [妊娠糖尿病]
  classes: [diabetes]
  source: [memory]
- name: 甲状腺功能亢进
  en: hyperthyroidism
  synonyms: [甲亢, 甲状腺机能亢进, graves disease, graves病]
  classes: [hyperthyroidism]
  source: [memory]
- name: 甲状腺功能减退
  en: hypothyroidism
  synonyms: [甲减, 甲状腺机能减退]
  source: [memory]
- name: 痛风
  en: gout
  synonyms: [高尿酸血症]
  source: [memory]
- name: 肝功能异常
  en: abnormal liver function
  synonyms: [肝功异常, 肝功能不全, 肝功不全, 肝功能损害, 肝功能受损, 肝功能损伤, 肝功能不好, 肝功能差, 肝损伤, 肝损害, 肝衰竭, 肝功能衰竭, 转氨酶升高, 转氨酶高, 转氨酶偏高, 转氨酶增高, 转氨酶异常, 肝酶升高, alt升高, 肝病, 肝脏疾病, 肝不好, liver disease, liver failure, liver injury, hepatic impairment, elevated liver enzymes,
    药肝, 肝损, dili, liver damage, liver problems,
    胆汁淤积, 肝功能不良, 肝功能减退, 肝功能失代偿, 肝脏损害, 肝脏损伤, 肝脏不好, 肝豆状核, 黄疸型]
  classes: [liver_disease]
  source: [memory]
- name: 肝炎
  en: hepatitis
  synonyms: [乙肝, 丙肝, 甲肝, 戊肝, 大三阳, 小三阳, 乙型肝炎, 丙型肝炎, hep b, hep c, hbv, hcv, 慢乙肝, 慢肝, 迁肝, 自免肝,
    澳抗阳性]
  classes: [liver_disease]
  source: [memory]
- name: 肝硬化
  en: cirrhosis
  synonyms: [肝腹水, 肝纤维化,
    门脉高压, 门静脉高压, 肝性脑病, 肝昏迷, 肝硬变, pbc,
    胆汁性胆管炎, 硬化性胆管炎, 布加综合征]
  classes: [liver_disease]
  source: [memory]
- name: 脂肪肝
  en: fatty liver
  synonyms: [酒精肝, nafld, nash]
  classes: [liver_disease]
  source: [memory]
- name: 肝癌
  en: liver cancer
  synonyms: [肝细胞癌, 肝转移, 肝ca, 肝恶性肿瘤, hcc]
  classes: [liver_disease, cancer]
  source: [memory]
- name: 肾功能不全
  en: renal impairment
  synonyms: [肾功不全, 肾功能异常, 肾功异常, 肾功能损害, 肾功能受损, 肾功能减退, 肾功能下降, 肾功能不好, 肾功能差, 肾衰, 肾衰竭, 肾功能衰竭, 肾损伤, 肾损害, 尿毒症, 透析, 血透, 肌酐升高, 肌酐高, 肌酐偏高, 肌酐增高, renal failure, kidney failure, renal insufficiency, dialysis,
    腹透, 氮质血症, 肾不好, 单肾, 孤立肾, esrd, aki, on hd, hemodialysis, haemodialysis, kidney injury, kidney damage,
    血液净化, 洗肾, 血滤, 肾萎缩, 独肾, 肾功能低下, 肾功能衰退, 肾功衰, 肾功能失代偿, 肾功能不良,
    肾小球滤过率下降, 肾脏损害, 肾脏损伤, 肾损, 透析中]
  classes: [kidney_disease]
  source: [memory]
- name: 慢性肾脏病
  en: chronic kidney disease
  synonyms: [肾病, 肾脏病, 肾脏疾病, 肾炎, 肾病综合征, 多囊肾, ckd, kidney disease, nephritis, nephrotic syndrome,
    renal disease, nephropathy, glomerulonephritis, kidney problems,
    狼疮肾, 紫癜肾, 痛风肾, 肾小球硬化, 肾综, 膜肾, 慢肾, 肾脏不好]
  classes: [kidney_disease]
  source: [memory]
- name: 糖尿病肾病
  en: diabetic kidney disease
  synonyms: [diabetic nephropathy, 糖肾, dkd]
  classes: [kidney_disease, diabetes]
  source: [memory]
- name: 肝肾功能不全
  en: liver and kidney impairment
  synonyms: [肝肾功能异常, 肝肾功能损害, 肝肾功能受损, 肝肾功能不好, 肝肾功能差, 肝肾功能衰竭, 肝肾功异常, 肝肾疾病, 肝肾病, 肝、肾功能不全, 肝、肾功能异常,
    liver or kidney disease, liver and kidney disease]
  classes: [liver_disease, kidney_disease]
  source: [memory]
- name: 消化性溃疡
  en: peptic ulcer
  synonyms: [胃溃疡, 十二指肠溃疡, 十二指肠球部溃疡, 球部溃疡, gastric ulcer, duodenal ulcer, stomach ulcer,
    胃窦溃疡, 复合性溃疡, 溃疡病]
  classes: [peptic_ulcer]
  source: [memory]
- name: 消化道出血
  en: gastrointestinal bleeding
  synonyms: [胃出血, 肠出血, gi bleed, gi bleeding]
  classes: [bleeding]
  source: [memory]
- name: 血小板减少
  en: thrombocytopenia
  synonyms: [血小板低, 血小板偏低, 血小板低下, itp, 血小板少]
  classes: [bleeding]
  source: [memory]
- name: 凝血障碍
  en: bleeding disorder
  synonyms: [血友病, 凝血功能障碍, 凝血功能异常, 凝血异常, 出血倾向, 出血性疾病, haemophilia, hemophilia,
    凝血功能差, 凝血不好, 凝血功能不好]
  classes: [bleeding]
  source: [memory]
- name: 再生障碍性贫血
  en: aplastic anaemia
  synonyms: [再障, aplastic anemia]
  classes: [bleeding]
  source: [memory]
- name: 白血病
  en: leukaemia
  synonyms: [leukemia]
  classes: [bleeding, cancer]
  source: [memory]
- name: 贫血
  en: anaemia
  synonyms: [anemia]
  source: [memory]
- name: 蚕豆病
  en: G6PD deficiency
  synonyms: [g6pd缺乏, g-6-pd缺乏, 葡萄糖-6-磷酸脱氢酶缺乏, favism,
    g6pd, g-6-pd, 不能吃蚕豆]
  classes: [g6pd_deficiency]
  source: [memory]
- name: 青光眼
  en: glaucoma
  synonyms: [眼压高, 眼压偏高, 眼压升高]
  classes: [glaucoma]
  source: [memory]
- name: 前列腺增生
  en: enlarged prostate
  synonyms: [前列腺肥大, bph, prostatic hyperplasia]
  classes: [urinary_retention]
  source: [memory]
- name: 尿潴留
  en: urinary retention
  classes: [urinary_retention]
  source: [memory]
- name: 癫痫
  en: epilepsy
  synonyms: [羊癫疯, 羊角风, 痫病史]
  classes: [epilepsy]
  source: [memory]
- name: 低钾血症
  en: hypokalaemia
  synonyms: [低血钾, 低钾, 血钾低, 血钾偏低, hypokalemia]
  classes: [hypokalaemia]
  source: [memory]
- name: 器官移植
  en: organ transplant
  synonyms: [移植术后, 骨髓移植, 心脏移植, transplant, 肺移植, 干细胞移植]
  classes: [transplant]
  source: [memory]
- name: 肾移植
  en: kidney transplant
  synonyms: [renal transplant, 换肾, 换过肾, 换了肾]
  classes: [transplant, kidney_disease]
  source: [memory]
- name: 肝移植
  en: liver transplant
  synonyms: [换肝, 换过肝]
  classes: [transplant, liver_disease]
  source: [memory]
- name: 恶性肿瘤
  en: cancer
  synonyms: [癌, 癌症, 淋巴瘤, 骨髓瘤, 肉瘤, carcinoma, lymphoma]
  classes: [cancer]
  source: [memory]
- name: 哮喘
  en: asthma
  synonyms: [支气管哮喘]
  classes: [asthma]
  source: [memory]
- name: 慢性阻塞性肺疾病
  en: chronic obstructive pulmonary disease
  synonyms: [慢阻肺, 肺气肿, 慢性支气管炎, 慢支, copd]
  source: [memory]
- name: 肺结核
  en: tuberculosis
  synonyms: [结核病]
  source: [memory]
- name: 慢性胃炎
  en: chronic gastritis
  synonyms: [萎缩性胃炎, 浅表性胃炎]
  source: [memory]
- name: 胆石症
  en: gallstones
  synonyms: [胆结石, 胆囊结石]
  source: [memory]
- name: 类风湿关节炎
  en: rheumatoid arthritis
  synonyms: [类风湿]
  source: [memory]
- name: 系统性红斑狼疮
  en: lupus
  synonyms: [红斑狼疮, sle]
  source: [memory]
- name: 抑郁症
  en: depressive disorder
  synonyms: [major depression]
  source: [memory]
- name: 帕金森病
  en: Parkinson's disease
  synonyms: [帕金森]
  source: [memory]
- name: 骨质疏松
  en: osteoporosis
  source: [memory]
