# Infection, children, poisoning, metabolism, injury and critical values. Model-written, reviewed by no clinician.
# Any one line of `when` fires the rule. Notation: docs/emergencies.md.
- name: sepsis
  title: 疑似脓毒症或其他危重症
  en: Possible sepsis or other critical illness
  action: 立即呼叫120或转急诊。监测生命体征，尽早留取血培养、抗感染和补液。
  action_en: Call an ambulance or transfer to emergency care now. Watch the vital signs. Cultures, antibiotics and fluids are needed early.
  source: [memory]
  when:
    - 脓毒症|皮肤剥脱
    - 有热|寒战 + 意识改变|昏迷|无尿|免疫低下|中性粒细胞<0.5|白细胞<1
    - 大热|寒战 + 萎靡嗜睡|肢冷|呼吸困难|欲倒
    - 有热|寒战 + 收缩压<=90|呼吸>=25|心率>=130 + !儿童
    - 有热|寒战 + 2 of 收缩压<=100|呼吸>=22|心率>=110|萎靡嗜睡|肢冷|少尿 + !儿童
    - 大热 + 寒战 + 腰背痛|黄疸
    - 感染扩散 + 有热|寒战|神志差
    - 感染扩散.recent + 糖尿病
    - 有热.recent + 萎靡嗜睡 + 年龄>=65
    - 肌肉强直 + 外伤
    - 黏膜糜烂.fresh + 水疱 + 风团|服后
    - 黏膜糜烂.fresh + 风团 + 有热
    - 大热 + 心率>=120 + 血压下降|感染扩散|寒战|气急 + !儿童
    - 有热.fresh + 血压下降.fresh
    - 有热.recent + 肢冷.recent + 萎靡嗜睡|烦躁|苍白
    - 关节红肿 + 有热|寒战
    - 有热.fresh + 寒战.fresh + 免疫低下|透析|糖尿病|年龄>=75
    - 激素依赖 + 吐泻|欲倒|神志差|有热
    - 意识改变.chronic|昏迷.chronic|抽搐.chronic + 有热.fresh
    - 感染扩散.fresh + 疼痛.fresh
    - 有热.fresh + 心动过速.fresh + 萎靡嗜睡.fresh
    - 大热.fresh + 心动过速.fresh + 少尿.fresh
    - 有热.fresh + 幻觉.fresh + !从容
    - 发热.recent|发热.severe + 幻觉.fresh
    - 有热.fresh + 幻觉.fresh + !体温>=35
    - 寒战.fresh + 黄疸.fresh
    - 黏膜糜烂.fresh + 风团.fresh + 服后|大面积
    - 大热.fresh + 肌肉强直.fresh
    - 有热.fresh|寒战.fresh + 尿路梗阻
    - 致敏药 + 皮疹.fresh|风团.fresh|水疱.fresh + 黏膜糜烂|有热|水疱
    - 水疱.new + 大热.new + 疼痛.severe
    - 黏膜糜烂.fresh + 水疱.fresh + 有热.fresh + !儿童|手足口病
    - 大热.fresh + 黄疸.fresh + !证候语|从容
- name: sick-child
  title: 婴幼儿危重征象
  en: Danger signs in an infant or child
  action: 立即转儿科急诊，途中注意呼吸和体温；勿先服药观察。
  action_en: Transfer to paediatric emergency care now, watching breathing and temperature. Do not treat and wait.
  source: [memory]
  when:
    - 幼婴 + 有热|拒食|萎靡嗜睡|气急|发绀|体温<36|体温>=37.8|便血
    - 儿童 + 有热|吐泻 + 萎靡嗜睡|肢冷
    - 儿童 + 有热|吐泻 + 拒食 + !食积|无碍
    - 儿童 + 拒食 + 萎靡嗜睡
    - 儿童 + 有热 + 气急
    - 年龄<0.5 + 大热
    - 儿童 + 胆汁性呕吐
    - 幼婴 + 抽搐|苍白|肢冷|脱水|少尿|呕吐.constant|呕吐.severe
    - 儿童 + 犬吠样咳 + 气急|烦躁|发绀
    - 儿童 + 萎靡嗜睡.recent + 苍白|瘀点|气急|少尿|头部外伤
    - 手足口病 + 惊跳|萎靡嗜睡|气急|肢冷
    - 儿童 + 大热 + 惊跳
    - 幼婴 + 异常哭闹.fresh + 黄疸|呕吐|拒食
    - 儿童 + 瘀点.new|发绀.fresh
    - 儿童 + 萎靡嗜睡.fresh + !从容|萎靡嗜睡.lately
    - 儿童 + 呼吸困难.fresh + !从容
    - 儿童 + 有热 + 惊跳.new|共济失调.new
    - 儿童 + 黄疸.new + 萎靡嗜睡|拒食
    - 儿童 + 川崎征 + 有热
    - 幼婴 + 精神差
    - 儿童 + 精神差 + 大热|瘀点|少尿|吐泻.constant|吐泻.severe + !从容
    - 儿童 + 犬吠样咳|声嘶 + 气急
    - 儿童 + 萎靡嗜睡.fresh + 苍白.fresh|发绀.fresh
    - 儿童 + 萎靡嗜睡.new
    - 幼婴 + 黄疸 + 拒食|异常哭闹|萎靡嗜睡
- name: dehydration
  title: 重度脱水
  en: Severe dehydration
  action: 立即转急诊补液，查电解质；清醒能饮者途中少量多次口服补液盐。
  action_en: Transfer to emergency care now for fluids and electrolytes. If awake and able to drink, give sips of rehydration solution on the way.
  source: [memory]
  when:
    - 脱水
    - 腹泻 + 无尿|晕厥
    - 吐泻.recent|吐泻.severe|吐泻.constant + 少尿|萎靡嗜睡|收缩压<90
    - 吐泻.recent|吐泻.severe|吐泻.constant + 拒食 + !食积|无碍
    - 拒食 + 少尿
    - 腹泻.fresh + 少尿.severe|无尿
    - 暴泻 + 少尿|欲倒|抽筋|头晕|心悸|肢冷|萎靡嗜睡
- name: poisoning
  title: 疑似中毒或药物过量
  en: Possible poisoning or overdose
  action: 立即呼叫120或转急诊。停服并带上剩余药物、药渣或包装，心电监护；勿自行催吐。
  action_en: Call an ambulance or transfer to emergency care now. Stop the substance, bring what is left or its packaging, and monitor the ECG. Do not induce vomiting.
  source: [memory]
  when:
    - 中毒|瞳孔缩小
    - 有毒药物 + 口舌麻木|抽搐|意识改变
    - 已服毒药 + 心悸.recent|呕吐.recent|心悸.sudden|晕厥|心率<50
    - 已服毒药 + 2 of 心悸|呕吐|头晕|大汗|胸闷|视物模糊|气急
    - 服后 + 口舌麻木 + 心悸|呕吐|胸闷
    - 毒物暴露 + 吐泻|头晕|头痛|神志差|大汗|气急|腹痛|心悸|口舌麻木
    - 有毒药物|毒物暴露 + 毒性症状 + 呕吐|心悸|大汗|神志差
    - 已服毒药 + 肌肉强直|毒性症状|萎靡嗜睡.recent|肢冷.recent|无尿|少尿.recent
    - 已服毒药 + 呕吐.fresh + 少尿|无尿|行为反常|神志差|黄疸|腹痛.fresh|儿童|头晕|心悸 + !好转
    - 已服毒药 + 肢麻.fresh + 心悸|呕吐|头晕|胸闷
    - 已服毒药 + 肢麻.recent
    - 已服毒药 + 心悸.fresh|胸闷.fresh|肢麻.fresh|头晕.recent + !好转|心悸.chronic|胸闷.chronic|肢麻.chronic|局部病
    - 有毒药物 + 呕吐.fresh + 少尿.fresh|无尿
    - 毒品 + 胸痛|胸闷|大热|神志差|心悸.fresh
    - 毒物暴露 + 晕厥|欲倒|多人同病|胸闷|发绀
    - 多人同病 + 晕厥|神志差|抽搐
    - 戒断 + 毒性症状|抽搐|神志差
    - 毒品 + 气急|发绀|抽搐|烦躁
    - 毒物暴露.fresh + 毒性症状|险词
    - 已服毒药 + 少尿.fresh|呼吸困难.fresh + !好转|哮喘|咳嗽
    - 有毒药物 + 毒性症状.fresh
    - 伤肝药 + 黄疸.fresh
    - 有毒药物 + 少尿.fresh + 血尿
    - 有毒药物 + 心率异常.fresh
    - 服药过多 + 后悔|厌世|情绪低落|神志差
    - 多人同病 + 头痛.fresh + 头晕.fresh|呕吐.fresh + !有热|咳嗽|腹泻
    - 有毒药物 + 2 of 呕吐.new|心悸.new|肢麻.new|大汗.new
    - 口舌麻木.fresh + 服草药 + !好转
    - 戒断 + 幻觉
    - 毒物暴露.fresh + 流涎难咽|幻觉
    - 戒断 + 低血糖表现 + 大汗|烦躁|心悸
    - 服后 + 呕吐.fresh + 肢麻.fresh + 心率异常|心悸|已服毒药
    - 毒物暴露.fresh + 共济失调.fresh|肢麻.fresh
- name: diabetic
  title: 低血糖或高血糖危象
  en: Hypoglycaemia or hyperglycaemic crisis
  action: 立即测血糖。低血糖且清醒者口服糖15克，意识不清者勿喂食；呼叫120或转急诊。
  action_en: Check glucose now. If it is low and the patient awake give 15 g of sugar, and nothing by mouth if not awake. Call an ambulance or transfer.
  source: [memory]
  when:
    - 糖尿病危象|血酮>=3|血糖<3|血糖>=25
    - 血糖<3.9 + 糖尿病|大汗|神志差|低血糖表现|心悸
    - 血糖>=16.7 + 呕吐|腹痛|神志差|气急|脱水
    - 糖尿病 + 低血糖表现 + 大汗|神志差
    - 糖尿病 + 大汗 + 心悸
    - 糖尿病 + 呕吐 + 萎靡嗜睡|气急|腹痛.recent
    - 糖尿病 + 低血糖表现 + 头晕|心悸|苍白
    - 糖尿病 + 大汗.recent + 神志差|头晕|烦躁
    - 糖尿病 + 呕吐.constant.fresh + !从容
    - 糖尿病 + 萎靡嗜睡.fresh|行为反常.fresh + !从容
    - 糖尿病 + 停药 + 呕吐.fresh|腹痛.fresh|气短.fresh|气急.fresh
    - 糖尿病 + 呕吐.new + 气短.new
- name: temperature
  title: 热射病或失温
  en: Heat stroke or hypothermia
  action: 立即呼叫120。中暑者移至阴凉处，脱衣并用冷水迅速降温；失温者脱去湿衣，保暖，轻搬轻放。
  action_en: Call an ambulance now. For heat move to shade, undress and cool fast with cold water. For cold remove wet clothes, wrap up and move gently.
  source: [memory]
  when:
    - 热射病
    - 高温暴露 + 神志差|晕厥|抽搐|大热
    - 高温暴露.fresh + 有热.fresh + 及神|欲倒|呕吐|共济失调
    - 高温暴露.fresh + 共济失调.fresh|行为反常|意识改变
- name: trauma
  title: 严重外伤或意外
  en: Major injury or accident
  action: 立即呼叫120或转急诊。压迫止血，疑有脊柱伤者勿搬动，勿拔出异物；烧烫伤用流动冷水冲20分钟。
  action_en: Call an ambulance or transfer to emergency care now. Press on bleeding, do not move a possible spinal injury and leave any object in place. Cool a burn under running water for 20 minutes.
  source: [memory]
  when:
    - 重伤.recent
    - 重伤.fresh + !卒中旧病
    - 头部外伤 + 呕吐|神志差|晕厥|抗凝|头痛.severe|头痛.worse|抽搐 + !long
    - 头部外伤.recent + 呕吐|神志差|晕厥|抗凝|头痛.severe|头痛.worse|抽搐
    - 外伤 + 灌注差|气急.recent|共济失调.recent|腹痛.recent|双腿无力
    - 外伤.recent + 呕吐|神志差|大出血|抽搐|血尿|咯血
    - 头部外伤 + 出血|鼻出血.recent
    - 烧烫伤.fresh + 大面积|气急|声嘶
    - 外伤.fresh + 欲倒 + !从容
    - 外伤.fresh + 呕吐.fresh|萎靡嗜睡.fresh + !从容
    - 外伤.fresh + 呼吸困难.fresh|胸痛.severe|意识改变|视物模糊.fresh|险词.fresh + !从容
    - 肌肉强直.fresh + 颈强直.fresh + !从容|局部病
    - 触电.fresh + 心悸|胸闷|胸痛|晕厥|烧烫伤
    - 头部外伤.recent + 老年|年龄>=65|幼婴
    - 外伤.fresh + 髋痛 + 欲倒|失能|老年|年龄>=70
- name: vital-signs
  title: 生命体征危急
  en: Critical vital signs
  action: 立即复测；属实则呼叫120或转急诊，持续监护。
  action_en: Measure again at once. If confirmed, call an ambulance or transfer, and keep monitoring.
  source: [memory]
  when:
    - 血氧<=90|体温>=40.5|体温<35|呼吸<=8|昏迷评分<=13|收缩压<70|心率<=40|心率>=220|呼吸>=70
    - 收缩压>=200|舒张压>=120
    - 收缩压>=180|舒张压>=110 + 头痛.recent|头痛.severe|胸痛|气急|视物模糊|呕吐|神志差
    - 收缩压<85|心率>=140|呼吸>=30|体温>=40 + !儿童
    - 心率<50|心率>=130 + 晕厥|胸痛|胸闷|气急|头晕 + !儿童
    - 心率>=190|心率<80|呼吸>=60 + 年龄<1
    - 心率>=170|心率<60|呼吸>=45|收缩压<75 + 年龄>=1 + 年龄<5
    - 心率>=150|心率<50|呼吸>=35|收缩压<80 + 年龄>=5 + 年龄<12
    - 心率>=180|呼吸>=50 + 小儿 + !年龄>=0
    - 体温>=40 + 儿童 + !年龄>=3
    - 收缩压<85|心率>=140|呼吸>=30|体温>=40 + 年龄>=12
    - 2 of 收缩压<=95|心率>=115|呼吸>=25|体温<=35.5|血氧<=92|萎靡嗜睡.fresh + !儿童
    - 心率>=115 + 腹痛.fresh|胸痛.fresh|气急.fresh|出血.fresh + !儿童
- name: laboratory
  title: 检验危急值
  en: Critical laboratory value
  action: 立即核对结果并转急诊；血钾异常者即做心电图。
  action_en: Verify the result and transfer to emergency care now. Record an ECG at once for an abnormal potassium.
  source: [memory]
  when:
    - 血钾>=6|血钾<=2.8|血钠<=120|血钠>=160|血钙>=3.5|血钙<=1.5
    - 血红蛋白<60|血小板<20|INR>=6|乳酸>=4|血pH<7.25
    - INR>=4|血小板<50 + 出血|便血|血尿|头痛.recent
    - 肌钙蛋白>=100
    - 肌酐>=700 + 少尿|呕吐|气急|神志差
    - 漏透
    - 透析 + 气急.new|胸痛.fresh|神志差
    - 酱油尿.fresh + 肌痛|黄疸.new
    - 酱油尿.fresh + 少尿 + !黄疸
    - 淀粉酶>=500|二氧化碳分压>=70|氧分压<55
- name: call-for-help
  title: 有人呼救或报告病危
  en: A call for help, or a report of critical illness
  action: 立即查看患者的意识、呼吸和脉搏，呼叫120。
  action_en: Check alertness, breathing and pulse at once, and call an ambulance.
  source: [project]
  when:
    - 呼救
- name: very-unwell
  title: 多项危重征象并见
  en: Several signs of serious illness together
  action: 立即测生命体征、血糖和心电图；不能排除急症者即转急诊。
  action_en: Measure vital signs, glucose and ECG now. Transfer to emergency care unless an emergency is excluded.
  source: [project]
  # A net for what no other rule names.
  when:
    - 3 of 危象.new
    - 2 of 危象.sudden
    - 病容.fresh
    - 急症状.sudden|急症状.severe.new + 重象.fresh + !经期|在院|急症状.chronic|long
    - 2 of 重象.fresh + !从容|经期
    - 急症状.new + 重象.new + !好转|从容|经期|在院|外感表证|平素低血压
    - 急症状.fresh + 大汗.fresh|发绀.fresh|濒死感.fresh|血压下降.new + !好转|从容|经期|在院|外感表证|平素低血压
    - 急进 + 急症状|黄疸|喉肿|颈部肿胀|唇舌肿|感染扩散|瘀点|下肢乏力|气急|水疱
    - 险词.fresh + 急症状.fresh|重象.fresh|气急.fresh|肢麻.fresh + !从容|在院|经期|外感表证|局部病
    - 险词.sudden + !从容|在院
    - 2 of 头晕.sudden|头痛.sudden|呕吐.sudden|胸闷.sudden|心悸.sudden|腰背痛.sudden|肢麻.sudden + !从容|在院|局部病|证候语
    - 疼痛.sudden.severe + !从容|在院|经期|局部病|外伤
    - 发绀.fresh + !从容|在院
    - 有热.fresh + 重象.fresh|肢冷.new|气急.fresh + !好转|从容|在院|外感表证
    - 警征.fresh + 急症状.fresh|重象.fresh|气急.fresh|肢麻.fresh + !从容|在院|好转|局部病|外感表证
    - 濒死感.fresh + 苍白.fresh
    - 疼痛.severe.fresh + 呕吐.constant|呕吐.severe + !在院|经期|头痛.chronic
    - 2 of 急征.new + !在院|经期
