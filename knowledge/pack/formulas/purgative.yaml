# 泻下剂: formulas that purge.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 大承气汤
  en: Major Qi-Coordinating Decoction
  origin: 伤寒论
  herbs: {大黄: 12, 芒硝: 9, 厚朴: 10, 枳实: 10}
  notes: {大黄: 后下}
  actions: 峻下热结
  treats: [阳明腑实, 真热假寒, 痰热腑实]
  signs: [便秘, 腹胀, 腹痛, 腹痛拒按, 潮热, 谵语, 苔黄燥, 脉沉实]
  modifications:
    - {when: [口干], add: {玄参: 15, 生地黄: 15}, why: 滋阴润燥, why_en: to nourish yin and moisten dryness}
    - {when: [乏力, 气短], add: {人参: 6}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 麻子仁丸
  en: Hemp Seed Pill
  synonyms: [脾约丸, 麻仁丸]
  origin: 伤寒论
  herbs: {火麻仁: 15, 苦杏仁: 10, 白芍: 10, 大黄: 9, 枳实: 9, 厚朴: 9}
  actions: 润肠泄热，行气通便
  treats: [大肠津亏, 胃肠积热, 血热肠燥]
  signs: [便秘, 大便干结, 尿频, 腹胀, 口干, 苔黄, 脉数]
  modifications:
    - {when: [口干], add: {生地黄: 15, 玄参: 12, 麦冬: 12}, why: 滋阴润燥, why_en: to nourish yin and moisten dryness}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
  source: [szjg, memory]

- name: 温脾汤
  en: Spleen-Warming Decoction
  origin: 备急千金要方
  herbs: {附子: 6, 大黄: 12, 干姜: 9, 芒硝: 6, 当归: 9, 人参: 6, 甘草: 6}
  actions: 攻下冷积，温补脾阳
  treats: [大肠寒结, 肾气衰微, 湿浊上泛]
  signs: [便秘, 腹痛, 脐腹冷痛, 肢冷, 口不渴, 苔白, 脉沉弦迟]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [恶心, 呕吐], add: {砂仁: 5, 生姜: 6}, why: 温胃止呕, why_en: to warm the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 济川煎
  en: Benefit-the-River Brew
  origin: 景岳全书
  herbs: {肉苁蓉: 9, 当归: 12, 牛膝: 6, 泽泻: 6, 枳壳: 3, 升麻: 3}
  actions: 温肾益精，润肠通便
  treats: [肾阳虚, 阳虚肠秘]
  signs: [便秘, 小便清长, 腰膝酸软, 头晕, 舌淡, 苔白, 脉沉迟]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
  source: [szjg, formula-textbook, memory]

- name: 小承气汤
  en: Minor Qi-Coordinating Decoction
  origin: 伤寒论
  herbs: {大黄: 12, 枳实: 9, 厚朴: 6}
  actions: 轻下热结
  treats: [阳明腑实]
  signs: [便秘, 腹胀, 潮热, 谵语, 苔黄, 脉滑数]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, memory]

- name: 调胃承气汤
  en: Stomach-Regulating Qi-Coordinating Decoction
  origin: 伤寒论
  herbs: {大黄: 12, 芒硝: 9, 炙甘草: 6}
  actions: 缓下热结
  treats: [阳明腑实]
  signs: [便秘, 口渴, 心烦, 发热, 苔黄, 脉滑数]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, memory]

- name: 宣白承气汤
  en: White-Diffusing Qi-Coordinating Decoction
  origin: 温病条辨
  herbs: {石膏: 15, 大黄: 9, 苦杏仁: 6, 瓜蒌皮: 6}
  actions: 清肺定喘，泻热通便
  treats: [肺热移肠]
  signs: [气喘, 痰多, 潮热, 便秘, 苔黄腻, 脉滑数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [classics, memory]

- name: 星蒌承气汤
  en: Arisaema and Trichosanthes Qi-Coordinating Decoction
  origin: 中医内科学
  herbs: {瓜蒌: 15, 胆南星: 6, 大黄: 9, 芒硝: 9}
  notes: {大黄: 后下}
  actions: 化痰通腑
  treats: [痰热腑实]
  signs: [半身不遂, 言语謇涩, 便秘, 腹胀, 痰多, 头晕, 苔黄腻, 脉弦滑]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
    - {when: [神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [memory]

- name: 增液承气汤
  en: Fluid-Increasing Qi-Coordinating Decoction
  origin: 温病条辨
  herbs: {玄参: 15, 麦冬: 12, 生地黄: 15, 大黄: 9, 芒硝: 6}
  actions: 滋阴增液，泄热通便
  treats: [大肠津亏, 津亏热结, 阴虚肠燥]
  signs: [便秘, 大便干结, 腹胀, 口干, 唇干, 舌红, 苔黄燥, 脉细数]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 黄龙汤
  en: Yellow Dragon Decoction
  origin: 伤寒六书
  herbs: {大黄: 9, 芒硝: 6, 枳实: 9, 厚朴: 6, 人参: 6, 当归: 9, 桔梗: 3, 生姜: 3, 大枣: 6, 甘草: 3}
  actions: 攻下热结，益气养血
  treats: [阳明腑实]
  signs: [便秘, 腹痛拒按, 发热, 口渴, 神疲, 气短, 苔焦黄, 脉虚]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 新加黄龙汤
  en: Newly Augmented Yellow Dragon Decoction
  origin: 温病条辨
  herbs: {大黄: 9, 芒硝: 6, 生地黄: 15, 玄参: 15, 麦冬: 12, 人参: 5, 当归: 6, 生姜汁: 6, 甘草: 6}
  remark: 原方另有海参二条。
  remark_en: The original also has two sea cucumbers.
  actions: 泄热通便，滋阴益气
  treats: [大肠津亏]
  signs: [便秘, 腹胀, 神疲, 气短, 口干, 苔焦黄, 脉沉细]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [memory]

- name: 大陷胸汤
  en: Major Chest-Draining Decoction
  origin: 伤寒论
  herbs: {甘遂: 1, 大黄: 10, 芒硝: 10}
  notes: {甘遂: 冲服}
  actions: 泻热逐水
  treats: [水热互结, 热实结胸]
  signs: [心下硬满, 腹痛拒按, 便秘, 潮热, 烦躁, 口渴, 苔黄腻, 脉沉紧]
  source: [szjg, formula-textbook, memory]

- name: 大黄附子汤
  en: Rhubarb and Aconite Decoction
  origin: 金匮要略
  herbs: {附子: 12, 大黄: 9, 细辛: 3}
  actions: 温里散寒，通便止痛
  treats: [大肠寒结, 寒实结胸]
  signs: [腹痛, 便秘, 胁痛, 肢冷, 苔白腻, 脉弦紧]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [szjg, formula-textbook, memory]

- name: 三物备急丸
  en: Three-Substance Emergency Pill
  origin: 金匮要略
  form: pill
  herbs: {巴豆霜: 0.1, 干姜: 0.3, 大黄: 0.3}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 攻逐寒积
  treats: [大肠寒结]
  signs: [腹痛, 腹胀, 便秘, 苔白, 脉沉紧]
  source: [szjg, formula-textbook, memory]

- name: 五仁丸
  en: Five Kernels Pill
  origin: 世医得效方
  herbs: {苦杏仁: 10, 桃仁: 10, 柏子仁: 9, 松子仁: 5, 郁李仁: 6, 陈皮: 10}
  actions: 润肠通便
  treats: [大肠津亏]
  signs: [便秘, 大便干结, 排便困难, 舌干, 脉细涩]
  modifications:
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10, 白芍: 10}, why: 养血和营, why_en: to nourish the blood}
  source: [szjg, formula-textbook, memory]

- name: 润肠丸
  en: Intestine-Moistening Pill
  origin: 沈氏尊生书
  herbs: {当归: 12, 生地黄: 15, 火麻仁: 15, 桃仁: 9, 枳壳: 9}
  actions: 养血润燥通便
  treats: [血虚肠燥]
  signs: [便秘, 大便干结, 面色无华, 头晕, 心悸, 舌淡, 脉细]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 黄芪汤
  en: Astragalus Decoction
  origin: 金匮翼
  herbs: {黄芪: 20, 火麻仁: 15, 蜂蜜: 20, 陈皮: 9}
  notes: {蜂蜜: 冲服}
  actions: 益气润肠
  treats: [脾气虚, 气虚肠秘]
  signs: [便秘, 排便无力, 气短, 汗出, 乏力, 舌淡, 苔白, 脉弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 白术: 12}, why: 补气扶正, why_en: to tonify qi}
    - {when: [面色萎黄, 唇甲色淡], add: {当归: 10, 白芍: 10}, why: 养血和营, why_en: to nourish the blood}
  source: [szjg, memory]

- name: 十枣汤
  en: Ten Jujubes Decoction
  origin: 伤寒论
  herbs: {甘遂: 0.3, 芫花: 0.3, 京大戟: 0.3, 大枣: 15}
  notes: {甘遂: 冲服, 芫花: 冲服, 京大戟: 冲服}
  remark: 三味醋制，等分研末，合计一日不过1克，以枣汤送服，得利即止。
  remark_en: "The three drastic herbs, vinegar-processed and in equal parts, are swallowed as powder with the date broth: at most 1 g a day in all, and none once they purge."
  actions: 攻逐水饮
  treats: [饮停胸胁]
  signs: [胸胁痛, 咳唾引痛, 气短, 心下痞硬, 水肿, 苔滑, 脉沉弦]
  source: [szjg, formula-textbook, memory]

- name: 甘遂半夏汤
  en: Kansui and Pinellia Decoction
  origin: 金匮要略
  herbs: {甘遂: 1, 法半夏: 9, 白芍: 15, 蜂蜜: 15, 炙甘草: 3}
  notes: {甘遂: 冲服, 蜂蜜: 冲服}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 攻逐留饮
  treats: [饮留胃肠]
  signs: [心下坚满, 泄泻, 肠鸣, 苔腻, 脉沉弦]
  source: [classics, memory]

- name: 己椒苈黄丸
  en: "Stephania, Zanthoxylum, Lepidium and Rhubarb Pill"
  origin: 金匮要略
  herbs: {防己: 10, 椒目: 5, 葶苈子: 10, 大黄: 6}
  actions: 攻逐水饮，利水通便
  treats: [饮留胃肠]
  signs: [腹胀, 肠鸣, 口干, 便秘, 小便不利, 苔黄腻, 脉沉弦]
  modifications:
    - {when: [水肿], add: {茯苓: 15, 泽泻: 10, 车前子: 12}, why: 利水消肿, why_en: to promote urination and reduce oedema}
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [szjg, memory]

- name: 疏凿饮子
  en: Dredging and Channelling Drink
  origin: 济生方
  herbs: {商陆: 6, 泽泻: 10, 赤小豆: 15, 椒目: 6, 木通: 6, 茯苓皮: 15, 大腹皮: 10, 槟榔: 9, 羌活: 9, 秦艽: 9, 生姜: 6}
  actions: 泻下逐水，疏风发表
  treats: [湿热壅盛]
  signs: [水肿, 气喘, 口渴, 小便不利, 便秘, 苔黄腻, 脉沉数]
  modifications:
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [formula-textbook, memory]

- name: 禹功散
  en: Yu's Achievement Powder
  origin: 儒门事亲
  herbs: {牵牛子: 6, 小茴香: 3, 生姜汁: 3}
  remark: 所列为煎服量；研末吞服时每次3克。
  remark_en: "These are amounts to boil. Swallowed as powder, it is 3 g at a time."
  actions: 逐水通便，行气消肿
  treats: [水饮内停]
  signs: [水肿, 腹胀, 便秘, 小便不利, 脉沉有力]
  modifications:
    - {when: [腹胀], add: {枳壳: 10, 厚朴: 9}, why: 行气除胀, why_en: to move qi and relieve distension}
  source: [formula-textbook, memory]

- name: 桃仁承气汤
  en: Peach Kernel Qi-Guiding Decoction of the Wenbing Tiaobian
  origin: 温病条辨
  herbs: {大黄: 12, 芒硝: 6, 桃仁: 9, 当归: 9, 赤芍: 9, 牡丹皮: 9}
  actions: 行气活血，通腑攻下
  treats: [肠道瘀滞]
  signs: [腹痛, 腹胀, 拒按, 便秘, 无矢气, 脉涩]
  modifications:
    - {when: [腹胀], add: {厚朴: 9, 枳实: 9}, why: 理气止痛, why_en: to regulate qi and relieve pain}
  source: [szjg, classics, memory]

- name: 厚朴三物汤
  en: Officinal Magnolia Three Substances Decoction
  origin: 金匮要略
  herbs: {厚朴: 10, 枳实: 6, 大黄: 5}
  notes: {大黄: 后下}
  actions: 行气除满，去积通便
  treats: [肠道气滞]
  signs: [腹部胀痛, 便秘, 苔黄, 脉沉实]
  modifications:
    - {when: [恶心], add: {法半夏: 9, 生姜: 6}, why: 和胃止呕, why_en: to harmonise the stomach and stop vomiting}
  source: [classics, memory]
