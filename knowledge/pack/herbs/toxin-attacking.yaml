# 攻毒杀虫药: toxin-attacking herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 雄黄
  pinyin: Xiong Huang
  en: Realgar
  synonyms: [明雄黄, 腰黄, 雄黄粉, 雄精, 明雄]
  chapter: 攻毒杀虫
  route: pill
  dose: [0.05, 0.1]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 大肠]
  actions: [解毒杀虫, 祛痰, 截疟]
  indications: [疔疮, 蛇伤, 虫积]
  cautions: [毒性药品, 含砷, 忌火煅, 不可久用]
  source: [chp2020, herb-properties, memory]

- name: 硫黄
  pinyin: Liu Huang
  en: Sulfur
  synonyms: [硫磺, 石硫黄, 倭硫黄]
  chapter: 攻毒杀虫
  route: pill
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [酸]
  channels: [肾, 大肠]
  actions: [杀虫疗疮, 补火助阳]
  indications: [疥癣, 虚寒便秘]
  cautions: [内服须炮制]
  source: [chp2020, memory]

- name: 生硫黄
  pinyin: Sheng Liu Huang
  en: Raw sulfur
  chapter: 攻毒杀虫
  monograph: false
  form_of: 硫黄
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [酸]
  channels: [肾, 大肠]
  actions: [杀虫疗疮]
  indications: [疥癣]
  cautions: [内服须炮制]
  source: [memory]

- name: 白矾
  pinyin: Bai Fan
  en: Alum
  synonyms: [明矾, 枯矾, 矾石]
  chapter: 攻毒杀虫
  dose: [0.6, 1.5]
  nature: 寒
  flavours: [酸, 涩]
  channels: [肺, 脾, 肝, 大肠]
  actions: [燥湿止痒, 止血止泻, 祛风痰]
  indications: [湿疹, 久泻, 癫痫]
  cautions: [含铝, 不宜久服]
  source: [chp2020, memory]

- name: 皂矾
  pinyin: Zao Fan
  en: Melanterite
  synonyms: [绿矾]
  chapter: 攻毒杀虫
  dose: [0.8, 1.6]
  pregnancy: caution
  nature: 凉
  flavours: [酸]
  channels: [肝, 脾]
  actions: [燥湿杀虫, 补血]
  indications: [黄肿, 疥癣]
  cautions: [胃弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蛇床子
  pinyin: She Chuang Zi
  en: Cnidium fruit
  synonyms: [蛇床, 蛇床仁]
  chapter: 攻毒杀虫
  dose: [3, 10]
  toxicity: slight
  nature: 温
  flavours: [辛, 苦]
  channels: [肾]
  actions: [燥湿杀虫, 止痒, 温肾]
  indications: [阴痒, 湿疹, 阳痿]
  cautions: [阴虚火旺者不宜内服]
  source: [chp2020, memory]

- name: 土荆皮
  pinyin: Tu Jing Pi
  en: Golden larch bark
  synonyms: [土槿皮]
  chapter: 攻毒杀虫
  route: external
  toxicity: toxic
  nature: 温
  flavours: [辛]
  channels: [肺, 脾]
  actions: [杀虫, 疗癣]
  indications: [疥癣]
  cautions: [不可内服]
  source: [chp2020, memory]

- name: 蜂房
  pinyin: Feng Fang
  en: Wasp nest
  synonyms: [露蜂房]
  chapter: 攻毒杀虫
  dose: [3, 5]
  nature: 平
  flavours: [甘]
  channels: [胃]
  actions: [攻毒杀虫, 祛风止痛]
  indications: [疮疡, 顽癣, 牙痛, 痹痛]
  cautions: [肾功能不全者慎用]
  source: [chp2020, herb-properties, memory]

- name: 蟾酥
  pinyin: Chan Su
  en: Toad venom
  chapter: 攻毒杀虫
  route: pill
  dose: [0.015, 0.03]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [心]
  actions: [解毒止痛, 开窍]
  indications: [疔疮, 咽痛, 中暑神昏]
  cautions: [毒性药品, 含强心成分, 不可入目]
  source: [chp2020, herb-properties, memory]

- name: 大蒜
  pinyin: Da Suan
  en: Garlic
  synonyms: [蒜, 独头蒜]
  chapter: 攻毒杀虫
  dose: [9, 15]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [解毒杀虫, 止痢]
  indications: [疮疡, 泻痢]
  cautions: [外敷可发疱]
  source: [chp2020, memory]

- name: 木鳖子
  pinyin: Mu Bie Zi
  en: Gac seed
  synonyms: [木别子]
  chapter: 攻毒杀虫
  dose: [0.9, 1.2]
  toxicity: toxic
  pregnancy: caution
  nature: 凉
  flavours: [苦, 微甘]
  channels: [肝, 脾, 胃]
  actions: [散结, 攻毒]
  indications: [疮疡, 瘰疬]
  cautions: [不可与番木鳖相混]
  source: [chp2020, herb-properties, memory]

- name: 狼毒
  pinyin: Lang Du
  en: Wolf-poison spurge root
  synonyms: [生狼毒]
  chapter: 攻毒杀虫
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 平
  flavours: [辛]
  channels: [肝, 脾]
  actions: [散结, 杀虫]
  indications: [瘰疬, 癣]
  cautions: [毒性药品, 仅供外用]
  source: [chp2020, herb-properties, memory]

- name: 红粉
  pinyin: Hong Fen
  en: Red mercuric oxide
  chapter: 攻毒杀虫
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肺, 脾]
  actions: [拔毒去腐, 生肌]
  indications: [痈疽溃后]
  cautions: [毒性药品, 不可内服, 外用不可久用]
  source: [chp2020, herb-properties, memory]

- name: 轻粉
  pinyin: Qing Fen
  en: Calomel
  synonyms: [汞粉]
  chapter: 攻毒杀虫
  route: pill
  dose: [0.1, 0.2]
  powder_intake: [0.1, 0.2]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [辛]
  channels: [大肠, 小肠]
  actions: [攻毒杀虫, 逐水]
  indications: [疥癣, 疮疡]
  cautions: [毒性药品, 含汞, 内服慎用]
  source: [chp2020, herb-properties, memory]

- name: 炉甘石
  pinyin: Lu Gan Shi
  en: Calamine
  synonyms: [甘石]
  chapter: 攻毒杀虫
  route: external
  nature: 平
  flavours: [甘]
  channels: [肝, 脾]
  actions: [退翳, 收湿止痒, 敛疮]
  indications: [睑弦赤烂, 湿疮]
  cautions: [仅供外用]
  source: [chp2020, memory]

- name: 砒石
  pinyin: Pi Shi
  en: Arsenolite
  synonyms: [信石, 红砒, 白砒, 红信石]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 大热
  flavours: [辛]
  channels: [肺, 肝]
  actions: [蚀疮去腐]
  indications: [恶疮, 瘰疬]
  cautions: [毒性药品, 不可入汤剂或酒剂]
  source: [memory]

- name: 砒霜
  pinyin: Pi Shuang
  en: Arsenic trioxide
  synonyms: [三氧化二砷]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 大热
  flavours: [辛, 酸]
  channels: [肺, 脾, 胃, 大肠]
  actions: [蚀疮去腐]
  indications: [恶疮, 瘰疬]
  cautions: [毒性药品, 不可入汤剂或酒剂]
  source: [memory]

- name: 水银
  pinyin: Shui Yin
  en: Mercury
  synonyms: [汞]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 寒
  flavours: [辛]
  channels: [心, 肝, 肾]
  actions: [杀虫攻毒]
  indications: [疥癣, 恶疮]
  cautions: [毒性药品, 不可内服]
  source: [memory]

- name: 红升丹
  pinyin: Hong Sheng Dan
  en: Red mercurial sublimate
  synonyms: [升药, 升丹, 三仙丹]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肺, 脾]
  actions: [拔毒去腐]
  indications: [痈疽溃后]
  cautions: [毒性药品, 不可内服]
  source: [memory]

- name: 白降丹
  pinyin: Bai Jiang Dan
  en: White mercurial sublimate
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: []
  actions: [蚀疮去腐]
  indications: [痈疽, 瘘管]
  cautions: [毒性药品, 不可内服]
  source: [memory]

- name: 青娘虫
  pinyin: Qing Niang Chong
  en: Green blister beetle
  synonyms: [青娘子, 芫青]
  chapter: 攻毒杀虫
  monograph: false
  route: pill
  dose: [0.03, 0.06]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: []
  actions: [攻毒逐瘀]
  indications: [瘰疬, 癥积]
  cautions: [毒性药品, 损肾]
  source: [memory]

- name: 红娘虫
  pinyin: Hong Niang Chong
  en: Red cicada
  synonyms: [红娘子]
  chapter: 攻毒杀虫
  monograph: false
  route: pill
  dose: [0.1, 0.3]
  toxicity: severe
  pregnancy: banned
  nature: 平
  flavours: [苦, 辛]
  channels: [肝]
  actions: [攻毒破瘀]
  indications: [瘰疬, 经闭]
  cautions: [毒性药品, 损肾]
  source: [memory]

- name: 藤黄
  pinyin: Teng Huang
  en: Gamboge
  synonyms: [生藤黄]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 凉
  flavours: [酸, 涩]
  channels: []
  actions: [攻毒消肿]
  indications: [痈疽, 顽癣]
  cautions: [毒性药品, 生品不可内服]
  source: [herb-properties, memory]

- name: 密陀僧
  pinyin: Mi Tuo Seng
  en: Litharge
  synonyms: [蜜陀僧, 陀僧]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [咸, 辛]
  channels: [肝, 脾]
  actions: [燥湿杀虫, 敛疮]
  indications: [湿疹, 狐臭]
  cautions: [含铅, 不可内服]
  source: [memory]

- name: 铅丹
  pinyin: Qian Dan
  en: Red lead
  synonyms: [黄丹, 广丹, 东丹, 樟丹]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 微寒
  flavours: [辛]
  channels: [心, 肝]
  actions: [拔毒生肌, 杀虫止痒]
  indications: [疮疡溃烂, 湿疹]
  cautions: [含铅, 不可内服]
  source: [herb-properties, memory]

- name: 铅粉
  pinyin: Qian Fen
  en: White lead
  synonyms: [官粉, 胡粉]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [甘, 辛]
  channels: [脾, 肾]
  actions: [杀虫, 生肌]
  indications: [疥癣, 疮疡]
  cautions: [含铅, 不可内服]
  source: [herb-properties, memory]

- name: 黑锡
  pinyin: Hei Xi
  en: Lead
  synonyms: [黑铅]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾]
  actions: [镇逆坠痰]
  indications: [痰壅气逆]
  cautions: [可致铅中毒, 不可内服]
  source: [memory]

- name: 雌黄
  pinyin: Ci Huang
  en: Orpiment
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: [燥湿杀虫]
  indications: [疥癣]
  cautions: [含砷]
  source: [memory]

- name: 硼砂
  pinyin: Peng Sha
  en: Borax
  synonyms: [月石, 西月石, 蓬砂]
  chapter: 攻毒杀虫
  monograph: false
  route: pill
  dose: [1.5, 3]
  pregnancy: caution
  nature: 凉
  flavours: [甘, 咸]
  channels: [肺, 胃]
  actions: [清热解毒, 清肺化痰]
  indications: [咽喉肿痛, 口疮]
  cautions: [以外用为主]
  source: [memory]

- name: 硇砂
  pinyin: Nao Sha
  en: Sal ammoniac
  synonyms: [白硇砂]
  chapter: 攻毒杀虫
  monograph: false
  route: pill
  dose: [0.3, 0.9]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [咸, 苦, 辛]
  channels: [肝, 脾, 胃]
  actions: [消积软坚]
  indications: [癥积, 息肉]
  source: [memory]

- name: 硝石
  pinyin: Xiao Shi
  en: Nitre
  synonyms: [火硝, 消石]
  chapter: 攻毒杀虫
  monograph: false
  route: pill
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [苦, 咸]
  channels: [心, 脾]
  actions: [破坚散积, 利尿]
  indications: [黄疸, 石淋]
  source: [memory]

- name: 大风子
  pinyin: Da Feng Zi
  en: Chaulmoogra seed
  synonyms: [大枫子]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肝, 脾, 肾]
  actions: [攻毒杀虫]
  indications: [麻风, 疥癣]
  source: [memory]

- name: 蟾皮
  pinyin: Chan Pi
  en: Toad skin
  synonyms: [干蟾皮, 干蟾]
  chapter: 攻毒杀虫
  monograph: false
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 凉
  flavours: [辛]
  channels: [心, 肺, 脾, 大肠]
  actions: [清热解毒, 利水消胀]
  indications: [痈疽, 疳积]
  cautions: [含强心成分]
  source: [memory]

- name: 木槿皮
  pinyin: Mu Jin Pi
  en: Hibiscus bark
  synonyms: [川槿皮]
  chapter: 攻毒杀虫
  monograph: false
  dose: [3, 9]
  nature: 微寒
  flavours: [甘, 苦]
  channels: [大肠, 肝, 脾]
  actions: [杀虫止痒]
  indications: [疥癣]
  source: [memory]

- name: 钩吻
  pinyin: Gou Wen
  en: Gelsemium herb
  synonyms: [断肠草, 胡蔓藤]
  chapter: 攻毒杀虫
  monograph: false
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦]
  channels: []
  actions: [攻毒散结]
  indications: [疥癣, 瘰疬]
  cautions: [剧毒, 不可内服]
  source: [herb-properties, memory]
