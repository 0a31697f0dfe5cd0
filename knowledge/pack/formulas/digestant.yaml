# 消食剂: formulas that disperse food and accumulation.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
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
  source: [memory]
