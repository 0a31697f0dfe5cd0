# Other ways to name an entry in a question. They have no bearing on how a prescription is read.
source: [memory]

# Characters that are typed for one another because they look alike. Those that sound alike need no list.
look_alike: >-
  芩苓岑 术木朮 芎穹弓 芪茋氏 己已巳 芍勺 芷止 茯伏 蒌篓楼 薤韭 藿霍 蔻寇 栀桅 莪茂 芡欠 萸臾庾 朴扑 藁蒿 蒡旁 荜毕 苁从 菔服 茱朱珠 蚣松 檗蘖
  枳织 桔橘秸 芫莞 菀苑 苡以 葶亭 苈历 蒺疾 藜黎 炙灸 俞愈腧输 髎胶 膻檀擅 溪豁 谷各 大太犬 人入 干千于 白百自 王玉 未末 土士 贝见 夏复 汤场荡杨 丸九 母毋
  参叁渗 芩岑琴 苓芩令 芪茂 薏意 蓉容 蛎砺厉 蝎竭 蝉婵单 蜕悦脱 砂沙纱 楂渣查 棱陵菱 蔹敛 蓄畜 萹扁 茜西 蓟苏 槐愧 楝栋练 槟摈宾 榔郎 蒿篙嵩 菖昌 蒲浦莆 菟兔免 荆刑 芥介 羌姜 蔓曼 葛褐 淫摇 藿霍 桂挂佳 枝技 麻磨 柴紫 胡湖 泻泄写 泽择 茵菌因 陈阵 钩钓勾 藤腾滕 鳖憋蹩 龟电 杞妃 枸构 菊掬 翘翅 翁翕 贯惯 逍消道 遥摇谣 瘀淤於 痹痺庳 痰谈淡 郁都 虚虑 溃馈 冲仲种 陵凌棱 泉皋 池地 渊洲 枢抠区 脘腕皖 阙厥阕 髃隅偶 攒赞 睛晴 迎仰 缺决 郄隙却 曲典 委萎 承乘 昆毘 仑仓 照昭 溜留 悬县 隆窿
  散撒 艹草 饮钦 煎剪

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
    当归: 西归 angelica dong-quai angelica-sinensis chinese-angelica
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
    党参: codonopsis 潞党 台党
    蝉蜕: 虫退
  formula:
    肾气丸: 八味丸 桂附八味丸
    天王补心丹: 补心丹
    六味地黄丸: 六味丸
    知柏地黄丸: 知柏八味丸
  disease:
    感冒: cold common-cold flu
    不寐: insomnia sleeplessness 睡不着 睡不好
    泄泻: diarrhea diarrhoea 腹泻 拉肚子
    痛经: dysmenorrhea dysmenorrhoea period-pain
    眩晕: dizziness vertigo 头晕
    胃痛: stomachache stomach-pain 胃疼
    头痛: 头疼
    水肿: edema
    痔: hemorrhoid piles
    闭经: amenorrhea
    瘾疹: hives
    蛇串疮: shingles
    鼻鼽: hay-fever 过敏性鼻炎
    粉刺: 青春痘
    口疮: 口腔溃疡
    喉痹: 咽炎
    面瘫: bells-palsy facial-paralysis
    痹证: bi-syndrome
    绝经前后诸证: menopause 更年期
    耳鸣耳聋: tinnitus
    遗尿: enuresis
    腰痛: back-pain lower-back-pain lumbago 腰疼
  syndrome:
    肝阳上亢: liver-yang-rising ascendant-liver-yang ascending-liver-yang rising-liver-yang hyperactive-liver-yang
    肝郁气滞: liver-qi-stagnation liver-qi-constraint stagnant-liver-qi liver-stagnation
    肝火上炎: liver-fire liver-fire-blazing liver-fire-flaring-up
    心肾不交: heart-kidney-disharmony heart-and-kidney-disharmony
    脾气虚: spleen-qi-deficiency spleen-deficiency
  point:
    印堂: ex-hn3
    合谷: 虎口穴
    足三里: 下三里

# Pharmaceutical names of the commonest herbs, from memory. The part may stand first or last.
latin:
  麻黄: Herba Ephedrae
  桂枝: Ramulus Cinnamomi
  肉桂: Cortex Cinnamomi
  紫苏叶: Folium Perillae
  生姜: Rhizoma Zingiberis Recens
  干姜: Rhizoma Zingiberis
  荆芥: Herba Schizonepetae
  防风: Radix Saposhnikoviae
  羌活: Rhizoma Notopterygii
  白芷: Radix Angelicae Dahuricae
  细辛: Radix Asari
  薄荷: Herba Menthae
  桑叶: Folium Mori
  菊花: Flos Chrysanthemi
  柴胡: Radix Bupleuri
  升麻: Rhizoma Cimicifugae
  葛根: Radix Puerariae
  石膏: Gypsum Fibrosum
  知母: Rhizoma Anemarrhenae
  栀子: Fructus Gardeniae
  黄芩: Radix Scutellariae
  黄连: Rhizoma Coptidis
  黄柏: Cortex Phellodendri
  龙胆: Radix Gentianae
  金银花: Flos Lonicerae
  连翘: Fructus Forsythiae
  板蓝根: Radix Isatidis
  蒲公英: Herba Taraxaci
  生地黄: Radix Rehmanniae
  熟地黄: Radix Rehmanniae Praeparata
  玄参: Radix Scrophulariae
  牡丹皮: Cortex Moutan
  赤芍: Radix Paeoniae Rubra
  白芍: Radix Paeoniae Alba
  青蒿: Herba Artemisiae Annuae
  大黄: Radix Rhei
  独活: Radix Angelicae Pubescentis
  苍术: Rhizoma Atractylodis
  白术: Rhizoma Atractylodis Macrocephalae
  厚朴: Cortex Magnoliae Officinalis
  砂仁: Fructus Amomi
  茯苓: Poria Cocos
  泽泻: Rhizoma Alismatis
  薏苡仁: Semen Coicis
  车前子: Semen Plantaginis
  茵陈: Herba Artemisiae Scopariae
  附子: Radix Aconiti Lateralis Praeparata
  吴茱萸: Fructus Evodiae
  陈皮: Pericarpium Citri Reticulatae
  枳实: Fructus Aurantii Immaturus
  木香: Radix Aucklandiae
  香附: Rhizoma Cyperi
  山楂: Fructus Crataegi
  三七: Radix Notoginseng
  川芎: Rhizoma Chuanxiong
  延胡索: Rhizoma Corydalis
  丹参: Radix Salviae Miltiorrhizae
  红花: Flos Carthami
  桃仁: Semen Persicae
  益母草: Herba Leonuri
  牛膝: Radix Achyranthis Bidentatae
  半夏: Rhizoma Pinelliae
  桔梗: Radix Platycodonis
  川贝母: Bulbus Fritillariae Cirrhosae
  浙贝母: Bulbus Fritillariae Thunbergii
  苦杏仁: Semen Armeniacae Amarum
  酸枣仁: Semen Ziziphi Spinosae
  远志: Radix Polygalae
  天麻: Rhizoma Gastrodiae
  人参: Radix Ginseng
  党参: Radix Codonopsis
  黄芪: Radix Astragali
  山药: Rhizoma Dioscoreae
  甘草: Radix Glycyrrhizae
  大枣: Fructus Jujubae
  杜仲: Cortex Eucommiae
  淫羊藿: Herba Epimedii
  菟丝子: Semen Cuscutae
  当归: Radix Angelicae Sinensis
  何首乌: Radix Polygoni Multiflori
  阿胶: Colla Corii Asini
  麦冬: Radix Ophiopogonis
  枸杞子: Fructus Lycii
  五味子: Fructus Schisandrae
  山茱萸: Fructus Corni
  乌梅: Fructus Mume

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
