# 泻下剂: formulas that purge.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 大承气汤
  en: Major Qi-Coordinating Decoction
  origin: 伤寒论
  herbs: {大黄: 12, 芒硝: 9, 厚朴: 10, 枳实: 10}
  notes: {大黄: 后下}
  actions: 峻下热结
  treats: [阳明腑实]
  signs: [便秘, 腹胀, 腹痛, 腹痛拒按, 潮热, 谵语, 苔黄燥, 脉沉实]
  modifications:
    - {when: [口干], add: {玄参: 15, 生地黄: 15}, why: 滋阴润燥, why_en: to nourish yin and moisten dryness}
    - {when: [乏力, 气短], add: {人参: 6}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 麻子仁丸
  en: Hemp Seed Pill
  synonyms: [脾约丸, 麻仁丸]
  origin: 伤寒论
  herbs: {火麻仁: 15, 苦杏仁: 10, 白芍: 10, 大黄: 9, 枳实: 9, 厚朴: 9}
  actions: 润肠泄热，行气通便
  treats: [大肠津亏]
  signs: [便秘, 大便干结, 尿频, 腹胀, 口干, 苔黄, 脉数]
  modifications:
    - {when: [口干], add: {生地黄: 15, 玄参: 12, 麦冬: 12}, why: 滋阴润燥, why_en: to nourish yin and moisten dryness}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
  source: [memory]

- name: 温脾汤
  en: Spleen-Warming Decoction
  origin: 备急千金要方
  herbs: {附子: 6, 大黄: 12, 干姜: 9, 芒硝: 6, 当归: 9, 人参: 6, 甘草: 6}
  actions: 攻下冷积，温补脾阳
  treats: []
  signs: [便秘, 腹痛, 脐腹冷痛, 肢冷, 口不渴, 苔白, 脉沉弦迟]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [memory]

- name: 济川煎
  en: Benefit-the-River Brew
  origin: 景岳全书
  herbs: {肉苁蓉: 9, 当归: 12, 牛膝: 6, 泽泻: 6, 枳壳: 3, 升麻: 3}
  actions: 温肾益精，润肠通便
  treats: [肾阳虚]
  signs: [便秘, 小便清长, 腰膝酸软, 头晕, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [memory]
