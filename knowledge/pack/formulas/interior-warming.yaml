# 温里剂: formulas that warm the interior.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 理中丸
  en: Centre-Regulating Pill
  synonyms: [理中汤, 人参汤]
  origin: 伤寒论
  herbs: {干姜: 9, 人参: 9, 白术: 9, 炙甘草: 9}
  actions: 温中祛寒，补气健脾
  treats: [脾胃阳虚, 脾阳虚, 脾寒, 阳虚气滞, 太阴寒湿]
  signs: [腹痛, 喜温喜按, 呕吐, 便溏, 食少, 畏寒, 肢冷, 口不渴, 舌淡, 苔白润, 脉沉细]
  modifications:
    - {when: [肢冷, 畏寒], add: {附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [szjg, formula-textbook, memory]

- name: 附子理中丸
  en: Aconite Centre-Regulating Pill
  synonyms: [附子理中汤]
  origin: 太平惠民和剂局方
  herbs: {附子: 9, 干姜: 9, 人参: 9, 白术: 9, 炙甘草: 6}
  actions: 温阳祛寒，补气健脾
  treats: [脾阳虚, 脾肾阳虚, 心脾阳虚, 阳虚, 阳虚寒凝]
  signs: [脘腹冷痛, 泄泻, 完谷不化, 呕吐, 畏寒, 肢冷, 舌淡, 苔白滑, 脉沉迟]
  modifications:
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [chp-formulas, memory]

- name: 小建中汤
  en: Minor Centre-Fortifying Decoction
  origin: 伤寒论
  herbs: {饴糖: 30, 桂枝: 9, 白芍: 15, 生姜: 9, 大枣: 12, 炙甘草: 6}
  actions: 温中补虚，和里缓急
  treats: [脾胃阳虚, 脾阳虚]
  signs: [腹痛, 喜温喜按, 神疲, 心悸, 面色无华, 舌淡, 苔白, 脉弦细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10}, why: 养血和营, why_en: to nourish the blood}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 黄芪建中汤
  en: Astragalus Centre-Fortifying Decoction
  origin: 金匮要略
  herbs: {黄芪: 15, 饴糖: 30, 桂枝: 9, 白芍: 15, 生姜: 9, 大枣: 12, 炙甘草: 6}
  actions: 温中补气，和里缓急
  treats: [脾胃阳虚, 气虚寒凝, 脾虚血亏, 胃阳虚]
  signs: [胃脘隐痛, 喜温喜按, 得食痛减, 乏力, 自汗, 便溏, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 吴茱萸: 3}, remove: [饴糖], why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
    - {when: [泛吐清水], add: {干姜: 6, 法半夏: 9, 茯苓: 15}, why: 温胃化饮, why_en: to warm the stomach and transform thin mucus}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [szjg, memory]

- name: 吴茱萸汤
  en: Evodia Decoction
  origin: 伤寒论
  herbs: {吴茱萸: 5, 生姜: 10, 人参: 9, 大枣: 9}
  actions: 温中补虚，降逆止呕
  treats: [肝胃虚寒, 肝阳虚, 胃阳虚]
  signs: [呕吐, 泛吐清水, 巅顶痛, 胃脘冷痛, 肢冷, 舌淡, 苔白滑, 脉沉弦]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [szjg, formula-textbook, memory]

- name: 四逆汤
  en: Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {附子: 15, 干姜: 6, 炙甘草: 6}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 回阳救逆
  treats: [少阴寒化, 亡阳, 真寒假热, 虚阳外越, 太阴寒湿]
  signs: [四肢厥冷, 畏寒, 嗜睡, 面色苍白, 腹痛, 完谷不化, 苔白滑, 脉微]
  modifications:
    - {when: [气短, 大汗], add: {人参: 9}, why: 益气固脱, why_en: to boost qi and stem collapse}
  source: [szjg, formula-textbook, memory]

- name: 当归四逆汤
  en: Angelica Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {当归: 12, 桂枝: 9, 白芍: 9, 细辛: 3, 通草: 5, 大枣: 15, 炙甘草: 6}
  actions: 温经散寒，养血通脉
  treats: [血虚寒凝, 寒凝心脉, 寒凝血瘀, 寒凝肌肤]
  signs: [肢冷, 肢体冷痛, 肢体麻木, 痛经, 口不渴, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [呕吐, 胃脘冷痛], add: {吴茱萸: 3, 生姜: 9}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, formula-textbook, memory]

- name: 黄芪桂枝五物汤
  en: Astragalus and Cinnamon Twig Five-Substance Decoction
  origin: 金匮要略
  herbs: {黄芪: 15, 桂枝: 9, 白芍: 9, 生姜: 10, 大枣: 9}
  actions: 益气温经，和血通痹
  treats: [气虚血痹]
  signs: [肢体麻木, 恶风, 自汗, 乏力, 舌淡, 脉涩]
  modifications:
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10}, why: 养血和营, why_en: to nourish the blood}
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
  source: [szjg, formula-textbook, memory]

- name: 阳和汤
  en: Yang-Harmonising Decoction
  origin: 外科证治全生集
  herbs: {熟地黄: 15, 鹿角胶: 6, 肉桂: 3, 炮姜: 3, 芥子: 6, 麻黄: 2, 甘草: 3}
  actions: 温阳补血，散寒通滞
  treats: [阳虚寒凝, 寒湿痹阻, 督脉阳虚, 肾虚寒凝, 阳虚痰凝]
  signs: [漫肿, 皮色不变, 畏寒, 口不渴, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, formula-textbook, memory]

- name: 大建中汤
  en: Major Centre-Fortifying Decoction
  origin: 金匮要略
  herbs: {花椒: 6, 干姜: 10, 人参: 6, 饴糖: 30}
  actions: 温中补虚，缓急止痛
  treats: [脾胃阳虚]
  signs: [脘腹冷痛, 呕吐, 不能食, 肢冷, 苔白滑, 脉沉紧]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 当归建中汤
  en: Angelica Centre-Fortifying Decoction
  origin: 千金翼方
  herbs: {当归: 12, 饴糖: 30, 桂枝: 9, 白芍: 15, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 温补气血，缓急止痛
  treats: [血虚寒凝]
  signs: [小腹隐痛, 喜温喜按, 气短, 食少, 舌淡, 脉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 甘草干姜汤
  en: Liquorice and Dried Ginger Decoction
  origin: 金匮要略
  herbs: {炙甘草: 10, 干姜: 6}
  actions: 温肺益气
  treats: [肺阳虚]
  signs: [咳吐涎沫, 口不渴, 头晕, 尿频, 遗尿, 舌淡, 脉虚弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
  source: [classics, memory]

- name: 连理汤
  en: Coptis Centre-Regulating Decoction
  origin: 证治要诀类方
  herbs: {人参: 9, 白术: 9, 干姜: 6, 黄连: 3, 茯苓: 10, 炙甘草: 6}
  actions: 温中清肠
  treats: [寒热错杂, 脾虚湿热, 胃热脾虚]
  signs: [久泻, 便下黏液, 腹痛, 反酸, 食少, 乏力, 舌淡, 苔腻, 脉濡]
  modifications:
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 丁萸理中汤
  en: Clove and Evodia Centre-Regulating Decoction
  origin: 医宗金鉴
  herbs: {丁香: 2, 吴茱萸: 3, 人参: 6, 白术: 9, 干姜: 6, 炙甘草: 3}
  actions: 温中散寒，和胃降逆
  treats: [脾胃阳虚]
  signs: [呕吐, 泛吐清水, 面色苍白, 肢冷, 便溏, 舌淡, 苔白, 脉迟]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, memory]

- name: 附子理苓汤
  en: Aconite Centre-Regulating Poria Decoction
  origin: 内经拾遗方论
  herbs: {附子: 9, 干姜: 6, 人参: 6, 白术: 10, 茯苓: 15, 猪苓: 10, 泽泻: 10, 肉桂: 3, 炙甘草: 3}
  actions: 温补脾肾，化气利水
  treats: [脾肾阳虚, 脾肾阳虚水停]
  signs: [腹胀, 腹水, 下肢水肿, 畏寒, 肢冷, 小便不利, 舌淡胖, 脉沉细]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [memory]

- name: 通脉四逆汤
  en: Pulse-Unblocking Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {附子: 15, 干姜: 10, 炙甘草: 6}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 破阴回阳，通达内外
  treats: [真寒假热]
  signs: [四肢厥冷, 完谷不化, 面红, 脉微欲绝]
  modifications:
    - {when: [气短, 大汗], add: {人参: 9}, why: 益气固脱, why_en: to boost qi and stem collapse}
  source: [classics, memory]

- name: 白通汤
  en: Spring Onion Yang-Unblocking Decoction
  origin: 伤寒论
  herbs: {附子: 15, 干姜: 5, 葱白: 10}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 破阴回阳，宣通上下
  treats: [真寒假热, 虚阳外越]
  signs: [四肢厥冷, 泄泻, 面红, 脉微]
  modifications:
    - {when: [气短, 大汗], add: {人参: 9}, why: 益气固脱, why_en: to boost qi and stem collapse}
  source: [classics, memory]

- name: 四逆加人参汤
  en: Frigid Extremities Decoction with Ginseng
  origin: 伤寒论
  herbs: {附子: 15, 干姜: 9, 人参: 6, 炙甘草: 6}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 回阳救逆，益气固脱
  treats: [亡阳]
  signs: [四肢厥冷, 畏寒, 泄泻, 气短, 脉微]
  modifications:
    - {when: [大汗], add: {龙骨: 30, 牡蛎: 30}, why: 收敛止汗, why_en: to restrain sweating}
  source: [classics, memory]

- name: 参附汤
  en: Ginseng and Aconite Decoction
  origin: 济生续方
  herbs: {人参: 9, 附子: 9}
  actions: 益气回阳固脱
  treats: [亡阳, 心阳暴脱, 心肾阳虚, 阴竭阳脱, 内闭外脱, 心阳虚, 心阳虚血瘀, 气脱, 气随血脱, 阳虚血瘀]
  signs: [四肢厥冷, 冷汗, 气息微弱, 面色苍白, 脉微欲绝]
  modifications:
    - {when: [冷汗, 大汗], add: {龙骨: 30, 牡蛎: 30}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [口干, 舌红], add: {麦冬: 12, 五味子: 6}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 参附龙牡救逆汤
  en: "Ginseng, Aconite, Dragon Bone and Oyster Shell Rescue Decoction"
  origin: 中医儿科学
  herbs: {人参: 9, 附子: 9, 龙骨: 20, 牡蛎: 20, 白芍: 9, 炙甘草: 6}
  actions: 温补心阳，救逆固脱
  treats: [心阳暴脱]
  signs: [面色苍白, 唇紫, 气促, 冷汗, 四肢厥冷, 脉微]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 四味回阳饮
  en: Four-Ingredient Yang-Returning Drink
  origin: 景岳全书
  herbs: {人参: 9, 附子: 9, 炮姜: 6, 炙甘草: 6}
  actions: 益气回阳救脱
  treats: [气脱]
  signs: [昏厥, 面色苍白, 气息微弱, 汗出, 肢冷, 舌淡, 脉沉微]
  modifications:
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [szjg, memory]

- name: 回阳救急汤
  en: Yang-Returning Emergency Decoction
  origin: 伤寒六书
  herbs: {附子: 9, 干姜: 6, 肉桂: 3, 人参: 6, 白术: 9, 茯苓: 10, 陈皮: 6, 法半夏: 9, 五味子: 3, 生姜: 3, 麝香: 0.1, 炙甘草: 6}
  notes: {麝香: 冲服}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 回阳固脱，益气生脉
  treats: [亡阳]
  signs: [四肢厥冷, 嗜睡, 呕吐, 泄泻, 腹痛, 唇紫, 脉沉微]
  source: [formula-textbook, memory]

- name: 附子汤
  en: Aconite Decoction
  origin: 伤寒论
  herbs: {附子: 12, 白术: 12, 茯苓: 10, 人参: 6, 白芍: 9}
  actions: 温经助阳，祛寒化湿
  treats: [寒湿痹阻]
  signs: [身痛, 关节痛, 背冷, 肢冷, 苔白滑, 脉沉微]
  modifications:
    - {when: [身痛, 肢体酸痛], add: {羌活: 6, 独活: 6}, why: 祛风除湿止痛, why_en: to dispel wind-damp and relieve aching}
  source: [szjg, memory]

- name: 桂枝甘草汤
  en: Cinnamon Twig and Liquorice Decoction
  origin: 伤寒论
  herbs: {桂枝: 10, 炙甘草: 6}
  actions: 温通心阳
  treats: [心阳虚]
  signs: [心悸, 胸闷, 舌淡, 脉缓]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [classics, memory]

- name: 暖肝煎
  en: Liver-Warming Brew
  origin: 景岳全书
  herbs: {肉桂: 3, 小茴香: 6, 当归: 9, 枸杞子: 9, 乌药: 6, 沉香: 3, 茯苓: 10, 生姜: 6}
  actions: 温补肝肾，行气止痛
  treats: [寒滞肝脉, 肝阳虚]
  signs: [睾丸冷痛, 小腹冷痛, 畏寒, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [睾丸肿痛], add: {橘核: 9, 荔枝核: 10}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [畏寒, 肢冷], add: {附子: 6, 干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
  source: [szjg, memory]

- name: 温肺止流丹
  en: Lung-Warming Flow-Stopping Elixir
  origin: 辨证录
  herbs: {人参: 6, 诃子: 6, 荆芥: 6, 细辛: 2, 桔梗: 9, 甘草: 5}
  remark: 原方另有鱼脑石。
  remark_en: The original also has fish otolith.
  actions: 温肺益气，散寒止涕
  treats: [肺阳虚, 肺虚感寒, 肺虚邪恋]
  signs: [流清涕, 喷嚏, 鼻塞, 恶风, 自汗, 舌淡, 苔薄白, 脉虚弱]
  modifications:
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 养脏汤
  en: Organ-Nourishing Decoction
  synonyms: [养脏散]
  origin: 医宗金鉴
  herbs: {丁香: 2, 肉桂: 2, 沉香: 2, 木香: 3, 当归: 6, 川芎: 3}
  actions: 温中散寒，理气止痛
  treats: [寒凝气滞]
  signs: [腹痛, 得温痛减, 面色苍白, 肢冷, 苔白滑, 脉沉紧]
  modifications:
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [memory]

- name: 桂枝加桂汤
  en: Cinnamon Twig Decoction with Extra Cinnamon
  origin: 伤寒论
  herbs: {桂枝: 10, 白芍: 6, 生姜: 6, 大枣: 9, 炙甘草: 5}
  actions: 温通心阳，平冲降逆
  treats: [心阳虚]
  signs: [气上冲胸, 心悸, 腹痛, 舌淡, 苔白]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [classics, memory]

- name: 桂枝加芍药汤
  en: Cinnamon Twig Decoction with Extra Peony
  origin: 伤寒论
  herbs: {桂枝: 9, 白芍: 15, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 温脾和中，缓急止痛
  treats: [太阴寒湿]
  signs: [腹胀, 腹痛, 喜按, 脉弦]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [classics, memory]

- name: 当归四逆加吴茱萸生姜汤
  en: Angelica Frigid Extremities Decoction with Evodia and Ginger
  origin: 伤寒论
  herbs: {当归: 12, 桂枝: 9, 白芍: 9, 细辛: 3, 吴茱萸: 5, 生姜: 10, 通草: 5, 大枣: 15, 炙甘草: 6}
  actions: 温经散寒，养血通脉，和中止呕
  treats: [血虚寒凝]
  signs: [肢冷, 腹痛, 呕吐, 痛经, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
  source: [classics, memory]

- name: 茯苓四逆汤
  en: Poria Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {茯苓: 15, 附子: 9, 干姜: 5, 人参: 3, 炙甘草: 6}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 回阳益阴，宁心
  treats: [少阴寒化]
  signs: [烦躁, 四肢厥冷, 心悸, 小便不利, 脉微细]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [classics, memory]

- name: 附子粳米汤
  en: Aconite and Rice Decoction
  origin: 金匮要略
  herbs: {附子: 9, 法半夏: 9, 粳米: 15, 大枣: 9, 甘草: 3}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 温中散寒，降逆止痛
  treats: [脾胃阳虚]
  signs: [腹部冷痛, 肠鸣, 呕吐, 苔白滑, 脉沉迟]
  source: [szjg, memory]

- name: 生姜甘草汤
  en: Fresh Ginger and Liquorice Decoction
  origin: 备急千金要方
  herbs: {生姜: 10, 炙甘草: 9, 人参: 6, 大枣: 12}
  actions: 温肺益气
  treats: [肺阳虚]
  signs: [咳吐涎沫, 咽干, 气短, 舌淡, 脉虚弱]
  source: [memory]

- name: 温下清上汤去天花粉
  en: Warm-Below Clear-Above Decoction without Trichosanthes Root
  origin: 中医儿科学
  herbs: {附子: 3, 黄连: 2, 磁石: 15, 蛤壳: 9, 补骨脂: 6, 菟丝子: 6, 覆盆子: 6, 桑螵蛸: 6}
  remark: 原方有天花粉，因与附子相反而去之。
  remark_en: "The original has 天花粉, left out here because it is incompatible with 附子."
  actions: 温补肾阳，清心护阴
  treats: [上热下寒]
  signs: [发热, 口渴, 多尿, 下肢冷, 烦躁, 便溏, 舌淡, 脉细数]
  modifications:
    - {when: [口渴多饮], add: {石斛: 9, 麦冬: 9}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]
