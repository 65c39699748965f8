"""A linear tetrapyrrole in which just two of the three bridging carbons are doubly bonded to a ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

INNER = "[#6]1~[#6]~[#6]~[#6](~[#7]~1)"
BILANE = f"[#6]1~[#6]~[#6]~[#7]~[#6]~1~[#6]~{INNER}~[#6]~{INNER}~[#6]~[#6]1~[#6]~[#6]~[#6]~[#7]~1"
BRIDGES = (5, 11, 17)
RING_NEIGHBOURS = ((4, 6), (9, 12), (15, 18))


@program("CHEBI:36735", "biladienes", exact=True, scope="contains", within="linear tetrapyrrole")
def classify(molecule: Molecule) -> Verdict:
    double = {frozenset(pair) for pair in molecule.matches("[#6]=[#6]")}
    verdict = no("has no chain of four pyrrole rings joined by three single carbons")
    for match in molecule.matches(BILANE):
        count = sum(
            any(frozenset((match[bridge], match[side])) in double for side in sides)
            for bridge, sides in zip(BRIDGES, RING_NEIGHBOURS, strict=True)
        )
        if count == 2:
            return yes("has a bilane skeleton with two methine bridges", match)
        verdict = no(
            f"has a bilane skeleton with {counted(count, 'methine bridge')}, not two", match
        )
    return verdict
