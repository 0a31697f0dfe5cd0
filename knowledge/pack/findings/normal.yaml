# Healthy states. A note's template is full of them; each one excludes the complaints that it rules out.
- {name: 纳可, en: normal appetite, normal: true, excludes: [食少, 消谷善饥], source: [memory],
   synonyms: [纳食可, 纳食正常, 纳食尚可, 纳食佳, 纳食好, 纳食如常, 纳食良好, 饮食可, 饮食正常, 饮食尚可, 饮食佳, 饮食好, 饮食如常, 饮食良好, 食欲可, 食欲正常, 食欲尚可, 食欲佳, 食欲好, 食欲如常, 食欲良好, 胃纳可, 胃纳正常, 胃纳尚可, 胃纳佳, 胃纳好, 胃纳如常, 胃纳良好, 纳正常, 纳尚可, 纳佳, 纳好, 纳如常, 纳良好, 胃口可, 胃口正常, 胃口尚可, 胃口佳, 胃口好, 胃口如常, 胃口良好, 食纳可, 食纳正常, 食纳尚可, 食纳佳, 食纳好, 食纳如常, 食纳良好, 纳谷可, 纳谷正常, 纳谷尚可, 纳谷佳, 纳谷好, 纳谷如常, 纳谷良好, 能食, 纳食一般, 食欲一般, 饮食一般,
     食量如旧, 饮食如故, 纳食不减, 食量不减, 食量未减, 饮食不减, 食量中等, 吃奶尚可, 吃奶好, 能吃能喝, 食量不小,
     饭量不小],
   synonyms_en: [good appetite]}
- {name: 眠可, en: normal sleep, normal: true, excludes: [失眠], source: [memory],
   synonyms: [睡眠可, 睡眠正常, 睡眠尚可, 睡眠安, 睡眠佳, 睡眠好, 睡眠良好, 睡眠尚安, 夜寐可, 夜寐正常, 夜寐尚可, 夜寐安, 夜寐佳, 夜寐好, 夜寐良好, 夜寐尚安, 寐可, 寐正常, 寐尚可, 寐安, 寐佳, 寐好, 寐良好, 寐尚安, 眠正常, 眠尚可, 眠安, 眠佳, 眠好, 眠良好, 眠尚安, 夜眠可, 夜眠正常, 夜眠尚可, 夜眠安, 夜眠佳, 夜眠好, 夜眠良好, 夜眠尚安],
   synonyms_en: [sleeps well, good sleep]}
- {name: 大便正常, en: normal stool, normal: true, excludes: [便秘, 便溏, 溏结不调], source: [memory],
   synonyms: [大便调, 大便可, 大便尚可, 大便通畅, 大便如常, 大便自调, 大便尚调, 大便成形, 大便畅, 便调, 大便平, 大便质软, 大便软, 便质软, 便软, 便成形, 黄软便, 软便, 腑气通畅, 腑气已通],
   synonyms_en: [normal stools, regular bowel movements]}
- {name: 小便正常, en: normal urination, normal: true, excludes: [小便黄, 小便不利, 尿频, 尿痛, 尿少], source: [memory],
   synonyms: [小便调, 小便可, 小便尚可, 小便通畅, 小便如常, 小便自调, 小便自利, 小便利, 小便尚调, 小便尚通],
   synonyms_en: [normal urine]}
- {name: 二便正常, en: normal stool and urine, normal: true, broader: [大便正常, 小便正常], source: [memory],
   synonyms: [二便调, 二便可, 二便尚可, 二便如常, 二便自调, 二便通畅, 二便尚调, 二便通调, 二便调畅, 二便无异常, 大小便调, 大小便可, 大小便尚可, 大小便正常, 大小便如常, 大小便自调, 大小便通畅, 大小便尚调, 大小便通调, 大小便调畅, 大小便无异常, 二便平, 二便和]}
- {name: 神志清楚, en: clear consciousness, kind: look, normal: true, excludes: [神昏], source: [memory],
   synonyms: [神清, 神志清, 神志清晰, 神志清醒, 神识清, 意识清, 意识清楚, 意识清晰, 意识清醒, 神志尚清, 神志苏醒]}
- {name: 精神可, en: normal vitality, kind: look, normal: true, excludes: [神疲], source: [memory],
   synonyms: [精神尚可, 精神好, 精神良好, 精神佳, 精神正常, 精神一般, 两目有神]}
- {name: 面色红润, en: healthy complexion, kind: look, normal: true, excludes: [面色无华, 面色晦暗], source: [memory],
   synonyms: [面色如常, 面色正常, 面色荣润, 面色润泽, 面色有华]}
- {name: 月经正常, en: regular periods, normal: true, sex: female, excludes: [月经不调], source: [memory],
   synonyms: [月经规律, 月经规则, 月经调, 月经周期正常, 月经周期规律, 月事如常, 经事如常, 经期尚准, 月经周期尚准, 周期尚准,
     月经如期]}
- {name: 形体适中, en: normal build, kind: look, normal: true, excludes: [消瘦, 肥胖], source: [memory],
   synonyms: [形体正常, 形体中等, 形体匀称, 体型正常, 体型中等, 体型匀称, 体型适中, 体形正常, 体形中等, 体形匀称, 体形适中, 营养良好, 营养中等, 发育正常, 身材中等]}
- {name: 呼吸平稳, en: normal breathing, kind: sound, normal: true, excludes: [气喘], source: [memory],
   synonyms: [呼吸均匀, 呼吸平顺, 呼吸正常, 呼吸调匀, 呼吸平和, 气息均匀, 气息平顺, 气息正常, 气息调匀, 气息平和, 气息平稳, 气息平]}
- {name: 语声正常, en: normal speech, kind: sound, normal: true, excludes: [言语不利, 声低], source: [memory],
   synonyms: [语声清晰, 语声流利, 语声清楚, 语言清晰, 语言流利, 语言清楚, 语言正常, 言语清晰, 言语流利, 言语清楚, 言语正常, 语音清晰, 语音流利, 语音清楚, 语音正常, 声音清晰, 声音流利, 声音清楚, 声音正常, 对答切题, 语声洪亮, 对答清楚,
     语气清, 语声清, 言语尚清, 对答如流]}
- {name: 腹软, en: soft abdomen, kind: touch, normal: true, excludes: [腹肌紧张, 腹部硬满], source: [memory],
   synonyms: [腹部柔软, 腹平软, 腹部平软, 腹部平坦]}
- {name: 体温正常, en: normal temperature, normal: true, excludes: [发热], source: [memory],
   synonyms: [身无热, 体温不高, 体温并不高],
   synonyms_en: [afebrile]}
- {name: 四肢温, en: warm limbs, normal: true, excludes: [肢冷], source: [memory],
   synonyms: [四肢温暖, 四肢温和, 四肢尚温, 手足温暖, 手足温和, 手足尚温, 手足温]}
- {name: 活动自如, en: normal movement, kind: look, normal: true, excludes: [半身不遂, 瘫痪], source: [memory],
   synonyms: [四肢活动自如, 四肢活动正常, 肢体活动自如, 肢体活动正常, 关节活动自如, 关节活动正常, 步态正常, 步态平稳]}
- {name: 唇色红润, en: healthy lips, kind: look, normal: true, excludes: [唇淡, 唇紫], source: [memory],
   synonyms: [口唇红润]}
- {name: 体重稳定, en: stable weight, normal: true, source: [memory],
   synonyms: [体重无明显变化, 体重无变化, 体重未见明显变化, 体重正常]}
- {name: 带下正常, en: normal vaginal discharge, normal: true, sex: female, excludes: [带下量多], source: [memory],
   synonyms: [白带正常, 白带无异常]}
- {name: 经量正常, en: normal menstrual flow, normal: true, sex: female, excludes: [月经量多, 月经量少], source: [memory],
   synonyms: [经量中等, 经量适中, 经量可, 经量中, 月经量中等, 月经量适中, 月经量可, 月经量中, 月经量正常]}
- {name: 情绪平稳, en: settled mood, normal: true, excludes: [抑郁, 烦躁], source: [memory],
   synonyms: [情绪稳定, 情绪正常, 情绪可]}
- {name: 肠鸣正常, en: normal bowel sounds, kind: sound, normal: true, excludes: [肠鸣消失], source: [memory],
   synonyms: [肠鸣音正常, 肠鸣音可]}
- {name: 呼吸音清, en: clear breath sounds, kind: sound, normal: true, excludes: [肺部啰音], source: [memory],
   synonyms: [双肺呼吸音清, 双肺呼吸音清晰]}
- {name: 心律齐, en: regular heart rhythm, kind: sound, normal: true, excludes: [心跳间歇], source: [memory],
   synonyms: [心律规整, 律齐, 律规整]}
- {name: 既往体健, en: previously healthy, kind: history, normal: true, excludes: [体虚], source: [memory],
   synonyms: [平素体健, 素来体健, 素体健, 平素健康, 以往身体健康, 平时身体健康]}
