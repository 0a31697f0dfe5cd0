# Head and face.
- {name: 头痛, en: headache, broader: [疼痛], source: [memory],
   synonyms: [头疼, 头部疼痛, 头疼痛, 头闷痛],
   synonyms_en: [headaches, head pain, ha, cephalgia, headachy],
   ask: 头疼吗？, ask_en: "Do you have a headache?"}
- {name: 头胀痛, en: distending pain in the head, broader: [头痛, 胀痛, 头胀], source: [memory],
   synonyms: [头胀疼, 头胀满疼痛, 头部胀痛, 头部胀疼, 头部胀满疼痛, 头目胀痛, 头痛而胀, 头痛作胀, 头痛且胀, 头额胀痛, 头脑胀痛],
   synonyms_en: [distending headache],
   ask: 头是胀着疼吗？, ask_en: "Is the headache bursting?"}
- {name: 头刺痛, en: stabbing pain in the head, broader: [头痛, 刺痛], source: [memory],
   synonyms: [头痛如针刺, 头部刺痛, 头部痛如针刺, 头痛如刺, 头痛如锥刺],
   synonyms_en: [stabbing headache],
   ask: 头像针扎一样疼吗？, ask_en: "Is the headache stabbing?"}
- {name: 头隐痛, en: dull pain in the head, broader: [头痛, 隐痛], source: [memory],
   synonyms: [头隐隐作痛, 头部隐痛, 头部隐隐作痛, 头痛隐隐, 头痛绵绵],
   synonyms_en: [dull headache],
   ask: 头是隐隐地疼吗？, ask_en: "Is the headache dull?"}
- {name: 头冷痛, en: cold pain in the head, broader: [头痛, 冷痛], source: [memory],
   synonyms: [头部冷痛]}
- {name: 头灼痛, en: burning pain in the head, broader: [头痛, 灼痛], source: [memory],
   synonyms: [头灼热疼痛, 头热痛, 头部灼痛, 头部灼热疼痛, 头部热痛]}
- {name: 头空痛, en: empty pain in the head, broader: [头痛, 空痛, 头空], source: [memory],
   synonyms: [头部空痛, 头痛且空, 头痛而空],
   ask: 头疼时觉得脑子发空吗？, ask_en: "Does your head feel empty when it aches?"}
- {name: 头掣痛, en: pulling pain in the head, broader: [头痛, 掣痛], source: [memory],
   synonyms: [头抽痛, 头部掣痛, 头部抽痛, 头筋抽掣, 头筋跳痛, 头筋跳突, 头筋突起],
   ask: 头是一抽一抽地疼吗？, ask_en: "Is the headache pulling?"}
- {name: 头剧痛, en: severe pain in the head, broader: [头痛, 剧痛], source: [memory],
   synonyms: [头剧烈疼痛, 头疼痛剧烈, 头部剧痛, 头部剧烈疼痛, 头部疼痛剧烈, 头痛剧烈, 头痛如裂, 头痛欲裂, 头痛如劈]}
- {name: 头重痛, en: heavy pain in the head, broader: [头痛, 重痛, 头重], source: [memory],
   synonyms: [头沉重疼痛, 头部重痛, 头部沉重疼痛, 头昏痛, 头痛昏蒙]}
- {name: 头跳痛, en: throbbing pain in the head, broader: [头痛, 跳痛], source: [memory],
   synonyms: [头部跳痛]}
- {name: 偏头痛, en: one-sided headache, broader: [头痛], source: [memory],
   synonyms: [两侧头痛, 一侧头痛, 颞部头痛, 颞侧头痛, 偏侧头痛, 左侧头痛, 右侧头痛, 太阳穴痛, 太阳穴疼, 太阳穴疼痛, 太阳穴作痛, 颞部痛, 颞部疼, 颞部疼痛, 颞部作痛, 两颞痛, 两颞疼, 两颞疼痛, 两颞作痛],
   synonyms_en: [migraine, temporal headache, temporal ha, unilateral headache],
   ask: 疼在头的一侧或太阳穴吗？, ask_en: "Is the pain at the side of the head?"}
- {name: 巅顶痛, en: vertex headache, broader: [头痛], source: [memory],
   synonyms: [巅顶疼, 巅顶疼痛, 巅顶作痛, 头顶痛, 头顶疼, 头顶疼痛, 头顶作痛, 颠顶痛, 颠顶疼, 颠顶疼痛, 颠顶作痛, 巅顶头痛],
   ask: 头顶疼吗？, ask_en: "Is the pain on top of the head?",
   synonyms_en: [vertical headache, vertex ha]}
- {name: 前额痛, en: frontal headache, broader: [头痛], source: [memory],
   synonyms: [前额疼, 前额疼痛, 前额作痛, 额头痛, 额头疼, 额头疼痛, 额头作痛, 额部痛, 额部疼, 额部疼痛, 额部作痛, 前额头痛],
   ask: 前额疼吗？, ask_en: "Is the pain in the forehead?",
   synonyms_en: [frontal ha, sinus headache]}
- {name: 后头痛, en: occipital headache, broader: [头痛], source: [memory],
   synonyms: [后枕部痛, 后枕部疼, 后枕部疼痛, 后枕部作痛, 枕部痛, 枕部疼, 枕部疼痛, 枕部作痛, 后脑痛, 后脑疼, 后脑疼痛, 后脑作痛, 头痛连项, 头项强痛, 痛连项背, 头痛连及项背],
   ask: 后脑勺疼吗？, ask_en: "Is the pain at the back of the head?",
   synonyms_en: [occipital ha]}
- {name: 头晕, en: dizziness, source: [memory],
   synonyms: [眩晕, 头眩, 头目眩晕, 头目昏眩, 头目晕眩, 晕眩, 昏眩, 发晕, 头部眩晕, 脑转, 头旋, 头晕眩, 眩冒, 昏晕, 脑子晕,
     眩, 头晕眼黑, 掉眩, 眩运, 冒眩, 郁冒, 头昏眩],
   synonyms_en: [dizzy, lightheaded, light-headed, lightheadedness, giddiness],
   ask: 头晕吗？, ask_en: "Do you feel dizzy?"}
- {name: 头昏, en: muzzy head, broader: [头晕], source: [memory],
   synonyms: [头昏沉, 头脑昏沉, 头昏蒙, 头目不清, 头脑不清, 头蒙, 头懵, 昏沉, 昏昏沉沉, 头闷, 头发蒙, 头脑不清醒, 头目不爽, 头脑发木,
     迷迷糊糊],
   synonyms_en: [brain fog, foggy head, muzziness, foggy-headed, mental fog, clouded head, fuzzy head,
     foggy],
   ask: 头昏沉沉的吗？, ask_en: "Does your head feel foggy?"}
- {name: 视物旋转, en: spinning vertigo, broader: [头晕], source: [memory],
   synonyms: [天旋地转, 如坐舟车, 旋转感, 旋转不定,
     房屋旋转, 景物旋转, 屋转, 物转, 如坐舟船, 如乘舟车, 如坐车船, 身体荡漾, 如在舟中, 天摇地动, 天翻地覆, 自身旋转],
   synonyms_en: [vertigo],
   ask: 晕的时候觉得天旋地转吗？, ask_en: "Does the room spin?"}
- {name: 头重, en: heavy head, source: [memory],
   synonyms: [头重如裹, 头重如蒙, 头沉, 头部沉重, 头如裹, 头昏重, 头如戴帽, 头如物蒙, 头如物压, 如戴重帽,
     头如物裹, 头如布裹, 头如帽压, 头不欲举],
   synonyms_en: [heavy-headedness, heaviness of the head],
   ask: 头发沉，像裹着东西吗？, ask_en: "Does your head feel heavy, as if wrapped?"}
- {name: 头胀, en: distension in the head, source: [memory],
   synonyms: [头部发胀, 头脑胀, 头目胀, 脑胀, 头胀如裂, 脑涨, 头涨, 头大如斗],
   ask: 头发胀吗？, ask_en: "Does your head feel full?"}
- {name: 头重脚轻, en: top-heavy feeling, source: [memory],
   synonyms: [头重足轻, 头重足飘, 脚踩棉花感, 踩棉花感, 如踩棉花, 如踏棉花, 如踩棉絮, 脚踩棉花, 足如踏棉,
     身体飘浮, 飘飘然, 飘浮感, 如腾云驾雾, 头重身轻, 足下无根, 脚下无根, 走路发飘, 两腿发飘, 脚底下没根, 行走如踩棉,
     走路如踏棉],
   ask: 走路觉得头重脚轻吗？, ask_en: "Do you feel top-heavy when walking?"}
- {name: 脱发, en: hair loss, source: [memory],
   synonyms: [掉头发, 发落, 头发脱落, 头发稀疏, 毛发脱落, 毛发稀疏, 发稀, 发疏, 发堕, 毛发枯脱, 毛发易脱, 掉发, 掉发多, 谢顶, 头发掉得厉害, 头发掉得多, 头发掉,
     毛发渐脱, 头发渐脱, 头顶光秃, 秃顶, 落发, 头发稀落,
     发脱, 落发多, 头发脱, 发易落, 发渐稀],
   synonyms_en: [alopecia, thinning hair],
   ask: 掉头发多吗？, ask_en: "Are you losing hair?"}
- {name: 须发早白, en: early greying, kind: look, source: [memory],
   synonyms: [白发, 发白早, 头发早白, 头发花白, 毛发早白,
     少白头, 须发斑白, 两鬓斑白, 头发变白, 发白如霜],
   synonyms_en: [premature greying, premature graying],
   ask: 头发白得早吗？, ask_en: "Did your hair grey early?"}
- {name: 口眼歪斜, en: facial deviation, kind: look, source: [memory],
   synonyms: [口眼㖞斜, 口舌歪斜, 口舌㖞斜, 口角歪斜, 口角㖞斜, 口歪斜, 口㖞斜, 口歪, 口㖞, 嘴歪, 面瘫, 口眼喝斜, 口眼㖞僻, 口眼偏斜, 口舌喝斜, 口舌㖞僻, 口舌偏斜, 口角喝斜, 口角㖞僻, 口角偏斜, 口唇歪斜, 口唇偏斜,
     口僻, 口眼呙斜, 口眼涡斜, 口眼斜, 歪嘴, 㖞僻, 㖞斜, 口角向左歪, 口角向右歪, 口角左歪, 口角右歪, 口眼不正,
     面神经麻痹, 鼻唇沟浅, 鼻唇沟消失],
   synonyms_en: [facial droop, facial palsy, facial paralysis],
   ask: 嘴角或脸歪了吗？, ask_en: "Has your face drooped on one side?"}
- {name: 头空, en: empty feeling in the head, source: [memory],
   synonyms: [头脑空, 头脑空虚, 头脑发空, 脑中空, 脑中空虚, 脑中发空, 脑空, 脑空虚, 脑发空]}
- {name: 脑鸣, en: ringing in the head, source: [memory],
   synonyms: [头响, 头鸣, 脑内如蝉叫, 脑中轰轰]}
- {name: 头紧, en: tight head, source: [memory],
   synonyms: [头部紧束, 头如箍, 头皮发紧, 紧箍感]}
- {name: 头麻, en: numb scalp, broader: [麻木], source: [memory],
   synonyms: [头皮麻木, 头皮发麻]}
- {name: 头摇, en: head tremor, kind: look, broader: [震颤], source: [memory],
   synonyms: [头部摇动, 头颤, 头摇不止, 头部颤动]}
- {name: 头热, en: hot head, source: [memory],
   synonyms: [头部发热, 头顶发热]}
- {name: 起则头眩, en: dizziness on standing, broader: [头晕], source: [memory],
   synonyms: [站立时头晕, 站立头晕, 站立则眩, 起立时头晕, 起立头晕, 起立则眩, 蹲起时头晕, 蹲起头晕, 蹲起则眩, 起立眼黑, 久蹲起立尤甚],
   synonyms_en: [lightheaded on standing, dizzy on standing, postural dizziness, orthostatic dizziness,
     dizzy when standing up, dizzy when standing, dizzy on rising]}
- {name: 巅顶冷痛, en: cold pain at the vertex, broader: [巅顶痛, 头冷痛], source: [memory]}
- {name: 面痛, en: facial pain, broader: [疼痛], source: [memory],
   synonyms: [面部疼痛, 面部痛, 面部掣痛, 面部抽痛, 颜面疼痛, 颜面痛, 颜面掣痛, 颜面抽痛, 面颊疼痛, 面颊痛, 面颊掣痛, 面颊抽痛, 头面部疼痛, 头面部痛, 头面部掣痛, 头面部抽痛]}
- {name: 面麻, en: facial numbness, broader: [麻木], source: [memory],
   synonyms: [面部麻木, 面部麻, 面部发麻, 颜面麻木, 颜面麻, 颜面发麻, 口周麻木, 口周麻, 口周发麻, 口唇麻木, 口唇麻, 口唇发麻, 口角麻木, 口角麻, 口角发麻, 唇麻木, 唇麻, 唇发麻]}
- {name: 面肌抽动, en: facial twitching, kind: look, broader: [肌肉瞤动], source: [memory],
   synonyms: [面部抽动, 面部抽搐, 面部痉挛, 口角抽动, 口角抽搐, 口角痉挛, 口眼抽动, 口眼抽搐, 口眼痉挛, 颜面抽动, 颜面抽搐, 颜面痉挛, 面肌抽搐, 面肌痉挛]}
- {name: 头面红肿, en: red swollen head and face, kind: look, broader: [红肿], source: [memory],
   synonyms: [头面焮红, 头面赤肿, 头面焮肿, 面部焮红, 面部红肿, 面部赤肿, 面部焮肿, 颜面焮红, 颜面红肿, 颜面赤肿, 颜面焮肿, 肿大如斗]}
- {name: 腮肿, en: swollen parotid, kind: look, broader: [肿胀], source: [memory],
   synonyms: [腮部肿胀, 腮部肿痛, 腮部漫肿, 腮部肿大, 耳下肿胀, 耳下肿痛, 耳下漫肿, 耳下肿大, 腮腺肿胀, 腮腺肿痛, 腮腺漫肿, 腮腺肿大, 两腮肿胀, 两腮肿痛, 两腮漫肿, 两腮肿大, 耳下腮部肿胀, 耳下腮部肿痛, 耳下腮部漫肿, 耳下腮部肿大, 痄腮, 腮部肿硬]}
- {name: 毛发干枯, en: dry brittle hair, kind: look, source: [memory],
   synonyms: [毛发枯槁, 毛发枯黄, 毛发不荣, 毛发焦枯, 毛发枯萎, 毛发干燥, 毛发无华, 毛发稀黄, 头发枯槁, 头发枯黄, 头发不荣, 头发焦枯, 头发枯萎, 头发干燥, 头发无华, 头发稀黄, 发枯, 发焦, 发色不泽, 毛发不泽]}
- {name: 斑秃, en: patchy hair loss, kind: look, broader: [脱发], source: [memory],
   synonyms: [脱发成片, 成片脱发,
     头发成片脱落, 头发斑片状脱落, 毛发成片脱落, 毛发斑片状脱落, 头发呈片状脱落, 片状脱落,
     鬼剃头, 油风, 圆形脱发]}
- {name: 头发油腻, en: greasy hair, kind: look, broader: [皮肤油腻], source: [memory],
   synonyms: [头皮油腻, 头油多]}
- {name: 头屑多, en: dandruff, kind: look, broader: [脱屑], source: [memory],
   synonyms: [头皮屑多, 头皮屑]}
- {name: 毫毛脱落, en: loss of body hair, kind: look, source: [memory],
   synonyms: [汗毛脱落, 汗毛稀疏, 阴毛脱落, 阴毛稀疏, 腋毛脱落, 腋毛稀疏, 眉毛脱落, 眉毛稀疏, 阴毛脱稀]}
- {name: 多毛, en: excess body hair, kind: look, source: [memory],
   synonyms: [体毛多, 体毛浓密, 汗毛重, 毳毛较重]}
- {name: 额纹消失, en: loss of forehead creases, kind: look, broader: [口眼歪斜], source: [memory],
   synonyms: [鼻唇沟变浅, 鼓腮漏气, 抬头纹消失, 不能皱眉, 不能皱额, 不能蹙额, 鼓腮不能, 不能鼓腮]}
- {name: 颈前肿大, en: goitre, kind: look, broader: [肿块, 颈部肿块], source: [memory],
   synonyms: [随吞咽上下移动, 随吞咽动作上下移动, 随吞咽移动, 随吞咽上下活动,
     瘿瘤, 瘿肿, 瘿气, 颈前肿块, 颈前结块, 颈前结节, 甲状腺肿块, 甲状腺肿大, 甲状腺结块, 颈部肿大, 颈部结节, 颈粗, 颈肿, 颈前喉结两旁结块, 颈部粗大, 甲状腺肿,
     颈前略粗]}
- {name: 瘰疬, en: scrofula, kind: look, broader: [淋巴结肿大], source: [memory],
   synonyms: [颈部痰核, 颈项瘰疬, 颈侧结核, 结核如豆, 颈部结核, 状如串珠, 腋下结核, 颈项结核]}
- {name: 淋巴结肿大, en: swollen lymph nodes, kind: touch, broader: [肿块], source: [memory],
   synonyms: [臖核肿大, 臖核肿痛, 臖核, 淋巴结肿痛, 胯间起核, 腹股沟起核]}
- {name: 颈脉怒张, en: distended neck veins, kind: look, source: [memory],
   synonyms: [颈静脉怒张, 颈静脉充盈, 颈脉动, 颈脉搏动]}
- {name: 颈部肿块, en: neck lump, kind: touch, broader: [肿块], source: [memory],
   synonyms: [颈旁结块, 颈侧结块, 颈旁肿块,
     颈部包块, 颈部结块, 颈侧肿块, 颈项肿块]}
- {name: 眩晕欲仆, en: dizziness to the point of falling, broader: [头晕, 站立欲倒], source: [memory],
   synonyms: [头晕欲倒, 头晕欲仆]}
- {name: 头痛如裹, en: headache as if bound, broader: [头重痛], source: [memory],
   synonyms: [头痛如蒙, 头痛如箍]}
- {name: 眉棱骨痛, en: brow pain, broader: [前额痛], source: [memory],
   synonyms: [眉棱骨疼, 眉棱骨疼痛, 眉棱骨作痛, 眉骨痛, 眉骨疼, 眉骨疼痛, 眉骨作痛, 眼眶痛, 眼眶疼, 眼眶疼痛, 眼眶作痛, 目眶痛, 目眶疼, 目眶疼痛, 目眶作痛]}
- {name: 全头痛, en: pain over the whole head, broader: [头痛], source: [memory],
   synonyms: [满头痛, 满头疼痛]}
- {name: 颈部胀, en: fullness of the neck, source: [memory],
   synonyms: [颈部觉胀, 颈胀, 颈前胀闷]}
- {name: 颈前疼痛, en: pain at the front of the neck, broader: [疼痛], source: [memory],
   synonyms: [甲状腺疼痛, 甲状腺压痛, 颈前部疼痛, 颈前部压痛, 颈前痛]}
- {name: 面部灼痛, en: burning facial pain, broader: [面痛, 灼痛], source: [memory],
   synonyms: [颜面灼痛, 面颊灼痛]}
- {name: 毛孔粗大, en: enlarged pores, kind: look, source: [memory]}
- {name: 颌下肿痛, en: painful swelling under the jaw, kind: look, broader: [肿痛], source: [memory],
   synonyms: [颌下肿胀, 颌下肿块, 颌下臖核肿痛]}
