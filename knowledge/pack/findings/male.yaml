# Sexual function and the male organs.
- {name: 遗精, en: seminal emission, sex: male, source: [memory],
   synonyms: [失精, 遗泄, 精关不固, 精自出, 精液自遗,
     精溢, 走泄, 泄精, 漏精],
   synonyms_en: [nocturnal emission, spermatorrhoea, spermatorrhea],
   ask: 遗精吗？, ask_en: "Do you have involuntary emissions?"}
- {name: 梦遗, en: emission with dreams, sex: male, broader: [遗精], source: [memory],
   synonyms: [梦中遗精, 梦泄],
   ask: 遗精时做梦吗？, ask_en: "Do emissions come with dreams?"}
- {name: 滑精, en: emission without dreams, sex: male, broader: [遗精], source: [memory],
   synonyms: [无梦而遗, 无梦遗精, 精滑, 精液自出],
   ask: 有没有不做梦也遗精的情况？, ask_en: "Do emissions come without dreams?"}
- {name: 阳痿, en: impotence, sex: male, source: [memory],
   synonyms: [阴茎痿软, 勃而不坚, 阳痿不举, 阴茎不举, 阳事不起, 起而不坚,
     阳萎, 阳事不举, 勃起困难, 勃起障碍, 勃起不坚, 勃起功能障碍, 举而不坚, 不能勃起, 阳事不兴, 阳物不举, 临房不举, 阳事痿弱,
     阴痿, 痿而不举, 举而不久, 不能房事, 不能行房, 那方面不行, 硬不起来, 阳事久废],
   synonyms_en: [erectile dysfunction],
   ask: 勃起有困难吗？, ask_en: "Is it hard to get an erection?"}
- {name: 早泄, en: premature ejaculation, sex: male, source: [memory],
   synonyms: [射精过快, 一触即泄, 过早射精],
   ask: 射精过快吗？, ask_en: "Do you ejaculate too soon?"}
- {name: 性欲减退, en: low libido, source: [memory],
   synonyms: [性欲低下, 性欲淡漠, 性欲下降, 性欲冷淡, 性冷淡, 性功能减退, 性欲衰减, 性功能衰退, 无性欲, 毫无性欲,
     房事淡漠, 无性要求, 厌恶房事],
   ask: 性欲下降了吗？, ask_en: "Has your sex drive fallen?"}
- {name: 不育, en: male infertility, sex: male, source: [memory],
   synonyms: [不育症,
     无精子, 无精症, 死精]}
- {name: 阴囊潮湿, en: damp scrotum, sex: male, broader: [阴汗], source: [memory],
   synonyms: [阴囊湿痒, 阴囊湿疹, 阴囊湿冷],
   ask: 阴囊潮湿吗？, ask_en: "Is the scrotum damp?"}
- {name: 睾丸痛, en: testicular pain, sex: male, broader: [疼痛], source: [memory],
   synonyms: [睾丸疼痛, 痛引睾丸],
   ask: 睾丸疼吗？, ask_en: "Do your testicles hurt?"}
- {name: 阳强, en: persistent erection, sex: male, source: [memory],
   synonyms: [阳强易举, 阳事易举, 阳强不倒, 强中, 阴茎挺举, 持久不倒]}
- {name: 性欲亢进, en: heightened libido, excludes: [性欲减退], source: [memory],
   synonyms: [性欲旺盛, 性欲亢奋]}
- {name: 不射精, en: failure to ejaculate, sex: male, source: [memory],
   synonyms: [不能射精, 难以射精]}
- {name: 射精痛, en: painful ejaculation, sex: male, broader: [疼痛], source: [memory],
   synonyms: [射精疼痛]}
- {name: 血精, en: blood in the semen, sex: male, broader: [出血], source: [memory],
   synonyms: [精液带血, 精中带血],
   ask: 精液带血吗？, ask_en: "Is there blood in the semen?"}
- {name: 精少, en: scant semen, sex: male, source: [memory],
   synonyms: [精液量少, 精液稀少, 精液减少, 精液少, 精子量少, 精子稀少, 精子减少, 精子少, 少精, 精子数少, 精子过少, 精子计数低]}
- {name: 精冷, en: cold thin semen, sex: male, source: [memory],
   synonyms: [精液清冷, 精液清稀, 精液稀薄, 精液稀冷, 精液薄, 精清冷, 精清稀, 精稀薄, 精稀冷, 精薄],
   ask: 精液清稀吗？, ask_en: "Is the semen thin?"}
- {name: 精液黏稠, en: thick semen, sex: male, source: [memory],
   synonyms: [精液不液化, 精液稠厚]}
- {name: 精子活力低, en: poor sperm motility, kind: test, sex: male, source: [memory],
   synonyms: [弱精, 精子活动力弱, 精子活力差, 精子活力低下]}
- {name: 会阴胀痛, en: perineal ache, sex: male, broader: [疼痛, 会阴痛, 胀痛], source: [memory],
   synonyms: [会阴部坠胀, 会阴部胀痛, 会阴坠胀],
   ask: 会阴部胀疼吗？, ask_en: "Is there an ache between your legs?"}
- {name: 阴茎痛, en: penile pain, sex: male, broader: [疼痛], source: [memory],
   synonyms: [阴茎疼痛, 阴茎作痛, 阴茎刺痛, 茎中疼痛, 茎中作痛, 茎中刺痛]}
- {name: 阴缩, en: retracted genitals, sex: male, source: [memory],
   synonyms: [囊缩, 阴器内缩, 阴器收缩, 阴器挛缩, 阴囊内缩, 阴囊收缩, 阴囊挛缩, 阴茎内缩, 阴茎收缩, 阴茎挛缩, 卵缩, 阴户内缩]}
- {name: 阴囊坠胀, en: dragging scrotum, sex: male, broader: [坠胀], source: [memory],
   synonyms: [阴囊坠痛, 阴囊胀痛, 阴囊下坠]}
- {name: 阴囊肿大, en: swollen scrotum, kind: look, sex: male, broader: [肿胀], source: [memory],
   synonyms: [阴囊肿胀, 阴囊水肿, 阴囊肿, 水疝]}
- {name: 阴囊红肿, en: red swollen scrotum, kind: look, sex: male, broader: [阴囊肿大, 红肿], source: [memory],
   synonyms: [阴囊红肿热痛, 阴囊肿痛, 阴囊灼热]}
- {name: 阴囊瘙痒, en: itchy scrotum, sex: male, broader: [阴痒], source: [memory],
   synonyms: [阴囊痒]}
- {name: 阴囊寒冷, en: cold scrotum, sex: male, broader: [阴冷], source: [memory],
   synonyms: [阴囊冷, 阴囊发凉, 睾丸冷, 睾丸发凉]}
- {name: 睾丸冷痛, en: cold testicular pain, sex: male, broader: [睾丸痛, 冷痛], source: [memory]}
- {name: 睾丸肿大, en: swollen testis, kind: look, sex: male, broader: [肿胀], source: [memory],
   synonyms: [睾丸肿胀, 睾丸肿硬]}
- {name: 附睾结节, en: epididymal nodule, kind: touch, sex: male, broader: [结节], source: [memory],
   synonyms: [附睾硬结]}
- {name: 精索曲张, en: varicocele, kind: touch, sex: male, broader: [青筋暴露], source: [memory],
   synonyms: [精索静脉曲张, 精索增粗, 子系粗肿]}
- {name: 前列腺肿大, en: enlarged prostate, kind: test, sex: male, source: [memory],
   synonyms: [前列腺肥大, 前列腺增生, 前列腺增大]}
- {name: 睾丸肿痛, en: swollen painful testis, sex: male, broader: [睾丸痛, 睾丸肿大], source: [memory],
   synonyms: [睾丸肿胀疼痛, 睾丸红肿疼痛]}
- {name: 睾丸坠胀, en: dragging testicular ache, sex: male, broader: [睾丸痛, 坠胀], source: [memory],
   synonyms: [睾丸坠痛, 睾丸胀痛, 睾丸坠胀疼痛]}
- {name: 会阴痛, en: perineal pain, sex: male, broader: [疼痛], source: [memory],
   synonyms: [会阴部疼痛, 会阴部痛, 会阴部隐痛, 会阴部不适, 会阴疼痛, 会阴隐痛, 会阴不适]}
- {name: 会阴刺痛, en: stabbing perineal pain, sex: male, broader: [会阴痛, 刺痛], source: [memory],
   synonyms: [会阴部刺痛]}
- {name: 睾丸硬结, en: testicular nodule, kind: touch, sex: male, broader: [结节], source: [memory],
   synonyms: [睾丸结节]}
- {name: 睾丸萎缩, en: small testes, kind: look, sex: male, source: [memory],
   synonyms: [睾丸小, 睾丸偏小]}
- {name: 阴茎硬结, en: penile plaque, kind: touch, sex: male, broader: [结节], source: [memory],
   synonyms: [阴茎结节, 阴茎痰核]}
- {name: 龟头红肿, en: inflamed glans, kind: look, sex: male, broader: [红肿], source: [memory],
   synonyms: [包皮红肿]}
- {name: 晨勃减少, en: fewer morning erections, sex: male, broader: [阳痿], source: [memory],
   synonyms: [晨勃消失, 晨勃少]}
