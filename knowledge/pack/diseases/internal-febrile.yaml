# Internal medicine: externally contracted fevers.
# Model-written. Formulas are best first. `gbt-diseases` vouches for the code; `exam-table` and `criteria`
# mean that the list of presentations (and, for the first, their formulas) was compared with that source.

- name: 疟疾
  en: Malaria
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.18
  chief: [恶寒发热、发作有时, 寒战、高热、发作有时, 寒战、高热、汗出热退, 寒热往来、发作有时, 恶寒发热、劳累加重、病久]
  when_named: [发热, 寒战, 寒热往来, 恶寒发热, 但热不寒]
  accompanying: [寒战, 高热, 汗出, 头痛]
  western: [疟疾, 疟原虫, 间日疟, 三日疟, 恶性疟]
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
  synonyms: [风温肺热病]
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.03
  chief: [高热]
  when_named: [发热]
  unless: [黄疸]
  accompanying: [发热, 咳嗽, 口渴]
  western: [肺炎]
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
    - syndrome: 痰热腑实
      label: 肺热腑实
      key: [气喘, 痰涎壅盛, 便秘]
      signs: [潮热, 腹胀]
      tongue: [苔黄腻]
      pulse: [脉实]
      principle: 宣肺化痰，泄热攻下
      principle_en: Diffuse the lung, transform phlegm and purge heat
      formulas: [宣白承气汤]
    - syndrome: 肺热移肠
      key: [咳嗽, 腹泻, 肛门灼热]
      signs: [发热, 大便臭秽, 口渴]
      tongue: [苔黄]
      pulse: [脉数]
      principle: 苦寒清热止利
      principle_en: Clear heat with bitter, cold herbs and stop diarrhoea
      formulas: [葛根芩连汤]
    - syndrome: 痰热结胸
      key: [胸脘痞闷, 拒按, 渴喜冷饮]
      signs: [发热, 面红, 便秘, 恶心]
      tongue: [苔黄滑]
      pulse: [脉洪滑]
      principle: 清热化痰开结
      principle_en: Clear heat, transform phlegm and open the chest
      formulas: [小陷胸汤]

- name: 湿温
  en: Damp-warmth
  source: [memory, gbt-diseases, criteria]
  specialty: internal
  code: A01.03.06
  chief: [身热不扬, 汗出热不解、苔腻]
  when_named: [发热]
  accompanying: [身重, 脘痞]
  western: [副伤寒, 肠伤寒, 伤寒杆菌, 肥达]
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
    - syndrome: 邪伏膜原
      label: 邪阻膜原
      key: [寒热往来, 苔如积粉, 肢体困重]
      signs: [身痛, 呕吐, 腹胀]
      tongue: [苔白厚腻]
      pulse: [脉缓]
      principle: 疏利透达膜原
      principle_en: Open and vent the membrane source
      formulas: [达原饮]
    - syndrome: 湿热蒙心
      label: 湿热酿痰，蒙蔽心包
      key: [时清时昧, 神昏, 发热]
      signs: [谵语, 午后加重]
      tongue: [苔黄腻]
      pulse: [脉濡滑数]
      principle: 清热化湿，豁痰开窍
      principle_en: Clear damp-heat, dislodge phlegm and open the orifices
      formulas: [菖蒲郁金汤]
    - syndrome: 热重于湿
      key: [高热, 口渴, 身重]
      signs: [汗出, 面红, 气粗, 脘痞]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 清泄胃热，兼燥脾湿
      principle_en: Clear stomach heat and dry spleen damp
      formulas: [白虎加苍术汤]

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

- name: 外感发热
  en: Externally contracted fever
  source: [memory]
  specialty: internal
  chief: [发热]
  gives_way: true
  unless: [低热, 病久, 劳累后发热, 自觉发热, 产后, 红肿, 皮疹, 流涕, 鼻塞]
  accompanying: [恶寒, 口渴, 外感后]
  western: [败血症]
  presentations:
    - syndrome: 风热犯表
      label: 卫表证
      key: [发热, 微恶风寒, 咽痛]
      signs: [头痛, 口干, 咳嗽]
      tongue: [舌边尖红, 苔薄黄]
      pulse: [脉浮数]
      principle: 辛凉解表
      principle_en: Release the exterior with acrid, cool herbs
      formulas: [银翘散]
    - syndrome: 卫气同病
      key: [高热, 恶寒, 口渴]
      signs: [头痛, 身痛, 无汗, 心烦]
      tongue: [舌红, 苔薄黄]
      pulse: [脉浮洪]
      principle: 解肌清热
      principle_en: Release the muscles and clear heat
      formulas: [柴葛解肌汤]
    - syndrome: 邪入少阳
      label: 少阳证
      key: [寒热往来, 口苦, 胸胁苦满]
      signs: [咽干, 目眩, 心烦, 恶心, 食少]
      tongue: [苔薄白]
      pulse: [脉弦]
      principle: 和解少阳
      principle_en: Harmonise the Shaoyang
      formulas: [小柴胡汤]
    - syndrome: 胆腑郁热
      label: 胆热证
      key: [寒热往来, 胁痛, 便秘]
      signs: [口苦, 呕吐, 黄疸]
      tongue: [舌红, 苔黄腻]
      pulse: [脉弦数]
      principle: 清热利胆
      principle_en: Clear heat and drain the gallbladder
      formulas: [大柴胡汤]
    - syndrome: 阳明经
      label: 胃热证
      key: [高热, 大汗, 口渴, 喜冷饮]
      signs: [面红, 心烦, 口臭]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪大]
      principle: 清胃解热
      principle_en: Clear heat from the stomach
      formulas: [白虎汤]
    - syndrome: 阳明腑实
      label: 腑实证
      key: [日晡潮热, 便秘, 腹胀痛]
      signs: [谵语, 拒按, 烦躁]
      tongue: [舌红, 苔黄燥]
      pulse: [脉沉实]
      principle: 通腑泻热
      principle_en: Free the bowels and drain heat
      formulas: [大承气汤]
    - syndrome: 脾胃湿热
      key: [身热不扬, 汗出热不解, 脘痞]
      signs: [恶心, 食少, 渴不多饮, 身重]
      tongue: [苔黄腻]
      pulse: [脉濡数]
      principle: 清热利湿，运脾和胃
      principle_en: Clear heat, drain damp and harmonise the middle
      formulas: [连朴饮]
    - syndrome: 风寒束表
      label: 卫表证（风寒）
      key: [恶寒, 无汗, 身痛]
      signs: [发热, 头痛, 流清涕, 项强]
      tongue: [苔薄白]
      pulse: [脉浮紧]
      principle: 辛温解表
      principle_en: Release the exterior with acrid, warm herbs
      formulas: [荆防败毒散]

- name: 春温
  en: Spring warmth
  source: [memory]
  specialty: internal
  chief: [发热]
  needs_words: [春温, 流脑]
  accompanying: [口渴, 心烦]
  western: [流行性脑脊髓膜炎]
  presentations:
    - syndrome: 胆腑郁热
      label: 热郁胆腑
      key: [发热, 口苦, 口渴, 心烦]
      signs: [干呕, 胁胀, 小便短赤]
      tongue: [舌红, 苔黄]
      pulse: [脉弦数]
      principle: 苦寒清热，宣郁透邪
      principle_en: Clear heat with bitter, cold herbs and vent the pathogen
      formulas: [黄芩汤]
    - syndrome: 热灼胸膈
      key: [发热, 烦躁, 胸中烦热]
      signs: [唇干, 咽干, 口渴, 便秘]
      tongue: [舌红, 苔黄]
      pulse: [脉滑数]
      principle: 清泄膈热
      principle_en: Clear heat from the diaphragm
      formulas: [凉膈散]
    - syndrome: 阳明经
      label: 阳明热盛
      key: [高热, 大汗, 口渴]
      signs: [面红, 心烦, 喜冷饮]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪大]
      principle: 清热保津
      principle_en: Clear heat and protect the fluids
      formulas: [白虎汤]
    - syndrome: 热入营分
      label: 热灼营阴
      key: [身热夜甚, 心烦, 斑疹隐隐]
      signs: [谵语, 口干不欲饮]
      tongue: [舌红绛, 无苔]
      pulse: [脉细数]
      principle: 清营泄热
      principle_en: Clear heat from the nutrient level
      formulas: [清营汤]
    - syndrome: 热入血分
      label: 热盛迫血
      key: [高热, 紫斑, 烦躁]
      signs: [吐血, 鼻衄, 便血, 神昏]
      tongue: [舌绛]
      pulse: [脉数]
      principle: 凉血散血，清热解毒
      principle_en: Cool and disperse the blood, and resolve toxin
      formulas: [犀角地黄汤]
    - syndrome: 热盛动风
      key: [高热, 抽搐, 项强]
      signs: [头痛, 神昏, 角弓反张]
      tongue: [舌红绛]
      pulse: [脉弦数]
      principle: 清热凉肝熄风
      principle_en: Cool the liver and extinguish wind
      formulas: [羚角钩藤汤]
    - syndrome: 热灼真阴
      label: 真阴亏损
      key: [低热, 手足心热, 咽干]
      signs: [耳聋, 神疲, 颧红]
      tongue: [舌绛, 舌干]
      pulse: [脉细]
      principle: 滋补肝肾，润养阴液
      principle_en: Nourish the yin of liver and kidney
      formulas: [加减复脉汤]
    - syndrome: 阴虚火旺
      label: 阴虚火炽
      key: [心烦, 失眠, 发热]
      signs: [口干, 咽干]
      tongue: [舌红, 苔黄]
      pulse: [脉细数]
      principle: 清热降火，育阴安神
      principle_en: Clear fire, foster yin and calm the spirit
      formulas: [黄连阿胶汤]
    - syndrome: 邪留阴分
      key: [夜热早凉]
      signs: [消瘦, 无汗]
      tongue: [舌红, 少苔]
      pulse: [脉细数]
      principle: 滋阴透热
      principle_en: Nourish yin and vent heat
      formulas: [青蒿鳖甲汤]

- name: 暑温
  en: Summerheat warmth
  source: [memory]
  specialty: internal
  chief: [发热]
  needs_words: [暑温, 盛夏]
  accompanying: [多汗, 口渴]
  presentations:
    - syndrome: 阳明经
      label: 暑入阳明
      key: [高热, 大汗, 口渴]
      signs: [心烦, 头痛, 面红, 气粗]
      tongue: [舌红, 苔黄燥]
      pulse: [脉洪数]
      principle: 清泄暑热
      principle_en: Clear summerheat
      formulas: [白虎汤, 白虎加人参汤]
    - syndrome: 暑伤津气
      key: [发热, 自汗, 口渴, 神疲]
      signs: [心烦, 气短, 尿黄]
      tongue: [苔黄, 苔干]
      pulse: [脉虚]
      principle: 清热涤暑，益气生津
      principle_en: Clear summerheat, boost qi and generate fluids
      formulas: [清暑益气汤]
    - syndrome: 津气亏虚
      label: 津气欲脱
      key: [大汗, 气喘, 气短]
      signs: [口渴, 神疲]
      tongue: [舌干]
      pulse: [脉散]
      principle: 益气敛津，生脉固脱
      principle_en: Boost qi, hold the fluids and stem collapse
      formulas: [生脉散]
    - syndrome: 暑热动风
      key: [高热, 抽搐, 神昏]
      signs: [角弓反张, 牙关紧闭, 项强]
      tongue: [舌红绛]
      pulse: [脉弦数]
      principle: 清泄暑热，熄风定痉
      principle_en: Clear summerheat and extinguish wind
      formulas: [羚角钩藤汤]
    - syndrome: 暑热闭神
      label: 暑入心营
      key: [高热, 神昏, 谵语]
      signs: [烦躁, 失眠]
      tongue: [舌红绛]
      pulse: [脉细数]
      principle: 凉营泄热，清心开窍
      principle_en: Cool the nutrient level and open the orifices
      formulas: [清营汤, 安宫牛黄丸]
    - syndrome: 暑湿
      label: 暑湿困阻中焦
      key: [高热, 脘痞, 身重]
      signs: [口渴, 多汗, 尿少]
      tongue: [舌红, 苔黄腻]
      pulse: [脉洪大]
      principle: 清热化湿
      principle_en: Clear heat and transform damp
      formulas: [白虎加苍术汤]

- name: 伏暑
  en: Latent summerheat
  source: [memory]
  specialty: internal
  chief: [发热, 寒热往来]
  needs_words: [伏暑]
  accompanying: [脘痞, 心烦]
  presentations:
    - syndrome: 暑湿袭表
      label: 卫气同病
      key: [发热, 恶寒, 无汗, 脘痞]
      signs: [头痛, 身痛, 心烦, 口渴, 小便短赤]
      tongue: [苔腻]
      pulse: [脉濡数]
      principle: 解表清暑化湿
      principle_en: Release the exterior, clear summerheat and transform damp
      formulas: [新加香薷饮, 银翘散]
    - syndrome: 暑湿
      label: 暑湿郁阻少阳
      key: [寒热往来, 午后发热, 脘痞]
      signs: [心烦, 口渴, 口苦, 恶心, 汗出热不解]
      tongue: [苔黄腻]
      pulse: [脉弦数]
      principle: 清泄少阳，分消湿热
      principle_en: Clear the Shaoyang and disperse damp-heat
      formulas: [蒿芩清胆汤]
    - syndrome: 肠胃湿热
      label: 暑湿夹滞，阻结肠道
      key: [发热, 大便不爽, 便溏]
      signs: [恶心, 腹胀, 大便臭秽]
      tongue: [苔黄腻]
      pulse: [脉滑数]
      principle: 导滞通下，清热化湿
      principle_en: Guide out stagnation, clear heat and transform damp
      formulas: [枳实导滞丸]
    - syndrome: 热入营分
      label: 热在心营
      key: [身热夜甚, 心烦, 失眠]
      signs: [口干不欲饮, 小便短赤, 斑疹隐隐]
      tongue: [舌绛]
      pulse: [脉细数]
      principle: 清心凉营
      principle_en: Clear the heart and cool the nutrient level
      formulas: [清营汤]

- name: 秋燥
  en: Autumn dryness
  source: [memory]
  specialty: internal
  chief: [发热、咳嗽、咽干, 发热、干咳, 恶寒、咳嗽、咽干]
  needs_words: [秋燥, 温燥, 凉燥, 初秋, 深秋, 入秋, 秋季]
  accompanying: [鼻干, 唇干]
  presentations:
    - syndrome: 燥邪犯肺
      label: 邪在肺卫
      key: [发热, 干咳, 咽干, 鼻干]
      signs: [微恶风寒, 头痛, 痰少, 口渴]
      tongue: [舌边尖红, 苔薄白]
      pulse: [脉浮数]
      principle: 辛凉甘润，轻透肺卫
      principle_en: Vent the lung lightly with cool, moistening herbs
      formulas: [桑杏汤]
    - syndrome: 凉燥袭肺
      label: 凉燥
      key: [恶寒, 无汗, 咳嗽, 咽干]
      signs: [头痛, 鼻塞, 唇干, 痰稀]
      tongue: [苔薄白]
      pulse: [脉浮]
      principle: 轻宣凉燥，理肺化痰
      principle_en: Diffuse cool dryness and transform phlegm
      formulas: [杏苏散]
    - syndrome: 燥热伤肺
      key: [发热, 干咳, 气喘]
      signs: [咽干, 鼻干, 心烦, 口渴, 胸闷, 胁痛]
      tongue: [舌边尖红, 苔干]
      pulse: [脉数]
      principle: 清肺润燥养阴
      principle_en: Clear the lung, moisten dryness and nourish yin
      formulas: [清燥救肺汤]
    - syndrome: 肺胃阴虚
      label: 肺胃阴伤
      key: [干咳, 口干, 低热]
      signs: [口渴, 唇干]
      tongue: [舌红, 少苔]
      pulse: [脉细]
      principle: 甘寒滋润，清养肺胃
      principle_en: Nourish lung and stomach with sweet, cold herbs
      formulas: [沙参麦冬汤]
