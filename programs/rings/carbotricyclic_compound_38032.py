"""A compound with a carbocyclic system of three rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:38032",
    "carbotricyclic compound",
    exact=True,
    scope="contains",
    within=("carbopolycyclic compound", "organic tricyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 3 and system.carbocyclic:
            return yes("has a carbocyclic system of three rings", system.atoms)
    return no("has no carbocyclic system of three rings")
