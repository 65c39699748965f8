"""An aniline with at least two methyl groups on its ring and its nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

ANILINE = "[NX3+0;!$(N[#6]=[O,S])]-[c;x2]1[c;x2][c;x2][c;x2][c;x2][c;x2]1"


@program(
    "CHEBI:23806", "dimethylaniline", exact=True, scope="contains", within="substituted aniline"
)
def classify(molecule: Molecule) -> Verdict:
    methyls = molecule.anchors("[CX4;$([CH3]),$(C([#1])([#1])[#1])]")
    for match in molecule.matches(ANILINE):
        borne = {other for atom in match for other in molecule.neighbours[atom]} & methyls
        if len(borne) >= 2:
            return yes(
                f"is an aniline with {counted(len(borne), 'methyl group')}", borne.union(match)
            )
    return no("has no aniline with two or more methyl groups on its ring and nitrogen")
