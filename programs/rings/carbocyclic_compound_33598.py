"""A compound with a ring system of carbon atoms only."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33598",
    "carbocyclic compound",
    exact=True,
    scope="contains",
    within=("homocyclic compound", "organic cyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        if system.carbocyclic:
            return yes("has a ring system of carbon only", system.atoms)
    return no("has no ring system of carbon only")
