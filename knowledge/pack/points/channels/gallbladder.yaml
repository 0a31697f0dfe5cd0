# 足少阳胆经: the gallbladder channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 瞳子髎
  code: GB1
  pinyin: Tóngzǐliáo
  en: Tongziliao (GB1)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 外眼角向外0.5寸
  indications: [头痛, 目赤, 目翳]
  methods: [直刺, 平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 听会
  code: GB2
  pinyin: Tīnghuì
  en: Tinghui (GB2)
  channel: 足少阳胆经
  location: 张口时屏间切迹前的凹处
  indications: [耳鸣, 耳聋, 齿痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 上关
  code: GB3
  pinyin: Shàngguān
  en: Shangguan (GB3)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 下关上方，颧弓之上
  indications: [耳鸣, 齿痛, 口眼歪斜]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 颔厌
  code: GB4
  pinyin: Hànyàn
  en: Hanyan (GB4)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 沿鬓发自头维到曲鬓的上1/4与下3/4分界
  indications: [偏头痛, 眩晕]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 悬颅
  code: GB5
  pinyin: Xuánlú
  en: Xuanlu (GB5)
  channel: 足少阳胆经
  location: 沿鬓发自头维到曲鬓的一半处
  indications: [偏头痛, 齿痛]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 悬厘
  code: GB6
  pinyin: Xuánlí
  en: Xuanli (GB6)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 沿鬓发自头维到曲鬓的上3/4与下1/4分界
  indications: [偏头痛, 耳鸣]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 曲鬓
  code: GB7
  pinyin: Qūbìn
  en: Qubin (GB7)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 鬓发后缘，与耳尖同高
  indications: [头痛, 齿痛, 颊肿]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 率谷
  code: GB8
  pinyin: Shuàigǔ
  en: Shuaigu (GB8)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 耳尖上方，入发际1.5寸
  indications: [偏头痛, 眩晕]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 天冲
  code: GB9
  pinyin: Tiānchōng
  en: Tianchong (GB9)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 耳根后缘上方，入发际2寸
  indications: [头痛, 癫痫]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 浮白
  code: GB10
  pinyin: Fúbái
  en: Fubai (GB10)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 耳后自天冲到完骨弧线的上1/3与下2/3分界
  indications: [头痛, 耳鸣]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 头窍阴
  code: GB11
  pinyin: Tóuqiàoyīn
  en: Touqiaoyin (GB11)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 耳后自天冲到完骨弧线的上2/3与下1/3分界
  indications: [头痛, 耳鸣]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 完骨
  code: GB12
  pinyin: Wángǔ
  en: Wangu (GB12)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 乳突后下的凹处
  indications: [头痛, 项强, 口眼歪斜]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 本神
  code: GB13
  pinyin: Běnshén
  en: Benshen (GB13)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 入前发际0.5寸，距头正中3寸
  indications: [头痛, 眩晕, 癫痫]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 阳白
  code: GB14
  pinyin: Yángbái
  en: Yangbai (GB14)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 瞳孔上方，高于眉1寸
  indications: [头痛, 目痛, 眼睑下垂]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 头临泣
  code: GB15
  pinyin: Tóulínqì
  en: Toulinqi (GB15)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 瞳孔上方，入发际0.5寸
  indications: [头痛, 流泪, 鼻塞]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 目窗
  code: GB16
  pinyin: Mùchuāng
  en: Muchuang (GB16)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 瞳孔上方，入发际1.5寸
  indications: [头痛, 目赤]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 正营
  code: GB17
  pinyin: Zhèngyíng
  en: Zhengying (GB17)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 瞳孔上方，入发际2.5寸
  indications: [头痛, 眩晕]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 承灵
  code: GB18
  pinyin: Chénglíng
  en: Chengling (GB18)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 瞳孔上方，入发际4寸
  indications: [头痛, 鼻渊]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 脑空
  code: GB19
  pinyin: Nǎokōng
  en: Naokong (GB19)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 风池上方，与枕外隆凸上缘同高
  indications: [头痛, 眩晕, 项强]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 风池
  code: GB20
  pinyin: Fēngchí
  en: Fengchi (GB20)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 枕骨下，斜方肌与胸锁乳突肌上端间的凹处
  indications: [头痛, 眩晕, 感冒, 项强]
  methods: [斜刺]
  depth: [0.8, 1.2]
  dangers: [brainstem]
  source: [point-textbook, memory]

- name: 肩井
  code: GB21
  pinyin: Jiānjǐng
  en: Jianjing (GB21)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 第7颈椎棘突到肩峰外端的一半处
  indications: [肩背痛, 项强, 乳痈]
  methods: [直刺]
  depth: [0.3, 0.5]
  pregnancy: banned
  dangers: [lung]
  source: [point-textbook, memory]

- name: 渊腋
  code: GB22
  pinyin: Yuānyè
  en: Yuanye (GB22)
  channel: 足少阳胆经
  location: 腋中线与第4肋间隙相交处
  indications: [胁痛, 胸满]
  methods: [平刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 辄筋
  code: GB23
  pinyin: Zhéjīn
  en: Zhejin (GB23)
  channel: 足少阳胆经
  location: 渊腋向前1寸，第4肋间隙内
  indications: [胁痛, 气喘]
  methods: [平刺]
  depth: [0.3, 0.5]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 日月
  code: GB24
  pinyin: Rìyuè
  en: Riyue (GB24)
  channel: 足少阳胆经
  classes: [胆募穴, 交会穴]
  location: 第7肋间隙内，距胸正中4寸
  indications: [胁痛, 黄疸, 呕吐]
  methods: [斜刺, 平刺]
  depth: [0.5, 0.8]
  dangers: [lung, viscera]
  source: [point-textbook, memory]

- name: 京门
  code: GB25
  pinyin: Jīngmén
  en: Jingmen (GB25)
  channel: 足少阳胆经
  classes: [肾募穴]
  location: 第12肋尖之下
  indications: [腰痛, 胁痛, 水肿]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [viscera, kidney]
  source: [point-textbook, memory]

- name: 带脉
  code: GB26
  pinyin: Dàimài
  en: Daimai (GB26)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 第11肋尖下方，与脐同高
  indications: [带下, 月经不调, 腰痛]
  methods: [直刺]
  depth: [0.8, 1]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 五枢
  code: GB27
  pinyin: Wǔshū
  en: Wushu (GB27)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 髂前上棘内侧，低于脐3寸
  indications: [带下, 疝气, 少腹痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 维道
  code: GB28
  pinyin: Wéidào
  en: Weidao (GB28)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 髂前上棘向内下0.5寸
  indications: [腰腿痛, 水肿, 带下]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 居髎
  code: GB29
  pinyin: Jūliáo
  en: Juliao (GB29)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 髂前上棘到大转子顶的一半处
  indications: [腰腿痛, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 环跳
  code: GB30
  pinyin: Huántiào
  en: Huantiao (GB30)
  channel: 足少阳胆经
  classes: [交会穴]
  location: 侧卧屈髋，大转子顶到骶管裂孔的外1/3与内2/3分界
  indications: [腰腿痛, 半身不遂]
  methods: [直刺]
  depth: [2, 3]
  dangers: [nerve]
  source: [point-textbook, memory]

- name: 风市
  code: GB31
  pinyin: Fēngshì
  en: Fengshi (GB31)
  channel: 足少阳胆经
  location: 髂胫束之后，高于髌底7寸，约当立正时中指尖所及
  indications: [下肢痿痹, 瘙痒]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 中渎
  code: GB32
  pinyin: Zhōngdú
  en: Zhongdu (GB32)
  channel: 足少阳胆经
  location: 髂胫束之后，高于髌底5寸
  indications: [下肢痿痹]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 膝阳关
  code: GB33
  pinyin: Xīyángguān
  en: Xiyangguan (GB33)
  channel: 足少阳胆经
  location: 股骨外上髁后上方的凹处
  indications: [膝痛, 小腿麻木]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 阳陵泉
  code: GB34
  pinyin: Yánglíngquán
  en: Yanglingquan (GB34)
  channel: 足少阳胆经
  classes: [合穴, 胆下合穴, 筋会]
  location: 腓骨头前下的凹处
  indications: [胁痛, 口苦, 黄疸, 膝痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 阳交
  code: GB35
  pinyin: Yángjiāo
  en: Yangjiao (GB35)
  channel: 足少阳胆经
  classes: [阳维脉郄穴]
  location: 贴腓骨后侧，高于外踝尖7寸
  indications: [胸胁胀满, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 外丘
  code: GB36
  pinyin: Wàiqiū
  en: Waiqiu (GB36)
  channel: 足少阳胆经
  classes: [郄穴]
  location: 贴腓骨前侧，高于外踝尖7寸
  indications: [胸胁胀满, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 光明
  code: GB37
  pinyin: Guāngmíng
  en: Guangming (GB37)
  channel: 足少阳胆经
  classes: [络穴]
  location: 贴腓骨前侧，高于外踝尖5寸
  indications: [目痛, 夜盲, 乳胀]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 阳辅
  code: GB38
  pinyin: Yángfǔ
  en: Yangfu (GB38)
  channel: 足少阳胆经
  classes: [经穴]
  location: 贴腓骨前侧，高于外踝尖4寸
  indications: [偏头痛, 胁痛, 下肢痿痹]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 悬钟
  code: GB39
  pinyin: Xuánzhōng
  en: Xuanzhong (GB39)
  synonyms: [绝骨]
  channel: 足少阳胆经
  classes: [髓会]
  location: 贴腓骨前侧，高于外踝尖3寸
  indications: [项强, 半身不遂, 下肢痿痹]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 丘墟
  code: GB40
  pinyin: Qiūxū
  en: Qiuxu (GB40)
  channel: 足少阳胆经
  classes: [原穴]
  location: 外踝前下的凹处，趾长伸肌腱之外
  indications: [胁痛, 踝痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 足临泣
  code: GB41
  pinyin: Zúlínqì
  en: Zulinqi (GB41)
  channel: 足少阳胆经
  classes: [输穴, 八脉交会通带脉]
  location: 第4、5跖骨结合部前方，小趾伸肌腱之外
  indications: [偏头痛, 胁痛, 乳痈]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 地五会
  code: GB42
  pinyin: Dìwǔhuì
  en: Diwuhui (GB42)
  channel: 足少阳胆经
  location: 第4、5跖骨间，跖趾关节之后
  indications: [头痛, 耳鸣, 足背肿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 侠溪
  code: GB43
  pinyin: Xiáxī
  en: Xiaxi (GB43)
  channel: 足少阳胆经
  classes: [荥穴]
  location: 第4、5趾缝的纹头
  indications: [头痛, 耳鸣, 胁痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 足窍阴
  code: GB44
  pinyin: Zúqiàoyīn
  en: Zuqiaoyin (GB44)
  channel: 足少阳胆经
  classes: [井穴]
  location: 第4趾甲根外侧角外0.1寸
  indications: [头痛, 目赤, 失眠]
  methods: [浅刺, 点刺出血]
  depth: [0.1, 0.1]
  source: [point-textbook, memory]
