"""One path of three levels for every molecule, and counts and charts by level."""
