# The second look, at words that gave nothing.

# Left-over words are a finding if they hold just the ideas of one of its wordings, in any order.
# A whole clause may have one or two more in its middle. The words of a line are one idea,
# and `light` words are none.
paraphrase:
  negators: 不 欠 未 失 难 莫
  deniers: 无 没 非 否
  light: 部 中 内 间 之 而 且 则 即 辄 有 如 似 若 犹如 样 状 呈 感 两 双 俱 皆 均 亦 于 的 然 及
  alike:
    - 尿 溲 溺 小便 小溲 小水 小解
    - 便 大便 粪 圊 腑 大解 更衣
    - 食 纳 谷 餐 饭 吃 进食 饮食
    - 饮 喝
    - 寐 眠 睡 寝
    - 醒 寤 苏
    - 目 眼 睛
    - 齿 牙
    - 颈 项 脖
    - 咽 喉 嗌 嗓
    - 胃 脘
    - 胁 肋
    - 胸 膺
    - 腹 肚
    - 面 脸 颜
    - 足 脚
    - 肤 皮 肌肤
    - 头 首 脑
    - 身 体 形 躯 全身 周身 遍身 浑身 遍体
    - 肢 四肢 肢体
    - 甲 爪 指甲
    - 经 汛 月经 月事 月信 经水 经事 癸水 癸事 例假
    - 夹 挟
    - 带 带下 白带
    - 神 精神 神志 神识 神情 意识
    - 情 情志 情绪 情怀 心情 性情
    - 言 语 话
    - 声 音
    - 痛 疼
    - 胀 满 膨 撑
    - 闷 懑 憋 窒
    - 塞 阻 堵 梗 哽
    - 冷 凉 寒 冰 凛
    - 温 暖
    - 怕 畏 恶 怯 憎 惧
    - 灼 烧 烫 焮
    - 干 燥
    - 枯 槁 焦
    - 红 赤
    - 暗 黯 晦
    - 华 泽 荣 光泽
    - 黏 粘
    - 浊 混 浑
    - 臭 秽 腥
    - 疲 倦 乏 惫 怠 懈 惰
    - 瘦 羸 削 尪
    - 萎 痿 委
    - 呕 吐
    - 咳 嗽
    - 咯 喀
    - 泻 泄
    - 嗳 噫
    - 晕 眩
    - 颤 抖 震
    - 抽 搐
    - 挛 拘
    - 僵 强
    - 硬 坚
    - 麻 木
    - 悸 慌
    - 郁 悒
    - 怒 恚 忿
    - 哭 啼 泣
    - 溃 烂 糜 腐
    - 疱 泡
    - 瘀 淤
    - 鸣 响
    - 畅 爽 利 顺
    - 安 宁
    - 止 休 停 断 绝 不已
    - 尽 净
    - 多 频
    - 色 颜色
    - 欲 思 想
    - 喜 爱 嗜 贪 恣
    - 易 善 容易
    - 甚 剧 加重 加剧 增剧 尤甚 更甚 益甚 转甚 转剧
    - 舒 缓解 减轻 好转
    - 夜 晚 暮 宵 入夜 入暮
    - 晨 朝 早晨 清晨
    - 遇 逢 每遇 每逢
    - 出 流 溢 淌
    - 落 掉 脱
    - 突 凸
    - 陷 凹
    - 骤 猝 卒 突然 忽然
    - 漓 沥
    - 漉 辘
    - 歪 㖞 斜
    - 走 步 履 行走 步行
  contrasts: [[轻, 重], [轻, 甚], [先, 后], [多, 少], [冷, 热], [后, 食]]
  # Wordings whose ideas also make something else.
  literal: [血象高, 血象升高, 头大, 身重, 善食, 贪食, 落水, 发枯, 晚睡, 病情增剧, 得食则减, 尿有甜味, 不闻声, 饮食不进, 不能进食, 无法进食,
    说话晚, 语言晚, 爱喝冰, 喜欢喝冰, 酷爱冰饮, 嗜冰, 嗜食肥肉, 喜吃肥肉, 爱吃肥肉, 好吃肥肉, 喜吃炸鸡, 抬头费劲,
    闭目即倒, 闭目则欲倒, 面圆而红, 纳凉]

# What the words `before` and `after` a part say of it. With no `quality`, it is the last complaint
# that has spread there.
frames:
  - before: '(?:牵[引及掣涉连扯]|[引掣窜彻攻]及|掣引|[窜串]至|[上下][引攻窜彻]|攻[窜冲撑]|放[射散][至到于向]?)(?:[左右两双]侧?|整个)?'
    quality: 放射痛
  - before: '[向往](?:[左右两双]侧?)?'
    after: '[部处]?(?:放射|放散|牵引|窜痛)'
    quality: 放射痛
  - before: '(?:(?<=[痛疼胀])[连引及彻]|[连延波累渐遍漫][及至]|蔓延[至到]?|发展[至到])(?:[左右两双]侧?|整个)?'
  - after: '[部处]?(?:[为尤更较最][甚著着重剧]|为主|(?:[更较尤最]为?)?明显)'
  - before: '不[能得便易]|难[以于]|艰于|无法|妨碍|有碍|碍于|拙于'
    after: '(?![\w])'
    quality: 失司
  - after: '[部中内处]?(?:[常时似]?有\w{1,5}感|(?<!形)(?:犹如|好像|如|似)(?![常前故上下初旧正无平可])\w{2,5})(?!\w)'
    quality: 不适
# The complaints that can spread, and the quality of each.
spreading: {疼痛: 痛, 水肿: 浮肿, 麻木: 麻木, 瘙痒: 痒, 怕冷: 冷, 肿胀: 肿, 腹胀: 胀, 局部发胀: 胀}
# Characters that are a complaint only by themselves.
lone: {累: 乏力, 乏: 乏力, 饿: 消谷善饥, 困: 嗜睡, 晕: 头晕, 烦: 心烦, 胀: 局部发胀, 麻: 麻木, 吐: 呕吐}
