# Syndromes of the four levels. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 热入营分
  en: Heat entering the nutrient phase
  synonyms: [营分, 营分热盛, 热灼营阴, 热伤营阴, 邪在营分, 营热炽盛, 热炽营分, 心营热盛, 邪入营分]
  clause: "4.7.3.4.1"
  chief: [身热夜甚, 心烦, 失眠, 斑疹隐隐]
  accompanying: [谵语, 渴不多饮]
  tongue: [舌红绛, 少苔]
  pulse: [脉细数]
  principle: 清营透热
  principle_en: Clear the nutritive level and vent heat
  formulas: [清营汤]
  source: [memory]

- name: 热入血分
  en: Heat entering the blood phase
  synonyms: [血分, 邪在血分, 血分热盛, 热炽血分, 热在血分, 邪入血分]
  clause: "4.7.3.4.3"
  chief: [身热夜甚, 斑疹紫黑, 躁扰不宁, 衄血]
  accompanying: [吐血, 便血, 尿血, 神昏, 谵语]
  tongue: [舌深绛]
  pulse: [脉数]
  principle: 清热解毒，凉血散瘀
  principle_en: Clear heat and resolve toxin; cool the blood and disperse stasis
  formulas: [犀角地黄汤]
  source: [memory]

- name: 热陷心包
  en: Heat sinking into the pericardium
  synonyms: [热入心包, 邪陷心包, 热闭心包, 热闭心神, 逆传心包, 邪入心包]
  clause: "4.7.3.1.9.1"
  chief: [高热, 神昏, 谵语, 肢冷]
  accompanying: [言语謇涩, 烦躁, 气粗]
  tongue: [舌红绛, 苔黄]
  pulse: [脉细数]
  principle: 清心开窍
  principle_en: Clear the heart and open the orifices
  formulas: [清宫汤, 安宫牛黄丸]
  source: [memory]
