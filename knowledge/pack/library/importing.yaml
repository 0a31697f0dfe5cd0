# How imported files name their columns and mark their parts. Case, spaces and underscores in a column's
# name are ignored, and so is a remark in brackets. A column that is not here is never stored.
source: [project]

columns:
  question: 问题 提问 问 题目 题干 问句 问题内容 标准问题 question questions query q prompt
  answer: 答案 回答 答 解答 答复 回复 答案内容 标准答案 answer answers response a output reply completion
  # The two halves of a prompt in sets for training models.
  instruction: instruction 指令
  input: input 输入
  dialogue: messages conversations
  # Joined in the file's order, these make a case's note.
  note: >-
    主诉 症状 主症 兼症 现病史 病史 既往史 刻下 刻下症 刻诊 四诊 四诊信息 四诊摘要 中医四诊 中医望闻切诊 望闻问切 临床表现 临床资料 临床信息 症状体征 症状描述
    舌象 舌 舌诊 舌质 舌苔 脉象 脉 脉诊 舌脉 舌脉象 医案 病案 病例 病历 病情 病情描述 病例描述 医案内容 病历内容 病例内容 病历摘要
    chiefcomplaint complaint symptom symptoms signs history presentillness note notes case casetext clinicaldata findings tongue pulse detection description
  background: 性别 年龄 sex gender age
  disease: 疾病 病名 诊断 中医诊断 中医疾病诊断 中医病名 disease diagnosis
  syndrome: 证型 证候 辨证 证名 中医证型 中医证候 辨证分型 证候诊断 辨证结果 症型 syndrome syndromes pattern tcmsyndrome
  principle: 治法 治则 治则治法 principle treatmentprinciple
  formula: 方剂 方名 主方 选方 方剂名称 formula formulaname
  prescription: 处方 方药 药物 用药 中药 中药处方 药物组成 药物组成及用量 prescription herbs treatment
  # Never stored. A name is also taken out of the note.
  person: 姓名 患者姓名 病人姓名 患者 病人 医生 医师 接诊医生 name patient patientname doctor physician
  book: 书名 典籍 出处 来源 book source reference
  heading: 标题 篇名 章节 篇 章 title heading chapter section
  clause: 条号 条文号 条文编号 clause
  text: 内容 正文 原文 条文 文本 text content body passage

# In a book or a Word file.
chapter: '^(?:<篇名>|#{1,6}\s+)(?P<name>.*?)[\s#]*$|^(?P<plain>(?:第[一二三四五六七八九十百\d]+[章节篇卷](?:\s[^。，]{0,30})?|[^。，：\s]{2,24}第[一二三四五六七八九十]{1,3}|Chapter \d+.{0,60}))$'
# A volume counts only when it has a name, as 卷一·上焦篇 has.
part: '^<目录>(?:[^·]*·(?P<name>[^\\]+))?'
title: '^书名[:：]\s*(.+)$'
# Lines that are no part of the text, and marks within a line.
apparatus: '^(?:(?:作者|朝代|年份)[:：].{0,30}|[-=*_]{3,})$'
marks: '^(?:属性|内容)：|\\x'
clause: '^第?(?P<n>\d{1,4}|[一二三四五六七八九十百][一二三四五六七八九十百零〇○]{0,5})(?:[．、]|\.(?!\d)|条)'
asked: '^\**(?:问|问题|Q|Question)\s*\d*\**\s*[:：]\**\s*'
answered: '^\**(?:答|答案|回答|A|Answer)\s*\d*\**\s*[:：]\**\s*'
# Text that tells of a patient is de-identified, whatever it came as.
patient: '姓名[:：]|主诉[:：]|[初首]诊[:：，]|患者[^。]{0,12}[男女][性,，]|[男女]性?[,， ]+\d{1,3} ?岁|\d{1,3} ?岁[,， ]*[男女]|1[3-9]\d{9}|\d{17}[\dXx]|(?i:year-old|patient name|chief complaint)'
case_start: '^(?:(?:病例|病案|医案|案例|验案|案|例|Case) ?[\d一二三四五六七八九十]+|(?:患者)?姓名[:：]|(?:患者[:：]?)?[^\W\d]{2,4}[,， ]+[男女]性?[,， ]+\d)'
# A labelled part of a case that is written as prose.
labelled: '(?P<label>[^\W\d]{2,8})[:：]\s*(?P<value>[^\n。]+)'
