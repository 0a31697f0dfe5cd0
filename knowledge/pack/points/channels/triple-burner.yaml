# 手少阳三焦经: the triple burner channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 关冲
  code: TE1
  pinyin: Guānchōng
  en: Guanchong (TE1)
  channel: 手少阳三焦经
  classes: [井穴]
  location: 第4指甲根尺侧角外0.1寸
  indications: [头痛, 咽喉肿痛, 热病]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]

- name: 液门
  code: TE2
  pinyin: Yèmén
  en: Yemen (TE2)
  channel: 手少阳三焦经
  classes: [荥穴]
  location: 手背第4、5指缝的纹头
  indications: [头痛, 耳鸣, 咽喉肿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 中渚
  code: TE3
  pinyin: Zhōngzhǔ
  en: Zhongzhu (TE3)
  channel: 手少阳三焦经
  classes: [输穴]
  location: 手背第4、5掌骨间，掌指关节之后
  indications: [耳鸣, 头痛, 手指屈伸不利]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 阳池
  code: TE4
  pinyin: Yángchí
  en: Yangchi (TE4)
  channel: 手少阳三焦经
  classes: [原穴]
  location: 腕背横纹中，指伸肌腱尺侧
  indications: [腕痛, 消渴]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 外关
  code: TE5
  pinyin: Wàiguān
  en: Waiguan (TE5)
  channel: 手少阳三焦经
  classes: [络穴, 八脉交会通阳维脉]
  location: 前臂背面两骨间，距腕横纹2寸
  indications: [热病, 头痛, 耳鸣, 上肢痹痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 支沟
  code: TE6
  pinyin: Zhīgōu
  en: Zhigou (TE6)
  channel: 手少阳三焦经
  classes: [经穴]
  location: 前臂背面两骨间，距腕横纹3寸
  indications: [便秘, 胁痛, 耳鸣]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 会宗
  code: TE7
  pinyin: Huìzōng
  en: Huizong (TE7)
  channel: 手少阳三焦经
  classes: [郄穴]
  location: 贴尺骨桡侧，距腕背横纹3寸
  indications: [耳聋, 上肢痹痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 三阳络
  code: TE8
  pinyin: Sānyángluò
  en: Sanyangluo (TE8)
  channel: 手少阳三焦经
  location: 前臂背面两骨间，距腕横纹4寸
  indications: [耳聋, 暴喑, 臂痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 四渎
  code: TE9
  pinyin: Sìdú
  en: Sidu (TE9)
  channel: 手少阳三焦经
  location: 前臂背面两骨间，低于肘尖5寸
  indications: [耳聋, 咽喉肿痛, 臂痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 天井
  code: TE10
  pinyin: Tiānjǐng
  en: Tianjing (TE10)
  channel: 手少阳三焦经
  classes: [合穴]
  location: 屈肘，肘尖向上1寸的凹处
  indications: [偏头痛, 瘰疬, 肘痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 清泠渊
  code: TE11
  pinyin: Qīnglíngyuān
  en: Qinglingyuan (TE11)
  synonyms: [清冷渊]
  channel: 手少阳三焦经
  location: 肘尖向肩峰角方向2寸
  indications: [头痛, 肩臂痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 消泺
  code: TE12
  pinyin: Xiāoluò
  en: Xiaoluo (TE12)
  channel: 手少阳三焦经
  location: 肘尖向肩峰角方向5寸
  indications: [头痛, 项强, 臂痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 臑会
  code: TE13
  pinyin: Nàohuì
  en: Naohui (TE13)
  channel: 手少阳三焦经
  location: 三角肌后下方，低于肩峰角3寸
  indications: [瘿气, 肩臂痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 肩髎
  code: TE14
  pinyin: Jiānliáo
  en: Jianliao (TE14)
  channel: 手少阳三焦经
  location: 臂外展时肩峰后下方的凹处
  indications: [肩痛, 臂不能举]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 天髎
  code: TE15
  pinyin: Tiānliáo
  en: Tianliao (TE15)
  channel: 手少阳三焦经
  classes: [交会穴]
  location: 肩胛骨上角处
  indications: [肩臂痛, 项强]
  methods: [直刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天牖
  code: TE16
  pinyin: Tiānyǒu
  en: Tianyou (TE16)
  channel: 手少阳三焦经
  location: 胸锁乳突肌后缘，与下颌角同高
  indications: [头痛, 项强, 耳聋]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 翳风
  code: TE17
  pinyin: Yìfēng
  en: Yifeng (TE17)
  channel: 手少阳三焦经
  classes: [交会穴]
  location: 耳垂后，乳突前下的凹处
  indications: [耳鸣, 口眼歪斜, 颊肿]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 瘈脉
  code: TE18
  pinyin: Chìmài
  en: Chimai (TE18)
  channel: 手少阳三焦经
  location: 乳突中央，沿耳轮自翳风到角孙的下1/3与上2/3分界
  indications: [头痛, 耳鸣, 惊风]
  methods: [平刺, 点刺出血]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 颅息
  code: TE19
  pinyin: Lúxī
  en: Luxi (TE19)
  channel: 手少阳三焦经
  location: 沿耳轮自角孙到翳风的上1/3与下2/3分界
  indications: [头痛, 耳鸣, 惊风]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 角孙
  code: TE20
  pinyin: Jiǎosūn
  en: Jiaosun (TE20)
  channel: 手少阳三焦经
  classes: [交会穴]
  location: 折耳向前，耳尖所对的发际
  indications: [痄腮, 齿痛, 目翳]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 耳门
  code: TE21
  pinyin: Ermén
  en: Ermen (TE21)
  channel: 手少阳三焦经
  location: 张口时屏上切迹前的凹处
  indications: [耳鸣, 耳聋, 齿痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 耳和髎
  code: TE22
  pinyin: Erhéliáo
  en: Erheliao (TE22)
  channel: 手少阳三焦经
  classes: [交会穴]
  location: 耳根前的鬓发后缘，颞浅动脉之后
  indications: [头痛, 耳鸣]
  methods: [斜刺, 平刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 丝竹空
  code: TE23
  pinyin: Sīzhúkōng
  en: Sizhukong (TE23)
  channel: 手少阳三焦经
  location: 眉尾的凹处
  indications: [头痛, 目赤, 眩晕]
  methods: [平刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]
