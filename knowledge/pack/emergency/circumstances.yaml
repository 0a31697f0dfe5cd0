# The signs that stand for the patient's facts, and groups of signs that rules name as one. Model-written.
pregnant: 妊娠
male: 男性
# Said in a later message, this is new evidence for every alarm.
worsening: 病情加重
groups:
  有热: 发热|体温>=38
  大热: 高热|体温>=39
  气急: 呼吸困难|喘不上气
  神志差: 昏迷|意识改变|萎靡嗜睡
  灌注差: 血压下降|晕厥|大汗|肢冷|苍白|心率>=110|收缩压<95
  在孕: 妊娠|孕周>=3
  或孕: 停经|停经天数>=5
  新产: 产后天数<=42|产后.recent|刚分娩
  儿童: 小儿|小婴儿|年龄<12
  幼婴: 小婴儿|年龄<0.26
  突发不适: 头晕.sudden|心悸.sudden|呕吐.sudden|腹痛.sudden|腰背痛.sudden|头痛.sudden|气急.sudden
  卒中征: 偏瘫|口角歪斜|言语不清|偏身麻木
  吐泻: 呕吐|腹泻
  危象: 大汗|苍白|肢冷|发绀|呼吸困难|气短|萎靡嗜睡|烦躁|拒食|少尿|血压下降|心悸|胸部不适|寒战|共济失调|行为反常
  # Any complaint, and the signs that make any complaint grave.
  急症状: 疼痛|胸闷|胸部不适|心悸|呕吐|腹泻|发热|出血|头晕|气短|风团|腹胀
  重象: 大汗|苍白|发绀|欲倒|濒死感|血压下降|萎靡嗜睡
  # Grave in a clinic note too, when two are new.
  急征: 呼吸困难|不能平卧|吞咽困难|流涎难咽|共济失调|复视|唇舌肿|喉头发紧|颈部肿胀|萎靡嗜睡|行为反常|瘀点|欲倒|苍白|发绀|湿冷|二便失禁|肌肉强直|黑矇|血压下降|心率异常|黄疸|寒战
  # Alarming, though each needs a companion.
  警征: 二便失禁|颈部肿胀|哮喘发作|头部外伤|复视|行为反常|感染扩散|心率异常|平喘药无效|毒物暴露|剧烈腹征|肌肉强直|酱油尿|湿冷|触电
