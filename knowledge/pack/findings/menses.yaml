# Periods, discharge and the breasts.
- {name: 月经不调, en: irregular periods, sex: female, source: [memory],
   synonyms: [月经紊乱, 月经失调, 月经不规律, 月经不规则, 经期紊乱, 经乱, 经水不调, 月经不准, 月经异常, 经候不调, 经期不准, 月事不调, 月事不正, 月事紊乱, 月事不准, 癸事不调, 癸事不正, 癸事紊乱, 癸事不准, 经事不调, 经事不正, 经事紊乱, 经事不准, 月汛不调, 月汛不正, 月汛紊乱, 月汛不准,
     月事不循常, 经汛不准, 汛期紊乱],
   synonyms_en: [irregular menstruation, irregular menses],
   ask: 月经周期乱吗？, ask_en: "Are your periods irregular?"}
- {name: 月经先期, en: early periods, sex: female, broader: [月经不调], excludes: [月经后期], source: [memory],
   synonyms: [月经提前, 月经超前, 经期提前, 经期先期, 经期超前, 经行提前, 经行先期, 经行超前, 周期提前, 周期先期, 周期超前, 汛期提前, 汛期先期, 汛期超前, 经来提前, 经来先期, 经来超前, 月经周期提前, 月经周期缩短, 一月两行, 一月两潮, 一月二行, 一月二潮, 大姨妈提前, 大姨妈超前, 大姨妈先期, 例假提前, 例假超前, 例假先期, 汛事提前, 汛事超前, 汛事先期, 经事提前, 经事超前, 经事先期, 月事提前, 月事超前, 月事先期,
     一月两至, 一月二至, 一月再至, 半月一行, 经期赶前, 一月再行,
     一月数行, 一月三行, 经早, 月经频发],
   synonyms_en: [early menstruation],
   ask: 月经常提前吗？, ask_en: "Do your periods come early?"}
- {name: 月经后期, en: late periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经推迟, 月经延后, 月经错后, 月经推后, 月经愆期, 月经延迟, 经期推迟, 经期延后, 经期错后, 经期后期, 经期推后, 经期愆期, 经期延迟, 经行推迟, 经行延后, 经行错后, 经行后期, 经行推后, 经行愆期, 经行延迟, 周期推迟, 周期延后, 周期错后, 周期后期, 周期推后, 周期愆期, 周期延迟, 汛期推迟, 汛期延后, 汛期错后, 汛期后期, 汛期推后, 汛期愆期, 汛期延迟, 经来推迟, 经来延后, 经来错后, 经来后期, 经来推后, 经来愆期, 经来延迟, 月经稀发, 月经周期延长, 月经周期延后, 周期延长, 愆期, 经迟, 月经后延, 月经后愆, 周期后延, 周期后愆, 月经周期后延, 月经周期后愆, 月经衍期, 月经后错, 大姨妈推迟, 大姨妈愆期, 大姨妈延后, 例假推迟, 例假愆期, 例假延后, 汛事推迟, 汛事愆期, 汛事延后, 经事推迟, 经事愆期, 经事延后, 月事推迟, 月事愆期, 月事延后,
     经期落后, 月经落后, 经水落后, 月经稀少而迟, 两月一行, 二月一行, 三月一行, 数月一行, 二三月一行, 经行落后,
     居经, 并月, 经期后延, 四五十天一行, 数月一至, 经行迟],
   synonyms_en: [delayed menstruation, delayed periods],
   ask: 月经常推后吗？, ask_en: "Do your periods come late?"}
- {name: 月经先后不定期, en: periods of unpredictable timing, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经先后无定期, 月经先后不定, 月经或先或后, 经期先后无定期, 经期先后不定, 经期或先或后, 经行先后无定期, 经行先后不定, 经行或先或后, 经来先后无定期, 经来先后不定, 经来或先或后, 先后无定期, 先后不定, 或先或后, 月经周期不定, 周期不定, 经期不定,
     前后不一, 前后不定, 或前或后, 时前时后, 忽前忽后, 或早或迟, 时早时迟, 月经先后无定, 经事先后无定, 经事先后不一,
     经行先后不一],
   ask: 月经有时提前、有时推后吗？, ask_en: "Are your periods sometimes early and sometimes late?"}
- {name: 月经量多, en: heavy periods, sex: female, broader: [月经不调], excludes: [月经量少], source: [memory],
   synonyms: [经量多, 经量过多, 经量量多, 经量增多, 经量偏多, 经血多, 经血过多, 经血量多, 经血增多, 经血偏多, 经行多, 经行过多, 经行量多, 经行增多, 经行偏多, 经来多, 经来过多, 经来量多, 经来增多, 经来偏多, 月经多, 月经过多, 月经增多, 月经偏多,
     月经量大, 月经量增, 经来如涌],
   synonyms_en: [menorrhagia, heavy menstruation, heavy menstrual bleeding],
   ask: 月经量多吗？, ask_en: "Are your periods heavy?"}
- {name: 月经量少, en: scant periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经量少, 经量过少, 经量量少, 经量减少, 经量偏少, 经量涩少, 经血少, 经血过少, 经血量少, 经血减少, 经血偏少, 经血涩少, 经行少, 经行过少, 经行量少, 经行减少, 经行偏少, 经行涩少, 经来少, 经来过少, 经来量少, 经来减少, 经来偏少, 经来涩少, 月经少, 月经过少, 月经减少, 月经偏少, 月经涩少, 经少,
     经血量减, 月经量减, 经量减],
   synonyms_en: [scanty periods, light periods, scanty menstruation],
   ask: 月经量少吗？, ask_en: "Are your periods light?"}
- {name: 经期延长, en: prolonged periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经淋漓, 月经淋漓不尽, 月经淋漓不净, 月经淋漓不断, 经行淋漓, 经行淋漓不尽, 经行淋漓不净, 经行淋漓不断, 经血淋漓, 经血淋漓不尽, 经血淋漓不净, 经血淋漓不断, 经来淋漓, 经来淋漓不尽, 经来淋漓不净, 经来淋漓不断, 经行时间延长, 淋漓不净, 淋漓不断, 淋漓不止, 淋漓不尽, 月经淋漓不止, 经期淋沥,
     经行难净, 经期过长, 十余日方净, 半月方净, 淋漓十余日, 拖延不净, 经期略长],
   ask: 月经拖很多天才干净吗？, ask_en: "Do your periods drag on?"}
- {name: 崩漏, en: uterine flooding and spotting, sex: female, broader: [阴道出血, 月经不调], source: [memory],
   synonyms: [经来无期, 经乱无期, 经水非时而下,
     经血非时而下, 经血非时而至, 经血非时暴下, 崩冲, 经崩, 经行不止,
     或崩或漏, 血崩不止, 忽崩忽漏, 时崩时漏, 子宫出血, 功血],
   ask: 经期以外也出血，或量多或淋漓吗？, ask_en: "Do you flood or spot outside your period?",
   synonyms_en: [flooding and spotting, flooding and trickling, metrorrhagia]}
- {name: 阴道出血, en: vaginal bleeding, sex: female, broader: [出血], source: [memory],
   synonyms: [阴道流血, 阴道下血, 阴道不规则出血, 阴道少量出血, 阴道见红, 下身见红, 下身出血, 下血不止,
     见红, 下红, 阴中出血, 前阴出血, 不规则出血]}
- {name: 闭经, en: amenorrhoea, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经闭, 月经停闭, 月经不行, 月经闭止, 经闭不行, 经水不行, 停闭, 停闭不行, 月经数月不行, 尚未行经, 经事不行, 经汛不至, 经停不行, 月信不至,
     经水不通, 经水断绝, 月水不通, 血枯经闭, 经不行, 经不至, 月经至今未复],
   synonyms_en: [amenorrhea],
   ask: 月经停了几个月吗？, ask_en: "Have your periods stopped for months?"}
- {name: 痛经, en: painful periods, sex: female, broader: [小腹痛], source: [memory],
   synonyms: [经行腹痛, 经行小腹疼痛, 经期腹痛, 经期小腹疼痛, 行经腹痛, 行经小腹疼痛, 经来腹痛, 经来小腹疼痛, 临经腹痛,
     经痛, 经行腹疼, 经来作痛],
   synonyms_en: [dysmenorrhoea, dysmenorrhea, period pain, menstrual cramps, period cramps,
     menstrual pain],
   ask: 来月经时肚子疼吗？, ask_en: "Are your periods painful?"}
- {name: 经色淡, en: pale menses, sex: female, source: [memory],
   synonyms: [经色淡红, 经血色淡, 经血色淡红, 月经色淡, 月经色淡红, 经血淡, 经血淡红],
   synonyms_en: [pale menstrual blood],
   ask: 经血颜色淡吗？, ask_en: "Is the menstrual blood pale?"}
- {name: 经色紫暗, en: dark purple menses, sex: female, excludes: [经色淡], source: [memory],
   synonyms: [经色暗, 经色紫黑, 经色紫黯, 经色黯, 经色紫, 经色黑, 经血色紫暗, 经血色暗, 经血色紫黑, 经血色紫黯, 经血色黯, 经血色紫, 经血色黑, 月经色紫暗, 月经色暗, 月经色紫黑, 月经色紫黯, 月经色黯, 月经色紫, 月经色黑, 经血紫暗, 经血暗, 经血紫黑, 经血紫黯, 经血黯, 经血紫, 经血黑, 经色褐, 经血色褐],
   synonyms_en: [dark menstrual blood],
   ask: 经血颜色发暗发紫吗？, ask_en: "Is the menstrual blood dark?"}
- {name: 经色深红, en: deep red menses, sex: female, broader: [经色红], source: [memory],
   synonyms: [经血色深红, 月经色深红],
   ask: 经血是深红的吗？, ask_en: "Is the menstrual blood deep red?"}
- {name: 经色红, en: bright red menses, sex: female, excludes: [经色淡], source: [memory],
   synonyms: [经色鲜红, 经血色红, 经血色鲜红, 月经色红, 月经色鲜红],
   ask: 经血是鲜红的吗？, ask_en: "Is the menstrual blood bright red?"}
- {name: 经质稀, en: thin menses, sex: female, excludes: [经质稠], source: [memory],
   synonyms: [经质清稀, 经质稀薄, 经质质稀, 经血清稀, 经血稀薄, 经血稀, 经血质稀, 经质质薄, 经质质清稀, 经质质稀薄, 经质质清, 经血质薄, 经血质清稀, 经血质稀薄, 经血质清],
   ask: 经血稀吗？, ask_en: "Is the menstrual blood thin?"}
- {name: 经质稠, en: thick menses, sex: female, source: [memory],
   synonyms: [经质黏稠, 经质质稠, 经血黏稠, 经血稠, 经血质稠, 经质粘稠, 经质稠粘, 经质质粘稠, 经质质黏稠, 经质质黏, 经血粘稠, 经血稠粘, 经血质粘稠, 经血质黏稠, 经血质黏],
   ask: 经血黏稠吗？, ask_en: "Is the menstrual blood thick?"}
- {name: 经有血块, en: menstrual clots, sex: female, source: [memory],
   synonyms: [经血有块, 经血夹块, 经血夹血块, 经血有血块, 月经有块, 月经夹块, 月经夹血块, 月经有血块, 经行有块, 经行夹块, 经行夹血块, 经行有血块, 经有块, 经夹块, 经夹血块, 有血块, 有瘀块, 夹血块, 夹瘀块, 夹有血块, 夹有瘀块, 伴血块, 伴瘀块, 血块, 有块,
     血块少许, 少许血块, 少量血块, 经下瘀块, 血块多, 血块较多],
   synonyms_en: [clots, blood clots],
   ask: 月经有血块吗？, ask_en: "Are there clots in your period?"}
- {name: 经行不畅, en: sluggish menstrual flow, sex: female, source: [memory],
   synonyms: [经血不畅, 经血涩滞, 月经不畅, 月经涩滞, 经来不畅, 经来涩滞, 行而不畅],
   ask: 经血下得涩滞吗？, ask_en: "Is the flow sluggish?"}
- {name: 带下量多, en: heavy vaginal discharge, sex: female, source: [memory],
   synonyms: [白带多, 白带量多, 白带增多, 白带过多, 白带绵绵, 带下多, 带下增多, 带下过多, 带下绵绵, 带多, 带下如崩, 带下如注, 带下较增, 带下频仍, 白带淋漓, 带下连绵,
     白崩, 白淫, 带下频频, 带下不止, 带下病, 带下绵下],
   synonyms_en: [leucorrhoea, leukorrhea],
   ask: 白带多吗？, ask_en: "Do you have a lot of vaginal discharge?"}
- {name: 带下色白, en: white vaginal discharge, sex: female, source: [memory],
   synonyms: [带下白, 白带色白],
   ask: 白带是白色的吗？, ask_en: "Is the discharge white?"}
- {name: 带下色黄, en: yellow vaginal discharge, sex: female, source: [memory],
   synonyms: [黄带, 白带黄, 白带色黄, 白带发黄, 带下黄, 带下发黄],
   ask: 白带发黄吗？, ask_en: "Is the discharge yellow?"}
- {name: 带下清稀, en: thin vaginal discharge, sex: female, source: [memory],
   synonyms: [白带清稀, 白带质稀, 白带清冷, 白带稀薄, 带下质稀, 带下稀薄],
   ask: 白带清稀像水吗？, ask_en: "Is the discharge thin and watery?"}
- {name: 带下黏稠, en: thick vaginal discharge, sex: female, source: [memory],
   synonyms: [白带黏稠, 白带质稠, 白带稠, 白带质黏, 带下质稠, 带下稠, 带下质黏, 带下粘稠, 带下质粘, 带下质粘稠],
   ask: 白带黏稠吗？, ask_en: "Is the discharge thick?"}
- {name: 带下臭秽, en: foul vaginal discharge, sex: female, source: [memory],
   synonyms: [白带臭, 白带有异味, 白带秽臭, 白带有臭味, 带下臭, 带下有异味, 带下秽臭, 带下有臭味, 带下秽浊],
   ask: 白带有异味吗？, ask_en: "Does the discharge smell?"}
- {name: 带下黄稠, en: thick yellow vaginal discharge, sex: female, broader: [带下色黄, 带下黏稠], source: [memory]}
- {name: 阴痒, en: genital itching, broader: [瘙痒], source: [memory],
   synonyms: [外阴瘙痒, 外阴痒, 阴部瘙痒, 阴部痒, 阴中瘙痒, 阴中痒, 阴道作痒, 阴道瘙痒, 下面痒, 下身痒],
   synonyms_en: [vulval itching],
   ask: 外阴痒吗？, ask_en: "Is there genital itching?"}
- {name: 子宫脱垂, en: uterine prolapse, sex: female, broader: [脏器下垂], source: [memory],
   synonyms: [子宫下移, 阴中有物突出, 阴中有物脱出, 阴中有物下坠,
     阴挺, 子宫下垂, 子宫下脱,
     子宫脱出, 阴脱, 胞宫下垂, 阴道壁膨出,
     阴中有块脱出]}
- {name: 乳房胀痛, en: distending breast pain, sex: female, broader: [乳痛], source: [memory],
   synonyms: [乳房胀, 乳房作胀, 乳房发胀, 两乳胀, 两乳胀痛, 两乳作胀, 两乳发胀, 双乳胀, 双乳胀痛, 双乳作胀, 双乳发胀, 乳胀, 乳胀痛, 乳作胀, 乳发胀, 胸乳胀痛],
   synonyms_en: [breast distension, breast tenderness],
   ask: 乳房胀疼吗？, ask_en: "Are your breasts swollen and sore?"}
- {name: 乳房肿块, en: breast lump, kind: touch, sex: female, broader: [肿块], source: [memory],
   synonyms: [乳房结块, 乳房包块, 乳房结节, 乳中结核, 乳癖, 乳腺结节, 乳腺增生,
     乳核, 乳中有块, 乳房硬块,
     两乳结块, 双乳结块, 左乳结块, 右乳结块, 两乳肿块, 双乳肿块, 左乳肿块, 右乳肿块,
     乳房肿物, 左乳肿物, 右乳肿物],
   ask: 乳房摸得到肿块吗？, ask_en: "Can you feel a breast lump?"}
- {name: 不孕, en: female infertility, sex: female, source: [memory],
   synonyms: [婚久不孕, 久婚不孕, 久不孕, 宫寒不孕, 不孕症, 不受孕, 婚后不孕, 多年不孕, 婚后久不孕, 原发性不孕, 继发性不孕, 迄今未孕, 一直未孕, 至今未孕, 婚后久不受孕,
     多年未育, 婚后未育, 迄未生育, 从未受孕, 未能受孕, 未能怀孕, 久不受孕, 未曾孕育, 未能生育, 婚后未孕, 多年未孕, 求嗣,
     未能孕育, 不能受孕, 难以受孕, 无子, 无嗣, 久未孕育, 久婚未孕, 未再受孕, 未再孕],
   ask: 有没有备孕一年以上还没怀上的情况？, ask_en: "Have you tried for over a year to conceive?",
   synonyms_en: [unable to conceive, difficulty conceiving]}
- {name: 经量或多或少, en: periods of varying amount, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经量时多时少, 量或多或少, 量时多时少]}
- {name: 经间期出血, en: mid-cycle bleeding, sex: female, broader: [阴道出血], source: [memory],
   synonyms: [经间期出现少量阴道流血, 经间期阴道出血, 经间期阴道流血, 经间期少量出血, 经间期出现阴道出血,
     氤氲期出血, 两次月经中间阴道少量出血, 两次月经中间阴道出血,
     排卵期出血, 两次月经中间出血,
     两次月经之间出血, 两次月经之间见红, 两次经期之间见红],
   ask: 两次月经中间会出血吗？, ask_en: "Do you bleed between periods?",
   synonyms_en: [spotting between periods, bleeding between periods, mid-cycle spotting, intermenstrual bleeding]}
- {name: 绝经后出血, en: postmenopausal bleeding, sex: female, broader: [阴道出血], source: [memory],
   synonyms: [经水复来,
     经断复来, 经断阴道出血, 绝经后复来, 绝经后阴道出血]}
- {name: 接触性出血, en: bleeding after intercourse, sex: female, broader: [阴道出血], source: [memory],
   synonyms: [同房后出血, 同房出血, 性交后出血, 性交出血]}
- {name: 停经, en: missed period, sex: female, source: [memory],
   synonyms: [月经未潮, 月经未至, 月经未行, 月经过期未至, 月事未潮, 月事未行, 月事未至, 月经不来, 月经没来, 例假不来, 例假没来, 经停, 经水未行, 经水未转, 经事未行,
     月经停止, 月经中断, 经水不来, 月经未来, 汛事未至,
     经水过期, 过期未行, 过期不至, 逾期未行, 逾期未潮, 这个月没来]}
- {name: 初潮迟, en: late menarche, sex: female, source: [memory],
   synonyms: [初潮较迟, 初潮来迟, 初潮晚, 初潮迟至, 天癸较迟, 天癸来迟, 天癸晚, 天癸迟至, 尚未初潮, 月经初潮较晚, 月经初潮延后, 初潮较晚, 初潮延后,
     天癸未至, 经未初潮, 未曾初潮, 从未行经, 从未来潮, 月经从未, 未见初潮]}
- {name: 绝经, en: menopause, kind: history, sex: female, source: [memory],
   synonyms: [已绝经, 经断, 经绝, 围绝经期, 更年期, 绝经前后, 经断前后]}
- {name: 早绝经, en: early menopause, kind: history, sex: female, broader: [绝经], source: [memory],
   synonyms: [经水早断, 卵巢早衰]}
- {name: 经色淡暗, en: pale dusky menses, sex: female, broader: [经色淡], source: [memory],
   synonyms: [经色暗淡, 经色淡黯, 经色黯淡, 经色色淡暗, 经血暗淡, 经血淡黯, 经血黯淡, 经血色淡暗]}
- {name: 经血臭秽, en: foul menses, sex: female, source: [memory],
   synonyms: [经血臭, 经血有臭味, 经血气秽, 月经臭, 月经有臭味, 月经气秽]}
- {name: 经夹黏液, en: mucus in the menses, sex: female, source: [memory],
   synonyms: [经血夹黏液, 经血夹有黏液, 月经夹黏液, 月经夹有黏液, 经质黏腻]}
- {name: 块下痛减, en: pain eased when clots pass, sex: female, broader: [经有血块, 痛经], source: [memory],
   synonyms: [血块排出后胀痛减轻, 血块排出后疼痛减轻, 瘀块排出后则疼痛减轻, 瘀块排出后疼痛减轻, 血块排出则痛减,
     血块排出后痛减, 血块下后痛减, 瘀块排出后痛减, 瘀块下后痛减, 块出痛减],
   ask: 血块排出后疼会减轻吗？, ask_en: "Does the pain ease once clots pass?"}
- {name: 经后腹痛, en: pain after periods, sex: female, broader: [痛经], source: [memory],
   synonyms: [经后小腹隐痛, 经后小腹疼痛, 经后小腹作痛, 经后少腹隐痛, 经后少腹疼痛, 经后少腹作痛],
   ask: 月经过后小肚子隐隐疼吗？, ask_en: "Does your lower belly ache after your period?"}
- {name: 经前乳胀, en: premenstrual breast distension, sex: female, broader: [乳房胀痛], source: [memory],
   synonyms: [经前乳房胀痛, 经前乳房作胀, 经前乳房胀, 经行乳房胀痛, 经行乳胀, 经行乳房作胀, 经行乳房胀, 经期乳房胀痛, 经期乳胀, 经期乳房作胀, 经期乳房胀, 经前两乳作胀, 经前两乳胀痛],
   ask: 月经前乳房胀吗？, ask_en: "Are your breasts tender before your period?",
   synonyms_en: [breast distention before period, premenstrual breast tenderness]}
- {name: 经行头痛, en: menstrual headache, sex: female, broader: [头痛], source: [memory],
   synonyms: [经期头痛, 经前头痛,
     经期偏头痛, 经行偏头痛, 经前偏头痛, 经后头痛]}
- {name: 经行眩晕, en: menstrual dizziness, sex: female, broader: [头晕], source: [memory],
   synonyms: [经期头晕, 经行头晕]}
- {name: 经行泄泻, en: menstrual diarrhoea, sex: female, broader: [腹泻], source: [memory],
   synonyms: [经期腹泻, 经期便溏, 经前腹泻, 经前便溏, 经行腹泻, 经行便溏]}
- {name: 经行浮肿, en: menstrual oedema, sex: female, broader: [水肿], source: [memory],
   synonyms: [经行肢体肿胀, 经行肿胀,
     经期浮肿, 经期水肿, 经前浮肿, 经前水肿]}
- {name: 经行吐衄, en: vicarious menstruation, sex: female, broader: [出血], source: [memory],
   synonyms: [倒经, 经期鼻衄, 经期衄血, 经行鼻衄, 经行衄血,
     来潮时鼻流血, 经期流鼻血, 经来鼻衄,
     经期吐血, 经行吐血, 经前吐血, 经前鼻衄, 经前衄血, 经期鼻出血, 经前鼻出血, 经前流鼻血,
     经期咯血]}
- {name: 经行发热, en: menstrual fever, sex: female, broader: [发热], source: [memory],
   synonyms: [经期发热, 经前发热]}
- {name: 经行身痛, en: menstrual body aches, sex: female, broader: [身痛], source: [memory],
   synonyms: [经期身痛]}
- {name: 经行口糜, en: menstrual mouth ulcers, sex: female, broader: [口疮], source: [memory],
   synonyms: [经期口疮, 经期口腔溃疡, 经前口疮, 经前口腔溃疡,
     经期口舌糜烂, 经行口舌糜烂, 经期口舌生疮, 经前口舌生疮, 经行口舌生疮]}
- {name: 经行风疹, en: menstrual hives, sex: female, broader: [风团], source: [memory],
   synonyms: [经行风疹块,
     经期起风团, 经前起风团, 经期风团]}
- {name: 经前烦躁, en: premenstrual irritability, sex: female, broader: [急躁易怒], source: [memory],
   synonyms: [经前易怒, 经前烦躁易怒, 经前情志异常, 经期易怒, 经期烦躁易怒, 经期情志异常, 经行易怒, 经行烦躁易怒, 经行情志异常],
   ask: 月经前容易烦躁吗？, ask_en: "Are you irritable before your period?",
   synonyms_en: [pms, premenstrual tension, pmt, premenstrual syndrome]}
- {name: 经水适断, en: period stopping during a fever, sex: female, source: [memory],
   synonyms: [经水适来]}
- {name: 赤白带下, en: blood-stained vaginal discharge, sex: female, source: [memory],
   synonyms: [带下赤白, 带下夹血, 带下带血, 带下色赤, 带下赤白相兼, 带下血色, 白带赤白, 白带夹血, 白带带血, 白带色赤, 白带赤白相兼, 白带血色, 赤带, 赤白相兼, 赤白兼杂],
   ask: 白带里带血吗？, ask_en: "Is the discharge blood-stained?"}
- {name: 带下如脓, en: purulent vaginal discharge, sex: female, broader: [带下色黄], source: [memory],
   synonyms: [带下黄绿, 带下黄绿如脓, 带下脓性, 带下呈脓性, 白带黄绿, 白带黄绿如脓, 白带脓性, 白带呈脓性, 五色带, 五色杂下]}
- {name: 豆渣样带下, en: curdy vaginal discharge, sex: female, broader: [带下黏稠], source: [memory],
   synonyms: [带下如豆渣, 带下呈豆渣状, 带下如豆腐渣, 白带如豆渣, 白带呈豆渣状, 白带如豆腐渣, 豆腐渣样白带, 豆腐渣样, 豆腐渣状白带, 豆腐渣状, 豆渣样白带, 豆渣样, 豆渣状白带, 豆渣状, 白如豆渣,
     白带呈凝乳状]}
- {name: 泡沫状带下, en: frothy vaginal discharge, sex: female, source: [memory],
   synonyms: [带下呈泡沫状, 带下泡沫状, 白带呈泡沫状, 白带泡沫状]}
- {name: 带下量少, en: scant vaginal discharge, sex: female, excludes: [带下量多], source: [memory],
   synonyms: [带下过少, 带下少, 带下全无, 白带过少, 白带少, 白带全无]}
- {name: 带下黄臭, en: foul yellow vaginal discharge, sex: female, broader: [带下色黄, 带下臭秽], source: [memory]}
- {name: 带下无臭, en: odourless vaginal discharge, sex: female, excludes: [带下臭秽], source: [memory],
   synonyms: [带下无臭气, 带下无异味, 带下无臭味, 白带无臭气, 白带无异味, 白带无臭味]}
- {name: 阴道干涩, en: vaginal dryness, sex: female, source: [memory],
   synonyms: [阴中干涩, 阴中干燥, 阴部干涩, 阴部干燥, 外阴干涩, 外阴干燥, 阴道干燥],
   ask: 阴道干涩吗？, ask_en: "Is there vaginal dryness?"}
- {name: 性交痛, en: painful intercourse, sex: female, broader: [疼痛], source: [memory],
   synonyms: [性交疼痛, 同房疼痛]}
- {name: 阴痛, en: vulval pain, sex: female, broader: [疼痛], source: [memory],
   synonyms: [阴部疼痛, 阴部灼痛, 阴部痛, 外阴疼痛, 外阴痛, 阴中疼痛, 阴中痛, 阴户疼痛, 阴户痛]}
- {name: 阴肿, en: vulval swelling, kind: look, sex: female, broader: [肿胀], source: [memory],
   synonyms: [阴部肿胀, 阴部红肿, 阴部肿痛, 外阴肿胀, 外阴红肿, 外阴肿痛, 阴户肿胀, 阴户红肿, 阴户肿痛]}
- {name: 阴疮, en: genital ulcer, kind: look, broader: [溃疡], source: [memory],
   synonyms: [阴部溃疡, 阴部溃烂, 阴部生疮, 外阴溃疡, 外阴溃烂, 外阴生疮]}
- {name: 外阴白斑, en: vulval white patches, kind: look, sex: female, broader: [白斑], source: [memory],
   synonyms: [外阴皮肤变白, 外阴色白, 外阴萎缩, 阴部皮肤变白, 阴部色白, 阴部萎缩]}
- {name: 阴冷, en: cold genitals, source: [memory],
   synonyms: [阴部冷, 阴部寒冷, 阴部发凉, 前阴冷, 前阴寒冷, 前阴发凉, 阴中冷, 阴中寒冷, 阴中发凉, 阴器冷, 阴器寒冷, 阴器发凉, 外阴冷, 外阴寒冷, 外阴发凉, 阴寒],
   ask: 下身发凉吗？, ask_en: "Do the genitals feel cold?"}
- {name: 阴吹, en: vaginal flatus, sex: female, source: [memory],
   synonyms: [前阴时时出气]}
- {name: 乳痛, en: breast pain, sex: female, broader: [疼痛], source: [memory],
   synonyms: [乳房疼痛, 乳房痛, 乳头疼痛, 乳头痛, 乳头刺痛]}
- {name: 乳房红肿, en: red swollen breast, kind: look, sex: female, broader: [红肿, 乳痛], source: [memory],
   synonyms: [乳房肿胀疼痛, 乳房局部肿胀疼痛,
     乳房红肿热痛, 乳房肿痛, 乳痈, 乳房红肿疼痛]}
- {name: 乳头溢液, en: nipple discharge, sex: female, source: [memory],
   synonyms: [乳孔溢液, 溢乳, 挤之有乳汁, 可挤出乳汁]}
- {name: 乳头皲裂, en: cracked nipple, kind: look, sex: female, broader: [皲裂], source: [memory],
   synonyms: [乳头破碎, 乳头破裂]}
- {name: 乳头内陷, en: retracted nipple, kind: look, sex: female, source: [memory],
   synonyms: [乳头凹陷, 乳头回缩]}
- {name: 乳房萎缩, en: breast atrophy, kind: look, sex: female, source: [memory],
   synonyms: [乳房缩瘪]}
- {name: 肿块随喜怒消长, en: lump that varies with mood, broader: [肿块, 情志不畅加重], source: [memory],
   synonyms: [随喜怒消长]}
- {name: 月经骤止, en: period stopping abruptly, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经水骤止, 经水突然中断, 经行骤止, 经行突然中断,
     正行而骤止, 经行忽止, 经水忽断]}
- {name: 经行腰痛, en: menstrual backache, sex: female, broader: [腰痛], source: [memory],
   synonyms: [经期腰痛, 经期腰酸, 经前腰痛, 经前腰酸, 经行腰酸]}
- {name: 经色暗红, en: dusky red menses, sex: female, broader: [经色紫暗], source: [memory],
   synonyms: [经色黯红, 经血色暗红, 经血色黯红, 月经色暗红, 月经色黯红, 经血暗红, 经血黯红]}
- {name: 经色紫红, en: purplish red menses, sex: female, broader: [经色深红], source: [memory],
   synonyms: [经血色紫红, 月经色紫红]}
- {name: 经血暴下, en: sudden flooding, sex: female, broader: [崩漏, 月经量多], source: [memory],
   synonyms: [暴下不止, 暴崩, 崩中, 血崩, 量多如崩, 量多如注, 量多如冲, 经血如崩, 经血如注, 经血如冲, 下血如崩, 势急如崩]}
- {name: 漏下, en: continual spotting, sex: female, broader: [崩漏], source: [memory],
   synonyms: [经血淋漓不止, 经血淋漓出血, 经血淋沥不止, 经血淋沥出血, 阴道淋漓不止, 阴道淋漓出血, 阴道淋沥不止, 阴道淋沥出血, 点滴出血, 经漏, 淋漓不绝]}
- {name: 经期缩短, en: short periods, sex: female, broader: [月经量少], source: [memory],
   synonyms: [点滴即净, 一天即净, 两天即净, 一日即净, 两日即净, 两天净, 经行一日即止]}
- {name: 经前腹痛, en: pain before periods, sex: female, broader: [痛经], source: [memory],
   synonyms: [经前小腹疼痛, 经前小腹胀痛, 经前少腹疼痛, 经前少腹胀痛]}
- {name: 经行失眠, en: menstrual insomnia, sex: female, broader: [失眠], source: [memory],
   synonyms: [经前失眠]}
- {name: 经行感冒, en: colds with each period, sex: female, broader: [易感冒], source: [memory],
   synonyms: [经期感冒]}
- {name: 经行呕吐, en: menstrual vomiting, sex: female, broader: [呕吐], source: [memory],
   synonyms: [经期呕吐]}
- {name: 带下腥臭, en: fishy vaginal discharge, sex: female, broader: [带下臭秽], source: [memory],
   synonyms: [白带腥臭]}
- {name: 带下如水, en: watery vaginal discharge, sex: female, broader: [带下清稀], source: [memory],
   synonyms: [白带如水, 带下清冷, 带下清稀如水]}
- {name: 阴部灼热, en: vulval burning, sex: female, broader: [灼热], source: [memory],
   synonyms: [外阴灼热, 外阴灼痛, 阴中灼热, 阴中灼痛, 阴户灼热, 阴户灼痛, 阴道灼热, 阴道灼痛]}
- {name: 宫颈糜烂, en: cervical erosion, kind: look, sex: female, source: [memory]}
- {name: 盆腔压痛, en: pelvic tenderness, kind: touch, sex: female, broader: [小腹痛, 压痛], source: [memory],
   synonyms: [附件压痛, 附件区压痛, 宫体压痛, 宫颈举痛, 附件增厚, 附件增粗]}
- {name: 乳房刺痛, en: stabbing breast pain, sex: female, broader: [乳痛, 刺痛], source: [memory]}
- {name: 乳头溢血, en: bloody nipple discharge, sex: female, broader: [乳头溢液, 出血], source: [memory],
   synonyms: [乳衄]}
- {name: 橘皮样变, en: peau d'orange, kind: look, sex: female, source: [memory],
   synonyms: [橘皮样改变, 酒窝征]}
- {name: 外阴水疱, en: genital blisters, kind: look, broader: [水疱], source: [memory],
   synonyms: [阴部水疱, 阴部疱疹, 生殖器水疱, 生殖器疱疹]}
- {name: 乳房肿块坚硬, en: hard breast lump, kind: touch, sex: female, broader: [乳房肿块, 肿块坚硬], source: [memory],
   synonyms: [乳房肿块质硬]}
