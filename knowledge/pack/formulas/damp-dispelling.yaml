# 祛湿剂: formulas that dispel damp.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 平胃散
  en: Stomach-Calming Powder
  origin: 简要济众方
  herbs: {苍术: 9, 厚朴: 9, 陈皮: 6, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 燥湿运脾，行气和胃
  treats: [湿困脾胃, 寒湿困脾]
  signs: [腹胀, 脘痞, 食少, 口淡, 恶心, 身重, 便溏, 苔白腻, 脉缓]
  modifications:
    - {when: [苔黄腻], add: {黄连: 3, 黄芩: 9}, why: 清热燥湿, why_en: to clear heat and dry damp}
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, formula-textbook, memory]

- name: 藿香正气散
  en: Patchouli Qi-Righting Powder
  origin: 太平惠民和剂局方
  herbs: {广藿香: 10, 半夏曲: 9, 陈皮: 6, 白术: 9, 茯苓: 10, 大腹皮: 6, 厚朴: 6, 紫苏叶: 6, 白芷: 6, 桔梗: 6, 生姜: 3, 大枣: 6, 炙甘草: 6}
  actions: 解表化湿，理气和中
  treats: [寒湿犯表, 寒湿困脾, 暑湿袭表, 阴暑, 外邪犯胃, 肠道寒湿]
  signs: [恶寒, 发热, 头痛, 脘痞, 腹痛, 恶心, 呕吐, 泄泻, 苔白腻, 脉濡]
  modifications:
    - {when: [无汗], add: {香薷: 6}, why: 解表散寒, why_en: to release the exterior and disperse cold}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [szjg, formula-textbook, memory]

- name: 茵陈蒿汤
  en: Virgate Wormwood Decoction
  origin: 伤寒论
  herbs: {茵陈: 15, 栀子: 10, 大黄: 6}
  actions: 清热利湿退黄
  treats: [肝胆湿热, 肝胆热毒, 热重于湿, 湿热发黄, 疫毒发黄, 肠胃湿热]
  signs: [黄疸, 黄色鲜明, 发热, 口渴, 恶心, 腹胀, 小便短赤, 便秘, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [胁痛], add: {柴胡: 9, 郁金: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [小便短赤], add: {滑石: 15, 淡竹叶: 9}, why: 清热利尿, why_en: to clear heat and promote urination}
  source: [szjg, formula-textbook, memory]

- name: 八正散
  en: Eight-Corrections Powder
  origin: 太平惠民和剂局方
  herbs: {滑石: 15, 木通: 6, 萹蓄: 9, 瞿麦: 9, 车前子: 9, 栀子: 9, 大黄: 6, 灯心草: 2, 炙甘草: 6}
  remark: 木通须用木通科木通，不可用关木通。
  remark_en: "木通 must be Akebia stem, never the withdrawn 关木通."
  actions: 清热泻火，利水通淋
  treats: [膀胱湿热, 膀胱湿热血瘀]
  signs: [尿频, 尿急, 尿痛, 小便短赤, 小腹胀, 口干, 苔黄腻, 脉滑数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿有砂石], add: {金钱草: 30, 海金沙: 15, 鸡内金: 10}, why: 通淋排石, why_en: to relieve strangury and expel stones}
    - {when: [小便浑浊], add: {粉萆薢: 12, 石菖蒲: 6}, why: 分清化浊, why_en: to separate the clear from the turbid}
    - {when: [寒热往来], add: {柴胡: 10, 黄芩: 10}, why: 和解少阳, why_en: to harmonise the lesser yang}
  source: [szjg, formula-textbook, memory]

- name: 三仁汤
  en: Three Kernels Decoction
  origin: 温病条辨
  herbs: {苦杏仁: 10, 豆蔻: 6, 薏苡仁: 18, 滑石: 18, 通草: 5, 竹叶: 6, 法半夏: 9, 厚朴: 6}
  actions: 宣畅气机，清利湿热
  treats: [湿重于热, 上焦湿热, 湿热蕴结, 暑湿, 三焦湿热]
  signs: [头痛, 恶寒, 身重, 身热不扬, 午后发热, 胸闷, 食少, 口不渴, 苔白腻, 脉濡]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [寒热往来], add: {青蒿: 10, 草果: 5}, why: 和解化湿, why_en: to harmonise and transform damp}
  source: [formula-textbook, memory]

- name: 甘露消毒丹
  en: Sweet Dew Toxin-Dispersing Elixir
  origin: 医效秘传
  herbs: {滑石: 15, 茵陈: 12, 黄芩: 10, 石菖蒲: 6, 广藿香: 6, 豆蔻: 5, 木通: 5, 连翘: 6, 射干: 5, 川贝母: 5, 薄荷: 4}
  actions: 利湿化浊，清热解毒
  treats: [湿热蕴毒, 湿热蒸鼻, 湿热蒸口, 气分湿热, 邪犯肺脾, 湿热蕴结, 湿热并重, 三焦湿热]
  signs: [发热, 身重, 胸闷, 腹胀, 咽喉肿痛, 黄疸, 口渴, 小便短赤, 苔黄腻, 脉濡数]
  modifications:
    - {when: [黄疸], add: {栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [咽喉肿痛], add: {板蓝根: 15}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [szjg, formula-textbook, memory]

- name: 二妙散
  en: Two Marvels Powder
  synonyms: [二妙丸]
  origin: 丹溪心法
  herbs: {黄柏: 12, 苍术: 9}
  actions: 清热燥湿
  treats: [湿热下注]
  signs: [关节红肿, 下肢痿软, 带下色黄, 湿疹, 小便短赤, 苔黄腻]
  modifications:
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [带下色黄], add: {椿皮: 9}, why: 清热止带, why_en: to clear heat and stop vaginal discharge}
  source: [szjg, formula-textbook, memory]

- name: 四妙丸
  en: Four Marvels Pill
  synonyms: [四妙散]
  origin: 成方便读
  herbs: {黄柏: 12, 苍术: 9, 牛膝: 12, 薏苡仁: 30}
  actions: 清热利湿，舒筋壮骨
  treats: [湿热下注, 湿热阻痹, 湿热犯腰, 湿热瘀阻]
  signs: [关节红肿, 关节痛, 下肢痿软, 肢体麻木, 腰痛, 小便短赤, 苔黄腻, 脉濡数]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [chp-formulas, memory]

- name: 五苓散
  en: Five-Ingredient Poria Powder
  origin: 伤寒论
  herbs: {泽泻: 10, 猪苓: 9, 茯苓: 10, 白术: 9, 桂枝: 6}
  actions: 利水渗湿，温阳化气
  treats: [太阳蓄水, 水湿浸渍, 水饮内停, 血瘀水停, 阳虚水泛]
  signs: [小便不利, 水肿, 口渴, 水入即吐, 泄泻, 头晕, 苔白滑, 脉浮]
  modifications:
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [水肿], add: {大腹皮: 10, 桑白皮: 10}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [szjg, formula-textbook, memory]

- name: 猪苓汤
  en: Polyporus Decoction
  origin: 伤寒论
  herbs: {猪苓: 10, 茯苓: 10, 泽泻: 10, 滑石: 10, 阿胶: 9}
  actions: 利水渗湿，养阴清热
  treats: [水热互结, 阴虚湿热, 阴虚水停]
  signs: [小便不利, 发热, 口渴, 心烦, 失眠, 尿血, 尿痛, 舌红, 脉细数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
  source: [szjg, formula-textbook, memory]

- name: 苓桂术甘汤
  en: "Poria, Cinnamon Twig, Atractylodes and Liquorice Decoction"
  synonyms: [茯苓桂枝白术甘草汤]
  origin: 金匮要略
  herbs: {茯苓: 15, 桂枝: 9, 白术: 9, 炙甘草: 6}
  actions: 温阳化饮，健脾利水
  treats: [痰饮停胃, 水气凌心, 心脾阳虚, 心肺阳虚, 水饮内停, 阳虚饮停]
  signs: [胸胁胀满, 头晕, 目眩, 心悸, 气短, 咳嗽, 苔白滑, 脉弦滑]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [水肿], add: {泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, formula-textbook, memory]

- name: 真武汤
  en: True Warrior Decoction
  origin: 伤寒论
  herbs: {附子: 9, 茯苓: 12, 白术: 9, 生姜: 9, 白芍: 9}
  actions: 温阳利水
  treats: [阳虚水泛, 心肾阳虚, 水气凌心, 肾虚水泛, 阳虚湿阻]
  signs: [水肿, 小便不利, 畏寒, 肢冷, 身重, 心悸, 头晕, 泄泻, 舌淡胖, 苔白滑, 脉沉细]
  modifications:
    - {when: [咳嗽, 痰稀], add: {干姜: 6, 细辛: 3, 五味子: 6}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [泄泻], add: {干姜: 6}, remove: [白芍], why: 温中散寒, why_en: to warm the centre and disperse cold}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [szjg, formula-textbook, memory]

- name: 实脾散
  en: Spleen-Firming Powder
  synonyms: [实脾饮]
  origin: 重订严氏济生方
  herbs: {附子: 6, 干姜: 6, 茯苓: 15, 白术: 12, 木瓜: 6, 厚朴: 6, 木香: 6, 槟榔: 6, 草果: 6, 生姜: 6, 大枣: 6, 炙甘草: 3}
  actions: 温阳健脾，行气利水
  treats: [脾虚水泛, 脾肾阳虚, 阳虚湿阻]
  signs: [下肢水肿, 肢冷, 口不渴, 腹胀, 便溏, 尿少, 苔白腻, 脉沉迟]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [水肿], add: {泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [formula-textbook, memory]

- name: 完带汤
  en: Discharge-Ending Decoction
  origin: 傅青主女科
  herbs: {白术: 12, 山药: 30, 人参: 6, 苍术: 9, 车前子: 9, 白芍: 15, 陈皮: 3, 柴胡: 3, 荆芥穗炭: 5, 甘草: 3}
  actions: 补脾疏肝，化湿止带
  treats: [脾虚湿困, 带脉不固]
  signs: [带下量多, 带下色白, 带下清稀, 乏力, 便溏, 舌淡, 苔白, 脉濡弱]
  modifications:
    - {when: [带下量多], add: {芡实: 15, 海螵蛸: 10}, why: 收涩止带, why_en: to restrain vaginal discharge}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [带下色黄], add: {黄柏: 9, 椿皮: 9}, why: 清热止带, why_en: to clear heat and stop vaginal discharge}
  source: [szjg, formula-textbook, memory]

- name: 独活寄生汤
  en: Pubescent Angelica and Mistletoe Decoction
  origin: 备急千金要方
  herbs: {独活: 9, 桑寄生: 12, 秦艽: 6, 防风: 6, 细辛: 3, 肉桂: 3, 杜仲: 9, 牛膝: 9, 当归: 6, 川芎: 6, 生地黄: 10, 白芍: 6, 人参: 6, 茯苓: 10, 甘草: 6}
  actions: 祛风湿，止痹痛，益肝肾，补气血
  treats: [肝肾亏虚, 肾虚寒湿]
  signs: [腰痛, 膝痛, 腰膝酸软, 屈伸不利, 肢体麻木, 畏寒, 心悸, 气短, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [关节畸形, 关节僵硬], add: {乌梢蛇: 9, 地龙: 10}, why: 搜风通络, why_en: to track down wind in the collaterals}
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
    - {when: [身重], add: {防己: 9, 薏苡仁: 20, 苍术: 9}, why: 祛湿通络, why_en: to dispel damp and free the collaterals}
  source: [szjg, formula-textbook, memory]

- name: 不换金正气散
  en: Priceless Qi-Righting Powder
  origin: 太平惠民和剂局方
  herbs: {广藿香: 9, 苍术: 9, 厚朴: 9, 法半夏: 9, 陈皮: 9, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 解表化湿，和胃止呕
  treats: [肠道寒湿, 湿困脾胃, 脾胃不和]
  signs: [腹痛, 泄泻, 呕吐, 脘痞, 身重, 苔白腻, 脉濡缓]
  modifications:
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [memory]

- name: 胃苓汤
  en: Stomach-Calming Poria Decoction
  origin: 世医得效方
  herbs: {苍术: 9, 厚朴: 9, 陈皮: 6, 白术: 9, 茯苓: 12, 猪苓: 9, 泽泻: 10, 桂枝: 6, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 祛湿和胃，行气利水
  treats: [水湿浸渍, 气滞湿阻, 湿浊内蕴, 脾虚湿困, 寒湿困脾]
  signs: [泄泻, 水肿, 腹胀, 小便不利, 身重, 苔白腻, 脉沉缓]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]

- name: 藿朴夏苓汤
  en: "Patchouli, Magnolia Bark, Pinellia and Poria Decoction"
  origin: 医原
  herbs: {广藿香: 6, 厚朴: 3, 法半夏: 5, 赤茯苓: 10, 苦杏仁: 9, 薏苡仁: 12, 豆蔻: 3, 猪苓: 9, 淡豆豉: 9, 泽泻: 6, 通草: 3}
  actions: 解表化湿
  treats: [湿重于热, 湿浊内蕴, 上焦湿热]
  signs: [身热不扬, 恶寒, 身重, 胸闷, 口黏, 苔白腻, 脉濡缓]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 黄芩滑石汤
  en: Scutellaria and Talc Decoction
  origin: 温病条辨
  herbs: {黄芩: 9, 滑石: 10, 茯苓皮: 15, 猪苓: 9, 大腹皮: 6, 豆蔻: 3, 通草: 3}
  actions: 清热利湿
  treats: [湿热并重, 气分湿热]
  signs: [发热, 身痛, 汗出热不退, 渴不多饮, 苔黄滑, 脉缓]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]

- name: 连朴饮
  en: Coptis and Magnolia Bark Drink
  synonyms: [王氏连朴饮]
  origin: 霍乱论
  herbs: {黄连: 3, 厚朴: 6, 芦根: 30, 栀子: 9, 淡豆豉: 9, 法半夏: 3, 石菖蒲: 3}
  actions: 清热化湿，理气和中
  treats: [脾胃湿热, 热重于湿, 湿热并重]
  signs: [呕吐, 泄泻, 脘痞, 心烦, 小便短赤, 苔黄腻, 脉濡数]
  modifications:
    - {when: [泄泻], add: {白扁豆: 12, 薏苡仁: 20}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 栀子柏皮汤
  en: Gardenia and Phellodendron Decoction
  origin: 伤寒论
  herbs: {栀子: 10, 黄柏: 6, 炙甘草: 3}
  actions: 清热利湿退黄
  treats: [湿热发黄]
  signs: [黄疸, 发热, 心烦, 口渴, 苔黄]
  modifications:
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
  source: [szjg, memory]

- name: 茵陈五苓散
  en: Virgate Wormwood and Five-Ingredient Poria Powder
  origin: 金匮要略
  herbs: {茵陈: 15, 泽泻: 10, 茯苓: 12, 猪苓: 9, 白术: 9, 桂枝: 5}
  actions: 利湿退黄
  treats: [湿重于热, 肝脾湿热]
  signs: [黄疸, 身重, 脘痞, 食少, 小便不利, 便溏, 苔腻, 脉濡缓]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 茵陈四苓散
  en: Virgate Wormwood and Four-Ingredient Poria Powder
  synonyms: [茵陈四苓汤]
  origin: 杏苑生春
  herbs: {茵陈: 15, 泽泻: 10, 茯苓: 12, 猪苓: 9, 白术: 9}
  actions: 清热利湿退黄
  treats: [湿热留恋]
  signs: [黄疸, 脘痞, 食少, 口苦, 小便短赤, 苔腻, 脉濡数]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [memory]

- name: 茵陈术附汤
  en: "Virgate Wormwood, Atractylodes and Aconite Decoction"
  origin: 医学心悟
  herbs: {茵陈: 15, 白术: 12, 附子: 6, 干姜: 5, 肉桂: 2, 炙甘草: 3}
  actions: 温中化湿退黄
  treats: [太阴发黄]
  signs: [黄疸, 黄色晦暗, 畏寒, 食少, 腹胀, 便溏, 舌淡, 苔白腻, 脉沉迟]
  modifications:
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 麻黄连翘赤小豆汤
  en: "Ephedra, Forsythia and Adzuki Bean Decoction"
  synonyms: [麻黄连轺赤小豆汤]
  origin: 伤寒论
  herbs: {麻黄: 6, 连翘: 9, 赤小豆: 30, 苦杏仁: 9, 桑白皮: 10, 生姜: 6, 大枣: 9, 炙甘草: 6}
  remark: 原方用生梓白皮，今以桑白皮代之。
  remark_en: The original has catalpa bark; 桑白皮 is the usual stand-in.
  actions: 解表清热利湿
  treats: [湿毒侵淫]
  signs: [黄疸, 水肿, 恶寒, 发热, 皮肤瘙痒, 小便不利, 苔薄黄, 脉浮数]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 中满分消丸
  en: Centre-Fullness Separating and Dispersing Pill
  origin: 兰室秘藏
  herbs: {厚朴: 10, 枳实: 9, 黄芩: 9, 黄连: 5, 知母: 6, 法半夏: 9, 陈皮: 6, 茯苓: 10, 猪苓: 6, 泽泻: 9, 白术: 6, 人参: 3, 姜黄: 3, 砂仁: 3, 干姜: 3, 炙甘草: 3}
  actions: 行气健脾，清热利湿
  treats: [湿热蕴结, 水热互结]
  signs: [腹胀, 腹水, 烦热, 口苦, 小便短赤, 苔黄腻, 脉弦数]
  modifications:
    - {when: [黄疸], add: {茵陈: 15, 栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 当归拈痛汤
  en: Angelica Pain-Lifting Decoction
  origin: 医学启源
  herbs: {羌活: 10, 茵陈: 15, 猪苓: 9, 泽泻: 9, 黄芩: 6, 苦参: 6, 防风: 9, 升麻: 3, 葛根: 10, 白术: 6, 苍术: 9, 人参: 6, 当归: 9, 知母: 9, 炙甘草: 6}
  actions: 利湿清热，疏风止痛
  treats: [湿热阻痹]
  signs: [关节红肿, 关节痛, 身重, 苔黄腻, 脉濡数]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
  source: [szjg, memory]

- name: 宣痹汤
  en: Obstruction-Diffusing Decoction
  origin: 温病条辨
  herbs: {防己: 10, 薏苡仁: 15, 蚕沙: 9, 苦杏仁: 10, 滑石: 15, 连翘: 9, 栀子: 9, 法半夏: 9, 赤小豆: 9}
  actions: 清热祛湿，通络止痛
  treats: [湿热阻痹, 风湿热痹]
  signs: [关节红肿, 关节痛, 发热, 小便短赤, 苔黄腻, 脉滑数]
  modifications:
    - {when: [关节痛], add: {姜黄: 6, 海桐皮: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [紫斑], add: {紫草: 10, 牡丹皮: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, memory]

- name: 三妙丸
  en: Three Marvels Pill
  origin: 医学正传
  herbs: {黄柏: 12, 苍术: 9, 川牛膝: 6}
  actions: 清热燥湿
  treats: [湿热下注]
  signs: [下肢麻木, 下肢痿软, 足热, 苔黄腻]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, memory]

- name: 加味二妙散
  en: Augmented Two Marvels Powder
  origin: 丹溪心法
  herbs: {黄柏: 9, 苍术: 9, 粉萆薢: 12, 防己: 9, 牛膝: 9, 当归: 9, 龟甲: 12}
  actions: 清热利湿，通利经脉
  treats: [湿热浸淫]
  signs: [下肢痿软, 肢体麻木, 身重, 小便短赤, 苔黄腻, 脉濡数]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 石韦散
  en: Pyrrosia Powder
  origin: 证治汇补
  herbs: {石韦: 12, 冬葵子: 9, 瞿麦: 12, 滑石: 15, 车前子: 12}
  actions: 清热利湿，排石通淋
  treats: [石阻气机]
  signs: [尿有砂石, 尿痛, 排尿中断, 腰痛, 尿血, 舌红, 苔薄黄, 脉弦数]
  modifications:
    - {when: [尿有砂石], add: {金钱草: 30, 海金沙: 15, 鸡内金: 10}, why: 通淋排石, why_en: to relieve strangury and expel stones}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [腰痛, 腹痛], add: {白芍: 15, 甘草: 6}, why: 缓急止痛, why_en: to relax spasm and relieve pain}
  source: [szjg, memory]

- name: 沉香散
  en: Aquilaria Powder
  origin: 金匮翼
  herbs: {沉香: 3, 陈皮: 6, 石韦: 10, 滑石: 15, 冬葵子: 9, 王不留行: 9, 当归: 9, 白芍: 9, 甘草: 3}
  actions: 理气疏导，通淋利尿
  treats: [膀胱气滞]
  signs: [小便不利, 小便淋漓, 小腹胀痛, 情志抑郁, 苔薄白, 脉弦]
  modifications:
    - {when: [胁胀], add: {青皮: 6, 乌药: 9}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 萆薢分清饮
  en: Fish-Poison Yam Clear-Separating Drink
  synonyms: [萆薢分清散]
  origin: 杨氏家藏方
  herbs: {粉萆薢: 12, 益智: 9, 石菖蒲: 9, 乌药: 9}
  actions: 温肾利湿，分清化浊
  treats: [湿浊下注]
  signs: [小便浑浊, 尿频, 舌淡, 苔白, 脉沉]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [畏寒, 肢冷], add: {淫羊藿: 10, 巴戟天: 10}, why: 温补肾阳, why_en: to warm kidney yang}
  source: [szjg, memory]

- name: 程氏萆薢分清饮
  en: Cheng's Fish-Poison Yam Clear-Separating Drink
  origin: 医学心悟
  herbs: {粉萆薢: 12, 黄柏: 6, 石菖蒲: 5, 车前子: 9, 茯苓: 10, 白术: 6, 莲子心: 3, 丹参: 10}
  actions: 清热利湿，分清化浊
  treats: [精室湿热, 湿浊下注]
  signs: [小便浑浊, 尿痛, 遗精, 口苦, 舌红, 苔黄腻, 脉濡数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
  source: [memory]

- name: 萆薢渗湿汤
  en: Fish-Poison Yam Damp-Draining Decoction
  origin: 疡科心得集
  herbs: {粉萆薢: 15, 薏苡仁: 30, 黄柏: 9, 赤茯苓: 12, 牡丹皮: 9, 泽泻: 10, 滑石: 15, 通草: 5}
  actions: 清热利湿
  treats: [湿热下注, 湿热犯耳, 湿毒蕴结, 湿热蕴肤, 湿热浸淫, 湿毒蕴肤]
  signs: [湿疹, 渗液, 阴痒, 下肢红肿, 带下色黄, 苔黄腻, 脉滑数]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
  source: [szjg, memory]

- name: 春泽汤
  en: Spring Pond Decoction
  origin: 世医得效方
  herbs: {人参: 6, 白术: 9, 茯苓: 12, 猪苓: 9, 泽泻: 10, 桂枝: 6}
  actions: 益气化气利水
  treats: [气虚水停]
  signs: [小便不利, 小腹坠胀, 乏力, 气短, 舌淡, 脉细弱]
  modifications:
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
  source: [memory]

- name: 防己黄芪汤
  en: Stephania and Astragalus Decoction
  origin: 金匮要略
  herbs: {防己: 10, 黄芪: 15, 白术: 9, 生姜: 6, 大枣: 6, 甘草: 5}
  actions: 益气祛风，健脾利水
  treats: [气虚水停]
  signs: [水肿, 汗出, 恶风, 身重, 小便不利, 舌淡, 苔白, 脉浮]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [szjg, formula-textbook, memory]

- name: 防己茯苓汤
  en: Stephania and Poria Decoction
  origin: 金匮要略
  herbs: {防己: 9, 茯苓: 15, 黄芪: 15, 桂枝: 9, 甘草: 6}
  actions: 益气通阳利水
  treats: [气虚水停]
  signs: [水肿, 身重, 小便不利, 苔白, 脉沉]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [classics, memory]

- name: 五皮散
  en: Five-Peel Powder
  synonyms: [五皮饮]
  origin: 华氏中藏经
  herbs: {茯苓皮: 15, 大腹皮: 9, 陈皮: 9, 生姜皮: 6, 桑白皮: 9}
  actions: 利水消肿，理气健脾
  treats: [水湿浸渍, 气滞水停]
  signs: [水肿, 身重, 腹胀, 气喘, 小便不利, 苔白腻, 脉沉缓]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [气喘], add: {紫苏子: 10, 苦杏仁: 10}, why: 降气平喘, why_en: to direct qi down and calm panting}
  source: [szjg, formula-textbook, memory]

- name: 越婢汤
  en: Maidservant from Yue Decoction
  origin: 金匮要略
  herbs: {麻黄: 9, 石膏: 20, 生姜: 9, 大枣: 9, 甘草: 6}
  actions: 发汗利水
  treats: [风水相搏]
  signs: [水肿, 恶风, 汗出, 脉浮]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, memory]

- name: 越婢加术汤
  en: Maidservant from Yue Decoction with Atractylodes
  origin: 金匮要略
  herbs: {麻黄: 9, 石膏: 20, 白术: 12, 生姜: 9, 大枣: 9, 甘草: 6}
  actions: 疏风清热，宣肺行水
  treats: [风水相搏]
  signs: [眼睑水肿, 水肿, 恶寒, 发热, 小便不利, 苔薄, 脉浮]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, memory]

- name: 越婢加半夏汤
  en: Maidservant from Yue Decoction with Pinellia
  origin: 金匮要略
  herbs: {麻黄: 9, 石膏: 24, 法半夏: 9, 生姜: 9, 大枣: 9, 甘草: 6}
  actions: 宣肺泄热，降逆平喘
  treats: [痰热壅肺]
  signs: [咳嗽, 气喘, 胸闷, 烦躁, 痰黄, 苔黄, 脉浮滑]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [szjg, memory]

- name: 泽泻汤
  en: Alisma Decoction
  origin: 金匮要略
  herbs: {泽泻: 10, 白术: 6}
  actions: 利水除饮，健脾
  treats: [水饮内停, 痰湿泛耳, 痰浊上扰]
  signs: [头晕, 目眩, 头重, 恶心, 舌胖, 苔白滑, 脉弦]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [classics, memory]

- name: 甘姜苓术汤
  en: "Liquorice, Ginger, Poria and Atractylodes Decoction"
  synonyms: [肾着汤, 甘草干姜茯苓白术汤]
  origin: 金匮要略
  herbs: {干姜: 10, 茯苓: 12, 白术: 6, 甘草: 6}
  actions: 祛寒除湿
  treats: [寒湿犯腰]
  signs: [腰部冷痛, 腰重, 身重, 口不渴, 苔白腻, 脉沉迟]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [畏寒, 肢冷], add: {附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [classics, memory]

- name: 羌活胜湿汤
  en: Notopterygium Damp-Overcoming Decoction
  origin: 脾胃论
  herbs: {羌活: 6, 独活: 6, 藁本: 3, 防风: 5, 川芎: 3, 蔓荆子: 5, 炙甘草: 3}
  actions: 祛风胜湿止痛
  treats: [风湿表, 风湿犯头, 风湿痹阻]
  signs: [头重如裹, 头痛, 身重, 肩背痛, 苔白, 脉浮]
  modifications:
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 蠲痹汤
  en: Obstruction-Removing Decoction
  synonyms: [程氏蠲痹汤]
  origin: 医学心悟
  herbs: {羌活: 9, 独活: 9, 秦艽: 9, 海风藤: 9, 桑枝: 15, 肉桂: 2, 当归: 9, 川芎: 6, 乳香: 3, 木香: 3, 炙甘草: 3}
  actions: 祛风除湿，蠲痹止痛
  treats: [风寒湿痹阻, 风湿痹阻]
  signs: [关节痛, 身重, 肢体麻木, 遇寒加重, 苔白腻, 脉弦紧]
  modifications:
    - {when: [畏寒, 肢冷], add: {附子: 6, 干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [上肢痛, 肩痛], add: {姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [memory]

- name: 防风汤
  en: Saposhnikovia Decoction
  origin: 黄帝素问宣明论方
  herbs: {防风: 9, 麻黄: 6, 秦艽: 9, 葛根: 10, 肉桂: 3, 当归: 9, 赤茯苓: 10, 苦杏仁: 6, 黄芩: 6, 生姜: 6, 大枣: 6, 甘草: 3}
  actions: 祛风通络，散寒除湿
  treats: [风湿痹阻, 风寒痹阻]
  signs: [关节痛, 窜痛, 屈伸不利, 恶风, 发热, 苔薄白, 脉浮]
  modifications:
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [szjg, memory]

- name: 乌头汤
  en: Aconite Root Decoction
  origin: 金匮要略
  herbs: {制川乌: 3, 麻黄: 9, 白芍: 9, 黄芪: 9, 蜂蜜: 30, 炙甘草: 9}
  notes: {蜂蜜: 冲服}
  remark: 原方用生乌头，今用制品，须先煎久煎。
  remark_en: "The original has raw aconite root; the processed root stands in for it, boiled first and long."
  actions: 温经散寒，除湿止痛
  treats: [寒盛痹痛, 寒湿痹阻]
  signs: [关节冷痛, 痛处固定, 遇寒加重, 屈伸不利, 舌淡, 苔薄白, 脉弦紧]
  modifications:
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
  source: [szjg, memory]

- name: 薏苡仁汤
  en: Coix Decoction
  origin: 类证治裁
  herbs: {薏苡仁: 30, 苍术: 9, 羌活: 6, 独活: 6, 防风: 6, 制川乌: 2, 麻黄: 5, 桂枝: 6, 当归: 9, 川芎: 6, 生姜: 6, 甘草: 3}
  remark: 原方用生乌头，今用制品，须先煎久煎。
  remark_en: "The original has raw aconite root; the processed root stands in for it, boiled first and long."
  actions: 除湿通络，祛风散寒
  treats: [湿盛着痹, 寒湿痹阻, 风寒湿痹阻]
  signs: [关节重着, 关节肿胀, 肢体麻木, 舌淡, 苔白腻, 脉濡缓]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [memory]

- name: 桂枝芍药知母汤
  en: "Cinnamon Twig, Peony and Anemarrhena Decoction"
  origin: 金匮要略
  herbs: {桂枝: 10, 白芍: 9, 知母: 12, 麻黄: 6, 附子: 6, 白术: 12, 防风: 10, 生姜: 10, 甘草: 6}
  actions: 祛风除湿，温经散寒，滋阴清热
  treats: [寒湿化热]
  signs: [关节痛, 关节肿胀, 消瘦, 头晕, 气短, 恶心]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
    - {when: [关节畸形, 关节僵硬], add: {乌梢蛇: 9, 地龙: 10}, why: 搜风通络, why_en: to track down wind in the collaterals}
  source: [classics, memory]

- name: 麻杏苡甘汤
  en: "Ephedra, Apricot Kernel, Coix and Liquorice Decoction"
  synonyms: [麻黄杏仁薏苡甘草汤]
  origin: 金匮要略
  herbs: {麻黄: 6, 薏苡仁: 15, 苦杏仁: 6, 炙甘草: 3}
  actions: 发汗解表，祛风除湿
  treats: [风湿表]
  signs: [身痛, 午后发热, 苔白腻, 脉浮]
  modifications:
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
  source: [classics, memory]

- name: 双合汤
  en: Double Union Decoction
  origin: 万病回春
  herbs: {桃仁: 9, 红花: 6, 当归: 9, 川芎: 6, 白芍: 9, 生地黄: 10, 法半夏: 9, 陈皮: 6, 茯苓: 10, 芥子: 6, 竹沥: 30, 生姜汁: 3, 甘草: 3}
  actions: 化痰行瘀，蠲痹通络
  treats: [痰瘀痹阻, 痰瘀互结]
  signs: [关节刺痛, 关节畸形, 关节僵硬, 肢体麻木, 舌紫暗, 苔白腻, 脉弦涩]
  modifications:
    - {when: [关节畸形, 关节僵硬], add: {乌梢蛇: 9, 地龙: 10}, why: 搜风通络, why_en: to track down wind in the collaterals}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 鸡鸣散
  en: Cockcrow Powder
  origin: 类编朱氏集验医方
  herbs: {槟榔: 10, 木瓜: 9, 陈皮: 9, 吴茱萸: 3, 紫苏叶: 5, 桔梗: 6, 生姜: 9}
  actions: 行气降浊，宣化寒湿
  treats: [寒湿阻滞]
  signs: [下肢水肿, 下肢麻木, 足冷, 胸闷, 苔白腻]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [memory]

- name: 四苓散
  en: Four-Ingredient Poria Powder
  synonyms: [四苓汤]
  origin: 丹溪心法
  herbs: {泽泻: 10, 茯苓: 12, 猪苓: 9, 白术: 9}
  actions: 健脾渗湿
  treats: [脾虚湿困]
  signs: [泄泻, 小便不利, 苔白腻]
  modifications:
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
  source: [memory]

- name: 茵陈理中汤
  en: Virgate Wormwood Centre-Regulating Decoction
  origin: 伤寒全生集
  herbs: {茵陈: 15, 干姜: 6, 人参: 6, 白术: 9, 炙甘草: 3}
  actions: 温中化湿退黄
  treats: [太阴发黄]
  signs: [黄疸, 黄色晦暗, 肢冷, 食少, 便溏, 舌淡, 苔白腻, 脉沉迟]
  modifications:
    - {when: [畏寒, 肢冷], add: {附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
  source: [szjg, memory]

- name: 香砂平胃散
  en: Cyperus and Amomum Stomach-Calming Powder
  origin: 医宗金鉴
  herbs: {苍术: 6, 厚朴: 6, 陈皮: 6, 香附: 6, 砂仁: 3, 山楂: 9, 六神曲: 6, 麦芽: 10, 枳壳: 5, 白芍: 6, 生姜: 3, 甘草: 3}
  actions: 消食导滞，行气止痛
  treats: [饮食积滞]
  signs: [腹痛, 腹胀, 嗳腐, 厌食, 苔厚腻, 脉滑]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 桂枝附子汤
  en: Cinnamon Twig and Aconite Decoction
  origin: 伤寒论
  herbs: {桂枝: 10, 附子: 12, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 祛风温经，助阳化湿
  treats: [风寒湿痹阻]
  signs: [身痛, 关节痛, 屈伸不利, 脉浮虚]
  modifications:
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
  source: [classics, memory]

- name: 甘草附子汤
  en: Liquorice and Aconite Decoction
  origin: 伤寒论
  herbs: {附子: 9, 桂枝: 10, 白术: 6, 炙甘草: 6}
  actions: 温阳散寒，祛湿止痛
  treats: [寒湿痹阻]
  signs: [关节痛, 屈伸不利, 汗出, 恶风, 气短, 小便不利]
  modifications:
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
  source: [classics, memory]

- name: 木防己汤
  en: Cocculus Decoction
  origin: 金匮要略
  herbs: {防己: 9, 石膏: 30, 桂枝: 6, 人参: 9}
  remark: 木防己今用防己（粉防己），不可用广防己。
  remark_en: 防己 (Stephania) stands in for 木防己; never use the withdrawn 广防己.
  actions: 行水散结，补虚清热
  treats: [水饮内停]
  signs: [气喘, 心下痞硬, 面色黧黑, 水肿, 脉沉紧]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [classics, memory]

- name: 茵陈四逆汤
  en: Virgate Wormwood Frigid Extremities Decoction
  origin: 伤寒微旨论
  herbs: {茵陈: 15, 附子: 6, 干姜: 6, 炙甘草: 6}
  actions: 温里助阳，利湿退黄
  treats: [太阴发黄]
  signs: [黄疸, 黄色晦暗, 肢冷, 神疲, 食少, 舌淡, 脉沉细]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 三痹汤
  en: Three Obstructions Decoction
  origin: 妇人大全良方
  herbs: {独活: 6, 秦艽: 6, 防风: 6, 细辛: 3, 肉桂: 3, 杜仲: 9, 续断: 9, 牛膝: 9, 黄芪: 12, 人参: 6, 茯苓: 10, 当归: 9, 白芍: 9, 川芎: 6, 生地黄: 10, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 益气活血，补肾散寒，祛风除湿
  treats: [肝肾亏虚]
  signs: [关节痛, 四肢拘急, 肢体麻木, 乏力, 舌淡, 脉细弱]
  modifications:
    - {when: [关节畸形, 关节僵硬], add: {乌梢蛇: 9, 地龙: 10}, why: 搜风通络, why_en: to track down wind in the collaterals}
  source: [szjg, memory]

- name: 三金排石汤
  en: Three-Gold Stone-Expelling Decoction
  origin: 中医外科学
  herbs: {金钱草: 30, 海金沙: 15, 鸡内金: 9, 石韦: 12, 冬葵果: 9, 滑石: 15, 车前子: 12, 瞿麦: 12}
  actions: 清热利湿，通淋排石
  treats: [膀胱湿热, 石阻气机]
  signs: [泌尿系结石, 腰痛, 排尿中断, 尿痛, 尿血, 苔黄腻, 脉弦数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 20}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [腰腹绞痛], add: {延胡索: 9, 白芍: 15}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 雷氏芳香化浊汤
  en: "Lei's Aromatic Turbidity-Transforming Decoction"
  synonyms: [雷氏芳香化浊法]
  origin: 时病论
  herbs: {广藿香: 9, 佩兰: 9, 陈皮: 6, 法半夏: 6, 大腹皮: 6, 厚朴: 6, 荷叶: 9}
  actions: 芳香化浊，燥湿和中
  treats: [湿困脾胃]
  signs: [身热不扬, 脘痞, 恶心, 便溏, 苔白腻, 脉濡缓]
  modifications:
    - {when: [食少], add: {麦芽: 12, 六神曲: 9}, why: 消食和胃, why_en: to promote digestion and harmonise the stomach}
  source: [memory]

- name: 膏淋汤
  en: Unctuous Strangury Decoction
  origin: 医学衷中参西录
  herbs: {山药: 30, 芡实: 15, 龙骨: 18, 牡蛎: 18, 生地黄: 15, 党参: 9, 白芍: 9}
  actions: 补脾益肾，固涩止浊
  treats: [肾虚不固]
  signs: [尿如脂膏, 消瘦, 腰膝酸软, 舌淡, 脉细弱]
  modifications:
    - {when: [夜尿多], add: {金樱子: 9, 菟丝子: 12}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [memory]

- name: 滋肾通关丸
  en: Kidney-Nourishing Gate-Opening Pill
  synonyms: [通关丸]
  origin: 兰室秘藏
  herbs: {黄柏: 9, 知母: 9, 肉桂: 1.5}
  actions: 清热滋阴，通关利尿
  treats: [肾虚湿热]
  signs: [小便不通, 小腹胀, 口不渴, 舌红, 脉细数]
  modifications:
    - {when: [小便短赤], add: {车前子: 12, 泽泻: 9}, why: 清热利湿, why_en: to clear heat and drain damp}
  source: [szjg, memory]
