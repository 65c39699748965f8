"""Has an oxo group in a component that contains carbon, so not only in a mineral counter-ion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.components import components
from molkind.chem.groups.functional import group_verdict

# The two oxygens of a nitro group are alike, and belong to that group.
OXO = "[OX1]=[!$([N+][OX1-])]"


@program(
    "CHEBI:36587",
    "organic oxo compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
    screen="[OX1]=*",
)
def classify(molecule: Molecule) -> Verdict:
    found = group_verdict(molecule, "oxo group", OXO)
    if found and len(molecule.components) > 1:
        organic = {atom for part in components(molecule) if part.carbons for atom in part.atoms}
        if organic.isdisjoint(found.atoms):
            return no("has oxo groups only in a component without carbon", found.atoms)
    return found
