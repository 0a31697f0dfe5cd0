# 其他药: other herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 丁公藤
  pinyin: Ding Gong Teng
  en: Erycibe obtusifolia
  chapter: 其他
  dose: [3, 6]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 一枝黄花
  pinyin: Yi Zhi Huang Hua
  en: Solidago decurrens
  chapter: 其他
  dose: [9, 15]
  nature: 凉
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 丁香
  pinyin: Ding Xiang
  en: Clove
  synonyms: [公丁香]
  chapter: 其他
  dose: [1, 3]
  nature: 温
  flavours: [辛]
  channels: [肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 八角茴香
  pinyin: Ba Jiao Hui Xiang
  en: Illicium verum
  synonyms: [大茴香, 八角]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 人工牛黄
  pinyin: Ren Gong Niu Huang
  en: Artificial Bovine Bezoar
  chapter: 其他
  route: pill
  dose: [0.15, 0.35]
  powder_intake: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 人参
  pinyin: Ren Shen
  en: Ginseng Root
  synonyms: [生晒参, 白参, 吉林参, 园参, 野山参, 白人参, 吉林人参, 人参须, 参须]
  chapter: 其他
  dose: [3, 9]
  powder_dose: [2, 4]
  powder_intake: [2, 2]
  preparation: 另煎
  nature: 温
  flavours: [甘, 苦]
  channels: [心, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 人参叶
  pinyin: Ren Shen Ye
  en: Ginseng Leaf
  synonyms: [参叶]
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 儿茶
  pinyin: Er Cha
  en: Catechu
  synonyms: [孩儿茶]
  chapter: 其他
  dose: [1, 3]
  preparation: 包煎
  nature: 凉
  flavours: [苦, 涩]
  channels: [心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 九里香
  pinyin: Jiu Li Xiang
  en: Murraya paniculata
  chapter: 其他
  dose: [6, 12]
  toxicity: slight
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 九香虫
  pinyin: Jiu Xiang Chong
  en: Coridius chinensis
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [咸]
  channels: [肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 刀豆
  pinyin: Dao Dou
  en: Canavalia gladiata
  synonyms: [刀豆子]
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [甘]
  channels: [肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 三七
  pinyin: San Qi
  en: Notoginseng Root
  synonyms: [田七, 参三七, 田三七, 三七粉, 三七末, 云三七]
  chapter: 其他
  dose: [3, 9]
  powder_dose: [1, 6]
  powder_intake: [1, 3]
  pregnancy: caution
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 三棱
  pinyin: San Leng
  en: Bur-reed Rhizome
  synonyms: [京三棱, 荆三棱]
  chapter: 其他
  dose: [5, 10]
  pregnancy: banned
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 三白草
  pinyin: San Bai Cao
  en: Saururus chinensis
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 甘]
  channels: [肾, 胆, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 三颗针
  pinyin: San Ke Zhen
  en: Berberis soulieana
  chapter: 其他
  dose: [9, 15]
  toxicity: toxic
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 干姜
  pinyin: Gan Jiang
  en: Ginger
  synonyms: [淡干姜, 川干姜]
  chapter: 其他
  dose: [3, 10]
  nature: 热
  flavours: [辛]
  channels: [心, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 干漆
  pinyin: Gan Qi
  en: Chinese Lacquer Tree
  chapter: 其他
  dose: [2, 5]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 炮姜
  pinyin: Pao Jiang
  en: Ginger
  synonyms: [炮干姜, 黑姜, 炮姜炭, 姜炭, 干姜炭]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [苦, 涩]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 土贝母
  pinyin: Tu Bei Mu
  en: Bolbostemma paniculatum
  synonyms: [土贝]
  chapter: 其他
  dose: [5, 10]
  nature: 凉
  flavours: [苦]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 土木香
  pinyin: Tu Mu Xiang
  en: Inula helenium
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 土荆皮
  pinyin: Tu Jing Pi
  en: Tu Jing Pi
  synonyms: [土槿皮]
  chapter: 其他
  route: external
  toxicity: toxic
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 土茯苓
  pinyin: Tu Fu Ling
  en: Smilax glabra
  synonyms: [土苓, 仙遗粮]
  chapter: 其他
  dose: [15, 60]
  nature: 平
  flavours: [甘]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 土鳖虫
  pinyin: Tu Bie Chong
  en: Eupolyphaga sinensis
  synonyms: [土元, 地鳖虫, 䗪虫, 蟅虫, 土鳖, 地鳖]
  chapter: 其他
  dose: [3, 10]
  toxicity: slight
  pregnancy: banned
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 大血藤
  pinyin: Da Xue Teng
  en: Sargentodoxa Vine
  synonyms: [红藤]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 大叶紫珠
  pinyin: Da Ye Zi Zhu
  en: Callicarpa macrophylla
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 大豆黄卷
  pinyin: Da Dou Huang Juan
  en: Soybean
  synonyms: [豆卷, 大豆卷, 清水豆卷]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 大青叶
  pinyin: Da Qing Ye
  en: Da Qing Ye
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 大皂角
  pinyin: Da Zao Jiao
  en: Da Zao Jiao
  synonyms: [皂角, 皂荚]
  chapter: 其他
  route: pill
  dose: [1, 1.5]
  toxicity: slight
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 大枣
  pinyin: Da Zao
  en: Jujube
  synonyms: [红枣, 大红枣, 枣]
  chapter: 其他
  dose: [6, 15]
  piece_grams: 3
  nature: 温
  flavours: [甘]
  channels: [心, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 大青盐
  pinyin: Da Qing Yan
  en: Halite
  chapter: 其他
  dose: [1.2, 2.5]
  nature: 寒
  flavours: [咸]
  channels: [心, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 大黄
  pinyin: Da Huang
  en: Rhubarb Rhizome
  synonyms: [川军, 生军, 锦纹, 川大黄, 生大黄, 酒大黄, 熟大黄, 制大黄, 酒军, 熟军, 制军, 大黄炭, 西大黄, 将军, 锦纹大黄]
  chapter: 其他
  dose: [3, 15]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [大肠, 心, 心包, 肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 大蒜
  pinyin: Da Suan
  en: Allium sativum
  synonyms: [蒜, 独头蒜]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [辛]
  channels: [大肠, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 大蓟
  pinyin: Da Ji
  en: Cirsium japonicum
  chapter: 其他
  dose: [9, 15]
  nature: 凉
  flavours: [甘, 苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 大蓟炭
  pinyin: Da Ji Tan
  en: Cirsium japonicum
  chapter: 其他
  dose: [5, 10]
  nature: 凉
  flavours: [苦, 涩]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 大腹皮
  pinyin: Da Fu Pi
  en: Da Fu Pi
  synonyms: [腹皮, 大腹毛]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 山麦冬
  pinyin: Shan Mai Dong
  en: Shan Mai Dong
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 山豆根
  pinyin: Shan Dou Gen
  en: Sophora prostrata
  synonyms: [广豆根]
  chapter: 其他
  dose: [3, 6]
  toxicity: toxic
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 山茱萸
  pinyin: Shan Zhu Yu
  en: Cornelian Cherry Fruit
  synonyms: [山萸肉, 山萸, 萸肉, 枣皮, 净萸肉, 山茱萸肉, 山芋肉]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [酸, 涩]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 山药
  pinyin: Shan Yao
  en: Dioscorea oppositifolia
  synonyms: [怀山药, 淮山药, 淮山, 怀山, 薯蓣]
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 山柰
  pinyin: Shan Nai
  en: Kaempferia galanga
  synonyms: [山奈]
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [辛]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 山香圆叶
  pinyin: Shan Xiang Yuan Ye
  en: Turpinia arguta Leaf
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 山银花
  pinyin: Shan Yin Hua
  en: Shan Yin Hua
  chapter: 其他
  dose: [6, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 山楂
  pinyin: Shan Zha
  en: Chinese Hawthorn
  synonyms: [山查, 焦山楂, 焦楂, 山楂肉, 山楂炭, 楂炭, 楂肉, 焦山查]
  chapter: 其他
  dose: [9, 12]
  nature: 温
  flavours: [甘, 酸]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 山楂叶
  pinyin: Shan Zha Ye
  en: Chinese Hawthorn Leaf
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [酸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 千年健
  pinyin: Qian Nian Jian
  en: Homalomena occulta
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 山慈菇
  pinyin: Shan Ci Gu
  en: Pleione bulbocodioides
  synonyms: [山慈姑, 毛慈菇, 山茨菇]
  chapter: 其他
  dose: [3, 9]
  nature: 凉
  flavours: [辛, 甘]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 千里光
  pinyin: Qian Li Guang
  en: Senecio scandens
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 千金子
  pinyin: Qian Jin Zi
  en: Caper Spurge Seed
  synonyms: [续随子]
  chapter: 其他
  route: pill
  dose: [1, 2]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [大肠, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 川木香
  pinyin: Chuan Mu Xiang
  en: Dolomiaea souliei
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 千金子霜
  pinyin: Qian Jin Zi Shuang
  en: Defatted Caper Spurge Seed
  chapter: 其他
  route: pill
  dose: [0.5, 1]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [大肠, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 川贝母
  pinyin: Chuan Bei Mu
  en: Fritillaria cirrhosa
  synonyms: [川贝, 川贝粉, 松贝]
  chapter: 其他
  dose: [3, 10]
  powder_dose: [1, 4]
  powder_intake: [1, 2]
  nature: 寒
  flavours: [甘, 苦]
  channels: [心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 川木通
  pinyin: Chuan Mu Tong
  en: Clematis montana
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [小肠, 心, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 川牛膝
  pinyin: Chuan Niu Xi
  en: Chuan Niu Xi
  synonyms: [川牛夕, 川膝]
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 川乌
  pinyin: Chuan Wu
  en: Sichuan Aconite
  synonyms: [生川乌, 川乌头]
  chapter: 其他
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 制川乌
  pinyin: Zhi Chuan Wu
  en: Processed Sichuan Aconite
  synonyms: [炙川乌, 炮川乌, 熟川乌]
  chapter: 其他
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 川芎
  pinyin: Chuan Xiong
  en: Szechuan Lovage Rhizome
  synonyms: [芎藭, 抚芎, 大川芎]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [心, 心包, 肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 川射干
  pinyin: Chuan She Gan
  en: Chuan She Gan
  chapter: 其他
  dose: [6, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 川楝子
  pinyin: Chuan Lian Zi
  en: Chuan Lian Zi
  synonyms: [金铃子, 川楝, 川练子]
  chapter: 其他
  dose: [5, 10]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 广东紫珠
  pinyin: Guang Dong Zi Zhu
  en: Guang Dong Zi Zhu
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 广枣
  pinyin: Guang Zao
  en: Guang Zao
  chapter: 其他
  dose: [1.5, 2.5]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 广金钱草
  pinyin: Guang Jin Qian Cao
  en: Grona styracifolia
  chapter: 其他
  dose: [15, 30]
  nature: 凉
  flavours: [甘]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 广藿香
  pinyin: Guang Huo Xiang
  en: Guang Huo Xiang
  synonyms: [藿香, 藿梗, 藿香梗, 藿香叶, 鲜藿香]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 女贞子
  pinyin: Nü Zhen Zi
  en: Glossy Privet
  synonyms: [女贞, 冬青子, 女贞实]
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 小叶莲
  pinyin: Xiao Ye Lian
  en: Xiao Ye Lian
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 小驳骨
  pinyin: Xiao Bo Gu
  en: Xiao Bo Gu
  chapter: 其他
  dose: [9, 15]
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 小茴香
  pinyin: Xiao Hui Xiang
  en: Xiao Hui Xiang
  synonyms: [小茴, 茴香]
  chapter: 其他
  dose: [3, 6]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 小通草
  pinyin: Xiao Tong Cao
  en: Stachyurus himalaicus
  chapter: 其他
  dose: [3, 6]
  nature: 凉
  flavours: [甘]
  channels: [肺, 胃, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 小蓟
  pinyin: Xiao Ji
  en: Cirsium arvense
  chapter: 其他
  dose: [5, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 马齿苋
  pinyin: Ma Chi Xian
  en: Portulaca oleracea
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [酸]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 飞扬草
  pinyin: Fei Yang Cao
  en: Euphorbia hirta
  chapter: 其他
  dose: [6, 9]
  toxicity: slight
  pregnancy: caution
  nature: 凉
  flavours: [辛, 酸]
  channels: [大肠, 肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 马勃
  pinyin: Ma Bo
  en: Calvatia gigantea
  chapter: 其他
  dose: [2, 6]
  nature: 平
  flavours: [辛]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 马钱子
  pinyin: Ma Qian Zi
  en: Nux Vomica
  synonyms: [番木鳖, 制马钱子, 马前子]
  chapter: 其他
  route: pill
  dose: [0.3, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 马钱子粉
  pinyin: Ma Qian Zi Fen
  en: Nux Vomica Powder
  chapter: 其他
  route: pill
  dose: [0.3, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 温
  flavours: [苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 马鞭草
  pinyin: Ma Bian Cao
  en: Verbena officinalis
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 王不留行
  pinyin: Wang Bu Liu Xing
  en: Gypsophila vaccaria
  synonyms: [王不留, 留行子, 王不留行子]
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 天山雪莲
  pinyin: Tian Shan Xue Lian
  en: Tian Shan Xue Lian
  chapter: 其他
  dose: [3, 6]
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 天仙子
  pinyin: Tian Xian Zi
  en: Tian Xian Zi
  synonyms: [莨菪子]
  chapter: 其他
  dose: [0.06, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 天冬
  pinyin: Tian Dong
  en: Asparagus Tuber
  synonyms: [天门冬, 明天冬]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 天花粉
  pinyin: Tian Hua Fen
  en: Chinese Cucumber Pollen
  synonyms: [花粉, 瓜蒌根, 栝楼根, 栝蒌根]
  chapter: 其他
  dose: [10, 15]
  pregnancy: caution
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 天竺黄
  pinyin: Tian Zhu Huang
  en: Bamboo Silica
  synonyms: [天竹黄, 竺黄]
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 天南星
  pinyin: Tian Nan Xing
  en: Arisaema flavum
  synonyms: [生南星, 生天南星]
  chapter: 其他
  route: external
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 制天南星
  pinyin: Zhi Tian Nan Xing
  en: Zhi Tian Nan Xing
  synonyms: [制南星]
  chapter: 其他
  dose: [3, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 天麻
  pinyin: Tian Ma
  en: Gastrodia elata
  synonyms: [明天麻]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 天葵子
  pinyin: Tian Kui Zi
  en: Tian Kui Zi
  synonyms: [紫背天葵子]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 天然冰片
  pinyin: Tian Ran Bing Pian
  en: Camphor Tree
  chapter: 其他
  route: pill
  dose: [0.3, 0.9]
  pregnancy: caution
  nature: 凉
  flavours: [辛, 苦]
  channels: [心, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 云芝
  pinyin: Yun Zhi
  en: Trametes versicolor
  chapter: 其他
  dose: [9, 27]
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 木瓜
  pinyin: Mu Gua
  en: Chinese Quince
  synonyms: [宣木瓜, 川木瓜, 陈木瓜]
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [酸]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 木香
  pinyin: Mu Xiang
  en: Inula helenium
  synonyms: [广木香, 云木香, 煨木香]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 木芙蓉叶
  pinyin: Mu Fu Rong Ye
  en: Mu Fu Rong Ye
  synonyms: [芙蓉叶]
  chapter: 其他
  dose: [10, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 木贼
  pinyin: Mu Zei
  en: Equisetum hyemale
  synonyms: [木贼草]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 木通
  pinyin: Mu Tong
  en: Akebia Stem
  synonyms: [白木通]
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [小肠, 心, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 木棉花
  pinyin: Mu Mian Hua
  en: Red Silk-cotton Tree Flower
  chapter: 其他
  dose: [6, 9]
  nature: 凉
  flavours: [甘]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 木蝴蝶
  pinyin: Mu Hu Die
  en: Oroxylum indicum
  synonyms: [玉蝴蝶, 千层纸, 千张纸]
  chapter: 其他
  dose: [1, 3]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 木鳖子
  pinyin: Mu Bie Zi
  en: Momordica cochinchinensis
  synonyms: [木别子]
  chapter: 其他
  dose: [0.9, 1.2]
  toxicity: toxic
  pregnancy: caution
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 五加皮
  pinyin: Wu Jia Pi
  en: Siberian Ginseng Bark
  synonyms: [南五加皮]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 五倍子
  pinyin: Wu Bei Zi
  en: Schlechtendalia chinensis Egg
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [酸, 涩]
  channels: [大肠, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 五味子
  pinyin: Wu Wei Zi
  en: Schisandra sphenanthera
  synonyms: [北五味子, 北五味, 五味, 辽五味]
  chapter: 其他
  dose: [2, 6]
  nature: 温
  flavours: [甘, 酸]
  channels: [心, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 太子参
  pinyin: Tai Zi Shen
  en: Pseudostellaria heterophylla
  synonyms: [孩儿参, 童参]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: [甘, 苦]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 车前子
  pinyin: Che Qian Zi
  en: Plantain Seed
  synonyms: [车前仁]
  chapter: 其他
  dose: [9, 15]
  preparation: 包煎
  nature: 寒
  flavours: [甘]
  channels: [肝, 肺, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 车前草
  pinyin: Che Qian Cao
  en: Plantain Herb
  chapter: 其他
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 瓦松
  pinyin: Wa Song
  en: Orostachys fimbriata
  chapter: 其他
  dose: [3, 9]
  nature: 凉
  flavours: [酸, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 瓦楞子
  pinyin: Wa Leng Zi
  en: Tegillarca granosa Egg
  synonyms: [瓦楞, 煅瓦楞]
  chapter: 其他
  dose: [9, 15]
  preparation: 先煎
  nature: 平
  flavours: [咸]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 牛黄
  pinyin: Niu Huang
  en: Bovine Bezoar
  synonyms: [犀黄, 西黄, 天然牛黄]
  chapter: 其他
  route: pill
  dose: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 牛蒡子
  pinyin: Niu Bang Zi
  en: Burdock Fruit
  synonyms: [牛蒡, 大力子, 鼠粘子, 鼠黏子, 牛子, 恶实]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 牛膝
  pinyin: Niu Xi
  en: Achyranthes aspera
  synonyms: [怀牛膝, 淮牛膝, 怀膝, 牛夕, 怀牛夕]
  chapter: 其他
  dose: [5, 12]
  pregnancy: caution
  nature: 平
  flavours: [甘, 酸, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 毛诃子
  pinyin: Mao He Zi
  en: Terminalia bellirica
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [甘, 涩]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 升麻
  pinyin: Sheng Ma
  en: Actaea dahurica
  synonyms: [绿升麻, 炙升麻]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [辛, 甘]
  channels: [大肠, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 化橘红
  pinyin: Hua Ju Hong
  en: Pomelo
  synonyms: [化红, 化州橘红]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 片姜黄
  pinyin: Pian Jiang Huang
  en: Pian Jiang Huang
  synonyms: [片子姜黄]
  chapter: 其他
  dose: [3, 9]
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 丹参
  pinyin: Dan Shen
  en: Danshen Root
  synonyms: [紫丹参]
  chapter: 其他
  dose: [10, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 心包, 肝]
  actions: []
  source: [chp2020, memory]

- name: 月季花
  pinyin: Yue Ji Hua
  en: Rosa chinensis
  chapter: 其他
  dose: [3, 6]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 乌药
  pinyin: Wu Yao
  en: Lindera Root
  synonyms: [台乌药, 台乌, 天台乌药]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 肾, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 乌梢蛇
  pinyin: Wu Shao She
  en: Ptyas dhumnades
  synonyms: [乌蛇, 乌稍蛇, 乌蛇肉]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 乌梅
  pinyin: Wu Mei
  en: Japanese Apricot
  synonyms: [乌梅肉, 乌梅炭]
  chapter: 其他
  dose: [6, 12]
  piece_grams: 2
  nature: 平
  flavours: [酸]
  channels: [大肠, 心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 火麻仁
  pinyin: Huo Ma Ren
  en: Hemp
  synonyms: [麻子仁, 麻仁, 大麻仁]
  chapter: 其他
  dose: [10, 15]
  nature: 平
  flavours: [辛]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 巴豆霜
  pinyin: Ba Dou Shuang
  en: Croton Seed Powder
  synonyms: [巴霜]
  chapter: 其他
  route: pill
  dose: [0.1, 0.3]
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 巴豆
  pinyin: Ba Dou
  en: Croton Seed
  synonyms: [生巴豆, 巴豆仁, 江子]
  chapter: 其他
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 巴戟天
  pinyin: Ba Ji Tian
  en: Morinda Root
  synonyms: [巴戟, 巴戟肉]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 水飞蓟
  pinyin: Shui Fei Ji
  en: Silybum marianum
  chapter: 其他
  route: extract
  nature: 凉
  flavours: [苦]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 水牛角
  pinyin: Shui Niu Jiao
  en: Water Buffalo Horn
  synonyms: [水牛角片, 水牛角丝]
  chapter: 其他
  dose: [15, 30]
  preparation: 先煎
  nature: 寒
  flavours: [苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 水蛭
  pinyin: Shui Zhi
  en: Whitmania pigra
  synonyms: [蚂蟥, 烫水蛭]
  chapter: 其他
  dose: [1, 3]
  toxicity: slight
  pregnancy: banned
  nature: 平
  flavours: [苦, 咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 水红花子
  pinyin: Shui Hong Hua Zi
  en: Prince's Feather Seed
  chapter: 其他
  dose: [15, 30]
  nature: 凉
  flavours: [咸]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 玉竹
  pinyin: Yu Zhu
  en: Polygonatum odoratum
  synonyms: [葳蕤, 萎蕤, 肥玉竹]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 功劳木
  pinyin: Gong Lao Mu
  en: Gong Lao Mu
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 甘松
  pinyin: Gan Song
  en: Nardostachys jatamansi
  synonyms: [甘松香]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛, 甘]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 甘草
  pinyin: Gan Cao
  en: Licorice Root
  synonyms: [生甘草, 粉甘草, 粉草, 国老, 生草, 甘草梢, 草梢, 甘草节]
  chapter: 其他
  dose: [2, 10]
  nature: 平
  flavours: [甘]
  channels: [心, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 炙甘草
  pinyin: Zhi Gan Cao
  en: Zhi Gan Cao
  synonyms: [炙草, 蜜甘草, 蜜炙甘草, 清炙草]
  chapter: 其他
  dose: [2, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 甘遂
  pinyin: Gan Sui
  en: Euphorbia kansui
  synonyms: [制甘遂, 醋甘遂, 煨甘遂, 甘遂末]
  chapter: 其他
  route: pill
  dose: [0.5, 1.5]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 艾片
  pinyin: Ai Pian
  en: Ai Pian
  chapter: 其他
  route: pill
  dose: [0.15, 0.3]
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 艾叶
  pinyin: Ai Ye
  en: Chinese Mugwort Leaf
  synonyms: [艾叶炭, 陈艾叶, 蕲艾, 艾炭, 陈艾, 祁艾]
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 石韦
  pinyin: Shi Wei
  en: Pyrrosia Leaf
  synonyms: [石苇]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 石吊兰
  pinyin: Shi Diao Lan
  en: Lysionotus pauciflorus
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 石决明
  pinyin: Shi Jue Ming
  en: Haliotis discus
  synonyms: [石决, 生石决, 九孔石决明]
  chapter: 其他
  dose: [6, 20]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 石菖蒲
  pinyin: Shi Chang Pu
  en: Grass-leaf Sweetflag
  synonyms: [菖蒲, 石昌蒲, 鲜菖蒲]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 石斛
  pinyin: Shi Hu
  en: Dendrobium
  synonyms: [金石斛, 川石斛, 金钗石斛, 霍石斛, 鲜石斛, 霍山石斛]
  chapter: 其他
  dose: [6, 12]
  other_doses: {鲜品: [15, 30]}
  nature: 寒
  flavours: [甘]
  channels: [肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 石榴皮
  pinyin: Shi Liu Pi
  en: Pomegranate
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [酸, 涩]
  channels: [大肠]
  actions: []
  source: [chp2020, memory]

- name: 石膏
  pinyin: Shi Gao
  en: Gypsum fibrosum
  synonyms: [生石膏]
  chapter: 其他
  dose: [15, 60]
  preparation: 先煎
  nature: 寒
  flavours: [辛, 甘]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 煅石膏
  pinyin: Duan Shi Gao
  en: Duan Shi Gao
  synonyms: [熟石膏]
  chapter: 其他
  route: external
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 布渣叶
  pinyin: Bu Zha Ye
  en: Microcos paniculata
  chapter: 其他
  dose: [15, 30]
  nature: 凉
  flavours: [酸]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 龙胆
  pinyin: Long Dan
  en: Gentiana scabra
  synonyms: [龙胆草, 胆草]
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 龙眼肉
  pinyin: Long Yan Rou
  en: Longan
  synonyms: [桂圆肉, 桂圆, 元肉, 龙眼, 圆肉]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 龙脷叶
  pinyin: Long Li Ye
  en: Long Li Ye
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 平贝母
  pinyin: Ping Bei Mu
  en: Fritillaria usuriensis
  synonyms: [平贝]
  chapter: 其他
  dose: [3, 9]
  powder_dose: [1, 4]
  powder_intake: [1, 2]
  nature: 寒
  flavours: [甘, 苦]
  channels: [心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 北刘寄奴
  pinyin: Bei Liu Ji Nu
  en: Bei Liu Ji Nu
  chapter: 其他
  dose: [6, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 北沙参
  pinyin: Bei Sha Shen
  en: Glehnia Root
  synonyms: [辽沙参, 条参, 北条参]
  chapter: 其他
  dose: [5, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 北豆根
  pinyin: Bei Dou Gen
  en: Menispermum dauricum Root
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 生姜
  pinyin: Sheng Jiang
  en: Ginger
  synonyms: [鲜姜, 鲜生姜, 生姜片, 姜片, 老生姜]
  chapter: 其他
  dose: [3, 10]
  piece_grams: 3
  nature: 温
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 四季青
  pinyin: Si Ji Qing
  en: Ilex chinensis
  chapter: 其他
  dose: [15, 60]
  nature: 寒
  flavours: [苦, 涩]
  channels: [心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 仙茅
  pinyin: Xian Mao
  en: Curculigo Rhizome
  chapter: 其他
  dose: [3, 10]
  toxicity: toxic
  nature: 热
  flavours: [辛]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 仙鹤草
  pinyin: Xian He Cao
  en: Agrimony
  synonyms: [脱力草, 龙芽草]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [苦, 涩]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 白及
  pinyin: Bai Ji
  en: Bletilla Tuber
  synonyms: [白芨]
  chapter: 其他
  dose: [6, 15]
  powder_dose: [3, 6]
  nature: 寒
  flavours: [甘, 苦, 涩]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 白术
  pinyin: Bai Zhu
  en: Largehead Atractylodes Rhizome
  synonyms: [于术, 冬术, 焦白术, 焦术, 贡白术]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [甘, 苦]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 白头翁
  pinyin: Bai Tou Weng
  en: Pulsatilla Root
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 白芍
  pinyin: Bai Shao
  en: Bai Shao
  synonyms: [白芍药, 杭芍, 杭白芍, 大白芍]
  chapter: 其他
  dose: [6, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白芷
  pinyin: Bai Zhi
  en: Dahurian Angelica Root
  synonyms: [香白芷, 杭白芷]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 白附子
  pinyin: Bai Fu Zi
  en: Typhonium Tuber
  synonyms: [禹白附, 制白附子, 制白附]
  chapter: 其他
  dose: [3, 6]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 白矾
  pinyin: Bai Fan
  en: Bai Fan
  synonyms: [明矾, 枯矾, 矾石]
  chapter: 其他
  dose: [0.6, 1.5]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白茅根
  pinyin: Bai Mao Gen
  en: Bai Mao Gen
  synonyms: [茅根, 鲜茅根]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白果
  pinyin: Bai Guo
  en: Bai Guo
  synonyms: [银杏, 白果仁, 白果肉]
  chapter: 其他
  dose: [5, 10]
  piece_grams: 1
  toxicity: toxic
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白屈菜
  pinyin: Bai Qu Cai
  en: Greater Celandine
  chapter: 其他
  dose: [9, 18]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白前
  pinyin: Bai Qian
  en: Cynanchum Root
  synonyms: [嫩白前]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 白鲜皮
  pinyin: Bai Xian Pi
  en: Dictamnus Bark
  synonyms: [白藓皮]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [胃, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 白扁豆
  pinyin: Bai Bian Dou
  en: Bai Bian Dou
  synonyms: [扁豆]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 白蔹
  pinyin: Bai Lian
  en: Ampelopsis Root
  synonyms: [白敛]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 白薇
  pinyin: Bai Wei
  en: Vincetoxicum atratum
  synonyms: [嫩白薇, 香白薇, 东白薇]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [苦, 咸]
  channels: [肝, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 瓜子金
  pinyin: Gua Zi Jin
  en: Polygala japonica
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 瓜蒌
  pinyin: Gua Lou
  en: Chinese Cucumber
  synonyms: [全瓜蒌, 栝楼, 栝蒌, 全栝楼, 瓜蒌实, 栝楼实, 栝蒌实, 糖瓜蒌, 瓜萎, 全栝蒌]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 苦]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 瓜蒌子
  pinyin: Gua Lou Zi
  en: Chinese Cucumber Seed
  synonyms: [瓜蒌仁, 蒌仁, 栝楼仁, 栝蒌仁, 栝楼子]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 冬瓜皮
  pinyin: Dong Gua Pi
  en: Wax Gourd Bark
  chapter: 其他
  dose: [9, 30]
  nature: 凉
  flavours: [甘]
  channels: [小肠, 脾]
  actions: []
  source: [chp2020, memory]

- name: 炒瓜蒌子
  pinyin: Chao Gua Lou Zi
  en: Chao Gua Lou Zi
  synonyms: [炒瓜蒌仁]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 瓜蒌皮
  pinyin: Gua Lou Pi
  en: Chinese Cucumber Bark
  synonyms: [蒌皮, 瓜蒌壳, 栝楼皮, 栝蒌皮, 瓜壳]
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 冬虫夏草
  pinyin: Dong Chong Xia Cao
  en: Ophiocordyceps sinensis
  synonyms: [虫草, 冬虫草]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [甘]
  channels: [肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 冬凌草
  pinyin: Dong Ling Cao
  en: Isodon rubescens
  chapter: 其他
  dose: [30, 60]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 冬葵果
  pinyin: Dong Kui Guo
  en: Malva verticillata Fruit
  chapter: 其他
  dose: [3, 9]
  nature: 凉
  flavours: [甘, 涩]
  channels: [大肠, 肝, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 玄明粉
  pinyin: Xuan Ming Fen
  en: Epsomite
  synonyms: [元明粉, 风化硝]
  chapter: 其他
  dose: [3, 9]
  pregnancy: caution
  preparation: 冲服
  nature: 寒
  flavours: [苦, 咸]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 玄参
  pinyin: Xuan Shen
  en: Ningpo Figwort Root
  synonyms: [元参, 黑玄参, 黑元参, 润玄参, 京玄参, 乌玄参]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 苦, 咸]
  channels: [肺, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 半边莲
  pinyin: Ban Bian Lian
  en: Lobelia Herb
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [辛]
  channels: [小肠, 心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 半枝莲
  pinyin: Ban Zhi Lian
  en: Barbed Skullcap Herb
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 半夏
  pinyin: Ban Xia
  en: Pinellia Tuber
  chapter: 其他
  dose: [3, 9]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 法半夏
  pinyin: Fa Ban Xia
  en: Fa Ban Xia
  synonyms: [法夏]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 姜半夏
  pinyin: Jiang Ban Xia
  en: Jiang Ban Xia
  synonyms: [姜夏, 姜制半夏]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 母丁香
  pinyin: Mu Ding Xiang
  en: Mu Ding Xiang
  synonyms: [鸡舌香]
  chapter: 其他
  dose: [1, 3]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 清半夏
  pinyin: Qing Ban Xia
  en: Qing Ban Xia
  synonyms: [清夏]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 老鹳草
  pinyin: Lao Guan Cao
  en: Cranesbill Herb
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 丝瓜络
  pinyin: Si Gua Luo
  en: Si Gua Luo
  synonyms: [丝瓜筋]
  chapter: 其他
  dose: [5, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 地龙
  pinyin: Di Long
  en: Aporrectodea caliginosa
  synonyms: [广地龙, 干地龙, 蚯蚓, 地龙干]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [咸]
  channels: [肝, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 地枫皮
  pinyin: Di Feng Pi
  en: Illicium difengpi
  chapter: 其他
  dose: [6, 9]
  toxicity: slight
  nature: 温
  flavours: [辛, 涩]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 地肤子
  pinyin: Di Fu Zi
  en: Kochia Fruit
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 地骨皮
  pinyin: Di Gu Pi
  en: Goji Berry
  synonyms: [枸杞根皮]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘]
  channels: [肝, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 熟地黄
  pinyin: Shu Di Huang
  en: Prepared chinese rehmannia
  synonyms: [熟地, 大熟地, 怀熟地, 九地, 熟地炭]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 地榆
  pinyin: Di Yu
  en: Burnet Root
  synonyms: [地榆炭]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [酸, 苦, 涩]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 地锦草
  pinyin: Di Jin Cao
  en: Euphorbia humifusa Herb
  synonyms: [地锦]
  chapter: 其他
  dose: [9, 20]
  nature: 平
  flavours: [辛]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 芒硝
  pinyin: Mang Xiao
  en: Natrii sulfas
  synonyms: [朴硝, 皮硝, 牙硝, 马牙硝, 芒消, 硭硝]
  chapter: 其他
  dose: [6, 12]
  pregnancy: caution
  preparation: 冲服
  nature: 寒
  flavours: [苦, 咸]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 亚麻子
  pinyin: Ya Ma Zi
  en: Linum usitatissimum Seed
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 亚乎奴
  pinyin: Ya Hu Nu
  en: Ya Hu Nu
  synonyms: [锡生藤]
  chapter: 其他
  route: external
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 西瓜霜
  pinyin: Xi Gua Shuang
  en: Watermelon
  chapter: 其他
  dose: [0.5, 1.5]
  nature: 寒
  flavours: [咸]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 西红花
  pinyin: Xi Hong Hua
  en: Crocus sativus
  synonyms: [藏红花, 番红花]
  chapter: 其他
  dose: [1, 3]
  pregnancy: caution
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 西青果
  pinyin: Xi Qing Guo
  en: Xi Qing Guo
  synonyms: [藏青果]
  chapter: 其他
  dose: [1.5, 3]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 西河柳
  pinyin: Xi He Liu
  en: Xi He Liu
  synonyms: [柽柳]
  chapter: 其他
  dose: [3, 6]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 西洋参
  pinyin: Xi Yang Shen
  en: Panax quinquefolius
  synonyms: [洋参, 花旗参]
  chapter: 其他
  dose: [3, 6]
  preparation: 另煎
  nature: 凉
  flavours: [甘, 苦]
  channels: [心, 肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 百合
  pinyin: Bai He
  en: Lily Bulb
  synonyms: [野百合, 川百合]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [心, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 百部
  pinyin: Bai Bu
  en: Stemona Root
  synonyms: [百部根]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [甘, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 当归
  pinyin: Dang Gui
  en: Japanese Angelica Root
  synonyms: [全当归, 当归身, 当归尾, 归身, 归尾, 秦当归, 西当归, 油当归, 秦归, 当归须]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [辛, 甘]
  channels: [心, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 肉苁蓉
  pinyin: Rou Cong Rong
  en: Boschniakia rossica
  synonyms: [苁蓉, 大芸, 淡苁蓉, 甜苁蓉, 大云, 淡大云, 寸云]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [甘, 咸]
  channels: [大肠, 肾]
  actions: []
  source: [chp2020, memory]

- name: 虫白蜡
  pinyin: Chong Bai La
  en: Ericerus pela
  chapter: 其他
  route: external
  nature: 温
  flavours: [甘]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 当药
  pinyin: Dang Yao
  en: Swertia chinensis
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 肉豆蔻
  pinyin: Rou Dou Kou
  en: Myristica fragrans
  synonyms: [肉蔻, 肉果, 煨肉果, 玉果]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [大肠, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 肉桂
  pinyin: Rou Gui
  en: Chinese Cinnamon
  synonyms: [官桂, 桂心, 肉桂心, 紫油桂, 上肉桂, 油桂, 上桂, 安桂]
  chapter: 其他
  dose: [1, 5]
  pregnancy: caution
  nature: 热
  flavours: [辛, 甘]
  channels: [心, 肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 朱砂根
  pinyin: Zhu Sha Gen
  en: Ardisia crenata Root
  chapter: 其他
  dose: [3, 9]
  nature: 凉
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 朱砂
  pinyin: Zhu Sha
  en: Cinnabar
  synonyms: [辰砂, 丹砂, 飞朱砂]
  chapter: 其他
  route: pill
  dose: [0.1, 0.5]
  toxicity: toxic
  pregnancy: banned
  preparation: 冲服
  nature: 寒
  flavours: [甘]
  channels: [心]
  actions: []
  source: [chp2020, memory]

- name: 竹节参
  pinyin: Zhu Jie Shen
  en: Japanese Ginseng
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 竹茹
  pinyin: Zhu Ru
  en: Bambusa tulda
  synonyms: [淡竹茹, 姜竹茹, 青竹茹, 竹二青]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [甘]
  channels: [心, 肺, 胃, 胆]
  actions: []
  source: [chp2020, memory]

- name: 延胡索
  pinyin: Yan Hu Suo
  en: Corydalis yanhusuo
  synonyms: [元胡, 延胡, 玄胡, 玄胡索, 元胡索]
  chapter: 其他
  dose: [3, 10]
  powder_dose: [1.5, 6]
  powder_intake: [1.5, 3]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 华山参
  pinyin: Hua Shan Shen
  en: Physochlaina infundibularis
  chapter: 其他
  dose: [0.1, 0.2]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [甘, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 自然铜
  pinyin: Zi Ran Tong
  en: Native copper
  chapter: 其他
  dose: [3, 9]
  preparation: 先煎
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 伊贝母
  pinyin: Yi Bei Mu
  en: Fritillaria pallidiflora
  synonyms: [伊贝]
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 血余炭
  pinyin: Xue Yu Tan
  en: Xue Yu Tan
  synonyms: [血余, 乱发]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 血竭
  pinyin: Xue Jie
  en: Dracaena cochinchinensis
  synonyms: [麒麟竭]
  chapter: 其他
  route: pill
  dose: [1, 2]
  preparation: 冲服
  nature: 平
  flavours: [甘, 咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 全蝎
  pinyin: Quan Xie
  en: Mesobuthus martensii
  synonyms: [全虫, 蝎子, 淡全蝎, 蝎尾]
  chapter: 其他
  dose: [3, 6]
  piece_grams: 0.5
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [辛]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 合欢皮
  pinyin: He Huan Pi
  en: Silk Tree Bark
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 合欢花
  pinyin: He Huan Hua
  en: Silk Tree Flower
  synonyms: [夜合花]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [甘, 苦]
  channels: [心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 决明子
  pinyin: Jue Ming Zi
  en: Senna obtusifolia Seed
  synonyms: [草决明]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 苦, 咸]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 冰片
  pinyin: Bing Pian
  en: Borneol
  synonyms: [梅片, 龙脑]
  chapter: 其他
  route: pill
  dose: [0.15, 0.3]
  pregnancy: caution
  nature: 温
  flavours: [苦]
  channels: [肾]
  actions: []
  source: [chp2020, memory]

- name: 关黄柏
  pinyin: Guan Huang Bo
  en: Amur Cork Tree Bark
  chapter: 其他
  dose: [3, 12]
  nature: 寒
  flavours: [苦]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 灯心草
  pinyin: Deng Xin Cao
  en: Juncus effusus
  synonyms: [灯心, 灯芯草, 灯芯, 灯草]
  chapter: 其他
  dose: [1, 3]
  nature: 寒
  flavours: [甘]
  channels: [小肠, 心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 安息香
  pinyin: An Xi Xiang
  en: Benzoin Resin
  chapter: 其他
  route: pill
  dose: [0.6, 1.5]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 灯盏细辛
  pinyin: Deng Zhan Xi Xin
  en: Erigeron breviscapus
  synonyms: [灯盏花]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 防己
  pinyin: Fang Ji
  en: Sinomenium acutum
  synonyms: [汉防己, 粉防己, 防已, 汉防已]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 红大戟
  pinyin: Hong Da Ji
  en: Hong Da Ji
  synonyms: [红芽大戟]
  chapter: 其他
  dose: [1.5, 3]
  powder_dose: [1, 2]
  powder_intake: [1, 1]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 防风
  pinyin: Fang Feng
  en: Saposhnikovia Root
  synonyms: [关防风, 青防风, 北防风]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 红花
  pinyin: Hong Hua
  en: Carthamus tinctorius
  synonyms: [草红花, 川红花, 杜红花, 南红花, 红蓝花]
  chapter: 其他
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 红花龙胆
  pinyin: Hong Hua Long Dan
  en: Metagentiana rhodantha
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 炙红芪
  pinyin: Zhi Hong Qi
  en: Zhi Hong Qi
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 红芪
  pinyin: Hong Qi
  en: Hedysarum polybotrys
  chapter: 其他
  dose: [9, 30]
  nature: 温
  flavours: [甘]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 红豆蔻
  pinyin: Hong Dou Kou
  en: Alpinia galanga
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 红参
  pinyin: Hong Shen
  en: Red Ginseng
  synonyms: [高丽参, 别直参, 红人参, 红参须]
  chapter: 其他
  dose: [3, 9]
  preparation: 另煎
  nature: 温
  flavours: [甘, 苦]
  channels: [心, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 红景天
  pinyin: Hong Jing Tian
  en: Rhodiola sacra
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [甘]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 红粉
  pinyin: Hong Fen
  en: Red lead
  chapter: 其他
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 麦冬
  pinyin: Mai Dong
  en: Ophiopogon Tuber
  synonyms: [麦门冬, 寸冬, 杭麦冬, 大麦冬, 寸麦冬]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [心, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 麦芽
  pinyin: Mai Ya
  en: Barley
  synonyms: [大麦芽, 焦麦芽]
  chapter: 其他
  dose: [10, 15]
  other_doses: {回乳: [60, 60]}
  nature: 平
  flavours: [甘]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 远志
  pinyin: Yuan Zhi
  en: Polygala tenuifolia
  synonyms: [远志肉, 炙远志]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 赤小豆
  pinyin: Chi Xiao Dou
  en: Vigna angularis
  synonyms: [赤豆, 红小豆]
  chapter: 其他
  dose: [9, 30]
  nature: 寒
  flavours: [甘, 酸]
  channels: [小肠, 心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 赤石脂
  pinyin: Chi Shi Zhi
  en: Kaolinite
  synonyms: [石脂]
  chapter: 其他
  dose: [9, 12]
  preparation: 先煎
  nature: 温
  flavours: [甘, 涩]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 赤芍
  pinyin: Chi Shao
  en: Chi Shao
  synonyms: [赤芍药, 京赤芍]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 花椒
  pinyin: Hua Jiao
  en: Sichuan Pepper
  synonyms: [川椒, 蜀椒]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 芫花
  pinyin: Yan Hua
  en: Daphne genkwa
  synonyms: [醋芫花]
  chapter: 其他
  dose: [1.5, 3]
  powder_dose: [0.6, 0.9]
  powder_intake: [0.6, 0.9]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 芥子
  pinyin: Jie Zi
  en: Mustard Seed
  synonyms: [白芥子]
  chapter: 其他
  dose: [3, 9]
  nature: 热
  flavours: [辛]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 花蕊石
  pinyin: Hua Rui Shi
  en: Ophicalcitum
  chapter: 其他
  dose: [4.5, 9]
  nature: 平
  flavours: [酸, 涩]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 苍术
  pinyin: Cang Zhu
  en: Atractylodes Rhizome
  synonyms: [茅术, 茅苍术, 南苍术]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 苍耳子
  pinyin: Cang Er Zi
  en: Xanthium sibiricum Seed
  synonyms: [苍耳]
  chapter: 其他
  dose: [3, 10]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 芦荟
  pinyin: Lu Hui
  en: Aloe
  chapter: 其他
  route: pill
  dose: [2, 5]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 芡实
  pinyin: Qian Shi
  en: Fox Nut
  synonyms: [芡实米, 鸡头米, 南芡实]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 芦根
  pinyin: Lu Gen
  en: Reed Rhizome
  synonyms: [苇根, 苇茎, 鲜芦根, 干芦根, 鲜苇根, 活芦根]
  chapter: 其他
  dose: [15, 30]
  other_doses: {鲜品: [30, 60]}
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 苏木
  pinyin: Su Mu
  en: Biancaea sappan
  synonyms: [苏方木]
  chapter: 其他
  dose: [3, 9]
  pregnancy: caution
  nature: 平
  flavours: [辛, 甘, 咸]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 杜仲
  pinyin: Du Zhong
  en: Eucommia ulmoides
  synonyms: [川杜仲, 厚杜仲, 绵杜仲, 杜仲炭]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 苏合香
  pinyin: Su He Xiang
  en: Liquidambar orientalis
  synonyms: [苏合香油]
  chapter: 其他
  route: pill
  dose: [0.3, 1]
  nature: 温
  flavours: [辛]
  channels: [心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 杜仲叶
  pinyin: Du Zhong Ye
  en: Eucommia ulmoides Leaf
  chapter: 其他
  dose: [10, 15]
  nature: 温
  flavours: [辛]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 杠板归
  pinyin: Gang Ban Gui
  en: Persicaria perfoliata
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [酸]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 巫山淫羊藿
  pinyin: Wu Shan Yin Yang Huo
  en: Epimedium wushanense
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 豆蔻
  pinyin: Dou Kou
  en: Elettaria cardamomum
  synonyms: [白豆蔻, 白蔻仁, 白蔻, 蔻仁, 白豆蔻仁, 紫蔻, 紫豆蔻, 紫蔻仁, 白叩]
  chapter: 其他
  dose: [3, 6]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 两头尖
  pinyin: Liang Tou Jian
  en: Anemone raddeana
  synonyms: [竹节香附]
  chapter: 其他
  dose: [1, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [脾]
  actions: []
  source: [chp2020, memory]

- name: 两面针
  pinyin: Liang Mian Zhen
  en: Zanthoxylum nitidum
  chapter: 其他
  dose: [5, 10]
  toxicity: slight
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 连翘
  pinyin: Lian Qiao
  en: Forsythia Fruit
  synonyms: [青连翘, 净连翘, 连翘壳, 连翘心, 连壳, 连轺, 青翘]
  chapter: 其他
  dose: [6, 15]
  nature: 寒
  flavours: [苦]
  channels: [小肠, 心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 连钱草
  pinyin: Lian Qian Cao
  en: Glechoma longituba
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 吴茱萸
  pinyin: Wu Zhu Yu
  en: Evodia Fruit
  synonyms: [吴萸, 吴芋, 淡吴萸, 吴萸子, 吴茱]
  chapter: 其他
  dose: [2, 5]
  toxicity: slight
  nature: 热
  flavours: [辛, 苦]
  channels: [肝, 肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 牡丹皮
  pinyin: Mu Dan Pi
  en: Paeonia suffruticosa
  synonyms: [丹皮, 粉丹皮]
  chapter: 其他
  dose: [6, 12]
  pregnancy: caution
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 牡蛎
  pinyin: Mu Li
  en: Crassostrea gigas
  synonyms: [牡蛎壳, 左牡蛎, 生牡蛎, 煅牡蛎, 牡力]
  chapter: 其他
  dose: [9, 30]
  preparation: 先煎
  nature: 寒
  flavours: [咸, 涩]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 牡荆叶
  pinyin: Mu Jing Ye
  en: Mu Jing Ye
  chapter: 其他
  route: extract
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 体外培育牛黄
  pinyin: Ti Wai Pei Yu Niu Huang
  en: Cultured Bovine Bezoar
  chapter: 其他
  route: pill
  dose: [0.15, 0.35]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 何首乌
  pinyin: He Shou Wu
  en: Fleeceflower
  synonyms: [生首乌, 生何首乌, 首乌]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [甘, 苦, 涩]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 伸筋草
  pinyin: Shen Jin Cao
  en: Clubmoss Herb
  chapter: 其他
  dose: [3, 12]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 制何首乌
  pinyin: Zhi He Shou Wu
  en: Zhi He Shou Wu
  synonyms: [制首乌, 熟首乌, 炙首乌, 蒸首乌]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 皂角刺
  pinyin: Zao Jiao Ci
  en: Chinese Honeylocust
  synonyms: [皂刺, 天丁, 皂针, 皂角针]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 佛手
  pinyin: Fu Shou
  en: Citron
  synonyms: [佛手片, 佛手柑, 陈佛手]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 酸, 苦]
  channels: [肝, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 皂矾
  pinyin: Zao Fan
  en: Copperas
  synonyms: [绿矾]
  chapter: 其他
  dose: [0.8, 1.6]
  pregnancy: caution
  nature: 凉
  flavours: [酸]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 余甘子
  pinyin: Yu Gan Zi
  en: Indian Gooseberry
  chapter: 其他
  dose: [3, 9]
  nature: 凉
  flavours: [甘, 酸, 苦]
  channels: [肝, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 龟甲
  pinyin: Gui Jia
  en: Turtle Shell
  synonyms: [龟板, 龟版, 败龟板, 败龟版, 龟板片]
  chapter: 其他
  dose: [9, 24]
  preparation: 先煎
  nature: 寒
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 谷精草
  pinyin: Gu Jing Cao
  en: Eriocaulon buergerianum
  synonyms: [谷精珠]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [辛, 甘]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 谷芽
  pinyin: Gu Ya
  en: Gu Ya
  synonyms: [粟芽, 焦谷芽, 香谷芽]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 龟甲胶
  pinyin: Gui Jia Jiao
  en: Turtle Shell Gelatin
  synonyms: [龟板胶, 龟胶, 龟版胶]
  chapter: 其他
  dose: [3, 9]
  preparation: 烊化
  nature: 凉
  flavours: [甘, 咸]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 辛夷
  pinyin: Xin Yi
  en: Xin Yi
  synonyms: [辛夷花, 木笔花, 辛荑]
  chapter: 其他
  dose: [3, 10]
  preparation: 包煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 羌活
  pinyin: Qiang Huo
  en: Hansenia weberbaueriana
  synonyms: [川羌活, 川羌, 西羌活]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 沙苑子
  pinyin: Sha Yuan Zi
  en: Sha Yuan Zi
  synonyms: [沙苑蒺藜, 潼蒺藜, 潼沙苑, 沙蒺藜]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 沙棘
  pinyin: Sha Ji
  en: Hippophae rhamnoides
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [甘, 酸]
  channels: [心, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 沉香
  pinyin: Chen Xiang
  en: Aquilaria sinensis
  synonyms: [沉水香, 沉香粉, 沉香末]
  chapter: 其他
  dose: [1, 5]
  preparation: 后下
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 没药
  pinyin: Mo Yao
  en: Commiphora myrrha
  synonyms: [制没药, 明没药]
  chapter: 其他
  dose: [3, 5]
  pregnancy: caution
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 诃子
  pinyin: He Zi
  en: Chebulic Myrobalan
  synonyms: [诃子肉, 诃黎勒, 煨诃子]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [酸, 苦, 涩]
  channels: [大肠, 肺]
  actions: []
  source: [chp2020, memory]

- name: 补骨脂
  pinyin: Bu Gu Zhi
  en: Cullen corylifolium
  synonyms: [破故纸, 故纸, 破故子]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 灵芝
  pinyin: Ling Zhi
  en: Reishi
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [心, 肝, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 阿胶
  pinyin: E Jiao
  en: Donkey-hide Gelatin
  synonyms: [阿胶珠, 驴皮胶, 东阿胶, 陈阿胶, 真阿胶]
  chapter: 其他
  dose: [3, 9]
  preparation: 烊化
  nature: 平
  flavours: [甘]
  channels: [肝, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 阿魏
  pinyin: A Wei
  en: Asafoetida
  chapter: 其他
  route: pill
  dose: [1, 1.5]
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 陈皮
  pinyin: Chen Pi
  en: Tangerine Peel
  synonyms: [橘皮, 广陈皮, 广皮, 新会皮, 桔皮]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 附子
  pinyin: Fu Zi
  en: Aconite Lateral Root
  synonyms: [附片, 制附子, 制附片, 熟附子, 熟附片, 炮附子, 炮附片, 黑顺片, 黑附片, 黑附子, 白附片, 淡附片, 淡附子, 川附子, 川附片, 附块, 熟附块, 黄附片, 明附片, 盐附子, 厚附片, 黑附块]
  chapter: 其他
  dose: [3, 15]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 热
  flavours: [辛, 甘]
  channels: [心, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 忍冬藤
  pinyin: Ren Dong Teng
  en: Honeysuckle Stem
  synonyms: [银花藤, 金银花藤, 金银藤, 双花藤]
  chapter: 其他
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 鸡血藤
  pinyin: Ji Xue Teng
  en: Spatholobus suberectus Vine
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 鸡内金
  pinyin: Ji Nei Jin
  en: Chicken Gizzard Lining
  synonyms: [内金, 鸡金, 鸡肫皮]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [小肠, 胃, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 鸡骨草
  pinyin: Ji Gu Cao
  en: Abrus pulchellus
  chapter: 其他
  dose: [15, 30]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 鸡冠花
  pinyin: Ji Guan Hua
  en: Cockscomb Flower
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 涩]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 青叶胆
  pinyin: Qing Ye Dan
  en: Swertia angustifolia
  chapter: 其他
  dose: [10, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 胆, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 青风藤
  pinyin: Qing Feng Teng
  en: Qing Feng Teng
  synonyms: [清风藤]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 青皮
  pinyin: Qing Pi
  en: Green Tangerine Peel
  synonyms: [小青皮]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 胃, 胆]
  actions: []
  source: [chp2020, memory]

- name: 青果
  pinyin: Qing Guo
  en: Chinese Olive
  synonyms: [橄榄]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [甘, 酸]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 青蒿
  pinyin: Qing Hao
  en: Artemisia annua
  synonyms: [香青蒿, 青蒿梗]
  chapter: 其他
  dose: [6, 12]
  preparation: 后下
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 青葙子
  pinyin: Qing Xiang Zi
  en: Celosia argentea Seed
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 青礞石
  pinyin: Qing Meng Shi
  en: Chlorite
  synonyms: [礞石]
  chapter: 其他
  dose: [10, 15]
  powder_dose: [3, 6]
  preparation: 先煎
  nature: 平
  flavours: [甘, 咸]
  channels: [心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 青黛
  pinyin: Qing Dai
  en: Indigo Naturalis
  synonyms: [青黛粉, 靛花]
  chapter: 其他
  dose: [1, 3]
  nature: 寒
  flavours: [咸]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 玫瑰花
  pinyin: Mei Gui Hua
  en: Rosa rugosa Flower
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 苦玄参
  pinyin: Ku Xuan Shen
  en: Picria felterrae
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 苦木
  pinyin: Ku Mu
  en: Nigaki
  chapter: 其他
  dose: [3, 4.5]
  other_doses: {叶: [1, 3]}
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 苦地丁
  pinyin: Ku Di Ding
  en: Corydalis bungeana
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 苦杏仁
  pinyin: Ku Xing Ren
  en: Ku Xing Ren
  synonyms: [杏仁, 北杏, 北杏仁, 光杏仁, 杏仁泥, 杏泥, 燀苦杏仁]
  chapter: 其他
  dose: [5, 10]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 苦参
  pinyin: Ku Shen
  en: Sophora Root
  synonyms: [苦参片]
  chapter: 其他
  dose: [4.5, 9]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 心, 肝, 胃, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 苦楝皮
  pinyin: Ku Lian Pi
  en: Chinaberry
  synonyms: [苦楝根皮]
  chapter: 其他
  dose: [3, 6]
  toxicity: toxic
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 枇杷叶
  pinyin: Pi Pa Ye
  en: Loquat Leaf
  synonyms: [杷叶, 炙杷叶]
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 苘麻子
  pinyin: Qing Ma Zi
  en: Abutilon theophrasti Seed
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 板蓝根
  pinyin: Ban Lan Gen
  en: Isatis Root
  synonyms: [板兰根]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 刺五加
  pinyin: Ci Wu Jia
  en: Siberian Ginseng
  chapter: 其他
  dose: [9, 27]
  nature: 平
  flavours: [甘, 苦]
  channels: [心, 肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 枫香脂
  pinyin: Feng Xiang Zhi
  en: Feng Xiang Zhi
  chapter: 其他
  route: pill
  dose: [1, 3]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 松花粉
  pinyin: Song Hua Fen
  en: Pinus thunbergii Pollen
  chapter: 其他
  route: external
  nature: 温
  flavours: [甘]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 郁李仁
  pinyin: Yu Li Ren
  en: Prunus domestica
  synonyms: [李仁]
  chapter: 其他
  dose: [6, 10]
  pregnancy: caution
  nature: 平
  flavours: [辛, 甘, 苦]
  channels: [小肠, 脾]
  actions: []
  source: [chp2020, memory]

- name: 虎杖
  pinyin: Hu Zhang
  en: Polygonum cuspidatum
  synonyms: [虎杖根]
  chapter: 其他
  dose: [9, 15]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肝, 肺, 胆]
  actions: []
  source: [chp2020, memory]

- name: 郁金
  pinyin: Yu Jin
  en: Yu Jin
  synonyms: [玉金, 广郁金, 川郁金, 温郁金, 黄郁金]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 昆布
  pinyin: Kun Bu
  en: Kun Bu
  synonyms: [海带, 淡昆布]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 明党参
  pinyin: Ming Dang Shen
  en: Changium smyrnioides
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 岩白菜
  pinyin: Yan Bai Cai
  en: Sedum sarmentosum
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 涩]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 罗布麻叶
  pinyin: Luo Bu Ma Ye
  en: Apocynum venetum Leaf
  synonyms: [罗布麻]
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [甘, 苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 罗汉果
  pinyin: Luo Han Guo
  en: Siraitia grosvenorii
  chapter: 其他
  dose: [9, 15]
  nature: 凉
  flavours: [甘]
  channels: [大肠, 肺]
  actions: []
  source: [chp2020, memory]

- name: 知母
  pinyin: Zhi Mu
  en: Anemarrhena Rhizome
  synonyms: [肥知母]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肺, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 垂盆草
  pinyin: Chui Pen Cao
  en: Sedum sarmentosum
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [甘, 酸]
  channels: [心, 肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 委陵菜
  pinyin: Wei Ling Cai
  en: Potentilla chinensis
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 使君子
  pinyin: Shi Jun Zi
  en: Rangoon Creeper Fruit
  synonyms: [使君子仁, 使君肉, 使君子肉]
  chapter: 其他
  dose: [9, 12]
  piece_grams: 1
  nature: 温
  flavours: [甘]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 侧柏叶
  pinyin: Ce Bai Ye
  en: Chinese Juniper Leaf
  synonyms: [侧柏, 柏叶, 侧柏炭]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [苦, 涩]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 佩兰
  pinyin: Pei Lan
  en: Eupatorium Herb
  synonyms: [佩兰叶, 省头草, 佩兰梗]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 金龙胆草
  pinyin: Jin Long Dan Cao
  en: Jin Long Dan Cao
  chapter: 其他
  dose: [6, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 金沸草
  pinyin: Jin Fei Cao
  en: Jin Fei Cao
  synonyms: [旋覆梗]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 金果榄
  pinyin: Jin Guo Lan
  en: Tinospora capillipes
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肺]
  actions: []
  source: [chp2020, memory]

- name: 金荞麦
  pinyin: Jin Qiao Mai
  en: Fagopyrum cymosum
  synonyms: [开金锁, 野荞麦根]
  chapter: 其他
  dose: [15, 45]
  nature: 凉
  flavours: [辛, 涩]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 金钱白花蛇
  pinyin: Jin Qian Bai Hua She
  en: Bungarus multicinctus
  synonyms: [小白花蛇]
  chapter: 其他
  dose: [2, 5]
  powder_dose: [1, 1.5]
  piece_grams: 3
  toxicity: toxic
  nature: 温
  flavours: [甘, 咸]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 金钱草
  pinyin: Jin Qian Cao
  en: Lysimachia Herb
  synonyms: [过路黄, 大金钱草]
  chapter: 其他
  dose: [15, 60]
  nature: 寒
  flavours: [甘, 咸]
  channels: [肝, 肾, 胆, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 金银花
  pinyin: Jin Yin Hua
  en: Honeysuckle Flower
  synonyms: [银花, 双花, 二花, 忍冬花, 二宝花, 净银花, 银花炭]
  chapter: 其他
  dose: [6, 15]
  nature: 寒
  flavours: [甘]
  channels: [心, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 金铁锁
  pinyin: Jin Tie Suo
  en: Psammosilene tunicoides
  chapter: 其他
  route: pill
  dose: [0.1, 0.3]
  toxicity: slight
  pregnancy: caution
  nature: 温
  flavours: [辛, 苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 金樱子
  pinyin: Jin Ying Zi
  en: Cherokee Rose
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [酸, 涩]
  channels: [大肠, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 金礞石
  pinyin: Jin Meng Shi
  en: Mica schist
  chapter: 其他
  dose: [10, 15]
  powder_dose: [3, 6]
  preparation: 先煎
  nature: 平
  flavours: [甘, 咸]
  channels: [心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 肿节风
  pinyin: Zhong Jie Feng
  en: Zhong Jie Feng
  synonyms: [草珊瑚]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 乳香
  pinyin: Ru Xiang
  en: Frankincense
  synonyms: [制乳香, 明乳香]
  chapter: 其他
  dose: [3, 5]
  pregnancy: caution
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 鱼腥草
  pinyin: Yu Xing Cao
  en: Houttuynia Herb
  synonyms: [蕺菜]
  chapter: 其他
  dose: [15, 25]
  other_doses: {鲜品: [30, 50]}
  nature: 寒
  flavours: [辛]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 狗脊
  pinyin: Gou Ji
  en: Cibotium barometz
  synonyms: [金毛狗脊, 金狗脊, 金毛狗]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 京大戟
  pinyin: Jing Da Ji
  en: Jing Da Ji
  chapter: 其他
  dose: [1.5, 3]
  powder_dose: [1, 2]
  powder_intake: [1, 1]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 闹羊花
  pinyin: Nao Yang Hua
  en: Nao Yang Hua
  synonyms: [羊踯躅]
  chapter: 其他
  route: pill
  dose: [0.6, 1.5]
  toxicity: severe
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 炉甘石
  pinyin: Lu Gan Shi
  en: Smithsonite
  synonyms: [甘石]
  chapter: 其他
  route: external
  nature: 平
  flavours: [甘]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 卷柏
  pinyin: Juan Bai
  en: Selaginella tamariscina
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [辛]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 油松节
  pinyin: You Song Jie
  en: You Song Jie
  synonyms: [松节]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 泽兰
  pinyin: Ze Lan
  en: Lycopus lucidus
  synonyms: [泽兰叶]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 泽泻
  pinyin: Ze Xie
  en: Alisma Rhizome
  synonyms: [建泽泻, 福泽泻]
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [甘]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 细辛
  pinyin: Xi Xin
  en: Asarum europaeum
  synonyms: [北细辛, 辽细辛, 华细辛]
  chapter: 其他
  dose: [1, 3]
  powder_dose: [0.5, 2]
  powder_intake: [0.5, 1]
  nature: 温
  flavours: [辛]
  channels: [心, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 降香
  pinyin: Jiang Xiang
  en: Aquilaria sinensis
  synonyms: [降真香, 紫降香]
  chapter: 其他
  dose: [9, 15]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 珍珠
  pinyin: Zhen Zhu
  en: Pearl
  synonyms: [珍珠粉, 真珠]
  chapter: 其他
  route: pill
  dose: [0.1, 0.3]
  preparation: 冲服
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 贯叶金丝桃
  pinyin: Guan Ye Jin Si Tao
  en: Guan Ye Jin Si Tao
  synonyms: [贯叶连翘, 圣约翰草]
  chapter: 其他
  dose: [2, 3]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 荆芥
  pinyin: Jing Jie
  en: Schizonepeta multifida
  synonyms: [假苏]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 珍珠母
  pinyin: Zhen Zhu Mu
  en: Pinctada imbricata
  synonyms: [真珠母]
  chapter: 其他
  dose: [10, 25]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 荆芥炭
  pinyin: Jing Jie Tan
  en: Carbonized Schizonepeta
  synonyms: [黑荆芥]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 涩]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 荆芥穗
  pinyin: Jing Jie Sui
  en: Schizonepeta Spike
  synonyms: [芥穗]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 荆芥穗炭
  pinyin: Jing Jie Sui Tan
  en: Carbonized Schizonepeta Spike
  synonyms: [芥穗炭, 黑芥穗]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 茜草
  pinyin: Qian Cao
  en: Indian Madder
  synonyms: [茜草根, 茜根, 茜草炭, 红茜草]
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 荜茇
  pinyin: Bi Ba
  en: Long Pepper
  synonyms: [荜拨, 毕拨]
  chapter: 其他
  dose: [1, 3]
  nature: 热
  flavours: [辛]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 荜澄茄
  pinyin: Bi Cheng Qie
  en: Litsea Fruit
  synonyms: [毕澄茄]
  chapter: 其他
  dose: [1, 3]
  nature: 温
  flavours: [辛]
  channels: [肾, 胃, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 草乌
  pinyin: Cao Wu
  en: Aconitum kusnezoffii
  synonyms: [生草乌, 草乌头]
  chapter: 其他
  route: external
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛, 苦]
  channels: [心, 肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 制草乌
  pinyin: Zhi Cao Wu
  en: Zhi Cao Wu
  synonyms: [炙草乌, 炮草乌]
  chapter: 其他
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  preparation: 先煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 草乌叶
  pinyin: Cao Wu Ye
  en: Aconitum kusnezoffii Leaf
  chapter: 其他
  route: pill
  dose: [1, 1.2]
  toxicity: slight
  pregnancy: caution
  nature: 平
  flavours: [辛, 涩]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 草果
  pinyin: Cao Guo
  en: Tsaoko Fruit
  synonyms: [草果仁]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 草豆蔻
  pinyin: Cao Dou Kou
  en: Hainan Galangal
  synonyms: [草蔻, 草蔻仁]
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 茵陈
  pinyin: Yin Chen
  en: Virgate Wormwood
  synonyms: [茵陈蒿, 绵茵陈, 西茵陈]
  chapter: 其他
  dose: [6, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 茯苓
  pinyin: Fu Ling
  en: Poria
  synonyms: [云苓, 白茯苓, 云茯苓, 白苓, 茯苓块]
  chapter: 其他
  dose: [10, 15]
  nature: 平
  flavours: [甘]
  channels: [心, 肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 茯苓皮
  pinyin: Fu Ling Pi
  en: Poria Peel
  synonyms: [苓皮, 云苓皮, 带皮苓, 带皮茯苓]
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 茺蔚子
  pinyin: Chong Wei Zi
  en: Chong Wei Zi
  synonyms: [益母子, 益母草子]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 胡黄连
  pinyin: Hu Huang Lian
  en: Picrorhiza kurrooa
  synonyms: [胡连]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 胡芦巴
  pinyin: Hu Lu Ba
  en: Trigonella foenum-graecum
  synonyms: [葫芦巴, 芦巴子]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [苦]
  channels: [肾]
  actions: []
  source: [chp2020, memory]

- name: 胡椒
  pinyin: Hu Jiao
  en: Piper nigrum
  synonyms: [白胡椒, 黑胡椒]
  chapter: 其他
  dose: [0.6, 1.5]
  preparation: 冲服
  nature: 热
  flavours: [辛]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 荔枝核
  pinyin: Li Zhi He
  en: Lychee
  synonyms: [荔核]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 南五味子
  pinyin: Nan Wu Wei Zi
  en: Nan Wu Wei Zi
  chapter: 其他
  dose: [2, 6]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 南沙参
  pinyin: Nan Sha Shen
  en: Nan Sha Shen
  synonyms: [泡参]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 南板蓝根
  pinyin: Nan Ban Lan Gen
  en: Strobilanthes cusia
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 枳壳
  pinyin: Zhi Qiao
  en: Citrus x aurantium
  synonyms: [江枳壳, 只壳]
  chapter: 其他
  dose: [3, 10]
  pregnancy: caution
  nature: 寒
  flavours: [辛, 酸, 苦]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 南鹤虱
  pinyin: Nan He Shi
  en: Nan He Shi
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 枳实
  pinyin: Zhi Shi
  en: Sweet Orange
  synonyms: [江枳实, 小枳实]
  chapter: 其他
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [辛, 酸, 苦]
  channels: [大肠, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 栀子
  pinyin: Zhi Zi
  en: Gardenia Fruit
  synonyms: [山栀, 山栀子, 枝子, 山枝, 栀子仁, 山栀仁, 生山栀, 炒山栀, 栀子皮, 山栀皮]
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [苦]
  channels: [三焦, 心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 柏子仁
  pinyin: Bai Zi Ren
  en: Chinese Arborvitae
  synonyms: [柏仁]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [甘]
  channels: [大肠, 心, 肾]
  actions: []
  source: [chp2020, memory]

- name: 焦栀子
  pinyin: Jiao Zhi Zi
  en: Gardenia
  synonyms: [焦山栀, 黑山栀, 黑栀子, 栀子炭, 山栀炭, 焦栀]
  chapter: 其他
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [三焦, 心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 枸杞子
  pinyin: Gou Qi Zi
  en: Goji Berry Seed
  synonyms: [枸杞, 杞子, 甘枸杞, 甘杞子, 枸杞果, 杞果, 甘杞]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肝, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 柿蒂
  pinyin: Shi Di
  en: Japanese Persimmon
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [苦, 涩]
  channels: [胃]
  actions: []
  source: [chp2020, memory]

- name: 枸骨叶
  pinyin: Gou Gu Ye
  en: Chinese Holly Leaf
  synonyms: [功劳叶]
  chapter: 其他
  dose: [9, 15]
  nature: 凉
  flavours: [苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 威灵仙
  pinyin: Wei Ling Xian
  en: Clematis hexapetala
  synonyms: [灵仙]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [辛, 咸]
  channels: [膀胱]
  actions: []
  source: [chp2020, memory]

- name: 厚朴
  pinyin: Hou Po
  en: Magnolia Bark
  synonyms: [川朴, 川厚朴, 紫油朴, 制川朴]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [大肠, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 厚朴花
  pinyin: Hou Po Hua
  en: Magnolia officinalis Flower
  synonyms: [川朴花, 朴花]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [苦]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 砂仁
  pinyin: Sha Ren
  en: Fragrant Cardamom
  synonyms: [缩砂仁, 春砂仁, 阳春砂, 缩砂, 西砂仁, 砂仁壳, 砂壳]
  chapter: 其他
  dose: [3, 6]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肾, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 牵牛子
  pinyin: Qian Niu Zi
  en: Qian Niu Zi
  synonyms: [黑丑, 白丑, 二丑, 黑白丑, 牵牛, 黑牵牛, 白牵牛]
  chapter: 其他
  dose: [3, 6]
  powder_intake: [1.5, 3]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 轻粉
  pinyin: Qing Fen
  en: Calomel
  synonyms: [汞粉]
  chapter: 其他
  route: pill
  dose: [0.1, 0.4]
  powder_intake: [0.1, 0.2]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [辛]
  channels: [大肠, 小肠]
  actions: []
  source: [chp2020, memory]

- name: 鸦胆子
  pinyin: Ya Dan Zi
  en: Brucea Seed
  synonyms: [鸭胆子]
  chapter: 其他
  route: pill
  dose: [0.5, 2]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 韭菜子
  pinyin: Jiu Cai Zi
  en: Garlic Chive Seed
  synonyms: [韭子]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 哈蟆油
  pinyin: Ha Ma You
  en: Ha Ma You
  synonyms: [蛤蟆油, 哈士蟆油]
  chapter: 其他
  dose: [5, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 骨碎补
  pinyin: Gu Sui Bu
  en: Neocheiropteris fortunei
  synonyms: [申姜, 毛姜, 猴姜]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 钩藤
  pinyin: Gou Teng
  en: Uncaria Hook
  synonyms: [双钩藤, 嫩钩藤, 双钩, 勾藤, 钩丁, 嫩钩钩, 钩钩]
  chapter: 其他
  dose: [3, 12]
  preparation: 后下
  nature: 寒
  flavours: [甘]
  channels: [心, 心包, 肝]
  actions: []
  source: [chp2020, memory]

- name: 钟乳石
  pinyin: Zhong Ru Shi
  en: Stalactite
  synonyms: [石钟乳]
  chapter: 其他
  dose: [3, 9]
  preparation: 先煎
  nature: 温
  flavours: [甘]
  channels: [肺, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 香加皮
  pinyin: Xiang Jia Pi
  en: Periploca sepium
  synonyms: [北五加皮, 杠柳皮]
  chapter: 其他
  dose: [3, 6]
  toxicity: toxic
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 香橼
  pinyin: Xiang Yuan
  en: Citron
  synonyms: [香橼皮, 陈香橼, 香圆皮]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 酸, 苦]
  channels: [肝, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 香附
  pinyin: Xiang Fu
  en: Cyperus rotundus
  synonyms: [香附子, 香附米, 制香附, 醋香附]
  chapter: 其他
  dose: [6, 10]
  nature: 平
  flavours: [辛, 甘, 苦]
  channels: [三焦, 肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 香薷
  pinyin: Xiang Ru
  en: Elsholtzia splendens
  synonyms: [陈香薷]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 重楼
  pinyin: Chong Lou
  en: Paris polyphylla
  synonyms: [蚤休, 七叶一枝花]
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 禹州漏芦
  pinyin: Yu Zhou Lou Lu
  en: Echinops latifolius
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 禹余粮
  pinyin: Yu Yu Liang
  en: Yu Yu Liang
  synonyms: [禹粮石, 余粮石]
  chapter: 其他
  dose: [9, 15]
  pregnancy: caution
  preparation: 先煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 胖大海
  pinyin: Pang Da Hai
  en: Scaphium lychnophorum
  synonyms: [安南子]
  chapter: 其他
  route: external
  dose: [6, 9]
  piece_grams: 3
  nature: 寒
  flavours: [甘]
  channels: [大肠, 肺]
  actions: []
  source: [chp2020, memory]

- name: 胆南星
  pinyin: Dan Nan Xing
  en: Arisaema amurense
  synonyms: [胆星, 陈胆星]
  chapter: 其他
  dose: [3, 6]
  nature: 凉
  flavours: [辛, 苦]
  channels: [肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 独一味
  pinyin: Du Yi Wei
  en: Lamium album
  chapter: 其他
  dose: [2, 3]
  nature: 平
  flavours: [甘, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 独活
  pinyin: Du Huo
  en: Heracleum candicans
  synonyms: [川独活]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 急性子
  pinyin: Ji Xing Zi
  en: Ji Xing Zi
  synonyms: [凤仙花子]
  chapter: 其他
  dose: [3, 5]
  toxicity: slight
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 姜黄
  pinyin: Jiang Huang
  en: Curcuma longa
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 前胡
  pinyin: Qian Hu
  en: Peucedanum Root
  synonyms: [信前胡, 嫩前胡]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 首乌藤
  pinyin: Shou Wu Teng
  en: Fleeceflower
  synonyms: [夜交藤]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 洪连
  pinyin: Hong Lian
  en: Hong Lian
  chapter: 其他
  dose: [1, 6]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 洋金花
  pinyin: Yang Jin Hua
  en: Yang Jin Hua
  synonyms: [曼陀罗花]
  chapter: 其他
  route: pill
  dose: [0.3, 0.6]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 穿山龙
  pinyin: Chuan Shan Long
  en: Chuan Shan Long
  synonyms: [穿地龙]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 穿心莲
  pinyin: Chuan Xin Lian
  en: Andrographis paniculata
  synonyms: [一见喜]
  chapter: 其他
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 心, 肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 络石藤
  pinyin: Luo Shi Teng
  en: Luo Shi Teng
  synonyms: [络石]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 秦皮
  pinyin: Qin Pi
  en: Qin Pi
  synonyms: [北秦皮]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 秦艽
  pinyin: Qin Jiao
  en: Gentiana macrophylla
  synonyms: [左秦艽, 西秦艽, 大秦艽, 秦胶]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 胃, 胆]
  actions: []
  source: [chp2020, memory]

- name: 珠子参
  pinyin: Zhu Zi Shen
  en: Archidendron clypearia
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [甘]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 莱菔子
  pinyin: Lai Fu Zi
  en: Radish Seed
  synonyms: [萝卜子, 菔子, 莱服子]
  chapter: 其他
  dose: [5, 12]
  nature: 平
  flavours: [辛, 甘]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 莲子
  pinyin: Lian Zi
  en: Sacred Lotus
  synonyms: [莲子肉, 莲肉, 建莲, 湘莲, 建莲肉, 莲米]
  chapter: 其他
  dose: [6, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 莲子心
  pinyin: Lian Zi Xin
  en: Lotus Plumule
  synonyms: [莲心, 莲子芯]
  chapter: 其他
  dose: [2, 5]
  nature: 寒
  flavours: [苦]
  channels: [心, 肾]
  actions: []
  source: [chp2020, memory]

- name: 莲须
  pinyin: Lian Xu
  en: Sacred Lotus
  synonyms: [莲蕊, 莲蕊须]
  chapter: 其他
  dose: [3, 5]
  nature: 平
  flavours: [甘, 涩]
  channels: [心, 肾]
  actions: []
  source: [chp2020, memory]

- name: 莪术
  pinyin: E Zhu
  en: Curcuma aeruginosa
  synonyms: [蓬莪术, 文术, 蓬术]
  chapter: 其他
  dose: [6, 9]
  pregnancy: banned
  nature: 温
  flavours: [辛, 苦]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 莲房
  pinyin: Lian Fang
  en: Sacred Lotus
  synonyms: [莲房炭, 莲蓬]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [苦, 涩]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 荷叶
  pinyin: He Ye
  en: Sacred Lotus
  synonyms: [鲜荷叶, 干荷叶, 荷叶边]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [苦]
  channels: [肝, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 桂枝
  pinyin: Gui Zhi
  en: Chinese Cinnamon
  synonyms: [川桂枝, 嫩桂枝, 桂枝尖, 桂枝木]
  chapter: 其他
  dose: [3, 10]
  pregnancy: caution
  nature: 温
  flavours: [辛, 甘]
  channels: [心, 肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 桔梗
  pinyin: Ju Geng
  en: Balloon Flower Root
  synonyms: [苦桔梗, 白桔梗, 玉桔梗, 苦梗]
  chapter: 其他
  dose: [3, 10]
  nature: 平
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 桃仁
  pinyin: Tao Ren
  en: Prunus dulcis
  synonyms: [桃仁泥, 光桃仁, 燀桃仁]
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  nature: 平
  flavours: [甘, 苦]
  channels: [大肠, 心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 夏天无
  pinyin: Xia Tian Wu
  en: Corydalis decumbens
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [辛, 苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 桃枝
  pinyin: Tao Zhi
  en: Peach
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 核桃仁
  pinyin: He Tao Ren
  en: English Walnut
  synonyms: [胡桃肉, 胡桃仁, 核桃肉, 胡桃]
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [甘]
  channels: [大肠, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 夏枯草
  pinyin: Xia Ku Cao
  en: Self-heal Spike
  synonyms: [夏枯球, 夏枯花]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 党参
  pinyin: Dang Shen
  en: Codonopsis Root
  synonyms: [潞党参, 台党参, 台参, 潞参, 西党参, 野台参, 野党参]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 柴胡
  pinyin: Chai Hu
  en: Bupleurum scorzonerifolium
  synonyms: [北柴胡, 南柴胡, 软柴胡, 春柴胡, 醋柴胡, 硬柴胡]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 鸭跖草
  pinyin: Ya Zhi Cao
  en: Commelina communis
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [甘]
  channels: [小肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 铁皮石斛
  pinyin: Tie Pi Shi Hu
  en: Dendrobium officinale
  synonyms: [耳环石斛, 枫斗]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 积雪草
  pinyin: Ji Xue Cao
  en: Centella asiatica
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 肾, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 臭灵丹草
  pinyin: Chou Ling Dan Cao
  en: Laggera crispata Herb
  chapter: 其他
  dose: [9, 15]
  toxicity: toxic
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 射干
  pinyin: She Gan
  en: Iris domestica
  synonyms: [嫩射干, 乌扇]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 徐长卿
  pinyin: Xu Chang Qing
  en: Vincetoxicum pycnostelma
  chapter: 其他
  dose: [3, 12]
  preparation: 后下
  nature: 温
  flavours: [辛]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 狼毒
  pinyin: Lang Du
  en: Stellera chamaejasme
  synonyms: [生狼毒]
  chapter: 其他
  route: external
  toxicity: toxic
  nature: 平
  flavours: [辛]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 凌霄花
  pinyin: Ling Xiao Hua
  en: Campsis radicans Flower
  synonyms: [紫葳]
  chapter: 其他
  dose: [5, 9]
  pregnancy: caution
  nature: 寒
  flavours: [辛]
  channels: [心, 心包, 肝]
  actions: []
  source: [chp2020, memory]

- name: 高山辣根菜
  pinyin: Gao Shan La Gen Cai
  en: Eutrema scapiflorum
  chapter: 其他
  dose: [3, 6]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 高良姜
  pinyin: Gao Liang Jiang
  en: Alpinia officinarum
  synonyms: [良姜]
  chapter: 其他
  dose: [3, 6]
  nature: 热
  flavours: [辛]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 粉萆薢
  pinyin: Fen Bi Xie
  en: Fen Bi Xie
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 拳参
  pinyin: Quan Shen
  en: Polygonum cuspidatum
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [苦, 涩]
  channels: [大肠, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 益母草
  pinyin: Yi Mu Cao
  en: Motherwort Herb
  synonyms: [坤草, 茺蔚草]
  chapter: 其他
  dose: [9, 30]
  other_doses: {鲜品: [12, 40]}
  pregnancy: caution
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 心包, 肝, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 粉葛
  pinyin: Fen Ge
  en: Kudzu
  chapter: 其他
  dose: [10, 15]
  nature: 凉
  flavours: [辛, 甘]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 益智
  pinyin: Yi Zhi
  en: Alpinia oxyphylla
  synonyms: [益智仁, 益智子]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 浙贝母
  pinyin: Zhe Bei Mu
  en: Fritillaria thunbergii
  synonyms: [浙贝, 象贝, 象贝母, 大贝, 大贝母]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [心, 肺]
  actions: []
  source: [chp2020, memory]

- name: 海马
  pinyin: Hai Ma
  en: Hippocampus kuda
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 娑罗子
  pinyin: Suo Luo Zi
  en: Aesculus chinensis
  synonyms: [梭罗子]
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [甘]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 海风藤
  pinyin: Hai Feng Teng
  en: Hai Feng Teng
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 海龙
  pinyin: Hai Long
  en: Syngnathus acus
  chapter: 其他
  dose: [3, 9]
  nature: 温
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 海金沙
  pinyin: Hai Jin Sha
  en: Hai Jin Sha
  synonyms: [海金砂]
  chapter: 其他
  dose: [6, 15]
  preparation: 包煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 海螵蛸
  pinyin: Hai Piao Shao
  en: Cuttlebone
  synonyms: [乌贼骨, 乌鲗骨, 墨鱼骨]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [咸, 涩]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 海藻
  pinyin: Hai Zao
  en: Sargassum confusum
  synonyms: [淡海藻]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 浮萍
  pinyin: Fu Ping
  en: Spirodela polyrhiza
  synonyms: [浮萍草, 紫背浮萍]
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [辛]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 通关藤
  pinyin: Tong Guan Teng
  en: Gongronemopsis tenacissima
  chapter: 其他
  dose: [20, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 通草
  pinyin: Tong Cao
  en: Rice-paper Plant
  synonyms: [白通草, 方通草]
  chapter: 其他
  dose: [3, 5]
  pregnancy: caution
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 预知子
  pinyin: Yu Zhi Zi
  en: Yu Zhi Zi
  synonyms: [八月札, 八月扎]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 桑叶
  pinyin: Sang Ye
  en: White Mulberry
  synonyms: [冬桑叶, 霜桑叶]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 桑白皮
  pinyin: Sang Bai Pi
  en: White Mulberry
  synonyms: [桑皮, 桑根白皮]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 桑枝
  pinyin: Sang Zhi
  en: White Mulberry
  synonyms: [嫩桑枝]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 桑寄生
  pinyin: Sang Ji Sheng
  en: Taxillus chinensis
  synonyms: [寄生, 广寄生]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 黄山药
  pinyin: Huang Shan Yao
  en: Dioscorea panthaica
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: [心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 桑螵蛸
  pinyin: Sang Piao Shao
  en: Statilia maculata
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 桑椹
  pinyin: Sang Shen
  en: White Mulberry
  synonyms: [桑椹子, 桑葚, 桑葚子, 黑桑椹]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [甘, 酸]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 黄芩
  pinyin: Huang Qin
  en: Baikal Skullcap Root
  synonyms: [条芩, 子芩, 枯芩, 酒芩, 淡黄芩, 淡芩, 条黄芩, 枯黄芩, 淡子芩, 片芩]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 小肠, 肺, 胃, 胆, 脾]
  actions: []
  source: [chp2020, memory]

- name: 黄芪
  pinyin: Huang Qi
  en: Astragalus Root
  synonyms: [生黄芪, 北芪, 北黄芪, 绵黄芪, 黄耆, 生芪, 绵芪, 箭芪, 黄蓍]
  chapter: 其他
  dose: [9, 30]
  nature: 温
  flavours: [甘]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 黄连
  pinyin: Huang Lian
  en: Coptis teeta
  synonyms: [川连, 川黄连, 雅连, 云连, 川雅连]
  chapter: 其他
  dose: [2, 5]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 心, 胃, 胆, 脾]
  actions: []
  source: [chp2020, memory]

- name: 炙黄芪
  pinyin: Zhi Huang Qi
  en: Zhi Huang Qi
  synonyms: [蜜黄芪, 炙芪, 蜜炙黄芪, 炙黄耆]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 黄柏
  pinyin: Huang Bo
  en: Amur Cork Tree Bark
  synonyms: [川柏, 川黄柏, 黄檗, 黄蘗]
  chapter: 其他
  dose: [3, 12]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 黄精
  pinyin: Huang Jing
  en: Polygonatum cyrtonema
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [肺, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 黄蜀葵花
  pinyin: Huang Shu Kui Hua
  en: Sunset Hibiscus Flower
  chapter: 其他
  dose: [10, 30]
  powder_dose: [3, 5]
  nature: 寒
  flavours: [甘]
  channels: [肾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 黄藤
  pinyin: Huang Teng
  en: Fibraurea recisa
  chapter: 其他
  dose: [30, 60]
  nature: 寒
  flavours: [苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 菝葜
  pinyin: Ba Qia
  en: China Root
  chapter: 其他
  dose: [10, 15]
  nature: 平
  flavours: [甘, 苦, 涩]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 菥蓂
  pinyin: Xi Ming
  en: Thlaspi arvense
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [辛]
  channels: [大肠, 肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 菟丝子
  pinyin: Tu Si Zi
  en: Cuscuta chinensis Seed
  synonyms: [菟丝, 菟丝饼, 兔丝子]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [甘]
  channels: [肝, 肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 菊苣
  pinyin: Ju Ju
  en: Cichorium intybus
  chapter: 其他
  dose: [9, 18]
  nature: 凉
  flavours: [苦, 咸]
  channels: [肝, 脾]
  actions: []
  source: [chp2020, memory]

- name: 菊花
  pinyin: Ju Hua
  en: Florist's Chrysanthemum
  synonyms: [杭菊, 杭菊花, 白菊花, 黄菊花, 甘菊花, 甘菊, 滁菊花, 滁菊, 杭白菊, 白菊, 贡菊]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [辛, 甘, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 梅花
  pinyin: Mei Hua
  en: Japanese Apricot
  synonyms: [绿萼梅, 绿梅花, 白梅花]
  chapter: 其他
  dose: [3, 5]
  nature: 凉
  flavours: [甘, 酸, 苦]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 救必应
  pinyin: Jiu Bi Ying
  en: Ilex rotunda
  chapter: 其他
  dose: [9, 30]
  nature: 寒
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 常山
  pinyin: Chang Shan
  en: Hydrangea febrifuga
  synonyms: [鸡骨常山]
  chapter: 其他
  dose: [5, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 野马追
  pinyin: Ye Ma Zhui
  en: Eupatorium lindleyanum
  chapter: 其他
  dose: [30, 60]
  nature: 平
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 野木瓜
  pinyin: Ye Mu Gua
  en: Stauntonia chinensis
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 蛇床子
  pinyin: She Chuang Zi
  en: Cnidium monnieri
  chapter: 其他
  dose: [3, 10]
  toxicity: slight
  nature: 温
  flavours: [辛, 苦]
  channels: [肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 野菊花
  pinyin: Ye Ju Hua
  en: Chrysanthemum indicum
  synonyms: [野菊]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 银杏叶
  pinyin: Yin Xing Ye
  en: Ginkgo Leaf
  chapter: 其他
  dose: [9, 12]
  nature: 凉
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 蛇蜕
  pinyin: She Tui
  en: Snake Slough
  synonyms: [蛇退, 龙衣]
  chapter: 其他
  dose: [2, 3]
  powder_dose: [0.3, 0.6]
  nature: 平
  flavours: [甘, 咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 银柴胡
  pinyin: Yin Chai Hu
  en: Mesostemma dichotomum
  synonyms: [银胡]
  chapter: 其他
  dose: [3, 10]
  nature: 寒
  flavours: [甘]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 甜瓜子
  pinyin: Tian Gua Zi
  en: Melon Seed
  chapter: 其他
  dose: [9, 30]
  nature: 寒
  flavours: [甘]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 猪牙皂
  pinyin: Zhu Ya Zao
  en: Chinese Honeylocust
  synonyms: [牙皂]
  chapter: 其他
  route: pill
  dose: [1, 1.5]
  toxicity: slight
  pregnancy: banned
  nature: 温
  flavours: [辛, 咸]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 猪苓
  pinyin: Zhu Ling
  en: Polyporus umbellatus
  synonyms: [粉猪苓]
  chapter: 其他
  dose: [6, 12]
  nature: 平
  flavours: [甘]
  channels: [肾, 脾, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 猪胆粉
  pinyin: Zhu Dan Fen
  en: Pig Gall Powder
  chapter: 其他
  route: pill
  dose: [0.3, 0.6]
  preparation: 冲服
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝, 肺, 胆]
  actions: []
  source: [chp2020, memory]

- name: 猫爪草
  pinyin: Mao Zhao Cao
  en: Ranunculus ternatus
  chapter: 其他
  dose: [15, 30]
  other_doses: {单味: [15, 120]}
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 麻黄
  pinyin: Ma Huang
  en: Ephedra Herb
  synonyms: [生麻黄, 炙麻黄, 蜜麻黄, 净麻黄, 麻黄绒, 麻绒]
  chapter: 其他
  dose: [2, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 麻黄根
  pinyin: Ma Huang Gen
  en: Ephedra sinica Root
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [甘, 涩]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 鹿角胶
  pinyin: Lu Jiao Jiao
  en: Lu Jiao Jiao
  synonyms: [鹿胶]
  chapter: 其他
  dose: [3, 6]
  preparation: 烊化
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 鹿角
  pinyin: Lu Jiao
  en: Deer Antler
  synonyms: [鹿角片, 鹿角粉]
  chapter: 其他
  dose: [6, 15]
  nature: 温
  flavours: [咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 鹿茸
  pinyin: Lu Rong
  en: Velvet Antler
  synonyms: [鹿茸片, 鹿茸粉]
  chapter: 其他
  dose: [1, 2]
  preparation: 冲服
  nature: 温
  flavours: [甘, 咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 鹿角霜
  pinyin: Lu Jiao Shuang
  en: Lu Jiao Shuang
  chapter: 其他
  dose: [9, 15]
  preparation: 先煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 鹿衔草
  pinyin: Lu Xian Cao
  en: Pyrola calliantha
  synonyms: [鹿蹄草, 鹿含草]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 商陆
  pinyin: Shang Lu
  en: Pokeweed
  chapter: 其他
  dose: [3, 9]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 旋覆花
  pinyin: Xuan Fu Hua
  en: Pentanema britannicum
  synonyms: [旋复花, 全福花, 覆花]
  chapter: 其他
  dose: [3, 9]
  preparation: 包煎
  nature: 温
  flavours: [辛, 咸]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 羚羊角
  pinyin: Ling Yang Jiao
  en: Saiga tatarica Horn
  synonyms: [羚羊角粉, 羚羊粉, 羚角, 羚羊角片, 羚羊]
  chapter: 其他
  dose: [1, 3]
  powder_dose: [0.3, 1.2]
  powder_intake: [0.3, 0.6]
  preparation: 另煎
  nature: 寒
  flavours: [咸]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 淫羊藿
  pinyin: Yin Yang Huo
  en: Epimedium koreanum
  synonyms: [仙灵脾, 羊藿]
  chapter: 其他
  dose: [6, 10]
  nature: 温
  flavours: [辛, 甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 断血流
  pinyin: Duan Xue Liu
  en: Duan Xue Liu
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 淡豆豉
  pinyin: Dan Dou Shi
  en: Soybean
  synonyms: [豆豉, 香豉, 香豆豉, 淡豉]
  chapter: 其他
  dose: [6, 12]
  nature: 凉
  flavours: [辛, 苦]
  channels: [肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 淡竹叶
  pinyin: Dan Zhu Ye
  en: Lophatherum Herb
  chapter: 其他
  dose: [6, 10]
  nature: 寒
  flavours: [甘]
  channels: [小肠, 心, 胃]
  actions: []
  source: [chp2020, memory]

- name: 密蒙花
  pinyin: Mi Meng Hua
  en: Buddleja officinalis
  synonyms: [蒙花]
  chapter: 其他
  dose: [3, 9]
  nature: 寒
  flavours: [甘]
  channels: [肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 续断
  pinyin: Xu Duan
  en: Dipsacus asperoides
  synonyms: [川断, 川续断, 川断肉]
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [辛, 甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 绵马贯众
  pinyin: Mian Ma Guan Zhong
  en: Mian Ma Guan Zhong
  synonyms: [贯众, 贯仲]
  chapter: 其他
  dose: [4.5, 9]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 绵萆薢
  pinyin: Mian Bi Xie
  en: Dioscorea futschauensis
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [苦]
  channels: [肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 绵马贯众炭
  pinyin: Mian Ma Guan Zhong Tan
  en: Dryopteris crassirhizoma
  synonyms: [贯众炭, 贯仲炭]
  chapter: 其他
  dose: [5, 10]
  toxicity: slight
  nature: 寒
  flavours: [苦, 涩]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 斑蝥
  pinyin: Ban Mao
  en: Mylabris cichorii
  synonyms: [斑猫]
  chapter: 其他
  route: pill
  dose: [0.03, 0.06]
  toxicity: severe
  pregnancy: banned
  nature: 热
  flavours: [辛]
  channels: [肝, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 款冬花
  pinyin: Kuan Dong Hua
  en: Tussilago farfara
  synonyms: [冬花, 款冬]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 葛根
  pinyin: Ge Gen
  en: Kudzu
  synonyms: [干葛, 野葛根, 煨葛根, 粉葛根]
  chapter: 其他
  dose: [10, 15]
  nature: 凉
  flavours: [辛, 甘]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 萹蓄
  pinyin: Bian Xu
  en: Knotgrass Herb
  synonyms: [扁蓄, 萹蓄草]
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [膀胱]
  actions: []
  source: [chp2020, memory]

- name: 葶苈子
  pinyin: Ting Li Zi
  en: Lepidium Seed
  synonyms: [葶苈, 甜葶苈, 苦葶苈, 葶力子]
  chapter: 其他
  dose: [3, 10]
  preparation: 包煎
  nature: 寒
  flavours: [辛, 苦]
  channels: [肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 楮实子
  pinyin: Chu Shi Zi
  en: Paper Mulberry
  synonyms: [楮实]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 硫黄
  pinyin: Liu Huang
  en: Liu Huang
  synonyms: [硫磺, 石硫黄]
  chapter: 其他
  route: pill
  dose: [1.5, 3]
  toxicity: toxic
  pregnancy: caution
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 雄黄
  pinyin: Xiong Huang
  en: Realgar
  synonyms: [明雄黄, 腰黄, 雄黄粉]
  chapter: 其他
  route: pill
  dose: [0.05, 0.1]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 棕榈
  pinyin: Zong Lü
  en: Windmill Palm
  synonyms: [棕榈炭, 棕炭, 陈棕炭, 棕皮, 棕榈皮]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [苦, 涩]
  channels: [大肠, 肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 紫石英
  pinyin: Zi Shi Ying
  en: Amethyst
  chapter: 其他
  dose: [9, 15]
  preparation: 先煎
  nature: 温
  flavours: [甘]
  channels: [心, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 紫花地丁
  pinyin: Zi Hua Di Ding
  en: Philippine Violet
  synonyms: [地丁, 紫地丁, 地丁草]
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [辛, 苦]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 紫花前胡
  pinyin: Zi Hua Qian Hu
  en: Zi Hua Qian Hu
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 紫苏子
  pinyin: Zi Su Zi
  en: Perilla Seed
  synonyms: [苏子, 炒苏子, 炙苏子, 黑苏子]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [大肠, 肺]
  actions: []
  source: [chp2020, memory]

- name: 紫苏梗
  pinyin: Zi Su Geng
  en: Perilla
  synonyms: [苏梗, 老苏梗]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 紫苏叶
  pinyin: Zi Su Ye
  en: Perilla Leaf
  synonyms: [苏叶, 紫苏]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 紫草
  pinyin: Zi Cao
  en: Lithospermum erythrorhizon
  synonyms: [紫草根]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [甘, 咸]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 紫萁贯众
  pinyin: Zi Qi Guan Zhong
  en: Zi Qi Guan Zhong
  chapter: 其他
  dose: [5, 9]
  toxicity: slight
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 紫珠叶
  pinyin: Zi Zhu Ye
  en: Callicarpa formosana Leaf
  chapter: 其他
  dose: [3, 15]
  powder_dose: [1.5, 3]
  nature: 凉
  flavours: [苦, 涩]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 紫菀
  pinyin: Zi Wan
  en: Aster tataricus
  synonyms: [紫苑, 紫菀茸]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 甘, 苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 蛤壳
  pinyin: Ge Qiao
  en: Meretrix lusoria Shell
  synonyms: [海蛤壳, 蛤粉, 海蛤粉]
  chapter: 其他
  dose: [6, 15]
  preparation: 先煎
  nature: 寒
  flavours: [苦, 咸]
  channels: [肺, 肾, 胃]
  actions: []
  source: [chp2020, memory]

- name: 蛤蚧
  pinyin: Ge Jie
  en: Tokay Gecko
  chapter: 其他
  dose: [3, 6]
  piece_grams: 15
  nature: 平
  flavours: [咸]
  channels: [肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 黑豆
  pinyin: Hei Dou
  en: Soybean
  synonyms: [黑大豆, 乌豆]
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: [甘]
  channels: [肾, 脾]
  actions: []
  source: [chp2020, memory]

- name: 黑芝麻
  pinyin: Hei Zhi Ma
  en: Hei Zhi Ma
  synonyms: [黑脂麻]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 锁阳
  pinyin: Suo Yang
  en: Cynomorium songaricum
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [甘]
  channels: [大肠, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 黑种草子
  pinyin: Hei Zhong Cao Zi
  en: Nigella sativa Seed
  chapter: 其他
  dose: [2, 6]
  pregnancy: banned
  nature: 温
  flavours: [辛, 甘]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 筋骨草
  pinyin: Jin Gu Cao
  en: Ajuga decumbens
  synonyms: [白毛夏枯草]
  chapter: 其他
  dose: [15, 30]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 鹅不食草
  pinyin: E Bu Shi Cao
  en: Centipeda minima
  chapter: 其他
  dose: [6, 9]
  nature: 温
  flavours: [辛]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 番泻叶
  pinyin: Fan Xie Ye
  en: Senna alexandrina
  synonyms: [泻叶]
  chapter: 其他
  dose: [2, 6]
  pregnancy: caution
  preparation: 后下
  nature: 寒
  flavours: [甘, 苦]
  channels: [大肠]
  actions: []
  source: [chp2020, memory]

- name: 湖北贝母
  pinyin: Hu Bei Bei Mu
  en: Fritillaria hupehensis
  chapter: 其他
  dose: [3, 9]
  preparation: 冲服
  nature: 寒
  flavours: [甘, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 滑石粉
  pinyin: Hua Shi Fen
  en: Hua Shi Fen
  chapter: 其他
  dose: [10, 20]
  preparation: 包煎
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 滑石
  pinyin: Hua Shi
  en: Talc
  synonyms: [飞滑石, 块滑石, 滑石块]
  chapter: 其他
  dose: [10, 20]
  preparation: 先煎
  nature: 寒
  flavours: [甘]
  channels: [肺, 胃, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 蓍草
  pinyin: Shi Cao
  en: Shi Cao
  chapter: 其他
  dose: [15, 45]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 蓝布正
  pinyin: Lan Bu Zheng
  en: Lan Bu Zheng
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 蓖麻子
  pinyin: Bi Ma Zi
  en: Castor Bean Seed
  chapter: 其他
  dose: [2, 5]
  toxicity: toxic
  nature: 平
  flavours: [辛, 甘]
  channels: [大肠, 肝, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 蒺藜
  pinyin: Ji Li
  en: Puncture Vine
  synonyms: [白蒺藜, 刺蒺藜]
  chapter: 其他
  dose: [6, 10]
  toxicity: slight
  nature: 平
  flavours: [辛, 苦]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 蒲公英
  pinyin: Pu Gong Ying
  en: Dandelion Herb
  synonyms: [公英, 黄花地丁]
  chapter: 其他
  dose: [10, 15]
  nature: 寒
  flavours: [甘, 苦]
  channels: [肝, 胃]
  actions: []
  source: [chp2020, memory]

- name: 蒲黄
  pinyin: Pu Huang
  en: Typha angustifolia
  synonyms: [蒲黄炭]
  chapter: 其他
  dose: [5, 10]
  pregnancy: caution
  preparation: 包煎
  nature: 平
  flavours: [甘]
  channels: [心, 心包, 肝]
  actions: []
  source: [chp2020, memory]

- name: 椿皮
  pinyin: Chun Pi
  en: Tree-of-Heaven Bark
  synonyms: [椿根皮, 椿根白皮, 椿白皮, 樗白皮, 樗根皮]
  chapter: 其他
  dose: [6, 9]
  nature: 寒
  flavours: [苦, 涩]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 槐花
  pinyin: Huai Hua
  en: Japanese Pagoda Tree Flower
  synonyms: [槐米, 槐花米, 槐花炭]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 槐角
  pinyin: Huai Jiao
  en: Japanese Pagoda Tree Fruit
  synonyms: [槐实]
  chapter: 其他
  dose: [6, 9]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 肝]
  actions: []
  source: [chp2020, memory]

- name: 雷丸
  pinyin: Lei Wan
  en: Omphalia lapidescens
  chapter: 其他
  route: pill
  dose: [15, 21]
  powder_intake: [5, 7]
  preparation: 冲服
  nature: 寒
  flavours: [苦]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 路路通
  pinyin: Lu Lu Tong
  en: Chinese Sweet Gum
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 蜈蚣
  pinyin: Wu Gong
  en: Scolopendra mutilans
  synonyms: [川蜈蚣, 百足虫]
  chapter: 其他
  dose: [3, 5]
  piece_grams: 1.5
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 蜂房
  pinyin: Feng Fang
  en: Wasp Nest
  synonyms: [露蜂房]
  chapter: 其他
  dose: [3, 5]
  nature: 平
  flavours: [甘]
  channels: [胃]
  actions: []
  source: [chp2020, memory]

- name: 蜂胶
  pinyin: Feng Jiao
  en: Propolis
  chapter: 其他
  route: pill
  dose: [0.2, 0.6]
  nature: 寒
  flavours: [辛, 苦]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 蜂蜡
  pinyin: Feng La
  en: Beeswax
  synonyms: [黄蜡]
  chapter: 其他
  route: external
  nature: 平
  flavours: [甘]
  channels: [大肠, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 蜂蜜
  pinyin: Feng Mi
  en: Honey
  synonyms: [白蜜, 蜜, 炼蜜]
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: [甘]
  channels: [大肠, 肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 锦灯笼
  pinyin: Jin Deng Long
  en: Jin Deng Long
  synonyms: [挂金灯]
  chapter: 其他
  dose: [5, 9]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 矮地茶
  pinyin: Ai Di Cha
  en: Ai Di Cha
  synonyms: [平地木, 紫金牛]
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 满山红
  pinyin: Man Shan Hong
  en: Rhododendron dauricum
  chapter: 其他
  dose: [25, 50]
  other_doses: {醇浸: [6, 12]}
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 裸花紫珠
  pinyin: Luo Hua Zi Zhu
  en: Callicarpa nudiflora
  chapter: 其他
  dose: [9, 30]
  nature: 平
  flavours: [辛, 苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 滇鸡血藤
  pinyin: Dian Ji Xue Teng
  en: Dian Ji Xue Teng
  chapter: 其他
  dose: [15, 30]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 蔓荆子
  pinyin: Man Jing Zi
  en: Vitex trifolia Seed
  synonyms: [蔓荆, 蔓京子]
  chapter: 其他
  dose: [5, 10]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肺, 膀胱]
  actions: []
  source: [chp2020, memory]

- name: 榧子
  pinyin: Fei Zi
  en: Torreya grandis
  synonyms: [香榧子]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 蓼大青叶
  pinyin: Liao Da Qing Ye
  en: Liao Da Qing Ye
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 槟榔
  pinyin: Bin Lang
  en: Areca Nut
  synonyms: [大腹子, 花槟榔, 槟榔片, 海南子, 大白, 槟片]
  chapter: 其他
  dose: [3, 10]
  other_doses: {驱绦虫: [30, 60], 驱姜片虫: [30, 60]}
  nature: 温
  flavours: [辛, 苦]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 榼藤子
  pinyin: Ke Teng Zi
  en: Entada phaseoloides Seed
  chapter: 其他
  dose: [10, 15]
  toxicity: slight
  nature: 平
  flavours: [甘, 涩]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 焦槟榔
  pinyin: Jiao Bin Lang
  en: Charred Areca Nut
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 酸枣仁
  pinyin: Suan Zao Ren
  en: Paliurus spina-christi
  synonyms: [枣仁, 炒枣仁, 熟枣仁]
  chapter: 其他
  dose: [10, 15]
  nature: 温
  flavours: [甘, 酸]
  channels: [心, 肝, 胆]
  actions: []
  source: [chp2020, memory]

- name: 磁石
  pinyin: Ci Shi
  en: Magnetite
  synonyms: [灵磁石, 活磁石]
  chapter: 其他
  dose: [9, 30]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [心, 肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 豨莶草
  pinyin: Xi Xian Cao
  en: Sigesbeckia orientalis
  synonyms: [豨莶, 稀莶草, 豨签草]
  chapter: 其他
  dose: [9, 12]
  nature: 寒
  flavours: [辛, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 蜘蛛香
  pinyin: Zhi Zhu Xiang
  en: Valeriana jatamansi
  chapter: 其他
  dose: [3, 6]
  nature: 温
  flavours: [辛, 苦]
  channels: [心, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 蝉蜕
  pinyin: Chan Tui
  en: Cryptotympana atrata Slough
  synonyms: [蝉衣, 蝉退, 净蝉衣, 虫衣, 蝉壳]
  chapter: 其他
  dose: [3, 6]
  nature: 凉
  flavours: [甘, 咸]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 辣椒
  pinyin: La Jiao
  en: Capsicum annuum
  chapter: 其他
  dose: [0.9, 2.4]
  nature: 热
  flavours: [辛]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 罂粟壳
  pinyin: Ying Su Qiao
  en: Opium Poppy Hull
  synonyms: [米壳, 御米壳, 粟壳]
  chapter: 其他
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 平
  flavours: [酸, 涩]
  channels: [大肠, 肺, 肾]
  actions: []
  source: [chp2020, memory]

- name: 漏芦
  pinyin: Lou Lu
  en: Leuzea uniflora
  synonyms: [祁州漏芦]
  chapter: 其他
  dose: [5, 9]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [胃]
  actions: []
  source: [chp2020, memory]

- name: 赭石
  pinyin: Zhe Shi
  en: Hematite
  synonyms: [代赭石, 代赭]
  chapter: 其他
  dose: [9, 30]
  pregnancy: caution
  preparation: 先煎
  nature: 寒
  flavours: [苦]
  channels: [心, 肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 蕲蛇
  pinyin: Qi She
  en: Deinagkistrodon acutus
  synonyms: [大白花蛇, 五步蛇]
  chapter: 其他
  dose: [3, 9]
  powder_dose: [2, 4.5]
  powder_intake: [1, 1.5]
  toxicity: toxic
  nature: 温
  flavours: [甘, 咸]
  channels: [肝]
  actions: []
  source: [chp2020, memory]

- name: 蕤仁
  pinyin: Rui Ren
  en: Prinsepia uniflora
  chapter: 其他
  dose: [5, 9]
  nature: 寒
  flavours: [甘]
  channels: [心, 肝]
  actions: []
  source: [chp2020, memory]

- name: 槲寄生
  pinyin: Hu Ji Sheng
  en: Viscum coloratum
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘, 苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 暴马子皮
  pinyin: Bao Ma Zi Pi
  en: Syringa reticulata
  chapter: 其他
  dose: [30, 45]
  nature: 寒
  flavours: [苦]
  channels: [肺]
  actions: []
  source: [chp2020, memory]

- name: 稻芽
  pinyin: Dao Ya
  en: Rice
  chapter: 其他
  dose: [9, 15]
  nature: 温
  flavours: [甘]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 墨旱莲
  pinyin: Mo Han Lian
  en: Eclipta prostrata
  synonyms: [旱莲草, 旱莲, 鳢肠]
  chapter: 其他
  dose: [6, 12]
  nature: 寒
  flavours: [甘, 酸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 僵蚕
  pinyin: Jiang Can
  en: Silkworm
  synonyms: [白僵蚕, 天虫, 姜蚕, 僵虫]
  chapter: 其他
  dose: [5, 10]
  nature: 平
  flavours: [辛, 咸]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 薤白
  pinyin: Xie Bai
  en: Allium macrostemon
  synonyms: [薤白头]
  chapter: 其他
  dose: [5, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [大肠, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 鹤虱
  pinyin: He Shi
  en: Carpesium abrotanoides
  chapter: 其他
  dose: [3, 9]
  toxicity: slight
  nature: 平
  flavours: [辛, 苦]
  channels: [胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 薏苡仁
  pinyin: Yi Yi Ren
  en: Job's Tears Kernel
  synonyms: [薏仁, 苡仁, 薏米, 苡米, 米仁, 薏仁米, 生苡仁, 生薏仁, 薏苡, 苡仁米]
  chapter: 其他
  dose: [9, 30]
  pregnancy: caution
  nature: 凉
  flavours: [甘]
  channels: [肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 薄荷
  pinyin: Bo He
  en: Mentha x piperita
  synonyms: [薄荷叶, 苏薄荷, 南薄荷]
  chapter: 其他
  dose: [3, 6]
  preparation: 后下
  nature: 凉
  flavours: [辛]
  channels: [肝, 肺]
  actions: []
  source: [chp2020, memory]

- name: 橘红
  pinyin: Ju Hong
  en: Red Tangerine Peel
  synonyms: [桔红, 广橘红]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛, 苦]
  channels: [肺, 脾]
  actions: []
  source: [chp2020, memory]

- name: 颠茄草
  pinyin: Dian Qie Cao
  en: Dian Qie Cao
  chapter: 其他
  route: extract
  toxicity: toxic
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 橘核
  pinyin: Ju He
  en: Tangerine Seed
  synonyms: [桔核]
  chapter: 其他
  dose: [3, 9]
  nature: 平
  flavours: [苦]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 藏菖蒲
  pinyin: Zang Chang Pu
  en: Zang Chang Pu
  chapter: 其他
  dose: [3, 6]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 檀香
  pinyin: Tan Xiang
  en: Sandalwood
  synonyms: [白檀香]
  chapter: 其他
  dose: [2, 5]
  nature: 温
  flavours: [辛]
  channels: [心, 肺, 胃, 脾]
  actions: []
  source: [chp2020, memory]

- name: 藁本
  pinyin: Gao Ben
  en: Ligusticum jeholense
  synonyms: [川藁本, 槁本]
  chapter: 其他
  dose: [3, 10]
  nature: 温
  flavours: [辛]
  channels: [膀胱]
  actions: []
  source: [chp2020, memory]

- name: 翼首草
  pinyin: Yi Shou Cao
  en: Pterocephalus hookeri
  chapter: 其他
  dose: [1, 3]
  toxicity: slight
  nature: 寒
  flavours: [苦]
  channels: []
  actions: []
  source: [chp2020, memory]

- name: 藕节
  pinyin: Ou Jie
  en: Sacred Lotus
  synonyms: [藕节炭]
  chapter: 其他
  dose: [9, 15]
  nature: 平
  flavours: [甘, 涩]
  channels: [肝, 肺, 胃]
  actions: []
  source: [chp2020, memory]

- name: 覆盆子
  pinyin: Fu Pen Zi
  en: Rubus chingii
  synonyms: [复盆子]
  chapter: 其他
  dose: [6, 12]
  nature: 温
  flavours: [甘, 酸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 翻白草
  pinyin: Fan Bai Cao
  en: Potentilla discolor
  chapter: 其他
  dose: [9, 15]
  nature: 寒
  flavours: [苦]
  channels: [大肠, 胃]
  actions: []
  source: [chp2020, memory]

- name: 瞿麦
  pinyin: Qu Mai
  en: Fringed Pink Herb
  chapter: 其他
  dose: [9, 15]
  pregnancy: caution
  nature: 寒
  flavours: [苦]
  channels: [小肠, 心]
  actions: []
  source: [chp2020, memory]

- name: 蟾酥
  pinyin: Chan Su
  en: Toad Venom
  chapter: 其他
  route: pill
  dose: [0.015, 0.03]
  toxicity: toxic
  pregnancy: caution
  nature: 温
  flavours: [辛]
  channels: [心]
  actions: []
  source: [chp2020, memory]

- name: 麝香
  pinyin: She Xiang
  en: Moschus berezovskii
  synonyms: [元寸, 当门子, 寸香, 元寸香]
  chapter: 其他
  route: pill
  dose: [0.03, 0.1]
  pregnancy: banned
  nature: 温
  flavours: [辛]
  channels: [心, 脾]
  actions: []
  source: [chp2020, memory]

- name: 鳖甲
  pinyin: Bie Jia
  en: Softshell Turtle Shell
  synonyms: [别甲]
  chapter: 其他
  dose: [9, 24]
  preparation: 先煎
  nature: 寒
  flavours: [咸]
  channels: [肝, 肾]
  actions: []
  source: [chp2020, memory]

- name: 生地黄
  pinyin: Sheng Di Huang
  en: Sheng Di Huang
  synonyms: [地黄, 生地, 干地黄, 干生地, 大生地, 细生地, 怀生地, 小生地]
  chapter: 其他
  dose: [10, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]
