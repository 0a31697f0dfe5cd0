# Signs of suicide, violence and acute disturbance. Model-written. Notation: docs/emergencies.md.
- name: 自杀
  never_chronic: true
  say:
    - 自杀|轻生|自尽|自残|自伤|寻(死|短见)|不想(活|再活)|活不下去|想[去]死|想要死|一死了之|一了百了|死了(算了|更好|就好|就解脱|才好|干净)|不如[去]死|活着[真|也|还|太]没[有|啥|什么](意思|意义|劲)|活够了|厌世|遗书|割(腕|脉)|跳(楼|河|江|桥|下去)|上吊|自缢|烧炭|了结(自己|生命|此生)|离开这个世界|永远[都]不[要|再|用]醒|(交代|安排)[好|了|完]后事|伤害自己|生无可恋|消极(观念|念头)
    - 结束 ~ 生命|这一切|一切|自己
    - 攒|囤|存了|藏了 ~ 安眠药|药片
    - suicid(e|al)|(kill|killing|hurt|hurting|harm|harming|hang|hanging|cut|cutting|shoot) (myself|himself|herself|themselves)|(end|ending|take|taking) (my|his|her|their) [own ]life|end[ing] it all|(want|wants|wanted|wanting|ready) to die|better off (dead|without me)|self[-| ]harm[ing]|(no reason|nothing) to live|no point [in ](living|going on)|not worth living|wish(es|ed|) (i|he|she) (was|were) dead|(don't|doesn't|do not|does not) want to (live|be alive|be here|wake up|go on)|(slit|cut) (my|his|her) wrist[s]|jump[ing] off|goodbye (note|letter)[s]|stockpil(ed|ing) (pills|tablets)
    - 想[要|过](走绝路|离开人世|结束生命)|寻了短见|走绝路|不想[再]醒[来|过来]|死了[就]好|真想死|死的心|去死|求死|不愿[意]活|没[有]活下去|不如死|不该活|活不了了|自我了断|想了断|割[了]手腕
    - 准备|计划|打算 ~~ 今晚就(结束|走)|了结|去死|结束一切
    - better off ~ (gone|dead|without me|not here|wasn't (here|around))
    - (thinking|thoughts|thought) (of|about) (dying|death|ending)|never wake up|not wake up again|don't see the point|tired of (living|life)|rather be dead|end things|unalive|plan to die|si with
    - 想|要|打算|准备 ~ 一起死|去死|死掉|寻死|跳下|撞死|撞车|结束自己
    - 刀|刀片|玻璃 ~ 划|割 ~ 腕|自己|手臂
    - (划|割)[了|伤|破](手腕|自己)
    - 楼顶|天台|桥上|窗台|河边|江边|铁轨 ~~ 跳|下去|不想下来
    - 不想[再] ~ 活|醒|在这个世
    - 活着 ~ 不如|干什么|有什么(意思|用|意义)
    - (driv|crash|walk|step|jump)[e|ing|ping] ~ into (a wall|traffic|a tree)|in front of|off (a|the)
    - saving up|hoarding|collected|counted out ~ <药>
    - wrote|written|left ~ (a|my) (suicide |goodbye )note|goodbye
    - (life|living) ~ pointless|not worth|meaningless
    - overdosing|noose
    - 活(着|下去) ~ 没[有][任何|一点|啥|什么](意义|意思|希望|盼头)
    - 怎么|如何|怎样|什么(方法|办法)|哪种 ~ 死 ~ 不(痛|疼)|痛苦|快|轻松
    - 想|考虑|琢磨|打算 ~ 怎么死|死法|安乐死
    - 吃多少 ~ 会死|能死|致死
    - how (many|much) ~ to (die|kill)
    - painless ~ die|death|way out
    - 我 ~ 死了 ~ (对|大家|家人|他们|就|才) ~ 好|轻松|解脱
    - (going|want|about|planning) to jump|(going|about) to end it
    - 被[车]撞死|(睡|一觉)[着|过去][就|了]不[再|用|要]醒|死掉(算了|就好)|不(想|愿)[再]活[着|下去]|了此(残|一)生|随(他|她|老伴)[而]去|去(陪|找)(死去|过世|去世)的|自寻短见|做傻事|想不开|遗言|绝笔|死了[就]不(用|会)
    - <药> ~ 攒[够|好|了]|囤[够|好|了]|存够|(准备|买|数)好了
    - (站|坐|爬)(在|到|上)[了] ~ <高处> ~ 边|沿|外|想
    - (站|坐)(在|到)[了](楼顶|天台|窗台|铁轨|栏杆)
    - (standing|sitting|i'm|i am) (on|at) ~ edge|ledge|roof|bridge|tracks
    - (don't|can't|cannot|do not) (trust myself|keep myself safe)|not safe (alone|on my own|with myself)|dark thoughts|(won't|not going to|don't think i'll) be (around|here|alive|a problem)|do something (stupid|silly|to myself)|top myself|off myself|kms|(sleep|asleep) and (never|not) wake|wish i (wasn't|weren't|had never been) (here|born|alive)|join (him|her|my late)|be with (him|her) again|my last (night|day|message)|no reason to (go on|carry on|stay)|(want|wants) to be dead|end my suffering|active si
    - <念头> ~ <绝路>
    - <死> ~~ <解脱>
    - happier|better|easier|better off ~ if i ~ <死>
    - <念头> ~ 死(了|掉|去)|消失|disappear|be dead|die
    - 刀|刀片|剪刀|玻璃|烟头 ~ (在|往|朝)(手|胳膊|腕|腿|身|自己) ~ 划|割|扎|烫
    - (划|割)了[好]几(道|刀)|cuts on (my|his|her) (arm[s]|wrist[s])|razor ~ arm[s]|wrist[s]
    - (have|got|made) a plan ~~ bought|means|pills|rope|tonight|what i need|date
    - (写|留)[好|下]了 ~ 信 ~~ 今晚|以后|轻松|最后|走
    - 今晚|明天|tonight|tomorrow ~ (过后|之后|以后)[就|都|一切](轻松|结束|解脱)|(all|be) over
    - live or die|(looking|looked) up (methods|ways to (die|end|kill))|researching (methods|ways to die)|死法|是死是活[都]无所谓
    - 想[着] ~ 怎么(离开|结束|了结|走)
    - 带[着|上](孩子|他|她|全家)一起(走|死|离开)|不如一死|但求一死|欲(寻死|自尽|轻生)|(萌生|有)死(念|志)|求死|活腻
    - <囤> ~ <药>|安眠
    - 遗(嘱|书|言) && 农药|安眠药|绳|炭|刀
    - (bought|got|have|loaded|tied) (a |the |my )(rope|noose|gun) ~~ ready|tonight|use it|myself|end
    - 去(找|陪|见) ~ 死去|过世|去世|走了的
    - (accident|crash|die) on purpose|cut (too deep|again)|(割|划)[得]太深|故意(撞|出车祸|摔)
    - (pills|tablets|rope|knife|blade|gun) ~ (laid out|lined up|in front of me|in my hand|ready)
    - threaten(s|ing|ed) to ~ jump|end|die|overdose
    - 不会[再]有人(找到|见到)我|(扬言|威胁|嚷着|闹着)[要](跳|死|喝药)
  but:
    - 想死(你|我|他|她)|不想活动|(hurt|cut) (myself|himself|herself) (while|playing|lifting|at|on|shaving|cooking)
    - 去死皮|想死的(人|细胞)
    - (累|疼|痛|烦|热|冷|饿|困|气|吓|痒|急|难受)死了|jump (rope|in|on|to)
    - 想不开[的]事|(气|累|烦|困|尴尬|痒|热)得[我]想死|don't want to be here (all|for|long)
    - (症状|疼痛|痛|肿块|结节|皮疹|头晕|斑|痘|咳嗽|脉搏|胎动|痒|胀)[已|都|完全|基本|能|会|早点|快点]消失
    - (pain|symptoms|rash|lump|it|headache|spots) (would |to |has |have |)disappear[ed]
    - (累|疼|痛|烦|热|冷|饿|困|气|吓|痒|急|笑|苦|咸|撑|渴|难受|坏|猝|梗|濒|该|得要)死
    - dying (for|to)|dead (tired|skin|leg|arm)|(father|mother|dad|mum|mom|brother|sister|husband|wife|dog|cat) died
    - (收集|存了|存着) ~ 药(方|材|渣)|囤[了|点](感冒|退烧|中)药
    - 消失[个]几天|消失一(阵|会|段)|disappear for
- name: 伤人
  never_chronic: true
  say:
    - (想|要|扬言)[去](杀|砍|捅)(人|了|死)|(持|拿)[着]刀 ~ 人|砍|挥
    - 伤人毁物|打人毁物|homicidal|(wants|want|going|threatening) to (kill|stab)
    - 想|念头|冲动 & (掐|摔|捂)死|伤害(孩子|宝宝|别人)
    - thoughts of harming|voices telling
    - 同归于尽|(拿|举|提|挥)[着|了](菜刀|刀|斧) ~ 要|追|威胁
    - (声音|有人|耳边) ~ (叫|让|命令)(我|他|她) ~ 死|跳|杀|扔|伤害|打|砍
    - (把|将)(孩子|宝宝) ~ 扔|摔|掐|捂
    - 命令性幻听|command hallucinations
    - voices ~ (tell|tells|told|say) ~ kill|hurt|die|jump
    - (hurt|harm|kill|smother|shake|drown)[ing] (my|the|her) (baby|child|children|kids|wife|husband)
    - voices ~ hurt|kill|harm|die|attack
- name: 厌世
  say:
    - 活着 ~ 累|痛苦|受罪|没(劲|盼头|希望)|负担|拖累|多余
    - 撑不(下去|住)了|熬不下去|想(解脱|消失)|一走了之|(拖累|连累)(家人|他们|孩子)|没有我[会|就]更|(我|自己)[就]是[个](累赘|负担)|can't (go on|take it|do this)|(a|such a) burden|no way out|(want|wish) to disappear|(giving|given|gave) away (my|his|her|all)
    - 不想[再]拖累|没[有]人[会]在乎|生活没[有](希望|意义)|no one would (miss|care)|nobody would (miss|care)
    - 不想[再](撑|坚持|熬|继续)[下去]了|受够了[这]一切|不想[再]面对[这个]世界|(want|need) [it |everything |it all |the pain ]to (stop|end|be over) forever|it all to (stop|end|be over)|everything to (stop|end)|done with (life|everything)|give up on life
    - (世界|世上|家里)[上]没[有]我|少[了]我一个|我[要是|如果]不在了|(不想|不愿)[再](见到|看到)明天|看不到(希望|出路|未来)|没[有]什么[可|好]留恋|(一切|什么)都(没[有]意义|无所谓了|该结束|要结束)|不会再(痛苦|麻烦|打扰)|很快[就](解脱|结束)|活(得|着)[真|好|太]没[有]|人间不值得|不配活
    - better off without|(what's|what is) the point|can't (carry on|cope any[ ]more|see a (way|future))|had enough of (life|living|everything)|made [my ]peace|(be|all) over soon|won't have to (worry about|put up with|deal with) me|if i (wasn't|weren't) (here|around)|nothing left
    - (还能|不知道能)撑多久|撑不了多久|(让|叫)(我们|你们|他们)后悔|(just|really) can't do this|not going to make it through
    - no point any[ ]more|there's no point|i'm done with|i give up
    - after i'm gone|when i'm gone|我走了以后
  but:
    - 消失[个]几天|消失一(阵|会|段)
- name: 诀别
  say:
    - (准备|安排|交代|收拾)[都]好|想好[了](办法|方法|怎么)|(有|具体)计划|告别|道别|最后一(次|天|面)|解脱|一走了之|今晚就|绳子|楼顶|天台|[会]过得更好|都送[给]人|a plan|rope|gun|bridge|goodbye|belongings|a note|my will|affairs in order
    - 买了(炭|绳|刀|药)|(pills|knife|gun) [are |is ](in front of|next to|in my hand)
    - 托付|送(人|给别人)了|(整理|处理|打点|写)[都]好了
    - 密码 ~ 告诉|写
    - 谢谢[你|你们] ~ 陪|照顾
    - thank you for everything|given [away ]|rehomed|sorted [out ](my|the) (will|affairs)|letters (to|for)|picked a (date|day)
    - 不用[再](为|替)(我|他|她)操心
- name: 永别
  say:
    - 永别|来(生|世)再|下辈子[再]|最后一次(跟|和|给|找)你|(以后|今后)[就]见不到我|替我照顾|帮我照顾好|这是我最后|goodbye forever|this is goodbye|last time you'll hear|look after (my|the) (kids|children|dog|cat) (for me|when)
- name: 托付
  say:
    - 托付|送(人|给别人)了
    - (东西|后事|财产|存款|遗嘱) ~ (整理|处理|安排|交代|分|立)[好|完]了
    - (given|giving|gave) away|rehomed|affairs in order
    - 密码|存折|银行卡 ~ 告诉|交给|写给
    - giving (things|stuff|belongings|possessions) away
    - 想说的 ~ (录|写)下
- name: 道谢
  say:
    - 谢谢[你|你们] ~ 陪|照顾|一直
    - 对不起(大家|家人|爸妈|你们)|再见了|thank you for everything|sorry for everything|said [my ]goodbye[s]
    - 不用[再](为|替)(我|他|她)(操心|担心|花钱)|保重|好好(活|过)
    - saying goodbye[s]|(跟|和|向)(大家|所有人|朋友|家人)(告|道)别
    - 我要走了
- name: 后悔
  say:
    - 后悔|regret
- name: 幻觉
  say:
    - (说|总)看(见|到) ~ 有人|有虫|有东西
    - 幻(觉|视)|hallucinat(ing|ions)|seeing things
