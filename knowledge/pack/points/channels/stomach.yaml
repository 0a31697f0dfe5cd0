# 足阳明胃经: the stomach channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 承泣
  code: ST1
  pinyin: Chéngqì
  en: Chengqi (ST1)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 正视时瞳孔下方，眶下缘与眼球的间隙
  indications: [目赤, 流泪, 口眼歪斜]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [eye]
  source: [point-textbook, memory]

- name: 四白
  code: ST2
  pinyin: Sìbái
  en: Sibai (ST2)
  channel: 足阳明胃经
  location: 正对眶下孔
  indications: [目赤, 口眼歪斜, 面痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 巨髎
  code: ST3
  pinyin: Jùliáo
  en: Juliao (ST3)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 瞳孔下方，与鼻翼下缘同高
  indications: [口眼歪斜, 齿痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 地仓
  code: ST4
  pinyin: Dìcāng
  en: Dicang (ST4)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 口角向外0.4寸
  indications: [口歪, 流涎]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 大迎
  code: ST5
  pinyin: Dàyíng
  en: Daying (ST5)
  channel: 足阳明胃经
  location: 咬肌止点之前，可触及面动脉处
  indications: [口歪, 颊肿, 齿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 颊车
  code: ST6
  pinyin: Jiáchē
  en: Jiache (ST6)
  channel: 足阳明胃经
  location: 咬牙时咬肌隆起处，下颌角前上约一横指
  indications: [齿痛, 口歪, 颊肿]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 下关
  code: ST7
  pinyin: Xiàguān
  en: Xiaguan (ST7)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 闭口，颧弓下方与下颌切迹围成的凹处
  indications: [齿痛, 面痛, 耳鸣]
  methods: [直刺, 斜刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 头维
  code: ST8
  pinyin: Tóuwéi
  en: Touwei (ST8)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 额角入发际0.5寸，距头正中4.5寸
  indications: [头痛, 目痛]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 人迎
  code: ST9
  pinyin: Rényíng
  en: Renying (ST9)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 喉结旁，胸锁乳突肌之前，颈总动脉处
  indications: [咽喉肿痛, 瘿气, 气喘]
  methods: [直刺]
  depth: [0.3, 0.8]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 水突
  code: ST10
  pinyin: Shuǐtū
  en: Shuitu (ST10)
  channel: 足阳明胃经
  location: 胸锁乳突肌前缘，与环状软骨同高
  indications: [咽喉肿痛, 咳嗽]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 气舍
  code: ST11
  pinyin: Qìshě
  en: Qishe (ST11)
  channel: 足阳明胃经
  location: 锁骨内端上方，胸锁乳突肌两头之间
  indications: [咽喉肿痛, 气喘, 瘿瘤]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [lung, artery]
  source: [point-textbook, memory]

- name: 缺盆
  code: ST12
  pinyin: Quēpén
  en: Quepen (ST12)
  channel: 足阳明胃经
  location: 锁骨上窝正中，距前正中4寸
  indications: [咳嗽, 气喘, 瘰疬]
  methods: [直刺, 平刺]
  depth: [0.3, 0.5]
  pregnancy: banned
  dangers: [lung]
  source: [point-textbook, memory]

- name: 气户
  code: ST13
  pinyin: Qìhù
  en: Qihu (ST13)
  channel: 足阳明胃经
  location: 紧贴锁骨下方，距前正中4寸
  indications: [咳嗽, 气喘, 胸痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 库房
  code: ST14
  pinyin: Kùfáng
  en: Kufang (ST14)
  channel: 足阳明胃经
  location: 第1肋间隙内，距胸正中4寸
  indications: [咳嗽, 胸胁胀痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 屋翳
  code: ST15
  pinyin: Wūyì
  en: Wuyi (ST15)
  channel: 足阳明胃经
  location: 第2肋间隙内，距胸正中4寸
  indications: [咳嗽, 乳痈]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 膺窗
  code: ST16
  pinyin: Yīngchuāng
  en: Yingchuang (ST16)
  channel: 足阳明胃经
  location: 第3肋间隙内，距胸正中4寸
  indications: [咳嗽, 乳痈]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 乳中
  code: ST17
  pinyin: Rǔzhōng
  en: Ruzhong (ST17)
  channel: 足阳明胃经
  location: 乳头正中，只用来定位
  indications: []
  methods: []
  source: [point-textbook, memory]

- name: 乳根
  code: ST18
  pinyin: Rǔgēn
  en: Rugen (ST18)
  channel: 足阳明胃经
  location: 第5肋间隙内，距胸正中4寸
  indications: [乳痈, 乳少, 胸痛]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung, viscera]
  source: [point-textbook, memory]

- name: 不容
  code: ST19
  pinyin: Bùróng
  en: Burong (ST19)
  channel: 足阳明胃经
  location: 高于脐6寸，距腹正中2寸
  indications: [呕吐, 胃痛, 腹胀]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 承满
  code: ST20
  pinyin: Chéngmǎn
  en: Chengman (ST20)
  channel: 足阳明胃经
  location: 高于脐5寸，距腹正中2寸
  indications: [胃痛, 肠鸣]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 梁门
  code: ST21
  pinyin: Liángmén
  en: Liangmen (ST21)
  channel: 足阳明胃经
  location: 高于脐4寸，距腹正中2寸
  indications: [胃痛, 呕吐, 纳少]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera]
  source: [point-textbook, memory]

- name: 关门
  code: ST22
  pinyin: Guānmén
  en: Guanmen (ST22)
  channel: 足阳明胃经
  location: 高于脐3寸，距腹正中2寸
  indications: [腹痛, 腹胀, 泄泻]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 太乙
  code: ST23
  pinyin: Tàiyǐ
  en: Taiyi (ST23)
  channel: 足阳明胃经
  location: 高于脐2寸，距腹正中2寸
  indications: [胃痛, 癫狂]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 滑肉门
  code: ST24
  pinyin: Huáròumén
  en: Huaroumen (ST24)
  channel: 足阳明胃经
  location: 高于脐1寸，距腹正中2寸
  indications: [呕吐, 癫狂]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 天枢
  code: ST25
  pinyin: Tiānshū
  en: Tianshu (ST25)
  channel: 足阳明胃经
  classes: [大肠募穴]
  location: 与脐同高，距腹正中2寸
  indications: [腹痛, 泄泻, 便秘, 月经不调]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 外陵
  code: ST26
  pinyin: Wàilíng
  en: Wailing (ST26)
  channel: 足阳明胃经
  location: 低于脐1寸，距腹正中2寸
  indications: [腹痛, 疝气]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 大巨
  code: ST27
  pinyin: Dàjù
  en: Daju (ST27)
  channel: 足阳明胃经
  location: 低于脐2寸，距腹正中2寸
  indications: [小腹胀, 小便不利, 疝气]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 水道
  code: ST28
  pinyin: Shuǐdào
  en: Shuidao (ST28)
  channel: 足阳明胃经
  location: 低于脐3寸，距腹正中2寸
  indications: [小便不利, 痛经, 疝气]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 归来
  code: ST29
  pinyin: Guīlái
  en: Guilai (ST29)
  channel: 足阳明胃经
  location: 低于脐4寸，距腹正中2寸
  indications: [经闭, 阴挺, 疝气]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  dangers: [bladder]
  source: [point-textbook, memory]

- name: 气冲
  code: ST30
  pinyin: Qìchōng
  en: Qichong (ST30)
  channel: 足阳明胃经
  classes: [交会穴]
  location: 耻骨联合上缘旁2寸，动脉搏动处
  indications: [疝气, 月经不调, 腹痛]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  dangers: [artery]
  source: [point-textbook, memory]

- name: 髀关
  code: ST31
  pinyin: Bìguān
  en: Biguan (ST31)
  channel: 足阳明胃经
  location: 股前上部，股直肌、缝匠肌、阔筋膜张肌围成的凹处
  indications: [下肢痿痹, 腰腿痛]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 伏兔
  code: ST32
  pinyin: Fútù
  en: Futu (ST32)
  channel: 足阳明胃经
  location: 髌底外端向髂前上棘方向6寸
  indications: [下肢痿痹, 膝冷]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 阴市
  code: ST33
  pinyin: Yīnshì
  en: Yinshi (ST33)
  channel: 足阳明胃经
  location: 股直肌腱外侧，高于髌底3寸
  indications: [膝痛, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 梁丘
  code: ST34
  pinyin: Liángqiū
  en: Liangqiu (ST34)
  channel: 足阳明胃经
  classes: [郄穴]
  location: 股直肌腱与股外侧肌的间隙，高于髌底2寸
  indications: [胃痛, 膝痛, 乳痈]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 犊鼻
  code: ST35
  pinyin: Dúbí
  en: Dubi (ST35)
  synonyms: [外膝眼]
  channel: 足阳明胃经
  location: 屈膝，髌韧带外侧的膝眼
  indications: [膝痛, 屈伸不利]
  methods: [斜刺]
  depth: [1, 1.5]
  dangers: [joint]
  source: [point-textbook, memory]

- name: 足三里
  code: ST36
  pinyin: Zúsānlǐ
  en: Zusanli (ST36)
  channel: 足阳明胃经
  classes: [合穴, 胃下合穴]
  location: 犊鼻向解溪方向3寸，胫骨前嵴外一横指
  indications: [胃痛, 呕吐, 泄泻, 虚劳, 下肢痿痹]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 上巨虚
  code: ST37
  pinyin: Shàngjùxū
  en: Shangjuxu (ST37)
  channel: 足阳明胃经
  classes: [大肠下合穴]
  location: 犊鼻向解溪方向6寸
  indications: [腹痛, 泄泻, 便秘, 肠痈]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 条口
  code: ST38
  pinyin: Tiáokǒu
  en: Tiaokou (ST38)
  channel: 足阳明胃经
  location: 犊鼻向解溪方向8寸
  indications: [下肢痿痹, 肩臂痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 下巨虚
  code: ST39
  pinyin: Xiàjùxū
  en: Xiajuxu (ST39)
  channel: 足阳明胃经
  classes: [小肠下合穴]
  location: 犊鼻向解溪方向9寸
  indications: [小腹痛, 泄泻, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 丰隆
  code: ST40
  pinyin: Fēnglóng
  en: Fenglong (ST40)
  channel: 足阳明胃经
  classes: [络穴]
  location: 胫骨前肌外侧，高于外踝尖8寸
  indications: [痰多, 眩晕, 癫狂, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 解溪
  code: ST41
  pinyin: Jiěxī
  en: Jiexi (ST41)
  channel: 足阳明胃经
  classes: [经穴]
  location: 踝前横纹正中，两条伸肌腱之间
  indications: [踝痛, 头痛, 腹胀]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 冲阳
  code: ST42
  pinyin: Chōngyáng
  en: Chongyang (ST42)
  channel: 足阳明胃经
  classes: [原穴]
  location: 足背高处，第2跖骨底后方，足背动脉旁
  indications: [胃痛, 口眼歪斜, 足痿]
  methods: [直刺]
  depth: [0.3, 0.5]
  dangers: [artery]
  source: [point-textbook, memory]

- name: 陷谷
  code: ST43
  pinyin: Xiàngǔ
  en: Xiangu (ST43)
  channel: 足阳明胃经
  classes: [输穴]
  location: 第2、3跖骨结合部前方的凹处，跖趾关节之后
  indications: [水肿, 肠鸣, 足背肿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 内庭
  code: ST44
  pinyin: Nèitíng
  en: Neiting (ST44)
  channel: 足阳明胃经
  classes: [荥穴]
  location: 第2、3趾缝的纹头
  indications: [齿痛, 咽喉肿痛, 腹胀, 热病]
  methods: [直刺, 斜刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 厉兑
  code: ST45
  pinyin: Lìduì
  en: Lidui (ST45)
  channel: 足阳明胃经
  classes: [井穴]
  location: 第2趾甲根外侧角外0.1寸
  indications: [齿痛, 多梦, 热病]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]
