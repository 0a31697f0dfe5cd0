"""The tools that a model may call while it plans (appendix B of the paper)."""
