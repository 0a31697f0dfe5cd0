# The words by which identifiers are found, and what is left in their place. Model-written.
placeholders:
  name: {zh: "[姓名]", en: "[name]"}
  phone: {zh: "[电话]", en: "[phone]"}
  number: {zh: "[编号]", en: "[number]"}
  email: {zh: "[邮箱]", en: "[email]"}
  address: {zh: "[地址]", en: "[address]"}
  birth: {zh: "[出生日期]", en: "[date of birth]"}

# What follows one of these is an identifier of that kind.
labels:
  phone: [电话, 电话号码, 手机, 手机号, 手机号码, 联系方式, 座机, 传真, tel, telephone, phone, phone number, mobile, cell, fax]
  number: [身份证, 身份证号, 身份证号码, 证件号, 证件号码, 护照, 护照号, 病历号, 病案号, 病例号, 住院号, 门诊号, 就诊号, 登记号, 档案号, 患者编号, 病人编号, 卡号, 医保号, 医保卡, 社保号, 社保卡, 就诊卡, 床号, 处方号, 检查号, 影像号, 病理号, 邮编, 车牌, 车牌号, 微信, 微信号, qq, qq号, id, id号, id no, id number, mrn, ssn, nhs, nhs no, nhs number, passport, passport no, passport number, record no, record number, chart no, hospital no, hospital number, patient no, patient number, medicare, policy no, policy number, insurance no, wechat, postcode, zip]
  birth: [出生日期, 出生年月, 出生年月日, 生日, 出生于, 生于, dob, d.o.b., date of birth, born, born on]
  address: [地址, 住址, 家住, 现住, 现居, 居住于, 居住地, 户籍地, 户籍所在地, 籍贯, 出生地, 工作单位, 就职于, 就读于]
label_links: [为, 是]
# Follows a date of birth.
born: [出生, 生]
date_marks: 年月日号
months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]

names:
  surnames: 王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤穆卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟应臧闵苟邬边卞姬仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝萧
  double_surnames: [欧阳, 司马, 上官, 诸葛, 东方, 皇甫, 尉迟, 公孙, 慕容, 司徒, 令狐, 夏侯, 长孙, 宇文, 端木, 南宫]
  # A name needs no cue around it when its surname seldom means anything else, and it goes on with
  # two characters that given names favour, or with one that little else uses.
  plain_surnames: 王李张刘陈杨赵吴徐孙朱胡郭罗郑梁谢宋唐许韩冯邓曹彭肖董袁潘蒋蔡杜苏魏吕丁沈姚卢崔谭汪范廖贾韦傅邹孟熊秦邱尹薛闫郝龚邵戴黄周林何马
  given: 建国秀桂玉凤兰英珍华春志文海晓小金永德明红丽美淑素云梅芝荣光忠学庆福宝家子雨思佳欣浩宇梓诗雪冬秋月爱新平刚强军民东峰波辉成龙飞斌健林香花玲莲清生祥兴义仁振立卫亚俊嘉博轩涵怡然泽晨瑞慧静敏洋勇艳超燕琴
  given_alone: 伟娜芳娟婷磊涛霞杰鹏萍倩莉颖琳璐瑶琪鑫凯斌辉勇敏丽艳燕玲慧婉媛妮
  # Whatever follows is a name. These need a colon or a space, unless a surname comes next.
  labels: [姓名, 姓 名, 名字, 联系人, 签名, 签字, 监护人, 陪同人, 陈述者, 记录者, 记录人, 审核人, 调配人, 供史者, 我叫, 名叫, 他叫, 她叫, 名字叫]
  # What follows is a name if it begins with a surname and is no clinical word.
  roles: [患者, 病人, 患儿, 病者, 家属, 医生, 医师, 大夫, 护士, 药师, 丈夫, 妻子, 父亲, 母亲, 儿子, 女儿, 其父, 其母, 其子, 其女, 其夫, 其妻, 配偶, 我是, 病患, 病友, 老伴, 爱人, 老公, 老婆, 我妈, 我爸, 妈妈, 爸爸, 孙子, 孙女, 哥哥, 姐姐, 弟弟, 妹妹, 孕妇, 产妇]
  # What stands before is a name, on the same terms.
  titles: [先生, 女士, 小姐, 太太, 阿姨, 大爷, 大妈, 奶奶, 爷爷, 同志, 老师, 医生, 医师, 大夫, 主任, 教授, 护士]
  sexes: [男, 女]
  years: 岁
  # Stands for a given name: 张某, 李××.
  masks: 某×x*〇
  # May follow a name directly.
  followers: [男, 女, 因, 于, 今年, 今日, 自诉, 主诉, 诉, 来诊, 就诊, 初诊, 复诊, 代诉, 陪同, 电话, 手机, 性别, 年龄, 的, 系, 今天, 昨天, 前来]
  # What a patient does, or has done for them. A full name that opens a clause before one is a name.
  deeds: [今天来, 今日来, 来复诊, 来就诊, 来诊, 前来, 复诊, 初诊, 就诊, 开了, 开方, 把脉, 今年]
  # May stand directly before a name and its title.
  leaders: 请由经找给是为与和及向的诊自
  # No given name holds one of these.
  never: 的了是在有无不未因与及或者患痛疼热烧咳痰泻吐血尿便肿痒胀晕汗药汤丸散症病炎岁男女时后前侧部性次服诊觉感诉年眠食
  # Begin with a surname and are no name. The pack's findings, herbs and so on are added to these.
  ordinary: [于来, 周一, 周二, 周三, 周四, 周五, 周六, 周日, 周末, 高龄, 高度, 高大, 高中, 于今, 于昨, 于约, 于元, 于上, 于下, 于去, 于夜, 于凌, 顾虑, 于当, 于近, 于本, 于我, 于外, 于家, 曾经, 曾在, 曾用, 曾行, 曾于, 曾多, 常常, 常规, 常用, 常自, 周身, 周围, 周期, 左右, 左手, 左眼, 左耳, 左腿, 左足, 左肩, 左膝, 左上, 左下, 左乳, 白天, 白昼, 白领, 夏季, 夏天, 夏日, 成年, 成人, 成功, 方可, 方才, 方面, 方案, 任何, 严重, 严格, 许多, 安静, 安排, 康复, 连续, 连日, 单位, 单纯, 单身, 关于, 关节, 应用, 应当, 应该, 尚可, 尚能, 余可, 易怒, 易醒, 易惊, 焦虑, 焦躁, 舒适, 查体, 查房, 查看, 解释, 简单, 房事, 管床, 文化, 金属, 向来, 包括, 程度, 何时, 万一, 温度, 温水, 季节, 颜面, 项目, 卫生, 农民, 高级, 曾任, 黄昏, 江湖, 麻醉, 宫颈]
  english_labels: [name, patient name, full name, surname, next of kin, contact, signed, signed by, seen by, referred by, my name is, name is, named, patient, pt, re, saw, reviewed, dear, wife, husband, son, daughter, mother, father]
  english_titles: [Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Doctor, Nurse]
  # Capitalised words that are no part of a name.
  english_ordinary: [The, A, An, He, She, I, Is, Has, Was, Had, "No", Not, Male, Female, Man, Woman, Age, Aged, Sex, Gender, Patient, Name, History, Reports, Denies, Presents, Complains, Chief, Complaint, Phone, Tel, Mobile, Address, Email, Date, Record, Hospital, Chinese, Asian, White, Black, Elderly, Young, Pregnant, Healthy, Type, Diabetes, Hypertension, Pain, Chest, Back, Tongue, Pulse, New, Follow, Tang, San, Wan, Deficiency]

addresses:
  # An address is a run of short names, each closed by one of these, that ends in a numbered place.
  areas: [省, 市, 自治区, 区, 县, 镇, 乡, 街道]
  streets: [路, 街, 大道, 巷, 弄, 胡同, 村, 小区, 花园, 公寓, 大厦, 新村, 社区, 家园, 苑, 区, 园, 里]
  places: [号楼, 号院, 号, 栋, 幢, 座, 单元, 室, 楼, 层, 组, 弄]
  # No place name holds one of these, so the address begins after it.
  never: 的了在于住是到从往因患者走痛
  english_labels: [address, addr, lives at, living at, resides at, employer]
  english_streets: [Street, St, Road, Rd, Avenue, Ave, Lane, Ln, Drive, Boulevard, Blvd, Way, Court, Ct, Place, Terrace, Close, Crescent, Square, Highway]
  english_units: [Apt, Apartment, Flat, Unit, Suite, Room]
