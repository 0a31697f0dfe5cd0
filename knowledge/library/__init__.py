"""Answers knowledge questions with stored text, word for word."""
