"""Lactams and lactones, by the size of their ring. A nucleobase or a cyclic imide is no lactam."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.groups.units import nucleobase_atoms
from molkind.chem.rings.cores import cores
from molkind.chem.rings.systems import macrocycles, small_rings
from molkind.chem.wording import number

LACTAM = "[#6X3;$(*@[#6])](=[OX1])@[#7X3;!$([N+]=*);!$(*@S(=O)=O);!$(*(@[#6]=[O,S])@[#6]=[O,S])]"
LACTONE = "[#6X3;$(*[#6])](=[OX1])@[#8X2]@[#6;!$([#6]=[O,S])]"

SIX_MEMBERED = "[#6;$(*=O)]1~[#7]~*~*~*~*~1"


def rings_through(molecule: Molecule, bond: set[int]) -> list[tuple[int, frozenset[int]]]:
    """The smallest ring through a bond, and any lactam of six atoms, which a bridge may hide."""
    rings = [(one.size, one.atoms) for one in small_rings(molecule) if bond <= one.atoms]
    rings = rings or [(one.size, one.atoms) for one in macrocycles(molecule) if bond <= one.atoms]
    smallest = min((size for size, _ in rings), default=0)
    found = [(size, atoms) for size, atoms in rings if size == smallest]
    if smallest < 6:
        found += [
            (6, frozenset(one.atoms))
            for one in cores(molecule, SIX_MEMBERED, drawn=True)
            if bond <= set(one.atoms)
        ]
    return found


def is_aromatic(molecule: Molecule, atoms: frozenset[int]) -> bool:
    """A ring of five with an oxo group needs two heteroatoms for that, whatever is fused to it."""
    heteroatoms = len(atoms - molecule.anchors("[#6]"))
    return atoms <= molecule.find("a") and (len(atoms) > 5 or heteroatoms > 1)


def describe(kind: str, size: int, aromatic: bool) -> str:
    return f"a {kind} group in {'an aromatic' if aromatic else 'a'} ring of {number(size)} atoms"


@series(exact=True, scope="contains", within="organic heterocyclic compound", screen="O=[#6]@[#7,#8]", rows=[
    row("CHEBI:24995", "lactam", "lactam", ANY, ANY),
    row("CHEBI:35627", "beta-lactam", "lactam", 4, ANY),
    row("CHEBI:74222", "gamma-lactam", "lactam", 5, False),
    row("CHEBI:77727", "delta-lactam", "lactam", 6, False),
    row("CHEBI:25000", "lactone", "lactone", ANY, ANY),
    row("CHEBI:49043", "beta-lactone", "lactone", 4, ANY),
    row("CHEBI:37581", "gamma-lactone", "lactone", 5, ANY),
    row("CHEBI:18946", "delta-lactone", "lactone", 6, ANY),
    row("CHEBI:50239", "epsilon-lactone", "lactone", 7, ANY),
    row("CHEBI:63944", "macrocyclic lactone", "lactone", at_least(9), ANY),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    amides = [
        match for match in molecule.matches(LACTAM) if match[0] not in nucleobase_atoms(molecule)
    ]
    for kind, groups in (("lactam", amides), ("lactone", molecule.matches(LACTONE))):
        for carbon, oxo, heteroatom, *_ in groups:
            for size, atoms in rings_through(molecule, {carbon, heteroatom}):
                yield Fact(describe, (kind, size, is_aromatic(molecule, atoms)), {oxo, *atoms})
    yield no(
        "has a ring carbonyl group only as part of a nucleobase, imide, urea, carbamate, carbonate or anhydride"
    )
