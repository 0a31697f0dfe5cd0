# Strength, build and swelling.
- {name: 乏力, en: fatigue, source: [memory],
   synonyms: [无力, 没劲, 没力气, 疲乏, 疲倦, 倦怠, 疲劳, 体倦, 身倦, 易疲劳, 疲惫, 困乏, 困倦, 倦乏, 力乏, 虚乏, 全身无力, 全身乏力, 全身没劲, 周身无力, 周身乏力, 周身没劲, 浑身无力, 浑身乏力, 浑身没劲, 体力下降, 体力差, 容易累, 身疲, 不耐劳累]}
- {name: 神疲, en: listlessness, broader: [乏力], source: [memory],
   synonyms: [精神疲惫, 精神疲倦, 精神不振, 精神倦怠, 精神欠佳, 精神差, 精神较差, 精神不佳, 精神疲乏, 精神不济, 精神欠振, 神倦, 神乏, 神惫, 没精神, 无精打采]}
- {name: 精神萎靡, en: marked listlessness, broader: [神疲], source: [memory],
   synonyms: [萎靡, 萎靡不振, 精神委靡, 精神萎顿, 精神委顿, 精神萎靡不振, 神萎]}
- {name: 肢倦, en: weary limbs, broader: [乏力], source: [memory],
   synonyms: [四肢倦怠, 四肢乏力, 四肢困倦, 四肢酸软, 四肢疲乏, 肢体倦怠, 肢体乏力, 肢体困倦, 肢体酸软, 肢体疲乏, 肢软, 肢乏]}
- {name: 懒言, en: reluctance to speak, source: [memory],
   synonyms: [少气懒言, 不欲言, 不想说话, 懒于言语, 气怯懒言]}
- {name: 身重, en: heavy body, source: [memory],
   synonyms: [身体困重, 身体沉重, 身体重着, 身体酸重, 肢体困重, 肢体沉重, 肢体重着, 肢体酸重, 周身困重, 周身沉重, 周身重着, 周身酸重, 全身困重, 全身沉重, 全身重着, 全身酸重, 四肢困重, 四肢沉重, 四肢重着, 四肢酸重, 头身困重, 头身沉重, 头身重着, 头身酸重, 身困, 身困重, 身沉, 体重身困, 肢困, 肢重, 困重]}
- {name: 身痛, en: body aches, broader: [疼痛], source: [memory],
   synonyms: [身体疼痛, 身体酸痛, 身体酸楚, 身体疼, 身体酸疼, 全身疼痛, 全身酸痛, 全身酸楚, 全身疼, 全身酸疼, 周身疼痛, 周身酸痛, 周身酸楚, 周身疼, 周身酸疼, 浑身疼痛, 浑身酸痛, 浑身酸楚, 浑身疼, 浑身酸疼, 一身疼痛, 一身酸痛, 一身酸楚, 一身疼, 一身酸疼, 肢体疼痛, 肢体酸痛, 肢体酸楚, 肢体疼, 肢体酸疼, 四肢疼痛, 四肢酸痛, 四肢酸楚, 四肢疼, 四肢酸疼, 肌肉疼痛, 肌肉酸痛, 肌肉酸楚, 肌肉疼, 肌肉酸疼, 身疼痛, 身酸痛, 身酸楚, 身疼, 身酸疼, 肌痛, 一身尽痛, 体痛]}
- {name: 易感冒, en: frequent colds, source: [memory],
   synonyms: [容易感冒, 反复感冒, 经常感冒, 常易感冒, 易于感冒, 易感外邪, 易外感, 易患感冒]}
- {name: 消瘦, en: thinness, kind: look, excludes: [肥胖], source: [memory],
   synonyms: [形体消瘦, 形体瘦弱, 形体偏瘦, 形体瘦削, 形体瘦, 身体消瘦, 身体瘦弱, 身体偏瘦, 身体瘦削, 身体瘦, 肌肉消瘦, 肌肉瘦弱, 肌肉偏瘦, 肌肉瘦削, 肌肉瘦, 形消瘦, 形瘦弱, 形偏瘦, 形瘦削, 形瘦, 体瘦, 瘦弱, 偏瘦, 体重下降, 体重减轻]}
- {name: 羸瘦, en: emaciation, kind: look, broader: [消瘦], source: [memory],
   synonyms: [形体羸瘦, 大肉尽脱, 大肉陷下, 骨瘦如柴, 极度消瘦, 形销骨立]}
- {name: 肥胖, en: obesity, kind: look, source: [memory],
   synonyms: [形体肥胖, 形体偏胖, 形体丰腴, 形体较胖, 形体胖, 体形肥胖, 体形偏胖, 体形丰腴, 体形较胖, 体形胖, 体型肥胖, 体型偏胖, 体型丰腴, 体型较胖, 体型胖, 身体肥胖, 身体偏胖, 身体丰腴, 身体较胖, 身体胖, 体胖, 形胖, 偏胖, 体丰, 体肥, 虚胖, 体重增加]}
- {name: 水肿, en: oedema, kind: look, source: [memory],
   synonyms: [浮肿, 虚浮, 身肿]}
- {name: 下肢水肿, en: swollen legs, kind: look, broader: [水肿], source: [memory],
   synonyms: [下肢浮肿, 下肢肿, 双下肢水肿, 双下肢浮肿, 双下肢肿, 足踝水肿, 足踝浮肿, 足踝肿, 足胫水肿, 足胫浮肿, 足胫肿, 足背水肿, 足背浮肿, 足背肿, 脚踝水肿, 脚踝浮肿, 脚踝肿, 双足水肿, 双足浮肿, 双足肿, 两足水肿, 两足浮肿, 两足肿, 小腿水肿, 小腿浮肿, 小腿肿, 腿肿, 脚肿, 足肿, 跗肿, 腰以下肿, 腰以下肿甚, 腰以下为甚, 腰以下水肿]}
- {name: 面浮, en: puffy face, kind: look, broader: [水肿], source: [memory],
   synonyms: [面部浮肿, 面部水肿, 面部虚浮, 面部肿, 颜面浮肿, 颜面水肿, 颜面虚浮, 颜面肿, 面目浮肿, 面目水肿, 面目虚浮, 面目肿, 头面浮肿, 头面水肿, 头面虚浮, 头面肿, 面浮肿, 面水肿, 面虚浮, 面肿, 脸肿]}
- {name: 眼睑浮肿, en: puffy eyelids, kind: look, broader: [水肿], source: [memory],
   synonyms: [眼睑水肿, 眼睑肿, 眼睑微肿, 眼胞浮肿, 眼胞水肿, 眼胞肿, 眼胞微肿, 目胞浮肿, 目胞水肿, 目胞肿, 目胞微肿, 眼皮浮肿, 眼皮水肿, 眼皮肿, 眼皮微肿, 目窠浮肿, 目窠水肿, 目窠肿, 目窠微肿]}
- {name: 全身水肿, en: generalised oedema, kind: look, broader: [水肿], source: [memory],
   synonyms: [全身浮肿, 全身悉肿, 周身浮肿, 周身水肿, 周身悉肿, 遍体浮肿, 遍体水肿, 遍体悉肿, 一身浮肿, 一身水肿, 一身悉肿]}
- {name: 肢肿, en: swollen limbs, kind: look, broader: [水肿], source: [memory],
   synonyms: [肢体浮肿, 肢体水肿, 四肢浮肿, 四肢水肿]}
- {name: 按之凹陷, en: pitting, kind: touch, broader: [水肿], source: [memory],
   synonyms: [按之没指, 按之如泥, 按之凹陷不起, 按之凹陷不易恢复, 凹陷性水肿, 指凹性水肿]}
