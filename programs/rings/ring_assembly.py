"""Ring systems that are bonded directly: two aromatic ones, or two that are alike."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import RingSystem, junctions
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
    aromatic = molecule.find("a")
    bonds = [
        bond
        for bond in junctions(molecule)
        if aromatic.issuperset(bond.atoms)
        or are_alike(*bond.systems)
        or bond.atoms in molecule.matches("*=!@*", unique=False)
    ]
    if bonds:
        atoms = [atom for bond in bonds for system in bond.systems for atom in system.atoms]
        return yes(f"has ring systems joined directly by {counted(len(bonds), 'bond')}", atoms)
    atoms = [atom for bond in junctions(molecule) for atom in bond.atoms]
    return no(
        "has one ring as a substituent on another, but the two are neither both aromatic nor alike",
        atoms,
    )


def are_alike(one: RingSystem, other: RingSystem) -> bool:
    return (len(one.atoms), one.count, one.heteroatoms) == (
        len(other.atoms),
        other.count,
        other.heteroatoms,
    )
