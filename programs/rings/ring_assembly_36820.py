"""Two or more ring systems joined directly by single or double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import junctions
from molkind.chem.wording import counted


@program(
    "CHEBI:36820",
    "ring assembly",
    exact=True,
    scope="contains",
    within="cyclic compound",
    screen="[R]!@[R]",
)
def classify(molecule: Molecule) -> Verdict:
    if bonds := junctions(molecule):
        atoms = [atom for bond in bonds for system in bond.systems for atom in system.atoms]
        return yes(f"has ring systems joined directly by {counted(len(bonds), 'bond')}", atoms)
    return no("has no two ring systems that are bonded directly to each other")
