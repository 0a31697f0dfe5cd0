# Sleep, mood, thought and consciousness.
- {name: 失眠, en: insomnia, source: [memory],
   synonyms: [不寐, 寐差, 寐欠佳, 寐不佳, 寐不安, 寐欠安, 寐不宁, 寐不好, 寐较差, 眠差, 眠欠佳, 眠不佳, 眠不安, 眠欠安, 眠不宁, 眠不好, 眠较差, 睡眠差, 睡眠欠佳, 睡眠不佳, 睡眠不安, 睡眠欠安, 睡眠不宁, 睡眠不好, 睡眠较差, 夜寐差, 夜寐欠佳, 夜寐不佳, 夜寐不安, 夜寐欠安, 夜寐不宁, 夜寐不好, 夜寐较差, 夜眠差, 夜眠欠佳, 夜眠不佳, 夜眠不安, 夜眠欠安, 夜眠不宁, 夜眠不好, 夜眠较差, 少寐, 少眠, 睡不着, 睡不好, 不得眠, 不能寐, 不眠, 不得寐, 睡眠障碍, 寐少, 眠少, 夜不安寐, 夜不能寐, 夜不安眠, 夜卧不安, 夜卧不宁, 睡卧不安, 睡卧不宁]}
- {name: 入睡困难, en: difficulty falling asleep, broader: [失眠], source: [memory],
   synonyms: [难以入睡, 难以入眠, 难以入寐, 不易入睡, 不易入眠, 不易入寐, 难于入睡, 难于入眠, 难于入寐, 难入睡, 难入眠, 难入寐, 入睡难, 入眠困难, 辗转难眠, 辗转反侧]}
- {name: 易醒, en: waking easily, broader: [失眠], source: [memory],
   synonyms: [眠浅易醒, 睡后易醒, 寐而易醒, 睡而易醒, 寐浅易醒, 眠浅, 眠不实, 寐浅, 寐不实, 睡眠浅, 睡眠不实, 时寐时醒, 醒后难以入睡, 醒后难再入睡, 醒后不易再睡, 醒后难眠]}
- {name: 早醒, en: waking early, broader: [失眠], source: [memory],
   synonyms: [醒得早]}
- {name: 彻夜不眠, en: sleepless nights, broader: [失眠], source: [memory],
   synonyms: [彻夜不寐, 彻夜难眠, 彻夜不能入睡, 通宵不寐, 通宵难眠, 通宵不眠, 通宵不能入睡, 整夜不寐, 整夜难眠, 整夜不眠, 整夜不能入睡]}
- {name: 多梦, en: many dreams, source: [memory],
   synonyms: [梦多, 夜梦多, 夜梦纷纭, 夜梦纷扰, 乱梦多, 乱梦纷纭, 乱梦纷扰, 梦扰, 爱做梦]}
- {name: 噩梦, en: nightmares, broader: [多梦], source: [memory],
   synonyms: [恶梦, 噩梦纷纭, 噩梦多, 恶梦纷纭, 恶梦多, 梦魇]}
- {name: 嗜睡, en: sleepiness, source: [memory],
   synonyms: [多寐, 多睡, 多眠, 思睡, 欲寐, 但欲寐, 昏昏欲睡, 犯困, 嗜卧, 喜卧, 欲睡]}
- {name: 心烦, en: vexation, source: [memory],
   synonyms: [烦闷, 心中烦, 心中烦闷, 心烦意乱, 心中烦热, 心烦不安, 虚烦, 心中懊憹, 心中懊恼, 懊憹, 易烦]}
- {name: 烦躁, en: restlessness, broader: [心烦], source: [memory],
   synonyms: [烦躁不安, 烦躁不宁, 躁扰, 躁动, 躁扰不宁, 躁动不安, 躁烦, 坐卧不安, 坐立不安, 坐卧不宁, 烦燥]}
- {name: 急躁易怒, en: irritability, source: [memory],
   synonyms: [易怒, 善怒, 多怒, 急躁, 性情急躁, 性情暴躁, 性情急, 脾气急躁, 脾气暴躁, 脾气急, 情绪急躁, 情绪暴躁, 情绪急, 爱发脾气, 爱生气, 易激动, 易生气, 易激惹, 易发脾气, 性急, 暴躁]}
- {name: 抑郁, en: low mood, source: [memory],
   synonyms: [情志抑郁, 情志低落, 情志郁闷, 情志忧郁, 精神抑郁, 精神低落, 精神郁闷, 精神忧郁, 情绪抑郁, 情绪低落, 情绪郁闷, 情绪忧郁, 心情抑郁, 心情低落, 心情郁闷, 心情忧郁, 性情抑郁, 性情低落, 性情郁闷, 性情忧郁, 忧郁, 闷闷不乐, 郁郁寡欢, 郁郁不乐, 郁闷]}
- {name: 焦虑, en: anxiety, source: [memory],
   synonyms: [精神紧张, 精神焦虑, 情绪紧张, 情绪焦虑, 紧张, 焦虑不安]}
- {name: 多思善虑, en: rumination, source: [memory],
   synonyms: [多思, 多虑, 善思, 善虑, 爱操心, 胡思乱想]}
- {name: 易惊, en: startling easily, source: [memory],
   synonyms: [善惊, 易恐, 善恐, 惊恐, 惊惕, 惊惕不安, 惊恐不安, 触事易惊, 易受惊]}
- {name: 胆怯, en: timidity, source: [memory],
   synonyms: [胆小, 害怕, 恐惧]}
- {name: 悲伤欲哭, en: tearfulness, source: [memory],
   synonyms: [善悲, 善哭, 喜悲, 喜哭, 易悲, 易哭, 悲忧善哭, 悲伤, 悲伤易哭, 想哭]}
- {name: 心神不宁, en: unsettled mind, source: [memory],
   synonyms: [心神不安, 心神不定, 神志不宁, 神志不安, 情绪不宁, 情绪不稳]}
- {name: 健忘, en: forgetfulness, source: [memory],
   synonyms: [善忘, 喜忘, 易忘, 记忆力减退, 记忆力下降, 记忆力差, 记忆减退, 记性差, 记性不好]}
- {name: 精神恍惚, en: absent-mindedness, source: [memory],
   synonyms: [神志恍惚, 神思恍惚, 神情恍惚, 心神恍惚, 恍惚]}
- {name: 反应迟钝, en: mental slowness, source: [memory],
   synonyms: [思维迟钝, 思维迟缓, 动作迟钝, 动作迟缓, 迟钝]}
- {name: 神情呆滞, en: vacant look, kind: look, source: [memory],
   synonyms: [表情呆滞, 表情呆钝, 表情痴呆, 神情呆钝, 神情痴呆, 神志呆滞, 神志呆钝, 神志痴呆, 精神呆滞, 精神呆钝, 精神痴呆, 痴呆, 呆滞]}
- {name: 表情淡漠, en: apathy, kind: look, source: [memory],
   synonyms: [神情淡漠, 神志淡漠, 精神淡漠, 淡漠]}
- {name: 神昏, en: clouded consciousness, source: [memory],
   synonyms: [神志不清, 神志昏迷, 神志模糊, 神志昏蒙, 神志昏糊, 神志障碍, 神志丧失, 神志昏愦, 神志朦胧, 意识不清, 意识昏迷, 意识模糊, 意识昏蒙, 意识昏糊, 意识障碍, 意识丧失, 意识昏愦, 意识朦胧, 神识不清, 神识昏迷, 神识模糊, 神识昏蒙, 神识昏糊, 神识障碍, 神识丧失, 神识昏愦, 神识朦胧, 昏迷, 昏睡, 昏愦, 昏蒙, 昏不知人, 不省人事, 人事不省, 人事不知]}
- {name: 谵语, en: delirium, kind: sound, source: [memory],
   synonyms: [谵妄, 胡言乱语, 说胡话]}
- {name: 狂躁, en: mania, source: [memory],
   synonyms: [发狂, 躁狂, 狂乱, 狂躁妄动, 狂妄, 狂躁不安, 如狂]}
- {name: 昏仆, en: collapse with loss of consciousness, source: [memory],
   synonyms: [突然昏仆, 突然昏倒, 突然仆倒, 猝然昏仆, 猝然昏倒, 猝然仆倒, 卒然昏仆, 卒然昏倒, 卒然仆倒, 晕厥, 晕倒, 昏厥, 昏倒]}
- {name: 言语不利, en: slurred speech, kind: sound, source: [memory],
   synonyms: [言语謇涩, 言语蹇涩, 言语不清, 言语含糊, 言语欠清, 语言謇涩, 语言蹇涩, 语言不清, 语言不利, 语言含糊, 语言欠清, 语謇, 语涩, 言謇, 口齿不清, 吐字不清]}
