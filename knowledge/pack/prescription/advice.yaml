# What goes with a proposed prescription: packets, 煎服法, 忌口 and when to return.
source: [memory]

# The first course whose `when` fits the syndrome or the principle is used; the last fits all.
courses:
  - when: '亡阳|亡阴|[阳气阴]脱|闭窍|心包|热极|动风|营分|血分|腑实|回阳|攻下|逐水|开窍'
    packets: 2
    boil: {zh: 冷水浸泡20分钟，武火煮沸后文火煎25分钟，煎两次合并, en: "Soak for 20 minutes, bring to the boil and simmer for 25. Do this twice and mix the two"}
    take: {zh: 每日1剂，分2至3次温服，中病即止, en: "One packet a day, warm, in two or three portions. Stop once it has worked"}
  - when: '解表|束表|袭表|犯表|犯肺|袭肺|犯卫|卫分|表[证虚实寒热]|太阳[中伤]|疏风|疏散|透疹|解肌'
    packets: 3
    boil: {zh: 冷水浸泡20分钟，武火煮沸后再煎10至15分钟，不宜久煎，煎两次合并, en: "Soak for 20 minutes, bring to the boil and cook for only 10 to 15. Do this twice and mix the two"}
    take: {zh: 每日1剂，分2次饭后温服，服后避风，微汗即可, en: "One packet a day, warm, in two portions after meals. Keep out of the wind; a light sweat is enough"}
  - when: '安神|不交|扰[心神]'
    packets: 7
    boil: &usual {zh: 冷水浸泡30分钟，武火煮沸后文火煎30分钟，二煎20分钟，两次药液合并, en: "Soak for 30 minutes, bring to the boil and simmer for 30; boil again for 20 and mix the two"}
    take: {zh: 每日1剂，午后及睡前1小时各温服1次, en: "One packet a day, warm, half in the afternoon and half an hour before bed"}
  - when: '补|滋|养血|益气|填精'
    packets: 7
    boil: {zh: 冷水浸泡30分钟，武火煮沸后文火慢煎40至60分钟，二煎30分钟，两次药液合并, en: "Soak for 30 minutes, bring to the boil and simmer for 40 to 60; boil again for 30 and mix the two"}
    take: {zh: 每日1剂，分2次饭前温服, en: "One packet a day, warm, in two portions before meals"}
  - when: ''
    packets: 7
    boil: *usual
    take: {zh: 每日1剂，分2次饭后温服, en: "One packet a day, warm, in two portions after meals"}
# A child, a pregnant woman, or anyone given a toxic herb is seen again after at most this many packets.
watchful_packets: 5
# The law's limits on one prescription: a controlled toxic drug, and a narcotic.
controlled_packets: 2
narcotics: {herbs: [罂粟壳], packets: 3}
# Over 70, a toxic herb, 麻黄 or 细辛 is proposed at this share of its dose.
old_share: 0.667
# A herb added without a dose gets the middle of its range, or this if that is less and in range.
everyday_grams: 10
# The most 加减 that are made to one formula.
most_modifications: 4

# How a footnote is carried out.
footnotes:
  先煎: {zh: "{herbs}先煎30分钟", en: "boil {herbs} first, for 30 minutes"}
  后下: {zh: "{herbs}在煎好前5分钟放入", en: "add {herbs} for the last 5 minutes"}
  包煎: {zh: "{herbs}用纱布包煎", en: "boil {herbs} in a cloth bag"}
  烊化: {zh: "{herbs}用热药液烊化", en: "melt {herbs} in the hot decoction"}
  另煎: {zh: "{herbs}另煎后兑入", en: "boil {herbs} apart and mix it in"}
  冲服: {zh: "{herbs}不入煎，分次用药液冲服", en: "do not boil {herbs}; stir a share into each portion"}
  入丸散: {zh: "{herbs}制成丸散另服，不入煎", en: "do not boil {herbs}; they are taken apart, as pills or powder"}
  兑服: {zh: "{herbs}兑入药液", en: "stir {herbs} into the decoction"}
  外用: {zh: "{herbs}仅供外用，不可内服", en: "{herbs} is for external use only"}
swallowed_note: 冲服
pill_note: 入丸散

# Every 忌口 whose `when` fits the syndrome, or whose herbs are given; the first fits all.
diets:
  - {when: '', avoid: {zh: 生冷、油腻、辛辣及酒, en: "cold, raw, greasy or spicy food, and alcohol"}}
  - {when: '热|火|阴虚|燥', avoid: {zh: 煎炸烧烤和羊肉等温燥食物, en: "fried or grilled food, and lamb"}}
  - {when: '寒|阳虚', avoid: {zh: 冷饮和寒凉瓜果, en: iced drinks and melons}}
  - {when: '湿|痰|食[积滞]', avoid: {zh: 甜腻厚味, en: sweet and rich food}}
  - {when: '水[泛停湿]|风水|饮', avoid: {zh: 过咸食物, en: salty food}}
  - {when: '毒|风热犯表|风盛', avoid: {zh: 鱼虾蟹等发物, en: fish and shellfish}}
  - {when: '心|阳亢', avoid: {zh: 浓茶、咖啡, en: strong tea and coffee}}
  - {herbs: [人参, 西洋参], avoid: {zh: 萝卜、浓茶, en: radish and strong tea}}
  - {herbs: [土茯苓, 威灵仙, 使君子], avoid: {zh: 茶, en: tea}}
