# 固涩剂: formulas that secure and bind.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 四神丸
  en: Four Miracles Pill
  origin: 证治准绳
  herbs: {补骨脂: 10, 肉豆蔻: 6, 五味子: 6, 吴茱萸: 3, 生姜: 6, 大枣: 9}
  actions: 温肾暖脾，固肠止泻
  treats: [脾肾阳虚, 脾肾不固]
  signs: [五更泄泻, 完谷不化, 久泻, 腹痛, 腰酸, 肢冷, 神疲, 舌淡, 苔薄白, 脉沉迟无力]
  modifications:
    - {when: [畏寒, 肢冷], add: {附子: 6, 干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
  source: [memory]
