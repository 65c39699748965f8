"""A compound with a saturated pyran ring that has no small ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46942", "oxanes", exact=True, scope="contains", within="oxacycle", screen="O1CCCCC1"
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "oxane", "O1-C-C-C-C-C-1", drawn=True).unfused_but_for_macrocycles().decide()
    )
