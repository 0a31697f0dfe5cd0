"""The casebook of invented records, and the fit that the judge reads."""
