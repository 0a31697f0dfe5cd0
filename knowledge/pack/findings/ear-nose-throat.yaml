# Ears, nose, mouth and throat.
- {name: 耳鸣, en: tinnitus, source: [memory],
   synonyms: [耳中鸣响, 耳内鸣响, 耳朵响, 耳朵嗡嗡响, 耳朵嗡嗡作响, 嗡嗡响, 嗡嗡作响,
     两耳作响, 耳中有声, 耳啸, 如风雷声],
   synonyms_en: [ringing in the ears, ringing in ears, ringing ears, ear ringing, ears ringing],
   ask: 耳朵响吗？, ask_en: "Do your ears ring?"}
- {name: 耳鸣如蝉, en: thin high tinnitus, broader: [耳鸣], source: [memory],
   synonyms: [耳如蝉鸣, 蝉鸣, 耳鸣声细, 耳鸣声低, 耳鸣如闻蝉声, 耳中如蝉],
   ask: 耳鸣声音细，像蝉叫吗？, ask_en: "Is the ringing thin, like a cicada?",
   synonyms_en: [high-pitched tinnitus, high-pitched ringing, high-pitched ringing in ears, high-pitched ringing in the ears]}
- {name: 耳鸣如潮, en: roaring tinnitus, broader: [耳鸣], source: [memory],
   synonyms: [耳鸣如雷, 耳鸣如潮声, 耳鸣轰响, 耳暴鸣, 耳鸣声大, 耳内轰鸣, 耳中轰鸣, 轰鸣],
   ask: 耳鸣声音大，像潮水吗？, ask_en: "Is the noise loud, like surf?",
   synonyms_en: [loud tinnitus]}
- {name: 耳聋, en: hearing loss, source: [memory],
   synonyms: [听力下降, 听力减退, 耳背, 重听, 失聪, 听力不聪, 听音不真, 听力渐减, 听觉减退, 听音不清, 听力障碍, 听力逐渐下降, 听而不闻, 闭塞如聋, 不闻人声, 充耳不闻,
     聋, 听不清, 听不见, 不闻声, 全聋, 听音不聪],
   synonyms_en: [deafness],
   ask: 听力下降了吗？, ask_en: "Has your hearing got worse?"}
- {name: 鼻塞, en: blocked nose, source: [memory],
   synonyms: [鼻堵, 鼻子不通气, 鼻不通气, 鼻窒, 鼻塞不通, 鼻阻],
   synonyms_en: [nasal congestion, stuffy nose, nasal obstruction, congestion, sinus congestion],
   ask: 鼻子堵吗？, ask_en: "Is your nose blocked?"}
- {name: 流涕, en: runny nose, source: [memory],
   synonyms: [流鼻涕, 鼻流涕, 涕多, 鼻涕量多, 鼻涕多, 鼻涕,
     涕出, 涕下, 涕流, 流鼻水],
   synonyms_en: [rhinorrhoea, rhinorrhea, nasal discharge],
   ask: 流鼻涕吗？, ask_en: "Is your nose running?"}
- {name: 流清涕, en: clear nasal discharge, broader: [流涕], source: [memory],
   synonyms: [清涕, 鼻流清涕, 流清鼻涕, 流清水涕, 涕清, 涕清稀, 鼻涕清稀],
   synonyms_en: [clear runny nose, watery nasal discharge, runny nose with clear watery mucus,
     runny nose with clear mucus, clear rhinorrhea],
   ask: 流清鼻涕吗？, ask_en: "Is the nasal discharge clear and watery?"}
- {name: 流黄涕, en: thick yellow nasal discharge, broader: [流涕], source: [memory],
   synonyms: [鼻流浊涕, 鼻流黄涕, 鼻流脓涕, 鼻流黄浊涕, 鼻流黄稠涕, 流浊涕, 流脓涕, 流黄浊涕, 流黄稠涕, 浊涕, 黄涕, 脓涕, 黄浊涕, 黄稠涕, 涕黄, 涕黄稠, 涕稠, 鼻涕浊, 鼻涕黄浊, 鼻涕色黄, 鼻涕黄, 涕浊, 涕黄浊, 涕色黄,
     鼻渊, 脑漏,
     鼻涕脓浊, 涕脓浊],
   synonyms_en: [yellow nasal discharge],
   ask: 鼻涕又黄又稠吗？, ask_en: "Is the nasal discharge thick and yellow?"}
- {name: 喷嚏, en: sneezing, source: [memory],
   synonyms: [打喷嚏, 喷嚏频作, 喷嚏连连, 狂嚏, 多嚏, 善嚏, 阵发性喷嚏,
     嚏, 作嚏, 嚏喷, 连续喷嚏],
   ask: 打喷嚏吗？, ask_en: "Are you sneezing?"}
- {name: 鼻干, en: dry nose, source: [memory],
   synonyms: [鼻燥, 鼻腔干燥, 鼻孔干燥, 鼻干燥, 鼻内干燥],
   ask: 鼻子干吗？, ask_en: "Is your nose dry?"}
- {name: 鼻痒, en: itchy nose, source: [memory],
   synonyms: [鼻子痒, 鼻内作痒],
   ask: 鼻子痒吗？, ask_en: "Does your nose itch?"}
- {name: 鼻衄, en: nosebleed, broader: [出血], source: [memory],
   synonyms: [鼻出血, 流鼻血, 衄血, 鼻流血, 鼻血,
     衄, 鼻洪, 鼻孔出血, 出鼻血],
   synonyms_en: [nosebleeds, epistaxis],
   ask: 流鼻血吗？, ask_en: "Do you get nosebleeds?"}
- {name: 咽痛, en: sore throat, broader: [疼痛, 咽喉不利], source: [memory],
   synonyms: [咽喉痛, 咽喉疼, 咽喉疼痛, 咽喉作痛, 咽部痛, 咽部疼, 咽部疼痛, 咽部作痛, 喉咙痛, 喉咙疼, 喉咙疼痛, 喉咙作痛, 嗓子痛, 嗓子疼, 嗓子疼痛, 嗓子作痛, 喉痛, 喉疼, 喉疼痛, 喉作痛, 咽疼, 咽疼痛, 咽作痛,
     嗌痛, 咽嗌疼痛],
   synonyms_en: [throat pain],
   ask: 嗓子疼吗？, ask_en: "Is your throat sore?"}
- {name: 咽红, en: red throat, kind: look, source: [memory],
   synonyms: [咽部充血, 咽部红, 咽部红赤, 咽部发红, 咽喉充血, 咽喉红, 咽喉红赤, 咽喉发红, 咽充血, 咽红赤, 咽发红, 咽粘膜充血, 咽黏膜充血]}
- {name: 咽喉肿痛, en: swollen sore throat, broader: [咽痛, 咽红], source: [memory],
   synonyms: [咽喉红肿疼痛, 咽喉红肿, 咽部红肿疼痛, 咽部肿痛, 咽部红肿, 咽红肿疼痛, 咽肿痛, 咽红肿, 咽肿, 咽喉赤肿, 嗓子肿,
     喉痹, 喉肿],
   ask: 嗓子又肿又疼吗？, ask_en: "Is your throat swollen and sore?"}
- {name: 咽干, en: dry throat, source: [memory],
   synonyms: [咽喉干, 咽喉干燥, 咽喉燥, 咽喉发干, 咽部干, 咽部干燥, 咽部燥, 咽部发干, 嗓子干, 嗓子干燥, 嗓子燥, 嗓子发干, 喉咙干, 喉咙干燥, 喉咙燥, 喉咙发干, 咽干燥, 咽燥, 咽发干, 喉干, 喉干燥, 喉燥, 喉发干, 咽喉奇干, 嗓子冒烟,
     嗌干, 咽嗌干燥],
   ask: 嗓子干吗？, ask_en: "Is your throat dry?"}
- {name: 咽痒, en: itchy throat, broader: [咽喉不利], source: [memory],
   synonyms: [喉痒, 喉发痒, 喉作痒, 嗓子痒, 嗓子发痒, 嗓子作痒, 咽喉痒, 咽喉发痒, 咽喉作痒, 咽部痒, 咽部发痒, 咽部作痒, 喉咙痒, 喉咙发痒, 喉咙作痒],
   ask: 嗓子痒吗？, ask_en: "Does your throat tickle?",
   synonyms_en: [scratchy throat, tickle in the throat, scratchy]}
- {name: 咽部异物感, en: lump in the throat, broader: [咽喉不利], source: [memory],
   synonyms: [梅核气, 咽中如有物阻, 咽中如有炙脔, 咽中异物感, 咽喉异物感, 咽中如物梗阻, 咽中梗阻, 咽堵, 吞之不下, 吐之不出, 咯之不出, 咽之不下, 咽中如窒, 咽部堵闷, 咽部梗阻感, 咽喉堵塞感, 咽中如有物梗塞, 咽中如有物梗阻, 咽中如有物, 咽有异物感, 咽喉梗塞, 咽喉堵塞, 咽喉梗阻, 咽中有物梗阻, 咽部梗阻, 吞不下, 咯不出, 喉咙有东西, 喉咙堵, 喉咙发堵, 喉咙有异物感, 嗓子有东西, 嗓子堵, 嗓子发堵, 嗓子有异物感,
     咽梗, 咽中如梗, 喉梗, 咽喉如梗, 咽中梗塞, 如有炙脔,
     如物梗喉, 如梗在喉, 如有物梗, 如有物阻, 物阻感, 梗阻感, 状如梅核, 如梅核, 吐之不出咽之不下, 喀之不出, 介介如梗],
   synonyms_en: [globus, plum pit qi, plum-stone, plum pit sensation, lump in throat],
   ask: 嗓子里总像堵着东西吗？, ask_en: "Does something seem stuck in your throat?"}
- {name: 声音嘶哑, en: hoarseness, kind: sound, source: [memory],
   synonyms: [声嘶, 声哑, 音嘶, 音哑, 嘶哑, 嗓子哑, 声音不扬, 声音沙哑, 沙哑, 声嘎,
     喑哑, 声喑, 音嘎, 声音变哑, 嗓哑, 语声嘶],
   synonyms_en: [hoarse voice, hoarse],
   ask: 声音哑吗？, ask_en: "Is your voice hoarse?"}
- {name: 口苦, en: bitter taste, source: [memory],
   synonyms: [口中苦, 口中发苦, 嘴里苦, 嘴里发苦, 嘴苦, 嘴发苦, 口发苦],
   synonyms_en: [bitter mouth, bitter taste in the mouth],
   ask: 嘴里发苦吗？, ask_en: "Is there a bitter taste in your mouth?"}
- {name: 口淡, en: bland taste, source: [memory],
   synonyms: [口淡无味, 口中无味, 口中乏味, 口不知味, 口淡乏味, 食不知味, 食无味, 饮食不知味, 味觉减退, 食而无味, 嘴里没味, 嘴里没味道,
     舌不知味, 不辨五味, 不知五味, 口不辨味, 口中淡, 口味淡],
   ask: 嘴里发淡吗？, ask_en: "Does everything taste bland?",
   synonyms_en: [lack of taste]}
- {name: 口黏, en: sticky mouth, source: [memory],
   synonyms: [口腻, 口粘, 口黏腻, 口粘腻, 口中黏腻, 口中粘腻, 口中发黏, 口糊],
   ask: 嘴里发黏吗？, ask_en: "Does your mouth feel sticky?",
   synonyms_en: [sticky taste, slimy mouth]}
- {name: 口甜, en: sweet taste, source: [memory],
   synonyms: [口甘, 口中甜腻, 口中发甜],
   ask: 嘴里发甜吗？, ask_en: "Is there a sweet taste in your mouth?"}
- {name: 口酸, en: sour taste, source: [memory],
   synonyms: [口中发酸, 口中酸],
   ask: 嘴里发酸吗？, ask_en: "Is there a sour taste in your mouth?"}
- {name: 口臭, en: bad breath, kind: sound, source: [memory],
   synonyms: [口气臭秽, 口气重, 口气秽浊, 口气热臭, 口秽, 口中异味, 口有异味, 口气重浊, 口气酸臭, 口气腥臭, 口气臭, 呼气秽浊, 口出浊气,
     口气熏人, 口气喷人, 口中秽气, 口味重, 口浊,
     口气大, 有口气, 嘴里有味, 口气酸, 口气酸馊, 呼气秽臭, 呼气臊臭],
   synonyms_en: [halitosis, foul breath],
   ask: 口气重吗？, ask_en: "Do you have bad breath?"}
- {name: 口疮, en: mouth ulcers, source: [memory],
   synonyms: [口舌生疮, 口舌溃疡, 口腔溃疡, 嘴破, 口破, 嘴里起泡, 嘴里溃疡, 嘴里长疮, 舌碎, 口疳,
     口烂, 口中生疮, 口内生疮, 口舌破溃, 口腔破溃],
   synonyms_en: [mouth sores, oral ulcers, canker sores],
   ask: 长口疮吗？, ask_en: "Do you get mouth ulcers?"}
- {name: 唇干, en: dry lips, source: [memory],
   synonyms: [口唇干燥, 口唇干裂, 口唇燥, 口唇干, 口唇焦, 口唇裂, 嘴唇干燥, 嘴唇干裂, 嘴唇燥, 嘴唇干, 嘴唇焦, 嘴唇裂, 唇干燥, 唇干裂, 唇燥, 唇焦, 唇裂, 唇焦干, 唇皲裂, 唇口干燥, 唇舌干燥,
     唇揭, 唇枯],
   ask: 嘴唇干吗？, ask_en: "Are your lips dry?"}
- {name: 牙痛, en: toothache, broader: [疼痛], source: [memory],
   synonyms: [牙疼, 牙疼痛, 牙作痛, 齿痛, 齿疼, 齿疼痛, 齿作痛, 牙齿痛, 牙齿疼, 牙齿疼痛, 牙齿作痛],
   ask: 牙疼吗？, ask_en: "Do you have toothache?"}
- {name: 牙龈肿痛, en: swollen painful gums, source: [memory],
   synonyms: [齿龈肿痛, 齿龈红肿, 齿龈肿, 齿龈肿胀, 齿龈红肿疼痛, 牙龈红肿, 牙龈肿, 牙龈肿胀, 牙龈红肿疼痛, 龈肿痛, 龈红肿, 龈肿, 龈肿胀, 龈红肿疼痛, 龈肉红肿, 龈肉红肿疼痛, 牙花子肿, 牙花子肿痛, 牙床肿, 牙床肿痛],
   synonyms_en: [swollen gums],
   ask: 牙龈肿疼吗？, ask_en: "Are your gums swollen and sore?"}
- {name: 齿衄, en: bleeding gums, broader: [出血], source: [memory],
   synonyms: [牙龈出血, 牙龈渗血, 齿龈出血, 齿龈渗血, 刷牙出血, 刷牙渗血, 牙宣, 龈血, 齿缝出血, 齿龈有血, 齿龈涌血],
   ask: 牙龈出血吗？, ask_en: "Do your gums bleed?"}
- {name: 牙齿松动, en: loose teeth, source: [memory],
   synonyms: [齿摇, 齿松, 齿动, 齿浮, 牙齿动摇, 牙齿浮动, 齿脱, 齿落, 牙齿脱落, 牙齿早脱],
   ask: 牙齿松动吗？, ask_en: "Are any teeth loose?"}
- {name: 流涎, en: drooling, source: [memory],
   synonyms: [流口水, 口角流涎, 口多涎, 多涎, 涎多, 口涎外溢, 口涎不收, 口涎外流, 口流清涎,
     涎水, 口水外流, 淌口水, 涎下, 涎流, 口角流水, 垂涎, 滞颐, 口水流出, 口涎自流,
     口涎不断, 口涎终日不断],
   ask: 口水多吗？, ask_en: "Do you have a lot of saliva?"}
- {name: 暴聋, en: sudden deafness, broader: [耳聋], source: [memory],
   synonyms: [突发耳聋, 突然耳聋, 突发性耳聋, 耳暴聋]}
- {name: 耳闷, en: blocked ear, source: [memory],
   synonyms: [耳胀, 耳塞, 耳闭, 耳堵, 耳内闷胀, 耳内胀闷, 耳中胀闷, 耳闷胀, 耳内堵塞, 耳中闭气, 两耳如蒙, 耳如蒙, 耳如棉塞, 耳窍闭塞],
   ask: 耳朵发闷、发堵吗？, ask_en: "Do your ears feel blocked?"}
- {name: 耳痛, en: earache, broader: [疼痛], source: [memory],
   synonyms: [耳疼, 耳疼痛, 耳作痛, 耳内痛, 耳内疼, 耳内疼痛, 耳内作痛, 耳朵痛, 耳朵疼, 耳朵疼痛, 耳朵作痛, 耳后痛, 耳后疼, 耳后疼痛, 耳后作痛, 耳部痛, 耳部疼, 耳部疼痛, 耳部作痛, 耳胀痛, 耳肿痛],
   synonyms_en: [ear pain],
   ask: 耳朵疼吗？, ask_en: "Does your ear hurt?"}
- {name: 耳流脓, en: ear discharge, kind: look, broader: [化脓], source: [memory],
   synonyms: [耳内流脓, 耳道流脓, 耳中流脓, 脓耳,
     耳脓]}
- {name: 耳痒, en: itchy ear, source: [memory],
   synonyms: [耳内作痒, 耳内瘙痒, 耳道作痒, 耳道瘙痒]}
- {name: 耳轮干枯, en: withered ears, kind: look, source: [memory],
   synonyms: [耳轮枯焦, 耳轮焦黑, 耳轮焦干, 耳廓干枯, 耳轮焦枯]}
- {name: 鼓膜充血, en: red eardrum, kind: look, source: [memory],
   synonyms: [鼓膜红赤, 鼓膜发红]}
- {name: 鼓膜穿孔, en: perforated eardrum, kind: look, source: [memory]}
- {name: 鼓室积液, en: middle-ear effusion, kind: look, source: [memory],
   synonyms: [中耳积液]}
- {name: 嗅觉减退, en: loss of smell, source: [memory],
   synonyms: [鼻不闻香臭, 不闻香臭, 嗅觉失灵, 嗅觉丧失, 嗅觉下降, 嗅觉迟钝, 失嗅, 嗅觉不灵,
     不辨香臭, 香臭不辨, 不知香臭, 香臭难辨, 不嗅香臭, 闻不到气味],
   synonyms_en: [anosmia],
   ask: 嗅觉变差了吗？, ask_en: "Have you lost your sense of smell?"}
- {name: 涕黏, en: sticky nasal discharge, broader: [流涕], source: [memory],
   synonyms: [鼻涕黏稠, 鼻涕黏, 鼻涕白黏, 涕黏稠, 涕白黏, 黏涕, 鼻涕粘稠, 鼻涕白粘, 流涕粘稠, 流涕白粘, 涕粘]}
- {name: 涕臭, en: foul nasal discharge, broader: [流涕], source: [memory],
   synonyms: [鼻涕腥臭, 鼻涕臭秽, 涕腥臭, 涕臭秽, 鼻臭]}
- {name: 涕中带血, en: blood-streaked nasal discharge, broader: [鼻衄], source: [memory],
   synonyms: [血涕, 涕血]}
- {name: 鼻涕倒流, en: postnasal drip, broader: [流涕], source: [memory],
   synonyms: [鼻后滴漏],
   synonyms_en: [post-nasal drip]}
- {name: 鼻痛, en: nasal pain, broader: [疼痛], source: [memory],
   synonyms: [鼻部疼痛, 鼻内疼痛, 鼻酸]}
- {name: 鼻息灼热, en: hot breath from the nose, source: [memory],
   synonyms: [鼻息气热, 鼻气热, 鼻孔灼热, 呼气灼热, 鼻腔灼热]}
- {name: 鼻甲肿大, en: swollen turbinates, kind: look, source: [memory],
   synonyms: [鼻甲肿胀, 鼻甲肥大, 鼻黏膜肿胀]}
- {name: 鼻黏膜充血, en: red nasal lining, kind: look, source: [memory],
   synonyms: [鼻粘膜充血, 鼻黏膜红肿, 鼻黏膜色红]}
- {name: 鼻黏膜苍白, en: pale nasal lining, kind: look, excludes: [鼻黏膜充血], source: [memory],
   synonyms: [鼻黏膜淡白, 鼻黏膜色淡, 鼻粘膜淡白, 鼻粘膜色淡]}
- {name: 鼻黏膜萎缩, en: atrophic nasal lining, kind: look, source: [memory],
   synonyms: [鼻甲萎缩]}
- {name: 鼻息肉, en: nasal polyp, kind: look, source: [memory]}
- {name: 鼻头红赤, en: red nose, kind: look, source: [memory],
   synonyms: [鼻尖发红, 鼻尖潮红, 鼻部发红, 鼻部潮红, 鼻头发红, 鼻头潮红, 酒渣鼻, 酒糟鼻, 鼻部红斑, 鼻尖红, 鼻准红赤]}
- {name: 鼻音重, en: nasal voice, kind: sound, source: [memory],
   synonyms: [语声重浊, 语音重浊, 声重, 鼻鸣, 带鼻音]}
- {name: 打鼾, en: snoring, kind: sound, source: [memory],
   synonyms: [鼾声, 鼾声如雷, 鼾睡, 鼻鼾, 打呼噜, 睡觉打呼]}
- {name: 口鼻干燥, en: dry mouth and nose, broader: [口干, 鼻干], source: [memory]}
- {name: 鼻咽干燥, en: dry nose and throat, broader: [鼻干, 咽干], source: [memory],
   synonyms: [鼻咽干, 鼻咽干涩]}
- {name: 口咽干燥, en: dry mouth and throat, broader: [口干, 咽干], source: [memory],
   synonyms: [口咽干]}
- {name: 口鼻咽干, en: "dry mouth, nose and throat", broader: [口咽干燥, 鼻咽干燥], source: [memory],
   synonyms: [口鼻咽喉干燥, 唇鼻咽喉干燥, 口鼻唇咽干燥]}
- {name: 咽干痛, en: dry sore throat, broader: [咽干, 咽痛], source: [memory],
   synonyms: [咽喉干痛, 咽部干痛]}
- {name: 咽喉灼痛, en: burning throat, broader: [咽痛, 灼痛], source: [memory],
   synonyms: [咽部灼痛, 咽喉灼热, 咽部灼热]}
- {name: 吞咽痛, en: pain on swallowing, broader: [咽痛], source: [memory],
   synonyms: [吞咽疼痛, 吞咽时痛, 吞咽时加重],
   ask: 咽东西时疼吗？, ask_en: "Does it hurt to swallow?"}
- {name: 咽喉不利, en: throat discomfort, source: [memory],
   synonyms: [咽部不适, 咽部不利, 咽部不爽, 咽喉不适, 咽喉不爽, 咽不适, 咽不利, 咽不爽, 咽中不适, 咽中不利, 咽中不爽, 喉中不适]}
- {name: 清嗓, en: throat clearing, kind: sound, broader: [咽喉不利], source: [memory],
   synonyms: [频频清嗓, 吭喀]}
- {name: 咽中有痰, en: phlegm in the throat, broader: [咳痰], source: [memory],
   synonyms: [喉中有痰, 喉中痰多, 喉中痰黏, 咽部有痰, 咽部痰多, 咽部痰黏, 咽喉有痰, 咽喉痰多, 咽喉痰黏, 喉间有痰, 喉间痰多, 喉间痰黏, 痰滞咽喉,
     喉中常有痰, 喉间常有痰, 喉中时有痰]}
- {name: 扁桃体肿大, en: swollen tonsils, kind: look, source: [memory],
   synonyms: [喉核肿大, 喉核红肿, 喉核肿痛, 喉核赤肿, 喉核肥大, 乳蛾肿大, 乳蛾红肿, 乳蛾肿痛, 乳蛾赤肿, 乳蛾肥大, 扁桃体红肿, 扁桃体肿痛, 扁桃体赤肿, 扁桃体肥大, 乳蛾,
     双蛾红肿]}
- {name: 扁桃体化脓, en: pus on the tonsils, kind: look, broader: [扁桃体肿大, 化脓], source: [memory],
   synonyms: [喉核化脓, 喉核有脓点, 喉核脓点, 扁桃体有脓点, 扁桃体脓点, 烂乳蛾]}
- {name: 咽喉溃烂, en: ulcerated throat, kind: look, source: [memory],
   synonyms: [咽喉糜烂, 咽喉腐烂, 咽喉溃疡, 咽部糜烂, 咽部腐烂, 咽部溃疡]}
- {name: 咽喉白膜, en: membrane in the throat, kind: look, source: [memory],
   synonyms: [咽部假膜, 咽部白腐, 咽部伪膜, 喉间假膜, 喉间白腐, 喉间伪膜, 咽喉假膜, 咽喉白腐, 咽喉伪膜, 白腐, 喉间白膜]}
- {name: 咽部暗红, en: dusky throat, kind: look, source: [memory],
   synonyms: [咽暗红, 咽黏膜暗红]}
- {name: 咽后壁滤泡, en: granular pharynx, kind: look, source: [memory],
   synonyms: [咽后壁淋巴滤泡增生, 咽后壁滤泡增生, 淋巴滤泡增生, 滤泡增生]}
- {name: 声带小结, en: vocal nodule, kind: look, source: [memory],
   synonyms: [声带结节, 声带息肉]}
- {name: 声带水肿, en: swollen vocal cords, kind: look, source: [memory],
   synonyms: [声带肿胀, 声带充血]}
- {name: 失音, en: loss of voice, kind: sound, broader: [声音嘶哑], source: [memory],
   synonyms: [暴喑, 音喑, 不能发声, 不能发音, 失声,
     不能出声, 声音不出, 发不出声, 语声不出, 只能耳语, 仅作耳语, 语不成声]}
- {name: 喉鸣, en: stridor, kind: sound, source: [memory],
   synonyms: [吸气性喉鸣, 喉中作声]}
- {name: 饮水呛咳, en: choking on drinks, source: [memory],
   synonyms: [饮水作呛, 饮水发呛, 进食呛咳, 进食作呛, 进食发呛, 食饮呛咳, 食饮作呛, 食饮发呛, 呛食, 呛水, 食入即呛, 食入易呛,
     饮水偶呛, 饮水易呛, 喝水呛, 饮水即呛, 饮水时呛, 饮水常呛, 进食常呛, 吞咽发呛]}
- {name: 口咸, en: salty taste, source: [memory],
   synonyms: [口中发咸, 口中咸]}
- {name: 口涩, en: astringent taste, source: [memory]}
- {name: 口中尿味, en: urinous breath, kind: sound, broader: [口臭], source: [memory],
   synonyms: [口中有尿味, 口中有尿臭, 口有尿味, 口有尿臭, 呼气有尿味, 口中尿臭, 口中有氨味, 口中氨味]}
- {name: 口疮色红, en: red-rimmed mouth ulcers, kind: look, broader: [口疮], source: [memory],
   synonyms: [溃疡周围红赤, 溃疡周围鲜红]}
- {name: 口疮色淡, en: pale mouth ulcers, kind: look, broader: [口疮], source: [memory],
   synonyms: [溃疡色淡, 溃疡周围不红, 疮周色淡]}
- {name: 口舌灼痛, en: burning mouth, broader: [灼痛], source: [memory],
   synonyms: [口痛, 口内疼痛, 口腔灼痛, 口中灼热]}
- {name: 舌痛, en: sore tongue, broader: [疼痛], source: [memory],
   synonyms: [舌尖痛, 舌体疼痛, 舌尖疼痛, 舌灼痛]}
- {name: 舌麻, en: numb tongue, broader: [麻木], source: [memory],
   synonyms: [舌体麻木, 舌体发麻, 舌尖麻木, 舌尖发麻, 舌头麻木, 舌头发麻]}
- {name: 口腔白屑, en: oral thrush, kind: look, source: [memory],
   synonyms: [鹅口, 鹅口疮, 满口白屑, 口内白屑, 舌上白屑]}
- {name: 口角糜烂, en: sore mouth corners, kind: look, broader: [口疮], source: [memory],
   synonyms: [口角溃烂, 口角生疮, 口角皲裂, 口角赤烂]}
- {name: 唇肿, en: swollen lips, kind: look, source: [memory],
   synonyms: [口唇红肿, 口唇肿胀, 唇红肿]}
- {name: 唇颤, en: quivering lips, kind: look, broader: [震颤], source: [memory],
   synonyms: [口唇颤动, 口唇瞤动]}
- {name: 牙龈萎缩, en: receding gums, kind: look, source: [memory],
   synonyms: [龈肉萎缩, 齿龈萎缩, 齿根宣露, 牙根宣露, 牙根外露, 齿根外露]}
- {name: 牙龈溃烂, en: ulcerated gums, kind: look, broader: [牙龈肿痛], source: [memory],
   synonyms: [牙龈溢脓, 牙龈腐烂, 牙龈糜烂, 齿龈溢脓, 齿龈腐烂, 齿龈糜烂]}
- {name: 牙龈淡白, en: pale gums, kind: look, source: [memory],
   synonyms: [齿龈色淡, 齿龈淡白]}
- {name: 齿燥, en: dry teeth, kind: look, source: [memory],
   synonyms: [牙齿干燥, 牙齿枯, 牙齿焦, 牙齿黑, 牙齿干, 齿干燥, 齿枯, 齿焦, 齿黑, 齿干, 齿垢, 齿槁]}
- {name: 磨牙, en: teeth grinding, source: [memory],
   synonyms: [寐中磨牙, 寐中龂齿, 睡中磨牙, 睡中龂齿, 夜间磨牙, 夜间龂齿, 龂齿, 咬牙,
     啮齿, 齘齿, 切齿, 锉牙, 咬齿],
   synonyms_en: [bruxism, grinds teeth, grinding teeth, jaw clenching],
   ask: 睡觉磨牙吗？, ask_en: "Do you grind your teeth in your sleep?"}
- {name: 张口困难, en: difficulty opening the mouth, source: [memory],
   synonyms: [张口不利, 张口受限, 口张不大, 张口仅容]}
- {name: 咀嚼无力, en: weak chewing, source: [memory],
   synonyms: [咀嚼乏力, 咀嚼不便, 咀嚼困难]}
- {name: 口吐白沫, en: frothing at the mouth, kind: look, broader: [口吐涎沫], source: [memory],
   synonyms: [吐白沫,
     口流白沫, 口出白沫, 口角白沫, 吐沫, 口吐泡沫]}
- {name: 鼻痂, en: nasal crusts, kind: look, broader: [结痂], source: [memory],
   synonyms: [鼻内结痂, 鼻腔结痂]}
- {name: 咀嚼痛, en: pain on chewing, broader: [疼痛], source: [memory],
   synonyms: [咀嚼疼痛, 咬合疼痛]}
- {name: 牙齿隐痛, en: dull toothache, broader: [牙痛, 隐痛], source: [memory],
   synonyms: [牙隐痛]}
- {name: 舌强, en: stiff tongue, kind: look, source: [memory],
   synonyms: [舌体强硬, 舌强硬, 舌僵, 舌体僵硬, 舌根发硬, 舌謇, 舌蹇, 舌体转动不灵, 舌转动不灵, 舌转不灵,
     舌本强, 舌硬, 舌根强, 舌根发强, 舌不能转, 舌难转动, 舌大不灵]}
- {name: 吐舌弄舌, en: protruding or playing tongue, kind: look, source: [memory],
   synonyms: [吐舌, 弄舌]}
- {name: 舌疮, en: tongue ulcer, broader: [口疮], source: [memory],
   synonyms: [舌上生疮, 舌生疮, 舌尖溃疡, 舌体溃疡, 舌尖生疮],
   synonyms_en: [tongue ulcers, tongue sores]}
- {name: 舌衄, en: bleeding tongue, broader: [出血], source: [memory],
   synonyms: [舌上出血, 舌出血]}
- {name: 咽部刺痛, en: stabbing throat pain, broader: [咽痛, 刺痛], source: [memory],
   synonyms: [咽喉刺痛, 咽刺痛]}
- {name: 咽微痛, en: mild sore throat, broader: [咽痛, 隐痛], source: [memory],
   synonyms: [咽喉微痛, 咽喉隐痛, 咽部微痛, 咽部隐痛]}
- {name: 咽喉剧痛, en: severe sore throat, broader: [咽痛, 剧痛], source: [memory],
   synonyms: [咽痛剧烈, 咽痛较剧]}
- {name: 咽部淡红, en: pale throat, kind: look, source: [memory],
   synonyms: [咽不红, 咽色淡]}
- {name: 喉头水肿, en: laryngeal swelling, kind: look, source: [memory],
   synonyms: [咽喉肿胀, 咽喉闭塞, 咽喉水肿]}
- {name: 耳刺痛, en: stabbing earache, broader: [耳痛, 刺痛], source: [memory]}
- {name: 耳脓黄稠, en: thick yellow ear discharge, kind: look, broader: [耳流脓, 脓液黄稠], source: [memory]}
- {name: 耳脓清稀, en: thin ear discharge, kind: look, broader: [耳流脓, 脓液清稀], source: [memory]}
- {name: 耳鸣按之减, en: tinnitus eased by pressing the ear, broader: [耳鸣], source: [memory],
   synonyms: [按之鸣减, 按之鸣声减弱]}
- {name: 鼓膜内陷, en: retracted eardrum, kind: look, source: [memory]}
- {name: 交替性鼻塞, en: alternating nasal blockage, broader: [鼻塞], source: [memory],
   synonyms: [鼻塞时轻时重]}
- {name: 口腔糜烂, en: raw mouth, kind: look, broader: [口疮, 糜烂], source: [memory],
   synonyms: [口糜, 口舌糜烂, 口舌生糜]}
- {name: 口吐涎沫, en: spitting froth and drool, broader: [流涎], source: [memory],
   synonyms: [吐涎沫, 泛吐涎沫, 多吐涎沫, 吐涎, 涎沫不断, 清涎不断, 涎唾不断, 口吐黏沫]}
- {name: 多唾, en: frequent spitting, broader: [流涎], source: [memory],
   synonyms: [喜唾, 唾多, 唾液多, 口水多, 口多清涎, 涎唾量多]}
- {name: 唾少, en: scant saliva, broader: [口干], source: [memory],
   synonyms: [涎少, 涎减少, 唾液少, 唾液减少, 口干少津, 少津, 无唾液, 口中无唾, 无唾]}
- {name: 口苦咽干, en: bitter taste with a dry throat, broader: [口苦, 咽干], source: [memory]}
- {name: 鼻部增生, en: rhinophyma, kind: look, source: [memory],
   synonyms: [鼻赘, 鼻头肥大]}
- {name: 口周水疱, en: blisters around the mouth, kind: look, broader: [水疱], source: [memory],
   synonyms: [唇周水疱, 唇周疱疹, 口角水疱, 口角疱疹, 口唇水疱, 口唇疱疹]}
