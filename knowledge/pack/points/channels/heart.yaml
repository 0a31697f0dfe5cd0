# 手少阴心经: the heart channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 极泉
  code: HT1
  pinyin: Jíquán
  en: Jiquan (HT1)
  channel: 手少阴心经
  location: 腋窝顶，腋动脉旁
  indications: [心痛, 胁痛, 上肢不遂]
  methods: [直刺, 斜刺]
  depth: [0.5, 0.8]
  dangers: [artery, nerve]
  source: [point-textbook, memory]

- name: 青灵
  code: HT2
  pinyin: Qīnglíng
  en: Qingling (HT2)
  channel: 手少阴心经
  location: 肱二头肌内侧沟，高于肘横纹3寸
  indications: [肩臂痛, 胁痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 少海
  code: HT3
  pinyin: Shàohǎi
  en: Shaohai (HT3)
  channel: 手少阴心经
  classes: [合穴]
  location: 肘横纹内端，肱骨内上髁之前
  indications: [心痛, 肘臂挛痛, 瘰疬]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 灵道
  code: HT4
  pinyin: Língdào
  en: Lingdao (HT4)
  channel: 手少阴心经
  classes: [经穴]
  location: 尺侧腕屈肌腱桡侧，距腕掌横纹1.5寸
  indications: [心痛, 暴喑]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery, nerve]
  source: [point-textbook, memory]

- name: 通里
  code: HT5
  pinyin: Tōnglǐ
  en: Tongli (HT5)
  channel: 手少阴心经
  classes: [络穴]
  location: 尺侧腕屈肌腱桡侧，距腕掌横纹1寸
  indications: [心悸, 舌强不语]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery, nerve]
  source: [point-textbook, memory]

- name: 阴郄
  code: HT6
  pinyin: Yīnxì
  en: Yinxi (HT6)
  channel: 手少阴心经
  classes: [郄穴]
  location: 尺侧腕屈肌腱桡侧，距腕掌横纹0.5寸
  indications: [心痛, 盗汗, 吐血]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery, nerve]
  source: [point-textbook, memory]

- name: 神门
  code: HT7
  pinyin: Shénmén
  en: Shenmen (HT7)
  channel: 手少阴心经
  classes: [输穴, 原穴]
  location: 腕掌横纹上，紧靠尺侧腕屈肌腱桡侧
  indications: [失眠, 心悸, 健忘]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 少府
  code: HT8
  pinyin: Shàofǔ
  en: Shaofu (HT8)
  channel: 手少阴心经
  classes: [荥穴]
  location: 握拳时小指尖所指，第4、5掌骨间
  indications: [心悸, 阴痒, 掌中热]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 少冲
  code: HT9
  pinyin: Shàochōng
  en: Shaochong (HT9)
  channel: 手少阴心经
  classes: [井穴]
  location: 小指甲根桡侧角外0.1寸
  indications: [心痛, 昏迷, 热病]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]
