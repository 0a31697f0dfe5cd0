# 止血药: haemostatic herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 小蓟
  pinyin: Xiao Ji
  en: Field thistle
  chapter: 止血
  dose: [5, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [心, 肝]
  actions: [凉血止血, 解毒消痈]
  indications: [尿血, 血淋, 吐衄]
  source: [chp2020, herb-properties, memory]

- name: 大蓟
  pinyin: Da Ji
  en: Japanese thistle
  chapter: 止血
  dose: [9, 15]
  nature: 凉
  flavours: [甘, 苦]
  channels: [心, 肝]
  actions: [凉血止血, 解毒消痈]
  indications: [吐衄, 崩漏, 痈肿]
  source: [chp2020, herb-properties, memory]

- name: 大蓟炭
  pinyin: Da Ji Tan
  en: Charred Japanese thistle
  chapter: 止血
  form_of: 大蓟
  dose: [5, 10]
  nature: 凉
  flavours: [苦, 涩]
  channels: [心, 肝]
  actions: [凉血止血]
  indications: [吐衄, 崩漏]
  source: [chp2020, herb-properties, memory]

- name: 地榆
  pinyin: Di Yu
  en: Burnet root
  synonyms: [地榆炭]
  chapter: 止血
  dose: [9, 15]
  nature: 微寒
  flavours: [苦, 酸, 涩]
  channels: [肝, 大肠]
  actions: [凉血止血, 解毒敛疮]
  indications: [便血, 痔血, 崩漏, 烫伤]
  cautions: [大面积烧伤不宜外涂]
  source: [chp2020, herb-properties, memory]

- name: 槐花
  pinyin: Huai Hua
  en: Pagoda tree flower
  synonyms: [槐米, 槐花米, 槐花炭]
  chapter: 止血
  dose: [5, 10]
  nature: 微寒
  flavours: [苦]
  channels: [肝, 大肠]
  actions: [凉血止血, 清肝]
  indications: [便血, 痔血, 目赤]
  source: [chp2020, herb-properties, memory]

- name: 槐角
  pinyin: Huai Jiao
  en: Pagoda tree fruit
  synonyms: [槐实]
  chapter: 止血
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [肝, 大肠]
  actions: [泻火, 凉血止血]
  indications: [便血, 痔血]
  source: [chp2020, herb-properties, memory]

- name: 侧柏叶
  pinyin: Ce Bai Ye
  en: Arborvitae leafy twig
  synonyms: [侧柏, 柏叶, 侧柏炭]
  chapter: 止血
  dose: [6, 12]
  nature: 寒
  flavours: [苦, 涩]
  channels: [肺, 肝, 脾]
  actions: [凉血止血, 止咳, 生发]
  indications: [吐衄, 咯血, 脱发]
  source: [chp2020, herb-properties, memory]

- name: 白茅根
  pinyin: Bai Mao Gen
  en: Cogon grass rhizome
  synonyms: [茅根, 鲜茅根]
  chapter: 止血
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃, 膀胱]
  actions: [凉血止血, 清热利尿]
  indications: [尿血, 吐衄, 热淋]
  source: [chp2020, memory]

- name: 三七
  pinyin: San Qi
  en: Notoginseng root
  synonyms: [广三七, 旱三七, 田七, 参三七, 田三七, 三七粉, 三七末, 云三七]
  chapter: 止血
  dose: [3, 9]
  powder_dose: [1, 6]
  powder_intake: [1, 3]
  pregnancy: caution
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [散瘀止血, 消肿定痛]
  indications: [各种出血, 胸腹刺痛, 跌打损伤]
  cautions: [不可与土三七相混]
  source: [chp2020, herb-properties, memory]

- name: 茜草
  pinyin: Qian Cao
  en: Madder root
  synonyms: [茜草根, 茜根, 茜草炭, 红茜草]
  chapter: 止血
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [肝]
  actions: [凉血止血, 祛瘀通经]
  indications: [吐衄, 崩漏, 经闭]
  source: [chp2020, herb-properties, memory]

- name: 蒲黄
  pinyin: Pu Huang
  en: Cattail pollen
  synonyms: [蒲黄炭]
  chapter: 止血
  dose: [5, 10]
  pregnancy: caution
  preparation: 包煎
  nature: 平
  flavours: [甘]
  channels: [肝, 心包]
  actions: [止血, 化瘀, 通淋]
  indications: [各种出血, 痛经, 血淋]
  source: [chp2020, memory]

- name: 花蕊石
  pinyin: Hua Rui Shi
  en: Ophicalcite
  chapter: 止血
  dose: [4.5, 9]
  nature: 平
  flavours: [酸, 涩]
  channels: [肝]
  actions: [化瘀止血]
  indications: [咯血, 吐血]
  source: [chp2020, herb-properties, memory]

- name: 降香
  pinyin: Jiang Xiang
  en: Rosewood heartwood
  synonyms: [降真香, 紫降香]
  chapter: 止血
  dose: [9, 15]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肝, 脾]
  actions: [化瘀止血, 理气止痛]
  indications: [出血, 胸胁刺痛]
  source: [chp2020, herb-properties, memory]

- name: 白及
  pinyin: Bai Ji
  en: Bletilla tuber
  synonyms: [白芨]
  chapter: 止血
  dose: [6, 15]
  powder_dose: [3, 6]
  nature: 微寒
  flavours: [苦, 甘, 涩]
  channels: [肺, 肝, 胃]
  actions: [收敛止血, 生肌]
  indications: [咯血, 吐血, 皲裂]
  source: [chp2020, herb-properties, memory]

- name: 仙鹤草
  pinyin: Xian He Cao
  en: Agrimony herb
  synonyms: [脱力草, 龙芽草]
  chapter: 止血
  dose: [6, 12]
  nature: 平
  flavours: [苦, 涩]
  channels: [心, 肝]
  actions: [收敛止血, 止痢, 补虚]
  indications: [各种出血, 血痢, 脱力劳伤]
  source: [chp2020, herb-properties, memory]

- name: 紫珠叶
  pinyin: Zi Zhu Ye
  en: Formosan beautyberry leaf
  chapter: 止血
  dose: [3, 15]
  powder_dose: [1.5, 3]
  nature: 凉
  flavours: [苦, 涩]
  channels: [肝, 肺, 胃]
  actions: [凉血止血, 解毒]
  indications: [各种出血, 烫伤]
  source: [chp2020, herb-properties, memory]

- name: 大叶紫珠
  pinyin: Da Ye Zi Zhu
  en: Large-leaf beautyberry
  chapter: 止血
  dose: [15, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肺, 胃]
  actions: [散瘀止血, 止痛]
  indications: [各种出血, 跌打肿痛]
  source: [chp2020, herb-properties, memory]

- name: 广东紫珠
  pinyin: Guang Dong Zi Zhu
  en: Guangdong beautyberry
  chapter: 止血
  dose: [9, 15]
  nature: 凉
  flavours: [苦, 涩]
  channels: [肝, 肺, 胃]
  actions: [收敛止血, 解毒]
  indications: [各种出血, 咽痛]
  source: [chp2020, memory]

- name: 裸花紫珠
  pinyin: Luo Hua Zi Zhu
  en: Naked-flower beautyberry leaf
  chapter: 止血
  dose: [9, 30]
  nature: 平
  flavours: [苦, 微辛]
  channels: [肺, 胃, 肝]
  actions: [止血, 解毒, 祛湿]
  indications: [各种出血, 烫伤]
  source: [chp2020, memory]

- name: 棕榈
  pinyin: Zong Lü
  en: Windmill palm petiole
  synonyms: [棕榈炭, 棕炭, 陈棕炭, 棕皮, 棕榈皮]
  chapter: 止血
  dose: [3, 9]
  nature: 平
  flavours: [苦, 涩]
  channels: [肺, 肝, 大肠]
  actions: [收敛止血]
  indications: [崩漏, 吐衄]
  cautions: [出血有瘀者不宜]
  source: [chp2020, herb-properties, memory]

- name: 血余炭
  pinyin: Xue Yu Tan
  en: Charred hair
  synonyms: [血余, 乱发]
  chapter: 止血
  dose: [5, 10]
  nature: 平
  flavours: [苦]
  channels: [肝, 胃]
  actions: [止血化瘀, 利尿]
  indications: [各种出血, 血淋]
  source: [chp2020, memory]

- name: 藕节
  pinyin: Ou Jie
  en: Lotus rhizome node
  synonyms: [藕节炭]
  chapter: 止血
  dose: [9, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [肝, 肺, 胃]
  actions: [收敛止血, 化瘀]
  indications: [吐血, 咯血]
  source: [chp2020, herb-properties, memory]

- name: 莲房
  pinyin: Lian Fang
  en: Lotus receptacle
  synonyms: [莲房炭, 莲蓬]
  chapter: 止血
  dose: [5, 10]
  nature: 温
  flavours: [苦, 涩]
  channels: [肝]
  actions: [化瘀止血]
  indications: [崩漏, 恶露不尽]
  source: [chp2020, memory]

- name: 艾叶
  pinyin: Ai Ye
  en: Mugwort leaf
  synonyms: [艾叶炭, 陈艾叶, 蕲艾, 艾炭, 陈艾, 祁艾, 艾绒, 家艾]
  chapter: 止血
  dose: [3, 9]
  toxicity: slight
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾, 肾]
  actions: [温经止血, 散寒止痛]
  indications: [崩漏, 胎漏, 宫冷痛经]
  cautions: [阴虚血热者慎用]
  source: [chp2020, herb-properties, memory]

- name: 炮姜
  pinyin: Pao Jiang
  en: Blast-fried ginger
  synonyms: [炮干姜, 黑姜, 炮姜炭, 姜炭, 干姜炭]
  chapter: 止血
  dose: [3, 9]
  nature: 热
  flavours: [辛]
  channels: [脾, 胃, 肾]
  actions: [温经止血, 温中止痛]
  indications: [虚寒出血, 腹痛吐泻]
  cautions: [血热出血者忌用]
  source: [chp2020, memory]

- name: 荆芥炭
  pinyin: Jing Jie Tan
  en: Charred schizonepeta
  synonyms: [黑荆芥]
  chapter: 止血
  form_of: 荆芥
  dose: [5, 10]
  nature: 微温
  flavours: [辛, 涩]
  channels: [肺, 肝]
  actions: [收敛止血]
  indications: [便血, 崩漏]
  source: [chp2020, herb-properties, memory]

- name: 荆芥穗炭
  pinyin: Jing Jie Sui Tan
  en: Charred schizonepeta spike
  synonyms: [芥穗炭, 黑芥穗]
  chapter: 止血
  form_of: 荆芥穗
  dose: [5, 10]
  nature: 微温
  flavours: [辛, 涩]
  channels: [肺, 肝]
  actions: [收敛止血]
  indications: [便血, 崩漏]
  source: [chp2020, memory]

- name: 绵马贯众炭
  pinyin: Mian Ma Guan Zhong Tan
  en: Charred male fern rhizome
  synonyms: [贯众炭, 贯仲炭]
  chapter: 止血
  form_of: 绵马贯众
  dose: [5, 10]
  toxicity: slight
  nature: 微寒
  flavours: [苦, 涩]
  channels: [肝, 胃]
  actions: [收涩止血]
  indications: [崩漏]
  source: [chp2020, herb-properties, memory]

- name: 断血流
  pinyin: Duan Xue Liu
  en: Clinopodium herb
  chapter: 止血
  dose: [9, 15]
  nature: 凉
  flavours: [微苦, 涩]
  channels: [肝]
  actions: [收敛止血]
  indications: [崩漏, 尿血, 鼻衄]
  source: [chp2020, memory]

- name: 瓦松
  pinyin: Wa Song
  en: Roof stonecrop
  chapter: 止血
  dose: [3, 9]
  nature: 凉
  flavours: [酸, 苦]
  channels: [肝, 肺, 脾]
  actions: [凉血止血, 敛疮]
  indications: [血痢, 痔血]
  source: [chp2020, memory]

- name: 松花粉
  pinyin: Song Hua Fen
  en: Pine pollen
  chapter: 止血
  route: external
  nature: 温
  flavours: [甘]
  channels: [肝, 脾]
  actions: [止血, 燥湿敛疮]
  indications: [外伤出血, 湿疹]
  source: [chp2020, herb-properties, memory]

- name: 土三七
  pinyin: Tu San Qi
  en: Gynura root
  synonyms: [菊三七, 菊叶三七]
  chapter: 止血
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [甘, 微苦]
  channels: [肝, 胃]
  actions: [散瘀止血]
  indications: [跌打损伤]
  cautions: [含吡咯里西啶生物碱, 可致肝窦阻塞, 不可代三七]
  source: [memory]

- name: 灶心土
  pinyin: Zao Xin Tu
  en: Stove earth
  synonyms: [伏龙肝, 灶心黄土]
  chapter: 止血
  monograph: false
  dose: [15, 30]
  other_doses: {煎汤代水: [60, 120]}
  preparation: 包煎
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [温中止血, 止呕止泻]
  indications: [虚寒出血, 呕吐]
  source: [memory]

- name: 苎麻根
  pinyin: Zhu Ma Gen
  en: Ramie root
  synonyms: [苎根]
  chapter: 止血
  monograph: false
  dose: [10, 30]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝]
  actions: [凉血止血, 安胎]
  indications: [血热出血, 胎漏]
  source: [herb-properties, memory]

- name: 羊蹄
  pinyin: Yang Ti
  en: Dock root
  synonyms: [土大黄, 羊蹄根]
  chapter: 止血
  monograph: false
  dose: [10, 15]
  nature: 寒
  flavours: [苦, 涩]
  channels: [心, 肝, 大肠]
  actions: [凉血止血, 杀虫, 泻下]
  indications: [血热出血, 疥癣]
  source: [herb-properties, memory]

- name: 百草霜
  pinyin: Bai Cao Shuang
  en: Plant soot
  chapter: 止血
  monograph: false
  dose: [3, 9]
  preparation: 包煎
  nature: 温
  flavours: [辛]
  channels: [肝, 肺, 胃]
  actions: [止血, 消积]
  indications: [吐衄, 崩漏]
  source: [memory]

- name: 花生衣
  pinyin: Hua Sheng Yi
  en: Peanut skin
  chapter: 止血
  monograph: false
  dose: [10, 30]
  nature: 平
  flavours: [甘, 微苦, 涩]
  channels: [脾]
  actions: [止血]
  indications: [紫癜]
  source: [memory]

- name: 荷叶炭
  pinyin: He Ye Tan
  en: Charred lotus leaf
  chapter: 止血
  form_of: 荷叶
  dose: [3, 6]
  nature: 平
  flavours: [苦, 涩]
  channels: [肝, 脾, 胃]
  actions: [收涩化瘀止血]
  indications: [出血, 产后血晕]
  source: [chp2020, memory]

- name: 蚕茧
  pinyin: Can Jian
  en: Silk cocoon
  synonyms: [蚕茧壳]
  chapter: 止血
  monograph: false
  dose: [3, 10]
  nature: 温
  flavours: [甘]
  channels: [脾]
  actions: [止血, 止渴]
  indications: [便血, 消渴]
  source: [memory]
