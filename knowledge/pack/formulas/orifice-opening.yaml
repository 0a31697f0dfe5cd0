# 开窍剂: formulas that open the orifices.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 安宫牛黄丸
  en: Palace-Calming Bezoar Pill
  origin: 温病条辨
  form: pill
  herbs: {牛黄: 0.17, 麝香: 0.04, 水牛角: 0.33, 黄连: 0.17, 黄芩: 0.17, 栀子: 0.17, 郁金: 0.17, 冰片: 0.04, 朱砂: 0.17, 珍珠: 0.08, 雄黄: 0.1}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。原方用犀角，今已禁用，以水牛角代之。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe. The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热解毒，豁痰开窍
  treats: [热陷心包, 内闭外脱, 痰火闭窍, 暑热闭神, 疫毒内闭]
  signs: [高热, 烦躁, 神昏, 谵语, 舌绛, 脉数]
  source: [szjg, formula-textbook, memory]

- name: 紫雪丹
  en: Purple Snow
  synonyms: [紫雪]
  origin: 外台秘要
  form: pill
  herbs: {水牛角: 0.1, 羚羊角: 0.05, 麝香: 0.04, 石膏: 0.5, 寒水石: 0.5, 滑石: 0.5, 磁石: 0.5, 玄参: 0.2, 升麻: 0.2, 木香: 0.05, 沉香: 0.05, 丁香: 0.01, 芒硝: 0.5, 硝石: 0.2, 朱砂: 0.1, 炙甘草: 0.1}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。原方用犀角，今已禁用，以水牛角代之。原方用青木香，今已禁用，以木香代之。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe. The original has rhinoceros horn, now banned; water buffalo horn stands in for it. The original has 青木香, now withdrawn; 木香 stands in for it."
  actions: 清热开窍，息风止痉
  treats: [热盛动风]
  signs: [高热, 神昏, 谵语, 抽搐, 便秘, 舌绛, 苔黄燥, 脉弦数]
  source: [chp-formulas, memory]

- name: 至宝丹
  en: Supreme Treasure Elixir
  origin: 灵苑方
  form: pill
  herbs: {麝香: 0.03, 牛黄: 0.15, 水牛角: 0.6, 玳瑁: 0.3, 冰片: 0.03, 安息香: 0.45, 朱砂: 0.3, 琥珀: 0.3, 雄黄: 0.1}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。原方用犀角，今已禁用，以水牛角代之。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe. The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热开窍，化浊解毒
  treats: [痰火闭窍, 湿热蒙心]
  signs: [神昏, 谵语, 发热, 喉中痰鸣, 舌绛, 苔黄腻, 脉滑数]
  source: [szjg, memory]

- name: 牛黄清心丸
  en: Bezoar Heart-Clearing Pill
  synonyms: [万氏牛黄清心丸]
  origin: 痘疹世医心法
  form: pill
  herbs: {牛黄: 0.05, 黄连: 1, 黄芩: 0.6, 栀子: 0.6, 郁金: 0.4, 朱砂: 0.3}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 清热解毒，开窍安神
  treats: [邪陷心肝]
  signs: [高热, 烦躁, 神昏, 抽搐, 舌红, 脉数]
  source: [szjg, memory]

- name: 苏合香丸
  en: Storax Pill
  origin: 外台秘要
  form: pill
  herbs: {苏合香: 0.1, 麝香: 0.1, 冰片: 0.1, 安息香: 0.2, 木香: 0.2, 香附: 0.2, 丁香: 0.2, 沉香: 0.2, 檀香: 0.2, 乳香: 0.2, 荜茇: 0.2, 白术: 0.2, 诃子: 0.2, 水牛角: 0.4, 朱砂: 0.2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。原方用犀角，今已禁用，以水牛角代之。原方用青木香，今已禁用，以木香代之。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe. The original has rhinoceros horn, now banned; water buffalo horn stands in for it. The original has 青木香, now withdrawn; 木香 stands in for it."
  actions: 温通开窍，行气止痛
  treats: [阴闭, 痰蒙心窍, 气闭]
  signs: [昏厥, 牙关紧闭, 神昏, 肢冷, 苔白, 脉迟]
  source: [szjg, memory]

- name: 琥珀抱龙丸
  en: Amber Dragon-Embracing Pill
  origin: 活幼心书
  form: pill
  herbs: {琥珀: 0.1, 天竺黄: 0.1, 胆南星: 0.07, 朱砂: 0.3, 檀香: 0.1, 枳壳: 0.07, 枳实: 0.07, 人参: 0.1, 茯苓: 0.1, 山药: 1, 甘草: 0.2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 清热化痰，镇惊安神
  treats: [惊恐伤神]
  signs: [易惊, 抽搐, 烦躁, 夜啼, 喉中痰鸣]
  source: [chp-formulas, memory]

- name: 菖蒲郁金汤
  en: Acorus and Curcuma Decoction
  origin: 温病全书
  herbs: {石菖蒲: 9, 郁金: 6, 栀子: 9, 连翘: 6, 竹叶: 9, 牡丹皮: 9, 竹沥: 30, 木通: 5, 灯心草: 3}
  remark: 原方另冲服玉枢丹，此处不用。
  remark_en: "The original is taken with 玉枢丹, which is left out here."
  actions: 清热化湿，豁痰开窍
  treats: [湿热蒙心]
  signs: [身热不扬, 神昏, 谵语, 苔黄腻, 脉濡数]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [memory]
