# 足少阴肾经: the kidney channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 涌泉
  code: KI1
  pinyin: Yǒngquán
  en: Yongquan (KI1)
  channel: 足少阴肾经
  classes: [井穴]
  location: 卷足时足心前部最凹处
  indications: [昏厥, 头痛, 失眠, 足心热]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 然谷
  code: KI2
  pinyin: Rángǔ
  en: Rangu (KI2)
  channel: 足少阴肾经
  classes: [荥穴]
  location: 舟骨粗隆之下，赤白肉交界
  indications: [月经不调, 遗精, 消渴]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 太溪
  code: KI3
  pinyin: Tàixī
  en: Taixi (KI3)
  channel: 足少阴肾经
  classes: [输穴, 原穴]
  location: 跟腱与内踝尖间的凹处
  indications: [腰痛, 耳鸣, 咽喉肿痛, 失眠]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 大钟
  code: KI4
  pinyin: Dàzhōng
  en: Dazhong (KI4)
  channel: 足少阴肾经
  classes: [络穴]
  location: 太溪后下，跟腱止点之前
  indications: [癃闭, 足跟痛, 气喘]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 水泉
  code: KI5
  pinyin: Shuǐquán
  en: Shuiquan (KI5)
  channel: 足少阴肾经
  classes: [郄穴]
  location: 太溪向下1寸
  indications: [月经不调, 痛经, 小便不利]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 照海
  code: KI6
  pinyin: Zhàohǎi
  en: Zhaohai (KI6)
  channel: 足少阴肾经
  classes: [八脉交会通阴跷脉]
  location: 内踝尖向下1寸的凹处
  indications: [失眠, 咽干, 月经不调, 癃闭]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 复溜
  code: KI7
  pinyin: Fùliū
  en: Fuliu (KI7)
  channel: 足少阴肾经
  classes: [经穴]
  location: 跟腱前方，高于内踝尖2寸
  indications: [水肿, 盗汗, 泄泻]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 交信
  code: KI8
  pinyin: Jiāoxìn
  en: Jiaoxin (KI8)
  channel: 足少阴肾经
  classes: [阴跷脉郄穴]
  location: 贴胫骨内缘后方，高于内踝尖2寸
  indications: [月经不调, 崩漏]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 筑宾
  code: KI9
  pinyin: Zhùbīn
  en: Zhubin (KI9)
  channel: 足少阴肾经
  classes: [阴维脉郄穴]
  location: 跟腱与比目鱼肌的间隙，高于太溪5寸
  indications: [癫狂, 疝气, 小腿痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 阴谷
  code: KI10
  pinyin: Yīngǔ
  en: Yingu (KI10)
  channel: 足少阴肾经
  classes: [合穴]
  location: 腘横纹内端，半腱肌腱外侧
  indications: [阳痿, 崩漏, 膝痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 横骨
  code: KI11
  pinyin: Hénggǔ
  en: Henggu (KI11)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 低于脐5寸，距腹正中0.5寸
  indications: [少腹痛, 遗精, 小便不利]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 大赫
  code: KI12
  pinyin: Dàhè
  en: Dahe (KI12)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 低于脐4寸，距腹正中0.5寸
  indications: [遗精, 带下, 阴挺]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 气穴
  code: KI13
  pinyin: Qìxué
  en: Qixue (KI13)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 低于脐3寸，距腹正中0.5寸
  indications: [月经不调, 带下]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 四满
  code: KI14
  pinyin: Sìmǎn
  en: Siman (KI14)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 低于脐2寸，距腹正中0.5寸
  indications: [月经不调, 腹痛, 水肿]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 中注
  code: KI15
  pinyin: Zhōngzhù
  en: Zhongzhu (KI15)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 低于脐1寸，距腹正中0.5寸
  indications: [月经不调, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 肓俞
  code: KI16
  pinyin: Huāngshū
  en: Huangshu (KI16)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 与脐同高，距腹正中0.5寸
  indications: [腹痛, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 商曲
  code: KI17
  pinyin: Shāngqū
  en: Shangqu (KI17)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 高于脐2寸，距腹正中0.5寸
  indications: [腹痛, 泄泻]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 石关
  code: KI18
  pinyin: Shíguān
  en: Shiguan (KI18)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 高于脐3寸，距腹正中0.5寸
  indications: [呕吐, 腹痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 阴都
  code: KI19
  pinyin: Yīndū
  en: Yindu (KI19)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 高于脐4寸，距腹正中0.5寸
  indications: [腹胀, 腹痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 腹通谷
  code: KI20
  pinyin: Fùtōnggǔ
  en: Futonggu (KI20)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 高于脐5寸，距腹正中0.5寸
  indications: [腹痛, 呕吐]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 幽门
  code: KI21
  pinyin: Yōumén
  en: Youmen (KI21)
  channel: 足少阴肾经
  classes: [交会穴]
  location: 高于脐6寸，距腹正中0.5寸
  indications: [呕吐, 腹痛]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 步廊
  code: KI22
  pinyin: Bùláng
  en: Bulang (KI22)
  channel: 足少阴肾经
  location: 第5肋间隙内，距胸正中2寸
  indications: [胸痛, 咳嗽]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung, viscera]
  source: [point-textbook, memory]

- name: 神封
  code: KI23
  pinyin: Shénfēng
  en: Shenfeng (KI23)
  channel: 足少阴肾经
  location: 第4肋间隙内，距胸正中2寸
  indications: [咳嗽, 乳痈]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 灵墟
  code: KI24
  pinyin: Língxū
  en: Lingxu (KI24)
  channel: 足少阴肾经
  location: 第3肋间隙内，距胸正中2寸
  indications: [咳嗽, 胸胁胀痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 神藏
  code: KI25
  pinyin: Shéncáng
  en: Shencang (KI25)
  channel: 足少阴肾经
  location: 第2肋间隙内，距胸正中2寸
  indications: [咳嗽, 胸痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 彧中
  code: KI26
  pinyin: Yùzhōng
  en: Yuzhong (KI26)
  channel: 足少阴肾经
  location: 第1肋间隙内，距胸正中2寸
  indications: [咳嗽, 气喘]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 俞府
  code: KI27
  pinyin: Shūfǔ
  en: Shufu (KI27)
  channel: 足少阴肾经
  location: 紧贴锁骨下方，距前正中2寸
  indications: [咳嗽, 气喘, 胸痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]
