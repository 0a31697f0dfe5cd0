# Bleeding, and emergencies of the abdomen, the urinary tract and pregnancy. Model-written, reviewed by no clinician.
# Any one line of `when` fires the rule. Notation: docs/emergencies.md.
- name: bleeding
  title: 大出血或消化道出血
  en: Major or gastrointestinal bleeding
  action: 立即呼叫120或转急诊。外出血直接压迫；呕血、咯血者侧卧、禁食水；监测血压脉搏，停用活血药。
  action_en: Call an ambulance or transfer to emergency care now. Press on an external wound. For vomited or coughed blood lay on the side and give nothing by mouth. Watch pressure and pulse, and stop blood-moving herbs.
  source: [memory]
  when:
    - 呕血
    - 大出血.fresh + !痔|long
    - 大出血 + !痔|long|从容
    - 大出血 + 心悸|血栓风险|抗凝 + !long|从容
    - 大出血.fresh + 心悸|血栓风险|抗凝
    - 大出血.recent|大出血.worse|大出血.constant
    - 大出血|大出血.chronic + 灌注差|头晕.recent|欲倒 + !在院|long
    - 咯血.recent|咯血.severe|咯血.worse|咯血.constant
    - 咯血.fresh + !痰中带血
    - 咯血.fresh + 喘不上气|呼吸困难.fresh|不能平卧
    - 便血.fresh|咯血.fresh|阴道出血.fresh|出血.fresh + 灌注差|头晕.recent
    - 便血 + 头晕 + 心悸
    - 便血|血尿|咯血|出血.constant + 抗凝
    - 鼻出血.recent|鼻出血.constant + 抗凝|灌注差
    - 黑便.chronic|呕血.chronic + 灌注差|头晕.recent
    - 黑便 + !服铁剂
    - 黑便 + 灌注差|头晕|欲倒|腹痛
    - 便血.fresh|阴道出血.fresh|出血.fresh|鼻出血.fresh + 欲倒
    - 鼻出血.constant.fresh + !从容
    - 便血.severe.fresh + !痔|从容
    - 经量多.recent + 心悸|气短|头晕|欲倒 + !从容
    - 新产 + 出血.fresh|阴道出血.fresh + !从容
    - 出血.fresh|便血.fresh|阴道出血.fresh + 心动过速|肝病
    - 便血.fresh + 头晕.fresh + !从容|痔
    - 大量便血
    - 便血.fresh + 大血块 + 头晕|心悸
    - 腹股沟包块.worse + 冠心病|抗凝 + 高危
- name: acute-abdomen
  title: 疑似急腹症
  en: Possible acute abdomen
  action: 立即转急诊外科。禁食水；诊断明确前勿用泻下药，勿热敷或按摩腹部。
  action_en: Transfer to emergency surgical care now. Give nothing by mouth, and no purgative, heat or massage until the cause is known.
  source: [memory]
  when:
    - 急腹症|腹膜刺激征
    - 腹痛.severe.constant|腹痛.sudden.constant|腹痛.severe.worse
    - 腹痛.severe.fresh + !经期
    - 腹痛.sudden|腹痛.severe + 灌注差|有热 + !经期
    - 腹痛.recent + 晕厥|收缩压<95
    - 右下腹痛 + 有热|呕吐
    - 右下腹痛.recent|右下腹痛.worse
    - 停止排气 + 腹痛|呕吐|腹胀
    - 腹痛 + 黄疸 + 有热|寒战
    - 腹痛.constant + 放射痛 + 呕吐
    - 粪样呕吐
    - 腹痛.sudden + 便血|黑便|抗凝|年龄>=65 + !腹泻
    - 腹痛.recent + 便血
    - 腹痛.new + 剧烈腹征 + !从容|经期
    - 腹痛.new + 苍白|大汗|欲倒 + !经期|腹泻
    - 儿童 + 异常哭闹 + 便血|呕吐 + !从容
    - 腹痛.new + 黄疸.new
    - 腹痛.new + 剧烈腹征.new + 有热|呕吐|寒战
    - 腹痛.fresh + 心动过速|心率>=120
    - 腹痛.sudden|腹痛.severe + 晕厥|收缩压<95|心率>=110|大热
    - 腹痛.severe.recent + !经期
    - 腹痛.severe.sudden
    - 促排卵 + 腹胀|腹痛 + 少尿|气急|腹痛.severe
    - 腹股沟包块 + 呕吐.fresh|停止排气|疼痛.severe.fresh
    - 腹痛.fresh + 放射痛 + 呕吐 + !从容
    - 儿童 + 异常哭闹 + 便血
    - 腹痛.new + 呕吐.new + 气急.new
    - 腹痛.new + 有热.fresh + !从容|证候语|腹泻|外感表证|好转|经期|儿童
    - 儿童 + 异常哭闹.fresh + 呕吐.fresh + 肿块|苍白
    - 右下腹痛.fresh + 腹痛.new
- name: ectopic
  title: 疑似异位妊娠或流产
  en: Possible ectopic pregnancy or miscarriage
  action: 立即转妇产科急诊，查血hCG和超声，监测血压；勿用活血、破血药。
  action_en: Transfer to emergency gynaecology now for hCG and ultrasound, and watch the pressure. Give no blood-moving herb.
  source: [memory]
  when:
    - 或孕 + 腹痛|阴道出血|晕厥 + !男性|绝经|年龄>=55|在孕
    - 或孕 + 出血 + !男性|绝经|年龄>=55|在孕
    - 腹痛.recent + 肩尖痛 + 阴道出血|头晕|晕厥|苍白
    - 腹痛.sudden.fresh + 阴道出血 + !绝经|年龄>=55|经期
    - 妊娠 + 腹痛.fresh + 血压下降|肩尖痛
- name: obstetric
  title: 产科急症
  en: Obstetric emergency
  action: 立即呼叫120或转产科急诊。孕晚期取左侧卧位，测血压、听胎心；出血者勿做阴道检查，勿用活血药。
  action_en: Call an ambulance or transfer to obstetric care now. In late pregnancy lay on the left side. Check the pressure and the fetal heart. No vaginal examination if bleeding, and no blood-moving herb.
  source: [memory]
  when:
    - 产科急症|胎心率<100|胎心率>180
    - 在孕 + 阴道出血|出血|腹痛|宫缩或流液|胎儿不动|抽搐|晕厥|外伤
    - 在孕|新产 + 收缩压>=160|舒张压>=110|头痛.severe
    - 在孕|新产 + 头痛 + 视物模糊
    - 在孕|新产 + 收缩压>=140|舒张压>=90 + 头痛|视物模糊|腹痛|呕吐|头晕
    - 新产 + 大热|大出血
    - 新产 + 有热 + 腹痛|寒战
    - 孕周>=20|新产 + 头痛.recent|视物模糊|气急.recent|胸痛
    - 在孕 + 大热|无尿|肩尖痛
    - 在孕 + 拒食 + 少尿|头晕|萎靡嗜睡
    - 阵缩
    - 在孕 + 疼痛.severe.fresh|疼痛.sudden
    - 在孕 + 疼痛.fresh + 头晕 + !头痛|腰背痛|咽痛
    - 在孕 + 头痛.fresh + 视物模糊|唇舌肿
    - 新产 + 毒性症状|行为反常
    - 产后.lately|产后.recent + 有热.fresh + 寒战|腹痛|大热|感染扩散
    - 产后.fresh + 大热.fresh|抽搐|神志差|气急.new + !产后天数>42
    - 在孕 + 胸痛.fresh|喘不上气|意识改变|黄疸.new
    - 孕周>=20|妊娠 + 头痛.fresh + 视物模糊.fresh
    - 新产|产后.lately + 大出血|大血块
    - 产后.fresh + 出血.fresh + 头晕|心悸 + !从容|产后天数>42
- name: torsion
  title: 疑似睾丸扭转或异常勃起
  en: Possible testicular torsion or priapism
  action: 立即转泌尿外科急诊，勿观察等待；扭转须在约6小时内复位。
  action_en: Transfer to emergency urology now and do not wait. A torsion must be relieved within about six hours.
  source: [memory]
  when:
    - 扭转或异常勃起|睾丸痛.recent|睾丸痛.severe
    - 睾丸痛 + 呕吐
    - 睾丸痛.fresh + 年龄<25|小儿
- name: retention
  title: 急性尿潴留或无尿
  en: Acute retention or anuria
  action: 立即转急诊，查膀胱充盈、肾功能和血钾，必要时导尿。
  action_en: Transfer to emergency care now. Check the bladder, kidney function and potassium, and catheterise if needed.
  source: [memory]
  when:
    - 尿潴留|无尿
