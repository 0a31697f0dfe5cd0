# 安神剂: formulas that calm the spirit.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 天王补心丹
  en: Celestial Emperor Heart-Tonifying Elixir
  synonyms: [天王补心丸]
  origin: 校注妇人良方
  herbs: {生地黄: 15, 天冬: 9, 麦冬: 9, 酸枣仁: 12, 柏子仁: 9, 当归: 9, 玄参: 9, 人参: 5, 茯苓: 10, 远志: 5, 五味子: 5, 丹参: 10, 桔梗: 5}
  remark: 原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 滋阴养血，补心安神
  treats: [心阴虚, 阴虚火旺, 心肝阴虚, 心肾阴虚, 心阴血虚, 心阴虚火旺, 心阴虚血瘀]
  signs: [心悸, 失眠, 心烦, 健忘, 五心烦热, 口舌生疮, 大便干结, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [memory]

- name: 酸枣仁汤
  en: Sour Jujube Decoction
  origin: 金匮要略
  herbs: {酸枣仁: 15, 茯苓: 10, 知母: 6, 川芎: 6, 甘草: 3}
  actions: 养血安神，清热除烦
  treats: [肝血虚, 心肝血虚, 心虚胆怯, 心神不宁]
  signs: [失眠, 心烦, 心悸, 头晕, 咽干, 舌红, 脉弦细]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10, 白芍: 10}, why: 养血和营, why_en: to nourish the blood}
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
  source: [szjg, formula-textbook, memory]

- name: 朱砂安神丸
  en: Cinnabar Spirit-Calming Pill
  origin: 内外伤辨惑论
  herbs: {朱砂: 0.3, 黄连: 5, 生地黄: 10, 当归: 6, 炙甘草: 6}
  remark: 朱砂水飞冲服，不入煎剂，不可久服。
  remark_en: "The cinnabar is swallowed as levigated powder, never boiled, and not taken for long."
  actions: 镇心安神，清热养血
  treats: [心火炽盛, 心肝火旺, 热扰心神]
  signs: [失眠, 多梦, 心悸, 心烦, 舌尖红, 脉细数]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [心烦], add: {栀子: 9, 淡豆豉: 9}, why: 清热除烦, why_en: to clear heat and ease vexation}
  source: [szjg, formula-textbook, memory]

- name: 磁朱丸
  en: Magnetite and Cinnabar Pill
  origin: 备急千金要方
  form: pill
  herbs: {磁石: 1, 朱砂: 0.5, 六神曲: 2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 重镇安神，交通心肾
  treats: [心肾不交]
  signs: [视物模糊, 耳鸣, 心悸, 失眠]
  source: [memory]

- name: 安神定志丸
  en: Spirit-Calming Mind-Settling Pill
  origin: 医学心悟
  herbs: {人参: 9, 茯苓: 12, 茯神: 12, 龙齿: 15, 远志: 6, 石菖蒲: 6}
  remark: 原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 益气镇惊，安神定志
  treats: [心虚胆怯, 心神不宁, 惊恐伤神, 胆气虚]
  signs: [心悸, 易惊, 失眠, 多梦, 气短, 舌淡, 脉弦细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
  source: [szjg, memory]

- name: 柏子养心丸
  en: Arborvitae Seed Heart-Nourishing Pill
  origin: 体仁汇编
  herbs: {柏子仁: 10, 枸杞子: 9, 麦冬: 6, 当归: 6, 茯神: 10, 玄参: 9, 熟地黄: 12, 石菖蒲: 5, 甘草: 3}
  actions: 养心安神，滋阴补肾
  treats: [心阴血虚]
  signs: [心悸, 失眠, 多梦, 健忘, 盗汗, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [szjg, memory]

- name: 养心汤
  en: Heart-Nourishing Decoction
  origin: 仁斋直指方
  herbs: {炙黄芪: 15, 人参: 6, 当归: 9, 川芎: 6, 茯苓: 10, 茯神: 10, 柏子仁: 6, 酸枣仁: 10, 远志: 6, 五味子: 5, 半夏曲: 6, 肉桂: 2, 生姜: 3, 大枣: 6, 炙甘草: 6}
  actions: 补益气血，养心安神
  treats: [心气血两虚, 心气虚, 心血虚]
  signs: [心悸, 易惊, 失眠, 健忘, 神疲, 舌淡, 脉细弱]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
  source: [szjg, memory]

- name: 甘麦大枣汤
  en: "Liquorice, Wheat and Jujube Decoction"
  origin: 金匮要略
  herbs: {小麦: 30, 甘草: 9, 大枣: 15}
  actions: 养心安神，和中缓急
  treats: [忧郁伤神]
  signs: [精神恍惚, 悲伤欲哭, 心烦, 失眠, 呵欠, 舌淡红, 脉细]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
  source: [szjg, formula-textbook, memory]

- name: 黄连阿胶汤
  en: Coptis and Donkey-Hide Glue Decoction
  origin: 伤寒论
  herbs: {黄连: 5, 阿胶: 9, 黄芩: 6, 白芍: 9, 鸡子黄: 30}
  actions: 滋阴降火，除烦安神
  treats: [少阴热化, 心肾不交, 心阴虚火旺, 心热阴虚]
  signs: [心烦, 失眠, 口干, 咽干, 五心烦热, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [szjg, formula-textbook, memory]

- name: 交泰丸
  en: Grand Communication Pill
  origin: 韩氏医通
  herbs: {黄连: 5, 肉桂: 1}
  actions: 交通心肾
  treats: [心肾不交]
  signs: [失眠, 心悸, 心烦, 足冷, 舌尖红, 脉细数]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, formula-textbook, memory]

- name: 桂枝甘草龙骨牡蛎汤
  en: "Cinnamon Twig, Liquorice, Dragon Bone and Oyster Shell Decoction"
  origin: 伤寒论
  herbs: {桂枝: 9, 炙甘草: 9, 龙骨: 20, 牡蛎: 20}
  actions: 温补心阳，安神定悸
  treats: [心阳虚]
  signs: [心悸, 烦躁, 胸闷, 气短, 畏寒, 肢冷, 舌淡, 苔白, 脉虚弱]
  modifications:
    - {when: [畏寒, 肢冷], add: {人参: 6, 附子: 6}, why: 温阳散寒, why_en: to warm yang and disperse cold}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
  source: [szjg, formula-textbook, memory]

- name: 桂枝加龙骨牡蛎汤
  en: Cinnamon Twig Decoction with Dragon Bone and Oyster Shell
  origin: 金匮要略
  herbs: {桂枝: 9, 白芍: 9, 龙骨: 15, 牡蛎: 15, 生姜: 9, 大枣: 9, 甘草: 6}
  actions: 调和阴阳，潜镇固涩
  treats: [阴阳两虚]
  signs: [遗精, 多梦, 自汗, 心悸, 目眩, 脱发, 脉虚]
  modifications:
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 30}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [classics, memory]

- name: 生铁落饮
  en: Iron Filings Drink
  origin: 医学心悟
  herbs: {生铁落: 30, 胆南星: 3, 浙贝母: 9, 橘红: 3, 石菖蒲: 3, 远志: 3, 钩藤: 5, 连翘: 6, 天冬: 9, 麦冬: 9, 玄参: 9, 丹参: 10, 茯苓: 10, 茯神: 10}
  remark: 原方有朱砂，不入煎剂，此处不用。
  remark_en: "The original has cinnabar, which is never boiled and is left out here."
  actions: 镇心安神，清火涤痰
  treats: [痰火扰神]
  signs: [狂躁, 急躁易怒, 失眠, 面红, 目赤, 舌红, 苔黄腻, 脉弦滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [memory]

- name: 百合地黄汤
  en: Lily Bulb and Rehmannia Decoction
  origin: 金匮要略
  herbs: {百合: 12, 生地黄: 15}
  actions: 养阴清热，补益心肺
  treats: [心肺阴虚]
  signs: [精神恍惚, 失眠, 口苦, 小便短赤, 舌红, 脉细数]
  modifications:
    - {when: [失眠, 多梦], add: {合欢皮: 12, 首乌藤: 15}, why: 解郁安神, why_en: to relieve constraint and calm the spirit}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [classics, memory]

- name: 孔圣枕中丹
  en: Sage's Pillow Elixir
  origin: 备急千金要方
  herbs: {龟甲: 15, 龙骨: 15, 远志: 6, 石菖蒲: 6}
  actions: 补肾宁心，益智安神
  treats: [心肾阴虚]
  signs: [健忘, 失眠, 多梦, 心悸, 舌红, 脉细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 远志丸
  en: Polygala Pill
  origin: 济生方
  herbs: {远志: 6, 石菖蒲: 6, 茯神: 10, 茯苓: 10, 龙齿: 15, 人参: 6}
  remark: 原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 宁心安神定志
  treats: [惊恐伤神]
  signs: [易惊, 心悸, 多梦, 夜啼, 舌淡, 脉弦细]
  modifications:
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 益脾镇惊散
  en: Spleen-Boosting Fright-Settling Powder
  origin: 医宗金鉴
  herbs: {人参: 5, 白术: 6, 茯苓: 10, 钩藤: 6, 灯心草: 1, 炙甘草: 2}
  remark: 原方有朱砂，不入煎剂，此处不用。
  remark_en: "The original has cinnabar, which is never boiled and is left out here."
  actions: 健脾平肝镇惊
  treats: [肝旺脾虚]
  signs: [泄泻, 大便色青, 易惊, 夜啼]
  modifications:
    - {when: [便溏], add: {山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 珍珠母丸
  en: Mother-of-Pearl Pill
  origin: 普济本事方
  herbs: {珍珠母: 25, 龙齿: 15, 酸枣仁: 12, 柏子仁: 9, 当归: 9, 熟地黄: 12, 人参: 6, 茯神: 10, 水牛角: 15, 沉香: 2}
  remark: 原方用犀角，今已禁用，以水牛角代之。原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it. The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 镇心安神，平肝潜阳，滋阴养血
  treats: [阴虚阳亢]
  signs: [失眠, 易惊, 心悸, 头晕, 脉弦细]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
  source: [memory]

- name: 半夏秫米汤
  en: Pinellia and Millet Decoction
  origin: 灵枢
  herbs: {法半夏: 9, 秫米: 15}
  actions: 化痰和胃安神
  treats: [脾胃不和]
  signs: [失眠, 脘痞, 痰多, 苔白腻, 脉弦滑]
  modifications:
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 安神定志灵
  en: Spirit-Calming Mind-Settling Formula
  origin: 儿童多动症临床治疗学
  herbs: {柴胡: 6, 黄芩: 9, 决明子: 9, 连翘: 9, 天竺黄: 6, 石菖蒲: 6, 郁金: 9, 当归: 9, 益智: 9, 远志: 6}
  actions: 清心平肝，安神定志
  treats: [心肝火旺]
  signs: [多动, 急躁易怒, 注意力不集中, 面红, 舌红, 脉弦数]
  modifications:
    - {when: [失眠], add: {酸枣仁: 12}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [memory]

- name: 琥珀养心丹
  en: Amber Heart-Nourishing Elixir
  origin: 证治汇补
  herbs: {生地黄: 15, 当归: 9, 酸枣仁: 12, 柏子仁: 9, 茯神: 12, 远志: 6, 石菖蒲: 6, 人参: 6, 黄连: 3, 龙齿: 15, 琥珀: 1.5}
  remark: 原方有朱砂、牛黄、金箔，今不用。
  remark_en: "The original has 朱砂, 牛黄 and gold leaf, which are left out."
  actions: 养心安神，清热除惊
  treats: [心阴虚火旺]
  signs: [心悸, 失眠, 烦躁, 口干, 舌红, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 20, 五味子: 6}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]

- name: 镇惊丸
  en: Fright-Settling Pill
  origin: 医宗金鉴
  herbs: {茯神: 12, 麦冬: 9, 远志: 6, 石菖蒲: 6, 酸枣仁: 10, 黄连: 3, 钩藤: 9, 胆南星: 5, 天竺黄: 6, 水牛角: 15, 甘草: 3}
  remark: 原方有朱砂、牛黄、珍珠，今不用；犀角以水牛角代之。
  remark_en: "The original has 朱砂, 牛黄 and 珍珠, which are left out; 水牛角 takes the place of 犀角."
  actions: 镇惊安神
  treats: [惊恐伤神]
  signs: [癫痫发作, 受惊, 易惊, 精神恍惚, 抽搐, 脉弦滑]
  modifications:
    - {when: [抽搐], add: {全蝎: 3, 僵蚕: 6}, why: 息风止痉, why_en: to extinguish wind and stop spasms}
  source: [memory]

- name: 平补镇心丹
  en: Mildly Tonifying Heart-Settling Elixir
  origin: 太平惠民和剂局方
  herbs: {龙齿: 15, 酸枣仁: 12, 茯苓: 10, 茯神: 10, 人参: 6, 熟地黄: 12, 山药: 15, 天冬: 9, 麦冬: 9, 五味子: 5, 远志: 6, 车前子: 9, 肉桂: 2, 炙甘草: 3}
  remark: 原方以朱砂为衣，今不用。
  remark_en: "The original is coated with 朱砂, which is left out."
  actions: 益气养心，镇惊安神
  treats: [心虚胆怯]
  signs: [心悸, 易惊, 多梦, 舌淡, 脉细]
  modifications:
    - {when: [自汗], add: {黄芪: 15, 浮小麦: 20}, why: 固表止汗, why_en: to secure the exterior and stop sweating}
  source: [memory]
