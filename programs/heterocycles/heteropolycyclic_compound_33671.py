"""A compound with a heterocyclic system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:33671",
    "heteropolycyclic compound",
    exact=True,
    scope="contains",
    within=("polycyclic compound", "heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1 and len(set(system.heteroatoms)) + system.organic > 1:
            return yes("has a heterocyclic system of two or more rings", system.atoms)
    return no("has no heterocyclic system of two or more rings")
