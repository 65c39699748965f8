"""Has two or more hydroxy groups in one residue. Those on aromatic rings alone make a phenol."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import AROMATIC_HYDROXY, HYDROXY, count_verdict

# These join residues that have names of their own, as in an acyl-CoA.
LINKS = ("P(O[#6,P])O[#6,P]", "[SX2]C=O")


@program("CHEBI:26191", "polyol", exact=True, scope="contains", within="organic hydroxy compound")
def classify(molecule: Molecule) -> Verdict:
    found = count_verdict(molecule, 2, "hydroxy group", HYDROXY, or_more=True)
    if not found:
        return found
    if molecule.find(AROMATIC_HYDROXY).issuperset(found.atoms):
        return no("has hydroxy groups only on aromatic rings", found.atoms)
    oxygens, links = molecule.anchors(HYDROXY), molecule.anchors(*LINKS)
    if links and all(len(oxygens & molecule.reach(one, avoid=links)) == 1 for one in oxygens):
        return no("has lone hydroxy groups, which a phosphate or thioester link parts", found.atoms)
    return found
