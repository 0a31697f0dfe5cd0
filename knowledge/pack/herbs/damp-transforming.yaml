# 化湿药: damp-transforming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 广藿香
  pinyin: Guang Huo Xiang
  en: Patchouli herb
  synonyms: [藿香, 藿梗, 藿香梗, 藿香叶, 鲜藿香]
  chapter: 化湿
  dose: [3, 10]
  nature: 微温
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [芳香化湿, 止呕, 解暑]
  indications: [湿阻脘痞, 呕吐, 暑湿]
  cautions: [阴虚血燥者不宜]
  source: [chp2020, memory]

- name: 佩兰
  pinyin: Pei Lan
  en: Eupatorium herb
  synonyms: [佩兰叶, 省头草, 佩兰梗]
  chapter: 化湿
  dose: [3, 10]
  nature: 平
  flavours: [辛]
  channels: [脾, 胃, 肺]
  actions: [芳香化湿, 醒脾, 解暑]
  indications: [脘痞, 口中甜腻, 暑湿]
  source: [chp2020, herb-properties, memory]

- name: 苍术
  pinyin: Cang Zhu
  en: Atractylodes rhizome
  synonyms: [茅术, 茅苍术, 南苍术]
  chapter: 化湿
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [脾, 胃, 肝]
  actions: [燥湿健脾, 祛风散寒, 明目]
  indications: [脘胀泄泻, 湿痹, 夜盲]
  cautions: [阴虚内热及多汗者忌用]
  source: [chp2020, herb-properties, memory]

- name: 厚朴
  pinyin: Hou Po
  en: Magnolia bark
  synonyms: [川朴, 川厚朴, 紫油朴, 制川朴]
  chapter: 化湿
  dose: [3, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [脾, 胃, 肺, 大肠]
  actions: [燥湿消痰, 下气除满]
  indications: [脘腹胀满, 便秘, 痰喘]
  cautions: [气虚津亏者慎用]
  source: [chp2020, herb-properties, memory]

- name: 厚朴花
  pinyin: Hou Po Hua
  en: Magnolia flower
  synonyms: [川朴花, 朴花]
  chapter: 化湿
  dose: [3, 9]
  nature: 微温
  flavours: [苦]
  channels: [脾, 胃]
  actions: [化湿, 理气宽中]
  indications: [脘痞纳差]
  source: [chp2020, herb-properties, memory]

- name: 砂仁
  pinyin: Sha Ren
  en: Amomum fruit
  synonyms: [缩砂仁, 春砂仁, 阳春砂, 缩砂, 西砂仁, 砂仁壳, 砂壳]
  chapter: 化湿
  dose: [3, 6]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [脾, 胃, 肾]
  actions: [化湿开胃, 温脾止泻, 理气安胎]
  indications: [脘痞, 吐泻, 恶阻]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, herb-properties, memory]

- name: 豆蔻
  pinyin: Dou Kou
  en: Round cardamom
  synonyms: [白豆蔻, 白蔻仁, 白蔻, 蔻仁, 白豆蔻仁, 紫蔻, 紫豆蔻, 紫蔻仁, 白叩]
  chapter: 化湿
  dose: [3, 6]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肺, 脾, 胃]
  actions: [化湿行气, 温中止呕]
  indications: [脘胀, 湿温初起, 呕逆]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, herb-properties, memory]

- name: 草豆蔻
  pinyin: Cao Dou Kou
  en: Katsumada galangal seed
  synonyms: [草蔻, 草蔻仁]
  chapter: 化湿
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [燥湿行气, 温中止呕]
  indications: [寒湿脘痛, 呕逆]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, herb-properties, memory]

- name: 草果
  pinyin: Cao Guo
  en: Tsaoko fruit
  synonyms: [草果仁]
  chapter: 化湿
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [脾, 胃]
  actions: [燥湿温中, 截疟除痰]
  indications: [寒湿脘痛, 疟疾]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, herb-properties, memory]

- name: 扁豆花
  pinyin: Bian Dou Hua
  en: Hyacinth bean flower
  synonyms: [白扁豆花, 鲜扁豆花]
  chapter: 化湿
  monograph: false
  dose: [5, 10]
  nature: 平
  flavours: [甘, 淡]
  channels: [脾, 胃]
  actions: [消暑化湿]
  indications: [暑湿泄泻, 带下]
  source: [memory]

- name: 扁豆衣
  pinyin: Bian Dou Yi
  en: Hyacinth bean skin
  synonyms: [扁豆皮]
  chapter: 化湿
  monograph: false
  dose: [5, 10]
  nature: 微温
  flavours: [甘]
  channels: [脾, 胃]
  actions: [健脾化湿]
  indications: [暑湿吐泻]
  source: [memory]
