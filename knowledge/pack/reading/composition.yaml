# How a part (reading/parts/) and a quality make a sign. Which pairs exist is learnt from the
# findings' own wordings. `means` gives the plainer qualities to fall back on, and `anywhere` the
# finding for a part of the body that has none of its own.
qualities:
  - name: 痛
    anywhere: 疼痛
    words: [疼, 疼痛, 作痛, 作疼, 发痛, 痛楚, 痛感, 痛甚, pain, painful, ache, aches, aching, hurts, sore, pains, achy,
      achiness, hurt]
  - name: 胀
    anywhere: 局部发胀
    words: [作胀, 发胀, 胀满, 满胀, 膨胀, 撑胀, 饱胀, 胀感, 胀气, 满, 膨满, 支满, 饱满, 憋胀, distension,
      distention, distended, bloating, bloated, fullness, 撑满, 鼓胀, 胀急, 胀甚, 作撑, distending]
  - name: 闷
    words: [憋闷, 发闷, 满闷, 闷满, 憋, 憋气, 窒闷, 堵闷, 闷塞, 不舒畅, oppression, tightness, 压迫感, 压抑感, 重压感, 如堵, 如窒, 窒, 不旷,
      stuffiness, oppressed, constriction]
  - name: 痞
    words: [痞满, 痞闷, 痞塞, 痞胀, 痞硬, glomus, glomus and fullness, focal distention]
  - name: 塞
    words: [堵, 堵塞, 发堵, 阻塞, 闭塞, 窒塞, blocked, stuffy, congested, 如塞, 不通气, congestion]
  - name: 胀闷
    words: [闷胀]
    means: [胀, 闷]
  - name: 胀痛
    words: [胀疼, 痛胀, 满痛, 撑痛, distending pain]
    means: [胀, 痛]
  - name: 闷痛
    words: [闷疼, 憋痛, 窒痛]
    means: [闷, 痛]
  - name: 隐痛
    words: [隐隐作痛, 隐隐疼痛, 隐疼, 隐隐痛, 绵绵作痛, 隐隐, 绵绵, 钝痛, 微痛, dull pain, dull ache, dull, dull aching,
      dull achy pain]
    means: [痛]
  - name: 刺痛
    words: [刺疼, 如针刺, 如刺, 针刺样疼痛, 针刺样痛, 痛如针刺, 痛如锥刺, 针扎样疼痛, stabbing pain, stabbing, sharp pain, sharp,
      pricking pain, sharp stabbing pain]
    means: [痛]
  - name: 冷痛
    words: [凉痛, 冷疼]
    means: [冷, 痛]
  - name: 灼痛
    words: [烧灼痛, 灼热疼痛, 烧灼样疼痛, 烧灼样痛, 热痛, 灼疼, 火辣辣痛, burning pain]
    means: [热, 痛]
  - name: 绞痛
    words: [绞疼, 如绞, 如刀绞, 刀割样疼痛, colic]
    means: [痛]
  - name: 窜痛
    words: [走窜疼痛, 游走性疼痛, 游走疼痛, 串痛, 攻痛, 攻窜作痛]
    means: [痛]
  - name: 酸痛
    words: [酸疼, 痠痛, 酸楚疼痛, 困痛]
    means: [酸, 痛]
  - name: 剧痛
    words: [剧烈疼痛, 疼痛剧烈, 痛剧, 疼痛难忍, 暴痛, 大痛, 如裂, 欲裂, severe pain, 如劈, 欲破, 如破, 欲炸, 如割, excruciating pain]
    means: [痛]
  - name: 阵痛
    words: [阵发性疼痛, 阵阵作痛]
    means: [痛]
  - name: 掣痛
    words: [抽痛, 牵痛, 抽掣痛, 牵扯痛, 扯痛]
    means: [痛]
  - name: 跳痛
    words: [搏动性疼痛, throbbing]
    means: [痛]
  - name: 坠痛
    words: [下坠疼痛]
    means: [坠, 痛]
  - name: 重痛
    words: [沉痛]
    means: [重, 痛]
  - name: 空痛
    means: [痛]
  - name: 挛痛
    words: [拘急疼痛, 拘痛, 急痛, 痉挛性疼痛, cramps, cramping, cramp, cramping pain, crampy pain]
    means: [痛]
  - name: 痛有定处
    words: [fixed pain, 固定疼痛]
    means: [痛]
  - name: 肿痛
    words: [肿疼]
    means: [肿, 痛]
  - name: 涩痛
    means: [涩, 痛]
  - name: 干痛
    means: [干, 痛]
  - name: 压痛
    words: [触痛, 按痛, 叩痛, 叩击痛, tenderness]
  - name: 酸
    anywhere: 局部酸楚
    words: [酸楚, 酸困, 发酸, 酸沉, 痠, 酸懒, soreness]
  - name: 酸软
    anywhere: 局部酸楚
    words: [痠软, 酸软无力, limp aching, aching and limp, sore and weak, weak and sore, soreness and weakness,
      weakness and soreness]
    means: [酸, 软]
  - name: 酸胀
    anywhere: 局部酸楚
    means: [酸, 胀]
  - name: 酸重
    means: [酸, 重]
  - name: 软
    words: [发软, 软弱, 痿软, 痿弱, 萎软, 瘫软, limp]
  - name: 无力
    words: [乏力, 没劲, 少力, 软弱无力, 力弱, weak, weakness, 不能用力, 使不上劲, 乏劲]
  - name: 重
    anywhere: 重着
    words: [沉重, 困重, 重着, 发沉, 沉, 沉困, 重坠, heavy, heaviness, 如灌铅, 似灌铅, 滞重, 沉滞, cumbersome]
  - name: 坠
    anywhere: 坠胀
    words: [下坠, 坠感, 下坠感, 作坠]
  - name: 坠胀
    words: [胀坠]
    means: [坠, 胀]
  - name: 麻木
    anywhere: 麻木
    words: [麻, 发麻, 麻痹, 不仁, 木, numb, numbness, tingling, 酥麻, 麻感, 顽麻, 木感, 发木, pins and needles, paresthesia]
  - name: 痒
    anywhere: 瘙痒
    words: [瘙痒, 作痒, 发痒, 奇痒, 刺痒, itch, itchy, itching, 痒感, 痒甚, itchiness]
  - name: 肿
    anywhere: 肿胀
    words: [肿胀, 肿大, 发肿, swollen, swelling, 肿起, 隆起, 漫肿, 胖肿, 焮肿]
  - name: 浮肿
    words: [水肿, 虚浮, 浮, oedema, edema, puffy]
  - name: 红肿
    means: [红, 肿]
  - name: 冷
    anywhere: 局部发凉
    words: [凉, 发凉, 发冷, 冰凉, 冰冷, 怕冷, 畏寒, 怕凉, 不温, 欠温, 清冷, 寒, 寒冷, 冷感, 凉感, cold, cool, 如冰, 似冰, 不暖, 逆冷, 厥冷, 寒凉,
      如冷水浇, 冒凉气, 透凉, 怯冷, 畏冷, coldness, icy, freezing]
  - name: 热
    anywhere: 灼热
    words: [发热, 灼热, 烧灼, 烧灼感, 发烫, 烫, 灼烫, 灼手, 灼烧, 燥热, 火热, 热感, 发烧, 如焚, hot, burning, 如火燎, 火辣, 如灼, 如烙, 冒火, 炽热,
      焮热]
  - name: 干
    words: [干燥, 燥, 发干, 干结, 燥结, 干硬, 干枯, 焦, 干裂, dry, dryness, 枯燥, 焦干, 焦燥, 少津, 乏津, parched]
  - name: 涩
    words: [干涩, 艰涩, 滞涩, 发涩]
  - name: 苦
    words: [发苦, bitter]
  - name: 紧
    anywhere: 局部僵紧
    words: [束带感, 发紧, 紧缩, 紧束, 紧绷, 紧张感, tight]
  - name: 僵硬
    anywhere: 局部僵紧
    words: [发僵, 僵, 强直, 强硬, 板滞, stiff, stiffness, 板硬, 僵直, 发板, 强急, 牵强, 僵滞, tension, tense]
  - name: 拘急
    anywhere: 拘挛
    words: [拘挛, 挛急, 拘紧, 痉挛, 抽筋, 挛缩, 牵掣, 抽紧, 抽缩, spasm, spasms]
  - name: 硬
    words: [坚硬, 发硬, 硬结, 坚, hard]
  - name: 不适
    anywhere: 局部不适
    words: [不舒, 难受, 不舒服, 欠舒, discomfort, 欠适, 不快, 不爽快, 难过, uncomfortable]
  - name: 晕
    words: [昏晕, 发晕, 眩晕, 晕眩]
  - name: 昏
    words: [昏沉, 昏蒙, 昏昏沉沉, 发昏, 发蒙, 昏糊]
  - name: 出血
    words: [流血, 渗血, 衄血, bleeding]
  - name: 汗出
    words: [出汗, 多汗, 有汗, 汗多]
  - name: 震颤
    anywhere: 震颤
    words: [颤抖, 抖动, 颤动, 发抖, 颤, 抖, 震抖, tremor, 震动, 振颤, 颤摇, tremors, shaking, trembling]
  - name: 抽搐
    words: [抽动, 抽掣, 搐搦, 瘈疭, twitching, twitch]
  - name: 红
    words: [赤, 红色, 鲜红色, 发红, 潮红, 红赤, 鲜红, 通红, 充血, 泛红, red, flushed, 焮红, 嫩红, 歔红, 赤红, 掀红, redness]
  - name: 淡红
    means: [淡]
  - name: 暗红
    words: [暗红色, 黯红, 紫红]
    means: [暗]
  - name: 深红
    means: [红]
  - name: 黄
    words: [黄色, 发黄, 黄染, 深黄, 微黄, 金黄, 黄绿, 萎黄, yellow, 蜡黄, 暗黄, 晦黄, 苍黄, 橘黄, 泛黄, sallow, yellowish]
  - name: 黄赤
    words: [赤黄]
    means: [黄]
  - name: 白
    words: [白色, 发白, white]
  - name: 苍白
    words: [淡白, pale]
    means: [白, 淡]
  - name: 淡
    words: [浅淡, 淡薄]
  - name: 暗
    words: [黯, 晦暗, 暗晦, 晦滞, 暗滞, 晦, 暗黑, 发暗, 黯黑, 褐, dark, dusky, 黧黑, 灰暗, 灰黯, 晦黯, 黯滞, 黯淡, 暗淡, brown, brownish]
  - name: 紫
    words: [紫暗, 紫黯, 暗紫, 青紫, 紫绀, 发绀, 发紫, 紫黑, 乌紫, purple]
  - name: 青
    words: [发青]
  - name: 黑
    words: [黑色, 发黑, black]
  - name: 无华
    words: [少华, 不华, 欠华, 不荣, 无泽, 少泽, 不泽, 无光泽]
  - name: 清
    words: [清亮, 清澈, 透明, clear]
  - name: 稀
    words: [清稀, 稀薄, 溏, 稀溏, 溏薄, 稀烂, 薄, thin, loose, runny]
  - name: 水样
    words: [如水, 水状, 稀水, 稀水样, 如水样, watery]
  - name: 稠
    words: [浓, 浓稠, 稠厚, thick]
  - name: 黏
    words: [粘, 黏稠, 粘稠, 稠黏, 稠粘, 发黏, 发粘, 黏腻, 粘腻, 黏滞, 粘滞, 胶黏, 胶粘, sticky]
  - name: 浊
    words: [混浊, 浑浊, cloudy, turbid]
  - name: 臭
    words: [臭秽, 秽臭, 腥臭, 恶臭, 腐臭, 酸臭, 有异味, 味臭, 味重, 腥, foul, smelly, odor, odour, foul-smelling, malodorous,
      strong-smelling, fishy, offensive]
  - name: 泡沫
    words: [泡沫状, 泡沫样, 多沫, frothy, foamy]
  - name: 脓
    words: [脓性, 脓样, purulent]
  - name: 黏液
    words: [粘液, 黏冻, 粘冻, 白冻, mucus]
  - name: 带血
    words: [夹血, 血丝, 鲜血, 有血, 血性, bloody]
  - name: 柏油
    words: [柏油样, 柏油状, tarry]
  - name: 块
    words: [血块, 瘀块, 有块, 夹块, 紫块, 凝块, clots, clotted]
  - name: 多
    words: [增多, 量多, 过多, 大量, 甚多, 颇多, 增加, 盛, 壅盛, profuse, copious, 特多, 极多, abundant, excessive, lots of,
      a lot of]
  - name: 少
    words: [减少, 量少, 过少, 少量, 少许, 稀少, 短少, scanty, scant, 甚少, 涩少, 极少, little]
  - name: 频
    words: [频数, 频繁, 频多, 次数增多, 次数多, 次多, 次频, frequent, frequency]
  - name: 差
    words: [欠佳, 不佳, 不好, 欠安, 不香, 不振, 不良, 不安, 欠香, 不馨, 欠振, 不甘, poor, bad, 不馨香, 不旺, 不开, 不健, 欠常, 失常, 不理想,
      not good, terrible]
  - name: 减退
    words: [下降, 减, 降低, 衰退, 大减, 锐减, 渐减, 日减, reduced, decreased, 减弱, 衰减, 日衰, 渐差, 日差, diminished]
  - name: 正常
    words: [可, 调, 尚可, 如常, 佳, 良好, 好, 安, 自调, 调畅, 通调, 畅, 通畅, 安和, 自利, 无异常, 无殊, 一般,
      未见异常, normal, good, fine, ok, okay, wnl]
  - name: 不畅
    words: [不爽, 不利, 欠畅, 欠利, 不通畅, 不顺, 不顺畅, 失畅, 欠爽, 欠通畅, 不快利, inhibited]
  - name: 困难
    words: [难, 艰难, 难解, 难下, 艰, 不易, 难通, difficult]
  - name: 不通
    words: [闭, 闭塞不通, 不下, 不得]
  - name: 未行
    words: [未解, 不行, 不解, 未下, 未通, 未至, 未潮, 未来潮]
  - name: 秘
    words: [秘结, 结, 闭结]
  - name: 不尽
    words: [不净, 淋漓, 淋沥, 淋漓不尽, 淋漓不净, 淋漓不断, 不尽感]
  - name: 不调
    words: [不规律, 不规则, 紊乱, 失调, 不正常, 不准, irregular]
  - name: 提前
    words: [先期, 超前, early]
  - name: 推后
    words: [延后, 错后, 推迟, 后期, 延迟, 衍期, 愆期, 后延, late, delayed]
  - name: 虚弱
    words: [弱, 虚, 衰弱, 孱弱, 微弱, 薄弱, 羸弱, 素弱, 素虚, 亏虚]
  - name: 疲
    words: [疲惫, 疲倦, 疲乏, 倦怠, 困倦, 疲软, 困顿, 乏, 衰惫]
  - name: 萎靡
    words: [痿靡, 委靡, 委顿, 萎顿, 萎, 萎靡不振, 衰败]
  - name: 胖
    words: [肥胖, 丰腴, 丰盛, 肥, 矮胖, 丰满, 肥硕]
  - name: 瘦
    words: [消瘦, 瘦弱, 瘦削, 清瘦, 瘦小]
  - name: 低
    words: [低微, 低弱, 低怯, 低沉, 细弱, 怯, 低下, 细微, low]
  - name: 高
    words: [升高, 增高, 上升, high, raised]
  - name: 急
    words: [急促, 促, 喘促, 迫促]
  - name: 郁闷
    words: [抑郁, 忧郁, 不乐, 苦闷, 压抑]
  - name: 加重
    words: [加剧, 尤甚, 更甚, 为甚, 益甚, 则甚, 较甚, 明显, 较重, 为重, 更重, 尤重, 尤剧, 则剧, 则重, 增剧,
      转甚, 尤著, 为著, 严重, 更剧, 痛增, worse, 更著, 更显, 尤显, 转剧, 益剧, 愈甚, 辄甚, 辄剧, 最重, 最甚, 加甚, aggravated, worsens,
      worst]
  - name: 减轻
    words: [缓解, 则减, 则舒, 则缓, 稍减, 稍舒, 稍缓, 痛减, 痛缓, 好转, 舒适, 则安, 则止, 较舒, 觉舒, better,
      relieved, 消失, 即止, 可止, 痛止, 即缓, 可缓, 得缓, 可减, 始舒, 方舒, 略舒, 稍安, improved, improves, eases]
  - name: 发作
    words: [诱发, 即发, 则发, 易发, 而发, 复发, 即作, 则作, 发病, 必发, 辄发]
# Whatever can have this quality is a part of the body, not a function or an excretion.
bodily: 痛
# Signs of the whole body, which are a part's only straight after it: 手心发热, but not 头痛发热.
general: [发热, 发烧, 汗出, 出汗, 多汗, 有汗, 汗多, 乏力, 畏寒, 怕冷, 怕凉, 发冷, 眩晕, 浮肿, 水肿, 抽搐, 消瘦,
  肥胖, 抑郁, 倦怠, 疲乏, 疲倦, 困倦, 憋气, 出血, 燥热, 喘促, 潮热, 肿块, 气喘, 气短, 咳嗽, 不适, 憋闷, 畏冷]
# Adverbs and other words that may stand between a part and its qualities.
fillers: [部, 处, 区, 内, 中, 间, 侧, 色, 色泽, 颜色, 质, 质地, 量, 味, 形状, 性状, 局部, 部位, 周期, 状, 样,
  性, 感, 感觉, 觉, 觉得, 自感, 象, 症状, 偏, 略, 稍, 微, 较, 甚, 很, 颇, 极, 太, 过, 最, 更, 尤, 渐, 稍微,
  略微, 稍显, 略显, 略带, 微微, 稍稍, 比较, 十分, 极其, 极度, 特别, 格外, 异常, 相当, 有些, 有点, 有点儿, 轻度,
  中度, 重度, 轻微, 轻, 基本, 大致, 日渐, 逐渐, 渐渐, 日益, 越来越, 进行性, 显, 较前, 时, 常, 时常, 经常, 常常,
  时时, 时而, 有时, 偶, 偶尔, 偶见, 偶感, 时感, 常感, 时觉, 常觉, 每, 每每, 总, 总是, 一直, 始终, 终日, 整日,
  整天, 长期, 反复, 阵阵, 阵发, 阵发性, 发作性, 持续性, 间断, 间歇性, 一过性, 频频, 突然, 突发, 忽然, 骤然, 易,
  容易, 多为, 多呈, 白天, 后, 则见, 发, 作, 呈, 呈现, 见, 现象, 显示, 表现为, 带, 带有, 夹, 夹有, 挟, 挟有, 杂,
  夹杂, 布, 覆, 覆有, 生, 起, 如, 似, 像, 为, 是, 转, 变, 成, 的, 之, 其, 地, 得, 于, 均, 俱, 皆, 都, 亦, 也,
  又, 还, 尚, 已, 来, 下, 上, 解, 排, 排出, 流, 相兼, 相间, 兼夹, 按, 重按, 沉取, 轻取, 中取, 三部, 跳动, 病史,
  史, is, are, was, were, the, a, an, of, in, "on", at, my, his, her, very, slightly, mild, mildly, somewhat,
  quite, often, always, feels, feel, felt, looks, some, any, colour, color, 虽, 特, 取, 近, 泛, 上罩, 罩, 由,
  颇为, 甚为, 极为, 明显地, 完全, 大片, 片状, 散在, 多发, 全部, 意, 触感, 频率, 表面, 多日, 多年, 多次, 多处, 多方, 多在, 多因, 多由, 略觉, 稍觉, 微觉, 微感,
  稍感, 略感, 颇感, 甚感, 渐觉, 渐感, 渐见, 日见, 日趋, 渐趋, 益见, 愈见, 顿觉, 顿感, 即感, 即觉, 便觉, 忽觉, 忽感, 突感, 骤感, 犹, 殊, 尚觉, 仍觉, 仍感, 时或,
  间或, 辄, 辄觉, 渐至, 以至, 开始, 变得, 变为, 转为, 高度, 极端, 至为, 一带, 周围, 附近, 等处, 各处, 以下, 以上, 之间, 深部, 深处, 两旁, 扪之, 触之, 望之,
  视之, 诊之, 切之, 察之, 候之, 外观, 上午, 经年, especially, really, extremely, generally, usually, sometimes, occasional,
  occasionally, constant, constantly, chronic, intermittent, slight, moderately, a bit, a little, overall,
  all over, bilaterally, region, area, around, over, feeling, sensation, tends to be, seems, appears, 六部,
  独, 应指, 较为, 稍为, 略为, 尚称, 至极, 殊甚, 之极, 不堪, 搏动, 必, 泛发, tend to be, tends to, gets, has been, have been,
  quality, rather, fairly, markedly, notably, mostly, mainly, toward, towards, along, throughout, position, positions, level, its, looking,
  deeply, visibly, noticeably, bit, shape, shows, showing, last year, last month, last week]
# As often the end of one phrase as the start of the next: 劳累后头痛 is no 后头痛.
hinges: [后, 前]
# Lead from a quality to its part: 痛在两胁.
pointers: [在, 位于, 以, 连, 连及, 引, 引及, 牵及, 牵引, 累及, 波及, 延至, 放射至, 放射到, 见于]
sides:
  左: [左, 左侧, 左边, left]
  右: [右, 右侧, 右边, right]
  两侧: [两侧, 双侧, 双, 左右, bilateral, both]
# Hold the characters of a sign or a part, and are neither.
ignored: [动脉, 静脉, 经脉, 生脉, 复脉, 血脉, 通脉, 冠脉, 门脉, 脉管, 脉冲, 头孢, 头颅ct, 头颅mr, 手术,
  手续, 手段, 血常规, 尿常规, 便常规, 大便常规, 血清, 血液, 血管, 输血, 活血, 养血, 补血, 止血, 止痛, 镇痛,
  止疼, 止咳, 镇咳, 平喘, 定喘, 化痰, 祛痰, 止泻, 止呕, 止吐, 止痒, 止渴, 止汗, 通便, 利尿, 消肿, 退热, 退烧,
  解热, 清热, 去痛片, 安痛定, 痛风, 心痛定, 消炎痛, 消心痛, 神经, 已经, 经过, 经治, 经治疗, 经查, 经检查, 经某,
  经用, 经服, 经人, 经医, 经当地, 经西医, 经中医, 方便, 即便, 随便, 以便, 便于, 方面, 全面, 项目, 面积,
  中心医院, 担心, 信心, 耐心, 小心, 关心, 开口, 伤口, 切口, 创口, 人口, 口服, 足月, 充足, 满意, 食物, 食用,
  食管, 食道, 体检, 具体, 总体, 抗体, 身高, 形成, 形态, 形式, 胃炎, 尿素, 尿素氮,
  尿毒症, 糖尿病, 尿糖, 心肌, 心包, 心室, 心房, 发热门诊, 语文, 面试, 精神病, 精神科, 肌肉注射, 皮试,
  皮下注射, 声称, 多于, 少于, 高于, 低于, 血尿酸, 紧张部, 银屑病, 被褥单薄, 头颅大小, 虚里搏动正常, 汗出不多,
  出汗不多, 血色素, 血小板, 心肺, 心功能, 脑白质, 胸膜, 胸腔, 腹腔, 末次月经, 腰穿, 面对, 手机, 眼镜, 背景,
  麻黄, 血气, 血红蛋白, 大小不等, 大小不一, 安眠药, 汗出正常, 出汗正常, 痛苦, 痛快, 痛哭, 渴望, 染色体, 高血压, 高血脂, 高脂血症, 皮肤正常, 皮肤温度正常, 皮肤同前, 紫纹,
  清洁尿, 尿微量白蛋白, 无苔垢, 于正常, 脑水肿, 肺水肿, 脑出血, 止喘, 退黄, 止晕, 止痉, 祛风止痒, 无痛人流, 无痛胃镜, 无痛肠镜, 黄疸指数, 眩晕门诊, 疼痛科, 失眠门诊, 咳嗽药,
  头痛粉, 头痛片, 晕车药, 麻醉, 麻烦, 麻将, 全麻, 局麻, 芝麻, 天麻, 升麻, 火麻仁, 酸奶, 酸枣仁, 汗蒸, 喘定, 咳必清, 胃药, 痛心, 痛恨, 口述, 口诉, 口头,
  一口, 脉证, 舌下含服, 舌下含化, back to, come back, came back, 病容易, 言迟, 肿瘤, 食多后]
# In the sentence after one of `reports`, the `outward` findings are not read: they describe an organ.
reports: [胃镜, 肠镜, 内镜, 镜检, 镜下见, 喉镜, 支气管镜, 膀胱镜, 宫腔镜, 腹腔镜, 钡餐, 造影, 病理, 活检, 超声, 彩超, b超, 心超,
  ct, cta, mr, mri, 核磁, 磁共振, x线, x光, 胸片, 胸透, 摄片, 拍片, 心电图, 脑电图, endoscopy, gastroscopy, colonoscopy,
  ultrasound, x-ray, biopsy, imaging]
outward: [糜烂, 溃疡, 结节, 囊肿, 水肿, 肿胀, 红肿, 红斑, 白斑, 瘢痕, 渗液, 出血, 瘀点, 点状出血, 青筋暴露, 边界清楚, 表面光滑,
  表面不平, 色素沉着, 疣, 状如翻花, 肿块柔软, 肿块坚硬, 血色鲜红, 皮肤肥厚]
# An unread clause is shown if it has a part, or one of these characters.
clinical: 痛疼胀酸麻痒肿咳喘痰吐呕泻汗晕闷悸渴疹斑疮烦倦颤搐衄冷凉
# But not if it says that all is well, or tells of the patient's treatment.
unremarkable: '(?<![不欠失])(?:正常|如常|对称|红润|居中|尚可|[力动睡]可|自如|自然|清晰|同前|良好|完整|未查|未述|未提供|未及|未触及|止)$|[无未][见有]?(?:明显)?(?:异常|变化|改变)|医院|就诊|[确拟]诊|诊断?为|病史$|^否认|^(?:afebrile|wnl|unremarkable|nkda)$'
