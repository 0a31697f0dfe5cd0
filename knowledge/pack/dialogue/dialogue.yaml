# What a message to a visit means, as regular expressions over normalised text: simplified,
# lower-case and half-width. Model-written.
source: [project]

# Each of these must match a whole clause. `(?P<name>…)` marks what the clause is about.
clauses:
  "yes":
    - '(是的?|对的?|嗯+|有的?|会的?|确实有?|经常有?|常有|一直有?|偶尔会?有?|有时候?会?有?|有一?[点些]儿?|稍微?有一?点儿?|一点点?|很?明显|也有|都有)[啊呀哦呢]?'
    - 'y|yes|yeah|yep|sometimes|often|a (little|bit)|occasionally|present|(yes,? )?(s?he|i|they) (does|do|is|am|has|have)|yup|definitely|very much( so)?|a lot|always|at times|mildly|slightly|somewhat'
  "no":
    - '(没有?|无|否|否认|不是?|不会|不对|从来?[没不]有?|都没有?|也没有?|并没有?|基本没有?|不明显|好像没有?|没有这种情况|木有|没得)[的了啊呀哦呢]?'
    - 'n|no|nope|none|never|not really|not at all|absent|denied|denies( it| that)?|negative|nah|(s?he|i|they) (does|do|is|has|have) ?n.?o?t( have (it|that))?'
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
    - "(please |just |go ahead and )?(conclude|diagnose|prescribe)( now)?|no more questions|that'?s all|nothing else"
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
    - '(好的?|那|行|嗯)?(非常|十分|太|真是?)?(谢谢|多谢|感谢|谢了?|辛苦了?|麻烦了?)(你|您)?(医生|医师|大夫)?(的(帮助|建议|解答|回答))?[了啦啊哈]*(医生|大夫)?(再见)?'
    - '(好的?|那)?(医生|大夫)?(再见|再会|拜拜|掰掰|回见|下次见|回头见|告辞|晚安|886?|我先?(走|下)了)[了啦啊]?(医生|大夫)?'
    - '(好的?|那)?(今天|这次|本次)?(先?就|就?先)(这样|到这里?儿?|到此为止|看到这里?儿?)[吧了]?|到此为止吧?'
    - '(可以)?(结束|完成)(本次|这次)?(就诊|问诊|诊疗|对话|咨询)?[吧了]?|(本次|这次)?(就诊|问诊|诊疗|咨询)(到此)?(结束|完毕)了?|看完了'
    - '(好了|暂时)?没有?(其他|别的|什么)?问题了|好了不用了'
    - "(many )?(thanks?|thx)( you)?( (very|so) much| a lot)?( for (your|the) help)?( doctor)?|(good ?)?bye( bye)?|see you|(end|close|finish)( the| this)?( visit)?|(all |we'?re |we are )?done|that'?s (all|it) for (now|today)"
  greeting:
    - '(医生|大夫)?(你好|您好|嗨|哈喽|早上?好?|上午好|下午好|晚上好|在吗|在不在|有人吗)[啊呀]?(医生|大夫)?'
    - '(hello|hi|hey|good (morning|afternoon|evening))( there| doctor)?'
  # Says nothing by itself.
  filler:
    - "好[的了吧]?|行|可以了?|嗯+|哦|没事了|不用了|没有?了|就这些了?|我?(知道|明白|清楚|了解|懂)了?|收到|医生|大夫|ok|okay|great|fine|got it|i see|that'?s all( for (now|today))?"

# Each of these may stand anywhere in a message.
cues:
  # The clinician says what was done about an emergency.
  acknowledgement:
    - '(?<![未没不])已经?(予以?|给予|行|做了?|进行)?(紧急)?(处理|处置|抢救|转诊|转院|转[至往入到]?(急诊|上级|外科|妇产?科|心内科|神经内?科|精神科|心理科|儿科)|送[至往到]?(急诊|医院)|(呼叫|拨打|联系|[叫打]了?)(120|急救|救护车|急诊)|排除|除外|会诊|请.{1,6}会诊)'
    - '(^|[,.;。\n])\s*(急症)?(处理|处置)(记录|措施|情况|结果):\s*\S'
    - '(急诊|心电图|ct|肌钙蛋白|专科)[^。\n]{0,24}(?<![未不能待需法以])(排除|除外)'
    - '(?<!not )(?<!not been )(?<!not yet )(?<!be )\b(acknowledged|ruled out|referred to|(sent|transferred|taken) (him |her |them |pt |patient )?to (the )?(er|ed|emergency|hospital|urgent care)|called (an ambulance|ambulance|911|999|000|112)|ambulance called)\b'
  # A reason for each block, in their order, between semicolons.
  second_signature:
    - '^((双签[字名]?|再次签[字名]|sign again):\s*(理由:)?|(双|再次)?签[字名][:,]\s*理由[:是为])(?P<name>[\s\S]+)'
  # The last visit's prescription again; the name is any shorthand that follows.
  repeat:
    - '(?:^|(?<=[,。;\n]))\s*(效不更方,?)?(守[上原前]?方|续方|[原上前]方|效不更方|repeat\b)(继[服进续]|再服|加减)?[,:。.]?\s*(?P<name>[\s\S]*)'
  patient_name:
    - '(?<!医师)(?<!医生)(?<!联系人)(?<![a-z] )(患者)?(姓 *名|(patient )?\bname)\s*:\s*(?P<name>[\u4e00-\u9fff] {1,2}[^\W\da-z男女](?![\u4e00-\u9fff])|[\u4e00-\u9fff·*×]{1,8}?(?=性别|年龄|[^\u4e00-\u9fff·*×]|$)|[a-z][a-z ''-]{0,38}[a-z])'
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
    - '(要不要|需不需要|该不该|能不能|是否(需要|应该?)|帮我|请|给我|推荐)(安排)?[做动]?个?.{0,4}(手术|开刀)|(需要|要)[做动]?(手术|开刀)吗|我想[做动]?个?(手术|开刀)|手术(方案|怎么做)'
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
    - '^(这|那|请问)?个?(药|方子?|处方)?(要|该|应该)?(怎么|如何|怎样)(煎|熬|吃|喝|服)|^(这|那)?个?(药|方子?)?要?(吃|喝|服)(几天|多久|几[剂付副])|^需?要?(有什么|注意什么)?(忌口|饮食禁忌)吗?\??$|(什么时候|多久|何时)再?来?复诊|^(服药期间|平时|饮食上?)?(需?要|该)?注意些?什么|^有什么注意事项'
    - '\bhow (do i|to|should .{1,12}) (take|boil|cook|prepare) (it|this)\b'
  # Asks about the visit's formula, for its other plans, or for its other syndromes.
  formula:
    - '(这[个张]?|此|该|本)(方子?|处方)的?(是什么意思|什么意思|有?(什么|何)(作用|功效)|方[义解]|功效|作用|出处|出自|治什么|思路)|(解释|讲讲?|说说?|介绍)一?下?(这[个张]?|此|该|本)?(方子|处方|方[义解])|为(什么|啥|何)[用开选](这[个张]?|此)(方|处方)|^方[义解]\W*$'
    - '\b(explain|why|about) (this|the) (formula|prescription)\b|what does this (formula|prescription) do'
  plans:
    - '换一?[个张](方子?|处方|方案)|(别的|其他|其它|另外的|备选的?)(方子?|处方|方案)(吗|呢|可|有|\W*$)'
    - '\b(another|other|alternative|different) (formulas?|plans?|prescriptions?)\b'
  rivals:
    - '(别的|其他|其它)的?(可能|证型|证候|考虑)|还(可能|会)是(什么|啥)|排除了(哪些|什么)|^鉴别诊断(有哪些|是什么|呢)?\W*$'
    - '\b(what else could|other (possibilit|pattern|syndrome))|^(the )?differentials?\W*$'
  next_patient:
    - '^(看|叫|换|请)?(下一[位个]|另一[位个]|换一?[位个]|新的?)(患者|病人)\W*$|^(下一位|next patient|new patient)\W*$'
  why:
    - '确定吗|肯定吗|靠谱吗|are you sure'
    - '为什么|为何|为啥|依据|理由|凭什么|解释|会不会是|是不是|不是.*吗|怎么不|如何排除|有没有可能|\bwhy\b|\bexplain\b|could it be'
  # Asks for knowledge, unless the message describes a patient.
  knowledge:
    - '^(讲讲|说说|谈谈)|什么是|是什么|何谓|何为|什么叫|啥是|指什么|什么意思|介绍|查一?下|查询|哪些|哪几|哪味|哪条|哪本|在哪|有何|有什么|治什么|主什么|主何|说明什么|提示什么|用什么方|多少克'
    - '组成|功效|功用|作用|主治|用量|剂量|用法|煎法|性味|归经|禁忌|毒性|有毒|出处|出自|方解|定位|位置|定义|原文|条文|适应[证症]|临床表现|辨证要点|分型|治法|治则|病因病机|十八反|十九畏'
    - '鉴别|区别|区分|异同|不同|同用|合用|一起[用吃]|配伍|相反|(怎么|如何|怎样)(治|煎|用|取|刺|辨)|(能|可以)[用吃服针灸扎].{1,10}吗|能不能[用吃服针灸扎]|含有?.{1,6}的方|(能|可以?)治.{1,10}吗|几[个种]?证?型'
    - "\\b(what (is|are|does)|where is|which|how (much|to)|dos(e|age) of|ingredients|composition|difference|compare|indications?|contraindications?|actions? of|tell me about|can .* be (used|taken|combined))\\b"
  # Takes leave, amid other words. It gets the closing reply, and ends no visit.
  farewell:
    - '谢谢|多谢|感谢|谢[了啦]|辛苦|再见|再会|拜拜|掰掰|回见|(下次|下周|改天|回头)(再来|再?见|再?聊)|告辞|先这样|到此为止|去[抓取拿]药了|\b(thanks?|bye|goodbye|cheers|see you)\b'
  # With a finding, this makes a message a patient's case.
  patient:
    - '[她他](?!们)|患者|患儿|病人|主诉|现病史|初诊|我(?!想[问知了查])|孩子|宝宝|最近|这几天|在[吃服]|[吃服]过|反复|老是|总是|一直|是什么原因|怎么回事|\b(patient|she|he|my|i have|i feel|complains?)\b'
  # The form of a question, and of a thing to be done.
  question:
    - '\?|[吗呢么没]\W*$|什么|啥|怎[么样]|如何|多少|哪|谁|几[点号月天克钱个种岁寸]|能不能|可不可以|^(what|how|who|when|where|which|can|could|is|are|does|do|should)\b'
  errand:
    - '^(请|麻烦)?你?(能|可以)?(帮我|帮忙|替我|给我[讲写唱画找查算做订]|推荐|讲[讲个一]|说[说一]|写[个一篇首]|教我)|^(please )?(write|tell|give|help|show|recommend|book|make|draw|find)\b'
  # With any of these, a question or an errand is not taken for off-topic.
  medical:
    - '[医药病症诊治疗患痛疼痒麻胀肿晕咳痰喘汗尿便血脉舌苔穴针灸炎癌瘤疮疹癣泻吐孕胎乳睡眠累虚湿毒汤丸散剂肝肾脾肺胃肠胆腰腿脚肚胸背眼耳鼻喉嗓牙]'
    - '[辨方]证|证[型候]|[处开审]方|方子|身体|体质|舒服|难受|不适|月经|例假|经期|白带|上火|调理|养生|健康|减肥|检查|化验|阴阳|经络|感冒|心[脏慌里]|头发?|皮肤|胃口|没劲|孩子|宝宝|老人|这[个种样]|情况|看看|分析'
    - '[发高低退]烧|五行|八纲|六经|[脏腑煎炮畏]|[气津精]血?液?[是的]|伤寒|金匮|内经|本草|[草根藤叶皮仁子参]的|[草藤参]\W*$|功[效用]|主治|[用剂]量|组成|性味|归经|禁忌|配伍|[条原]文|出[处自]|定位|同用|十八反|君臣|[寒热风燥]邪|六淫|七情'
    - '\b(pain|ache|acup|meridian|qi\b|yin\b|yang\b|ingredient|decoction|hurt|sick|ill|feel|symptom|patient|doctor|herb|formula|dos[ea]|treat|diagnos|medic|tcm|health|sleep|pulse|tongue|prescri|pattern|syndrome|this)'
  off_topic:
    - '天气|股票|股市|基金|彩票|比特币|新闻|电影|电视剧|游戏|足球|篮球|比赛|世界杯|笑话|唱.?歌|写.{0,6}(诗|代码|程序|作文|小说|邮件|文章|函数)|编程|翻译|旅游|机票|酒店|外卖|菜谱|[做学].{0,3}(红烧|炒|烤|蛋糕|菜)|你(能|会)[做干]什么|数学|英语|历史|考试|工资|打车|导航|几点了|你是谁|你叫什么|总统|首都|房价|等于[几多]|python|java'
    - '\b(weather|stocks?|bitcoin|movie|joke|poem|football|code|translate|who are you|capital of)\b'

# How `pick` may count.
ordinals: {一: 1, 二: 2, 三: 3}
# May end a syndrome's name without changing it.
name_endings: [证型, 证, 型]
# Stands between two syndromes that the clinician chooses together.
name_joiner: '\s*(?:[、;+/]|兼有?|\band\b)\s*'
