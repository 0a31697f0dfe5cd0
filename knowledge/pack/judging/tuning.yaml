# How the knowledge judge weighs evidence. docs/accuracy.md says what these were tuned on.
source: [project]

# Elements
saturation: 1.6     # the weight of signs at which an element is two-thirds established
length: 0.29        # how much less each finding counts in a long note
order: 0.1          # how much less a symptom counts for being mentioned later
chance: 0.65        # how much of the support that any note would give an element is taken off
claim: 0.21         # the cost of each element that a phrase claims
location: 0.75      # a location's worth beside a nature's
breadth: 0.54       # 0 adds up a phrase's elements, 1 averages them
weakest: 0.23       # the extra say of the least evidenced element
coverage: 0.9       # the worth of explaining every finding
opposition: 0.23    # the share of a row's support that one opposing sign takes away

# Standards
general: 2.6        # the worth of a perfect fit to the syndrome's own standard
particular: 2.4     # and to its presentation under the patient's disease
kinship: 1.7        # how quickly a standard's say falls as its elements differ from the candidate's
contradiction: 0.04 # the share that a finding contrary to the standard takes away
skill: 0.13         # the worth of each distinguishing sign that a skill names

# What is expected of a retrieved rival before the evidence. A given list gets neither.
commonness: 0.05    # the worth of presenting under many diseases
listed: 0.25        # and of presenting under this patient's disease

# A given list was not found by its signs, and may hold anything. It has its own values of three
# weights: a pathogenesis is one part of a case, so the standards of whole syndromes say little of it.
given:
  syndrome: {claim: 0.16, general: 1.0, particular: 1.5}
  pathogenesis: {claim: 0.13, general: 0.3, particular: 0.3}
# Its force is raised to this power, because the casebook counts much the same evidence again.
theory: 0.5
# Five checks then multiply it.
checks:
  casebook: 0.27    # the worth of being what the casebook concludes from like records
  unmet: -0.22      # of promising a manifestation that the patient lacks
  hint: 0.5         # of a diagnosis, organ or exposure that the record names for its elements
  temperature: 0.15 # of siding with the case's overall heat or cold
  echo: 0.23        # and of being worded in the record's own characters

# Diseases
disease_fit: 3.6    # the worth of the best presentation's fit, beside the complaint's
disease_signs: 0.6  # and of the disease's accompanying signs
disease_trust: 2.0  # how quickly a less likely disease's presentations lose their say

# How many rows are concluded. `retrieved` is for the judge's own rivals, of which a second is named
# only for findings that the first leaves unexplained (兼证). The others are for a given list.
# `answers` is how often a list of ten holds one right answer, two, and so on; `even` the score that
# makes a row neither likelier nor less likely; `overlap` the cost of two rows on the same findings.
selections:
  retrieved: {limit: 2, fresh: 3, cutoff: 0.08, sharpness: 2.7}
  syndrome: {limit: 3, fresh: 0, cutoff: 0.2, sharpness: 3, even: 1.1, overlap: 0.8,
    answers: [0.42, 0.48, 0.09, 0.01]}
  pathogenesis: {limit: 4, fresh: 0, cutoff: 0.2, sharpness: 3, even: 1.05, overlap: 0.3,
    answers: [0.19, 0.42, 0.29, 0.1]}
