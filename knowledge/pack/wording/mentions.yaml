# Words of a record that hint at syndrome elements without being findings: Western diagnoses, organs,
# sites and exposures. Physicians assign the `usual` elements to most such patients, and the `often`
# ones to many. They weigh only among given candidates, and never make one stand. Model-written.
source: [memory]

# A clause that matches one of these patterns is passed over.
disowning: [否认, '^\s*[无未]', '[均并亦也余史]无', 未见, 未发现, 未闻, 未触, 未扪, 无明显, 无异常, 无殊, 排除,
  除外, '(?<!不)正常', 阴性, '\(-\)', 家族, 父, 母亲, 其母]

# A candidate gains nothing by sharing one of these characters with the record.
idle: 不而之于及有其则为与以所的

mentions:
  # Heart.
  - name: 冠心病
    en: coronary disease
    words: [冠心, 冠状动脉, 心绞, 心梗, 心肌梗, 供血不足, 心肌缺血]
    usual: [心, 血瘀, 痹阻]
    often: [痰, 气滞, 气虚, 阳虚, 胸膈, 经络]
  - name: 心力衰竭
    en: heart failure
    words: [心衰, 心力衰竭, 心功能不全, 克山病]
    usual: [心, 阳虚, 水停]
    often: [气虚, 血瘀, 肾, 饮, 肺]
  - name: 心瓣膜病
    en: valve disease
    words: [风心, 风湿性心, 瓣狭窄, 瓣关闭, 瓣闭锁, 二尖瓣]
    usual: [心]
    often: [气虚, 血瘀, 阳虚, 水停]
  - name: 肺心病
    en: cor pulmonale
    words: [肺心, 肺源性, 肺原性]
    usual: [肺, 心, 痰]
    often: [肾, 阳虚, 水停, 饮, 血瘀, 气虚]
  - name: 心肌炎
    en: myocarditis
    words: [心肌炎, 心肌病, 心肌损, 心肌劳损]
    usual: [心, 气虚]
    often: [阴虚, 血瘀]
  - name: 心律失常
    en: arrhythmia
    words: [心律失常, 心律不齐, 心律紊乱, 早搏, 房颤, 纤颤, 期前收缩, 心动过速, 预激]
    usual: [心]
    often: [气虚, 阴虚, 血瘀, 血虚, 心神]
  - name: 心动过缓
    en: bradycardia
    words: [心动过缓, 病窦, 窦房结, 传导阻滞]
    usual: [心, 阳虚]
    often: [肾, 气虚, 血瘀]
  - name: 心脏病
    en: heart disease
    words: [心脏病, 心电图, 心前区, 心包炎, 心界]
    usual: [心]
  - name: 高血压
    en: hypertension
    words: [高血压, 血压偏高, 血压升高, 血压增高, 降压]
    usual: [肝, 阳亢]
    often: [阴虚, 肾, 动风, 痰]
  - name: 低血压
    en: low blood pressure
    words: [低血压, 血压偏低]
    usual: [气虚]
    often: [气陷, 血虚, 阳虚]
  - name: 休克
    en: shock
    words: [休克, 垂危, 病危, 抢救, 衰竭, 濒危, 奄奄]
    usual: [脱]
    often: [气虚, 阳虚, 阴虚, 心]
  - name: 高脂血症
    en: high blood lipids
    words: [高脂, 高血脂, 胆固醇, 甘油三, 脂肪肝]
    usual: [痰]
    often: [湿, 血瘀, 脾]
  - name: 动脉硬化
    en: arteriosclerosis
    words: [动脉硬化, 粥样硬化]
    often: [肝, 肾, 阴虚, 血瘀, 痰, 阳亢]
  - name: 脉管炎
    en: arterial occlusion
    words: [脉管炎, 动脉炎, 无脉, 脱疽, 雷诺, 闭塞性]
    usual: [经络, 血瘀, 痹阻]
    often: [寒, 阳虚, 气虚]
  - name: 静脉炎
    en: phlebitis
    words: [静脉炎, 静脉血栓, 下肢静脉]
    usual: [经络, 血瘀]
    often: [湿, 热]
  # Lung.
  - name: 感冒
    en: a cold
    words: [感冒, 外感, 上感, 流感, 伤风, 上呼吸道]
    usual: [表, 外风]
    often: [肺]
  - name: 肺炎
    en: pneumonia
    words: [肺炎, 肺部感染, 肺感染]
    usual: [肺, 热, 痰]
    often: [外风, 表, 气分]
  - name: 支气管炎
    en: bronchitis
    words: [气管炎, 慢支]
    usual: [肺, 痰]
    often: [脾, 饮, 气逆]
  - name: 肺气肿
    en: emphysema
    words: [肺气肿, 慢阻肺, 桶状胸, 矽肺, 纤维化]
    usual: [肺, 肾]
    often: [痰, 气虚, 饮]
  - name: 哮喘
    en: asthma
    words: [哮喘, 哮病, 哮证, 喘息性]
    usual: [肺, 痰]
    often: [肾, 饮, 气逆, 寒, 外风]
  - name: 支气管扩张
    en: bronchiectasis
    words: [支气管扩张, 支扩]
    usual: [肺, 热, 动血]
    often: [痰, 阴虚, 肝]
  - name: 肺结核
    en: pulmonary tuberculosis
    words: [肺结核, 肺痨, 肺病, 空洞, 浸润型]
    usual: [肺, 阴虚]
    often: [虚热, 气虚, 肾]
  - name: 结核
    en: tuberculosis
    words: [结核, 抗痨]
    usual: [阴虚]
    often: [气虚, 虚热]
  - name: 肺脓肿
    en: lung abscess
    words: [肺脓, 肺痈, 脓胸]
    usual: [肺, 热, 毒]
    often: [痰, 血瘀]
  - name: 胸膜炎
    en: pleurisy
    words: [胸膜炎, 胸水, 胸腔积液, 悬饮]
    usual: [饮, 胸膈]
    often: [肺, 水停]
  - name: 百日咳
    en: whooping cough
    words: [百日咳, 顿咳]
    usual: [肺, 痰, 气逆]
    often: [热]
  - name: 咳嗽
    en: cough
    words: [咳, 嗽, 胸透]
    usual: [肺]
  # Fevers.
  - name: 脑炎
    en: encephalitis
    words: [脑炎, 乙脑]
    usual: [暑, 热, 心包]
    often: [毒, 动风, 气分, 营血分, 气闭, 痰, 湿]
  - name: 脑膜炎
    en: meningitis
    words: [脑膜炎, 流脑, 脊髓膜炎]
    usual: [热, 毒, 营血分]
    often: [心包, 动风, 气分]
  - name: 败血症
    en: sepsis
    words: [败血症, 脓毒, 菌血症, 毒血症, 中毒性]
    usual: [热, 毒]
    often: [营血分, 心包, 血热]
  - name: 出血热
    en: haemorrhagic fever
    words: [出血热, 钩端螺旋体, 钩体, 斑疹伤寒]
    usual: [热, 毒, 营血分]
    often: [血热, 湿, 气分]
  - name: 肠伤寒
    en: typhoid
    words: [肠伤寒, 副伤寒, 肥达, 湿温]
    usual: [湿, 热]
    often: [气分, 脾, 胃]
  - name: 麻疹
    en: measles
    words: [麻疹, 风疹, 水痘, 出疹]
    usual: [肺, 热, 毒]
    often: [表, 外风]
  - name: 猩红热
    en: scarlet fever or diphtheria
    words: [猩红热, 白喉, 烂喉]
    usual: [热, 毒, 咽喉]
    often: [肺, 营血分, 阴虚]
  - name: 腮腺炎
    en: mumps
    words: [腮腺炎, 痄腮]
    usual: [毒, 热, 半表半里]
    often: [表, 外风]
  - name: 疟疾
    en: malaria
    words: [疟]
    usual: [半表半里]
    often: [痰, 湿]
  - name: 温病
    en: a warm disease
    words: [温病, 温热病, 春温, 风温, 冬温, 伏暑, 热病]
    usual: [热]
    often: [阴虚, 津亏, 气分]
  - name: 感染
    en: infection
    words: [感染, 化脓, 炎症, 抗生素, 抗菌素, 青霉素]
    often: [热]
  - name: 急性病
    en: an acute illness
    words: [急性]
    often: [热]
  - name: 中暑
    en: heatstroke
    words: [暑, 烈日, 炎热, 盛夏, 酷热, 高温]
    usual: [暑]
    often: [热, 湿]
  - name: 夏季
    en: summer
    words: [夏]
    often: [暑, 湿]
  - name: 秋季
    en: autumn
    words: [秋]
    often: [燥]
  # Stomach and bowel.
  - name: 胃炎
    en: gastritis
    words: [胃炎, 胃窦, 胃镜, 胃病, 钡餐]
    usual: [胃]
    often: [脾, 肝, 气滞]
  - name: 萎缩性胃炎
    en: atrophic gastritis
    words: [萎缩性胃]
    usual: [胃]
    often: [阴虚, 血瘀, 气虚]
  - name: 消化性溃疡
    en: peptic ulcer
    words: [胃溃疡, 十二指肠, 溃疡病, 球部溃疡, 龛影]
    usual: [胃]
    often: [脾, 肝, 气滞, 血瘀, 阳虚]
  - name: 胃下垂
    en: gastroptosis
    words: [胃下垂]
    usual: [脾, 胃, 气陷, 气虚]
  - name: 脏器下垂
    en: prolapse
    words: [下垂, 脱垂, 脱出]
    usual: [气陷, 气虚]
    often: [脾]
  - name: 幽门梗阻
    en: pyloric obstruction
    words: [幽门, 反胃]
    usual: [胃, 气逆]
    often: [饮, 痰, 气滞]
  - name: 食管病
    en: oesophageal disease
    words: [食管炎, 食道炎, 食管癌, 食道癌, 贲门, 噎, 憩室]
    usual: [胃, 胸膈, 气逆]
    often: [痰, 气滞, 血瘀]
  - name: 上腹部
    en: the upper abdomen
    words: [脘, 上腹, 心下, 剑突, 心窝, 胃部]
    usual: [胃]
  - name: 消化不良
    en: indigestion
    words: [消化不良, 疳, 营养不良]
    usual: [脾]
    often: [胃, 食积, 气虚]
  - name: 肠炎
    en: enteritis
    words: [肠炎, 肠功能, 肠易激, 泄泻, 肠结核]
    usual: [脾, 大肠]
    often: [湿, 气虚]
  - name: 结肠炎
    en: colitis
    words: [结肠炎, 克隆, 克罗恩]
    usual: [大肠, 脾, 湿]
    often: [热, 肾, 肝, 阳虚]
  - name: 痢疾
    en: dysentery
    words: [痢]
    usual: [大肠, 湿, 热]
    often: [毒, 食积, 气滞]
  - name: 阑尾炎
    en: appendicitis
    words: [阑尾, 肠痈]
    usual: [大肠, 热, 血瘀]
    often: [湿, 气滞, 毒, 腑实]
  - name: 肠梗阻
    en: bowel obstruction
    words: [肠梗阻, 肠粘连, 肠套叠, 肠麻痹, 肠扭转]
    usual: [大肠, 腑实, 气滞]
    often: [血瘀]
  - name: 胰腺炎
    en: pancreatitis
    words: [胰腺炎]
    usual: [热, 气滞]
    often: [肝, 胆, 湿, 腑实, 胃]
  - name: 肛肠病
    en: anorectal disease
    words: [肛, 痔, 直肠]
    usual: [大肠]
    often: [湿, 热]
  - name: 大便不通
    en: no stool for days
    words: [未解, 未行, 不大便, 燥结, 未大便, 不更衣, 灌肠]
    usual: [腑实]
    often: [大肠, 热]
  - name: 肠虫
    en: worms
    words: [蛔, 蛲, 绦虫, 钩虫, 虫卵]
    usual: [虫积]
  - name: 伤食
    en: overeating
    words: [过食, 饱食, 伤食, 饱餐, 暴食, 贪食, 过饱]
    usual: [食积]
    often: [胃, 脾]
  # Liver.
  - name: 肝炎
    en: hepatitis
    words: [肝炎, 乙肝, 肝功, 澳抗, 转氨酶]
    usual: [肝, 湿]
    often: [脾, 热, 气滞, 胆]
  - name: 慢性肝炎
    en: chronic hepatitis
    words: [慢性肝炎, 迁延性, 慢肝, 迁肝, 活动性肝]
    usual: [肝, 脾, 气滞]
    often: [血瘀, 阴虚, 气虚]
  - name: 重症肝炎
    en: liver failure
    words: [重症肝炎, 肝坏死, 肝昏迷, 肝萎缩, 肝性脑]
    usual: [毒, 热, 湿]
    often: [肝, 胆, 心包, 营血分]
  - name: 肝硬化
    en: cirrhosis
    words: [肝硬, 血吸虫, 门脉, 臌, 鼓胀]
    usual: [肝, 血瘀, 脾]
    often: [水停, 气滞, 肾, 湿]
  - name: 肝区
    en: the liver region
    words: [肝区, 肝大, 肝肿, 肝病, 肝癌, 胁]
    usual: [肝]
    often: [气滞]
  - name: 胆道病
    en: biliary disease
    words: [胆囊, 胆石, 胆道, 胆管, 胆结石, 胆总管, 胆绞痛]
    usual: [胆, 肝]
    often: [湿, 热, 气滞]
  - name: 黄疸
    en: jaundice
    words: [黄疸, 黄染, 发黄]
    usual: [湿, 胆]
    often: [肝, 热]
  # Kidney.
  - name: 急性肾炎
    en: acute nephritis
    words: [急性肾炎, 急性肾小球]
    usual: [水停, 外风]
    often: [肺, 湿, 热, 表]
  - name: 慢性肾炎
    en: chronic nephritis
    words: [慢性肾炎, 慢性肾小球, 肾病综合, 肾病型, 肾变]
    usual: [肾, 脾]
    often: [水停, 阳虚, 气虚, 湿]
  - name: 肾病
    en: kidney disease
    words: [肾炎, 肾病, 肾功, 肾小球, 肾下垂, 肾结核, 多囊肾, 肾区]
    usual: [肾]
    often: [水停]
  - name: 尿毒症
    en: uraemia
    words: [尿毒, 肾衰, 肾功能衰, 肾功能不全, 氮质血症, 尿素氮, 非蛋白氮, 关格]
    usual: [肾, 脾, 湿]
    often: [阳虚, 毒, 气虚, 胃, 气逆]
  - name: 尿路感染
    en: urinary infection
    words: [泌尿系感染, 尿路感染, 泌尿道感染, 肾盂, 膀胱炎, 尿道炎, 尿感, 淋证]
    usual: [膀胱, 湿, 热]
    often: [肾]
  - name: 尿路结石
    en: urinary stones
    words: [肾结石, 输尿管, 膀胱结石, 尿路结石, 肾绞痛]
    usual: [膀胱, 结石, 湿, 热]
    often: [肾, 气滞, 血瘀]
  - name: 尿潴留
    en: urinary retention
    words: [尿潴留, 导尿, 癃闭, 排尿, 膀胱]
    usual: [膀胱]
    often: [肾, 水停]
  - name: 乳糜尿
    en: chyluria
    words: [乳糜, 丝虫]
    usual: [湿, 膀胱]
    often: [脾, 肾, 热, 气陷, 不固]
  - name: 前列腺病
    en: prostate disease
    words: [前列腺]
    usual: [肾, 膀胱]
    often: [湿, 热, 血瘀, 精室]
  - name: 男科病
    en: male infertility or impotence
    words: [精液, 精子, 性交, 手淫, 性功能, 不育, 同房, 房事]
    usual: [肾]
    often: [精室, 精亏]
  - name: 外肾
    en: the male genitals
    words: [睾丸, 阴茎, 阴囊, 附睾, 疝]
    usual: [肝]
    often: [精室, 肾]
  # Glands and blood.
  - name: 糖尿病
    en: diabetes
    words: [糖尿病, 尿糖, 消渴]
    usual: [阴虚]
    often: [肾, 气虚, 燥, 热, 胃, 肺, 津亏]
  - name: 尿崩症
    en: diabetes insipidus
    words: [尿崩]
    usual: [肾]
    often: [阴虚, 不固, 津亏, 肺]
  - name: 甲亢
    en: hyperthyroidism
    words: [甲亢, 机能亢进, 功能亢进]
    usual: [肝, 阴虚]
    often: [阳亢, 热, 痰, 气滞]
  - name: 甲状腺肿
    en: goitre
    words: [甲状腺, 瘿]
    usual: [痰, 气滞]
    often: [肝, 血瘀]
  - name: 腺体功能减退
    en: glandular failure
    words: [甲减, 机能减退, 功能减退, 阿狄森, 艾迪生, 爱迪生, 席汉, 粘液性水肿, 黏液性水肿]
    usual: [肾, 阳虚]
    often: [脾, 精亏, 气虚, 血虚]
  - name: 更年期
    en: the menopause
    words: [更年期, 绝经, 经断]
    usual: [肾, 阴虚]
    often: [肝, 阳亢, 虚热, 心]
  - name: 肥胖
    en: obesity
    words: [体胖, 丰腴, 肥胖, 体丰, 形丰, 体肥]
    usual: [痰, 湿]
  - name: 贫血
    en: anaemia
    words: [贫血, 失血, 大出血, 输血]
    usual: [血虚, 气虚]
    often: [脾]
  - name: 再生障碍性贫血
    en: aplastic anaemia
    words: [再障, 再生障碍, 再生不良, 全血细胞]
    usual: [血虚, 肾]
    often: [气虚, 精亏, 脾, 阴虚]
  - name: 白血病
    en: leukaemia
    words: [白血病]
    usual: [毒]
    often: [血热, 阴虚, 气虚, 血虚, 营血分]
  - name: 紫癜
    en: purpura
    words: [紫癜, 血小板减少]
    usual: [动血, 血热]
    often: [脾, 阴虚, 血瘀, 气虚]
  - name: 白细胞减少
    en: leucopenia
    words: [白细胞减少, 粒细胞减少]
    usual: [气虚, 血虚]
    often: [脾, 肾]
  - name: 出血
    en: bleeding
    words: [出血, 衄, 血尿, 溢血]
    often: [动血]
  - name: 肿瘤
    en: a tumour
    words: [癌, 肿瘤, 肉瘤, 恶性]
    usual: [血瘀]
    often: [毒, 痰, 气虚]
  - name: 包块
    en: a lump
    words: [瘤, 囊肿, 包块, 肿物, 硬结, 息肉, 增生]
    often: [血瘀, 痰, 气滞]
  - name: 淋巴结病
    en: enlarged lymph nodes
    words: [淋巴结, 瘰疬, 痰核]
    usual: [痰]
    often: [肝, 气滞]
  # Nerves and mind.
  - name: 缺血性中风
    en: ischaemic stroke
    words: [脑血栓, 脑梗, 脑栓塞, 脑血管, 中风, 偏瘫, 卒中]
    usual: [经络, 动风]
    often: [血瘀, 痰, 肝, 脑, 气虚, 阳亢]
  - name: 脑出血
    en: cerebral haemorrhage
    words: [脑溢血, 脑出血, 蛛网膜]
    usual: [阳亢, 动风, 肝]
    often: [血瘀, 脑, 痰, 阴虚, 肾]
  - name: 脑外伤
    en: head injury
    words: [脑震荡, 脑外伤, 脑挫, 颅脑, 颅骨]
    usual: [血瘀, 脑]
    often: [经络, 痰]
  - name: 脑萎缩
    en: brain atrophy
    words: [脑萎缩, 痴呆, 脑发育, 脑积水, 解颅, 脑瘫]
    usual: [肾, 精亏, 脑]
    often: [痰]
  - name: 癫痫
    en: epilepsy
    words: [癫痫, 痫, 羊角风, 羊癫]
    usual: [痰, 动风]
    often: [肝, 心神, 脑]
  - name: 震颤麻痹
    en: Parkinsonism or chorea
    words: [帕金森, 震颤麻痹, 舞蹈, 抽动症, 秽语]
    usual: [动风, 肝]
    often: [阴虚, 肾, 血虚, 筋骨]
  - name: 惊厥
    en: convulsions
    words: [惊厥, 惊风, 抽风, 痉挛, 抽动, 搐, 颤, 抖]
    usual: [动风]
    often: [肝]
  - name: 耳源性眩晕
    en: Ménière's disease
    words: [美尼尔, 梅尼埃, 美尼埃, 耳源性, 内耳, 迷路]
    usual: [痰, 肝]
    often: [饮, 动风, 阳亢, 脑, 脾]
  - name: 眩晕
    en: dizziness
    words: [眩]
    often: [脑, 肝]
  - name: 血管性头痛
    en: migraine or facial neuralgia
    words: [三叉神经, 血管性头痛, 神经性头痛, 偏头痛]
    usual: [肝]
    often: [阳亢, 经络, 血瘀, 动风, 热]
  - name: 面瘫
    en: facial palsy
    words: [面瘫, 面神经]
    usual: [经络, 外风]
    often: [痰]
  - name: 周围神经病
    en: neuropathy
    words: [神经炎, 神经痛, 神经麻痹, 神经根, 神经损, 末梢神经, 格林]
    usual: [经络]
    often: [湿, 痹阻, 血瘀, 气虚]
  - name: 脊髓病
    en: spinal cord disease
    words: [脊髓, 截瘫, 侧索硬化, 多发性硬化, 小儿麻痹, 肌营养不良, 肌萎缩, 痿证]
    usual: [肾, 筋骨]
    often: [肝, 精亏, 经络, 脾, 气虚]
  - name: 重症肌无力
    en: myasthenia
    words: [肌无力]
    usual: [脾, 气虚, 气陷]
    often: [肾]
  - name: 神经衰弱
    en: neurasthenia
    words: [神经衰弱, 安眠药, 不寐]
    usual: [心, 心神]
    often: [阴虚, 肾, 肝, 血虚]
  - name: 神经症
    en: neurosis
    words: [神经官能, 神经症, 癔病, 癔症, 植物神经, 自主神经, 抑郁症, 焦虑症, 脏躁, 梅核气]
    usual: [肝, 气滞]
    often: [心, 心神, 痰]
  - name: 精神病
    en: psychosis
    words: [精神分裂, 精神病, 精神失常, 精神异常, 狂, 癫证]
    usual: [心神, 痰]
    often: [肝, 心, 热, 气滞]
  - name: 神志不清
    en: clouded consciousness
    words: [神志不, 神识, 意识不, 不省人事, 意识丧失, 昏迷, 昏愦, 朦胧]
    usual: [心神]
    often: [心包, 气闭, 痰]
  - name: 情志刺激
    en: emotional upset
    words: [恼怒, 大怒, 发怒, 郁怒, 易怒, 暴怒, 动怒, 生气, 争吵, 郁, 不快, 不悦, 刺激, 口角, 吵架,
      所愿, 气恼, 失恋]
    usual: [肝, 气滞]
  - name: 惊吓
    en: a fright
    words: [惊吓, 受惊, 大惊, 惊恐]
    usual: [心神]
    often: [心, 胆, 肝]
  - name: 用脑过度
    en: mental strain
    words: [用脑, 思虑, 操劳, 伏案, 紧张]
    often: [心, 脾, 阴虚]
  # Joints and skin.
  - name: 风湿病
    en: rheumatism
    words: [风湿, 关节炎, 痹, 抗链]
    usual: [痹阻, 湿, 外风]
    often: [经络, 筋骨, 寒]
  - name: 类风湿
    en: rheumatoid disease
    words: [类风湿, 强直性]
    usual: [筋骨, 痹阻]
    often: [肾, 肝, 血瘀]
  - name: 痛风
    en: gout
    words: [痛风]
    usual: [湿, 热]
    often: [痹阻, 筋骨, 血瘀, 痰]
  - name: 脊柱病
    en: spinal degeneration
    words: [椎, 骨质, 骨刺, 退行性, 肥大性]
    usual: [肾, 筋骨]
    often: [经络, 肝, 血瘀, 痹阻, 腰脊]
  - name: 坐骨神经痛
    en: sciatica or frozen shoulder
    words: [坐骨, 肩周, 肩凝, 腰肌, 劳损]
    usual: [经络, 痹阻]
    often: [寒, 湿, 血瘀, 外风]
  - name: 骨髓炎
    en: osteomyelitis
    words: [骨髓炎, 骨结核, 股骨头, 骨疽]
    usual: [筋骨]
    often: [肾, 毒, 血瘀]
  - name: 关节
    en: the joints
    words: [关节, 筋骨, 筋脉]
    often: [筋骨, 经络]
  - name: 麻木
    en: numbness
    words: [麻木, 发麻]
    often: [经络]
  - name: 腰部
    en: the lower back
    words: [腰]
    usual: [肾]
    often: [腰脊]
  - name: 外伤
    en: injury
    words: [跌, 撞, 扭伤, 摔, 外伤, 挫伤, 砸, 击伤, 闪挫, 闪腰]
    usual: [血瘀]
    often: [气滞, 经络]
  - name: 手术
    en: surgery
    words: [手术, 切除, 粘连, 结扎]
    often: [血瘀, 气虚]
  - name: 红斑狼疮
    en: lupus
    words: [狼疮, 皮肌炎]
    usual: [阴虚, 毒]
    often: [肾, 血热, 热, 营血分]
  - name: 硬皮病
    en: scleroderma
    words: [硬皮]
    usual: [血瘀, 肌肤]
    often: [阳虚, 经络, 寒, 痹阻]
  - name: 白塞病
    en: Behçet's disease
    words: [白塞, 狐惑]
    usual: [湿, 热, 毒]
    often: [肝, 阴虚]
  - name: 干燥综合征
    en: Sjögren's syndrome
    words: [干燥综合]
    usual: [阴虚, 燥, 津亏]
  - name: 荨麻疹
    en: urticaria
    words: [荨麻疹, 风疹块, 瘾疹, 风团]
    usual: [外风, 肌肤]
    often: [表, 血热, 营卫不和]
  - name: 过敏
    en: allergy
    words: [过敏性]
    often: [外风]
  - name: 湿疹
    en: eczema
    words: [湿疹, 皮炎, 天疱疮]
    usual: [湿, 热, 肌肤]
    often: [外风, 血热]
  - name: 银屑病
    en: psoriasis
    words: [银屑, 牛皮癣, 红皮]
    usual: [血热, 肌肤]
    often: [燥, 外风, 血瘀, 血虚]
  - name: 带状疱疹
    en: shingles
    words: [带状疱疹, 缠腰]
    usual: [肝, 湿, 热]
    often: [毒, 胆]
  - name: 脱发
    en: hair loss
    words: [斑秃, 脱发, 全秃]
    usual: [血虚, 肾]
    often: [肝, 阴虚]
  - name: 痤疮
    en: acne or rosacea
    words: [痤疮, 酒渣, 酒糟]
    usual: [肺, 热]
    often: [胃, 血热]
  - name: 疮疡
    en: a septic sore
    words: [痈, 疔, 疖, 疽, 丹毒, 蜂窝织, 脓]
    usual: [毒, 热]
    often: [血瘀]
  - name: 皮损
    en: a skin lesion
    words: [皮肤病, 皮损, 疹, 癣, 痒, 疮]
    usual: [肌肤]
  # Women.
  - name: 功能性子宫出血
    en: dysfunctional uterine bleeding
    words: [功血, 子宫出血, 崩, 漏下]
    usual: [胞宫, 动血, 不固]
    often: [脾, 肾, 气虚]
  - name: 盆腔炎
    en: pelvic inflammation
    words: [盆腔炎, 附件炎, 阴道炎, 宫颈炎, 内膜炎]
    usual: [胞宫, 湿, 热]
    often: [血瘀, 气滞]
  - name: 癥瘕
    en: a pelvic mass or blocked tubes
    words: [肌瘤, 内膜异位, 宫外孕, 输卵管, 卵巢囊肿, 腺肌]
    usual: [胞宫, 血瘀]
    often: [气滞]
  - name: 不孕
    en: infertility
    words: [不孕, 未孕, 未育, 子宫发育, 幼稚子宫]
    usual: [胞宫, 肾]
    often: [肝]
  - name: 流产
    en: miscarriage or abortion
    words: [流产, 刮宫, 人流, 小产, 清宫, 堕胎]
    usual: [胞宫]
    often: [肾, 血瘀, 血虚]
  - name: 产后
    en: childbirth
    words: [产后, 分娩, 恶露, 新产]
    usual: [血虚]
    often: [胞宫, 气虚, 血瘀]
  - name: 经期
    en: menstruation
    words: [经期, 经行, 经来, 行经, 经水, 经前, 经潮, 月事, 经量, 带下, 子宫]
    usual: [胞宫]
  - name: 妊娠
    en: pregnancy
    words: [妊娠, 怀孕, 胎动, 胎儿]
    usual: [胞宫]
  - name: 乳腺病
    en: breast disease
    words: [乳腺, 乳房, 乳头, 乳癖]
    usual: [乳房, 肝]
    often: [气滞]
  # Head.
  - name: 咽喉病
    en: throat disease
    words: [咽炎, 喉炎, 扁桃, 声带, 乳蛾]
    usual: [咽喉]
    often: [肺, 热]
  - name: 眼底病
    en: disease of the fundus
    words: [视网膜, 视神经, 眼底, 黄斑, 白内障, 视力]
    usual: [目, 肝]
    often: [肾, 阴虚]
  - name: 外眼病
    en: disease of the outer eye
    words: [角膜, 结膜, 巩膜炎, 虹膜, 青光眼]
    usual: [目, 肝]
    often: [热, 外风]
  - name: 耳病
    en: ear disease
    words: [中耳, 听力, 鼓膜]
    usual: [耳]
    often: [肾, 肝, 胆]
  - name: 鼻病
    en: nasal disease
    words: [鼻炎, 鼻窦, 鼻渊]
    usual: [鼻, 肺]
    often: [外风]
  - name: 口腔病
    en: disease of the mouth
    words: [口腔, 牙, 龈]
    usual: [口齿]
    often: [胃]
  # Exposures and constitution.
  - name: 受凉
    en: a chill
    words: [受凉, 着凉, 受寒, 感寒, 冷水, 天冷, 寒冷, 冰, 雪, 冻]
    usual: [寒]
    often: [表]
  - name: 冬季
    en: winter
    words: [冬]
    often: [寒]
  - name: 冒雨涉水
    en: getting wet
    words: [冒雨, 淋雨, 涉水, 潮湿, 水中, 趟水, 湿地, 雨淋, 游泳, 下水]
    usual: [湿, 寒]
  - name: 受风
    en: a draught
    words: [当风, 吹风, 见风, 受风, 冒风, 风吹]
    usual: [外风]
    often: [表]
  - name: 饮酒
    en: alcohol
    words: [酒]
    usual: [湿]
    often: [热, 痰]
  - name: 体弱
    en: a weak constitution
    words: [体弱, 过劳, 虚弱, 素虚, 羸, 衰弱, 劳倦]
    usual: [气虚]
    often: [血虚]
  - name: 先天不足
    en: a weak start in life
    words: [早产, 先天, 发育不, 自幼]
    often: [肾, 精亏]
  - name: 激素
    en: steroids
    words: [激素, 强的松, 泼尼松, 地塞米松]
    often: [肾, 阴虚]
  # Single words that the reader may have passed over.
  - name: 不温
    en: coldness
    words: [不温, 欠温, 冰冷, 发凉, 怯冷, 形寒, 清冷]
    usual: [阳虚]
    often: [寒]
  - name: 灼赤
    en: burning or redness
    words: [灼, 赤]
    often: [热]
  - name: 鲜红
    en: bright red blood
    words: [鲜红]
    usual: [血热]
  - name: 瘀紫
    en: a purple colour
    words: [瘀, 紫]
    usual: [血瘀]
  - name: 痰涎
    en: phlegm or drool
    words: [痰, 涎]
    usual: [痰]
  - name: 水声
    en: a splashing sound
    words: [漉漉, 辘辘, 水声, 痰饮]
    usual: [饮]
  - name: 浮肿
    en: swelling with fluid
    words: [浮肿, 腹水, 积水, 积液]
    usual: [水停]
  - name: 腻
    en: greasiness
    words: [腻]
    often: [湿]
  - name: 溏
    en: loose stool
    words: [溏]
    usual: [脾]
