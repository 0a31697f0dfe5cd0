# When a complaint changes. An occasion holds to the end of its clause.
- name: 遇寒
  words: [遇冷, 遇凉, 受寒, 受凉, 受冷, 着凉, 感寒, 天冷, 天寒, 冬季, 冬天, 寒冷, 得寒, 逢寒, 吹冷风, 气候变冷,
    天气转凉, cold weather, cold exposure, in the cold, in winter, 冬令, 入冬, 冬日, 秋冬, 气候转冷,
    感凉, 触冷, 冒寒, 寒天, 天凉, 逢冬, 每冬, 冬月, 冷天, 遇风寒, 受风寒, 气温下降, 天气寒冷, 接触冷水, 下冷水, 吹空调, 一冷]
  occasion: true
  signs:
    遇寒加重: [加重, 发作]
    遇寒加重 疼痛: [则痛, 即痛, 痛作, 痛甚, 痛剧, 就疼, 就痛]
- name: 遇热
  words: [得热, 受热, 得温, 得暖, 遇温, 遇暖, 热敷, 天热, 保暖, 温熨, warmth,
    逢热, 天暖, 夏天, 暑天时, 近火, 烤火, 就温, 得热敷, 加衣被, 捂一捂, 捂捂, 捂着, 暖一暖, 暖和, 喝热水, 热水袋]
  occasion: true
  signs:
    遇热加重: [加重, 发作]
    喜温: [减轻]
- name: 遇风
  words: [吹风, 受风, 见风, 当风]
  occasion: true
  signs:
    遇风加重: [加重, 发作]
- name: 阴雨
  words: [阴雨天, 阴天, 雨天, 天阴, 天气变化, 气候变化, 变天, 潮湿天气, 阴湿, 梅雨, 下雨, 风雨, 阴冷天, 天气转变, 受潮湿, 下雨天]
  occasion: true
  signs:
    阴雨天加重: [加重, 发作]
    阴雨天加重 疼痛: [则痛, 即痛, 痛作, 痛甚, 痛剧, 就疼, 就痛]
- name: 夜间
  words: [入夜, 夜晚, 晚上, 夜里, 晚间, 半夜, 夜半, 入暮, 夜来, at night, 入晚, 至夜, 夜则, 晚则, 每至夜间, 深夜,
    至晚, 傍夜, 夜分, 夜深, 午夜, 后半夜, 黄昏后, 暮夜, 每晚, 每夜, 入睡后]
  occasion: true
  signs:
    夜间加重: [加重]
    夜咳: [咳嗽]
    夜间加重 疼痛: [痛醒, 痛作, 痛剧, 痛重, 疼得重, 痛得厉害, 疼得厉害]
    身热夜甚: [身热, 发热]
- name: 午后
  words: [下午, 傍晚, 日晡]
  occasion: true
  signs:
    午后加重: [加重]
    午后潮热: [发热, 潮热]
    午后低热: [低热, 低烧, 微热]
- name: 晨起
  words: [早晨, 清晨, 早上, 早起, in the morning]
  occasion: true
  signs:
    晨起加重: [加重]
- name: 劳累
  words: [遇劳, 过劳, 劳作, 劳动, 稍劳, 烦劳, 劳则, 劳后, 疲劳后, exertion, 操劳, 劳倦, 疲劳时, overwork, when tired,
    用力, 劳力, 劳顿, 过度劳累, 疲劳, 久行, 久立, 久站, 劳甚, 烦劳后, 累了, 一累, 干活]
  occasion: true
  signs:
    劳累加重: [加重, 发作]
    劳累加重 疼痛: [则痛, 即痛, 痛作, 痛甚, 痛剧, 就疼, 就痛]
    动则气喘: [气喘, 喘, 喘促, 气促, 气急]
    自汗: [汗出]
- name: 活动
  words: [动则, 动辄, 稍动, 运动, 上楼, 登楼, 爬楼, 活动后, 活动时, 行走后, 走路时, 行动则, movement, activity, exercise,
    一动, 一活动, 一走路, 爬楼梯, 走快]
  occasion: true
  signs:
    劳累加重: [加重, 发作]
    活动后减轻: [减轻]
    动则气喘: [气喘, 喘, 喘促, 喘息, 气促, 气急, 憋喘]
    动则气短: [气短]
    自汗: [汗出, 汗流, 冒汗, 流汗, 大汗, 一身汗]
- name: 休息
  words: [静卧, rest, 卧床休息, 平卧休息, resting, 躺着, 躺下, 歇歇, 歇一会, 歇会儿]
  occasion: true
  signs:
    休息后减轻: [减轻]
- name: 情绪波动
  words: [生气, 恼怒, 动怒, 发怒, 郁怒, 情绪激动, 情志不畅, 情志不遂, 情志刺激, 情志波动, 情绪变化, 情绪不佳,
    情绪紧张, 精神紧张, 心情不好, 心情不畅, stress, 情绪不好, 心情不佳, 情志不舒, 情怀不畅, 郁闷时, when stressed, when upset, anger,
    怒则, 气恼, 怒后, 遇怒, 忧思, 情绪不畅, 情绪不舒, 精神刺激, 紧张时, 急躁时, 抑郁时, 着急, 动气, 一着急, 一紧张]
  occasion: true
  signs:
    情志不畅加重: [加重, 发作]
    情志不畅加重 疼痛: [则痛, 即痛, 痛作, 痛甚, 痛剧, 就疼, 就痛]
- name: 食后
  words: [饭后, 餐后, 进食后, 得食, 纳后, 进餐后, 食入, 食已, after eating, after meals, 食毕, 饱食后, 饱餐后, postprandial,
    纳食后, 进食则, 食则, 食下, 饱后, 吃饭后, 食毕后, 吃完饭, 吃完, 吃了饭, 吃饱]
  occasion: true
  signs:
    食后加重: [加重, 发作]
    得食痛减: [减轻]
    食后加重 疼痛: [则痛, 即痛, 痛作, 痛剧, 就疼, 就痛]
- name: 空腹
  words: [饥饿, 饥时, 饿时, 饭前, 餐前, 饥则, 饿则, 饿的时候, 饿了, 一饿]
  occasion: true
  signs:
    空腹痛甚: [加重, 发作]
    空腹痛甚 疼痛: [即痛, 痛作, 痛剧, 就疼, 就痛]
- name: 便后
  words: [泻后, 排便后, 大便后, after defecation, 解便后]
  occasion: true
  signs:
    泻后痛减: [减轻]
- name: 经前
  words: [月经前, 行经前, 经期前]
  occasion: true
  signs:
    经前加重: [加重, 发作]
- name: 按之
  words: [按压, 按则, 得按, 揉按, 按揉, 揉揉, 揉一揉, 按按, 按一按, 按着]
  occasion: true
  signs:
    喜按: [减轻]
    拒按: [加重]
    压痛: [痛]
- name: 体位改变
  words: [变换体位, 改变体位, 体位变化, 转头, 翻身]
  occasion: true
  signs:
    体位改变加重: [加重, 发作]
