"""Writes answers and tables in each output format."""
