# 任脉: the conception vessel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 会阴
  code: CV1
  pinyin: Huìyīn
  en: Huiyin (CV1)
  channel: 任脉
  location: 肛门与阴囊根或阴唇后联合之间的中点
  indications: [小便不利, 阴痒, 遗精]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 曲骨
  code: CV2
  pinyin: Qǔgǔ
  en: Qugu (CV2)
  channel: 任脉
  location: 腹正中，紧靠耻骨联合上方
  indications: [小便不利, 遗尿, 带下]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 中极
  code: CV3
  pinyin: Zhōngjí
  en: Zhongji (CV3)
  channel: 任脉
  classes: [膀胱募穴, 交会穴]
  location: 腹正中，低于脐4寸
  indications: [癃闭, 遗尿, 痛经]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 关元
  code: CV4
  pinyin: Guānyuán
  en: Guanyuan (CV4)
  channel: 任脉
  classes: [小肠募穴, 交会穴]
  location: 腹正中，低于脐3寸
  indications: [虚劳, 阳痿, 遗尿, 痛经, 泄泻]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 石门
  code: CV5
  pinyin: Shímén
  en: Shimen (CV5)
  channel: 任脉
  classes: [三焦募穴]
  location: 腹正中，低于脐2寸
  indications: [腹胀, 水肿, 经闭]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 气海
  code: CV6
  pinyin: Qìhǎi
  en: Qihai (CV6)
  channel: 任脉
  location: 腹正中，低于脐1.5寸
  indications: [虚脱, 腹痛, 遗尿, 月经不调]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 阴交
  code: CV7
  pinyin: Yīnjiāo
  en: Yinjiao (CV7)
  channel: 任脉
  classes: [交会穴]
  location: 腹正中，低于脐1寸
  indications: [腹痛, 水肿, 月经不调]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 神阙
  code: CV8
  pinyin: Shénquè
  en: Shenque (CV8)
  channel: 任脉
  location: 脐窝正中
  indications: [虚脱, 腹痛, 久泻]
  methods: [灸]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 水分
  code: CV9
  pinyin: Shuǐfēn
  en: Shuifen (CV9)
  channel: 任脉
  location: 腹正中，高于脐1寸
  indications: [水肿, 腹痛, 泄泻]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 下脘
  code: CV10
  pinyin: Xiàwǎn
  en: Xiawan (CV10)
  channel: 任脉
  classes: [交会穴]
  location: 腹正中，高于脐2寸
  indications: [腹痛, 呕吐, 食谷不化]
  methods: [直刺]
  depth: [1, 2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 建里
  code: CV11
  pinyin: Jiànlǐ
  en: Jianli (CV11)
  channel: 任脉
  location: 腹正中，高于脐3寸
  indications: [胃痛, 腹胀, 食欲不振]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 中脘
  code: CV12
  pinyin: Zhōngwǎn
  en: Zhongwan (CV12)
  channel: 任脉
  classes: [胃募穴, 腑会]
  location: 腹正中，高于脐4寸
  indications: [胃痛, 呕吐, 腹胀, 泄泻]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 上脘
  code: CV13
  pinyin: Shàngwǎn
  en: Shangwan (CV13)
  channel: 任脉
  classes: [交会穴]
  location: 腹正中，高于脐5寸
  indications: [胃痛, 呕吐]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 巨阙
  code: CV14
  pinyin: Jùquè
  en: Juque (CV14)
  channel: 任脉
  classes: [心募穴]
  location: 腹正中，高于脐6寸
  indications: [心痛, 心悸, 呕吐]
  methods: [直刺]
  depth: [0.3, 0.6]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 鸠尾
  code: CV15
  pinyin: Jiūwěi
  en: Jiuwei (CV15)
  channel: 任脉
  classes: [络穴, 膏之原]
  location: 腹正中，低于剑胸结合1寸
  indications: [胸痛, 癫痫, 呃逆]
  methods: [直刺]
  depth: [0.3, 0.6]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 中庭
  code: CV16
  pinyin: Zhōngtíng
  en: Zhongting (CV16)
  channel: 任脉
  location: 胸正中，剑胸结合处
  indications: [胸胁胀满, 呕吐]
  methods: [斜刺]
  depth: [0.3, 0.6]
  source: [point-textbook, memory]

- name: 膻中
  code: CV17
  pinyin: Dànzhōng
  en: Danzhong (CV17)
  channel: 任脉
  classes: [心包募穴, 气会]
  location: 胸正中，与第4肋间隙同高
  indications: [胸闷, 气喘, 心悸, 乳少]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 玉堂
  code: CV18
  pinyin: Yùtáng
  en: Yutang (CV18)
  channel: 任脉
  location: 胸正中，与第3肋间隙同高
  indications: [咳嗽, 胸痛]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 紫宫
  code: CV19
  pinyin: Zǐgōng
  en: Zigong (CV19)
  channel: 任脉
  location: 胸正中，与第2肋间隙同高
  indications: [咳嗽, 胸痛]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 华盖
  code: CV20
  pinyin: Huágài
  en: Huagai (CV20)
  channel: 任脉
  location: 胸正中，与第1肋间隙同高
  indications: [咳嗽, 气喘]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 璇玑
  code: CV21
  pinyin: Xuánjī
  en: Xuanji (CV21)
  channel: 任脉
  location: 天突向下1寸
  indications: [咳嗽, 咽喉肿痛]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 天突
  code: CV22
  pinyin: Tiāntū
  en: Tiantu (CV22)
  channel: 任脉
  location: 胸骨上窝正中
  indications: [咳嗽, 气喘, 梅核气]
  methods: [直刺, 平刺]
  depth: [0.5, 1]
  dangers: [lung, trachea]
  source: [point-textbook, memory]

- name: 廉泉
  code: CV23
  pinyin: Liánquán
  en: Lianquan (CV23)
  channel: 任脉
  classes: [交会穴]
  location: 颈正中，舌骨上方的凹处
  indications: [舌强不语, 吞咽困难, 流涎]
  methods: [斜刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 承浆
  code: CV24
  pinyin: Chéngjiāng
  en: Chengjiang (CV24)
  channel: 任脉
  classes: [交会穴]
  location: 下唇下方颏唇沟正中
  indications: [口歪, 流涎, 齿龈肿痛]
  methods: [斜刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]
