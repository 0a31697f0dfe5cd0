# 手厥阴心包经: the pericardium channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 天池
  code: PC1
  pinyin: Tiānchí
  en: Tianchi (PC1)
  channel: 手厥阴心包经
  location: 第4肋间隙内，距胸正中5寸
  indications: [胸闷, 咳嗽, 乳痈]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天泉
  code: PC2
  pinyin: Tiānquán
  en: Tianquan (PC2)
  channel: 手厥阴心包经
  location: 肱二头肌两头间，自腋前纹头向下2寸
  indications: [心痛, 咳嗽, 臂痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 曲泽
  code: PC3
  pinyin: Qūzé
  en: Quze (PC3)
  channel: 手厥阴心包经
  classes: [合穴]
  location: 肘横纹中，紧靠肱二头肌腱尺侧
  indications: [心痛, 呕吐, 热病]
  methods: [直刺, 点刺出血]
  depth: [1, 1.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 郄门
  code: PC4
  pinyin: Xìmén
  en: Ximen (PC4)
  channel: 手厥阴心包经
  classes: [郄穴]
  location: 前臂掌面两腱间，距腕横纹5寸
  indications: [心痛, 心悸, 咯血]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 间使
  code: PC5
  pinyin: Jiānshǐ
  en: Jianshi (PC5)
  channel: 手厥阴心包经
  classes: [经穴]
  location: 前臂掌面两腱间，距腕横纹3寸
  indications: [心痛, 呕吐, 疟疾, 癫狂]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 内关
  code: PC6
  pinyin: Nèiguān
  en: Neiguan (PC6)
  channel: 手厥阴心包经
  classes: [络穴, 八脉交会通阴维脉]
  location: 掌长肌腱与桡侧腕屈肌腱间，距腕横纹2寸
  indications: [心悸, 胸闷, 呕吐, 失眠]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 大陵
  code: PC7
  pinyin: Dàlíng
  en: Daling (PC7)
  channel: 手厥阴心包经
  classes: [输穴, 原穴]
  location: 腕掌横纹正中的两腱间
  indications: [心痛, 胃痛, 腕痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 劳宫
  code: PC8
  pinyin: Láogōng
  en: Laogong (PC8)
  channel: 手厥阴心包经
  classes: [荥穴]
  location: 握拳时中指尖所指，第2、3掌骨间
  indications: [口疮, 口臭, 昏迷]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 中冲
  code: PC9
  pinyin: Zhōngchōng
  en: Zhongchong (PC9)
  channel: 手厥阴心包经
  classes: [井穴]
  location: 中指尖正中
  indications: [昏迷, 中暑, 舌强]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]
