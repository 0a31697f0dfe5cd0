# 驱虫剂: formulas that expel worms.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 乌梅丸
  en: Mume Pill
  origin: 伤寒论
  herbs: {乌梅: 12, 花椒: 3, 细辛: 3, 黄连: 5, 黄柏: 6, 附子: 6, 干姜: 6, 桂枝: 6, 人参: 6, 当归: 6}
  actions: 温脏安蛔
  treats: [虫扰胆膈, 上热下寒, 寒热错杂, 邪犯厥阴, 虫积肠道]
  signs: [阵发性腹痛, 心烦, 呕吐, 吐蛔, 肢冷, 久泻, 脉弦]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 使君子散
  en: Quisqualis Powder
  origin: 证治准绳
  herbs: {使君子: 9, 苦楝皮: 6, 芜荑: 6, 甘草: 3}
  remark: 原方用苦楝子，今用苦楝皮；驱虫连服不过3天。
  remark_en: "The original has 苦楝子; 苦楝皮 stands in for it. A course lasts at most three days."
  actions: 驱蛔杀虫
  treats: [虫积肠道]
  signs: [脐周痛, 便虫, 嗜食异物, 磨牙, 消瘦]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 理中安蛔汤
  en: Centre-Regulating Roundworm-Calming Decoction
  origin: 万病回春
  herbs: {人参: 6, 白术: 9, 干姜: 5, 茯苓: 10, 乌梅: 9, 花椒: 3}
  actions: 温中安蛔
  treats: [虫积肠道]
  signs: [腹痛, 吐蛔, 便溏, 肢冷, 苔薄白, 脉沉迟]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
  source: [memory]

- name: 连梅安蛔汤
  en: Coptis and Mume Roundworm-Calming Decoction
  origin: 通俗伤寒论
  herbs: {胡黄连: 3, 乌梅: 6, 花椒: 3, 雷丸: 15, 黄柏: 3, 槟榔: 9}
  actions: 清热安蛔
  treats: [虫扰胆膈]
  signs: [腹痛, 吐蛔, 烦躁, 面红, 舌红, 脉弦数]
  modifications:
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 驱虫粉
  en: Worm-Expelling Powder
  origin: 中医儿科学
  herbs: {使君子: 9, 大黄: 3}
  remark: 原为散剂，以使君子为主，大黄仅占少许；驱虫连服不过3天。
  remark_en: "The original is a powder of 使君子 with only a little 大黄. A course lasts at most three days."
  actions: 杀虫止痒
  treats: [虫扰魄门]
  signs: [肛门瘙痒, 夜间加重, 虫体排出]
  modifications:
    - {when: [食少], add: {山楂: 9, 麦芽: 10}, why: 消食和胃, why_en: to promote digestion and harmonise the stomach}
  source: [memory]

- name: 驱绦汤
  en: Tapeworm-Expelling Decoction
  origin: 中医儿科学
  herbs: {南瓜子: 60, 槟榔: 10}
  notes: {南瓜子: 研末}
  remark: 槟榔按药典常规量；驱绦虫的专用大剂量须由医师另定。南瓜子去壳，空腹嚼服或研末服，2小时后再服槟榔煎液，只服一次。
  remark_en: "槟榔 is at its usual ceiling; the larger dose for tapeworm is for the physician to set. The 南瓜子 is shelled and eaten on an empty stomach, and the 槟榔 decoction drunk two hours later, once only."
  actions: 驱绦下虫
  treats: [虫积肠道]
  signs: [虫体排出, 腹痛, 腹胀, 消瘦]
  modifications:
    - {when: [便秘], add: {芒硝: 6}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]
