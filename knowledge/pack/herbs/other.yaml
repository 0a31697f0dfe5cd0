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
  synonyms: [地黄, 生地]
  chapter: 其他
  dose: [10, 15]
  nature: 平
  flavours: []
  channels: []
  actions: []
  source: [chp2020, memory]
