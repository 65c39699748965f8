"""Labelled with a stated nuclide."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.isotopes import nuclide_verdict


@series(exact=True, scope="contains", within="isotopically modified compound", rows=[
    row("CHEBI:76107", "deuterated compound", "H", 2),
    row("CHEBI:139359", "tritiated compound", "H", 3),
    row("CHEBI:139357", "(13)C-modified compound", "C", 13),
    row("CHEBI:139542", "(14)C-modified compound", "C", 14),
])  # fmt: skip
def classify(molecule: Molecule, symbol: str, mass_number: int) -> Verdict:
    return nuclide_verdict(molecule, symbol, mass_number)
