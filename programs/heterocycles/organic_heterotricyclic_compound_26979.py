"""A compound with an organic heterocyclic system of three rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:26979",
    "organic heterotricyclic compound",
    exact=True,
    scope="contains",
    within=(
        "heterotricyclic compound",
        "organic tricyclic compound",
        "organic heteropolycyclic compound",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count == 3 and system.organic and system.heteroatoms:
            return yes("has an organic heterocyclic system of three rings", system.atoms)
    return no("has no organic heterocyclic system of three rings")
