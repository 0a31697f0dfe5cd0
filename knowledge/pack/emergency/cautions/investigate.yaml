# No emergency, but to be investigated soon. Model-written, reviewed by no clinician.
# Any one line of `when` fires the rule. Notation: docs/emergencies.md.
- name: weight-loss
  title: 不明原因体重下降
  en: Unexplained weight loss
  action: 尽快查血常规、血糖、甲状腺功能，并排查肿瘤和结核。
  action_en: Soon check blood count, glucose and thyroid function, and look for cancer and tuberculosis.
  source: [memory]
  when:
    - 体重下降 + !减肥
- name: dysphagia
  title: 吞咽困难
  en: Difficulty swallowing
  action: 两周内安排胃镜或专科检查。
  action_en: Arrange endoscopy or a specialist's opinion within two weeks.
  source: [memory]
  when:
    - 吞咽困难 + !咽痛
- name: gynaecological-bleeding
  title: 绝经后或接触性出血
  en: Postmenopausal or postcoital bleeding
  action: 两周内做妇科检查、宫颈筛查和超声。
  action_en: Arrange pelvic examination, cervical tests and ultrasound within two weeks.
  source: [memory]
  when:
    - 接触性出血
    - 阴道出血|出血 + 绝经
    - 阴道出血 + 年龄>=56
- name: lump
  title: 肿块或可疑皮损
  en: A lump or suspicious lesion
  action: 性质未明者尽快做影像或病理检查。
  action_en: Unless its nature is known, arrange imaging or biopsy soon.
  source: [memory]
  when:
    - 肿块|可疑皮损
- name: bowel
  title: 便血、黑便或排便习惯改变
  en: Blood in the stool or changed bowel habit
  action: 尽快查血常规、便潜血，安排胃肠镜。
  action_en: Soon check blood count and occult blood, and arrange endoscopy.
  source: [memory]
  when:
    - 便血|排便改变|黑便.chronic|呕血.chronic
- name: chest
  title: 咯血、久咳或持续声嘶
  en: Blood in the sputum, lasting cough or hoarseness
  action: 尽快做胸部影像或喉镜，排查结核和肿瘤。
  action_en: Arrange chest imaging or laryngoscopy soon, for tuberculosis and cancer.
  source: [memory]
  when:
    - 痰中带血|咯血|声嘶.chronic
    - 咳嗽.chronic + 盗汗|体重下降
- name: haematuria
  title: 血尿
  en: Blood in the urine
  action: 尽快查尿常规和泌尿系超声。
  action_en: Arrange urinalysis and urinary ultrasound soon.
  source: [memory]
  when:
    - 血尿
- name: jaundice
  title: 黄疸
  en: Jaundice
  action: 尽快查肝功能和肝胆超声，核对有无伤肝药物。
  action_en: Soon check liver function and ultrasound, and review drugs and herbs that harm the liver.
  source: [memory]
  when:
    - 黄疸
- name: heart
  title: 胸痛或晕厥待查
  en: Chest pain or fainting to be explained
  action: 尽快做心电图并评估心血管风险；静息时发作或持续不缓解即按急症处理。
  action_en: Record an ECG and assess cardiovascular risk soon. An attack at rest, or one that persists, is an emergency.
  source: [memory]
  when:
    - 胸痛.chronic|晕厥.chronic|胸部压榨感.chronic
    - 胸痛 + !大汗|胸部压榨感|胸痛.sudden|胸痛.severe|胸痛.recent
- name: leg-clot
  title: 单侧下肢肿胀
  en: One swollen leg
  action: 当日做下肢静脉超声；排除血栓前勿按摩。
  action_en: Arrange a venous ultrasound today. No massage until a clot is excluded.
  source: [memory]
  when:
    - 单腿肿
- name: readings
  title: 指标明显异常
  en: Markedly abnormal reading
  action: 当日复测，并尽快请专科评估。
  action_en: Measure again today and arrange a specialist's opinion soon.
  source: [memory]
  when:
    - 收缩压>=180|舒张压>=110|血糖>=16.7|血红蛋白<80|血小板<50|血钾>=5.6|血氧<94
    - 在孕 + 收缩压>=140|舒张压>=90
- name: animal-bite
  title: 动物咬伤
  en: Animal bite
  action: 用肥皂水冲洗15分钟，当日到犬伤门诊评估狂犬病和破伤风预防。
  action_en: Wash with soap for 15 minutes, and have rabies and tetanus prophylaxis assessed today.
  source: [memory]
  when:
    - 动物咬伤
- name: mood
  title: 情绪低落
  en: Low mood
  action: 直接询问有无轻生念头，必要时转精神科。
  action_en: Ask directly about thoughts of suicide, and refer if needed.
  source: [memory]
  when:
    - 情绪低落
    - 厌世
- name: nerves
  title: 神经系统症状待查
  en: Neurological signs to be explained
  action: 问清起病时间；新发或加重者按急症处理，其余尽快请神经科评估。
  action_en: Ask when it began. If new or worse it is an emergency; otherwise arrange a neurologist's opinion soon.
  source: [memory]
  when:
    - 卒中征|抽搐|失明|复视|双腿无力 + !卒中旧病|局部病|卒中征.fresh|抽搐.fresh
- name: hearing
  title: 突发听力下降
  en: Sudden hearing loss
  action: 当日转耳鼻喉科；越早治疗越易恢复。
  action_en: Refer to an ear specialist today. Early treatment gives the best chance of recovery.
  source: [memory]
  when:
    - 突聋
- name: past-crisis
  title: 曾有或反复出现的危重表现
  en: A grave sign, told as past or recurring
  action: 核实目前是否平稳、是否已经专科诊治；正在发作或较前加重者按急症处理。
  action_en: Confirm that it is stable now and has been seen by a specialist. If it is happening now, or is worse, it is an emergency.
  source: [project]
  when:
    - 昏迷|意识改变|抽搐.chronic|急性卒中.chronic|脑膜刺激征.chronic|心梗.chronic|急腹症.chronic|大出血|休克.chronic|呼吸窘迫.chronic|喘不上气.chronic|发绀.chronic + !昏迷.recent|意识改变.recent|大出血.recent
