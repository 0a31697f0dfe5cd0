# How a part (reading/parts/) and a quality make a sign. Which pairs exist is learnt from the
# findings' own wordings. `means` gives the plainer qualities to fall back on, and `anywhere` the
# finding for a part of the body that has none of its own.
qualities:
  - name: 痛
    anywhere: 疼痛
    words: [疼, 疼痛, 作痛, 作疼, 发痛, 痛楚, 痛感, 痛甚, pain, painful, ache, aches, aching, hurts, sore, pains, achy,
      achiness, hurt,
      痛不止, 烦疼, 烦痛, 疼楚, 苦痛, 痛苦难忍, 作楚, 吊痛, 辣痛, 锐痛, 木痛, 疠痛, 㽲痛, 切痛, 裂痛, 撕裂样痛]
  - name: 胀
    anywhere: 局部发胀
    words: [作胀, 发胀, 胀满, 满胀, 膨胀, 撑胀, 饱胀, 胀感, 胀气, 满, 膨满, 支满, 饱满, 憋胀, distension,
      distention, distended, bloating, bloated, fullness, 撑满, 鼓胀, 胀急, 胀甚, 作撑, distending,
      苦胀, 胀大如鼓, 膜胀, 䐜胀, 胀憋, 膨亨, 胀撑, 撑急, 满急, 壅胀, 壅满, 烦满, 作满, 如撑, 欲胀, 气胀, 涨, 发涨, 涨满,
      撑, 撑得慌, 鼓鼓的, 顶得慌]
  - name: 闷
    words: [憋闷, 发闷, 满闷, 闷满, 憋, 憋气, 窒闷, 堵闷, 闷塞, 不舒畅, oppression, tightness, 压迫感, 压抑感, 重压感, 如堵, 如窒, 窒, 不旷,
      stuffiness, oppressed, constriction,
      作闷, 郁闷不舒, 闷窒, 憋堵, 懑, 闷乱, 如压, 如物压, 石压, 如石压, 重物压, 压闷, 紧闷, 郁窒, 壅闷, 不宽, 失旷, 不展, 气塞,
      气闷, 板闷]
  - name: 痞
    words: [痞满, 痞闷, 痞塞, 痞胀, 痞硬, glomus, glomus and fullness, focal distention,
      痞结, 痞阻, 痞堵, 作痞, 痞窒, 结滞, 停滞感, 顶胀]
  - name: 塞
    words: [堵, 堵塞, 发堵, 阻塞, 闭塞, 窒塞, blocked, stuffy, congested, 如塞, 不通气, congestion,
      壅塞, 作塞, 梗塞感, 阻塞感, 堵塞感, 如阻, 物阻, 物堵, 物塞, 发闭, 闭气]
  - name: 胀闷
    words: [闷胀]
    means: [胀, 闷]
  - name: 胀痛
    words: [胀疼, 痛胀, 满痛, 撑痛, distending pain, 涨痛, 胀而痛, 撑胀疼痛, 攻撑作痛, 胀急疼痛]
    means: [胀, 痛]
  - name: 闷痛
    words: [闷疼, 憋痛, 窒痛]
    means: [闷, 痛]
  - name: 隐痛
    words: [隐隐作痛, 隐隐疼痛, 隐疼, 隐隐痛, 绵绵作痛, 隐隐, 绵绵, 钝痛, 微痛, dull pain, dull ache, dull, dull aching,
      dull achy pain, 隐约作痛, 隐隐不适, 悠悠作痛, 微微作痛, 绵痛, 微疼, 小痛]
    means: [痛]
  - name: 刺痛
    words: [刺疼, 如针刺, 如刺, 针刺样疼痛, 针刺样痛, 痛如针刺, 痛如锥刺, 针扎样疼痛, stabbing pain, stabbing, sharp pain, sharp,
      pricking pain, sharp stabbing pain,
      针扎, 锥刺, 针刺感, 锥痛, 扎痛, 芒刺感, 如锥, 如针扎, 针刺样, 如锥刺]
    means: [痛]
  - name: 冷痛
    words: [凉痛, 冷疼]
    means: [冷, 痛]
  - name: 灼痛
    words: [烧灼痛, 灼热疼痛, 烧灼样疼痛, 烧灼样痛, 热痛, 灼疼, 火辣辣痛, burning pain,
      焮痛, 烧痛, 烙痛, 燎痛, 火燎样痛, 热辣疼痛]
    means: [热, 痛]
  - name: 绞痛
    words: [绞疼, 如绞, 如刀绞, 刀割样疼痛, colic, 刀绞, 刀割, 拧痛, 扭痛, 如刀割]
    means: [痛]
  - name: 窜痛
    words: [走窜疼痛, 游走性疼痛, 游走疼痛, 串痛, 攻痛, 攻窜作痛]
    means: [痛]
  - name: 酸痛
    words: [酸疼, 痠痛, 酸楚疼痛, 困痛]
    means: [酸, 痛]
  - name: 剧痛
    words: [剧烈疼痛, 疼痛剧烈, 痛剧, 疼痛难忍, 暴痛, 大痛, 如裂, 欲裂, severe pain, 如劈, 欲破, 如破, 欲炸, 如割, excruciating pain,
      奇痛, 痛极, 痛难忍, 痛不可忍, 疼甚, 炸痛, 如锯, 如咬, 如啮, 欲断]
    means: [痛]
  - name: 阵痛
    words: [阵发性疼痛, 阵阵作痛]
    means: [痛]
  - name: 掣痛
    words: [抽痛, 牵痛, 抽掣痛, 牵扯痛, 扯痛, 牵掣痛, 抽疼, 掣疼, 引痛, 牵引痛, 触电样痛, 电击样痛, 放电样痛]
    means: [痛]
  - name: 跳痛
    words: [搏动性疼痛, throbbing, 如啄, 鸡啄, 跳疼, 一跳一跳地疼, 一跳一跳地痛, 一跳一跳的疼, 一蹦一蹦地疼]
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
    words: [酸楚, 酸困, 发酸, 酸沉, 痠, 酸懒, soreness, 酸乏, 酸惫, 酸累, 作酸, 酸感, 酸怠, 酸苦]
  - name: 酸软
    anywhere: 局部酸楚
    words: [痠软, 酸软无力, limp aching, aching and limp, sore and weak, weak and sore, soreness and weakness,
      weakness and soreness, 酸弱, 酸疲, 酸痿]
    means: [酸, 软]
  - name: 酸胀
    anywhere: 局部酸楚
    means: [酸, 胀]
    words: [痠胀, 胀酸, 酸涨]
  - name: 酸重
    means: [酸, 重]
  - name: 软
    words: [发软, 软弱, 痿软, 痿弱, 萎软, 瘫软, limp, 绵软, 稀软, 软绵, 萎弱, 软懒]
  - name: 无力
    words: [乏力, 没劲, 少力, 软弱无力, 力弱, weak, weakness, 不能用力, 使不上劲, 乏劲,
      少劲, 无劲, 不能着力, 力乏, 力减, 不得力, 脱力, 乏软, 失力]
  - name: 重
    anywhere: 重着
    words: [沉重, 困重, 重着, 发沉, 沉, 沉困, 重坠, heavy, heaviness, 如灌铅, 似灌铅, 滞重, 沉滞, cumbersome,
      沉重感, 重滞, 如负重, 若负重, 重困, 如裹, 物裹, 布裹, 坠重, 如绑沙袋, 灌了铅, 沉甸甸, 裹了块布]
  - name: 坠
    anywhere: 坠胀
    words: [下坠, 坠感, 下坠感, 作坠, 垂坠, 沉坠, 如坠, 下堕, 欲坠, 下迫]
  - name: 坠胀
    words: [胀坠]
    means: [坠, 胀]
  - name: 麻木
    anywhere: 麻木
    words: [麻, 发麻, 麻痹, 不仁, 木, numb, numbness, tingling, 酥麻, 麻感, 顽麻, 木感, 发木, pins and needles, paresthesia,
      麻胀, 麻酥, 木然, 木麻, 麻痒, 顽痹, 失去知觉感, 知觉不灵, 感觉不灵, 麻如触电, 如戴手套, 如隔布, 麻楚]
  - name: 痒
    anywhere: 瘙痒
    words: [瘙痒, 作痒, 发痒, 奇痒, 刺痒, itch, itchy, itching, 痒感, 痒甚, itchiness,
      搔痒, 痕痒, 奇痒难忍, 刺挠, 瘙, 剧痒, 燥痒, 干痒]
  - name: 肿
    anywhere: 肿胀
    words: [肿胀, 肿大, 发肿, swollen, swelling, 肿起, 隆起, 漫肿, 胖肿, 焮肿,
      肿硬, 壅肿, 臃肿, 肿满, 高肿, 粗肿, 肿突, 凸起, 肿势明显, 坚肿, 暴肿, 微肿, 胀肿]
  - name: 浮肿
    words: [水肿, 虚浮, 浮, oedema, edema, puffy, 浮胀, 虚肿, 浮胖, 胕肿, 悉肿, 尽肿]
  - name: 红肿
    means: [红, 肿]
  - name: 冷
    anywhere: 局部发凉
    words: [凉, 发凉, 发冷, 冰凉, 冰冷, 怕冷, 畏寒, 怕凉, 不温, 欠温, 清冷, 寒, 寒冷, 冷感, 凉感, cold, cool, 如冰, 似冰, 不暖, 逆冷, 厥冷, 寒凉,
      如冷水浇, 冒凉气, 透凉, 怯冷, 畏冷, coldness, icy, freezing,
      冰, 寒冷感, 冷冰冰, 凉甚, 冷甚, 如水浇, 冷水浇, 如冷风吹, 如坐冰, 浸水中, 如浸冷水, 冷如冰, 冒冷气, 透风, 厥寒, 阴冷感,
      失温, 少温, 发冰, 飕飕, 风冷]
  - name: 热
    anywhere: 灼热
    words: [发热, 灼热, 烧灼, 烧灼感, 发烫, 烫, 灼烫, 灼手, 灼烧, 燥热, 火热, 热感, 发烧, 如焚, hot, burning, 如火燎, 火辣, 如灼, 如烙, 冒火, 炽热,
      焮热, 火灼, 火烧, 火烤, 如烧, 如烤, 烘烘, 热辣, 火烫, 发焮, 热烫, 如蒸, 滚烫, 热甚, 燔灼, 火燎, 烙手, 辣感, 热灼,
      烧得慌, 烧]
  - name: 干
    words: [干燥, 燥, 发干, 干结, 燥结, 干硬, 干枯, 焦, 干裂, dry, dryness, 枯燥, 焦干, 焦燥, 少津, 乏津, parched,
      干涸, 失润, 欠润, 不润, 少润, 燥裂, 枯涸, 无津, 燥涩, 干焦, 起燥]
  - name: 涩
    words: [干涩, 艰涩, 滞涩, 发涩]
  - name: 苦
    words: [发苦, bitter]
  - name: 紧
    anywhere: 局部僵紧
    words: [束带感, 发紧, 紧缩, 紧束, 紧绷, 紧张感, tight,
      绳束, 如束, 如箍, 如缚, 紧箍, 箍紧, 绷紧, 紧迫, 紧窄, 收紧, 绷急, 紧束感, 紧掣, 带束]
  - name: 僵硬
    anywhere: 局部僵紧
    words: [发僵, 僵, 强直, 强硬, 板滞, stiff, stiffness, 板硬, 僵直, 发板, 强急, 牵强, 僵滞, tension, tense,
      僵板, 板紧, 发直, 僵强, 板强, 僵紧, 不柔, 发硬发僵, 强滞, 强痛不舒, 木僵]
  - name: 拘急
    anywhere: 拘挛
    words: [拘挛, 挛急, 拘紧, 痉挛, 抽筋, 挛缩, 牵掣, 抽紧, 抽缩, spasm, spasms,
      牵紧, 挛曲, 拘缩, 筋急, 抽挛, 挛拘, 蜷缩, 拘强, 掣动不舒]
  - name: 硬
    words: [坚硬, 发硬, 硬结, 坚, hard, 坚实, 顽硬, 木硬, 石硬, 硬满, 变硬]
  - name: 不适
    anywhere: 局部不适
    words: [不舒, 难受, 不舒服, 欠舒, discomfort, 欠适, 不快, 不爽快, 难过, uncomfortable,
      不舒适, 不得劲, 不自在, 欠安适, 难忍受, 异样感, 违和, 不爽利, 莫可名状, 难以名状, 难堪]
  - name: 晕
    words: [昏晕, 发晕, 眩晕, 晕眩, 作晕, 作眩, 旋晕, 眩, 发眩, 昏旋, 晕沉, 晕乎]
  - name: 昏
    words: [昏沉, 昏蒙, 昏昏沉沉, 发昏, 发蒙, 昏糊, 昏闷, 昏胀, 昏愦不清, 如雾, 迷糊, 昏懵, 懵, 昏重, 作昏]
  - name: 出血
    words: [流血, 渗血, 衄血, bleeding, 溢血, 见血, 淌血, 见红, 冒血]
  - name: 汗出
    words: [出汗, 多汗, 有汗, 汗多]
  - name: 震颤
    anywhere: 震颤
    words: [颤抖, 抖动, 颤动, 发抖, 颤, 抖, 震抖, tremor, 振颤, 颤摇, tremors, shaking, trembling,
      振动, 摇动, 哆嗦, 战动, 战抖, 颤振, 动摇, 摇颤, 微颤, 战摇]
  - name: 抽搐
    words: [抽动, 抽掣, 搐搦, 瘈疭, twitching, twitch, 掣动, 搐动, 抽风, 瞤动, 抽搦, 抽跳, 微搐, 惊掣]
  - name: 红
    words: [赤, 红色, 鲜红色, 发红, 潮红, 红赤, 鲜红, 通红, 充血, 泛红, red, flushed, 焮红, 嫩红, 歔红, 赤红, 掀红, redness,
      绯红, 火红, 艳红, 赤色, 微赤, 潮赤, 殷红, 变红, 红艳, 赤甚, 红甚, 如朱, 涂朱, 如丹]
  - name: 淡红
    means: [淡]
  - name: 暗红
    words: [暗红色, 黯红, 紫红]
    means: [暗]
  - name: 深红
    means: [红]
  - name: 黄
    words: [黄色, 发黄, 黄染, 深黄, 微黄, 金黄, 黄绿, 萎黄, yellow, 蜡黄, 暗黄, 晦黄, 苍黄, 橘黄, 泛黄, sallow, yellowish,
      土黄, 焦黄, 枯黄色, 黄滞, 染黄, 变黄, 淡黄色, 姜黄, 虚黄, 黄瘦, 如蜡]
  - name: 黄赤
    words: [赤黄]
    means: [黄]
  - name: 白
    words: [白色, 发白, white, 灰白色, 如纸, 煞白, 刷白, 晄白, 㿠白, 惨淡, 少血色]
  - name: 苍白
    words: [淡白, pale]
    means: [白, 淡]
  - name: 淡
    words: [浅淡, 淡薄]
  - name: 暗
    words: [黯, 晦暗, 暗晦, 晦滞, 暗滞, 晦, 暗黑, 发暗, 黯黑, 褐, dark, dusky, 黧黑, 灰暗, 灰黯, 晦黯, 黯滞, 黯淡, 暗淡, brown, brownish,
      灰滞, 暗褐, 褐色, 咖啡色, 黯褐, 黑滞, 暗浊, 灰黑, 乌暗, 暗黄色, 暗灰, 晦黑, 秽暗]
  - name: 紫
    words: [紫暗, 紫黯, 暗紫, 青紫, 紫绀, 发绀, 发紫, 紫黑, 乌紫, purple,
      紫色, 紫褐, 青黯, 紫红色, 乌青, 青黑, 瘀紫, 紫滞, 发乌]
  - name: 青
    words: [发青]
  - name: 黑
    words: [黑色, 发黑, black, 漆黑, 乌黑, 如漆, 如墨, 焦黑, 变黑, 如煤]
  - name: 无华
    words: [少华, 不华, 欠华, 不荣, 无泽, 少泽, 不泽, 无光泽,
      少神, 无光, 不鲜, 失华, 乏华, 乏泽, 欠泽, 失泽, 失荣, 欠荣, 少荣, 无华泽, 不明润, 憔悴, 枯涩, 少光泽, 缺乏光泽, 失去光泽]
  - name: 清
    words: [清亮, 清澈, 透明, clear]
  - name: 稀
    words: [清稀, 稀薄, 溏, 稀溏, 溏薄, 稀烂, 薄, thin, loose, runny,
      稀软不成形, 淡薄如水, 溏稀, 溏烂, 澄澈, 质薄, 稀淡]
  - name: 水样
    words: [如水, 水状, 稀水, 稀水样, 如水样, watery]
  - name: 稠
    words: [浓, 浓稠, 稠厚, thick, 稠浊, 浓厚, 如胶, 胶结, 胶稠, 如糊, 稠结]
  - name: 黏
    words: [粘, 黏稠, 粘稠, 稠黏, 稠粘, 发黏, 发粘, 黏腻, 粘腻, 黏滞, 粘滞, 胶黏, 胶粘, sticky,
      粘连, 黏着, 粘着, 胶着, 粘涎, 黏涎, 拉丝, 如涕]
  - name: 浊
    words: [混浊, 浑浊, cloudy, turbid, 混, 浑, 不清亮, 秽浊]
  - name: 臭
    words: [臭秽, 秽臭, 腥臭, 恶臭, 腐臭, 酸臭, 有异味, 味臭, 味重, 腥, foul, smelly, odor, odour, foul-smelling, malodorous,
      strong-smelling, fishy, offensive,
      腥秽, 秽气, 臭味, 奇臭, 馊臭, 臭甚, 热臭, 秽恶, 气秽, 气腥, 难闻, 臊臭, 腥味]
  - name: 泡沫
    words: [泡沫状, 泡沫样, 多沫, frothy, foamy]
  - name: 脓
    words: [脓性, 脓样, purulent]
  - name: 黏液
    words: [粘液, 黏冻, 粘冻, 白冻, mucus]
  - name: 带血
    words: [夹血, 血丝, 鲜血, 有血, 血性, bloody, 挟血, 夹红, 带红, 染血, 混血, 夹有血丝, 血点, 血迹, 血液, 血水]
  - name: 柏油
    words: [柏油样, 柏油状, tarry]
  - name: 块
    words: [血块, 瘀块, 有块, 夹块, 紫块, 凝块, clots, clotted,
      小块, 黑块, 紫血块, 瘀血块, 挟块, 成块, 膜样物, 肉样物, 血凝块, 血块多, 血块较多]
  - name: 多
    words: [增多, 量多, 过多, 大量, 甚多, 颇多, 增加, 盛, 壅盛, profuse, copious, 特多, 极多, abundant, excessive, lots of,
      a lot of, 偏多, 较多, 量大, 甚众, 量增, 频仍, 无度, 盈盆, 盈碗, 倍增, 剧增]
  - name: 少
    words: [减少, 量少, 过少, 少量, 少许, 稀少, 短少, scanty, scant, 甚少, 涩少, 极少, little,
      不多, 偏少, 量减, 涓滴, 寥寥, 无几, 锐少, 渐少, 日少, 甚微, 量小, 日削]
  - name: 频
    words: [频数, 频繁, 频多, 次数增多, 次数多, 次多, 次频, frequent, frequency,
      频作, 频仍不止, 无度数, 次数频繁, 次数较多, 次增, 次数增加, 次数频多]
  - name: 差
    words: [欠佳, 不佳, 不好, 欠安, 不香, 不振, 不良, 不安, 欠香, 不馨, 欠振, 不甘, poor, bad, 不馨香, 不旺, 不开, 不健, 欠常, 失常, 不理想,
      not good, terrible, 不济, 欠理想, 不行, 不如前, 不如常, 较逊, 不太好, 不够好, 甚差, 很差, 低劣, 式微,
      不启, 缺如, 不苏, 未复, 未振]
  - name: 减退
    words: [下降, 减, 降低, 衰退, 大减, 锐减, 渐减, 日减, reduced, decreased, 减弱, 衰减, 日衰, 渐差, 日差, diminished,
      减半, 骤减, 递减, 日见减少, 减低, 衰, 渐衰, 大衰, 退化, 大不如前, 不如从前, 不如以前, 低减, 剧减, 顿减]
  - name: 正常
    words: [可, 调, 尚可, 如常, 佳, 良好, 好, 安, 自调, 调畅, 通调, 畅, 通畅, 安和, 自利, 无异常, 无殊, 一般,
      未见异常, normal, good, fine, ok, okay, wnl,
      不错, 还行, 还好, 尚好, 尚佳, 如恒, 如平人, 照常, 无碍, 无恙]
  - name: 不畅
    words: [不爽, 不利, 欠畅, 欠利, 不通畅, 不顺, 不顺畅, 失畅, 欠爽, 欠通畅, 不快利, inhibited,
      涩滞, 滞而不畅, 不爽畅, 涩而不畅, 不利索, 不甚通畅, 艰涩不畅]
  - name: 困难
    words: [难, 艰难, 难解, 难下, 艰, 不易, 难通, difficult,
      维艰, 艰于, 费力难, 艰行, 费劲, 吃力难, 难行, 难出, 难排]
  - name: 不通
    words: [闭, 闭塞不通, 不下, 不得, 不解不通, 阻闭, 闭止, 闭阻, 全无不通]
  - name: 未行
    words: [未解, 不行, 不解, 未下, 未通, 未至, 未潮, 未来潮]
  - name: 秘
    words: [秘结, 结, 闭结]
  - name: 不尽
    words: [不净, 淋漓, 淋沥, 淋漓不尽, 淋漓不净, 淋漓不断, 不尽感,
      不绝, 不断, 未净, 未尽, 难净, 难尽, 缠绵, 不止, 绵延, 淋漓不止, 淋漓不绝, 淋沥不断, 淋沥不尽, 淋沥不净, 拖延, 不干净]
  - name: 不调
    words: [不规律, 不规则, 紊乱, 失调, 不正常, 不准, irregular,
      不匀, 不定, 无定期, 无规律, 错乱, 不按期, 不按时, 参差, 乱]
  - name: 提前
    words: [先期, 超前, early, 趱前, 赶前, 提早, 先至, 前期]
  - name: 推后
    words: [延后, 错后, 推迟, 后期, 延迟, 衍期, 愆期, 后延, late, delayed,
      后错, 落后, 迟至, 逾期, 过期, 后愆, 退后, 迟到, 延期, 拖后]
  - name: 虚弱
    words: [弱, 虚, 衰弱, 孱弱, 微弱, 薄弱, 羸弱, 素弱, 素虚, 亏虚,
      亏损, 虚羸, 怯弱, 虚衰, 单薄, 瘦怯, 不充, 羸, 柔弱, 虚怯, 素亏, 素薄]
  - name: 疲
    words: [疲惫, 疲倦, 疲乏, 倦怠, 困倦, 疲软, 困顿, 乏, 衰惫,
      倦, 惫, 疲困, 困惫, 倦乏, 疲顿, 疲怠, 懈怠, 倦惰, 疲劳, 怠惰, 衰疲, 疲殆, 懈惰, 委乏]
  - name: 萎靡
    words: [痿靡, 委靡, 委顿, 萎顿, 萎, 萎靡不振, 衰败, 颓唐, 颓靡, 萎弱不振, 萎颓, 衰颓, 不支]
  - name: 胖
    words: [肥胖, 丰腴, 丰盛, 肥, 矮胖, 丰满, 肥硕, 胖大, 肥满, 丰硕, 丰肥, 发福, 臃胖]
  - name: 瘦
    words: [消瘦, 瘦弱, 瘦削, 清瘦, 瘦小, 瘦羸, 羸瘦, 枯瘦, 瘦瘠, 干瘦, 尪羸, 瘦损, 清癯, 瘦长, 消削, 削瘦, 日削, 渐削]
  - name: 低
    words: [低微, 低弱, 低怯, 低沉, 细弱, 怯, 低下, 细微, low, 低细, 低小, 微小, 低哑, 不扬, 低馁]
  - name: 高
    words: [升高, 增高, 上升, high, raised]
  - name: 急
    words: [急促, 促, 喘促, 迫促]
  - name: 郁闷
    words: [抑郁, 忧郁, 不乐, 苦闷, 压抑, 悒郁, 怫郁, 拂郁, 郁结, 忧闷, 愁闷, 郁悒, 抑闷, 不悦, 不快乐, 沉郁, 忧愁, 愁苦]
  - name: 加重
    words: [加剧, 尤甚, 更甚, 为甚, 益甚, 则甚, 较甚, 明显, 较重, 为重, 更重, 尤重, 尤剧, 则剧, 则重, 增剧,
      转甚, 尤著, 为著, 严重, 更剧, 痛增, worse, 更著, 更显, 尤显, 转剧, 益剧, 愈甚, 辄甚, 辄剧, 最重, 最甚, 加甚, aggravated, worsens,
      worst,
      尤剧烈, 增重, 更剧烈, 转重, 益重, 愈剧, 更明显, 尤明显, 为剧, 则加, 则增, 增甚, 较剧, 较著, 特甚, 尤为明显, 更为明显,
      更厉害, 厉害, 即重, 即甚, 较着, 尤着, 更难受, 更疼, 更痛, 就加重, 就厉害, 就重, 就难受]
  - name: 减轻
    words: [缓解, 则减, 则舒, 则缓, 稍减, 稍舒, 稍缓, 痛减, 痛缓, 好转, 舒适, 则安, 则止, 较舒, 觉舒, better,
      relieved, 消失, 即止, 可止, 痛止, 即缓, 可缓, 得缓, 可减, 始舒, 方舒, 略舒, 稍安, improved, improves, eases,
      则快, 为快, 稍快, 则松, 稍松, 则解, 稍解, 渐舒, 渐缓, 略减, 略缓, 较轻, 则轻, 转轻, 即舒, 即减, 得舒, 得减, 方安, 始安,
      暂缓, 暂安, 为舒, 则适, 较适, 就好点, 好一点, 好点, 好些, 就好些, 舒服, 舒服些, 舒服点, 就舒服, 能缓解]
  - name: 发作
    words: [诱发, 即发, 则发, 易发, 而发, 复发, 即作, 则作, 发病, 必发, 辄发,
      举发, 则起, 即起, 易作, 辄作, 必作, 引发, 触发, 再发, 骤发, 多发病, 即犯, 则犯, 便发, 就犯, 犯病, 即加重]
  - name: 失司
    anywhere: 局部不适
    means: [差, 不适]
  - name: 放射痛
    means: [痛]
# Straight after a part, any negator and virtue say that it fails: 纳谷欠旺, 精神不爽, 步履难稳.
failure:
  quality: 失司
  negators: [不, 欠, 失, 难, 少, 未, 不甚, 不太, 不够, 不很, 不大, 不得, 不能, 未能]
  virtues: [安, 宁, 佳, 良, 健, 旺, 振, 爽, 畅, 利, 灵, 便, 清, 聪, 甘, 香, 馨, 酣, 稳, 和, 调, 舒, 适, 济, 支, 充, 继, 顺, 遂, 准, 匀, 敏, 捷, 昌,
    快, 展, 能, 自如, 自主, 自然, 灵活, 灵便, 灵敏, 协调, 舒服, 舒畅, 舒展, 顺利, 清楚, 清晰, 清爽, 爽利, 利索, 正常, 安稳, 安宁, 平稳, 理想, 如常, 如前]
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
  deeply, visibly, noticeably, bit, shape, shows, showing, been, had, have, having, experienced, experiencing, experience, get, ever, particularly, too, sorry, oops, last year, last month, last week,
  稍形, 渐形, 益形, 倍感, 倍觉, 深感, 殊觉, 每感, 每觉, 辄感, 常苦, 苦于, 素感, 时或有, 偶或, 屡, 屡屡, 频, 迭, 旋即, 随即,
  继而, 继则, 继之, 渐次, 逐日, 日夜, 昼夜, 竟, 竟日, 终年, 常年, 素, 一向, 向来, 历来, 依旧感, 愈, 愈加, 益, 越发, 更加,
  更觉, 更见, 尤为, 尤觉, 较显, 略见, 稍见, 微见, 微带, 稍带, 略呈, 微呈, 略嫌, 稍嫌, 颇觉, 甚觉, 至, 极感, 分外, 确, 全,
  悉, 尽, 通, 各, 诸, 患侧, 一侧, 单侧, 偏侧, 外侧, 内侧, 前侧, 后侧, 正中, 上部, 下部, 上方, 下方, 根部, 末端, 四周, 一片,
  一块, 整个, 大面积, 隐约, 似乎, 仿佛, 犹如, 好似, 宛如, 有如, 若, 状如, 状若, 形如, 般, 一样, 似的, 之感, 之状, 之象,
  随之, 也觉, 亦觉, 亦感, 亦见, 又觉, 又感, 又见, 难耐, 过于, 不由, 不自主地, 日趋于, 数目, 二度, 三度, 一度, 症, 诸症, 诸恙,
  布满, 逐月, 逐年, 她, 他, 她的, 他的,
  老, 老是, 总觉得, 老觉得, 挺, 蛮, 有一点, 一点点, 稍微有点, 一阵一阵, 一阵阵, 一跳一跳, 一把一把, 得很, 得慌, 得厉害,
  得不行, 厉害地, 动不动就, 动不动, 里, 里面, 里头, 那里, 这里, 这块, 跟, 好像是, 股, 一股,
  倒是, 倒也, 倒还, 倒, 暂时, 几乎, 从来, 根本, 确实, 好像也, 一点也, 一点都, 一点儿也, 什么的, 发病后, 满布, 密布,
  遍布, 至数]
# As often the end of one phrase as the start of the next: 劳累后头痛 is no 后头痛.
hinges: [后, 前]
# Lead from a quality to its part: 痛在两胁.
pointers: [在, 位于, 以, 连, 连及, 引, 引及, 牵及, 牵引, 累及, 波及, 延至, 放射至, 放射到, 见于, 及于]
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
  一口, 脉证, 舌下含服, 舌下含化, back to, come back, came back, 病容易, 言迟, 肿瘤, 食多后,
  虽盛夏, 虽值盛夏, 虽在盛夏, 虽在夏季, 虽值夏季, 虽时值盛夏, 高龄产妇, 内耳迷路, 感冒药, 感冒灵, 感冒冲剂, 感冒颗粒,
  感冒胶囊, 感冒片, 感冒清, 预防感冒, 中焦湿, 脊髓, 脊液, 首先, 首次, 首诊, 首选, 消化科, 消化道, 消化内科, 消化性, 消息,
  休息日, 信息, 利息, 息肉样, 谷丙, 谷草, 谷氨, 谷维素, 寝室, 心动图, 发育期, 气血不足, 稍多食, 多食即, 多食则,
  乳头边界清晰, 乳头边界清楚, 视盘边界清晰, 视盘边界清楚, 接触物过敏, 血症, 红斑狼疮, 狼疮, 白细胞, 尿白细胞, 尿白蛋白,
  白蛋白, 嗜酸细胞, 嗜酸性, 嗜酸粒细胞, 肾功能正常, 肌酐正常, 少量排气, 出血热, 硬膜下, 延髓麻痹, 球麻痹, 小儿麻痹,
  肠麻痹, 对光反应, 眉头紧锁, 携带, 拳头大, 针头大, 指头大, 米粒大, 矢气少, 矢气极少, 稍多即, 饮食稍多, 进食稍多,
  食稍多, 稍多吃, 多吃即, 少量多餐, 最大, 不易拭去, 不易剥脱, 不易剥离, 牙齿片状脱落, 血压时高时低,
  血压忽高忽低, 不能端坐, 痢疾杆菌, 残余尿, 数脉搏, 更年期综合征, 按更年期, 见红色, 见红点, 高音, 痛泻要方, 溃疡散,
  经前斑, 小龙虾, 小米, 小麦, 关系不大, 粘膜充血水肿, 黏膜充血水肿, 起床困难, 低血糖, 低血钾, 低血钙, 高血钾, 胃酸缺乏,
  成绩下降, 尿道口红, 输卵管通畅, 肾功能尚可, 肾功能尚好, 呼吸暂停低通气, 如小舌, 空调, 腰麻后]
# In the sentence after one of `reports`, the `outward` findings are not read: they describe an organ.
reports: [胃镜, 肠镜, 内镜, 镜检, 镜下见, 喉镜, 支气管镜, 膀胱镜, 宫腔镜, 腹腔镜, 钡餐, 造影, 病理, 活检, 超声, 彩超, b超, 心超,
  ct, cta, mr, mri, 核磁, 磁共振, x线, x光, 胸片, 胸透, 摄片, 拍片, 心电图, 脑电图, endoscopy, gastroscopy, colonoscopy,
  ultrasound, x-ray, biopsy, imaging, 同位素, 放射性分布, 扫描]
outward: [糜烂, 溃疡, 结节, 囊肿, 水肿, 肿胀, 红肿, 红斑, 白斑, 瘢痕, 渗液, 出血, 瘀点, 点状出血, 青筋暴露, 边界清楚, 表面光滑,
  表面不平, 色素沉着, 疣, 状如翻花, 肿块柔软, 肿块坚硬, 血色鲜红, 皮肤肥厚, 皮疹稀疏, 皮疹稠密]
# An unread clause is shown if it has a part, or one of these characters.
clinical: 痛疼胀酸麻痒肿咳喘痰吐呕泻汗晕闷悸渴疹斑疮烦倦颤搐衄冷凉
# But not if it says that all is well, or tells of the patient's treatment.
unremarkable: '(?<![不欠失])(?:正常|如常|对称|红润|居中|尚可|[力动睡]可|自如|自然|清晰|同前|良好|完整|未查|未述|未提供|未及|未触及|止)$|[无未][见有]?(?:明显)?(?:异常|变化|改变)|医院|就诊|[确拟]诊|诊断?为|病史$|^否认|^(?:afebrile|wnl|unremarkable|nkda)$'
