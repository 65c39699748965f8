"""Contains an amide of a fatty acid with vanillylamine, whose ring may bear further groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.picking import pick

VANILLYLAMINO = "[NX3H1][CH2]c1ccc([OX2])c(O[CH3])c1"


@program("CHEBI:46931", "capsaicinoid", exact=True, scope="contains", within="fatty amide")
def classify(molecule: Molecule) -> Verdict:
    # The 4-hydroxy group is free or glycosylated.
    nitrogens = {
        match[0]
        for match in molecule.matches(VANILLYLAMINO)
        if match[6] in molecule.anchors("[OX2H1]", "O[CX4;R]@O")
    }
    return pick(
        acyl_groups(molecule, VANILLYLAMINO),
        "fatty acyl group on the nitrogen of vanillylamine",
        lambda chain: chain.link in nitrogens and is_fatty(chain),
    )
