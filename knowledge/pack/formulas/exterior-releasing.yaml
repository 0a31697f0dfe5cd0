# 解表剂: formulas that release the exterior.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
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
  source: [memory]

- name: 桂枝汤
  en: Cinnamon Twig Decoction
  synonyms: [阳旦汤]
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 9, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 解肌发表，调和营卫
  treats: [太阳中风]
  signs: [恶风, 发热, 汗出, 头痛, 鼻塞, 干呕, 苔薄白, 脉浮缓]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [气喘, 咳嗽], add: {厚朴: 6, 苦杏仁: 9}, why: 降气平喘, why_en: to direct qi down and calm panting}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 九味羌活汤
  en: Nine-Herb Notopterygium Decoction
  origin: 此事难知
  herbs: {羌活: 9, 防风: 9, 苍术: 9, 细辛: 3, 川芎: 6, 白芷: 6, 生地黄: 10, 黄芩: 6, 甘草: 6}
  actions: 发汗祛湿，兼清里热
  treats: []
  signs: [恶寒, 发热, 无汗, 头痛, 肢体酸痛, 口苦, 口渴, 苔白, 脉浮]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [胸闷, 脘痞], add: {枳壳: 9, 厚朴: 6}, remove: [生地黄], why: 行气除胀, why_en: to move qi and relieve distension}
  source: [memory]

- name: 小青龙汤
  en: Minor Blue-Green Dragon Decoction
  origin: 伤寒论
  herbs: {麻黄: 9, 桂枝: 9, 干姜: 6, 细辛: 3, 五味子: 6, 白芍: 9, 法半夏: 9, 炙甘草: 6}
  actions: 解表散寒，温肺化饮
  treats: []
  signs: [恶寒, 无汗, 咳嗽, 气喘, 痰多, 痰稀, 喘不得卧, 苔白滑, 脉浮]
  modifications:
    - {when: [烦躁], add: {石膏: 20}, why: 清热除烦, why_en: to clear heat and ease vexation}
    - {when: [喉中痰鸣], add: {射干: 9, 款冬花: 10}, why: 化痰平喘, why_en: to transform phlegm and calm panting}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [memory]

- name: 止嗽散
  en: Cough-Stopping Powder
  origin: 医学心悟
  herbs: {紫菀: 10, 百部: 9, 桔梗: 9, 白前: 9, 荆芥: 9, 陈皮: 6, 甘草: 4}
  actions: 宣利肺气，疏风止咳
  treats: [风寒袭肺]
  signs: [咳嗽, 咽痒, 咳痰不爽, 恶风, 苔薄白, 脉浮缓]
  modifications:
    - {when: [恶寒], add: {防风: 9, 紫苏叶: 9}, why: 解表散寒, why_en: to release the exterior and disperse cold}
    - {when: [痰多], add: {法半夏: 9}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [干咳], add: {川贝母: 6}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [memory]

- name: 银翘散
  en: Honeysuckle and Forsythia Powder
  origin: 温病条辨
  herbs: {金银花: 15, 连翘: 15, 薄荷: 6, 牛蒡子: 9, 荆芥穗: 6, 淡豆豉: 6, 桔梗: 6, 淡竹叶: 6, 芦根: 15, 甘草: 5}
  actions: 辛凉透表，清热解毒
  treats: [风热犯表]
  signs: [发热, 微恶风寒, 头痛, 口渴, 咽痛, 咳嗽, 舌尖红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [口渴], add: {天花粉: 12}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [咳嗽], add: {苦杏仁: 10}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
    - {when: [头痛], add: {菊花: 10, 蔓荆子: 10}, why: 疏风清利头目, why_en: to disperse wind and clear the head}
    - {when: [鼻衄], add: {白茅根: 20, 栀子: 9}, remove: [荆芥穗, 淡豆豉], why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 桑菊饮
  en: Mulberry Leaf and Chrysanthemum Drink
  origin: 温病条辨
  herbs: {桑叶: 8, 菊花: 5, 苦杏仁: 6, 桔梗: 6, 连翘: 6, 薄荷: 3, 芦根: 15, 甘草: 3}
  actions: 疏风清热，宣肺止咳
  treats: [风热犯肺, 风热犯表]
  signs: [咳嗽, 发热, 口渴, 咽痛, 苔薄黄, 脉浮数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
    - {when: [口渴], add: {天花粉: 12}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 麻杏石甘汤
  en: "Ephedra, Apricot Kernel, Gypsum and Liquorice Decoction"
  synonyms: [麻黄杏仁甘草石膏汤, 麻杏甘石汤]
  origin: 伤寒论
  herbs: {麻黄: 9, 石膏: 18, 苦杏仁: 9, 炙甘草: 6}
  actions: 辛凉疏表，清肺平喘
  treats: [肺热炽盛]
  signs: [发热, 咳嗽, 气喘, 鼻翼煽动, 口渴, 苔黄, 脉滑数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 败毒散
  en: Toxin-Vanquishing Powder
  synonyms: [人参败毒散]
  origin: 太平惠民和剂局方
  herbs: {羌活: 9, 独活: 9, 川芎: 9, 柴胡: 9, 桔梗: 9, 枳壳: 9, 前胡: 9, 茯苓: 10, 人参: 6, 生姜: 3, 薄荷: 3, 甘草: 5}
  actions: 散寒祛湿，益气解表
  treats: []
  signs: [恶寒, 发热, 无汗, 头痛, 肢体酸痛, 咳嗽, 乏力, 苔白腻, 脉浮无力]
  modifications:
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
  source: [memory]

- name: 荆防败毒散
  en: Schizonepeta and Saposhnikovia Toxin-Vanquishing Powder
  origin: 摄生众妙方
  herbs: {荆芥: 9, 防风: 9, 羌活: 6, 独活: 6, 柴胡: 6, 前胡: 6, 川芎: 6, 枳壳: 6, 桔梗: 6, 茯苓: 10, 甘草: 3}
  actions: 发汗解表，散风祛湿
  treats: [风寒束表]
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
  treats: []
  signs: [恶寒, 发热, 头痛, 鼻塞, 咳嗽, 痰白, 乏力, 气短, 苔白, 脉弱]
  modifications:
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]
