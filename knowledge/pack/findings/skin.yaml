# Skin, sores and lumps.
- {name: 瘙痒, en: itching, source: [memory],
   synonyms: [痒, 皮肤瘙痒, 皮肤发痒, 皮肤痒, 肌肤瘙痒, 肌肤发痒, 肌肤痒, 全身瘙痒, 全身发痒, 全身痒, 身瘙痒, 身发痒, 身痒, 作痒, 发痒,
     搔痒, 搔抓, 刺挠],
   synonyms_en: [itch, itchy skin, pruritus, itchy],
   ask: 皮肤痒吗？, ask_en: "Does your skin itch?"}
- {name: 出血, en: bleeding, kind: look, source: [memory],
   synonyms: [渗血, 各种出血, 出血倾向, 血水]}
- {name: 皮疹, en: rash, kind: look, source: [memory],
   synonyms: [出疹, 发疹, 起疹, 疹子, 皮损, 起疙瘩, 起红点, 起疹子,
     疹点, 疹块, 痧点, 痧疹, 红点, 红粟, 粟疹, 发痧, 起斑, 红疙瘩],
   synonyms_en: [skin rash],
   ask: 身上起疹子吗？, ask_en: "Do you have a rash?"}
- {name: 斑疹, en: macular eruption, kind: look, broader: [皮疹], source: [memory],
   synonyms: [发斑,
     发癍]}
- {name: 丘疹, en: papules, kind: look, broader: [皮疹], source: [memory]}
- {name: 红斑, en: erythema, kind: look, broader: [皮疹], source: [memory],
   synonyms: [皮肤色红, 皮肤鲜红, 皮损潮红, 皮损发红, 红色斑块, 红色斑片, 见红斑]}
- {name: 风团, en: wheals, kind: look, broader: [皮疹], source: [memory],
   synonyms: [风疹块, 荨麻疹, 瘾疹,
     风块, 风疙瘩, 风疹团, 痞瘤, 风疹, 隐疹, 鬼饭疙瘩],
   synonyms_en: [hives, urticaria],
   ask: 起一片片的风疙瘩吗？, ask_en: "Do you get hives?"}
- {name: 水疱, en: blisters, kind: look, broader: [皮疹], source: [memory],
   synonyms: [疱疹, 水泡, 小水泡, 起疱,
     小疱, 大疱, 燎泡, 燎浆泡, 起泡, 水窠, 水痘],
   synonyms_en: [vesicles],
   ask: 起水疱吗？, ask_en: "Are there blisters?"}
- {name: 脓疱, en: pustules, kind: look, broader: [皮疹], source: [memory],
   synonyms: [脓头]}
- {name: 糜烂, en: erosion, kind: look, source: [memory],
   synonyms: [湿烂]}
- {name: 渗液, en: oozing, kind: look, source: [memory],
   synonyms: [流滋, 流水, 流黄水, 滋水淋漓, 滋水, 黄水浸淫, 黄水淋漓, 脂水浸淫, 脂水淋漓, 渗水, 渗出液,
     流脂水, 脂水, 津水, 流津, 湿淫, 流稀水,
     渗出不止, 渗出较多, 渗黄水, 渗出黄水],
   synonyms_en: [weeping],
   ask: 患处流水吗？, ask_en: "Does it ooze?"}
- {name: 脱屑, en: scaling, kind: look, source: [memory],
   synonyms: [鳞屑, 脱皮, 皮屑,
     白屑, 起屑, 落屑, 糠秕状, 蜕皮, 起皮],
   synonyms_en: [flaking],
   ask: 掉皮屑吗？, ask_en: "Does the skin flake?"}
- {name: 皮肤干燥, en: dry skin, kind: look, source: [memory],
   synonyms: [肌肤干燥, 肌肤干, 肌肤干枯, 肌肤干涩, 肌肤不润, 皮肤干, 皮肤干枯, 皮肤干涩, 皮肤不润, 肤干燥, 肤干, 肤干枯, 肤干涩, 肤不润, 肌肤枯燥, 肌肤枯槁, 肌肤失润, 皮肤枯燥, 皮肤枯槁, 皮肤失润, 枯燥乏泽, 皮肤粗燥,
     皮肤粗糙],
   ask: 皮肤干吗？, ask_en: "Is your skin dry?"}
- {name: 肌肤甲错, en: rough scaly skin, kind: look, source: [memory],
   synonyms: [皮肤甲错,
     状如蛇皮, 形如蛇皮, 如鱼鳞, 状如鱼鳞, 鱼鳞状],
   ask: 皮肤粗糙得像鱼鳞吗？, ask_en: "Is your skin rough and scaly?"}
- {name: 紫斑, en: purpura, kind: look, broader: [出血], source: [memory],
   synonyms: [皮肤紫斑, 皮肤瘀斑, 皮肤出血, 皮肤青紫, 皮下紫斑, 皮下瘀斑, 皮下出血, 皮下青紫, 肌肤紫斑, 肌肤瘀斑, 肌肤出血, 肌肤青紫, 紫癜, 肌衄, 瘀斑, 瘀青, 皮肤紫癜, 肌肤紫癜, 青紫斑点, 青紫斑块,
     乌青块,
     青斑, 紫点, 紫块斑, 青紫块, 淤斑, 瘀血斑, 乌青, 血斑],
   synonyms_en: [bruising, easy bruising, bruises, bruises easily],
   ask: 身上容易出现青紫斑吗？, ask_en: "Do you bruise easily?"}
- {name: 红肿, en: redness and swelling, kind: look, source: [memory],
   synonyms: [局部红肿, 患处红肿, 皮肤红肿, 焮红, 焮肿, 红赤肿胀, 肿赤]}
- {name: 红肿热痛, en: "redness, swelling, heat and pain", kind: look, broader: [红肿, 灼痛], source: [memory],
   synonyms: [红肿疼痛, 红肿灼痛, 红肿灼热, 焮热疼痛, 焮红肿痛],
   ask: 患处红肿、发热、疼吗？, ask_en: "Is the place red, swollen, hot and painful?"}
- {name: 疮疡, en: sores, kind: look, source: [memory],
   synonyms: [疮痈, 疮毒, 生疮, 皮肤疮疡, 褥疮,
     疮, 恶疮, 疮肿, 肿毒, 无名肿毒, 发背, 阴疽, 长疮, 起疮],
   ask: 长疮或疖子吗？, ask_en: "Do you get boils or sores?"}
- {name: 化脓, en: suppuration, kind: look, source: [memory],
   synonyms: [成脓, 流脓, 溢脓, 脓肿, 酿脓, 裹脓, 溃脓, 出脓, 脓水淋漓, 脓成,
     脓水, 脓汁, 脓点, 脓性分泌物, 有脓]}
- {name: 溃疡, en: ulceration, kind: look, source: [memory],
   synonyms: [溃烂, 溃破, 破溃, 溃面, 压疮,
     溃后, 腐烂, 破烂, 穿溃, 溃口]}
- {name: 肿块, en: lump, kind: touch, source: [memory],
   synonyms: [包块, 结块, 肿物, 触之有形,
     硬块, 肿核, 结核累累, 隆起物],
   ask: 摸到过肿块吗？, ask_en: "Have you felt a lump?"}
- {name: 青筋暴露, en: prominent veins, kind: look, source: [memory],
   synonyms: [青筋显露, 青筋怒张, 脉络怒张, 青筋迂曲, 青筋微露, 青筋暴怒, 青筋成团]}
- {name: 剧痒, en: intense itching, broader: [瘙痒], source: [memory],
   synonyms: [瘙痒剧烈, 瘙痒难忍, 瘙痒无休, 瘙痒甚, 痒剧烈, 痒难忍, 痒无休, 痒甚, 剧烈瘙痒, 奇痒],
   ask: 痒得很厉害吗？, ask_en: "Is the itching intense?"}
- {name: 夜间痒甚, en: itching worse at night, broader: [瘙痒, 夜间加重], source: [memory],
   synonyms: [瘙痒夜甚, 夜间瘙痒],
   ask: 夜里痒得更厉害吗？, ask_en: "Is the itching worse at night?"}
- {name: 痒痛, en: itching with pain, broader: [瘙痒, 疼痛], source: [memory],
   synonyms: [刺痒, 痛痒, 痒痛相兼, 痒痛间作]}
- {name: 头皮痒, en: itchy scalp, broader: [瘙痒], source: [memory],
   synonyms: [头皮瘙痒, 头痒]}
- {name: 皮肤灼热, en: hot skin, kind: touch, broader: [灼热], source: [memory],
   synonyms: [皮肤发烫, 皮损灼热, 皮损发烫, 肤灼热, 肤发烫, 皮温高, 皮温升高, 触之灼热, 触之灼手, 扪之灼手, 按之灼手]}
- {name: 皮肤疼痛, en: skin pain, broader: [疼痛], source: [memory],
   synonyms: [皮肤刺痛, 皮肤灼痛, 皮肤痛, 皮损刺痛, 皮损灼痛, 皮损痛]}
- {name: 疹色鲜红, en: bright red rash, kind: look, broader: [红斑], source: [memory],
   synonyms: [疹色红, 疹色色红, 疹色红赤, 疹色红润, 疹色红活, 疹色色鲜红, 皮疹红, 皮疹色红, 皮疹鲜红, 皮疹红赤, 皮疹红润, 皮疹红活, 皮疹色鲜红, 斑色红, 斑色色红, 斑色鲜红, 斑色红赤, 斑色红润, 斑色红活, 斑色色鲜红, 斑疹红, 斑疹色红, 斑疹鲜红, 斑疹红赤, 斑疹红润, 斑疹红活, 斑疹色鲜红, 疹点红, 疹点色红, 疹点鲜红, 疹点红赤, 疹点红润, 疹点红活, 疹点色鲜红, 皮损鲜红, 皮损色红, 皮损色鲜红, 皮损红,
     红疹]}
- {name: 疹色紫暗, en: dark purple rash, kind: look, broader: [皮疹], source: [memory],
   synonyms: [疹色暗红, 疹色紫红, 疹色紫黯, 疹色深红, 疹色色暗, 疹色色紫, 疹色紫赤, 皮疹紫暗, 皮疹暗红, 皮疹紫红, 皮疹紫黯, 皮疹深红, 皮疹色暗, 皮疹色紫, 皮疹紫赤, 斑色紫暗, 斑色暗红, 斑色紫红, 斑色紫黯, 斑色深红, 斑色色暗, 斑色色紫, 斑色紫赤, 斑疹紫暗, 斑疹暗红, 斑疹紫红, 斑疹紫黯, 斑疹深红, 斑疹色暗, 斑疹色紫, 斑疹紫赤, 疹点紫暗, 疹点暗红, 疹点紫黑, 疹点紫红, 疹点紫黯, 疹点深红, 疹点色暗, 疹点色紫, 疹点紫赤, 皮损紫暗, 皮损暗红, 皮损紫黑, 皮损紫红, 皮损紫黯, 皮损深红, 皮损色暗, 皮损色紫, 皮损紫赤]}
- {name: 疹色淡, en: pale rash, kind: look, broader: [皮疹], source: [memory],
   synonyms: [疹色淡红, 疹色色淡, 疹色色淡红, 皮疹淡, 皮疹淡红, 皮疹色淡, 皮疹色淡红, 斑色淡, 斑色淡红, 斑色色淡, 斑色色淡红, 皮损淡, 皮损淡红, 皮损色淡, 皮损色淡红, 斑疹淡, 斑疹淡红, 斑疹色淡, 斑疹色淡红]}
- {name: 皮疹稠密, en: dense rash, kind: look, broader: [皮疹], source: [memory],
   synonyms: [斑疹密集, 斑疹稠密, 疹点密布, 疹点密集, 疹点稠密, 皮疹密布, 皮疹密集, 疱疹密布, 疱疹密集, 疱疹稠密, 分布密布, 分布密集, 分布稠密, 融合成片, 密集成片]}
- {name: 皮疹稀疏, en: sparse rash, kind: look, broader: [皮疹], excludes: [皮疹稠密], source: [memory],
   synonyms: [疹点稀疏, 分布稀疏, 疱疹稀疏]}
- {name: 疹出不畅, en: rash failing to come out, kind: look, broader: [皮疹], source: [memory],
   synonyms: [疹出不透, 疹发不畅, 疹点隐没, 麻疹不透]}
- {name: 皮疹消退, en: fading rash, kind: look, source: [memory],
   synonyms: [疹点渐退, 疹点渐回, 疹点收没, 皮疹渐退, 皮疹渐回, 皮疹收没, 疹回, 疹退]}
- {name: 压之不褪色, en: non-blanching rash, kind: touch, broader: [紫斑], source: [memory],
   synonyms: [压之不退色, 按之不退色, 按之不褪色, 压之不退]}
- {name: 压之褪色, en: blanching rash, kind: touch, broader: [皮疹], source: [memory],
   synonyms: [压之退色, 按之退色, 按之褪色]}
- {name: 风团色白, en: pale wheals, kind: look, broader: [风团], source: [memory],
   synonyms: [风团色淡, 风团淡红, 风团色淡红, 风团苍白]}
- {name: 风团色红, en: red wheals, kind: look, broader: [风团], source: [memory],
   synonyms: [风团鲜红, 风团色鲜红, 风团色赤]}
- {name: 皮肤划痕, en: dermographism, kind: look, broader: [风团], source: [memory],
   synonyms: [划痕征阳性, 划痕征, 划痕症阳性, 划痕症]}
- {name: 斑丘疹, en: maculopapular rash, kind: look, broader: [斑疹, 丘疹], source: [memory]}
- {name: 丹痧, en: scarlet rash, kind: look, broader: [红斑], source: [memory],
   synonyms: [痧疹密布, 痧疹隐现, 丹痧密布, 丹痧隐现, 猩红色皮疹, 猩红热样皮疹]}
- {name: 白㾦, en: miliaria crystallina, kind: look, broader: [皮疹], source: [memory],
   synonyms: [白痦]}
- {name: 痱子, en: prickly heat, kind: look, broader: [皮疹], source: [memory],
   synonyms: [痱疹, 痱毒]}
- {name: 湿疹, en: eczema, kind: look, broader: [皮疹], source: [memory],
   synonyms: [湿疮, 浸淫疮, 浸淫成片, 浸淫蔓延]}
- {name: 痤疮, en: acne, kind: look, broader: [丘疹], source: [memory],
   synonyms: [粉刺, 痘痘, 青春痘, 长痘, 起痘, 黑头粉刺, 白头粉刺, 黑头, 面疱,
     长了几个痘, 个痘, 颗痘]}
- {name: 簇集水疱, en: clustered blisters, kind: look, broader: [水疱], source: [memory],
   synonyms: [群集小疱, 群集水疱, 成簇小疱, 群集性水疱,
     成簇水疱, 成簇疱疹, 簇集性水疱, 簇集性疱疹, 带状水疱, 带状疱疹, 带状排列, 缠腰火丹]}
- {name: 疱液清亮, en: clear blister fluid, kind: look, broader: [水疱], source: [memory],
   synonyms: [疱浆清亮, 疱浆清稀]}
- {name: 疱液混浊, en: cloudy blister fluid, kind: look, broader: [水疱], source: [memory],
   synonyms: [疱浆混浊, 疱液浑浊, 疱浆浑浊]}
- {name: 疱壁紧张, en: tense blisters, kind: look, broader: [水疱], source: [memory]}
- {name: 疱壁松弛, en: flaccid blisters, kind: look, broader: [水疱], excludes: [疱壁紧张], source: [memory]}
- {name: 血疱, en: blood blisters, kind: look, broader: [水疱], source: [memory],
   synonyms: [血泡]}
- {name: 结痂, en: crusting, kind: look, source: [memory],
   synonyms: [痂皮, 脓痂, 血痂, 黄痂, 痂]}
- {name: 抓痕, en: scratch marks, kind: look, source: [memory],
   synonyms: [搔痕, 抓破]}
- {name: 皲裂, en: fissured skin, kind: look, source: [memory],
   synonyms: [皮肤皲裂, 皮肤干裂, 皮肤开裂, 手足皲裂, 手足干裂, 手足开裂, 皴裂, 皱揭,
     裂口, 裂隙, 干裂, 坼裂]}
- {name: 皮肤肥厚, en: thickened skin, kind: look, broader: [肌肤甲错], source: [memory],
   synonyms: [皮肤增厚, 皮肤粗糙肥厚, 皮损增厚, 皮损肥厚, 皮损粗糙肥厚, 苔藓样变, 苔藓化, 粗糙肥厚, 浸润肥厚,
     如牛皮, 如牛领之皮, 苔癣样, 苔藓状, 皮厚]}
- {name: 银白鳞屑, en: silvery scales, kind: look, broader: [脱屑], source: [memory],
   synonyms: [层层鳞屑, 鳞屑层层,
     银白色鳞屑]}
- {name: 油腻鳞屑, en: greasy scales, kind: look, broader: [脱屑], source: [memory],
   synonyms: [油腻性鳞屑, 油腻性痂皮]}
- {name: 点状出血, en: pinpoint bleeding under scales, kind: look, broader: [出血], source: [memory],
   synonyms: [有点状出血, 刮去鳞屑有点状出血,
     筛状出血]}
- {name: 色素沉着, en: pigmentation, kind: look, source: [memory],
   synonyms: [皮色褐黑, 皮色暗褐, 皮色变黑, 肤色褐黑, 肤色暗褐, 肤色变黑,
     褐斑, 黑斑, 褐色斑, 色斑]}
- {name: 白斑, en: white patches, kind: look, source: [memory],
   synonyms: [皮肤色素脱失, 皮肤色素减退, 色素脱失, 色素减退, 皮肤白斑, 白癜风, 白驳风]}
- {name: 皮肤硬化, en: hardened skin, kind: look, broader: [皮肤肥厚], source: [memory],
   synonyms: [皮肤僵硬, 皮肤发硬, 皮肤肿硬, 皮肤变硬, 皮肤板硬, 肌肤僵硬, 肌肤发硬, 肌肤肿硬, 肌肤变硬, 肌肤板硬, 皮纹消失, 皮肤硬肿]}
- {name: 皮肤萎缩, en: skin atrophy, kind: look, source: [memory],
   synonyms: [皮肤变薄, 皮肤菲薄]}
- {name: 皮肤干瘪, en: loss of skin turgor, kind: look, broader: [皮肤干燥], source: [memory],
   synonyms: [皮肤枯瘪, 皮肤弹性差, 皮肤皱瘪, 肌肤枯瘪, 肌肤干瘪, 肌肤弹性差, 肌肤皱瘪, 肌肤松弛, 皮肤弹性较差, 弹性较差, 弹性差]}
- {name: 皮色紫暗, en: dusky skin, kind: look, source: [memory],
   synonyms: [皮色暗红, 皮色紫黯, 皮色紫红, 皮色青紫, 肤色暗红, 肤色紫暗, 肤色紫黯, 肤色紫红, 肤色青紫, 皮肤暗红, 皮肤紫暗, 皮肤紫黯, 皮肤紫红, 皮色暗, 皮色略暗, 局部紫暗, 局部青紫]}
- {name: 皮色苍白, en: pale skin, kind: look, source: [memory],
   synonyms: [肤色苍白, 皮肤苍白, 肌肤苍白]}
- {name: 皮色不变, en: unchanged skin colour, kind: look, excludes: [红肿], source: [memory],
   synonyms: [皮色如常, 皮色不红, 皮色正常, 不红不热, 不红不痛, 不红不肿]}
- {name: 疣, en: warts, kind: look, source: [memory],
   synonyms: [疣体, 疣赘, 疣目, 赘生物, 扁平丘疹]}
- {name: 结节, en: nodules, kind: touch, broader: [肿块], source: [memory],
   synonyms: [皮下硬结, 皮下结节, 硬结, 痰核]}
- {name: 囊肿, en: cyst, kind: touch, broader: [肿块], source: [memory]}
- {name: 瘢痕, en: scarring, kind: look, source: [memory],
   synonyms: [疤痕]}
- {name: 冻疮, en: chilblains, kind: look, source: [memory],
   synonyms: [冻伤]}
- {name: 红丝走窜, en: red streak up a limb, kind: look, source: [memory],
   synonyms: [红丝向上走窜, 红丝上窜, 红丝疔, 红线, 红丝粗肿]}
- {name: 红如涂丹, en: sharply bounded fiery redness, kind: look, broader: [红肿], source: [memory],
   synonyms: [色如涂丹, 色如丹涂, 红如丹涂, 丹毒, 色赤如丹]}
- {name: 漫肿, en: diffuse swelling, kind: look, broader: [肿胀], source: [memory],
   synonyms: [肿势散漫, 根脚散漫, 根盘散漫, 漫肿无头, 边界不清]}
- {name: 疮形平塌, en: flat sunken sore, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮疡平塌, 疮疡下陷, 疮疡塌陷, 肿势平塌, 肿势下陷, 肿势塌陷, 疮顶平塌, 疮顶下陷, 疮顶塌陷]}
- {name: 疮形高肿, en: raised sore with a tight base, kind: look, broader: [疮疡], excludes: [疮形平塌], source: [memory],
   synonyms: [根脚紧束, 根脚收束, 根盘紧束, 根盘收束, 红肿高突, 肿势高突, 高肿, 疮形高突, 赤肿高突]}
- {name: 疮顶陷黑, en: black sunken sore, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮色紫滞, 疮面黑紫, 疮色紫暗, 疮面紫暗, 疮面色暗, 疮顶黑陷]}
- {name: 波动感, en: fluctuance, kind: touch, broader: [化脓], source: [memory],
   synonyms: [按之应指, 中软应指, 应指, 应指有波动感, 肿块变软]}
- {name: 脓液黄稠, en: thick yellow pus, kind: look, broader: [化脓], source: [memory],
   synonyms: [脓黄稠, 脓稠厚, 脓稠, 脓液稠厚, 脓液稠, 脓出黄稠, 脓出稠厚, 脓出稠, 脓水黄稠, 脓水稠厚, 脓水稠]}
- {name: 脓液清稀, en: thin pus, kind: look, broader: [化脓], excludes: [脓液黄稠], source: [memory],
   synonyms: [脓清稀, 脓稀薄, 脓稀, 脓液稀薄, 脓液稀, 脓出清稀, 脓出稀薄, 脓出稀, 脓水清稀, 脓水稀薄, 脓水稀]}
- {name: 脓液臭秽, en: foul pus, kind: look, broader: [化脓], source: [memory],
   synonyms: [脓腥臭, 脓恶臭, 脓臭秽, 脓液腥臭, 脓液恶臭, 脓水腥臭, 脓水恶臭, 脓水臭秽]}
- {name: 脓成难溃, en: abscess slow to ripen, kind: look, broader: [疮疡], source: [memory],
   synonyms: [难溃难消, 难脓难溃, 化脓迟缓]}
- {name: 久不收口, en: wound that will not close, kind: look, broader: [溃疡], source: [memory],
   synonyms: [疮口不敛, 疮口不收, 疮口难敛, 疮口久不收敛, 疮口久不愈合, 创口不敛, 创口不收, 创口难敛, 创口久不收敛, 创口久不愈合, 溃后不敛, 溃后不收, 溃后难敛, 溃后久不收敛, 溃后久不愈合, 疮面不敛, 疮面不收, 疮面难敛, 疮面久不收敛, 疮面久不愈合, 久不敛口, 难以敛口, 难以收口, 经久不敛, 久不愈合, 难以愈合, 日久不敛, 愈合迟缓, 久溃不敛,
     伤口不愈合, 创面不收, 伤口不愈, 创口不愈, 不愈合,
     不收口, 不易收口, 难敛, 不易愈合, 收口慢, 至今不敛, 迟迟不敛, 疮口不闭, 时闭时溃],
   ask: 伤口愈合得很慢吗？, ask_en: "Is the wound slow to heal?"}
- {name: 肉芽淡白, en: pale granulation, kind: look, broader: [溃疡], source: [memory],
   synonyms: [新肉不生, 新肉不长, 新肉苍白, 新肉色淡, 新肉不鲜, 肉芽不生, 肉芽不长, 肉芽苍白, 肉芽色淡, 肉芽不鲜, 疮面苍白, 疮面色淡]}
- {name: 腐肉, en: slough, kind: look, broader: [溃疡], source: [memory],
   synonyms: [创面腐烂, 疮面腐烂, 皮肉腐烂, 腐肉不脱, 腐肉不去, 腐溃]}
- {name: 瘘管, en: fistula, kind: look, source: [memory],
   synonyms: [窦道, 成漏, 漏管]}
- {name: 状如翻花, en: fungating lesion, kind: look, broader: [肿块], source: [memory],
   synonyms: [翻花, 菜花状, 菜花样]}
- {name: 肿块坚硬, en: hard lump, kind: touch, broader: [肿块], source: [memory],
   synonyms: [质地坚硬, 质地硬, 质地偏硬, 质地坚实, 质地质硬, 肿块硬, 肿块偏硬, 肿块坚实, 肿块质硬, 积块坚硬, 积块硬, 积块偏硬, 积块坚实, 积块质硬, 坚硬如石, 按之较硬, 按之坚实, 按之坚硬,
     触之坚硬, 质坚, 坚如石]}
- {name: 肿块柔软, en: soft lump, kind: touch, broader: [肿块], excludes: [肿块坚硬], source: [memory],
   synonyms: [质地柔软, 质地软, 质地质软, 肿块软, 肿块质软, 积块柔软, 积块软, 积块质软, 质软不坚, 包块不坚, 触之不坚]}
- {name: 推之不移, en: fixed lump, kind: touch, broader: [肿块], source: [memory],
   synonyms: [推之不动, 肿块固定, 积块固定, 与皮肤粘连, 固定难移]}
- {name: 推之可移, en: mobile lump, kind: touch, broader: [肿块], excludes: [推之不移], source: [memory],
   synonyms: [推之可动, 推之能动, 推之活动, 活动度好, 可以移动, 推之能移, 推之移动]}
- {name: 表面光滑, en: smooth lump, kind: touch, broader: [肿块], source: [memory],
   synonyms: [圆滑, 表面平滑]}
- {name: 表面不平, en: irregular lump, kind: touch, broader: [肿块], excludes: [表面光滑], source: [memory],
   synonyms: [高低不平, 凹凸不平, 表面凹凸]}
- {name: 皮损蔓延, en: spreading lesion, kind: look, source: [memory],
   synonyms: [肿势扩散, 肿势蔓延, 扩散, 蔓延, 迅速蔓延, 向四周蔓延, 蔓延成片]}
- {name: 疮面暗红, en: dusky wound bed, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮面色暗红, 创面暗红, 创面色暗红, 肉芽暗红, 肉芽色暗红]}
- {name: 脓少, en: scant pus, kind: look, broader: [化脓], source: [memory],
   synonyms: [脓液少, 脓水少, 脓液未尽, 脓出不畅]}
- {name: 皮肤潮红, en: flushed skin, kind: look, broader: [红斑], source: [memory],
   synonyms: [皮肤发红, 皮肤红赤, 皮肤焮红, 肌肤潮红, 肌肤发红, 肌肤红赤, 肌肤焮红, 全身皮肤潮红]}
- {name: 斑疹隐隐, en: faint macules, kind: look, broader: [斑疹], source: [memory],
   synonyms: [斑疹隐现]}
- {name: 斑疹显露, en: florid macules, kind: look, broader: [斑疹], source: [memory],
   synonyms: [斑疹密布]}
- {name: 疹色紫黑, en: purple-black rash, kind: look, broader: [疹色紫暗], source: [memory],
   synonyms: [斑疹紫黑, 斑色紫黑, 皮疹紫黑]}
- {name: 疖肿, en: boils, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮疖, 生疖, 生疖子, 长疖, 长疖子, 疖子, 疖病, 热疖, 暑疖, 起疖, 多疖, 起小疖]}
- {name: 疔疮, en: deep-rooted boil, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮形如粟,
     疔肿, 疔毒, 坚硬根深, 根深坚硬,
     生疔, 根深如钉]}
- {name: 痈肿, en: carbuncle or abscess, kind: look, broader: [疮疡, 红肿], source: [memory],
   synonyms: [痈疮, 痈疽]}
- {name: 多个脓头, en: honeycombed sore, kind: look, broader: [脓疱], source: [memory],
   synonyms: [状如蜂窝, 状如莲蓬, 蜂窝状, 疮头如蜂房,
     脓头多枚, 脓头多个, 形似蜂窝, 状如蜂房]}
- {name: 丘疱疹, en: papulovesicles, kind: look, broader: [丘疹, 水疱], source: [memory]}
- {name: 瘀点, en: petechiae, kind: look, broader: [紫斑], source: [memory],
   synonyms: [皮肤瘀点, 皮肤出血点, 皮下瘀点, 皮下出血点, 肌肤瘀点, 肌肤出血点, 出血点]}
- {name: 下肢紫斑, en: purpura of the legs, kind: look, broader: [紫斑], source: [memory],
   synonyms: [下肢瘀斑, 下肢紫癜, 下肢瘀点]}
- {name: 蝶形红斑, en: butterfly rash, kind: look, broader: [红斑], source: [memory],
   synonyms: [面部红斑, 面部蝶形红斑]}
- {name: 环形红斑, en: ring-shaped erythema, kind: look, broader: [红斑], source: [memory],
   synonyms: [靶形红斑, 靶形损害, 虹膜状红斑, 虹膜状损害,
     形如猫眼, 猫眼状]}
- {name: 结节性红斑, en: red nodules on the shins, kind: look, broader: [红斑, 结节], source: [memory],
   synonyms: [红色结节]}
- {name: 皮损对称, en: symmetrical lesions, kind: look, source: [memory],
   synonyms: [对称分布, 对称发生, 对称性分布]}
- {name: 边界清楚, en: well-defined margin, kind: look, source: [memory],
   synonyms: [边界清, 边界清晰, 境界清, 境界清晰, 境界清楚, 边界分明, 边缘清楚]}
- {name: 趾间糜烂, en: macerated toe webs, kind: look, broader: [糜烂], source: [memory],
   synonyms: [趾间浸渍, 趾间湿烂, 足趾间浸渍, 足趾间湿烂, 脚湿气, 脚癣]}
- {name: 疮口凹陷, en: undermined wound, kind: look, broader: [溃疡], source: [memory],
   synonyms: [疮口下陷, 疮口空壳, 创面下陷, 创面空壳]}
- {name: 脓夹败絮, en: pus with curdy debris, kind: look, broader: [脓液清稀], source: [memory],
   synonyms: [夹有败絮样物, 夹有败絮状物, 败絮样物, 败絮状物]}
- {name: 脓血, en: blood-stained pus, kind: look, broader: [化脓], source: [memory],
   synonyms: [流脓血, 溢脓血, 渗流血水]}
- {name: 肿块增大, en: growing lump, kind: look, broader: [肿块], source: [memory],
   synonyms: [肿块迅速增大, 肿块逐渐增大]}
- {name: 肿块疼痛, en: painful lump, broader: [肿块, 疼痛], source: [memory],
   synonyms: [肿块压痛, 肿块胀痛, 包块疼痛, 包块压痛, 包块胀痛, 结节疼痛, 结节压痛, 结节胀痛]}
- {name: 肿块不痛, en: painless lump, broader: [肿块], excludes: [肿块疼痛], source: [memory],
   synonyms: [无痛性肿块, 无痛性包块]}
- {name: 皮损淡褐, en: light brown lesions, kind: look, broader: [色素沉着], source: [memory],
   synonyms: [皮损褐色, 皮损色褐]}
- {name: 丘疹色红, en: red papules, kind: look, broader: [丘疹, 疹色鲜红], source: [memory],
   synonyms: [红色丘疹]}
- {name: 药疹, en: drug rash, kind: look, broader: [皮疹, 用药后发病], source: [memory],
   synonyms: [药物疹, 药物性皮炎]}
- {name: 接触部位皮疹, en: rash at the site of contact, kind: look, broader: [皮疹], source: [memory]}
- {name: 疮色灰暗, en: grey lifeless sore, kind: look, broader: [疮疡], source: [memory],
   synonyms: [疮面灰暗, 疮色灰白, 疮色晦暗]}
- {name: 根盘红晕, en: red halo around a lesion, kind: look, broader: [红斑], source: [memory],
   synonyms: [周围红晕, 周围焮红, 四周红晕, 四周焮红]}
- {name: 热退疹出, en: rash as the fever falls, kind: look, broader: [皮疹, 热退], source: [memory]}
- {name: 表皮剥脱, en: peeling skin, kind: look, broader: [皮肤破损], source: [memory],
   synonyms: [表皮擦破, 表皮松解]}
- {name: 玫瑰疹, en: rose spots, kind: look, broader: [红斑], source: [memory]}
- {name: 肌肉酸痛, en: aching muscles, broader: [身痛, 酸痛], source: [memory],
   synonyms: [肌肉酸疼, 肌肉酸楚]}
