# 足太阴脾经: the spleen channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 隐白
  code: SP1
  pinyin: Yǐnbái
  en: Yinbai (SP1)
  channel: 足太阴脾经
  classes: [井穴]
  location: 大趾甲根内侧角外0.1寸
  indications: [崩漏, 便血, 多梦]
  methods: [浅刺]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]

- name: 大都
  code: SP2
  pinyin: Dàdū
  en: Dadu (SP2)
  channel: 足太阴脾经
  classes: [荥穴]
  location: 第1跖趾关节前方内侧，赤白肉交界
  indications: [腹胀, 胃痛, 热病]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 太白
  code: SP3
  pinyin: Tàibái
  en: Taibai (SP3)
  channel: 足太阴脾经
  classes: [输穴, 原穴]
  location: 第1跖趾关节后方内侧，赤白肉交界
  indications: [胃痛, 腹胀, 泄泻]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 公孙
  code: SP4
  pinyin: Gōngsūn
  en: Gongsun (SP4)
  channel: 足太阴脾经
  classes: [络穴, 八脉交会通冲脉]
  location: 第1跖骨底前下方，赤白肉交界
  indications: [胃痛, 呕吐, 腹痛]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 商丘
  code: SP5
  pinyin: Shāngqiū
  en: Shangqiu (SP5)
  channel: 足太阴脾经
  classes: [经穴]
  location: 内踝尖到舟骨粗隆的中点
  indications: [腹胀, 泄泻, 踝痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 三阴交
  code: SP6
  pinyin: Sānyīnjiāo
  en: Sanyinjiao (SP6)
  channel: 足太阴脾经
  classes: [交会穴]
  location: 贴胫骨内缘后方，高于内踝尖3寸
  indications: [月经不调, 泄泻, 遗尿, 失眠]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 漏谷
  code: SP7
  pinyin: Lòugǔ
  en: Lougu (SP7)
  channel: 足太阴脾经
  location: 贴胫骨内缘后方，高于内踝尖6寸
  indications: [腹胀, 小便不利]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 地机
  code: SP8
  pinyin: Dìjī
  en: Diji (SP8)
  channel: 足太阴脾经
  classes: [郄穴]
  location: 贴胫骨内缘后方，低于阴陵泉3寸
  indications: [痛经, 腹痛, 水肿]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 阴陵泉
  code: SP9
  pinyin: Yīnlíngquán
  en: Yinlingquan (SP9)
  channel: 足太阴脾经
  classes: [合穴]
  location: 沿胫骨内缘上推，止于内侧髁下的凹处
  indications: [水肿, 泄泻, 小便不利, 膝痛]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 血海
  code: SP10
  pinyin: Xuèhǎi
  en: Xuehai (SP10)
  channel: 足太阴脾经
  location: 股内侧肌隆起上，高于髌底内端2寸
  indications: [月经不调, 瘾疹, 湿疹]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 箕门
  code: SP11
  pinyin: Jīmén
  en: Jimen (SP11)
  channel: 足太阴脾经
  location: 髌底内端到冲门的上1/3与下2/3分界，股动脉旁
  indications: [小便不利, 遗尿]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 冲门
  code: SP12
  pinyin: Chōngmén
  en: Chongmen (SP12)
  channel: 足太阴脾经
  classes: [交会穴]
  location: 腹股沟中，髂外动脉搏动点之外
  indications: [腹痛, 疝气, 带下]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  dangers: [artery]
  source: [point-textbook, memory]

- name: 府舍
  code: SP13
  pinyin: Fǔshè
  en: Fushe (SP13)
  channel: 足太阴脾经
  classes: [交会穴]
  location: 低于脐4.3寸，距腹正中4寸
  indications: [腹痛, 疝气]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 腹结
  code: SP14
  pinyin: Fùjié
  en: Fujie (SP14)
  channel: 足太阴脾经
  location: 低于脐1.3寸，距腹正中4寸
  indications: [腹痛, 泄泻, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 大横
  code: SP15
  pinyin: Dàhéng
  en: Daheng (SP15)
  channel: 足太阴脾经
  classes: [交会穴]
  location: 与脐同高，距腹正中4寸
  indications: [腹痛, 泄泻, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 腹哀
  code: SP16
  pinyin: Fùāi
  en: Fuai (SP16)
  channel: 足太阴脾经
  classes: [交会穴]
  location: 高于脐3寸，距腹正中4寸
  indications: [腹痛, 消化不良]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 食窦
  code: SP17
  pinyin: Shídòu
  en: Shidou (SP17)
  channel: 足太阴脾经
  location: 第5肋间隙内，距胸正中6寸
  indications: [胸胁胀痛, 腹胀]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung, viscera]
  source: [point-textbook, memory]

- name: 天溪
  code: SP18
  pinyin: Tiānxī
  en: Tianxi (SP18)
  channel: 足太阴脾经
  location: 第4肋间隙内，距胸正中6寸
  indications: [胸痛, 咳嗽, 乳痈]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 胸乡
  code: SP19
  pinyin: Xiōngxiāng
  en: Xiongxiang (SP19)
  channel: 足太阴脾经
  location: 第3肋间隙内，距胸正中6寸
  indications: [胸胁胀痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 周荣
  code: SP20
  pinyin: Zhōuróng
  en: Zhourong (SP20)
  channel: 足太阴脾经
  location: 第2肋间隙内，距胸正中6寸
  indications: [咳嗽, 胸胁胀满]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 大包
  code: SP21
  pinyin: Dàbāo
  en: Dabao (SP21)
  channel: 足太阴脾经
  classes: [脾之大络]
  location: 腋中线与第6肋间隙相交处
  indications: [胁痛, 全身疼痛, 四肢无力]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]
