# 涌吐药: emetic herbs. Doses are grams a day by mouth for an adult.
# What each key under `source` vouches for is in ../sources/herbs.yaml.

- name: 常山
  pinyin: Chang Shan
  en: Dichroa root
  synonyms: [鸡骨常山]
  chapter: 涌吐
  dose: [5, 9]
  toxicity: toxic
  pregnancy: caution
  nature: 寒
  flavours: [苦, 辛]
  channels: [肺, 肝, 心]
  actions: [涌吐痰涎, 截疟]
  indications: [痰饮, 疟疾]
  cautions: [易致呕吐, 不可过量]
  source: [chp2020, herb-properties, memory]

- name: 藜芦
  pinyin: Li Lu
  en: Veratrum root
  synonyms: [黑藜芦, 黎芦]
  chapter: 涌吐
  monograph: false
  route: pill
  dose: [0.3, 0.6]
  toxicity: severe
  pregnancy: banned
  nature: 寒
  flavours: [苦, 辛]
  channels: [肺, 胃, 肝]
  actions: [涌吐风痰, 杀虫]
  indications: [中风痰壅, 疥癣]
  cautions: [治疗量接近中毒量, 体虚者禁用]
  source: [herb-properties, memory]

- name: 瓜蒂
  pinyin: Gua Di
  en: Melon pedicel
  synonyms: [甜瓜蒂, 苦丁香]
  chapter: 涌吐
  monograph: false
  dose: [2.5, 5]
  powder_dose: [0.3, 1]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [苦]
  channels: [胃]
  actions: [涌吐痰食, 祛湿退黄]
  indications: [痰食壅滞, 黄疸]
  cautions: [体虚及心脏病者禁用]
  source: [memory]

- name: 胆矾
  pinyin: Dan Fan
  en: Chalcanthite
  chapter: 涌吐
  monograph: false
  route: pill
  dose: [0.3, 0.6]
  toxicity: toxic
  pregnancy: banned
  nature: 寒
  flavours: [酸, 涩, 辛]
  channels: [肝, 胆]
  actions: [涌吐痰涎, 解毒收湿]
  indications: [风痰壅塞, 口疮]
  cautions: [体虚者禁用]
  source: [herb-properties, memory]

- name: 蜀漆
  pinyin: Shu Qi
  en: Dichroa leaf
  chapter: 涌吐
  monograph: false
  dose: [3, 6]
  toxicity: toxic
  pregnancy: banned
  nature: 温
  flavours: [苦, 辛]
  channels: [肝]
  actions: [祛痰截疟]
  indications: [疟疾]
  source: [memory]
