# Causes, triggers and habits.
- {name: 受寒, en: exposure to cold, kind: history, source: [memory],
   synonyms: [受凉, 着凉, 感凉, 感寒, 感受风寒, 感受寒邪, 感冒风寒, 受风寒, 外感风寒, 复感风寒, 受冷, 贪凉, 保暖不慎, 衣着单薄, 冒寒, 触寒, 受冻, 冒风寒, 卧地,
     露宿, 冷水浴, 洗冷水, 下冷水, 接触冷水, 风雪,
     感受寒凉, 寒邪侵袭, 着寒, 中寒, 受了凉, 受了寒, 挨冻, 涉冷水, 冷水洗, 夜卧受凉, 衣被单薄, 冒雪, 冒风雪, 感寒邪,
     遇冷受凉, 偶感寒凉, 冷风吹, 睡卧受凉, 天气骤冷, 气温骤降, 天骤冷, 汗后冲凉, 冷水冲头, 感新凉, 纳凉, 在冷库],
   synonyms_en: [caught a chill],
   ask: 发病前受过凉吗？, ask_en: "Did you get chilled before it began?"}
- {name: 受风, en: exposure to wind, kind: history, source: [memory],
   synonyms: [吹风, 当风, 冒风, 感风, 汗出当风, 吹空调, 感受风邪,
     风吹, 露卧, 乘凉, 吹电扇, 电扇吹, 开窗而卧, 被风吹],
   ask: 发病前吹过风吗？, ask_en: "Were you in a draught before it began?"}
- {name: 受湿, en: exposure to damp, kind: history, source: [memory],
   synonyms: [淋雨, 涉水, 冒雨, 受潮, 居处潮湿, 环境潮湿, 居住潮湿, 久居湿地, 久处湿地, 久卧湿地, 感受寒湿, 感受湿邪, 水中作业, 游泳, 汗出入水, 汗出沐浴, 汗后入水, 汗后沐浴,
     遭雨, 被雨淋, 雨淋, 落水, 水田作业, 坐卧湿地, 住处潮湿,
     淋湿, 雨水淋, 冒雨受湿, 湿地, 卧湿, 睡湿地, 水湿浸渍, 常在水中, 井下作业, 阴暗潮湿,
     阴湿之处, 潮湿之处, 潮湿之地, 淋了雨, 居处卑湿, 回南天],
   ask: 淋过雨，或住的地方潮湿吗？, ask_en: "Have you been soaked, or do you live somewhere damp?"}
- {name: 受暑, en: exposure to summer heat, kind: history, source: [memory],
   synonyms: [中暑, 冒暑, 感暑, 烈日下劳作, 烈日下, 烈日作业, 烈日暴晒, 高温下劳作, 高温下, 高温作业, 高温暴晒, 暴晒, 感受暑热, 感受暑邪, 天气炎热, 酷暑, 暑天受热,
     曝晒,
     伤暑, 烈日, 酷热, 日晒过久, 高温环境, 暑热天, 冒暑劳作],
   ask: 发病前在高温下待过吗？, ask_en: "Were you out in the heat before it began?"}
- {name: 夏季发病, en: onset in summer, kind: history, source: [memory],
   synonyms: [盛夏, 夏季, 夏月, 暑天, 暑月, 夏令, 长夏, 炎夏, 时值盛夏, 时值夏季, 时值暑期, 仲夏, 夏末, 时值暑季, 暑季]}
- {name: 秋燥季节, en: onset in dry autumn, kind: history, source: [memory],
   synonyms: [气候干燥, 天气干燥, 初秋, 深秋, 秋令, 秋燥, 久晴无雨]}
- {name: 外感后, en: following a respiratory infection, kind: history, source: [memory],
   synonyms: [感冒后, 感冒之后, 感冒以后, 外感之后, 外感以后, 上感后, 上感之后, 上感以后, 因感冒, 因外感, 偶感外邪, 复感外邪, 感受外邪, 感冒愈后, 感受时邪, 重感外邪,
     患感冒, 曾感冒, 感冒起, 感冒引起, 不慎感冒, 偶感风寒, 因患感冒, 感冒数日,
     感冒, 伤风, 着凉感冒, 上感, 上呼吸道感染, 新感, 外感风邪, 感邪, 重感冒, 流感后],
   synonyms_en: [after a cold],
   ask: 是感冒以后开始的吗？, ask_en: "Did it begin after a cold?"}
- {name: 热病后, en: following a febrile illness, kind: history, source: [memory],
   synonyms: [热病后期, 热病之后, 温病后, 温病后期, 温病之后, 高热后, 高热后期, 高热之后,
     麻疹后, 出疹后, 伤寒后, 高烧后, 肺炎后, 痢后, 疟后, 脑炎后, 时病后, 痢疾愈后, 痢疾之后, 伤寒愈后, 猩红热后],
   ask: 是发高烧以后开始的吗？, ask_en: "Did it begin after a fever?"}
- {name: 大病后, en: following a serious illness, kind: history, source: [memory],
   synonyms: [大病之后, 大病初愈, 病后失调, 病后体虚,
     病后, 重病后, 久病后, 病后失养, 失于调养, 失于调理, 病后未复]}
- {name: 术后, en: following surgery, kind: history, source: [memory],
   synonyms: [手术后, 手术之后, 手术以后, 切除后, 开刀后,
     切除术后, 结扎后, 结扎术后, 刮宫后, 清宫后, 术毕]}
- {name: 放化疗后, en: following chemotherapy or radiotherapy, kind: history, source: [memory],
   synonyms: [化疗后, 化疗, 放疗后, 放疗]}
- {name: 外伤, en: injury, kind: history, source: [memory],
   synonyms: [跌打损伤, 跌打, 跌仆损伤, 跌仆, 扭伤, 摔伤, 撞伤, 挫伤, 砸伤, 创伤, 闪挫, 摔倒, 跌倒, 车祸, 外伤史, 闪腰, 软组织损伤, 扭腰, 脱臼, 跌扑损伤,
     跌伤, 击伤, 打伤, 压伤, 碰伤, 坠落, 被打, 殴打,
     跌跤, 摔跤, 跌落, 摔下, 跌下, 坠地, 坠下, 撞击, 挤压伤, 刀伤, 刺伤, 扭挫, 闪伤, 伤筋, 受伤, 撞倒, 砸中, 踢伤, 跌损, 扭闪,
     岔气, 闪腰岔气, 被撞,
     扭了, 崴了, 崴脚, 闪了腰, 摔了, 磕了, 撞了],
   synonyms_en: [trauma, sprain],
   ask: 受过外伤吗？, ask_en: "Have you been injured?"}
- {name: 头部外伤, en: head injury, kind: history, broader: [外伤], source: [memory],
   synonyms: [头外伤, 头部受伤, 头震荡, 颅脑外伤, 颅脑部受伤, 颅脑震荡, 脑外伤, 脑部受伤, 脑震荡, 头部外伤史,
     头部撞伤, 头部着地, 头先着地, 头部被击, 头部跌伤, 颅脑损伤]}
- {name: 烧烫伤, en: burn, kind: history, broader: [外伤], source: [memory],
   synonyms: [烧伤, 烫伤, 灼伤]}
- {name: 虫兽咬伤, en: bite or sting, kind: history, broader: [外伤], source: [memory],
   synonyms: [虫咬, 虫咬伤, 虫叮咬, 蛇咬, 蛇咬伤, 蛇叮咬, 犬咬, 犬咬伤, 犬叮咬, 毒虫咬, 毒虫咬伤, 毒虫叮咬, 蚊虫咬, 蚊虫咬伤, 蚊虫叮咬, 蜂蜇伤, 蜂螫伤, 蜇伤, 螫伤,
     咬伤, 狗咬]}
- {name: 皮肤破损, en: broken skin, kind: look, source: [memory],
   synonyms: [破损, 皮肤破伤, 破伤]}
- {name: 失血史, en: past blood loss, kind: history, source: [memory],
   synonyms: [失血过多, 失血后, 失血,
     出血过多, 流血过多, 亡血, 大失血],
   ask: 有过大量失血吗？, ask_en: "Have you lost a lot of blood?"}
- {name: 饮食不节, en: irregular or excessive eating, kind: history, source: [memory],
   synonyms: [饮食不慎, 饮食失节, 饮食不当, 饮食不规律, 饮食失调, 饮食无度, 饥饱失常, 饥饱无常, 饥饱不均, 三餐不定, 三餐不规律, 饮食不定时, 三餐不定时,
     饮食无规律, 饮食失宜, 饮食无常, 饥饱不匀, 饥饱不一, 饥饱失调, 饥饱不时, 饥一顿饱一顿, 饮食所伤, 食不定时,
     饮食无定, 饮食不时, 饮食无定时, 吃饭没有定时, 常吃夜宵, 夜宵不断, 常不吃早饭, 常不吃早餐, 零食不断, 零食不离口,
     贪吃零食, 生冷不忌, 饮食草率],
   synonyms_en: [irregular meals],
   ask: 吃饭饥一顿饱一顿吗？, ask_en: "Are your meals irregular?"}
- {name: 暴饮暴食, en: overeating, kind: history, broader: [饮食不节], source: [memory],
   synonyms: [伤食, 饱食, 过食, 饮食过量, 饮食过多, 饮食过饱, 进食过量, 进食过多, 进食过饱, 食积, 吃多了, 聚餐, 饮食过度,
     饱餐, 暴食, 贪食过量, 停食, 食滞, 宿食, 过饱, 赴宴, 恣啖, 饱啖],
   ask: 发病前吃得太多吗？, ask_en: "Did you overeat before it began?"}
- {name: 饮食不洁, en: contaminated food, kind: history, source: [memory],
   synonyms: [不洁饮食, 不洁食物, 变质饮食, 变质食物, 误食, 不洁之物, 腐败食物,
     不洁食品, 馊饭, 隔夜饭, 食物中毒, 饮生水, 喝生水, 吃剩饭, 吃未洗瓜果, 食隔宿, 吃隔夜],
   ask: 吃过可能变质的东西吗？, ask_en: "Have you eaten anything that might be off?"}
- {name: 过食生冷, en: too much cold or raw food, kind: history, broader: [饮食不节], source: [memory],
   synonyms: [嗜食生冷, 嗜食冷饮, 嗜食寒凉, 嗜食瓜果, 贪食生冷, 贪食冷饮, 贪食寒凉, 贪食瓜果, 恣食生冷, 恣食冷饮, 恣食寒凉, 恣食瓜果, 多食生冷, 多食冷饮, 多食寒凉, 多食瓜果, 进食生冷, 进食冷饮, 进食寒凉, 进食瓜果, 喜吃生冷, 喜吃冷饮, 喜吃寒凉, 喜吃瓜果, 食生冷, 食冷饮, 食寒凉, 食瓜果, 贪凉饮冷, 常食冰品,
     瓜果冷饮, 喜食冰, 饮冷后,
     恣啖生冷, 过食冷饮, 过食瓜果, 过食寒凉, 吃冷饮, 吃冰棍, 吃冰棒, 吃冷饭, 饮冷水, 食冷物, 贪凉食冷, 吃生冷, 过饮冷水,
     喝凉水后, 喝冷水后, 喝冰水后, 喝冷饮后, 爱喝冰, 喜欢喝冰, 酷爱冰饮, 饮冰水, 嗜冰],
   ask: 常吃生冷的东西吗？, ask_en: "Do you often have cold or raw food?"}
- {name: 嗜食肥甘, en: rich diet, kind: history, broader: [饮食不节], source: [memory],
   synonyms: [过食肥甘, 过食油腻, 过食厚味, 过食肥甘厚味, 过食甜食, 过食肥腻, 嗜食油腻, 嗜食厚味, 嗜食肥甘厚味, 嗜食甜食, 嗜食肥腻, 喜食肥甘, 喜食油腻, 喜食厚味, 喜食肥甘厚味, 喜食甜食, 喜食肥腻, 恣食肥甘, 恣食油腻, 恣食厚味, 恣食肥甘厚味, 恣食甜食, 恣食肥腻, 多食肥甘, 多食油腻, 多食厚味, 多食肥甘厚味, 多食甜食, 多食肥腻, 偏嗜肥甘, 偏嗜油腻, 偏嗜厚味, 偏嗜肥甘厚味, 偏嗜甜食, 偏嗜肥腻, 嗜肥甘, 嗜油腻, 嗜厚味, 嗜肥甘厚味, 嗜甜食, 嗜肥腻, 膏粱厚味, 肥甘厚味, 肥甘厚腻,
     素嗜膏粱, 醇酒厚味, 喜食肉类, 嗜食肉类, 嗜纳牛羊肉,
     恣食膏粱, 膏粱, 恣啖肥甘, 嗜肉, 喜食油炸, 油荤厚腻, 过食油荤, 喜食荤腥, 酒肉过度, 爱吃肥肉, 好吃肥肉, 喜吃肥肉,
     嗜食肥肉, 爱吃油炸, 喜吃油炸, 喜吃炸鸡],
   ask: 爱吃油腻或甜的东西吗？, ask_en: "Do you eat a lot of rich or sweet food?",
   synonyms_en: [greasy diet, eats fried food, fatty diet]}
- {name: 嗜食辛辣, en: spicy diet, kind: history, broader: [饮食不节], source: [memory],
   synonyms: [过食辛辣, 过食辣, 过食煎炸, 过食烧烤, 嗜食辣, 嗜食煎炸, 嗜食烧烤, 喜食辛辣, 喜食辣, 喜食煎炸, 喜食烧烤, 恣食辛辣, 恣食辣, 恣食煎炸, 恣食烧烤, 多食辛辣, 多食辣, 多食煎炸, 多食烧烤, 偏嗜辛辣, 偏嗜辣, 偏嗜煎炸, 偏嗜烧烤, 嗜辛辣, 嗜辣, 嗜煎炸, 嗜烧烤, 进食辛辣, 进食辣, 进食煎炸, 进食烧烤, 喜辛辣, 喜辣, 喜煎炸, 喜烧烤, 喜食炸物,
     辛辣炙煿, 嗜食炙煿, 过食炙煿, 喜吃辣, 爱吃辣],
   ask: 爱吃辣的吗？, ask_en: "Do you eat a lot of spicy food?"}
- {name: 嗜酒, en: heavy drinking, kind: history, source: [memory],
   synonyms: [酗酒, 好酒, 醉酒, 长期饮酒, 大量饮酒, 过量饮酒, 经常饮酒, 饮酒过度, 饮酒过多, 饮酒过量, 饮酒史, 饮酒后, 酒后, 嗜好饮酒, 喜饮酒, 喜喝酒, 爱饮酒, 爱喝酒, 好饮酒, 好喝酒, 长期过量饮酒,
     酒食过度, 酒客, 酷嗜饮酒, 素喜饮酒, 豪饮, 应酬多, 经常应酬, 饮酒习惯,
     纵酒, 贪杯, 酒癖, 伤酒, 饮酒无度, 每日饮酒, 常饮酒, 素好饮, 嗜酒成癖, 每日饮白酒, 每晚饮白酒, 日饮白酒,
     每日饮啤酒, 每晚饮啤酒, 日饮啤酒, 连日饮酒, 每天饮酒, 饮酒多, 平日饮酒],
   ask: 经常喝酒吗？, ask_en: "Do you often drink alcohol?"}
- {name: 吸烟, en: smoking, kind: history, source: [memory],
   synonyms: [抽烟, 嗜烟, 吸烟史],
   synonyms_en: [smoker],
   ask: 吸烟吗？, ask_en: "Do you smoke?"}
- {name: 嗜烟酒, en: smoking and drinking, kind: history, broader: [嗜酒, 吸烟], source: [memory],
   synonyms: [嗜好烟酒, 嗜好烟酒过度, 烟酒, 烟酒过度]}
- {name: 嗜浓茶, en: strong tea or coffee, kind: history, source: [memory],
   synonyms: [喜饮浓茶, 喜饮咖啡, 常饮浓茶, 常饮咖啡, 嗜饮浓茶, 嗜茶, 好饮浓茶]}
- {name: 食鱼虾后发作, en: onset after seafood, kind: history, broader: [饮食诱发], source: [memory],
   synonyms: [食鱼虾, 食鱼虾后, 食海鲜, 食海鲜后, 食鱼腥, 食鱼腥后, 进食鱼虾, 进食鱼虾后, 进食海鲜, 进食海鲜后, 进食鱼腥, 进食鱼腥后, 吃鱼虾, 吃鱼虾后, 吃海鲜, 吃海鲜后, 吃鱼腥, 吃鱼腥后]}
- {name: 节食, en: dieting, kind: history, source: [memory],
   synonyms: [过度减肥, 减肥]}
- {name: 情志不遂, en: emotional strain, kind: history, source: [memory],
   synonyms: [情志不畅, 情志失调, 情志刺激, 情志内伤, 情志所伤, 情志怫郁, 精神刺激, 精神创伤, 精神波动, 精神压力大, 情绪刺激, 情绪创伤, 情绪波动, 情绪压力大, 所愿不遂, 心情不畅, 心情不舒畅, 工作压力大, 工作压力较大, 工作压力过大, 学习压力大, 学习压力较大, 学习压力过大, 生活压力大, 生活压力较大, 生活压力过大, 压力大, 压力较大, 压力过大, 家庭不和, 不顺心, 情绪压抑, 心情压抑, 压力繁重, 压力加重, 精神负担, 家事纠纷,
     心中郁结, 失恋, 心情抑郁不畅, 情怀不遂, 情怀不悦, 郁怒伤肝, 受刺激, 心情不快, 情绪不快, 精神不快, 精神受挫, 遭受打击, 精神打击, 夫妻不和, 工作不顺, 忧愤, 含怒, 委屈,
     遭受刺激, 思想负担,
     所欲不遂, 事不遂心, 事与愿违, 处境不顺, 境遇不佳, 情志失和, 精神受刺激, 精神压力, 家庭纠纷, 家庭矛盾, 婆媳不和, 与人不和,
     受批评, 受委屈, 精神上受, 七情内伤, 七情所伤, 怫郁, 拂逆, 思想包袱, 思想斗争, 忧郁成疾, 高考落榜, 精神因素, 刺激过强,
     强烈刺激],
   synonyms_en: [stress, stressed, under stress, high stress, work stress, emotional stress,
     stressful job],
   ask: 最近压力大或有烦心事吗？, ask_en: "Have you been under strain lately?"}
- {name: 恼怒, en: a fit of anger, kind: history, broader: [情志不遂], source: [memory],
   synonyms: [生气, 大怒, 暴怒, 郁怒, 发怒, 动怒, 气恼, 争吵, 吵架, 生闷气, 情绪激动, 发生口角, 与人口角,
     盛怒, 忿怒, 愤怒, 恚怒, 气愤, 怄气, 呕气, 动肝火, 着急生气, 大吵, 口角之后, 受气, 因气, 生了气, 与人斗气,
     生了一场气, 心里有气],
   ask: 发病前生过气吗？, ask_en: "Did it begin after you were angry?"}
- {name: 思虑过度, en: overthinking, kind: history, source: [memory],
   synonyms: [思虑太过, 思虑过多, 用脑过度, 用脑太过, 用脑过多, 劳心过度, 劳心太过, 劳心过多, 操心过度, 操心太过, 操心过多, 劳神过度, 劳神太过, 劳神过多, 忧思, 伏案劳动, 脑力工作, 脑力劳动,
     学习紧张, 脑力劳动过度, 谋虑过度, 曲运神机,
     用心过度, 苦思, 劳神, 耗神, 攻读, 苦读, 用功过度, 忧思过度, 忧虑过度, 操心, 思虑伤脾, 长期思虑],
   ask: 最近很费心、用脑多吗？, ask_en: "Have you had a lot on your mind?"}
- {name: 悲伤过度, en: grief, kind: history, broader: [情志不遂], source: [memory],
   synonyms: [悲痛, 悲哀, 悲恸, 亲人去世, 亲人偶, 亲人亲, 亲人子, 丧去世, 丧偶, 丧亲, 丧子, 丧夫, 丧妻, 丧母, 丧父, 亲人亡故, 悲哀过度,
     哀伤, 过度悲伤, 悲恸过度, 痛失, 丧女]}
- {name: 受惊, en: a fright, kind: history, source: [memory],
   synonyms: [惊吓, 受惊吓, 受到惊吓, 暴受惊恐, 暴受惊吓, 突受惊恐, 突受惊吓, 卒受惊恐, 卒受惊吓, 受惊诱发, 大惊, 惊骇, 受了惊吓, 遭受惊恐,
     惊恐所伤, 因惊, 惊后, 被吓, 吓着, 遭惊, 受恐吓, 惊吓后, 闻巨响],
   ask: 发病前受过惊吓吗？, ask_en: "Did you have a fright before it began?"}
- {name: 劳累, en: overwork, kind: history, source: [memory],
   synonyms: [过度劳累, 过度劳倦, 过度操劳, 劳倦, 操劳, 过劳, 劳累过度, 劳倦过度, 劳力过度, 工作繁忙, 工作劳累, 工作紧张, 劳碌, 奔波, 加班, 劳心劳力, 操劳过度, 体力劳动,
     用力过猛, 劳役, 过于劳累, 劳动过度, 过度疲劳, 疲劳过度, 长途跋涉, 工作忙碌, 业务繁忙, 工作繁重, 家务繁重, 连日奔波,
     疲劳后, 积劳, 辛劳, 劳苦, 劳顿, 劳伤, 劳损, 负重远行, 剧烈运动, 重体力, 劳作过度, 过力, 伤力, 农忙, 日夜操劳,
     工作过重, 工作过忙, 繁劳, 烦劳过度, 操持过度, 操持烦劳, 日夜陪护, 未得休息, 心力交瘁],
   ask: 最近很劳累吗？, ask_en: "Have you been overworking?"}
- {name: 熬夜, en: late nights, kind: history, source: [memory],
   synonyms: [经常熬夜, 长期熬夜, 晚睡, 作息不规律, 作息不节, 起居不规律, 起居不节, 夜班, 睡眠不足, 轮班],
   synonyms_en: [staying up late],
   ask: 经常熬夜吗？, ask_en: "Do you often stay up late?"}
- {name: 久坐, en: sedentary life, kind: history, source: [memory],
   synonyms: [久坐少动, 缺乏运动, 缺乏锻炼, 很少运动, 很少锻炼, 少运动, 少锻炼, 久卧, 伏案工作, 长期伏案, 终日伏案]}
- {name: 负重, en: heavy lifting, kind: history, source: [memory],
   synonyms: [搬重物, 搬重, 抬重物, 抬重, 举重物, 举重, 用力过度, 用力不当]}
- {name: 房劳, en: sexual excess, kind: history, source: [memory],
   synonyms: [房事过度, 房事不节, 房事频繁, 房事过频, 房劳过度, 房劳不节, 房劳频繁, 房劳过频, 纵欲, 手淫, 手淫过度, 手淫频繁, 早婚, 房事过于频繁, 房室过度,
     房室不节, 房帏不节, 入房过度, 房欲过度, 色欲过度, 纵欲过度, 房事太过, 不节房事, 自渎, 斫丧, 入房, 醉以入房],
   ask: 房事比较频繁吗？, ask_en: "Has intercourse been very frequent?"}
- {name: 用嗓过度, en: voice overuse, kind: history, source: [memory],
   synonyms: [用声过度, 用声过多, 发音过度, 发音过多, 讲话过度, 讲话过多]}
- {name: 用眼过度, en: eye overuse, kind: history, source: [memory],
   synonyms: [久视]}
- {name: 年老, en: old age, kind: history, source: [memory],
   synonyms: [年高, 年迈, 年事已高, 高龄, 年老体弱, 年老体衰, 年老体虚,
     年届古稀, 年逾古稀, 年逾花甲, 高年, 年岁已高, 老年体弱]}
- {name: 过敏体质, en: allergic tendency, kind: history, source: [memory],
   synonyms: [易过敏, 花粉过敏, 尘螨过敏]}
- {name: 疫病接触, en: contact with an infectious patient, kind: history, source: [memory],
   synonyms: [传染病接触, 传染病接触史, 疫区接触, 疫区接触史, 疫水接触, 疫水接触史, 肺痨病人接触, 肺痨病人接触史]}
- {name: 过服寒凉, en: overuse of cold medicines, kind: history, source: [memory],
   synonyms: [过用寒凉, 过用苦寒, 过用清热药, 久服寒凉, 久服苦寒, 久服清热药, 误用寒凉, 误用苦寒, 误用清热药, 屡用寒凉, 屡用苦寒, 屡用清热药, 过服苦寒,
     寒凉过度, 苦寒伤胃, 迭进寒凉, 迭进苦寒, 日饮凉茶, 常饮凉茶, 苦寒屡进, 屡进苦寒]}
- {name: 过服温燥, en: overuse of warming medicines, kind: history, source: [memory],
   synonyms: [过用温补, 过用温燥, 过用辛燥, 过用热药, 久服温补, 久服温燥, 久服辛燥, 久服热药, 误用温补, 误用温燥, 误用辛燥, 误用热药, 过服温补, 过服辛燥, 过服热药,
     迭进温补, 误投温补, 误服温补, 误投辛温]}
- {name: 误汗, en: excessive induced sweating, kind: history, source: [memory],
   synonyms: [发汗太过, 发汗过多, 汗之太过, 汗之过多, 过汗, 误用发汗, 汗不得法, 屡经汗下, 汗下屡施]}
- {name: 误下, en: excessive purging, kind: history, source: [memory],
   synonyms: [攻下太过, 泻下太过, 久服泻药, 滥用泻药,
     误用攻下, 屡用攻下, 屡服泻药, 常服泻药]}
- {name: 用药后发病, en: onset after a medicine, kind: history, source: [memory],
   synonyms: [服药后出现, 服药后起疹, 用药后出现, 用药后起疹, 服药过敏]}
- {name: 冬季发病, en: onset in winter, kind: history, source: [memory],
   synonyms: [仲冬, 隆冬, 严冬, 寒冬, 入冬, 时值冬季, 时值冬令]}
- {name: 春季发病, en: onset in spring, kind: history, source: [memory],
   synonyms: [初春, 仲春, 暮春, 春末, 春令, 时值春季]}
- {name: 经期受寒, en: chill during a period, kind: history, sex: female, broader: [受寒], source: [memory],
   synonyms: [经期受凉, 经期涉水, 经期冒雨, 经期饮冷, 经期淋雨, 经行受凉, 经行涉水, 经行冒雨, 经行饮冷, 经行淋雨,
     经期下水, 经期游泳, 经期下冷水]}
- {name: 久服激素, en: long-term steroid use, kind: history, source: [memory],
   synonyms: [长期服用激素, 长期使用激素]}
- {name: 煤气中毒, en: carbon monoxide poisoning, kind: history, source: [memory],
   synonyms: [一氧化碳中毒]}
- {name: 接触过敏物, en: contact with an irritant, kind: history, source: [memory],
   synonyms: [接触花粉, 接触油漆, 接触染发剂, 接触化妆品, 染发后]}
- {name: 粉尘接触, en: dust exposure, kind: history, source: [memory],
   synonyms: [接触粉尘, 吸入粉尘]}
- {name: 水土不服, en: upset in new surroundings, kind: history, source: [memory]}
- {name: 产伤, en: birth injury, kind: history, broader: [外伤], source: [memory],
   synonyms: [胎头吸引]}
- {name: 面部受凉, en: cold draught on the face, kind: history, broader: [受寒], source: [memory],
   synonyms: [面部受风, 面部吹风]}
- {name: 起居失常, en: irregular way of life, kind: history, source: [memory],
   synonyms: [起居不慎, 起居无常, 起居失宜, 生活不规律, 调摄失宜, 将息失宜, 作息不正常, 生活作息不正常]}
