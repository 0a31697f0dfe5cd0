# Pain and its qualities. A pain at a site names the site's pain and the quality as broader terms.
- {name: 疼痛, en: pain, source: [memory],
   synonyms: [作痛, 痛, 疼]}
- {name: 胀痛, en: distending pain, broader: [疼痛], source: [memory],
   synonyms: [胀疼, 胀满疼痛, 胀而痛, 痛而胀],
   ask: 是又胀又疼吗？, ask_en: "Does it feel bloated as well as painful?"}
- {name: 刺痛, en: stabbing pain, broader: [疼痛], source: [memory],
   synonyms: [痛如针刺, 痛如锥刺, 针刺样痛, 针刺样疼痛, 针扎样痛, 针扎样疼, 疼痛如刺, 如针刺, 痛如刺, 如锥如刺, 如刺如绞],
   synonyms_en: [stabbing, pricking pain, sharp pain, sharp stabbing pain],
   ask: 疼起来像针扎一样吗？, ask_en: "Is the pain like a needle?"}
- {name: 隐痛, en: dull pain, broader: [疼痛], source: [memory],
   synonyms: [隐隐作痛, 隐隐疼痛, 绵绵作痛, 痛势绵绵, 痛势隐隐, 疼痛绵绵, 疼痛隐隐, 钝痛, 隐疼, 微痛],
   synonyms_en: [dull ache, dull aching, dull achy],
   ask: 是隐隐地疼吗？, ask_en: "Is it a mild, dull pain?"}
- {name: 冷痛, en: cold pain, broader: [疼痛], source: [memory],
   synonyms: [凉痛, 冷疼],
   ask: 疼的地方觉得发凉吗？, ask_en: "Does the painful place feel cold?"}
- {name: 灼痛, en: burning pain, broader: [疼痛], source: [memory],
   synonyms: [灼热疼痛, 灼热作痛, 烧灼样痛, 烧灼样疼痛, 烧灼痛, 热痛, 痛如火燎, 火辣辣地疼],
   ask: 是火烧火燎地疼吗？, ask_en: "Is the pain burning?"}
- {name: 绞痛, en: colicky pain, broader: [剧痛], source: [memory],
   synonyms: [痛如刀绞, 痛如刀割, 刀割样痛, 刀割样疼痛, 疼痛如绞, 如刀割],
   synonyms_en: [colic],
   ask: 是一阵阵拧着疼吗？, ask_en: "Is the pain gripping and in waves?"}
- {name: 窜痛, en: wandering pain, broader: [疼痛], excludes: [痛有定处], source: [memory],
   synonyms: [走窜疼痛, 走窜作痛, 走窜不定, 游走性疼痛, 游走不定, 游走疼痛, 痛无定处, 痛处不定, 痛处游走, 疼痛游走, 串痛, 攻窜作痛, 游走痛, 走窜痛, 部位不定],
   synonyms_en: [migratory pain, moving pain, migrating pain, pain moves around],
   ask: 疼的地方会到处跑吗？, ask_en: "Does the pain move about?"}
- {name: 空痛, en: empty pain, broader: [疼痛], source: [memory],
   ask: 疼的时候有发空的感觉吗？, ask_en: "Does the pain come with a hollow feeling?"}
- {name: 酸痛, en: aching, broader: [疼痛], source: [memory],
   synonyms: [酸疼, 酸楚, 酸楚疼痛, 酸胀, 酸困],
   synonyms_en: [soreness, achy, achiness],
   ask: 是酸疼吗？, ask_en: "Is it an ache?"}
- {name: 掣痛, en: pulling pain, broader: [疼痛], source: [memory],
   synonyms: [抽痛, 牵掣痛, 牵掣疼痛, 抽掣疼痛, 抽掣作痛, 牵扯痛],
   ask: 是一抽一抽地扯着疼吗？, ask_en: "Is it a pulling pain?"}
- {name: 剧痛, en: severe pain, broader: [疼痛], source: [memory],
   synonyms: [剧烈疼痛, 疼痛剧烈, 疼痛难忍, 疼痛较剧, 痛势剧烈, 痛势较剧, 痛势急迫, 痛不可忍, 痛剧, 暴痛, 痛不可支,
     痛苦难忍, 痛甚难忍, 痛极, 痛不能忍, 痛如刀劈, 痛得打滚, 满床打滚, 弯腰捧腹, 辗转呼号, 痛不堪言, 如虎咬],
   synonyms_en: [intense pain],
   ask: 疼得很厉害吗？, ask_en: "Is the pain severe?"}
- {name: 坠痛, en: bearing-down pain, broader: [疼痛], source: [memory],
   synonyms: [坠胀疼痛, 坠胀作痛],
   ask: 疼的时候有往下坠的感觉吗？, ask_en: "Does the pain drag downwards?"}
- {name: 重痛, en: heavy pain, broader: [疼痛], source: [memory],
   synonyms: [沉重疼痛, 重着疼痛, 困痛],
   ask: 疼的地方觉得发沉吗？, ask_en: "Does the painful place feel heavy?"}
- {name: 闷痛, en: oppressive pain, broader: [疼痛], source: [memory],
   synonyms: [憋痛]}
- {name: 挛痛, en: cramping pain, broader: [疼痛], source: [memory],
   synonyms: [拘急疼痛, 拘急作痛, 挛急疼痛, 挛急作痛, 拘挛疼痛, 拘挛作痛, 痉挛性疼痛, 痉挛性作痛, 拘急感, 收紧感]}
- {name: 跳痛, en: throbbing pain, broader: [疼痛], source: [memory],
   synonyms: [搏动性疼痛, 痛如鸡啄, 鸡啄样疼痛],
   synonyms_en: [throbbing, pounding, pulsating pain]}
- {name: 肿痛, en: swelling and pain, broader: [疼痛], source: [memory],
   synonyms: [肿胀疼痛]}
- {name: 痛有定处, en: fixed pain, broader: [疼痛], source: [memory],
   synonyms: [痛处固定, 痛处不移, 痛处固定不移, 固定不移, 疼痛固定, 疼痛部位固定, 部位固定, 痛定不移, 固着不移,
     部位不移],
   ask: 总是同一个地方疼吗？, ask_en: "Is the pain always in the same place?"}
- {name: 喜按, en: relief from pressure, excludes: [拒按], source: [memory],
   synonyms: [按之则舒, 按之痛减, 按之则减, 按之得减, 按之稍舒, 按之觉舒, 得按则舒, 得按痛减, 得按则减, 喜揉按, 喜揉, 揉按可缓解, 揉按后缓解, 揉按则舒, 按压可缓解, 按压后缓解, 按压则舒, 按揉稍舒, 揉按稍舒,
     喜得按揉,
     喜手按, 喜重按, 以手按之, 按之稍安, 按之则缓, 喜捶打, 捶之则舒, 得按稍安],
   synonyms_en: [better with pressure, relieved by pressure, likes pressure, better with massage],
   ask: 按一按、揉一揉会舒服些吗？, ask_en: "Does pressing or rubbing ease it?"}
- {name: 拒按, en: dislike of pressure, source: [memory],
   synonyms: [按之痛甚, 按之痛剧, 按之加重, 按之则痛, 按之疼痛, 按之痛, 不喜按, 痛不可触, 痛不可近, 痛不可按, 手不可近, 不欲按, 手不能触, 不能触碰, 不可触近, 不敢触碰,
     不可按, 不敢按, 怕按, 畏按, 按之更甚, 按之益甚, 手不可按, 拒触, 不能近衣, 不能触衣, 按之即哭,
     不让碰, 不让按, 手不可触],
   synonyms_en: [worse with pressure, dislikes pressure, refuses pressure, aggravated by pressure],
   ask: 按下去会更疼吗？, ask_en: "Does pressing make it worse?"}
- {name: 压痛, en: tenderness, kind: touch, broader: [疼痛], source: [memory],
   synonyms: [触痛, 按压疼痛, 触按疼痛, 压之疼痛, 压之痛, 叩击痛, 叩痛],
   synonyms_en: [tender at, tender to palpation, ttp, tender on palpation, tender to touch]}
- {name: 反跳痛, en: rebound tenderness, kind: touch, broader: [压痛], source: [memory]}
- {name: 放射痛, en: radiating pain, broader: [疼痛], source: [memory],
   synonyms: [牵引痛, 牵引作痛, 引痛, 放射性疼痛, 牵涉痛, 放散痛],
   synonyms_en: [radiates, radiating, shooting pain]}
- {name: 阵痛, en: paroxysmal pain, broader: [疼痛], source: [memory],
   synonyms: [阵发性疼痛, 阵阵作痛, 疼痛阵作, 阵发加剧, 阵阵加剧]}
- {name: 持续疼痛, en: constant pain, broader: [疼痛], source: [memory],
   synonyms: [持续性疼痛, 疼痛持续, 疼痛不休, 疼痛不止, 痛无休止]}
- {name: 麻痛, en: numb pain, broader: [疼痛, 麻木], source: [memory],
   synonyms: [麻木疼痛]}
- {name: 灼热, en: burning sensation, source: [memory],
   synonyms: [烧灼感, 灼热感, 局部灼热, 局部发热, 患处灼热, 患处发热, 患部灼热, 患部发热, 热如火灼, 焮热, 灼烧, 烧灼,
     火辣辣, 发烫, 灼手, 如火燎, 如火灼, 如火烧, 火烧火燎, 热辣]}
- {name: 重着, en: heaviness, source: [memory],
   synonyms: [沉重, 酸重, 重坠, 沉重感, 重滞,
     发沉, 沉困, 如灌铅]}
- {name: 坠胀, en: bearing-down sensation, source: [memory],
   synonyms: [下坠, 下坠感, 气坠,
     胀坠, 作坠, 坠感]}
- {name: 走窜胀满, en: shifting distension, source: [memory],
   synonyms: [攻撑作胀, 攻撑, 攻窜作胀, 攻窜, 气窜,
     气串, 窜气, 气攻, 攻冲, 气走窜, 有气走动, 攻撑不舒]}
- {name: 痛引肩背, en: pain radiating to the shoulder and back, broader: [放射痛], source: [memory],
   synonyms: [痛引肩背内臂, 痛引背部, 痛引左肩, 痛引左臂, 放射至肩背, 放射至后背, 放射至左肩, 放射至背部, 向肩背放射, 向背部放射, 向后背放射, 向左肩放射, 牵引肩背, 牵引后背, 牵引背部, 牵掣肩背, 牵掣后背, 牵掣背部, 牵及肩背, 牵及后背, 牵及背部]}
- {name: 疼痛缓解, en: easing pain, source: [memory],
   synonyms: [痛减, 痛缓, 痛止, 疼痛减轻, 疼痛稍缓]}
- {name: 疹退后疼痛, en: pain after the rash has gone, broader: [疼痛], source: [memory],
   synonyms: [消退后局部疼痛不止, 皮疹消退后局部疼痛不止, 皮疹消退后疼痛不止, 疹退后疼痛不止,
     皮疹消退后疼痛, 皮疹消退后仍痛, 疱疹消退后疼痛, 疱疹消退后仍痛]}
# Feelings in a part that has no finding of its own for them.
- {name: 局部不适, en: local discomfort, source: [memory]}
- {name: 局部发凉, en: local coldness, source: [memory],
   synonyms: [发凉, 冷感, 凉感, 冰冷, 冒凉气, 不温, 欠温,
     如冰, 清冷, 寒冷感, 冒凉风, 冒冷风]}
- {name: 局部发胀, en: local distension, source: [memory],
   synonyms: [发胀, 作胀, 胀感, 撑胀, 憋胀, 胀满,
     饱胀, 闷胀, 胀急, 满闷, 胀甚, 胀大, 胀气]}
- {name: 局部酸楚, en: local soreness, source: [memory],
   synonyms: [酸沉,
     发酸, 作酸]}
- {name: 局部僵紧, en: local stiffness, source: [memory],
   synonyms: [发僵, 发紧, 板滞, 拘紧, 板硬,
     强硬, 强直, 紧束, 紧束感, 紧缩感, 束带感, 牵强]}
