# Emergencies of the brain, the cord, the eyes and the mind. Model-written, reviewed by no clinician.
# Any one line of `when` fires the rule. Notation: docs/emergencies.md.
- name: stroke
  title: 疑似急性卒中
  en: Possible acute stroke
  action: 立即呼叫120，送卒中中心。记下最后正常的时间，测血糖，禁食水；勿自行降压或给药。
  action_en: Call an ambulance to a stroke centre now. Note when last seen well, check glucose and give nothing by mouth. Do not lower the pressure.
  source: [memory]
  when:
    - 急性卒中|卒中.recent|卒中.worse
    - 偏瘫.recent|言语不清.recent|偏身麻木.recent
    - 口角歪斜.recent + !周围性面瘫
    - 偏瘫.worse|言语不清.worse
    - 偏瘫.fresh|口角歪斜.fresh + !卒中旧病|旧卒中康复|局部病|周围性面瘫
    - 言语不清.fresh + !卒中旧病|旧卒中康复|周围性面瘫
    - 2 of 卒中征.fresh + !卒中旧病|旧卒中康复
    - 2 of 卒中征 + !卒中旧病|旧卒中康复|在院
    - 头晕.recent|头痛.recent + 复视|共济失调.recent
    - 复视.sudden|共济失调.sudden
    - 卒中征.fresh + 头晕.recent|头痛.recent|呕吐.recent + !周围性面瘫
    - 偏身麻木.fresh + 头晕.fresh|头痛.fresh + !从容|局部病|卒中旧病
    - 头晕.sudden + 欲倒|呕吐 + 年龄>=60
    - 共济失调.new + 老年|年龄>=60 + !从容|局部病|在院
    - 复视.new
    - 颈部推拿 + 头晕.sudden|吞咽困难.new|头痛.sudden
    - 颈部推拿 + 共济失调.fresh|复视|声嘶.fresh|卒中征.fresh
    - 头晕.fresh + 共济失调.fresh + 声嘶.fresh|复视.fresh|吞咽困难.fresh + !在院|卒中旧病
    - 共济失调.new + 头晕|头晕.chronic + !在院|局部病
    - 偏侧征.new + 头晕.new|头痛.new|老年|基础病
    - 头痛.fresh + 呕吐.fresh + 共济失调.fresh + !在院
- name: headache
  title: 危险性头痛，疑似颅内出血
  en: Dangerous headache, possible intracranial bleeding
  action: 立即呼叫120或转急诊。静卧，测血压，急查头颅CT。
  action_en: Call an ambulance or transfer to emergency care now. Keep at rest and measure the pressure. An urgent head CT is needed.
  source: [memory]
  when:
    - 霹雳头痛
    - 头痛.sudden.severe
    - 头痛.sudden + !外感表证|有热|咳嗽
    - 头痛.sudden + 颈强直|晕厥
    - 头痛.severe + 颈强直|意识改变|复视|呕吐.recent
    - 头痛.severe.recent + 呕吐|抗凝|收缩压>=180
    - 头痛.severe.fresh + !外感表证|经期|有热|头痛.chronic
    - 头痛.fresh + 呕吐.constant + !从容|腹泻|外感表证
    - 头痛.new + 抗凝|萎靡嗜睡.new|视物模糊.sudden
    - 头痛.fresh + 颈强直.new + !从容|外感表证|局部病
    - 头痛.fresh + 呕吐.fresh + 视物模糊.fresh + !从容|在院|头痛.chronic
- name: meningitis
  title: 疑似脑膜炎或颅内压增高
  en: Possible meningitis or raised intracranial pressure
  action: 立即呼叫120或转急诊。勿因检查延误抗感染治疗，注意飞沫防护。
  action_en: Call an ambulance or transfer to emergency care now. Tests must not delay antibiotics. Take droplet precautions.
  source: [memory]
  when:
    - 脑膜刺激征
    - 有热 + 颈强直 + 头痛.severe|呕吐|畏光|神志差|大热|儿童
    - 有热 + 颈强直 + 头痛 + !外感表证
    - 有热 + 瘀点
    - 有热 + 畏光 + 头痛|皮疹|呕吐
    - 有热 + 头痛.severe + 呕吐|萎靡嗜睡
    - 有热.fresh + 颈强直.fresh + 皮疹|萎靡嗜睡
    - 有热.fresh + 颈强直.fresh + !外感表证|从容|局部病
    - 头痛.fresh + 畏光 + 皮疹|颈强直
- name: seizure
  title: 抽搐发作
  en: Seizure
  action: 侧卧，移开危险物，勿向口中塞物，记录持续时间，测血糖；立即呼叫120或转急诊。
  action_en: Turn on the side, clear the area, put nothing in the mouth, time it and check glucose. Call an ambulance or transfer now.
  source: [memory]
  when:
    - 抽搐
    - 抽筋.fresh + 有热.fresh + 儿童
    - 抽筋.fresh + 昏迷|意识改变|萎靡嗜睡.new
    - 痫发不止
- name: consciousness
  title: 意识障碍或晕厥
  en: Impaired consciousness or collapse
  action: 立即呼叫120或转急诊。侧卧保持气道通畅，测血糖、血压和心电图；勿喂水喂药。
  action_en: Call an ambulance or transfer to emergency care now. Keep the airway open in the recovery position, check glucose, pressure and ECG, and give nothing by mouth.
  source: [memory]
  when:
    - 昏迷|意识改变 + !痴呆
    - 昏迷.recent|意识改变.recent|昏迷.worse|意识改变.worse
    - 晕厥.recent|晕厥.worse
    - 晕厥.fresh
    - 萎靡嗜睡.sudden
    - 肝病 + 行为反常|萎靡嗜睡.fresh
    - 行为反常.recent + 有热|萎靡嗜睡|头部外伤|糖尿病
    - 意识改变.chronic|昏迷.chronic + 大热|发热.recent
    - 萎靡嗜睡.fresh + 拒食.fresh
    - 萎靡嗜睡.new + 老年|年龄>=70 + !从容
    - 肝病 + 烦躁.new|黄疸.worse
    - 体温<=35.5 + 萎靡嗜睡.fresh
- name: spinal-cord
  title: 疑似马尾或脊髓受压
  en: Possible cauda equina or cord compression
  action: 立即转急诊，急查脊柱磁共振；禁止推拿、正骨和牵引。
  action_en: Transfer to emergency care now for a spinal MRI. No massage, manipulation or traction.
  source: [memory]
  when:
    - 鞍区麻木
    - 腰背痛|腰背痛.chronic|局部病 + 二便失禁.fresh|尿潴留.fresh
    - 双腿无力.recent|双腿无力.worse|下肢乏力.sudden
    - 双腿无力|下肢乏力 + 二便失禁|尿潴留 + !在院
    - 双腿无力|下肢乏力 + 二便失禁.new|尿潴留
    - 双腿无力 + 腰背痛|外伤
    - 腰背痛 + 下肢乏力.recent
    - 外伤.fresh + 颈部伤 + 肢麻|下肢乏力|双腿无力|偏瘫|颈部伤.severe
    - 双腿无力.fresh + !从容|卒中旧病|局部病
    - 下肢乏力.worse + 腹泻|有热|吞咽困难|气急 + !从容|在院
    - 下肢乏力.fresh + 吞咽困难.new
    - 脊髓征
    - 癌症 + 腰背痛.worse|腰背痛.new + 下肢乏力|双腿无力
    - 二便失禁.new + !在院|儿童|咳嗽|腹泻|老年
    - 癌症 + 双腿无力.fresh
    - 双腿无力.fresh + 正骨后
    - 正骨后 + 下肢乏力.fresh|二便失禁.fresh
- name: eye
  title: 眼科急症
  en: Eye emergency
  action: 立即转眼科急诊。化学伤先用大量清水冲洗至少15分钟；穿通伤勿按压或取出异物。
  action_en: Transfer to eye emergency care now. Rinse a chemical injury with plenty of water for at least 15 minutes. Do not press on a penetrating injury or remove the object.
  source: [memory]
  when:
    - 眼急症|眼压>=40|失明.recent|视物模糊.sudden
    - 失明.fresh + !卒中旧病|痴呆
    - 眼痛 + 虹视
    - 眼痛.severe|眼痛.recent + 视物模糊|呕吐
    - 眼痛 + 视物模糊 + 呕吐
    - 颞动脉征.fresh
    - 眼痛.fresh + 呕吐.fresh + !从容|头痛.chronic
- name: suicide
  title: 自杀、自伤或伤人风险
  en: Risk of suicide, self-harm or violence
  action: 勿让患者独处，移开药物和危险物品，直接询问计划，联系家属，立即转精神科急诊；危急时拨打120或110。心理援助热线12356。
  action_en: Do not leave the patient alone. Remove medicines and other means, ask directly about plans, involve the family and arrange emergency psychiatric care now. Call the emergency services if danger is immediate.
  source: [memory]
  when:
    - 自杀|伤人
    - 厌世.fresh
    - 厌世|厌世.chronic + 诀别|情绪低落|情绪低落.chronic
    - 情绪低落 + 诀别
    - 永别
    - 托付 + 道谢|情绪低落|厌世
    - 永别|托付 + 道谢
    - 2 of 诀别|托付|道谢|永别 + 厌世|情绪低落|吞服
