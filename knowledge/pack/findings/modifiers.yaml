# What makes a complaint worse or better, and how it runs its course.
- {name: 喜温, en: relief from warmth, source: [memory],
   synonyms: [喜暖, 喜热, 喜热熨, 喜热敷, 得温则减, 得温痛减, 得温则舒, 得温则缓, 得温稍减, 得温减轻, 得温缓解, 得热则减, 得热痛减, 得热则舒, 得热则缓, 得热稍减, 得热减轻, 得热缓解, 得暖则减, 得暖痛减, 得暖则舒, 得暖则缓, 得暖稍减, 得暖减轻, 得暖缓解, 遇热则减, 遇热减轻, 遇热缓解, 遇温则减, 遇温减轻, 遇温缓解, 遇暖则减, 遇暖减轻, 遇暖缓解, 热敷后缓解, 热敷可缓解, 热敷则舒, 得温痛缓, 得温稍缓, 得温稍舒, 得温则解, 得温则安, 得热痛缓, 得热稍缓, 得热稍舒, 得热则解, 得热则安, 得热则痛缓, 得热则痛减, 喜得热按, 热敷则缓解, 热敷则缓, 得温热稍缓,
     得热则快, 喜热水袋, 热熨则舒, 热水袋熨之, 热水袋敷之, 抱热水袋, 热毛巾敷之, 饮热水稍舒, 进热食可止, 热砖焐,
     热砖熨],
   synonyms_en: [better with warmth, relieved by warmth, relieved by heat, better with heat, likes warmth,
     likes heat, prefers warmth, heat helps, improves with heat],
   ask: 热敷或保暖后会舒服些吗？, ask_en: "Does warmth ease it?"}
- {name: 喜凉, en: relief from cold, source: [memory],
   synonyms: [喜冷, 得冷则舒, 得冷则减, 得冷痛减, 得冷稍舒, 得凉则舒, 得凉则减, 得凉痛减, 得凉稍舒, 遇冷则减, 遇冷减轻, 遇冷则舒, 遇凉则减, 遇凉减轻, 遇凉则舒, 得冷稍减, 得冷稍缓, 得凉稍减, 得凉稍缓,
     冷敷可缓解, 冷敷则舒, 含冷水稍舒, 含冷水稍缓, 浸冷水方舒, 浸入冷水方安, 须浸冷水],
   synonyms_en: [better with cold, better with ice, relieved by cold, ice helps],
   ask: 凉一凉会舒服些吗？, ask_en: "Does something cool ease it?"}
- {name: 遇寒加重, en: worse with cold, source: [memory],
   synonyms: [遇寒加剧, 遇寒则甚, 遇寒痛甚, 遇寒则发, 遇寒即发, 遇寒痛增, 遇寒尤甚, 遇寒更甚, 遇寒则剧, 遇寒易发, 遇冷加重, 遇冷加剧, 遇冷则甚, 遇冷痛甚, 遇冷则发, 遇冷即发, 遇冷痛增, 遇冷尤甚, 遇冷更甚, 遇冷则剧, 遇冷易发, 遇凉加重, 遇凉加剧, 遇凉则甚, 遇凉痛甚, 遇凉则发, 遇凉即发, 遇凉痛增, 遇凉尤甚, 遇凉更甚, 遇凉则剧, 遇凉易发, 受寒加重, 受寒加剧, 受寒则甚, 受寒痛甚, 受寒则发, 受寒即发, 受寒痛增, 受寒尤甚, 受寒更甚, 受寒则剧, 受寒易发, 受冷加重, 受冷加剧, 受冷则甚, 受冷痛甚, 受冷则发, 受冷即发, 受冷痛增, 受冷尤甚, 受冷更甚, 受冷则剧, 受冷易发, 受凉加重, 受凉加剧, 受凉则甚, 受凉痛甚, 受凉则发, 受凉即发, 受凉痛增, 受凉尤甚, 受凉更甚, 受凉则剧, 受凉易发, 受凉后加重, 得寒则甚, 得寒痛剧, 冬季加重, 天冷加重, 遇风寒加重, 遇风寒加剧, 遇寒痛剧, 遇寒尤剧, 遇寒益甚, 遇寒痛重, 遇寒发作, 遇寒即作, 遇寒诱发, 遇冷痛剧, 遇冷尤剧, 遇冷益甚, 遇冷痛重, 遇冷发作, 遇冷即作, 遇冷诱发, 遇寒凉加重, 遇寒凉则发, 受寒诱发, 因受凉诱发, 因受寒诱发, 受凉诱发, 冬重夏轻, 遇寒则痛甚, 遇寒则痛, 遇寒则加重, 遇寒则痛剧, 遇冷则痛甚, 遇冷则痛, 遇冷则加重, 遇冷则痛剧, 遇冷症剧, 遇风寒则加重, 遇寒则作, 遇寒凉则甚, 遇寒凉刺激则作,
     夏轻冬重, 逢冬必发, 每冬必发, 不敢沾凉水, 不能碰凉水, 不敢摸凉水, 不敢碰凉水, 沾冷水尤甚, 吸冷风即, 天冷重,
     遇冷即加, 遇风冷则],
   synonyms_en: [worse in the cold, worse in cold weather, aggravated by cold, worse in cold,
     worse in winter],
   ask: 受凉或天冷时会加重吗？, ask_en: "Is it worse in the cold?"}
- {name: 遇热加重, en: worse with heat, source: [memory],
   synonyms: [遇热加剧, 遇热则甚, 遇热痛甚, 遇热更甚, 遇热痛增, 遇热则剧, 得热加重, 得热加剧, 得热则甚, 得热痛甚, 得热更甚, 得热痛增, 得热则剧, 受热加重, 受热加剧, 受热则甚, 受热痛甚, 受热更甚, 受热痛增, 受热则剧, 夏季加重, 遇热则易发,
     夏重冬轻, 冬轻夏重, 遇热反甚, 热水烫后更甚, 热水烫洗后更甚],
   synonyms_en: [aggravated by heat],
   ask: 遇热会加重吗？, ask_en: "Is it worse in the heat?"}
- {name: 遇风加重, en: worse in a draught, source: [memory],
   synonyms: [遇风尤剧, 遇风加剧, 遇风则甚, 遇风则发, 遇风尤甚, 吹风加重, 吹风后加重, 遇风发作, 遇风冷发作],
   ask: 吹风后会加重吗？, ask_en: "Is it worse in the wind?"}
- {name: 阴雨天加重, en: worse in wet weather, source: [memory],
   synonyms: [阴雨加重, 阴雨天加剧, 阴雨天尤甚, 阴雨天气加重, 阴雨天发作, 遇阴雨加重, 遇阴雨天加重, 天气变化加重, 天气变化时加重, 遇湿加重, 遇阴雨天而易发作, 遇阴雨天发作, 遇阴雨天, 阴雨更甚, 阴雨天为甚, 逢阴雨, 逢阴雨天],
   synonyms_en: [worse in damp weather],
   ask: 阴天下雨时会加重吗？, ask_en: "Is it worse in wet weather?"}
- {name: 夜间加重, en: worse at night, source: [memory],
   synonyms: [入夜尤甚, 入夜加重, 入夜加剧, 入夜更甚, 入夜为甚, 入夜明显, 入夜痛甚, 入夜较重, 夜间尤甚, 夜间加剧, 夜间更甚, 夜间为甚, 夜间明显, 夜间痛甚, 夜间较重, 夜晚尤甚, 夜晚加重, 夜晚加剧, 夜晚更甚, 夜晚为甚, 夜晚明显, 夜晚痛甚, 夜晚较重, 晚上尤甚, 晚上加重, 晚上加剧, 晚上更甚, 晚上为甚, 晚上明显, 晚上痛甚, 晚上较重, 夜甚, 昼轻夜重, 日轻夜重, 夜重, 入暮尤甚, 入夜较甚, 入夜尤痛, 入夜尤剧, 昼轻夜剧, 夜间尤重, 至夜转剧, 入暮后尤剧,
     多在夜间, 夜间为多],
   ask: 夜里会加重吗？, ask_en: "Is it worse at night?"}
- {name: 午后加重, en: worse in the afternoon, source: [memory],
   synonyms: [午后尤甚, 午后为甚, 午后明显, 午后较甚, 下午尤甚, 下午加重, 下午为甚, 下午明显, 下午较甚, 傍晚尤甚, 傍晚加重, 傍晚为甚, 傍晚明显, 傍晚较甚, 朝轻暮重, 晨轻暮重, 日晡益甚,
     朝宽暮急, 下午重, 午后为多, 多在傍晚, 每于午后发作, 傍晚重],
   ask: 下午会加重吗？, ask_en: "Is it worse in the afternoon?"}
- {name: 晨起加重, en: worse on rising, source: [memory],
   synonyms: [晨起尤甚, 晨起为甚, 晨起明显, 早晨尤甚, 早晨加重, 早晨为甚, 早晨明显, 清晨尤甚, 清晨加重, 清晨为甚, 清晨明显,
     多在清晨, 多在晨起],
   synonyms_en: [worse in the morning],
   ask: 早上起来时最重吗？, ask_en: "Is it worst on getting up?"}
- {name: 劳累加重, en: worse with exertion, source: [memory],
   synonyms: [劳累加剧, 劳累尤甚, 劳累更甚, 活动加重, 活动加剧, 活动尤甚, 活动更甚, 劳累后加重, 劳累后加剧, 劳累后尤甚, 劳累后更甚, 活动后加重, 活动后加剧, 活动后尤甚, 活动后更甚, 动则加重, 动则加剧, 动则尤甚, 动则更甚, 劳则加重, 劳则加剧, 劳则尤甚, 劳则更甚, 遇劳加重, 遇劳加剧, 遇劳尤甚, 遇劳更甚, 劳后加重, 劳后加剧, 劳后尤甚, 劳后更甚, 动则益甚, 遇劳即发, 遇劳则发, 遇劳则甚, 遇劳而发, 劳累即发, 劳累则发, 劳累后发作, 劳累后明显, 活动后明显, 动则甚, 烦劳加重, 烦劳则甚, 动辄尤甚, 动辄加重, 动辄则甚, 动辄即发, 稍劳尤甚, 稍劳加重, 稍劳则甚, 稍劳即发, 过劳尤甚, 过劳加重, 过劳则甚, 过劳即发, 劳倦尤甚, 劳倦加重, 劳倦则甚, 劳倦即发, 动则为甚, 遇劳易发, 稍劳即着, 操劳后易发, 遇烦劳加重, 遇烦劳, 劳甚辄发, 烦劳则加, 思虑劳心尤甚,
     稍劳即甚],
   synonyms_en: [worse on exertion, worse when tired, worse after exertion, worse with fatigue,
     worse with overwork, worse with activity, aggravated by exertion],
   ask: 劳累或活动后会加重吗？, ask_en: "Is it worse after exertion?"}
- {name: 休息后减轻, en: better with rest, source: [memory],
   synonyms: [休息后缓解, 休息可缓解, 休息后可缓解, 休息则减, 休息后好转, 卧则减轻, 卧则痛减, 休息减缓, 休息暂减, 休息稍缓, 休息则缓, 休息则舒,
     睡一觉就好],
   synonyms_en: [relieved by rest],
   ask: 休息后会减轻吗？, ask_en: "Does rest ease it?"}
- {name: 活动后减轻, en: better with movement, source: [memory],
   synonyms: [活动后缓解, 活动后稍减, 活动后好转, 静卧痛不减, 静卧加重, 动则痛减, 活动后可减轻],
   ask: 活动开了会好一些吗？, ask_en: "Does moving about ease it?",
   synonyms_en: [better with exercise, improves with movement]}
- {name: 情志不畅加重, en: worse with emotion, source: [memory],
   synonyms: [情志不畅时加重, 情志不畅则加重, 情志不畅后加重, 情志不畅诱发, 情志波动时加重, 情志波动则加重, 情志波动加重, 情志波动后加重, 情志波动诱发, 情志激动时加重, 情志激动则加重, 情志激动加重, 情志激动后加重, 情志激动诱发, 情志不遂时加重, 情志不遂则加重, 情志不遂加重, 情志不遂后加重, 情志不遂诱发, 情志刺激时加重, 情志刺激则加重, 情志刺激加重, 情志刺激后加重, 情志刺激诱发, 情绪不畅时加重, 情绪不畅则加重, 情绪不畅加重, 情绪不畅后加重, 情绪不畅诱发, 情绪波动时加重, 情绪波动则加重, 情绪波动加重, 情绪波动后加重, 情绪波动诱发, 情绪激动时加重, 情绪激动则加重, 情绪激动加重, 情绪激动后加重, 情绪激动诱发, 情绪不遂时加重, 情绪不遂则加重, 情绪不遂加重, 情绪不遂后加重, 情绪不遂诱发, 情绪刺激时加重, 情绪刺激则加重, 情绪刺激加重, 情绪刺激后加重, 情绪刺激诱发, 随情志变化而增减, 随情志变化增减, 随情志变化, 随情志波动而增减, 随情志波动增减, 随情志波动, 随情绪变化而增减, 随情绪变化增减, 随情绪变化, 随情绪波动而增减, 随情绪波动增减, 随情绪波动, 生气后加重, 生气时加重, 生气加重, 遇怒加重, 遇怒则甚, 紧张时加重, 紧张加重, 紧张则甚, 恼怒时加重, 恼怒加重, 恼怒则甚, 随情志加重, 随情绪加重, 因情志诱发, 因情绪诱发, 情志诱发, 情绪诱发, 遇烦恼则剧, 遇烦恼则痛, 遇烦恼而加重, 遇烦恼加重, 遇忧思恼怒则剧, 遇忧思恼怒则痛, 遇忧思恼怒而加重, 遇忧思恼怒加重, 遇恼怒则剧, 遇恼怒则痛, 遇恼怒而加重, 遇恼怒加重, 遇郁怒则剧, 遇郁怒则痛, 遇郁怒而加重, 遇郁怒加重, 精神刺激诱发, 因情志变化而增减, 情志舒畅则减轻, 随情志变动而加重, 随情志变动,
     随心情而变, 随心情而轻重, 随情绪而变, 与情绪关系大, 与情绪关系密切],
   synonyms_en: [worse with stress, worse when angry],
   ask: 生气或紧张时会加重吗？, ask_en: "Is it worse when you are upset or tense?"}
- {name: 食后加重, en: worse after eating, source: [memory],
   synonyms: [食后尤甚, 食后痛甚, 食后加剧, 食后明显, 食后为甚, 饭后加重, 饭后尤甚, 饭后痛甚, 饭后加剧, 饭后明显, 饭后为甚, 餐后加重, 餐后尤甚, 餐后痛甚, 餐后加剧, 餐后明显, 餐后为甚, 进食后加重, 进食后尤甚, 进食后痛甚, 进食后加剧, 进食后明显, 进食后为甚, 得食痛甚, 得食则甚,
     多在饭后],
   synonyms_en: [worse after meals],
   ask: 吃完饭会加重吗？, ask_en: "Is it worse after eating?"}
- {name: 得食痛减, en: better after eating, source: [memory],
   synonyms: [食后缓解, 食后痛减, 食后则缓, 食后减轻, 食后则减, 食后痛缓, 进食后缓解, 进食后痛减, 进食后则缓, 进食后减轻, 进食后则减, 进食后痛缓, 得食缓解, 得食则缓, 得食减轻, 得食则减, 得食痛缓, 进食可缓解, 进食则缓,
     进食稍安, 得食稍安, 得食则安, 食后稍安, 食后则安, 得食则舒, 得食暂止, 吃点东西就好, 吃点东西能缓解,
     吃点饼干就缓解, 吃点饼干稍好, 进食可缓],
   synonyms_en: [relieved by eating],
   ask: 吃点东西会好一些吗？, ask_en: "Does eating ease it?"}
- {name: 空腹痛甚, en: worse when hungry, source: [memory],
   synonyms: [空腹加重, 空腹痛, 空腹时加重, 空腹时明显, 饥时痛甚, 饥时加重, 饥饿痛, 饥饿时加重, 饥则痛, 饿则痛, 空腹重],
   ask: 饿的时候更疼吗？, ask_en: "Is it worse on an empty stomach?",
   synonyms_en: [when hungry, when she's hungry, when he's hungry, on an empty stomach]}
- {name: 嗳气矢气则舒, en: better after passing wind, source: [memory],
   synonyms: [得嗳气则舒, 得嗳气后减轻, 得嗳气则减, 得嗳气后舒, 得嗳气痛减, 得嗳气稍舒, 得矢气则舒, 得矢气后减轻, 得矢气则减, 得矢气后舒, 得矢气痛减, 得矢气稍舒, 嗳气则舒, 嗳气后减轻, 嗳气则减, 嗳气后舒, 嗳气痛减, 嗳气稍舒, 矢气则舒, 矢气后减轻, 矢气则减, 矢气后舒, 矢气痛减, 矢气稍舒, 嗳气后稍舒, 得嗳则舒, 得嗳稍舒,
     转矢气则快, 得矢气则快, 矢气则快, 矢气后舒适, 得矢气为快, 嗳气为快, 得嗳为快, 嗳出为快, 得后与气则快, 排气后舒,
     排气后减轻, 矢气则松, 得矢气而缓, 得矢气, 矢气后则减, 矢气稍松, 矢气则稍宁, 排气后缓解, 矢气后缓解, 矢气后稍舒,
     矢气可缓, 嗳气后好受, 打出嗝来才痛快, 嗝出便舒, 嗳后稍松],
   ask: 打嗝或排气后会舒服些吗？, ask_en: "Does belching or passing wind ease it?"}
- {name: 泻后痛减, en: pain eased by a bowel movement, source: [memory],
   synonyms: [泻后痛缓, 泻后缓解, 泻后则安, 泻后腹痛缓解, 泻后腹痛减轻, 便后痛减, 便后痛缓, 便后缓解, 便后则安, 便后腹痛缓解, 便后腹痛减轻, 排便后痛减, 排便后痛缓, 排便后缓解, 排便后则安, 排便后腹痛缓解, 排便后腹痛减轻,
     泻后即安,
     拉完就好, 拉完就不疼, 拉完就舒服, 得泻则安, 便通则减],
   ask: 大便以后肚子疼会减轻吗？, ask_en: "Does the pain ease after a bowel movement?",
   synonyms_en: [relieved by bowel movement, relieved by bowel movements, better after bm, better after a bowel movement, relieved by defecation, relieved after bm]}
- {name: 吐后痛减, en: better after vomiting, source: [memory],
   synonyms: [吐后则舒, 吐后反快, 吐后觉舒, 吐后痛缓, 吐后才感舒服, 吐后舒服, 吐后方舒, 吐出为快, 得吐则舒],
   ask: 吐了以后会舒服些吗？, ask_en: "Do you feel better after vomiting?"}
- {name: 时作时止, en: intermittent course, source: [memory],
   synonyms: [时发时止, 时轻时重, 时有时无, 时作时休, 时出时止, 时下时止, 时好时坏,
     时缓时剧, 时缓时急, 时轻时剧, 乍作乍止, 乍轻乍重, 时断时续, 时停时作, 时发时愈, 时愈时发, 忽轻忽重, 或轻或重, 时甚时微,
     时减时增, 休作无时, 发无定时, 突发突止],
   synonyms_en: [comes and goes, on and off],
   ask: 是一阵好一阵坏吗？, ask_en: "Does it come and go?"}
- {name: 病久, en: long-standing illness, kind: history, source: [memory],
   synonyms: [久病, 日久不愈, 经久不愈, 经久难愈, 迁延不愈, 迁延难愈, 缠绵不愈, 缠绵难愈, 病程长, 病程较长, 病程日久, 久治不愈, 病程缠绵, 病程迁延, 迁延日久, 迁延不已, 缠绵不已, 缠绵不止,
     屡治无效, 屡治罔效, 屡治不效, 屡治不愈, 久治无效, 久治不效, 久治未愈, 经年不愈, 多方治疗无效, 多年不愈, 久延,
     久不愈, 历久不愈, 缠绵, 迁延至今, 宿疾, 痼疾, 沉疴, 久而不愈, 数年不愈, 常年不愈, 日久不止, 经久不止, 迭治不效, 迭治无效,
     累治无效, 累治未愈, 由来已久],
   ask: 这个毛病有很长时间了吗？, ask_en: "Have you had this for a long time?"}
- {name: 起病急, en: sudden onset, kind: history, excludes: [起病缓], source: [memory],
   synonyms: [起病急骤, 起病较急, 起病突然, 起病迅速, 发病急骤, 发病较急, 发病突然, 发病迅速, 发病急, 突然发病, 起病多急, 来势迅速, 发病快, 来势急,
     骤然发病, 猝然发病, 卒然发病, 暴起, 骤起, 来势凶猛, 病势急, 突然起病],
   synonyms_en: [acute onset],
   ask: 是突然起病的吗？, ask_en: "Did it start suddenly?"}
- {name: 起病缓, en: gradual onset, kind: history, source: [memory],
   synonyms: [起病缓慢, 起病较缓, 发病缓慢, 发病较缓, 病起较缓]}
- {name: 反复发作, en: recurrent attacks, source: [memory],
   synonyms: [反复不已, 反复不愈, 反复迁延, 反复难愈, 屡发, 易复发, 时常复发, 屡屡发作, 频繁发作, 发作频繁, 迁延反复, 反覆发作, 反复难已,
     旧病复发, 旧疾复发, 旧疾又发, 宿疾复发, 屡愈屡发, 时有发作, 常常发作, 经常发作, 频发不止, 停药即发, 停药即复,
     停药复发, 停药即犯, 停药即复发, 减量即发, 止而复来, 旋消旋起, 旋即复起],
   ask: 经常反复发作吗？, ask_en: "Does it keep coming back?"}
- {name: 逐渐加重, en: progressive worsening, kind: history, source: [memory],
   synonyms: [进行性加重, 进行性加剧, 日渐加重, 日渐加剧, 持续加重, 持续加剧, 逐年加重, 逐月加重]}
- {name: 经前加重, en: worse before periods, sex: female, source: [memory],
   synonyms: [经前加剧, 经前尤甚, 经前明显, 行经前加剧, 行经前加重, 行经前尤甚, 行经前明显, 月经前加剧, 月经前加重, 月经前尤甚, 月经前明显, 经后缓解, 经后缓减, 经后减轻,
     多在经前, 每于经前, 每逢经前, 每在经前,
     每届经前, 经前必, 每次经前, 经后如常, 经后渐消, 经后渐平, 经来即安],
   ask: 来月经前会加重吗？, ask_en: "Is it worse before your period?"}
- {name: 经期加重, en: worse during periods, sex: female, source: [memory],
   synonyms: [经期加剧, 经期尤甚, 经行加剧, 经行加重, 经行尤甚, 行经时加剧, 行经时加重, 行经时尤甚]}
- {name: 经后加重, en: worse after periods, sex: female, source: [memory],
   synonyms: [经后加剧, 经后尤甚, 经后更甚, 每于经后发作]}
- {name: 久立加重, en: worse with standing, broader: [劳累加重], source: [memory],
   synonyms: [久站加重, 久站后加重, 久行加重, 久行后加重, 久立后加重, 久坐加重, 久坐后加重, 不能久立, 不耐久立, 不耐久行, 不耐久坐, 不敢久站,
     不能久坐, 不能久站, 站立加重]}
- {name: 咳时加重, en: worse with coughing, source: [memory],
   synonyms: [咳嗽时加重, 咳嗽时痛甚, 呼吸时加重, 呼吸时痛甚, 深呼吸加重, 深呼吸时加重, 深呼吸时痛甚, 咳则痛甚, 咳时痛甚,
     深吸气加重, 深吸气时加重, 深吸气时明显, 吸气时加重]}
- {name: 体位改变加重, en: worse on changing position, source: [memory],
   synonyms: [转头加重, 转头时加重, 转头时明显, 翻身加重, 翻身时加重, 翻身时明显, 起立加重, 起立时加重, 起立时明显, 低头加重, 低头时加重, 低头时明显, 体位变化加重, 体位变化时加重, 体位变化时明显, 体位改变时加重, 体位改变时明显, 变换体位时症状加重, 变换体位时加重, 改变体位时症状加重, 改变体位时加重,
     低头更甚, 转颈即甚, 转颈时加重, 仰头时加重]}
- {name: 平卧加重, en: worse lying down, source: [memory],
   synonyms: [卧则加重, 卧则尤甚]}
- {name: 油腻加重, en: worse after greasy food, broader: [饮食诱发], source: [memory],
   synonyms: [进食油腻加重, 进食油腻后加重, 进食油腻则甚, 进食油腻即泻, 食油腻加重, 食油腻后加重, 食油腻则甚, 食油腻即泻, 稍进油腻加重, 稍进油腻后加重, 稍进油腻则甚, 稍进油腻即泻, 食油腻易腹泻, 进食油腻则加重,
     吃了油腻就, 吃油腻就, 一吃油腻, 稍进油腻],
   ask: 吃油腻的会加重吗？, ask_en: "Is it worse after greasy food?"}
- {name: 辛辣加重, en: worse after spicy food, broader: [饮食诱发], source: [memory],
   synonyms: [进食辛辣加重, 进食辛辣后加重, 食辛辣加重, 食辛辣后加重, 吃了辣的就, 吃辣的就, 一吃辣, 吃辣就]}
- {name: 生冷加重, en: worse after cold food, broader: [饮食诱发, 遇寒加重], source: [memory],
   synonyms: [进食生冷加重, 进食生冷后加重, 进食生冷则甚, 进食生冷即泻, 进食冷加重, 进食冷后加重, 进食冷则甚, 进食冷即泻, 进食凉加重, 进食凉后加重, 进食凉则甚, 进食凉即泻, 食生冷加重, 食生冷后加重, 食生冷则甚, 食生冷即泻, 食冷加重, 食冷后加重, 食冷则甚, 食冷即泻, 食凉加重, 食凉后加重, 食凉则甚, 食凉即泻, 饮生冷加重, 饮生冷后加重, 饮生冷则甚, 饮生冷即泻, 饮冷加重, 饮冷后加重, 饮冷则甚, 饮冷即泻, 饮凉加重, 饮凉后加重, 饮凉则甚, 饮凉即泻, 饮食生冷则甚,
     吃了凉的就, 吃凉的就, 一吃凉的, 吃了冷的就, 吃冷的就, 食凉则, 食冷则, 食冷即, 饮冷则, 饮冷即, 喝凉水即痛,
     喝凉水加重, 吃凉即, 吃凉的即, 吃凉则, 吃凉就, 进冷食则, 进冷食即, 吃生冷即, 稍进寒凉, 稍进生冷, 稍沾生冷],
   ask: 吃凉的会加重吗？, ask_en: "Is it worse after cold food?"}
- {name: 酒后加重, en: worse after alcohol, broader: [饮食诱发], source: [memory],
   synonyms: [饮酒加重, 饮酒后加重, 饮酒必发, 每因饮酒而作, 饮酒即发]}
- {name: 日晒加重, en: worse in sunlight, broader: [遇热加重], source: [memory],
   synonyms: [日晒后加重, 日晒后加剧]}
- {name: 房事后加重, en: worse after intercourse, broader: [劳累加重], source: [memory],
   synonyms: [房事加重, 房事加剧, 房劳加重, 房劳加剧, 同房后加重, 同房后加剧]}
- {name: 异味诱发, en: triggered by smells, source: [memory],
   synonyms: [遇异味加重, 遇异味即发, 遇异味则咳, 遇油烟加重, 遇油烟即发, 遇油烟则咳, 闻异味加重, 闻异味即发, 闻异味则咳, 闻油烟加重, 闻油烟即发, 闻油烟则咳, 异味刺激]}
- {name: 季节性发作, en: seasonal attacks, source: [memory],
   synonyms: [换季发作, 换季加重, 换季易发, 春季发作, 春季加重, 春季易发, 秋季发作, 秋季加重, 秋季易发, 秋冬发作, 秋冬加重, 秋冬易发,
     春秋多发, 春秋发作, 秋冬多发, 入夏即作, 秋凉自愈, 秋凉自退, 秋凉必作],
   synonyms_en: [worse in spring, seasonal allergies, hay fever]}
- {name: 发作有时, en: attacks at fixed times, source: [memory],
   synonyms: [休作有时, 寒热有时, 定时发作]}
- {name: 发无定处, en: lesions that come and go, source: [memory],
   synonyms: [此起彼伏, 此起彼消, 时隐时现, 此消彼长, 时起消, 骤起骤消, 忽起忽消, 此愈彼起, 时左时右, 或左或右,
     左右不定],
   ask: 疹子这里消了那里又起吗？, ask_en: "Does the rash fade in one place and appear in another?"}
- {name: 醒后如常, en: normal between attacks, source: [memory],
   synonyms: [醒后如常人, 移时苏醒, 片刻苏醒, 醒来又如常人, 移时即醒, 移时始醒,
     醒后一如常人, 少顷即醒, 片时即苏, 少顷苏醒, 缓解后则一如常人, 发作后一如常人]}
- {name: 饮食诱发, en: triggered by food, source: [memory],
   synonyms: [因饮食诱发, 饮食不慎即发, 饮食不慎诱发, 饮食不慎则发, 饮食不当即发, 饮食不当诱发, 饮食不当则发, 因饮食失当而引发, 因饮食失当而诱发, 因饮食不当而引发, 因饮食不当而诱发]}
- {name: 白天加重, en: worse by day, excludes: [夜间加重], source: [memory],
   synonyms: [昼重夜轻, 昼多夜少, 日重夜轻, 昼甚夜轻, 上午重, 上午为着, 上午为著, 白天为主]}
- {name: 便后乏力, en: exhaustion after a bowel movement, broader: [乏力], source: [memory],
   synonyms: [便后疲乏, 便后气短, 便后脱力]}
- {name: 睁眼加重, en: worse with the eyes open, source: [memory],
   synonyms: [张目则甚, 张目则眩, 张目加剧, 睁眼则甚, 睁眼则眩, 睁眼加剧, 不敢睁眼, 目不欲睁, 目不能睁, 目不敢睁, 闭目则减, 目不能开]}
- {name: 说话加重, en: worse with talking, broader: [劳累加重], source: [memory],
   synonyms: [多言加重, 多言则甚, 多言后加重, 言多加重, 言多则甚, 言多后加重, 说话多加重, 说话多则甚, 说话多后加重, 多言之后症状加重, 多言之后症状较重, 多言之后加重, 多言之后较重, 多言后症状加重, 多言后症状较重, 多言后较重,
     说话多了, 说话多则, 说话多时, 说话多及, 说话多后, 说话久了, 说话稍久]}
- {name: 排便时加重, en: worse on passing stool, source: [memory],
   synonyms: [便时加重, 便时痛甚, 便后加重, 便后痛甚, 便后更甚]}
- {name: 经期发作, en: attacks with each period, sex: female, broader: [经期加重], source: [memory],
   synonyms: [经行或经后, 经行前后, 经前或经行,
     每逢经期, 每逢经行, 每值经期, 每值经行, 每于经期, 每于经行, 随月经周期发作, 随月经周期变化, 经期易发, 每逢经至,
     每至经期, 每至经行, 每至经行期间, 每届经期, 每届经行, 每逢月经来潮, 每逢月经, 每次月经将来,
     逢经必, 临经必, 经净即止, 经净自愈, 经净渐愈, 经净复常, 每逢经前经期]}
- {name: 气候变化诱发, en: triggered by changes in the weather, source: [memory],
   synonyms: [天气变化, 天气变化而诱发, 天气变化诱发, 天气转冷, 天气转冷而诱发, 天气转冷诱发, 天气突变, 天气突变而诱发, 天气突变诱发, 气候变化, 气候变化而诱发, 气候转冷, 气候转冷而诱发, 气候转冷诱发, 气候突变, 气候突变而诱发, 气候突变诱发,
     逢节气必发, 节气交替, 交节病作, 季节交替时, 换季时, 天气一变就]}
