"""A compound with a benzene ring at each end of a chain of seven carbons, which only lone oxygen
rings may close.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import small_rings

DIARYLHEPTANE = "c1ccccc1-C~C~C~C~C~C~C-c1ccccc1"


@program(
    "CHEBI:78802",
    "diarylheptanoid",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen=DIARYLHEPTANE,
)
def classify(molecule: Molecule) -> Verdict:
    chains = molecule.matches(DIARYLHEPTANE)
    rings = small_rings(molecule)
    closed = {
        atom
        for one in rings
        if one.heteroatoms != ("O",)
        or any(1 < len(one.atoms & other.atoms) < one.size for other in rings)
        for atom in one.atoms
    }
    for chain in chains:
        if closed.isdisjoint(chain[6:13]):
            return yes("has a 1,7-diphenylheptane skeleton", chain)
    return no("has no open chain of seven carbons between two benzene rings")
