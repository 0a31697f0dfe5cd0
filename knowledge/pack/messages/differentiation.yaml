# The reasons in the matrix, and the causal chain.
complaint: {zh: 本病主症, en: The disease's defining complaint}
chief_sign: {zh: 本证主症, en: A chief sign of this syndrome}
sign: {zh: 本证常见, en: Usual in this syndrome}
kin_sign: {zh: "见于相近的{syndrome}", en: "Seen in the related {syndrome}"}
against_sign: {zh: "与本证应见的{sign}相反", en: "Contradicts {sign}, which this syndrome expects"}
denied_sign: {zh: 本证应见此症，患者否认, en: "Expected in this syndrome, and denied"}
points_to: {zh: "提示{element}", en: "Points to {element}"}
points_away: {zh: "不支持{element}", en: "Speaks against {element}"}
shows: {zh: "{mechanism}的表现", en: "A sign of {mechanism}"}
scaled: {zh: "全行×{times:.2f}：{reason}", en: "Whole row x{times:.2f}: {reason}"}
precedented: {zh: "模型撰写的医案中，见{signs}者较多作此结论", en: "model-written cases with {signs} conclude this more often"}
unprecedented: {zh: "模型撰写的医案中，见{signs}者较少作此结论", en: "model-written cases with {signs} conclude this less often"}
such_a_record: {zh: 类似表现, en: such a picture}
unmet: {zh: "没有{mechanism}的表现，如{signs}", en: "there is no sign of {mechanism}, such as {signs}"}
hinted: {zh: "病历提到{mentions}，多与{elements}有关", en: "the record names {mentions}, which hints at {elements}"}
sides: {zh: "全案偏{side}，与此相合", en: "the case leans to {side}, as this does"}
sides_not: {zh: "全案偏{side}，与此相反", en: "the case leans to {side}, and this does not"}
echo: {zh: "病历中也有这些字：{words}", en: "the record has its characters {words}"}
no_evidence: {zh: 没有支持的证据, en: Nothing supports it}
outweighed: {zh: 反对的证据不少于支持的证据, en: The evidence against it is as strong as that for it}
no_key: {zh: 缺少关键证据, en: No key finding supports it}
weaker: {zh: "证据明显弱于{rival}", en: "Its evidence is clearly weaker than that of {rival}"}
explained: {zh: "其证据已由{rivals}解释", en: "Its findings are already explained by {rivals}"}
enough: {zh: "结论至多列{limit}项", en: "A conclusion names {limit} at most"}
exterior: {zh: 表, en: exterior}
between: {zh: 半表半里, en: half exterior and half interior}
interior: {zh: 里, en: interior}
cold: {zh: 寒, en: cold}
heat: {zh: 热, en: heat}
deficiency: {zh: 虚, en: deficiency}
excess: {zh: 实, en: excess}
because: {zh: "{element}（{findings}）", en: "{element} ({findings})"}
undetermined: {zh: 未能确定, en: Not determined}
ask: {zh: "有没有{sign}？", en: "Any {sign}?"}
statistic: {zh: "样本（{size}例）中见此征者{both}/{all}属{element}，先验{prior:.0%}；样本有偏，仅供参考", en: "In a sample of {size}, {both} of {all} with this sign had {element} (prior {prior:.0%}); the sample is biased"}
skill_sign: {zh: "{skill}技能列为鉴别要点", en: "A distinguishing sign in the {skill} skill"}
second_look: {zh: "复核后不成立：其证据由{rival}解释得更好", en: "Fell on a second look: {rival} explains its findings better"}
unproven: {zh: "缺少{element}的证据，如{signs}", en: "No evidence of {element}, such as {signs}"}
other_sex: {zh: "{element}与患者性别不符", en: "A patient of this sex has no {element}"}
too_little: {zh: 只有一项证据，不足以辨证, en: One finding is too little to differentiate on}
overruled: {zh: "{reason}（{rule}）", en: "{reason} ({rule})"}
brief_standard: {zh: "{standard}：{signs}", en: "{standard}: {signs}"}
brief_elements: {zh: "{candidate}的证素：{elements}", en: "Elements of {candidate}: {elements}"}
joined_with: {zh: 合, en: with}
shipped_anchor_bias: {zh: 样本是考试题和改写的医案，部分由模型生成，并非连续就诊的患者；典型证偏多，不代表本诊所的分布，与理论冲突时以理论为准。, en: "The sample is examination vignettes and reworded case records, some model-generated, and not consecutive patients. Typical pictures are over-represented. Where it conflicts with theory, theory stands."}
