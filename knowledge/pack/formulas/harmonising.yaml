# 和解剂: formulas that harmonise.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 小柴胡汤
  en: Minor Bupleurum Decoction
  origin: 伤寒论
  herbs: {柴胡: 10, 黄芩: 9, 法半夏: 9, 生姜: 9, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 和解少阳
  treats: [邪入少阳, 热结血室]
  signs: [寒热往来, 胸胁苦满, 食少, 心烦, 恶心, 口苦, 咽干, 目眩, 苔薄白, 脉弦]
  modifications:
    - {when: [口渴], add: {天花粉: 12}, remove: [法半夏], why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [腹痛], add: {白芍: 12}, remove: [黄芩], why: 缓急止痛, why_en: to relax spasm and relieve pain}
    - {when: [痰稀], add: {五味子: 6, 干姜: 6}, remove: [人参, 生姜, 大枣], why: 温肺止咳, why_en: to warm the lung and stop cough}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 大柴胡汤
  en: Major Bupleurum Decoction
  origin: 金匮要略
  herbs: {柴胡: 10, 黄芩: 9, 大黄: 6, 枳实: 9, 白芍: 9, 法半夏: 9, 生姜: 10, 大枣: 9}
  actions: 和解少阳，内泻热结
  treats: [少阳阳明合病, 胆腑郁热, 肝胆瘀滞]
  signs: [寒热往来, 胸胁苦满, 呕吐, 胃脘胀痛, 便秘, 口苦, 苔黄, 脉弦数]
  modifications:
    - {when: [黄疸], add: {茵陈: 15, 栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 蒿芩清胆汤
  en: Sweet Wormwood and Scutellaria Gallbladder-Clearing Decoction
  origin: 重订通俗伤寒论
  herbs: {青蒿: 6, 黄芩: 9, 竹茹: 9, 法半夏: 5, 枳壳: 5, 陈皮: 5, 赤茯苓: 10, 滑石: 10, 青黛: 2, 甘草: 2}
  notes: {青黛: 包煎}
  actions: 清胆利湿，和胃化痰
  treats: [胆腑郁热]
  signs: [寒热往来, 口苦, 胸闷, 反酸, 呕吐, 胁胀, 小便短赤, 舌红, 苔腻, 脉弦滑数]
  modifications:
    - {when: [黄疸], add: {茵陈: 15, 栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]

- name: 四逆散
  en: Frigid Extremities Powder
  origin: 伤寒论
  herbs: {柴胡: 6, 白芍: 6, 枳实: 6, 炙甘草: 6}
  actions: 透邪解郁，疏肝理脾
  treats: [肝郁气滞, 肝郁脾虚, 肝胃不和]
  signs: [手足不温, 胁胀, 腹痛, 里急后重, 脉弦]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
  source: [szjg, formula-textbook, memory]

- name: 逍遥散
  en: Free Wanderer Powder
  synonyms: [逍遥丸]
  origin: 太平惠民和剂局方
  herbs: {柴胡: 9, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 薄荷: 3, 煨姜: 3, 炙甘草: 5}
  actions: 疏肝解郁，养血健脾
  treats: [肝郁脾虚, 肝郁血虚, 肝郁气滞, 气血失调]
  signs: [胁痛, 头痛, 目眩, 咽干, 神疲, 食少, 月经不调, 乳房胀痛, 情志抑郁, 脉弦细]
  modifications:
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 丹栀逍遥散
  en: Moutan and Gardenia Free Wanderer Powder
  synonyms: [加味逍遥散, 加味逍遥丸, 丹栀逍遥丸]
  origin: 内科摘要
  herbs: {柴胡: 9, 牡丹皮: 9, 栀子: 9, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 炙甘草: 3}
  actions: 养血健脾，疏肝清热
  treats: [肝郁化火, 肝热脾虚, 肝郁湿热, 肝郁血热]
  signs: [急躁易怒, 胁痛, 潮热, 头痛, 口干, 口苦, 月经先期, 舌红, 苔薄黄, 脉弦数]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 痛泻要方
  en: Important Formula for Painful Diarrhoea
  synonyms: [白术芍药散]
  origin: 丹溪心法
  herbs: {白术: 12, 白芍: 10, 陈皮: 6, 防风: 6}
  actions: 补脾柔肝，祛湿止泻
  treats: [肝郁脾虚, 肝旺脾虚]
  signs: [腹痛, 肠鸣, 泄泻, 泻后痛减, 胁胀, 苔薄白, 脉弦]
  modifications:
    - {when: [久泻], add: {升麻: 6}, why: 升阳止泻, why_en: to raise yang and stop diarrhoea}
    - {when: [苔黄腻], add: {黄连: 3}, why: 清热燥湿, why_en: to clear heat and dry damp}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 半夏泻心汤
  en: Pinellia Heart-Draining Decoction
  origin: 伤寒论
  herbs: {法半夏: 9, 干姜: 9, 黄芩: 9, 黄连: 3, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 寒热平调，散结除痞
  treats: [寒热错杂, 胃热脾虚, 胃热肠寒]
  signs: [脘痞, 呕吐, 肠鸣, 泄泻, 口苦, 苔黄腻]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, formula-textbook, memory]

- name: 柴胡桂枝汤
  en: Bupleurum and Cinnamon Twig Decoction
  origin: 伤寒论
  herbs: {柴胡: 10, 桂枝: 6, 黄芩: 6, 白芍: 6, 法半夏: 6, 人参: 5, 生姜: 6, 大枣: 6, 炙甘草: 3}
  actions: 和解少阳，调和营卫
  treats: [太阳少阳合病]
  signs: [发热, 恶寒, 关节痛, 恶心, 脘痞, 苔薄白, 脉浮弦]
  modifications:
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [classics, memory]

- name: 柴胡桂枝干姜汤
  en: "Bupleurum, Cinnamon Twig and Dried Ginger Decoction"
  origin: 伤寒论
  herbs: {柴胡: 10, 黄芩: 9, 桂枝: 9, 干姜: 6, 天花粉: 12, 牡蛎: 12, 炙甘草: 6}
  actions: 和解少阳，温化水饮
  treats: [胆热脾寒]
  signs: [寒热往来, 胸胁苦满, 口渴, 心烦, 小便不利, 便溏, 脉弦]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, memory]

- name: 柴胡加龙骨牡蛎汤
  en: Bupleurum Decoction with Dragon Bone and Oyster Shell
  origin: 伤寒论
  herbs: {柴胡: 10, 黄芩: 6, 龙骨: 15, 牡蛎: 15, 桂枝: 6, 茯苓: 10, 法半夏: 9, 人参: 5, 大黄: 6, 生姜: 5, 大枣: 6}
  notes: {大黄: 后下}
  remark: 原方有铅丹，有毒，今不用。
  remark_en: "The original has red lead, which is toxic and left out."
  actions: 和解少阳，重镇安神
  treats: [胆郁痰扰]
  signs: [胸闷, 烦躁, 易惊, 失眠, 小便不利, 身重, 脉弦]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [便溏], add: {白术: 12}, remove: [大黄], why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 柴枳半夏汤
  en: "Bupleurum, Bitter Orange and Pinellia Decoction"
  origin: 医学入门
  herbs: {柴胡: 10, 黄芩: 9, 法半夏: 9, 瓜蒌子: 10, 枳壳: 9, 桔梗: 6, 苦杏仁: 9, 青皮: 6, 甘草: 3}
  actions: 和解宣利
  treats: [饮停胸胁]
  signs: [寒热往来, 咳嗽, 胸胁痛, 口苦, 干呕, 苔薄黄, 脉弦数]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, memory]

- name: 达原饮
  en: Membrane-Source-Reaching Drink
  origin: 温疫论
  herbs: {槟榔: 6, 厚朴: 3, 草果: 3, 知母: 6, 白芍: 6, 黄芩: 3, 甘草: 2}
  actions: 开达膜原，辟秽化浊
  treats: [邪伏膜原]
  signs: [寒战, 高热, 胸闷, 恶心, 头痛, 烦躁, 苔如积粉, 脉弦数]
  modifications:
    - {when: [胁痛, 口苦], add: {柴胡: 9}, why: 和解少阳, why_en: to harmonise the lesser yang}
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
  source: [szjg, formula-textbook, memory]

- name: 截疟七宝饮
  en: Malaria-Checking Seven Treasures Drink
  origin: 杨氏家藏方
  herbs: {常山: 5, 草果: 3, 槟榔: 3, 厚朴: 3, 青皮: 3, 陈皮: 3, 炙甘草: 2}
  actions: 燥湿祛痰，理气截疟
  treats: [邪伏膜原]
  signs: [寒战, 高热, 寒热往来, 头痛, 苔白腻, 脉弦滑]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [memory]

- name: 何人饮
  en: Fleeceflower and Ginseng Drink
  origin: 景岳全书
  herbs: {制何首乌: 12, 人参: 9, 当归: 9, 陈皮: 6, 煨姜: 6}
  actions: 补气血，截虚疟
  treats: [气血两虚]
  signs: [寒热往来, 乏力, 面色萎黄, 消瘦, 舌淡, 脉细无力]
  modifications:
    - {when: [低热], add: {青蒿: 10, 白薇: 10}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [szjg, memory]

- name: 当归芍药散
  en: Angelica and Peony Powder
  origin: 金匮要略
  herbs: {白芍: 15, 当归: 9, 川芎: 6, 白术: 12, 茯苓: 12, 泽泻: 10}
  actions: 养肝和血，健脾祛湿
  treats: [肝郁脾虚, 肝脾两虚]
  signs: [腹痛, 头晕, 下肢水肿, 小便不利, 带下量多, 舌淡, 苔白腻, 脉弦细]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [带下量多], add: {芡实: 15, 海螵蛸: 10}, why: 收涩止带, why_en: to restrain vaginal discharge}
  source: [szjg, memory]

- name: 芍药甘草汤
  en: Peony and Liquorice Decoction
  origin: 伤寒论
  herbs: {白芍: 15, 炙甘草: 10}
  actions: 养血柔筋，缓急止痛
  treats: [肝血虚, 血不荣筋, 肝胃阴虚]
  signs: [转筋, 四肢拘急, 腹痛, 脉弦]
  modifications:
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, memory]

- name: 黄连汤
  en: Coptis Decoction
  origin: 伤寒论
  herbs: {黄连: 5, 干姜: 9, 桂枝: 9, 法半夏: 9, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 平调寒热，和胃降逆
  treats: [上热下寒, 胃热肠寒]
  signs: [胸中烦热, 恶心, 呕吐, 腹痛, 肠鸣, 泄泻, 脉弦]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [classics, memory]

- name: 生姜泻心汤
  en: Fresh Ginger Heart-Draining Decoction
  origin: 伤寒论
  herbs: {生姜: 10, 法半夏: 9, 黄芩: 9, 黄连: 3, 干姜: 3, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 和胃消痞，宣散水气
  treats: [寒热错杂]
  signs: [脘痞, 嗳腐, 肠鸣, 泄泻]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [classics, memory]

- name: 甘草泻心汤
  en: Liquorice Heart-Draining Decoction
  origin: 伤寒论
  herbs: {炙甘草: 10, 黄芩: 9, 黄连: 3, 法半夏: 9, 干姜: 9, 人参: 6, 大枣: 9}
  actions: 和胃补中，降逆消痞
  treats: [寒热错杂]
  signs: [脘痞, 泄泻, 完谷不化, 干呕, 心烦, 口疮]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [szjg, memory]

- name: 化肝煎
  en: Liver-Transforming Brew
  origin: 景岳全书
  herbs: {青皮: 6, 陈皮: 6, 白芍: 9, 牡丹皮: 6, 栀子: 6, 泽泻: 6, 浙贝母: 9}
  actions: 疏肝泄热和胃
  treats: [肝胃郁热, 肝郁化火]
  signs: [胃脘灼痛, 胁痛, 急躁易怒, 反酸, 嘈杂, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 滋水清肝饮
  en: Water-Enriching Liver-Clearing Drink
  origin: 医宗己任编
  herbs: {熟地黄: 12, 山茱萸: 9, 山药: 15, 柴胡: 6, 栀子: 9, 牡丹皮: 9, 当归: 9, 白芍: 9, 酸枣仁: 12, 茯苓: 10, 泽泻: 9}
  actions: 滋阴养血，清热疏肝
  treats: [肝郁阴虚, 肝郁肾虚, 肝热阴虚]
  signs: [胁痛, 头晕, 耳鸣, 失眠, 急躁易怒, 腰膝酸软, 口干, 舌红, 少苔, 脉弦细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [头胀痛], add: {石决明: 20, 牛膝: 12}, why: 平肝潜阳, why_en: to calm the liver and subdue yang}
  source: [szjg, memory]

- name: 柴胡截疟饮
  en: Bupleurum Malaria-Checking Drink
  origin: 医宗金鉴
  herbs: {柴胡: 10, 黄芩: 9, 常山: 6, 槟榔: 6, 法半夏: 9, 人参: 5, 乌梅: 6, 桃仁: 6, 生姜: 6, 大枣: 6, 甘草: 3}
  actions: 祛邪截疟，和解表里
  treats: [邪入少阳]
  signs: [寒战, 高热, 寒热往来, 头痛, 汗出, 脉弦]
  modifications:
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [szjg, memory]

- name: 清肝达郁汤
  en: Liver-Clearing Constraint-Releasing Decoction
  origin: 重订通俗伤寒论
  herbs: {栀子: 9, 牡丹皮: 6, 柴胡: 3, 菊花: 5, 薄荷: 3, 当归: 6, 白芍: 6, 橘叶: 6, 陈皮: 3, 炙甘草: 2}
  actions: 清肝泄火，疏郁宣气
  treats: [肝郁化火]
  signs: [胁痛, 急躁易怒, 头痛, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [memory]

- name: 黑逍遥散
  en: Black Free Wanderer Powder
  origin: 医略六书
  herbs: {柴胡: 6, 熟地黄: 15, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 薄荷: 3, 生姜: 3, 甘草: 3}
  actions: 疏肝健脾，养血调经
  treats: [肝郁血虚]
  signs: [痛经, 胁痛, 头晕, 月经量少, 舌淡, 脉弦虚]
  modifications:
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 柴平汤
  en: Bupleurum Stomach-Calming Decoction
  origin: 景岳全书
  herbs: {柴胡: 9, 黄芩: 6, 苍术: 9, 厚朴: 6, 法半夏: 9, 陈皮: 6, 人参: 3, 生姜: 6, 大枣: 6, 甘草: 3}
  actions: 和解少阳，祛湿和胃
  treats: [邪入少阳]
  signs: [寒热往来, 身痛, 身重, 脘痞, 苔白腻, 脉濡]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 柴胡陷胸汤
  en: Bupleurum Chest-Draining Decoction
  origin: 重订通俗伤寒论
  herbs: {柴胡: 6, 黄芩: 6, 黄连: 3, 瓜蒌子: 15, 法半夏: 9, 枳实: 5, 桔梗: 3, 生姜汁: 3}
  actions: 和解清热，涤痰宽胸
  treats: [痰热结胸]
  signs: [寒热往来, 胸闷, 胁痛, 口苦, 痰黄, 苔黄腻, 脉弦滑数]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 附子泻心汤
  en: Aconite Heart-Draining Decoction
  origin: 伤寒论
  herbs: {大黄: 6, 黄连: 3, 黄芩: 3, 附子: 6}
  remark: 原方三黄以沸水浸泡取汁，附子另行久煎后兑入。
  remark_en: "In the original the three bitter herbs are steeped in boiling water, and 附子 is boiled long, apart, and mixed in."
  actions: 泻热消痞，扶阳固表
  treats: [太阳痞]
  signs: [脘痞, 恶寒, 汗出]
  modifications:
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [szjg, memory]

- name: 干姜黄芩黄连人参汤
  en: "Dried Ginger, Scutellaria, Coptis and Ginseng Decoction"
  origin: 伤寒论
  herbs: {黄连: 5, 黄芩: 9, 干姜: 9, 人参: 9}
  actions: 清上温下
  treats: [胃热肠寒]
  signs: [食入即吐, 泄泻, 口苦, 苔薄黄]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [classics, memory]

- name: 奔豚汤
  en: Running Piglet Decoction
  origin: 金匮要略
  herbs: {桑白皮: 12, 葛根: 15, 黄芩: 6, 法半夏: 9, 当归: 6, 川芎: 6, 白芍: 6, 生姜: 10, 甘草: 6}
  remark: 原方用甘李根白皮，今多以桑白皮代之。
  remark_en: The original has plum root bark; 桑白皮 is the usual stand-in.
  actions: 养血平肝，和胃降逆
  treats: [肝郁气逆]
  signs: [气上冲胸, 腹痛, 寒热往来, 脉弦]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [memory]

- name: 清瘴汤
  en: Miasma-Clearing Decoction
  origin: 验方
  herbs: {青蒿: 12, 柴胡: 9, 茯苓: 10, 知母: 9, 陈皮: 6, 法半夏: 9, 黄芩: 9, 黄连: 3, 枳实: 6, 常山: 5, 竹茹: 9, 滑石: 15, 甘草: 3}
  actions: 解毒除瘴，清热保津
  treats: [疫毒侵袭]
  signs: [高热, 头痛, 面红目赤, 烦渴, 呕吐, 舌红绛, 苔黄腻, 脉洪数]
  modifications:
    - {when: [口渴], add: {生地黄: 15, 石斛: 12}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]
