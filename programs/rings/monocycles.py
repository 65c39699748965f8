"""Monocyclic compounds: the whole molecule has one ring, or each cyclic component of a salt has."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.systems import arene_rings, ring_atoms, ring_systems
from molkind.chem.wording import counted, with_article


def describe(heterocyclic: bool, organic: bool, heteroarene: bool) -> str:
    kind = "heteroarene" if heteroarene else "heterocyclic" if heterocyclic else "homocyclic"
    return f"just one ring, {with_article(kind)} ring {'with' if organic else 'without'} carbon"


@series(exact=True, scope="contains", within="cyclic compound", rows=[
    row("CHEBI:33661", "monocyclic compound", ANY, ANY, ANY),
    row("CHEBI:36913", "homomonocyclic compound", False, ANY, ANY, within="homocyclic compound"),
    row("CHEBI:33670", "heteromonocyclic compound", True, ANY, ANY),
    row("CHEBI:25693", "organic heteromonocyclic compound", True, True, ANY),
    row("CHEBI:38179", "monocyclic heteroarene", True, ANY, True, within="heteroarene"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    systems = ring_systems(molecule)
    parts = molecule.components if len(systems) > 1 else (molecule.atoms,)
    most = max(sum(one.count for one in systems if min(one.atoms) in part) for part in parts)
    if most > 1:
        yield no(f"has {counted(most, 'ring')}, not one", ring_atoms(molecule))
        return
    for system in systems:
        heterocyclic = len(set(system.heteroatoms)) + system.organic > 1
        heteroarene = heterocyclic and any(
            one.atoms == system.atoms for one in arene_rings(molecule)
        )
        yield Fact(describe, (heterocyclic, system.organic, heteroarene), system.atoms)
