# Parts of the body. What can be said of each is learnt from the findings; `signs` adds to that.
- name: 头
  words: [头部, 脑袋, 脑, 头脑, 头颅, 全头, 满头, head, 头中, 头内, 脑部, 脑中, 脑内]
  signs:
    头痛 闷痛: [闷痛]
    头昏: [闷, muzzy, foggy, fuzzy]
- name: 头顶
  words: [巅顶, 颠顶, 巅, 顶部, vertex]
  within: [头]
- name: 前额
  words: [额, 额部, 额头, 眉棱骨, 眉心, forehead, 额前, 印堂, 眉棱, frontal]
  within: [头]
- name: 后头
  words: [后脑, 枕部, 后枕, 后枕部, 后脑勺, occiput, 脑后, 头后部, 枕后, occipital]
  within: [头]
- name: 头侧
  words: [颞部, 颞侧, 太阳穴, 两颞, 偏头, temples, 两侧太阳穴, 头角, 额角, 两鬓, temporal, temple]
  within: [头]
  signs:
    偏头痛: [痛]
- name: 头目
  both: [头, 目]
- name: 头面
  both: [头, 面]
- name: 头身
  both: [头, 身]
- name: 头项
  words: [头颈]
  both: [头, 颈]
- name: 头发
  words: [发质, 毛发, 须发, hair]
  signs:
    脱发: [脱落, 稀疏, 脱, 稀少, 易落, thinning, falling out]
    毛发干枯: [干, 枯, 枯黄, 焦枯, 无华, brittle]
- name: 面
  words: [面色, 面部, 脸, 脸色, 颜面, 面容, 面颊, 脸部, 气色, 满面, face, complexion, 面庞, 颜容, 容颜, 脸面, 面上, facial]
  follows: true
  signs:
    面色晦暗: [暗, 黄暗, 灰, 灰暗, 青灰, 灰滞]
    面红: [红, 暗红]
    面色苍白: [灰白, 惨白]
    面色无华: [无华, 淡]
    面浮: [肿, 浮肿]
    面色萎黄: [黄]
- name: 颧
  words: [两颧, 颧部, 两颊, 双颧, 颊, cheeks]
  within: [面]
  signs:
    颧红: [红]
- name: 面目
  both: [面, 目]
- name: 目
  words: [眼, 眼睛, 双眼, 两眼, 两目, 双目, 眼部, 眼目, 眼球, 目睛, 双目睛, 眼眦, 目眦, 白睛, 巩膜, 结膜, 眼珠,
    目珠, 眼白, eye, eyes, 眼内, 目中, 眼中, 眼角, 目窍]
  signs:
    目黄: [黄]
    目赤: [红]
    目涩: [干, 涩]
    神情呆滞: [呆滞, 发直]
    目窠凹陷: [凹陷, 深陷, 内陷, 下陷, 凹]
    眼睑浮肿: [肿, 浮肿]
- name: 眼睑
  words: [眼胞, 眼皮, 目胞, 胞睑, 上睑, 下睑, 睑, 眼泡, 目窠, 眼窝, 眼眶, eyelid, eyelids, 目眶, 眼周, 眶周, 目下, 眼下, 睑胞]
  within: [目]
  signs:
    目窠凹陷: [下陷, 凹陷, 深陷, 内陷, 凹]
    眼睑跳动: [抽搐, 跳动]
- name: 视力
  words: [视物, 视, 目视, 看东西, vision]
  signs:
    视物模糊: [差, 减退, 不清, 欠清, 昏花, 昏]
    失明: [丧失]
- name: 耳
  words: [耳部, 耳内, 耳中, 耳朵, 两耳, 耳道, 外耳道, ear, ears, 耳窍, 耳廓, 耳根, 耳后, 耳底, 双耳]
  signs:
    耳闷: [闷, 塞, 胀, 堵闷]
    耳流脓: [脓性分泌物, 流水, 溢脓, 流黄水]
- name: 听力
  words: [听觉, hearing]
  signs:
    耳聋: [差, 减退, 损失, 丧失]
- name: 鼻
  words: [鼻部, 鼻腔, 鼻孔, 鼻子, 鼻内, 鼻中, nose, 鼻窍, 鼻头, 鼻翼, 鼻梁, sinus, sinuses, nasal]
  signs:
    鼻衄: [出血]
    鼻塞: [塞, 不通, 不畅]
    流黄涕: [yellow mucus, green mucus]
    流清涕: [clear mucus, watery mucus]
- name: 鼻甲
  words: [下鼻甲, 中鼻甲]
  within: [鼻]
  signs:
    鼻甲肿大: [肿, 肥大]
- name: 鼻黏膜
  words: [鼻粘膜, 鼻腔黏膜, 鼻腔粘膜]
  within: [鼻]
- name: 口
  words: [口中, 嘴, 口内, 口腔, 嘴里, 口里, 嘴巴, 口舌, mouth]
  signs:
    舌麻: [麻木]
    口黏: [腻, 黏]
    口疮: [溃烂, 溃疡, 生疮, 溃面, 破溃, 起泡, 溃点]
- name: 唇
  words: [口唇, 嘴唇, 唇色, 唇周, 唇部, 唇口, lips]
  signs:
    舌麻: [麻木]
    唇淡: [白, 淡, 苍白, 无华]
    唇紫: [暗, 紫, 青]
- name: 咽
  words: [咽喉, 喉, 咽部, 喉咙, 嗓子, 喉间, 喉中, 喉部, 咽中, 咽峡, 咽腔, 喉头, throat, 咽关, 咽嗌, 咽门, 咽后壁, 咽粘膜, 咽黏膜, 咽壁, 咽内, 喉内,
    咽腭弓]
  signs:
    咽红: [红]
    咽喉肿痛: [肿, 浮肿]
    咽喉不利: [胀, 不适, 紧]
- name: 扁桃体
  words: [喉核, 乳蛾, 扁桃腺, tonsils]
  within: [咽]
  signs:
    扁桃体肿大: [肿, 大, 红肿]
- name: 牙
  words: [齿, 牙齿, teeth, tooth]
- name: 牙龈
  words: [齿龈, 龈, 牙床, gums]
  within: [牙]
- name: 颈
  words: [颈部, 项, 颈项, 脖子, 项背, 后颈, 项部, 颈椎, neck]
  signs:
    项强: [僵硬, 强, 拘急, 紧, 抵抗, 抵抗感]
    颈痛: [酸]
- name: 肩
  words: [肩部, 肩膀, 肩关节, 肩胛, 肩臂, shoulder, shoulders]
  within: [关节]
  signs:
    肩痛: [痛]
    关节僵硬: [紧]
- name: 肩背
  both: [肩, 背]
- name: 背
  words: [背部, 后背, 脊背, 背心, 背脊, back]
  signs:
    背痛: [胀, 酸, 重]
- name: 胸
  words: [胸部, 胸中, 胸口, 胸膈, 前胸, 胸前, 胸膺, 胸骨后, 胸廓, 膈, 胸内, chest, 胸次, 胸宇, 胸臆, 膺, 胸间, 胸腔内, 膻中]
  signs:
    胸闷: [闷, 胀, 痞, 不适, 塞, 紧]
    胸中灼热: [热]
    胸痛彻背: [痛引背, 痛连背, 痛及背]
- name: 心
  words: [心中, 心里, 心前区, 心胸, 心区, 心脏, 心内, 心头]
  within: [胸]
  signs:
    心烦: [烦, 烦闷]
    心中空虚: [空虚]
    胸闷: [闷, 紧]
    心脏扩大: [扩大, 增大]
- name: 心率
  words: [心跳, 心律, heartbeat]
  signs:
    心动过缓: [缓慢, 减慢, 慢]
    心悸: [快, 加快, 加速, 过速]
    心跳间歇: [不齐, 不整, 不规则]
- name: 胁
  words: [肋骨下方, 胁肋, 胁部, 胁下, 肋, 两胁, 胁肋部, 肋部, 季肋, 肋下, 肝区, 肋间, 季胁, 季肋部,
    hypochondrium, flank, ribs, 胁间, 胁腋, 肝部, 脾区, 肋弓下, 两肋, hypochondrial, hypochondriac, rib-side, rib side,
    ribcage, rib cage, costal, subcostal, flanks]
  signs:
    胁胀: [胀, 闷, 不适, 痞]
    胁痛 压痛: [压痛]
- name: 胸胁
  words: [胸肋]
  both: [胸, 胁]
- name: 胃脘
  words: [胃, 脘, 胃部, 脘部, 胃脘部, 上腹, 上腹部, 心下, 剑突下, 剑下, 中脘, 胃中, 脘中, 心口, 心窝, 胃区,
    中上腹, 上脘, stomach, epigastrium, epigastric, 脘次, 脘间, 胃口处, 胃内, 胃腑, 脘宇, 心窝部, 心口窝, 胃院, stomach duct,
    upper abdomen, upper abdominal]
  signs:
    脘痞: [闷, 痞, 塞]
    胃脘灼热: [热]
    胃冷: [冷]
- name: 腹
  words: [腹部, 肚子, 腹中, 肚腹, 大腹, 全腹, 腹内, 肚, 腹壁, abdomen, abdominal, belly, 腹笥, 腹间, 满腹, 中腹, 中腹部, 肚中,
    tummy]
  signs:
    腹胀: [膨隆, 膨大, 胀大, 闷, 痞]
    腹部硬满: [硬, 胀硬]
    腹肌紧张: [紧]
    腹部包块: [肿块, 硬块, 包块, 痞块, 积块]
- name: 脘腹
  words: [胃腹]
  both: [胃脘, 腹]
- name: 小腹
  words: [下腹, 下腹部, 小腹部, 小肚子, 脐下, lower abdomen, lower abdominal, lower belly, suprapubic, hypogastric,
    hypogastrium]
  within: [腹]
- name: 少腹
  words: [少腹部]
  within: [小腹, 腹]
- name: 脐腹
  words: [脐周, 脐部, 绕脐, 脐, 脐旁, 肚脐]
  within: [腹]
- name: 腰
  words: [腰部, 腰骶, 腰脊, 腰间, 腰背, 腰际, 腰骶部, 腰背部, 腰椎, 肾区, 腰府, lower back, low back, lumbar, 腰眼, 腰肌, 腰胯, 腰尻, 腰髋,
    后腰, 两腰, lumbus, loins, sacrum]
  signs:
    腰酸: [酸, 软, 无力]
- name: 腰膝
  words: [lumbus and knees, low back and knees, lower back and knees, back and knees]
  both: [腰, 膝]
- name: 腰腿
  both: [腰, 下肢]
- name: 关节
  words: [骨节, 肢节, 诸关节, 各关节, 大小关节, 小关节, 腕, 踝, 肘, 腕关节, 踝关节, 肘关节, 指关节, 趾关节,
    joint, joints]
  within: [肢体]
  signs:
    屈伸不利: [不灵, 活动受限, 活动不利, 不能活动, 不能动, 不能动弹]
    关节窜痛: [疼痛游走, 游走不定]
- name: 膝
  words: [膝盖, 膝部, 膝关节, 两膝, knee, knees]
  within: [关节, 下肢]
  signs:
    膝软: [软, 酸, 无力]
- name: 肢体
  words: [四肢, 肢, 手足, 手脚, 四末, 肢端, 肢末, 肌肉, 筋脉, 半身, limb, limbs, extremities, hands and feet, 四支, 肢躯, 肢身, 筋骨,
    经筋, muscle, muscles, arms and legs]
  signs:
    肢体痿软: [瘫软, 痿]
    半身不遂: [活动不利, 活动不灵, 活动欠利, 活动欠灵活, 不遂, 瘫]
    肢倦: [无力, 软, 酸]
    身重: [重]
    肢肿: [肿, 浮肿]
    肢冷: [冷]
    拘挛: [拘急]
    转筋: [cramps, cramp, cramping, 抽筋]
    瘫痪: [不能活动, 不能动, 不能动弹, 不能抬起, 不能自主活动, 失用]
- name: 上肢
  words: [手臂, 臂, 胳膊, 前臂, 上臂, arm, arms]
  within: [肢体]
- name: 手
  words: [手指, 手部, 十指, 指端, 指尖, hand, hands, fingers, 手背, 手腕, 拇指, 指头, finger, wrist, wrists]
  within: [上肢, 肢体]
- name: 下肢
  words: [腿, 腿部, 小腿, 大腿, 两腿, 胫, 足胫, 腿脚, 下半身, leg, legs, 两胫, 股部, 胫部, 腓肠肌, 腿肚, 小腿肚, 膝下, 膝以下, calf, calves,
    thigh, thighs, lower limbs]
  within: [肢体]
  signs:
    下肢水肿: [肿, 浮肿]
    下肢无力: [软, 无力]
    肢体酸软: [酸]
    下肢水肿 按之凹陷: [凹陷性水肿, 凹陷性浮肿, 指凹性水肿, 可凹性水肿, pitting edema, pitting oedema]
    转筋: [cramps, cramp, cramping, 抽筋]
- name: 足
  words: [脚, 足部, 足背, 脚踝, 足踝, 足趾, 脚趾, 跗, 足跗, foot, feet, ankles, 两足, 足尖, 趾, 趾端, 足踝部, 踝部, ankle, toes]
  within: [下肢, 肢体]
  signs:
    下肢无力: [无力]
    肢体酸软: [酸]
- name: 足跟
  words: [脚跟, 脚后跟, heel, heels]
  within: [足]
- name: 手足心
  words: [手心, 足心, 脚心, 手脚心, 掌心, 手掌, 足底, palms, soles]
  within: [肢体]
  signs:
    手足心热: [热]
    手足汗出: [汗出]
- name: 爪甲
  words: [指甲, 甲床, 趾甲, nails]
  signs:
    爪甲不荣: [白, 苍白, 无华]
    肢端青紫: [紫, 青]
- name: 身
  words: [全身, 周身, 浑身, 身体, 遍身, 一身, 通身, 遍体, 满身, 躯体, body]
  signs:
    身痛: [痛, 酸]
    发热: [热]
    身重: [重]
    怕冷: [冷]
    全身水肿: [肿, 浮肿]
    身黄: [黄]
    乏力: [软, 无力]
    体虚: [虚弱]
    全身不适: [不适]
- name: 形体
  words: [形容, 体形, 体型, 形, 体态, 体质, 体格, 体, 素体, 禀赋]
  signs:
    肥胖: [胖]
    消瘦: [瘦, 憔悴]
    体虚: [虚弱, 差, 不足]
- name: 体重
  words: [体质量, weight]
  signs:
    消瘦: [减退, 减轻, 少]
- name: 皮肤
  words: [肌肤, 皮, 肤, 肤色, 皮色, skin]
  signs:
    身黄: [黄]
    皮肤干燥: [干, 粗糙]
    瘙痒: [痒]
    红斑: [红]
    皮肤灼热: [热]
    水肿: [浮肿]
- name: 皮疹
  words: [疹, 皮损, 疹色, 疹子, 斑色, rash]
  follows: true
  signs:
    疹色鲜红: [红]
    疹色紫暗: [暗, 紫]
    疹色淡: [淡]
- name: 乳房
  words: [乳, 双乳, 两乳, 乳部, 乳腺, breast, breasts, 两乳房]
  signs:
    乳房胀痛: [胀]
- name: 肛门
  words: [肛, 肛周, 肛内, 肛缘, 肛部, 肛口, anus, 肛旁, 肛口处, 魄门, 后阴, anal]
  signs:
    肛门坠胀: [坠, 胀]
    痔核脱出: [肿物脱出, 肿物外脱]
- name: 外阴
  words: [阴部, 阴户, 阴中, 前阴, vulva]
- name: 阴囊
  words: [scrotum]
- name: 睾丸
  words: [testicle, testicles]
- name: 肿块
  words: [包块, 肿物, 结块, lump, mass]
- name: 指纹
  words: [食指络脉, 指纹色]
- name: 右下腹
  words: [右下腹部, 麦氏点, rlq]
  within: [小腹, 腹]
- name: 左下腹
  words: [左下腹部, llq]
  within: [小腹, 腹]
- name: 右上腹
  words: [右上腹部, 胆囊区, ruq]
  within: [胃脘, 腹]
- name: 臀
  words: [臀部, buttock, buttocks]
  within: [下肢, 肢体]
- name: 髋
  words: [髋部, 髋关节, 胯, 胯部, hip, hips]
  within: [关节]
- name: 肝脏
  signs:
    肝大: [肿, 增大, 大, 可触及, 可扪及, 能触及]
- name: 脾脏
  signs:
    脾大: [肿, 增大, 大, 可触及, 可扪及, 能触及]
- name: 淋巴结
  words: [淋巴腺, lymph nodes, 颈淋巴结, 颈部淋巴结, 颌下淋巴结]
  signs:
    淋巴结肿大: [肿, 增大, 可触及, 可扪及]
- name: 甲状腺
  words: [thyroid]
  signs:
    颈前肿大: [肿, 增大, 大]
- name: 心界
  words: [心影, 心浊音界]
  signs:
    心脏扩大: [扩大, 增大]
- name: 阴茎
  words: [龟头, 茎中, penis]
- name: 会阴
  words: [会阴部, perineum, perineal]
