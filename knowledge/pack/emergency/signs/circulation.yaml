# Signs of the heart, the circulation and breathing. Model-written. Notation: docs/emergencies.md.
- name: 胸痛
  say:
    - <胸> ~ <痛>
    - 心(痛|疼|绞痛)|胸痹|angina
    - (pain[s]|ache) (in|across|behind|under|over) ~ <胸>
    - 心口[像|如]刀|pleuritic
    - pain|hurts ~ when ~ breathe
    - <胸> ~ (针|刀)(扎|刺|割|绞)|绞着|揪着|拧着|撕
    - c/o cp|cp (x|radiating|at rest|with|since|for)|central cp|cardiac[-| ]sounding
    - <胸> ~ 绞得|扎得|拧得|揪得
    - heart (pain|ache[s]|hurts)
    - <痛> ~ 连着|连到|扯着 ~ <胸>
    - 不稳定[型|性]心绞痛
  but:
    - 胸(胁|肋|椎|乳|腹)|(手|足|脚|掌|恶|担|中)心|心疼(孩子|钱)
    - (咳|咳嗽)[时|则|引|剧时|甚则|牵引]胸[部|口][疼]痛
    - 心(理|情|态)
    - 胸闷伴
    - (冠心病|、|为|拟|有|性)稳定[型|性]心绞痛|劳力[性|型]心绞痛
    - 稳定[型|性]心绞痛
    - 消心痛|心痛定
    - 心下[痞|硬|满|作|按之|痛]痛
- name: 胸闷
  say:
    - <胸> ~ 闷|憋|堵|发紧|不适|不舒服|难受|tight[ness]|discomfort|heavy|heaviness
    - (tightness|discomfort|heaviness) in ~ chest|tight chest
    - tight chest
    - heavy|tight|heaviness|tightness|burning|squeez(e|ing) & chest
    - <胸> ~ 窒|喘不|透不|发沉|压得|发慌
- name: 胸部压榨感
  say:
    - <胸> ~~ 压榨|压迫(感|样)|紧缩|压(了|着|住)|被压|石头|大石|巨石|重物|勒|攥|濒死
    - <胸> & crushing|crushed|squeezing|squeezed|pressure|elephant|vice|vise|band|weight
    - 压榨(样|性|感)
    - sitting|standing|pressing|pushing|tightening|gripping ~ on|around|across ~ chest
    - <胸> ~ 压 ~ 磨盘|砖|山|秤砣|东西|千斤|人
    - <胸> ~ 箍|捆|钳|夹住|踩|坐了|抓紧|捏住|拧
    - <胸> ~~ (sitting|standing|parked) on|tight belt|being (crushed|squeezed)|ton of bricks
    - <胸> ~ heavy (ache|pain|feeling)
    - heavy (ache|pain|weight|feeling) ~ <胸>
- name: 放射痛
  say:
    - 放射|放散|牵涉|牵引|牵扯|窜|串|连|引|扩散 & 左(肩|臂|上肢|手|胳膊|侧肩)|下(颌|巴)|肩背|后背|背部|颈
    - 左(肩|臂|上肢|胳膊|手臂)|下(颌|巴) ~ 痛|疼|麻|酸
    - radiat(es|ing|ion|ed)|spread(s|ing)|go(es|ing)|shoot(s|ing)|down|into ~ arm[s]|jaw|neck|shoulder
    - jaw|left arm ~ <痛>|numb
    - 心痛彻背|胸痛彻背|背痛彻心
    - 左[边|侧](肩|臂|胳膊|手)|后背|牙|下巴 ~ 发沉|也(痛|疼|麻|酸)
    - left arm|jaw ~ heavy|tingling
    - <痛> ~ (both|left) (arms|arm|shoulder[s])|jaw
    - 双(臂|上肢|肩) ~ 放射
    - <痛> ~ 到|至 ~ 下巴|下颌|左(肩|臂|手|胳膊)
    - through to [the ]back|穿到(后)背
    - 延伸|蔓延|扯|传 ~ 下巴|下颌|左(肩|臂|手)|后背
    - spread(s|ing)|go(es|ing)|radiat(es|ing) ~ to [the ]back
    - 串|窜|连|扯|钻|通 ~ 后(腰|心|背)|背心|脊梁
    - 牙|下巴|嗓子|脖子|jaw|teeth ~ <痛>|发紧 ~~ 冷汗|大汗|sweat[y|ing]
    - arm[s] ~ like lead|gone heavy|aching and heavy
- name: 心梗
  say:
    - 心[肌]梗[死|塞]|急性冠[状动]脉综合征|不稳定[型|性]心绞痛|真心痛|厥心痛|心脏病[突然](发作|犯)|[暴发性|急性]心包填塞
    - heart attack|myocardial infarction|[n]stemi|acute (mi|coronary syndrome)|unstable angina|tamponade
    - st[段] ~ 抬高|上抬|elevat(ion|ed)
    - 肌钙蛋白|ctn(i|t)|tn(i|t)|troponin & 升高|增高|阳性|↑|elevated|raised|positive|high|rising
    - (宽|宽大畸形)qrs|新发左束支|new lbbb|acs|t波高尖|peaked t waves|broad complex tachycardia
- name: 硝酸甘油无效
  say:
    - 硝酸甘油|救心丸|nitro|nitroglycerin|nitroglycerine|gtn ~~ 无效|不缓解|(未|不能|不见|没有|没)缓解|没用|不管用|no relief|not help(ing|ed)|didn't help
    - not relieved by (nitro|nitroglycerin|gtn)
- name: 撕裂痛
  say:
    - <胸>|背|腹|腰|肩胛|back|abdominal|shoulder blades ~~ 撕裂|撕开|撕扯|tearing|ripping
    - 撕裂|tearing|ripping ~ <胸>|背|腹|back|pain
    - <胸>|背 ~~ 劈开|裂开[一样]|torn|ripped
    - <胸>|背|腰|肩胛|后心 ~~ 豁开|剖开|劈(成|开)|扯(开|裂|断)|割开|撕成|刀劈|ripped (open|apart)|split(ting|) (open|in two)
    - ripping|tearing ~ shoulder blades|chest|back|belly
- name: 主动脉急症
  say:
    - 主动脉夹层|夹层动脉瘤|动脉瘤破裂|aortic dissection|ruptured (aaa|aneurysm)
    - (双|两)[侧](上肢|臂|手)血压 ~ 差|不对称|不等
    - unequal (arm|blood) pressure[s]|pulse deficit|(widened|wide) mediastinum|纵隔增宽
- name: 搏动性包块
  say:
    - 腹 ~ 搏动性(包|肿)块
    - 腹主动脉瘤|pulsatile [abdominal ]mass|pulsating [abdominal ]mass|aortic aneurysm
    - <腹> ~ 跳动|搏动|一跳一跳 ~ 包|块|东西
    - pulsating|throbbing|pulsatile ~ lump|mass|swelling ~ <腹>
    - aaa
- name: 腰背痛
  say:
    - 腰|背|back|flank|loin ~ <痛>
    - <痛> ~ shoulder blades|interscapular
    - interscapular ~ <痛>
    - 后(背|心|腰)|背心|脊梁 ~~ 痛得
    - sore [lower |low |upper ]back
- name: 大汗
  findings: [大汗, 冷汗]
  say:
    - 大汗|冷汗|汗出如(油|珠|雨|洗)|汗如雨下|满(头|身|脸)[大|是|都是]汗|(一|浑|全)身[是|都是|的]汗|[直]冒[虚]汗|汗[水]湿透
    - diaphore(sis|tic)|sweaty|sweating|cold sweat[s]|drenched
    - 汗珠|汗[直]往下|汗淋漓|虚汗|(出|冒)[了](很多|好多|一身|一头)[的]汗|(浑身|全身|一直|不停|直)[在](出|冒)汗|衣服[都](湿|汗)透|(手抖|心慌)[、]出汗|sweats|dripping with sweat|soaked in sweat
    - 汗 ~ 直(淌|流|冒|滴)|往下(淌|流|滴)|如(豆|水|浆)|湿透|浸透
    - 豆大[的]汗|(冷|黏|粘)汗|绝汗|脱汗|(飙|标)汗|pouring [with ]sweat|sweat (pouring|running|dripping)|wet with sweat
    - 流(清|凊|冷)汗
    - 一(头|脸|脑门|额头)[子][的]汗|汗[水]涔涔|额头[上]冒汗|满额[头][是]汗
    - 汗 ~ (溻|湿|浸|打)(透|湿)|一层|不停|止不住|跟水|像水|像洗
    - 水里捞|(衣服|衣裳|秋衣|背心|衬衫)[全|都](湿|溻)
  but:
    - night sweat[s|ing]
    - (容易|易|爱|常|动则|进食时|活动后|一动就)[就][出|冒](虚汗|大汗|一身汗|汗出不止)|(hot flush|hot flash)[es] and sweating|sweating at night
    - 一阵阵[大|出]汗|sweaty palms|(潮|烘)热[、|,]大汗
    - (退烧药|退热药|布洛芬|美林|喝[了]姜汤) ~ 汗
    - night-sweat[s|ing]|(sweats|sweating|sweaty|drenched) (at night|easily|spontaneously|with (minimal|light|little)|a little|without|on exertion|around)|(spontaneous|absence of|daytime) sweat[s|ing]|wakes (hot and sweaty|drenched|sweaty)
- name: 濒死感
  say:
    - 濒死|快[要]死了|要死了|impending doom|going to die
    - (闷|憋|痛|窒)[闷]欲(死|绝)|觉得[自己](不行了|活不过|挺不过)|(awful|terrible|bad) is (going|about) to happen|sense of (doom|dread)|(i'm|i am|like i'm) dying|about to die
- name: 肢冷
  findings: [四肢厥冷]
  say:
    - 湿冷|厥冷|厥逆|逆冷|肢厥|花斑|clammy|mottled|cold and sweaty|cold (extremities|peripheries|hands and feet)
    - (四肢|手脚|手足|全身|浑身|身上)[都]冰(凉|冷)
    - cold to [the ]touch|身(上|体)[很|冰|发]凉|体温不升
    - cool (peripheries|extremities|and clammy)|peripherally (shut down|cold)|shut down
    - cap[illary] refill ~ (3|4|5|6)
    - (手脚|手足|四肢|浑身|全身)[发](凉|冷)[、]出汗|(手|脚|身上)[像]冰一样|(手足|四肢)青[至]|身冷
    - 肢冷[、|,]汗出|汗出[、|,]肢冷
- name: 苍白
  findings: [面色苍白]
  say:
    - (面|脸)[色] ~ (苍|惨|煞|刷|发|灰)白|发灰|死灰|如纸
    - ashen|pallor|(very|looks|is|and|went|turned) (pale|grey|gray)|pale and|white as a sheet
    - (gone|going|turning|looking) (grey|gray|white|pale)|面无(血色|人色)|脸[都]白了|脸色[很]难看|面如(土|死)
    - "[嘴|口]唇 ~ [都]白了|煞白|惨白"
    - (脸|面)[色] ~ 蜡黄|铁青|青灰|灰败|土灰|惨|没[有]血色|不对|吓人|白得
    - 脸[色](发|变)(白|灰)|面青唇白|面白唇(淡|白)|(goes|turns|went|looks|looked|feels) (white|grey|gray|pale)|pale|drained of colo[u]r|waxy|deathly|terrible colo[u]r
    - gr(e|a)y and (sweaty|clammy|cold)
    - (funny|strange|awful|bad) colo[u]r
    - (horrible|ghastly|dreadful|weird|ashy|grey|gray) colo[u]r|like a ghost|colo[u]r (has |)drained
  but:
    - pale (tongue|urine|stool[s]|red|yellow|pink)|tongue (is |)pale
    - hair (is |)(going|gone|turning|turned) (grey|gray|white)
    - <舌象>|t|urine ~ pale
    - pale face|pale complexion|pale, (puffy|swollen|flabby)
    - pale (wheals|lips|pink|nails)|(frequent|clear), pale
- name: 脉微欲绝
  say:
    - 脉[象|搏] ~ 欲绝|摸不(到|着|清)|触不(到|及)|细速
    - 血压 ~ 测不(到|出)|量不(到|出)|骤降
    - 无脉|thready pulse|weak [and ]rapid pulse|unrecordable
    - 气息(微弱|奄奄)|目合口开|手撒|脉(散|绝|伏不)|(摸|触)不(到|着)脉|(测|量)不(到|出)血压
    - 脉搏 ~ 很弱|微弱|很细
    - pulse ~ (very|barely) (weak|faint|palpable)
    - 脉[象|搏|来] ~ 极其微弱|难以(触及|察觉)|若有若无|似有似无|散乱|如丝|雀啄|屋漏
    - 脉(芤|微欲)|无根之脉|(no|absent) radial pulse
    - <不能> (find|feel) ~ pulse
    - 六脉 ~ 近无|皆无|俱无|全无
  but:
    - 尺[脉|部]|重按|沉取
    - 尺[脉|部]|重按|沉取 ~ 摸不到[脉]
    - 生脉|复脉|通脉|血脉 ~ 散
- name: 休克
  say:
    - 休克|亡阳|亡阴|阳气暴脱|阳脱|厥脱|(in|into|septic|cardiogenic|hypovol(ae|e)mic|h(ae|e)morrhagic) shock|shocked and
    - 心[包|脏](压|填)塞|奇脉|心音遥远|beck三联|tamponade|pulsus paradoxus|血压(进行性|持续)下降|需[要]升压药
- name: 心搏骤停
  say:
    - (心脏|心跳|心搏|呼吸)[骤]停[止|了]|(没[有|了]|无)[自主](呼吸|心跳|脉搏)|(呼吸|心跳|脉搏)[都|也](没[有]了|消失)|没气了|不(喘气|呼吸)了|心肺复苏|猝死|室颤|心室颤动|室速|室性心动过速|(三|iii)度房室[传导]阻滞
    - cardiac arrest|(not|isn't|stopped|stops) breathing|no pulse|pulseless|cpr|ventricular (fibrillation|tachycardia)|complete heart block
    - 胸外按压|人工呼吸|(鼻子|鼻孔)[里]没[有]气|断气|没心跳
    - <不能> ~ (see|feel|hear) ~ breath(e|ing)
    - no signs of life|asystole|vf arrest|(heart|breathing) (has |)stopped|chest compressions|torsade[s]|尖端扭转|心脏停搏
    - 窦性停搏|长间歇|二度(ii|2|二)型|mobitz (ii|2)|vt
  but:
    - 无呼吸(困难|急促|道|音|不|系|衰|窘|抑|暂)|没有呼吸(困难|急促|道|不)|(无|没有)心跳(加|过|快)
    - 重按|尺[脉|部]
    - 重按|尺[脉|部] ~ 脉搏消失
    - 父|母|哥|兄|弟|姐|叔|爷|家族|同事|朋友 ~ 猝死
- name: 心悸
  say:
    - 心(悸|慌)|怔忡|心律(不齐|失常)|脉[象]结代|palpitation[s]|irregular (pulse|heartbeat)
    - 心[跳|脏] ~ 快|乱|慢
    - heart & racing|pounding|irregular
    - 心(里|中)[发|直]慌|心[里]突突|心[脏]要跳出|fluttering
    - heart ~ hammering|thumping|skipping|jumping
    - 心[脏] ~ 跳出来|蹦出来|跳到嗓子眼|狂跳|乱蹦
- name: 呼吸困难
  say:
    - 呼吸[很|非常|有点|十分|极度](困难|急促|费力|费劲|不畅)|气(促|急|喘)|喘(促|息|憋|鸣|得)|憋(气|喘|得)|上气不接下气
    - short[ness] of breath|sob|dyspn(oea|ea|oeic|eic)|breathless[ness]|(difficulty|trouble|labo[u]red|fast|rapid) breathing|breathing (fast|difficult(y|ies)|hard|rapidly)|tachypn(oea|ea)|wheez(e|ing|y)|out of breath
    - 呼吸 ~ 快|急|难|费(劲|力)|吃力
    - 喘[个]不停|[还是|很|一直|在|直]喘得|还是喘|一直喘|大口喘|憋醒
    - 呼吸|喘气|breath[ing] ~ <异常>
    - 气紧|喘粗气|倒气|出气[很]困难|抖不到气|(呼吸|喘气|出气)[声](粗重|急|浅快|不匀)|呼吸[声]大声|puffed out|working hard to breathe|work of breathing|panting|dib|soboe
    - 喘气|出气|吸气 ~ <异常>
    - 呼吸|喘气|breath[ing] ~ 有[响|怪|哨]声|有(哨|响|怪)[音|声]|呼噜|拉风箱|noisy|rattl(e|ing|y)|whistl(e|ing)
    - 喘大气|越来越喘|(大口|张着嘴|张嘴)(喘|呼吸|吸)
    - (吸|出|呼|喘)气 ~ 费|难|响|吱
    - 憋得慌|气(短得|上不)|(breath|breathing) (is |)(getting )(worse|harder)|can't get (a |)(full|deep) breath
    - (一躺|躺下|躺平|平躺)[下][就|即](憋|喘)
  but:
    - breathing but
    - 有点呼噜
    - 脾气急
- name: 喘不上气
  say:
    - (喘|透|吸|呼吸|上)不(上|过|出|进|了)[来]气|气[都|也](喘|透|吸)不(上|过)|上不来气|(无法|不能|没法)呼吸|呼吸不(了|上来|过来)|快憋死
    - <不能> ~ breathe|catch (my|his|her) breath|get (air|enough air)
    - gasping|suffocating|(fighting|struggling) for (breath|air)
    - 气 ~ 上不来|出不来|进不去|接不上|喘不(上|过)
    - 憋得 ~ 不行|厉害|脸|要死
    - no air|air hunger
    - 喘不(过|上)[来|气]
    - 抖不(到|过|上)气|(出|换)不(了|到|上|来)气|气(接|提|倒)不(上|过)|只有出[的]气|喘不(动|了)|hardly breathe|can't get [enough ](breath|air)
    - (吸|喘|透|呼)不(进|到|动|了|上|过|出)[去|来]气|气(吸|喘)不|透不过|要憋死|憋死了|like (i'm |)drowning|breathing through a straw
    - (fighting|struggling|gasping) for (every|each) breath
- name: 呼吸窘迫
  say:
    - 呼吸(窘迫|衰竭|微弱|浅慢)|窒息|三凹征|张口抬肩|鼻[翼](煽|扇)[动]|点头[样]呼吸|喘脱|沉默肺|寂静肺|哮喘持续状态|(重症|危重)哮喘|哮喘[急性](大|重度|严重)发作|[张力性]气胸|[急性]肺水肿|急性[左]心[力]衰|粉红[色]泡沫
    - 说[话]不(出|了|成)[一][完]整[的]句|(不能|无法|难以)[说]成句|说话[断续]不成句|只能说(单字|几个字|单个字)|说不了整句
    - 胸口|肋间|锁骨上 ~ 凹陷|凹进|吸进去
    - respiratory (distress|failure)|silent chest|status asthmaticus|pneumothorax|pulmonary [o]edema|pink froth[y]|(chest|rib[s]) (indrawing|retractions|sucking in|pulling in)|retractions|grunting|nasal flaring|accessory muscle[s]|tripod
    - <不能> ~ (full|complete|whole) sentence[s]|(finish|complete) (a sentence|sentences)|in sentences
    - 话 ~ 说不(全|完整|成句|连贯)
    - (only|barely) ~ (speak|say|talk) ~ word[s]
    - ribs|chest|neck ~ suck(s|ing|ed) in|pull(s|ing) in|caving
    - 呼吸 ~ 很慢|很弱|越来越(慢|弱)|断断续续|暂停[了]几
    - (barely|hardly|slow|shallow) breathing
    - breathing ~ slow[ly]|shallow
    - apn(oea|ea) (spell|episode)[s]
    - 脖子|锁骨|胸骨|肋骨|肋|胸 ~ 凹[进|下|陷]|陷(进|下)
    - 吸气 ~ 怪声|响|鸣|鸡叫|困难
    - noisy breathing
    - high[-| ]pitched ~ breath[ing|s]
    - too (breathless|short of breath|wheezy|out of breath) to
    - 粉[红]色 ~ 痰|沫
    - 痰|沫[子] ~ 粉[红|色]
    - pink|bloody ~ froth[y]|foam[y]
    - 叹息样呼吸|潮式呼吸|下颌[式]呼吸|呼吸(浅|弱)[而](慢|弱)|agonal|gurgling (breath[s|ing]|in (his|her|the) (throat|chest))|head bobbing|tracheal tug|recession[s]|pauses in breathing
    - pefr|peak flow|峰流速 ~ (1|2|3|4)(0|5)%
    - 气管[向](左|右|健侧|患侧|对侧)[偏]移|气管(偏移|移位)|(反常|矛盾)呼吸|连枷胸|呼吸音消失|血[气]胸|tracheal deviation|deviated trachea|flail chest|absent breath sounds|h(ae|e)mothorax|ards
    - 一吸一个坑
    - 说话[都]断断续续|一个字一个字
    - 吸气|喘气|呼吸|breath(e|es|ing) in ~~ 吱吱|嘶嘶|鸡鸣|打鸣|拉锯|尖[尖]的(声|响)|squeak[s|y|ing]|rasp(y|ing)|crow(s|ing)
    - 呼吸|喘气|breath[s|ing] ~ 一(阵|会|下)有一|时有时无|停(一|了|几|十)|半天(才|一)|stop(s|) and start[s]|keeps stopping|irregular|gaps
    - (往前|向前)(探|倾|趴)[着] ~ 喘|呼吸
    - 吸气[时] ~ 喉(间|中|部)有声
    - 粉红[色]痰|(有|光有|只有)出[的]气[儿]没[有]进
  but:
    - 窒息(感|样)
    - 按之|水肿
    - 粉色[的]舌|呼吸暂停综合征
    - (生|叹|闷|岔|胀)气 ~ 胸
- name: 不能平卧
  say:
    - (不能|无法|不得|难以)平(卧|躺)|端坐(呼吸|位)|躺不(下|平)|orthopn(oea|ea)
    - <不能> ~ lie (flat|down)
    - 憋得 ~ 坐起|躺不|睡不下
    - 不(能|敢)躺[下]|躺下[就](憋|喘)|只能坐着|sit(ting|s) (up|upright|forward) to breathe
    - 不得卧
  but:
    - lie down during
- name: 发绀
  say:
    - 发绀|紫绀|cyano(sis|sed|tic)|(turning|turned|going|went|gone) (blue|purple)|blue (lips|in the face|around)
    - (嘴|口)唇|嘴[巴]|脸[色]|面色|全身 ~ 发(紫|青|乌)|青紫|(变|憋|都)(紫|青)|紫了
    - lips|face ~ blue|bluish|purple
    - (脸|唇|嘴)[色] ~ 紫了|青了|发(紫|青)|变(紫|青)|乌紫|憋紫
    - (is|looks|and) blue|dusky
    - <唇舌>|脸|面|指甲 ~ 乌青|青乌|发黑|紫黑|青灰|憋青|铁青
    - blue[-| ](tinged|ish)|grey lips
    - <唇舌>|脸 ~ 乌了|紫的|青的
    - (lips|face) (went|turned|going|gone) blue
    - 嘴[唇|巴]|脸|手指头|lips|face|fingertips ~ 青了|紫|乌|青得|发(青|蓝)|蓝|gr(e|a)y[ish]
    - (found|he's|she's|lying) ~ blue
    - 憋 ~ 猪肝|茄子|紫|青
  but:
    - 舌[质|体|色|下|边|尖] ~ 紫|乌|青
    - 紫(暗|黯|红|斑|癜|外线)|(暗|黯|淡)紫|乌(梅|鸡|黑)
    - blue (inhaler|pill|tablet|light|eyes)|feeling blue
    - bruise[s]|nail|toe|scar|vein[s] ~~ (gone|going|turned|went) (blue|purple)
    - <舌象> ~ dusky|purple
    - dusky (tongue|sides|complexion)
    - 面色[发|黧]黑
- name: 哮喘
  lasting: true
  say:
    - 哮(喘|病|证)|慢阻肺|asthma[tic]|copd
    - wheez(e|y|ing)
- name: 平喘药无效
  say:
    - 喷[了]|吸入|气雾剂|沙丁胺醇|万托林|雾化|inhaler|salbutamol|albuterol|ventolin|nebuli(s|z)er ~~ 无效|不缓解|(未|不能|不见|没有|没|无)(缓解|好转)|没[有](用|效)|不管用|no (relief|effect|better)|(not|isn't|didn't|doesn't|hasn't) (help|work)[ing|ed]
    - 喷|吸 ~ 药|剂 ~ 还是|仍|也不|也没|不见
    - puffs|inhaler ~~ still|nothing
    - 药|喷[了]|吸[了]|inhaler|puffs|reliever|pump ~~ 压不住|止不住|不顶(用|事)|不起(作用|效)|控制不住|(isn't|not) touching|no difference|not lasting
    - inhaler[s]|puffer|reliever|ventolin|neb[s|uliser|ulizer]|pump ~ isn't|doesn't|didn't|hasn't|won't|aren't|not (doing|making|enough)|useless|did nothing
  but:
    - (止痛|退烧|止咳|止泻|安眠|中|西)药
- name: 气道梗阻
  say:
    - 喉[头]水肿|喉(梗阻|痉挛|鸣|喘鸣)|会厌炎|(急|锁|缠|紧)喉风|吸气性(喘鸣|呼吸困难)|(气道|气管)(异物|梗阻|阻塞)|stridor|choking|choked on|epiglottitis|airway obstruction
    - 呛|吸 ~ (进|入)[了]气管
    - harsh|whistling|squeak(y|ing)|crowing|noise ~ breath(ing|es) in|inhal(ing|e)
    - <不能> ~ cough or|make a sound
    - 发不出声[音] ~~ 脸|憋|喘
    - 声如(拽|曳)锯|喉(风|闭)|汤水难(下|咽)|水浆不(入|下)
    - (抓|掐|捂|卡)[着|住](自己的|)(脖子|喉咙)|突然(不出声|发不出声|哭不出)|咳不出[来]声|clutching (at |)throat|grabbing (at |)throat
    - throat (is |)(closing|swelling) (up|shut|over)
    - (吞|吸)[了|入|进]异物 ~~ 呼吸|喘|憋
    - <喉> ~ 卡了 ~~ 哭不出|发不出|说不出|喘
    - (吃|含)着 ~ 突然 ~ 咳|呛 ~~ 没[有]声|声音没|不出声
    - 指着|抓着|捂着|掐着|pointing (at|to) ~ <喉>|脖子 ~~ 脸|说不|不出|憋|can't
    - stuck|lodged|went down|卡|噎|堵 ~~ not making [a |any ](noise|sound)|silent|can't (speak|talk|cough)|没[有]声|不出声|说不出|咳不出
  but:
    - choked on [my ](tea|water|coffee|drink|saliva|spit)
- name: 异物卡喉
  say:
    - 噎(住|到|着)|卡(住|在|到|喉)|呛(住|到|了)|stuck in (his|her|my|the) throat
    - 呛着|噎|卡着|choke[d]|went down the wrong
- name: 喉头发紧
  say:
    - <喉> ~ 发紧|紧缩|变窄|堵住|肿[得]堵|收紧|封|closing|tight[ness|ening]|swelling|swollen shut
    - (swelling|tightness) (of|in) ~ throat
    - <喉> ~ 堵|掐|卡住|肿起来|feels (closed|narrow|swollen)|closed
    - <喉> ~ 勒|锁|箍|闭|窄|narrowing|constrict(ed|ing|ion)
    - (咽喉|喉头|喉咙|喉部|咽部|嗓子)紧
  but:
    - 如有物|异物感|有痰|痰堵
    - 像有(东西|痰|物)|梅核
    - 有东西堵
- name: 唇舌肿
  say:
    - <唇舌>|脸|面部|眼睑|face ~ 肿|swollen|swelling|swelled
    - swollen|swelling of ~ <唇舌>|face
    - 血管[神经]性水肿|angio[o]edema
    - eyes|eyelids|face|lips ~ puffy|puffing|puffed|ballooning
    - swollen (eyes|eyelids)|眼(睛|皮)[都]肿
- name: 流涎难咽
  say:
    - 口水|唾液 ~ (咽|吞)不(下|了)
    - (咽|吞)不(下|了)口水|流涎|流口水|drooling
    - <不能> ~ swallow
    - 口水|唾沫|水|saliva|spit ~ 不(敢|能)(咽|吞)|(咽|吞)不|can't swallow
- name: 咽痛
  say:
    - <喉> ~ <痛>
    - sore throat
- name: 风团
  say:
    - 风团|荨麻疹|风疹块|hives|urticaria|welts
    - 全身|浑身|满身|周身 ~ 疹|疙瘩|发红|潮红|红斑|痒
    - rash|itch(y|ing) & all over|widespread
    - 起[了][很多|好多|满身|一身|大片][红](包|疹|疙瘩)|welts|flush(ed|ing)
    - 起[了][红](斑|疹[子]|团|疙瘩)|一片[一]片[的]红|blotch(y|es)|wheals|covered in (a rash|rash|spots)|come up in
    - scratching all over
    - 起 ~ 大片|满身|一身|成片 ~ 红|包|疹|斑|疙瘩
    - 浑身|全身|满身 ~ 起包|包|红
    - 大片[的]红(斑|疹)|红斑
    - itch(y|ing)|rash|red|bumps ~ everywhere|head to toe|whole body
  but:
    - (鳞屑性|环形|蝶形|结节性|面部|局部)红斑|红斑狼疮
- name: 接触过敏原
  say:
    - 蜂 ~ 蜇|蛰|叮|刺
    - 青霉素|头孢|阿莫西林|造影剂|疫苗|注射液|输液|打针|皮试|海鲜|花生|坚果|芒果|虾|蟹 ~ 后|完|时|过程中
    - 吃|打|输|注射 ~ 青霉素|头孢|阿莫西林|海鲜|花生|坚果|芒果|虾|蟹
    - 过敏了|过敏反应|stung|(bee|wasp) sting|allergic reaction
    - after|ate|eating|given|took ~ peanut[s]|nuts|shellfish|shrimp|prawns|penicillin|amoxicillin|antibiotic[s]|injection|contrast|vaccine
    - 蜇|蛰了|药物过敏反应|sting|after (the|an|a) (shot|jab|infusion)
    - 打(完|了)针|(输|挂)(完|了|着|上)(液|水|点滴)|(静滴|肌注|静推)(时|中|后)|点滴(时|中)
    - <服>|打|输|用|静滴|注射|given|had|started|after ~ <过敏原>
    - 蜈蚣|红火蚁|蚂蚁|水母|海蜇|毛虫|蜘蛛|spider|jellyfish|ants ~ 咬|蜇|bit[e|ten]
    - <蜂> ~ got (me|him|her)|attacked|swarm
  but:
    - (静滴|输液)治疗
    - 后好转|抗(炎|感染)|西林抗炎
    - (阿莫西林|头孢|消炎药)[等]抗(炎|感染)
- name: 严重过敏
  say:
    - 过敏性休克|严重过敏反应|anaphyla(xis|ctic)|epipen
    - (severe|serious|bad|major) allergic reaction|严重过敏|过敏[得](很严重|厉害)
  but:
    - 严重过敏(性|史|体质)
    - (carry|carries|carrying|have|has|prescribed|keep|keeps) [an |a |my ]epipen
- name: 肺栓塞
  say:
    - 肺[动脉](栓塞|梗死|梗塞)|pulmonary embol(ism|us)
    - 肺动脉|ctpa|pulmonary arter(y|ies) ~ 充盈缺损|血栓|filling defect|clot|thrombus
    - (saddle|massive|suspected|possible|query|a) pe|clot (in|on) [the ]lung[s]
- name: 血栓风险
  never_chronic: true
  say:
    - 长途|久卧|卧床|术后|手术后|骨折|石膏|避孕药|静脉血栓|长时间坐|(下|坐)[了]飞机|long[-haul] (flight|haul|drive|journey)|flight|post[-]op|(after|recent) surgery|(hip|knee) (surgery|replacement)|bedridden|dvt|the pill|contraceptive
    - (坐|开)[了][十几|十多|几][个]小时|(剖宫|剖腹)产|换[了](髋|膝)|immobil(e|ised|ized)|plaster cast|in a cast|operation
    - flew|flown|long (trip|car ride)
    - 手术
  but:
    - 手术(史|治疗)
- name: 单腿肿
  say:
    - (左|右|一|单)[侧|边|条](小腿|下肢|腿) ~ 肿
    - calf|(left|right|one) leg & swollen|swelling
    - calf ~ <痛>
    - 一[条|只|边|侧](腿|小腿) ~ 粗
- name: 肢体缺血
  say:
    - 腿|下肢|足|脚|上肢|手臂 ~~ (动脉|脉)搏[动](消失|摸不到)|摸不到脉|无脉
    - 急性[肢体|下肢]动脉(栓塞|闭塞)|(上|下)肢动脉栓塞|骨筋膜室综合征|acute limb isch(ae|e)mia|compartment syndrome
    - leg|foot|arm ~~ pulseless|no pulse[s]|cold and (pale|white|blue)|(pale|white) and cold
    - leg['s]|foot['s]|arm['s] ~ (gone|went|turned) cold and (numb|white|pale|blue)
    - foot['s]|leg['s]|hand['s]|arm['s] ~ white|blue|pale|mottled|purple ~ freezing|cold|icy|dead
- name: 肢体冷痛
  say:
    - 腿|下肢|足|脚 ~ 剧痛|剧烈疼痛 ~~ 冰(凉|冷)|发(凉|白|紫)|苍白
    - 腿|下肢|足|脚|手臂|leg|foot|arm ~ 冷|凉|cold ~~ 发白|苍白|变白|发紫|变紫|pale|white|blue|mottled
- name: 冠心病
  lasting: true
  say:
    - 冠心病|支架|搭桥|coronary|stent[s]|bypass
    - 心绞痛|angina
- name: 胸部不适
  say:
    - <胸> ~ 不对|不得劲|发沉|烧灼|烧得|揪|绞|挤|压|burning|funny
    - 捂|按|抓|clutch(ing|ed|es)|grabb(ed|ing)|holding ~ <胸>
    - 上腹|胃|心窝 ~ 不适|不舒服|难受
    - indigestion|heartburn
    - <胸> ~ 火烧|烧心|辣|顶得|堵得
- name: 气短
  say:
    - 气短|短气|喘|胸闷气憋|winded
    - 气不够用
  but:
    - 哮喘
- name: 异物
  say:
    - 花生|坚果|果冻|瓜子|葡萄|硬币|玩具|汤圆|年糕|枣|糖果|异物|peanut|grape|coin|toy|sweet|candy
- name: 静息痛
  say:
    - (休息|静息|安静|躺着|不动)[时|状态下|的时候](也|都|仍|亦)[会|有](痛|发作|胸痛)|静息[性](心绞|胸)痛|(rest|resting) (pain|angina)|(pain|angina) at rest
    - 静息[状态下|时][可|即|也|亦]发[作]|(夜[里|间]|睡[觉|梦]中)痛醒
    - 坐着|躺着|不动|歇着|睡着|休息 ~ 也(犯|发|痛|闷|难受)
    - (comes|coming) on (at rest|sitting|in bed|at night)
- name: 哮喘发作
  say:
    - 哮喘[急性|又](发作|犯)|asthma (attack|exacerbation|flare)
    - asthma ~ bad|worse|playing up|flaring ~ tonight|today|now
- name: 喉肿
  say:
    - <喉> ~ 肿|swollen
- name: 血氧下降
  say:
    - 血氧|氧饱和度|oxygen|sats|saturation[s] ~ 下降|往下|掉|很低|上不去|dropping|falling|very low
    - desaturat(ing|ed|ion)|hypox(ic|aemic|emic)
- name: 出汗
  say:
    - 出汗|汗出|冒汗|流汗|sweat[s]
  but:
    - (容易|易|爱|常|动则|夜间|睡前|睡后)(出汗|汗出)|汗出(不多|较多|正常|恶风)|night sweat[s]
- name: 颈部肿胀
  say:
    - 脖子|颈[部]|下巴|颌下|口底|neck|under (the|my|his|her) (jaw|tongue) ~ 肿|swollen|swelling
  but:
    - 淋巴结|甲状腺|肿(块|物)|gland[s]
    - 淋巴结肿[大|了]
- name: 心率异常
  say:
    - 心[跳|率|脏]|脉搏 ~ (很|特别|非常|极|太)(慢|快)|快得|慢得|停不下来|数不(清|过来)|要停|停[了]一下
    - heart|pulse ~ (very|really|so|extremely) (slow|fast)|(won't|will not) slow
    - 室上[性心动过]速|快[速]房颤|svt|fast af|icd (shock[s]|fired)|除颤器放电
    - 脉[搏] ~ 缓慢而不齐|忽快忽慢|乱[跳]|极不(齐|规则)
    - heart ~ all over the place|out of rhythm|going (crazy|mad|wild|haywire)|doing flips
    - 脉[象|来](迟|疾|促|数)[而]不齐|脉(迟|疾)甚|三五不调
    - 心[脏] ~ 跳出来|蹦出来|狂跳 ~~ 小时|钟头|停不
- name: 欲倒
  say:
    - (快|要|想|欲|差点|几乎|几欲)[要](晕倒|昏倒|昏过去|晕过去|倒|仆|虚脱)|虚脱|站不(起来|住)|不能(起坐|站立|起床)|(爬|坐)不起来|起不(了|来)(床|身)|瘫(在|软)|一(站|坐)[起来]就(晕|倒)|眼前[发|一]黑
    - (going|about) to (collapse|black out|keel)|(i'll|will|might|could|gonna|to) (pass out|faint)|feel[s|ing] faint|presyncop(e|al)|too weak to
    - <不能> (stand|get up|get out of bed|sit up|stay upright)
    - (going|about|gonna) [to ]black out|nearly (passed|passing|blacked) out
  but:
    - 欲倒[后]|蹲[下|久]起[来|身]眼前发黑
    - 蹲[下|着]站不起来|下地站不住
    - 眼前黑(影|花|点)
- name: 胸膜痛
  say:
    - 呼吸|吸气 ~ 痛|加重
    - hurts|pain[ful] ~ (deep|a) breath|breath(e|ing) in|inspiration
    - <痛> ~ when ~ breath(e|ing)
    - hurts|painful|sore|pain ~ to breathe|breathing
- name: 口唇肿胀
  say:
    - 嘴唇|口唇|lip[s] & 肿(起来|得|成)|swelling|swelled|ballooning
    - lip[s] ~ fat|huge|puff(y|ed|ing)|bigger|blown up|double
- name: 渐频
  say:
    - (发作|次数)[较前](频繁|增多|变频|频作)|(心|胸)痛频作|时间[较前](延长|变长)|(轻微|稍[微|一|有])[体力](活动|动)(即|就)|走几步就|more (often|frequent[ly])|less (effort|exertion)|crescendo|lasting longer
- name: 湿冷
  say:
    - 湿冷|clammy|mottled|花斑|(身上|皮肤)发花
  but:
    - (阴囊|阴部|前阴)湿冷
- name: 黑矇
  say:
    - 黑(矇|蒙|朦)
- name: 皮下气肿
  say:
    - 捻发(感|音)|握雪感|皮下气肿|(surgical|subcutaneous) emphysema
- name: 闷声
  say:
    - muffled voice|hot potato voice|如含物|含[着]东西
- name: 无药
  say:
    - inhaler (is |)(empty|run out|ran out)|(no|lost|forgot) inhaler|(药|气雾剂|喷雾)(用完|没带|没了)
- name: 捂胸
  say:
    - 捂|抓|clutch(ing|ed|es) ~ <胸>
- name: 未缓解
  vague: true
  say:
    - (到现在|至今|一直|仍|还)(没|未|不)[有|见|能](松|缓|好|过去|消)|(hasn't|not|isn't) (eased|easing|let(ting|) up|gone away)
- name: 乳蛾
  say:
    - 乳蛾|喉(痹|痈)|扁桃体|tonsil[s|litis]|quinsy
- name: 针刺后
  say:
    - 针刺|扎针|针灸|针刀|穿刺|acupuncture|needling ~ 后|时|完
    - after ~ acupuncture|needling
  but:
    - 针刺(样|般|感)
