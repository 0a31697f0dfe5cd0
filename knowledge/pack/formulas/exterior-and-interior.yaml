# 表里双解剂: formulas that release both exterior and interior.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 防风通圣散
  en: Saposhnikovia Sage-Inspired Powder
  synonyms: [防风通圣丸]
  origin: 黄帝素问宣明论方
  herbs: {防风: 6, 麻黄: 6, 荆芥: 5, 薄荷: 6, 大黄: 6, 芒硝: 6, 石膏: 15, 黄芩: 10, 连翘: 6, 桔梗: 10, 栀子: 6, 滑石: 20, 当归: 6, 川芎: 6, 白芍: 6, 白术: 6, 生姜: 3, 甘草: 10}
  actions: 疏风解表，泻热通便
  treats: [表寒里热, 表里实热]
  signs: [恶寒, 高热, 头晕, 目赤, 口苦, 咽痛, 便秘, 小便短赤, 风团, 苔黄腻, 脉数有力]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [便溏], add: {茯苓: 15}, remove: [大黄, 芒硝], why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [formula-textbook, memory]

- name: 五积散
  en: Five Accumulations Powder
  origin: 仙授理伤续断秘方
  herbs: {苍术: 9, 厚朴: 6, 麻黄: 6, 白芷: 5, 干姜: 6, 肉桂: 3, 陈皮: 6, 法半夏: 5, 茯苓: 10, 当归: 6, 川芎: 5, 白芍: 6, 桔梗: 9, 枳壳: 6, 炙甘草: 5}
  actions: 发表温里，顺气化痰，活血消积
  treats: [寒湿犯表, 寒湿阻滞]
  signs: [恶寒, 发热, 无汗, 头痛, 身痛, 胸闷, 呕吐, 腹痛, 苔白腻, 脉沉迟]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [formula-textbook, memory]

- name: 桂枝人参汤
  en: Cinnamon Twig and Ginseng Decoction
  origin: 伤寒论
  herbs: {桂枝: 10, 人参: 9, 干姜: 9, 白术: 9, 炙甘草: 10}
  actions: 温阳健脾，解表散寒
  treats: [脾胃阳虚, 表热里寒]
  signs: [泄泻, 脘痞, 恶寒, 发热, 腹痛, 舌淡, 苔白滑, 脉浮虚]
  modifications:
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
  source: [szjg, memory]

- name: 厚朴七物汤
  en: Magnolia Bark Seven-Substance Decoction
  origin: 金匮要略
  herbs: {厚朴: 10, 枳实: 9, 大黄: 9, 桂枝: 6, 生姜: 10, 大枣: 9, 甘草: 6}
  actions: 解肌发表，行气通便
  treats: [阳明腑实]
  signs: [腹胀, 发热, 便秘, 脉浮数]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 石膏汤
  en: Gypsum Decoction
  synonyms: [三黄石膏汤]
  origin: 外台秘要
  herbs: {石膏: 30, 麻黄: 9, 淡豆豉: 9, 黄连: 5, 黄芩: 6, 黄柏: 6, 栀子: 9}
  actions: 清热泻火，发汗解表
  treats: [表寒里热]
  signs: [高热, 无汗, 身痛, 口渴, 烦躁, 鼻干, 脉滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]
