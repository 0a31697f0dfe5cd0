# 安神药: spirit-calming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 龙骨
  pinyin: Long Gu
  en: Fossil bone
  synonyms: [花龙骨, 五花龙骨, 生龙骨, 煅龙骨, 白龙骨]
  chapter: 安神
  monograph: false
  dose: [15, 30]
  preparation: 先煎
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肝, 肾]
  actions: [镇惊安神, 平肝潜阳, 收敛固涩]
  indications: [心悸失眠, 眩晕, 遗精, 自汗]
  cautions: [湿热积滞者慎用]
  source: [memory]

- name: 龙齿
  pinyin: Long Chi
  en: Fossil teeth
  synonyms: [青龙齿, 生龙齿]
  chapter: 安神
  monograph: false
  dose: [15, 30]
  preparation: 先煎
  nature: 凉
  flavours: [甘, 涩]
  channels: [心, 肝]
  actions: [镇惊安神]
  indications: [惊悸, 失眠]
  source: [herb-properties, memory]

- name: 茯神
  pinyin: Fu Shen
  en: Poria with pine root
  synonyms: [云茯神, 云神, 抱茯神, 抱木茯神, 白茯神, 茯神木]
  chapter: 安神
  monograph: false
  dose: [10, 15]
  nature: 平
  flavours: [甘, 淡]
  channels: [心, 脾]
  actions: [宁心安神]
  indications: [心悸, 失眠, 健忘]
  source: [herb-properties, memory]

- name: 琥珀
  pinyin: Hu Po
  en: Amber
  synonyms: [琥珀粉, 琥珀末, 血珀, 西珀, 血琥珀]
  chapter: 安神
  monograph: false
  route: pill
  dose: [1.5, 3]
  preparation: 冲服
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 膀胱]
  actions: [镇惊安神, 活血散瘀, 利尿通淋]
  indications: [惊悸失眠, 经闭, 淋证]
  source: [herb-properties, memory]

- name: 小麦
  pinyin: Xiao Mai
  en: Wheat grain
  synonyms: [淮小麦]
  chapter: 安神
  monograph: false
  dose: [30, 60]
  nature: 微寒
  flavours: [甘]
  channels: [心]
  actions: [养心除烦]
  indications: [脏躁]
  source: [memory]

- name: 秫米
  pinyin: Shu Mi
  en: Glutinous millet
  synonyms: [北秫米]
  chapter: 安神
  monograph: false
  dose: [9, 15]
  preparation: 包煎
  nature: 微寒
  flavours: [甘]
  channels: [肺, 胃, 大肠]
  actions: [和胃安神]
  indications: [胃不和之失眠]
  source: [memory]

- name: 缬草
  pinyin: Xie Cao
  en: Valerian root
  chapter: 安神
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [辛, 甘]
  channels: [心, 肝]
  actions: [安神, 理气止痛]
  indications: [失眠]
  source: [memory]

- name: 金箔
  pinyin: Jin Bo
  en: Gold leaf
  chapter: 安神
  monograph: false
  route: pill
  dose: [0.01, 0.1]
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 肝]
  actions: [镇心安神]
  indications: [惊痫]
  source: [herb-properties, memory]
