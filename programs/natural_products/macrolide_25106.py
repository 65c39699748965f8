"""A lactone whose ring has twelve or more members, nearly all of them carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings import macrocycles

ALKALOID_DIESTERS = (
    "O=C(*)@OCC1=CCNCCC(O)C1=O",
    "O=C(*)@OCC1~CCN2CCC(O)C12",
    "O=C(@OCC(C)O)c1cccnc1",
)


@program("CHEBI:25106", "macrolide", exact=False, scope="contains", screen="[C;R](=O)@[O;R]")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(*ALKALOID_DIESTERS):
        return no("is the cyclic diester of an alkaloid, not the lactone of a polyketide", atoms)
    # A small lactone across a large carbocycle, as in the cembranolides, does not close it.
    lactones = molecule.matches("[C;R;!r5;!r6](=O)@[O;R]")
    for cycle in macrocycles(molecule):
        # Depsipeptides and ellagitannins close large lactones too, but not along a carbon chain.
        peptide = len(cycle.atoms & molecule.anchors("[#7]")) > 1
        aromatic = len(cycle.atoms & molecule.anchors("c")) > cycle.size // 3
        for carbon, _, oxygen in lactones:
            if cycle.size >= 12 and {carbon, oxygen} <= cycle.atoms and not (peptide or aromatic):
                return yes(
                    f"has a {cycle.size}-membered lactone ring on a carbon chain", cycle.atoms
                )
    return no("has no lactone ring of twelve or more members on a carbon chain")
