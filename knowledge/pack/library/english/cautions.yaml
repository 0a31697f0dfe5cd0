# The herbs' own cautions, and the purposes of their other doses. Model-written.
服药时忌浓茶: no strong tea while taking it
过量致呃逆眩晕: an excess causes hiccup and dizziness
遇热失效: heat destroys its effect
麻醉药品: a controlled narcotic
易成瘾: addictive
儿童禁用: banned in children
运动员慎用: caution in athletes
须煨用: must be roasted
久服易便秘: long use causes constipation
含苦杏仁苷: contains amygdalin
不可过量: do not exceed the dose
大量久服损肾: large doses for long harm the kidney
须炮制: must be processed before it is taken
须炮制后内服: must be processed before it is taken
内服须炮制: must be processed before it is taken
不可多服久服: not in large doses or for long
不宜多服久服: not in large doses or for long
过量致惊厥: an excess causes convulsions
不宜久服: not for long use
不可久服: not for long use
不可久用: not for long use
经期慎用: caution during menstruation
毒性药品: a controlled toxic drug
损肾: harms the kidney
外用不可大面积: not to be applied over a large area
出血急性期忌用: avoid in acute bleeding
忌与酸味食物同服: not with sour food
国家一级保护动物: a first-class protected animal in China
药典已不收载: no longer in the pharmacopoeia
生品不可内服: never taken by mouth unprocessed
未经炮制不可内服: never taken by mouth unprocessed
不与头孢类或甲硝唑同用: not with cephalosporins or metronidazole
含强心苷: contains cardiac glycosides
不可与关木通相混: not to be confused with Guan Mu Tong
可致泻: can cause diarrhoea
须摘净有毒的荚果: its toxic pods must all be removed
含马兜铃酸: contains aristolochic acid
药用标准已取消: its medicinal standard has been withdrawn
以木通代: use Mu Tong instead
哺乳期不宜大量: no large doses while breastfeeding
含洛伐他汀: contains lovastatin
不与他汀类同用: not with statins
易致呕吐: readily causes vomiting
治疗量接近中毒量: the therapeutic dose is close to the toxic one
高血压、心律失常及失眠者慎用: caution with hypertension, arrhythmia or insomnia
量大易致呕吐: large doses cause vomiting
过量可损伤肝肾: an excess can harm the liver and kidney
对胃有刺激: irritates the stomach
疹已透者不用: not once the rash has come out
大面积烧伤不宜外涂: not to be applied to extensive burns
不可与土三七相混: not to be confused with Tu San Qi
含吡咯里西啶生物碱: contains pyrrolizidine alkaloids
可致肝窦阻塞: can cause hepatic sinusoidal obstruction
不可代三七: no substitute for San Qi
散瞳: dilates the pupils
有肝损伤报道: liver injury has been reported
久服伤胃: long use harms the stomach
忌油腻: no greasy food
量大可致缓泻: large doses loosen the stools
不宜久煎: not to be decocted for long
过量致吐泻与神经损害: an excess causes vomiting, diarrhoea and nerve damage
须装胶囊吞服: must be swallowed in capsules
可损肝: can harm the liver
可致肝损伤: can harm the liver
国家禁止药用: banned from medicinal use in China
以水牛角代: use Shui Niu Jiao instead
损肾且致癌: harms the kidney and causes cancer
须久煎: must be decocted for long
含乌头碱: contains aconitine
脱证忌用: avoid in collapse
热闭与脱证忌用: avoid in hot closed patterns and in collapse
抗胆碱药: an anticholinergic
生品仅供外用: unprocessed, for external use only
外敷可发疱: can blister the skin
量大致恶心: large doses cause nausea
含碘: contains iodine
生品宜后下: unprocessed, it is best added last
婴儿慎用: caution in infants
生食有毒: toxic if eaten raw
小儿慎用: caution in children
青光眼、高血压、心动过速及痰热咳喘者禁用: banned with glaucoma, hypertension, tachycardia, or phlegm-heat cough and wheezing
心脏病、心动过速及青光眼者禁用: banned with heart disease, tachycardia or glaucoma
不可代半夏: no substitute for Ban Xia
属乌头类: an aconite
经期与哺乳期慎用: caution during menstruation and breastfeeding
大量可致中毒: large doses can poison
生品含蓖麻毒蛋白: unprocessed, it contains ricin
须醋制: must be processed with vinegar
过量损肾: an excess harms the kidney
须去壳去油: the shell and oil must be removed
过量久服损肝: an excess or long use harms the liver
以土木香代: use Tu Mu Xiang instead
含汞: contains mercury
忌火煅: never to be calcined
降低多种西药的血药浓度: lowers the blood levels of many drugs
不与抗抑郁药同用: not with antidepressants
须煮熟: must be cooked through
大量久服致水肿、血压升高与低血钾: large doses for long cause oedema, raised blood pressure and low potassium
一岁以下婴儿禁用: banned under one year of age
不宜生用: not to be used unprocessed
从小量渐增: start with a small dose and raise it gradually
含砷: contains arsenic
含铝: contains aluminium
阴虚火旺者不宜内服: not by mouth in yin deficiency with fire
不可内服: never by mouth
含强心成分: contains cardiotonic compounds
不可入目: keep out of the eyes
不可与番木鳖相混: not to be confused with Fan Mu Bie
仅供外用: for external use only
外用不可久用: not for long external use
内服慎用: caution by mouth
不可入汤剂或酒剂: never in a decoction or in alcohol
含铅: contains lead
可致铅中毒: can cause lead poisoning
以外用为主: mainly for external use
剧毒: extremely toxic
不宜酒浸: not to be steeped in alcohol
可致皮疹: can cause a rash
发汗力强: strongly induces sweating
不可与广防己相混: not to be confused with Guang Fang Ji
不可与香加皮相混: not to be confused with Xiang Jia Pi
损伤肝肾与生殖功能: harms the liver, the kidney and fertility
须去根皮久煎: the root bark must be removed, and the rest decocted for long
以防己代: use Fang Ji instead
驱绦虫: for tapeworm
煎汤代水: decocted as the water for other herbs
鲜品: fresh
回乳: to stop lactation
单味: used alone
醇浸: steeped in alcohol
叶: the leaf
驱姜片虫: for fasciolopsis
肝肾功能不全者慎用: caution with impaired liver or kidney function
肝肾功能不全者禁用: banned with impaired liver or kidney function
脾虚便溏者慎用: caution with spleen deficiency with loose stools
脾虚便溏者忌用: avoid with spleen deficiency with loose stools
脾虚便溏者不宜: unsuitable with spleen deficiency with loose stools
有表邪者忌用: avoid with an exterior pathogen
表邪未解及内有实热者不宜: unsuitable with an unresolved exterior or internal excess heat
表邪未解者不宜: unsuitable with an unresolved exterior
表邪与实热积滞者不宜: unsuitable with an exterior pathogen or accumulated excess heat
湿热泻痢者忌用: avoid with damp-heat dysentery
表邪与湿热积滞者忌用: avoid with an exterior pathogen or accumulated damp-heat
泻痢初起者忌用: avoid with early dysentery
湿热积滞者慎用: caution with accumulated damp-heat
湿热积滞者忌用: avoid with accumulated damp-heat
湿热淋涩者不宜: unsuitable with damp-heat strangury
膀胱湿热者忌用: avoid with bladder damp-heat
实火邪实者不宜: unsuitable with excess fire
脾胃虚寒者慎用: caution with deficiency cold of the spleen and stomach
脾胃虚寒者忌用: avoid with deficiency cold of the spleen and stomach
脾胃虚寒者不宜: unsuitable with deficiency cold of the spleen and stomach
阴虚阳亢及月经过多者慎用: caution with yin deficiency with rising yang, or heavy menses
血虚无瘀者慎用: caution with blood deficiency without stasis
胃弱者慎用: caution with a weak stomach
有出血倾向者慎用: caution with a tendency to bleed
有出血倾向者忌用: avoid with a tendency to bleed
便溏者慎用: caution with loose stools
便溏者忌用: avoid with loose stools
便溏者不宜: unsuitable with loose stools
瞳孔散大者慎用: caution with dilated pupils
月经过多及滑精者慎用: caution with heavy menses or spermatorrhoea
月经过多者慎用: caution with heavy menses
月经过多者忌用: avoid with heavy menses
月经过多者不宜: unsuitable with heavy menses
阴虚火旺者慎用: caution with yin deficiency with fire
阴虚火旺者忌用: avoid with yin deficiency with fire
阴虚火旺者不宜: unsuitable with yin deficiency with fire
对漆过敏者禁用: banned with allergy to lacquer
痈疽已溃者忌用: avoid with an abscess that has burst
有实邪者忌用: avoid with an excess pathogen
重症肌无力者禁用: banned with myasthenia gravis
热性病者禁用: banned with febrile disease
肝病者忌用: avoid with liver disease
肝病者禁用: banned with liver disease
津伤者慎用: caution with damaged fluids
血虚萎黄者慎用: caution with sallowness from blood deficiency
虚寒者慎用: caution with deficiency cold
阴虚血燥者慎用: caution with yin deficiency with dry blood
阴虚血燥者不宜: unsuitable with yin deficiency with dry blood
阴虚内热及多汗者忌用: avoid with yin deficiency heat or heavy sweating
气虚津亏者慎用: caution with deficiency of qi and fluids
胃酸过多者慎用: caution with excess stomach acid
胃酸过多者不宜: unsuitable with excess stomach acid
气虚无积者慎用: caution with qi deficiency without accumulation
脾胃虚弱者慎用: caution with a weak spleen and stomach
脾胃虚弱者忌用: avoid with a weak spleen and stomach
体虚者慎用: caution with a weak constitution
体虚者禁用: banned with a weak constitution
体虚及心脏病者禁用: banned with a weak constitution or heart disease
自汗盗汗与虚喘者慎用: caution with spontaneous or night sweats, or deficiency wheezing
温热病与血热出血者忌用: avoid with warm disease or bleeding from blood heat
阴虚内热者慎用: caution with yin deficiency heat
阴虚内热者忌用: avoid with yin deficiency heat
表虚有汗者忌用: avoid with exterior deficiency with sweating
阴血亏虚者慎用: caution with deficiency of yin and blood
阴虚血热者慎用: caution with yin deficiency with blood heat
阴虚血热者忌用: avoid with yin deficiency with blood heat
阴虚阳亢者慎用: caution with yin deficiency with rising yang
阴虚阳亢者忌用: avoid with yin deficiency with rising yang
肾功能不全者慎用: caution with impaired kidney function
血虚头痛者忌用: avoid with headache from blood deficiency
体虚多汗者慎用: caution with weakness with heavy sweating
肝阳上亢与阴虚火旺者慎用: caution with rising liver yang, or yin deficiency with fire
阴虚阳浮者忌用: avoid with yin deficiency with floating yang
表虚自汗者不宜: unsuitable with exterior deficiency with spontaneous sweating
表虚多汗者慎用: caution with exterior deficiency with heavy sweating
出血有瘀者不宜: unsuitable with bleeding with stasis
血热出血者忌用: avoid with bleeding from blood heat
青光眼者忌用: avoid with glaucoma
青光眼者禁用: banned with glaucoma
胃寒者慎用: caution with stomach cold
阴疽者不宜: unsuitable with cold abscess
虚寒泻痢者忌用: avoid with deficiency-cold dysentery
脾虚泄泻者慎用: caution with diarrhoea from spleen deficiency
胃肠出血及肝肾病者忌用: avoid with gastrointestinal bleeding, or liver or kidney disease
水肿者慎用: caution with oedema
脾虚湿滞便溏者不宜: unsuitable with spleen deficiency with damp and loose stools
血寒经闭者不宜: unsuitable with amenorrhoea from blood cold
失眠者慎用: caution with insomnia
热证与阴虚阳亢者忌用: avoid with heat patterns, or yin deficiency with rising yang
阴虚内热及血热者忌用: avoid with yin deficiency heat or blood heat
阴虚有热者忌用: avoid with yin deficiency with heat
热证者忌用: avoid with heat patterns
脾虚慢惊者忌用: avoid with chronic convulsions from spleen deficiency
非实热者不宜: unsuitable with the absence of excess heat
血虚生风者慎用: caution with wind from blood deficiency
阴虚燥咳者慎用: caution with dry cough from yin deficiency
阴虚燥痰者忌用: avoid with dry phlegm from yin deficiency
阴虚动风者不宜: unsuitable with wind from yin deficiency
阴虚久咳者忌用: avoid with chronic cough from yin deficiency
咯血吐血者忌用: avoid with coughing or vomiting of blood
咯血吐血者禁用: banned with coughing or vomiting of blood
寒痰湿痰者不宜: unsuitable with cold or damp phlegm
咯血者慎用: caution with coughing of blood
甲亢者慎用: caution with hyperthyroidism
脾虚者忌用: avoid with spleen deficiency
肺虚喘促者忌用: avoid with wheezing from lung deficiency
前列腺重度肥大者慎用: caution with severe enlargement of the prostate
寒痰便溏者忌用: avoid with cold phlegm or loose stools
滑泻者忌用: avoid with incontinent diarrhoea
气虚者慎用: caution with qi deficiency
阴虚津亏者慎用: caution with deficiency of yin and fluids
便溏痰多者慎用: caution with loose stools or copious phlegm
胃炎与溃疡者慎用: caution with gastritis or ulcer
实证热证者忌用: avoid with excess or heat patterns
寒湿中阻者不宜: unsuitable with cold-damp in the middle
表实邪盛与阴虚阳亢者不宜: unsuitable with exterior excess, or yin deficiency with rising yang
阴虚燥渴者不宜: unsuitable with thirst from yin deficiency
湿盛中满者不宜: unsuitable with damp with abdominal fullness
糖尿病者慎用: caution with diabetes
过敏体质者慎用: caution with an allergic constitution
热证与阳亢者忌用: avoid with heat patterns or rising yang
实喘者忌用: avoid with excess wheezing
湿盛泄泻者慎用: caution with diarrhoea from damp
痰多脘胀便溏者慎用: caution with copious phlegm, bloating or loose stools
阳衰虚寒者不宜: unsuitable with yang deficiency cold
痰火湿滞者不宜: unsuitable with phlegm-fire or stagnant damp
风寒咳嗽者不宜: unsuitable with wind-cold cough
中寒便溏者不宜: unsuitable with cold in the middle with loose stools
虚寒泄泻者不宜: unsuitable with deficiency-cold diarrhoea
湿温未化燥者不宜: unsuitable with damp-warmth that has not turned dry
痰湿便溏者不宜: unsuitable with phlegm-damp or loose stools
湿热中满及糖尿病者慎用: caution with damp-heat fullness or diabetes
气血虚弱者慎用: caution with deficiency of qi and blood
心律失常者忌用: avoid with arrhythmia
肾虚有热者慎用: caution with kidney deficiency with heat
白细胞减少者禁用: banned with leucopenia
