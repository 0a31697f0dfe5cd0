# Syndromes of the six channels. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 太阳中风
  en: Taiyang wind strike
  synonyms: [风寒表虚, 太阳表虚, 风袭表疏]
  clause: "8.1.1.1"
  chief: [恶风, 发热, 汗出, 头痛]
  accompanying: [鼻塞, 干呕, 项强, 身痛]
  tongue: [苔薄白]
  pulse: [脉浮缓]
  principle: 解肌祛风，调和营卫
  principle_en: Release the muscles and dispel wind; harmonise the nutritive and defensive qi
  formulas: [桂枝汤]
  source: [gbt-syndromes, memory]

- name: 太阳伤寒
  en: Taiyang cold damage
  synonyms: [太阳表实]
  clause: "8.1.1.2"
  chief: [恶寒, 发热, 无汗, 身痛, 骨节疼痛]
  accompanying: [头痛, 项强, 气喘, 腰痛]
  tongue: [苔薄白]
  pulse: [脉浮紧]
  principle: 发汗解表，宣肺平喘
  principle_en: Promote sweating and release the exterior; diffuse the lung and calm panting
  formulas: [麻黄汤]
  source: [gbt-syndromes, memory]

- name: 阳明经
  en: Yangming channel heat
  synonyms: [阳明经热, 阳明热盛, 阳明热炽]
  clause: "8.2.1"
  chief: [高热, 大汗, 渴喜冷饮, 面红]
  accompanying: [恶热, 心烦, 气粗]
  tongue: [舌红, 苔黄燥]
  pulse: [脉洪大]
  principle: 清热生津
  principle_en: Clear heat and generate fluids
  formulas: [白虎汤, 白虎加人参汤]
  source: [gbt-syndromes, memory]

- name: 阳明腑实
  en: Yangming bowel excess
  synonyms: [热结肠腑, 肠热腑实, 热炽腑实, 大肠热结, 阳明热结, 热结阳明, 肠道实热, 阳明燥结, 阳明腑, 阳明实, 腑实热结, 肠道热结, 大肠实热]
  clause: "8.2.2"
  chief: [便秘, 腹胀, 腹痛, 拒按, 日晡潮热]
  accompanying: [谵语, 手足汗出, 烦躁, 口渴, 高热, 神昏, 大便干, 小便短赤]
  tongue: [舌红, 苔黄燥]
  pulse: [脉沉实, 脉数]
  principle: 通腑泻热
  principle_en: Purge the bowels and drain heat
  formulas: [大承气汤, 小承气汤, 调胃承气汤]
  source: [gbt-syndromes, memory]

- name: 邪入少阳
  en: Pathogen lodged in the shaoyang
  synonyms: [邪郁少阳, 邪在少阳, 少阳, 少阳病, 半表半里, 邪犯少阳, 少阳枢机不利, 热郁少阳, 热伏少阳, 热在少阳]
  clause: "8.3.1"
  chief: [寒热往来, 胸胁苦满, 口苦, 咽干, 目眩]
  accompanying: [心烦, 恶心, 食少, 呕吐]
  tongue: [苔薄白, 苔薄黄]
  pulse: [脉弦]
  principle: 和解少阳
  principle_en: Harmonise the shaoyang
  formulas: [小柴胡汤]
  source: [gbt-syndromes, memory]

- name: 太阳蓄水
  en: Taiyang amassment of water
  synonyms: [膀胱蓄水, 膀胱停水, 蓄水]
  clause: "8.1.2.1"
  chief: [小便不利, 口渴, 水入即吐]
  accompanying: [发热, 恶寒, 小腹胀满, 头痛]
  tongue: [苔白]
  pulse: [脉浮]
  principle: 通阳利水解表
  principle_en: Unblock yang, promote urination and release the exterior
  formulas: [五苓散]
  source: [gbt-syndromes, memory]

- name: 太阳蓄血
  en: Taiyang amassment of blood
  synonyms: [下焦蓄血, 膀胱蓄血, 蓄血, 膀胱血瘀]
  clause: "8.1.2.2"
  chief: [少腹硬满, 狂躁, 小便自利]
  accompanying: [健忘, 黑便, 夜间发热]
  tongue: [舌紫暗]
  pulse: [脉沉涩]
  principle: 泻热祛瘀
  principle_en: Drain heat and dispel stasis
  formulas: [桃核承气汤, 抵当汤]
  source: [gbt-syndromes, memory]

- name: 热实结胸
  en: Excess-heat binding in the chest
  synonyms: [太阳结胸, 大结胸, 水热结胸]
  clause: "4.7.3.3.2.3"
  chief: [心下痞硬, 腹痛剧烈, 拒按]
  accompanying: [便秘, 日晡潮热, 烦躁, 气短]
  tongue: [舌红, 苔黄]
  pulse: [脉沉紧]
  principle: 泻热逐水
  principle_en: Drain heat and expel water
  formulas: [大陷胸汤]
  source: [gbt-syndromes, memory]

- name: 太阳痞
  en: Taiyang stuffiness
  synonyms: [热痞, 太阳热痞]
  clause: "8.1.4"
  chief: [脘痞, 按之濡软, 心烦]
  accompanying: [口渴, 小便黄, 便秘, 恶心]
  tongue: [舌红, 苔黄]
  pulse: [脉浮数]
  principle: 泻热消痞
  principle_en: Drain heat and relieve fullness
  formulas: [泻心汤]
  source: [gbt-syndromes, memory]

- name: 太阳少阳合病
  en: Taiyang and shaoyang disease together
  synonyms: [太阳少阳并病, 太少合病]
  chief: [发热, 微恶寒, 肢体酸痛, 胸胁苦满]
  accompanying: [恶心, 口苦, 汗出, 头痛]
  tongue: [苔薄白]
  pulse: [脉浮弦]
  principle: 和解少阳，解肌
  principle_en: Harmonise the shaoyang; release the muscles
  formulas: [柴胡桂枝汤]
  source: [memory]

- name: 少阳阳明合病
  en: Shaoyang and yangming disease together
  synonyms: [少阳阳明并病, 少阳腑实]
  chief: [寒热往来, 胸胁苦满, 呕吐, 便秘]
  accompanying: [心下痞硬, 心烦, 腹痛, 口苦]
  tongue: [舌红, 苔黄]
  pulse: [脉弦数有力]
  principle: 和解少阳，通腑泻热
  principle_en: Harmonise the shaoyang; purge the bowels and drain heat
  formulas: [大柴胡汤]
  source: [memory]

- name: 胆热脾寒
  en: Gallbladder heat with spleen cold
  synonyms: [少阳太阴合病]
  chief: [口苦, 胸胁苦满, 口渴, 便溏]
  accompanying: [寒热往来, 头汗, 心烦, 小便不利, 腹胀]
  tongue: [舌淡红, 苔白]
  pulse: [脉弦缓]
  principle: 和解少阳，温中化饮
  principle_en: Harmonise the shaoyang; warm the middle and transform retained fluid
  formulas: [柴胡桂枝干姜汤]
  source: [memory]

- name: 太阴寒湿
  en: Cold-damp in taiyin
  synonyms: [太阴病, 太阴虚寒, 太阴, 太阴腹痛]
  clause: "8.4.2"
  chief: [腹胀, 呕吐, 腹泻, 口不渴]
  accompanying: [腹部隐痛, 食少, 喜温, 肢冷, 恶心, 肢体困重]
  tongue: [舌淡, 苔白]
  pulse: [脉沉缓]
  principle: 温中散寒燥湿
  principle_en: Warm the middle, disperse cold and dry damp
  formulas: [理中丸, 四逆汤]
  source: [gbt-syndromes, memory]

- name: 少阴寒化
  en: Shaoyin cold transformation
  synonyms: [少阴虚寒, 少阴阳虚]
  clause: "8.5.1"
  chief: [但欲寐, 四肢厥冷, 下利清谷, 畏寒]
  accompanying: [小便清长, 呕吐, 蜷卧, 面色苍白, 精神萎靡]
  tongue: [舌淡, 苔白]
  pulse: [脉微细]
  principle: 回阳救逆
  principle_en: Restore yang and stem collapse
  formulas: [四逆汤]
  source: [gbt-syndromes, memory]

- name: 少阴热化
  en: Shaoyin heat transformation
  synonyms: [少阴阴虚]
  clause: "8.5.2"
  chief: [心烦, 失眠, 咽干]
  accompanying: [咽痛, 口干, 小便黄, 发热]
  tongue: [舌尖红, 少苔]
  pulse: [脉细数]
  principle: 滋阴清热
  principle_en: Enrich yin and clear heat
  formulas: [黄连阿胶汤]
  source: [gbt-syndromes, memory]

- name: 太阳少阴两感
  en: Taiyang and shaoyin contracted together
  synonyms: [太少两感]
  clause: "8.7.1"
  chief: [恶寒, 发热, 但欲寐, 无汗]
  accompanying: [头痛, 肢冷, 身痛]
  tongue: [舌淡, 苔白]
  pulse: [脉沉]
  principle: 温经解表
  principle_en: Warm the channels and release the exterior
  formulas: [麻黄细辛附子汤]
  source: [gbt-syndromes, memory]

- name: 邪犯厥阴
  en: Pathogen invading jueyin channel
  synonyms: [厥阴病, 厥阴寒热错杂]
  clause: "8.6.1"
  chief: [口渴, 气上冲胸, 胃脘灼痛, 饥不欲食, 四肢厥冷]
  accompanying: [久泻, 呕吐, 心烦]
  tongue: [苔黄白相兼]
  pulse: [脉弦]
  principle: 清上温下
  principle_en: Clear heat above and warm cold below
  formulas: [乌梅丸]
  source: [memory]
