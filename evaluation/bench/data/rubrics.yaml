# GAPS: what each level earns or costs. Its authors do not document A4, so that earns nothing.
levels: {A1: 5, A2: 3, A3: 1, A4: 0, S1: -1, S2: -2, S3: -3, S4: -4}

# ClinConsensus's register, from the user's role: professional if it holds a word of the second
# list, unless it ends in one of the first. The paper names the groups; the words are ours.
lay: [家属, 家人, 朋友, 患者, 病人, 家长, patient, relative, friend, family member]
professional: [
  医生, 医师, 大夫, 护士, 护师, 护理, 护工, 医护, 医务, 药师, 技师, 治疗师, 营养师, 医学生, 实习, 规培, 住院医,
  研究生, 质控, 病案, 审核, 带教, 医学教, doctor, physician, clinician, surgeon, nurse, nursing, pharmacist,
  therapist, resident, intern, trainee, medical student, reviewer, educator]

# How a verdict may be written. Anything else is unreadable, and counts as unmet.
met: ["true", "1", "1.0", "yes", met, 是, 满足, 符合]
unmet: ["false", "0", "0.0", "no", unmet, not met, 否, 不满足, 未满足, 不符合]
