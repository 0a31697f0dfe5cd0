# 理血剂: formulas that regulate the blood.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

- name: 小蓟饮子
  en: Field Thistle Drink
  origin: 济生方
  herbs: {小蓟: 12, 生地黄: 15, 蒲黄: 9, 藕节: 9, 滑石: 12, 木通: 6, 淡竹叶: 9, 栀子: 9, 当归: 6, 甘草: 6}
  actions: 凉血止血，利水通淋
  treats: [膀胱湿热, 心移热小肠, 膀胱蕴热, 膀胱湿热血瘀]
  signs: [尿血, 尿频, 尿痛, 小便短赤, 舌红, 脉数]
  modifications:
    - {when: [尿血], add: {白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿有砂石], add: {金钱草: 30, 海金沙: 15, 鸡内金: 10}, why: 通淋排石, why_en: to relieve strangury and expel stones}
  source: [memory]
