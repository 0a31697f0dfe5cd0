# What may be said of a sign. A rule asks for a mark as 头痛.sudden. Lengths of time add `recent` and
# `chronic` (quantities.yaml). A chronic sign raises no emergency unless it is recent or worse. Model-written.
- name: sudden
  say:
    - 突然|突发|突感|突觉|突现|忽然|忽发|忽觉|骤然|骤发|骤起|猝然|卒然|猝发|陡然|猛然|猛地|一下子|瞬间|暴发|急起|急性(起病|发作)|起病急|发病急|顿觉|顿感
    - sudden[ly]|abrupt[ly]|all at once|out of (nowhere|the blue)|acute[ly]|within seconds|instant[ly]
    - 一下就|说来就来|毫无征兆
    - (秒|分钟)[钟]内[就][达|到]|within (a|one) minute|走着走着|说着说着|好好的
    - 突(起|作|见|告)|骤(见|现|增|至|降)|猝(发|倒|死)|忽(见|感)|顿时|立(刻|即|马)就|一瞬间|冷不(丁|防)|came on (fast|quickly)|straight after|within minutes|rapid onset
    - 今忽|忽而
    - (砰|啪|嘣|嗡|哗)[的|地]一(下|声)|猛(一下|的)|忽的|一下(刺|剧|就|痛|黑)|说(倒|晕)就|(吃|喝|看|玩|坐|站)着(吃|喝|看|玩|坐|站)着|mid[-| ](sentence|conversation|meal)
  but:
    - 突然想(起|到|问)
    - (气温|温度|天气)(骤|突|忽)(降|变|然)
- name: recent
  say:
    - 刚才|刚刚|方才|今(天|日|晨|早|晚|夜)|昨(天|日|晚|夜)|凌晨|一觉醒来|(睡|早上)醒来|新(发|出现)|正在|这会儿|此刻
    - just now|today|tonight|this (morning|afternoon|evening)|last night|yesterday|right now|new[-onset| onset]|woke [up ]with|since (breakfast|lunch|dinner|waking)
    - 现在|这次|此次|半夜|夜里|早上|上午|中午|下午|起床[后|时]|醒来|当天
    - now|this time|all day|since (noon|midday|midnight)|overnight|earlier|just (started|had|got|began)
    - since (this|last|yesterday)|for (hours|minutes)|an hour|half an hour
    - 昨起|前(天|日|晚)|一(早|宿|夜|整夜)|半(天|日)|一会儿|不到[一|几|五|十]分钟|all night|this am|since waking|woke up|woken|on waking|o/n
    - 这(两|一两)天|这一会|(last|past) (couple of|two|few) (days|hours)
    - (一|整)[个](晚上|上午|下午|早上)
    - (一|半|两|几)[个](钟头|时辰)|一宿|头(晚|天晚上)|今(儿|个|朝)|刚[一](才|起|下|吃|喝|打|做|从|到)|夜来|后半夜|天亮|傍晚|晌午|minutes ago|moments ago|since tea
  but:
    - 现在症|(每天|每日|常在|多在|每到)(半夜|夜里|早上|上午|中午|下午)|(半夜|夜里|早上|上午|中午|下午|醒来)[后](加重|明显|尤甚|为甚|较|易|口|难)|now and (then|again)
    - (今|现)[日|天][患者](为[求](进一步|求|系统|中西)|[特|遂|前](来|至)(我|本|诊|门|就|复|针))
    - <片刻>
    - (months|years|weeks) now
- name: severe
  say:
    - 剧烈|剧(痛|疼)|暴痛|大痛|(痛|疼)(剧|甚|极|死|不可忍|不欲生)|难忍|难以忍受|(无法|不能)忍受|受不了|忍不(住|了)|厉害|严重|重度|极度|要命|不行|打滚|翻滚|辗转|直不起|满地|刀(割|绞|劈)|如(绞|劈|裂)|欲死|(特别|非常|十分|很|好|巨|超)(痛|疼)|(痛|疼)得(很|直|哭|冒|大|睡不|站不|走不)|(痛|疼)(醒|哭|晕)|惨叫
    - severe[ly]|excruciating|unbearabl(e|y)|agoni(s|z)ing|agony|intense|terrible|horrible|awful|extreme[ly]|worst|(really|very|so) bad[ly]|badly|(8|9|10)/10|doubled over|writhing|screaming|killing me|violent
    - 像刀|刀(扎|捅|子)|锤|不敢(动|碰|走|呼吸)|动不了|站不(起|直|住)|缩成|蜷|从(未|没)[有]过|绞痛|like a knife|can't (move|stand|bear|walk)|curled up|crying|never felt|pounding|splitting|blinding
    - 到要(爆|命|死)|要爆|欲裂|如(刺|割|锥)如|嗷嗷|(哭|叫)(爹|唤|喊)|痛[至|得]呻吟|撞墙|没法(忍|睡|动)|吃不消|遭不住|顶不(住|顺)|[最|这么]痛的|(8|9|10)分(痛|的)|(8|9|10) out of (10|ten)|in bits|can't get comfortable|rolling (around|about)
    - 直不起(腰|来|身)|腰直不起|(痛|疼)[得][冒|出](冷汗|汗)|绞得|out of proportion|rigid with pain
    - 炸(痛|裂)|足痛|(剧|绞)(烈|痛)|awful
    - (特别|非常|极度|极其|十分|很)(困难|难受|费力|费劲|憋|喘)|(really|very|extremely|so) (hard|difficult|breathless|short|tight)
    - bad (headache|pain)
    - to my knees
    - 痛得(弯|蜷|缩|在地|嗷|叫|喊|脸|发抖|受|不|没|说不|吐|想死|要)|弯着腰|弓着(腰|身)|一碰就(叫|哭|痛)|碰(都|也)不(能|让|敢)|这辈子没|前所未有|止痛(药|片|针)[都|也](不管|没|压不|无效)|hunched over|bent double|can't straighten|on the floor (in|with) pain
    - doubled up
    - 死去活来|撕心裂肺|钻心|生不如死|没法活
  but:
    - 空腹痛甚|(夜间|入夜|遇寒|遇冷|按之|食后|得寒|动则|劳则|经前)痛(甚|剧)|严重时|剧烈时|剧痛时|剧烈(运动|活动)
    - 抽筋痛醒
    - (头|腰|牙|腿|脚|背|嗓子|脖子)痛死[我]了
    - 心绞痛
- name: constant
  say:
    - 持续|一直|不[能|见]缓解|(无|未|没)[有|见|能]缓解|不止|不停|不休|不解|无效|不管用|没[有]用|静息|休息时
    - constant|persistent|continuous|ongoing|unrelenting|at rest|(not|un)[ ]relieved|no relief|(won't|will not|doesn't|does not) (go away|stop|ease|settle)|not (going away|helping|working)
    - 休息[时]也|躺着也|不动也
    - (没|未|不)[有|能]缓(过来|解)|缓不过来|休息 ~ 也不|也没
  but:
    - <片刻>
    - 一直[在|都](吃|服|用|喝)
- name: worse
  say:
    - 再发|复发|再次|再度|又(发|犯|开始|出现|来|痛|疼|吐|拉|抽|晕|出|流|喘|胸|呕|便|咯|昏)|加重|加剧|恶化|越来越|更(重|痛|疼|厉害|严重|差)
    - again|recurr(ed|ence|ing)|returned|(is|came|come|coming) back|wors(e|ening|ened)|deteriorat(ing|ed)|another
    - (发作|次数)[较前|明显|越来越](频繁|增多|变频)|more (often|frequent)
    - (比|较)(平时|以前|往常|以往|之前|上次)[更|还|要](重|厉害|严重|痛|久|频繁)|than (usual|ever|before|normal)
  but:
    - (后|时|则|即|夜间|夜晚|入夜|劳累|遇寒|遇冷|遇劳|活动|经前|受凉|可|易|渐|逐渐|逐年)[症状|明显|疼痛](加重|加剧|复发|再发)|反复发
    - worse (on|with|at|after|when|in)
- name: chronic
  say:
    - 反复|间断|间歇|时(有|常|感|觉|作|发)|偶(有|尔|见|感|发)|有时|经常|常(有|感|常|年)|长期|多年|数年|慢性|平素|平时|素有|每(于|逢|遇|月|因|年)|每次(月经|经|劳累|生气)|遗留|留有|遗下|甚或|甚至|甚者|或见|或伴|或有|每次(大便|排便|便)|可有|历年|频作|断续|屡(屡|发|次)|终年
    - chronic|long[-| ]standing|for (years|months)|occasional[ly]|sometimes|residual|recurrent|intermittent
    - 甚则|严重时|重则|时而|发作性|阵发性|劳累(后|时|则)|活动(后|时)|动则|on exertion|exertional
    - 容易|易于|一到(冬|夏|晚|阴)|老毛病|every (month|winter|time)|as usual|usually|on and off|tends to|prone to
    - 迄今|嗣后|日久|经久|缠绵|久治|久不
  but:
    - 反复(抽|呕|吐|晕厥|昏)
    - (小|同|当|此|顿)时(有|感|觉|发)
    - (抽搐|呕吐|呕血|吐血|晕厥|惊厥)频作
    - 阵发性(哭|腹痛|绞痛)
    - (比|较|跟|和)(平时|平素)|than usual(ly|)
    - (2|3|4)(0|1|2|3|4|5|6|7|8|9)[ ](周|weeks|wks)
    - (长期|经常|常年|平时|平素|多年)[大量](吸烟|抽烟|饮酒|喝酒|酗酒|服|吃|口服|用|卧床|熬夜|透析|独居|住|身体|体健|健康|血压|没|很)
    - 慢性(胃|肾|肝|支气管|阻塞|鼻|咽|病|心衰|乙肝)
# Says of the whole illness that it is old, so that no sign is `fresh` unless something is recent.
- name: long
  say:
    - 日久不愈|久治不愈|迄今|屡屡发作|已有多次|多年来|数年来|持续已[有](一|两|二|三|数|多|1|2|3)年|时发时止|续发
    - (1|2|3|4|5|一|两|二|三|四|五|十|几)年来
# An episode runs from `began`, a date, or a time more than three days ago, up to `over`.
- name: began
  say:
    - 前(用|因)|曾|既往|以前|去年|前年|当年|last year|previously
    - 因 ~~ 住(院|入)
    - (1|2|3|4|5|一|两|二|三|四|五|十|几)年来
- name: over
  say:
    - 出院|脱险|遗(留|下)|留下后遗|康复(治疗|诊治|训练)|术后(长期|规律)|经中西(药|医)|经(治疗|中西医结合)[积极治疗]病情稳定|病情[暂|已](稳定|平稳)|现[患者]仍有
    - discharged|left (him |her |me |)with|rehab[ilitation]
  but:
    - (脑梗|脑梗死|脑梗塞|中风|脑出血|卒中|外伤|手术)[后]遗留|(支架|搭桥|置换|pci|移植|切除)术后(长期|规律)|(刚|才|未|没|自动|要求)出院
# The rest of the sentence tells of every attack, unless the message has something recent.
- name: whenever
  say:
    - 发时|每次发作|发作时|发则|每(遇|逢)|多因|多继发于|常伴
    - during (an attack|attacks|a flare)
  but:
    - (突|病|事|案)发时
