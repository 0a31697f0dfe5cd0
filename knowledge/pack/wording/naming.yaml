# How a note names today's disease. Each item is a pattern. Model-written.
source: [memory]

# A name is given as the diagnosis when one of these stands before it, or it opens one of the first clauses,
cues: [诊断为?, 诊为, 病名为?, 辨病为?, 拟诊, 证属, diagnosis, dx]
# and one of these follows it: the end of the clause, a bracket or a duration.
closers: ['。?$', '[( 、-]', '[\d一二两三四五六七八九十半数多]+[余个 ]*[小天日周月年载]', '[病证症]。?$', 患者, 反复, 复发]

# From one of these to the end of its sentence, a note speaks of the past or of a mere possibility.
# A clause that `disowning` in mentions.yaml matches is passed over too.
past: [既往, 过去史, 曾, 鉴别, 西医]
# One of these sets only its own clause aside.
aside: ['(?<!现病)史', 待排, 待查, 术后, 愈后, 已愈]
