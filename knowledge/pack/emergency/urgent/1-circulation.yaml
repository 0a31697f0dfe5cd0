# Emergencies of the circulation and breathing. Model-written, reviewed by no clinician.
# Any one line of `when` fires the rule. Notation: docs/emergencies.md.
- name: cardiac-arrest
  title: 心搏呼吸骤停或恶性心律失常
  en: Cardiac arrest or dangerous arrhythmia
  action: 立即呼叫120。无反应且无正常呼吸者即行心肺复苏，尽快使用除颤器。
  action_en: Call an ambulance now. If unresponsive and not breathing normally, start CPR and fetch a defibrillator.
  source: [memory]
  when:
    - 心搏骤停
- name: heart-attack
  title: 疑似急性冠脉综合征
  en: Possible acute coronary syndrome
  action: 立即呼叫120或转急诊。静卧，10分钟内做心电图，查肌钙蛋白；勿让患者自行前往。
  action_en: Call an ambulance or transfer to emergency care now. Keep at rest, record an ECG within 10 minutes and test troponin. The patient must not travel alone.
  source: [memory]
  when:
    - 心梗
    - 胸部压榨感.fresh
    - 胸痛.sudden|胸痛.severe.fresh|胸痛.constant
    - 胸痛.severe + !long
    - 胸痛.recent + !咳嗽|肌肉劳损
    - 胸痛 + 大汗|放射痛.fresh|濒死感|晕厥|硝酸甘油无效|苍白|肢冷|喘不上气|呼吸困难.recent
    - 胸闷 + 大汗|濒死感|晕厥|硝酸甘油无效|放射痛.new
    - 胸闷.severe.recent|胸闷.constant.recent
    - 胸闷.sudden + !头晕|外感表证|有热
    - 胸闷.recent|腹痛.recent|放射痛|气急.recent + 大汗 + 冠心病|糖尿病|年龄>=55
    - 放射痛 + 大汗 + 呕吐|气急
    - 胸闷|胸部不适 + 大汗|肢冷.recent|苍白.recent|濒死感|晕厥
    - 胸闷.new + 呕吐|气急 + 冠心病|糖尿病|年龄>=55
    - 胸痛.chronic|胸闷.chronic + 大汗.recent|硝酸甘油无效|晕厥.recent|濒死感.recent
    - 胸痛.chronic|胸闷.chronic + 病情加重 + !在院
    - 胸痛.fresh + 呕吐|气急 + !咳嗽|反流|胸痛.lately|在院
    - 胸痛.fresh + 呕吐.new|气急.new + !咳嗽|反流|胸痛.lately
    - 胸痛.fresh + 头晕.new + 呕吐|心悸 + !咳嗽|反流|胸痛.lately
    - 大汗.recent + 呕吐|气急 + 冠心病|糖尿病
    - 心悸.sudden|心悸.constant.recent + 头晕|气急|胸闷|苍白
    - 胸部不适.sudden + 气急|呕吐|头晕
    - 胸闷.constant.fresh + 呕吐|气急|头晕
    - 胸闷.fresh + 呕吐.recent + !头晕|外感表证|有热|腹泻|咳嗽|反流
    - 静息痛 + 冠心病|胸痛.chronic|胸闷.chronic
    - 胸闷.fresh + 喘不上气
    - 胸部不适.fresh + 苍白.fresh
    - 胸痛.worse + !胸痛.lately
    - 胸痛.worse|胸痛.chronic|胸痛.lately|胸闷.worse + 静息痛|硝酸甘油无效
    - 胸痛.worse|胸痛.fresh|胸闷.worse + 渐频
    - 胸闷.fresh|胸部不适.fresh + 放射痛.fresh + !反流|在院
    - 胸痛.fresh + 出汗.fresh|气短.fresh|发绀.fresh|欲倒|头晕.fresh + !从容|咳嗽
    - 胸闷.new + 出汗.fresh|欲倒 + !从容
    - 心率异常.fresh + 头晕|欲倒|胸闷|胸痛|气急|透析|苍白 + !在院
    - 心率异常.sudden|心率异常.constant.fresh
    - 心悸.fresh + 欲倒.fresh + !从容
    - 胸闷.new + 年龄>=65 + !外感表证|有热|反流
    - 放射痛.fresh + 湿冷|大汗.fresh + !局部病
    - 黑矇.fresh + 心悸.fresh|胸闷.fresh|胸痛.fresh + !在院|从容
    - 心率<45 + 呕吐|有毒药物|欲倒|黑矇 + !儿童
    - 胸闷.fresh|胸部不适.fresh + 静息痛
    - 胸痛.fresh + 出汗.fresh + 气短.fresh|气急.fresh + !咳嗽
    - 黑矇.new + 心悸|胸闷|胸痛 + !在院
    - 糖尿病 + 大汗.constant.fresh + 腹痛|腰背痛
    - 心率>=150 + 心悸|欲倒 + !儿童
    - 胸痛.fresh + !从容|在院|咳嗽|好转|反流|局部病|外感表证|胸痛.lately|胸壁痛|肌肉劳损|经期
    - 胸闷.severe.fresh + !从容|在院|咳嗽|反流
    - 胸痛.fresh + 欲倒.fresh
    - 捂胸.fresh + 捂胸.new|老年|欲倒|苍白|变色
    - 胸闷.new + 未缓解 + !咳嗽|外感表证|反流
- name: aortic
  title: 疑似主动脉夹层或动脉瘤破裂
  en: Possible aortic dissection or ruptured aneurysm
  action: 立即呼叫120或转急诊。绝对静卧，测双上肢血压；明确前勿用抗凝、抗血小板或活血药。
  action_en: Call an ambulance or transfer to emergency care now. Keep still and measure the pressure in both arms. Give no anticoagulant, antiplatelet or blood-moving herb.
  source: [memory]
  when:
    - 撕裂痛|主动脉急症
    - 搏动性包块 + 腹痛|腰背痛|灌注差
    - 腰背痛.sudden.severe + 灌注差|收缩压>=180
    - 腰背痛.sudden.severe + 老年|年龄>=60 + !外伤
- name: embolism
  title: 疑似肺栓塞或肢体动脉栓塞
  en: Possible pulmonary embolism or acute limb ischaemia
  action: 立即呼叫120或转急诊。制动、吸氧、监测血氧；勿按摩或针刺患肢。
  action_en: Call an ambulance or transfer to emergency care now. Keep at rest, give oxygen and watch the saturation. Do not massage or needle the limb.
  source: [memory]
  when:
    - 肺栓塞|肢体缺血|肢体冷痛.sudden
    - 气急|胸痛|咯血|晕厥 + 单腿肿
    - 气急.new|胸痛.new + 血栓风险|新产
    - 胸痛 + 咯血 + 气急
    - 气短.sudden + 血栓风险|新产|在孕|单腿肿|心率>=110|胸痛|咯血
    - 气短.recent + 单腿肿|血栓风险 + 心率>=100|胸痛|咯血|单腿肿
    - 胸膜痛.fresh + 单腿肿|咯血
    - 胸膜痛.fresh + 血栓风险|新产|在孕|气急.sudden + !咳嗽|从容
    - 胸膜痛.fresh + 胸痛.fresh + 血栓风险 + !咳嗽
- name: shock
  title: 疑似休克
  en: Possible shock
  action: 立即呼叫120或转急诊。平卧保暖，监测血压、脉搏和意识，建立静脉通路。
  action_en: Call an ambulance or transfer to emergency care now. Lay flat and keep warm, watch pressure, pulse and alertness, and gain venous access.
  source: [memory]
  when:
    - 休克|脉微欲绝
    - 肢冷 + 2 of 大汗|苍白|神志差|烦躁|少尿|心率>=110
    - 苍白 + 大汗 + 头晕|心悸|晕厥|神志差
    - 收缩压<90 + 头晕|神志差|大汗|肢冷|苍白|晕厥|少尿|心率>100 + !儿童
    - 突发不适 + 2 of 大汗|苍白|肢冷
    - 肢冷 + 大汗 + 气急|头晕|心悸
    - 肢冷.fresh + 大汗.fresh
    - 血压下降.fresh + 2 of 心动过速|少尿|烦躁|神志差|肢冷|大汗|苍白
    - 疼痛.sudden.severe + 大汗|苍白|晕厥|肢冷
    - 苍白.fresh + 大汗.fresh + !经期
    - 肢冷.fresh + 气急.fresh + 心悸.fresh + 出汗|大汗
    - 湿冷.fresh + 烦躁|头晕|心悸|气急|神志差|少尿 + !从容
    - 血压下降.fresh + 头晕.fresh|欲倒 + !在院|平素低血压
    - 湿冷.fresh + 烦躁.fresh
    - 肢冷.fresh + 出汗.new|大汗.new + !经期
    - 血压下降.fresh + 萎靡嗜睡.fresh + !平素低血压
- name: breathing
  title: 气道梗阻或呼吸窘迫
  en: Airway obstruction or respiratory distress
  action: 立即呼叫120或转急诊。取坐位，吸氧；异物梗阻且不能咳嗽发声者立即拍背、腹部冲击（婴儿用胸部冲击）；哮喘者吸入速效支气管扩张剂。
  action_en: Call an ambulance or transfer to emergency care now. Sit upright and give oxygen. For choking with no cough or voice give back blows and abdominal thrusts (chest thrusts in an infant). For asthma give the reliever inhaler.
  source: [memory]
  when:
    - 气道梗阻|呼吸窘迫|喘不上气|发绀.recent
    - 呼吸困难.sudden
    - 呼吸困难.severe + !好转
    - 呼吸困难 + 大汗|意识改变|言语不清|不能平卧.recent|不能平卧.worse|不能平卧.fresh|平喘药无效|异物卡喉|血氧<93
    - 发绀 + 儿童|异物卡喉|哮喘|神志差|咳嗽.recent + !在院
    - 哮喘 + 平喘药无效|言语不清.fresh|不能平卧.recent
    - 异物卡喉 + 言语不清
    - 咽痛 + 流涎难咽 + 有热|气急|言语不清
    - 不能平卧.sudden + 胸闷|咳嗽|大汗
    - 气短.sudden + 胸痛|大汗|发绀|不能平卧
    - 发绀.fresh + 异物|气短|服后 + !在院
    - 异物 + 异物卡喉|咳嗽.sudden
    - 异物卡喉 + 儿童 + 咳嗽
    - 哮喘 + 气短.severe|气短.constant.recent
    - 儿童 + 流涎难咽 + 气急|咽痛 + 有热|气急
    - 哮喘发作.fresh + 气急.severe|气急.worse|大汗|烦躁
    - 喉肿.fresh + 气急
    - 血氧下降.fresh
    - 呼吸困难 + 发绀.fresh + !在院
    - 呼吸困难.recent + 发绀.fresh + 不能平卧|有热
    - 颈部肿胀 + 气急|流涎难咽|肌肉强直|吞咽困难.fresh
    - 呼吸困难.new + !从容|在院|咳嗽|外感表证
    - 球麻痹 + 气急|吞咽困难.recent|吞咽困难.worse
    - 咽痛 + 肌肉强直|气急.fresh + !从容|咳嗽
    - 哮喘 + 衰竭|萎靡嗜睡.fresh + !从容
    - 咽痛 + 流涎难咽.fresh + !从容
    - 哮喘发作.fresh + 平喘药无效
    - 呼吸困难.worse.recent + 不能平卧.chronic
    - 皮下气肿.fresh + 胸痛|气急|外伤
    - 球麻痹|下肢乏力.worse + 吞咽困难.new
    - 咽痛 + 闷声
    - 发绀.new|发绀.sudden + !在院
    - 哮喘 + 萎靡嗜睡.new
    - 发绀.fresh + 毒品|胸痛.fresh + !在院
    - 哮喘发作.fresh + !从容|在院|好转
    - 哮喘发作.fresh + 无药
    - 呼吸困难.fresh + !从容|在院|咳嗽|好转|外感表证|哮喘|呼吸困难.lately|劳力性|鼻塞
    - 喉头发紧.fresh + !从容|在院|好转|咽痛|反流
    - 咽痛.new + 不能平卧.fresh
    - 颈部肿胀.fresh + 血栓风险|外伤 + 急进|worse|声嘶
    - 咽痛|喉肿|乳蛾 + 呼吸困难.new + 吞咽困难.new|肌肉强直.new|流涎难咽
    - 针刺后 + 气急.fresh|气短.fresh + 胸痛.fresh|咳嗽.fresh|胸闷.fresh
    - 吞咽困难.new + 气短.new + !咳嗽|咽痛|在院
- name: anaphylaxis
  title: 疑似严重过敏反应
  en: Possible anaphylaxis
  action: 立即呼叫120，停用可疑药物或食物，按急救规程于大腿外侧肌注肾上腺素，平卧、吸氧。
  action_en: Call an ambulance now, stop the suspected trigger, give intramuscular adrenaline in the outer thigh by your protocol, lay flat and give oxygen.
  source: [memory]
  when:
    - 严重过敏
    - 风团|接触过敏原|唇舌肿.recent + 气急|喉头发紧|晕厥|欲倒|苍白.fresh|收缩压<90|胸闷.new|声嘶.recent|气短.recent
    - 接触过敏原 + 唇舌肿
    - 接触过敏原 + 风团 + 头晕|胸闷|呕吐|心悸|声嘶
    - 唇舌肿 + 喉头发紧|流涎难咽
    - 喉头发紧.sudden
    - 蜂蜇 + 头晕|呕吐|胸闷|心悸|风团|苍白|少尿|血尿
    - 舌体肿胀.recent
    - 舌体肿胀 + 服后|接触过敏原|风团
    - 喉头发紧.fresh + 气急
    - 风团.fresh + 接触过敏原|服后 + 胸闷.fresh|气短.fresh|声嘶.fresh|流涎难咽|心悸.fresh + !在院
    - 接触过敏原.fresh + 声嘶.fresh|流涎难咽.fresh|喉头发紧
    - 口唇肿胀.fresh + !外伤
    - 喉肿.fresh + 声嘶.fresh + 气短|气急
    - 舌体肿胀.fresh + !从容
    - 风团.fresh + 声嘶.fresh + !在院|咳嗽|咽痛
    - 接触过敏原.fresh + 风团.fresh + 腹痛.new|大汗|烦躁|萎靡嗜睡|咳嗽.sudden
    - 口唇肿胀|唇舌肿.fresh + 吞咽困难.fresh + !从容
    - 蜂蜇 + 欲倒|喉头发紧|气短|唇舌肿
    - 风团.new + 唇舌肿.new + 服后|接触过敏原
    - 接触过敏原.fresh + 2 of 唇舌肿.fresh|风团.fresh|咳嗽.new|呕吐.new|声嘶.fresh|舌体肿胀|流涎难咽 + !从容|在院
    - 唇舌肿.fresh + 声嘶.fresh + 服后|接触过敏原 + !在院
