# Stool and anus.
- {name: 便秘, en: constipation, source: [memory],
   synonyms: [大便秘结, 大便秘, 大便不通, 大便难, 大便困难, 大便不行, 大便不解, 大便闭结, 大便艰难, 大便难解, 大便艰涩, 大便未解, 大便未行, 大便不下, 便艰, 便闭, 便难, 排便困难, 排便费力, 不大便, 腑气不通, 腑行不畅, 拉不出, 未大便, 不解大便, 未解大便, 欲便不得出, 欲大便不得, 大便不易解, 艰涩难下, 干涩难下, 解不出大便, 更衣不畅, 更衣困难, 大腑不通, 大腑未行,
     没有解大便, 大便一周二行, 大便一周一行, 大便不能自解, 大便不能自排, 更衣不行, 大便不更, 腑垢不行, 更衣艰难,
     不更衣, 未更衣, 未圊, 不圊, 腑实, 腑闭, 腑气不行, 腑气未通, 欲便不得, 欲解不得, 欲解不能, 数日不便, 便不通, 靠泻药,
     需灌肠, 借助灌肠, 需用开塞露, 依赖泻药,
     没拉, 拉不出来, 拉不下来, 靠开塞露, 须用开塞露, 大便靠灌肠, 没大便, 未得大便, 未见大便, 无排便, 停止排便],
   synonyms_en: [constipated, hard to pass, straining],
   ask: 便秘吗？, ask_en: "Are you constipated?"}
- {name: 大便干, en: dry stool, broader: [便秘], excludes: [便溏], source: [memory],
   synonyms: [大便干结, 大便干燥, 大便燥结, 大便偏干, 大便硬, 大便干硬, 大便结, 大便坚, 便干, 便干结, 便干燥, 便燥结, 便偏干, 便硬, 便干硬, 便结, 便坚, 便质干, 便质干结, 便质干燥, 便质燥结, 便质偏干, 便质硬, 便质干硬, 便质结, 便质坚, 大便硬结, 大便燥, 大便坚硬, 大便质干, 大便干硬难解, 大便秘结不通, 燥屎,
     燥粪, 干粪, 硬粪, 结粪, 宿垢],
   synonyms_en: [dry stools, hard stools, hard stool],
   ask: 大便干硬吗？, ask_en: "Is your stool dry and hard?"}
- {name: 大便如羊粪, en: pellet stool, broader: [大便干], source: [memory],
   synonyms: [状如羊屎, 状如羊粪, 如羊屎, 如羊粪, 便如羊屎, 便如羊粪, 羊屎状, 羊粪状, 大便成栗状, 大便成球状, 大便如栗状, 大便如球状, 成栗状, 成球状, 如栗状, 如球状, 如羊矢, 像羊粪, 像羊粪蛋,
     便如栗, 大便如栗, 干结如栗, 如弹丸, 结如羊屎,
     羊屎, 羊矢, 羊粪, 粪如羊屎, 如算盘珠, 粪球, 坚如弹丸],
   ask: 大便一粒一粒像羊粪吗？, ask_en: "Is your stool like pellets?"}
- {name: 便溏, en: loose stool, source: [memory],
   synonyms: [大便溏, 大便溏薄, 大便稀溏, 大便稀, 大便不成形, 大便偏稀, 大便不实, 大便稀薄, 大便溏软, 大便稀软, 大便偏溏, 大便烂, 大便易溏, 大便质稀, 便稀, 便质稀, 便不成形, 溏便, 稀便, 烂便, 大便不成型, 便不成型, 便行不实,
     大便欠实, 便濡, 大便不坚,
     鹜溏, 鸭溏便, 溏粪, 溏薄, 便稀软],
   synonyms_en: [loose stools, sloppy stools, unformed stools, sloppy stool],
   ask: 大便稀软吗？, ask_en: "Is your stool loose?"}
- {name: 腹泻, en: diarrhoea, broader: [便溏, 大便次数增多], source: [memory],
   synonyms: [泄泻, 拉肚子, 拉稀, 下利, 大便溏泄, 大便溏泻, 大便泄泻, 便溏泄, 便溏泻, 便泄泻, 溏泄, 泻下, 便泻, 自利, 闹肚子, 跑肚, 濡泻, 注泻, 泻利, 腹泄,
     泄利, 作泻, 即泻, 则泻, 泻痢, 泻肚, 便泄, 溏泻, 滑泻, 下泄, 下泻, 泄下, 频泻, 利下, 洞泻, 腹泻不止, 连泻, 即泄],
   synonyms_en: [diarrhea],
   ask: 拉肚子吗？, ask_en: "Do you have diarrhoea?"}
- {name: 水样便, en: watery stool, broader: [腹泻], source: [memory],
   synonyms: [泻下如水, 泻下如水样, 泻下稀水, 泻下清水, 泻下水样, 大便如水, 大便如水样, 大便稀水, 大便清水, 大便水样, 泄泻如水, 泄泻如水样, 泄泻稀水, 泄泻清水, 泄泻水样, 便如水, 便清稀, 便如水样, 便稀水, 便清水, 便水样, 水泻, 稀水便, 稀水样便, 如水注, 拉水,
     洞泄, 泻水, 下利稀水],
   synonyms_en: [watery stools, watery diarrhea, watery diarrhoea],
   ask: 大便像水一样吗？, ask_en: "Is the stool watery?"}
- {name: 久泻, en: chronic diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [久泄, 久利, 久痢, 久泻不止, 泄泻日久, 慢性腹泻],
   synonyms_en: [chronic diarrhea],
   ask: 拉肚子很久了吗？, ask_en: "Have you had diarrhoea for a long time?"}
- {name: 五更泄, en: dawn diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [黎明前泄泻, 黎明前脐腹作痛, 黎明之前脐腹作痛,
     五更泻, 五更泄泻, 黎明泄泻, 黎明腹泻, 晨起泄泻, 晨起腹泻, 清晨泄泻, 清晨腹泻, 晨泄, 晨泻, 鸡鸣泻, 晨起即泻, 五更溏泻, 黎明即泻, 天明即泻, 黎明前腹泻,
     瀼泄, 天明泄泻,
     五更即泻, 天亮前腹泻, 鸡鸣即泻, 拂晓腹泻, 黎明前必泻],
   synonyms_en: [dawn diarrhea, early morning diarrhea],
   ask: 天快亮时就要拉肚子吗？, ask_en: "Do you have diarrhoea around dawn?"}
- {name: 完谷不化, en: undigested food in the stool, broader: [便溏], source: [memory],
   synonyms: [下利清谷, 大便夹有不消化食物, 大便夹有未消化食物, 大便夹不消化食物, 大便夹未消化食物, 夹有不消化食物, 夹有未消化食物, 夹不消化食物, 夹未消化食物, 水谷不化, 水谷不分,
     泻下完谷, 下利完谷, 食谷不化, 飧泄,
     米谷不化, 食物不化, 夹有食物残渣, 粪中夹有食物, 吃什么拉什么, 吃菜拉菜, 原样排出],
   synonyms_en: [undigested food],
   ask: 大便里能看到食物残渣吗？, ask_en: "Is there undigested food in your stool?"}
- {name: 大便黏滞, en: sticky stool, broader: [大便不爽], source: [memory],
   synonyms: [大便黏, 大便粘, 大便黏腻, 大便粘腻, 大便粘滞, 大便粘马桶, 大便黏马桶, 便黏, 便粘, 黏滞不爽, 大便黏垢, 大便溏垢],
   synonyms_en: [sticky stools, hard to wipe],
   ask: 大便黏、很难冲干净吗？, ask_en: "Is your stool sticky?"}
- {name: 大便不爽, en: incomplete evacuation, source: [memory],
   synonyms: [大便不畅, 大便不尽, 大便不尽感, 排便不爽, 排便不畅, 排便不尽, 排便不尽感, 泻下不爽, 泻下不畅, 泻下不尽, 泻下不尽感, 便不爽, 便不畅, 便不尽, 便不尽感, 泻而不爽, 泻而不畅, 泻而不尽, 泻而不尽感, 便而不爽, 便而不畅, 便而不尽, 便而不尽感, 溏滞不爽, 泻后有不尽之感,
     泻后不爽, 便后不爽,
     拉不干净, 拉不净, 拉不尽, 解不干净, 大便不痛快, 便后不尽, 便后仍觉未尽],
   ask: 有没有大便总觉得排不干净的情况？, ask_en: "Do your bowels feel incompletely emptied?",
   synonyms_en: [incomplete bm, incomplete bowel movements]}
- {name: 大便臭秽, en: foul stool, source: [memory],
   synonyms: [大便臭, 大便恶臭, 大便秽臭, 大便腐臭, 泻下臭, 泻下臭秽, 泻下恶臭, 泻下秽臭, 泻下腐臭, 粪便臭, 粪便臭秽, 粪便恶臭, 粪便秽臭, 粪便腐臭, 便臭, 便臭秽, 便恶臭, 便秽臭, 便腐臭],
   synonyms_en: [foul-smelling stools],
   ask: 大便特别臭吗？, ask_en: "Does your stool smell very foul?"}
- {name: 泻下急迫, en: urgent diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [暴注下迫, 暴泻, 暴注, 泻下如注,
     泻出如喷, 泻势急迫, 倾泻, 急须登厕, 便意难忍],
   ask: 拉肚子来得很急吗？, ask_en: "Is the diarrhoea urgent?"}
- {name: 溏结不调, en: alternating loose and hard stool, source: [memory],
   synonyms: [大便时干时稀, 大便时溏时干, 大便溏结不调, 大便不调, 大便时干时溏, 大便干稀不调, 大便时结时溏, 大便时秘时溏, 大便时溏时秘, 大便或秘或泻, 大便或溏或结, 时秘时溏, 时溏时秘, 或秘或泻, 或溏或结, 腹泻便秘交替,
     时干时稀, 时干时溏, 时稀时干, 时结时溏, 干稀不调, 干稀交替, 时泻时秘],
   ask: 大便时干时稀吗？, ask_en: "Is your stool sometimes hard and sometimes loose?",
   synonyms_en: [alternating constipation and diarrhea, alternating diarrhea and constipation, alternating constipation and diarrhoea, alternating diarrhoea and constipation, alternating loose and hard stools, alternating stools]}
- {name: 大便先干后溏, en: stool first hard then loose, broader: [便溏], source: [memory],
   synonyms: [大便先干后稀, 大便初硬后溏, 大便先硬后溏, 大便头干后溏, 先干后稀, 初硬后溏, 先硬后溏, 头干后溏,
     先结后溏, 先燥后溏, 初头硬后必溏, 先干后软, 初头硬]}
- {name: 腹痛即泻, en: pain followed by diarrhoea, broader: [腹痛, 腹泻], source: [memory],
   synonyms: [腹痛欲泻, 腹痛则泻, 腹痛欲便, 痛泻, 痛则欲泻, 痛即欲便, 痛而欲泻,
     肚子疼要拉, 肚子一疼就要拉, 肚子疼就想拉],
   ask: 肚子一疼就要大便吗？, ask_en: "Does belly pain send you to the toilet?"}
- {name: 里急后重, en: tenesmus, source: [memory],
   synonyms: [后重, 便意频频, 便意频繁, 时欲登圊, 频欲登厕, 便意窘迫, 滞下,
     欲便不爽, 频欲大便, 不时欲便, 便意不尽, 急迫欲便, 肛门窘迫, 后重感, 努责, 里急欲便, 里急感, 总有便意, 总想大便],
   ask: 总想大便，每次又只排一点吗？, ask_en: "Do you keep needing to go yet pass little?"}
- {name: 脓血便, en: pus and blood in the stool, broader: [便血], source: [memory],
   synonyms: [下痢脓血, 下痢赤白, 下痢赤白脓血, 痢下脓血, 痢下赤白, 痢下赤白脓血, 便脓血, 便赤白, 便赤白脓血, 大便脓血, 大便赤白, 大便赤白脓血, 下利脓血, 下利赤白, 下利赤白脓血, 便下脓血, 便下赤白, 便下赤白脓血, 黏液脓血, 黏液赤白, 黏液赤白脓血, 黏液脓血便, 泻痢赤白, 泻痢赤白黏冻, 下痢赤白黏冻, 便下赤白黏冻, 赤白黏冻, 夹脓血, 下痢, 痢疾, 赤白痢下, 赤白痢, 血痢,
     痢下, 赤白相杂,
     赤痢, 红白痢, 红白冻, 红白粘冻, 红白相兼, 脓血相杂, 脓血夹杂],
   ask: 大便里有脓血吗？, ask_en: "Is there pus and blood in your stool?"}
- {name: 黏液便, en: mucus in the stool, source: [memory],
   synonyms: [大便带黏液, 大便带粘液, 大便夹黏液, 大便夹粘液, 大便有黏液, 大便有粘液, 大便夹有黏液, 大便夹有粘液, 便带黏液, 便带粘液, 便夹黏液, 便夹粘液, 便有黏液, 便有粘液, 便夹有黏液, 便夹有粘液, 粘液便, 夹黏冻, 夹黏液, 夹有黏冻, 夹有黏液, 带黏冻, 带黏液, 黏冻, 便下黏液],
   ask: 大便带黏液吗？, ask_en: "Is there mucus in your stool?"}
- {name: 便血, en: blood in the stool, broader: [出血], source: [memory],
   synonyms: [大便带血, 大便出血, 大便下血, 便中带血, 便中出血, 便中下血, 血便, 下血, 肠道出血, 便后带血, 便后出血, 便纸染血, 手纸染血, 厕纸带血, 圊血, 粪后见血,
     便前带红, 便后见红, 便红, 泻血, 肠风下血, 肠风, 痔血, 粪前有血, 粪中带血, 血随便下, 消化道出血,
     擦屁股有血],
   synonyms_en: [bloody stool, bloody stools, rectal bleeding],
   ask: 大便带血吗？, ask_en: "Is there blood in your stool?"}
- {name: 黑便, en: black stool, broader: [便血], source: [memory],
   synonyms: [大便色黑, 大便黑, 大便发黑, 大便如柏油, 便色黑, 便黑, 便发黑, 便如柏油, 柏油样便, 柏油便, 状如柏油, 如柏油,
     黑粪, 黑色便, 胃出血],
   synonyms_en: [melaena, melena, black stools, tarry stools],
   ask: 大便发黑吗？, ask_en: "Is your stool black?"}
- {name: 肛门灼热, en: burning anus, source: [memory],
   synonyms: [肛门热, 肛周灼热],
   ask: 大便时肛门发烫吗？, ask_en: "Does your anus burn when you pass stool?"}
- {name: 肛门坠胀, en: bearing down at the anus, broader: [坠胀], source: [memory],
   synonyms: [肛门下坠, 肛门重坠, 肛坠, 魄门坠胀, 魄门下坠],
   ask: 肛门有下坠感吗？, ask_en: "Is there a dragging feeling at the anus?"}
- {name: 脱肛, en: rectal prolapse, broader: [脏器下垂], source: [memory],
   synonyms: [肛门脱出, 肛门脱垂, 直肠脱出, 直肠脱垂, 肛脱],
   ask: 肛门有东西脱出来吗？, ask_en: "Does anything come down from the anus?"}
- {name: 脏器下垂, en: organ prolapse, source: [memory],
   synonyms: [内脏下垂, 胃下垂, 肾下垂, 胃体下垂, 游走肾]}
- {name: 大便失禁, en: faecal incontinence, source: [memory],
   synonyms: [滑脱不禁, 大便自遗, 大便滑脱, 滑泄不禁, 大便不禁, 大便失控,
     肛门失约, 粪随矢气而出, 遗矢, 遗屎]}
- {name: 排便无力, en: straining without strength, broader: [便秘], source: [memory],
   synonyms: [临厕努挣乏力, 临厕努挣无力, 努挣乏力, 努挣无力, 虽有便意, 虚坐努责, 大便无力, 用力努挣, 努挣],
   ask: 有没有有便意却没力气排的情况？, ask_en: "Do you have the urge but no strength to push?"}
- {name: 大便不干而难解, en: soft stool that is hard to pass, broader: [便秘], source: [memory],
   synonyms: [大便并不干硬, 大便不干硬, 粪质不干, 粪质并不干硬, 粪质不干硬, 便软难解, 便软难下]}
- {name: 无便意, en: no urge to defecate, broader: [便秘], source: [memory],
   synonyms: [便意缺乏]}
- {name: 大便次数增多, en: frequent stools, source: [memory],
   synonyms: [大便次多, 大便频, 大便频数, 大便次数多, 大便次增多, 大便频繁, 便次多, 便频, 便频数, 便次数多, 便次增多, 便频繁, 日行数次, 一日多行,
     便次频繁, 频频如厕,
     拉好几趟, 拉好几次, 拉了好几次]}
- {name: 热结旁流, en: watery leakage around hard stool, broader: [便秘], source: [memory],
   synonyms: [下利清水, 纯利清水, 纯利稀水]}
- {name: 食后即泻, en: diarrhoea after eating, broader: [腹泻, 食后加重], source: [memory],
   synonyms: [食入即泻, 食入即便, 食入则泻, 食入欲便, 饭后即泻, 饭后即便, 饭后则泻, 饭后欲便, 食后即便, 食后则泻, 食后欲便, 食已即泻, 食已即便, 食已则泻, 食已欲便,
     食毕即须如厕, 食毕即欲如厕, 吃完饭就要拉, 吃了就要跑],
   ask: 一吃东西就要拉肚子吗？, ask_en: "Do you have diarrhoea soon after eating?"}
- {name: 大便色黄, en: yellow stool, kind: look, source: [memory],
   synonyms: [粪色黄褐, 粪色深黄, 粪色黄糜, 粪色色黄, 便色黄褐, 便色深黄, 便色黄糜, 便色色黄, 大便黄褐, 大便深黄, 大便黄糜, 泻下黄褐, 泻下深黄, 泻下黄糜, 泻下色黄, 蛋花样]}
- {name: 大便色白, en: pale stool, kind: look, source: [memory],
   synonyms: [大便灰白, 大便色灰白, 便色灰白, 便色色灰白, 陶土样便, 陶土样大便, 陶土色便, 陶土色大便, 大便色如陶土]}
- {name: 大便色青, en: green stool, kind: look, source: [memory],
   synonyms: [大便青绿, 大便色绿, 大便青, 便色青绿, 便色色绿, 便色青, 绿便]}
- {name: 泡沫便, en: frothy stool, source: [memory],
   synonyms: [大便夹泡沫, 大便多泡沫, 大便有泡沫, 便夹泡沫, 便多泡沫, 便有泡沫, 夹有泡沫]}
- {name: 大便清冷, en: cold thin stool without odour, broader: [便溏], source: [memory],
   synonyms: [大便腥冷, 大便不臭, 大便臭气不甚, 便腥冷, 便清冷, 便不臭, 便臭气不甚, 鸭溏]}
- {name: 米泔样便, en: rice-water stool, broader: [水样便], source: [memory],
   synonyms: [泻如泔水, 泻如米泔, 泻如米泔水, 便如泔水, 便如米泔, 便如米泔水]}
- {name: 大便变细, en: narrow stool, source: [memory],
   synonyms: [大便细, 大便形变细, 大便条细, 便细, 便形变细, 便条细]}
- {name: 痢下白多赤少, en: dysentery with more mucus than blood, broader: [黏液便], source: [memory],
   synonyms: [白多赤少, 纯为白冻, 白冻, 白痢]}
- {name: 痢下赤多白少, en: dysentery with more blood than mucus, broader: [脓血便], source: [memory],
   synonyms: [赤多白少, 纯下赤冻]}
- {name: 便血鲜红, en: bright blood in the stool, broader: [便血, 血色鲜红], source: [memory],
   synonyms: [便下鲜血, 纯下鲜血, 大便带鲜血, 便血色鲜, 便血色红, 便血色鲜红, 鲜血便],
   ask: 便的血是鲜红的吗？, ask_en: "Is the blood in your stool bright red?"}
- {name: 便血紫暗, en: dark blood in the stool, broader: [便血, 血色紫暗], source: [memory],
   synonyms: [便血色暗, 便血色紫暗, 便血暗红]}
- {name: 先便后血, en: blood after the stool, broader: [便血], source: [memory],
   synonyms: [远血]}
- {name: 先血后便, en: blood before the stool, broader: [便血], source: [memory],
   synonyms: [近血]}
- {name: 虫体排出, en: passing worms, source: [memory],
   synonyms: [大便排虫, 大便下蛔虫, 大便有虫, 大便虫, 便排虫, 便下蛔虫, 便有虫, 便虫, 排出蛔虫, 排出节片, 吐出虫体,
     下虫, 排虫, 便蛔, 便出蛔虫]}
- {name: 二便失禁, en: double incontinence, broader: [大便失禁, 小便失禁], source: [memory],
   synonyms: [二便自遗, 二便不禁, 大小便自遗, 大小便失禁, 大小便不禁, 二便失控, 便溺不禁, 二便不知, 不知大小便,
     二便不自知]}
- {name: 二便不通, en: no stool or urine, broader: [便秘, 尿闭], source: [memory],
   synonyms: [二便闭, 二便闭结, 二便俱闭, 大小便闭, 大小便闭结, 大小便不通, 大小便俱闭]}
- {name: 二便不利, en: difficult stool and urine, broader: [大便不爽, 小便不利], source: [memory],
   synonyms: [二便不畅, 大小便不畅, 大小便不利]}
- {name: 肛门疼痛, en: anal pain, broader: [疼痛], source: [memory],
   synonyms: [肛门痛, 肛门胀痛, 肛门刺痛, 肛门坠痛, 肛周痛, 肛周疼痛, 肛周胀痛, 肛周刺痛, 肛周坠痛, 肛痛, 肛疼痛, 肛胀痛, 肛刺痛, 肛坠痛, 便时疼痛, 便时肛痛, 便时肛门疼痛],
   ask: 肛门疼吗？, ask_en: "Does your anus hurt?"}
- {name: 肛门灼痛, en: burning anal pain, broader: [肛门疼痛, 肛门灼热], source: [memory]}
- {name: 肛门肿痛, en: swollen painful anus, broader: [肛门疼痛, 肿痛], source: [memory],
   synonyms: [肛周肿痛, 肛周红肿, 肛周肿胀, 肛周水肿, 肛门红肿, 肛门肿胀, 肛门水肿, 肛缘肿痛, 肛缘红肿, 肛缘肿胀, 肛缘水肿, 肛旁肿痛, 肛旁肿胀疼痛]}
- {name: 肛门瘙痒, en: anal itching, broader: [瘙痒], source: [memory],
   synonyms: [肛门痒, 肛门作痒, 肛周痒, 肛周作痒, 肛周瘙痒, 肛痒, 肛作痒, 肛瘙痒],
   ask: 肛门痒吗？, ask_en: "Does your anus itch?"}
- {name: 肛门潮湿, en: moist anus, source: [memory],
   synonyms: [肛周潮湿]}
- {name: 痔疮, en: haemorrhoids, kind: look, source: [memory],
   synonyms: [痔核, 痔疾, 内痔, 外痔, 混合痔, 肛缘肿物],
   synonyms_en: [hemorrhoids, piles],
   ask: 有痔疮吗？, ask_en: "Do you have piles?"}
- {name: 痔核脱出, en: prolapsed haemorrhoids, kind: look, broader: [痔疮], source: [memory],
   synonyms: [肛内肿物脱出, 肛内肿物外脱, 肛门肿物脱出, 肛门肿物外脱, 肿物脱出,
     痔核外脱, 便时有物脱出, 便后有物脱出, 需手法还纳, 需用手托回]}
- {name: 肛裂, en: anal fissure, kind: look, source: [memory],
   synonyms: [肛门裂口, 肛门裂伤, 肛管裂口, 肛管裂伤]}
- {name: 肛瘘, en: anal fistula, kind: look, broader: [瘘管], source: [memory],
   synonyms: [肛漏, 肛周溃口, 肛周有溃口, 肛周流脓, 肛旁流脓]}
- {name: 肛门松弛, en: lax anus, kind: touch, source: [memory],
   synonyms: [肛管松弛]}
- {name: 肛门肿物, en: anal lump, kind: look, broader: [肿块], source: [memory],
   synonyms: [肛周肿块, 肛周肿物, 肛周硬结, 肛旁肿块, 肛旁肿物, 肛旁硬结]}
- {name: 肿物紫暗, en: dusky lump, kind: look, broader: [肿块, 皮色紫暗], source: [memory],
   synonyms: [肿物色暗, 肿物色紫, 肿物暗紫, 肿物色紫暗, 肿块色暗, 肿块色紫, 肿块暗紫, 肿块色紫暗, 痔核色暗, 痔核色紫, 痔核暗紫, 痔核色紫暗]}
- {name: 大便数日一行, en: stool only every few days, broader: [便秘], source: [memory],
   synonyms: [多日一行, 多日一解, 多日未解, 多日不解, 多日未大便, 多日未排便, 多日不大便, 大便数日未解, 大便数日不解, 大便数日未行, 大便多日一便, 多日一便]}
- {name: 大便酸臭, en: sour-smelling stool, broader: [大便臭秽], source: [memory],
   synonyms: [泻下酸臭, 泻下酸腐, 粪便酸臭, 粪便酸腐, 便酸臭, 便酸腐, 大便酸腐, 大便臭如败卵, 臭如败卵],
   ask: 大便有酸臭味吗？, ask_en: "Does your stool smell sour?"}
- {name: 大便腥臭, en: fishy-smelling stool, broader: [大便臭秽], source: [memory],
   synonyms: [便腥]}
- {name: 大便清稀, en: thin clear stool, broader: [便溏], source: [memory],
   synonyms: [泻下清稀, 泻下稀薄, 泄泻清稀, 泄泻稀薄, 下痢清稀, 下痢稀薄, 下利清稀, 下利稀薄, 便质清稀, 便质稀薄],
   ask: 大便清稀吗？, ask_en: "Is your stool thin and clear?"}
- {name: 蛋花样便, en: egg-drop stool, kind: look, broader: [大便色黄, 水样便], source: [memory],
   synonyms: [大便如蛋花汤样, 大便如蛋花样, 大便呈蛋花汤样, 大便呈蛋花样, 如蛋花汤样, 如蛋花样, 呈蛋花汤样, 呈蛋花样, 蛋花汤样便, 蛋花汤样, 蛋花汤]}
- {name: 果酱样便, en: jam-like stool, kind: look, broader: [便血], source: [memory],
   synonyms: [状如果酱, 大便如酱, 大便如果酱]}
- {name: 大便油腻, en: greasy stool, kind: look, source: [memory],
   synonyms: [脂肪泻]}
- {name: 便血色淡, en: pale blood in the stool, broader: [便血, 血色淡], source: [memory]}
- {name: 便时滴血, en: blood dripping with the stool, broader: [便血鲜红], source: [memory],
   synonyms: [便后滴血, 喷射状出血, 手纸带血, 滴血, 血射如箭, 血出如箭]}
- {name: 肛门紧缩, en: tight anus, kind: touch, source: [memory],
   synonyms: [肛管紧缩]}
- {name: 痔核嵌顿, en: strangulated haemorrhoids, kind: look, broader: [痔核脱出], source: [memory],
   synonyms: [嵌顿, 不能自行回纳, 不能回纳,
     不能还纳, 无法还纳, 难以回纳]}
