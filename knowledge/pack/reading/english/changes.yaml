# What makes a complaint worse or better. Wordings are written as in words.yaml. Model-written.
leading:
  worse: worse|worst|worsen|aggravated|agg|exacerbated|flare|flares up|triggered|brought on|set off|provoked|intensify|intensifies|acts up|kicks in|increases with|induced by|comes on|precipitated|aggravating factors|whenever|triggers|mostly|mainly|especially|pronounced|most noticeable|<
  better: better|relieved|relief|eased|improve|alleviated|helped|soothed|ameliorated|amel|lessens|settles|subsides|relieving factors|responds to|goes away|reduced by|reduced with|resolves with|resolves after
trailing:
  worse: makes worse|make things worse|makes pain worse|make symptoms worse|makes them worse|aggravates|sets off|set off|brings on|triggers|worsens|exacerbates|induced|related
  better: helps|helpful|makes better|makes feel better|makes them better|relieves|eases|soothes|alleviates|gives relief|brings relief|feels good|takes edge off
links: feels|gets|left|right|l|r|which|with|and|or|by|in|on|at|after|when|during|from|under|to|especially|of|weather|any|prolonged|long|too much|applying|application|exposure|both|seems to|local|gentle|light
triggers:
  - {words: cold|cold weather|winter|cold air|air conditioning|ac|chill|cool weather, worse: 遇寒加重}
  - {words: cold|ice|cool|icing|cold water|cold drinks|cool water|cold pack|ice pack|cold compress, better: 喜凉}
  - {words: heat|hot|warmth|warm|summer|hot shower|hot weather, worse: 遇热加重}
  - {words: heat|warmth|warm|heating pad|heat pack|hot pack|hot water bottle|hot shower|hot bath|moxa|sauna|hot compress|warm drinks|hot drinks|hot tea|warm food, better: 喜温}
  - {words: wind|windy|draft|draught|breeze, worse: 遇风加重}
  - {words: damp|rain|rainy|wet|humid|humidity|overcast|storm, worse: 阴雨天加重}
  - {words: weather change|change in weather|change of weather|barometric, worse: 气候变化诱发}
  - {words: $night, worse: 夜间加重}
  - {words: $afternoon, worse: 午后加重}
  - {words: $morning, worse: 晨起加重}
  - {words: exertion|exercise|activity|overwork|after work|physical work|housework|gardening|fatigue|tired|overtired|overexertion|overdoing|overdoes|long day|long shift|lifting|taxation|stairs|walking|effort|labor|labour|run down|overuse|exhausted, worse: 劳累加重}
  - {words: rest|rested|lying down|lies down|nap|sleep, better: 休息后减轻}
  - {words: movement|moving|exercise|activity|walk|stretching|yoga|motion|gets going, better: 活动后减轻}
  - {words: $stress, worse: 情志不畅加重}
  - {words: $meals|eating|meals|food, worse: 食后加重, better: 得食痛减}
  - {words: hungry|hunger|when empty|empty stomach|skipping meals|skips meals|fasting|before meals|between meals, worse: 空腹痛甚}
  - {words: passing gas|passing wind|belching|burping|flatus|sighing, better: 嗳气矢气则舒}
  - {words: $大便|diarrhea|diarrhoea|going to toilet|going to bathroom|defecate, worse: 排便时加重, better: 泻后痛减}
  - {words: vomiting|throwing up|being sick, better: 吐后痛减}
  - {words: clots pass|passing clots|clot passed|passage of clots|passing of clots|passes clots, better: 块下痛减}
  - {words: pressure|pressing|massage|rubbing|palpation|touch, worse: 拒按, better: 喜按}
  - {words: $premenstrual, worse: 经前加重}
  - {words: during period|during menses|with period|with menses|around period|around menses|with menstruation|during menstruation, worse: 经期加重}
  - {words: after period|after menses|after menstruation, worse: 经后加重}
  - {words: standing|on feet, worse: 久立加重}
  - {words: coughing|sneezing, worse: 咳时加重}
  - {words: turning over|rolling over|turning head|changing position|position change|head movement, worse: 体位改变加重}
  - {words: lying down|lying flat|lies down|supine, worse: 平卧加重}
  - {words: greasy|fatty|fried|oily|rich food|greasy food|fatty food|fried food|fatty meals|greasy meals|fried meals|heavy meals, worse: 油腻加重}
  - {words: spicy|spicy food|spice|chili|curry|hot food, worse: 辛辣加重}
  - {words: cold food|raw food|raw|salad|cold drinks|iced drinks|ice cream|smoothie|cold or raw|cold and raw|cold raw, worse: 生冷加重}
  - {words: alcohol|wine|beer|etoh|drinking, worse: 酒后加重}
  - {words: sun|sunlight, worse: 日晒加重}
  - {words: sex|intercourse|ejaculation, worse: 房事后加重}
  - {words: smell|smell of cooking|smell of food|perfume|odor|odour|fumes, worse: 异味诱发}
  - {words: talking|speaking, worse: 说话加重}
  - {words: dairy|gluten|wheat|certain foods, worse: 饮食诱发}
