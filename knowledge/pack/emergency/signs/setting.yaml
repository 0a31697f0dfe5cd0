# How ill the patient seems, and what makes a sign less alarming. Model-written.
# Notation: docs/emergencies.md.
- name: 服铁剂
  lasting: true
  say:
    - 铁剂|补铁|硫酸亚铁|铋剂|果胶铋|(猪|鸭)血|iron (tablets|supplements|pills)|bismuth|pepto
- name: 痔
  lasting: true
  say:
    - 痔|肛裂|h(ae|e)morrhoid[s]|piles|fissure
- name: 病容
  say:
    - (急性|危)重病容|病情(危重|危急|凶险)|情况(很|非常|十分)(不好|危急|紧急|糟)|(看|瞧)(着|起来|上去)[很](不对劲|吓人|不行了|不好了)|从[来]没见[过](他|她)这[样|么]|人(都|快)不(行|中)了|势[甚](危|急)
    - (looks|looking|seems) (terrible|awful|dreadful|like death|(seriously|gravely) (ill|unwell))|never seen (him|her) (like this|so|this)|critically (ill|unwell)|toxic[-| ](looking|appearing)|peri[-]arrest|in extremis|moribund
  but:
    - (泻|痛)势急
- name: 从容
  lasting: true
  formal: true
  say:
    - 舌[质|体|色|尖|边](淡|红|暗|黯|紫|胖)|苔(薄|白|黄|腻|少|厚)|调理|复诊|二诊|三诊|体质|膏方|tongue (pale|red|coating)|follow[-| ]up
    - 脉[象](浮|沉|弦|细|滑|洪|濡|缓|数)|舌苔
    - 纳[眠|寐](可|佳)|二便(调|可|正常)|(眠|寐)可|脉象|未诉
    - 脉诊|诊脉|(左|右|两|双)(手|侧|尺|寸)[的]脉|六脉|(寸|尺)(脉|部)
    - "tongue:|(thin|thick|white|yellow|greasy|slimy|moist|no|scant|without) (coat[ing]|fur|tongue fur)|(the )tongue (is|body|fur|coat)|(red|pale|purple|dusky|puffy) tongue|tongue (puffy|purple|dusky|deviated|sl.)|(t|p): (red|pale|dusky|pink|purple|sl.|white|thin|wiry|deep|weak|slippery|floating|soft|full)|t (red|pale)"
    - "pulse[s]|p: ~ wiry|slippery|choppy|soggy|floating|stringlike|vacuous|thin and|deep and"
    - (wiry|slippery|choppy|soggy|stringlike) pulse
- name: 在院
  lasting: true
  formal: true
  say:
    - 收(入|住|治)[入|住](院|我科|我区)|入住我(科|区|院)|入院(时|症见|证见)|气息平|呼吸平稳|表情自然
- name: 旧卒中康复
  lasting: true
  say:
    - 康复(治疗|诊治|训练)|stroke rehab
    - 好转后出院|经治疗[病情]好转|现[患者]仍有|溶栓治疗后|取栓术
- name: 老年
  lasting: true
  say:
    - 老(人|年|太太|爷子|头|伴|父|母)|大(爷|妈|娘)|爷爷|奶奶|外(公|婆)|姥(姥|爷)|阿(嬷|公|婆)|高龄|(七|八|九)十[多]岁|elderly|grand(ma|pa|mother|father|ad)|granny|nan|(care|nursing) home|frail
    - (7|8)(0|1|2|3|4|5|6|7|8|9)(m|f)
- name: 急进
  say:
    - (迅速|急剧|急速|快速|很快|飞快|骤然|进行性迅速)[地](加重|加深|恶化|扩散|扩大|增大|肿大|进展|蔓延|发展|变差)|一(小时|会)比一(小时|会)|眼看[着]不
    - (rapidly|quickly|fast) (worsening|deteriorating|spreading|progressing|progressive|getting worse)|(worse|deteriorating|spreading) (rapidly|quickly|fast|by the (minute|hour))
- name: 险词
  vague: true
  say:
    - (满|全)是血|血淋淋|昏|厥|瘫|抽[了|得]|窒|憋(得|紫|死)|倒(下|地|了)|不(对劲|行了|会动|认人)|吓(人|坏)|急(救|诊|死了)|救(救|人)|赶紧|快来|瞳孔|翻[白]眼|发(紫|青|灰|僵)|冰(凉|冷)|说不出|喘不|咽不下|动不了
    - emergency|urgently|help (me|us|him|her)|please help|hurry|collaps(e|ing)|pupils|limp|rigid|gasp[s]|frighten(ed|ing)|terrified|seriously wrong|(not|isn't) right|can't (move|speak|swallow|stand)
  but:
    - 头昏|昏(昏|沉|花|暗|胀)|黄昏|厥阴|面瘫|(手脚|手足|四肢|手|脚)冰(凉|冷)|grey hair|blue (inhaler|light)|purple tongue|瞳孔等|急诊(科|室)
    - (痛|咳|累)得说不出|feeling blue
    - 吐不出[、|,]咽不下|咽不下[、|,]吐不出
    - bruise[s]|nail|toe|scar|vein[s] ~~ blue|purple
    - 说不出声
    - can't stand (greasy|the smell|cold|heat|noise)|can't swallow or cough
    - 抽抽
    - 抽(痛|掣痛)|鼻窒|(视物|视力|视瞻|视|目|眼|头痛)昏[蒙|花|渺|眩]|昏(眩|困|花)
- name: 胸壁痛
  lasting: true
  say:
    - 带状疱疹|肋软骨|肋间神经|按压[时]痛|乳(房|腺)|岔气|shingles|costochondritis|pulled [a ]muscle|tender to (touch|press)
- name: 劳力性
  lasting: true
  say:
    - (爬|上)[三|四|五|六|几][层](楼|坡|山)|跑步|运动(后|时)|打呼[噜]|鼻[子]不通|stairs|hills|running|exercise|snor(e|es|ing)
- name: 平素低血压
  lasting: true
  say:
    - 血压(偏|有点|一直|总是)低|low blood pressure for|always (had |)low
- name: 痴呆
  lasting: true
  say:
    - 痴呆|植物(人|状态)|依赖鼻饲|善忘|忘失|神呆|阿尔茨海默|失智|dementia|alzheimer['s]
- name: 周围性面瘫
  lasting: true
  say:
    - 额纹(变浅|消失)|闭目不全|眼[睑]闭合不(全|佳)|不能(皱|抬)(眉|额)|不是中风
    - (can't|cannot) close ~ eye
- name: 食积
  lasting: true
  say:
    - 酸(腐|臭|馊)|食积|积食|伤食|吃多了|吃撑|不消化
- name: 肌肉劳损
  lasting: true
  say:
    - 胸(大|)肌|卧推|俯卧撑|chest muscle[s]|pecs|bench press|push[-| ]ups
- name: 鼻塞
  lasting: true
  say:
    - 鼻塞|鼻炎|腺样体|blocked nose|stuffy nose
