"""The Gradio page, a module for each tab."""
