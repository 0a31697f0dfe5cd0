# Results of laboratory tests and imaging that bear on a syndrome.
- {name: 血压高, en: raised blood pressure, kind: test, source: [memory],
   synonyms: [血压升高, 血压偏高, 血压增高, 血压骤升, 血压不降],
   ask: 血压高吗？, ask_en: "Is your blood pressure high?"}
- {name: 血压低, en: low blood pressure, kind: test, excludes: [血压高], source: [memory],
   synonyms: [血压下降, 血压偏低, 血压降低, 低血压期]}
- {name: 血糖高, en: raised blood sugar, kind: test, source: [memory],
   synonyms: [血糖升高, 血糖偏高, 血糖增高, 尿糖阳性, 高血糖, 尿糖高]}
- {name: 血脂高, en: raised blood lipids, kind: test, source: [memory],
   synonyms: [血脂升高, 血脂偏高, 血脂增高, 胆固醇升高, 胆固醇偏高, 胆固醇增高, 甘油三酯升高, 甘油三酯偏高, 甘油三酯增高,
     血清呈乳糜状]}
- {name: 尿酸高, en: raised uric acid, kind: test, source: [memory],
   synonyms: [血尿酸升高, 血尿酸偏高, 血尿酸增高, 尿酸升高, 尿酸偏高, 尿酸增高, 血尿酸高]}
- {name: 血红蛋白低, en: low haemoglobin, kind: test, source: [memory],
   synonyms: [血红蛋白降低, 血红蛋白偏低, 血红蛋白下降, 血色素降低, 血色素偏低, 血色素下降, 血色素低, 红细胞减少, 贫血, 继发性贫血, 红细胞降低, 红细胞偏低, 全血细胞减少]}
- {name: 白细胞高, en: raised white cell count, kind: test, source: [memory],
   synonyms: [白细胞升高, 白细胞增高, 白细胞增多, 血象高, 血象升高, 白细胞稍高, 白细胞略高, 白细胞轻度升高]}
- {name: 白细胞低, en: low white cell count, kind: test, excludes: [白细胞高], source: [memory],
   synonyms: [白细胞减少, 白细胞降低, 白细胞偏低, 白细胞下降]}
- {name: 血小板低, en: low platelet count, kind: test, source: [memory],
   synonyms: [血小板减少, 血小板降低, 血小板偏低]}
- {name: 转氨酶高, en: raised transaminases, kind: test, source: [memory],
   synonyms: [转氨酶升高, 转氨酶增高, 转氨酶偏高, 谷丙转氨酶升高, 谷丙转氨酶增高, 谷丙转氨酶偏高, 肝功能异常, 肝功能损害, 肝功异常, 肝功能不正常, 肝功不正常, 肝功能受损,
     肝功损害, 絮状试验阳性, 浊度试验阳性]}
- {name: 胆红素高, en: raised bilirubin, kind: test, source: [memory],
   synonyms: [胆红素升高, 胆红素增高, 黄疸指数升高, 黄疸指数增高]}
- {name: 肌酐高, en: raised creatinine, kind: test, source: [memory],
   synonyms: [肌酐升高, 肌酐增高, 血肌酐升高, 血肌酐增高, 尿素氮升高, 尿素氮增高, 非蛋白氮增高, 非蛋白氮升高]}
- {name: 蛋白尿, en: protein in the urine, kind: test, source: [memory],
   synonyms: [尿蛋白阳性, 尿蛋白, 白蛋白尿, 尿微量白蛋白升高]}
- {name: 镜下血尿, en: microscopic blood in the urine, kind: test, broader: [尿血], source: [memory],
   synonyms: [尿潜血阳性, 尿潜血, 尿隐血阳性, 尿隐血, 红细胞满视野, 尿红细胞, 尿检红细胞, 尿中有红细胞, 红细胞少许]}
- {name: 脓尿, en: white cells in the urine, kind: test, source: [memory],
   synonyms: [尿白细胞增多, 尿白细胞阳性, 白细胞满视野,
     脓细胞, 脓球, 尿中有脓, 尿白细胞(+), 尿白细胞(++), 尿白细胞(+++), 尿白细胞(++++), 尿白细胞满视野]}
- {name: 大便隐血, en: occult blood in the stool, kind: test, broader: [便血], source: [memory],
   synonyms: [大便隐血阳性, 大便潜血阳性, 大便潜血, 便隐血阳性, 便隐血, 便潜血阳性, 便潜血, 粪隐血阳性, 粪隐血, 粪潜血阳性, 粪潜血]}
- {name: 粪检虫卵, en: ova in the stool, kind: test, source: [memory],
   synonyms: [虫卵]}
- {name: 血沉快, en: raised sedimentation rate, kind: test, source: [memory],
   synonyms: [血沉增快, 血沉加快, 血沉升高]}
- {name: 低蛋白, en: low serum albumin, kind: test, source: [memory],
   synonyms: [白蛋白降低, 白蛋白偏低, 血浆蛋白降低, 血浆蛋白偏低,
     白球比例倒置, 白球蛋白比例倒置, 蛋白倒置, 白蛋白低, 白蛋白下降, 低蛋白血症]}
- {name: 心肌缺血, en: ischaemia on the ECG, kind: test, source: [memory],
   synonyms: [ST段压低, ST段改变, T波倒置, T波低平,
     冠状动脉供血不足, 冠脉供血不足, 心肌劳损, 心肌损害, ST段下移, ST段下降, T波改变]}
- {name: 心动过缓, en: slow heart rate, kind: test, source: [memory],
   synonyms: [心率慢, 心率缓慢, 心率减慢, 心跳缓慢, 心跳慢]}
- {name: 胸腔积液, en: pleural effusion, kind: test, source: [memory],
   synonyms: [胸水, 肋膜积水, 胸腔积水, 胸膜积液, 胸腔少量积液, 胸腔大量积液, 胸腔中等量积液, 血性胸水]}
- {name: 心包积液, en: pericardial effusion, kind: test, source: [memory]}
- {name: 盆腔积液, en: pelvic fluid, kind: test, source: [memory]}
- {name: 肺部阴影, en: lung shadow, kind: test, source: [memory],
   synonyms: [肺部片状影, 肺纹理增粗, 肺部炎症, 两肺纹理增粗,
     叩诊浊音, 叩诊实音, 叩诊呈浊音, 叩诊呈实音, 片状阴影, 浸润阴影, 斑片状阴影, 肺部感染, 肺纹理增多, 肺纹理增强, 肺纹理粗乱]}
- {name: 肺结节, en: lung nodule, kind: test, source: [memory],
   synonyms: [肺部结节]}
- {name: 胆结石, en: gallstones, kind: test, broader: [结石], source: [memory],
   synonyms: [胆囊结石, 胆管结石, 胆道结石, 胆石, 胆总管结石]}
- {name: 泌尿系结石, en: urinary stones, kind: test, broader: [结石], source: [memory],
   synonyms: [肾结石, 输尿管结石, 膀胱结石, 尿路结石]}
- {name: 肾积水, en: hydronephrosis, kind: test, source: [memory],
   synonyms: [肾盂积水]}
- {name: 息肉, en: polyp, kind: test, source: [memory],
   synonyms: [胃息肉, 肠息肉, 胆囊息肉, 结肠息肉]}
- {name: 胃黏膜糜烂, en: gastric erosion, kind: test, source: [memory],
   synonyms: [胃黏膜充血, 胃黏膜充血水肿, 胃粘膜充血, 胃粘膜充血水肿, 糜烂性胃炎]}
- {name: 胃黏膜萎缩, en: gastric atrophy, kind: test, source: [memory],
   synonyms: [肠化生, 肠上皮化生]}
- {name: 幽门螺杆菌阳性, en: Helicobacter pylori positive, kind: test, source: [memory],
   synonyms: [Hp阳性]}
- {name: 子宫肌瘤, en: uterine fibroid, kind: test, sex: female, broader: [小腹包块], source: [memory],
   synonyms: [子宫腺肌瘤, 子宫增大]}
- {name: 卵巢囊肿, en: ovarian cyst, kind: test, sex: female, broader: [小腹包块], source: [memory],
   synonyms: [附件包块, 附件囊肿]}
- {name: 卵巢多囊, en: polycystic ovaries, kind: test, sex: female, source: [memory],
   synonyms: [卵巢多囊样改变, 卵巢多囊样变]}
- {name: 输卵管不通, en: blocked fallopian tube, kind: test, sex: female, source: [memory],
   synonyms: [输卵管阻塞, 输卵管堵塞, 输卵管通而不畅, 输卵管积水]}
- {name: 子宫内膜薄, en: thin endometrium, kind: test, sex: female, source: [memory],
   synonyms: [内膜薄, 内膜偏薄]}
- {name: 子宫发育不良, en: underdeveloped uterus, kind: test, sex: female, source: [memory],
   synonyms: [子宫偏小, 幼稚子宫, 宫体缩小, 宫体偏小]}
- {name: 无排卵, en: anovulation, kind: test, sex: female, source: [memory],
   synonyms: [排卵障碍, 基础体温单相]}
- {name: 骨质增生, en: bone spurs, kind: test, source: [memory],
   synonyms: [骨刺]}
- {name: 骨密度低, en: low bone density, kind: test, source: [memory],
   synonyms: [骨量减少]}
- {name: 椎间盘突出, en: disc protrusion, kind: test, source: [memory],
   synonyms: [椎间盘膨出]}
- {name: 结石, en: stones, kind: test, source: [memory]}
- {name: 恶性肿瘤, en: malignant tumour, kind: test, source: [memory],
   synonyms: [癌肿, 占位性病变]}
- {name: 消化道溃疡, en: gastric or duodenal ulceration, kind: test, source: [memory],
   synonyms: [胃溃疡, 十二指肠溃疡, 十二指肠球部溃疡, 球部溃疡, 消化性溃疡, 胃窦溃疡, 胃小弯溃疡, 龛影, 溃疡性结肠炎, 结肠溃疡]}
- {name: 食管静脉曲张, en: oesophageal varices, kind: test, source: [memory],
   synonyms: [食道静脉曲张, 胃底静脉曲张]}
- {name: 脏器囊肿, en: cyst of the liver or kidney, kind: test, source: [memory],
   synonyms: [肝囊肿, 肾囊肿, 肝脏囊肿]}
- {name: 管型尿, en: casts in the urine, kind: test, source: [memory],
   synonyms: [管型, 颗粒管型, 透明管型, 细胞管型]}
- {name: 心脏扩大, en: enlarged heart, kind: test, source: [memory],
   synonyms: [心界扩大, 心脏增大, 心影增大, 心影扩大, 左室肥大, 左室肥厚, 左心室肥大, 左心室肥厚, 左房增大, 右室肥大,
     心室肥大, 心室肥厚, 心房增大]}
- {name: 风湿指标高, en: raised rheumatic markers, kind: test, source: [memory],
   synonyms: [类风湿因子阳性, 类风湿因子升高, 类风湿因子增高, 抗O增高, 抗O升高, 抗链O增高, 抗O阳性, 抗“o”增高,
     抗ccp抗体阳性]}
- {name: 乙肝抗原阳性, en: hepatitis B antigen positive, kind: test, source: [memory],
   synonyms: [HBsAg阳性, 澳抗阳性, 表面抗原阳性, 乙肝表面抗原阳性]}
- {name: 血小板高, en: raised platelet count, kind: test, excludes: [血小板低], source: [memory],
   synonyms: [血小板增多, 血小板增高, 血小板升高]}
- {name: 动脉硬化, en: arteriosclerosis, kind: test, source: [memory],
   synonyms: [动脉粥样硬化, 动脉斑块, 眼底动脉变细]}
- {name: 视神经萎缩, en: optic atrophy, kind: test, source: [memory],
   synonyms: [视乳头苍白, 视盘苍白, 视神经乳头苍白, 视盘色淡]}
- {name: 眼底水肿, en: retinal oedema, kind: test, source: [memory],
   synonyms: [视网膜水肿, 黄斑水肿, 黄斑部水肿, 黄斑区水肿, 视乳头水肿, 视盘水肿, 眼底渗出, 视网膜渗出]}
- {name: 玻璃体混浊, en: vitreous opacity, kind: test, source: [memory],
   synonyms: [玻璃体浑浊]}
- {name: 甲状腺结节, en: thyroid nodule, kind: test, broader: [颈前肿大], source: [memory],
   synonyms: [甲状腺多发结节, 甲状腺囊肿]}
