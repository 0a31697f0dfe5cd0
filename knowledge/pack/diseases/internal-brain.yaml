# Internal medicine: the brain and mind.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 头痛
  en: Headache
  synonyms: [头风]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.06
  chief: [头痛]
  accompanying: [头晕, 恶心]
  western: [偏头痛, 紧张性头痛, 高血压]
  presentations:
    - syndrome: 风寒犯头
      label: 风寒头痛
      key: [头痛连项, 恶风寒, 遇风加重]
      signs: [口不渴, 鼻塞, 流清涕]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒止痛
      principle_en: Disperse wind, dispel cold and relieve pain
      formulas: [川芎茶调散]
    - syndrome: 风热犯头
      label: 风热头痛
      key: [头胀痛, 发热, 面红, 目赤]
      signs: [恶风, 口渴, 便秘, 尿赤]
      tongue: [舌尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热和络
      principle_en: Disperse wind, clear heat and harmonise the collaterals
      formulas: [芎芷石膏汤]
    - syndrome: 风湿犯头
      label: 风湿头痛
      key: [头重如裹, 肢体困重]
      signs: [胸闷, 食少, 便溏, 阴雨天加重]
      tongue: [苔白腻]
      pulse: [脉濡]
      principle: 祛风胜湿通窍
      principle_en: Dispel wind, overcome damp and free the orifices
      formulas: [羌活胜湿汤]
    - syndrome: 肝阳上亢
      label: 肝阳头痛
      key: [头胀痛, 眩晕, 急躁易怒]
      signs: [失眠, 口苦, 面红, 胁痛, 耳鸣]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 平肝潜阳息风
      principle_en: Calm the liver, subdue yang and extinguish wind
      formulas: [天麻钩藤饮]
    - syndrome: 血虚
      label: 血虚头痛
      key: [头部隐痛, 面色少华, 心悸]
      signs: [头晕, 失眠, 神疲, 乏力, 劳累后加重]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 养血滋阴，和络止痛
      principle_en: Nourish blood, nourish yin, harmonise the collaterals and relieve pain
      formulas: [加味四物汤]
    - syndrome: 气虚
      label: 气虚头痛
      key: [头部隐痛, 劳累后加重, 气短, 懒言]
      signs: [食少, 神疲, 乏力, 自汗]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 健脾益气升清
      principle_en: Strengthen the spleen, boost qi and raise the clear
      formulas: [益气聪明汤, 顺气和中汤, 补中益气汤]
    - syndrome: 痰浊上扰
      label: 痰浊头痛
      key: [头昏, 胸闷, 脘痞, 呕吐痰涎]
      signs: [头重, 食少, 恶心]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 健脾燥湿，化痰降逆
      principle_en: Strengthen the spleen, dry damp, resolve phlegm and bring down counterflow
      formulas: [半夏白术天麻汤]
    - syndrome: 肾精亏虚
      label: 肾虚头痛
      key: [头空痛, 腰膝酸软, 耳鸣]
      signs: [眩晕, 神疲, 乏力, 遗精, 带下量多]
      tongue: [舌红, 少苔]
      pulse: [脉细无力]
      principle: 养阴补肾，填精生髓
      principle_en: Nourish yin, tonify the kidney, replenish essence and generate marrow
      formulas: [大补元煎, 杞菊地黄丸]
    - syndrome: 瘀阻脑络
      label: 瘀血头痛
      key: [头刺痛, 痛处固定, 外伤史]
      signs: [夜间加重]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄白]
      pulse: [脉细涩]
      principle: 活血化瘀，通窍止痛
      principle_en: Invigorate blood, resolve stasis, free the orifices and relieve pain
      formulas: [通窍活血汤, 血府逐瘀汤]
    - syndrome: 寒滞肝脉
      label: 厥阴头痛
      key: [巅顶痛, 干呕, 吐涎沫]
      signs: [肢冷]
      tongue: [舌淡, 苔白滑]
      pulse: [脉沉弦]
      principle: 暖肝散寒，降逆止痛
      principle_en: Warm the liver, dispel cold, bring down counterflow and relieve pain
      formulas: [吴茱萸汤]
    - syndrome: 肝火上炎
      key: [头胀痛, 面红目赤, 急躁易怒]
      signs: [口苦, 胁痛, 耳鸣, 便秘, 小便黄]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火
      principle_en: Clear the liver and drain fire
      formulas: [龙胆泻肝汤]
    - syndrome: 阳虚寒凝
      label: 少阴头痛
      key: [头痛, 畏寒, 肢冷, 嗜睡]
      signs: [遇寒加重, 神疲]
      tongue: [舌淡, 苔白]
      pulse: [脉沉细]
      principle: 温经散寒止痛
      principle_en: Warm the channels and disperse cold
      formulas: [麻黄细辛附子汤]

- name: 眩晕
  en: Vertigo and dizziness
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A17.07
  chief: [眩晕, 头晕, 头昏, 血压高, 头胀]
  accompanying: [目眩, 恶心, 呕吐, 耳鸣]
  western: [高血压, 梅尼埃病, 后循环缺血, 良性阵发性位置性眩晕, 低血压]
  presentations:
    - syndrome: 肝阳上亢
      key: [头胀痛, 急躁易怒, 面红, 耳鸣]
      signs: [口苦, 失眠, 多梦, 情志不畅加重, 肢体麻木, 震颤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦, 脉数]
      principle: 平肝潜阳，清火息风
      principle_en: Calm the liver, subdue yang, clear fire and extinguish wind
      formulas: [天麻钩藤饮, 镇肝熄风汤]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [劳累后加重, 面色㿠白, 神疲, 心悸]
      signs: [乏力, 懒言, 唇甲色淡, 失眠, 食少, 腹胀]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补益气血，调养心脾
      principle_en: Tonify qi and blood, and nourish the heart and spleen
      formulas: [归脾汤, 八珍汤, 补中益气汤]
    - syndrome: 肾精亏虚
      label: 肾精不足
      key: [腰膝酸软, 耳鸣, 健忘, 精神萎靡]
      signs: [失眠, 多梦, 目涩, 视力减退, 遗精, 五心烦热]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋养肝肾，益精填髓
      principle_en: Nourish the liver and kidney, boost essence, and replenish marrow
      formulas: [左归丸]
    - syndrome: 痰湿中阻
      key: [头重如裹, 视物旋转, 恶心, 呕吐痰涎]
      signs: [胸闷, 食少, 嗜睡]
      tongue: [苔白腻]
      pulse: [脉濡滑]
      principle: 化痰祛湿，健脾和胃
      principle_en: Resolve phlegm, dispel damp, strengthen the spleen and harmonise the stomach
      formulas: [半夏白术天麻汤]
    - syndrome: 瘀阻脑络
      label: 瘀血阻窍
      key: [头刺痛, 口唇紫暗, 面色晦暗]
      signs: [头痛, 健忘, 失眠, 心悸, 耳鸣, 耳聋]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 祛瘀生新，活血通窍
      principle_en: Dispel stasis, generate new blood, invigorate blood and free the orifices
      formulas: [通窍活血汤, 血府逐瘀汤]
    - syndrome: 肾阳虚
      key: [畏寒, 肢冷, 腰膝酸软]
      signs: [耳鸣, 精神萎靡, 面色㿠白]
      tongue: [舌淡嫩, 苔白]
      pulse: [脉沉细, 脉尺弱]
      principle: 温补肾阳，填精补髓
      principle_en: Warm kidney yang, replenish essence and replenish marrow
      formulas: [右归丸]
    - syndrome: 肝火上炎
      key: [眩晕, 头痛, 目赤, 口苦]
      signs: [急躁易怒, 胁肋胀痛, 多梦, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火
      principle_en: Clear the liver and drain fire
      formulas: [龙胆泻肝汤]
    - syndrome: 肝肾阴虚
      key: [眩晕, 目涩, 五心烦热]
      signs: [视物模糊, 耳鸣, 腰膝酸软, 失眠, 咽干, 病久]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋补肝肾
      principle_en: Enrich the liver and kidney
      formulas: [左归丸, 杞菊地黄丸]
    - syndrome: 痰热内扰
      label: 痰火上扰
      key: [头晕, 头胀, 口苦, 呕恶]
      signs: [心烦, 胸闷, 痰黄, 失眠]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑, 脉数]
      principle: 清热化痰，息风定眩
      principle_en: Clear heat, transform phlegm and settle dizziness
      formulas: [黄连温胆汤]
    - syndrome: 气虚血瘀
      key: [头晕, 乏力, 劳累加重, 肢体麻木]
      signs: [气短, 头刺痛, 面色晦暗]
      tongue: [舌淡暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 益气活血通络
      principle_en: Boost qi, invigorate the blood and free the collaterals
      formulas: [补阳还五汤]
    - syndrome: 水饮内停
      key: [起则头眩, 气上冲, 脘痞]
      signs: [心悸, 呕吐清水, 小便不利]
      tongue: [舌淡胖, 苔白滑]
      pulse: [脉沉弦]
      principle: 温阳化饮
      principle_en: Warm yang and transform fluid
      formulas: [苓桂术甘汤, 泽泻汤]

- name: 中风
  en: Stroke
  synonyms: [卒中, 中风病]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A07.01.01
  chief: [半身不遂, 口舌歪斜, 言语謇涩, 偏身麻木, 昏仆、口眼歪斜, 昏仆、目合口开, 昏仆、两手握固, 昏仆、瘫痪, 瘫痪、口眼歪斜]
  when_named: [口眼歪斜, 肌力减退, 肢体麻木, 神昏, 言语不利]
  accompanying: [肢体麻木, 神昏, 眩晕]
  western: [脑梗死, 脑出血, 脑卒中, 脑梗塞, 脑血栓, 脑栓塞, 脑溢血]
  presentations:
    - syndrome: 风痰阻络
      label: 风痰入络
      key: [肢体麻木, 口舌歪斜, 流涎]
      signs: [言语謇涩, 半身不遂, 头晕, 手足拘挛]
      tongue: [舌暗, 苔白腻]
      pulse: [脉弦滑]
      principle: 息风化痰，活血通络
      principle_en: Extinguish wind, resolve phlegm, invigorate blood and free the collaterals
      formulas: [真方白丸子去川乌, 半夏白术天麻汤合桃仁红花煎, 化痰通络汤]
    - syndrome: 肝阳化风
      label: 风阳上扰
      key: [眩晕, 头痛, 面红, 急躁易怒]
      signs: [耳鸣, 口苦, 口舌歪斜, 半身不遂, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 平肝潜阳，活血通络
      principle_en: Calm the liver, subdue yang, invigorate blood and free the collaterals
      formulas: [天麻钩藤饮]
    - syndrome: 阴虚动风
      label: 阴虚风动
      key: [头晕, 耳鸣, 腰酸, 手足蠕动]
      signs: [口舌歪斜, 半身不遂, 咽干, 手足心热, 肌肉瞤动, 言语不利, 失眠, 多梦]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋阴潜阳，息风通络
      principle_en: Nourish yin, subdue yang, extinguish wind and free the collaterals
      formulas: [镇肝熄风汤]
    - syndrome: 痰热腑实
      key: [半身不遂, 便秘, 腹胀, 痰多]
      signs: [头痛, 眩晕, 烦躁, 言语謇涩]
      tongue: [舌暗红, 苔黄腻]
      pulse: [脉弦滑]
      principle: 通腑泄热，息风化痰
      principle_en: Free the bowels, discharge heat, extinguish wind and resolve phlegm
      formulas: [星蒌承气汤, 桃核承气汤]
    - syndrome: 痰火闭窍
      label: 阳闭
      key: [神昏, 牙关紧闭, 面红, 气粗, 发热]
      signs: [两手握固, 口臭, 烦躁, 肢体强直, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清肝息风，豁痰开窍
      principle_en: Clear the liver, extinguish wind, sweep away phlegm and open the orifices
      formulas: [羚角钩藤汤, 安宫牛黄丸, 羚羊角汤合安宫牛黄丸]
    - syndrome: 阴闭
      key: [神昏, 牙关紧闭, 面色白, 四肢不温]
      signs: [两手握固, 口唇紫暗, 喉中痰鸣]
      tongue: [苔白腻]
      pulse: [脉沉滑缓]
      principle: 豁痰息风，辛温开窍
      principle_en: Sweep away phlegm, extinguish wind and open the orifices with pungent warmth
      formulas: [涤痰汤, 涤痰汤合苏合香丸]
    - syndrome: 亡阳
      label: 脱证
      key: [神昏, 目合口开, 二便失禁, 大汗淋漓]
      signs: [四肢厥冷, 肢体瘫软, 气息微弱]
      tongue: [舌痿]
      pulse: [脉微欲绝]
      principle: 回阳救阴，益气固脱
      principle_en: Restore yang, rescue yin, boost qi and stem collapse
      formulas: [参附汤合生脉散]
    - syndrome: 风痰瘀痹脉络
      label: 风痰瘀阻
      key: [舌强, 言语謇涩, 肢体麻木]
      signs: [口舌歪斜, 半身不遂]
      tongue: [舌紫暗, 苔滑腻]
      pulse: [脉弦滑]
      principle: 搜风化痰，行瘀通络
      principle_en: Track down wind, resolve phlegm, move stasis and free the collaterals
      formulas: [解语丹]
    - syndrome: 气虚血瘀
      label: 气虚络瘀
      key: [半身不遂, 肢体无力, 面色萎黄]
      signs: [气短, 乏力, 自汗, 流涎]
      tongue: [舌淡紫, 舌有瘀斑, 苔薄白]
      pulse: [脉细涩, 脉细弱]
      principle: 益气养血，化瘀通络
      principle_en: Boost qi, nourish blood, resolve stasis and free the collaterals
      formulas: [补阳还五汤]
    - syndrome: 肝肾亏虚
      key: [半身不遂, 肢体拘挛, 肌肉萎缩]
      signs: [舌强, 失语, 腰膝酸软, 肢体痿软]
      tongue: [舌红]
      pulse: [脉沉细]
      principle: 滋养肝肾
      principle_en: Nourish the liver and kidney
      formulas: [左归丸合地黄饮子, 地黄饮子]
    - syndrome: 风邪中络
      label: 络脉空虚，风邪入中
      key: [口眼歪斜, 肌肤麻木, 恶寒发热]
      signs: [言语不利, 流涎, 手足拘挛, 关节酸痛]
      tongue: [苔薄白]
      pulse: [脉浮]
      principle: 祛风养血通络
      principle_en: Dispel wind, nourish the blood and free the collaterals
      formulas: [大秦艽汤, 小续命汤]

- name: 痴呆
  en: Dementia
  synonyms: [呆病]
  source: [memory, gbt-diseases, exam-table]
  specialty: internal
  code: A04.01.21
  chief: [智力减退, 表情呆滞, 定向障碍, 健忘、反应迟钝, 健忘、动作笨拙, 健忘、语无伦次, 健忘、精神错乱]
  when_named: [健忘]
  accompanying: [健忘, 反应迟钝]
  western: [阿尔茨海默病, 血管性痴呆, 老年性痴呆, 老年痴呆]
  presentations:
    - syndrome: 髓海不足
      key: [耳鸣, 腰膝酸软, 齿枯发焦]
      signs: [健忘, 头晕, 嗜睡, 步履艰难]
      tongue: [舌瘦, 舌淡, 苔薄白]
      pulse: [脉沉细弱]
      principle: 补肾填髓，益精养神
      principle_en: Tonify the kidney, replenish marrow, boost essence and nourish the spirit
      formulas: [七福饮]
    - syndrome: 脾肾两虚
      key: [食少, 流涎, 腰膝酸软, 四肢不温]
      signs: [沉默寡言, 肌肉萎缩, 气短, 懒言, 五更泄泻]
      tongue: [舌淡胖, 苔白]
      pulse: [脉沉细弱]
      principle: 补肾健脾，益气生精
      principle_en: Tonify the kidney, strengthen the spleen, boost qi and generate essence
      formulas: [还少丹]
    - syndrome: 气血两虚
      label: 气血不足
      key: [乏力, 心悸, 面色无华]
      signs: [嗜睡, 多梦, 易惊, 唇甲色淡, 食少, 便溏]
      tongue: [舌淡胖, 舌有齿痕]
      pulse: [脉细弱]
      principle: 益气健脾，养血安神
      principle_en: Boost qi, strengthen the spleen, nourish blood and calm the spirit
      formulas: [归脾汤]
    - syndrome: 痰蒙心窍
      label: 痰浊蒙窍
      key: [头重如裹, 吐涎沫, 哭笑无常]
      signs: [喃喃自语, 食少, 脘腹胀满]
      tongue: [舌淡, 苔白腻]
      pulse: [脉滑]
      principle: 豁痰开窍，健脾化浊
      principle_en: Sweep away phlegm, open the orifices, strengthen the spleen and resolve turbidity
      formulas: [洗心汤去附子, 涤痰汤]
    - syndrome: 瘀阻脑络
      label: 瘀血内阻
      key: [肌肤甲错, 口干不欲饮, 头刺痛]
      signs: [言语謇涩, 易惊, 面色晦暗]
      tongue: [舌暗, 舌有瘀斑]
      pulse: [脉细涩]
      principle: 活血化瘀，开窍醒神
      principle_en: Invigorate blood, resolve stasis, open the orifices and rouse the spirit
      formulas: [通窍活血汤]
    - syndrome: 心肝火旺
      key: [急躁易怒, 面红, 目赤]
      signs: [头晕, 头痛, 心烦, 失眠, 口干, 尿赤, 便干]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清心平肝，安神定志
      principle_en: Clear the heart, calm the liver, calm the spirit and steady the mind
      formulas: [天麻钩藤饮, 黄连解毒汤]
    - syndrome: 热毒炽盛
      label: 热毒内盛
      key: [神昏, 谵语, 二便失禁]
      signs: [躁动, 肢体强直, 震颤]
      tongue: [舌红绛, 少苔]
      pulse: [脉数]
      principle: 清热解毒，通络
      principle_en: Clear heat, resolve toxin and free the collaterals
      formulas: [黄连解毒汤]

- name: 痫病
  en: Epilepsy
  synonyms: [痫证, 癫痫]
  source: [memory, gbt-diseases, exam-table, criteria]
  specialty: internal
  code: A04.01.17
  chief: [癫痫发作, 昏仆、抽搐, 口吐白沫]
  when_named: [抽搐]
  accompanying: [两目上视]
  western: [癫痫]
  presentations:
    - syndrome: 风痰闭神
      label: 阳痫
      key: [抽搐, 牙关紧闭, 喉中痰鸣]
      signs: [眩晕, 胸闷, 口吐白沫, 两目上视, 面色潮红]
      tongue: [舌红, 苔腻]
      pulse: [脉弦滑]
      principle: 涤痰息风，开窍定痫
      principle_en: Flush out phlegm, extinguish wind, open the orifices and settle seizures
      formulas: [定痫丸, 黄连解毒汤合定痫丸]
    - syndrome: 阴闭
      label: 阴痫
      key: [面色晦暗, 四肢不温, 口吐白沫]
      signs: [神昏, 抽搐, 表情呆滞]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉细, 脉沉迟]
      principle: 温化痰涎，开窍醒神
      principle_en: Warm and resolve phlegm, open the orifices, and rouse the spirit
      formulas: [二陈汤]
    - syndrome: 肝火痰热
      key: [急躁易怒, 口苦, 咳痰不爽]
      signs: [心烦, 失眠, 咽干, 目赤, 便秘, 尿黄]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清肝泻火，化痰开窍
      principle_en: Clear the liver, drain fire, resolve phlegm and open the orifices
      formulas: [龙胆泻肝汤合涤痰汤]
    - syndrome: 瘀阻脑络
      key: [头痛, 外伤史, 口唇青紫]
      signs: [头晕, 痛处固定]
      tongue: [舌暗红, 舌有瘀斑, 苔薄白]
      pulse: [脉涩]
      principle: 活血化瘀，息风通络
      principle_en: Invigorate blood, resolve stasis, extinguish wind and free the collaterals
      formulas: [通窍活血汤]
    - syndrome: 脾虚痰湿
      label: 脾虚痰盛
      key: [乏力, 痰多, 食少, 便溏]
      signs: [神疲, 胸闷, 恶心, 面色无华]
      tongue: [舌淡, 苔白腻]
      pulse: [脉濡滑]
      principle: 健脾化痰
      principle_en: Strengthen the spleen and resolve phlegm
      formulas: [六君子汤]
    - syndrome: 心脾两虚
      key: [心悸, 气短, 失眠, 食少]
      signs: [神疲, 乏力, 多梦, 面色苍白, 便溏]
      tongue: [舌淡, 苔白腻]
      pulse: [脉沉细弱]
      principle: 补益气血，健脾宁心
      principle_en: Tonify qi and blood, strengthen the spleen, and quiet the heart
      formulas: [六君子汤合归脾汤]
    - syndrome: 肝肾阴虚
      key: [目涩, 腰膝酸软, 耳轮干枯]
      signs: [神志恍惚, 头晕, 健忘, 失眠, 便干, 精神恍惚, 心悸, 目涩, 面色晦暗, 耳轮干枯, 大便干]
      tongue: [舌红, 少苔]
      pulse: [脉沉细数]
      principle: 滋养肝肾，填精益髓
      principle_en: Nourish the liver and kidney, replenish essence, and boost marrow
      formulas: [大补元煎, 左归丸合天王补心丹]

- name: 癫病
  en: Depressive psychosis
  synonyms: [癫证]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A04.01.20.01
  chief: [表情淡漠, 喃喃自语, 语无伦次]
  unless: [冷汗, 脉微]
  accompanying: [情志抑郁, 沉默寡言]
  western: [精神分裂症]
  presentations:
    - syndrome: 痰气郁结
      key: [情志抑郁, 多疑, 善太息]
      signs: [喜怒无常, 食少, 抑郁, 神情呆滞, 沉默寡言]
      tongue: [舌红, 苔白腻]
      pulse: [脉弦滑]
      principle: 理气解郁，化痰醒神
      principle_en: Regulate qi, relieve constraint, resolve phlegm and rouse the spirit
      formulas: [逍遥散合顺气导痰汤, 逍遥散合涤痰汤]
    - syndrome: 脾虚痰湿
      label: 气虚痰结
      key: [表情呆滞, 面色萎黄, 便溏]
      signs: [幻觉, 乏力]
      tongue: [舌淡胖, 苔白腻]
      pulse: [脉滑, 脉弱]
      principle: 益气健脾，涤痰开窍
      principle_en: Boost qi, strengthen the spleen, flush out phlegm and open the orifices
      formulas: [四君子汤合涤痰汤]
    - syndrome: 心脾两虚
      key: [神志恍惚, 心悸, 易惊, 悲伤欲哭]
      signs: [乏力, 食少]
      tongue: [舌淡, 苔薄白]
      pulse: [脉沉细无力]
      principle: 健脾益气，养心安神
      principle_en: Strengthen the spleen, boost qi, nourish the heart and calm the spirit
      formulas: [养心汤合越鞠丸, 养心汤]

- name: 狂病
  en: Manic psychosis
  synonyms: [狂证]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A04.01.20.02
  chief: [狂躁, 打人毁物, 精神错乱、烦躁, 谵语、精神错乱]
  accompanying: [失眠, 语无伦次]
  western: [躁狂发作, 精神分裂症]
  presentations:
    - syndrome: 痰火扰神
      key: [狂躁, 面红, 目赤]
      signs: [急躁易怒, 头痛, 失眠]
      tongue: [舌红绛, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清心泻火，涤痰醒神
      principle_en: Clear the heart, drain fire, flush out phlegm and rouse the spirit
      formulas: [生铁落饮]
    - syndrome: 痰瘀互结
      label: 痰热瘀结
      key: [面色晦暗, 头痛, 幻觉]
      signs: [烦躁, 多言, 心悸]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄黄]
      pulse: [脉弦细, 脉涩]
      principle: 豁痰化瘀，调畅气血
      principle_en: Sweep away phlegm, resolve stasis, and free the flow of qi and blood
      formulas: [癫狂梦醒汤]
    - syndrome: 阴虚火旺
      label: 火盛伤阴
      key: [消瘦, 面红, 口干]
      signs: [多言, 易惊, 烦躁, 失眠, 便干, 精神错乱, 病久, 消瘦, 面红, 便秘]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 育阴潜阳，交通心肾
      principle_en: Foster yin, subdue yang, and reconnect the heart and kidney
      formulas: [二阴煎, 二阴煎合琥珀养心丹]

- name: 厥证
  en: Syncope
  synonyms: [厥病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A06.03.06
  chief: [昏厥]
  unless: [半身不遂, 瘫痪]
  accompanying: [四肢厥冷]
  western: [晕厥, 癔症]
  presentations:
    - syndrome: 气闭
      label: 气厥实证
      key: [情志不遂, 气粗, 牙关紧闭]
      signs: [两手握固, 四肢厥冷]
      tongue: [苔薄白]
      pulse: [脉沉弦]
      principle: 开窍顺气解郁
      principle_en: Open the orifices, smooth qi and relieve constraint
      formulas: [五磨饮子]
    - syndrome: 气脱
      label: 气厥虚证
      key: [面色苍白, 气息微弱, 冷汗]
      signs: [眩晕, 肢冷]
      tongue: [舌淡]
      pulse: [脉沉细微]
      principle: 补气回阳醒神
      principle_en: Tonify qi, restore yang and rouse the spirit
      formulas: [四味回阳饮, 生脉散]
    - syndrome: 肝阳暴亢
      label: 血厥实证
      key: [面红, 口唇紫暗, 牙关紧闭]
      signs: [急躁易怒]
      tongue: [舌暗红]
      pulse: [脉弦有力]
      principle: 平肝潜阳，理气通瘀
      principle_en: Calm the liver, subdue yang, regulate qi and free stasis
      formulas: [通瘀煎, 羚角钩藤汤]
    - syndrome: 气随血脱
      label: 血厥虚证
      key: [失血, 面色苍白, 唇色淡]
      signs: [震颤, 自汗, 肢冷, 气息微弱]
      tongue: [舌淡]
      pulse: [脉芤]
      principle: 补益气血
      principle_en: Tonify qi and blood
      formulas: [人参养荣汤, 独参汤]
    - syndrome: 痰蒙心窍
      label: 痰厥
      key: [喉中痰鸣, 呕吐痰涎]
      signs: [气粗]
      tongue: [苔白腻]
      pulse: [脉沉滑]
      principle: 行气豁痰
      principle_en: Move qi and sweep away phlegm
      formulas: [导痰汤]
    - syndrome: 饮食积滞
      label: 食厥
      key: [昏厥, 暴饮暴食, 脘腹胀满]
      signs: [气粗, 呕吐酸腐]
      tongue: [苔厚腻]
      pulse: [脉滑实]
      principle: 消食和中
      principle_en: Disperse food and harmonise the middle
      formulas: [保和丸]

- name: 面痛
  en: Facial pain
  synonyms: [面风痛]
  source: [memory]
  specialty: internal
  chief: [面痛]
  western: [三叉神经痛]
  presentations:
    - syndrome: 风寒阻络
      label: 风寒外袭
      key: [面痛, 遇寒加重, 得温痛减]
      signs: [恶风, 流清涕]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 疏风散寒，通络止痛
      principle_en: Disperse wind-cold and free the collaterals
      formulas: [川芎茶调散]
    - syndrome: 风热阻络
      label: 风热上犯
      key: [面痛, 灼痛, 遇热加重]
      signs: [面红, 口渴, 目赤]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮数]
      principle: 疏风清热，通络止痛
      principle_en: Disperse wind-heat and free the collaterals
      formulas: [芎芷石膏汤]
    - syndrome: 胃火炽盛
      label: 胃火上攻
      key: [面痛, 口臭, 牙龈肿痛]
      signs: [口渴, 便秘, 灼痛]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清胃泻火
      principle_en: Clear stomach fire
      formulas: [清胃散, 玉女煎]
    - syndrome: 肝火上炎
      key: [面痛, 急躁易怒, 口苦]
      signs: [目赤, 胁胀, 灼痛]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清肝泻火
      principle_en: Clear liver fire
      formulas: [龙胆泻肝汤]
    - syndrome: 风痰阻络
      key: [面痛, 面麻, 头重]
      signs: [胸闷, 痰多, 头晕]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 祛风化痰，通络止痛
      principle_en: Dispel wind and phlegm, and free the collaterals
      formulas: [半夏白术天麻汤, 牵正散]
    - syndrome: 瘀血阻络
      key: [面痛, 刺痛, 痛处固定]
      signs: [面色晦暗, 夜间加重]
      tongue: [舌紫暗]
      pulse: [脉涩]
      principle: 活血化瘀，通络止痛
      principle_en: Move blood and free the collaterals
      formulas: [通窍活血汤]
    - syndrome: 阴虚阳亢
      key: [面痛, 头晕, 腰膝酸软]
      signs: [耳鸣, 颧红, 失眠, 心烦]
      tongue: [舌红, 少苔]
      pulse: [脉弦细数]
      principle: 滋阴潜阳，熄风止痛
      principle_en: Nourish yin, subdue yang and extinguish wind
      formulas: [镇肝熄风汤, 天麻钩藤饮]

- name: 面风
  en: Facial twitching
  source: [memory]
  specialty: internal
  chief: [面肌抽动, 眼睑跳动]
  unless: [挤眉眨眼, 喉中发声, 口眼歪斜, 神昏]
  western: [面肌痉挛]
  presentations:
    - syndrome: 肝阳化风
      key: [面肌抽动, 急躁易怒, 头晕]
      signs: [头胀, 耳鸣, 面红]
      tongue: [舌红]
      pulse: [脉弦]
      principle: 平肝熄风
      principle_en: Calm the liver and extinguish wind
      formulas: [天麻钩藤饮]
    - syndrome: 血虚动风
      key: [面肌抽动, 面色无华, 劳累加重]
      signs: [头晕, 失眠, 目涩]
      tongue: [舌淡]
      pulse: [脉细]
      principle: 养血熄风
      principle_en: Nourish blood and extinguish wind
      formulas: [四物汤合芍药甘草汤]
    - syndrome: 阴虚动风
      key: [面肌抽动, 腰膝酸软, 耳鸣]
      signs: [口干, 目涩, 五心烦热]
      tongue: [舌红, 少苔]
      pulse: [脉弦细]
      principle: 滋阴熄风
      principle_en: Nourish yin and extinguish wind
      formulas: [镇肝熄风汤, 大定风珠]
    - syndrome: 风痰阻络
      key: [面肌抽动, 面麻, 痰多]
      signs: [头重, 胸闷]
      tongue: [苔白腻]
      pulse: [脉弦滑]
      principle: 祛风化痰通络
      principle_en: Dispel wind and phlegm, and free the collaterals
      formulas: [半夏白术天麻汤, 牵正散]
