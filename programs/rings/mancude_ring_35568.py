"""A bare ring system with the greatest number of noncumulative double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import is_mancude
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program("CHEBI:35568", "mancude ring", exact=True, scope="is", within="cyclic compound")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!#1;!R]") or len(ring_systems(molecule)) != 1:
        return no("is not one bare ring system")
    if molecule.has("*1~*2~*~1~*~2"):
        return no("is a cluster of three-membered rings")
    if not is_mancude(molecule):
        return no("does not have the greatest number of noncumulative double bonds")
    return yes(
        "is a bare ring system with the greatest number of noncumulative double bonds",
        ring_atoms(molecule),
    )
