# Syndromes of the six channels. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 太阳中风
  en: Taiyang wind stroke
  synonyms: [风寒表虚, 太阳表虚, 风袭表疏, 表虚]
  clause: "8.1.1.1"
  chief: [恶风, 发热, 汗出, 头痛]
  accompanying: [鼻塞, 干呕, 项强]
  tongue: [苔薄白]
  pulse: [脉浮缓]
  principle: 解肌祛风，调和营卫
  principle_en: Release the muscles and dispel wind; harmonise the nutritive and defensive qi
  formulas: [桂枝汤]
  source: [memory]

- name: 太阳伤寒
  en: Taiyang cold damage
  synonyms: [太阳表实, 表实, 太阳寒]
  clause: "8.1.1.2"
  chief: [恶寒, 发热, 无汗, 身痛, 骨节疼痛]
  accompanying: [头痛, 项强, 气喘, 腰痛]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 发汗解表，宣肺平喘
  principle_en: Promote sweating and release the exterior; diffuse the lung and calm panting
  formulas: [麻黄汤]
  source: [memory]

- name: 阳明经
  en: Yangming meridian
  synonyms: [阳明经热, 阳明热盛, 阳明热炽]
  clause: "8.2.1"
  chief: [高热, 大汗, 渴喜冷饮, 面红]
  accompanying: [恶热, 心烦, 气粗]
  tongue: [舌红, 苔黄燥]
  pulse: [脉洪大]
  principle: 清热生津
  principle_en: Clear heat and generate fluids
  formulas: [白虎汤, 白虎加人参汤]
  source: [memory]

- name: 阳明腑实
  en: Yangming fu-organ excess
  synonyms: [热结肠腑, 肠热腑实, 热炽腑实, 大肠热结, 阳明热结, 热结阳明, 肠道实热, 阳明燥结, 阳明腑, 阳明实, 腑实热结, 肠道热结, 大肠实热]
  clause: "8.2.2"
  chief: [便秘, 腹胀, 腹痛, 拒按, 日晡潮热]
  accompanying: [谵语, 手足汗出, 烦躁, 口渴, 高热]
  tongue: [舌红, 苔黄燥]
  pulse: [脉沉实]
  principle: 通腑泻热
  principle_en: Purge the bowels and drain heat
  formulas: [大承气汤, 小承气汤, 调胃承气汤]
  source: [memory]

- name: 邪郁少阳
  en: Pathogenic factors stagnating in shaoyang meridian
  synonyms: [邪入少阳, 邪在少阳, 少阳, 少阳病, 半表半里, 邪犯少阳, 少阳枢机不利, 热郁少阳, 热伏少阳, 热在少阳]
  clause: "8.3.3"
  chief: [寒热往来, 胸胁苦满, 口苦, 咽干, 目眩]
  accompanying: [心烦, 恶心, 食少]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 和解少阳
  principle_en: Harmonise the shaoyang
  formulas: [小柴胡汤]
  source: [memory]
