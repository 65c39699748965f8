"""A compound with an isocoumarin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38758",
    "isocoumarins",
    exact=True,
    scope="contains",
    within=("isochromenes", "delta-lactone"),
    screen="[#6;$(*=O)]1~[#8]~[#6]~[#6]~c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "isocoumarin", "[#6;$(*=O)]1~[#8]~[#6]~[#6]~c2ccccc12", drawn=True
    ).decide()
