"""A compound with an organic ring system of four rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:177333",
    "organic tetracyclic compound",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 4 and system.organic:
            return yes("has an organic ring system of four rings", system.atoms)
    return no("has no organic ring system of four rings")
