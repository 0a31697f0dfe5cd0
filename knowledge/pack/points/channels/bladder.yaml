# 足太阳膀胱经: the bladder channel. Distances and depths are in 寸, for an adult.
# What each key under `source` vouches for is in ../../sources/herbs.yaml.

- name: 睛明
  code: BL1
  pinyin: Jīngmíng
  en: Jingming (BL1)
  channel: 足太阳膀胱经
  location: 内眼角稍上，贴眶内壁
  indications: [目赤, 流泪, 近视]
  methods: [直刺]
  depth: [0.3, 0.8]
  dangers: [eye]
  source: [point-textbook, memory]

- name: 攒竹
  code: BL2
  pinyin: Cuánzhú
  en: Cuanzhu (BL2)
  channel: 足太阳膀胱经
  location: 眉头的额切迹上
  indications: [头痛, 眉棱骨痛, 呃逆]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 眉冲
  code: BL3
  pinyin: Méichōng
  en: Meichong (BL3)
  channel: 足太阳膀胱经
  location: 攒竹上方，入发际0.5寸
  indications: [头痛, 鼻塞]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 曲差
  code: BL4
  pinyin: Qūchā
  en: Qucha (BL4)
  channel: 足太阳膀胱经
  location: 入前发际0.5寸，距头正中1.5寸
  indications: [头痛, 鼻塞]
  methods: [平刺]
  depth: [0.5, 0.8]
  source: [point-textbook, memory]

- name: 五处
  code: BL5
  pinyin: Wǔchù
  en: Wuchu (BL5)
  channel: 足太阳膀胱经
  location: 入前发际1寸，距头正中1.5寸
  indications: [头痛, 目眩]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 承光
  code: BL6
  pinyin: Chéngguāng
  en: Chengguang (BL6)
  channel: 足太阳膀胱经
  location: 入前发际2.5寸，距头正中1.5寸
  indications: [头痛, 目眩, 鼻塞]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 通天
  code: BL7
  pinyin: Tōngtiān
  en: Tongtian (BL7)
  channel: 足太阳膀胱经
  location: 入前发际4寸，距头正中1.5寸
  indications: [鼻塞, 鼻渊, 头痛]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 络却
  code: BL8
  pinyin: Luòquè
  en: Luoque (BL8)
  channel: 足太阳膀胱经
  location: 入前发际5.5寸，距头正中1.5寸
  indications: [头晕, 耳鸣]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 玉枕
  code: BL9
  pinyin: Yùzhěn
  en: Yuzhen (BL9)
  channel: 足太阳膀胱经
  location: 枕外隆凸上缘向外1.3寸
  indications: [头项痛, 目痛]
  methods: [平刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 天柱
  code: BL10
  pinyin: Tiānzhù
  en: Tianzhu (BL10)
  channel: 足太阳膀胱经
  location: 斜方肌外侧，与第2颈椎棘突上缘同高
  indications: [头痛, 项强, 鼻塞]
  methods: [直刺, 斜刺]
  depth: [0.5, 0.8]
  dangers: [brainstem]
  source: [point-textbook, memory]

- name: 大杼
  code: BL11
  pinyin: Dàzhù
  en: Dazhu (BL11)
  channel: 足太阳膀胱经
  classes: [骨会, 交会穴]
  location: 第1胸椎棘突下向外1.5寸
  indications: [咳嗽, 发热, 肩背痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 风门
  code: BL12
  pinyin: Fēngmén
  en: Fengmen (BL12)
  channel: 足太阳膀胱经
  classes: [交会穴]
  location: 第2胸椎棘突下向外1.5寸
  indications: [感冒, 咳嗽, 项强]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 肺俞
  code: BL13
  pinyin: Fèishū
  en: Feishu (BL13)
  channel: 足太阳膀胱经
  classes: [肺背俞穴]
  location: 第3胸椎棘突下向外1.5寸
  indications: [咳嗽, 气喘, 盗汗]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 厥阴俞
  code: BL14
  pinyin: Juéyīnshū
  en: Jueyinshu (BL14)
  channel: 足太阳膀胱经
  classes: [心包背俞穴]
  location: 第4胸椎棘突下向外1.5寸
  indications: [心痛, 心悸, 胸闷]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 心俞
  code: BL15
  pinyin: Xīnshū
  en: Xinshu (BL15)
  channel: 足太阳膀胱经
  classes: [心背俞穴]
  location: 第5胸椎棘突下向外1.5寸
  indications: [心痛, 心悸, 失眠]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 督俞
  code: BL16
  pinyin: Dūshū
  en: Dushu (BL16)
  channel: 足太阳膀胱经
  location: 第6胸椎棘突下向外1.5寸
  indications: [心痛, 腹胀]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 膈俞
  code: BL17
  pinyin: Géshū
  en: Geshu (BL17)
  channel: 足太阳膀胱经
  classes: [血会]
  location: 第7胸椎棘突下向外1.5寸
  indications: [呃逆, 吐血, 瘾疹]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 肝俞
  code: BL18
  pinyin: Gānshū
  en: Ganshu (BL18)
  channel: 足太阳膀胱经
  classes: [肝背俞穴]
  location: 第9胸椎棘突下向外1.5寸
  indications: [胁痛, 黄疸, 目赤]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 胆俞
  code: BL19
  pinyin: Dǎnshū
  en: Danshu (BL19)
  channel: 足太阳膀胱经
  classes: [胆背俞穴]
  location: 第10胸椎棘突下向外1.5寸
  indications: [黄疸, 口苦, 胁痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 脾俞
  code: BL20
  pinyin: Píshū
  en: Pishu (BL20)
  channel: 足太阳膀胱经
  classes: [脾背俞穴]
  location: 第11胸椎棘突下向外1.5寸
  indications: [腹胀, 泄泻, 水肿]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 胃俞
  code: BL21
  pinyin: Wèishū
  en: Weishu (BL21)
  channel: 足太阳膀胱经
  classes: [胃背俞穴]
  location: 第12胸椎棘突下向外1.5寸
  indications: [胃痛, 呕吐, 腹胀]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung, kidney]
  source: [point-textbook, memory]

- name: 三焦俞
  code: BL22
  pinyin: Sānjiāoshū
  en: Sanjiaoshu (BL22)
  channel: 足太阳膀胱经
  classes: [三焦背俞穴]
  location: 第1腰椎棘突下向外1.5寸
  indications: [水肿, 腹胀, 腰痛]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [kidney]
  source: [point-textbook, memory]

- name: 肾俞
  code: BL23
  pinyin: Shènshū
  en: Shenshu (BL23)
  channel: 足太阳膀胱经
  classes: [肾背俞穴]
  location: 第2腰椎棘突下向外1.5寸
  indications: [腰痛, 遗精, 耳鸣, 月经不调]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [kidney]
  source: [point-textbook, memory]

- name: 气海俞
  code: BL24
  pinyin: Qìhǎishū
  en: Qihaishu (BL24)
  channel: 足太阳膀胱经
  location: 第3腰椎棘突下向外1.5寸
  indications: [腰痛, 痛经]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 大肠俞
  code: BL25
  pinyin: Dàchángshū
  en: Dachangshu (BL25)
  channel: 足太阳膀胱经
  classes: [大肠背俞穴]
  location: 第4腰椎棘突下向外1.5寸
  indications: [腰痛, 泄泻, 便秘]
  methods: [直刺]
  depth: [0.5, 1.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 关元俞
  code: BL26
  pinyin: Guānyuánshū
  en: Guanyuanshu (BL26)
  channel: 足太阳膀胱经
  location: 第5腰椎棘突下向外1.5寸
  indications: [腰痛, 泄泻, 遗尿]
  methods: [直刺]
  depth: [0.5, 1.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 小肠俞
  code: BL27
  pinyin: Xiǎochángshū
  en: Xiaochangshu (BL27)
  channel: 足太阳膀胱经
  classes: [小肠背俞穴]
  location: 与第1骶后孔同高，距骶正中1.5寸
  indications: [遗尿, 泄泻, 腰骶痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 膀胱俞
  code: BL28
  pinyin: Pángguāngshū
  en: Pangguangshu (BL28)
  channel: 足太阳膀胱经
  classes: [膀胱背俞穴]
  location: 与第2骶后孔同高，距骶正中1.5寸
  indications: [小便不利, 遗尿, 腰骶痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 中膂俞
  code: BL29
  pinyin: Zhōnglǚshū
  en: Zhonglushu (BL29)
  channel: 足太阳膀胱经
  location: 与第3骶后孔同高，距骶正中1.5寸
  indications: [泄泻, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 白环俞
  code: BL30
  pinyin: Báihuánshū
  en: Baihuanshu (BL30)
  channel: 足太阳膀胱经
  location: 与第4骶后孔同高，距骶正中1.5寸
  indications: [带下, 遗精, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 上髎
  code: BL31
  pinyin: Shàngliáo
  en: Shangliao (BL31)
  channel: 足太阳膀胱经
  location: 第1骶后孔内
  indications: [月经不调, 带下, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 次髎
  code: BL32
  pinyin: Cìliáo
  en: Ciliao (BL32)
  channel: 足太阳膀胱经
  location: 第2骶后孔内
  indications: [痛经, 带下, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 中髎
  code: BL33
  pinyin: Zhōngliáo
  en: Zhongliao (BL33)
  channel: 足太阳膀胱经
  location: 第3骶后孔内
  indications: [便秘, 月经不调, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 下髎
  code: BL34
  pinyin: Xiàliáo
  en: Xialiao (BL34)
  channel: 足太阳膀胱经
  location: 第4骶后孔内
  indications: [小腹痛, 便秘, 腰骶痛]
  methods: [直刺]
  depth: [1, 1.5]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 会阳
  code: BL35
  pinyin: Huìyáng
  en: Huiyang (BL35)
  channel: 足太阳膀胱经
  location: 尾骨尖向外0.5寸
  indications: [痔疾, 泄泻, 阳痿]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 承扶
  code: BL36
  pinyin: Chéngfú
  en: Chengfu (BL36)
  channel: 足太阳膀胱经
  location: 臀下横纹正中
  indications: [腰腿痛, 痔疾]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 殷门
  code: BL37
  pinyin: Yīnmén
  en: Yinmen (BL37)
  channel: 足太阳膀胱经
  location: 大腿后面正中肌沟，低于臀横纹6寸
  indications: [腰腿痛, 下肢痿痹]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 浮郄
  code: BL38
  pinyin: Fúxì
  en: Fuxi (BL38)
  channel: 足太阳膀胱经
  location: 股二头肌腱内侧，高于腘横纹1寸
  indications: [膝腘痛, 便秘]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 委阳
  code: BL39
  pinyin: Wěiyáng
  en: Weiyang (BL39)
  channel: 足太阳膀胱经
  classes: [三焦下合穴]
  location: 腘横纹外端，股二头肌腱内侧
  indications: [小便不利, 腰痛]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 委中
  code: BL40
  pinyin: Wěizhōng
  en: Weizhong (BL40)
  channel: 足太阳膀胱经
  classes: [合穴, 膀胱下合穴]
  location: 腘窝横纹正中
  indications: [腰背痛, 下肢痿痹, 吐泻, 丹毒]
  methods: [直刺, 点刺出血]
  depth: [1, 1.5]
  dangers: [artery, nerve]
  source: [point-textbook, memory]

- name: 附分
  code: BL41
  pinyin: Fùfēn
  en: Fufen (BL41)
  channel: 足太阳膀胱经
  classes: [交会穴]
  location: 第2胸椎棘突下向外3寸
  indications: [项背强痛, 肘臂麻木]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 魄户
  code: BL42
  pinyin: Pòhù
  en: Pohu (BL42)
  channel: 足太阳膀胱经
  location: 第3胸椎棘突下向外3寸
  indications: [咳嗽, 气喘, 肩背痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 膏肓
  code: BL43
  pinyin: Gāohuāng
  en: Gaohuang (BL43)
  synonyms: [膏肓俞]
  channel: 足太阳膀胱经
  location: 第4胸椎棘突下向外3寸
  indications: [虚劳, 咳嗽, 盗汗]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 神堂
  code: BL44
  pinyin: Shéntáng
  en: Shentang (BL44)
  channel: 足太阳膀胱经
  location: 第5胸椎棘突下向外3寸
  indications: [咳嗽, 胸闷, 背痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 譩譆
  code: BL45
  pinyin: Yìxǐ
  en: Yixi (BL45)
  channel: 足太阳膀胱经
  location: 第6胸椎棘突下向外3寸
  indications: [咳嗽, 肩背痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 膈关
  code: BL46
  pinyin: Géguān
  en: Geguan (BL46)
  channel: 足太阳膀胱经
  location: 第7胸椎棘突下向外3寸
  indications: [呕吐, 嗳气, 背痛]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 魂门
  code: BL47
  pinyin: Húnmén
  en: Hunmen (BL47)
  channel: 足太阳膀胱经
  location: 第9胸椎棘突下向外3寸
  indications: [胁痛, 呕吐]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 阳纲
  code: BL48
  pinyin: Yánggāng
  en: Yanggang (BL48)
  channel: 足太阳膀胱经
  location: 第10胸椎棘突下向外3寸
  indications: [腹痛, 泄泻, 黄疸]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 意舍
  code: BL49
  pinyin: Yìshè
  en: Yishe (BL49)
  channel: 足太阳膀胱经
  location: 第11胸椎棘突下向外3寸
  indications: [腹胀, 泄泻]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung]
  source: [point-textbook, memory]

- name: 胃仓
  code: BL50
  pinyin: Wèicāng
  en: Weicang (BL50)
  channel: 足太阳膀胱经
  location: 第12胸椎棘突下向外3寸
  indications: [胃痛, 腹胀]
  methods: [斜刺]
  depth: [0.5, 0.8]
  dangers: [lung, kidney]
  source: [point-textbook, memory]

- name: 肓门
  code: BL51
  pinyin: Huāngmén
  en: Huangmen (BL51)
  channel: 足太阳膀胱经
  location: 第1腰椎棘突下向外3寸
  indications: [腹痛, 痞块, 便秘]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [kidney]
  source: [point-textbook, memory]

- name: 志室
  code: BL52
  pinyin: Zhìshì
  en: Zhishi (BL52)
  channel: 足太阳膀胱经
  location: 第2腰椎棘突下向外3寸
  indications: [遗精, 阳痿, 腰痛]
  methods: [直刺]
  depth: [0.5, 1]
  pregnancy: caution
  dangers: [kidney]
  source: [point-textbook, memory]

- name: 胞肓
  code: BL53
  pinyin: Bāohuāng
  en: Baohuang (BL53)
  channel: 足太阳膀胱经
  location: 与第2骶后孔同高，距骶正中3寸
  indications: [癃闭, 便秘, 腰痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 秩边
  code: BL54
  pinyin: Zhìbiān
  en: Zhibian (BL54)
  channel: 足太阳膀胱经
  location: 与第4骶后孔同高，距骶正中3寸
  indications: [腰腿痛, 小便不利, 痔疾]
  methods: [直刺]
  depth: [1.5, 2]
  pregnancy: caution
  source: [point-textbook, memory]

- name: 合阳
  code: BL55
  pinyin: Héyáng
  en: Heyang (BL55)
  channel: 足太阳膀胱经
  location: 腓肠肌两头间，低于腘横纹2寸
  indications: [腰痛, 下肢痿痹]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 承筋
  code: BL56
  pinyin: Chéngjīn
  en: Chengjin (BL56)
  channel: 足太阳膀胱经
  location: 腓肠肌两肌腹间，低于腘横纹5寸
  indications: [小腿挛痛, 痔疾]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 承山
  code: BL57
  pinyin: Chéngshān
  en: Chengshan (BL57)
  channel: 足太阳膀胱经
  location: 绷紧小腿时腓肠肌下的人字纹尖
  indications: [转筋, 痔疾, 便秘]
  methods: [直刺]
  depth: [1, 2]
  source: [point-textbook, memory]

- name: 飞扬
  code: BL58
  pinyin: Fēiyáng
  en: Feiyang (BL58)
  channel: 足太阳膀胱经
  classes: [络穴]
  location: 承山外下方，高于昆仑7寸
  indications: [头痛, 腰腿痛, 痔疾]
  methods: [直刺]
  depth: [1, 1.5]
  source: [point-textbook, memory]

- name: 跗阳
  code: BL59
  pinyin: Fūyáng
  en: Fuyang (BL59)
  channel: 足太阳膀胱经
  classes: [阳跷脉郄穴]
  location: 跟腱前方，高于昆仑3寸
  indications: [头痛, 腰腿痛]
  methods: [直刺]
  depth: [0.8, 1.2]
  source: [point-textbook, memory]

- name: 昆仑
  code: BL60
  pinyin: Kūnlún
  en: Kunlun (BL60)
  channel: 足太阳膀胱经
  classes: [经穴]
  location: 跟腱与外踝尖间的凹处
  indications: [头痛, 项强, 腰痛, 踝痛]
  methods: [直刺]
  depth: [0.5, 0.8]
  pregnancy: banned
  source: [point-textbook, memory]

- name: 仆参
  code: BL61
  pinyin: Púcān
  en: Pucan (BL61)
  channel: 足太阳膀胱经
  classes: [交会穴]
  location: 昆仑下方的跟骨外面，赤白肉交界
  indications: [足跟痛, 下肢痿痹]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 申脉
  code: BL62
  pinyin: Shēnmài
  en: Shenmai (BL62)
  channel: 足太阳膀胱经
  classes: [八脉交会通阳跷脉]
  location: 外踝正下方的凹处
  indications: [失眠, 头痛, 癫痫]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 金门
  code: BL63
  pinyin: Jīnmén
  en: Jinmen (BL63)
  channel: 足太阳膀胱经
  classes: [郄穴]
  location: 足外缘，骰骨下方，第5跖骨粗隆之后
  indications: [头痛, 腰痛, 惊风]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 京骨
  code: BL64
  pinyin: Jīnggǔ
  en: Jinggu (BL64)
  channel: 足太阳膀胱经
  classes: [原穴]
  location: 第5跖骨粗隆前下，赤白肉交界
  indications: [头痛, 项强, 腰腿痛]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 束骨
  code: BL65
  pinyin: Shùgǔ
  en: Shugu (BL65)
  channel: 足太阳膀胱经
  classes: [输穴]
  location: 第5跖趾关节后方外侧，赤白肉交界
  indications: [头痛, 项强]
  methods: [直刺]
  depth: [0.3, 0.5]
  source: [point-textbook, memory]

- name: 足通谷
  code: BL66
  pinyin: Zútōnggǔ
  en: Zutonggu (BL66)
  channel: 足太阳膀胱经
  classes: [荥穴]
  location: 第5跖趾关节前方外侧，赤白肉交界
  indications: [头痛, 鼻衄]
  methods: [直刺]
  depth: [0.2, 0.3]
  source: [point-textbook, memory]

- name: 至阴
  code: BL67
  pinyin: Zhìyīn
  en: Zhiyin (BL67)
  channel: 足太阳膀胱经
  classes: [井穴]
  location: 小趾甲根外侧角外0.1寸
  indications: [胎位不正, 头痛, 鼻塞]
  methods: [浅刺, 点刺出血, 灸]
  depth: [0.1, 0.1]
  pregnancy: banned
  source: [point-textbook, memory]
