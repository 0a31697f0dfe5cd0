# 和解剂: formulas that harmonise.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 小柴胡汤
  en: Minor Bupleurum Decoction
  origin: 伤寒论
  herbs: {柴胡: 10, 黄芩: 9, 法半夏: 9, 生姜: 9, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 和解少阳
  treats: [邪郁少阳]
  signs: [寒热往来, 胸胁苦满, 食少, 心烦, 恶心, 口苦, 咽干, 目眩, 苔薄白, 脉弦]
  modifications:
    - {when: [口渴], add: {天花粉: 12}, remove: [法半夏], why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [腹痛], add: {白芍: 12}, remove: [黄芩], why: 缓急止痛, why_en: to relax spasm and relieve pain}
    - {when: [咳嗽], add: {五味子: 6, 干姜: 6}, remove: [人参, 生姜, 大枣], why: 温肺止咳, why_en: to warm the lung and stop cough}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 大柴胡汤
  en: Major Bupleurum Decoction
  origin: 金匮要略
  herbs: {柴胡: 10, 黄芩: 9, 大黄: 6, 枳实: 9, 白芍: 9, 法半夏: 9, 生姜: 10, 大枣: 9}
  actions: 和解少阳，内泻热结
  treats: []
  signs: [寒热往来, 胸胁苦满, 呕吐, 胃脘胀痛, 便秘, 口苦, 苔黄, 脉弦数]
  modifications:
    - {when: [黄疸], add: {茵陈: 15, 栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [memory]

- name: 蒿芩清胆汤
  en: Sweet Wormwood and Scutellaria Gallbladder-Clearing Decoction
  origin: 重订通俗伤寒论
  herbs: {青蒿: 6, 黄芩: 9, 竹茹: 9, 法半夏: 5, 枳壳: 5, 陈皮: 5, 赤茯苓: 10, 滑石: 10, 青黛: 2, 甘草: 2}
  actions: 清胆利湿，和胃化痰
  treats: []
  signs: [寒热往来, 口苦, 胸闷, 反酸, 呕吐, 胁胀, 小便短赤, 舌红, 苔腻, 脉弦滑数]
  modifications:
    - {when: [黄疸], add: {茵陈: 15, 栀子: 9}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [memory]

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
  source: [memory]

- name: 逍遥散
  en: Free Wanderer Powder
  synonyms: [逍遥丸]
  origin: 太平惠民和剂局方
  herbs: {柴胡: 9, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 薄荷: 3, 煨姜: 3, 炙甘草: 5}
  actions: 疏肝解郁，养血健脾
  treats: [肝郁脾虚, 肝郁气滞]
  signs: [胁痛, 头痛, 目眩, 咽干, 神疲, 食少, 月经不调, 乳房胀痛, 情志抑郁, 脉弦细]
  modifications:
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [乳房胀痛], add: {青皮: 6, 橘核: 9}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
    - {when: [痛经], add: {延胡索: 10, 香附: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [memory]

- name: 丹栀逍遥散
  en: Moutan and Gardenia Free Wanderer Powder
  synonyms: [加味逍遥散, 加味逍遥丸, 丹栀逍遥丸]
  origin: 内科摘要
  herbs: {柴胡: 9, 牡丹皮: 9, 栀子: 9, 当归: 9, 白芍: 9, 白术: 9, 茯苓: 10, 炙甘草: 3}
  actions: 养血健脾，疏肝清热
  treats: [肝郁化火]
  signs: [急躁易怒, 胁痛, 潮热, 头痛, 口干, 口苦, 月经先期, 舌红, 苔薄黄, 脉弦数]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [反酸, 嘈杂], add: {黄连: 5, 吴茱萸: 2}, why: 清肝和胃, why_en: to clear the liver and harmonise the stomach}
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 痛泻要方
  en: Important Formula for Painful Diarrhoea
  synonyms: [白术芍药散]
  origin: 丹溪心法
  herbs: {白术: 12, 白芍: 10, 陈皮: 6, 防风: 6}
  actions: 补脾柔肝，祛湿止泻
  treats: [肝郁脾虚]
  signs: [腹痛, 肠鸣, 泄泻, 泻后痛减, 胁胀, 苔薄白, 脉弦]
  modifications:
    - {when: [久泻], add: {升麻: 6}, why: 升阳止泻, why_en: to raise yang and stop diarrhoea}
    - {when: [苔黄腻], add: {黄连: 3}, why: 清热燥湿, why_en: to clear heat and dry damp}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 半夏泻心汤
  en: Pinellia Heart-Draining Decoction
  origin: 伤寒论
  herbs: {法半夏: 9, 干姜: 9, 黄芩: 9, 黄连: 3, 人参: 6, 大枣: 9, 炙甘草: 6}
  actions: 寒热平调，散结除痞
  treats: []
  signs: [脘痞, 呕吐, 肠鸣, 泄泻, 口苦, 苔黄腻]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃痛], add: {延胡索: 10, 佛手: 10}, why: 理气止痛, why_en: to regulate qi and relieve pain}
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]
