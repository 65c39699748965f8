"""A compound with a carbocyclic system of four rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:177332",
    "carbotetracyclic compound",
    exact=True,
    scope="contains",
    within=("organic tetracyclic compound", "carbopolycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 4 and system.carbocyclic:
            return yes("has a carbocyclic system of four rings", system.atoms)
    return no("has no carbocyclic system of four rings")
