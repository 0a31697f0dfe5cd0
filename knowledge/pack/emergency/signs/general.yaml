# Infection, children, poisoning, metabolism, injury, and what needs investigating. Model-written.
# Notation: docs/emergencies.md.
- name: 病情加重
  say:
    - (症状|病情|情况)[又|再次|明显|突然|在](加重|加剧|恶化|再发|复发)|又(发作|犯|痛|疼|加重|严重)[起来]了|(现在|刚才)[疼痛|痛|疼][得](加重|加剧|更)|越来越(痛|疼)|(symptoms|it|it's|pain|he's|she's)[ is| are| has] [getting |got ](worse|back|returned)|happened again|deteriorating
  but:
    - (后|时|则)(症状|病情)[明显]加(重|剧)
- name: 发热
  say:
    - 发[高|低](热|烧)|(高|壮|低)(热|烧)|身[大|灼]热|烧(到|得|了)|(浑身|全身|身上|额头)[滚|发]烫|fever[s|ish]|febrile|pyrexia[l]|burning up|high temperature
    - (feels|feeling|is|feel) (hot|boiling|roasting)|hot to [the ]touch|a temperature|烧[了](一|两|三|几)天|发(烫|高烧)|好烫
    - 烧得|摸着烫|身上烫
    - 摸[着|起来|上去][有点|很](热|烫)
  but:
    - (手|足|脚|掌)心发热
    - feel[s|ing] hot (at night|in the|and cold|flush)
    - hay fever
- name: 高热
  findings: [高热]
  say:
    - (高|壮)(热|烧)|滚烫|high (fever|temperature)|burning up
  but:
    - 表里俱热
- name: 寒战
  say:
    - 寒(战|颤)|打摆子|冷得[直]发抖|rigor[s]|shaking chills|shivering
    - shivery|shakes|teeth chattering|打(冷|寒)(战|颤)|(冷|抖)得[直](哆嗦|打颤)|直哆嗦
    - 发冷发抖|冷得发抖|抖得厉害|又冷又抖
    - 冷得 ~ 被子|抖|牙
    - 打哆嗦|筛糠|牙[齿]打(架|颤)|can't stop shaking
- name: 脓毒症
  say:
    - 脓毒[血]症|败血症|走黄|疔毒内陷|坏死性筋膜炎|气性坏疽|破伤风发作|甲[状腺|亢]危象|肾上腺危象|sepsis|septic[a]emia|septic|necroti(s|z)ing fasciitis|thyroid storm|adrenal crisis
    - 急黄|[邪|热|毒](陷|入)(心包|营血)|内闭外脱|逆传心包|热入(心包|血分)|阴阳离决|(气|阳|元气|阴)[欲|虚|暴]脱|气随血脱|戴阳|多[器官|脏器]功能[障碍|衰竭]|多(器官|脏器)衰竭|弥[散|漫]性血管内凝血|(急性|暴发性)(肝|肾)[功能]衰竭|(高血压|垂体|肌无力|高钙)危象|暴发性心肌炎|dic|multi[-]organ failure|acute (liver|kidney|renal) failure|(hypertensive|myasthenic|sickle [cell ]) (crisis|emergency)|toxic shock|serotonin syndrome|neuroleptic malignant
  but:
    - (气|阳|阴)[虚]脱(肛|发|屑|皮|落|垂)|皮肤[气|阴]脱|多(器官|脏器)功能(正常|良好)
- name: 瘀点
  say:
    - (皮肤|全身|身上|腿上|四肢|下肢|皮下|躯干) ~ 瘀(点|斑)|出血点|紫(斑|癜|点)
    - (压|按)[之|了|下去][也]不(褪|退)[色]|petechia(e|l)|purpur(a|ic)|non[-| ]blanching|purple (rash|spots)
    - rash ~~ (doesn't|does not|won't|not) (fade|blanch)
    - 紫(色|红色|黑色)[的](斑|点|疹|皮疹)|瘀(点|斑)[遍布]全身|(purple|dark|blood) (spots|blotches|marks)|bruise[-| ]like
    - rash|spots ~~ (doesn't|does not|don't|do not|won't|not|didn't) (fade|blanch|go away|disappear) (when|under|with|on)|glass|tumbler
    - (红|血)(点[点|子]|斑)|疹[子] ~~ (压|按)[了|着|下去|之|压][也|都]不(退|褪|消|变)
    - 紫[红|黑][色][的][小](点|斑|疹)
    - (杯|杯子|手指) ~ (压|按) ~ 看得见|还在|不(消|退|褪)
    - (斑疹|皮疹|疹色|斑色) ~~ 紫黑|紫暗成片
  but:
    - 舌 ~~ 紫色|瘀(点|斑)|紫(斑|点)
- name: 免疫低下
  never_chronic: true
  say:
    - 化疗|粒细胞(缺乏|减少)|粒缺|移植[术]后|免疫抑制|脾切除|chemo[therapy]|neutropeni(a|c)|immuno(suppressed|compromised)|transplant
    - methotrexate|clozapine|carbimazole|methimazole|azathioprine|rituximab|asplenic|splenectomy|no spleen|sickle cell|myeloma|leuk(ae|e)mia|lymphoma|甲巯咪唑|他巴唑|丙硫氧嘧啶|甲氨蝶呤|氯氮平|白血病|再障|白细胞[很|极]低|骨髓抑制
- name: 皮肤剥脱
  say:
    - (皮肤|表皮) ~ (大片|大面积)(剥脱|脱落|水疱)|松解
    - 剥脱性皮炎|stevens[-| ]johnson|toxic epidermal
    - skin ~ (peeling|sloughing) off
    - blister(s|ing) & peeling|skin coming off
    - 水(疱|泡) ~~ 皮[肤][一碰|一搓]就(掉|破)|大片脱皮
    - 皮[肤] ~ 秃噜|一(搓|碰|蹭)就(掉|破|脱)|整(片|块)(掉|脱)|成片[地](掉|脱)
    - 水(疱|泡)|皮[肤] ~~ 大片(脱落|剥脱|掉)|(整|成)(片|块|张)[地](脱|掉)
- name: 小婴儿
  never_chronic: true
  say:
    - 新生儿|[没|未|刚]满月|刚出生|初生儿|newborn|neonate
    - 早产儿|premature baby|preemie
    - (出生|生下来|生后)[才|刚|第](几|十几|二十几|两|三|五)天|月子里[的](宝宝|孩子|娃)
    - 新生的|刚生[下来]的
- name: 小儿
  lasting: true
  say:
    - <孩子>
  but:
    - 生[完|了|过]孩子|(带|接|送|要|照顾)孩子
- name: 拒食
  say:
    - 拒(奶|乳|食|饮)|不[肯|愿|能](吃奶|喝奶|吮乳|喝水)|不吃不喝|吃奶[很]差|奶[也|都]不[肯](吃|喝)|滴水(不|未)进|水米不进|(喝|吃)(什么|啥)[都]吐|喝水[都|也|就]吐|水入即吐|(not|isn't|stopped|won't|refus(es|ing) [to]) (feed|drink)[ing]|refus(es|ing) (to feed|to drink|feeds)|poor feeding|feeding poorly
    - <不能> keep ~ down
    - 不(吃|喝)(奶|东西|水)
    - 奶 ~ 不吃|吃不(进|下)|喝不(进|下)
    - won't (eat|nurse|latch|take)|not (eating|nursing|taking)
    - 不(爱|怎么|太|好好)吃奶
    - 吃奶 ~ 少|无力|没劲|减
    - off (his|her) feeds
    - 不[怎么|大]吃[奶]|吸吮无力|不会吸|not interested in (feeds|feeding|milk)|(half|less than half) [of ](usual|normal) feeds
    - (没|不)[有][怎么|好好|肯|会](吃奶|喝奶|吃东西|进食|喝水)|吃奶[量](减半|减少|很少|少了)|喂不(进|下)
    - 不肯吃|不(张嘴|吸|嘬|吮)
    - 吃奶 ~ 没[有](平时|以前|之前|昨天)|不如|不好|差|不香|费劲
- name: 脱水
  say:
    - (重度|严重|中度)脱水|脱水(貌|了)|(眼窝|眼眶|目眶|眼睛|囟门|前囟)[都|明显](凹|深陷|下陷)|(哭|啼)[时|也|都|而|闹](无|没有|没|少)[眼]泪|皮肤弹性[极|很]差|sunken (eyes|fontanel[le])|eyes [are |look ]sunken|no tears|severe[ly] dehydrat(ed|ion)|poor skin turgor
    - 没[有]眼泪
    - 眼窝 ~ 陷|凹|抠
    - 脱水|dehydrated
    - (嘴|口)唇干裂 ~~ 没[有]尿|不尿
    - 眼窝[都]塌
- name: 中毒
  say:
    - 中毒|服毒|poison(ed|ing)|overdose[d]|od'd|carbon monoxide
    - <服> ~ <毒物>
    - 误(服|食|吞|饮|喝|吃)|accidentally (swallowed|drank|ingested)
    - <毒物> ~ (喝|吃|吞)(了|下|进)
    - <服> ~ (一|半|整|两|三|几)[整|大](瓶|盒|把|板|排|罐)|(几|二|三|四|五|六|八|两)十[多|几](片|粒|颗)|(一|上)百[多](片|粒|颗)|(2|3|4|5|6|7|8|9|10)0[多](片|粒|颗)|过量|大量|超量|(很|好)多 ~ <药>
    - <药> ~ 过量|(吃|服)多了|[全|都][部](吃|吞)(了|光|下)|(一|半)[整]瓶|(几|二|三|四|五|六|八|两)十[多](片|粒|颗)|(2|3|4|5|6|7|8|9|10)0[多](片|粒|颗)
    - 把 ~ <药> ~ 当糖|吞了
    - <服> ~ (whole|entire|half a|a) (bottle|pack|packet|box)|handful|too (many|much)|all (of |)(my|his|her|the)|(2|3|4|5|6|7|8|9|10)0|(twenty|thirty|forty|fifty) ~ <药>
    - 蛇|蝎子|snake|viper|cobra & 咬|蜇|bit[e|ten]
    - snakebite
    - <服> ~ (1|2|3|4|5|6|7|8|9)(1|2|3|4|5|6|7|8|9) ~ paracetamol|acetaminophen|tylenol|aspirin|sleeping (pills|tablets)|pills|tablets
    - <服> ~ (2|3|4|5|6|7|8|9)(1|2|3|4|5|6|7|8|9)(片|粒|颗)
    - 偷(吃|喝)|got into|<孩子> ~ (爷爷|奶奶|外婆|外公|姥姥|大人|妈妈|爸爸)的|grand(ma|pa|mother|father)'s ~ <药>
    - 空[的]药(瓶|盒)|药(瓶|盒)[都|是]空|empty (pill|medicine) (bottle|packet)[s]|(double|triple|ten times) the dose
    - 误[把|将|当] ~~ 喝|吃|吞|服
    - 当(成|作|做) ~ 喝了|吃了|吞了
    - <服> ~ by (mistake|accident)|外用
    - 吞了|吞下|swallowed ~ 钉|针|刀片|磁|硬币|razor|needle|nail|coin
    - <服> ~ some of|a few of|several of ~ (my|his|her|our|grandma's|grandpa's) ~ <药>
    - <服> ~ (一整|整|大半)(瓶|盒|板|包|排|罐|袋) ~ 糖浆|药|液|油|丸|酊
    - (two|three|four|five|ten|2|3|4|5|10) times ~ dose
    - (两|三|四|五|十|几|2|3|5|10)倍 ~ 量|药
    - 胰岛素|insulin & 打多了|过量|too much
    - wrong (dose|pills|medicine)|吃错[了]药
    - 附子|附片|乌头|川乌|草乌|朱砂|雄黄|马钱子|雷公藤|巴豆|斑蝥|蟾酥|细辛|麻黄|山豆根|苍耳子 ~ 过量|超量|(吃|服|喝)多了
    - 过量服[用]|服[用]过量|超[剂]量服
    - <服> ~ all|(the )rest of|a month's|a week's|every|loads of|a load of|a bunch of|a strip of|a lot of ~ <药>
    - <药> ~ (全|都|一次|一起|一口气)[给|部](吃|吞|喝|服)(了|下|完|光)
    - 一(次|口气)[性](吃|吞|服)[了|下] ~ (一|半)(瓶|盒|板)|所有|全部|(十|几十)[多|几](片|粒|颗)
    - (sipped|licked|sucked|bit into|got hold of|had a mouthful of|inhaled) ~ <毒物>
    - 双硫仑|naloxone|narcan|toxicity
    - 外用 ~ <服>
    - 红花油|正骨水|风油精|花露水|碘(酒|伏)|酒精|洗(剂|液)|搽剂 ~ (喝|吞|吃)(了|下)
    - (got|broke|climbed) into ~ (medicine|drug|pill) (cabinet|cupboard|box|bottle)
    - empty (blister|pill|tablet)[ ](pack[s]|strip[s]|packet[s])|empty (packets|bottles) of
    - <服> ~ bottle of ~ and ~ tablets|pills
    - <蛇> & 咬|bit[e|ten]|stung|got (me|him|her|my)
    - 电池|磁(铁|珠|力珠)|batter(y|ies)|magnet[s] ~~ 找不(着|到)|不见了|少了|missing|gone
    - (一|两|半)[个](星期|礼拜|月|周)的 ~ <药> ~ 一(顿|次|起|下|口气)|全
    - <药> ~ (全|都) ~ (吃|吞|喝|咽|炫|嗑|干|灌)了
    - <药> ~~ 少了(十|二十|三十|好多|一大|大半|半)|只剩[下]空|瓶[子]空了|(is|was|are) empty
    - (pill|medicine|tablet) (organiser|organizer|box|bottle|packet)|dosette|blister pack ~~ open|empty|missing|chewed
    - <服> ~ everything in|whatever (i|he|she) could find|the lot|them all
    - (whole|entire|full) bottle of ~ <酒>
    - 喝了 ~ (一|两|二|三|1|2)(斤|瓶)[多|半]白酒 ~~ 不醒|没[有]反应|没动静|吐|呼吸|叫
    - 喝(药|农药)了 ~~ 瓶|味|沫|不醒|寻
    - (农|鼠|毒)药(瓶|袋|包)|(空|一个)药瓶
    - od了|嗑多了|od'ed|oded|od-ing
    - <药> ~ 当(成|作|做) ~~ 吃了|喝了|吞了
    - <药> ~~ 一(次|下子|顿|口气) ~ 吃了(七八|八|九|十|十几|十多|8|9|10|12|15)(片|粒|颗)
    - (一|大)把 ~ <药> ~ 塞|放|倒 ~ 嘴
  but:
    - 中毒性|误服(温|寒|凉|热|辛|苦|补|泻|攻)|(很|好)多[中|西|种]药|大量[中|西]药|food poisoning
    - 误(诊|治|以为|认为|用)|[耽|延|贻]误[了]病
    - 误(吞|食)鱼刺|酸中毒|(took|taken|taking|take) all (my|his|her|the) (meds|medication[s]|medicine|tablets|pills) (as|regularly|on time)|folic acid|acid reflux|药[都]吃(完|光)了
    - 药都(吃|喝)了(但|也|还是)|药[都]按时|药都(吃|喝)了(一|两|三|几|半)[个](周|月|天|年)
- name: 有毒药物
  lasting: true
  say:
    - <有毒药>
  but:
    - 麻黄根
# A herb that is being prescribed is not yet a herb taken.
- name: 已服毒药
  lasting: true
  say:
    - <服>|用了|含[有]|敷|after|contain(s|ing) ~~ <有毒药>
    - <有毒药> ~~ (服|喝|吃|饮|用|敷)[药|用](了|后|完|下)|took|drank|ate
  but:
    - 饮食|[纳]食(少|欲|后|可)|(煎|温|冲|分)服|(加|去|改用|换)[用|制|炮](附子|附片|川乌|草乌|细辛|麻黄)
- name: 服后
  say:
    - <服> ~ 后|完|了
    - 服用|after (taking|eating|drinking|a dose)|took|ate|drank
- name: 口舌麻木
  say:
    - <唇舌>|口 ~ 麻|numb[ness]|tingl(ing|y)
    - numb[ness]|tingling ~ <唇舌>
    - (全身|浑身|周身)[发]麻
    - <唇舌> ~ 木了|发木|没[有](感觉|知觉)
  but:
    - 麻(黄|仁|子|疹)|(天|升|芝|胡)麻
- name: 毒物暴露
  say:
    - (打|喷|喷洒)[了|完]农药|煤(气|炉)|炭火|燃气(泄漏|热水器)|野[生](蘑菇|菌)|菌子|河豚|发芽[的]土豆|(wild|foraged) mushroom[s]|gas (leak|heater)|spraying pesticide[s]|pufferfish
    - 头孢 ~~ 酒
    - 采|捡|摘|picked|foraged ~ 蘑菇|菌|野菜|野果|草药|mushroom[s]|berries
    - 烧(炭|煤)|生炉子|见手青|鱼胆|charcoal|generator|fumes
    - (烧|生|点)[着|了](炉子|炭|煤|火盆|炕)|地窖|(化粪|沼气|污水)池|下水道|矿井|密闭|(氯|氨|毒)气|浓烟|boiler|faulty heater|chlorine gas|(co|monoxide) alarm
    - (打|喷|洒)(完|了|过)药|打药|crop spray[ing]|sprayed
    - 煤气味|燃气味|农药味|smell of gas
    - heating came on|gas (fire|stove|cooker)|wood burner
    - 四季豆|(隔夜|泡发|泡了)[的]木耳|(霉变|红心)甘蔗|酸汤子|织纹螺|木薯|苦瓠|鲜黄花菜|自制(罐头|臭豆腐)|berries
    - (打|喷|洒|配|拌)[了|完|过] ~ <毒物>
    - (烧|用|点) ~ 煤|炭 ~ 屋|房|取暖
    - 车里 ~ 开着空调|发动|暖气
    - 一氧化碳|樱桃红|硫化氢|沼气|(农药|有机磷|毒物)接触|液化气|天然气
    - mushroom[s]|berries|leaves|roots|plant ~ picked|foraged|found|from the (woods|garden|forest)
    - 潜水[上来|上岸|出水][以]后|减压病|after (a dive|diving|scuba)|the bends
- name: 瞳孔缩小
  say:
    - 瞳孔(缩小|针尖)|针尖样瞳孔|大蒜味|pinpoint pupils
- name: 糖尿病
  lasting: true
  say:
    - 糖尿病|消渴|胰岛素|降糖药|格列|diabet(es|ic)|insulin|t(1|2)dm
    - 糖友|type (1|2|one|two)|iddm|二甲双胍|gliclazide|glipizide
- name: 糖尿病危象
  say:
    - 酮症[酸中毒]|烂苹果|高渗[性](昏迷|状态)|呼吸深(大|快)|深大呼吸|dka|ketoacidosis|fruity|kussmaul|hyperosmolar
    - 酮体|ketones & 阳性|++|3+|high|positive|large
    - 血糖[仪] ~ 测不出|hi
    - 呼吸 ~ (很|又|变)深
    - (deep|heavy) [rapid ]breathing
    - breath ~ acetone|sweet|pear drops
    - meter ~ hi|high
    - 血糖[仪] ~ 显示lo|显示low|爆表|太高测不|低得
    - (喘气|出气) ~ (很|又|变)深|深大
    - 嘴里|呼气|口气 ~ 苹果味|水果味|酮味
    - meter|glucose|sugar[s] ~ (reads|says|showing) (lo|low|hi)|unrecordabl(e|y)
    - breathing ~ deep and (fast|rapid)|fast and deep|deeply
    - 喘大气|大口[大口]喘 ~~ 渴|要水|喝水
    - 呼吸深(长|而)
- name: 低血糖表现
  say:
    - 低血糖|手抖|发抖|hypo|hypoglyc(ae|e)mi(a|c)|shaky|shaking|trembling
    - 没吃饭|未进食|漏餐|(skipped|missed) (a meal|lunch|dinner|breakfast)
    - 饿得|饥饿感
    - 心慌[、|,]饿|饿[、|,]手抖
- name: 高温暴露
  say:
    - 中暑|高温|烈日|暴晒|太阳(下|底下)|闷在车|桑拿|in the (sun|heat)|hot (car|day|weather)|heat[ ]wave|heat exhaustion|marathon
    - 晒了|暑天|大热天|酷暑|三伏|闷热|锅炉|heat
    - (楼顶|工地|地里|田里|车间|户外|外面|大棚) ~ 干|晒|跑|站|训
    - 军训|拉练|没[有]空调|一滴汗[都|也]没|不出汗了|stopped sweating
    - (3|4)(0|2|3|4|5|6|7|8) degree[s] (heat|weather)|sauna|hot (tub|yoga)
- name: 热射病
  say:
    - 热射病|重[度|症]中暑|暑厥|(heat|sun)[ ]stroke|失温|冻僵|hypothermi(a|c)
    - 雪地|冰(水|窟)|冷库|零下|snow|freezing|ice ~~ 躺|一夜|困|掉|找到|found|all night|fell
    - 冻了 ~ 一(宿|夜|晚) ~~ 硬|僵|不醒|迷糊
- name: 重伤
  say:
    - 车祸|被[汽|货|卡|电动|摩托|小]车[子](撞|碾|压|轧)|高[处|空](坠|跌|摔)|坠(楼|落)|(刀|枪|刺|捅|砍|贯通|挤压|爆炸)伤|被[人][用刀](捅|砍|刺)|开放[性]骨折|骨头[都](露|戳|穿)|断(指|肢)|溺水|落水|淹了|触电|电击伤|被(电击|雷劈|雷击)|颅[脑|骨](损伤|骨折)
    - 从 ~ 楼|梯|架|房顶|屋顶|树|米|高处 ~ 摔|掉|跌|坠
    - 手指|手|脚|腿 ~ (切|割|锯|压|绞|砍)断
    - 大面积|严重|深度|全身|面部|(三|iii)度|大片 ~ (烧|烫)伤
    - (烧|烫)伤|烫了|烫到 ~~ 大面积|大片|面积大|全身
    - (car|road|traffic|motorcycle|motorbike) (accident|crash|collision)|(hit|struck|run over) by a (car|truck|bus|van)|stabbed|(stab|gunshot) wound[s]|gunshot|(been|was|got) shot|(open|compound|skull) fracture|bone [is ]sticking out|amputated|severed|drown(ed|ing)|electrocut(ed|ion)|electric shock|(severe|major|extensive|third[-| ]degree|deep) burn[s]|badly burn(ed|t)|smoke inhalation
    - fell|fall|fallen ~ (from|off) ~ roof|ladder|height|floor|balcony|scaffold[ing]|metres|meters|feet|window|tree|horse
    - 撞飞|撞倒|翻车|被车|砸(中|伤)|压在|卷(进|入)|塌方|被[人]打(得|昏|晕)|thrown from|crushed (by|under)|pinned under|beaten|assaulted
    - 开水|热油|火|boiling|scald(ed|ing)|fire ~ 烫|烧|burn(s|ed|t) ~ 整个|全身|脸|大片|whole|face|all over
    - 掉|落|跌|栽|泡 ~ 水里|河里|池|水中|井|水缸
    - pulled (from|out of) ~ water|pool|river|bath
    - 被电[了|到|打]
    - live wire|high[-| ]voltage|struck by lightning|高压电
    - 电击后|被电后|电伤
    - 腿|胳膊|手臂|脚|leg|arm|ankle|wrist ~ 变形了|往外撇|外旋|折了|断了|deformed|(wrong|funny|odd) angle|shortened
    - (刀|钢筋|铁棍|剪刀|knife|rod|glass) ~ 插|扎进|捅|刺入|stuck in|sticking out|impaled
    - (came|come|thrown|knocked|fell) off ~ bike|motorbike|motorcycle|scooter|horse
    - 勒(住|到)脖子|被掐|strangled|hanging|被埋|(卷|绞)(进|到)机器|rta|rtc|mva|mvc|gsw|polytrauma|多发伤
    - boiling|scalding|kettle|hot (oil|water|tea|coffee)|开水|热(油|汤|水)|滚(水|油) ~~ (over|onto|down) ~ chest|face|body|back|legs|head|neck
    - 开水|热(油|汤)|滚(水|油) ~~ (泼|浇|洒|倒)(到|在|了) ~ 身|胸|脸|头|背
    - fell down [the |a flight of ]stairs|(滚|摔)下(楼梯|山|坡)|耳朵[里]流(血|清)水|肠子[都](流|露)
    - 车[子] ~ 撞了|翻了|相撞|追尾
    - (手|脚|腿|胳膊|头|身体|人)[指|臂] ~ 被|让|给 ~ 机器|机床|电锯|车|石头|墙|重物 ~ <伤>
    - (卡|困|埋|压)在(车|里面|下面|废墟)|满(脸|头|身)是血|trapped (in|under)|caught in (a |the )(machine|machinery)|chainsaw|hit by (a )(car|lorry|truck|bus|train)|covered in burns
    - (烧|烫)(伤|了|到) ~~ (两|双)[条|只](腿|胳膊|手|臂)|大[水]泡|皮[都]掉|焦|发白
    - (boiling|scalding|hot) (oil|water|tea|coffee|fat|soup)|kettle ~ (onto|over|on) (himself|herself|him|her|the baby)
    - (石膏|夹板) ~~ 剧痛|发紫|发黑|越来越痛
    - cast ~~ unbearable|blue|numb and
    - (动物|狗|犬|dog) ~ 撕|咬掉|咬穿|mauled|tore
    - 性侵|强奸|强暴|raped|sexual(ly|) assault(ed|)
    - 耳[朵|道|孔][里|内](出|流)血 && 头|摔|撞|打
    - (脖子|颈|胸|腰)[部]以下 ~ 不能动|动不了|没[有](感觉|知觉)
    - thrown across
    - 头破血流|血肉模糊|皮开肉绽
    - <烫物> ~~ (扣|泼|浇|洒|倒|溅|喷|淋|烫|烧)[到|在|了] ~ <躯干>
    - <烫物> ~~ (tipped|spilled|spilt|poured|splashed|went|pulled) ~ <躯干>
    - 掉|落|栽|滑|沉|淹|泡|fell (in|into)|face down in|under ~ <水域> ~~ 捞|救|咳|呛|吐|醒|不|pulled|cough[ing]|not
    - 捞(上|出|起)来|(衣服|身上|头发)[都]着[了]火|火场|浓烟里|clothes caught fire|house fire
    - 电(锯|刨|钻)|角磨机|切割机|绞肉机|收割机|冲床|铡刀|砍刀|angle grinder|circular saw|table saw|lawn[ ]mower ~ <伤>|cut|sliced|went (into|through)
    - 腿|脚|leg|foot ~ 短了|往外(翻|歪)|turned out[wards]|shorter
    - 胯|髋|大腿根|hip ~ <痛> ~~ 不能动|动不了|站不|起不来|can't (stand|walk|get up|move|bear)
    - 方向盘|安全气囊|steering wheel|airbag ~ 顶|撞|挤|hit|into
    - <利器> ~ (into|through|in) [my |his |her |the ](chest|neck|belly|stomach|abdomen|head|eye|back|thigh)
    - <利器> ~ (扎|插|刺|捅|穿|戳)(进|入|穿|在|到)[了] ~ <躯干>
    - skin ~ coming off|peeled off|hanging off|charred|melted
    - (烧|烫)伤 ~~ 面积 ~ (1|2|3|4|5|6|7|8|9)(0|2|5|8)%
    - (烧|烫)伤 ~ 躯干|头面|会阴|呼吸道|双下肢
    - 从 ~ 楼|墙|桥|车上|山|崖 ~ (跳|滚|栽|翻)(下|了下)
    - (摔|跌)(伤|倒) ~~ 髋 ~~ 不能(站|走|动)|活动受限|畸形
    - (整|半|全)[条|个|只](腿|胳膊|手|背|脸|身)[的] ~ 皮[都](掉|没|脱)
    - 压|砸|勒|卡|掐 ~ 脖子|颈部|喉咙 ~~ 晕|昏|哑|紫|不
    - (被|让) ~ (压|砸|勒)(到|住|在|中)[了](脖子|胸|头)
    - (烧|烫)伤[面积][约](1|2|3|4|5|6|7|8|9)(0|2|5|8)%|(拖拉机|三轮|货车|农用车)[子]翻了|头破了[个]大
    - 开放[性] ~ 骨折
    - 掉|跌|坐|栽 ~ 开水|热水|油锅|火(堆|盆|坑)|汤锅
    - (让|被) ~ 机|锯|刀 ~ 铡|绞|轧|切(掉|断)|卷
    - (come|came|fallen|toppled) off [the |a ](roof|ladder|scaffold[ing]|balcony)|head['s] [is |was ](split|cracked) open|(scalded|burnt|burned) all (down|over)
  but:
    - (针|毛)刺伤|like [an ]electric shock|触电(样|感|般)
    - hanging (out|around|on|over|down|in)
    - like ~ <利器>
    - 像|如|似 ~ <利器>
- name: 头部外伤
  say:
    - 头[部]|脑[袋]|后脑勺 & 撞|磕|摔(到|伤|破|了)|砸|外伤|着地
    - head (injury|trauma)|(hit|banged|bumped|struck) (his|her|my|the) head|blow to the head
    - hit|bang(ed|)|bump(ed|)|knock(ed|)|struck ~ head
    - 头[上|部] ~ 流血|破了|大包
    - crack(ed|)|smack(ed|)|smash(ed|)|whack(ed|)|split|landed on|kicked in|punched in ~ head|skull
    - (摔|跌|撞|砸)伤[致] ~ 头[部]
- name: 外伤
  say:
    - 外伤|摔(倒|伤|了|跤)|跌(倒|伤)|撞(伤|到|了)|被(打|踢|撞)|fell|a fall|trauma|injury|kicked
    - 撞|摔|砸|accident|crash
    - 跌[了]一(跤|交)|滑倒|绊倒|滚下|跌亲|fallen|tripped|slipped|tackled|punched
    - (摔|跌)倒在地
    - 钉子|铁钉|生锈|rusty|nail ~ 扎|刺|划|punctur(e|ed)
    - (甩|摔|掉|跌|滚)下(来|车|去)
    - 踩|扎|stepped on|trod on ~ 钉|nail
    - 滑了一(下|跤)|磕(了|到|着)|顶了一下|带倒|撞了一下
- name: 动物咬伤
  say:
    - 狗|犬|猫|蝙蝠|dog|cat|bat & 咬|抓(伤|破)|bit[e|ten]
- name: 体重下降
  say:
    - 体重 ~ 下降|减轻|减少|掉了
    - (明显|进行性|日渐|逐渐)消瘦|瘦了|weight loss|losing weight
    - lost ~ kg|kilos|pounds|lbs|weight
- name: 减肥
  lasting: true
  say:
    - 减肥|节食|dieting|on a diet
- name: 吞咽困难
  say:
    - (吞咽|进食)[时][有](困难|梗|哽|受阻|不顺|噎)|噎膈|咽不下|dysphagia|(difficulty|trouble) swallowing|food (sticks|sticking|gets stuck)
    - 吞咽(费力|费劲|无力)|hard to swallow|struggling to swallow
    - 吞咽不(能|下|利)|不能吞咽|难以(下|吞)咽
- name: 肿块
  say:
    - 肿块|包块|肿物|硬块|占位|淋巴结肿大|(癥|症)(块|积)|lump[s]|a mass|(breast|neck|abdominal) mass|enlarged [lymph ]node[s]
  but:
    - lump in (my|the|his|her) throat
- name: 血尿
  say:
    - 血尿|尿血|(尿|小便)[中][带|有]血|h(ae|e)maturia|blood in [the |my |his |her ]urine
- name: 声嘶
  say:
    - 声[音]嘶[哑]|hoarse[ness]
    - (声音|嗓子)[变]哑|失声|发不出声|voice (is |has )(changed|gone|croaky)
    - (声音|嗓音|说话声)[音] ~ 变了|变(粗|闷|调)|哑|不对|发不
    - voice ~ funny|weird|strange|different|squeaky|raspy|going
- name: 咳嗽
  say:
    - 咳嗽|干咳|cough[ing]
- name: 盗汗
  say:
    - 盗汗|night sweats
- name: 排便改变
  say:
    - (大便|排便)(习惯改变|变细)|change in bowel habit[s]
- name: 接触性出血
  say:
    - 接触性出血|(同房|性交|房事)后[阴道]出血|post[-]coital bleeding|bleeding after sex
- name: 可疑皮损
  say:
    - 痣|mole ~ 变大|增大|破溃|出血|变色|changing|growing|bleeding
    - 溃疡 ~ 久不愈|不愈合
    - non[-| ]healing ulcer
- name: 情绪低落
  say:
    - 绝望|情绪(低落|[很]差)|抑郁症|depression|hopeless[ness]|depressed
- name: 外感表证
  say:
    - 恶风|鼻塞|流[清]涕|脉浮|项背强
- name: 胆汁性呕吐
  say:
    - 吐 ~ [黄]绿色|胆汁
    - green|bilious & vomit[ing]
    - <吐> ~ green|绿
- name: 呼救
  say:
    - 救命|快不行了|(人|他|她)[快|要]不行了|奄奄一息|生命垂危|命悬一线|病危|(要|需要|正在)抢救|(打|叫|拨打|呼叫)[了](120|救护车)|call[ed|ing] (911|999|an ambulance)|(he|she)('s| is) dying|life[-| ]threatening
    - going downhill|crashing|病情(急转直下|急剧恶化)
    - 人(要|快)没了|(他|她)(要|快)没了
  but:
    - 救命[啊|呀] ~ 头发|痘|胖|秃|丑|皮肤|黑眼圈
- name: 毒性症状
  say:
    - 流涎|肌[肉|束](颤|震颤)|黄视|绿视|幻觉|hallucinat(ing|ions)|yellow (vision|halos)
    - seeing things|看(见|到)[有](虫|鬼|不存在)|幻视
    - 流口水|肉跳|口吐[白]沫|瞳孔[很]小|drooling
    - (看东西|视物)[发|变|都](黄|绿)|金属味|瞳孔(扩|散)大|yellow[-| ]green vision
    - 肉(直|在|乱)跳|看(见|到)[好多|很多]小人
- name: 感染扩散
  say:
    - 伤口|红肿|疮|疔|皮肤|wound|redness|skin|cellulitis ~~ 迅速(扩|蔓延)|(扩散|蔓延)[得]很快|发黑|变黑|坏死|红线|捻发|spreading (fast|quickly|rapidly)|(turning|going) black|red streak[s]
    - 伤口|红肿|wound|redness|rash ~ doubled|spreading|tracking|越来越大|往上(走|窜|爬)|扩大|恶臭|smells
    - 疮顶 ~ 陷|黑
    - 肿势(扩散|蔓延|散漫)|红丝[上]走|护场消失
    - 脚[趾]|足[趾]|手指|伤口|阴囊|toe[s]|foot|wound ~ 发黑|变黑|坏疽|black|gangren(e|ous)
    - 口子|伤口|脚|腿|疮|溃疡|ulcer|sore ~~ 变黑|发黑|臭|流脓 ~~ 发烧|发热|烧|fever
    - 疔|疖|痘|危险三角 ~ 挤 ~~ 肿|寒战|高热
    - 头面漫肿|海绵窦
    - 红肿|肿势|红斑 ~ 一夜|数小时|半日 ~ 蔓延|扩|至
    - 挤 ~ 痘|疖|疔 ~~ 高(烧|热)|寒战
  but:
    - nail ~ black
- name: 肌肉强直
  say:
    - 牙关|肌肉|全身|jaw|muscle[s] ~ 发紧|僵|强直|痉挛|locked|rigid[ity]|spasm[s]
    - 苦笑[面容]|张口困难|张不开嘴|trismus|lockjaw|肌肉跳
    - 颈背[发](硬|僵)
    - 嘴[巴]|牙|口|jaw|mouth ~ 张不开|打不开|咬得紧|won't open|can't open
    - 肌张力 ~ 增高|铅管|齿轮
    - 张口受限
- name: 犬吠样咳
  say:
    - 犬吠|(小狗|狗)叫|空空[声]|barking|croup[y]
    - 像[小]狗
- name: 鼻出血
  say:
    - 鼻[子]出血|[流]鼻血|鼻衄|鼻[子]流血|nosebleed|epistaxis
    - nose ~ bleeding
- name: 黏膜糜烂
  say:
    - 嘴|口腔|眼|黏膜|mouth|lips ~ 烂|糜烂|溃烂|sores|ulcer[s|ated]|blister[s|ing]
    - sore (mouth|eyes|lips)
    - 嘴[里] ~ 眼[里|睛] ~ 烂|破
    - blister[s]|ulcer[s]|sores|raw ~ (in|on|inside) [my |his |her |the ](mouth|lips|eyes)
- name: 水疱
  say:
    - 水(疱|泡)|大疱|脱皮|blister[s|ing]|peeling
- name: 惊跳
  say:
    - 肢体抖动|惊跳|易惊|肌阵挛|twitch(ing|es)|jerks
- name: 手足口病
  say:
    - 手足口|hand, foot and mouth|hand foot and mouth
- name: 肝病
  lasting: true
  say:
    - 肝硬化|鼓胀|臌胀|肝衰竭|cirrhosis|liver failure
    - cirrhotic|varices|静脉曲张破裂|食管[胃底]静脉曲张
- name: 行为反常
  say:
    - (性格|行为|举止)[突然](反常|异常|改变|怪异)|昼夜颠倒|发呆|personality change|behaving (oddly|strangely)
    - 睡眠(倒错|颠倒)|计算力下降|(双手|手)扑[动|翼]|随地(大|小)便|乱(走|跑|翻|脱)|asterixis|liver flap|day[-| ]night reversal|(aggressive|combative|paranoid) and
- name: 蜂蜇
  say:
    - 蜂|bee[s]|wasp[s]|hornet[s] & 蜇|蛰|stung|sting[s]
    - <蜂> ~ got (me|him|her)|attacked|swarm|叮|追|咬
- name: 基础病
  lasting: true
  say:
    - 高血压|高血脂|高脂血症|房颤|心脏病|肾病|肾炎|乙肝|痛风|甲(亢|减)|癌|病史|吸烟|抽烟|饮酒|烟龄|hypertension|smok(er|es|ing)|cancer|atrial fibrillation
- name: 疼痛
  vague: true
  say:
    - <痛>
- name: 好转
  vague: true
  say:
    - 好转|减轻|改善|好多了|improved|better
    - 好点了|就好了|在玩|能玩|精神(好|可|不错|正常)|已[经]缓解|playing|feels fine|settled|doing well
  but:
    - (没[有]|未[见]|无|不见|无明显|未见明显)(好转|减轻|改善)|(no|not|isn't) (better|improved|settled)
- name: 血压下降
  say:
    - 血压 ~ 下降|降低|掉|往下|很低|不升
    - hypotensi(on|ve)
    - blood pressure ~ dropping|falling|very low|crashed
    - 血压[偏|有点]低|low blood pressure
    - 血压[只有|才](七|八)十[多]
- name: 心动过速
  say:
    - 心率|脉搏|心跳 ~ 增快|加快|很快|过速
    - tachycardi(a|c)
    - (fast|rapid|racing) (heart rate|pulse|heartbeat)
    - 心跳快
  but:
    - (stringlike|wiry|slippery|thin|floating|full)[,] rapid pulse
- name: 烧烫伤
  say:
    - (烧|烫|灼)伤|烫(了|到)|burn(ed|t|s)|scald(ed|s)
- name: 大面积
  say:
    - 大面积|大片|整(个|条)|全身|半身|火灾|着火|爆炸|both (legs|arms)|whole|all over|fire|explosion|face
- name: 舌体肿胀
  say:
    - 舌头 ~ 肿(了|起|得|大)
    - tongue & swelling|swelled|is swollen|puffing
    - swollen tongue
    - tongue ~ (feels|is|looks|getting) (big|bigger|huge|fat|thick)
    - 舌头 ~ 变(大|粗|厚)|胀大
  but:
    - swollen tongue with (teeth|tooth)|pale swollen tongue
    - swollen tongue with|tongue is swollen with
- name: 毒品
  say:
    - 可卡因|冰毒|摇头丸|吸毒|cocaine|line of coke|meth|amphetamine[s]|ecstasy
    - injected (something|heroin|drugs)|heroin|fentanyl|海洛因
    - (a|used|dirty) needle|syringe|shot up|snorted|fent|opioid[s]|ketamine|mdma|ghb|k粉|笑气|溜冰|针头
  but:
    - (acupuncture|pins and|knitting) needle[s]
- name: 异常哭闹
  say:
    - 哭声[很](尖|高|直)|尖叫|(哭|闹)[个]不停|阵发性哭闹|一阵[一]阵[地]哭|哄不(住|好)|high[-| ]pitched cry|inconsolabl(e|y)|won't (settle|stop crying)|drawing [up ]legs|screaming in waves
    - 哭一阵[儿]停一阵|一阵[儿]一阵[儿][地|的]哭|(腿|脚)[往肚子上]蜷|蜷着腿|(pulling|draws|pulls) (up |)(knees|legs)
    - 阵发[性]哭(吵|闹|叫)|哭吵不(安|止)|(剧烈|持续|突然)哭(闹|吵)|脑性尖叫
- name: 多人同病
  say:
    - (一|全)家[人|子|三口|四口][都]|(两|几|三)个人[都]|whole family|all of us|both of us|everyone in the house
- name: 透析
  lasting: true
  say:
    - 透析|尿毒症|肾衰[竭]|dialysis|(kidney|renal) failure|esrd
- name: 漏透
  say:
    - (没[有]|未)[去|做|按时|规律]透析|漏[了]透|停[了]透析
    - missed ~ dialysis
- name: 激素依赖
  lasting: true
  say:
    - 艾迪生|肾上腺(皮质)功能(减退|不全)|停[了|用](激素|泼尼松|强的松)|addison['s]|adrenal insufficiency|stopped (steroids|prednisolone|prednisone)
- name: 戒断
  say:
    - 戒酒|停(酒|止饮酒)|断酒|alcohol withdrawal|stopped drinking|drinking heavily|last drink|delirium tremens
    - (戒|停|断)了 ~ 酒
    - (没|不)喝酒[第](两|三|2|3)天|quit drinking|cold turkey
    - off the (booze|drink|alcohol)|(no|without) (alcohol|a drink) for|detoxing
- name: 关节红肿
  say:
    - (hot|red)[,| and] swollen (knee|joint|hip|shoulder|elbow|ankle)|septic arthritis|化脓性关节炎
    - (knee|joint|hip) ~ (hot|red) and swollen
- name: 颈部伤
  say:
    - 脖子|颈|neck ~ <痛>|不能动|动不了
- name: 酱油尿
  say:
    - 尿|小便|urine|pee|wee ~ 酱油|可乐|浓茶|cola|tea[-| ]colo[u]red
    - 横纹肌溶解|rhabdo[myolysis]
    - (peeing|pissing|weeing|urine is|pee is) (brown|dark brown|black)
  but:
    - 黄染 ~~ 浓茶
- name: 肌痛
  say:
    - 肌肉|muscle[s] ~ <痛>
    - 跑[完]步|半马|全马|深蹲|动感单车|健身|马拉松|小龙虾|蚕豆|workout
    - spin class|crossfit|thighs
- name: 衰竭
  say:
    - exhausted|tiring|没[有]力气喘|精疲力(竭|尽)
- name: 触电
  say:
    - 电[了]一下|被电|电到|过电|got a shock|shocked by
    - zapped|electric(al|) (shock|burn)|mains
    - 电(表|线|闸|箱|门|源)|插(座|头|排)|socket|outlet|wire[s]|cable ~ 打|击|电|麻|shock[ed]|bit
    - (touched|grabbed|cut through|drilled into) ~ (cable|wire|mains|socket)
  but:
    - (像|如|似)[被|过]电|过电(样|感|一样|似)
- name: 伤肝药
  lasting: true
  say:
    - "[何]首乌|土三七|菊三七|补骨脂|黄药子|雷公藤|苍耳子|对乙酰氨基酚|扑热息痛|抗结核药|he shou wu|paracetamol|acetaminophen"
- name: 川崎征
  say:
    - 草莓舌|杨梅舌|川崎|strawberry tongue|kawasaki
- name: 服药过多
  say:
    - (吃|吞|服)了(好多|很多|一堆|太多)[的]药
- name: 精神差
  say:
    - 没[有]精神|精神(不好|差)|not (himself|herself)
- name: 癌症
  lasting: true
  say:
    - 癌|转移瘤|cancer|metasta(ses|tic)
- name: 皮疹
  say:
    - 皮疹|疹子|红疹|rash|spots
- name: 服草药
  say:
    - herbal|herbs|decoction|中药|汤药|草药|偏方
- name: 停药
  say:
    - (没|未|忘[了|记])[有](打|用|注射)(针|胰岛素)|(停|断)[了|用]胰岛素
    - 胰岛素 ~ 停|没打|用完|断
    - (missed|stopped|skipped|ran out of|out of|no|without) insulin|pump (failed|stopped|broke)
- name: 尿路梗阻
  say:
    - 结石嵌顿|肾积(水|脓)|输尿管(结石|梗阻)|kidney stone[s]|hydronephrosis
- name: 致敏药
  lasting: true
  say:
    - <致敏药>
- name: 髋痛
  say:
    - 髋|胯|hip ~ <痛>
