# The tongue and its coating, one quality an entry. reading/examination.yaml takes compound descriptions apart.
- name: 舌淡红
  en: pale red tongue
  kind: tongue
  excludes: [舌红, 舌淡, 舌紫]
  normal: true
  source: [memory]
- name: 舌象正常
  en: normal tongue
  kind: tongue
  normal: true
  source: [memory]
- name: 舌淡
  en: pale tongue
  kind: tongue
  excludes: [舌红]
  source: [memory]
- name: 舌枯白
  en: withered white tongue
  kind: tongue
  broader: [舌淡]
  source: [memory]
- name: 舌红
  en: red tongue
  kind: tongue
  source: [memory]
- name: 舌尖红
  synonyms_en: [red tip]
  en: red tongue tip
  kind: tongue
  broader: [舌红]
  source: [memory]
- name: 舌边红
  synonyms_en: [red sides]
  en: red tongue edges
  kind: tongue
  broader: [舌红]
  source: [memory]
- name: 舌绛
  en: crimson tongue
  kind: tongue
  broader: [舌红]
  source: [memory]
- name: 舌暗
  en: dusky tongue
  kind: tongue
  source: [memory]
- name: 舌暗红
  en: dark red tongue
  kind: tongue
  broader: [舌暗, 舌红]
  source: [memory]
- name: 舌紫
  en: purple tongue
  kind: tongue
  broader: [舌暗]
  source: [memory]
- name: 舌紫暗
  en: dark purple tongue
  kind: tongue
  broader: [舌紫]
  source: [memory]
- name: 舌青紫
  en: bluish purple tongue
  kind: tongue
  broader: [舌紫]
  source: [memory]
- name: 舌有瘀斑
  en: stasis spots on the tongue
  kind: tongue
  source: [memory]
- name: 舌下络脉迂曲
  en: distended sublingual veins
  kind: tongue
  synonyms: [舌下瘀筋, 舌下青筋, 舌脉迂曲, 舌脉粗张]
  synonyms_en: [distended sublingual veins, engorged sublingual veins]
  source: [memory]
- name: 舌胖
  en: enlarged tongue
  kind: tongue
  excludes: [舌瘦]
  source: [memory]
- name: 舌肿胀
  en: swollen tongue
  kind: tongue
  broader: [舌胖]
  source: [memory]
- name: 舌瘦
  en: thin tongue
  kind: tongue
  source: [memory]
- name: 舌有齿痕
  en: tooth-marked tongue
  kind: tongue
  synonyms: [齿痕, 齿印]
  source: [memory]
- name: 舌嫩
  en: tender-looking tongue
  kind: tongue
  excludes: [舌老]
  source: [memory]
- name: 舌老
  en: tough-looking tongue
  kind: tongue
  source: [memory]
- name: 舌有裂纹
  synonyms_en: [heart crack, midline crack]
  en: cracked tongue
  kind: tongue
  source: [memory]
- name: 舌有芒刺
  en: prickly tongue
  kind: tongue
  source: [memory]
- name: 草莓舌
  en: strawberry tongue
  kind: tongue
  synonyms: [杨梅舌]
  broader: [舌红, 舌有芒刺]
  source: [memory]
- name: 舌干
  en: dry tongue
  kind: tongue
  excludes: [舌润]
  source: [memory]
- name: 舌润
  en: moist tongue
  kind: tongue
  normal: true
  source: [memory]
- name: 舌痿软
  en: flaccid tongue
  kind: tongue
  source: [memory]
- name: 舌颤
  en: trembling tongue
  kind: tongue
  source: [memory]
- name: 舌歪
  en: deviated tongue
  kind: tongue
  source: [memory]
- name: 舌短缩
  en: shortened tongue
  kind: tongue
  source: [memory]
- name: 苔薄
  en: thin coating
  kind: coating
  excludes: [苔厚]
  normal: true
  source: [memory]
- name: 苔厚
  en: thick coating
  kind: coating
  source: [memory]
- name: 苔白
  en: white coating
  kind: coating
  source: [memory]
- name: 苔黄
  en: yellow coating
  kind: coating
  source: [memory]
- name: 苔微黄
  en: pale yellow coating
  kind: coating
  broader: [苔黄]
  source: [memory]
- name: 苔焦黄
  en: scorched yellow coating
  kind: coating
  broader: [苔黄, 苔燥]
  source: [memory]
- name: 苔灰
  en: grey coating
  kind: coating
  source: [memory]
- name: 苔黑
  en: black coating
  kind: coating
  source: [memory]
- name: 苔腻
  en: greasy coating
  kind: coating
  source: [memory]
- name: 苔浊
  en: turbid coating
  kind: coating
  broader: [苔腻]
  source: [memory]
- name: 苔腐
  en: curd-like coating
  kind: coating
  source: [memory]
- name: 苔如积粉
  en: powder-like coating
  kind: coating
  broader: [苔白, 苔厚]
  source: [memory]
- name: 苔润
  en: moist coating
  kind: coating
  excludes: [苔燥]
  normal: true
  source: [memory]
- name: 苔滑
  en: slippery coating
  kind: coating
  excludes: [苔燥]
  source: [memory]
- name: 苔燥
  en: dry coating
  kind: coating
  broader: [舌干]
  source: [memory]
- name: 苔少
  en: scanty coating
  kind: coating
  synonyms: [少苔, 舌苔不多]
  excludes: [苔厚]
  source: [memory]
- name: 苔剥
  en: peeled coating
  kind: coating
  synonyms: [地图舌]
  broader: [苔少]
  source: [memory]
- name: 无苔
  en: no coating
  kind: coating
  synonyms: [镜面舌, 光苔, 无舌苔, 苔无]
  synonyms_en: [no coat, no tongue coating, without coating, mirror tongue]
  broader: [苔少]
  source: [memory]
