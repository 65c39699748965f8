"""An ester of the carboxy group of otherwise unchanged L-tyrosine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ORGANYL

ESTER = f"{ORGANYL}OC(=O)[C@@H]([NX3H2,NX4H3])[CH2]c1[cH][cH]c([OH])[cH][cH]1"


@program(
    "CHEBI:21415",
    "L-tyrosyl ester",
    exact=True,
    scope="contains",
    within=("L-tyrosine derivative", "alpha-amino acid ester", "phenols"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(ESTER):
        return yes("has L-tyrosine esterified at its carboxy group", atoms)
    return no("has an amino acid ester group, but not that of unsubstituted L-tyrosine")
