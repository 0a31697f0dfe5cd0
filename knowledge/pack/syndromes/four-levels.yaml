# Syndromes of the four levels. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 热入营分
  en: Heat entering the nutritive level
  synonyms: [营分, 营分热盛, 热灼营阴, 热伤营阴, 邪在营分, 营热炽盛, 热炽营分, 心营热盛, 邪入营分]
  clause: "4.7.3.4.1"
  chief: [身热夜甚, 心烦, 失眠, 斑疹隐隐]
  accompanying: [谵语, 渴不多饮]
  tongue: [舌红绛, 少苔]
  pulse: [脉细数]
  principle: 清营透热
  principle_en: Clear the nutritive level and vent heat
  formulas: [清营汤]
  source: [gbt-syndromes, memory]

- name: 热入血分
  en: Heat entering the blood level
  synonyms: [血分, 邪在血分, 血分热盛, 热炽血分, 热在血分, 邪入血分]
  clause: "4.7.3.4.3"
  chief: [身热夜甚, 斑疹紫黑, 躁扰不宁, 衄血]
  accompanying: [吐血, 便血, 尿血, 神昏, 谵语, 心烦]
  tongue: [舌深绛]
  pulse: [脉数]
  principle: 清热解毒，凉血散瘀
  principle_en: Clear heat and resolve toxin; cool the blood and disperse stasis
  formulas: [犀角地黄汤]
  source: [gbt-syndromes, memory]

- name: 热陷心包
  en: Heat sinking into the pericardium
  synonyms: [热入心包, 邪陷心包, 热闭心包, 热闭心神, 逆传心包, 邪入心包]
  clause: "4.7.3.1.9.1"
  chief: [高热, 神昏, 谵语, 肢冷]
  accompanying: [言语謇涩, 烦躁, 气粗, 面红, 抽搐]
  tongue: [舌红绛, 苔黄, 舌短缩]
  pulse: [脉细数]
  principle: 清心开窍
  principle_en: Clear the heart and open the orifices
  formulas: [清宫汤, 安宫牛黄丸]
  source: [gbt-syndromes, memory]

- name: 卫分
  en: Defence level
  synonyms: [邪在肺卫, 邪袭卫表, 邪犯肺卫, 邪郁肺卫, 邪伤肺卫, 邪侵肺卫, 热在肺卫, 温邪袭卫, 热入肺卫, 邪入肺卫, 邪袭肺卫, 邪郁卫表, 邪在卫分]
  clause: "10.1.1"
  chief: [发热, 微恶寒, 口微渴, 咳嗽]
  accompanying: [咽痛, 头痛, 少汗, 流涕]
  tongue: [舌边尖红, 苔薄白]
  pulse: [脉浮数]
  principle: 辛凉解表，宣肺泄热
  principle_en: Release the exterior with cool, acrid herbs; diffuse the lung and discharge heat
  formulas: [银翘散, 桑菊饮]
  source: [gbt-syndromes, memory]

- name: 卫气同病
  en: Defence and qi levels together
  synonyms: [邪在卫气]
  clause: "10.1.2"
  chief: [高热, 微恶寒, 口渴, 心烦]
  accompanying: [头痛, 咽痛, 恶心, 项强]
  tongue: [舌红, 苔薄黄]
  pulse: [脉浮数]
  principle: 辛凉解表，清气泄热
  principle_en: Release the exterior with cool, acrid herbs; clear the qi level and discharge heat
  formulas: [银翘散, 白虎汤]
  source: [gbt-syndromes, memory]

- name: 卫营同病
  en: Defence and nutritive levels together
  clause: "10.1.3"
  chief: [发热, 微恶寒, 斑疹隐隐, 心烦]
  accompanying: [咳嗽, 咽痛, 身热夜甚]
  tongue: [舌红绛]
  pulse: [脉浮数]
  principle: 辛凉解表，清营透热
  principle_en: Release the exterior with cool, acrid herbs; clear the nutritive level and vent heat
  formulas: [银翘散, 清营汤]
  source: [gbt-syndromes, memory]

- name: 热炽气分
  en: Intense heat in the qi level
  synonyms: [气分, 热在气分, 邪在气分, 气分热盛, 气分实热, 热入气分, 邪入气分]
  clause: "4.7.3.3.1"
  chief: [高热, 恶热, 口渴, 汗出]
  accompanying: [心烦, 面红, 小便短赤, 气粗]
  tongue: [舌红, 苔黄]
  pulse: [脉洪数]
  principle: 清气泄热
  principle_en: Clear the qi level and discharge heat
  formulas: [白虎汤]
  source: [gbt-syndromes, memory]

- name: 热扰胸膈
  en: Heat harassing the chest and diaphragm
  synonyms: [热郁胸膈, 邪扰胸膈]
  clause: "4.7.3.3.2"
  chief: [心中懊憹, 失眠, 发热]
  accompanying: [胸闷, 坐卧不安, 恶心, 心烦, 口渴]
  tongue: [苔薄黄, 舌红]
  pulse: [脉数]
  principle: 清热除烦
  principle_en: Clear heat and relieve irritability
  formulas: [栀子豉汤]
  source: [gbt-syndromes, memory]

- name: 热灼胸膈
  en: Heat scorching chest and diaphragm
  clause: "4.7.3.3.2.2"
  chief: [胸膈灼热, 烦躁, 发热, 便秘]
  accompanying: [唇干, 咽干, 口渴, 口舌生疮, 小便短赤]
  tongue: [舌红, 苔黄]
  pulse: [脉滑数]
  principle: 清热泻火通便
  principle_en: Clear heat, drain fire and free the bowels
  formulas: [凉膈散]
  source: [gbt-syndromes, memory]

- name: 气分湿热
  en: Damp-heat in the qi level
  synonyms: [湿阻气分, 湿遏热伏]
  clause: "10.2.2"
  chief: [身热不扬, 胸闷, 脘痞, 汗出热不解]
  accompanying: [渴不多饮, 恶心, 肢体困重, 小便短赤, 身目发黄]
  tongue: [舌红, 苔黄腻]
  pulse: [脉濡数]
  principle: 清热化湿
  principle_en: Clear heat and transform damp
  formulas: [甘露消毒丹, 黄芩滑石汤]
  source: [gbt-syndromes, memory]

- name: 邪伏膜原
  en: Pathogen lurking in the membrane source
  synonyms: [邪阻膜原, 湿阻膜原]
  clause: "4.1.2.2"
  chief: [寒热往来, 寒战, 胸闷, 恶心]
  accompanying: [头痛, 身痛, 脘痞, 肢体困重, 胁胀]
  tongue: [舌红, 苔白如积粉]
  pulse: [脉弦数]
  principle: 开达膜原，化浊
  principle_en: Open the membrane source; transform turbidity
  formulas: [达原饮]
  source: [gbt-syndromes, memory]

- name: 气营两燔
  en: Blazing fire in the qi level and nutritive level
  synonyms: [邪炽气营, 邪在气营, 毒燔气营, 邪入气营, 毒炽气营, 毒入气营, 毒在气营]
  clause: "10.2.3"
  chief: [高热, 口渴, 烦躁, 斑疹隐隐]
  accompanying: [谵语, 头痛, 抽搐, 咽喉肿痛, 神昏]
  tongue: [舌红绛, 苔黄燥]
  pulse: [脉洪数]
  principle: 清气凉营解毒
  principle_en: Clear the qi level, cool the nutritive level and resolve toxin
  formulas: [清瘟败毒饮, 凉营清气汤]
  source: [gbt-syndromes, memory]

- name: 气血两燔
  en: Exuberant fire in the qi level and blood level
  synonyms: [毒燔气血]
  clause: "10.2.4"
  chief: [高热, 口渴, 斑疹紫黑, 衄血]
  accompanying: [躁扰不宁, 吐血, 神昏, 头痛剧烈, 谵语, 便血, 尿血]
  tongue: [舌深绛, 苔黄燥]
  pulse: [脉数]
  principle: 清气凉血解毒
  principle_en: Clear the qi level, cool the blood and resolve toxin
  formulas: [清瘟败毒饮]
  source: [gbt-syndromes, memory]

- name: 热入营血
  en: Heat entering the nutritive and blood levels
  synonyms: [热在营血, 邪在营血, 营血热盛, 毒入营血, 火毒入营, 热毒入营, 火毒入营血, 热毒陷营, 热灼营血, 邪入营血, 营血同病, 毒入血分, 疫毒入营, 热毒入营血]
  clause: "4.7.3.4.2"
  chief: [身热夜甚, 烦躁, 斑疹, 谵语]
  accompanying: [衄血, 渴不多饮, 失眠, 神昏, 咽干, 高热]
  tongue: [舌绛, 少苔]
  pulse: [脉细数]
  principle: 清营凉血解毒
  principle_en: Clear the nutritive level, cool the blood and resolve toxin
  formulas: [清营汤, 犀角地黄汤]
  source: [gbt-syndromes, memory]

- name: 邪留阴分
  en: Pathogen lingering in the yin
  synonyms: [热留阴分, 邪伏阴分, 阴虚余热, 阴虚邪恋, 热伏阴分]
  clause: "4.1.1.3.2.1"
  chief: [夜热早凉, 热退无汗, 消瘦]
  accompanying: [口干, 低热, 手足心热]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 养阴透热
  principle_en: Nourish yin and vent heat
  formulas: [青蒿鳖甲汤]
  source: [gbt-syndromes, memory]
