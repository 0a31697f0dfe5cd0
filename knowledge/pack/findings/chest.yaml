# Heart, chest and flanks.
- {name: 心悸, en: palpitations, source: [memory],
   synonyms: [心慌, 心中悸动, 心动悸, 心跳不安, 心悸不宁, 心悸不安, 心中动悸, 悸动, 心惕, 心慌不安, 心中惕惕, 心跳加快, 心跳快, 心跳加速, 动悸, 心慌心跳, 心荡,
     心累, 心跳心累, 心累心跳, 心中荡漾, 心中筑筑, 心跳不宁, 心跳剧烈, 心跳不止, 心中憺憺, 憺憺大动, 心忪, 心宕, 心嘈悸,
     筑筑而动, 筑筑然, 心筑筑, 心动不安, 心中不宁, 心忡, 心慌意乱, 怦怦跳, 心怦怦, 忐忑, 心跳心慌, 悸惕, 悸,
     心跳得厉害, 心跳厉害, 心中摇摇],
   synonyms_en: [palpitation, racing heart, heart racing, heart pounding, fluttering heart],
   ask: 心慌吗？, ask_en: "Do you get palpitations?"}
- {name: 怔忡, en: severe constant palpitations, broader: [心悸], source: [memory],
   synonyms: [心中憺憺大动, 怔忪, 怔仲, 心中澹澹大动, 心中澹澹而动, 心中憺憺而动, 心跳如脱, 心欲跳出]}
- {name: 惊悸, en: palpitations with fright, broader: [心悸], source: [memory],
   synonyms: [惊惕心悸, 惊则心悸]}
- {name: 胸闷, en: chest tightness, source: [memory],
   synonyms: [胸部憋闷, 胸部满闷, 胸部发闷, 胸部闷, 胸部痞闷, 胸部满, 胸部闷胀, 胸部胀闷, 胸部窒闷, 胸部痞满, 胸部不舒, 胸中憋闷, 胸中满闷, 胸中发闷, 胸中闷, 胸中痞闷, 胸中满, 胸中闷胀, 胸中胀闷, 胸中窒闷, 胸中痞满, 胸中不舒, 胸口憋闷, 胸口满闷, 胸口发闷, 胸口闷, 胸口痞闷, 胸口满, 胸口闷胀, 胸口胀闷, 胸口窒闷, 胸口痞满, 胸口胀满, 胸口不舒, 心胸憋闷, 心胸满闷, 心胸发闷, 心胸闷, 心胸痞闷, 心胸满, 心胸闷胀, 心胸胀闷, 心胸窒闷, 心胸痞满, 心胸胀满, 心胸不舒, 胸膈憋闷, 胸膈满闷, 胸膈发闷, 胸膈闷, 胸膈痞闷, 胸膈满, 胸膈闷胀, 胸膈胀闷, 胸膈窒闷, 胸膈痞满, 胸膈不舒, 胸憋闷, 胸满闷, 胸发闷, 胸痞闷, 胸满, 胸闷胀, 胸胀闷, 胸窒闷, 胸痞满, 胸胀满, 胸不舒, 憋气, 胸憋, 胸痞, 憋闷, 胸闷如窒, 胸膺憋闷, 胸膈不利, 胸中憋气, 胸前区憋闷, 胸部不适, 心前区憋闷, 心前区不适, 心前区闷, 胸懑, 胸膺发闷, 透不过气, 气不顺, 憋得慌, 胸宇不畅, 胸宇不舒, 胸宇痞闷,
     胸如物压, 如压重石, 胸部压迫感, 心前区压迫感, 胸前压迫感, 胸臆不舒, 胸中不畅, 胸次不旷, 胸次不舒, 胸宇窒闷, 胸窒,
     胸膺不舒, 胸中如窒, 闷气, 气闷, 憋气感, 如石压胸, 胸有压迫感, 胸翳, 胸口像压了块],
   synonyms_en: [chest oppression, tight chest, chest stuffiness, chest distress],
   ask: 胸口发闷吗？, ask_en: "Does your chest feel tight?"}
- {name: 胸痛, en: chest pain, broader: [疼痛], source: [memory],
   synonyms: [胸部痛, 胸部疼, 胸部疼痛, 胸部作痛, 胸口痛, 胸口疼, 胸口疼痛, 胸口作痛, 胸中痛, 胸中疼, 胸中疼痛, 胸中作痛, 胸膺痛, 胸膺疼, 胸膺疼痛, 胸膺作痛, 胸骨后痛, 胸骨后疼, 胸骨后疼痛, 胸骨后作痛, 胸疼, 胸疼痛, 胸作痛],
   ask: 胸口疼吗？, ask_en: "Do you have chest pain?",
   synonyms_en: [cp]}
- {name: 心痛, en: precordial pain, broader: [胸痛], source: [memory],
   synonyms: [心前区痛, 心前区疼, 心前区疼痛, 心前区作痛, 心胸痛, 心胸疼, 心胸疼痛, 心胸作痛, 心绞痛],
   ask: 心口疼吗？, ask_en: "Does it hurt over your heart?"}
- {name: 胸刺痛, en: stabbing pain in the chest, broader: [胸痛, 刺痛], source: [memory],
   synonyms: [胸痛如针刺, 胸部刺痛, 胸部痛如针刺, 心胸刺痛, 心胸痛如针刺, 心前区刺痛, 心前区痛如针刺, 胸痛如刺, 心痛如刺],
   synonyms_en: [stabbing chest pain],
   ask: 胸口像针扎一样疼吗？, ask_en: "Is the chest pain stabbing?"}
- {name: 胸闷痛, en: oppressive pain in the chest, broader: [胸痛, 闷痛, 胸闷], source: [memory],
   synonyms: [胸部闷痛, 心胸闷痛, 心前区闷痛, 心胸憋闷疼痛, 胸部憋闷疼痛]}
- {name: 胸隐痛, en: dull pain in the chest, broader: [胸痛, 隐痛], source: [memory],
   synonyms: [胸隐隐作痛, 胸部隐痛, 胸部隐隐作痛, 心胸隐痛, 心胸隐隐作痛, 心前区隐痛, 心前区隐隐作痛],
   ask: 胸口隐隐地疼吗？, ask_en: "Is there a dull pain in your chest?"}
- {name: 胸胀痛, en: distending pain in the chest, broader: [胸痛, 胀痛, 胸胀], source: [memory],
   synonyms: [胸胀疼, 胸胀满疼痛, 胸部胀痛, 胸部胀疼, 胸部胀满疼痛, 心胸胀痛, 心胸胀疼, 心胸胀满疼痛, 心前区胀痛, 心前区胀疼, 心前区胀满疼痛]}
- {name: 胸灼痛, en: burning pain in the chest, broader: [胸痛, 灼痛], source: [memory],
   synonyms: [胸灼热疼痛, 胸热痛, 胸部灼痛, 胸部灼热疼痛, 胸部热痛, 心胸灼痛, 心胸灼热疼痛, 心胸热痛, 心前区灼痛, 心前区灼热疼痛, 心前区热痛]}
- {name: 胸绞痛, en: colicky pain in the chest, broader: [胸痛, 绞痛], source: [memory],
   synonyms: [胸部绞痛, 心胸绞痛, 心前区绞痛, 心痛如绞]}
- {name: 胸冷痛, en: cold pain in the chest, broader: [胸痛, 冷痛], source: [memory],
   synonyms: [胸部冷痛, 心胸冷痛, 心前区冷痛]}
- {name: 胸剧痛, en: severe pain in the chest, broader: [胸痛, 剧痛], source: [memory],
   synonyms: [胸剧烈疼痛, 胸疼痛剧烈, 胸部剧痛, 胸部剧烈疼痛, 胸部疼痛剧烈, 心胸剧痛, 心胸剧烈疼痛, 心胸疼痛剧烈, 心前区剧痛, 心前区剧烈疼痛, 心前区疼痛剧烈, 胸痛剧烈, 胸痛难忍]}
- {name: 胸痛彻背, en: chest pain through to the back, broader: [胸痛, 痛引肩背], source: [memory],
   synonyms: [心痛彻背, 胸背引痛, 胸背彻痛, 背痛彻心],
   ask: 胸疼会串到后背或肩膀吗？, ask_en: "Does the chest pain go through to your back or shoulder?"}
- {name: 胁痛, en: flank pain, broader: [疼痛], source: [memory],
   synonyms: [胁肋痛, 胁肋疼, 胁肋疼痛, 胁肋作痛, 两胁痛, 两胁疼, 两胁疼痛, 两胁作痛, 左胁痛, 左胁疼, 左胁疼痛, 左胁作痛, 胁下痛, 胁下疼, 胁下疼痛, 胁下作痛, 胁肋部痛, 胁肋部疼, 胁肋部疼痛, 胁肋部作痛, 胁疼, 胁疼痛, 胁作痛,
     胁际疼痛],
   synonyms_en: [hypochondriac pain, rib-side pain, hypochondrial pain],
   ask: 两侧肋下疼吗？, ask_en: "Do you have pain under the ribs at the side?"}
- {name: 胁肋胀痛, en: distending pain in the flanks, broader: [胁痛, 胀痛, 胁胀], source: [memory],
   synonyms: [胁肋胀疼, 胁肋胀满疼痛, 胁胀痛, 胁胀疼, 胁胀满疼痛, 两胁胀痛, 两胁胀疼, 两胁胀满疼痛, 右胁胀痛, 右胁胀疼, 右胁胀满疼痛, 胸胁胀痛, 胸胁胀疼, 胸胁胀满疼痛, 胁下胀痛, 胁下胀疼, 胁下胀满疼痛, 肝区胀痛, 肝区胀疼, 肝区胀满疼痛],
   ask: 两侧肋下胀着疼吗？, ask_en: "Is there a distending pain under the ribs?"}
- {name: 胁肋刺痛, en: stabbing pain in the flanks, broader: [胁痛, 刺痛], source: [memory],
   synonyms: [胁肋痛如针刺, 胁刺痛, 胁痛如针刺, 两胁刺痛, 两胁痛如针刺, 右胁刺痛, 右胁痛如针刺, 胸胁刺痛, 胸胁痛如针刺, 胁下刺痛, 胁下痛如针刺, 肝区刺痛, 肝区痛如针刺],
   ask: 肋下像针扎一样疼吗？, ask_en: "Is the pain under the ribs stabbing?"}
- {name: 胁肋隐痛, en: dull pain in the flanks, broader: [胁痛, 隐痛], source: [memory],
   synonyms: [胁肋隐隐作痛, 胁隐痛, 胁隐隐作痛, 两胁隐痛, 两胁隐隐作痛, 右胁隐痛, 右胁隐隐作痛, 胸胁隐痛, 胸胁隐隐作痛, 胁下隐痛, 胁下隐隐作痛, 肝区隐痛, 肝区隐隐作痛],
   ask: 肋下隐隐地疼吗？, ask_en: "Is there a dull pain under the ribs?"}
- {name: 胁肋灼痛, en: burning pain in the flanks, broader: [胁痛, 灼痛], source: [memory],
   synonyms: [胁肋灼热疼痛, 胁肋热痛, 胁灼痛, 胁灼热疼痛, 胁热痛, 两胁灼痛, 两胁灼热疼痛, 两胁热痛, 右胁灼痛, 右胁灼热疼痛, 右胁热痛, 胸胁灼痛, 胸胁灼热疼痛, 胸胁热痛, 胁下灼痛, 胁下灼热疼痛, 胁下热痛, 肝区灼痛, 肝区灼热疼痛, 肝区热痛],
   ask: 肋下火烧一样地疼吗？, ask_en: "Is the pain under the ribs burning?"}
- {name: 胁肋窜痛, en: wandering pain in the flanks, broader: [胁痛, 窜痛], source: [memory],
   synonyms: [胁肋走窜疼痛, 胁窜痛, 胁走窜疼痛, 两胁窜痛, 两胁走窜疼痛, 右胁窜痛, 右胁走窜疼痛, 胸胁窜痛, 胸胁走窜疼痛, 胁下窜痛, 胁下走窜疼痛, 肝区窜痛, 肝区走窜疼痛]}
- {name: 胁肋绞痛, en: colicky pain in the flanks, broader: [胁痛, 绞痛], source: [memory],
   synonyms: [胁绞痛, 两胁绞痛, 右胁绞痛, 胸胁绞痛, 胁下绞痛, 肝区绞痛]}
- {name: 胁胀, en: flank distension, source: [memory],
   synonyms: [胁肋胀, 胁肋胀满, 胁肋胀闷, 胁肋满, 胁肋满闷, 胁肋作胀, 胁肋不舒, 胁肋不适, 两胁胀, 两胁胀满, 两胁胀闷, 两胁满, 两胁满闷, 两胁作胀, 两胁不舒, 两胁不适, 右胁胀, 右胁胀满, 右胁胀闷, 右胁满, 右胁满闷, 右胁作胀, 右胁不舒, 右胁不适, 胸胁胀, 胸胁胀满, 胸胁胀闷, 胸胁满, 胸胁满闷, 胸胁作胀, 胸胁不舒, 胸胁不适, 胁下胀, 胁下胀满, 胁下胀闷, 胁下满, 胁下满闷, 胁下作胀, 胁下不舒, 胁下不适, 胁胀满, 胁胀闷, 胁满, 胁满闷, 胁作胀, 胁不舒, 胁不适, 胸胁闷胀, 胸胁痞满, 胸胁支满, 胸胁撑胀, 两胁闷胀, 两胁痞满, 两胁支满, 两胁撑胀, 胁肋闷胀, 胁肋痞满, 胁肋支满, 胁肋撑胀],
   synonyms_en: [hypochondriac distension, rib-side distension],
   ask: 两侧肋下发胀吗？, ask_en: "Do your sides feel full under the ribs?"}
- {name: 胸胁苦满, en: oppressive fullness of chest and flanks, broader: [胁胀], source: [memory],
   ask: 胸口和两肋撑得难受吗？, ask_en: "Do your chest and sides feel oppressively full?"}
- {name: 善太息, en: frequent sighing, kind: sound, source: [memory],
   synonyms: [喜太息, 喜叹息, 喜叹气, 善叹息, 善叹气, 常太息, 常叹息, 常叹气, 时欲太息, 时欲叹息, 时欲叹气, 爱太息, 爱叹息, 爱叹气, 频频太息, 频频叹息, 频频叹气, 太息, 叹息, 叹气,
     喜长叹, 长吁短叹, 喜出长气,
     长叹, 喜深呼吸, 深吸气为快, 长出气, 叹息为快, 以长息为快, 长吁一声, 长吸一口方舒, 时欲深吸一口气, 深吸一口气方快],
   synonyms_en: [sighing, sighs, sighs a lot],
   ask: 常常想叹气吗？, ask_en: "Do you often sigh?"}
- {name: 心悸动则加重, en: palpitations on exertion, broader: [心悸, 劳累加重], source: [memory],
   synonyms: [动则心悸, 动则心慌, 动辄心悸, 动辄心慌, 活动后心悸, 活动后心慌]}
- {name: 心中空虚, en: hollow feeling at the heart, broader: [心悸], source: [memory],
   synonyms: [心中发空, 心中空虚感, 心里发空, 心里空虚感, 心悬, 心中空空, 胸口发空]}
- {name: 心跳间歇, en: skipped beats, broader: [心悸], source: [memory],
   synonyms: [心律不齐, 心律失常, 心跳不齐, 早搏, 停跳感, 漏跳, 期前收缩, 心房纤颤, 房颤, 二联律, 三联律, 心律绝对不齐,
     心跳暂停感, 心跳停顿, 心律紊乱, 传导阻滞, 室性早搏, 房性早搏, 心音强弱不等, 心脏时有停顿, 偶发室早, 频发室早,
     多源室早, 多源性室早, 偶发房早, 频发房早, 室早]}
- {name: 胸部压榨感, en: crushing chest pressure, broader: [胸闷, 胸痛], source: [memory],
   synonyms: [压榨样疼痛, 压榨性疼痛, 压榨感, 压榨样痛, 胸部紧缩感, 胸如石压],
   synonyms_en: [crushing chest pain, squeezing chest pain, chest pressure]}
- {name: 胸中灼热, en: heat in the chest, broader: [烦热], source: [memory],
   synonyms: [胸膈灼热, 胸中热, 胸骨后灼热, 胸膈烦热],
   ask: 胸口里面发热吗？, ask_en: "Does it feel hot inside your chest?"}
- {name: 胸中冷, en: cold in the chest, broader: [怕冷], source: [memory],
   synonyms: [心胸发凉, 心胸冷]}
- {name: 胸部膨满, en: barrel chest, kind: look, broader: [胸闷], source: [memory],
   synonyms: [桶状胸, 胸廓饱满, 胸高胀满, 胸盈仰息, 胸廓呈桶状]}
- {name: 肋间饱满, en: full intercostal spaces, kind: look, source: [memory],
   synonyms: [肋间胀满]}
- {name: 咳引胸痛, en: chest pain on coughing, broader: [胸痛, 咳时加重], source: [memory],
   synonyms: [咳唾引痛, 咳时引痛, 咳则胸痛, 咳时胸痛, 咳引胸胁痛, 咳引胁痛, 咳甚则胸痛, 胸胁引痛, 胸胁牵痛, 胸胁掣痛],
   ask: 咳嗽时扯着胸胁疼吗？, ask_en: "Does coughing hurt your chest?"}
- {name: 胁痛引背, en: flank pain radiating to the back, broader: [胁痛, 放射痛, 痛引肩背], source: [memory],
   synonyms: [痛引右肩, 痛引右肩背, 向右肩背放射, 向右肩部放射, 向右肩放射]}
- {name: 脘胁胀痛, en: distending pain of epigastrium and flanks, broader: [胃脘胀痛, 胁肋胀痛], source: [memory],
   synonyms: [脘痛连胁, 脘痛连两胁, 攻撑连胁],
   ask: 胃胀疼会串到两肋吗？, ask_en: "Does the stomach pain spread to your sides?"}
- {name: 气上冲, en: rushing sensation from belly to chest, source: [memory],
   synonyms: [气上冲胸, 气上撞心, 气上冲心, 气上冲咽, 气上逆, 奔豚, 气从少腹上冲, 气从少腹上冲心胸, 气从少腹上冲咽喉, 气往上冲, 气向上冲, 往上冲, 向上顶冲, 气逆上冲,
     有气上冲,
     冲气上逆, 气自少腹上冲, 气从小腹上冲, 上冲心胸, 上冲咽喉, 上冲胸咽, 气冲, 逆气上冲, 气顶, 有气往上顶, 有气往上撞,
     有气往上抢, 从脐下上冲, 气从胃脘上冲],
   ask: 觉得有股气从肚子往上冲吗？, ask_en: "Does something seem to rush up from your belly?"}
- {name: 脐下悸, en: throbbing below the navel, source: [memory],
   synonyms: [脐下悸动, 脐腹动悸, 脐下动悸, 脐下跳动, 脐周跳动]}
- {name: 虚里搏动, en: visible apex beat, kind: touch, source: [memory],
   synonyms: [虚里动甚, 虚里应衣]}
- {name: 濒死感, en: sense of impending death, source: [memory]}
- {name: 胸胁疼痛, en: pain of chest and flanks, broader: [胁痛], source: [memory],
   synonyms: [胸胁痛, 胸胁疼, 胸胁作痛, 胸痛连胁]}
- {name: 胸胀, en: distended chest, broader: [胸闷], source: [memory],
   synonyms: [胸部胀, 胸部胀满, 胸部发胀, 胸中胀, 胸中胀满, 胸中发胀, 胸膈胀, 胸膈胀满, 胸膈发胀]}
- {name: 心下悸, en: throbbing below the heart, broader: [心悸], source: [memory],
   synonyms: [心下悸动]}
- {name: 心动过速, en: fast heart rate, kind: test, excludes: [心动过缓], source: [memory],
   synonyms: [心率快, 心率增快, 心率加快]}
- {name: 右胁痛, en: right flank pain, broader: [胁痛], source: [memory],
   synonyms: [右胁疼, 右胁疼痛, 右胁作痛, 右胁下痛, 右胁下疼, 右胁下疼痛, 右胁下作痛, 肝区痛, 肝区疼, 肝区疼痛, 肝区作痛, 右胁肋痛, 右胁肋疼, 右胁肋疼痛, 右胁肋作痛, 右肋痛, 右肋疼, 右肋疼痛, 右肋作痛],
   ask: 右边肋下疼吗？, ask_en: "Does it hurt under your right ribs?"}
- {name: 胁下硬满, en: hardness under the ribs, kind: touch, broader: [胸胁苦满], source: [memory],
   synonyms: [胁下痞硬, 胁下坚满]}
- {name: 心脏杂音, en: heart murmur, kind: sound, source: [memory],
   synonyms: [收缩期杂音, 舒张期杂音, 吹风样杂音, 隆隆样杂音, 杂音],
   synonyms_en: [murmur]}
- {name: 心音低钝, en: faint heart sounds, kind: sound, source: [memory],
   synonyms: [心音低弱, 心音减弱, 心音遥远, 心音弱, 心音低, 心音稍弱]}
