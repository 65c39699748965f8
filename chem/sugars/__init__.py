"""Monosaccharides, glycans, glycosides and cyclitols."""
