"""Coumarins and xanthines, by the groups that stand on them."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.rings.families import Search, skeleton
from molkind.chem.rings.substituents import Substituent, bears

COUMARIN_SKELETON = "o1[c;$(c=O)]ccc2ccccc12"
XANTHINE_SKELETON = "[nX3]1[c;$(c=O)][nX3]c2ncnc2[c;$(c=O)]1"
COUMARIN = perception(
    lambda molecule: skeleton(molecule, "coumarin", COUMARIN_SKELETON, drawn=True)
)
XANTHINE = perception(
    lambda molecule: skeleton(molecule, "xanthine", XANTHINE_SKELETON, drawn=True)
)
ANY_AMINO = "[NX3;!$(N~O)]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:23403", "coumarins", COUMARIN, screen=COUMARIN_SKELETON),
    row("CHEBI:37912", "hydroxycoumarin", COUMARIN, bears("hydroxy"), within="coumarins"),
    row("CHEBI:85128", "aminocoumarin", COUMARIN, bears("amino", ANY_AMINO), within="coumarins"),
    row("CHEBI:51769", "7-aminocoumarins", COUMARIN, bears("amino", ANY_AMINO, at=7), within="aminocoumarin"),
    row("CHEBI:25348", "methylxanthine", XANTHINE, bears("methyl", on="n"), screen=XANTHINE_SKELETON),
    row("CHEBI:62206", "monomethylxanthine", XANTHINE, bears("methyl", times=1), within="methylxanthine"),
    row("CHEBI:23818", "dimethylxanthine", XANTHINE, bears("methyl", on="n", times=2), within="methylxanthine"),
    row("CHEBI:27134", "trimethylxanthine", XANTHINE, bears("methyl", times=3), bears("oxo", times=2), within="methylxanthine"),
])  # fmt: skip
def classify(
    molecule: Molecule, skeletons: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return skeletons(molecule).bearing_all(*groups).decide()
