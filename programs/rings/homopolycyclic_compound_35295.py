"""A compound with a one-element ring system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:35295",
    "homopolycyclic compound",
    exact=True,
    scope="contains",
    within=("homocyclic compound", "polycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1 and len(set(system.heteroatoms)) + system.organic == 1:
            return yes("has a one-element ring system of two or more rings", system.atoms)
    return no("has no one-element ring system of two or more rings")
