# Which of an entry's sources vouch for each section of an answer; the files in ../sources explain why.
# A section that is not here, or whose entry cites none of its keys, is shown as from memory.
# `memory` among the keys means that part of the section is always from memory.
sections:
  herb:
    dose: [chp2020]
    toxicity: [chp2020]
    pregnancy: [chp2020]
    preparation: [chp2020, memory]
    properties: [herb-properties]
  formula:
    composition: [szjg, formula-textbook, memory]
  syndrome:
    signs: [gbt-syndromes, memory]
    tongue: [gbt-syndromes, memory]
    pulse: [gbt-syndromes, memory]
    code: [gbt-syndromes]
  presentation:
    formulas: [exam-table, memory]
  disease:
    patterns: [exam-table, criteria, memory]
    treatment: [exam-table, memory]
    code: [gbt-diseases]
  point:
    location: [point-textbook, memory]
    channel: [point-textbook]
    needling: [point-textbook]

# Sections that are from memory although the entry cites a reference for others.
unchecked:
  toxicity: [小叶莲, 翼首草, 颠茄草]
  pregnancy: [天山雪莲, 红大戟, 狼毒]
  dose: [胖大海]
  needling: [脾俞, 胃俞, 夹脊, 定喘, 秉风, 曲垣, 巨骨, 颈百劳]
