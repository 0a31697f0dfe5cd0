# 理血剂: formulas that regulate the blood.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 血府逐瘀汤
  en: House of Blood Stasis-Expelling Decoction
  origin: 医林改错
  herbs: {桃仁: 10, 红花: 9, 赤芍: 6, 川芎: 5, 牛膝: 9, 生地黄: 10, 当归: 9, 桔梗: 5, 枳壳: 6, 柴胡: 3, 甘草: 6}
  actions: 活血化瘀，行气止痛
  treats: [气滞血瘀, 心血瘀阻, 心肝血瘀, 心气虚血瘀, 肝郁血瘀, 瘀阻肺络, 瘀热互结, 瘀阻胸胁, 瘀积发黄, 血瘀, 气阴两虚夹瘀, 瘀毒内阻]
  signs: [胸痛, 头痛, 刺痛, 痛处固定, 失眠, 心悸, 急躁易怒, 唇暗, 舌暗红, 舌有瘀斑, 脉涩]
  modifications:
    - {when: [胸痛], add: {丹参: 15, 郁金: 10}, why: 活血止痛, why_en: to quicken the blood and relieve pain}
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [癥块], add: {三棱: 9, 莪术: 9}, why: 破血消癥, why_en: to break stasis and disperse masses}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 补阳还五汤
  en: Yang-Tonifying Five-Tenths-Restoring Decoction
  origin: 医林改错
  herbs: {黄芪: 30, 当归: 6, 赤芍: 6, 川芎: 3, 桃仁: 5, 红花: 3, 地龙: 5}
  actions: 补气活血通络
  treats: [气虚血瘀]
  signs: [半身不遂, 口眼歪斜, 言语謇涩, 流涎, 乏力, 尿频, 舌淡暗, 苔白, 脉缓无力]
  modifications:
    - {when: [言语謇涩], add: {石菖蒲: 10, 远志: 6}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [下肢痿软, 腰膝酸软], add: {杜仲: 10, 牛膝: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [肢体麻木], add: {鸡血藤: 15}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [szjg, formula-textbook, memory]

- name: 温经汤
  en: Channel-Warming Decoction
  synonyms: [金匮温经汤]
  origin: 金匮要略
  herbs: {吴茱萸: 5, 桂枝: 6, 当归: 6, 川芎: 6, 牡丹皮: 6, 白芍: 6, 阿胶: 6, 麦冬: 9, 人参: 6, 法半夏: 6, 生姜: 6, 甘草: 6}
  actions: 温经散寒，养血祛瘀
  treats: [冲任虚寒]
  signs: [月经后期, 崩漏, 经血有块, 小腹冷痛, 痛经, 不孕, 手心热, 唇干, 舌暗红, 脉细涩]
  modifications:
    - {when: [小腹冷痛], add: {艾叶: 6, 小茴香: 6}, remove: [牡丹皮, 麦冬], why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [乏力, 气短], add: {黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 生化汤
  en: Generating and Transforming Decoction
  origin: 傅青主女科
  herbs: {当归: 12, 川芎: 9, 桃仁: 6, 炮姜: 3, 炙甘草: 2}
  actions: 养血活血，温经止痛
  treats: [寒凝血瘀, 胞宫瘀阻]
  signs: [恶露不行, 小腹冷痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [恶露不绝, 恶露不行], add: {益母草: 15, 蒲黄: 9}, why: 祛瘀生新, why_en: to dispel stasis so that new blood forms}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 桂枝茯苓丸
  en: Cinnamon Twig and Poria Pill
  origin: 金匮要略
  herbs: {桂枝: 9, 桃仁: 9, 牡丹皮: 9, 白芍: 9, 茯苓: 10}
  actions: 活血化瘀，缓消癥块
  treats: [胞宫瘀阻, 痰瘀阻肺, 痰湿瘀滞]
  signs: [癥块, 痛经, 腹痛拒按, 经色紫暗, 闭经, 舌紫暗, 脉沉涩]
  modifications:
    - {when: [癥块], add: {三棱: 9, 莪术: 9}, why: 破血消癥, why_en: to break stasis and disperse masses}
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [月经量多], add: {海螵蛸: 10, 茜草: 10}, why: 固冲止血, why_en: to secure the penetrating vessel and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 小蓟饮子
  en: Field Thistle Drink
  origin: 济生方
  herbs: {小蓟: 12, 生地黄: 15, 蒲黄: 9, 藕节: 9, 滑石: 12, 木通: 6, 淡竹叶: 9, 栀子: 9, 当归: 6, 甘草: 6}
  actions: 凉血止血，利水通淋
  treats: [膀胱蕴热, 膀胱湿热, 心移热小肠, 膀胱湿热血瘀]
  signs: [尿血, 尿频, 尿痛, 小便短赤, 舌红, 脉数]
  modifications:
    - {when: [尿血], add: {白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿有砂石], add: {金钱草: 30, 海金沙: 15, 鸡内金: 10}, why: 通淋排石, why_en: to relieve strangury and expel stones}
  source: [szjg, formula-textbook, memory]

- name: 桃核承气汤
  en: Peach Kernel Qi-Coordinating Decoction
  origin: 伤寒论
  herbs: {桃仁: 10, 大黄: 12, 芒硝: 6, 桂枝: 6, 炙甘草: 6}
  actions: 逐瘀泻热
  treats: [太阳蓄血, 瘀热互结]
  signs: [少腹硬满, 烦躁, 谵语, 便秘, 闭经, 痛经, 脉沉涩]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, formula-textbook, memory]

- name: 抵当汤
  en: Resistance Decoction
  origin: 伤寒论
  herbs: {水蛭: 3, 虻虫: 1.5, 桃仁: 9, 大黄: 9}
  actions: 破血逐瘀
  treats: [太阳蓄血]
  signs: [少腹硬满, 狂躁, 健忘, 黑便, 闭经, 脉沉涩]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, memory]

- name: 代抵当丸
  en: Substitute Resistance Pill
  origin: 证治准绳
  herbs: {大黄: 9, 芒硝: 6, 桃仁: 9, 当归: 9, 生地黄: 10, 王不留行: 9, 肉桂: 2}
  remark: 原方有穿山甲，今已不入药典，以王不留行代之。
  remark_en: "The original has pangolin scale, now out of the pharmacopoeia; 王不留行 stands in for it."
  actions: 行瘀散结，通利水道
  treats: [瘀阻膀胱]
  signs: [小便不利, 尿线细, 小腹胀痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [尿有砂石], add: {金钱草: 30, 海金沙: 15, 鸡内金: 10}, why: 通淋排石, why_en: to relieve strangury and expel stones}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 下瘀血汤
  en: Static-Blood-Purging Decoction
  origin: 金匮要略
  herbs: {大黄: 6, 桃仁: 9, 土鳖虫: 6}
  actions: 泻热逐瘀
  treats: [瘀血内结]
  signs: [小腹刺痛, 腹痛拒按, 闭经, 舌紫暗, 脉沉涩]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [classics, memory]

- name: 通窍活血汤
  en: Orifice-Opening Blood-Quickening Decoction
  origin: 医林改错
  herbs: {麝香: 0.1, 桃仁: 9, 红花: 9, 赤芍: 6, 川芎: 6, 葱白: 6, 生姜: 9, 大枣: 9, 黄酒: 30}
  notes: {麝香: 冲服}
  remark: 原方以酒同煎，今用黄酒；忌酒者不用。
  remark_en: "The original is boiled with wine, here rice wine; leave it out for anyone who must avoid alcohol."
  actions: 活血通窍
  treats: [瘀阻脑络, 气血瘀滞鼻窍, 血瘀耳窍, 瘀滞肌肤]
  signs: [头痛, 刺痛, 痛处固定, 头晕, 耳聋, 脱发, 舌紫暗, 脉涩]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [健忘], add: {石菖蒲: 6, 远志: 6}, why: 开窍益智, why_en: to open the orifices and aid memory}
    - {when: [头痛], add: {全蝎: 3, 地龙: 9}, why: 搜风通络, why_en: to track down wind in the collaterals}
  source: [szjg, memory]

- name: 膈下逐瘀汤
  en: Below-the-Diaphragm Stasis-Expelling Decoction
  origin: 医林改错
  herbs: {五灵脂: 6, 桃仁: 9, 红花: 9, 当归: 9, 川芎: 6, 牡丹皮: 6, 赤芍: 6, 乌药: 6, 延胡索: 3, 香附: 6, 枳壳: 5, 甘草: 9}
  actions: 活血祛瘀，行气止痛
  treats: [气滞血瘀, 肝郁血瘀, 肝瘀痰结, 肝胆瘀滞, 瘀血内结, 瘀毒内阻]
  signs: [癥块, 胁肋刺痛, 腹痛, 痛处固定, 痛经, 舌紫暗, 脉弦涩]
  modifications:
    - {when: [癥块], add: {三棱: 9, 莪术: 9}, why: 破血消癥, why_en: to break stasis and disperse masses}
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
  source: [szjg, memory]

- name: 少腹逐瘀汤
  en: Lower Abdomen Stasis-Expelling Decoction
  origin: 医林改错
  herbs: {当归: 9, 川芎: 6, 赤芍: 6, 蒲黄: 9, 五灵脂: 6, 没药: 5, 延胡索: 6, 小茴香: 3, 干姜: 3, 肉桂: 3}
  actions: 活血祛瘀，温经止痛
  treats: [寒凝血瘀, 胞宫瘀阻, 胞宫寒凝, 精室瘀阻, 少腹血瘀, 寒湿阻滞, 肠道瘀滞]
  signs: [小腹冷痛, 痛经, 经色紫暗, 经血有块, 不孕, 舌紫暗, 脉沉紧]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [癥块], add: {三棱: 9, 莪术: 9}, why: 破血消癥, why_en: to break stasis and disperse masses}
    - {when: [畏寒, 肢冷], add: {艾叶: 6, 吴茱萸: 3}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [memory]

- name: 身痛逐瘀汤
  en: Body Pain Stasis-Expelling Decoction
  origin: 医林改错
  herbs: {桃仁: 9, 红花: 9, 当归: 9, 川芎: 6, 秦艽: 3, 羌活: 3, 没药: 5, 五灵脂: 6, 香附: 6, 牛膝: 9, 地龙: 6, 甘草: 6}
  actions: 活血行气，祛瘀通络，通痹止痛
  treats: [瘀血阻络, 瘀血犯腰]
  signs: [身痛, 腰痛, 关节痛, 刺痛, 痛处固定, 舌紫暗, 脉涩]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [苔黄腻], add: {黄柏: 9, 薏苡仁: 20}, why: 清热利湿, why_en: to clear heat and drain damp}
    - {when: [肢体麻木], add: {鸡血藤: 15}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, memory]

- name: 会厌逐瘀汤
  en: Epiglottis Stasis-Expelling Decoction
  origin: 医林改错
  herbs: {桃仁: 10, 红花: 10, 生地黄: 12, 当归: 6, 赤芍: 6, 玄参: 9, 桔梗: 9, 柴胡: 3, 枳壳: 6, 甘草: 9}
  actions: 活血化瘀，利咽开音
  treats: [瘀阻咽喉]
  signs: [声音嘶哑, 咽中异物感, 咽痛, 舌暗, 脉涩]
  modifications:
    - {when: [声音嘶哑], add: {蝉蜕: 6, 木蝴蝶: 3}, why: 利咽开音, why_en: to ease the throat and restore the voice}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 癫狂梦醒汤
  en: Dream-Waking Decoction for Mania
  origin: 医林改错
  herbs: {桃仁: 10, 赤芍: 9, 柴胡: 9, 香附: 6, 青皮: 6, 陈皮: 9, 法半夏: 6, 紫苏子: 10, 桑白皮: 9, 大腹皮: 9, 木通: 6, 甘草: 10}
  actions: 活血理气，解郁化痰
  treats: [痰瘀互结]
  signs: [狂躁, 哭笑无常, 面色晦暗, 舌紫暗, 脉弦涩]
  modifications:
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [szjg, memory]

- name: 复元活血汤
  en: Origin-Restoring Blood-Quickening Decoction
  origin: 医学发明
  herbs: {大黄: 12, 柴胡: 10, 桃仁: 10, 红花: 6, 王不留行: 6, 当归: 9, 天花粉: 10, 甘草: 6}
  remark: 原方有穿山甲，今已不入药典，以王不留行代之。
  remark_en: "The original has pangolin scale, now out of the pharmacopoeia; 王不留行 stands in for it."
  actions: 活血祛瘀，疏肝通络
  treats: [外伤瘀滞, 瘀阻胸胁]
  signs: [胁肋刺痛, 痛处固定, 瘀肿, 舌紫暗, 脉弦涩]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 失笑散
  en: Sudden Smile Powder
  origin: 太平惠民和剂局方
  herbs: {五灵脂: 6, 蒲黄: 6}
  actions: 活血祛瘀，散结止痛
  treats: [瘀阻胃络, 血瘀]
  signs: [胃脘刺痛, 痛经, 恶露不行, 小腹刺痛, 舌紫暗, 脉涩]
  modifications:
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [黑便], add: {三七: 3, 白及: 9}, why: 化瘀止血, why_en: to dispel stasis and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 丹参饮
  en: Salvia Drink
  origin: 时方歌括
  herbs: {丹参: 15, 檀香: 5, 砂仁: 5}
  actions: 活血祛瘀，行气止痛
  treats: [瘀阻胃络, 肝胃气滞血瘀, 心阳虚血瘀, 心阴虚血瘀, 痰瘀化热, 胃气虚血瘀, 胃阴虚血瘀]
  signs: [胃脘刺痛, 胸痛, 痛处固定, 舌紫暗, 脉涩]
  modifications:
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 活络效灵丹
  en: Collateral-Quickening Miraculous Elixir
  origin: 医学衷中参西录
  herbs: {当归: 12, 丹参: 15, 乳香: 5, 没药: 5}
  actions: 活血祛瘀，通络止痛
  treats: [瘀血阻络]
  signs: [刺痛, 肢体疼痛, 腹痛, 瘀肿, 舌紫暗, 脉涩]
  modifications:
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [szjg, memory]

- name: 桃仁红花煎
  en: Peach Kernel and Safflower Brew
  origin: 陈素庵妇科补解
  herbs: {桃仁: 9, 红花: 9, 丹参: 12, 赤芍: 9, 川芎: 6, 延胡索: 9, 香附: 9, 青皮: 6, 生地黄: 12, 当归: 9}
  actions: 活血化瘀，理气通络
  treats: [心血瘀阻]
  signs: [心悸, 胸闷, 胸痛, 唇紫, 舌紫暗, 脉涩]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [胸闷, 痰多], add: {瓜蒌: 12, 薤白: 9}, why: 宽胸理气, why_en: to loosen the chest and regulate qi}
  source: [szjg, memory]

- name: 通瘀煎
  en: Stasis-Freeing Brew
  origin: 景岳全书
  herbs: {当归: 12, 红花: 6, 山楂: 9, 香附: 6, 乌药: 6, 青皮: 5, 木香: 3, 泽泻: 6}
  actions: 活血顺气
  treats: [气血上逆]
  signs: [昏厥, 面红, 唇紫, 痛经, 舌暗红, 脉弦有力]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
  source: [szjg, memory]

- name: 通幽汤
  en: Pylorus-Opening Decoction
  origin: 脾胃论
  herbs: {桃仁: 9, 红花: 6, 生地黄: 12, 熟地黄: 12, 当归: 9, 升麻: 3, 炙甘草: 3}
  actions: 滋阴养血，破血行瘀
  treats: [瘀血阻膈]
  signs: [吞咽困难, 胸痛, 食入即吐, 大便干结, 消瘦, 舌紫暗, 脉细涩]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [嗳气, 呃逆], add: {旋覆花: 9, 赭石: 15}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
  source: [szjg, memory]

- name: 调营饮
  en: Nutritive-Regulating Drink
  origin: 证治准绳
  herbs: {莪术: 6, 川芎: 6, 当归: 9, 延胡索: 9, 赤芍: 9, 大黄: 5, 瞿麦: 9, 槟榔: 6, 陈皮: 6, 大腹皮: 9, 葶苈子: 6, 赤茯苓: 12, 桑白皮: 9, 细辛: 2, 肉桂: 2, 白芷: 5, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 活血化瘀，行气利水
  treats: [血瘀水停, 肝脾血瘀]
  signs: [腹水, 腹胀, 腹壁青筋, 胁肋刺痛, 面色晦暗, 舌紫暗, 脉细涩]
  modifications:
    - {when: [黑便], add: {三七: 3, 侧柏叶: 10}, why: 化瘀止血, why_en: to dispel stasis and stop bleeding}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 大黄䗪虫丸
  en: Rhubarb and Ground Beetle Pill
  synonyms: [大黄蛰虫丸]
  origin: 金匮要略
  form: pill
  herbs: {大黄: 0.7, 土鳖虫: 0.1, 水蛭: 0.15, 虻虫: 0.1, 蛴螬: 0.1, 干漆: 0.1, 桃仁: 0.3, 苦杏仁: 0.3, 生地黄: 0.7, 白芍: 0.3, 黄芩: 0.15, 甘草: 0.2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 活血消癥，祛瘀生新
  treats: [瘀血内结]
  signs: [消瘦, 腹胀, 肌肤甲错, 面色晦暗, 闭经, 癥块, 舌紫暗, 脉沉涩]
  source: [chp-formulas, memory]

- name: 鳖甲煎丸
  en: Turtle Shell Pill
  origin: 金匮要略
  form: pill
  herbs: {鳖甲: 0.8, 硝石: 0.8, 土鳖虫: 0.3, 蜣螂: 0.4, 鼠妇: 0.2, 蜂房: 0.3, 大黄: 0.2, 桃仁: 0.1, 牡丹皮: 0.3, 凌霄花: 0.2, 柴胡: 0.4, 黄芩: 0.2, 射干: 0.2, 法半夏: 0.1, 厚朴: 0.2, 葶苈子: 0.1, 石韦: 0.2, 瞿麦: 0.1, 桂枝: 0.2, 干姜: 0.2, 白芍: 0.3, 人参: 0.1, 阿胶: 0.2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 行气活血，祛湿化痰，软坚消癥
  treats: [肝瘀痰结, 肝脾血瘀, 瘀血内结, 瘀积发黄]
  signs: [胁下痞块, 癥块, 腹痛, 消瘦, 食少, 舌紫暗, 脉弦涩]
  source: [classics, memory]

- name: 化积丸
  en: Accumulation-Transforming Pill
  origin: 杂病源流犀烛
  herbs: {三棱: 9, 莪术: 9, 阿魏: 1, 海浮石: 10, 香附: 9, 槟榔: 6, 苏木: 6, 瓦楞子: 12, 五灵脂: 6}
  notes: {阿魏: 冲服}
  remark: 原方有雄黄，不入煎剂，此处不用。
  remark_en: "The original has realgar, which is never boiled and is left out here."
  actions: 活血化瘀，软坚消积
  treats: [瘀血内结, 正虚瘀结, 气滞痰瘀, 正虚毒结]
  signs: [癥块, 腹痛, 消瘦, 面色晦暗, 舌紫暗, 脉弦细]
  modifications:
    - {when: [乏力, 气短], add: {黄芪: 15, 白术: 10}, why: 补气扶正, why_en: to tonify qi}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 前列腺汤
  en: Prostate Decoction
  origin: 中医外科学
  herbs: {丹参: 12, 泽兰: 9, 赤芍: 9, 桃仁: 9, 红花: 6, 乳香: 5, 没药: 5, 王不留行: 9, 青皮: 6, 川楝子: 6, 小茴香: 3, 白芷: 6, 败酱草: 15, 蒲公英: 15}
  actions: 活血化瘀，行气导滞
  treats: [精室瘀阻]
  signs: [会阴痛, 睾丸坠胀, 少腹痛, 尿后余沥, 舌暗, 脉沉涩]
  modifications:
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]

- name: 十灰散
  en: Ten Ashes Powder
  origin: 十药神书
  herbs: {大蓟: 9, 小蓟: 9, 荷叶: 9, 侧柏叶: 9, 白茅根: 9, 茜草: 9, 栀子: 9, 大黄: 9, 牡丹皮: 9, 棕榈: 9}
  remark: 各药炒炭存性。
  remark_en: Each herb is charred.
  actions: 凉血止血
  treats: [血热妄行, 热伤肺络, 热灼胃络]
  signs: [吐血, 咯血, 鼻衄, 舌红, 脉数]
  modifications:
    - {when: [面红, 头胀], add: {牛膝: 10, 赭石: 15}, why: 平肝潜阳, why_en: to calm the liver and subdue yang}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 四生丸
  en: Four Fresh Herbs Pill
  origin: 妇人大全良方
  herbs: {侧柏叶: 12, 生地黄: 15, 荷叶: 9, 艾叶: 9}
  actions: 凉血止血
  treats: [血热妄行]
  signs: [吐血, 鼻衄, 口干, 咽干, 舌红, 脉弦数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 咳血方
  en: Coughing-Blood Formula
  origin: 丹溪心法
  herbs: {青黛: 3, 栀子: 9, 瓜蒌子: 9, 海浮石: 10, 诃子: 6}
  notes: {青黛: 包煎}
  remark: 原方用海粉，今以海浮石代之。
  remark_en: "The original has 海粉; 海浮石 stands in for it."
  actions: 清肝宁肺，凉血止血
  treats: [肝火犯肺]
  signs: [痰中带血, 咳嗽, 痰黏, 急躁易怒, 胁痛, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 茜根散
  en: Madder Root Powder
  origin: 重订严氏济生方
  herbs: {茜草: 10, 黄芩: 9, 侧柏叶: 10, 生地黄: 15, 阿胶: 9, 炙甘草: 3}
  actions: 滋阴降火，宁络止血
  treats: [阴虚血热]
  signs: [紫斑, 鼻衄, 齿衄, 五心烦热, 盗汗, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [紫斑], add: {紫草: 10, 牡丹皮: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, memory]

- name: 槐花散
  en: Sophora Flower Powder
  origin: 普济本事方
  herbs: {槐花: 10, 侧柏叶: 12, 荆芥穗: 6, 枳壳: 6}
  actions: 清肠止血，疏风行气
  treats: [肠风伤络]
  signs: [便血, 便血鲜红, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [便血], add: {地榆: 12}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [szjg, formula-textbook, memory]

- name: 槐角丸
  en: Sophora Fruit Pill
  origin: 太平惠民和剂局方
  herbs: {槐角: 9, 地榆: 9, 黄芩: 9, 防风: 6, 当归: 6, 枳壳: 6}
  actions: 清肠疏风，凉血止血
  treats: [肠风伤络]
  signs: [便血, 肛门肿痛, 舌红, 脉数]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [szjg, memory]

- name: 地榆散
  en: Sanguisorba Powder
  origin: 太平圣惠方
  herbs: {地榆: 15, 茜草: 10, 黄芩: 9, 黄连: 5, 栀子: 9, 茯苓: 10}
  actions: 清化湿热，凉血止血
  treats: [大肠湿热]
  signs: [便血, 大便不爽, 腹痛, 口苦, 舌红, 苔黄腻, 脉濡数]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [memory]

- name: 凉血地黄汤
  en: Blood-Cooling Rehmannia Decoction
  origin: 外科大成
  herbs: {生地黄: 15, 当归: 6, 赤芍: 6, 地榆: 10, 槐角: 9, 黄连: 5, 黄芩: 6, 天花粉: 10, 荆芥: 5, 升麻: 3, 枳壳: 6, 甘草: 3}
  actions: 清热凉血祛风
  treats: [肠风伤络, 血热肠燥]
  signs: [便血, 便血鲜红, 肛门瘙痒, 舌红, 苔薄黄, 脉数]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [肛门肿痛], add: {黄柏: 9, 苍术: 6}, why: 清热燥湿, why_en: to clear heat and dry damp}
  source: [memory]

- name: 脏连丸
  en: Intestine and Coptis Pill
  origin: 中华人民共和国药典
  herbs: {黄连: 3, 黄芩: 9, 生地黄: 10, 赤芍: 6, 当归: 6, 槐角: 9, 槐花: 9, 荆芥穗: 6, 地榆: 9, 阿胶: 6}
  remark: 原方以猪大肠制丸，作汤剂时不用。
  remark_en: "The pill is made with pig's intestine, which the decoction leaves out."
  actions: 清肠止血
  treats: [湿热蕴结肛门]
  signs: [便血, 肛门灼热, 肛门肿痛, 苔黄腻, 脉弦数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [chp-formulas, memory]

- name: 黄土汤
  en: Yellow Earth Decoction
  origin: 金匮要略
  herbs: {灶心土: 30, 白术: 9, 附子: 9, 生地黄: 10, 阿胶: 9, 黄芩: 9, 甘草: 9}
  actions: 温阳健脾，养血止血
  treats: [脾不统血]
  signs: [便血, 黑便, 崩漏, 肢冷, 面色萎黄, 舌淡, 苔白, 脉沉细无力]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [黑便, 便血], add: {三七: 3, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 胶艾汤
  en: Donkey-Hide Glue and Mugwort Decoction
  synonyms: [芎归胶艾汤]
  origin: 金匮要略
  herbs: {阿胶: 6, 艾叶: 9, 生地黄: 15, 当归: 9, 白芍: 12, 川芎: 6, 甘草: 6}
  actions: 养血止血，调经安胎
  treats: [冲任不固]
  signs: [崩漏, 月经量多, 阴道出血, 腹痛, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [腰酸], add: {杜仲: 10, 桑寄生: 15}, why: 固肾安胎, why_en: to secure the kidney and calm the foetus}
  source: [szjg, memory]

- name: 七厘散
  en: Seven-Thousandths Powder
  origin: 同寿录
  form: pill
  herbs: {血竭: 1, 红花: 0.15, 乳香: 0.15, 没药: 0.15, 儿茶: 0.24, 麝香: 0.012, 冰片: 0.012, 朱砂: 0.12}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 散瘀消肿，定痛止血
  treats: [外伤瘀滞]
  signs: [瘀肿, 刺痛]
  source: [szjg, memory]

- name: 活血通脉汤
  en: Blood-Quickening Vessel-Freeing Decoction
  origin: 中医外科学
  herbs: {当归: 12, 赤芍: 12, 桃仁: 9, 川芎: 9, 金银花: 15, 土茯苓: 30}
  actions: 活血化瘀，通脉止痛
  treats: [瘀闭血脉]
  signs: [肢体疼痛, 间歇性跛行, 舌紫暗, 脉涩]
  modifications:
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
  source: [memory]

- name: 柏叶汤
  en: Arborvitae Leaf Decoction
  origin: 金匮要略
  herbs: {侧柏叶: 9, 干姜: 6, 艾叶: 6}
  remark: 原方的马通汁不用。
  remark_en: The original's 马通汁 is left out.
  actions: 温中止血
  treats: [脾不统血]
  signs: [吐血, 面色萎黄, 舌淡, 脉虚]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [classics, memory]
