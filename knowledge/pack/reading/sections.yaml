# The headings of a note. One counts when a colon or a line's end follows it, unless it is `bare`.
- section: chief
  brief: true
  words: [主诉, 主 诉, 主  诉, 代诉, 代主诉, chief complaint, cc, presenting complaint]
- section: course
  story: true
  words: [现病史, 病史, 病史摘要, 发病经过, 主诉及病史, 病程, history of present illness, hpi]
- section: course
  story: true
  bare: true
  brief: true
  until: [现, 目前, 如今, 今, 近, 治疗后, 服药后, 药后]
  words: [治疗前, 服药前, 用药前, 起初, 病初, 起病之初, 原先, 原来]
- section: current
  words: [现在症, 现症, 症状, 主症, 兼症, 问诊, 初诊, 首诊, 四诊, 中医四诊, 四诊摘要, 诊见, 症见, 证见, 目前, 现, 入院时, 辨证要点, current symptoms, symptoms, today, now, s, subjective, ros, review of systems]
- section: current
  later: true
  words: [复诊, 再诊, 二诊, 三诊, 五诊, 六诊, 七诊, 末诊, 今日复诊, follow-up visit, return visit, second visit]
- section: current
  bare: true
  words: [入院时症见, 刻下症见, 刻下症, 刻下见, 刻下, 刻诊, 刻症, 现症见, 现证见, 现在症见, 入院症见, 目前症见, 就诊时症见]
- section: examination
  words: [查体, 体格检查, 体检, 诊查, 检查, 专科检查, 专科情况, 妇科检查, 望诊, 闻诊, 切诊, 舌脉, 望闻切诊, 中医望闻切诊, 神经系统检查, examination, physical examination, exam, o/e, o, objective, palpation]
- section: tests
  brief: true
  words: [辅助检查, 实验室检查, 理化检查, 化验, 化验检查, 影像学检查, investigations, labs, tests]
- section: history
  status: past
  brief: true
  until: &today [现, 目前, 本人, 患者, 近, 今, 平素, 舌, 苔, 脉, now, currently]
  words: [既往史, 既往病史, 过去史, 手术史, past history, past medical history, medical history, pmh, pmhx]
- section: history
  brief: true
  words: [个人史, 月经史, 经带史, 婚育史, 月经婚育史, 经带胎产史, 生育史, 过敏史, 药物过敏史, 用药史, social history, menstrual history]
- section: family
  status: other_person
  brief: true
  until: *today
  words: [家族史, 家族病史, family history, fh, fhx]
- section: null
  brief: true
  until: [现, 目前, 伴, 症见, 舌, 苔, 脉]
  words: [诊断, 中医诊断, 西医诊断, 初步诊断, 入院诊断, 辨证, 证型, 证候诊断, 病机, 治法, 治则, 处方, 方药, 医嘱, 用法, 煎服法, 按语, diagnosis, plan, prescription, a, p, a/p, assessment, dx, tcm dx, tcm diagnosis, pattern, tx, rx, treatment, treatment principle, points, formula]
