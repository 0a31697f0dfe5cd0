# Stomach and abdomen.
- {name: 胃痛, en: epigastric pain, broader: [疼痛, 胃脘不适], source: [memory],
   synonyms: [胃脘痛, 胃脘疼, 胃脘疼痛, 胃脘作痛, 胃疼, 胃疼痛, 胃作痛, 胃部痛, 胃部疼, 胃部疼痛, 胃部作痛, 脘痛, 脘疼, 脘疼痛, 脘作痛, 脘部痛, 脘部疼, 脘部疼痛, 脘部作痛, 胃脘部痛, 胃脘部疼, 胃脘部疼痛, 胃脘部作痛, 上腹痛, 上腹疼, 上腹疼痛, 上腹作痛, 上腹部痛, 上腹部疼, 上腹部疼痛, 上腹部作痛, 心下痛, 心下疼, 心下疼痛, 心下作痛, 剑突下痛, 剑突下疼, 剑突下疼痛, 剑突下作痛, 中脘痛, 中脘疼, 中脘疼痛, 中脘作痛,
     脘次疼痛],
   synonyms_en: [stomach pain, stomach ache, stomachache],
   ask: 胃疼吗？, ask_en: "Does your stomach hurt?"}
- {name: 胃脘胀痛, en: distending pain in the epigastrium, broader: [胃痛, 胀痛, 胃胀], source: [memory],
   synonyms: [胃脘胀疼, 胃脘胀满疼痛, 胃胀痛, 胃胀疼, 胃胀满疼痛, 脘胀痛, 脘胀疼, 脘胀满疼痛, 胃部胀痛, 胃部胀疼, 胃部胀满疼痛, 胃脘部胀痛, 胃脘部胀疼, 胃脘部胀满疼痛, 上腹胀痛, 上腹胀疼, 上腹胀满疼痛, 上腹部胀痛, 上腹部胀疼, 上腹部胀满疼痛],
   ask: 胃是胀着疼吗？, ask_en: "Is the stomach pain bloating?"}
- {name: 胃脘刺痛, en: stabbing pain in the epigastrium, broader: [胃痛, 刺痛], source: [memory],
   synonyms: [胃脘痛如针刺, 胃刺痛, 胃痛如针刺, 脘刺痛, 脘痛如针刺, 胃部刺痛, 胃部痛如针刺, 胃脘部刺痛, 胃脘部痛如针刺, 上腹刺痛, 上腹痛如针刺, 上腹部刺痛, 上腹部痛如针刺],
   ask: 胃像针扎一样疼吗？, ask_en: "Is the stomach pain stabbing?"}
- {name: 胃脘隐痛, en: dull pain in the epigastrium, broader: [胃痛, 隐痛], source: [memory],
   synonyms: [胃脘隐隐作痛, 胃隐痛, 胃隐隐作痛, 脘隐痛, 脘隐隐作痛, 胃部隐痛, 胃部隐隐作痛, 胃脘部隐痛, 胃脘部隐隐作痛, 上腹隐痛, 上腹隐隐作痛, 上腹部隐痛, 上腹部隐隐作痛, 胃痛隐隐, 胃痛绵绵],
   ask: 胃是隐隐地疼吗？, ask_en: "Is the stomach pain dull?"}
- {name: 胃脘冷痛, en: cold pain in the epigastrium, broader: [胃痛, 冷痛, 胃冷], source: [memory],
   synonyms: [胃冷痛, 脘冷痛, 胃部冷痛, 胃脘部冷痛, 上腹冷痛, 上腹部冷痛],
   ask: 胃疼时觉得胃里凉吗？, ask_en: "Does your stomach feel cold when it hurts?"}
- {name: 胃脘灼痛, en: burning pain in the epigastrium, broader: [胃痛, 灼痛, 胃脘灼热], source: [memory],
   synonyms: [胃脘灼热疼痛, 胃脘热痛, 胃灼痛, 胃灼热疼痛, 胃热痛, 脘灼痛, 脘灼热疼痛, 脘热痛, 胃部灼痛, 胃部灼热疼痛, 胃部热痛, 胃脘部灼痛, 胃脘部灼热疼痛, 胃脘部热痛, 上腹灼痛, 上腹灼热疼痛, 上腹热痛, 上腹部灼痛, 上腹部灼热疼痛, 上腹部热痛],
   ask: 胃是火烧一样地疼吗？, ask_en: "Is the stomach pain burning?"}
- {name: 胃脘剧痛, en: severe pain in the epigastrium, broader: [胃痛, 剧痛], source: [memory],
   synonyms: [胃脘剧烈疼痛, 胃脘疼痛剧烈, 胃剧痛, 胃剧烈疼痛, 胃疼痛剧烈, 脘剧痛, 脘剧烈疼痛, 脘疼痛剧烈, 胃部剧痛, 胃部剧烈疼痛, 胃部疼痛剧烈, 胃脘部剧痛, 胃脘部剧烈疼痛, 胃脘部疼痛剧烈, 上腹剧痛, 上腹剧烈疼痛, 上腹疼痛剧烈, 上腹部剧痛, 上腹部剧烈疼痛, 上腹部疼痛剧烈, 胃痛暴作, 胃痛剧烈]}
- {name: 胃脘绞痛, en: colicky pain in the epigastrium, broader: [胃痛, 绞痛], source: [memory],
   synonyms: [胃绞痛, 脘绞痛, 胃部绞痛, 胃脘部绞痛, 上腹绞痛, 上腹部绞痛]}
- {name: 腹痛, en: abdominal pain, broader: [疼痛, 腹部不适], source: [memory],
   synonyms: [腹部痛, 腹部疼, 腹部疼痛, 腹部作痛, 腹中痛, 腹中疼, 腹中疼痛, 腹中作痛, 肚子痛, 肚子疼, 肚子疼痛, 肚子作痛, 肚腹痛, 肚腹疼, 肚腹疼痛, 肚腹作痛, 腹疼, 腹疼痛, 腹作痛,
     腹笥作痛],
   synonyms_en: [belly pain, tummy ache, bellyache],
   ask: 肚子疼吗？, ask_en: "Does your belly hurt?"}
- {name: 腹部胀痛, en: distending pain in the abdomen, broader: [腹痛, 胀痛, 腹胀], source: [memory],
   synonyms: [腹部胀疼, 腹部胀满疼痛, 腹胀痛, 腹胀疼, 腹胀满疼痛, 腹中胀痛, 腹中胀疼, 腹中胀满疼痛, 腹满痛],
   ask: 肚子是胀着疼吗？, ask_en: "Is your belly bloated and painful?"}
- {name: 腹部刺痛, en: stabbing pain in the abdomen, broader: [腹痛, 刺痛], source: [memory],
   synonyms: [腹部痛如针刺, 腹刺痛, 腹痛如针刺, 腹中刺痛, 腹中痛如针刺],
   ask: 肚子像针扎一样疼吗？, ask_en: "Is the belly pain stabbing?"}
- {name: 腹部隐痛, en: dull pain in the abdomen, broader: [腹痛, 隐痛], source: [memory],
   synonyms: [腹部隐隐作痛, 腹隐痛, 腹隐隐作痛, 腹中隐痛, 腹中隐隐作痛, 腹痛隐隐, 腹痛绵绵],
   ask: 肚子是隐隐地疼吗？, ask_en: "Is the belly pain dull?"}
- {name: 腹部冷痛, en: cold pain in the abdomen, broader: [腹痛, 冷痛], source: [memory],
   synonyms: [腹冷痛, 腹中冷痛],
   ask: 肚子又凉又疼吗？, ask_en: "Is your belly cold and painful?"}
- {name: 腹部灼痛, en: burning pain in the abdomen, broader: [腹痛, 灼痛], source: [memory],
   synonyms: [腹部灼热疼痛, 腹部热痛, 腹灼痛, 腹灼热疼痛, 腹热痛, 腹中灼痛, 腹中灼热疼痛, 腹中热痛]}
- {name: 腹部剧痛, en: severe pain in the abdomen, broader: [腹痛, 剧痛], source: [memory],
   synonyms: [腹部剧烈疼痛, 腹部疼痛剧烈, 腹剧痛, 腹剧烈疼痛, 腹疼痛剧烈, 腹中剧痛, 腹中剧烈疼痛, 腹中疼痛剧烈, 腹痛剧烈, 腹痛急暴]}
- {name: 腹部绞痛, en: colicky pain in the abdomen, broader: [腹痛, 绞痛], source: [memory],
   synonyms: [腹绞痛, 腹中绞痛],
   synonyms_en: [abdominal cramps],
   ask: 肚子是拧着疼吗？, ask_en: "Is the belly pain gripping?"}
- {name: 腹部窜痛, en: wandering pain in the abdomen, broader: [腹痛, 窜痛], source: [memory],
   synonyms: [腹部走窜疼痛, 腹窜痛, 腹走窜疼痛, 腹中窜痛, 腹中走窜疼痛]}
- {name: 腹部挛痛, en: cramping pain in the abdomen, broader: [腹痛, 挛痛], source: [memory],
   synonyms: [腹部拘急疼痛, 腹部挛急疼痛, 腹挛痛, 腹拘急疼痛, 腹挛急疼痛, 腹中挛痛, 腹中拘急疼痛, 腹中挛急疼痛]}
- {name: 脘腹疼痛, en: pain of epigastrium and abdomen, broader: [胃痛, 腹痛], source: [memory],
   synonyms: [脘腹痛, 脘腹作痛]}
- {name: 脘腹胀痛, en: distending pain of epigastrium and abdomen, broader: [脘腹疼痛, 胃脘胀痛, 腹部胀痛], source: [memory],
   synonyms: [脘腹胀满疼痛]}
- {name: 脘腹冷痛, en: cold pain of epigastrium and abdomen, broader: [脘腹疼痛, 胃脘冷痛, 腹部冷痛], source: [memory]}
- {name: 脘腹隐痛, en: dull pain of epigastrium and abdomen, broader: [脘腹疼痛, 胃脘隐痛, 腹部隐痛], source: [memory]}
- {name: 小腹痛, en: lower abdominal pain, broader: [腹痛], source: [memory],
   synonyms: [小腹疼, 小腹疼痛, 小腹作痛, 下腹痛, 下腹疼, 下腹疼痛, 下腹作痛, 下腹部痛, 下腹部疼, 下腹部疼痛, 下腹部作痛, 小腹部痛, 小腹部疼, 小腹部疼痛, 小腹部作痛, 小肚子痛, 小肚子疼, 小肚子疼痛, 小肚子作痛, 脐下痛, 脐下疼, 脐下疼痛, 脐下作痛],
   synonyms_en: [pelvic pain],
   ask: 小肚子疼吗？, ask_en: "Does your lower belly hurt?"}
- {name: 小腹胀痛, en: distending pain in the lower abdomen, broader: [小腹痛, 胀痛, 小腹胀], source: [memory],
   synonyms: [小腹胀疼, 小腹胀满疼痛, 下腹胀痛, 下腹胀疼, 下腹胀满疼痛, 下腹部胀痛, 下腹部胀疼, 下腹部胀满疼痛],
   ask: 小肚子胀着疼吗？, ask_en: "Is your lower belly full and painful?"}
- {name: 小腹刺痛, en: stabbing pain in the lower abdomen, broader: [小腹痛, 刺痛], source: [memory],
   synonyms: [小腹痛如针刺, 下腹刺痛, 下腹痛如针刺, 下腹部刺痛, 下腹部痛如针刺],
   ask: 小肚子像针扎一样疼吗？, ask_en: "Is the lower belly pain stabbing?"}
- {name: 小腹隐痛, en: dull pain in the lower abdomen, broader: [小腹痛, 隐痛], source: [memory],
   synonyms: [小腹隐隐作痛, 下腹隐痛, 下腹隐隐作痛, 下腹部隐痛, 下腹部隐隐作痛],
   ask: 小肚子隐隐地疼吗？, ask_en: "Is there a dull pain in your lower belly?"}
- {name: 小腹冷痛, en: cold pain in the lower abdomen, broader: [小腹痛, 冷痛, 小腹冷], source: [memory],
   synonyms: [下腹冷痛, 下腹部冷痛],
   ask: 小肚子又凉又疼吗？, ask_en: "Is your lower belly cold and painful?"}
- {name: 小腹灼痛, en: burning pain in the lower abdomen, broader: [小腹痛, 灼痛], source: [memory],
   synonyms: [小腹灼热疼痛, 小腹热痛, 下腹灼痛, 下腹灼热疼痛, 下腹热痛, 下腹部灼痛, 下腹部灼热疼痛, 下腹部热痛],
   ask: 小肚子又热又疼吗？, ask_en: "Is there a burning pain in your lower belly?"}
- {name: 小腹坠痛, en: bearing-down pain in the lower abdomen, broader: [小腹痛, 坠痛, 小腹坠胀], source: [memory],
   synonyms: [小腹坠胀疼痛, 下腹坠痛, 下腹坠胀疼痛, 下腹部坠痛, 下腹部坠胀疼痛]}
- {name: 小腹空痛, en: empty pain in the lower abdomen, broader: [小腹痛, 空痛], source: [memory],
   synonyms: [下腹空痛, 下腹部空痛]}
- {name: 小腹绞痛, en: colicky pain in the lower abdomen, broader: [小腹痛, 绞痛], source: [memory],
   synonyms: [下腹绞痛, 下腹部绞痛]}
- {name: 少腹痛, en: lateral lower abdominal pain, broader: [小腹痛], source: [memory],
   synonyms: [少腹疼, 少腹疼痛, 少腹作痛],
   ask: 小肚子两侧疼吗？, ask_en: "Do the sides of your lower belly hurt?"}
- {name: 少腹胀痛, en: distending pain at the sides of the lower abdomen, broader: [少腹痛, 小腹胀痛, 少腹胀], source: [memory],
   ask: 小肚子两侧胀疼吗？, ask_en: "Do the sides of your lower belly feel full and painful?"}
- {name: 少腹冷痛, en: cold pain at the sides of the lower abdomen, broader: [少腹痛, 小腹冷痛], source: [memory]}
- {name: 少腹刺痛, en: stabbing pain at the sides of the lower abdomen, broader: [少腹痛, 小腹刺痛], source: [memory]}
- {name: 脐腹痛, en: periumbilical pain, broader: [腹痛], source: [memory],
   synonyms: [脐周痛, 脐周疼, 脐周疼痛, 脐周作痛, 绕脐痛, 绕脐疼, 绕脐疼痛, 绕脐作痛, 脐腹疼, 脐腹疼痛, 脐腹作痛, 脐部痛, 脐部疼, 脐部疼痛, 脐部作痛],
   ask: 肚脐周围疼吗？, ask_en: "Does it hurt around the navel?"}
- {name: 脘痞, en: epigastric stuffiness, broader: [胃脘不适], source: [memory],
   synonyms: [胃脘痞, 胃脘痞满, 胃脘痞闷, 胃脘闷, 胃脘满闷, 胃脘痞塞, 胃脘堵闷, 胃脘满, 脘痞满, 脘痞闷, 脘闷, 脘满闷, 脘痞塞, 脘堵闷, 脘满, 心下痞, 心下痞满, 心下痞闷, 心下闷, 心下满闷, 心下痞塞, 心下堵闷, 心下满, 胃痞, 胃痞满, 胃痞闷, 胃闷, 胃满闷, 胃痞塞, 胃堵闷, 胃满, 脘部痞, 脘部痞满, 脘部痞闷, 脘部闷, 脘部满闷, 脘部痞塞, 脘部堵闷, 脘部满, 胃中痞, 胃中痞满, 胃中痞闷, 胃中闷, 胃中满闷, 胃中痞塞, 胃中堵闷, 胃中满, 中脘痞, 中脘痞满, 中脘痞闷, 中脘闷, 中脘满闷, 中脘痞塞, 中脘堵闷, 中脘满, 痞满, 痞闷, 心下逆满, 心下急满, 痞胀,
     似有物顶, 如有物顶, 脘次不舒],
   synonyms_en: [epigastric fullness],
   ask: 胃里堵得慌吗？, ask_en: "Does your stomach feel blocked?"}
- {name: 胃胀, en: epigastric bloating, broader: [脘痞], source: [memory],
   synonyms: [胃脘胀, 胃脘胀满, 胃脘胀闷, 胃脘饱胀, 胃脘痞胀, 胃脘作胀, 脘胀, 脘胀满, 脘胀闷, 脘饱胀, 脘痞胀, 脘作胀, 胃部胀, 胃部胀满, 胃部胀闷, 胃部饱胀, 胃部痞胀, 胃部作胀, 上腹胀, 上腹胀满, 上腹胀闷, 上腹饱胀, 上腹痞胀, 上腹作胀, 上腹部胀, 上腹部胀满, 上腹部胀闷, 上腹部饱胀, 上腹部痞胀, 上腹部作胀, 胃脘部胀, 胃脘部胀满, 胃脘部胀闷, 胃脘部饱胀, 胃脘部痞胀, 胃脘部作胀],
   synonyms_en: [epigastric distension, stomach bloating],
   ask: 胃胀吗？, ask_en: "Is your stomach bloated?"}
- {name: 腹胀, en: abdominal bloating, broader: [腹部不适], source: [memory],
   synonyms: [腹部胀, 腹部胀满, 腹部满, 腹部胀闷, 腹部作胀, 腹部发胀, 腹部胀气, 腹胀满, 腹满, 腹胀闷, 腹作胀, 腹发胀, 腹胀气, 腹中胀, 腹中胀满, 腹中满, 腹中胀闷, 腹中作胀, 腹中发胀, 腹中胀气, 肚子胀, 肚子胀满, 肚子满, 肚子胀闷, 肚子作胀, 肚子发胀, 肚子胀气, 肚腹胀, 肚腹胀满, 肚腹满, 肚腹胀闷, 肚腹作胀, 肚腹发胀, 肚腹胀气, 肚子鼓, 肚子发鼓, 腹笥胀满, 腹笥作胀,
     䐜胀],
   synonyms_en: [bloating, bloated, abdominal distension, abdominal distention, abdominal fullness],
   ask: 肚子胀吗？, ask_en: "Is your belly bloated?"}
- {name: 脘腹胀满, en: fullness of epigastrium and abdomen, broader: [胃胀, 腹胀], source: [memory],
   synonyms: [脘腹胀, 脘腹胀闷, 脘腹痞满, 脘腹痞闷, 脘腹痞胀, 脘腹满闷, 脘腹作胀, 脘腹闷胀, 脘腹满, 脘腹饱胀, 脘腹撑急]}
- {name: 胸脘痞闷, en: stuffiness of chest and epigastrium, broader: [胸闷, 脘痞], source: [memory],
   synonyms: [胸脘满闷, 胸脘痞满, 胸脘胀闷, 胸脘闷, 胸脘痞塞]}
- {name: 食后腹胀, en: bloating after meals, broader: [腹胀, 食后加重], source: [memory],
   synonyms: [食后胀甚, 食后作胀, 食后饱胀, 食后胀满, 食后脘闷, 食后脘胀, 饭后腹胀, 饭后胀甚, 饭后作胀, 饭后饱胀, 饭后胀满, 饭后脘闷, 饭后脘胀, 餐后腹胀, 餐后胀甚, 餐后作胀, 餐后饱胀, 餐后胀满, 餐后脘闷, 餐后脘胀, 食入腹胀, 食入胀甚, 食入作胀, 食入饱胀, 食入胀满, 食入脘闷, 食入脘胀, 纳后腹胀, 纳后胀甚, 纳后作胀, 纳后饱胀, 纳后胀满, 纳后脘闷, 纳后脘胀, 食后感饱胀, 食后痞胀, 稍食则胀,
     得食则胀, 食入则胀, 食则胀, 食则腹胀, 进食则胀, 多食则胀, 食后倒饱, 倒饱, 稍多即胀, 稍多则胀, 多食即胀, 多吃即胀,
     多吃即腹胀, 一吃就堵, 吃一点就堵, 食后如石压],
   synonyms_en: [bloating after eating],
   ask: 饭后肚子胀吗？, ask_en: "Do you bloat after meals?"}
- {name: 小腹胀, en: lower abdominal fullness, broader: [腹胀], source: [memory],
   synonyms: [小腹胀满, 小腹满, 小腹作胀, 小腹胀急, 少腹满, 少腹胀急, 下腹胀, 下腹胀满, 下腹满, 下腹作胀, 下腹胀急, 小腹憋胀, 小腹膨隆, 膀胱充盈],
   ask: 小肚子胀吗？, ask_en: "Does your lower belly feel full?",
   synonyms_en: [suprapubic pressure, pelvic pressure]}
- {name: 小腹坠胀, en: bearing down in the lower abdomen, broader: [脘腹坠胀], source: [memory],
   synonyms: [小腹下坠, 小腹重坠, 少腹坠胀, 少腹下坠, 少腹重坠, 少腹重坠作胀, 下腹坠胀, 下腹下坠, 下腹空坠, 下腹重坠, 下腹重坠作胀, 腹部空坠, 脘腹空坠,
     小腹重坠作胀, 气往下坠, 气下坠],
   ask: 小肚子有下坠感吗？, ask_en: "Is there a dragging feeling in your lower belly?"}
- {name: 小腹冷, en: cold lower abdomen, broader: [怕冷], source: [memory],
   synonyms: [小腹凉, 小腹发凉, 小腹怕冷, 小腹不温, 少腹冷, 少腹凉, 少腹发凉, 少腹怕冷, 少腹不温, 下腹冷, 下腹凉, 下腹发凉, 下腹怕冷, 下腹不温, 腹部冷, 腹部凉, 腹部发凉, 腹部怕冷, 腹部不温, 腹中冷, 腹中凉, 腹中发凉, 腹中怕冷, 腹中不温, 腹冷, 腹凉, 腹发凉, 腹怕冷, 腹不温, 小腹寒凉, 小腹冷感, 少腹寒凉, 少腹冷感],
   ask: 小肚子发凉吗？, ask_en: "Does your lower belly feel cold?"}
- {name: 胃脘灼热, en: burning in the stomach, broader: [胃脘不适, 灼热], source: [memory],
   synonyms: [烧心, 胃中灼热, 胃中烧灼, 胃中烧灼感, 胃部灼热, 胃部烧灼, 胃部烧灼感, 胃灼热, 胃烧灼, 胃烧灼感, 脘中灼热, 脘中烧灼, 脘中烧灼感, 胃内灼热, 胃内烧灼, 胃内烧灼感],
   synonyms_en: [heartburn],
   ask: 烧心吗？, ask_en: "Do you get heartburn?"}
- {name: 嘈杂, en: gnawing stomach discomfort, broader: [胃脘不适], source: [memory],
   synonyms: [胃中嘈杂, 胃脘嘈杂, 脘中嘈杂, 似饥非饥,
     心嘈, 脘嘈, 胃嘈, 似辣非辣, 似痛非痛],
   ask: 胃里有似饿非饿的难受感吗？, ask_en: "Is there a gnawing feeling in your stomach?"}
- {name: 恶心, en: nausea, source: [memory],
   synonyms: [泛恶, 欲呕, 欲吐, 想吐, 作呕, 泛泛欲呕, 泛泛欲吐, 时时欲呕, 时时欲吐, 反胃恶心, 泛呕, 作恶, 喜呕, 呕哕, 欲呕不呕, 欲呕不吐, 泛泛然欲呕吐, 泛泛欲恶, 欲呕吐, 想呕,
     泛漾,
     欲哕, 漾漾欲吐, 温温欲吐, 愠愠欲吐, 兀兀欲吐, 泛泛不适, 胃气上泛, 上泛欲吐, 心中泛泛, 心泛, 翻胃欲吐, 欲恶, 作泛, 恶逆,
     胃中翻腾, 温温液液],
   synonyms_en: [nauseous, nauseated],
   ask: 恶心吗？, ask_en: "Do you feel sick?"}
- {name: 呕吐, en: vomiting, source: [memory],
   synonyms: [呕, 呕逆, 吐逆, 突然呕吐, 吐了,
     作吐, 呕出, 频吐, 大吐, 涌吐],
   synonyms_en: [vomit, vomited, vomits],
   ask: 吐过吗？, ask_en: "Have you vomited?"}
- {name: 呕恶, en: nausea and retching, broader: [恶心], source: [memory]}
- {name: 干呕, en: dry retching, broader: [恶心], source: [memory],
   synonyms: [干哕,
     哕逆, 空呕, 有声无物],
   synonyms_en: [retching],
   ask: 干呕吗？, ask_en: "Do you retch with nothing coming up?"}
- {name: 呕吐清水, en: vomiting clear fluid, broader: [呕吐], source: [memory],
   synonyms: [泛吐清水, 泛吐清涎, 吐清水, 吐清涎, 口吐清水, 口吐清涎, 呕清水, 呕清涎, 泛清水, 泛清涎, 口泛清水, 口泛清涎, 呕吐清涎, 呕吐清稀, 呕吐稀涎, 呕吐清水稀涎, 吐清口水,
     清水上泛, 清涎上泛, 吐水, 泛水],
   ask: 会吐清水吗？, ask_en: "Do you bring up clear fluid?"}
- {name: 呕吐痰涎, en: vomiting phlegm, broader: [呕吐], source: [memory],
   synonyms: [呕吐涎沫, 泛吐痰涎, 呕痰涎, 呕涎沫, 呕恶痰涎, 呕恶涎沫, 呕吐清水痰涎,
     涎沫上泛, 痰涎上泛, 泛涎, 泛吐粘涎, 吐粘涎, 吐粘液, 呕吐粘液, 呕吐黏液, 吐痰水],
   ask: 会吐黏痰或涎沫吗？, ask_en: "Do you bring up slime?"}
- {name: 呕吐酸腐, en: vomiting sour undigested food, broader: [呕吐], source: [memory],
   synonyms: [呕吐酸馊, 呕吐宿食, 呕吐酸腐食物, 呕吐馊食, 吐酸馊, 吐宿食, 吐不消化食物, 吐酸腐食物, 吐馊食, 呕吐物酸臭, 呕吐物酸腐],
   ask: 吐出来的是酸臭的食物吗？, ask_en: "Do you vomit sour, undigested food?"}
- {name: 呕吐苦水, en: vomiting bitter fluid, broader: [呕吐], source: [memory],
   synonyms: [呕苦, 呕吐黄水, 呕吐胆汁, 呕吐酸苦, 吐苦水, 呕吐酸苦水, 呕出胆汁, 吐胆汁],
   ask: 吐苦水吗？, ask_en: "Do you bring up bitter fluid?"}
- {name: 吐血, en: vomiting blood, broader: [出血], source: [memory],
   synonyms: [呕血, 呕吐鲜血],
   synonyms_en: [haematemesis, hematemesis],
   ask: 吐过血吗？, ask_en: "Have you vomited blood?"}
- {name: 反酸, en: acid regurgitation, source: [memory],
   synonyms: [泛酸, 吞酸, 吐酸, 返酸, 嗳酸, 泛吐酸水, 泛酸水, 胃酸上逆, 胃酸过多, 胃酸多, 胃酸逆流, 酸水上泛, 冒酸, 呕酸,
     噫酸, 作酸水, 酸水, 醋心],
   synonyms_en: [acid reflux, reflux, sour regurgitation, gerd, acid swallowing],
   ask: 反酸水吗？, ask_en: "Does acid come up?"}
- {name: 嗳气, en: belching, source: [memory],
   synonyms: [噫气, 嗳气频作, 嗳气频繁, 打饱嗝, 嗳逆, 嗳气频频, 嗳噫, 噫嗳, 频频作嗳,
     作嗳, 嗳声, 打嗝嗳气, 嗳饱],
   synonyms_en: [burping],
   ask: 常打饱嗝吗？, ask_en: "Do you belch a lot?"}
- {name: 嗳腐, en: putrid belching, broader: [嗳气], source: [memory],
   synonyms: [嗳气酸腐, 嗳气酸臭, 嗳气腐臭, 嗳腐酸馊, 嗳气酸馊,
     干噫食臭, 嗳气如败卵, 嗳出食臭, 嗳馊],
   ask: 打嗝有酸腐味吗？, ask_en: "Do your belches smell of rotten food?"}
- {name: 呃逆, en: hiccup, source: [memory],
   synonyms: [打嗝, 打呃, 呃声, 呃逆频作, 呃声连连,
     呃呃连声, 呃呃有声, 呃忒, 哕声, 作呃, 膈肌痉挛, 嗝声],
   synonyms_en: [hiccups],
   ask: 有呃逆、连连打嗝吗？, ask_en: "Do you have hiccups?"}
- {name: 肠鸣, en: borborygmus, kind: sound, source: [memory],
   synonyms: [肠鸣辘辘, 肠鸣漉漉, 肠鸣音亢进, 腹中雷鸣, 腹鸣, 肚子咕咕叫, 肠间水声辘辘, 肠间有声, 肠间沥沥有声, 腹中鸣响, 沥沥有声, 漉漉有声, 辘辘有声, 腹中漉漉,
     腹中辘辘, 腹中作响, 腹内作响, 腹响, 咕咕作响, 肠间漉漉],
   synonyms_en: [borborygmi, rumbling],
   ask: 肚子咕咕响吗？, ask_en: "Does your belly rumble?"}
- {name: 矢气多, en: flatulence, source: [memory],
   synonyms: [矢气频作, 矢气频繁, 矢气频频, 矢气频转, 矢气, 放屁多, 排气多, 屁多],
   ask: 排气多吗？, ask_en: "Do you pass a lot of wind?",
   synonyms_en: [gas, gassy, flatus]}
- {name: 吞咽困难, en: difficulty swallowing, source: [memory],
   synonyms: [食入格拒, 格拒不下, 饮食不下而复吐出,
     吞咽梗阻, 吞咽不利, 吞咽梗塞, 吞咽不畅, 吞咽哽噎, 进食梗阻, 进食哽噎, 噎膈, 噎塞, 吞咽不下, 食饮不下, 水饮不下, 难以咽下, 难以下咽, 进食梗塞, 梗噎, 梗噎感, 梗噎不顺, 哽噎, 哽噎感, 哽噎不顺, 汤水难入, 汤水不入, 汤水难下, 食不得下, 水饮难下, 进食作梗, 不得吞咽,
     进食发噎, 发噎, 只能进流质, 仅能进流质, 不能下咽, 咽下困难, 吞咽不顺,
     咽食困难, 食难下, 噎食, 食噎, 水浆难下, 滴水难咽, 汤水难咽, 食下梗阻, 咽下不利, 食不能下, 噎阻, 作噎,
     咽不下去, 不能咽, 咽不下东西, 须用水送, 需水送, 须水送, 需用水送, 须以汤送],
   synonyms_en: [dysphagia],
   ask: 咽东西费劲吗？, ask_en: "Is swallowing difficult?"}
- {name: 腹部包块, en: abdominal mass, kind: touch, broader: [肿块], source: [memory],
   synonyms: [腹中积块, 腹中肿块, 腹中痞块, 腹中结块, 腹中包块, 腹内积块, 腹内肿块, 腹内痞块, 腹内结块, 腹内包块, 腹部积块, 腹部肿块, 腹部痞块, 腹部结块, 腹有积块, 腹有肿块, 腹有痞块, 腹有结块, 腹有包块, 癥瘕, 癥积, 癥块, 积块, 痞块,
     癖块,
     痼块, 症瘕, 症积, 症块, 瘕块, 瘕聚, 扪及包块],
   ask: 肚子里摸得到包块吗？, ask_en: "Can you feel a lump in your belly?"}
- {name: 胁下痞块, en: mass under the ribs, kind: touch, broader: [腹部包块], source: [memory],
   synonyms: [胁下积块, 胁下癥块, 胁下肿块, 胁下癥积, 胁下有积块, 胁下有痞块, 胁下有块, 胁下包块,
     疟母]}
- {name: 腹水, en: ascites, kind: look, broader: [腹胀, 腹部膨隆], source: [memory],
   synonyms: [腹大如鼓, 鼓胀, 臌胀, 大腹胀硬, 大腹肿, 腹如抱瓮, 单腹胀,
     腹腔积液, 腹腔积水, 腹水征阳性, 水臌]}
- {name: 胃脘痞痛, en: stuffy epigastric pain, broader: [胃痛, 脘痞], source: [memory],
   synonyms: [脘腹痞痛, 心下痞痛, 脘痞痛, 胃脘闷痛]}
- {name: 心下硬满, en: hard fullness of the epigastrium, kind: touch, broader: [脘痞], source: [memory],
   synonyms: [心下痞硬, 心下硬, 心下坚满, 心下痞坚]}
- {name: 心下硬痛, en: hard painful epigastrium, kind: touch, broader: [心下硬满, 胃痛, 拒按], source: [memory],
   synonyms: [心下满痛, 心下石硬, 心下满而硬痛, 心下按之痛]}
- {name: 胃脘不适, en: epigastric discomfort, source: [memory],
   synonyms: [胃不适, 胃不舒, 胃部不适, 胃部不舒, 胃中不适, 胃中不舒, 上腹不适, 上腹不舒, 上腹部不适, 上腹部不舒, 脘不适, 脘不舒, 脘腹不适, 脘腹不舒, 脘部不适, 脘部不舒, 心下难受, 脘宇不舒]}
- {name: 腹部不适, en: abdominal discomfort, source: [memory],
   synonyms: [腹不适, 腹不舒, 腹中不适, 腹中不舒, 小腹不适, 小腹不舒, 下腹不适, 下腹不舒]}
- {name: 脘腹刺痛, en: stabbing pain of epigastrium and abdomen, broader: [脘腹疼痛, 胃脘刺痛, 腹部刺痛], source: [memory]}
- {name: 脘腹绞痛, en: colic of epigastrium and abdomen, broader: [脘腹疼痛, 腹部绞痛], source: [memory]}
- {name: 脘腹灼痛, en: burning pain of epigastrium and abdomen, broader: [脘腹疼痛, 胃脘灼痛], source: [memory]}
- {name: 胸腹胀满, en: fullness of chest and abdomen, broader: [胸闷, 腹胀], source: [memory],
   synonyms: [胸腹痞闷, 胸腹痞满, 胸腹满闷]}
- {name: 脐腹冷痛, en: cold pain around the navel, broader: [脐腹痛, 腹部冷痛], source: [memory],
   synonyms: [绕脐冷痛, 脐周冷痛]}
- {name: 脐腹绞痛, en: colic around the navel, broader: [脐腹痛, 腹部绞痛], source: [memory],
   synonyms: [绕脐绞痛, 绕脐剧痛, 脐周绞痛, 脐周剧痛]}
- {name: 右下腹痛, en: right lower abdominal pain, broader: [少腹痛], source: [memory],
   synonyms: [右下腹疼, 右下腹疼痛, 右下腹作痛, 右少腹痛, 右少腹疼, 右少腹疼痛, 右少腹作痛, 转移性右下腹痛, 转移性右下腹疼痛],
   ask: 右下腹疼吗？, ask_en: "Does the lower right of your belly hurt?"}
- {name: 右上腹痛, en: right upper abdominal pain, broader: [胁痛, 右胁痛], source: [memory],
   synonyms: [右上腹疼痛, 右上腹胀痛, 右上腹部疼痛]}
- {name: 钻顶样痛, en: boring upper abdominal pain, broader: [腹部绞痛], source: [memory],
   synonyms: [钻顶样疼痛, 钻顶样绞痛, 钻顶样剧痛, 上腹钻顶样痛]}
- {name: 腰腹绞痛, en: colic of loin and abdomen, broader: [腰痛, 腹部绞痛], source: [memory],
   synonyms: [肾绞痛]}
- {name: 痛引腰骶, en: pain spreading to the sacrum, broader: [腰痛, 放射痛], source: [memory],
   synonyms: [痛连腰骶]}
- {name: 痛引阴部, en: pain spreading to the genitals, broader: [放射痛], source: [memory],
   synonyms: [痛引会阴, 痛引外阴, 痛引前阴, 痛引阴器, 牵引会阴, 牵引外阴, 牵引前阴, 牵引阴器, 放射至会阴, 放射至外阴, 放射至前阴, 放射至阴器]}
- {name: 小腹拘急, en: tense lower abdomen, source: [memory],
   synonyms: [少腹拘急, 少腹弦急, 少腹挛急, 小腹弦急, 小腹急结, 小腹挛急, 里急]}
- {name: 小腹硬满, en: hard full lower abdomen, kind: touch, broader: [小腹胀], source: [memory],
   synonyms: [少腹硬满, 少腹坚满, 少腹胀硬, 小腹坚满, 小腹胀硬]}
- {name: 腹部硬满, en: hard distended abdomen, kind: touch, broader: [腹胀], source: [memory],
   synonyms: [腹胀硬满, 腹满硬痛, 腹硬满, 腹坚满, 痞满燥实]}
- {name: 腹肌紧张, en: abdominal rigidity, kind: touch, source: [memory],
   synonyms: [腹壁板硬, 腹皮挛急, 腹硬如板, 板状腹, 肌紧张, 腹皮拘急, 腹皮紧急]}
- {name: 腹满时减, en: bloating that comes and goes, broader: [腹胀], source: [memory],
   synonyms: [腹胀时减, 腹胀时轻时重]}
- {name: 腹胀按之不坚, en: soft distension, source: [memory],
   synonyms: [按之不坚, 按之濡软, 按之柔软, 按之濡]}
- {name: 叩之如鼓, en: tympanic abdomen, kind: touch, broader: [腹胀], source: [memory],
   synonyms: [叩诊鼓音, 扣之如鼓]}
- {name: 按之如囊裹水, en: fluid wave, kind: touch, broader: [腹水], source: [memory],
   synonyms: [如囊裹水, 移动性浊音, 移动性浊音阳性, 腹如蛙腹, 形似蛙腹]}
- {name: 腹壁青筋, en: distended abdominal veins, kind: look, broader: [青筋暴露], source: [memory],
   synonyms: [腹壁青筋暴露, 腹壁青筋显露, 腹壁静脉曲张, 腹部青筋暴露, 腹部青筋显露, 腹部静脉曲张, 腹皮青筋暴露, 腹皮青筋显露, 腹皮静脉曲张, 腹露青筋, 腹筋起, 腹壁青筋暴怒,
     腹部静脉怒张, 腹壁静脉怒张, 腹壁静脉显露, 腹壁脉络显露]}
- {name: 脐突, en: protruding navel, kind: look, source: [memory],
   synonyms: [脐心突起, 脐心突出, 脐凸, 脐眼突出]}
- {name: 腹凹如舟, en: scaphoid abdomen, kind: look, source: [memory],
   synonyms: [舟状腹, 腹部凹陷]}
- {name: 振水声, en: splashing in the stomach, kind: sound, source: [memory],
   synonyms: [胃中有振水声, 胃中振水音, 胃中有振水音, 胃有振水声, 胃振水音, 胃有振水音, 胃脘有振水声, 胃脘振水音, 胃脘有振水音, 振水音, 水走肠间, 胃中振水声, 水气停在胃中,
     胃中有水声, 胃中水响, 胃有水声, 胃中晃荡],
   ask: 胃里有晃水的声音吗？, ask_en: "Does your stomach slosh?"}
- {name: 肠鸣消失, en: absent bowel sounds, kind: sound, excludes: [肠鸣], source: [memory],
   synonyms: [无肠鸣, 肠鸣音消失, 肠鸣音减弱, 肠鸣音减退]}
- {name: 小腹包块, en: pelvic mass, kind: touch, broader: [腹部包块], source: [memory],
   synonyms: [下腹结块, 下腹包块, 下腹肿块, 下腹积块, 下腹有块, 下腹部结块, 下腹部包块, 下腹部肿块, 下腹部积块, 下腹部有块, 少腹结块, 少腹包块, 少腹肿块, 少腹积块, 少腹有块, 小腹结块, 小腹肿块, 小腹积块, 小腹有块, 盆腔结块, 盆腔包块, 盆腔肿块, 盆腔积块, 盆腔有块, 胞中结块, 胞中包块, 胞中肿块, 胞中积块, 胞中有块]}
- {name: 时聚时散, en: mass that gathers and scatters, kind: touch, source: [memory],
   synonyms: [聚散无常, 腹中气聚]}
- {name: 腹部条索, en: cord-like abdominal mass, kind: touch, broader: [腹部包块], source: [memory],
   synonyms: [腹部条索状物, 腹部有条索状物, 可及粪块, 可触及粪块, 可扪及粪块, 扪及粪块, 触及粪块]}
- {name: 疝气, en: hernia, kind: look, source: [memory],
   synonyms: [腹股沟肿物, 阴囊肿物, 偏坠, 狐疝,
     小肠气, 寒疝, 少腹有物下坠入囊]}
- {name: 食入即吐, en: vomiting straight after eating, broader: [呕吐], source: [memory],
   synonyms: [入而复出, 食入复出,
     食已即吐, 食已则吐, 食已即呕, 食已则呕, 食后即吐, 食后则吐, 食后即呕, 食后则呕, 得食即吐, 得食则吐, 得食即呕, 得食则呕, 食入即呕, 一吃就吐, 食后随即吐出,
     进食即吐, 药入即吐, 服药即吐, 随食随吐, 食入则吐, 吃什么吐什么, 食入反出],
   ask: 一吃就吐吗？, ask_en: "Do you vomit as soon as you eat?"}
- {name: 朝食暮吐, en: vomiting hours after eating, broader: [呕吐], source: [memory],
   synonyms: [暮食朝吐, 反胃, 宿谷不化,
     朝食午吐, 食久乃吐, 食久方吐],
   ask: 吃下的东西过半天又吐出来吗？, ask_en: "Do you vomit food eaten many hours before?"}
- {name: 水入即吐, en: vomiting straight after drinking, broader: [呕吐], source: [memory],
   synonyms: [饮水即吐, 饮水则吐, 饮入即吐, 饮入则吐, 水入则吐],
   ask: 一喝水就吐吗？, ask_en: "Do you vomit as soon as you drink?"}
- {name: 喷射性呕吐, en: projectile vomiting, broader: [呕吐], source: [memory],
   synonyms: [呕吐呈喷射状, 呕吐如射]}
- {name: 呕吐剧烈, en: violent vomiting, broader: [呕吐], source: [memory],
   synonyms: [剧烈呕吐, 呕吐不止, 呕吐频繁, 呕吐频作]}
- {name: 吐泻, en: vomiting and diarrhoea, broader: [呕吐, 腹泻], source: [memory],
   synonyms: [上吐下泻, 吐泻交作, 吐泻并作, 吐泻无度, 吐利]}
- {name: 吐蛔, en: vomiting worms, broader: [呕吐, 虫体排出], source: [memory],
   synonyms: [吐出蛔虫]}
- {name: 呃声洪亮, en: loud hiccup, kind: sound, broader: [呃逆], source: [memory],
   synonyms: [呃声响亮, 呃声有力, 呃声高亢]}
- {name: 呃声低弱, en: feeble hiccup, kind: sound, broader: [呃逆], source: [memory],
   synonyms: [呃声低微, 呃声低长无力, 呃声无力]}
- {name: 呃声沉缓, en: slow deep hiccup, kind: sound, broader: [呃逆], source: [memory]}
- {name: 呃声短促, en: short broken hiccup, kind: sound, broader: [呃逆], source: [memory],
   synonyms: [呃声急促]}
- {name: 矢气臭, en: foul wind, kind: sound, source: [memory],
   synonyms: [矢气臭秽, 矢气酸臭, 矢气恶臭, 矢气奇臭, 矢气极臭]}
- {name: 无矢气, en: no passage of wind, excludes: [矢气多], source: [memory],
   synonyms: [矢气不通, 矢气全无, 停止排气, 不排气, 未排气, 不转矢气, 无排气, 不矢气, 未转矢气, 未得矢气, 不得矢气]}
- {name: 腹部膨隆, en: swollen abdomen, kind: look, broader: [腹胀], source: [memory],
   synonyms: [腹大, 腹部胀大, 腹大胀满, 腹胀如鼓, 腹部隆起, 腹膨, 腹围增大, 腹围渐增,
     肚腹膨大, 腹部膨大, 腹部膨胀, 肚腹膨胀, 腹大如箕, 腹如覆釜, 腹大如瓮, 腹形增大]}
- {name: 腹大坚满, en: tense swollen abdomen, kind: touch, broader: [腹水, 腹部硬满], source: [memory],
   synonyms: [腹皮绷急, 绷急如鼓]}
- {name: 肝大, en: enlarged liver, kind: touch, broader: [胁下痞块], source: [memory],
   synonyms: [肝肿大, 肝脏肿大, 肝脏增大, 肝于肋下能触及, 肝肋下可及, 肝在肋下,
     肝可触及, 肝可扪及, 肝可及, 肝肋下可触及]}
- {name: 脾大, en: enlarged spleen, kind: touch, broader: [胁下痞块], source: [memory],
   synonyms: [脾肿大, 脾脏肿大, 脾脏增大,
     脾可触及, 脾可扪及, 脾可及, 巨脾, 脾肋下可及]}
- {name: 肝脾肿大, en: enlarged liver and spleen, kind: touch, broader: [肝大, 脾大], source: [memory],
   synonyms: [肝脾大, 肝脾均肿大, 肝脾均大, 肝脾俱大, 肝脾均可触及, 肝脾可触及]}
- {name: 脘腹坠胀, en: dragging sensation in the abdomen, broader: [坠胀], source: [memory],
   synonyms: [脘腹重坠, 脘腹重坠作胀, 脘腹下坠, 腹部重坠, 腹部重坠作胀, 腹部下坠, 腹部坠胀, 胃脘重坠, 胃脘重坠作胀, 胃脘下坠, 胃脘坠胀],
   ask: 肚子有往下坠的感觉吗？, ask_en: "Is there a dragging feeling in your belly?"}
- {name: 小腹空坠, en: hollow dragging in the lower abdomen, broader: [小腹坠胀], source: [memory],
   synonyms: [少腹空坠]}
- {name: 少腹胀, en: fullness at the sides of the lower abdomen, broader: [小腹胀], source: [memory],
   synonyms: [少腹胀满, 少腹作胀]}
- {name: 少腹急结, en: knotted lower abdomen, kind: touch, broader: [小腹拘急, 小腹硬满], source: [memory]}
- {name: 左下腹痛, en: left lower abdominal pain, broader: [少腹痛], source: [memory],
   synonyms: [左下腹疼, 左下腹疼痛, 左下腹作痛, 左少腹痛, 左少腹疼, 左少腹疼痛, 左少腹作痛]}
- {name: 全腹痛, en: pain over the whole abdomen, broader: [腹痛], source: [memory],
   synonyms: [全腹疼, 全腹疼痛, 全腹作痛, 满腹痛, 满腹疼, 满腹疼痛, 满腹作痛]}
- {name: 胃脘压痛, en: epigastric tenderness, kind: touch, broader: [胃痛, 压痛], source: [memory],
   synonyms: [上腹压痛, 上腹部压痛, 剑突下压痛, 胃脘部压痛]}
- {name: 胆囊区压痛, en: gallbladder tenderness, kind: touch, broader: [右上腹痛, 压痛], source: [memory],
   synonyms: [右上腹压痛, 右上腹叩痛, 墨菲氏征阳性, 墨菲征阳性]}
- {name: 右下腹压痛, en: right lower abdominal tenderness, kind: touch, broader: [右下腹痛, 压痛], source: [memory],
   synonyms: [麦氏点压痛]}
- {name: 肾区叩痛, en: renal angle tenderness, kind: touch, broader: [腰痛, 压痛], source: [memory],
   synonyms: [肾区叩击痛]}
- {name: 呕吐酸水, en: vomiting sour fluid, broader: [呕吐, 反酸], source: [memory],
   synonyms: [吐酸水, 呕酸水]}
- {name: 呕吐食物, en: vomiting food, broader: [呕吐], source: [memory],
   synonyms: [呕吐胃内容物, 呕吐不消化食物, 呕吐未消化食物, 吐出未消化之食物, 吐出未消化食物, 吐出食物, 呕出食物, 吐出不消化食物]}
- {name: 呕吐咖啡样物, en: coffee-ground vomit, broader: [吐血, 血色紫暗], source: [memory],
   synonyms: [呕吐物呈咖啡色, 呕吐物如赤豆汁, 呕吐咖啡色液体, 呕吐咖啡色物, 吐咖啡色, 呕吐咖啡色, 呕吐咖啡渣,
     咖啡渣样物, 咖啡样物, 咖啡色液体]}
- {name: 呕吐粪样物, en: faecal vomiting, broader: [呕吐], source: [memory],
   synonyms: [呕吐物有粪臭]}
- {name: 嗳气不畅, en: stifled belching, broader: [嗳气], source: [memory],
   synonyms: [欲嗳不得, 嗳气不爽]}
- {name: 胸骨后灼痛, en: burning behind the breastbone, broader: [胃脘灼热, 灼痛], source: [memory],
   synonyms: [胸骨后烧灼感, 胸骨后有灼热感, 胸骨后烧灼样疼痛]}
- {name: 腹中冷气, en: cold moving in the abdomen, broader: [小腹冷], source: [memory],
   synonyms: [腹中寒, 腹中有凉气]}
- {name: 阵发性腹痛, en: paroxysmal abdominal pain, broader: [腹痛, 阵痛], source: [memory],
   synonyms: [腹痛阵作, 腹痛阵阵, 腹部阵痛]}
