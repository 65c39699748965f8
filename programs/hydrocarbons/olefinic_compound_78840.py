"""Has a carbon-carbon double bond."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.groups.functional import OLEFIN, group_verdict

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
    return found
