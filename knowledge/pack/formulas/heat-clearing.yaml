# 清热剂: formulas that clear heat.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 白虎汤
  en: White Tiger Decoction
  origin: 伤寒论
  herbs: {石膏: 40, 知母: 12, 粳米: 9, 炙甘草: 6}
  actions: 清热生津
  treats: [阳明经]
  signs: [高热, 面红, 口渴, 喜冷饮, 大汗, 脉洪大]
  modifications:
    - {when: [乏力, 气短], add: {人参: 9}, why: 益气生津, why_en: to boost qi and generate fluids}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [memory]

- name: 竹叶石膏汤
  en: Bamboo Leaf and Gypsum Decoction
  origin: 伤寒论
  herbs: {石膏: 30, 竹叶: 6, 人参: 6, 麦冬: 12, 法半夏: 9, 粳米: 10, 炙甘草: 6}
  actions: 清热生津，益气和胃
  treats: []
  signs: [发热, 多汗, 心烦, 干呕, 口干, 气短, 神疲, 舌红, 少苔, 脉虚数]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
  source: [memory]

- name: 清营汤
  en: Nutritive-Level-Clearing Decoction
  origin: 温病条辨
  herbs: {水牛角: 30, 生地黄: 15, 玄参: 9, 麦冬: 9, 金银花: 9, 连翘: 6, 竹叶: 6, 黄连: 5, 丹参: 10}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清营解毒，透热养阴
  treats: [热入营分]
  signs: [身热夜甚, 心烦, 失眠, 谵语, 斑疹隐隐, 舌绛, 脉细数]
  modifications:
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [高热], add: {石膏: 30, 知母: 10}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [神昏], add: {石菖蒲: 10, 郁金: 10}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [memory]

- name: 犀角地黄汤
  en: Rhinoceros Horn and Rehmannia Decoction
  synonyms: [清热地黄汤]
  origin: 外台秘要
  herbs: {水牛角: 30, 生地黄: 15, 赤芍: 12, 牡丹皮: 9}
  remark: 原方用犀角，今已禁用，以水牛角代之。
  remark_en: "The original has rhinoceros horn, now banned; water buffalo horn stands in for it."
  actions: 清热解毒，凉血散瘀
  treats: [热入血分, 血热]
  signs: [发热, 谵语, 紫斑, 吐血, 鼻衄, 便血, 尿血, 舌绛, 脉数]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [紫斑], add: {紫草: 10}, why: 凉血消斑, why_en: to cool the blood and clear macules}
  source: [memory]

- name: 黄连解毒汤
  en: Coptis Toxin-Resolving Decoction
  origin: 外台秘要
  herbs: {黄连: 5, 黄芩: 6, 黄柏: 6, 栀子: 9}
  actions: 泻火解毒
  treats: [热毒炽盛]
  signs: [高热, 烦躁, 口干, 咽干, 失眠, 鼻衄, 疮疡, 小便短赤, 舌红, 苔黄, 脉数有力]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 导赤散
  en: Red-Guiding Powder
  origin: 小儿药证直诀
  herbs: {生地黄: 12, 木通: 6, 竹叶: 6, 甘草: 6}
  actions: 清心利水养阴
  treats: []
  signs: [心烦, 口渴, 面红, 口舌生疮, 小便短赤, 尿痛, 舌红, 脉数]
  modifications:
    - {when: [心烦, 口舌生疮], add: {黄连: 3, 莲子心: 3}, why: 清心泻火, why_en: to clear heart fire}
    - {when: [尿血], add: {小蓟: 12, 白茅根: 30}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
  source: [memory]

- name: 龙胆泻肝汤
  en: Gentian Liver-Draining Decoction
  synonyms: [龙胆泻肝丸]
  origin: 医方集解
  herbs: {龙胆: 6, 黄芩: 9, 栀子: 9, 泽泻: 10, 木通: 6, 车前子: 9, 当归: 6, 生地黄: 10, 柴胡: 6, 甘草: 6}
  remark: 木通须用木通科木通，不可用关木通。
  remark_en: "木通 must be Akebia stem, never the withdrawn 关木通."
  actions: 清泻肝胆实火，清利肝经湿热
  treats: [肝火上炎, 肝胆湿热, 肝经湿热, 湿热下注]
  signs: [头痛, 目赤, 胁痛, 口苦, 耳鸣, 急躁易怒, 阴痒, 带下色黄, 小便短赤, 舌红, 苔黄腻, 脉弦数]
  modifications:
    - {when: [目赤], add: {菊花: 10, 夏枯草: 12}, why: 清肝明目, why_en: to clear the liver and brighten the eyes}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [黄疸], add: {茵陈: 15}, why: 利湿退黄, why_en: to drain damp and clear jaundice}
    - {when: [带下色黄], add: {黄柏: 9, 椿皮: 9}, why: 清热止带, why_en: to clear heat and stop vaginal discharge}
    - {when: [失眠], add: {龙骨: 20, 茯神: 12}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [memory]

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
  source: [memory]

- name: 泻白散
  en: White-Draining Powder
  origin: 小儿药证直诀
  herbs: {桑白皮: 12, 地骨皮: 12, 粳米: 9, 炙甘草: 3}
  actions: 清泻肺热，止咳平喘
  treats: [肺热炽盛, 肝火犯肺]
  signs: [咳嗽, 气喘, 潮热, 舌红, 苔黄, 脉细数]
  modifications:
    - {when: [痰黄], add: {黄芩: 10, 瓜蒌皮: 10, 浙贝母: 10}, why: 清热化痰, why_en: to clear heat and transform phlegm}
    - {when: [痰中带血, 咯血], add: {白茅根: 20, 藕节: 12}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [memory]

- name: 清胃散
  en: Stomach-Clearing Powder
  origin: 脾胃论
  herbs: {黄连: 5, 升麻: 9, 生地黄: 10, 牡丹皮: 9, 当归: 6}
  actions: 清胃凉血
  treats: [胃火炽盛]
  signs: [牙痛, 牙龈肿痛, 齿衄, 口臭, 口干, 舌红, 苔黄, 脉滑数]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [口渴, 喜冷饮], add: {石膏: 30}, why: 清胃泻火, why_en: to clear stomach fire}
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
  source: [memory]

- name: 玉女煎
  en: Jade Lady Brew
  origin: 景岳全书
  herbs: {石膏: 20, 熟地黄: 15, 知母: 6, 麦冬: 6, 牛膝: 5}
  actions: 清胃热，滋肾阴
  treats: [胃火炽盛]
  signs: [牙痛, 牙齿松动, 齿衄, 头痛, 口渴, 消谷善饥, 舌红, 苔黄干]
  modifications:
    - {when: [鼻衄, 齿衄], add: {白茅根: 20, 侧柏叶: 10}, why: 凉血止血, why_en: to cool the blood and stop bleeding}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [memory]

- name: 葛根芩连汤
  en: "Kudzu, Scutellaria and Coptis Decoction"
  synonyms: [葛根黄芩黄连汤]
  origin: 伤寒论
  herbs: {葛根: 15, 黄芩: 9, 黄连: 5, 炙甘草: 6}
  actions: 解表清里
  treats: [大肠湿热]
  signs: [发热, 泄泻, 大便臭秽, 肛门灼热, 口渴, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [腹痛], add: {白芍: 12, 木香: 6}, why: 行气缓急止痛, why_en: to move qi and relax painful spasm}
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [恶心, 呕吐], add: {竹茹: 10, 陈皮: 6}, why: 清胃止呕, why_en: to clear the stomach and stop vomiting}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 芍药汤
  en: Peony Decoction
  origin: 素问病机气宜保命集
  herbs: {黄芩: 10, 黄连: 5, 白芍: 15, 当归: 12, 木香: 6, 槟榔: 6, 大黄: 6, 肉桂: 3, 炙甘草: 6}
  actions: 清热燥湿，调气和血
  treats: [大肠湿热]
  signs: [腹痛, 便脓血, 里急后重, 肛门灼热, 小便短赤, 苔黄腻, 脉弦数]
  modifications:
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [嗳腐, 厌食], add: {山楂: 10, 六神曲: 10, 麦芽: 12}, why: 消食导滞, why_en: to disperse food stagnation}
  source: [memory]

- name: 白头翁汤
  en: Pulsatilla Decoction
  origin: 伤寒论
  herbs: {白头翁: 15, 黄连: 5, 黄柏: 12, 秦皮: 12}
  actions: 清热解毒，凉血止痢
  treats: []
  signs: [便脓血, 腹痛, 里急后重, 肛门灼热, 口渴, 舌红, 苔黄, 脉弦数]
  modifications:
    - {when: [里急后重], add: {木香: 6, 槟榔: 9}, why: 行气导滞, why_en: to move qi and relieve tenesmus}
    - {when: [便血], add: {地榆: 12, 槐花: 10}, why: 清肠止血, why_en: to clear the bowel and stop bleeding}
    - {when: [高热], add: {金银花: 15, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
  source: [memory]

- name: 青蒿鳖甲汤
  en: Sweet Wormwood and Turtle Shell Decoction
  origin: 温病条辨
  herbs: {鳖甲: 15, 青蒿: 6, 生地黄: 12, 知母: 6, 牡丹皮: 9}
  actions: 养阴透热
  treats: [阴虚]
  signs: [夜热早凉, 低热, 无汗, 消瘦, 舌红, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
    - {when: [口干], add: {麦冬: 10, 石斛: 10}, why: 养阴生津, why_en: to nourish yin and generate fluids}
    - {when: [盗汗], add: {浮小麦: 30, 牡蛎: 20}, why: 收敛止汗, why_en: to restrain sweating}
  source: [memory]

- name: 五味消毒饮
  en: Five-Ingredient Toxin-Dispersing Drink
  origin: 医宗金鉴
  herbs: {金银花: 15, 野菊花: 12, 蒲公英: 15, 紫花地丁: 15, 天葵子: 9}
  actions: 清热解毒，消散疔疮
  treats: []
  signs: [疔疮, 局部红肿, 局部灼热, 发热, 舌红, 苔黄, 脉数]
  modifications:
    - {when: [高热], add: {黄连: 5, 连翘: 15}, why: 清热解毒, why_en: to clear heat and resolve toxin}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
  source: [memory]
