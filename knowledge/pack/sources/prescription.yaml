# References of the prescription rules.
- name: review-notes
  title: 中药饮片处方审核要点（模型汇编，部分据记忆）
  en: Notes on reviewing herbal prescriptions, compiled by a model, partly from memory
  copy_used: null
- name: classic-pairs
  title: 十八反、十九畏歌诀（据记忆）
  en: The traditional verses of the eighteen clashes and nineteen fears, from memory
  copy_used: null
- name: toxic-drugs
  title: 《医疗用毒性药品管理办法》及其品种目录（转引，未核对原文）
  en: Measures for the Control of Toxic Drugs for Medical Use and their list, at second hand
  copy_used: null
- name: aristolochic
  title: 国家药品监管部门2003至2004年关于含马兜铃酸药材的通知（转引，未核对原文）
  en: The drug regulator's notices of 2003 and 2004 on herbs with aristolochic acid, at second hand
  copy_used: null
