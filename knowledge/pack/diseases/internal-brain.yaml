# Internal medicine: the brain and mind.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 头痛
  en: Headache
  synonyms: [头风]
  source: [memory, gbt-diseases]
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
      formulas: [益气聪明汤]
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
      formulas: [大补元煎]
    - syndrome: 瘀阻脑络
      label: 瘀血头痛
      key: [头刺痛, 痛处固定, 外伤史]
      signs: [夜间加重]
      tongue: [舌紫暗, 舌有瘀斑, 苔薄白]
      pulse: [脉细涩]
      principle: 活血化瘀，通窍止痛
      principle_en: Invigorate blood, resolve stasis, free the orifices and relieve pain
      formulas: [通窍活血汤]
    - syndrome: 寒滞肝脉
      label: 厥阴头痛
      key: [巅顶痛, 干呕, 吐涎沫]
      signs: [肢冷]
      tongue: [舌淡, 苔白滑]
      pulse: [脉沉弦]
      principle: 暖肝散寒，降逆止痛
      principle_en: Warm the liver, dispel cold, bring down counterflow and relieve pain
      formulas: [吴茱萸汤]

- name: 眩晕
  en: Vertigo and dizziness
  source: [memory, gbt-diseases]
  specialty: internal
  code: A17.07
  chief: [眩晕, 头晕]
  accompanying: [目眩, 恶心, 呕吐, 耳鸣]
  western: [高血压, 梅尼埃病, 后循环缺血, 良性阵发性位置性眩晕, 低血压]
  presentations:
    - syndrome: 肝阳上亢
      key: [头胀痛, 急躁易怒, 面红, 耳鸣]
      signs: [口苦, 失眠, 多梦, 随情绪加重, 肢体麻木, 震颤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦, 脉数]
      principle: 平肝潜阳，清火息风
      principle_en: Calm the liver, subdue yang, clear fire and extinguish wind
      formulas: [天麻钩藤饮]
    - syndrome: 气血两虚
      label: 气血亏虚
      key: [劳累后加重, 面色㿠白, 神疲, 心悸]
      signs: [乏力, 懒言, 唇甲色淡, 失眠, 食少, 腹胀]
      tongue: [舌淡, 苔薄白]
      pulse: [脉细弱]
      principle: 补益气血，调养心脾
      principle_en: Tonify qi and blood, and nourish the heart and spleen
      formulas: [归脾汤]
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
      formulas: [通窍活血汤]

- name: 中风
  en: Stroke
  synonyms: [卒中, 中风病]
  source: [memory, gbt-diseases]
  specialty: internal
  code: A07.01.01
  chief: [半身不遂, 口舌歪斜, 言语謇涩]
  accompanying: [肢体麻木, 神昏, 眩晕]
  western: [脑梗死, 脑出血, 脑卒中]
  presentations:
    - syndrome: 风痰阻络
      label: 风痰入络
      key: [肢体麻木, 口舌歪斜, 流涎]
      signs: [言语謇涩, 半身不遂, 头晕, 手足拘挛]
      tongue: [舌暗, 苔白腻]
      pulse: [脉弦滑]
      principle: 息风化痰，活血通络
      principle_en: Extinguish wind, resolve phlegm, invigorate blood and free the collaterals
      formulas: [半夏白术天麻汤合桃仁红花煎, 真方白丸子]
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
      signs: [口舌歪斜, 半身不遂, 咽干, 手足心热]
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
    - syndrome: 痰热内闭心窍
      label: 阳闭
      key: [神昏, 牙关紧闭, 面红, 气粗, 发热]
      signs: [两手握固, 口臭, 烦躁, 肢体强直, 便秘]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦滑数]
      principle: 清肝息风，豁痰开窍
      principle_en: Clear the liver, extinguish wind, sweep away phlegm and open the orifices
      formulas: [羚角钩藤汤, 安宫牛黄丸]
    - syndrome: 痰蒙心窍
      label: 阴闭
      key: [神昏, 牙关紧闭, 面色白, 四肢不温]
      signs: [两手握固, 口唇紫暗, 喉中痰鸣]
      tongue: [苔白腻]
      pulse: [脉沉滑缓]
      principle: 豁痰息风，辛温开窍
      principle_en: Sweep away phlegm, extinguish wind and open the orifices with pungent warmth
      formulas: [涤痰汤]
    - syndrome: 亡阳
      label: 脱证
      key: [神昏, 目合口开, 二便失禁, 大汗淋漓]
      signs: [四肢厥冷, 肢体瘫软, 气息微弱]
      tongue: [舌痿]
      pulse: [脉微欲绝]
      principle: 回阳救阴，益气固脱
      principle_en: Restore yang, rescue yin, boost qi and stem collapse
      formulas: [参附汤合生脉散]
    - syndrome: 痰瘀阻络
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
      signs: [舌强, 失语, 腰膝酸软]
      tongue: [舌红]
      pulse: [脉沉细]
      principle: 滋养肝肾
      principle_en: Nourish the liver and kidney
      formulas: [左归丸合地黄饮子]
