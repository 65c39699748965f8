"""A compound with an oxolane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26912", "oxolanes", exact=True, scope="contains", within="oxacycle", screen="O1CCCC1"
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "oxolane", "O1CCCC1", drawn=True).decide()
