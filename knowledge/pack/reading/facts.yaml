# Patterns for the patient's facts, over simplified, half-width, lower-case text.
# {n} is a number in figures or words. A pattern with a `hint` runs only on a text that holds one of its words.
numerals:
  digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
  tens: {十: 10, 廿: 20, 百: 100}
  vague: {半: 0.5, 数: 3, 几: 3, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
  range: [-, "~", ⁓, 〜, —, –, 至, 到, 、]

# `scale` turns the number into years. A group `months` or `half` adds to it. The first in the note counts.
age:
  - hint: [岁]
    pattern: '(?<![潮于在自从至])(?<![天岁\d]/)(?<![/~-]\d\d天)(?<!/\d\d天,)(?<!初潮年龄)(?<!绝经)(?<!绝经年龄)(?<!月经)(?<![经产]史[,:])(?<![经产]史)(?<!初潮[,:]){n} ?[多余]?(?:周岁|岁)(?:(?P<half>半)|[零又]?(?P<months>\d{1,2}|[一二两三四五六七八九十]{1,2})个?月)?(?![时起后前那]|/\d|行[^,。]{1,8}术|\d[\d~-]{0,3}天/|初潮|月经初潮|来潮|结婚|绝经|开始|以[上下后前]|,?\(?\d[\d~天-]{0,4}\)?/)'
  - hint: [月]
    pattern: '^{n}个(?P<half>半)?月(?=[,。])'
    scale: 0.08333
  - hint: [年龄]
    pattern: '(?<![潮经婚])年龄[ :]{0,3}{n}(?![\d.]| ?(?:个|月|天|日|周|岁))'
  - hint: [十]
    pattern: '(?<![\d一二三四五六七八九十半去今前多每近数])年(?:逾|过|近|已|方|届|约|甫)?(?=[二三四五六七八九]?十){n}(?![月日天次号])'
  - hint: [旬]
    pattern: '(?<![上中下]){n}旬(?!日)'
    scale: 10
  - hint: [男, 女]
    pattern: '(?<![^,\n :])(?:男|女)性?[, ]{1,2}{n}(?=[,。\n]|$| [^岁个月天周gk])'
  - hint: [月]
    pattern: '(?<![有怀])(?<!里的)(?:患儿|婴儿|宝宝|孩子|小孩|娃娃?|男宝|女宝|男婴|女婴|小儿|男孩|女孩|男童|女童|男性?|女性?|年龄|月龄|出生|生后)[ ,:]{0,3}(?:现在?|仅|刚|才|满){0,2}{n} ?个?(?P<half>半)?多?月(?![前来经\d])'
    scale: 0.08333
  - hint: [月]
    pattern: '{n} ?个?(?P<half>半)?多?月(?:龄|大(?!便)|的?(?:男婴|女婴|婴儿|宝宝|患儿|男孩|女孩|男童|女童|小儿))'
    scale: 0.08333
  - hint: [天, 日]
    pattern: '(?:出生后?|生后|日龄|年龄|新生儿|婴儿|宝宝|患儿|男婴|女婴|(?:男|女)性?(?=,))[ ,:]{0,3}[第才刚仅]?{n} ?(?:天|日)(?![前来])'
    scale: 0.00274
  - hint: [日龄, 天]
    pattern: '{n} ?(?:日龄|天大(?!便)|天的?(?:新生儿|男婴|女婴|婴儿|宝宝))'
    scale: 0.00274
  - hint: [周]
    pattern: '(?:出生后?|生后|年龄)[ ,:]{0,3}{n} ?周(?![岁前])'
    scale: 0.01918
  - hint: [y, 高龄]
    pattern: '{n}[ -]?(?:(?:years?|yrs?)[ -]old|y/?o[mf]?(?![a-z])|(?:y|yrs?) (?=(?:fe)?male|[mf]\b)|y\.o\.|years of age|高龄)'
  - hint: [y]
    pattern: '(?:男|女|(?<![a-z])[mf])[ ,/]{0,2}{n} ?y(?![a-z])'
  - hint: [age]
    pattern: '(?<![a-z])(?<!at )aged?[ :]{1,2}{n}(?![\d.]| ?(?:month|week|day))'
  - hint: [m, f, girl, boy]
    pattern: '(?<![a-z])(?:male|female|man|woman|boy|girl|m|f)[,/] ?{n}(?=[,.;\n]|$| years?[,.;])'
  - hint: [m, f]
    pattern: '(?:^|(?<=[:\n] )|(?<=\n)|(?<=pt )|(?<=[.,] )(?=[1-8]\d[mf][.,])){n}[ /]?[mf](?![a-z])'
  - hint: [m]
    pattern: '(?<!nursing a )(?<!nursing her )(?<!feeding a )(?<!feeding her ){n}[ -]?(?:(?:months?|mos?|mths?)[ -](?:old|infant|baby|boy|girl)|m/o)'
    scale: 0.08333
  - hint: [', ']
    pattern: '(?:(?<![a-z])(?:mrs?|ms|miss)\.? [a-z]{1,20}\.?|^[a-z]{3,12}(?=, \d\d,)), ?{n}(?=[,.;\n]|$)'
  - hint: [' is ']
    pattern: '^(?!(?:bp|hr|temp|pulse|pain|weight|bmi|cycle) )[a-z]{2,12} is (?=\d\d[,. ]){n}(?=[,.](?!\d)| and)'
  - hint: [week, wk]
    pattern: '(?<!nursing a )(?<!nursing her )(?<!feeding a )(?<!feeding her ){n}[ -](?:weeks?|wks?)[ -]old'
    scale: 0.01918
  - hint: [day]
    pattern: '{n}[ -]days?[ -]old'
    scale: 0.00274
# Ages in words, which count when no number is given.
named_ages:
  0: '新生儿(?!期|时|黄疸史)|[未没]满月|(?<!her )(?<!feeding a )(?<!nursing a )newborn|neonate'
  0.083: '(?<=[刚才已儿宝子])满月(?!脸)'
  0.274: '(?:宝宝|婴儿|孩子|刚过?)百[天日](?!咳)'
  1: '(?:刚满?|才|甫|将满|未满)周岁'
  20: '弱冠'
  30: '而立之年|年[逾过近届方]而立'
  40: '不惑之年|年[逾过近届]不惑'
  50: '年[逾过近届已]半百'
  60: '花甲(?:之年|老)|年[逾过近届已]花甲'
  70: '古稀'
  80: '耄耋'

sex:
  female: '(?<![子儿育生产有一二两三\d长次其之侄孙甥])女(?![儿贞方友婿科]|朋友)|(?<=患儿)女|(?<=\d岁)女|妇人|孕妇|产妇|老妪|老太太|(?<![a-z])(?:female|woman|girl|lady)(?![a-z])|(?:^|(?<=[:\n] )|(?<=\n)|(?<=pt ))\d{1,2}[ /]?f(?![a-z])|(?<=[.,] )[1-8]\df(?=[.,])|^f(?=,)|(?<![a-z])(?:mrs|ms|miss)\.? [a-z]+,|^she |(?<=[a-z]\. )she (?=is|has|was|also|feels|reports|denies|describes|complains)|(?<![a-z])f(?=/\d)|\d ?(?:y/?o|y\.o\.|yrs?|y) ?f(?![a-z/])'
  male: '(?<![育生产有娩出下一二两三\d长次])男(?![方友科]|朋友)|老翁|(?<![a-z])(?:male|man|boy|gentleman)(?![a-z])|(?:^|(?<=pt: )|(?<=s: )|(?<=hpi: )|(?<=pt ))\d{1,2}[ /]?m(?![a-z/])|^mr\.? |(?<=[.,] )\d\dm(?=[.,])|^he |^m(?=,)|(?<![a-z])m(?=/\d)|\d ?(?:y/?o|y\.o\.|yrs?|y) ?m(?![a-z])'

# In kilograms.
weight:
  - hint: [体重, 体质量, weigh, wt]
    pattern: '(?<!出生)(?<!出生时)(?:体重|体质量|(?<![a-z])(?:weight|weighs|weighing|wt))[ :]{0,3}(?:约|为|仅)?{n} ?(?:kg|公斤|千克|(?=[,。;\n]|$))'
  - hint: [kg, 公斤]
    pattern: '(?<![^,\n 岁]){n} ?(?:kg|公斤)(?![/·])'
  - hint: [斤]
    pattern: '(?<!出生)(?<!出生时)体重[ :]{0,3}(?:约|为|仅)?{n} ?斤'
    scale: 0.5
  - hint: [lb, pounds]
    pattern: '(?:weight|weighs|weighing)[ :]{0,3}{n} ?(?:lbs?|pounds)'
    scale: 0.4536

# `sure` holds unless it is over or another's. `likely` yields to any denial. `no` denies by itself.
# `over_before`, `over_after` and `planned` are looked for in the rest of the clause.
pregnancy:
  sure: '(?<![不避备未])(?:怀孕|妊娠|怀胎|有孕|身孕|受孕|孕期|孕周|孕)[ :]{0,2}(?:已|约|近|第|有|至)?{n} ?(?:\+\d?)?[多余]?个?[多半]?(?:周|月|天|w(?![a-v]))|(?:现|已|已经|目前|正在|确诊|确认)(?:怀孕|妊娠|有孕|孕(?![\d育]))|(?<!非)(?<!不是)孕妇(?![禁慎忌])|怀[一二三头双]胞?[胎宝孩]|(?:已|已经|成功)受孕|\d{1,2} ?(?:weeks?|wks?|months?) along|positive hpt|(?<![a-z])iup(?![a-z])|身怀六甲|是否(?:怀孕|妊娠) ?: ?是(?!否)|(?<![未无不])(?:见|闻及|探及)胎[心芽](?!消失)|(?:宫内|宫内早)(?:孕|妊娠)|(?:妊娠试验|早孕试纸|验孕棒?|hcg|尿妊娠?)[ :]{0,2}(?:试验|检查|结果|示|呈|为){0,3}弱?(?:阳性|\(?\+\)?|positive)|\d{1,2} ?(?:weeks?|wks?|months?)[ ''](?:pregnant|gestation|of gestation|of pregnancy)|(?:first|second|third|1st|2nd|3rd) trimester|positive (?:home |urine )?(?:pregnancy test|hcg|upt)|(?:pregnancy test|upt)(?: was| is|:)? positive|(?<![未没有])(?:又|刚|意外|查出|发现)(?:怀孕|怀上|妊娠)|(?<![没否能])(?<!不是)怀[孕上]了(?!吗)|(?:宫内|单|双)活胎|(?<![未无])(?<!未可)(?:见|闻及|有)(?:孕囊|妊娠囊|胎心|胎芽|原始心管)|胎心率? ?1\d\d|两[道条]杠|肚子?里[有怀的]了?(?:宝宝|孩子|小孩)|(?:重身|有娠|怀妊|怀娠|怀麟|怀身){n}个?月|g\d ?p\d{1,4}[ ,]{0,2}(?:at |@ ?)?\d{1,2}(?:\+\d)? ?(?:w(?![a-v])|wk|weeks?|周|/40)|(?<![a-z])(?:e?ga|gestational age|gestation)[ :]{0,2}\d{1,2}|\d{1,2}w ?\dd|(?<![\d/])[1-3]?\d(?:\+\d)?/40(?!\d)|(?:currently|now) pregnant'
  likely: '(?<![不避备])(?:怀孕|(?<!岁)有孕|有身孕|怀胎|有喜|怀了|怀着|怀有|(?<!异位)(?<!输卵管)(?<!生化)妊娠(?!试验|纹|史|次数|禁忌|\d次)|早孕(?!试)|中孕|晚孕|孕[早中晚]?期|胎动不安|胎漏|先兆流产|保胎|恶阻|待产|预产期|准妈妈|(?<![^,。;:\n 为属])子[肿嗽晕淋烦悬满](?![^,。;\n (])|孕妈|有孕在身|腹中胎儿|胎动|胎儿|胎位|产检|孕检|孕吐|安胎|子痫(?!前期史)|重身|有娠|怀妊|胚胎移植术?后|停经{n}(?:\+\d)?周)|hcg[^\d,。;<\n]{0,6}(?:[3-9]\d|\d{3,6})|(?<![a-z])(?:pregnant|pregnancy(?! test| loss)|expecting (?:a|her|twins)|is expecting|primigravida|gravid|edd|due date|morning sickness|antenatal|prenatal visit|fetal movements?|embryo transfer)(?![a-z])'
  "no": '不是孕妇|非孕妇|未孕|没怀孕|非孕|非妊娠|无孕|(?:妊娠试验|早孕试纸|验孕棒?|hcg|尿妊娠?)[ :]{0,2}(?:试验|检查|结果|示|呈|为){0,3}(?:阴性|\(-\)|negative)|(?<![围未近])绝经(?!前|期)|子宫(?:已|全)?切除|(?:产后|流产后|人流后|人流术后|引产后|剖宫产术后)第?{n}[多余]?个?[多半]?(?:天|日|周|月)|post-?menopausal|post-?partum|(?:pregnancy test|upt)(?: was| is|:)? negative|negative pregnancy test|hysterectomy'
  over_before: '(?:年前|去年|前年|\d{4}年(?!.*[日诊])|曾|既往(?!体健|健康|无)|上次|上一胎|前次|头胎时|previous|last(?= pregnan| time| year)|prior|history of|h/o)(?!.*(?:现|今|目前|本次|此次|再次|又|now))'
  over_after: '曾|.{0,2}?时(?![有常感觉])|曾|.{0,3}?(?<!先兆)(?<!习惯性)(?<!复发性)(?<![防求拟待欲])(?:流产|引产|小产|胎停|胚停|清宫|顺产|剖宫产|早产|出生|娩出|分娩)(?!史|先兆|征|前|可能|风险)|.{0,12}行(?:药流|清宫|人流)|期?(?:糖尿病|高血压)病?史|.{0,12}(?:years? ago|miscarried)'
  planned: '准备|计划|打算|想要?怀|希望|要求|备孕|欲|难以|不能|不易|未能|避免|trying|planning|plans|wants?|hoping|would like|unable|ttc'
lactation:
  sure: '(?<![非无在])(?<!不是)(?<!否认)(?<![及和或、])哺乳期(?![慎禁忌])|正在哺乳|现哺乳|哺乳中|仍在哺乳|(?:未|没有?)(?:断奶|断乳|回奶|停止哺乳)|not (?:yet )?weaned'
  likely: '哺乳|喂奶|授乳|母乳喂养|喂母乳|产后缺乳|乳汁(?:不足|少|不下|不通|淤积|清稀)|奶水(?:不足|少)|(?<!非)母乳(?!性)|混合喂养|亲喂|[还仍]在?[吃喝]奶|奶孩子|涨奶|堵奶|breast[ -]?feed(?:ing|s)?|lactating|lactation|(?<![a-z])nursing(?! home| staff| student| care)|pumping milk|(?:exclusively|still|currently) bf|(?<![a-z])ebf(?![a-z])'
  "no": '已经?(?:断奶|断乳|回乳|回奶)|断奶(?:后|了|{n}个?[天周月年])|weaned|停止哺乳|已停哺乳|人工喂养|stopped breast-?feeding'
  over_before: '(?:年前|去年|曾|既往|上次)(?!.*(?:现|今|目前|仍))'
  over_after: '.{0,3}(?:结束|已停|已过)|.{0,12}years? ago'
  planned: '准备|计划|打算'

# In days.
course:
  - {hint: [年], pattern: '(?<![\d第]){n}[余多]?年(?P<half>半)?[余多]?(?![\d级代]|初|底)', scale: 365}
  - {hint: [月], pattern: '(?<![年历于]){n}[余多]?个?(?P<half>半)?多?月[余多]?(?![\d经份初底龄]|[上中下]旬)', scale: 30}
  - {hint: [周, 星期], pattern: '{n}[余多]?个?(?:周|星期)[余多]?(?!岁|[一\d]次)', scale: 7}
  - {hint: [天, 日], pattern: '(?<![月第]){n}[余多]?(?:天|日)[余多]?(?![一\d/]|未|[二两三四五]次)', scale: 1}
  - {hint: [小时], pattern: '{n}[余多]?个?多?小时[余多]?', scale: 0.04167}
  - {hint: [year], pattern: '{n} years?(?![ -]old| of age)', scale: 365}
  - {hint: [month], pattern: '{n} months?(?![ -]old)', scale: 30}
  - {hint: [week], pattern: '{n} weeks?(?![ -]old)', scale: 7}
  - {hint: [day], pattern: '{n} days?(?![ -]old)', scale: 1}
  - {hint: [hour], pattern: '{n} hours?', scale: 0.04167}

# Groups are named after the vital signs. A value outside `limits` is some other number.
vitals:
  - '(?:体温|(?<![a-z])t|(?<![a-z])temp(?:erature)?)[ :]{0,2}(?:最高|高达|升至|降至|达|为|在|至|约|波动在|波动于|持续在|of |is ){0,3}(?:\d\d(?:\.\d)?(?:°c)?[-~])?(?P<temperature>\d\d(?:\.\d{1,2})?)(?!\d)'
  - '(?<![\d.])(?P<temperature>\d\d(?:\.\d{1,2})?) ?°c'
  - '(?:发热|发烧|高热|高烧|低热|低烧|烧到|fever of|fever)[ (]?(?:至|到|达)?(?P<temperature>[34]\d(?:\.\d)?)(?![\d天日年个周余多小分]| day| hour)'
  - '(?:心率|心室率|脉搏|脉率|心跳|(?<![a-z])(?:p|hr|pulse|heart rate))[ :]{0,2}(?:约|为|达|增至|减至|减慢至|of |is )?(?P<pulse>\d{2,3})(?![\d.])'
  - '(?:呼吸频率|呼吸|(?<![a-z])(?:r|rr|respiratory rate))[ :]{0,2}(?:约|为|达)?(?P<breaths>\d{1,2})(?![\d.天日年])'
  - '(?:血压|(?<![a-z])(?:bp|blood pressure))[^\d,。;\n]{0,6}(?:\d{2,3}[-~])?(?P<systolic>\d{2,3}) ?/ ?(?:\d{2,3}[-~])?(?P<diastolic>\d{2,3})'
  - '(?<![\d.])(?P<systolic>\d{2,3})/(?P<diastolic>\d{2,3}) ?(?:mmhg|毫米汞柱)'
  - '收缩压[ :]{0,2}(?P<systolic>\d{2,3})'
  - '舒张压[ :]{0,2}(?P<diastolic>\d{2,3})'
  - '(?:血氧饱和度|氧饱和度|血氧|指脉氧|指氧|s[pa]o[2;]|oxygen saturation|sats?)[ :]{0,2}(?:约|为|仅|降至)?(?P<oxygen>\d{2,3})'
  - '(?:血糖|glucose|(?<![a-z])glu)[ :]{0,2}(?:约|为|仅|达|高达|降至|升至)?(?P<glucose>\d{1,2}(?:\.\d{1,2})?)(?![\d.年天个月余]| ?mg)'
limits:
  temperature: [30, 44]
  pulse: [20, 300]
  breaths: [4, 99]
  systolic: [40, 300]
  diastolic: [15, 200]
  oxygen: [40, 100]
  glucose: [0.5, 80]

allergy:
  # The patterns run only on a text that has `hint`.
  hint: '过敏|药敏|allerg|anaphyla|皮试|all:'
  patterns:
    - '(?<!史及)(?:(?:过敏史|药敏史|过敏药物|过敏药|过敏原|过敏源|药物过敏|过敏) ?[:(】]|(?<![无有])过敏(?:药物?|原|源)(?:为|是|有|包括)) ?(?P<what>(?:[^。;:()\n]|\([^()\n]{1,12}\)){1,60})'
    - '有过敏史,(?:为|是|系)(?P<what>[^。;:,\n]{1,30})'
    - '(?:不能|一)(?:吃|服用?|用|碰)(?P<what>[^。;:,\n]{1,20}),(?:一?[吃服用]了?)?(?:会|就|容易)过敏'
    - '除了?对?(?P<what>[^。;:\n除]{1,20}?)(?:过敏)?[以之]?外,?[^。;,\n]{0,10}过敏'
    - '(?<!不)(?<!否认)(?<![无有见])对(?P<what>[^。;:\n对]{1,30}?)(?:均|都|皆|也|有|严重|会)*过敏(?!性|体质)史?'
    - '(?P<what>[^,。;:\n \d]{1,30}?)(?:均|都|皆|也|有|严重|后|会|就|曾|导?致|引起|引发|出现|发生|过|皮肤)*(?:(?:皮试)?过敏(?!性(?!休克)|体质|原|源|史 ?:)史?|皮试阳性)'
    - '(?<![a-z])(?<!not )(?<!no )(?<!no known )(?:allergies (?:except|other than|apart from|besides) (?:to |for )?|(?:allergic|allergy|allergies|allergic reaction|anaphylaxis|anaphylactic reaction) (?:to|with|from|after) |(?<!seasonal )(?:allergy|allergies|(?<![a-z] )all) ?: ?|allergies ?[-–] ?)(?P<what>(?:[a-z ,/&-]|\([^()\n]{1,20}\)){2,100}?)(?=[.。;\n]|$| (?:in|as a|since|but) | ?\d|, (?:on|takes|taking|has|no|with|currently|now) |, [a-z]+ ?\d)'
    - '(?<![a-z])(?P<what>(?:[a-z-]{2,20} ){0,4}[a-z-]{2,20}) allerg(?:y|ies)(?! to|:)'
  # Everything up to the last of these is no part of the name.
  lead: '\((?=[^)]+$)|对|[述诉“]|^"|疑似|考虑|患者|患儿|本人|既往|自述|自诉|曾经?|有|但|仅|除|服用|口服(?!液)|食用|使用|应用|静滴|注射(?![液剂])|接触|吃[了过]?|服(?!液)|用[了过]?|岁|^(?:会|就|容易)$|(?<![a-z])(?:has|an?|with|of|known|severe|mild|reports|pt|patient|also|her|his)(?: |$)'
  denial: '(?<!夏天)无(?!花果|名异)|否认|未|没(?!药(?!物)|食子)|不(?!留行|食草)|^否$|抗$|(?<![a-z])(?:no|not|none|nil|nkda|nka|denies|unknown|seasonal)(?![a-z])'
  separator: '[、,/+&]|以及|(?<!白)及|(?<!阳)和|与|或|[例比]?如| and | or '
  tail: '(?:[”"].*|等.*|过敏史?.*|[()].*)$'

harm:
  hint: '服|用|吃|喝|致|引起|中毒|耐受|after|tolera|caused|gave|from|taking|induced|reaction|poison|toxicity'
  patterns:
    - '(?:服用|口服|服过|服了|使用|用过|用了|吃过|吃了|喝了|喝过|服|吃|(?<![作费食])用(?!力))(?P<what>[^,。;:\n服]{1,16}?)(?:之后|以后|后|即|则|而致|导致|引起|引发|致|就|(?=出现)),?(?P<effect>[^,。;\n]{1,20})'
    - '(?:吃了|服了|喝了|用了)(?P<what>[^,。;:\n服后]{2,8}?)(?P<effect>(?:浑身|全身|身上|脸上|皮肤|起|长)[^,。;\n]{1,12})'
    - '(?:上次|曾经?|以前|去年|此前|之前)(?:服用|服过|服了|用过|用了|吃过|吃了|喝了|喝过|服|吃)(?P<what>[^,。;:\n服后]{1,10}),(?P<effect>[^,。;\n]{1,20})'
    - '(?P<what>[^,。;:\n \d]{2,16}?)(?P<effect>(?<!酸)(?<!性碱)中毒|不耐受|不能耐受)(?!性)'
    - '(?P<what>[^,。;:\n \d]{2,10}?)(?:所致|导致|引起|致)的?(?P<effect>(?:药物性)?[肝肾](?:功能)?(?:损伤|损害|异常))'
    - '(?P<effect>不耐受|不能耐受)(?P<what>[^,。;:\n \d]{2,10})'
    - '(?P<effect>[a-z ]{3,30}) (?:after (?:taking|using)|(?<=rash )from|(?<=hives )from|(?<=nausea )from|from taking|when taking) (?P<what>[a-z -]{3,30})'
    - '(?P<effect>intoleran(?:t|ce)|(?:not|n.t|cannot|unable to) tolerate|(?:bad|adverse) reaction) (?:of |to )?(?P<what>(?!cold|heat)[a-z -]{3,30})'
    - '(?<![a-z])(?P<what>(?:[a-z]{2,16} ){0,2}[a-z]{2,16})(?: caused| gave (?:her|him|me)|[ -]induced) (?P<effect>[a-z ]{3,30})'
    - '(?<![a-z])(?P<what>(?:[a-z]{2,4} )?[a-z]{2,16}) (?P<effect>poisoning|toxicity)'
  # An effect is harm if it holds a finding or one of these, and nothing of `relief`.
  effects: '中毒|耐受|不适|不良反应|副作用|反应|加重|加剧|损伤|损害|异常|升高|麻|休克|过敏|tolera|reaction|injury|damage|hepatitis|poisoning|toxicity'
  relief: '缓解|好转|减|消失|消退|改善|愈|(?<!不)止|退|效|仍|未|无|没|稍|得|正常|平稳|稳定|控制|better|improved|relieved|resolved'
  # Too vague to name anything.
  vague: '^(?:药|药物|中药|西药|上药|上方|前方|此方|该药|本方|饭|力|餐|酸|碱|药?[\d一二两三四五六七八九十数]+[剂付帖天日周])$'

# Laboratory values that show an illness. The first limit of `means` that the number reaches counts.
# Transaminases and bilirubin are taken at about one and a half times the usual upper limit.
laboratory:
  - hint: [转氨酶, 氨基转移酶, 谷丙, 谷草, alt, ast, gpt, sgot]
    pattern: '(?:转氨酶|氨基转移酶|谷丙|谷草|(?<![a-z])(?:alt|ast|s?gpt|sgot))\)?[ :=]{0,2}(?:升高?至|高达|为|达|约|of |is |was )?{n}(?![\d年天月个])'
    means: {60: 肝功能异常}
  - hint: [胆红素, bil]
    pattern: '(?:总胆红素|(?<![a-z])tbil|bilirubin)\)?[ :=]{0,2}(?:升高?至|高达|为|达|约|of |is |was )?{n}(?! ?mg|[\d.])'
    means: {34: 肝功能异常}
  - hint: [胆红素, bil]
    pattern: '(?:总胆红素|(?<![a-z])tbil|bilirubin)\)?[ :=]{0,2}(?:为|达|of |is |was )?{n} ?mg'
    means: {2: 肝功能异常}
  # In μmol/L from 20 up, and in mg/dL below.
  - hint: [肌酐, cr]
    pattern: '(?<!尿)(?:肌酐|(?<![a-z])(?:s?cr|crea|creat|creatinine))\)?[ :=]{0,2}(?:升高?至|高达|为|达|约|of |is |was )?{n}(?![\d年天月个])'
    means: {133: 肾功能不全, 20: null, 1.5: 肾功能不全}
  - hint: [滤过率, 清除率, gfr, cr]
    pattern: '(?:肾小球滤过率|肌酐清除率|(?<![a-z])(?:e?gfr|ccr|crcl))\)?[ :=]{0,2}(?:降至|为|仅|约|of |is |was )?{n}'
    means: {60: null, 1: 肾功能不全}
  - hint: [血小板, plt, platelets]
    pattern: '(?:血小板(?:计数)?|(?<![a-z])(?:plt|platelets))\)?[ :=]{0,2}(?:降至|为|仅|约|of )?{n}(?![\d.]| ?万)'
    means: {100: null, 1: 血小板减少}
  - hint: [血钾, k+, potassium]
    pattern: '(?:血钾|(?<![a-z])(?:k\+|potassium))[ :=]{0,2}(?:降至|为|仅|约|of )?{n}'
    means: {3.5: null, 1: 低钾血症}
# Illnesses that are told in a phrase with words in the middle.
described:
  肝功能异常: '(?:(?<!肾)肝功能?|转氨酶|肝酶|谷丙|胆红素|(?<![a-z])a[ls]t)(?:检查|提?示|指标|[轻中重]度|明显|严重|持续|反复|一直|有点|有些|稍微?|略|较|很|也|均){0,3}(?:异常|受损|损害|损伤|不全|不正常|不太?好|欠佳|[升增偏]?高|超标|↑)|(?:elevated|raised|abnormal|high|deranged|impaired) (?:lfts?|alt|ast|transaminases|liver (?:enzymes|function|tests))|(?:lfts?|liver enzymes|transaminases) (?:are |were |mildly |slightly ){0,2}(?:elevated|raised|abnormal|high)'
  肾功能不全: '(?:(?<![肝、])肾功能?|肌酐|尿素氮)(?:检查|提?示|指标|[轻中重]度|明显|严重|持续|一直|有点|有些|稍微?|略|较|很|也|均){0,3}(?:异常|受损|损害|损伤|减退|不正常|不太?好|欠佳|[升增偏]?高|超标|↑)|(?:elevated|raised|high) creatinine|(?:reduced|impaired|poor|decreased|low) (?:kidney function|renal function|e?gfr)'
  高血压: '高压(?:达|有|到)?(?:1[6-9]|2\d)\d'
  肝炎: '(?:hbsag|hbv-?dna|表面抗原|澳抗|抗-?hcv)[ :]{0,2}(?:阳性|\(?\+|positive)'

# After an illness, this shows that the patient has it, whatever denial came before.
held_for: '[病”"]{0,2}史?约?{n}[余多]?个?[年月]'

# A drug is not current if `before` ends just ahead of it or `after` follows, unless `still` is in its sentence.
stopped:
  before: '(?:停用|停服|已停|停了|停掉|曾服用?|曾用过?|曾口服|曾予|用过|服过|拒绝|禁用|忌用|stopped|discontinued|previously on|d/c.?d|came off|no longer (?:on|takes|taking)|used to take)[^,。;\n现改换予加后仍继并而]{0,10}$'
  after: '[^,。;\n现改换无未不没对否]{0,8}?(?:过敏|皮试)|[^,。;\n现改换]{0,8},?(?:现|目前)?(?:已经?|自行|已自行)?停(?:用|服|药|了|掉)?(?=[,。;)\d\n半一两三数]|$)| allergy|, (?:stopped|discontinued) \d+ (?:weeks|months|years) ago|(?: was| has been)? (?:stopped|discontinued)'
  still: '至今|未停|没停|仍在|继续|又服|再服|恢复服|[准打]算?备?停|拟停|想停|能否停|可以停|能不能停|建议停|停[^,。;]{0,4}(?<![\d十])[1-7一二两三四五六七][天日]|昨[天日]停|still|(?:not|never|n.t) (?:been |yet )?(?:stopped|discontinued)|restarted|resumed|yesterday'
  # A denial reaches a drug only over these words: not over the bleeding in "no bleeding on warfarin".
  untaken: '(?:未|没有?|无|否认|不)(?:曾|在|再|予|行|长期|同时)*(?:服用?|口服|吃|使?用|应用)?过?(?:任何)?(?:[^,。;服吃用]{1,12}[、及和或])*$|(?:no|not|never|denies|without|n.t)(?: (?:currently|on|any|taking|take|taken|took|using|use|of|been))* (?:[a-z ]{3,20} (?:or|and) )?$'
