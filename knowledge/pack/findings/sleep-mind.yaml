# Sleep, mood, thought and consciousness.
- {name: 失眠, en: insomnia, source: [memory],
   synonyms: [不寐, 寐差, 寐欠佳, 寐不佳, 寐不安, 寐欠安, 寐不宁, 寐不好, 寐较差, 眠差, 眠欠佳, 眠不佳, 眠不安, 眠欠安, 眠不宁, 眠不好, 眠较差, 睡眠差, 睡眠欠佳, 睡眠不佳, 睡眠不安, 睡眠欠安, 睡眠不宁, 睡眠不好, 睡眠较差, 夜寐差, 夜寐欠佳, 夜寐不佳, 夜寐不安, 夜寐欠安, 夜寐不宁, 夜寐不好, 夜寐较差, 夜眠差, 夜眠欠佳, 夜眠不佳, 夜眠不安, 夜眠欠安, 夜眠不宁, 夜眠不好, 夜眠较差, 少寐, 少眠, 睡不着, 睡不好, 不得眠, 不能寐, 不眠, 不得寐, 睡眠障碍, 寐少, 眠少, 夜不安寐, 夜不能寐, 夜不安眠, 夜卧不安, 夜卧不宁, 睡卧不安, 睡卧不宁, 夜寐不酣, 夜寐不实, 夜寐不香, 夜寐不沉, 夜寐困难, 夜寐质量差, 睡眠不酣, 睡眠不实, 睡眠不香, 睡眠不沉, 睡眠困难, 睡眠质量差, 夜眠不酣, 夜眠不实, 夜眠不香, 夜眠不沉, 夜眠困难, 夜眠质量差, 寐艰, 寐不酣, 寐欠酣, 不能入睡, 不能安睡, 不能安卧, 卧不安, 难寐, 难眠, 艰寐, 难安寐, 辗转不寐, 夜睡不安, 未能入睡, 不得入睡, 入眠艰难, 不太好睡, 不好睡, 睡眠时好时坏, 睡不踏实, 睡不沉, 睡不香, 睡不安稳, 睡得不好, 寤寐不安,
     夜不成寐, 不能成寐, 难以成寐, 难以成眠, 不得安寐, 不得安卧, 不能安眠, 夜难成眠, 夜不安枕, 夜不安卧, 不能成眠, 难于成寐, 需服安眠药, 靠安眠药, 夜难成寐, 寝不安, 夜少安寐,
     寤多寐少, 多寤少寐, 不瞑, 目不瞑, 不能合眼, 难以合眼, 不得合目, 夜不得寐, 夜不得眠, 不得安睡, 不易安睡, 睡不熟, 失寐,
     少睡, 卧不能寐, 卧不安席, 寝食不安, 不能熟睡, 难以安眠, 难以安睡, 不得成寐, 不能安寐, 寝食难安, 无眠, 依赖安眠药,
     常服安眠药, 翻来覆去, 靠安定入睡],
   synonyms_en: [poor sleep, sleeplessness, cannot sleep, can't sleep, trouble sleeping,
     difficulty sleeping, sleeps poorly, not sleeping well, restless sleep, unquiet sleep],
   ask: 有失眠吗？, ask_en: "Do you sleep badly?"}
- {name: 入睡困难, en: difficulty falling asleep, broader: [失眠], source: [memory],
   synonyms: [难以入睡, 难以入眠, 难以入寐, 不易入睡, 不易入眠, 不易入寐, 难于入睡, 难于入眠, 难于入寐, 难入睡, 难入眠, 难入寐, 入睡难, 入眠困难, 辗转难眠, 辗转反侧,
     难以交睫, 不能交睫, 久久不能入睡, 小时方能入睡, 小时才能入睡, 良久方能入睡],
   synonyms_en: [trouble falling asleep, hard to fall asleep, can't fall asleep, cannot fall asleep,
     difficulty getting to sleep, sleep onset insomnia, difficulty initiating sleep],
   ask: 躺下要很久才能睡着吗？, ask_en: "Is it hard to fall asleep?"}
- {name: 易醒, en: waking easily, broader: [失眠], source: [memory],
   synonyms: [眠浅易醒, 睡后易醒, 寐而易醒, 睡而易醒, 寐浅易醒, 眠浅, 眠不实, 寐浅, 寐不实, 睡眠浅, 时寐时醒, 半夜醒, 半夜易醒,
     似睡非睡, 似寐非寐, 半睡半醒, 寐而不实, 睡而不实, 稍睡即醒, 闻声即醒, 时睡时醒, 睡眠朦胧, 寐则易醒, 睡眠零碎],
   synonyms_en: [wakes easily, light sleep, frequent waking, wakes frequently, wakes often,
     wakes at night, wakes up at night, waking at night, night waking, difficulty staying asleep,
     trouble staying asleep, light sleeper, wakes during the night, wakes up frequently, waking frequently],
   ask: 夜里容易醒吗？, ask_en: "Do you wake easily?"}
- {name: 早醒, en: waking early, broader: [失眠], source: [memory],
   synonyms: [醒得早,
     凌晨即醒, 凌晨醒, 天未明即醒, 点就醒],
   synonyms_en: [early waking, wakes early, wakes up early, early morning waking, wakes at 3am,
     wakes at 4am, wakes at 3 am, wakes at 4 am, early awakening],
   ask: 醒得太早吗？, ask_en: "Do you wake too early?"}
- {name: 彻夜不眠, en: sleepless nights, broader: [失眠], source: [memory],
   synonyms: [彻夜不寐, 彻夜难眠, 彻夜不能入睡, 通宵不寐, 通宵难眠, 通宵不眠, 通宵不能入睡, 整夜不寐, 整夜难眠, 整夜不眠, 整夜不能入睡, 目不交睫, 通宵达旦不寐, 彻夜无眠,
     通宵达旦不眠, 终夜不寐, 竟夜不寐, 终宵不寐, 彻夜未合眼, 昼夜不眠, 日夜不眠, 日夜不寐, 整夜不合眼, 一夜未合眼,
     一夜未眠, 数夜未眠, 整夜未眠, 通宵未眠],
   ask: 有没有整夜睡不着的情况？, ask_en: "Do you lie awake all night?"}
- {name: 多梦, en: many dreams, source: [memory],
   synonyms: [梦多, 夜梦多, 夜梦纷纭, 夜梦纷扰, 乱梦多, 乱梦纷纭, 乱梦纷扰, 梦扰, 爱做梦, 梦多纷扰, 梦寐不安, 梦境纷纭, 夜梦, 入睡即梦, 合眼即梦, 梦境纷扰, 合目则梦,
     梦绕, 梦纷, 梦幻, 幻梦, 梦繁, 作梦, 做梦, 梦境连绵, 梦中纷扰, 多乱梦, 怪梦, 寐则多梦],
   synonyms_en: [dream-disturbed sleep, vivid dreams, excessive dreaming, frequent dreams,
     profuse dreaming, lots of dreams, dreams a lot, dream disturbed sleep],
   ask: 梦多吗？, ask_en: "Do you dream a lot?"}
- {name: 噩梦, en: nightmares, broader: [多梦], source: [memory],
   synonyms: [恶梦, 噩梦纷纭, 噩梦多, 恶梦纷纭, 恶梦多, 梦魇,
     惊梦, 梦见死人, 梦境恐怖, 梦惊],
   ask: 常做噩梦吗？, ask_en: "Do you have nightmares?"}
- {name: 嗜睡, en: sleepiness, source: [memory],
   synonyms: [时欲闭目,
     多寐, 多睡, 多眠, 思睡, 欲寐, 但欲寐, 昏昏欲睡, 犯困, 欲睡, 迷睡,
     贪睡, 喜睡, 想睡, 困顿欲睡, 昏沉欲睡, 倦卧思睡, 嗜眠, 好睡, 瞌睡, 呼之即醒, 坐则欲睡, 睡意浓,
     好困, 睡不醒, 睡不够, 爱睡觉, 睡得多, 打盹, 坐着就睡着, 坐着就能睡着, 坐着即睡, 上课即睡, 开会即睡,
     醒后又睡, 醒后复睡, 旋又睡去, 旋即又睡],
   synonyms_en: [drowsiness, somnolence, drowsy],
   ask: 白天总犯困吗？, ask_en: "Are you sleepy by day?"}
- {name: 心烦, en: vexation, source: [memory],
   synonyms: [烦闷, 心中烦, 心中烦闷, 心烦意乱, 心中烦热, 心烦不安, 心胸烦闷, 胸中烦闷, 胸膈烦闷, 神烦, 烦冤, 心中烦乱, 烦乱, 意乱, 烦懑, 心绪烦乱,
     烦心, 烦急, 烦恼, 心中烦扰, 心焦, 郁郁微烦, 心躁, 烦悗, 发烦, 作烦, 时烦, 微烦, 心烦不宁],
   synonyms_en: [vexed],
   ask: 心里烦吗？, ask_en: "Do you feel fretful?"}
- {name: 烦躁, en: restlessness, broader: [心烦], source: [memory],
   synonyms: [烦躁不安, 烦躁不宁, 躁扰, 躁动, 躁扰不宁, 躁动不安, 躁烦, 坐卧不安, 坐立不安, 坐卧不宁, 烦燥, 躁扰不安, 躁妄, 焦躁, 焦躁不安, 卧起不安, 心神烦乱, 心浮气躁,
     辗转不安, 辗转不宁, 烦扰, 坐立难安, 烦扰不宁,
     坐卧难安, 坐卧不定, 反复颠倒, 躁急, 手足躁扰, 烦闹, 吵闹, 神烦不安, 不得安宁, 片刻不宁],
   synonyms_en: [restless, agitation, agitated],
   ask: 烦得坐立难安吗？, ask_en: "Are you too restless to settle?"}
- {name: 急躁易怒, en: irritability, source: [memory],
   synonyms: [易怒, 善怒, 多怒, 急躁, 性情急躁, 性情暴躁, 性情急, 脾气急躁, 脾气暴躁, 脾气急, 情绪急躁, 情绪暴躁, 情绪急, 爱发脾气, 爱生气, 易激动, 易生气, 易激惹, 易发脾气, 暴躁, 怒不可遏, 火气大,
     性格暴烈, 性情暴烈, 动辄发怒, 好发脾气, 肝火大, 性躁, 易于动怒,
     性急, 易急, 易躁, 善急, 善恼, 好怒, 动辄生气, 发脾气, 容易发火, 易发火, 爱发火, 性暴, 暴怒无常, 容易激动, 易冲动,
     无名之火, 无名火, 发火, 想发火, 看谁都不顺眼],
   synonyms_en: [irritable, easily angered, short temper, quick temper, short-tempered, quick to anger,
     angry outbursts, outbursts of anger, irascibility, impatience, easily frustrated, frustration,
     gets angry easily, angers easily, easily irritated],
   ask: 容易着急发火吗？, ask_en: "Do you lose your temper easily?"}
- {name: 抑郁, en: low mood, source: [memory],
   synonyms: [情志抑郁, 情志低落, 情志郁闷, 情志忧郁, 精神抑郁, 精神低落, 精神郁闷, 精神忧郁, 情绪抑郁, 情绪低落, 情绪郁闷, 情绪忧郁, 心情抑郁, 心情低落, 心情郁闷, 心情忧郁, 性情抑郁, 性情低落, 性情郁闷, 性情忧郁, 忧郁, 闷闷不乐, 郁郁寡欢, 郁郁不乐, 郁闷, 情志不舒, 情志低沉, 情志不佳, 情志不好, 情绪不舒, 情绪低沉, 情绪不佳, 情绪不好, 心情不舒, 心情低沉, 心情不佳, 心情不好, 忧郁寡欢, 表情忧郁, 精神苦闷, 高兴不起来, 不开心,
     悒悒不乐, 意志消沉,
     寡欢, 少欢, 不乐, 悒郁, 愁闷, 忧愁, 多愁善感, 愁眉不展, 情绪消沉, 消沉, 心灰意冷, 默默不乐, 忧心忡忡,
     愁眉, 情绪不高, 愁容满面, 心中郁郁],
   synonyms_en: [depressed, depressed mood, depression, feeling down, melancholy],
   ask: 心情低落吗？, ask_en: "Is your mood low?"}
- {name: 焦虑, en: anxiety, source: [memory],
   synonyms: [精神紧张, 精神焦虑, 情绪紧张, 情绪焦虑, 焦虑不安, 忧虑, 担忧, 思想紧张, 容易紧张, 易紧张, 个性紧张,
     总担心, 时时担心, 终日担心],
   synonyms_en: [anxious, nervousness, panic attack, nervous],
   ask: 常常紧张担心吗？, ask_en: "Are you often anxious?"}
- {name: 多思善虑, en: rumination, source: [memory],
   synonyms: [多思, 多虑, 善思, 善虑, 爱操心, 胡思乱想, 心事重, 脑子停不下来, 思绪纷来, 爱想事, 多愁],
   synonyms_en: [worrying, worry, worries, pensiveness, racing thoughts],
   ask: 爱反复想事吗？, ask_en: "Do you dwell on things?"}
- {name: 易惊, en: startling easily, source: [memory],
   synonyms: [善惊, 触事易惊, 易受惊, 闻声易惊, 闻声则惊, 惕惕, 惕惕不安, 心惊肉跳, 心惊,
     怵惕, 惊惶, 惊慌, 惊怯, 易受惊吓, 多惊, 心虚易惊, 惊恐不宁, 惕然而惊, 提心吊胆, 闻声即惊, 闻声响即惊,
     稍有声响即惊, 听到响声即惊],
   synonyms_en: [easily startled, easily frightened],
   ask: 容易受惊吗？, ask_en: "Do you startle easily?"}
- {name: 胆怯, en: timidity, source: [memory],
   synonyms: [胆小, 害怕],
   synonyms_en: [timid],
   ask: 胆子小、容易害怕吗？, ask_en: "Are you easily afraid?"}
- {name: 悲伤欲哭, en: tearfulness, source: [memory],
   synonyms: [善悲, 善哭, 喜悲, 喜哭, 易悲, 易哭, 悲忧善哭, 悲伤, 悲伤易哭, 想哭, 无故悲泣, 悲泣, 伤心欲哭, 无故哭泣, 时欲哭泣, 常欲哭, 哭泣,
     欲哭, 悲哭, 悲啼, 暗自流泪, 潸然泪下, 独自哭泣, 痛哭不止, 悲从中来, 好哭, 爱哭, 以泪洗面, 整日哭, 落泪],
   synonyms_en: [tearful, sadness, weepy, cries easily],
   ask: 常常莫名想哭吗？, ask_en: "Do you often feel like crying?"}
- {name: 心神不宁, en: unsettled mind, source: [memory],
   synonyms: [心神不安, 心神不定, 神志不宁, 神志不安, 情绪不宁, 精神不宁, 心绪不定, 心绪不宁,
     神不守舍, 魂不守舍, 六神无主, 心不在焉, 神魂不安, 心里不踏实, 静不下心],
   ask: 心里总是七上八下吗？, ask_en: "Do you feel unsettled?"}
- {name: 健忘, en: forgetfulness, source: [memory],
   synonyms: [善忘, 喜忘, 易忘, 记忆力减退, 记忆力下降, 记忆力差, 记忆减退, 记性差, 记性不好, 近事遗忘, 近事善忘, 遇事遗忘, 遇事善忘, 丢三落四, 多忘, 忘失前后, 记性不佳, 爱忘事, 容易忘事, 老忘事, 忘性大,
     前说后忘,
     转瞬即忘, 转眼即忘, 过目即忘, 随说随忘, 遗忘, 记不住, 失忆, 丢东忘西, 丢三忘四, 忘词, 转头就忘, 背过就忘, 常忘带],
   synonyms_en: [poor memory, forgetful, memory loss],
   ask: 容易忘事吗？, ask_en: "Are you forgetful?"}
- {name: 精神恍惚, en: absent-mindedness, source: [memory],
   synonyms: [神志恍惚, 神思恍惚, 神情恍惚, 心神恍惚, 恍惚, 神识恍惚,
     迷惘, 神情迷惘, 如痴如醉, 神思不定, 若有所失, 神思不属],
   ask: 会精神恍惚吗？, ask_en: "Does your mind drift?"}
- {name: 反应迟钝, en: mental slowness, source: [memory],
   synonyms: [思维迟钝, 思维迟缓, 动作迟钝, 迟钝, 神识滞钝, 神思欠敏]}
- {name: 神情呆滞, en: vacant look, kind: look, source: [memory],
   synonyms: [表情呆滞, 表情呆钝, 表情痴呆, 神情呆钝, 神志呆滞, 神志呆钝, 精神呆滞, 精神呆钝, 呆滞, 精神呆板, 目光发呆, 目光呆滞, 目光呆钝, 目光迟疑, 目光迟钝,
     目光迟滞, 两眼发呆, 发呆, 呆若木鸡, 呆坐,
     呆板, 木讷, 木僵, 痴坐, 呆立, 呆视, 如痴, 目瞪口呆, 目瞪如愚]}
- {name: 表情淡漠, en: apathy, kind: look, source: [memory],
   synonyms: [神情淡漠, 神志淡漠, 精神淡漠, 淡漠, 表情淡薄]}
- {name: 神昏, en: clouded consciousness, source: [memory],
   synonyms: [神志不清, 神志模糊, 神志昏蒙, 神志昏糊, 神志障碍, 神志丧失, 神志昏愦, 意识不清, 意识昏迷, 意识模糊, 意识昏蒙, 意识昏糊, 意识障碍, 意识昏愦, 神识不清, 神识昏迷, 神识模糊, 神识昏蒙, 神识昏糊, 神识障碍, 神识丧失, 神识昏愦, 神识朦胧, 昏愦, 昏蒙, 神志昏昧, 神志不明, 神志欠清, 神识昏昧, 神识不明, 神识欠清, 不醒人事, 昏昧, 昏不识人, 目不识人, 神识昏瞀,
     不知人, 失去知觉, 不识人, 神糊, 神志似明似昧,
     神迷, 神蒙, 昏糊, 昏瞀, 昏聩, 神昧, 迷糊不清, 昏沉不语, 不辨亲疏, 不认识人, 不认人, 不识亲友, 昏蒙不清, 浅昏迷, 半昏迷,
     昏不识亲],
   synonyms_en: [unconscious, confusion]}
- {name: 谵语, en: delirium, kind: sound, source: [memory],
   synonyms: [谵妄, 胡言乱语, 说胡话, 昏谵, 狂言, 谵狂, 胡乱言语, 妄言, 妄语,
     谵言, 呓语喃喃, 乱语, 胡言, 胡话]}
- {name: 狂躁, en: mania, broader: [精神错乱], source: [memory],
   synonyms: [发狂, 躁狂, 狂乱, 狂躁妄动, 狂妄, 狂躁不安, 如狂, 狂躁不宁, 躁狂不宁, 躁狂不安, 神志如狂, 其人如狂, 弃衣奔走, 狂奔, 到处乱跑, 外出乱跑, 逾垣上屋,
     登高而歌, 弃衣而走, 狂走, 狂越, 奔走不休, 裸体, 赤身露体, 力大无穷, 狂扰, 狂暴, 躁扰狂乱, 狂乱妄动, 高声歌骂]}
- {name: 昏仆, en: collapse with loss of consciousness, source: [memory],
   synonyms: [突然昏仆, 突然昏倒, 突然仆倒, 猝然昏仆, 猝然昏倒, 猝然仆倒, 卒然昏仆, 卒然昏倒, 卒然仆倒, 晕厥, 晕倒, 昏厥, 昏倒, 仆倒, 突然晕仆, 突然昏冒, 晕仆, 昏冒,
     晕厥跌仆, 昏厥跌仆, 猝倒, 厥仆, 昏晕跌仆, 眩仆,
     跌仆不省, 昏跌, 卒倒, 卒仆, 猝仆, 倒仆, 晕跌, 暴厥, 发厥, 昏死, 昏过去, 晕过去, 气厥, 突然跌倒,
     致跌仆, 跌仆神昏, 头昏跌仆, 昏然跌仆],
   synonyms_en: [fainting, syncope, fainted],
   ask: 晕倒过吗？, ask_en: "Have you fainted?"}
- {name: 言语不利, en: slurred speech, kind: sound, source: [memory],
   synonyms: [言语謇涩, 言语蹇涩, 言语不清, 言语含糊, 言语欠清, 语言謇涩, 语言蹇涩, 语言不清, 语言不利, 语言含糊, 语言欠清, 语謇, 语涩, 言謇, 口齿不清, 吐字不清, 语言含混,
     说话较不清楚, 说话不清楚, 发音困难, 语不成句, 吐词不清, 吐音不清, 言语缓慢, 说话慢],
   synonyms_en: [dysarthria],
   ask: 说话含糊、费劲吗？, ask_en: "Is your speech slurred?"}
- {name: 惊醒, en: waking with a start, broader: [易醒, 易惊], source: [memory],
   synonyms: [易惊醒, 睡中惊醒, 梦中惊醒, 时有惊醒, 睡中惊惕, 睡中惊叫, 心惊而醒, 夜惊, 惊叫而醒, 一惊一乍],
   ask: 睡着后容易惊醒吗？, ask_en: "Do you wake with a start?"}
- {name: 梦呓, en: sleep talking, source: [memory],
   synonyms: [说梦话, 呓语, 梦寐喊叫,
     梦中呼叫, 梦中喊叫, 梦话]}
- {name: 梦游, en: sleepwalking, source: [memory],
   synonyms: [梦行, 夜游]}
- {name: 梦交, en: sexual dreams, broader: [多梦], source: [memory],
   synonyms: [梦与鬼交, 梦与人交]}
- {name: 醒后不解乏, en: unrefreshing sleep, broader: [乏力], source: [memory],
   synonyms: [醒后疲乏, 醒后乏力, 醒后困倦,
     睡不解乏, 醒后仍困, 醒后仍感疲乏, 不解乏],
   synonyms_en: [wakes unrefreshed, wakes tired, non-restorative sleep, not rested]}
- {name: 昏睡, en: stupor, broader: [神昏, 嗜睡], source: [memory],
   synonyms: [昏睡不醒, 呼之能应, 呼之可醒, 嗜睡朦胧, 神志朦胧, 意识朦胧]}
- {name: 郑声, en: faint repetitive muttering, kind: sound, source: [memory],
   synonyms: [语言重复]}
- {name: 独语, en: talking to oneself, kind: sound, source: [memory],
   synonyms: [喃喃自语, 喃喃独语, 自言自语,
     喃喃不休, 喃喃, 自语, 自语自笑]}
- {name: 语无伦次, en: incoherent speech, kind: sound, source: [memory],
   synonyms: [言语错乱, 言语颠倒, 语言错乱, 语言颠倒, 错语, 答非所问, 词不达意, 辞不达意, 言语混乱, 语言混乱, 言语无伦,
     语无头绪, 言语支离]}
- {name: 多言, en: talkativeness, kind: sound, source: [memory],
   synonyms: [言语多, 言语增多, 话多, 话增多, 喋喋不休, 多语,
     言语不休, 滔滔不绝, 语多]}
- {name: 沉默寡言, en: taciturnity, source: [memory],
   synonyms: [寡言, 少言, 少语, 沉默, 默默不语, 独处不语, 神情默默, 不愿说话, 不愿与人交流, 缄默不语, 默然不语, 寡语, 喜静少言,
     不愿与人言, 不与人言, 不愿交谈, 不爱说话, 终日默坐, 问之懒答]}
- {name: 失语, en: aphasia, kind: sound, broader: [言语不利], source: [memory],
   synonyms: [不能言, 不能言语, 不语, 舌强不语, 言语不能, 无法言语, 口不能言]}
- {name: 哭笑无常, en: unprovoked laughing and crying, broader: [精神错乱], source: [memory],
   synonyms: [悲喜无常, 时哭时笑, 无故哭笑, 无故自笑, 忽歌忽笑, 哭笑不休, 或哭或笑, 又哭又笑,
     时歌时哭, 或歌或哭, 或歌或笑, 歌哭无常, 强哭强笑, 一阵哭一阵笑, 阵阵哭笑, 哭骂无常, 又哭又唱]}
- {name: 喜笑不休, en: uncontrolled laughter, broader: [精神错乱], source: [memory],
   synonyms: [善笑, 狂笑, 傻笑, 嬉笑不休, 嘻笑不禁, 歌笑不休,
     无故发笑, 自笑, 痴笑, 时时发笑, 独自发笑]}
- {name: 打人毁物, en: violent behaviour, broader: [狂躁], source: [memory],
   synonyms: [毁物, 伤人, 打骂, 骂詈, 骂詈不避亲疏, 骂詈叫号, 不避亲疏, 叫骂, 叫骂不休, 乱骂, 狂叫,
     骂人, 毁坏物品, 砸东西, 摔东西, 呼号怒骂, 怒骂]}
- {name: 精神错乱, en: mental derangement, source: [memory],
   synonyms: [神志失常, 神志错乱, 神志异常, 精神失常, 精神异常, 癫狂, 举止失常, 举止异常, 举止乖常, 举止怪异, 行为失常, 行为异常, 行为乖常, 行为怪异, 不知羞耻, 不知秽洁, 行为紊乱, 神志混乱,
     疯癫, 疯狂, 如癫如狂, 如癫如痴, 行为乖张, 妄作妄为, 不知污秽, 不避污秽, 秽洁不分, 洁秽不分, 行为怪僻]}
- {name: 幻觉, en: hallucinations, broader: [精神错乱], source: [memory],
   synonyms: [幻听, 幻视, 妄见, 妄闻, 如见鬼状, 耳边常闻,
     妄视, 妄听, 见鬼, 如见鬼神, 如有所见, 耳闻人语]}
- {name: 妄想, en: delusions, broader: [精神错乱], source: [memory],
   synonyms: [被害妄想]}
- {name: 多疑, en: suspiciousness, source: [memory],
   synonyms: [猜疑, 善疑, 多疑善虑, 疑虑, 敏感多疑, 疑神疑鬼],
   ask: 容易起疑心吗？, ask_en: "Do you easily grow suspicious?"}
- {name: 兴趣减退, en: loss of interest, broader: [抑郁], source: [memory],
   synonyms: [兴趣缺失, 兴趣下降, 兴趣丧失, 对事物无兴趣, 对事物不感兴趣, 兴趣淡漠,
     兴趣索然, 索然无味, 懒于做事, 生活懒散,
     啥都不想干, 什么都不想做, 什么都不想干, 提不起兴趣, 对什么都没兴趣],
   synonyms_en: [no motivation, lack of motivation, low motivation, anhedonia, lack of willpower,
     no drive]}
- {name: 悲观, en: hopelessness, broader: [抑郁], source: [memory],
   synonyms: [悲观失望, 悲观厌世, 绝望,
     厌世, 自责自罪, 自罪自责, 丧失信心, 自卑]}
- {name: 轻生念头, en: suicidal thoughts, broader: [抑郁], source: [memory],
   synonyms: [自杀念头, 自杀倾向, 自杀想法, 轻生倾向, 轻生想法, 不想活,
     欲寻短见, 痛不欲生, 欲自杀, 想自杀],
   synonyms_en: [suicidal ideation]}
- {name: 畏见生人, en: social withdrawal, source: [memory],
   synonyms: [不愿见人, 怕见人, 不欲见人, 喜独处, 孤僻, 独居暗室, 不欲与人交往, 闭户独居, 不与人交往, 不愿出门]}
- {name: 恶闻声响, en: intolerance of noise, source: [memory],
   synonyms: [恶闻人声, 恶闻声音, 恶闻吵, 怕人声, 怕声音, 怕吵, 畏声, 怕声响, 听声音刺耳, 听声刺耳]}
- {name: 注意力不集中, en: poor concentration, source: [memory],
   synonyms: [注意力涣散, 注意力不能集中, 注意力下降, 精神不集中, 思想不集中, 神思涣散, 注意力难以集中,
     精力难以集中, 精力不集中, 精神难以集中, 注意力差, 走神],
   ask: 注意力难集中吗？, ask_en: "Is it hard to concentrate?",
   synonyms_en: [difficulty concentrating, trouble concentrating, can't concentrate, poor focus, can't focus]}
- {name: 犹豫不决, en: indecision, source: [memory],
   synonyms: [遇事不决, 遇事优柔寡断, 不决, 优柔寡断, 拿不定主意]}
- {name: 智力减退, en: cognitive decline, source: [memory],
   synonyms: [智能低下, 智能下降, 智能减退, 智能迟钝, 智力低下, 智力下降, 智力迟钝, 计算力下降, 计算力减退, 愚笨, 判断力下降, 判断力障碍, 认知功能下降, 认知障碍,
     计算力差, 理解力差, 缺乏思维能力]}
- {name: 定向障碍, en: disorientation, broader: [智力减退], source: [memory],
   synonyms: [不识家门, 不辨方向, 不识亲人, 定向力障碍, 定向力下降, 迷失方向, 不识人物, 亲疏不辨, 迷路, 不识归路,
     不识家人, 不认家人, 不认父母, 不认识家人]}
- {name: 亢奋, en: overexcitement, source: [memory],
   synonyms: [精神亢奋, 精神兴奋, 情绪亢奋, 情绪兴奋]}
- {name: 循衣摸床, en: picking at bedclothes, kind: look, broader: [神昏], source: [memory],
   synonyms: [撮空, 撮空理线, 捻衣摸床, 两手摸索, 摸索衣扣, 抓空]}
- {name: 两手握固, en: clenched fists, kind: look, source: [memory],
   synonyms: [双手握固, 双手紧握, 两拳紧握, 两手紧握, 两手握紧, 手足握固]}
- {name: 手撒, en: limp open hands, kind: look, excludes: [两手握固], source: [memory],
   synonyms: [手撒肢软, 手撒肢瘫, 撒手]}
- {name: 目合口开, en: eyes shut and mouth open, kind: look, excludes: [牙关紧闭], source: [memory],
   synonyms: [目合口张, 口开, 口开目合]}
- {name: 癫痫发作, en: seizure, broader: [抽搐], source: [memory],
   synonyms: [癫痫, 痫证发作, 痫病发作, 羊角风, 羊癫风,
     痫证, 痫病, 痫症, 抽羊角风, 癫疾, 小发作]}
- {name: 发作时怪叫, en: cry at the onset of a fit, kind: sound, source: [memory],
   synonyms: [口中怪叫, 口中如作猪羊叫声, 怪叫, 尖叫, 吼叫]}
- {name: 夜间谵语, en: delirium at night, kind: sound, broader: [谵语, 夜间加重], source: [memory],
   synonyms: [入夜谵语, 暮则谵语, 夜则谵语]}
- {name: 静卧不烦, en: lying quiet and withdrawn, kind: look, excludes: [烦躁], source: [memory],
   synonyms: [静而不烦, 喜静少动, 安静少动]}
- {name: 痴呆, en: dementia-like dullness, broader: [神情呆滞, 智力减退], source: [memory],
   synonyms: [神志痴呆, 神情痴呆, 精神痴呆, 呆傻, 神呆, 痴傻]}
- {name: 情绪不稳, en: labile mood, broader: [心神不宁], source: [memory],
   synonyms: [情绪多变, 情绪易波动, 情绪不稳定, 喜怒无常, 喜怒莫测],
   synonyms_en: [mood swings, moodiness, moody, emotional lability, emotionally labile],
   ask: 情绪起伏大吗？, ask_en: "Does your mood swing?"}
- {name: 心中懊憹, en: oppressive vexation, broader: [心烦], source: [memory],
   synonyms: [心中懊恼, 心中懊侬, 心烦懊憹, 心烦懊恼, 心烦懊侬, 懊憹, 懊恼, 懊侬]}
- {name: 虚烦, en: restlessness with weakness, broader: [心烦], source: [memory],
   synonyms: [虚烦不安, 虚烦不宁]}
- {name: 恐惧, en: fearfulness, broader: [胆怯, 易惊], source: [memory],
   synonyms: [善恐, 易恐, 多恐, 惊恐, 惊恐不安, 恐惧不安, 如人将捕之, 恐怖, 不敢独宿, 不敢独处, 不敢独行, 惶恐, 惶恐不安,
     惊惧, 畏惧, 惧怕, 恐慌, 惶惶不安, 惶惶, 心怀恐惧, 如人将捕, 不敢独睡, 不敢独自出门, 怕黑]}
- {name: 时清时昧, en: fluctuating consciousness, broader: [神昏], source: [memory],
   synonyms: [神志时清时昧, 神志似清似昧, 神识时清时昧, 神识似清似昧, 时清时乱, 神志时清时糊, 时清时糊, 似清似昧, 时明时昧, 时昏时醒, 时而清醒, 时清时昏]}
- {name: 昏迷, en: coma, broader: [神昏], source: [memory],
   synonyms: [神志昏迷, 深度昏迷, 昏迷不醒, 不省人事, 人事不省, 人事不知, 昏不知人, 呼之不应, 意识丧失, 唤之不醒, 呼之不醒,
     昏不知事, 昏愦不语, 昏睡不语, 呼唤不应, 叫之不应, 不省, 知觉全无]}
- {name: 短暂失神, en: brief absences, kind: look, source: [memory],
   synonyms: [失神发作, 愣神发作, 愣神, 呆木无知]}
- {name: 醒后难眠, en: difficulty getting back to sleep, broader: [易醒], source: [memory],
   synonyms: [醒后难以入睡, 醒后难再入睡, 醒后不易再睡, 醒后不能再睡, 醒后难寐, 醒后则不易再睡, 醒后难复眠,
     醒了就难再睡, 醒后难再睡, 再难入睡]}
- {name: 睡眠颠倒, en: reversed sleep pattern, broader: [失眠], source: [memory],
   synonyms: [昼夜颠倒, 昼睡夜醒, 晨昏颠倒, 日夜颠倒, 昼睡夜躁]}
- {name: 强迫思虑, en: intrusive thoughts, broader: [多思善虑], source: [memory],
   synonyms: [强迫思维, 强迫观念]}
