"""Matches patterns against many molecules at once. The results are those of RDKit."""
