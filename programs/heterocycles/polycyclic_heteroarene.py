"""A heteroarene ring in one fused system with another aromatic ring, or a tautomer like 3H-indole."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import fused_rings, is_mancude
from molkind.chem.rings.systems import arene_rings, ring_systems


@program(
    "CHEBI:38180",
    "polycyclic heteroarene",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen="a",
)
def classify(molecule: Molecule) -> Verdict:
    heteroarenes = [one.atoms for one in arene_rings(molecule) if one.heteroatoms]
    for system in ring_systems(molecule):
        if system.count == 1 or not system.heteroatoms:
            continue
        if any(map(system.atoms.issuperset, heteroarenes)) and system.atoms & molecule.anchors(
            "a(:a)(:a):a"
        ):
            return yes(
                "has an aromatic heterocycle and another aromatic ring in one fused system",
                system.atoms,
            )
        # With nitrogen alone, a shift of hydrogen makes it aromatic. It does not for a chromene.
        bare = len(system.atoms) == len(molecule.atoms) and set(system.heteroatoms) == {"N"}
        if bare and molecule.has("c1ccccc1") and fused_rings(molecule) and is_mancude(molecule):
            return yes("is a fused, mancude heterocycle with an aromatic ring", system.atoms)
    return no(
        "has no aromatic heterocycle, pyranones aside, in one system with another aromatic ring"
    )
