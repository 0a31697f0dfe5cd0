# The grammar of tongue and pulse: a word of `words`, then any run of sites and of the qualities
# under `signs`. Two findings on the left of a colon are both meant.
- name: 舌
  words: [舌质, 舌体, 舌色, 舌象, 舌诊, 舌面, 舌头, 舌形, 舌上, 伸舌, tongue, tongue body, 舌本, 舌部, 观舌, 察舌, 视舌,
    诊其舌, 望舌, 验舌]
  within: [苔]
  closed: true
  follows: true
  sites: &tongue_sites
    舌尖: [front, 尖, 尖部, 前, 前部, 前半部, 前半, tip]
    舌边: [side, edge, margins, borders, 边, 边缘, 边部, 两边, 两侧, 边侧, 侧, 侧边, 四周, 周边, 缘, sides, edges]
    舌中: [中, 中部, 中心, 中间, 中央, 心, centre, center, middle]
    舌根: [rear, base, 根, 根部, 后, 后部, 后半部, 后半, root, back]
  located:
    - {site: 舌尖, signs: [舌红], means: 舌尖红}
    - {site: 舌边, signs: [舌红], means: 舌边红}
  signs:
    舌淡红: [淡红, 红润, 红活, pale red, light red, pink, pale-red, pinkish]
    舌象正常: [正常, 正, 如常, normal]
    舌淡: [淡, 淡白, 浅淡, 苍白, 不荣, 少华, 无华, pale, paler, pallid]
    舌枯白: [枯白]
    舌红: [红, 赤, 红赤, 鲜红, 正红, red, reddish, bright red, redder]
    舌绛: [绛, 红绛, 绛红, 深红, 深绛, crimson, deep red, scarlet]
    舌暗: [暗, 黯, 晦暗, 暗滞, 黯滞, 晦, 晦滞, dusky, dark, dull, 不鲜]
    舌暗红: [暗红, 黯红, 红暗, 红黯, dark red, dusky red]
    舌紫: [紫, purple, purplish, lavender, mauve]
    舌紫暗: [紫暗, 紫黯, 暗紫, 黯紫, 瘀暗, 瘀紫, 紫黑, dark purple]
    舌青紫: [青紫, 青, 紫绀, 发绀, 蓝, bluish, blue, cyanotic, bluish-purple, bluish purple]
    舌有瘀斑: [瘀斑, 斑点, 瘀点, 淤斑, 淤点, 紫斑, 紫点, 瘀血斑, 瘀血点, 瘀, 瘀象, 紫气, 青斑, 瘀块, purple spots, stasis spots, spots, dark spots, stasis macules, stasis speckles, petechiae, ecchymoses,
      满布瘀斑, 满布瘀点]
    舌胖: [胖, 体胖, 体胖大, 体大, 胖大, 肥大, 肥胖, 大, 虚胖, 浮胖, swollen, enlarged, puffy, fat, flabby, large, wide, thick-bodied]
    舌肿胀: [肿胀, 肿大, 肿]
    舌瘦: [瘦, 体瘦, 体瘦小, 瘦小, 瘦薄, 瘦瘪, 瘪, 小, thin, small]
    舌有齿痕: [齿痕, 齿印, 牙痕, 牙印, 齿龈痕, teeth marks, tooth marks, toothmarks, teethmarks, tooth-marked, scalloped, scallops, scalloping, tooth marked, dental impressions, toothmarked, teeth-marked, indentations]
    舌嫩: [嫩, 娇嫩, tender]
    舌老: [老, 苍老, 坚敛, tough]
    舌有裂纹: [裂纹, 裂, 裂痕, 裂沟, 龟裂, 剥裂, cracked, cracks, crack, fissured, fissures, heart crack, stomach crack, midline crack, central crack, fissure]
    舌有芒刺: [芒刺, 点刺, 起刺, 刺, 红点, 红刺, 朱点, prickles, prickly, red dots, red spots, red points, raised papillae, thorns]
    草莓舌: [草莓, 杨梅, strawberry]
    舌干: [干, 燥, 干燥, 少津, 乏津, 无津, 欠润, 少润, 不润, 津少, 津干, 津乏, 欠津, 失润, 干枯, 枯, 干涸, 少液, dry, little liquid, scant liquid]
    舌润: [润, 湿润, 有津, 润泽, 津润, moist]
    舌痿软: [痿软, 痿, 萎, 萎软, flaccid]
    舌颤: [颤, 颤动, 震颤, 颤抖, 抖动, trembling, quivering, quivers, trembles, tremor, shaky]
    舌歪: [歪, 歪斜, 偏斜, 左偏, 右偏, 偏左, 偏右, 左歪, 右歪, deviated]
    舌短缩: [短缩, 卷缩, 卷, 短, 缩, 蜷, shortened, 伸不出, 难伸, 不能伸出]
    舌淡 舌紫: [淡紫, pale purple]
    舌红 舌紫: [紫红, reddish-purple, reddish purple, red-purple]
    舌红 无苔: [光红]
    舌干 舌有裂纹: [干裂, 燥裂]
    苔白: [白]
    苔薄: [薄]
    苔薄 苔白: [thin white]
    苔薄 苔黄: [thin yellow]
    舌尖红: [red tip]
    舌边红: [red sides, red edges]
    舌强: [不灵, 不利, 欠灵, 不灵活, 欠灵活, 转动不利, 运动不灵, 发硬, 僵硬, 强硬]
    舌痛: [疼痛, 灼痛, 辣痛, 疼, 刺痛, 胀痛, 烧灼感]
    舌疮: [溃疡, 溃烂, 糜烂, 碎, 生疮, 起疮, 起疱, 起泡]
    舌衄: [渗血, 出血]
- name: 苔
  words: [舌苔, 苔色, 苔质, 苔面, 舌胎, coating, coat, fur, tongue coating, tongue coat, 舌上苔, tongue fur, moss,
    tongue moss]
  within: [舌]
  closed: true
  follows: true
  sites: *tongue_sites
  located:
    - {site: 舌尖, signs: [舌红], means: 舌尖红}
    - {site: 舌边, signs: [舌红], means: 舌边红}
  signs:
    苔薄: [薄, 净, 洁, 薄净, thin]
    苔厚: [厚, 满布, 厚浊, thick]
    苔白: [白, 淡白, white, whitish]
    苔黄: [黄, 深黄, 老黄, 黄褐, 褐, yellow, brown, yellow-brown]
    苔微黄: [微黄, 淡黄, 浅黄, 略黄, 稍黄, yellowish, slightly yellow, pale yellow, light yellow]
    苔焦黄: [焦黄]
    苔灰: [灰, grey, gray]
    苔黑: [黑, black]
    苔腻: [腻, 粘腻, 黏腻, 粘, 黏, greasy, sticky, slimy, 未化, 不化, oily]
    苔浊: [浊, 垢, 垢腻, 浊腻, 秽浊, 垢浊, 秽, turbid, dirty]
    苔腐: [腐, 腐浊, 霉, curdy, curd-like]
    苔如积粉: [积粉, powdery]
    苔润: [润, 湿润, 有津, 津润, moist]
    苔滑: [滑, 水滑, 滑润, 润滑, 多津, 湿, slippery, wet, glossy, 多水]
    苔燥: [燥, 干, 干燥, 糙, 粗糙, 粗, 焦, 焦燥, 少津, 乏津, 无津, 欠润, 少润, 不润, 津少, 欠津, 失润, dry, rough]
    苔少: [少, 薄少, 稀少, scanty, scant, little]
    苔剥: [剥, 剥脱, 剥落, 花剥, 剥苔, 脱落, 地图, 地图状, peeled, peeling, geographic, 花, 剥蚀, 斑剥, rootless, patchy, mapped, peels,
      浅剥, 微剥]
    无苔: [光, 光剥, 光滑, 光净, 光洁, 光亮, 镜面, 如镜, 光如镜, absent, none, 全无, 尽脱, 光莹, mirror]
    苔黄 苔白: [黄白相兼, 黄白相间]
- name: 舌下络脉
  words: [舌下, 舌底, 舌下脉络, 舌下静脉, 舌底脉络, 舌底络脉, 舌底静脉, 舌下络, 舌下脉, 舌下血管, 舌腹静脉, 舌背静脉, sublingual veins]
  closed: true
  follows: true
  signs:
    舌下络脉迂曲: [瘀络, 迂曲, 曲张, 怒张, 青紫, 紫暗, 紫黯, 暗紫, 紫, 暗, 瘀, 瘀紫, 瘀滞, 瘀曲, 瘀阻, 瘀暗, 瘀血, 瘀点, 增粗, 粗, 粗大, 粗张, 粗胀, 扩张, 迂回, 纡曲, distended, engorged, dark, purple,
      粗黑, 粗曲]
- name: 脉
  words: [脉象, 脉搏, 脉来, 脉息, 脉诊, 脉形, 脉势, 脉律, 脉率, 六脉, 诊脉, 切脉, 脉像, 脉见, pulse, pulses, 两脉, 其脉, 脉候, 脉气, 脉体, 脉位,
    脉力, 脉道, 脉之, 脉现, 脉取, 按脉, 察脉, 诊其脉, 切其脉, 脉则]
  closed: true
  follows: true
  # With no 脉 before them, only these places begin a description.
  openers: [左寸, 左关, 左尺, 右寸, 右关, 右尺, 两寸, 两关, 两尺, 双寸, 双关, 双尺, 寸关, 关尺, 寸脉, 关脉, 尺脉, 尺部, 寸口]
  sites:
    左: [左, 左手, 左部, 左侧, 左三部, left, l]
    右: [右, 右手, 右部, 右侧, 右三部, right, r]
    两: [两, 双, 两手, 双手, 两侧, 双侧, 左右, both]
    寸: [寸, 寸部, 寸口, cun]
    关: [关, 关部, 关上, guan]
    尺: [尺, 尺部, 尺中, chi, rear, kidney]
  located:
    - {site: 尺, signs: [脉弱, 脉无力, 脉虚], means: 尺脉弱}
  signs:
    脉平: [平, 平和, 正常, 如常, 和缓, 调匀, normal]
    脉浮: [浮, 微浮, floating, superficial]
    脉沉: [沉, 重按乃得, 重按始得, deep, deeper, sunken, sinking, submerged]
    脉伏: [伏, hidden]
    脉牢: [牢, firm, confined]
    脉迟: [迟, 慢, 缓慢, slow, 一息三至, 三至]
    脉缓: [缓, moderate, relaxed, leisurely, slowed-down, slowed down]
    脉数: [数, 微数, 小数, 快, 速, 频数, rapid, fast, quick, 一息六至, 一息七至, 六至, 七至]
    脉疾: [疾, 急, 急促, racing, 躁动]
    脉虚: [虚, 空虚, 空, 豁, deficient, empty, vacuous]
    脉实: [实, 坚实, 坚, excess, replete, full]
    脉无力: [无力, 差, 力度不足, 力量不足, 少力, 乏力, 力弱, 不任按, 不任重按, 不耐按, 不足, 少神, 无神, 欠力, 力不足, forceless, 不应指, 不扬, 不振, 不鼓指, 重按即无, 按之即无, 不耐重按, 难任重按,
      不应, 不起, 无根力, 不实]
    脉有力: [有力, 强, 搏指, 鼓指, 盛, 旺, forceful, strong]
    脉弱: [弱, 软弱, weak, weaker, feeble, frail]
    脉微: [微, 难触, 微弱, faint, minute, 模糊, 不清, 隐约]
    脉微欲绝: [欲绝, 微欲绝, 若无, 难寻, 似有似无, 触不到, 摸不到, barely palpable, 皆无, 全无, 消失, 不出, 难及, 难以触及, 如鱼翔, 如虾游, 如屋漏, 如雀啄,
      几不可寻, 几不可及, 欲无]
    脉细: [细, 纤细, 小, 细小, 如丝, 如线, thin, thready, thinner, fine, thread-like, 游丝]
    脉大: [大, large, big]
    脉洪: [洪, 洪大, surging, flooding, overflowing, bounding]
    脉弦: [弦, 如琴弦, 微弦, 小弦, 玄, 弦劲, 弦硬, 劲, 硬, wiry, taut, stringy, string-like, stringlike, bowstring, 端直]
    脉紧: [紧, 紧绷, 微紧, tight, tense]
    脉滑: [滑, 微滑, 滑利, 流利, slippery, rolling, slick]
    脉涩: [涩, 濇, 滞, 涩滞, 不畅, 不利, 不流利, choppy, rough, hesitant, uneven]
    脉濡: [濡, 儒, 软, 濡软, soggy, soft, soggy-soft, weak-floating]
    脉芤: [芤, 中空, hollow]
    脉革: [革, drumskin, leathery]
    脉散: [散, 散乱, 无根, scattered]
    脉长: [长, long]
    脉短: [短, short]
    脉动: [动, stirred]
    脉结代: [结代, 短绌, 不齐, 不整, 歇止, 间歇, 不匀, 参伍不调, 三五不调, irregular, 时一止, 一止, 时止, 歇至, 时有停跳, 停跳, 不规则, skipped beats,
      参差, 乱]
    脉结: [结, knotted, bound]
    脉代: [代, intermittent]
    脉促: [促, hurried, hasty, skipping]
    脉弦 脉紧: [弦急]
