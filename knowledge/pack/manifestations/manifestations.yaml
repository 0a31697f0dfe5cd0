# How a pathogenesis shows itself. A given candidate names an entry when it holds the entry's name, one
# of its `words`, or one of its `subjects` with one of its `predicates`. It then gains by the `signs`
# that the patient has, and loses when there are none. Model-written.

- name: 肺失宣降
  en: the lung failing to diffuse and descend
  words: [宣降, 肃降, 清肃, 宣肃, 失肃, 肺气上逆, 肺气不利, 治节, 恋肺, 射肺, 刑金, 气道, 肺气失降,
    肺气不降, 金失, 伤肺, 侮肺, 贮肺, 渍肺, 凌肺, 干肺, 蕴肺, 伏肺, 郁肺, 于肺, 肺气郁, 迫肺,
    肺失清润, 肺失润降]
  subjects: [肺]
  predicates: [犯, 袭, 侵, 客, 壅, 阻, 闭, 滞, 扰, 攻, 蒙, 灼, 熏, 蒸, 迫, 结, 束, 乘, 受邪, 受累,
    失宣, 不宣]
  signs: [咳嗽, 气喘, 哮鸣, 咳痰, 痰鸣, 咯血, 鼻塞, 声音嘶哑, 胸闷, 鼻衄, 呼吸急促]
  source: [memory]

- name: 肾不纳气
  en: the kidney failing to grasp qi
  words: [纳气, 摄纳, 气不归元, 气不归根, 失纳]
  signs: [气喘, 呼多吸少, 动则气短, 哮鸣]
  source: [memory]

- name: 胃失和降
  en: the stomach failing to descend
  words: [和降, 降和, 通降, 胃逆, 浊阴不降, 浊气上逆, 冲气上逆, 胃失顺降, 胃气逆, 气壅上逆, 反胃,
    胃反, 浊阴上逆, 胃气上, 恶阻]
  subjects: [胃]
  predicates: [失和, 不和, 不降, 失降, 上逆, 失调, 气逆, 濡降]
  signs: [呕吐, 恶心, 嗳气, 呃逆, 反酸, 脘痞, 胃痛, 吞咽困难, 食少, 胃脘不适]
  source: [memory]

- name: 犯胃
  en: invasion of the stomach
  words: [肝胃不和, 肝胃失和, 肝胃不调, 侮胃, 胃络瘀, 胃脘, 胸脘, 胃腑, 胃中, 幽门, 于胃, 碍胃,
    乘胃, 肝胃郁]
  subjects: [胃]
  predicates: [犯, 袭, 侵, 客, 壅, 阻, 闭, 滞, 扰, 攻, 蒙, 灼, 熏, 蒸, 迫, 结, 束, 乘, 受邪, 受累]
  signs: [胃痛, 脘痞, 呕吐, 嗳气, 反酸, 呃逆, 嘈杂, 恶心, 食少, 腹胀, 胃脘不适, 便秘]
  source: [memory]

- name: 脾失健运
  en: the spleen failing to transform
  words: [健运, 失运, 不运, 运化, 脾运, 纳运, 水谷不化, 乘脾, 犯脾, 克脾, 乘土, 克土, 中州, 脾不健,
    脾失健, 水谷精微, 转输, 纳化, 侮土, 木不疏土, 肝强脾弱, 胃纳, 不腐谷]
  subjects: [脾, 中焦, 中土]
  predicates: [受制, 受困, 被困, 困, 不和, 失和, 失调, 不调]
  signs: [便溏, 腹泻, 腹胀, 食少, 完谷不化, 食不消化, 水肿, 脘痞, 呕吐, 消瘦, 乏力, 痰多]
  source: [memory]

- name: 升降失常
  en: disordered ascent and descent
  words: [升降, 清浊, 斡旋]
  signs: [呕吐, 腹泻, 脘痞, 腹胀, 恶心, 呃逆, 嗳气, 便溏, 食少, 便秘]
  source: [memory]

- name: 中阻
  en: obstruction of the middle
  words: [阻中, 困中, 中满]
  subjects: [中焦, 中州, 中宫]
  predicates: &invaded [犯, 袭, 侵, 客, 壅, 阻, 蕴, 伏, 郁, 闭, 滞, 扰, 攻, 蒙, 灼, 熏, 蒸, 迫, 结, 积, 束,
    乘, 受邪, 受累]
  signs: [脘痞, 恶心, 呕吐, 腹胀, 食少, 胃痛, 黄疸, 便溏, 胃脘不适]
  source: [memory]

- name: 传导失常
  en: the bowel failing to convey
  words: [传导, 传化, 腑气, 肠道, 肠腑, 大肠, 肠间, 肠胃, 胃肠, 腑失通降, 肠风]
  signs: [便秘, 腹泻, 里急后重, 脓血便, 大便不爽, 腹痛, 无矢气, 黏液便, 便溏, 便血, 腹胀, 肠鸣]
  source: [memory]

- name: 肠燥
  en: a dry bowel
  words: [便秘, 燥结, 燥屎, 无水行舟, 火秘, 燥实, 腑实, 承气, 热结阳明, 腑闭, 无水舟停, 脾约]
  subjects: [肠]
  predicates: [燥, 失润, 失濡, 津亏, 液亏]
  signs: [便秘, 大便干, 腹部硬满, 无矢气]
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
  words: [脾不升清, 脾气不升, 精清不升, 清气不能, 清阳被]
  subjects: [清阳, 清气]
  predicates: [不升, 不展, 失展, 被遏, 受阻, 不振]
  signs: [头晕, 头重, 腹泻, 便溏, 耳鸣, 嗜睡, 眼睑下垂, 头痛, 乏力, 尿浊, 脏器下垂]
  source: [memory]

- name: 血不归经
  en: blood leaving its vessels
  words: [统血, 统摄, 摄血, 不藏血, 妄行, 迫血, 逼血, 动血, 血不循经, 血溢, 阳络, 阴络, 出血, 失血,
    血热不固, 不循常道, 外溢脉, 失统, 下血, 血渗, 络破, 血热发斑, 窜血络, 入血络]
  subjects: [络, 血脉]
  predicates: [灼, 熏, 损, 伤]
  signs: [出血, 鼻衄, 齿衄, 吐血, 咯血, 痰中带血, 便血, 黑便, 尿血, 紫斑, 崩漏, 月经量多, 阴道出血,
    眼底出血, 斑疹]
  source: [memory]

- name: 阳络受伤
  en: bleeding from above
  words: [阳络, 血随火升]
  subjects: [血]
  predicates: [上溢]
  signs: [鼻衄, 齿衄, 吐血, 咯血, 痰中带血, 舌衄, 经行吐衄, 眼底出血]
  source: [memory]

- name: 阴络受伤
  en: bleeding from below
  words: [阴络, 血下行, 下溢, 伤肠络, 灼肠络, 肠络受, 肠络损, 远血, 近血, 肠络灼]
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
  words: [气化, 水道, 决渎, 通调, 州都, 开阖失司, 开合失司, 膀胱不利, 水液代谢, 水气不化, 气不化水,
    阳不化水, 溺窍, 尿窍, 开阖, 关门不利, 不主水, 癃闭, 膀胱湿热, 热淋, 石淋, 血淋, 膏淋, 劳淋,
    气淋, 蓄水]
  subjects: [膀胱]
  predicates: *invaded
  signs: [小便不利, 尿少, 尿闭, 水肿, 尿频, 尿痛, 余沥不尽, 腹水, 遗尿, 小便失禁, 尿急, 尿血, 尿浊]
  source: [memory]

- name: 膀胱失约
  en: a bladder that cannot hold
  words: [膀胱不约, 不能制下, 水泉不止, 下元不固, 脬气不固, 约束无权, 固摄失司, 固摄无权, 下虚失摄,
    下元失固, 肾关不固]
  signs: [遗尿, 小便失禁, 尿频, 夜尿多, 多尿, 余沥不尽, 遗精, 崩漏, 带下量多, 蛋白尿, 多汗,
    大便失禁, 久泻]
  source: [memory]

- name: 精关不固
  en: an essence gate that cannot hold
  words: [精关, 玉关, 扰动精室, 精室被扰, 扰精, 精液外泄, 精室受扰]
  signs: [遗精, 早泄, 尿道滴白]
  source: [memory]

- name: 封藏失职
  en: the kidney failing to store
  words: [封藏, 肾气不固, 肾元不固, 肾失固摄, 下虚失摄, 精微外泄, 精微下泄, 精微下漏, 精微不固,
    肾虚不固, 肾关不固]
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
  words: [冲任, 血海, 胞脉, 胞络, 天癸, 任脉, 经血, 八脉, 经行不畅]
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
  words: [带脉, 任带, 任脉不固]
  signs: [带下量多, 带下清稀, 带下色黄, 带下色白, 赤白带下]
  source: [memory]

- name: 胎元不固
  en: an insecure fetus
  words: [胎元, 胎失所养, 胎失所系, 胎气, 系胞, 养胎]
  signs: [胎漏, 胎动不安, 滑胎, 妊娠腹痛, 妊娠呕吐, 胎儿生长迟缓, 妊娠水肿]
  source: [memory]

- name: 乳络不通
  en: blocked breast vessels
  words: [乳络, 乳汁, 乳房]
  signs: [乳痛, 乳房胀痛, 乳房肿块, 乳房红肿, 乳汁不畅, 缺乳]
  source: [memory]

- name: 上扰清窍
  en: harassment of the head
  words: [清窍, 清空, 巅顶, 上扰, 上蒙, 上亢, 升扰, 升腾, 上旋, 于脑, 上僭, 上犯清, 头目, 厥阳,
    风阳, 上实, 血菀, 并走于上, 暴张, 鸱张, 肝火上冲, 冲脑, 冲头, 肝阳偏, 阳亢, 肝阳暴, 气血上逆,
    蒙窍]
  subjects: [脑, 头, 巅]
  predicates: *invaded
  signs: [头晕, 头痛, 头胀, 头重, 耳鸣, 目眩, 神昏, 神情呆滞, 昏仆, 健忘, 半身不遂, 失眠, 面红]
  source: [memory]

- name: 上炎
  en: flaring upward
  words: [炎上, 上攻, 上蒸, 上熏, 火在上, 循经上]
  signs: [口疮, 咽痛, 牙痛, 牙龈肿痛, 目赤, 鼻衄, 齿衄, 舌痛, 头痛, 耳鸣, 面红, 颧红, 头面红肿,
    腮肿]
  source: [memory]

- name: 心神不宁
  en: an unquiet spirit
  words: [心神, 神失所养, 神魂, 阳不入阴, 不眠, 不寐, 心肾不交, 水火不济, 水火失济, 伤神, 迷神,
    神志不, 神不, 神失所藏, 魂不守, 不藏魂, 阳不交阴, 卧不安, 不能上济, 不能下交, 心火独亢,
    心肾失交, 水不济火, 水火不交, 水火未济, 心肾不济, 魂不, 魂失, 脏躁]
  subjects: [心, 神]
  predicates: [扰, 不宁, 不安, 失守, 不藏]
  signs: [失眠, 多梦, 心烦, 心悸, 易惊, 烦躁, 心神不宁, 狂躁, 精神恍惚, 精神错乱, 健忘, 神情呆滞,
    夜啼, 抑郁]
  source: [memory]

- name: 蒙蔽心窍
  en: clouded consciousness
  words: [心窍, 心包, 内闭, 闭窍, 窍闭, 迷神, 神机, 蒙蔽心, 蒙心, 神窍, 阴闭, 阳闭]
  subjects: [神明]
  predicates: [蒙, 蔽, 闭, 乱, 失主, 无主, 失用, 失常]
  signs: [神昏, 谵语, 昏仆, 神情呆滞, 精神错乱, 癫痫发作, 昏睡, 语无伦次, 狂躁, 哭笑无常, 精神恍惚,
    嗜睡]
  source: [memory]

- name: 心失所养
  en: a malnourished heart
  words: [凌心, 心营, 心血, 心气, 心阴, 心阳]
  subjects: [心]
  predicates: &starved [失养, 不养, 所养, 其养, 濡养, 失荣, 不荣, 失濡, 不濡, 失充, 不充, 失润,
    失营, 荣养, 充养, 滋养, 空虚]
  signs: [心悸, 失眠, 胸闷, 脉结代, 健忘, 胸痛, 气短, 多梦, 多汗, 心烦]
  source: [memory]

- name: 心脉痹阻
  en: blocked heart vessels
  words: [心脉瘀, 心血瘀, 心脉不畅, 胸阳, 心络, 阴乘阳位, 真心痛, 胸痹]
  subjects: [心脉]
  predicates: [瘀, 阻, 闭, 凝, 滞, 不通, 挛急]
  signs: [胸痛, 心痛, 胸闷, 心悸, 脉结代]
  source: [memory]

- name: 风动
  en: stirring wind
  words: [动风, 内动, 化风, 惊风, 肝风, 内风, 发痉, 热极生风, 筋惕, 风窜, 虚风上, 虚风欲, 风火相煽,
    土虚木摇, 虚风内, 虚风夹, 虚风挟, 虚风入]
  signs: [抽搐, 震颤, 角弓反张, 两目上视, 手足蠕动, 抽动, 头摇, 半身不遂, 口眼歪斜, 面肌抽动,
    视物旋转, 昏仆, 肢体麻木, 头晕, 癫痫发作, 拘挛, 肌肉瞤动, 肢体强直, 牙关紧闭, 言语不利,
    不自主运动, 眼睑跳动]
  source: [memory]

- name: 筋脉失养
  en: malnourished sinews
  words: [筋脉, 养筋, 濡筋, 荣筋, 筋膜, 经筋, 筋骨失, 筋失所, 筋失濡]
  subjects: [筋脉, 筋骨, 筋肉, 于筋, 经筋]
  predicates: *starved
  signs: [拘挛, 转筋, 震颤, 肢体麻木, 肢体痿软, 抽搐, 屈伸不利, 肢体强直, 下肢无力, 手足蠕动, 瘫痪,
    步履艰难, 关节痛, 肢体疼痛, 麻木, 项强, 肌肉瞤动]
  source: [memory]

- name: 肌肉失养
  en: malnourished flesh
  words: [肌肉失, 四肢不用]
  subjects: [肌肉, 四肢, 四末, 形体]
  predicates: *starved
  signs: [肌肉萎缩, 肢体痿软, 消瘦, 肌肉松软, 下肢无力, 眼睑下垂, 肌肤麻木, 肢倦]
  source: [memory]

- name: 肌肤失养
  en: malnourished skin
  words: [肤失, 风燥]
  subjects: [肌肤, 皮肤, 皮毛, 腠]
  predicates: *starved
  signs: [瘙痒, 皮肤干燥, 脱屑, 肌肤甲错, 皲裂, 皮肤肥厚, 肌肤麻木, 脱发, 皮肤硬化]
  source: [memory]

- name: 蕴肤
  en: lodging in the skin
  words: [外发肌肤, 浸淫, 搏于肌肤, 肌腠, 则痒, 疹毒, 麻毒, 禀赋不耐, 禀性不耐]
  subjects: [肤, 皮]
  predicates: *invaded
  signs: [皮疹, 瘙痒, 风团, 水疱, 渗液, 糜烂, 红斑, 疮疡, 紫斑, 水肿, 黄疸, 红肿]
  source: [memory]

- name: 经络痹阻
  en: blocked channels
  words: [经络, 窜络, 入络, 中络, 络脉, 脉络, 络道, 隧络, 经隧, 经脉, 经气, 不通则痛, 蕴络, 阻经,
    滞经, 经输, 经筋]
  subjects: [络]
  predicates: [阻, 滞, 闭, 痹, 不通, 不利, 不畅, 不和, 失和]
  signs: [肢体麻木, 麻木, 半身不遂, 口眼歪斜, 肢体疼痛, 关节痛, 屈伸不利, 刺痛, 痛有定处, 腰痛,
    面痛, 瘫痪, 肩痛, 颈痛, 肢端青紫, 肢体痿软, 肌肉萎缩, 拘挛, 头痛, 胸痛, 胁痛, 背痛, 青筋暴露,
    皮肤硬化, 舌有瘀斑, 紫斑, 肿块, 身痛]
  source: [memory]

- name: 痹证
  en: painful obstruction of the limbs
  words: [湿痹, 寒痹, 热痹, 骨痹, 血痹, 痛痹, 行痹, 着痹, 关节, 肌骨, 骨节, 风寒湿, 肢体, 尪痹,
    风湿痹, 历节]
  subjects: [湿, 寒, 风, 经, 筋]
  predicates: [痹阻]
  signs: [关节痛, 肢体疼痛, 肢体麻木, 关节肿胀, 屈伸不利, 腰痛, 身痛, 脊柱强直, 背痛, 肩痛, 颈痛,
    麻木, 胸痛]
  source: [memory]

- name: 卫外不固
  en: an insecure exterior
  words: [卫表不固, 表卫不固, 表虚, 固卫, 外固, 卫阳, 卫气, 腠理, 营卫, 卫外, 藩篱, 肺卫不固,
    肺卫气虚]
  signs: [自汗, 多汗, 易感冒, 恶风, 盗汗, 恶寒, 畏寒, 风团, 发热, 无汗]
  source: [memory]

- name: 迫津外泄
  en: fluids forced out as sweat
  words: [逼津外泄, 迫液外泄, 津液外泄, 心液外泄, 汗多, 汗出过多, 过汗]
  signs: [多汗, 自汗, 盗汗, 大汗, 头汗, 黄汗]
  source: [memory]

- name: 束表
  en: a fettered exterior
  words: [外束, 于表, 卫阳被遏, 表证, 表邪, 卫表不和, 外感, 肌表, 外袭, 时邪, 外邪, 束肺, 卫分,
    风温, 毛窍, 表里同病, 肺卫失, 肺卫不和, 在肺卫, 感冒, 表实, 表寒, 兼表, 太阳伤寒, 太阳中风,
    卫表失和, 伤肺卫, 于肺卫]
  subjects: [表, 卫]
  predicates: [束, 袭, 犯, 客, 闭, 郁, 侵]
  signs: [恶寒, 恶风, 发热, 无汗, 鼻塞, 流涕, 身痛, 脉浮, 外感后, 咳嗽, 咽痛, 头痛, 受寒, 受风]
  source: [memory]

- name: 津不上承
  en: fluids failing to rise
  words: [不能上承, 劫津, 化燥, 津燥]
  subjects: [津, 液]
  predicates: [伤, 耗, 损, 亏, 灼, 枯, 涸]
  signs: [口干, 口渴, 咽干, 唇干, 舌干, 苔燥, 便秘, 皮肤干燥, 苔少, 吐泻, 多汗, 高热]
  source: [memory]

- name: 胆汁外溢
  en: overflowing bile
  words: [胆汁, 胆液, 发黄, 黄疸, 熏蒸肝胆, 交蒸肝胆, 阳黄, 阴黄, 急黄, 胎黄]
  signs: [黄疸, 胆红素高]
  source: [memory]

- name: 水湿泛滥
  en: flooding water
  words: [泛滥, 泛溢, 水泛, 水肿, 风水, 溢于肌肤, 水无所制, 水停, 水邪, 水气, 水无制, 水血, 水溢,
    不制水, 不能制水, 不能化水, 不行水, 水湿内停, 水湿停聚, 水湿潴留, 水湿壅盛, 水湿浸渍, 阳水,
    阴水, 水湿外溢, 水湿积聚]
  signs: [水肿, 腹水, 尿少, 胸腔积液, 不能平卧, 小便不利]
  source: [memory]

- name: 积聚
  en: an accumulated mass
  words: [癥, 成积, 成块, 结聚, 痰核, 凝结, 凝聚, 痰凝, 结块, 交结, 互结成, 癌毒, 结于颈]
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
  words: [化火, 生热, 郁热, 郁火, 蕴热, 伏热, 积热, 化燥, 有热]
  signs: [苔黄, 舌红, 脉数, 口苦, 小便黄, 发热, 痰黄, 口渴, 心烦, 灼热, 灼痛, 红肿, 面红, 目赤,
    口臭, 舌尖红, 舌边红, 便秘, 烦躁, 急躁易怒]
  source: [memory]

- name: 情志所伤
  en: injury by emotion
  words: [情志, 七情, 恚怒, 郁怒, 忧思, 忧郁, 暴怒, 积郁, 怒伤, 气郁日久, 久郁, 五志, 情怀, 悲哀,
    悲忧]
  signs: [情志不遂, 恼怒, 情志不畅加重, 抑郁, 急躁易怒, 思虑过度, 悲伤过度, 焦虑, 多思善虑]
  source: [memory]

- name: 惊恐所伤
  en: injury by fright
  words: [惊恐, 惊伤, 恐伤, 受惊, 胆虚, 胆气虚, 胆怯, 决断]
  signs: [受惊, 易惊, 胆怯, 恐惧, 惊悸, 噩梦]
  source: [memory]

- name: 饮食所伤
  en: injury by diet
  words: [饮食, 伤食, 食滞, 食积, 宿食, 夹食, 夹滞, 积滞, 腐秽, 停食, 饥饱, 生冷, 肥甘, 膏粱, 厚味,
    辛辣, 乳食, 喂养]
  signs: [饮食不节, 暴饮暴食, 饮食不洁, 过食生冷, 嗜食肥甘, 饮食诱发, 喂养不当, 嗳腐, 呕吐酸腐,
    大便酸臭, 厌食, 苔厚, 腹胀, 大便臭秽]
  source: [memory]

- name: 酒伤
  en: injury by alcohol
  words: [酒]
  signs: [嗜酒, 酒后加重]
  source: [memory]

- name: 劳伤
  en: injury by overwork
  words: [劳倦, 过劳, 劳累, 思虑, 操劳, 劳则, 劳损, 劳神]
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
  words: [先天]
  subjects: [禀赋, 胎禀]
  predicates: [不足, 弱, 虚, 薄, 亏]
  signs: [发育迟缓, 早产儿, 五软, 初潮迟, 子宫发育不良, 遗尿, 体虚, 身材矮小]
  source: [memory]

- name: 余邪未尽
  en: a lingering evil
  words: [余热, 余毒, 余邪, 热病, 未尽, 未清, 未净, 未化, 未熄, 久羁, 留恋, 迁延, 邪恋, 毒恋]
  signs: [热病后, 余热未尽, 低热, 大病后, 热退, 外感后, 病久, 反复发作]
  source: [memory]

- name: 目失所养
  en: malnourished eyes
  words: [目失, 目窍, 上注于目, 荣目]
  subjects: [目, 睛]
  predicates: *starved
  signs: [视物模糊, 目涩, 夜盲, 视疲劳, 失明, 飞蚊]
  source: [memory]

- name: 脑失所养
  en: a malnourished brain
  words: [髓海, 脑髓, 上承于脑]
  subjects: [脑, 清窍, 清空, 头]
  predicates: *starved
  signs: [头晕, 头痛, 健忘, 耳鸣, 脑鸣, 头空, 智力减退, 神情呆滞, 反应迟钝, 发育迟缓]
  source: [memory]

- name: 耳失所养
  en: malnourished ears
  subjects: [耳]
  predicates: *starved
  signs: [耳鸣, 耳聋]
  source: [memory]

- name: 发失所养
  en: malnourished hair
  words: [荣发, 养发]
  subjects: [毛发, 发失]
  predicates: *starved
  signs: [脱发, 须发早白, 毛发干枯, 毫毛脱落]
  source: [memory]

- name: 骨失所养
  en: malnourished bones
  words: [腰府, 腰失]
  subjects: [骨, 腰, 督脉]
  predicates: *starved
  signs: [腰痛, 腰酸, 膝软, 骨痛, 下肢无力, 足跟痛, 骨质增生, 牙齿松动, 发育迟缓]
  source: [memory]

- name: 冲任失养
  en: malnourished thoroughfare and conception vessels
  subjects: [冲任, 血海, 胞宫, 胞脉, 胞络]
  predicates: [失养, 不养, 所养, 其养, 濡养, 失荣, 不荣, 失濡, 不濡, 失充, 不充, 失润, 失营, 荣养,
    充养, 滋养, 空虚, 虚, 亏]
  signs: [闭经, 月经不调, 不孕, 滑胎, 缺乳, 痛经, 停经, 崩漏]
  source: [memory]

- name: 督脉受邪
  en: an invaded governing vessel
  words: [督脉, 腰脊, 太阳经脉, 腰府]
  signs: [腰痛, 背痛, 脊柱强直, 项强, 尾骶痛, 瘫痪, 颈痛, 腰酸]
  source: [memory]

- name: 不通则痛
  en: pain from obstruction
  words: [气血运行, 血行不畅, 气机不畅, 气机阻滞, 气机不利]
  subjects: [气血]
  predicates: [滞, 凝, 阻, 不畅, 失和, 不和, 失调, 不调, 壅]
  signs: [疼痛, 麻木, 肿块, 肿胀, 月经不调, 腹胀, 胸闷, 脘痞, 胁胀]
  source: [memory]

- name: 不荣则痛
  en: pain from want of nourishment
  signs: [隐痛, 空痛, 酸痛, 喜按]
  source: [memory]

- name: 湿阻气机
  en: dampness blocking qi
  words: [气不行湿, 湿遏, 湿困, 湿滞, 湿浊]
  signs: [脘痞, 胸闷, 腹胀, 身重, 食少, 头重, 恶心, 水肿, 肥胖, 大便不爽]
  source: [memory]

- name: 肝失疏泄
  en: the liver failing to spread
  words: [疏泄, 条达, 肝郁, 木郁, 肝气]
  signs: [胁痛, 胁胀, 抑郁, 情志不遂, 情志不畅加重, 善太息, 乳房胀痛, 急躁易怒, 嗳气, 月经不调,
    少腹痛, 胁下痞块, 颈前肿大, 胃痛, 脘痞]
  source: [memory]

- name: 肝气乘脾
  en: the liver overbearing the spleen
  words: [乘脾, 克脾, 犯脾, 传脾, 乘土, 克土, 克伐, 土虚木乘, 木乘脾, 肝旺脾虚, 脾虚肝旺]
  subjects: [肝脾]
  predicates: [不和, 不调, 失和, 失调]
  signs: [腹痛即泻, 便溏, 溏结不调, 腹胀, 食少, 腹痛, 腹水, 腹泻]
  source: [memory]

- name: 肝失所养
  en: a malnourished liver
  words: [肝血, 肝阴, 肝体, 养肝, 肝失柔, 肝失涵养, 肝失濡养]
  signs: [头晕, 目眩, 目涩, 视物模糊, 胁痛, 麻木, 拘挛, 震颤, 月经量少, 失眠, 脱发, 抽搐]
  source: [memory]

- name: 热入血室
  en: heat entering the blood chamber
  words: [血室]
  signs: [经水适断, 月经骤止, 经行发热, 经期受寒, 寒热往来, 产后, 夜间谵语]
  source: [memory]

- name: 移热小肠
  en: heat passing to the small intestine
  words: [小肠]
  signs: [尿痛, 尿血, 尿道灼热, 小便短赤, 口疮, 尿频]
  source: [memory]

- name: 水气凌心
  en: water overbearing the heart
  words: [凌心, 凌胸, 上凌, 射肺]
  signs: [心悸, 气喘, 不能平卧, 胸闷]
  source: [memory]

- name: 饮停胸胁
  en: fluid in the chest and flanks
  words: [悬饮]
  subjects: [饮, 水]
  predicates: [胁, 胸]
  signs: [胸腔积液, 咳引胸痛, 胁痛, 胸痛, 肋间饱满]
  source: [memory]

- name: 胸膈不利
  en: a blocked chest and diaphragm
  words: [阻膈, 胸膈, 上焦, 贲门]
  signs: [胸闷, 胸痛, 吞咽困难, 呃逆, 咳嗽, 气喘]
  source: [memory]

- name: 痰湿内生
  en: phlegm-damp arising within
  words: [生痰, 成痰, 为痰, 痰生, 躯脂, 膏脂, 痰脂]
  signs: [痰多, 肥胖, 头重, 胸闷, 恶心, 呕吐痰涎, 肿块, 嗜睡, 头晕, 咳痰]
  source: [memory]

- name: 肺虚
  en: a depleted lung
  words: [肺阴, 肺气虚, 肺气不足, 肺弱]
  subjects: [肺]
  predicates: *starved
  signs: [咳嗽, 气喘, 气短, 咯血, 声音嘶哑, 易感冒, 自汗, 咽干]
  source: [memory]

- name: 胃热
  en: stomach heat
  words: [阳明热, 阳明积热, 阳明之热]
  signs: [口臭, 牙龈肿痛, 牙痛, 消谷善饥, 胃脘灼热, 口渴, 呕吐, 便秘, 口疮, 齿衄, 鼻衄, 胃痛, 吐血]
  source: [memory]

- name: 邪在阳明
  en: an evil in yang brightness
  words: [阳明]
  signs: [高热, 便秘, 口渴, 大汗, 潮热, 谵语, 腹胀, 口臭, 牙痛, 前额痛, 面痛, 狂躁]
  source: [memory]

- name: 胃阴受伤
  en: injured stomach yin
  words: [胃阴, 胃津, 胃液, 胃失濡, 胃络失养, 胃络失濡]
  signs: [苔少, 口干, 饥不欲食, 胃痛, 干呕, 呃逆, 嘈杂, 大便干]
  source: [memory]

- name: 中焦虚寒
  en: "a cold, weak middle"
  words: [中阳, 脾阳, 脾寒, 中寒, 胃寒, 火不暖土, 火不生土, 脾失温]
  subjects: [脾, 胃, 中焦, 太阴]
  predicates: [虚寒, 虚冷]
  signs: [便溏, 胃痛, 腹痛, 呕吐清水, 水肿, 完谷不化, 腹胀, 喜温, 便血, 腹泻, 食少]
  source: [memory]

- name: 生化无源
  en: a failing source of qi and blood
  words: [生化, 化源, 后天]
  signs: [面色无华, 血红蛋白低, 乏力, 消瘦, 月经量少, 闭经, 缺乳, 食少]
  source: [memory]

- name: 相火妄动
  en: stirring ministerial fire
  words: [相火]
  signs: [遗精, 阳强, 性欲亢进, 梦交, 烘热, 口疮, 失眠, 早泄, 血精, 潮热]
  source: [memory]

- name: 胞宫受寒
  en: a cold uterus
  words: [胞寒, 宫寒, 宫冷]
  subjects: [胞宫, 胞脉, 冲任]
  predicates: [寒, 失温, 失煦]
  signs: [不孕, 痛经, 小腹冷, 月经后期, 带下清稀, 闭经, 月经量少, 小腹痛]
  source: [memory]

- name: 血虚生风
  en: wind from blood deficiency
  subjects: [血虚, 血燥]
  predicates: [风]
  signs: [瘙痒, 麻木, 震颤, 肌肉瞤动, 拘挛, 抽搐, 脱发, 头晕, 脱屑, 手足蠕动]
  source: [memory]

- name: 正气欲脱
  en: impending collapse
  words: [败绝, 两竭, 衰竭, 离决]
  signs: [冷汗, 大汗, 四肢厥冷, 气息微弱, 脉微, 血压低, 神昏, 虚脱, 呼吸不规则]
  source: [memory]

- name: 正气虚衰
  en: declining right qi
  words: [正气, 元气, 体弱, 正虚]
  signs: [体虚, 乏力, 消瘦, 病久, 大病后, 卧床不起, 气短]
  source: [memory]

- name: 寒热错杂
  en: mixed cold and heat
  words: [上热下寒, 寒热互结, 寒热夹杂]
  signs: [胃脘不适, 便溏, 呕吐, 口疮, 腹痛, 上热下寒]
  source: [memory]

- name: 吐泻伤正
  en: injury by vomiting or purging
  words: [吐泻, 泄泻, 久泻, 下利, 热利, 热泻, 久痢]
  signs: [腹泻, 呕吐, 脓血便, 大便次数增多]
  source: [memory]

- name: 咳喘
  en: cough or panting
  words: [咳, 喘, 哮, 伏痰, 宿痰]
  signs: [咳嗽, 气喘, 咳痰]
  source: [memory]

- name: 壮热
  en: high fever
  words: [高热, 热炽, 热盛, 热深, 温热, 暑温, 春温, 风温]
  signs: [发热, 烦热, 口渴, 灼热, 狂躁]
  source: [memory]

- name: 胁肋受伤
  en: injured flanks
  words: [胁]
  signs: [胁痛, 胁胀, 胸痛, 胁下痞块, 胸腔积液]
  source: [memory]

- name: 齿病
  en: diseased teeth
  words: [牙, 齿, 龈]
  signs: [牙痛, 牙龈肿痛, 齿衄, 牙齿松动, 牙龈萎缩, 牙龈溃烂]
  source: [memory]

- name: 虫扰
  en: restless worms
  words: [蛔, 虫积]
  signs: [吐蛔, 虫体排出, 粪检虫卵, 钻顶样痛, 脐腹痛, 嗜食异物, 磨牙]
  source: [memory]

- name: 饮停
  en: retained fluid
  words: [饮邪, 水饮, 痰饮, 寒饮, 饮热, 停饮, 伏饮, 饮留, 支饮, 内饮]
  signs: [气喘, 咳痰, 振水声, 呕吐清水, 胸腔积液, 水肿, 视物旋转, 肠鸣, 心悸]
  source: [memory]

- name: 疫毒所染
  en: an epidemic toxin
  words: [疫, 温毒, 时毒]
  signs: [发热, 疫病接触, 黄疸, 脓血便, 腮肿, 斑疹, 吐泻]
  source: [memory]

- name: 阳气欲脱
  en: yang about to collapse
  words: [阳脱, 气脱, 欲脱, 亡阳, 暴脱, 外脱, 气随血脱]
  signs: [冷汗, 大汗, 四肢厥冷, 气息微弱, 脉微, 血压低, 神昏, 虚脱, 气喘]
  source: [memory]

- name: 虚阳浮越
  en: floating yang
  words: [阳浮, 假热, 格阳, 戴阳, 火不归, 虚阳外, 虚阳上越]
  subjects: [阳, 火]
  predicates: [上浮, 浮越]
  signs: [面红, 颧红, 发热, 烘热, 口疮, 咽痛, 上热下寒, 头晕]
  source: [memory]

- name: 耳窍不利
  en: the ears being blocked
  words: [耳窍, 失聪]
  signs: [耳鸣, 耳聋, 耳痛, 耳闷, 耳流脓, 头晕]
  source: [memory]

- name: 鼻窍不利
  en: the nose being blocked
  words: [鼻窍, 肺窍, 胆热移脑, 鼻渊, 鼻鼽]
  signs: [鼻塞, 流涕, 喷嚏, 鼻衄, 鼻痒, 鼻干, 嗅觉减退]
  source: [memory]

- name: 咽喉不利
  en: the throat being obstructed
  words: [咽, 喉, 会厌]
  signs: [咽痛, 咽干, 咽痒, 咽红, 咽部异物感, 声音嘶哑, 吞咽困难, 咳嗽, 痰鸣]
  source: [memory]

- name: 声门不利
  en: the voice failing
  words: [声门, 不鸣, 失音]
  signs: [声音嘶哑, 失音]
  source: [memory]

- name: 舌本不利
  en: the root of the tongue failing
  words: [舌本, 舌根, 廉泉, 舌窍]
  signs: [言语不利, 舌强, 舌歪, 吞咽困难, 舌痛]
  source: [memory]

- name: 目窍受邪
  en: invasion of the eyes
  words: [于目, 目络, 目系, 神水, 白睛, 黑睛, 瞳神]
  signs: [目赤, 目痛, 视物模糊, 目涩, 目痒, 失明, 眼底出血, 目眩]
  source: [memory]

- name: 结石阻塞
  en: obstruction by stones
  words: [砂石, 成石, 结石]
  signs: [结石, 尿有砂石, 排尿中断, 绞痛, 尿血, 胁痛, 腰痛]
  source: [memory]

- name: 不能成孕
  en: failure to conceive
  words: [成孕, 受孕]
  signs: [不孕, 滑胎]
  source: [memory]

- name: 阳气不达
  en: yang qi failing to reach the limbs
  words: [不达四末, 不达四肢, 不能达于四, 四末失温, 阳郁不达, 阳郁厥逆, 不能外达四]
  signs: [四肢厥冷, 肢冷, 肢端青紫, 畏寒]
  source: [memory]

- name: 房劳所伤
  en: harm by sexual excess
  words: [房劳, 房室, 房事, 纵欲, 手淫, 斫伤]
  signs: [房劳, 遗精, 阳痿, 早泄, 腰酸, 腰痛]
  source: [memory]

- name: 枢机不利
  en: a jammed pivot
  words: [膜原, 募原, 半表半里, 少阳证, 少阳病, 入少阳, 郁少阳, 犯少阳, 伏少阳, 在少阳, 于少阳,
    少阳郁, 少阳湿热]
  signs: [寒热往来, 口苦, 胸胁苦满, 胁痛, 胁胀, 咽干, 目眩, 恶心, 呕吐, 偏头痛, 耳鸣, 耳聋]
  source: [memory]

- name: 热入营血
  en: heat entering the blood
  words: [入营, 入血分, 陷营, 迫营血, 灼营, 气营, 气血两燔, 及营分]
  signs: [身热夜甚, 舌绛, 斑疹, 红斑, 紫斑, 出血, 神昏, 谵语, 高热]
  source: [memory]

- name: 胞宫瘀阻
  en: a blocked uterus
  subjects: [胞宫]
  predicates: [瘀, 阻, 滞]
  signs: [痛经, 闭经, 月经不调, 崩漏, 阴道出血, 不孕, 恶露不绝, 小腹痛, 少腹痛, 腹部包块, 子宫肌瘤]
  source: [memory]

- name: 寒滞肝脉
  en: cold in the liver channel
  subjects: [肝脉, 肝经]
  predicates: [寒]
  signs: [少腹痛, 小腹痛, 睾丸痛, 疝气, 阴冷, 阴缩, 巅顶痛, 痛经, 胁痛]
  source: [memory]

- name: 无力托毒
  en: too weak to expel toxin
  words: [托毒]
  signs: [脓液清稀, 疮疡, 溃疡, 化脓, 肛瘘, 皮疹, 耳流脓]
  source: [memory]
