# References of the formulas; they are defined in common.yaml.
#
# On a formula, `szjg` or `formula-textbook` says that a script compared its list of herbs with that
# reference and found the same drugs, allowing for processed forms, the substitutes that `remark`
# names, and what is only added at the boiling (ginger, dates, wine). Everything else (doses,
# order, actions, signs, 加减, English) is `memory`.
[]
