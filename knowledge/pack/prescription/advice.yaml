# What goes with a proposed prescription: packets, 煎服法, 忌口 and when to return.
source: [memory]

# The first course whose `when` fits the syndrome or the principle, or that names one of the
# herbs, is used; the last fits all.
courses:
  - herbs: [甘遂, 芫花, 京大戟, 红大戟, 巴豆]
    packets: 1
    boil: &brief {zh: 冷水浸泡20分钟，武火煮沸后文火煎25分钟，煎两次合并, en: "Soak for 20 minutes, bring to the boil and simmer for 25. Do this twice and mix the two"}
    take: {zh: 在医师看护下清晨空腹先服半量，得快利即停后服，以米粥调养, en: "Under a physician's eye, take half in the morning on an empty stomach. Take no more once it purges, and follow with rice gruel"}
  - herbs: [南瓜子]
    packets: 1
    boil: *brief
    take: {zh: 南瓜子不入煎，清晨空腹先服，2小时后服药液，只服一次, en: "Do not boil the pumpkin seed. Take it first, in the morning on an empty stomach, and the decoction two hours later, once only"}
  - herbs: [使君子, 苦楝皮, 雷丸]
    packets: 3
    boil: *brief
    take: {zh: 每日1剂，分2次空腹温服，连服不过3天, en: "One packet a day, warm, in two portions on an empty stomach, for at most three days"}
  - when: '亡阳|亡阴|[阳气阴]脱|闭窍|心包|热极|动风|营分|血分|腑实|回阳|攻下|逐水|开窍'
    herbs: [芒硝, 牵牛子, 商陆]
    packets: 2
    boil: *brief
    take: {zh: 每日1剂，分2至3次温服，中病即止, en: "One packet a day, warm, in two or three portions. Stop once it has worked"}
  - when: '解表|束表|袭表|犯表|犯肺|袭肺|犯卫|卫分|表[证虚实寒热]|太阳[中伤]|疏风|疏散|透疹|解肌'
    packets: 3
    boil: {zh: 冷水浸泡20分钟，武火煮沸后再煎10至15分钟，不宜久煎，煎两次合并, en: "Soak for 20 minutes, bring to the boil and cook for only 10 to 15. Do this twice and mix the two"}
    take: {zh: 每日1剂，分2次饭后温服，服后避风，微汗即可, en: "One packet a day, warm, in two portions after meals. Keep out of the wind; a light sweat is enough"}
  - when: '安神|不交|扰[心神]'
    packets: 7
    boil: &usual {zh: 冷水浸泡30分钟，武火煮沸后文火煎30分钟，二煎20分钟，两次药液合并, en: "Soak for 30 minutes, bring to the boil and simmer for 30; boil again for 20 and mix the two"}
    take: {zh: 每日1剂，午后及睡前1小时各温服1次, en: "One packet a day, warm, half in the afternoon and half an hour before bed"}
  - when: '止呕|恶阻|胃气上逆'
    packets: 5
    boil: *usual
    take: {zh: 每日1剂，少量多次温服, en: "One packet a day, warm, a little at a time"}
  - when: '食[积滞]|痢|痰热[壅闭]'
    packets: 3
    boil: *usual
    take: &after_meals {zh: 每日1剂，分2次饭后温服, en: "One packet a day, warm, in two portions after meals"}
  - when: '补|滋|养血|益气|填精'
    packets: 7
    boil: {zh: 冷水浸泡30分钟，武火煮沸后文火慢煎40至60分钟，二煎30分钟，两次药液合并, en: "Soak for 30 minutes, bring to the boil and simmer for 40 to 60; boil again for 30 and mix the two"}
    take: {zh: 每日1剂，分2次饭前温服, en: "One packet a day, warm, in two portions before meals"}
  - when: ''
    packets: 7
    boil: *usual
    take: *after_meals
# Millilitres a day. The youngest are fed it a little at a time.
volumes:
  - {under: 1, ml: 60}
  - {under: 3, ml: 100}
  - {under: 6, ml: 150}
  - {under: 14, ml: 250}
  - {under: .inf, ml: 400}
spoon_fed_under: 6
# Anyone given a toxic herb or a purgative, or with an issue to review, is seen again after this many packets.
watchful: {toxicity: [toxic, severe], herbs: [大黄, 番泻叶, 芦荟], packets: 5}
# Sooner still: a child under `age`, and anyone who has been ill for no more than `days`.
acute: {age: 3, days: 7, packets: 3}
# What to watch when the review has an issue whose id starts so.
watch:
  interaction.bleeding: {zh: 留意牙龈出血、瘀斑和黑便；服华法林者3至5天内复查INR。, en: "Watch for bleeding gums, bruises and black stools. On warfarin, repeat the INR within 3 to 5 days."}
  interaction.rhythm: {zh: 复诊时查心电图。, en: Take an ECG at the next visit.}
  interaction.potassium: {zh: 复诊时查血钾。, en: Check potassium at the next visit.}
  contraindication.ephedra: {zh: 服药期间监测血压、心率。, en: Watch blood pressure and heart rate meanwhile.}
  liver.: {zh: 复诊时查肝功能。, en: Check liver function at the next visit.}
  kidney.: {zh: 复诊时查肾功能和电解质。, en: Check kidney function and electrolytes at the next visit.}
# The law's limits on one prescription: a controlled toxic drug, and a narcotic.
controlled_packets: 2
narcotics: {herbs: [罂粟壳], packets: 3}
# Over 70, a toxic herb, 麻黄 or 细辛 is proposed at this share of its dose.
old_share: 0.667
# A herb added without a dose gets the middle of its range, or this if that is less and in range.
everyday_grams: 10
# The most 加减 that are made to one formula.
most_modifications: 4
# No 加减 takes a prescription past this many herbs.
most_herbs: 18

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

# A food is avoided when `when` fits the syndrome, the patient has one of `conditions`, or one of `herbs` is given.
diets:
  - {when: '', avoid: {zh: 生冷、油腻、辛辣, en: "cold, raw, greasy or spicy food"}}
  - {when: '', adults: true, avoid: {zh: 酒, en: alcohol}}
  - {when: '热|火(?![衰不])|阴虚|燥', avoid: {zh: 煎炸烧烤、羊肉, en: "fried or grilled food, lamb"}}
  - {when: '寒|阳虚', avoid: {zh: 寒凉瓜果, en: melons}}
  - {when: '湿|痰|食[积滞]', conditions: [diabetes], avoid: {zh: 甜食, en: sweets}}
  - {when: '水[泛停湿]|风水|饮(?!食)', conditions: [hypertension, heart_failure, kidney_disease], avoid: {zh: 过咸食物, en: salty food}}
  - {when: '毒|风热犯表|风盛', avoid: {zh: 鱼虾蟹等发物, en: fish and shellfish}}
  - {herbs: [人参, 西洋参], avoid: {zh: 萝卜, en: radish}}
  - {when: '心|阳亢', herbs: [人参, 西洋参, 土茯苓, 威灵仙, 使君子, 麻黄], adults: true, avoid: {zh: 浓茶, en: strong tea}}
  - {when: '心|阳亢', herbs: [麻黄], adults: true, avoid: {zh: 咖啡, en: coffee}}
# Under this age a child lives on milk.
infant_under: 1
