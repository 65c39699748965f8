"""A hydrocarbon with one or more hydrogens replaced by fluorine, and by nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms


@program(
    "CHEBI:46695",
    "fluorohydrocarbon",
    exact=True,
    scope="is",
    within=("halohydrocarbon", "organofluorine compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := foreign_atoms(molecule, "F[#6]"):
        return no("has another halogen besides fluorine", others)
    return yes("is a hydrocarbon but for its fluorine atoms", molecule.find("F"))
