# References of the herbs and points.
#
# On a herb, `chp2020` vouches for the doses, toxicity grade, pregnancy rule and any footnote that
# the monograph gives. `herb-properties` says that nature, flavours and channels agree with that
# table, which has no degrees (微, 大) and no 淡. Everything else is `memory`: names, chapter,
# actions, indications, cautions and the weight of a piece, and all of a herb with no monograph.
# From memory too, where the transcription is silent: the grades of 小叶莲, 翼首草 and 颠茄草; the
# pregnancy rules of 天山雪莲, 红大戟 and 狼毒; the grams of 胖大海, which the monograph counts as
# 2 to 3 seeds; and a day's powder taken as two intakes where only one intake is limited.
#
# On a point, `point-textbook` vouches for the code, pinyin, channel, classes, methods and depth,
# and for the figures in the location. Needling is shallower than the textbook's at 脾俞, 胃俞,
# 夹脊, 定喘, 秉风, 曲垣, 巨骨 and 颈百劳, which lie over the lung. Location wording and
# indications are `memory`. So are the dangers and pregnancy rules, which go beyond the textbook's.
- name: herb-properties
  title: 中药饮片性味归经表（第三方整理）
  en: A table of the natures, flavours and channels of herbal pieces, compiled by a third party
  copy_used: ZENGJingqi/GraphAI-for-TCM 27a7003 (MIT)
- name: point-textbook
  title: 《经络腧穴学》教材（第三方摘录）
  en: A textbook of channels and points, as extracted by a third party
  copy_used: anonymous-temp/TCM-CDSS efdb045 (no licence stated)
