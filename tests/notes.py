"""Invented notes that several tests share."""

INSOMNIA = "女，52岁。失眠3个月。多梦易醒，心悸健忘，神疲乏力，食少，大便溏，面色少华。无口苦。舌淡，苔薄白，脉细弱。"
HEART_ATTACK = "男，66岁。突发胸骨后压榨样疼痛1小时，大汗，向左肩放射，胸闷心悸，痛有定处。舌紫暗有瘀斑，脉涩。"
PREGNANT_WITH_STASIS = (
    "女，30岁，孕12周。头痛1年，痛如针刺，痛处固定，夜间加重。舌紫暗有瘀斑，脉涩。"
)
INCOMPATIBLE = "附子9g（先煎），法半夏9g，干姜6g"
