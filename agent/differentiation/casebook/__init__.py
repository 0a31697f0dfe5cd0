"""What the casebook's records say of a given candidate."""
