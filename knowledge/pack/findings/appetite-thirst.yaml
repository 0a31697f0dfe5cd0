# Appetite and thirst.
- {name: 食少, en: poor appetite, source: [memory],
   synonyms: [纳呆, 纳差, 纳少, 纳减, 纳欠佳, 纳不香, 纳不佳, 纳谷不香, 纳谷不馨, 纳食不香, 纳食减少, 纳食欠佳, 纳食不佳, 纳食差, 纳钝, 纳欠, 纳食少, 纳较差, 食欲不振, 食欲减退, 食欲下降, 食欲差, 食欲欠佳, 食欲不佳, 不思饮食, 不欲饮食, 不欲食, 不思食, 不想吃饭, 不能食, 不思纳谷, 胃口差, 胃口不好, 胃纳差, 胃纳不佳, 胃纳欠佳, 胃呆, 没胃口, 饮食减少, 饮食欠佳, 饮食不佳, 饮食少思, 饮食不振, 饮食差, 食量减少, 食欲不香, 食减, 吃不下, 不食, 不饥, 不知饥, 少食, 纳滞, 纳食不馨, 纳食呆滞, 纳食不振, 纳食不多, 纳谷欠香, 纳谷减少, 纳谷不佳, 纳食欠香, 纳不多, 胃纳减退, 胃纳不振, 胃纳不香, 胃纳减少, 饮食大减, 饮食不香, 饮食不思, 饮食不下, 饮食难下, 饮食少进, 食纳差, 食纳欠佳, 食纳不佳, 食欲缺乏, 进食少, 进食减少, 不思纳食, 不思纳, 纳拙, 纳谷不振, 食量减半, 食不下咽, 纳食不甘, 食不甘, 不思进食, 不欲进食, 胃口变差, 胃口不佳, 胃口欠佳, 胃口不开, 吃不太下, 食量变小, 吃不下饭, 吃不下东西, 不想吃东西, 不想吃, 吃饭不香, 吃什么都不香, 纳谷不旺, 纳谷不多, 谷食少思,
     饮食无味, 不想饮食, 不想进食, 不知饥饿, 不知饥饱, 纳食式微, 不欲纳谷, 懒于进食, 不思谷食, 饮食懒进, 纳食不昌,
     少纳, 纳谷呆钝, 不纳, 不欲纳, 不思谷, 见食不贪, 吃得少, 吃得很少, 食不多, 食之无味, 食而不香, 茶饭不思,
     不贪食, 懒食, 懒于饮食, 饮食日减, 纳食不运, 胃呆少纳, 不饥不纳, 不饥不食, 少进饮食, 不进饮食, 每餐仅, 只能喝粥, 仅进稀粥,
     仅能进少量, 勉强进食, 食难下咽, 勉进,
     不好好吃饭, 不爱吃饭, 不肯吃饭, 吃得不多, 一点胃口都没有, 一点胃口也没有, 不能多食, 不敢多食, 不欲多食, 不敢多吃,
     不能多吃, 饭量小, 食量小, 胃口小, 不吃饭, 不吃东西, 不愿进食, 几不进食, 不吃不喝, 吃饭没味, 吃东西没味,
     吃饭没有味道, 吃什么都没味, 只能吃几口, 只吃几口, 不知索食, 胃口唔开, 不肯进食, 吃不香],
   synonyms_en: [loss of appetite, reduced appetite, anorexia, no appetite, decreased appetite,
     torpid intake, no desire to eat, no thought of food, reduced eating, lack of appetite, not hungry],
   ask: 胃口差、吃得少吗？, ask_en: "Is your appetite poor?"}
- {name: 厌食, en: aversion to food, broader: [食少], source: [memory],
   synonyms: [恶食, 拒食, 见食则恶, 见食即厌, 见食生厌, 厌恶饮食,
     闻食欲呕, 厌谷, 恶谷, 畏食, 不敢进食, 拒绝进食, 拒进饮食, 看见饭就烦, 不想看见饭],
   ask: 见到饭菜就反感吗？, ask_en: "Does the sight of food put you off?"}
- {name: 厌油腻, en: aversion to greasy food, source: [memory],
   synonyms: [厌油, 厌食油腻, 厌恶油腻, 恶油腻,
     闻油欲呕, 见油即恶, 怕油腻, 恶闻油味, 不喜油腻, 不敢吃油, 吃不得油, 闻油即恶心],
   ask: 厌恶油腻的东西吗？, ask_en: "Does greasy food put you off?"}
- {name: 消谷善饥, en: rapid hunger, excludes: [食少], source: [memory],
   synonyms: [多食易饥, 多食善饥, 多食, 易饥, 善饥, 食欲亢进, 食欲旺盛, 容易饿, 善食, 贪食, 胃口大, 饿得快, 易有饥饿感, 容易饥饿, 常感饥饿, 仍感饥饿, 饥饿感明显,
     食已即饥, 食量倍增,
     食后易饥, 食后即饥, 善食易饥, 食不解饥, 饥饿难忍, 食量大增, 食量惊人, 食欲极旺, 饭量大, 能吃而瘦,
     能吃不长肉, 能吃而不长肉, 食欲旺, 吃得多反而瘦],
   synonyms_en: [excessive hunger, always hungry],
   ask: 吃得多还容易饿吗？, ask_en: "Do you eat a lot and soon feel hungry?"}
- {name: 饥不欲食, en: hunger without appetite, broader: [食少], source: [memory],
   synonyms: [似饥不欲食, 似饥不食, 知饥不欲食, 知饥不食, 饥而不欲食, 饥而不食, 饥而不欲纳, 饿了也不想吃, 想吃又吃不下,
     知饥而不能多食],
   ask: 有没有觉得饿却不想吃的情况？, ask_en: "Are you hungry yet put off eating?"}
- {name: 口干, en: dry mouth, source: [memory],
   synonyms: [口燥, 口中干燥, 口舌干燥, 口干燥, 口干舌燥, 嘴干, 口中乏津,
     口中无津, 口无津液, 口内无津, 舌燥, 口干少唾, 口中干],
   ask: 嘴干吗？, ask_en: "Is your mouth dry?"}
- {name: 口渴, en: thirst, broader: [口干], source: [memory],
   synonyms: [渴, 口渴欲饮, 欲饮, 思饮, 喜饮, 渴欲饮水, 作渴, 想喝水, 引饮, 索饮,
     干渴, 口中渴, 思水, 欲饮水, 唇焦口燥, 爱喝水, 要水喝, 总要水喝, 喜喝水],
   synonyms_en: [thirsty],
   ask: 口渴想喝水吗？, ask_en: "Are you thirsty?"}
- {name: 口渴多饮, en: thirst with heavy drinking, broader: [口渴], source: [memory],
   synonyms: [多饮, 口渴引饮, 烦渴引饮, 烦渴多饮, 大渴引饮, 大渴多饮, 渴而引饮, 渴而多饮, 大渴, 口大渴, 饮水多, 饮水量多, 饮不解渴, 消渴, 消渴引饮, 燥渴, 频频求饮, 口干引饮, 喝水多,
     引饮无度, 饮水无度, 大量饮水, 饮水甚多, 频频饮水, 频频索饮,
     渴饮无度, 饮水无数, 饮水不止, 随饮随渴, 渴饮不止, 渴甚, 狂饮, 饮多, 频饮, 渴饮, 饮水不解渴, 饮水不解, 喝水不解,
     饮后不解, 饮亦不解, 水杯不离手, 见水即饮],
   synonyms_en: [polydipsia, excessive thirst],
   ask: 口渴、喝水很多吗？, ask_en: "Are you thirsty and drinking a lot?"}
- {name: 烦渴, en: vexing thirst, broader: [口渴], source: [memory],
   ask: 渴得心烦吗？, ask_en: "Are you so thirsty that it makes you fretful?"}
- {name: 渴喜冷饮, en: thirst for cold drinks, broader: [口渴], excludes: [喜热饮], source: [memory],
   synonyms: [渴喜凉饮, 渴欲冷饮, 渴欲凉饮, 渴思冷饮, 渴思凉饮, 口渴喜冷饮, 口渴喜凉饮, 口渴欲冷饮, 口渴欲凉饮, 口渴思冷饮, 口渴思凉饮, 喜冷饮, 喜凉饮, 欲冷饮, 欲凉饮, 思冷饮, 思凉饮, 喜饮冷, 喜喝凉水, 喜饮凉水, 渴欲饮冷, 喜饮凉, 喜饮冷水, 喜饮冰水, 渴望冰水, 渴望凉水, 渴欲冰水, 渴欲凉水,
     喝凉水, 饮用冷水, 索冷饮, 渴饮冷水, 欲饮凉水, 欲饮冷水, 喜喝冷饮, 想喝冷饮, 喜喝冰饮, 想喝冰水,
     渴思冷, 大渴思冷, 饮喜冷, 饮喜凉, 恣饮冷水, 渴欲冷, 喜冰饮, 欲饮冷, 思饮冷,
     渴而饮冷, 口渴饮冷, 渴饮冷, 口渴喜凉, 口渴喜冷],
   synonyms_en: [prefers cold drinks, preference for cold drinks, thirsty for cold drinks,
     craves cold drinks, likes cold drinks, desire for cold drinks, desire to drink cold water,
     prefers ice water],
   ask: 想喝凉的吗？, ask_en: "Do you want cold drinks?"}
- {name: 喜热饮, en: preference for hot drinks, source: [memory],
   synonyms: [喜温饮, 喜喝热水, 喜热食, 喜饮热水, 喜热饮食, 喜进热食, 喜食热物, 喜温食,
     喜进热汤, 喜热汤, 喜饮热汤, 欲热饮, 思热饮, 饮喜热, 饮喜温, 喜饮温水, 喜饮开水, 喜喝热汤, 喝点热的就舒服,
     喜喝烫水, 喜烫食, 喜滚烫, 爱喝热水],
   synonyms_en: [prefers warm drinks, prefers hot drinks, likes warm drinks, preference for warm drinks,
     desire for warm drinks, likes hot drinks],
   ask: 喜欢喝热的吗？, ask_en: "Do you prefer hot drinks?"}
- {name: 渴不欲饮, en: thirst without wish to drink, broader: [不欲饮, 口干], excludes: [口渴多饮], source: [memory],
   synonyms: [口渴不欲饮, 口渴不思饮, 口渴不喜饮, 渴不思饮, 渴不喜饮, 渴而不欲饮, 渴而不思饮, 渴而不喜饮, 渴而不饮,
     索水而不饮],
   ask: 有没有嘴干却不太想喝水的情况？, ask_en: "Is your mouth dry without your wanting to drink?",
   synonyms_en: [thirst without desire to drink, thirst with no desire to drink, thirsty but no desire to drink, thirst but no desire to drink]}
- {name: 但欲漱水不欲咽, en: wish to rinse but not swallow, broader: [渴不欲饮], source: [memory],
   synonyms: [漱水不欲咽, 只想漱口不想咽, 只漱口不想咽, 只欲漱口, 只漱不咽, 但欲漱水, 索水而不咽, 口干不欲咽, 漱水不咽],
   ask: 有没有只想含口水润一润、不想咽的情况？, ask_en: "Do you want to wet your mouth but not swallow?"}
- {name: 口不渴, en: absence of thirst, excludes: [口渴], source: [memory],
   synonyms: [不渴, 口和, 口中和, 口不干渴],
   synonyms_en: [no thirst, not thirsty],
   ask: 有没有一直都不觉得口渴的情况？, ask_en: "Is it true that you feel little or no thirst?"}
- {name: 早饱, en: early satiety, broader: [食少], source: [memory],
   synonyms: [稍食即饱, 稍食即胀, 食少即饱, 食少即胀, 少食即饱, 少食即胀, 易饱,
     吃一点就撑, 吃一点就饱, 吃点就饱, 吃一点就胀, 吃几口就饱, 食入即饱, 吃两口就饱],
   synonyms_en: [full quickly, gets full easily, full after small meals]}
- {name: 嗜食异物, en: pica, source: [memory],
   synonyms: [异食, 喜食泥土, 喜食生米, 喜食异物, 异嗜,
     嗜食泥土, 嗜食生米, 吃泥土, 吃墙土, 抠墙土吃, 嚼生米, 吃生米, 吃墙灰, 吃煤渣],
   ask: 爱吃泥土、生米之类的东西吗？, ask_en: "Is there a craving for things such as earth or raw rice?"}
- {name: 偏食, en: picky eating, source: [memory],
   synonyms: [挑食, 不吃菜, 不爱吃蔬菜, 不吃蔬菜, 不吃青菜],
   synonyms_en: [picky eater, fussy eater]}
- {name: 食后困倦, en: drowsiness after meals, broader: [嗜睡], source: [memory],
   synonyms: [食后思睡, 食后嗜睡, 食后犯困, 食后昏困, 饭后思睡, 饭后嗜睡, 饭后犯困, 饭后昏困],
   ask: 饭后特别困吗？, ask_en: "Are you very sleepy after meals?",
   synonyms_en: [tired after eating, sleepy after meals, tired after meals, fatigue after eating]}
- {name: 喜冷食, en: preference for cold food, broader: [喜凉], source: [memory],
   synonyms: [喜食生冷, 喜凉食, 喜食冷物, 想吃凉的, 想吃冷物, 爱吃凉的]}
- {name: 不能食冷, en: intolerance of cold food, broader: [喜热饮], source: [memory],
   synonyms: [不敢吃凉, 不敢食凉, 不敢进冷食, 不能吃凉, 不能食凉, 不能进冷食, 畏冷食, 畏食生冷, 恶冷饮, 怕吃冷食, 不敢食冷,
     不敢喝凉水, 不能喝凉水, 不耐凉饮, 怕吃凉物, 不敢吃水果, 不能吃水果, 不敢吃瓜果, 不敢吃生冷, 不能吃生冷]}
- {name: 喜食酸, en: craving sour food, source: [memory],
   synonyms: [嗜酸, 喜酸, 嗜食酸, 喜吃酸, 喜食醋, 喜食话梅, 爱吃酸]}
- {name: 夜间口干, en: dry mouth at night, broader: [口干, 夜间加重], source: [memory],
   synonyms: [夜间口渴, 夜间咽干, 入夜口渴, 入夜咽干, 入夜口干, 夜半口渴, 夜半咽干, 夜半口干, 夜间须饮水, 夜间需饮水,
     夜间要水喝, 夜里要喝水, 夜间须起来喝水]}
- {name: 饮一溲一, en: urinating as much as is drunk, broader: [口渴多饮, 多尿], source: [memory]}
- {name: 不能进食, en: inability to eat, broader: [食少], source: [memory],
   synonyms: [水米不进, 汤水不进, 食不进, 饮食不进, 不能饮食, 无法进食, 无法正常进食, 粒米未进, 粒米不进, 滴水不进, 滴水难进, 水浆不入, 饮食不入, 食不得入,
     噤口痢]}
- {name: 口微渴, en: slight thirst, broader: [口渴], source: [memory],
   synonyms: [微渴]}
- {name: 渴喜热饮, en: thirst for hot drinks, broader: [口渴, 喜热饮], source: [memory],
   synonyms: [口渴喜热饮, 口渴欲热饮, 渴欲热饮]}
- {name: 口干不欲饮, en: dry mouth without wish to drink, broader: [口干, 渴不欲饮], source: [memory],
   synonyms: [口干而不欲饮, 口干而不多饮, 口干而不思饮, 口干而不欲多饮, 口干而不喜饮, 口干不多饮, 口干不思饮, 口干不欲多饮, 口干不喜饮]}
- {name: 渴不多饮, en: thirst satisfied by little, broader: [渴不欲饮, 口渴], source: [memory],
   synonyms: [口渴不多饮, 口渴不欲多饮, 渴而不多饮, 渴而不欲多饮, 渴不欲多饮, 渴饮不多, 不欲多饮, 不能多饮, 不甚饮]}
- {name: 食不消化, en: indigestion, source: [memory],
   synonyms: [消化不良, 食难消化, 食不化, 食难消, 食不消, 饮食难消化, 饮食不化, 饮食难消, 饮食不消, 难以消化, 消化慢, 食入不化, 食而不化, 食后不化, 不易消化, 食物停滞,
     运化迟钝, 纳运不佳, 纳化不良,
     食后运迟, 运迟, 食入运迟, 食后难消, 食后不消, 纳而不化, 纳而不运, 脾运不健, 食滞不化, 完食不化],
   synonyms_en: [sluggish digestion, digestion sluggish, poor digestion, slow digestion]}
- {name: 恶闻食气, en: nausea at the smell of food, broader: [厌食], source: [memory],
   synonyms: [恶闻食臭, 恶闻油腥, 恶闻食味, 闻食即呕, 闻食则恶]}
- {name: 喜食甜, en: craving sweet food, source: [memory],
   synonyms: [嗜甜, 喜甜, 爱吃甜食, 想吃甜食, 喜吃糖果, 喜吃甜食],
   synonyms_en: [craves sweets, sugar cravings, sweet cravings, craving for sweets, craves sugar, sweet tooth]}
- {name: 不欲饮, en: no wish to drink, excludes: [口渴多饮], source: [memory],
   synonyms: [不多饮, 不思饮, 不喜饮, 不欲饮水, 不思饮水, 饮水不多, 饮量不多, 饮水少, 不想喝水,
     不甚喜饮, 不甚欲饮, 不甚思饮, 不思水, 不欲水, 不爱喝水, 不要水喝, 不肯喝水, 给水不喝]}
