# 手太阴肺经: the lung channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 中府
  code: LU1
  pinyin: Zhōngfǔ
  en: Zhongfu (LU1)
  channel: 手太阴肺经
  classes: [肺募穴, 交会穴]
  location: 胸前正中旁6寸，与第1肋间隙同高
  indications: [咳嗽, 气喘, 胸痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 云门
  code: LU2
  pinyin: Yúnmén
  en: Yunmen (LU2)
  channel: 手太阴肺经
  location: 胸前正中旁6寸，锁骨下窝内，喙突内侧
  indications: [咳嗽, 气喘, 肩痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天府
  code: LU3
  pinyin: Tiānfǔ
  en: Tianfu (LU3)
  channel: 手太阴肺经
  location: 肱二头肌桡侧，自腋前纹头向下3寸
  indications: [气喘, 鼻衄, 臂痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 侠白
  code: LU4
  pinyin: Xiábái
  en: Xiabai (LU4)
  channel: 手太阴肺经
  location: 肱二头肌桡侧，自腋前纹头向下4寸
  indications: [咳嗽, 气喘, 臂痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 尺泽
  code: LU5
  pinyin: Chǐzé
  en: Chize (LU5)
  channel: 手太阴肺经
  classes: [合穴]
  location: 肘横纹中，紧靠肱二头肌腱桡侧
  indications: [咳嗽, 咯血, 咽喉肿痛, 肘痛]
  methods: [直刺, 点刺出血]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 孔最
  code: LU6
  pinyin: Kǒngzuì
  en: Kongzui (LU6)
  channel: 手太阴肺经
  classes: [郄穴]
  location: 太渊向尺泽方向7寸
  indications: [咯血, 咳嗽, 气喘]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 列缺
  code: LU7
  pinyin: Lièquē
  en: Lieque (LU7)
  channel: 手太阴肺经
  classes: [络穴, 八脉交会通任脉]
  location: 桡骨茎突上方的腱沟内，距腕掌横纹1.5寸
  indications: [咳嗽, 头痛, 项强]
  methods: [斜刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 经渠
  code: LU8
  pinyin: Jīngqú
  en: Jingqu (LU8)
  channel: 手太阴肺经
  classes: [经穴]
  location: 桡动脉与桡骨茎突的间隙，距腕掌横纹1寸
  indications: [咳嗽, 气喘, 腕痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 太渊
  code: LU9
  pinyin: Tàiyuān
  en: Taiyuan (LU9)
  channel: 手太阴肺经
  classes: [输穴, 原穴, 脉会]
  location: 腕掌横纹桡侧，桡动脉搏动处外侧
  indications: [咳嗽, 气喘, 无脉症]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 鱼际
  code: LU10
  pinyin: Yújì
  en: Yuji (LU10)
  channel: 手太阴肺经
  classes: [荥穴]
  location: 第1掌骨中点的桡侧，赤白肉交界
  indications: [咽喉肿痛, 咳嗽, 失音]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 少商
  code: LU11
  pinyin: Shàoshāng
  en: Shaoshang (LU11)
  channel: 手太阴肺经
  classes: [井穴]
  location: 拇指甲根桡侧角外0.1寸
  indications: [咽喉肿痛, 发热, 昏迷]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]
