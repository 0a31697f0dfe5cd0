# 平肝息风药: liver-calming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 石决明
  pinyin: Shi Jue Ming
  en: Abalone shell
  synonyms: [石决, 生石决, 九孔石决明]
  chapter: 平肝息风
  dose: [6, 20]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [平肝潜阳, 清肝明目]
  indications: [头痛眩晕, 目赤]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 珍珠母
  pinyin: Zhen Zhu Mu
  en: Mother-of-pearl
  synonyms: [真珠母]
  chapter: 平肝息风
  dose: [10, 25]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝, 心]
  actions: [平肝潜阳, 安神, 明目]
  indications: [眩晕, 惊悸失眠]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 牡蛎
  pinyin: Mu Li
  en: Oyster shell
  synonyms: [牡蛎壳, 左牡蛎, 生牡蛎, 煅牡蛎, 牡力]
  chapter: 平肝息风
  dose: [9, 30]
  preparation: 先煎
  nature: 微寒
  flavours: [咸]
  channels: [肝, 胆, 肾]
  actions: [潜阳安神, 软坚, 固涩, 制酸]
  indications: [失眠, 眩晕, 瘰疬, 多汗, 吞酸]
  source: [chp2020, memory]

- name: 赭石
  pinyin: Zhe Shi
  en: Haematite
  synonyms: [代赭石, 代赭]
  chapter: 平肝息风
  dose: [9, 30]
  pregnancy: caution
  preparation: 先煎
  nature: 寒
  flavours: [苦]
  channels: [肝, 心, 肺, 胃]
  actions: [平肝潜阳, 降逆, 凉血止血]
  indications: [眩晕, 呕吐, 呃逆, 吐衄]
  cautions: [不宜久服]
  source: [chp2020, herb-properties, memory]

- name: 蒺藜
  pinyin: Ji Li
  en: Caltrop fruit
  synonyms: [白蒺藜, 刺蒺藜, 蒺藜子, 硬蒺藜, 白夕利]
  chapter: 平肝息风
  dose: [6, 10]
  toxicity: slight
  nature: 微温
  flavours: [辛, 苦]
  channels: [肝]
  actions: [平肝解郁, 祛风明目, 止痒]
  indications: [眩晕, 胁痛, 目赤, 风疹]
  source: [chp2020, memory]

- name: 罗布麻叶
  pinyin: Luo Bu Ma Ye
  en: Dogbane leaf
  synonyms: [罗布麻]
  chapter: 平肝息风
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝]
  actions: [平肝安神, 利水]
  indications: [眩晕, 失眠, 浮肿]
  source: [chp2020, herb-properties, memory]

- name: 羚羊角
  pinyin: Ling Yang Jiao
  en: Saiga horn
  synonyms: [羚羊角粉, 羚羊粉, 羚角, 羚羊角片, 羚羊]
  chapter: 平肝息风
  dose: [1, 3]
  powder_dose: [0.3, 1.2]
  powder_intake: [0.3, 0.6]
  preparation: 另煎
  nature: 寒
  flavours: [咸]
  channels: [肝, 心]
  actions: [平肝息风, 清肝, 解毒]
  indications: [高热抽搐, 眩晕, 目赤]
  cautions: [脾虚慢惊者忌用]
  source: [chp2020, herb-properties, memory]

- name: 牛黄
  pinyin: Niu Huang
  en: Cattle bezoar
  synonyms: [犀黄, 西黄, 天然牛黄]
  chapter: 平肝息风
  route: pill
  dose: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: [清心豁痰, 开窍, 息风, 解毒]
  indications: [热病神昏, 惊痫, 咽肿]
  cautions: [非实热者不宜]
  source: [chp2020, herb-properties, memory]

- name: 体外培育牛黄
  pinyin: Ti Wai Pei Yu Niu Huang
  en: Cultured bezoar
  chapter: 平肝息风
  route: pill
  dose: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: [清心豁痰, 开窍, 息风, 解毒]
  indications: [热病神昏, 惊痫, 咽肿]
  cautions: [非实热者不宜]
  source: [chp2020, herb-properties, memory]

- name: 珍珠
  pinyin: Zhen Zhu
  en: Pearl
  synonyms: [珍珠粉, 真珠]
  chapter: 平肝息风
  route: pill
  dose: [0.1, 0.3]
  preparation: 冲服
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: [安神定惊, 明目, 生肌]
  indications: [惊悸失眠, 目翳, 疮疡不敛]
  source: [chp2020, memory]

- name: 钩藤
  pinyin: Gou Teng
  en: Gambir vine hook
  synonyms: [双钩藤, 嫩钩藤, 双钩, 勾藤, 钩丁, 嫩钩钩, 钩钩]
  chapter: 平肝息风
  dose: [3, 12]
  preparation: 后下
  nature: 凉
  flavours: [甘]
  channels: [肝, 心包]
  actions: [息风定惊, 清热平肝]
  indications: [抽搐, 头痛眩晕]
  cautions: [不宜久煎]
  source: [chp2020, memory]

- name: 天麻
  pinyin: Tian Ma
  en: Gastrodia tuber
  synonyms: [明天麻]
  chapter: 平肝息风
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [肝]
  actions: [息风止痉, 平肝, 通络]
  indications: [眩晕头痛, 抽搐, 肢麻]
  source: [chp2020, herb-properties, memory]

- name: 地龙
  pinyin: Di Long
  en: Earthworm
  synonyms: [广地龙, 干地龙, 蚯蚓, 地龙干]
  chapter: 平肝息风
  dose: [5, 10]
  nature: 寒
  flavours: [咸]
  channels: [肝, 脾, 膀胱]
  actions: [清热定惊, 通络, 平喘, 利尿]
  indications: [抽搐, 半身不遂, 喘咳]
  cautions: [脾胃虚寒者慎用]
  source: [chp2020, herb-properties, memory]

- name: 全蝎
  pinyin: Quan Xie
  en: Scorpion
  synonyms: [全虫, 蝎子, 淡全蝎]
  chapter: 平肝息风
  dose: [3, 6]
  piece_grams: 0.5
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: [息风止痉, 通络止痛, 散结]
  indications: [抽搐, 口歪, 顽痹, 头痛]
  cautions: [血虚生风者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蜈蚣
  pinyin: Wu Gong
  en: Centipede
  synonyms: [川蜈蚣, 百足虫, 金头蜈蚣, 川足]
  chapter: 平肝息风
  dose: [3, 5]
  piece_grams: 1.5
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝]
  actions: [息风止痉, 通络止痛, 散结]
  indications: [抽搐, 口歪, 顽痹, 头痛]
  cautions: [血虚生风者慎用]
  source: [chp2020, herb-properties, memory]

- name: 僵蚕
  pinyin: Jiang Can
  en: Stiff silkworm
  synonyms: [白僵蚕, 天虫, 姜蚕, 僵虫]
  chapter: 平肝息风
  dose: [5, 10]
  nature: 平
  flavours: [咸, 辛]
  channels: [肝, 肺, 胃]
  actions: [息风止痉, 祛风, 化痰散结]
  indications: [惊痫, 口歪, 咽痛, 瘰疬]
  source: [chp2020, herb-properties, memory]

- name: 生铁落
  pinyin: Sheng Tie Luo
  en: Iron flakes
  synonyms: [铁落]
  chapter: 平肝息风
  monograph: false
  dose: [30, 60]
  preparation: 先煎
  nature: 凉
  flavours: [辛]
  channels: [肝, 心]
  actions: [平肝镇惊]
  indications: [癫狂, 易惊善怒]
  source: [memory]

- name: 紫贝齿
  pinyin: Zi Bei Chi
  en: Cowrie shell
  synonyms: [贝齿]
  chapter: 平肝息风
  monograph: false
  dose: [10, 15]
  preparation: 先煎
  nature: 平
  flavours: [咸]
  channels: [肝]
  actions: [平肝潜阳, 镇惊安神]
  indications: [眩晕, 惊悸失眠]
  source: [memory]

- name: 玳瑁
  pinyin: Dai Mao
  en: Hawksbill shell
  chapter: 平肝息风
  monograph: false
  dose: [3, 6]
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: [平肝定惊, 清热解毒]
  indications: [高热惊厥]
  cautions: [国家一级保护动物]
  source: [herb-properties, memory]

- name: 山羊角
  pinyin: Shan Yang Jiao
  en: Goat horn
  chapter: 平肝息风
  monograph: false
  dose: [10, 15]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [平肝镇惊]
  indications: [眩晕, 惊风]
  source: [memory]

- name: 壁虎
  pinyin: Bi Hu
  en: House gecko
  synonyms: [守宫]
  chapter: 平肝息风
  monograph: false
  dose: [2, 5]
  powder_dose: [1, 2]
  piece_grams: 1.5
  toxicity: slight
  pregnancy: caution
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [祛风定惊, 散结]
  indications: [惊痫, 瘰疬, 癥积]
  source: [memory]

- name: 稆豆衣
  pinyin: Lü Dou Yi
  en: Black soybean skin
  synonyms: [穞豆衣, 黑豆衣, 料豆衣]
  chapter: 平肝息风
  monograph: false
  dose: [6, 10]
  nature: 平
  flavours: [甘]
  channels: [肝, 肾]
  actions: [养血平肝]
  indications: [血虚眩晕, 盗汗]
  source: [memory]

- name: 蝎尾
  pinyin: Xie Wei
  en: Scorpion tail
  synonyms: [全蝎尾, 蝎梢]
  chapter: 平肝息风
  monograph: false
  form_of: 全蝎
  dose: [1, 1.5]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: [息风止痉, 通络止痛, 散结]
  indications: [抽搐, 口歪, 顽痹, 头痛]
  cautions: [血虚生风者慎用]
  source: [memory]
