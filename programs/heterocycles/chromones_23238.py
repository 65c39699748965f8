"""A compound with a chromen-4-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23238",
    "chromones",
    exact=True,
    scope="contains",
    within="chromenone",
    screen="[#8]1~[#6]=,:[#6]~[#6](=O)~c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "chromone", "[#8]1~[#6]=,:[#6]~[#6;$(*=O)]~c2ccccc12", drawn=True
    ).decide()
