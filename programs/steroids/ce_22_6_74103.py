"""A cholesteryl ester whose acyl group has 22 carbons and 6 double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups


@program("CHEBI:74103", "CE(22:6)", exact=True, scope="contains", within="cholesteryl ester")
def classify(molecule: Molecule) -> Verdict:
    for acyl in acyl_groups(molecule, "O[C;R]"):
        if acyl.fits("22:6"):
            return yes("is a cholesteryl ester with a 22:6 acyl group", acyl.skeleton)
    return no("has an acyl group that is not 22:6")
