# Which findings are denied, in doubt, over, or someone else's. A sign that holds a cue (不寐, 无汗)
# is safe from it, since the longest word wins.
cues:
  - status: denied
    words: [否认, 否认有, 无, 没有, 没, 未, 未见, 未有, 未诉, 未闻及, 未及, 未触及, 未扪及, 未引出, 未出现, 未发现, 未伴, 未曾, 未觉, 不伴, 不伴有, 并无, 亦无, 均无, 也无, 从无, 从未, 毫无, 暂无, 尚无, 无明显, 未见明显, 不存在, 不觉, 不感, 排除, "no", without, never, not had, not noticed, not experienced, hasn't noticed, does not report, doesn't report, not complain of, absence of, free of, no sign of, no signs of, no history of, neither]
  - status: denied
    reach: list
    words: [denies, denied, deny, denying, negative for, neg for, neg, "negative:", "negatives:", -ve for, no complains of, no complaints of]
  - status: denied
    reach: next
    words: [不, 非, 不甚, 不太, 不怎么, 并不, 也不, 不是, 不会, not, non, isn't, doesn't have, does not have, doesn't, don't, don't have, didn't, did not, hasn't, haven't, hasn't had, has not had, wasn't, aren't, doesn’t, don’t, isn’t,
      不是很, 并非, 并不是, 不算, 谈不上, no real]
  - status: denied
    direction: backward
    reach: next
    words: [(-), (—), (一), (阴性), 阴性, 不明显, 不显, 不著, absent, negative]
  - status: denied
    direction: backward
    closing: true
    words: [否, none, nil]
  - status: uncertain
    words: [可能, 可能有, 疑似, 疑有, 疑为, 可疑, 怀疑, 似有, 好像, 好像有, 也许, 是否, 是否有, 有无, 有没有, 不确定, 不清楚, 说不清, 不排除, 不除外, 不能排除, 未排除, 待排除, possible, possibly, maybe, perhaps, suspected, probable, unsure, not sure, may be, might be, rule out,
      是不是, 会不会, 会不会是, 难道是, 是否是, 是否为, 担心是, 怕是, 不知是否, could be, could it be, is it, query, r/o, whether,
      会不会引起, 会不会导致, 是否会引起, 是否会导致, 如果, 如果出现, 如果有, 若出现, 如出现, 若有, 一旦出现, 担心会, 担心以后, 担心将来, 担心出现, 担心发生, 担心引起, 担心导致, 怕会, 怕以后, 怕引起, 害怕会, 害怕以后, 唯恐, 恐致, 恐其, 以后会, 将来会, 万一, 要是, 假如,
      怀疑自己, 担心自己, 不确定自己, 以防, 以免, 预防, 防止, 谨防, 警惕, if,
      in case of, watch for]
  - status: uncertain
    direction: backward
    reach: next
    words: [待排, 不详, 不确切, 记不清, 与否, 可能性大, "?", (±), unclear]
  - status: past
    words: [曾, 曾有, 曾经, 曾患, 曾因, 曾出现, 既往, 既往有, 以前, 从前, 早先, 早年, 过去, 幼时, 小时候, 原有, history of, previous, previously, used to have, used to, formerly]
  - status: past
    ends: true
    words: [已无, 已不, 不再, 未再, 未再出现, 再无, 已没有, no longer, no more, 已经没有, 已经不, 已未见, 未再见]
  - status: past
    direction: backward
    ends: true
    words: [已止, 已退, 已除, 已消, 已平, 已解, 已瘥, 消失, 已消失, 已消退, 消除, 已停, 悉除, 均除, 皆除, 全消, 已去, 未作, 未再作, 未发, 未再发, 未再发作, 不再发作, 不再犯, 没再犯, 未再犯, 没再发作, 未复发, 好了, 没了, 没有了, 退了, gone, has stopped, subsided,
      已控制, 已净, 已尽, 均消失, 俱消, 已不明显, 未见复发, is gone, are gone, has gone]
  - status: past
    direction: backward
    reach: list
    ends: true
    words: [已愈, 痊愈, 已痊愈, 治愈, 已治愈, 已缓解, 完全缓解, 已好, 已经好了, resolved, has resolved, none now, now recovered, now gone, now resolved, since resolved, not anymore, not any more]
  - status: past
    direction: backward
    closing: true
    ends: true
    words: [止, 即止, 遂止, 亦止, 得止, 停止, 除, 亦除, 消, 亦消, 尽消, 消退, 全退, 尽退, 愈, 而愈, 告愈, 瘥, 若失, stopped, cleared, cleared up, went away]
  # An old complaint that has come back.
  - status: present
    direction: backward
    reach: list
    closing: true
    words: [又犯了, 又犯, 又发, 又发作, 又发作了, 又复发, 又复发了, 再次发作, 再度发作, has come back, is back]
  - status: uncertain
    direction: backward
    closing: true
    words: [吗, 么]
  - status: other_person
    direction: backward
    words: [的父亲, 的母亲, 的爸爸, 的妈妈, 的丈夫, 的妻子, 的老伴, 的老公, 的老婆, 的爱人, 的孙子, 的孙女, 的外孙, 的家人, 的同事, 的同学, 的室友, 的朋友, 的邻居,
      的婆婆, 的公公, 的哥哥, 的姐姐, 的弟弟, 的妹妹]
  - status: other_person
    reach: list
    opening: true
    words: [父亲, 母亲, 其父, 其母, 父母, 爸爸, 妈妈, 爷爷, 奶奶, 祖父, 祖母, 外公, 外婆, 外祖母, 外祖父, 哥哥, 姐姐, 弟弟, 妹妹, 其兄, 其姐, 其弟, 其妹, 兄弟, 姐妹, 丈夫, 妻子, 其夫, 其妻, 爱人, 配偶, 老伴, 老公, 老婆, 儿子, 女儿, 其子, 其女, 家人, 家中有人, 家里人, 家族中, 家族中有, 同事, 同学, 室友, 朋友, 邻居, 父患, 母患, mother, father, parents, sister, brother, husband, wife, son, daughter, family history of,
      儿媳, 儿媳妇, 媳妇, 嫂子, 弟媳, 婆婆, 公公, 岳母, 岳父, 孙子, 孙女, 闺蜜, 太太, 女友, 男友, 我妈, 我爸, mom, mum, dad, partner,
      grandmother, grandfather, aunt, uncle, friend, coworker]
false_cues: [无明显诱因, 无明显诱因下, 无明显原因, 无明显诱因地, 无诱因, 无诱因下, 无原因, 无任何诱因, 无故, 无端, 不明原因, 原因不明, 无论, 不论, 不管, 不时, 不断, 不停, 不住, 不止, 不已, 不休, 不久, 不慎, 不仅, 不但, 不觉间, 不自觉, 不由, 不得不, 非常, 无比, 未见好转, 无好转, 无明显好转, 未见明显好转, 未好转, 不见好转, 未缓解, 无缓解, 不缓解, 不能缓解, 未见缓解, 无明显缓解, 未见明显缓解, 无改善, 未改善, 未见改善, 无明显改善, 未见明显改善, 未减, 不减, 未见减轻, 无减轻, 未愈, 不愈, 未痊愈, 未治愈, 未止, 未退, 不退, 未除, 不除, 不解, 未消, 不消, 未消失, 无效, 未效, 不效, 未见效, 效果不明显, 疗效不明显, 效果不显, 疗效不显, 效不显, 缓解不明显, 改善不明显, 好转不明显, 无变化, 无加重, 未予重视, 未重视, 未治疗, 未予治疗, 未经治疗, 未就诊, 未婚, 未育, 未规律, 未按时, 未正规, 未系统, 未停, 未停用, 没停, 未控制, 未避孕, 未曾停, 无法, 无奈, no better, no change, no improvement, not only, not improved, not relieved, not resolved,
  不适, 时起时消, 可消失, 可自行消失, 能自行消失, 可完全缓解, 可止, 方止, 才止, 始止, 可自止, 可自行停止, 难止, 难消, 难愈, 难除, 方能缓解, 如果说, 无明显规律, 不仅是,
  without warning, no reason, no apparent reason, no known cause, no obvious cause, no clear cause, no clear trigger, no matter, no relief, no help, no one,
  没有一天不, 没一天不, 没有一刻不, 没有一晚不, 没有哪天不, 没有一次不, 没有不, 无一日不, 无一天不, 无日不, 无夜不, 无时不,
  无时无刻不, 无处不, 无一处不, 不无, 不是不, 并非不, 不是没有, 不是没, 并非没有, 并非无, 并不是不, 并不是没有, 不易止,
  不畅快地]
terminators: [但, 但是, 但有, 然而, 却, 而, 惟, 唯, 唯有, 仅, 仅有, 只有, 只是, 不过, 伴, 伴有, 伴见, 并伴, 兼, 兼见, 兼有, 且, 并有, 有, 时有, 偶有, 常有, 稍有, 略有, 可见, 自觉, 出现, 反, 则, 即, 就, 导致, 引起, 以致, 致, 遂, 故, 因, 所以, 便见, but, however, though, although, except, with, has, complains of,
  而是, 就是, c/o, presents with, positive for, "(+)", she, he, for, from, since, because, due to, until, which, who,
  and feels, and is, and gets, only, just, endorses, admits, notes]
returns: [患者, 病人, 患儿, 本人, 自己, 现, 现在, 现有, 目前, 如今, 今, 今日, 今晨, 今天, 近日, 近来, 近期, 最近, 此次, 本次, 仍, 仍有, 仍然, 依然, 平素, 平时, 素有, 素来, 诉, 代诉, 代述, 陪同, 发现, 去世, 病故, 去世后, patient, now, currently, today, still, says,
  reports, states, noticed, has noticed, brought, 和我, 与我, 跟我, 我也, 我都, 我自己, 我们]
affirmers: [明显, 加重, 加剧, 剧烈, 严重, 较重, 较甚, 尤甚, 为甚, 为主, 显著, 难忍, 频作, 依旧, 如故, 如前, 持续, 为重, 尤重, 更重, 最重, 为著, 尤著]
joiners: [及, 和, 与, 以及, 或, 或者, 并, and]
closers: [等, 等症, 等症状, 等不适, 等病史, 等疾病, or, nor]
# The second hardly occurs without the first, so 无咳嗽，咳痰 denies both.
# The first is a finding, and the second these very words: 无咳嗽，有痰 has phlegm.
pairs: {咳嗽: [咳痰, 咯痰], 恶心: [呕吐], 尿频: [尿急], 尿急: [尿痛], 压痛: [反跳痛]}
