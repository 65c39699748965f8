"""Judges a program: scores, review and acceptance."""
