# 治风剂: formulas that treat wind.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, formula-textbook, memory]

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
  source: [szjg, memory]

- name: 大秦艽汤
  en: Major Gentian Decoction
  origin: 素问病机气宜保命集
  herbs: {秦艽: 9, 羌活: 3, 独活: 6, 防风: 5, 白芷: 3, 细辛: 2, 当归: 6, 白芍: 6, 熟地黄: 9, 川芎: 6, 白术: 6, 茯苓: 10, 生地黄: 10, 石膏: 15, 黄芩: 3, 甘草: 6}
  actions: 祛风清热，养血活血
  treats: [风邪中络, 血虚风袭]
  signs: [口眼歪斜, 言语謇涩, 肢体麻木, 恶寒, 发热, 脉浮]
  modifications:
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
    - {when: [口眼歪斜], add: {僵蚕: 9, 全蝎: 3}, why: 搜风通络, why_en: to track down wind in the collaterals}
  source: [szjg, formula-textbook, memory]

- name: 小续命汤
  en: Minor Life-Prolonging Decoction
  origin: 备急千金要方
  herbs: {麻黄: 6, 桂枝: 6, 防风: 9, 防己: 6, 苦杏仁: 6, 川芎: 6, 白芍: 6, 人参: 6, 附子: 6, 黄芩: 6, 生姜: 10, 甘草: 6}
  actions: 祛风散寒，益气温阳
  treats: [风邪中络, 风寒阻络]
  signs: [半身不遂, 口眼歪斜, 言语謇涩, 四肢拘急, 恶寒, 脉浮紧]
  modifications:
    - {when: [言语謇涩], add: {石菖蒲: 10, 远志: 6}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [memory]

- name: 牵正散
  en: Pull-Straight Powder
  origin: 杨氏家藏方
  herbs: {白附子: 5, 僵蚕: 6, 全蝎: 3}
  actions: 祛风化痰，通络止痉
  treats: [风痰阻络, 风邪中络, 风寒阻络, 风热阻络]
  signs: [口眼歪斜, 面肌抽动, 舌淡红, 苔白]
  modifications:
    - {when: [恶风, 恶寒], add: {防风: 9, 白芷: 6}, why: 祛风止痛, why_en: to dispel wind and relieve pain}
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [szjg, formula-textbook, memory]

- name: 玉真散
  en: True Jade Powder
  origin: 外科正宗
  herbs: {白附子: 6, 制天南星: 6, 羌活: 6, 防风: 6, 白芷: 6, 天麻: 6}
  remark: 原方用生白附子、生南星，今用制品。
  remark_en: The original has raw 白附子 and 天南星; the processed herbs stand in for them.
  actions: 祛风化痰，定搐止痉
  treats: [风毒在表, 风毒入里]
  signs: [牙关紧闭, 角弓反张, 抽搐, 脉弦紧]
  modifications:
    - {when: [抽搐], add: {全蝎: 3, 僵蚕: 9}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
  source: [szjg, formula-textbook, memory]

- name: 小活络丹
  en: Minor Collateral-Quickening Elixir
  synonyms: [小活络丸]
  origin: 太平惠民和剂局方
  form: pill
  herbs: {制川乌: 0.6, 制草乌: 0.6, 制天南星: 0.6, 地龙: 0.6, 乳香: 0.2, 没药: 0.2}
  remark: 用成药，按其说明书服用，不入煎剂；所列为一日量中各药的约数，不可据以配制。
  remark_en: "Given as the manufactured medicine, by its label, and never boiled. The amounts are rough shares of a day's dose, not a recipe."
  actions: 祛风除湿，化痰通络，活血止痛
  treats: [风寒湿痹阻]
  signs: [关节痛, 肢体麻木, 屈伸不利, 舌淡紫, 苔白, 脉沉弦]
  source: [szjg, memory]

- name: 芎芷石膏汤
  en: "Chuanxiong, Angelica and Gypsum Decoction"
  origin: 医宗金鉴
  herbs: {川芎: 9, 白芷: 9, 石膏: 20, 菊花: 9, 藁本: 6, 羌活: 6}
  actions: 疏风清热止痛
  treats: [风热犯头]
  signs: [头胀痛, 发热, 恶风, 面红, 目赤, 口渴, 舌尖红, 苔薄黄, 脉浮数]
  modifications:
    - {when: [口渴], add: {天花粉: 12, 芦根: 15}, why: 清热生津, why_en: to clear heat and generate fluids}
    - {when: [便秘], add: {大黄: 6}, why: 通腑泄热, why_en: to open the bowel and drain heat}
    - {when: [流黄涕, 鼻塞], add: {辛夷: 6, 黄芩: 9}, why: 宣通鼻窍, why_en: to open the nose}
  source: [memory]

- name: 大定风珠
  en: Major Wind-Settling Pearl
  origin: 温病条辨
  herbs: {鸡子黄: 30, 阿胶: 9, 白芍: 15, 生地黄: 15, 麦冬: 12, 龟甲: 12, 鳖甲: 12, 牡蛎: 12, 火麻仁: 10, 五味子: 6, 炙甘草: 10}
  actions: 滋阴息风
  treats: [阴虚动风]
  signs: [手足蠕动, 震颤, 神疲, 消瘦, 舌绛, 少苔, 脉虚弱]
  modifications:
    - {when: [乏力, 气短], add: {党参: 15, 黄芪: 15}, why: 补气扶正, why_en: to tonify qi}
    - {when: [低热], add: {青蒿: 10, 白薇: 10}, why: 清退虚热, why_en: to clear deficiency heat}
  source: [szjg, formula-textbook, memory]

- name: 三甲复脉汤
  en: Three-Shell Pulse-Restoring Decoction
  origin: 温病条辨
  herbs: {炙甘草: 10, 生地黄: 15, 白芍: 15, 麦冬: 12, 阿胶: 9, 火麻仁: 10, 牡蛎: 15, 鳖甲: 24, 龟甲: 24}
  actions: 滋阴复脉，潜阳息风
  treats: [阴虚动风, 热灼真阴]
  signs: [心悸, 手足蠕动, 低热, 咽干, 舌绛, 少苔, 脉细促]
  modifications:
    - {when: [心悸], add: {酸枣仁: 15, 柏子仁: 10}, why: 养心定悸, why_en: to nourish the heart and settle palpitations}
  source: [szjg, memory]

- name: 阿胶鸡子黄汤
  en: Donkey-Hide Glue and Egg Yolk Decoction
  origin: 通俗伤寒论
  herbs: {阿胶: 6, 鸡子黄: 30, 生地黄: 12, 白芍: 9, 钩藤: 6, 石决明: 15, 牡蛎: 12, 茯神: 12, 络石藤: 9, 炙甘草: 2}
  actions: 滋阴养血，柔肝息风
  treats: [血虚动风]
  signs: [四肢拘急, 手足蠕动, 头晕, 目眩, 舌绛, 少苔, 脉细数]
  modifications:
    - {when: [潮热, 五心烦热], add: {地骨皮: 12, 知母: 10}, why: 滋阴退热, why_en: to nourish yin and clear deficiency heat}
  source: [szjg, formula-textbook, memory]

- name: 建瓴汤
  en: Pouring-Down Decoction
  origin: 医学衷中参西录
  herbs: {牛膝: 12, 赭石: 24, 龙骨: 18, 牡蛎: 18, 生地黄: 15, 白芍: 12, 山药: 30, 柏子仁: 10}
  actions: 镇肝息风，滋阴安神
  treats: [阴虚阳亢]
  signs: [头晕, 目眩, 耳鸣, 心悸, 失眠, 多梦, 脉弦有力]
  modifications:
    - {when: [头晕], add: {天麻: 10, 钩藤: 12}, why: 平肝息风, why_en: to calm the liver and extinguish wind}
  source: [memory]

- name: 真方白丸子
  en: True Formula White Pill
  origin: 瑞竹堂经验方
  herbs: {法半夏: 9, 白附子: 5, 制天南星: 6, 天麻: 9, 制川乌: 1.5, 全蝎: 3, 木香: 5, 枳壳: 6}
  remark: 原方含十八反或十九畏药对，照录未改。
  remark_en: "The classic itself holds an incompatible pair, and is recorded as it is."
  actions: 祛风化痰通络
  treats: [风痰阻络]
  signs: [口眼歪斜, 言语謇涩, 肢体麻木, 半身不遂, 苔白腻, 脉弦滑]
  modifications:
    - {when: [言语謇涩], add: {石菖蒲: 10, 远志: 6}, why: 化痰开窍, why_en: to transform phlegm and open the orifices}
  source: [memory]

- name: 解语丹
  en: Speech-Releasing Elixir
  synonyms: [神仙解语丹]
  origin: 医学心悟
  herbs: {白附子: 5, 胆南星: 6, 天麻: 9, 全蝎: 3, 石菖蒲: 9, 远志: 6, 羌活: 6, 木香: 5, 甘草: 3}
  actions: 祛风化痰，开窍通络
  treats: [风痰瘀痹脉络]
  signs: [言语謇涩, 舌强, 半身不遂, 肢体麻木, 苔腻, 脉弦滑]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
    - {when: [肢体麻木], add: {鸡血藤: 15, 地龙: 10}, why: 活血通络, why_en: to quicken the blood and free the collaterals}
  source: [szjg, memory]

- name: 缓肝理脾汤
  en: Liver-Relaxing Spleen-Regulating Decoction
  origin: 医宗金鉴
  herbs: {人参: 6, 白术: 9, 茯苓: 10, 山药: 15, 白扁豆: 9, 桂枝: 5, 白芍: 9, 陈皮: 5, 煨姜: 3, 大枣: 6, 炙甘草: 3}
  actions: 温运脾阳，柔肝止痉
  treats: [脾虚动风]
  signs: [抽搐, 神疲, 嗜睡, 面色萎黄, 便溏, 舌淡, 脉沉弱]
  modifications:
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
    - {when: [食少], add: {砂仁: 5, 麦芽: 12}, why: 醒脾开胃, why_en: to rouse the spleen and restore appetite}
  source: [szjg, memory]

- name: 固真汤
  en: True-Qi-Securing Decoction
  origin: 证治准绳
  herbs: {人参: 6, 附子: 5, 肉桂: 2, 黄芪: 9, 白术: 9, 茯苓: 10, 山药: 15, 炙甘草: 3}
  actions: 温补脾肾，回阳救逆
  treats: [脾肾阳虚, 脾虚动风]
  signs: [手足蠕动, 精神萎靡, 四肢厥冷, 泄泻, 舌淡, 脉沉微]
  modifications:
    - {when: [心悸, 易惊], add: {龙骨: 20, 牡蛎: 20}, why: 重镇安神, why_en: to anchor and calm the spirit}
  source: [memory]

- name: 止痉散
  en: Spasm-Stopping Powder
  origin: 流行性乙型脑炎中医治疗法
  herbs: {全蝎: 3, 蜈蚣: 3}
  remark: 所列为煎服量；研末吞服时两味合计每次1至1.5克。
  remark_en: "These are amounts to boil. Swallowed as powder, the two together are 1 to 1.5 g at a time."
  actions: 祛风止痉，通络止痛
  treats: [风毒入里]
  signs: [抽搐, 角弓反张, 头痛, 关节痛]
  modifications:
    - {when: [抽搐], add: {钩藤: 12, 僵蚕: 10}, why: 息风止痉, why_en: to extinguish wind and stop spasm}
  source: [memory]

- name: 散偏汤
  en: One-Sided Headache Decoction
  origin: 辨证录
  herbs: {川芎: 10, 白芷: 3, 白芍: 15, 芥子: 9, 香附: 6, 柴胡: 3, 郁李仁: 6, 甘草: 3}
  actions: 疏肝祛风，活血止痛
  treats: [肝郁气滞]
  signs: [偏头痛, 情志抑郁, 脉弦]
  modifications:
    - {when: [舌有瘀斑, 刺痛], add: {丹参: 15, 赤芍: 10}, why: 活血化瘀, why_en: to quicken the blood and dispel stasis}
  source: [memory]

- name: 羚羊角汤
  en: Antelope Horn Decoction
  origin: 医醇賸义
  herbs: {羚羊角: 2, 龟甲: 20, 生地黄: 15, 牡丹皮: 9, 白芍: 9, 柴胡: 3, 薄荷: 3, 蝉蜕: 3, 菊花: 6, 夏枯草: 9, 石决明: 20, 大枣: 6}
  actions: 清肝息风，育阴潜阳
  treats: [痰火闭窍, 肝阳暴亢]
  signs: [昏仆, 半身不遂, 面红, 气粗, 头痛, 舌红, 苔黄, 脉弦数]
  source: [szjg, memory]

- name: 化痰通络汤
  en: Phlegm-Transforming Collateral-Freeing Decoction
  origin: 临床中医内科学
  herbs: {法半夏: 9, 白术: 9, 天麻: 9, 茯苓: 10, 胆南星: 6, 天竺黄: 6, 香附: 9, 丹参: 15, 大黄: 5}
  actions: 息风化痰，活血通络
  treats: [风痰阻络]
  signs: [半身不遂, 口眼歪斜, 言语不利, 头晕, 苔白腻, 脉弦滑]
  source: [memory]

- name: 真方白丸子去川乌
  en: True Formula White Pill without Aconite
  origin: 瑞竹堂经验方
  herbs: {法半夏: 9, 白附子: 5, 制天南星: 6, 天麻: 9, 全蝎: 3, 木香: 5, 枳壳: 6}
  remark: 原方有川乌，因与半夏相反而去之。
  remark_en: "The original has 川乌, left out here because it is incompatible with 半夏."
  actions: 祛风化痰通络
  treats: [风痰阻络]
  signs: [口眼歪斜, 言语謇涩, 肢体麻木, 半身不遂, 苔白腻, 脉弦滑]
  modifications:
    - {when: [舌紫暗, 舌有瘀斑], add: {丹参: 15, 桃仁: 9}, why: 活血止痛, why_en: to invigorate the blood and relieve pain}
  source: [memory]

- name: 五虎追风散
  en: Five-Tiger Wind-Chasing Powder
  origin: 晋南史全恩家传方
  herbs: {蝉蜕: 6, 制天南星: 6, 天麻: 6, 全蝎: 5, 僵蚕: 9}
  remark: 原方以朱砂为引，今不用。
  remark_en: "The original is taken with 朱砂, which is left out."
  actions: 祛风止痉
  treats: [风毒在表, 风毒入里]
  signs: [牙关紧闭, 抽搐, 角弓反张, 脉弦]
  modifications:
    - {when: [便秘], add: {大黄: 6}, why: 泻热通便, why_en: to purge heat and free the bowels}
  source: [memory]

- name: 瓜蒌桂枝汤
  en: Trichosanthes and Cinnamon Twig Decoction
  synonyms: [栝楼桂枝汤]
  origin: 金匮要略
  herbs: {天花粉: 12, 桂枝: 9, 白芍: 9, 生姜: 9, 大枣: 9, 炙甘草: 6}
  actions: 解肌祛邪，生津舒筋
  treats: [太阳中风]
  signs: [项背强直, 发热, 汗出, 恶风, 脉沉迟]
  modifications:
    - {when: [项强], add: {葛根: 15}, why: 通络止痛, why_en: to free the collaterals and relieve pain}
  source: [classics, memory]
