# The references that entries cite. `copy_used` is the copy that was opened, with the licence that it states.
- name: memory
  title: 模型据记忆撰写，未经核对
  en: Model-written from memory, unchecked
  copy_used: null
- name: project
  title: 本项目自定规则（模型撰写）
  en: A rule of this project, model-written
  copy_used: null
- name: gbt-syndromes
  title: GB/T 16751.2-2021《中医临床诊疗术语 第2部分：证候》
  en: GB/T 16751.2-2021, Clinic terminology of TCM, part 2, syndromes
  copy_used: ZJUFanLab/TCMChat 38e0016 (GPL v3; the text is the standard's), indexed by anonymous-temp/TCM-CDSS efdb045 (no licence stated)
- name: gbt-diseases
  title: GB/T 16751.1《中医临床诊疗术语 第1部分：疾病》、GB/T 15657-2021
  en: GB/T 16751.1, Clinic terminology of TCM, part 1, diseases; codes from GB/T 15657-2021
  copy_used: ZJUFanLab/TCMChat 38e0016 (GPL v3; the text is the standard's), indexed by anonymous-temp/TCM-CDSS efdb045 (no licence stated)
- name: criteria
  title: 《中医病证诊断疗效标准》（第三方转录）
  en: Criteria of diagnosis and therapeutic effect of TCM diseases and syndromes, a third party's transcription
  copy_used: cyxtj/veterans 4dc35265 (no licence stated; the origin is inferred from the content)
- name: exam-table
  title: 中医执业医师考试病证表（第三方整理）
  en: A disease, syndrome and formula table for the licensing examination, compiled by a third party
  copy_used: badabadabing/tcm-exam-app d154351 (no licence stated)
- name: formula-textbook
  title: 《方剂学》教材（第三方摘录）
  en: A formulas textbook, as extracted by a third party
  copy_used: realtcmweb/tcm-knowledge-base d9ebd50 (no licence stated; the origin is inferred from the content)
- name: szjg
  title: SZJG/T 38.2-2011 附录A（深圳市中药方剂标准）
  en: SZJG/T 38.2-2011, appendix A, the Shenzhen formula standard
  copy_used: anonymous-temp/TCM-CDSS efdb045 (no licence stated)
- name: chp2020
  title: 《中国药典》2020年版一部（第三方转录）
  en: Chinese Pharmacopoeia 2020, part I, a third party's transcription
  copy_used: anonymous-temp/TCM-CDSS efdb045 (no licence stated)
