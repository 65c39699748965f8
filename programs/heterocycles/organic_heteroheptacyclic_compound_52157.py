"""A compound with an organic heterocyclic system of seven rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:52157",
    "organic heteroheptacyclic compound",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 7 and system.organic and system.heteroatoms:
            return yes("has an organic heterocyclic system of seven rings", system.atoms)
    return no("has no organic heterocyclic system of seven rings")
