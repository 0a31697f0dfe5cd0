# References behind the elements, the skills and the anchors.
- name: falsification-protocol
  title: Liu 等《Output Discipline Sets the Floor》第 3.3 节的理论锚
  en: Liu et al., Output Discipline Sets the Floor, section 3.3, the theory anchor
  copy_used: The paper's text
