# Skin, sores and lumps.
- {name: 瘙痒, en: itching, source: [memory],
   synonyms: [痒, 皮肤瘙痒, 皮肤发痒, 皮肤痒, 肌肤瘙痒, 肌肤发痒, 肌肤痒, 全身瘙痒, 全身发痒, 全身痒, 身瘙痒, 身发痒, 身痒, 作痒, 发痒]}
- {name: 出血, en: bleeding, kind: look, source: [memory]}
- {name: 皮疹, en: rash, kind: look, source: [memory],
   synonyms: [出疹, 发疹, 起疹, 疹子, 皮损]}
- {name: 斑疹, en: macular eruption, kind: look, broader: [皮疹], source: [memory],
   synonyms: [发斑, 斑疹隐隐, 斑疹显露]}
- {name: 丘疹, en: papules, kind: look, broader: [皮疹], source: [memory]}
- {name: 红斑, en: erythema, kind: look, broader: [皮疹], source: [memory],
   synonyms: [皮肤潮红, 皮肤发红, 皮肤色红, 皮肤鲜红, 皮损潮红, 皮损发红, 皮损色红, 皮损鲜红, 红疹]}
- {name: 风团, en: wheals, kind: look, broader: [皮疹], source: [memory],
   synonyms: [风疹块, 荨麻疹, 瘾疹]}
- {name: 水疱, en: blisters, kind: look, broader: [皮疹], source: [memory],
   synonyms: [疱疹, 水泡, 丘疱疹]}
- {name: 脓疱, en: pustules, kind: look, broader: [皮疹], source: [memory],
   synonyms: [脓头]}
- {name: 糜烂, en: erosion, kind: look, source: [memory],
   synonyms: [湿烂]}
- {name: 渗液, en: oozing, kind: look, source: [memory],
   synonyms: [渗出, 流滋, 流水, 流黄水, 滋水淋漓]}
- {name: 脱屑, en: scaling, kind: look, source: [memory],
   synonyms: [鳞屑, 脱皮, 皮屑]}
- {name: 皮肤干燥, en: dry skin, kind: look, source: [memory],
   synonyms: [肌肤干燥, 肌肤干, 肌肤干枯, 肌肤干涩, 肌肤不润, 皮肤干, 皮肤干枯, 皮肤干涩, 皮肤不润, 肤干燥, 肤干, 肤干枯, 肤干涩, 肤不润]}
- {name: 肌肤甲错, en: rough scaly skin, kind: look, source: [memory],
   synonyms: [皮肤甲错, 皮肤粗糙]}
- {name: 紫斑, en: purpura, kind: look, broader: [出血], source: [memory],
   synonyms: [皮肤紫斑, 皮肤瘀斑, 皮肤瘀点, 皮肤出血, 皮肤青紫, 皮下紫斑, 皮下瘀斑, 皮下瘀点, 皮下出血, 皮下青紫, 肌肤紫斑, 肌肤瘀斑, 肌肤瘀点, 肌肤出血, 肌肤青紫, 紫癜, 肌衄]}
- {name: 红肿, en: redness and swelling, kind: look, source: [memory],
   synonyms: [局部红肿, 患处红肿, 皮肤红肿, 焮红, 焮肿, 红赤肿胀]}
- {name: 红肿热痛, en: "redness, swelling, heat and pain", kind: look, broader: [红肿, 灼痛], source: [memory],
   synonyms: [红肿疼痛, 红肿灼痛, 红肿灼热, 焮热疼痛, 焮红肿痛]}
- {name: 疮疡, en: sores, kind: look, source: [memory],
   synonyms: [痈肿, 痈疮, 痈疽, 疮疖, 疮痈, 疮毒, 疖肿, 疔疮, 生疮]}
- {name: 化脓, en: suppuration, kind: look, source: [memory],
   synonyms: [成脓, 流脓, 溢脓, 脓肿, 酿脓]}
- {name: 溃疡, en: ulceration, kind: look, source: [memory],
   synonyms: [溃烂, 溃破, 破溃]}
- {name: 肿块, en: lump, kind: touch, source: [memory],
   synonyms: [包块, 结块, 肿物]}
- {name: 青筋暴露, en: prominent veins, kind: look, source: [memory],
   synonyms: [青筋显露, 青筋怒张, 脉络怒张, 静脉曲张]}
