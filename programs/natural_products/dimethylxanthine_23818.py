"""A xanthine with exactly two N-methyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

XANTHINE = "[c;$(c=O)]1[nX3][c;$(c=O)]c2ncnc2[nX3]1"


@program("CHEBI:23818", "dimethylxanthine", exact=True, scope="contains", within="methylxanthine")
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "xanthine", XANTHINE, drawn=True)
        .bearing("N-methyl group", "[CH3]", on="n", count=2)
        .decide()
    )
