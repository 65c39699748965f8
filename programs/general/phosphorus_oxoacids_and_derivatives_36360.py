"""Has a phosphorus atom of an oxoacid or its derivative."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36360",
    "phosphorus oxoacids and derivatives",
    exact=True,
    scope="contains",
    within="phosphorus molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "phosphorus atom| of an oxoacid or its derivative",
        "[#15]-[#7,#8]",
        "[#15](=[O,S])-[#16,F,Cl,Br]",
    )
