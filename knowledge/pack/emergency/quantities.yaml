# Numbers that the rules compare, and lengths of time. The limits are in the rules. Model-written.
point: 点
numerals: {零: 0, 半: 0.5, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 几: 3, 数: 3, a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twenty: 20, thirty: 30, forty: 40, few: 3, several: 3}
links: [不到, 不足, 低于, 超过, 高于, below, under, above, over, 每分钟, 每分, 一分钟, 为, 是, 达, 到, 至, 约, 有, 只有, 仅, 才, 已, 已经, 都, 了, 在, 测, 测得, 值, 高, 低, 最高, 最低, 高达, 升, 降, 掉, 升高, 下降, 飙, 突然, 计数, 浓度, 大约, 大概, 第, 后, 刚, 现在, is, was, of, at, to, only, about, around, up, down, dropped, fell, rose, reading, reads, showing, racing, running, 显示, 测出, 测出来, 量出来, 出来, 测了, 查了, 一查, 竟然, 居然, 直接, 一直, 左右, 上, 仅有, 只剩, 剩, 的, 蹿, 冲, 量的, 测的, 仍, 仍然, 依然, 始终, 持续, 维持, 波动, 于, 复测, 降至, 升至, 三次, 两次, 几次, 两遍, 几遍, 每次, 只, 可, 还在, 老在, 总在, 快, 慢, 得, 跳, 烧, 百分之, going, said, says, came back, has, been, went, shot, spiked, hit, sitting, 量, 量了, 一量, 一测, 跳到, 还, 就, level, count, now, just]
roughly: [个, 多, 余, 来, 半, +]
days: {秒: 0.00001, 分钟: 0.0007, 小时: 0.042, 钟头: 0.042, 天: 1, 日: 1, 周: 7, 星期: 7, 礼拜: 7, 月: 30, 年: 365, 载: 365, min: 0.0007, mins: 0.0007, minute: 0.0007, minutes: 0.0007, h: 0.042, hr: 0.042, hrs: 0.042, hour: 0.042, hours: 0.042, day: 1, days: 1, week: 7, weeks: 7, month: 30, months: 30, year: 365, years: 365, yrs: 365}
ago: [前, 以前, 之前, ago, earlier]
not_durations: [发作一次, 发作1次, 一发, 一作, old, 大的, 龄, 一次, 一行, 1次, 2次, 3次, 一剂, 1剂, 级]
year: 年
month: 月
day: [日, 号]
recent_days: 3
chronic_days: 28
measures:
  - name: 体温
    fact: temperature
    labels: [体温, 体温计, 耳温, 额温, 发热, 发烧, 高烧, 高热, 烧, 肛温, 腋温, t, temp, temperature, fever]
    units: {"": 1, 度: 1, °c: 1, °f: 1, c: 1, f: 1}
    telling: {°c: 1, °f: 1, 度: 1, 度高温: 0, 度的高温: 0, 度的天: 0, 度天: 0, 度的水: 0, 度温水: 0, 度的温水: 0, 度热水: 0, 度白酒: 0, 度的白酒: 0, 度的酒: 0, 度角: 0}
    least_told: 37
    but: [气温, 水温, 室温, 天气, 外面, 室外, 抬高, 侧弯, 屈曲, 外展, 前屈, 后伸, 旋转, 角, 试验, 散光, 近视, 酒]
    plausible: [25, 45]
    step: 0.5
  - name: 心率
    fact: pulse
    but: [动脉, 静脉, 胎心率]
    labels: [心率, 脉搏, heart's, heartbeat, tachy, tachycardic, 心律, 心跳, 脉率, 心室率, 脉, p, hr, pulse, heart rate, pulse rate, heart]
    units: {"": 1, 次: 1, 下: 1, bpm: 1}
    telling: {bpm: 1}
    plausible: [15, 320]
    step: 10
  - name: 呼吸
    fact: breaths
    labels: [呼吸, 呼吸频率, r, rr, resp, resps, respiratory rate, resp rate, respirations, breathing]
    units: {"": 1, 次: 1}
    telling: {breaths: 1}
    plausible: [3, 110]
    step: 5
  - name: 收缩压
    fact: systolic
    second: 舒张压
    labels: [血压, 血压计, 上压, 收缩压, 高压, bp, sbp, blood pressure, systolic]
    units: {"": 1, mmhg: 1, kpa: 7.5, 毫米汞柱: 1}
    telling: {mmhg: 1, 毫米汞柱: 1}
    plausible: [35, 320]
    step: 10
  - {name: 舒张压, fact: diastolic, labels: [舒张压, 低压, dbp, diastolic], units: {"": 1, mmhg: 1}, plausible: [15, 220], step: 10}
  - name: 血氧
    fact: oxygen
    labels: [血氧, 血氧仪, oxygen meter, oxygen monitor, finger monitor, 指夹, 指夹上, 夹手指的, 氧饱度, 饱和度, 氧气, 血氧浓度, oximeter, pulse ox, o2, 血氧饱和度, 氧饱和度, 指脉氧, 指氧, 脉氧, 氧饱, spo2, sao2, sat, sats, o2 sat, o2 sats, saturation, saturations, oxygen, oxygen level]
    units: {"": 1, "%": 1}
    plausible: [30, 100]
    step: 3
  - name: 血糖
    fact: glucose
    labels: [血糖, 血糖仪, sugars, glu, cbg, glucose, blood sugar, sugar, bg, bgl]
    units: {"": 1, mmol: 1, mg: 0.0555}
    plausible: [0.3, 44]
    step: 1
  - {name: 血钾, labels: [血钾, 钾, k, k+, potassium], but: [尿钾, 氯化钾, 补钾, 酸钾, 坦钾, 维生素k, vitamin k], units: {"": 1, mmol: 1, meq: 1}, plausible: [1, 11], step: 0.3}
  - {name: 血钠, labels: [血钠, 钠, na, na+, sodium], but: [尿钠, 氯化钠, 酸钠, 素钠, 唑钠, 松钠], units: {"": 1, mmol: 1, meq: 1}, plausible: [90, 200], step: 5}
  - {name: 血钙, labels: [血钙, calcium], units: {"": 1, mmol: 1, mg: 0.25}, plausible: [0.8, 5.5], step: 0.2}
  - {name: 血红蛋白, labels: [血红蛋白, 血色素, hb, hgb, haemoglobin, hemoglobin], but: [糖化血红蛋白, 平均血红蛋白], units: {"": 1, g/l: 1, g/dl: 10, 克: 10, g: 10}, plausible: [20, 250], step: 10}
  - {name: 血小板, labels: [血小板, plt, platelets, platelet], units: {"": 1, 万: 10}, plausible: [1, 2000], step: 5}
  - {name: 中性粒细胞, labels: [中性粒细胞绝对值, 中性粒细胞计数, anc, neutrophils], units: {"": 1}, plausible: [0, 50], step: 0.2}
  - {name: 肌钙蛋白, labels: [肌钙蛋白, 肌钙蛋白i, 肌钙蛋白t, ctni, ctnt, tni, tnt, troponin, troponin i, troponin t], units: {ng/ml: 1000, μg/l: 1000, ug/l: 1000, ng/l: 1, pg/ml: 1}, plausible: [0, 500000], step: 500}
  - {name: 肌酐, labels: [肌酐, 血肌酐, scr, creatinine], but: [尿肌酐], units: {"": 1, μmol: 1, umol: 1, mg: 88.4}, plausible: [20, 3000], step: 100}
  - {name: 淀粉酶, labels: [淀粉酶, 脂肪酶, amylase, lipase], but: [尿淀粉酶], units: {"": 1, u/l: 1}, plausible: [5, 30000], step: 500}
  - {name: INR, labels: [inr, 国际标准化比值], units: {"": 1}, plausible: [0.5, 25], step: 1}
  - {name: 胎心率, labels: [胎心, 胎心率, fhr, fetal heart rate], units: {"": 1, 次: 1}, plausible: [30, 240], step: 10}
  - {name: 二氧化碳分压, labels: [paco2, pco2, 二氧化碳分压], units: {"": 1, mmhg: 1, kpa: 7.5}, plausible: [10, 200], step: 10}
  - {name: 氧分压, labels: [pao2, po2, 氧分压], units: {"": 1, mmhg: 1, kpa: 7.5}, plausible: [15, 600], step: 5}
  - {name: 血酮, labels: [血酮, 血酮体, ketones], units: {"": 1, mmol: 1}, plausible: [0, 15], step: 1}
  - {name: 白细胞, labels: [wbc, 白细胞, 白细胞计数], but: [尿白细胞], units: {"": 1}, plausible: [0.05, 500], step: 0.5}
  - {name: 乳酸, labels: [乳酸, lactate], units: {"": 1, mmol: 1}, plausible: [0.2, 30], step: 1}
  - {name: 血pH, labels: [血气ph, 血ph, 动脉血ph, arterial ph, blood ph], units: {"": 1}, plausible: [6.5, 7.9], step: 0.1}
  - {name: 昏迷评分, labels: [gcs, gcs评分, 格拉斯哥评分], units: {"": 1}, plausible: [3, 15], step: 1}
  - {name: 眼压, labels: [眼压, iop], units: {"": 1, mmhg: 1}, plausible: [5, 90], step: 5}
  - name: 年龄
    fact: age
    labels: [宝宝, 婴儿, 男婴, 女婴, 男宝, 女宝, 出生, 日龄, 月龄, 年龄, 患儿, 孩子, 娃, baby, infant]
    # A factor of 0 marks a length of time that is no age: 孩子3天没大便.
    units: {天没: 0, 天未: 0, 天来: 0, 天前: 0, 天都: 0, 天拉: 0, 天: 0.00274, 日: 0.00274, 周: 0.0192, 月: 0.0833, 岁: 1, days: 0.00274, weeks: 0.0192, months: 0.0833}
    telling: {岁: 1, 周岁: 1, 月龄: 0.0833, 日龄: 0.00274, 月大: 0.0833, 周大: 0.0192, 天大: 0.00274, 月宝宝: 0.0833, 月的宝宝: 0.0833, 天的宝宝: 0.00274, 天的婴儿: 0.00274, 天的孩子: 0.00274, 天婴儿: 0.00274, 月的孩子: 0.0833, 月患儿: 0.0833, 天宝宝: 0.00274, 天新生儿: 0.00274, 天的新生儿: 0.00274, 月婴儿: 0.0833, 月的婴儿: 0.0833, 月男婴: 0.0833, 月女婴: 0.0833, 天男婴: 0.00274, 天女婴: 0.00274, day-old: 0.00274, day old: 0.00274, days old: 0.00274, week-old: 0.0192, week old: 0.0192, weeks old: 0.0192, month-old: 0.0833, month old: 0.0833, months old: 0.0833, year-old: 1, year old: 1, years old: 1, yo: 1, y/o: 1}
    plausible: [0, 120]
  - name: 孕周
    measures: 妊娠
    labels: [孕, 怀孕, 妊娠, 孕周, 怀了, year-old at, woman at, primigravida at, gone at, broke at, bleeding at, pregnant at, pregnant, gestation, "i'm", i am, "she's", she is]
    but: [不孕, 未孕, 备孕, 避孕, 未避孕未孕]
    units: {周: 1, 月: 4.3, 天: 0.143, w: 1, wks: 1, weeks: 1, months: 4.3}
    telling: {weeks pregnant: 1, wks pregnant: 1, weeks gone: 1, /40: 1, weeks along: 1, 周孕: 1, 周妊娠: 1, weeks gestation: 1, weeks' gestation: 1, months pregnant: 4.3, 月身孕: 4.3}
    plausible: [3, 44]
  - {name: 停经天数, measures: 停经, telling: {weeks of amenorrhoea: 7, weeks of amenorrhea: 7, weeks amenorrhoea: 7, weeks amenorrhea: 7, days late: 1, weeks late: 7}, labels: [停经, 月经推迟, 月经过期, 月经延期, 例假推迟, 大姨妈推迟, lmp, last period], units: {天: 1, 日: 1, 周: 7, 月: 30, days: 1, weeks: 7, months: 30}, plausible: [5, 300]}
  - {name: 产后天数, labels: [产后, 剖宫产后, 剖宫产术后, 顺产后, 分娩后, 生完孩子, 流产后, 人流后, 人流术后, postpartum], units: {小时: 0.042, 天: 1, 日: 1, 周: 7, 月: 30, 年: 365, days: 1, weeks: 7, months: 30}, telling: {days postpartum: 1, week postpartum: 7, weeks postpartum: 7, months postpartum: 30, days after giving birth: 1, weeks after giving birth: 7}, plausible: [0, 20000]}
