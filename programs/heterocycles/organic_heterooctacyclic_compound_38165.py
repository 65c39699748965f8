"""A compound with an organic heterocyclic system of eight rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:38165",
    "organic heterooctacyclic compound",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 8 and system.organic and system.heteroatoms:
            return yes("has an organic heterocyclic system of eight rings", system.atoms)
    return no("has no organic heterocyclic system of eight rings")
