"""A compound with a furo[3',2':4,5]furo[2,3-c]xanthen-7-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

FUROFUROXANTHONE = "O=c1c2ccccc2oc2c1ccc1OC3O[#6]~[#6]C3c12"


@program(
    "CHEBI:26759",
    "sterigmatocystins",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen=FUROFUROXANTHONE,
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "furo[3',2':4,5]furo[2,3-c]xanthen-7-one",
        FUROFUROXANTHONE,
        drawn=True,
    ).decide()
