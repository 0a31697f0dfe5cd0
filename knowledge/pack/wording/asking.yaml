# Questions that take something for granted. 痰是黄的吗 is not put to a patient with no known sputum;
# whether there is sputum is asked first. Model-written.
source: [memory]

# Every narrower finding of these waits for it.
before_narrower: [胃痛, 腹痛, 小腹痛, 胸痛, 胁痛, 头痛, 腰痛, 关节痛, 咳嗽, 咳痰, 呕吐, 耳鸣, 便血]

# So do the findings listed under each of these.
before:
  疼痛: [胀痛, 刺痛, 隐痛, 冷痛, 灼痛, 绞痛, 窜痛, 空痛, 酸痛, 掣痛, 剧痛, 坠痛, 重痛, 痛有定处, 拒按, 空腹痛甚]
  腹痛: [泻后痛减]
  腹泻: [久泻, 泻下急迫, 水样便]
  发热: [高热, 日晡潮热, 身热夜甚, 汗出不解, 恶寒重发热轻, 发热重恶寒轻]
  出血: [血色鲜红, 血色紫暗, 血色淡]
  瘙痒: [剧痒, 夜间痒甚]
  头晕: [视物旋转]
  呕吐: [吐后痛减]
  咳痰: [痰难咯]
  怕冷: [无汗]

# Once the first is known, these are not asked, nor is anything narrower.
pointless_after:
  干咳: [咳痰, 痰鸣]
  绝经: [月经不调, 痛经, 经有血块, 经色淡, 经色紫暗, 经色红, 经质稀, 经质稠, 经行不畅, 经前加重, 不孕]

# Nor are these put to a pregnant patient,
not_in_pregnancy: [月经不调, 痛经, 经有血块, 经色淡, 经色紫暗, 经色红, 经质稀, 经质稠, 经行不畅, 经前加重, 不孕, 恶露异常]
# or to a child under three, who cannot tell of them.
not_to_infants: [疼痛, 怕冷, 恶风, 头晕, 目眩, 头重, 头胀, 心悸, 胸闷, 心烦, 耳鸣, 口苦, 口淡, 口黏, 口甜, 咽干, 咽痒, 麻木,
  腰酸, 身重, 脘痞, 恶心, 嘈杂, 反酸, 健忘, 多梦, 抑郁, 焦虑, 灼热, 肛门灼热, 里急后重, 嗜酒, 吸烟, 房劳, 思虑过度]

# A finding that is an absence is asked by its opposite, so that no answer is a double negative.
asked_as: {无汗: 汗出, 口不渴: 口渴}
