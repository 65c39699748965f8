"""A 22-hydroxy steroid of the campestane kind, with no more than a 6-oxo or 7-oxa change in ring
B.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:22921", "brassinosteroid", exact=False, scope="contains", within="22-hydroxy steroid"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        saturated = not (steroid.side_chain | {steroid.locants[8]}) & molecule.find(
            "C=C", "[R]!@[R]@O"
        )
        sites = {group.locant for group in steroid.groups("[#8]")}
        if 28 in steroid.locants and saturated and {3, 22} <= sites <= {2, 3, 6, 22, 23, 25, 26}:
            return yes(
                "is a 24-alkyl steroid oxygenated at C-3 and C-22, like brassinolide", steroid.atoms
            )
    return no("lacks the side chain or the oxygen pattern of the brassinosteroids")
