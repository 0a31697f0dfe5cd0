# How a part (reading/parts/) and a quality make a sign. Which pairs exist is learnt from the
# findings' own wordings.
qualities:
  - {name: 痛, words: [疼, 疼痛, 作痛, 作疼, 发痛, 痛楚, 痛感, pain, painful, ache, aches, aching, hurts]}
  - {name: 胀, words: [作胀, 发胀, 胀满, 满胀, 膨胀, 撑胀, 饱胀, 胀感, 胀气, distension, distention, bloating]}
  - {name: 胀痛, words: [胀疼, 痛胀, 满痛], means: [胀, 痛]}
  - {name: 隐痛, words: [隐隐作痛, 隐隐疼痛, 隐疼, 隐隐痛, 绵绵作痛], means: [痛]}
  - {name: 差, words: [欠佳, 不佳, 不好, 欠安, 不香, 不振, poor]}
  - {name: 正常, words: [可, 调, 尚可, 如常, 佳, 良好, 好, 安, 自调, 调畅, 通调, normal, good]}
  - {name: 黄, words: [yellow]}
  - {name: 白, words: [white]}
  - {name: 干, words: [干燥, 燥, dry]}
  - {name: 少, words: [减少, scanty]}
  - {name: 多, words: [增多, profuse]}
general: [发热, 汗出, 出汗, 乏力, 恶寒, 畏寒, 怕冷]
fillers: [部, 色, 质, 量, 偏, 略, 稍, 微, 较, 甚, 很, 时, 常, 时常, 经常, 发, 感, 觉, 呈, 见, 带, 的, 之, 均, 俱, 皆, 亦, 也, 尚, is, are, the, a, slightly]
sides:
  左: [左, 左侧, 左边, left]
  右: [右, 右侧, 右边, right]
  两侧: [两侧, 双侧, 双, 两, bilateral, both]
ignored: [动脉, 静脉, 心电图, 头孢]
clinical: 痛疼胀酸麻痒肿咳喘痰吐呕泻汗晕闷悸渴疹斑疮
