# The colour of the face and lips.
- {name: 面色无华, en: lustreless complexion, kind: look, source: [memory],
   synonyms: [面色少华, 面色不华, 面色欠华, 面色少泽, 面色不荣, 面少华, 面不华, 面无华, 面欠华, 面少泽, 面不荣, 气色差, 气色不好, 面乏华泽, 面容憔悴, 面色憔悴, 面色不泽, 面色欠润, 色不荣面, 面色憔萎,
     面乏华色, 面色枯槁, 色夭不泽,
     面少血色, 面无光泽, 面色欠佳, 形容憔悴, 憔悴, 面容枯槁, 面无神采]}
- {name: 面白, en: pale face, kind: look, broader: [面色无华], source: [memory],
   synonyms: [面色白, 面色淡白, 面色偏白, 面色发白, 脸色白, 脸色发白, 贫血貌, 面白少华, 面白无华, 面色淡, 面唇色白],
   synonyms_en: [pale complexion, pallor, looks pale],
   ask: 脸色比平时白吗？, ask_en: "Is your face paler than usual?"}
- {name: 面色苍白, en: ashen face, kind: look, broader: [面白], source: [memory],
   synonyms: [脸色苍白, 面苍白, 颜面苍白, 面色青白, 面色灰白, 面色惨白, 面无血色]}
- {name: 面色㿠白, en: bright pale puffy face, kind: look, broader: [面白], source: [memory],
   synonyms: [面色晄白, 面色恍白, 面色光白, 面㿠, 㿠白, 面色咣白, 面色胱白, 面色眺白, 面色白光白, 面色皓白],
   synonyms_en: [bright white complexion, bright-white complexion, bright pale complexion]}
- {name: 面色萎黄, en: sallow face, kind: look, broader: [面色无华], source: [memory],
   synonyms: [面黄, 萎黄, 面色黄, 面色发黄, 面色淡黄, 面色蜡黄, 面色偏黄, 面色暗黄, 脸色黄, 脸色发黄, 脸色淡黄, 脸色蜡黄, 脸色偏黄, 脸色暗黄, 脸色苍黄],
   synonyms_en: [sallow complexion],
   ask: 脸色发黄、缺少光泽吗？, ask_en: "Is your face sallow?"}
- {name: 面红, en: red face, kind: look, excludes: [面白], source: [memory],
   synonyms: [面赤, 面色红, 面色红赤, 面色潮红, 面色发红, 面色通红, 面色赤, 颜面红, 颜面红赤, 颜面潮红, 颜面发红, 颜面通红, 颜面赤, 面部红, 面部红赤, 面部潮红, 面部发红, 面部通红, 面部赤, 脸色红, 脸色红赤, 脸色潮红, 脸色发红, 脸色通红, 脸色赤, 满面红, 满面红赤, 满面潮红, 满面发红, 满面通红, 满面赤, 脸红, 面红升火, 面部升火, 升火, 面赤如醉, 面赤如丹, 面色赤红, 面潮红, 面色如醉, 头面潮红,
     面若涂朱, 面如渥丹, 面如醉酒, 酒醉面容],
   synonyms_en: [flushed face, red complexion],
   ask: 脸容易发红吗？, ask_en: "Does your face flush?"}
- {name: 颧红, en: flushed cheekbones, kind: look, source: [memory],
   synonyms: [两颧红, 两颧潮红, 两颧发红, 两颧红赤, 双颧红, 双颧潮红, 双颧发红, 双颧红赤, 颧部红, 颧部潮红, 颧部发红, 颧部红赤, 午后颧红, 午后颧潮红, 午后颧发红, 午后颧红赤, 颧赤, 两颧泛赤, 两颧微红, 两颧泛红, 面颧潮红],
   synonyms_en: [malar flush, red cheeks],
   ask: 下午两颧发红吗？, ask_en: "Do your cheeks flush in the afternoon?"}
- {name: 面色晦暗, en: dull dark face, kind: look, source: [memory],
   synonyms: [面色暗, 面色晦滞, 面色灰暗, 面色黯, 面色暗滞, 面色晦黯, 面色晦, 面色灰滞, 面晦暗, 面暗, 面晦滞, 面灰暗, 面黯, 面暗滞, 面晦黯, 面晦, 面灰滞, 面色暗淡, 面色黯淡, 面色灰黯, 面色灰, 面色暗黄无华, 面色淡暗, 肤色晦滞,
     面如土色, 面色如土, 面色灰黑, 面色如尘],
   synonyms_en: [dark complexion, dull complexion],
   ask: 脸色发暗吗？, ask_en: "Has your face grown dull and dark?"}
- {name: 面色黧黑, en: blackish face, kind: look, broader: [面色晦暗], source: [memory],
   synonyms: [面黑, 面色黑, 面色发黑, 面色暗黑, 面色黯黑, 面色黧暗, 面目黯黑, 面目黧黑, 面色深黑]}
- {name: 面色青, en: greenish face, kind: look, source: [memory],
   synonyms: [面青, 面色发青, 面色青灰, 面色青暗, 面色偏青, 面色泛青]}
- {name: 面色青紫, en: purplish face, kind: look, broader: [面色晦暗], source: [memory],
   synonyms: [面色紫暗, 面色紫黯, 面紫]}
- {name: 唇淡, en: pale lips, kind: look, source: [memory],
   synonyms: [口唇淡, 口唇淡白, 口唇色淡, 口唇苍白, 口唇无华, 唇色淡, 唇色淡白, 唇色色淡, 唇色苍白, 唇色无华, 唇淡白, 唇苍白, 唇无华, 唇白, 唇无血色,
     嘴唇没血色, 口唇无色]}
- {name: 唇紫, en: purple lips, kind: look, source: [memory],
   synonyms: [口唇紫, 口唇紫暗, 口唇青紫, 口唇紫绀, 口唇发绀, 口唇发紫, 口唇紫黯, 唇色紫, 唇色紫暗, 唇色青紫, 唇色紫绀, 唇色发绀, 唇色发紫, 唇色紫黯, 唇紫暗, 唇青紫, 唇紫绀, 唇发绀, 唇发紫, 唇紫黯, 唇甲暗, 唇甲发紫, 嘴唇紫, 嘴唇紫暗, 嘴唇青紫, 嘴唇紫绀, 嘴唇发绀, 嘴唇发紫, 嘴唇紫黯, 紫绀, 发绀, 唇青, 唇绀, 口周发青, 口周青紫,
     环口青紫, 口周发绀, 唇乌, 口唇发乌, 嘴皮乌]}
- {name: 唇红, en: red lips, kind: look, source: [memory],
   synonyms: [口唇红, 口唇红赤, 口唇鲜红, 唇色红, 唇色红赤, 唇色鲜红, 唇赤]}
- {name: 黄疸, en: jaundice, kind: look, source: [memory],
   synonyms: [身目发黄, 身目俱黄, 身目黄染, 身目皆黄, 面目发黄, 面目俱黄, 面目皮肤发黄, 身目黄, 身目悉黄, 身目深黄, 身面俱黄,
     发黄疸, 黄胆, 阳黄, 阴黄, 一身尽黄, 遍身发黄, 面目尽黄, 面目皆黄, 疸],
   synonyms_en: [jaundiced],
   ask: 眼睛或皮肤发黄吗？, ask_en: "Have your eyes or skin turned yellow?"}
- {name: 身黄, en: yellow skin, kind: look, broader: [黄疸], source: [memory],
   synonyms: [皮肤发黄, 皮肤黄染, 肌肤发黄, 肌肤黄染, 全身发黄, 全身黄染, 皮肤暗黄, 皮苍黄]}
- {name: 目黄, en: yellow eyes, kind: look, broader: [黄疸], source: [memory],
   synonyms: [巩膜黄染, 巩膜发黄, 白睛黄染, 白睛发黄, 两目黄染, 两目发黄, 双目黄染, 双目发黄, 眼睛黄染, 眼睛发黄]}
- {name: 黄色鲜明, en: bright jaundice, kind: look, broader: [黄疸], excludes: [黄色晦暗], source: [memory],
   synonyms: [鲜明如橘色, 鲜明如橘子色, 鲜明如橘, 色鲜明, 色如橘色, 色如橘黄, 色如橘子色, 黄如橘色, 黄如橘黄, 黄如橘子色, 颜色鲜明, 色黄鲜明]}
- {name: 黄色晦暗, en: dull jaundice, kind: look, broader: [黄疸], source: [memory],
   synonyms: [晦暗如烟熏, 黄色如烟熏, 色如烟熏, 如烟熏]}
- {name: 面红如妆, en: floating flush, kind: look, source: [memory],
   synonyms: [面色浮红, 面色泛红如妆, 面色娇红, 两颧浮红, 两颧泛红如妆, 两颧娇红, 面赤如妆, 颧红如妆, 泛红如妆, 戴阳]}
- {name: 面垢, en: grimy face, kind: look, source: [memory],
   synonyms: [面色垢滞, 面色晦垢, 面色秽浊, 面垢如油, 面如蒙尘]}
- {name: 面油, en: oily face, kind: look, broader: [皮肤油腻], source: [memory],
   synonyms: [面部油腻, 面部出油, 面部油光, 面部多油, 颜面油腻, 颜面出油, 颜面油光, 颜面多油, 油光满面]}
- {name: 面部色斑, en: facial pigmentation, kind: look, source: [memory],
   synonyms: [黄褐斑, 面部褐斑, 面部暗斑, 面部黑斑, 面部黯斑, 面有褐斑, 面有暗斑, 面有黑斑, 面有黯斑, 颜面褐斑, 颜面暗斑, 颜面黑斑, 颜面黯斑, 黧黑斑, 色斑增多,
     黄褐色斑片]}
- {name: 眼圈发黑, en: dark rings under the eyes, kind: look, broader: [面色晦暗], source: [memory],
   synonyms: [眼眶暗黑, 眼眶发黑, 眼眶黯黑, 眼眶黑, 眼眶发青, 目眶暗黑, 目眶发黑, 目眶黯黑, 目眶黑, 目眶发青, 眼周暗黑, 眼周发黑, 眼周黯黑, 眼周黑, 眼周发青, 眼圈暗黑, 眼圈黯黑, 眼圈黑, 眼圈发青, 黑眼圈, 眶黑, 两眶黧黑,
     目眶黧黑, 眼眶青黑, 眼周青黑, 两目黯黑, 两目暗黑]}
- {name: 面部赤缕, en: spider veins, kind: look, source: [memory],
   synonyms: [蜘蛛痣, 赤丝血缕, 赤丝红缕, 赤丝血痣, 丝状血缕, 丝状红缕, 丝状血痣, 红丝赤缕, 蟹爪纹, 血痣, 赤丝红纹,
     蛛纹, 血缕, 红丝缕缕, 毛细血管扩张, 红缕, 赤缕, 面部血丝, 面颊血丝]}
- {name: 肝掌, en: red palms, kind: look, source: [memory],
   synonyms: [朱砂掌, 手掌赤痕, 手掌发红, 掌红]}
- {name: 面部白斑, en: pale patches on the face, kind: look, source: [memory],
   synonyms: [面部虫斑, 面有虫斑, 虫斑]}
- {name: 唇舌色淡, en: pale lips and tongue, kind: look, broader: [唇淡, 舌淡], source: [memory],
   synonyms: [唇舌淡, 唇舌淡白]}
- {name: 唇舌紫暗, en: purple lips and tongue, kind: look, broader: [唇紫, 舌紫], source: [memory],
   synonyms: [唇舌青紫, 唇舌紫黯]}
- {name: 眼睑色淡, en: pale conjunctivae, kind: look, source: [memory],
   synonyms: [眼睑苍白, 眼睑淡白, 睑结膜苍白, 睑结膜淡白, 结膜苍白, 结膜淡白]}
- {name: 黄疸迅速加深, en: rapidly deepening jaundice, kind: look, broader: [黄疸], source: [memory],
   synonyms: [其色如金, 身黄如金]}
- {name: 目无神采, en: dull eyes, kind: look, broader: [神疲], source: [memory],
   synonyms: [两目无神, 两目少神, 两目乏神, 双目无神, 双目少神, 双目乏神, 目光无神, 目光少神, 目光乏神, 目无神, 目少神, 目乏神,
     目光暗淡, 目光晦暗, 眼神无光, 目睛无神, 目无光彩]}
- {name: 痛苦面容, en: pained expression, kind: look, source: [memory],
   synonyms: [表情痛苦, 痛苦貌, 双眉紧锁, 愁眉苦脸, 痛苦病容,
     面带痛苦, 痛苦表情, 面带戚容, 呻吟, 辗转呻吟]}
- {name: 苦笑面容, en: risus sardonicus, kind: look, source: [memory],
   synonyms: [面呈苦笑]}
- {name: 唇甲色淡, en: pale lips and nails, kind: look, broader: [唇淡, 爪甲不荣], source: [memory],
   synonyms: [唇甲淡, 唇甲淡白, 唇甲苍白, 唇甲无华, 唇甲不华, 唇甲皆白]}
- {name: 唇甲青紫, en: blue lips and nails, kind: look, broader: [唇紫, 肢端青紫], source: [memory],
   synonyms: [唇甲紫, 唇甲紫暗, 唇甲紫绀, 唇甲发绀, 唇甲紫黯, 唇指青紫, 唇甲颜色青紫]}
- {name: 唇暗, en: dusky lips, kind: look, broader: [唇紫], source: [memory],
   synonyms: [口唇暗, 口唇黯, 口唇暗红, 口唇色暗, 口唇晦暗, 唇色暗, 唇色黯, 唇色暗红, 唇色色暗, 唇色晦暗, 嘴唇暗, 嘴唇黯, 嘴唇暗红, 嘴唇色暗, 嘴唇晦暗]}
- {name: 面色暗红, en: dusky red face, kind: look, broader: [面色晦暗], source: [memory],
   synonyms: [面色紫红, 面色黯红]}
- {name: 面色青黄, en: greenish yellow face, kind: look, broader: [面色青, 面色萎黄], source: [memory],
   synonyms: [面色苍黄]}
- {name: 面黄肌瘦, en: sallow and thin look, kind: look, broader: [面色萎黄, 消瘦], source: [memory]}
- {name: 面红目赤, en: red face and eyes, kind: look, broader: [面红, 目赤], source: [memory],
   synonyms: [面目红赤, 面目俱赤, 面赤目红]}
- {name: 面色黄胖, en: sallow puffy face, kind: look, broader: [面色萎黄, 面浮], source: [memory],
   synonyms: [黄胖, 面黄虚浮]}
- {name: 皮肤油腻, en: oily skin, kind: look, source: [memory],
   synonyms: [皮肤出油, 皮肤多油, 皮肤油光, 皮脂溢出]}
- {name: 黄疸色淡, en: faint jaundice, kind: look, broader: [黄疸], source: [memory],
   synonyms: [身目淡黄, 身目萎黄, 肌肤淡黄, 肌肤萎黄, 面目淡黄, 面目萎黄]}
- {name: 满月脸, en: moon face, kind: look, broader: [肥胖], source: [memory],
   synonyms: [面圆而红, 面圆背厚, 库欣面容]}
- {name: 面具脸, en: mask-like face, kind: look, broader: [神情呆滞], source: [memory],
   synonyms: [表情呆板, 面无表情]}
- {name: 胁肋红肿, en: red swollen flank, kind: look, broader: [红肿], source: [memory]}
- {name: 病容, en: ill appearance, kind: look, source: [memory],
   synonyms: [慢性病容, 急性病容, 重病容, 危重病容, 慢性病面容, 急性病面容, 重病面容, 急性热病容]}
