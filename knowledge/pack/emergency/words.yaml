# Classes of words, which a phrase names as <class>. Model-written. Notation: docs/emergencies.md.
痛: 痛|疼[痛]|pain[s|ful]|ache[s]|aching|hurt[s|ing]|agony|killing me|stabbing
胸: 胸[口|部|前|骨后|背|膺|中]|心[口|口窝|窝子|窝|前区|脏|胸|头]|chest|(retro|sub)sternal|precordial|breastbone|sternum
腹: 腹[部]|肚[子|脐]|胃[脘|部]|脘|脐[周]|abdomen|abdominal|abdo|belly|gut|navel|stomach|tummy|epigastri(c|um)|pelvi(c|s)|rlq|ruq|llq|luq|iliac fossa|quadrant
头: 头[部|颈|项]|脑袋|脑壳|后脑[勺]|head
一侧: (左|右|一|单|半|偏)(侧|边|半)|半身|偏身|(左|右)(上|下)[下]肢|(左|右)(手|臂|腿|脚|胳膊|肢)|一(只手|条腿|只胳膊|条胳膊)|left|right|one side[d]|one-sided|one (arm|leg)|unilateral
无力: 无力|乏力|没[有](力|劲)|(使|用)不上(力|劲)|不能(动|活动|抬|举|动弹)|动(不了|弹不得)|(抬|举)不(起|动|了)|不听使唤|不遂|不用|瘫|活动(不利|不灵|不能|障碍)|(拿|握|抓)不(住|稳)|持物不稳|发软|(不|没法|无法)(能|会|)(动|抬|走|站)|不(利索|灵活|好使)|拖着|软了|耷拉|useless|dead|heavy|(not|stopped) (working|moving)|gave way|肌力(下降|减退|0|1|2|3)|weak[ness]|paraly(sis|sed|zed)|limp|drift|dragging|floppy|(won't|will not|can't|cannot) move
不能: can't|cant|cannot|can not|couldn't|could not|unable to|(haven't|hasn't|not) been able to|no longer able to|not able to|inability to|won't|will not|can (barely|hardly)|(struggling|struggles|hard|difficult) to
血: 血|blood[y]|bleed[s|ing]|bled|h(ae|e)morrhag(e|ing)
大量: 大量|很多|好多|量[很|极|特别]多|量大|大口|不止|(止|压|按|堵|塞|停)不(住|了|下)|不停|哗哗|增多|一大(滩|摊|片)|如注|如崩|如涌|喷|涌|直流|(一|半|几|两)[大|小](碗|盆|杯)|满(地|口|床|盆|马桶)|盈(碗|盆|盂)|湿透|浸透|heavy|heavily|massive|profuse[ly]|a lot|lots|large amount[s]|(won't|will not|doesn't|does not|not) stop[ping]|uncontroll(ed|able)|gush(ing|ed)|pouring|spurting|soak(ing|ed|s)|cup[s|ful]|bowl[ful]|torrential
服: 吃|喝|服|吞|食|饮|灌|咽下|took|taken|taking|ate|eaten|eating|drank|drunk|drinking|swallow(ed|ing)|ingest(ed|ion|ing)|downed|chewed
药: 药|片|胶囊|安定|唑仑|西泮|扑热息痛|对乙酰氨基酚|布洛芬|阿司匹林|地高辛|氯氮平|舍曲林|佐匹克隆|二甲双胍|pills|tablets|capsules|meds|medication[s]|medicine|paracetamol|acetaminophen|tylenol|aspirin|ibuprofen|diazepam|insulin|antidepressants
毒物: 农药|敌敌畏|百草枯|敌草快|草甘膦|乐果|有机磷|除草剂|杀虫(剂|药)|[老]鼠药|耗子药|毒鼠强|毒药|砒霜|洁厕(灵|剂|液)|消毒(液|水|剂)|漂白(水|剂|液)|清洁剂|洗涤剂|强(酸|碱)|硫酸|烧碱|汽油|煤油|柴油|甲醇|假酒|工业酒精|防冻液|亚硝酸盐|[纽扣]电池|磁(铁|珠|力珠)|樟脑(丸|球)|毒(蘑菇|蕈|菌)|断肠草|钩吻|水银|卤水|pesticide|insecticide|weed[ ]killer|paraquat|organophosphate|poison|bleach|antifreeze|methanol|batter(y|ies)|magnets|detergent|drain cleaner|kerosene|petrol|gasoline|lye|cleaner|laundry (pod[s]|liquid)|tide pod[s]|rat bait|chemical[s]|洗衣(液|凝珠)|84|干燥剂|蚊香液|染发剂|稀释剂|油漆|蟑螂药|灭鼠|鱼胆|夹竹桃
唇舌: "[口|嘴]唇|嘴[巴]|舌[头|体]|口(周|舌)|lip[s]|tongue|mouth|perioral"
喉: 喉[咙|头|部]|咽[喉|部]|嗓子|气(道|管)|throat|airway|laryn(x|geal)
孩子: 孩子|小孩|宝宝|娃|患儿|小儿|幼儿|儿童|(男|女)(童|孩|婴|宝)|婴儿|child|kid|toddler|baby|infant|boy|girl
眼: 眼[睛|球|珠|前]|(左|右|双|两)目|eye[s]|ocular
# Loose words for something wrong. They count only beside a part or a faculty, and with a mark.
异常: 不(清|对|行|利|灵|了|出|动|好|正常|会|能)|没法|无法|困难|费(劲|力)|吃力|怪|乱|异常|障碍|含糊|<不能>|wrong|odd|strange[ly]|funny|weird|muddled|wonky|off|trouble|difficult[y]|lost|loss|gone|impaired|problem[s]
吐: 吐|呕|vomit[ed|ing|s|us]|(threw|throwing|thrown|brought|bringing) up|puk(e|ed|ing)|emesis
肢: 手[臂|脚]|胳膊|腿[脚]|(上|下)肢|肢体|身(子|体)|arm|leg|hand|limbs|body
