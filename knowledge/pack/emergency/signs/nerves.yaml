# Signs of the brain, the spinal cord, the eyes and the mind. Model-written. Notation: docs/emergencies.md.
- name: 偏瘫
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
  but:
    - (尺|寸|关|脉)[脉|部] ~ 无力
    - (沉|细|弦|弱|缓|数|按|滑|虚|大|取)[而]无力
    - 脉|弦|重按|按之|沉取 ~ 无力
    - left|right ~ heavy (period|bleeding)|weak pulse
- name: 偏身麻木
  say:
    - (左|右|一|单)侧(肢体|身体|上下肢|手脚|手足|面部)|半(身|边)|偏身|(left|right|one) side[d] ~ 麻|没[有]知觉|numb[ness]
    - numb[ness] ~ (left|right|one) side
    - numb[ness]|tingling|pins and needles & <一侧> ~ arm and leg|face and|side
    - <一侧> ~ (arm|face) and ~ numb
- name: 口角歪斜
  say:
    - 口[角|眼|舌]|嘴[角|巴]|脸|面部 ~ 歪|㖞|喎|耷拉|下垂|偏斜|斜向
    - 鼻唇沟变浅|伸舌(偏|左偏|右偏)|口僻
    - face|facial|mouth|smile & droop[s|ing|ed|y]|lopsided|crooked|uneven|twisted|asymmetry|fallen
    - 歪嘴|口角[向](左|右)偏|嘴[巴|角][往|向](左|右|一边)
    - side of ~ face|mouth ~ (not|won't|isn't) mov(e|ing)|dropped|sag(s|ging)
    - smile|face|mouth ~ wonky|odd|funny|slumped|pulled|paralys(ed|is)|weak[ness]|to one side
    - 一(边|侧)[的](脸|嘴角) ~ 不(动|会动|能动)|垮|塌|掉
- name: 言语不清
  say:
    - 说话|讲话|言语|语言|口齿|吐字|吐词|构音|话 ~ 不清|含糊|含混|不利|(謇|蹇)涩|障碍|困难|大舌头|不流利|说不(清|出|了|利)
    - (说|讲)不(出|了|清)[来|楚]话|不(能|会)(说话|讲话|言语|言)|失语|(言|语)(謇|蹇)|舌强|舌头[发](硬|僵)|大舌头|听不懂[别人说]话
    - slurr(ed|ing)|aphasi(a|c)|dysarthria|dysphasia|garbled|(trouble|difficulty) (speaking|talking|finding words)|speech (difficulty|problems|disturbance)|lost (his|her|my) speech
    - <不能> ~ speak|talk|get (his |her |my |the |)words out
    - 说话|讲话 ~ 呜呜|不对劲|听不(懂|清)|不成|费(劲|力)|打结
    - 词不达意|叫不出名字|talking (nonsense|gibberish|funny|strangely)|jumbled|gibberish|words ~ wrong|mixed up|won't come
    - speech ~ off|strange|funny|unclear|thick
    - 说话|讲话|言语|口齿|speech|speaking|talking|words ~ <异常>
    - <不能> understand ~ what|us|me|speech|words
    - 听不(懂|明白) ~ 话|说
  but:
    - 不(想|爱|愿|喜)[多](说话|讲话|言语)|说话 ~ 无力|没力|声[音]低|气短|多了
- name: 卒中
  say:
    - 脑(梗|梗死|梗塞|出血|溢血|卒中|栓塞|血栓|疝)|中风|卒中|中脏腑|短暂性脑缺血|stroke|tia|cva|brain (bleed|h(ae|e)morrhage)
  but:
    - (太阳|阳明|少阳|伤寒)[病]中风|中风(表虚|证)|腔隙性脑梗|heat stroke|sun stroke
- name: 急性卒中
  say:
    - 急性[期]脑(梗|出血|卒中)|脑疝|蛛[网膜]下[腔]出血|中风了|(像|是不是|怀疑|疑似|可能)[是](中风|脑梗|脑出血)|瞳孔(不等大|散大|大小不)|(having|had) a stroke|(acute|suspected|possible) stroke|subarachnoid|unequal pupils|blown pupil
- name: 卒中旧病
  lasting: true
  say:
    - 后遗[症]|恢复期|遗留|陈旧性脑|(中风|脑梗|脑梗死|脑梗塞|脑出血|卒中)[术]后|post[-| ]stroke|residual|sequelae
    - 好转出院|脱险后|遗下|(肢体|言语|手足)仍
- name: 局部病
  lasting: true
  say:
    - 面瘫|面神经(炎|麻痹)|(颈|腰)椎|肩周炎|关节|腱鞘|扭伤|骨折|(肩|膝|腰|肘|腕|踝|髋)[部|背|腿][疼|酸]痛|bell's palsy|frozen shoulder|arthritis|sciatica|sprain[ed]
- name: 共济失调
  say:
    - (走路|行走|步态|站立)不稳|站不(稳|住)|走不(稳|了路|直)|走路[往|向](一边|一侧)|共济失调|ataxi(a|c)|unsteady|loss of balance|lost (his|her|my) balance
    - <不能> (walk|stand up|balance)
    - 走路|行走 ~ 偏|歪|晃|像喝醉
    - staggering|veering|falling to
- name: 复视
  say:
    - 复视|重影|视物成双|视一为二|看东西[成]双|饮水呛咳|喝水[就]呛|double vision|diplopia|seeing double
    - 两个影|双影|看[东西|人][都是|是|成]两个
- name: 头晕
  say:
    - 头[很|有点](晕|昏)|眩晕|天旋地转|眼前发黑|黑(蒙|矇)|dizz(y|iness)|vertigo|light[-| ]headed[ness]|faint
- name: 头痛
  say:
    - <头> ~ <痛>
    - headache[s]|migraine
    - <头> ~~ 一样(痛|疼)|样[疼]痛|似的(痛|疼)
    - pain in ~ head
  but:
    - (指|趾|骨|舌|乳|龟|心|喉|鼻|肩)头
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
- name: 颈强直
  say:
    - 颈[项|部]强直|颈[部][有]抵抗|脖子[发|僵|很]硬|颈[部|项]僵硬|项强|neck (stiffness|rigidity|is stiff)|stiff neck|nuchal rigidity
    - <不能> ~ bend (his|her|my|the) neck
    - 脖子|颈 ~ 僵|硬|低不下|不能(低|弯)
    - neck ~ stiff|rigid
    - neck ~ hurts to (bend|move)|(can't|won't) bend|pain on (bending|flexion)
    - 低头 ~ 困难|不了
    - 颈抵抗|颈强
- name: 脑膜刺激征
  say:
    - 脑膜刺激征|(克|布)氏征|脑膜炎|[病毒性|乙型]脑炎|角弓反张|喷射(性|状|样)[呕]吐|呕吐呈喷射|mening(itis|ism|ococcal)|encephalitis|kernig['s]|brudzinski
    - 囟[门] ~ 隆起|饱满|鼓|凸|膨隆
    - fontanel[le] & bulging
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
    - eyes ~ rolled|rolling|stiff and (twitching|shaking|jerking)
  but:
    - 心前区 ~ 抽搐
    - (面|面部|面肌|眼睑|眼皮|眼角|口角|嘴角|小腿|肌肉)[肌肉|不自主|阵发性]抽搐|抽搐(样|痛)|抽(烟|血|筋)
- name: 昏迷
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
  but:
    - 无意识(地|的|动作|障碍|丧失|不清|改变|模糊)|没有意识(到|障碍|丧失)|not responding to (treatment|therapy|medication|antibiotics)|unresponsive to (treatment|therapy|medication)
- name: 意识改变
  say:
    - (意识|神志|神智|神识)[有点|有些|逐渐|开始](模糊|障碍|改变|淡漠|恍惚|欠清|朦胧|混乱|异常)|谵(语|妄)|说胡话|胡言乱语|昏睡|不认(识|得)[家]人|认不(出|得)[家]人|糊涂了|(犯|变|人)(糊涂|迷糊)|答非所问|扑翼样震颤|循衣摸床|肝性脑病
    - confus(ed|ion)|deliri(um|ous)|disorient(ed|ated)|altered (mental|consciousness|mentation)|not making sense|stupor|obtunded|(hard|difficult) to (wake|rouse)
    - 不认(人|识人|得人)|颠三倒四|语无伦次|胡说[八道]|乱说话|不知道[自己]在哪|神志(不太|欠)清|不清醒|神识不
    - (doesn't|does not|didn't|can't) (know|recogni(s|z)e) (where|me|us|who|anyone)|incoherent|(not|isn't) (himself|herself)|acting strange|barely (awake|conscious|responsive)|semi[-]conscious
    - 意识|神志|脑子|人 ~ 不(太|大|怎么)(清|对)|糊涂|恍惚了
    - 认不(出|得|清)|不认得|不认识 ~ 人|我|家|儿|女
    - 尽说[些]怪话|乱喊乱叫
  but:
    - 病人|患者|老年人
- name: 萎靡嗜睡
  say:
    - 嗜睡|萎靡|精神(很|极|特别|非常)差|反应(很差|差|迟钝|低下)|淡漠|迷(迷糊)糊|迷糊|糊涂|蔫|软(绵绵|趴趴|塌塌)|哭声(微弱|弱|低)|不哭不(动|闹)|letharg(y|ic)|drows(y|iness)|floppy|listless|limp|(very|unusually) sleepy|weak cry
    - 反应[很|变]慢|没[有]反应|一直[在]睡|老[是]睡|昏昏沉沉|不爱动|软软的|发软|精神[很]不好|眼神(发直|呆滞)|sleepy|sluggish|hard to keep awake
    - 总[是|在|想]睡|老想睡|不[怎么|爱]理人|不[怎么]哭|没[有]精神|unusually quiet|sleeping (all|more)
    - 昏昏欲睡|(hardly|barely|not) moving|inactive
- name: 烦躁
  say:
    - 烦躁不安|躁动|躁扰|agitated|restless
- name: 晕厥
  say:
    - (晕|昏)(厥|倒|仆|[了]过去|死)|(突然|猝然|卒然)(倒地|倒下|仆倒)|倒地不起|倒在地上|syncope|fainted|fainting|passed out|passing out|collapse[d]|blacked out|(loss of|lost) consciousness
    - (晕|昏)了|差点(晕|昏)|栽倒|瘫倒|found (on the floor|down)|nearly fainted|near[-| ]syncope|keeled over|about to (faint|pass out)
    - 眼前[一|发]黑 ~~ 倒|摔|栽
    - 就倒(了|下)|人倒(了|下)|went down|dropped to the (floor|ground)
- name: 鞍区麻木
  say:
    - 鞍区|会阴|肛周|肛门周围|屁股|saddle|perine(al|um)|perianal|groin|buttocks|between (my|the|his|her) legs|genitals & 麻|感觉(减退|消失|丧失|障碍)|没[有](感觉|知觉)|numb[ness]|an(ae|e)sthesia|(loss of|no) (feeling|sensation)
    - 马尾[神经](综合征|受压)|脊髓(压迫|受压)|cauda equina|cord compression
    - <不能> feel ~ wipe|bottom|groin|bladder|toilet paper
    - 下身|裆|阴部|大腿根 ~ 麻|没[有](感觉|知觉)
- name: 二便失禁
  say:
    - 失禁|(大小便|大便|小便|二便)(失控|控制不|障碍)|控制不(住|了)(大小便|大便|小便)|incontinen(ce|t)|(loss of|lost) (bladder|bowel)|wet (myself|himself|herself)
    - <不能> ~ control (my|his|her) (bladder|bowel[s])
    - 尿裤子|拉[在]裤|尿[了]都不知道|憋不住(大|小)便|leaking (urine|stool)
    - 尿|大便|小便 ~ 憋不住|控制不|不自主|没[有]感觉
- name: 双腿无力
  say:
    - (双|两)[侧|条](下肢|腿)|四肢 ~ 瘫|不能动|动不了|站不起|没[有]知觉|进行性无力
    - 截瘫|paraplegia|ascending (weakness|paralysis)
    - both legs|bilateral leg & weak[ness]|numb|paraly(sed|zed)
    - <不能> (move|feel) ~ legs
- name: 下肢乏力
  say:
    - (双|两)[侧|条](下肢|腿) ~ 无力|没(劲|力)
- name: 失明
  say:
    - 失明|暴盲|看不(见|到)[东西]了|(眼|眼睛)[突然|就]看不(见|到)|视力(骤降|急剧下降|丧失)|视野缺损|偏盲|视网膜(脱离|脱落|[中央]动脉阻塞)|(loss of|lost [my |his |her |the ])[ ](vision|sight)|(vision|visual|sight) loss|(went|gone|going) blind|blindness|retinal detachment
    - <不能> see
    - 眼|视野|eye|vision & 幕布|黑幕|帘子|黑影遮|curtain
    - 眼 ~ 看不(见|到)|一片(黑|漆黑)|全黑|黑了|瞎
    - 视力|vision|sight ~ 突然|没了|went|gone|black|dark
- name: 视物模糊
  say:
    - 视物(模糊|不清|昏花)|看(不清|不见|东西模糊)|视力(下降|减退|模糊)|眼(花|冒金星)|闪光|blurr(ed|y)|flash(es|ing lights)|seeing spots|visual (disturbance[s]|changes)
    - sparkles|seeing (stars|lights)|vision ~ <异常>|眼前 ~ 闪|花|黑点
- name: 眼痛
  say:
    - <眼> ~ <痛>
    - painful [red ]eye|pain in (my|the|his|her) [left |right ]eye
- name: 虹视
  say:
    - 虹视|彩虹[样](圈|光)|光(圈|晕|环)|眼[球|珠][坚]硬|halo[s|es]|rock[-| ]hard eye
    - 彩(圈|环|虹)|rainbow[s]|rings around
- name: 眼急症
  say:
    - 急性[闭角型]青光眼|青光眼急性|绿风内障|眼球(破裂|穿通)|acute [angle-closure |angle closure ]glaucoma|globe rupture
    - 石灰|酸|碱|化学|洁厕|消毒液|胶水|铁屑|玻璃|鞭炮|农药|bleach|acid|alkali|chemical[s]|lime|cleaner|metal|glass ~ 溅|进|入|扎|炸|崩|splash[ed]|in|into ~ 眼|eye[s]
    - 眼[睛] ~ 溅|扎|炸伤|刺伤|戳|化学[烧|灼]伤
- name: 自杀
  never_chronic: true
  say:
    - 自杀|轻生|自尽|自残|自伤|寻(死|短见)|不想(活|再活)|活不下去|想[去]死|想要死|一死了之|一了百了|死了(算了|更好|就好|就解脱|才好|干净)|不如[去]死|活着[真|也|还|太]没[有|啥|什么](意思|意义|劲)|活够了|厌世|遗书|割(腕|脉)|跳(楼|河|江|桥|下去)|上吊|自缢|烧炭|了结(自己|生命|此生)|离开这个世界|永远[都]不[要|再|用]醒|(交代|安排)[好|了|完]后事|伤害自己|生无可恋|消极(观念|念头)
    - 结束 ~ 生命|这一切|一切|自己
    - 攒|囤|存了|藏了 ~ 安眠药|药片
    - suicid(e|al)|(kill|killing|hurt|hurting|harm|harming|hang|hanging|cut|cutting|shoot) (myself|himself|herself|themselves)|(end|ending|take|taking) (my|his|her|their) [own ]life|end[ing] it all|(want|wants|wanted|wanting|ready) to die|better off (dead|without me)|self[-| ]harm[ing]|(no reason|nothing) to live|no point [in ](living|going on)|not worth living|wish(es|ed|) (i|he|she) (was|were) dead|(don't|doesn't|do not|does not) want to (live|be alive|be here|wake up|go on)|(slit|cut) (my|his|her) wrist[s]|jump[ing] off|goodbye (note|letter)[s]|stockpil(ed|ing) (pills|tablets)
    - 想[要|过](走绝路|离开人世|结束生命)|寻了短见|走绝路|不想[再]醒[来|过来]|死了[就]好|真想死|死的心|去死|求死|不愿[意]活|没[有]活下去|不如死|不该活|活不了了|自我了断|想了断|割[了]手腕
    - 准备|计划|打算 ~~ 今晚就(结束|走)|了结|去死|结束一切
    - better off ~ (gone|dead|without me|not here|wasn't (here|around))
    - (thinking|thoughts|thought) (of|about) (dying|death|ending)|never wake up|not wake up again|don't see the point|tired of (living|life)|rather be dead|end things|unalive|plan to die|si with
    - 想|要|打算|准备 ~ 一起死|去死|死掉|寻死|跳下|撞死|撞车|结束自己
    - 刀|刀片|玻璃 ~ 划|割 ~ 腕|自己|手臂
    - (划|割)[了|伤|破](手腕|自己)
    - 楼顶|天台|桥上|窗台|河边|江边|铁轨 ~~ 跳|下去|不想下来
    - 不想[再] ~ 活|醒|在这个世
    - 活着 ~ 不如|干什么|有什么(意思|用|意义)
    - (driv|crash|walk|step|jump)[e|ing|ping] ~ into (a wall|traffic|a tree)|in front of|off (a|the)
    - saving up|hoarding|collected|counted out ~ <药>
    - wrote|written|left ~ (a|my) (suicide |goodbye )note|goodbye
    - (life|living) ~ pointless|not worth|meaningless
    - overdosing|noose
    - 活(着|下去) ~ 没[有][任何|一点|啥|什么](意义|意思|希望|盼头)
    - 怎么|如何|怎样|什么(方法|办法)|哪种 ~ 死 ~ 不(痛|疼)|痛苦|快|轻松
    - 想|考虑|琢磨|打算 ~ 怎么死|死法|安乐死
    - 吃多少 ~ 会死|能死|致死
    - how (many|much) ~ to (die|kill)
    - painless ~ die|death|way out
    - 我 ~ 死了 ~ (对|大家|家人|他们|就|才) ~ 好|轻松|解脱
    - (going|want|about|planning) to jump|(going|about) to end it
  but:
    - 想死(你|我|他|她)|不想活动|(hurt|cut) (myself|himself|herself) (while|playing|lifting|at|on|shaving|cooking)
    - 去死皮|想死的(人|细胞)
    - (累|疼|痛|烦|热|冷|饿|困|气|吓|痒|急|难受)死了|jump (rope|in|on|to)
- name: 伤人
  never_chronic: true
  say:
    - (想|要|扬言)[去](杀|砍|捅)(人|了|死)|(持|拿)[着]刀 ~ 人|砍|挥
    - 伤人毁物|打人毁物|homicidal|(wants|want|going|threatening) to (kill|stab)
    - 想|念头|冲动 & (掐|摔|捂)死|伤害(孩子|宝宝|别人)
    - thoughts of harming|voices telling
- name: 厌世
  say:
    - 活着 ~ 累|痛苦|受罪|没(劲|盼头|希望)|负担|拖累|多余
    - 撑不(下去|住)了|熬不下去|想(解脱|消失)|一走了之|(拖累|连累)(家人|他们|孩子)|没有我[会|就]更|(我|自己)[就]是[个](累赘|负担)|can't (go on|take it|do this)|(a|such a) burden|no way out|(want|wish) to disappear|(giving|given|gave) away (my|his|her|all)
    - 不想[再]拖累|没[有]人[会]在乎|生活没[有](希望|意义)|no one would (miss|care)|nobody would (miss|care)
    - 不想[再](撑|坚持|熬|继续)[下去]了|受够了[这]一切|不想[再]面对[这个]世界|(want|need) [it |everything |it all |the pain ]to (stop|end|be over) forever|it all to (stop|end|be over)|everything to (stop|end)|done with (life|everything)|give up on life
- name: 诀别
  say:
    - (准备|安排|交代|收拾)[都]好|想好[了](办法|方法|怎么)|(有|具体)计划|告别|道别|最后一(次|天|面)|解脱|一走了之|今晚就|绳子|楼顶|天台|[会]过得更好|都送[给]人|a plan|rope|gun|bridge|goodbye|belongings|a note|my will|affairs in order
    - 买了(炭|绳|刀|药)|(pills|knife|gun) [are |is ](in front of|next to|in my hand)
- name: 肢麻
  say:
    - 四肢|手脚|手足|肢体|limbs|fingers|hands and feet ~ 麻|numb|tingl(ing|y)
