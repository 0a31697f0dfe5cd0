# 消食剂: formulas that disperse food and accumulation.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 保和丸
  en: Harmony-Preserving Pill
  origin: 丹溪心法
  herbs: {山楂: 12, 六神曲: 9, 莱菔子: 6, 法半夏: 9, 陈皮: 6, 茯苓: 10, 连翘: 6}
  actions: 消食化滞，理气和胃
  treats: [饮食积滞, 乳食积滞, 食积发热, 痰食互结]
  signs: [脘痞, 腹胀, 嗳腐, 反酸, 厌食, 呕吐, 泄泻, 苔厚腻, 脉滑]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [苔黄], add: {黄连: 3}, why: 清热燥湿, why_en: to clear heat and dry damp}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [szjg, formula-textbook, memory]

- name: 枳实导滞丸
  en: Bitter Orange Stagnation-Guiding Pill
  origin: 内外伤辨惑论
  herbs: {大黄: 9, 枳实: 9, 六神曲: 9, 黄芩: 6, 黄连: 5, 茯苓: 10, 泽泻: 6, 白术: 9}
  actions: 消食导滞，清热祛湿
  treats: [饮食积滞, 肠胃湿热, 食积发热]
  signs: [腹胀, 腹痛, 大便不爽, 便秘, 小便短赤, 苔黄腻, 脉沉有力]
  modifications:
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 木香槟榔丸
  en: Aucklandia and Areca Pill
  origin: 儒门事亲
  herbs: {木香: 5, 槟榔: 6, 大黄: 9, 牵牛子: 6, 青皮: 5, 陈皮: 5, 香附: 9, 莪术: 6, 黄连: 3, 黄柏: 9}
  actions: 行气导滞，攻积泄热
  treats: [饮食积滞]
  signs: [腹胀, 腹痛, 便秘, 里急后重, 苔黄腻, 脉沉实]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [formula-textbook, memory]

- name: 健脾丸
  en: Spleen-Fortifying Pill
  origin: 证治准绳
  herbs: {人参: 6, 白术: 12, 茯苓: 10, 山药: 15, 山楂: 9, 六神曲: 6, 麦芽: 10, 肉豆蔻: 6, 木香: 5, 砂仁: 5, 陈皮: 6, 黄连: 3, 甘草: 5}
  actions: 健脾和胃，消食止泻
  treats: [脾虚食积]
  signs: [食少, 脘痞, 便溏, 乏力, 苔腻, 脉虚弱]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [畏寒], add: {干姜: 6}, remove: [黄连], why: 温中散寒, why_en: to warm the centre and disperse cold}
  source: [szjg, formula-textbook, memory]

- name: 枳术丸
  en: Bitter Orange and Atractylodes Pill
  origin: 内外伤辨惑论
  herbs: {白术: 12, 枳实: 6, 荷叶: 6}
  actions: 健脾消痞
  treats: [脾虚气滞]
  signs: [脘痞, 食少, 苔白, 脉虚]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [chp-formulas, memory]

- name: 资生健脾丸
  en: Life-Supporting Spleen-Fortifying Pill
  synonyms: [资生丸]
  origin: 先醒斋医学广笔记
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 山药: 15, 莲子: 9, 白扁豆: 9, 芡实: 9, 薏苡仁: 12, 山楂: 9, 麦芽: 10, 陈皮: 6, 广藿香: 5, 豆蔻: 3, 桔梗: 3, 泽泻: 6, 黄连: 2, 炙甘草: 3}
  actions: 健脾开胃，消食止泻
  treats: [脾虚食积]
  signs: [消瘦, 食少, 面色萎黄, 便溏, 舌淡, 苔薄腻, 脉细]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [memory]

- name: 消乳丸
  en: Milk-Digesting Pill
  origin: 证治准绳
  herbs: {麦芽: 10, 六神曲: 9, 香附: 6, 砂仁: 3, 陈皮: 5, 炙甘草: 3}
  actions: 消乳化积
  treats: [乳食积滞]
  signs: [吐乳, 腹胀, 厌食, 大便酸臭, 苔白厚]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [szjg, memory]

- name: 肥儿丸
  en: Child-Fattening Pill
  origin: 医宗金鉴
  herbs: {人参: 5, 白术: 9, 茯苓: 10, 胡黄连: 5, 黄连: 2, 使君子: 9, 六神曲: 6, 麦芽: 10, 山楂: 9, 芦荟: 2, 炙甘草: 3}
  notes: {芦荟: 冲服}
  actions: 健脾消积，清热驱虫
  treats: [疳积, 虫扰魄门, 虫积肠道]
  signs: [消瘦, 腹胀, 面色萎黄, 烦躁, 嗜食异物, 苔腻, 脉细滑]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [便溏], add: {山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 葛花解酲汤
  en: Kudzu Flower Hangover Decoction
  origin: 内外伤辨惑论
  herbs: {葛花: 15, 豆蔻: 6, 砂仁: 6, 六神曲: 6, 青皮: 3, 陈皮: 5, 木香: 3, 人参: 5, 白术: 6, 茯苓: 10, 猪苓: 6, 泽泻: 6, 干姜: 6}
  actions: 分消酒湿，理气健脾
  treats: [脾虚湿困]
  signs: [头晕, 呕吐, 脘痞, 食少, 泄泻, 苔腻]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [formula-textbook, memory]
