# References of the herbs and points.
#
# On a herb, `chp2020` vouches for the doses, toxicity grade, pregnancy rule and any footnote that
# the monograph gives; `herb-properties` says that nature, flavours and channels agree with that
# table; everything else (names, actions, indications, cautions, weight of a piece) is `memory`.
# From memory too, where the transcription is silent: the grades of 小叶莲, 翼首草 and 颠茄草, the
# pregnancy ban on 天山雪莲, and the grams of 胖大海, which the monograph counts as 2 to 3 seeds.
- name: herb-properties
  title: 中药饮片性味归经表（第三方整理）
  en: A table of the natures, flavours and channels of herbal pieces, compiled by a third party
  copy_used: ZENGJingqi/GraphAI-for-TCM 27a7003 (MIT)
- name: point-textbook
  title: 《经络腧穴学》教材（第三方摘录）
  en: A textbook of channels and points, as extracted by a third party
  copy_used: anonymous-temp/TCM-CDSS efdb045 (no licence stated)
