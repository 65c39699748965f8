"""Has a phosphate group, and is not a free inorganic acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[PX4](=[O,S])([O,S])([O,S])[O,S]",
    "[PX4](=[O,S])([#7])([O,S])[O,S][#6]",
    "[PX3](=O)(=O)O",
)


@program(
    "CHEBI:26020", "phosphate", exact=True, scope="contains", within="phosphorus oxoacid derivative"
)
def classify(molecule: Molecule) -> Verdict:
    if set(molecule.elements) <= {"H", "O", "P", "S"} and not molecule.has("[!+0]"):
        return no("is a free inorganic acid or anhydride, not a salt or an ester")
    return group_verdict(molecule, "phosphate group", *GROUPS)
