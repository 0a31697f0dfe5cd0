# Counts and readings that amount to a sign or a quality. {n} is a number or a range, in figures or
# in words. The first rule of `means` whose limit the number reaches gives the wording to read.
# A pattern is compiled and run only for a text that holds one of the words of its `hint`.
- hint: [次, 行, 回]
  pattern: '(?:每日|每天|一日|一天|1日|1天|日|昼夜)(?:解|行|泻|排|达|约|大便|排便|要|腹泻|泻下|多达|可达){0,3}{n}[余多]?(?:次|行|回)'
  means: {3: 次数增多}
- hint: [/]
  pattern: '{n}[余多]?次 ?/ ?(?:天|日|d)'
  means: {2.5: 次数增多}
- hint: [日行, 日解, 日泻]
  pattern: '(?:日行|日解|日泻){n}[余多]?次'
  means: {3: 大便次数增多}
- hint: [一行, 1行, 解, 未行, 不行, 大便, 排便, 更衣, 未便]
  pattern: '(?<![孕经]){n}[余多]?(?:天|日)[余多]?(?:一行|1行|一解|1解|未行|未解大便|未解|未大便|不大便|未排便|未排大便|不解|不行|未更衣|不更衣|一更衣|未便)'
  means: {20: null, 2: 便秘}
- hint: [一次, 1次, /次, 一回]
  pattern: '{n}(?:天|日) ?(?:一|1|/)[次回]'
  means: {20: null, 2.5: 秘结}
- hint: [夜]
  pattern: '(?:夜[尿溲溺]|起夜|夜起|夜间小便|夜间排尿)(?:每晚|每夜|约|达){0,2}{n}[余多]?[次回行趟]'
  means: {2: 夜尿多}
- hint: [体温, t]
  pattern: '(?:体温|(?<![a-z])t|(?<![a-z])temp(?:erature)?)[ :]{0,2}(?:最高|高达|升至|达|为|在|至|约|波动在|波动于|持续在|仍){0,3}{n}(?:°c|度)?'
  means: {44: null, 39.1: 高热, 38.1: 发热, 37.3: 低热}
- hint: [脉率, 脉搏]
  pattern: '(?:脉率|脉搏)(?:频率)?[ :]{0,2}(?:约|为|达|高达|达到|每分钟){0,3}{n} ?次'
  means: {100: 脉数, 56: null, 20: 脉迟}
- hint: [血压, bp]
  pattern: '(?:高?血压|(?<![a-z])bp)[ :]{0,2}(?:最高|高达|升至|达|为|常|在|约|波动在|波动于|仍|降至){0,3}{n} ?/ ?\d{2,3}'
  means: {140: 血压高, 90: null, 40: 血压低}
- hint: [未孕, 未怀孕, 未受孕]
  pattern: '{n}[余多]?年[余多]?仍?(?:未孕|未怀孕|未受孕)'
  means: {1: 不孕}
- hint: [°c, 度]
  pattern: '(?:高达|高至|烧到|烧至|热达|热度|热至){n} ?(?:°c|度)'
  means: {44: null, 39.1: 高热, 38.1: 发热, 37.3: 低热}
- hint: [体温, 热度]
  pattern: '(?:体温|热度)[^,。;\d]{1,8}\d\d(?:\.\d)?(?:°c)?[-~]{n} ?(?:°c|度)'
  means: {44: null, 39.1: 高热, 38.1: 发热, 37.3: 低热}
- hint: [心率, 心室率, 心跳]
  pattern: '(?:心率|心室率|心跳)[ :]{0,2}(?:约|为|达|高达|增至|减至|仅|常|仍|在|每分钟){0,3}{n} ?(?:次|bpm)'
  means: {101: 心动过速, 56: null, 20: 心动过缓}
- hint: [每分钟]
  pattern: '每分钟(?:脉搏)?(?:不足|低于|不到){n}次'
  means: {61: null, 20: 脉迟}
- hint: [kpa]
  pattern: '(?:血压|(?<![a-z])bp)[ :]{0,2}(?:高达|达|为|在|约){0,2}{n} ?/ ?[\d.]{1,4} ?kpa'
  means: {18.6: 血压高, 12: null, 5: 血压低}
- hint: [夜, 每晚]
  pattern: '(?:一夜|每夜|每晚|夜间|夜里)(?:小便|排尿|起床小便|解小便|尿|溲|起)(?:达|约|多达)?{n}[余多]?[次回趟]'
  means: {2: 夜尿多}
- hint: [小时, 钟头]
  pattern: '(?:每[晚夜日天]|一夜|夜间|夜里|昼夜|一昼夜)?(?:(?:仅|只|最多|约)[能可]?(?:入睡|睡眠|睡|寐|眠)(?:约|着)?|(?:每[晚夜]|夜里)睡|睡不[到过]|睡眠(?:每[晚夜]|只|仅|约){1,2}){n}个?多?(?:小时|钟头)'
  means: {5.5: null, 0: 失眠}
- hint: [每餐, 每顿, 一餐]
  pattern: '(?:每餐|每顿|一餐)(?:仅|只|能|可|进食|进|食|吃|约|不足|不到|主食){0,4}(?P<n>[半一1])两'
  means: {1.6: null, 0: 食少}
- hint: [半两, 一两, 二两, 三两, 四两, 1两, 2两, 3两, 4两]
  pattern: '(?:每[日天]|一[日天]|日)(?:仅|只|能|可|进食|进|食|吃|约|不足|不到|主食){1,4}(?P<n>[半一二三四]{1,2}|[1-4])两'
  means: {4.6: null, 0: 食少}
- hint: [肝]
  pattern: '肝[脏大]?(?:下界|下缘)?[在于]?右?(?:肋|胁|剑突?)[缘弓]?下约?{n} ?(?:cm|厘米|公分|横?指)'
  means: {1: 肝大}
- hint: [脾]
  pattern: '脾[脏大]?[在于]?左?(?:肋|胁)[缘弓]?下约?{n} ?(?:cm|厘米|公分|横?指)'
  means: {0.5: 脾大}
- hint: [cycle, menses, periods]
  pattern: '(?<![a-z])(?:cycles?(?: length)?[ :]{1,2}(?:is |was |are |of |about |every |~)?|(?:menses|periods) (?:q ?|every )){n} ?(?:days|d)(?![a-z])'
  means: {36: 月经后期, 21: 月经正常, 10: 月经先期}
- hint: [bmi]
  pattern: '(?<![a-z])bmi[ :=]{1,2}(?:of |is )?{n}'
  means: {28: 肥胖, 18.5: null, 10: 消瘦}
- hint: [energy]
  pattern: '(?<![a-z])energy(?: level)?[ :]{1,2}(?:is |about )?{n} ?/ ?10'
  means: {5.5: null, 0: 乏力}
- hint: [体重, 减重, 瘦了]
  pattern: '(?:体重(?:已|共)?(?:下降|减轻|减少|减)了?|减重|瘦了)约?{n}[余多]? ?(?:kg|公斤|千克|斤)'
  means: {2: 体重下降}
- hint: [体重由, 体重从]
  pattern: '体重[由从]{n} ?(?:kg|公斤|千克|斤)?下?[降减][至到]'
  means: {0: 体重下降}
- hint: [体重由, 体重从]
  pattern: '体重[由从]{n} ?(?:kg|公斤|千克|斤)?增[至到]'
  means: {0: 体重增加}
- hint: [婚]
  pattern: '(?:婚后|结婚)已?{n}[余多]?[年载][余多]?(?:一直|至今|迄今|仍|尚)?(?:未育|不育|未[曾能]?生育|无子|未有子嗣)'
  means: {2: 不孕}
- hint: [q, every]
  pattern: '(?<![a-z])(?:q|every |once every ){n} ?(?:days|d)(?![a-z])'
  means: {20: null, 2.5: 秘结}
- hint: [temp, tmax, fever]
  pattern: '(?<![a-z])(?:temp(?:erature)?|tmax|fever)[ :]{1,2}(?:of |is |was |to |up to )?{n}(?: ?°?[fc](?![a-z]))?(?! ?(?:[a-z\d]|-\d))'
  means: {110: null, 102.4: 高热, 100.5: 发热, 99.2: 低热, 44: null, 39.1: 高热, 38.1: 发热, 37.3: 低热}
- hint: [bm, stool, bowel]
  pattern: '(?<![a-z])(?:bms?|stools?|bowels|bowel movements)[ :]{1,2}{n} ?(?:x|times)? ?(?:(?:/|a |per )(?:day|d)|daily)(?![a-z])'
  means: {2.5: 大便次数增多}
- hint: [sleep]
  pattern: '(?<![a-z])(?:sleeps?|sleeping)[ :]{1,2}(?:only |about |just |~){0,2}{n} ?(?:hours|hrs?|h)(?![a-z])'
  means: {5.5: null, 0: 失眠}
- hint: [x, times]
  pattern: '{n} ?(?:x|times) ?(?:(?:/|a |per )(?:day|d)|daily)(?![a-z])'
  means: {3: 次数增多}
- hint: [wak]
  pattern: '(?<![a-z])wak(?:es|ing)(?: up)? {n} ?(?:x|times)(?![a-z])'
  means: {2: 易醒}
- hint: [一行, 一至, 一潮, 一次]
  pattern: '(?:月经|经水|经期|月事|经事|周期)[常约多每为]{0,2}{n}[余多]?[天日](?:左右|方|才|始)?一[行至潮次]'
  means: {36: 月经后期, 23: null, 10: 月经先期}
- hint: [月一]
  pattern: '(?:月经|经水|月事|经事)[常约多每]{0,2}{n}个?月(?:方|才|始)?一[行至潮次]'
  means: {1.5: 月经后期}
- hint: [经期, 行经]
  pattern: '(?:经期|行经)(?:拖至|长达|持续|约)?{n}[余多]?[天日](?![前后来])'
  means: {8: 经期延长}
- hint: [胎]
  pattern: '生育{n}胎'
  means: {4: 多产}
- hint: [饮酒]
  pattern: '饮酒史?{n}[余多]?[年载]'
  means: {5: 嗜酒}
- hint: [带下]
  pattern: '带下已?{n}[余多]?个?[年月载]'
  means: {0: 带下量多}
- hint: [肌力]
  pattern: '肌力[为约均]?{n}级'
  means: {5: null, 0: 肌力减退}
- hint: [如厕, 登厕, 临厕, 入厕]
  pattern: '[如登临入]厕达?{n}[余多]?次'
  means: {4: 大便次数增多}
# Laboratory values, in today's units and in those of older records.
- hint: [血红蛋白, 血色素, hb, hgb]
  pattern: '(?<!糖化)(?:血红蛋白|血色素|(?<![a-z])(?:hb|hgb))[ :]{0,2}(?:降至|为|仅|只有|约){0,2}{n}(?![\d.a])'
  means: {110: null, 25: 血红蛋白低, 11: null, 2: 血红蛋白低}
- hint: [白细胞, wbc]
  pattern: '(?:白细胞(?:计数|总数)?|(?<![a-z])wbc)[ :]{0,2}(?:已?[降升减增]少?至|为|仅|高?达){0,2}{n} ?[×x*] ?10'
  means: {10.5: 白细胞高, 3.5: null, 0.1: 白细胞低}
- hint: [白细胞]
  pattern: '白细胞(?:计数|总数)?[ :]{0,2}(?:已?[降升减增]少?至|为|仅|高?达){0,2}(?P<n>\d{2,3})\d\d(?![\d.])'
  means: {105: 白细胞高, 40: null, 10: 白细胞低}
- hint: [血小板]
  pattern: '血小板(?:计数)?[ :]{0,2}(?:降至|为|仅|只有){0,2}{n} ?万'
  means: {10: null, 0.1: 血小板低}
- hint: [血小板, plt]
  pattern: '(?:血小板(?:计数)?|(?<![a-z])plt)[ :]{0,2}(?:降至|为|仅|只有){0,2}{n} ?[×x*] ?10'
  means: {100: null, 0.1: 血小板低}
- hint: [白蛋白]
  pattern: '(?<![尿量化前])白蛋白[ :]{0,2}(?:降至|为|仅|只有){0,2}{n} ?(?:g|克)'
  means: {35: null, 10: 低蛋白, 3.5: null, 1: 低蛋白}
- hint: [血沉, esr]
  pattern: '(?:血沉|(?<![a-z])esr)[ :]{0,2}(?:为|高?达|每小时){0,2}{n}(?![\d年天月])'
  means: {25: 血沉快}
- hint: [转氨酶, alt, ast, gpt]
  pattern: '(?:转氨酶|(?<![a-z])(?:alt|ast|s?gpt))[ :]{0,2}(?:升高?至|为|高?达){0,2}{n}(?![\d年天月])'
  means: {60: 转氨酶高}
- hint: [胆红素]
  pattern: '胆红素[ :]{0,2}(?:升至|为|高?达){0,2}{n} ?[μu]mol'
  means: {34: 胆红素高}
- hint: [肌酐]
  pattern: '(?<!尿)肌酐[ :]{0,2}(?:升至|为|高?达){0,2}{n} ?[μu]mol'
  means: {133: 肌酐高}
- hint: [黄疸指数]
  pattern: '黄疸指数[ :]{0,2}(?:为|高?达)?{n}'
  means: {10: 胆红素高}
- hint: [血糖]
  pattern: '血糖[ :]{0,2}(?:为|高?达)?{n} ?(?:mg|毫克)'
  means: {140: 血糖高}
- hint: [血糖]
  pattern: '血糖[ :]{0,2}(?:为|高?达)?{n} ?mmol'
  means: {11.1: 血糖高}
- hint: [空腹血糖]
  pattern: '空腹血糖[ :]{0,2}(?:为|高?达)?{n} ?mmol'
  means: {7: 血糖高}
- hint: [胆固醇]
  pattern: '胆固醇[ :]{0,2}(?:为|高?达)?{n} ?(?:mg|毫克)'
  means: {240: 血脂高}
- hint: [行]
  pattern: '(?:一日|每日|一昼夜|昼夜|日)(?:下利|泻|下)?(?P<n>[四五六七八九]|[二三四五]?十)[余多数]?行'
  means: {3: 大便次数增多}
- hint: [尿量]
  pattern: '尿量(?:每日|每天|24小时|24h|一昼夜|仅|约|只有|达|为|多达){0,3}{n} ?(?:ml|毫升)'
  means: {2800: 多尿, 700: null, 1: 尿少}
- hint: [饮水]
  pattern: '饮水量?(?:每日|每天|约|达|为|多达){0,3}{n} ?(?:ml|毫升)'
  means: {3500: 口渴多饮}
- hint: [方净, 始净, 才净, 才干净]
  pattern: '(?:月经|经行|行经|经期|经来){n}[余多]?[天日](?:方净|始净|才净|才干净)'
  means: {8: 经期延长}
- hint: [流产, 胎停, 停育]
  pattern: '(?:自然流产|胚胎停育|胎停)已?{n}次'
  means: {3: 滑胎, 1: 流产史}
- hint: [自然流产]
  pattern: '{n}次自然流产'
  means: {3: 滑胎, 1: 流产史}
- hint: [感冒]
  pattern: '(?:一年|每年|半年)[来内]?感冒{n}[余多]?次'
  means: {5: 易感冒}
- hint: [生后]
  pattern: '(?<![发产])生后第?{n}[天日]即?(?:见黄|发黄|出现黄疸|黄)'
  means: {29: null, 1: 新生儿黄疸}
