# Classes of words, which a phrase names as <class>. Model-written. Notation: docs/emergencies.md.
痛: 痛|疼[痛]|pain[s|ful]|ache[s]|aching|hurt[s|ing]|agony|killing me|stabbing|painful|sore|tender
胸: 胸[口|部|前|骨后|背|膺|中]|心[口|口窝|窝子|窝|前区|脏|胸|头]|chest|(retro|sub)sternal|precordial|breastbone|sternum|心尖|心脏部位|前胸|胸腔|剑突下|心里头|心坎|心门口|(左|右)胸|心里面|胸前|胸骨|左前胸|奶头下面
腹: 腹[部]|肚[子|脐]|胃[脘|部]|脘|脐[周]|abdomen|abdominal|abdo|belly|gut|navel|stomach|tummy|epigastri(c|um)|pelvi(c|s)|rlq|ruq|llq|luq|iliac fossa|quadrant|肚皮|肚腩|胁腹|麦氏点|suprapubic|periumbilical|小肚|(上|下|全|满)腹|满肚子|肋[骨]下|腰腹|肚脐眼|下腹|side of (my|the) belly
头: 头[部|颈|项]|脑袋|脑壳|后脑[勺]|head|头壳|脑瓜[子]|脑仁|脑门|太阳穴|枕部|occiput|occipital
一侧: (左|右|一|单|半|偏)(侧|边|半)|半身|偏身|(左|右)(上|下)[下]肢|(左|右)(手|臂|腿|脚|胳膊|肢)|一(只手|条腿|只胳膊|条胳膊)|left|right|one side[d]|one-sided|one (arm|leg)|unilateral|半(拉|截)[身子]|单侧|(左|右)(面|脸|足)|(l|r)[t][-| ]sided|(l|r)[t] (arm|leg)|half (of )(my|his|her|the) body|half (face|body)|on one side|down one side|(l|r) (side|arm|leg|ue|le)
无力: 无力|乏力|没[有](力|劲)|(使|用)不上(力|劲)|不能(动|活动|抬|举|动弹)|动(不了|弹不得)|(抬|举)不(起|动|了)|不听使唤|不遂|不用|瘫|活动(不利|不灵|不能|障碍)|(拿|握|抓)不(住|稳)|持物不稳|发软|(不|没法|无法)(能|会|)(动|抬|走|站)|不(利索|灵活|好使)|拖着|软了|耷拉|useless|dead|heavy|(not|stopped) (working|moving)|gave way|肌力(下降|减退|0|1|2|3)|weak[ness]|paraly(sis|sed|zed)|limp|drift|dragging|floppy|(won't|will not|can't|cannot) move|不得劲|郁不到|动不(到|得|成)|(使|用)不(了|出)|不(带|吃|得)劲|没[有](知觉|感觉)|不(受控制|是自己的|好用|能用|中用|灵便|听话)|(提|端|捏|迈)不(起|住|动|开)|肌力[仅](iv|iii|ii|i|4)|轻瘫|拖(地|行)|发(沉|木)|clums(y|iness)|lifeless|paresis|(won't|doesn't|isn't|not) work[ing]|no (strength|power|grip)|举不平|(抬|举)不高|(拿|抓|捏|握|抬|举|伸|走|使|动)不(起|了|动|得|上)|不(会动|能使|中用|得力|管用|受使|听指挥)|(往下|直往下)掉|划圈|也沉|发(笨|瘫)|没(法|办法)(动|抬|用)|hanging|gone (funny|heavy|slack)|slack|(like |)(someone|somebody) else's|(not|isn't) mine|like (lead|jelly|rubber)|no use|(跟|像)面条|(垂|耷拉|掉)下来|垂着
不能: can't|cant|cannot|can not|couldn't|could not|unable to|(haven't|hasn't|not) been able to|no longer able to|not able to|inability to|won't|will not|can (barely|hardly)|(struggling|struggles|hard|difficult) to|could(n't| not) even|(is|was|are)(n't| not) able to|barely able to|having (trouble|difficulty)|no longer can|can no longer|wont|wouldn't|can't seem to
血: 血|blood[y]|bleed[s|ing]|bled|h(ae|e)morrhag(e|ing)
大量: 大量|很多|好多|量[很|极|特别]多|量大|大口|不止|(止|压|按|堵|塞|停)不(住|了|下)|不停|哗哗|增多|一大(滩|摊|片)|如注|如崩|如涌|喷|涌|直流|(一|半|几|两)[大|小|脸](碗|盆|杯)|满(地|口|床|盆|马桶)|盈(碗|盆|盂)|湿透|浸透|heavy|heavily|massive|profuse[ly]|a lot|lots|large amount[s]|(won't|will not|doesn't|does not|not) stop[ping]|uncontroll(ed|able)|gush(ing|ed)|pouring|spurting|soak(ing|ed|s)|cup[s|ful]|bowl[ful]|torrential|(很|好|太|特别)多血|一(地|身|床|裤子)|不断|顺着|如(泉|冲)|so much|loads|everywhere|flooding|copious|brisk|(大|好多|很多)血块|血块(很大|像)
服: 炫|嗑|吃|喝|服|吞|食|饮|灌|咽下|took|taken|taking|ate|eaten|eating|drank|drunk|drinking|swallow(ed|ing)|ingest(ed|ion|ing)|downed|chewed|necked|gulped|knocked back
药: 药|片|胶囊|安定|唑仑|西泮|扑热息痛|对乙酰氨基酚|布洛芬|阿司匹林|地高辛|氯氮平|舍曲林|佐匹克隆|二甲双胍|pills|tablets|capsules|meds|medication[s]|medicine|paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|diazepam|insulin|antidepressants|[安眠|降压|降糖|止痛|感冒|退烧]药|安眠|思诺思|氯丙嗪|奥氮平|喹硫平|碳酸锂|阿米替林|秋水仙碱|氨茶碱|美托洛尔|硝苯地平|曲马多|吗啡|芬太尼|sertraline|fluoxetine|citalopram|amitriptyline|quetiapine|lithium|venlafaxine|xanax|valium|zopiclone|zolpidem|codeine|oxycodone|morphine|tramadol|fentanyl|methadone|opioids|painkillers|propranolol|metformin|iron|advil|benadryl|antihistamines|sleepers|prescription|糖浆|药(丸|水|粉)|美林|泰诺|芬必得|安乃近|去痛片|头孢|格列|华法林|优甲乐|卡马西平|丙戊酸|苯巴比妥|普瑞巴林|右美沙芬|氟西汀|文拉法辛|calpol|nurofen|syrup|gabapentin|pregabalin|warfarin|amlodipine|benzos|oxy|percocet|adderall|ambien
毒物: 农药|敌敌畏|百草枯|敌草快|草甘膦|乐果|有机磷|除草剂|杀虫(剂|药)|[老]鼠药|耗子药|毒鼠强|毒药|砒霜|洁厕(灵|剂|液)|消毒(液|水|剂)|漂白(水|剂|液)|清洁剂|洗涤剂|强(酸|碱)|硫酸|烧碱|汽油|煤油|柴油|甲醇|假酒|工业酒精|防冻液|亚硝酸盐|[纽扣]电池|磁(铁|珠|力珠)|樟脑(丸|球)|毒(蘑菇|蕈|菌)|断肠草|钩吻|水银|卤水|pesticide|insecticide|weed[ ]killer|paraquat|organophosphate|poison|bleach|antifreeze|methanol|batter(y|ies)|magnets|detergent|drain cleaner|kerosene|petrol|gasoline|lye|cleaner|laundry (pod[s]|liquid)|tide pod[s]|rat bait|chemical[s]|洗衣(液|凝珠)|84|干燥剂|蚊香液|染发剂|稀释剂|油漆|蟑螂药|灭鼠|鱼胆|夹竹桃|洗甲水|(指甲|松节|火|灯|机)油|香蕉水|除(锈|垢)剂|疏通剂|碱水|火碱|草酸|氰化|灭(蚊|蝇|虫)|(打虫|棉花|毒鼠)药|敌百虫|毒死蜱|水宝宝|蓖麻|滴水观音|体温计|电子烟油|nail (polish|varnish)|remover|turpentine|white spirit|paraffin|lighter fluid|solvent|screen[ ]wash|dishwasher (tablet|pod)[s]|mothballs|vape (liquid|juice)|e-liquid|essential oil|sanitiser|sanitizer|acid|caustic|cleaning (fluid|product[s]|liquid)|meths|slug pellets|电池|磁(球|石|块)|巴克球|吸水珠|(洗洁|柔顺|除草|灭虫|脱漆|除油)(精|剂)|玻璃水|管道通|油污净|双氧水|高锰酸钾|福尔马林|煤油|驱蚊液|杀(蟑|鼠)|(蚂蚁|跳蚤|虫|草)药|甲胺磷|呋喃丹|磷化铝|溴敌隆|工业盐|燃料|固体酒精|胶水|coolant|oven spray|ant killer|weedkiller|fertili(s|z)er|lamp oil|mouthwash|rubbing alcohol|water beads|edibles|gummies
唇舌: "[口|嘴]唇|嘴[巴]|舌[头|体]|口(周|舌)|lip[s]|tongue|mouth|perioral|嘴皮[子]"
喉: 喉[咙|头|部]|咽[喉|部]|嗓子|气(道|管)|throat|airway|laryn(x|geal)
孩子: 孩子|小孩|宝宝|娃|患儿|小儿|幼儿|儿童|(男|女)(童|孩|婴|宝)|婴儿|child|kid|toddler|baby|infant|boy|girl|婴幼儿|细路|囡仔|伢|闺女|孙(子|女)|little one|newborn
眼: 眼[睛|球|珠|前]|(左|右|双|两)目|eye[s]|ocular
# Loose words for something wrong. They count only beside a part or a faculty, and with a mark.
异常: 不(清|对|行|利|灵|了|出|动|好|正常|会|能)|没法|无法|困难|费(劲|力)|吃力|怪|乱|异常|障碍|含糊|<不能>|wrong|odd|strange[ly]|funny|weird|muddled|wonky|off|trouble|difficult[y]|lost|loss|gone|impaired|problem[s]|不(顺|伸展|明白|成|上|得|畅|均匀)|欠(清|利|流利)|呜(呜|噜|啦)|struggling|labo[u]red|not right
吐: 吐|呕|vomit[ed|ing|s|us]|(threw|throwing|thrown|brought|bringing) up|puk(e|ed|ing)|emesis|(being|been|was) sick|哕
肢: 手[臂|脚]|胳膊|腿[脚]|(上|下)肢|肢体|身(子|体)|arm|leg|hand|limbs|body
失去: 没[有](感觉|知觉|了知觉|力气)|不(能动|听使唤|会动)|动不(了|得)|瘫|麻木无力|numb|dead|paraly(sed|zed)|giving way|gave way|(won't|don't) (move|work)
高处: 楼顶|天台|屋顶|阳台[边]|窗(台|户外)|桥(上|边)|[悬]崖[边]|(河|江|海|湖)边|铁轨|栏杆|roof[top]|ledge|bridge|cliff|balcony|railway|train tracks|楼(上|边|沿)|(江|河|湖|海|水库)(里|中|堤)|水库|大桥|顶楼|站台|platform|overpass|car park|multi[-]storey|river|tracks
过敏原: 青霉素|头孢|西林|沙星|磺胺|造影剂|疫苗|注射液|针剂|破伤风针|海鲜|花生|坚果|腰果|核桃|芒果|菠萝|虾|蟹|蚕蛹|鸡蛋|peanut[s]|nut[s]|cashew[s]|walnut[s]|almond[s]|sesame|shellfish|seafood|shrimp|prawn[s]|egg|kiwi|latex|penicillin|amoxicillin|ceftriaxone|antibiotic[s]|injection|infusion|contrast|vaccine|消炎药|止痛(药|针)|破伤风|中药注射|双黄连|清开灵|鱼腥草注射|丹参注射|麻药|牛奶|奶粉|荞麦|蚕豆|桃子|猕猴桃|(扇|干)贝|蛹|染发|milk|formula|fish|crab|lobster|soy|wheat|ibuprofen|aspirin|new (medicine|tablet|drug)|hair dye
死: 死[了|掉|去]|消失[了]|不在[了|人世]|离开(人世|世界|这世界)|(走|没)了[以后|之后]|不存在|长眠|die[d]|dying|dead|death|disappear[ed]|vanish[ed]|(was|were|am|i'm) gone|(not|wasn't|weren't) (here|around|alive)|(not|didn't|never) (exist[ed]|wake up|woke up)
解脱: 轻松|解脱|更好|好过|清净|省心|幸福|开心|就好了|最好|happier|better off|easier|(a )relief|relieved|for the best|peace|wouldn't (care|mind|notice|matter)
念头: 想[着|过|要|到]|打算|准备|计划|决定|考虑|念头|冲动|琢磨|盼着|希望|恨不得|不如|think(ing|s) (about|of)|thought[s] (about|of)|want[s|ed|ing] to|wish(ing|es|ed|)|plan(s|ned|ning|) (to|on)|urge[s] to|going to|decided to|tempted to|tried to|attempted to|feel like|fantasi(s|z)(e|ing) about
绝路: 跳(下去|楼|河|江|海|湖|桥|崖|轨)|往下跳|撞(死|车)|卧轨|吊死|上吊|割(腕|脉|喉)|喝(农)药|吞药|开煤气|投(河|江|湖|井|海)|(弄|杀|勒|捅)死自己|(自我|自行)了断|结束(生命|自己|一切)|离开(人世|世界)|一睡不(醒|起)|不再醒|jump(ing|) (off|from|in front)|hang(ing|) (myself|himself|herself)|overdos(e|ing)|(oncoming|into) traffic|in front of (a train|a bus|a car|traffic)|crash(ing|) (my|the) car|end(ing|) (it|things|everything|life)|slit(ting|)|not waking up|drown(ing|) myself|tak(e|ing) all (my|the) (pills|tablets)
化学品: 石灰|水泥|强(酸|碱)|(硫|盐|硝)酸|[烧|火]碱|化学|洁厕|消毒(液|水)|84|胶水|502|农药|氨水|铁(屑|水)|bleach|acid|alkali|chemical[s]|lime|cement|cleaner|superglue|ammonia|drain (unblocker|cleaner|opener)|caustic|lye|plaster|mortar|oven spray|detergent|pool chlorine|solvent|glue
伤: 撞|碾|压|砸|绞|夹|锯|砍|捅|刺|炸|轧|摔|拉了|割|切|剁|戳|穿|卷|挤|顶
脸: 脸|面部|嘴[角|巴]|口角|笑[起来|容]|face|mouth|smile|lip
囤: 攒|囤|私藏|藏[了|着|起]|积存|存[了|着]|收集|stockpil(e|ed|ing)|hoard(ed|ing)|saving up|saved up|stash(ed|ing)|collecting
下身: 会阴|肛(门|周)|屁股|臀|下身|下体|私处|裆|bum|bottom|butt|backside|privates|private parts|down below|crotch|anus|genitals|inner thighs
有毒药: 附(子|片)|(川|草)乌|乌头|雪上一枝蒿|马钱子|洋金花|曼陀罗|蟾(酥|蜍)|斑蝥|雷公藤|巴豆|雄黄|朱砂|苍耳子|山豆根|生(半夏|南星)|苦杏仁|白果|夹竹桃|药酒|野[生](蘑菇|菌|菜)|菌子|河豚|地高辛|aconite|fu[ ]zi|(chuan|cao)[ ]wu|wu[ ]tou|ma qian zi|strychnine|datura|(wild|foraged) mushroom[s]|pufferfish|digoxin|(herbal|medicinal) (wine|liquor)|乌药酒|(泡|自制)的酒|川贝乌|蟾酥|六神丸|三分三|天仙子|闹羊花|八角莲|鬼臼|黄药子|商陆|甘遂|雪上一支蒿|铁棒锤|草乌酒|foxglove|hemlock|细辛|麻黄|关木通|马兜铃|广防己|洋地黄|碳酸锂|茶碱|秋水仙碱|lithium|theophylline|colchicine|ephedra|ma huang|xi xin|泡[的]酒|自(采|挖|配|制)[的](草药|药|三七)|土方
片刻: 持续[约|时间|时间约](数|几|1|2|3|4|5)[-2|-3|-5|-10|~5](分钟|秒)
蛇: 蛇|土(布袋|公蛇|球子)|五步倒|竹叶青|烙铁头|过山(峰|风)|饭铲头|长虫|银环|蝮|rattler|rattlesnake|adder|copperhead|cottonmouth|mamba|black widow|funnel[-| ]web|scorpion|blue[-| ]ringed
烫物: 开水|沸水|滚(水|油|汤)|热(油|汤|水|粥)|(烧|刚)开的|火锅|油锅|铁水|钢水|蒸汽|高压锅|暖(瓶|壶)|热水(瓶|壶)|汽油|酒精|boiling|scalding|kettle|hot (oil|fat|water|soup)|chip pan|petrol|steam|(pasta|boiled|cooking) water|pan of|pot of|热水|热饮|火焰|火锅汤|汤锅|油汤
躯干: 身上|全身|浑身|胸|肚子|背|脸|头|脖子|裆|(两|双|整)[条|个](腿|胳膊|手)|大腿|chest|face|body|back|neck|belly|(both|whole) (leg[s]|arm[s])|all over|躯干|四肢|双(下|上)肢|会阴|(himself|herself)
水域: (水|河|江|湖|海|塘|池|井|沟|渠|缸|桶|盆)[子](里|中)|鱼塘|池塘|泳池|水库|浴缸|pond|pool|river|lake|sea|bath[tub]|canal|water
红: 血|鲜红|暗红|红(色|的|水|红|彤彤)|黑红|red|blood[y]
容器: (一|半|小半|大半|两|几|多半)[大|小](碗|杯|盆|痰盂|缸|桶|地|滩|摊)|(cup|bowl|mug|sink|bucket)[ful|fuls]|mouthful[s]
胎: 胎(儿|动|宝宝)|肚子[里][的|面](孩子|宝宝)|孩子|宝宝|肚子|baby|bump
睾: 睾丸|蛋[蛋|子]|阴囊|卵(蛋|子|袋)|子孙袋|命根子|testic(le|les)|ball[s]|nut[s]|scrotum
唤: 叫|喊|推|拍|摇|掐|唤|晃|问|扒拉|shak(e|ing)|shook|shout(ed|ing)|call(ed|ing)|pinch(ed|ing)
不应: 不(醒|吭|睁|清醒)|没[有](反应|动静|知觉)|只[会|是]哼|光哼|no (response|reaction)|won't (stir|move|answer)|doesn't (stir|move|react)
喷涌: 往外(滋|呲|喷|冒|涌|飙|淌|吐|流个)|呲呲|滋滋|咕嘟|哗哗|汩汩|一股一股|直(冒|淌|喷|滋)|顺着|pumping|squirting|pissing out|streaming|往外蹿|直蹿
蜂: 蜂|bee[s]|wasp[s]|hornet[s]|yellow[ ]jacket[s]|fire ants
酒: 白酒|酒|vodka|whisk(y|ey)|gin|spirits|alcohol|booze|shots|drinking|drunk
利器: 刀|剪|玻璃|钢筋|铁(棍|钎|丝|片)|钉|竹|箭|knife|glass|nail|blade|screwdriver|arrow|bullet|spike|branch|rod|scissors|fence
致敏药: 别嘌[呤]醇|卡马西平|拉莫三嗪|苯妥英|磺胺|allopurinol|carbamazepine|lamotrigine|phenytoin|bactrim|co-trimoxazole|new (medicine|medication|tablets|drug)
舌象: tongue|t:|coat[ing]|fur
