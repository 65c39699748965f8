"""A compound with an organic heterocyclic system of five rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:38164",
    "organic heteropentacyclic compound",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if (
            system.count == 5
            and system.organic
            and {"B", "N", "O", "P", "S", "Se", "Si"}.intersection(system.heteroatoms)
        ):
            return yes("has an organic heterocyclic system of five rings", system.atoms)
    return no("has no organic heterocyclic system of five rings")
