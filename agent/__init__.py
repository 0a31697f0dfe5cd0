"""The consultation: differentiation, planning, the lifecycle and the record of a visit."""
