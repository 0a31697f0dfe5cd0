# 祛痰剂: formulas that dispel phlegm.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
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
  source: [formula-textbook, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, formula-textbook, memory]

- name: 二陈平胃散
  en: Two Aged Herbs Stomach-Calming Powder
  origin: 症因脉治
  herbs: {法半夏: 9, 陈皮: 9, 茯苓: 12, 苍术: 9, 厚朴: 9, 甘草: 3}
  actions: 燥湿化痰，理气和中
  treats: [痰湿蕴肺, 痰湿中阻]
  signs: [咳嗽, 痰多, 痰白, 胸闷, 脘痞, 食少, 苔白腻, 脉濡滑]
  modifications:
    - {when: [痰稀], add: {干姜: 6, 细辛: 3}, why: 温肺化饮, why_en: to warm the lung and transform thin mucus}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [气喘], add: {紫苏子: 10, 苦杏仁: 10}, why: 降气平喘, why_en: to direct qi down and calm panting}
  source: [memory]

- name: 导痰汤
  en: Phlegm-Guiding Decoction
  origin: 传信适用方
  herbs: {法半夏: 9, 制天南星: 6, 枳实: 6, 橘红: 6, 赤茯苓: 10, 生姜: 6, 炙甘草: 3}
  actions: 燥湿祛痰，行气开郁
  treats: [风痰上攻, 痰湿阻络, 痰湿内蕴, 痰热动风]
  signs: [头晕, 痰多, 胸闷, 恶心, 咳嗽, 苔白腻, 脉滑]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [szjg, memory]

- name: 顺气导痰汤
  en: Qi-Smoothing Phlegm-Guiding Decoction
  origin: 李氏医鉴
  herbs: {法半夏: 9, 胆南星: 6, 陈皮: 6, 茯苓: 12, 枳实: 6, 木香: 5, 香附: 9, 生姜: 3, 甘草: 3}
  actions: 理气解郁，化痰醒神
  treats: [痰气郁结]
  signs: [情志抑郁, 表情淡漠, 喃喃自语, 食少, 苔白腻, 脉弦滑]
  modifications:
    - {when: [表情淡漠, 神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [szjg, memory]

- name: 涤痰汤
  en: Phlegm-Flushing Decoction
  origin: 奇效良方
  herbs: {制天南星: 8, 法半夏: 8, 枳实: 6, 橘红: 5, 茯苓: 10, 石菖蒲: 6, 竹茹: 5, 人参: 3, 生姜: 6, 甘草: 2}
  actions: 涤痰开窍
  treats: [痰蒙心窍, 痰阻心脉, 肝火痰热, 阴闭]
  signs: [舌强, 言语謇涩, 神昏, 喉中痰鸣, 苔白腻, 脉沉滑]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, memory]

- name: 十味温胆汤
  en: Ten-Ingredient Gallbladder-Warming Decoction
  origin: 世医得效方
  herbs: {法半夏: 9, 枳实: 6, 陈皮: 6, 茯苓: 10, 酸枣仁: 10, 远志: 5, 五味子: 3, 熟地黄: 9, 人参: 3, 生姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 化痰宁心，益气养血
  treats: [心虚胆怯, 胆气虚]
  signs: [易惊, 心悸, 失眠, 多梦, 气短, 苔腻, 脉弦滑]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [memory]

- name: 洗心汤
  en: Heart-Washing Decoction
  origin: 辨证录
  herbs: {人参: 9, 茯神: 15, 酸枣仁: 15, 法半夏: 9, 陈皮: 9, 六神曲: 9, 石菖蒲: 6, 附子: 3, 甘草: 3}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 健脾化浊，豁痰开窍
  treats: [痰蒙心窍]
  signs: [表情呆滞, 健忘, 流涎, 食少, 头重如裹, 苔白腻, 脉滑]
  modifications:
    - {when: [健忘], add: {远志: 6}, why: 开窍益智, why_en: to open the orifices and aid memory}
  source: [szjg, memory]

- name: 金水六君煎
  en: Metal and Water Six Gentlemen Brew
  origin: 景岳全书
  herbs: {熟地黄: 15, 当归: 6, 法半夏: 6, 陈皮: 5, 茯苓: 10, 生姜: 6, 炙甘草: 3}
  actions: 滋养肺肾，祛湿化痰
  treats: [肺肾阴虚]
  signs: [咳嗽, 气喘, 痰多, 腰酸, 苔白润, 脉滑]
  modifications:
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 茯苓丸
  en: Poria Pill
  synonyms: [指迷茯苓丸]
  origin: 是斋百一选方
  herbs: {法半夏: 9, 茯苓: 10, 枳壳: 6, 玄明粉: 3, 生姜: 6}
  actions: 燥湿行气，软坚化痰
  treats: [痰湿阻络]
  signs: [上肢痛, 肢体麻木, 苔白腻, 脉弦滑]
  modifications:
    - {when: [上肢痛, 肩痛], add: {桑枝: 15, 姜黄: 9}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [memory]

- name: 小陷胸汤
  en: Minor Chest-Draining Decoction
  origin: 伤寒论
  herbs: {瓜蒌: 15, 黄连: 5, 法半夏: 9}
  actions: 清热化痰，宽胸散结
  treats: [痰热结胸, 痰瘀化热]
  signs: [脘痞, 心下按之痛, 胸闷, 痰黄, 舌红, 苔黄腻, 脉滑数]
  modifications:
    - {when: [胸闷], add: {枳壳: 10, 桔梗: 6}, why: 宽胸理气, why_en: to loosen the chest and regulate qi}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 礞石滚痰丸
  en: Chlorite Phlegm-Rolling Pill
  synonyms: [滚痰丸]
  origin: 泰定养生主论
  form: pill
  herbs: {金礞石: 0.5, 大黄: 4, 黄芩: 4, 沉香: 0.25}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 泻火逐痰
  treats: [痰火扰神, 痰火上扰]
  signs: [狂躁, 心悸, 痰黏, 头晕, 便秘, 苔黄腻, 脉滑数有力]
  source: [chp-formulas, memory]

- name: 贝母瓜蒌散
  en: Fritillaria and Trichosanthes Powder
  origin: 医学心悟
  herbs: {川贝母: 6, 瓜蒌: 9, 天花粉: 10, 茯苓: 10, 橘红: 5, 桔梗: 5}
  actions: 润肺清热，理气化痰
  treats: [燥邪犯肺, 阴虚痰热]
  signs: [咳嗽, 痰黏, 咳痰不爽, 咽干, 苔白干]
  modifications:
    - {when: [咽痒], add: {蝉蜕: 6, 牛蒡子: 10}, why: 疏风利咽, why_en: to disperse wind and ease the throat}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 苓甘五味姜辛汤
  en: "Poria, Liquorice, Schisandra, Ginger and Asarum Decoction"
  origin: 金匮要略
  herbs: {干姜: 9, 茯苓: 12, 细辛: 3, 五味子: 5, 甘草: 9}
  actions: 温肺化饮
  treats: [寒饮停肺, 寒痰阻肺]
  signs: [咳嗽, 痰多, 痰稀, 胸闷, 苔白滑, 脉弦滑]
  modifications:
    - {when: [痰多], add: {法半夏: 9, 陈皮: 6}, why: 燥湿化痰, why_en: to dry damp and transform phlegm}
    - {when: [气喘], add: {紫苏子: 10, 苦杏仁: 10}, why: 降气平喘, why_en: to direct qi down and calm panting}
  source: [szjg, formula-textbook, memory]

- name: 葶苈大枣泻肺汤
  en: Lepidium and Jujube Lung-Draining Decoction
  origin: 金匮要略
  herbs: {葶苈子: 10, 大枣: 12}
  actions: 泻肺行水，下气平喘
  treats: [饮停胸胁, 痰瘀阻肺, 痰热闭肺]
  signs: [喘不得卧, 胸闷, 痰多, 水肿, 脉滑]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [szjg, memory]

- name: 椒目瓜蒌汤
  en: Zanthoxylum Seed and Trichosanthes Decoction
  origin: 医醇賸义
  herbs: {椒目: 6, 瓜蒌: 15, 葶苈子: 6, 桑白皮: 9, 紫苏子: 6, 法半夏: 6, 橘红: 5, 茯苓: 10, 蒺藜: 9, 生姜: 3}
  actions: 泻肺逐饮
  treats: [饮停胸胁]
  signs: [胸胁痛, 咳唾引痛, 气喘, 喘不得卧, 苔白, 脉沉弦]
  modifications:
    - {when: [胸闷], add: {枳壳: 10, 桔梗: 6}, why: 宽胸理气, why_en: to loosen the chest and regulate qi}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [memory]

- name: 定痫丸
  en: Seizure-Settling Pill
  origin: 医学心悟
  herbs: {竹沥: 30, 川贝母: 6, 胆南星: 5, 法半夏: 9, 天麻: 9, 全蝎: 3, 僵蚕: 6, 石菖蒲: 5, 远志: 6, 陈皮: 6, 茯苓: 10, 茯神: 10, 琥珀: 1.5, 丹参: 10, 麦冬: 9, 生姜汁: 3, 甘草: 3}
  remark: 原方以朱砂为衣，作汤剂时不用。
  remark_en: "The original pill is coated with cinnabar, which the decoction leaves out."
  actions: 涤痰息风，清热定痫
  treats: [风痰闭神]
  signs: [昏仆, 抽搐, 口吐涎沫, 喉中痰鸣, 苔白腻, 脉弦滑]
  modifications:
    - {when: [急躁易怒, 口苦], add: {牡丹皮: 10, 栀子: 9}, why: 清肝泻火, why_en: to clear liver fire}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 消瘰丸
  en: Scrofula-Dispersing Pill
  origin: 医学心悟
  herbs: {浙贝母: 10, 牡蛎: 20, 玄参: 12}
  actions: 清热化痰，软坚散结
  treats: [痰火郁结, 痰湿凝结, 痰毒瘀结, 阴虚痰热]
  signs: [瘰疬, 瘿肿, 咽干, 舌红, 脉弦滑]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15}, why: 软坚散结, why_en: to soften and disperse nodules}
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
  source: [formula-textbook, memory]

- name: 海藻玉壶汤
  en: Sargassum Jade Flask Decoction
  origin: 外科正宗
  herbs: {海藻: 9, 昆布: 9, 浙贝母: 9, 法半夏: 9, 青皮: 6, 陈皮: 6, 当归: 6, 川芎: 6, 连翘: 9, 独活: 6, 甘草: 3}
  remark: 原方另有海带，今并入昆布。原方含十八反或十九畏药对，照录未改。
  remark_en: "The original also has kelp, counted here as 昆布. The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 化痰软坚，消散瘿瘤
  treats: [痰瘀互结, 气滞痰凝, 痰湿凝结, 痰毒瘀结]
  signs: [瘿肿, 胸闷, 苔白腻, 脉弦涩]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15, 牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
  source: [szjg, formula-textbook, memory]

- name: 四海舒郁丸
  en: Four Seas Constraint-Soothing Pill
  origin: 疡医大全
  herbs: {海藻: 12, 昆布: 12, 蛤壳: 12, 海螵蛸: 10, 木香: 6, 陈皮: 6}
  remark: 原方另有海带，今并入昆布。原方用青木香，今已禁用，以木香代之。
  remark_en: "The original also has kelp, counted here as 昆布. The original has 青木香, now withdrawn; 木香 stands in for it."
  actions: 理气舒郁，化痰消瘿
  treats: [气滞痰凝]
  signs: [瘿肿, 胸闷, 善太息, 苔薄白, 脉弦]
  modifications:
    - {when: [情志抑郁, 善太息], add: {香附: 10, 郁金: 10}, why: 疏肝解郁, why_en: to soothe the liver and relieve constraint}
    - {when: [声音嘶哑], add: {蝉蜕: 6, 木蝴蝶: 3}, why: 利咽开音, why_en: to ease the throat and restore the voice}
  source: [memory]

- name: 栀子清肝汤
  en: Gardenia Liver-Clearing Decoction
  origin: 类证治裁
  herbs: {栀子: 9, 牡丹皮: 9, 柴胡: 6, 当归: 9, 白芍: 9, 川芎: 5, 牛蒡子: 9, 茯苓: 10, 甘草: 3}
  actions: 清肝泻火
  treats: [肝郁化火]
  signs: [瘿肿, 急躁易怒, 多汗, 手颤, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {夏枯草: 15, 牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
    - {when: [手颤, 震颤], add: {钩藤: 12, 石决明: 20}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
  source: [memory]

- name: 小半夏加茯苓汤
  en: Minor Pinellia Decoction with Poria
  origin: 金匮要略
  herbs: {法半夏: 9, 生姜: 10, 茯苓: 12}
  actions: 和胃止呕，引水下行
  treats: [痰饮停胃]
  signs: [呕吐, 脘痞, 头晕, 心悸, 苔白滑, 脉滑]
  modifications:
    - {when: [脘痞], add: {陈皮: 6, 砂仁: 5}, why: 理气和胃, why_en: to regulate qi and harmonise the stomach}
    - {when: [便溏], add: {白术: 12, 山药: 15}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [classics, memory]

- name: 苏葶丸
  en: Perilla and Lepidium Pill
  origin: 医宗金鉴
  herbs: {紫苏子: 9, 葶苈子: 9, 大枣: 6}
  actions: 泻肺降气定喘
  treats: [痰阻气逆]
  signs: [气喘, 喘不得卧, 痰多, 苔腻, 脉滑]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [memory]

- name: 清肝化痰丸
  en: Liver-Clearing Phlegm-Transforming Pill
  origin: 医门补要
  herbs: {夏枯草: 12, 柴胡: 6, 栀子: 6, 牡丹皮: 6, 连翘: 9, 浙贝母: 9, 僵蚕: 6, 海藻: 9, 昆布: 9, 生地黄: 10, 当归: 6}
  actions: 清肝泻火，化痰散结
  treats: [痰火郁结]
  signs: [瘰疬, 发热, 烦躁, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [瘰疬, 瘿肿], add: {牡蛎: 20}, why: 软坚散结, why_en: to soften and disperse nodules}
  source: [memory]

- name: 海藻玉壶汤去甘草
  en: Sargassum Jade Flask Decoction without Liquorice
  origin: 外科正宗
  herbs: {海藻: 9, 昆布: 9, 浙贝母: 9, 法半夏: 9, 青皮: 6, 陈皮: 6, 当归: 6, 川芎: 6, 连翘: 9, 独活: 6}
  remark: 原方有甘草，因与海藻相反而去之。
  remark_en: "The original has 甘草, left out here because it is incompatible with 海藻."
  actions: 化痰软坚，消散瘿瘤
  treats: [痰瘀互结, 气滞痰凝, 痰湿凝结, 痰毒瘀结]
  signs: [瘿肿, 胸闷, 苔白腻, 脉弦涩]
  modifications:
    - {when: [肿块坚硬], add: {夏枯草: 12, 牡蛎: 20}, why: 软坚散结, why_en: to soften hardness and disperse knots}
  source: [memory]

- name: 洗心汤去附子
  en: Heart-Washing Decoction without Aconite
  origin: 辨证录
  herbs: {人参: 9, 茯神: 15, 酸枣仁: 15, 法半夏: 9, 陈皮: 9, 六神曲: 9, 石菖蒲: 6, 甘草: 3}
  remark: 原方有附子，因与半夏相反而去之。
  remark_en: "The original has 附子, left out here because it is incompatible with 半夏."
  actions: 健脾化浊，豁痰开窍
  treats: [痰蒙心窍]
  signs: [表情呆滞, 健忘, 流涎, 食少, 头重如裹, 苔白腻, 脉滑]
  modifications:
    - {when: [便溏], add: {白术: 10, 茯苓: 12}, why: 健脾止泻, why_en: to strengthen the spleen and stop diarrhoea}
  source: [memory]

- name: 化坚二陈丸
  en: Hardness-Transforming Two-Aged Pill
  origin: 医宗金鉴
  herbs: {陈皮: 9, 法半夏: 9, 茯苓: 12, 僵蚕: 10, 黄连: 3, 甘草: 3, 荷叶: 6}
  actions: 化痰散结
  treats: [痰湿凝结]
  signs: [结节, 皮色不变, 苔薄白, 脉滑]
  modifications:
    - {when: [刺痛, 舌紫暗], add: {丹参: 15, 莪术: 9}, why: 活血止痛, why_en: to invigorate the blood and relieve pain}
  source: [memory]

- name: 化痰开郁方
  en: Phlegm-Transforming Constraint-Opening Formula
  origin: 中医外科学
  herbs: {玄参: 12, 牡蛎: 20, 夏枯草: 15, 天竺黄: 9, 川贝母: 6, 胆南星: 6, 柴胡: 6, 青皮: 6, 荔枝核: 10, 橘核: 9, 鹿衔草: 15, 半枝莲: 15, 射干: 9}
  actions: 理气解郁，化痰散结
  treats: [痰气郁结, 气滞痰凝]
  signs: [颈部肿块, 肿块坚硬, 胸闷, 胁痛, 苔腻, 脉弦滑]
  modifications:
    - {when: [刺痛], add: {延胡索: 9, 郁金: 9}, why: 活血止痛, why_en: to invigorate the blood and relieve pain}
  source: [memory]

- name: 中和汤
  en: Centre-Harmonising Decoction
  origin: 丹溪心法
  herbs: {苍术: 9, 法半夏: 9, 黄芩: 9, 香附: 9}
  actions: 燥湿化痰，清热和中
  treats: [痰热蕴结]
  signs: [低热, 胸闷, 脘痞, 呕恶, 苔黄腻, 脉濡数]
  modifications:
    - {when: [呕恶], add: {竹茹: 9, 广藿香: 9}, why: 和胃止呕, why_en: to harmonise the stomach and stop vomiting}
  source: [memory]

- name: 芎归二陈汤
  en: Chuanxiong and Angelica Two-Aged Decoction
  origin: 丹溪心法
  herbs: {法半夏: 9, 陈皮: 9, 茯苓: 12, 川芎: 6, 当归: 10, 生姜: 6, 甘草: 3}
  actions: 燥湿化痰，活血调经
  treats: [痰湿内蕴, 胞宫痰湿阻滞]
  signs: [月经后期, 月经量少, 肥胖, 恶心, 带下量多, 苔白腻, 脉滑]
  modifications:
    - {when: [乏力, 食少], add: {党参: 12, 白术: 10}, why: 益气扶正, why_en: to boost qi}
  source: [memory]

- name: 桔梗杏仁煎
  en: Platycodon and Apricot Kernel Brew
  origin: 景岳全书
  herbs: {桔梗: 9, 苦杏仁: 9, 金银花: 15, 川贝母: 6, 大血藤: 12, 连翘: 9, 夏枯草: 9, 百合: 12, 麦冬: 10, 阿胶: 9, 枳壳: 6, 甘草: 5}
  actions: 养肺滋阴，清解余毒
  treats: [肺虚邪恋, 肺气阴两虚]
  signs: [咳嗽, 脓痰, 胸隐痛, 低热, 盗汗, 舌红, 脉细数]
  modifications:
    - {when: [低热, 潮热], add: {青蒿: 9, 地骨皮: 12}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [szjg, memory]

- name: 加减泻白散
  en: Modified White-Draining Powder
  origin: 卫生宝鉴
  herbs: {桑白皮: 12, 地骨皮: 12, 黄芩: 9, 知母: 9, 桔梗: 6, 青皮: 6, 陈皮: 6, 甘草: 3}
  actions: 清肺泻肝，顺气降火
  treats: [肝火犯肺]
  signs: [咳嗽, 面红, 口苦, 胁肋胀痛, 痰少而黏, 苔薄黄, 脉弦数]
  modifications:
    - {when: [咽干, 口干], add: {北沙参: 12, 麦冬: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [memory]

- name: 清宁散
  en: Clearing and Calming Powder
  origin: 幼幼集成
  herbs: {桑白皮: 9, 葶苈子: 6, 茯苓: 10, 车前子: 9, 炙甘草: 3}
  actions: 泻肺化痰止咳
  treats: [痰热壅肺]
  signs: [咳嗽, 痰黄稠, 气粗, 小便短赤, 苔黄, 脉滑数]
  modifications:
    - {when: [痰多], add: {瓜蒌皮: 9, 浙贝母: 6}, why: 化痰止咳, why_en: to transform phlegm and stop coughing}
  source: [memory]
