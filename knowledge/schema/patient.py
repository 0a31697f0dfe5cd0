"""What bears on a prescription's safety besides its herbs."""

from typing import Literal

from knowledge.schema.entry import Entry

ConditionClass = Literal[
    "hypertension",
    "arrhythmia",
    "heart_disease",
    "heart_failure",
    "stroke",
    "liver_disease",
    "kidney_disease",
    "bleeding",
    "peptic_ulcer",
    "diabetes",
    "hyperthyroidism",
    "glaucoma",
    "urinary_retention",
    "epilepsy",
    "hypokalaemia",
    "g6pd_deficiency",
    "transplant",
    "cancer",
    "asthma",
]

DrugClass = Literal[
    "anticoagulant",
    "antiplatelet",
    "cardiac_glycoside",
    "antiarrhythmic",
    "antihypertensive",
    "beta_blocker",
    "diuretic",
    "potassium_sparing",
    "corticosteroid",
    "hypoglycaemic",
    "maoi",
    "antidepressant",
    "sedative",
    "antipsychotic",
    "antiepileptic",
    "stimulant",
    "immunosuppressant",
    "contraceptive",
    "tetracycline",
    "quinolone",
    "sulfonamide",
    "antibiotic",
    "thyroid_hormone",
    "iron",
    "nsaid",
    "statin",
    "hepatotoxic",
]


class Condition(Entry):
    """An illness under its Western name."""

    classes: tuple[ConditionClass, ...] = ()


class Drug(Entry):
    """A generic drug, or a class of them as a note names it (降压药). Brands are synonyms."""

    classes: tuple[DrugClass, ...] = ()
