# 安神剂: formulas that calm the spirit.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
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
  source: [memory]
