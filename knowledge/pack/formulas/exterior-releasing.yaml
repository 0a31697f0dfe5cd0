# 解表剂: formulas that release the exterior.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 麻黄汤
  en: Ephedra Decoction
  origin: 伤寒论
  herbs: {麻黄: 9, 桂枝: 6, 苦杏仁: 6, 炙甘草: 3}
  actions: 发汗解表，宣肺平喘
  treats: [风寒束表, 太阳伤寒]
  signs: [恶寒, 发热, 无汗, 头痛, 身痛, 气喘, 苔薄白, 脉浮紧]
  modifications:
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
  source: [szjg, formula-textbook, memory]

- name: 桂枝汤
  en: Cinnamon Twig Decoction
  synonyms: [阳旦汤]
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 9, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 解肌发表，调和营卫
  treats: [太阳中风, 营卫不和, 风邪袭表, 风寒郁肤]
  signs: [恶风, 发热, 汗出, 头痛, 鼻塞, 干呕, 苔薄白, 脉浮缓]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [气喘, 咳嗽], add: {厚朴: 6, 苦杏仁: 9}, why: 降气平喘, why_en: to direct qi down and calm panting}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, formula-textbook, memory]

- name: 九味羌活汤
  en: Nine-Herb Notopterygium Decoction
  origin: 此事难知
  herbs: {羌活: 9, 防风: 9, 苍术: 9, 细辛: 3, 川芎: 6, 白芷: 6, 生地黄: 10, 黄芩: 6, 甘草: 6}
  actions: 发汗祛湿，兼清里热
  treats: [寒湿犯表, 风湿表]
  signs: [恶寒, 发热, 无汗, 头痛, 肢体酸痛, 口苦, 口渴, 苔白, 脉浮]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [胸闷, 脘痞], add: {枳壳: 9, 厚朴: 6}, remove: [生地黄], why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, memory]

- name: 小青龙汤
  en: Minor Blue-Green Dragon Decoction
  origin: 伤寒论
  herbs: {麻黄: 9, 桂枝: 9, 干姜: 6, 细辛: 3, 五味子: 6, 白芍: 9, 法半夏: 9, 炙甘草: 6}
  actions: 解表散寒，温肺化饮
  treats: [表寒里饮, 寒饮停肺, 饮溢四肢]
  signs: [恶寒, 无汗, 咳嗽, 气喘, 痰多, 痰稀, 喘不得卧, 苔白滑, 脉浮]
  modifications:
    - {when: [烦躁], add: {石膏: 20}, why: 清热除烦, why_en: to clear heat and ease vexation}
    - {when: [喉中痰鸣], add: {射干: 9, 款冬花: 10}, why: 化痰平喘, why_en: to transform phlegm and calm panting}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, formula-textbook, memory]

- name: 止嗽散
  en: Cough-Stopping Powder
  origin: 医学心悟
  herbs: {紫菀: 10, 百部: 9, 桔梗: 9, 白前: 9, 荆芥: 9, 陈皮: 6, 甘草: 4}
  actions: 宣利肺气，疏风止咳
  treats: [风邪犯肺, 风寒袭肺]
  signs: [咳嗽, 咽痒, 咳痰不爽, 恶风, 苔薄白, 脉浮缓]
  modifications:
    - {when: [恶寒], add: {防风: 9, 紫苏叶: 9}, why: 解表散寒, why_en: to release the exterior and disperse cold}
    - {when: [痰多], add: {法半夏: 9}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [干咳], add: {川贝母: 6}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [szjg, formula-textbook, memory]

- name: 银翘散
  en: Honeysuckle and Forsythia Powder
  origin: 温病条辨
  herbs: {金银花: 15, 连翘: 15, 薄荷: 6, 牛蒡子: 9, 荆芥穗: 6, 淡豆豉: 6, 桔梗: 6, 淡竹叶: 6, 芦根: 15, 甘草: 5}
  actions: 辛凉透表，清热解毒
  treats: [风热犯表, 风热阻络, 风热犯鼻, 风热侵咽, 风热犯耳, 风火犯齿, 风热犯目, 卫分, 卫气同病, 卫营同病, 风热犯心, 肺经风热, 风热闭肺, 风热动风, 火毒袭表, 风热蕴肤, 风热伤络]
  signs: [发热, 微恶风寒, 头痛, 口渴, 咽痛, 咳嗽, 舌尖红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [口渴], add: {天花粉: 12}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [咳嗽], add: {苦杏仁: 10}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
    - {when: [头痛], add: {菊花: 10, 蔓荆子: 10}, why: 疏风清利头目, why_en: to disperse wind and clear the head}
    - {when: [鼻衄], add: {白茅根: 20, 栀子: 9}, remove: [荆芥穗, 淡豆豉], why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [chp-formulas, classics, memory]

- name: 桑菊饮
  en: Mulberry Leaf and Chrysanthemum Drink
  origin: 温病条辨
  herbs: {桑叶: 8, 菊花: 5, 苦杏仁: 6, 桔梗: 6, 连翘: 6, 薄荷: 3, 芦根: 15, 甘草: 3}
  actions: 疏风清热，宣肺止咳
  treats: [风热犯肺, 风热犯目, 卫分, 肝经风热, 风热犯表, 暑犯肺卫, 上焦燥热]
  signs: [咳嗽, 发热, 口渴, 咽痛, 苔薄黄, 脉浮数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
    - {when: [口渴], add: {天花粉: 12}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 麻杏石甘汤
  en: "Ephedra, Apricot Kernel, Gypsum and Liquorice Decoction"
  synonyms: [麻黄杏仁甘草石膏汤, 麻杏甘石汤]
  origin: 伤寒论
  herbs: {麻黄: 9, 石膏: 18, 苦杏仁: 9, 炙甘草: 6}
  actions: 辛凉疏表，清肺平喘
  treats: [肺热炽盛, 表寒肺热, 风热闭肺, 火毒闭肺]
  signs: [发热, 咳嗽, 气喘, 鼻翼煽动, 口渴, 苔黄, 脉滑数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, formula-textbook, memory]

- name: 败毒散
  en: Toxin-Vanquishing Powder
  synonyms: [人参败毒散]
  origin: 太平惠民和剂局方
  herbs: {羌活: 9, 独活: 9, 川芎: 9, 柴胡: 9, 桔梗: 9, 枳壳: 9, 前胡: 9, 茯苓: 10, 人参: 6, 生姜: 3, 薄荷: 3, 甘草: 5}
  actions: 散寒祛湿，益气解表
  treats: [气虚感冒]
  signs: [恶寒, 发热, 无汗, 头痛, 肢体酸痛, 咳嗽, 乏力, 苔白腻, 脉浮无力]
  modifications:
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
  source: [szjg, memory]

- name: 荆防败毒散
  en: Schizonepeta and Saposhnikovia Toxin-Vanquishing Powder
  origin: 摄生众妙方
  herbs: {荆芥: 9, 防风: 9, 羌活: 6, 独活: 6, 柴胡: 6, 前胡: 6, 川芎: 6, 枳壳: 6, 桔梗: 6, 茯苓: 10, 甘草: 3}
  actions: 发汗解表，散风祛湿
  treats: [风寒束表, 风寒袭鼻, 风寒袭咽]
  signs: [恶寒, 发热, 无汗, 头痛, 肢体酸痛, 鼻塞, 流清涕, 苔薄白, 脉浮紧]
  modifications:
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [咳嗽], add: {苦杏仁: 10}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [memory]

- name: 参苏饮
  en: Ginseng and Perilla Drink
  origin: 太平惠民和剂局方
  herbs: {紫苏叶: 9, 葛根: 10, 人参: 6, 法半夏: 6, 前胡: 6, 茯苓: 10, 桔梗: 6, 枳壳: 6, 木香: 4, 陈皮: 6, 炙甘草: 4}
  actions: 益气解表，理气化痰
  treats: [气虚感冒]
  signs: [恶寒, 发热, 头痛, 鼻塞, 咳嗽, 痰白, 乏力, 气短, 苔白, 脉弱]
  modifications:
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, formula-textbook, memory]

- name: 大青龙汤
  en: Major Blue-Green Dragon Decoction
  origin: 伤寒论
  herbs: {麻黄: 10, 桂枝: 6, 石膏: 20, 苦杏仁: 6, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 发汗解表，兼清里热
  treats: [表寒里热, 饮溢四肢]
  signs: [恶寒, 发热, 无汗, 身痛, 烦躁, 口渴, 脉浮紧]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
  source: [szjg, formula-textbook, memory]

- name: 三拗汤
  en: Three Unbinding Decoction
  origin: 太平惠民和剂局方
  herbs: {麻黄: 6, 苦杏仁: 9, 生姜: 6, 甘草: 3}
  actions: 宣肺解表
  treats: [风寒袭肺, 风寒袭咽, 风邪犯肺]
  signs: [咳嗽, 鼻塞, 痰白, 痰稀, 胸闷, 恶寒, 苔薄白, 脉浮紧]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [咽痒], add: {蝉蜕: 6, 牛蒡子: 10}, why: 疏风利咽, why_en: to disperse wind and ease the throat}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [szjg, memory]

- name: 华盖散
  en: Canopy Powder
  origin: 博济方
  herbs: {麻黄: 9, 苦杏仁: 9, 紫苏子: 9, 桑白皮: 9, 陈皮: 9, 赤茯苓: 10, 炙甘草: 5}
  actions: 宣肺解表，祛痰止咳
  treats: [风寒袭肺, 风寒闭肺]
  signs: [咳嗽, 气喘, 痰白, 胸闷, 鼻塞, 恶寒, 苔白, 脉浮紧]
  modifications:
    - {when: [痰稀], add: {干姜: 6, 细辛: 3}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [szjg, memory]

- name: 葛根汤
  en: Kudzu Decoction
  origin: 伤寒论
  herbs: {葛根: 15, 麻黄: 9, 桂枝: 6, 白芍: 6, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 发汗解表，升津舒筋
  treats: [风寒束表, 风寒阻络, 经气不利]
  signs: [恶寒, 发热, 无汗, 项背强痛, 头痛, 苔薄白, 脉浮紧]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [szjg, memory]

- name: 桂枝加葛根汤
  en: Cinnamon Twig Decoction with Kudzu
  origin: 伤寒论
  herbs: {葛根: 15, 桂枝: 9, 白芍: 9, 生姜: 9, 大枣: 9, 炙甘草: 6}
  remark: 宋本有麻黄，从林亿校注不用。
  remark_en: "The Song edition lists 麻黄; it is left out, as that edition's own note advises."
  actions: 解肌发表，升津舒筋
  treats: [太阳中风, 经气不利]
  signs: [项背强痛, 汗出, 恶风, 苔薄白, 脉浮缓]
  modifications:
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [memory]

- name: 桂枝加厚朴杏子汤
  en: Cinnamon Twig Decoction with Magnolia Bark and Apricot Kernel
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 9, 厚朴: 6, 苦杏仁: 9, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 解肌发表，降气平喘
  treats: [太阳中风]
  signs: [气喘, 咳嗽, 汗出, 恶风, 苔薄白, 脉浮缓]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
  source: [szjg, memory]

- name: 桂枝加黄芪汤
  en: Cinnamon Twig Decoction with Astragalus
  origin: 金匮要略
  herbs: {桂枝: 9, 白芍: 9, 黄芪: 15, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 调和营卫，益气固表
  treats: [营卫不和]
  signs: [自汗, 恶风, 身重, 易感冒, 苔薄白, 脉浮缓]
  modifications:
    - {when: [多汗], add: {龙骨: 20, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [classics, memory]

- name: 麻黄桂枝各半汤
  en: "Half Ephedra, Half Cinnamon Twig Decoction"
  synonyms: [桂枝麻黄各半汤]
  origin: 伤寒论
  herbs: {桂枝: 6, 麻黄: 5, 白芍: 6, 苦杏仁: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 辛温轻剂，小发其汗
  treats: [风寒束表, 风寒郁肤]
  signs: [风团, 皮肤瘙痒, 恶寒, 发热, 面红, 苔薄白, 脉浮紧]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, remove: [麻黄], why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, memory]

- name: 射干麻黄汤
  en: Belamcanda and Ephedra Decoction
  origin: 金匮要略
  herbs: {射干: 9, 麻黄: 9, 细辛: 3, 生姜: 10, 法半夏: 9, 紫菀: 6, 款冬花: 6, 五味子: 3, 大枣: 6}
  actions: 宣肺祛痰，下气止咳
  treats: [寒饮停肺, 寒痰阻肺]
  signs: [喉中痰鸣, 气喘, 咳嗽, 胸闷, 痰稀, 畏寒, 苔白滑, 脉弦紧]
  modifications:
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [气喘], add: {紫苏子: 10, 苦杏仁: 10}, why: 降气平喘, why_en: to direct qi down and calm panting}
  source: [szjg, memory]

- name: 小青龙加石膏汤
  en: Minor Blue-Green Dragon Decoction with Gypsum
  origin: 金匮要略
  herbs: {麻黄: 9, 桂枝: 9, 石膏: 20, 干姜: 6, 细辛: 3, 五味子: 6, 白芍: 9, 法半夏: 9, 炙甘草: 6}
  actions: 解表化饮，清热除烦
  treats: [表寒肺热]
  signs: [咳嗽, 气喘, 喉中痰鸣, 烦躁, 恶寒, 无汗, 脉浮]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [classics, memory]

- name: 厚朴麻黄汤
  en: Magnolia Bark and Ephedra Decoction
  origin: 金匮要略
  herbs: {厚朴: 10, 麻黄: 9, 石膏: 20, 苦杏仁: 9, 法半夏: 9, 干姜: 6, 细辛: 3, 五味子: 6, 小麦: 30}
  actions: 宣肺化饮，清热除满
  treats: [表寒肺热]
  signs: [咳嗽, 气喘, 胸闷, 喉中痰鸣, 烦躁, 脉浮]
  modifications:
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [szjg, memory]

- name: 荆防达表汤
  en: Schizonepeta and Saposhnikovia Exterior-Reaching Decoction
  origin: 时氏处方学
  herbs: {荆芥: 9, 防风: 9, 紫苏叶: 9, 白芷: 6, 橘红: 6, 苦杏仁: 9, 赤茯苓: 10, 建曲: 9, 生姜: 6, 葱白: 6}
  actions: 辛温解表
  treats: [风寒束表]
  signs: [恶寒, 发热, 无汗, 头痛, 鼻塞, 流清涕, 咳嗽, 苔薄白, 脉浮紧]
  modifications:
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
    - {when: [鼻塞], add: {辛夷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [memory]

- name: 香苏散
  en: Cyperus and Perilla Powder
  origin: 太平惠民和剂局方
  herbs: {紫苏叶: 10, 香附: 10, 陈皮: 6, 炙甘草: 3}
  actions: 疏散风寒，理气和中
  treats: [风寒束表, 寒邪犯胃]
  signs: [恶寒, 发热, 头痛, 无汗, 胸闷, 脘痞, 食少, 苔薄白, 脉浮]
  modifications:
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [咳嗽], add: {苦杏仁: 10, 桔梗: 6}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
  source: [szjg, formula-textbook, memory]

- name: 正柴胡饮
  en: Upright Bupleurum Drink
  origin: 景岳全书
  herbs: {柴胡: 9, 防风: 5, 陈皮: 5, 白芍: 6, 生姜: 6, 甘草: 3}
  actions: 解表散寒
  treats: [风寒束表]
  signs: [恶寒, 发热, 无汗, 头痛, 身痛, 苔薄白, 脉浮]
  modifications:
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 葱豉汤
  en: Spring Onion and Fermented Soybean Decoction
  origin: 肘后备急方
  herbs: {葱白: 9, 淡豆豉: 12}
  actions: 通阳发汗
  treats: [风寒束表]
  signs: [恶寒, 发热, 头痛, 鼻塞, 无汗, 苔薄白, 脉浮]
  modifications:
    - {when: [咳嗽], add: {苦杏仁: 10, 桔梗: 6}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
  source: [szjg, memory]

- name: 金沸草散
  en: Inula Herb Powder
  origin: 博济方
  herbs: {旋覆花: 9, 麻黄: 6, 前胡: 9, 荆芥穗: 9, 法半夏: 6, 赤芍: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 发散风寒，降气化痰
  treats: [风寒袭肺]
  signs: [咳嗽, 痰多, 恶寒, 发热, 鼻塞, 苔白腻, 脉浮]
  modifications:
    - {when: [气喘], add: {紫苏子: 10, 苦杏仁: 10}, why: 降气平喘, why_en: to direct qi down and calm panting}
  source: [memory]

- name: 葱豉桔梗汤
  en: "Spring Onion, Fermented Soybean and Platycodon Decoction"
  origin: 通俗伤寒论
  herbs: {葱白: 9, 淡豆豉: 12, 薄荷: 5, 连翘: 6, 栀子: 6, 桔梗: 5, 淡竹叶: 6, 甘草: 2}
  actions: 疏风解表，清肺泄热
  treats: [风热犯表]
  signs: [发热, 微恶风寒, 头痛, 咳嗽, 咽痛, 口渴, 舌尖红, 脉浮数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [formula-textbook, memory]

- name: 柴葛解肌汤
  en: Bupleurum and Kudzu Muscle-Releasing Decoction
  origin: 伤寒六书
  herbs: {柴胡: 6, 葛根: 10, 羌活: 3, 白芷: 3, 黄芩: 6, 石膏: 15, 桔梗: 3, 白芍: 6, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 解肌清热
  treats: [表寒里热, 风寒化热]
  signs: [发热, 恶寒, 无汗, 头痛, 目痛, 鼻干, 心烦, 失眠, 苔薄黄, 脉浮]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
  source: [formula-textbook, memory]

- name: 升麻葛根汤
  en: Cimicifuga and Kudzu Decoction
  origin: 太平惠民和剂局方
  herbs: {升麻: 9, 葛根: 12, 白芍: 9, 炙甘草: 6}
  actions: 解肌透疹
  treats: [风热犯表]
  signs: [疹出不畅, 发热, 头痛, 咳嗽, 目赤, 口渴, 舌红, 脉浮数]
  modifications:
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
  source: [szjg, formula-textbook, memory]

- name: 宣毒发表汤
  en: Toxin-Diffusing Exterior-Releasing Decoction
  origin: 痘疹活幼至宝
  herbs: {升麻: 3, 葛根: 10, 荆芥: 5, 防风: 5, 薄荷: 3, 牛蒡子: 6, 连翘: 6, 前胡: 5, 桔梗: 3, 枳壳: 3, 木通: 3, 淡竹叶: 6, 甘草: 2}
  actions: 透疹解毒，宣肺止咳
  treats: [风热犯表]
  signs: [发热, 咳嗽, 流涕, 目赤, 流泪, 疹出不畅, 苔薄黄, 脉浮数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [memory]

- name: 清解透表汤
  en: Clearing and Exterior-Venting Decoction
  origin: 中医儿科学
  herbs: {西河柳: 6, 蝉蜕: 3, 葛根: 10, 升麻: 5, 连翘: 9, 金银花: 9, 紫草: 6, 桑叶: 6, 菊花: 6, 牛蒡子: 6, 甘草: 3}
  actions: 清热解毒，透疹达邪
  treats: [邪犯肺胃]
  signs: [高热, 皮疹色红, 咳嗽, 烦躁, 口渴, 目赤, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
  source: [memory]

- name: 透疹凉解汤
  en: Rash-Venting Cooling Decoction
  origin: 中医儿科学
  herbs: {桑叶: 6, 菊花: 6, 薄荷: 3, 连翘: 9, 牛蒡子: 6, 赤芍: 6, 蝉蜕: 3, 紫花地丁: 15, 黄连: 2, 西红花: 1}
  actions: 清热解毒，凉血透疹
  treats: [气营两燔]
  signs: [高热, 皮疹色红, 口渴, 烦躁, 小便短赤, 舌红, 苔黄, 脉洪数]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 解肌透痧汤
  en: Muscle-Releasing Rash-Venting Decoction
  origin: 喉痧症治概要
  herbs: {荆芥穗: 5, 蝉蜕: 3, 射干: 3, 葛根: 10, 牛蒡子: 6, 马勃: 3, 桔梗: 3, 前胡: 5, 连翘: 6, 僵蚕: 9, 淡豆豉: 9, 竹茹: 6, 浮萍: 9, 甘草: 2}
  actions: 辛凉宣透，清热利咽
  treats: [风热犯表]
  signs: [发热, 恶寒, 咽喉肿痛, 皮疹色红, 舌红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [高热], add: {金银花: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [szjg, memory]

- name: 竹叶柳蒡汤
  en: "Bamboo Leaf, Tamarisk and Arctium Decoction"
  origin: 先醒斋医学广笔记
  herbs: {西河柳: 6, 牛蒡子: 6, 竹叶: 6, 荆芥穗: 5, 葛根: 10, 蝉蜕: 3, 薄荷: 3, 知母: 6, 玄参: 9, 麦冬: 9, 甘草: 3}
  actions: 透疹解表，清热生津
  treats: [风热犯肺]
  signs: [疹出不畅, 咳嗽, 气喘, 烦躁, 咽喉肿痛, 苔薄黄, 脉浮数]
  modifications:
    - {when: [高热], add: {石膏: 30}, why: 清气泄热, why_en: to clear heat from the qi level}
  source: [memory]

- name: 麻黄细辛附子汤
  en: "Ephedra, Asarum and Aconite Decoction"
  synonyms: [麻黄附子细辛汤]
  origin: 伤寒论
  herbs: {麻黄: 6, 附子: 9, 细辛: 3}
  actions: 助阳解表
  treats: [阳虚感冒, 太阳少阴两感]
  signs: [恶寒, 发热, 无汗, 神疲, 嗜睡, 肢冷, 舌淡, 苔白, 脉沉]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 再造散
  en: Renewal Powder
  origin: 伤寒六书
  herbs: {黄芪: 9, 人参: 3, 附子: 3, 桂枝: 3, 细辛: 2, 羌活: 3, 防风: 5, 川芎: 3, 白芍: 6, 煨姜: 3, 大枣: 6, 甘草: 2}
  actions: 助阳益气，解表散寒
  treats: [阳虚感冒]
  signs: [恶寒, 发热, 无汗, 肢冷, 嗜睡, 面色苍白, 声低, 舌淡, 苔白, 脉沉无力]
  modifications:
    - {when: [咳嗽], add: {苦杏仁: 10, 桔梗: 6}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [formula-textbook, memory]

- name: 加减葳蕤汤
  en: Modified Solomon's Seal Decoction
  origin: 重订通俗伤寒论
  herbs: {玉竹: 9, 薄荷: 5, 葱白: 6, 淡豆豉: 12, 白薇: 5, 桔梗: 5, 大枣: 6, 炙甘草: 2}
  actions: 滋阴解表
  treats: [阴虚感冒]
  signs: [发热, 微恶风寒, 头痛, 咳嗽, 心烦, 口渴, 咽干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [formula-textbook, memory]

- name: 葱白七味饮
  en: Seven-Ingredient Spring Onion Drink
  origin: 外台秘要
  herbs: {葱白: 9, 葛根: 10, 淡豆豉: 6, 生地黄: 10, 麦冬: 9, 生姜: 6}
  actions: 养血解表
  treats: [血虚感冒]
  signs: [头痛, 发热, 微恶风寒, 无汗, 面色无华, 舌淡, 脉细]
  modifications:
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10, 白芍: 10}, why: 养血和营, why_en: to nourish the blood}
  source: [formula-textbook, memory]

- name: 疏风清热汤
  en: Wind-Dispersing Heat-Clearing Decoction
  origin: 中医喉科学讲义
  herbs: {荆芥: 9, 防风: 9, 牛蒡子: 9, 金银花: 12, 连翘: 12, 黄芩: 9, 桑白皮: 9, 赤芍: 9, 桔梗: 6, 天花粉: 10, 玄参: 10, 浙贝母: 9, 甘草: 5}
  actions: 疏风清热，利咽消肿
  treats: [风热侵咽, 风热犯耳]
  signs: [咽痛, 咽喉肿痛, 发热, 微恶风寒, 咳嗽, 苔薄黄, 脉浮数]
  modifications:
    - {when: [声音嘶哑], add: {蝉蜕: 6, 木蝴蝶: 3}, why: 利咽开音, why_en: to ease the throat and restore the voice}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 苍耳子散
  en: Xanthium Powder
  synonyms: [苍耳散]
  origin: 济生方
  herbs: {苍耳子: 6, 辛夷: 6, 白芷: 9, 薄荷: 3}
  actions: 疏风止痛，通利鼻窍
  treats: [风寒袭鼻, 风热犯鼻]
  signs: [鼻塞, 流浊涕, 嗅觉减退, 前额痛, 苔薄白, 脉浮]
  modifications:
    - {when: [流黄涕], add: {黄芩: 10, 鱼腥草: 20}, why: 清肺排脓, why_en: to clear the lung and expel pus}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, memory]

- name: 麻黄加术汤
  en: Ephedra Decoction with Atractylodes
  origin: 金匮要略
  herbs: {麻黄: 9, 桂枝: 6, 白术: 12, 苦杏仁: 6, 炙甘草: 3}
  actions: 发汗解表，散寒祛湿
  treats: [寒湿犯表]
  signs: [身痛, 身重, 恶寒, 发热, 无汗, 苔白腻, 脉浮紧]
  modifications:
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
  source: [classics, memory]

- name: 桂枝加附子汤
  en: Cinnamon Twig Decoction with Aconite
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 9, 附子: 6, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 调和营卫，扶阳固表
  treats: [阳虚感冒]
  signs: [多汗, 恶风, 小便不利, 四肢拘急, 脉浮虚]
  modifications:
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [classics, memory]

- name: 麻黄附子甘草汤
  en: "Ephedra, Aconite and Liquorice Decoction"
  origin: 伤寒论
  herbs: {麻黄: 6, 附子: 6, 炙甘草: 6}
  actions: 助阳解表
  treats: [太阳少阴两感]
  signs: [恶寒, 发热, 无汗, 身痛, 嗜睡, 脉沉]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 大羌活汤
  en: Major Notopterygium Decoction
  origin: 此事难知
  herbs: {羌活: 9, 独活: 9, 防风: 9, 防己: 9, 苍术: 9, 白术: 9, 细辛: 3, 川芎: 9, 黄芩: 9, 黄连: 3, 知母: 9, 生地黄: 10, 炙甘草: 6}
  actions: 发散风寒，祛湿清热
  treats: [寒湿犯表]
  signs: [头痛, 身重, 恶寒, 发热, 口干, 心烦, 苔白腻, 脉浮数]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
  source: [memory]
