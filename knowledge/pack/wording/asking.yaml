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
