# Strength, build and swelling.
- {name: 乏力, en: fatigue, source: [memory],
   synonyms: [无力, 没劲, 没力气, 疲乏, 疲倦, 倦怠, 疲劳, 体倦, 身倦, 易疲劳, 疲惫, 困乏, 困倦, 倦乏, 力乏, 虚乏, 全身无力, 全身乏力, 全身没劲, 周身无力, 周身乏力, 周身没劲, 浑身无力, 浑身乏力, 浑身没劲, 体力下降, 体力差, 容易累, 身疲, 不耐劳累, 容易疲劳, 容易疲倦, 容易疲乏, 易疲乏, 易倦, 易累, 懈怠, 不耐劳作, 不耐劳烦, 不耐烦劳, 疲软, 怠惰, 困乏无力, 虚弱无力, 酸软无力, 一身困倦, 一身疲乏, 周身困倦, 周身疲乏, 疲累, 体力不支, 体乏, 体疲, 提不起劲, 使不上劲,
     稍劳即疲, 不耐劳, 不任劳, 疲不能支, 体力不能支持, 活动力减退, 不能劳动, 不能坚持工作, 难以坚持工作, 不能胜任劳动, 丧失劳动力, 肢懈, 懒于动作,
     倦, 力不从心, 不胜劳, 不能胜任工作, 无力劳动, 四肢不举, 懒于活动, 懒得动, 不想动, 不欲动, 怠倦, 劳则疲, 困顿,
     疲困, 疲顿, 虚疲, 疲弱, 虚惫, 倦惫, 力弱, 少力, 软弱, 衰弱, 衰惫, 疲怠, 萎软无力, 不任劳作, 不耐疲劳, 身软,
     好累, 很累, 太累, 特别累, 觉得累, 累得慌, 没劲儿, 不爱活动, 不爱动, 身上发懒, 身子懒, 没有力气],
   synonyms_en: [tired, tiredness, weakness, fatigued, lassitude, lack of energy, exhaustion, exhausted,
     lack of strength, no energy, worn out, run down, lethargic],
   ask: 觉得累、浑身发软吗？, ask_en: "Do you feel tired and weak?"}
- {name: 神疲, en: listlessness, broader: [乏力], source: [memory],
   synonyms: [精神疲惫, 精神疲倦, 精神不振, 精神倦怠, 精神欠佳, 精神差, 精神较差, 精神不佳, 精神疲乏, 精神不济, 精神欠振, 神倦, 神乏, 神惫, 没精神, 无精打采, 神情倦怠, 神情困倦, 神情疲软, 精神困倦, 精神疲软, 神气不足, 神气疲惫, 形神倦怠, 神态疲乏, 神态疲惫, 精神困惫, 神情困顿, 提不起精神, 提不起神, 精神欠爽,
     面带倦容, 倦容, 神情疲惫, 表情疲惫, 疲惫不堪, 困惫, 神气怯弱,
     脑力不济, 不能用脑, 不耐思考, 没有精神, 没得精神, 人困无神],
   synonyms_en: [listless, mental fatigue, lethargy, fatigued spirit, lassitude of spirit],
   ask: 觉得精神疲倦吗？, ask_en: "Do you feel listless?"}
- {name: 精神萎靡, en: marked listlessness, broader: [神疲], source: [memory],
   synonyms: [萎靡, 萎靡不振, 精神委靡, 精神萎顿, 精神委顿, 精神萎靡不振, 神萎, 精神衰惫, 神衰, 神志萎靡, 神态委靡, 神态萎靡, 神情委靡, 神情萎靡, 精神萎弱,
     委顿, 萎顿, 颓唐, 极度衰弱, 奄奄一息, 衰竭状态, 极度衰竭]}
- {name: 肢倦, en: weary limbs, broader: [乏力], source: [memory],
   synonyms: [四肢倦怠, 四肢乏力, 四肢困倦, 四肢疲乏, 肢体倦怠, 肢体乏力, 肢体困倦, 肢体疲乏, 肢软, 肢乏, 四肢无力, 肢体无力, 手足无力],
   synonyms_en: [weak limbs],
   ask: 胳膊腿发软吗？, ask_en: "Do your limbs feel weak?"}
- {name: 懒言, en: reluctance to speak, source: [memory],
   synonyms: [不欲言, 不想说话, 懒于言语, 不想多说话, 不喜欢多说话, 不愿多言,
     懒语, 懒于说话, 不欲言语, 不愿讲话, 无力说话],
   ask: 累得懒得说话吗？, ask_en: "Are you too tired to talk?",
   synonyms_en: [laziness to speak, dislike of speaking, no desire to speak]}
- {name: 身重, en: heavy body, broader: [重着], source: [memory],
   synonyms: [身体困重, 身体沉重, 身体重着, 身体酸重, 周身困重, 周身沉重, 周身重着, 周身酸重, 全身困重, 全身沉重, 全身重着, 全身酸重, 头身酸重, 身困, 身困重, 身沉, 体重身困, 困重],
   synonyms_en: [heavy limbs, heaviness of the body, feels heavy, feeling of heaviness],
   ask: 身上发沉吗？, ask_en: "Does your body feel heavy?"}
- {name: 身痛, en: body aches, broader: [疼痛], source: [memory],
   synonyms: [身体疼痛, 身体酸痛, 身体酸楚, 身体疼, 身体酸疼, 全身疼痛, 全身酸痛, 全身酸楚, 全身疼, 全身酸疼, 周身疼痛, 周身酸痛, 周身酸楚, 周身疼, 周身酸疼, 浑身疼痛, 浑身酸痛, 浑身酸楚, 浑身疼, 浑身酸疼, 一身疼痛, 一身酸痛, 一身酸楚, 一身疼, 一身酸疼, 肌肉疼痛, 肌肉疼, 身疼痛, 身酸痛, 身酸楚, 身疼, 身酸疼, 肌痛, 一身尽痛, 体痛, 身楚, 身痛如被杖,
     遍身骨楚, 骨楚, 形体酸楚, 骨节烦疼],
   synonyms_en: [body ache, myalgia, muscle aches, muscle pain, generalized pain, aches and pains],
   ask: 浑身酸疼吗？, ask_en: "Do you ache all over?"}
- {name: 易感冒, en: frequent colds, source: [memory],
   synonyms: [容易感冒, 反复感冒, 经常感冒, 常易感冒, 易于感冒, 易感外邪, 易外感, 易患感冒,
     总是感冒, 总感冒, 老感冒, 老是感冒, 常感冒, 爱感冒, 动辄感冒],
   synonyms_en: [catches colds easily, recurrent colds, catches cold easily, gets sick often],
   ask: 容易感冒吗？, ask_en: "Do you catch colds easily?"}
- {name: 消瘦, en: thinness, kind: look, excludes: [肥胖], source: [memory],
   synonyms: [形体消瘦, 形体瘦弱, 形体偏瘦, 形体瘦削, 形体瘦, 身体消瘦, 身体瘦弱, 身体偏瘦, 身体瘦削, 身体瘦, 肌肉消瘦, 肌肉瘦弱, 肌肉偏瘦, 肌肉瘦削, 肌肉瘦, 形消瘦, 形瘦弱, 形偏瘦, 形瘦削, 形瘦, 瘦弱, 偏瘦, 形体不丰,
     形容枯槁, 营养不良, 营养欠佳, 营养差, 营养较差, 皮下脂肪少, 皮下脂肪消失, 肉削, 形羸, 形削, 肌瘦, 形肉瘦削, 形体单薄,
     瘦削, 枯瘦, 干瘦, 清瘦, 清癯, 瘦损, 肌削, 肌肤不充, 肌肉不丰, 人瘦],
   synonyms_en: [underweight, thin build, emaciated, thin body],
   ask: 最近瘦了吗？, ask_en: "Have you lost weight?"}
- {name: 羸瘦, en: emaciation, kind: look, broader: [消瘦], source: [memory],
   synonyms: [形体羸瘦, 大肉尽脱, 大肉陷下, 骨瘦如柴, 极度消瘦, 形销骨立, 形瘦骨立, 形体瘦羸, 形体羸弱, 身体瘦羸, 身体羸弱, 大肉脱陷, 羸瘦脱形, 形体干瘪,
     尪羸, 羸弱, 虚羸, 脱形, 皮包骨, 恶病质, 恶液质, 大肉已脱, 大骨枯槁, 肌肉尽脱, 瘦骨嶙峋, 大肉尽削, 瘦得脱了形,
     四肢如柴]}
- {name: 肥胖, en: obesity, kind: look, source: [memory],
   synonyms: [形体肥胖, 形体偏胖, 形体丰腴, 形体较胖, 形体胖, 体形肥胖, 体形偏胖, 体形丰腴, 体形较胖, 体形胖, 体型肥胖, 体型偏胖, 体型丰腴, 体型较胖, 体型胖, 身体肥胖, 身体偏胖, 身体丰腴, 身体较胖, 身体胖, 形胖, 偏胖, 体丰, 体肥, 虚胖, 形盛体胖, 形体丰满, 形体丰盛, 形体肥硕, 形盛,
     体重过重, 身材微胖],
   synonyms_en: [obese, overweight],
   ask: 体重偏重吗？, ask_en: "Are you overweight?"}
- {name: 水肿, en: oedema, kind: look, source: [memory],
   synonyms: [浮肿, 身肿,
     肿势渐增, 虚肿, 胕肿, 肿满, 泛肿, 肿至, 肿及],
   synonyms_en: [edema],
   ask: 身上有浮肿吗？, ask_en: "Do you have any swelling from fluid?"}
- {name: 下肢水肿, en: swollen legs, kind: look, broader: [水肿], source: [memory],
   synonyms: [下肢浮肿, 下肢肿, 双下肢水肿, 双下肢浮肿, 双下肢肿, 足踝水肿, 足踝浮肿, 足踝肿, 足胫水肿, 足胫浮肿, 足胫肿, 足背水肿, 足背浮肿, 足背肿, 脚踝水肿, 脚踝浮肿, 脚踝肿, 双足水肿, 双足浮肿, 双足肿, 两足水肿, 两足浮肿, 两足肿, 小腿水肿, 小腿浮肿, 小腿肿, 腿肿, 脚肿, 足肿, 跗肿, 腰以下肿, 腰以下肿甚, 腰以下为甚, 腰以下水肿, 下肢肿胀, 小腿肿胀, 足踝肿胀, 胫踝肿胀, 胫踝水肿, 下肢肿甚, 胫肿, 下半身水肿, 下半身浮肿, 腰以下甚, 腰以下尤甚, 腰膝以下尤甚],
   synonyms_en: [leg edema, leg oedema, ankle swelling, swollen ankles, leg swelling, pedal edema,
     pedal oedema],
   ask: 腿脚肿吗？, ask_en: "Are your legs or feet swollen?"}
- {name: 面浮, en: puffy face, kind: look, broader: [水肿], source: [memory],
   synonyms: [面部浮肿, 面部水肿, 面部虚浮, 面部肿, 颜面浮肿, 颜面水肿, 颜面虚浮, 颜面肿, 面目浮肿, 面目水肿, 面目虚浮, 面目肿, 头面浮肿, 头面水肿, 头面虚浮, 头面肿, 面浮肿, 面水肿, 面虚浮, 面肿, 脸肿],
   synonyms_en: [facial edema, facial oedema],
   ask: 脸肿吗？, ask_en: "Is your face puffy?"}
- {name: 眼睑浮肿, en: puffy eyelids, kind: look, broader: [水肿], source: [memory],
   synonyms: [眼睑水肿, 眼睑肿, 眼睑微肿, 眼胞浮肿, 眼胞水肿, 眼胞肿, 眼胞微肿, 目胞浮肿, 目胞水肿, 目胞肿, 目胞微肿, 眼皮浮肿, 眼皮水肿, 眼皮肿, 眼皮微肿, 目窠浮肿, 目窠水肿, 目窠肿, 目窠微肿, 胞睑肿胀, 胞睑浮肿, 眼睑肿胀, 睑肿, 目下如卧蚕, 目下肿, 状如卧蚕, 眼睑微浮],
   ask: 眼皮肿吗？, ask_en: "Are your eyelids puffy?"}
- {name: 全身水肿, en: generalised oedema, kind: look, broader: [水肿], source: [memory],
   synonyms: [全身浮肿, 全身悉肿, 周身浮肿, 周身水肿, 周身悉肿, 遍体浮肿, 遍体水肿, 遍体悉肿, 一身浮肿, 一身水肿, 一身悉肿, 遍身浮肿, 遍身水肿, 全身皆肿, 延及全身]}
- {name: 肢肿, en: swollen limbs, kind: look, broader: [水肿], source: [memory],
   synonyms: [肢体浮肿, 肢体水肿, 四肢浮肿, 四肢水肿]}
- {name: 按之凹陷, en: pitting, kind: touch, broader: [水肿], source: [memory],
   synonyms: [按之没指, 按之如泥, 按之凹陷不起, 按之凹陷不易恢复, 凹陷性水肿, 指凹性水肿, 按之深陷, 凹陷难起, 深陷难起, 按之有凹痕, 压之凹陷, 压之有凹陷, 指压有痕,
     按之不起, 按之陷下, 按之成坑, 按之有坑, 指压凹陷, 压之没指, 按之窅而不起, 良久不起, 按之难起, 按之有压痕,
     一按一个坑, 按之微凹]}
- {name: 头身疼痛, en: headache and body aches, broader: [头痛, 身痛], source: [memory],
   synonyms: [头身痛, 头身酸痛, 头身酸楚]}
- {name: 头身困重, en: heavy head and body, broader: [头重, 身重], source: [memory],
   synonyms: [头身沉重, 头身重, 头身重着]}
- {name: 体虚, en: weak constitution, kind: history, source: [memory],
   synonyms: [素体虚弱, 素体较弱, 素体较差, 素体素弱, 素体怯弱, 体质虚弱, 体质较弱, 体质较差, 体质素弱, 体质怯弱, 形体虚弱, 形体较弱, 形体较差, 形体素弱, 形体怯弱, 身体虚弱, 身体较弱, 身体较差, 身体素弱, 身体怯弱, 体弱, 虚弱, 体弱多病, 禀赋不足, 禀赋素弱,
     素禀不足, 素体不足, 体质素差, 体质欠佳, 体质极度消耗, 体气素虚,
     禀赋薄弱, 先天禀赋不足, 素禀阴亏, 身体虚, 正气不足, 体质不强, 弱不禁风],
   ask: 平时体质就弱吗？, ask_en: "Have you always been frail?"}
- {name: 形体壮实, en: robust build, kind: look, excludes: [体虚], source: [memory],
   synonyms: [体质壮实, 体质强壮, 体质健壮, 体格壮实, 体格强壮, 体格健壮, 身体壮实, 身体强壮, 身体健壮, 体壮]}
- {name: 早衰, en: premature ageing, kind: look, source: [memory],
   synonyms: [未老先衰]}
- {name: 呵欠, en: frequent yawning, source: [memory],
   synonyms: [呵欠频作, 呵欠连连, 哈欠频作, 哈欠连连, 哈欠, 数欠伸, 喜欠伸, 时时欠伸, 欠伸]}
- {name: 肌肉松软, en: flabby muscles, kind: touch, source: [memory],
   synonyms: [肌肉松弛, 肌肉不实, 肌肉虚软]}
- {name: 全身不适, en: malaise, source: [memory],
   synonyms: [周身不适, 浑身不适, 身体不适]}
- {name: 站立欲倒, en: feeling about to fall, source: [memory],
   synonyms: [振振欲擗地, 欲仆, 站立不稳]}
- {name: 虚脱, en: collapse, kind: look, source: [memory],
   synonyms: [厥脱, 休克,
     欲脱, 暴脱, 亡阳]}
- {name: 按之即起, en: non-pitting swelling, kind: touch, excludes: [按之凹陷], source: [memory],
   synonyms: [按之随手而起, 按之不凹陷, 按之易复, 非凹陷性水肿, 随按随起]}
- {name: 水肿始于头面, en: oedema starting in the face, kind: look, broader: [面浮], source: [memory],
   synonyms: [先见眼睑浮肿, 先见颜面浮肿, 腰以上肿甚, 腰以上肿]}
- {name: 皮肤光亮, en: taut shiny skin, kind: look, source: [memory],
   synonyms: [皮薄光亮, 皮肤绷急光亮, 皮肤紧绷光亮, 皮色光亮, 肿胀发亮, 皮薄而光亮, 皮肤发亮, 皮肤绷紧光亮, 皮肤紧亮,
     皮急而光, 腹皮光亮]}
- {name: 手肿, en: swollen hands, kind: look, broader: [肿胀], source: [memory],
   synonyms: [手指肿胀, 手指浮肿, 手指肿, 双手肿胀, 双手浮肿, 双手肿, 手背肿胀, 手背浮肿, 手背肿, 上肢肿胀, 上肢浮肿, 上肢肿]}
- {name: 肿胀, en: swelling, kind: look, source: [memory],
   synonyms: [局部肿胀, 患处肿胀, 患部肿胀, 患肢肿胀, 肢体肿胀, 肿势,
     肿起, 肿硬, 臃肿, 壅肿, 作肿, 发肿, 微肿, 肿甚]}
- {name: 面肢浮肿, en: swollen face and limbs, broader: [面浮, 肢肿], source: [memory],
   synonyms: [面足浮肿]}
- {name: 少气懒言, en: too short of breath to talk, broader: [懒言, 气短], source: [memory],
   synonyms: [气短懒言, 气怯懒言]}
- {name: 肢体酸软, en: sore weak limbs, broader: [肢倦], source: [memory],
   synonyms: [全身酸软, 全身酸懒, 周身酸软, 周身酸懒, 浑身酸软, 浑身酸懒, 四肢酸软, 四肢酸懒, 肢体酸懒, 肌肉酸软, 肌肉酸懒]}
- {name: 肢体酸痛, en: aching limbs, broader: [肢体疼痛, 酸痛], source: [memory],
   synonyms: [四肢酸楚, 四肢酸疼, 四肢酸痛, 肢体酸楚, 肢体酸疼]}
- {name: 肢体冷痛, en: cold painful limbs, broader: [肢体疼痛, 冷痛, 肢冷], source: [memory],
   synonyms: [四肢冷痛, 手足冷痛, 患肢冷痛, 下肢冷痛],
   ask: 手脚又凉又疼吗？, ask_en: "Are your limbs cold and painful?"}
- {name: 肢体困重, en: heavy weary limbs, broader: [身重, 重着], source: [memory],
   synonyms: [肢体沉重, 肢体重着, 肢体酸重, 肢体重困, 四肢困重, 四肢沉重, 四肢重着, 四肢酸重, 四肢重困, 肢困, 肢重],
   ask: 胳膊腿发沉吗？, ask_en: "Do your limbs feel heavy?"}
- {name: 体重下降, en: recent weight loss, broader: [消瘦], source: [memory],
   synonyms: [体重减轻, 体重锐减, 体重明显下降, 日渐消瘦, 逐渐消瘦, 渐见消瘦, 进行性消瘦, 日益消瘦, 体重减少, 体重骤减, 素盛今瘦, 瘦了, 变瘦,
     人瘦了],
   synonyms_en: [weight loss]}
- {name: 体重增加, en: recent weight gain, excludes: [体重下降], source: [memory],
   synonyms: [体重上升, 体重增长, 发胖, 长胖, 变胖],
   synonyms_en: [weight gain]}
- {name: 腹型肥胖, en: central obesity, kind: look, broader: [肥胖], source: [memory],
   synonyms: [大腹便便, 腹部肥满, 腹部肥胖]}
- {name: 嗜卧, en: wanting to lie down, broader: [乏力], source: [memory],
   synonyms: [喜卧, 倦怠嗜卧, 懒动, 思卧, 欲卧, 整天想躺着, 整日卧床],
   synonyms_en: [wants to lie down, desire to lie down, likes to lie down]}
- {name: 卧床不起, en: bedridden state, kind: look, broader: [乏力], source: [memory],
   synonyms: [不能起床, 无法起床, 起坐困难, 长期卧床, 不能下床, 生活不能自理, 终日卧床, 卧床难起, 僵卧, 不能起坐,
     不能起身, 卧不能起, 不能离床, 起不了床, 缠绵床褥, 困卧]}
- {name: 行动迟缓, en: slow movement, kind: look, source: [memory],
   synonyms: [动作迟缓, 动作缓慢, 行动缓慢]}
