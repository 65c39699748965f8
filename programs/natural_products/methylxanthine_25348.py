"""A xanthine with one or more methyl groups on its nitrogens."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

XANTHINE = "[c;$(c=O)]1[nX3][c;$(c=O)]c2ncnc2[nX3]1"


@program(
    "CHEBI:25348",
    "methylxanthine",
    exact=True,
    scope="contains",
    screen="O=c1[nX3]c(=O)c2ncnc2[nX3]1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "xanthine", XANTHINE, drawn=True)
        .bearing("N-methyl group", "[CH3]", on="n")
        .decide()
    )
