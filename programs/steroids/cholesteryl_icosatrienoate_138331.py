"""A cholesteryl ester whose acyl group has 20 carbons and 3 double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups


@program(
    "CHEBI:138331",
    "cholesteryl icosatrienoate",
    exact=True,
    scope="contains",
    within="cholesteryl ester",
)
def classify(molecule: Molecule) -> Verdict:
    for acyl in acyl_groups(molecule, "O[C;R]"):
        if acyl.fits("20:3"):
            return yes("is a cholesteryl ester with a 20:3 acyl group", acyl.skeleton)
    return no("has an acyl group that is not 20:3")
