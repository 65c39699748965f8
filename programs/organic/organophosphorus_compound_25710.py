"""Has a phosphorus atom bonded to carbon, directly or as an ester or amide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:25710",
    "organophosphorus compound",
    exact=True,
    scope="contains",
    within=("phosphorus molecular entity", "heteroorganic entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "phosphorus atom| bonded to carbon, directly or as an ester or amide",
        "[#15]~[#6]",
        "[#15][#7,#8,#16]~[#6]",
    )
