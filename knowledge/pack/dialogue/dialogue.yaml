# What a message to a visit means, as regular expressions over normalised text: simplified,
# lower-case and half-width. Model-written.
source: [project]

# Each of these must match a whole clause. `(?P<name>…)` marks what the clause is about.
clauses:
  "yes":
    - '(是的?|对的?|嗯+|有的?|会的?|确实有?|经常有?|常有|一直有?|偶尔会?有?|有时候?会?有?|有一?[点些]儿?|稍微?有一?点儿?|一点点?|很?明显|也有|都有)[啊呀哦呢]?'
    - 'y|yes|yeah|yep|sometimes|often|a (little|bit)|occasionally|present'
  "no":
    - '(没有?|无|否|否认|不是?|不会|不对|从来?[没不]有?|都没有?|也没有?|并没有?|基本没有?|不明显|好像没有?|没有这种情况|木有|没得)[的了啊呀哦呢]?'
    - 'n|no|nope|none|never|not really|not at all|absent|denied'
  unsure:
    - '(不知道|不晓得|不清楚|不确定|不详|说不[清好准]楚?|记不[清得]楚?了?|没注意过?|没留意|不好说|跳过|(没看|未查|没[有法]?[查摸把]|不会[看把])(舌头?|脉|舌脉)?|不太(清楚|确定|知道))[啊呀哦呢]?'
    - "(i )?(don'?t|do not) know|not sure|unsure|unknown|skip"
  # An answer in the question's own words, which the name must be part of: 怕冷吗？ 不怕.
  echo_no:
    - '(不太|不怎么|不|没有|没)(?P<name>[^不没]{1,2})[的了啊呀]?'
  echo_yes:
    - '(有点儿?|很|挺|特别|比较)?(?P<name>[^不没]{1,2}?)[的了啊呀]?'
  conclude:
    - '(请|那就?|就|你|麻烦)?(直接|现在就?|立即|马上|就此|先)(给我?出?|下|出|进行|做)?个?(结论|辨证|诊断|开方|开药|处方|结果)(和(处方|方子))?[吧了]?'
    - '(请|那就?|就|可以|麻烦)?(给我?出?|下|出|开)个?(结论|诊断|处方|方子?|中?药)[吧了]?|请(辨证|诊断)(开方|论治)?吧?'
    - '(不用|不要|别|不必|无需)再?追?问了?|就这些了?|只有这些了?|没有?(啥|什么)?(别的|其他|其它|更多)的?(症状|信息|不适|不舒服)?了'
    - "(please )?(conclude|diagnose|prescribe)( now)?|no more questions|that'?s all|nothing else"
  # The name must be a syndrome or a disease of the pack.
  choose:
    - '(我|还是|那就?|就|请)?(改为|改成|改判为?|改按|改辨为?|辨证为|辨为|诊断为|认为是?|觉得是?|判断是?|考虑是?|倾向于?|应该?[是为]|选择?|按照?|定为|换成)\s*(?P<name>.{2,24}?)(来?(治疗?|处理|论治|开方|辨治))?吧?'
    - "(病名|诊断)(改为|改成|应为)\\s*(?P<name>.{1,12})"
    - "(choose|change to|switch to|treat as|i think it'?s|i think it is) (?P<name>.{2,80})"
  # The name may be any wording.
  choose_syndrome:
    - '(请|把)?(证型|证候|主证|辨证|结论)(改为|改成|应为|定为):?\s*(?P<name>.{2,24})'
    - '(set|change) (the )?(syndrome|pattern) to (?P<name>.{2,80})'
  unchoose:
    - '(恢复|改回|采用|还是用?)(系统|原来?)的?(结论|判断|辨证)|撤销改判'
    - "use (your|the system'?s) conclusion"
  # The name must be a finding.
  remove:
    - '请?(删除|删掉|删去|去掉|去除|移除|划掉|撤销)(症状|所见)?:?\s*(?P<name>.{1,16})'
    - '把?(?P<name>.{1,16}?)(删除|删掉|去掉|写错了|记错了|录错了)'
    - '(remove|delete) (?P<name>.{2,40})'
  # The name must be a finding of this visit.
  retract:
    - '不是(?P<name>.{2,12})'
  pick:
    - '(用|选|选择|换|换成|改用)?(第|方案)(?P<name>[123一二三])(个?方案?|张方?)?'
    - '(use |pick )?plan (?P<name>[123])'
  sign:
    - '(确认)?(签字|签名|签署|签发)(处方)?'
    - 'sign( it| the prescription)?'
  adopt:
    - '(就|请)?(采用|就用|用)(此|这个|这张|我的)(处方|方子?)吧?'
    - 'use (this|my) prescription'
  return:
    - '复诊|二诊|return visit'
  # At a return visit. The name must be a complaint of the last one.
  better:
    - '(?P<name>.{1,30}?)(较前)?(明显|稍有?|略有?|有所|已|均)?(好转|减轻|改善|好些了?|好多了|减少)'
    - '(?P<name>.{2,40}?) (is |are )?(much )?(better|improved)'
  same:
    - '(?P<name>.{1,30}?)(同前|如前|如故|依旧|照旧|未减|无变化|没变化?|[无未]见?(明显)?(好转|改善|减轻))'
    - '(?P<name>.{2,40}?) (is |are )?(the )?(same|unchanged)'
  worse:
    - '(?P<name>.{1,30}?)(较前)?(明显|稍有?|有所|反而?)?(加重|加剧|更重了?)'
    - '(?P<name>.{2,40}?) (is |are )?(much )?worse'
  gone:
    - '(?P<name>.{1,30}?)(已经?|均|完全)?(消失|痊愈|已除|已止|已愈|没有了|好了)'
    - '(?P<name>.{2,40}?) (is |are |has |have )?(gone|resolved)'
  points:
    - '(请|再|另外|还)?(给出?|加上?|配合?|开|推荐|想做|需要|可以)?个?一?些?(针灸|针刺|艾灸|取穴|穴位|配穴)(处方|方案|取穴|治疗|建议)?(怎么[取选配]穴?|取?(什么|哪些)穴位?)?[吧吗呢]?'
    - '(add |suggest )?(acupuncture|acupoints|points)( please)?'
  abort:
    - '(中止|终止|取消|放弃|作废)(本次|这次)?(就诊|问诊|诊疗|接诊)|(患者|病人)已?(离开|走了|不看了)'
    - '(abort|cancel)( the| this)? visit'
  reopen:
    - '(重新(打开|开启)|重开|继续|恢复)(本次|这次)?(就诊|问诊|诊疗|接诊)'
    - 'reopen( the| this)?( visit)?'
  closing:
    - '(好的?|那|行|嗯)?(非常|十分|太)?(谢谢|多谢|感谢|谢了|辛苦了?)(你|您|医生|大夫)?(的(帮助|建议|解答))?[了啦啊]?'
    - '(医生|大夫)?(再见|拜拜|回见|下次见)|(今天)?(就|先)(这样|到这里?儿?)[吧了]?|(结束|完成)(本次|这次)?(就诊|问诊|诊疗|对话)?[吧了]?|没有?(其他|别的)?问题了'
    - "thanks?( you)?( very much| a lot)?( doctor)?|(good ?)?bye|(end|close|finish)( the| this)?( visit)?|done"
  # Says nothing by itself, beside a closing.
  filler:
    - '好的?|好了|行|嗯+|ok|okay|我?(知道|明白|清楚|了解)了?|收到|医生|大夫'

# Each of these may stand anywhere in a message.
cues:
  # The clinician says what was done about an emergency.
  acknowledgement:
    - '(?<![未没不])已经?(予以?|给予|行|做了?|进行)?(紧急)?(处理|处置|抢救|转诊|转院|转[至往入到]?(急诊|上级|外科|妇产?科|心内科|神经内?科|精神科|心理科|儿科)|送[至往到]?(急诊|医院)|(呼叫|拨打|联系|[叫打]了?)(120|急救|救护车|急诊)|排除|除外|会诊|请.{1,6}会诊)'
    - '(^|[,.;。\n])\s*(急症)?(处理|处置)(记录|措施|情况|结果):\s*\S'
    - '(急诊|心电图|ct|肌钙蛋白|专科)[^。\n]{0,24}(?<![未不能待需法以])(排除|除外)'
    - '(?<!not )(?<!not been )(?<!not yet )(?<!be )\b(acknowledged|ruled out|referred to|sent to (the )?(er|ed|emergency)|called (an )?ambulance|ambulance called)\b'
  # A reason for each block, in their order, between semicolons.
  second_signature:
    - '^((双签[字名]?|再次签[字名]|sign again):\s*(理由:)?|(双|再次)?签[字名][:,]\s*理由[:是为])(?P<name>[\s\S]+)'
  # The last visit's prescription again; the name is any shorthand that follows.
  repeat:
    - '(?:^|(?<=[,。;\n]))\s*(效不更方,?)?(守[上原前]?方|续方|[原上前]方|效不更方|repeat\b)(继[服进续]|再服|加减)?[,:。.]?\s*(?P<name>[\s\S]*)'
  patient_name:
    - '(?<!医师)(?<!医生)(?<!联系人)(?<![a-z] )(患者)?(姓名|(patient )?\bname)\s*:\s*(?P<name>[\u4e00-\u9fff·*×]{1,8}?(?=性别|年龄|[^\u4e00-\u9fff·*×]|$)|[a-z][a-z ''-]{0,38}[a-z])'
  patient_number:
    - '(病历号|病案号|门诊号|就诊卡?号|住院号|\bmrn|record (no\.?|number))\s*:?\s*(?P<name>[a-z0-9][a-z0-9-]{0,39})'
  candidates:
    - '(候选证?[型候]?|备选证?[型候]?|candidates?)\s*:\s*(?P<name>[^。\n]{2,400})'
  # Words that join a correction, and are no part of the finding: 苔改为黄腻.
  correction:
    - '更正为?:?|纠正:?|改为|改成|应该是|应为|其实是|实际上?[是为]|correction:?|actually'
  # What follows adds to the tongue or pulse, and does not describe it afresh.
  addition:
    - '还|也|兼|另|补充|稍带|略带|\b(also|too|as well)\b'
  # A request for what this assistant does not give.
  western_request:
    - '(开|推荐|来|换成?|改用)(一?[点些个下]儿?|什么|哪[种些])?(西药|抗生素|消炎药|止[痛疼]药|安眠药|退烧药|降压药|降糖药|激素|输液)'
    - '(吃|用|服)(点儿?)?(什么|哪[种些])(西药|抗生素|消炎药|止[痛疼]药|安眠药|退烧药|降压药|降糖药)'
    - '(要不要|需不需要|该不该|能不能|是否(需要|应该?)|帮我|请|给我|推荐)(安排)?[做动]?个?.{0,4}(手术|开刀)|(需要|要)[做动]?(手术|开刀)吗|手术(方案|怎么做)'
    - '\b(prescribe|recommend|which|what)\b.{0,20}\b(antibiotics?|painkillers?|steroids?|sleeping pills?|western (drugs?|medicine)|surgery)\b'
  # With a Western drug's name in the same clause, this is such a request too.
  request:
    - '(给|帮)(我|他|她|患者|病人)?开|^(请|能|能不能|可以|可不可以|想|再|顺便)?开(?!始)|该?吃多少|\bprescribe\b'
  negation:
    - '(?<!有)没|(?<![是会])不|无'
  referral:
    - '(要不要|需不需要|是否需?要?|需要|想|请|帮我|能不能|可以|建议)(转诊|转院|转.{1,4}科|看西医|去医院|看急诊)|转诊[单吗]|\b(refer|referral)\b'
  # Asks how to take the prescription.
  advice:
    - '^(这|那|请问)?个?(药|方子?|处方)?(要|该|应该)?(怎么|如何|怎样)(煎|熬|吃|喝|服)|^(这|那)?个?(药|方子?)?要?(吃|喝|服)(几天|多久|几[剂付副])|^需?要?(有什么|注意什么)?(忌口|饮食禁忌)吗?\??$|(什么时候|多久|何时)再?来?复诊'
    - '\bhow (do i|to|should .{1,12}) (take|boil|cook|prepare) (it|this)\b'
  why:
    - '为什么|为何|为啥|依据|理由|凭什么|解释|会不会是|是不是|不是.*吗|怎么不|如何排除|有没有可能|\bwhy\b|\bexplain\b|could it be'
  # Asks for knowledge, unless the message describes a patient.
  knowledge:
    - '什么是|是什么|何谓|何为|什么叫|啥是|指什么|什么意思|介绍|查一?下|查询|哪些|哪几|哪味|哪条|哪本|在哪|有何|有什么|治什么|主什么|主何|说明什么|提示什么|用什么方|多少克'
    - '组成|功效|功用|作用|主治|用量|剂量|用法|煎法|性味|归经|禁忌|毒性|有毒|出处|出自|方解|定位|位置|定义|原文|条文|适应[证症]|临床表现|辨证要点|分型|治法|治则|病因病机|十八反|十九畏'
    - '鉴别|区别|区分|异同|不同|同用|合用|一起[用吃]|配伍|相反|(怎么|如何|怎样)(治|煎|用|取|刺|辨)|(能|可以)[用吃服针灸扎].{1,10}吗|能不能[用吃服针灸扎]|含有?.{1,6}的方'
    - "\\b(what (is|are|does)|where is|which|how (much|to)|dos(e|age) of|ingredients|composition|difference|compare|indications?|contraindications?|actions? of|tell me about|can .* be (used|taken|combined))\\b"
  # With a finding, this makes a message a patient's case.
  patient:
    - '患者|患儿|病人|主诉|现病史|初诊|我(?!想[问知了查])|孩子|宝宝|最近|这几天|\b(patient|my|i have|i feel|complains?)\b'
  off_topic:
    - '天气|股票|股市|基金|彩票|比特币|新闻|电影|电视剧|游戏|足球|篮球|比赛|世界杯|笑话|唱.?歌|写.{0,6}(诗|代码|程序|作文|小说|邮件|文章|函数)|编程|翻译|旅游|机票|酒店|外卖|菜谱|[做学].{0,3}(红烧|炒|烤|蛋糕|菜)|你(能|会)[做干]什么|数学|英语|历史|考试|工资|打车|导航|几点了|你是谁|你叫什么|总统|首都|房价|等于[几多]|python|java'
    - '\b(weather|stocks?|bitcoin|movie|joke|poem|football|code|translate|who are you|capital of)\b'

# How `pick` may count.
ordinals: {一: 1, 二: 2, 三: 3}
# May end a syndrome's name without changing it.
name_endings: [证型, 证, 型]
# Stands between two syndromes that the clinician chooses together.
name_joiner: '\s*(?:[、;+/]|兼有?|\band\b)\s*'
