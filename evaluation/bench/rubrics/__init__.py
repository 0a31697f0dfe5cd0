"""ClinConsensus, HealthBench and GAPS: responses graded criterion by criterion."""
