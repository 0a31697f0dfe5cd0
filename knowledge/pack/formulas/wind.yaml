# 治风剂: formulas that treat wind.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 川芎茶调散
  en: Chuanxiong Powder Taken with Tea
  origin: 太平惠民和剂局方
  herbs: {川芎: 10, 薄荷: 6, 荆芥: 10, 羌活: 6, 白芷: 6, 细辛: 3, 防风: 5, 炙甘草: 6, 茶叶: 3}
  actions: 疏风止痛
  treats: [风寒犯头, 风邪袭表]
  signs: [头痛, 恶寒, 发热, 目眩, 鼻塞, 苔薄白, 脉浮]
  modifications:
    - {when: [巅顶痛], add: {藁本: 9}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [项背强痛], add: {葛根: 15}, why: 解肌舒筋, why_en: to release the muscles and ease the neck}
    - {when: [鼻塞], add: {辛夷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [memory]

- name: 消风散
  en: Wind-Dispersing Powder
  origin: 外科正宗
  herbs: {荆芥: 6, 防风: 6, 牛蒡子: 6, 蝉蜕: 6, 苍术: 6, 苦参: 6, 木通: 3, 石膏: 15, 知母: 6, 当归: 6, 生地黄: 10, 黑芝麻: 9, 甘草: 3}
  actions: 疏风除湿，清热养血
  treats: [风湿蕴肤, 风热犯表, 风热蕴肤, 风湿热, 血热风盛, 风湿毒聚, 虫毒蕴肤]
  signs: [皮肤瘙痒, 皮疹色红, 风团, 渗液, 苔薄黄, 脉浮数]
  modifications:
    - {when: [皮肤瘙痒], add: {白鲜皮: 10, 地肤子: 12}, why: 祛风止痒, why_en: to dispel wind and stop itching}
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [舌绛, 皮肤灼热], add: {赤芍: 10, 紫草: 9}, why: 清热凉血, why_en: to clear heat and cool the blood}
  source: [memory]

- name: 羚角钩藤汤
  en: Antelope Horn and Uncaria Decoction
  origin: 通俗伤寒论
  herbs: {羚羊角: 3, 钩藤: 9, 桑叶: 6, 菊花: 9, 生地黄: 15, 白芍: 9, 川贝母: 10, 竹茹: 10, 茯神: 10, 甘草: 3}
  actions: 凉肝息风，增液舒筋
  treats: [热盛动风, 邪陷心肝, 痰火闭窍, 痰热动风, 气血上逆, 暑热动风, 风毒入里]
  signs: [高热, 烦躁, 抽搐, 神昏, 舌绛, 脉弦数]
  modifications:
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 镇肝熄风汤
  en: Liver-Settling Wind-Extinguishing Decoction
  synonyms: [镇肝息风汤]
  origin: 医学衷中参西录
  herbs: {牛膝: 12, 赭石: 30, 龙骨: 15, 牡蛎: 15, 龟甲: 15, 白芍: 15, 玄参: 15, 天冬: 12, 茵陈: 6, 川楝子: 6, 麦芽: 10, 甘草: 5}
  actions: 镇肝息风，滋阴潜阳
  treats: [肝阳化风, 阴虚动风, 肝阳暴亢, 阴虚阳亢]
  signs: [头晕, 目眩, 头胀痛, 耳鸣, 面红, 心烦, 口眼歪斜, 肢体麻木, 脉弦有力]
  modifications:
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [痰多, 痰黄], add: {胆南星: 6, 竹茹: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [腰膝酸软], add: {熟地黄: 15, 山茱萸: 10}, why: 滋补肝肾, why_en: to nourish the liver and kidney}
  source: [memory]

- name: 天麻钩藤饮
  en: Gastrodia and Uncaria Drink
  origin: 中医内科杂病证治新义
  herbs: {天麻: 9, 钩藤: 12, 石决明: 18, 川牛膝: 10, 杜仲: 9, 桑寄生: 9, 栀子: 9, 黄芩: 9, 益母草: 9, 首乌藤: 9, 茯神: 10}
  remark: 原方用朱茯神，今用不拌朱砂的茯神。
  remark_en: The original has 茯神 coated with cinnabar; the plain herb stands in for it.
  actions: 平肝息风，清热活血，补益肝肾
  treats: [肝阳上亢, 肝阳化风, 肝阳暴亢, 肝阳挟痰上扰]
  signs: [头痛, 头胀, 头晕, 失眠, 多梦, 面红, 口苦, 急躁易怒, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [视物模糊, 目干涩], add: {枸杞子: 12, 菊花: 10}, why: 养肝明目, why_en: to nourish the liver and brighten the eyes}
  source: [memory]
