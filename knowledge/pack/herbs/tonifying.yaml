# 补虚药: tonifying herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 粳米
  pinyin: Jing Mi
  en: Round-grain rice
  synonyms: [大米, 陈仓米, 陈米, 白米]
  chapter: 补虚
  monograph: false
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 胃]
  actions: [益气和胃]
  indications: [脾胃气虚, 烦渴]
  source: [memory]

- name: 糯米
  pinyin: Nuo Mi
  en: Glutinous rice
  chapter: 补虚
  monograph: false
  dose: [30, 60]
  nature: 温
  flavours: [甘]
  channels: [脾, 胃, 肺]
  actions: [补中益气]
  indications: [脾虚泄泻, 自汗]
  source: [herb-properties, memory]

- name: 饴糖
  pinyin: Yi Tang
  en: Malt sugar
  synonyms: [胶饴, 麦芽糖]
  chapter: 补虚
  monograph: false
  dose: [15, 60]
  preparation: 烊化
  nature: 温
  flavours: [甘]
  channels: [脾, 胃, 肺]
  actions: [补中缓急, 润肺止咳]
  indications: [中虚腹痛, 肺燥咳嗽]
  cautions: [湿热中满及糖尿病者慎用]
  source: [memory]

- name: 冰糖
  pinyin: Bing Tang
  en: Rock sugar
  chapter: 补虚
  monograph: false
  dose: [10, 15]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺]
  actions: [和胃润肺]
  indications: [肺燥咳嗽]
  cautions: [糖尿病者慎用]
  source: [memory]

- name: 红糖
  pinyin: Hong Tang
  en: Brown sugar
  synonyms: [赤砂糖]
  chapter: 补虚
  monograph: false
  dose: [10, 15]
  nature: 温
  flavours: [甘]
  channels: [肝, 脾, 胃]
  actions: [补中, 和血]
  indications: [虚寒腹痛]
  cautions: [糖尿病者慎用]
  source: [memory]

- name: 紫河车
  pinyin: Zi He Che
  en: Human placenta
  synonyms: [胎盘, 河车粉, 胎盘粉]
  chapter: 补虚
  monograph: false
  dose: [2, 3]
  preparation: 冲服
  nature: 温
  flavours: [甘, 咸]
  channels: [肺, 肝, 肾]
  actions: [温肾补精, 益气养血]
  indications: [虚劳, 不孕, 久咳虚喘]
  cautions: [阴虚火旺者慎用]
  source: [herb-properties, memory]

- name: 鸡子黄
  pinyin: Ji Zi Huang
  en: Egg yolk
  synonyms: [蛋黄, 鸡蛋黄]
  chapter: 补虚
  monograph: false
  dose: [15, 30]
  piece_grams: 15
  preparation: 冲服
  nature: 平
  flavours: [甘]
  channels: [心, 肾, 脾]
  actions: [滋阴养血]
  indications: [心烦失眠, 虚风内动]
  source: [herb-properties, memory]

- name: 鸡子白
  pinyin: Ji Zi Bai
  en: Egg white
  synonyms: [鸡子清, 蛋清]
  chapter: 补虚
  monograph: false
  dose: [30, 60]
  piece_grams: 30
  nature: 凉
  flavours: [甘]
  channels: [肺, 脾]
  actions: [润肺利咽]
  indications: [咽痛失音]
  source: [memory]

- name: 羊肉
  pinyin: Yang Rou
  en: Mutton
  chapter: 补虚
  monograph: false
  dose: [125, 500]
  nature: 热
  flavours: [甘]
  channels: [脾, 胃, 肾]
  actions: [温中补虚]
  indications: [虚寒腹痛]
  source: [memory]

- name: 猪脊髓
  pinyin: Zhu Ji Sui
  en: Pig spinal marrow
  synonyms: [猪骨髓]
  chapter: 补虚
  monograph: false
  dose: [15, 60]
  nature: 寒
  flavours: [甘]
  channels: [肾]
  actions: [益髓滋阴]
  indications: [骨蒸劳热]
  source: [memory]

- name: 绞股蓝
  pinyin: Jiao Gu Lan
  en: Gynostemma herb
  chapter: 补虚
  monograph: false
  dose: [10, 20]
  nature: 寒
  flavours: [甘, 苦]
  channels: [脾, 肺]
  actions: [益气健脾, 化痰, 清热解毒]
  indications: [脾虚, 痰浊]
  source: [memory]

- name: 五指毛桃
  pinyin: Wu Zhi Mao Tao
  en: Hairy fig root
  chapter: 补虚
  monograph: false
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [脾, 肺]
  actions: [健脾补肺, 行气利湿]
  indications: [脾虚浮肿, 食少]
  source: [memory]

- name: 阳起石
  pinyin: Yang Qi Shi
  en: Actinolite
  chapter: 补虚
  monograph: false
  dose: [3, 6]
  nature: 温
  flavours: [咸]
  channels: [肾]
  actions: [温肾壮阳]
  indications: [阳痿, 宫冷]
  cautions: [不宜久服]
  source: [memory]

- name: 海狗肾
  pinyin: Hai Gou Shen
  en: Seal penis and testes
  synonyms: [腽肭脐]
  chapter: 补虚
  monograph: false
  route: pill
  dose: [1, 3]
  nature: 热
  flavours: [咸]
  channels: [肾]
  actions: [暖肾壮阳]
  indications: [阳痿]
  source: [herb-properties, memory]

- name: 鳖甲胶
  pinyin: Bie Jia Jiao
  en: Soft-shell turtle glue
  chapter: 补虚
  monograph: false
  dose: [3, 9]
  pregnancy: caution
  preparation: 烊化
  nature: 微寒
  flavours: [咸]
  channels: [肝, 肾]
  actions: [滋阴退热]
  indications: [阴虚潮热]
  source: [memory]

- name: 鱼鳔
  pinyin: Yu Biao
  en: Fish bladder glue
  synonyms: [鱼鳔胶]
  chapter: 补虚
  monograph: false
  dose: [10, 30]
  nature: 平
  flavours: [甘]
  channels: [肾, 肝]
  actions: [补肾益精, 止血]
  indications: [滑精, 崩漏]
  source: [herb-properties, memory]
