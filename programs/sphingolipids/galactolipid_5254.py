"""Suggested by galactose directly on a ceramide, as the only sugar."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:5254", "galactolipid", exact=False, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if (
            unit.head
            and unit.head.fits(("D-galactosyl", "3-O-sulfo-D-galactosyl"))
            and molecule.charge >= 0
        ):
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no lone galactosyl group on a sphingoid base")
