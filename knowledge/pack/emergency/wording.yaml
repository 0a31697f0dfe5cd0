# Cue words that the screen adds to those of reading/scopes.yaml, or reads otherwise. Model-written.
cues:
  # Denies the list that follows.
  denies:
    - 木有|莫得|除外|不考虑|不支持|未(再|再出现|发生|见有)|已无|不再|从[来]没[有]|否认[有]
    - no evidence of|not (had|have|having|feeling|been)|(doesn't|don't|didn't|does not|do not|did not) (have|feel)|(hasn't|haven't) (had|been)|no longer|no more|nil
  denies_next: ["不是|并非|并不|不|未|not|not a|isn't|wasn't"]
  # Denies what stands just before.
  denied:
    - ":[ ](无|否|没有|否认|no|none)"
    - 阴性|未(见|引出|及)异常
  # Denies the list that stands before.
  all_denied: ["[等][病史|症状](均|皆|都)(否认|阴性|已排除|未见|未出现)"]
  # Denies on either side.
  rules_out:
    - 已[经|被]排除|已除外|排除了|[was |is |has been |were ](ruled out|excluded)|denied
  # Puts its clause in the past.
  past:
    - (朋友|同事|邻居|亲戚|同学)(上周|上个月|前几天|前阵子|最近)|岁(时|那年)|去年|去(岁|春|夏|秋|冬)|前年|早年|当年|那年|年轻时|上个月|上次|上回|之前有过|陈旧[性]|死于|得过|患过|有过
    - h/o|hx of|prior|old|died (of|from)|last (year|month)|as a child|s/p|status post|survivor of|recover(ed|ing) from
  # Puts what stands just before in the past.
  was_past:
    - "[的][病]史|个人史|后遗[症]|恢复期|治愈|以后(饮食|要|能|怎么)|术后|支架|康复|(走|没|死)的|去世|病故|过世|出院|已(控制|纠正|转黄)|转黄"
    - in (198|199|200|201)(0|1|2|3|4|5|6|7|8|9)|in 202(0|1|2|3|4)
    - history|survivor|rehab[ilitation]|in the past|last year|as a child
  supposes:
    - (film|movie|show|programme|documentary|article|video|book|podcast|read|reading|learning|heard) about|(电视|新闻|视频|网)(上|里)(看到|说|演)|科普
    - (如|若|倘|一旦)[果|再](出现|有|发生|见)|如果|假如|万一|预防|防止|以防|谨防|以免|避免|警惕|告知|(担心|害怕|怕|唯恐)[会|自己][得|发生]|会不会(引起|导致|得)|(可|会|易)(引起|导致)|梦(见|到)
    - if|in case of|to prevent|prevention of|risk of|warned (about|of)|watch for|(afraid|scared|fear) of|return (for|precautions)
  # Ends a denial.
  ends:
    - 突然|突发|忽然|后|之后|以后|然后|随即|随后|继而|开始|导致|引起|结果|一直|还是|可是|并且|而且|还有|又|却|也|都|已经|因|致|感到|觉得|感觉|情况下|不(排除|除外|能排除|能除外)|(未|没|没有|尚未|待|需|需要|以|无法)排除
    - sudden[ly]|then|after|because|and (now|has|is|he|she|i|then)|developed|presents|presenting|started|(cannot|can't|not) (rule out|exclude|be ruled out|ruled out|excluded|be excluded)
  # Ends a denial, and brings the story back to the present.
  now:
    - 现[在]|目前|如今|今(天|日|晨|早|晚|夜)|昨(天|日|晚|夜)|刚[才|刚]|凌晨|近(日|来|期)|最近|此次|本次|这次|刻下|至今|仍[有|然]|再次|再发|又(发|犯|出现|开始)
    - now|currently|today|tonight|this (morning|afternoon|evening|time)|last night|yesterday|again|still|presents with
  # Holds a cue and is none.
  nothing:
    - 从前(天|日|晚|胸|额|面|臂)|以前(臂|额|胸)|过去(的|几|两|一|24)|(辈子|从来|从|生平|以前)[都]没有过(的|这)|(要|快)没了|没有过的|(如果|假如|万一)我(从|死|不在|走了|吃了|跳|消失)|(接触|暴露|误服|服毒|服药|外伤|咬伤|呛咳|吸入|停经)史|从[来]没[有](这么|这样|那么)|没[有](感觉到|感到|觉得)(孩子|宝宝|胎)
    - 没(去|敢|想|戴|系|量|测|先煎|煎|煮熟|炒熟|熟|做)|(听|看|找|感觉|摸)不到|no (helmet|seat[ ]belt)|without a (helmet|seat[ ]belt)|(don't|doesn't) feel (right|well|safe)
    - 无(力|汗|神|助|望|意中|意间|名|痛性|规律|数|缘无故|征兆|预兆|先兆|明显诱因出现|诱因出现)|毫无(征兆|预兆)|没[有](大便|知觉|反应|力|力气|劲|精神|胃口|办法|想到|多久|一会|注意|留神|站稳|来由|事|用|效果|好|来|睡|吃|人|征兆|原因)|未(果|成年|满|按时|规律|予|服|进食|来潮|至|行|能|足月)|淹没|沉没|埋没
    - 该不该|要不要|能不能|会不会|是不是|不(小心|知|适|舒服|好|行|对|到|了|料|幸|明|能|敢|安|清|利|畅|稳|振|佳|良|全)|发现|表现|呈现|胸骨后|产后|后背|背后|后脑|病因|原因|诱因|过去了|(晕|昏|厥|死|抽|背)过去
    - (year|years|month|months|week|weeks|day|days)(-| )old|no (warning|reason|relief|response|idea|energy|appetite|one)|without warning|never (had|felt) (anything|a|this|such|pain)|not sure if|as if|if i (died|was dead|were dead|had an accident|killed|jumped|ended|overdosed)|stopped|gone (blue|grey|pale|limp|floppy|numb|weak|black|stiff|quiet)
# Read as the second character everywhere: variants, Cantonese, Hokkien and northern speech.
same: {疼: 痛, 讲: 说, 蛰: 蜇, 唔: 不, 袂: 不, 冇: 没, 佢: 他, 俺: 我, 嘢: 话, 咗: 了, 嘅: 的, 啲: 点, 啦: 了, 哒: 了, 咋: 怎, ’: "'"}
# May stand anywhere inside a phrase: 嘴都有点歪 is 嘴歪, and "gone really grey" is "gone grey".
fillers:
  - 都|也|就|还|又|很|太|挺|特别|非常|十分|极其|极度|明显|完全|根本|实在|真的|有(点[儿]|些)|一直|已经|越来越|突然[间]|忽然|一下子|开始|好像|怎么|老是|总是|全部|再|儿|啥|什么|任何|一点|丝毫|几乎|基本|快要|整个|渐渐|逐渐|迅速|越发|更加|似乎|略|稍
  - really|very|so|quite|a bit|a little|all|just|completely|totally|suddenly|still|even|ever|also|now|been|being|getting|properly|extremely|pretty|kind of|the|my|his|her|their|your|a|an|any|some|own|much|more|rather|almost|barely|slightly|terribly|awfully|gradually|quickly
# Also read as the first word: dialect, loose speech, and the slips of pinyin input and of spelling.
standard:
  没有: 木有|莫得|没得
  头: 脑(壳|阔|袋瓜[子]|瓜子|瓜|瓜仁)|头壳
  肚子: 肚肚|肚皮|肚囊|肚里|腹肚|杜子|个肚
  胸口: 心口(窝|窝子|头|子)|心窝(子|口|头)|胸脯[子]|胸坎|胸膛|(凶|熊|兄)口|胸(扣|抠)|xiong[ ]kou
  胸痛: (凶|熊|兄)(痛|疼)|胸(桶|腾|藤)|xiong[ ](tong|teng)
  胸闷: (凶|熊|兄)闷|胸(们|焖)|胸门得|xiong[ ]men
  头痛: 投痛|头(腾|藤)
  腹痛: (副|富|付)痛
  大便: (解|上)大(手|号)|大恭|粑粑|便便|屎|㞎㞎
  小便: 解小手|小解|尿尿|嘘嘘
  晕: 好晕
  痛: 好痛
  闷: 好闷
  不能动: (不能|无法|没法)(活动|动弹|移动|挪动)
  口水: 哈喇子|唾沫|涎水|口涎
  孩子: 娃(娃|儿|子)|小(娃|囡|朋友|家伙|宝)|细(佬|伢子|蚊仔)|崽[崽]|伢[子|儿]|(大|二)宝|bb
  呼吸: 呼(西|息|洗)|(胡|忽|乎)吸|hu[ ]xi
  困难: 困(南|男)|(捆|昆)难|kun[ ]nan
  喘不: (川|揣)不
  昏迷: (婚|混|浑)迷|昏(谜|米|密)|hun[ ]mi
  晕倒: (云|运|孕)倒|晕(到|道)了|晕低|yun[ ]dao
  抽搐: 抽(畜|触|储|蓄)|(筹|愁|丑)搐|chou[ ]chu
  吐血: (土|图|兔)血|吐(雪|写)|tu[ ](xue|xie)
  呕血: (欧|藕)血|呕(雪|学)
  出血: 出雪
  流血: (留|刘)血|流雪|淌血
  冷汗: 冷(汉|旱|寒)|(愣|棱)汗|白毛汗
  意识不清: 意(思|试|式)不清|意识不(轻|青|请)
  神志: 神(制|智)
  叫不醒: (教|交|较)不醒|叫不(星|性|省)|叫部醒
  不省人事: 不(醒|行|省)人(事|世|士)
  自杀: 自(沙|鲨|刹|sha)|(紫|字)(砂了|杀)|zi[ ]sha
  不想活: 不想(货|huo)|不(像|相)活
  农药: (浓|弄)药|农(要|耀)
  安眠药: 安(民|棉|面)药|安眠(要|耀)
  怀孕: 怀(运|韵|云)|(坏|淮)孕|有喜|有了身子
  发烧: 发(绍|骚)
  心梗: 心(耿|埂|哽)|(新|辛)梗
  中风: 中疯
  痛得: (腾|藤)得|痛(的|到)
  can't: cant|cannot|can not|couldnt|cnt|canny|cannae
  won't: wont|will not
  isn't: isnt|is not|ain't|aint
  doesn't: doesnt|does not|dosent
  don't: dont|do not
  hasn't: hasnt|has not
  haven't: havent|have not
  didn't: didnt|did not
  i'm: im|i am
  breathe: breath|breeth[e]|brethe
  breathing: breth(ing|in)|breathin|breating
  chest: chets|chst|cheast
  pain: pian|pn|payn
  seizure: s(ie|ee|ei|e)(z|s)ure|seziure|sz
  unconscious: uncon(c|s)ious|unconsious|unconcsious|unconscience
  vomiting: vomitting|vommiting|vomting|spewing|chucking up|barfing|puking
  bleeding: bleedin|bleding|bleeing
  blood: blod|bloood|blud
  pregnant: preg[nent|nat|gers|o]|pregant
  suicidal: su(ic|s|c)idle|sucidal|suicidel
  stomach: stomache|stomack|stumach
  swollen: swolen|swole|swelled up
  slurred: slured|slurry
  tight: tite
  tightness: tightnes
  head: noggin
  grandma: gran|nana|nanna
  haven't pooed: (haven't|hasn't|not) (pooped|opened (my|his|her) bowels|been to the toilet)
misspelt: [allergic, ambulance, anaphylaxis, asthma, attack, bleeding, breathing, choking, collapsed, confused, convulsions, crushing, diabetic, drooping, fainted, headache, numbness, overdose, overdosed, paralysed, paralyzed, poisoned, pregnant, pressure, seizure, slurred, slurring, stomach, stroke, suicidal, suicide, swallowed, sweating, swelling, swollen, throat, unconscious, unresponsive, vomiting]
joiners: [、, 及, 和, 与, 或, " or", " and", " nor"]
# Closes a list, and so shows that a denial ran on past its commas.
closers: [等症, 等不适, 等病, 等。, or, nor]
# A dated clause that ends in one of these only sets the scene for the next.
settings: [诱因, 诱因下, 原因, 时, 后, 中, 路上, 期间]
# One that holds any of these is a whole story, and dates nothing after it.
finished: [做过, 得过, 有过, 放过, 患过, 住过, 动过, 开过, 查过, 犯过, 手术, 切除, 支架, 搭桥, 剖宫产, 戒]
# A gap that ends in one of these has moved on to another part of the body.
parts: [头, 腹, 胃, 脘, 腰, 咽, 肩, 膝, 胁, 肋, 乳, 乳房, 牙, 身, 关节, 尿, 胁胀, 头胀, 腹胀, 腹部, 头部, 腰部, 腰酸, 脘胀, 腹隐, 胃隐, 肌肉, 痰, 舌, 苔, 脉, joint, knee, shoulder]
# May stand before a mark in a clause that only describes what went before.
leads: [或, 伴, 不愈, 未愈, 如此, 这样, 会, 犯, 出现, 之久, 以上, 左右, 病史, 明显, 尤甚, 更甚, 易发, 诱发, 多, 患者, 患儿, 几乎, 历, 历时, 达, 至今, 自觉, 感, 痛, 症状, 得, 的, 呈, 为, 且, 并, 很, 非常, 特别, 十分, 太, 较, 已, 已经, 有, 约, 近, 了, 性, 样, 起, 来, 开始, 发作, 发生, 程度, 病程, 现在, 休息, 休息后, 含服, 硝酸甘油, 后, 也, 都, 仍, 人, 我, 他, 她, 在床上, it, it's, is, was, the, pain, and, very, for, since, started, began, came, "on", onset, getting, about, now, has, been, of]
# A question about knowledge, unless the message also tells of a patient.
asks:
  - 什么是|是什么|何谓|何为|有哪些|哪些|有什么(区别|不同|表现|症状|功效|作用)|(如何|怎么|怎样)(辨证|鉴别|区分|区别|预防|理解|分型|诊断|识别|治疗|论治)|的(定义|病因|病机|病因病机|治法|治则|分型|证型|鉴别|区别|辨证|症状|表现|临床表现|功效|组成|主治|禁忌|出处|原文|诊断标准|机制|常用方|代表方|含义|意思)|辨证(要点|论治|分型)是|介绍一下|解释一下|用什么方|能治|可以治|治疗原则
  - what (is|are|causes|does)|how (is|are|does|do you|to (diagnose|treat|prevent|recognise|recognize))|difference between|definition of|(signs|symptoms|causes) of|tell me about|explain|which (herbs|formula|points)
tells:
  - 什么(原因|病|情况|问题)|怎么回事|我|患者|患儿|病人|孩子|宝宝|老人|家里|爸|妈|爷|奶奶|老公|老婆|他|她|岁|现在|目前|主诉|怎么办|救命|快|了|男|女|伴|小时|分钟|出现
  - i|i'm|i've|my|he|she|his|her|patient|pt|we|our|now|help|man|woman|male|female|has|with|child|baby
