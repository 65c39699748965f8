"""A compound with a carbocyclic system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:35294",
    "carbopolycyclic compound",
    exact=True,
    scope="contains",
    within=("homopolycyclic compound", "carbocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1 and system.carbocyclic:
            return yes("has a carbocyclic system of two or more rings", system.atoms)
    return no("has no carbocyclic system of two or more rings")
