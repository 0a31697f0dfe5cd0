# Urination.
- {name: 小便黄, en: dark urine, excludes: [小便清长], source: [memory],
   synonyms: [小便黄赤, 小便赤, 小便深黄, 小便偏黄, 小便发黄, 尿黄, 尿黄赤, 尿赤, 尿深黄, 尿偏黄, 尿发黄, 溲黄, 溲黄赤, 溲赤, 溲深黄, 溲偏黄, 溲发黄, 尿色黄, 尿色黄赤, 尿色赤, 尿色深黄, 尿色偏黄, 尿色发黄, 小溲黄, 小溲黄赤, 小溲赤, 小溲深黄, 小溲偏黄, 小溲发黄, 溺黄, 溺黄赤, 溺赤, 溺深黄, 溺偏黄, 溺发黄, 小便色黄, 小便色黄赤, 小便色赤, 小便色深黄, 小便色偏黄, 小便色发黄, 小便色深, 小便微黄, 尿色深, 尿微黄, 溲色深, 溲色赤, 溲色黄赤, 溲如浓茶, 溲色如浓茶, 溲微黄, 溲色深黄, 溺色黄赤,
     小便如茶, 尿如茶色],
   synonyms_en: [yellow urine, dark yellow urine],
   ask: 小便黄吗？, ask_en: "Is your urine dark yellow?"}
- {name: 小便短赤, en: scant dark urine, broader: [小便黄, 尿少], source: [memory],
   synonyms: [小便短黄, 小便黄少, 小便短少黄赤, 小便少色黄, 小便黄短, 尿短赤, 尿短黄, 尿黄少, 尿短少黄赤, 尿少色黄, 尿黄短, 溲短赤, 溲短黄, 溲黄少, 溲短少黄赤, 溲少色黄, 溲黄短, 小溲短赤, 小溲短黄, 小溲黄少, 小溲短少黄赤, 小溲少色黄, 小溲黄短, 尿少而黄, 尿少而赤, 小便赤少, 小便少而黄],
   synonyms_en: [scanty dark urine],
   ask: 小便又少又黄吗？, ask_en: "Is your urine scant and dark?"}
- {name: 小便清长, en: copious clear urine, source: [memory],
   synonyms: [小便清, 小便色清, 小便清白, 小便清利, 小便色白, 尿清, 尿清长, 尿色清, 尿清白, 尿清利, 尿色白, 溲清, 溲清长, 溲色清, 溲清白, 溲清利, 溲色白],
   synonyms_en: [clear urine, profuse clear urine],
   ask: 小便清、量又多吗？, ask_en: "Is your urine clear and plentiful?"}
- {name: 尿少, en: scant urine, excludes: [多尿], source: [memory],
   synonyms: [小便短少, 小便少, 小便量少, 小便短, 溲短少, 溲少, 溲量少, 溲短, 少尿, 尿量减少, 尿量少, 尿短少, 小便量减,
     尿量锐减],
   synonyms_en: [oliguria, scanty urine],
   ask: 小便少吗？, ask_en: "Are you passing little urine?"}
- {name: 多尿, en: copious urine, source: [memory],
   synonyms: [尿多, 尿量多, 尿量增多, 小便量多, 小便多],
   synonyms_en: [polyuria],
   ask: 小便量很多吗？, ask_en: "Are you passing a lot of urine?"}
- {name: 尿频, en: frequent urination, source: [memory],
   synonyms: [小便频数, 小便频, 小便频繁, 小便次数多, 小便数, 溲频数, 溲频, 溲频繁, 溲次数多, 溲数, 尿次多, 尿意频频, 溺后旋欲再溺, 频频登厕, 尿次增多, 尿意频作,
     常有尿意, 常跑厕所, 小便勤, 溲勤,
     溺频, 尿次频繁, 小便次多, 时欲小便, 频欲小便, 尿意不断, 尿意频数,
     老想上厕所, 总想上厕所, 老跑厕所, 老想尿, 总想尿],
   synonyms_en: [urinary frequency],
   ask: 小便次数多吗？, ask_en: "Do you pass urine often?"}
- {name: 尿急, en: urinary urgency, source: [memory],
   synonyms: [小便急迫, 小便急, 憋不住尿, 尿意难忍, 有尿意即出, 尿意一来即出],
   synonyms_en: [urgent urination, urgency],
   ask: 一有尿就得赶紧去吗？, ask_en: "Do you have to rush to pass urine?"}
- {name: 尿痛, en: painful urination, source: [memory],
   synonyms: [小便疼痛, 小便涩痛, 小便刺痛, 小便痛, 排尿疼痛, 排尿涩痛, 排尿刺痛, 排尿痛, 尿道疼痛, 尿道涩痛, 尿道刺痛, 尿道痛, 溲疼痛, 溲涩痛, 溲刺痛, 溲痛, 尿时疼痛, 尿时涩痛, 尿时刺痛, 尿时痛, 尿涩痛, 淋沥涩痛, 茎中痛, 小便淋痛, 小便淋涩疼痛, 小便淋沥涩痛, 小便短涩疼痛, 尿淋痛, 尿淋涩疼痛, 尿淋沥涩痛, 尿短涩疼痛, 淋痛, 小便频涩疼痛, 小便频涩淋痛, 小便赤涩疼痛, 小便赤涩淋痛, 尿道窘迫疼痛,
     溺管痛,
     溺时茎痛, 溺痛, 尿时茎中痛, 茎中涩痛, 溺时作痛],
   synonyms_en: [dysuria],
   ask: 小便时疼吗？, ask_en: "Does it hurt to pass urine?"}
- {name: 尿道灼热, en: burning urination, broader: [灼热], source: [memory],
   synonyms: [小便灼热, 小便热, 小便赤涩, 尿灼热, 尿热, 尿赤涩, 排尿灼热, 排尿热, 排尿灼痛, 排尿热痛, 排尿赤涩],
   ask: 小便时发烫吗？, ask_en: "Does it burn to pass urine?"}
- {name: 夜尿多, en: nocturia, source: [memory],
   synonyms: [夜尿频, 夜尿频多, 夜尿增多, 夜尿频数, 夜尿频繁, 起夜多, 起夜频繁, 夜间尿频, 夜间多尿, 夜尿清长, 夜尿次数多, 起夜, 夜溲多, 夜溲频, 夜间溲多, 夜溺频,
     晚上起来好几次, 晚上老起夜],
   synonyms_en: [frequent night urination, urinates at night, night urination, nighttime urination,
     wakes to urinate],
   ask: 夜里起来小便次数多吗？, ask_en: "Do you often get up at night to pass urine?"}
- {name: 小便不利, en: difficult urination, source: [memory],
   synonyms: [小便不畅, 小便困难, 小便不爽, 小便艰涩, 小便涩滞, 小便难, 小便短涩, 排尿不畅, 排尿困难, 排尿不爽, 排尿艰涩, 排尿涩滞, 排尿难, 排尿短涩, 尿不畅, 尿涩, 小便淋涩, 小便滞涩, 小便涩, 小便滴沥不畅, 尿道涩滞],
   ask: 排尿费劲吗？, ask_en: "Is it hard to pass urine?"}
- {name: 尿闭, en: urinary retention, broader: [小便不利], source: [memory],
   synonyms: [小便不通, 小便点滴不通, 小便点滴而下, 小便闭, 癃闭, 尿潴留, 无尿, 点滴不通, 点滴而出, 点滴难出, 小便点滴, 点滴不出, 点滴不爽, 尿不出来, 尿不出, 无法自排,
     不能自行排尿, 小便不能自解, 小便涓滴不下, 需导尿, 涓滴不通,
     小便点滴全无, 点滴全无, 涓滴全无, 点滴俱无, 小便不出, 溺闭, 溲闭, 靠导尿, 插导尿管],
   ask: 有没有小便完全解不出来的情况？, ask_en: "Are you unable to pass any urine?"}
- {name: 余沥不尽, en: dribbling after urination, source: [memory],
   synonyms: [尿后余沥, 尿不尽, 尿有余沥, 尿余沥, 小便余沥, 小便淋沥不尽, 小便余沥不尽, 尿后淋沥, 尿后滴沥, 尿后淋漓, 尿后淋沥不尽, 尿后余沥不尽, 滴沥不尽, 小便遗沥,
     残尿感, 余尿感, 尿不尽感, 尿完了还滴答],
   ask: 小便后还滴滴答答吗？, ask_en: "Do you dribble after passing urine?"}
- {name: 遗尿, en: bedwetting, source: [memory],
   synonyms: [尿床, 遗溺, 睡中遗尿,
     遗溲, 夜间遗尿, 睡中自遗, 尿炕],
   synonyms_en: [enuresis],
   ask: 尿床吗？, ask_en: "Is there bedwetting?"}
- {name: 小便失禁, en: urinary incontinence, source: [memory],
   synonyms: [尿失禁, 小便不禁, 小便自遗, 漏尿, 小便不能控制, 小便不能自控,
     裤裆常湿, 尿湿裤, 尿裤, 小便不知, 尿液不时漏出, 小便控制不住, 闻水声即遗],
   ask: 会漏尿吗？, ask_en: "Do you leak urine?"}
- {name: 尿血, en: blood in the urine, broader: [出血], source: [memory],
   synonyms: [尿色深红, 尿色紫红, 血尿, 小便带血, 小便出血, 尿中带血, 尿中出血, 溺血, 肉眼血尿, 溲血, 尿如洗肉水, 如洗肉水, 小便见红, 尿色如洗肉水,
     血淋, 尿红, 溲红如血],
   synonyms_en: [haematuria, hematuria],
   ask: 小便带血吗？, ask_en: "Is there blood in your urine?"}
- {name: 尿浊, en: cloudy urine, source: [memory],
   synonyms: [小便浑浊, 小便混浊, 尿浑浊, 尿混浊, 尿液浑浊, 尿液混浊, 白浊, 尿黄浊, 尿混, 小便黄浊, 赤白浊, 赤白浊下,
     溲浊, 溺浊, 尿如米汤, 尿有沉淀, 淋浊, 絮状物],
   synonyms_en: [turbid urine],
   ask: 小便浑浊吗？, ask_en: "Is your urine cloudy?"}
- {name: 尿有砂石, en: gravel in the urine, source: [memory],
   synonyms: [尿中夹砂石, 尿夹砂石, 尿中有砂石, 排出砂石, 排出结石, 尿中砂石,
     尿出砂石, 砂淋, 石淋, 溲中夹砂],
   ask: 尿里排出过砂石吗？, ask_en: "Have you passed gravel in your urine?"}
- {name: 尿道灼痛, en: burning painful urination, broader: [尿痛, 尿道灼热], source: [memory],
   synonyms: [小便灼痛, 小便热痛, 小便灼热刺痛, 小便热涩刺痛, 小便赤涩热痛, 尿灼痛, 尿热痛, 尿赤涩疼痛, 尿灼热刺痛, 尿热涩刺痛, 尿赤涩热痛]}
- {name: 小便频急, en: frequent urgent urination, broader: [尿频, 尿急], source: [memory],
   synonyms: [尿频急]}
- {name: 排尿无力, en: weak stream, broader: [小便不利], source: [memory],
   synonyms: [小便无力, 尿出无力, 排出无力, 排尿费力, 小便费力, 解尿费力, 尿不远],
   ask: 小便力量弱、尿线细吗？, ask_en: "Is your stream weak?"}
- {name: 排尿中断, en: interrupted stream, broader: [小便不利], source: [memory],
   synonyms: [小便中断, 小便突然中断, 尿流中断, 尿流突然中断],
   ask: 小便会突然中断吗？, ask_en: "Does your stream stop suddenly?"}
- {name: 泡沫尿, en: frothy urine, source: [memory],
   synonyms: [小便有泡沫, 小便多泡沫, 小便泡沫多, 尿有泡沫, 尿多泡沫, 尿泡沫多, 尿中有泡沫, 尿中多泡沫, 尿中泡沫多]}
- {name: 尿甜, en: sweet urine, source: [memory],
   synonyms: [尿有甜味]}
- {name: 尿臭, en: strong-smelling urine, kind: sound, source: [memory],
   synonyms: [小便臊臭, 小便臭秽, 小便味重, 小便腥臭, 尿臊臭, 尿臭秽, 尿味重, 尿腥臭, 尿味臊]}
- {name: 尿如脂膏, en: milky urine, broader: [尿浊], source: [memory],
   synonyms: [小便乳白, 小便如膏, 小便如脂膏, 小便如米泔水, 尿乳白, 尿如膏, 尿如米泔水, 乳糜尿, 混浊如米泔水, 混浊如脂膏, 如米泔水, 如脂膏, 小便呈牛乳样, 小便呈牛乳, 小便如牛乳样, 小便如牛乳, 尿呈牛乳样, 尿呈牛乳, 尿如牛乳样, 尿如牛乳, 白如米泔, 浑浊如泔, 尿如米泔]}
- {name: 尿道滴白, en: white urethral discharge, source: [memory],
   synonyms: [尿末滴白, 尿后滴白, 便后滴白, 滴白, 尿道口白浊, 尿道口溢液]}
- {name: 尿道流脓, en: purulent urethral discharge, source: [memory],
   synonyms: [尿道口流脓, 尿道口溢脓, 尿道口红肿]}
- {name: 尿中血块, en: clots in the urine, broader: [尿血], source: [memory],
   synonyms: [尿夹血块, 尿有血块, 尿中夹血块, 尿中夹有血块, 尿中有血块, 小便夹血块]}
- {name: 小便淋沥, en: urine passed in painful dribbles, broader: [小便不利], source: [memory],
   synonyms: [小便淋漓, 小便滴沥, 小便淋沥不畅, 小便淋沥不已, 尿淋漓, 尿滴沥, 尿淋沥不畅, 尿淋沥不已, 淋沥不宣, 淋沥不已, 滴沥不畅, 滴沥而出]}
- {name: 尿如浓茶, en: tea-coloured urine, broader: [小便黄], source: [memory],
   synonyms: [小便如浓茶, 小便色如浓茶, 尿色如浓茶, 浓茶样尿, 浓茶色尿, 尿如酱油, 酱油色尿, 酱油样尿, 尿色如酱]}
- {name: 尿等待, en: urinary hesitancy, broader: [小便不利], source: [memory],
   synonyms: [排尿踌躇, 排尿等待]}
- {name: 尿线细, en: thin stream, broader: [排尿无力], source: [memory],
   synonyms: [尿线变细, 尿流变细, 尿如细线, 尿分叉, 尿细如线],
   ask: 尿线变细了吗？, ask_en: "Has your stream become thin?"}
- {name: 尿血鲜红, en: bright blood in the urine, broader: [尿血, 血色鲜红], source: [memory],
   synonyms: [尿色鲜红, 尿血色红, 尿血色鲜红]}
- {name: 尿血色淡, en: faintly bloody urine, broader: [尿血, 血色淡], source: [memory],
   synonyms: [尿色淡红, 尿血淡红, 洗肉水样, 洗肉水样尿]}
- {name: 尿后空痛, en: hollow pain after urination, broader: [尿痛], source: [memory],
   synonyms: [尿后隐痛, 尿后疼痛]}
