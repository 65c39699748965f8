"""A compound with an organic ring system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:51958",
    "organic polycyclic compound",
    exact=True,
    scope="contains",
    within=("polycyclic compound", "organic cyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1 and system.organic:
            return yes("has an organic ring system of two or more rings", system.atoms)
    return no("has no organic ring system of two or more rings")
