"""A terpenoid with a farnesane skeleton, or a homologue with ethyl branches."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton

FARNESANE = "CCC(C)CCCC(C)CCCC(C)C"
# As in the juvenile hormones II, I and 0.
HOMOLOGUES = ("CCC(C)CCCC(C)CCCC(C)CC", "CCC(C)CCCC(CC)CCCC(C)CC", "CCC(CC)CCCC(CC)CCCC(C)CC")


@program(
    "CHEBI:36757",
    "farnesane sesquiterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6]~[#6](~[#6])~[#6]~[#6]~[#6]~[#6](~[#6])~[#6]~[#6]~[#6]~[#6](~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return terpene_skeleton(molecule, "farnesane", FARNESANE, *HOMOLOGUES)
