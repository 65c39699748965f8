"""A cholesteryl ester whose acyl group has 18 carbons and 3 double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups


@program(
    "CHEBI:132004",
    "cholesteryl octadecatrienoate",
    exact=True,
    scope="contains",
    within="cholesteryl ester",
)
def classify(molecule: Molecule) -> Verdict:
    for acyl in acyl_groups(molecule, "O[C;R]"):
        if acyl.fits("18:3"):
            return yes("is a cholesteryl ester with an 18:3 acyl group", acyl.skeleton)
    return no("has an acyl group that is not 18:3")
