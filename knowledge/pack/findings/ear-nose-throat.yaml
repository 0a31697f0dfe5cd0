# Ears, nose, mouth and throat.
- {name: 耳鸣, en: tinnitus, source: [memory],
   synonyms: [耳中鸣响, 耳内鸣响, 耳朵响]}
- {name: 耳鸣如蝉, en: thin high tinnitus, broader: [耳鸣], source: [memory],
   synonyms: [耳如蝉鸣, 蝉鸣]}
- {name: 耳鸣如潮, en: roaring tinnitus, broader: [耳鸣], source: [memory],
   synonyms: [耳鸣如雷, 耳鸣如潮声]}
- {name: 耳聋, en: hearing loss, source: [memory],
   synonyms: [听力下降, 听力减退, 耳背, 重听, 失聪]}
- {name: 鼻塞, en: blocked nose, source: [memory],
   synonyms: [鼻堵, 鼻子不通气, 鼻不通气, 鼻窒, 鼻塞不通]}
- {name: 流涕, en: runny nose, source: [memory],
   synonyms: [流鼻涕, 鼻流涕, 涕多]}
- {name: 流清涕, en: clear nasal discharge, broader: [流涕], source: [memory],
   synonyms: [清涕, 鼻流清涕, 流清鼻涕, 流清水涕, 涕清, 涕清稀]}
- {name: 流黄涕, en: thick yellow nasal discharge, broader: [流涕], source: [memory],
   synonyms: [鼻流浊涕, 鼻流黄涕, 鼻流脓涕, 鼻流黄浊涕, 鼻流黄稠涕, 流浊涕, 流脓涕, 流黄浊涕, 流黄稠涕, 浊涕, 黄涕, 脓涕, 黄浊涕, 黄稠涕, 涕黄, 涕黄稠, 涕稠]}
- {name: 喷嚏, en: sneezing, source: [memory],
   synonyms: [打喷嚏, 喷嚏频作, 喷嚏连连]}
- {name: 鼻干, en: dry nose, source: [memory],
   synonyms: [鼻燥, 鼻腔干燥, 鼻孔干燥, 鼻干燥]}
- {name: 鼻痒, en: itchy nose, source: [memory],
   synonyms: [鼻子痒, 鼻内作痒]}
- {name: 鼻衄, en: nosebleed, broader: [出血], source: [memory],
   synonyms: [鼻出血, 流鼻血, 衄血]}
- {name: 咽痛, en: sore throat, broader: [疼痛], source: [memory],
   synonyms: [咽喉痛, 咽喉疼, 咽喉疼痛, 咽喉作痛, 咽部痛, 咽部疼, 咽部疼痛, 咽部作痛, 喉咙痛, 喉咙疼, 喉咙疼痛, 喉咙作痛, 嗓子痛, 嗓子疼, 嗓子疼痛, 嗓子作痛, 喉痛, 喉疼, 喉疼痛, 喉作痛, 咽疼, 咽疼痛, 咽作痛]}
- {name: 咽红, en: red throat, kind: look, source: [memory],
   synonyms: [咽部充血, 咽部红, 咽部红赤, 咽部发红, 咽喉充血, 咽喉红, 咽喉红赤, 咽喉发红, 咽充血, 咽红赤, 咽发红]}
- {name: 咽喉肿痛, en: swollen sore throat, broader: [咽痛, 咽红], source: [memory],
   synonyms: [咽喉红肿疼痛, 咽喉红肿, 咽部红肿疼痛, 咽部肿痛, 咽部红肿, 咽红肿疼痛, 咽肿痛, 咽红肿, 咽肿]}
- {name: 咽干, en: dry throat, source: [memory],
   synonyms: [咽喉干, 咽喉干燥, 咽喉燥, 咽喉发干, 咽部干, 咽部干燥, 咽部燥, 咽部发干, 嗓子干, 嗓子干燥, 嗓子燥, 嗓子发干, 喉咙干, 喉咙干燥, 喉咙燥, 喉咙发干, 咽干燥, 咽燥, 咽发干, 喉干, 喉干燥, 喉燥, 喉发干]}
- {name: 咽痒, en: itchy throat, source: [memory],
   synonyms: [喉痒, 喉发痒, 喉作痒, 嗓子痒, 嗓子发痒, 嗓子作痒, 咽喉痒, 咽喉发痒, 咽喉作痒, 咽部痒, 咽部发痒, 咽部作痒, 喉咙痒, 喉咙发痒, 喉咙作痒]}
- {name: 咽部异物感, en: lump in the throat, source: [memory],
   synonyms: [梅核气, 咽中如有物阻, 咽中如有炙脔, 咽中异物感, 咽喉异物感, 咽中如物梗阻, 咽中梗阻, 咽堵, 吞之不下, 吐之不出, 咯之不出]}
- {name: 声音嘶哑, en: hoarseness, kind: sound, source: [memory],
   synonyms: [声嘶, 声哑, 音嘶, 音哑, 嘶哑, 嗓子哑]}
- {name: 口苦, en: bitter taste, source: [memory],
   synonyms: [口中苦, 口中发苦, 嘴里苦, 嘴里发苦, 嘴苦, 嘴发苦, 口发苦]}
- {name: 口淡, en: bland taste, source: [memory],
   synonyms: [口淡无味, 口中无味, 口中乏味, 口不知味]}
- {name: 口黏, en: sticky mouth, source: [memory],
   synonyms: [口腻, 口粘, 口黏腻, 口粘腻, 口中黏腻, 口中粘腻, 口中发黏]}
- {name: 口甜, en: sweet taste, source: [memory],
   synonyms: [口甘, 口中甜腻, 口中发甜]}
- {name: 口酸, en: sour taste, source: [memory],
   synonyms: [口中发酸, 口中酸]}
- {name: 口臭, en: bad breath, kind: sound, source: [memory],
   synonyms: [口气臭秽, 口气重, 口气秽浊, 口气热臭, 口秽, 口中异味, 口有异味]}
- {name: 口疮, en: mouth ulcers, source: [memory],
   synonyms: [口舌生疮, 口舌糜烂, 口舌溃疡, 口腔溃疡, 口腔糜烂, 口糜]}
- {name: 唇干, en: dry lips, source: [memory],
   synonyms: [口唇干燥, 口唇干裂, 口唇燥, 口唇干, 口唇焦, 口唇裂, 嘴唇干燥, 嘴唇干裂, 嘴唇燥, 嘴唇干, 嘴唇焦, 嘴唇裂, 唇干燥, 唇干裂, 唇燥, 唇焦, 唇裂]}
- {name: 牙痛, en: toothache, broader: [疼痛], source: [memory],
   synonyms: [牙疼, 牙疼痛, 牙作痛, 齿痛, 齿疼, 齿疼痛, 齿作痛, 牙齿痛, 牙齿疼, 牙齿疼痛, 牙齿作痛]}
- {name: 牙龈肿痛, en: swollen painful gums, source: [memory],
   synonyms: [齿龈肿痛, 齿龈红肿, 齿龈肿, 齿龈肿胀, 齿龈红肿疼痛, 牙龈红肿, 牙龈肿, 牙龈肿胀, 牙龈红肿疼痛, 龈肿痛, 龈红肿, 龈肿, 龈肿胀, 龈红肿疼痛]}
- {name: 齿衄, en: bleeding gums, broader: [出血], source: [memory],
   synonyms: [牙龈出血, 牙龈渗血, 齿龈出血, 齿龈渗血, 刷牙出血, 刷牙渗血]}
- {name: 牙齿松动, en: loose teeth, source: [memory],
   synonyms: [齿摇, 齿松, 齿动, 齿浮, 牙齿动摇, 牙齿浮动]}
- {name: 流涎, en: drooling, source: [memory],
   synonyms: [流口水, 口角流涎, 口多涎, 多涎, 涎多, 多唾, 喜唾]}
