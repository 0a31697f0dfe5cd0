# Warnings for a point: one for each of its `dangers`, and one for its `pregnancy` rule.
lung: {zh: 深部为肺，不可朝向胸腔深刺，以防气胸, en: "The lung lies beneath: a deep needle can cause a pneumothorax"}
viscera: {zh: 深部有心、肝、脾或胃肠，不可深刺；脏器肿大者尤须注意, en: "The heart, liver, spleen or gut lies beneath: do not needle deeply, above all if an organ is enlarged"}
kidney: {zh: 深部为肾，不可深刺或向外斜刺, en: "The kidney lies beneath: do not needle deeply or outwards"}
bladder: {zh: 针前排尿；尿潴留者不可直刺, en: "Empty the bladder first; in retention, do not needle straight down"}
rectum: {zh: 针身贴近尾骨前面，勿刺入直肠, en: "Keep the needle close to the front of the coccyx, clear of the rectum"}
brainstem: {zh: 深部为延髓，针尖朝向鼻尖或下颌，不可向上深刺, en: "The medulla lies beneath: aim at the nose tip or jaw, never deeply upwards"}
spinal_cord: {zh: 深部为椎管，不可深刺；出现触电感即退针, en: "The spinal canal lies beneath: do not needle deeply, and withdraw at any electric sensation"}
eye: {zh: 避开眼球缓慢进针，不提插捻转，出针后按压；不灸, en: "Insert slowly, clear of the eyeball, without manipulation; press afterwards; no moxa"}
artery: {zh: 先摸清动脉并避开；不用瘢痕灸, en: "Find the artery and avoid it; no scarring moxa"}
nerve: {zh: 邻近神经干，出现触电感即退针，勿反复提插, en: "A nerve trunk is near: withdraw at any electric sensation, and do not thrust repeatedly"}
trachea: {zh: 先直刺0.2寸，再贴胸骨柄后缘向下，不可偏向两侧, en: "Go in 0.2 cun, then down behind the manubrium, never to either side"}
fontanelle: {zh: 囟门未闭的小儿禁针, en: "Do not needle a child whose fontanelle is open"}
joint: {zh: 严格消毒，以防关节腔感染, en: "Disinfect with care, since the needle can enter the joint"}
bleeding: {zh: 有出血倾向或正用抗凝药者不可点刺放血, en: "Do not bleed a patient who bleeds easily or takes an anticoagulant"}
caution: {zh: 孕妇慎用, en: "Use with caution in pregnancy"}
banned: {zh: 孕妇禁针, en: "Do not needle in pregnancy"}
