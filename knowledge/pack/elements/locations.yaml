# Where an illness sits (病位证素). `key` signs point to the element nearly alone, `supporting` signs
# point to it, `slight` signs merely go with it. `synonyms` name it inside a phrase, and
# `sites` are its pulse positions and parts of the tongue.

- name: 心
  en: heart
  kind: location
  synonyms: [心脉, 心经, 心胸]
  key: [心悸, 怔忡, 心痛, 胸痛彻背, 脉结, 脉代, 脉促, 心跳间歇, 脉结代, 胸部压榨感, 心肌缺血,
    心中空虚]
  supporting: [失眠, 心烦, 胸闷, 胸痛, 多梦, 易惊, 舌尖红, 舌痛, 健忘, 心神不宁, 心动过缓, 心包积液,
    虚里搏动, 颈脉怒张, 夜间憋醒, 心胸汗出, 粉红色泡沫痰, 梦遗, 口舌灼痛, 口疮, 心动过速, 吐舌弄舌,
    濒死感]
  slight: [气短, 自汗, 唇紫, 烦躁, 神昏, 谵语, 思虑过度, 多思善虑, 焦虑, 神情呆滞, 精神恍惚,
    不能平卧, 夜啼, 受惊, 胆怯, 狂躁, 悲伤欲哭, 舌强, 尿道灼热]
  sites: [左寸, 舌尖]
  source: [memory]

- name: 心神
  en: heart spirit
  kind: location
  synonyms: [神, 神明, 神志, 心窍, 神窍, 神机, 魂]
  key: [失眠, 神昏, 谵语, 狂躁, 神情呆滞, 语无伦次, 哭笑无常, 幻觉, 精神恍惚, 精神错乱, 妄想,
    喜笑不休, 打人毁物, 癫痫发作, 心神不宁, 循衣摸床]
  supporting: [多梦, 心烦, 烦躁, 易惊, 健忘, 嗜睡, 表情淡漠, 昏仆, 独语, 悲伤欲哭, 多疑, 反应迟钝,
    沉默寡言, 多言, 智力减退, 定向障碍, 亢奋, 夜啼, 梦游, 梦呓, 胆怯]
  slight: [心悸, 抑郁, 焦虑, 注意力不集中, 受惊, 多动, 畏见生人, 恶闻声响, 短暂失神, 发作时怪叫,
    恐惧]
  source: [memory]

- name: 心包
  en: pericardium
  kind: location
  synonyms: [包络, 心包络, 手厥阴]
  key: [神昏, 谵语]
  supporting: [嗜睡, 舌绛, 狂躁, 循衣摸床, 昏睡, 舌短缩]
  slight: [烦躁, 抽搐, 四肢厥冷, 言语不利, 高热]
  source: [memory]

- name: 肺
  en: lung
  kind: location
  synonyms: [金, 肺金, 肺系, 华盖, 气道, 手太阴]
  key: [咳嗽, 气喘, 咯血, 哮鸣, 咳痰, 痰中带血, 肺部啰音, 肺部阴影]
  supporting: [鼻塞, 流涕, 喷嚏, 声音嘶哑, 鼻衄, 咽痒, 易感冒, 鼻翼煽动, 咽痛, 胸部膨满, 肺结节,
    气粗, 胸腔积液, 喉鸣, 痰鸣, 肋间饱满]
  slight: [胸闷, 胸痛, 气短, 自汗, 鼻干, 咽干, 吸烟, 咽红, 皮疹, 痤疮, 恶风, 鼻痒, 扁桃体肿大]
  sites: [右寸]
  source: [memory]

- name: 脾
  en: spleen
  kind: location
  synonyms: [脾土, 太阴, 足太阴]
  key: [便溏, 腹泻, 食后腹胀, 完谷不化]
  supporting: [食少, 腹胀, 面色萎黄, 脱肛, 身重, 舌有齿痕, 口甜, 腹部隐痛, 肌肉萎缩, 腹水, 溏结不调,
    肢体痿软, 肌肉松软, 脏器下垂, 食后困倦, 眼睑下垂, 生冷加重, 肢倦, 大便次数增多, 食不消化,
    睡时露睛, 喜食甜]
  slight: [乏力, 神疲, 水肿, 消瘦, 腹痛, 肠鸣, 口淡, 脘痞, 便血, 带下量多, 舌胖, 脉濡, 脉缓, 黄疸,
    崩漏, 苔腻, 饮食不节, 思虑过度, 多思善虑, 流涎, 低蛋白, 血红蛋白低, 紫斑, 月经量多, 劳累,
    油腻加重, 喂养不当, 偏食, 过食生冷, 面色无华, 胁下痞块, 呕吐, 恶心, 懒言, 痰多, 带下色白,
    血小板低, 蛋白尿, 舌淡, 指纹淡, 腹部不适, 大便油腻]
  sites: [右关, 舌中]
  source: [memory]

- name: 胃
  en: stomach
  kind: location
  synonyms: [胃腑, 胃脘, 脘, 中脘, 幽门, 胃府]
  key: [胃痛, 呕吐, 嗳气, 呃逆, 反酸, 嘈杂, 脘痞, 消谷善饥, 饥不欲食, 胃脘不适, 胃脘灼热, 胃冷,
    胃黏膜糜烂, 胃黏膜萎缩]
  supporting: [恶心, 口臭, 吐血, 牙龈肿痛, 吞咽困难, 食少, 黑便, 早饱, 得食痛减, 空腹痛甚, 食后加重,
    幽门螺杆菌阳性, 吐乳, 吐后痛减, 振水声]
  slight: [腹胀, 齿衄, 牙痛, 便秘, 口渴, 饮食不节, 口疮, 口干, 苔剥, 前额痛, 不思乳食]
  sites: [右关, 舌中]
  source: [memory]

- name: 肝
  en: liver
  kind: location
  synonyms: [木, 肝木, 肝经, 厥阴, 足厥阴]
  key: [胁痛, 胁胀, 急躁易怒, 善太息, 乳房胀痛, 巅顶痛, 恼怒, 情志不畅加重, 转氨酶高, 肝掌,
    肿块随喜怒消长, 胸胁苦满]
  supporting: [抑郁, 头晕, 目赤, 目涩, 视物模糊, 抽搐, 震颤, 脉弦, 头胀, 黄疸, 少腹痛, 半身不遂,
    口眼歪斜, 腹水, 情志不遂, 胁下痞块, 面部赤缕, 目胀, 夜盲, 爪甲不荣, 转筋, 目偏斜, 抽动,
    面肌抽动, 头摇, 两目上视, 两目直视, 疝气, 痛引阴部, 经前加重, 乳房肿块, 乳痛, 颈前肿大,
    腹痛即泻, 溏结不调, 血压高, 目痛, 偏头痛, 头重脚轻, 角弓反张, 视力骤降, 眼球突出, 睾丸痛]
  slight: [头痛, 口苦, 肢体麻木, 耳鸣, 月经不调, 拘挛, 舌边红, 嗳气, 反酸, 烦躁, 痛经, 目眩, 面色青,
    烘热, 阴痒, 焦虑, 失眠, 牙关紧闭, 昏仆, 关节畸形, 膝软, 肢体痿软, 阴囊潮湿, 癫痫发作, 腹壁青筋,
    青筋暴露, 胆结石, 口酸, 面红, 山根青, 怒目, 不自主运动, 指纹青, 眼压高, 喜食酸, 舌强, 多思善虑,
    心烦]
  sites: [左关, 舌边]
  source: [memory]

- name: 胆
  en: gallbladder
  kind: location
  synonyms: [胆腑, 胆经]
  key: [黄疸, 胆怯, 厌油腻, 胆结石, 胆红素高, 胁痛引背, 呕吐苦水]
  supporting: [口苦, 胁痛, 易惊, 寒热往来, 右上腹痛, 油腻加重, 大便色白, 钻顶样痛, 犹豫不决,
    转氨酶高]
  slight: [恶心, 呕吐, 脉弦, 失眠, 耳鸣, 偏头痛, 受惊, 噩梦, 耳流脓, 胁胀]
  sites: [左关]
  source: [memory]

- name: 肾
  en: kidney
  kind: location
  synonyms: [先天, 下元, 肾府, 少阴, 足少阴, 水脏]
  key: [腰膝酸软, 腰酸, 遗精, 阳痿, 早泄, 夜尿多, 遗尿, 五更泄, 牙齿松动, 尺脉弱, 腰冷, 腰痛如折,
    房劳, 房事后加重, 肌酐高, 精冷, 精子活力低, 呼多吸少, 早绝经, 初潮迟, 子宫发育不良]
  supporting: [腰痛, 耳鸣, 耳聋, 水肿, 不孕, 不育, 小便失禁, 尿少, 小便清长, 足跟痛, 脱发, 动则气喘,
    蛋白尿, 下肢无力, 性欲减退, 膝软, 多尿, 耳轮干枯, 须发早白, 滑胎, 发育迟缓, 五软, 身材矮小,
    早衰, 泡沫尿, 眼圈发黑, 口咸, 阳强, 性欲亢进, 血精, 余沥不尽, 骨质增生, 骨密度低, 脊柱强直,
    无排卵, 胎动不安, 脑鸣, 梦交, 骨痛, 方颅, 鸡胸, 睾丸萎缩, 久服激素, 子宫内膜薄, 胎儿生长迟缓]
  slight: [头晕, 健忘, 尿频, 闭经, 月经量少, 崩漏, 面色黧黑, 脉沉, 尿血, 畏寒, 盗汗, 流产史, 多产,
    年老, 病久, 绝经, 月经后期, 小便不利, 五心烦热, 潮热, 烘热, 带下清稀, 血糖高, 关节畸形,
    肢体痿软, 尿浊, 血压高, 咽干, 泌尿系结石, 肾积水, 前列腺肿大, 肢冷, 早产儿, 下肢弯曲, 尿甜,
    驼背, 恐惧]
  sites: [尺, 舌根]
  source: [memory]

- name: 膀胱
  en: bladder
  kind: location
  synonyms: [州都, 脬, 水道, 尿道]
  key: [尿频, 尿急, 尿痛, 小便不利, 尿有砂石, 泌尿系结石, 脓尿, 尿闭]
  supporting: [尿血, 遗尿, 小便失禁, 尿浊, 尿道灼热, 余沥不尽, 排尿无力, 排尿中断, 肾积水,
    前列腺肿大, 腰腹绞痛, 小腹拘急]
  slight: [小腹胀, 小便黄, 小腹痛, 腰痛]
  source: [memory]

- name: 大肠
  en: large intestine
  kind: location
  synonyms: [肠, 肠道, 肠腑, 腑, 肠间, 魄门, 肛门, 肛]
  key: [里急后重, 脓血便, 便秘, 黏液便, 肛门灼热, 右下腹痛]
  supporting: [腹泻, 便血, 腹痛, 大便不爽, 大便干, 肠鸣, 肛门疼痛, 肛门肿痛, 痔疮, 痔核脱出, 肛裂,
    肛瘘, 无矢气, 大便臭秽, 大便次数增多, 泻下急迫, 肛门坠胀, 肛周红, 大便变细]
  slight: [腹胀, 便溏, 脱肛, 矢气多, 饮食不洁, 溏结不调]
  source: [memory]

- name: 小肠
  en: small intestine
  kind: location
  supporting: [尿痛, 尿道灼热, 尿血, 口疮, 脐腹痛]
  slight: [小便黄, 肠鸣, 尿频, 腹泻]
  source: [memory]

- name: 胞宫
  en: uterus and its vessels
  kind: location
  sex: female
  synonyms: [冲任, 胞, 胞脉, 胞络, 血室, 血海, 宫, 子宫, 冲脉, 任脉, 带脉, 任带, 胎, 胎元, 奇经,
    天癸]
  key: [崩漏, 痛经, 闭经, 月经不调, 不孕, 月经量多, 月经量少, 月经先期, 月经后期, 恶露不绝,
    阴道出血, 滑胎, 恶露量多, 恶露量少, 产后腹痛, 胎动不安, 子宫肌瘤, 输卵管不通, 子宫发育不良,
    子宫脱垂, 经水适断, 卵巢多囊, 无排卵]
  supporting: [带下量多, 带下色黄, 经有血块, 经色紫暗, 经色淡, 停经, 流产史, 产后, 带下清稀,
    带下臭秽, 赤白带下, 小腹包块, 卵巢囊肿, 盆腔积液, 经期加重, 经前加重, 经行不畅, 早绝经,
    恶露紫暗, 多产, 经行吐衄, 经行发热]
  slight: [小腹痛]
  source: [memory]

- name: 精室
  en: essence chamber
  kind: location
  sex: male
  synonyms: [精关, 精宫, 宗筋]
  key: [遗精, 早泄, 不育, 血精, 阳痿, 不射精, 阳强]
  supporting: [会阴胀痛, 睾丸痛, 阴囊潮湿, 精冷, 精子活力低, 前列腺肿大, 尿道滴白, 射精痛]
  slight: [尿浊, 余沥不尽]
  source: [memory]

- name: 表
  en: exterior
  kind: location
  principles: [exterior]
  synonyms: [卫, 卫分, 卫表, 肌表, 太阳, 腠理, 外感, 外束, 外袭, 时邪, 外邪, 感冒, 玄府]
  key: [恶寒, 恶风, 脉浮]
  supporting: [发热, 鼻塞, 流涕, 喷嚏, 身痛, 无汗, 外感后, 受风, 汗出不解, 头身疼痛, 鼻音重, 指纹浮,
    指纹浮红, 指纹浮紫, 受寒]
  slight: [头痛, 咽痛, 咳嗽, 苔薄, 项强, 咽痒, 自汗, 易感冒, 起病急, 咽红, 疫病接触, 风团]
  opposing: [脉沉]
  source: [memory]

- name: 半表半里
  en: half exterior, half interior
  kind: location
  principles: [between]
  synonyms: [少阳, 膜原, 募原, 枢机]
  key: [寒热往来, 胸胁苦满]
  supporting: [口苦, 胁痛]
  slight: [咽干, 目眩, 恶心, 呕吐, 脉弦, 发热, 心烦, 食少]
  source: [memory]

- name: 经络
  en: channels and collaterals
  kind: location
  synonyms: [络, 经脉, 脉络, 络脉, 经隧, 隧络, 络道, 血脉, 肢体, 四末, 四肢]
  key: [肢体麻木, 半身不遂, 口眼歪斜, 肢体疼痛, 偏身麻木, 瘫痪]
  supporting: [关节痛, 拘挛, 屈伸不利, 言语不利, 面痛, 肩痛, 麻木, 肌肤麻木, 面麻, 蚁行感, 肢体痿软,
    步履艰难, 放射痛, 麻痛, 肢体酸胀, 肢端青紫, 间歇性跛行, 转侧不利, 外伤, 颈痛, 背痛, 肩背酸痛,
    椎间盘突出, 窜痛, 舌歪, 舌强, 负重, 直腿抬高受限]
  slight: [腰痛, 刺痛, 身痛, 项强, 下肢无力, 头痛, 痛有定处, 面肌抽动, 胁痛, 酸痛, 青筋暴露,
    下肢沉重, 掣痛, 饮水呛咳]
  source: [memory]

- name: 筋骨
  en: sinews, bones and joints
  kind: location
  synonyms: [筋, 骨, 关节, 筋脉, 肌骨, 筋膜, 骨节, 肢节]
  key: [关节痛, 屈伸不利, 关节肿胀, 关节畸形, 脊柱强直, 骨痛, 骨质增生, 骨折]
  supporting: [拘挛, 肢体疼痛, 腰痛, 下肢无力, 关节僵硬, 肢体痿软, 步履艰难, 转筋, 转侧不利, 关节冷,
    颈痛, 椎间盘突出, 肢体强直]
  slight: [肢体麻木, 震颤, 项强, 抽搐, 肌肉萎缩, 酸痛, 血沉快]
  source: [memory]

- name: 肌肤
  en: skin and flesh
  kind: location
  synonyms: [肤, 皮肤, 皮毛, 肌肉, 肌腠, 肌]
  key: [瘙痒, 皮疹, 风团, 水疱, 脱屑, 疮疡]
  supporting: [紫斑, 红斑, 皮肤干燥, 肌肤甲错, 肌肉萎缩, 糜烂, 皮肤肥厚, 皲裂, 结痂, 抓痕, 渗液,
    痤疮, 湿疹, 皮肤硬化, 白斑, 色素沉着, 肌肤麻木, 皮肤灼热]
  slight: [水肿, 肢体麻木, 肌肉松软, 肢体痿软]
  source: [memory]

- name: 脑
  en: head and brain
  kind: location
  synonyms: [头, 清窍, 清空, 巅, 巅顶, 脑络, 脑窍, 头目, 髓海, 清阳, 窍]
  key: [头痛, 头晕, 头部外伤]
  supporting: [头重, 头胀, 健忘, 神情呆滞, 神昏, 昏仆, 脑鸣, 头空, 癫痫发作, 智力减退, 反应迟钝,
    头紧]
  slight: [耳鸣, 视物模糊, 半身不遂, 嗜睡, 言语不利, 目眩]
  source: [memory]

- name: 胸膈
  en: chest and diaphragm
  kind: location
  synonyms: [胸, 膈, 胸中, 胸胁, 胁, 胁下, 胁肋]
  key: [胸闷, 胸痛]
  supporting: [胁痛, 吞咽困难, 呃逆, 胸腔积液, 胸中灼热, 咳引胸痛, 肋间饱满, 胁胀]
  slight: [心烦, 脘痞, 气短]
  source: [memory]

- name: 咽喉
  en: throat
  kind: location
  synonyms: [咽, 喉]
  key: [咽痛, 声音嘶哑, 咽部异物感, 扁桃体肿大]
  supporting: [咽痒, 咽红, 咽喉不利, 咽喉溃烂, 咽后壁滤泡, 声带小结, 咽部暗红, 喉鸣]
  slight: [咽干]
  source: [memory]

- name: 目
  en: eyes
  kind: location
  synonyms: [眼, 目窍, 睛]
  key: [目赤, 目痛, 视物模糊, 黑睛生翳, 眼底出血, 视力骤降]
  supporting: [目涩, 畏光, 流泪, 目痒, 眵多, 夜盲, 复视, 眼沙涩, 目胀, 视疲劳, 飞蚊, 晶珠混浊]
  source: [memory]

- name: 耳
  en: ears
  kind: location
  synonyms: [耳窍]
  key: [耳鸣, 耳聋, 耳痛, 耳流脓, 耳闷]
  source: [memory]

- name: 鼻
  en: nose
  kind: location
  synonyms: [鼻窍]
  key: [鼻塞, 流涕, 鼻衄, 嗅觉减退]
  supporting: [喷嚏, 鼻痒, 鼻干, 鼻甲肿大, 鼻痛, 鼻息肉]
  source: [memory]

- name: 口齿
  en: mouth and teeth
  kind: location
  synonyms: [牙, 齿, 龈, 口, 牙痛]
  key: [牙痛, 牙龈肿痛, 口疮, 齿衄]
  supporting: [牙齿松动, 口臭, 牙龈萎缩, 牙龈溃烂, 口舌灼痛, 口角糜烂, 唇肿]
  source: [memory]

- name: 乳房
  en: breast
  kind: location
  synonyms: [乳络]
  key: [乳房胀痛, 乳房肿块, 乳房红肿, 乳痛, 乳汁不畅]
  supporting: [缺乳, 乳头溢液, 乳房胀硬]
  source: [memory]

- name: 腰脊
  en: lower back and spine
  kind: location
  synonyms: [腰, 督脉, 脊]
  key: [腰痛, 脊柱强直]
  supporting: [转侧不利, 腰重, 背痛, 椎间盘突出, 尾骶痛]
  source: [memory]

- name: 上焦
  en: upper burner
  kind: location
  any_of: [肺, 心, 胸膈]
  source: [memory]

- name: 中焦
  en: middle burner
  kind: location
  synonyms: [中州, 中土, 土, 中宫, 后天]
  any_of: [脾, 胃]
  source: [memory]

- name: 下焦
  en: lower burner
  kind: location
  synonyms: [下注, 下迫, 下移]
  any_of: [膀胱, 大肠, 胞宫, 肾, 精室]
  source: [memory]

- name: 三焦
  en: triple burner
  kind: location
  any_of: [脾, 胃, 膀胱, 肺]
  source: [memory]

- name: 阳明
  en: yang brightness
  kind: location
  any_of: [胃, 大肠, 气分]
  source: [memory]

- name: 气分
  en: qi level
  kind: location
  key: [高热, 大汗]
  supporting: [口渴, 脉洪, 发热, 渴喜冷饮, 但热不寒, 蒸蒸发热, 烦渴]
  slight: [苔黄, 烦躁, 面红, 身热不扬, 汗出不解]
  opposing: [恶寒]
  source: [memory]

- name: 营血分
  en: nutrient and blood levels
  kind: location
  synonyms: [营分]
  key: [舌绛, 身热夜甚, 紫斑]
  supporting: [高热, 谵语, 神昏, 皮疹, 斑疹, 红斑, 疹色紫暗, 压之不褪色, 夜热早凉]
  slight: [发热, 烦躁, 鼻衄, 吐血, 便血, 尿血, 出血, 皮疹稠密]
  opposing: [舌淡]
  source: [memory]
