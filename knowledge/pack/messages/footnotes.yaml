# A herb's footnote (脚注), by the way the checker writes it.
先煎: {zh: 先煎, en: boil first 先煎}
后下: {zh: 后下, en: add last 后下}
包煎: {zh: 包煎, en: boil in a bag 包煎}
烊化: {zh: 烊化, en: melt in 烊化}
另煎: {zh: 另煎, en: boil apart 另煎}
冲服: {zh: 冲服, en: take as powder 冲服}
研末: {zh: 研末, en: grind 研末}
入丸散: {zh: 入丸散, en: in pills or powder 入丸散}
兑服: {zh: 兑服, en: stir in 兑服}
打碎: {zh: 打碎, en: crush 打碎}
泡服: {zh: 泡服, en: steep 泡服}
自备: {zh: 自备, en: patient's own 自备}
外用: {zh: 外用, en: external use 外用}
