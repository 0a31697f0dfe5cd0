# 清热剂: formulas that clear heat.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 白虎汤
  en: White Tiger Decoction
  origin: 伤寒论
  herbs: {石膏: 40, 知母: 12, 粳米: 9, 炙甘草: 6}
  actions: 清热生津
  treats: [热炽气分, 阳明经, 里热, 真热假寒, 卫气同病]
  signs: [高热, 面红, 口渴, 喜冷饮, 大汗, 脉洪大]
  modifications:
    - {when: [乏力, 气短], add: {人参: 9}, why: 益气生津, why_en: to boost qi and generate fluids}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 竹叶石膏汤
  en: Bamboo Leaf and Gypsum Decoction
  origin: 伤寒论
  herbs: {石膏: 30, 竹叶: 6, 人参: 6, 麦冬: 12, 法半夏: 9, 粳米: 10, 炙甘草: 6}
  actions: 清热生津，益气和胃
  treats: [余热未清, 正虚邪恋, 热盛伤津, 胃火上逆]
  signs: [发热, 多汗, 心烦, 干呕, 口干, 气短, 神疲, 舌红, 少苔, 脉虚数]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [szjg, formula-textbook, memory]

- name: 清营汤
  en: Nutritive-Level-Clearing Decoction
  origin: 温病条辨
  herbs: {水牛角: 30, 生地黄: 15, 玄参: 9, 麦冬: 9, 金银花: 9, 连翘: 6, 竹叶: 6, 黄连: 5, 丹参: 10}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清营解毒，透热养阴
  treats: [热入营分, 卫营同病, 热入营血, 暑热闭神, 火毒内陷, 药毒]
  signs: [身热夜甚, 心烦, 失眠, 谵语, 斑疹隐隐, 舌绛, 脉细数]
  modifications:
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [szjg, formula-textbook, memory]

- name: 犀角地黄汤
  en: Rhinoceros Horn and Rehmannia Decoction
  synonyms: [清热地黄汤]
  origin: 外台秘要
  herbs: {水牛角: 30, 生地黄: 15, 赤芍: 12, 牡丹皮: 9}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热解毒，凉血散瘀
  treats: [热入血分, 血热妄行, 热入营血, 胎毒蕴热, 血热, 血热瘀滞, 火毒内陷, 毒邪流窜]
  signs: [发热, 谵语, 紫斑, 吐血, 鼻衄, 便血, 尿血, 舌绛, 脉数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [紫斑], add: {紫草: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, formula-textbook, memory]

- name: 黄连解毒汤
  en: Coptis Toxin-Resolving Decoction
  origin: 外台秘要
  herbs: {黄连: 5, 黄芩: 6, 黄柏: 6, 栀子: 9}
  actions: 泻火解毒
  treats: [热毒炽盛, 里热, 热毒攻目, 肝胆热毒, 火毒闭肺, 胎毒蕴热, 火毒内陷, 疫毒内闭, 药毒, 火毒蕴肤, 毒邪流窜, 肛门热毒, 三焦实热]
  signs: [高热, 烦躁, 口干, 咽干, 失眠, 鼻衄, 疮疡, 小便短赤, 舌红, 苔黄, 脉数有力]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 导赤散
  en: Red-Guiding Powder
  origin: 小儿药证直诀
  herbs: {生地黄: 12, 木通: 6, 竹叶: 6, 甘草: 6}
  actions: 清心利水养阴
  treats: [心火上炎, 心移热小肠, 心脾实热, 心经积热]
  signs: [心烦, 口渴, 面红, 口舌生疮, 小便短赤, 尿痛, 舌红, 脉数]
  modifications:
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
  source: [szjg, memory]

- name: 龙胆泻肝汤
  en: Gentian Liver-Draining Decoction
  synonyms: [龙胆泻肝丸]
  origin: 医方集解
  herbs: {龙胆: 6, 黄芩: 9, 栀子: 9, 泽泻: 10, 木通: 6, 车前子: 9, 当归: 6, 生地黄: 10, 柴胡: 6, 甘草: 6}
  remark: 木通须用木通科木通，不可用关木通。
  remark_en: "木通 must be Akebia stem, never the withdrawn 关木通."
  actions: 清泻肝胆实火，清利肝经湿热
  treats: [肝火上炎, 肝胆湿热, 肝经湿热, 心肝火旺, 肝脾湿热, 胆热移脑, 肝火燔耳, 湿热犯耳, 精室湿热, 肝火痰热, 肝郁湿热, 肝胆火热, 疫毒引睾窜腹, 湿热下注, 湿热化火, 湿热蕴肤]
  signs: [头痛, 目赤, 胁痛, 口苦, 耳鸣, 急躁易怒, 阴痒, 带下色黄, 小便短赤, 舌红, 苔黄腻, 脉弦数]
  modifications:
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [带下色黄], add: {黄柏: 9, 椿皮: 9}, why: 清热止带, why_en: to clear heat and stop vaginal discharge}
    - {when: [失眠], add: {龙骨: 20, 茯神: 12}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [szjg, formula-textbook, memory]

- name: 左金丸
  en: Left Metal Pill
  origin: 丹溪心法
  herbs: {黄连: 5, 吴茱萸: 2}
  actions: 清泻肝火，降逆止呕
  treats: [肝胃郁热]
  signs: [胁痛, 嘈杂, 反酸, 呕吐, 口苦, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [胁痛], add: {川楝子: 6, 延胡索: 10}, why: 疏肝止痛, why_en: to soothe the liver and relieve pain}
  source: [szjg, formula-textbook, memory]

- name: 泻白散
  en: White-Draining Powder
  origin: 小儿药证直诀
  herbs: {桑白皮: 12, 地骨皮: 12, 粳米: 9, 炙甘草: 3}
  actions: 清泻肺热，止咳平喘
  treats: [肺热炽盛, 肝火犯肺, 热伤肺络]
  signs: [咳嗽, 气喘, 潮热, 舌红, 苔黄, 脉细数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 清胃散
  en: Stomach-Clearing Powder
  origin: 脾胃论
  herbs: {黄连: 5, 升麻: 9, 生地黄: 10, 牡丹皮: 9, 当归: 6}
  actions: 清胃凉血
  treats: [胃火炽盛, 胃火燔龈]
  signs: [牙痛, 牙龈肿痛, 齿衄, 口臭, 口干, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [口渴, 喜冷饮], add: {石膏: 30}, why: 清胃泻火, why_en: to clear stomach fire}
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, formula-textbook, memory]

- name: 玉女煎
  en: Jade Lady Brew
  origin: 景岳全书
  herbs: {石膏: 20, 熟地黄: 15, 知母: 6, 麦冬: 6, 牛膝: 5}
  actions: 清胃热，滋肾阴
  treats: [胃热津伤, 虚火灼龈, 胃火炽盛]
  signs: [牙痛, 牙齿松动, 齿衄, 头痛, 口渴, 消谷善饥, 舌红, 苔黄干]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 葛根芩连汤
  en: "Kudzu, Scutellaria and Coptis Decoction"
  synonyms: [葛根黄芩黄连汤]
  origin: 伤寒论
  herbs: {葛根: 15, 黄芩: 9, 黄连: 5, 炙甘草: 6}
  actions: 解表清里
  treats: [大肠湿热, 湿热侵心, 肠胃湿热]
  signs: [发热, 泄泻, 大便臭秽, 肛门灼热, 口渴, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, formula-textbook, memory]

- name: 芍药汤
  en: Peony Decoction
  origin: 素问病机气宜保命集
  herbs: {黄芩: 10, 黄连: 5, 白芍: 15, 当归: 12, 木香: 6, 槟榔: 6, 大黄: 6, 肉桂: 3, 炙甘草: 6}
  actions: 清热燥湿，调气和血
  treats: [大肠湿热, 热毒蕴结大肠]
  signs: [腹痛, 便脓血, 里急后重, 肛门灼热, 小便短赤, 苔黄腻, 脉弦数]
  modifications:
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [szjg, formula-textbook, memory]

- name: 白头翁汤
  en: Pulsatilla Decoction
  origin: 伤寒论
  herbs: {白头翁: 15, 黄连: 5, 黄柏: 12, 秦皮: 12}
  actions: 清热解毒，凉血止痢
  treats: [热毒蕴结大肠]
  signs: [便脓血, 腹痛, 里急后重, 肛门灼热, 口渴, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [szjg, formula-textbook, memory]

- name: 青蒿鳖甲汤
  en: Sweet Wormwood and Turtle Shell Decoction
  origin: 温病条辨
  herbs: {鳖甲: 15, 青蒿: 6, 生地黄: 12, 知母: 6, 牡丹皮: 9}
  actions: 养阴透热
  treats: [阴虚, 邪留阴分, 阴虚毒恋]
  signs: [夜热早凉, 低热, 无汗, 消瘦, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [szjg, formula-textbook, memory]

- name: 五味消毒饮
  en: Five-Ingredient Toxin-Dispersing Drink
  origin: 医宗金鉴
  herbs: {金银花: 15, 野菊花: 12, 蒲公英: 15, 紫花地丁: 15, 天葵子: 9}
  actions: 清热解毒，消散疔疮
  treats: [热毒壅结, 热毒攻目, 感染邪毒, 湿毒蕴结, 湿毒侵淫, 火毒蕴肤, 虫毒蕴肤, 余毒未清, 火毒入络, 脓毒蕴积]
  signs: [疔疮, 局部红肿, 局部灼热, 发热, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热], add: {黄连: 5, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [formula-textbook, memory]

- name: 白虎加人参汤
  en: White Tiger Decoction with Ginseng
  origin: 伤寒论
  herbs: {石膏: 40, 知母: 12, 人参: 9, 粳米: 9, 炙甘草: 6}
  actions: 清热益气生津
  treats: [热盛伤津, 阳明经, 阳暑]
  signs: [高热, 口渴, 多饮, 多汗, 乏力, 舌红, 脉大无力]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, memory]

- name: 白虎加桂枝汤
  en: White Tiger Decoction with Cinnamon Twig
  origin: 金匮要略
  herbs: {石膏: 30, 知母: 12, 桂枝: 9, 粳米: 9, 炙甘草: 6}
  actions: 清热通络，调和营卫
  treats: [风湿热痹]
  signs: [关节红肿, 关节痛, 发热, 口渴, 汗出, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
    - {when: [紫斑], add: {紫草: 10, 牡丹皮: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, memory]

- name: 白虎加苍术汤
  en: White Tiger Decoction with Atractylodes
  origin: 类证活人书
  herbs: {石膏: 30, 知母: 12, 苍术: 9, 粳米: 9, 炙甘草: 6}
  actions: 清热祛湿
  treats: [热重于湿]
  signs: [高热, 多汗, 脘痞, 身重, 舌红, 苔黄腻]
  modifications:
    - {when: [关节红肿], add: {忍冬藤: 30, 秦艽: 10}, why: 清热通络, why_en: to clear heat and free the collaterals}
  source: [memory]

- name: 栀子豉汤
  en: Gardenia and Fermented Soybean Decoction
  origin: 伤寒论
  herbs: {栀子: 9, 淡豆豉: 9}
  actions: 清宣郁热，除烦
  treats: [热扰胸膈, 热扰心神]
  signs: [心烦, 失眠, 胸闷, 发热, 苔薄黄, 脉数]
  modifications:
    - {when: [气短], add: {炙甘草: 6}, why: 补气扶正, why_en: to tonify qi}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [classics, memory]

- name: 清宫汤
  en: Palace-Clearing Decoction
  origin: 温病条辨
  herbs: {水牛角: 30, 玄参: 9, 麦冬: 9, 连翘: 6, 竹叶: 6, 莲子心: 2}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清心解毒，养阴生津
  treats: [热陷心包]
  signs: [高热, 神昏, 谵语, 舌绛, 脉细数]
  modifications:
    - {when: [神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
  source: [szjg, memory]

- name: 化斑汤
  en: Macule-Transforming Decoction
  origin: 温病条辨
  herbs: {石膏: 30, 知母: 12, 水牛角: 30, 玄参: 9, 粳米: 9, 甘草: 9}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清气凉血
  treats: [气血两燔]
  signs: [高热, 紫斑, 口渴, 舌绛, 脉数]
  modifications:
    - {when: [紫斑], add: {紫草: 10, 牡丹皮: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, memory]

- name: 清瘟败毒饮
  en: Epidemic-Clearing Toxin-Vanquishing Drink
  origin: 疫疹一得
  herbs: {石膏: 40, 知母: 10, 水牛角: 30, 生地黄: 15, 黄连: 5, 黄芩: 9, 栀子: 9, 连翘: 10, 赤芍: 10, 牡丹皮: 9, 玄参: 12, 桔梗: 6, 竹叶: 6, 甘草: 6}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热解毒，凉血泻火
  treats: [气血两燔, 气营两燔, 热毒炽盛, 疫毒发黄, 疫毒侵袭]
  signs: [高热, 口渴, 头痛, 烦躁, 谵语, 紫斑, 鼻衄, 舌绛, 脉洪数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
  source: [formula-textbook, memory]

- name: 凉营清气汤
  en: Nutritive-Cooling Qi-Clearing Decoction
  origin: 喉痧症治概要
  herbs: {水牛角: 30, 石膏: 24, 生地黄: 15, 石斛: 12, 栀子: 6, 牡丹皮: 6, 赤芍: 6, 黄连: 2, 玄参: 9, 连翘: 9, 薄荷: 3, 竹叶: 6, 白茅根: 30, 芦根: 30, 甘草: 3}
  remark: 原方用犀角，今已禁用，以水牛角代之。原方的金汁不用。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it. The original's 金汁 is left out."
  actions: 清气凉营，泻火解毒
  treats: [气营两燔]
  signs: [高热, 烦躁, 口渴, 咽喉肿痛, 皮疹色红, 舌绛, 脉数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 犀角散
  en: Rhinoceros Horn Powder
  origin: 备急千金要方
  herbs: {水牛角: 30, 黄连: 5, 栀子: 9, 茵陈: 15, 升麻: 9}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热凉血，解毒退黄
  treats: [疫毒发黄, 热毒炽盛]
  signs: [黄疸, 高热, 烦躁, 神昏, 鼻衄, 舌绛, 苔黄燥, 脉弦数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [紫斑], add: {紫草: 10, 牡丹皮: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [memory]

- name: 泻心汤
  en: Heart-Draining Decoction
  synonyms: [三黄泻心汤]
  origin: 金匮要略
  herbs: {大黄: 6, 黄连: 3, 黄芩: 3}
  actions: 泻火解毒，燥湿泄痞
  treats: [胃火炽盛, 心火炽盛, 太阳痞, 热灼胃络]
  signs: [吐血, 鼻衄, 脘痞, 目赤, 口舌生疮, 便秘, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [classics, memory]

- name: 凉膈散
  en: Diaphragm-Cooling Powder
  origin: 太平惠民和剂局方
  herbs: {连翘: 15, 黄芩: 6, 栀子: 6, 大黄: 9, 芒硝: 6, 薄荷: 5, 竹叶: 6, 蜂蜜: 15, 甘草: 6}
  notes: {蜂蜜: 冲服}
  actions: 泻火通便，清上泄下
  treats: [热扰胸膈, 心脾实热, 肺胃热盛, 热灼胸膈, 脾胃积热]
  signs: [烦躁, 口渴, 面红, 口舌生疮, 咽痛, 便秘, 小便短赤, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [szjg, memory]

- name: 普济消毒饮
  en: Universal Relief Toxin-Dispersing Drink
  origin: 东垣试效方
  herbs: {黄芩: 10, 黄连: 5, 牛蒡子: 6, 连翘: 9, 薄荷: 3, 僵蚕: 5, 玄参: 9, 马勃: 3, 板蓝根: 12, 桔梗: 6, 陈皮: 6, 升麻: 3, 柴胡: 6, 甘草: 6}
  actions: 清热解毒，疏风散邪
  treats: [风热邪毒, 热毒壅聚头面]
  signs: [头面红肿, 腮肿, 恶寒, 发热, 咽痛, 口渴, 舌红, 苔黄, 脉浮数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [睾丸肿痛], add: {川楝子: 9, 龙胆: 6}, why: 清肝泻火, why_en: to clear liver fire}
  source: [memory]

- name: 泻黄散
  en: Yellow-Draining Powder
  origin: 小儿药证直诀
  herbs: {石膏: 15, 栀子: 6, 防风: 9, 广藿香: 6, 甘草: 6}
  actions: 泻脾胃伏火
  treats: [脾胃积热, 湿热蒸口]
  signs: [口疮, 口臭, 口渴, 唇干, 弄舌, 舌红, 脉数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [szjg, memory]

- name: 泻青丸
  en: Green-Draining Pill
  origin: 小儿药证直诀
  herbs: {龙胆: 5, 栀子: 6, 大黄: 5, 羌活: 5, 防风: 5, 当归: 6, 川芎: 5}
  actions: 清肝泻火
  treats: [肝火上炎, 肝经风热]
  signs: [目赤, 急躁易怒, 失眠, 便秘, 小便短赤, 脉洪]
  modifications:
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
  source: [szjg, memory]

- name: 当归龙荟丸
  en: "Angelica, Gentian and Aloe Pill"
  origin: 黄帝素问宣明论方
  herbs: {龙胆: 6, 芦荟: 2, 青黛: 2, 栀子: 9, 黄芩: 9, 黄连: 5, 黄柏: 9, 大黄: 6, 当归: 9, 木香: 3}
  notes: {芦荟: 冲服, 青黛: 包煎}
  remark: 原方有麝香少许，作汤剂时不用。
  remark_en: "The original has a little musk, which the decoction leaves out."
  actions: 清泻肝胆实火
  treats: [肝火上炎, 肝胆火热]
  signs: [头晕, 头痛, 耳鸣, 胁痛, 烦躁, 便秘, 小便短赤, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
  source: [memory]

- name: 黛蛤散
  en: Indigo and Clam Shell Powder
  origin: 医说
  herbs: {青黛: 3, 蛤壳: 15}
  notes: {青黛: 包煎}
  actions: 清肝利肺，降逆除烦
  treats: [肝火犯肺]
  signs: [咳嗽, 痰黄, 痰中带血, 胁痛, 口苦, 舌红, 脉弦数]
  modifications:
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
  source: [szjg, memory]

- name: 五虎汤
  en: Five Tigers Decoction
  origin: 仁斋直指方
  herbs: {麻黄: 6, 石膏: 20, 苦杏仁: 9, 茶叶: 3, 甘草: 3}
  actions: 清热宣肺平喘
  treats: [痰热闭肺]
  signs: [发热, 气喘, 咳嗽, 喉中痰鸣, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
  source: [memory]

- name: 桑白皮汤
  en: Mulberry Root Bark Decoction
  origin: 景岳全书
  herbs: {桑白皮: 12, 黄芩: 9, 黄连: 3, 栀子: 9, 浙贝母: 9, 苦杏仁: 9, 紫苏子: 9, 法半夏: 9}
  actions: 清肺降气，化痰止嗽
  treats: [痰热壅肺]
  signs: [气喘, 咳嗽, 痰黄, 痰黏, 胸闷, 发热, 口渴, 苔黄腻, 脉滑数]
  modifications:
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [喘不得卧], add: {葶苈子: 10}, why: 泻肺平喘, why_en: to drain the lung and calm panting}
    - {when: [咳吐脓痰, 痰腥臭], add: {鱼腥草: 20, 冬瓜子: 15, 薏苡仁: 20}, why: 清肺排脓, why_en: to clear the lung and expel pus}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [szjg, memory]

- name: 清肺饮
  en: Lung-Clearing Drink
  origin: 证治汇补
  herbs: {黄芩: 9, 桑白皮: 12, 麦冬: 10, 栀子: 9, 车前子: 12, 木通: 6, 茯苓: 12}
  actions: 清泄肺热，通利水道
  treats: [肺热炽盛]
  signs: [小便不利, 咽干, 口渴, 咳嗽, 气短, 苔薄黄, 脉数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
  source: [szjg, memory]

- name: 清中汤
  en: Centre-Clearing Decoction
  origin: 证治准绳
  herbs: {黄连: 5, 栀子: 9, 法半夏: 9, 茯苓: 12, 陈皮: 6, 草豆蔻: 5, 生姜: 3, 炙甘草: 3}
  actions: 清化湿热，理气和胃
  treats: [脾胃湿热]
  signs: [胃脘灼痛, 脘痞, 口苦, 口干, 恶心, 食少, 苔黄腻, 脉滑数]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [反酸], add: {海螵蛸: 10, 瓦楞子: 15}, why: 制酸和胃, why_en: to neutralise acid and harmonise the stomach}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
  source: [memory]

- name: 清热泻脾散
  en: Heat-Clearing Spleen-Draining Powder
  origin: 医宗金鉴
  herbs: {栀子: 6, 石膏: 15, 黄连: 3, 黄芩: 6, 生地黄: 10, 赤茯苓: 10, 灯心草: 2}
  actions: 清心泻脾
  treats: [心脾实热]
  signs: [口疮, 口腔白屑, 面红, 烦躁, 便秘, 小便短赤, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [szjg, memory]

- name: 泻心导赤散
  en: Heart-Draining Red-Guiding Powder
  synonyms: [泻心导赤汤]
  origin: 医宗金鉴
  herbs: {黄连: 3, 生地黄: 12, 木通: 5, 灯心草: 2, 甘草: 3}
  actions: 清心泻火
  treats: [心火上炎]
  signs: [口舌生疮, 心烦, 口渴, 小便短赤, 舌尖红, 脉数]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [memory]

- name: 清胃解毒汤
  en: Stomach-Clearing Toxin-Resolving Decoction
  origin: 痘疹传心录
  herbs: {黄连: 3, 升麻: 6, 生地黄: 12, 牡丹皮: 9, 赤芍: 9, 连翘: 9, 天花粉: 10, 当归: 6}
  actions: 清胃凉血解毒
  treats: [气营两燔]
  signs: [高热, 水疱, 口疮, 牙龈肿痛, 口渴, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [紫斑], add: {紫草: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [szjg, memory]

- name: 柴胡葛根汤
  en: Bupleurum and Kudzu Decoction
  origin: 外科正宗
  herbs: {柴胡: 6, 葛根: 10, 黄芩: 6, 牛蒡子: 6, 连翘: 9, 石膏: 15, 天花粉: 10, 桔梗: 6, 升麻: 3, 甘草: 3}
  actions: 疏风清热，散结消肿
  treats: [风热邪毒, 火毒袭表]
  signs: [腮肿, 发热, 头痛, 咽痛, 舌红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
    - {when: [睾丸肿痛], add: {橘核: 9, 荔枝核: 10}, why: 疏肝散结, why_en: to soothe the liver and disperse knots}
  source: [memory]

- name: 清心莲子饮
  en: Heart-Clearing Lotus Seed Drink
  origin: 太平惠民和剂局方
  herbs: {石莲子: 12, 黄芩: 9, 地骨皮: 9, 麦冬: 9, 车前子: 9, 茯苓: 10, 人参: 6, 炙黄芪: 12, 炙甘草: 6}
  actions: 清心火，益气阴，止淋浊
  treats: [气阴两虚]
  signs: [遗精, 小便浑浊, 尿痛, 心烦, 口干, 乏力, 舌红, 脉细数]
  modifications:
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 清骨散
  en: Bone-Clearing Powder
  origin: 证治准绳
  herbs: {银柴胡: 6, 胡黄连: 5, 知母: 6, 地骨皮: 9, 青蒿: 6, 秦艽: 5, 鳖甲: 12, 甘草: 2}
  actions: 清虚热，退骨蒸
  treats: [阴虚]
  signs: [骨蒸潮热, 低热, 消瘦, 颧红, 盗汗, 口渴, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [失眠], add: {酸枣仁: 15, 首乌藤: 15}, why: 养心安神, why_en: to nourish the heart and calm the spirit}
  source: [szjg, formula-textbook, memory]

- name: 秦艽鳖甲散
  en: Gentian and Turtle Shell Powder
  origin: 卫生宝鉴
  herbs: {鳖甲: 15, 秦艽: 6, 地骨皮: 9, 柴胡: 9, 青蒿: 6, 知母: 6, 当归: 6, 乌梅: 6}
  actions: 滋阴养血，退热除蒸
  treats: [阴虚火旺]
  signs: [骨蒸潮热, 盗汗, 消瘦, 颧红, 咳嗽, 脉细数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [干咳], add: {川贝母: 6, 百部: 9}, why: 润肺止咳, why_en: to moisten the lung and stop cough}
  source: [szjg, memory]

- name: 当归六黄汤
  en: Angelica and Six Yellows Decoction
  origin: 兰室秘藏
  herbs: {当归: 6, 生地黄: 10, 熟地黄: 9, 黄芩: 6, 黄连: 5, 黄柏: 6, 黄芪: 12}
  actions: 滋阴泻火，固表止汗
  treats: [阴虚火旺]
  signs: [盗汗, 发热, 面红, 心烦, 口干, 便秘, 小便黄, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [formula-textbook, memory]

- name: 消渴方
  en: Wasting-Thirst Formula
  origin: 丹溪心法
  herbs: {天花粉: 15, 黄连: 3, 生地黄: 15, 莲藕汁: 30, 生姜汁: 3}
  notes: {莲藕汁: 冲服}
  remark: 原方用生地汁，并以乳、蜜为膏；作汤剂用生地黄。
  remark_en: "The original is a paste with milk, honey and the juice of 生地黄; the decoction takes the dried root."
  actions: 清热润肺，生津止渴
  treats: [肺燥津伤]
  signs: [口渴, 多饮, 口干, 多尿, 舌边尖红, 苔薄黄, 脉洪数]
  modifications:
    - {when: [口渴, 多饮], add: {葛根: 15, 麦冬: 12}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
  source: [memory]

- name: 二阴煎
  en: Two Yin Brew
  origin: 景岳全书
  herbs: {生地黄: 12, 麦冬: 9, 玄参: 9, 黄连: 5, 酸枣仁: 10, 茯苓: 10, 木通: 5, 灯心草: 2, 甘草: 3}
  actions: 清心泻火，养阴安神
  treats: [阴虚火旺, 心热阴虚]
  signs: [烦躁, 失眠, 多言, 易惊, 消瘦, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [memory]

- name: 清咽利膈汤
  en: Throat-Clearing Diaphragm-Freeing Decoction
  origin: 外科正宗
  herbs: {连翘: 9, 金银花: 9, 栀子: 6, 黄芩: 6, 黄连: 3, 牛蒡子: 9, 玄参: 9, 荆芥: 6, 防风: 6, 薄荷: 3, 桔梗: 6, 大黄: 6, 芒硝: 6, 甘草: 3}
  actions: 泄热解毒，利咽消肿
  treats: [肺胃热盛, 火毒攻喉]
  signs: [咽喉肿痛, 吞咽困难, 高热, 口渴, 口臭, 便秘, 舌红, 苔黄, 脉洪数]
  modifications:
    - {when: [痰黄], add: {瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
  source: [szjg, memory]

- name: 清咽下痰汤
  en: Throat-Clearing Phlegm-Descending Decoction
  origin: 验方新编
  herbs: {玄参: 9, 射干: 6, 牛蒡子: 9, 桔梗: 6, 浙贝母: 6, 瓜蒌: 9, 荆芥: 5, 枇杷叶: 6, 甘草: 3}
  remark: 原方有马兜铃，含马兜铃酸，以枇杷叶代之。
  remark_en: "The original has 马兜铃, which holds aristolochic acid; 枇杷叶 stands in for it."
  actions: 清热解毒，利咽化痰
  treats: [火毒攻喉]
  signs: [咽喉肿痛, 声音嘶哑, 咳嗽, 喉中痰鸣, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [memory]

- name: 牛蒡甘桔汤
  en: "Arctium, Liquorice and Platycodon Decoction"
  origin: 外科正宗
  herbs: {牛蒡子: 9, 桔梗: 6, 黄连: 3, 天花粉: 10, 赤芍: 6, 川芎: 5, 苏木: 5, 陈皮: 5, 甘草: 3}
  actions: 清热解毒，利咽消肿
  treats: [肺胃热盛]
  signs: [咽喉肿痛, 颌下肿痛, 发热, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [memory]

- name: 辛夷清肺饮
  en: Magnolia Flower Lung-Clearing Drink
  origin: 外科正宗
  herbs: {辛夷: 6, 黄芩: 9, 栀子: 9, 石膏: 15, 知母: 6, 枇杷叶: 9, 升麻: 3, 麦冬: 9, 百合: 9, 甘草: 3}
  actions: 清肺通窍
  treats: [肺热熏鼻]
  signs: [鼻塞, 流黄涕, 嗅觉减退, 头痛, 咽干, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [头痛], add: {菊花: 10, 蔓荆子: 10}, why: 疏风清利头目, why_en: to disperse wind and clear the head}
    - {when: [鼻塞], add: {白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [szjg, memory]

- name: 黄芩汤
  en: Scutellaria Decoction
  origin: 伤寒论
  herbs: {黄芩: 9, 白芍: 9, 大枣: 9, 炙甘草: 6}
  actions: 清热止利，和中止痛
  treats: [大肠湿热]
  signs: [泄泻, 腹痛, 发热, 口苦, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [恶心, 呕吐], add: {法半夏: 9, 生姜: 6}, why: 和胃降逆, why_en: to harmonise the stomach and stop vomiting}
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
  source: [szjg, memory]

- name: 香连丸
  en: Aucklandia and Coptis Pill
  origin: 太平惠民和剂局方
  herbs: {黄连: 5, 木香: 3}
  actions: 清热燥湿，行气化滞
  treats: [大肠湿热]
  signs: [便脓血, 腹痛, 里急后重, 苔黄腻]
  modifications:
    - {when: [腹痛], add: {白芍: 12}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
  source: [szjg, memory]

- name: 驻车丸
  en: Carriage-Halting Pill
  origin: 备急千金要方
  herbs: {黄连: 5, 阿胶: 9, 当归: 9, 干姜: 3}
  actions: 养阴清肠止痢
  treats: [阴虚湿热]
  signs: [便脓血, 腹痛, 里急后重, 心烦, 口干, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
  source: [szjg, formula-textbook, memory]

- name: 黄连清心饮
  en: Coptis Heart-Clearing Drink
  origin: 内经拾遗方论
  herbs: {黄连: 5, 生地黄: 12, 当归: 9, 酸枣仁: 12, 茯神: 10, 远志: 6, 人参: 5, 石莲子: 9, 甘草: 3}
  actions: 清心泻火，安神止遗
  treats: [君相火旺]
  signs: [遗精, 多梦, 心烦, 口苦, 小便短赤, 舌红, 脉数]
  modifications:
    - {when: [遗精], add: {金樱子: 12, 芡实: 15}, why: 固肾涩精, why_en: to secure the kidney and hold essence}
  source: [memory]

- name: 温下清上汤
  en: Warm-Below Clear-Above Decoction
  origin: 中医儿科学
  herbs: {附子: 3, 黄连: 2, 磁石: 15, 蛤壳: 9, 补骨脂: 6, 菟丝子: 6, 覆盆子: 6, 桑螵蛸: 6, 天花粉: 10}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 温补肾阳，清心护阴
  treats: [上热下寒]
  signs: [发热, 口渴, 多尿, 下肢冷, 烦躁, 便溏, 舌淡, 脉细数]
  source: [memory]

- name: 升降散
  en: Raising and Lowering Powder
  origin: 伤寒瘟疫条辨
  herbs: {僵蚕: 6, 蝉蜕: 3, 姜黄: 9, 大黄: 9}
  remark: 原方为散，以黄酒、蜂蜜调服。
  remark_en: The original is a powder taken in rice wine and honey.
  actions: 升清降浊，散风清热
  treats: [三焦实热]
  signs: [发热, 咽喉肿痛, 胸闷, 烦躁, 便秘, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [咽喉肿痛], add: {板蓝根: 15, 射干: 6}, why: 解毒利咽, why_en: to resolve toxin and soothe the throat}
  source: [memory]

- name: 甘露饮
  en: Sweet Dew Drink
  origin: 太平惠民和剂局方
  herbs: {生地黄: 12, 熟地黄: 9, 天冬: 9, 麦冬: 9, 石斛: 9, 黄芩: 9, 茵陈: 9, 枇杷叶: 9, 枳壳: 6, 炙甘草: 5}
  actions: 养阴清热利湿
  treats: [阴虚湿热]
  signs: [口疮, 牙龈肿痛, 口臭, 咽干, 舌红, 脉细数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [szjg, memory]

- name: 大黄黄连泻心汤
  en: Rhubarb and Coptis Heart-Draining Decoction
  origin: 伤寒论
  herbs: {大黄: 6, 黄连: 3}
  remark: 原方以沸水浸泡片刻，去渣服，不煎。
  remark_en: "The original is steeped briefly in boiling water, not boiled."
  actions: 泻热消痞
  treats: [太阳痞]
  signs: [脘痞, 心烦, 口渴, 舌红, 苔黄, 脉浮数]
  modifications:
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [szjg, memory]

- name: 黄芩泻白散
  en: Scutellaria White-Draining Powder
  origin: 症因脉治
  herbs: {黄芩: 9, 桑白皮: 12, 地骨皮: 12, 甘草: 3}
  actions: 清肺泻火
  treats: [肝火犯肺]
  signs: [呛咳, 咽干, 口苦, 胁痛, 舌红, 苔薄黄, 脉弦数]
  source: [memory]

- name: 加味清胃散
  en: Augmented Stomach-Clearing Powder
  origin: 校注妇人良方
  herbs: {生地黄: 15, 牡丹皮: 9, 水牛角: 15, 黄连: 5, 连翘: 9, 当归: 6, 升麻: 6, 甘草: 3}
  remark: 原方用犀角，今以水牛角代之。
  remark_en: "The original has 犀角; 水牛角 takes its place."
  actions: 清胃泻火，凉血止血
  treats: [胃火炽盛]
  signs: [齿衄, 牙龈肿痛, 口臭, 舌红, 苔黄, 脉洪数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]

- name: 玉泉丸
  en: Jade Spring Pill
  origin: 杂病源流犀烛
  herbs: {天花粉: 15, 葛根: 15, 麦冬: 12, 人参: 6, 黄芪: 15, 茯苓: 10, 乌梅: 9, 甘草: 3}
  actions: 益气养阴，生津止渴
  treats: [气阴两虚]
  signs: [口渴多饮, 多尿, 乏力, 舌红, 脉细]
  modifications:
    - {when: [盗汗], add: {地骨皮: 12, 知母: 9}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [memory]

- name: 二冬汤
  en: Two Winters Decoction
  origin: 医学心悟
  herbs: {天冬: 12, 麦冬: 12, 天花粉: 10, 黄芩: 6, 知母: 6, 人参: 3, 荷叶: 6, 甘草: 3}
  actions: 养阴清热，生津止渴
  treats: [肺燥津伤]
  signs: [口渴多饮, 尿频, 舌红, 脉数无力]
  modifications:
    - {when: [便秘], add: {生地黄: 15, 玄参: 12}, why: 润肠通便, why_en: to moisten the bowels}
  source: [memory]
