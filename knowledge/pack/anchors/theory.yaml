# The theory anchor: rules of method about a single sign.
# `cannot_exclude`: a candidate with one of these elements never falls on this sign alone.
# `cannot_establish`: such a candidate never stands on this sign alone.
- name: 苔厚一项不足以排除虚证
  en: A thick coating alone cannot exclude deficiency
  signs: [苔厚, 苔腻]
  cannot_exclude: [虚, 气虚, 血虚, 阴虚, 阳虚, 精亏, 虚热]
  source: [falsification-protocol]
- name: 苔不腻一项不足以排除痰湿
  en: The absence of a greasy coating alone cannot exclude phlegm or dampness
  signs: [苔薄, 苔腻]
  cannot_exclude: [痰, 湿]
  source: [falsification-protocol]
- name: 舌淡红一项不足以排除火热
  en: A pale-red tongue alone cannot exclude fire or heat
  signs: [舌淡红]
  cannot_exclude: [热, 虚热, 血热]
  source: [falsification-protocol]
- name: 舌色紫暗一项不足以诊断血瘀
  en: A purplish tongue alone does not establish blood stasis
  signs: [舌紫, 舌暗]
  cannot_establish: [血瘀]
  source: [falsification-protocol]
- name: 脉数一项不足以排除虚寒
  en: A rapid pulse alone cannot exclude deficiency or cold
  signs: [脉数]
  cannot_exclude: [气虚, 血虚, 阳虚, 寒]
  source: [memory]
- name: 脉迟一项不足以排除里热结实
  en: A slow pulse alone cannot exclude bound interior heat
  signs: [脉迟]
  cannot_exclude: [腑实, 湿]
  source: [memory]
- name: 便溏一项不足以排除腑实（热结旁流）
  en: Loose stool alone cannot exclude bowel excess, as fluid may pass around it
  signs: [便溏]
  cannot_exclude: [腑实]
  source: [memory]
- name: 脉弦一项不足以诊断肝病
  en: A wiry pulse alone does not establish a liver syndrome
  signs: [脉弦]
  cannot_establish: [肝, 气滞, 阳亢]
  source: [memory]
- name: 脉滑一项不足以诊断痰湿
  en: A slippery pulse alone does not establish phlegm or dampness
  signs: [脉滑]
  cannot_establish: [痰, 湿]
  source: [memory]
