# Signs of the brain, the spinal cord and the eyes. Model-written. Notation: docs/emergencies.md.
- name: 偏瘫
  findings: [半身不遂]
  say:
    - <一侧> ~ <无力>
    - (weak[ness]|paralysis) (of|in|on|down) ~ <一侧>
    - <不能> (move|lift|raise|use|feel) ~ <一侧>|arm
    - 偏瘫|半身不遂|偏枯|hemi(plegia|paresis)|arm (weakness|drift)
    - 手|胳膊|腿|手脚 ~ 突然|一下子 ~ <无力>
    - 突然|忽然 ~ 手|胳膊|腿|肢 ~ <无力>
    - (筷子|杯子|碗)[都|也|突然](掉|拿不)|肢体不利|dropp(ing|ed) (things|his|her)
    - <一侧> ~ <肢> ~ <异常>
    - <肢> ~ 突然|忽然|sudden[ly] ~ <异常>|麻|numb
    - 突然|忽然|sudden[ly] ~ <一侧> ~ 麻|numb
    - sudden ~ numbness|weakness ~ <一侧>
    - 筷子|杯子|碗|勺子 ~ 掉(了|地)|拿不(住|稳)|夹不
    - fast[-| ]positive|pronator drift
    - lost (the )use of|(loss|lost) of (power|use|function) in|can't use (his|her|my) (hand|arm|leg)|lost (power|strength) in
    - arm['s]|leg['s]|hand['s] ~ floppy|(gone|went) (dead|weak|limp)|won't (lift|move|work)
    - (碗|筷子|杯子|笔|手机|牙刷|勺)[就|都|老|总|直]掉|(写|扣)不了(字|扣子)|(cup|mug|fork|pen) (fell|dropped|slipped) (out of|from)
    - 持物(掉落|坠落|落地|不能)|不能持(物|筷)|(握|持)(物|筷|笔)无力|步履(偏|拖)
  but:
    - (尺|寸|关|脉)[脉|部] ~ 无力
    - (沉|细|弦|弱|缓|数|按|滑|虚|大|取)[而]无力
    - 脉|弦|重按|按之|沉取 ~ 无力
    - left|right ~ heavy (period|bleeding)|weak pulse
    - 无力[、]疼痛|痛[、]无力
    - dead leg
- name: 偏身麻木
  say:
    - (左|右|一|单)侧(肢体|身体|上下肢|手脚|手足|面部)|半(身|边)|偏身|(left|right|one) side[d] ~ 麻|没[有]知觉|numb[ness]
    - numb[ness] ~ (left|right|one) side
    - numb[ness]|tingling|pins and needles & <一侧> ~ arm and leg|face and|side
    - <一侧> ~ (arm|face) and ~ numb
    - face|arm|leg ~ numb ~ one side|left|right
    - 半边脸|一(边|侧)脸 ~ 麻|木
    - numb[ness] ~ face and (arm|leg|hand)|arm and (face|leg)
    - <一侧> ~ 感觉(消失|减退|丧失|障碍)
- name: 口角歪斜
  say:
    - 口[角|眼|舌]|嘴[角|巴]|脸|面部 ~ 歪|㖞|喎|耷拉|下垂|偏斜|斜向
    - 鼻唇沟变浅|伸舌(偏|左偏|右偏)|口僻
    - face|facial|mouth|smile & droop[s|ing|ed|y]|lopsided|crooked|uneven|twisted|asymmetry|fallen
    - 歪嘴|口角[向](左|右)偏|嘴[巴|角][往|向](左|右|一边)
    - side of ~ face|mouth ~ (not|won't|isn't) mov(e|ing)|dropped|sag(s|ging)
    - smile|face|mouth ~ wonky|odd|funny|slumped|pulled|paralys(ed|is)|weak[ness]|to one side
    - 一(边|侧)[的](脸|嘴角) ~ 不(动|会动|能动)|垮|塌|掉
    - 口水|水|饭 ~ (往|从)一(边|侧)|从嘴角(流|漏)
    - 鼻唇沟 ~ 浅
    - 一(边|侧)[的]脸|半边脸 ~ 垮|塌|掉|僵|不(动|对称)
    - face ~ (has|had) dropped|fell|drop[ped]
    - <脸> ~ 斜(的|了)|不对称|偏(了|到|向)|往一边|一高一低|wonky|lopsided|droop(y|ing|ed|s)|skew(ed|)|not symmetrical
    - half face ~ (isn't|not|won't) (working|move|moving)|numb|dead|frozen
    - 一(边|侧)[的]|半(边|张)|左|右 ~ 脸|嘴角 ~ 往下|掉|垮|塌|耷|不(会|能)动|僵住
    - (粥|水|饭|汤) ~ 从嘴(边|角)|顺着嘴角
    - face|mouth ~ melted|melting|slid|sliding|slipped|hanging|sagged|frozen on
    - 嘴[就]瓢|嘴[巴]斜
  but:
    - 面瘫
- name: 言语不清
  findings: [言语謇涩]
  say:
    - 说话|讲话|言语|语言|口齿|吐字|吐词|构音|话 ~ 不清|含糊|含混|不利|(謇|蹇)涩|障碍|困难|大舌头|不流利|说不(清|出|了|利)
    - (说|讲)不(出|了|清)[来|楚]话|不(能|会)(说话|讲话|言语|言)|失语|(言|语)(謇|蹇)|舌强|舌头[发](硬|僵)|大舌头|听不懂[别人说]话
    - slurr(ed|ing)|aphasi(a|c)|dysarthria|dysphasia|garbled|(trouble|difficulty) (speaking|talking|finding words)|speech (difficulty|problems|disturbance)|lost (his|her|my) speech
    - <不能> ~ speak|talk|get (his |her |my |the |)words out
    - 说话|讲话 ~ 呜呜|不对劲|听不(懂|清)|不成|费(劲|力)|打结
    - 词不达意|叫不出名字|talking (nonsense|gibberish|funny|strangely)|jumbled|gibberish
    - words ~ wrong|mixed up|won't come
    - speech ~ off|strange|funny|unclear|thick
    - 说话|讲话|言语|口齿|speech|speaking|talking|words ~ <异常>
    - <不能> understand ~ what|us|me|speech|words
    - 听不(懂|明白) ~ 话|说
    - 嘴里|说话|话 ~ 呜(噜|呜|啦|哩)|咕噜|叽里|不伸展|不利落|不成个|说不(圆|拢|来|明白)
    - 舌头 ~ 不(好使|听使唤|灵|利索)|打结|捋不直|发(直|短)
    - sounds drunk|(can't|cannot) find (words|the words)|word[-| ]finding
    - 说话 ~ 像含|含着
    - (说|讲)不到话
    - words ~ nonsense|gibberish|garbled
    - (一个字|一句话|话)[也|都](蹦|说|吐|讲)不(出|了|全)|光张嘴|(只会|光会|只能)(啊啊|哼|呜)|舌头[也|都|发|变](大|短|硬|笨)|(含含糊糊|呜呜噜噜|呜里哇啦|叽里咕噜)|说(错|反)词|(想|要)说[却|但|就是]说不|(wrong|jumbled|mixed up) words|tongue feels thick|like (he's|she's|he is|she is) drunk
    - (wrong|made[-| ]up|muddled|nonsense) words|word salad|can't (name|form words|get (a|the) word)
    - 突然[就]不(吭声|说话|出声|言语)了
  but:
    - 不(想|爱|愿|喜)[多](说话|讲话|言语)|说话 ~ 无力|没力|声[音]低|气短|多了
    - 欠清晰流利
    - (痛|咳|累|气|笑)得说不出[话]
- name: 卒中
  say:
    - 脑(梗|梗死|梗塞|出血|溢血|卒中|栓塞|血栓|疝)|中风|卒中|中脏腑|短暂性脑缺血|stroke|tia|cva|brain (bleed|h(ae|e)morrhage)
  but:
    - (太阳|阳明|少阳|伤寒)[病]中风|中风(表虚|证)|腔隙性脑梗|heat stroke|sun stroke
- name: 急性卒中
  say:
    - 急性[期]脑(梗|出血|卒中)|脑疝|蛛[网膜]下[腔]出血|中风了|(像|是不是|怀疑|疑似|可能)[是](中风|脑梗|脑出血)|瞳孔(不等大|散大|大小不)|(having|had) a stroke|(acute|suspected|possible) stroke|subarachnoid|unequal pupils|blown pupil
    - (基底节|丘脑|脑干|小脑|脑叶|脑内|颅内|硬膜(下|外))[区] ~ 高密度|血肿
    - (硬膜(下|外)|颅内)(血肿|出血)|中线[结构]移位|大血管闭塞|(sub|extra|epi)dural|intra(cranial|cerebral) (bleed|h(ae|e)morrhage)|midline shift|sah
    - pupil[s] ~ bigger|larger|different size[s]|fixed|uneven|unequal
    - 瞳孔 ~ 一(大|个大|边大|侧大|只大)|不一样|放大|变大|固定
    - 一过性(失语|偏瘫|单眼黑[矇|蒙])|静脉窦血栓|amaurosis fugax
    - stroke (symptoms|signs)|signs of stroke|stroke[-| ]like|(中风|卒中)(症状|先兆|征兆)
    - ct|颅|脑|额|颞|顶|枕|鞍上池 ~ 高密度[影|灶]|新月形|梭形
    - dwi ~ 高信号|受限
    - nihss|lkw|last known well|code stroke|卒中绿色通道|溶栓时间窗
  but:
    - 中风先兆(的|有|是)
    - (肺|肾|肝|胆|胸|腹|输尿管) ~ 高密度[影|灶]
- name: 卒中旧病
  lasting: true
  say:
    - 后遗[症]|恢复期|遗留|陈旧性脑|(中风|脑梗|脑梗死|脑梗塞|脑出血|卒中)[术]后|post[-| ]stroke|residual|sequelae
    - 好转出院|脱险后|遗下|(肢体|言语|手足)仍
    - (得|患|有|犯)过(脑梗|中风|脑出血|脑血栓)
    - (中风|脑梗|脑出血|脑血栓)[已|有](半|一|两|三|四|五|六|七|八|十|几|好几|多|1|2|3|4|5|6|7|8|9|10)年
    - s/p (stroke|cva)|stroke (2|3|4|5|6|7|8|9|two|three|six) (mo|months|years|yrs) ago
- name: 局部病
  lasting: true
  say:
    - 面瘫|面神经(炎|麻痹)|(颈|腰)椎|肩周炎|关节|腱鞘|扭伤|骨折|(肩|膝|腰|肘|腕|踝|髋)[部|背|腿][疼|酸]痛|bell's palsy|frozen shoulder|arthritis|sciatica|sprain[ed]
    - tennis elbow|carpal tunnel|rotator cuff|tendin(itis|opathy)|网球肘|腕管
    - 落枕|抽筋|cramp in
- name: 共济失调
  say:
    - (走路|行走|步态|站立)不稳|站不(稳|住)|走不(稳|了路|直)|走路[往|向](一边|一侧)|共济失调|ataxi(a|c)|unsteady|loss of balance|lost (his|her|my) balance
    - <不能> (walk|stand up|balance)
    - 走路|行走 ~ 偏|歪|晃|像喝醉
    - staggering|veering|falling to
    - 走路|走|身子|身体 ~ (往|向|朝)(左|右|一)[边|侧](倒|歪|偏|斜)|打晃|踉跄|东倒西歪|踩棉花
    - (walking|walks) ~ drunk|sideways
    - keeps falling|off balance|listing to|leaning to one side
- name: 复视
  say:
    - 复视|重影|视物成双|视一为二|看东西[成]双|饮水呛咳|喝水[就]呛|double vision|diplopia|seeing double
    - 两个影|双影|看[东西|人][都是|是|成]两个
    - 看[东西|人|啥|什么] ~ 是俩|成俩|两个|双的|重的
- name: 头晕
  say:
    - 头[很|有点](晕|昏)|眩晕|天旋地转|眼前发黑|黑(蒙|矇)|dizz(y|iness)|vertigo|light[-| ]headed[ness]|faint
    - room ~ spinning
    - giddy|woozy|脑壳昏|晕得|发晕
    - 发飘|飘飘[的]|头重脚轻
- name: 头痛
  say:
    - <头> ~ <痛>
    - headache[s]|migraine
    - <头> ~~ 一样(痛|疼)|样[疼]痛|似的(痛|疼)
    - pain in ~ head
    - ha|h/a ~ severe|worst|sudden
    - <头> ~~ 痛得
    - (pounding|splitting|banging|throbbing|thumping) head|head (is |)(pounding|splitting|banging|throbbing)
  but:
    - (指|趾|骨|舌|乳|龟|心|喉|鼻|肩)头
    - (转|低|抬|回|点)头
    - (猪|鱼|羊|馒|罐|芋|枕|石|拳|钟)头
- name: 霹雳头痛
  say:
    - 头|脑袋 ~~ 炸(裂|开)|爆(炸|裂)|雷(击|劈)|霹雳|被[人](打|敲|砸)了一(棒|棍|锤)|从(未|没)[有]过|(这辈子|一生|平生|有生以来)[中]最
    - 炸裂|爆炸|雷击|霹雳|(这辈子|一生|平生|有生以来)[中]最|从(未|没)有过 ~ 头[痛|疼]
    - 真头痛|thunderclap|worst headache|explosive headache
    - head[ache] ~~ worst|explod(ed|ing)|hit (by|with) a
    - 头|脑袋 ~ 炸了|要炸|像炸|要裂|裂开|劈开
    - never ~ headache ~ like this|this bad
    - head[ache] ~~ never (had|felt)|like (a|being) (bomb|hit|kicked|struck)
    - <头> ~ 像|如|似 ~ 锤|砸|棒|雷|炸|劈
    - <头> ~ 从(来|未)[都][没][有] ~ 这[么|样|种](痛|疼)
    - 从(来|未)[都][没][有][过]这(么|样|种) ~ 头[痛|疼]
    - <头> ~ 要爆|爆开|快(炸|裂)
    - <头> ~~ 闷棍|(一|铁|大)(棍|棒|锤)|被(敲|劈|锤)|雷
    - <头> ~ 从[来]没[有][过](这么|这样|那么)
    - head[ache] ~~ sledgehammer|baseball bat|thunder|bang|like something (burst|popped|snapped)
    - <头> ~ 炸痛
    - <头> ~ (筋|血管|东西)(崩|断|爆|裂)
    - bomb|explosion|gunshot|bang|pop ~ in head
    - <头> ~ 砰|嘣|啪|嗡的一|炸|爆|轰
    - <头> ~~ 这辈子|从没这么|从来没这么|没这么痛过|头一(回|次)这么
    - like ~ kick(ed|)|hit|struck|smacked|shot|axe|hammer|bat ~ head
    - (辈子|从来|生平)[都]没[有]过 ~ 头[痛]
    - <头>|脑子 ~ (筋|血管|弦|东西)(崩|断|爆|裂)
    - 头痛|headache ~~ (几秒|一分钟|瞬间|seconds)[钟][内][就] ~ 最|顶|峰|peak[ed]|worst
    - (爆裂|炸裂|劈裂|撕裂|电击)样头痛
  but:
    - 一打雷|雷雨|棒棒
- name: 颈强直
  findings: [项强]
  say:
    - 颈[项|部]强直|颈[部][有]抵抗|脖子[发|僵|很]硬|颈[部|项]僵硬|项强|neck (stiffness|rigidity|is stiff)|stiff neck|nuchal rigidity
    - <不能> ~ bend (his|her|my|the) neck
    - 脖子|颈 ~ 僵|硬|低不下|不能(低|弯)
    - neck ~ stiff|rigid
    - neck ~ hurts to (bend|move)|(can't|won't) bend|pain on (bending|flexion)
    - 低头 ~ 困难|不了
    - 颈抵抗|颈强
    - <不能> ~ chin ~ chest
    - 下巴 ~ (碰|贴|挨)不(到|着)
    - 脖子|颈|neck ~ 梗着|挺着|直着|弯不|低不|发挺|不(能|敢)(动|低)|can't (move|bend|turn)
  but:
    - (颈项|项背|颈部|颈|项)(不舒|不利|拘紧|拘急|发紧|板滞|强痛|强几几|转侧不利)|项背强
- name: 脑膜刺激征
  say:
    - 脑膜刺激征|(克|布)氏征|脑膜炎|[病毒性|乙型]脑炎|角弓反张|喷射(性|状|样)[呕]吐|呕吐呈喷射|mening(itis|ism|ococcal)|encephalitis|kernig['s]|brudzinski
    - 囟[门] ~ 隆起|饱满|鼓|凸|膨隆
    - fontanel[le] & bulging
    - 项背强(急|直) ~~ 目睛上视|口噤|呕吐|神昏
    - soft spot & bulging|swollen|sticking (out|up)
    - 头顶|脑门|天灵盖|top of (his|her) head ~ 软 ~ 鼓|凸|突|胀
    - 视(乳头|盘)水肿|papill(o|)edema
- name: 畏光
  say:
    - 畏光|怕光|photophobia|light hurts|sensitive to light
    - (can't|cannot) (stand|bear|look at) ~ light[s]
    - 见光 ~ 难受|痛
- name: 抽搐
  say:
    - 抽搐|抽风|惊厥|[急]惊风|癫痫[大]发作|癫痫持续|(羊癫疯|羊角风|癫痫)[又](犯|发)|口吐白沫|(两|双)(眼|目)上(翻|视|吊)|翻白眼|牙关紧闭|(全身|浑身|四肢|手脚)[都|在|一直|不停]抽|抽(起来|过去)|一直[在]抽|痉厥
    - seizure[s]|seizing|convuls(ion|ions|ing|ed)|fitting|(having|had) a fit|status epilepticus|foaming at the mouth|jerking all over|eyes roll(ed|ing) back|tonic[-| ]clonic
    - 一抽一抽|抽动不止|(眼睛|眼球|眼珠)[往|向]上翻|(全身|身体|浑身|四肢)(僵直|强直|发硬|僵硬)[、](抖|抽)|抽了[一|两|三|几]|又抽
    - 手脚|四肢|全身|身体 ~ 抽[动]
    - jerking|(went|gone) (stiff|rigid)|epileptic (fit|attack)|(having|had|has) fits
    - eyes ~ rolled|rolling
    - stiff and (twitching|shaking|jerking)
    - 瘛疭|搐搦|(手足|四肢|肢体)抽(动|掣)|发羊[癫|角|儿]|吐[白]沫|(眼|眼珠)[子]上(翻|吊)|浑身[发]硬
    - 咬[破|到]舌头 ~ 抽|抖
    - (arms and legs|whole body|limbs) ~ jerk(ing|ed)|twitching|shaking uncontrollably|stiff[ened]
    - (a|another|first|second) fit|fitted|frothing|post[-]ictal
    - 大叫一声 ~~ 僵|抽|倒|硬
    - 突然|忽然|sudden[ly] ~~ (全身|浑身|四肢)(僵硬|僵直|发硬|发挺|抖动)
    - 目睛(上视|上吊|上窜|直视)|两目(直视|窜视)|口噤
    - 眼[睛]翻上去|抽得
    - 一(挺|蹬)一(挺|蹬)|(身子|身体|浑身|全身|手脚|四肢)发挺|(直|硬)挺挺
    - (眼睛|两眼|眼珠)[子](发直|定住|斜|上吊) ~~ 抖|挺|硬|抽|僵|蹬
    - (手脚|四肢|胳膊腿|全身)(乱|直|不停)抽
    - 牙[咬得|咬]紧 ~~ 抖|抽|硬|翻
    - (body|arms|legs) (went|gone|going) (stiff|rigid)|thrashing|shaking all over and|spasming|convulsive
    - foaming|twitching and (foaming|drooling|unresponsive)
    - (双|两)(眼|目)凝视 ~~ 强直|抽|僵
    - 强直[、|-]阵挛
  but:
    - 心前区 ~ 抽搐
    - (面|面部|面肌|眼睑|眼皮|眼角|口角|嘴角|小腿|肌肉)[肌肉|不自主|阵发性]抽搐|抽搐(样|痛)|抽(烟|血|筋)
    - a fit and (healthy|well|active)|(a|first) fit (young|man|woman|of)|good fit|fitted (with|for)
    - 冷得
    - 抽得(痛|慌|厉害的烟|多|少)
- name: 昏迷
  findings: [神昏]
  say:
    - 昏迷|不省人事|人事不(省|知)|不知人事|神昏|昏(愦|聩|不知人)|(意识|神志|神智|神识)(丧失|不清|昏)|(失去|丧失|没有|没了|无)意识|失去知觉|(叫|喊|唤|摇|推)[也|都|他|她]不(醒|应)|(呼之|呼唤)(不|无)[反]应|(叫|喊|推|拍)[他|她|了][也|都]没[有]反应|醒不(过来|了)|(人|他|她)没[有]反应|没[有]反应了
    - unconscious|unresponsive|coma[tose]|not (responding|waking)|unrousable|unarousable|out cold
    - <不能> ~ wake|rouse|be (woken|roused)
    - 叫|喊|拍|推|摇 ~~ 没[有]反应|不答应|不睁眼|不醒
    - 昏(睡)不醒|没[有|了]知觉了|(doesn't|does not|won't|isn't|didn't) (respond|wake)|no response|lifeless
    - 叫|喊|拍|推|摇|唤 ~ 不(吭声|理|动|太醒|怎么醒|应|回答|出声)|没(动静|声|回应)|无(反应|应答)
    - 很难(叫|唤)醒|难以唤醒
    - 没[有]意识了|意识[都|也|已经](没[有]了|消失|全无)|毫无反应
    - 地上|倒|躺 ~ 没[有]反应|不动了|一动不动
    - 叫|喊 ~ 不(太|大|怎么)(应|理|答)
    - 叫不(应|起|动|醒)|喊不(应|动|答应)|不(会|知道)(应|答应)人|不睁眼|没[有](动静|回应)|不省|not (rousable|arousable|conscious|responsive|coming round)|(won't|hasn't|not) come (round|to)|knocked out|only respon(ds|sive) to pain|avpu (p|u)
    - (还|一直|到现在)没[有]醒|(没|未)[有](醒|苏醒)过来|(喊|叫)[了](半天|好久|好几声)才|怎么(叫|喊|弄)[都|也]不|弄不醒|hasn't woken|won't open (his|her) eyes|not opening (his|her) eyes|not (reacting|answering)
    - <不能> ~ get (him|her|them) to ~ open|wake|respond|answer
    - <不能> get (a response|(him|her) up)
    - 人|他|她|叫[着]|喊[着] ~ 没[有]反应|没[有](意识|知觉)
    - <唤> ~~ <不应>
    - (仍|尚|一直|还)(未|没|不)[有|能](苏醒|清醒|醒)|(压眶|疼痛刺激)[均]无反应|对光反射(消失|迟钝)|(浅|深|中度)昏迷
    - (won't|doesn't|not|didn't|wouldn't) (stir|come to|rouse|budge)|dead to the world
    - found|lying|collapsed ~ not moving
    - (isn't|not|hasn't|won't|doesn't) (waking|coming) (up|round|around|to)|(isn't|not|won't|doesn't) (answer|answering|talk|talking|move|moving) or
  but:
    - 无意识(地|的|动作|障碍|丧失|不清|改变|模糊)|没有意识(到|障碍|丧失)|not responding to (treatment|therapy|medication|antibiotics)|unresponsive to (treatment|therapy|medication)
    - 头[目|脑|部]昏(蒙|愦)
    - 头痛昏蒙
    - (困|累|饿|笑|热|帅|美)(到|得)昏迷
    - deep sleeper, hard to wake
    - 叫不起床
    - (视物|视力|目|眼)昏蒙|推之不(动|移)
- name: 意识改变
  findings: [谵语]
  say:
    - (意识|神志|神智|神识)[有点|有些|逐渐|开始](模糊|障碍|改变|淡漠|恍惚|欠清|朦胧|混乱|异常)|谵(语|妄)|说胡话|胡言乱语|昏睡|不认(识|得)[家]人|认不(出|得)[家]人|糊涂了|(犯|变|人)(糊涂|迷糊)|答非所问|扑翼样震颤|循衣摸床|肝性脑病
    - confus(ed|ion)|deliri(um|ous)|disorient(ed|ated)|altered (mental|consciousness|mentation)|not making sense|stupor|obtunded|(hard|difficult) to (wake|rouse)
    - 不认(人|识人|得人)|颠三倒四|语无伦次|胡说[八道]|乱说话|不知道[自己]在哪|神志(不太|欠)清|不清醒|神识不
    - (doesn't|does not|didn't|can't) (know|recogni(s|z)e) (where|me|us|who|anyone)|incoherent|(not|isn't) (himself|herself)|acting strange|barely (awake|conscious|responsive)|semi[-]conscious
    - 意识|神志|脑子|人 ~ 不(太|大|怎么)(清|对)|糊涂|恍惚了
    - 认不(出|得|清)|不认得|不认识 ~ 人|我|家|儿|女
    - 尽说[些]怪话|乱喊乱叫
    - 迷迷瞪瞪|懵懵懂懂|稀里糊涂|(人|脑子)[是](懵|糊|傻)(的|了)|说[些]糊话|前言不搭后语|不知道[今天]几号|分不清(白天|人|东南)|(反复|一直|不停)问同|对答不切题|定向[力]障碍|撮空|神(迷|糊)|昏不知
    - talking (rubbish|nonsense)|rambling|muddled|out of it|not with it|(asking|repeating) [the ]same (question|thing)|in and out of consciousness|(reduced|decreased|fluctuating) (consciousness|gcs|responsiveness)|ams|makes no sense|(doesn't|does not|isn't) mak(e|ing) sense|staring blankly
    - (doesn't|does not|didn't|don't) know (what day|what year|where (he|she|i)|(his|her) [own ]name)|(can't|cannot) remember (his|her|my) [own ]name
    - (叫|唤|喊)醒[后|了] ~ 又睡
    - (神识|神志|意识)[渐|时](昧|蒙|糊|迷)
    - 胡话|糊话|说(怪|疯|鬼)话|人[也|都]不认[得|识]|谁[也|都]不认|不认得[人]了|(问|说)(啥|什么)[都|也]不(知道|晓得|明白)|问东答西|认错人
    - 把 ~ 认成
    - 叫不清醒|半(昏|醒)半|似醒非醒|睁[一]下眼又睡|神志[有点]不对|thinks (it's|it is) 19|doesn't know (me|us)|away with the fairies|not all there|delirious
    - (can't|cannot) get [any ]sense|babbling|(not|isn't) (lucid|coherent)|talking (to people who|in riddles)|hallucinating and|躁扰不安|神志(时清时昧|昏蒙|迷蒙)
    - 神(志|识)不如(往常|平时|前)|言语错乱|昼睡夜醒|时(清|明)时(昧|糊)
    - 不能对答|对答不能|不能(正确|准确)(对答|回答)
  but:
    - 病人|患者|老年人
    - 头[昏沉|昏|脑|目][、|,]不清醒|昏沉[、|,]不清醒|confused (about|by|as to|whether)
    - 狂言|妄言|或谵语
    - (didn't|don't) know where (i|to)
    - 在哪[儿|里](碰|磕|撞|弄|买|看|挂|取)
    - deep sleeper, hard to wake
    - 昼睡夜醒
- name: 萎靡嗜睡
  say:
    - 嗜睡|萎靡|精神(很|极|特别|非常)差|反应(很差|差|迟钝|低下)|淡漠|迷(迷糊)糊|迷糊|糊涂|蔫|软(绵绵|趴趴|塌塌)|哭声(微弱|弱|低)|不哭不(动|闹)|letharg(y|ic)|drows(y|iness)|floppy|listless|limp|(very|unusually) sleepy|weak cry
    - 反应[很|变]慢|没[有]反应|一直[在]睡|老[是]睡|昏昏沉沉|不爱动|软软的|发软|精神[很]不好|眼神(发直|呆滞)|sleepy|sluggish|hard to keep awake
    - 总[是|在|想]睡|老想睡|不[怎么|爱]理人|不[怎么]哭|一点精神[都|也]没[有]|unusually quiet|sleeping (all|more)
    - 昏昏欲睡|(hardly|barely|not) moving|inactive
    - 睡不醒[的]|眼睛[都]睁不开|叫醒[了]又睡|(一直|光|只)[想|是]睡|没[有]力气哭|抱起来[是]软|(keeps|kept) (falling asleep|dozing|nodding)|<不能> (stay awake|keep (his|her|my) eyes open)|gone quiet|somnolen(t|ce)|groggy|like a rag[ ]doll
    - 哭声(小|细|无力|没劲)|哭不(出|动)
    - 没精打采|耷拉着(头|脑袋)|软(得像|成一)|像(面条|一摊泥)|不(哭|闹)也不|提不起头|no energy to cry|not (interacting|smiling|playing)
    - 思睡|神疲(嗜|欲)(睡|寐)|呼之(懒|能|可|迟)应|但欲寐|神(情|志)(呆钝|迟钝|萎)|答话迟钝|懒于应答
- name: 烦躁
  say:
    - 烦躁不安|躁动|躁扰|agitated|restless
- name: 晕厥
  findings: [晕厥]
  say:
    - (晕|昏)(厥|倒|仆|[了]过去|死)|(突然|猝然|卒然)(倒地|倒下|仆倒)|倒地不起|倒在地上|syncope|fainted|fainting|passed out|passing out|collapse[d]|blacked out|(loss of|lost) consciousness
    - (晕|昏)了|差点(晕|昏)|栽倒|瘫倒|found (on the floor|down)|nearly fainted|near[-| ]syncope|keeled over|about to (faint|pass out)
    - 眼前[一|发]黑 ~~ 倒|摔|栽
    - 就倒(了|下)|人倒(了|下)|went down|dropped to the (floor|ground)
    - (都|人|突然|就)(倒|晕)(了|下)|(摔|倒|躺|趴|瘫)在(地|厕所|卫生间|浴室)|晕(过去|咗|了过去)|昏(低|过去)|阿[-]斯|一头栽|厥逆不(省|知)|found [lying |collapsed ]on [the ](floor|ground)|blackout[s]|loc|slumped|dropped down|hit the (floor|deck)
    - 头一歪|两眼一翻
    - (歪|栽|倒|瘫|趴|躺|出溜)(在|到) ~ 地|马桶|厕所|卫生间|桌|沙发下|床(边|下)|路|门口|方向盘
    - 不知道怎么(倒|摔)|醒来[发现][就]在地|断片|人就(软|没|过去)|(came|woke up|come) (round|to) on the floor|went out like|flaked out|dropped like
    - (is|was|lying|found|he's|she's) ~ on [the ](floor|ground)|on [the ](kitchen|bathroom|bedroom) floor
  but:
    - (摔|跌)倒在地
    - 趴在 ~ 桌
    - 躺(在|到) ~ 沙发|床
    - (sleep|sleeps|sleeping|sit|sits|sitting|playing|plays|exercises) on [the ]floor
- name: 鞍区麻木
  say:
    - 鞍区|会阴|肛周|肛门周围|屁股|saddle|perine(al|um)|perianal|groin|buttocks|between (my|the|his|her) legs|genitals & 麻|感觉(减退|消失|丧失|障碍)|没[有](感觉|知觉)|numb[ness]|an(ae|e)sthesia|(loss of|no) (feeling|sensation)
    - 马尾[神经](综合征|受压)|脊髓(压迫|受压)|cauda equina|cord compression
    - <不能> feel ~ wipe|bottom|groin|bladder|toilet paper
    - 下身|裆|阴部|大腿根 ~ 麻|没[有](感觉|知觉)
    - <下身> & 麻|木了|没[有](感觉|知觉)|numb[ness]|no feeling|pins and needles|tingling
    - <下身> ~ 木木|发木|麻木|像(打了麻药|不是自己)|没[有](感|知)觉|dead|anaesthetised
- name: 二便失禁
  say:
    - 失禁|(大小便|大便|小便|二便)(失控|控制不|障碍)|控制不(住|了)(大小便|大便|小便)|incontinen(ce|t)|(loss of|lost) (bladder|bowel)|wet (myself|himself|herself)
    - <不能> ~ control (my|his|her) (bladder|bowel[s])
    - 尿裤子|拉[在]裤|尿[了]都不知道|憋不住(大|小)便|leaking (urine|stool)
    - 尿|大便|小便 ~ 憋不住|控制不|不自主|没[有]感觉
    - <不能> ~ (tell|feel) ~ bladder|need to (pee|wee|go)|passing urine
    - 不知道 ~ 尿|大便|小便 ~ 出来|了
    - 尿|大便|小便 ~ 不知道|没知觉|自己(流|出|漏)|兜不住|管不住
- name: 双腿无力
  say:
    - (双|两)[侧|条](下肢|腿)|四肢 ~ 瘫|不能动|动不了|站不起|没[有]知觉|进行性无力
    - 截瘫|paraplegia|ascending (weakness|paralysis)
    - both legs|bilateral leg & weak[ness]|numb|paraly(sed|zed)
    - <不能> (move|feel) ~ legs
    - (双|两)[侧|条|只](下肢|腿|脚)|下半身|腰以下|legs ~ <失去>
    - 无力|麻木|weakness|numbness|tingling ~ 往上|向上(发展|蔓延)|spreading up|moving up|climbing
    - 从(脚|下|腿) ~ 往上|向上
    - (双|两)[侧|条](下肢|腿) ~ 不能(站|走|行)|站不|走不了|肌力(0|1|2|3|i)
    - weak[ness]|numb[ness]|tingling ~~ feet|toes|legs ~~ up to|climb(ed|ing)|spread(ing|) up|higher
    - 腿|下半身 ~ 没[有](感觉|知觉)
    - 四肢 ~ 完全没(力|劲)|软瘫|瘫软|抬不起
  but:
    - 双下肢麻木|legs ~ numb (when|after)
    - 从(脚|下|腿) ~ 往上|向上 ~ 凉|冷|热|痒|痛|肿
    - legs (are |feel )dead after
- name: 下肢乏力
  say:
    - (双|两)[侧|条](下肢|腿) ~ 无力|没(劲|力)
    - 四肢 ~ 无力|没(劲|力)|发软
    - legs ~ weak[er]|wobbly
    - (双|两)[条]腿 ~ 发软
    - 下肢(无力|乏力)|leg weakness|weak legs|weakness in legs
    - 腿 ~ (越来越|都)(没劲|没力|软|无力)
- name: 失明
  say:
    - 失明|暴盲|看不(见|到)[东西]了|(眼|眼睛)[突然|就]看不(见|到)|视力(骤降|急剧下降|丧失)|视野缺损|偏盲|视网膜(脱离|脱落|[中央]动脉阻塞)|(loss of|lost [my |his |her |the ])[ ](vision|sight)|(vision|visual|sight) loss|(went|gone|going) blind|blindness|retinal detachment
    - <不能> see
    - 眼|视野|eye|vision & 幕布|黑幕|帘子|黑影遮|curtain
    - 眼 ~ 看不(见|到)|一片(黑|漆黑)|全黑|黑了|瞎
    - 视力|vision|sight ~ 突然|没了|went|gone|black|dark
    - 看不(见|到) ~ (左|右|一|半)(边|侧)
    - 视物不见|目无所见|不能视物|无光感|仅[存|有]光感
    - <眼>|视野|视线 ~ 窗帘|帘|幕|黑布|黑了(一半|半边|一块)|(遮|挡|蒙)(住|了)(一半|半边)|缺了(一|半)|shutter|shade (came|coming) down|blacked out
    - vision|sight|eyesight ~ vanished|disappeared|missing|blacked|greyed out|cut out
    - floaters|flashes|飞蚊|黑点|闪光 ~~ shadow|veil|curtain|黑影|遮
  but:
    - 看不(见|到)(希望|效果|未来|出路)
    - (入暮|夜间|晚上|天黑)[就]不能视物
- name: 视物模糊
  say:
    - 视物(模糊|不清|昏花)|看(不清|不见|东西模糊)|视力(下降|减退|模糊)|眼(花|冒金星)|闪光|blurr(ed|y)|flash(es|ing lights)|seeing spots|visual (disturbance[s]|changes)
    - sparkles|seeing (stars|lights)
    - vision ~ <异常>
    - 眼前 ~ 闪|花|黑点
    - 眼前|眼睛 ~ 星星|金星|亮点|发花|一层雾
    - zig[-]zags|foggy|hazy|misty|spots (in|before)|flickering|stars in
- name: 眼痛
  say:
    - <眼> ~ <痛>
    - painful [red ]eye|pain in (my|the|his|her) [left |right ]eye
    - <眼> ~ 胀得|胀痛
    - red eye
    - <眼> ~ red and
    - <眼> ~ 胀 ~ 掉出|炸|爆|裂
- name: 虹视
  say:
    - 虹视|彩虹[样](圈|光)|光(圈|晕|环)|眼[球|珠][坚]硬|halo[s|es]|rock[-| ]hard eye
    - 彩(圈|环|虹)|rainbow[s]|rings around
    - light[s] ~ rings|halo[s|es]
    - 灯 ~ 圈|彩
    - 灯|光 ~ 一圈|圈圈|晕
    - <眼> ~ rock[-| ]hard|hard as|硬如|像石头
- name: 眼急症
  say:
    - 急性[闭角型]青光眼|青光眼急性|绿风内障|眼球(破裂|穿通)|acute [angle-closure |angle closure ]glaucoma|globe rupture
    - 石灰|酸|碱|化学|洁厕|消毒液|胶水|铁屑|玻璃|鞭炮|农药|bleach|acid|alkali|chemical[s]|lime|cleaner|metal|glass ~ 溅|进|入|扎|炸|崩|splash[ed]|in|into ~ 眼|eye[s]
    - 眼[睛] ~ 溅|扎|炸伤|刺伤|戳|化学[烧|灼]伤
    - <眼> ~~ 溅(进|到|入)|进了(石灰|水泥|碱|酸)|扎(进|破)|戳(进|破)
    - 水泥|电焊|钉子|铁丝|树枝|cement|nail|wire|oven cleaner ~ 溅|进|扎|戳|in|into ~ 眼|eye[s]
    - 闪光|flashes ~~ 黑影|遮挡|floaters|shadow
    - <化学品> & <眼>
    - <眼> ~~ 弄(到|进)[了] ~ <化学品>
    - 眼(眶|周)蜂窝织炎|眼内炎|前房积(血|脓)|orbital cellulitis|endophthalmitis|hyphaema|hyphema|penetrating eye
    - <眼> ~ 被|让|给 ~ <伤>|戳|扎|崩|烫|烧
    - firework[s]|pellet|shard ~ eye[s]
    - <化学品>|灰浆|砂轮|铁(片|渣|砂)|钢(丝|针)|鱼钩|竹签|剪刀|筷子|烟花|炮仗|热油 ~~ (甩|溅|飞|崩|喷|弄|扎|戳|插|打|进)[到|进|入|了] ~ 眼
    - 眼压 ~ 如石|极高|t+3
    - 眼[睛|球] ~ (凸|突|鼓)出来 ~~ 烧|痛
    - (高烧|发烧|发热) ~~ 眼[睛|球] ~ (凸|突|鼓)出
    - (酸|碱|化学)(烧|灼)伤 && 眼
- name: 肢麻
  say:
    - 四肢|手脚|手足|肢体|limbs|fingers|hands and feet ~ 麻|numb|tingl(ing|y)
    - tingling|numb[ness]|pins and needles ~ (both|all) (hands|arms|feet|legs|four)|limbs
    - (双|两)(手|臂|脚|腿) ~ 麻
- name: 颞动脉征
  say:
    - 咀嚼|嚼东西|chewing & 下(颌|巴)[酸]痛|jaw (pain|ache[s])
    - jaw claudication|scalp tender[ness]|temporal arteritis|giant cell arteritis|(颞|巨细胞)动脉炎
- name: 球麻痹
  say:
    - 眼(睑|皮)下垂|重症肌无力|myasthenia|droop(y|ing) eyelids
- name: 突聋
  say:
    - 突发性[耳]聋|暴聋|(突然|一下子)[就]听不(见|到)|sudden (deafness|hearing loss)
- name: 颈部推拿
  say:
    - 颈[部|椎]|脖子|neck ~ 推拿|正骨|扳|manipulation|adjustment
    - 颈[部|椎]|脖子|neck ~ 复位|按摩|旋转|掰|拧|cracked|adjusted|massage
    - chiropract(or|ic)
- name: 脊髓征
  say:
    - <不能> (feel|move) legs
- name: 抽筋
  say:
    - 抽筋|抽[了]起来|发抽|twitching
- name: 正骨后
  say:
    - (推拿|正骨|按摩|复位|牵引|小针刀|腰麻|硬膜外)[治疗|术]后|after (manipulation|an epidural|spinal surgery)
- name: 偏侧征
  say:
    - <一侧> ~ 口角流涎|流口水|漏水|不灵活|笨拙
- name: 痫发不止
  say:
    - 痫|抽|seizure[s]|fit[s] ~~ 连续发作|接连发作|发作间期(未|不)|一个接一个|back to back|one after another
    - 癫痫|羊(癫|角)(疯|风)|epilep(sy|tic) ~~ (发|犯|抽)[作]了(两|三|四|五|六|好几|几|2|3|4|5)次 ~~ 没醒|不醒|不清醒
    - 癫痫|痫 ~~ 今(天|日|晚)|一晚上|半天 ~ 抽|发 ~ (三|四|五|六|好几|3|4|5|6)次
