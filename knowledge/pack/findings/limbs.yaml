# Neck, back, joints and limbs.
- {name: 腰痛, en: low back pain, broader: [疼痛], source: [memory],
   synonyms: [腰疼, 腰疼痛, 腰作痛, 腰部痛, 腰部疼, 腰部疼痛, 腰部作痛, 腰背痛, 腰背疼, 腰背疼痛, 腰背作痛, 腰脊痛, 腰脊疼, 腰脊疼痛, 腰脊作痛],
   synonyms_en: [lower back pain, lumbago, lumbar pain, lbp],
   ask: 腰疼吗？, ask_en: "Does your lower back hurt?"}
- {name: 腰部冷痛, en: cold pain in the lower back, broader: [腰痛, 冷痛, 腰冷], source: [memory],
   synonyms: [腰冷痛, 腰背冷痛, 腰骶冷痛],
   ask: 腰又凉又疼吗？, ask_en: "Is your lower back cold and painful?"}
- {name: 腰部刺痛, en: stabbing pain in the lower back, broader: [腰痛, 刺痛], source: [memory],
   synonyms: [腰部痛如针刺, 腰刺痛, 腰痛如针刺, 腰背刺痛, 腰背痛如针刺, 腰骶刺痛, 腰骶痛如针刺, 腰痛如刺, 腰痛如锥],
   ask: 腰像针扎一样疼吗？, ask_en: "Is the back pain stabbing?"}
- {name: 腰部酸痛, en: aching in the lower back, broader: [腰痛, 酸痛, 腰酸], source: [memory],
   synonyms: [腰部酸疼, 腰部酸楚疼痛, 腰酸痛, 腰酸疼, 腰酸楚疼痛, 腰背酸痛, 腰背酸疼, 腰背酸楚疼痛, 腰骶酸楚疼痛, 腰酸背痛]}
- {name: 腰部隐痛, en: dull pain in the lower back, broader: [腰痛, 隐痛], source: [memory],
   synonyms: [腰部隐隐作痛, 腰隐痛, 腰隐隐作痛, 腰背隐痛, 腰背隐隐作痛, 腰骶隐痛, 腰骶隐隐作痛, 腰痛隐隐, 腰痛绵绵],
   ask: 腰是隐隐地疼吗？, ask_en: "Is the back pain dull?"}
- {name: 腰部胀痛, en: distending pain in the lower back, broader: [腰痛, 胀痛], source: [memory],
   synonyms: [腰部胀疼, 腰部胀满疼痛, 腰胀痛, 腰胀疼, 腰胀满疼痛, 腰背胀痛, 腰背胀疼, 腰背胀满疼痛, 腰骶胀痛, 腰骶胀疼, 腰骶胀满疼痛]}
- {name: 腰部重痛, en: heavy pain in the lower back, broader: [腰痛, 重痛, 腰重], source: [memory],
   synonyms: [腰部沉重疼痛, 腰重痛, 腰沉重疼痛, 腰背重痛, 腰背沉重疼痛, 腰骶重痛, 腰骶沉重疼痛]}
- {name: 腰部灼痛, en: burning pain in the lower back, broader: [腰痛, 灼痛], source: [memory],
   synonyms: [腰部灼热疼痛, 腰部热痛, 腰灼痛, 腰灼热疼痛, 腰热痛, 腰背灼痛, 腰背灼热疼痛, 腰背热痛, 腰骶灼痛, 腰骶灼热疼痛, 腰骶热痛]}
- {name: 腰酸, en: sore lower back, source: [memory],
   synonyms: [腰部酸, 腰部酸软, 腰部酸楚, 腰部酸困, 腰部酸胀, 腰部发酸, 腰背酸, 腰背酸软, 腰背酸楚, 腰背酸困, 腰背酸胀, 腰背发酸, 腰骶酸, 腰骶酸软, 腰骶酸楚, 腰骶酸困, 腰骶酸胀, 腰骶发酸, 腰脊酸, 腰脊酸软, 腰脊酸楚, 腰脊酸困, 腰脊酸胀, 腰脊发酸, 腰酸软, 腰酸楚, 腰酸困, 腰酸胀, 腰发酸, 腰困,
     腰部空虚, 腰膂酸, 腰楚, 腰俞酸楚, 腰髀酸楚],
   synonyms_en: [lumbar soreness],
   ask: 腰酸吗？, ask_en: "Is your lower back sore?"}
- {name: 膝软, en: weak knees, source: [memory],
   synonyms: [膝酸, 膝酸软, 腿软, 腿酸, 腿酸软, 两膝软, 两膝酸, 两膝酸软, 双膝软, 双膝酸, 双膝酸软, 胫软, 胫酸, 胫酸软, 足软, 足酸, 足酸软, 脚软],
   ask: 腿膝发软吗？, ask_en: "Do your knees feel weak?"}
- {name: 腰膝酸软, en: weak sore back and knees, broader: [腰酸, 膝软], source: [memory],
   synonyms: [腰膝无力, 腰膝软弱, 腰膝酸, 腰膝痿软, 腰膝酸困, 腰膝酸楚, 腰腿酸软, 腰腿无力, 腰腿软弱, 腰腿酸, 腰腿痿软, 腰腿酸困, 腰腿酸楚, 腰酸膝软, 腰酸腿软],
   synonyms_en: [sore lower back and knees, weak lower back and knees, soreness and weakness of the lower back and knees],
   ask: 腰和膝盖酸软吗？, ask_en: "Are your back and knees sore and weak?"}
- {name: 腰膝酸痛, en: aching back and knees, broader: [腰膝酸软, 腰部酸痛], source: [memory],
   synonyms: [腰膝疼痛, 腰膝酸疼, 腰腿酸痛]}
- {name: 腰冷, en: cold lower back, broader: [怕冷], source: [memory],
   synonyms: [腰部发凉, 腰部怕冷, 腰部凉, 腰部冷, 腰部发冷, 腰发凉, 腰怕冷, 腰凉, 腰发冷, 腰背发凉, 腰背怕冷, 腰背凉, 腰背冷, 腰背发冷, 腰间发凉, 腰间怕冷, 腰间凉, 腰间冷, 腰间发冷,
     如坐冷水中, 如坐冰水中, 腰如冰],
   ask: 腰发凉吗？, ask_en: "Does your lower back feel cold?"}
- {name: 腰膝酸冷, en: cold sore back and knees, broader: [腰膝酸软, 腰冷, 膝冷], source: [memory],
   synonyms: [腰膝冷痛, 腰膝发凉, 腰膝冷, 腰膝怕冷],
   ask: 腰和膝盖又酸又凉吗？, ask_en: "Are your back and knees sore and cold?"}
- {name: 背痛, en: back pain, broader: [疼痛], source: [memory],
   synonyms: [背部痛, 背部疼, 背部疼痛, 背部作痛, 后背痛, 后背疼, 后背疼痛, 后背作痛, 肩背痛, 肩背疼, 肩背疼痛, 肩背作痛, 脊背痛, 脊背疼, 脊背疼痛, 脊背作痛, 背疼, 背疼痛, 背作痛,
     背如负重],
   synonyms_en: [backache],
   ask: 后背疼吗？, ask_en: "Does your back hurt?"}
- {name: 项强, en: stiff neck, source: [memory],
   synonyms: [颈项强, 颈项强直, 颈项僵硬, 颈项强急, 颈项拘急, 颈项不舒, 颈项强痛, 项背强, 项背强直, 项背僵硬, 项背强急, 项背拘急, 项背不舒, 项背强痛, 颈部强, 颈部强直, 颈部僵硬, 颈部强急, 颈部拘急, 颈部不舒, 颈部强痛, 颈强, 颈强直, 颈僵硬, 颈强急, 颈拘急, 颈不舒, 颈强痛, 项强直, 项僵硬, 项强急, 项拘急, 项不舒, 项强痛, 脖子僵, 脖子发僵, 颈项板滞, 颈项拘紧, 颈项不利, 颈项发紧, 颈项强几几, 项背板滞, 项背拘紧, 项背不利, 项背发紧, 项背强几几, 颈项转侧不利,
     颈部抵抗, 颈有抵抗, 颈抵抗, 克氏征阳性, 项背几几,
     落枕, 不能回顾, 头不能转, 克尼格征阳性, 布氏征阳性, 脑膜刺激征阳性, 转头受限, 转头不便, 不能低头],
   synonyms_en: [neck stiffness],
   ask: 脖子发僵吗？, ask_en: "Is your neck stiff?"}
- {name: 肩痛, en: shoulder pain, broader: [关节痛], source: [memory],
   synonyms: [肩疼, 肩疼痛, 肩作痛, 肩部痛, 肩部疼, 肩部疼痛, 肩部作痛, 肩关节痛, 肩关节疼, 肩关节疼痛, 肩关节作痛, 肩臂痛, 肩臂疼, 肩臂疼痛, 肩臂作痛]}
- {name: 关节痛, en: joint pain, broader: [疼痛], source: [memory],
   synonyms: [关节疼, 关节疼痛, 关节作痛, 肢节痛, 肢节疼, 肢节疼痛, 肢节作痛, 骨节痛, 骨节疼, 骨节疼痛, 骨节作痛, 肢体关节痛, 肢体关节疼, 肢体关节疼痛, 肢体关节作痛, 四肢关节痛, 四肢关节疼, 四肢关节疼痛, 四肢关节作痛, 痹痛,
     遍体骨楚, 历节疼痛, 百节疼痛],
   synonyms_en: [arthralgia, painful joints],
   ask: 关节疼吗？, ask_en: "Do your joints hurt?"}
- {name: 关节冷痛, en: cold pain in the joints, broader: [关节痛, 冷痛, 关节冷], source: [memory],
   synonyms: [肢节冷痛, 骨节冷痛],
   ask: 关节又凉又疼吗？, ask_en: "Are the joints cold and painful?"}
- {name: 关节刺痛, en: stabbing pain in the joints, broader: [关节痛, 刺痛], source: [memory],
   synonyms: [关节痛如针刺, 肢节刺痛, 肢节痛如针刺, 骨节刺痛, 骨节痛如针刺],
   ask: 关节像针扎一样疼吗？, ask_en: "Is the joint pain stabbing?"}
- {name: 关节酸痛, en: aching in the joints, broader: [关节痛, 酸痛], source: [memory],
   synonyms: [关节酸疼, 关节酸楚疼痛, 肢节酸痛, 肢节酸疼, 肢节酸楚疼痛, 骨节酸痛, 骨节酸疼, 骨节酸楚疼痛, 关节酸楚, 关节酸困, 骨节酸楚, 骨节酸困, 肢节酸楚, 肢节酸困]}
- {name: 关节灼痛, en: burning pain in the joints, broader: [关节痛, 灼痛], source: [memory],
   synonyms: [关节灼热疼痛, 关节热痛, 肢节灼痛, 肢节灼热疼痛, 肢节热痛, 骨节灼痛, 骨节灼热疼痛, 骨节热痛, 关节灼热, 关节发热],
   ask: 关节又热又疼吗？, ask_en: "Are the joints hot and painful?"}
- {name: 关节窜痛, en: wandering pain in the joints, broader: [关节痛, 窜痛], source: [memory],
   synonyms: [关节走窜疼痛, 肢节窜痛, 肢节走窜疼痛, 骨节窜痛, 骨节走窜疼痛, 关节游走性疼痛, 关节游走疼痛, 关节疼痛游走不定],
   ask: 关节疼会换地方吗？, ask_en: "Does the pain move from joint to joint?"}
- {name: 关节重痛, en: heavy pain in the joints, broader: [关节痛, 重痛], source: [memory],
   synonyms: [关节沉重疼痛, 肢节重痛, 肢节沉重疼痛, 骨节重痛, 骨节沉重疼痛, 关节重着, 关节沉重],
   ask: 关节又沉又疼吗？, ask_en: "Are the joints heavy and painful?"}
- {name: 关节肿痛, en: swelling and pain in the joints, broader: [关节痛, 肿痛, 关节肿胀], source: [memory],
   synonyms: [关节肿胀疼痛, 肢节肿痛, 肢节肿胀疼痛, 骨节肿痛, 骨节肿胀疼痛]}
- {name: 关节剧痛, en: severe pain in the joints, broader: [关节痛, 剧痛], source: [memory],
   synonyms: [关节剧烈疼痛, 关节疼痛剧烈, 肢节剧痛, 肢节剧烈疼痛, 肢节疼痛剧烈, 骨节剧痛, 骨节剧烈疼痛, 骨节疼痛剧烈]}
- {name: 关节肿胀, en: swollen joints, kind: look, source: [memory],
   synonyms: [关节肿, 关节肿大, 关节漫肿],
   synonyms_en: [joint swelling],
   ask: 关节肿吗？, ask_en: "Are your joints swollen?"}
- {name: 关节红肿, en: red hot swollen joints, kind: look, broader: [关节肿胀, 红肿], source: [memory],
   synonyms: [关节红肿热痛, 关节红肿灼热, 关节灼热红肿, 关节红肿疼痛],
   ask: 关节红肿发热吗？, ask_en: "Are the joints red, hot and swollen?"}
- {name: 屈伸不利, en: restricted movement, source: [memory],
   synonyms: [关节活动受限, 关节活动不利, 关节屈伸不利, 肢体活动受限, 肢体屈伸不利, 活动受限, 活动不利, 不可屈伸, 不能屈伸, 难以屈伸, 功能障碍, 功能受限, 功能不便, 活动障碍, 活动不便, 屈伸受限, 足不得伸, 转动不灵, 关节不利, 屈伸不能自如,
     不能伸直, 难以伸直, 不能弯曲, 不能下蹲, 下蹲困难, 蹲起困难, 伸屈不利, 伸屈困难, 伸屈受限, 不能伸屈, 不得屈伸, 不能握拢, 活动困难, 活动不灵, 转动困难, 活动不能自如,
     活动欠灵,
     不能屈曲, 难伸, 不能伸展, 伸不直, 不得伸, 活动欠利, 活动不自如, 活动欠佳, 不能活动, 转动不利, 转动受限, 运动障碍,
     运动受限, 不能转动],
   ask: 关节屈伸费劲吗？, ask_en: "Is it hard to bend and straighten?",
   synonyms_en: [limited rom, reduced rom, decreased rom, restricted rom, limited range of motion, reduced range of motion, decreased range of motion]}
- {name: 关节僵硬, en: stiff joints, source: [memory],
   synonyms: [关节强直, 关节发僵],
   synonyms_en: [joint stiffness],
   ask: 关节发僵吗？, ask_en: "Are your joints stiff?"}
- {name: 关节畸形, en: deformed joints, kind: look, source: [memory],
   synonyms: [关节变形, 骨节变形, 骨节畸形, 指节变形, 指节畸形,
     梭形肿大, 梭状变形, 手指变形, 天鹅颈样畸形]}
- {name: 麻木, en: numbness, source: [memory],
   synonyms: [发麻, 麻木不仁, 肌肤不仁, 麻痹, 麻痹不仁,
     麻感, 麻胀, 酥麻, 木麻, 不仁, 发木, 作麻, 麻辣感],
   synonyms_en: [numb, tingling, n/t],
   ask: 有发麻的地方吗？, ask_en: "Is there any numbness?"}
- {name: 肢体麻木, en: numb limbs, broader: [麻木], source: [memory],
   synonyms: [四肢麻木, 四肢麻, 四肢发麻, 手足麻木, 手足麻, 手足发麻, 肢麻木, 肢麻, 肢发麻, 手脚麻木, 手脚麻, 手脚发麻, 上肢麻, 上肢发麻, 肢端麻木, 肢端麻, 肢端发麻, 肢体麻, 肢体发麻],
   synonyms_en: [numbness of the limbs, limb numbness],
   ask: 手脚发麻吗？, ask_en: "Are your hands or feet numb?"}
- {name: 半身不遂, en: hemiplegia, source: [memory],
   synonyms: [偏瘫, 偏枯, 左侧肢体活动不利, 左侧肢体无力, 左侧肢体瘫痪, 左侧肢体不遂, 右侧肢体活动不利, 右侧肢体无力, 右侧肢体瘫痪, 右侧肢体不遂, 一侧肢体活动不利, 一侧肢体无力, 一侧肢体瘫痪, 一侧肢体不遂, 偏侧肢体活动不利, 偏侧肢体无力, 偏侧肢体瘫痪, 偏侧肢体不遂, 肢体不遂, 半身瘫痪, 肢体不灵, 肢体偏瘫, 肢体偏枯不用,
     肢体活动不利, 偏废,
     半身不用, 半身不随, 半身偏废, 半身不能动, 半身活动不利, 半身无力, 左瘫, 右瘫, 中风偏瘫],
   synonyms_en: [hemiparesis, one-sided weakness],
   ask: 有没有一侧手脚不听使唤的情况？, ask_en: "Is one side of your body weak?"}
- {name: 肢体痿软, en: flaccid limbs, source: [memory],
   synonyms: [筋脉弛缓, 肢体筋脉弛缓,
     肢体痿软无力, 肢体痿弱, 肢体痿弱无力, 肢体软弱, 肢体软弱无力, 肢体瘫软, 肢体瘫软无力, 肢体痿废, 肢体痿废无力, 四肢痿软, 四肢痿软无力, 四肢痿弱, 四肢痿弱无力, 四肢软弱, 四肢软弱无力, 四肢瘫软, 四肢瘫软无力, 四肢痿废, 四肢痿废无力, 下肢痿软, 下肢痿软无力, 下肢痿弱, 下肢痿弱无力, 下肢软弱, 下肢软弱无力, 下肢瘫软, 下肢瘫软无力, 下肢痿废, 下肢痿废无力, 两足痿软, 两足痿软无力, 两足痿弱, 两足痿弱无力, 两足软弱, 两足软弱无力, 两足瘫软, 两足瘫软无力, 两足痿废, 两足痿废无力, 手足痿软, 手足痿软无力, 手足痿弱, 手足痿弱无力, 手足软弱, 手足软弱无力, 手足瘫软, 手足瘫软无力, 手足痿废, 手足痿废无力, 痿软, 筋骨痿软, 足痿, 下肢痿, 痿躄, 足不任地, 足不任身, 足难任地, 足废不能用,
     四肢不收, 纵缓不收, 弛缓不收, 足软不能行,
     痿弱, 萎软, 痿证, 瘫软, 软弱不能行],
   ask: 有没有手脚软得使不上劲的情况？, ask_en: "Are your limbs too limp to use?"}
- {name: 下肢无力, en: weak legs, source: [memory],
   synonyms: [双下肢无力, 双下肢乏力, 两腿无力, 两腿乏力, 双腿无力, 双腿乏力, 腿无力, 腿乏力, 腿脚无力, 腿脚乏力, 行走无力, 行走乏力, 步履无力, 步履乏力, 下肢乏力,
     蹲下起不来, 腿抬不起来],
   synonyms_en: [leg weakness],
   ask: 腿发软吗？, ask_en: "Are your legs weak?"}
- {name: 抽搐, en: convulsions, source: [memory],
   synonyms: [四肢抽搐, 四肢抽动, 四肢搐搦, 手足抽搐, 手足抽动, 手足搐搦, 肢体抽搐, 肢体抽动, 肢体搐搦, 惊厥, 抽风, 瘛疭, 痉厥, 搐搦, 手足微搐, 肢体抽掣, 惊风,
     发痉,
     搐, 抽掣, 抽搦, 发搐, 惊搐, 作搐, 动风, 惊痫, 发惊, 全身抽搐, 全身抽动],
   synonyms_en: [convulsion],
   ask: 抽搐过吗？, ask_en: "Have there been convulsions?"}
- {name: 震颤, en: tremor, source: [memory],
   synonyms: [手足震颤, 手足颤动, 手足颤抖, 手足颤, 手足抖, 肢体震颤, 肢体颤动, 肢体颤抖, 肢体颤, 肢体抖, 四肢震颤, 四肢颤动, 四肢颤抖, 四肢颤, 四肢抖, 双手颤, 颤动, 颤抖, 肢颤, 振颤, 振摇, 振掉,
     发抖, 全身颤抖, 身颤,
     抖动, 战抖, 哆嗦, 震抖, 颤摇, 掉摇, 两手扑动],
   synonyms_en: [trembling, tremors],
   ask: 手脚发抖吗？, ask_en: "Do your hands or limbs shake?"}
- {name: 拘挛, en: cramped limbs, source: [memory],
   synonyms: [筋脉拘急, 筋脉拘挛, 筋脉挛急, 肢体拘急, 肢体拘挛, 肢体挛急, 四肢拘急, 四肢拘挛, 四肢挛急, 挛急, 拘急, 痉挛, 筋挛, 筋脉牵掣,
     挛缩, 蜷曲, 拘缩, 筋急, 屈而不伸, 屈不能伸, 握而不伸, 握拳不开, 筋缩],
   synonyms_en: [spasm, spasms],
   ask: 筋发紧、难伸开吗？, ask_en: "Do your limbs feel tight and cramped?"}
- {name: 手足蠕动, en: writhing of hands and feet, kind: look, source: [memory],
   synonyms: [手指蠕动, 手指微作蠕动]}
- {name: 角弓反张, en: opisthotonos, kind: look, broader: [抽搐], source: [memory],
   synonyms: [反张, 项背反张, 背反张, 身体后仰, 头向后仰, 颈项后仰]}
- {name: 牙关紧闭, en: clenched jaw, kind: look, source: [memory],
   synonyms: [口噤, 口噤不开, 牙关紧急,
     咬紧牙关, 牙关不开, 口不能开, 口不能张, 噤口, 口紧, 牙关拘急, 牙关紧, 牙关微紧, 牙关稍紧]}
- {name: 两目上视, en: upturned eyes, kind: look, source: [memory],
   synonyms: [双目上视, 双目上翻, 双目上吊, 两眼上视, 两眼上翻, 两眼上吊, 目睛上视, 目睛上翻, 目睛上吊, 目睛上窜, 两目上吊, 目直上窜, 目视上窜,
     天吊, 翻白眼, 目上视, 眼上翻]}
- {name: 步履不稳, en: unsteady gait, source: [memory],
   synonyms: [行走不稳, 步态不稳, 走路不稳, 步履蹒跚, 步履不正, 行步不正, 行步不稳, 容易跌跤, 走路摇晃, 行走摇晃, 步行不稳, 摇晃不稳, 如醉酒状, 醉汉步态,
     蹒跚, 踉跄, 东倒西歪, 易跌倒, 易摔倒, 共济失调, 行路如醉, 行如醉酒, 容易跌倒, 容易摔倒, 走路身体晃动, 闭目则欲倒,
     闭眼则站不稳, 闭目即倒],
   ask: 走路发飘、摇晃吗？, ask_en: "Are you unsteady on your feet?"}
- {name: 足跟痛, en: heel pain, broader: [疼痛], source: [memory],
   synonyms: [足跟疼, 足跟疼痛, 足跟作痛, 脚跟痛, 脚跟疼, 脚跟疼痛, 脚跟作痛, 脚后跟痛, 脚后跟疼, 脚后跟疼痛, 脚后跟作痛],
   ask: 脚后跟疼吗？, ask_en: "Do your heels hurt?"}
- {name: 爪甲不荣, en: pale lustreless nails, kind: look, source: [memory],
   synonyms: [爪甲色淡, 爪甲淡白, 爪甲苍白, 爪甲无华, 指甲色淡, 指甲淡白, 指甲苍白, 指甲无华, 甲色淡, 甲淡白, 甲苍白, 甲无华, 爪甲色白],
   synonyms_en: [pale nails],
   ask: 指甲颜色淡、缺少光泽吗？, ask_en: "Are your nails pale and dull?"}
- {name: 颈痛, en: neck pain, broader: [疼痛], source: [memory],
   synonyms: [颈疼, 颈疼痛, 颈作痛, 颈部痛, 颈部疼, 颈部疼痛, 颈部作痛, 颈项痛, 颈项疼, 颈项疼痛, 颈项作痛, 项痛, 项疼, 项疼痛, 项作痛, 颈肩痛, 颈肩疼, 颈肩疼痛, 颈肩作痛, 项背痛, 项背疼, 项背疼痛, 项背作痛, 脖子痛, 脖子疼, 脖子疼痛, 脖子作痛, 颈项酸痛, 颈部酸痛, 颈肩酸痛, 脖子酸, 颈项酸, 颈部酸,
     颈部不适]}
- {name: 颈软, en: floppy neck, kind: look, broader: [肌肉松软], source: [memory],
   synonyms: [头项软弱, 头项无力, 头项软, 颈项软弱, 颈项无力, 颈项软, 头倾, 头不能抬, 抬头无力, 头不能举, 抬头费劲,
     抬头费力, 抬头困难]}
- {name: 肩背酸痛, en: aching shoulders and back, broader: [背痛, 酸痛], source: [memory],
   synonyms: [背部酸痛, 背部酸困, 背部酸楚, 背部酸, 背部沉, 背酸痛, 背酸困, 背酸楚, 背酸, 背沉, 肩背酸困, 肩背酸楚, 肩背酸, 肩背沉, 后背酸痛, 后背酸困, 后背酸楚, 后背酸, 后背沉]}
- {name: 肩不能举, en: inability to raise the arm, broader: [屈伸不利], source: [memory],
   synonyms: [肩抬举困难, 肩不能抬举, 肩活动受限, 上肢抬举困难, 上肢不能抬举, 上肢活动受限, 手臂抬举困难, 手臂不能抬举, 手臂活动受限, 抬举困难, 抬举受限, 两臂不举, 手不能举,
     上举受限, 不能上举, 不能抬举, 臂不能举, 举臂困难, 上举困难],
   synonyms_en: [unable to raise arm, can't raise the arm, cannot raise the arm, frozen shoulder]}
- {name: 上肢痛, en: arm pain, broader: [肢体疼痛], source: [memory],
   synonyms: [上肢疼, 上肢疼痛, 上肢作痛, 手臂痛, 手臂疼, 手臂疼痛, 手臂作痛, 臂痛, 臂疼, 臂疼痛, 臂作痛, 肘痛, 肘疼, 肘疼痛, 肘作痛, 前臂痛, 前臂疼, 前臂疼痛, 前臂作痛]}
- {name: 下肢痛, en: leg pain, broader: [肢体疼痛], source: [memory],
   synonyms: [下肢疼, 下肢疼痛, 下肢作痛, 腿痛, 腿疼, 腿疼痛, 腿作痛, 小腿痛, 小腿疼, 小腿疼痛, 小腿作痛, 大腿痛, 大腿疼, 大腿疼痛, 大腿作痛, 双下肢痛, 双下肢疼, 双下肢疼痛, 双下肢作痛, 腿部痛, 腿部疼, 腿部疼痛, 腿部作痛, 胫痛, 胫疼, 胫疼痛, 胫作痛, 下肢酸痛, 下肢酸楚, 下肢胀痛, 腿酸痛, 腿酸楚, 腿胀痛]}
- {name: 肢体疼痛, en: limb pain, broader: [身痛], source: [memory],
   synonyms: [四肢痛, 四肢疼, 四肢疼痛, 四肢作痛, 肢体痛, 肢体疼, 肢体作痛, 患肢痛, 患肢疼, 患肢疼痛, 患肢作痛, 肢痛]}
- {name: 腰腿痛, en: pain of back and leg, broader: [腰痛, 下肢痛], source: [memory],
   synonyms: [腰腿疼, 腰腿疼痛, 腰痛连腿, 腰痛牵引下肢, 坐骨神经痛],
   synonyms_en: [sciatica, sciatic pain]}
- {name: 膝痛, en: knee pain, broader: [关节痛], source: [memory],
   synonyms: [膝疼, 膝疼痛, 膝作痛, 膝关节痛, 膝关节疼, 膝关节疼痛, 膝关节作痛, 膝部痛, 膝部疼, 膝部疼痛, 膝部作痛, 膝盖痛, 膝盖疼, 膝盖疼痛, 膝盖作痛, 双膝痛, 双膝疼, 双膝疼痛, 双膝作痛]}
- {name: 髋痛, en: hip pain, broader: [关节痛], source: [memory],
   synonyms: [髋疼痛, 髋部痛, 髋部疼痛, 髋关节痛, 髋关节疼痛]}
- {name: 足痛, en: foot pain, broader: [肢体疼痛], source: [memory],
   synonyms: [足疼痛, 脚痛, 脚疼痛, 足底痛, 足底疼痛, 足趾痛, 足趾疼痛, 踝痛, 踝疼痛, 踝关节痛, 踝关节疼痛, 足部痛, 足部疼痛]}
- {name: 手指关节痛, en: finger joint pain, broader: [关节痛], source: [memory],
   synonyms: [手指痛, 手指疼痛, 指痛, 指疼痛, 腕痛, 腕疼痛, 指关节痛, 指关节疼痛, 腕关节痛, 腕关节疼痛, 小关节痛, 小关节疼痛]}
- {name: 骨痛, en: bone pain, broader: [疼痛], source: [memory],
   synonyms: [骨骼疼痛, 骨中痛]}
- {name: 尾骶痛, en: coccygeal pain, broader: [疼痛], source: [memory],
   synonyms: [骶尾部疼痛, 骶尾部痛, 尾骨疼痛, 尾骨痛, 骶部疼痛, 骶部痛]}
- {name: 腰重, en: heavy lower back, broader: [重着], source: [memory],
   synonyms: [腰部重着, 腰部沉重, 腰部重, 腰重着, 腰沉重, 腰脊重着, 腰脊沉重, 腰脊重, 如坐水中, 腰重如带五千钱, 腰背重滞, 腰如带五千钱],
   ask: 腰发沉吗？, ask_en: "Does your lower back feel heavy?"}
- {name: 腰痛如折, en: breaking back pain, broader: [腰痛], source: [memory],
   synonyms: [腰酸如折, 腰如折,
     腰痛欲折, 腰似折, 腰痛如断, 腰像断了, 腰如欲折]}
- {name: 转侧不利, en: difficulty turning or bending, broader: [屈伸不利], source: [memory],
   synonyms: [俯仰不利, 俯仰不便, 俯仰困难, 俯仰受限, 转侧不便, 转侧困难, 转侧受限, 不能转侧, 不能俯仰, 难以转侧, 难以俯仰, 腰直不起来, 直不起腰, 腰不能直, 不能直腰,
     不能弯腰, 难以弯腰, 弯腰困难, 弯腰受限, 翻身困难, 不能翻身, 腰难伸直, 不能挺直, 弯不下腰, 翻身需人帮, 翻身要人帮],
   ask: 弯腰翻身费劲吗？, ask_en: "Is it hard to bend or turn over?"}
- {name: 脊柱强直, en: rigid spine, broader: [关节僵硬], source: [memory],
   synonyms: [脊背强直, 脊背僵硬, 脊背板硬, 腰脊强直, 腰脊僵硬, 腰脊板硬, 腰背强直, 腰背僵硬, 腰背板硬, 腰部强直, 腰部僵硬, 腰部板硬, 脊柱僵硬]}
- {name: 驼背, en: stooped back, kind: look, source: [memory],
   synonyms: [形体伛偻, 伛偻, 龟背, 背曲, 脊柱弯曲, 脊柱后凸, 胸椎后凸, 背驼,
     脊柱侧弯, 脊柱畸形, 背高如龟, 弯腰驼背]}
- {name: 关节积液, en: joint effusion, kind: look, broader: [关节肿胀], source: [memory]}
- {name: 关节弹响, en: clicking joints, kind: sound, source: [memory],
   synonyms: [关节摩擦音, 关节作响, 屈伸有声]}
- {name: 痛风石, en: tophi, kind: look, broader: [结节], source: [memory],
   synonyms: [痛风结节]}
- {name: 下肢沉重, en: heavy legs, broader: [身重, 肢体困重], source: [memory],
   synonyms: [下肢困重, 下肢沉, 下肢发沉, 下肢酸沉, 下肢酸重, 下肢重着, 两腿困重, 两腿沉, 两腿发沉, 两腿沉重, 两腿酸沉, 两腿酸重, 两腿重着, 双腿困重, 双腿沉, 双腿发沉, 双腿沉重, 双腿酸沉, 双腿酸重, 双腿重着, 腿困重, 腿沉, 腿发沉, 腿沉重, 腿酸沉, 腿酸重, 腿重着, 双下肢困重, 双下肢沉, 双下肢发沉, 双下肢沉重, 双下肢酸沉, 双下肢酸重, 双下肢重着],
   ask: 腿发沉吗？, ask_en: "Do your legs feel heavy?"}
- {name: 肢体酸胀, en: aching distended limbs, broader: [酸痛], source: [memory],
   synonyms: [四肢酸胀, 四肢发胀, 四肢酸困, 下肢酸胀, 下肢发胀, 下肢酸困, 肢体发胀, 肢体酸困]}
- {name: 偏身麻木, en: numbness of one side, broader: [肢体麻木], source: [memory],
   synonyms: [半身麻木, 一侧肢体麻木, 左侧肢体麻木, 右侧肢体麻木],
   ask: 半边身子发麻吗？, ask_en: "Is one side of your body numb?"}
- {name: 肌肤麻木, en: numb skin, broader: [麻木], source: [memory],
   synonyms: [皮肤麻木, 皮肤感觉减退, 肌肤感觉减退, 局部麻木, 局部感觉减退, 感觉减退, 感觉迟钝, 感觉异常, 顽麻, 触觉减弱, 知觉迟钝, 痛觉减退, 痛觉迟钝, 知觉减退,
     触觉减退, 不知痛痒, 感觉消失, 痛觉消失,
     不知冷热, 掐之不觉, 感觉障碍, 知觉消失]}
- {name: 蚁行感, en: crawling sensation, broader: [麻木], source: [memory],
   synonyms: [如蚁行, 如虫行, 虫行感,
     如虫爬, 虫爬感, 蚁走感, 如蚁走, 如蚁爬, 如有虫行, 如有蚁行]}
- {name: 瘫痪, en: paralysis, broader: [肢体痿软], source: [memory],
   synonyms: [肢体瘫痪, 肢体不用, 四肢瘫痪, 四肢不用, 下肢瘫痪, 下肢不用, 截瘫, 软瘫, 痿废不用, 痿废, 肢体软瘫,
     瘫, 痿瘫, 瘫废, 偏废不用, 不能动弹, 动弹不得, 不能自主运动]}
- {name: 肌肉萎缩, en: muscle wasting, kind: look, source: [memory],
   synonyms: [肌肉瘦削萎缩, 肌肉消脱, 肌肉渐脱, 肌萎, 大肉渐脱,
     肉脱, 肌肉枯萎, 肌肉消削, 大肉削脱, 肌肉松弛萎缩]}
- {name: 肢体强直, en: rigid limbs, broader: [拘挛], source: [memory],
   synonyms: [肢体僵硬, 肢体强急, 肢体强痉, 肢体僵直, 四肢僵硬, 四肢强急, 四肢强痉, 四肢僵直, 四肢强直, 肌肉僵硬, 肌肉强急, 肌肉强痉, 肌肉僵直, 肌肉强直, 肌张力增高,
     肌张力高, 肌张力增强, 肌张力增大, 身体僵直, 全身僵硬, 全身强直]}
- {name: 肌肉瞤动, en: muscle twitching, source: [memory],
   synonyms: [筋惕肉瞤, 肌肉跳动, 肌肉抽动, 身跳动, 身瞤动, 身抽动, 肉跳, 肉瞤, 瞤动,
     筋惕, 肉惕, 筋跳, 筋脉跳动, 肌肉颤动, 肌束颤动],
   ask: 肌肉会自己跳动吗？, ask_en: "Do your muscles twitch?"}
- {name: 转筋, en: calf cramp, broader: [拘挛], source: [memory],
   synonyms: [小腿抽筋, 小腿转筋, 小腿痉挛, 腿肚抽筋, 腿肚转筋, 腿肚痉挛, 腿抽筋, 腿转筋, 腿痉挛, 下肢抽筋, 下肢转筋, 下肢痉挛, 抽筋],
   synonyms_en: [leg cramps],
   ask: 小腿抽筋吗？, ask_en: "Do you get calf cramps?"}
- {name: 握力减退, en: weak grip, source: [memory],
   synonyms: [持物不稳, 持物无力, 握物不稳, 握物无力, 上肢无力, 上肢乏力, 手无力, 手乏力, 手不能持物, 不能持物, 手不能握, 不能握物, 不能握拳, 握拳无力, 握物易落,
     持物易落, 不能端碗, 不能持筷, 不能执笔, 握物不牢, 持筷落地, 手中物落地, 手中东西掉落, 手中筷落]}
- {name: 动作笨拙, en: clumsiness, kind: look, source: [memory],
   synonyms: [动作不灵, 动作不协调, 行为拙笨, 行为笨拙, 两手笨拙]}
- {name: 步履艰难, en: difficulty walking, source: [memory],
   synonyms: [行走困难, 行走不便, 行走不利, 行走艰难, 步履困难, 步履不便, 步履不利, 步行困难, 步行不便, 步行不利, 步行艰难, 不能行走, 不能站立, 跛行, 不便步履, 不良于行, 行步艰难,
     不能任地, 足不能行, 不能步履, 不能步行, 不能走路, 不能自行行走, 步履拖拉, 扶杖而行, 需扶杖, 寸步难行, 举步艰难, 举步维艰, 足不能立, 足不能着地, 不能着地, 不能落地,
     行动不便, 不能行动, 不能下地, 不能久行, 不耐行走, 难以行走, 难以站立, 扶杖, 拄拐, 扶拐, 扶墙而行, 需人扶持, 需搀扶, 搀扶,
     由人背, 抬来, 一瘸一拐, 不能迈步, 拖步, 上楼困难, 上楼须扶栏],
   synonyms_en: [trouble walking]}
- {name: 间歇性跛行, en: intermittent claudication, broader: [步履艰难], source: [memory],
   synonyms: [间歇跛行],
   ask: 走一段路就腿疼，歇一歇又能走吗？, ask_en: "Does walking bring on leg pain that goes with rest?"}
- {name: 慌张步态, en: shuffling gait, kind: look, broader: [步履不稳], source: [memory],
   synonyms: [小碎步, 小碎步态, 前冲步, 前冲步态, 走路小步]}
- {name: 不宁腿, en: restless legs, source: [memory],
   synonyms: [双腿不宁, 双腿无处安放, 下肢不宁, 下肢无处安放]}
- {name: 抽搐无力, en: feeble convulsions, kind: look, broader: [抽搐], source: [memory],
   synonyms: [抽搐时作时止, 抽搐缓慢, 搐搦时作时止, 搐搦缓慢]}
- {name: 抽搐有力, en: forceful convulsions, kind: look, broader: [抽搐], source: [memory],
   synonyms: [抽搐剧烈, 抽搐频繁]}
- {name: 肢端青紫, en: blue fingers or toes, kind: look, source: [memory],
   synonyms: [指端青紫, 指端紫暗, 指端发绀, 指端紫绀, 趾端青紫, 趾端紫暗, 趾端发绀, 趾端紫绀, 手足青紫, 手足紫暗, 手足发绀, 手足紫绀, 四肢青紫, 四肢紫暗, 四肢发绀, 四肢紫绀, 肢端紫暗, 肢端发绀, 肢端紫绀, 爪甲青紫, 爪甲紫暗, 爪甲发绀, 爪甲紫绀, 指甲青紫, 指甲紫暗, 指甲发绀, 指甲紫绀]}
- {name: 肢端苍白, en: white fingers or toes, kind: look, source: [memory],
   synonyms: [指端发白, 指端苍白, 趾端发白, 趾端苍白, 手指发白, 手指苍白, 肢端发白]}
- {name: 肢端坏死, en: gangrene, kind: look, broader: [溃疡], source: [memory],
   synonyms: [趾端坏死, 趾发黑, 趾坏死, 趾坏疽, 指端坏死, 指发黑, 指坏死, 指坏疽, 足趾端坏死, 足趾发黑, 足趾坏死, 足趾坏疽, 坏疽, 干黑坏死, 干性坏疽]}
- {name: 爪甲脆裂, en: brittle nails, kind: look, broader: [爪甲不荣], source: [memory],
   synonyms: [指甲脆薄, 指甲干枯, 指甲易断, 指甲枯脆, 指甲瘪枯, 指甲变脆, 爪甲脆薄, 爪甲干枯, 爪甲易断, 爪甲枯脆, 爪甲瘪枯, 爪甲变脆, 爪甲枯槁, 爪甲扁平, 反甲, 匙状甲,
     指甲脆, 指甲薄]}
- {name: 爪甲增厚, en: thickened nails, kind: look, source: [memory],
   synonyms: [指甲增厚, 指甲变形, 指甲增厚变形, 趾甲增厚, 趾甲变形, 趾甲增厚变形, 灰指甲]}
- {name: 杵状指, en: finger clubbing, kind: look, source: [memory],
   synonyms: [粗大如鼓槌, 指端如鼓槌]}
- {name: 螺瘪, en: wrinkled fingertips, kind: look, source: [memory],
   synonyms: [指螺干瘪, 指螺皱瘪]}
- {name: 趺阳脉弱, en: weak foot pulse, kind: touch, source: [memory],
   synonyms: [趺阳脉减弱, 趺阳脉消失, 足背动脉搏动减弱, 足背动脉搏动消失, 足背动脉搏动微弱, 足背动脉搏动弱,
     足背动脉摸不到, 足背动脉消失, 趺阳脉搏动减弱, 趺阳脉搏动消失]}
- {name: 条索状物, en: palpable cord, kind: touch, source: [memory],
   synonyms: [条索状肿块, 条索状硬结, 硬索, 索状物]}
- {name: 骨折, en: fracture, kind: look, broader: [外伤], source: [memory],
   synonyms: [骨擦音, 骨擦感]}
- {name: 血肿, en: haematoma, kind: look, broader: [肿胀, 紫斑], source: [memory],
   synonyms: [瘀肿, 局部青紫肿胀, 青紫肿胀]}
- {name: 关节隐痛, en: dull pain in the joints, broader: [关节痛, 隐痛], source: [memory],
   synonyms: [关节隐隐作痛]}
- {name: 脊背冷痛, en: cold pain along the spine, broader: [背痛, 冷痛], source: [memory],
   synonyms: [背部冷痛, 背冷痛]}
- {name: 肢端疼痛, en: pain in fingers or toes, broader: [肢体疼痛], source: [memory],
   synonyms: [趾痛, 趾疼痛, 趾端痛, 趾端疼痛, 指端痛, 指端疼痛]}
- {name: 下肢红肿, en: red swollen leg, kind: look, broader: [红肿], source: [memory],
   synonyms: [小腿红肿, 小腿焮红, 足部红肿, 足部焮红, 患肢红肿, 患肢焮红]}
- {name: 腰部灼热, en: heat in the lower back, broader: [灼热], source: [memory],
   synonyms: [腰热, 腰部发热]}
- {name: 不自主运动, en: involuntary movements, kind: look, source: [memory],
   synonyms: [不自主舞蹈样动作, 舞蹈样动作, 手足乱动, 手舞足蹈,
     手足舞动, 不由自主地动, 手足扰动]}
- {name: 死骨, en: sequestrum, kind: look, source: [memory],
   synonyms: [死骨排出, 死骨形成]}
- {name: 晨僵, en: morning stiffness, broader: [关节僵硬], source: [memory],
   synonyms: [晨起僵硬, 晨起关节僵硬],
   ask: 早上起来关节发僵吗？, ask_en: "Are your joints stiff on waking?",
   synonyms_en: [stiff in the am, stiff in the morning, am stiffness]}
- {name: 上肢麻木, en: numb arms or hands, broader: [肢体麻木], source: [memory],
   synonyms: [手指麻木, 手指麻, 手指发麻, 手麻木, 手麻, 手发麻, 双手麻木, 双手麻, 双手发麻, 手臂麻木, 手臂麻, 手臂发麻, 指端麻木, 指端麻, 指端发麻, 指麻木, 指麻, 指发麻]}
- {name: 下肢麻木, en: numb legs or feet, broader: [肢体麻木], source: [memory],
   synonyms: [下肢麻, 下肢发麻, 足麻木, 足麻, 足发麻, 腿麻木, 腿麻, 腿发麻, 双足麻木, 双足麻, 双足发麻, 脚麻木, 脚麻, 脚发麻, 足趾麻木, 足趾麻, 足趾发麻, 双下肢麻木, 双下肢麻, 双下肢发麻]}
- {name: 手颤, en: hand tremor, broader: [震颤], source: [memory],
   synonyms: [手震颤, 手颤动, 手颤抖, 手抖, 手发抖, 双手震颤, 双手颤动, 双手颤抖, 双手抖, 双手发抖, 手指震颤, 手指颤动, 手指颤抖, 手指抖, 手指发抖, 两手震颤, 两手颤动, 两手颤抖, 两手抖, 两手发抖,
     手震]}
- {name: 手足拘挛, en: clawed hands and feet, broader: [拘挛], source: [memory],
   synonyms: [手足拘急, 手足挛急, 手足挛缩, 手指拘急, 手指挛急, 手指挛缩, 手指拘挛, 鸡爪风, 鸡爪样, 手如鸡爪]}
- {name: 腰骶痛, en: lumbosacral pain, broader: [腰痛], source: [memory],
   synonyms: [腰骶疼, 腰骶疼痛, 腰骶作痛, 腰骶部痛, 腰骶部疼, 腰骶部疼痛, 腰骶部作痛]}
- {name: 腰骶酸痛, en: lumbosacral ache, broader: [腰骶痛, 腰部酸痛], source: [memory],
   synonyms: [腰骶部酸痛, 腰骶酸疼]}
- {name: 腰部空痛, en: hollow low back pain, broader: [腰痛, 空痛], source: [memory],
   synonyms: [腰空痛]}
- {name: 膝肿, en: swollen knee, kind: look, broader: [关节肿胀], source: [memory],
   synonyms: [膝关节肿胀, 膝关节肿大, 膝关节肿, 膝部肿胀, 膝部肿大, 膝部肿, 膝盖肿胀, 膝盖肿大, 膝盖肿, 鹤膝]}
- {name: 足趾红肿, en: red swollen toe, kind: look, broader: [关节红肿], source: [memory],
   synonyms: [跖趾关节红肿, 跖趾关节红肿热痛, 跖趾关节肿痛, 大脚趾红肿, 大脚趾红肿热痛, 大脚趾肿痛, 拇趾红肿, 拇趾红肿热痛, 拇趾肿痛]}
- {name: 足下垂, en: foot drop, kind: look, broader: [肢体痿软], source: [memory]}
- {name: 眼睑无力, en: fatigable eyelids, broader: [眼睑下垂], source: [memory],
   synonyms: [睁眼无力]}
- {name: 下肢青筋, en: varicose veins, kind: look, broader: [青筋暴露], source: [memory],
   synonyms: [下肢静脉曲张, 下肢青筋暴露, 下肢青筋迂曲, 小腿静脉曲张, 小腿青筋暴露, 小腿青筋迂曲]}
- {name: 直腿抬高受限, en: limited straight-leg raising, kind: touch, source: [memory],
   synonyms: [直腿抬高试验阳性]}
- {name: 小腿溃疡, en: leg ulcer, kind: look, broader: [溃疡], source: [memory],
   synonyms: [下肢溃疡, 胫部溃疡, 臁疮,
     小腿溃烂, 小腿内侧溃烂, 小腿内侧溃疡, 外臁溃疡, 内臁溃疡]}
- {name: 单侧下肢肿痛, en: one swollen painful leg, broader: [下肢痛, 肿胀], source: [memory],
   synonyms: [一侧下肢肿胀, 一侧下肢肿痛, 一侧下肢肿胀疼痛, 一侧小腿肿胀, 一侧小腿肿痛, 一侧小腿肿胀疼痛, 单侧下肢肿胀, 单侧下肢肿胀疼痛, 单侧小腿肿胀, 单侧小腿肿痛, 单侧小腿肿胀疼痛,
     左下肢粗肿, 右下肢粗肿, 患肢粗肿]}
- {name: 肌力减退, en: reduced muscle power, kind: touch, source: [memory],
   synonyms: [肌力下降, 肌力减弱, 肌力差, 肌力降低],
   synonyms_en: [muscle weakness]}
- {name: 反射亢进, en: brisk reflexes, kind: touch, source: [memory],
   synonyms: [腱反射亢进, 膝反射亢进, 巴氏征阳性, 巴彬斯基征阳性, 病理反射阳性, 病理征阳性,
     巴宾斯基征阳性, 踝阵挛, 霍夫曼征阳性]}
- {name: 反射减弱, en: diminished reflexes, kind: touch, source: [memory],
   synonyms: [腱反射减弱, 腱反射消失, 膝反射减弱, 膝反射消失, 反射消失, 反射迟钝]}
- {name: 臀痛, en: buttock pain, broader: [疼痛], source: [memory],
   synonyms: [臀疼],
   synonyms_en: [gluteal pain]}
