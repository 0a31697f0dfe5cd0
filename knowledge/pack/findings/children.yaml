# Signs of infancy and childhood.
- {name: 夜啼, en: night crying, broader: [哭闹], source: [memory],
   synonyms: [夜间啼哭, 夜间哭闹, 入夜啼哭, 晚上哭, 夜里哭, 夜间烦哭, 夜间烦吵,
     每夜啼哭, 夜里哭闹, 半夜哭闹, 半夜啼哭, 每晚哭闹, 睡中惊哭],
   ask: 孩子夜里哭闹吗？, ask_en: "Does the child cry at night?"}
- {name: 哭闹, en: fretful crying, child: true, source: [memory],
   synonyms: [啼哭, 哭闹不安, 哭闹不止, 哭闹不休, 啼哭不安, 啼哭不止, 啼哭不休, 哭啼, 哭啼不安, 突然啼哭,
     多啼, 惊啼, 啼叫, 哭叫, 吵闹不安, 爱哭闹, 烦哭]}
- {name: 哭声低弱, en: feeble cry, kind: sound, broader: [声低], child: true, source: [memory],
   synonyms: [哭声无力, 哭声低微, 哭声微弱, 啼声无力, 啼声低微, 啼声微弱, 啼哭无力, 啼哭低微, 啼哭微弱]}
- {name: 哭声响亮, en: loud cry, kind: sound, broader: [声高], child: true, source: [memory],
   synonyms: [哭声洪亮, 哭声有力, 哭声较响, 啼声洪亮, 啼声有力, 啼声较响]}
- {name: 啼哭无泪, en: crying without tears, kind: look, source: [memory],
   synonyms: [哭而无泪, 哭而少泪, 哭时无泪, 哭时少泪, 啼哭少泪]}
- {name: 不思乳食, en: poor feeding, broader: [食少], child: true, source: [memory],
   synonyms: [不欲吮乳, 不欲乳, 不欲吃奶, 不思吮乳, 不思乳, 不思吃奶, 不肯吮乳, 不肯乳, 不肯吃奶, 拒乳, 吮乳无力, 吮乳困难, 吮乳口松, 乳食少进, 乳食不思, 乳食减少,
     不乳, 不吮乳, 不能吮乳, 乳不能进, 不进乳食,
     吃奶少, 吃奶差, 吃奶不好, 吃奶量少, 奶量减少, 不爱吃奶, 吃奶减少, 吮乳亦弱, 吃奶无力],
   ask: 有没有孩子不爱吃奶或吃饭的情况？, ask_en: "Is the child off feeds?"}
- {name: 吐乳, en: milk regurgitation, broader: [呕吐], child: true, source: [memory],
   synonyms: [溢奶, 吐奶, 溢乳汁, 呕吐乳片, 呕吐乳块, 呕吐乳食, 吮乳即吐, 乳入即吐],
   ask: 孩子吐奶吗？, ask_en: "Does the baby bring up milk?"}
- {name: 大便夹奶瓣, en: curds in the stool, broader: [完谷不化], child: true, source: [memory],
   synonyms: [大便夹乳块, 大便夹乳片, 大便有乳块, 大便有乳片, 大便有奶瓣, 便夹乳块, 便夹乳片, 便夹奶瓣, 便有乳块, 便有乳片, 便有奶瓣, 奶瓣,
     奶块, 乳瓣]}
- {name: 多动, en: hyperactivity, source: [memory],
   synonyms: [多动不安, 多动不宁, 多动过多, 动作不安, 动作不宁, 动作过多, 好动, 小动作多, 冲动任性],
   ask: 孩子好动、小动作多吗？, ask_en: "Is the child unable to keep still?"}
- {name: 抽动, en: tics, source: [memory],
   synonyms: [摇头耸肩, 挤眉眨眼, 不自主抽动,
     耸肩, 努嘴, 皱眉眨眼, 挤眼, 扭颈, 耸鼻]}
- {name: 喉中发声, en: vocal tics, kind: sound, broader: [抽动], source: [memory],
   synonyms: [喉中异声, 喉中怪声, 口出异声, 口出怪声, 秽语]}
- {name: 吮指, en: finger sucking, source: [memory],
   synonyms: [吮手指, 吮指甲, 咬手指, 咬指甲, 揉鼻挖眉]}
- {name: 俯卧, en: sleeping face down, source: [memory],
   synonyms: [喜俯卧, 喜趴睡, 趴着睡, 喜伏卧, 趴睡]}
- {name: 睡时露睛, en: sleeping with eyes half open, kind: look, source: [memory],
   synonyms: [睡卧露睛, 昏睡露睛, 睡中露睛, 寐时露睛, 露睛, 睡时眼不闭, 睡不闭目, 睡觉眼睛闭不严, 睡时眼睛半开],
   ask: 孩子睡觉时眼睛半睁着吗？, ask_en: "Does the child sleep with eyes half open?"}
- {name: 发育迟缓, en: delayed development, kind: look, source: [memory],
   synonyms: [生长发育迟缓, 生长发育缓慢, 生长发育落后, 生长发育不良, 生长迟缓, 生长缓慢, 生长落后, 生长不良, 发育缓慢, 发育落后, 发育不良, 五迟, 发育欠佳, 发育较差,
     发育差, 不能坐立, 生长停滞],
   synonyms_en: [developmental delay],
   ask: 孩子发育比同龄人慢吗？, ask_en: "Is the child developing more slowly than others?"}
- {name: 身材矮小, en: short stature, kind: look, broader: [发育迟缓], source: [memory],
   synonyms: [矮小, 个子矮, 不长个, 个头偏小]}
- {name: 立迟行迟, en: late standing and walking, kind: look, broader: [发育迟缓], source: [memory],
   synonyms: [立迟, 行迟, 站立迟缓, 行走迟缓,
     不会走路, 不会站立, 不会行走]}
- {name: 语迟, en: late speech, kind: look, broader: [发育迟缓], source: [memory],
   synonyms: [语言迟缓, 语言发育迟缓, 语言晚, 说话迟缓, 说话发育迟缓, 说话晚, 不会说话, 不会讲话]}
- {name: 齿迟, en: late teething, kind: look, broader: [发育迟缓], source: [memory],
   synonyms: [出牙延迟, 出牙迟, 出牙迟出, 出牙晚, 牙齿延迟, 牙齿迟, 牙齿迟出, 牙齿晚, 未出牙, 还没长牙]}
- {name: 发迟, en: sparse infant hair, kind: look, broader: [发育迟缓], source: [memory],
   synonyms: [头发稀少, 头发细黄]}
- {name: 五软, en: infant floppiness, kind: look, broader: [肌肉松软], source: [memory],
   synonyms: [肌肉软弱无力]}
- {name: 囟门迟闭, en: late closure of the fontanelle, kind: look, broader: [发育迟缓], child: true, source: [memory],
   synonyms: [囟门不合, 囟门晚闭, 囟门宽大, 囟门闭合延迟, 前囟不合, 前囟晚闭, 前囟宽大, 前囟闭合延迟, 解颅, 颅缝开解]}
- {name: 囟门凹陷, en: sunken fontanelle, kind: look, child: true, source: [memory],
   synonyms: [囟陷, 前囟下陷, 前囟凹陷, 囟门下陷]}
- {name: 囟门高突, en: bulging fontanelle, kind: look, excludes: [囟门凹陷], child: true, source: [memory],
   synonyms: [囟填, 前囟隆起, 前囟饱满, 前囟凸起, 囟门隆起, 囟门饱满, 囟门凸起]}
- {name: 方颅, en: square skull, kind: look, source: [memory],
   synonyms: [头颅方大, 头大]}
- {name: 鸡胸, en: pigeon chest, kind: look, source: [memory],
   synonyms: [漏斗胸, 肋骨串珠, 肋缘外翻, 肋外翻]}
- {name: 下肢弯曲, en: bowed legs, kind: look, source: [memory],
   synonyms: [O型腿, O形腿, X型腿, X形腿]}
- {name: 枕秃, en: bald patch at the back of the head, kind: look, source: [memory]}
- {name: 发结如穗, en: hair matted in tufts, kind: look, broader: [毛发干枯], source: [memory],
   synonyms: [毛发结穗, 毛发如穗, 头发打绺, 头发成束, 头发黄而成束]}
- {name: 肚大青筋, en: pot belly with veins, kind: look, broader: [腹胀], source: [memory],
   synonyms: [腹大肢细, 疳积, 腹大青筋, 肚大筋青]}
- {name: 山根青, en: blue bridge of the nose, kind: look, source: [memory],
   synonyms: [山根发青, 山根青筋, 山根色青, 鼻根发青, 鼻根青筋, 鼻根色青, 印堂发青, 印堂青筋, 印堂色青, 鼻梁有青筋]}
- {name: 口周苍白, en: pallor around the mouth, kind: look, source: [memory],
   synonyms: [环口苍白, 环口苍白圈]}
- {name: 麻疹黏膜斑, en: Koplik spots, kind: look, source: [memory],
   synonyms: [口腔黏膜斑, 颊黏膜斑, 科氏斑]}
- {name: 手足疱疹, en: blisters on hands and feet, kind: look, broader: [水疱], source: [memory],
   synonyms: [手足水疱, 手足斑丘疹, 手掌足底疱疹, 手掌足底水疱, 手掌足底斑丘疹, 手足心疱疹, 手足心水疱, 手足心斑丘疹]}
- {name: 口腔疱疹, en: blisters in the mouth, kind: look, broader: [水疱], source: [memory],
   synonyms: [口内疱疹, 咽峡疱疹, 咽部疱疹, 口腔黏膜疱疹]}
- {name: 脐部渗液, en: weeping navel, kind: look, source: [memory],
   synonyms: [脐湿, 脐部红肿, 脐疮, 脐中流水]}
- {name: 臀红, en: nappy rash, kind: look, broader: [皮疹], source: [memory],
   synonyms: [红臀, 尿布疹]}
- {name: 性早熟, en: precocious puberty, kind: look, source: [memory],
   synonyms: [第二性征提前, 第二性征提前出现]}
- {name: 高热惊厥, en: febrile convulsion, kind: look, broader: [高热, 抽搐], source: [memory],
   synonyms: [热性惊厥]}
- {name: 早产儿, en: born preterm, kind: history, source: [memory],
   synonyms: [早产, 先天不足, 胎怯]}
- {name: 喂养不当, en: poor feeding practice, kind: history, broader: [饮食不节], source: [memory],
   synonyms: [乳食不节, 乳食失宜, 乳食失调, 喂养不节, 喂养失宜, 喂养失调]}
- {name: 惊跳, en: startles in an infant, broader: [易惊], source: [memory],
   synonyms: [惊惕, 惊惕不安, 肢体惊跳]}
- {name: 肛周红, en: red perianal skin, kind: look, source: [memory],
   synonyms: [肛门发红, 肛门潮红]}
- {name: 新生儿黄疸, en: neonatal jaundice, kind: look, broader: [黄疸], child: true, source: [memory],
   synonyms: [胎黄,
     生后发黄, 出生后发黄, 胎疸]}
- {name: 指纹浮, en: superficial finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹浮露, 指纹浮现, 指纹显露]}
- {name: 指纹沉, en: deep finger vein, kind: look, excludes: [指纹浮], child: true, source: [memory],
   synonyms: [指纹沉隐, 指纹不显, 指纹隐而不见]}
- {name: 指纹红, en: red finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹色红, 指纹鲜红]}
- {name: 指纹紫, en: purple finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹色紫, 指纹紫红, 指纹紫暗, 指纹深紫, 指纹紫黑, 纹紫, 纹色紫]}
- {name: 指纹青, en: blue-green finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹色青, 纹青]}
- {name: 指纹淡, en: pale finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹色淡, 指纹淡白, 指纹淡红, 纹淡, 纹淡红, 纹色淡]}
- {name: 指纹滞, en: sluggish finger vein, kind: look, child: true, source: [memory],
   synonyms: [指纹涩滞, 指纹郁滞, 纹滞]}
- {name: 指纹浮红, en: superficial red finger vein, kind: look, broader: [指纹浮, 指纹红], child: true, source: [memory],
   synonyms: [纹浮红]}
- {name: 指纹浮紫, en: superficial purple finger vein, kind: look, broader: [指纹浮, 指纹紫], child: true, source: [memory],
   synonyms: [纹浮紫]}
- {name: 指纹紫滞, en: sluggish purple finger vein, kind: look, broader: [指纹紫, 指纹滞], child: true, source: [memory],
   synonyms: [指纹紫而滞, 纹紫滞, 纹紫而滞]}
- {name: 指纹青紫, en: blue-purple finger vein, kind: look, broader: [指纹青, 指纹紫], child: true, source: [memory],
   synonyms: [纹青紫]}
- {name: 指纹淡滞, en: sluggish pale finger vein, kind: look, broader: [指纹淡, 指纹滞], child: true, source: [memory],
   synonyms: [纹淡滞, 纹色淡滞]}
- {name: 指纹淡紫, en: pale purple finger vein, kind: look, broader: [指纹淡, 指纹紫], child: true, source: [memory],
   synonyms: [纹淡紫]}
- {name: 指纹沉滞, en: deep sluggish finger vein, kind: look, broader: [指纹沉, 指纹滞], child: true, source: [memory]}
- {name: 指纹在风关, en: finger vein within the first joint, kind: look, child: true, source: [memory],
   synonyms: [显于风关, 现于风关, 在风关, 风关]}
- {name: 指纹达气关, en: finger vein reaching the second joint, kind: look, child: true, source: [memory],
   synonyms: [显于气关, 达于气关, 达气关, 至气关, 可达气关, 气关]}
- {name: 指纹达命关, en: finger vein reaching the third joint, kind: look, broader: [指纹达气关], child: true, source: [memory],
   synonyms: [直达命关, 达于命关, 达命关, 至命关, 可达命关, 命关, 透关射甲, 直透三关]}
