# 手阳明大肠经: the large intestine channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 商阳
  code: LI1
  pinyin: Shāngyáng
  en: Shangyang (LI1)
  channel: 手阳明大肠经
  classes: [井穴]
  location: 食指甲根桡侧角外0.1寸
  indications: [咽喉肿痛, 齿痛, 昏迷]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]

- name: 二间
  code: LI2
  pinyin: Erjiān
  en: Erjian (LI2)
  channel: 手阳明大肠经
  classes: [荥穴]
  location: 第2掌指关节前方桡侧，赤白肉交界
  indications: [齿痛, 鼻衄]
  methods: [直刺]
  depth: [0.2, 0.3]
  source: [point-textbook, memory]

- name: 三间
  code: LI3
  pinyin: Sānjiān
  en: Sanjian (LI3)
  channel: 手阳明大肠经
  classes: [输穴]
  location: 第2掌指关节后方桡侧的凹处
  indications: [齿痛, 咽喉肿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 合谷
  code: LI4
  pinyin: Hégǔ
  en: Hegu (LI4)
  channel: 手阳明大肠经
  classes: [原穴]
  location: 手背虎口，平第2掌骨中点的桡侧
  indications: [头痛, 齿痛, 发热, 口眼歪斜, 经闭]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 阳溪
  code: LI5
  pinyin: Yángxī
  en: Yangxi (LI5)
  channel: 手阳明大肠经
  classes: [经穴]
  location: 翘起拇指时腕背桡侧两腱间的凹处
  indications: [头痛, 齿痛, 腕痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 偏历
  code: LI6
  pinyin: Piānlì
  en: Pianli (LI6)
  channel: 手阳明大肠经
  classes: [络穴]
  location: 阳溪向曲池方向3寸
  indications: [鼻衄, 耳鸣, 水肿]
  methods: [直刺, 斜刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 温溜
  code: LI7
  pinyin: Wēnliū
  en: Wenliu (LI7)
  channel: 手阳明大肠经
  classes: [郄穴]
  location: 阳溪向曲池方向5寸
  indications: [肠鸣, 腹痛, 头痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 下廉
  code: LI8
  pinyin: Xiàlián
  en: Xialian (LI8)
  channel: 手阳明大肠经
  location: 曲池向阳溪方向4寸
  indications: [肘臂痛, 腹痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 上廉
  code: LI9
  pinyin: Shànglián
  en: Shanglian (LI9)
  channel: 手阳明大肠经
  location: 曲池向阳溪方向3寸
  indications: [肩臂痛, 肠鸣]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 手三里
  code: LI10
  pinyin: Shǒusānlǐ
  en: Shousanli (LI10)
  channel: 手阳明大肠经
  location: 曲池向阳溪方向2寸
  indications: [上肢不遂, 腹痛, 齿痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 曲池
  code: LI11
  pinyin: Qūchí
  en: Quchi (LI11)
  channel: 手阳明大肠经
  classes: [合穴]
  location: 屈肘，取尺泽到肱骨外上髁的中点
  indications: [热病, 瘾疹, 上肢不遂, 眩晕]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 肘髎
  code: LI12
  pinyin: Zhǒuliáo
  en: Zhouliao (LI12)
  channel: 手阳明大肠经
  location: 肱骨外上髁上方，髁上嵴之前
  indications: [肘臂痛, 麻木]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 手五里
  code: LI13
  pinyin: Shǒuwǔlǐ
  en: Shouwuli (LI13)
  channel: 手阳明大肠经
  location: 曲池向肩髃方向3寸
  indications: [肘臂痛, 瘰疬]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 臂臑
  code: LI14
  pinyin: Bìnào
  en: Binao (LI14)
  channel: 手阳明大肠经
  location: 三角肌前缘，高于曲池7寸
  indications: [肩臂痛, 瘰疬, 目疾]
  methods: [直刺, 斜刺]
  depth: [0.8, 1.5]
  source: [point-textbook, memory]

- name: 肩髃
  code: LI15
  pinyin: Jiānyú
  en: Jianyu (LI15)
  channel: 手阳明大肠经
  classes: [交会穴]
  location: 臂外展时肩峰前下方的凹处
  indications: [肩痛, 上肢不遂, 瘾疹]
  methods: [直刺, 斜刺]
  depth: [0.8, 1.5]
  source: [point-textbook, memory]

- name: 巨骨
  code: LI16
  pinyin: Jùgǔ
  en: Jugu (LI16)
  channel: 手阳明大肠经
  classes: [交会穴]
  location: 锁骨外端与肩胛冈的夹角内
  indications: [肩背痛, 瘰疬]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天鼎
  code: LI17
  pinyin: Tiāndǐng
  en: Tianding (LI17)
  channel: 手阳明大肠经
  location: 胸锁乳突肌后缘，与环状软骨同高
  indications: [咽喉肿痛, 失音, 瘿气]
  methods: [直刺]
  depth: [0.5, 0.8]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 扶突
  code: LI18
  pinyin: Fútū
  en: Futu (LI18)
  channel: 手阳明大肠经
  location: 胸锁乳突肌肌腹中，与喉结同高
  indications: [咽喉肿痛, 瘿气, 咳嗽]
  methods: [直刺]
  depth: [0.5, 0.8]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 口禾髎
  code: LI19
  pinyin: Kǒuhéliáo
  en: Kouheliao (LI19)
  channel: 手阳明大肠经
  location: 鼻孔外缘下方，与水沟同高
  indications: [鼻塞, 鼻衄, 口歪]
  methods: [斜刺, 平刺]
  depth: [0.3, 1]
  source: [point-textbook, memory]

- name: 迎香
  code: LI20
  pinyin: Yíngxiāng
  en: Yingxiang (LI20)
  channel: 手阳明大肠经
  classes: [交会穴]
  location: 鼻唇沟内，平鼻翼外缘中点
  indications: [鼻塞, 鼻衄, 口歪]
  methods: [斜刺, 平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]
