# Herbs that do not suit some patients. A rule applies when the patient has ANY of its states,
# conditions, drugs, findings or syndromes, and always if it lists none. Conditions and drugs are
# classes, as in ../conditions and ../drugs. A rule asks for a review unless it says `block`.

# Whoever the patient is.
- name: aristolochic
  kind: withdrawn
  herbs: [关木通, 广防己, 青木香]
  severity: block
  overridable: false
  on_skin: true
  why: {zh: 含马兜铃酸，可致肾衰竭和癌症，已取消药用标准。, en: "it holds aristolochic acid, which causes kidney failure and cancer, and has been withdrawn."}
  source: [aristolochic]
- name: aristolochic_unlisted
  kind: withdrawn
  herbs: [马兜铃, 天仙藤, 寻骨风, 朱砂莲]
  severity: block
  overridable: false
  why: {zh: 含马兜铃酸，可致肾衰竭和癌症，2020年版药典已不收载。, en: "it holds aristolochic acid, which causes kidney failure and cancer, and is not in the 2020 pharmacopoeia."}
  source: [review-notes]
- name: endangered
  kind: withdrawn
  herbs: [犀角, 虎骨, 穿山甲]
  on_skin: true
  why: {zh: 属禁用或药典已不收载的濒危动物药，请改用代用品。, en: it comes from an endangered animal and is banned or no longer in the pharmacopoeia. Choose a substitute.}
  source: [memory]
- name: narcotic
  kind: controlled
  herbs: [罂粟壳]
  why: {zh: 属麻醉药品，须用专用处方，不得单方发药，每张不超过3日量，连用不超过7日。, en: "it is a narcotic: it needs the special form, is never given alone, and is limited to three days a prescription and seven running."}
  source: [review-notes]
- name: toxic_drug
  kind: controlled
  herbs: [斑蝥, 青娘虫, 红娘虫, 闹羊花, 雪上一枝蒿, 蟾酥, 洋金花, 轻粉, 雄黄, 千金子, 天仙子]
  but: [千金子霜]
  why: {zh: 属医疗用毒性药品，每张处方不得超过二日极量，须经药师复核。, en: "it is a controlled toxic drug: no more than two days' maximum on one prescription, checked by a second pharmacist."}
  source: [toxic-drugs]
- name: purging
  kind: drastic
  herbs: [甘遂, 芫花, 京大戟, 红大戟, 牵牛子, 巴豆霜, 千金子霜, 商陆, 藜芦, 瓜蒂]
  why: {zh: 药性峻烈，可致剧烈吐泻，须从小量开始，中病即止，体虚者不宜。, en: "it is drastic and can cause violent purging or vomiting. Start low, stop once it works, and spare the frail."}
  source: [memory]
- name: toxic
  kind: liver
  herbs: [雷公藤, 昆明山海棠, 黄药子, 土三七, 千里光, 何首乌]
  why: {zh: 可致肝损伤，请核对肝功能并限定疗程。, en: it can injure the liver. Check liver function and limit the course.}
  source: [review-notes]

# Children and breastfeeding.
- name: poppy
  kind: age
  herbs: [罂粟壳]
  states: [child]
  severity: block
  why: {zh: 儿童禁用。, en: it is banned in children.}
  source: [chp2020]
- name: heavy_toxins
  kind: age
  herbs: [朱砂, 雄黄, 雷公藤, 昆明山海棠, 马钱子, 制川乌, 制草乌]
  states: [child]
  why: {zh: 儿童对其毒性更敏感，一般不用。, en: "children are more open to its toxicity, and it is usually avoided."}
  source: [memory]
- name: honey
  kind: age
  herbs: [蜂蜜]
  states: [infant]
  why: {zh: 可致婴儿肉毒中毒，1岁以内不用。, en: "it can cause infant botulism, and is not given in the first year."}
  source: [memory]
- name: milk
  kind: lactation
  toxicity: [slight, toxic, severe]
  herbs: [大黄, 芒硝, 玄明粉, 番泻叶, 芦荟, 麻黄, 细辛, 何首乌, 麝香]
  states: [lactating]
  why: {zh: 可经乳汁影响婴儿，须慎用。, en: it may reach the infant through the milk.}
  source: [review-notes]
- name: weaning
  kind: lactation
  herbs: [麦芽]
  states: [lactating]
  why: {zh: 有回乳作用，量大时明显。, en: "it reduces milk, more so in large doses."}
  source: [review-notes]

# Liver and kidney.
- name: impaired
  kind: liver
  herbs: [何首乌, 雷公藤, 昆明山海棠, 黄药子, 土三七, 千里光, 补骨脂, 白鲜皮, 苍耳子, 川楝子, 苦楝皮, 淫羊藿, 山豆根, 款冬花, 番泻叶]
  toxicity: [toxic, severe]
  conditions: [liver_disease]
  findings: [黄疸]
  why: {zh: 可加重肝损伤。, en: it can worsen liver injury.}
  source: [review-notes, memory]
- name: impaired
  kind: kidney
  herbs: [木通, 川木通, 防己, 细辛, 苦楝皮, 益母草, 泽泻, 厚朴, 芒硝, 玄明粉, 白矾, 芦荟, 番泻叶]
  toxicity: [toxic, severe]
  conditions: [kidney_disease]
  why: {zh: 可加重肾损伤或在体内蓄积。, en: "it can worsen kidney injury, or build up."}
  source: [memory]
- name: cinnabar
  kind: contraindication
  herbs: [朱砂]
  conditions: [liver_disease, kidney_disease]
  why: {zh: 药典规定肝肾功能不全者禁用，请核对肝肾功能。, en: the pharmacopoeia bans it when the liver or kidneys are impaired. Check their function.}
  source: [chp2020]

# Other illnesses and signs.
- name: ephedra
  kind: contraindication
  herbs: [麻黄]
  states: [systolic, diastolic, pulse]
  conditions: [hypertension, arrhythmia, heart_disease, stroke, hyperthyroidism, glaucoma, urinary_retention]
  findings: [血压高, 脉数, 脉疾, 脉促, 心悸]
  why: {zh: 可升高血压、加快心率，并加重青光眼和尿潴留。, en: "it raises blood pressure and heart rate, and worsens glaucoma and urinary retention."}
  source: [memory]
- name: liquorice
  kind: contraindication
  herbs: [甘草]
  from_grams: 10.01
  conditions: [hypertension, heart_failure, kidney_disease]
  findings: [水肿]
  why: {zh: 量大可致水钠潴留、血压升高。, en: a large dose retains salt and water and raises blood pressure.}
  source: [memory]
- name: potassium
  kind: contraindication
  herbs: [甘草, 番泻叶, 芦荟, 大黄, 芒硝]
  conditions: [hypokalaemia]
  why: {zh: 可进一步降低血钾。, en: it can lower potassium further.}
  source: [memory]
- name: rhythm
  kind: contraindication
  herbs: [附子, 川乌, 草乌, 天雄, 蟾酥, 蟾皮, 香加皮, 洋金花, 天仙子]
  states: [pulse]
  conditions: [arrhythmia]
  why: {zh: 可诱发或加重心律失常。, en: it can cause or worsen an arrhythmia.}
  source: [memory]
- name: bleeding
  kind: contraindication
  herbs: [水蛭, 虻虫, 土鳖虫, 三棱, 莪术, 桃仁, 红花, 西红花, 川芎, 丹参, 乳香, 没药, 苏木, 穿山甲, 干漆, 姜黄, 王不留行, 银杏叶, 麝香]
  conditions: [bleeding]
  findings: [出血, 月经量多, 崩漏, 便血, 尿血, 吐血, 咯血, 鼻衄, 胎漏, 血小板低]
  why: {zh: 活血破血，可加重出血。, en: it moves blood and can worsen bleeding.}
  source: [memory]
# The pharmacopoeia does not mark these.
- name: slippery
  kind: pregnancy
  herbs: [木通, 川木通, 滑石]
  states: [pregnant]
  why: {zh: 性滑利，教材列为孕妇慎用。, en: "it drains downward, and textbooks advise caution."}
  source: [memory]
- name: atropine
  kind: contraindication
  herbs: [天仙子, 洋金花, 华山参, 颠茄草]
  conditions: [glaucoma, urinary_retention, hypertension, heart_disease]
  why: {zh: 含莨菪类生物碱，此类患者禁用或慎用。, en: "it holds atropine-like alkaloids, which such patients must avoid."}
  source: [review-notes, memory]
- name: pupil
  kind: contraindication
  herbs: [青葙子]
  conditions: [glaucoma]
  why: {zh: 有扩瞳作用，青光眼患者禁用。, en: it widens the pupil and is banned in glaucoma.}
  source: [chp2020]
- name: haemolysis
  kind: contraindication
  herbs: [黄连, 金银花, 牛黄, 人工牛黄, 珍珠, 樟脑, 薄荷]
  conditions: [g6pd_deficiency]
  why: {zh: 可能诱发溶血。, en: it may set off haemolysis.}
  source: [memory]
- name: seizures
  kind: contraindication
  herbs: [马钱子, 麻黄, 白果, 樟脑]
  conditions: [epilepsy]
  why: {zh: 可诱发抽搐。, en: it can set off seizures.}
  source: [memory]
- name: ulcer
  kind: contraindication
  herbs: [乳香, 没药, 大皂角, 猪牙皂, 甘遂, 芫花, 京大戟, 巴豆]
  conditions: [peptic_ulcer]
  why: {zh: 刺激胃肠黏膜。, en: it irritates the stomach and gut.}
  source: [memory]
- name: iodine
  kind: contraindication
  herbs: [海藻, 昆布]
  conditions: [hyperthyroidism]
  why: {zh: 含碘高，可加重甲亢。, en: it is rich in iodine and can worsen hyperthyroidism.}
  source: [memory]

# The syndrome. A mixed one calls for hot and cold herbs together, so it is left alone.
- name: heat
  kind: syndrome
  herbs: [附子, 川乌, 草乌, 天雄, 干姜, 肉桂, 吴茱萸, 高良姜, 仙茅, 鹿茸, 硫黄, 荜茇, 胡椒]
  # Less is a usual counterweight, as in 左金丸 and 交泰丸.
  from_grams: 3.01
  findings: [高热]
  syndrome: '热|火|阴虚|阳亢|阳明[经腑]|\bheat\b'
  unless_syndrome: '寒|阳虚|阳衰|两虚|火衰|火不|戴阳|格阳|浮阳'
  why: {zh: 药性辛热，与热证不符。, en: "it is hot, and at odds with a heat syndrome."}
  source: [memory]
- name: cold
  kind: syndrome
  herbs: [石膏, 寒水石, 龙胆, 黄连, 黄芩, 黄柏, 栀子, 苦参, 大青叶, 板蓝根, 芒硝]
  from_grams: 6.01
  syndrome: '虚寒|阳虚|阳衰|亡阳|火衰'
  unless_syndrome: '热|火[旺盛炽]|两虚'
  why: {zh: 药性寒凉，易伤阳气，与虚寒证不符。, en: "it is cold, and at odds with a syndrome of deficient yang."}
  source: [memory]

# Drugs. Most of the evidence is case reports.
- name: bleeding
  kind: interaction
  herbs: [当归, 银杏叶, 丹参, 红花, 西红花, 三七, 水蛭, 桃仁, 川芎, 赤芍, 三棱, 莪术, 土鳖虫, 虻虫, 地龙, 姜黄, 灯盏细辛]
  drugs: [anticoagulant, antiplatelet]
  why: {zh: 可增加出血风险，请监测凝血和出血征象。, en: it can add to the risk of bleeding. Watch clotting and signs of bleeding.}
  source: [review-notes, memory]
- name: clotting
  kind: interaction
  herbs: [人参, 西洋参, 枸杞子, 贯叶金丝桃]
  drugs: [anticoagulant]
  why: {zh: 可改变抗凝效果，请监测凝血。, en: it can alter the anticoagulant's effect. Watch clotting.}
  source: [review-notes]
- name: potassium
  kind: interaction
  herbs: [甘草, 番泻叶, 芦荟, 大黄]
  drugs: [cardiac_glycoside, diuretic, corticosteroid]
  why: {zh: 可致低血钾，请监测血钾。, en: it can lower potassium. Watch its level.}
  source: [review-notes]
- name: pressor
  kind: interaction
  herbs: [麻黄]
  drugs: [maoi, stimulant, antihypertensive, beta_blocker, cardiac_glycoside, antiarrhythmic, antidepressant]
  why: {zh: 可致血压升高或心律失常。, en: it can raise blood pressure or upset the rhythm.}
  source: [review-notes]
- name: rhythm
  kind: interaction
  herbs: [蟾酥, 蟾皮, 香加皮, 附子, 川乌, 草乌, 天雄, 罗布麻叶, 葶苈子]
  drugs: [cardiac_glycoside, antiarrhythmic]
  why: {zh: 可致心律失常。, en: it can cause an arrhythmia.}
  source: [review-notes, memory]
- name: mania
  kind: interaction
  herbs: [人参]
  drugs: [maoi]
  why: {zh: 有失眠、躁狂的报道。, en: sleeplessness and mania have been reported.}
  source: [review-notes]
- name: enzymes
  kind: interaction
  herbs: [贯叶金丝桃]
  drugs: [immunosuppressant, contraceptive, antidepressant, maoi, cardiac_glycoside, antiepileptic, statin]
  why: {zh: 可降低多种药物的血药浓度，与抗抑郁药同用可致5-羟色胺综合征。, en: "it lowers the levels of many drugs, and with an antidepressant can cause serotonin syndrome."}
  source: [review-notes]
- name: levels
  kind: interaction
  herbs: [五味子, 南五味子]
  drugs: [immunosuppressant]
  why: {zh: 可升高他克莫司等的血药浓度。, en: it can raise the levels of tacrolimus and the like.}
  source: [review-notes]
- name: absorption
  kind: interaction
  herbs: [石膏, 牡蛎, 龙骨, 龙齿, 磁石, 赭石, 海螵蛸, 瓦楞子, 石决明, 珍珠母, 滑石, 赤石脂, 自然铜]
  drugs: [tetracycline, quinolone, thyroid_hormone]
  why: {zh: 可减少该药吸收，请间隔4小时服用。, en: it reduces the drug's absorption. Take them four hours apart.}
  source: [review-notes]
- name: sedation
  kind: interaction
  herbs: [罂粟壳, 洋金花, 缬草]
  drugs: [sedative, antipsychotic]
  why: {zh: 可加重镇静和呼吸抑制。, en: it can deepen sedation and slow breathing.}
  source: [memory]
- name: liver
  kind: interaction
  herbs: [补骨脂, 白鲜皮, 苍耳子, 川楝子]
  drugs: [hepatotoxic]
  why: {zh: 肝毒性可相加，请监测肝功能。, en: their harm to the liver can add up. Watch its function.}
  source: [memory]
