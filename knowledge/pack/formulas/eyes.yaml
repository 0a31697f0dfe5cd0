# Formulas for the eye. Model-written; doses are grams a day for an adult.

- name: 驱风散热饮子
  en: Wind-Expelling Heat-Dispersing Drink
  origin: 审视瑶函
  herbs: {连翘: 10, 牛蒡子: 9, 羌活: 6, 薄荷: 5, 大黄: 3, 赤芍: 9, 防风: 6, 当归: 6, 栀子: 9, 川芎: 5, 甘草: 3}
  actions: 疏风清热，退赤止痛
  treats: [风热犯目]
  signs: [目赤肿痛, 眼沙涩, 畏光, 流泪, 头痛, 舌红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [眵黄稠], add: {金银花: 12, 蒲公英: 15}, why: 清热解毒, why_en: to clear toxic heat}
  source: [memory]

- name: 泻肺饮
  en: Lung-Draining Drink for the Eye
  origin: 眼科纂要
  herbs: {石膏: 20, 赤芍: 9, 黄芩: 9, 桑白皮: 9, 枳壳: 6, 木通: 3, 连翘: 9, 荆芥: 6, 防风: 6, 栀子: 9, 白芷: 6, 羌活: 5, 甘草: 3}
  actions: 清热泻肺，疏风退赤
  treats: [热毒攻目]
  signs: [目赤肿痛, 眵黄稠, 热泪, 口渴, 小便黄, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泻热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 新制柴连汤
  en: Newly Devised Bupleurum and Coptis Decoction
  origin: 眼科纂要
  herbs: {柴胡: 9, 黄连: 5, 黄芩: 9, 赤芍: 9, 蔓荆子: 9, 栀子: 9, 龙胆: 6, 木通: 3, 荆芥: 6, 防风: 6, 甘草: 3}
  actions: 清肝泻火，疏风止痛
  treats: [肝经风热]
  signs: [抱轮红赤, 目痛, 畏光, 流泪, 头痛, 舌红, 苔薄黄, 脉弦数]
  modifications:
    - {when: [神水混浊], add: {生地黄: 12, 牡丹皮: 9}, why: 凉血退赤, why_en: to cool the blood and reduce the redness}
  source: [memory]
