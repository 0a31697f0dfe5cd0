# Counts and readings that amount to a sign or a quality. {n} is a number or a range, in figures or
# in words. The first rule of `means` whose limit the number reaches gives the wording to read.
- pattern: '(?:每日|每天|一日|一天|1日|1天|日|昼夜)(?:解|行|泻|排|达|约|大便|排便|要|腹泻|泻下|多达|可达){0,3}{n}[余多]?(?:次|行)'
  means: {3: 次数增多}
- pattern: '{n}[余多]?次 ?/ ?(?:天|日|d)'
  means: {2.5: 次数增多}
- pattern: '(?:日行|日解|日泻){n}[余多]?次'
  means: {3: 大便次数增多}
- pattern: '(?<![孕经]){n}[余多]?(?:天|日)[余多]?(?:一行|1行|一解|1解|未行|未解大便|未解|未大便|不大便|未排便|未排大便|不解|不行|未更衣|不更衣)'
  means: {20: null, 2: 便秘}
- pattern: '{n}(?:天|日) ?(?:一|1|/)次'
  means: {20: null, 2.5: 秘结}
- pattern: '(?:夜尿|起夜|夜间小便|夜间排尿)(?:每晚|每夜|约|达){0,2}{n}[余多]?次'
  means: {2: 夜尿多}
- pattern: '(?:体温|(?<![a-z])t|(?<![a-z])temp(?:erature)?)[ :]{0,2}(?:最高|高达|升至|达|为|在|至|约|波动在|波动于|持续在){0,3}{n}(?:°c|度)?'
  means: {44: null, 39.1: 高热, 38.1: 发热, 37.3: 低热}
- pattern: '(?:脉率|脉搏)(?:频率)?[ :]{0,2}(?:约|为|达|高达|达到|每分钟){0,3}{n} ?次'
  means: {100: 脉数, 56: null, 20: 脉迟}
- pattern: '(?:血压|(?<![a-z])bp)[ :]{0,2}(?:最高|高达|升至|达|为|常|在|约|波动在|波动于){0,3}{n} ?/ ?\d{2,3}'
  means: {140: 血压高, 90: null, 40: 血压低}
- pattern: '{n}[余多]?年[余多]?(?:未孕|未怀孕)'
  means: {1: 不孕}
