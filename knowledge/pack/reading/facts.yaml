# Patterns for the patient's facts, over simplified, half-width, lower-case text.
# {n} is a number in figures or words.
numerals:
  digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
  tens: {十: 10, 廿: 20, 百: 100}
  vague: {半: 0.5, 数: 3, 几: 3, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
  range: [-, "~", ⁓, 〜, —, –, 至, 到, 、]

# `scale` turns the number into years. A group `months` or `half` adds to it. The first in the note counts.
age:
  - pattern: '(?<![潮于在自从至])(?<![天岁\d]/)(?<![/~-]\d\d天)(?<!/\d\d天,)(?<!初潮年龄)(?<!绝经)(?<!绝经年龄)(?<!月经)(?<![经产]史[,:])(?<![经产]史)(?<!初潮[,:]){n} ?[多余]?(?:周岁|岁)(?:(?P<half>半)|[零又]?(?P<months>\d{1,2}|[一二两三四五六七八九十]{1,2})个?月)?(?![时起后前那]|/\d|行[^,。]{1,8}术|\d[\d~-]{0,3}天/|初潮|月经初潮|来潮|结婚|绝经|开始|以[上下后前]|,?\(?\d[\d~天-]{0,4}\)?/)'
  - pattern: '^{n}个(?P<half>半)?月(?=[,。])'
    scale: 0.08333
  - pattern: '(?<![潮经婚])年龄[ :]{0,3}{n}(?![\d.]| ?(?:个|月|天|日|周|岁))'
  - pattern: '(?<![\d一二三四五六七八九十半去今前多每近数])年(?:逾|过|近|已|方|届|约|甫)?(?=[二三四五六七八九]?十){n}(?![月日天次号])'
  - pattern: '(?<![上中下]){n}旬(?!日)'
    scale: 10
  - pattern: '(?<![^,\n :])(?:男|女)性?[, ]{1,2}{n}(?=[,。\n]|$| [^岁个月天周gk])'
  - pattern: '(?:患儿|婴儿|宝宝|男婴|女婴|小儿|男孩|女孩|男童|女童|男性?|女性?|年龄|月龄|出生|生后)[ ,:]{0,3}(?:仅|刚|才|满)?{n} ?个?(?P<half>半)?多?月(?![前来经\d])'
    scale: 0.08333
  - pattern: '{n} ?个?(?P<half>半)?多?月(?:龄|大(?!便)|的?(?:男婴|女婴|婴儿|宝宝|患儿|男孩|女孩|男童|女童|小儿))'
    scale: 0.08333
  - pattern: '(?:出生后?|生后|日龄|年龄|新生儿|婴儿|男婴|女婴|(?:男|女)性?(?=,))[ ,:]{0,3}第?{n} ?(?:天|日)(?![前来])'
    scale: 0.00274
  - pattern: '{n} ?(?:日龄|天大(?!便)|天的?(?:新生儿|男婴|女婴|婴儿|宝宝))'
    scale: 0.00274
  - pattern: '(?:出生后?|生后|年龄)[ ,:]{0,3}{n} ?周(?![岁前])'
    scale: 0.01918
  - pattern: '{n}[ -]?(?:(?:years?|yrs?)[ -]old|y/?o(?![a-z])|y\.o\.|years of age|高龄)'
  - pattern: '(?:男|女|(?<![a-z])[mf])[ ,/]{0,2}{n} ?y(?![a-z])'
  - pattern: '(?<![a-z])(?<!at )aged?[ :]{1,2}{n}(?![\d.]| ?(?:month|week|day))'
  - pattern: '(?<![a-z])(?:male|female|man|woman|boy|girl|m|f), ?{n}(?=[,.;\n]|$| years?[,.;])'
  - pattern: '^{n} ?[mf](?![a-z])'
  - pattern: '{n}[ -]months?[ -]old'
    scale: 0.08333
  - pattern: '{n}[ -]weeks?[ -]old'
    scale: 0.01918
  - pattern: '{n}[ -]days?[ -]old'
    scale: 0.00274
newborn: '新生儿(?!期|时|黄疸史)|newborn|neonate'

sex:
  female: '(?<![子儿育生产有一二两三\d长次其之侄孙甥])女(?![儿贞方友婿科]|朋友)|(?<=患儿)女|(?<=\d岁)女|妇人|孕妇|产妇|老妪|老太太|(?<![a-z])(?:female|woman|girl|lady)(?![a-z])|^\d{1,3} ?f(?![a-z])|^f(?=,)'
  male: '(?<![育生产有娩出下一二两三\d长次])男(?![方友科]|朋友)|老翁|(?<![a-z])(?:male|man|boy|gentleman)(?![a-z])|^\d{1,3} ?m(?![a-z])|^m(?=,)'

# In kilograms.
weight:
  - pattern: '(?<!出生)(?<!出生时)(?:体重|体质量|(?<![a-z])(?:weight|weighs|weighing|wt))[ :]{0,3}(?:约|为|仅)?{n} ?(?:kg|公斤|千克|(?=[,。;\n]|$))'
  - pattern: '(?<![^,\n 岁]){n} ?(?:kg|公斤)(?![/·])'
  - pattern: '(?<!出生)(?<!出生时)体重[ :]{0,3}(?:约|为|仅)?{n} ?斤'
    scale: 0.5
  - pattern: '(?:weight|weighs|weighing)[ :]{0,3}{n} ?(?:lbs?|pounds)'
    scale: 0.4536

# `sure` holds unless it is over or another's. `likely` yields to any denial. `no` denies by itself.
# `over_before`, `over_after` and `planned` are looked for in the rest of the clause.
pregnancy:
  sure: '(?<![不避备未])(?:怀孕|妊娠|怀胎|有孕|身孕|受孕|孕期|孕周|孕)[ :]{0,2}(?:已|约|近|第|有|至)?{n} ?(?:\+\d?)?[多余]?个?[多半]?(?:周|月|天|w(?![a-v]))|(?:现|已|已经|目前|正在|确诊|确认)(?:怀孕|妊娠|有孕|孕(?![\d育]))|(?<!非)(?<!不是)孕妇(?![禁慎忌])|怀[一二三头双]胞?胎|身怀六甲|是否(?:怀孕|妊娠) ?: ?是(?!否)|(?<![未无不])(?:见|闻及|探及)胎[心芽](?!消失)|(?:宫内|宫内早)(?:孕|妊娠)|(?:妊娠试验|早孕试纸|验孕棒?|hcg|尿妊娠?)[ :]{0,2}(?:试验|检查|结果|示|呈|为){0,3}弱?(?:阳性|\(?\+\)?|positive)|\d{1,2} ?(?:weeks?|wks?|months?)[ ''](?:pregnant|gestation|of gestation|of pregnancy)|(?:first|second|third) trimester|positive pregnancy test'
  likely: '(?<![不避备])(?:怀孕|(?<!岁)有孕|有身孕|怀胎|有喜|怀了|怀着|怀有|(?<!异位)(?<!输卵管)(?<!生化)妊娠(?!试验|纹|史|次数|禁忌|\d次)|早孕(?!试)|中孕|晚孕|孕[早中晚]?期|胎动不安|胎漏|先兆流产|保胎|恶阻|待产|预产期)|(?<![a-z])(?:pregnant|pregnancy(?! test))'
  "no": '不是孕妇|非孕妇|未孕|没怀孕|非孕|非妊娠|无孕|(?:妊娠试验|早孕试纸|验孕棒?|hcg|尿妊娠?)[ :]{0,2}(?:试验|检查|结果|示|呈|为){0,3}(?:阴性|\(-\)|negative)|(?<![围未近])绝经(?!前|期)|子宫(?:已|全)?切除|(?:产后|流产后|人流后|人流术后|引产后|剖宫产术后)第?{n}[多余]?个?[多半]?(?:天|日|周|月)|postmenopausal|postpartum|negative pregnancy test|hysterectomy'
  over_before: '(?:年前|去年|前年|\d{4}年(?!.*[日诊])|曾|既往(?!体健|健康|无)|上次|上一胎|前次|头胎时|previous|last)(?!.*(?:现|今|目前|本次|此次|再次|又|now))'
  over_after: '.{0,2}?时(?![有常感觉])|曾|.{0,3}?(?<!先兆)(?<!习惯性)(?<!复发性)(?<![防求拟待欲])(?:流产|引产|小产|胎停|胚停|清宫|顺产|剖宫产|早产|出生|娩出|分娩)(?!史|先兆|征|前|可能|风险)|.{0,12}行(?:药流|清宫|人流)|期?(?:糖尿病|高血压)病?史|.{0,12}(?:years? ago|miscarried)'
  planned: '准备|计划|打算|想要?怀|希望|要求|备孕|欲|难以|不能|不易|未能|避免|trying|planning|wants?|hoping'
lactation:
  sure: '(?<![非无在])(?<!不是)(?<!否认)(?<![及和或、])哺乳期(?![慎禁忌])|正在哺乳|现哺乳|哺乳中|仍在哺乳'
  likely: '哺乳|喂奶|授乳|母乳喂养|喂母乳|产后缺乳|乳汁(?:不足|少|不下|不通|淤积|清稀)|奶水(?:不足|少)|breast-?feeding|lactating|nursing mother'
  "no": '已断奶|断奶后|已断乳|已回乳|已回奶|停止哺乳|已停哺乳|人工喂养|stopped breast-?feeding'
  over_before: '(?:年前|去年|曾|既往|上次)(?!.*(?:现|今|目前|仍))'
  over_after: '.{0,3}(?:结束|已停|已过)|.{0,12}years? ago'
  planned: '准备|计划|打算'

# In days.
course:
  - {pattern: '(?<![\d第]){n}[余多]?年(?P<half>半)?[余多]?(?![\d级代]|初|底)', scale: 365}
  - {pattern: '(?<![年历于]){n}[余多]?个?(?P<half>半)?多?月[余多]?(?![\d经份初底龄]|[上中下]旬)', scale: 30}
  - {pattern: '{n}[余多]?个?(?:周|星期)[余多]?(?!岁|[一\d]次)', scale: 7}
  - {pattern: '(?<![月第]){n}[余多]?(?:天|日)[余多]?(?![一\d/]|未|[二两三四五]次)', scale: 1}
  - {pattern: '{n}[余多]?个?多?小时[余多]?', scale: 0.04167}
  - {pattern: '{n} years?(?![ -]old| of age)', scale: 365}
  - {pattern: '{n} months?(?![ -]old)', scale: 30}
  - {pattern: '{n} weeks?(?![ -]old)', scale: 7}
  - {pattern: '{n} days?(?![ -]old)', scale: 1}
  - {pattern: '{n} hours?', scale: 0.04167}

# A result from `least` up, in the usual units, counts as the condition: about twice the upper limit
# for the liver enzymes, and 133 μmol/L for creatinine.
labs:
  - {pattern: '(?:谷丙转氨酶|谷草转氨酶|转氨酶|氨基转移酶|(?<![a-z])(?:alt|ast))[ :]{0,2}(?:为|达|升至)?(?P<value>\d{2,4})', least: 80, condition: 肝功能异常}
  - {pattern: '(?:(?<!尿)肌酐|(?<![a-z])(?:s?cr|creatinine))[ :]{0,2}(?:为|达|升至)?(?P<value>\d{3,4})', least: 133, condition: 肾功能不全}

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
  hint: '过敏|allerg|皮试'
  patterns:
    - '(?<!史及)(?:过敏史|过敏药物|过敏药|过敏原|过敏源|药物过敏|过敏|allerg(?:y|ies)) ?[:(】] ?(?P<what>[^。;:)\n]{1,40})'
    - '(?<!不)(?<!否认)(?<![无有见])对(?P<what>[^。;:\n对]{1,30}?)(?:均|都|皆|也|有|严重|会)*过敏(?!性|体质)史?'
    - '(?P<what>[^,。;:\n \d]{1,30}?)(?:均|都|皆|也|有|严重|后)*(?:(?:皮试)?过敏(?!性(?!休克)|体质|原|源|史 ?:)史?|皮试阳性)'
    - '(?<!not )allergic to (?P<what>[a-z ,-]{2,60}?)(?=[.。;\n]|$|, (?:on|takes|taking|has|no|with) )'
    - '(?P<what>[a-z-]{3,20}(?: [a-z]{2,6})?) allergy'
  # Everything up to the last of these is no part of the name.
  lead: '\((?=[^)]+$)|对|[述诉“]|^"|疑似|考虑|患者|患儿|本人|既往|自述|自诉|曾经?|有|但|仅|除|服用|口服|食用|使用|注射(?![液剂])|接触|吃|服|岁|^(?:has|an?) '
  denial: '无(?!花果)|否认|未|没|不|^否$|抗$|(?<![a-z])(?:no|none|nil|nkda|denies|known)(?![a-z])'
  separator: '[、,/]|以及|及|和|与|或| and | or '
  tail: '(?:[”"].*|等药物|等|过敏史?.*|\(.*)$'

harm:
  hint: '服|用|吃|致|引起|中毒|耐受|after|intoleran'
  patterns:
    - '(?:服用|口服|服过|服了|使用|用过|用了|吃过|吃了|服|吃|(?<![作费食])用(?!力))(?P<what>[^,。;:\n服]{1,16}?)(?:之后|以后|后|即|则|而致|导致|引起|引发|致|就|(?=出现)),?(?P<effect>[^,。;\n]{1,20})'
    - '(?P<what>[^,。;:\n \d]{2,16}?)(?P<effect>(?<![酸碱])中毒|不耐受|不能耐受)(?!性)'
    - '(?P<what>[^,。;:\n \d]{2,10}?)(?:所致|导致|引起|致)的?(?P<effect>(?:药物性)?[肝肾](?:功能)?(?:损伤|损害|异常))'
    - '(?P<effect>不耐受|不能耐受)(?P<what>[^,。;:\n \d]{2,10})'
    - '(?P<effect>[a-z ]{3,30}) after (?:taking|using) (?P<what>[a-z -]{3,30})'
    - '(?P<effect>intolerant) (?:of|to) (?P<what>[a-z -]{3,30})'
  # An effect is harm if it holds a finding or one of these, and nothing of `relief`.
  effects: '中毒|耐受|不适|不良反应|副作用|反应|加重|加剧|损伤|损害|异常|升高|麻|休克|过敏|intolerant'
  relief: '缓解|好转|减|消失|消退|改善|愈|止|退|效|仍|未|无|没|稍|得|正常|平稳|稳定|控制|better|improved|relieved|resolved'
  # Too vague to name anything.
  vague: '^(?:药|药物|中药|西药|上药|上方|前方|此方|该药|本方|饭|力|餐|酸|碱|药?[\d一二两三四五六七八九十数]+[剂付帖天日周])$'

# After an illness, this shows that the patient has it, whatever denial came before.
held_for: '[病”"]{0,2}史?约?{n}[余多]?个?[年月]'

# A drug is not current if `before` ends just ahead of it or `after` follows, unless `still` is in its sentence.
stopped:
  before: '(?:停用|停服|已停|停了|停掉|曾服用?|曾用过?|曾口服|曾予|用过|服过|拒绝|禁用|忌用|stopped|discontinued|previously on)[^,。;\n现改换予]{0,10}$'
  after: '[^,。;\n现改换]{0,8}?(?:过敏|皮试)|[^,。;\n现改换]{0,8},?(?:现|目前)?(?:已经?|自行|已自行)?停(?:用|服|药|了|掉)?(?=[,。;)\d\n半一两三数]|$)| allergy| was stopped| stopped'
  still: '至今|未停|没停|仍在|继续|又服|再服|恢复服|[准打]算?备?停|拟停|想停|能否停|可以停|still'
