"""A monocyclic hydrocarbon with two endocyclic double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program("CHEBI:36401", "cycloalkadiene", exact=True, scope="is", within="monocyclic olefin")
def classify(molecule: Molecule) -> Verdict:
    if len(molecule.matches("C=@C")) != 2:
        return no("does not have exactly two double bonds in its ring")
    return yes(
        "is a monocyclic hydrocarbon with two double bonds in its ring", ring_atoms(molecule)
    )
