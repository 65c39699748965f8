"""A diterpenoid with the skeleton of retinol and most of its double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import frames_of


@program("CHEBI:26537", "retinoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for frame in frames_of(molecule, "CCC(C)CCCC(C)CCC1C(C)CCCC1(C)C"):
        if frame.count("C=C") >= 6:
            return yes("has the polyene skeleton of retinol", frame.atoms)
    return no("lacks the polyene skeleton of retinol")
