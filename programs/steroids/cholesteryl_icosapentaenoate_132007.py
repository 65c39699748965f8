"""A cholesteryl ester whose acyl group has 20 carbons and 5 double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups


@program(
    "CHEBI:132007",
    "cholesteryl icosapentaenoate",
    exact=True,
    scope="contains",
    within="cholesteryl ester",
)
def classify(molecule: Molecule) -> Verdict:
    for acyl in acyl_groups(molecule, "O[C;R]"):
        if acyl.fits("20:5"):
            return yes("is a cholesteryl ester with a 20:5 acyl group", acyl.skeleton)
    return no("has an acyl group that is not 20:5")
