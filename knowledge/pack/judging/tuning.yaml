# How the knowledge judge weighs evidence. docs/accuracy.md says what these were tuned on.
source: [project]

# Elements
saturation: 1.6     # the weight of signs at which an element is two-thirds established
length: 0.3         # how much less each finding counts in a long note
order: 0.2          # how much less a symptom counts for being mentioned later
chance: 0.6         # how much of the support that any note would give an element is taken off
location: 0.8       # a location's worth beside a nature's
breadth: 0.17       # 0 adds up a phrase's elements, 1 averages them
weakest: 0.4        # the extra say of the least evidenced element
opposition: 0.2     # the share of a row's support that one opposing sign takes away

# Standards
general: 1.5        # the worth of a perfect fit to the syndrome's own standard
particular: 1.5     # and to its presentation under the patient's disease
kinship: 1.5        # how quickly a standard's say falls as its elements differ from the candidate's
contradiction: 0.08 # the share that a finding contrary to the standard takes away
skill: 0.08         # the worth of each distinguishing sign that a skill names

# Diseases
disease_fit: 2.0    # the worth of the best presentation's fit, beside the complaint's
disease_signs: 0.3  # and of the disease's accompanying signs
disease_trust: 2.0  # how quickly a less likely disease's presentations lose their say

# A further row is concluded when its score, less `redundancy` times the share that concluded rows
# already explain, is `cutoff` of the top score. `retrieved` is for the judge's own candidates.
selections:
  retrieved: {limit: 2, cutoff: 0.22, redundancy: 1.0}
  syndrome: {limit: 3, cutoff: 0.7, redundancy: 0.0}
  pathogenesis: {limit: 4, cutoff: 0.6, redundancy: 0.0}
