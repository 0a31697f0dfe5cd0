# What the body does and gives off.
- name: 纳
  words: [食欲, 饮食, 纳食, 胃纳, 食纳, 纳谷, 胃口, 食量, 食, 进食, 食思, 饭量, 谷纳, 纳食量, appetite, 食纳量, 纳运, 食味, 谷食, 饮食量, 进食量, 进餐,
    吃饭, intake, food intake]
  signs:
    食少: [差, 少, 减退, 呆滞, 无味, 不下, 不进, 全无, 乏味, 欠馨, low, 呆钝, 钝, 废, 不思, 不多, 索然, 无几]
- name: 眠
  words: [寐, 睡眠, 夜寐, 夜眠, 睡, 夜卧, 睡卧, 夜睡, 睡觉, 夜休, 睡眠质量, sleep, 夜寝, 寤寐, 卧寐, 夜间睡眠, 睡寐]
  signs:
    失眠: [差, 少, 不宁, 困难, 不实, restless, disturbed, 不酣, 不熟, 不稳, 不沉, 不足, 不甜, 艰, 不佳]
    易醒: [浅, light, interrupted, broken, fragmented]
- name: 入睡
  words: [入眠, 入寐]
  signs:
    入睡困难: [困难, 差, 慢]
- name: 精神
  words: [神, 神情, 神色, 精力, 神气, energy, spirit]
  signs:
    神疲: [差, 疲, 减退, 不足, 倦, low, depleted, fatigued]
    精神萎靡: [萎靡]
    精神恍惚: [涣散]
    抑郁: [郁闷]
    焦虑: [紧张]
- name: 神志
  words: [意识, 神识, consciousness]
  signs:
    神昏: [不清, 模糊, 昏, 障碍, 丧失, 朦胧, 欠清]
- name: 情绪
  words: [心情, 情志, 性情, 脾气, 性格, 情怀, mood]
  signs:
    急躁易怒: [急, 急躁, 暴躁, 大]
    抑郁: [低落, 郁闷, low, depressed, 消沉, 沉闷]
    情志不遂: [差, 不畅, 不适, 波动, 激动]
- name: 体力
  words: [活动耐力, 耐力]
  signs:
    乏力: [差, 减退, 虚弱, 不支]
- name: 口角
  words: [嘴角]
  signs:
    口眼歪斜: [歪斜, 歪, 偏斜, 下垂, 偏歪]
- name: 记忆
  words: [记忆力, 记性, memory]
  signs:
    健忘: [差, 减退]
- name: 言语
  words: [语言, 说话, 讲话, 口齿, 言, 语, 吐字, speech]
  signs:
    言语不利: [不清, 不畅, 含糊, 欠清, 謇涩, 困难, 模糊]
- name: 声音
  words: [语声, 语音, 声, 语气, 音, 发音, voice]
  signs:
    声低: [低, 无力, 虚弱]
- name: 呼吸
  words: [气息, breathing]
  signs:
    气喘: [急, 困难, 快]
    气短: [短, 不畅, 浅]
    气息微弱: [虚弱]
    气粗: [粗]
- name: 行走
  words: [步履, 走路, 步态, 行动, 站立, 步行, gait]
  signs:
    步履艰难: [困难, 不畅, 不便, 不能, 吃力]
    步履不稳: [不稳, 欠稳, 偏斜, 歪斜, 倾倒]
- name: 体温
  words: [temperature]
  signs:
    发热: [高]
- name: 血压
  words: [blood pressure]
  signs:
    血压高: [高]
    血压低: [低]
- name: 汗
  words: [汗出, 出汗, 汗液, sweat, sweating]
  follows: true
  signs:
    多汗: [多]
    少汗: [少]
- name: 痰
  words: [痰液, 咳痰, 咯痰, 吐痰, 痰涎, 咳吐, 咯吐, sputum, phlegm, expectoration]
  follows: true
  signs:
    痰难咯: [不畅, 困难, 难出, 难咳, 难咯, 不易咳出, 不易咯出, 难以咳出, 难以咯出, 无力]
    痰黏: [黏, 稠]
    痰稀: [稀, 清]
    痰中带血: [带血]
    泡沫痰: [泡沫]
    痰多: [多]
    痰少: [少, 不多]
    脓痰: [脓]
    咳痰: [涎]
- name: 咳声
  words: [咳嗽声]
  signs:
    咳声低弱: [低, 无力, 虚弱]
- name: 涕
  words: [鼻涕, 流涕, 流鼻涕, nasal discharge, 鼻腔分泌物, nasal mucus]
  follows: true
  signs:
    流清涕: [清, 稀, 白]
    流黄涕: [黄, 脓, 浊]
    涕黏: [黏, 稠]
- name: 呕吐物
  words: [吐出物, 呕出, 吐出, 所吐]
  signs:
    呕吐酸腐: [酸, 臭]
    呕吐清水: [清]
- name: 大便
  words: [便, 便质, 粪, 粪便, 排便, 解便, 大解, 腑行, 腑气, 泻下, 下利, 粪质, stool, stools, bowel movements,
    bowels, 更衣, 圊便, 登圊, 便行, 大便性状, 便色, 粪色, bm, bms, bowel movement, bowel motions, feces, faeces]
  follows: true
  signs:
    大便正常: [成形, 质软, 软成形]
    便血鲜红: [红]
    大便失禁: [失禁, 自遗, 不禁, 不能自控]
    便溏: [稀, 软, 不成形, unformed, sloppy, soft, mushy, 不实, 烂, 糊状]
    便秘: [困难, 不通, 秘, 未行, 闭, 不出]
    大便干: [干, 硬]
    大便不爽: [不畅, 不尽]
    大便黏滞: [黏, 腻]
    大便臭秽: [臭]
    便血: [带血, 出血, blood]
    黑便: [黑, 柏油]
    黏液便: [黏液]
    脓血便: [脓血]
    泡沫便: [泡沫]
    水样便: [水样]
    大便次数增多: [频]
    排便无力: [费力, 无力]
    溏结不调: [不调]
    完谷不化: [不消化食物, 未消化食物, 不消化物, undigested food]
    大便如羊粪: [如羊屎, 羊屎状, 羊粪状]
    泻下急迫: [urgent, explosive]
- name: 小便
  words: [尿, 溲, 溺, 小溲, 排尿, 尿液, 小水, 尿色, 尿量, 小解, urine, urination, 溲便, 溲溺, 溺色, 溲色, 溲量, voiding, urinary]
  follows: true
  signs:
    小便黄: [黄, 红, 深, dark, concentrated, 如茶, 茶色]
    尿少: [少, 短]
    多尿: [多]
    小便清长: [清, 白, 长, pale]
    尿频: [频]
    小便不利: [不畅, 困难, 涩]
    尿闭: [不通, 不出, 点滴全无]
    尿道灼热: [热]
    尿浊: [浊]
    尿血: [带血]
    余沥不尽: [不尽]
    泡沫尿: [泡沫]
    尿急: [urgent, urgency]
    小便失禁: [失禁, 自遗, 不禁, 不能自控]
- name: 尿道
  words: [尿道口]
  within: [小便]
- name: 夜尿
  words: [起夜, 夜间小便]
  signs:
    夜尿多: [多, 频]
- name: 二便
  words: [大小便, 两便]
  both: [大便, 小便]
- name: 月经
  words: [经血, 经水, 月事, 例假, 经量, 经色, 经质, 月信, 经行, 经来, 行经, 经期, 月经周期, 经汛, 经潮, menses,
    period, periods, 经事, 癸水, 癸事, 汛期, 汛事, 信水, 月汛, 月水, 经讯, cycle, cycles, menstrual cycle, menstruation,
    menstrual flow, menstrual blood]
  stems: [经]
  follows: true
  signs:
    月经量多: [多, heavy]
    月经量少: [少, light]
    经色淡: [淡, 淡红]
    经色紫暗: [暗, 紫, 黑, 暗红]
    经色红: [红]
    经质稀: [稀, 清, 水样]
    经质稠: [稠, 黏]
    经有血块: [块]
    月经先期: [提前, short]
    月经后期: [推后, long, 落后]
    月经不调: [不调]
    经行不畅: [不畅]
    经期延长: [不尽]
    闭经: [未行]
- name: 带下
  words: [白带, vaginal discharge, discharge, leucorrhoea, 带色, 带量, leukorrhea, leucorrhea]
  follows: true
  signs:
    带下量多: [多]
    带下色黄: [黄]
    带下色白: [白]
    带下清稀: [稀, 清, 水样]
    带下黏稠: [黏, 稠]
    带下臭秽: [臭]
- name: 恶露
  words: [lochia]
  follows: true
  signs:
    恶露不绝: [不尽]
    恶露有块: [块]
    恶露紫暗: [暗, 紫]
- name: 乳汁
  words: [奶水, 乳量]
  follows: true
  signs:
    缺乳: [少, 不足]
- name: 血
  words: [血色, 出血]
  follows: true
  signs:
    血色鲜红: [红]
    血色紫暗: [暗, 紫, 暗红]
    血色淡: [淡, 淡红]
    出血量多: [多]
- name: 脓
  words: [脓液, 脓水, pus]
  follows: true
- name: 反应
  words: [思维, 思考, 应答]
  signs:
    反应迟钝: [迟钝, 缓慢, 迟缓, 慢]
