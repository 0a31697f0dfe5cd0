# What the sources of a formula vouch for. Their keys are defined in common.yaml.
#
# `szjg` or `formula-textbook` says that a script compared the formula's list of herbs with that
# reference and found the same drugs. It allowed for processed forms, for near kin that the classics
# do not tell apart (白芍 and 赤芍, 桂枝 and 肉桂, 人参 and 党参), for the substitutes that `remark`
# names, and for what is only added at the boiling (ginger, dates, wine). Everything else (doses,
# order, book of origin, actions, signs, 加减, English) is `memory`.
[]
