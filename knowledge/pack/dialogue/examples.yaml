# The cases that the page offers at one click. Model-written; the patients are invented.
- title: 完整病历：失眠
  title_en: "A whole note: insomnia"
  text: 女，52岁。失眠3个月。多梦易醒，心悸健忘，神疲乏力，食少，大便溏，面色少华。无口苦，无盗汗。舌淡，苔薄白，脉细弱。
  text_en: "Female, 52 years old. Insomnia for 3 months. Many dreams, palpitations, poor memory, fatigue, poor appetite, loose stools. No bitter taste, no night sweats. Pale tongue, thin white coating, thin weak pulse."
- title: 从主诉问起：胃痛
  title_en: "From the complaint: stomach pain"
  text: 男，41岁，胃痛两周。
  text_en: Male, 41 years old, stomach pain for 2 weeks.
- title: 孕妇感冒
  title_en: A cold in pregnancy
  text: 女，29岁，孕20周。受凉后恶寒重、发热轻2天，无汗，头痛，肢体酸痛，鼻塞，流清涕，口不渴。舌苔薄白，脉浮紧。
  text_en: "Female, 29 years old, 20 weeks pregnant. Aversion to cold and mild fever for 2 days, no sweating, headache, body aches, blocked nose, clear nasal discharge. Thin white coating, floating tight pulse."
- title: 小儿泄泻
  title_en: A child with diarrhoea
  text: 患儿，男，5岁，体重18kg。腹泻1个月，大便稀溏，食后作泻，纳差，神疲倦怠，面色萎黄。舌淡，苔白，脉缓弱。
  text_en: "Boy, 5 years old, 18 kg. Diarrhoea for 1 month, loose stools, poor appetite, fatigue, sallow complexion. Pale tongue, white coating, weak pulse."
- title: 急症警示：胸痛
  title_en: "An emergency: chest pain"
  text: 男，66岁。突发胸骨后压榨样疼痛1小时，大汗，向左肩放射。舌紫暗，脉涩。
  text_en: "Male, 66 years old. Sudden crushing chest pain for 1 hour with heavy sweating, radiating to the left arm. Purple tongue, choppy pulse."
- title: 审核处方
  title_en: Check a prescription
  text: 男，58岁，服用华法林。制附片30g，法半夏9g，丹参15g，干姜6g，炙甘草6g。
  text_en: Male, 58 years old, on warfarin. Fu Zi 30g, Fa Ban Xia 9g, Dan Shen 15g, Gan Jiang 6g, Zhi Gan Cao 6g.
