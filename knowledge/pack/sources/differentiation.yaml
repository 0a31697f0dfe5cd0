# References behind the elements, the skills and the anchors.
- name: falsification-protocol
  title: Liu 等《Output Discipline Sets the Floor》第 3.3 节的理论锚
  en: Liu et al., Output Discipline Sets the Floor, section 3.3, the theory anchor
  copy_used: The paper's text
- name: best4sdt
  title: TCM-BEST4SDT 辨证论治评测集（计数）
  en: TCM-BEST4SDT, a benchmark of differentiated cases (counts only)
  copy_used: DYJG-research/TCM-BEST4SDT 9840701 (Apache 2.0)
- name: taiwan-exams
  title: 台湾中医师考试试题（计数）
  en: Taiwan's licensing examinations in Chinese medicine (counts only)
  copy_used: aszk1415/taiwan-tcm-exam-data 8c03570 (MIT)
