"""A compound with a heterocyclic system of three rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:36688",
    "heterotricyclic compound",
    exact=True,
    scope="contains",
    within="heteropolycyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 3 and len(set(system.heteroatoms)) + system.organic > 1:
            return yes("has a heterocyclic system of three rings", system.atoms)
    return no("has no heterocyclic system of three rings")
