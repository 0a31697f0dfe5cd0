# Periods, discharge and the breasts.
- {name: 月经不调, en: irregular periods, sex: female, source: [memory],
   synonyms: [月经紊乱, 月经失调, 月经不规律, 月经不规则, 经期紊乱, 经乱, 经水不调]}
- {name: 月经先期, en: early periods, sex: female, broader: [月经不调], excludes: [月经后期], source: [memory],
   synonyms: [月经提前, 月经超前, 经期提前, 经期先期, 经期超前, 经行提前, 经行先期, 经行超前, 周期提前, 周期先期, 周期超前, 汛期提前, 汛期先期, 汛期超前, 经来提前, 经来先期, 经来超前]}
- {name: 月经后期, en: late periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经推迟, 月经延后, 月经错后, 月经推后, 月经愆期, 月经延迟, 经期推迟, 经期延后, 经期错后, 经期后期, 经期推后, 经期愆期, 经期延迟, 经行推迟, 经行延后, 经行错后, 经行后期, 经行推后, 经行愆期, 经行延迟, 周期推迟, 周期延后, 周期错后, 周期后期, 周期推后, 周期愆期, 周期延迟, 汛期推迟, 汛期延后, 汛期错后, 汛期后期, 汛期推后, 汛期愆期, 汛期延迟, 经来推迟, 经来延后, 经来错后, 经来后期, 经来推后, 经来愆期, 经来延迟, 月经稀发]}
- {name: 月经先后不定期, en: periods of unpredictable timing, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经先后无定期, 月经先后不定, 月经或先或后, 经期先后无定期, 经期先后不定, 经期或先或后, 经行先后无定期, 经行先后不定, 经行或先或后, 经来先后无定期, 经来先后不定, 经来或先或后, 先后无定期, 先后不定, 或先或后]}
- {name: 月经量多, en: heavy periods, sex: female, broader: [月经不调], excludes: [月经量少], source: [memory],
   synonyms: [经量多, 经量过多, 经量量多, 经量增多, 经量偏多, 经血多, 经血过多, 经血量多, 经血增多, 经血偏多, 经行多, 经行过多, 经行量多, 经行增多, 经行偏多, 经来多, 经来过多, 经来量多, 经来增多, 经来偏多, 月经多, 月经过多, 月经增多, 月经偏多]}
- {name: 月经量少, en: scant periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经量少, 经量过少, 经量量少, 经量减少, 经量偏少, 经量涩少, 经血少, 经血过少, 经血量少, 经血减少, 经血偏少, 经血涩少, 经行少, 经行过少, 经行量少, 经行减少, 经行偏少, 经行涩少, 经来少, 经来过少, 经来量少, 经来减少, 经来偏少, 经来涩少, 月经少, 月经过少, 月经减少, 月经偏少, 月经涩少, 经少]}
- {name: 经期延长, en: prolonged periods, sex: female, broader: [月经不调], source: [memory],
   synonyms: [月经淋漓, 月经淋漓不尽, 月经淋漓不净, 月经淋漓不断, 经行淋漓, 经行淋漓不尽, 经行淋漓不净, 经行淋漓不断, 经血淋漓, 经血淋漓不尽, 经血淋漓不净, 经血淋漓不断, 经来淋漓, 经来淋漓不尽, 经来淋漓不净, 经来淋漓不断, 经行时间延长]}
- {name: 崩漏, en: uterine flooding and spotting, sex: female, broader: [阴道出血, 月经不调], source: [memory],
   synonyms: [崩中, 漏下, 血崩, 经血非时而下, 暴下不止]}
- {name: 阴道出血, en: vaginal bleeding, sex: female, broader: [出血], source: [memory],
   synonyms: [阴道流血, 阴道下血, 阴道不规则出血, 阴道少量出血]}
- {name: 闭经, en: amenorrhoea, sex: female, broader: [月经不调], source: [memory],
   synonyms: [经闭, 月经停闭, 月经不行, 月经闭止, 经闭不行, 经水不行]}
- {name: 痛经, en: painful periods, sex: female, broader: [小腹痛], source: [memory],
   synonyms: [经行腹痛, 经行小腹疼痛, 经期腹痛, 经期小腹疼痛, 经前腹痛, 经前小腹疼痛, 行经腹痛, 行经小腹疼痛, 经来腹痛, 经来小腹疼痛]}
- {name: 经色淡, en: pale menses, sex: female, source: [memory],
   synonyms: [经色淡红, 经血色淡, 经血色淡红, 月经色淡, 月经色淡红, 经血淡, 经血淡红]}
- {name: 经色紫暗, en: dark purple menses, sex: female, excludes: [经色淡], source: [memory],
   synonyms: [经色暗, 经色紫黑, 经色暗红, 经色紫黯, 经色黯, 经色紫, 经色黑, 经血色紫暗, 经血色暗, 经血色紫黑, 经血色暗红, 经血色紫黯, 经血色黯, 经血色紫, 经血色黑, 月经色紫暗, 月经色暗, 月经色紫黑, 月经色暗红, 月经色紫黯, 月经色黯, 月经色紫, 月经色黑, 经血紫暗, 经血暗, 经血紫黑, 经血暗红, 经血紫黯, 经血黯, 经血紫, 经血黑]}
- {name: 经色深红, en: deep red menses, sex: female, broader: [经色红], source: [memory],
   synonyms: [经色紫红, 经血色深红, 经血色紫红, 月经色深红, 月经色紫红]}
- {name: 经色红, en: bright red menses, sex: female, excludes: [经色淡], source: [memory],
   synonyms: [经色鲜红, 经血色红, 经血色鲜红, 月经色红, 月经色鲜红]}
- {name: 经质稀, en: thin menses, sex: female, excludes: [经质稠], source: [memory],
   synonyms: [经质清稀, 经质稀薄, 经质质稀, 经血清稀, 经血稀薄, 经血稀, 经血质稀]}
- {name: 经质稠, en: thick menses, sex: female, source: [memory],
   synonyms: [经质黏稠, 经质质稠, 经血黏稠, 经血稠, 经血质稠]}
- {name: 经有血块, en: menstrual clots, sex: female, source: [memory],
   synonyms: [经血有块, 经血夹块, 经血夹血块, 经血有血块, 月经有块, 月经夹块, 月经夹血块, 月经有血块, 经行有块, 经行夹块, 经行夹血块, 经行有血块, 经有块, 经夹块, 经夹血块, 有血块, 有瘀块, 夹血块, 夹瘀块, 夹有血块, 夹有瘀块, 伴血块, 伴瘀块, 血块, 有块]}
- {name: 经行不畅, en: sluggish menstrual flow, sex: female, source: [memory],
   synonyms: [经血不畅, 经血涩滞, 月经不畅, 月经涩滞, 经来不畅, 经来涩滞]}
- {name: 带下量多, en: heavy vaginal discharge, sex: female, source: [memory],
   synonyms: [白带多, 白带量多, 白带增多, 白带过多, 白带绵绵, 带下多, 带下增多, 带下过多, 带下绵绵, 带多]}
- {name: 带下色白, en: white vaginal discharge, sex: female, source: [memory],
   synonyms: [带下白, 白带色白]}
- {name: 带下色黄, en: yellow vaginal discharge, sex: female, source: [memory],
   synonyms: [黄带, 白带黄, 白带色黄, 白带发黄, 带下黄, 带下发黄]}
- {name: 带下清稀, en: thin vaginal discharge, sex: female, source: [memory],
   synonyms: [白带清稀, 白带质稀, 白带清冷, 白带如水, 白带稀薄, 带下质稀, 带下清冷, 带下如水, 带下稀薄]}
- {name: 带下黏稠, en: thick vaginal discharge, sex: female, source: [memory],
   synonyms: [白带黏稠, 白带质稠, 白带稠, 白带质黏, 带下质稠, 带下稠, 带下质黏]}
- {name: 带下臭秽, en: foul vaginal discharge, sex: female, source: [memory],
   synonyms: [白带臭, 白带有异味, 白带腥臭, 白带秽臭, 白带有臭味, 带下臭, 带下有异味, 带下腥臭, 带下秽臭, 带下有臭味]}
- {name: 带下黄稠, en: thick yellow vaginal discharge, sex: female, broader: [带下色黄, 带下黏稠], source: [memory]}
- {name: 阴痒, en: genital itching, broader: [瘙痒], source: [memory],
   synonyms: [外阴瘙痒, 外阴痒, 阴部瘙痒, 阴部痒, 阴中瘙痒, 阴中痒]}
- {name: 子宫脱垂, en: uterine prolapse, sex: female, broader: [脏器下垂], source: [memory],
   synonyms: [阴挺, 子宫下垂, 子宫下脱]}
- {name: 乳房胀痛, en: distending breast pain, sex: female, source: [memory],
   synonyms: [乳房胀, 乳房作胀, 乳房发胀, 两乳胀, 两乳胀痛, 两乳作胀, 两乳发胀, 双乳胀, 双乳胀痛, 双乳作胀, 双乳发胀, 乳胀, 乳胀痛, 乳作胀, 乳发胀, 胸乳胀痛]}
- {name: 乳房肿块, en: breast lump, kind: touch, sex: female, broader: [肿块], source: [memory],
   synonyms: [乳房结块, 乳房包块, 乳房结节, 乳中结核, 乳癖, 乳腺结节, 乳腺增生]}
- {name: 不孕, en: female infertility, sex: female, source: [memory],
   synonyms: [婚久不孕, 久婚不孕, 久不孕, 宫寒不孕, 不孕症, 不受孕]}
