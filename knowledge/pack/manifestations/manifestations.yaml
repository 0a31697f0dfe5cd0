# How a pathogenesis shows itself. A given candidate that holds an entry's name or one of its `words`
# loses when the patient has none of its `signs`. Model-written.

- name: 肺失宣降
  en: the lung failing to diffuse and descend
  words: [宣降, 肃降, 清肃, 宣肃, 失宣, 不宣, 失肃, 肺气上逆, 肺气郁闭, 肺气不利, 肺气壅, 治节,
    犯肺, 袭肺, 束肺, 壅肺, 阻肺, 伏肺, 闭肺, 蕴肺, 恋肺, 射肺, 刑金, 灼肺, 气道]
  signs: [咳嗽, 气喘, 哮鸣, 咳痰, 痰鸣, 咯血, 鼻塞, 声音嘶哑]
  source: [memory]

- name: 肾不纳气
  en: the kidney failing to grasp qi
  words: [纳气, 摄纳, 气不归元, 气不归根]
  signs: [气喘, 呼多吸少, 动则气短, 哮鸣]
  source: [memory]

- name: 胃失和降
  en: the stomach failing to descend
  words: [和降, 降和, 通降, 胃气上逆, 胃气不降, 胃逆, 浊阴不降, 浊气上逆, 冲气上逆, 胃失和,
    胃中失和, 胃气不和]
  signs: [呕吐, 恶心, 嗳气, 呃逆, 反酸, 脘痞, 胃痛, 吞咽困难]
  source: [memory]

- name: 犯胃
  en: invasion of the stomach
  words: [肝胃不和, 肝胃失和, 肝胃不调, 乘胃, 侮胃, 客胃, 胃气壅滞, 胃气郁滞, 胃络瘀]
  signs: [胃痛, 脘痞, 呕吐, 嗳气, 反酸, 呃逆, 嘈杂, 恶心, 食少, 腹胀]
  source: [memory]

- name: 脾失健运
  en: the spleen failing to transform
  words: [健运, 失运, 不运, 运化, 脾运, 纳运, 水谷不化, 困脾, 乘脾, 犯脾, 克脾, 乘土, 克土]
  signs: [便溏, 腹泻, 腹胀, 食少, 完谷不化, 食不消化, 水肿, 脘痞, 呕吐, 消瘦]
  source: [memory]

- name: 升降失常
  en: disordered ascent and descent
  words: [升降, 清浊不分, 清浊相干, 清浊混]
  signs: [呕吐, 腹泻, 脘痞, 腹胀, 恶心, 呃逆, 嗳气]
  source: [memory]

- name: 中阻
  en: obstruction of the middle
  words: [阻中, 阻滞中焦, 郁阻中焦, 中焦阻滞, 困中, 中满]
  signs: [脘痞, 恶心, 呕吐, 腹胀, 食少, 胃痛, 黄疸]
  source: [memory]

- name: 传导失常
  en: the bowel failing to convey
  words: [传导, 传化, 腑气, 肠道, 肠腑, 下迫大肠]
  signs: [便秘, 腹泻, 里急后重, 脓血便, 大便不爽, 腹痛, 无矢气, 黏液便]
  source: [memory]

- name: 肠燥
  en: a dry bowel
  words: [便秘, 燥结, 燥屎, 肠失濡润, 肠道失润, 无水行舟]
  signs: [便秘, 大便干]
  source: [memory]

- name: 滑脱
  en: a bowel that cannot hold
  words: [肠滑, 大肠不固, 关门不固]
  signs: [久泻, 大便失禁, 脱肛, 五更泄, 腹泻]
  source: [memory]

- name: 下陷
  en: sinking
  words: [升举无力, 气陷]
  signs: [脱肛, 脏器下垂, 子宫脱垂, 坠胀, 小腹坠胀, 肛门坠胀, 久泻, 眼睑下垂, 崩漏]
  source: [memory]

- name: 清阳不升
  en: clear yang failing to rise
  words: [清气不升, 清阳不展, 清阳失展, 脾不升清, 脾气不升]
  signs: [头晕, 头重, 腹泻, 便溏, 耳鸣, 嗜睡, 眼睑下垂]
  source: [memory]

- name: 血不归经
  en: blood leaving its vessels
  words: [统血, 统摄, 摄血, 不藏血, 妄行, 迫血, 逼血, 动血, 血不循经, 血溢, 络伤, 伤络, 血络, 阳络,
    阴络, 出血, 失血, 血热不固]
  signs: [出血, 鼻衄, 齿衄, 吐血, 咯血, 痰中带血, 便血, 黑便, 尿血, 紫斑, 崩漏, 月经量多, 阴道出血,
    眼底出血]
  source: [memory]

- name: 阳络受伤
  en: bleeding from above
  words: [阳络, 血随气逆, 血随火升, 上溢]
  signs: [鼻衄, 齿衄, 吐血, 咯血, 痰中带血, 舌衄, 经行吐衄, 眼底出血]
  source: [memory]

- name: 阴络受伤
  en: bleeding from below
  words: [阴络, 血下行, 下溢, 肠络]
  signs: [便血, 黑便, 尿血, 崩漏, 月经量多, 阴道出血, 脓血便]
  source: [memory]

- name: 肺络受伤
  en: injured lung vessels
  words: [伤肺络, 灼肺络, 肺络损伤, 肺络受损, 咯血, 咳血]
  signs: [咯血, 痰中带血, 鼻衄]
  source: [memory]

- name: 胃络受伤
  en: injured stomach vessels
  words: [伤胃络, 灼胃络, 胃络损伤, 胃络受损, 吐血]
  signs: [吐血, 黑便, 齿衄, 大便隐血]
  source: [memory]

- name: 气化不利
  en: failing water passages
  words: [气化, 水道, 决渎, 通调, 州都, 开阖失司, 开合失司, 膀胱不利]
  signs: [小便不利, 尿少, 尿闭, 水肿, 尿频, 尿痛, 余沥不尽, 腹水]
  source: [memory]

- name: 膀胱失约
  en: a bladder that cannot hold
  words: [膀胱不约, 不能制下, 水泉不止, 下元不固, 脬气不固]
  signs: [遗尿, 小便失禁, 尿频, 夜尿多, 多尿, 余沥不尽]
  source: [memory]

- name: 精关不固
  en: an essence gate that cannot hold
  words: [精关, 玉关, 扰动精室, 精室被扰, 扰精, 精液外泄]
  signs: [遗精, 早泄, 尿道滴白]
  source: [memory]

- name: 封藏失职
  en: the kidney failing to store
  words: [封藏, 肾气不固, 肾元不固, 肾失固摄, 下虚失摄]
  signs: [遗精, 早泄, 遗尿, 小便失禁, 夜尿多, 尿频, 蛋白尿, 带下量多, 滑胎, 崩漏, 尿浊]
  source: [memory]

- name: 宗筋弛纵
  en: a slack ancestral sinew
  words: [宗筋, 作强]
  signs: [阳痿, 性欲减退]
  source: [memory]

- name: 下注
  en: pouring downward
  words: [流注于下, 下迫, 下移, 下趋]
  signs: [尿频, 尿痛, 尿急, 尿血, 尿浊, 小便不利, 带下量多, 带下色黄, 阴痒, 阴囊潮湿, 阴囊肿大,
    睾丸痛, 遗精, 腹泻, 里急后重, 肛门肿痛, 下肢红肿, 下肢沉重, 下肢水肿, 足趾红肿, 小腿溃疡,
    肢体痿软, 肛门疼痛, 肛门肿物, 肛门潮湿, 肛门瘙痒, 痔疮, 肛瘘, 便血, 尿道灼热, 阴肿, 会阴胀痛,
    阳痿, 下肢痛, 小腹痛, 趾间糜烂, 下肢青筋]
  source: [memory]

- name: 冲任失调
  en: disordered thoroughfare and conception vessels
  words: [冲任, 血海, 胞脉, 胞络, 天癸]
  signs: [月经不调, 崩漏, 闭经, 痛经, 不孕, 阴道出血, 月经量多, 月经量少, 月经先期, 月经后期, 胎漏,
    滑胎, 恶露不绝, 乳房肿块, 绝经]
  source: [memory]

- name: 冲任不固
  en: thoroughfare and conception vessels that cannot hold
  words: [冲任失固, 冲任失摄, 冲任不摄, 经血失约]
  signs: [崩漏, 月经量多, 月经先期, 经期延长, 阴道出血, 胎漏, 滑胎, 恶露不绝]
  source: [memory]

- name: 血海空虚
  en: an empty sea of blood
  words: [血海不充, 血海不盈, 血海不足, 血海失营, 冲任不盛, 冲任失养, 血枯经闭]
  signs: [闭经, 月经量少, 月经后期, 不孕, 经后腹痛]
  source: [memory]

- name: 带脉失约
  en: a girdle vessel that cannot hold
  words: [带脉, 任带]
  signs: [带下量多, 带下清稀, 带下色黄, 带下色白, 赤白带下]
  source: [memory]

- name: 胎元不固
  en: an insecure fetus
  words: [胎元, 胎失所养, 胎失所系, 胎气]
  signs: [胎漏, 胎动不安, 滑胎, 妊娠腹痛, 妊娠呕吐, 胎儿生长迟缓, 妊娠水肿]
  source: [memory]

- name: 乳络不通
  en: blocked breast vessels
  words: [乳络, 乳汁, 乳房]
  signs: [乳痛, 乳房胀痛, 乳房肿块, 乳房红肿, 乳汁不畅, 缺乳]
  source: [memory]

- name: 上扰清窍
  en: harassment of the head
  words: [清窍, 清空, 巅顶, 上扰, 上蒙, 上亢, 升扰, 升腾, 上旋, 脑失, 于脑, 髓海]
  signs: [头晕, 头痛, 头胀, 头重, 耳鸣, 目眩, 神昏, 神情呆滞, 昏仆, 健忘]
  source: [memory]

- name: 上炎
  en: flaring upward
  words: [炎上, 上攻, 上蒸, 上熏, 火在上, 循经上]
  signs: [口疮, 咽痛, 牙痛, 牙龈肿痛, 目赤, 鼻衄, 齿衄, 舌痛, 头痛, 耳鸣, 面红, 颧红, 头面红肿,
    腮肿]
  source: [memory]

- name: 心神不宁
  en: an unquiet spirit
  words: [扰神, 扰心, 心神, 神不守舍, 神失所养, 神魂, 阳不入阴, 不眠, 不寐, 心肾不交, 水火不济,
    水火失济]
  signs: [失眠, 多梦, 心烦, 心悸, 易惊, 烦躁, 心神不宁, 狂躁, 精神恍惚]
  source: [memory]

- name: 蒙蔽心窍
  en: clouded consciousness
  words: [心窍, 心包, 神明, 蒙蔽, 内闭, 闭窍, 窍闭, 迷神, 神机]
  signs: [神昏, 谵语, 昏仆, 神情呆滞, 精神错乱, 癫痫发作, 昏睡, 语无伦次, 狂躁, 哭笑无常, 精神恍惚,
    嗜睡]
  source: [memory]

- name: 心失所养
  en: a malnourished heart
  words: [心失养, 血不养心, 心脉失养, 凌心, 心阳不振]
  signs: [心悸, 失眠, 胸闷, 脉结代, 健忘]
  source: [memory]

- name: 心脉痹阻
  en: blocked heart vessels
  words: [心脉瘀, 心血瘀, 心脉不畅, 胸阳, 心络]
  signs: [胸痛, 心痛, 胸闷, 心悸, 脉结代]
  source: [memory]

- name: 风动
  en: stirring wind
  words: [动风, 内动, 化风, 惊风, 肝风, 虚风, 内风, 发痉]
  signs: [抽搐, 震颤, 角弓反张, 两目上视, 手足蠕动, 抽动, 头摇, 半身不遂, 口眼歪斜, 面肌抽动,
    视物旋转, 昏仆, 肢体麻木, 头晕, 癫痫发作, 拘挛, 肌肉瞤动, 肢体强直, 牙关紧闭, 言语不利,
    不自主运动, 眼睑跳动]
  source: [memory]

- name: 筋脉失养
  en: malnourished sinews
  words: [筋脉, 养筋, 濡筋, 荣筋, 筋膜, 筋失, 筋骨失养, 经筋]
  signs: [拘挛, 转筋, 震颤, 肢体麻木, 肢体痿软, 抽搐, 屈伸不利, 肢体强直, 下肢无力, 手足蠕动, 瘫痪,
    步履艰难]
  source: [memory]

- name: 肌肉失养
  en: malnourished flesh
  words: [肌肉失, 四肢失养, 肌肉不荣]
  signs: [肌肉萎缩, 肢体痿软, 消瘦, 肌肉松软, 下肢无力, 眼睑下垂]
  source: [memory]

- name: 肌肤失养
  en: malnourished skin
  words: [肤失, 肌肤失, 风燥, 肌肤不荣]
  signs: [瘙痒, 皮肤干燥, 脱屑, 肌肤甲错, 皲裂, 皮肤肥厚, 肌肤麻木, 脱发]
  source: [memory]

- name: 蕴肤
  en: lodging in the skin
  words: [蕴于肌肤, 郁于肌肤, 外发肌肤, 浸淫, 客于肌肤, 搏于肌肤]
  signs: [皮疹, 瘙痒, 风团, 水疱, 渗液, 糜烂, 红斑, 疮疡, 紫斑]
  source: [memory]

- name: 经络痹阻
  en: blocked channels
  words: [经络, 阻络, 窜络, 入络, 中络, 络脉, 脉络, 络道, 隧络, 经隧, 经脉, 经气, 不通则痛]
  signs: [肢体麻木, 麻木, 半身不遂, 口眼歪斜, 肢体疼痛, 关节痛, 屈伸不利, 刺痛, 痛有定处, 腰痛,
    面痛, 瘫痪, 肩痛, 颈痛, 肢端青紫, 肢体痿软, 肌肉萎缩, 拘挛, 头痛, 胸痛, 胁痛, 背痛, 青筋暴露,
    皮肤硬化, 舌有瘀斑, 紫斑]
  source: [memory]

- name: 痹证
  en: painful obstruction of the limbs
  words: [湿痹, 寒痹, 热痹, 骨痹, 血痹, 痛痹, 行痹, 着痹, 关节, 肌骨, 骨节]
  signs: [关节痛, 肢体疼痛, 肢体麻木, 关节肿胀, 屈伸不利, 腰痛, 身痛, 脊柱强直]
  source: [memory]

- name: 卫外不固
  en: an insecure exterior
  words: [卫阳不固, 卫气不固, 卫表不固, 表卫不固, 表虚, 腠理不固, 腠理疏, 固卫, 外固, 卫气虚]
  signs: [自汗, 多汗, 易感冒, 恶风, 盗汗]
  source: [memory]

- name: 迫津外泄
  en: fluids forced out as sweat
  words: [逼津外泄, 迫液外泄, 津液外泄, 心液外泄, 汗多]
  signs: [多汗, 自汗, 盗汗, 大汗, 头汗, 黄汗]
  source: [memory]

- name: 束表
  en: a fettered exterior
  words: [外束, 袭表, 犯表, 于表, 卫阳被遏, 卫阳被郁, 表证, 表邪, 卫表不和, 外感]
  signs: [恶寒, 恶风, 发热, 无汗, 鼻塞, 流涕, 身痛, 脉浮, 外感后]
  source: [memory]

- name: 津不上承
  en: fluids failing to rise
  words: [不能上承, 伤津, 津伤, 灼津, 劫津, 耗津, 灼液, 津液耗]
  signs: [口干, 口渴, 咽干, 唇干, 舌干, 苔燥]
  source: [memory]

- name: 胆汁外溢
  en: overflowing bile
  words: [胆汁, 胆液, 发黄, 黄疸, 熏蒸肝胆, 交蒸肝胆]
  signs: [黄疸, 胆红素高]
  source: [memory]

- name: 水湿泛滥
  en: flooding water
  words: [泛滥, 泛溢, 水泛, 水肿, 风水, 溢于肌肤, 水无所制]
  signs: [水肿, 腹水, 尿少]
  source: [memory]

- name: 积聚
  en: an accumulated mass
  words: [癥, 成积, 成块, 结聚, 痰核]
  signs: [肿块, 腹部包块, 胁下痞块, 结节, 瘰疬, 颈前肿大, 乳房肿块, 囊肿, 子宫肌瘤, 恶性肿瘤,
    淋巴结肿大]
  source: [memory]

- name: 肉腐成脓
  en: flesh rotting to pus
  words: [肉腐, 成脓, 酿脓, 化脓, 成痈]
  signs: [化脓, 脓痰, 疮疡, 脓血便, 红肿热痛, 脓疱]
  source: [memory]

- name: 化热
  en: turning to heat
  words: [化火, 生热, 郁热, 郁火, 蕴热, 伏热, 积热]
  signs: [苔黄, 舌红, 脉数, 口苦, 小便黄, 发热, 痰黄, 口渴, 心烦, 灼热, 灼痛, 红肿, 面红, 目赤,
    口臭, 舌尖红, 舌边红]
  source: [memory]

- name: 情志所伤
  en: injury by emotion
  words: [情志, 七情, 恚怒, 郁怒, 忧思, 忧郁, 暴怒, 积郁, 怒伤]
  signs: [情志不遂, 恼怒, 情志不畅加重, 抑郁, 急躁易怒, 思虑过度, 悲伤过度]
  source: [memory]

- name: 惊恐所伤
  en: injury by fright
  words: [惊恐, 惊伤, 恐伤, 受惊, 胆虚, 胆气虚, 胆怯]
  signs: [受惊, 易惊, 胆怯, 恐惧, 惊悸, 噩梦]
  source: [memory]

- name: 饮食所伤
  en: injury by diet
  words: [饮食, 伤食, 食滞, 食积, 宿食, 夹食, 夹滞, 积滞]
  signs: [饮食不节, 暴饮暴食, 饮食不洁, 过食生冷, 嗜食肥甘, 饮食诱发, 喂养不当, 嗳腐, 呕吐酸腐,
    大便酸臭, 厌食, 苔厚]
  source: [memory]

- name: 酒伤
  en: injury by alcohol
  words: [酒]
  signs: [嗜酒, 酒后加重]
  source: [memory]

- name: 劳伤
  en: injury by overwork
  words: [劳倦, 过劳, 劳累, 思虑]
  signs: [劳累, 劳累加重, 思虑过度, 熬夜, 负重, 房劳]
  source: [memory]

- name: 外伤
  en: trauma
  words: [跌仆, 跌打, 闪挫, 伤瘀, 挫伤]
  signs: [外伤, 骨折, 术后, 负重]
  source: [memory]

- name: 产后所伤
  en: injury by childbirth
  words: [产后, 产伤, 恶露, 败血]
  signs: [产后, 流产史, 恶露不绝, 难产]
  source: [memory]

- name: 先天不足
  en: a weak constitution from birth
  words: [先天, 禀赋, 胎禀]
  signs: [发育迟缓, 早产儿, 五软, 初潮迟, 子宫发育不良, 遗尿, 体虚, 身材矮小]
  source: [memory]

- name: 余邪未尽
  en: a lingering evil
  words: [余热, 余毒, 余邪, 热病]
  signs: [热病后, 余热未尽, 低热, 大病后, 热退, 外感后]
  source: [memory]

- name: 目失所养
  en: malnourished eyes
  words: [目失, 目窍, 上注于目, 荣目]
  signs: [视物模糊, 目涩, 夜盲, 视疲劳, 失明, 飞蚊]
  source: [memory]
