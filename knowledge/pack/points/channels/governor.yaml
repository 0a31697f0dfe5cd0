# 督脉: the governor vessel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 长强
  code: GV1
  pinyin: Chángqiáng
  en: Changqiang (GV1)
  channel: 督脉
  classes: [络穴, 交会穴]
  location: 尾骨尖到肛门的一半处
  indications: [痔疾, 脱肛, 便秘]
  methods: [斜刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [rectum]
  source: [point-textbook, memory]

- name: 腰俞
  code: GV2
  pinyin: Yāoshū
  en: Yaoshu (GV2)
  channel: 督脉
  location: 骶管裂孔处
  indications: [腰痛, 痔疾, 月经不调]
  methods: [斜刺]
  depth: [0.5, 1]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 腰阳关
  code: GV3
  pinyin: Yāoyángguān
  en: Yaoyangguan (GV3)
  channel: 督脉
  location: 腰正中，第4腰椎棘突之下
  indications: [腰骶痛, 阳痿, 月经不调]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 命门
  code: GV4
  pinyin: Mìngmén
  en: Mingmen (GV4)
  channel: 督脉
  location: 腰正中，第2腰椎棘突之下
  indications: [腰痛, 阳痿, 遗尿, 泄泻]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 悬枢
  code: GV5
  pinyin: Xuánshū
  en: Xuanshu (GV5)
  channel: 督脉
  location: 腰正中，第1腰椎棘突之下
  indications: [腰痛, 泄泻]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 脊中
  code: GV6
  pinyin: Jǐzhōng
  en: Jizhong (GV6)
  channel: 督脉
  location: 背正中，第11胸椎棘突之下
  indications: [泄泻, 黄疸, 腰脊强痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 中枢
  code: GV7
  pinyin: Zhōngshū
  en: Zhongshu (GV7)
  channel: 督脉
  location: 背正中，第10胸椎棘突之下
  indications: [黄疸, 呕吐, 腰背痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 筋缩
  code: GV8
  pinyin: Jīnsuō
  en: Jinsuo (GV8)
  channel: 督脉
  location: 背正中，第9胸椎棘突之下
  indications: [癫痫, 脊强, 胃痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 至阳
  code: GV9
  pinyin: Zhìyáng
  en: Zhiyang (GV9)
  channel: 督脉
  location: 背正中，第7胸椎棘突之下
  indications: [黄疸, 胸胁胀痛, 咳嗽]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 灵台
  code: GV10
  pinyin: Língtái
  en: Lingtai (GV10)
  channel: 督脉
  location: 背正中，第6胸椎棘突之下
  indications: [咳嗽, 疔疮, 背痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 神道
  code: GV11
  pinyin: Shéndào
  en: Shendao (GV11)
  channel: 督脉
  location: 背正中，第5胸椎棘突之下
  indications: [心悸, 健忘, 背痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 身柱
  code: GV12
  pinyin: Shēnzhù
  en: Shenzhu (GV12)
  channel: 督脉
  location: 背正中，第3胸椎棘突之下
  indications: [咳嗽, 癫痫, 背痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 陶道
  code: GV13
  pinyin: Táodào
  en: Taodao (GV13)
  channel: 督脉
  classes: [交会穴]
  location: 背正中，第1胸椎棘突之下
  indications: [热病, 疟疾, 脊强]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 大椎
  code: GV14
  pinyin: Dàzhuī
  en: Dazhui (GV14)
  channel: 督脉
  classes: [交会穴]
  location: 背正中，第7颈椎棘突之下
  indications: [热病, 感冒, 项强, 咳嗽]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 哑门
  code: GV15
  pinyin: Yǎmén
  en: Yamen (GV15)
  channel: 督脉
  classes: [交会穴]
  location: 项正中，第2颈椎棘突之上
  indications: [暴喑, 舌强不语, 项强]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [brainstem, spinal_cord]
  source: [point-textbook, memory]

- name: 风府
  code: GV16
  pinyin: Fēngfǔ
  en: Fengfu (GV16)
  channel: 督脉
  classes: [交会穴]
  location: 项正中，枕外隆凸下方的凹处
  indications: [头痛, 眩晕, 中风]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [brainstem]
  source: [point-textbook, memory]

- name: 脑户
  code: GV17
  pinyin: Nǎohù
  en: Naohu (GV17)
  channel: 督脉
  classes: [交会穴]
  location: 紧靠枕外隆凸上方
  indications: [头痛, 项强, 癫痫]
  methods: [平刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 强间
  code: GV18
  pinyin: Qiángjiān
  en: Qiangjian (GV18)
  channel: 督脉
  location: 头正中，入后发际4寸
  indications: [头痛, 项强]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 后顶
  code: GV19
  pinyin: Hòudǐng
  en: Houding (GV19)
  channel: 督脉
  location: 头正中，入后发际5.5寸
  indications: [头痛, 眩晕]
  methods: [平刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 百会
  code: GV20
  pinyin: Bǎihuì
  en: Baihui (GV20)
  channel: 督脉
  classes: [交会穴]
  location: 头正中，入前发际5寸
  indications: [头痛, 眩晕, 失眠, 脱肛]
  methods: [平刺]
  depth: [0.5, 1]
  dangers: [fontanelle]
  source: [point-textbook, memory]

- name: 前顶
  code: GV21
  pinyin: Qiándǐng
  en: Qianding (GV21)
  channel: 督脉
  location: 头正中，入前发际3.5寸
  indications: [头痛, 眩晕]
  methods: [平刺]
  depth: [0.3, 0.5]
  dangers: [fontanelle]
  source: [point-textbook, memory]

- name: 囟会
  code: GV22
  pinyin: Xìnhuì
  en: Xinhui (GV22)
  channel: 督脉
  location: 头正中，入前发际2寸
  indications: [头痛, 鼻渊]
  methods: [平刺]
  depth: [0.3, 0.5]
  dangers: [fontanelle]
  source: [point-textbook, memory]

- name: 上星
  code: GV23
  pinyin: Shàngxīng
  en: Shangxing (GV23)
  channel: 督脉
  location: 头正中，入前发际1寸
  indications: [鼻渊, 鼻衄, 头痛]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 神庭
  code: GV24
  pinyin: Shéntíng
  en: Shenting (GV24)
  channel: 督脉
  classes: [交会穴]
  location: 头正中，入前发际0.5寸
  indications: [失眠, 头痛, 癫痫]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 素髎
  code: GV25
  pinyin: Sùliáo
  en: Suliao (GV25)
  channel: 督脉
  location: 鼻尖正中
  indications: [昏迷, 鼻塞, 鼻衄]
  methods: [斜刺, 点刺出血]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 水沟
  code: GV26
  pinyin: Shuǐgōu
  en: Shuigou (GV26)
  synonyms: [人中]
  channel: 督脉
  classes: [交会穴]
  location: 人中沟上1/3与中1/3分界
  indications: [昏迷, 中风, 腰脊强痛]
  methods: [斜刺]
  depth: [0.3, 0.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 兑端
  code: GV27
  pinyin: Duìduān
  en: Duiduan (GV27)
  channel: 督脉
  location: 上唇尖正中
  indications: [口歪, 齿痛, 癫狂]
  methods: [斜刺]
  depth: [0.2, 0.3]
  source: [point-textbook, memory]

- name: 龈交
  code: GV28
  pinyin: Yínjiāo
  en: Yinjiao (GV28)
  channel: 督脉
  location: 上唇系带连接牙龈处
  indications: [齿龈肿痛, 鼻渊]
  methods: [斜刺]
  depth: [0.2, 0.3]
  source: [point-textbook, memory]

- name: 印堂
  code: GV29
  pinyin: Yìntáng
  en: Yintang (GV29)
  channel: 督脉
  location: 两眉头之间
  indications: [头痛, 失眠, 鼻渊]
  methods: [平刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]
