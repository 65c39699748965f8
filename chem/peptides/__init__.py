"""Amino acids and peptides."""
