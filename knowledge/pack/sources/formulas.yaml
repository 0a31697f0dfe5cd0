# What the sources of a formula vouch for. `szjg` and `formula-textbook` are defined in common.yaml.
#
# Any key but `memory` says that the formula's list of herbs was compared with that reference and
# has the same drugs. The comparison allows for processed forms, for near kin that the classics do
# not tell apart (白芍 and 赤芍, 桂枝 and 肉桂, 人参 and 党参), for 水牛角 in place of 犀角, and for what
# is only added at the boiling (ginger, dates, wine). A formula that leaves out or replaces a drug
# of the reference says so in `remark` and does not cite it. Everything else (doses, order, book of
# origin, actions, signs, 加减, English) is `memory`.
- name: classics
  title: 《伤寒论》《金匮要略》《温病条辨》（第三方转录，未经校对）
  en: Shanghan Lun, Jingui Yaolue and Wenbing Tiaobian, a third party's transcription, not proofread
  copy_used: lab99x/tcmoc b56eb4a (no licence stated; the works are in the public domain)
- name: chp-formulas
  title: 《中国药典》同名成方制剂的处方（第三方摘录）
  en: The ingredients of the Chinese Pharmacopoeia's medicine of the same name, as extracted by a third party
  copy_used: QLU-NLP/BianCang 2f819f4 (for academic research only; used only to compare)
