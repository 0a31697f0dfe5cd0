# Chills and fever.
- {name: 怕冷, en: feeling cold, source: [memory],
   synonyms: [怕凉, 发冷, 畏冷, 身冷, 恶冷, 怯冷, 洒淅,
     觉冷, 感冷, 冷感明显, 身寒, 寒意, 怕寒, 周身发冷, 凛凛, 凛然, 洒洒, 啬啬, 盖两床被],
   synonyms_en: [feels cold, aversion to cold, runs cold, always cold, feeling of cold, sensitive to cold,
     chilly, gets cold easily, fear of cold, cold sensitivity],
   ask: 觉得怕冷吗？, ask_en: "Do you feel cold?"}
- {name: 恶寒, en: chills not eased by warmth, broader: [怕冷], source: [memory],
   synonyms: [憎寒, 洒淅恶寒, 恶寒怕冷, 形凛, 凛寒],
   synonyms_en: [chills, chill],
   ask: 身上发冷，加衣盖被还是冷吗？, ask_en: "Do you feel chilled even under covers?"}
- {name: 畏寒, en: cold intolerance eased by warmth, broader: [怕冷], source: [memory],
   synonyms: [形寒, 怯寒, 畏寒怕冷, 形寒怕冷, 形寒畏冷, 喜加衣被, 厚衣不暖, 喜近衣被, 重裘不温, 厚衣重被, 欲近衣被, 需盖厚被, 着棉衣, 穿棉衣, 喜厚衣, 不耐寒,
     不耐风寒, 拥被, 向火,
     身披棉衣, 穿棉袄, 着厚衣, 穿厚衣, 盖厚被, 重衾不暖, 厚被不温, 衣着倍于常人, 比常人怕冷, 欲得衣被, 欲裹衣被, 近火取暖,
     喜近火, 冷彻骨髓, 寒彻骨髓, 比别人穿得多, 穿得比别人多, 夏天也要穿毛裤, 夏天穿棉, 夏天犹着棉],
   synonyms_en: [cold intolerance, intolerance of cold],
   ask: 平时比别人怕冷，多穿些就好吗？, ask_en: "Do you usually feel the cold, and does extra clothing help?"}
- {name: 恶风, en: aversion to wind, source: [memory],
   synonyms: [怕风, 畏风, 微恶风, 怕吹空调, 怕吹风, 不喜风吹,
     不敢见风, 不能见风, 不敢当风, 避风, 怯风, 风往里钻, 凉风钻骨, 冷风钻入],
   ask: 怕风吹吗？, ask_en: "Do draughts bother you?"}
- {name: 恶风寒, en: aversion to wind and cold, broader: [恶风, 恶寒], source: [memory],
   synonyms: [畏风寒]}
- {name: 寒战, en: rigors, broader: [恶寒], source: [memory],
   synonyms: [寒颤, 战栗, 寒栗, 振寒, 打冷战, 冷得发抖, 冻得发抖, 寒冷发抖, 发冷发抖,
     振栗, 战寒, 鼓颔, 冷战, 寒噤, 打寒噤, 发寒战, 战栗鼓颔],
   synonyms_en: [shivering],
   ask: 冷得发抖吗？, ask_en: "Do you shake with cold?"}
- {name: 发热, en: fever, source: [memory],
   synonyms: [发烧, 身热, 体温升高, 体温偏高, 身发热, 肌热, 身热不退, 身热不解, 热不退, 发热不退, 发热不解, 全身灼热, 热势鸱张, 热势不退, 热势不减, 热度不退,
     热仍不退, 热势未减, 热不解, 热未退, 身烫,
     作热, 起热, 热起, 复热, 热作, 烧不退, 热不止, 热度高, 热势未挫, 热势如故, 热势依然, 热势有增无减, 热势反增,
     热仍如故],
   synonyms_en: [febrile, feverish, pyrexia],
   ask: 发烧吗？, ask_en: "Do you have a fever?"}
- {name: 高热, en: high fever, broader: [发热, 发热重], source: [memory],
   synonyms: [壮热, 高烧, 大热, 身大热, 身热炽盛, 身热较著, 身热较甚, 身热甚, 热势炽盛, 热势较高, 身灼热, 身体灼热, 肌肤灼热, 体若燔炭, 表里俱热, 内外俱热, 热势壮盛, 身热灼手,
     热势甚壮, 身热如焚, 身热如炭,
     热势嚣张, 热势亢盛, 热势甚高, 灼热如焚, 高热如焚, 体如燔炭, 身如火炭, 烧得烫手, 大烧],
   ask: 烧得很高吗？, ask_en: "Is the fever high?"}
- {name: 低热, en: low fever, broader: [发热, 发热轻], source: [memory],
   synonyms: [低烧, 微热, 身微热, 身有微热, 微发热, 低热起伏, 身热不甚, 热势不高,
     小热, 微烧, 微有发热, 低热未净],
   synonyms_en: [low-grade fever, mild fever],
   ask: 有低烧吗？, ask_en: "Do you have a low fever?"}
- {name: 潮热, en: tidal fever, source: [memory],
   synonyms: [定时发热, 热如潮,
     发热如潮, 按时发热, 热有定时],
   ask: 每天到一定时候就发热吗？, ask_en: "Do you feel hot at the same time each day?"}
- {name: 午后潮热, en: afternoon fever, broader: [潮热], source: [memory],
   synonyms: [午后发热, 午后身热, 午后热甚, 下午发热, 入暮发热, 入暮潮热, 午后壮热, 午后热增, 午后热盛, 热势午后升高, 午后热重, 午后体温升高, 下午体温升高,
     入暮身热, 午后热, 暮则发热, 傍晚发热, 午后发烧, 下午发烧, 日暮发热, 午后热高],
   ask: 下午会发热吗？, ask_en: "Do you get hot in the afternoon?"}
- {name: 日晡潮热, en: late-afternoon high fever, broader: [潮热, 发热], source: [memory],
   synonyms: [日晡发热, 日晡热甚],
   ask: 下午三五点钟烧得最厉害吗？, ask_en: "Is the fever highest in the late afternoon?"}
- {name: 骨蒸, en: steaming-bone fever, broader: [潮热], source: [memory],
   synonyms: [骨蒸潮热, 骨蒸劳热, 骨蒸发热,
     蒸热, 热自骨出, 热从骨出, 骨热, 劳热, 热从骨中透出, 骨头里往外蒸],
   ask: 觉得热是从骨头里透出来的吗？, ask_en: "Does the heat seem to come from your bones?"}
- {name: 身热夜甚, en: fever worse at night, broader: [发热], source: [memory],
   synonyms: [夜间发热, 夜间热甚, 入夜热甚, 入夜发热, 夜热, 发热夜甚, 入暮热甚, 暮热, 热势夜甚, 入晚热甚, 朝凉暮热,
     入暮热高, 夜间热重, 热在夜间, 夜热更甚],
   ask: 发热到夜里更厉害吗？, ask_en: "Is the fever higher at night?"}
- {name: 夜热早凉, en: night fever gone by morning, broader: [发热], source: [memory],
   synonyms: [暮热早凉],
   ask: 夜里发热，早上就退吗？, ask_en: "Do you get a fever at night that is gone by morning?"}
- {name: 身热不扬, en: unsurfaced fever, broader: [发热], source: [memory],
   synonyms: [热势不扬, 初扪不觉热, 扪之初不甚热],
   ask: 有没有觉得身上热、摸着却不太烫的情况？, ask_en: "Do you feel hot though your skin is not very hot?"}
- {name: 寒热往来, en: alternating chills and fever, broader: [发热], source: [memory],
   synonyms: [往来寒热, 寒热交替, 忽冷忽热, 乍寒乍热, 一阵冷一阵热, 时寒时热, 时冷时热, 寒热如疟, 往来寒热如疟, 先寒后热, 先冷后热, 先热后寒, 寒热交作,
     寒热时作, 寒热如潮, 如疟状, 似疟, 寒已而热, 冷热交替, 冷热往来, 发冷发热交替, 乍冷乍热, 打摆子, 一会儿冷一会儿热,
     一时说冷一时说热],
   synonyms_en: [alternating fever and chills],
   ask: 一阵冷一阵热吗？, ask_en: "Do chills and fever take turns?"}
- {name: 恶寒重发热轻, en: chills stronger than fever, broader: [恶寒, 恶寒重, 发热轻], excludes: [发热重恶寒轻], source: [memory],
   synonyms: [寒重热轻, 寒多热少, 寒甚热微, 热轻寒重, 寒多热微],
   ask: 怕冷比发热更明显吗？, ask_en: "Are the chills worse than the fever?"}
- {name: 发热重恶寒轻, en: fever stronger than chills, broader: [发热, 发热重, 微恶寒], source: [memory],
   synonyms: [热重寒轻, 热多寒少, 寒轻热重, 寒少热多],
   ask: 发热比怕冷更明显吗？, ask_en: "Is the fever worse than the chills?"}
- {name: 但热不寒, en: fever without chills, broader: [发热], excludes: [恶寒], source: [memory],
   synonyms: [不恶寒反恶热, 继即但热]}
- {name: 怕热, en: heat intolerance, source: [memory],
   synonyms: [恶热, 畏热, 不耐热,
     不敢近火, 欲去衣被, 揭衣去被, 掀衣揭被, 欲卧冷地, 踢被子, 蹬被, 爱掀被子],
   synonyms_en: [aversion to heat, runs hot, runs warm, feels hot, feeling of heat, feeling hot,
     always hot],
   ask: 比别人怕热吗？, ask_en: "Do you mind the heat more than others?"}
- {name: 烘热, en: hot flushes, source: [memory],
   synonyms: [轰热, 阵阵烘热, 阵阵发热, 烘热阵作, 面部烘热, 面部潮热, 头面烘热,
     热气上冲, 火升, 火气上冲, 热往上冲, 阵热, 轰然而热, 烘然而热, 面烘,
     一阵一阵地热, 一阵阵热, 一阵阵发热],
   synonyms_en: [hot flashes, hot flush, hot flash],
   ask: 会一阵阵地发热、往脸上冲吗？, ask_en: "Do you get hot flushes?"}
- {name: 五心烦热, en: "heat in the palms, soles and chest", broader: [手足心热], source: [memory],
   synonyms: [五心发热, 五心潮热],
   synonyms_en: [five-centre heat, five-center heat, five-palm heat, five-heart heat,
     vexing heat in the five hearts, 5-palm heat, five palm heat],
   ask: 手心、脚心和心口发热吗？, ask_en: "Do your palms, soles and chest feel hot?"}
- {name: 手足心热, en: hot palms and soles, source: [memory],
   synonyms: [手足心发热, 手足心灼热, 手足心烦热, 手足心发烫, 手脚心热, 手脚心发热, 手脚心灼热, 手脚心烦热, 手脚心发烫, 手心热, 手心发热, 手心灼热, 手心烦热, 手心发烫, 足心热, 足心发热, 足心灼热, 足心烦热, 足心发烫, 脚心热, 脚心发热, 脚心灼热, 脚心烦热, 脚心发烫, 掌心热, 掌心发热, 掌心灼热, 掌心烦热, 掌心发烫, 手足烦热, 手足热,
     手足心灼],
   synonyms_en: [hot palms],
   ask: 手心脚心发热吗？, ask_en: "Do your palms and soles feel hot?"}
- {name: 烦热, en: vexing heat, source: [memory],
   synonyms: [燥热, 内热, 胸中烦热, 心胸烦热, 心内烦热,
     躁热, 身燥热],
   ask: 觉得身上燥热吗？, ask_en: "Do you feel hot and bothered?"}
- {name: 肢冷, en: cold limbs, source: [memory],
   synonyms: [四肢冷, 四肢凉, 四肢不温, 四肢发凉, 四肢欠温, 四肢冰凉, 四肢冰冷, 四肢发冷, 四肢清冷, 四肢怕冷, 手足冷, 手足凉, 手足不温, 手足发凉, 手足欠温, 手足冰凉, 手足冰冷, 手足发冷, 手足清冷, 手足怕冷, 手脚冷, 手脚凉, 手脚不温, 手脚发凉, 手脚欠温, 手脚冰凉, 手脚冰冷, 手脚发冷, 手脚清冷, 手脚怕冷, 肢体冷, 肢体凉, 肢体不温, 肢体发凉, 肢体欠温, 肢体冰凉, 肢体冰冷, 肢体发冷, 肢体清冷, 肢体怕冷, 四末冷, 四末凉, 四末不温, 四末发凉, 四末欠温, 四末冰凉, 四末冰冷, 四末发冷, 四末清冷, 四末怕冷, 肢端冷, 肢端凉, 肢端不温, 肢端发凉, 肢端欠温, 肢端冰凉, 肢端冰冷, 肢端发冷, 肢端清冷, 肢端怕冷, 肢凉, 手凉, 手冷, 肢清],
   synonyms_en: [cold hands and feet, cold extremities, cold hands],
   ask: 手脚发凉吗？, ask_en: "Are your hands and feet cold?"}
- {name: 四肢厥冷, en: icy limbs, broader: [肢冷], source: [memory],
   synonyms: [肢厥, 四肢厥逆, 四肢逆冷, 手足厥逆, 手足厥冷, 手足逆冷, 厥冷, 厥逆, 冷过肘膝, 冷至肘膝, 逆冷,
     肢逆, 四逆, 手足厥, 冷至肘, 指端厥冷, 四末厥逆, 寒厥],
   ask: 手脚冰凉，一直凉到肘膝吗？, ask_en: "Are your limbs icy up to the elbows and knees?"}
- {name: 下肢冷, en: cold legs and feet, broader: [肢冷], source: [memory],
   synonyms: [下肢凉, 下肢发凉, 下肢怕冷, 下肢不温, 下肢冰凉, 足冷, 足凉, 足发凉, 足怕冷, 足不温, 足冰凉, 脚冷, 脚凉, 脚发凉, 脚怕冷, 脚不温, 脚冰凉, 双足冷, 双足凉, 双足发凉, 双足怕冷, 双足不温, 双足冰凉, 两足冷, 两足凉, 两足发凉, 两足怕冷, 两足不温, 两足冰凉, 足胫冷, 足胫凉, 足胫发凉, 足胫怕冷, 足胫不温, 足胫冰凉, 腿冷, 腿凉, 腿发凉, 腿怕冷, 腿不温, 腿冰凉, 下肢欠温, 两足欠温, 足胫逆冷],
   synonyms_en: [cold feet, cold legs],
   ask: 腿脚发凉吗？, ask_en: "Are your legs and feet cold?"}
- {name: 背冷, en: cold back, broader: [怕冷], source: [memory],
   synonyms: [背部发凉, 背部怕冷, 背部冷, 背部恶寒, 后背发凉, 后背怕冷, 后背冷, 后背恶寒, 背心发凉, 背心怕冷, 背心冷, 背心恶寒, 背寒, 背恶寒, 背凉],
   ask: 后背发凉吗？, ask_en: "Does your back feel cold?"}
- {name: 但寒不热, en: chills without fever, broader: [怕冷], excludes: [发热], source: [memory],
   synonyms: [恶寒不发热, 畏寒不发热]}
- {name: 恶寒发热, en: chills with fever, broader: [恶寒, 发热], source: [memory],
   synonyms: [寒热, 发热恶寒, 寒热并作, 寒热并见],
   synonyms_en: [fever and chills, chills and fever],
   ask: 又怕冷又发烧吗？, ask_en: "Do you have chills and fever together?"}
- {name: 身热起伏, en: fluctuating fever, broader: [发热], source: [memory],
   synonyms: [热势起伏, 发热起伏, 汗出热解继而复热, 汗出热退继而复热, 身热缠绵, 身热稽留, 寒热起伏, 壮热起伏, 热势或低或高, 热势弛张, 弛张热, 体温起伏, 热度起伏, 时高时低,
     热势时高时低, 体温波动不定,
     热退复升, 热退复起, 退而复热, 退而复升]}
- {name: 劳累后发热, en: fever after exertion, broader: [发热, 劳累加重], source: [memory],
   synonyms: [劳则发热, 遇劳发热, 劳累则发热, 烦劳则热]}
- {name: 自觉发热, en: feeling hot without fever, broader: [烦热], source: [memory],
   synonyms: [自觉身热]}
- {name: 热退, en: fever has subsided, source: [memory],
   synonyms: [身热渐退, 发热渐退, 高热渐退, 热势渐退, 热势已退, 热退身凉, 热势已低]}
- {name: 余热未尽, en: lingering fever, broader: [低热], source: [memory],
   synonyms: [余热不退, 余热未清, 余热不清, 热退不净, 热仍不净, 热未退净]}
- {name: 热退无汗, en: fever falling without sweat, source: [memory]}
- {name: 体温骤降, en: sudden fall in temperature, source: [memory],
   synonyms: [身热骤降, 体温不升, 热势骤退]}
- {name: 身热欲衣被, en: hot yet wanting covers, source: [memory],
   synonyms: [身热反欲衣被, 身热反欲盖衣被, 身热反欲近衣, 身热欲盖衣被, 欲近衣]}
- {name: 不欲衣被, en: throwing off covers, broader: [怕热], source: [memory],
   synonyms: [不欲盖衣被, 不欲近衣, 扬手掷足],
   synonyms_en: [throws off covers, kicks off the covers, throws off the covers]}
- {name: 胸腹灼热, en: burning chest and abdomen, kind: touch, source: [memory],
   synonyms: [胸腹按之灼热, 胸腹热]}
- {name: 蒸蒸发热, en: steaming fever, broader: [发热], source: [memory]}
- {name: 上热下寒, en: hot above and cold below, broader: [下肢冷], source: [memory],
   synonyms: [上身热下身冷, 上身热下身凉]}
- {name: 身凉, en: cool skin, kind: touch, source: [memory],
   synonyms: [肌肤发凉, 肌肤不温, 肌肤冷, 肌肤冰凉, 肌肤凉, 皮肤发凉, 皮肤不温, 皮肤冷, 皮肤冰凉, 皮肤凉, 肤冷, 肤凉, 触之冰冷, 触之冰凉, 触之发凉, 按之冷, 按之偏冷]}
- {name: 皮肤湿冷, en: clammy skin, kind: touch, broader: [身凉, 冷汗], source: [memory],
   synonyms: [肢体湿冷, 四肢湿冷, 肌肤湿冷]}
- {name: 膝冷, en: cold knees, broader: [下肢冷], source: [memory],
   synonyms: [两膝冷, 两膝发凉, 两膝怕冷, 双膝冷, 双膝发凉, 双膝怕冷, 膝部冷, 膝部发凉, 膝部怕冷, 膝盖冷, 膝盖发凉, 膝盖怕冷]}
- {name: 关节冷, en: cold joints, broader: [怕冷], source: [memory],
   synonyms: [关节发凉, 关节怕冷, 关节怕凉]}
- {name: 头部怕冷, en: cold head, broader: [怕冷], source: [memory],
   synonyms: [头冷, 头部畏寒, 头部怕风, 脑冷]}
- {name: 胃冷, en: cold stomach, broader: [怕冷], source: [memory],
   synonyms: [胃脘怕冷, 胃脘发凉, 胃脘冷, 胃脘怕凉, 胃脘凉, 胃中怕冷, 胃中发凉, 胃中冷, 胃中怕凉, 胃中凉, 胃部怕冷, 胃部发凉, 胃部冷, 胃部怕凉, 胃部凉, 脘腹怕冷, 脘腹发凉, 脘腹冷, 脘腹怕凉, 脘腹凉, 胃怕冷, 胃发凉, 胃怕凉, 胃凉, 脘怕冷, 脘发凉, 脘冷, 脘怕凉, 脘凉],
   ask: 胃里觉得凉吗？, ask_en: "Does your stomach feel cold?"}
- {name: 背热, en: hot back, source: [memory],
   synonyms: [背部发热, 背心热]}
- {name: 下肢灼热, en: burning legs, broader: [灼热], source: [memory],
   synonyms: [两足发热, 两足灼热, 足胫发热, 足胫灼热, 下肢发热, 双足发热, 双足灼热]}
- {name: 手背热, en: backs of the hands hotter than the palms, kind: touch, source: [memory],
   synonyms: [手足背热]}
- {name: 蜷卧, en: lying curled up, kind: look, source: [memory],
   synonyms: [踡卧, 倦卧, 身蜷, 喜蜷卧]}
- {name: 恶寒重, en: marked chills, broader: [恶寒], excludes: [微恶寒], source: [memory],
   synonyms: [恶寒甚, 恶寒较重, 恶寒明显, 恶寒较甚]}
- {name: 微恶寒, en: slight chills, broader: [恶寒], source: [memory],
   synonyms: [恶寒轻, 恶寒较轻, 恶寒轻微, 微寒, 微有恶寒, 稍恶寒]}
- {name: 发热重, en: marked fever, broader: [发热], excludes: [发热轻], source: [memory],
   synonyms: [发热较重, 发热明显, 发热较著, 发热甚]}
- {name: 发热轻, en: slight fever, broader: [发热], source: [memory],
   synonyms: [发热较轻, 发热轻微, 发热不甚, 身不甚热]}
- {name: 微恶风寒, en: slight aversion to wind and cold, broader: [恶风寒, 微恶寒], source: [memory]}
- {name: 高热持续, en: sustained high fever, broader: [高热], source: [memory],
   synonyms: [壮热不退, 壮热不已, 壮热不解, 壮热持续不退, 高热不退, 高热不已, 高热不解, 高热持续不退, 持续高热, 持续壮热,
     高热稽留, 稽留热]}
- {name: 长期低热, en: lingering low fever, broader: [低热], source: [memory],
   synonyms: [低热不退, 低热不已, 低热缠绵, 久热不退, 持续低热]}
- {name: 午后低热, en: low fever in the afternoon, broader: [午后潮热, 低热], source: [memory],
   synonyms: [下午低热, 日晡低热]}
- {name: 面热, en: hot face, broader: [烘热], source: [memory],
   synonyms: [面部发热, 面部发烫, 面部灼热, 颜面发热, 颜面发烫, 颜面灼热, 脸发热, 脸发烫, 脸灼热]}
- {name: 心中发热, en: sensation of heat in the chest and belly, broader: [烦热], source: [memory],
   synonyms: [心中热, 心中燥热, 心中灼热, 心里发热, 心口发热, 心胸燥热, 胸中燥热, 胸口燥热]}
