# Cough, sputum and breathing.
- {name: 咳嗽, en: cough, source: [memory],
   synonyms: [咳, 作咳, 咳逆, 咳嗽频作, 咳嗽阵作, 阵咳, 阵发性咳嗽, 咳声不断,
     嗽, 作嗽, 咳咯, 咳不止, 咳声, 频咳, 微咳, 咳唾, 劳嗽, 咳嗽不多],
   synonyms_en: [coughing, coughs],
   ask: 咳嗽吗？, ask_en: "Do you have a cough?"}
- {name: 干咳, en: dry cough, broader: [咳嗽], excludes: [痰多], source: [memory],
   synonyms: [咳嗽无痰, 咳而无痰],
   synonyms_en: [non-productive cough, dry hacking cough, hacking cough, nonproductive cough,
     unproductive cough],
   ask: 是干咳吗？, ask_en: "Is the cough dry?"}
- {name: 久咳, en: chronic cough, broader: [咳嗽], source: [memory],
   synonyms: [久咳不已, 久咳不止, 久咳不愈, 咳嗽日久, 久嗽],
   ask: 咳嗽很久了吗？, ask_en: "Have you had the cough for a long time?"}
- {name: 咳声重浊, en: heavy thick cough, kind: sound, broader: [咳嗽], source: [memory],
   synonyms: [咳嗽声重, 咳声重]}
- {name: 咳声低弱, en: feeble cough, kind: sound, broader: [咳嗽], source: [memory],
   synonyms: [咳声低微, 咳嗽无力, 咳声无力, 咳喘无力, 咳痰无力, 咯痰无力, 咳声不扬],
   synonyms_en: [weak cough],
   ask: 咳嗽声音低弱吗？, ask_en: "Is the cough feeble?"}
- {name: 咳痰, en: sputum, source: [memory],
   synonyms: [咯痰, 吐痰, 有痰, 咳吐痰涎, 咳吐痰液, 吐痰涎, 咯吐痰涎],
   synonyms_en: [phlegm, expectoration, productive cough, expectoration of phlegm],
   ask: 有痰吗？, ask_en: "Do you bring up phlegm?"}
- {name: 痰多, en: copious sputum, broader: [咳痰], excludes: [痰少], source: [memory],
   synonyms: [痰量多, 痰盛, 痰涎多, 痰较多, 多痰, 咯痰盈碗,
     痰涎盛, 痰浊多, 吐痰甚多],
   synonyms_en: [profuse sputum, copious phlegm, profuse phlegm],
   ask: 痰多吗？, ask_en: "Is there a lot of phlegm?"}
- {name: 痰少, en: scant sputum, broader: [咳痰], source: [memory],
   synonyms: [少痰, 痰量少, 少量痰, 痰不多],
   synonyms_en: [scanty sputum, scanty phlegm],
   ask: 痰很少吗？, ask_en: "Is there only a little phlegm?"}
- {name: 痰白, en: white sputum, broader: [咳痰], source: [memory],
   synonyms: [白痰, 痰色白, 白色痰],
   synonyms_en: [white phlegm],
   ask: 痰是白的吗？, ask_en: "Is the phlegm white?"}
- {name: 痰黄, en: yellow sputum, broader: [咳痰], source: [memory],
   synonyms: [黄痰, 痰色黄, 黄色痰],
   synonyms_en: [yellow phlegm],
   ask: 痰是黄的吗？, ask_en: "Is the phlegm yellow?"}
- {name: 痰稀, en: thin sputum, broader: [咳痰], source: [memory],
   synonyms: [痰清稀, 痰质稀, 痰稀薄, 痰液清稀, 痰质清稀, 痰清, 痰涎清稀, 稀痰, 清稀痰],
   synonyms_en: [watery sputum, thin phlegm, clear sputum],
   ask: 痰是稀的吗？, ask_en: "Is the phlegm thin?"}
- {name: 痰黏, en: sticky sputum, broader: [咳痰], source: [memory],
   synonyms: [痰粘, 痰稠, 痰黏稠, 痰粘稠, 痰质黏, 痰质稠, 痰黏腻, 痰质黏稠, 黏痰, 粘痰, 稠痰, 痰稠浊, 痰稠厚, 痰浊, 痰胶黏, 痰如胶冻, 痰如胶],
   synonyms_en: [thick sputum, sticky phlegm, thick phlegm],
   ask: 痰黏吗？, ask_en: "Is the phlegm sticky?"}
- {name: 痰黄稠, en: thick yellow sputum, broader: [痰黄, 痰黏], source: [memory],
   synonyms: [痰黄黏, 痰黄粘, 痰稠黄, 痰黄黏稠, 痰黄质稠, 痰黄而稠, 痰稠色黄, 痰黄质黏, 黄稠痰, 黄黏痰, 黄粘痰, 黄脓痰, 痰黄浊, 痰黄而黏, 痰黏稠黄, 痰黄而粘, 黄浊痰],
   synonyms_en: [thick yellow phlegm],
   ask: 痰又黄又稠吗？, ask_en: "Is the phlegm thick and yellow?"}
- {name: 痰白清稀, en: thin white sputum, broader: [痰白, 痰稀], source: [memory],
   synonyms: [痰稀白, 痰白稀, 痰稀色白, 痰白质稀, 痰白而稀, 痰稀薄色白, 白稀痰, 稀白痰]}
- {name: 痰白黏, en: sticky white sputum, broader: [痰白, 痰黏], source: [memory],
   synonyms: [痰白粘, 痰白而黏, 痰白质黏, 痰黏色白, 痰白黏腻, 痰白稠, 白黏痰, 白粘痰, 白色黏痰, 白色粘痰]}
- {name: 痰少而黏, en: scant sticky sputum, broader: [痰少, 痰黏], source: [memory],
   synonyms: [痰少黏, 痰少而粘, 痰少质黏, 痰少黏稠],
   ask: 痰少、又黏吗？, ask_en: "Is the phlegm scant and sticky?"}
- {name: 泡沫痰, en: frothy sputum, broader: [痰稀], source: [memory],
   synonyms: [痰多泡沫, 痰呈泡沫状, 痰带泡沫, 白色泡沫痰, 泡沫样痰, 泡沫状痰, 起沫, 多泡沫, 痰白如沫, 痰呈泡沫],
   ask: 痰里泡沫多吗？, ask_en: "Is the phlegm frothy?"}
- {name: 痰难咯, en: sputum hard to bring up, broader: [咳痰], source: [memory],
   synonyms: [咯痰不爽, 咯痰不利, 咯痰困难, 咳痰不爽, 咳痰不利, 咳痰困难, 咯吐不爽, 咯吐不利, 咯吐困难, 咳吐不爽, 咳吐不利, 咳吐困难, 不易咯出, 不易咳出, 难以咯出, 难以咳出, 难咯出, 难咳出, 难咯, 咳咯不出, 排吐不利, 不易咯吐, 咯之难出, 咯吐不出, 痰吐不爽,
     痰出不爽, 痰不易出, 咯之不爽, 咯出不爽, 咳之不出,
     咳而不爽, 咯而不爽, 咳而不畅, 咯不爽, 咳不出, 痰不得出, 痰滞难出, 咯之不易, 咯出不易],
   synonyms_en: [difficult to expectorate],
   ask: 痰很难咳出来吗？, ask_en: "Is the phlegm hard to bring up?"}
- {name: 痰易咯, en: sputum easy to bring up, broader: [咳痰], excludes: [痰难咯], source: [memory],
   synonyms: [易于咯出, 易于咳出, 易咯出, 易咳出, 容易咯出, 容易咳出, 易咯]}
- {name: 痰中带血, en: blood-streaked sputum, broader: [咯血], source: [memory],
   synonyms: [痰血, 痰带血丝, 痰中带血丝, 痰中夹血, 痰中有血, 血痰, 咳唾痰血, 咳痰带血, 痰中血丝, 带血丝, 痰夹血丝, 痰红, 痰中见红, 痰中夹红, 痰带红, 痰中挟血,
     痰带粉红, 血丝痰],
   synonyms_en: [blood in the sputum],
   ask: 痰里带血吗？, ask_en: "Is there blood in the phlegm?"}
- {name: 咯血, en: coughing blood, broader: [出血], source: [memory],
   synonyms: [咳血, 咳吐鲜血, 咯吐鲜血, 唾血, 咯红,
     咳红, 吐红, 咯鲜血, 见血痰],
   synonyms_en: [haemoptysis, hemoptysis, coughing up blood],
   ask: 咳过血吗？, ask_en: "Have you coughed up blood?"}
- {name: 脓痰, en: foul purulent sputum, broader: [咳痰], source: [memory],
   synonyms: [咳吐脓痰, 咯吐脓痰, 腥臭脓痰],
   synonyms_en: [purulent sputum],
   ask: 痰像脓一样、有腥臭味吗？, ask_en: "Is the phlegm like pus, with a foul smell?"}
- {name: 痰鸣, en: rattle of phlegm, kind: sound, source: [memory],
   synonyms: [喉中痰鸣, 喉中痰声, 喉中有痰声, 喉间痰鸣, 喉间痰声, 喉间有痰声, 痰声漉漉, 痰声辘辘, 痰声如锯, 喉间痰声辘辘, 喉间痰声漉漉, 喉中痰声辘辘, 喉中痰声漉漉, 声如拽锯, 声如曳锯, 喉中痰鸣如吼, 喉中作响,
     痰如曳锯, 喉如拽锯, 喉中漉漉,
     痰声, 喉有痰声, 痰响, 痰吼, 喉中有声, 喉间有声, 喉中如锯, 呼噜声, 喉咙里呼噜, 喉中呼噜, 喉中声如鼾, 喉中常有痰声,
     喉间常有痰声, 喉中时有痰声],
   ask: 喉咙里有痰响吗？, ask_en: "Does phlegm rattle in your throat?"}
- {name: 哮鸣, en: wheezing, kind: sound, broader: [气喘], source: [memory],
   synonyms: [喉中哮鸣, 喉中哮鸣有声, 喉中水鸡声, 喉间哮鸣, 喉间哮鸣有声, 喉间水鸡声, 哮喘, 哮鸣音, 喘鸣, 哮吼, 喉中哮鸣如水鸡声, 喉中哮鸣如鼾, 喉中哮鸣如吼, 喉中有水鸡声,
     哮, 哮声, 喉鸣如哨, 呀呷有声, 齁喘, 齁, 喉中鸣, 喉有哨音],
   synonyms_en: [wheeze],
   ask: 喘气时有哨音吗？, ask_en: "Do you wheeze?"}
- {name: 气短, en: shortness of breath, source: [memory],
   synonyms: [短气, 少气, 气不足, 气不够用, 气不接续, 上不来气, 呼吸短促, 呼吸气短, 息短, 气馁, 气短不续, 气短难续, 气不足以息, 短气不足以息, 呼气难以上达, 气不上达,
     提不上气, 接不上气,
     气不相续, 气不接, 气不续, 气少, 气乏, 气息短, 不足以息, 息不相续, 气接不上, 气难接续, 吸气不足,
     气不够使, 气吸不到底, 气吸不够, 吸气不能到底],
   synonyms_en: [short of breath, breathlessness, breathless, sob, winded],
   ask: 觉得气短吗？, ask_en: "Are you short of breath?"}
- {name: 气喘, en: laboured breathing, source: [memory],
   synonyms: [喘, 喘息, 喘促, 喘憋, 喘急, 喘逆, 呼吸困难, 憋喘, 喘不上气, 上气, 呼吸不利, 呼吸不畅, 呼吸急迫, 气憋, 气逆, 气喘促急, 喘息气促, 喘逆上气, 气紧, 气涌, 气息粗促, 息促, 作喘, 喘不过气, 喘不上来, 喘不过来,
     呼吸费力, 气吼, 吸气困难,
     喘满, 发喘, 喘甚, 喘闷, 喘不得息, 气不得息, 气逼, 气迫, 呼吸窘迫, 窒息感, 窒息, 气难平],
   synonyms_en: [dyspnoea, dyspnea, panting, difficulty breathing, labored breathing],
   ask: 喘吗？, ask_en: "Is it hard to breathe?"}
- {name: 咳喘, en: cough with breathlessness, broader: [咳嗽, 气喘], source: [memory],
   synonyms: [喘咳, 咳逆上气]}
- {name: 动则气喘, en: breathlessness on exertion, broader: [气喘, 劳累加重], source: [memory],
   synonyms: [动则喘甚, 动则喘, 动则气促, 动则喘促, 动则喘息, 动则气急, 活动后气喘, 活动后喘促, 活动后气促, 活动后喘憋, 动辄气促, 动辄喘促, 动辄气急, 动辄气喘,
     劳累性呼吸困难, 劳力性呼吸困难, 走两步就喘, 走几步就喘],
   synonyms_en: [exertional dyspnea, dyspnea on exertion],
   ask: 一活动就喘吗？, ask_en: "Do you get breathless on slight effort?"}
- {name: 呼多吸少, en: difficulty breathing in, broader: [气喘], source: [memory],
   synonyms: [气不得续, 吸气不得下纳, 呼长吸短],
   ask: 觉得吸气很浅、很费劲吗？, ask_en: "Is it hard to draw a deep breath?"}
- {name: 不能平卧, en: inability to lie flat, source: [memory],
   synonyms: [不得平卧, 难以平卧, 无法平卧, 端坐呼吸, 不得卧, 倚息, 端坐, 端坐不能平卧, 难卧, 半坐卧位, 半卧位, 不能着枕,
     不能卧, 难于平卧, 卧则喘甚, 但坐不得卧, 只能端坐, 坐以待旦, 高枕而卧, 不得平躺, 不能平躺, 不能躺下, 须垫高枕头,
     垫高枕头, 垫三个枕头, 夜难着枕, 躺不下, 须坐起],
   synonyms_en: [orthopnoea, orthopnea, can't lie flat, cannot lie flat, unable to lie flat,
     inability to lie down],
   ask: 躺平了会憋气吗？, ask_en: "Do you get breathless lying flat?"}
- {name: 气粗, en: coarse breathing, kind: sound, source: [memory],
   synonyms: [息粗, 呼吸气粗, 呼吸粗大, 声高息涌, 气高息涌, 气粗息涌, 息涌]}
- {name: 声低, en: weak voice, kind: sound, source: [memory],
   synonyms: [语声低微, 语声低弱, 语声低怯, 语声无力, 语声低, 声音低微, 声音低弱, 声音低怯, 声音无力, 声音低, 语音低微, 语音低弱, 语音低怯, 语音无力, 语音低, 言语低微, 言语低弱, 言语低怯, 言语无力, 言语低, 声怯, 声低气怯, 声微, 气怯, 声息低微, 语言低微,
     言迟声低, 说话声小, 说话声音小, 声如蚊蚋, 语声断续],
   synonyms_en: [low voice],
   ask: 说话声音小、费力吗？, ask_en: "Is your voice weak?"}
- {name: 气息微弱, en: faint breathing, kind: sound, source: [memory],
   synonyms: [呼吸微弱, 息微, 气微, 气息低微, 呼吸低微]}
- {name: 鼻翼煽动, en: flaring nostrils, kind: look, source: [memory],
   synonyms: [鼻煽, 鼻扇, 鼻翼扇动, 鼻翼煽张]}
- {name: 呛咳, en: choking cough, broader: [咳嗽], source: [memory],
   synonyms: [咳呛, 呛咳阵作, 呛咳气逆, 咳呛阵作, 咳呛气逆, 刺激性咳嗽, 连声作呛],
   ask: 是一阵阵呛着咳吗？, ask_en: "Does the cough come in choking bouts?"}
- {name: 痉咳, en: paroxysmal whooping cough, kind: sound, broader: [咳嗽], source: [memory],
   synonyms: [鸡鸣声, 鸡鸣样吸气声,
     痉挛性咳嗽, 顿咳, 鸡鸣样回声, 鸡鸣样吼声, 阵发性痉咳,
     顿呛, 鹭鸶咳, 回声如鸡啼, 回声如鸡鸣, 咳则连声, 连声数十]}
- {name: 犬吠样咳, en: barking cough, kind: sound, broader: [咳嗽], source: [memory],
   synonyms: [咳声如犬吠, 咳如犬吠, 犬吠样咳嗽]}
- {name: 咳声高亢, en: loud harsh cough, kind: sound, broader: [咳嗽], source: [memory],
   synonyms: [咳声响亮, 咳声洪亮]}
- {name: 咳声短促, en: short hacking cough, kind: sound, broader: [咳嗽], source: [memory]}
- {name: 夜咳, en: night cough, broader: [咳嗽, 夜间加重], source: [memory],
   synonyms: [夜间咳嗽, 夜间咳甚, 入夜咳嗽, 入夜咳甚],
   ask: 夜里咳得厉害吗？, ask_en: "Is the cough worst at night?"}
- {name: 晨咳, en: morning cough, broader: [咳嗽, 晨起加重], source: [memory],
   synonyms: [晨起咳嗽, 晨起咳甚, 早晨咳嗽, 早晨咳甚],
   ask: 早上咳得厉害吗？, ask_en: "Is the cough worst in the morning?"}
- {name: 咽痒即咳, en: cough from a throat tickle, broader: [咳嗽, 咽痒], source: [memory],
   synonyms: [咽痒则咳, 咽痒即咳嗽, 喉痒则咳, 喉痒即咳, 喉痒即咳嗽, 痒则咳, 痒即咳, 痒即咳嗽]}
- {name: 咳则遗尿, en: leaking urine on coughing, broader: [咳嗽, 小便失禁], source: [memory],
   synonyms: [尿随咳出, 咳而遗尿, 咳嗽遗尿, 咳时遗尿],
   ask: 一咳嗽就漏尿吗？, ask_en: "Do you leak urine when you cough?"}
- {name: 痰黄白相兼, en: mixed yellow and white sputum, broader: [痰黄, 痰白], source: [memory],
   synonyms: [痰黄白, 痰色黄白, 黄白相兼, 黄白痰, 黄白相间]}
- {name: 痰灰黑, en: grey sputum, broader: [咳痰], source: [memory],
   synonyms: [痰色灰, 痰色灰黑, 痰色灰白]}
- {name: 痰成块, en: lumpy sputum, broader: [痰黏], source: [memory],
   synonyms: [痰凝成块, 痰结成块, 痰如块]}
- {name: 痰咸, en: salty sputum, broader: [咳痰], source: [memory],
   synonyms: [痰有咸味, 痰味咸]}
- {name: 铁锈色痰, en: rusty sputum, broader: [痰中带血], source: [memory],
   synonyms: [痰呈铁锈色, 痰如铁锈色, 痰带锈色]}
- {name: 粉红色泡沫痰, en: pink frothy sputum, broader: [泡沫痰, 痰中带血], source: [memory],
   synonyms: [痰呈粉红色]}
- {name: 咳吐涎沫, en: coughing up thin froth, broader: [咳痰], source: [memory],
   synonyms: [咳吐浊唾涎沫, 咳吐浊唾, 咳吐痰沫, 咳唾浊唾涎沫, 咳唾浊唾, 咳唾痰沫, 咳唾涎沫]}
- {name: 动则气短, en: shortness of breath on exertion, broader: [气短, 劳累加重], source: [memory],
   synonyms: [动辄气短, 活动后气短, 劳则气短],
   synonyms_en: [soboe, sob on exertion, breathless on exertion]}
- {name: 张口抬肩, en: gasping with raised shoulders, kind: look, broader: [气喘], source: [memory],
   synonyms: [抬肩撷肚, 摇身撷肚, 肩息, 抬肩]}
- {name: 三凹征, en: chest retractions, kind: look, broader: [气喘], source: [memory],
   synonyms: [胸骨上窝凹陷, 胸骨上下凹陷]}
- {name: 夜间憋醒, en: waking breathless, broader: [气喘], source: [memory],
   synonyms: [夜间阵发性呼吸困难, 憋醒],
   ask: 夜里会憋醒吗？, ask_en: "Do you wake at night short of breath?"}
- {name: 呼出为快, en: relief on breathing out, broader: [气喘], source: [memory],
   synonyms: [呼气延长, 呼气困难]}
- {name: 呼吸不规则, en: irregular breathing, kind: sound, source: [memory],
   synonyms: [呼吸不整, 呼吸浅快不匀, 呼吸暂停, 点头呼吸, 气息不续, 双吸气]}
- {name: 久喘, en: long-standing breathlessness, broader: [气喘, 病久], source: [memory],
   synonyms: [喘促日久, 喘促经年, 咳喘日久, 咳喘经年]}
- {name: 声高, en: loud voice, kind: sound, excludes: [声低], source: [memory],
   synonyms: [语声高亢, 语声响亮, 声音高亢, 声音洪亮, 声音响亮, 声高有力]}
- {name: 肺部啰音, en: lung crackles, kind: sound, source: [memory],
   synonyms: [湿啰音, 湿罗音, 干啰音, 干罗音, 湿性啰音, 湿性罗音, 干性啰音, 干性罗音, 罗音, 啰音, 水泡音, 捻发音, 痰鸣音, 湿鸣,
     干鸣, 干鸣音]}
- {name: 痰绿, en: green sputum, broader: [痰黄], source: [memory],
   synonyms: [绿痰, 痰黄绿, 痰色黄绿]}
- {name: 咯血暗红, en: coughing dark blood, broader: [咯血, 血色紫暗], source: [memory],
   synonyms: [咯血紫暗, 咯血色暗]}
- {name: 咯血鲜红, en: coughing bright blood, broader: [咯血, 血色鲜红], source: [memory],
   synonyms: [咯血色红, 咯血色鲜红]}
- {name: 无痰, en: absence of sputum, excludes: [咳痰], source: [memory]}
- {name: 咳嗽剧烈, en: violent cough, broader: [咳嗽], source: [memory],
   synonyms: [咳嗽频剧, 剧咳, 剧烈咳嗽, 咳甚]}
- {name: 咳声嘶哑, en: hoarse cough, kind: sound, broader: [咳嗽, 声音嘶哑], source: [memory]}
- {name: 咳则呕吐, en: cough ending in vomiting, broader: [咳嗽, 呕吐], source: [memory],
   synonyms: [咳甚则呕, 咳甚则吐, 咳而呕吐, 咳后呕吐]}
- {name: 食后咳甚, en: cough worse after eating, broader: [咳嗽, 食后加重], source: [memory],
   synonyms: [进甘甜加重, 进甘甜食物加重, 进油腻加重, 进油腻食物加重]}
- {name: 痰腥臭, en: foul-smelling sputum, broader: [脓痰], source: [memory],
   synonyms: [腥臭痰, 痰有腥味, 痰臭, 痰有臭味]}
- {name: 脓血痰, en: sputum of pus and blood, broader: [脓痰, 咯血], source: [memory],
   synonyms: [咳吐脓血, 咳吐脓血痰, 咳吐脓血腥臭痰, 咯吐脓血, 咯吐脓血痰, 咯吐脓血腥臭痰]}
- {name: 痰涎壅盛, en: phlegm filling the throat, broader: [痰多], source: [memory],
   synonyms: [痰壅, 痰涌, 痰涎上壅]}
- {name: 呼吸急促, en: rapid breathing, broader: [气喘], source: [memory],
   synonyms: [呼吸喘促, 呼吸迫促, 呼吸增快, 呼吸加快, 呼吸快, 气促, 气急],
   synonyms_en: [tachypnoea, tachypnea]}
- {name: 呼吸浅短, en: shallow breathing, kind: sound, broader: [气短], source: [memory],
   synonyms: [呼吸浅促, 呼吸表浅, 呼吸浅短难续]}
- {name: 喘声低怯, en: feeble panting, kind: sound, broader: [气喘, 声低], source: [memory],
   synonyms: [喘促无力, 喘促声低, 喘息无力, 喘息声低]}
- {name: 呼吸音粗, en: coarse breath sounds, kind: sound, source: [memory],
   synonyms: [呼吸音粗糙, 呼吸音增粗, 呼吸音稍粗, 呼吸音略粗]}
- {name: 呼吸音减弱, en: reduced breath sounds, kind: sound, source: [memory],
   synonyms: [呼吸音减低, 呼吸音降低, 呼吸音消失, 呼吸音低]}
