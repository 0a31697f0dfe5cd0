# 祛风湿药: wind-damp-dispelling herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 独活
  pinyin: Du Huo
  en: Pubescent angelica root
  synonyms: [川独活]
  chapter: 祛风湿
  dose: [3, 10]
  nature: 微温
  flavours: [辛, 苦]
  channels: [肾, 膀胱]
  actions: [祛风除湿, 通痹止痛]
  indications: [腰膝痹痛, 头痛]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, herb-properties, memory]

- name: 威灵仙
  pinyin: Wei Ling Xian
  en: Clematis root
  synonyms: [灵仙]
  chapter: 祛风湿
  dose: [6, 10]
  nature: 温
  flavours: [辛, 咸]
  channels: [膀胱]
  actions: [祛风湿, 通经络]
  indications: [痹痛, 拘挛麻木]
  cautions: [气血虚弱者慎用]
  source: [chp2020, herb-properties, memory]

- name: 徐长卿
  pinyin: Xu Chang Qing
  en: Paniculate swallowwort root
  chapter: 祛风湿
  dose: [3, 12]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肝, 胃]
  actions: [祛风化湿, 止痛止痒]
  indications: [痹痛, 胃痛, 风疹]
  source: [chp2020, herb-properties, memory]

- name: 川乌
  pinyin: Chuan Wu
  en: Raw Sichuan aconite root
  synonyms: [生川乌, 川乌头]
  chapter: 祛风湿
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: [祛风除湿, 温经止痛]
  indications: [寒湿痹痛]
  cautions: [毒性药品, 须炮制后内服]
  source: [chp2020, herb-properties, memory]

- name: 制川乌
  pinyin: Zhi Chuan Wu
  en: Prepared Sichuan aconite root
  synonyms: [炙川乌, 炮川乌, 熟川乌]
  chapter: 祛风湿
  form_of: 川乌
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: [祛风除湿, 温经止痛]
  indications: [寒湿痹痛, 寒疝]
  cautions: [须久煎, 不宜酒浸, 心律失常者忌用]
  source: [chp2020, herb-properties, memory]

- name: 草乌
  pinyin: Cao Wu
  en: Raw wild aconite root
  synonyms: [生草乌, 草乌头]
  chapter: 祛风湿
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: [祛风除湿, 温经止痛]
  indications: [寒湿痹痛]
  cautions: [毒性药品, 须炮制后内服]
  source: [chp2020, herb-properties, memory]

- name: 制草乌
  pinyin: Zhi Cao Wu
  en: Prepared wild aconite root
  synonyms: [炙草乌, 炮草乌]
  chapter: 祛风湿
  form_of: 草乌
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: [祛风除湿, 温经止痛]
  indications: [寒湿痹痛, 寒疝]
  cautions: [须久煎, 不宜酒浸, 心律失常者忌用]
  source: [chp2020, memory]

- name: 草乌叶
  pinyin: Cao Wu Ye
  en: Wild aconite leaf
  chapter: 祛风湿
  route: pill
  dose: [1, 1.2]
  toxicity: slight
  pregnancy: caution
  nature: 平
  flavours: [辛, 涩]
  channels: []
  actions: [清热解毒, 止痛]
  indications: [热病, 头痛, 牙痛]
  cautions: [含乌头碱]
  source: [chp2020, herb-properties, memory]

- name: 蕲蛇
  pinyin: Qi She
  en: Sharp-nosed pit viper
  synonyms: [大白花蛇, 五步蛇]
  chapter: 祛风湿
  dose: [3, 9]
  powder_dose: [2, 4.5]
  powder_intake: [1, 1.5]
  toxicity: toxic
  nature: 温
  flavours: [甘, 咸]
  channels: [肝]
  actions: [祛风通络, 止痉]
  indications: [顽痹, 中风, 抽搐]
  cautions: [阴虚内热者忌用]
  source: [chp2020, herb-properties, memory]

- name: 金钱白花蛇
  pinyin: Jin Qian Bai Hua She
  en: Young banded krait
  synonyms: [小白花蛇]
  chapter: 祛风湿
  dose: [2, 5]
  powder_dose: [1, 1.5]
  piece_grams: 3
  toxicity: toxic
  nature: 温
  flavours: [甘, 咸]
  channels: [肝]
  actions: [祛风通络, 止痉]
  indications: [顽痹, 中风, 抽搐]
  cautions: [阴虚内热者忌用]
  source: [chp2020, memory]

- name: 乌梢蛇
  pinyin: Wu Shao She
  en: Black rat snake
  synonyms: [乌蛇, 乌稍蛇, 乌蛇肉]
  chapter: 祛风湿
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肝]
  actions: [祛风通络, 止痉]
  indications: [顽痹, 中风, 顽癣]
  source: [chp2020, memory]

- name: 蛇蜕
  pinyin: She Tui
  en: Snake slough
  synonyms: [蛇退, 龙衣]
  chapter: 祛风湿
  dose: [2, 3]
  powder_dose: [0.3, 0.6]
  nature: 平
  flavours: [咸, 甘]
  channels: [肝]
  actions: [祛风定惊, 退翳]
  indications: [惊风, 目翳, 瘙痒]
  source: [chp2020, herb-properties, memory]

- name: 木瓜
  pinyin: Mu Gua
  en: Flowering quince fruit
  synonyms: [宣木瓜, 川木瓜, 陈木瓜]
  chapter: 祛风湿
  dose: [6, 9]
  nature: 温
  flavours: [酸]
  channels: [肝, 脾]
  actions: [舒筋活络, 和胃化湿]
  indications: [湿痹拘挛, 吐泻转筋]
  cautions: [胃酸过多者不宜]
  source: [chp2020, memory]

- name: 伸筋草
  pinyin: Shen Jin Cao
  en: Club moss
  chapter: 祛风湿
  dose: [3, 12]
  nature: 温
  flavours: [微苦, 辛]
  channels: [肝, 脾, 肾]
  actions: [祛风湿, 舒筋]
  indications: [关节酸痛, 屈伸不利]
  source: [chp2020, herb-properties, memory]

- name: 油松节
  pinyin: You Song Jie
  en: Pine knot
  synonyms: [松节]
  chapter: 祛风湿
  dose: [9, 15]
  nature: 温
  flavours: [苦, 辛]
  channels: [肝, 肾]
  actions: [祛风湿, 通络止痛]
  indications: [历节风痛]
  cautions: [阴虚血燥者慎用]
  source: [chp2020, memory]

- name: 海风藤
  pinyin: Hai Feng Teng
  en: Kadsura pepper stem
  chapter: 祛风湿
  dose: [6, 12]
  nature: 微温
  flavours: [辛, 苦]
  channels: [肝]
  actions: [祛风湿, 通络止痛]
  indications: [风寒湿痹]
  source: [chp2020, memory]

- name: 青风藤
  pinyin: Qing Feng Teng
  en: Sinomenium stem
  synonyms: [清风藤]
  chapter: 祛风湿
  dose: [6, 12]
  nature: 平
  flavours: [苦, 辛]
  channels: [肝, 脾]
  actions: [祛风湿, 通络, 利尿]
  indications: [痹痛, 关节肿胀]
  cautions: [可致皮疹]
  source: [chp2020, memory]

- name: 丁公藤
  pinyin: Ding Gong Teng
  en: Erycibe stem
  chapter: 祛风湿
  dose: [3, 6]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 脾, 胃]
  actions: [祛风湿, 消肿止痛]
  indications: [痹痛, 半身不遂]
  cautions: [发汗力强, 体虚者慎用]
  source: [chp2020, memory]

- name: 路路通
  pinyin: Lu Lu Tong
  en: Sweetgum fruit
  chapter: 祛风湿
  dose: [5, 10]
  nature: 平
  flavours: [苦]
  channels: [肝, 肾]
  actions: [祛风通络, 利水, 通经]
  indications: [痹痛, 水肿, 乳少]
  cautions: [月经过多者不宜]
  source: [chp2020, herb-properties, memory]

- name: 穿山龙
  pinyin: Chuan Shan Long
  en: Japanese yam rhizome
  synonyms: [穿地龙]
  chapter: 祛风湿
  dose: [9, 15]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肾, 肺]
  actions: [祛风湿, 活血通络, 止咳]
  indications: [痹痛, 咳喘]
  source: [chp2020, memory]

- name: 秦艽
  pinyin: Qin Jiao
  en: Large-leaf gentian root
  synonyms: [左秦艽, 西秦艽, 大秦艽, 秦胶]
  chapter: 祛风湿
  dose: [3, 10]
  nature: 平
  flavours: [辛, 苦]
  channels: [胃, 肝, 胆]
  actions: [祛风湿, 清湿热, 退虚热]
  indications: [痹痛, 黄疸, 骨蒸]
  source: [chp2020, herb-properties, memory]

- name: 防己
  pinyin: Fang Ji
  en: Stephania root
  synonyms: [汉防己, 粉防己, 防已, 汉防已]
  chapter: 祛风湿
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [膀胱, 肺]
  actions: [祛风止痛, 利水]
  indications: [痹痛, 水肿]
  cautions: [不可与广防己相混, 胃弱者慎用]
  source: [chp2020, memory]

- name: 桑枝
  pinyin: Sang Zhi
  en: Mulberry twig
  synonyms: [嫩桑枝]
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [微苦]
  channels: [肝]
  actions: [祛风湿, 利关节]
  indications: [肩臂痹痛]
  source: [chp2020, herb-properties, memory]

- name: 豨莶草
  pinyin: Xi Xian Cao
  en: Siegesbeckia herb
  synonyms: [豨莶, 稀莶草, 豨签草]
  chapter: 祛风湿
  dose: [9, 12]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: [祛风湿, 利关节, 解毒]
  indications: [痹痛, 半身不遂, 湿疮]
  source: [chp2020, herb-properties, memory]

- name: 络石藤
  pinyin: Luo Shi Teng
  en: Star jasmine stem
  synonyms: [络石]
  chapter: 祛风湿
  dose: [6, 12]
  nature: 微寒
  flavours: [苦]
  channels: [心, 肝, 肾]
  actions: [祛风通络, 凉血消肿]
  indications: [热痹, 喉痹]
  source: [chp2020, memory]

- name: 老鹳草
  pinyin: Lao Guan Cao
  en: Cranesbill herb
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肾, 脾]
  actions: [祛风湿, 通络, 止泻]
  indications: [痹痛, 泻痢]
  source: [chp2020, herb-properties, memory]

- name: 丝瓜络
  pinyin: Si Gua Luo
  en: Luffa sponge
  synonyms: [丝瓜筋]
  chapter: 祛风湿
  dose: [5, 12]
  nature: 平
  flavours: [甘]
  channels: [肺, 胃, 肝]
  actions: [祛风通络, 活血, 下乳]
  indications: [痹痛, 胁痛, 乳汁不通]
  source: [chp2020, memory]

- name: 五加皮
  pinyin: Wu Jia Pi
  en: Acanthopanax root bark
  synonyms: [南五加皮]
  chapter: 祛风湿
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: [祛风湿, 补肝肾, 利水]
  indications: [痹痛, 筋骨痿软, 水肿]
  cautions: [不可与香加皮相混]
  source: [chp2020, herb-properties, memory]

- name: 桑寄生
  pinyin: Sang Ji Sheng
  en: Taxillus mistletoe
  synonyms: [寄生, 广寄生]
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [苦, 甘]
  channels: [肝, 肾]
  actions: [祛风湿, 补肝肾, 安胎]
  indications: [腰膝酸痛, 胎动不安]
  source: [chp2020, herb-properties, memory]

- name: 槲寄生
  pinyin: Hu Ji Sheng
  en: Coloured mistletoe
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肝, 肾]
  actions: [祛风湿, 补肝肾, 安胎]
  indications: [腰膝酸痛, 胎动不安]
  source: [chp2020, memory]

- name: 狗脊
  pinyin: Gou Ji
  en: Cibotium rhizome
  synonyms: [金毛狗脊, 金狗脊, 金毛狗]
  chapter: 祛风湿
  dose: [6, 12]
  nature: 温
  flavours: [苦, 甘]
  channels: [肝, 肾]
  actions: [祛风湿, 补肝肾, 强腰]
  indications: [腰脊酸痛]
  cautions: [肾虚有热者慎用]
  source: [chp2020, herb-properties, memory]

- name: 千年健
  pinyin: Qian Nian Jian
  en: Homalomena rhizome
  chapter: 祛风湿
  dose: [5, 10]
  nature: 温
  flavours: [苦, 辛]
  channels: [肝, 肾]
  actions: [祛风湿, 壮筋骨]
  indications: [腰膝冷痛]
  cautions: [阴虚内热者慎用]
  source: [chp2020, herb-properties, memory]

- name: 鹿衔草
  pinyin: Lu Xian Cao
  en: Wintergreen herb
  synonyms: [鹿蹄草, 鹿含草]
  chapter: 祛风湿
  dose: [9, 15]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: [祛风湿, 强筋骨, 止血, 止咳]
  indications: [痹痛, 月经过多, 久咳]
  source: [chp2020, herb-properties, memory]

- name: 天山雪莲
  pinyin: Tian Shan Xue Lian
  en: Snow lotus
  synonyms: [天山雪莲花, 雪莲花, 雪莲]
  chapter: 祛风湿
  dose: [3, 6]
  pregnancy: banned
  nature: 温
  flavours: [微苦]
  channels: []
  actions: [温肾, 祛风湿, 通经]
  indications: [寒湿痹痛, 月经不调]
  source: [chp2020, memory]

- name: 地枫皮
  pinyin: Di Feng Pi
  en: Difengpi anise bark
  chapter: 祛风湿
  dose: [6, 9]
  toxicity: slight
  nature: 温
  flavours: [微辛, 涩]
  channels: [膀胱, 肾]
  actions: [祛风湿, 行气止痛]
  indications: [痹痛, 腰痛]
  source: [chp2020, memory]

- name: 两头尖
  pinyin: Liang Tou Jian
  en: Radde anemone rhizome
  synonyms: [竹节香附]
  chapter: 祛风湿
  dose: [1, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [脾]
  actions: [祛风湿, 消痈]
  indications: [寒湿痹痛, 痈肿]
  source: [chp2020, herb-properties, memory]

- name: 闹羊花
  pinyin: Nao Yang Hua
  en: Yellow azalea flower
  synonyms: [羊踯躅]
  chapter: 祛风湿
  route: pill
  dose: [0.6, 1.5]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝]
  actions: [祛风湿, 散瘀定痛]
  indications: [痹痛, 跌打伤痛]
  cautions: [毒性药品, 不可多服久服, 体虚者禁用]
  source: [chp2020, memory]

- name: 金铁锁
  pinyin: Jin Tie Suo
  en: Psammosilene root
  chapter: 祛风湿
  route: pill
  dose: [0.1, 0.3]
  toxicity: slight
  pregnancy: caution
  nature: 温
  flavours: [苦, 辛]
  channels: [肝]
  actions: [祛风湿, 散瘀止痛]
  indications: [痹痛, 跌打伤痛]
  source: [chp2020, herb-properties, memory]

- name: 野木瓜
  pinyin: Ye Mu Gua
  en: Stauntonia stem
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [微苦]
  channels: [肝, 胃]
  actions: [祛风止痛, 舒筋]
  indications: [痹痛, 头痛, 痛经]
  source: [chp2020, herb-properties, memory]

- name: 桃枝
  pinyin: Tao Zhi
  en: Peach twig
  chapter: 祛风湿
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [心, 肝]
  actions: [活血通络, 杀虫]
  indications: [心腹刺痛, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 菝葜
  pinyin: Ba Qia
  en: China root
  chapter: 祛风湿
  dose: [10, 15]
  nature: 平
  flavours: [甘, 微苦, 涩]
  channels: [肝, 肾]
  actions: [利湿, 祛风, 解毒散瘀]
  indications: [淋浊, 带下, 痹痛]
  source: [chp2020, herb-properties, memory]

- name: 雷公藤
  pinyin: Lei Gong Teng
  en: Thunder god vine root
  synonyms: [雷公藤根]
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
  synonyms: [绵毛马兜铃]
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
