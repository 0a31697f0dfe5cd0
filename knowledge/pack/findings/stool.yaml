# Stool and anus.
- {name: 便秘, en: constipation, source: [memory],
   synonyms: [大便秘结, 大便秘, 大便不通, 大便难, 大便困难, 大便不行, 大便不解, 大便闭结, 大便艰难, 大便难解, 大便艰涩, 大便数日一行, 大便未解, 大便未行, 大便不下, 便艰, 便闭, 便难, 排便困难, 排便费力, 不大便, 腑气不通, 腑行不畅, 拉不出]}
- {name: 大便干, en: dry stool, broader: [便秘], excludes: [便溏], source: [memory],
   synonyms: [大便干结, 大便干燥, 大便燥结, 大便偏干, 大便硬, 大便干硬, 大便结, 大便坚, 便干, 便干结, 便干燥, 便燥结, 便偏干, 便硬, 便干硬, 便结, 便坚, 便质干, 便质干结, 便质干燥, 便质燥结, 便质偏干, 便质硬, 便质干硬, 便质结, 便质坚]}
- {name: 大便如羊粪, en: pellet stool, broader: [大便干], source: [memory],
   synonyms: [状如羊屎, 状如羊粪, 如羊屎, 如羊粪, 便如羊屎, 便如羊粪, 羊屎状, 羊粪状]}
- {name: 便溏, en: loose stool, source: [memory],
   synonyms: [大便溏, 大便溏薄, 大便稀溏, 大便稀, 大便不成形, 大便偏稀, 大便不实, 大便稀薄, 大便溏软, 大便稀软, 大便偏溏, 大便烂, 大便易溏, 大便质稀, 便稀, 便软, 便质稀, 便不成形, 溏便, 稀便, 烂便]}
- {name: 腹泻, en: diarrhoea, broader: [便溏], source: [memory],
   synonyms: [泄泻, 拉肚子, 拉稀, 下利, 大便溏泄, 大便溏泻, 大便泄泻, 便溏泄, 便溏泻, 便泄泻, 溏泄, 泻下, 便泻, 自利, 闹肚子]}
- {name: 水样便, en: watery stool, broader: [腹泻], source: [memory],
   synonyms: [泻下如水, 泻下清稀, 泻下如水样, 泻下稀水, 泻下清水, 泻下水样, 大便如水, 大便清稀, 大便如水样, 大便稀水, 大便清水, 大便水样, 泄泻如水, 泄泻清稀, 泄泻如水样, 泄泻稀水, 泄泻清水, 泄泻水样, 便如水, 便清稀, 便如水样, 便稀水, 便清水, 便水样, 水泻, 稀水便, 稀水样便]}
- {name: 久泻, en: chronic diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [久泄, 久利, 久痢, 久泻不止, 泄泻日久, 慢性腹泻]}
- {name: 五更泄, en: dawn diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [五更泻, 五更泄泻, 黎明泄泻, 黎明腹泻, 晨起泄泻, 晨起腹泻, 清晨泄泻, 清晨腹泻, 晨泄, 晨泻, 鸡鸣泻]}
- {name: 完谷不化, en: undigested food in the stool, broader: [便溏], source: [memory],
   synonyms: [下利清谷, 大便夹有不消化食物, 大便夹有未消化食物, 大便夹不消化食物, 大便夹未消化食物, 夹有不消化食物, 夹有未消化食物, 夹不消化食物, 夹未消化食物, 水谷不化]}
- {name: 大便黏滞, en: sticky stool, broader: [大便不爽], source: [memory],
   synonyms: [大便黏, 大便粘, 大便黏腻, 大便粘腻, 大便粘滞, 大便粘马桶, 大便黏马桶, 便黏, 便粘]}
- {name: 大便不爽, en: incomplete evacuation, source: [memory],
   synonyms: [大便不畅, 大便不尽, 大便不尽感, 排便不爽, 排便不畅, 排便不尽, 排便不尽感, 泻下不爽, 泻下不畅, 泻下不尽, 泻下不尽感, 便不爽, 便不畅, 便不尽, 便不尽感, 泻而不爽, 泻而不畅, 泻而不尽, 泻而不尽感, 便而不爽, 便而不畅, 便而不尽, 便而不尽感]}
- {name: 大便臭秽, en: foul stool, source: [memory],
   synonyms: [大便臭, 大便酸臭, 大便恶臭, 大便秽臭, 大便腐臭, 泻下臭, 泻下酸臭, 泻下臭秽, 泻下恶臭, 泻下秽臭, 泻下腐臭, 粪便臭, 粪便酸臭, 粪便臭秽, 粪便恶臭, 粪便秽臭, 粪便腐臭, 便臭, 便酸臭, 便臭秽, 便恶臭, 便秽臭, 便腐臭, 臭如败卵]}
- {name: 泻下急迫, en: urgent diarrhoea, broader: [腹泻], source: [memory],
   synonyms: [暴注下迫, 暴泻, 暴注, 泻下如注]}
- {name: 溏结不调, en: alternating loose and hard stool, source: [memory],
   synonyms: [大便时干时稀, 大便时溏时干, 大便溏结不调, 大便不调, 大便时干时溏, 大便干稀不调, 大便时结时溏]}
- {name: 大便先干后溏, en: stool first hard then loose, broader: [便溏], source: [memory],
   synonyms: [大便先干后稀, 大便初硬后溏, 大便先硬后溏, 大便头干后溏, 先干后稀, 初硬后溏, 先硬后溏, 头干后溏]}
- {name: 腹痛即泻, en: pain followed by diarrhoea, broader: [腹痛, 腹泻], source: [memory],
   synonyms: [腹痛欲泻, 腹痛则泻, 腹痛欲便, 痛泻, 痛则欲泻, 痛即欲便]}
- {name: 里急后重, en: tenesmus, source: [memory],
   synonyms: [后重]}
- {name: 脓血便, en: pus and blood in the stool, broader: [便血], source: [memory],
   synonyms: [下痢脓血, 下痢赤白, 下痢赤白脓血, 痢下脓血, 痢下赤白, 痢下赤白脓血, 便脓血, 便赤白, 便赤白脓血, 大便脓血, 大便赤白, 大便赤白脓血, 下利脓血, 下利赤白, 下利赤白脓血, 便下脓血, 便下赤白, 便下赤白脓血, 黏液脓血, 黏液赤白, 黏液赤白脓血, 黏液脓血便]}
- {name: 黏液便, en: mucus in the stool, source: [memory],
   synonyms: [大便带黏液, 大便带粘液, 大便夹黏液, 大便夹粘液, 大便有黏液, 大便有粘液, 大便夹有黏液, 大便夹有粘液, 便带黏液, 便带粘液, 便夹黏液, 便夹粘液, 便有黏液, 便有粘液, 便夹有黏液, 便夹有粘液, 粘液便]}
- {name: 便血, en: blood in the stool, broader: [出血], source: [memory],
   synonyms: [大便带血, 大便出血, 大便下血, 便中带血, 便中出血, 便中下血, 血便, 下血]}
- {name: 黑便, en: black stool, broader: [便血], source: [memory],
   synonyms: [大便色黑, 大便黑, 大便发黑, 大便如柏油, 便色黑, 便黑, 便发黑, 便如柏油, 柏油样便, 柏油便]}
- {name: 肛门灼热, en: burning anus, source: [memory],
   synonyms: [肛门热, 肛周灼热]}
- {name: 肛门坠胀, en: bearing down at the anus, source: [memory],
   synonyms: [肛门下坠, 肛门重坠, 肛坠]}
- {name: 脱肛, en: rectal prolapse, broader: [脏器下垂], source: [memory],
   synonyms: [肛门脱出, 肛门脱垂, 直肠脱出, 直肠脱垂]}
- {name: 脏器下垂, en: organ prolapse, source: [memory],
   synonyms: [内脏下垂, 胃下垂, 肾下垂]}
- {name: 大便失禁, en: faecal incontinence, source: [memory],
   synonyms: [滑脱不禁, 大便自遗, 大便滑脱, 滑泄不禁]}
