"""Nucleosides and nucleotides."""
