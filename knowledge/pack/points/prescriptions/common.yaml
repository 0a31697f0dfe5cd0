# Points for the common complaints. An addition applies for any one of its syndromes or signs.
# A point's own pregnancy rule and dangers are in ../channels/.

- name: 头痛
  en: Headache
  diseases: [头痛]
  signs: [头痛]
  principle: 通络止痛
  principle_en: Open the collaterals and stop pain
  points: [百会, 风池, 太阳, 合谷, 阿是穴]
  additions:
    - {syndromes: [风寒犯头], points: [风门, 列缺]}
    - {syndromes: [风热犯头], points: [曲池, 大椎]}
    - {syndromes: [风湿犯头], points: [阴陵泉, 头维]}
    - {syndromes: [肝阳上亢], points: [太冲, 太溪]}
    - {syndromes: [痰浊上扰], points: [中脘, 丰隆]}
    - {syndromes: [瘀阻脑络], points: [血海, 膈俞]}
    - {syndromes: [血虚, 气血两虚, 气虚], points: [脾俞, 足三里]}
    - {syndromes: [肾精亏虚], points: [肾俞, 太溪]}
    - {syndromes: [寒滞肝脉], points: [四神聪, 太冲]}
    - {signs: [偏头痛], points: [率谷, 外关, 足临泣]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 眩晕
  en: Dizziness
  diseases: [眩晕]
  signs: [头晕, 眩晕]
  principle: 定眩安神
  principle_en: Settle dizziness
  points: [百会, 风池, 内关]
  additions:
    - {syndromes: [肝阳上亢, 肝火上炎], points: [太冲, 行间, 太溪]}
    - {syndromes: [痰湿中阻, 痰浊上扰, 风痰上攻], points: [中脘, 丰隆, 阴陵泉]}
    - {syndromes: [气血两虚], points: [气海, 脾俞, 足三里]}
    - {syndromes: [肾精亏虚], points: [肾俞, 悬钟, 太溪]}
    - {syndromes: [瘀阻脑络], points: [膈俞]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 中风后遗症
  en: After a stroke
  diseases: [中风]
  signs: [半身不遂]
  principle: 醒脑通络
  principle_en: Rouse the brain and open the channels
  points: [内关, 三阴交, 肩髃, 曲池, 合谷, 环跳, 阳陵泉, 足三里]
  additions:
    - {syndromes: [肝阳暴亢, 肝阳化风], points: [太冲, 太溪]}
    - {syndromes: [风痰阻络], points: [丰隆, 风池]}
    - {syndromes: [痰热腑实], points: [内庭, 丰隆]}
    - {syndromes: [气虚血瘀], points: [气海, 血海]}
    - {syndromes: [阴虚动风], points: [太溪, 风池]}
    - {syndromes: [痰瘀痹阻], points: [丰隆, 膈俞]}
    - {syndromes: [肝肾亏虚], points: [肝俞, 肾俞]}
    - {signs: [口眼歪斜], points: [地仓, 颊车]}
    - {signs: [言语謇涩], points: [廉泉, 通里]}
  technique: 急性期先行急诊处理；病情稳定后取患侧，平补平泻，每日1次
  technique_en: Emergency care comes first; once stable, needle the weak side evenly, daily
  source: [memory]

- name: 面瘫
  en: Facial palsy
  diseases: [面瘫]
  signs: [口眼歪斜]
  principle: 祛风通络
  principle_en: Dispel wind and open the collaterals
  points: [阳白, 四白, 颧髎, 地仓, 颊车, 翳风, 合谷]
  additions:
    - {syndromes: [风寒阻络], points: [风池, 风门]}
    - {syndromes: [风热阻络], points: [外关, 曲池]}
    - {syndromes: [气血两虚, 气虚血瘀], points: [足三里, 气海]}
  technique: 先排除中风；初起一周面部浅刺轻刺，恢复期可加灸
  technique_en: Rule out a stroke first; needle the face lightly in the first week, and add moxa in recovery
  source: [memory]

- name: 面痛
  en: Facial pain
  signs: [面痛]
  principle: 疏通经络止痛
  principle_en: Open the channels and stop pain
  points: [四白, 下关, 地仓, 攒竹, 合谷, 太冲, 内庭]
  additions:
    - {syndromes: [风寒阻络], points: [列缺]}
    - {syndromes: [风热阻络], points: [曲池, 外关]}
    - {syndromes: [气滞血瘀], points: [膈俞, 三阴交]}
  technique: 用泻法；留针20分钟，每日1次
  technique_en: Reduce; retain 20 minutes, daily
  source: [memory]

- name: 失眠
  en: Insomnia
  diseases: [不寐]
  signs: [失眠]
  principle: 调和阴阳，安神
  principle_en: Balance yin and yang and calm the mind
  points: [百会, 安眠, 神门, 三阴交, 照海, 申脉]
  additions:
    - {syndromes: [心脾两虚], points: [心俞, 脾俞]}
    - {syndromes: [心肾不交, 阴虚火旺], points: [太溪, 肾俞]}
    - {syndromes: [心虚胆怯], points: [心俞, 胆俞]}
    - {syndromes: [肝郁化火, 心肝火旺], points: [行间, 侠溪]}
    - {syndromes: [痰热内扰], points: [丰隆, 内庭]}
    - {syndromes: [心火炽盛], points: [少府, 劳宫]}
    - {syndromes: [肝血虚], points: [肝俞, 足三里]}
    - {signs: [多梦], points: [厉兑, 隐白]}
  technique: 补照海，泻申脉，余穴平补平泻；留针30分钟，宜午后施术
  technique_en: Reinforce KI6, reduce BL62 and needle the rest evenly; retain 30 minutes, best after noon
  source: [memory]

- name: 心悸
  en: Palpitations
  diseases: [心悸]
  signs: [心悸]
  principle: 宁心定悸
  principle_en: Calm the heart
  points: [内关, 神门, 郄门, 心俞, 巨阙]
  additions:
    - {syndromes: [心虚胆怯], points: [胆俞]}
    - {syndromes: [心脾两虚, 心血虚], points: [脾俞, 足三里]}
    - {syndromes: [阴虚火旺], points: [太溪, 肾俞]}
    - {syndromes: [水气凌心], points: [水分, 阴陵泉]}
    - {syndromes: [心血瘀阻], points: [膈俞, 膻中]}
    - {syndromes: [心阳虚], points: [关元]}
    - {syndromes: [痰火扰神], points: [丰隆, 内庭]}
    - {syndromes: [气阴两虚], points: [足三里, 太溪]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 胸痹
  en: Stable chest pain
  diseases: [胸痹]
  signs: [胸闷]
  principle: 行气通阳，活血止痛
  principle_en: Move qi and blood and free chest yang
  points: [内关, 膻中, 郄门, 阴郄]
  additions:
    - {syndromes: [心血瘀阻], points: [膈俞, 血海]}
    - {syndromes: [痰阻心脉], points: [丰隆, 中脘]}
    - {syndromes: [寒凝心脉], points: [至阳, 关元]}
    - {syndromes: [心肾阳虚], points: [心俞, 肾俞]}
    - {syndromes: [心脉气滞], points: [太冲]}
    - {syndromes: [气阴两虚], points: [足三里, 三阴交]}
    - {syndromes: [心肾阴虚], points: [太溪, 心俞]}
  technique: 只用于已排除急性冠脉综合征的稳定期；平补平泻
  technique_en: Only when stable and an acute coronary syndrome is ruled out; needle evenly
  source: [memory]

- name: 郁证
  en: Low mood
  diseases: [郁证]
  signs: [情志抑郁]
  principle: 疏肝解郁，调神
  principle_en: Soothe the liver and lift the mood
  points: [百会, 印堂, 神门, 内关, 太冲]
  additions:
    - {syndromes: [肝郁气滞], points: [期门, 膻中]}
    - {syndromes: [肝郁化火], points: [行间, 侠溪]}
    - {syndromes: [痰气郁结], points: [丰隆, 廉泉]}
    - {syndromes: [心脾两虚], points: [心俞, 脾俞]}
    - {syndromes: [心肾阴虚], points: [太溪, 肾俞]}
    - {syndromes: [忧郁伤神], points: [心俞, 通里]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 健忘
  en: Poor memory
  diseases: [痴呆, 健忘]
  signs: [健忘]
  principle: 填髓益智
  principle_en: Nourish the marrow and the mind
  points: [百会, 四神聪, 太溪, 悬钟, 足三里]
  additions:
    - {syndromes: [髓海不足, 肾精亏虚], points: [肾俞]}
    - {syndromes: [心脾两虚, 气血两虚], points: [心俞, 脾俞]}
    - {syndromes: [痰蒙心窍, 痰浊上扰], points: [丰隆, 中脘]}
    - {syndromes: [瘀阻脑络], points: [膈俞, 内关]}
    - {syndromes: [脾肾两虚], points: [脾俞, 肾俞]}
    - {syndromes: [心肝火旺], points: [行间, 少府]}
  technique: 用补法，无热象者可加灸；留针30分钟，隔日1次
  technique_en: Reinforce, with moxa if there is no heat; retain 30 minutes, every other day
  source: [memory]

- name: 感冒
  en: Common cold
  diseases: [感冒, 小儿感冒]
  signs: [恶寒, 流涕]
  principle: 祛风解表
  principle_en: Dispel wind and release the exterior
  points: [列缺, 合谷, 风池, 大椎, 外关]
  additions:
    - {syndromes: [风寒束表, 太阳中风], points: [风门, 肺俞]}
    - {syndromes: [风热犯表], points: [曲池, 尺泽]}
    - {syndromes: [暑湿袭表], points: [阴陵泉, 中脘]}
    - {syndromes: [气虚感冒], points: [足三里]}
    - {syndromes: [阴虚感冒], points: [太溪]}
    - {syndromes: [阳虚感冒], points: [关元]}
    - {signs: [鼻塞], points: [迎香]}
    - {signs: [咽痛], points: [少商]}
  technique: 用泻法；留针20分钟，每日1次
  technique_en: Reduce; retain 20 minutes, daily
  source: [memory]

- name: 咳嗽
  en: Cough
  diseases: [咳嗽, 小儿咳嗽]
  signs: [咳嗽]
  principle: 理肺止咳
  principle_en: Regulate the lung and stop cough
  points: [肺俞, 列缺, 太渊]
  additions:
    - {syndromes: [风寒袭肺, 凉燥袭肺], points: [风门, 合谷]}
    - {syndromes: [风热犯肺], points: [大椎, 曲池]}
    - {syndromes: [痰湿蕴肺], points: [丰隆, 阴陵泉]}
    - {syndromes: [痰热壅肺], points: [尺泽, 丰隆]}
    - {syndromes: [肝火犯肺], points: [行间, 鱼际]}
    - {syndromes: [肺阴虚], points: [膏肓, 太溪]}
    - {syndromes: [燥邪犯肺], points: [照海, 尺泽]}
    - {syndromes: [肺脾气虚], points: [脾俞, 足三里]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 哮喘
  en: Wheezing
  diseases: [哮病, 喘证, 小儿哮喘]
  signs: [气喘]
  principle: 降气平喘
  principle_en: Direct qi down and calm wheezing
  points: [肺俞, 定喘, 膻中, 太渊]
  additions:
    - {syndromes: [风寒袭肺, 寒饮停肺], points: [风门, 列缺]}
    - {syndromes: [痰热壅肺], points: [尺泽, 丰隆]}
    - {syndromes: [肺气虚], points: [气海, 膏肓]}
    - {syndromes: [肾不纳气, 肺肾气虚], points: [肾俞, 太溪]}
    - {syndromes: [表寒肺热], points: [风门, 尺泽]}
    - {syndromes: [风痰恋肺, 痰湿蕴肺], points: [中脘, 丰隆]}
    - {syndromes: [脾气虚], points: [脾俞, 足三里]}
    - {syndromes: [肺气郁痹], points: [太冲, 内关]}
  technique: 不代替平喘急救药；发作期用泻法，缓解期用补法并可灸
  technique_en: No substitute for a reliever; reduce in an attack, reinforce and use moxa between attacks
  source: [memory]

- name: 胃痛
  en: Stomach pain
  diseases: [胃痛]
  signs: [胃痛]
  principle: 和胃止痛
  principle_en: Harmonise the stomach and stop pain
  points: [中脘, 足三里, 内关]
  additions:
    - {syndromes: [寒邪犯胃], points: [胃俞, 梁丘]}
    - {syndromes: [饮食积滞], points: [梁门, 下脘]}
    - {syndromes: [肝胃不和], points: [太冲, 期门]}
    - {syndromes: [瘀阻胃络], points: [膈俞]}
    - {syndromes: [脾胃阳虚], points: [脾俞, 关元]}
    - {syndromes: [胃阴虚], points: [三阴交, 内庭]}
    - {syndromes: [肝胃郁热], points: [行间, 内庭]}
    - {syndromes: [脾胃湿热], points: [阴陵泉, 内庭]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 痞满
  en: Epigastric fullness
  diseases: [痞满]
  signs: [胃脘痞满]
  principle: 理气消痞
  principle_en: Move qi and relieve fullness
  points: [中脘, 足三里, 内关, 公孙]
  additions:
    - {syndromes: [饮食积滞], points: [下脘]}
    - {syndromes: [痰湿中阻], points: [丰隆]}
    - {syndromes: [脾胃湿热], points: [内庭, 阴陵泉]}
    - {syndromes: [肝胃不和], points: [太冲]}
    - {syndromes: [脾胃气虚], points: [脾俞, 胃俞]}
    - {syndromes: [胃阴虚], points: [三阴交, 太溪]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 呕吐
  en: Vomiting
  diseases: [呕吐]
  signs: [呕吐, 恶心]
  principle: 和胃降逆
  principle_en: Harmonise the stomach and direct qi down
  points: [中脘, 内关, 足三里]
  additions:
    - {syndromes: [外邪犯胃], points: [外关, 合谷]}
    - {syndromes: [饮食积滞], points: [梁门, 天枢]}
    - {syndromes: [痰饮停胃], points: [丰隆, 公孙]}
    - {syndromes: [肝胃不和], points: [太冲, 期门]}
    - {syndromes: [脾胃阳虚, 脾胃气虚], points: [脾俞, 胃俞]}
    - {syndromes: [胃阴虚], points: [三阴交, 胃俞]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 呃逆
  en: Hiccup
  diseases: [呃逆]
  signs: [呃逆]
  principle: 降逆止呃
  principle_en: Direct qi down and stop hiccup
  points: [膈俞, 内关, 中脘, 足三里, 攒竹]
  additions:
    - {syndromes: [胃寒气逆, 寒邪犯胃], points: [胃俞]}
    - {syndromes: [胃火上逆, 胃火炽盛], points: [内庭]}
    - {syndromes: [肝胃不和], points: [太冲]}
    - {syndromes: [脾胃阳虚], points: [脾俞, 气海]}
    - {syndromes: [胃阴虚], points: [三阴交]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 腹痛
  en: Abdominal pain
  diseases: [腹痛]
  signs: [腹痛]
  principle: 通调腑气，止痛
  principle_en: Free the bowels and stop pain
  points: [中脘, 天枢, 关元, 足三里]
  additions:
    - {syndromes: [饮食积滞], points: [下脘, 梁门]}
    - {syndromes: [肝郁气滞], points: [太冲]}
    - {syndromes: [脾阳虚, 脾胃阳虚], points: [脾俞, 神阙]}
    - {syndromes: [瘀血内结, 血瘀], points: [膈俞, 血海]}
    - {syndromes: [里寒], points: [神阙, 公孙]}
    - {syndromes: [大肠湿热], points: [阴陵泉, 内庭]}
  technique: 先排除急腹症；实证用泻法，虚寒加灸
  technique_en: Rule out an acute abdomen first; reduce for excess, add moxa for cold from deficiency
  source: [memory]

- name: 泄泻
  en: Diarrhoea
  diseases: [泄泻]
  signs: [泄泻]
  principle: 运脾化湿止泻
  principle_en: Strengthen the spleen and drain damp
  points: [天枢, 上巨虚, 阴陵泉, 大肠俞]
  additions:
    - {syndromes: [寒湿困脾, 肠道寒湿], points: [神阙, 水分]}
    - {syndromes: [大肠湿热], points: [内庭, 曲池]}
    - {syndromes: [饮食积滞], points: [中脘]}
    - {syndromes: [脾气虚, 脾胃气虚], points: [脾俞, 足三里]}
    - {syndromes: [肝郁脾虚], points: [太冲]}
    - {syndromes: [肾阳虚, 脾肾阳虚], points: [肾俞, 命门, 关元]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 便秘
  en: Constipation
  diseases: [便秘]
  signs: [便秘]
  principle: 调肠通便
  principle_en: Free the bowels
  points: [天枢, 大肠俞, 上巨虚, 支沟]
  additions:
    - {syndromes: [胃肠积热], points: [曲池, 内庭]}
    - {syndromes: [肠道气滞], points: [太冲, 中脘]}
    - {syndromes: [大肠寒结, 肾阳虚, 里寒], points: [关元, 神阙]}
    - {syndromes: [肺脾气虚], points: [脾俞, 气海]}
    - {syndromes: [血虚肠燥, 阴虚肠燥], points: [照海, 三阴交]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 胁痛
  en: Flank pain
  diseases: [胁痛]
  signs: [胁痛]
  principle: 疏肝利胆，止痛
  principle_en: Soothe the liver and gallbladder
  points: [期门, 支沟, 阳陵泉, 太冲]
  additions:
    - {syndromes: [肝郁气滞], points: [内关]}
    - {syndromes: [肝胆湿热], points: [行间, 阴陵泉]}
    - {syndromes: [瘀阻胸胁, 瘀血阻络], points: [膈俞]}
    - {syndromes: [肝阴虚], points: [肝俞, 太溪]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 水肿
  en: Oedema
  diseases: [水肿]
  signs: [水肿]
  principle: 利水消肿
  principle_en: Drain water
  points: [三焦俞, 水分, 阴陵泉, 委阳]
  additions:
    - {syndromes: [风水相搏], points: [肺俞, 列缺]}
    - {syndromes: [脾阳虚, 脾虚水泛, 水湿浸渍], points: [脾俞, 足三里]}
    - {syndromes: [肾虚水泛], points: [肾俞, 复溜]}
    - {syndromes: [湿毒侵淫, 湿热壅盛], points: [曲池, 中极]}
    - {syndromes: [血瘀水停], points: [血海, 膈俞]}
  technique: 避开肿甚或破损的皮肤；阳水用泻法，阴水用补法加灸
  technique_en: Avoid tense or broken skin; reduce for yang oedema, reinforce with moxa for yin oedema
  source: [memory]

- name: 排尿不利
  en: Difficult urination
  diseases: [癃闭, 淋证, 精癃]
  signs: [小便不利, 尿痛]
  principle: 通利膀胱
  principle_en: Free the bladder
  points: [中极, 膀胱俞, 阴陵泉, 三阴交]
  additions:
    - {syndromes: [膀胱湿热, 湿热下注], points: [委阳, 行间]}
    - {syndromes: [肝郁气滞], points: [太冲]}
    - {syndromes: [肾阳虚, 脾肾两虚], points: [肾俞, 关元]}
    - {syndromes: [肺热炽盛], points: [肺俞, 尺泽]}
    - {syndromes: [瘀血阻络], points: [血海, 次髎]}
    - {syndromes: [中气下陷], points: [气海, 足三里]}
    - {signs: [尿血], points: [血海, 膈俞]}
  technique: 急性尿潴留先导尿；下腹穴向下斜刺，实泻虚补
  technique_en: Catheterise acute retention first; needle the lower abdomen obliquely downwards
  source: [memory]

- name: 阳痿遗精
  en: Impotence and seminal loss
  diseases: [阳痿, 遗精, 早泄]
  signs: [阳痿, 遗精]
  principle: 益肾固精
  principle_en: Strengthen the kidney
  points: [关元, 肾俞, 三阴交, 太溪]
  additions:
    - {syndromes: [肾阳虚], points: [命门]}
    - {syndromes: [肾虚不固], points: [志室]}
    - {syndromes: [心脾两虚], points: [心俞, 脾俞]}
    - {syndromes: [湿热下注, 肝经湿热], points: [中极, 阴陵泉]}
    - {syndromes: [肝郁气滞], points: [太冲]}
    - {syndromes: [惊恐伤肾], points: [百会, 神门]}
    - {syndromes: [心肾不交, 阴虚火旺], points: [神门, 然谷]}
  technique: 用补法，无热象者可加灸；留针30分钟，隔日1次
  technique_en: Reinforce, with moxa if there is no heat; retain 30 minutes, every other day
  source: [memory]

- name: 消渴
  en: Wasting thirst
  diseases: [消渴]
  signs: [多饮]
  principle: 养阴清热
  principle_en: Nourish yin and clear heat
  points: [胃脘下俞, 肺俞, 脾俞, 肾俞, 太溪, 三阴交]
  additions:
    - {syndromes: [肺燥津伤], points: [太渊, 少府]}
    - {syndromes: [胃火炽盛], points: [内庭]}
    - {syndromes: [肾阴虚], points: [复溜]}
    - {syndromes: [阴阳两虚], points: [关元, 命门]}
    - {syndromes: [气阴两虚], points: [足三里, 气海]}
  technique: 不代替降糖药；严格消毒，不用瘢痕灸
  technique_en: No substitute for glucose-lowering drugs; disinfect with care, and use no scarring moxa
  source: [memory]

- name: 汗证
  en: Abnormal sweating
  diseases: [汗证]
  signs: [自汗, 盗汗]
  principle: 调和营卫，止汗
  principle_en: Harmonise the exterior and stop sweating
  points: [合谷, 复溜]
  additions:
    - {syndromes: [肺卫气虚], points: [肺俞, 足三里]}
    - {syndromes: [阴虚火旺], points: [阴郄, 太溪]}
    - {syndromes: [心血虚], points: [心俞, 神门]}
    - {syndromes: [营卫不和], points: [风门, 肺俞]}
    - {syndromes: [湿热蕴结], points: [曲池, 阴陵泉]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 虚劳
  en: Exhaustion
  diseases: [虚劳]
  signs: [乏力]
  principle: 补益脾肾
  principle_en: Strengthen the spleen and kidney
  points: [足三里, 气海, 关元, 脾俞, 肾俞]
  additions:
    - {syndromes: [肺气虚, 肺阴虚], points: [肺俞, 膏肓]}
    - {syndromes: [心血虚, 心脾两虚, 心气虚, 心阴虚, 心阳虚], points: [心俞, 神门]}
    - {syndromes: [肾阴虚, 肝肾阴虚], points: [太溪, 三阴交]}
    - {syndromes: [肾阳虚], points: [命门]}
    - {syndromes: [肝血虚, 肝阴虚], points: [肝俞, 三阴交]}
    - {syndromes: [脾气虚, 脾阳虚, 胃阴虚], points: [中脘, 胃俞]}
  technique: 用补法，无热象者可加灸；留针30分钟，隔日1次
  technique_en: Reinforce, with moxa if there is no heat; retain 30 minutes, every other day
  source: [memory]

- name: 肥胖
  en: Obesity
  diseases: [肥胖]
  signs: [形体肥胖]
  principle: 健脾化痰
  principle_en: Strengthen the spleen and resolve phlegm
  points: [中脘, 天枢, 曲池, 丰隆, 阴陵泉]
  additions:
    - {syndromes: [胃火炽盛, 胃肠积热], points: [内庭, 上巨虚]}
    - {syndromes: [脾虚湿困, 痰湿内蕴], points: [脾俞, 足三里]}
    - {syndromes: [脾肾阳虚], points: [肾俞, 关元]}
    - {syndromes: [气滞血瘀], points: [太冲, 血海]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 腰痛
  en: Low back pain
  diseases: [腰痛]
  signs: [腰痛]
  principle: 通经止痛
  principle_en: Open the channels and stop pain
  points: [肾俞, 大肠俞, 委中, 阿是穴]
  additions:
    - {syndromes: [寒湿犯腰, 寒湿痹阻], points: [腰阳关]}
    - {syndromes: [湿热犯腰, 湿热阻痹], points: [阴陵泉]}
    - {syndromes: [瘀血犯腰, 瘀血阻络], points: [膈俞, 次髎]}
    - {syndromes: [肾阳虚], points: [命门]}
    - {syndromes: [肾阴虚], points: [太溪]}
    - {signs: [下肢放射痛], points: [环跳, 阳陵泉, 昆仑]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 痹证
  en: Joint pain
  diseases: [痹证]
  signs: [关节疼痛]
  principle: 通痹止痛
  principle_en: Free obstruction and stop pain
  points: [阿是穴, 阳陵泉, 足三里]
  additions:
    - {syndromes: [风湿痹阻, 风寒痹阻], points: [膈俞, 血海]}
    - {syndromes: [寒盛痹痛, 风寒湿痹阻], points: [肾俞, 关元]}
    - {syndromes: [湿盛着痹], points: [阴陵泉]}
    - {syndromes: [风湿热痹, 湿热阻痹], points: [大椎, 曲池]}
    - {syndromes: [肝肾亏虚], points: [肝俞, 肾俞]}
    - {syndromes: [痰瘀痹阻], points: [丰隆, 膈俞]}
    - {syndromes: [气血两虚], points: [脾俞, 气海]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 颈痛
  en: Neck pain
  diseases: [项痹]
  signs: [项强, 颈项疼痛]
  principle: 舒筋通络
  principle_en: Relax the sinews
  points: [风池, 天柱, 颈百劳, 后溪, 悬钟, 阿是穴]
  additions:
    - {syndromes: [风寒痹阻, 风寒湿痹阻], points: [风门, 大椎]}
    - {syndromes: [气滞血瘀], points: [膈俞, 合谷]}
    - {syndromes: [肝肾亏虚], points: [肝俞, 肾俞]}
    - {syndromes: [痰湿阻络], points: [丰隆]}
    - {syndromes: [气血两虚], points: [足三里, 脾俞]}
    - {signs: [上肢麻木], points: [曲池, 外关]}
    - {signs: [头晕], points: [百会]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 肩痛
  en: Shoulder pain
  signs: [肩痛]
  principle: 舒筋止痛
  principle_en: Relax the sinews and stop pain
  points: [肩髃, 肩髎, 肩贞, 肩前, 阳陵泉, 条口]
  additions:
    - {syndromes: [风寒湿痹阻], points: [风池, 合谷]}
    - {syndromes: [气滞血瘀], points: [膈俞, 内关]}
    - {syndromes: [气血两虚], points: [足三里, 气海]}
  technique: 先刺远端穴并活动患肩，再刺局部；可加灸
  technique_en: Needle the distant points first while the shoulder moves, then the local ones; moxa may be added
  source: [memory]

- name: 膝痛
  en: Knee pain
  signs: [膝痛]
  principle: 通络止痛
  principle_en: Open the collaterals and stop pain
  points: [犊鼻, 内膝眼, 梁丘, 血海, 阳陵泉]
  additions:
    - {syndromes: [寒湿痹阻], points: [阴陵泉, 关元]}
    - {syndromes: [肝肾亏虚], points: [肾俞, 太溪]}
    - {syndromes: [气滞血瘀], points: [膈俞]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 痿证
  en: Limb weakness
  diseases: [痿证]
  signs: [肢体痿软]
  principle: 调和气血，濡养筋肉
  principle_en: Nourish the sinews and muscles
  points: [肩髃, 曲池, 合谷, 髀关, 足三里, 阳陵泉, 夹脊]
  additions:
    - {syndromes: [肺燥津伤], points: [尺泽, 肺俞]}
    - {syndromes: [湿热浸淫, 湿热下注, 湿热阻痹], points: [阴陵泉, 大椎]}
    - {syndromes: [脾胃气虚], points: [脾俞, 胃俞]}
    - {syndromes: [肝肾亏虚], points: [肝俞, 肾俞]}
    - {syndromes: [气虚血瘀], points: [气海, 血海]}
  technique: 用补法，无热象者可加灸；留针30分钟，隔日1次
  technique_en: Reinforce, with moxa if there is no heat; retain 30 minutes, every other day
  source: [memory]

- name: 痛经
  en: Period pain
  diseases: [痛经]
  signs: [痛经]
  principle: 调冲任，止痛
  principle_en: Regulate the penetrating and conception vessels
  points: [中极, 三阴交, 地机, 次髎, 十七椎]
  additions:
    - {syndromes: [气滞血瘀], points: [太冲, 血海]}
    - {syndromes: [寒凝血瘀, 胞宫寒凝, 胞宫虚寒], points: [关元, 归来]}
    - {syndromes: [气血两虚], points: [气海, 足三里]}
    - {syndromes: [肝肾亏虚, 肾气虚], points: [肾俞, 太溪]}
    - {syndromes: [湿热瘀阻], points: [阴陵泉, 行间]}
  technique: 先排除妊娠；经前5至7天开始，实泻虚补，寒证加灸
  technique_en: Rule out pregnancy; start 5 to 7 days before the period, and add moxa for cold
  source: [memory]

- name: 月经不调
  en: Irregular periods
  diseases: [月经先期, 月经后期, 月经先后无定期, 月经过少]
  signs: [月经先期, 月经后期]
  principle: 调理冲任
  principle_en: Regulate the penetrating and conception vessels
  points: [关元, 三阴交, 血海]
  additions:
    - {syndromes: [血热, 肝郁血热], points: [行间]}
    - {syndromes: [阴虚血热], points: [太溪]}
    - {syndromes: [气虚, 血虚, 脾气虚], points: [脾俞, 足三里]}
    - {syndromes: [胞宫寒凝, 胞宫虚寒], points: [归来, 命门]}
    - {syndromes: [肝郁气滞], points: [太冲, 期门]}
    - {syndromes: [肾气虚], points: [肾俞]}
    - {syndromes: [痰湿内蕴], points: [丰隆, 阴陵泉]}
    - {syndromes: [肝郁肾虚], points: [太冲, 肾俞]}
    - {syndromes: [胞宫瘀阻], points: [膈俞, 地机]}
  technique: 先排除妊娠；经前5至7天开始，实泻虚补，寒证加灸
  technique_en: Rule out pregnancy; start 5 to 7 days before the period, and add moxa for cold
  source: [memory]

- name: 闭经
  en: Absent periods
  diseases: [闭经]
  signs: [闭经]
  principle: 调经通经
  principle_en: Restore the menses
  points: [关元, 归来, 三阴交, 血海]
  additions:
    - {syndromes: [气血两虚], points: [脾俞, 足三里]}
    - {syndromes: [肾气虚, 肝肾亏虚], points: [肾俞, 太溪]}
    - {syndromes: [气滞血瘀], points: [合谷, 太冲]}
    - {syndromes: [胞宫痰湿阻滞, 痰湿内蕴], points: [丰隆, 中脘]}
    - {syndromes: [阴虚血燥], points: [太溪, 然谷]}
    - {syndromes: [寒凝血瘀], points: [命门, 膈俞]}
  technique: 先排除妊娠；虚补实泻
  technique_en: Rule out pregnancy first; reinforce for deficiency, reduce for excess
  source: [memory]

- name: 崩漏
  en: Uterine bleeding
  diseases: [崩漏, 月经过多]
  signs: [崩漏, 月经量多]
  principle: 固冲止血
  principle_en: Secure the penetrating vessel and stop bleeding
  points: [关元, 三阴交, 隐白]
  additions:
    - {syndromes: [血热], points: [血海, 行间]}
    - {syndromes: [血瘀, 胞宫瘀阻], points: [地机, 太冲]}
    - {syndromes: [脾不统血, 脾气虚, 气不摄血], points: [脾俞, 足三里]}
    - {syndromes: [肾阳虚, 肾阴虚, 肾气虚, 阴虚血热], points: [肾俞, 太溪]}
  technique: 先排除妊娠，大出血先急诊；隐白多用灸
  technique_en: Rule out pregnancy, and send heavy bleeding to emergency care; use moxa on SP1
  source: [memory]

- name: 带下
  en: Vaginal discharge
  diseases: [带下病]
  signs: [带下量多]
  principle: 利湿止带
  principle_en: Drain damp and stop discharge
  points: [带脉, 中极, 白环俞, 三阴交]
  additions:
    - {syndromes: [湿热下注, 热毒壅结], points: [阴陵泉, 行间]}
    - {syndromes: [脾虚湿困, 脾气虚], points: [脾俞, 足三里]}
    - {syndromes: [肾阳虚], points: [肾俞, 关元]}
    - {syndromes: [阴虚湿热], points: [太溪, 阴陵泉]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 绝经前后诸证
  en: Menopausal complaints
  diseases: [绝经前后诸证]
  signs: [烘热汗出]
  principle: 滋肾调冲任
  principle_en: Nourish the kidney
  points: [关元, 三阴交, 肾俞, 太溪]
  additions:
    - {syndromes: [肾阴虚], points: [照海]}
    - {syndromes: [肾阳虚], points: [命门]}
    - {syndromes: [心肾不交], points: [神门, 心俞]}
    - {syndromes: [肝阳上亢], points: [太冲, 风池]}
    - {syndromes: [肾阴阳两虚], points: [照海, 命门]}
  technique: 用补法，无热象者可加灸；留针30分钟，隔日1次
  technique_en: Reinforce, with moxa if there is no heat; retain 30 minutes, every other day
  source: [memory]

- name: 不孕
  en: Infertility
  diseases: [不孕症]
  signs: [不孕]
  principle: 补肾调冲任
  principle_en: Strengthen the kidney and regulate the menses
  points: [关元, 子宫, 三阴交, 肾俞, 太溪]
  additions:
    - {syndromes: [肝郁气滞], points: [太冲, 期门]}
    - {syndromes: [胞宫痰湿阻滞, 痰湿内蕴], points: [丰隆, 中脘]}
    - {syndromes: [胞宫瘀阻], points: [血海, 归来]}
    - {syndromes: [肾阳虚], points: [命门]}
    - {syndromes: [肾气虚], points: [气海]}
    - {syndromes: [肾阴虚], points: [照海]}
  technique: 排卵后及可能已孕时停针腹部穴与三阴交；虚补实泻
  technique_en: Stop the abdominal points and SP6 after ovulation or if she may be pregnant
  source: [memory]

- name: 恶阻
  en: Morning sickness
  diseases: [妊娠恶阻]
  signs: [妊娠呕吐]
  principle: 和胃降逆
  principle_en: Harmonise the stomach
  points: [内关, 足三里, 公孙]
  additions:
    - {syndromes: [肝胃不和], points: [阳陵泉]}
    - {syndromes: [痰湿中阻], points: [丰隆]}
    - {syndromes: [脾胃气虚], points: [脾俞, 胃俞]}
  technique: 手法宜轻，亦可只按压内关
  technique_en: Needle gently, or only press PC6
  source: [memory]

- name: 缺乳
  en: Low milk supply
  diseases: [缺乳]
  signs: [乳汁少]
  principle: 通络下乳
  principle_en: Promote lactation
  points: [膻中, 乳根, 少泽]
  additions:
    - {syndromes: [气血两虚], points: [脾俞, 足三里]}
    - {syndromes: [肝郁气滞], points: [太冲, 内关]}
    - {syndromes: [痰湿内蕴], points: [丰隆, 中脘]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 乳癖
  en: Breast lumps
  diseases: [乳癖]
  signs: [乳房胀痛]
  principle: 理气化痰散结
  principle_en: Move qi and resolve phlegm
  points: [膻中, 屋翳, 期门, 足三里, 太冲]
  additions:
    - {syndromes: [肝郁痰凝], points: [丰隆, 内关]}
    - {syndromes: [冲任失调], points: [关元, 三阴交]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 遗尿
  en: Bed-wetting
  diseases: [遗尿]
  signs: [遗尿]
  principle: 固摄膀胱
  principle_en: Secure the bladder
  points: [关元, 中极, 膀胱俞, 三阴交]
  additions:
    - {syndromes: [肾虚不固, 肾气虚], points: [肾俞, 命门]}
    - {syndromes: [肺脾气虚], points: [肺俞, 足三里]}
    - {syndromes: [肝经湿热], points: [行间, 阴陵泉]}
    - {syndromes: [心肾不交], points: [神门, 太溪]}
  technique: 小儿浅刺不留针，或改用按揉
  technique_en: Needle a child shallowly without retaining, or massage the points
  source: [memory]

- name: 小儿食积
  en: Poor feeding in a child
  diseases: [厌食, 积滞, 疳证]
  signs: [厌食]
  principle: 健脾消积
  principle_en: Strengthen the spleen and clear food
  points: [四缝, 中脘, 足三里]
  additions:
    - {syndromes: [乳食积滞, 饮食积滞], points: [天枢, 内庭]}
    - {syndromes: [脾胃气虚, 脾虚食积, 脾胃不和, 气血两虚], points: [脾俞, 胃俞]}
    - {syndromes: [胃阴虚], points: [三阴交]}
  technique: 小儿浅刺不留针，或改用按揉
  technique_en: Needle a child shallowly without retaining, or massage the points
  source: [memory]

- name: 瘾疹
  en: Hives
  diseases: [瘾疹]
  signs: [风团]
  principle: 祛风止痒
  principle_en: Dispel wind and stop itching
  points: [曲池, 合谷, 血海, 膈俞, 三阴交]
  additions:
    - {syndromes: [风热蕴肤, 风热犯表], points: [大椎, 风池]}
    - {syndromes: [风寒郁肤, 风寒束表], points: [风门, 肺俞]}
    - {syndromes: [肠胃湿热, 胃肠积热, 大肠湿热], points: [天枢, 内庭]}
    - {syndromes: [血虚风燥], points: [脾俞, 足三里]}
  technique: 伴喉头水肿或呼吸困难者先急救；实泻虚补
  technique_en: Throat swelling or breathlessness needs emergency care first; reduce for excess, reinforce for deficiency
  source: [memory]

- name: 湿疹
  en: Eczema
  diseases: [湿疮, 风瘙痒]
  signs: [皮肤瘙痒]
  principle: 利湿止痒
  principle_en: Drain damp and stop itching
  points: [曲池, 阴陵泉, 血海, 风市]
  additions:
    - {syndromes: [湿热蕴肤, 湿热浸淫], points: [内庭, 大椎]}
    - {syndromes: [脾虚湿困], points: [脾俞, 足三里]}
    - {syndromes: [血虚风燥], points: [膈俞, 三阴交]}
  technique: 避开糜烂渗液处；实泻虚补
  technique_en: Avoid raw or weeping skin; reduce for excess, reinforce for deficiency
  source: [memory]

- name: 蛇串疮
  en: Shingles
  diseases: [蛇串疮]
  signs: [簇集水疱]
  principle: 泻火解毒，止痛
  principle_en: Clear fire and stop pain
  points: [阿是穴, 夹脊, 支沟, 阳陵泉]
  additions:
    - {syndromes: [肝经湿热, 肝胆火热], points: [行间, 侠溪]}
    - {syndromes: [脾虚湿困], points: [阴陵泉, 内庭]}
    - {syndromes: [气滞血瘀], points: [血海, 膈俞]}
  technique: 皮损周围平刺，取相应节段的夹脊；不代替抗病毒治疗
  technique_en: Needle flat around the rash and beside the spine at its level; no substitute for an antiviral
  source: [memory]

- name: 粉刺
  en: Acne
  diseases: [粉刺]
  signs: [粉刺]
  principle: 清热散结
  principle_en: Clear heat
  points: [大椎, 曲池, 合谷, 内庭]
  additions:
    - {syndromes: [肺经风热], points: [少商, 尺泽]}
    - {syndromes: [肠胃湿热, 大肠湿热], points: [阴陵泉, 天枢]}
    - {syndromes: [痰湿瘀滞, 痰瘀互结], points: [丰隆, 血海]}
  technique: 用泻法；留针20分钟，每日1次
  technique_en: Reduce; retain 20 minutes, daily
  source: [memory]

- name: 痔
  en: Haemorrhoids
  diseases: [痔]
  signs: [痔核脱出]
  principle: 清肠消痔
  principle_en: Clear the bowel
  points: [承山, 次髎, 二白, 长强]
  additions:
    - {syndromes: [湿热下注], points: [阴陵泉]}
    - {syndromes: [中气下陷], points: [百会, 脾俞]}
    - {syndromes: [肠风伤络], points: [孔最, 血海]}
    - {syndromes: [气滞血瘀], points: [膈俞, 白环俞]}
    - {signs: [便秘], points: [支沟, 天枢]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 耳鸣
  en: Tinnitus
  diseases: [耳鸣耳聋]
  signs: [耳鸣]
  principle: 通利耳窍
  principle_en: Open the ears
  points: [听宫, 翳风, 中渚, 侠溪]
  additions:
    - {syndromes: [风热犯耳, 风热犯表], points: [外关, 合谷]}
    - {syndromes: [肝火燔耳, 肝火上炎], points: [行间, 丘墟]}
    - {syndromes: [痰火郁结, 痰火上扰], points: [丰隆, 内庭]}
    - {syndromes: [肾精亏虚], points: [肾俞, 太溪]}
    - {syndromes: [气滞血瘀], points: [膈俞, 太冲]}
    - {syndromes: [气血两虚], points: [脾俞, 足三里]}
  technique: 突发听力下降须当日耳科就诊；实泻虚补
  technique_en: Sudden hearing loss needs an ear clinic the same day; reduce for excess, reinforce for deficiency
  source: [memory]

- name: 鼻病
  en: Rhinitis and sinusitis
  diseases: [鼻鼽, 鼻渊]
  signs: [鼻塞]
  principle: 宣通鼻窍
  principle_en: Open the nose
  points: [迎香, 印堂, 风池, 合谷]
  additions:
    - {syndromes: [肺虚感寒, 肺气虚], points: [肺俞, 足三里]}
    - {syndromes: [肺经风热, 风热犯鼻, 肺热炽盛], points: [尺泽, 少商]}
    - {syndromes: [胆热移脑, 胆腑郁热], points: [侠溪, 行间]}
    - {syndromes: [肾阳虚], points: [肾俞, 命门]}
    - {syndromes: [脾气虚], points: [脾俞, 足三里]}
    - {syndromes: [脾胃湿热], points: [阴陵泉, 内庭]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 咽痛
  en: Sore throat
  diseases: [喉痹, 乳蛾]
  signs: [咽痛]
  principle: 利咽止痛
  principle_en: Ease the throat
  points: [少商, 鱼际, 廉泉, 合谷]
  additions:
    - {syndromes: [风热侵咽, 风热犯表], points: [外关, 风池]}
    - {syndromes: [肺胃热盛], points: [内庭, 商阳]}
    - {syndromes: [肺肾阴虚], points: [太溪, 照海]}
    - {syndromes: [脾胃气虚], points: [足三里]}
    - {syndromes: [痰瘀互结], points: [丰隆, 膈俞]}
  technique: 实证用泻法，虚证用补法，寒证可加灸；留针20至30分钟
  technique_en: Reduce for excess, reinforce for deficiency, add moxa for cold; retain 20 to 30 minutes
  source: [memory]

- name: 牙痛
  en: Toothache
  diseases: [牙痛]
  signs: [牙痛]
  principle: 祛风泻火，止痛
  principle_en: Clear wind and fire and stop pain
  points: [合谷, 颊车, 下关]
  additions:
    - {syndromes: [风火犯齿, 风热犯表], points: [外关, 风池]}
    - {syndromes: [胃火燔龈, 胃火炽盛], points: [内庭, 二间]}
    - {syndromes: [虚火灼龈, 肾阴虚火旺], points: [太溪, 行间]}
  technique: 用泻法；留针20分钟，每日1次
  technique_en: Reduce; retain 20 minutes, daily
  source: [memory]
