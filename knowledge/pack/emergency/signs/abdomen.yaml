# Bleeding, the abdomen, the urinary tract and pregnancy. Model-written. Notation: docs/emergencies.md.
- name: 呕血
  findings: [吐血]
  say:
    - (呕|吐)[鲜]血|(消化道|胃)[大]出血|h(ae|e)matemesis|coffee[-| ]ground[s]|gi bleed[ing]|variceal bleed[ing]
    - (呕|吐)(了|出|的)|呕吐[物] ~ 血|咖啡(色|样|渣)
    - vomit[ed|ing|s]|(threw|throwing|throw[n]|bringing|brought) up|puk(ed|ing) ~ blood
    - blood in ~ vomit
    - <吐> ~~ (有|带|是|都是|全是)[鲜]血|血块|暗红|鲜红|咖啡|酱油|bloody|bright red|red blood|clots
    - <吐> ~ 一(大|)(口|盆|碗|地|滩) ~ 血
    - 嘴里|口中 ~ (涌|冒|喷)[出] ~ 血
    - (being|been|was) sick ~ blood
    - <吐> ~ dark (material|stuff|brown|red)|black|brown granul(es|ar)|(黑|褐|棕|红)色[的](东西|液体|水|物)|红[色]的
    - <吐> ~~ coffee
    - <吐> ~ <容器> ~ <红>|黑
  but:
    - 痰 ~ 血
    - 血(压|糖|常规|脂)
    - 经|舌|白带|大便|便色 ~ 暗红|鲜红|血块|带血
    - 痰 ~~ 鲜红|暗红|带血|血块|有血
    - (drink|drinking|drank|after|my|of) coffee
    - 量(少|多|中|中等)色(暗红|鲜红)
- name: 黑便
  findings: [黑便]
  say:
    - 黑便|柏油[样]|mel(ae|e)na|tarry
    - 大便|便|屎|拉的|粪 ~ 发黑|漆黑|色黑|黑色|乌黑|黑亮|是黑|变黑|如漆|沥青
    - 拉|解|排 ~ 黑[色][的][稀|大](便|屎)
    - black ~ stool[s]|poo[p]
    - stool[s]|poo[p] ~ black
    - 大便|便|屎|拉的 ~ 又黑|黑的|黑得|很黑|全黑|墨|芝麻糊
    - like tar
    - 拉|屙|解 ~ 沥青|墨汁|黑漆
    - 大便|拉的|拉出|stool[s]|poo[p] ~~ 柏油|沥青|锅底|墨汁|黑芝麻|煤|tar
  but:
    - 小便
- name: 便血
  say:
    - 便[鲜]血|血便|(拉|屙)[了|的][都是|全是][鲜]血|大便[带|出|有|下][鲜]血|下血|rectal bleeding|bloody (stool[s]|diarrh(oea|ea))|h(ae|e)matochezia|blood in [the |my |his |her ]stool[s]|passing blood|bleeding from (the|my|his|her) (rectum|bottom|anus)
    - 拉|大便|马桶|肛门 ~ 鲜血|都是血|全是血|血块|血水|暗红[色]血
    - toilet|stool[s]|poo[p]|rectum|rectal ~ blood|clots|maroon
    - 马桶|便池|便盆|厕所|坑里 ~~ 血
    - 尿不湿|尿布|纸尿裤|nappy|diaper ~ 红色|血|果酱|red|blood|jelly
  but:
    - 小便
    - 血(压|糖)
    - 血氧
- name: 咯血
  findings: [咯血]
  say:
    - (咯|咳)[鲜]血|h(ae|e)moptysis
    - (咯|咳)(出|了) ~ 血
    - cough(ed|ing|s) [up] ~ blood
    - cough(ed|ing|s) ~ blood
    - 痰 ~ (全|都|尽)是[鲜]血|大量[鲜]血|整口[鲜]血
    - 咳|咯|cough(ed|ing|s) ~~ (半|一|小半|大半)(碗|杯|盆) ~ 血
    - 血 ~~ 咳[了|出] ~ 碗|杯|盆
    - 咳|咯|cough(ed|ing|s) ~ <容器> ~ <红>
    - 咳|咯|cough(ed|ing|s) ~ 鲜红|bright red|red stuff|clots
    - 痰|咳 ~~ 一口一口[的]血|(整|满|大)口[的][鲜]血|纯血
  but:
    - 血丝|带血|血压
    - 或[见]咯血
- name: 痰中带血
  say:
    - 痰 ~ 带血|血丝|夹血
    - 血痰|blood[-| ](streaked|tinged)
- name: 大出血
  say:
    - 大出血|血崩|暴崩|血流(不止|如注|成河)|失血性|动脉[性]出血|exsanguinat(ing|ion)|(major|massive|postpartum) h(ae|e)morrhage|pool of blood
    - (出|流|便|咯|咳|吐|呕|鼻|尿|下|鲜|拉)血|鼻衄|bleed[s|ing]|nosebleed|epistaxis ~ <大量>
    - (出|流|鼻)血|鼻衄|bleeding|nosebleed ~~ (止|压|按)不住|(won't|will not|doesn't) stop
    - 血 ~ (止|压|按)不住|往外(喷|涌|冒)|喷(出|射)|直流|流个不停|一直[在]流
    - 大量|大口|(很|好)多|(一|半|几|两)[大|小](碗|盆|杯)|满(地|口|床|盆|马桶) ~ [鲜|出|咯|流]血
    - heavy|massive|profuse|a lot of|lots of|large amount[s] of|cup[s|ful|fuls] of|uncontrolled|spurting|gushing|full of ~ blood|bleeding|nosebleed
    - blood ~ spurting|gushing|pouring|everywhere
    - 小时|hour ~ 湿透|浸透|换 ~ 卫生巾|片
    - 卫生巾 ~ 小时|分钟 ~ 透|换
    - soak(ing|ed|s) ~ pad[s]|towel[s]
    - 血 ~~ (止|压|按|堵)不住|停不(下|了)
    - 恶露|月经|经血|经量 ~ 突然增多|不止|如注|如崩|像(小便|水龙头)|哗哗|顺着腿
    - 全是血|都是血|血[流]了一地|一(滩|摊)血|lost a lot of blood|clots the size|bleeding through|<不能> stop the bleeding
    - 血|bleeding|nosebleed ~ (一|两|半|几|1|2|3)[个][多]小时|for (an|one|two|three|2|3|over an) hour[s]
    - 血 ~ (2|3|4|5|6|7|8)(0|5)0(ml|毫升)|1000ml
    - 喷[鲜]血|飙血|冒血|涌血
    - 量多如(冲|注|崩|涌)|(两|三|几|2|3)包卫生巾
    - 血 ~ 如(冲|泉|水)
    - blood|bleeding ~ (won't|will not|doesn't|does not|isn't|not) stop[ping]
    - deep (cut|wound|gash) ~~ bleeding|blood
    - 量多如(崩|冲)|(暴|崩)下(不止|如注)|下血如
    - 毛巾|纱布|衣服|床单|裤子|towel[s]|bandage[s]|sheets ~ 捂不住|染红|(浸|湿)透[了]血|全[是]红|soaked (in|with) blood|soaked through
    - 捂不住
    - 大口子 ~~ 血
    - so much blood|loads of blood|covered in blood|h(ae|e)morrhaging|bleeding out|blood everywhere
    - (出|失|流)血[量] ~ (5|6|7|8|9|10|12|15|20)00
    - <大量> ~ 流血|淌血|出血
    - 哗哗[地](流|淌|出)[血]
    - 血(流|淌|冒|涌) ~ <大量>|个不
    - soaked (in|with) blood|被血(浸|湿|染)透
    - 血|blood ~ <喷涌>
    - 血|鼻衄|bleeding ~ (二|三|四|五)十[多|几]分钟|(2|3|4|5)(0|5)[多]分钟|(20|30|40|45|twenty|thirty|forty) min[s|utes]|half an hour|半[个]钟头
    - 换了 ~ (三|四|五|六|几|3|4|5|6)(条|块|片|包) ~ 裤|毛巾|卫生巾|纸
    - (鸡蛋|拳头|巴掌)[那么|般]大[的]血块
    - 血块 ~ 鸡蛋|拳头|巴掌
    - 填塞|压迫|包扎|缝合|packing|pressure ~~ 仍[有|在] ~ 血
    - clot[s] ~ (big|large) as|size of|bigger than
    - cut|gash|wound|blood|bleeding ~~ puls(ing|es)|spurt(s|ing)|pumping|squirting|through [the ](towel|bandage|dressing|shirt)
    - (mouthful[s]|bowl[s]|cupful[s]|puddle|pints|bucket[s]) of blood
    - 大量血块
    - 血 ~ (流|出|淌)到现在|(流|出)了(一夜|一晚|一宿|半天|一上午|一下午)
  but:
    - 血(块|丝|压|糖|脂|管|常规|小板|瘀|虚)|blood (pressure|test[s]|sugar)|heavy (menstrual|period)
    - 凝血|止血|补血|活血|输血|滴血
    - 便血量[较|偏]多|量多或
    - 崩中暴下
    - 痔
    - 血流(动力|速度|信号|量|不畅)
    - 血性(渗|积|胸|腹)
    - heavy periods|blood at delivery
    - 淋(漓|沥)不止|恶露[过期]不止
- name: 抗凝
  lasting: true
  say:
    - 华法林|沙班|达比加群|抗凝|血友病|warfarin|apixaban|rivaroxaban|dabigatran|anticoagula(nt|nts|ted|tion)|blood thinner[s]|h(ae|e)mophilia
    - eliquis|xarelto|pradaxa|coumadin|edoxaban|heparin|enoxaparin|doac|noac|肝素|氯吡格雷|clopidogrel|血小板减少|白血病
- name: 腹痛
  say:
    - <腹> ~ <痛>
    - <痛> ~ (in|of|across) ~ <腹>
    - stomachache|bellyache|cramping|cramps
    - <痛> ~ [a]round ~ <腹>
    - <腹> ~ 刀(割|绞)|绞着|拧着
    - <痛> ~ low down|lower (left|right)
    - <痛> ~ on one side|low on
    - (rif|lif|rlq|llq|ruq|luq|epigastric|pelvic) (pain|tenderness)
    - doubled (up|over)|screaming ~ <腹>
  but:
    - (leg|calf|foot|muscle) cramp[s|ing]
- name: 右下腹痛
  say:
    - 右[侧]下腹|右[侧](少|小)腹|麦氏点|right lower (quadrant|abdomen|abdominal|belly)|lower right|rlq|right iliac fossa|mcburney['s] ~ <痛>|tender[ness]
    - <痛> ~~ (转|移|跑)[移](到|至)[了]右下|right lower|lower right|right iliac fossa|rlq
    - 痛|疼 ~~ 右下腹|右下边|右下方
    - <痛> ~~ low[er] (on|down on|in) the right|right side of (my|the) (belly|tummy|abdomen)|右边(小肚子|下腹)
    - now|moved ~ low[er] [on |to |down on ]the right|low[er] on the right|to the right lower|to the lower right
    - <腹> ~~ (转|移|跑|窜)到[了]右(边|侧|下)
    - <腹> ~~ (挪|转|移|跑|窜|换)(到|去)[了] ~ 右
    - rif (pain|tenderness)
    - <痛> ~~ 固定(于|在)右下
- name: 腹膜刺激征
  say:
    - 板状腹|反跳痛|腹肌紧张|肌卫|腹膜刺激征|转移性右下腹|rebound [tenderness]|rebound tenderness|guarding|board[-| ]like|peritoni(tis|sm|tic)
    - 腹|肚子 ~ 硬(如|得像|得跟|邦邦)|板硬|像[块][木]板
    - abdomen|belly|stomach & rigid|rock[-| ]hard|hard as
    - 腹|肚子 ~~ 硬邦邦|硬得|碰都不(能|让)碰|按[下去][松手|放手]更(痛|疼)
    - 腹皮(绷急|挛急|紧)|腹壁(紧张|强直)|腹[部]肌[肉]紧张
    - 腹[部]板(硬|样)|全腹[压]痛[、]拒按
    - 全腹[部][有]压痛|肠鸣音消失|腹[部]肌[肉]强直|generali(s|z)ed (abdominal )tenderness|absent bowel sounds
    - 肌紧张
    - (松|放|抬)[开]手[时|后|的时候](更痛|痛得更|痛加)|worse when (i|you|they) (let go|release)
    - <腹> ~ 绷得|绷紧|硬(梆梆|成)|跟(石头|板|木板)|像(石头|铁板)|tight as a drum|like a (board|rock|plank)
  but:
    - (颈|肩|腰|背|面|咀嚼|斜方|盆底)[部]肌紧张|肌紧张性
- name: 急腹症
  say:
    - 急腹症|(胃|肠|消化道|溃疡|阑尾|胆囊)穿孔|急性[化脓性|重症|坏死性|梗阻性|弥漫性](阑尾|胰腺|胆管|腹膜|胆囊)炎|肠(梗阻|套叠|扭转|坏死)|嵌顿疝|疝嵌顿|(脾|肝|黄体|囊肿)破裂|蒂扭转|卵巢扭转|acute (abdomen|pancreatitis|cholecystitis)|appendicitis|cholangitis|(bowel|intestinal) obstruction|perforated (ulcer|bowel|viscus)|intussusception|volvulus|(strangulated|incarcerated) hernia|ovarian torsion
    - 疝|腹股沟|hernia ~~ (推|按|塞|回|收)不(回|进|去)|(不能|无法)(回|还)纳|irreducible|(won't|can't|cannot) (go|be pushed) back
    - 果酱(样|色|一样) ~ 便
    - 便 ~ 果酱
    - (currant|redcurrant) jelly
    - 疝 ~ 卡|嵌
    - hernia ~ stuck|trapped
    - 膈下游离气体|(阶梯状|多个)[气]液平|不凝血|肠系膜[上][动脉|静脉](栓塞|缺血|血栓)|化脓性胆管炎|free (air|gas)|pneumoperitoneum|mesenteric isch(ae|e)mia|pancreatitis|ruptured (spleen|appendix|cyst)|burst appendix|toxic megacolon
    - 腊肠样|同心圆征|靶环征|漩涡征|门静脉积气|血流信号消失|腹腔[内](大量积血|出血)|sausage[-| ]shaped mass
    - 膈下 ~ 透亮|气体|积气
    - 痛[、]吐[、]胀[、]闭
  but:
    - chronic pancreatitis
    - (粘连性|不[完]全性|慢性)肠梗阻|肠(扭转|坏死|梗阻)治愈
    - 肠梗阻术后
- name: 停止排气
  say:
    - 停止排(气|便)|(不|无|未|没有|没)[肛门](排气|放屁|矢气)|(排气|排便)[排便|排气]停止|屁[也|都](不|没)|(not|hasn't|haven't) pass(ed|ing) [any ](gas|wind|flatus)|no flatus|obstipation
    - <不能> ~ pass (gas|wind|stool or)
    - 没[有]放[过]屁|屁[都|也]放不出|放不出屁|大便[和|、]屁都|便闭
    - (未|无|没有|不)排便[、|及|和]排气|(未|无|没有|不)大便[、|及|和|也不]放屁
    - (haven't|hasn't|not|no|can't|cannot|unable to) ~ (or|nor|and) (pass|passed|passing) (wind|gas|flatus)|or (wind|gas|flatus)
    - (bowels|stool) or (passed |pass |)(wind|gas|flatus)
    - (haven't|hasn't|not|no|can't) ~ fart(ed|ing|s|)
- name: 腹胀
  say:
    - <腹> ~ 胀|膨隆|鼓|disten(ded|sion|tion)|swollen
    - bloated|distended
- name: 呕吐
  say:
    - 呕吐|吐了|[直|一直|又|就|想|老]吐|恶心|呕恶|vomit[ed|ing|s]|(throwing|threw) up|nause(a|ous|ated)
    - (being|been|was|keeps) sick|retching|干呕|吐[个]不停|吐得
    - (feel|feels|feeling|felt) sick|queasy
  but:
    - 吐(痰|字|词|酸|气)|(咳|咯)吐
    - 吐不出
- name: 腹泻
  say:
    - 腹泻|拉肚子|拉稀|泄泻|水样便|吐泻|下泻|又拉|暴泻|diarrh(oea|ea)|watery stool[s]
- name: 黄疸
  say:
    - 黄疸|黄染|(身|目|眼|眼睛|皮肤|巩膜)[目|俱|发|都]黄|jaundice[d]|yellow (skin|eyes)
    - (皮肤|全身|脸)黄|黄到|(turned|gone|looks|is) yellow
    - 眼(珠|白|仁)[子]|白眼(球|珠|仁)|whites of ~ 黄|yellow
    - 黄得|黄(成|澄澄)
  but:
    - <舌象>|urine|phlegm ~ (is|looks) yellow
- name: 尿潴留
  say:
    - 尿潴留|(尿|排|解|撒)不出[来][小便|尿]|点滴(不出|不通|难出|全无)|(小便|尿)[完全|一点|一滴][也|都](不通|不出|闭|解不出|排不出)|小便(不通|闭)|(不能|无法)[自行](排尿|小便)|urinary retention|retention of urine
    - <不能> ~ pee|urinate|pass [any ](urine|water)|void|wee
    - 尿|小便 ~ 不出来|下不来|排不了|解不下|解不了|憋得
    - (尿|屙|撒|解)不(到|了|下)[尿|小便]|憋[着]尿 ~ 不出
    - bladder ~ bursting|distended|palpable
    - (未能|没能|不能|无法)(排尿|解小便|小便)
    - (小便|尿)(不能|无法|未能)自(解|排|行)|点滴(不下|不得|俱无|皆无)|不能自(解小便|行排尿)|膀胱(高度充盈|胀满|区膨隆)|耻骨上(膨隆|胀满)
    - (haven't|hasn't|not|can't) ~ (pee|peed|wee|urinate[d]) ~~ agony|pain|bursting
    - (一滴|点滴|涓滴)(未|不|难)(解|下|出|排)
  but:
    - 解不出[来]大便
- name: 无尿
  say:
    - 无尿|尿闭|(没[有]|未)[解|排|撒][过](尿|小便)|anuri(a|c)|no urine|(no|dry) [wet ](diaper[s]|napp(y|ies))|(not|hasn't|haven't) (peed|urinated|passed [any ]urine)
    - 尿(布|不湿) ~ 干
    - 小时|天|hours|day ~ 没[有]尿|没[有]小便|no wet
    - (小便|尿)(全无|点滴全无|全闭|没[有]了)|一滴尿[都|也]没|关格|(no|hasn't had a) (wee|pee) (for|since|in)|(hasn't|haven't|not) (weed|wee'd|urinated|had a wet)
    - 口[中]有尿(味|臭)
  but:
    - (无|没有|没)(尿|小便)(频|急|痛|血|道|路|失禁|不|黄|灼|潴|量|意|蛋白|糖|酸|床|异常|困难|等待|少|中|浊|涩)
- name: 少尿
  findings: [尿少]
  say:
    - 少尿|(尿|小便)[量][很|明显|极|特别][减]少|oliguria|(little|less|reduced|decreased) urine|barely (peeing|urinating)
  but:
    - (小便|尿|溲)短[少|赤|黄]
    - (小便|尿)[量](略|稍|偏)少
- name: 睾丸痛
  say:
    - 睾丸|阴囊|蛋蛋|testic(le|les|ular)|scrot(um|al)|testis|balls ~ <痛>
    - <痛> ~ testic(le|les)|scrotum|testis
    - 睾丸|阴囊|testicle|scrotum ~ 肿[得|大]|swollen|high[-| ]riding
    - 蛋蛋|蛋|小鸡鸡|balls|groin ~ 肿|swollen
    - <睾> ~ <痛>|肿|拧|扭|缩上去
  but:
    - (鸡|鸭|脸|吃)蛋|蛋(白|糕|黄)|ball of|(golf|tennis|foot|basket)[ ]ball
- name: 扭转或异常勃起
  say:
    - (睾丸|精索)扭转|异常勃起|testicular torsion|priapism
    - 勃起|erection ~ 小时|hours
    - 包皮嵌顿|嵌顿包茎|阴茎(折断|骨折)|paraphimosis|fournier['s]
- name: 男性
  lasting: true
  say:
    - 男性患者|male patient
- name: 妊娠
  never_chronic: true
  say:
    - 怀孕|妊娠|孕(妇|期|早期|中期|晚期)|早孕|有孕|身孕|怀[着|了](孩子|宝宝|二胎|双胞胎)|足月|预产期|胎动|pregnan(t|cy)|trimester|gestation
    - hcg|验孕|孕试 ~ 阳性|两(条|道)|positive
    - miscarr(y|ying|iage)|expecting|primigravida|multigravida|g(1|2|3|4)p(0|1|2|3) at|怀(的|起|上)[了]|大肚(婆|子)|双身子|试管[婴儿]移植
    - positive [pregnancy ]test|test (was|is|came back) positive for pregnancy
    - 快[要]生了|临盆|due (next|in|any|this) (month|week|day|two|three)|i'm due
    - (3|4)(0|1|2|3|4|5|6|7|8|9)周|(二|三)十(一|二|三|四|五|六|七|八|九|)周|2(0|1|2|3|4|5|6|7|8|9)周|挺着[大]肚子|(2|3)(0|1|2|3|4|5|6|7|8|9) (weeks|wks) (gone|and|with)
    - (+ve|positive|pos) (hcg|bhcg|upt)|(i'm|she's) (2|3)(0|1|2|3|4|5|6|7|8|9) (weeks|wks)
    - 怀着 ~ 身子
    - 肚[子]里的(孩子|宝宝|娃)
    - (宝宝|孩子|娃)在肚[子]里
  but:
    - (备|未|不|避|想|准备|计划|打算|难以|不能)[怀]孕|足月(顺产|产|剖|出生|儿)|妊娠(试验|史)|(get|getting|become) pregnant|pregnancy test
    - (history of|previous|recurrent) miscarriage
    - positive test for|covid
    - 周岁|周前|周(出生|早产|生的)
- name: 停经
  never_chronic: true
  say:
    - 停经|(月经|例假|大姨妈|经期)[已|已经](推迟|过期|逾期|迟了|晚了)
    - 月经|例假|大姨妈 ~ 没[有]来|未(来|至|潮)
    - 没[有]来(月经|例假|大姨妈)|missed [my |her |a |two ]period[s]|late period
    - period ~ late|overdue
    - amenorrh(oea|ea)
    - (period|menses) ~ (hasn't|has not|didn't) come
    - 月经|例假|大姨妈 ~ 推迟|晚了|迟了|过了
    - 经(水|血|事|期) ~ 未(行|至|来|潮)|不行|过期|逾期
- name: 产后
  say:
    - 刚生(完|了)|坐月子|月子里|产褥|(分娩|生产|剖宫产|顺产)后|产后|postpartum|(gave|giving) birth|after (delivery|childbirth)
    - 生(完|了)(孩子|宝宝|娃)|had (a|my|her|the) baby|c[-| ]section|caesarean|cesarean|post[-]natal
- name: 阴道出血
  say:
    - 阴道|下身|下面|下体|vaginal[ly]|vagina|pv ~ <血>
    - 见红|胎漏|spotting
    - 恶露 ~ 多|血块|鲜红
    - 内裤 ~ 血
    - 漏下|下血|gush of blood
  but:
    - 血(氧|压|糖)
- name: 出血
  say:
    - (出|流)[了][鲜]血|bleeding|bled
    - 引流|drain ~~ 鲜红|血性|blood[y]|bright red
    - 流血|淌血|冒血|血块[很]大|passing clots
    - gush of blood|losing blood|blood (is |)(coming|running|trickling)
    - 血(特别|很|非常|太|好)多
  but:
    - (牙龈|齿龈|鼻|鼻子|痔疮|刷牙|皮下)[出|流][血]|(gum[s]|nose) bleeding|bleeding gums
    - 眼底|结膜|脑|基底节区|点状 ~ 出血
    - 出血(点|史|倾向)|功能[失调]性子宫出血
- name: 产科急症
  never_chronic: true
  say:
    - 宫外孕|异位妊娠|输卵管妊娠|子痫|胎盘早剥|脐带脱(垂|出)|子宫破裂|羊水栓塞|胎膜早破|破水|羊水[早]破|(流|破)[了]羊水|临产|[快]要生了|规律[性]宫缩|胎儿窘迫|ectopic pregnancy|ruptured ectopic|[pre-|pre]eclampsia|abruption|cord prolapse|water[s] [just |have |has ](broke|broken)|in labo[u]r|hellp|ruptured membranes
    - 胎动 ~ 减少|变少|少了|消失|停止|没[有]了|减弱|很少
    - (感觉|摸|数)不到|没[有](感觉到|感到)|没[有]|无 ~ 胎动
    - 胎儿|肚子里[的](宝宝|孩子) ~ 不[怎么]动|没[怎么]动
    - reduced|decreased|no|fewer|absent ~ (fetal|foetal|baby) movement[s]
    - waters ~ gone|went|broken|break|leaking
    - 羊水 ~ 流|破|出来
    - 孩子[的]头 ~ 出来
    - crowning|urge to push
    - having [a ]miscarriage|miscarrying
    - cord ~ (hanging|coming) out|between (my|her) legs
    - 脐带 ~ 掉|脱|露
    - 胎盘 ~ 没(有|)(出|下)|未娩出|滞留
    - 胎心 ~ 听不到|消失|减慢|下降
    - 羊水[发](绿|浑)|肩难产|难产|子宫内翻|前置胎盘出血|胎死腹中|死胎|妊娠急性脂肪肝|产后血晕|子(痫|冒)|meconium|shoulder dystocia|baby('s| is) coming|giving birth now
    - query ectopic|possible ectopic|suspected ectopic
    - 下面|下身|阴道 ~~ (带子|绳子|脐带|小脚|小手) ~ (掉|露|脱)出
    - 晚期减速|变异(减速|消失)|胎心(消失|未闻及|过缓)|子宫(硬如|板状|强直|不放松)|late decel[eration][s]|fetal (distress|bradycardia)
    - 胎动 ~ 不到|不足|少于|只有|才 ~ 次|下
    - 胎膜已破|羊水(ii|iii|2|3|二|三)度|产后[大]出血
  but:
    - 胎动(不安|异常|减少等)
    - 难产史
    - (宫外孕|异位妊娠|子痫|胎盘早剥)[手]术后
    - 产后[大]出血(史|后)
    - 嗓子冒
- name: 胎儿不动
  say:
    - 宝宝|孩子 ~ 不[怎么]动|没[怎么|有]动|动得少
    - baby ~ (not|isn't|hasn't|stopped) [been ]mov(ing|ed)|moving less|(not|stopped) kicking
    - (haven't|hasn't|not|can't) (felt|feel) ~ baby|kicks|movement[s]
    - baby ~ (hasn't|not|isn't|didn't) kick(ed|ing|)|gone quiet|very quiet
    - 胎动 ~ 少|弱|没
    - 没[有](感觉到|感到|觉得)|感觉不到|摸不到 ~ 孩子|宝宝|胎[儿] ~ 动|踢
    - (no|fewer|less|reduced) (movement[s]|kicks)
    - <胎> ~ 没[有](动静|踢|反应)|不(踢|闹腾)|安静|动得[很]少|动静[很|变]小|quiet|still
    - 没[有](觉得|觉着|感觉|感到|见) ~ 动静|动|踢
    - kick[s|ing]|move[s|ments|ment] ~~ nothing (since|today|for|all)|none (since|today)|stopped
    - 在肚[子]里 ~ 没[有]动|不动
- name: 宫缩或流液
  say:
    - 宫缩|肚子[一阵阵|一阵一阵]发(紧|硬)|阵痛|contractions
    - 阴道|下身|下面 ~ 流(液|水)|液体|水流
    - fluid & leaking|gush
    - 流[了|出][好多|很多|大量|一股]水|一股[热]水|裤子[都]湿|tightenings|leaking
    - 流[了] ~ (摊|滩|股) ~ 水
- name: 绝经
  lasting: true
  say:
    - 绝经|断经|经断|post[-]menopausal|after [the ]menopause
- name: 经期
  lasting: true
  say:
    - menses|pms|cramps day (1|2)
    - 痛经|经(期|行|前)|行经|来(月经|例假)|dysmenorrh(oea|ea)|period pain[s]|menstrual cramps
    - period cramps|my period|on (my|her) period
    - 月经第(一|二|1|2)天|来(大姨妈|事儿)|经来
    - 大姨妈来[之]前|例假前|before (my|her) period
- name: 粪样呕吐
  say:
    - <吐> ~~ 粪|大便(味|样)|f(ae|e)cal|f(ae|e)culent|like (stool|poo)
- name: 肩尖痛
  say:
    - 肛门坠胀|肩[尖|部]放射|shoulder[-| ]tip
    - shoulder (hurts|pain|ache[s])
- name: 阵缩
  say:
    - contractions ~ every|minutes|regular
    - 宫缩 ~ 分钟|频繁|规律
- name: 刚分娩
  say:
    - 刚生(完|了)|坐月子|月子里|产褥期|just (gave birth|had a baby|delivered)|newly delivered
    - (gave birth|delivered|had (a|my|her|the) baby|c[-| ]section) ~ days ago|last week|yesterday|week ago
    - 产妇|剖宫产术后当天|宫底
- name: 反流
  say:
    - (反|泛|吐|吞)酸|嗳(气|腐)|反流|reflux|belching
- name: 暴泻
  say:
    - 拉|泻|便|吐 ~ (十|二十|三十)[多|几|余|来]次|(1|2|3)(0|2|5)[多|余]次|数十次|无数次|米泔
    - (10|12|15|20|ten|twenty) [watery |loose ](stools|times)
    - rice[-| ]water
- name: 剧烈腹征
  say:
    - 腹 ~ 拒按
    - 不(让|能|敢)(碰|按|摸)|(can't|won't let me) touch
    - 一(碰|按|摸|颠)就(叫|哭|喊|痛得)|走路[都]弓着|(every|each) (bump|step) hurts
- name: 经量多
  say:
    - (经|出|流)血量多|(月经|经)量[很|特别]多|heavy period
- name: 促排卵
  say:
    - 取卵|促排[卵]|egg (retrieval|collection)|ivf
- name: 腹股沟包块
  say:
    - 大腿根|腹股沟|肚脐|groin ~ 包|疙瘩|鼓|lump|bulge|swelling
    - 疝[气]|hernia
    - 穿刺 ~ 包|鼓|肿
  but:
    - 裂孔疝|脑疝|hiat(us|al) hernia
- name: 大量便血
  say:
    - 马桶|便池|便盆|toilet ~ (全|都|满)是 ~ 血
    - toilet|bowl|pan ~ full of (red|blood)|all red|bright red
    - (一|满|半)(马桶|便池|便盆)[的][鲜]血
    - 血便|便血 ~~ (3|4|5|6|7|8|10)00[ ](ml|毫升)
- name: 大血块
  say:
    - (large|big|huge) clots|大血块
