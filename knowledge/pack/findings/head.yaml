# Head and face.
- {name: 头痛, en: headache, broader: [疼痛], source: [memory],
   synonyms: [头疼, 头部疼痛, 头疼痛]}
- {name: 头胀痛, en: distending pain in the head, broader: [头痛, 胀痛, 头胀], source: [memory],
   synonyms: [头胀疼, 头胀满疼痛, 头部胀痛, 头部胀疼, 头部胀满疼痛, 头目胀痛, 头痛而胀]}
- {name: 头刺痛, en: stabbing pain in the head, broader: [头痛, 刺痛], source: [memory],
   synonyms: [头痛如针刺, 头部刺痛, 头部痛如针刺]}
- {name: 头隐痛, en: dull pain in the head, broader: [头痛, 隐痛], source: [memory],
   synonyms: [头隐隐作痛, 头部隐痛, 头部隐隐作痛]}
- {name: 头冷痛, en: cold pain in the head, broader: [头痛, 冷痛], source: [memory],
   synonyms: [头部冷痛]}
- {name: 头灼痛, en: burning pain in the head, broader: [头痛, 灼痛], source: [memory],
   synonyms: [头灼热疼痛, 头热痛, 头部灼痛, 头部灼热疼痛, 头部热痛]}
- {name: 头空痛, en: empty pain in the head, broader: [头痛, 空痛], source: [memory],
   synonyms: [头部空痛]}
- {name: 头掣痛, en: pulling pain in the head, broader: [头痛, 掣痛], source: [memory],
   synonyms: [头抽痛, 头部掣痛, 头部抽痛]}
- {name: 头剧痛, en: severe pain in the head, broader: [头痛, 剧痛], source: [memory],
   synonyms: [头剧烈疼痛, 头疼痛剧烈, 头部剧痛, 头部剧烈疼痛, 头部疼痛剧烈, 头痛剧烈, 头痛如裂, 头痛欲裂, 头痛如劈]}
- {name: 头重痛, en: heavy pain in the head, broader: [头痛, 重痛], source: [memory],
   synonyms: [头沉重疼痛, 头部重痛, 头部沉重疼痛]}
- {name: 头跳痛, en: throbbing pain in the head, broader: [头痛, 跳痛], source: [memory],
   synonyms: [头部跳痛]}
- {name: 偏头痛, en: one-sided headache, broader: [头痛], source: [memory],
   synonyms: [两侧头痛, 一侧头痛, 颞部头痛, 颞侧头痛, 偏侧头痛, 左侧头痛, 右侧头痛, 太阳穴痛, 太阳穴疼, 太阳穴疼痛, 太阳穴作痛, 颞部痛, 颞部疼, 颞部疼痛, 颞部作痛, 两颞痛, 两颞疼, 两颞疼痛, 两颞作痛]}
- {name: 巅顶痛, en: vertex headache, broader: [头痛], source: [memory],
   synonyms: [巅顶疼, 巅顶疼痛, 巅顶作痛, 头顶痛, 头顶疼, 头顶疼痛, 头顶作痛, 颠顶痛, 颠顶疼, 颠顶疼痛, 颠顶作痛, 巅顶头痛]}
- {name: 前额痛, en: frontal headache, broader: [头痛], source: [memory],
   synonyms: [前额疼, 前额疼痛, 前额作痛, 额头痛, 额头疼, 额头疼痛, 额头作痛, 额部痛, 额部疼, 额部疼痛, 额部作痛, 眉棱骨痛, 眉棱骨疼, 眉棱骨疼痛, 眉棱骨作痛, 前额头痛]}
- {name: 后头痛, en: occipital headache, broader: [头痛], source: [memory],
   synonyms: [后枕部痛, 后枕部疼, 后枕部疼痛, 后枕部作痛, 枕部痛, 枕部疼, 枕部疼痛, 枕部作痛, 后脑痛, 后脑疼, 后脑疼痛, 后脑作痛, 头痛连项, 头项强痛]}
- {name: 头晕, en: dizziness, source: [memory],
   synonyms: [眩晕, 头眩, 头目眩晕, 头目昏眩, 头目晕眩, 晕眩, 昏眩, 发晕, 头部眩晕]}
- {name: 头昏, en: muzzy head, broader: [头晕], source: [memory],
   synonyms: [头昏沉, 头脑昏沉, 头昏蒙, 头目不清, 头脑不清, 头蒙, 头懵, 昏沉, 昏昏沉沉]}
- {name: 视物旋转, en: spinning vertigo, broader: [头晕], source: [memory],
   synonyms: [天旋地转, 如坐舟车, 旋转感, 眩晕欲仆]}
- {name: 头重, en: heavy head, source: [memory],
   synonyms: [头重如裹, 头重如蒙, 头沉, 头部沉重, 头如裹, 头昏重, 头痛如裹]}
- {name: 头胀, en: distension in the head, source: [memory],
   synonyms: [头部发胀, 头脑胀, 头目胀, 脑胀]}
- {name: 头重脚轻, en: top-heavy feeling, source: [memory],
   synonyms: [头重足轻, 头重足飘, 脚踩棉花感]}
- {name: 脱发, en: hair loss, source: [memory],
   synonyms: [掉头发, 发脱, 发落, 头发脱落, 头发稀疏, 毛发脱落, 毛发稀疏]}
- {name: 须发早白, en: early greying, kind: look, source: [memory],
   synonyms: [白发, 发白早, 头发早白, 头发花白]}
- {name: 口眼歪斜, en: facial deviation, kind: look, source: [memory],
   synonyms: [口眼㖞斜, 口舌歪斜, 口舌㖞斜, 口角歪斜, 口角㖞斜, 口歪斜, 口㖞斜, 口歪, 口㖞, 嘴歪, 面瘫]}
