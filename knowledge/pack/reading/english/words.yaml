# English words, for the rules in signs/ and changes.yaml. Model-written.
# Wordings have bars between them, and $name stands for a class. Case, hyphens and endings do not count.
endings: 'iness|ness(?:es)?|ings?|ed|es|e|(?<![su])s'
uninflected: [evening, evenings, edges, does, doe, straining, clenched, getting, sores, tears, piles, witness, illness, hives, nursing, being, using, used, spotting, spring, tired, blues, runs,
  colds, chills, drinks, lips, tips, bed, news, heading, headed, winded, wiped, stuffing, rested, ears, sinus, mucus, fitness, fitting, timing]
silent: [the, a, an, his, her, my, their, its, she, he, i, it, is, are, was, were, be, been, "she's", "he's", "i'm", "it's", that, very, really, so,
  quite, pretty, somewhat, slightly, bit, rather, usually, generally, also, some, both, him, herself, himself]
barriers: [but, despite, though, although, however, while, whereas, because, denies, except, plus, and has, as well as]
joiners: [and, or]
# A part and a quality whose Chinese pair says more than the English: a stiff back is no rigid spine.
instead: {肌力减退: 肢倦, 痰难咯: nothing, 脊柱强直: 局部僵紧, 肢体强直: 局部僵紧, 腹肌紧张: 腹部不适, 腹水: 腹胀, 面色苍白: 面白, 抽搐: 肌肉瞤动, 手背热: 手足心热, 排便时加重: 疼痛, 食后加重: 疼痛,
  颈前肿大: 肿胀, 发迟: 脱发, 关节灼痛: 灼热, 下肢红肿: nothing, 肝掌: nothing, 肢端坏死: nothing, 眼压高: nothing, 黑睛生翳: nothing, 皮肤硬化: nothing,
  皮肤萎缩: nothing, 过食生冷: nothing, 暴饮暴食: 消谷善饥, 声带水肿: nothing, 用嗓过度: nothing, 经行吐衄: nothing, 经行发热: nothing, 波动感: 肿块柔软,
  齿迟: nothing, 蒸蒸汗出: 汗出, 阴茎硬结: nothing, 便血鲜红: nothing, 赤白带下: nothing, 脘腹坠胀: 脘痞, 咳时加重: 疼痛, 眉棱骨痛: 目痛}
classes:
  # Every pair of a part and a quality below, or in reading/parts and composition.yaml, is read.
  头侧: side of head|sides of head|one side of head|parietal
  头顶: top of head|crown|top of skull
  后头: back of head|base of skull|suboccipital
  前额: front of head|above eyes|brow
  目: eyeball|sclera|sclerae|conjunctiva
  视力: eyesight|sight
  鼻: nostril|nasal passage|nares
  口: oral
  唇: lip
  咽: pharynx|pharyngeal
  牙龈: gum|gingiva
  颈: nape|cervical
  肩: trapezius|traps|scapula|shoulder blade|deltoid
  背: upper back|mid back|thoracic|spine
  胸: sternum|substernal|retrosternal|breastbone|thorax
  心: precordial|heart region|heart area
  胁: rib|hypochondria|under ribs|below ribs|under ribcage|intercostal|lateral costal|sides of chest|costal margin
  胃脘: pit of stomach|gastric|upper belly|upper abd|solar plexus|below heart
  腹: abd|abdo|gut|intestinal
  小腹: lower abd|low abdomen|low abd|low belly|pelvis|pelvic|below navel|below umbilicus|lesser abdomen|smaller abdomen|lower tummy
  脐腹: navel|umbilicus|umbilical|belly button|periumbilical
  腰: lb|lumbosacral|sacral|loin|waist|small of back
  关节: elbow|knuckle|finger joint
  肢体: extremity|hands feet|fingers and toes|feet and hands|four limbs
  上肢: forearm|upper limb|upper extremity
  手: thumb|fingertip
  下肢: lower leg|lower limb|lower extremity|lower extremities|shin
  足: toe|big toe
  爪甲: nail|fingernail|nail bed
  身: whole body|all over|generalized|generalised|everywhere
  皮疹: lesion|patch|patches|plaque|eruption
  乳房: boobs
  肛门: rectum|rectal|perianal
  外阴: vulval|vulvar|vagina|vaginal|genital
  阴囊: scrotal
  睾丸: testis|testes|testicular
  纳: app|appetit
  眠: sleeping|slept
  精神: vitality
  大便: poop|poo|motions|defecation|bowel|evacuation
  小便: pee|urinate|void|micturition|passing water|pass water
  月经: menstrual|menstruate|menstrual bleeding
  带下: vaginal dc|vaginal d/c|vag discharge|leukorrhoea
  痰: coughs up|coughing up|brings up|expectorate
  涕: snivel|snot|nasal drainage|nasal d/c|nasal secretions|rhinorrhea|rhinorrhoea
  痛: killing|ouch|achey|ached
  胀: swell up|blown up|stretched|bloat
  闷: oppressive|constricted|stifling
  塞: plugged|clogged|stuffed|stuffed up|bunged up|obstructed
  隐痛: nagging|vague pain|mild ache|low grade ache
  刺痛: knife like|piercing|needle like|pricking|stitching|stab|boring pain
  跳痛: throb|pulsating|pulsing|pounding
  挛痛: crampy|griping|gripping
  绞痛: colicky
  剧痛: excruciating|unbearable pain|splitting|agonizing|agonising|intense pain
  无力: gives way|give out|buckle|wobbly|feeble|no strength|lack of strength
  重: like lead|leaden|weighed down
  麻木: tingle|tingly|paresthesias|paraesthesia|falls asleep at night
  痒: pruritic|pruritus|tickle|tickly
  浮肿: puffiness|edematous|oedematous|puff up
  肿: swell|enlarged
  冷: feels cold|chilly|frozen|like ice|chilled|lack of warmth|never warm|can't get warm|like icicles
  热: burn|heat sensation|feels warm|feels hot|warm to touch|hot to touch|on fire|scorching|scalding
  干: chapped|dried out
  僵硬: rigid|knotted|locked up|seized up
  震颤: shake|shaky|tremble
  红: reddened|erythematous|injected|bloodshot|flush
  黄: green|greenish|yellow green
  苍白: pallid|pasty|washed out
  稀: dilute
  黏: slimy|sliminess|gluey|viscous|tenacious|gummy|stringy|tacky
  臭: stinky|stink|smell bad|strong smell|bad smell|strong odor|strong odour|putrid|smells strong
  块: clot
  带血: blood tinged|blood streaked|streaked with blood
  多: large amount|loads of|plenty of|plentiful|excess|increased|tons of
  少: small amount|tiny amount|minimal|sparse|not much|scarce|hardly any
  差: lousy|awful|not great|poorly|badly|rubbish
  减退: lessened|declining|dropped|worsening|failing|impaired|lacking|lack of|loss of|not as good|not what used|isn't as good|isn't what
  出血: bleed|bled
  不调: erratic|unpredictable|all over place
  # Classes for the rules alone.
  pain: $痛|$隐痛|$刺痛|$跳痛|$挛痛|$绞痛|$剧痛|$胀痛|discomfort
  headache: headache|ha|migraine|head pain|head hurts|head aches
  cannot: can't|cannot|can not|unable|not able|couldn't|could not|inability|won't|impossible|no longer able|hardly|barely|too weak to
  hard: $cannot|hard|difficult|difficulty|trouble|struggle|problem|issues|effort
  low: low|down|poor|reduced|decreased|diminished|lacking|lack of|loss of|little|zero|minimal|dropped|decline|not much|nonexistent|not great|lousy|terrible|gone|none|nil|suffering
  dislike: dislike|hate|averse|aversion|avoid|afraid of|can't stand|cannot stand|can't bear|cannot bear|can't tolerate|cannot tolerate|intolerant|intolerance|sensitive|sensitivity|bothered by|fear|doesn't like|does not like|can't take|can't handle
  like: likes to|prefer|preference|crave|want|desire|love|enjoy|fond of|liking for|thirst for|thirsty for|asks for|reaches for
  unwilling: no desire|without desire|little desire|doesn't want|does not want|don't want|no wish|without wish|not wanting|reluctant|reluctance|doesn't feel like|does not feel like|disinclined|disinclination|no urge|no interest|unwilling|lack of desire|absence of desire
  often: often|frequent|frequently|constant|constantly|always|all time|repeatedly|recurrent|recurring|lot|lots|multiple|several|many|every|numerous|easily|prone to|keeps|frequent|lots of|all day|nonstop|non stop
  several: x|times|twice|several|multiple|few|couple|many|often|frequently|repeatedly|every
  night: night|nightly|nighttime|nocturnal|overnight|noc|bedtime|in bed|during sleep|while asleep|in sleep|while sleeping
  morning: morning|in am|on waking|upon waking|on rising|upon rising|first thing|on awakening|upon awakening|when wakes|on getting up|wakes with|wakes up with|on wakening
  afternoon: afternoon|evening|evenings|pm|late in day|later in day|end of day|as day goes on|postmeridian|dusk
  meals: after eating|after meal|after food|after lunch|after dinner|after supper|after eats|post meal|postprandial|post prandial|with meals|with eating|following meals|when eats|after every meal|after each meal|after most meals|after large meals|after big meals|after food|right after eats|after breakfast
  exertion: exertion|exert|exercise|activity|effort|stairs|climbing|uphill|hills|walking|movement|moving|walks|chores|housework|climbs|exercising|walks|on exertion|minimal activity
  standing up: standing up|stands up|on standing|upon standing|when standing|when stands|with standing|getting up|gets up|rising|stood up|orthostatic|postural|standing quickly
  premenstrual: premenstrual|premenstrually|pre menstrual|before period|before menses|before menstruation|before cycle|prior to period|prior to menses|pre period|pre menses|pms|before each period|before every period|before flow|before bleeding|luteal|week before|days before period|leading up to period|run up to period
  menses: menses|period|menstrual|menstruation|menstruate|cycle|lmp|dysmenorrhea|dysmenorrhoea|gyn|menorrhagia
  wake: wake|woke|woken|waken|awaken|awake|awoke|wake up|woke up
  sweat: sweat|sweaty|perspire|perspiration
  dizzy: dizzy|dizziness|lightheaded|light headed|woozy|giddy|head rush|faint
  breathless: sob|short of breath|shortness of breath|breathless|out of breath|winded|puffed|puffed out|dyspnea|dyspnoea
  tired: tired|tiredness|fatigue|exhausted|exhaustion|drained|wiped out|weary|weariness|sleepy|drowsy|crash|slump|lethargic|lethargy
  drink: drink|drinks|water|fluids|beverage|liquids|tea
  stool: $大便|diarrhea|diarrhoea|constipation|constipated
  sputum: $痰|mucus|mucous
  lung: cough|sputum|phlegm|expectorate|chest|wheeze|asthma|bronchitis
  nose: nose|nasal|sinus|sinusitis|rhinitis|sneeze|rhinorrhea|congestion|allergies
  skin: skin|rash|eczema|lesion|dermatitis|psoriasis|acne|hives|blister|plaque|shingles|papule|vesicle|wheal|welts
  joint: $关节|$膝|$肩|$髋|$足|$手|arthritis
  tongue: tongue
  pulse: pulse
  stress: stress|stressful|upset|angry|anger|emotion|emotional|emotionally|frustration|frustrated|anxiety|anxious|worry|worried|tension|argument|nervous|deadline|under pressure|mood|conflict|work deadline|irritated|annoyed|excitement
