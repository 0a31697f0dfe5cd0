# The words that may stand beside the herbs without stopping a pass. Whatever is not listed here, and
# is not a sign, illness, syndrome, principle, drug or herb of the pack, counts as unread.
# Words are parted by spaces. List a word only if it cannot raise a dose or undo a footnote:
# that is why 不, 再, 加 and 每 are not `directions` by themselves.
source: [memory]

# How to boil, take or trim it, advice, and what is said to the pharmacist.
directions: >-
  水 煎 煮 熬 服 用 温 热 凉 冷 汤 汁 液 药 渣 方 法 分 次 剂 付 副 共 计 约 取 得 至 成 为 以 于 后 前 时 及 与 和 或 的 之 其 等 各 上 中 余 诸 可 宜 需 须 应 请 嘱 将 把 先 即 并 左右 者 间
  连服 连续 连用 续服 继服 每日 每天 每晚 每早 每晨 每剂 一日 早 晚 午 晨起 上午 下午 中午 晚上 早上 早晨 睡前 临睡 临卧 空腹 饭 餐 食后 食前 食远 经前 经后 经期 月经 干净 开始 起 遍 两遍 得汗 汗
  加水 加清水 加冷水 加温水 加开水 清水 开水 沸水 淡盐水 米汤 米饮 浸 泡 没过 漫过 药面 浓煎 久煎 不宜久煎 勿久煎 复煎 再煎 再煮 再加水 再入 再下 再纳 头煎 二煎 两煎 第 煮沸 沸 烧开 煮开 武火 文火 大火 小火 慢火 微火 转 改文火 改小火 砂锅 滤 去渣 去滓 滓 合并 混合 混匀 和匀 兑匀 搅匀 放 置 待 趁 常规 自煎 代煎 免煎 煎汤代水 代水 少量 多次 频 徐徐 慢 含 咽 饮 喝 送 下 入 纳 兑 冲 化 溶 烊 另 单 包 布 纱布 袋 装 真空 包装 冷藏 加热 备用 过筛 炼蜜 研 捣 轧 碾 磨 打 碎 细 末 粉 切 片 段 块 如梧桐子大 绿豆大 丸重 每丸 引 药引
  不麻 无麻 无麻感 不麻口 不麻舌 麻味消失 麻舌感消失 口尝 口 度 以上诸药 以上药物 以上各药 上述 药物 中药 饮片 颗粒 处方 本方 此方 该方 全方 方中 方解 功效 功能 主治 功用 共奏 之功 之效 合用 同用 配伍 调和 君 臣 佐 使
  患处 局部 患部 双足 外阴 肛门 洗 熏 敷 涂 浴 热水 毛巾 蘸
  注意 事项 医嘱 遵医嘱 用法 用量 服法 煎法 备注 建议 同时 期间 观察 监测 定期 随诊 随访 复诊 复查 就诊 就医 门诊 不适 如有 若有 及时 变化 病情 疗程 停药 停服 即止 中病 肝肾功能 肝功能 肾功能 血常规 血糖 血压 心电图 胃镜
  饮食 清淡 宜清淡 易消化 低盐 低脂 低糖 低嘌呤 优质蛋白 多饮水 多喝水 多休息 休息 卧床 保暖 防寒 避风 风寒 起居 作息 规律 调畅 畅 调 情志 情绪 心情 舒畅 保持 稳定 适当 适度 适量 加强 运动 锻炼 活动 劳逸结合 睡眠 充足 早睡 少食多餐 控制 体重 节饮食 慎起居 大便通畅 皮肤 清洁 干燥 覆 盖被 覆被 取汗 微汗 微似汗 微微 汗出 散步 跳跃 户外 每袋 啜 粥 稀粥 营养 避孕 生冷 油腻 辛辣 刺激 萝卜 浓茶 咖啡 烟 发物 海鲜 食物 之品 甜腻 肥甘 厚味 劳累 熬夜 房事
  医师 医生 药师 签名 签字 签章 盖章 审核 审方 调配 核对 复核 发药 日期 金额 药费 合计 总计 费用 以下空白 自费 医保
  而愈 痊愈 告愈 愈 诸症 症状 悉除 消失 好转 缓解 减轻 大减 减 热退 咳 痛止 巩固 疗效 善后 未复发 未再发
  帮 我 忙 麻烦 你 您 好 看 一下 查 审 检查 这 那 个 张 子 下面 以下 如下 是 否 有 没有 问题 可以 能否 能不能 行不行 安全 合理 合适 禁忌 怎么样 如何 谢谢 吗 呢 吧
  please check review this the a an is it are safe ok prescription formula thanks thank you can could me
  decoct decocted decoction boil boiled simmer soak take taken drink daily water warm in into for with before after meal meals food morning evening night bedtime divided portions times day days week weeks packet packets one follow up return po
# More of the same.
direction_patterns:
  - '(?:忌|避免|戒|少[食吃]|勿[食吃]|禁[食吃]|慎食|不宜食|勿过)[^服煎药剂量加]{0,12}'
  - '[益补养健温清疏活化祛利理滋和止安通散解宣降润渗燥平息熄行除消泻凉固敛柔舒调镇软开豁助生培扶涩升透发驱逐宁定明强壮填纳醒运][气血阴阳脾肾肝肺心胃中热寒湿痰瘀风水神络经表毒结痛咳逆肠火窍喘汗食精筋坚卫营津正邪痒肿悸目胆郁滞]'
  - '^去[皮心核节芦毛油壳尖刺足翅头瓤]|^[带连留][皮心核节壳须]|^[大小]者|^[黄白黑红]色'
  - '[一二三四五六七八九]合$'
  # An aconite that is boiled with the rest is not boiled first.
  - '(?:^|[再后入纳下][与和]?)[余诸他群]药同煎'
  - '[^\W\d]某某?|\bavoid [a-z ]{1,40}'
# A clause with one of these is about the dose, so only the words above will do in it.
dosing: '[服煎煮熬剂付帖倍量药吃喝饮次]|\b(?:dose|take|boil|packet)'

# The patient's story.
story: >-
  男 女 性 士 患者 病人 患儿 本人 先生 女士 成人 成年 青年 中年 壮年 岁 年龄 性别 姓名 已婚 未婚 婚后 汉族 职业 工人 农民 教师 职员 干部 司机 退休 无业 体重 身高 体温 血压 心率 脉搏 呼吸 科 内 外 中医 西医 临床
  主诉 现病史 既往 个人 家族 病史 史 病 症 证 状 型 期 候 诊 断 初诊 首诊 来诊 求诊 求治 刻下 刻诊 现症 症见 查体 体检 辨 属 治 则 疗 拟 予 给予 投 处 选 仿 宗 守法 再进 加减 加味 化裁 合 调理 调养 体质 病机 病因 诊为
  现 今 近 来 日 天 周 月 年 余 多 半 数 久 前 后 已 曾 目前 近期 最近 平素 素 平时 常 经常 偶 时 反复 持续 间断 间歇 阵发 逐渐 渐 突然 突发 发作 发 作 出现 发现 发生 起病 开始 伴 伴有 伴随 兼 见 有 感 觉 自觉 自述 诉 因 由 致 导致 引起 诱因 诱发 遇 受 而 且 但 又 亦 也 均 都 仍 尚 较 稍 略 微 轻 重 甚 尤 明显 严重 剧烈 加重 加剧 减轻 减 缓解 好转 改善 消失 退 除 愈 悉 诸 止 效 无效 不显 佳 可 差 欠佳 正常 如常 一般 良好 平稳 体健 健康 异常 特殊 其他 任何 相关 慢性 急性 亚急性 顽固性 习惯性 功能性 原发性 神经性 恢复 后遗 术后 病后 手术 外伤 扭伤 拉伤 挫伤 肌肉 韧带 损伤 炎 虚 实 弱
  寒 热 湿 风 燥 暑 火 瘀 气 血 阴 阳 表 里 卫 营 津 精 肝 心 脾 肺 肾 胃 胆 肠 络 筋 骨 髓 郁 滞 阻 蕴 结 盛 旺 亏 衰退 不足 失调 不和 不利 不畅 不舒 不适 不振 犯 袭 扰 困 注 上炎 此乃 法当 太阳 阳明 少阳 太阴 少阴 厥阴
  痹 痿 疝 疮 疡 痈 疖 疔 疹 癣 斑 痔 瘘 瘿 瘤 疣 淋 带 泻 痢 秘 疳 积 聚 痞 满 鼻 咽 喉 耳 眼 目 口 齿 牙 舌 唇 皮 肤 肌 腱 椎 颈椎 腰椎 间盘 腹股沟 落枕 突出 膨出 狭窄 增生 退变 劳损 疏松 骨折 结节 囊肿 息肉 结石 肿块 包块 综合征 紊乱 障碍 感染 萎缩性 浅表性 反流 神经 前列腺 乳腺 子宫 卵巢 盆腔 支气管 扁桃体 胆囊 切除 已行 术 初起 日久 后期 早期 更年期 肥胖 亚健康
  无 未 不 非 否 否认 没 未见 阴性 在 从 到 对 此 该 本 他 她 某 着 了 过 所 如 似 样 呈 示 提示 同 里 夜 间 昼 春 夏 秋 冬 季 工作 劳动 压力 紧张 应酬 饮酒 酒后 吸烟 久坐 受凉 淋雨 生气 喜 嗜 食 吃 爱
  左 右 双 两 侧 部 头 面 颈 肩 背 腰 胸 胁 腹 脘 肢 手 足 膝 踝 关节 全身 周身 舌 质 苔 脉 象 色 痛 疼 胀 咳 痰 便 尿 纳 眠 寐 经 量 末次
  我院 医院 外院 当地 前医 治疗 服药 用药 西药 中西药 服用 口服 未服 上方 前方 药后 过敏 过敏性 皮试 食物 片 缓释 控释 肠溶 分散 肌酐 转氨酶 排除 试验 hcg b超 彩超 ct mri x线 心电图 化验 alt ast cr scr u l mol mmol μmol bp hr t
  孕 产 怀孕 妊娠 有孕 孕妇 未孕 不孕 备孕 绝经 停经 哺乳 断奶 产后 妻子 妻 爱人 正在 丈夫 父亲 母亲 女儿 儿子 儿媳 姐姐 妹妹 哥哥 弟弟 嫂子 婆婆 女友 家人
  male female man woman patient old year years aged age no not known history of has and pregnant allergy allergies allergic to denies chronic acute
# What follows one of these and a colon is a name or a number on the form.
labels: '(?:姓名|医师|医生|药师|审核|审方|调配|核对|复核|发药|签名|科别|科室|费别|号|地址|住址|电话|职业|民族|籍贯|医院|机构|\bname|\bdoctor)$'

# A story of up to so many letters is a heading for the pharmacist, where every clause is meant to count.
short_story: 60
# In a clause that was not wholly read, these may tell of something that a rule needs.
telling:
  # A medicine that is being taken.
  - words: '(?<![衣佩舒克说])服|吃[着过了]?\w{0,8}[药片丸]|在[吃用打]|[吃用]着|(?:长期|一直|每[日天晚]|规律|常年)[吃用打]|注射|胶囊|[抗溶][凝栓]|[化放]疗|\b(?:takes?|taking|on)\b'
    unless: '^(?:无|否认|没有)|曾|[未误]服|服药|多次|服.{0,14}(?:[后效]|缓解)|\b(?:no|denies|never)\b'
  # A reaction.
  - words: '敏(?!性)|耐受|中毒|不良反应|副作用|禁[用忌]|\breact'
    unless: &denied '^\w{0,4}(?:[无未]|否认|没有)|\b(?:no|denies|never)\b'
  # A failing organ, or a test that shows one.
  - words: '[肝肾心][功损衰]|透析|[血腹]透|移植|支架|起搏|换瓣|搭桥|瓣膜?置换|[高眼]压|(?:血压|肌酐|转氨酶)(?![\W为]{0,3}[0-9])|尿素氮|胆红素|血小板|凝血|血钾|\b(?:inr|e?gfr|child-|ckd|nyha|qtc|dialysis|transplant\w*|renal|hepatic)\b'
    unless: '^\w{0,4}(?:无|否认|没有)|妊娠期?高血压|正常|[未无]\w{0,3}异常|偏低|复查|监测|注意|\b(?:no|denies|never|normal)\b'
    by_itself: true
  # How the amounts below are meant.
  - words: '[剂药用日次]量|单位|[钱两]计|倍|生[品用]|[先久同不][煎煮]'
  - words: '[孕胎娠]|[临待生]产|分娩|[喂吃母][奶乳]|奶水|月子|宝宝|\b(?:expecting|nursing)\b'
    unless: *denied
    of_mothers: true
# A herb that the story names, and that is given again, is reviewed unless one of these follows.
tolerated: '^病|有效|无效|[不未少罔]效|效[果不可佳]|好转|缓解|减轻|改善|不过敏|无过敏|无不[适良]|\b(?:helped|tolerated|improved)\b'
