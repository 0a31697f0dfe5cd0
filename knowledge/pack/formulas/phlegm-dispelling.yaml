# 祛痰剂: formulas that dispel phlegm.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 二陈汤
  en: Two Aged Herbs Decoction
  synonyms: [二陈丸]
  origin: 太平惠民和剂局方
  herbs: {法半夏: 9, 橘红: 10, 茯苓: 10, 生姜: 6, 乌梅: 6, 炙甘草: 5}
  actions: 燥湿化痰，理气和中
  treats: [痰湿内蕴, 痰湿蕴肺, 肝瘀痰结, 痰湿凝结]
  signs: [咳嗽, 痰多, 痰白, 恶心, 胸闷, 身重, 头晕, 苔白腻, 脉滑]
  modifications:
    - {when: [苔白腻], add: {苍术: 9, 厚朴: 6}, why: 燥湿运脾, why_en: to dry damp and move the spleen}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [痰稀], add: {干姜: 6, 细辛: 3}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [头晕], add: {天麻: 9, 白术: 10}, why: 化痰息风, why_en: to transform phlegm and extinguish wind}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 温胆汤
  en: Gallbladder-Warming Decoction
  origin: 三因极一病证方论
  herbs: {法半夏: 9, 竹茹: 9, 枳实: 9, 陈皮: 9, 茯苓: 10, 生姜: 6, 大枣: 6, 炙甘草: 3}
  actions: 理气化痰，清胆和胃
  treats: [胆郁痰扰]
  signs: [易惊, 心悸, 心烦, 失眠, 多梦, 恶心, 头晕, 苔腻, 脉弦滑]
  modifications:
    - {when: [心烦, 口苦], add: {黄连: 3}, why: 清心泻火, why_en: to clear heart fire}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
  source: [memory]

- name: 黄连温胆汤
  en: Coptis Gallbladder-Warming Decoction
  origin: 六因条辨
  herbs: {黄连: 5, 法半夏: 9, 竹茹: 10, 枳实: 9, 陈皮: 9, 茯苓: 12, 生姜: 6, 甘草: 3}
  actions: 清热化痰，和胃安神
  treats: [痰火扰神, 痰热内扰, 胆郁痰扰, 痰热蕴结, 痰火上扰, 痰瘀化热, 湿浊上泛]
  signs: [失眠, 心烦, 心悸, 口苦, 胸闷, 脘痞, 恶心, 头重, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 清气化痰丸
  en: Qi-Clearing Phlegm-Transforming Pill
  origin: 医方考
  herbs: {胆南星: 6, 瓜蒌子: 9, 黄芩: 9, 法半夏: 9, 苦杏仁: 6, 陈皮: 6, 枳实: 6, 茯苓: 10}
  actions: 清热化痰，理气止咳
  treats: [痰热壅肺, 痰热蕴结, 痰火郁结]
  signs: [咳嗽, 痰黄, 痰黏, 胸闷, 气喘, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [咳吐脓痰, 痰腥臭], add: {鱼腥草: 20, 冬瓜子: 15, 薏苡仁: 20}, why: 清肺排脓, why_en: to clear the lung and expel pus}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 清金化痰汤
  en: Metal-Clearing Phlegm-Transforming Decoction
  origin: 医学统旨
  herbs: {黄芩: 10, 栀子: 9, 桑白皮: 10, 浙贝母: 9, 瓜蒌子: 10, 知母: 9, 麦冬: 9, 橘红: 9, 茯苓: 10, 桔梗: 6, 甘草: 3}
  actions: 清肺化痰
  treats: [痰热壅肺]
  signs: [咳嗽, 痰多, 痰黄, 痰黏, 胸痛, 发热, 口干, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [咳吐脓痰, 痰腥臭], add: {鱼腥草: 20, 冬瓜子: 15, 薏苡仁: 20}, why: 清肺排脓, why_en: to clear the lung and expel pus}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 三子养亲汤
  en: Three-Seed Filial Devotion Decoction
  origin: 韩氏医通
  herbs: {芥子: 6, 紫苏子: 9, 莱菔子: 9}
  actions: 温肺化痰，降气消食
  treats: [痰湿蕴肺, 风痰恋肺]
  signs: [咳嗽, 气喘, 痰多, 胸闷, 食少, 苔白腻, 脉滑]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [痰稀], add: {干姜: 6, 细辛: 3}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
  source: [memory]

- name: 半夏白术天麻汤
  en: "Pinellia, Atractylodes and Gastrodia Decoction"
  origin: 医学心悟
  herbs: {法半夏: 9, 天麻: 9, 白术: 12, 茯苓: 10, 橘红: 6, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 化痰息风，健脾祛湿
  treats: [风痰上攻, 痰浊上扰, 痰湿泛耳, 肝阳挟痰上扰, 痰湿中阻, 风痰瘀痹脉络]
  signs: [头晕, 头痛, 头重如裹, 胸闷, 恶心, 呕吐, 苔白腻, 脉弦滑]
  modifications:
    - {when: [呕吐], add: {赭石: 15, 竹茹: 10}, why: 降逆和胃, why_en: to direct rebellious stomach qi down}
    - {when: [头痛], add: {蔓荆子: 10, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [耳鸣], add: {石菖蒲: 9, 郁金: 9}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
    - {when: [脘痞], add: {砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]
