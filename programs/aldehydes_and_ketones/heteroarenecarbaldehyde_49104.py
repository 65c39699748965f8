"""An aldehyde whose formyl group stands on an aromatic ring system that has a heteroatom."""

from molkind.chem import Molecule, Verdict, no, program, yes

# The oxygen of a pyranone or another lactone makes no heteroarene.
HETEROATOM = "[a;!#6;!$(oc=O);!$(o1ccc(=O)cc1)]"


def aromatic_system(molecule: Molecule, start: int) -> set[int]:
    bonds = molecule.matches("a:a", unique=False)
    system = {start}
    while more := {second for first, second in bonds if first in system} - system:
        system |= more
    return system


@program("CHEBI:49104", "heteroarenecarbaldehyde", exact=True, scope="contains", within="aldehyde")
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches("c[CX3H1]=[OX1]")
    if not matches:
        return no("has an aldehyde group, but not directly on an aromatic ring")
    heteroatoms = molecule.anchors(HETEROATOM)
    for match in matches:
        system = aromatic_system(molecule, match[0])
        if system & heteroatoms:
            return yes("has a formyl group on a heteroarene", system.union(match))
    return no("has a formyl group on a ring system that is no heteroarene", matches[0])
