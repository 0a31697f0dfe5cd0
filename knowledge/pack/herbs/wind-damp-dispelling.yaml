# 祛风湿药: wind-damp-dispelling herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 雷公藤
  pinyin: Lei Gong Teng
  en: Thunder god vine root
  chapter: 祛风湿
  monograph: false
  dose: [1, 3]
  toxicity: severe
  pregnancy: banned
  preparation: 先煎
  nature: 寒
  flavours: [苦, 辛]
  channels: [肝, 肾]
  actions: [祛风除湿, 活血通络, 消肿止痛]
  indications: [顽痹, 顽癣]
  cautions: [损伤肝肾与生殖功能, 白细胞减少者禁用, 须去根皮久煎]
  source: [herb-properties, memory]

- name: 昆明山海棠
  pinyin: Kun Ming Shan Hai Tang
  en: Tripterygium hypoglaucum root
  synonyms: [火把花根]
  chapter: 祛风湿
  monograph: false
  dose: [6, 15]
  toxicity: severe
  pregnancy: banned
  preparation: 先煎
  nature: 微温
  flavours: [苦, 辛]
  channels: [肝, 脾, 肾]
  actions: [祛风除湿, 活血止痛]
  indications: [风湿痹痛, 跌打损伤]
  cautions: [损伤肝肾与生殖功能]
  source: [herb-properties, memory]

- name: 雪上一枝蒿
  pinyin: Xue Shang Yi Zhi Hao
  en: Short-stalked monkshood root
  synonyms: [雪上一支蒿]
  chapter: 祛风湿
  monograph: false
  route: pill
  dose: [0.02, 0.04]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦, 辛]
  channels: [肝]
  actions: [祛风除湿, 活血止痛]
  indications: [风湿痹痛, 跌打伤痛]
  cautions: [毒性药品, 含乌头碱, 未经炮制不可内服]
  source: [memory]

- name: 广防己
  pinyin: Guang Fang Ji
  en: Fangchi birthwort root
  synonyms: [木防己]
  chapter: 祛风湿
  monograph: false
  dose: [4.5, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦, 辛]
  channels: [膀胱, 肺]
  actions: [祛风止痛, 利水]
  indications: [风湿痹痛, 水肿]
  cautions: [含马兜铃酸, 药用标准已取消, 以防己代]
  source: [herb-properties, memory]

- name: 寻骨风
  pinyin: Xun Gu Feng
  en: Woolly birthwort herb
  chapter: 祛风湿
  monograph: false
  dose: [10, 15]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [辛, 苦]
  channels: [肝]
  actions: [祛风湿, 通络止痛]
  indications: [风湿痹痛]
  cautions: [含马兜铃酸, 损肾且致癌]
  source: [memory]

- name: 蚕沙
  pinyin: Can Sha
  en: Silkworm droppings
  synonyms: [蚕砂, 晚蚕沙, 晚蚕砂, 原蚕沙, 蚕矢]
  chapter: 祛风湿
  monograph: false
  dose: [5, 15]
  preparation: 包煎
  nature: 温
  flavours: [甘, 辛]
  channels: [肝, 脾, 胃]
  actions: [祛风除湿, 和胃化湿]
  indications: [风湿痹痛, 吐泻转筋]
  source: [memory]

- name: 海桐皮
  pinyin: Hai Tong Pi
  en: Coral tree bark
  chapter: 祛风湿
  monograph: false
  dose: [5, 15]
  nature: 平
  flavours: [苦, 辛]
  channels: [肝]
  actions: [祛风湿, 通络止痛, 杀虫止痒]
  indications: [风湿痹痛, 疥癣]
  source: [memory]

- name: 透骨草
  pinyin: Tou Gu Cao
  en: Speranskia or balsam stem
  synonyms: [凤仙透骨草, 珍珠透骨草]
  chapter: 祛风湿
  monograph: false
  dose: [9, 15]
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 肾]
  actions: [祛风除湿, 舒筋止痛]
  indications: [风湿痹痛, 筋骨挛缩]
  source: [herb-properties, memory]

- name: 臭梧桐
  pinyin: Chou Wu Tong
  en: Harlequin glorybower leaf
  synonyms: [臭梧桐叶]
  chapter: 祛风湿
  monograph: false
  dose: [5, 15]
  nature: 凉
  flavours: [辛, 苦, 甘]
  channels: [肝]
  actions: [祛风湿, 通经络, 平肝]
  indications: [风湿痹痛, 头痛眩晕]
  source: [herb-properties, memory]

- name: 钻地风
  pinyin: Zuan Di Feng
  en: Schizophragma root bark
  synonyms: [追地风]
  chapter: 祛风湿
  monograph: false
  dose: [9, 15]
  nature: 凉
  flavours: [淡]
  channels: [脾]
  actions: [舒筋活络, 祛风]
  indications: [风湿痹痛]
  source: [herb-properties, memory]

- name: 石楠叶
  pinyin: Shi Nan Ye
  en: Photinia leaf
  synonyms: [石南叶, 石楠]
  chapter: 祛风湿
  monograph: false
  dose: [10, 15]
  toxicity: slight
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: [祛风湿, 通经络, 益肾]
  indications: [风湿痹痛, 头风]
  source: [memory]

- name: 虎骨
  pinyin: Hu Gu
  en: Tiger bone
  synonyms: [虎胫骨]
  chapter: 祛风湿
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肝, 肾]
  actions: [祛风定痛, 强筋健骨]
  indications: [筋骨痿弱]
  cautions: [国家禁止药用]
  source: [memory]

- name: 千斤拔
  pinyin: Qian Jin Ba
  en: Flemingia root
  chapter: 祛风湿
  monograph: false
  dose: [15, 30]
  nature: 平
  flavours: [甘, 微涩]
  channels: [肝, 肾]
  actions: [祛风湿, 强腰膝]
  indications: [腰膝酸痛]
  source: [memory]
