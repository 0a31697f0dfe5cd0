# 温里剂: formulas that warm the interior.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 理中丸
  en: Centre-Regulating Pill
  synonyms: [理中汤, 人参汤]
  origin: 伤寒论
  herbs: {干姜: 9, 人参: 9, 白术: 9, 炙甘草: 9}
  actions: 温中祛寒，补气健脾
  treats: [脾胃阳虚, 脾阳虚]
  signs: [腹痛, 喜温喜按, 呕吐, 便溏, 食少, 畏寒, 肢冷, 口不渴, 舌淡, 苔白润, 脉沉细]
  modifications:
    - {when: [肢冷, 畏寒], add: {附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [memory]

- name: 附子理中丸
  en: Aconite Centre-Regulating Pill
  synonyms: [附子理中汤]
  origin: 太平惠民和剂局方
  herbs: {附子: 9, 干姜: 9, 人参: 9, 白术: 9, 炙甘草: 6}
  actions: 温阳祛寒，补气健脾
  treats: [脾阳虚, 脾肾阳虚, 阳虚]
  signs: [脘腹冷痛, 泄泻, 完谷不化, 呕吐, 畏寒, 肢冷, 舌淡, 苔白滑, 脉沉迟]
  modifications:
    - {when: [久泻, 五更泄泻], add: {肉豆蔻: 6, 补骨脂: 10}, why: 温肾涩肠, why_en: to warm the kidney and bind the bowel}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [memory]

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
  source: [memory]

- name: 黄芪建中汤
  en: Astragalus Centre-Fortifying Decoction
  origin: 金匮要略
  herbs: {黄芪: 15, 饴糖: 30, 桂枝: 9, 白芍: 15, 生姜: 9, 大枣: 12, 炙甘草: 6}
  actions: 温中补气，和里缓急
  treats: [脾胃阳虚]
  signs: [胃脘隐痛, 喜温喜按, 得食痛减, 乏力, 自汗, 便溏, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 吴茱萸: 3}, remove: [饴糖], why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胃脘冷痛], add: {高良姜: 6, 香附: 9}, why: 温胃止痛, why_en: to warm the stomach and relieve pain}
    - {when: [泛吐清水], add: {干姜: 6, 法半夏: 9, 茯苓: 15}, why: 温胃化饮, why_en: to warm the stomach and transform thin mucus}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [memory]

- name: 吴茱萸汤
  en: Evodia Decoction
  origin: 伤寒论
  herbs: {吴茱萸: 5, 生姜: 10, 人参: 9, 大枣: 9}
  actions: 温中补虚，降逆止呕
  treats: []
  signs: [呕吐, 泛吐清水, 巅顶痛, 胃脘冷痛, 肢冷, 舌淡, 苔白滑, 脉沉弦]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
  source: [memory]

- name: 四逆汤
  en: Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {附子: 15, 干姜: 6, 炙甘草: 6}
  remark: 原方用生附子，今用制附子。
  remark_en: The original has raw aconite; the processed root stands in for it.
  actions: 回阳救逆
  treats: []
  signs: [四肢厥冷, 畏寒, 嗜睡, 面色苍白, 腹痛, 完谷不化, 苔白滑, 脉微]
  modifications:
    - {when: [气短, 大汗], add: {人参: 9}, why: 益气固脱, why_en: to boost qi and stem collapse}
  source: [memory]

- name: 当归四逆汤
  en: Angelica Frigid Extremities Decoction
  origin: 伤寒论
  herbs: {当归: 12, 桂枝: 9, 白芍: 9, 细辛: 3, 通草: 5, 大枣: 15, 炙甘草: 6}
  actions: 温经散寒，养血通脉
  treats: [寒凝血瘀]
  signs: [肢冷, 肢体冷痛, 肢体麻木, 痛经, 口不渴, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [呕吐, 胃脘冷痛], add: {吴茱萸: 3, 生姜: 9}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
    - {when: [小腹冷痛], add: {小茴香: 6, 乌药: 9}, why: 散寒止痛, why_en: to disperse cold and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [memory]

- name: 黄芪桂枝五物汤
  en: Astragalus and Cinnamon Twig Five-Substance Decoction
  origin: 金匮要略
  herbs: {黄芪: 15, 桂枝: 9, 白芍: 9, 生姜: 10, 大枣: 9}
  actions: 益气温经，和血通痹
  treats: []
  signs: [肢体麻木, 恶风, 自汗, 乏力, 舌淡, 脉涩]
  modifications:
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10}, why: 养血和营, why_en: to nourish the blood}
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
    - {when: [下肢痛, 膝痛], add: {牛膝: 12, 木瓜: 9}, why: 舒筋通络, why_en: to relax the sinews and free the collaterals}
  source: [memory]

- name: 阳和汤
  en: Yang-Harmonising Decoction
  origin: 外科证治全生集
  herbs: {熟地黄: 15, 鹿角胶: 6, 肉桂: 3, 炮姜: 3, 芥子: 6, 麻黄: 2, 甘草: 3}
  actions: 温阳补血，散寒通滞
  treats: []
  signs: [漫肿, 皮色不变, 畏寒, 口不渴, 舌淡, 苔白, 脉沉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [memory]
