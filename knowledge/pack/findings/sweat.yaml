# Sweating.
- {name: 汗出, en: sweating, source: [memory],
   synonyms: [出汗, 有汗, 微汗, 微汗出, 汗泄, 溱溱汗出, 漐漐汗出, 津津汗出],
   synonyms_en: [sweats, perspiration],
   ask: 出汗吗？, ask_en: "Are you sweating?"}
- {name: 多汗, en: heavy sweating, broader: [汗出], source: [memory],
   synonyms: [汗多, 汗出多, 汗出较多, 汗出过多, 出汗多, 出汗较多, 出汗过多, 易汗, 易出汗, 易汗出, 爱出汗, 容易出汗, 一身汗, 满身汗, 浑身是汗,
     汗流, 汗淋, 汗涔涔, 汗津津, 汗淋漓, 流汗, 冒汗],
   synonyms_en: [excessive sweating],
   ask: 出汗多吗？, ask_en: "Do you sweat a lot?"}
- {name: 自汗, en: spontaneous sweating, broader: [汗出], source: [memory],
   synonyms: [自汗出, 汗自出, 动则汗出, 动则出汗, 动则易汗, 动则多汗, 一动就出汗, 白天出汗, 活动后汗出, 活动后出汗, 虚汗, 稍动即汗, 动辄汗泄, 动则汗泄,
     动即汗出, 稍动汗出, 汗自泄, 时时汗出, 不时汗出, 常自汗出, 劳则汗出],
   synonyms_en: [sweats easily, daytime sweating, sweats with little exertion],
   ask: 白天稍一活动就出汗吗？, ask_en: "Do you sweat by day at the least effort?"}
- {name: 盗汗, en: night sweats, broader: [汗出], source: [memory],
   synonyms: [睡眠时汗出, 睡时汗出,
     夜间汗出, 夜间出汗, 夜里汗出, 夜里出汗, 晚上汗出, 晚上出汗, 寐中汗出, 寐中出汗, 睡中汗出, 睡中出汗, 夜寐汗出, 夜寐出汗, 睡后汗出, 睡后出汗, 寝汗, 夜汗,
     寐则汗出, 睡则汗出, 入睡汗出, 入睡即汗出, 睡觉时容易流汗, 寐后汗出, 夜卧汗出,
     寐中汗泄, 寐则汗泄, 入寐汗出, 寐汗, 睡汗, 卧则汗出, 醒后汗止, 醒来汗止, 醒则汗止, 合目汗出, 睡着即出汗, 睡即汗出,
     睡着了出汗, 睡觉出汗, 睡着出汗, 睡醒一身汗, 合目即汗, 醒则汗收, 入睡即汗],
   synonyms_en: [night sweating, night sweat, sweats at night, sweating at night, nocturnal sweating],
   ask: 睡着以后出汗吗？, ask_en: "Do you sweat in your sleep?"}
- {name: 无汗, en: absence of sweat, excludes: [汗出], source: [memory],
   synonyms: [汗不出, 不出汗, 不汗出, 汗闭,
     汗不得出, 不得汗, 汗不能出, 滴汗不出, 不见汗],
   synonyms_en: [no sweating, no sweat, without sweating],
   ask: 有没有完全不出汗的情况？, ask_en: "Has your sweating stopped altogether?"}
- {name: 少汗, en: scant sweat, source: [memory],
   synonyms: [汗少, 汗出不畅, 汗泄不畅]}
- {name: 大汗, en: profuse sweating, broader: [多汗], source: [memory],
   synonyms: [大汗淋漓, 大汗出, 大汗不止, 汗出如雨, 汗出不止, 汗出淋漓, 汗出如珠, 汗大出, 衣被尽湿, 汗湿衣被, 汗透衣衫, 汗湿衣衫, 湿透衣被, 汗如雨下, 汗流浃背,
     汗出如浴,
     汗如雨, 汗出如水, 汗流如注, 湿透衣服, 衣服湿透, 汗透, 汗漏不止, 汗湿内衣],
   ask: 出汗多得像水淋一样吗？, ask_en: "Is the sweat pouring off you?",
   synonyms_en: [drenched in sweat, diaphoresis, diaphoretic]}
- {name: 冷汗, en: cold sweat, broader: [汗出], source: [memory],
   synonyms: [冷汗淋漓, 冷汗自出, 汗冷, 汗出清冷],
   synonyms_en: [cold sweats],
   ask: 出冷汗吗？, ask_en: "Do you break into a cold sweat?"}
- {name: 汗出如油, en: oily sweat, broader: [大汗], source: [memory],
   synonyms: [汗热而黏, 油汗]}
- {name: 头汗, en: sweating of the head, broader: [汗出], source: [memory],
   synonyms: [但头汗出, 头部汗出, 头部出汗, 头部多汗, 头面汗出, 头面出汗, 头面多汗, 额头汗出, 额头出汗, 额头多汗,
     额汗, 额上汗出, 头额汗出],
   ask: 只有头上出汗吗？, ask_en: "Do you sweat only from the head?"}
- {name: 手足汗出, en: sweaty palms and soles, broader: [汗出], source: [memory],
   synonyms: [手足心汗出, 手足心出汗, 手足心多汗, 手心汗出, 手心出汗, 手心多汗, 手足出汗, 手足多汗, 手脚汗出, 手脚出汗, 手脚多汗, 手汗],
   ask: 手心脚心出汗多吗？, ask_en: "Do your palms and soles sweat?"}
- {name: 汗出不解, en: fever unrelieved by sweat, broader: [汗出, 发热], source: [memory],
   synonyms: [汗出热不解, 汗出热不退, 有汗不解, 不为汗解, 汗后热未全退, 汗后热不退, 汗后热不解],
   ask: 出了汗还继续发烧吗？, ask_en: "Does the fever stay up after you sweat?"}
- {name: 汗出不彻, en: sweat that does not break through, broader: [少汗], source: [memory],
   synonyms: [汗出不透, 未得透汗, 未得畅汗]}
- {name: 汗黏, en: sticky sweat, broader: [汗出], source: [memory],
   synonyms: [汗出黏腻, 汗液黏, 汗出而粘, 汗粘, 汗出而黏],
   ask: 汗发黏吗？, ask_en: "Is the sweat sticky?"}
- {name: 黄汗, en: yellow sweat, broader: [汗出], source: [memory],
   synonyms: [汗色黄, 汗出色黄, 汗出染衣, 汗液色黄]}
- {name: 半身汗出, en: sweating on one side, broader: [汗出], source: [memory],
   synonyms: [偏身出汗, 偏身汗出, 半身出汗, 汗出偏沮, 半身有汗]}
- {name: 心胸汗出, en: sweating of the chest, broader: [汗出], source: [memory],
   synonyms: [胸部出汗, 胸部多汗, 胸前出汗, 胸前多汗, 心胸出汗, 心胸多汗]}
- {name: 腋汗, en: armpit sweating, broader: [汗出], source: [memory],
   synonyms: [腋下汗出, 腋下多汗]}
- {name: 战汗, en: shivering sweat, broader: [汗出, 寒战], source: [memory]}
- {name: 蒸蒸汗出, en: steaming sweat, broader: [多汗], source: [memory],
   synonyms: [濈然汗出, 热汗]}
- {name: 汗臭, en: strong-smelling sweat, kind: sound, source: [memory],
   synonyms: [汗味重, 汗出酸臭, 狐臭, 腋臭]}
- {name: 上半身汗出, en: sweating of the upper body, broader: [汗出], source: [memory],
   synonyms: [齐颈而还, 剂颈而还, 头颈汗出, 头颈多汗]}
- {name: 汗后恶风, en: draught intolerance after sweating, broader: [汗出, 恶风], source: [memory],
   synonyms: [汗后怕风, 汗后怕冷]}
- {name: 汗出热退, en: fever breaking with a sweat, broader: [汗出], source: [memory],
   synonyms: [汗后热退, 汗出热减, 汗出热降, 汗出而退, 得汗稍退, 得汗稍减, 得汗稍解, 得汗热退, 汗后稍降, 汗后热稍退]}
- {name: 汗出如洗, en: drenching night sweats, broader: [盗汗, 多汗], source: [memory],
   synonyms: [盗汗浸衣, 盗汗湿衣, 盗汗湿透衣被]}
- {name: 阴汗, en: genital sweating, broader: [汗出], source: [memory],
   synonyms: [阴部汗出, 阴部多汗, 阴部潮湿, 会阴汗出, 会阴多汗, 会阴潮湿]}
