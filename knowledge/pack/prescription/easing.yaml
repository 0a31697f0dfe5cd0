# What a proposal does about a herb that needs a review for this patient.
source: [memory]

# The kinds of issue that call for it. The herb gives way to its stand-in below, unless it is the chief
# herb of a formula. Otherwise it is held to the middle of its range, and the review stands.
kinds: [pregnancy, lactation, liver, kidney, contraindication, interaction, age]
# With one of these kinds and a drastic herb, the formula is not proposed at all.
frail: [age, pregnancy, lactation, liver, kidney]
# If such an issue remains for one of these, or for a chief herb, the formula gives way to one without.
potent: [麻黄, 附子, 制川乌, 制草乌, 大黄, 芒硝, 制何首乌, 朱砂, 水蛭, 虻虫, 三棱, 莪术, 全蝎, 蜈蚣]
# Not for these kinds, though: 真武汤 is usual care in kidney disease, under review.
routine: {附子: [liver, kidney], 大黄: [kidney], 泽泻: [kidney]}

stand_ins:
  - {herb: 木通, kinds: [kidney, pregnancy], add: {灯心草: 3}}
  - {herb: 滑石, kinds: [pregnancy], add: {淡竹叶: 6}}
  - {herb: 麻黄, kinds: [interaction, lactation], add: {紫苏叶: 9}}
  - {herb: 川楝子, kinds: [liver, interaction, lactation], add: {佛手: 6}}
  - {herb: 苍耳子, kinds: [liver, kidney, interaction, lactation], add: {辛夷: 6}}
  - {herb: 白鲜皮, kinds: [liver, interaction], add: {地肤子: 10}}
  - {herb: 款冬花, kinds: [liver], add: {枇杷叶: 9}}
  - {herb: 补骨脂, kinds: [liver, interaction], add: {菟丝子: 10}}
  - {herb: 海藻, kinds: [contraindication], add: {夏枯草: 12}}
  - {herb: 昆布, kinds: [contraindication], add: {夏枯草: 12}}
  - {herb: 麦芽, kinds: [lactation], add: {谷芽: 10}}
  - {herb: 蜂蜜, kinds: [age]}
  - {herb: 大黄, kinds: [pregnancy]}
  - {herb: 芒硝, kinds: [pregnancy]}
  - {herb: 枳实, kinds: [pregnancy], add: {紫苏梗: 9}}
  - {herb: 枳壳, kinds: [pregnancy], add: {紫苏梗: 9}}
  - {herb: 薏苡仁, kinds: [pregnancy], add: {白扁豆: 12}}
  - {herb: 牛膝, kinds: [pregnancy], add: {桑寄生: 12}}
  - {herb: 川牛膝, kinds: [pregnancy], add: {桑寄生: 12}}
  - {herb: 天花粉, kinds: [pregnancy], add: {芦根: 15}}
  - {herb: 通草, kinds: [pregnancy], add: {淡竹叶: 6}}
  - {herb: 瞿麦, kinds: [pregnancy]}
  - {herb: 益母草, kinds: [pregnancy]}
  - {herb: 赭石, kinds: [pregnancy], add: {竹茹: 9}}
