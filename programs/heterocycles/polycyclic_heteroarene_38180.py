"""A fused aromatic system with a heterocycle, or a tautomer of such a parent."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import fused_rings, is_mancude
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:38180",
    "polycyclic heteroarene",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen="a",
)
def classify(molecule: Molecule) -> Verdict:
    for system in ring_systems(molecule):
        aromatic = [one for one in system.rings if one.aromatic]
        if system.atoms & molecule.anchors("a(:a)(:a):a") and any(
            one.heteroatoms for one in aromatic
        ):
            return yes(
                "has an aromatic heterocycle and another aromatic ring in one fused system",
                system.atoms,
            )
        bare = system.atoms == molecule.find("[!#1]")
        if (
            bare
            and system.count > 1
            and system.heteroatoms
            and molecule.has("c1ccccc1")
            and fused_rings(molecule)
            and is_mancude(molecule)
        ):
            return yes("is a fused, mancude heterocycle with an aromatic ring", system.atoms)
    return no("has no aromatic heterocycle in one system with another aromatic ring")
