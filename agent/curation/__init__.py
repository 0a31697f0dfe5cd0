"""What a clinic does with its own knowledge: edits it, and learns from its cases."""
