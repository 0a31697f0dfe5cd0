# 经外奇穴: the extra points. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 四神聪
  code: EX-HN1
  pinyin: Sìshéncōng
  en: Sishencong (EX-HN1)
  channel: 经外奇穴
  location: 距百会1寸的前、后、左、右4点
  indications: [头痛, 眩晕, 失眠, 健忘]
  methods: [平刺]
  depth: [0.5, 0.8]
  dangers: [fontanelle]
  source: [point-textbook, memory]

- name: 鱼腰
  code: EX-HN4
  pinyin: Yúyāo
  en: Yuyao (EX-HN4)
  channel: 经外奇穴
  location: 眉毛中段，正对瞳孔
  indications: [眉棱骨痛, 眼睑下垂]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 太阳
  code: EX-HN5
  pinyin: Tàiyáng
  en: Taiyang (EX-HN5)
  channel: 经外奇穴
  location: 眉尾与外眼角中间向后一横指的凹处
  indications: [头痛, 目赤]
  methods: [直刺, 斜刺, 点刺出血]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 耳尖
  code: EX-HN6
  pinyin: Erjiān
  en: Erjian (EX-HN6)
  channel: 经外奇穴
  location: 折耳向前时耳郭的顶点
  indications: [目赤, 麦粒肿, 咽喉肿痛]
  methods: [直刺, 点刺出血]
  depth: [0.1, 0.2]
  source: [point-textbook, memory]

- name: 球后
  code: EX-HN7
  pinyin: Qiúhòu
  en: Qiuhou (EX-HN7)
  channel: 经外奇穴
  location: 眶下缘上，距外端1/4、内端3/4处
  indications: [目疾]
  methods: [直刺]
  depth: [0.5, 1]
  dangers: [eye]
  source: [point-textbook, memory]

- name: 上迎香
  code: EX-HN8
  pinyin: Shàngyíngxiāng
  en: Shangyingxiang (EX-HN8)
  channel: 经外奇穴
  location: 鼻唇沟的上端
  indications: [鼻塞, 鼻渊]
  methods: [斜刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 内迎香
  code: EX-HN9
  pinyin: Nèiyíngxiāng
  en: Neiyingxiang (EX-HN9)
  channel: 经外奇穴
  location: 鼻孔内，正对上迎香的黏膜
  indications: [目赤, 鼻疾]
  methods: [点刺出血]
  dangers: [bleeding]
  source: [point-textbook, memory]

- name: 聚泉
  code: EX-HN10
  pinyin: Jùquán
  en: Juquan (EX-HN10)
  channel: 经外奇穴
  location: 舌面正中
  indications: [舌强, 消渴]
  methods: [直刺, 点刺出血]
  depth: [0.1, 0.2]
  source: [point-textbook, memory]

- name: 海泉
  code: EX-HN11
  pinyin: Hǎiquán
  en: Haiquan (EX-HN11)
  channel: 经外奇穴
  location: 舌系带正中
  indications: [舌肿, 消渴]
  methods: [点刺出血]
  dangers: [bleeding]
  source: [point-textbook, memory]

- name: 翳明
  code: EX-HN14
  pinyin: Yìmíng
  en: Yiming (EX-HN14)
  channel: 经外奇穴
  location: 翳风向后1寸
  indications: [目疾, 耳鸣, 失眠]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 颈百劳
  code: EX-HN15
  pinyin: Jǐngbǎiláo
  en: Jingbailao (EX-HN15)
  channel: 经外奇穴
  location: 大椎向上2寸，再向外1寸
  indications: [颈项强痛, 咳嗽, 瘰疬]
  methods: [直刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 定喘
  code: EX-B1
  pinyin: Dìngchuǎn
  en: Dingchuan (EX-B1)
  channel: 经外奇穴
  location: 大椎向外0.5寸
  indications: [哮喘, 咳嗽]
  methods: [直刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 夹脊
  code: EX-B2
  pinyin: Jiájǐ
  en: Jiaji (EX-B2)
  synonyms: [华佗夹脊]
  channel: 经外奇穴
  location: 自第1胸椎到第5腰椎，各棘突下向外0.5寸，每侧17点
  indications: [相应节段的脏腑病, 腰背痛]
  methods: [斜刺]
  depth: [0.3, 0.5]
  pregnancy: caution
  dangers: [lung]
  source: [point-textbook, memory]

- name: 胃脘下俞
  code: EX-B3
  pinyin: Wèiwǎnxiàshū
  en: Weiwanxiashu (EX-B3)
  synonyms: [胰俞]
  channel: 经外奇穴
  location: 第8胸椎棘突下向外1.5寸
  indications: [消渴, 胃痛]
  methods: [斜刺]
  depth: [0.3, 0.5]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 痞根
  code: EX-B4
  pinyin: Pǐgēn
  en: Pigen (EX-B4)
  channel: 经外奇穴
  location: 第1腰椎棘突下向外3.5寸
  indications: [痞块, 腰痛]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [kidney]
  source: [point-textbook, memory]

- name: 腰眼
  code: EX-B7
  pinyin: Yāoyǎn
  en: Yaoyan (EX-B7)
  channel: 经外奇穴
  location: 第4腰椎棘突下向外3.5寸
  indications: [腰痛, 月经不调]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 十七椎
  code: EX-B8
  pinyin: Shíqīzhuī
  en: Shiqizhui (EX-B8)
  channel: 经外奇穴
  location: 腰正中，第5腰椎棘突之下
  indications: [腰腿痛, 痛经]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: banned
  dangers: [spinal_cord]
  source: [point-textbook, memory]

- name: 腰奇
  code: EX-B9
  pinyin: Yāoqí
  en: Yaoqi (EX-B9)
  channel: 经外奇穴
  location: 尾骨尖向上2寸
  indications: [癫痫, 失眠, 便秘]
  methods: [平刺]
  depth: [1, 1.5]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 肘尖
  code: EX-UE1
  pinyin: Zhǒujiān
  en: Zhoujian (EX-UE1)
  channel: 经外奇穴
  location: 屈肘时鹰嘴的顶点
  indications: [瘰疬, 痈疽]
  methods: [灸]
  source: [point-textbook, memory]

- name: 二白
  code: EX-UE2
  pinyin: Erbái
  en: Erbai (EX-UE2)
  channel: 经外奇穴
  location: 距腕掌横纹4寸，夹桡侧腕屈肌腱的2点
  indications: [痔疾, 脱肛]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 中魁
  code: EX-UE4
  pinyin: Zhōngkuí
  en: Zhongkui (EX-UE4)
  channel: 经外奇穴
  location: 中指近端指间关节背面正中
  indications: [呃逆, 呕吐]
  methods: [灸]
  source: [point-textbook, memory]

- name: 大骨空
  code: EX-UE5
  pinyin: Dàgǔkōng
  en: Dagukong (EX-UE5)
  channel: 经外奇穴
  location: 拇指指间关节背面正中
  indications: [目痛, 目翳]
  methods: [灸]
  source: [point-textbook, memory]

- name: 小骨空
  code: EX-UE6
  pinyin: Xiǎogǔkōng
  en: Xiaogukong (EX-UE6)
  channel: 经外奇穴
  location: 小指近端指间关节背面正中
  indications: [目赤, 咽喉肿痛]
  methods: [灸]
  source: [point-textbook, memory]

- name: 腰痛点
  code: EX-UE7
  pinyin: Yāotòngdiǎn
  en: Yaotongdian (EX-UE7)
  channel: 经外奇穴
  location: 手背第2、3与第4、5掌骨间的2点，在腕横纹到掌指关节的一半处
  indications: [急性腰扭伤]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 外劳宫
  code: EX-UE8
  pinyin: Wàiláogōng
  en: Wailaogong (EX-UE8)
  synonyms: [落枕穴]
  channel: 经外奇穴
  location: 手背第2、3掌骨间，距掌指关节0.5寸
  indications: [落枕, 手指麻木]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 八邪
  code: EX-UE9
  pinyin: Bāxié
  en: Baxie (EX-UE9)
  channel: 经外奇穴
  location: 手背第1至5指各指缝的纹头，两手8点
  indications: [手指麻木, 手背肿痛]
  methods: [斜刺, 点刺出血]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 四缝
  code: EX-UE10
  pinyin: Sìfèng
  en: Sifeng (EX-UE10)
  channel: 经外奇穴
  location: 第2至5指掌面，近端指间横纹正中，每手4点
  indications: [疳积, 百日咳]
  methods: [直刺]
  depth: [0.1, 0.2]
  source: [point-textbook, memory]

- name: 十宣
  code: EX-UE11
  pinyin: Shíxuān
  en: Shixuan (EX-UE11)
  channel: 经外奇穴
  location: 各指尖距甲缘0.1寸，两手10点
  indications: [昏迷, 高热, 咽喉肿痛]
  methods: [直刺, 点刺出血]
  depth: [0.1, 0.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 鹤顶
  code: EX-LE2
  pinyin: Hèdǐng
  en: Heding (EX-LE2)
  channel: 经外奇穴
  location: 髌骨上缘正中的凹处
  indications: [膝痛, 下肢无力]
  methods: [直刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 百虫窝
  code: EX-LE3
  pinyin: Bǎichóngwō
  en: Baichongwo (EX-LE3)
  channel: 经外奇穴
  location: 高于髌底内端3寸
  indications: [瘙痒, 湿疹]
  methods: [直刺]
  depth: [0.5, 1]
  source: [point-textbook, memory]

- name: 内膝眼
  code: EX-LE4
  pinyin: Nèixīyǎn
  en: Neixiyan (EX-LE4)
  channel: 经外奇穴
  location: 屈膝，髌韧带内侧的膝眼
  indications: [膝痛]
  methods: [斜刺]
  depth: [0.5, 1]
  dangers: [joint]
  source: [point-textbook, memory]

- name: 胆囊
  code: EX-LE6
  pinyin: Dǎnnáng
  en: Dannang (EX-LE6)
  synonyms: [胆囊穴]
  channel: 经外奇穴
  location: 腓骨头向下2寸的压痛处
  indications: [胆囊炎, 胆石症]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 阑尾
  code: EX-LE7
  pinyin: Lánwěi
  en: Lanwei (EX-LE7)
  synonyms: [阑尾穴]
  channel: 经外奇穴
  location: 犊鼻向下5寸的压痛处
  indications: [阑尾炎, 消化不良]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 内踝尖
  code: EX-LE8
  pinyin: Nèihuáijiān
  en: Neihuaijian (EX-LE8)
  channel: 经外奇穴
  location: 内踝最高处
  indications: [齿痛, 转筋]
  methods: [灸]
  source: [point-textbook, memory]

- name: 外踝尖
  code: EX-LE9
  pinyin: Wàihuáijiān
  en: Waihuaijian (EX-LE9)
  channel: 经外奇穴
  location: 外踝最高处
  indications: [转筋, 齿痛]
  methods: [灸]
  source: [point-textbook, memory]

- name: 八风
  code: EX-LE10
  pinyin: Bāfēng
  en: Bafeng (EX-LE10)
  channel: 经外奇穴
  location: 足背第1至5趾各趾缝的纹头，两足8点
  indications: [足背肿痛, 趾痛]
  methods: [斜刺, 点刺出血]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 独阴
  code: EX-LE11
  pinyin: Dúyīn
  en: Duyin (EX-LE11)
  channel: 经外奇穴
  location: 第2趾底面，远端趾间横纹正中
  indications: [胸胁痛, 月经不调, 疝气]
  methods: [直刺]
  depth: [0.1, 0.2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 安眠
  pinyin: Ānmián
  en: Anmian
  channel: 经外奇穴
  location: 翳风到风池的一半处
  indications: [失眠, 头痛, 眩晕]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 金津
  code: EX-HN12
  pinyin: Jīnjīn
  en: Jinjin (EX-HN12)
  channel: 经外奇穴
  location: 舌系带左侧的静脉上
  indications: [舌强, 舌肿, 口疮]
  methods: [点刺出血]
  dangers: [bleeding]
  source: [memory]

- name: 玉液
  code: EX-HN13
  pinyin: Yùyè
  en: Yuye (EX-HN13)
  channel: 经外奇穴
  location: 舌系带右侧的静脉上
  indications: [舌强, 舌肿, 口疮]
  methods: [点刺出血]
  dangers: [bleeding]
  source: [memory]

- name: 子宫
  code: EX-CA1
  pinyin: Zǐgōng
  en: Zigong (EX-CA1)
  channel: 经外奇穴
  location: 低于脐4寸，距腹正中3寸
  indications: [阴挺, 痛经, 不孕]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: banned
  dangers: [bladder]
  source: [memory]

- name: 牵正
  pinyin: Qiānzhèng
  en: Qianzheng
  channel: 经外奇穴
  location: 耳垂向前0.5至1寸
  indications: [口歪, 口疮]
  methods: [斜刺]
  depth: [0.5, 0.8]
  source: [memory]

- name: 肩前
  pinyin: Jiānqián
  en: Jianqian
  channel: 经外奇穴
  location: 腋前纹头到肩髃的一半处
  indications: [肩痛, 臂不能举]
  methods: [直刺]
  depth: [1, 1.5]
  source: [memory]

- name: 阿是穴
  pinyin: Āshì
  en: Ashi
  channel: 阿是穴
  location: 病处的压痛点；角度、深度与禁忌依邻近经穴
  indications: [局部疼痛]
  methods: [直刺, 斜刺, 平刺]
  pregnancy: caution
  source: [memory]
