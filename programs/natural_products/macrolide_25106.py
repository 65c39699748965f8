"""A lactone whose ring has twelve or more members, nearly all of them carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings import macrocycles


@program("CHEBI:25106", "macrolide", exact=False, scope="contains", screen="[C;R](=O)@[O;R]")
def classify(molecule: Molecule) -> Verdict:
    lactones = molecule.matches("[C;R](=O)@[O;R]")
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
