# 祛暑剂: formulas that dispel summer-heat.
# Herbs are in 君臣佐使 order, in grams a day for an adult. Every dose is kept within the herb's
# range in ../herbs: where the textbook gives more the ceiling stands here, and where it gives less
# for a decoction, the floor. Proportions can therefore differ from the classic's. The classics'
# 半夏 is given as 法半夏.
# What each key under `source` vouches for is in ../sources/formulas.yaml.

- name: 香薷散
  en: Mosla Powder
  origin: 太平惠民和剂局方
  herbs: {香薷: 10, 厚朴: 6, 白扁豆: 9}
  actions: 祛暑解表，化湿和中
  treats: [暑湿袭表, 阴暑]
  signs: [恶寒, 发热, 无汗, 头痛, 胸闷, 腹痛, 呕吐, 泄泻, 苔白腻, 脉浮]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [鼻塞], add: {辛夷: 6, 白芷: 6}, why: 宣通鼻窍, why_en: to open the nose}
  source: [szjg, formula-textbook, memory]

- name: 新加香薷饮
  en: Newly Augmented Mosla Drink
  origin: 温病条辨
  herbs: {香薷: 6, 金银花: 9, 连翘: 6, 扁豆花: 9, 厚朴: 6}
  actions: 祛暑解表，清热化湿
  treats: [暑湿袭表]
  signs: [发热, 恶寒, 无汗, 头痛, 口渴, 胸闷, 身重, 舌红, 苔腻, 脉濡数]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
    - {when: [小便短赤], add: {滑石: 15, 淡竹叶: 9}, why: 清热利尿, why_en: to clear heat and promote urination}
    - {when: [心烦, 高热], add: {黄连: 3, 青蒿: 9}, why: 清暑泄热, why_en: to clear summer-heat}
  source: [szjg, memory]

- name: 清络饮
  en: Collateral-Clearing Drink
  origin: 温病条辨
  herbs: {金银花: 9, 扁豆花: 6, 西瓜皮: 9, 丝瓜络: 6, 荷叶: 6, 竹叶: 6}
  actions: 祛暑清热
  treats: [阳暑, 暑犯肺卫]
  signs: [发热, 口渴, 头晕, 头胀, 舌淡红, 苔薄白]
  modifications:
    - {when: [咳嗽], add: {苦杏仁: 10, 桔梗: 6}, why: 宣肺止咳, why_en: to diffuse the lung and stop cough}
  source: [szjg, memory]

- name: 六一散
  en: Six-to-One Powder
  origin: 黄帝素问宣明论方
  herbs: {滑石: 18, 甘草: 3}
  notes: {滑石: 包煎}
  actions: 清暑利湿
  treats: [暑湿]
  signs: [发热, 心烦, 口渴, 小便不利, 泄泻]
  modifications:
    - {when: [尿痛], add: {萹蓄: 12, 瞿麦: 12}, why: 利尿通淋, why_en: to promote urination and relieve strangury}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]

- name: 益元散
  en: Source-Benefiting Powder
  synonyms: [辰砂六一散]
  origin: 伤寒直格
  herbs: {滑石: 18, 甘草: 3, 朱砂: 0.3}
  notes: {滑石: 包煎}
  actions: 清心解暑，安神
  treats: [暑湿]
  signs: [发热, 心烦, 口渴, 小便不利, 心悸, 失眠]
  source: [chp-formulas, memory]

- name: 碧玉散
  en: Jasper Powder
  origin: 伤寒直格
  herbs: {滑石: 18, 甘草: 3, 青黛: 3}
  notes: {滑石: 包煎, 青黛: 包煎}
  actions: 清解暑热
  treats: [暑湿]
  signs: [发热, 口渴, 小便不利, 目赤, 咽痛]
  source: [szjg, memory]

- name: 鸡苏散
  en: Peppermint Powder
  origin: 伤寒直格
  herbs: {滑石: 18, 甘草: 3, 薄荷: 6}
  notes: {滑石: 包煎}
  actions: 疏风解暑
  treats: [暑湿]
  signs: [发热, 恶风, 头痛, 口渴, 小便不利]
  source: [memory]

- name: 桂苓甘露散
  en: Cinnamon and Poria Sweet Dew Powder
  synonyms: [桂苓甘露饮]
  origin: 黄帝素问宣明论方
  herbs: {滑石: 20, 石膏: 15, 寒水石: 12, 茯苓: 10, 猪苓: 6, 泽泻: 10, 白术: 6, 肉桂: 3, 炙甘草: 6}
  actions: 清暑解热，化气利湿
  treats: [暑湿]
  signs: [发热, 头痛, 口渴, 小便不利, 呕吐, 泄泻]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]

- name: 清暑益气汤
  en: Summer-Heat-Clearing Qi-Boosting Decoction
  synonyms: [王氏清暑益气汤]
  origin: 温热经纬
  herbs: {西瓜皮: 30, 西洋参: 5, 荷梗: 15, 石斛: 12, 麦冬: 9, 黄连: 3, 知母: 6, 竹叶: 6, 粳米: 15, 甘草: 3}
  actions: 清暑益气，养阴生津
  treats: [暑伤津气]
  signs: [发热, 多汗, 口渴, 心烦, 小便短赤, 乏力, 气短, 脉虚数]
  modifications:
    - {when: [高热], add: {石膏: 30}, why: 清气泄热, why_en: to clear heat from the qi level}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, formula-textbook, memory]

- name: 李氏清暑益气汤
  en: Li's Summer-Heat-Clearing Qi-Boosting Decoction
  synonyms: [东垣清暑益气汤]
  origin: 内外伤辨惑论
  herbs: {黄芪: 12, 人参: 5, 苍术: 6, 白术: 6, 升麻: 6, 葛根: 10, 泽泻: 6, 六神曲: 6, 陈皮: 5, 青皮: 3, 黄柏: 5, 当归: 6, 麦冬: 6, 五味子: 3, 炙甘草: 3}
  actions: 清暑益气，除湿健脾
  treats: [暑湿]
  signs: [发热, 头痛, 口渴, 自汗, 乏力, 食少, 身重, 便溏, 苔腻, 脉虚]
  modifications:
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [memory]

- name: 清暑汤
  en: Summer-Heat-Clearing Decoction
  origin: 外科证治全生集
  herbs: {金银花: 12, 连翘: 12, 天花粉: 10, 赤芍: 9, 滑石: 15, 车前子: 9, 泽泻: 9, 甘草: 5}
  actions: 清暑利湿解毒
  treats: [暑热浸淫]
  signs: [疖肿, 痱子, 发热, 口渴, 小便短赤, 苔黄腻, 脉滑数]
  modifications:
    - {when: [局部红肿], add: {蒲公英: 15, 紫花地丁: 15}, why: 解毒消肿, why_en: to resolve toxin and reduce swelling}
    - {when: [口黏, 苔腻], add: {广藿香: 10, 佩兰: 10}, why: 芳香化湿, why_en: to transform damp with aromatics}
  source: [szjg, memory]
