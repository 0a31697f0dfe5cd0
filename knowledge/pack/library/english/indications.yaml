# Indications and signs, where the pack has no finding or disease of that name.
# Model-written, and compared with no standard of translation.
疥癣: scabies and tinea
绦虫病: tapeworm
泻痢后重: dysentery with tenesmus
虫积腹痛: abdominal pain from worms
燥咳: dry cough
肺燥咳嗽: dry cough
肺燥干咳: dry cough
久咳虚喘: chronic cough with deficiency wheezing
痔血: bleeding haemorrhoids
久咳失音: chronic cough with loss of voice
虚寒久泻: chronic deficiency-cold diarrhoea
大汗虚脱: collapse with profuse sweating
胃痛吞酸: stomach pain with acid reflux
胃痛泛酸: stomach pain with acid reflux
泻痢: diarrhoea and dysentery
噤口痢: dysentery with inability to eat
淋浊: turbid strangury
胸胁脘腹痛: pain of the chest, flanks and abdomen
瘀血诸痛: pain from blood stasis
中风偏瘫: hemiplegia after stroke
心烦不眠: irritability with insomnia
心烦失眠: irritability with insomnia
心烦不寐: irritability with insomnia
经闭痛经: absent or painful menses
痹痛麻木: painful obstruction with numbness
顽痹: stubborn painful obstruction
疮疡不敛: sores that do not close
溃疡不敛: sores that do not close
食积胀痛: distending pain from food stagnation
顽癣: stubborn tinea
痈疽脓成不溃: an abscess that does not burst
血瘀经闭: amenorrhoea from blood stasis
外伤肿痛: painful swelling from injury
跌打肿痛: painful swelling from injury
跌打伤痛: painful swelling from injury
疟母: malarial splenomegaly
痈疽肿痛: painful abscesses
咽疮: throat sores
心悸失眠: palpitations with insomnia
失眠心悸: palpitations with insomnia
惊悸失眠: palpitations with insomnia
痰饮眩晕: dizziness from phlegm-fluid
暑热口渴: thirst from summer-heat
暑热烦渴: thirst from summer-heat
肺热咳喘: cough and wheezing from lung heat
肺热喘咳: cough and wheezing from lung heat
肺热咳嗽: cough from lung heat
淋沥: dribbling urine
水肿胀满: oedema with distension
痰饮喘逆: wheezing from phlegm-fluid
湿热黄疸: damp-heat jaundice
酒醉: drunkenness
湿阻脘痞: epigastric fullness from damp
脘胀泄泻: epigastric distension with diarrhoea
痰喘: wheezing from phlegm
痰壅喘满: wheezing from phlegm
痰壅气逆: wheezing from phlegm
脘痞纳差: epigastric fullness with poor appetite
湿温初起: early damp-warmth
寒湿脘痛: epigastric pain from cold-damp
暑湿泄泻: summer-damp diarrhoea
暑湿吐泻: summer-damp vomiting and diarrhoea
肉食积滞: indigestion from meat
肉积: indigestion from meat
瘀阻腹痛: abdominal pain from stasis
断乳乳胀: breast engorgement at weaning
食积腹胀: bloating from food stagnation
食滞兼感冒: food stagnation with a cold
中风痰壅: stroke with phlegm obstruction
中风痰迷: stroke with phlegm obstruction
痰食壅滞: stagnation of phlegm and food
风痰壅塞: wind-phlegm obstruction
寒凝诸痛: pain from congealed cold
鱼蟹中毒: seafood poisoning
胃寒呕吐: vomiting from stomach cold
胃寒呕逆: vomiting from stomach cold
寒咳: cough from cold
暑月外感: a summer cold
疮疡初起: early sores
风寒头身痛: wind-cold head and body aches
上肢痹痛: painful obstruction of the arms
寒饮咳喘: cough and wheezing from cold fluid
咽痛音哑: sore throat with hoarseness
咽痛失音: sore throat with hoarseness
目赤多泪: red, watering eyes
齿痛口疮: toothache and mouth ulcers
发热项强: fever with a stiff neck
虚烦不眠: restless insomnia from deficiency
虚烦失眠: restless insomnia from deficiency
目赤羞明: red eyes with photophobia
腹痛泄泻: abdominal pain with diarrhoea
痰迷: clouded consciousness from phlegm
痰蒙神昏: clouded consciousness from phlegm
风湿痹痛: wind-damp painful obstruction
胸腹刺痛: stabbing pain of the chest and abdomen
心腹刺痛: stabbing pain of the chest and abdomen
脱力劳伤: exhaustion from overwork
宫冷痛经: painful menses from a cold womb
虚寒出血: deficiency-cold bleeding
腹痛吐泻: abdominal pain with vomiting and diarrhoea
外伤出血: bleeding from injury
血热出血: bleeding from blood heat
产后血晕: fainting after childbirth
气分高热: qi-level high fever
高热烦渴: high fever with thirst
热病烦渴: thirst in febrile disease
热病燥渴: thirst in febrile disease
热病口渴: thirst in febrile disease
胃热呕哕: vomiting from stomach heat
胃热呕逆: vomiting from stomach heat
胎热不安: restless fetus from heat
湿热痞满: fullness from damp-heat
热痢: heat dysentery
湿疹瘙痒: itching eczema
温病发热: fever in warm disease
温病初起: early warm disease
发热咽痛: fever with sore throat
温病发斑: macules in warm disease
温毒发斑: macules in warm disease
惊痫: convulsions and epilepsy
时疫感冒: epidemic colds
蛇伤: snakebite
筋骨疼痛: pain of sinews and bones
痰热咳嗽: phlegm-heat cough
热痰咳嗽: phlegm-heat cough
痰火咳嗽: phlegm-heat cough
痰盛咳喘: cough and wheezing with copious phlegm
痰多咳喘: cough and wheezing with copious phlegm
痰壅咳喘: cough and wheezing with copious phlegm
咳喘痰多: cough and wheezing with copious phlegm
阴虚咽痛: sore throat from yin deficiency
肝胃气痛: liver-stomach qi pain
热毒血痢: bloody dysentery from heat toxin
赘疣: warts
咳嗽咯血: coughing of blood
时疫: seasonal epidemics
热病: febrile disease
痰热神昏: clouded consciousness from phlegm-heat
无汗骨蒸: steaming bone fever without sweat
高热神昏: fever with clouded consciousness
热病神昏: fever with clouded consciousness
骨蒸盗汗: steaming bone fever with night sweats
疳热: fever of childhood malnutrition
劳嗽咯血: consumptive cough with blood
热病伤阴: yin damaged by febrile disease
吐血衄血: vomiting of blood and nosebleed
产后瘀阻腹痛: postpartum abdominal pain from stasis
痈肿疮毒: abscesses and toxic sores
口疮尿赤: mouth ulcers with dark urine
神昏发斑: clouded consciousness with macules
目赤翳障: red eyes with corneal opacity
暑湿胸闷: chest oppression from summer-damp
疔疮痈肿: boils and abscesses
胃肠癥积: gastrointestinal masses
湿热泻痢: damp-heat dysentery
牙疳: ulcerative gingivitis
阳痿宫冷: impotence, or a cold womb
寒疝: cold hernial pain
厥阴头痛: jueyin headache
呕吐吞酸: vomiting with acid reflux
胃寒呃逆: hiccup from stomach cold
胃寒冷痛: pain from stomach cold
胃寒疼痛: pain from stomach cold
胃寒胀痛: pain from stomach cold
胃寒吐泻: vomiting and diarrhoea from stomach cold
寒滞腹痛: abdominal pain from cold
寒凝腹痛: abdominal pain from cold
寒湿痹痛: cold-damp painful obstruction
阳虚精冷: cold semen from yang deficiency
头痛眩晕: headache and dizziness
眩晕头痛: headache and dizziness
高热抽搐: high fever with convulsions
易惊善怒: being easily startled and angered
血虚眩晕: dizziness from blood deficiency
闭证神昏: unconsciousness of the closed type
寒闭神昏: unconsciousness of the cold closed type
心腹痛: pain of the chest and abdomen
痧胀: acute summer colic
胃肠痉挛: gastrointestinal spasm
湿痰咳喘: damp-phlegm cough and wheezing
痰饮眩悸: dizziness and palpitations from phlegm-fluid
痰饮呕吐: vomiting from phlegm-fluid
湿痰咳嗽: damp-phlegm cough
顽痰: stubborn phlegm
寒痰咳喘: cold-phlegm cough and wheezing
寒痰喘咳: cold-phlegm cough and wheezing
阴疽: cold abscess
中风口噤: stroke with lockjaw
风寒咳喘: wind-cold cough and wheezing
咳嗽痰多: cough with copious phlegm
劳嗽: consumptive cough
虚劳咳嗽: consumptive cough
痰热咳喘: phlegm-heat cough and wheezing
风热咳嗽: wind-heat cough
肠燥便秘: constipation from dryness
燥结便秘: constipation from dryness
新久咳嗽: recent or chronic cough
蛲虫病: pinworm
胸腹积水: fluid in the chest or abdomen
胃脘挛痛: cramping stomach pain
寒喘: wheezing from cold
痈肿痰核: abscesses and phlegm nodules
瘰疬痰核: scrofula and phlegm nodules
实热便秘: constipation from excess heat
热结便秘: constipation from excess heat
皮肤干痒: dry, itching skin
恶疮: malignant sores
寒积便秘: constipation from cold accumulation
疝痛: hernial pain
积滞便秘: constipation from accumulation
胸胁脘腹胀满: distension of the chest, flanks and abdomen
胸胁脘腹胀痛: distending pain of the chest, flanks and abdomen
胸腹胀痛: distending pain of the chest and abdomen
虚喘: deficiency wheezing
胸腹胀闷: fullness of the chest and abdomen
虚寒呃逆: deficiency-cold hiccup
痰滞胸痛: chest pain from phlegm
忧郁失眠: low mood with insomnia
失眠健忘: insomnia with forgetfulness
胃不和之失眠: insomnia from an unsettled stomach
肢冷脉微: cold limbs with a faint pulse
气虚咳嗽: cough from qi deficiency
烦倦口渴: restless fatigue with thirst
食少倦怠: poor appetite with fatigue
倦怠纳差: poor appetite with fatigue
病后体倦: weakness after illness
病后虚弱: weakness after illness
自汗口渴: spontaneous sweating with thirst
气虚乏力: fatigue from qi deficiency
下陷: sinking of qi
食少便溏: poor appetite with loose stools
食少泄泻: poor appetite with loose stools
脾虚倦怠: fatigue from spleen deficiency
心悸脉结代: palpitations with an intermittent pulse
体虚乏力: weakness and fatigue
倦怠气喘: fatigue with breathlessness
脘腹虚痛: abdominal pain from deficiency
中虚腹痛: abdominal pain from deficiency
虚咳: deficiency cough
宫冷: a cold womb
腰脊冷痛: cold pain of the lower back
绝经期眩晕: menopausal dizziness
宫冷不孕: infertility from a cold womb
胁腹挛痛: cramping pain of the flanks and abdomen
燥咳痰黏: dry cough with sticky phlegm
食少口干: poor appetite with a dry mouth
阴虚出血: bleeding from yin deficiency
眩晕耳鸣: dizziness and tinnitus
肾虚腰痛: low back pain from kidney deficiency
虚风: deficiency wind
脾虚泄泻: diarrhoea from spleen deficiency
虚寒腹痛: deficiency-cold abdominal pain
脾虚浮肿: oedema from spleen deficiency
阴虚潮热: tidal fever from yin deficiency
虚寒便秘: deficiency-cold constipation
黄肿: sallow swelling
中暑神昏: heatstroke with clouded consciousness
癣: tinea
痈疽溃后: an abscess that has burst
疮疡溃烂: ulcerated sores
麻风: leprosy
腰膝痹痛: painful obstruction of the lower back and knees
拘挛麻木: contracture with numbness
湿痹拘挛: damp obstruction with contracture
吐泻转筋: cramps after vomiting and diarrhoea
历节风痛: pain in many joints
肩臂痹痛: painful obstruction of the shoulder and arm
腰脊酸痛: aching of the lower back
筋骨挛缩: contracture of the sinews
筋骨痿弱: weak sinews and bones
头项痛: head and neck pain
下肢痿痹: weakness or pain of the legs
膝腘痛: pain of the knee and its hollow
肘臂麻木: numbness of the elbow and arm
小腿挛痛: calf cramp
目疾: eye disorders
鼻疾: nasal disorders
舌肿: swollen tongue
相应节段的脏腑病: disorders of the organs at that level
急性腰扭伤: acute lumbar sprain
落枕: stiff neck on waking
手背肿痛: painful swelling of the back of the hand
胆囊炎: cholecystitis
阑尾炎: appendicitis
足背肿痛: painful swelling of the instep
局部疼痛: local pain
颊肿: swollen cheek
小腿麻木: numbness of the lower leg
腰脊强痛: stiff, painful lower back
脊强: stiff spine
上肢不遂: paralysis of the arm
肘臂挛痛: cramping pain of the elbow and arm
掌中热: hot palms
肘臂痛: pain of the elbow and arm
无脉症: pulseless disease
肩胛痛: scapular pain
上肢酸麻: aching numbness of the arm
手指屈伸不利: stiff fingers
喜温喜按: eased by warmth and pressure
腹痛拒按: abdominal pain worse with pressure
足热: hot feet
苔薄干: thin, dry coating
苔黄干: yellow, dry coating
苔白干: white, dry coating
苔干: dry coating
苔黄糙: yellow, rough coating
苔垢腻: dirty, greasy coating
苔黄白相兼: mixed yellow and white coating
舌少津: dry tongue
舌红少津: red, dry tongue
舌绛少津: crimson, dry tongue
舌红绛少津: red or crimson, dry tongue
舌深绛: deep crimson tongue
舌边尖红: red tip and edges of the tongue
舌有瘀点: stasis spots on the tongue
舌痿: flaccid tongue
舌下络脉曲张: distended sublingual veins
脉尺弱: weak chi pulse
脉浮大无根: floating, large, rootless pulse
脉细软: thin, soft pulse
喘不得卧: too breathless to lie down
鼻红: red nose
烘热汗出: hot flushes with sweating
胆怯易惊: timid and easily startled
嗳腐吞酸: foul belching with acid reflux
局部红肿热痛: local redness, swelling, heat and pain
齿枯发焦: dry teeth and brittle hair
腹大如囊裹水: abdomen swollen like a bag of water
包块时聚时散: a mass that comes and goes
包块质软: a soft mass
包块坚硬: a hard mass
热退皮疹: a rash as the fever falls
夏季发热: fever in summer
产后便秘: constipation after childbirth
产后小腹痛: lower abdominal pain after childbirth
产后多汗: heavy sweating after childbirth
产后尿痛: painful urination after childbirth
