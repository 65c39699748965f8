"""Has a carbon-carbon double bond, other than those of the macrocycle of a porphyrin."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import OLEFIN, group_verdict
from molkind.chem.rings.pyrroles import pyrrole_arrays

# RDKit takes these rings as aromatic, but chemists draw and name them as enones. A pyranone with an
# aromatic ring fused to it is named as a coumarin, a chromone or the like.
OWN = "[c;!$(c(:a)(:a):a)]"
RING_ENONES = ("O=c1cccccc1", f"O=c1{OWN}{OWN}o{OWN}{OWN}1", f"O=c1{OWN}{OWN}{OWN}{OWN}o1")


@program(
    "CHEBI:78840",
    "olefinic compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    found = group_verdict(molecule, "carbon-carbon double bond", OLEFIN)
    if not found and (atoms := molecule.find(*RING_ENONES)):
        return yes("has the double bonds of a tropone or pyranone ring", atoms)
    if found and molecule.elements["N"] > 3:
        macrocycles = (array.atoms for array in pyrrole_arrays(molecule) if array.cyclic)
        if not frozenset(found.atoms).difference(*macrocycles):
            return no("has C=C bonds only within a macrocycle of pyrrole rings", found.atoms)
    return found
