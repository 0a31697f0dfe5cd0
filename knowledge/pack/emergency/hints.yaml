# Loose words that are no sign of anything, and count only in score.yaml. They are short on purpose,
# so that wording which no sign knows still holds some. Model-written. Notation: docs/emergencies.md.

# Where it is.
- name: 及气
  say:
    - 喘|憋|呼吸|(吸|出|透|换|倒|上|没|断)气|气(不|上不|都|紧)|窒|噎|呛|哨|breath[s|e|es|ing|less]|air|wheez(e|y|ing)|gasp(s|ing)|chok(e|ed|ing)|puff[ed]
  but:
    - 憋(尿|屈|不住)|呼吸道|天气|脾气|生气|bad breath
    - 哮喘
    - 呼吸(1|2)(0|1|2|4|5|6|7|8|9)|呼吸(平稳|正常|均匀)
    - 鼻窒
- name: 及心
  say:
    - 胸|心(口|脏|跳|窝|前|里)|脉搏|chest|heart|sternum|breastbone
  but:
    - 胸(胁|椎|罩)|心里(烦|不痛快|委屈)
    - heart[-| ](blood|qi|yin|yang|fire|and (spleen|kidney))|心(血|气|阴|阳|火|脾|肾)
- name: 及神
  say:
    - 反应|意识|神志|清醒|不醒|糊|胡话|懵|认(不|得|人|识)|不认|说话|说不|问(他|她|话|啥|什么)|(叫|喊|推|拍|掐|摇)(他|她|了|着|都|也|不)|舌头|眼神|发(直|愣|呆)|直勾勾|哼|不理|不知道[自己]在|没精打采|昏|蔫|睁不开|不对劲|变了个人
    - respon(d|ds|ding|se|sive)|wake|waking|rouse|speech|speak[ing]|words|confused|recogni(s|z)e|star(e|ing)|vacant|glazed|sleepy|dazed|mumbl(e|es|ing)|groan(s|ing)|sense|conscious|alert
    - 苏醒|stir|babbl(e|ing)|acting|muddled|drunk
  but:
    - 模糊|黏糊|头昏|昏(沉|花)|(过敏|不良|早孕|妊娠)反应|wake up (at|early|to|tired)
    - 说不出声|困得
    - 说话[都]没力
    - 昏昏(的|沉)
    - (视物|视力|视瞻|视|目|眼|头痛)昏[蒙|花|渺|眩]|昏(眩|困|花)
- name: 及血
  say:
    - 血|鲜红|红(的|水)|blood[y]|bleed[s|ing]|bled|clot[s]|bright red
    - clot|gash|spitting
  but:
    - 血(压|氧|糖|脂|常规|虚|瘀|管|热|检|液)|(气|贫|补|活|养|抽|验|查|充|脑供|供)血|blood (pressure|test[s]|sugar|work|results)
    - blood[-| ](xu|deficiency|vacuity|stasis|stagnation|heat|cold)|(heart|liver|qi and)[-| ]blood
- name: 及要处
  say:
    - 头|脑|脖子|颈|喉|嗓|眼|肚|腹|胃|后(背|心)|下(身|面|体)|睾|蛋|尿|小便|head|neck|throat|eye[s]|vision|sight|belly|stomach|tummy|abdomen|groin|testicle[s]|ball[s]|urine|pee
  but:
    - (指|趾|骨|舌|枕|石|馒|钟|拳|老|里|外|上|前|后)头|头(发|皮|屑|孢)|(鸡|脸|鸭)蛋|蛋白|胃口|电脑|尿(酸|不湿|布)|颈椎|黑眼圈
- name: 半边
  say:
    - 半(边|侧|身|拉|个身)|一(边|侧|半)|(左|右)(边|侧|手|眼|腿|胳膊|脚)|one (side|arm|leg|eye)|(left|right) (side|arm|leg|hand|eye)|half of
# What it is like.
- name: 变色
  say:
    - 紫|(发|变|都|铁|乌)(青|乌|灰|黑)|青了|黑了|(煞|惨|刷|发|都|又)白|没[有]血色|脸色|都黄|blue|purple|gr(e|a)y|black|white|pale|yellow|dusky|colo[u]r
  but:
    - 紫(菜|薯|苏|外线|草)
    - 舌|tongue ~ 紫|发白|white
    - 脸色(发黄|萎黄|暗|不好看)|black (tea|coffee|pepper)|(grey|gray|white) hair|yellow (phlegm|mucus|snot|discharge)
- name: 失能
  say:
    - 不(了|起|动|出|住|上|开|下|进|成|回|过来|清|见|直|稳|敢|能|会|听|肯)|没法|无法|只能|动弹|<不能>|barely|hardly|stopped
  but:
    - (能|会)不(能|会)|(对|了|买|看)不起|(记|忍|禁|舍|放|想|提|打|怀|瘦|减|胖|说|算|赶|顾)不(住|下|起|上|清|了)|不(能|敢)吃|不见(好|效)|can't (sleep|lose|concentrate|focus|remember|wait)
- name: 失态
  say:
    - 倒|栽|歪|瘫|软|抽|挺|僵|抖|哆嗦|蜷|弓着|弯着腰|捂着|趴|跪|打滚|白沫|口水|冰|湿透|汗|fell|floor|ground|slump(ed|ing)|limp|stiff|jerk(s|ing)|shak(e|es|ing|y)|twitch(es|ing)|curled|clutching|drool(s|ing)|sweat[y|ing]|soaked|cold
  but:
    - 倒(是|班|时差|水|睫)|抽(烟|血|空|筋)|挺(好|多|大|久|长|高|严重|厉害)|软(便|膏|组织|食)|(酸|偏|稀|质)软|冰(箱|水|的|淇淋|敷|镇|糖)|(盗|自|爱出|容易出)汗|(a|common|head|bad) cold|cold (sore|drinks|weather)
    - 抽(痛|掣痛)|颠倒
- name: 程度
  say:
    - (痛|憋|喘|烧|烫|肿|胀|吐|晕|吓|咳|抖|闷|难受|冷|拉|哭|黄|白|硬|快|慢|绷|鼓)得|一碰就|嗷|(so|too) (much|bad|hard|weak|sore)|really|massive|huge
  but:
    - 快得很
- name: 比喻
  say:
    - 像|似的|一样|一般的|如同|仿佛|like (a|an|someone|something|being|it|i)|as if
  but:
    - 好像|(以前|平时|上次|往常|原来)一样|不一样
- name: 异变
  say:
    - 从(来|小)[都]没|这辈子|头一(回|次)|第一次这|不像(平时|以前|他|她)|(跟|和)(平时|以前|往常)不|变(了|得)|眼看|(砰|啪|嘣|咔嚓|哗|嗡)[的|地]一(下|声)|never (had|felt|seen|been)|not like (him|her)|different|wrong|strange|weird
    - horrible|funny|vanished|melted|all over the place|started|gone|went
- name: 意外
  say:
    - (被|让|给|叫) ~ 咬|撞|扎|顶|砸|打|烫|夹|压|拉了|划|踢|蜇|电|带倒|割|捅|炸
    - (掉|栽|摔|滚|跌|甩|溅|泼|扣|卷)(进|下|到|入|在|身)|捞(上|出|起)|滑了|踩(了|到)|磕|撞|摔|车祸|着火|爆炸|电(锯|钻|线|表|击)|机器|刀|蛇|蜂
    - bitten|stung|hit|struck|fall|crash(ed|)|accident|knife|blade|saw|machine|ladder|fire|snake|spilled|splashed|stuck
    - cut|gun|shot|burn(s|t|ed|)|scald(ed|s|)|cable|unblocker|cracked|pulled (out|from)|found
  but:
    - 蚊子|刀(割|绞|扎)
- name: 吞服
  say:
    - 吞|误(吃|喝|服|食)|偷(吃|喝)|(全|都)(吃|喝)了|(吃|喝)错|(一|半|整)(瓶|盒|板|把)|电池|磁|药酒|泡的酒|野|偏方|农药|剂|swallowed|bottle|packet|battery|pills|tablets
    - vodka|cabinet|mushroom[s]|needle|taken|drank
  but:
    - 吞(咽|之|酸|口水)|(一|二|两|三|五|七|十|7|14|5|3|冲|铁|钙|方|颗粒)剂|剂量|视野
- name: 高危
  say:
    - 手术|术后|穿刺|支架|起搏器|心衰|心脏病|房颤|肝不好|肾不好|化疗|过敏|早产|surgery|operation|stent|pacemaker|heart (failure|disease)|allerg(y|ic)
    - tonsil[s]|birth|flight|转移|嵌顿|积水|积液|拔牙|潜水|diving
- name: 求助
  say:
    - 怎么办|急|快(点|来|帮|看)|赶紧|马上|救|害怕|吓|慌了|要不要(去|送|上)医院|送医|!|help|scared|urgent|er|a&e|hospital|ambulance|what do i do
  but:
    - (尿|着|性子|脾气|性|心|别|不|里|拘)急|急(躁|性子)|马上(就好|要考)|help (me |)(with|sleep|lose)
# What tells against.
- name: 轻微
  say:
    - 有点|有些|一点点|轻微|轻度|稍微|略|少(量|许)|不(太|算|是很)(严重|厉害|痛|多)|隐隐|小(泡|口|包|块)|擦破|a (bit|little)|mild[ly]|slight[ly]|minor|small|tiny
    - 困得|累得
- name: 无碍
  say:
    - 精神[状态](还|挺|很|也|都|尚)[算](好|可以|行|不错)|精神(好|可|不错|正常)|能吃能(玩|睡|喝)|能(走|吃|玩|睡|上班)|不(碍事|影响|要紧)|没(啥|什么|别的|其他)[不舒服|事|问题]|别的(都|没)|其他(都|没|正常)|正常|挺好|还(行|好|可以)|就(好|止住|舒服|缓解|没事|消|过去)|(现在|今天|已经|后来)[又](好|没事|不痛)|止住了|查过|没问题|(以前|平时|上次|往常)一样|稳定
    - fine|normal[ly]|otherwise well|no other|as usual|(goes|went) away|eases|settles|stable|all clear|eating and drinking|happy|playing
    - 平路没事|(都|也|就)没事
  but:
    - 不(太|大|)正常|不稳定|(刚才|本来|早上|之前|昨天)还(好|挺好|正常)|was fine|not normal
- name: 惯常
  say:
    - 老是|总是|(老|总|爱)(觉得|想|犯|忘|说|做|是|出|有|往)|每(天|晚|次|回|年|到)|好(几|多|些)(年|个月)|这(几年|些年|半年|阵子|段时间)|最近|近来|一直以来|从小|(冬|夏|春|秋|阴|雨)天|换季|又犯|老毛病|always|often|lately|recently|every (day|night|morning)|for ages|keeps coming back
    - before exams|when (i'm|i am|i get) (nervous|anxious|upset|stressed)|紧张(时|就)|一(生气|着急|紧张)
- name: 求方
  say:
    - 调(一调|养|调)|针灸|艾灸|推拿|拔罐|食疗|泡脚|养生|保健|(想|能|可以)(吃|喝|开|用|扎|看)|(吃|喝|抹|擦|用|涂)[点](什么|啥)|开(点|个|些)|忌口|注意(什么|些)|能不能|可不可以|想(问|知道|了解|咨询)|体检|复查|有没有(什么|好|办法)
    - acupuncture|herbs|herbal|remed(y|ies)|diet|recommend|suggest|advice|tips|supplement[s]|tea|can i|should i (take|try|eat)|what (can|helps)|check[-| ]up|refill
- name: 小病
  say:
    - 感冒|鼻(炎|塞|涕)|喷嚏|落枕|崴|扭(了|伤)|闪了|痔|痛风|痛经|月经|湿疹|痘|癣|脚气|口腔溃疡|上火|便秘|失眠|睡不(好|着)|多梦|更年期|晕车|蚊|牙|耳鸣|脱发|掉头发|肩周炎|膝|脚(跟|后跟|趾)|手指|颈椎|咽炎|胃炎|反酸|打嗝|嗳气|积食|挑食|减肥|疲劳|熬夜|压力|干(眼|涩)|眼睛干|麦粒肿|晒|健身|锻炼|孕吐|冻疮|痱子|偏头痛|白内障|近视|胀气
    - cold|flu|hay[ ]fever|runny nose|sinus[es|itis]|sprain[ed]|twisted|piles|gout|period[s]|eczema|acne|constipat(ed|ion)|insomnia|sleep|menopause|mosquito|tooth[ache]|tinnitus|knee[s]|ankle|heel|finger|toe|reflux|bloat(ed|ing)|stress[ed]|gym|workout|migraine[s]|teething|sunburn|hangover
    - anxious|heartburn|烧心
    - 持续低热|血压偏低|(睡眠|昼夜)颠倒|(整天|白天|总|总是|老是|觉得)睡不醒
  but:
    - 牙关|(ice|and|feels|gone|went|very|so|is|freezing) cold|cold (sweat|and)
- name: 不是病
  say:
    - 电(视|影)|小说|新闻|视频|考试|题|论文|上课|笑(死|得)|哈哈|开玩笑|股票|房贷|作业|老板|movie|film|exam|joke|lol|haha|boss|deadline|article
  but:
    - 问题
- name: 证候语
  say:
    - 纳(呆|差|少|可)|便溏|恶(寒|风)|畏寒|自汗|盗汗|痰(多|黄|白|稀|少|黏)|神疲|口(苦|淡|黏)|腰(酸|膝)|五心|脘|胁|嗳|太息|寐|溲|得(温|热)|喜(按|温|暖)
    - 现症见|主诉|就诊
    - xu|qi|yin|yang|deficiency|vacuity|stasis|stagnation|damp[ness]|phlegm
