# 治燥剂: formulas that treat dryness.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 杏苏散
  en: Apricot Kernel and Perilla Powder
  origin: 温病条辨
  herbs: {紫苏叶: 9, 苦杏仁: 9, 前胡: 9, 桔梗: 6, 枳壳: 6, 法半夏: 9, 陈皮: 6, 茯苓: 10, 生姜: 6, 大枣: 6, 甘草: 3}
  actions: 轻宣凉燥，理肺化痰
  treats: [凉燥袭肺]
  signs: [恶寒, 无汗, 头痛, 咳嗽, 痰稀, 鼻塞, 咽干, 苔白, 脉弦]
  modifications:
    - {when: [头痛], add: {川芎: 6, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [咳嗽], add: {紫菀: 10, 款冬花: 10}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [szjg, formula-textbook, memory]

- name: 桑杏汤
  en: Mulberry Leaf and Apricot Kernel Decoction
  origin: 温病条辨
  herbs: {桑叶: 6, 苦杏仁: 6, 淡豆豉: 6, 浙贝母: 6, 北沙参: 9, 栀子: 6, 梨皮: 9}
  actions: 清宣温燥，润肺止咳
  treats: [温燥袭肺, 燥邪犯肺, 燥热伤肺, 上焦燥热]
  signs: [干咳, 痰少, 痰黏, 咽干, 鼻干, 口渴, 发热, 舌红, 苔薄干, 脉浮数]
  modifications:
    - {when: [咽痛], add: {牛蒡子: 10, 玄参: 10}, why: 清热利咽, why_en: to clear heat and soothe the throat}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 清燥救肺汤
  en: Dryness-Clearing Lung-Rescuing Decoction
  origin: 医门法律
  herbs: {桑叶: 9, 石膏: 15, 麦冬: 6, 人参: 3, 黑芝麻: 9, 阿胶: 3, 苦杏仁: 5, 枇杷叶: 6, 甘草: 3}
  actions: 清燥润肺，益气养阴
  treats: [燥热伤肺, 燥伤鼻窍, 肺燥津伤]
  signs: [发热, 干咳, 气喘, 咽干, 鼻干, 心烦, 口渴, 舌干, 少苔, 脉虚数]
  modifications:
    - {when: [干咳], add: {川贝母: 6, 百部: 9}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 麦门冬汤
  en: Ophiopogon Decoction
  origin: 金匮要略
  herbs: {麦冬: 12, 法半夏: 3, 人参: 6, 粳米: 9, 大枣: 9, 甘草: 6}
  actions: 滋养肺胃，降逆下气
  treats: [肺胃阴虚, 脾胃气阴两虚, 胃阴虚]
  signs: [咳嗽, 咳吐涎沫, 气短, 咽干, 呕吐, 呃逆, 舌红, 少苔, 脉虚数]
  modifications:
    - {when: [口干], add: {石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, formula-textbook, memory]

- name: 沙参麦冬汤
  en: Glehnia and Ophiopogon Decoction
  synonyms: [沙参麦门冬汤]
  origin: 温病条辨
  herbs: {北沙参: 9, 麦冬: 9, 玉竹: 6, 天花粉: 10, 桑叶: 5, 白扁豆: 9, 甘草: 3}
  actions: 清养肺胃，生津润燥
  treats: [肺阴虚, 肺胃阴虚, 肺热阴虚, 疹后阴伤, 津液亏虚, 津亏热结]
  signs: [干咳, 痰少, 咽干, 口渴, 低热, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [干咳], add: {川贝母: 6, 百部: 9}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [szjg, memory]

- name: 百合固金汤
  en: Lily Bulb Metal-Securing Decoction
  synonyms: [百合固金丸]
  origin: 慎斋遗书
  herbs: {生地黄: 10, 熟地黄: 9, 百合: 12, 麦冬: 9, 玄参: 9, 川贝母: 6, 当归: 9, 白芍: 6, 桔梗: 3, 甘草: 3}
  actions: 滋养肺肾，止咳化痰
  treats: [肺肾阴虚, 阴虚咽喉失濡, 肺阴虚, 肺热阴虚]
  signs: [咳嗽, 气喘, 痰中带血, 咽干, 咽痛, 潮热, 盗汗, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [咯血, 痰中带血], add: {白及: 9, 仙鹤草: 12}, remove: [桔梗], why: 收敛止血, why_en: to astringe and stop bleeding}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [szjg, formula-textbook, memory]

- name: 增液汤
  en: Fluid-Increasing Decoction
  origin: 温病条辨
  herbs: {玄参: 15, 麦冬: 12, 生地黄: 15}
  actions: 增液润燥
  treats: [大肠津亏, 津液亏虚, 阴虚肠燥]
  signs: [便秘, 大便干结, 口渴, 舌红, 舌干, 脉细数]
  modifications:
    - {when: [便秘, 大便干结], add: {火麻仁: 15, 郁李仁: 10}, why: 润肠通便, why_en: to moisten the bowel}
    - {when: [口干], add: {石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 养阴清肺汤
  en: Yin-Nourishing Lung-Clearing Decoction
  synonyms: [养阴清肺丸]
  origin: 重楼玉钥
  herbs: {生地黄: 12, 麦冬: 9, 玄参: 9, 牡丹皮: 6, 川贝母: 5, 白芍: 6, 薄荷: 3, 甘草: 3}
  actions: 养阴清肺，解毒利咽
  treats: [阴虚咽喉失濡]
  signs: [咽干, 咽痛, 鼻干, 干咳, 舌红, 脉细数]
  modifications:
    - {when: [声音嘶哑], add: {蝉蜕: 6, 木蝴蝶: 3}, why: 利咽开音, why_en: to ease the throat and restore the voice}
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [szjg, formula-textbook, memory]

- name: 玉液汤
  en: Jade Fluid Decoction
  origin: 医学衷中参西录
  herbs: {山药: 30, 黄芪: 15, 知母: 12, 天花粉: 10, 葛根: 10, 五味子: 6, 鸡内金: 6}
  actions: 益气养阴，固肾生津
  treats: [气阴两虚, 津气亏虚]
  signs: [口渴, 多饮, 多尿, 乏力, 气短, 舌嫩红, 脉虚细]
  modifications:
    - {when: [夜尿多, 遗尿], add: {益智: 10, 桑螵蛸: 10}, why: 固肾缩尿, why_en: to secure the kidney and reduce urination}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [formula-textbook, memory]

- name: 琼玉膏
  en: Precious Jade Paste
  origin: 洪氏集验方
  herbs: {生地黄: 15, 蜂蜜: 20, 人参: 6, 茯苓: 10}
  notes: {蜂蜜: 冲服}
  actions: 滋阴润肺，益气补脾
  treats: [肺阴虚]
  signs: [干咳, 咽干, 咯血, 消瘦, 乏力, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [干咳], add: {川贝母: 6, 百部: 9}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [memory]

- name: 沙参清肺汤
  en: Glehnia Lung-Clearing Decoction
  origin: 中医内科学
  herbs: {北沙参: 12, 黄芪: 15, 太子参: 12, 合欢皮: 9, 白及: 9, 桔梗: 6, 薏苡仁: 20, 冬瓜子: 15, 甘草: 3}
  actions: 益气养阴，清肺化痰
  treats: [肺气阴两虚]
  signs: [咳嗽, 痰少, 低热, 气短, 自汗, 盗汗, 舌红, 脉细数]
  modifications:
    - {when: [低热], add: {青蒿: 10, 白薇: 10}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [memory]

- name: 五汁饮
  en: Five Juices Drink
  origin: 温病条辨
  herbs: {梨汁: 30, 荸荠: 30, 芦根: 30, 麦冬: 12, 莲藕汁: 30}
  notes: {梨汁: 冲服, 莲藕汁: 冲服}
  remark: 原方五味皆用鲜品取汁。
  remark_en: "The original is five fresh juices."
  actions: 甘寒生津
  treats: [热盛伤津]
  signs: [口渴, 咽干, 唇干, 舌红, 舌少津]
  modifications:
    - {when: [口干], add: {石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [classics, memory]
