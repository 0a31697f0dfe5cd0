"""The emergency screen, the prescription checker and de-identification."""
