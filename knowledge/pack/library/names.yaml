# Other ways to name an entry in a question. They have no bearing on how a prescription is read.
source: [memory]

# Characters that are typed for one another because they look alike. Those that sound alike need no list.
look_alike: >-
  芩苓岑 术木朮 芎穹弓 芪茋氏 己已巳 芍勺 芷止 茯伏 蒌篓楼 薤韭 藿霍 蔻寇 栀桅 莪茂 芡欠 萸臾庾 朴扑 藁蒿 蒡旁 荜毕 苁从 菔服 茱朱珠 蚣松 檗蘖
  枳织 桔橘秸 芫莞 菀苑 苡以 葶亭 苈历 蒺疾 藜黎 炙灸 俞愈腧输 髎胶 膻檀擅 溪豁 谷各 三二 大太犬 人入 干千于 白百自 王玉 未末 土士 贝见 夏复 汤场荡杨 丸九 母毋

# English words that may be left off a name: "ephedra" finds "Ephedra stem".
optional: >-
  root rhizome bark fruit seed kernel herb leaf stem twig flower peel tuber bulb lateral prepared and syndrome pattern

aliases:
  herb:
    甘草: licorice liquorice licorice-root glycyrrhiza
    炙甘草: honey-fried-licorice
    附子: aconite aconitum
    麻黄: ephedra mahuang
    桂枝: cinnamon-twig cassia-twig
    肉桂: cinnamon cinnamon-bark
    生姜: ginger fresh-ginger
    当归: angelica dong-quai angelica-sinensis chinese-angelica
    黄芪: astragalus milkvetch
    人参: ginseng panax-ginseng
    黄连: coptis goldthread
    黄芩: scutellaria skullcap
    柴胡: bupleurum
    大黄: rhubarb
    半夏: pinellia
    丹参: salvia red-sage
    白芍: white-peony peony
    茯苓: poria hoelen
    熟地黄: rehmannia
    枸杞子: goji goji-berry wolfberry
    五味子: schisandra
    薄荷: mint peppermint
    大枣: jujube red-date
    三七: notoginseng
    何首乌: fo-ti
    苦杏仁: apricot-kernel apricot-seed
    金银花: honeysuckle
    藜芦: veratrum
    海藻: sargassum seaweed
    甘遂: kansui
    白术: atractylodes
  disease:
    感冒: cold common-cold flu
    不寐: insomnia sleeplessness 睡不着 睡不好
    泄泻: diarrhea diarrhoea 腹泻 拉肚子
    痛经: dysmenorrhea dysmenorrhoea period-pain
    眩晕: dizziness vertigo 头晕
    胃痛: stomachache stomach-pain 胃疼
    头痛: 头疼
    腰痛: back-pain lower-back-pain lumbago 腰疼
  point:
    印堂: ex-hn3

# Letters that other books use in a point's code.
codes: {CV: REN RN, GV: DU, TE: SJ TB TW, LR: LV LIV, KI: K KD KID, BL: UB, HT: HE H, PC: P}

# English for the fixed words of the herb and point tables.
glossary:
  {寒: cold, 微寒: slightly cold, 大寒: very cold, 凉: cool, 平: neutral, 微温: slightly warm, 温: warm, 热: hot, 大热: very hot,
  辛: pungent, 甘: sweet, 酸: sour, 苦: bitter, 咸: salty, 淡: bland, 涩: astringent, 微苦: slightly bitter, 微辛: slightly pungent,
  微酸: slightly sour, 微甘: slightly sweet, 微涩: slightly astringent,
  肝: liver, 心: heart, 脾: spleen, 肺: lung, 肾: kidney, 胃: stomach, 胆: gallbladder, 大肠: large intestine, 小肠: small intestine,
  膀胱: bladder, 心包: pericardium, 三焦: triple burner,
  先煎: decoct first, 后下: add last, 包煎: decoct in a bag, 冲服: take stirred in, 烊化: melt in, 另煎: decoct separately, 鲜品: fresh,
  直刺: perpendicular, 斜刺: oblique, 平刺: transverse, 浅刺: shallow, 点刺出血: prick to bleed, 灸: moxa,
  手太阴肺经: Lung channel, 手阳明大肠经: Large intestine channel, 足阳明胃经: Stomach channel, 足太阴脾经: Spleen channel,
  手少阴心经: Heart channel, 手太阳小肠经: Small intestine channel, 足太阳膀胱经: Bladder channel, 足少阴肾经: Kidney channel,
  手厥阴心包经: Pericardium channel, 手少阳三焦经: Triple burner channel, 足少阳胆经: Gallbladder channel, 足厥阴肝经: Liver channel,
  任脉: Conception vessel, 督脉: Governor vessel, 经外奇穴: Extra point,
  清热: heat-clearing, 补虚: tonifying, 化痰止咳平喘: phlegm-transforming, 活血化瘀: blood-moving, 利水渗湿: damp-draining,
  祛风湿: wind-damp-dispelling, 止血: haemostatic, 理气: qi-regulating, 解表: exterior-releasing, 攻毒杀虫: toxin-attacking,
  收涩: astringing, 平肝息风: liver-calming, 泻下: purgative, 安神: spirit-calming, 温里: interior-warming, 消食: digestant,
  驱虫: anthelmintic, 化湿: damp-transforming, 开窍: orifice-opening, 涌吐: emetic}
