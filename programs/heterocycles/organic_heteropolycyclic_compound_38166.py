"""A compound with an organic heterocyclic system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:38166",
    "organic heteropolycyclic compound",
    exact=True,
    scope="contains",
    within=("heteropolycyclic compound", "organic heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1 and system.organic and system.heteroatoms:
            return yes("has an organic heterocyclic system of two or more rings", system.atoms)
    return no("has no organic heterocyclic system of two or more rings")
