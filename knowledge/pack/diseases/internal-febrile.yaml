# Internal medicine: externally contracted fevers.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 疟疾
  en: Malaria
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.18
  chief: [恶寒发热、发作有时, 寒战、高热、发作有时, 寒战、高热、汗出热退, 寒热往来、发作有时, 恶寒发热、劳累加重、病久]
  accompanying: [寒战, 高热, 汗出, 头痛]
  western: [疟疾]
  presentations:
    - syndrome: 邪入少阳
      label: 正疟
      key: [寒战, 高热, 汗出热退]
      signs: [头痛, 面红, 口渴, 呵欠]
      tongue: [舌红, 苔薄白]
      pulse: [脉弦]
      principle: 祛邪截疟，和解表里
      principle_en: Expel the pathogen, check malaria, and harmonise the exterior and interior
      formulas: [柴胡截疟饮, 截疟七宝饮, 小柴胡汤]
    - syndrome: 阳明经
      label: 温疟
      key: [热多寒少, 口渴, 骨节酸痛]
      signs: [汗出不畅, 头痛, 便秘, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 清热解表，和解祛邪
      principle_en: Clear heat, release the exterior, and harmonise the Shaoyang and expel the pathogen
      formulas: [白虎加桂枝汤]
    - syndrome: 寒湿阻滞
      label: 寒疟
      key: [寒多热少, 口不渴]
      signs: [胸闷, 脘痞, 神疲]
      tongue: [苔白腻]
      pulse: [脉弦]
      principle: 和解表里，温阳祛邪
      principle_en: Harmonise the exterior and interior, warm yang, and expel the pathogen
      formulas: [柴胡桂枝干姜汤合截疟七宝饮]
    - syndrome: 气血两虚
      label: 劳疟
      key: [劳累后加重, 乏力, 面色萎黄]
      signs: [气短, 懒言, 食少, 消瘦]
      tongue: [舌淡]
      pulse: [脉细无力]
      principle: 益气养血，扶正祛邪
      principle_en: Boost qi, nourish blood, support healthy qi and expel the pathogen
      formulas: [何人饮]
    - syndrome: 疫毒侵袭
      label: 热瘴
      key: [高热, 头痛, 面红目赤, 发作有时]
      signs: [肢体疼痛, 胸闷, 呕吐, 烦渴, 便秘, 小便短赤, 神昏, 谵语]
      tongue: [舌红绛, 苔黄腻]
      pulse: [脉洪数]
      principle: 解毒除瘴，清热保津
      principle_en: Resolve toxin, expel miasma and protect the fluids
      formulas: [清瘴汤]
    - syndrome: 湿浊内蕴
      label: 冷瘴
      key: [恶寒重发热轻, 但寒不热, 发作有时]
      signs: [呕吐, 腹泻, 嗜睡, 神昏]
      tongue: [苔白厚腻]
      pulse: [脉弦]
      principle: 解毒除瘴，芳化湿浊
      principle_en: Resolve toxin, expel miasma and transform damp
      formulas: [不换金正气散]

- name: 风温
  en: Wind-warmth
  synonyms: [风温肺热病, 外感发热]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.03
  chief: [高热]
  accompanying: [发热, 咳嗽, 口渴]
  western: [肺炎, 流行性感冒]
  presentations:
    - syndrome: 风热犯表
      label: 邪袭肺卫
      key: [发热, 微恶风寒, 咽痛]
      signs: [头痛, 咳嗽, 口微渴, 少汗]
      tongue: [舌边尖红, 苔薄白]
      pulse: [脉浮数]
      principle: 辛凉解表，宣肺泄热
      principle_en: Release the exterior with pungent coolness, diffuse the lung and discharge heat
      formulas: [银翘散, 桑菊饮]
    - syndrome: 肺热炽盛
      label: 邪热壅肺
      key: [高热, 气喘, 咳嗽, 痰黄]
      signs: [汗出, 口渴, 胸痛]
      tongue: [舌红, 苔黄]
      pulse: [脉数]
      principle: 清热宣肺平喘
      principle_en: Clear heat, diffuse the lung and calm panting
      formulas: [麻杏石甘汤]
    - syndrome: 阳明经
      label: 阳明热盛
      key: [高热, 大汗, 口渴, 喜冷饮]
      signs: [面红, 心烦, 恶热]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪大]
      principle: 清热生津
      principle_en: Clear heat and generate fluids
      formulas: [白虎汤]
    - syndrome: 阳明腑实
      label: 热结肠腑
      key: [日晡潮热, 便秘, 腹胀痛]
      signs: [谵语, 拒按]
      tongue: [舌红, 苔黄燥]
      pulse: [脉沉实]
      principle: 攻下泄热
      principle_en: Purge and discharge heat
      formulas: [调胃承气汤, 大承气汤]
    - syndrome: 热入营分
      label: 热灼营阴
      key: [身热夜甚, 心烦, 斑疹隐隐]
      signs: [谵语, 失眠, 口干不欲饮]
      tongue: [舌红绛, 无苔]
      pulse: [脉细数]
      principle: 清营解毒，透热养阴
      principle_en: Clear the nutritive level, resolve toxin, vent heat and nourish yin
      formulas: [清营汤]
    - syndrome: 热陷心包
      key: [神昏, 谵语, 高热]
      signs: [四肢厥冷, 言语不利]
      tongue: [舌红绛]
      pulse: [脉细数]
      principle: 清心开窍
      principle_en: Clear the heart and open the orifices
      formulas: [清宫汤, 安宫牛黄丸]
    - syndrome: 肺胃阴虚
      label: 肺胃阴伤
      key: [低热, 干咳, 口干]
      signs: [痰少]
      tongue: [舌红, 舌干, 少苔]
      pulse: [脉细]
      principle: 滋养肺胃
      principle_en: Nourish the lung and stomach
      formulas: [沙参麦冬汤]
    - syndrome: 余热未清
      key: [余热未尽, 多汗, 口渴]
      signs: [心烦, 干呕, 失眠, 气短, 神疲]
      tongue: [舌红, 少苔]
      pulse: [脉虚数]
      principle: 清热生津，益气和胃
      principle_en: Clear heat and generate fluids; boost qi and harmonise the stomach
      formulas: [竹叶石膏汤]

- name: 湿温
  en: Damp-warmth
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.06
  chief: [身热不扬]
  accompanying: [身重, 脘痞]
  western: [伤寒, 副伤寒]
  presentations:
    - syndrome: 上焦湿热
      label: 湿遏卫气
      key: [恶寒, 身热不扬, 头重如裹]
      signs: [午后发热, 身重, 胸闷, 脘痞, 口不渴]
      tongue: [苔白腻]
      pulse: [脉濡缓]
      principle: 芳香化湿，宣畅气机
      principle_en: Resolve damp with aromatics and free the movement of qi
      formulas: [三仁汤, 藿朴夏苓汤]
    - syndrome: 脾胃湿热
      label: 湿热中阻
      key: [汗出热不解, 脘痞, 恶心]
      signs: [渴不多饮, 心烦, 便溏, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉濡数]
      principle: 辛开苦降，清热化湿
      principle_en: Open with pungency and descend with bitterness, clear heat, and resolve damp
      formulas: [连朴饮]
    - syndrome: 湿热蕴毒
      key: [发热, 咽喉肿痛, 黄疸]
      signs: [口渴, 胸闷, 腹胀, 肢体酸痛, 尿赤]
      tongue: [舌红, 苔黄腻]
      pulse: [脉滑数]
      principle: 清热化湿，解毒
      principle_en: Clear heat, resolve damp and resolve toxin
      formulas: [甘露消毒丹]
    - syndrome: 热入营血
      key: [身热夜甚, 便血, 烦躁]
      signs: [神昏, 紫斑]
      tongue: [舌红绛, 少苔]
      pulse: [脉细数]
      principle: 凉血解毒止血
      principle_en: Cool blood, resolve toxin and stop bleeding
      formulas: [犀角地黄汤]
    - syndrome: 湿困脾胃
      label: 湿困中焦
      key: [身热不扬, 脘痞, 腹胀]
      signs: [恶心, 口不渴, 便溏, 尿浊]
      tongue: [苔白腻]
      pulse: [脉濡缓]
      principle: 芳香化浊，燥湿和中
      principle_en: Transform turbidity with aromatics and dry damp
      formulas: [雷氏芳香化浊汤]

- name: 中暑
  en: Summerheat stroke
  synonyms: [伤暑]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.01.02.03
  chief: [受暑]
  accompanying: [发热, 多汗, 口渴, 头晕]
  presentations:
    - syndrome: 阳暑
      key: [高热, 多汗, 口渴]
      signs: [心烦, 面红, 头痛, 尿赤]
      tongue: [舌红, 苔黄]
      pulse: [脉洪数]
      principle: 清暑泄热，益气生津
      principle_en: Clear summerheat, discharge heat, boost qi and generate fluids
      formulas: [白虎加人参汤]
    - syndrome: 暑伤津气
      key: [多汗, 乏力, 气短, 口渴]
      signs: [发热, 心烦, 尿黄]
      tongue: [舌红, 苔黄, 苔干]
      pulse: [脉虚数]
      principle: 清暑益气，养阴生津
      principle_en: Clear summerheat, boost qi, nourish yin and generate fluids
      formulas: [清暑益气汤, 生脉散]
    - syndrome: 阴暑
      key: [恶寒, 无汗, 身重]
      signs: [发热, 头痛, 胸闷, 恶心, 腹泻]
      tongue: [苔白腻]
      pulse: [脉浮]
      principle: 祛暑解表，化湿和中
      principle_en: Dispel summerheat, release the exterior, resolve damp and harmonise the middle
      formulas: [香薷散, 藿香正气散]
