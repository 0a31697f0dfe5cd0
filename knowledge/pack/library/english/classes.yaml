# The classes of point. Model-written. 胃募穴 is put together from 胃 and 募穴.
井穴: jing-well point
荥穴: ying-spring point
输穴: shu-stream point
经穴: jing-river point
合穴: he-sea point
下合穴: lower he-sea point
原穴: yuan-source point
络穴: luo-connecting point
郄穴: xi-cleft point
募穴: front-mu point
背俞穴: back-shu point
交会穴: crossing point
脾之大络: great luo of the spleen
膏之原: source point of the fatty tissue
八脉交会通: confluent point of the
任脉: conception vessel
督脉: governor vessel
冲脉: penetrating vessel
带脉: girdling vessel
阴维脉: yin linking vessel
阳维脉: yang linking vessel
阴跷脉: yin motility vessel
阳跷脉: yang motility vessel
脏会: influential point of the zang organs
腑会: influential point of the fu organs
气会: influential point of qi
血会: influential point of blood
筋会: influential point of the sinews
脉会: influential point of the vessels
骨会: influential point of bone
髓会: influential point of marrow
