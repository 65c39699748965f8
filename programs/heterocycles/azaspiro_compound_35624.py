"""A spiro compound in which one of the joined rings holds nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import spiro_rings


@program(
    "CHEBI:35624",
    "azaspiro compound",
    exact=True,
    scope="contains",
    within=("spiro compound", "organonitrogen heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for one, other in spiro_rings(molecule):
        if (one | other) & molecule.find("[#7]"):
            return yes("has nitrogen in a ring at a spiro atom", one | other)
    return no("has no nitrogen in a ring at a spiro atom")
