# 足厥阴肝经: the liver channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 大敦
  code: LR1
  pinyin: Dàdūn
  en: Dadun (LR1)
  channel: 足厥阴肝经
  classes: [井穴]
  location: 大趾甲根外侧角外0.1寸
  indications: [疝气, 崩漏, 遗尿]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]

- name: 行间
  code: LR2
  pinyin: Xíngjiān
  en: Xingjian (LR2)
  channel: 足厥阴肝经
  classes: [荥穴]
  location: 第1、2趾缝的纹头
  indications: [头痛, 目赤, 胁痛, 月经过多]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 太冲
  code: LR3
  pinyin: Tàichōng
  en: Taichong (LR3)
  channel: 足厥阴肝经
  classes: [输穴, 原穴]
  location: 第1、2跖骨结合部前方的凹处
  indications: [头痛, 眩晕, 胁痛, 月经不调]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 中封
  code: LR4
  pinyin: Zhōngfēng
  en: Zhongfeng (LR4)
  channel: 足厥阴肝经
  classes: [经穴]
  location: 内踝前方，胫骨前肌腱之内
  indications: [疝气, 遗精, 小便不利]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 蠡沟
  code: LR5
  pinyin: Lígōu
  en: Ligou (LR5)
  channel: 足厥阴肝经
  classes: [络穴]
  location: 胫骨内侧骨面正中，高于内踝尖5寸
  indications: [阴痒, 带下, 月经不调]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 中都
  code: LR6
  pinyin: Zhōngdū
  en: Zhongdu (LR6)
  channel: 足厥阴肝经
  classes: [郄穴]
  location: 胫骨内侧骨面正中，高于内踝尖7寸
  indications: [疝气, 崩漏]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 膝关
  code: LR7
  pinyin: Xīguān
  en: Xiguan (LR7)
  channel: 足厥阴肝经
  location: 阴陵泉向后1寸
  indications: [膝痛, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 曲泉
  code: LR8
  pinyin: Qūquán
  en: Ququan (LR8)
  channel: 足厥阴肝经
  classes: [合穴]
  location: 屈膝，腘横纹内端，半腱肌腱内侧
  indications: [月经不调, 阴痒, 膝痛]
  methods: [直刺]
  depth: [0.8, 1]
  source: [point-textbook, memory]

- name: 阴包
  code: LR9
  pinyin: Yīnbāo
  en: Yinbao (LR9)
  channel: 足厥阴肝经
  location: 缝匠肌与股薄肌的间隙，高于髌底4寸
  indications: [月经不调, 小便不利]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 足五里
  code: LR10
  pinyin: Zúwǔlǐ
  en: Zuwuli (LR10)
  channel: 足厥阴肝经
  location: 气冲向下3寸，动脉旁
  indications: [小便不利, 少腹痛]
  methods: [直刺]
  depth: [1, 1.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 阴廉
  code: LR11
  pinyin: Yīnlián
  en: Yinlian (LR11)
  channel: 足厥阴肝经
  location: 气冲向下2寸
  indications: [月经不调, 带下]
  methods: [直刺]
  depth: [1, 2]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 急脉
  code: LR12
  pinyin: Jímài
  en: Jimai (LR12)
  channel: 足厥阴肝经
  location: 耻骨联合上缘旁2.5寸
  indications: [疝气, 少腹痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  pregnancy: banned
  dangers: [artery]
  source: [point-textbook, memory]

- name: 章门
  code: LR13
  pinyin: Zhāngmén
  en: Zhangmen (LR13)
  channel: 足厥阴肝经
  classes: [脾募穴, 脏会]
  location: 第11肋尖之下
  indications: [腹胀, 胁痛, 痞块]
  methods: [直刺]
  depth: [0.8, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 期门
  code: LR14
  pinyin: Qīmén
  en: Qimen (LR14)
  channel: 足厥阴肝经
  classes: [肝募穴, 交会穴]
  location: 第6肋间隙内，距胸正中4寸
  indications: [胸胁胀痛, 呕吐, 乳痈]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung, viscera]
  source: [point-textbook, memory]
