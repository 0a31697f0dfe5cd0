# What herbs and formulas do. Model-written, and compared with no standard of translation.
# A longer phrase is put together from these: 补气升阳 is 补气 and 升阳.
杀虫: kill parasites
消积: disperse accumulation
化积: disperse accumulation
散积: disperse accumulation
疗癣: treat tinea
行气: move qi
利水: promote urination
消食: promote digestion
导滞: guide out stagnation
润肺: moisten the lung
润肠: moisten the bowel
固表: secure the exterior
止汗: stop sweating
收敛: astringe
收涩: astringe
固涩: secure and astringe
益气: boost qi
生津: generate fluids
宁心: quiet the heart
敛肺: astringe the lung
涩肠: astringe the bowel
安蛔: quiet roundworms
敛汗: restrain sweating
止血: stop bleeding
止痛: relieve pain
定痛: relieve pain
利咽: benefit the throat
驱虫: expel worms
温中: warm the middle
敛疮: close sores
补肝肾: tonify the liver and kidney
益肝肾: tonify the liver and kidney
固脱: stem collapse
救脱: stem collapse
固精: secure essence
缩尿: reduce urination
明目: brighten the eyes
助阳: assist yang
扶阳: assist yang
止带: stop vaginal discharge
涩精: astringe essence
制酸: control acidity
补脾: tonify the spleen
止泻: stop diarrhoea
止利: stop diarrhoea
养心: nourish the heart
固肾: secure the kidney
清热: clear heat
燥湿: dry damp
止痢: stop dysentery
除热: eliminate heat
退虚热: clear deficiency heat
清虚热: clear deficiency heat
清退虚热: clear deficiency heat
清心: clear the heart
开胃: open the appetite
活血: invigorate blood
祛风: dispel wind
解郁: relieve constraint
开郁: relieve constraint
疏郁: relieve constraint
舒郁: relieve constraint
凉血: cool blood
利胆: benefit the gallbladder
破血: break up blood
通经: unblock the channels or menses
消肿: reduce swelling
生肌: generate flesh
散瘀: disperse stasis
通络: free the collaterals
祛风湿: dispel wind-damp
除烦: relieve irritability
解毒: resolve toxin
祛瘀: dispel stasis
止咳: stop cough
止嗽: stop cough
镇咳: stop cough
调经: regulate the menses
清肝: clear the liver
逐瘀: expel stasis
通淋: relieve strangury
引血下行: lead blood downward
利关节: ease the joints
补血: tonify blood
舒筋: relax the sinews
下乳: promote lactation
通乳: promote lactation
疏肝: soothe the liver
续筋: mend sinews
接骨: join bones
散结: dissipate nodules
疗伤: heal injuries
补肾: tonify the kidney
强骨: strengthen the bones
壮骨: strengthen the bones
健骨: strengthen the bones
收湿: absorb damp
清肺: clear the lung
利湿: drain damp
消癥: disperse masses
化癥: disperse masses
攻毒: attack toxin
蚀疮: erode sores
破瘀: break up stasis
软坚: soften hardness
散血: disperse blood
截疟: interrupt malaria
托毒: push out toxin
排脓: expel pus
化浊: transform turbidity
理气: regulate qi
调气: regulate qi
散寒: disperse cold
利尿: increase urine
利小便: increase urine
化瘀: transform stasis
通脉: unblock the vessels
通血脉: unblock the vessels
定惊: settle fright
镇惊: settle fright
通便: open the bowels
行药势: carry other herbs
渗湿: leach out damp
健脾: strengthen the spleen
除痹: relieve painful obstruction
蠲痹: relieve painful obstruction
泄热: drain heat
泻热: drain heat
强筋骨: strengthen sinews and bones
壮筋骨: strengthen sinews and bones
强壮筋骨: strengthen sinews and bones
祛痰: dispel phlegm
除痰: dispel phlegm
解暑: relieve summer-heat
消暑: relieve summer-heat
祛暑: relieve summer-heat
止痒: stop itching
清利湿热: clear and drain damp-heat
去浊: remove turbidity
退黄: relieve jaundice
化痰: transform phlegm
清湿热: clear damp-heat
健胃: strengthen the stomach
除湿: eliminate damp
和脾: harmonise the spleen
行水: move water
降气: direct qi downward
下气: direct qi downward
平喘: calm wheezing
定喘: calm wheezing
解酒: relieve drunkenness
安胎: calm the fetus
芳香化湿: aromatically transform damp
化湿: transform damp
止呕: stop vomiting
醒脾: awaken the spleen
消痰: disperse phlegm
除满: relieve fullness
宽中: ease the middle
温脾: warm the spleen
暖脾: warm the spleen
回乳: stop lactation
除胀: relieve distension
消胀: relieve distension
止遗: stop emission and enuresis
化石: dissolve stones
和胃: harmonise the stomach
化滞: transform stagnation
涌吐痰涎: bring up phlegm by vomiting
涌吐风痰: bring up wind-phlegm by vomiting
涌吐痰食: bring up phlegm and food by vomiting
祛湿: dispel damp
发汗: induce sweating
解表: release the exterior
发表: release the exterior
疏表: release the exterior
宣肺: diffuse the lung
宣利肺气: diffuse the lung
解肌: release the muscles
温经: warm the channels
化气: promote the transformation of qi
温肺: warm the lung
和中: harmonise the middle
透疹: vent rashes
消疮: reduce sores
胜湿: overcome damp
止痉: stop spasm
解痉: stop spasm
通鼻窍: open the nose
宣透鼻窍: open the nose
宣通鼻窍: open the nose
通窍: unblock the orifices
利窍: unblock the orifices
化饮: transform thin mucus
散风寒: disperse wind-cold
发散风寒: disperse wind-cold
疏散风热: disperse wind-heat
散风热: disperse wind-heat
清头目: clear the head and eyes
退翳: remove corneal opacity
退目翳: remove corneal opacity
平肝: calm the liver
和解: harmonise and release
退热: reduce fever
解热: reduce fever
升阳: raise yang
宣郁热: vent constrained heat
利湿热: drain damp-heat
通阳: unblock yang
消痈: reduce abscesses
泻火: drain fire
泄火: drain fire
生发: promote hair growth
补虚: tonify deficiency
泻下: purge
攻下: purge
泄下: purge
止渴: relieve thirst
滋阴: enrich yin
育阴: enrich yin
润燥: moisten dryness
养肝: nourish the liver
除蒸: relieve steaming bone fever
退骨蒸: relieve steaming bone fever
泻肝胆火: drain liver and gallbladder fire
疏风: scatter wind
散风: scatter wind
消风: scatter wind
消斑: clear macules
化斑: clear macules
凉肝: cool the liver
蚀疣: erode warts
通痹: unblock painful obstruction
养血: nourish blood
养阴: nourish yin
益阴: nourish yin
降火: direct fire downward
除疳热: clear the fever of childhood malnutrition
益肾: benefit the kidney
清暑: clear summer-heat
清解暑热: clear summer-heat
升清: raise the clear
息风: extinguish wind
宽胸: ease the chest
和血: harmonise blood
除烦渴: relieve irritability and thirst
回阳: restore yang
救逆: rescue from collapse
补火: tonify fire
益火: tonify fire
引火归元: lead fire back to its source
降逆: direct counterflow downward
温阳: warm yang
温胃: warm the stomach
潜阳: anchor yang
安神: calm the spirit
宁神: calm the spirit
豁痰: dislodge phlegm
开窍: open the orifices
醒神: revive the spirit
辟秽: repel foulness
益智: sharpen the mind
消痞: relieve focal distension
除痞: relieve focal distension
泄痞: relieve focal distension
祛风痰: dispel wind-phlegm
涤痰: flush out phlegm
滑肠: lubricate the bowel
坠痰: sink phlegm
泻肺: drain the lung
清化痰热: clear and transform phlegm-heat
逐寒湿: expel cold-damp
祛寒湿: expel cold-damp
消瘿: reduce goitre
攻积: attack accumulation
清火: clear fire
拔毒: draw out toxin
泻水: purge water
逐饮: expel thin mucus
除饮: expel thin mucus
散饮: expel thin mucus
逐水: expel water
通二便: free stool and urine
涤饮: flush out thin mucus
峻下冷积: drastically purge cold accumulation
破气: break up stagnant qi
纳气: help the kidney grasp qi
温肾: warm the kidney
暖肾: warm the kidney
祛寒: dispel cold
止呃: stop hiccup
聪耳: sharpen hearing
补肝: tonify the liver
补气: tonify qi
镇心: settle the heart
大补元气: strongly tonify original qi
补脾肺: tonify the spleen and lung
复脉: restore the pulse
生脉: restore the pulse
摄血: contain blood
补肺: tonify the lung
益肺: tonify the lung
补中: tonify the middle
缓急: relax spasm
调和诸药: harmonise other herbs
补气血: tonify qi and blood
补益气血: tonify qi and blood
壮肾阳: fortify kidney yang
益精血: boost essence and blood
行血: move blood
温补肝肾: warm and tonify the liver and kidney
补肾阳: tonify kidney yang
续筋骨: mend sinews and bones
止崩漏: stop uterine bleeding
止崩: stop uterine bleeding
摄唾: contain saliva
补肺肾: tonify the lung and kidney
壮阳: fortify yang
暖宫: warm the womb
益精: boost essence
补精: boost essence
填精: replenish essence
敛阴: preserve yin
柔肝: soften the liver
乌发: darken the hair
补心脾: tonify the heart and spleen
益胃: benefit the stomach
补心: tonify the heart
固经: secure the menses
益髓: replenish marrow
填髓: replenish marrow
疗疮: treat sores
去腐: remove dead tissue
镇逆: suppress counterflow
破坚: break up hardness
溃坚: break up hardness
通经络: unblock the channels and collaterals
活络: quicken the collaterals
强腰: strengthen the lower back
强筋: strengthen the sinews
强腰膝: strengthen the lower back and knees
温脏: warm the organs
驱蛔: expel roundworms
固肠: secure the bowel
固冲: secure the chong vessel
安冲: secure the chong vessel
缓消癥块: gradually disperse masses
行瘀: move stasis
通利水道: free the waterways
开音: restore the voice
顺气: smooth qi
生新: generate new blood
宁肺: quiet the lung
宁络: quiet the collaterals
清肠: clear the bowel
运脾: activate the spleen
宣畅气机: free the movement of qi
宣气: free the movement of qi
止痹痛: relieve the pain of obstruction
排石: expel stones
分清: separate the clear
降浊: direct turbidity downward
温里: warm the interior
消乳: digest milk
分消酒湿: disperse alcohol-damp
轻宣凉燥: gently diffuse cool dryness
理肺: regulate the lung
利肺: regulate the lung
清宣温燥: clear and diffuse warm dryness
清燥: clear dryness
增液: increase fluids
调和营卫: harmonise the nutritive and defensive qi
兼清里热: also clear interior heat
辛凉透表: vent the exterior with cool, pungent herbs
升津: raise fluids
达邪: vent the pathogen
透邪: vent the pathogen
行滞: move stagnation
通滞: move stagnation
调冲任: regulate the chong and ren vessels
养肺: nourish the lung
顺经: normalise the menses
调肝: regulate the liver
培元: bank up original qi
滋肾: enrich the kidney
理血: regulate blood
调血: regulate blood
和营: harmonise the nutritive qi
通腑: unblock the bowels
和解少阳: harmonise shaoyang
内泻热结: purge internal heat accumulation
清胆: clear the gallbladder
理脾: regulate the spleen
寒热平调: balance cold and heat
重镇: settle with heavy substances
开达膜原: open the membrane source
截虚疟: interrupt deficiency malaria
柔筋: soften the sinews
祛邪: dispel the pathogen
散邪: dispel the pathogen
清上: clear above
温下: warm below
除瘴: eliminate miasma
保津: protect fluids
清营: clear the nutritive level
凉营: clear the nutritive level
透热: vent heat
清胃: clear stomach heat
清胃热: clear stomach heat
滋肾阴: enrich kidney yin
清里: clear the interior
消散疔疮: disperse boils
清气: clear the qi level
泻脾胃伏火: drain lurking fire from the spleen and stomach
泻脾: drain the spleen
清心火: clear heart fire
益气阴: boost qi and yin
止淋浊: stop turbid strangury
护阴: protect yin
和里: harmonise the interior
破阴: break up yin cold
通达内外: connect interior and exterior
宣通上下: connect above and below
止涕: stop nasal discharge
平冲: calm upsurging qi
逐痰: expel phlegm
定痫: arrest epilepsy
和络: harmonise the collaterals
溃脓: bring pus to a head
交通心肾: reconnect the heart and kidney
定志: settle the mind
定悸: stop palpitations
举陷: lift what has sunk
升陷: lift what has sunk
生血: generate blood
纳肾: help the kidney to receive
定喘嗽: calm wheezing and cough
温肾阳: warm kidney yang
补肾精: tonify kidney essence
泻肾火: drain kidney fire
补阳: tonify yang
固本: secure the root
救本: secure the root
酸甘化阴: form yin with sour and sweet herbs
养胃: nourish the stomach
镇肝: settle the liver
定搐: stop convulsions
温补脾肾: warm and tonify the spleen and kidney
调补心肾: regulate and tonify the heart and kidney
温补肾阳: warm and tonify kidney yang
固涩小便: hold the urine
补益脾肾: tonify the spleen and kidney
清化湿热: clear and transform damp-heat
通利经脉: free the channels
疏导: clear stagnation
宣化寒湿: diffuse and transform cold-damp
滋养肺胃: nourish the lung and stomach
清养肺胃: clear and nourish the lung and stomach
滋养肺肾: nourish the lung and kidney
滋补肺肾: nourish the lung and kidney
甘寒生津: generate fluids with sweet, cold herbs
辛凉疏表: release the exterior with cool, pungent herbs
辛凉宣透: release the exterior with cool, pungent herbs
辛温轻剂: a light formula of warm, pungent herbs
小发其汗: induce a slight sweat
辛温解表: release the exterior with warm, pungent herbs
疏散风寒: disperse wind-cold
通利鼻窍: open the nose
温养冲任: warm and nourish the chong and ren vessels
调补冲任: regulate and tonify the chong and ren vessels
温化水饮: warm and transform phlegm-fluid
温化痰饮: warm and transform phlegm-fluid
和解宣利: harmonise and diffuse
平调寒热: balance cold and heat
宣散水气: disperse water
和解表里: harmonise exterior and interior
清泻肝胆实火: drain excess fire from the liver and gallbladder
清利肝经湿热: clear damp-heat from the liver channel
清泻肝火: drain liver fire
清泻肺热: drain lung heat
清泄肺热: drain lung heat
清宣郁热: clear and vent constrained heat
温补气血: warm and tonify qi and blood
温补心阳: warm and tonify heart yang
温通心阳: warm and unblock heart yang
温通: warm and unblock
消散瘿瘤: disperse goitre
引水下行: lead water downward
峻下热结: drastically purge heat accumulation
攻下冷积: purge cold accumulation
攻逐寒积: purge cold accumulation
温补脾阳: warm spleen yang
温运脾阳: warm spleen yang
轻下热结: lightly purge heat accumulation
缓下热结: gently purge heat accumulation
攻下热结: purge heat accumulation
攻逐水饮: drive out retained fluid
攻逐留饮: drive out retained fluid
宣降肺气: diffuse lung qi and direct it downward
分利湿热: drain damp-heat through the urine
调和阴阳: harmonise yin and yang
潜镇: anchor and settle
补益心肺: tonify the heart and lung
化生肾气: generate kidney qi
升提: lift
补益肾阴: tonify kidney yin
大补气血: strongly tonify qi and blood
补益肝肾: tonify the liver and kidney
