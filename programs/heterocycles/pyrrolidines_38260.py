"""A compound with a pyrrolidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38260",
    "pyrrolidines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="N1CCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True).decide()
