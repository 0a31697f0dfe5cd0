# Where points lie, clause by clause. Model-written.
# Each # stands for a number, which is copied from the Chinese in the same order and so cannot differ.
内眼角稍上: just above the inner canthus
贴眶内壁: against the medial wall of the orbit
眉头的额切迹上: on the frontal notch at the inner end of the eyebrow
攒竹上方: above BL2
入发际#寸: '# cun within the hairline'
入前发际#寸: '# cun within the front hairline'
距头正中#寸: '# cun from the midline of the head'
枕外隆凸上缘向外#寸: '# cun lateral to the upper border of the external occipital protuberance'
斜方肌外侧: lateral to the trapezius
与第#颈椎棘突上缘同高: level with the upper border of the spinous process of C#
第#胸椎棘突下向外#寸: 'level with the lower border of the spinous process of T#, # cun from the midline'
第#腰椎棘突下向外#寸: 'level with the lower border of the spinous process of L#, # cun from the midline'
第#颈椎棘突下向外#寸: 'level with the lower border of the spinous process of C#, # cun from the midline'
与第#骶后孔同高: 'level with posterior sacral foramen #'
距骶正中#寸: '# cun from the sacral midline'
第#骶后孔内: 'in posterior sacral foramen #'
尾骨尖向外#寸: '# cun lateral to the tip of the coccyx'
臀下横纹正中: at the middle of the gluteal fold
大腿后面正中肌沟: in the groove down the middle of the back of the thigh
低于臀横纹#寸: '# cun below the gluteal fold'
股二头肌腱内侧: medial to the biceps femoris tendon
高于腘横纹#寸: '# cun above the popliteal crease'
腘横纹外端: at the lateral end of the popliteal crease
腘窝横纹正中: at the middle of the popliteal crease
腓肠肌两头间: between the two heads of the gastrocnemius
低于腘横纹#寸: '# cun below the popliteal crease'
腓肠肌两肌腹间: between the two bellies of the gastrocnemius
绷紧小腿时腓肠肌下的人字纹尖: at the apex of the inverted V below the gastrocnemius when the calf is tensed
承山外下方: below and lateral to BL57
高于昆仑#寸: '# cun above BL60'
跟腱前方: in front of the Achilles tendon
跟腱与外踝尖间的凹处: in the hollow between the Achilles tendon and the tip of the lateral malleolus
昆仑下方的跟骨外面: on the lateral side of the calcaneus below BL60
赤白肉交界: at the border of the red and white skin
外踝正下方的凹处: in the hollow directly below the lateral malleolus
足外缘: on the lateral edge of the foot
骰骨下方: below the cuboid
第#跖骨粗隆之后: 'behind the tuberosity of metatarsal #'
第#跖骨粗隆前下: 'in front of and below the tuberosity of metatarsal #'
第#跖趾关节后方外侧: 'on the lateral side, proximal to metatarsophalangeal joint #'
第#跖趾关节前方外侧: 'on the lateral side, distal to metatarsophalangeal joint #'
小趾甲根外侧角外#寸: '# cun from the lateral corner of the base of the little toenail'
肛门与阴囊根或阴唇后联合之间的中点: midway between the anus and the root of the scrotum or the posterior labial commissure
腹正中: on the midline of the abdomen
紧靠耻骨联合上方: just above the pubic symphysis
低于脐#寸: '# cun below the navel'
脐窝正中: at the centre of the navel
高于脐#寸: '# cun above the navel'
低于剑胸结合#寸: '# cun below the xiphisternal joint'
胸正中: on the midline of the chest
剑胸结合处: at the xiphisternal joint
与第#肋间隙同高: 'level with intercostal space #'
天突向下#寸: '# cun below CV22'
胸骨上窝正中: at the centre of the suprasternal fossa
颈正中: on the midline of the front of the neck
舌骨上方的凹处: in the hollow above the hyoid
下唇下方颏唇沟正中: at the centre of the groove below the lower lip
距百会#寸的前、后、左、右#点: '# cun in front of, behind and to each side of GV20, # points'
眉毛中段: in the middle of the eyebrow
正对瞳孔: in line with the pupil
眉尾与外眼角中间向后一横指的凹处: in the hollow one finger-breadth behind the midpoint between the outer end of the eyebrow and the outer canthus
折耳向前时耳郭的顶点: at the apex of the ear when it is folded forward
眶下缘上: on the lower margin of the orbit
距外端#/#、内端#/#处: '#/# of the way from its lateral end and #/# from its medial end'
鼻唇沟的上端: at the upper end of the nasolabial groove
鼻孔内: inside the nostril
正对上迎香的黏膜: on the mucosa opposite EX-HN8
舌面正中: at the centre of the upper surface of the tongue
舌系带正中: at the middle of the frenulum of the tongue
翳风向后#寸: '# cun behind TE17'
大椎向上#寸: '# cun above GV14'
再向外#寸: 'then # cun lateral'
大椎向外#寸: '# cun lateral to GV14'
自第#胸椎到第#腰椎: from T# to L#
各棘突下向外#寸: '# cun lateral to the lower border of each spinous process'
每侧#点: '# points on each side'
腰正中: on the midline of the lower back
第#腰椎棘突之下: below the spinous process of L#
尾骨尖向上#寸: '# cun above the tip of the coccyx'
屈肘时鹰嘴的顶点: at the tip of the olecranon with the elbow bent
距腕掌横纹#寸: '# cun from the palmar wrist crease'
夹桡侧腕屈肌腱的#点: '# points, on either side of the flexor carpi radialis tendon'
中指近端指间关节背面正中: at the centre of the back of the middle finger's proximal interphalangeal joint
拇指指间关节背面正中: at the centre of the back of the thumb's interphalangeal joint
小指近端指间关节背面正中: at the centre of the back of the little finger's proximal interphalangeal joint
手背第#、#与第#、#掌骨间的#点: 'on the back of the hand, between metacarpals # and # and between # and #, # points'
在腕横纹到掌指关节的一半处: midway between the wrist crease and the metacarpophalangeal joints
手背第#、#掌骨间: 'on the back of the hand, between metacarpals # and #'
距掌指关节#寸: '# cun from the metacarpophalangeal joints'
手背第#至#指各指缝的纹头: 'on the back of the hand, at the end of each web crease between fingers # to #'
两手#点: '# points on the two hands'
第#至#指掌面: 'on the palmar side of fingers # to #'
近端指间横纹正中: at the middle of the proximal interphalangeal crease
每手#点: '# points on each hand'
各指尖距甲缘#寸: 'on each fingertip, # cun from the edge of the nail'
髌骨上缘正中的凹处: in the hollow at the middle of the upper border of the patella
高于髌底内端#寸: '# cun above the medial end of the base of the patella'
屈膝: with the knee bent
髌韧带内侧的膝眼: in the hollow medial to the patellar ligament
腓骨头向下#寸的压痛处: 'at the tender spot # cun below the head of the fibula'
犊鼻向下#寸的压痛处: 'at the tender spot # cun below ST35'
内踝最高处: at the prominence of the medial malleolus
外踝最高处: at the prominence of the lateral malleolus
足背第#至#趾各趾缝的纹头: 'on the top of the foot, at the end of each web crease between toes # to #'
两足#点: '# points on the two feet'
第#趾底面: 'on the underside of toe #'
远端趾间横纹正中: at the middle of the distal interphalangeal crease
翳风到风池的一半处: midway between TE17 and GB20
舌系带左侧的静脉上: on the vein to the left of the frenulum of the tongue
舌系带右侧的静脉上: on the vein to the right of the frenulum of the tongue
距腹正中#寸: '# cun from the midline of the abdomen'
耳垂向前#至#寸: '# to # cun in front of the earlobe'
腋前纹头到肩髃的一半处: midway between the end of the front axillary fold and LI15
病处的压痛点: at a tender spot in the affected part
角度、深度与禁忌依邻近经穴: with the angle, depth and cautions of the nearest channel point
外眼角向外#寸: '# cun lateral to the outer canthus'
张口时屏间切迹前的凹处: in the hollow in front of the intertragic notch with the mouth open
下关上方: above ST7
颧弓之上: above the zygomatic arch
沿鬓发自头维到曲鬓的上#/#与下#/#分界: 'along the temple hair from ST8 to GB7, where the upper #/# meets the lower #/#'
沿鬓发自头维到曲鬓的一半处: along the temple hair, midway from ST8 to GB7
鬓发后缘: at the back edge of the temple hair
与耳尖同高: level with the apex of the ear
耳尖上方: above the apex of the ear
耳根后缘上方: above the back edge of the root of the ear
耳后自天冲到完骨弧线的上#/#与下#/#分界: 'behind the ear on the curve from GB9 to GB12, where the upper #/# meets the lower #/#'
乳突后下的凹处: in the hollow behind and below the mastoid process
瞳孔上方: above the pupil
高于眉#寸: '# cun above the eyebrow'
风池上方: above GB20
与枕外隆凸上缘同高: level with the upper border of the external occipital protuberance
枕骨下: below the occiput
斜方肌与胸锁乳突肌上端间的凹处: in the hollow between the upper ends of the trapezius and the sternocleidomastoid
第#颈椎棘突到肩峰外端的一半处: midway between the spinous process of C# and the lateral end of the acromion
腋中线与第#肋间隙相交处: 'where the midaxillary line crosses intercostal space #'
渊腋向前#寸: '# cun in front of GB22'
第#肋间隙内: 'in intercostal space #'
距胸正中#寸: '# cun from the midline of the chest'
第#肋尖之下: 'just below the free end of rib #'
第#肋尖下方: 'below the free end of rib #'
与脐同高: level with the navel
髂前上棘内侧: medial to the anterior superior iliac spine
髂前上棘向内下#寸: '# cun medial to and below the anterior superior iliac spine'
髂前上棘到大转子顶的一半处: midway between the anterior superior iliac spine and the prominence of the greater trochanter
侧卧屈髋: lying on the side with the hip bent
大转子顶到骶管裂孔的外#/#与内#/#分界: 'on the line from the prominence of the greater trochanter to the sacral hiatus, where the lateral #/# meets the medial #/#'
髂胫束之后: behind the iliotibial band
高于髌底#寸: '# cun above the base of the patella'
约当立正时中指尖所及: about where the tip of the middle finger reaches when standing upright
股骨外上髁后上方的凹处: in the hollow behind and above the lateral epicondyle of the femur
腓骨头前下的凹处: in the hollow in front of and below the head of the fibula
贴腓骨后侧: just behind the fibula
高于外踝尖#寸: '# cun above the tip of the lateral malleolus'
贴腓骨前侧: just in front of the fibula
外踝前下的凹处: in the hollow in front of and below the lateral malleolus
趾长伸肌腱之外: lateral to the extensor digitorum longus tendon
第#、#跖骨结合部前方: 'distal to the junction of metatarsals # and #'
小趾伸肌腱之外: lateral to the extensor tendon of the little toe
第#、#跖骨间: 'between metatarsals # and #'
跖趾关节之后: proximal to the metatarsophalangeal joint
第#、#趾缝的纹头: 'at the end of the web crease between toes # and #'
第#趾甲根外侧角外#寸: 'on toe #, # cun from the lateral corner of the base of the nail'
尾骨尖到肛门的一半处: midway between the tip of the coccyx and the anus
骶管裂孔处: at the sacral hiatus
背正中: on the midline of the back
第#胸椎棘突之下: below the spinous process of T#
第#颈椎棘突之下: below the spinous process of C#
项正中: on the midline of the nape
第#颈椎棘突之上: above the spinous process of C#
枕外隆凸下方的凹处: in the hollow below the external occipital protuberance
紧靠枕外隆凸上方: just above the external occipital protuberance
头正中: on the midline of the head
入后发际#寸: '# cun within the back hairline'
鼻尖正中: at the tip of the nose
人中沟上#/#与中#/#分界: 'on the philtrum, where the upper #/# meets the middle #/#'
上唇尖正中: at the midpoint of the tubercle of the upper lip
上唇系带连接牙龈处: where the frenulum of the upper lip joins the gum
两眉头之间: between the inner ends of the eyebrows
腋窝顶: at the apex of the axilla
腋动脉旁: beside the axillary artery
肱二头肌内侧沟: in the groove medial to the biceps
高于肘横纹#寸: '# cun above the elbow crease'
肘横纹内端: at the medial end of the elbow crease
肱骨内上髁之前: in front of the medial epicondyle of the humerus
尺侧腕屈肌腱桡侧: radial to the flexor carpi ulnaris tendon
腕掌横纹上: on the palmar wrist crease
紧靠尺侧腕屈肌腱桡侧: just radial to the flexor carpi ulnaris tendon
握拳时小指尖所指: where the tip of the little finger rests in a fist
第#、#掌骨间: 'between metacarpals # and #'
小指甲根桡侧角外#寸: '# cun from the radial corner of the base of the little fingernail'
卷足时足心前部最凹处: in the deepest hollow of the front of the sole with the toes curled
舟骨粗隆之下: below the tuberosity of the navicular
跟腱与内踝尖间的凹处: in the hollow between the Achilles tendon and the tip of the medial malleolus
太溪后下: behind and below KI3
跟腱止点之前: in front of the insertion of the Achilles tendon
太溪向下#寸: '# cun below KI3'
内踝尖向下#寸的凹处: 'in the hollow # cun below the tip of the medial malleolus'
高于内踝尖#寸: '# cun above the tip of the medial malleolus'
贴胫骨内缘后方: just behind the medial border of the tibia
跟腱与比目鱼肌的间隙: between the Achilles tendon and the soleus
高于太溪#寸: '# cun above KI3'
腘横纹内端: at the medial end of the popliteal crease
半腱肌腱外侧: lateral to the semitendinosus tendon
紧贴锁骨下方: just below the clavicle
距前正中#寸: '# cun from the front midline'
食指甲根桡侧角外#寸: '# cun from the radial corner of the base of the index fingernail'
第#掌指关节前方桡侧: 'on the radial side, distal to metacarpophalangeal joint #'
第#掌指关节后方桡侧的凹处: 'in the hollow on the radial side, proximal to metacarpophalangeal joint #'
手背虎口: on the back of the hand between thumb and index finger
平第#掌骨中点的桡侧: 'radial to the midpoint of metacarpal #'
翘起拇指时腕背桡侧两腱间的凹处: on the radial side of the back of the wrist, in the hollow between the two tendons with the thumb raised
阳溪向曲池方向#寸: '# cun from LI5 towards LI11'
曲池向阳溪方向#寸: '# cun from LI11 towards LI5'
屈肘: with the elbow bent
取尺泽到肱骨外上髁的中点: midway between LU5 and the lateral epicondyle of the humerus
肱骨外上髁上方: above the lateral epicondyle of the humerus
髁上嵴之前: in front of the supracondylar ridge
曲池向肩髃方向#寸: '# cun from LI11 towards LI15'
三角肌前缘: at the front border of the deltoid
高于曲池#寸: '# cun above LI11'
臂外展时肩峰前下方的凹处: in the hollow in front of and below the acromion with the arm abducted
锁骨外端与肩胛冈的夹角内: in the angle between the lateral end of the clavicle and the spine of the scapula
胸锁乳突肌后缘: at the back border of the sternocleidomastoid
与环状软骨同高: level with the cricoid cartilage
胸锁乳突肌肌腹中: in the belly of the sternocleidomastoid
与喉结同高: level with the laryngeal prominence
鼻孔外缘下方: below the outer edge of the nostril
与水沟同高: level with GV26
鼻唇沟内: in the nasolabial groove
平鼻翼外缘中点: level with the midpoint of the outer edge of the ala
大趾甲根外侧角外#寸: '# cun from the lateral corner of the base of the big toenail'
第#、#跖骨结合部前方的凹处: 'in the hollow distal to the junction of metatarsals # and #'
内踝前方: in front of the medial malleolus
胫骨前肌腱之内: medial to the tibialis anterior tendon
胫骨内侧骨面正中: at the centre of the medial surface of the tibia
阴陵泉向后#寸: '# cun behind SP9'
半腱肌腱内侧: medial to the semitendinosus tendon
缝匠肌与股薄肌的间隙: between the sartorius and the gracilis
气冲向下#寸: '# cun below ST30'
动脉旁: beside the artery
耻骨联合上缘旁#寸: '# cun lateral to the upper border of the pubic symphysis'
胸前正中旁#寸: '# cun from the midline of the chest'
锁骨下窝内: in the infraclavicular fossa
喙突内侧: medial to the coracoid process
肱二头肌桡侧: on the radial side of the biceps
自腋前纹头向下#寸: '# cun below the end of the front axillary fold'
肘横纹中: on the elbow crease
紧靠肱二头肌腱桡侧: just radial to the biceps tendon
太渊向尺泽方向#寸: '# cun from LU9 towards LU5'
桡骨茎突上方的腱沟内: in the groove between the tendons above the radial styloid
桡动脉与桡骨茎突的间隙: between the radial artery and the radial styloid
腕掌横纹桡侧: at the radial end of the palmar wrist crease
桡动脉搏动处外侧: lateral to the radial pulse
第#掌骨中点的桡侧: 'radial to the midpoint of metacarpal #'
拇指甲根桡侧角外#寸: '# cun from the radial corner of the base of the thumbnail'
肱二头肌两头间: between the two heads of the biceps
紧靠肱二头肌腱尺侧: just ulnar to the biceps tendon
前臂掌面两腱间: on the palmar side of the forearm, between the two tendons
距腕横纹#寸: '# cun from the wrist crease'
掌长肌腱与桡侧腕屈肌腱间: between the palmaris longus and flexor carpi radialis tendons
腕掌横纹正中的两腱间: at the middle of the palmar wrist crease, between the two tendons
握拳时中指尖所指: where the tip of the middle finger rests in a fist
中指尖正中: at the centre of the tip of the middle finger
小指甲根尺侧角外#寸: '# cun from the ulnar corner of the base of the little fingernail'
第#掌指关节前方尺侧: 'on the ulnar side, distal to metacarpophalangeal joint #'
第#掌指关节后方尺侧: 'on the ulnar side, proximal to metacarpophalangeal joint #'
掌横纹头: at the end of the transverse palmar crease
三角骨与第#掌骨底的间隙: 'between the triquetrum and the base of metacarpal #'
腕背尺侧: on the ulnar side of the back of the wrist
三角骨与尺骨茎突的间隙: between the triquetrum and the ulnar styloid
尺骨头桡侧骨缝: in the cleft radial to the head of the ulna
距腕背横纹#寸: '# cun from the dorsal wrist crease'
尺骨与尺侧腕屈肌的间隙: between the ulna and the flexor carpi ulnaris
肘后尺神经沟: in the ulnar groove behind the elbow
鹰嘴与内上髁之间: between the olecranon and the medial epicondyle
垂臂: with the arm hanging
自腋后纹头向上#寸: '# cun above the end of the back axillary fold'
自腋后纹头向上: directly above the end of the back axillary fold
抵肩胛冈下方: just below the spine of the scapula
冈下窝: in the infraspinous fossa
肩胛冈中点到下角的上#/#与下#/#分界: 'on the line from the midpoint of the spine of the scapula to its lower angle, where the upper #/# meets the lower #/#'
冈上窝正中: at the centre of the supraspinous fossa
冈上窝内端: at the medial end of the supraspinous fossa
贴肩胛冈上方: just above the spine of the scapula
下颌角与胸锁乳突肌之间: between the angle of the mandible and the sternocleidomastoid
外眼角下方: below the outer canthus
颧骨下的凹处: in the hollow under the zygomatic bone
张口时耳屏中点前的凹处: in the hollow in front of the middle of the tragus with the mouth open
大趾甲根内侧角外#寸: '# cun from the medial corner of the base of the big toenail'
第#跖趾关节前方内侧: 'on the medial side, distal to metatarsophalangeal joint #'
第#跖趾关节后方内侧: 'on the medial side, proximal to metatarsophalangeal joint #'
第#跖骨底前下方: 'in front of and below the base of metatarsal #'
内踝尖到舟骨粗隆的中点: midway between the tip of the medial malleolus and the tuberosity of the navicular
低于阴陵泉#寸: '# cun below SP9'
沿胫骨内缘上推: sliding up the medial border of the tibia
止于内侧髁下的凹处: in the hollow below its medial condyle
股内侧肌隆起上: on the bulge of the vastus medialis
髌底内端到冲门的上#/#与下#/#分界: 'on the line from the medial end of the base of the patella to SP12, where the upper #/# meets the lower #/#'
股动脉旁: beside the femoral artery
腹股沟中: in the groin crease
髂外动脉搏动点之外: lateral to the pulse of the external iliac artery
正视时瞳孔下方: below the pupil when looking straight ahead
眶下缘与眼球的间隙: between the lower margin of the orbit and the eyeball
正对眶下孔: over the infraorbital foramen
瞳孔下方: below the pupil
与鼻翼下缘同高: level with the lower border of the ala
口角向外#寸: '# cun lateral to the corner of the mouth'
咬肌止点之前: in front of the insertion of the masseter
可触及面动脉处: where the facial artery is felt
咬牙时咬肌隆起处: on the bulge of the masseter with the teeth clenched
下颌角前上约一横指: about one finger-breadth in front of and above the angle of the mandible
闭口: with the mouth closed
颧弓下方与下颌切迹围成的凹处: in the hollow between the zygomatic arch and the mandibular notch
额角入发际#寸: 'at the corner of the forehead, # cun within the hairline'
喉结旁: beside the laryngeal prominence
胸锁乳突肌之前: in front of the sternocleidomastoid
颈总动脉处: over the common carotid artery
胸锁乳突肌前缘: at the front border of the sternocleidomastoid
锁骨内端上方: above the medial end of the clavicle
胸锁乳突肌两头之间: between the two heads of the sternocleidomastoid
锁骨上窝正中: at the centre of the supraclavicular fossa
乳头正中: at the centre of the nipple
只用来定位: used only as a landmark
动脉搏动处: where the artery pulses
股前上部: on the upper front of the thigh
股直肌、缝匠肌、阔筋膜张肌围成的凹处: in the hollow between the rectus femoris, sartorius and tensor fasciae latae
髌底外端向髂前上棘方向#寸: '# cun from the lateral end of the base of the patella towards the anterior superior iliac spine'
股直肌腱外侧: lateral to the rectus femoris tendon
股直肌腱与股外侧肌的间隙: between the rectus femoris tendon and the vastus lateralis
髌韧带外侧的膝眼: in the hollow lateral to the patellar ligament
犊鼻向解溪方向#寸: '# cun from ST35 towards ST41'
胫骨前嵴外一横指: one finger-breadth lateral to the crest of the tibia
胫骨前肌外侧: at the lateral border of the tibialis anterior
踝前横纹正中: at the middle of the crease in front of the ankle
两条伸肌腱之间: between the two extensor tendons
足背高处: at the highest part of the instep
第#跖骨底后方: 'proximal to the base of metatarsal #'
足背动脉旁: beside the dorsalis pedis artery
第#指甲根尺侧角外#寸: 'on finger #, # cun from the ulnar corner of the base of the nail'
手背第#、#指缝的纹头: 'on the back of the hand, at the end of the web crease between fingers # and #'
掌指关节之后: proximal to the metacarpophalangeal joint
腕背横纹中: on the dorsal wrist crease
指伸肌腱尺侧: ulnar to the extensor digitorum tendon
前臂背面两骨间: on the back of the forearm, between the radius and the ulna
贴尺骨桡侧: just radial to the ulna
低于肘尖#寸: '# cun below the tip of the elbow'
肘尖向上#寸的凹处: 'in the hollow # cun above the tip of the elbow'
肘尖向肩峰角方向#寸: '# cun from the tip of the elbow towards the acromial angle'
三角肌后下方: behind and below the deltoid
低于肩峰角#寸: '# cun below the acromial angle'
臂外展时肩峰后下方的凹处: in the hollow behind and below the acromion with the arm abducted
肩胛骨上角处: at the upper angle of the scapula
与下颌角同高: level with the angle of the mandible
耳垂后: behind the earlobe
乳突前下的凹处: in the hollow in front of and below the mastoid process
乳突中央: at the centre of the mastoid process
沿耳轮自翳风到角孙的下#/#与上#/#分界: 'along the helix from TE17 to TE20, where the lower #/# meets the upper #/#'
沿耳轮自角孙到翳风的上#/#与下#/#分界: 'along the helix from TE20 to TE17, where the upper #/# meets the lower #/#'
折耳向前: with the ear folded forward
耳尖所对的发际: on the hairline at the apex of the ear
张口时屏上切迹前的凹处: in the hollow in front of the supratragic notch with the mouth open
耳根前的鬓发后缘: at the back edge of the temple hair, in front of the root of the ear
颞浅动脉之后: behind the superficial temporal artery
眉尾的凹处: in the hollow at the outer end of the eyebrow
