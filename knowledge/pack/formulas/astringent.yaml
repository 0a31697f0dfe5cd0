# 固涩剂: formulas that secure and bind.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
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
  source: [szjg, formula-textbook, memory]

- name: 牡蛎散
  en: Oyster Shell Powder
  origin: 太平惠民和剂局方
  herbs: {牡蛎: 20, 黄芪: 15, 麻黄根: 9, 浮小麦: 30}
  remark: 牡蛎用煅品。
  remark_en: "Use calcined 牡蛎."
  actions: 敛阴止汗，益气固表
  treats: [肺卫气虚]
  signs: [自汗, 盗汗, 心悸, 气短, 乏力, 舌淡红, 脉细弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 九仙散
  en: Nine Immortals Powder
  origin: 卫生宝鉴
  herbs: {罂粟壳: 6, 五味子: 6, 乌梅: 6, 人参: 6, 阿胶: 6, 款冬花: 6, 桑白皮: 6, 川贝母: 6, 桔梗: 6}
  actions: 敛肺止咳，益气养阴
  treats: [肺气阴两虚]
  signs: [久咳, 气喘, 自汗, 痰少, 脉虚数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, memory]

- name: 真人养脏汤
  en: True Man's Organ-Nourishing Decoction
  origin: 太平惠民和剂局方
  herbs: {罂粟壳: 6, 诃子: 9, 肉豆蔻: 6, 肉桂: 3, 人参: 6, 白术: 6, 当归: 6, 白芍: 12, 木香: 3, 炙甘草: 6}
  actions: 涩肠固脱，温补脾肾
  treats: [脾肾阳虚, 脾虚不固]
  signs: [久泻, 滑泄不禁, 脱肛, 腹痛, 喜温喜按, 食少, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [畏寒, 肢冷], add: {附子: 6, 干姜: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [脱肛, 小腹坠胀], add: {黄芪: 20, 升麻: 6}, why: 益气升阳, why_en: to boost qi and raise yang}
  source: [szjg, memory]

- name: 桃花汤
  en: Peach Blossom Decoction
  origin: 伤寒论
  herbs: {赤石脂: 12, 干姜: 6, 粳米: 20}
  actions: 温中涩肠止痢
  treats: [脾肾阳虚, 脾虚不固]
  signs: [久泻, 便脓血, 腹痛, 喜温喜按, 舌淡, 苔白, 脉迟弱]
  modifications:
    - {when: [畏寒, 肢冷], add: {附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [szjg, formula-textbook, memory]

- name: 金锁固精丸
  en: Golden Lock Essence-Securing Pill
  origin: 医方集解
  herbs: {沙苑子: 12, 芡实: 12, 莲须: 5, 莲子: 12, 龙骨: 15, 牡蛎: 15}
  remark: 龙骨、牡蛎用煅品。
  remark_en: "Use calcined 龙骨 and 牡蛎."
  actions: 补肾涩精
  treats: [肾虚不固]
  signs: [遗精, 早泄, 腰痛, 耳鸣, 乏力, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
    - {when: [阳痿], add: {淫羊藿: 10, 巴戟天: 10}, why: 温肾壮阳, why_en: to warm the kidney and strengthen yang}
  source: [formula-textbook, memory]

- name: 桑螵蛸散
  en: Mantis Egg-Case Powder
  origin: 本草衍义
  herbs: {桑螵蛸: 10, 龙骨: 15, 龟甲: 15, 人参: 6, 茯神: 10, 当归: 9, 远志: 6, 石菖蒲: 6}
  actions: 调补心肾，固精止遗
  treats: [心肾气虚, 膀胱虚寒]
  signs: [尿频, 遗尿, 遗精, 健忘, 舌淡, 苔白, 脉细弱]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [szjg, formula-textbook, memory]

- name: 缩泉丸
  en: Stream-Reducing Pill
  origin: 魏氏家藏方
  herbs: {益智: 9, 乌药: 9, 山药: 15}
  actions: 温肾祛寒，缩尿止遗
  treats: [膀胱虚寒, 肾虚不固]
  signs: [尿频, 遗尿, 小便清长, 舌淡, 脉沉弱]
  modifications:
    - {when: [夜尿多, 遗尿], add: {桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 菟丝子散
  en: Dodder Seed Powder
  origin: 太平圣惠方
  herbs: {菟丝子: 12, 肉苁蓉: 9, 附子: 3, 五味子: 5, 牡蛎: 15, 鸡内金: 6}
  actions: 温补肾阳，固涩小便
  treats: [肾虚不固, 膀胱虚寒]
  signs: [遗尿, 小便清长, 神疲, 畏寒, 肢冷, 舌淡, 脉沉无力]
  modifications:
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [嗜睡], add: {石菖蒲: 6, 远志: 6}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [memory]

- name: 三才封髓丹
  en: Three Powers Marrow-Sealing Elixir
  origin: 卫生宝鉴
  herbs: {天冬: 9, 熟地黄: 12, 人参: 6, 黄柏: 9, 砂仁: 5, 炙甘草: 3}
  actions: 滋阴降火，固精
  treats: [君相火旺]
  signs: [遗精, 心烦, 失眠, 口疮, 腰膝酸软, 舌红, 脉细数]
  modifications:
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [memory]

- name: 妙香散
  en: Wondrous Fragrance Powder
  origin: 太平惠民和剂局方
  herbs: {人参: 6, 黄芪: 15, 山药: 15, 茯苓: 10, 茯神: 10, 远志: 6, 木香: 3, 桔梗: 5, 炙甘草: 3}
  remark: 原方有朱砂、麝香，作汤剂时不用。
  remark_en: "The original has cinnabar and musk, which the decoction leaves out."
  actions: 益气宁心，固精
  treats: [心脾气虚]
  signs: [遗精, 心悸, 失眠, 健忘, 乏力, 食少, 舌淡, 脉弱]
  modifications:
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 固冲汤
  en: Penetrating-Vessel-Securing Decoction
  origin: 医学衷中参西录
  herbs: {白术: 12, 黄芪: 18, 山茱萸: 12, 白芍: 12, 龙骨: 24, 牡蛎: 24, 海螵蛸: 10, 茜草: 9, 棕榈: 6, 五倍子: 3}
  remark: 龙骨、牡蛎用煅品，棕榈用炭。
  remark_en: "Use calcined 龙骨 and 牡蛎, and charred 棕榈."
  actions: 益气健脾，固冲摄血
  treats: [冲任不固]
  signs: [崩漏, 月经量多, 经色淡, 心悸, 气短, 腰膝酸软, 舌淡, 脉微弱]
  modifications:
    - {when: [月经量多, 崩漏], add: {艾叶: 6, 炮姜: 6}, why: 温经止血, why_en: to warm the channels and stop bleeding}
    - {when: [乏力, 气短], add: {党参: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, memory]

- name: 固经丸
  en: Menses-Securing Pill
  origin: 丹溪心法
  herbs: {龟甲: 15, 白芍: 15, 黄芩: 10, 黄柏: 9, 椿皮: 9, 香附: 6}
  actions: 滋阴清热，固经止血
  treats: [阴虚血热]
  signs: [月经量多, 崩漏, 经色深红, 五心烦热, 腰膝酸软, 舌红, 脉弦数]
  modifications:
    - {when: [月经量多, 崩漏], add: {地榆: 15, 墨旱莲: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 易黄汤
  en: Yellow-Changing Decoction
  origin: 傅青主女科
  herbs: {山药: 30, 芡实: 15, 白果: 10, 黄柏: 6, 车前子: 9}
  actions: 补益脾肾，清热祛湿，收涩止带
  treats: [肾虚湿热]
  signs: [带下色黄, 带下黏稠, 带下臭秽, 舌红, 苔黄腻]
  modifications:
    - {when: [阴痒], add: {苦参: 9, 土茯苓: 15}, why: 清热燥湿, why_en: to clear heat and dry damp}
  source: [szjg, formula-textbook, memory]

- name: 水陆二仙丹
  en: Water and Land Two Immortals Elixir
  origin: 洪氏集验方
  herbs: {芡实: 12, 金樱子: 12}
  actions: 补肾涩精
  treats: [肾虚不固]
  signs: [遗精, 小便浑浊, 尿频, 带下量多, 脉沉弱]
  modifications:
    - {when: [腰痛, 腰膝酸软], add: {杜仲: 10, 续断: 12}, why: 补肾强腰, why_en: to tonify the kidney and strengthen the back}
  source: [memory]
