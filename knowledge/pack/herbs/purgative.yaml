# 泻下药: purgative herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 大黄
  pinyin: Da Huang
  en: Rhubarb root
  synonyms: [川军, 生军, 锦纹, 川大黄, 生大黄, 酒大黄, 熟大黄, 制大黄, 酒军, 熟军, 制军, 大黄炭, 西大黄, 锦纹大黄]
  chapter: 泻下
  dose: [3, 15]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [脾, 胃, 大肠, 肝, 心包]
  actions: [泻下攻积, 泻火解毒, 逐瘀, 退黄]
  indications: [实热便秘, 吐衄, 肠痈, 经闭, 黄疸]
  cautions: [经期与哺乳期慎用, 脾胃虚弱者慎用]
  source: [chp2020, memory]

- name: 芒硝
  pinyin: Mang Xiao
  en: Mirabilite
  synonyms: [朴硝, 皮硝, 牙硝, 马牙硝, 芒消, 硭硝, 马牙消, 朴消, 盆消]
  chapter: 泻下
  dose: [6, 12]
  pregnancy: caution
  preparation: 冲服
  nature: 寒
  flavours: [咸, 苦]
  channels: [胃, 大肠]
  actions: [泻下, 润燥软坚, 清火]
  indications: [燥结便秘, 肠痈]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 玄明粉
  pinyin: Xuan Ming Fen
  en: Dried sodium sulfate
  synonyms: [元明粉, 风化硝]
  chapter: 泻下
  dose: [3, 9]
  pregnancy: caution
  preparation: 冲服
  nature: 寒
  flavours: [咸, 苦]
  channels: [胃, 大肠]
  actions: [泻下, 润燥软坚, 清火]
  indications: [燥结便秘, 口疮]
  cautions: [脾胃虚寒者忌用]
  source: [chp2020, herb-properties, memory]

- name: 番泻叶
  pinyin: Fan Xie Ye
  en: Senna leaf
  synonyms: [泻叶]
  chapter: 泻下
  dose: [2, 6]
  pregnancy: caution
  preparation: 后下
  nature: 寒
  flavours: [甘, 苦]
  channels: [大肠]
  actions: [泻热通便, 利水]
  indications: [热结便秘]
  cautions: [经期与哺乳期慎用, 不宜久服]
  source: [chp2020, herb-properties, memory]

- name: 芦荟
  pinyin: Lu Hui
  en: Aloe
  chapter: 泻下
  route: pill
  dose: [2, 5]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 大肠]
  actions: [泻下, 清肝, 杀虫]
  indications: [热结便秘, 疳积]
  cautions: [便溏者忌用]
  source: [chp2020, herb-properties, memory]

- name: 火麻仁
  pinyin: Huo Ma Ren
  en: Hemp seed
  synonyms: [麻子仁, 麻仁, 大麻仁]
  chapter: 泻下
  dose: [10, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃, 大肠]
  actions: [润肠通便]
  indications: [肠燥便秘]
  cautions: [大量可致中毒]
  source: [chp2020, memory]

- name: 郁李仁
  pinyin: Yu Li Ren
  en: Bush cherry seed
  synonyms: [李仁]
  chapter: 泻下
  dose: [6, 10]
  pregnancy: caution
  nature: 平
  flavours: [辛, 苦, 甘]
  channels: [脾, 大肠, 小肠]
  actions: [润肠, 下气利水]
  indications: [肠燥便秘, 水肿]
  source: [chp2020, memory]

- name: 亚麻子
  pinyin: Ya Ma Zi
  en: Linseed
  chapter: 泻下
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [肺, 肝, 大肠]
  actions: [润燥通便, 养血祛风]
  indications: [肠燥便秘, 皮肤干痒]
  cautions: [滑泻者忌用]
  source: [chp2020, memory]

- name: 蓖麻子
  pinyin: Bi Ma Zi
  en: Castor seed
  chapter: 泻下
  dose: [2, 5]
  toxicity: toxic
  nature: 平
  flavours: [甘, 辛]
  channels: [大肠, 肺]
  actions: [泻下, 消肿拔毒]
  indications: [便秘, 痈疽]
  cautions: [生品含蓖麻毒蛋白]
  source: [chp2020, memory]

- name: 甘遂
  pinyin: Gan Sui
  en: Kansui root
  synonyms: [制甘遂, 醋甘遂, 煨甘遂, 甘遂末]
  chapter: 泻下
  route: pill
  dose: [0.5, 1.5]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 肾, 大肠]
  actions: [泻水逐饮, 散结]
  indications: [水肿, 臌胀, 悬饮]
  cautions: [须醋制, 体虚者禁用]
  source: [chp2020, herb-properties, memory]

- name: 京大戟
  pinyin: Jing Da Ji
  en: Peking spurge root
  chapter: 泻下
  dose: [1.5, 3]
  powder_dose: [1, 2]
  powder_intake: [1, 1]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 脾, 肾]
  actions: [泻水逐饮, 散结]
  indications: [水肿, 臌胀, 悬饮]
  cautions: [须醋制, 体虚者禁用]
  source: [chp2020, memory]

- name: 红大戟
  pinyin: Hong Da Ji
  en: Knoxia root
  synonyms: [红芽大戟, 紫大戟]
  chapter: 泻下
  dose: [1.5, 3]
  powder_dose: [1, 2]
  powder_intake: [1, 1]
  toxicity: slight
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肺, 脾, 肾]
  actions: [泻水逐饮, 散结]
  indications: [水肿, 痈肿, 瘰疬]
  cautions: [须醋制, 体虚者禁用]
  source: [chp2020, memory]

- name: 芫花
  pinyin: Yuan Hua
  en: Genkwa flower
  synonyms: [醋芫花, 陈芫花]
  chapter: 泻下
  dose: [1.5, 3]
  powder_dose: [0.6, 0.9]
  powder_intake: [0.6, 0.9]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [苦, 辛]
  channels: [肺, 脾, 肾]
  actions: [泻水逐饮, 杀虫]
  indications: [水肿, 悬饮, 疥癣]
  cautions: [体虚者禁用]
  source: [chp2020, herb-properties, memory]

- name: 商陆
  pinyin: Shang Lu
  en: Pokeweed root
  synonyms: [商陆根]
  chapter: 泻下
  dose: [3, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 脾, 肾, 大肠]
  actions: [逐水, 通二便]
  indications: [水肿胀满]
  cautions: [体虚者禁用]
  source: [chp2020, memory]

- name: 牵牛子
  pinyin: Qian Niu Zi
  en: Morning glory seed
  synonyms: [黑丑, 白丑, 二丑, 黑白丑, 牵牛, 黑牵牛, 白牵牛, 黑白二丑, 黑牵牛子, 白牵牛子]
  chapter: 泻下
  dose: [3, 6]
  powder_dose: [1.5, 6]
  powder_intake: [1.5, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 肾, 大肠]
  actions: [泻水通便, 涤饮, 杀虫]
  indications: [水肿, 痰饮, 虫积]
  cautions: [体虚者慎用, 过量损肾]
  source: [chp2020, memory]

- name: 巴豆
  pinyin: Ba Dou
  en: Croton fruit
  synonyms: [生巴豆, 巴豆仁, 江子, 巴米, 刚子]
  chapter: 泻下
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [胃, 大肠]
  actions: [蚀疮]
  indications: [恶疮, 疥癣]
  cautions: [毒性药品, 生品仅供外用]
  source: [chp2020, herb-properties, memory]

- name: 巴豆霜
  pinyin: Ba Dou Shuang
  en: Defatted croton seed
  synonyms: [巴霜]
  chapter: 泻下
  form_of: 巴豆
  route: pill
  dose: [0.1, 0.3]
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [胃, 大肠]
  actions: [峻下冷积, 逐水, 豁痰]
  indications: [寒积便秘, 臌胀]
  cautions: [体虚者禁用]
  source: [chp2020, memory]

- name: 千金子
  pinyin: Qian Jin Zi
  en: Caper spurge seed
  synonyms: [续随子]
  chapter: 泻下
  route: pill
  dose: [1, 2]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 肾, 大肠]
  actions: [逐水, 破血消癥]
  indications: [水肿, 癥瘕]
  cautions: [须去壳去油, 体虚者禁用]
  source: [chp2020, herb-properties, memory]

- name: 千金子霜
  pinyin: Qian Jin Zi Shuang
  en: Defatted caper spurge seed
  synonyms: [续随子霜, 千金霜]
  chapter: 泻下
  form_of: 千金子
  route: pill
  dose: [0.5, 1]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 肾, 大肠]
  actions: [逐水, 破血消癥]
  indications: [水肿, 癥瘕]
  cautions: [体虚者禁用]
  source: [chp2020, herb-properties, memory]

- name: 松子仁
  pinyin: Song Zi Ren
  en: Pine nut
  synonyms: [松子, 海松子]
  chapter: 泻下
  monograph: false
  dose: [5, 10]
  nature: 温
  flavours: [甘]
  channels: [肺, 肝, 大肠]
  actions: [润肠通便, 润肺止咳]
  indications: [肠燥便秘, 肺燥干咳]
  source: [herb-properties, memory]

- name: 生甘遂
  pinyin: Sheng Gan Sui
  en: Raw kansui root
  chapter: 泻下
  monograph: false
  form_of: 甘遂
  route: external
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [肺, 肾, 大肠]
  actions: [消肿散结]
  indications: [痈肿疮毒]
  cautions: [毒性药品, 生品仅供外用]
  source: [memory]
