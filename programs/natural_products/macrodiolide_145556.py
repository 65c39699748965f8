"""A macrocycle with exactly two ester linkages in its ring. A chelated atom is no part of the ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import macrocycles, spiro_systems

ESTER = "[CX3;R;!r5;!r6;$(C[#6])](=O)@[OX2;$(O([#6])[#6;!$(C=O)])]"
CHELATED = "[R;!#6;!#7;!#8;!#15;!#16;!#34]"


@program("CHEBI:145556", "macrodiolide", exact=True, scope="contains", within="macrocyclic lactone")
def classify(molecule: Molecule) -> Verdict:
    esters = molecule.matches(ESTER)
    chelated = molecule.anchors(CHELATED)
    # A chelated atom cuts across its ligand's ring, so that ring is sought in the whole system.
    rings = [cycle.atoms for cycle in macrocycles(molecule) if not cycle.atoms & chelated]
    rings += [
        system.atoms - chelated for system in spiro_systems(molecule) if system.atoms & chelated
    ]
    for ring in rings:
        links = [(carbon, oxygen) for carbon, _, oxygen in esters if {carbon, oxygen} <= ring]
        if len(links) != 2:
            continue
        outside = set(molecule.atoms) - ring
        if all(
            len(molecule.reach(oxygen, avoid=outside | {carbon}) & set(molecule.neighbours[carbon]))
            > 1
            for carbon, oxygen in links
        ):
            return yes("has two ester linkages in one macrocyclic ring", ring)
    return no("has no macrocyclic ring with exactly two ester linkages")
