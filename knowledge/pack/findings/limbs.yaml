# Neck, back, joints and limbs.
- {name: 腰痛, en: low back pain, broader: [疼痛], source: [memory],
   synonyms: [腰疼, 腰疼痛, 腰作痛, 腰部痛, 腰部疼, 腰部疼痛, 腰部作痛, 腰背痛, 腰背疼, 腰背疼痛, 腰背作痛, 腰脊痛, 腰脊疼, 腰脊疼痛, 腰脊作痛, 腰骶痛, 腰骶疼, 腰骶疼痛, 腰骶作痛, 腰骶部痛, 腰骶部疼, 腰骶部疼痛, 腰骶部作痛]}
- {name: 腰部冷痛, en: cold pain in the lower back, broader: [腰痛, 冷痛], source: [memory],
   synonyms: [腰冷痛, 腰背冷痛, 腰骶冷痛]}
- {name: 腰部刺痛, en: stabbing pain in the lower back, broader: [腰痛, 刺痛], source: [memory],
   synonyms: [腰部痛如针刺, 腰刺痛, 腰痛如针刺, 腰背刺痛, 腰背痛如针刺, 腰骶刺痛, 腰骶痛如针刺]}
- {name: 腰部酸痛, en: aching in the lower back, broader: [腰痛, 酸痛, 腰酸], source: [memory],
   synonyms: [腰部酸疼, 腰部酸楚疼痛, 腰酸痛, 腰酸疼, 腰酸楚疼痛, 腰背酸痛, 腰背酸疼, 腰背酸楚疼痛, 腰骶酸痛, 腰骶酸疼, 腰骶酸楚疼痛, 腰酸背痛]}
- {name: 腰部隐痛, en: dull pain in the lower back, broader: [腰痛, 隐痛], source: [memory],
   synonyms: [腰部隐隐作痛, 腰隐痛, 腰隐隐作痛, 腰背隐痛, 腰背隐隐作痛, 腰骶隐痛, 腰骶隐隐作痛]}
- {name: 腰部胀痛, en: distending pain in the lower back, broader: [腰痛, 胀痛], source: [memory],
   synonyms: [腰部胀疼, 腰部胀满疼痛, 腰胀痛, 腰胀疼, 腰胀满疼痛, 腰背胀痛, 腰背胀疼, 腰背胀满疼痛, 腰骶胀痛, 腰骶胀疼, 腰骶胀满疼痛]}
- {name: 腰部重痛, en: heavy pain in the lower back, broader: [腰痛, 重痛], source: [memory],
   synonyms: [腰部沉重疼痛, 腰重痛, 腰沉重疼痛, 腰背重痛, 腰背沉重疼痛, 腰骶重痛, 腰骶沉重疼痛]}
- {name: 腰部灼痛, en: burning pain in the lower back, broader: [腰痛, 灼痛], source: [memory],
   synonyms: [腰部灼热疼痛, 腰部热痛, 腰灼痛, 腰灼热疼痛, 腰热痛, 腰背灼痛, 腰背灼热疼痛, 腰背热痛, 腰骶灼痛, 腰骶灼热疼痛, 腰骶热痛]}
- {name: 腰酸, en: sore lower back, source: [memory],
   synonyms: [腰部酸, 腰部酸软, 腰部酸楚, 腰部酸困, 腰部酸胀, 腰部发酸, 腰背酸, 腰背酸软, 腰背酸楚, 腰背酸困, 腰背酸胀, 腰背发酸, 腰骶酸, 腰骶酸软, 腰骶酸楚, 腰骶酸困, 腰骶酸胀, 腰骶发酸, 腰脊酸, 腰脊酸软, 腰脊酸楚, 腰脊酸困, 腰脊酸胀, 腰脊发酸, 腰酸软, 腰酸楚, 腰酸困, 腰酸胀, 腰发酸, 腰困]}
- {name: 膝软, en: weak knees, source: [memory],
   synonyms: [膝酸, 膝酸软, 腿软, 腿酸, 腿酸软, 两膝软, 两膝酸, 两膝酸软, 双膝软, 双膝酸, 双膝酸软, 胫软, 胫酸, 胫酸软, 足软, 足酸, 足酸软]}
- {name: 腰膝酸软, en: weak sore back and knees, broader: [腰酸, 膝软], source: [memory],
   synonyms: [腰膝无力, 腰膝软弱, 腰膝酸, 腰膝痿软, 腰膝酸困, 腰膝酸楚, 腰腿酸软, 腰腿无力, 腰腿软弱, 腰腿酸, 腰腿痿软, 腰腿酸困, 腰腿酸楚, 腰酸膝软, 腰酸腿软]}
- {name: 腰膝酸痛, en: aching back and knees, broader: [腰膝酸软, 腰部酸痛], source: [memory],
   synonyms: [腰膝疼痛, 腰膝酸疼, 腰腿酸痛]}
- {name: 腰冷, en: cold lower back, source: [memory],
   synonyms: [腰部发凉, 腰部怕冷, 腰部凉, 腰部冷, 腰部发冷, 腰发凉, 腰怕冷, 腰凉, 腰发冷, 腰背发凉, 腰背怕冷, 腰背凉, 腰背冷, 腰背发冷, 腰间发凉, 腰间怕冷, 腰间凉, 腰间冷, 腰间发冷]}
- {name: 腰膝酸冷, en: cold sore back and knees, broader: [腰膝酸软, 腰冷], source: [memory],
   synonyms: [腰膝冷痛, 腰膝发凉, 腰膝冷, 腰膝怕冷]}
- {name: 背痛, en: back pain, broader: [疼痛], source: [memory],
   synonyms: [背部痛, 背部疼, 背部疼痛, 背部作痛, 后背痛, 后背疼, 后背疼痛, 后背作痛, 肩背痛, 肩背疼, 肩背疼痛, 肩背作痛, 脊背痛, 脊背疼, 脊背疼痛, 脊背作痛, 背疼, 背疼痛, 背作痛]}
- {name: 项强, en: stiff neck, source: [memory],
   synonyms: [颈项强, 颈项强直, 颈项僵硬, 颈项强急, 颈项拘急, 颈项不舒, 颈项强痛, 项背强, 项背强直, 项背僵硬, 项背强急, 项背拘急, 项背不舒, 项背强痛, 颈部强, 颈部强直, 颈部僵硬, 颈部强急, 颈部拘急, 颈部不舒, 颈部强痛, 颈强, 颈强直, 颈僵硬, 颈强急, 颈拘急, 颈不舒, 颈强痛, 项强直, 项僵硬, 项强急, 项拘急, 项不舒, 项强痛, 脖子僵, 脖子发僵]}
- {name: 肩痛, en: shoulder pain, broader: [关节痛], source: [memory],
   synonyms: [肩疼, 肩疼痛, 肩作痛, 肩部痛, 肩部疼, 肩部疼痛, 肩部作痛, 肩关节痛, 肩关节疼, 肩关节疼痛, 肩关节作痛, 肩臂痛, 肩臂疼, 肩臂疼痛, 肩臂作痛]}
- {name: 关节痛, en: joint pain, broader: [疼痛], source: [memory],
   synonyms: [关节疼, 关节疼痛, 关节作痛, 肢节痛, 肢节疼, 肢节疼痛, 肢节作痛, 骨节痛, 骨节疼, 骨节疼痛, 骨节作痛, 肢体关节痛, 肢体关节疼, 肢体关节疼痛, 肢体关节作痛, 四肢关节痛, 四肢关节疼, 四肢关节疼痛, 四肢关节作痛, 痹痛]}
- {name: 关节冷痛, en: cold pain in the joints, broader: [关节痛, 冷痛], source: [memory],
   synonyms: [肢节冷痛, 骨节冷痛]}
- {name: 关节刺痛, en: stabbing pain in the joints, broader: [关节痛, 刺痛], source: [memory],
   synonyms: [关节痛如针刺, 肢节刺痛, 肢节痛如针刺, 骨节刺痛, 骨节痛如针刺]}
- {name: 关节酸痛, en: aching in the joints, broader: [关节痛, 酸痛], source: [memory],
   synonyms: [关节酸疼, 关节酸楚疼痛, 肢节酸痛, 肢节酸疼, 肢节酸楚疼痛, 骨节酸痛, 骨节酸疼, 骨节酸楚疼痛]}
- {name: 关节灼痛, en: burning pain in the joints, broader: [关节痛, 灼痛], source: [memory],
   synonyms: [关节灼热疼痛, 关节热痛, 肢节灼痛, 肢节灼热疼痛, 肢节热痛, 骨节灼痛, 骨节灼热疼痛, 骨节热痛]}
- {name: 关节窜痛, en: wandering pain in the joints, broader: [关节痛, 窜痛], source: [memory],
   synonyms: [关节走窜疼痛, 肢节窜痛, 肢节走窜疼痛, 骨节窜痛, 骨节走窜疼痛, 关节游走性疼痛, 关节游走疼痛, 关节疼痛游走不定]}
- {name: 关节重痛, en: heavy pain in the joints, broader: [关节痛, 重痛], source: [memory],
   synonyms: [关节沉重疼痛, 肢节重痛, 肢节沉重疼痛, 骨节重痛, 骨节沉重疼痛]}
- {name: 关节肿痛, en: swelling and pain in the joints, broader: [关节痛, 肿痛, 关节肿胀], source: [memory],
   synonyms: [关节肿胀疼痛, 肢节肿痛, 肢节肿胀疼痛, 骨节肿痛, 骨节肿胀疼痛]}
- {name: 关节剧痛, en: severe pain in the joints, broader: [关节痛, 剧痛], source: [memory],
   synonyms: [关节剧烈疼痛, 关节疼痛剧烈, 肢节剧痛, 肢节剧烈疼痛, 肢节疼痛剧烈, 骨节剧痛, 骨节剧烈疼痛, 骨节疼痛剧烈]}
- {name: 关节肿胀, en: swollen joints, kind: look, source: [memory],
   synonyms: [关节肿, 关节肿大, 关节漫肿]}
- {name: 关节红肿, en: red hot swollen joints, kind: look, broader: [关节肿胀, 红肿], source: [memory],
   synonyms: [关节红肿热痛, 关节红肿灼热, 关节灼热红肿, 关节红肿疼痛]}
- {name: 屈伸不利, en: restricted movement, source: [memory],
   synonyms: [关节活动受限, 关节活动不利, 关节屈伸不利, 肢体活动受限, 肢体活动不利, 肢体屈伸不利, 活动受限, 活动不利, 不可屈伸, 不能屈伸, 难以屈伸]}
- {name: 关节僵硬, en: stiff joints, source: [memory],
   synonyms: [晨僵, 关节强直, 关节发僵]}
- {name: 关节畸形, en: deformed joints, kind: look, source: [memory],
   synonyms: [关节变形]}
- {name: 麻木, en: numbness, source: [memory],
   synonyms: [发麻, 麻木不仁, 肌肤不仁]}
- {name: 肢体麻木, en: numb limbs, broader: [麻木], source: [memory],
   synonyms: [四肢麻木, 四肢麻, 四肢发麻, 手足麻木, 手足麻, 手足发麻, 手指麻木, 手指麻, 手指发麻, 肢麻木, 肢麻, 肢发麻, 手麻木, 手麻, 手发麻, 手脚麻木, 手脚麻, 手脚发麻, 下肢麻木, 下肢麻, 下肢发麻, 上肢麻木, 上肢麻, 上肢发麻, 足麻木, 足麻, 足发麻, 腿麻木, 腿麻, 腿发麻, 肢端麻木, 肢端麻, 肢端发麻, 肢体麻, 肢体发麻]}
- {name: 半身不遂, en: hemiplegia, source: [memory],
   synonyms: [偏瘫, 偏枯, 左侧肢体活动不利, 左侧肢体无力, 左侧肢体瘫痪, 左侧肢体不遂, 右侧肢体活动不利, 右侧肢体无力, 右侧肢体瘫痪, 右侧肢体不遂, 一侧肢体活动不利, 一侧肢体无力, 一侧肢体瘫痪, 一侧肢体不遂, 偏侧肢体活动不利, 偏侧肢体无力, 偏侧肢体瘫痪, 偏侧肢体不遂, 肢体不遂]}
- {name: 肢体痿软, en: flaccid limbs, source: [memory],
   synonyms: [肢体痿软无力, 肢体痿弱, 肢体痿弱无力, 肢体软弱, 肢体软弱无力, 肢体瘫软, 肢体瘫软无力, 肢体痿废, 肢体痿废无力, 四肢痿软, 四肢痿软无力, 四肢痿弱, 四肢痿弱无力, 四肢软弱, 四肢软弱无力, 四肢瘫软, 四肢瘫软无力, 四肢痿废, 四肢痿废无力, 下肢痿软, 下肢痿软无力, 下肢痿弱, 下肢痿弱无力, 下肢软弱, 下肢软弱无力, 下肢瘫软, 下肢瘫软无力, 下肢痿废, 下肢痿废无力, 两足痿软, 两足痿软无力, 两足痿弱, 两足痿弱无力, 两足软弱, 两足软弱无力, 两足瘫软, 两足瘫软无力, 两足痿废, 两足痿废无力, 手足痿软, 手足痿软无力, 手足痿弱, 手足痿弱无力, 手足软弱, 手足软弱无力, 手足瘫软, 手足瘫软无力, 手足痿废, 手足痿废无力, 痿软]}
- {name: 下肢无力, en: weak legs, source: [memory],
   synonyms: [双下肢无力, 双下肢乏力, 两腿无力, 两腿乏力, 双腿无力, 双腿乏力, 腿无力, 腿乏力, 腿脚无力, 腿脚乏力, 行走无力, 行走乏力, 步履无力, 步履乏力, 下肢乏力]}
- {name: 抽搐, en: convulsions, source: [memory],
   synonyms: [四肢抽搐, 四肢抽动, 四肢搐搦, 手足抽搐, 手足抽动, 手足搐搦, 肢体抽搐, 肢体抽动, 肢体搐搦, 惊厥, 抽风, 瘛疭, 痉厥, 搐搦]}
- {name: 震颤, en: tremor, source: [memory],
   synonyms: [手足震颤, 手足颤动, 手足颤抖, 手足颤, 手足抖, 肢体震颤, 肢体颤动, 肢体颤抖, 肢体颤, 肢体抖, 手震颤, 手颤动, 手颤抖, 手颤, 手抖, 四肢震颤, 四肢颤动, 四肢颤抖, 四肢颤, 四肢抖, 双手震颤, 双手颤动, 双手颤抖, 双手颤, 双手抖, 颤动, 颤抖, 肢颤]}
- {name: 拘挛, en: cramped limbs, source: [memory],
   synonyms: [筋脉拘急, 筋脉拘挛, 筋脉挛急, 肢体拘急, 肢体拘挛, 肢体挛急, 四肢拘急, 四肢拘挛, 四肢挛急, 手足拘急, 手足拘挛, 手足挛急, 挛急, 拘急, 痉挛]}
- {name: 手足蠕动, en: writhing of hands and feet, kind: look, source: [memory],
   synonyms: [手指蠕动]}
- {name: 角弓反张, en: opisthotonos, kind: look, broader: [抽搐], source: [memory]}
- {name: 牙关紧闭, en: clenched jaw, kind: look, source: [memory],
   synonyms: [口噤, 口噤不开, 牙关紧急]}
- {name: 两目上视, en: upturned eyes, kind: look, source: [memory],
   synonyms: [双目上视, 双目上翻, 双目上吊, 两眼上视, 两眼上翻, 两眼上吊, 目睛上视, 目睛上翻, 目睛上吊, 目睛上窜]}
- {name: 步履不稳, en: unsteady gait, source: [memory],
   synonyms: [行走不稳, 步态不稳, 走路不稳, 步履蹒跚, 步履不正]}
- {name: 足跟痛, en: heel pain, broader: [疼痛], source: [memory],
   synonyms: [足跟疼, 足跟疼痛, 足跟作痛, 脚跟痛, 脚跟疼, 脚跟疼痛, 脚跟作痛, 脚后跟痛, 脚后跟疼, 脚后跟疼痛, 脚后跟作痛]}
- {name: 爪甲不荣, en: pale lustreless nails, kind: look, source: [memory],
   synonyms: [爪甲色淡, 爪甲淡白, 爪甲苍白, 爪甲无华, 指甲色淡, 指甲淡白, 指甲苍白, 指甲无华, 甲色淡, 甲淡白, 甲苍白, 甲无华]}
