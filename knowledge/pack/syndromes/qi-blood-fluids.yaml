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
  synonyms: [阳气亏虚, 阳气不足, 阳虚内寒, 虚寒, 阳气虚衰, 阳虚证类, 阳虚寒盛, 里虚寒, 脏腑虚寒, 脏腑虚冷]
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
  en: Dual deficiency of qi and blood
  synonyms: [气血亏虚, 气血不足, 气血虚弱, 气血两亏, 气血双亏, 气血俱虚, 气血两伤, 气虚血亏]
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
  en: Dual deficiency of yin and yang
  synonyms: [阴损及阳, 阳损及阴, 阴阳俱虚, 阴阳两亏, 阴损阳亏]
  clause: "5.3.4.1"
  chief: [畏寒, 肢冷, 五心烦热, 腰膝酸软]
  accompanying: [神疲, 头晕, 耳鸣, 自汗, 盗汗, 咽干]
  tongue: [舌淡, 舌少津]
  pulse: [脉沉细无力]
  principle: 滋阴温阳
  principle_en: Enrich yin and warm yang
  formulas: [肾气丸, 地黄饮子]
  source: [memory]

- name: 阴虚火旺
  en: Yin deficiency with effulgent fire
  synonyms: [虚火上炎, 阴虚火炎, 阴虚火炽, 虚火, 虚火内炽, 阴虚火动, 阴虚火浮]
  clause: "5.3.3.5.9"
  chief: [潮热, 盗汗, 颧红, 心烦, 咽干]
  accompanying: [五心烦热, 失眠, 口舌生疮, 遗精, 耳鸣, 小便短黄]
  tongue: [舌红, 舌少津, 少苔]
  pulse: [脉细数]
  principle: 滋阴降火
  principle_en: Enrich yin and direct fire down
  formulas: [知柏地黄丸, 大补阴丸]
  source: [memory]

- name: 阴虚阳亢
  en: Yin deficiency and yang hyperactivity
  synonyms: [肝肾阴虚阳亢, 肝阴虚阳亢, 肾虚肝亢, 肾虚肝旺, 阴虚肝旺, 水不涵木, 肝肾虚阳偏亢]
  clause: "5.3.4.2"
  chief: [头晕, 耳鸣, 腰膝酸软, 五心烦热, 急躁易怒]
  accompanying: [头痛, 面部烘热, 目涩, 失眠, 盗汗, 咽干]
  tongue: [舌红, 少苔]
  pulse: [脉弦细数]
  principle: 滋阴潜阳
  principle_en: Enrich yin and subdue yang
  formulas: [镇肝熄风汤, 杞菊地黄丸]
  source: [memory]

- name: 气滞
  en: Qi stagnation
  synonyms: [气机阻滞, 气机郁滞, 气机不畅, 气郁, 气结, 气机郁结]
  clause: "5.1.1.2"
  chief: [胀痛, 窜痛, 随情志加重, 胸闷]
  accompanying: [嗳气, 善太息, 腹胀, 胁胀]
  tongue: [苔薄白]
  pulse: [脉弦]
  principle: 行气解郁
  principle_en: Move qi and relieve constraint
  formulas: [柴胡疏肝散, 越鞠丸]
  source: [memory]

- name: 血瘀
  en: Blood stasis
  synonyms: [瘀血阻滞, 瘀血内阻, 瘀血内停, 瘀血停滞, 瘀血, 血瘀内阻, 瘀血停着, 瘀血内滞, 瘀血凝滞, 瘀血留滞]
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
  synonyms: [气血瘀滞, 血瘀气滞, 气血瘀阻, 气血凝滞, 气滞血阻, 气结血瘀]
  clause: "5.1.2.2.1"
  chief: [胀痛, 刺痛, 痛处固定, 胁胀]
  accompanying: [情志抑郁, 急躁易怒, 肿块, 痛经, 经血有块, 乳房胀痛]
  tongue: [舌紫暗, 舌有瘀斑]
  pulse: [脉弦涩]
  principle: 行气活血
  principle_en: Move qi and invigorate blood
  formulas: [血府逐瘀汤, 膈下逐瘀汤]
  source: [memory]

- name: 气虚血瘀
  en: Qi deficiency with blood stasis
  synonyms: [气虚络瘀, 气虚血滞, 气虚血阻, 气虚血涩, 气虚血凝, 气虚瘀滞]
  clause: "5.1.3.6.2"
  chief: [乏力, 气短, 刺痛, 面色晦暗]
  accompanying: [神疲, 半身不遂, 肢体麻木, 自汗, 胸闷, 劳则加重]
  tongue: [舌淡暗, 舌有瘀斑]
  pulse: [脉细涩]
  principle: 益气活血
  principle_en: Boost qi and invigorate blood
  formulas: [补阳还五汤]
  source: [memory]

- name: 寒凝血瘀
  en: Cold congealing and blood stasis
  synonyms: [血寒, 血寒凝滞, 寒瘀阻络, 寒凝血滞, 寒凝血涩, 寒凝瘀结, 寒邪内积]
  clause: "4.3.1.3.4"
  chief: [冷痛, 得温痛减, 肢冷, 肤色紫暗]
  accompanying: [畏寒, 痛经, 月经后期, 经色紫暗, 经血有块]
  tongue: [舌紫暗, 苔白]
  pulse: [脉沉迟, 脉涩]
  principle: 温经散寒，活血化瘀
  principle_en: Warm the channels and disperse cold; invigorate blood and resolve stasis
  formulas: [少腹逐瘀汤, 当归四逆汤]
  source: [memory]

- name: 血热
  en: Blood heat
  synonyms: [血热内盛, 血热内蕴, 阳盛血热, 血分实热]
  clause: "5.2.2"
  chief: [出血鲜红, 斑疹色红, 心烦, 口渴]
  accompanying: [身热夜甚, 面红, 月经先期, 月经量多, 便秘]
  tongue: [舌红绛, 苔黄]
  pulse: [脉数]
  principle: 清热凉血
  principle_en: Clear heat and cool the blood
  formulas: [犀角地黄汤, 清经散]
  source: [memory]

- name: 气不摄血
  en: Qi failing to control blood
  synonyms: [气虚血溢, 气虚失摄, 气虚不摄, 气不统血]
  clause: "5.1.3.2.2"
  chief: [出血色淡, 皮肤瘀斑, 神疲, 乏力, 气短]
  accompanying: [便血, 齿衄, 崩漏, 面色淡白, 心悸]
  tongue: [舌淡]
  pulse: [脉细弱]
  principle: 补气摄血
  principle_en: Tonify qi and contain the blood
  formulas: [归脾汤]
  source: [memory]

- name: 中气下陷
  en: Middle qi sinking
  synonyms: [脾气下陷, 气陷, 脾虚气陷, 气虚下陷]
  clause: "5.1.3.4.4"
  chief: [脘腹坠胀, 肛门坠胀, 脱肛, 子宫脱垂, 气短]
  accompanying: [久泻, 神疲, 乏力, 头晕, 食少, 劳则加重]
  tongue: [舌淡, 苔白]
  pulse: [脉弱]
  principle: 补中益气，升阳举陷
  principle_en: Tonify the middle and boost qi; raise yang and lift what has sunk
  formulas: [补中益气汤]
  source: [memory]

- name: 阳虚水泛
  en: Yang deficiency with water flooding
  synonyms: [阳虚水停, 阳虚水肿]
  clause: "5.4.2.4.6"
  chief: [水肿, 尿少, 畏寒, 肢冷]
  accompanying: [心悸, 气喘, 不能平卧, 腹胀, 便溏]
  tongue: [舌淡胖, 苔白滑]
  pulse: [脉沉细]
  principle: 温阳利水
  principle_en: Warm yang and promote urination
  formulas: [真武汤, 五苓散]
  source: [memory]
