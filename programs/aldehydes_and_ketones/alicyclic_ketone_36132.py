"""Has a ketone group in a non-aromatic ring of carbon atoms, and not as part of a quinone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones

# A ketone between two benzene rings, as in anthrone, is a diaryl ketone. So is one in a ring whose
# other atoms are all aromatic, as in an oxoaporphine.
NOT_DIARYL = "C&!$(C(c1ccccc1)c1ccccc1)&!$(C1c~c~c~c1)&!$(C1c~c~c~c~c1)"
KETONE_IN_A_RING = f"[{NOT_DIARYL},c&r3,c&r4](=O)(@[#6])@[#6]"


@program("CHEBI:36132", "alicyclic ketone", exact=True, scope="contains", within="cyclic ketone")
def classify(molecule: Molecule) -> Verdict:
    heteroatoms = molecule.find("[!#6]")
    ketones = {
        oxygen: carbon
        for carbon, oxygen, first, second in molecule.matches(KETONE_IN_A_RING)
        if second in molecule.reach(first, avoid=heteroatoms | {carbon})
    }
    if not ketones:
        return no(
            "has its cyclic ketone group in an aromatic or heterocyclic ring, or as a diaryl ketone",
            molecule.verdict("cyclic ketone").atoms,
        )
    taken = {oxygen for quinone in quinones(molecule) for oxygen in quinone.oxygens}
    if atoms := [atom for pair in ketones.items() if pair[0] not in taken for atom in pair]:
        return yes("has a ketone group in a non-aromatic ring of carbon atoms", atoms)
    return no("has cyclic ketone groups only as part of a quinone", taken)
