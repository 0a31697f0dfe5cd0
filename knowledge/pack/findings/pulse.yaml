# The pulse, one quality an entry. reading/examination.yaml takes compound descriptions apart.
- name: 脉平
  en: normal pulse
  kind: pulse
  normal: true
  source: [memory]
- name: 脉浮
  en: floating pulse
  kind: pulse
  excludes: [脉沉]
  source: [memory]
- name: 脉沉
  en: deep pulse
  kind: pulse
  source: [memory]
- name: 脉伏
  en: hidden pulse
  kind: pulse
  broader: [脉沉]
  source: [memory]
- name: 脉牢
  en: firm pulse
  kind: pulse
  broader: [脉沉, 脉实]
  source: [memory]
- name: 脉迟
  en: slow pulse
  kind: pulse
  excludes: [脉数]
  source: [memory]
- name: 脉缓
  en: moderate pulse
  kind: pulse
  excludes: [脉数]
  source: [memory]
- name: 脉数
  en: rapid pulse
  kind: pulse
  source: [memory]
- name: 脉疾
  en: racing pulse
  kind: pulse
  broader: [脉数]
  source: [memory]
- name: 脉虚
  en: deficient pulse
  kind: pulse
  broader: [脉无力]
  source: [memory]
- name: 脉实
  en: excess pulse
  kind: pulse
  broader: [脉有力]
  source: [memory]
- name: 脉无力
  en: forceless pulse
  kind: pulse
  excludes: [脉有力]
  source: [memory]
- name: 脉有力
  en: forceful pulse
  kind: pulse
  source: [memory]
- name: 脉弱
  en: weak pulse
  kind: pulse
  broader: [脉无力]
  source: [memory]
- name: 尺脉弱
  en: weak chi pulse
  kind: pulse
  broader: [脉弱]
  source: [memory]
- name: 脉微
  en: faint pulse
  kind: pulse
  broader: [脉弱]
  source: [memory]
- name: 脉微欲绝
  en: barely palpable pulse
  kind: pulse
  broader: [脉微]
  source: [memory]
- name: 脉细
  en: thin pulse
  kind: pulse
  excludes: [脉洪]
  source: [memory]
- name: 脉大
  en: large pulse
  kind: pulse
  source: [memory]
- name: 脉洪
  en: surging pulse
  kind: pulse
  broader: [脉大]
  source: [memory]
- name: 脉弦
  en: wiry pulse
  kind: pulse
  source: [memory]
- name: 脉紧
  en: tight pulse
  kind: pulse
  source: [memory]
- name: 脉滑
  en: slippery pulse
  kind: pulse
  excludes: [脉涩]
  source: [memory]
- name: 脉涩
  en: choppy pulse
  kind: pulse
  source: [memory]
- name: 脉濡
  en: soggy pulse
  kind: pulse
  source: [memory]
- name: 脉芤
  en: hollow pulse
  kind: pulse
  broader: [脉虚]
  source: [memory]
- name: 脉革
  en: drumskin pulse
  kind: pulse
  broader: [脉虚]
  source: [memory]
- name: 脉散
  en: scattered pulse
  kind: pulse
  broader: [脉无力]
  source: [memory]
- name: 脉长
  en: long pulse
  kind: pulse
  excludes: [脉短]
  source: [memory]
- name: 脉短
  en: short pulse
  kind: pulse
  source: [memory]
- name: 脉动
  en: stirred pulse
  kind: pulse
  source: [memory]
- name: 脉结代
  en: irregular pulse
  kind: pulse
  source: [memory]
- name: 脉结
  en: knotted pulse
  kind: pulse
  broader: [脉结代]
  source: [memory]
- name: 脉代
  en: intermittent pulse
  kind: pulse
  broader: [脉结代]
  source: [memory]
- name: 脉促
  en: hurried pulse
  kind: pulse
  broader: [脉结代, 脉数]
  source: [memory]
