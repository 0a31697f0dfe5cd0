"""TCMEval-SDT, and a clinic's own sheet of notes and syndromes."""
