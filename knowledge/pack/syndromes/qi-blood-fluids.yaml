# Syndromes of qi, blood, fluids, yin and yang. Model-written.
# Names and clauses follow GB/T 16751.2; `gbt-syndromes` marks signs compared with the clause.
- name: 气虚
  en: Qi deficiency
  synonyms: [气虚不足, 正气亏虚, 元气不足, 元气亏虚]
  clause: "5.1.3"
  chief: [神疲, 乏力, 气短, 懒言, 劳则加重]
  accompanying: [自汗, 声低, 头晕, 面色少华]
  tongue: [舌淡, 苔薄白]
  pulse: [脉虚]
  principle: 补气
  principle_en: Tonify qi
  formulas: [四君子汤, 补中益气汤]
  source: [memory]

- name: 血虚
  en: Blood deficiency
  synonyms: [血虚失养, 血虚亏损, 营血亏虚, 营血虚, 营血不足, 血亏]
  clause: "5.2.3"
  chief: [面色淡白, 唇甲色淡, 头晕, 眼花]
  accompanying: [面色萎黄, 心悸, 多梦, 手足麻木, 月经量少]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细]
  principle: 补血
  principle_en: Tonify blood
  formulas: [四物汤, 当归补血汤]
  source: [memory]

- name: 阴虚
  en: Yin deficiency
  synonyms: [阴虚内热, 阴液亏虚, 阴津亏虚, 阴虚津亏, 虚热, 阴虚发热, 阴液不足, 阴虚液亏, 阴津不足]
  clause: "5.3.3"
  chief: [五心烦热, 潮热, 盗汗, 咽干]
  accompanying: [颧红, 消瘦, 口干, 大便干, 小便短黄]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴清热
  principle_en: Enrich yin and clear heat
  formulas: [六味地黄丸, 清骨散]
  source: [memory]

- name: 阳虚
  en: Yang deficiency
  synonyms: [阳气亏虚, 阳气不足, 阳虚内寒, 虚寒, 阳气虚衰, 里虚寒, 脏腑虚寒, 脏腑虚冷]
  clause: "5.4.2"
  chief: [畏寒, 肢冷, 神疲, 小便清长, 便溏]
  accompanying: [面色㿠白, 口淡, 喜热饮, 自汗, 嗜睡]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉迟无力]
  principle: 温补阳气
  principle_en: Warm and tonify yang
  formulas: [肾气丸, 附子理中丸]
  source: [memory]

- name: 气血两虚
  en: Deficiency of qi and blood
  synonyms: [气血亏虚, 气血不足, 气血虚弱, 气血两亏, 气血双亏, 气血俱虚, 气血两伤, 气虚血亏, 血气虚弱]
  clause: "5.1.4"
  chief: [神疲, 乏力, 气短, 面色淡白, 头晕, 心悸]
  accompanying: [面色萎黄, 唇甲色淡, 自汗, 失眠, 食少, 月经量少]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细弱]
  principle: 益气养血
  principle_en: Boost qi and nourish blood
  formulas: [八珍汤, 归脾汤, 十全大补汤]
  source: [memory]

- name: 气阴两虚
  en: Qi and yin deficiency
  synonyms: [气阴亏虚, 气阴两伤, 气阴不足, 气阴两亏, 气阴耗伤, 气虚阴亏, 阴伤气弱, 阴伤气耗]
  clause: "5.1.5"
  chief: [神疲, 乏力, 气短, 口干, 五心烦热]
  accompanying: [自汗, 盗汗, 咽干, 心悸, 消瘦]
  tongue: [舌红, 少苔]
  pulse: [脉细数无力]
  principle: 益气养阴
  principle_en: Boost qi and nourish yin
  formulas: [生脉散]
  source: [memory]

- name: 阴阳两虚
  en: Deficiency of yin and yang
  synonyms: [阴损及阳, 阳损及阴, 阴阳俱虚, 阴阳两亏, 阴损阳亏]
  clause: "5.3.4.1"
  chief: [畏寒, 肢冷, 五心烦热, 腰膝酸软]
  accompanying: [神疲, 头晕, 耳鸣, 自汗, 盗汗, 咽干, 心悸, 乏力, 消瘦, 阳痿]
  tongue: [舌淡, 舌少津]
  pulse: [脉沉细无力]
  principle: 滋阴温阳
  principle_en: Enrich yin and warm yang
  formulas: [肾气丸, 地黄饮子]
  source: [gbt-syndromes, memory]

- name: 阴虚火旺
  en: Yin deficiency with effulgent fire
  synonyms: [虚火上炎, 阴虚火炎, 阴虚火炽, 虚火, 虚火内炽, 阴虚火动, 阴虚火浮]
  clause: "5.3.3.5.9"
  chief: [潮热, 盗汗, 颧红, 心烦, 咽干]
  accompanying: [五心烦热, 失眠, 口舌生疮, 遗精, 耳鸣, 小便短黄, 烘热, 咽痛, 大便干, 急躁易怒, 口干]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火
  principle_en: Enrich yin and direct fire down
  formulas: [知柏地黄丸, 大补阴丸]
  source: [gbt-syndromes, memory]

- name: 阴虚阳亢
  en: Yin deficiency and yang hyperactivity
  synonyms: [肝肾阴虚阳亢, 肝阴虚阳亢, 肾虚肝亢, 肾虚肝旺, 阴虚肝旺, 水不涵木, 肝肾虚阳偏亢]
  clause: "5.3.4.2"
  chief: [头晕, 耳鸣, 腰膝酸软, 五心烦热, 急躁易怒]
  accompanying: [头痛, 面部烘热, 目涩, 失眠, 盗汗, 咽干, 潮热, 颧红]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴潜阳
  principle_en: Enrich yin and subdue yang
  formulas: [镇肝熄风汤, 杞菊地黄丸]
  source: [gbt-syndromes, memory]

- name: 气滞
  en: Qi stagnation
  synonyms: [气机阻滞, 气机郁滞, 气机不畅, 气郁, 气结, 气机郁结]
  clause: "5.1.1.2"
  chief: [胀痛, 窜痛, 情志不畅加重, 胸闷]
  accompanying: [嗳气, 善太息, 腹胀, 胁胀]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 行气解郁
  principle_en: Move qi and relieve constraint
  formulas: [柴胡疏肝散, 越鞠丸]
  source: [memory]

- name: 血瘀
  en: Blood stasis
  synonyms: [瘀血阻滞, 瘀血内阻, 瘀血内停, 瘀血停滞, 瘀血, 血瘀内阻, 瘀血停着, 瘀滞, 瘀血内滞, 瘀血凝滞, 瘀血留滞]
  clause: "5.2.5"
  chief: [刺痛, 痛处固定, 拒按, 夜间痛甚]
  accompanying: [面色晦暗, 唇紫, 肿块, 肌肤甲错, 经血有块]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉涩]
  principle: 活血化瘀
  principle_en: Invigorate blood and resolve stasis
  formulas: [血府逐瘀汤, 桃红四物汤]
  source: [memory]

- name: 气滞血瘀
  en: Qi stagnation and blood stasis
  synonyms: [气血瘀滞, 血瘀气滞, 气血瘀阻, 气血凝滞, 气滞血阻, 气结血瘀, 气郁血瘀]
  clause: "5.1.2.2.1"
  chief: [胀痛, 刺痛, 痛处固定, 胁胀]
  accompanying: [情志抑郁, 急躁易怒, 肿块, 痛经, 经血有块, 乳房胀痛]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 行气活血
  principle_en: Move qi and invigorate blood
  formulas: [血府逐瘀汤, 膈下逐瘀汤]
  source: [gbt-syndromes, memory]

- name: 气虚血瘀
  en: Qi deficiency with blood stasis
  synonyms: [气虚络瘀, 气虚血滞, 气虚血阻, 气虚血涩, 气虚血凝, 气虚瘀滞]
  clause: "5.1.3.6.2"
  chief: [乏力, 气短, 刺痛, 面色晦暗]
  accompanying: [神疲, 半身不遂, 肢体麻木, 自汗, 胸闷, 劳则加重, 痛处固定, 懒言]
  tongue: [舌淡暗, 舌有瘀斑, 苔薄白]
  pulse: [脉细涩]
  principle: 益气活血
  principle_en: Boost qi and invigorate blood
  formulas: [补阳还五汤]
  source: [gbt-syndromes, memory]

- name: 寒凝血瘀
  en: Cold congealing and blood stasis
  synonyms: [血寒, 血寒凝滞, 寒瘀阻络, 寒凝血滞, 寒凝血涩, 寒凝瘀结]
  clause: "4.3.1.3.4"
  chief: [冷痛, 得温痛减, 肢冷, 肤色紫暗]
  accompanying: [畏寒, 痛经, 月经后期, 经色紫暗, 经血有块, 唇紫, 肿块, 小腹冷痛, 月经量少]
  tongue: [舌紫暗, 苔白]
  pulse: [脉沉迟, 脉涩, 脉紧]
  principle: 温经散寒，活血化瘀
  principle_en: Warm the channels and disperse cold; invigorate blood and resolve stasis
  formulas: [少腹逐瘀汤, 当归四逆汤]
  source: [gbt-syndromes, memory]

- name: 血热
  en: Blood heat
  synonyms: [血热内盛, 血热内蕴, 阳盛血热, 血分实热, 血热内扰]
  clause: "5.2.2"
  chief: [出血鲜红, 斑疹色红, 心烦, 口渴]
  accompanying: [身热夜甚, 面红, 月经先期, 月经量多, 便秘, 咽干, 小便黄]
  tongue: [舌红绛, 苔黄]
  pulse: [脉数, 脉滑]
  principle: 清热凉血
  principle_en: Clear heat and cool the blood
  formulas: [犀角地黄汤, 清经散]
  source: [memory]

- name: 气不摄血
  en: Qi failing to control blood
  synonyms: [气虚血溢, 气虚失摄, 气虚不摄, 气不统血]
  clause: "5.1.3.2.2"
  chief: [出血色淡, 皮肤瘀斑, 神疲, 乏力, 气短]
  accompanying: [便血, 齿衄, 崩漏, 面色淡白, 心悸, 鼻衄, 月经量多, 食少, 头晕, 经色淡]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 补气摄血
  principle_en: Tonify qi and contain the blood
  formulas: [归脾汤]
  source: [gbt-syndromes, memory]

- name: 中气下陷
  en: Middle qi sinking
  synonyms: [脾气下陷, 气陷, 脾虚气陷, 气虚下陷]
  clause: "5.1.3.4.4"
  chief: [脘腹坠胀, 肛门坠胀, 脱肛, 子宫脱垂, 气短]
  accompanying: [久泻, 神疲, 乏力, 头晕, 食少, 劳则加重, 尿频, 懒言, 面色少华]
  tongue: [舌淡, 苔白]
  pulse: [脉弱, 脉缓]
  principle: 补中益气，升阳举陷
  principle_en: Tonify the middle and boost qi; raise yang and lift what has sunk
  formulas: [补中益气汤]
  source: [gbt-syndromes, memory]

- name: 阳虚水泛
  en: Yang deficiency with water flooding
  synonyms: [阳虚水停, 阳虚水肿]
  clause: "5.4.2.4.6"
  chief: [水肿, 尿少, 畏寒, 肢冷]
  accompanying: [心悸, 气喘, 不能平卧, 腹胀, 便溏, 小便不利, 胸闷, 食少]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉细]
  principle: 温阳利水
  principle_en: Warm yang and promote urination
  formulas: [真武汤, 五苓散]
  source: [gbt-syndromes, memory]

- name: 气逆
  en: Qi counterflow
  synonyms: [气机上逆, 气机横逆]
  clause: "5.1.1.5"
  chief: [呃逆, 嗳气, 气上冲胸]
  accompanying: [咳嗽, 气喘, 呕吐, 头胀痛, 眩晕]
  tongue: [苔白]
  pulse: [脉弦]
  principle: 理气降逆
  principle_en: Regulate qi and direct rebellious qi down
  formulas: [五磨饮子, 旋覆代赭汤]
  source: [memory]

- name: 气闭
  en: Qi block
  synonyms: [气闭神厥, 气机闭塞, 气机壅闭, 气厥, 气郁神闭]
  clause: "5.1.1.3"
  chief: [突然昏倒, 情志刺激诱发, 牙关紧闭, 气粗]
  accompanying: [肢冷, 胸闷, 两手握固]
  tongue: [苔薄白]
  pulse: [脉沉弦]
  principle: 行气开郁开窍
  principle_en: Move qi, open constraint and open the orifices
  formulas: [五磨饮子, 苏合香丸]
  source: [memory]

- name: 气脱
  en: Qi collapse
  synonyms: [元气欲脱, 元气败脱, 元气衰败, 正虚喘脱, 元气虚脱, 气虚欲脱]
  clause: "5.1.1.6"
  chief: [气息微弱, 大汗, 面色苍白, 神识昏蒙]
  accompanying: [目合口开, 二便失禁, 肢冷, 气喘, 唇紫]
  tongue: [舌淡]
  pulse: [脉微欲绝]
  principle: 益气固脱
  principle_en: Boost qi and stem desertion
  formulas: [参附汤, 生脉散]
  source: [gbt-syndromes, memory]

- name: 气随血脱
  en: Qi collapse following blood loss
  synonyms: [血脱, 气衰血脱, 血虚气脱, 亡血, 气血两脱, 气虚血脱]
  clause: "5.1.1.6.1"
  chief: [大出血, 面色苍白, 大汗, 四肢厥冷]
  accompanying: [气息微弱, 心悸, 头晕, 神昏]
  tongue: [舌淡]
  pulse: [脉微欲绝, 脉芤]
  principle: 益气固脱
  principle_en: Boost qi and stem desertion
  formulas: [独参汤, 参附汤]
  source: [gbt-syndromes, memory]

- name: 中气不足
  en: Middle qi insufficiency
  synonyms: [中气亏虚, 中气虚弱]
  clause: "5.1.3.4.1"
  chief: [神疲, 乏力, 气短, 食少]
  accompanying: [懒言, 腹胀, 便溏, 头晕, 劳则加重, 声低, 面色萎黄]
  tongue: [舌淡, 苔薄白]
  pulse: [脉弱]
  principle: 补中益气
  principle_en: Tonify the middle and boost qi
  formulas: [补中益气汤]
  source: [gbt-syndromes, memory]

- name: 清阳不升
  en: Clear yang failing to rise
  synonyms: [上气不足, 气虚清阳不升, 清气不升]
  clause: "5.4.2.2.1"
  chief: [头晕, 耳鸣, 神疲, 劳则加重]
  accompanying: [视物模糊, 气短, 乏力, 食少, 便溏, 头痛, 头重, 嗜睡]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 益气升阳
  principle_en: Boost qi and raise yang
  formulas: [益气聪明汤, 补中益气汤]
  source: [gbt-syndromes, memory]

- name: 气虚发热
  en: Qi deficiency with fever
  clause: "5.1.3.6.1.4"
  chief: [低热, 劳则加重, 乏力, 气短]
  accompanying: [自汗, 易感冒, 食少, 便溏, 懒言]
  tongue: [舌淡, 苔薄白]
  pulse: [脉细弱]
  principle: 甘温除热
  principle_en: Relieve fever with sweet, warm tonics
  formulas: [补中益气汤]
  source: [gbt-syndromes, memory]

- name: 血虚内热
  en: Internal heat due to blood deficiency
  synonyms: [血虚发热, 血虚阳浮]
  clause: "5.2.3.6.6"
  chief: [低热, 头晕, 面色淡白, 心悸]
  accompanying: [眼花, 乏力, 唇甲色淡, 口渴, 心烦]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 益气养血
  principle_en: Boost qi and nourish blood
  formulas: [归脾汤, 当归补血汤]
  source: [gbt-syndromes, memory]

- name: 气虚湿困
  en: Qi deficiency with damp encumbrance
  synonyms: [气虚湿阻, 气虚夹湿, 气虚湿滞]
  clause: "5.1.3.6.1.5.1"
  chief: [乏力, 气短, 肢体困重, 脘痞]
  accompanying: [自汗, 食少, 便溏, 头重]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉濡弱]
  principle: 益气化湿
  principle_en: Boost qi and transform damp
  formulas: [参苓白术散, 升阳益胃汤]
  source: [gbt-syndromes, memory]

- name: 气虚痰结
  en: Qi deficiency with phlegm binding
  synonyms: [气虚痰阻, 气虚痰湿, 气虚痰凝, 气虚夹痰, 气虚痰滞]
  clause: "5.1.3.6.1.6"
  chief: [乏力, 气短, 痰多, 胸闷]
  accompanying: [肿块, 食少, 头晕, 神疲, 咳嗽]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉细滑]
  principle: 益气化痰散结
  principle_en: Boost qi, transform phlegm and dissipate nodules
  formulas: [六君子汤]
  source: [gbt-syndromes, memory]

- name: 气虚水停
  en: Qi deficiency with water retention
  synonyms: [气虚饮停, 气虚水肿]
  clause: "5.1.3.6.1.7.1"
  chief: [水肿, 乏力, 气短, 小便不利]
  accompanying: [自汗, 恶风, 肢体困重, 按之凹陷, 神疲]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉弱, 脉濡]
  principle: 益气利水
  principle_en: Boost qi and promote urination
  formulas: [防己黄芪汤, 春泽汤]
  source: [gbt-syndromes, memory]

- name: 气虚气滞
  en: Qi deficiency and stagnation
  synonyms: [气虚气壅]
  clause: "5.1.3.6.1.3"
  chief: [乏力, 气短, 腹胀, 胸闷]
  accompanying: [嗳气, 食少, 排便无力, 神疲]
  tongue: [舌淡, 苔白]
  pulse: [脉弦细]
  principle: 益气行气
  principle_en: Boost qi and move qi
  formulas: [香砂六君子汤]
  source: [gbt-syndromes, memory]

- name: 气虚阳微
  en: Qi deficiency and yang weakness
  clause: "5.1.3.5.2"
  chief: [吞咽梗阻, 泛吐清水, 面色㿠白, 畏寒]
  accompanying: [神疲, 气短, 水肿, 腹胀, 肢冷, 便溏]
  tongue: [舌淡, 苔白]
  pulse: [脉细弱]
  principle: 温补脾肾
  principle_en: Warm the spleen and kidney
  formulas: [补气运脾汤]
  source: [gbt-syndromes, memory]

- name: 气血失调
  en: Qi and blood disharmony
  synonyms: [气血不和, 气血失和]
  clause: "5.1.2"
  chief: [胀痛, 肢体麻木, 月经不调]
  accompanying: [头晕, 胸闷, 失眠, 乏力]
  tongue: [舌暗, 苔薄白]
  pulse: [脉弦细]
  principle: 调和气血
  principle_en: Harmonise qi and blood
  formulas: [逍遥散, 四物汤]
  source: [memory]

- name: 气阴两虚夹瘀
  en: Qi and yin deficiency with stasis
  synonyms: [气阴两虚血瘀, 气阴两虚兼瘀]
  chief: [乏力, 口干, 刺痛, 肢体麻木]
  accompanying: [气短, 胸闷, 心悸, 自汗, 盗汗]
  tongue: [舌暗红, 舌有瘀斑, 少苔]
  pulse: [脉细涩]
  principle: 益气养阴活血
  principle_en: Boost qi, nourish yin and invigorate blood
  formulas: [生脉散, 血府逐瘀汤]
  source: [memory]

- name: 气滞湿阻
  en: Qi stagnation and damp obstruction
  synonyms: [湿阻气滞, 气滞湿困, 湿困气滞]
  clause: "5.1.1.2.2.1"
  chief: [腹胀, 胁胀, 肢体困重, 嗳气]
  accompanying: [腹部胀大, 食后胀甚, 尿少, 食少, 水肿, 恶心, 头重, 腹胀按之不坚]
  tongue: [苔白腻]
  pulse: [脉弦]
  principle: 疏肝理气，运脾利湿
  principle_en: Soothe the liver and regulate qi; activate the spleen and drain damp
  formulas: [柴胡疏肝散, 胃苓汤]
  source: [gbt-syndromes, memory]

- name: 气滞水停
  en: Qi stagnation with water retention
  clause: "5.1.1.2.2.5"
  chief: [水肿, 腹胀, 胸闷, 小便不利]
  accompanying: [胁胀, 食少, 情志不畅加重, 肢体困重]
  tongue: [苔白滑]
  pulse: [脉沉弦]
  principle: 行气利水
  principle_en: Move qi and promote urination
  formulas: [五皮散, 天仙藤散]
  source: [gbt-syndromes, memory]

- name: 血虚寒凝
  en: Cold congealing due to blood deficiency
  synonyms: [寒凝血虚, 血虚寒厥, 血虚受寒, 寒伤血脉]
  clause: "5.2.1.2"
  chief: [手足冷, 肢体麻木, 冷痛, 面色淡白]
  accompanying: [遇寒加重, 痛经, 月经量少, 肤色紫暗, 头晕, 经血有块]
  tongue: [舌淡, 苔白]
  pulse: [脉沉细]
  principle: 养血温经散寒
  principle_en: Nourish blood, warm the channels and disperse cold
  formulas: [当归四逆汤]
  source: [gbt-syndromes, memory]

- name: 血虚挟瘀
  en: Blood deficiency complicated by stasis
  synonyms: [血虚夹瘀, 血虚血瘀, 血虚瘀滞, 血虚瘀阻]
  clause: "5.2.3.6.8"
  chief: [面色萎黄, 头晕, 刺痛, 月经量少]
  accompanying: [心悸, 肢体麻木, 经血有块, 闭经, 眼花]
  tongue: [舌淡暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 养血活血
  principle_en: Nourish blood and invigorate blood
  formulas: [桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 血虚肝旺
  en: Blood deficiency with liver hyperactivity
  clause: "5.2.3.6.1"
  chief: [头晕, 急躁易怒, 面色少华, 皮肤瘙痒]
  accompanying: [头痛, 失眠, 目涩, 肢体麻木, 皮肤干燥, 脱屑, 多梦]
  tongue: [舌红, 苔薄]
  pulse: [脉弦细]
  principle: 养血平肝
  principle_en: Nourish blood and calm the liver
  formulas: [四物汤, 当归饮子]
  source: [gbt-syndromes, memory]

- name: 阴血亏虚
  en: Yin blood deficiency
  synonyms: [阴血不足, 血虚阴亏, 血虚津亏, 阴血两虚, 阴血亏损, 阴虚血弱, 阴虚血亏]
  clause: "5.2.3.3.3"
  chief: [头晕, 面色少华, 咽干, 五心烦热]
  accompanying: [心悸, 失眠, 目涩, 大便干, 月经量少, 消瘦, 多梦]
  tongue: [舌淡红, 少苔]
  pulse: [脉细数]
  principle: 滋阴养血
  principle_en: Enrich yin and nourish blood
  formulas: [四物汤, 加减复脉汤]
  source: [gbt-syndromes, memory]

- name: 血热妄行
  en: Frenetic movement of blood due to heat
  synonyms: [热盛动血, 血热动血, 血热伤络, 热迫血行, 迫血妄行, 热盛迫血, 热盛伤络, 热伤血络]
  clause: "5.2.2.1.4"
  chief: [出血鲜红, 皮肤紫斑, 衄血, 心烦]
  accompanying: [发热, 口渴, 尿血, 便血, 吐血, 便秘, 咯血, 烦躁, 齿衄]
  tongue: [舌红绛, 苔黄]
  pulse: [脉弦数]
  principle: 清热凉血止血
  principle_en: Clear heat, cool the blood and stop bleeding
  formulas: [犀角地黄汤, 十灰散]
  source: [gbt-syndromes, memory]

- name: 血热瘀滞
  en: Blood stasis and stagnation due to heat
  synonyms: [血热夹瘀, 血热血瘀, 血热瘀阻, 血热瘀结]
  clause: "5.2.2.2.1.4"
  chief: [斑疹紫红, 灼痛, 心烦]
  accompanying: [口干, 经血有块, 出血, 身热夜甚]
  tongue: [舌绛, 舌有瘀斑]
  pulse: [脉弦数]
  principle: 清热凉血散瘀
  principle_en: Clear heat, cool the blood and disperse stasis
  formulas: [犀角地黄汤, 凉血四物汤]
  source: [gbt-syndromes, memory]

- name: 阴虚血热
  en: Yin deficiency and blood heat
  synonyms: [虚热动血, 阴虚动血, 虚火灼络]
  clause: "5.3.3.5.2.2"
  chief: [出血鲜红, 五心烦热, 颧红, 咽干]
  accompanying: [月经先期, 月经量少, 盗汗, 皮肤紫斑, 齿衄, 低热, 崩漏]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴清热凉血
  principle_en: Enrich yin, clear heat and cool the blood
  formulas: [两地汤, 茜根散]
  source: [gbt-syndromes, memory]

- name: 阴虚血燥
  en: Yin deficiency and blood dryness
  clause: "5.3.3.2.2"
  chief: [皮肤干燥, 五心烦热, 咽干, 消瘦]
  accompanying: [闭经, 月经量少, 皮肤瘙痒, 盗汗, 大便干, 头晕, 烘热]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴养血润燥
  principle_en: Enrich yin, nourish blood and moisten dryness
  formulas: [加减一阴煎]
  source: [gbt-syndromes, memory]

- name: 阴虚血瘀
  en: Yin deficiency and blood stasis
  synonyms: [阴虚夹瘀, 血瘀津亏]
  clause: "5.3.3.5.8"
  chief: [五心烦热, 咽干, 刺痛]
  accompanying: [潮热, 盗汗, 肢体麻木, 肌肤甲错, 低热]
  tongue: [舌暗红, 舌有瘀斑, 少苔]
  pulse: [脉细涩]
  principle: 滋阴活血
  principle_en: Enrich yin and invigorate blood
  formulas: [六味地黄丸, 桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 阴虚湿热
  en: Yin deficiency with damp-heat
  synonyms: [阴虚夹湿热, 阴虚夹湿, 湿热伤阴, 阴虚湿阻, 阴虚湿困]
  clause: "5.3.3.5.3.2"
  chief: [五心烦热, 咽干, 口黏, 小便短赤]
  accompanying: [盗汗, 带下黄, 腰膝酸软, 大便黏滞, 低热, 口苦, 肢体困重]
  tongue: [舌红, 苔黄腻, 苔剥]
  pulse: [脉细数]
  principle: 滋阴清热利湿
  principle_en: Enrich yin, clear heat and drain damp
  formulas: [知柏地黄丸, 猪苓汤]
  source: [gbt-syndromes, memory]

- name: 阴虚痰热
  en: Yin deficiency with phlegm-heat
  synonyms: [阴虚痰火, 痰热伤阴, 阴虚痰阻, 阴虚夹痰, 痰热阴虚, 阴虚痰结, 阴虚痰湿, 阴虚痰浊]
  clause: "5.3.3.5.4.1"
  chief: [痰少而黏, 痰黄, 潮热, 咽干]
  accompanying: [咳嗽, 盗汗, 心烦, 皮下结节, 胸闷, 痰中带血]
  tongue: [舌红, 苔黄腻, 苔剥]
  pulse: [脉细滑数]
  principle: 养阴清热化痰
  principle_en: Nourish yin, clear heat and transform phlegm
  formulas: [贝母瓜蒌散, 消瘰丸]
  source: [gbt-syndromes, memory]

- name: 阴虚水停
  en: Yin deficiency with water retention
  clause: "5.3.3.5.5"
  chief: [腹部胀大, 尿少, 咽干, 五心烦热]
  accompanying: [水肿, 腹壁青筋, 齿衄, 消瘦, 失眠]
  tongue: [舌红绛, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴利水
  principle_en: Enrich yin and promote urination
  formulas: [猪苓汤, 六味地黄丸]
  source: [gbt-syndromes, memory]

- name: 阳虚寒凝
  en: Yang deficiency with cold congealing
  synonyms: [阳虚寒滞, 阴盛阳虚, 阳虚阴盛, 阴盛阳衰, 寒凝阳虚, 寒凝阳衰, 阳虚寒盛]
  clause: "5.4.2.4.3.1"
  chief: [畏寒, 肢冷, 冷痛, 得温痛减]
  accompanying: [面色㿠白, 小便清长, 神疲, 肤色紫暗, 痛经, 月经后期, 口不渴]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉迟, 脉细]
  principle: 温阳散寒
  principle_en: Warm yang and disperse cold
  formulas: [阳和汤, 附子理中丸]
  source: [gbt-syndromes, memory]

- name: 阳虚血瘀
  en: Yang deficiency with blood stasis
  synonyms: [阳虚夹瘀, 阳虚瘀阻]
  clause: "5.4.2.4.7"
  chief: [畏寒, 肢冷, 刺痛, 唇紫]
  accompanying: [神疲, 心悸, 水肿, 面色晦暗, 肢体麻木]
  tongue: [舌淡紫, 舌有瘀斑]
  pulse: [脉沉涩]
  principle: 温阳活血
  principle_en: Warm yang and invigorate blood
  formulas: [参附汤, 桃红四物汤]
  source: [gbt-syndromes, memory]

- name: 阳虚痰凝
  en: Yang deficiency with phlegm congealing
  synonyms: [阳虚寒痰, 寒痰凝滞, 寒痰凝结, 阳虚痰阻]
  clause: "5.4.2.4.5"
  chief: [肿块, 皮色不变, 畏寒, 肢冷]
  accompanying: [漫肿, 酸痛, 痰清稀, 神疲, 痰多, 胸闷, 嗜睡]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉沉细, 脉滑]
  principle: 温阳散寒化痰
  principle_en: Warm yang, disperse cold and transform phlegm
  formulas: [阳和汤]
  source: [gbt-syndromes, memory]

- name: 阳虚湿阻
  en: Yang deficiency with damp obstruction
  synonyms: [阳虚湿困, 阳虚湿盛, 阳虚夹湿]
  clause: "5.4.2.4.4"
  chief: [畏寒, 肢体困重, 便溏, 水肿]
  accompanying: [肢冷, 脘痞, 食少, 小便不利, 头重, 胸闷]
  tongue: [舌淡胖, 苔白腻]
  pulse: [脉沉缓]
  principle: 温阳化湿
  principle_en: Warm yang and transform damp
  formulas: [实脾散, 真武汤]
  source: [gbt-syndromes, memory]

- name: 阳虚发热
  en: Fever from yang deficiency
  chief: [低热, 畏寒, 肢冷, 嗜睡]
  accompanying: [腰膝酸软, 懒言, 面色㿠白, 便溏]
  tongue: [舌淡胖, 苔白润]
  pulse: [脉沉细无力]
  principle: 温补阳气，引火归原
  principle_en: Warm and tonify yang; lead fire back to its source
  formulas: [肾气丸]
  source: [memory]

- name: 精血亏虚
  en: Essence and blood depletion
  synonyms: [精血不足, 精亏血少, 精血两虚, 精亏血弱, 精虚血少]
  clause: "5.5.2.2"
  chief: [头晕, 耳鸣, 须发早白, 腰膝酸软, 面色少华]
  accompanying: [脱发, 健忘, 月经量少, 闭经, 视物模糊, 心悸, 失眠]
  tongue: [舌淡]
  pulse: [脉沉细]
  principle: 填精养血
  principle_en: Replenish essence and nourish blood
  formulas: [七宝美髯丹, 归肾丸]
  source: [gbt-syndromes, memory]

- name: 髓海不足
  en: Marrow sea insufficiency
  synonyms: [肾虚髓亏, 髓亏, 髓海空虚, 精髓亏虚, 髓减脑消, 脑髓失养, 肾虚髓减, 精髓不足, 精亏髓减, 精枯髓涸]
  clause: "5.5.3.1"
  chief: [健忘, 头晕, 耳鸣, 反应迟钝]
  accompanying: [痴呆, 头空痛, 腰膝酸软, 嗜睡, 步态不稳, 神情呆滞, 震颤]
  tongue: [舌淡, 舌瘦]
  pulse: [脉沉细]
  principle: 补肾填精益髓
  principle_en: Tonify the kidney, replenish essence and boost the marrow
  formulas: [七福饮, 左归丸]
  source: [gbt-syndromes, memory]

- name: 津液亏虚
  en: Fluid and humor depletion
  synonyms: [津液不足, 津亏, 津伤, 津伤化燥, 内燥, 阴津耗伤, 津液亏损, 津伤燥热]
  clause: "5.6.1"
  chief: [口干, 咽干, 唇干, 皮肤干燥]
  accompanying: [口渴, 鼻干, 尿少, 大便干]
  tongue: [舌红, 舌少津]
  pulse: [脉细数]
  principle: 生津润燥
  principle_en: Generate fluids and moisten dryness
  formulas: [增液汤, 沙参麦冬汤]
  source: [memory]

- name: 津气亏虚
  en: Fluid and qi depletion and deficiency
  synonyms: [津气两伤, 气虚津亏, 气津两伤, 气津两虚]
  clause: "5.6.2"
  chief: [口渴, 气短, 乏力, 多汗]
  accompanying: [神疲, 皮肤干燥, 尿少]
  tongue: [舌红, 舌少津]
  pulse: [脉细无力]
  principle: 益气生津
  principle_en: Boost qi and generate fluids
  formulas: [生脉散, 玉液汤]
  source: [memory]

- name: 津亏热结
  en: Fluid depletion and heat binding
  synonyms: [液干热结]
  clause: "5.6.3.2"
  chief: [吞咽梗阻, 咽干, 大便干, 五心烦热]
  accompanying: [消瘦, 食入即吐, 胃脘灼痛, 皮肤干燥, 口渴, 烦躁]
  tongue: [舌红, 舌有裂纹, 舌少津]
  pulse: [脉弦细数]
  principle: 滋阴生津，清热散结
  principle_en: Enrich yin and generate fluids; clear heat and dissipate nodules
  formulas: [沙参麦冬汤, 增液承气汤]
  source: [gbt-syndromes, memory]

- name: 气虚寒凝
  en: Qi deficiency and cold congealing
  clause: "5.1.3.6.1.2"
  chief: [乏力, 气短, 冷痛, 畏寒]
  accompanying: [肢冷, 喜温, 神疲, 肢体麻木]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟无力]
  principle: 益气温阳散寒
  principle_en: Boost qi, warm yang and disperse cold
  formulas: [黄芪建中汤, 保元汤]
  source: [gbt-syndromes, memory]

- name: 气虚肠秘
  en: Constipation from qi deficiency
  synonyms: [气虚秘, 气虚便秘]
  chief: [排便无力, 便秘, 乏力]
  accompanying: [气短, 自汗, 神疲, 懒言]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 益气润肠
  principle_en: Boost qi and moisten the intestines
  formulas: [黄芪汤]
  source: [memory]

- name: 阳虚肠秘
  en: Constipation from yang deficiency
  synonyms: [阳虚秘, 阳虚便秘]
  chief: [便秘, 排便无力, 畏寒, 小便清长]
  accompanying: [腹部冷痛, 肢冷, 腰膝酸冷]
  tongue: [舌淡, 苔白]
  pulse: [脉沉迟]
  principle: 温阳通便
  principle_en: Warm yang and free the bowels
  formulas: [济川煎]
  source: [memory]

- name: 气血上逆
  en: Ascending counterflow of qi and blood
  synonyms: [血随气逆, 血瘀气逆]
  clause: "5.1.2.1"
  chief: [突然昏倒, 面红, 唇紫, 情志刺激诱发]
  accompanying: [牙关紧闭, 头胀痛, 急躁易怒, 眩晕, 气粗]
  tongue: [舌暗红]
  pulse: [脉弦有力]
  principle: 平肝潜阳，理气化瘀
  principle_en: Calm the liver and subdue yang; regulate qi and resolve stasis
  formulas: [通瘀煎, 羚角钩藤汤]
  source: [gbt-syndromes, memory]

- name: 气血两虚夹瘀
  en: Qi and blood deficiency with stasis
  synonyms: [气血亏虚夹瘀]
  chief: [乏力, 面色萎黄, 刺痛, 头晕]
  accompanying: [气短, 心悸, 肢体麻木]
  tongue: [舌淡暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 益气养血活血
  principle_en: Boost qi, nourish blood and invigorate blood
  formulas: [圣愈汤, 桃红四物汤]
  source: [memory]

- name: 血虚风袭
  en: Wind attacking due to blood deficiency
  synonyms: [血虚受风, 血虚风扰]
  clause: "5.2.3.6.3.1"
  chief: [肢体麻木, 游走性疼痛, 面色少华, 恶风]
  accompanying: [头晕, 皮肤瘙痒, 屈伸不利, 口眼歪斜, 脱屑]
  tongue: [舌淡, 苔薄白]
  pulse: [脉浮细]
  principle: 养血祛风
  principle_en: Nourish blood and dispel wind
  formulas: [大秦艽汤, 荆防四物汤]
  source: [gbt-syndromes, memory]

- name: 阴虚阳浮
  en: Yin deficiency with yang floating
  clause: "5.3.4.2.1"
  chief: [面红如妆, 头晕, 下肢冷, 咽干]
  accompanying: [耳鸣, 口疮, 心烦, 烘热, 盗汗, 失眠]
  tongue: [舌红, 少苔]
  pulse: [脉细数]
  principle: 滋阴潜阳，引火归原
  principle_en: Enrich yin and subdue yang; lead fire back to its source
  formulas: [地黄饮子, 七味都气丸]
  source: [gbt-syndromes, memory]

- name: 阳虚气滞
  en: Yang deficiency with qi stagnation
  synonyms: [脾胃阳虚气滞, 胃阳虚气滞, 脾胃虚寒气滞, 中焦虚寒气滞]
  clause: "5.4.2.4.2"
  chief: [腹胀, 畏寒, 喜温, 便溏]
  accompanying: [脘痞, 肢冷, 嗳气, 肠鸣, 小便清长]
  tongue: [舌淡胖, 苔白]
  pulse: [脉沉弦]
  principle: 温阳行气
  principle_en: Warm yang and move qi
  formulas: [厚朴温中汤, 理中丸]
  source: [gbt-syndromes, memory]

- name: 阳虚饮停
  en: Yang deficiency with fluid retention
  synonyms: [阳虚饮盛, 脾虚饮停]
  clause: "5.4.2.4.5.2"
  chief: [背冷, 泛吐清水, 眩晕, 畏寒]
  accompanying: [心悸, 气短, 胃中振水声, 便溏, 痰清稀, 胸闷, 小便不利]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉弦]
  principle: 温阳化饮
  principle_en: Warm yang and transform retained fluid
  formulas: [苓桂术甘汤, 肾气丸]
  source: [gbt-syndromes, memory]

- name: 阴虚精亏
  en: Yin deficiency with essence depletion
  synonyms: [阴精不足]
  clause: "5.3.3.3.1"
  chief: [消瘦, 腰膝酸软, 耳鸣, 五心烦热]
  accompanying: [头晕, 健忘, 阳痿, 闭经, 不孕, 盗汗, 口干]
  tongue: [舌红, 苔少]
  pulse: [脉细]
  principle: 滋阴填精
  principle_en: Nourish yin and replenish essence
  formulas: [左归丸, 河车大造丸]
  source: [gbt-syndromes, memory]
