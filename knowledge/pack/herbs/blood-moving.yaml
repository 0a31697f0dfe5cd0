# 活血化瘀药: blood-moving herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 五灵脂
  pinyin: Wu Ling Zhi
  en: Flying squirrel droppings
  synonyms: [灵脂]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  preparation: 包煎
  nature: 温
  flavours: [苦, 咸, 甘]
  channels: [肝]
  actions: [活血止痛, 化瘀止血]
  indications: [瘀血诸痛, 崩漏]
  cautions: [血虚无瘀者慎用]
  source: [herb-properties, memory]

- name: 穿山甲
  pinyin: Chuan Shan Jia
  en: Pangolin scale
  synonyms: [山甲, 炮山甲, 炮甲珠, 山甲珠, 甲珠, 炮甲片, 山甲片, 甲片, 炮穿山甲, 穿山甲珠]
  chapter: 活血化瘀
  monograph: false
  dose: [5, 10]
  pregnancy: caution
  nature: 微寒
  flavours: [咸]
  channels: [肝, 胃]
  actions: [活血消癥, 通经下乳, 消肿排脓]
  indications: [癥瘕, 经闭, 乳汁不通]
  cautions: [国家一级保护动物, 药典已不收载]
  source: [memory]

- name: 虻虫
  pinyin: Meng Chong
  en: Horsefly
  chapter: 活血化瘀
  monograph: false
  dose: [1, 1.5]
  powder_dose: [0.3, 0.3]
  toxicity: slight
  pregnancy: banned
  nature: 微寒
  flavours: [苦]
  channels: [肝]
  actions: [破血逐瘀, 消癥]
  indications: [血瘀经闭, 癥瘕]
  source: [herb-properties, memory]

- name: 刘寄奴
  pinyin: Liu Ji Nu
  en: Anomalous artemisia herb
  synonyms: [南刘寄奴]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [苦]
  channels: [心, 肝, 脾]
  actions: [散瘀止痛, 破血通经]
  indications: [跌打损伤, 经闭]
  source: [memory]

- name: 鬼箭羽
  pinyin: Gui Jian Yu
  en: Winged spindle twig
  synonyms: [卫矛]
  chapter: 活血化瘀
  monograph: false
  dose: [4, 9]
  pregnancy: banned
  nature: 寒
  flavours: [苦, 辛]
  channels: [肝, 脾]
  actions: [破血通经, 解毒消肿]
  indications: [经闭, 癥瘕, 痹痛]
  source: [herb-properties, memory]

- name: 石见穿
  pinyin: Shi Jian Chuan
  en: Chinese sage herb
  synonyms: [石打穿]
  chapter: 活血化瘀
  monograph: false
  dose: [6, 15]
  pregnancy: caution
  nature: 微寒
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: [活血化瘀, 散结]
  indications: [痛经, 癥积]
  source: [herb-properties, memory]

- name: 毛冬青
  pinyin: Mao Dong Qing
  en: Hairy holly root
  chapter: 活血化瘀
  monograph: false
  dose: [10, 30]
  pregnancy: caution
  nature: 寒
  flavours: [苦, 涩]
  channels: [心, 肺]
  actions: [活血通脉, 清热解毒]
  indications: [胸痹, 脱疽]
  source: [memory]

- name: 蛴螬
  pinyin: Qi Cao
  en: Chafer grub
  chapter: 活血化瘀
  monograph: false
  dose: [2, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 微温
  flavours: [咸]
  channels: [肝]
  actions: [破瘀散结]
  indications: [经闭, 癥瘕]
  source: [herb-properties, memory]

- name: 蜣螂
  pinyin: Qiang Lang
  en: Dung beetle
  synonyms: [蜣螂虫]
  chapter: 活血化瘀
  monograph: false
  dose: [3, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [咸]
  channels: [肝, 胃, 大肠]
  actions: [破瘀, 定惊, 通便]
  indications: [癥瘕, 噎膈]
  source: [herb-properties, memory]

- name: 鼠妇
  pinyin: Shu Fu
  en: Pill bug
  chapter: 活血化瘀
  monograph: false
  dose: [3, 6]
  pregnancy: banned
  nature: 凉
  flavours: [酸, 咸]
  channels: [肝, 肾]
  actions: [破瘀消癥, 利水]
  indications: [疟母, 经闭]
  source: [herb-properties, memory]

- name: 生马钱子
  pinyin: Sheng Ma Qian Zi
  en: Raw nux vomica seed
  chapter: 活血化瘀
  monograph: false
  form_of: 马钱子
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: [散结消肿]
  indications: [痈疽肿痛]
  cautions: [毒性药品, 生品不可内服]
  source: [memory]

- name: 黄酒
  pinyin: Huang Jiu
  en: Rice wine
  synonyms: [清酒, 米酒, 绍酒, 陈酒, 白酒, 酒]
  chapter: 活血化瘀
  monograph: false
  dose: [10, 100]
  pregnancy: banned
  nature: 温
  flavours: [甘, 苦, 辛]
  channels: [心, 肝, 肺, 胃]
  actions: [通血脉, 行药势]
  indications: [胸痹, 寒凝血瘀]
  cautions: [肝病者忌用, 不与头孢类或甲硝唑同用]
  source: [memory]

- name: 米醋
  pinyin: Mi Cu
  en: Rice vinegar
  synonyms: [醋, 苦酒, 食醋]
  chapter: 活血化瘀
  monograph: false
  dose: [10, 30]
  nature: 温
  flavours: [酸, 苦]
  channels: [肝, 胃]
  actions: [散瘀, 消积]
  indications: [癥积, 咽疮]
  source: [memory]
