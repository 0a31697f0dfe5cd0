# 祛湿剂: formulas that dispel damp.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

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
  source: [memory]

- name: 真武汤
  en: True Warrior Decoction
  origin: 伤寒论
  herbs: {附子: 9, 茯苓: 12, 白术: 9, 生姜: 9, 白芍: 9}
  actions: 温阳利水
  treats: [阳虚水泛, 心肾阳虚, 水气凌心, 肾虚水泛, 阳虚湿阻]
  signs: [水肿, 小便不利, 畏寒, 肢冷, 身重, 心悸, 头晕, 泄泻, 舌淡胖, 苔白滑, 脉沉细]
  modifications:
    - {when: [咳嗽], add: {干姜: 6, 细辛: 3, 五味子: 6}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [泄泻], add: {干姜: 6}, remove: [白芍], why: 温中散寒, why_en: to warm the centre and disperse cold}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [memory]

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
  source: [memory]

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
  source: [memory]

- name: 独活寄生汤
  en: Pubescent Angelica and Mistletoe Decoction
  origin: 备急千金要方
  herbs: {独活: 9, 桑寄生: 12, 秦艽: 6, 防风: 6, 细辛: 3, 肉桂: 3, 杜仲: 9, 牛膝: 9, 当归: 6, 川芎: 6, 生地黄: 10, 白芍: 6, 人参: 6, 茯苓: 10, 甘草: 6}
  actions: 祛风湿，止痹痛，益肝肾，补气血
  treats: [肝肾亏虚, 肾虚寒湿]
  signs: [腰痛, 膝痛, 腰膝酸软, 屈伸不利, 肢体麻木, 畏寒, 心悸, 气短, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [关节畸形, 关节僵硬], add: {乌梢蛇: 9, 地龙: 10}, why: 搜风通络, why_en: to track down wind in the collaterals}
    - {when: [畏寒, 肢冷], add: {附子: 6, 干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [身重], add: {防己: 9, 薏苡仁: 20, 苍术: 9}, why: 祛湿通络, why_en: to dispel damp and free the collaterals}
  source: [memory]
