# Eyes and sight.
- {name: 目眩, en: swimming vision, source: [memory],
   synonyms: [眼花, 目花, 两目昏花, 眼冒金星, 眼前发黑, 黑矇, 黑朦,
     眼黑, 目黑, 眼发黑, 两眼发黑, 金星乱冒, 眼前金花, 眼生黑花, 眼前发花, 眼发花, 冒金星],
   ask: 眼前发花或发黑吗？, ask_en: "Does your vision swim or go dark?",
   synonyms_en: [dizzy vision, flowery vision]}
- {name: 视物模糊, en: blurred vision, source: [memory],
   synonyms: [视物昏花, 视物不清, 视物昏蒙, 目昏, 视力减退, 视力下降, 视力模糊, 看东西模糊, 目糊, 目暗, 视昏, 视力昏蒙, 视物昏暗, 视物昏渺, 视物不明, 视物欠清, 昏花,
     视瞻昏渺, 视物如蒙, 目视不明, 视物朦胧, 云雾遮睛, 眼前如雾, 眼蒙, 目力减退,
     眼昏, 目盲昏, 目不明, 看不清, 视不清, 视物如雾, 如隔云雾, 如隔纱, 视力障碍, 目视不清, 目𥆨𥆨, 老花, 视物发花],
   synonyms_en: [blurry vision],
   ask: 看东西模糊吗？, ask_en: "Is your vision blurred?"}
- {name: 目赤, en: red eyes, kind: look, source: [memory],
   synonyms: [眼红, 眼红赤, 眼发红, 目红, 目红赤, 目发红, 眼睛红, 眼睛红赤, 眼睛发红, 白睛红, 白睛红赤, 白睛发红, 两目红, 两目红赤, 两目发红, 双目红, 双目红赤, 双目发红, 结膜充血, 白睛微红, 白睛淡红, 白睛微赤, 白睛赤, 目睛红赤, 目有赤丝, 目睛有赤丝,
     睛红,
     红眼, 火眼, 赤眼, 红丝满布, 赤脉, 赤丝, 球结膜充血],
   synonyms_en: [bloodshot eyes],
   ask: 眼睛发红吗？, ask_en: "Are your eyes red?"}
- {name: 目痛, en: eye pain, broader: [疼痛], source: [memory],
   synonyms: [眼痛, 眼疼, 眼疼痛, 眼作痛, 眼睛痛, 眼睛疼, 眼睛疼痛, 眼睛作痛, 眼球痛, 眼球疼, 眼球疼痛, 眼球作痛, 目珠痛, 目珠疼, 目珠疼痛, 目珠作痛, 目疼, 目疼痛, 目作痛],
   ask: 眼睛疼吗？, ask_en: "Do your eyes hurt?"}
- {name: 目赤肿痛, en: red swollen painful eyes, broader: [目赤, 目痛], source: [memory],
   synonyms: [眼睛红肿疼痛]}
- {name: 目涩, en: dry eyes, source: [memory],
   synonyms: [两目干涩, 两目干, 两目涩, 两目发干, 双目干涩, 双目干, 双目涩, 双目发干, 眼睛干涩, 眼睛干, 眼睛涩, 眼睛发干, 眼干涩, 眼干, 眼涩, 眼发干, 目干涩, 目干, 目发干, 眼目干涩, 眼目干, 眼目涩, 眼目发干, 目珠干燥, 目珠干涩, 白睛干燥, 白睛干涩, 眼球干燥, 眼球干涩, 少泪, 泪少, 无泪, 两眼干涩],
   ask: 眼睛干涩吗？, ask_en: "Are your eyes dry?"}
- {name: 目胀, en: distended eyes, source: [memory],
   synonyms: [眼胀, 眼睛发胀],
   ask: 眼睛发胀吗？, ask_en: "Do your eyes feel full?"}
- {name: 畏光, en: photophobia, source: [memory],
   synonyms: [羞明, 怕光, 喜暗,
     怕见光, 怕日, 怕阳光, 畏明, 恶光],
   ask: 眼睛怕光吗？, ask_en: "Does light hurt your eyes?"}
- {name: 流泪, en: watering eyes, source: [memory],
   synonyms: [多泪, 泪多, 眼泪汪汪, 泪水汪汪,
     泪出, 泪下, 泪流, 泪出汪汪, 溢泪, 泪溢, 淌泪, 涕泪俱下, 涕泪交流],
   synonyms_en: [watery eyes],
   ask: 爱流眼泪吗？, ask_en: "Do your eyes water?"}
- {name: 目痒, en: itchy eyes, source: [memory],
   synonyms: [眼痒, 眼发痒, 眼作痒, 眼奇痒, 眼睛痒, 眼睛发痒, 眼睛作痒, 眼睛奇痒, 眼部痒, 眼部发痒, 眼部作痒, 眼部奇痒, 两目痒, 两目发痒, 两目作痒, 两目奇痒, 双眼痒, 双眼发痒, 双眼作痒, 双眼奇痒, 目内痒, 目内发痒, 目内作痒, 目内奇痒],
   ask: 眼睛痒吗？, ask_en: "Do your eyes itch?"}
- {name: 眼胀痛, en: distending eye pain, broader: [目痛, 目胀], source: [memory],
   synonyms: [眼珠胀痛, 目珠胀痛, 眼球胀痛, 目胀痛]}
- {name: 目灼痛, en: burning eyes, broader: [目痛, 灼痛], source: [memory],
   synonyms: [眼灼痛, 眼灼热, 眼内灼痛, 眼内灼热, 眼睛灼痛, 眼睛灼热]}
- {name: 眼沙涩, en: gritty eyes, broader: [目涩], source: [memory],
   synonyms: [沙涩, 沙涩疼痛, 沙涩不适, 碜涩, 碜涩疼痛, 碜涩不适, 眼内异物感, 眼部异物感]}
- {name: 迎风流泪, en: eyes watering in wind, broader: [流泪], source: [memory],
   synonyms: [迎风泪下, 迎风泪出, 冷泪, 冷泪频流, 迎风落泪]}
- {name: 热泪, en: hot tears, broader: [流泪], source: [memory],
   synonyms: [热泪如汤, 热泪频流]}
- {name: 眵多, en: eye discharge, kind: look, source: [memory],
   synonyms: [眼眵, 眼眵多, 眼眵增多, 目眵, 目眵多, 目眵增多, 眼屎多, 眼屎, 眵泪胶黏, 目多眵泪, 眵泪]}
- {name: 视疲劳, en: eye strain, source: [memory],
   synonyms: [不耐久视, 不能久视, 眼疲劳, 眼易疲劳, 眼睛酸, 眼睛酸胀, 眼酸, 眼酸胀]}
- {name: 夜盲, en: night blindness, source: [memory],
   synonyms: [雀目, 雀盲, 入暮视物不清,
     入暮不见, 入暮不能视物, 夜视不清, 夜不能视],
   ask: 天一暗视力就变差吗？, ask_en: "Is it hard to see in dim light?"}
- {name: 复视, en: double vision, source: [memory],
   synonyms: [视歧, 视一为二, 视物成双, 视物重影, 视物成两, 重影]}
- {name: 视物变形, en: distorted vision, source: [memory],
   synonyms: [视直如曲, 视物变小, 视物变大,
     视大为小, 视小为大, 视正反斜, 视直为曲]}
- {name: 飞蚊, en: floaters, source: [memory],
   synonyms: [眼前黑影, 眼前黑花, 眼前飞蚊, 眼前暗影, 飞蚊症, 云雾移睛, 眼前有黑影,
     黑花, 蚊蝇飞舞, 蝇飞蝶舞, 黑影飘动]}
- {name: 视力骤降, en: sudden loss of vision, broader: [视物模糊], source: [memory],
   synonyms: [暴盲, 视力急剧下降, 视力急降,
     视物急剧下降, 骤然失明, 突然失明, 猝然失明, 骤然盲无所见, 视力突然下降]}
- {name: 失明, en: blindness, broader: [视物模糊], source: [memory],
   synonyms: [目盲, 目无所见,
     盲无所见, 不能视物, 不辨人物, 仅有光感, 无光感, 不见三光, 盲而不见, 青盲]}
- {name: 视野缩小, en: narrowed visual field, broader: [视物模糊], source: [memory],
   synonyms: [视野缺损, 视野狭窄]}
- {name: 近视, en: short sight, broader: [视物模糊], source: [memory],
   synonyms: [视远模糊]}
- {name: 虹视, en: haloes around lights, source: [memory],
   synonyms: [虹晕]}
- {name: 眼睑跳动, en: eyelid twitching, broader: [肌肉瞤动], source: [memory],
   synonyms: [眼皮跳, 眼皮瞤动, 眼皮振跳, 胞睑跳, 胞睑瞤动, 胞睑振跳, 眼睑跳, 眼睑瞤动, 眼睑振跳]}
- {name: 眼睑下垂, en: drooping eyelid, kind: look, source: [memory],
   synonyms: [上胞下垂, 上睑下垂, 睑下垂, 胞睑下垂, 睑废, 抬睑无力]}
- {name: 眼睑闭合不全, en: incomplete eye closure, kind: look, source: [memory],
   synonyms: [胞睑闭合不全, 胞睑不能闭合, 眼睑不能闭合, 闭目不全, 眼闭不上]}
- {name: 眼睑红肿, en: red swollen eyelids, kind: look, broader: [红肿], source: [memory],
   synonyms: [胞睑红肿, 胞睑肿痛, 胞睑红赤, 胞睑赤肿, 眼睑肿痛, 眼睑红赤, 眼睑赤肿, 针眼,
     胞睑局部红肿, 眼睑局部红肿]}
- {name: 眼睑硬结, en: eyelid nodule, kind: look, source: [memory],
   synonyms: [胞睑硬结, 胞睑内生硬结]}
- {name: 睑缘赤烂, en: sore red lid margins, kind: look, broader: [眼睑红肿, 糜烂], source: [memory],
   synonyms: [睑缘湿烂, 睑缘红赤, 睑缘糜烂, 睑弦湿烂, 睑弦红赤, 睑弦赤烂, 睑弦糜烂, 眼睑湿烂, 眼睑赤烂, 眼睑糜烂]}
- {name: 目窠凹陷, en: sunken eyes, kind: look, source: [memory],
   synonyms: [眼眶凹陷, 眼眶下陷, 眼眶深陷, 目眶凹陷, 目眶下陷, 目眶深陷, 眼窝凹陷, 眼窝下陷, 眼窝深陷, 目陷, 目眶内陷, 眼眶微陷]}
- {name: 眼球突出, en: bulging eyes, kind: look, source: [memory],
   synonyms: [眼突, 眼突出, 目突, 目突出, 眼珠突, 眼珠突出, 突眼, 睛突, 突眼露睛, 眼珠子往外鼓]}
- {name: 目偏斜, en: squint, kind: look, source: [memory],
   synonyms: [斜视, 两目斜视, 两目偏斜, 目珠斜视, 目珠偏斜]}
- {name: 两目直视, en: fixed stare, kind: look, source: [memory],
   synonyms: [直视, 目睛不和, 目睛不转, 两目凝视, 两目窜视, 两眼凝视, 两眼直视, 目珠不动, 目睛不动, 目不转睛]}
- {name: 怒目, en: glaring eyes, kind: look, source: [memory],
   synonyms: [两目怒视, 怒目而视, 怒视]}
- {name: 眼球震颤, en: nystagmus, kind: look, source: [memory],
   synonyms: [眼球颤动]}
- {name: 频繁眨眼, en: frequent blinking, kind: look, broader: [抽动], source: [memory],
   synonyms: [挤眉弄眼, 目劄, 胞睑频频眨动, 双目频眨, 反复眨眼, 频频眨眼, 常眨眼, 伴眨眼]}
- {name: 白睛溢血, en: subconjunctival bleeding, kind: look, broader: [出血], source: [memory],
   synonyms: [结膜下出血, 目衄]}
- {name: 白睛浮肿, en: swollen conjunctiva, kind: look, source: [memory],
   synonyms: [球结膜水肿, 结膜水肿, 白睛水肿, 白睛肿胀]}
- {name: 抱轮红赤, en: ciliary flush, kind: look, broader: [目赤], source: [memory],
   synonyms: [白睛混赤, 抱轮微红]}
- {name: 黑睛生翳, en: corneal opacity, kind: look, source: [memory],
   synonyms: [目生云翳, 目生翳, 目混浊, 目溃疡, 目星翳, 黑睛生云翳, 黑睛混浊, 黑睛溃疡, 黑睛星翳, 云翳, 目翳, 星翳, 翳障, 翳膜]}
- {name: 晶珠混浊, en: lens opacity, kind: look, source: [memory],
   synonyms: [晶状体混浊, 白内障]}
- {name: 瞳神紧小, en: constricted pupil, kind: look, source: [memory],
   synonyms: [瞳孔缩小]}
- {name: 瞳神散大, en: dilated pupil, kind: look, excludes: [瞳神紧小], source: [memory],
   synonyms: [瞳孔散大, 瞳散]}
- {name: 神水混浊, en: cloudy aqueous, kind: look, source: [memory],
   synonyms: [神水不清, 神水浑浊]}
- {name: 黄液上冲, en: hypopyon, kind: look, source: [memory],
   synonyms: [前房积脓]}
- {name: 胬肉攀睛, en: pterygium, kind: look, source: [memory],
   synonyms: [胬肉]}
- {name: 眼底出血, en: retinal bleeding, kind: look, broader: [出血], source: [memory],
   synonyms: [视网膜出血, 血灌瞳神,
     玻璃体积血, 玻璃体出血]}
- {name: 目眦红赤, en: red canthi, kind: look, broader: [目赤], source: [memory],
   synonyms: [两眦红赤, 两眦红肿, 眦部红赤, 眦部红肿, 眼角红赤, 眼角红肿]}
- {name: 目赤涩痛, en: red gritty painful eyes, broader: [目痛, 目涩], source: [memory],
   synonyms: [目涩痛]}
- {name: 眵黄稠, en: thick yellow eye discharge, kind: look, broader: [眵多], source: [memory],
   synonyms: [眵多黄稠, 眵多胶结, 眵黄, 眵稠]}
- {name: 眵稀, en: thin eye discharge, kind: look, broader: [眵多], source: [memory],
   synonyms: [眵多清稀, 眵泪清稀, 眵清稀]}
- {name: 眼压高, en: raised eye pressure, kind: test, source: [memory],
   synonyms: [眼压升高, 眼压增高, 眼珠变硬, 眼珠胀硬]}
- {name: 眼前闪光, en: flashes of light, source: [memory],
   synonyms: [闪光感]}
- {name: 睑内颗粒, en: granules inside the lids, kind: look, source: [memory],
   synonyms: [睑内红赤, 睑内颗粒累累, 椒疮]}
- {name: 白睛结节, en: nodule on the white of the eye, kind: look, broader: [结节], source: [memory]}
- {name: 赤膜下垂, en: corneal pannus, kind: look, source: [memory],
   synonyms: [血翳包睛]}
- {name: 倒睫, en: ingrowing lashes, kind: look, source: [memory]}
