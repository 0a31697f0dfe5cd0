# 平肝息风药: liver-calming herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 生铁落
  pinyin: Sheng Tie Luo
  en: Iron flakes
  synonyms: [铁落]
  chapter: 平肝息风
  monograph: false
  dose: [30, 60]
  preparation: 先煎
  nature: 凉
  flavours: [辛]
  channels: [肝, 心]
  actions: [平肝镇惊]
  indications: [癫狂, 易惊善怒]
  source: [memory]

- name: 紫贝齿
  pinyin: Zi Bei Chi
  en: Cowrie shell
  synonyms: [贝齿]
  chapter: 平肝息风
  monograph: false
  dose: [10, 15]
  preparation: 先煎
  nature: 平
  flavours: [咸]
  channels: [肝]
  actions: [平肝潜阳, 镇惊安神]
  indications: [眩晕, 惊悸失眠]
  source: [memory]

- name: 玳瑁
  pinyin: Dai Mao
  en: Hawksbill shell
  chapter: 平肝息风
  monograph: false
  dose: [3, 6]
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: [平肝定惊, 清热解毒]
  indications: [高热惊厥]
  cautions: [国家一级保护动物]
  source: [herb-properties, memory]

- name: 山羊角
  pinyin: Shan Yang Jiao
  en: Goat horn
  chapter: 平肝息风
  monograph: false
  dose: [10, 15]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [平肝镇惊]
  indications: [眩晕, 惊风]
  source: [memory]

- name: 壁虎
  pinyin: Bi Hu
  en: House gecko
  synonyms: [守宫, 天龙]
  chapter: 平肝息风
  monograph: false
  dose: [2, 5]
  powder_dose: [1, 2]
  piece_grams: 1.5
  toxicity: slight
  pregnancy: caution
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: [祛风定惊, 散结]
  indications: [惊痫, 瘰疬, 癥积]
  source: [memory]

- name: 稆豆衣
  pinyin: Lü Dou Yi
  en: Black soybean skin
  synonyms: [穞豆衣, 黑豆衣, 料豆衣]
  chapter: 平肝息风
  monograph: false
  dose: [6, 10]
  nature: 平
  flavours: [甘]
  channels: [肝, 肾]
  actions: [养血平肝]
  indications: [血虚眩晕, 盗汗]
  source: [memory]
