"""A compound with a psoralen skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26369",
    "psoralens",
    exact=True,
    scope="contains",
    within="furanocoumarin",
    screen="O=[#6]1~[#8]~c2cc3~[#8]~[#6]~[#6]~c3cc2~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "psoralen", "O=[#6]1~[#8]~c2cc3~[#8]~[#6]~[#6]~c3cc2~[#6]~[#6]~1", drawn=True
    ).decide()
