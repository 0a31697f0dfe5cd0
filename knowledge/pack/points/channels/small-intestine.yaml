# 手太阳小肠经: the small intestine channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 少泽
  code: SI1
  pinyin: Shàozé
  en: Shaoze (SI1)
  channel: 手太阳小肠经
  classes: [井穴]
  location: 小指甲根尺侧角外0.1寸
  indications: [乳少, 乳痈, 昏迷]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]

- name: 前谷
  code: SI2
  pinyin: Qiángǔ
  en: Qiangu (SI2)
  channel: 手太阳小肠经
  classes: [荥穴]
  location: 第5掌指关节前方尺侧，赤白肉交界
  indications: [头痛, 耳鸣, 热病]
  methods: [直刺]
  depth: [0.2, 0.3]
  source: [point-textbook, memory]

- name: 后溪
  code: SI3
  pinyin: Hòuxī
  en: Houxi (SI3)
  channel: 手太阳小肠经
  classes: [输穴, 八脉交会通督脉]
  location: 第5掌指关节后方尺侧，掌横纹头
  indications: [头项强痛, 腰背痛, 癫狂]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 腕骨
  code: SI4
  pinyin: Wàngǔ
  en: Wangu (SI4)
  channel: 手太阳小肠经
  classes: [原穴]
  location: 三角骨与第5掌骨底的间隙，赤白肉交界
  indications: [腕痛, 头项强痛, 黄疸]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 阳谷
  code: SI5
  pinyin: Yánggǔ
  en: Yanggu (SI5)
  channel: 手太阳小肠经
  classes: [经穴]
  location: 腕背尺侧，三角骨与尺骨茎突的间隙
  indications: [腕痛, 头痛, 耳鸣]
  methods: [直刺]
  depth: [0.3, 0.4]
  source: [point-textbook, memory]

- name: 养老
  code: SI6
  pinyin: Yǎnglǎo
  en: Yanglao (SI6)
  channel: 手太阳小肠经
  classes: [郄穴]
  location: 尺骨头桡侧骨缝，距腕背横纹1寸
  indications: [目视不明, 肩臂痛]
  methods: [直刺, 斜刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 支正
  code: SI7
  pinyin: Zhīzhèng
  en: Zhizheng (SI7)
  channel: 手太阳小肠经
  classes: [络穴]
  location: 尺骨与尺侧腕屈肌的间隙，距腕背横纹5寸
  indications: [头痛, 项强, 肘臂痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 小海
  code: SI8
  pinyin: Xiǎohǎi
  en: Xiaohai (SI8)
  channel: 手太阳小肠经
  classes: [合穴]
  location: 肘后尺神经沟，鹰嘴与内上髁之间
  indications: [肘臂痛, 癫痫]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 肩贞
  code: SI9
  pinyin: Jiānzhēn
  en: Jianzhen (SI9)
  channel: 手太阳小肠经
  location: 垂臂，自腋后纹头向上1寸
  indications: [肩臂痛, 瘰疬]
  methods: [直刺, 斜刺]
  depth: [1, 1.5]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 臑俞
  code: SI10
  pinyin: Nàoshū
  en: Naoshu (SI10)
  channel: 手太阳小肠经
  classes: [交会穴]
  location: 自腋后纹头向上，抵肩胛冈下方
  indications: [肩臂痛, 瘰疬]
  methods: [直刺, 斜刺]
  depth: [0.5, 1.5]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天宗
  code: SI11
  pinyin: Tiānzōng
  en: Tianzong (SI11)
  channel: 手太阳小肠经
  location: 冈下窝，肩胛冈中点到下角的上1/3与下2/3分界
  indications: [肩胛痛, 气喘, 乳痈]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 秉风
  code: SI12
  pinyin: Bǐngfēng
  en: Bingfeng (SI12)
  channel: 手太阳小肠经
  location: 冈上窝正中
  indications: [肩胛痛, 上肢酸麻]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 曲垣
  code: SI13
  pinyin: Qūyuán
  en: Quyuan (SI13)
  channel: 手太阳小肠经
  location: 冈上窝内端，贴肩胛冈上方
  indications: [肩胛痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 肩外俞
  code: SI14
  pinyin: Jiānwàishū
  en: Jianwaishu (SI14)
  channel: 手太阳小肠经
  location: 第1胸椎棘突下向外3寸
  indications: [肩背痛, 项强]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 肩中俞
  code: SI15
  pinyin: Jiānzhōngshū
  en: Jianzhongshu (SI15)
  channel: 手太阳小肠经
  location: 第7颈椎棘突下向外2寸
  indications: [咳嗽, 肩背痛]
  methods: [直刺, 斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 天窗
  code: SI16
  pinyin: Tiānchuāng
  en: Tianchuang (SI16)
  channel: 手太阳小肠经
  location: 胸锁乳突肌后缘，与喉结同高
  indications: [耳鸣, 咽喉肿痛, 项强]
  methods: [直刺, 斜刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 天容
  code: SI17
  pinyin: Tiānróng
  en: Tianrong (SI17)
  channel: 手太阳小肠经
  location: 下颌角与胸锁乳突肌之间
  indications: [耳鸣, 咽喉肿痛]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 颧髎
  code: SI18
  pinyin: Quánliáo
  en: Quanliao (SI18)
  channel: 手太阳小肠经
  classes: [交会穴]
  location: 外眼角下方，颧骨下的凹处
  indications: [口眼歪斜, 齿痛, 面痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 听宫
  code: SI19
  pinyin: Tīnggōng
  en: Tinggong (SI19)
  channel: 手太阳小肠经
  classes: [交会穴]
  location: 张口时耳屏中点前的凹处
  indications: [耳鸣, 耳聋, 齿痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]
