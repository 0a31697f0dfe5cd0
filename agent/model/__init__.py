"""Any language model as the judge, above a floor that it cannot fall through."""
