# Eyes and sight.
- {name: 目眩, en: swimming vision, source: [memory],
   synonyms: [眼花, 目花, 两目昏花, 眼冒金星]}
- {name: 视物模糊, en: blurred vision, source: [memory],
   synonyms: [视物昏花, 视物不清, 视物昏蒙, 目昏, 视力减退, 视力下降, 视力模糊, 看东西模糊, 目糊, 目暗]}
- {name: 目赤, en: red eyes, kind: look, source: [memory],
   synonyms: [眼红, 眼红赤, 眼发红, 目红, 目红赤, 目发红, 眼睛红, 眼睛红赤, 眼睛发红, 白睛红, 白睛红赤, 白睛发红, 两目红, 两目红赤, 两目发红, 双目红, 双目红赤, 双目发红, 结膜充血]}
- {name: 目痛, en: eye pain, broader: [疼痛], source: [memory],
   synonyms: [眼痛, 眼疼, 眼疼痛, 眼作痛, 眼睛痛, 眼睛疼, 眼睛疼痛, 眼睛作痛, 眼球痛, 眼球疼, 眼球疼痛, 眼球作痛, 目珠痛, 目珠疼, 目珠疼痛, 目珠作痛, 目疼, 目疼痛, 目作痛]}
- {name: 目赤肿痛, en: red swollen painful eyes, broader: [目赤, 目痛], source: [memory],
   synonyms: [眼睛红肿疼痛]}
- {name: 目涩, en: dry eyes, source: [memory],
   synonyms: [两目干涩, 两目干, 两目涩, 两目发干, 双目干涩, 双目干, 双目涩, 双目发干, 眼睛干涩, 眼睛干, 眼睛涩, 眼睛发干, 眼干涩, 眼干, 眼涩, 眼发干, 目干涩, 目干, 目发干, 眼目干涩, 眼目干, 眼目涩, 眼目发干]}
- {name: 目胀, en: distended eyes, source: [memory],
   synonyms: [眼胀, 眼睛发胀]}
- {name: 畏光, en: photophobia, source: [memory],
   synonyms: [羞明, 怕光]}
- {name: 流泪, en: watering eyes, source: [memory],
   synonyms: [多泪, 泪多, 眼泪汪汪]}
